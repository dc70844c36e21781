import type { History } from "#lib/model/records.ts";

/** Keeps only the paths and ids that `history.changes` already publishes, so that none reveals a hidden change. */
export function redactSourceNames(history: History): History {
  const { sourceNames, changes } = history;
  if (!sourceNames) return history;
  const ids = new Set<string | undefined>(changes.map(({ id }) => id));
  const paths = new Set<string | undefined>(changes.flatMap((change) => change.paths));
  const names = sourceNames.names.map(({ hash, spans }) => ({
    hash,
    spans: spans.map(({ first, last, file, removedBy }) => ({
      first,
      last,
      ...(paths.has(file) && { file }),
      ...(ids.has(removedBy) && { removedBy }),
    })),
  }));
  return { ...history, sourceNames: { ...sourceNames, names } };
}
