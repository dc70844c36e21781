import type {
  Engine,
  EngineConnector,
  EngineReply,
  EngineRequest,
  Tasks,
} from "#app/_client/engine/protocol.ts";
import { getEngineUrl, startWorkerEngine } from "./worker-engine.ts";

type RequestWithId = Extract<EngineRequest, { id: number }>;
type WithoutId<Member> = Member extends unknown ? Omit<Member, "id"> : never;

let lastId = 0;

/** Calls `onReply` for each reply until the returned function is called, so a stale reply never follows a newer one. */
export function sendRequest(
  request: WithoutId<RequestWithId>,
  onReply: (reply: EngineReply) => void,
): () => void {
  const { engine, engineFailed } = window.changelog;
  const id = ++lastId;
  const controller = new AbortController();
  const reportFailure = (): void => onReply({ id, answer: { problem: { kind: "network" } } });
  const onMessage = ({ data }: MessageEvent<EngineReply>): unknown => data.id === id && onReply(data);
  engine.addEventListener("message", onMessage as EventListener, controller);
  engine.addEventListener("error", reportFailure, controller);
  if (engineFailed) queueMicrotask(reportFailure);
  engine.postMessage({ ...request, id });
  return () => controller.abort();
}

/** Runs a task in the engine. It rejects with the `Problem` as the error's cause. */
export function callTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[1],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  return new Promise((resolve, reject) => {
    const unsubscribe = sendRequest({ task: "call", name, input }, ({ answer, output }) => {
      unsubscribe();
      if (answer) reject(new Error(`Task "${name}" failed.`, { cause: answer.problem }));
      else resolve(output as Awaited<ReturnType<Tasks[Name]>>);
    });
  });
}

export function notifyHydrated(): void {
  window.changelog.engine.postMessage({ task: "live" });
}

/** A second engine, on the main thread. Its script and files come from the browser's cache. */
async function startMainThreadEngine(): Promise<Engine> {
  const events = new EventTarget();
  const { default: connect }: { default: EngineConnector } = await import(getEngineUrl());
  const postMessage = connect((data) => events.dispatchEvent(new MessageEvent("message", { data })));
  postMessage({ task: "start", data: window.changelog.data, search: null, prefetched: [] });
  postMessage({ task: "live" });
  return Object.assign(events, { postMessage, terminate: () => postMessage({ task: "stop" }) });
}

let preloading: Promise<void> | undefined;
/** The worker, once the explorer's engine has moved to the main thread. */
let replacedEngine: Engine | undefined;

/**
 * Called once the user searches or filters; does nothing under Save-Data. The explorer's engine then moves to the main
 * thread, because a search takes less time than a worker's round trip, which costs a frame. Planning a guide can be
 * slow, so that engine stays in its worker.
 */
export function preloadIndex(): void {
  const { changelog } = window;
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  preloading ??= (async () => {
    // The worker still completes its current answer.
    replacedEngine = changelog.engine;
    if (changelog.data.kind === "explorer")
      changelog.engine = await startMainThreadEngine().catch(() => changelog.engine);
    changelog.engine.postMessage({ task: "preload" });
  })();
}

/** Discards stalled requests. If the script itself failed, a new deploy may have replaced it, so the page reloads. */
export function restartEngine(): void {
  if (window.changelog.engineFailed) return location.reload();
  // The browser queues a request behind a pending one for the same URL, so the boot script's are aborted too.
  window.stop();
  replacedEngine?.terminate();
  window.changelog.engine.terminate();
  preloading = undefined;
  startWorkerEngine(null, []);
  notifyHydrated();
}
