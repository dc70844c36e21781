// `npm run dev -- [SOURCE...]`: Next.js's development server over a history. Saving a file reloads the page.
import { mkdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { resolveBranding, resolveOptions } from "#lib/cli/config.ts";
import { writeAssets } from "#lib/export/assets/write-assets.ts";
import { spawnNext } from "#lib/export/next-export.ts";
import { ingestAndStage } from "#lib/export/run-staging.ts";
import { PACKAGE_ROOT } from "#lib/io/package-root.ts";
import { createTerminal } from "#lib/cli/terminal.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repo: { type: "string" },
    config: { type: "string" },
    port: { type: "string", short: "p", default: "3000" },
  },
});
const logger = createTerminal();
const branding = resolveBranding(values);
const stage = {
  ...branding,
  basePath: "",
  siteUrl: `http://127.0.0.1:${values.port}`,
  publicDirectory: join(PACKAGE_ROOT, "public"),
  pagesDirectory: join(PACKAGE_ROOT, ".dev"),
};
const options = resolveOptions(positionals, values);

async function stageSite(includeData: boolean): Promise<void> {
  await Promise.all([
    includeData && ingestAndStage({ options, stage }, logger),
    writeAssets(stage, branding, "development"),
  ]);
}

/** app/_client/entries/reload.ts polls this file. */
const reloadPages = (): void =>
  writeFileSync(join(stage.publicDirectory, "last-save.txt"), String(Date.now()));

rmSync(stage.publicDirectory, { recursive: true, force: true });
mkdirSync(stage.pagesDirectory, { recursive: true });
await stageSite(true);
reloadPages();

const savedFiles = new Set<string>();
let queue = Promise.resolve();
async function applySaves(): Promise<void> {
  await sleep(100); // An editor saves in several steps.
  if (savedFiles.size === 0) return;
  // Views and styles do not change the data, and a long history takes a while to read.
  const includeData = [...savedFiles].some((file) => !/\.(?:tsx|css)$|^_client/.test(file));
  savedFiles.clear();
  await stageSite(includeData).catch((error: Error) => logger.info(`Error: ${error.message}`));
  reloadPages();
}
for (const directory of ["app", "lib", "content"]) {
  watch(join(PACKAGE_ROOT, directory), { recursive: true }, (_, file) => {
    if (!file || !/\.(?:tsx?|css|svg|yaml|txt)$/.test(file)) return;
    savedFiles.add(file);
    queue = queue.then(applySaves);
  });
}

spawnNext(["dev", "--hostname", "127.0.0.1", "--port", values.port], stage.pagesDirectory, {
  cwd: PACKAGE_ROOT,
  stdio: "inherit",
  killSignal: "SIGTERM", // It has a server of its own to stop.
}).on("exit", (code) => process.exit(code ?? 1));
