import { describe, expect, it } from "vitest";
import { resolveRange } from "#lib/guide/resolve-range.ts";
import { ingestAndValidate, type FileContents, type TestIngestResult } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { silentProgress } from "#lib/model/progress.ts";
import { loadGuide } from "#lib/api/load-guide.ts";
import { silentLogger } from "#lib/model/logger.ts";
import { describePackageChoice } from "#lib/records/report.ts";

const repo = "acme/shop";
const getTags = ({ releases }: TestIngestResult): string[] => releases.map(({ tag }) => tag);
const getNumbers = ({ changes }: TestIngestResult): number[] => changes.flatMap(({ number }) => number ?? []);
const createManifest = (name: string, fields = {}): string => JSON.stringify({ name, ...fields });
const ROOT = { "package.json": createManifest("root", { private: true, workspaces: ["packages/**"] }) };

function createRepository(...steps: [message: string, files: FileContents, ...tags: string[]][]): string {
  const repository = new TestRepository();
  for (const [message, files, ...tags] of steps) {
    repository.createCommit(message, { files });
    repository.createTags(...tags);
  }
  return repository.path;
}

const createShop = (): string =>
  createRepository(
    [
      "Start",
      {
        ...ROOT,
        "packages/shop/package.json": createManifest("shop"),
        "packages/adapters/card/package.json": createManifest("@shop/card-payments"),
        "packages/ui/package.json": createManifest("@shop/ui"),
      },
      ...["shop@1.0.0", "@shop/card-payments@3.0.0", "@shop/ui@1.0.0"],
    ],
    ["Add carts (#2)", { "packages/shop/cart.js": "" }],
    ["Retry declined cards (#3)", { "packages/adapters/card/retry.js": "" }],
    ["Round totals (#4)", { "packages/shop/total.js": "" }],
    ["Rename a helper (#5)", { "packages/adapters/card/a.js": "", "packages/ui/a.js": "", "README.md": "" }],
    [
      "Release",
      {
        "packages/shop/CHANGELOG.md": "## 1.1.0\n\n- Carts exist (#2)\n- Totals are rounded (#4)\n",
        "packages/adapters/card/CHANGELOG.md":
          "## 3.1.0\n\n- Cards are retried (#3)\n- Charges are whole (#4)\n",
      },
      ...["shop@1.1.0", "@shop/card-payments@3.1.0", "@shop/ui@1.0.1"],
    ],
    [
      "Refund partly (#6)",
      {
        "packages/adapters/card/refund.js": "",
        ".changeset/refund.md": "---\n'@shop/card-payments': minor\n---\n\nRefunds can be partial.\n",
      },
    ],
  );

describe("a repository whose packages have versions of their own", () => {
  it.each(["@shop/card-payments", "card-payments", "packages/adapters/card/"])(
    "gives the releases, changelog and changes of --package %s",
    async (name) => {
      const records = await ingestAndValidate(createShop(), { repo, package: name });
      expect(records.project.title).toBe("@shop/card-payments");
      expect(getTags(records)).toEqual(["@shop/card-payments@3.0.0", "@shop/card-payments@3.1.0"]);
      expect(getNumbers(records)).toEqual([3, 4, 5, 6]);
      expect(records.getChange(4).entries.map(({ text }) => text)).toEqual(["Charges are whole"]);
      expect(records.getChange(6).note.text).toBe("Refunds can be partial.");
    },
  );

  it("omits the changesets and changelogs of other packages", async () => {
    const records = await ingestAndValidate(createShop(), { repo, package: "shop" });
    expect(getNumbers(records)).toEqual([2, 4]);
    expect(records.getChange(4).entries.map(({ text }) => text)).toEqual(["Totals are rounded"]);
    expect(JSON.stringify(records.changes)).not.toContain("Refunds");
  });

  it("says which package a guide is for", async () => {
    const lines: string[] = [];
    await loadGuide(
      { sources: [createShop()], repo },
      {},
      { ...silentLogger, info: (line) => lines.push(line) },
    );
    expect(lines).toContainEqual(expect.stringContaining("Using the package shop."));
  });

  it("uses the package that it is named for, and keeps the permalinks of the others", async () => {
    const records = await ingestAndValidate(createShop(), { repo });
    expect(getTags(records)).toEqual(["shop@1.0.0", "shop@1.1.0"]);
    const card = "@shop/card-payments";
    expect([2, 3, 4, 5, 6].map((id) => records.getChange(id).package)).toEqual([
      null,
      card,
      null,
      card,
      card,
    ]);
    expect(describePackageChoice(records.report.package)).toBe(
      "Using the package shop. Choose another with --package: @shop/card-payments, @shop/ui.",
    );
    expect(resolveRange(records, { from: "1.0", to: "latest" }, silentProgress)).toEqual({
      from: "shop@1.0.0",
      to: "shop@1.1.0",
    });
  });

  it("suggests the nearest names for an unknown package", async () => {
    await expect(ingestAndValidate(createShop(), { repo, package: "card-paymnts" })).rejects.toThrow(
      /no such package\. The nearest are @shop\/card-payments, /,
    );
  });

  it("tells scoped siblings on one commit apart without manifests", async () => {
    const path = createRepository(
      ["Start", {}, "@shop/core@1.0.0", "@shop/ui@1.0.0"],
      ["Restyle buttons (#2)", { "packages/ui/a.js": "" }, "@shop/ui@1.0.1"],
      ["Add carts (#3)", { "packages/core/a.js": "" }, "@shop/core@1.1.0", "@shop/ui@1.1.0"],
    );
    const records = await ingestAndValidate(path, { repo });
    expect(getTags(records)).toEqual(["@shop/core@1.0.0", "@shop/core@1.1.0"]);
    expect(records.getChange(2).package).toBe("@shop/ui");
    expect(getNumbers(await ingestAndValidate(path, { repo, package: "@shop/ui" }))).toEqual([2]);
  });

  it("follows a package from the root to its own directory and tags", async () => {
    const path = createRepository(
      ["Start", { "package.json": createManifest("store") }, "v1.0.0"],
      ["Add carts (#2)", { "src/cart.js": "" }, "v1.2.0"],
      ["Split up (#3)", { ...ROOT, "packages/store/package.json": createManifest("store") }, "store@2.0.0"],
      ["Add a theme (#4)", { "packages/ui/package.json": createManifest("ui"), "src/b.js": "" }, "ui@0.1.0"],
    );
    const expectedTags = ["v1.0.0", "v1.2.0", "store@2.0.0"];
    expect(getTags(await ingestAndValidate(path, { repo }))).toEqual(expectedTags);
    const records = await ingestAndValidate(path, { repo, package: "store" });
    expect([getTags(records), getNumbers(records)]).toEqual([expectedTags, [2, 3]]);
  });
});

describe("a workspace with one version", () => {
  const createWorkspace = (): string =>
    createRepository(
      [
        "Start",
        {
          "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\n',
          "crates/shop/Cargo.toml": '[package]\nname = "shop"\n',
          "crates/db/Cargo.toml": '[package]\nname = "shop_db"\n',
        },
        "v1.0.0",
        "stable/0.9.x",
      ],
      ["Add carts (#2)", { "crates/shop/a.rs": "" }],
      ["Index orders (#3)", { "crates/db/a.rs": "" }],
      [
        "Release",
        { "CHANGELOG.md": "## 1.1.0\n\n- Carts exist (#2)\n- Orders load faster (#3)\n" },
        "v1.1.0",
      ],
    );

  it("is one project without --package", async () => {
    const records = await ingestAndValidate(createWorkspace(), { repo });
    expect(records.changes.filter((change) => change.package)).toEqual([]);
    expect(records.report.package).toBeUndefined();
  });

  it("gives a member the project's releases, and the shared changelog's entries for its changes", async () => {
    const records = await ingestAndValidate(createWorkspace(), { repo, package: "shop-db" });
    expect([getTags(records), getNumbers(records)]).toEqual([["v1.0.0", "v1.1.0"], [3]]);
    expect(records.getChange(3).note.text).toBe("Orders load faster");
  });
});

it("marks the releases that go.mod retracts or the changelog withdraws, and never takes one as the latest", async () => {
  const goMod =
    "module example.com/shop\n\nretract (\n\t[v1.0.1, v1.0.2] // Broken.\n\tv1.0.0+incompatible\n)\n";
  const path = createRepository(
    ...["v1.0.0", "v1.0.1", "v1.0.2", "v1.0.3"].map((tag): [string, FileContents, string] => [tag, {}, tag]),
    [
      "Release",
      { "go.mod": goMod, "CHANGELOG.md": "## [1.1.0] - 2031-01-01 [YANKED]\n\n- Carts exist\n" },
      "v1.1.0",
    ],
  );
  const records = await ingestAndValidate(path, { repo });
  expect(records.releases.map(({ yanked }) => yanked)).toEqual([false, true, true, false, true]);
  expect(resolveRange(records, { to: "latest" }, silentProgress).to).toBe("v1.0.3");
});

describe("a guide between the tags of a package", () => {
  const listNumbers = async (source: string, from: string, to: string): Promise<unknown[]> => {
    const { guide } = await loadGuide(
      { sources: [source], repo },
      { from, to, isMarkdownOnly: true },
      silentLogger,
    );
    return guide.changes.flatMap(({ number }) => number ?? []).sort();
  };
  const createSuffixedRepository = (directory: string): string =>
    createRepository(
      [
        "Start",
        { "README.md": "" },
        "v0.7.0",
        "v0.8.0",
        "v0.9.0",
        "v1.0.0",
        "v0.8.0-maven",
        "v0.9.0-maven",
        "v1.0.0-maven",
      ],
      ["Add goals (#2)", { [`${directory}/Goal.java`]: "" }],
      ["Add hooks (#3)", { [`${directory}-api/Hook.java`]: "" }],
      ["Release", { VERSION: "" }, "v1.1.0-maven", "v1.2.0-maven", "v1.3.0-maven", "v1.4.0-maven"],
    );

  it("needs no --package", async () => {
    const tags = ["@shop/card-payments@3.0.0", "@shop/card-payments@3.1.0"] as const;
    expect(await listNumbers(createShop(), ...tags)).toEqual([3, 4, 5]);
  });

  it.each([
    ["the changes of the directory that is named for it", "shop-maven-plugin", [2]],
    ["every change if it has no directory", "src", [2, 3]],
  ])("has %s", async (_, directory, expected) => {
    expect(await listNumbers(createSuffixedRepository(directory), "v1.0.0-maven", "v1.1.0-maven")).toEqual(
      expected,
    );
  });
});

it("continues a package's releases under its scoped name, although the former name gets patches", async () => {
  const source = createRepository(
    [
      "Start",
      { ...ROOT, "packages/server/package.json": createManifest("@shop/server") },
      "shop-server@3.0.0",
    ],
    ["Try a scope", { a: "" }, "@shop/server@3.0.0-alpha.0"],
    ["Rename", { b: "" }, "@shop/server@4.0.0"],
    ["Patch", { c: "" }, "shop-server@3.0.1"],
    ["Go on", { d: "" }, "@shop/server@5.0.0"],
  );
  expect(getTags(await ingestAndValidate(source, { repo: "acme/shop-server" }))).toEqual([
    "shop-server@3.0.0",
    "shop-server@3.0.1",
    "@shop/server@4.0.0",
    "@shop/server@5.0.0",
  ]);
});

it.each(["node-shop", "shop-js", "shop-rust"])("uses the package shop in the repository %s", async (name) => {
  const source = createRepository(
    ["Start", { ...ROOT, "packages/shop/package.json": createManifest("shop") }, "v1.0.0"],
    ["Split", { "packages/ui/package.json": createManifest("ui") }, "shop@2.0.0", "ui@1.0.0"],
  );
  expect(getTags(await ingestAndValidate(source, { repo: `acme/${name}` }))).toEqual([
    "v1.0.0",
    "shop@2.0.0",
  ]);
});

it("keeps another package's entries that cite nothing, under a heading with no date", async () => {
  const manifests = {
    "packages/shop/package.json": createManifest("shop"),
    "packages/ui/package.json": createManifest("ui"),
  };
  const source = createRepository(
    ["Start", { ...ROOT, ...manifests }, "shop@1.0.0", "ui@3.0.0"],
    [
      "Release",
      { "packages/ui/CHANGELOG.md": "## 4.0.0\n\n- **Breaking:** Themes are gone\n" },
      "shop@1.1.0",
      "ui@4.0.0",
    ],
  );
  const { guide } = await loadGuide(
    { sources: [source], repo },
    { from: "1.0.0", to: "1.1.0" },
    silentLogger,
  );
  expect(guide.toMarkdown()).toContain("Themes are gone");
});
