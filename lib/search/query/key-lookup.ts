import { KEY_RELATIONS, type KeyRelation, encodeCommitKey } from "#lib/search/keys.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { createExactMatcher, createPrefixMatcher } from "#lib/search/term-matcher.ts";
import type { KeyReference } from "./key-reference.ts";

/** Greater than any text score. */
export const KEY_MATCH_SCORE = 1e5;

export interface KeyMatch {
  doc: number;
  score: number;
  /** Why the doc matches, unless its row already shows the key. */
  reason: string | undefined;
}

function describeRelation(relation: KeyRelation, key: string, name: string): string | undefined {
  if (relation.startsWith("fixes")) return `Fixes ${name}`;
  if (relation === "backport")
    return key[0] === "=" ? "Backported under that title" : `Backported as ${name}`;
  return key[0] === "@" ? `Has commit ${name}` : undefined;
}

/** Finds the changes for a number, commit hash, advisory id or title. A hash may be abbreviated. */
export async function lookUpKey(
  store: IndexStore,
  { key, name, isIssue }: Pick<KeyReference, "key" | "name" | "isIssue">,
): Promise<KeyMatch[]> {
  const createMatcher = key[0] === "@" ? createPrefixMatcher : createExactMatcher;
  const entries = await store.findKeys("keys", createMatcher(key));
  const matches = entries.flatMap(({ docs, weights }) =>
    Array.from(docs, (doc, index) => {
      const relation = KEY_RELATIONS[weights[index]!]!;
      const rank = isIssue && relation === "fixes-issue" ? KEY_RELATIONS.length : weights[index]!;
      return { doc, score: KEY_MATCH_SCORE * (1 + rank), reason: describeRelation(relation, key, name) };
    }),
  );
  // An abbreviated hash may consist of decimal digits only.
  const digits = /^#(\d{7,})$/.exec(key)?.[1];
  if (!digits || matches.length > 0) return matches;
  return lookUpKey(store, { key: encodeCommitKey(digits), name: digits, isIssue });
}
