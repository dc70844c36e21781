import type { PullLinkFormatter } from "./tree.ts";

/** "Title <target>", in a role or a link. */
export const TITLED = /^([^<]*)<([^<>]+)>$/;
/** A role as MyST writes it in Markdown, such as {pr}`12`. A fence or a code span is matched only to be kept. */
const MYST_ROLE =
  /^ *```[^]*?(?:^ *```|(?![^]))|\{(?:\w{1,20}:)?([a-z-]{2,20})\}`([^`]{1,300})`|`[^`\n]{1,500}`/gm;
/** Far cheaper to search for. In most files, a brace before a backtick only ends a code span. */
const MYST_ROLE_START = /\}`(?<=\{(?:\w{1,20}:)?[a-z-]{2,20}\}`)/;

export function convertMystRoles(markdown: string, formatPullLink: PullLinkFormatter): string {
  if (!MYST_ROLE_START.test(markdown)) return markdown;
  return markdown.replace(MYST_ROLE, (match, role: string | undefined, content: string) =>
    role === undefined ? match : convertRole(role, content, formatPullLink),
  );
}

/** Converts a role of Sphinx to a citation, plain words or a code span. */
export function convertRole(role: string, content: string, formatPullLink: PullLinkFormatter): string {
  const [, title, target = content] = TITLED.exec(content) ?? [];
  const numbers = /^[#\d, ]+$/.test(target) ? (target.match(/\d+/g) ?? []).map(Number) : [];
  if (/^(?:pr|pull|mr|pull-request)$/.test(role) && numbers.length > 0)
    return numbers.map(formatPullLink).join(", ");
  if (/^(?:issue|gh|bug|ticket)$/.test(role) && numbers.length > 0)
    return numbers.map((n) => `#${n}`).join(", ");
  if (/^(?:cve|ghsa)$/.test(role)) return `${role.toUpperCase()}-${target.replace(/^(?:cve|ghsa)-/i, "")}`;
  if (/^(?:pep|rfc)$/.test(role)) return `${role.toUpperCase()} ${target}`;
  if (/^(?:user|ghuser)$/.test(role)) return `@${target}`;
  if (/^(?:ref|doc|term|commit|issue|pr)$/.test(role)) return title?.trim() ?? target;
  return `\`${title?.trim() ?? (target.startsWith("~") ? target.slice(1).split(".").at(-1) : target.replace(/^(?:[.!]|_[a-z]+\.(?=\w))/, ""))}\``;
}
