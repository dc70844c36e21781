import type { GuideFacts } from "#lib/model/guide-facts.ts";
import type { LabelInfo, Project } from "#lib/model/records.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";

export interface SectionHeading {
  key: string;
  title: string;
  /** A folded section shows its count, and lists its changes only on request. */
  folded: boolean;
}

function createHeading(key: string, title: string, folded = false): SectionHeading {
  return { key, title, folded };
}

/** The folded sections are in the order of a guide. */
export const SECTIONS = {
  affected: createHeading("affects-you", "Affects you"),
  security: createHeading("security", "Security"),
  action: createHeading("action-required", "Action required"),
  introductions: createHeading("introductions", "Release introductions"),
  other: createHeading("other", "Other changes"),
  internal: createHeading("internal", "Documentation and internal changes"),
  announcedDependencies: createHeading("announced-dependencies", "Announced dependency updates"),
  reverted: createHeading("reverted", "Made and reverted in this range"),
  unmentioned: createHeading("unmentioned", "Not in the release notes", true),
  packages: createHeading("packages", "Other packages", true),
  dependencies: createHeading("dependencies", "Dependency updates", true),
  maintenance: createHeading("upkeep", "Upkeep", true),
  superseded: createHeading("detours", "Reverted and brought back", true),
};

export const createPackageHeading = (name: string): SectionHeading =>
  createHeading(`package-${name}`, `Package ${name}`);
export const createReleaseHeading = (tag: string): SectionHeading =>
  createHeading(`release-${tag}`, tag === UNRELEASED ? "Unreleased" : tag);

/** These kinds can break an upgrade, so they come first in every grouping. */
const URGENT_KINDS = ["removal", "deprecation", "api-change"];
/** The keys of the sections that nothing else precedes. */
export const URGENT_SECTION_KEYS = [SECTIONS.affected, SECTIONS.security, SECTIONS.action]
  .map(({ key }) => key)
  .concat(URGENT_KINDS.map((kind) => `kind-${kind}`));
const MAIN_KINDS = ["feature", "bug"];
/** The label titles that a heading puts in the plural. Others, including a project's own, are unchanged. */
const COUNTABLE_TITLE = /^(?:Removal|Deprecation|API change|Feature|(?:Bug|Regression) fix)$/;

interface Topic extends SectionHeading {
  matches(facts: GuideFacts): boolean;
}

function createKindTopic({ name, title }: LabelInfo): Topic {
  const plural = COUNTABLE_TITLE.test(title) ? title + (title.endsWith("x") ? "es" : "s") : title;
  return {
    ...(name === SECTIONS.security.key ? SECTIONS.security : createHeading(`kind-${name}`, plural)),
    matches: ({ kinds }) => kinds?.includes(name) ?? false,
  };
}

/** The sections for changes that are neither urgent nor folded, in order. The first match applies. */
export function getTopics({ kinds, sigs }: Project["labels"], bySig: boolean): Topic[] {
  const selectKinds = (names: string[]): LabelInfo[] =>
    names.flatMap((requested) => kinds.filter(({ name }) => name === requested));
  const rest = bySig
    ? sigs.map(({ name, title }): Topic => ({
        ...createHeading(`sig-${name}`, title),
        matches: ({ leadSig }) => leadSig === name,
      }))
    : [...selectKinds(MAIN_KINDS), ...kinds].map(createKindTopic);
  return [
    ...selectKinds(URGENT_KINDS).map(createKindTopic),
    ...rest,
    { ...SECTIONS.other, matches: () => true },
  ];
}
