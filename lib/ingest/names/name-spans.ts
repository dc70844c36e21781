import type { FileChange } from "#lib/git/file-versions.ts";
import type { BlobScanner, FileNames, SourceName } from "./blob-scanner.ts";

/** Consecutive releases that have a name, as indexes. */
export interface IndexSpan {
  readonly name: SourceName;
  readonly first: number;
  last: number;
  /** Where the release `last` has the name. Undefined if no later release lacks it. */
  file?: string;
}

/**
 * Replays the file changes from each release to the next, and counts the files that have each name.
 * A file that was not scanned keeps the names of its previous version, so that none looks removed.
 */
export function computeSpans(
  changesByRelease: readonly (readonly FileChange[])[],
  scanner: Pick<BlobScanner, "getResult">,
): { spans: IndexSpan[]; incompleteIndexes: number[] } {
  const spans: IndexSpan[] = [];
  const incompleteIndexes: number[] = [];
  const states = new Map<SourceName, { fileCount: number; span: IndexSpan }>();
  const files = new Map<string, FileNames>();
  const missingPaths = new Set<string>();

  changesByRelease.forEach((changes, index) => {
    const replaced: [path: string, previous: FileNames][] = [];
    const addNames = (names: readonly SourceName[]): void => {
      for (const name of names) {
        const state = states.get(name);
        if (state) state.fileCount++;
        else {
          spans.push({ name, first: index, last: changesByRelease.length - 1 });
          states.set(name, { fileCount: 1, span: spans.at(-1)! });
        }
      }
    };
    let missingPath: string | undefined;
    for (const { path, newBlob } of changes) {
      const result = scanner.getResult(newBlob);
      if (result === "missing") missingPaths.add((missingPath = path));
      else missingPaths.delete(path);
      if (typeof result === "string") continue;
      if (files.has(path)) replaced.push([path, files.get(path)!]);
      files.set(path, result);
      addNames(result.names);
    }
    if (missingPaths.size > 0) incompleteIndexes.push(index);

    const lostNames: SourceName[] = [];
    for (const [path, { names }] of replaced)
      for (const name of names) {
        const state = states.get(name)!;
        if (--state.fileCount > 0) continue;
        lostNames.push(name);
        if (missingPath === undefined) Object.assign(state.span, { last: index - 1, file: path });
      }
    if (missingPath !== undefined) {
      // Any of the lost names may have moved into the file that the repository lacks.
      const { names = [], definitions = [] } = files.get(missingPath) ?? {};
      files.set(missingPath, { names: [...names, ...lostNames], definitions });
      return addNames(lostNames);
    }
    // A file that defines the name is better evidence than one that only uses it.
    for (const [path, { definitions }] of replaced)
      for (const name of definitions)
        if (states.get(name)!.fileCount === 0) states.get(name)!.span.file = path;
    for (const name of lostNames) states.delete(name);
  });
  return { spans, incompleteIndexes };
}
