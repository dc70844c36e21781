import { expect, it } from "vitest";
import { parseEntryTexts } from "#lib/ingest/testing/parse-changelog.ts";

const TEXTS = ["Add a copper lid", "Seal the long spout"];
const formatList = (bullet: string, separator = "\n"): string =>
  TEXTS.map((text) => bullet + text).join(separator);

it.each(["• ", "•", "► ", "— ", "o ", "=> ", "-- ", "*", "\\- ", "    - ", "\t* "])(
  "reads a list with the bullet %j in Markdown",
  (bullet) => expect(parseEntryTexts(formatList(bullet))).toEqual(TEXTS),
);

it("reads bullets that blank lines separate", () => {
  expect(parseEntryTexts(formatList("• ", "\n\n"))).toEqual(TEXTS);
});

it.each(["✨ ", ":bug: ", "[+] "])("keeps the mark %j of each line", (mark) =>
  expect(parseEntryTexts(formatList(mark))).toEqual(TEXTS.map((text) => mark + text)),
);

it("reads a list inside a fence", () => {
  expect(parseEntryTexts(`\`\`\`\n${formatList("- ")}\n\`\`\``)).toEqual(TEXTS);
});

it.each([
  "```\n- name: copper lid\n- name: long spout\n```",
  "```diff\n- the old lid\n+ the new lid\n```",
  "The kettle prints more about each fault that it finds.\n\n    - no lid found",
])("leaves the code in %j", (body) => expect(parseEntryTexts(body)).toEqual([]));
