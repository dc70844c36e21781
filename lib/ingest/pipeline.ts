import { withProcessPool } from "#lib/git/process-pool.ts";
import { alignEntries } from "#lib/model/entry-classification.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import type { Progress } from "#lib/model/progress.ts";
import { UserError } from "#lib/model/user-error.ts";
import { propagateNotes } from "#lib/records/inherit-notes.ts";
import type { Records } from "#lib/records/report.ts";
import { readProjectPackages } from "./advisories/project-packages.ts";
import { createChangeRecord } from "./change-record.ts";
import { createChangedPaths } from "./changed-paths.ts";
import { findChangelogs } from "./changelog/index.ts";
import { addMessageEntries } from "./changelog/message-entries.ts";
import { createReport } from "./create-report.ts";
import { createDescriptionReader } from "./description.ts";
import { checkPassages } from "./doubts/check-passages.ts";
import { checkOutcome } from "./doubts/index.ts";
import { joinSources } from "./join/index.ts";
import { createLabeller, findBundledTaxonomy, readTaxonomy } from "./labels/index.ts";
import { mergeSpellings } from "./labels/merge-spellings.ts";
import { startNameScan } from "./names/index.ts";
import type { IngestOptions, GuideRequest } from "./options.ts";
import { redactSourceNames } from "./overrides/hidden-names.ts";
import { redactReport } from "./overrides/hidden-report.ts";
import { applyOverrides, checkOverrideKeys, readOverrides } from "./overrides/overrides.ts";
import { hasWithheldNotes, redactWithheldNotes } from "./overrides/withheld-notes.ts";
import { filterPackageHistory } from "./packages/filter-history.ts";
import { createRangeScope } from "./range-scope.ts";
import { createRelationResolver } from "./relations/index.ts";
import { collectReleases } from "./releases/index.ts";
import { compileTagPattern } from "./releases/version-tags.ts";
import { identifyProject, parseRepoOption } from "./repository.ts";
import { getDirectoryName } from "./sources/find-inputs.ts";
import { readSources } from "./sources/read-sources.ts";

export function runPipeline(
  options: IngestOptions,
  progress: Progress,
  request?: GuideRequest,
): Promise<Records> {
  return withProcessPool(() => runStages(options, progress, request));
}

/** Runs the ingester's stages in order. Each takes read-only input and returns new output. */
async function runStages(
  options: IngestOptions,
  progress: Progress,
  request?: GuideRequest,
): Promise<Records> {
  // Settings come first, so that an invalid one is reported before any source is read.
  const overrides = readOverrides(options.overrides);
  const customTaxonomy = options.taxonomy === undefined ? undefined : readTaxonomy(options.taxonomy);
  const repoOption = options.repo === undefined ? undefined : parseRepoOption(options.repo);
  const readOptions = {
    projectName: repoOption?.name,
    forge: options.forge ?? repoOption?.address?.forge ?? undefined,
    branch: options.branch,
    package: options.package,
    requestedVersions: request?.versions,
    dumpOrder: options.dumpOrder,
    tagPattern: compileTagPattern(options.tagPattern),
  };

  // Read the sources, and find the project and its releases.
  const input = await readSources(options.sources, readOptions, progress);
  const git = input.sources.find((source) => source.git)?.git;
  if (!git && options.package !== undefined)
    throw new UserError(
      `--package ${options.package}: packages are found in a git repository, and no source is one.`,
    );
  if (git) progress.step(`Following the branch ${git.branch.name}`);
  const { repository, projectName, ...identity } = identifyProject(input.sources, repoOption, options.forge);
  const changelogs = await findChangelogs(input.sources, repository, options.changelog);
  const { sources, ...unlinkedTimeline } = collectReleases(changelogs.sources, changelogs.untagged);
  const timeline = changelogs.linkReleases(unlinkedTimeline);

  // Join the entries that describe one change.
  const { changes: joined, batches } = joinSources(sources, repository, projectName);

  // Select the changes that the caller needs. Overrides, withheld notes, advisories, `package` and source names read
  // the text or labels of changes in any release.
  const useCache = options.cache === true && !(await git?.diffs.hasReplaceRefs());
  const paths = createChangedPaths(git, useCache);
  const markdownRequest = request?.markdown;
  const isScoped =
    markdownRequest !== undefined &&
    joined.length > 0 &&
    overrides.entries.length + input.advisoryFiles.length === 0 &&
    !hasWithheldNotes(sources) &&
    !changelogs.packages.choice?.isRequested &&
    options.scanNames === false;
  const range = isScoped
    ? markdownRequest.selectRange({ releases: [...timeline.releases], project: timeline })
    : undefined;
  const scope = range && createRangeScope(range, timeline, joined);
  const subjects = scope?.changes ?? joined;
  const taxonomy = customTaxonomy ?? (await findBundledTaxonomy(repository));

  // git reads paths, patches and source files while this thread parses changelogs and messages.
  const readingPaths = paths.readChanges(subjects);
  const finishNameScan = options.scanNames === false ? undefined : startNameScan(git, timeline.releases);
  const relations = createRelationResolver(joined, { ...timeline, repository, diffs: git?.diffs, paths });
  const searching = relations.searchCommits(subjects);
  // A message that may lose a withheld note is parsed later, without that note.
  const { getDescription, parseInBackground } = createDescriptionReader(
    hasWithheldNotes(sources) ? [] : subjects,
    repository,
  );
  const parsing = parseInBackground();
  // Records keep the package names, so that OSV sources can be added later. A guide alone does not need them.
  const needsPackages = git && (options.scanNames !== false || input.advisoryFiles.length > 0);
  const { packages } = changelogs;
  const [search, labeller, notes, packageNames] = await Promise.all([
    searching,
    createLabeller({
      taxonomy,
      owners: git?.owners ?? new Map(),
      subjects: joined,
      inferredFields: scope && markdownRequest?.labelFields,
    }),
    changelogs.readNotes(
      timeline,
      scope?.getNotesScope(searching.then((found) => relations.linkChanges(found, []))),
    ),
    needsPackages && readProjectPackages(git, timeline.releases, packages, options.advisoryPackages),
    readingPaths,
  ]);

  // Link backports and reverts, remove withheld notes, and attach changelog entries.
  const otherFixes = scope?.listOtherFixes(search.changes, notes.entries) ?? [];
  const related = await relations.linkChanges(search, [...notes.candidates, ...otherFixes]);
  const published = addMessageEntries(await notes.applyEntries(redactWithheldNotes(sources, related)));
  paths.saveCache();
  if (joined.length + published.size === 0)
    throw new UserError(
      `${options.sources[0]}: no changes found; a changelog needs a list of entries under a heading with a version.`,
    );

  // Label each change, which makes it a record.
  await parsing;
  const needed = scope?.selectRecords(published, otherFixes) ?? published;
  progress.step(`Parsing and labelling ${pluralize(needed.size, "change")}`);
  const context = { repository, labeller, packages, getDescription };
  const changes = propagateNotes(
    Array.from(needed, ([change, fields]) => createChangeRecord(change, fields, context)),
  ).map(alignEntries);
  const defaultTitle = projectName?.split("/").at(-1) ?? getDirectoryName(options.sources[0]!);
  const title =
    options.title ?? (packages.choice?.isRequested ? packages.choice.name : taxonomy?.title) ?? defaultTitle;
  const labels = labeller.describeLabels(changes);
  const project = {
    formatVersion: 3 as const,
    title,
    repository,
    branch: timeline.branch,
    labels,
    ...(packageNames && { packages: packageNames }),
  };

  // Map OSV advisories to releases and changes. The import is dynamic because most runs have none.
  const labelled = { project, changes, batches, releases: notes.releases, advisories: [] };
  const { history: merged, ...osv } =
    input.advisoryFiles.length === 0
      ? { history: labelled, skippedFiles: [], warnings: [] }
      : await (
          await import("./advisories/index.ts")
        ).addAdvisories(labelled, {
          files: input.advisoryFiles,
          packageNames: options.advisoryPackages,
          git,
        });

  // Find the changes that removed names from the source.
  const sourceNames = await finishNameScan?.(merged, joined);

  // Apply the maintainer's overrides, select the package's changes, check the outcome, and report.
  const {
    history: corrected,
    hiddenChanges,
    overridden,
  } = applyOverrides({ ...merged, sourceNames }, overrides);
  const selected = filterPackageHistory(corrected, packages);
  const omittedChanges = corrected.changes.length - selected.changes.length;
  const respelled = mergeSpellings(selected, joined, !taxonomy?.areas.length);
  const { history, doubts } = checkOutcome(redactSourceNames(respelled), {
    ...notes.summary,
    isDeclaredBreaking: labeller.isDeclaredBreaking,
    ...(await checkPassages(merged, notes.summary, {
      git,
      setting: options.changelog,
      tags: range?.tags,
    })),
    ignoredTags:
      options.tagPattern || packages.choice ? [] : sources.flatMap(({ ignoredTags = [] }) => ignoredTags),
    paths: git?.files.map(({ path }) => path) ?? [],
  });
  const skippedFiles = [...input.skippedFiles, ...osv.skippedFiles];
  const report = createReport({ sources, skippedFiles }, history, {
    joinedChangeCount: related.size,
    packageChoice: packages.choice && { ...packages.choice, omittedChanges },
    hidden: hiddenChanges.length,
    overridden,
    doubts,
    warnings: [
      ...osv.warnings,
      ...identity.warnings,
      ...labeller.warnings,
      ...checkOverrideKeys(overrides, [...published.keys()]),
    ],
  });
  return { ...history, report: redactReport(report, hiddenChanges) };
}
