import { deduplicate } from "#lib/model/collections.ts";
import { matchReferences, resolveReference, type ReferenceTarget } from "#lib/model/forges/references.ts";
import type { Repository } from "#lib/model/records.ts";
import { findAdvisoryIds } from "#lib/ingest/labels/advisories.ts";
import { scanBlocks } from "#lib/ingest/messages/scanner/blocks.ts";
import { extractProse } from "#lib/ingest/messages/prose.ts";
import type { ParsedEntry } from "#lib/ingest/changelog/formats/index.ts";

/** The issues, pull requests and commits of this project that a text cites. */
export interface Citations {
  items: ReferenceTarget[];
  /** The items of other repositories, one of which can be this project under another name. */
  foreignItems: ReferenceTarget[];
  commits: string[];
}

interface EntryCitations {
  /** At the start or end of the entry: these identify its own change. */
  own: Citations;
  /** Within its sentences. */
  inline: Citations;
}

const COMMIT = /(?<![\w.-])(?<!(?<!\/commits?)\/)[\da-f]{7,64}(?![\w-])/g;
/** A number after these words is the cause or the history of a change, and not the change. */
const BACKGROUND =
  /\b(?:introduced|caused|regress(?:ion|ed)|broken?|since|revert(?:s|ed|ing)?|follow[- ]?up|added in|changed in)\b(?: [\w.]+){0,3}[ (:[]*$/i;
/** A sentence that links its words to a pull request is about that one, whatever word comes before. */
const WORDED_LINK = /\[(?![^[\]]*[#!]\d)(?:[^[\] ]* ){2}[^[\]]*\]\(/g;
/** `issue 406: …` or `pull request 977 …`, at the start of an entry. */
const WORDED_NUMBER =
  /^((?:(?:fixed|merged) )?(?:issue|pull(?: request)?|PR) |(?:fixed|merged) (?=\d{3}))(?=\d+\b(?![.%-]\d))/i;
/** conventional-changelog lists, after this, every number that the commit's message has. */
const CLOSES_SUFFIX = /, closes .*/s;

const ANY_NUMBER = /(?:#|\/(?:pull|issues|merge_requests)\/)(\d{1,9})\b/g;

const DRAFT_DETAILS = /\s+\(((?:[^()]|\([^()]*\))+)\)$/;
const DRAFT_CITATION = /^\[?(?:[#!]\d+|[\da-f]{7})(?:\]\(\S+\))?$/;
const MAX_DETAILS_LENGTH = 600;

export function parseCitations(entry: ParsedEntry, repository: Repository | null): EntryCitations {
  const extractItems = (prose: string, isInline: boolean): Omit<Citations, "commits"> => {
    const targets = Array.from(matchReferences(prose)).flatMap(({ 0: text, index }) => {
      const isBackground = isInline && BACKGROUND.test(prose.slice(Math.max(0, index - 60), index));
      return (!isBackground && resolveReference(text, repository)) || [];
    });
    return {
      items: targets.filter((target) => target.repository === null),
      foreignItems: targets.filter((target) => target.repository !== null),
    };
  };
  const extractCitations = (prose: string, isInline: boolean): Citations => ({
    ...extractItems(prose, isInline),
    commits: deduplicate(
      Array.from(prose.matchAll(COMMIT))
        .filter(
          ({ index }) =>
            !isInline || !BACKGROUND.test(prose.slice(Math.max(0, index - 120), index).replace(/\S*$/, "")),
        )
        .map(([hash]) => hash),
    ),
  });
  // In `[#1](url)` only the URL identifies the repository.
  const own = entry.citations.replace(CLOSES_SUFFIX, "").replace(/\[[^[\]]*\]\(([^()\s]*)\)/g, " $1 ");
  const text = entry.text.replace(WORDED_NUMBER, "$1#").replace(/_{1,2}(#\d+)_{1,2}/g, "$1");
  const mayCite = /[#!-]\d|\/\d|[\da-f]{7}/.test(text);
  const prose = mayCite ? extractProse(scanBlocks(text.replace(WORDED_LINK, ". $&"))) : "";
  return { own: extractCitations(own, false), inline: extractCitations(prose, true) };
}

/** Every number that `written` may cite, also in code, in a nested list or of another repository. */
export function findPossibleNumbers({ written }: ParsedEntry): number[] {
  return Array.from(written.matchAll(ANY_NUMBER))
    .filter(
      ({ index }) => !BACKGROUND.test(written.slice(Math.max(0, index - 160), index).replace(/\S*$/, "")),
    )
    .map(([, digits]) => Number(digits));
}

/**
 * Removes the details that `notes` prints after an entry, as in `(#1, Ada, v1.1.0)`, from a pasted draft.
 * `isDetail` tests for the change's author or a release tag: any other words belong to the text.
 */
export function removeDraftDetails(text: string, isDetail: (part: string) => boolean): string {
  const [suffix, list] = (text.endsWith(")") && DRAFT_DETAILS.exec(text.slice(-MAX_DETAILS_LENGTH))) || [];
  const parts = list?.split(", ") ?? [];
  const others = parts.filter((part) => !DRAFT_CITATION.test(part));
  const { advisories = [], details = [] } = Object.groupBy(others, (part) =>
    part.startsWith("[") && findAdvisoryIds(part).length > 0 ? "advisories" : "details",
  );
  if (others.length === parts.length || !details.every((part) => isDetail(part.replaceAll("\\", ""))))
    return text;
  return text.slice(0, -suffix!.length) + (advisories.length > 0 ? ` (${advisories.join(", ")})` : "");
}
