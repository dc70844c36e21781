import { UnknownTagError } from "#lib/search/query/filters.ts";
import { IndexStore } from "#lib/search/store.ts";
import type { View } from "#lib/search/query/view.ts";
import type { Site } from "#lib/site/site.ts";
import type { Answer, Problem } from "#app/_components/search/controls.ts";
import { OutdatedIndexError, fetchIndexFile } from "./fetch-index-file.ts";
import type { EngineConnector, EngineReply, EngineRequest, Tasks } from "./protocol.ts";
import type { TaskContext } from "./search-tasks.ts";
import { resolveView } from "./resolve-view.ts";

/** Preloading stops after three consecutive files that each take longer than this. */
const SLOW_FETCH_THRESHOLD_MS = 60;

function convertErrorToProblem(error: unknown): Problem {
  if (error instanceof UnknownTagError) return { kind: "tag", tag: error.tag, nearest: error.nearest };
  return { kind: error instanceof OutdatedIndexError ? "outdated" : "network" };
}

async function preloadIndexFiles(store: IndexStore): Promise<void> {
  await import("fuse.js/basic");
  let slowFileCount = 0;
  let startTime = performance.now();
  for (const file of store.preloadFiles()) {
    await file;
    slowFileCount = performance.now() - startTime > SLOW_FETCH_THRESHOLD_MS ? slowFileCount + 1 : 0;
    if (slowFileCount === 3) return;
    startTime = performance.now();
  }
}

/** Starts computing the first of `parts` before the consumer iterates. */
function prefetchFirstPart(parts: AsyncGenerator<Answer>): AsyncGenerator<Answer> {
  const first = parts.next();
  first.catch(() => {}); // The consumer receives the rejection.
  return (async function* () {
    yield (await first).value;
    yield* parts;
  })();
}

type AnswerStreamer = (store: IndexStore, view: View, site: Site) => AsyncGenerator<Answer>;

/**
 * Handles the page's requests: views with `streamAnswer`, and calls with `tasks`. In a worker it listens for messages.
 * On the main thread, the importer calls the returned connector.
 */
export function serveRequests(streamAnswer: AnswerStreamer, tasks: Partial<Tasks>): EngineConnector {
  const connect: EngineConnector = (reply) => createHandler(streamAnswer, tasks, reply);
  if (typeof document === "undefined") {
    const handleRequest = connect((reply) => postMessage(reply));
    addEventListener("message", ({ data }) => handleRequest(data));
  }
  return connect;
}

function createHandler(
  streamAnswer: AnswerStreamer,
  tasks: Partial<Tasks>,
  reply: (message: EngineReply) => void,
): (request: EngineRequest) => void {
  const controller = new AbortController();
  let context: TaskContext;
  /** The answer for the page's initial URL, started before the page requests it. */
  let initial: { search: string; parts: AsyncGenerator<Answer> } | undefined;
  let latestId = 0;
  let preloading: Promise<void> | undefined;
  /** The files that the boot script is fetching. A failed fetch resolves to `undefined`. */
  const prefetches = new Map<string, PromiseWithResolvers<Uint8Array | undefined>>();
  // Until hydration, only an answer's first part may fetch, so that React gets the bandwidth.
  const hydration = Promise.withResolvers<void>();
  const startAnswer = (search: string): AsyncGenerator<Answer> =>
    streamAnswer(context.store, resolveView(context.data, search), context.data.site);

  async function handleRequest(request: EngineRequest): Promise<unknown> {
    switch (request.task) {
      case "start": {
        const { data, search, prefetched } = request;
        for (const name of prefetched) prefetches.set(name, Promise.withResolvers());
        const readFile = async (name: string): Promise<Uint8Array> =>
          (await prefetches.get(name)?.promise) ??
          fetchIndexFile(`${data.site.basePath}/search/${name}`, { signal: controller.signal });
        context = { data, store: new IndexStore(data.manifest, readFile) };
        if (search !== null) initial = { search, parts: prefetchFirstPart(startAnswer(search)) };
        return;
      }
      case "file":
        return prefetches.get(request.name)!.resolve(request.content);
      case "answer": {
        const parts = initial?.search === request.search ? initial.parts : startAnswer(request.search);
        [initial, latestId] = [undefined, request.id];
        for await (const answer of parts) {
          if (latestId !== request.id) return;
          if (Object.keys(answer).length > 0) reply({ id: request.id, answer });
          await hydration.promise;
          if (latestId !== request.id) return;
        }
        return;
      }
      case "call":
        return reply({ id: request.id, output: await tasks[request.name]!(context, request.input as never) });
      case "stop":
        return controller.abort();
      case "live":
        return hydration.resolve();
      case "preload":
        return (preloading ??= preloadIndexFiles(context.store));
    }
  }

  return (request) => {
    // A failed preload is not reported: the request that needs the file fetches it again.
    handleRequest(request).catch(
      (error) =>
        "id" in request && reply({ id: request.id, answer: { problem: convertErrorToProblem(error) } }),
    );
  };
}
