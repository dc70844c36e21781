import { parse, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { PHASE_DEVELOPMENT_SERVER } from "next/constants.js";

/** @type {(phase: string) => import("next").NextConfig} */
export default function config(phase) {
  if (phase === PHASE_DEVELOPMENT_SERVER) {
    return {
      trailingSlash: true,
      // Otherwise the server rewrites tsconfig.json and adds agent rule files to the checkout.
      typescript: { tsconfigPath: ".dev/tsconfig.json" },
      agentRules: false,
      experimental: { agentUpgrade: false },
    };
  }
  // For the workers, which are threads of this process. No core is idle for deep inlining or parallel scavenges.
  setFlagsFromString("--min-semi-space-size=32 --no-parallel-scavenge");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  // Turbofan costs more than it saves on all but the hottest functions. The default is 3,000.
  setFlagsFromString("--invocation-count-for-turbofan=30000");
  return {
    output: "export",
    // The `generate` mode rejects an export with the default image loader, though no page uses it.
    images: { unoptimized: true },
    // The route waits for the history to be read, however long that takes.
    staticPageGenerationTimeout: 24 * 60 * 60,
    adapterPath: resolve("app/_server/adapter.js"),
    turbopack: {
      // A build runs in a copy of the app whose dependencies are links to wherever they are installed.
      root: parse(process.cwd()).root,
      // No page loads Next.js's browser runtime. Loading its entry as raw bytes avoids compiling it.
      rules: { "app-next-turbopack.js": { condition: "browser", type: "raw" } },
    },
    // Skips a worker that would find nothing to check.
    typescript: { ignoreBuildErrors: true },
    // The compiled routes run once and are discarded.
    enablePrerenderSourceMaps: false,
    experimental: {
      agentUpgrade: false,
      // Threads start sooner than processes, share memory, and cannot outlive the build.
      workerThreads: true,
      cpus: Number(process.env.CHANGELOG_EXPLORER_WORKERS),
      staticGenerationMinPagesPerWorker: 1,
      turbopackFileSystemCacheForBuild: false,
      turbopackMinify: false,
      turbopackSourceMaps: false,
    },
  };
}
