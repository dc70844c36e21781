import { ADVISORY_ID } from "#lib/model/advisory.ts";
import { encodeAdvisoryKey, encodeCommitKey, encodeNumberKey } from "#lib/search/keys.ts";
import type { Span } from "#lib/search/tokenize.ts";

/** A number, commit hash or advisory id in a query. The offsets are relative to its clause. */
export interface KeyReference extends Span {
  key: string;
  /** The display form: `#12`, `1a2b3c4`, `CVE-2020-8559`. */
  name: string;
  /** False if it may be an ordinary word, like the 404 in `fix 404 error`. */
  isCertain: boolean;
  /** It names an issue, which matters on forges that number issues and pull requests separately. */
  isIssue: boolean;
}

const ADVISORY = new RegExp(String.raw`\b(${ADVISORY_ID})(?![\w-])`, "di");
const NUMBER_IN_URL = /\/(?:pulls?|pr|merge_requests|pull-?requests?|issues|\+)\/(\d{1,9})(?![\w-])/d;
const PREFIXED_NUMBER = /^\W*(?:[\w./-]*[#!]|(?:GH|PR|MR)-?)(\d{1,9})\W*$/di;
const BARE_NUMBER = /^\W*(\d{1,9})\W*$/d;
const HASH_IN_URL = /\/(?:commits?\/|pr\/c)([\da-f]{7,64})\b/di;
const BARE_HASH = /^\W*(?:[\w./-]+@)?([\da-f]{7,64})\W*$/di;
const NUMBERED_NOUN = /^\W*(?:pr|mr|pull|request|issue)\W*$/i;

/** `previousClause` is the text of the preceding clause, such as `PR` in `PR 41433`. */
export function parseKeyReference(clause: string, previousClause: string): KeyReference | undefined {
  const parseWith = (
    pattern: RegExp,
    encodeKey: (text: string) => string,
    isCertain = true,
  ): KeyReference | undefined => {
    const match = pattern.exec(clause);
    if (!match) return undefined;
    const [key, [start, end]] = [encodeKey(match[1]!), match.indices![1]!];
    const name = key[0] === "#" ? key : key[0] === "@" ? key.slice(1, 8) : match[1]!;
    const isIssue = /\/issues\//.test(clause) || /issue/i.test(previousClause);
    return { key, name, isCertain, isIssue, start, end };
  };
  return (
    parseWith(NUMBER_IN_URL, encodeNumberKey) ??
    parseWith(HASH_IN_URL, encodeCommitKey) ??
    parseWith(ADVISORY, encodeAdvisoryKey) ??
    parseWith(PREFIXED_NUMBER, encodeNumberKey) ??
    parseWith(BARE_NUMBER, encodeNumberKey, NUMBERED_NOUN.test(previousClause)) ??
    parseWith(BARE_HASH, encodeCommitKey)
  );
}
