import { memoizeLatest } from "#lib/model/collections.ts";
import type { Repository } from "#lib/model/records.ts";
import type { Address } from "./forge.ts";
import { FORGE_NAMES, FORGES, type ForgeName } from "./index.ts";

/** Discards everything up to the last `@`, since a password can contain `#` or `/`. */
const URL_FORM = /^(https?|ssh|git|git\+ssh|git\+https):\/\/(?:.*@)?([\w.-]+)(:\d{1,5})?[/:]([^?#]*)/i;
const SCP_FORM = /^(?:[^/]*@)?([\w.-]{2,}):(?!\/\/)([^?#]*)$/;
/** A public host under another name: `ssh.github.com`, or `github.com-work` from an SSH config. */
const PUBLIC_HOST =
  /^(?:(?:www|ssh|altssh|[\w-]+(?=\.github\.com$))\.)?(github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)(?:[-_][\w-]*)?$/;
const SEGMENT = /^(?!\.+$)[\w.~%+-]+$/;
const MAX_URL_LENGTH = 2000;

export interface Remote extends Address {
  /** Null if the address matches no forge. */
  forge: ForgeName | null;
  /** False for a host name that resolves only on the user's machine, such as an SSH alias. */
  isReachable: boolean;
  /** True for github.com and the like. */
  isPublicHost: boolean;
}

/** Parses a git remote or a web URL. Returns null for a local path. */
export function parseAddress(text: string): Remote | null {
  if (text.length > MAX_URL_LENGTH) return null;
  const scp = SCP_FORM.exec(text);
  const [, scheme = "ssh", rawHost, port = "", path = ""] =
    URL_FORM.exec(text) ?? (scp ? [text, "ssh", scp[1], "", scp[2]] : []);
  const segments = path
    .replace(/\.git\/*$/, "")
    // Azure allows parentheses in names. Encoded, they cannot end a Markdown link.
    .replace(/^v3\/.*|.*\/_git\/.*/, (azurePath) => azurePath.replaceAll("(", "%28").replaceAll(")", "%29"))
    .split("/")
    .filter(Boolean);
  if (!rawHost || !segments.every((segment) => SEGMENT.test(segment))) return null;
  const host = rawHost.toLowerCase().replace(PUBLIC_HOST, "$1");
  const isWeb = /^https?$/i.test(scheme);
  // An SSH port does not apply to the web server.
  const origin = isWeb ? `${scheme.toLowerCase()}://${host}${port}` : `https://${host}`;
  if (!URL.canParse(origin)) return null;
  const hostAndPath = `${host}${port}/${segments.join("/")}`;
  const forge = FORGE_NAMES.find((name) => FORGES[name].recognise.test(hostAndPath)) ?? null;
  return {
    origin,
    segments,
    forge,
    isReachable: isWeb || /\.[a-z]{2,}$|^[\d.]+$/.test(host),
    isPublicHost: PUBLIC_HOST.test(host),
  };
}

export function resolveRepository(address: Address, forge: ForgeName): Repository | null {
  const location = FORGES[forge].locate(address);
  return location && { ...location, forge };
}

/** The pull request or issue that a URL identifies. */
interface ForgeItem {
  repository: Repository;
  number: number;
  isPull: boolean;
  /** The URL up to the number. */
  url: string;
}

/** Most links of a history have the same host and repository. */
const parseCommonAddress = memoizeLatest(8, parseAddress);

/** On an unknown host, only a pull request's path identifies the forge. `ownRepository` makes its host known. */
export function parseItemUrl(url: string, ownRepository: Repository | null = null): ForgeItem | null {
  if (url.length > MAX_URL_LENGTH || !/^https?:\/\/[^/@]+\/.*\/[1-9]/i.test(url)) return null;
  const host = parseCommonAddress(url.split("/", 3).join("/") + "/");
  const isOwnHost = host && ownRepository?.url.startsWith(`${host.origin}/`);
  const knownForge = isOwnHost ? ownRepository!.forge : host?.forge;
  for (const forge of knownForge ? [knownForge] : FORGE_NAMES) {
    const match = FORGES[forge].itemPath.exec(url);
    const digits = match?.groups?.pull ?? (knownForge ? match?.groups?.issue : undefined);
    if (!match || !digits || !/^[1-9]\d{0,8}$/.test(digits)) continue;
    const end = match.index + match[0].length;
    const address = /\w/.test(url[end] ?? "") ? null : parseCommonAddress(url.slice(0, match.index));
    const repository = address && resolveRepository(address, address.forge ?? forge);
    const isPull = Boolean(match.groups?.pull);
    if (repository) return { repository, number: Number(digits), isPull, url: url.slice(0, end) };
  }
  return null;
}
