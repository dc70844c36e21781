import type { Repository } from "#lib/model/records.ts";
import { NO_PACKAGES } from "#lib/ingest/packages/monorepo-packages.ts";
import type { Source } from "#lib/ingest/sources/source.ts";
import { readReleaseMessages } from "./discovery/tag-messages.ts";
import { annotateReleases, dropSupersededDrafts } from "./draft-notes.ts";
import { classifyPath } from "./file-names.ts";
import type { Changelogs } from "./load-changelogs.ts";

/** The repository paths to read as changelogs; `false` for none; `undefined` to find them by name. */
export type ChangelogSetting = readonly string[] | false | undefined;

/** Finds the changelogs that are sources themselves or are in the repository. */
export async function findChangelogs(
  inputSources: readonly Source[],
  repository: Repository | null,
  setting: ChangelogSetting,
): Promise<Changelogs> {
  const gitSource = inputSources.find(({ git }) => git);
  const git = gitSource?.git;
  const packages = git?.packages ?? NO_PACKAGES;
  const projectName = repository?.name ?? gitSource?.name ?? "";
  const searchedGit = setting === false ? undefined : git;
  const searchesRepository =
    searchedGit !== undefined &&
    (setting !== undefined ||
      !searchedGit.isTrunk ||
      // A release may have notes that the tip has deleted.
      Boolean(gitSource?.releases?.length) ||
      searchedGit.files.some(({ path }) => classifyPath(path, projectName)));
  const tagMessages = await readReleaseMessages(
    git?.path ?? "",
    setting === undefined ? (gitSource?.releases ?? []) : [],
  );
  const hasNotes =
    tagMessages.size > 0 || inputSources.some(({ changelog, releasePages }) => changelog ?? releasePages);
  if (searchesRepository || hasNotes) {
    // The import is dynamic because the parsers are slow to load, and many projects have no changelog.
    const { loadChangelogs } = await import("./load-changelogs.ts");
    const search = { gitSource: searchesRepository ? gitSource : undefined, patterns: setting || undefined };
    return loadChangelogs(inputSources, { ...search, tagMessages, repository, projectName, packages });
  }
  const sources = dropSupersededDrafts(inputSources, []);
  const readNotes: Changelogs["readNotes"] = async ({ releases }) => ({
    releases: annotateReleases(releases, sources),
    summary: {
      unreadFiles: [],
      mostlySkippedTags: [],
      headingTags: new Set(),
      projectPaths: new Set(),
      listedEntries: new Map(),
      skippedTexts: new Map(),
    },
    entries: [],
    candidates: [],
    applyEntries: async (related) => related,
  });
  return { sources, packages, untagged: [], linkReleases: (timeline) => timeline, readNotes };
}
