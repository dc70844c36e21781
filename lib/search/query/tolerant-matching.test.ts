// Queries that are pasted titles, commands, log lines and links.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Reference } from "#lib/model/records.ts";
import {
  BRANCHED_RELEASES,
  makeChange,
  makeEntry,
  makeLabels,
  makeHistory,
  makeNote,
} from "#lib/model/testing/records.ts";
import { completeQuery } from "./completion.ts";
import { buildInMemoryStore } from "#lib/search/build/in-memory.ts";
import { explainQuery, findReleaseNotices } from "#lib/search/results/notices.ts";
import { hasOperators, hasText, parseQuery } from "./parse.ts";
import { selectChanges } from "./selection.ts";
import { getShortTitle } from "#lib/search/results/short-title.ts";
import { createIndexFixture } from "#lib/search/testing/index-fixture.ts";
import { parseView } from "./view.ts";

const makeFixReferences = (number: number, kind: Reference["kind"] = "either"): Reference[] => [
  { relation: "fixes", repository: null, number, kind, url: null },
];
const makeHash = (start: string) => start.padEnd(40, "0");
const makeEntries = (text: string) => [makeEntry(text, null)];
const changes = [
  makeChange(1, "Show the zone in kubectl get -o wide", {
    paths: ["pkg/kubectl/get.go", "docs/my notes/a.md"],
  }),
  makeChange(2, "Increase ulimit -n for apiserver", {
    sigs: makeLabels("api-machinery"),
    paths: ["pkg/api/a.go", "pkg/kubectl/b.go"],
  }),
  makeChange(41433, "Add --ignore-not-found to get", { commit: makeHash("abc1234"), backports: ["50"] }),
  makeChange(50, "Pick", {
    backportOf: ["41433"],
    commit: makeHash("def5678"),
    entries: makeEntries("Quieter lookups"),
  }),
  makeChange(5, "Follow up on 41433 in kubectl", {
    references: makeFixReferences(900),
    commits: [makeHash("1234567")],
  }),
  makeChange(6, "Check redirects", {
    advisories: ["CVE-2020-8559", "GHSA-abcd-efgh-2345", "GO-2031-0042"],
    references: makeFixReferences(2, "issue"),
  }),
  makeChange(7, "Build the C++ client with go1.22.3", {
    innerCommits: [{ commit: makeHash("fedcba9"), title: "Drop autoconf" }],
  }),
  makeChange(8, "Build the C# client"),
  makeChange(9, "Build the C client in Łódź, with the right Größe", {
    note: makeNote("แก้ไขการแสดงผลภาษาไทย"),
  }),
  makeChange(10, "Restart a deamonset"),
  makeChange(11, "Open a port", { note: makeNote("The wide view is faster.") }),
  makeChange(12, "Deprecate `--port`", { entries: makeEntries("Sockets are preferred") }),
  ...Array.from({ length: 9 }, (_, index) => makeChange(100 + index, `Tune daemonset number ${index}`)),
];
const { runSearch, store } = createIndexFixture(changes, BRANCHED_RELEASES, 4);
const getExplanation = async (queryString: string, index = store) => {
  const view = parseView(queryString);
  const explanation = await explainQuery(index, view, await selectChanges(index, view));
  return { ...explanation, notices: [...explanation.notices, ...(await findReleaseNotices(index, view))] };
};

test.each([
  ["kubectl get -o wide", ["1"]],
  ["ulimit -n", ["2"]],
  ["C++", ["7"]],
  ["C#", ["8"]],
  ["lodz grosse", ["9"]],
  ["1.22.3", ["7"]],
  ["ภาษา", ["9"]],
  ["autoconf", ["7"]],
  ["sockets", ["12"]],
  ["quieter", ["41433"]],
  ["--port", ["12", "11"]],
  ['"--port"', ["12"]],
  ['sig:"api machinery"', ["2"]],
  ["sig:sig/API-Machinery", ["2"]],
  ["zone OR ulimit", ["2", "1"]],
  ["wide zone OR ulimit", ["1"]],
  ["ulimit OR", ["2"]],
  ["path:./pkg/kubectl", ["2", "1"]],
])("%s finds %j", async (query, ids) => {
  expect((await runSearch(query)).ids).toEqual(ids);
});

test.each([
  ["(#41433)", "41433", undefined],
  ["PR 41433", "41433", undefined],
  ["41433.", "41433", undefined],
  ["A title since changed (#41433)", "41433", undefined],
  ["[#41433](https://github.com/acme/shop/pull/41433)", "41433", undefined],
  ["[see this](https://github.com/acme/shop/pull/41433),", "41433", undefined],
  ["https://github.com/acme/shop/pull/41433.", "41433", undefined],
  ["https://github.com/acme/shop/pull/41433.diff", "41433", undefined],
  ["https://github.com/acme/shop/issues/41433", "41433", undefined],
  ["#900", "5", "Fixes #900"],
  ["https://gitlab.com/acme/shop/-/issues/2", "6", "Fixes #2"],
  ["!2", "2", undefined],
  ["cve-2020-8559", "6", "Fixes cve-2020-8559"],
  ["https://pkg.go.dev/vuln/GO-2031-0042", "6", "Fixes GO-2031-0042"],
  ["https://github.com/advisories/GHSA-abcd-efgh-2345", "6", "Fixes GHSA-abcd-efgh-2345"],
  ["abc1234", "41433", "Has commit abc1234"],
  [`https://github.com/acme/shop/commit/${makeHash("abc1234")}`, "41433", "Has commit abc1234"],
  ["1234567", "5", "Has commit 1234567"],
  ["fedcba9 Some other subject", "7", "Has commit fedcba9"],
])("%s ranks %s first", async (query, id, reason) => {
  const [first] = (await runSearch(query)).hits;
  expect([first?.row.id, first?.missingWords, first?.reason]).toEqual([id, undefined, reason]);
});

test("a backport's commit finds it and its original", async () => {
  expect((await runSearch("def5678")).hits.map(({ row, reason }) => [row.id, reason])).toEqual([
    ["50", "Has commit def5678"],
    ["41433", "Backported as def5678"],
  ]);
});

test("a number among words is matched as a word", async () => {
  expect((await runSearch("ulimit 41433")).ids).toEqual([]);
});

describe("near matches", () => {
  test.each([
    ["kubectl get --ignore-not-found", ["kubectl"]],
    ["--ignore-not-found=true", ["true"]],
    ["ignore-not-found flag", ["flag"]],
    ["build the client --ignore-not-found", ["build", "the", "client"]],
    ['Add "get to"', ["the exact phrase"]],
  ])("%s gives a partial match without %j", async (query, missingWords) => {
    const { total, hits } = await runSearch(query);
    expect([total, hits.find(({ row }) => row.id === "41433")?.missingWords]).toEqual([0, missingWords]);
  });

  test("follow the exact ones, and obey filters and exclusions", async () => {
    const listMissingWords = async (query: string) =>
      (await runSearch(query)).hits.map(({ row, missingWords }) => [row.id, missingWords]);
    expect(await listMissingWords("wide zone")).toEqual([
      ["1", undefined],
      ["11", ["zone"]],
    ]);
    expect(await listMissingWords("wide zone -faster")).toEqual([["1", undefined]]);
    expect(await listMissingWords("wide zone path:pkg")).toEqual([["1", undefined]]);
  });

  test("a misspelling that is in the index is corrected if the query has no results", async () => {
    const index = createIndexFixture([
      makeChange(1, "Start the fowarder"),
      makeChange(2, "Log in the forwarder"),
    ]);
    expect(await index.runSearch("fowarder log")).toMatchObject({ ids: ["2"], corrected: "forwarder log" });
  });

  test("with two candidate corrections, the results of the second follow those of the first", async () => {
    const index = createIndexFixture([
      makeChange(1, "Tidy the types"),
      makeChange(2, "Mend the typos"),
      makeChange(3, "More typos"),
    ]);
    const { corrected, respelled, hits } = await index.runSearch("typas");
    expect([corrected, respelled?.text, hits.at(-1)!.row.id]).toEqual(["typos", "types", "1"]);
  });

  test("a rare spelling is followed by the common one, and not the reverse", async () => {
    const { total, respelled, hits } = await runSearch("deamonset");
    expect([total, respelled, hits[0]!.row.id, hits.length]).toEqual([
      1,
      { text: "daemonset", total: 9 },
      "10",
      10,
    ]);
    expect(await runSearch("daemonset")).toMatchObject({ total: 9, respelled: null });
  });
});

test("pasting any title, with or without its number, finds its change", async () => {
  const fragment = fc.constantFrom(
    ...`fix Add kubelet e2e the -o -race --v=2 -1 - OR sig:node area: release:v9 path:x is:it kubeadm: [WIP] "quoted" " -"x y" \`a.b\` pkg/api/v1 #7 (#3) v1.8.4 404 abcdef1 C++ 🎉 … https://x.io/pull/2 a`.split(
      " ",
    ),
  );
  const title = fc
    .array(fragment, { minLength: 1, maxLength: 7 })
    .map((fragments) => fragments.join(" "))
    // A text with only qualifiers and exclusions is parsed as a query, even if it equals a title.
    .filter((text) => hasText(parseQuery(text)) || !hasOperators(parseQuery(text)));
  const property = fc.asyncProperty(fc.array(title, { minLength: 15, maxLength: 15 }), async (titles) => {
    const { runSearch } = createIndexFixture(
      titles.map((title, index) => makeChange(index + 1, title)),
      BRANCHED_RELEASES,
    );
    for (const [index, title] of titles.entries()) {
      expect((await runSearch(title)).ids, title).toContain(String(index + 1));
      expect((await runSearch(`${title} (#${index + 1})`)).ids, title).toContain(String(index + 1));
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 60, endOnFailure: true });
});

describe("explainQuery", () => {
  test("lists exclusions, but not short options", async () => {
    expect((await getExplanation('?q=get -o wide -zone -"a b"')).exclusions).toEqual([
      { words: "zone", without: 'get -o wide -"a b"' },
      { words: "a b", without: "get -o wide -zone" },
    ]);
  });

  test.each([
    ["?q=label:bug", "“label:” is not a filter", undefined],
    ["?q=x sig:api-machinary", "No change has the SIG “api-machinary”", { q: "x sig:api-machinery" }],
    ["?sig=api-machinary", "No change has the SIG", { sig: ["api-machinery"] }],
    ["?q=-is:open", "does not take “open”", { q: "-is:security" }],
    ["?q=path:pkg/kube", "No change touches", { q: "path:pkg/kubectl/" }],
    ["?since=2017-13-45", "“2017-13-45” is not a date", undefined],
    ["?until=2017-02-30", "is not a date", undefined],
    ["?since=2018-01-01&until=2017-01-01", "is after", { since: "2017-01-01", until: "2018-01-01" }],
    ["?from=v1.0.1&to=v1.0.0", "is older than", { from: "v1.0.0", to: "v1.0.1" }],
    ["?have=v1.0.7", "There is no release v1.0.7", { have: "v1.0.1" }],
  ])("reports a notice for %s", async (queryString, text, fix) => {
    const { notices } = await getExplanation(queryString);
    expect(notices.map((notice) => [notice.text, notice.fixes[0]?.change])).toEqual([
      [expect.stringContaining(text), fix],
    ]);
  });

  test("reports no notice for a label's display name", async () => {
    const history = makeHistory(changes);
    history.project.labels.sigs[0]!.title = "Core APIs";
    expect((await getExplanation('?q=sig:"core apis"', buildInMemoryStore(history))).notices).toEqual([]);
  });
});

describe("completion", () => {
  const listCompletions = async (input: string, index = store) =>
    (await completeQuery(index, input, (_, value) => value)).map(({ query }) => query);

  test.each([
    ["path:", ["path:pkg/", "path:docs/"]],
    ["path:pkg/", ["path:pkg/ ", "path:pkg/kubectl/", "path:pkg/api/"]],
    ["path:pkg/kubectl/g", ["path:pkg/kubectl/get.go "]],
    ["path:docs/m", ['path:"docs/my notes/']],
    ['path:"docs/my notes/a', ['path:"docs/my notes/a.md" ']],
    ["is:se", ["is:security "]],
  ])("of %s", async (input, queries) => {
    expect(await listCompletions(input)).toEqual(queries);
  });

  test("ranks an exact tag or tag alias first", async () => {
    const [first] = BRANCHED_RELEASES;
    const releases = [
      { ...first!, tag: "v1.7.1", aliases: ["v0.107.1"] },
      { ...first!, tag: "v1.7.12-beta.0" },
    ];
    const index = createIndexFixture(changes, releases).store;
    expect((await listCompletions("release:v1.7.1", index))[0]).toBe("release:v1.7.1 ");
    expect((await listCompletions("release:1.7.1", index))[0]).toBe("release:v1.7.1 ");
    expect((await listCompletions("release:v0.107.1", index))[0]).toBe("release:v0.107.1 ");
  });
});

test.each([
  ["feat(css): nest rules", ["kinds", "areas"], "nest rules"],
  ["fix(ssr)!: drop it", ["kinds", "areas"], "ssr: drop it"],
  ["feat(css): nest rules", ["areas"], "feat(css): nest rules"],
  ["kubeadm: join faster", ["kinds"], "kubeadm: join faster"],
] as const)("%j with labels in %j is shortened to %j", (title, fields, expected) => {
  expect(
    getShortTitle({ title, labels: fields.map((field) => [field, field === "areas" ? "css" : "x"]) }),
  ).toBe(expected);
});
