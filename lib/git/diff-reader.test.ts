import { expect, test } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { DiffReader } from "./diff-reader.ts";

/** Returns the patch ids of two commits with the files for "x", and of one with those for "y". */
async function readPatchIds(createFiles: (letter: string) => Record<string, string>): Promise<string[]> {
  const repository = new TestRepository();
  const parent = { hash: repository.runGit(["rev-parse", "HEAD"]) };
  const commits = ["x", "x", "y"].map((letter, index) => {
    const files = createFiles(letter);
    const hash = repository.createSideBranch(() => repository.createCommit(`Commit ${index}`, { files }));
    return { hash, parents: [parent] };
  });
  const reader = new DiffReader(repository.path, false, (message) => expect.unreachable(message));
  await reader.readPaths(commits);
  await reader.readSizeDeltas(commits);
  const ids = await reader.readPatchIds(commits);
  return commits.map(({ hash }) => ids.get(hash)!);
}

test.each([
  ["a small binary file", 100],
  ["a huge binary file", 1_200_000],
])("a patch id has one digest for each path, and tells apart two edits of %s", async (_name, length) => {
  const ids = await readPatchIds((letter) => ({
    "a.c": "a\n",
    "b.bin": `${letter}\0`.repeat(length / 2),
    "c.c": "c\n",
  }));
  const [original, copy, other] = ids.map((id) => id.split(","));
  expect(copy).toEqual(original);
  expect(other.map((digest, index) => digest === original[index])).toEqual([true, false, true]);
});

test("a commit of very many large files has its blobs as its patch id", async () => {
  const [original, copy, other] = await readPatchIds((letter) =>
    Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.html`, letter.repeat(100_000)])),
  );
  expect(original).toMatch(/^(?:0{40} [\da-f]{40},?){101}$/);
  expect([copy === original, other === original]).toEqual([true, false]);
});

test("a cache has every answer that git gave, so the repository is not read again", async () => {
  const repository = new TestRepository();
  const parents = [{ hash: repository.runGit(["rev-parse", "HEAD"]) }];
  const files = { "a b.c": "a\n", "large.c": "b\n".repeat(20_000), "huge.bin": "c".repeat(1_200_000) };
  const commits = [{ hash: repository.createCommit("Add", { files }), parents }];
  const cache = new Map<string, string[]>();
  const readAll = async (path: string) => {
    const reader = new DiffReader(path, false, (message) => expect.unreachable(message));
    reader.setCache(cache);
    const paths = (await reader.readPaths(commits))(commits[0]!);
    const sizeDeltas = await reader.readSizeDeltas(commits);
    return {
      paths,
      sizeDeltas,
      small: await reader.readSmallPatchIds(commits),
      whole: await reader.readPatchIds(commits),
    };
  };
  const expected = await readAll(repository.path);
  expect([expected.small, expected.whole].map((ids) => [...ids.values()][0]!.split(",").length)).toEqual([
    1, 3,
  ]);
  expect(await readAll(createTestDirectory())).toEqual(expected);
});
