// Node does not strip types under node_modules, and the package has no install script. So the first run bundles the
// TypeScript sources, and later runs load that bundle from the cache.
import { globSync, readdirSync } from "node:fs";
import { registerHooks } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { getEntryDirectory, getOrCompile } from "./code-cache.js";

const PACKAGE_ROOT = join(import.meta.dirname, "..");
/** Never written. Its depth equals that of lib/io/package-root.ts, so that `import.meta` finds the root there. */
const BUNDLE_DIRECTORY = join(PACKAGE_ROOT, "lib", "bundle");
const ENTRY_POINTS = {
  cli: "lib/cli/main.ts",
  library: "lib/index.ts",
  stage: "lib/export/staging-process.ts",
};
const COMMAND_DIRECTORY = "lib/cli/commands";
/** These contain native code or read their own files, so they load from where they are installed. */
const EXTERNAL_PACKAGES = [
  "esbuild",
  "oxc-minify",
  "@tailwindcss/postcss",
  "postcss",
  "express",
  "compression",
];

async function compileBundle(entryName, omittedPaths) {
  const { build, stop } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: { [entryName]: ENTRY_POINTS[entryName] },
    outdir: BUNDLE_DIRECTORY,
    bundle: true,
    splitting: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
    target: "node26",
    jsx: "automatic",
    tsconfigRaw: {}, // The user's own tsconfig.json must not apply.
    // Bundled CommonJS packages call `require` for Node's built-in modules.
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    minifyWhitespace: true,
    lineLimit: 200,
    external: [...EXTERNAL_PACKAGES, ...omittedPaths],
    logLevel: "silent",
  });
  await stop(); // esbuild's process would otherwise keep its memory until the command exits.
  const sourcePaths = Object.keys(metafile.inputs).filter((path) => !path.includes("*"));
  // Routes are discovered by listing app/, so a new file in any of its directories invalidates the bundle.
  const appPaths = entryName === "stage" ? globSync("app/**", { cwd: PACKAGE_ROOT }) : [];
  return {
    value: new Map(outputFiles.map(({ path, text }) => [pathToFileURL(path).href, text])),
    inputPaths: [...sourcePaths, ...appPaths, "package.json", "bin/bundle.js"].map((path) =>
      resolve(PACKAGE_ROOT, path),
    ),
  };
}

/**
 * Makes a bundle importable as `url`. Each entry point and each command has its own, which is faster to make and to
 * load than a shared one. `cacheDirectory` is undefined unless the bundle came from the cache.
 *
 * @param {keyof typeof ENTRY_POINTS} entryName
 * @param {string[]} args The command line. No option before the command's name takes a value.
 */
export async function registerBundle(entryName, args = []) {
  const commandFiles = readdirSync(join(PACKAGE_ROOT, COMMAND_DIRECTORY));
  const commandFile = args.map((arg) => `${arg}.ts`).find((name) => commandFiles.includes(name));
  const omittedPaths = commandFiles.flatMap((name) =>
    name === commandFile ? [] : `./${COMMAND_DIRECTORY}/${name}`,
  );
  const cacheName = `bundle-${commandFile ?? entryName}`;
  let cacheDirectory = getEntryDirectory(cacheName);
  const modules = await getOrCompile(cacheName, () => {
    cacheDirectory = undefined;
    return compileBundle(entryName, omittedPaths);
  });
  registerHooks({
    resolve(specifier, context, nextResolve) {
      const url = URL.parse(specifier, context.parentURL)?.href;
      return modules.has(url) ? { url, shortCircuit: true } : nextResolve(specifier, context);
    },
    load: (url, context, nextLoad) =>
      modules.has(url)
        ? { format: "module", source: modules.get(url), shortCircuit: true }
        : nextLoad(url, context),
  });
  return { url: pathToFileURL(join(BUNDLE_DIRECTORY, `${entryName}.js`)).href, cacheDirectory };
}
