import { readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { streamThroughFile } from "./file-stream.ts";
import { catchGitExitError } from "./spawn-git.ts";

afterEach(() => vi.unstubAllEnvs());

/** Replaces git with a shell script, and returns the temporary directory. */
function stubGit(script: string): string {
  const [scriptDirectory, temporaryDirectory] = [createTestDirectory(), createTestDirectory()];
  writeFileSync(join(scriptDirectory, "git"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", scriptDirectory + delimiter + process.env.PATH);
  vi.stubEnv("TMPDIR", temporaryDirectory);
  return temporaryDirectory;
}

test("yields the whole output across a pause, and leaves no file", async () => {
  const temporaryDirectory = stubGit("cat; sleep 0.05; printf end");
  const input = "line\n".repeat(100_000);
  expect(await text(streamThroughFile(".", [], input)!)).toBe(`${input}end`);
  expect(readdirSync(temporaryDirectory)).toEqual([]);
});

test("yields the output that precedes a failure", async () => {
  stubGit("printf start; echo 'fatal: bad object' >&2; exit 128");
  const stream = streamThroughFile(".", ["log"], "")!;
  expect(String((await stream.next()).value)).toBe("start");
  await expect(stream.next()).rejects.toThrow("git log failed: bad object");
});

test("a full temporary directory is named, and is no failure that a caller recovers from", async () => {
  const temporaryDirectory = stubGit(
    `echo "fatal: write failure on 'stdout': No space left on device" >&2; exit 128`,
  );
  const reading = text(streamThroughFile(".", ["log"], "")!).catch(catchGitExitError(() => ""));
  await expect(reading).rejects.toThrow(`${temporaryDirectory}: the temporary directory is full`);
});
