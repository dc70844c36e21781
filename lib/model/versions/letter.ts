import { createVersion, PHASE, type VersionScheme } from "./scheme.ts";

/** After `z` the letters continue with `za`, so alphabetical order is release order. */
const LETTER_SUFFIX = /^[\d.]*\dz?[a-z]$/;

/** Stable releases that are counted by a letter: `1.1.1` < `1.1.1a` < `1.1.1w`, and `2025a` < `2025b`. */
export const letter: VersionScheme = {
  notation: LETTER_SUFFIX,
  parse: (parts) => (LETTER_SUFFIX.test(parts.text) ? createVersion(parts, PHASE.postRelease) : null),
};
