import { explain } from "@renovatebot/pep440";
import { createVersion, PHASE, type VersionScheme } from "./scheme.ts";

/** The names by which the other schemes sort these stages. */
const STAGE_NAMES = new Map<unknown, string>(Object.entries({ a: "alpha", b: "beta" }));

/** Python's versions: `1.0.dev1` < `1.0a1` < `1.0rc1` < `1.0` < `1.0.post1`. */
export const pep440: VersionScheme = {
  notation: /^[\d.]*\d(?:(?:[abc]\d*|rc\d+)(?:$|\.)|\.?dev\d|[.-]?post[.-]?\d)/i,
  parse(parts) {
    const explained = explain(parts.text);
    if (!explained) return null;
    const { pre, post, dev } = explained;
    if (!pre && post === null && dev === null) return createVersion(parts, PHASE.final);
    const stage = pre ? [STAGE_NAMES.get(pre[0]) ?? "rc", Number(pre[1])] : [];
    const suffixKey = [...stage, Number(post ?? -1), Number(dev ?? Infinity)];
    const parsed = createVersion(
      parts,
      pre || post === null ? PHASE.prerelease : PHASE.postRelease,
      suffixKey,
    );
    // `1.0.post1.dev1` follows `1.0`, but is a pre-release.
    const asPrerelease = dev === null ? null : createVersion(parts, PHASE.prerelease);
    return parsed && asPrerelease ? { ...asPrerelease, sortKey: parsed.sortKey } : parsed;
  },
};
