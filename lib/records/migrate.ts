import { createEmptyChange } from "#lib/model/empty-change.ts";
import type { Change, Release } from "#lib/model/records.ts";
import { createRelease } from "#lib/model/releases/versions.ts";

/** Converts the objects of one format to the next. They are unvalidated: the caller validates the final result. */
interface Migration {
  change(stored: Partial<Change>): object;
  release(stored: Partial<Release>): object;
  project(stored: object, releases: readonly Release[]): object;
}

const FORMAT_1_TO_2: Migration = {
  change: (stored) => ({
    ...createEmptyChange("", ""),
    noteSource: stored.note?.status === "missing" ? null : "message",
    awaitsRelease: stored.releases?.length === 0,
    ...stored,
  }),
  release: (stored) => ({ ...createRelease("", "0.0.0", null), ...stored }),
  // Format 1 assumes that the branch's tip contains every release.
  project: (stored, releases) => ({
    ...stored,
    branch: { name: null, parents: releases.map(({ tag }) => tag) },
  }),
};

const FORMAT_2_TO_3: Migration = {
  // Format 2 classifies only the change, so each entry inherits that classification.
  change(stored) {
    const { entries, note, security, maintenance, kinds } = stored;
    if (!Array.isArray(entries)) return stored;
    const classification = { actionRequired: note?.actionRequired, security, maintenance, kinds };
    return {
      cherryPicks: [],
      cherryPickedBy: [],
      ...stored,
      entries: entries.map((entry) => ({ ...entry, ...classification })),
    };
  },
  release: (stored) => ({ ...stored, yanked: false }),
  project: (stored) => ({ ...stored, formatVersion: 3 }),
};

const MIGRATIONS = [FORMAT_1_TO_2, FORMAT_2_TO_3];

/** Composes the migrations from `formatVersion` to the current format. */
export function createMigration(formatVersion: number): Migration {
  const steps = MIGRATIONS.slice(formatVersion - 1);
  return {
    change: (stored) => steps.reduce<object>((value, step) => step.change(value), stored),
    release: (stored) => steps.reduce<object>((value, step) => step.release(value), stored),
    project: (stored, releases) => steps.reduce((value, step) => step.project(value, releases), stored),
  };
}
