import { abbreviateHash, formatPullNumber, getCommitUrl } from "#lib/model/forges/index.ts";
import type { History } from "#lib/model/records.ts";
import { type SourceNames, createUnavailableNames } from "#lib/model/source-names/schema.ts";

export interface RemovingChange {
  id: string;
  /** The pull request's number as its forge writes it, or else the abbreviated commit hash. */
  label: string;
  title: string;
  url: string | null;
}

/** All that `findRemovedNames` reads. A site serves it as one file, so no request depends on the reader's text. */
export interface NameIndex extends SourceNames {
  changes: RemovingChange[];
}

export function createNameIndex(history: History): NameIndex {
  const {
    project: { repository },
    changes,
    sourceNames = createUnavailableNames("not-scanned"),
  } = history;
  const ids = new Set(sourceNames.names.flatMap(({ spans }) => spans.map(({ removedBy }) => removedBy)));
  const removing = changes
    .filter(({ id }) => ids.has(id))
    .map(({ id, number, commit, title, url }) => ({
      id,
      label: number ? formatPullNumber(repository, number) : abbreviateHash(commit ?? id),
      title,
      url: url ?? ((repository && commit && getCommitUrl(repository, commit)) || null),
    }));
  return { ...sourceNames, changes: removing };
}
