import { DiffReader } from "#lib/git/diff-reader.ts";
import { readTree } from "#lib/git/files.ts";
import { readCloneType, readRefs } from "#lib/git/refs.ts";
import { readRemote } from "#lib/git/remote.ts";
import { selectBranch } from "#lib/git/select-branch.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { createMonorepoPackages } from "#lib/ingest/packages/monorepo-packages.ts";
import { applyRetractions } from "#lib/ingest/packages/retractions.ts";
import { selectPackage } from "#lib/ingest/packages/select-package.ts";
import { createReleases } from "#lib/ingest/releases/create-releases.ts";
import { parseTags } from "#lib/ingest/releases/version-tags.ts";
import { getRemoteProjectName } from "#lib/ingest/repository.ts";
import { extractChanges } from "../commits/group-commits.ts";
import { SourceDiagnostics } from "../diagnostics.ts";
import type { SourceReader } from "../source.ts";
import { readCommitGraph } from "./commit-graph.ts";
import { readOwners } from "./owners.ts";

const SHALLOW_WARNING =
  "this is a shallow clone, so older changes and releases are missing; " +
  "run `git fetch --unshallow --tags`, or set `fetch-depth: 0` in actions/checkout";

/** Every commit of one branch and of the release tags. */
export const gitReader: SourceReader = {
  format: "git",
  role: "creates",
  canRead: (input) => input.isRepository,
  async read({ path, name }, { tagPattern, ...options }, exportedPulls) {
    const diagnostics = new SourceDiagnostics();
    const [cloneType, refs, remote] = await Promise.all([
      readCloneType(path),
      readRefs(path),
      readRemote(path),
    ]);
    const { isBare, isShallow } = cloneType;
    if (isShallow) diagnostics.addWarning(SHALLOW_WARNING);
    const branch = await selectBranch(path, refs, options.branch, isBare);
    const { tip, isTrunk } = branch;
    const projectName = options.projectName ?? getRemoteProjectName(remote);
    const forge = options.forge ?? remote?.forge ?? undefined;

    const tags = refs
      .filter((ref) => ref.name.startsWith("refs/tags/"))
      .map((ref) => ({ ...ref, name: ref.name.slice("refs/tags/".length) }));
    const tree = readTree(path, tip);
    const selection = await selectPackage({
      ...{ path, tip, files: tree, tags: parseTags(tags, tagPattern), projectName: projectName ?? name },
      ...{ hasTagPattern: tagPattern !== undefined, requestedName: options.package },
      requestedVersions: options.requestedVersions ?? [],
    });
    const { releases, ...tips } = createReleases(selection.releaseTags);
    const releaseNames = new Set(releases.flatMap(({ tag, aliases }) => [tag, ...aliases]));
    const ignoredTags = tags.map((tag) => tag.name).filter((tag) => !releaseNames.has(tag));
    if (tagPattern && releases.length === 0)
      diagnostics.addWarning(`no tag with a version matches ${tagPattern}`);

    const [{ commits, hasCommit, parentsByTag }, files, owners, packages, markedReleases] = await Promise.all(
      [
        readCommitGraph(path, { branch, ...tips }, diagnostics),
        tree,
        tree.then((treeFiles) => readOwners(path, treeFiles)),
        createMonorepoPackages(path, selection, projectName ?? name, tree),
        applyRetractions(path, tip, selection.selected?.manifest?.directory ?? "", releases),
      ],
    );
    const history = { commits, topology: "graph", projectName, forge, exportedPulls, diagnostics } as const;
    const { changes, numbering, citedPullNumbers } = extractChanges(history);
    for (const commit of commits) commit.citedPullNumber = citedPullNumbers.get(commit) ?? null;
    return {
      ...{ name, format: gitReader.format, diagnostics, changes, numbering, ignoredTags },
      releases: markedReleases.map((release) => ({ ...release, parents: parentsByTag.get(release.tag)! })),
      git: {
        ...{ path, remote, tip, isTrunk, refs, files, owners, packages, hasCommit },
        branch: { name: branch.name, parents: parentsByTag.get(UNRELEASED)! },
        diffs: new DiffReader(path, isShallow, (message) => diagnostics.addWarning(message)),
      },
    };
  },
};
