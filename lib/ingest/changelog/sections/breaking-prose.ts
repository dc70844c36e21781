// Only an entry can require action, so prose that states a breaking change must leave the introduction.
import type { EntryContent } from "#lib/ingest/labels/label-input.ts";
import { isActionHeading, statesBreakingChange } from "#lib/ingest/labels/flags/action-required.ts";
import { maskProse, splitClauses, type Clause } from "#lib/ingest/labels/flags/clauses.ts";
import { isLegend } from "#lib/ingest/labels/flags/legend.ts";
import {
  findBreakingClauses,
  hasBreakingMarker,
  hasWarningMarker,
  introducesBreakingChanges,
  isBreakingBanner,
} from "#lib/ingest/labels/flags/inline-markers.ts";
import { toPlainText } from "#lib/markdown/plain-text.ts";
import { createLazyValue } from "#lib/model/collections.ts";
import { extractTerms } from "#lib/ingest/changelog/join/terms.ts";
import type { Block } from "./blocks.ts";

/** A sentence with one of these words refers to breaking changes that are described elsewhere. */
const ANNOUNCEMENT =
  /\b(?:(?:breaking|(?:in)?compatible) (?:\w+ )?changes|incompatibilities|below|following|see|guide|yanked)\b/i;
/** A warning with one of these words is about the upgrade, and not about a known fault. */
const INSTRUCTION =
  /\b(?:must|needs? to|(?:before|after|when) (?:you )?upgrad(?:e|ing)|upgrade\b[^.]{1,80}\b(?:before|first)|no longer|(?:has|have) changed)\b/i;
/** A step of the upgrade says who is affected and what they must do, other than to read another text. */
const AFFECTED_READER =
  /\b(?:(?:before|after|when|if|prior to) (?:you(?: are|['’]re)? )?upgrad|to upgrade\b|existing |if you(?: are| were|['’]re)? (?:still |currently )?(?:us(?:e|ed|ing)|rel|depend|hav)|if your )/i;
const OBLIGATION =
  /\b(?:must|(?:needs?|ha(?:ve|s)) to|(?:make|be) sure|be aware)\b(?<!(?:not|n['’]t|no|longer) \w+ to)/i;
const REFERRAL = /\b(?:read|review|see|consult|check out|look|refer|guide)\b/i;
const REQUIREMENT = /\b(?:require[sd]?|minimum)\b/i;
const CHANGE_WORD =
  /\b(?:now|no longer|any ?more|this (?:release|version)|starting|as of|new|rais|bump|increas|chang|drop|remov|renam|migrat|must|(?<!\.)v?\d+(?:\.0)? requires)/i;
const CALLOUT = /^> *(?:\[!|\*\*)(?:warning|important|caution|attention|danger)[\]*:]/i;
/** A callout is prominent enough to need only a word of change, unless it is about a fault or a later release. */
const CALLOUT_CHANGE =
  /^(?![^]*\b(?:known|yanked|bug|regression|future|will be|next|last|subject to)\b)[^]*\b(?:chang(?:es|ed)|now|requires?|migrat\w+|back up)\b/i;
/** A line such as "⚠️ There is a breaking change ⚠️", which the paragraphs below it explain. */
const WARNING_TITLE = /^\W{0,4}(?:⚠|:warning:)[^\n]{1,200}(?:⚠|:warning:)\W{0,4}$/;
/** A line such as "Migrating carts:", above the paragraphs that say how. */
const MIGRATION_TITLE = /^\W{0,2}(?:migrating|migration|(?:how )?to migrate)\b[^\n]{0,80}:\W{0,2}$/i;
const BOLD_TITLE = /^\*\*([^*\n]{1,120})\*\*\s+\p{Lu}/u;
const BOLD_LABEL = /^\*\*([^*\n]{1,30}?)(?::\*\*|\*\*(?::| [-–—])) (?!No\b|None\b)\S/;
/** The colon of a shortcode or of an example introduces no list. */
const FINAL_COLON = /(?<!:[a-z_]+|example):\**$/;
/** A statement adds nothing to an entry that has this share of its terms. */
const MIN_SHARED_TERM_RATIO = 0.6;
const MAX_COMPARED_LENGTH = 600;
const MAX_CAPTION_LENGTH = 40;

/** Whether `text` names code other than a version or a document, or compares the old behavior with the new. */
const hasDetails = (text: string): boolean =>
  /`(?!v?\d|[^`]*\.(?:md|rst)`)[^`\s]+`|\b(?:previously|no longer|instead of)\b/i.test(
    text.slice(0, MAX_COMPARED_LENGTH),
  );

/** Each release's introduction may restate a requirement such as "Kettle requires Java 8". */
const isStandingRequirement = (prose: string): boolean => REQUIREMENT.test(prose) && !CHANGE_WORD.test(prose);

/** Whether `prose` opens with a label such as "**Migration:**". One such as "Warning:" can be about a known fault. */
function hasActionLabel(prose: string, text: string): boolean {
  const label = BOLD_LABEL.exec(prose)?.[1];
  if (label === undefined || hasWarningMarker(prose) || (REFERRAL.test(prose) && !hasDetails(text)))
    return false;
  return label === "MAJOR CHANGE" || isActionHeading(label);
}

const statesObligation = ({ text }: Clause): boolean =>
  AFFECTED_READER.test(text) && OBLIGATION.test(text) && !REFERRAL.test(text);

export function describesBreakingChange(text: string): boolean {
  const prose = maskProse(text);
  return (
    (statesBreakingChange(text) && !isStandingRequirement(prose)) ||
    findBreakingClauses(prose).some((clause) => !ANNOUNCEMENT.test(clause) || hasDetails(text)) ||
    splitClauses(prose).some(statesObligation) ||
    hasActionLabel(prose, text) ||
    (CALLOUT.test(text) && CALLOUT_CHANGE.test(prose)) ||
    ((CALLOUT.test(text) || hasWarningMarker(prose.replace(/^> */, ""))) && INSTRUCTION.test(prose))
  );
}

/** Whether `introduction` says that the release has breaking changes, and none of `entries` is marked as one. */
export function announcesUnmarkedBreakage(introduction: string, entries: readonly EntryContent[]): boolean {
  return (
    findBreakingClauses(maskProse(introduction)).length > 0 &&
    !entries.some(
      ({ text, headings, isMarkedBreaking }) =>
        isMarkedBreaking ||
        headings.some(isActionHeading) ||
        hasBreakingMarker(text) ||
        hasWarningMarker(text),
    )
  );
}

/** Whether `block` is a phrase such as "Migration path" or "Example:", which can title a code block. */
const isCaption = ({ type, text }: Block): boolean =>
  type === "paragraph" && text.length <= MAX_CAPTION_LENGTH && !text.endsWith(".");

/** Whether `block` explains a breaking change below a bold title. It says more than an entry for the same change. */
function isBreakingTopic({ type, text }: Block): boolean {
  const title = type === "paragraph" ? BOLD_TITLE.exec(text)?.[1] : undefined;
  return title !== undefined && statesBreakingChange(title);
}

const getTerms = (text: string): Set<string> => extractTerms(toPlainText(text.slice(0, MAX_COMPARED_LENGTH)));

/**
 * Returns a function that takes from an introduction's blocks the breaking changes that no breaking one of `entries` has: the
 * statements, each with the code below it, and the lists that are introduced as breaking.
 */
export function createBreakingBlockExtractor(
  entries: readonly Pick<EntryContent, "text" | "headings">[],
): (blocks: readonly Block[]) => { texts: string[]; rest: Block[] } {
  const getEntryTerms = createLazyValue(() =>
    entries
      .filter(({ text, headings }) => headings.some(isActionHeading) || describesBreakingChange(text))
      .map(({ text }) => getTerms(text))
      .filter(({ size }) => size > 1),
  );
  function isRepeated(text: string): boolean {
    const terms = getTerms(text);
    return getEntryTerms().some(
      (other) => terms.intersection(other).size >= terms.size * MIN_SHARED_TERM_RATIO,
    );
  }

  return (blocks) => {
    const texts: string[] = [];
    const rest: Block[] = [];
    let isBreakingList = false;
    let isBelowTitle = false;
    for (const [index, block] of blocks.entries()) {
      const { type, text } = block;
      const isLeadIn =
        type === "paragraph" &&
        (FINAL_COLON.test(text.slice(-40)) || isBreakingBanner(text)) &&
        blocks[index + 1]?.type !== "code";
      const isMigrationTitle = MIGRATION_TITLE.test(text) && (blocks[index + 1]?.type ?? "item") !== "item";
      const followsStatement = index > 0 && rest.at(-1) !== blocks[index - 1];
      if (type !== "item") isBreakingList = introducesBreakingChanges(text.slice(-MAX_COMPARED_LENGTH));
      const isBreaking = (): boolean =>
        hasBreakingMarker(text) ||
        isBreakingTopic(block) ||
        (((type === "item" && isBreakingList) || describesBreakingChange(text)) && !isRepeated(text));
      const isCode = type === "code" || (isCaption(block) && blocks[index + 1]?.type === "code");
      const isExample = blocks[index - 1]?.text.endsWith("example:");
      if (followsStatement && (isCode || isExample || (isBelowTitle && type !== "item")))
        texts.push(`${texts.pop()!}\n\n${text}`);
      else if (isMigrationTitle || (type !== "code" && !isLeadIn && isBreaking() && !isLegend(text))) {
        texts.push(text);
        isBelowTitle = isMigrationTitle || (type === "paragraph" && WARNING_TITLE.test(text));
      } else rest.push(block);
    }
    return { texts, rest };
  };
}
