import { formatTimestamp } from "#lib/model/message-text.ts";
import { readGitLines } from "./run-git.ts";
import { catchGitExitError } from "./spawn-git.ts";

export interface GitRef {
  readonly name: string;
  readonly commit: string;
  /** The tagger date of an annotated tag, otherwise `commitDate`. */
  readonly date: string | null;
  readonly commitDate: string | null;
  readonly isHead: boolean;
  /** The target of a symbolic ref, otherwise "". */
  readonly target: string;
}

const REF_NAMESPACES = ["refs/heads", "refs/remotes", "refs/tags"];
const REF_FORMAT =
  "--format=%(refname)\t%(objecttype)\t%(objectname)\t%(*objecttype)\t%(*objectname)\t" +
  "%(creatordate:unix)\t%(*committerdate:unix)\t%(HEAD)\t%(symref)";

/** Reads the branches and tags that resolve to a commit. */
export async function readRefs(repository: string): Promise<GitRef[]> {
  const refs: GitRef[] = [];
  for (const line of await readGitLines(repository, ["for-each-ref", REF_FORMAT, ...REF_NAMESPACES])) {
    const [name = "", type, hash, peeledType, peeledHash, seconds, commitSeconds, head, target = ""] =
      line.split("\t");
    // Older versions of git peel a nested tag only once.
    const commit =
      peeledType === "tag"
        ? await resolveCommit(repository, name)
        : (peeledType || type) === "commit" && (peeledHash || hash);
    const [date, commitDate] = [formatUnixTime(seconds), formatUnixTime(commitSeconds || seconds)];
    if (commit) refs.push({ name, commit, date, commitDate, isHead: head === "*", target });
  }
  return refs;
}

function formatUnixTime(seconds: string | undefined): string | null {
  return seconds ? formatTimestamp(Number(seconds) * 1000) : null;
}

export async function resolveCommit(repository: string, revision: string): Promise<string | undefined> {
  if (revision.startsWith("-")) return undefined;
  const args = ["rev-parse", "--verify", "--quiet", `${revision}^{commit}`];
  return (await readGitLines(repository, args).catch(catchGitExitError(() => [])))[0];
}

export async function readCloneType(repository: string): Promise<{ isBare: boolean; isShallow: boolean }> {
  const args = ["rev-parse", "--is-bare-repository", "--is-shallow-repository"];
  const lines = await readGitLines(repository, args);
  return { isBare: lines[0] === "true", isShallow: lines[1] === "true" };
}

/** The returned function gives the commit of a tag in `refs`. */
export function createTagCommitLookup(refs: readonly GitRef[]): (tag: string) => string | undefined {
  const commitByRef = new Map(refs.map(({ name, commit }) => [name, commit]));
  return (tag) => commitByRef.get(`refs/tags/${tag}`);
}
