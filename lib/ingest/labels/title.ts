import { memoizeLatest } from "#lib/model/collections.ts";
import { splitLeadingEmoji } from "./emoji.ts";

/** A title, split into its prefixes and its sentence. All but `sentence` is in lower case. */
export interface TitleParts {
  /** The `fix` of `fix(css): …`, or the `kubeadm` of `kubeadm: …`: a type only if a kind lists it. */
  type: string | null;
  scopes: string[];
  /** The `docs` of `[docs] …`, and the parts of a prefix that is more than one word. */
  tags: string[];
  /** The `tags` that are in brackets. */
  bracketedTags: string[];
  /** The emoji before the sentence, with shortcodes turned into characters. */
  emoji: string[];
  breaking: boolean;
  sentence: string;
}

const BRACKETED_PREFIX = /^\[([^[\]]{1,40})\](?!\()(?::(?![a-z_]+:))? */;
const TYPE_PREFIX = /^([\p{L}\p{N}_.+#-]{1,40}) ?(!)?(?:\(([^()]{0,80})\))?(!)?:(?!\/\/|:) */u;
const PHRASE_PREFIX = /^([\p{L}\p{N}_.+#/,&-]{1,40}(?: [\p{L}\p{N}_.+#/,&-]{1,20}){0,2}): +/u;
/** The prefix of a cherry-pick's title, which is followed by the original title. */
const CHERRY_PICK = /^(?:automated |manual )?cherry[ -]?pick of (?:#\d+,? ?){1,20}:? */i;
const MAX_TAG_COUNT = 4;

function splitList(list: string): string[] {
  if (list === "") return [];
  return list
    .toLowerCase()
    .split(/[,&|]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Cached, because consecutive rules split the same title, note and entries. */
export const splitTitle = memoizeLatest(8, (title: string): TitleParts => {
  const emoji: string[] = [];
  /** Returns `text` without `prefix` and any emoji after it, which it adds to `emoji`. */
  const consumePrefix = (text: string, prefix = ""): string => {
    const split = splitLeadingEmoji(text.slice(prefix.length));
    emoji.push(...split.emoji);
    return split.rest;
  };
  let rest = consumePrefix(title.trim().replace(CHERRY_PICK, ""));
  const bracketedTags: string[] = [];
  for (let match; bracketedTags.length < MAX_TAG_COUNT && (match = BRACKETED_PREFIX.exec(rest));) {
    bracketedTags.push(...splitList(match[1] ?? ""));
    rest = consumePrefix(rest, match[0]);
  }
  const [typePrefix, type, markBeforeScope, scopeList = "", markAfterScope] = TYPE_PREFIX.exec(rest) ?? [];
  const [phrasePrefix, phrase = ""] = (typePrefix ? null : PHRASE_PREFIX.exec(rest)) ?? [];
  const sentence = consumePrefix(rest, typePrefix ?? phrasePrefix);
  const [scopes, tags] = [splitList(scopeList), [...bracketedTags, ...splitList(phrase)]];
  const breaking = Boolean(markBeforeScope ?? markAfterScope);
  return { type: type?.toLowerCase() ?? null, scopes, tags, bracketedTags, emoji, breaking, sentence };
});

export function getTitlePrefixes({ type, scopes, tags }: TitleParts): string[] {
  return [...(type === null ? [] : [type]), ...scopes, ...tags];
}
