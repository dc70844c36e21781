// Measures the ranking of pasted errors and of ordinary queries, on the real index of each directory of records.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { readRecords } from "#lib/index.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import type { History } from "#lib/model/records.ts";
import { buildInMemoryStore } from "#lib/search/build/in-memory.ts";
import { searchChanges } from "#lib/search/paste/search-changes.ts";
import { parseView } from "#lib/search/query/view.ts";
import { findResults } from "#lib/search/results/results.ts";
import { generateKnownItems, generatePastedTitles } from "../speed/queries.ts";
import { Random } from "../speed/random.ts";
import { generatePastedErrors } from "./error-lines.ts";

/** Resolves to the ids on the first page, including near matches. */
type Search = (query: string) => Promise<string[]>;

const { values: options, positionals: directories } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "200" },
    // A module whose `createSearch(directory)` resolves to the `Search` of another version.
    baseline: { type: "string" },
    "errors-only": { type: "boolean" },
    "print-misses": { type: "boolean" },
  },
});
if (directories.length === 0)
  throw new Error("Usage: npm run eval:search -- RECORDS... [--seed N] [--count N] [--baseline MODULE]");

function createSearch(history: History): Search {
  const store = buildInMemoryStore(history);
  return async (q) => {
    const view = { ...parseView(""), q };
    return (await findResults(store, view, await searchChanges(store, view))).hits.map(({ row }) => row.id);
  };
}

async function measureRanks(
  search: Search,
  cases: readonly { ids: string[]; query: string }[],
): Promise<string> {
  const ranks: number[] = [];
  for (const { ids, query } of cases) {
    ranks.push((await search(query)).findIndex((id) => ids.includes(id)) + 1 || Infinity);
    if (options["print-misses"] && ranks.at(-1)! > 5)
      console.log(`  rank ${ranks.at(-1)} of ${ids[0]}: ${query}`);
  }
  const topCount = ranks.filter((rank) => rank <= 5).length;
  const meanReciprocalRank = ranks.reduce((sum, rank) => sum + 1 / rank, 0) / ranks.length;
  return `top five ${topCount}/${ranks.length} (${((100 * topCount) / ranks.length).toFixed(1)}%), MRR ${meanReciprocalRank.toFixed(3)}`;
}

for (const directory of directories) {
  const history = await readRecords(directory);
  const changes = history.changes.filter((change) => !isCollapsedBackport(change));
  const [random, count] = [new Random(Number(options.seed)), Number(options.count)];
  const errors = generatePastedErrors(changes, count, random);
  const items = (["title", "text"] as const).flatMap((from) =>
    generateKnownItems(changes, from, count / 2, random),
  );
  const titles = generatePastedTitles(changes, count, random);
  const ordinaryCases = {
    "Two to four words": items.map(({ id, query }) => ({ ids: [id], query })),
    "With a typo": items.map(({ id, withTypo }) => ({ ids: [id], query: withTypo })),
    "A title": titles.map(({ id, title }) => ({ ids: [id], query: title })),
    "With an extra word": titles.map(({ id, withExtraWord }) => ({ ids: [id], query: withExtraWord })),
  };
  const search = createSearch(history);
  const baseline: Search | undefined =
    options.baseline === undefined
      ? undefined
      : await (await import(pathToFileURL(resolve(options.baseline)).href)).createSearch(directory);
  console.log(directory);
  for (const [name, cases] of Object.entries({
    "Pasted errors": errors,
    ...(!options["errors-only"] && ordinaryCases),
  })) {
    if (cases.length === 0) continue;
    console.log(
      `${name}: ${await measureRanks(search, cases)}${baseline ? `; baseline ${await measureRanks(baseline, cases)}` : ""}`,
    );
  }
}
