// Compares advisories.json with a second evaluation of the OSV ranges, which imports nothing from the product.
// Usage: node bench/advisories/main.ts RECORDS REPOSITORY OSV_DIRECTORY PACKAGE_PATTERN
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { compareVersions } from "./compare-versions.ts";

type Event = Partial<Record<"introduced" | "fixed" | "last_affected", string>>;
type Range = { type: string; events: Event[] };
type Entry = {
  package: { ecosystem: string; name: string };
  ranges?: Range[];
  versions?: string[];
  ecosystem_specific?: { custom_ranges?: Range[] };
};
type OsvRecord = { id: string; withdrawn?: string; affected?: Entry[] };
type Advisory = { id: string; aliases: string[]; affectedReleases: string[]; unknownReleases: string[] };
/** Null if the ranges do not decide. */
type Result = boolean | null;

const [recordsDirectory, repository, osvDirectory, pattern] = process.argv.slice(2);
if (!recordsDirectory || !repository || !osvDirectory || !pattern)
  throw new Error("Expected the arguments RECORDS REPOSITORY OSV_DIRECTORY PACKAGE_PATTERN.");
const packagePattern = new RegExp(`^(?:${pattern})$`, "i");
const readJson = <Value>(name: string): Value =>
  JSON.parse(readFileSync(join(recordsDirectory, name), "utf8"));
const runGit = (...args: string[]): string =>
  execFileSync("git", ["-C", repository, ...args], { encoding: "utf8", stdio: "pipe" });
const getVersion = (event: Event): string => Object.values(event)[0]!;
const getMajor = (version: string): number => parseInt(version.replace(/^v/, ""));

/** The `IncludedInRanges` algorithm of the OSV schema. */
function isInRange(ecosystem: string, tag: string, events: Event[]): boolean {
  const compare = (a: string, b: string): number =>
    a === b ? 0 : a === "0" ? -1 : b === "0" ? 1 : compareVersions(ecosystem, a, b);
  let isAffected = false;
  for (const event of events.toSorted(
    (a, b) => compare(getVersion(a), getVersion(b)) || (a.fixed ? -1 : 1),
  )) {
    const order = compare(tag, getVersion(event));
    if (event.introduced && order >= 0) isAffected = true;
    else if (event.fixed ? order >= 0 : event.last_affected && order > 0) isAffected = false;
  }
  return isAffected;
}

/** The schema's algorithm alone. A Go module has only the versions that its path's suffix allows. */
function evaluateLiterally(
  { package: { ecosystem, name }, ranges = [], versions = [] }: Entry,
  tag: string,
): boolean {
  if (ecosystem === "Go" && Math.max(getMajor(tag), 1) !== Number(/\/v(\d+)$/.exec(name)?.[1] ?? 1))
    return false;
  return (
    versions.some((version) => compareVersions(ecosystem, tag, version) === 0) ||
    ranges.some(({ type, events }) => type !== "GIT" && isInRange(ecosystem, tag, events))
  );
}

const outputs = new Map<string, string>();
function queryGit(...args: string[]): string {
  return outputs.getOrInsertComputed(args.join(" "), () => {
    try {
      return runGit(...args);
    } catch {
      return ""; // The file or the commit does not exist.
    }
  });
}

/** Adds what Go's database means by `custom_ranges` and by a pseudo-version. */
function evaluateWithGoRules(entry: Entry, tag: string): Result | "no-statement" {
  const { ecosystem, name } = entry.package;
  if (ecosystem !== "Go") return evaluateLiterally(entry, tag);
  const suffix = /\/v(\d+)$/.exec(name)?.[1];
  if (suffix && Number(suffix) !== getMajor(tag)) return "no-statement";
  const [standard = [], custom = []] = [entry.ranges, entry.ecosystem_specific?.custom_ranges].map((ranges) =>
    ranges?.flatMap(({ events }) => events),
  );
  const isTagged = (event: Event): boolean => !/^0$|\d{14}-/.test(getVersion(event));
  const events = custom.length > 0 && !standard.some(isTagged) ? custom : [...standard, ...custom];
  const highestMajor = Math.max(1, ...events.map((event) => getMajor(getVersion(event))));
  if (suffix || getMajor(tag) <= highestMajor) return isInRange(ecosystem, tag, events);
  if (/^module \S+\/v\d+$/m.test(queryGit("show", `${tag}:go.mod`))) return "no-statement";
  const last = events.at(-1)!;
  const [, time, hash] = /(\d{14})-(\w{12})$/.exec(last.fixed ?? "") ?? [];
  if (!hash) return last.introduced ? null : false;
  if (queryGit("tag", "--contains", hash).split("\n").includes(tag)) return false;
  return queryGit("log", "-1", "--date=format:%Y%m%d%H%M%S", "--format=%cd", tag).trim() < time! || null;
}

function evaluateEntries(entries: Entry[], tag: string): Result {
  const results = entries.map((entry) => evaluateWithGoRules(entry, tag));
  return results.includes(true) || (results.includes(null) && !results.includes(false) ? null : false);
}

const advisories = readJson<Advisory[]>("advisories.json");
const tags = readJson<{ tag: string }[]>("releases.json").map(({ tag }) => tag);
const entriesByAdvisory = new Map<Advisory, Entry[]>(advisories.map((advisory) => [advisory, []]));
for (const path of globSync("**/*.{json,yaml}", { cwd: osvDirectory })) {
  const text = readFileSync(join(osvDirectory, path), "utf8");
  if (!new RegExp(pattern, "i").test(text)) continue;
  const record: OsvRecord = path.endsWith(".json") ? JSON.parse(text) : parse(text, { schema: "failsafe" });
  const entries = (record.affected ?? []).filter((entry) => packagePattern.test(entry.package.name));
  if (record.withdrawn || entries.length === 0) continue;
  // A record that the product lacks counts as affecting no release there.
  const missing = { id: record.id, aliases: [], affectedReleases: [], unknownReleases: [] };
  const advisory = advisories.find(({ id, aliases }) => [id, ...aliases].includes(record.id)) ?? missing;
  entriesByAdvisory.getOrInsert(advisory, []).push(...entries);
}

const counts = { pairs: 0, agreeing: 0, agreeingLiterally: 0, unknown: 0, missed: 0, undecided: 0 };
for (const [{ id, affectedReleases, unknownReleases }, entries] of entriesByAdvisory) {
  const differences: string[] = [];
  for (const tag of tags) {
    const actual: Result = affectedReleases.includes(tag) || (unknownReleases.includes(tag) ? null : false);
    const expected = evaluateEntries(entries, tag);
    counts.pairs++;
    counts.agreeing += Number(actual === expected);
    counts.agreeingLiterally += Number(
      (actual === true) === entries.some((entry) => evaluateLiterally(entry, tag)),
    );
    counts.unknown += Number(actual === null);
    counts.undecided += Number(expected === null && actual !== null);
    counts.missed += Number(expected === true && actual === false);
    if (actual !== expected) differences.push(`${tag} (expected ${expected}, actual ${actual})`);
  }
  if (differences.length > 0)
    console.log(`${id}: ${differences.length} differ, such as ${differences.slice(0, 2).join(", ")}`);
}
const formatShare = (count: number): string => `${((100 * count) / counts.pairs).toFixed(2)}%`;
console.log(
  `${entriesByAdvisory.size} advisories (${entriesByAdvisory.size - advisories.length} missing) × ${tags.length} releases: ` +
    `${formatShare(counts.agreeing)} agree, ${formatShare(counts.agreeingLiterally)} with the schema's algorithm alone; ` +
    `${counts.unknown} unknown; ${counts.undecided} decided only by the product; ${counts.missed} affected but reported as not affected.`,
);
process.exitCode = counts.agreeing >= 0.99 * counts.pairs ? 0 : 1;
