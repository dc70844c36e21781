import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { deduplicate } from "#lib/model/collections.ts";
import { UserError } from "#lib/model/user-error.ts";
import { createTempDirectory } from "./temp-directory.ts";

/** Marks a directory as this program's output, and lists the entries that a later run may replace. */
export const MARKER_FILE = ".changelog-explorer";
const markerSchema = z.object({
  holds: z.enum(["site", "records"]),
  entries: z.array(z.string()),
  basePath: z.string().optional(),
});
type Marker = z.infer<typeof markerSchema>;

export function readMarker(directory: string): Marker | undefined {
  try {
    return markerSchema.parse(JSON.parse(fs.readFileSync(join(directory, MARKER_FILE), "utf8")));
  } catch {
    return undefined;
  }
}

/** Throws unless `directory` is absent, empty or an earlier output of the same `kind`. */
export function listReplaceableEntries(directory: string, kind: Marker["holds"]): string[] {
  if (directory.trim() === "") throw new UserError("--out is empty; expected the path of a directory.");
  if (!fs.existsSync(directory)) return [];
  if (!fs.statSync(directory).isDirectory())
    throw new UserError(`${directory} is a file; --out needs a directory.`);
  const entries = fs.readdirSync(directory).filter((name) => !name.startsWith(`${MARKER_FILE}-`));
  if (entries.length === 0) return [];
  const marker = readMarker(directory);
  if (marker?.holds === kind) return entries.filter((name) => marker.entries.includes(name));
  const content = marker
    ? `the ${marker.holds} of another command`
    : "files that changelog-explorer did not write";
  throw new UserError(`${directory} contains ${content}. Choose a new or empty directory.`);
}

function isWritable(directory: string): boolean {
  try {
    fs.accessSync(directory, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Returns a directory on the output's file system, so that publishing takes only renames: its parent if possible. */
function getTempParent(outputDirectory: string): string {
  let existingPath = resolve(outputDirectory);
  while (!fs.existsSync(existingPath)) existingPath = dirname(existingPath);
  existingPath = fs.realpathSync(existingPath);
  const parent = dirname(existingPath);
  const isSameDevice = fs.statSync(existingPath).dev === fs.statSync(parent).dev;
  return fs.existsSync(outputDirectory) && isSameDevice && isWritable(parent) ? parent : existingPath;
}

/** Replaces `oldEntries` of `target` with the entries of `source`, and rolls back if a rename fails. */
function swapEntries(
  target: string,
  oldEntries: readonly string[],
  source: string,
  tempParent: string,
): void {
  // Outside the temporary directory, which is always removed: if the rollback fails too, this is the only copy.
  const backup = fs.mkdtempSync(join(tempParent, `${MARKER_FILE}-previous-`));
  const renames = [
    ...oldEntries.map((name) => [join(target, name), join(backup, name)] as const),
    ...fs.readdirSync(source).map((name) => [join(source, name), join(target, name)] as const),
  ];
  let completedCount = 0;
  try {
    for (; completedCount < renames.length; completedCount++) fs.renameSync(...renames[completedCount]!);
  } catch (error) {
    const cause = `${target} could not be replaced (${(error as Error).message}).`;
    try {
      for (const [from, to] of renames.slice(0, completedCount).reverse()) fs.renameSync(to, from);
    } catch {
      throw new UserError(`${cause} The rest of the previous output is in ${backup}; move it back.`);
    }
    fs.rmdirSync(backup);
    throw new UserError(`${cause} It is unchanged. Close any program that is using it, and try again.`);
  }
  fs.rmSync(backup, { recursive: true, force: true, maxRetries: 5 });
}

/**
 * Calls `write` with an empty directory, then moves its entries into `outputDirectory`, which is untouched until then.
 * Entries that the user put there, such as `CNAME` or `.git`, always stay.
 */
export async function replaceOutput<Result>(
  outputDirectory: string,
  marker: Omit<Marker, "entries">,
  write: (contentDirectory: string, tempDirectory: string) => Promise<Result>,
): Promise<Result> {
  listReplaceableEntries(outputDirectory, marker.holds);
  using temp = createTempDirectory(getTempParent(outputDirectory), MARKER_FILE);
  const contentDirectory = join(temp.path, "content");
  fs.mkdirSync(contentDirectory);
  const result = await write(contentDirectory, temp.path);

  // The rest is synchronous, so no signal is handled between the first rename and the last.
  const entries = fs.readdirSync(contentDirectory).sort();
  const replaceable = listReplaceableEntries(outputDirectory, marker.holds);
  const isInOutput = (name: string): boolean => fs.existsSync(join(outputDirectory, name));
  const conflict = entries.find((name) => isInOutput(name) && !replaceable.includes(name));
  if (conflict)
    throw new UserError(
      `${join(outputDirectory, conflict)} would be overwritten, but changelog-explorer did not write it. Move or delete it.`,
    );
  fs.mkdirSync(outputDirectory, { recursive: true });
  fs.writeFileSync(join(contentDirectory, MARKER_FILE), `${JSON.stringify({ ...marker, entries })}\n`);
  const oldEntries = isInOutput(MARKER_FILE) ? deduplicate([...replaceable, MARKER_FILE]) : [];
  swapEntries(outputDirectory, oldEntries, contentDirectory, dirname(temp.path));
  return result;
}
