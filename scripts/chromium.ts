import { existsSync } from "node:fs";
import { type LaunchOptions, chromium } from "@playwright/test";
import which from "which";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The one named in `CHROMIUM_PATH`, else one on PATH, else Playwright's own download. */
export function findChromium(): string | undefined {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return (
    process.env.CHROMIUM_PATH ||
    [...onPath, chromium.executablePath()].find((path): path is string => path !== null && existsSync(path))
  );
}

/** No name but loopback's resolves, so neither the browser nor a page can reach another host. */
export function getLaunchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-quic"],
  };
}
