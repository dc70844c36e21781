import { memoize } from "#lib/model/collections.ts";
import { splitLeadingEmoji } from "#lib/ingest/labels/emoji.ts";
import { createPathMatcher } from "#lib/ingest/labels/path-index.ts";
import type { LabelInput, EntryContent } from "#lib/ingest/labels/label-input.ts";
import type { Marker } from "#lib/ingest/labels/taxonomy.ts";
import { splitTitle, type TitleParts } from "#lib/ingest/labels/title.ts";
import { createWildcardMatcher } from "#lib/ingest/labels/wildcard-matcher.ts";

/** Strips the `type:` of `type: breaking`. `area/security` names a component, so it is not stripped. */
const QUALIFIER = /^(?!area|sig|component|scope)[\w-]{1,20} ?(?:\/|::?) */;
/** Excludes headings such as "Non-breaking changes", "No action required" and "Circuit breaking". */
const NEGATION =
  /\b(?:no|non|not)[ -](?!really|backward|longer|compatible)|\b(?:line|word|circuit|tie)[ -]break/i;
const MAX_TEXT_LENGTH = 200;

type Matcher = (text: string) => boolean;

export interface MarkerRules {
  /** Tests the title prefix, note prefix, labels, author and changed files. */
  matchesChange: (input: LabelInput, title: TitleParts) => boolean;
  /** Tests whether there are changed files, and all of them match. */
  matchesPaths: (paths: readonly string[]) => boolean;
  /** Tests the title after its prefix, which is weaker evidence than `matchesChange`. */
  matchesSentence: (title: TitleParts) => boolean;
  /** Tests an entry's headings, tags and prefix. */
  matchesEntry: (entry: EntryContent) => boolean;
}

/** Compiles the patterns that set one flag of a change, such as `actionRequired`. */
export function createMarkerRules(markers: readonly Marker[]): MarkerRules {
  const getPatterns = (...keys: (keyof Marker)[]): string[] =>
    keys.flatMap((key) => markers.flatMap((marker) => marker[key]));
  const markerEmoji = new Set(getPatterns("emoji").flatMap((text) => splitLeadingEmoji(text).emoji));
  // Except for titles, the inputs have few distinct values.
  const createMatcher = (...keys: (keyof Marker)[]): Matcher =>
    memoize(createWildcardMatcher(getPatterns(...keys)));
  const isLabel = createMatcher("labels");
  const isPrefix = createMatcher("prefixes");
  const isTag = createMatcher("tags", "prefixes");
  const isHeading = createMatcher("headings");
  const isAuthor = createMatcher("authors");
  const isTitle = createWildcardMatcher(getPatterns("titles"));
  const isPath = createPathMatcher(getPatterns("onlyPaths"));
  const isEmoji = (character: string): boolean => markerEmoji.has(character);

  const matchesHeading = (heading: string): boolean => {
    const { emoji, rest } = splitLeadingEmoji(heading);
    return emoji.some(isEmoji) || (isHeading(rest) && !NEGATION.test(rest));
  };
  const matchesPaths = (paths: readonly string[]): boolean => paths.length > 0 && paths.every(isPath);
  const matchesPrefix = ({ emoji, type, tags, bracketedTags }: TitleParts): boolean =>
    emoji.some(isEmoji) ||
    (type !== null && isPrefix(type)) ||
    tags.some(isPrefix) ||
    bracketedTags.some(isTag);

  return {
    matchesChange: ({ note, statedLabels, commands, author, paths }, title) =>
      matchesPrefix(title) ||
      (note.text !== null && matchesPrefix(splitTitle(note.text.slice(0, MAX_TEXT_LENGTH)))) ||
      statedLabels.some(({ label }) => isLabel(label) || isLabel(label.replace(QUALIFIER, ""))) ||
      commands.some(({ field, name, remove }) => field === "kinds" && !remove && isLabel(name)) ||
      (author !== null && isAuthor(author)) ||
      matchesPaths(paths),
    matchesPaths,
    matchesSentence: ({ sentence }) => isTitle(sentence),
    matchesEntry: ({ headings, tags, text }) =>
      headings.some(matchesHeading) ||
      tags.some(isTag) ||
      matchesPrefix(splitTitle(text.slice(0, MAX_TEXT_LENGTH).replace(/\*\*|__/g, ""))),
  };
}
