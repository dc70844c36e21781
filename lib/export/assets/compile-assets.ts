import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import tailwind from "@tailwindcss/postcss";
import { stop } from "esbuild";
import postcss from "postcss";
import { deduplicate } from "#lib/model/collections.ts";
import type { Assets } from "#lib/site/site.ts";
import { APP_DIRECTORY, PACKAGE_ROOT } from "#lib/io/package-root.ts";
import { type BuildMode, type BundleOutput, bundleScript, bundlePage } from "./bundle-scripts.ts";

/** The stylesheet and the scripts, which are the same for every project. */
export interface CompiledAssets extends Pick<Assets, "search" | "advisories"> {
  styles: string;
  shortcuts: string;
  boot: string;
  reload: string | undefined;
  /** The modules that `search` names, and their chunks. */
  modules: BundleOutput["modules"];
}

async function compileStyles({ inputs }: BundleOutput): Promise<string> {
  const from = join(APP_DIRECTORY, "_styles", "site.css");
  const plugin = tailwind({ base: APP_DIRECTORY, optimize: { minify: true } });
  const { css, messages } = await postcss([plugin]).process(readFileSync(from), { from });
  inputs.push(...messages.flatMap(({ type, file }) => (type === "dependency" ? file : [])));
  return css;
}

/** Tailwind scans all of `app/` for classes. The compilers are inputs too, as is the directory that they are installed in. */
function listIndirectInputs(): string[] {
  const { resolve } = createRequire(import.meta.url);
  return [
    ...globSync("{app,lib/export}/**", { cwd: PACKAGE_ROOT }).map((path) => join(PACKAGE_ROOT, path)),
    ...["esbuild", "oxc-minify", "postcss", "@tailwindcss/postcss"].map((name) => resolve(name)),
    dirname(dirname(resolve("tailwindcss/package.json"))),
  ];
}

/** `inputPaths` has every path whose change could alter the result. */
export async function compileAssets(
  mode: BuildMode,
): Promise<{ value: CompiledAssets; inputPaths: string[] }> {
  const output: BundleOutput = { modules: [], inputs: listIndirectInputs() };
  const [styles, advisoryScript, shortcuts, boot, reload, explorer, compare] = await Promise.all([
    compileStyles(output),
    bundleScript("advisory-page.ts", mode, output),
    bundleScript("static-page.ts", mode, output),
    bundleScript("boot.ts", mode, output),
    mode === "development" ? bundleScript("reload.ts", mode, output) : undefined,
    bundlePage("explorer", mode, output),
    bundlePage("compare", mode, output),
  ]);
  await stop(); // Its process would keep its memory until the command exits.
  const compiled = {
    styles,
    shortcuts,
    boot,
    reload,
    advisories: {
      styles: readFileSync(join(APP_DIRECTORY, "_styles", "advisories.css"), "utf8"),
      script: advisoryScript,
    },
    search: { explorer, compare },
    modules: output.modules,
  };
  return { value: compiled, inputPaths: deduplicate(output.inputs) };
}
