import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeChange } from "#lib/model/testing/records.ts";
import { decodeLists, encodeLists } from "#lib/search/format.ts";
import { Highlighter, highlightText } from "#lib/search/results/highlight.ts";
import { parseQuery } from "./parse.ts";
import { createIndexFixture } from "#lib/search/testing/index-fixture.ts";
import { tokenize } from "#lib/search/tokenize.ts";
import { formatView, parseView } from "./view.ts";

const fragments = fc.constantFrom(
  '"',
  "“",
  "-",
  "--",
  " ",
  "\t",
  "sig:",
  "path:",
  " OR ",
  ":",
  "#",
  "12",
  "/pull/",
  "pod",
  "Set",
  "_",
  ".",
  "__proto__",
  "\\",
  "(",
  "İ",
  "\ud800",
);
const inputs = fc
  .array(fc.oneof(fragments, fc.string({ unit: "grapheme", maxLength: 3 })))
  .map((parts) => parts.join(""));

test("any query is answered, and its words' offsets refer to its text", async () => {
  const { runSearch } = createIndexFixture([makeChange(12, "PodSet __proto__ constructor")]);
  let wordCount = 0;
  let plainQueryCount = 0;
  const property = fc.asyncProperty(inputs, async (text) => {
    for (const { start, end, term } of parseQuery(text).words) {
      expect(tokenize(text.slice(start, end)).map((token) => token.term)).toContain(term);
      wordCount++;
    }
    // The first clause excludes the only change, regardless of `text`.
    expect((await runSearch(`-constructor ${text}`)).hits).toEqual([]);
    const { words, ...rest } = parseQuery(`constructor ${text}`);
    if (
      words.length > 0 &&
      Object.values(rest).flat().length === 0 &&
      words.every(({ term }) => term !== "12")
    ) {
      plainQueryCount++;
      expect((await runSearch(`#12 constructor ${text}`)).hits.map(({ row }) => row.id)).toEqual(["12"]);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 1500 });
  expect(Math.min(wordCount, plainQueryCount)).toBeGreaterThan(300);
});

test("every word of a query is in exactly one clause", async () => {
  const word = fc.stringMatching(/^[a-z]{2,8}$/);
  const clause = fc.tuple(fc.constantFrom("%", "-%", '"%"', '-"%"', "--%", "sig:%", '-author:"%"'), word);
  const property = fc.property(fc.array(clause, { maxLength: 12 }), (clauses) => {
    const { words, phrases, excluded, qualifiers } = parseQuery(
      clauses.map(([form, word]) => form.replace("%", word)).join("  "),
    );
    const terms = [...words, ...phrases.flat(), ...excluded.flatMap(({ tokens }) => tokens)].map(
      ({ term }) => term,
    );
    expect([...terms, ...qualifiers.map(({ value }) => value)].sort()).toEqual(
      clauses.map(([, word]) => word).sort(),
    );
  });
  await fc.assert(property, { seed: 3 });
});

test("highlighting preserves the text", async () => {
  let markCount = 0;
  const property = fc.property(inputs, inputs, (text, query) => {
    const marks = new Highlighter(parseQuery(query + text)).findMarks(text);
    markCount += marks.length;
    expect(highlightText(text, marks).join("")).toBe(text);
  });
  await fc.assert(property, { seed: 3, numRuns: 1000 });
  expect(markCount).toBeGreaterThan(300);
});

test("a view round-trips through its URL, and invalid parameters get their defaults", () => {
  const view = {
    ...parseView(""),
    q: 'a&b "c"',
    sig: ["x", "C++"],
    from: "v1",
    since: "2020-01-02",
    sort: "oldest" as const,
    page: 3,
    all: true,
  };
  expect(parseView(formatView(view))).toEqual(view);
  expect(formatView(parseView("?page=-4&sort=odd&since=soon&sig="))).toBe("");
});

test("lists of integers round-trip through their encoding", async () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.string({ unit: "binary" }), fc.array(fc.nat()))),
    (entries) => {
      const { keys, getList } = decodeLists(
        encodeLists(
          entries.map(([key]) => key),
          entries.map(([, values]) => values),
        ),
      );
      expect(keys.map((key, index) => [key, [...getList(index)]])).toEqual(entries);
    },
  );
  await fc.assert(property, { seed: 3 });
});
