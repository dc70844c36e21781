import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, sep } from "node:path";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express } from "express";
import { UserError } from "#lib/model/user-error.ts";
import { parseBasePath } from "#lib/export/site-address.ts";
import { readMarker } from "#lib/export/output-directory.ts";
import type { Logger } from "#lib/model/logger.ts";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 3000;

/** A symbolic link inside `root` may point out of it. */
function isOutsideRoot(root: string, urlPath: string): boolean {
  const file = join(root, decodeURIComponent(urlPath), urlPath.endsWith("/") ? "index.html" : "");
  return existsSync(file) && !(realpathSync(file) + sep).startsWith(root + sep);
}

function createStaticHost(directory: string, basePath: string): Express {
  const root = realpathSync(directory);
  const handleBadRequest: ErrorRequestHandler = (_error, _request, response, _next) =>
    response.sendStatus(400);
  const app = express().use(compression());
  if (basePath) app.get("/", (_, response) => response.redirect(`${basePath}/`));
  return app
    .use(
      basePath || "/",
      (request, response, next) => (isOutsideRoot(root, request.path) ? response.sendStatus(403) : next()),
      express.static(root),
    )
    .use((_, response) => response.status(404).sendFile("404.html", { root }))
    .use(handleBadRequest);
}

export async function runServe(
  directory: string,
  flags: { port?: number; basePath?: string },
  logger: Logger,
): Promise<void> {
  if (!existsSync(join(directory, "index.html")))
    throw new UserError(`${directory} contains no index.html. Run \`build --out ${directory}\` first.`);
  const basePath = parseBasePath(flags.basePath ?? readMarker(directory)?.basePath ?? "");
  const server = createServer(createStaticHost(directory, basePath));
  const listenOnPort = (port: number): Promise<unknown> => once(server.listen(port, HOST), "listening");
  await listenOnPort(flags.port ?? DEFAULT_PORT).catch((error: unknown) => {
    if (flags.port !== undefined) throw error;
    return listenOnPort(0);
  });
  console.log(`http://${HOST}:${(server.address() as AddressInfo).port}${basePath}/`);
  logger.info(`Serving ${directory}. Press Ctrl+C to stop.`);
}
