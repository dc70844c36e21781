// Finds where maintainers say in an entry's text that it is breaking.
import { maskProse, splitClauses, splitLabels } from "./clauses.ts";

const BREAKING = String.raw`(?:(?:potential(?:ly)? |possibl[ey] |minor |slightly |soft )?(?:(?:api |(?!non-|line-)\w{2,12}-)?breaking(?: api)?|(?:bc|api|abi)[ -]break(?:s|ing)?|backwards?[ -](?:incompatible|breaking)|incompatib(?:le|ility))(?:[ -]changes?)?|semver-major)`;
/** In capitals, the word is a marker wherever a clause starts: "Cart: BREAKING totals are integers". */
const CAPITALIZED_MARKER =
  /(?<!NON[ -]|NO |NOT )\b(?:BREAKING|BC[ -]BREAK|INCOMPATIBLE)\b(?![_-][A-Z]+\.|_)|[[(*]B\/?C(?: [Cc]hange)?[\])*]/;
/** In any case, it is a marker in brackets or emphasis, as a hashtag, after a final dash, or as a label before a colon. */
const DELIMITED_MARKER = new RegExp(
  String.raw`[[({<*_]${BREAKING}(?:[:!.]| ?:\w+:| ?\p{Extended_Pictographic}\uFE0F?)?[)}>*_\]]|(?:^| )#breaking\b| [-–—] ${BREAKING}[.!]?$|(?:^[ >*_+-]{0,12}(?:note,? (?:an? )?)?|[:./,)\]\p{Extended_Pictographic}\uFE0F] |[[(*_])${BREAKING}(?: ?:| (?:\([^()\n]{1,40}\)|(?<=\*\*breaking )(?:only )?for [^:\n]{1,90}):(?=\** \S)|!| [-–—] )`,
  "imu",
);
/** `feat(cart)!:`, also after a commit's link. */
const CONVENTIONAL_MARKER = /(?:^|[\s*])(?:feat|fix|chore|refactor|perf|build)(?:\([^()\n]{1,80}\))?!:/m;
/** A marker in a code span or an HTML element, at the start of the text or before a colon. */
const CODE_MARKER = /^`\[?(?:breaking(?: change)?|bc)\]?`|`breaking(?: change)?`:|>breaking(?: change)?<\//i;
/** A link to a list of breaking changes. */
const BREAKING_LINK = /\[[^[\]\n]{0,40}\b(?:breaking|incompatible)[ -]changes[^[\]\n]{0,40}\]\(/gi;
const WARNING_SYMBOL =
  /^(?:!{2,3}|[[(]![\])]|\*\*!\*\*) |[⚠💥❗‼🚨🛑⛔💣]|:(?:warning|boom|exclamation|bangbang|rotating_light):/u;
/** A warning in the middle of an entry: "[IMPORTANT]", "**Warning:**" or "Upgrade note:". */
const INNER_WARNING =
  /[[*](?:IMPORTANT|WARNING|ATTENTION)\b|(?:\. |\n *)[*_]{0,2}(?:WARNING|IMPORTANT|Warning|Important|Migration|Upgrad(?:e|ing) [Nn]otes?)[*_]{0,2}:/;
/** Labels that are markers only at the start of an entry. */
const WARNING_LABEL =
  /^(?:warning|important|attention|caution|heads[ -]up|breaks?|bc(?: (?:warning|notice|change|note))?|api change|removed|removal|dropped|deleted|renamed)!?$/i;

/** The phrases with which a sentence calls a change breaking. */
const BREAKING_PHRASE = new RegExp(
  [
    String.raw`(?<!line[ -])breaking(?: \w+)? (?:changes?|way|(?:bug)?fix)\b|risk of breaking|(?:is|be|technically|potentially|possibly|considered|slightly) breaking(?=$|[,.)]| for| if)`,
    String.raw`backwards?[ -]incompatib|incompatible (?:\w+ )?changes?|(?:source|binary|api|abi)[ -]incompatible|(?:not|non)[ -](?:fully )?(?:backwards?|source|binary|api|abi)[ -]compatib`,
    String.raw`(?:not |in)compatible with (?:the )?(?:older|earlier|previous|prior) (?:\S+ )?(?:versions|releases|clients)\b(?! of)`,
    String.raw`(?:bc|api|abi|compatibility)[ -]break|(?:breaks?|(?<=, )breaking) (?:the )?(?:(?:backwards?|source|binary)[ -]compat|compatibility|bc\b|api\b|abi\b)`,
    // After the other subjects and modal verbs, "break" more often describes the fault that was fixed.
    String.raw`(?:(?:may|might|(?<!that )will) (?:\w+ly |also )?break|this (?:change )?breaks)\b(?! (?:up|out|into|down|(?:\w+ )?lines?)\b)`,
    String.raw`(?:(?:can|could) (?:\w+ly )?|which )breaks? (?:if you|existing|your|some|any|code|users|apps|applications|scripts|clients|plugins|custom|third)`,
    String.raw`(?:may|might|can|could|will) (?:(?:cause|result in|lead to) (?:incompatib|(?:backwards?[ -])?compatibility (?:issues|problems))|affect (?:existing|your|code))`,
  ]
    .map((alternative) => String.raw`\b(?:${alternative})`)
    .join("|"),
  "i",
);
/** Before such a phrase, these words deny it, or attribute it to another release or project. */
const DISCLAIMER =
  /\b(?:no|non|not|never|nor|without|zero|avoid\w*|prevent\w*|revert\w*|undo\w*|fix(?:e[sd]|ing)?|restor\w+|adapt\w*|work\w* ?around|accommodate|handle[sd]?|due to|because of|future|upcoming|next|would|accidental\w*|unintend\w*|unintentional\w*|see|document\w*|docs?|readme|about|detect\w*|check\w*|anticipat\w+|may receive|pointing|updated? for)\b|n['’]t\b/i;
/** Directly before such a phrase, these words assert it, whatever precedes them. */
const ASSERTION = /(?:\b(?:is|was|are|(?<!not |would )be)|['’]s) (?:(?!not |no )\w+ ){0,3}$|\bthis fix $/i;
/** "Adapt to upstream's breaking changes" and "a breaking change rule" are about other changes. */
const OTHER_CHANGES =
  /^\S+(?: \S+)? change(?:s (?:in|of)\b|s? from\b| (?:rule|detect|polic|check))|\b(?:are|is) expected|\b(?:in|with) (?:the |an? )?(?:(?:near )?future|forthcoming|later|next)/i;
/** A statement about any release. */
const POLICY = /^\S+ changes (?:will only|may still)\b/i;
const DISCLAIMER_LENGTH = 60;

/** Whether `text` has an explicit marker such as `**BREAKING**`, in any line: a nested item can be the marked one. */
export function hasBreakingMarker(text: string): boolean {
  if (!/break|incompatib|semver-major|!:|\bB\/?C\b/i.test(text)) return false;
  const prose = maskProse(text.replace(BREAKING_LINK, "[]("));
  return (
    [CAPITALIZED_MARKER, DELIMITED_MARKER, CONVENTIONAL_MARKER].some((marker) => marker.test(prose)) ||
    CODE_MARKER.test(text)
  );
}

/** Whether `prose` starts with a label such as "Warning:", or has a warning symbol in its first line. */
export function hasWarningMarker(prose: string): boolean {
  return (
    /^(?:WARNING|IMPORTANT|ATTENTION|CAUTION)\b/.test(prose) ||
    INNER_WARNING.test(prose) ||
    WARNING_SYMBOL.test(prose.split("\n", 1)[0]!) ||
    splitLabels(prose).labels.some((label) => WARNING_LABEL.test(label))
  );
}

/** The clauses of `prose` that call a change breaking. */
export function findBreakingClauses(prose: string): string[] {
  if (!/break|compatib|affect/i.test(prose)) return [];
  return splitClauses(prose).flatMap(({ text }) => {
    const index = text.search(BREAKING_PHRASE);
    if (index < 0) return [];
    const before = text.slice(Math.max(0, index - DISCLAIMER_LENGTH), index);
    if (POLICY.test(text.slice(index))) return [];
    const isDisclaimed = DISCLAIMER.test(before) || (index > 0 && OTHER_CHANGES.test(text.slice(index)));
    return isDisclaimed && !ASSERTION.test(before) ? [] : text;
  });
}

/** The end of a paragraph that introduces a list. */
const LEAD_IN_END = /:[*_]{0,2}$|\bfollowing\b[^.]{0,300}\.$/;
/** A phrase about changes with no verb and no final punctuation titles a list. A sentence is about the whole release. */
const TITLE_PHRASE =
  /^(?!.*\b(?:is|are|ha(?:s|ve)|(?:contain|include|introduce|bring|come)s?)\b)[^.]{0,100}\bchanges\b[^.]{0,100}(?<=[a-z])$/;
/** Words that address those who upgrade. */
const UPGRADE_ADVICE =
  /\b(?:(?:before|when|while) (?:you )?upgrad|(?:needs?|requires?) (?:your )?(?:attention|action)|actions? (?:is |are )?(?:required|needed)|watch out|be aware|incompatibilities|incompatible way|changes (?:that|which) [^.]{0,30}(?:require|affect|break)|(?:have been|were|are) (?:removed|dropped):)(?<!\bno .{0,30})/i;

/** Whether `paragraph` is a short line in capitals, such as "!!! BEWARE: BREAKING CHANGES !!!". */
export const isBreakingBanner = (paragraph: string): boolean =>
  /^(?=[^a-z]{1,60}$).*(?<!NO |NON[ -])BREAKING CHANGES/.test(paragraph);

/** Whether `paragraph` announces that the list below it is of breaking changes. */
export function introducesBreakingChanges(paragraph: string): boolean {
  if (!LEAD_IN_END.test(paragraph) && !TITLE_PHRASE.test(paragraph)) return isBreakingBanner(paragraph);
  return (
    UPGRADE_ADVICE.test(paragraph) ||
    findBreakingClauses(maskProse(paragraph)).length > 0 ||
    hasBreakingMarker(paragraph)
  );
}
