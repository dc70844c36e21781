/** File names contain content hashes, so a 404 means that a new deploy has replaced this page's index. */
export class OutdatedIndexError extends Error {}

/** Fetches and decompresses one file of the index. */
export async function fetchIndexFile(url: string, init?: RequestInit): Promise<Uint8Array> {
  const response = await fetch(url, init);
  // Some hosts answer a missing file with their index page.
  const isHtmlFallback = response.ok && response.headers.get("content-type")?.includes("html");
  if (response.status === 404 || isHtmlFallback) throw new OutdatedIndexError();
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  const decompressed = new Response(response.body!.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await decompressed.arrayBuffer());
}
