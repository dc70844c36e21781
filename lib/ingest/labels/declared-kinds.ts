import { memoize } from "#lib/model/collections.ts";
import type { Label } from "#lib/model/records.ts";
import { isDependencyUpdate } from "./dependency.ts";
import { splitLeadingEmoji } from "./emoji.ts";
import type { EntryContent, LabelInput } from "./label-input.ts";
import type { LabelNames } from "./label-names.ts";
import type { LabelDefinition } from "./taxonomy.ts";
import type { TitleParts } from "./title.ts";
import { createWildcardMatcher } from "./wildcard-matcher.ts";

const createLabel = (name: string | undefined, evidence: string): Label | undefined =>
  name === undefined ? undefined : { name, basis: "declared", evidence };

interface KindFinder {
  findKinds(input: LabelInput, title: TitleParts): Label[];
  findEntryKinds(entry: EntryContent): Label[];
}

/**
 * Finds the kinds declared by a change's title or changelog entries. `typeNames` resolves
 * Conventional Commits types. It is null if the project defines its own kinds, since a type then declares none.
 */
export function createKindFinder(
  kinds: readonly LabelDefinition[],
  typeNames: LabelNames | null,
): KindFinder {
  const kindByEmoji = new Map<string, string>();
  for (const { name, openers } of kinds)
    for (const emoji of openers.flatMap((opener) => splitLeadingEmoji(opener).emoji))
      kindByEmoji.set(emoji, name);
  const headingMatchers = kinds.map(({ name, title = name, aliases, headings }) => ({
    name,
    matches: createWildcardMatcher([name, title, ...aliases, ...headings]),
  }));
  const findKindByHeading = memoize((heading: string): string | undefined => {
    const { emoji, rest } = splitLeadingEmoji(heading);
    return headingMatchers.find(({ matches }) => matches(rest))?.name ?? kindByEmoji.get(emoji[0] ?? "");
  });

  function findTitleKind(title: TitleParts, author: string | null): Label | undefined {
    const findKindByType = (type: string | null): string | undefined =>
      type === null ? undefined : typeNames?.findName("kinds", type);
    const updateKind = isDependencyUpdate(title, author) ? findKindByType("dependencies") : undefined;
    const emoji = title.emoji.find((candidate) => kindByEmoji.has(candidate));
    return (
      createLabel(updateKind, "the title of a dependency update") ??
      createLabel(findKindByType(title.type), `type “${title.type}” in the title`) ??
      createLabel(emoji && kindByEmoji.get(emoji), `${emoji} in the title`)
    );
  }

  /** Tags take precedence over headings, and an inner heading over an outer one. */
  function findEntryKinds({ tags, headings }: EntryContent): Label[] {
    const findKinds = (texts: readonly string[], relation: string): Label[] =>
      texts.flatMap(
        (text) => createLabel(findKindByHeading(text), `${relation} “${text}” in the changelog`) ?? [],
      );
    const tagKinds = findKinds(tags, "tagged");
    return tagKinds.length > 0 ? tagKinds : findKinds(headings, "under").slice(-1);
  }

  const findKinds: KindFinder["findKinds"] = ({ changelogEntries, author }, title) => {
    const entryKinds = changelogEntries.flatMap(findEntryKinds);
    const titleKind = findTitleKind(title, author);
    // The changelog takes precedence, except for dependency updates, which generators list under the bot's type.
    const isTitlePreferred = entryKinds.length === 0 || titleKind?.name === "dependencies";
    return titleKind && isTitlePreferred ? [titleKind] : entryKinds;
  };
  return { findKinds, findEntryKinds };
}
