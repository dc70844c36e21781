import { readAncestry } from "#lib/git/ancestry.ts";
import { createLazyValue, memoize } from "#lib/model/collections.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import type { History } from "#lib/model/records.ts";
import { createAvailabilityIndex } from "#lib/model/releases/availability.ts";
import { createInclusionReader } from "#lib/model/releases/inclusions.ts";
import { getReleaseGraph } from "#lib/model/releases/range.ts";
import { UserError } from "#lib/model/user-error.ts";
import type { Report } from "#lib/records/report.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";
import { collectRecords, groupByAlias } from "./collect-records.ts";
import { createAdvisory } from "./create-advisory.ts";
import type { AdvisoryFile } from "./detect-osv.ts";
import { createRangeEvaluator, namesCommits, type RangeContext } from "./evaluate-ranges.ts";
import { createFixFinder, markFixingChanges, type FixFinder } from "./fixing-changes.ts";
import { getModuleMajor } from "./go-modules.ts";
import { createProjectMatcher, parsePackageSetting } from "./project-matcher.ts";
import { mapReleasesToCommits } from "./project-packages.ts";

export interface AdvisoryInput {
  readonly files: readonly AdvisoryFile[];
  /** The config key `advisoryPackages`. */
  readonly packageNames: readonly string[] | undefined;
  /** For the ranges that name commits. */
  readonly git?: GitRepository;
}

export interface AdvisoryResult extends Pick<Report, "skippedFiles" | "warnings"> {
  readonly history: History;
}

const NO_NAMES_MESSAGE =
  "OSV records are matched by the package names in the project's manifests, which these sources lack. " +
  "Give the repository as a source, or list the names under `advisoryPackages` in the config file.";

function createChangeTest(history: History, finder: FixFinder): RangeContext["hasChange"] {
  const getTools = createLazyValue(() => ({
    index: createAvailabilityIndex(getReleaseGraph(history)),
    readInclusions: createInclusionReader(history),
  }));
  const getInclusions = memoize((hash: string) =>
    finder.findByCommit(hash).flatMap(getTools().readInclusions),
  );
  return ({ tag }, hash) => getTools().index.isInEffect(getInclusions(hash), tag);
}

/** Returns `history` with the advisories of `input.files` that are about it, and with their fixes marked. */
export async function addAdvisories(history: History, input: AdvisoryInput): Promise<AdvisoryResult> {
  const { files, packageNames, git } = input;
  const { releases, project } = history;
  const names = (packageNames ?? project.packages?.names)?.map(parsePackageSetting);
  if (!names) throw new UserError(NO_NAMES_MESSAGE);
  const suffixedTags = project.packages && new Set(project.packages.suffixedTags);
  const commitByRelease = mapReleasesToCommits(releases, git);
  const { records, foundCount, skippedFiles } = collectRecords(
    files,
    createProjectMatcher(names, project.repository),
  );
  if (foundCount === 0 && skippedFiles[0])
    throw new UserError(`No OSV record could be read: ${skippedFiles[0].name} ${skippedFiles[0].reason}.`);

  const entries = records.flatMap(({ affected }) => affected);
  const contains =
    git && entries.some(namesCommits)
      ? await readAncestry(git.path, [git.tip, ...commitByRelease.values()])
      : () => null;
  // Without manifests, an entry for the module `…/v3` shows that the releases of version 3 have that path.
  const suffixedMajors = new Set(entries.map((entry) => getModuleMajor(entry.package?.name ?? "")));
  const finder = createFixFinder(history);
  const evaluate = createRangeEvaluator({
    releases,
    contains,
    getCommit: (release) => commitByRelease.get(release) ?? "",
    hasChange: createChangeTest(history, finder),
    hasMajorSuffix: ({ tag, version }) => suffixedTags?.has(tag) ?? suffixedMajors.has(parseInt(version)),
  });
  const advisories = groupByAlias(records).map((group) =>
    createAdvisory(
      group,
      evaluate(group.flatMap(({ affected }) => affected)),
      finder.findByRecords(group),
      history,
    ),
  );

  const warnings = skippedFiles.map(({ name, reason }) => `${name} ${reason}; it is skipped.`);
  if (advisories.length === 0) {
    const subjects = [...new Set(names.map(({ name }) => name)), project.repository?.url].filter(Boolean);
    warnings.push(
      `None of ${pluralize(foundCount, "OSV record")} is about ${subjects.slice(0, 5).join(" or ") || "this project"}; ` +
        "if its packages have other names, list them under `advisoryPackages` in the config file.",
    );
  }
  const changes = markFixingChanges(history.changes, advisories);
  return { history: { ...history, changes, advisories }, skippedFiles, warnings };
}
