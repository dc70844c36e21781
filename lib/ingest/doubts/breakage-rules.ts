// Doubts about breaking changes that the flag rules may have missed, and about flags that they may have set wrongly.
import { createLazyValue } from "#lib/model/collections.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { isAdditionOrFix } from "#lib/ingest/labels/flags/action-required.ts";
import { maskProse, splitLabels } from "#lib/ingest/labels/flags/clauses.ts";
import { hasBreakingMarker } from "#lib/ingest/labels/flags/inline-markers.ts";
import { createMarkerRules } from "#lib/ingest/labels/flags/marker-rules.ts";
import { INTERFACE_NOUN } from "#lib/ingest/labels/flags/noun-phrases.ts";
import { gradeStatements } from "#lib/ingest/labels/flags/statements.ts";
import { STRENGTH } from "#lib/ingest/labels/flags/strength.ts";
import { getCategory } from "#lib/ingest/labels/flags/thresholds.ts";
import { DEFAULT_TAXONOMY } from "#lib/ingest/labels/taxonomy.ts";
import { CODE_MASK } from "#lib/ingest/messages/scanner/code-spans.ts";
import type { Change, Entry } from "#lib/model/records.ts";
import { GUIDE_PATH } from "./passages.ts";
import type { ReleaseRule } from "./release-facts.ts";
import { formatFileList } from "./unread-rules.ts";

const BREAKING_ANNOUNCEMENT =
  /\b(?:breaking changes?|(?:backwards?[ -])?incompatible changes?|(?:migration|upgrade|upgrading) guide)\b(?<!(?:\b(?:no|non|not|without|avoid|next|future|upcoming|will)|n't)\b[^.]{0,100})/i;
const BREAKING_WORD =
  /\b(?:breaking change(?!s)|(?:backwards?|api|abi)[ -]incompatib|bc[ -]break)(?<!(?:\b(?:no|non|not|without|avoid\w*|next|future|upcoming|will|revert\w*|fix\w*)|n't)\b[^.]{0,100})/i;
const COMPATIBILITY_PROMISE =
  /\b(?:remains|is (?:still|fully))\s(?:\w+[\s-])?compatible\b|\bno\s(?:known\s)?breaking\schanges\b/i;
const MAX_UNFLAGGED_RATIO = 0.05;
const MAX_FLAGGED_RATIO = 0.8;
const MIN_FLAGGED_ADDITION_COUNT = 3;
const SETTINGS = `List the file that has the breaking changes in the "changelog" setting, or add their heading to "markers.actionRequired" in a taxonomy.`;

const getMaintenanceRules = createLazyValue(() => createMarkerRules([DEFAULT_TAXONOMY.markers.maintenance]));

const isBreaking = ({ note, entries }: Change): boolean =>
  note.actionRequired || entries.some(({ kinds }) => kinds.some(({ name }) => name === "removal"));

/** The words of a removal, wherever they stand. */
const REMOVAL_WORD = /\b(?:remov(?:e[ds]?|al)|drop(?:ped)?|renamed?|deleted)\b/i;
const PUBLIC_INTERFACE = new RegExp(`${CODE_MASK}|\\b(?:${INTERFACE_NOUN}|deprecated|support)\\b`, "i");
/** A removal that is still to come, or that mends or tidies something. */
const HARMLESS_WORD =
  /\b(?:will|may|might|for removal|(?:that|which) (?:removes|drops)|future|deprecate|files?|usages?|later|fix\w*|bug|tests?|testing|docs?|documentation|ci|internal|unused|unnecessary|redundant|warnings?|dependenc\w+|typos?|alias)\b/i;
const UNSHIPPED_HEADING = /\b(?:doc|test|ci\b)/i;
/** The list below a dependency update describes the dependency, and a deprecated name still works. */
const HARMLESS_OPENING = /^(?:deps:|deprecate )/i;
const HARMLESS_HEADING =
  /fix|bug|patch|improve|secur|depend|deps|refactor|intern|chore|perf|build|maint|packag/i;
/** A major release mentions an earlier deprecation when it removes that feature. */
const PAST_DEPRECATION = /\b(?:deprecated (?:in|since) (?:version )?v?\d|(?:previously|long)[ -]deprecated)/i;
const MAX_OPENING_LENGTH = 200;

/** Whether `text` has a sign of breakage that is weaker than a flag needs. */
function suggestsBreakage(text: string, heading: string, isMajor: boolean): boolean {
  const prose = maskProse(text).replaceAll("\n", " ");
  const opening = prose.slice(0, MAX_OPENING_LENGTH);
  if (BREAKING_WORD.test(prose)) return true;
  if (isMajor && PAST_DEPRECATION.test(opening)) return true;
  if (UNSHIPPED_HEADING.test(heading) || HARMLESS_OPENING.test(prose)) return false;
  const isHarmless = HARMLESS_HEADING.test(heading);
  const minStrength = isHarmless && !isMajor ? STRENGTH.deprecatedRemoval : STRENGTH.identifierRemoval;
  if (gradeStatements(prose) >= minStrength) return true;
  // In "Remove the cart and its tests", only the second clause is harmless.
  const isRemoval = (clause: string): boolean =>
    REMOVAL_WORD.test(clause) && PUBLIC_INTERFACE.test(clause) && !HARMLESS_WORD.test(clause);
  return isMajor && !isHarmless && opening.split(/ and |[.;] /).some(isRemoval);
}

export const findUnflaggedEntries: ReleaseRule = ({ entries, introduction, isMajor }) => {
  const flagged = new Set(
    entries.flatMap(({ entry, change }) => (entry.actionRequired ? [entry.text, change] : [])),
  );
  const suspects = entries.filter(
    ({ entry: { text, heading, maintenance, security }, change }) =>
      !maintenance &&
      !security &&
      !flagged.has(text) &&
      !flagged.has(change) &&
      suggestsBreakage(text, heading ?? "", isMajor) &&
      !getMaintenanceRules().matchesPaths(change.paths),
  );
  const count = new Set(suspects.map(({ entry }) => entry.text)).size;
  const flaggedCount = entries.filter(({ entry }) => entry.actionRequired).length;
  // A block that names nothing only announces the flagged entries.
  const isSuspectBlock = (block: string): boolean =>
    !isMajor && BREAKING_WORD.test(block) && /(?<!\w)`(?!v?\d)|#\d/.test(block);
  const isInIntroduction = introduction.split(/\n\n|\n[-*+] /).some(isSuspectBlock);
  if (count <= MAX_UNFLAGGED_RATIO * flaggedCount && !isInIntroduction) return null;
  const subject = count > 0 ? pluralize(count, "entry speaks", "entries speak") : "The introduction speaks";
  return `${subject} of a removal or an incompatibility without being marked as breaking, so read more than "Action required". Add the project's own heading or tag for breaking changes to "markers.actionRequired" in a taxonomy, or set "actionRequired" in "overrides".`;
};

/** The words with which entries state incompatible changes. Too many harmless entries have them for a flag. */
const INCOMPATIBILITY_WORD =
  /\b(?:no longer|any ?more|instead|must|now only|removed|dropped|renamed?|replace[ds]?|moved?|split|disabled|overhaul\w*|signatures?)\b/i;

function mayBeIncompatible({ actionRequired, maintenance, heading, text }: Entry): boolean {
  if (actionRequired || maintenance) return false;
  const prose = maskProse(text).replaceAll("\n", " ");
  return (
    INCOMPATIBILITY_WORD.test(prose) &&
    getCategory([heading ?? "", ...splitLabels(prose).labels]) === "change" &&
    !isAdditionOrFix(prose) &&
    !/deprecat/i.test(`${heading} ${prose}`)
  );
}

/** Without the maintainers' marks, the flags of a major release rest on wording alone, which often misses one. */
export const findUnmarkedBreakage: ReleaseRule = (
  { tags, changes, entries, isMajor },
  { listedEntries, isDeclaredBreaking },
) => {
  if (!isMajor) return null;
  const hasMarkedEntry = (tag: string): boolean =>
    listedEntries.get(tag)?.some((entry) => isDeclaredBreaking({ ...entry, release: tag })) ?? false;
  const hasMarkedMessage = ({ note, message }: Change): boolean =>
    note.actionRequired && hasBreakingMarker(message);
  if (tags.some(hasMarkedEntry) || changes.some(hasMarkedMessage)) return null;
  const texts = new Set(entries.flatMap(({ entry }) => (mayBeIncompatible(entry) ? entry.text : [])));
  return texts.size > 0
    ? `This is a major release whose notes mark no change as breaking, so "Action required" was inferred from their wording, and ${pluralize(texts.size, "other entry", "other entries")} may be breaking too. ${SETTINGS}`
    : null;
};

/** A heading or a marker that covers most of a release, with its additions and fixes, was probably misread. */
export const findOverflaggedEntries: ReleaseRule = ({ entries }) => {
  const listed = entries.filter(({ entry }) => !GUIDE_PATH.test(entry.file));
  const flagged = listed.filter(({ entry }) => entry.actionRequired);
  if (flagged.length <= MAX_FLAGGED_RATIO * listed.length) return null;
  const count = flagged.filter(({ entry }) => isAdditionOrFix(maskProse(entry.text))).length;
  return count >= MIN_FLAGGED_ADDITION_COUNT
    ? `Nearly all entries require action, and ${count} of them are additions or fixes, so a heading may have been applied too widely. Set "actionRequired" in "overrides" for those that are harmless.`
    : null;
};

export const findMissingBreakage: ReleaseRule = (facts, { unreadFiles }) => {
  const { changes, entries, introduction, isMajor, hasNotes, expectsNotes } = facts;
  const cause =
    isMajor && (hasNotes || expectsNotes) && !COMPATIBILITY_PROMISE.test(introduction)
      ? "This is a major release"
      : BREAKING_ANNOUNCEMENT.test(introduction.replaceAll("\n", " ")) &&
        "The release's introduction mentions incompatible changes or a migration guide";
  if (!cause || changes.some(isBreaking) || entries.some(({ entry }) => entry.actionRequired)) return null;
  const guides = unreadFiles.flatMap(({ kind, version, path }) =>
    kind === "upgrade-guide" && version === null ? path : [],
  );
  const unreadGuides =
    guides.length > 0 ? ` ${formatFileList(guides)} could not be assigned to a release.` : "";
  return `${cause}, but no breaking change was found, so read the project's own notes before you upgrade.${unreadGuides} ${SETTINGS}`;
};
