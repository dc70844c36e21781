import type { Change, History } from "#lib/model/records.ts";
import type { Report } from "#lib/records/report.ts";
import type { SourceSet } from "./sources/read-sources.ts";

interface PipelineTotals extends Pick<Report["totals"], "hidden" | "overridden"> {
  /** The number of changes that remain after joining the sources' entries. */
  joinedChangeCount: number;
  packageChoice: Report["package"];
  warnings: readonly string[];
  doubts: Report["doubts"];
}

export function createReport(
  { sources, skippedFiles }: SourceSet,
  { changes, batches, releases }: History,
  { joinedChangeCount, packageChoice, hidden, overridden, warnings, doubts }: PipelineTotals,
): Report {
  const countChanges = (predicate: (change: Change) => boolean): number => changes.filter(predicate).length;
  return {
    sources: sources.map(({ name, format, changes, diagnostics, ignoredTags = [], git }) => ({
      name,
      format,
      branch: git?.branch.name ?? null,
      found: diagnostics.foundCount,
      kept: changes.length,
      setAside: diagnostics.skippedByReason,
      strayText: [...diagnostics.strayText],
      ignoredTags: [...ignoredTags],
    })),
    skippedFiles: [...skippedFiles],
    totals: {
      changes: changes.length,
      joined: sources.reduce((total, source) => total + source.changes.length, 0) - joinedChangeCount,
      hidden,
      overridden,
      batches: batches.length,
      releases: releases.length,
      numberedByBatchOrder: countChanges(({ numberSource }) => numberSource === "batch-order"),
      unnumbered: countChanges(({ number, origin }) => number === null && origin === "pull-request"),
      directCommits: countChanges(({ origin }) => origin === "commit"),
      notes: countChanges(({ note }) => note.status === "note"),
      backports: countChanges(({ backportOf }) => backportOf.length > 0),
      reverts: countChanges(({ reverts }) => reverts.length > 0),
    },
    package: packageChoice,
    warnings: [
      ...sources.flatMap(({ name, diagnostics }) => diagnostics.warnings.map((text) => `${name}: ${text}.`)),
      ...warnings,
    ],
    doubts,
  };
}
