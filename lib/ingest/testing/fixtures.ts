import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ingest, type IngestOptions } from "#lib/ingest/index.ts";
import { silentProgress } from "#lib/model/progress.ts";
import { changeSchema, type Change } from "#lib/model/records.ts";
import type { Records } from "#lib/records/report.ts";

export type FileContents = Record<string, string | Buffer>;

export const INITIAL_COMMIT_MESSAGE = "Start";

/** Creates a temporary directory with `files`, which is removed when the test ends. */
export function createTestDirectory(files: FileContents = {}): string {
  const { path: directory, remove } = mkdtempDisposableSync(join(tmpdir(), "ingest-"));
  onTestFinished(() => remove());
  writeFiles(directory, files);
  return directory;
}

export function writeFiles(directory: string, files: FileContents): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content);
  }
}

export type TestIngestResult = Records & { ids: string[]; getChange(id: string | number): Change };
type TestOptions = Partial<IngestOptions>;

/**
 * Ingests `sources` and asserts the invariants: valid records, unique ids, and every entry kept or skipped.
 * `changes` and `ids` exclude the initial commit of a `TestRepository`.
 */
export async function ingestAndValidate(
  sources: string | string[],
  options: TestOptions = {},
): Promise<TestIngestResult> {
  const result = await ingest({ sources: [sources].flat(), ...options }, silentProgress);
  const { changes, report } = result;
  for (const change of changes) changeSchema.parse(change);
  const permalinks = changes.flatMap(({ id, aliases }) => [id, ...aliases]);
  expect(new Set(permalinks).size).toBe(permalinks.length);
  for (const { found, kept, setAside } of report.sources)
    expect(setAside.reduce((total, { count }) => total + count, kept)).toBe(found);
  const getChange = (id: string | number): Change => {
    const change = changes.find((other) => other.id === String(id) || other.title === id);
    if (!change) throw new Error(`No change with the id or title ${id} among ${permalinks.join()}`);
    return change;
  };
  const testChanges = changes.filter(({ message }) => message !== INITIAL_COMMIT_MESSAGE);
  return { ...result, changes: testChanges, ids: testChanges.map(({ id }) => id), getChange };
}

export function ingestFiles(files: FileContents, options: TestOptions = {}): Promise<TestIngestResult> {
  return ingestAndValidate(createTestDirectory(files), { title: "Test", ...options });
}

/** A message body as the submit queue writes it. */
export function formatQueueMessage(
  title: string,
  { batch, body }: { batch?: number[]; body?: string } = {},
): string {
  const marker = `Automatic merge from submit-queue${batch ? ` (batch tested with PRs ${batch.join(", ")})` : ""}`;
  return `${[marker, title, body].filter(Boolean).join("\n\n")}\n`;
}

export function formatNoteBlock(text: string): string {
  return `\`\`\`release-note\n${text}\n\`\`\``;
}
