/** A measured ratio, `count / total`, with descriptions of the failing cases in `misses`. */
export interface Metric {
  name: string;
  count: number;
  total: number;
  /** The minimum ratio that passes, or the maximum if `atMost` is set. */
  target: number;
  atMost?: true;
  misses: string[];
}

/** Measures the fraction of `cases` that satisfy `isCounted`. */
export function computeMetric<Case>(
  definition: Pick<Metric, "name" | "target" | "atMost">,
  cases: readonly Case[],
  isCounted: (item: Case) => boolean,
  formatCase: (item: Case) => string,
): Metric {
  const misses = cases.filter((item) => isCounted(item) === Boolean(definition.atMost)).map(formatCase);
  const count = definition.atMost ? misses.length : cases.length - misses.length;
  return { ...definition, count, total: cases.length, misses };
}

export function meetsTarget({ count, total, target, atMost }: Metric): boolean {
  return atMost ? count <= total * target : count >= total * target;
}

export function formatMetric(metric: Metric, maxMissCount: number): string {
  const { name, count, total, target, atMost, misses } = metric;
  const percentage = total === 0 ? "" : ` (${((count / total) * 100).toFixed(2)}%)`;
  const status = total === 0 ? "none  " : meetsTarget(metric) ? "met   " : "MISSED";
  return [
    `${status} ${name}: ${count} of ${total}${percentage}; target ${atMost ? "at most" : "at least"} ${target * 100}%`,
    ...misses.slice(0, maxMissCount).map((miss) => `         ${miss}`),
  ].join("\n");
}
