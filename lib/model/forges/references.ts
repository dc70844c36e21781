import type { Reference, Repository } from "#lib/model/records.ts";
import { parseItemUrl } from "./addresses.ts";
import { FORGES, getPullUrl } from "./index.ts";

export type ReferenceTarget = Omit<Reference, "relation">;

/** Text that may name an issue or a pull request: a URL, `#1`, `owner/name!1`, `GH-1` or `PR#1`. `\cZ` is masked code. */
export const REFERENCE =
  /https?:\/\/[^\s<>()[\]"'`*,;|\cZ]+|(?<![\w&/.#!\\-])(?<!\b(?:PKCS|RFC|UAX|UTS|UTR) )(?:(?:[\w.-]{1,100}(?:\/[\w.-]{1,100}){1,5})?[#!]|GH-|(?:PR|MR|issue|fix|fixes)#)[1-9]\d{0,8}(?!\w|\.\d)/gi;

/** A cheap pre-check. `REFERENCE` is slow, since it is tried at every word. */
export const MAY_HAVE_REFERENCE = /[#!][1-9]|:\/\/|GH-/i;

export function matchReferences(text: string): Iterable<RegExpExecArray> {
  return MAY_HAVE_REFERENCE.test(text) ? text.matchAll(REFERENCE) : [];
}

const SHORTHAND = /^(?:(.*\/.*)|(PR|MR)|[a-z]*)([#!-])(\d+)$/i;
/** `file.go#12` is a line number. `.js` and `.io` are absent because repository names end in them. */
const FILE_NAME = /^\.|\.(?:md|rst|txt|html?|go|py|rb|c|h|cc|cpp|java|tsx?|sh|ya?ml|json|toml)$/i;

/** Another project on the same host. */
export function getSiblingRepository({ url, name: own, forge }: Repository, name: string): Repository | null {
  return url.endsWith(`/${own}`) ? { url: url.slice(0, -own.length) + name, name, forge } : null;
}

/** Resolves a match of `REFERENCE` in a text from `source`. If `source` is null, GitHub's syntax applies. */
export function resolveReference(text: string, source: Repository | null): ReferenceTarget | null {
  return /^https?:/i.test(text) ? resolveUrl(text, source) : resolveShorthand(text, source);
}

/** In a mirror, `#1` may be an issue of the host, but never one of the listed changes. */
function getReferenceKind(prefix: string, source: Repository | null): ReferenceTarget["kind"] | undefined {
  const kind = FORGES[source?.forge ?? "github"].referenceKinds[prefix];
  if (!source?.review) return kind;
  const reviewKind = FORGES[source.review.forge].referenceKinds[prefix];
  // If the review forge has issues too, the reference is ambiguous.
  return reviewKind ? (reviewKind === "pull" ? "pull" : undefined) : kind && "issue";
}

function resolveUrl(address: string, source: Repository | null): ReferenceTarget | null {
  const item = parseItemUrl(address, source);
  if (!item) return null;
  const { repository, number, isPull, url } = item;
  const isReview = source?.review !== undefined && url === getPullUrl(source, number);
  const isOwn = isReview || (source !== null && repository.url.toLowerCase() === source.url.toLowerCase());
  const sharesNumbers = FORGES[repository.forge].referenceKinds["#"] === "either";
  const isHostIssue = isOwn && source?.review && !isReview;
  const kind = isHostIssue ? "issue" : isPull ? "pull" : sharesNumbers ? "either" : "issue";
  const fragment = /#[\w-]+/.exec(address)?.[0] ?? "";
  return { repository: isOwn ? null : repository.name, number, kind, url: url + fragment };
}

function resolveShorthand(text: string, source: Repository | null): ReferenceTarget | null {
  const [, project, pullWord, prefix = "", digits] = SHORTHAND.exec(text) ?? [];
  const forge = FORGES[source?.forge ?? "github"];
  if (prefix === "-" && (source?.forge ?? "github") !== "github") return null;
  const prefixKind = getReferenceKind(prefix === "-" ? "#" : prefix, source);
  const kind = pullWord && prefixKind !== "either" && !source?.review ? "pull" : prefixKind;
  if (!kind) return null;
  if (project && (FILE_NAME.test(project) || (!forge.nestsGroups && project.split("/").length > 2)))
    return null;
  const number = Number(digits);
  const otherName =
    project === undefined || project.toLowerCase() === source?.name.toLowerCase() ? null : project;
  const target = source && (otherName === null ? source : getSiblingRepository(source, otherName));
  const url = target && (kind === "pull" ? getPullUrl(target, number) : forge.issueUrl?.(target, number));
  return { repository: otherName, number, kind, url: url ?? null };
}
