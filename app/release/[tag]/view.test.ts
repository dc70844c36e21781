import { expect, test } from "vitest";
import type { Change, Release } from "#lib/model/records.ts";
import {
  makeChange,
  makeEntry,
  makeLabels,
  makeHistory,
  makeInclusions,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { makeAdvisory } from "#lib/model/testing/advisories.ts";
import { renderRoute, createPageContext, extractText } from "#app/_server/testing/render.tsx";
import * as timeline from "#app/releases/data.ts";
import { getFeeds as releaseFeeds } from "#app/releases/feed.xml/data.ts";
import TimelineView from "#app/releases/view.tsx";
import { getFeeds as securityFeeds } from "#app/security/feed.xml/data.ts";
import { getPages } from "./data.ts";
import View from "./view.tsx";

const createPublishedFields = (tag: string, text: string, actionRequired = false): Partial<Change> => ({
  note: makeNote(text, actionRequired),
  noteSource: "published",
  entries: [makeEntry(text, tag, { actionRequired })],
  releases: makeInclusions(tag),
});
const releases: Release[] = [
  { ...makeRelease("v1.0.0"), caveat: "Its file repeats another release's, and was not used." },
  makeRelease("v1.0.1", "v1.0.0"),
  makeRelease("v2.0.0-rc.1", "v1.0.1"),
  {
    ...makeRelease("v2.0.0", "v2.0.0-rc.1"),
    aliases: ["v0.200.0"],
    introduction: "## Highlights\n\nA *new* engine\nat last.\n\nMore below.",
    hasPublishedNotes: true,
  },
];
const shop = makeHistory(
  [
    makeChange(1, "Early fix", {
      ...createPublishedFields("v2.0.0", "Fixed early."),
      releases: makeInclusions("v1.0.1"),
    }),
    makeChange(2, "Add carts", {
      ...createPublishedFields("v2.0.0", "feat: Carts."),
      kinds: makeLabels("feature"),
      author: "ada",
    }),
    makeChange(3, "Escape <b>", {
      ...createPublishedFields("v2.0.0", "No XSS.", true),
      security: true,
      advisories: ["CVE-2020-1234"],
    }),
    makeChange(4, "Drop v1", createPublishedFields("v2.0.0", "The old API is gone.", true)),
    makeChange(5, "Tidy CI", { releases: makeInclusions("v2.0.0"), maintenance: true, author: "ci[bot]" }),
  ],
  releases,
);
const html = renderRoute(getPages, View, shop);

test("a release page has the introduction, urgent changes, collapsed maintenance and contributors, in order", () => {
  expect(extractText(html["v2.0.0"])).toMatch(
    /^Shop v2.0.0 4 changes since v1.0.1 .*A new engine at last.*No XSS.*old API is gone.*Carts\..*Tidy CI.*Contributors 1 ada ← v1.0.1$/,
  );
  expect(html["v2.0.0"]).not.toContain("feat:");
  expect(html["v2.0.0"]).toMatch(/<details>.*Tidy CI/);
});

test("an entry that shipped in an earlier release names that release", () => {
  expect(extractText(html["v2.0.0"])).toContain("shipped in v1.0.1 1 Fixed early. #1 v1.0.1");
});

test("an entry that a backport already shipped names the backport's release, and not its own", () => {
  const history = makeHistory(
    [
      makeChange(1, "Fix", {
        ...createPublishedFields("v2.0.0", "Fixed twice."),
        releases: makeInclusions("v2.0.0", "v1.1.0"),
      }),
    ],
    [makeRelease("v1.0.0"), makeRelease("v1.1.0", "v1.0.0"), makeRelease("v2.0.0", "v1.0.0")],
  );
  expect(extractText(renderRoute(getPages, View, history)["v2.0.0"])).toContain(
    "shipped in v1.1.0 1 Fixed twice.",
  );
});

test("a caveat replaces the empty state", () => {
  expect(extractText(html["v1.0.0"])).toContain("repeats another release");
  expect(extractText(html["v1.0.0"])).not.toMatch(/0 changes|No changes/);
});

test("a tag alias redirects to its release, and is unlisted", () => {
  expect(html["v0.200.0"]).toContain('href="/release/v2.0.0/"');
  expect(
    [...getPages(createPageContext(shop))].filter(({ unlisted }) => unlisted).map(({ key }) => key),
  ).toEqual(["v0.200.0"]);
  expect(renderRoute(timeline.getPages, TimelineView, shop)[""]).not.toContain("v0.200.0");
});

test("published entries are never truncated, and a truncated section shows its total", () => {
  const renderLargeRelease = (fields: (number: number) => Partial<Change>) => {
    const changes = Array.from({ length: 320 }, (_, index) => makeChange(index + 1, "Title", fields(index)));
    const page = renderRoute(getPages, View, makeHistory(changes, [makeRelease("v1.0.0")]))["v1.0.0"]!;
    return [page.match(/href="\/pr\//g)!.length, page.includes("See all 320")];
  };
  expect(renderLargeRelease((number) => createPublishedFields("v1.0.0", `Entry ${number}`))).toEqual([
    320,
    false,
  ]);
  expect(renderLargeRelease(() => ({ releases: makeInclusions("v1.0.0") }))).toEqual([300, true]);
});

test("the timeline gives each release's counts and first lines", () => {
  expect(extractText(renderRoute(timeline.getPages, TimelineView, shop)[""])).toMatch(
    /v2.0.0 Latest 1 security fix 2 action required 4 changes A .*engine at last\. No XSS\. The old API is gone\. Carts\. 1 pre-release v2.0.0-rc.1 v1.0.1 1 change/,
  );
});

test("the release feed lists stable releases, and the security feed lists security fixes", () => {
  const [[byRelease], [bySecurity]] = [
    [...releaseFeeds(createPageContext(shop))],
    [...securityFeeds(createPageContext(shop))],
  ];
  expect(byRelease!.entries.map(({ title }) => title)).toEqual(["Shop v2.0.0", "Shop v1.0.1", "Shop v1.0.0"]);
  expect(byRelease!.entries[0]!.html).toContain(
    '<h2>Security</h2><ul><li>No XSS. (<a href="https://example.org/pr/3/">',
  );
  expect(bySecurity!.entries).toMatchObject([
    {
      title: expect.stringContaining("(CVE-2020-1234)"),
      html: expect.stringContaining("Released in v2.0.0."),
    },
  ]);
});

test("a long list of open advisories is counted in full, and links to the rest", () => {
  const advisories = Array.from({ length: 130 }, (_, index) => makeAdvisory(`GO-2031-${index}`, ["v1.0.0"]));
  const history = { ...makeHistory([], [makeRelease("v1.0.0")]), advisories };
  const html = renderRoute(getPages, View, history)["v1.0.0"]!;
  expect(new Set(html.match(/GO-2031-\d+/g)).size).toBe(100);
  expect(extractText(html)).toContain("Advisories still open in v1.0.0 130");
  expect(html).toMatch(/href="\/compare\/\?to=v1\.0\.0#open-advisories">See all 130/);
});
