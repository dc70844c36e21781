import type { GuideLine } from "#lib/guide/plan.ts";
import { SECTIONS } from "#lib/guide/sections.ts";
import type { GuideRow } from "#lib/guide/wording.ts";
import { changeSchema } from "#lib/model/records.ts";
import type { CheckedProject, ProjectResult } from "./check-projects.ts";
import type { Condition } from "./conditions.ts";

type Line = GuideLine<GuideRow>;

/** The lines of the project's guide that affect the reader, and those that require action, wherever they are listed. */
export function getUrgentLines({ guide }: CheckedProject): { affected: Line[]; actionRequired: Line[] } {
  const sections = guide.getSections().filter(({ key }) => key !== SECTIONS.reverted.key);
  return {
    affected: sections.find(({ key }) => key === SECTIONS.affected.key)?.lines ?? [],
    actionRequired: sections.flatMap(({ lines }) => lines.filter(({ subject }) => subject.actionRequired)),
  };
}

export const CONDITION_TESTS: Record<Condition, (project: CheckedProject) => boolean> = {
  advisories: ({ exposure }) => Boolean(exposure?.openAdvisories.length),
  affected: (project) => getUrgentLines(project).affected.length + project.guide.removedNames.length > 0,
  "action-required": (project) => getUrgentLines(project).actionRequired.length > 0,
};

/** One element of the output of `check --format json`. A failed project has null where nothing is known. */
export function toJsonResult(result: ProjectResult): object {
  const { title, entry } = result;
  if ("error" in result) {
    const unknown = {
      openAdvisories: null,
      smallestSafeUpgrade: null,
      affected: null,
      actionRequired: null,
      removedNames: null,
    };
    return { title, have: entry.have, to: entry.to, ...unknown, error: result.error };
  }
  const { guide, exposure } = result;
  const lines = getUrgentLines(result).actionRequired;
  const actionIds = new Set(
    lines.flatMap(({ subject, earlier }) => [subject, ...earlier].map(({ id }) => id)),
  );
  return {
    title,
    have: guide.from,
    to: guide.to,
    hasAdvisoryData: exposure !== null,
    openAdvisories: exposure?.openAdvisories.map(({ id }) => id) ?? [],
    unknownAdvisories: exposure?.unknownAdvisories.map(({ id }) => id) ?? [],
    smallestSafeUpgrade: exposure?.smallestSafeUpgrade ?? null,
    affected: guide.affected.map(({ matches, ...change }) => ({ ...changeSchema.parse(change), matches })),
    affectedIntroductions: guide.introductions.filter(({ matches }) => matches.length > 0),
    actionRequired: guide.changes
      .filter(({ id }) => actionIds.has(id))
      .map((change) => changeSchema.parse(change)),
    removedNames: guide.removedNames,
    removedNamesUnavailable: guide.removedNamesUnavailable,
    caveats: guide.caveats,
    error: null,
  };
}
