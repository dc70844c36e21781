import type { History } from "#lib/model/records.ts";
import { removeBatchMembers, removeLinks } from "#lib/ingest/overrides/hidden-changes.ts";
import { describeUsedLabels } from "#lib/ingest/overrides/overrides.ts";
import type { MonorepoPackages } from "./monorepo-packages.ts";

/** With `--package`, removes the changes of the other packages from `history`. */
export function filterPackageHistory(history: History, packages: MonorepoPackages): History {
  if (!packages.choice?.isRequested) return history;
  const ownChanges = history.changes.filter(packages.includesChange);
  // Tags such as `v1.2.3-cluster` name a variant of the whole project, which has no directory.
  if (ownChanges.length === 0 && history.releases.length > 0) return history;
  // Lists show an original instead of its backports, and the original's releases name them.
  const keptIds = new Set(
    ownChanges.flatMap(({ id, backportOf, backports }) => [id, ...backportOf, ...backports]),
  );
  const omittedIds = new Set(history.changes.map(({ id }) => id)).difference(keptIds);
  const isKept = (id: string): boolean => keptIds.has(id);
  const changes = history.changes
    .filter(({ id }) => isKept(id))
    .map((change) => ({ ...removeLinks(change, omittedIds), package: null }));
  return {
    ...history,
    project: { ...history.project, labels: describeUsedLabels(history.project.labels, changes) },
    changes,
    batches: history.batches.flatMap((batch) => removeBatchMembers(batch, omittedIds)),
    advisories: history.advisories.map((advisory) => ({
      ...advisory,
      fixedBy: advisory.fixedBy.filter(isKept),
    })),
  };
}
