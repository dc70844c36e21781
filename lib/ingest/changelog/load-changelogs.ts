import { posix } from "node:path";
import { deduplicate } from "#lib/model/collections.ts";
import { formatPullNumber, getFileUrl, getPullUrl } from "#lib/model/forges/index.ts";
import { compareText } from "#lib/model/message-text.ts";
import type { Release, Repository } from "#lib/model/records.ts";
import { replaceShortcodes } from "#lib/ingest/messages/clean-prose.ts";
import { summarizeReading } from "#lib/ingest/doubts/reading-summary.ts";
import type { Source } from "#lib/ingest/sources/source.ts";
import { applyEntries } from "./apply-entries.ts";
import { assignSections, getVersionKey, isOwnDescription, type AssignedSection } from "./assign-sections.ts";
import { parseReleasePages, parseTagMessages } from "./discovery/release-texts.ts";
import { NO_RELEASE_HEADING_WARNING, reportUnreadFiles, searchHistory } from "./discovery/search-history.ts";
import { selectSections } from "./discovery/select-sections.ts";
import { readTipNotes } from "./discovery/tip-notes.ts";
import { annotateReleases, dropSupersededDrafts } from "./draft-notes.ts";
import { isDraftPath, isUpgradeGuidePath } from "./file-names.ts";
import { parseChangelog, type ParseOptions } from "./formats/index.ts";
import { joinEntries } from "./join/join-entries.ts";
import type { NodePredicate } from "./scope/release-predicates.ts";
import { readScopedNotes } from "./scope/select-notes.ts";
import { createMatchableChange } from "./join/matchable-change.ts";
import { getWordKey } from "./join/similar-texts.ts";
import type { MonorepoPackages } from "#lib/ingest/packages/monorepo-packages.ts";
import { releasePendingEntries } from "./pending-entries.ts";
import type { ReleaseNotes } from "./release-notes.ts";
import type { NotesScope } from "./scope/types.ts";
import { ReleaseRanges } from "./release-ranges.ts";
import type { ChangelogEntry, ChangelogFile, ReleaseTimeline } from "./types.ts";
import { findUntaggedReleases, linkUntaggedReleases } from "./untagged-releases.ts";

/** These are no files of the repository, or their entries are not written along with a change. */
const UNBLAMED_ROLES = new Set(["source", "tag", "upgrade-guide"]);

export interface Changelogs {
  /** The input sources, without the notes of drafts that a published file supersedes. */
  sources: readonly Source[];
  packages: MonorepoPackages;
  /** Releases that a changelog names and no tag does. */
  untagged: Release[];
  /** Adds the graph edge from the first tag, or the branch, to the last of `untagged`, and marks yanked releases. */
  linkReleases(timeline: ReleaseTimeline): ReleaseTimeline;
  /** Parses the sections of the releases in `scope`, or of all. `timeline` is the result of `linkReleases`. */
  readNotes(timeline: ReleaseTimeline, scope?: NotesScope): Promise<ReleaseNotes>;
}

interface ReadReleases extends Pick<ReleaseNotes, "entries" | "candidates"> {
  /** The sections that the search found, also those of releases that were not requested. */
  found: readonly AssignedSection[];
  released: AssignedSection[];
  sections: AssignedSection[];
}

interface LoadOptions {
  /** The repository to search for notes. */
  gitSource: Source | undefined;
  /** The paths and globs of the `changelog` setting. */
  patterns: readonly string[] | undefined;
  tagMessages: ReadonlyMap<Release, string>;
  repository: Repository | null;
  projectName: string;
  packages: MonorepoPackages;
}

/** Splits the changelogs of `inputSources` and `gitSource` into sections, whose content `readNotes` parses. */
export async function loadChangelogs(
  inputSources: readonly Source[],
  { gitSource, patterns, tagMessages, repository, projectName, packages }: LoadOptions,
): Promise<Changelogs> {
  const tagged = inputSources.flatMap(({ releases }) => releases ?? []);
  const options = createParseOptions(repository, tagged);
  const settings = { projectName, releases: gitSource?.releases ?? [], patterns, packages, options };
  const context = gitSource && { ...settings, git: gitSource.git!, diagnostics: gitSource.diagnostics };
  const tip = context && (await readTipNotes(context));
  const repositoryFiles = tip?.files.filter(({ role }) => role !== "upgrade-guide") ?? [];
  const filesBySource = inputSources.map(({ name, changelog, diagnostics }): ChangelogFile[] => {
    if (!changelog) return [];
    const isUpgradeGuide = isUpgradeGuidePath(posix.basename(changelog.path), projectName);
    const sections = parseChangelog(changelog.path, changelog.text, options, { isUpgradeGuide });
    if (sections.length === 0) diagnostics.addWarning(`it ${NO_RELEASE_HEADING_WARNING}`);
    return [{ path: name, package: null, role: isUpgradeGuide ? "upgrade-guide" : "source", sections }];
  });
  const publishedVersions = [...repositoryFiles, ...filesBySource.flat()]
    .flatMap(({ path, sections }) => (isDraftPath(path) ? [] : sections))
    .flatMap(({ version, pending }) => (pending ? [] : (version ?? [])));
  const sources = dropSupersededDrafts(inputSources, publishedVersions);
  const sourceFiles = filesBySource.filter((_, index) => sources[index]!.changelog).flat();
  for (const source of sources) sourceFiles.push(...parseReleasePages(source, tagged, projectName, options));
  const hasRepository = sources.some(({ git }) => git);
  const namingFiles = repositoryFiles.filter(({ role }) => role !== "supplement" || tagged.length === 0);
  const untagged = findUntaggedReleases(namingFiles, sourceFiles, tagged, hasRepository);
  const tipFiles = [...sourceFiles, ...(tip?.files ?? [])];
  const linkReleases = (timeline: ReleaseTimeline): ReleaseTimeline =>
    markYankedReleases(untagged.length > 0 ? linkUntaggedReleases(timeline, tagged) : timeline, tipFiles);

  async function readNotes(timeline: ReleaseTimeline, scope?: NotesScope): Promise<ReleaseNotes> {
    const ranges = new ReleaseRanges(timeline, new Set(tagged.map(({ tag }) => tag)));
    const assignFiles = (files: readonly ChangelogFile[]): AssignedSection[] =>
      assignSections(files, ranges, packages);
    const tipSections = assignFiles(tipFiles);
    const findSections = async (isRequested: NodePredicate): Promise<AssignedSection[]> =>
      context
        ? searchHistory({ ...context, ranges }, tip!, tipSections, assignFiles, isRequested)
        : tipSections;
    const readReleases = async (
      found: readonly AssignedSection[],
      isRequested: NodePredicate,
    ): Promise<ReadReleases> => {
      const requested = found.filter(({ node }) => isRequested(node));
      const released = await releasePendingEntries(requested, ranges, context);
      const messages = new Map(tagMessages.entries().filter(([{ tag }]) => isRequested(tag)));
      const sections = selectSections(
        [...released, ...assignFiles(parseTagMessages(messages, options))],
        ranges,
      );
      return { found, released, sections, entries: collectEntries(sections, ranges), candidates: [] };
    };
    const { found, released, sections, entries, candidates } = scope
      ? await readScopedNotes({ ...scope, tipSections, ranges, repository }, findSections, readReleases)
      : await readReleases(await findSections(() => true), () => true);
    const summary = summarizeReading(
      { tip: tipSections, read: released, selected: sections },
      context ? reportUnreadFiles(context, tip!, found) : [],
    );
    reportSkippedBlocks(sections, sources, ranges);
    const paths = deduplicate(
      [...tipSections, ...sections].flatMap(({ file }) => (UNBLAMED_ROLES.has(file.role) ? [] : file.path)),
    );
    const withheldNotes = sources.flatMap((source) => source.withheldNotes ?? []);
    const withheldNumbers = new Set(withheldNotes.map(({ number }) => number));
    return {
      releases: describeReleases(annotateReleases(timeline.releases, sources), sections),
      summary,
      entries,
      candidates,
      async applyEntries(related) {
        if (entries.length === 0) return related;
        const changes = Array.from(related, createMatchableChange);
        const blame = context && paths.length > 0 ? { ...context, paths } : undefined;
        const joined = await joinEntries(entries, changes, ranges, repository, blame);
        return applyEntries(related, changes, joined, ranges, withheldNumbers);
      },
    };
  }
  return { sources, packages, untagged, linkReleases, readNotes };
}

/** Marks the releases that a heading in `files` withdraws, which decides what `latest` names. */
function markYankedReleases(timeline: ReleaseTimeline, files: readonly ChangelogFile[]): ReleaseTimeline {
  const sections = files.flatMap((file) => (file.package === null ? file.sections : []));
  const versions = new Set(
    sections.flatMap(({ version, yanked }) => (yanked ? getVersionKey(version ?? "") : [])),
  );
  const releases = timeline.releases.map((release) =>
    versions.has(getVersionKey(release.version)) ? { ...release, yanked: true } : release,
  );
  return { ...timeline, releases };
}

function createParseOptions(repository: Repository | null, tagged: readonly Release[]): ParseOptions {
  const versionKeys = new Set(tagged.map(({ version }) => getVersionKey(version)));
  return {
    isRelease: tagged.length > 0 ? (version) => versionKeys.has(getVersionKey(version)) : undefined,
    formatPullLink(number) {
      const label = formatPullNumber(repository, number);
      const url = repository && getPullUrl(repository, number);
      return url ? `[${label}](${url})` : label;
    },
    getFileUrl: (path) => (repository && getFileUrl(repository, path)) ?? null,
  };
}

/** Adds the warnings and skipped blocks of each section to the diagnostics of its source. */
function reportSkippedBlocks(
  sections: readonly AssignedSection[],
  sources: readonly Source[],
  ranges: ReleaseRanges,
): void {
  const sourceByName = new Map(sources.map((source) => [source.name, source]));
  const gitSource = sources.find(({ git }) => git);
  for (const { file, section, node, isOwn } of sections) {
    const { diagnostics } = sourceByName.get(file.path) ?? gitSource!;
    // A tagged release has its tag's date, so an invalid one in its heading changes nothing.
    const warnings = isOwn && ranges.isTagged(node!) ? [] : section.warnings;
    for (const warning of warnings) diagnostics.addWarning(`in ${file.path}, ${warning}`);
    for (const { reason, text } of section.read().skipped) {
      diagnostics.foundCount++;
      diagnostics.recordSkipped(reason, text);
    }
  }
}

function describeReleases(releases: readonly Release[], sections: readonly AssignedSection[]): Release[] {
  const sectionsByTag = Map.groupBy(sections, ({ isOwn, release }) => (isOwn ? release : null));
  return releases.map((release) => {
    const ownSections = sectionsByTag.get(release.tag) ?? [];
    const introductions = deduplicate(
      ownSections.flatMap(({ section }) => section.read().introduction ?? []),
    );
    const hasPublishedNotes = release.hasPublishedNotes || ownSections.some(isOwnDescription);
    return {
      ...release,
      introduction: replaceShortcodes(introductions.join("\n\n")) || null,
      hasPublishedNotes,
      yanked: release.yanked || ownSections.some(({ section }) => section.yanked),
    };
  });
}

/** Every entry, in order of publication. */
function collectEntries(sections: readonly AssignedSection[], ranges: ReleaseRanges): ChangelogEntry[] {
  return sections
    .toSorted((a, b) => compareText(ranges.getSortKey(a.node), ranges.getSortKey(b.node)))
    .flatMap(({ file, section, release, node, isOwn }) => {
      const isStable = release !== null && !ranges.getRelease(release)?.prerelease;
      const location = {
        file: file.path,
        package: file.package,
        release,
        node,
        isStable,
        isGuideTopic: section.isUpgradeGuide,
        // The tag that has the entries of an untagged major version may be a minor one.
        ...(!isOwn &&
          release !== null &&
          file.package === null &&
          /^[1-9]\d*\.0\.0\b/.test(section.version ?? "") && { isInBreakingRelease: true }),
      };
      return section.read().entries.map((entry) => ({ ...entry, ...location, key: getWordKey(entry.text) }));
    });
}
