import { deduplicate } from "#lib/model/collections.ts";
import { UserError } from "#lib/model/user-error.ts";
import { resolveCommit, type GitRef } from "./refs.ts";
import { readGitLines } from "./run-git.ts";

export interface SelectedBranch {
  readonly name: string;
  readonly tip: string;
  /** False for a release branch. */
  readonly isTrunk: boolean;
  /** The tips of other candidates for the branch that have commits which `tip` lacks. */
  readonly divergedTips: readonly string[];
}

const DEFAULT_BRANCH_NAMES = ["main", "master"];
const TRUNK_NAME = /^(?:main|master|trunk|default|dev|devel|develop|development|next|unstable)$/;
const BRANCH_NAMESPACES = ["refs/remotes/upstream", "refs/remotes/origin", "refs/heads"];

/** Selects `requestedName`, or else the default branch, which need not be the one that is checked out. */
export async function selectBranch(
  repository: string,
  refs: readonly GitRef[],
  requestedName: string | undefined,
  isBare: boolean,
): Promise<SelectedBranch> {
  const refsByName = new Map(refs.map((ref) => [ref.name, ref]));
  const getTips = (name: string): string[] =>
    BRANCH_NAMESPACES.flatMap((namespace) => refsByName.get(`${namespace}/${name}`)?.commit ?? []);
  const head = refs.find(({ isHead }) => isHead)?.name.replace("refs/heads/", "");
  const remoteHead = refsByName.get("refs/remotes/origin/HEAD")?.target.replace("refs/remotes/origin/", "");
  const recordedDefault = (isBare ? head : undefined) ?? remoteHead;
  // A CI checkout has no origin/HEAD, and its only local branch is the one to build.
  const isCiCheckout = refs.every(({ name, isHead }) => isHead || !name.startsWith("refs/heads/"));
  const inferredNames = [
    ...(head && (isCiCheckout || TRUNK_NAME.test(head)) ? [head] : []),
    ...DEFAULT_BRANCH_NAMES.filter((name) => getTips(name).length > 0).slice(0, 1),
  ];
  const fallbackNames = inferredNames.length > 0 ? inferredNames : [head ?? "HEAD"];
  const defaultNames = recordedDefault ? [recordedDefault] : fallbackNames;
  const names = requestedName === undefined ? defaultNames : [requestedName];

  const tips = deduplicate(names.flatMap(getTips));
  if (tips.length === 0) {
    const localRefs = refs.filter(({ name }) => name.startsWith("refs/heads/"));
    const tip =
      (await resolveCommit(repository, names[0]!)) ??
      (requestedName === undefined && localRefs.length === 1 && localRefs[0]!.commit);
    if (!tip) throw new UserError(`${repository}: ${describeMissingBranch(requestedName, refs)}.`);
    tips.push(tip);
  }
  // A tip that is an ancestor of another adds no commits.
  const independentTips =
    tips.length > 1 ? await readGitLines(repository, ["merge-base", "--independent", ...tips]) : tips;
  const [tip, ...divergedTips] = tips.filter((hash) => independentTips.includes(hash));
  const name = names.find((candidate) => getTips(candidate).includes(tip!)) ?? names[0]!;
  // An inferred branch that is named for a version and has diverged from `main` is a release branch.
  const isDefault =
    defaultNames.includes(name) && (recordedDefault !== undefined || divergedTips.length === 0);
  return { name, tip: tip!, divergedTips, isTrunk: isDefault || !/\d/.test(name) };
}

function describeMissingBranch(requestedName: string | undefined, refs: readonly GitRef[]): string {
  if (requestedName !== undefined) return `no branch is named "${requestedName}"`;
  return refs.length === 0
    ? "the repository has no commits"
    : 'HEAD names no branch; name one in the "branch" setting';
}
