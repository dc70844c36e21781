import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory, formatNoteBlock } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { UserError, buildGuide, buildSite, ingest, readRecords } from "./index.ts";

function createSources(): string[] {
  const repository = new TestRepository();
  repository.mergePullRequest(1, "Add a cart");
  repository.createTags("v1.0.0");
  repository.mergePullRequest(2, `Limit carts\n\n${formatNoteBlock("`--max-carts` counts saved carts.")}`);
  repository.mergePullRequest(3, "Wrap gifts");
  repository.createTags("v1.1.0");
  return [repository.path];
}

test("readRecords returns what ingest wrote, and buildGuide reads it", async () => {
  const outputDirectory = createTestDirectory();
  const records = await ingest({ sources: createSources(), repo: "acme/shop", outputDirectory });
  expect(await readRecords(outputDirectory)).toEqual(records);

  const uses = [{ file: "run.sh", text: "shop --max-carts=3" }];
  const guide = await buildGuide(records, { to: "1.1.0", uses });
  expect(guide).toMatchObject({
    from: "v1.0.0",
    to: "v1.1.0",
    changes: [{ id: "3" }, { id: "2" }],
    affected: [{ id: "2" }],
  });
  expect(guide.toMarkdown()).toContain("## Affects you");
  await expect(buildGuide(records, { to: "v9" })).rejects.toThrow(UserError);
});

test("buildSite validates the branding", async () => {
  const options = { sources: ["."], outputDirectory: createTestDirectory(), home: "javascript:alert(1)" };
  await expect(buildSite(options)).rejects.toThrow(/"home".*expected an address/);
});

test("a script imports the package by name, builds a site and prints nothing", () => {
  const options = { sources: createSources(), outputDirectory: createTestDirectory() };
  const script = `import { buildSite } from "changelog-explorer";
    console.log((await buildSite(${JSON.stringify(options)})).pageCount);`;
  const stdout = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^[1-9]\d+\n$/);
  expect(readFileSync(join(options.outputDirectory, "pr/3/index.html"), "utf8")).toContain("Wrap gifts");
}, 180_000);
