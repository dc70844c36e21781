import { memoize } from "#lib/model/collections.ts";
import { findAdvisoryIds } from "#lib/ingest/labels/advisories.ts";
import { splitLeadingEmoji } from "#lib/ingest/labels/emoji.ts";
import { isActionHeading } from "#lib/ingest/labels/flags/action-required.ts";

/** What a heading below a release's says about the structure of its content. The taxonomy gives kinds and flags. */
export interface HeadingTraits {
  /** Names only a category of changes, such as "Bug fixes", and no particular change. */
  isCategory: boolean;
  /** Its prose describes changes: it names a category, possibly among other words, or an advisory. */
  describesChanges: boolean;
  /** Its content is about what an upgrade breaks. */
  isAboutUpgrade: boolean;
  isIntroductory: boolean;
  /** In an upgrade guide, its content is not a step of the upgrade. */
  isBackground: boolean;
  /** Part of the topic above it, such as "Before" or "Remediation". */
  continuesTopic: boolean;
  isCredits: boolean;
  /** Says nothing about the entries below it. */
  isNeutral: boolean;
}

const CATEGORY_WORD = new RegExp(
  `^(?:${String.raw`add(?:ed|itions?)? new feat(?:ures?)? enhancements? improve(?:d|ments?) change[ds]? updates?
  fix(?:e[ds])? bugs? bugfix(?:es)? regressions? security vulnerabilit(?:y|ies) performance optimi[sz]ations?
  deprecat(?:ed?|ions?) remov(?:e|ed|als?) dropped breaking breaks? bc incompatib(?:le|ilit(?:y|ies)) compatibility
  upgrad(?:e|es|ing) migrati(?:on|ng) notes? docs? documentation refactor(?:ing|s|ed)? internals? maintenance
  chores? misc miscellaneous others? dependencies cleanups? packaging tests? testing required`
    .split(/\s+/)
    .join("|")})$`,
);
const QUALIFIER_WORD =
  /^(?:and|or|in|of|the|this|to|from|for|release|version|api|apis|major|minor|patch|notable|noteworthy|important|urgent|potentially|possibly|backwards?|non|behaviou?r(?:al)?|actions?|considerations|guide|steps|instructions|general|small|code|build|v?\d+|x)$/;
const CHANGE =
  /\b(?:breaking|deprecat|remov|security|fix|bugfix|feature|added|changed|urgent|incompatib|enhancement|improvement|what['’]s new)/i;
/** These headings have steps of an upgrade below them, as do those that the default taxonomy flags. */
const UPGRADE =
  /\b(?:breaking|remov(?:ed|als?)\b|urgent|backwards?[ -]compatibility|^important (?:notes?|changes?)|upgrading\b|upgrade (?:notes?|guide|consid|instruc|steps|from|to)|migrating (?:from|to)\b|migration(?:$| (?:guide|notes?|steps|from|to)\b))/i;
const INTRODUCTORY =
  /\b(?:highlights?|overview|themes|known (?:issues|problems|regressions|bugs|limitations)|version support|supported versions|summary)\b/i;
const BACKGROUND =
  /^(?:what['’]s new|new(?::| features| things| stuff| and noteworthy)|improved:|(?:additions|enhancements|performance)$|(?:\S+ ){0,2}features$|improvements$|(?:bug ?)?fixes$|introduction|troubleshooting|background|about\b|why\b|faq|timeline|(?:getting|need) help|support$|feedback|questions|see also|further reading|(?:additional )?resources|next steps|conclusion)/i;
const CONTINUATION =
  /^(?:(?:\w+ )?remediation|detection|opting out|before|after|old|new$|now|previously|(?:for )?examples?|usage|why|how to (?:\w+)|impact|rationale|reason|solution|workaround|mitigation|migration(?: steps| path)?|to address|affected versions|fixed versions|details|description|note|summary|motivation|what (?:changed|to do|you need to do)|who is affected)(?: \(.*\)| v?\d[\w.]*)?\??$/i;
const CREDITS =
  /^(?:(?:new |our |all |code |docs |documentation )?(?:contributors|committers|authors)\b|(?:special )?thanks\b|thank you|credits$|acknowledge?ments$|brought to you by)/i;
const NEUTRAL =
  /^(?:(?:changes|changelog) (?:since|by|from)\b|release notes for |(?:what's changed|changes|changelog|commits|release notes)$|\(.*\)$)/i;

/** `heading` is plain text. */
export const getHeadingTraits = memoize((heading: string): HeadingTraits => {
  const title = splitLeadingEmoji(heading).rest;
  const words = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter(
    (word) => !QUALIFIER_WORD.test(word),
  );
  const isCategory = words.length > 0 && words.every((word) => CATEGORY_WORD.test(word));
  const isAboutUpgrade = (UPGRADE.test(title) && !/\bnon-?breaking/i.test(title)) || isActionHeading(title);
  const namesAdvisory = findAdvisoryIds(title).length > 0;
  return {
    isCategory,
    describesChanges:
      isAboutUpgrade || namesAdvisory || CHANGE.test(title) || (isCategory && !/\bnotes?$/i.test(title)),
    isAboutUpgrade,
    isIntroductory: INTRODUCTORY.test(title) && !isAboutUpgrade && !namesAdvisory,
    isBackground:
      BACKGROUND.test(title) &&
      (/^timeline/i.test(title) || !(isAboutUpgrade || /deprecat|chang/i.test(title))),
    continuesTopic: CONTINUATION.test(title),
    isCredits: CREDITS.test(title),
    isNeutral: NEUTRAL.test(title),
  };
});
