import type { Change, Release } from "#lib/model/records.ts";
import type { Target } from "./browser.ts";
import type { Random } from "./random.ts";

export interface BenchmarkContext {
  ours: Target;
  /** Undefined with `--no-peers`. */
  pagefind?: Target;
  changes: Change[];
  /** The first stable release of each release branch. */
  minors: Release[];
  facet: "sig" | "area";
  random: Random;
}

export const printRow = (name: string, ours: string, peers = ""): void =>
  console.log(`| ${name} | ${ours} | ${peers} |`);
export const getPercentile = (values: number[], fraction: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1]!;

export function printComparison(name: string, unit: string, [ours, peer]: (number | undefined)[]): void {
  const formatValue = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`;
  printRow(
    name,
    formatValue(ours!),
    peer ? `Pagefind ${formatValue(peer)}; ${(ours! / peer).toFixed(2)} ×` : "",
  );
}

export async function mapSequentially<Input, Output>(
  inputs: readonly Input[],
  measure: (input: Input) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = [];
  for (const input of inputs) outputs.push(await measure(input));
  return outputs;
}

export const getTargets = ({ ours, pagefind }: BenchmarkContext): Target[] =>
  pagefind ? [ours, pagefind] : [ours];
