import { createVersion, PHASE, type VersionScheme } from "./scheme.ts";

/** Suffixes that projects use for a fix to a release, although the standard makes them pre-releases. */
const PATCH_LEVEL = /^(?:p|pl|patch|hotfix)[.-]?\d+$/i;

/** Semantic Versioning. It also reads every version that no other scheme does, with its suffix as a pre-release. */
export const semantic: VersionScheme = {
  notation: /^\d+\.\d+\.\d+-(?:alpha|beta|rc|pre|next|canary|nightly|dev|\d)/i,
  parse(parts) {
    if (parts.suffix === "") return createVersion(parts, PHASE.final);
    return createVersion(parts, PATCH_LEVEL.test(parts.suffix) ? PHASE.postRelease : PHASE.prerelease);
  },
};
