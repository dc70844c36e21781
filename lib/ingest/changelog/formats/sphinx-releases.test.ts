import { expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";

it("assigns fixes to the next releases, and features to the next feature release", () => {
  const text = [
    "- :feature:`-` Whistle.",
    "- :release:`1.2.0 <2031-05-01>`",
    "- :release:`1.1.2 <2031-05-01>`",
    "- :bug:`3` Stop the leak.",
    "- :release:`1.1.1 <2031-04-01>`",
    "- :feature:`2` Lock\n  the lid.",
    "- :bug:`- major` Seal the spout.",
    "- :support:`- backported` Explain the lid.",
  ].join("\n");
  const sections = parseSections(text, "changelog.rst");
  expect(sections.map(({ version, entries }) => [version, ...entries.map((entry) => entry.text)])).toEqual([
    [null, "Whistle."],
    ["1.2.0", "Stop the leak.", "Seal the spout.", "Lock\nthe lid."],
    ["1.1.2", "Stop the leak."],
    ["1.1.1", "Explain the lid."],
  ]);
});
