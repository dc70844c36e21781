import { memoize } from "#lib/model/collections.ts";
import { toPlainText } from "#lib/markdown/plain-text.ts";
import { splitLeadingEmoji } from "#lib/ingest/labels/emoji.ts";
import { parseVersion } from "#lib/model/releases/versions.ts";
import { formatTimestamp } from "#lib/model/message-text.ts";

export interface ReleaseHeading {
  /** As a semantic version; null for "Unreleased". */
  version: string | null;
  /** The word before the version, in lower case: the "rust" of "Rust 1.80". */
  name: string;
  date: string | null;
  /** The heading says that the release is still to come. */
  pending: boolean;
  /** The heading says that the maintainers withdrew the release. */
  yanked: boolean;
  /** It has other words, as "Town Shop 1.1" and "1.1 Hotfix" do, so it may be a topic that names a version. */
  isLoose: boolean;
}

const UNRELEASED =
  /^(?:unreleased|upcoming(?: release)?|not yet released|in development|next(?: release| version)?|vnext|main|master|head)(?: changes)?(?:$| ?[-–—/(:,])/i;
const PENDING =
  /\b(?:unreleased|tb[acd]|upcoming|not (?:yet )?released|in (?:development|progress))\b|\d{4}-(?:xx|\?\?)/i;
const YANKED = /(?<!\bnot |\bun-?)\b(?:yanked|withdrawn|retracted)\b/i;
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const NUMERIC_DATE = /(?<![\d.])((?:19|20)\d\d)[-./](\d\d?)[-./](\d\d?)(?![\d.]\d)/;
/** With dots, the day always comes first. */
const DAY_FIRST_DATE = /(?<![\d.])(\d\d?)\.(\d\d?)\.((?:19|20)\d\d)(?![\d.]\d)/;
const WORDED_DATE = new RegExp(
  `(?:${MONTH} \\d\\d?(?:st|nd|rd|th)?|\\d\\d?(?:st|nd|rd|th)?[ -]${MONTH}),?[ -](?:19|20)\\d\\d`,
  "i",
);
const LEADING_DATE = new RegExp(
  String.raw`^(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?\.\d\d?\.(?:19|20)\d\d|\d\d?/\d\d?/(?:19|20)?\d\d(?= \S)|${WORDED_DATE.source})\b[ ,:/(–—-]*(.*)$`,
  "i",
);
const HEADING_PREFIX =
  /^(?:(?:noteworthy |overview of |major )?changes (?:in|for|with|(?:from|between)(?: \S+){1,3}? (?:to|and))|v?\d[\w.-]{0,30} (?:-+>|=>|→)(?= v?\d+\.\d)|what['’]s (?:new|changed) in|new in|(?:release notes|changelog)(?: for| - [^-]{1,40} -(?= version)| -|:)?) /i;
/** The capitalized words of a project's name, except the last. In a dated heading, "tea POT" is a name too. */
const NAME_PREFIX =
  /^(?:(?!Upgrad|Updat|Migrat|Drop|Add|Remov|Requir|Support|Bump|Fix|Minimum)\p{Lu}[\p{L}.]* ){1,3}(?=\p{Lu}[\p{L}.]* (?:[Vv]ersion )?v?\d)|^[a-z]+ (?=[A-Z]{2,} \d.*\d{4}-\d\d)/u;
/** A release's nickname, such as "Hotfix" or "Security Release". */
const NICKNAME =
  /^(?: (?!Support|Compat|Changes|Migration|Upgrade)(?:\p{Lu}\p{L}+|hotfix|bugfix|security|release)){1,3}(?:$| ?[^\p{L} ])/u;
const VERSIONED =
  /^(?:(?!version|release|since|from|to|before|after|(?:in|for|with|until) )([@a-z][\w@/.-]{0,60}?)(?::? |@|-(?=v?\d)))??(?:(?:versions?|release):? )?v?(\d{1,9}(?:\.\d{1,9}){1,3}(?:[-.+]?[a-z][\w.+-]{0,40}|-\d[\w.]{0,9}| (?:alpha|beta|rc) ?\d{0,3}\b)?)(.*)$/i;
/** What may follow the version. An ordinary word makes the heading a sentence about that version. */
const AFTER_VERSION = new RegExp(
  `^(?:$|[,:]| ?[^\\p{L} ]| and v?\\d| (?:changes|changelog|notes)$| (?:(?:branch )?released?|final|stable|ga|lts|yanked|unreleased|on|${MONTH})(?: |$))`,
  "iu",
);
const PATH_VERSION =
  /(?<![\d.])\d+\.\d+(?:\.\d+)?(?:[-.]?(?:alpha|beta|rc|a|b)\.?\d+|-(?:alpha|beta|rc)\b)?/g;
/** `v2-8.md` or `7_1_release_notes.md`, but not a date. */
const SEPARATED_VERSION = /(?<!\d|\d[-_])\d{1,2}(?:[-_]\d{1,2}){1,2}(?![-_]?[\dx])/;
const VERSION_LIST = /^[^.]*\.[\d.]+((?:(?:, |,? and | [&/] |\/)v?\d{1,3}\.\d+\.\d{1,3}\b(?![-.]))+)/;
/** A version anywhere in a line. It is not a date such as `21.12.2015`, nor a series such as `1.2.x`. */
const NAMED_VERSION =
  /(?<!\d|(?<![a-z])\.)(?!\d\d?\.\d\d?\.\d{4})\d{1,4}(?:\.\d{1,9}){1,3}(?:[-. ]?(?:alpha|beta|rc|pre|m(?=\d))(?:[-. ]?\d{1,3})?|[a-z]\d{0,3})?(?!\.?[\dx]|\w)/i;
/** A line of releases such as "8.4.x", or a major version such as "15", at the end of a heading or before its date. */
const NAMED_LINE = /(?<=^|[\s[v]|\br)(?:\d{1,3}\.\d{1,3}\.x|[1-9]\d{0,2})(?=\]?(?::?$| [-–(/] ?\S.{3,30}$))/;
/** "1.0 to 1.2" has the changes that lead to 1.2. */
const RANGE_START = /^v?\d[\w.-]{0,30} (?:to|through) (?=v?\d)/;
/** After these words, a version is the one before the release. */
const EARLIER_VERSION_PREFIX = /\b(?:since|from|after|before|than|between|prior to)\b(?: \S+)? \W?v?$/i;
const UNDERSCORE_EMPHASIS = /(?<![^\s(])_([^\s_][^_]*)_(?![^\s:,)])/g;
const MAX_HEADING_LENGTH = 400;

/** A heading's words, without its links, tags and emphasis. */
export function getHeadingText(source: string): string {
  const text = toPlainText(
    source
      .slice(0, MAX_HEADING_LENGTH)
      .replace(/<\/?[a-z][^<>]*>|\{#[^{}]*\}/gi, "")
      .replace(UNDERSCORE_EMPHASIS, "$1"),
  );
  return text.replace(/\]\[[^[\]]*\]|\\(?=\W)|[[\]]|^[_*]+|[_*:]+$| #+$/g, "").trim();
}

/** The first `year-month-day` in `text`, if no calendar has it. Cached, as `parseReleaseHeading` is. */
export const findInvalidDate = memoize((text: string): string | null => {
  const [written] = NUMERIC_DATE.exec(text) ?? [];
  return written?.includes("-") && findDate(written) === null ? written : null;
});

export function findDate(text: string): string | null {
  const [, year, month, day] = NUMERIC_DATE.exec(text.replace(DAY_FIRST_DATE, "$3-$2-$1"))?.map(Number) ?? [];
  if (year) {
    const date = new Date(Date.UTC(year, month! - 1, day));
    return date.getUTCMonth() === month! - 1 ? formatTimestamp(date.getTime()) : null;
  }
  const wordedDate = WORDED_DATE.exec(text.replace(/ \d\d:\d\d:\d\d(?: [A-Z]{3,4})?/, ""))?.[0].replace(
    /(?<=\d)(?:st|nd|rd|th)/i,
    "",
  );
  return wordedDate ? formatTimestamp(Date.parse(`${wordedDate} UTC`)) : null;
}

export function hasPendingMarker(text: string): boolean {
  return PENDING.test(text);
}

/**
 * Reads a heading such as "[1.2.0] - 2024-05-01", "Version 1.2" or "2024.05.01, Version 1.2.0 (Stable)". Cached,
 * because the copies of a changelog at hundreds of tags have nearly all their headings in common.
 */
export const parseReleaseHeading = memoize((source: string): ReleaseHeading | null => {
  const text = splitLeadingEmoji(getHeadingText(source)).rest;
  const defaults = { name: "", date: null, pending: false, yanked: YANKED.test(text), isLoose: false };
  if (UNRELEASED.test(text)) return { ...defaults, version: null, pending: true };
  const [, leadingDate = "", afterDate = ""] = LEADING_DATE.exec(text) ?? [];
  for (const candidate of [afterDate.replace(/\)$/, ""), text]) {
    // After "What's new in", a single number is a major version.
    const title = candidate
      .replace(HEADING_PREFIX, "")
      .replace(/^v?\d{1,3}$/, (major) => (major === candidate ? major : `${major}.0`));
    const namePrefix = NAME_PREFIX.exec(title)?.[0] ?? "";
    const [, name = "", versionText = "", rest = ""] = VERSIONED.exec(title.slice(namePrefix.length)) ?? [];
    if (/\.x\b/i.test(versionText)) continue;
    const version = parseVersion(versionText.replace(/ /, "-").replace(/ |\.$/, ""));
    const hasNickname = !AFTER_VERSION.test(rest);
    if (version === null || (hasNickname && (name !== "" || !NICKNAME.test(rest)))) continue;
    const date = findDate(candidate === text ? rest : leadingDate);
    const fullName = (namePrefix + name).trim().toLowerCase();
    const isLoose = date === null && (hasNickname || fullName.includes(" "));
    return { ...defaults, version, name: fullName, date, pending: hasPendingMarker(rest), isLoose };
  }
  // Some projects have dates for versions.
  const version = afterDate === "" ? parseVersion(leadingDate.replace(/[-/]/g, ".")) : null;
  return version ? { ...defaults, version, date: findDate(leadingDate) } : null;
});

/** The first version in a line of any wording. Cached, as `parseReleaseHeading` is. */
export const findNamedVersion = memoize(
  (source: string): { version: string; before: string; heading: string } | null => {
    const text = source
      .replace(/(?<=\])\([^()\s]*\)|~~[^~]*~~|<\/?[a-z][^<>]*>/g, "")
      .replace(RANGE_START, "");
    const match = NAMED_VERSION.exec(text) ?? NAMED_LINE.exec(text);
    const version = match && parseVersion(match[0].replace(/ /, "-").replace(/ |\.x$/, ""));
    if (!version) return null;
    const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
    return EARLIER_VERSION_PREFIX.test(before)
      ? null
      : { version, before, heading: `${/^\d+$|x$/.test(match[0]) ? version : match[0]} (${before}${after})` };
  },
);

/** The versions after the first in a heading for several releases, such as "4.3.3 and 3.12.4". */
export const findOtherVersions = memoize((heading: string): readonly string[] => {
  if (!/,|and|[&/]/.test(heading) || /between/i.test(heading)) return [];
  const [, list = ""] = VERSION_LIST.exec(getHeadingText(heading).replace(/ \(\d{4}-\d\d-\d\d\)/g, "")) ?? [];
  return (list.match(/[\d.]{5,}/g) ?? []).flatMap((text) => parseVersion(text) ?? []);
});

/** The version that a path names, as `CHANGELOG/v1.2.0.md` and `release-1.2/notes.json` do. */
export function findVersionInPath(path: string): string | null {
  const parts = path.split(/[\\/]/).slice(-3);
  // A directory such as `project-1.2` is a copy of the project, whose changelog has older versions too.
  const directories = parts.slice(0, -1).filter((part) => /^(?:releases?[-_])?v?\d/i.test(part));
  const dotted = [...directories, parts.at(-1)].join("/").match(PATH_VERSION)?.at(-1);
  return parseVersion(dotted ?? SEPARATED_VERSION.exec(parts.at(-1)!)?.[0].replace(/[-_]/g, ".") ?? "");
}
