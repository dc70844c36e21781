import { createVersion, PHASE, type VersionScheme } from "./scheme.ts";

const STARTS_WITH_YEAR = /^(?:19[7-9]|20\d)\d\.\d/;

/** Versions that start with a year. A number after the date counts further releases: `2024.02.01` < `2024.02.01-1`. */
export const calendar: VersionScheme = {
  notation: STARTS_WITH_YEAR,
  parse(parts) {
    if (!STARTS_WITH_YEAR.test(parts.text) || /[a-z]/i.test(parts.suffix)) return null;
    return createVersion(parts, parts.suffix ? PHASE.postRelease : PHASE.final);
  },
};
