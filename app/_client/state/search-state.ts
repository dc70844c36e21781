import { UNRELEASED } from "#lib/model/releases/range.ts";
import { type View, formatView } from "#lib/search/query/view.ts";
import { type ClientData, getInitialState } from "#app/_components/search/client-data.ts";
import type { Answer, Controls } from "#app/_components/search/controls.ts";
import { HistoryRecorder } from "./history-recorder.ts";
import { getCurrentSearch, storeVersion } from "./stored-version.ts";
import { resolveView } from "#app/_client/engine/resolve-view.ts";
import { sendRequest, preloadIndex, restartEngine } from "./engine-client.ts";

/** At these delays the old list fades, its count becomes "Searching…", and an error replaces it. */
const TIMEOUTS_MS = { fade: 300, slow: 1000, stalled: 8000 };

/** Synchronises the URL, the engine and the page. The view derives only from the URL and the stored version. */
export class SearchState {
  readonly initial: Controls;
  current: Controls;
  readonly #history = new HistoryRecorder();
  #onChange?: () => void;
  #unsubscribe?: () => void;
  #timers: ReturnType<typeof setTimeout>[] = [];
  readonly #data: ClientData;

  constructor(data: ClientData) {
    this.#data = data;
    const { site, tags, hasDates } = data;
    const actions = {
      update: (patch: Partial<View>) => this.#updateView(patch),
      retry: () => this.#retryRequest(),
    };
    this.initial = { site, tags, hasDates, ...getInitialState(data), ...actions };
    // The exported page already answers the explorer's empty query.
    const isAnswered = data.kind === "explorer" && this.#getSearch() === "";
    this.current = { ...this.initial, ...(isAnswered ? { busy: false } : { answer: {} }) };
    if (!isAnswered) this.#requestAnswer(this.#getSearch());
    addEventListener("popstate", ({ state }) => {
      // A version in the URL may be someone else's, so it must not replace the stored one.
      const isRestorable = state?.have !== undefined && !new URLSearchParams(location.search).has("have");
      if (isRestorable) storeVersion(site.basePath, state.have);
    });
    // Fragment navigation fires these too. The stored version may have changed on another page.
    for (const type of ["popstate", "pageshow"]) addEventListener(type, () => this.#syncWithUrl());
  }

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.#onChange = onChange;
    return () => this.#onChange === onChange && (this.#onChange = undefined);
  };

  markHydrated(): void {
    this.#setState({ isHydrated: true });
  }

  #getSearch(): string {
    return getCurrentSearch(this.#data.site.basePath);
  }

  #setState(patch: Partial<Controls>): void {
    this.current = { ...this.current, ...patch };
    this.#onChange?.();
  }

  #syncWithUrl(): void {
    const search = this.#getSearch();
    if (formatView(resolveView(this.#data, search)) !== formatView(this.current.view))
      this.#requestAnswer(search);
  }

  #requestAnswer(search: string): void {
    this.#unsubscribe?.();
    this.#unsubscribe = sendRequest({ task: "answer", search }, ({ answer }) => this.#receiveAnswer(answer!));
    // The timeouts run from the last answer, so that continued typing cannot keep a stale list on screen.
    if (this.#timers.length === 0) this.#startTimeouts();
    const { answer } = this.current;
    this.#setState({
      view: resolveView(this.#data, search),
      busy: true,
      answer: answer.problem ? { ...answer, problem: undefined, countsStale: true } : answer,
    });
  }

  #startTimeouts(): void {
    this.#timers = [
      setTimeout(() => document.documentElement.classList.add("waiting"), TIMEOUTS_MS.fade),
      setTimeout(() => this.current.busy && this.#setState({ slow: true }), TIMEOUTS_MS.slow),
      setTimeout(() => this.#receiveAnswer({ problem: { kind: "stalled" } }), TIMEOUTS_MS.stalled),
    ];
  }

  #receiveAnswer(part: Answer): void {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    if (!part.countsStale) document.documentElement.classList.toggle("waiting", false);
    const { answer, busy } = this.current;
    if (part.problem) {
      // Results received before the failure stay valid. Old counts do not, but their facets must stay usable.
      const retained = busy
        ? { facets: answer.facets }
        : { ...answer, timeline: undefined, countsStale: false };
      return this.#setState({ busy: false, slow: false, answer: { ...retained, problem: part.problem } });
    }
    if (part.partial || part.countsStale) this.#startTimeouts();
    this.#setState({
      busy: Boolean(part.partial),
      slow: false,
      answer: { ...answer, ...part, problem: undefined },
    });
  }

  #updateView(patch: Partial<View>): void {
    const before = this.current.view;
    const view = { ...before, page: 1, ...patch };
    // With neither `from` nor `to`, /compare/ would default to the latest upgrade.
    if (this.#data.kind === "compare" && !view.from && !view.to) view.to = UNRELEASED;
    if (patch.have !== undefined) storeVersion(this.#data.site.basePath, patch.have);
    this.#requestAnswer(formatView(view).slice(1));
    // A version that is only in storage is omitted from the URL, which may be shared.
    const isVersionInUrl = patch.have !== undefined || new URLSearchParams(location.search).has("have");
    const search = formatView(isVersionInUrl ? view : { ...view, have: "" });
    this.#history.record(before, patch, location.pathname + search);
    preloadIndex();
  }

  #retryRequest(): void {
    restartEngine();
    this.#requestAnswer(this.#getSearch());
  }
}
