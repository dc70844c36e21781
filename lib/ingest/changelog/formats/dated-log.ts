import { removeIndent } from "#lib/ingest/messages/scanner/fences.ts";

/** The date and the author that start each block of a GNU change log. `normalizeText` has removed the address. */
const HEADER = String.raw`^(\d{4}-\d\d-\d\d) {1,4}\p{L}[\p{L} .'-]{2,60}\n`;
/** A block whose first line only names a release, as "* Kettle 1.2" and "Released 1.2.0" do. */
const RELEASE_BLOCK = new RegExp(
  String.raw`${HEADER}\s{0,20}(?:\* )?(?:\p{L}{1,30} ){1,2}v?(\d+(?:\.\d+){1,2}(?:-?(?:alpha|beta|rc)\d*)?)(?:[ -]released?)?\.?(?: \(.*\))? *$`,
  "gimu",
);
const BLOCK_START = /^(?=\d{4}-\d\d-\d\d )/m;
const BLOCK_HEADER = new RegExp(HEADER, "gmu");
/** "* lid.c (lock): …" describes an edit, and no change that users see. */
const FILE_ITEM = /^[ \t]{0,9}\* [\w./-]{1,80}\.\w{1,4}[:, ]/gm;
const MIN_RELEASE_COUNT = 3;

/** Gives a heading to each release of a log that is ordered by date. The blocks below it, up to the next, are its own. */
export function convertDatedLog(text: string): string {
  const countMatches = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (
    countMatches(RELEASE_BLOCK) < MIN_RELEASE_COUNT ||
    countMatches(FILE_ITEM) * 2 > countMatches(BLOCK_HEADER)
  )
    return text;
  // Each block has a margin of its own, which would nest its items in the block above.
  return text
    .split(BLOCK_START)
    .map((block) => {
      const body = block
        .replace(RELEASE_BLOCK, "## $2 ($1)\n")
        .replace(BLOCK_HEADER, "")
        .replaceAll("\t", "    ");
      const margin = /^ *(?=[-*] )/m.exec(body)?.[0].length ?? 0;
      return body.replace(/[^\n]+/g, (line) => removeIndent(line, margin));
    })
    .join("\n");
}
