import * as fc from "fast-check";
import { expect, it } from "vitest";
import { replaceShortcodes, unwrapLines } from "./clean-prose.ts";
import { parseBody } from "./index.ts";

const FULL_LINE = "The lid now locks while the water boils, and it opens again when it is";

it("replaces shortcodes outside code only", () => {
  expect(replaceShortcodes(":warning: Hot (:fire:)")).toBe("⚠️ Hot (🔥)");
  for (const text of [
    "`a :fire: b`",
    "```\n:fire:\n```",
    "a:b:c",
    "12:100:00",
    ":constructor:",
    ":unknown_name:",
  ])
    expect(replaceShortcodes(text)).toBe(text);
});

it("joins wrapped lines, and keeps short lines, lists, labels and code", () => {
  expect(unwrapLines(`${FULL_LINE}\ncold.\nNext line.`)).toBe(`${FULL_LINE} cold.\nNext line.`);
  for (const text of [
    `${FULL_LINE}\n- cold`,
    `${FULL_LINE}\nFixes: #1`,
    `\`\`\`\n${FULL_LINE}\ncold\n\`\`\``,
  ])
    expect(unwrapLines(text)).toBe(text);
});

it("changes only white space when it unwraps", async () => {
  const lines = fc.array(fc.constantFrom(FULL_LINE, "cold", "", "```", "    code", "- item", "  rest"));
  await fc.assert(
    fc.asyncProperty(lines, async (parts) => {
      expect(unwrapLines(parts.join("\n")).match(/\S+/g)).toEqual(parts.join("\n").match(/\S+/g));
    }),
    { seed: 1 },
  );
});

it.each(["Release-As: 2.0.0", "Tracked-In: K-1", "Changelog: fixed", "Signed-off-by: Ada <a@example.com>"])(
  "keeps the trailer %s out of the note and the description",
  (trailer) => {
    const { note, sections } = parseBody(`Locks.\n\nBREAKING CHANGE: No spout.\n${trailer}`, null);
    expect([note.text, sections]).toEqual(["No spout.", [{ heading: null, text: "Locks." }]]);
  },
);

it.each(["  ", "    ", "\t"])("reads a breaking footer that is indented by %j", (indent) => {
  const { note } = parseBody(`Locks.\n\n${indent}BREAKING-CHANGE: No spout.`, null);
  expect(note).toEqual({ status: "note", text: "No spout.", actionRequired: true });
});

it("reads `Changelog: skip` as no note", () => {
  expect(parseBody("Changelog: skip", null)).toMatchObject({ note: { status: "none" }, sections: [] });
});
