// Inlined in the page, so that the index's first files load in parallel with the scripts.
import { getPrefetchFiles } from "#lib/search/prefetch-files.ts";
import { type ClientData, DATA_ID } from "#app/_components/search/client-data.ts";
import { fetchIndexFile } from "#app/_client/engine/fetch-index-file.ts";
import { reportLoadFailure } from "#app/_client/page/load-failure.ts";
import { getCurrentSearch } from "#app/_client/state/stored-version.ts";
import { startWorkerEngine } from "#app/_client/state/worker-engine.ts";

/** The longest that the page's script is delayed for the prefetched index files. */
const MAX_SCRIPT_DELAY_MS = 400;
const SCRIPT_TIMEOUT_MS = 15_000;

const element = document.getElementById(DATA_ID)!;
const data: ClientData = JSON.parse(element.textContent);
const { classList } = document.documentElement;
const search = getCurrentSearch(data.site.basePath);
const hasQuery = search !== "" || data.kind === "compare";
const prefetched = hasQuery
  ? getPrefetchFiles(data.manifest, search, data.kind === "compare" ? data : undefined)
  : [];

window.changelog = { data } as Window["changelog"];
const engine = startWorkerEngine(hasQuery ? search : null, prefetched);

// The page's script is needed only once the rows arrive, so it loads during their round trip.
const scriptDelay = Promise.withResolvers<void>();
setTimeout(scriptDelay.resolve, prefetched.length > 0 ? MAX_SCRIPT_DELAY_MS : 0);
// A guide needs more files before its first render, so it waits for half of them.
let pendingCount = data.kind === "compare" ? prefetched.length / 2 : 1;
for (const name of prefetched)
  void fetchIndexFile(`${data.site.basePath}/search/${name}`)
    .catch(() => undefined)
    .then((content) => {
      engine.postMessage({ task: "file", name, content });
      if (--pendingCount <= 0) scriptDelay.resolve();
    });
void scriptDelay.promise.then(() => {
  for (const src of element.dataset.client!.split(" "))
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
});

classList.toggle("awaiting-query", search !== "");
classList.toggle("has-query", location.search !== "");
addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && reportLoadFailure(), true);
setTimeout(() => classList.contains("live") || reportLoadFailure(), SCRIPT_TIMEOUT_MS);
