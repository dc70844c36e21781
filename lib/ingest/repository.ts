import { findMostCommon } from "#lib/model/collections.ts";
import { parseAddress, parseItemUrl, resolveRepository, type Remote } from "#lib/model/forges/addresses.ts";
import { getPullUrl, type ForgeName } from "#lib/model/forges/index.ts";
import { getSiblingRepository } from "#lib/model/forges/references.ts";
import type { Repository } from "#lib/model/records.ts";
import { UserError } from "#lib/model/user-error.ts";
import type { JoinedChange, SourceChange } from "./source-change.ts";
import type { Source } from "./sources/source.ts";

const PROJECT_NAME = /^[\w.-]+(?:\/[\w.-]+)+$/;
/** The default origin for a project of which only the name and the forge are known. */
const PUBLIC_HOSTS: Partial<Record<ForgeName, string>> = {
  github: "https://github.com",
  gitlab: "https://gitlab.com",
  bitbucket: "https://bitbucket.org",
  gerrit: "https://github.com",
};

/** The parsed value of `--repo`. A bare `OWNER/NAME` has no address. */
interface RepoOption {
  name: string;
  address: Remote | null;
}

export function parseRepoOption(option: string): RepoOption {
  if (PROJECT_NAME.test(option) && !/^[\w-]+\.[\w.-]+\/.+\//.test(option))
    return { name: option.replace(/\.git$/, ""), address: null };
  const address = parseAddress(option.replace(/^(?=[\w.-]+\/)/, "https://"));
  const name = getRemoteProjectName(address);
  // The value is not echoed, since a URL can hold a token.
  if (!name) throw new UserError("--repo must be OWNER/NAME or the repository's URL.");
  return { name, address };
}

export function getRemoteProjectName(address: Remote | null): string | undefined {
  const name = address?.forge ? resolveRepository(address, address.forge)?.name : address?.segments.join("/");
  return name || undefined;
}

const NO_REPOSITORY_WARNING =
  "The sources name no repository, so nothing links upstream; pass --repo OWNER/NAME.";
const UNKNOWN_FORGE_WARNING =
  "Nothing shows where the repository's web pages are, so nothing links upstream; pass --repo URL and --forge NAME.";

export function identifyProject(
  sources: readonly Source[],
  repoOption: RepoOption | undefined,
  statedForge: ForgeName | undefined,
): { repository: Repository | null; projectName: string | undefined; warnings: string[] } {
  const repository = chooseRepository(repoOption, statedForge, sources);
  const remote = sources.find(({ git }) => git)?.git!.remote ?? null;
  const projectName = repoOption?.name ?? repository?.name ?? getRemoteProjectName(remote);
  const warnings = repository ? [] : [projectName ? UNKNOWN_FORGE_WARNING : NO_REPOSITORY_WARNING];
  return { repository, projectName, warnings };
}

/**
 * Uses `repoOption`, else the remote, else the commonest project in the sources' URLs. A host with an unknown name
 * needs a message in its forge's style, because a wrong link is worse than none.
 */
function chooseRepository(
  repoOption: RepoOption | undefined,
  statedForge: ForgeName | undefined,
  sources: readonly Source[],
): Repository | null {
  const numbering = sources.find((source) => source.numbering?.isProven)?.numbering;
  const linkedRepository = findLinkedRepository(sources);
  const address = repoOption?.address ?? sources.find(({ git }) => git?.remote?.isReachable)?.git!.remote;
  const isLinkedHost = address && linkedRepository?.url.startsWith(`${address.origin}/`);
  const forge = statedForge ?? address?.forge ?? (isLinkedHost ? linkedRepository?.forge : numbering?.forge);
  let repository = address && forge ? resolveRepository(address, forge) : address ? null : linkedRepository;
  // An SSH remote lacks the subpath below which the server's web pages are.
  if (isLinkedHost && !repoOption?.address && linkedRepository?.name === repository?.name)
    repository = linkedRepository;

  if (repoOption && !repoOption.address) {
    const origin = address ? undefined : PUBLIC_HOSTS[forge ?? "github"];
    const onPublicHost = origin ? parseAddress(`${origin}/${repoOption.name}`) : null;
    if (repository && repository.forge !== "gerrit")
      repository = getSiblingRepository(repository, repoOption.name) ?? repository;
    else if (onPublicHost) repository = resolveRepository(onPublicHost, onPublicHost.forge!) ?? repository;
  }
  if (!repository || !numbering?.isExclusive || hasSameNumbering(numbering.forge, repository.forge))
    return repository;
  // The numbers in a mirror are those of the forge that it mirrors.
  const newest = sources
    .flatMap(({ changes }) => changes)
    .findLast((change) => change.forge === numbering.forge && change.url);
  return { ...repository, review: { forge: numbering.forge, url: newest?.url?.replace(/\d+$/, "") ?? null } };
}

function findLinkedRepository(sources: readonly Source[]): Repository | null {
  const changes = sources.flatMap((source) => source.changes);
  const project = findMostCommon(changes.flatMap(({ url, project }) => (url ? (project ?? []) : [])))?.value;
  const url = changes.findLast((change) => change.project === project && change.url)?.url;
  if (url) return parseItemUrl(url)?.repository ?? null;
  return sources.findLast(({ linkedRepository }) => linkedRepository)?.linkedRepository ?? null;
}

/** Gitea preserves the numbers of a project that migrates from GitHub. */
export function hasSameNumbering(messageForge: ForgeName, hostForge: ForgeName): boolean {
  return messageForge === hostForge || (messageForge === "github" && hostForge === "gitea");
}

/** Returns the upstream URL of `change`, and the repository that the numbers in its text refer to. */
export function getUpstreamFields(
  { number, project, forge, url, isSynced }: SourceChange,
  repository: Repository | null,
): Pick<JoinedChange, "url" | "syncedFrom"> {
  if (project !== null && forge !== "gerrit") {
    const isSibling = repository !== null && project.includes("/") && forge === repository.forge;
    const sibling = isSibling ? getSiblingRepository(repository, project) : null;
    return { url, syncedFrom: { repository: parseItemUrl(url ?? "")?.repository ?? sibling } };
  }
  const isOwnForge =
    repository && (!forge || hasSameNumbering(forge, repository.review?.forge ?? repository.forge));
  const pullUrl =
    isOwnForge && number !== null && project === null && !isSynced ? getPullUrl(repository, number) : null;
  return { url: url ?? pullUrl ?? null, syncedFrom: isSynced ? { repository: null } : null };
}
