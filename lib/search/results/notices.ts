import { findRelease } from "#lib/model/releases/find-tag.ts";
import { findNearestTags } from "#lib/model/releases/nearest-tags.ts";
import { getContainedReleases } from "#lib/model/releases/range.ts";
import { FACETS, TRAITS } from "#lib/search/format.ts";
import { suggestValues } from "#lib/search/query/completion.ts";
import { findDocsByValue, findValueEntries } from "#lib/search/query/value-lookup.ts";
import { MAX_QUERY_LENGTH, QUALIFIERS, type Qualifier, replaceSpan } from "#lib/search/query/parse.ts";
import type { Selection } from "#lib/search/query/selection.ts";
import { type View, formatQualifier } from "#lib/search/query/view.ts";
import type { IndexStore } from "#lib/search/store.ts";

/** A warning about an invalid or probably unintended part of a view. */
interface Notice {
  text: string;
  /** Suggested updates to the view. */
  fixes: { label: string; change: Partial<View> }[];
}

/** How a query was interpreted. The page displays it, so that no operator has a hidden effect. */
export interface QueryExplanation {
  /** `view.q`, before any correction. */
  typed: string;
  notices: Notice[];
  /** The text of each exclusion, and the query without it. */
  exclusions: { words: string; without: string }[];
  /** The facet values that the query's qualifiers select, each with the update that removes its qualifier. */
  typedValues: { facet: Qualifier; value: string; removalPatch: Partial<View> }[];
}

const MAX_FIXES = 3;

const createNotice = (text: string, fixes: Notice["fixes"] = []): Notice => ({ text, fixes });
const createSwapNotice = (text: string, change: Partial<View>): Notice =>
  createNotice(text, [{ label: "Swap them", change }]);

/** Returns a notice if no change has `value`. `replaceValue` returns the view update for a suggested value. */
async function checkQualifierValue(
  store: IndexStore,
  name: Qualifier,
  value: string,
  replaceValue: (suggestion: string) => Partial<View>,
): Promise<Notice[]> {
  if (name === "release") return []; // An unknown tag throws UnknownTagError instead.
  if (name === "is" && TRAITS.some((trait) => trait === value.toLowerCase())) return [];
  if ((await findDocsByValue(store, name, value)).length > 0) return [];
  const suggestions =
    name === "is" ? TRAITS : (await suggestValues(store, name, value)).map((option) => option.value);
  const message = { path: "No change touches the file or folder", is: "is: does not take" }[name as string];
  const fixes = suggestions
    .slice(0, MAX_FIXES)
    .map((suggestion) => ({ label: formatQualifier(name, suggestion), change: replaceValue(suggestion) }));
  const text = `${message ?? `No change has the ${name === "sig" ? "SIG" : name}`} “${value}”.`;
  return [createNotice(text, fixes)];
}

export async function findNotices(
  store: IndexStore,
  view: View,
  { text, query, looseNotice }: Selection,
): Promise<Notice[]> {
  const facetChecks = FACETS.flatMap((facet) =>
    view[facet].map((value, index) =>
      checkQualifierValue(store, facet, value, (other) => ({ [facet]: view[facet].with(index, other) })),
    ),
  );
  const qualifierChecks = [query, ...query.orGroups.flat()]
    .flatMap(({ qualifiers }) => qualifiers)
    .map((clause) =>
      checkQualifierValue(store, clause.name, clause.value, (suggestion) => ({
        q: replaceSpan(text, clause, (clause.negated ? "-" : "") + formatQualifier(clause.name, suggestion)),
      })),
    );
  const { since, until, invalidDates } = view;
  const notices = invalidDates.map((date) =>
    createNotice(`“${date}” is not a date such as 2017-06-30, so it is ignored.`),
  );
  if (since && until && since > until)
    notices.push(
      createSwapNotice(`${since} is after ${until}, so no day lies between.`, { since: until, until: since }),
    );
  const [unknownName] = query.unknownQualifiers;
  if (unknownName) {
    const message = `“${unknownName}:” is not a filter, so it counts as a word.`;
    notices.push(createNotice(`${message} The filters are ${QUALIFIERS.join(", ")}.`));
  }
  if (looseNotice) notices.push(createNotice(looseNotice));
  else if (text.length > MAX_QUERY_LENGTH)
    notices.push(createNotice(`Only the first ${MAX_QUERY_LENGTH} characters are searched for.`));
  return notices.concat(...(await Promise.all([...facetChecks, ...qualifierChecks])));
}

export async function explainQuery(
  store: IndexStore,
  view: View,
  selection: Selection,
): Promise<QueryExplanation> {
  const { text, query } = selection;
  const exclusions = query.excluded.map((span) => ({
    words: text.slice(span.start + 1, span.end).replace(/["“”]/g, ""),
    without: replaceSpan(text, span),
  }));
  const typedValues = query.qualifiers.map(async (clause) => {
    const facet = FACETS.find((facet) => facet === clause.name);
    const entries = facet && !clause.negated ? await findValueEntries(store, facet, clause.value) : [];
    return entries.map(([value]) => ({
      facet: clause.name,
      value,
      removalPatch: { q: replaceSpan(text, clause) },
    }));
  });
  const [notices, ...values] = await Promise.all([findNotices(store, view, selection), ...typedValues]);
  return { typed: view.q, exclusions, typedValues: values.flat(), notices };
}

/** Reports a `have` that is not a release, and a `from` that is newer than `to`. */
export async function findReleaseNotices(store: IndexStore, { from, to, have }: View): Promise<Notice[]> {
  if (!have && !(from && to)) return [];
  const releases = await store.getReleases();
  const tags = releases.map(({ tag }) => tag);
  const [fromTag, toTag, haveTag] = [from, to, have].map((name) => findRelease(releases, name));
  const notices: Notice[] = [];
  if (have && !haveTag) {
    const suggestions = [...findNearestTags(tags.slice(0, -1), have, MAX_FIXES), ""];
    notices.push({
      text: `There is no release ${have}, so rows cannot say whether you have a change.`,
      fixes: suggestions.map((tag) => ({ label: tag || "Forget it", change: { have: tag } })),
    });
  }
  if (fromTag && toTag && tags.indexOf(fromTag) > tags.indexOf(toTag)) {
    const isEmpty = getContainedReleases(releases, fromTag).has(toTag);
    const effect = isEmpty ? "nothing lies between" : `this shows only what ${from} lacks`;
    notices.push(createSwapNotice(`${to} is older than ${from}, so ${effect}.`, { from: to, to: from }));
  }
  return notices;
}
