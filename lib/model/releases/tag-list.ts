const MAX_LISTED_TAGS = 4;

/** `tags` in full if they are few, and else as their count, the first and the last. */
export function formatTagList(tags: readonly string[]): string {
  return tags.length <= MAX_LISTED_TAGS
    ? tags.join(", ")
    : `${tags.length} releases from ${tags[0]} to ${tags.at(-1)}`;
}
