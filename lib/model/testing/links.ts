import type { Change } from "#lib/model/records.ts";

/** Fills in `backports`, `revertedBy` and `relandedBy` from the other end of each relation. */
export function addInverseLinks(changes: readonly Change[]): Change[] {
  const findSources = (field: "backportOf" | "reverts" | "relandOf", id: string): string[] =>
    changes.filter((change) => change[field].includes(id)).map((change) => change.id);
  return changes.map((change) => ({
    ...change,
    backports: findSources("backportOf", change.id),
    revertedBy: findSources("reverts", change.id),
    relandedBy: findSources("relandOf", change.id),
  }));
}
