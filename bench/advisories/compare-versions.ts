// Written from the two specifications, and shares no code or library with the product.

type SortKey = (number | string)[];

function parseSemver(text: string): SortKey | null {
  const match = /^v?(\d+)\.(\d+)(?:\.(\d+))?(?:[-.]?([a-z\d][\w.-]*))?(?:\+.*)?$/i.exec(text);
  if (!match) return null;
  const identifiers = match[4]?.split(".").map((part) => (/^\d+$/.test(part) ? Number(part) : part));
  return [
    ...match.slice(1, 4).map((part) => Number(part ?? 0)),
    ...(identifiers ? [0, ...identifiers] : [1]),
  ];
}

function parsePep440(text: string): SortKey | null {
  const match =
    /^v?(\d+(?:\.\d+)*)(?:[-.]?(a|b|c|rc|alpha|beta)\.?(\d*))?(?:\.?post(\d+))?(?:\.?dev(\d+))?$/i.exec(text);
  if (!match) return null;
  const [, release, stage, stageNumber, post, dev] = match;
  const numbers = [...release!.split(".").map(Number), 0, 0, 0].slice(0, 4);
  const stageRank = stage ? Math.min("ab".concat(stage[0]!).indexOf(stage[0]!), 2) : dev && !post ? -1 : 3;
  return [...numbers, stageRank, Number(stageNumber ?? 0), Number(post ?? -1), Number(dev ?? Infinity)];
}

/** NaN if `a` or `b` is not a version of `ecosystem`. */
export function compareVersions(ecosystem: string, a: string, b: string): number {
  const [left, right] = [a, b].map(ecosystem === "PyPI" ? parsePep440 : parseSemver);
  if (!left || !right) return NaN;
  for (const [index, x] of left.entries()) {
    const y = right[index];
    if (y === undefined) return 1;
    if (typeof x !== typeof y) return typeof x === "number" ? -1 : 1;
    if (x !== y) return x < y ? -1 : 1;
  }
  return left.length - right.length;
}
