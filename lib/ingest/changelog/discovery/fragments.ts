import { deduplicate } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { getFragmentDirectory } from "#lib/ingest/changelog/file-names.ts";
import { parseChangelog } from "#lib/ingest/changelog/formats/index.ts";
import { findChangesetPackages } from "#lib/ingest/changelog/formats/structured/changesets.ts";
import { parseYamlMapping } from "#lib/ingest/changelog/formats/structured/yaml.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import { readTexts, type HistoryContext } from "./context.ts";
import { readReleaseFiles } from "./release-files.ts";
import type { TipFile } from "./tip-files.ts";

/**
 * Reads each fragment as notes of the first releases that contain it, or as unreleased notes. A fragment that the
 * tip no longer has was rendered into a changelog, and is read only for a release that `isDescribed` rejects.
 */
export async function readFragments(
  context: HistoryContext,
  tipFragments: readonly TipFile[],
  isDescribed: (release: Release) => boolean,
): Promise<ChangelogFile[]> {
  const { git, releases, packages, options, diagnostics } = context;
  const directories = new Set(tipFragments.flatMap(({ path }) => getFragmentDirectory(path) ?? []));
  if (directories.size === 0) return [];
  const isFragment = (path: string): boolean => directories.has(getFragmentDirectory(path) ?? "");
  const filesByRelease = await readReleaseFiles(context, releases, [...directories], isFragment);
  const added = [...filesByRelease].flatMap(([release, files]) =>
    files.flatMap((file) => (file.previousBlob === null ? { ...file, release } : [])),
  );
  const addedByPath = Map.groupBy(added, ({ path }) => path);
  const addedByBlob = Map.groupBy(added, ({ blob }) => blob);

  const createFile = (
    path: string,
    text: string | null,
    firstReleases: readonly Release[],
  ): ChangelogFile => {
    const name =
      packages.findPackageByPath(path) ?? packages.findPackageByNames(findChangesetPackages(text ?? ""));
    const versions = name === null ? deduplicate(firstReleases.map(({ version }) => version)) : [];
    const sections = (versions.length > 0 ? versions : [null]).flatMap((version) =>
      parseChangelog(path, text ?? "", options, { version }),
    );
    return { path, package: name, role: "fragment", sections };
  };
  const usedFragments = new Set<(typeof added)[number]>();
  // The tip has the latest wording of a fragment, also of one that was moved after its release.
  const files = tipFragments.map(({ path, blob, text }) => {
    const occurrences = addedByPath.get(path) ?? addedByBlob.get(blob) ?? [];
    for (const occurrence of occurrences) usedFragments.add(occurrence);
    return createFile(
      path,
      text,
      occurrences.map(({ release }) => release),
    );
  });
  for (const [index, { path, text }] of tipFragments.entries()) {
    const { entries, introduction } = files[index]!.sections[0]!.read();
    const isEmptyYaml = entries.length === 0 && introduction === null && /\.ya?ml$/i.test(path);
    if (isEmptyYaml && /^[^#\s-]/m.test(text ?? "") && parseYamlMapping(text!) === null)
      diagnostics.addWarning(`${path} is not read, because it is not a valid YAML mapping`);
  }
  const deleted = added.filter((file) => !usedFragments.has(file) && !isDescribed(file.release));
  const deletedFiles: ChangelogFile[] = [];
  for await (const { path, text, release } of readTexts(git, deleted, Infinity))
    deletedFiles.push(createFile(path, text, [release]));
  // Another package's deleted fragment is in that package's changelog.
  const isOwn = (file: ChangelogFile): boolean => file.package === null;
  return [...(packages.choice?.isRequested ? files.filter(isOwn) : files), ...deletedFiles.filter(isOwn)];
}
