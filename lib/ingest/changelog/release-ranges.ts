import { memoize } from "#lib/model/collections.ts";
import { createContainmentPredicate } from "#lib/model/releases/containment.ts";
import { getPreviousReleases, getReleaseGraph, UNRELEASED } from "#lib/model/releases/range.ts";
import type { History, Release } from "#lib/model/records.ts";
import type { MatchableChange, ReleaseTimeline } from "./types.ts";

type DatedChange = Pick<MatchableChange, "inclusionTags" | "mergedAt">;

/** Queries on which release contains or introduces a change. */
export class ReleaseRanges {
  readonly contains: (outer: string, inner: string) => boolean;
  private readonly byTag: Map<string, Release>;
  private readonly tagByVersion: Map<string, string>;
  private readonly sortKeys = new Map([[UNRELEASED, "9999"]]);
  private readonly previousByTag: Map<string, string | null>;
  readonly releases: readonly Release[];
  private readonly taggedNodes: ReadonlySet<string>;

  /** @param taggedNodes The `tag` of each release that has a git tag. */
  constructor({ releases, branch }: ReleaseTimeline, taggedNodes: ReadonlySet<string>) {
    this.releases = releases;
    this.taggedNodes = taggedNodes;
    let latestDate = "";
    for (const [index, { tag, date }] of releases.entries()) {
      if (date && date > latestDate) latestDate = date;
      this.sortKeys.set(tag, `${date ?? latestDate} ${String(index).padStart(9, "0")}`);
    }
    this.contains = createContainmentPredicate(getReleaseGraph({ project: { branch }, releases } as History));
    this.byTag = new Map(releases.map((release) => [release.tag, release]));
    this.tagByVersion = new Map(releases.map(({ version, tag }) => [version, tag]));
    this.previousByTag = getPreviousReleases(releases, branch);
  }

  getRelease(tag: string | null): Release | undefined {
    return tag === null ? undefined : this.byTag.get(tag);
  }

  /** The version of `node` without its pre-release suffix. A node that is no release stands for itself. */
  getBaseVersion(node: string): string {
    return getBaseVersion(this.getRelease(node)?.version ?? node);
  }

  /** The stable release that the pre-release `node` leads to. */
  getFinalTag(node: string | null): string | undefined {
    const release = this.getRelease(node);
    return release?.prerelease ? this.tagByVersion.get(getBaseVersion(release.version)) : undefined;
  }

  isTagged(node: string): boolean {
    return node === UNRELEASED || this.taggedNodes.has(node);
  }

  /** Orders releases by date, and undated ones by version. A null `node` sorts as unreleased. */
  getSortKey(node: string | null): string {
    return this.sortKeys.get(node ?? UNRELEASED) ?? "";
  }

  hasChange(node: string, { inclusionTags }: DatedChange): boolean {
    return inclusionTags.some((tag) => this.contains(node, tag));
  }

  /** Whether the release has the change, and the stable release before it does not. */
  introducesChange(node: string | null, change: DatedChange): boolean {
    if (node === null) return false;
    const previousStable = this.getPreviousStable(node);
    if (this.hasChange(node, change))
      return previousStable === null || !this.hasChange(previousStable, change);
    // An untagged release has only dates to compare.
    const day = change.mergedAt?.slice(0, 10);
    const [startDay, endDay] = [previousStable, node].map((tag) => this.getRelease(tag)?.date?.slice(0, 10));
    return !this.isTagged(node) && !!day && !!endDay && day <= endDay && day >= (startDay ?? "");
  }

  /**
   * The tags whose files are not new in the tagged `release`. Where each line is tagged on its own branch, the
   * previous release is no ancestor, and the parents can be many versions old.
   */
  getBaseTags({ tag, parents }: Release): string[] {
    const previous = this.getPreviousStable(tag);
    if (
      previous === null ||
      !this.isTagged(previous) ||
      this.contains(tag, previous) ||
      this.contains(previous, tag)
    )
      return parents;
    return [...parents.filter((parent) => !this.contains(previous, parent)), previous];
  }

  /** The returned function gives those of `changes` that any of `nodes` introduces, in their input order. */
  createIntroducedSelector<Item extends DatedChange>(
    changes: readonly Item[],
  ): (nodes: readonly string[]) => readonly Item[] {
    const indexGroups = [
      ...Map.groupBy(changes.keys(), (index) => changes[index]!.inclusionTags.join(" ")).values(),
    ];
    return (nodes) => {
      const distinctNodes = [...new Set(nodes)];
      if (distinctNodes.some((node) => !this.isTagged(node))) return changes;
      return indexGroups
        .filter(([index]) => distinctNodes.some((node) => this.introducesChange(node, changes[index!]!)))
        .flat()
        .sort((a, b) => a - b)
        .map((index) => changes[index]!);
    };
  }

  /** The tagged releases before `node`, each the previous release of the one before it. */
  getAncestorTags(node: string): string[] {
    const tags = new Set([node]);
    for (const tag of tags) tags.add(this.previousByTag.get(tag) ?? tag);
    return [...tags].slice(1).filter((tag) => this.isTagged(tag));
  }

  /** Equal for a version and its pre-releases, whose ranges start at one stable release, and for all untagged nodes. */
  getRangeKey(node: string): string {
    return this.isTagged(node) ? `${this.getPreviousStable(node)} ${this.getBaseVersion(node)}` : "";
  }

  /** The tagged nodes whose previous release is one of `nodes`. */
  getFollowingNodes(nodes: readonly string[]): string[] {
    const previousNodes = new Set<string | null>(nodes);
    return [...this.previousByTag].flatMap(([tag, previous]) =>
      previousNodes.has(previous) && this.isTagged(tag) ? tag : [],
    );
  }

  /** A pre-release's notes often start again from the last stable release. */
  private readonly getPreviousStable = memoize((node: string): string | null => {
    const seen = new Set<string>();
    // Where releases are tagged on branches, a pre-release's nearest stable ancestor can be many versions old.
    let tag = this.previousByTag.get(this.getFinalTag(node) ?? node) ?? null;
    while (tag !== null && this.getRelease(tag)?.prerelease && !seen.has(tag)) {
      seen.add(tag);
      tag = this.previousByTag.get(tag) ?? null;
    }
    return tag;
  });
}

/** Strips the pre-release and build suffix: `1.2.0-rc.1` gives `1.2.0`. */
export const getBaseVersion = memoize((version: string): string => version.replace(/[-+].*/, ""));
