import { posix } from "node:path";
import type { RootContent } from "mdast";
import { parseVersion } from "#lib/model/releases/versions.ts";
import {
  findNamedVersion,
  getHeadingText,
  parseReleaseHeading,
} from "#lib/ingest/changelog/formats/release-heading.ts";
import type { ReleaseHeading } from "#lib/ingest/changelog/formats/release-heading.ts";
import { getSource, type ReleasePredicate } from "#lib/ingest/changelog/formats/tree.ts";

const VERSION =
  /(?<![\w.])v?(\d{1,4})(?:\.(\d{1,4}|x|\*))?(?:\.(\d{1,4}|x|\*))?(-?(?:alpha|beta|rc)\.?\d*)?(?!\w)/gi;
const UPGRADE_WORD = /^(?:upgrad\w*|updating|migrat\w*|from|to|breaking|changes|versions?|releases?)$/;
const FILLER_WORD =
  /^(?:guides?|notes?|details|steps|in|for|the|and|or|how|of|your|an?|later|newer|earlier|older|x)$/;
/** The words that remain are the project's name. More of them make the heading a topic. */
const MAX_NAME_WORD_COUNT = 2;
/** "v2", "Kettle 2" or "2.0", but not a number in a path, a name or a longer version. */
const MAJOR_VERSION =
  /(?<=[\s(`*])(?:v|(?:\p{Lu}\p{L}+|version) (?=\d)|(?=\d+\.[0x]))(\d{1,2})(?:\.[0x]){0,2}(?![\w-]|\.\d)/gu;
const MIN_MENTION_COUNT = 3;
const NAMED_MAJOR = /^(\p{L}[\p{L}.-]*) ([1-9]\d{0,2})$/u;
const MIN_SERIES_LENGTH = 2;
const MIN_TOPIC_COUNT = 3;

/** The release that each of a guide's headings leads to. "Kettle 3" is one only in a descending series of such. */
export function parseUpgradeHeadings(sources: readonly string[]): (ReleaseHeading | null)[] {
  const matches = sources.map((source) => NAMED_MAJOR.exec(getHeadingText(source)));
  const seriesByName = Map.groupBy(
    matches.filter((match) => match !== null),
    ([, name]) => name,
  );
  const names = new Set(
    seriesByName
      .entries()
      .flatMap(([name, series]) =>
        series.length >= MIN_SERIES_LENGTH && Number(series[0]![2]) > Number(series.at(-1)![2]) ? [name] : [],
      ),
  );
  return sources.map((source, index) =>
    parseUpgradeHeading(names.has(matches[index]?.[1]) ? `${matches[index]![0]}.0` : source),
  );
}

/** The release that a heading such as "6.0 to 7.0", "Upgrading to v3" or "Migrating from 1.x" leads to. */
function parseUpgradeHeading(source: string): ReleaseHeading | null {
  const text = getHeadingText(source).replace(/ ?(?:-+>|=>|→|➡️?) ?| > (?=v?\d)/gu, " to ");
  const matches = [...text.matchAll(VERSION)];
  const words: string[] =
    text
      .replace(VERSION, " ")
      .toLowerCase()
      .match(/[\p{L}][\p{L}\p{N}.-]*/gu) ?? [];
  const nameWords = [...new Set(words)].filter((word) => !UPGRADE_WORD.test(word) && !FILLER_WORD.test(word));
  const isRange = words.includes("to") || words.includes("from");
  const release = isRange ? null : parseReleaseHeading(source);
  if (release || matches.length === 0 || nameWords.length > MAX_NAME_WORD_COUNT) return release;

  const toIndex = text.search(/\bto\b/i);
  const fromIndex = text.search(/\bfrom\b/i);
  const target =
    matches.find(({ index }) => toIndex >= 0 && index > toIndex) ?? matches.at(fromIndex >= 0 ? -1 : 0)!;
  const [written, major, minor = "x", patch = "x", prerelease = ""] = target;
  // "1. Update the imports" is a numbered step.
  const isNumber =
    /^\d+$/.test(written) && (target.index === 0 || !words.some((word) => UPGRADE_WORD.test(word)));
  if (
    isNumber ||
    (nameWords.length > 0 && target.index === 0 && !words.some((word) => UPGRADE_WORD.test(word)))
  )
    return null;
  const numbers = [major, minor, patch].map(Number).filter((number) => !Number.isNaN(number));
  const isSource =
    fromIndex >= 0 && target.index > fromIndex && !(toIndex > fromIndex && target.index > toIndex);
  if (isSource) numbers.push(numbers.pop()! + 1);
  // The steps from 1.x to 2.1 are due at 2.0.
  const [, sourceMajor, sourceMinor = "x"] = matches[0]!;
  if (!/\d/.test(sourceMinor) && Number(sourceMajor) < numbers[0]! && Number(sourceMajor) > 0)
    numbers.length = 1;
  const version = parseVersion([...numbers, 0, 0].slice(0, 3).join(".") + (isSource ? "" : prerelease));
  const name = nameWords.join(" ");
  return version ? { version, name, date: null, pending: false, yanked: false, isLoose: false } : null;
}

/** The release that the path of a guide such as `v2-to-v3.md`, `UPGRADE-3.0.md` or `migration/v3/cli.md` leads to. */
export function findUpgradeTargetInPath(path: string, title = ""): string | null {
  const [directory, name] = [posix.dirname(path), posix.basename(path).replace(/\.[a-z]{2,8}$/i, "")];
  // Elsewhere, a directory's number is the version of the documentation.
  const isInGuideDirectory = /upgrad|migrat/i.test(directory.split("/").slice(-2).join("/"));
  const version =
    findUpgradeTargetInName(name) ??
    (isInGuideDirectory ? findUpgradeTargetInName(posix.basename(directory)) : null);
  // Only its title shows that `migration_21.rst` is about 2.1.
  const titleVersion = findNamedVersion(title)?.version ?? "";
  return version === `${Number(titleVersion.split(".", 2).join(""))}.0.0` && titleVersion
    ? titleVersion
    : version;
}

function findUpgradeTargetInName(name: string): string | null {
  const dotted = name.replace(/(?<=\d)(?:[-_](?=\d|x\b)|x(?=x))/g, ".").replace(/(?<=[a-z]{2})(?=\d)/gi, " ");
  const words: string[] = dotted.split(/[-_ ]+/).filter((word) => /^(?:v?\d|from$|to$)/i.test(word));
  return parseUpgradeHeading(`Upgrade ${words.join(" ")}`)?.version ?? null;
}

/** The major release that the topics in `nodes` lead to: the highest that they name repeatedly, with the one before. */
export function findUpgradeTargetInText(
  nodes: readonly RootContent[],
  isRelease: ReleasePredicate,
): string | null {
  if (nodes.filter(({ type }) => type === "heading").length < MIN_TOPIC_COUNT) return null;
  const matches = nodes.map(getSource).join("\n").matchAll(MAJOR_VERSION);
  const mentions = Map.groupBy(matches, ([, major]) => Number(major));
  const [major] = [...mentions]
    .flatMap(([number, { length }]) =>
      length >= MIN_MENTION_COUNT && mentions.has(number - 1) && isRelease(`${number}.0.0`) ? number : [],
    )
    .sort((a, b) => b - a);
  return major === undefined ? null : `${major}.0.0`;
}
