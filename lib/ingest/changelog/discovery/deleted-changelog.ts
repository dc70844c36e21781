import { readTree } from "#lib/git/files.ts";
import { readGitLines } from "#lib/git/run-git.ts";
import { catchGitExitError } from "#lib/git/spawn-git.ts";
import type { Release } from "#lib/model/records.ts";
import { getVersionKey } from "#lib/ingest/changelog/assign-sections.ts";
import { isChangelogPath } from "#lib/ingest/changelog/file-names.ts";
import { parseChangelog } from "#lib/ingest/changelog/formats/index.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import { readTexts, type DiscoveryContext } from "./context.ts";

const PATHSPECS = ["change*", "history*", "news*"].map((glob) => `:(top,glob,icase)${glob}`);

/**
 * Finds the sections of `undescribed` in the last revision of a top-level changelog that the tip has deleted or
 * emptied. Only that revision has the notes that were written long after their tags.
 */
export async function readDeletedChangelog(
  { git, options }: DiscoveryContext,
  undescribed: readonly Release[],
): Promise<ChangelogFile[]> {
  if (undescribed.length === 0) return [];
  const args = ["rev-list", "--first-parent", "-1", git.tip, "--", ...PATHSPECS];
  // A partial clone may lack the trees that git compares.
  const [lastCommit] = await readGitLines(git.path, args).catch(catchGitExitError(() => []));
  const [parent] = lastCommit ? await readGitLines(git.path, ["rev-parse", `${lastCommit}^@`]) : [];
  if (!parent) return [];
  const files = (await readTree(git.path, parent)).filter(
    ({ path }) => !path.includes("/") && isChangelogPath(path),
  );
  const keys = new Set(undescribed.map(({ version }) => getVersionKey(version)));
  const found: ChangelogFile[] = [];
  for await (const { path, text } of readTexts(git, files)) {
    const sections = parseChangelog(path, text ?? "", options).filter(({ version }) =>
      keys.has(getVersionKey(version ?? "")),
    );
    if (sections.length > 0) found.push({ path, package: null, role: "supplement", sections });
  }
  return found;
}
