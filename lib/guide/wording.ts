import { pluralize } from "#lib/model/pluralize.ts";
import type { GuideLine } from "./plan.ts";
import type { GuideFacts } from "#lib/model/guide-facts.ts";
import { SECTIONS } from "./sections.ts";
import type { Row } from "#lib/search/format.ts";
import type { VersionAvailability } from "#lib/search/results/version-availability.ts";
import type { NameUse } from "./uses/find-uses.ts";

export interface GuideRow extends Row {
  /** The row is the introduction of the release `id`, or a part of it, and not a change. */
  isIntroduction?: true;
  /** Its availability for the reader's version, if one is set. */
  availability?: VersionAvailability;
}

/** Several updates of one dependency as one title, from the first version to the last as far as they are known. */
export function summarizeDependencyUpdates({ subject, earlier }: GuideLine<Row>): string | undefined {
  const isOneEntry = subject.note !== undefined && earlier.every(({ note }) => note === subject.note);
  if (earlier.length === 0 || isOneEntry) return undefined;
  const { name, to } = subject.dependency!;
  const { from } = earlier.at(-1)!.dependency!;
  const versions = (from ? ` from ${from}` : "") + (to ? ` to ${to}` : "");
  return `Update ${name}${versions} (${earlier.length + 1} updates)`;
}

/** Whether the change was reverted after the range. A revert within the range has its own section. */
export const isRevertedLater = ({ subject, isRelanded }: GuideLine<Row>, section: string): boolean =>
  Boolean(subject.reverted) &&
  !isRelanded &&
  section !== SECTIONS.reverted.key &&
  section !== SECTIONS.superseded.key;

export interface GuideFilter {
  /** A description of the query and the filters. */
  words: string;
  /** The changes of the range that the filter excludes. */
  excluded: readonly GuideFacts[];
  excludedIntroductionCount?: number;
}

export function describeExcludedChanges(filter: Omit<GuideFilter, "words">): string {
  const { excluded, excludedIntroductionCount = 0 } = filter;
  const introductions = pluralize(excludedIntroductionCount, "release introduction");
  const suffix = excludedIntroductionCount > 0 ? ` It leaves out ${introductions}.` : "";
  if (excluded.length === 0) return `Every change of this upgrade passes the filter.${suffix}`;
  const securityCount = excluded.filter((item) => item.security).length;
  const actionCount = excluded.filter((item) => item.actionRequired && !item.security).length;
  const urgent = [
    securityCount > 0 && pluralize(securityCount, "security fix", "security fixes"),
    actionCount > 0 && pluralize(actionCount, "that requires action", "that require action"),
  ].filter(Boolean);
  const including = urgent.length > 0 ? `, including ${urgent.join(" and ")}` : "";
  return `The filter leaves out ${pluralize(excluded.length, "change")} of this upgrade${including}.${suffix}`;
}

export const IN_PASSING = " in passing";
export const MENTIONS_CAVEAT =
  "These changes mention a name in what you run. A change can affect you without naming it, so read the other urgent ones too.";

export const formatUseLocation = ({ file, line }: NameUse): string =>
  file ? `${file}:${line}` : `your line ${line}`;
