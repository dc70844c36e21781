import { encodePathKey } from "#lib/search/keys.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { createExactMatcher, createPrefixMatcher } from "#lib/search/term-matcher.ts";

const stripRootPrefix = (path: string): string => path.replace(/^\.?\//, "");

/** Finds the changes to a file, or to any file under a directory. The trailing slash is optional. */
export async function findDocsByPath(store: IndexStore, input: string): Promise<Uint32Array[]> {
  const path = stripRootPrefix(input);
  const keys = (path.endsWith("/") ? [path] : [path, `${path}/`]).map(encodePathKey);
  const entries = await Promise.all(keys.map((key) => store.findKeys("paths", createExactMatcher(key))));
  return entries.flat().map(({ docs }) => docs);
}

/** Finds the entries of one directory whose paths start with `prefix`, by descending doc count. */
export async function findPathsByPrefix(store: IndexStore, prefix: string): Promise<string[]> {
  // The temporary `x` gives a prefix that ends in a slash the depth of that directory's entries.
  const matcher = createPrefixMatcher(encodePathKey(`${stripRootPrefix(prefix)}x`).slice(0, -1));
  const docCounts = new Map<string, number>();
  for (const { term, docs } of await store.findKeys("paths", matcher)) {
    const path = term.slice(term.indexOf(":") + 1);
    docCounts.set(path, (docCounts.get(path) ?? 0) + docs.length);
  }
  return [...docCounts].sort((a, b) => b[1] - a[1]).map(([path]) => path);
}
