import { memoize } from "#lib/model/collections.ts";
import { type Inclusion, createAvailabilityIndex } from "#lib/model/releases/availability.ts";
import { UNRELEASED } from "#lib/model/releases/containment.ts";
import type { IndexedRelease, Row } from "#lib/search/format.ts";

/** The availability of a change to a user of a given release. */
export type VersionAvailability =
  /** `tag` is the first release that has it on the way to the user's. */
  | { kind: "has"; tag: string }
  /** `tag` is the smallest upgrade in which the change is in effect. */
  | { kind: "upgrade"; tag: string }
  /** `tag` is the first release that has the revert, and no upgrade has the change for good. */
  | { kind: "reverted"; tag: string }
  /** Neither the user's release nor a newer one contains the change yet. */
  | { kind: "unreleased" }
  /** Only older releases contain the change, such as a fix made only for an old release branch. */
  | { kind: "older"; tag: string }
  /** Of the newer releases, only withdrawn ones contain the change. */
  | { kind: "yanked"; tag: string };

export interface AvailabilityResolver {
  resolveChange(inclusions?: readonly Inclusion[]): VersionAvailability;
  /** One answer for an advisory, from all of its fixes. Any of them will do, but each released follow-up is needed too. */
  resolveAdvisory(fixes: readonly Pick<Row, "inclusions" | "isFollowUpFix">[]): VersionAvailability;
}

/** `graph` must be in version order. */
export function createAvailabilityResolver(
  graph: readonly IndexedRelease[],
  have: string,
): AvailabilityResolver {
  const index = createAvailabilityIndex(graph);
  const getView = memoize((tag: string) => index.getView(tag));
  const newer = graph.slice(graph.findIndex(({ tag }) => tag === have) + 1, -1);
  // Version order puts the user's own release branch first. Pre-releases follow all stable releases.
  const upgrades = newer
    .filter(({ yanked }) => !yanked)
    .sort((a, b) => Number(a.prerelease) - Number(b.prerelease));
  const lastByLine = new Map(newer.filter(({ yanked }) => !yanked).map(({ line, tag }) => [line, tag]));

  /** A release does not qualify if a later release of its line reverts the change. */
  const findUpgrade = (required: readonly (readonly Inclusion[])[]): string | undefined =>
    upgrades.find(({ tag, line }) => {
      const last = index.contains(lastByLine.get(line)!, tag) ? lastByLine.get(line)! : tag;
      return required.every(
        (inclusions) => index.isInEffect(inclusions, tag) && index.isInEffect(inclusions, last),
      );
    })?.tag;

  const resolveChange: AvailabilityResolver["resolveChange"] = (inclusions = []) => {
    const current = getView(have).getAvailability(inclusions);
    if (current.status === "in-effect") return { kind: "has", tag: current.since };
    const upgrade = findUpgrade([inclusions]);
    if (upgrade) return { kind: "upgrade", tag: upgrade };
    const yanked = newer.find(({ tag, yanked }) => yanked && index.isInEffect(inclusions, tag));
    const isPending = index.isInEffect(inclusions, UNRELEASED);
    const revertTag = [have, ...(isPending ? [] : [...newer.map(({ tag }) => tag), UNRELEASED])].find(
      (tag) =>
        !index.isInEffect(inclusions, tag) &&
        inclusions.some((inclusion) => index.contains(tag, inclusion.tag)),
    );
    const reverted = revertTag === undefined ? undefined : getView(revertTag).getAvailability(inclusions);
    if (reverted?.status === "reverted") return { kind: "reverted", tag: reverted.since };
    if (isPending || !inclusions[0]) return { kind: "unreleased" };
    return yanked ? { kind: "yanked", tag: yanked.tag } : { kind: "older", tag: inclusions[0].tag };
  };

  const resolveAdvisory: AvailabilityResolver["resolveAdvisory"] = (fixes) => {
    const anyFix = fixes.flatMap(({ inclusions = [] }) => inclusions);
    const followUps = fixes
      .flatMap(({ inclusions, isFollowUpFix }) => (isFollowUpFix && inclusions ? [inclusions] : []))
      .filter((inclusions) => resolveChange(inclusions).kind === "upgrade");
    const tag = followUps.length > 0 ? findUpgrade(followUps) : undefined;
    return tag ? { kind: "upgrade", tag } : resolveChange(anyFix);
  };
  return { resolveChange, resolveAdvisory };
}

export function describeAvailability(availability: VersionAvailability): string {
  if (availability.kind === "has") return "In your version";
  if (availability.kind === "unreleased") return "Not yet released for your version";
  const { kind, tag } = availability;
  if (kind === "reverted") return tag === UNRELEASED ? "Reverted before its release" : `Reverted in ${tag}`;
  if (kind === "yanked") return `Only in ${tag}, which was withdrawn`;
  return kind === "upgrade" ? `Upgrade to ${tag}` : `Only in older releases, from ${tag}`;
}
