import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.ts";

const isRoot = process.getuid?.() === 0;

function runInstaller(command: string): void {
  console.error(`No Chromium found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

if (!findChromium())
  runInstaller(`npx playwright install --no-shell ${isRoot ? "--with-deps " : ""}chromium`);
if (!findChromium() && isRoot)
  runInstaller("apt-get update && apt-get install -y --no-install-recommends chromium fonts-liberation");

const chromiumPath = findChromium();
if (!chromiumPath || !existsSync(chromiumPath)) {
  console.error(
    chromiumPath
      ? `CHROMIUM_PATH names ${chromiumPath}, which does not exist.`
      : "The browser tests need Chromium. Run `sudo apt-get install chromium` or `npx playwright install chromium`, or set CHROMIUM_PATH to a Chromium or Chrome executable.",
  );
  process.exitCode = 1;
}
