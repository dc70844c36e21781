import { parseVersion } from "#lib/model/releases/versions.ts";
import type { ReleasePredicate } from "./tree.ts";

/** "- 1.2.0: Fix the lid", "**v1.2.0** (2031-01-01) - Fix the lid" or "| 1.2.0 | 2031-01-01 | Fix the lid |". */
const RELEASE_LINE =
  /^(?:[-*+|] )?\*{0,2}v?(\d{1,4}(?:\.\d{1,4}){1,2})\*{0,2}( \([^()\n]{4,30}\)| \| \d{4}-\d\d-\d\d)?(?:\*{0,2}:\*{0,2}|\*{0,2} [-–—|]| ) {1,20}(?=[\p{L}`])(.*)/gmu;
const MIN_RELEASE_COUNT = 3;

/** Gives a heading and an item to each line that holds a tagged version and all of its notes. */
export function expandOneLineReleases(markdown: string, isRelease: ReleasePredicate): string {
  const lines = [...markdown.matchAll(RELEASE_LINE)];
  const taggedCount = lines.filter(([, version]) => isRelease(parseVersion(version!) ?? "")).length;
  // A line with a list below it is only that release's title.
  const titleCount = lines.filter(({ index, 0: { length } }) =>
    /^\n+ *[-*+] (?!\**v?\d)/.test(markdown.slice(index + length, index + length + 20)),
  ).length;
  if (taggedCount < MIN_RELEASE_COUNT || titleCount * 2 >= lines.length) return markdown;
  return markdown.replace(RELEASE_LINE, (_, version: string, date = "", notes: string) => {
    const items = notes.replace(/ \|$/, "").split(/<br ?\/?>/);
    return `\n###### ${version}${date}\n\n${items.map((item) => `- ${item.trim()}`).join("\n")}`;
  });
}
