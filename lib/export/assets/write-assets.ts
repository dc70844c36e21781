import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { createAccentTheme, findReadableShade } from "#lib/site/accent.ts";
import { PageStore } from "#lib/site/page-store.ts";
import type { InlineCode } from "#lib/site/site.ts";
import { type SiteSummary, SiteWriter } from "#lib/site/site-writer.ts";
import { paths } from "#lib/site/urls.ts";
import type { Branding } from "#lib/export/branding.ts";
import { APP_DIRECTORY } from "#lib/io/package-root.ts";
import { getOrCompile } from "../../../bin/code-cache.js";
import type { CompiledAssets } from "./compile-assets.ts";
import type { BuildMode } from "./bundle-scripts.ts";

/** Compiling takes about a fifth of a small site's build, so the result is cached until the package changes. */
function loadCompiledAssets(mode: BuildMode): Promise<CompiledAssets> {
  return getOrCompile(`assets-${mode}`, async () =>
    (await import("./compile-assets.ts")).compileAssets(mode),
  );
}

function renderDefaultLogo(accent: string | undefined): string {
  const svg = readFileSync(join(APP_DIRECTORY, "_styles", "logo.svg"), "utf8");
  return accent ? svg.replace(/#[0-9a-f]{6}/, findReadableShade(accent, ["#fff"])) : svg;
}

const createInlineCode = (code: string): InlineCode => ({ code, hash: hash("sha256", code, "base64") });

/** Writes the stylesheet and scripts, named by a hash of their content, and stages those names for the pages. */
export async function writeAssets(
  { publicDirectory, pagesDirectory }: { publicDirectory: string; pagesDirectory: string },
  { accent, logo }: Branding,
  mode: BuildMode = "production",
): Promise<SiteSummary> {
  const writer = new SiteWriter(publicDirectory);
  const { styles, shortcuts, boot, reload, search, advisories, modules } = await loadCompiledAssets(mode);
  for (const [name, content] of modules) writer.write(paths.asset(name), content);
  const writeHashed = (name: string, content: string | Buffer): string => {
    const hashedName = name.replace(".", `-${hash("sha256", content).slice(0, 10)}.`);
    writer.write(paths.asset(hashedName), content);
    return hashedName;
  };
  const themedStyles = styles + (accent ? createAccentTheme(accent, styles) : "");
  const assets = {
    styles: writeHashed("site.css", themedStyles),
    inlineStyles: createInlineCode(themedStyles),
    icon: logo
      ? writeHashed(`logo${extname(logo).toLowerCase()}`, readFileSync(logo))
      : writeHashed("logo.svg", renderDefaultLogo(accent)),
    reload: reload && writeHashed("reload.js", reload),
    shortcuts: writeHashed("keys.js", shortcuts),
    advisories: {
      styles: writeHashed("advisories.css", advisories.styles),
      script: writeHashed("advisories.js", advisories.script),
    },
    search,
    boot: createInlineCode(boot),
  };
  new PageStore(pagesDirectory).write("assets", assets);
  return writer.getSummary();
}
