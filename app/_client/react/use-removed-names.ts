import { useEffect, useState } from "react";
import type { RemovedNames } from "#lib/guide/removed-names/find-removed-names.ts";
import type { UsesFile } from "#lib/guide/uses/find-uses.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { callTask } from "#app/_client/state/engine-client.ts";
import { saveHistoryState } from "./use-position-restoration.ts";

const LOAD_FAILURE: RemovedNames = {
  names: [],
  isAvailable: false,
  summary: "The names in the project’s source could not load. Edit the text to try again.",
};

type Result = { from: string | null; to: string; removedNames: RemovedNames };

/**
 * Compares `files` with the sources of the guide's two releases. The result never enters the URL. When the user follows
 * a link, it is saved in the history entry for Back; it holds names from the project's source, and no value.
 * An undefined `files` means that there has been no input since the page loaded.
 */
export function useRemovedNames(
  files: readonly UsesFile[] | undefined,
  { guide }: Controls["answer"],
): RemovedNames | undefined {
  const { from = null, to } = guide ?? {};
  const [result, setResult] = useState<Result | undefined>(history.state?.removedNames);
  const hasText = files?.some(({ text }) => text.trim()) ?? false;
  useEffect(() => {
    if (!files || !hasText || to === undefined) return;
    let isLatest = true;
    void callTask("findRemovedNames", { files, from, to })
      .catch(() => LOAD_FAILURE)
      .then((removedNames) => isLatest && setResult({ from, to, removedNames }));
    return () => void (isLatest = false);
  }, [files, hasText, from, to]);

  const currentResult = hasText || !files ? result : undefined;
  useEffect(() => {
    const controller = new AbortController();
    const onClick = ({ target }: Event): unknown =>
      (target as Element).closest("a") && saveHistoryState({ removedNames: currentResult });
    addEventListener("click", onClick, controller);
    return () => controller.abort();
  }, [currentResult]);
  return currentResult?.from === from && currentResult.to === to ? currentResult.removedNames : undefined;
}
