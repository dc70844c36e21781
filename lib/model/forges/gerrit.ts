import type { Forge, RepositoryLocation } from "./forge.ts";

/** Google's hosts keep the code on `x.googlesource.com` and its reviews on `x-review.googlesource.com`. */
const GOOGLE_HOST = /(?:-review)?(?=\.googlesource\.com$)/;

/** An optional subpath, then `/a/` for a clone with a password or `/c/` for a review; or a customary subpath alone. */
const PATH_PREFIX = /^(?:([^/]+)\/)??[ac](?:\/|$)|^(r|gerrit)\//;

const getReviewRoot = ({ url }: RepositoryLocation): string =>
  url.includes("/q/project:")
    ? url.split("/q/project:")[0]!
    : new URL(url).origin.replace(GOOGLE_HOST, "-review");

export const gerrit: Forge = {
  noun: "change",
  pullPrefix: "CL ",
  referenceKinds: {},
  numbersSquashes: false,
  nestsGroups: true,
  recognise: /^[^/]*(?:\.googlesource\.com\b|gerrit|:29418\/|\/gerrit\/)/,
  locate({ origin, segments }) {
    const path = segments.join("/");
    const match = PATH_PREFIX.exec(path);
    const [name, subpath] = [path.slice(match?.[0].length), match?.[1] ?? match?.[2]];
    const url = GOOGLE_HOST.test(origin)
      ? `${origin.replace(GOOGLE_HOST, "")}/${name}`
      : `${origin}/${subpath ? `${subpath}/` : ""}q/project:${name}`;
    return name ? { url, name } : null;
  },
  itemPath: /\/\+\/(?<pull>\d+)/,
  pullUrl: (location, number) => `${getReviewRoot(location)}/c/${location.name}/+/${number}`,
  commitUrl: (location, hash) => `${getReviewRoot(location)}/q/${hash}`,
};
