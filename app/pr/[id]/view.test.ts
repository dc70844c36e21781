import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import type { Change, Release } from "#lib/model/records.ts";
import {
  makeChange,
  makeEntry,
  makeHistory,
  makeInclusions,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { parseView } from "#lib/search/query/view.ts";
import { renderRoute, extractText } from "#app/_server/testing/render.tsx";
import { getPages } from "./data.ts";
import View from "./view.tsx";

const HASH = "0123456789abcdef0123456789abcdef01234567";
const ID = `c${HASH.slice(0, 12)}`;
const renderChanges = (changes: Change[], releases: Release[] = []) =>
  renderRoute(getPages, View, makeHistory(changes, releases));
const createDirectCommit = (fields: Partial<Change> = {}) =>
  makeChange(1, "Stop a crash", {
    id: ID,
    origin: "commit",
    number: null,
    commit: HASH,
    mergedAt: "2020-01-02T00:00:00Z",
    ...fields,
  });

test("a direct commit is identified by its hash, and is not described as a pull request", () => {
  const html = renderChanges([createDirectCommit()])[ID];
  expect(extractText(html)).toMatch(/^Stop a crash 0123456 Committed 2 Jan 2020 View on github.com/);
  expect(html).toContain(`href="https://github.com/acme/shop/commit/${HASH}"`);
  expect(html).not.toMatch(/pull request|Merged|Number not recorded/);
});

test("without a repository, the page has no upstream links", () => {
  const data = makeHistory([
    createDirectCommit({ innerCommits: [{ commit: HASH, title: "Check for null" }], body: "See #4." }),
  ]);
  const html = renderRoute(getPages, View, { ...data, project: { ...data.project, repository: null } })[ID];
  expect(extractText(html)).toContain("Commits 0123456 Check for null");
  expect(html).not.toContain("https:");
});

test("an entry that matches no commit is marked, and names its changelog file", () => {
  const entry = makeEntry("No leak.", "v1.0.0", { file: "NEWS.md", heading: "Fixed" });
  const fields = {
    origin: "changelog",
    number: null,
    note: makeNote("No leak."),
    noteSource: "published",
  } as const;
  const entries = [entry, { ...entry, release: "v0.9", text: "Other words." }];
  const html = renderChanges(
    [makeChange(1, "Leak", { ...fields, entries, advisories: ["CVE-2020-1234"] })],
    [makeRelease("v1.0.0")],
  )[1];
  expect(extractText(html)).toMatch(
    /matched to no commit.*as the maintainers published it No leak\. In NEWS.md, under v0.9 Other words/,
  );
  expect(extractText(html)).toContain("CVE-2020-1234 In the changelog NEWS.md v1.0.0 , under “Fixed”");
  expect(html).not.toContain("/release/v0.9/");
});

test("a backport names the source of its note and author, and so does an original with an inherited note", () => {
  const commonFields = { author: "ada", note: makeNote("Fixed.") };
  const html = renderChanges([
    makeChange(1, "Fix", { ...commonFields, backports: ["2"] }),
    makeChange(2, "Pick", { ...commonFields, backportOf: ["1"], noteFrom: ["1"], pickedBy: "grace" }),
    makeChange(3, "Fix", { ...commonFields, backports: ["4"], noteFrom: ["4"] }),
    makeChange(4, "Pick", { ...commonFields, backportOf: ["3"] }),
  ]);
  expect(extractText(html[2])).toMatch(
    /Original by ada Backported by grace.*Release note, from the original #1 Fixed/,
  );
  expect(extractText(html[3])).toContain("Release note, from its backport #4");
  expect(extractText(html[1])).not.toMatch(/from|Original by/);
});

test("numbers in a synced change do not link to this project", () => {
  const html = renderChanges([
    makeChange(4, "Ours"),
    createDirectCommit({ syncedFrom: { repository: null }, body: "Follows #4." }),
  ])[ID];
  expect(extractText(html)).toContain("Synced from another repository");
  expect(html).not.toMatch(/\/4\b/);
});

test("only a pre-release of the same release branch is shown as the first inclusion", () => {
  const releases = [makeRelease("v1.8.0", "v1.9.0-alpha.0"), makeRelease("v1.9.0-alpha.0")];
  const text = extractText(
    renderChanges([makeChange(1, "Fix", { releases: makeInclusions("v1.9.0-alpha.0") })], releases)[1],
  );
  expect(text).toContain("Releases v1.8.0");
  expect(text).not.toContain("alpha");
});

const generateHashes = (count: number) =>
  Array.from({ length: count }, (_, index) => createHash("sha1").update(String(index)).digest("hex"));
const LONG_TEXT = `${generateHashes(900).join("\n\n")}\n\nThe end`;

test.each<[string, Partial<Change>]>([
  ["description", { body: LONG_TEXT, message: LONG_TEXT }],
  ["release note", { note: makeNote(LONG_TEXT) }],
  [
    "commits",
    { innerCommits: [...generateHashes(900), "The end"].map((title) => ({ commit: title, title })) },
  ],
])("a change with an oversized %s gets a truncated permalink and a full page", (part, fields) => {
  const html = renderChanges([makeChange(1, "Big", fields)]);
  expect(gzipSync(html[1]!).length).toBeLessThan(8000);
  expect(html[1]).toMatch(new RegExp(`href="/pr/1/whole/".*${part}`));
  expect(html["1/whole"]).toContain("The end");
});

test("changed files link to their history", () => {
  const html = renderChanges([makeChange(1, "Fix", { paths: ["pkg/a b.go"] })])[1]!;
  const [, link] = /href="([^"]+)">pkg\/a b\.go/.exec(html)!;
  expect(parseView(link!.slice(1).replaceAll("&amp;", "&"))).toMatchObject({
    q: 'path:"pkg/a b.go"',
    group: "release",
  });
});

test("entries that repeat or reword the note are not shown again, and a release has one row", () => {
  const text = "Reject UNC paths in the editor.";
  const entries = [
    makeEntry(text, "v1.0.0", { heading: "Fixed" }),
    makeEntry(text, "v1.0.0", { heading: "Security" }),
    makeEntry(`Backport: ${text}`, "v0.9.1"),
  ];
  const change = makeChange(1, "Title", { entries, note: makeNote(text), noteSource: "published" });
  const page = extractText(renderRoute(getPages, View, makeHistory([change]))["1"]);
  expect(page.match(/Reject UNC/g)).toHaveLength(1);
  expect(page).toContain("v1.0.0, under “Fixed” and “Security”");
});

test("a change that has a section of its own is not listed again as a reference", () => {
  const references = [2, 3].map(
    (number) => ({ relation: "related", repository: null, number, kind: "either", url: null }) as const,
  );
  const text = extractText(
    renderChanges([
      makeChange(1, "Fix", { references, backports: ["2"] }),
      makeChange(2, "Copy", { backportOf: ["1"] }),
      makeChange(3, "Other"),
    ])[1],
  );
  expect(text).toMatch(/References #3 Other Backported by #2 Copy$/);
});
