import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { toHtml } from "hast-util-to-html";
import MiniSearch from "minisearch";
import * as pagefind from "pagefind";
import type { Change } from "#lib/model/records.ts";
import { getSearchableText } from "#lib/search/searchable-text.ts";

/** Indexes the same text as we do. The title is an `h1`, which Pagefind ranks above the rest. */
export async function buildPagefind(
  changes: readonly Change[],
  facet: "sig" | "area",
  outputDirectory: string,
): Promise<void> {
  const { index } = await pagefind.createIndex({});
  const escapeHtml = (value: string): string => toHtml({ type: "text", value });
  for (const change of changes) {
    const [title, note, body] = getSearchableText(change).map(escapeHtml);
    const filters = change[`${facet}s`].map(
      ({ name }) => `<i data-pagefind-filter="${facet}:${encodeURI(name)}"></i>`,
    );
    const content = `<html lang="en"><body><h1>${title}</h1><p>${note}</p><p>${body}</p>${filters.join("")}</body></html>`;
    await index!.addHTMLFile({ url: `/pr/${change.id}/`, content });
  }
  await index!.writeFiles({ outputPath: join(outputDirectory, "pagefind") });
  await pagefind.close();
  copyFileSync(new URL("pagefind.html", import.meta.url), join(outputDirectory, "index.html"));
}

/** Returns a search function that gives the first page of ids. `fuzzy` is for queries with typos only. */
export function createMiniSearch(changes: readonly Change[]): (query: string, fuzzy: boolean) => string[] {
  const index = new MiniSearch({ fields: ["title", "note", "body"] });
  for (const change of changes) {
    const [title, note, body] = getSearchableText(change);
    index.add({ id: change.id, title, note, body });
  }
  return (query, fuzzy) =>
    index
      .search(query, { combineWith: "AND", prefix: true, fuzzy: fuzzy && 0.25, boost: { title: 3 } })
      .slice(0, 20)
      .map(({ id }) => id as string);
}
