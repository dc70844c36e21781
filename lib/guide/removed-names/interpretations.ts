import { getFieldKey, getHyphenatedKey, getLiteralKey } from "#lib/model/source-names/name-hash.ts";
import type { ReaderName } from "./reader-names.ts";

/** One way in which a source can define a reader's name. A release has it if it has one key of every part. */
export interface Interpretation {
  /** The reader's spelling, with `*` for each segment that the source does not have. */
  label: string;
  parts: { keys: string[]; segment?: string }[];
}

/** A metric's name may start with a namespace and a subsystem, which the source states separately. */
const MAX_METRIC_PREFIX_WORDS = 3;
const HISTOGRAM_SUFFIX = /_(?:bucket|sum|count)$/;

const getKeys = (name: string): string[] => [getLiteralKey(name), getFieldKey(name)];

function getMetricKeys(name: string, hasKey: (key: string) => boolean): string[] {
  const words = name.split("_");
  const keys = [getLiteralKey(name)];
  const isKnown = (start: number, end: number): boolean =>
    hasKey(getLiteralKey(words.slice(start, end).join("")));
  for (let count = 1; count <= Math.min(MAX_METRIC_PREFIX_WORDS, words.length - 2); count++) {
    const prefixSplits = Array.from({ length: count }, (_, split) => split);
    if (prefixSplits.some((split) => (split === 0 || isKnown(0, split)) && isKnown(split, count)))
      keys.push(getLiteralKey(words.slice(count).join("")));
  }
  return keys;
}

/** Reads `a.b.c` as a path of keys, of which the reader may have chosen some, such as the name of a route. */
function interpretPath(
  spelling: string,
  separator: string,
  hasKey: (key: string) => boolean,
): Interpretation[] {
  const segments = spelling.split(separator);
  const known = segments.filter((segment) => getKeys(segment).some(hasKey));
  if (known.length < 2 || known[0] !== segments[0]) return [];
  const label = segments.map((segment) => (known.includes(segment) ? segment : "*")).join(separator);
  return [{ label, parts: known.map((segment) => ({ keys: getKeys(segment), segment })) }];
}

/** Lists the interpretations of `name`, most specific first. `hasKey` tests the older release's source. */
export function listInterpretations(
  { kind, spelling, parents }: ReaderName,
  hasKey: (key: string) => boolean,
): Interpretation[] {
  const createWhole = (...keys: string[]): Interpretation => ({ label: spelling, parts: [{ keys }] });
  const createEach = (name: string): Interpretation[] => getKeys(name).map((key) => createWhole(key));
  const paths = interpretPath(spelling, ".", hasKey);
  if (kind === "flag") {
    // Libraries derive `--no-color` from `--color`, and the reverse.
    const inverse = spelling.startsWith("--no-") ? spelling.slice("--no-".length) : `no-${spelling}`;
    const hyphenated = /\w-\w/.test(spelling)
      ? [createWhole(getHyphenatedKey(spelling), getHyphenatedKey(inverse))]
      : [];
    return [...hyphenated, ...createEach(spelling), ...createEach(inverse), ...paths];
  }

  const [, prefix, rest] = /^([A-Z][A-Z\d]*)_([A-Z\d_]+)$/.exec(spelling) ?? [];
  if (prefix && rest) {
    // A variable is often a flag or a path of keys, after the program's name.
    const unprefixed = hasKey(getLiteralKey(prefix)) ? createEach(rest) : [];
    const variablePaths = interpretPath(spelling, "_", hasKey).filter(({ label }) => !label.endsWith("*"));
    return [...createEach(spelling), ...unprefixed, ...variablePaths];
  }
  const metric = createWhole(
    ...[spelling, spelling.replace(HISTOGRAM_SUFFIX, "")].flatMap((name) => getMetricKeys(name, hasKey)),
  );
  if (kind === "metric") return [metric];
  const nested =
    parents.length > 0 ? [createWhole(getLiteralKey(parents.join("") + spelling), ...getKeys(spelling))] : [];
  // A list of names does not say which of them are metrics.
  return nested.length > 0 ? [...nested, ...paths] : [createWhole(...getKeys(spelling)), metric, ...paths];
}
