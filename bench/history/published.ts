// Usage: node bench/history/published.ts REPOSITORY CHANGELOG.json [--differences]
// Checks release ranges, authors and note texts against what a release team published.
import { readFileSync } from "node:fs";
import { ingest } from "#lib/ingest/index.ts";
import { silentProgress } from "#lib/model/progress.ts";
import { createRangePredicate } from "#lib/model/releases/range.ts";

interface PublishedRelease {
  from: string;
  to: string;
  notes: { number: number; text: string; author: string }[];
}

const [repository = "", changelog = "", flag] = process.argv.slice(2);
const published = JSON.parse(readFileSync(changelog, "utf8")) as PublishedRelease[];
const { changes, releases } = await ingest({ sources: [repository] }, silentProgress);
const byId = new Map(changes.map((change) => [change.id, change]));
/** The published notes were reflowed and re-bulleted, so only their words are compared. */
const normalizeWords = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\[?(#\d+)\]\(\S+?\)|\[(@[\w-]+)\]\(\S+?\)/g, "$1$2")
    .replace(/[^a-z0-9]/g, "");

const totals = {
  entries: 0,
  "in range": 0,
  "same author": 0,
  "with a note": 0,
  "same words": 0,
  "published truncated": 0,
  "published the title": 0,
};
for (const { from, to, notes } of published) {
  const isInRange = createRangePredicate(releases, from, to);
  for (const entry of notes) {
    const change = byId.get(String(entry.number));
    const note = change?.note.text;
    const isFound = change !== undefined && isInRange(change.releases.map(({ tag }) => tag));
    const expectedWords = normalizeWords(entry.text);
    const actualWords = typeof note === "string" ? normalizeWords(note) : null;
    const isSame = actualWords === expectedWords;
    const isTruncated = !isSame && Boolean(actualWords?.startsWith(expectedWords));
    const isTitle =
      actualWords !== null && !isSame && !isTruncated && normalizeWords(change!.title) === expectedWords;
    totals.entries++;
    totals["published truncated"] += Number(isTruncated);
    totals["published the title"] += Number(isTitle);
    totals["in range"] += Number(isFound);
    totals["same author"] += Number(change?.author?.toLowerCase() === entry.author.toLowerCase());
    totals["with a note"] += Number(Boolean(note));
    totals["same words"] += Number(isSame);
    if (flag !== "--differences") continue;
    if (!isFound)
      console.log(
        `#${entry.number} is not in ${from}..${to}: ${change?.releases.map(({ tag }) => tag).join()}`,
      );
    if (note && !isSame && !isTruncated && !isTitle)
      console.log(
        `#${entry.number}\n  actual:   ${JSON.stringify(note)}\n  expected: ${JSON.stringify(entry.text)}`,
      );
  }
}
console.table(totals);
