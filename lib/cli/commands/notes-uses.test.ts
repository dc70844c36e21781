import { spawnSync } from "node:child_process";
import { chmodSync, symlinkSync, truncateSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { formatNoteBlock, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { SECRET_FILES, SECRET_MARKER } from "#lib/guide/uses/testing/secret-files.ts";
import { readUsesFiles } from "#lib/guide/uses/read-files.ts";

const SIZE_LIMIT = 20_000_000;

function createRepository(names: string[]): string {
  const repository = new TestRepository();
  // The source loses every name, and also literals that equal values of `SECRET_FILES`.
  const literals = [...names, "hunter2", "hunter2_Secret", "hunter2.key", "HUNTER2_COOKIE_SECRET"];
  repository.createCommit("Add", {
    files: { "main.go": literals.map((name) => `flag("${name}")`).join("\n") },
  });
  repository.createTags("v1.0.0");
  repository.createCommit("Simplify", { files: { "main.go": "" } });
  names.forEach((name, index) =>
    repository.mergePullRequest(index + 1, `Edit\n\n${formatNoteBlock(`\`${name}\` is gone.`)}`),
  );
  return repository.path;
}

function runNotes(repository: string, args: string[], input?: string | Buffer) {
  const command = [resolve("bin/changelog-explorer.js"), "notes", repository, "--from", "v1.0.0", ...args];
  return spawnSync(process.execPath, command, { encoding: "utf8", input });
}

test.each(["markdown", "json"])("--format %s prints no value from a --uses file", (format) => {
  const repository = createRepository(SECRET_FILES.map(({ name }) => name));
  const directory = createTestDirectory({
    ...Object.fromEntries(SECRET_FILES.map(({ file, text }) => [file, text])),
    "binary.db": "API_TOKEN=hunter2\0",
  });
  const fromDirectory = runNotes(repository, ["--format", format, "--uses", directory]);
  const input = SECRET_FILES.map(({ text }) => text).join("\n");
  const fromStdin = runNotes(repository, ["--format", format, "--uses", "-"], input);

  for (const { stdout, stderr } of [fromDirectory, fromStdin]) {
    expect(stderr).toContain(`Changes that mention a name in your files: ${SECRET_FILES.length}`);
    expect(stderr).toMatch(/no longer in the source: [1-9]/);
    expect(stdout + stderr).not.toMatch(SECRET_MARKER);
  }
  if (format === "json") return;
  for (const { name, file, text } of SECRET_FILES) {
    const location = `${join(directory, file)}:${text.split("\n").length}`;
    expect(fromDirectory.stdout).toContain(`Mentions \`${name}\`, at ${location}\n`);
  }
});

test("a directory's oversized files and unusable links are skipped and named", () => {
  const directory = createTestDirectory({ "dump.sql": "", "run.sh": "shop --max-carts=3" });
  truncateSync(join(directory, "dump.sql"), 600_000_000);
  const links = { ping: "pong", pong: "ping", dangling: "absent", parent: "." };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(directory, name));

  const { status, stdout, stderr } = runNotes(createRepository(["--max-carts"]), ["--uses", directory]);
  expect(status).toBe(0);
  expect(stdout).toContain("run.sh:1");
  expect(stderr.replaceAll(join(directory, "/"), "").match(/(?<=: skipped ).*/g)).toEqual([
    "dangling: no such file or directory.",
    "dump.sql: larger than the limit of 20 MB.",
    "parent: not a regular file.",
    "ping: cannot be read (ELOOP).",
    "pong: cannot be read (ELOOP).",
  ]);
});

test.skipIf(process.platform === "win32")(
  "unreadable files and subdirectories are skipped and named",
  async () => {
    const directory = createTestDirectory({ "key.pem": "a", "private/a.env": "a", "run.sh": "shop" });
    const setMode = (name: string, mode: number) => chmodSync(join(directory, name), mode);
    setMode(".", 0o755);
    for (const name of ["key.pem", "private"]) setMode(name, 0);
    const warnings: string[] = [];
    const userId = process.geteuid!();
    // File modes do not restrict root.
    if (userId === 0) process.seteuid!("nobody");
    try {
      const texts = await readUsesFiles([directory], { warn: (message) => warnings.push(message) });
      expect(texts).toEqual([{ file: join(directory, "run.sh"), text: "shop" }]);
    } finally {
      process.seteuid!(userId);
      setMode("private", 0o700);
    }
    expect(warnings).toEqual(
      ["key.pem", "private"].map(
        (name) => `--uses ${directory}: skipped ${join(directory, name)}: cannot be read (EACCES).`,
      ),
    );
  },
);

test("an argument that exceeds the size limit is an error, for a file and for stdin", async () => {
  const file = join(createTestDirectory({ "large.txt": "a".repeat(SIZE_LIMIT) }), "large.txt");
  const readFile = () => readUsesFiles([file], { warn: expect.unreachable });
  expect((await readFile())[0]!.text).toHaveLength(SIZE_LIMIT);
  truncateSync(file, SIZE_LIMIT + 1);
  await expect(readFile()).rejects.toThrow(`--uses ${file}: larger than the limit of 20 MB.`);
  expect(runNotes(createRepository([]), ["--uses", "-"], Buffer.alloc(SIZE_LIMIT + 1, "a"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--uses -: larger than the limit of 20 MB."),
  });
});

test.each([
  ["UTF-8", Buffer.from("\ufeffshop")],
  ["UTF-16LE", Buffer.from("\ufeffshop", "utf16le")],
  ["UTF-16BE", Buffer.from("\ufeffshop", "utf16le").swap16()],
])("a byte order mark selects %s", async (_, bytes) => {
  const directory = createTestDirectory({ "run.ps1": bytes });
  expect(await readUsesFiles([directory], { warn: expect.unreachable })).toMatchObject([{ text: "shop" }]);
});
