import { expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";

it("reads a line of an outline as a heading only if something is below it", () => {
  const text =
    "* Version 1.1.0\n\n** Bug fixes\n\n*** Lid locks\n*** Spout pours\n\n* Version 1.0.0\n\n** lid: Close\n** Boil";
  const entries = parseSections(text, "NEWS").flatMap((section) => section.entries);
  expect(entries.map(({ headings, text }) => [...headings, text])).toEqual([
    ["Bug fixes", "Lid locks"],
    ["Bug fixes", "Spout pours"],
    ["lid: Close"],
    ["Boil"],
  ]);
});

it.each(["== Version 1.1.0 ==", "## Version 1.1.0"])(
  "reads stars as bullets below the heading %s",
  (heading) => {
    const text = `${heading}\n\n* Lids lock\n  when hot.\n\n* Spouts pour:\n** slowly\n`;
    const [section] = parseSections(text, "NEWS");
    expect(section!.entries[0]!.text).toMatch(/^Lids lock\swhen hot\.$/);
    expect(section!.introduction).toBeNull();
  },
);

it.each([
  [
    "* Spouts changed:\n ** one pours\n** one drips\n* Lids lock",
    "Spouts changed:\n- one pours\n- one drips",
  ],
  ["     -- Spouts pour\n\n        They drip too.\n\n     -- Lids lock", "Spouts pour\n\nThey drip too."],
])("keeps the nested content of the first item of %j", (list, expected) => {
  const [section] = parseSections(`== Version 1.1.0 ==\n\n${list}\n`, "NEWS");
  expect(section!.entries.map(({ text }) => text)).toEqual([expected, "Lids lock"]);
});

it("reads a list that starts beside its version", () => {
  const text =
    "v1.1  -- Lids lock\n         when hot\n      -- Spouts pour\n\nv1.0  -- It boils\n      -- It cools\n";
  expect(parseSections(text, "changes.txt").map(({ entries }) => entries.map((entry) => entry.text))).toEqual(
    [
      ["Lids lock\nwhen hot", "Spouts pour"],
      ["It boils", "It cools"],
    ],
  );
});
