import { createVersion, PHASE, tokenizeSuffix, type VersionScheme } from "./scheme.ts";

const FINAL = /^(?:release|final|ga|stable)$/i;
/** A service pack, an OSGi build date, a target platform, a vendor's rebuild, or Apache's incubation mark. */
const STABLE_QUALIFIER = /^(?:(?:sp|sr|redhat)[.-]?\d+|v20\d{6,12}|(?:jre|jdk|android)\d*|incubating|\d+)$/i;
const PRERELEASE =
  /^(?:incubating-)?(?:[abm]\d|(?:alpha|beta|milestone|rc|cr|(?:build-)?snapshot)(?![a-z]))/i;
/** With these names, alphabetical order is Maven's: alpha, beta, milestone, rc, snapshot. */
const STAGE_NAMES = new Map<unknown, string>(
  Object.entries({ a: "alpha", b: "beta", m: "milestone", cr: "rc" }),
);

/** Java's versions: `1.0.M1` < `1.0.CR1` < `1.0.Final` < `1.0.SP1`. `33.0-jre` is a stable release. */
export const maven: VersionScheme = {
  notation:
    /\d\.(?:alpha|beta|rc)|\d[.-](?:(?:m|cr|sp|sr|v20|redhat)[.-]?\d|release|final|ga$|stable|snapshot|jre|jdk|android|incubating)/i,
  parse(parts) {
    const { suffix } = parts;
    if (suffix === "" || FINAL.test(suffix)) return createVersion(parts, PHASE.final);
    if (STABLE_QUALIFIER.test(suffix)) return createVersion(parts, PHASE.postRelease);
    const suffixKey = tokenizeSuffix(suffix)
      .filter((token) => token !== "incubating" && token !== "build")
      .map((token) => STAGE_NAMES.get(token) ?? token);
    return PRERELEASE.test(suffix) ? createVersion(parts, PHASE.prerelease, suffixKey) : null;
  },
};
