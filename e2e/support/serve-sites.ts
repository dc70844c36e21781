// Builds the test sites concurrently with the `build` command, and serves them.
import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import express from "express";
import { runServe } from "#lib/cli/commands/serve.ts";
import { createTerminal } from "#lib/cli/terminal.ts";
import { createAdvisoryRepository } from "./advisory-history.ts";
import { ADVISORIES_URL, SAMPLE_URL, SHOP_URL, WORK_DIRECTORY } from "./sites.ts";
import { createShopRepository } from "./shop-history.ts";

const workDirectory = resolve(WORK_DIRECTORY);
const shopUrl = new URL(SHOP_URL);
const runBuild = (cwd: string, ...args: string[]): Promise<unknown> =>
  promisify(execFile)(process.execPath, [resolve("bin/changelog-explorer.js"), "build", ...args], { cwd });
const buildHostedSite = (name: string, { pathname, origin }: URL): Promise<unknown> =>
  runBuild(
    join(workDirectory, name),
    "--out",
    join(workDirectory, "host", pathname),
    "--base-path",
    pathname,
    "--site-url",
    origin,
  );

rmSync(workDirectory, { recursive: true, force: true });
createShopRepository(join(workDirectory, "shop"));
createAdvisoryRepository(join(workDirectory, "vault"));
await Promise.all([
  runBuild(workDirectory, "--out", "sample"),
  buildHostedSite("shop", shopUrl),
  buildHostedSite("vault", new URL(ADVISORIES_URL)),
]);
await runServe(join(workDirectory, "sample"), { port: Number(new URL(SAMPLE_URL).port) }, createTerminal());
express()
  .use(express.static(join(workDirectory, "host")))
  .listen(Number(shopUrl.port), shopUrl.hostname);
