import type { Change } from "#lib/model/records.ts";
import { paths } from "#lib/site/urls.ts";
import { measureFacetClicks, measureColdDocument, measureColdSearch, measureTyping } from "./browser.ts";
import { measureFeatures } from "./measure-features.ts";
import { measureRanking } from "./measure-ranking.ts";
import { generateSearchUrls, generateKnownItems } from "./queries.ts";
import {
  type BenchmarkContext,
  getPercentile,
  getTargets,
  mapSequentially,
  printComparison,
  printRow,
} from "./report.ts";

async function measureColdSearches(context: BenchmarkContext): Promise<void> {
  const targets = getTargets(context);
  const urls = generateSearchUrls(context.changes, context.facet, 16, context.random);
  const runs = await mapSequentially(urls, (url) =>
    mapSequentially(targets, (target) => measureColdSearch(target, url)),
  );
  const getPercentiles = (metric: "ms" | "bytes" | "hydrationMs", fraction: number): number[] =>
    targets
      .map((_, index) => runs.map((run) => run[index]![metric]))
      .map((values) => getPercentile(values, fraction));
  const kilobytes = getPercentiles("bytes", 0.5).map((bytes) => bytes / 1000);
  printComparison("Cold link with a query, median", "ms", getPercentiles("ms", 0.5));
  printComparison("The same, worst", "ms", getPercentiles("ms", 1));
  printComparison("Bytes by then, median", "kB", kilobytes);
  printComparison("The same link until hydration, median", "ms", [getPercentiles("hydrationMs", 0.5)[0]]);
}

async function measureWarmSearches(context: BenchmarkContext): Promise<void> {
  const { ours, changes, random } = context;
  const queries = generateKnownItems(changes, "title", 20, random).map(({ query }) => query);
  const runs = await mapSequentially(getTargets(context), (target) => measureTyping(target, queries, random));
  const getPercentiles = (fraction: number): number[] =>
    runs.map(({ times }) => getPercentile(times, fraction));
  printComparison("Keystroke to results, median", "ms", getPercentiles(0.5));
  printComparison("Keystroke to results, p95", "ms", getPercentiles(0.95));
  const { longestTask } = runs[0]!;
  printRow("Longest main-thread task while typing", longestTask ? `${longestTask} ms` : "none over 50 ms");
  const clickTimes = await measureFacetClicks(ours, 160, random);
  printComparison("Facet click to results and counts, p95", "ms", [getPercentile(clickTimes, 0.95)]);
}

async function measurePages({ ours, changes, minors, facet, random }: BenchmarkContext): Promise<void> {
  const samplePaths = (count: number, getPath: (change: Change) => string | null | undefined): string[] =>
    random.sampleItems(
      [...new Set(Array.from({ length: 200 }, () => getPath(random.pickItem(changes)) ?? []).flat())],
      count,
    );
  const field = `${facet}s` as const;
  const recent = minors.slice(-4);
  const batchIndexPaths = changes.some(({ batch }) => batch) ? [paths.batches()] : [];
  const kinds: [string, string[]][] = [
    ["permalink", samplePaths(10, ({ id }) => paths.change(id))],
    ["home page", ["/", "/", "/"]],
    [`${facet} page`, samplePaths(3, ({ [field]: [label] }) => label && paths.label(facet, label.name))],
    ["release page", recent.slice(1).map(({ tag }) => paths.release(tag))],
    ["batch page", samplePaths(3, ({ batch }) => batch && paths.batch(batch))],
    ["index page", [paths.labels(facet), paths.releases(), ...batchIndexPaths]],
  ];
  for (const [kind, urls] of kinds.filter(([, urls]) => urls.length > 0)) {
    const runs = await mapSequentially(urls, (url) => measureColdDocument(ours, url));
    const getMax = (metric: "ms" | "bytes" | "shift"): number => Math.max(...runs.map((run) => run[metric]));
    printRow(
      `Cold ${kind}, worst of ${runs.length}`,
      `paint ${getMax("ms").toFixed(0)} ms, ${(getMax("bytes") / 1000).toFixed(1)} kB, shift ${getMax("shift").toFixed(3)}`,
    );
  }
}

export const SITE_BENCHMARKS = {
  cold: measureColdSearches,
  warm: measureWarmSearches,
  ranking: measureRanking,
  pages: measurePages,
  features: measureFeatures,
};
