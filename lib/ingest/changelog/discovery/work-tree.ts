import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { normalizeLines } from "#lib/model/message-text.ts";
import { classifyPath } from "#lib/ingest/changelog/file-names.ts";
import { decodeChangelog, readTexts, type DiscoveryContext } from "./context.ts";
import type { TipFile } from "./tip-files.ts";

/**
 * Warns of each of `files` that has uncommitted edits, and of an untracked changelog in the root directory.
 * The texts are compared here, because `git status` runs the filters and hooks that a repository configures.
 */
export async function warnOfUncommittedEdits(
  { git, diagnostics, projectName, patterns }: DiscoveryContext,
  files: readonly TipFile[],
): Promise<void> {
  if (!existsSync(join(git.path, ".git"))) return;
  const readLocalText = (path: string): string | null => {
    try {
      const localPath = join(git.path, path);
      return lstatSync(localPath).isFile() ? normalizeLines(decodeChangelog(readFileSync(localPath))) : null;
    } catch {
      // A sparse checkout, or that of another branch, lacks the file.
      return null;
    }
  };
  const rootPaths = patterns
    ? []
    : readdirSync(git.path).filter((name) => classifyPath(name, projectName) === "changelog");
  const untracked = rootPaths.filter((name) => !git.files.some(({ path }) => path === name));
  const differing = [
    ...files.filter(({ text }) => text !== null),
    ...untracked.map((path) => ({ path, text: null })),
  ].flatMap(({ path, text }) => {
    const localText = readLocalText(path);
    const isSame = localText === null || localText === normalizeLines(text ?? "");
    return isSame ? [] : { path, localText, isRead: text !== null, blob: `HEAD:${path}` };
  });
  // The checkout may be of another commit than the one that is read.
  for await (const { path, localText, isRead, text } of readTexts(git, differing)) {
    if (localText === normalizeLines(text ?? "")) continue;
    const outcome = isRead
      ? `has uncommitted edits; the version in commit ${git.tip.slice(0, 12)} is read`
      : "is not committed, so it is not read";
    diagnostics.addWarning(`${path} ${outcome}. Commit the file, or give it as a source`);
  }
}
