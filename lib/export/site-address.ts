import { UserError } from "#lib/model/user-error.ts";
import type { Site } from "#lib/site/site.ts";

export function parseBasePath(input: string): string {
  const segments = input.split("/").filter(Boolean);
  if (!segments.every((segment) => /^[\w.~-]+$/.test(segment) && !/^\.+$/.test(segment))) {
    throw new UserError(
      `--base-path ${input}: expected a path such as /changelog, of letters, digits and "._~-".`,
    );
  }
  return segments.map((segment) => `/${segment}`).join("");
}

/** A path in the site's URL is its base path, so either flag may specify it, or both. */
export function parseSiteAddress(flags: {
  basePath?: string;
  siteUrl?: string;
}): Pick<Site, "basePath" | "siteUrl"> {
  const explicitPath = parseBasePath(flags.basePath ?? "");
  if (flags.siteUrl === undefined) return { basePath: explicitPath, siteUrl: null };
  const url = URL.parse(flags.siteUrl);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UserError("--site-url: expected an address such as https://example.org/changelog.");
  }
  const urlPath = parseBasePath(url.pathname);
  if (explicitPath && urlPath && explicitPath !== urlPath) {
    throw new UserError(
      `--site-url ends in ${urlPath}, but --base-path is ${explicitPath}. Give the same path, or only one.`,
    );
  }
  const basePath = explicitPath || urlPath;
  return { basePath, siteUrl: url.origin + basePath };
}
