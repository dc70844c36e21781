import { UserError } from "./user-error.ts";

const URL_SCHEME = /^(?:https?|ssh|file):\/\//i;
/** git's short form of an SSH URL. The user is required, so that no local path matches. */
const SCP_FORM = /^\w[\w.-]*@\w[\w.-]*:[^\s-]\S*$/;

export interface SourceUrl {
  /** Without credentials, so it is safe to print and to store. */
  url: string;
  protocol: "http:" | "https:" | "ssh:" | "file:";
  credentials: { username: string; password: string } | null;
}

/** Unlike `decodeURIComponent`, a `%` that starts no escape sequence is kept. */
const decodePercent = (text: string): string =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("")!;

export function isSourceUrl(source: string): boolean {
  return URL_SCHEME.test(source) || SCP_FORM.test(source);
}

/** No error quotes `source`, because an invalid URL can still contain a password. */
export function parseSourceUrl(source: string): SourceUrl {
  if (SCP_FORM.test(source)) return { url: source, protocol: "ssh:", credentials: null };
  const url = URL.parse(source);
  const createError = (cause: string): UserError => new UserError(`A source URL ${cause}.`);
  // An unencoded `/`, `?` or `#` in a password moves its remainder into the path, the query or the fragment.
  if (!url || (url.protocol !== "file:" && /[^/]@/.test(url.pathname)))
    throw createError("is invalid; percent-encode any special character in its password");
  if (url.search || url.hash) throw createError("has a query or a fragment; remove it");
  if (/^-/.test(url.hostname) || (url.protocol === "ssh:" && /^(?:-|%2d)/i.test(url.username)))
    throw createError("has a host or user that starts with a hyphen");
  const protocol = url.protocol as SourceUrl["protocol"];
  const [username, password] = [decodePercent(url.username), decodePercent(url.password)];
  if (/\p{Cc}/u.test(username + password)) throw createError("has a control character in its credentials");
  // For SSH, the user is part of the address.
  const credentials = protocol !== "ssh:" && (username || password) ? { username, password } : null;
  url.password = "";
  if (credentials) url.username = "";
  return { url: url.href.replace(/(?<=[^/])\/$/, ""), protocol, credentials };
}

/** Removes the credentials from a source that is a URL, even an invalid one. */
export function redactSourceUrl(source: string): string {
  try {
    return isSourceUrl(source) ? parseSourceUrl(source).url : source;
  } catch {
    return "(invalid URL)";
  }
}
