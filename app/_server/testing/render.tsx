import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { History } from "#lib/model/records.ts";
import { createCatalogue } from "#lib/site/catalogue.ts";
import type { Pages, StagingContext } from "#lib/site/route-definition.ts";
import { describeSite } from "#lib/site/stage-site.ts";
import type { PageProps } from "#app/_components/shell/document.tsx";

export function createPageContext(history: History): StagingContext {
  const site = describeSite(history, { basePath: "", siteUrl: "https://example.org" });
  return { site, catalogue: createCatalogue(history) };
}

/** Renders the main content of each page of one route. The result is indexed by page key. */
export function renderRoute<Data>(
  getPages: (context: StagingContext) => Pages<Data>,
  View: (props: PageProps<Data>) => ReactNode,
  history: History,
): Record<string, string> {
  const context = createPageContext(history);
  const shell = { navigation: [], feeds: [] };
  return Object.fromEntries(
    [...getPages(context)].map(({ key = "", data }) => [
      key,
      renderToStaticMarkup(
        <View site={context.site} shell={shell} data={JSON.parse(JSON.stringify(data))} />,
      ),
    ]),
  );
}

export const extractText = (html: string | undefined): string =>
  (html ?? "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
