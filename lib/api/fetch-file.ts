import type { SourceUrl } from "#lib/model/source-url.ts";
import { UserError } from "#lib/model/user-error.ts";

const MAX_REDIRECT_COUNT = 5;

export interface FetchLimits {
  timeoutMs: number;
  maxFileBytes: number;
}

/** The server answered, but has no such file: an error status below 500, or the HTML that some hosts send instead. */
export class MissingFileError extends UserError {}

/** Follows a redirect only to the same host, and never from HTTPS to HTTP, so a site cannot direct requests elsewhere. */
async function fetchFromHost(url: URL, { credentials }: SourceUrl, signal: AbortSignal): Promise<Response> {
  const basicToken =
    credentials && Buffer.from(`${credentials.username}:${credentials.password}`).toString("base64");
  const headers: HeadersInit = basicToken ? { authorization: `Basic ${basicToken}` } : {};
  let currentUrl = url;
  for (let redirectCount = 0; ; redirectCount++) {
    const response = await fetch(currentUrl, { headers, signal, redirect: "manual" });
    const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
    if (!location) return response;
    await response.body?.cancel();
    const target = URL.parse(location, currentUrl);
    if (target?.host !== currentUrl.host || ![currentUrl.protocol, "https:"].includes(target.protocol))
      throw new MissingFileError(
        `${url} redirects to ${target?.origin ?? "an invalid URL"}; if the site is there, give that address.`,
      );
    if (redirectCount === MAX_REDIRECT_COUNT)
      throw new UserError(`${url} redirects more than ${MAX_REDIRECT_COUNT} times.`);
    currentUrl = target;
  }
}

/** Fetches `path` below the site's URL. The timeout covers the whole body. */
export async function fetchSiteFile(
  site: SourceUrl,
  path: string,
  { timeoutMs, maxFileBytes }: FetchLimits,
  abortSignal: AbortSignal,
): Promise<Buffer> {
  const url = new URL(site.url + path);
  const timeoutSignal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetchFromHost(url, site, AbortSignal.any([timeoutSignal, abortSignal]));
    if (!response.ok) {
      await response.body?.cancel();
      const message = `${url}: HTTP status ${response.status}.`;
      throw response.status < 500 && response.status !== 429
        ? new MissingFileError(message)
        : new UserError(message);
    }
    const chunks: Uint8Array[] = [];
    let byteCount = 0;
    for await (const chunk of response.body ?? []) {
      if ((byteCount += chunk.length) > maxFileBytes)
        throw new UserError(`${url} is larger than the limit of ${maxFileBytes / 1e6} MB.`);
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    if (/^\s*</.test(bytes.toString("utf8", 0, 100)))
      throw new MissingFileError(`${url}: the host answered with an HTML page.`);
    return bytes;
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (timeoutSignal.aborted)
      throw new UserError(`${url}: no complete response within ${timeoutMs / 1000} s.`);
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new UserError(`${url} cannot be fetched: ${message || "the connection failed"}.`);
  }
}
