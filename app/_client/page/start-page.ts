import type { ReactNode } from "react";
import { ANSWER_ID, ROOT_ID } from "#app/_components/search/client-data.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { renderStatic } from "./render-static.ts";
import { bufferEarlyInput } from "./early-input.ts";
import { FAILURE_ID, reportLoadFailure } from "./load-failure.ts";
import { SearchState } from "#app/_client/state/search-state.ts";
import { notifyHydrated } from "#app/_client/state/engine-client.ts";
import "./shortcuts.ts";

export interface HydrationContext {
  root: HTMLElement;
  state: SearchState;
  /** The state that the DOM currently shows. */
  rendered: Controls;
  releaseInput: ReturnType<typeof bufferEarlyInput>;
}

/**
 * Renders the URL's first answer before loading React DOM, so that the two do not compete for bandwidth.
 * `renderStateless` returns the page without its stateful components, and `loadApp` imports the page with them.
 */
export function startPage(
  renderStateless: (controls: Controls) => ReactNode,
  loadApp: () => Promise<{ default: (context: HydrationContext) => void }>,
): void {
  if (document.readyState === "loading")
    return addEventListener("DOMContentLoaded", () => startPage(renderStateless, loadApp));
  const root = document.getElementById(ROOT_ID)!;
  const { classList } = document.documentElement;
  const state = new SearchState({
    ...window.changelog.data,
    answer: JSON.parse(document.getElementById(ANSWER_ID)!.textContent),
  });
  let rendered = state.initial;
  let isLoading = false;

  const startHydration = (): void => {
    if (isLoading) return;
    isLoading = true;
    loadApp().then(({ default: hydrateApp }) => {
      stopRendering();
      notifyHydrated();
      hydrateApp({ root, state, rendered, releaseInput });
      document.getElementById(FAILURE_ID)?.remove();
      classList.remove("awaiting-query");
      classList.add("ready", "live");
    }, reportLoadFailure);
  };
  const stopRendering = state.subscribe(() => {
    rendered = state.current;
    const page = document.createDocumentFragment();
    renderStatic(renderStateless(rendered), page);
    root.replaceChildren(page);
    classList.remove("awaiting-query");
    classList.add("ready");
    if (rendered.answer.results || rendered.answer.guide || rendered.answer.problem)
      setTimeout(startHydration);
  });
  const releaseInput = bufferEarlyInput(root, () => {
    stopRendering();
    startHydration();
  });
  if (!state.current.busy) startHydration();
}
