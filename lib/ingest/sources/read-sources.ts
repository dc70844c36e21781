import { statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { getSystemErrorMessage } from "node:util";
import { isRepository } from "#lib/git/is-repository.ts";
import { compareText } from "#lib/model/message-text.ts";
import type { Progress } from "#lib/model/progress.ts";
import { UserError } from "#lib/model/user-error.ts";
import type { AdvisoryFile } from "#lib/ingest/advisories/detect-osv.ts";
import type { DetectedInput } from "./detect-format.ts";
import { findInputs, type InputScan, type SkippedFile } from "./find-inputs.ts";
import { truncateChange } from "./limits.ts";
import { READERS } from "./readers.ts";
import type { ReadOptions, Source } from "./source.ts";

export interface SourceSet {
  readonly sources: readonly Source[];
  readonly skippedFiles: readonly SkippedFile[];
}

/** Like `findInputs`, but a file system error becomes a `UserError`. */
export const scanPath = (path: string): Promise<InputScan> => findInputs(path).catch(rethrowAsUserError);

/** Reads each file, directory and repository in `paths`. Throws if one of them contains no change. */
export async function readSources(
  paths: readonly string[],
  options: ReadOptions,
  progress: Progress,
): Promise<SourceSet & { advisoryFiles: readonly AdvisoryFile[] }> {
  if (paths.length === 0)
    throw new UserError("No source given: name a file, a directory or a git repository.");
  progress.step(`Reading ${paths.join(", ")}`);
  const scans: InputScan[] = [];
  for (const path of paths) scans.push(await scanPath(path));
  const advisoryFiles = scans.flatMap((scan) => scan.advisoryFiles);
  if (advisoryFiles.length > 0 && scans.every(({ inputs }) => inputs.length === 0))
    throw new UserError(
      `${paths.join(", ")}: only OSV advisories found; also give the project's repository.`,
    );

  const sourceByInput = new Map<DetectedInput, Source>();
  for (const role of ["enriches", "creates"]) {
    const exportedPulls = [...sourceByInput.values()].flatMap((source) => source.exportedPulls ?? []);
    for (const detected of scans.flatMap(({ inputs }) => inputs)) {
      if (detected.reader.role !== role) continue;
      const source = await detected.reader.read(detected.input, options, exportedPulls);
      const changes = source.changes.map((change) => truncateChange(change, source.diagnostics));
      sourceByInput.set(detected, { ...source, changes });
    }
  }
  // A release-notes file without notes still defines a release, and a project may have no pull request to export.
  const hasContent = ({ changes, changelog, releasePages, version, exportedPulls }: Source): boolean =>
    changes.length > 0 ||
    Boolean(changelog || releasePages?.length || ((version || exportedPulls) && paths.length > 1));
  for (const [index, { inputs, skippedFiles }] of scans.entries()) {
    if (scans[index]!.advisoryFiles.length > 0) continue;
    const sources = inputs.map((input) => sourceByInput.get(input)!);
    if (!sources.some(hasContent)) throw createEmptyInputError(paths[index]!, sources, skippedFiles);
  }
  const sources = [...sourceByInput.values()].sort(compareByName);
  assertSingleRepository(sources);
  const getSources = (format: string): Source[] => sources.filter((source) => source.format === format);
  const replacements = new Map(
    READERS.flatMap((reader) => [...(reader.crossCheckSources?.(getSources(reader.format)) ?? [])]),
  );
  return {
    sources: sources.map((source) => replacements.get(source) ?? source),
    advisoryFiles,
    skippedFiles: scans.flatMap(({ skippedFiles }) => skippedFiles).sort(compareByName),
  };
}

const compareByName = (a: { name: string }, b: { name: string }): number => compareText(a.name, b.name);

/** The numbers and tags of two projects would collide. Several clones of one project are allowed. */
function assertSingleRepository(sources: readonly Source[]): void {
  const [first, ...others] = sources.flatMap(({ git }) => git ?? []);
  const other = others.find((git) => !git.hasCommit(first!.tip) || !first!.hasCommit(git.tip));
  if (!other) return;
  const cause = "are different repositories, whose numbers and tags would collide";
  throw new UserError(`${first!.path} and ${other.path} ${cause}. Build one site for each.`);
}

function createEmptyInputError(path: string, [source]: Source[], files: readonly SkippedFile[]): UserError {
  const skipped = source?.diagnostics.skippedByReason[0];
  const root = !skipped && statSync(path).isDirectory() && findEnclosingRepository(path);
  if (root)
    return new UserError(`${path} is inside a git repository and has no sources; pass its root, ${root}.`);
  const file = files.find(({ reason }) => /ingest|repository/.test(reason)) ?? files[0];
  const detail = skipped
    ? `, only ${skipped.reason} (${skipped.count})`
    : file && ` (${file.name} ${file.reason})`;
  return new UserError(`${path}: no merged pull requests found${detail ?? ""}.`);
}

function findEnclosingRepository(path: string): string | undefined {
  const parent = dirname(resolve(path));
  if (parent === resolve(path)) return undefined;
  return isRepository(parent) ? relative(".", parent) || "." : findEnclosingRepository(parent);
}

function rethrowAsUserError(error: NodeJS.ErrnoException): never {
  if (error.errno === undefined || error.path === undefined) throw error;
  throw new UserError(`${error.path}: ${getSystemErrorMessage(error.errno)}.`);
}
