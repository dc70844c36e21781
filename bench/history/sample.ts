// Usage: node bench/history/sample.ts DUMPS EXPECTED.json
// Compares the numbers and note statuses read from dumps with the expected values.
import { readFileSync } from "node:fs";
import { ingest } from "#lib/ingest/index.ts";
import { silentProgress } from "#lib/model/progress.ts";

interface ExpectedChange {
  title: string;
  number: number;
  batched: boolean;
  note: string;
}

const [dumpsPath = "", expectedPath = ""] = process.argv.slice(2);
const expectedChanges = JSON.parse(readFileSync(expectedPath, "utf8")) as ExpectedChange[];
const { changes, batches } = await ingest({ sources: [dumpsPath] }, silentProgress);
const pairs = expectedChanges.map((expected) => ({
  expected,
  change: changes.find(({ title }) => title === expected.title.trim()),
}));
const countPairs = (predicate: (pair: (typeof pairs)[number]) => unknown): number =>
  pairs.filter(predicate).length;

console.table({
  records: changes.length,
  batches: batches.length,
  "not found": countPairs(({ change }) => !change),
  batched: countPairs(({ expected }) => expected.batched),
  "numbered correctly": countPairs(({ expected, change }) => change?.number === expected.number),
  "numbered incorrectly": countPairs(
    ({ expected, change }) => change?.number && change.number !== expected.number,
  ),
  "hinted correctly": countPairs(({ expected, change }) => change?.likelyNumber === expected.number),
  "hinted incorrectly": countPairs(
    ({ expected, change }) => change?.likelyNumber && change.likelyNumber !== expected.number,
  ),
  "incorrect note status": countPairs(({ expected, change }) => change?.note.status !== expected.note),
});
