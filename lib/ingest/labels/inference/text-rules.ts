import picomatch from "picomatch";
import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import type { LabelField } from "#lib/model/records.ts";
import { splitLeadingEmoji } from "#lib/ingest/labels/emoji.ts";
import { mapFields, type LabelInput } from "#lib/ingest/labels/label-input.ts";
import { getPhraseKey } from "#lib/ingest/labels/label-names.ts";
import type { Taxonomy } from "#lib/ingest/labels/taxonomy.ts";
import { getTitlePrefixes, splitTitle, type TitleParts } from "#lib/ingest/labels/title.ts";
import { parseBody } from "#lib/ingest/messages/index.ts";
import { WEIGHT, type ScoresByField } from "./label-scores.ts";
import { PhraseIndex, tokenizeText } from "./phrase-index.ts";

interface TextRule {
  field: LabelField;
  name: string;
  weight: number;
}

interface TextRules {
  /** Scores the title, the note and the team mentions. */
  scoreSummary(input: LabelInput, title: TitleParts, scores: ScoresByField): void;
  /** The fallback for a change whose title, note and files yield no SIG. */
  scoreDescription(description: string, scores: ScoresByField): void;
}

type RuleScorer = (rules: readonly TextRule[] | undefined, evidence: string) => void;

/** Only the start of a text is scored. The rest is usually context, logs or, in a dump, other commits. */
const MAX_TEXT_LENGTH = 500;
const MAX_DESCRIPTION_LENGTH = 1000;
const DESCRIPTION_FACTOR = 0.6;
/** Each further keyword of a label is scaled by this, so that synonyms cannot outweigh the changed files. */
const REPEAT_FACTOR = 0.7;
const URL_OR_MENTION = /https?:\/\/\S+|@[\w/-]+/g;
const ACTION_PREFIX = /^[\s*[-]{0,6}action[ -]required[\]*: -]{0,6}/i;

/** Returns the start of `body` without the pull request template. */
export function extractDescription(body: string): string {
  const { sections } = parseBody(body.slice(0, MAX_DESCRIPTION_LENGTH * 4), null);
  const text = sections.map((section) => section.text).join("\n");
  return text.slice(0, MAX_DESCRIPTION_LENGTH);
}

/** The taxonomy's rules for title prefixes, team mentions and words. Words are matched only for `fields`. */
export function createTextRules(
  taxonomy: Pick<Taxonomy, LabelField>,
  fields: readonly LabelField[],
): TextRules {
  const rulesByPrefix = new Map<string, TextRule[]>();
  const rulesByEmoji = new Map<string, TextRule[]>();
  const openerIndex = new PhraseIndex<TextRule>();
  // One index per field, so that a long phrase of one field does not shadow a short phrase of another.
  const wordIndexes = mapFields(() => new PhraseIndex<TextRule>());
  const teamRules: (TextRule & { matches: (team: string) => boolean })[] = [];
  for (const field of LABEL_FIELDS) {
    const wordIndex = wordIndexes[field];
    for (const { name, prefixes, openers, components, keywords, hints, teams } of taxonomy[field]) {
      const createRule = (weight: number): TextRule => ({ field, name, weight });
      for (const key of new Set([name, ...prefixes].map(getPhraseKey)))
        rulesByPrefix.getOrInsert(key, []).push(createRule(WEIGHT.prefix));
      for (const word of openers) {
        const [emoji] = splitLeadingEmoji(word).emoji;
        if (emoji) rulesByEmoji.getOrInsert(emoji, []).push(createRule(WEIGHT.opener));
        else openerIndex.addPhrase(word, createRule(WEIGHT.opener));
      }
      if (!fields.includes(field)) continue;
      for (const word of components) wordIndex.addPhrase(word, createRule(WEIGHT.component));
      for (const word of keywords) wordIndex.addPhrase(word, createRule(WEIGHT.keyword));
      for (const word of hints) wordIndex.addPhrase(word, createRule(WEIGHT.hint));
      if (teams.length > 0) teamRules.push({ ...createRule(WEIGHT.team), matches: picomatch(teams) });
    }
  }

  function scoreSummary(input: LabelInput, title: TitleParts, scores: ScoresByField): void {
    const scoreRules = createRuleScorer(scores, 1);
    const note = input.note.text?.slice(0, MAX_TEXT_LENGTH).replace(ACTION_PREFIX, "");
    // The title of a record created from a published note is the start of that note.
    if (!note?.startsWith(input.title.slice(0, 30).replace(/…$/, "")))
      scoreText(input.title.slice(0, MAX_TEXT_LENGTH), title, "title", scoreRules);
    if (note) scoreText(note, splitTitle(note), "note", scoreRules);
    for (const mention of input.mentions) {
      const team = mention.toLowerCase().split("/")[1];
      if (!team) continue;
      for (const { field, name, weight, matches } of teamRules)
        if (matches(team)) scores[field].addEvidence(name, weight, `mentions @${mention}`);
    }
  }

  function scoreDescription(description: string, scores: ScoresByField): void {
    scoreWords(description, "description", createRuleScorer(scores, DESCRIPTION_FACTOR));
  }

  function scoreText(text: string, parts: TitleParts, location: string, scoreRules: RuleScorer): void {
    for (const prefix of getTitlePrefixes(parts)) {
      const rules =
        rulesByPrefix.get(getPhraseKey(prefix)) ?? rulesByPrefix.get(getPhraseKey(prefix.split(/[ /]/)[0]!));
      scoreRules(rules, `${location} prefix “${prefix}”`);
    }
    for (const emoji of parts.emoji) scoreRules(rulesByEmoji.get(emoji), `${location} starts with ${emoji}`);
    const [opener] = openerIndex.findMatches(tokenizeText(parts.sentence.slice(0, 30)));
    if (opener?.wordIndex === 0) scoreRules(opener.values, `${location} starts with “${opener.text}”`);
    scoreWords(text, location, scoreRules);
  }

  function scoreWords(text: string, location: string, scoreRules: RuleScorer): void {
    const tokens = tokenizeText(text.replace(URL_OR_MENTION, " "));
    for (const field of fields)
      for (const match of wordIndexes[field].findMatches(tokens))
        scoreRules(match.values, `“${match.text}” in the ${location}`);
  }

  return { scoreSummary, scoreDescription };
}

/** Returns a function that adds each rule's weight, multiplied by `factor`, to `scores` at most once. */
function createRuleScorer(scores: ScoresByField, factor: number): RuleScorer {
  const appliedRules: TextRule[] = [];
  return (rules = [], evidence) => {
    for (const rule of rules) {
      if (appliedRules.includes(rule)) continue;
      const { field, name, weight } = rule;
      const repeatCount = appliedRules.filter(
        (applied) => applied.field === field && applied.name === name && applied.weight >= WEIGHT.keyword,
      ).length;
      scores[field].addEvidence(name, weight * factor * REPEAT_FACTOR ** repeatCount, evidence);
      appliedRules.push(rule);
    }
  };
}
