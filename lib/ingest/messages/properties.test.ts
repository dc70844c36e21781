import * as fc from "fast-check";
import { expect, it } from "vitest";
import { noteSchema, referenceSchema, sectionSchema, type Repository } from "#lib/model/records.ts";
import { parseBody } from "./index.ts";

const repository: Repository = { url: "https://github.com/acme/app", name: "acme/app", forge: "github" };
const options = { seed: 20170112, numRuns: 3000 };

// prettier-ignore
const SYNTAX = [
  "\n", "\n", "\n\n", " ", "    ", "`", "```", "~~~", "```release-note", "```release-note\n", "\n```\n", "NONE", "> ", "- ",
  "**Release note**:", "**Special notes for your reviewer**:", "BREAKING CHANGE: ", "Fixes ", "#1", "@ann", "[", "](", "*",
  "---", "/release-note-none\n", "https://github.com/a/b/issues/2 ",
];
const createBodyArbitrary = (pieces: fc.Arbitrary<string>) =>
  fc.array(pieces, { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
const anyBody = createBodyArbitrary(
  fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...SYNTAX, "<!--", "-->", "## ", "/sig a") },
    fc.string({ unit: "binary" }),
  ),
);

it("returns valid records for any body", async () => {
  await fc.assert(
    fc.property(anyBody, (body) => {
      const { note, sections, references } = parseBody(body, repository);
      noteSchema.parse(note);
      sectionSchema.array().parse(sections);
      referenceSchema.array().parse(references);
      expect(Boolean(note.text)).toBe(note.status === "note");
    }),
    options,
  );
});

it("reads CRLF as LF", async () => {
  await fc.assert(
    fc.property(anyBody, (text) => {
      const body = text.replaceAll("\r", "");
      expect(parseBody(body.replaceAll("\n", "\r\n"), repository)).toEqual(parseBody(body, repository));
    }),
    options,
  );
});

it("preserves every word of the body", async () => {
  await fc.assert(
    fc.property(createBodyArbitrary(fc.constantFrom(...SYNTAX, "§", "§", "§")), (template) => {
      let wordCount = 0;
      const body = template.replaceAll("§", () => ` word${wordCount++}x `);
      const { note, sections } = parseBody(body, repository);
      const output = [note.text, ...sections.map(({ text }) => text)].join("\n");
      for (let index = 0; index < wordCount; index++) expect(output).toContain(`word${index}x`);
    }),
    options,
  );
});

// At this size a quadratic pass runs for minutes, and exceeds the test timeout.
// prettier-ignore
it.each([
  "[", "[a](", "[a](https://", "> ", "*", "_a", "`", "` ``", " ", "\t", "\n", "<!--", "<!--\n", "a <!--\n", "<!-- -->", "#", "#1 ", "@",
  "@a/", "a/", "a.", "https://", "<a href=\"", "<code>", "```\n", "```release-note\nNONE\n", "**Release note**:\n", "## a\n",
  "BREAKING CHANGE: no\n", "no action required ", "fixes ", "/sig a\n", "<details>\n",
])("stays linear on %j repeated", (unit) => {
  const repeatedText = unit.repeat(400_000 / unit.length);
  for (const prefix of ["", "```release-note\n", "**Release note**: ", "Release note\n```\n"]) {
    expect(() => noteSchema.parse(parseBody(`${prefix}${repeatedText}x`, repository).note)).not.toThrow();
  }
});
