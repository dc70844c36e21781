import { pluralize } from "#lib/model/pluralize.ts";
import { UNRELEASED } from "#lib/model/releases/containment.ts";
import type { SourceNames, UnavailableReason } from "#lib/model/source-names/schema.ts";

export const REMOVED_NAMES_TITLE = "No longer in the source";

const UNAVAILABLE_CAUSES: Record<UnavailableReason, string> = {
  "no-repository": "no source is a git repository",
  "no-source": "no stable release has source in Go, Python, Rust, JavaScript, TypeScript, Java or C",
  "partial-clone": "the repository is a partial clone; one made without --filter has the files",
  unreadable: "git could not read the files of every release",
  "too-large": "the releases have more than 100,000 versions of source files, or more than 1 GB of them",
  "older-format": "the records are in a format that has no names; ingest the repository again",
  "not-scanned": "the records were made without scanning the source",
};

const formatRevision = (tag: string): string => (tag === UNRELEASED ? "the branch’s tip" : tag);

function findUnavailableCause(
  { unavailable, releases }: SourceNames,
  from: string | null,
  to: string,
): string | undefined {
  if (unavailable) return UNAVAILABLE_CAUSES[unavailable];
  if (from === null) return "there is no older release to compare with";
  const unscanned = [from, to].find((tag) => !releases.includes(tag));
  if (unscanned) return `only the source of tagged, stable releases is scanned, and ${unscanned} is not one`;
  return releases.indexOf(to) < releases.indexOf(from)
    ? `${formatRevision(to)} is older than ${from}`
    : undefined;
}

/** Undefined if the sources of `from` and `to` can be compared. */
export function describeUnavailable(names: SourceNames, from: string | null, to: string): string | undefined {
  const cause = findUnavailableCause(names, from, to);
  return cause && `This section is unavailable: ${cause}.`;
}

interface Comparison {
  from: string;
  to: string;
  /** How many of the reader's names `from` has. */
  knownCount: number;
  removedCount: number;
  incomplete: readonly string[];
}

function describeCounts({ from, to, knownCount, removedCount }: Comparison): string {
  if (knownCount === 0)
    return `None of your names was found in the source of ${from}, so none could be checked.`;
  const known = `The source of ${from} has ${pluralize(knownCount, "name")} of yours`;
  return removedCount === 0
    ? `${known}, and that of ${formatRevision(to)} lacks none. A name can stay in the source and still lose its effect.`
    : `${known}, and that of ${formatRevision(to)} lacks ${removedCount}. This is evidence, not proof: a name can move to a dependency, or be built from parts.`;
}

export function describeComparison(comparison: Comparison): string {
  const { incomplete } = comparison;
  if (incomplete.length === 0) return describeCounts(comparison);
  const releases =
    incomplete.length > 3
      ? `${incomplete.length} of these releases`
      : incomplete.map(formatRevision).join(", ");
  return `${describeCounts(comparison)} The repository lacks source files of ${releases}, so a removal may be missed.`;
}

/** Ends before the last file, which follows as code. */
export function describeRemoval({
  removedIn,
  lastRelease,
}: {
  removedIn: string;
  lastRelease: string;
}): string {
  const absence = removedIn === UNRELEASED ? "at the branch’s tip" : `since ${removedIn}`;
  return `not found ${absence}; last seen in ${formatRevision(lastRelease)}`;
}
