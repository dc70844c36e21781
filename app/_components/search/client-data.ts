import { parseView } from "#lib/search/query/view.ts";
import type { ComparePage, ExplorerPage } from "#lib/site/pages/search.ts";
import type { Site } from "#lib/site/site.ts";
import type { Answer, Controls } from "./controls.ts";

/** The JSON that an interactive page embeds. */
export type ClientData = { site: Site; answer?: Answer } & (
  ({ kind: "explorer" } & Omit<ExplorerPage, "answer">) | ({ kind: "compare" } & ComparePage)
);

export const ROOT_ID = "app";
export const DATA_ID = "page-data";
export const ANSWER_ID = "page-answer";

/** The state in which a page is exported. */
export function getInitialState(data: ClientData): Pick<Controls, "view" | "answer" | "busy"> {
  return {
    view: { ...parseView(""), ...(data.kind === "compare" && data.latest) },
    answer: data.answer ?? {},
    busy: true,
  };
}

/** Newest first. */
export function listTags(byLine: Controls["tags"]): string[] {
  return byLine.flatMap(([, tags]) => tags);
}
