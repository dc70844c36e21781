/// <reference types="next/types/global" />
import type { ReactNode } from "react";
import type { StagedPage } from "#lib/site/page-store.ts";
import { Document, type Metadata, type PageProps } from "#app/_components/shell/document.tsx";
import { loadPageData } from "./page-data.ts";

/** The exports of a route's `view.tsx`. */
interface ViewModule {
  getMetadata(props: PageProps<unknown>): Metadata;
  default(props: PageProps<unknown>): ReactNode;
}

const views = import.meta.glob<ViewModule>("../**/view.tsx", { eager: true });

/** Returns a function that renders a page as an HTML document. */
export async function createPageRenderer(): Promise<(page: StagedPage) => string> {
  // Next.js rejects a static import of this module, and Node loads it faster than Turbopack compiles it.
  const { renderToStaticMarkup, renderToString } = await import(
    /* turbopackIgnore: true */ "react-dom/server"
  );
  const [site, shell, assets] = await Promise.all([
    loadPageData("site"),
    loadPageData("shell"),
    loadPageData("assets"),
  ]);
  return ({ path, directory, unlisted, data }) => {
    const view = views[`../${directory && `${directory}/`}view.tsx`];
    if (!view) throw new Error(`app/${directory}/data.ts defines pages, but the directory has no view.tsx.`);
    const props = { site, shell, data };
    const page = view.getMetadata(props);
    // Only a hydrated page needs the comment markers between text nodes.
    const html = (page.clientData ? renderToString : renderToStaticMarkup)(
      <Document {...{ site, shell, assets, path, unlisted }} page={page}>
        <view.default {...props} />
      </Document>,
    );
    return `<!doctype html>${html}`;
  };
}
