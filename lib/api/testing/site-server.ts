import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express, { type RequestHandler } from "express";
import { onTestFinished } from "vitest";
import { writeApi } from "#lib/api/write-api.ts";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import type { History } from "#lib/model/records.ts";
import { SiteWriter } from "#lib/site/site-writer.ts";
import { describeSite } from "#lib/site/stage-site.ts";

export interface TestSite {
  url: string;
  directory: string;
  requestedPaths: string[];
}

/** Serves the data files of `history` on loopback below /log, for one test. `intercept` sees each request first. */
export async function serveSite(history: History, intercept?: RequestHandler): Promise<TestSite> {
  const [directory, requestedPaths] = [createTestDirectory(), [] as string[]];
  await writeApi(
    history,
    describeSite(history, { basePath: "/log", siteUrl: null }),
    new SiteWriter(directory),
  );
  const server = express()
    .use((request, response, next) => {
      requestedPaths.push(request.path);
      return intercept ? intercept(request, response, next) : next();
    })
    .use("/log", express.static(directory))
    .listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/log`, directory, requestedPaths };
}
