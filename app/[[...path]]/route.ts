/**
 * The only route handler. It renders pages from the `data.ts` and `view.tsx` in each route's directory: one for a
 * request to the development server, and all of them in an export. docs/architecture.md explains why there is no `page.tsx`.
 */
import { EXPORT_JOB_DIRECTORY, getExportJobCount } from "#lib/site/export-jobs.ts";
import { exportPacks } from "#app/_server/export-packs.ts";
import { createPageRenderer } from "#app/_server/render.tsx";
import { findPage } from "#app/_server/page-data.ts";

export const dynamic = "force-static";

export function generateStaticParams(): { path: string[] }[] {
  return Array.from({ length: getExportJobCount() }, (_, index) => ({
    path: [EXPORT_JOB_DIRECTORY, String(index)],
  }));
}

export async function GET(
  _: Request,
  { params }: { params: Promise<{ path?: string[] }> },
): Promise<Response> {
  const { path = [] } = await params;
  if (path[0] === EXPORT_JOB_DIRECTORY && process.env.NODE_ENV === "production")
    return Response.json(await exportPacks());

  const page = await findPage(`/${path.join("/")}`);
  const renderPage = await createPageRenderer();
  return new Response(renderPage(page ?? (await findPage("/404.html"))!), {
    status: page ? 200 : 404,
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}
