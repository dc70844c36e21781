import type { NameOccurrence } from "./occurrences.ts";
import { isFlag } from "./name-keys.ts";

/** A flag that notes set to this many distinct names takes a list of features, as `--feature-gates` does. */
const FEATURE_LIST_MIN_VALUES = 4;
/** A note names its subject within this many characters. */
const SUBJECT_MAX_INDEX = 60;
/** A name in at least this many notes is frequent in the project. */
const FREQUENT_NAME_MIN_COUNT = 6;
/** The part of the project that a note opens with, as in "installer: retry the download". */
const SCOPE = /^\W{0,3}([a-z][\w-]*)`?: /i;

const getScope = ({ change }: NameOccurrence): string | undefined =>
  SCOPE.exec(change.note.text ?? change.title)?.[1]!.toLowerCase();

/** Given all occurrences of one name, returns a predicate for those whose note has another subject. */
export function createIncidentalPredicate(
  occurrences: readonly NameOccurrence[],
): (occurrence: NameOccurrence) => boolean {
  // A note that uses the flag to enable a feature is about that feature.
  if (new Set(occurrences.flatMap(({ value }) => value ?? [])).size >= FEATURE_LIST_MIN_VALUES)
    return ({ index, value }) => index >= SUBJECT_MAX_INDEX || value !== undefined;
  if (occurrences.length < FREQUENT_NAME_MIN_COUNT) return () => false;
  // If most notes with the name have no scope, a scoped note is about that component's use of the name.
  const isSeldomScoped = occurrences.filter(getScope).length * 2 < occurrences.length;
  return (occurrence) =>
    !isFlag(occurrence.name) &&
    (!occurrence.isInFirstSentence || (isSeldomScoped && getScope(occurrence) !== undefined));
}
