import { isNoneNote } from "#lib/ingest/messages/index.ts";
import type { Block } from "./blocks.ts";
import { hasCitation } from "./entry.ts";
import { getHeadingTraits } from "./headings.ts";

/** A block that is neither an entry nor part of the introduction. */
export interface SkippedBlock {
  reason: string;
  text: string;
}

export const EMPTY_MARKER = "says that a section is empty";
export const DEPENDENCY_VERSIONS = "is a list of dependency versions";
export const DOWNLOADS = "is a table of downloads or checksums";
export const CREDITS = "is a list of contributors";

const LINK = /!?\[[^[\]\n]{0,300}\]\([^()\s]{1,500}\)|<?https?:\/\/[^\s|]{1,500}/g;
const LINK_SYNTAX = /\[([^[\]]*)\]\([^()\s]*\)/;
const CHECKSUM = /\b[\da-f]{32}(?:[\da-f]{32}|[\da-f]{96})?\b/;
const ANCHOR_LINE = /^\s*(?:[-*+] +|\d+\. +)?\[.{1,300}\]\(#[^()\s]*\)$/;
/** A link to another release's heading, such as `[v1.1.0-rc.1](https://…/CHANGELOG.md#v110-rc1)`. */
const RELEASE_ANCHOR = /^\[v?\d+\.\d[\w.+-]{0,40}\]\([^()\s#]{1,500}\.(?:md|rst|html)#[^()\s]*\)$/;
/** A link to the notes of another release line, such as `[1.2.x](https://…)`. */
const LINE_LINK = /^\[v?\d+(?:\.\d+)?\.x(?: \([a-z ]{1,20}\))?\]\([^()\s]{1,500}\)$/;
/** A generator's count, such as "Total contributors: **2**". */
const STATISTIC = /^Total [a-z ]{1,40}: \W{0,2}\d+\W{0,2}$/;
/** `name: v1 → v2`, a line of a generated dependency list. */
const DEPENDENCY_LINE = /^\S+: \[?v?[\da-f][\w.+-]*(?: → \S+|\]\(\S+\))?$/;
/** `name@1.0.0`, `name bumped from 1 to 2` or `devDependencies`, in the list that a monorepo's tool generates. */
const PACKAGE_LINE =
  /^\s*(?:[-*+] +)?(?:@?[\w./-]+(?:@\d\S*| bumped (?:from \S+ )?to \S+)|\w*[dD]ependencies)$/;
const PACKAGE_LIST_TITLE =
  /^(?:Updated dependencies(?: \[.*)?|The following workspace dependencies were updated)$/;
const NO_CHANGES =
  /^[_*]*(?:nothing has changed|no (?:[a-z-]+ ){1,5}yet|(?:there (?:are|is|were|was) |this (?:release|version) (?:has|contains) )?no (?:[a-z-]+ ){0,3}(?:changes?|notes|features|fixes|deprecations|removals|issues)(?: (?:in|for) this (?:release|version))?)[\W_]*$/i;
/** `Release date: 2031-01-01` or `Tag: v1.1.0`. */
const METADATA =
  /^[*_(]{0,2}(?:(?:released?(?: on| date)?|date(?: of release)?|(?:git )?tag|version|commit)[*_]{0,2}:?[*_]{0,2} +`?(?:[\w-]*v?\d[\w.:/+-]*|(?=.*\d{4})(?:[\w.]+,? ){2,3}\d{4})`?|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|[a-z]{3,9}\.? \d\d?, \d{4}|unreleased|not yet released)[*_).]{0,3}$/i;
/** `cart/1.1.0-rc.1: 2031-01-01`, in a list of what was published. */
const DATED_VERSION =
  /^(?:[^\s\d]\S{0,60}[ /@-])?\W{0,2}v?\d+\.\d[\w.+-]{0,30}\W{1,6}\d{4}-\d\d-\d\d\W{0,2}$/;
/** The start of an item that only titles its nested list. */
const LIST_LABEL = /^[\p{L} ]{1,40}:\n+ *[-*+] /u;
const MAX_SHORT_LENGTH = 1000;
const MAX_NAME_WORD_COUNT = 5;

const countWords = (text: string): number => text.match(/[\p{L}\p{N}]+/gu)?.length ?? 0;

/** Why `block` describes no change, judged by its whole text; null if it may describe one. */
export function findSkipReason({ type, text }: Block, headings: readonly string[]): string | null {
  if (!/[\p{L}\p{N}]/u.test(text) || /^(?:<[^<>]{1,300}>\s*){1,9}$/.test(text)) return "has no text";
  const isShort = text.length < MAX_SHORT_LENGTH;
  if (isNoneNote(text.replace(LIST_LABEL, "")) || (isShort && headings.length > 0 && NO_CHANGES.test(text)))
    return EMPTY_MARKER;
  if (
    isShort &&
    ((headings.length === 0 && METADATA.test(text.replace(LINK_SYNTAX, "$1"))) || DATED_VERSION.test(text))
  )
    return "states the release's date or tag";
  if (type === "item" && STATISTIC.test(text)) return "is a count of the release's changes or contributors";
  if (isShort && DEPENDENCY_LINE.test(text) && headings.some((heading) => /dependenc/i.test(heading)))
    return DEPENDENCY_VERSIONS;
  const lines = text.split("\n").filter((line) => line !== "");
  if (text === "[TOC]" || lines.every((line) => ANCHOR_LINE.test(line))) return "is a table of contents";
  if (type === "item" && (RELEASE_ANCHOR.test(text) || LINE_LINK.test(text))) return "is a table of contents";
  if (type === "table") return isDownloadTable(lines) ? DOWNLOADS : null;
  if (type === "item" && isPackageList(lines)) return DEPENDENCY_VERSIONS;
  if (isShort && /\/compare\/\S+$/.test(text) && /^\W*(?:full \w+\W*)?$/i.test(text.replace(LINK, "")))
    return "is a link to a comparison of two tags";
  const isCredits = type === "item" && headings.some((heading) => getHeadingTraits(heading).isCredits);
  return isCredits && isPerson(text) ? CREDITS : null;
}

function isPackageList([title = "", ...lines]: readonly string[]): boolean {
  const hasTitle = PACKAGE_LIST_TITLE.test(title) && (lines.length > 0 || /[\])]$/.test(title));
  const isPackage = title.includes("@") && PACKAGE_LINE.test(title);
  return (hasTitle || isPackage) && lines.every((line) => PACKAGE_LINE.test(line));
}

function isDownloadTable([header = "", , ...rows]: readonly string[]): boolean {
  if (/\b(?:sha\d*|md5|checksums?)\b/i.test(header)) return true;
  const isLinkRow = (row: string): boolean => countWords(row.replace(LINK, "")) === 0 && !hasCitation(row);
  return rows.length > 0 && rows.every((row) => CHECKSUM.test(row) || isLinkRow(row));
}

function isPerson(text: string): boolean {
  if (/^\[?@[\w-]|\bfirst contribution\b/.test(text)) return true;
  return (
    !hasCitation(text) && countWords(text.replace(LINK, "").replace(/[(<].*/, "")) <= MAX_NAME_WORD_COUNT
  );
}
