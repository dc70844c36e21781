import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { getOrCompile } from "../../bin/code-cache.js";
import { listAppInputs } from "./workspace.ts";

type Files = [relativePath: string, content: Uint8Array][];

function readFiles(directory: string): Files {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => [relative(directory, file), readFileSync(file)]);
}

/**
 * Fills `workspace`'s `.next` directory from the cache, or else by calling `compile`. The compiled app has no project's
 * data, and compiling it takes longer than the rest of a small site's build.
 */
export async function provideCompiledApp(workspace: string, compile: () => Promise<void>): Promise<void> {
  const directory = join(workspace, ".next");
  const files = await getOrCompile("app", async () => {
    await compile();
    // The `generate` mode would keep this empty list in Node's module cache, and omit the jobs' files from its output.
    rmSync(join(directory, "prerender-manifest.json"));
    return { value: readFiles(directory), inputPaths: listAppInputs() };
  });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
}
