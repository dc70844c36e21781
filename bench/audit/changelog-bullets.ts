import { memoize } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { runGit } from "./run-git.ts";

/** A changelog list item, read line by line, independently of the product's parser. */
export interface Bullet {
  tag: string;
  text: string;
  /** The headings between the release's own and the bullet. */
  headings: string;
}

type UntaggedBullet = Omit<Bullet, "tag">;

const CHANGELOG_PATH =
  /^(?:docs?\/(?:en\/)?)?(?:changelog|changes|history|news)(?:\.(?:md|rst|txt))?$|^changelog\/.*\d.*\.md$/i;
const VERSION = /\d+\.\d+(?:\.\d+)?(?:[-.]?(?:alpha|beta|rc|next|a|b)\.?\d*)?(?![\d.]*x)/;
const RELEASE_LINE = new RegExp(
  String.raw`^(?:#+ (?:<small>)?\[?|[\d.]{10}, (?=Version))(?:(?<!### )[\w-]+ )?v?(${VERSION.source})(?! [a-z])`,
);
const NON_ENTRY = /^\S+: \[?v?[\da-f][\w.+-]*(?: →|\]|$)|^\[.*\]\(#|^Updated dependencies|^@?[\w./-]+@\d\S*$/;

const normalizeVersion = (version: string): string =>
  version.replace(/^(\d+\.\d+)(?![\d.]\d|\d)/, "$1.0").replace(/[-.]?([a-z]+)\.?/, "-$1");

/** Returns "" if `path` does not exist at `revision`. */
function readFileAt(repository: string, revision: string, path: string): string {
  try {
    return runGit(repository, ["show", `${revision}:${path}`]);
  } catch {
    return "";
  }
}

/** Groups the list items of one file by release version. */
function groupBulletsByVersion(path: string, text: string): Map<string, UntaggedBullet[]> {
  const bulletsByVersion = new Map<string, UntaggedBullet[]>();
  const pathVersion = /\/v(\d.*)\.md$/.exec(path)?.[1];
  let version = pathVersion && normalizeVersion(pathVersion);
  let headings: string[] = [];
  let currentBullet: UntaggedBullet | undefined;
  let inFence = false;
  const lines = text.replace(/<!--[^]*?-->/g, "").split(/\r?\n/);
  for (const [index, rawLine] of lines.entries()) {
    const underline = /^([=~^-])\1{2,}$/.exec(lines[index + 1] ?? "")?.[1];
    const line =
      underline && /^\w/.test(rawLine) ? `${/[=-]/.test(underline) ? "##" : "###"} ${rawLine}` : rawLine;
    if (line.startsWith("```")) inFence = !inFence;
    if (inFence) continue;
    const level = /^(#+) /.exec(line)?.[1]?.length;
    const headingVersion = pathVersion ? undefined : RELEASE_LINE.exec(line)?.[1];
    if (headingVersion || /^#+ \[?unreleased/i.test(line))
      [version, headings, currentBullet] = [
        headingVersion && normalizeVersion(headingVersion),
        [],
        undefined,
      ];
    else if (level)
      [headings, currentBullet] = [Object.assign(headings.slice(0, level), { [level]: line }), undefined];
    else if (version && /^ ?[-*+] +\S/.test(line) && !/^[-* ]+$/.test(line)) {
      currentBullet = { text: line.replace(/^ ?[-*+] +/, ""), headings: headings.join(" ") };
      if (NON_ENTRY.test(currentBullet.text) || /contributors|downloads/i.test(currentBullet.headings))
        continue;
      bulletsByVersion.getOrInsert(version, []).push(currentBullet);
    } else if (currentBullet && /^\s+\S/.test(line)) currentBullet.text += `\n${line.trim()}`;
    else if (line.trim() !== "") currentBullet = undefined;
  }
  return bulletsByVersion;
}

/** Reads each release's list items from the branch tip or, if absent there, from a tag. */
export function readPublishedBullets(
  repository: string,
  name: string,
  releases: readonly Release[],
): { bullets: Bullet[]; advisories: string[] } {
  const allPaths = runGit(repository, ["ls-tree", "-r", "--name-only", "HEAD"]).split("\n");
  const rootPaths = allPaths.filter((path) => CHANGELOG_PATH.test(path));
  const packageName = /([\w-]+)@\d/.exec(releases.at(-1)?.tag ?? "")?.[1] ?? name;
  const paths =
    rootPaths.length > 0
      ? rootPaths
      : allPaths.filter((path) => path.endsWith(`/${packageName}/CHANGELOG.md`));
  const texts = paths.map((path) => readFileAt(repository, "HEAD", path));
  const bulletsAtTip = new Map(
    paths.flatMap((path, index) => [...groupBulletsByVersion(path, texts[index]!)]),
  );
  // Later tags include corrections, so the newest tag that has the section is used.
  const releasesByBranch = Map.groupBy(releases.toReversed(), ({ line }) => line);
  const readBulletsAtTag = memoize((tag: string) =>
    groupBulletsByVersion(paths[0]!, readFileAt(repository, tag, paths[0]!)),
  );
  const bullets = releases.flatMap(({ tag, version, line }) => {
    const key = normalizeVersion(version);
    const lastOfMajor = releases.findLast((other) => other.line.split(".")[0] === line.split(".")[0])!;
    const findBulletsInTags = (): UntaggedBullet[] | undefined => {
      const release = [lastOfMajor, ...releasesByBranch.get(line)!].find(
        (other) => paths.length === 1 && readBulletsAtTag(other.tag).has(key),
      );
      return release && readBulletsAtTag(release.tag).get(key);
    };
    return (bulletsAtTip.get(key) ?? findBulletsInTags() ?? []).map((bullet) => ({ ...bullet, tag }));
  });
  const ids =
    texts
      .join("\n")
      .replace(/:(ghsa|cve):`/g, "$1-")
      .match(/CVE-\d{4}-\d{4,}|GHSA(?:-\w{4}){3}/gi) ?? [];
  return { bullets, advisories: [...new Set(ids.map((id) => id.toLowerCase()))] };
}
