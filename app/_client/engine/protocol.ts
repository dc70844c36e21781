import type { ClientData } from "#app/_components/search/client-data.ts";
import type { Answer } from "#app/_components/search/controls.ts";
import type { guideTasks } from "./guide-tasks.ts";
import type { searchTasks } from "./search-tasks.ts";

/** A task runs in the engine, with one input and one output. */
export type Tasks = typeof searchTasks & typeof guideTasks;

/** Views are sent as query strings, so the boot script needs no parser. */
export type EngineRequest =
  | { task: "start"; data: ClientData; search: string | null; prefetched: string[] }
  | { task: "file"; name: string; content: Uint8Array | undefined }
  | { task: "answer"; id: number; search: string }
  | { task: "call"; id: number; name: keyof Tasks; input: unknown }
  | { task: "stop" }
  | { task: "live" }
  | { task: "preload" };

/** The reply to a failed request has `answer.problem`. */
export interface EngineReply {
  id: number;
  answer?: Answer;
  output?: unknown;
}

/** A worker, or an object with the same interface that runs on the main thread. */
export interface Engine extends EventTarget {
  postMessage(request: EngineRequest): void;
  terminate(): void;
}

/** Takes a reply callback and returns the request handler. */
export type EngineConnector = (reply: (message: EngineReply) => void) => (request: EngineRequest) => void;

declare global {
  interface Window {
    /** Set by the boot script for the main bundle. */
    changelog: { data: ClientData; engine: Engine; engineFailed?: boolean };
  }
}
