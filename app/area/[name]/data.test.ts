import { expect, test } from "vitest";
import { makeChange, makeHistory, makeLabels } from "#lib/model/testing/records.ts";
import { matchValues } from "#lib/search/query/value-lookup.ts";
import { createCatalogue } from "#lib/site/catalogue.ts";
import type { StagingContext } from "#lib/site/route-definition.ts";
import { getPages } from "./data.ts";

test("an area's alias redirects to it, and selects it as a filter", () => {
  const areas = [{ name: "query", title: "query", description: "", aliases: ["pkg/query", "querier"] }];
  const history = makeHistory([makeChange(1, "Title", { areas: makeLabels("query") })]);
  history.project = { ...history.project, labels: { sigs: [], kinds: [], areas } };
  const pages = [...getPages({ catalogue: createCatalogue(history) } as StagingContext)];
  expect(pages).toMatchObject([
    { key: "query", data: { count: 1 } },
    { key: "pkg~query", data: { redirectTo: "/area/query/" }, unlisted: true },
    { key: "querier", data: { redirectTo: "/area/query/" }, unlisted: true },
  ]);
  expect(matchValues(areas, "querier")).toEqual(["query"]);
});
