import { type ComponentType, type ReactNode, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { hydrateRoot } from "react-dom/client";
import type { Controls } from "#app/_components/search/controls.ts";
import type { HydrationContext } from "#app/_client/page/start-page.ts";
import { usePositionRestoration } from "./use-position-restoration.ts";

/** Hydration is synchronous, so that no keystroke or paint falls between the static page and the interactive one. */
export function createHydrator(
  Page: ComponentType<{ controls: Controls }>,
): (context: HydrationContext) => void {
  return ({ root, state, rendered, releaseInput }) => {
    const getSnapshot = (): Controls => state.current;
    function App(): ReactNode {
      const controls = useSyncExternalStore(state.subscribe, getSnapshot, () => rendered);
      usePositionRestoration(!controls.busy);
      return <Page controls={controls} />;
    }
    const actions = releaseInput();
    flushSync(() => hydrateRoot(root, <App />));
    flushSync(() => state.markHydrated());
    for (const replayAction of actions) flushSync(replayAction);
  };
}
