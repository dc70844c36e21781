import { type SiteSummary, SiteWriter } from "#lib/site/site-writer.ts";
import { claimPacks } from "./page-data.ts";
import { createPageRenderer } from "./render.tsx";

/** Writes the pages of each pack that no other job has claimed into the site's directory. */
export async function exportPacks(): Promise<SiteSummary> {
  const renderPage = await createPageRenderer();
  const writer = new SiteWriter(process.env.CHANGELOG_EXPLORER_OUTPUT!);
  for await (const pack of claimPacks()) {
    // Alternating between rendering and system calls for each page is slower, since they share the CPU's caches.
    const files = pack.map((page) => [page.path, Buffer.from(renderPage(page))] as const);
    for (const [path, content] of files) writer.write(path, content);
  }
  return writer.getSummary();
}
