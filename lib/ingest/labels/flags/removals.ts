// Finds the verb of removal or renaming in a clause, and what it applies to.
import { CODE_MASK } from "#lib/ingest/messages/scanner/code-spans.ts";
import type { Clause } from "./clauses.ts";
import { INTERNAL_LOCATION, isNamedInterface, PLATFORM, splitNounPhrase } from "./noun-phrases.ts";
import { compilePattern } from "./patterns.ts";

export interface Removal {
  /** Starts with the thing that is removed or renamed. */
  phrase: string;
  isRename: boolean;
  /** In the passive voice and a past tense, which is how maintainers write and how commit titles do not. */
  isAnnouncement: boolean;
}

/** In "This release contains changes that remove …", the subject of the verb is still the release. */
const RELEASE_SUBJECT = String.raw`(?:note that )?this(?: (?:\w+ )?(?:release|version|update|change))?(?: (?:contains|includes|introduces|has) (?:\S+ ){0,3}changes? (?:that|which))?`;
const ACTOR = String.raw`(?:(?:(?:we|I)(?:['’]ve)?|${RELEASE_SUBJECT}|\S+ v?\d[\d.]*) (?:have |has )?(?:(?:decided|had|were forced) to )?(?:now )?)?(?:(?:also|(?:final|complete|entire|ful|official|formal|permanent)ly) )?`;
const ACTIVE_VERB = compilePattern(
  String.raw`^${ACTOR}(?:(?<remove>remov(?:e[sd]?|ing|al of)|drop(?:s|ped|ping)?|delete[sd]?|retire[sd]?|discontinue[sd]?|(?:get|got) rid of|(?:rip(?:ped)?|phased?) out|sunset|end(?:ed)?(?= support)|unexport(?:ed)?|unexpose[sd]?|clean(?:ed)? ?up(?= (?:\w+ )?deprecated )|(?<weak>purge[sd]?|eliminate[sd]?|kill(?:s|ed)?|withdr[ae]w|rm))|renam(?:e[sd]?|ing))(?:\/\w+)?:? `,
);
const PASSIVE_VERB = new RegExp(
  String.raw` (?<auxiliary>(?:ha(?:s|ve|d)(?: \w+)? been|had to be|was|were|got|(?:is|are)(?: being)?)(?: now| also| all| both| \w+ly| \w+ed and)* )?` +
    String.raw`(?:(?<remove>removed|dropped|deleted|retired|discontinued|gone)|renamed)\b`,
  "gi",
);
/** After a verb in the present tense, these words show that the clause describes what the program does. */
const CONDITION = compilePattern(
  String.raw`^(?:when|if|(?:after|before)(?!.*deprecat)|while|during|until|once|unless|on(?! v?\d| ${PLATFORM}\b)|automatically)\b|^in case of`,
);
/** After a verb in the present tense, these words show that the clause describes this release. */
const THIS_RELEASE = /^(?:in|with|as of) this (?:\w+ )?(?:release|version)\b/i;
/** After the verb, these words name the platform that removed the thing. */
const OTHER_PRODUCT = compilePattern(String.raw`^(?:in|from) ${PLATFORM}(?: v?\d|[.,]?$)`);
/** In a subject, these words make the participle future, hypothetical, negated, or a part of a subordinate clause. */
const NOT_ASSERTED =
  /\b(?:when|if|where|whether|after|because|since|until|once|unless|will|would|may|might|should|could|can|must|fix(?:e[sd])?|ensure)\b|\b(?:be|being|not|never|longer|that|which|the|an?|as|of|for|on|to|with|or|from|previously|accidentally)$/i;
/** Before a participle with no auxiliary, such words are a clause of their own: "Support metrics renamed in 2.0". */
const NOT_SUBJECT =
  /^(?:add|support(?! (?:for|of))|handle|use|allow|report|show|count|skip|ignore)(?:s|e?d)? |\band$/i;
/** The adverbial of "In `Cart`, `sum` was renamed", or the first clause of "3.0 is out, so `sum` was removed". */
const LEADING_CLAUSE =
  /^(?:in|as|with|for|since|after|from|due|starting|because|therefore|also|finally)\b[^,]{0,120}, |^.*, (?:so|and so|therefore,?) |^.*, (?=support for )/i;
/** The end of "A feature where commands could be combined", before "has been removed". */
const RELATIVE_CLAUSE = /(?<!,) (?:that|which|where|whereby) (?:\S+ ){2}.*/i;
/** The aside of "`sum`, which can overflow, was removed". */
const ASIDE = /, (?:which .*|[^,]*),$| \([^()]*\)|(?<=deprecated) since\b/gi;

/** A verb of removal inside a clause, as in "Require libcart 2, dropping support for 1". */
const INNER_VERB =
  /(?<!\b(?:of|for|the|an?|be|by|in|now)) (?:remov(?:es?|ing)|drop(?:s|ping)|(?:removed|dropped)(?= the |(?: \S+)? support)) /i;
/** Before such a verb, these words make it a capability, a purpose or the cause of a fault. */
const NOT_PERFORMED =
  /\b(?:to|that|make|ll|without|before|instead|allow\w*|prevent\w*|avoid\w*|stop\w*|not|never|longer|accidental\w*|silently|inadvertently)\b|n['’]t /i;

/** Whether `noun` names what a release can remove, and a running program cannot. */
const isOnlyRemovedByRelease = (noun: string): boolean =>
  /\bsupport$|^(?:\S+ ){0,2}deprecated /i.test(noun) || isNamedInterface(noun);

function parseActiveClause({ text, position }: Clause): Removal | null {
  const match = ACTIVE_VERB.exec(text);
  if (!match) return null;
  const phrase = text.slice(match[0].length);
  const { noun, qualifier } = splitNounPhrase(phrase);
  if (match.groups!.weak && !isOnlyRemovedByRelease(noun)) return null;
  // After the first clause, an imperative can be an instruction to the reader.
  const isInstruction = position === "later" && /\byour?\b/i.test(phrase);
  const isHabitual =
    CONDITION.test(qualifier) &&
    !isOnlyRemovedByRelease(noun) &&
    !(noun.includes(CODE_MASK) && /^on /.test(qualifier));
  return isInstruction || isHabitual
    ? null
    : { phrase, isRename: !match.groups!.remove, isAnnouncement: false };
}

function parsePassiveClause(text: string, { 0: verb, index, groups }: RegExpExecArray): Removal | null {
  const { auxiliary = "", remove } = groups!;
  const words = text.slice(0, index).replace(LEADING_CLAUSE, "");
  const subject = /^ha/i.test(auxiliary) ? words.replace(RELATIVE_CLAUSE, "") : words;
  const rest = text.slice(index + verb.length).trimStart();
  // "Handle removed files" has an adjective, where "`sum` removed in favor of `total`" has a verb.
  const hasComplement =
    /^(?:$|[.,:(#–—]|- |(?:to|as|in|from|and|because|due|since|for|without|\w+ly)\b)/.test(rest) ||
    (!remove && rest.startsWith(CODE_MASK));
  const isAdjective = auxiliary === "" && (!hasComplement || NOT_SUBJECT.test(subject));
  const isPast = /^(?:ha|w|got)/i.test(auxiliary) || THIS_RELEASE.test(rest);
  // In "Support for sums when a cart is empty was removed", the subordinate clause is a part of the subject.
  const isAsserted =
    (isPast && /^support for /i.test(subject)) || !NOT_ASSERTED.test(subject.replace(ASIDE, ""));
  if (isAdjective || !isAsserted || INTERNAL_LOCATION.test(rest) || OTHER_PRODUCT.test(rest)) return null;
  // "Blank lines are removed from the output" describes what the program does.
  const isRoutine =
    remove !== undefined &&
    /^(?:is|are)\b/i.test(auxiliary) &&
    /^(?:from (?!core|the (?:library|package|crate|api))|by )/.test(rest) &&
    !isNamedInterface(subject) &&
    !(subject === CODE_MASK && rest.startsWith(`from ${CODE_MASK}`));
  const isHabitual = isPast ? /^(?:when|if)\b/.test(rest) : CONDITION.test(rest) || isRoutine;
  if (isHabitual && !/support|deprecated/i.test(subject)) return null;
  // In "It has been removed", the pronoun stands for a thing that an earlier clause names.
  const isPronoun =
    /^(?:it|they|this|these)$/i.test(subject) && (/^ha/.test(auxiliary) || THIS_RELEASE.test(rest));
  return { phrase: isPronoun ? CODE_MASK : subject, isRename: !remove, isAnnouncement: isPast };
}

/** Such a verb mostly describes what the program does, so its object must be one that only a release removes. */
function parseInnerVerb(text: string): Removal | null {
  const match = INNER_VERB.exec(text);
  if (!match) return null;
  const [subject, phrase] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const { noun } = splitNounPhrase(phrase);
  const isInterface = isOnlyRemovedByRelease(noun) || (noun.startsWith(CODE_MASK) && subject.endsWith(","));
  // "Update libcart, which drops support for …" continues the main clause.
  const mainClause = /support$/.test(noun) ? subject.replace(/, which$/, "") : subject;
  return isInterface &&
    !subject.endsWith(CODE_MASK) &&
    !NOT_ASSERTED.test(mainClause) &&
    !NOT_PERFORMED.test(subject)
    ? { phrase, isRename: false, isAnnouncement: false }
    : null;
}

/** The removal or renaming that `clause` asserts; null if it asserts none. */
export function parseRemoval(clause: Clause): Removal | null {
  if (ACTIVE_VERB.test(clause.text)) return parseActiveClause(clause);
  const removals = clause.text.matchAll(PASSIVE_VERB).map((match) => parsePassiveClause(clause.text, match));
  return removals.find((removal) => removal !== null) ?? parseInnerVerb(clause.text);
}
