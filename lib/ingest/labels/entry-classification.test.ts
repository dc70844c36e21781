import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory, ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const BREAKING_AND_FIXED = "### Breaking changes\n\n- Totals are integers (#3)\n\n### Fixed\n\n- No fee (#3)";

/** The classification of change 3, then that of each of its entries. */
async function classify(title: string, section: string, override?: string): Promise<string[]> {
  const repository = new TestRepository();
  repository.createCommit(`${title} (#3)`, { files: { "CHANGELOG.md": `## 1.1.0\n\n${section}\n`, a: "a" } });
  repository.createTags("v1.1.0");
  const files = { "o.yaml": `version: 1\nchanges:\n  3: { ${override} }` };
  const overrides = override && join(createTestDirectory(files), "o.yaml");
  const change = (await ingestAndValidate(repository.path, { repo: "acme/shop", overrides })).getChange(3);
  return [{ ...change, ...change.note }, ...change.entries].map(({ actionRequired, security, kinds }) =>
    [actionRequired && "action", security && "security", ...kinds.map(({ name }) => name)]
      .filter(Boolean)
      .join(),
  );
}

test("each entry has its own classification, and the change has their union", async () => {
  const section = `${BREAKING_AND_FIXED}\n- Escape names, for CVE-2031-1234 (#3)`;
  expect(await classify("Rework", section)).toEqual(["action,security,bug", "action", "bug", "security,bug"]);
});

test("an entry inherits what only the change's message declares", async () => {
  expect(await classify("feat!: totals", "- Totals are integers (#3)")).toEqual([
    "action,feature",
    "action,feature",
  ]);
});

test.each([
  ["actionRequired: false", ["bug", "", "bug"]],
  ["actionRequired: true", ["action,bug", "action", "action,bug"]],
  ["kinds: [feature]", ["action,feature", "action,feature", "feature"]],
])("the override `%s` applies to every entry", async (override, expected) => {
  expect(await classify("Rework", BREAKING_AND_FIXED, override)).toEqual(expected);
});
