import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PageStore, type StagedPage, createPackWriter } from "./page-store.ts";

const createPage = (index: number): StagedPage => ({
  path: `/${index}/`,
  directory: "",
  unlisted: false,
  data: index,
});

test("each path is in exactly one pack, and `contents` is written last", async () => {
  const anyCount = fc.integer({ min: 0, max: 900 });
  const property = fc.property(anyCount, anyCount, (pageCount, flushIndex) => {
    const staged = new Map<string, unknown>();
    const store = {
      write: (name: string, value: unknown) => staged.set(name, value),
      writeJson: (name: string, json: string) => staged.set(name, JSON.parse(json)),
    } as unknown as PageStore;
    const packs = createPackWriter(store);
    const allPages = Array.from({ length: pageCount }, (_, index) => createPage(index));
    allPages.forEach((page, index) => {
      packs.add(page);
      packs.add({ ...createPage(index >> 1), data: "a duplicate" });
      if (index === flushIndex) packs.flush();
    });
    packs.end();

    const written = Array.from(
      { length: staged.size - 1 },
      (_, index) => staged.get(`pack-${index}`) as StagedPage[],
    );
    expect(written.flat()).toEqual(allPages);
    expect([...staged].at(-1)).toEqual(["contents", written.map((pack) => pack.map(({ path }) => path))]);
  });
  await fc.assert(property, { seed: 12, numRuns: 30 });
});

test("only the first claim gets a pack, which still counts as staged", () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "page-store-"));
  const [first, second] = [new PageStore(directory.path), new PageStore(directory.path)];
  first.write("pack-0", [createPage(1)]);
  expect(first.claim("pack-0")).toEqual([createPage(1)]);
  expect(second.has("pack-0")).toBe(true);
  expect(second.claim("pack-0")).toBeUndefined();
});
