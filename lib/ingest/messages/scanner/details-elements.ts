const DETAILS_TAG = /<(\/?)details\b/g;

/** Returns the nesting depth of `<details>` elements after `line`, given the depth before it. */
export function getDetailsDepth(line: string, depth: number): number {
  if (!line.includes("details")) return depth;
  for (const [, slash] of line.matchAll(DETAILS_TAG)) depth = Math.max(0, depth + (slash ? -1 : 1));
  return depth;
}

/** Bots quote a dependency's release notes inside `<details>`, and those do not apply to this project. */
export function removeDetailsElements(text: string): string {
  let depth = 0;
  return text
    .split("\n")
    .filter((line) => (depth = getDetailsDepth(line, depth)) === 0 && !line.includes("</details"))
    .join("\n");
}
