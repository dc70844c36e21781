import { parseItemUrl } from "#lib/model/forges/addresses.ts";
import type { CommitMessage, StatedMerge } from "./stated-merge.ts";
import { parseSuffix } from "./suffix.ts";

type PullLink = Pick<StatedMerge, "number" | "project" | "url" | "forge" | "branchOwner" | "headBranch">;
type TrailerLinks = Partial<Record<"own" | "backport", PullLink>>;

const URL_TRAILER =
  /^(Backport-PR-URL|PR-URL|Pull Request resolved|Reviewed-on): *(https?:\/\/\S{1,400})$/gim;
const NUMBER_TRAILER =
  /^(?:(?:PR Close|PR-URL:) #([1-9]\d{0,8})|Closes #([1-9]\d{0,8}) from ([\w-]+)\/(\S+?)\.?)$/gm;
/** Every version of Gerrit's review URL ends in the number. */
const REVIEW_URL = /^https?:\/\/([^/@]+)\/(?:.*\/)?([1-9]\d{0,8})\/?$/;

function parseTrailerUrl(key: string, url: string): PullLink | undefined {
  const item = parseItemUrl(url);
  if (item && item.repository.forge !== "gerrit") {
    const { name, forge } = item.repository;
    return item.isPull ? { number: item.number, project: name, url: item.url, forge } : undefined;
  }
  const [, host, number] = (/^reviewed-on$/i.test(key) && REVIEW_URL.exec(url)) || [];
  if (!host) return undefined;
  // A Gerrit host has one number sequence for all its projects.
  return { number: Number(number), project: host, url: url.replace(/\/$/, ""), forge: "gerrit" };
}

/** The pull requests that trailers link to. A cherry-pick keeps the old trailer, and adds its own below. */
export function findTrailerLinks(fullBody: string): TrailerLinks {
  const links: TrailerLinks = {};
  for (const [, key = "", url = ""] of fullBody.includes("://") ? fullBody.matchAll(URL_TRAILER) : []) {
    const field = /^backport/i.test(key) ? "backport" : "own";
    links[field] = parseTrailerUrl(key, url) ?? links[field];
  }
  const numberTrailers = fullBody.includes(" #") ? fullBody.matchAll(NUMBER_TRAILER) : [];
  for (const [, plainNumber, closedNumber, branchOwner, headBranch] of numberTrailers)
    links.own = { number: Number(plainNumber ?? closedNumber), forge: "github", branchOwner, headBranch };
  return links;
}

export function parseTrailers(message: CommitMessage): StatedMerge[] {
  const { own, backport } = findTrailerLinks(message.fullBody);
  const link = backport ?? own;
  if (!link) return [];
  const [suffix] = parseSuffix(message);
  // A forge that squashes appends its own number, whatever the squashed commits' trailers say.
  if (suffix && suffix.number !== link.number && suffix.number !== own?.number && link.forge !== "gerrit")
    return [];
  const title = suffix && link.forge !== "gerrit" ? suffix.title : message.subject;
  return [Object.assign({ title, body: message.rest, backportOf: backport && own?.number }, link)];
}
