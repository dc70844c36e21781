import { getDistinctEntries } from "#lib/model/entries/distinct-entries.ts";
import { getPullUrl } from "#lib/model/forges/index.ts";
import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import type { ReleaseSummarizer } from "#lib/model/releases/first-releases.ts";
import type { Change, Release, Repository } from "#lib/model/records.ts";
import type { Row, RowLabel } from "#lib/search/format.ts";

const MAX_ROW_LABELS = 3;

/** Takes the top label of each field first, so that the labels of a row are not redundant. */
export function selectRowLabels(change: Change): RowLabel[] {
  const selected: RowLabel[] = [];
  const maxLabelCount = Math.max(...LABEL_FIELDS.map((field) => change[field].length));
  for (let rank = 0; rank < maxLabelCount; rank++) {
    for (const field of LABEL_FIELDS) {
      const label = change[field][rank];
      // The row already has a security flag.
      if (!label || (change.security && label.name === "security")) continue;
      if (selected.length < MAX_ROW_LABELS && !selected.some(([, name]) => name === label.name))
        selected.push(label.basis === "declared" ? [field, label.name] : [field, label.name, label.evidence]);
    }
  }
  return selected.sort(([a], [b]) => LABEL_FIELDS.indexOf(a) - LABEL_FIELDS.indexOf(b));
}

function createRowEntries(change: Change): Row["entries"] {
  const entries = getDistinctEntries(change).map(({ text, security, actionRequired, kinds }) => ({
    note: text,
    security: security || undefined,
    actionRequired: actionRequired || undefined,
    kinds: kinds.map(({ name }) => name),
  }));
  return entries.length > 0 ? entries : undefined;
}

/** The row fields that need neither the rest of the history nor a Markdown parser. Unset fields are omitted. */
export function createBaseRow(change: Change, repository?: Repository | null): Row {
  const defaultUrl = (repository && change.number !== null && getPullUrl(repository, change.number)) || null;
  return {
    id: change.id,
    number: change.number ?? undefined,
    likelyNumber: change.likelyNumber ?? undefined,
    url: repository === undefined || change.url === defaultUrl ? undefined : change.url,
    title: change.title,
    note: change.note.text ?? undefined,
    commit: change.number === null ? (change.commit ?? undefined) : undefined,
    security: change.security || undefined,
    advisories: change.advisories.length > 0 ? change.advisories : undefined,
    package: change.package ?? undefined,
    dependency: change.dependency ?? undefined,
    published: change.noteSource === "published" || undefined,
    actionRequired: change.note.actionRequired || undefined,
    reverted: change.reverted || undefined,
    backport: change.backportOf.length > 0 || undefined,
    author: change.author ?? undefined,
    date: change.mergedAt?.slice(0, 10),
    labels: selectRowLabels(change),
    entries: createRowEntries(change),
  };
}

/** Reads the row fields that depend on the rest of the history. */
export function createRowReleasesReader(
  releases: readonly Release[],
  { getInclusions, listFirstReleases, isReverted, isFollowUpFix }: ReleaseSummarizer,
): (change: Change) => Pick<Row, "release" | "releases" | "inclusions" | "reverted" | "isFollowUpFix"> {
  const byTag = new Map(releases.map(({ tag, line }, order) => [tag, { tag, line, order }]));
  return (change) => {
    const firstReleases = listFirstReleases(change).flatMap(({ tag }) => byTag.get(tag) ?? []);
    const byLine = firstReleases
      .toSorted((a, b) => a.order - b.order)
      .filter(({ line }, index, all) => line !== all[index - 1]?.line);
    return {
      release: firstReleases[0]?.tag,
      releases: byLine.length > 1 ? byLine.map(({ tag }) => tag) : undefined,
      inclusions: getInclusions(change),
      reverted: isReverted(change) || undefined,
      isFollowUpFix: isFollowUpFix(change) || undefined,
    };
  };
}
