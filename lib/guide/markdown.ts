import type { BlockContent, List, ListItem, Paragraph, PhrasingContent, RootContent } from "mdast";
import {
  createCode,
  createLink,
  createText,
  parsePortableNote,
  parsePortableTitle,
} from "#lib/markdown/portable.ts";
import { stringifyMarkdown } from "#lib/markdown/stringify.ts";
import { getAdvisoryUrl } from "#lib/model/advisory.ts";
import { abbreviateHash, formatPullNumber, getCommitUrl, getPullUrl } from "#lib/model/forges/index.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import type { Repository } from "#lib/model/records.ts";
import type { NameMention } from "#lib/search/names/name-mentions.ts";
import { createAdvisoryItem, createDatabaseCredit } from "./advisories/advisory-markdown.ts";
import type { GuideLine, GuideSection } from "./plan.ts";
import type { RemovedNames } from "./removed-names/find-removed-names.ts";
import { renderRemovedNames } from "./removed-names/markdown.ts";
import { SECTIONS, createPackageHeading } from "./sections.ts";
import type { NameUse } from "./uses/find-uses.ts";
import {
  type GuideFilter,
  type GuideRow,
  IN_PASSING,
  MENTIONS_CAVEAT,
  describeExcludedChanges,
  formatUseLocation,
  isRevertedLater,
  summarizeDependencyUpdates,
} from "./wording.ts";

export interface GuideDocument {
  project: { title: string; repository: Repository | null };
  from: string | null;
  to: string;
  /** A folded section is only counted. */
  sections: GuideSection<GuideRow>[];
  caveats?: string[];
  filter?: GuideFilter;
  /** The location of each name in the `--uses` files. Undefined if the reader gave none. */
  uses?: NameUse[];
  removedNames?: RemovedNames;
  contributors?: string[];
}

const FOLD_NOUNS: Record<string, [singular: string, plural: string]> = {
  [SECTIONS.unmentioned.key]: ["change without a release note", "changes without a release note"],
  [SECTIONS.packages.key]: ["change to another package", "changes to other packages"],
  [SECTIONS.dependencies.key]: ["dependency update", "dependency updates"],
  [SECTIONS.maintenance.key]: ["upkeep change", "upkeep changes"],
  [SECTIONS.superseded.key]: [
    "revert or re-land of a change that came back",
    "reverts and re-lands of changes that came back",
  ],
};

/** A string is converted to a text node. */
type Inline = PhrasingContent | string;

const toNodes = (inlines: Inline[]): PhrasingContent[] =>
  inlines.map((inline) => (typeof inline === "string" ? createText(inline) : inline));
const createParagraph = (...items: Inline[]): Paragraph => ({ type: "paragraph", children: toNodes(items) });
const createList = (children: ListItem[]): List => ({ type: "list", spread: false, children });

export function createUpstreamLink(repository: Repository | null, row: GuideRow): Inline | undefined {
  const { number, commit } = row;
  if (!number && !commit) return undefined;
  const label = number ? formatPullNumber(repository, number) : abbreviateHash(commit!);
  const defaultUrl =
    repository && (number ? getPullUrl(repository, number) : getCommitUrl(repository, commit!));
  const url = row.url === undefined ? defaultUrl : row.url;
  return url ? createLink(label, url) : label;
}

function createMentionItem({ name, isPassing }: NameMention, uses: NameUse[] = []): ListItem {
  const use = uses.find((candidate) => candidate.name === name);
  const suffix = (isPassing ? IN_PASSING : "") + (use ? `, at ${formatUseLocation(use)}` : "");
  return { type: "listItem", children: [createParagraph("Mentions ", createCode(name), suffix)] };
}

function createEntry(
  line: GuideLine<GuideRow>,
  section: string,
  { project: { repository }, uses }: GuideDocument,
  showRelease: boolean,
): ListItem {
  const { subject: row, earlier, release } = line;
  const summary = summarizeDependencyUpdates(line);
  const note = row.note && !summary ? parsePortableNote(row.note, { hardWrapped: row.published }) : [];
  // The quoted items of an introduction's list would otherwise be a list with no text above it.
  const content = note.flatMap((block) =>
    row.isIntroduction && block.type === "list" ? block.children.flatMap((item) => item.children) : block,
  );
  const blocks = (
    content.length > 0 ? content : [createParagraph(...parsePortableTitle(summary ?? row.title))]
  ) as BlockContent[];

  const flags = [
    row.security && section !== SECTIONS.security.key && "Security",
    row.actionRequired && section !== SECTIONS.action.key && "Action required",
    section !== createPackageHeading(row.package ?? "").key && row.package,
  ].filter(Boolean);
  if (flags.length > 0) {
    if (blocks[0]!.type !== "paragraph") blocks.unshift(createParagraph());
    const prefix: PhrasingContent = { type: "strong", children: [createText(`${flags.join(", ")}:`)] };
    (blocks[0] as Paragraph).children.unshift(prefix, createText(" "));
  }

  const details = [
    ...(row.advisories ?? []).map((id) => createLink(id, getAdvisoryUrl(id, { ...row, repository }))),
    ...[row, ...earlier].flatMap((lineRow) => createUpstreamLink(repository, lineRow) ?? []),
    ...[
      row.author,
      row.isIntroduction ? `from the introduction of ${release}` : showRelease && release,
      isRevertedLater(line, section) && "later reverted",
    ].filter((word) => typeof word === "string"),
  ].flatMap((detail, index) => [index === 0 ? "(" : ", ", detail]);
  if (details.length > 0) {
    const firstBlock = blocks[0]!;
    if (firstBlock.type === "paragraph" && blocks.length === 1)
      firstBlock.children.push(...toNodes([" ", ...details, ")"]));
    else blocks.push(createParagraph(...details, ")"));
  }
  const spread = blocks.length > 1;
  if (line.mentions)
    blocks.push(createList(line.mentions.map((mention) => createMentionItem(mention, uses))));
  const isUrgent = row.security || row.actionRequired || line.mentions !== undefined;
  return { type: "listItem", spread, children: blocks, data: { priority: isUrgent ? "urgent" : "normal" } };
}

/** The upgrade guide as the `notes` command prints it and the compare page copies it. */
export function renderGuideMarkdown(document: GuideDocument, maxBytes?: number): string {
  const { project, from, to, sections, caveats = [], filter, uses, contributors } = document;
  const listed = sections.filter(({ folded }) => !folded);
  const spansReleases = listed.some(({ lines }) =>
    lines.some(({ release, subject }) => release !== to && !subject.isIntroduction),
  );
  const range = `${project.title}: ${from ?? "the beginning"} to ${to}`;
  const children: RootContent[] = [];
  const addHeading = (depth: 1 | 2 | 3, title: string): void =>
    void children.push({ type: "heading", depth, children: [createText(title)] });
  const addParagraph = (sentence: string): void => void children.push(createParagraph(sentence));

  addHeading(1, filter ? `${range}, filtered by ${filter.words}` : range);
  caveats.forEach(addParagraph);
  if (filter) addParagraph(describeExcludedChanges(filter));
  if (uses && listed[0]?.key !== SECTIONS.affected.key) {
    addHeading(2, SECTIONS.affected.title);
    addParagraph(
      "No change below mentions a name in what you run. One can still affect you without naming it.",
    );
  }
  const { removedNames } = document;
  const addRemovedNames = (): void =>
    removedNames && renderRemovedNames(removedNames).forEach((node) => children.push(node));
  if (listed[0]?.key !== SECTIONS.affected.key) addRemovedNames();
  for (const { key, title, lines, advisories } of listed) {
    addHeading(2, title);
    if (key === SECTIONS.introductions.key) {
      for (const { release, subject } of lines) {
        addHeading(3, release);
        for (const block of parsePortableNote(subject.note!, { hardWrapped: true }))
          children.push({ ...block, data: { priority: "low" } } as RootContent);
      }
      continue;
    }
    const showRelease = spansReleases && !key.startsWith("release-");
    const items = lines.map((line) => createEntry(line, key, document, showRelease));
    if (key === SECTIONS.affected.key) addParagraph(MENTIONS_CAVEAT);
    children.push(createList([...items, ...(advisories?.lines.map(createAdvisoryItem) ?? [])]));
    if (key === SECTIONS.affected.key) addRemovedNames();
  }
  const folds = sections
    .filter(({ folded }) => folded)
    .map(({ key, count }) => pluralize(count, ...FOLD_NOUNS[key]!));
  if (folds.length > 0) addParagraph(`Not listed: ${folds.join("; ")}.`);
  if (sections.length === 0 && filter) addParagraph("Nothing matches the filter.");
  else if (sections.length === 0) addParagraph(caveats.length > 0 ? "No changes are known." : "No changes.");
  const databases = listed.flatMap(({ advisories }) => advisories?.databases ?? []);
  if (databases.length > 0)
    children.push(createDatabaseCredit([...new Map(databases.map((item) => [item.name, item])).values()]));
  if (contributors?.length) {
    addHeading(2, "Contributors");
    children.push({ ...createParagraph(contributors.join(", ")), data: { priority: "low" } });
  }
  return stringifyMarkdown(children, maxBytes);
}
