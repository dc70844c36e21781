import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { compileAssets } from "./compile-assets.ts";

/** Gzipped bytes. Raise a budget only for code that the first results of a search need. */
const FIRST_LOAD_BUDGET = 49_000;
const REACT_CHUNK_BUDGET = 67_300;

const { value: assets, inputPaths } = await compileAssets("production");
const modules = new Map(assets.modules.map(([name, content]) => [name, Buffer.from(content).toString()]));
const sumGzippedBytes = (texts: string[]): number =>
  texts.reduce((sum, text) => sum + gzipSync(text).length, 0);

test("the cached assets depend on every kind of source file", () => {
  const sources = [
    "app/_styles/prose.css",
    "app/pr/[id]",
    "app/pr/[id]/view.tsx",
    "lib/search/prefetch-files.ts",
    "lib/guide/uses/find-uses.ts",
    "lib/export/assets/bundle-scripts.ts",
  ];
  expect(inputPaths).toEqual(expect.arrayContaining(sources.map((source) => resolve(source))));
  for (const library of [/react-dom.client/, /tailwindcss.index\.css/, /esbuild/])
    expect(inputPaths).toContainEqual(expect.stringMatching(library));
  // One that does not exist would keep the cache from ever being written.
  expect(inputPaths.filter((path) => !existsSync(path))).toEqual([]);
});

test("the explorer's stylesheet and first scripts are within their byte budget", () => {
  const { client, engine } = assets.search.explorer;
  const scripts = [...client, ...engine].map((name) => modules.get(name)!);
  expect(sumGzippedBytes([assets.styles, assets.boot, ...scripts])).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

test("the explorer's lazy React chunk is within its byte budget, and keeps its license comments", () => {
  const { client } = assets.search.explorer;
  const importedNames = modules.get(client[0])!.match(/client-part-\w+\.js/g)!;
  const lazyChunks = importedNames.filter((name) => !client.includes(name)).map((name) => modules.get(name)!);
  expect(lazyChunks).toEqual([expect.stringContaining("@license React")]);
  expect(sumGzippedBytes(lazyChunks)).toBeLessThanOrEqual(REACT_CHUNK_BUDGET);
});

test.for(["explorer", "compare"] as const)("lazy modules do not split the %s page's engine", (page) => {
  expect(assets.search[page].engine).toHaveLength(2);
});
