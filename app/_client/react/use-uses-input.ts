import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { UsesInput } from "#app/_components/guide/uses-panel.tsx";
import type { NameUseWithExcerpt, UsesFile } from "#lib/guide/uses/find-uses.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { callTask } from "#app/_client/state/engine-client.ts";
import { useRemovedNames } from "./use-removed-names.ts";

const DEBOUNCE_MS = 400;
const NO_USES: NameUseWithExcerpt[] = [];

/** Unlike `File.text`, `FileReader` honours a byte order mark, which PowerShell writes. */
function readFile(file: File): Promise<UsesFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ file: file.name, text: reader.result as string });
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Give files, not a folder.`));
    reader.readAsText(file);
  });
}

/** Derives the view's `uses` from pasted text and files, which are sent only to the engine. */
export function useUsesInput({ view, answer, update, isHydrated }: Controls): UsesInput {
  const [input, setInput] = useState<{ text: string; files: File[]; isTyped?: boolean }>();
  const [result, setResult] = useState<{ input: unknown; uses: NameUseWithExcerpt[]; failure?: string }>();
  const [readFiles, setReadFiles] = useState<UsesFile[]>();
  const restorableNames = useRemovedNames(readFiles, answer);
  // The exported page has no such section, and hydration must match it.
  const removedNames = isHydrated ? restorableNames : undefined;
  const droppedNames = useRef(new Set<string>());

  const updateNames = useEffectEvent((uses: NameUseWithExcerpt[]): void => {
    const names = uses.map(({ name }) => name).filter((name) => !droppedNames.current.has(name));
    if (names.join() !== view.uses.join()) update({ uses: names });
  });
  useEffect(() => {
    // Without input, the names come from the URL.
    if (!input) return;
    let isLatest = true;
    const findNames = async (): Promise<void> => {
      try {
        const files = [{ file: "", text: input.text }, ...(await Promise.all(input.files.map(readFile)))];
        if (isLatest) setReadFiles(files);
        const uses = await callTask("findUses", files);
        if (!isLatest) return;
        setResult({ input, uses });
        updateNames(uses);
      } catch (error) {
        const { cause, message } = error as Error;
        const failure = cause ? "The project’s names could not load. Edit the text to try again." : message;
        if (isLatest) setResult({ input, uses: [], failure });
      }
    };
    const timer = setTimeout(findNames, input.isTyped ? DEBOUNCE_MS : 0);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [input]);

  const resetInput = (): void => {
    droppedNames.current.clear();
    setReadFiles([]);
    setInput(undefined);
    setResult(undefined);
  };
  // Back to an entry from before the paste would otherwise show the text with no matches, which suggests that none exist.
  const onHistoryTraversal = useEffectEvent((): void => {
    if (result?.uses.length && !new URLSearchParams(location.search).has("uses")) resetInput();
  });
  useEffect(() => {
    const controller = new AbortController();
    addEventListener("popstate", () => onHistoryTraversal(), controller);
    return () => controller.abort();
  }, []);

  const { text = "", files = [] } = input ?? {};
  const isReading = input !== undefined && result?.input !== input;
  return {
    text,
    files: files.map(({ name }) => name),
    uses: result?.uses ?? NO_USES,
    removedNames,
    status: isReading ? "Looking for your names…" : result?.failure,
    // A failure here is reported when the names are needed.
    prefetchNames: () => void callTask("findUses", []).catch(() => {}),
    setText: (typed) => setInput({ text: typed, files, isTyped: Math.abs(typed.length - text.length) === 1 }),
    addFiles: (added) => void (added.length > 0 && setInput({ text, files: [...files, ...added] })),
    removeName(name) {
      droppedNames.current.add(name);
      update({ uses: view.uses.filter((other) => other !== name) });
    },
    clearInput() {
      resetInput();
      update({ uses: [] });
    },
  };
}
