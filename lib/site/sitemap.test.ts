import { expect, test } from "vitest";
import { renderSitemaps } from "./sitemap.ts";

test("a sitemap past the protocol's limit becomes an index of parts that list every page", () => {
  const pages = Array.from({ length: 50_001 }, (_, number) => `/pr/${number}/`);
  const files = new Map(renderSitemaps({ siteUrl: "https://example.org/log" }, pages));
  expect(files.get("/sitemap.xml")).toContain("<sitemap><loc>https://example.org/log/sitemap-2.xml</loc>");
  expect(
    ["/sitemap-1.xml", "/sitemap-2.xml"].map((path) => files.get(path)!.match(/<url>/g)!.length),
  ).toEqual([50_000, 1]);
});
