// Compares the index with a linear scan of the records. The two share only the tokenizer and the query parser.
import * as fc from "fast-check";
import { stemmer } from "stemmer";
import { expect, test } from "vitest";
import type { Change } from "#lib/model/records.ts";
import { BRANCHED_RELEASES, makeChange, makeLabels, makeInclusions } from "#lib/model/testing/records.ts";
import { findOverview } from "./results/results.ts";
import { FACETS } from "./format.ts";
import { getSearchableText } from "./searchable-text.ts";
import { type Query, type Word, hasText, parseQuery } from "./query/parse.ts";
import { selectChanges } from "./query/selection.ts";
import { createIndexFixture } from "./testing/index-fixture.ts";
import { type Token, tokenize } from "./tokenize.ts";
import { type View, formatView, parseView } from "./query/view.ts";

const WORDS =
  "pod pods podium policy policies volume volumes kube proxy kube-proxy KubeProxy kubeproxy set StatefulSet stateful no_new_privs new the a v1.8.4 é 7".split(
    " ",
  );
const CONTAINED_TAGS: Record<string, string[]> = {
  "v1.0.0": ["v1.0.0-rc.1", "v1.0.0"],
  "v1.0.1": ["v1.0.0-rc.1", "v1.0.0", "v1.0.1"],
  "v1.1.0": ["v1.0.0-rc.1", "v1.1.0-rc.1", "v1.1.0"],
};
const [SIGS, AREAS, AUTHORS] = [
  ["node", "storage", "__proto__"],
  ["a/b", "C++"],
  ["ada", "bo"],
];
const PATHS = [
  "go.mod",
  "pkg/volume/a.go",
  "pkg/volume/nfs/b.go",
  "pkg/volumes.go",
  "pkg/volume-x/c.go",
  "docs/a b.md",
];
const DAYS = ["2020-01-01", "2020-01-09", "2020-03-01"];

const word = fc.constantFrom(...WORDS);
// Random words make the index large enough to be split into shards.
const text = fc
  .array(fc.oneof({ weight: 3, arbitrary: word }, fc.stringMatching(/^(po|vo|ku|st)[a-z]{20,28}$/)), {
    minLength: 1,
    maxLength: 14,
    size: "max",
  })
  .map((words) => words.join(" "));
const changes = fc
  .array(
    fc.record({
      title: text,
      body: text,
      note: fc.oneof(
        fc.record({ status: fc.constant("note" as const), text, actionRequired: fc.boolean() }),
        fc.record({
          status: fc.constantFrom("none" as const, "missing" as const),
          text: fc.constant(null),
          actionRequired: fc.constant(false),
        }),
      ),
      sigs: fc.subarray(SIGS).map((names) => makeLabels(...names)),
      areas: fc.subarray(AREAS).map((names) => makeLabels(...names)),
      author: fc.option(fc.constantFrom(...AUTHORS)),
      mergedAt: fc.option(fc.constantFrom(...DAYS.map((day) => `${day}T12:00:00Z`))),
      releases: fc
        .subarray(
          BRANCHED_RELEASES.map(({ tag }) => tag),
          { maxLength: 2 },
        )
        .map((tags) => makeInclusions(...tags)),
      paths: fc.subarray(PATHS, { maxLength: 3 }),
      security: fc.boolean(),
      maintenance: fc.boolean(),
      backportOf: fc.constantFrom([], [], [], [], ["1"]).map((ids) => [...ids]),
    }),
    { minLength: 1, maxLength: 400, size: "max" },
  )
  .map((records) => records.map((fields, index) => makeChange(index + 1, fields.title, fields)));

const pair = fc.tuple(word, word).map((words) => `"${words.join(" ")}"`);
const filter = fc.constantFrom(
  ...["sig:node", "is:security", "is:maintenance", 'path:"docs/a b.md"'],
  ...["go.mod", "pkg", "pkg/vol", "pkg/volume", "pkg/volume/", "pkg/volume/nfs/b.go"].map(
    (path) => `path:${path}`,
  ),
);
const clause = fc.oneof(
  word,
  word,
  word.map((term) => term.slice(0, 3)),
  pair,
  fc.oneof(word, pair).map((excluded) => `-${excluded}`),
  filter,
  fc.oneof(filter, fc.constant("area:a/b")).map((excluded) => `-${excluded}`),
  fc
    .array(fc.oneof(word, word, pair, filter), { minLength: 2, maxLength: 3 })
    .map((alternatives) => alternatives.join(" OR ")),
);
const makeOptional = <Value>(value: fc.Arbitrary<Value>, defaultValue: Value) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(defaultValue) }, value);
const views = fc
  .record({
    q: fc.array(clause, { maxLength: 3 }).map((clauses) => clauses.join(" ")),
    sig: makeOptional(fc.subarray([...SIGS, "unclassified"]), []),
    area: makeOptional(fc.subarray(AREAS), []),
    note: makeOptional(fc.subarray(["note", "none", "missing", "action-required"]), []),
    author: makeOptional(fc.subarray(AUTHORS), []),
    from: makeOptional(fc.constantFrom(...Object.keys(CONTAINED_TAGS)), ""),
    to: makeOptional(fc.constantFrom(...Object.keys(CONTAINED_TAGS)), ""),
    since: makeOptional(fc.constantFrom(...DAYS), ""),
    until: makeOptional(fc.constantFrom(...DAYS), ""),
    sort: fc.constantFrom("" as const, "newest" as const, "oldest" as const),
  })
  .map((view) => parseView(formatView(view)));

type TermPredicate = (term: string) => boolean;
const matchExactly =
  (expected: string): TermPredicate =>
  (term) =>
    term === expected;
const matchByStem =
  (expected: string, asPrefix = false): TermPredicate =>
  (term) =>
    term === expected ||
    (asPrefix && term.startsWith(expected)) ||
    (expected.length > 2 && stemmer(term) === stemmer(expected));

/** Returns each identifier and each of its parts, with its span in part positions. */
function getSpans(field: string) {
  let position = 0;
  return tokenize(field).flatMap(({ term, parts }) => {
    const start = position;
    position += parts.length;
    return [
      { term, start, end: position },
      ...parts.map((part, index) => ({ term: part, start: start + index, end: start + index + 1 })),
    ];
  });
}

function createTextMatcher(records: Change[]) {
  const fieldsByRecord = new Map(records.map((record) => [record, getSearchableText(record).map(getSpans)]));
  const hasSequence = (record: Change, steps: TermPredicate[]) =>
    fieldsByRecord.get(record)!.some((spans) => {
      const matchFrom = (step: number, start?: number): boolean =>
        step === steps.length ||
        spans.some(
          (span) =>
            (start ?? span.start) === span.start && steps[step]!(span.term) && matchFrom(step + 1, span.end),
        );
      return matchFrom(0);
    });
  const hasWord = (record: Change, { term, parts }: Token, asPrefix?: boolean) =>
    hasSequence(record, [matchByStem(term, asPrefix)]) ||
    hasSequence(
      record,
      parts.map((part, index) =>
        index < parts.length - 1 ? matchExactly(part) : matchByStem(part, asPrefix),
      ),
    );
  const hasPhrase = (record: Change, tokens: Token[]) =>
    tokens
      .reduce<string[][]>(
        (spellings, { term, parts }) =>
          spellings.flatMap((start) => [
            [...start, term],
            [...start, ...parts],
          ]),
        [[]],
      )
      .some((terms) => hasSequence(record, terms.map(matchExactly)));

  // Every backport is of change 1, so its number also matches that change.
  const matchesKey = (record: Change, { keyRef, term }: Word) =>
    Boolean(keyRef) &&
    (term === record.id || (record.id === "1" && records[+term - 1]?.backportOf[0] === "1"));
  const matchesQuery = (record: Change, query: Query): boolean => {
    const { words, phrases, orGroups, excluded } = query;
    const isListed = record.backportOf.length === 0;
    return (
      (isListed || hasText(query)) &&
      words.every((word) => matchesKey(record, word) || (isListed && hasWord(record, word, word.asPrefix))) &&
      phrases.every((tokens) => isListed && hasPhrase(record, tokens)) &&
      orGroups.every((group) =>
        group.some(
          (clause) =>
            matchesQuery(record, clause) &&
            clause.qualifiers.every(({ name, value }) => hasValue(record, name, value)),
        ),
      ) &&
      !excluded.some(
        ({ tokens }) =>
          isListed && (tokens.length === 1 ? hasWord(record, tokens[0]!, false) : hasPhrase(record, tokens)),
      )
    );
  };
  return matchesQuery;
}

function hasValue(record: Change, qualifier: string, value: string): boolean {
  if (qualifier === "is") return record[value as "security"];
  if (qualifier !== "path") return getFacetValues(record, qualifier).includes(value);
  return record.paths.some((path) => path === value || path.startsWith(value.replace(/\/?$/, "/")));
}

function getFacetValues(record: Change, facet: string): string[] {
  if (facet === "author") return record.author ? [record.author] : [];
  if (facet === "note")
    return [record.note.status, ...(record.note.actionRequired ? ["action-required"] : [])];
  const names = record[`${facet}s` as "sigs"].map(({ name }) => name);
  return names.length > 0 ? names : ["unclassified"];
}

function passesFilters(record: Change, view: View, { qualifiers }: Query, except?: string): boolean {
  const isInRelease = (tag: string) =>
    record.releases.some((inclusion) => CONTAINED_TAGS[tag]!.includes(inclusion.tag));
  const getQueryValues = (qualifier: string) =>
    qualifiers.filter(({ name, negated }) => name === qualifier && !negated).map(({ value }) => value);
  const day = record.mergedAt?.slice(0, 10);
  return (
    FACETS.every((facet) => {
      const selected = [...view[facet], ...getQueryValues(facet)];
      return (
        facet === except ||
        selected.length === 0 ||
        selected.some((value) => getFacetValues(record, facet).includes(value))
      );
    }) &&
    !qualifiers.some(({ name, value, negated }) => negated && hasValue(record, name, value)) &&
    getQueryValues("is").every((value) => hasValue(record, "is", value)) &&
    (getQueryValues("path").length === 0 ||
      getQueryValues("path").some((value) => hasValue(record, "path", value))) &&
    (!view.from || !isInRelease(view.from)) &&
    (view.to ? isInRelease(view.to) : !view.from || record.awaitsRelease || isInRelease("v1.1.0")) &&
    (except === "day" ||
      ((!view.since || (!!day && day >= view.since)) && (!view.until || (!!day && day <= view.until))))
  );
}

test("results, their order by date, facet counts and the chart equal those of a linear scan", async () => {
  const coverage = { withResults: 0, maxShardCount: 0, or: 0, path: 0 };
  const property = fc.asyncProperty(
    changes,
    fc.array(views, { minLength: 40, maxLength: 40 }),
    async (records, views) => {
      const { store, runSearch } = createIndexFixture(records, BRANCHED_RELEASES, 64);
      const matchesText = createTextMatcher(records);
      coverage.maxShardCount = Math.max(coverage.maxShardCount, store.manifest.segments[0]!.bounds.length);
      for (const view of views) {
        const selection = await selectChanges(store, view);
        const query = parseQuery(selection.corrected ?? view.q);
        const matching = records.filter((record) => matchesText(record, query));
        const expected = matching.filter((record) => passesFilters(record, view, query)).map(({ id }) => id);
        coverage.withResults += Number(expected.length > 0);
        coverage.or += Number(expected.length > 0 && view.q.includes(" OR "));
        coverage.path += Number(expected.length > 0 && view.q.includes("path:"));

        const { total, sort } = await runSearch(view);
        expect(total).toBe(expected.length);
        const ids = [];
        for (let page = 1; ids.length < total; page++) ids.push(...(await runSearch({ ...view, page })).ids);
        expect(
          sort === "relevance" ? ids.sort((a, b) => +a - +b) : sort === "newest" ? ids.reverse() : ids,
        ).toEqual(expected);

        const { facets, timeline } = await findOverview(store, view, selection);
        for (const facet of FACETS) {
          const values = matching
            .filter((record) => passesFilters(record, view, query, facet))
            .flatMap((record) => getFacetValues(record, facet));
          expect(new Map(facets[facet])).toEqual(
            new Map(values.map((value) => [value, values.filter((other) => other === value).length])),
          );
        }
        const datedRecords = matching.filter(
          (record) => record.mergedAt && passesFilters(record, view, query, "day"),
        );
        expect(timeline.buckets.reduce((sum, { count }) => sum + count, 0)).toBe(datedRecords.length);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 10, endOnFailure: true });
  expect(coverage.withResults).toBeGreaterThan(200);
  expect(Math.min(coverage.or, coverage.path)).toBeGreaterThan(25);
  expect(coverage.maxShardCount).toBeGreaterThan(3);
});
