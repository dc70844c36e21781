import { useEffect, useLayoutEffect, useRef } from "react";

/** Adds `values` to the state of the current history entry. */
export const saveHistoryState = (values: object): void =>
  history.replaceState({ ...history.state, ...values }, "");

const findLinks = (href: string): HTMLAnchorElement[] =>
  [...document.querySelectorAll("a")].filter((link) => link.href === href);

/**
 * The list renders after the browser has tried to restore the scroll position or to scroll to the URL's fragment.
 * So the position and the followed link are saved in the history entry, and restored once `isComplete`.
 * If a clicked button disappears, as Retry does, the focus moves to the count of results.
 */
export function usePositionRestoration(isComplete: boolean): void {
  const isRestored = useRef(false);
  const clickedButton = useRef<Element>(null);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const onClick = ({ target }: Event): void => {
      const link = (target as Element).closest("a");
      clickedButton.current = (target as Element).closest("button");
      // Some browsers ignore `replaceState` during unload, so a click on a link saves the position too.
      if (link) saveHistoryState({ scrollY, link: [link.href, findLinks(link.href).indexOf(link)] });
    };
    addEventListener("click", onClick, { capture: true, signal: controller.signal });
    addEventListener("pagehide", () => saveHistoryState({ scrollY }), controller);
    return () => controller.abort();
  }, []);

  useEffect(() => {
    const isFocusLost = document.activeElement === document.body;
    if (clickedButton.current?.isConnected === false) {
      clickedButton.current = null;
      if (isFocusLost)
        Object.assign(document.querySelector<HTMLElement>(".count")!, { tabIndex: -1 }).focus({
          preventScroll: true,
        });
    }
    if (!isComplete || isRestored.current) return;
    isRestored.current = true;
    const { scrollY, link }: { scrollY?: number; link?: [href: string, index: number] } = history.state ?? {};
    if (scrollY !== undefined) scrollTo(0, scrollY);
    else document.getElementById(location.hash.slice(1))?.scrollIntoView();
    if (link && isFocusLost) findLinks(link[0])[link[1]]?.focus({ preventScroll: true });
  });
}
