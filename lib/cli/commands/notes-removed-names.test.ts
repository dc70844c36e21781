import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SECRET_FILES, SECRET_MARKER } from "#lib/guide/uses/testing/secret-files.ts";
import { type GuideOptions, type Records, buildGuide, ingest, readRecords } from "#lib/index.ts";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const RANGE = { from: "v1.0.0", to: "v2.0.0" };
const defineFlags = (...names: string[]): string =>
  names.map((name) => `flag.Bool("${name}", false, "")\n`).join("");

/** Pull request #1 adds `before` for v1.0.0, and #2 writes `after` for v2.0.0. */
function createRepository(before: Record<string, string>, after: Record<string, string>): TestRepository {
  const repository = new TestRepository();
  repository.mergePullRequest(1, "Add settings", { files: before });
  repository.createTags("v1.0.0");
  repository.mergePullRequest(2, "Simplify settings", { files: after });
  repository.createTags("v2.0.0");
  return repository;
}
const ingestRepository = ({ path }: TestRepository, options = {}): Promise<Records> =>
  ingest({ sources: [path], repo: "acme/shop", ...options });
const buildUsesGuide = (records: Records, text: string, options: GuideOptions = RANGE) =>
  buildGuide(records, { ...options, uses: [{ file: "run.sh", text }] });
async function listRemoved(records: Records, text: string, options?: GuideOptions): Promise<string[]> {
  return (await buildUsesGuide(records, text, options)).removedNames.map(({ name }) => name);
}

test("the section has the release, the file and the change, and is the same from records", async () => {
  const repository = createRepository(
    { "flags.go": defineFlags("old-cart", "max-carts") },
    { "flags.go": defineFlags("max-carts") },
  );
  // A patch release that the target does not contain.
  repository.checkoutBranch("release-1.0", "v1.0.0");
  repository.mergePullRequest(3, "Fix a total");
  repository.createTags("v1.0.1");
  repository.checkoutBranch("main");
  repository.mergePullRequest(4, "Add a page");
  repository.createTags("v2.1.0");
  const outputDirectory = join(createTestDirectory(), "records");
  const records = await ingestRepository(repository, { outputDirectory });

  const renderGuide = async (source: Records): Promise<string> =>
    (
      await buildUsesGuide(source, "shop --max-carts=3 \\\n  --old-cart", { from: "v1.0.1", to: "v2.1.0" })
    ).toMarkdown();
  const markdown = await renderGuide(records);
  expect(markdown.match(/^## .*/gm)!.slice(0, 2)).toEqual(["## Affects you", "## No longer in the source"]);
  expect(markdown).toContain("The source of v1.0.1 has 2 names of yours, and that of v2.1.0 lacks 1.");
  expect(markdown).toContain(
    "- `--old-cart`, at run.sh:2: not found since v2.0.0; last seen in v1.0.1, in `flags.go`. " +
      "Taken out by [#2](https://github.com/acme/shop/pull/2): Simplify settings\n",
  );
  expect(await renderGuide(await readRecords(outputDirectory))).toBe(markdown);
  for (const name of readdirSync(outputDirectory))
    expect(readFileSync(join(outputDirectory, name), "utf8")).not.toMatch(/old.?cart|max.?carts/i);
  expect(await listRemoved(records, "shop --old-cart", { from: "v1.0.0" })).toEqual(["--old-cart"]);
  expect(await listRemoved(records, "shop --old-cart", { from: "v2.0.0" })).toEqual([]);
});

test("each kind of name is found, also where the source builds it from parts", async () => {
  const kept =
    'prefix = "SHOP_"\nNamespace: "shop", Subsystem: "cart"\nA `yaml:"stores"`\nB `yaml:"endpoint"`\n';
  const removed = `${defineFlags("old-cart", "color")}Name: "items_total"\nC \`yaml:"coldStore"\`\nGetenv("CART_DEBUG")\n`;
  const records = await ingestRepository(
    createRepository(
      { "a.go": kept + removed, "config.ts": "interface A {\n  maxItems?: number;\n}" },
      { "a.go": `${kept}// "old-cart"`, "a_test.go": removed, "vendor/b/b.go": removed, "config.ts": "" },
    ),
  );
  const cases = {
    "shop --no-color": "--no-color",
    "SHOP_OLD_CART=1": "SHOP_OLD_CART",
    "CART_DEBUG=1": "CART_DEBUG",
    "stores:\n  coldStore:\n    endpoint: a": "coldStore",
    "shop --stores.hunter2.coldstore.endpoint=a": "--stores.*.coldstore.endpoint",
    "SHOP_STORES_COLDSTORE_ENDPOINT=a": "SHOP_STORES_COLDSTORE_ENDPOINT",
    "expr: shop_cart_items_total > 1": "shop_cart_items_total",
    "export default { maxItems: 1 }": "maxItems",
  };
  for (const [text, name] of Object.entries(cases)) expect(await listRemoved(records, text)).toEqual([name]);
  expect(
    await listRemoved(records, "OTHER_OLD_CART=1\nexpr: other_items_total\nshop --stores.endpoint"),
  ).toEqual([]);
});

test("a flag is removed although its config key stays, but not if its inverse replaces it", async () => {
  const records = await ingestRepository(
    createRepository(
      { "a.go": defineFlags("old-cart", "old_cart", "sync-writes") },
      { "a.go": defineFlags("old_cart", "no-sync-writes") },
    ),
  );
  expect(await listRemoved(records, "shop --old-cart --sync-writes\nold_cart: 1")).toEqual(["--old-cart"]);
});

test("a moved name is not removed, and a change that only moved it is not blamed", async () => {
  const repository = new TestRepository();
  repository.mergePullRequest(1, "Add", { files: { "a.go": defineFlags("old-cart", "max-carts") } });
  repository.createTags("v1.0.0");
  repository.mergePullRequest(2, "Move", {
    files: { "a.go": "", "b.go": defineFlags("old-cart", "max-carts") },
  });
  repository.mergePullRequest(3, "Remove", { files: { "b.go": defineFlags("max-carts") } });
  repository.createTags("v2.0.0");
  const guide = await buildUsesGuide(await ingestRepository(repository), "shop --old-cart --max-carts");
  expect(guide.removedNames).toMatchObject([{ name: "--old-cart", lastFile: "a.go", removedBy: null }]);
});

test("no value is printed, even one that the source had as a literal", async () => {
  const values = SECRET_FILES.flatMap(({ text }) => text.match(/[\w.]*hunter2[\w.]*/gi) ?? []);
  const source = defineFlags(...values, ...SECRET_FILES.map(({ name }) => name));
  const records = await ingestRepository(
    createRepository({ "a.go": source }, { "a.go": defineFlags("max-carts") }),
  );
  const guide = await buildGuide(records, { ...RANGE, uses: SECRET_FILES });
  expect(guide.removedNames.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "DATABASE_URL",
      "clientSecret",
      "signingKey",
      "--root-password",
      "--bearer-token",
      "smtp_password",
    ]),
  );
  expect(guide.toMarkdown() + JSON.stringify(guide.removedNames)).not.toMatch(SECRET_MARKER);
});

test("a hidden change is not named, nor is a file that only hidden changes touch", async () => {
  const repository = createRepository({ "partner.go": defineFlags("old-cart") }, { "partner.go": "" });
  const directory = createTestDirectory({
    "hide.yaml": 'version: 1\nchanges:\n  "1": { hidden: true }\n  "2": { hidden: true }',
  });
  const [overrides, outputDirectory] = [join(directory, "hide.yaml"), join(directory, "records")];
  await ingestRepository(repository, { outputDirectory });
  for (const sources of [[repository.path], [outputDirectory]]) {
    const records = await ingest({ sources, overrides });
    expect(JSON.stringify(records.sourceNames)).not.toMatch(/partner|removedBy/);
    expect((await buildUsesGuide(records, "shop --old-cart")).removedNames).toMatchObject([
      { lastFile: null, removedBy: null },
    ]);
  }
});

test.each(["a.go", "b.go"])("a name that may be in the missing file %s is not reported", async (path) => {
  const repository = createRepository(
    { "a.go": defineFlags("old-cart") },
    { "a.go": "", [path]: defineFlags("old-cart", "max-carts") },
  );
  const blob = repository.runGit(["rev-parse", `v2.0.0:${path}`]);
  rmSync(join(repository.path, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  const guide = await buildUsesGuide(await ingestRepository(repository), "shop --old-cart");
  expect(guide.removedNames).toEqual([]);
  expect(guide.toMarkdown()).toContain("The repository lacks source files of v2.0.0");
});

test("a file that outgrows the size limit keeps its names", async () => {
  const source = defineFlags("old-cart");
  const records = await ingestRepository(
    createRepository({ "a.go": source }, { "a.go": source + "\n".repeat(1e6) }),
  );
  expect(await listRemoved(records, "shop --old-cart")).toEqual([]);
});

test("the section says why it is unavailable", async () => {
  const repository = createRepository(
    { "a.go": defineFlags("old-cart") },
    { "a.go": defineFlags("max-carts") },
  );
  repository.mergePullRequest(3, "Add a page");
  repository.createTags("v3.0.0-rc.1");
  const expectCause = async (records: Records, cause: string, options?: GuideOptions): Promise<void> => {
    const guide = await buildUsesGuide(records, "shop --old-cart", options);
    expect(guide.removedNamesUnavailable).toContain(cause);
    expect(guide.toMarkdown()).toContain("## No longer in the source\n\nThis section is unavailable: ");
  };
  const records = await ingestRepository(repository);
  await expectCause(records, "v3.0.0-rc.1 is not one", { from: "v1.0.0", to: "v3.0.0-rc.1" });
  await expectCause(records, "v1.0.0 is older than v2.0.0", { from: "v2.0.0", to: "v1.0.0" });
  await expectCause(records, "no older release", { to: "v1.0.0" });
  await expectCause(await ingestRepository(repository, { scanNames: false }), "without scanning");
  await expectCause(
    await ingestRepository(createRepository({ "a.rb": "a" }, { "a.rb": "b" })),
    "no stable release has source",
  );
  for (const format of [1, 2])
    await expectCause(
      await readRecords(`lib/records/fixtures/records-format-${format}`),
      "format that has no names",
      {},
    );

  repository.runGit(["config", "uploadpack.allowFilter", "true"]);
  for (const filter of ["blob:none", "tree:0"]) {
    const clone = createTestDirectory();
    repository.runGit(["clone", "-q", "--bare", `--filter=${filter}`, `file://${repository.path}`, clone]);
    await expectCause(await ingest({ sources: [clone] }), "partial clone");
  }
});
