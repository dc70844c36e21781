import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, type Metafile, type OutputFile, type Plugin, build } from "esbuild";
import { minify } from "oxc-minify";
import type { ScriptFiles } from "#lib/site/site.ts";
import { PACKAGE_ROOT } from "#lib/io/package-root.ts";

export type BuildMode = "production" | "development";

/** Accumulates the results of all bundles of one build. */
export interface BundleOutput {
  modules: [name: string, content: Uint8Array][];
  /** The files that were read. */
  inputs: string[];
}

function recordInputs({ inputs }: Metafile, output: BundleOutput): void {
  output.inputs.push(...Object.keys(inputs).map((file) => resolve(PACKAGE_ROOT, file)));
}

const TARGET = "es2022";

const getEntryPath = (entry: string): string => join(PACKAGE_ROOT, "app", "_client", "entries", entry);

const getBuildOptions = (
  entry: string,
  mode: BuildMode,
): BuildOptions & { write: false; metafile: true } => ({
  entryPoints: [getEntryPath(entry)],
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  write: false,
  metafile: true,
  minify: mode === "production",
  target: TARGET,
  jsx: "automatic",
  tsconfigRaw: {},
  define: { "process.env.NODE_ENV": JSON.stringify(mode) },
  logLevel: "silent",
});

/** Bundles `entry` as one classic script. */
export async function bundleScript(entry: string, mode: BuildMode, output: BundleOutput): Promise<string> {
  const { outputFiles, metafile } = await build(getBuildOptions(entry, mode));
  recordInputs(metafile, output);
  return mode === "production" ? minifyChunk(outputFiles[0]!) : outputFiles[0]!.text;
}

/**
 * esbuild makes a chunk for each set of importers, so each lazy module that shares code with `entry` would split the
 * first load into more files, which compress worse. If every module imports `entry`, its code stays in one chunk.
 */
const createSingleChunkPlugin = (entry: string): Plugin => ({
  name: "single-static-chunk",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.(?:ts|mjs)$/ }, async ({ path }) => ({
      contents: `import ${JSON.stringify(getEntryPath(entry))};${await readFile(path, "utf8")}`,
      loader: "default",
    })),
});

/** Oxc's output is about 5% smaller than esbuild's after gzip. It keeps the names that chunks import from each other. */
async function minifyChunk({ path, text }: OutputFile): Promise<string> {
  const { code, errors } = await minify(path, text, {
    module: true,
    compress: { target: TARGET },
    codegen: { legalComments: "eof" },
  });
  if (errors[0]) throw new Error(`Cannot minify ${basename(path)}: ${errors[0].message}`);
  return code;
}

/** Bundles `entry` as an ES module, with a chunk for each dynamic import. */
async function bundleModule(
  entry: string,
  name: "client" | "engine",
  mode: BuildMode,
  output: BundleOutput,
): Promise<[entry: string, ...imports: string[]]> {
  const { outputFiles, metafile } = await build({
    ...getBuildOptions(entry, mode),
    format: "esm",
    splitting: true,
    plugins: name === "engine" ? [createSingleChunkPlugin(entry)] : [],
    // Some packages' browser builds need a document.
    conditions: name === "engine" ? ["worker", "module"] : undefined,
    outdir: "assets",
    entryNames: `${name}-[hash]`,
    chunkNames: `${name}-part-[hash]`,
  });
  recordInputs(metafile, output);
  for (const file of outputFiles)
    output.modules.push([
      basename(file.path),
      mode === "production" ? Buffer.from(await minifyChunk(file)) : file.contents,
    ]);
  const [path, { imports }] = Object.entries(metafile.outputs).find(([, file]) =>
    file.entryPoint?.endsWith(`/${entry}`),
  )!;
  return [
    basename(path),
    ...imports.filter(({ kind }) => kind === "import-statement").map((chunk) => basename(chunk.path)),
  ];
}

/** Each page with a search has its own scripts, so that neither waits for the other's code. */
export async function bundlePage(
  page: "explorer" | "compare",
  mode: BuildMode,
  output: BundleOutput,
): Promise<ScriptFiles> {
  const [client, engine] = await Promise.all([
    bundleModule(`${page}-page.tsx`, "client", mode, output),
    bundleModule(`${page}-engine.ts`, "engine", mode, output),
  ]);
  return { client, engine };
}
