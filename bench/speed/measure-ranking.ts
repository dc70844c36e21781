import { collectResultIds } from "./browser.ts";
import { createMiniSearch } from "./peers.ts";
import { generateKnownItems, generatePastedTitles } from "./queries.ts";
import { type BenchmarkContext, printRow } from "./report.ts";

const KNOWN_ITEMS = 300;
const PASTED_TITLES = 300;

/** One-based ranks. An item that is not on the first page has the rank `Infinity`. */
const getRanks = (pages: string[][], items: { id: string }[]): number[] =>
  pages.map((ids, index) => ids.indexOf(items[index]!.id) + 1 || Infinity);
const countInTop = (ranks: number[], top: number): number => ranks.filter((rank) => rank <= top).length;
const formatPercentage = (count: number, total: number): string => `${((100 * count) / total).toFixed(1)}%`;
const formatMeanReciprocalRank = (ranks: number[]): string =>
  (ranks.reduce((sum, rank) => sum + 1 / rank, 0) / ranks.length).toFixed(3);

/** Runs the queries in the browser, and counts every listed change, including partial matches. */
export async function measureRanking({ ours, pagefind, changes, random }: BenchmarkContext): Promise<void> {
  const runMiniSearch = pagefind && createMiniSearch(changes);
  for (const from of ["title", "text"] as const) {
    const items = generateKnownItems(changes, from, KNOWN_ITEMS, random);
    const [queries, typos] = [items.map(({ query }) => query), items.map(({ withTypo }) => withTypo)];
    const [ids, typoIds, pagefindIds] = await Promise.all([
      collectResultIds(ours, queries),
      collectResultIds(ours, typos),
      pagefind && collectResultIds(pagefind, queries),
    ]);
    const miniSearchIds = runMiniSearch && queries.map((query) => runMiniSearch(query, false));
    const formatScore = (pages: string[][]): string => formatMeanReciprocalRank(getRanks(pages, items));
    const formatRetention = (before: string[][], after: string[][]): string =>
      formatPercentage(countInTop(getRanks(after, items), 10), countInTop(getRanks(before, items), 10));
    printRow(
      `Mean reciprocal rank, words from the ${from}`,
      formatScore(ids),
      miniSearchIds ? `Pagefind ${formatScore(pagefindIds!)}; MiniSearch ${formatScore(miniSearchIds)}` : "",
    );
    // Pagefind does not correct typos, so it is excluded.
    const miniSearchTypoIds = runMiniSearch && typos.map((query) => runMiniSearch(query, true));
    printRow(
      "Top-ten rate kept with one typo",
      formatRetention(ids, typoIds),
      miniSearchIds && `MiniSearch ${formatRetention(miniSearchIds, miniSearchTypoIds!)}`,
    );
  }
  const titles = generatePastedTitles(changes, PASTED_TITLES, random);
  for (const [name, field] of [
    ["A pasted title", "title"],
    ["With one word too many", "withExtraWord"],
  ] as const) {
    const queries = titles.map((item) => item[field]);
    const ranks = getRanks(await collectResultIds(ours, queries), titles);
    printRow(`${name}, in the top five`, formatPercentage(countInTop(ranks, 5), titles.length));
  }
}
