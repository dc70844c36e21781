import { expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";

it.each(["<.<*", "*", "2*", "9999999999*"])("reads a file whose table has the columns %j", (columns) => {
  const text = `== 1.0.0\n\n* Add a lid\n\n[cols="${columns}"]\n|===\n|Part |Size\n|===\n`;
  expect(parseSections(text, "CHANGELOG.adoc")).toMatchObject([{ entries: [{ text: "Add a lid" }] }]);
});

it.each(["----", "----------", "......"])("keeps a listing between %s lines in its topic", (delimiter) => {
  const text = `== Rename the lid\n\nEdit the file.\n\n[source,diff]\n${delimiter}\n- lid\n+ top\n${delimiter}\n`;
  expect(parseSections(text, "UPGRADE-2.0.adoc", { isUpgradeGuide: true })).toMatchObject([
    { entries: [{ text: "**Rename the lid**\n\nEdit the file.\n\n```diff\n- lid\n+ top\n```" }] },
  ]);
});

it("reads the content of an admonition block as Markdown", () => {
  const text = "== 1.0.0\n\n[NOTE]\n========\nThe `lid` is hot.\n========\n\n* Add a lid\n";
  expect(parseSections(text, "CHANGELOG.adoc")[0]!.introduction).toBe("NOTE\n\nThe `lid` is hot.");
});

it("keeps a title that is underlined with a delimiter's character", () => {
  expect(parseSections("Version 1.0.0\n-------------\n\n* Add a lid\n", "CHANGELOG.adoc")).toMatchObject([
    { version: "1.0.0", entries: [{ text: "Add a lid" }] },
  ]);
});
