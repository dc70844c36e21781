import { DATA_ID } from "#app/_components/search/client-data.ts";
import type { Engine } from "#app/_client/engine/protocol.ts";

export const getEngineUrl = (): string => document.getElementById(DATA_ID)!.dataset.engine!;

/** Starts the engine on the query string `search`. It waits for a "file" message for each of `prefetched`. */
export function startWorkerEngine(search: string | null, prefetched: string[]): Engine {
  const { changelog } = window;
  changelog.engine = new Worker(getEngineUrl(), { type: "module" });
  changelog.engine.addEventListener("error", () => (changelog.engineFailed = true));
  changelog.engine.postMessage({ task: "start", data: changelog.data, search, prefetched });
  return changelog.engine;
}
