import type { Release } from "#lib/model/records.ts";
import { isOwnDescription, type AssignedSection } from "#lib/ingest/changelog/assign-sections.ts";
import { isDocumentationPath, isReadmePath } from "#lib/ingest/changelog/file-names.ts";
import { parseChangelog } from "#lib/ingest/changelog/formats/index.ts";
import { findVersionInPath } from "#lib/ingest/changelog/formats/release-heading.ts";
import { getBaseVersion } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogFile, FileRole, UnreadFile } from "#lib/ingest/changelog/types.ts";
import type { DiscoveryContext, HistoryContext } from "./context.ts";
import { readDeletedChangelog } from "./deleted-changelog.ts";
import { readDeletedGuides } from "./deleted-guides.ts";
import { readEarlierFiles, readEarlierGuides } from "./earlier-files.ts";
import { readFragments } from "./fragments.ts";
import { readOtherRevisions } from "./other-revisions.ts";
import { restoreShortenedSections } from "./shortened-sections.ts";
import type { TipNotes } from "./tip-notes.ts";

export const NO_RELEASE_HEADING_WARNING =
  "is not read as a changelog, because none of its headings names a release";

const MAIN_ROLES = new Set<FileRole>(["source", "structured", "changelog", "component"]);
/** A page that includes the real file, or only names it. */
const INCLUDE_STUB = /^(?:\.\. include::|```\{include\}|--8<--|\{% ?include|include::)|^\S*$(?![^])/m;
const MAX_GUIDE_DEPTH = 2;
const MAX_STUB_LENGTH = 1000;
const MAX_REWRITTEN_VERSION_COUNT = 2;

const countVersions = ({ sections }: ChangelogFile): number =>
  new Set(sections.map(({ version }) => getBaseVersion(version ?? ""))).size;

/** Whether `file` has only the latest releases, although its name has no version. */
const isRewritten = (file: ChangelogFile): boolean =>
  !/\d/.test(file.path) && countVersions(file) <= MAX_REWRITTEN_VERSION_COUNT;

/**
 * Adds the notes that are in fragments and at other revisions to `tipSections`, which are those of `tip`.
 * Only the releases that `isRequested` accepts are searched for.
 */
export async function searchHistory(
  context: HistoryContext,
  tip: TipNotes,
  tipSections: readonly AssignedSection[],
  assignFiles: (files: readonly ChangelogFile[]) => AssignedSection[],
  isRequested: (node: string | null) => boolean,
): Promise<AssignedSection[]> {
  const { releases, options, patterns } = context;
  const isMain = ({ role, package: name }: ChangelogFile): boolean => MAIN_ROLES.has(role) && name === null;
  const isMainSection = ({ file }: AssignedSection): boolean => isMain(file);
  const getDescribedTags = (sections: readonly AssignedSection[]): Set<string | null> =>
    new Set(
      sections
        .filter((section) => isRequested(section.node) && isOwnDescription(section))
        .map(({ node }) => node),
    );
  // The notes of a stable release cover its pre-releases.
  const createDescribedCheck = (sections: readonly AssignedSection[]): ((release: Release) => boolean) => {
    const tags = getDescribedTags(sections);
    const versions = new Set(releases.flatMap(({ tag, version }) => (tags.has(tag) ? version : [])));
    return ({ tag, version }) =>
      !isRequested(tag) || versions.has(version) || versions.has(getBaseVersion(version));
  };

  const headless = tip.rejected.filter((file) => isMain(file) && file.sections.length === 0);
  const mainFiles = tip.files.filter(isMain);
  const tipTags = getDescribedTags(tipSections.filter(isMainSection));
  const undescribed = releases.filter(({ tag }) => isRequested(tag) && !tipTags.has(tag));
  const otherFiles = await readOtherRevisions(context, [...mainFiles, ...headless], undescribed);
  const otherSections = assignFiles(otherFiles);
  const replacedTags = new Set(otherSections.map(({ node }) => node));
  const { requested = [], others = [] } = Object.groupBy(tipSections, ({ node }) =>
    isRequested(node) ? "requested" : "others",
  );
  const sections = (await restoreShortenedSections(context, requested, assignFiles))
    .filter((section) => !(section.isOwn && isMainSection(section) && replacedTags.has(section.node)))
    .concat(otherSections, others);
  const addFiles = (files: readonly ChangelogFile[]): void => {
    for (const section of assignFiles(files)) sections.push(section);
  };

  // Beside a cumulative changelog, a file such as RELEASE_NOTES can be rewritten for each release.
  const rewritten = mainFiles.filter((file) => file.role === "changelog" && isRewritten(file));
  if (mainFiles.some((file) => countVersions(file) > MAX_REWRITTEN_VERSION_COUNT) && rewritten.length > 0) {
    const ownTags = getDescribedTags(
      sections.filter(({ file }) => rewritten.some(({ path }) => path === file.path)),
    );
    const earlier = releases.filter(({ tag }) => isRequested(tag) && !ownTags.has(tag));
    const supplements = rewritten.map((file) => ({ ...file, role: "supplement" as const }));
    addFiles(await readOtherRevisions(context, supplements, earlier));
  }
  // A changelog that has release headings only on release branches lists the unreleased changes on the trunk.
  const versionedPaths = new Set(otherFiles.map(({ path }) => path));
  for (const file of headless.filter(({ path }) => versionedPaths.has(path))) {
    const pending = parseChangelog(file.path, file.text ?? "", options, {
      version: null,
      component: file.component,
    });
    if (/^[-*+] /m.test(file.text ?? "")) addFiles([{ ...file, sections: pending }]);
  }
  addFiles(await readFragments(context, tip.fragments, createDescribedCheck(sections.filter(isMainSection))));
  if (!patterns) {
    const listRemaining = (): Release[] => {
      const isDescribed = createDescribedCheck(sections);
      return releases.filter((release) => !isDescribed(release));
    };
    addFiles(await readEarlierFiles(context, listRemaining(), new Set(tip.files.map(({ path }) => path))));
    if (mainFiles.length === 0) addFiles(await readDeletedChangelog(context, listRemaining()));
  }
  const guides = [...tip.files, ...tip.rejected].filter(
    (file) => file.role === "upgrade-guide" && isRewritten(file),
  );
  const editions = assignFiles(await readEarlierGuides(context, guides, isRequested));
  const getEditionKey = ({ file, section }: AssignedSection): string => `${section.version} ${file.path}`;
  const editionKeys = new Set(editions.map(getEditionKey));
  const allSections = [
    ...sections.filter((section) => !editionKeys.has(getEditionKey(section))),
    ...editions,
  ];
  if (!patterns) {
    const guidedVersions = new Set(
      allSections.flatMap(({ section }) =>
        section.isUpgradeGuide ? getBaseVersion(section.version ?? "") : [],
      ),
    );
    const lacksGuide = ({ tag, version }: Release): boolean =>
      isRequested(tag) && !guidedVersions.has(version);
    allSections.push(...assignFiles(await readDeletedGuides(context, lacksGuide)));
  }
  return allSections;
}

/** Lists the rejected files of which no revision gave notes, and warns of the main changelogs among them. */
export function reportUnreadFiles(
  { patterns, diagnostics, releases }: DiscoveryContext,
  tip: TipNotes,
  sections: readonly AssignedSection[],
): UnreadFile[] {
  const readPaths = new Set(sections.map(({ file }) => file.path));
  // A file that says only where the notes have moved still has them at older tags.
  const latestTag = releases.findLast(({ prerelease }) => !prerelease)?.tag;
  const isUpToDate = sections.some((section) => section.node === latestTag && isOwnDescription(section));
  const hasChangelog = sections.some(({ file }) => file.role !== "upgrade-guide");
  return tip.rejected.flatMap(({ path, role, text, sections: own }): UnreadFile | [] => {
    if (own.length === 0 && isReadmePath(path)) return [];
    const isGuide = role === "upgrade-guide";
    const start = text?.slice(0, MAX_STUB_LENGTH) ?? "";
    const isStub = text === start && INCLUDE_STUB.test(start.trim());
    // Beside a real changelog, a page such as `docs/releases.md` is about something else.
    const isOtherDocument =
      isDocumentationPath(path) ||
      role === "component" ||
      /^releases\b/i.test(path) ||
      readPaths.values().some((other) => other !== path && start.includes(other));
    // Deep in the documentation, a page such as `http/upgrades.rst` that names no release is about a feature.
    if (isGuide && own.length === 0 && path.split("/").length > MAX_GUIDE_DEPTH) return [];
    const isRead = readPaths.has(path) && (isGuide || isUpToDate);
    if (isRead || isStub || (!isGuide && !patterns && hasChangelog && isOtherDocument)) return [];
    const reason =
      text === null ? "missing-content" : own.length > 0 ? "other-versions" : "no-release-heading";
    if (reason === "missing-content")
      diagnostics.addWarning(`${path} is not read, because this clone lacks its contents`);
    else if (role === "changelog" && !isUpToDate)
      diagnostics.addWarning(`${path} ${NO_RELEASE_HEADING_WARNING}`);
    return { path, kind: isGuide ? role : "changelog", reason, version: findVersionInPath(path) };
  });
}
