import { matchReferences, resolveReference } from "#lib/model/forges/references.ts";
import type { Reference, Repository } from "#lib/model/records.ts";

const CLOSING_KEYWORD =
  /\b(?:fix(?:e[sd]|ing)?|clos(?:e[sd]?|ing)|resolv(?:e[sd]?|ing))(?:[*_]{0,3} ?:?[*_]{0,3})(?: (?:the )?(?:issues?|bugs?):?)?(?:[ \t]*|\s*[-*] +|(?<=:\s*)\s*)[(<]?$/i;
const QUALIFIER_BEFORE =
  /(?:\b(?:partial(?:ly)?|partly|part|not|never|helps?|may|might|maybe|possibly|probably|potential(?:ly)?|towards?)|n't)(?: [a-z]+){0,2}[ -]$/i;
const QUALIFIER_AFTER = /^[ ,(]{1,3}(?:partial|partly|in part)/i;
const LIST_SEPARATOR = /^[ )>]*(?:[,&]\s*)?(?:and\s+|\n *[-*] +)?[(<]?$/i;
/** The maximum distance from a keyword to its reference. It also bounds the cost of the patterns above. */
const CONTEXT_LENGTH = 60;

/** Returns the issues and pull requests that `prose` references. */
export function findReferences(prose: string, repository: Repository | null): Reference[] {
  const references: Reference[] = [];
  let previousEnd = 0;
  let relation: Reference["relation"] = "related";
  for (const match of matchReferences(prose)) {
    const [text] = match;
    const target = resolveReference(text, repository);
    if (!target) continue;
    // A full stop after a URL ends the sentence, and therefore the list.
    const end = match.index + text.length - (text.endsWith(".") ? 1 : 0);
    const precedingText = prose.slice(Math.max(previousEnd, match.index - CONTEXT_LENGTH), match.index);
    if (!LIST_SEPARATOR.test(precedingText) || /^fix/i.test(text)) {
      const context = precedingText + (/^fix(?:es)?(?=#)/i.exec(text)?.[0] ?? "");
      const keyword = CLOSING_KEYWORD.exec(context);
      relation = keyword && !QUALIFIER_BEFORE.test(context.slice(0, keyword.index)) ? "fixes" : "related";
    }
    if (QUALIFIER_AFTER.test(prose.slice(end, end + CONTEXT_LENGTH))) relation = "related";
    previousEnd = end;
    references.push({ relation, ...target });
  }
  return combineReferences(references);
}

/** Deduplicates `references`. The relation "fixes" takes precedence over "related". */
export function combineReferences(references: readonly Reference[]): Reference[] {
  const referenceByKey = new Map<string, Reference>();
  for (const reference of references) {
    const key = `${reference.repository?.toLowerCase()} ${reference.kind === "issue"} ${reference.number}`;
    const first = referenceByKey.getOrInsert(key, reference);
    if (reference.relation === "fixes") referenceByKey.set(key, { ...first, relation: "fixes" });
  }
  return [...referenceByKey.values()];
}
