/** The values of GitLab's `Changelog:` trailer. "title" names no category. */
const CATEGORY = "added|fixed|changed|deprecated|removed|security|performance|other|title";
const SKIP_TRAILER = /^changelog(?:: *(?:skip|none|no|ignore|n\/a)\.?$|-none\b)/i;
/** `Changelog: fixed`, which makes the subject an entry, or `Changelog-Fixed: text`. */
export const CHANGELOG_TRAILER = new RegExp(`^changelog(?:: *(${CATEGORY})$|-(${CATEGORY}): +(\\S.*))`, "i");
/** A trailer that records who worked on a commit or how to release it, and says nothing about the change. */
const PROCESS_TRAILER =
  /^(?:[a-z]+(?:-[a-z]+)*-by: .*>$|(?:signed-off-by|co-authored-by|change-id|release-as|tracked-in|\w+-revid): |(?:BEGIN|END)_COMMIT_OVERRIDE$)/i;

export function isProcessTrailer(line: string): boolean {
  return PROCESS_TRAILER.test(line) || CHANGELOG_TRAILER.test(line);
}

/** Whether `line` says that the change needs no changelog entry. */
export function isSkipTrailer(line: string): boolean {
  return SKIP_TRAILER.test(line);
}

export function removeTrailers(text: string): string {
  return text.replace(/^.+$/gm, (line) => (isProcessTrailer(line) ? "" : line));
}
