import { expect, test } from "vitest";
import type { Change } from "#lib/model/records.ts";
import { makeChange, makeHistory, makeNote } from "#lib/model/testing/records.ts";
import { createCatalogue } from "./catalogue.ts";
import { createNoteEntries, renderFeed } from "./feeds.ts";
import { describeSite } from "./stage-site.ts";

function renderTestFeed(dates: (string | null)[], entryCount = dates.length) {
  const history = makeHistory(dates.map((mergedAt, index) => makeChange(index + 1, "Title", { mergedAt })));
  const catalogue = createCatalogue(history);
  const site = describeSite(history, { basePath: "", siteUrl: "https://example.org" });
  const entries = createNoteEntries(catalogue, catalogue.listed).slice(0, entryCount);
  const { xml, type } = renderFeed(
    { site, catalogue },
    { title: "", description: "", page: "/", entries },
    "/feed.xml",
  );
  return {
    type,
    entries: xml.match(/<(?:entry|item)>/g)?.length ?? 0,
    years: [...new Set(xml.match(/\b\d{4}(?=-\d\d-| \d\d:)/g))],
  };
}

test("a feed contains only dates from the history", () => {
  const date = "2016-05-01T00:00:00Z";
  expect(renderTestFeed([date])).toEqual({ type: "application/atom+xml", entries: 1, years: ["2016"] });
  expect(renderTestFeed([date], 0)).toEqual({ type: "application/atom+xml", entries: 0, years: ["2016"] });
  expect(renderTestFeed([null, date])).toEqual({ type: "application/rss+xml", entries: 2, years: ["2016"] });
  expect(renderTestFeed([null, null])).toEqual({ type: "application/rss+xml", entries: 2, years: [] });
});

test("titles replace missing notes only if authors write none", () => {
  const getEntryTitles = (fields: Partial<Change>) => {
    const catalogue = createCatalogue(
      makeHistory([
        makeChange(1, "Plain"),
        makeChange(2, "Tidy", { maintenance: true }),
        makeChange(3, "Noted", fields),
      ]),
    );
    return createNoteEntries(catalogue, catalogue.listed).map(({ title }) => title);
  };
  expect(getEntryTitles({ note: makeNote("Text") })).toEqual(["Noted"]);
  expect(getEntryTitles({ note: makeNote("Text"), noteSource: "published" })).toEqual(["Noted", "Plain"]);
});
