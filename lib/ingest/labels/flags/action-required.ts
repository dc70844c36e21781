// Decides whether a changelog entry requires action: either the maintainers declare it, or its words are strong
// enough evidence for its category and its release.
import { createLazyValue } from "#lib/model/collections.ts";
import type { EntryContent } from "#lib/ingest/labels/label-input.ts";
import { DEFAULT_TAXONOMY } from "#lib/ingest/labels/taxonomy.ts";
import { splitTitle } from "#lib/ingest/labels/title.ts";
import { requiresAction } from "#lib/ingest/messages/index.ts";
import { maskProse, splitLabels } from "./clauses.ts";
import { findBreakingClauses, hasBreakingMarker, hasWarningMarker } from "./inline-markers.ts";
import { createMarkerRules, type MarkerRules } from "./marker-rules.ts";
import { gradeStatements } from "./statements.ts";
import { STRENGTH, type Strength } from "./strength.ts";
import { getCategory, getReleaseLevel, MIN_STRENGTH, type Category } from "./thresholds.ts";

/** A heading of deprecations and removals together, or of future removals. */
const MIXED_HEADING =
  /^(?!.*(?:break|incompat))(?=.*remov).*deprecat\w{0,4}(?:,| and| or| ?[&/])|^\W*remov\w*(?: and| or| ?[&/]) ?deprecat/i;
/** "Breaking changes and new features" is not about the additions and fixes below it. */
const PARTLY_BREAKING_HEADING =
  /(?:,| and| ?[&/]) ?(?:\w+ )?(?:features|fixes|improvements|enhancements)\b|\b(?:features|fixes|improvements|enhancements)(?:,| and| ?[&/])(?=.*break)/i;
const FUTURE_HEADING = /\b(?:be|pending|for|future|planned) remov|\bremoval in\b/i;
/** "(deprecated in 1.2)" and "previously deprecated" describe what an entry removes. */
const DEPRECATION = /(?<!\(|previously[ -]|long[ -])deprecat|\b(?:will|to|may) be\b/i;
/** In a minor release, this heading means "notable changes". */
const MAJOR_HEADING = /^\W*major changes\W*$/i;
/** In a major release, the changes under these headings are breaking, except for additions and fixes. */
const INTERFACE_HEADING =
  /\b(?:api|abi|interface|config(?:uration)?|syntax|spec|default) changes?\b|^compatibility$/i;
/** "API" or "Cart API changes". The scope "api:" names a component, so it does not match. */
const API_HEADING = /\bA[BP]I(?: [Cc]hanges)?\W{0,4}$/;
/** Above a generated list of titles, which mostly describe the implementation. */
const TITLES_HEADING = /^(?:merged )?pull requests(?: merged)?$|^closed issues$/i;
const ADDITION =
  /^\**(?:add(?:s|ed)?|new|introduce[sd]?|support|allow|implement(?:ed)?|fix(?:e[sd])?|bugfix|improved?)\b/i;
/** A first sentence such as "`size` can be set" or "Carts now support coupons". */
const CAPABILITY =
  /^[^.]{0,100}\b(?:can (?:now |also )?be (?:set|used|passed|given|configured)|now (?:also )?supports?)\b/i;
/** A label of three words, such as "Cart interface refactor", is a topic and not a category. */
const TOPIC_LABEL = /^\w+ \w+ \w/;
/** The call failed before too. */
const BETTER_ERROR =
  /\b(?:helpful|better|clear(?:er)?|descriptive|friendl\w+|meaningful|informative) (?:error|exception|message)/i;
const INITIAL_MINOR = /(?<![\d.])0\.\d+(?:\.0)?$/;
const MAX_PREFIX_LENGTH = 200;

/** Whether `prose`, a result of `maskProse`, opens with a verb such as "Add" or "Fix". */
export const isAdditionOrFix = (prose: string): boolean => ADDITION.test(splitLabels(prose).rest);

/** Whether `heading`, if it is a marker at all, is one for the entry with this `prose`. */
function appliesToEntry(heading: string, prose: string, release: string | null): boolean {
  if (MAJOR_HEADING.test(heading)) return release === null || getReleaseLevel(release) === "major";
  if (FUTURE_HEADING.test(heading)) return false;
  if (PARTLY_BREAKING_HEADING.test(heading) && isAdditionOrFix(prose)) return false;
  return !MIXED_HEADING.test(heading) || !DEPRECATION.test(prose);
}

/** Moves a weak `strength` by one grade if one of `names` shows whether the entry is about a public interface. */
function addHeadingEvidence(strength: Strength, names: readonly string[]): Strength {
  const hasName = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (strength === STRENGTH.none && hasName(INTERFACE_HEADING)) return STRENGTH.changedBehavior;
  if (strength === STRENGTH.changedBehavior && hasName(TITLES_HEADING)) return STRENGTH.none;
  if (strength === STRENGTH.changedBehavior && hasName(API_HEADING)) return STRENGTH.unspecifiedRemoval;
  return strength;
}

/** An addition or a fix also changes behavior, and nobody depends on the old one. */
const dropBehaviorChange = (strength: Strength): Strength =>
  strength === STRENGTH.changedBehavior ? STRENGTH.none : strength;

const getDefaultRules = createLazyValue(() => createMarkerRules([DEFAULT_TAXONOMY.markers.actionRequired]));

/** Whether the default taxonomy flags every entry below `heading`, in a release of any level. */
export function isActionHeading(heading: string): boolean {
  return (
    ![MAJOR_HEADING, MIXED_HEADING, FUTURE_HEADING].some((pattern) => pattern.test(heading)) &&
    getDefaultRules().matchesEntry({ headings: [heading], tags: [], sigs: [], text: "" })
  );
}

/** Whether `text` alone, with no heading or release, is a marked breaking change or the removal of a named thing. */
export function statesBreakingChange(text: string): boolean {
  const prose = maskProse(text);
  const { labels } = splitLabels(prose);
  return hasBreakingMarker(text) || gradeStatements(prose) >= MIN_STRENGTH[getCategory(labels)].patch;
}

/** Whether a heading, a tag, a label or a marker declares that `entry` requires action. */
export function hasDeclaration(
  entry: EntryContent,
  rules: MarkerRules,
  prose = maskProse(entry.text),
  labels: readonly string[] = splitLabels(prose).labels,
): boolean {
  const { text, release = null } = entry;
  const headings = entry.headings.filter((heading) => appliesToEntry(heading, prose, release));
  // A label such as "Behavior change:" means what the heading does. One word is a scope: "upgrade: fix a crash".
  const phrases = labels.filter((label) => label.includes(" ") && !ADDITION.test(label));
  return (
    entry.isMarkedBreaking === true ||
    rules.matchesEntry({ ...entry, headings: [...headings, ...phrases] }) ||
    requiresAction(text) ||
    hasBreakingMarker(text) ||
    hasWarningMarker(prose) ||
    splitTitle(text.slice(0, MAX_PREFIX_LENGTH).replaceAll("**", "")).breaking
  );
}

export function isActionRequired(entry: EntryContent, rules: MarkerRules, knownCategory?: Category): boolean {
  const prose = maskProse(entry.text);
  const { labels, rest: sentence } = splitLabels(prose);
  if (hasDeclaration(entry, rules, prose, labels)) return true;

  const names = [...entry.headings, ...entry.tags, ...labels];
  const category = getCategory(
    names.filter((name) => !labels.includes(name) || !TOPIC_LABEL.test(name)),
    knownCategory,
  );
  if (category !== "unshipped" && findBreakingClauses(prose).length > 0) return true;
  // The list below a dependency update describes the dependency.
  const ownProse = category === "unshipped" ? prose.split(/\n *[-*+] /, 1)[0]! : prose;
  const statedStrength = gradeStatements(ownProse);
  const strength =
    ADDITION.test(sentence) || CAPABILITY.test(sentence) || BETTER_ERROR.test(sentence)
      ? dropBehaviorChange(statedStrength)
      : addHeadingEvidence(statedStrength, names);
  // Before 1.0, a minor release may break an interface, and its notes then have a heading for that.
  const isBreakingMinor =
    entry.headings.at(-1) === "Compatibility" && INITIAL_MINOR.test(entry.release ?? "");
  const level = entry.isInBreakingRelease || isBreakingMinor ? "major" : getReleaseLevel(entry.release ?? "");
  return strength >= MIN_STRENGTH[category][level];
}
