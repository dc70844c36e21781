import { expect, test } from "vitest";
import type { History } from "#lib/model/records.ts";
import { makeChange, makeHistory, makeLabels } from "#lib/model/testing/records.ts";
import { mergeSpellings } from "./merge-spellings.ts";

function createAreaHistory(...areaLists: string[][]): History {
  const history = makeHistory(
    areaLists.map((names, index) => makeChange(index + 1, "Title", { areas: makeLabels(...names) })),
  );
  const areas = [...new Set(areaLists.flat())].map((name) => ({ name, title: name, description: "" }));
  return { ...history, project: { ...history.project, labels: { sigs: [], kinds: [], areas } } };
}

test("the spellings of an area merge into the most frequent, which keeps them as aliases", () => {
  const history = createAreaHistory(
    ["querier"],
    ["query", "pkg/query"],
    ["query"],
    ["query-frontend", "web/query"],
  );
  const { changes, project } = mergeSpellings(history, history.changes, true);
  expect(changes.map(({ areas }) => areas.map(({ name }) => name).join())).toEqual([
    "query",
    "query",
    "query",
    "query-frontend,web/query",
  ]);
  expect(project.labels.areas.map(({ name, aliases }) => [name, aliases])).toEqual([
    ["query", ["pkg/query", "querier"]],
    ["query-frontend", undefined],
    ["web/query", undefined],
  ]);
  expect(mergeSpellings(history, history.changes, false)).toEqual(history);
});

test("an author has one spelling, with or without accents", () => {
  const authors = ["Zoe Muller", "Zoë Müller", "Zoë Müller", "かと", "がと", null];
  const history = makeHistory(authors.map((author, index) => makeChange(index + 1, "Title", { author })));
  expect(mergeSpellings(history, history.changes, true).changes.map(({ author }) => author)).toEqual(
    authors.with(0, "Zoë Müller"),
  );
});
