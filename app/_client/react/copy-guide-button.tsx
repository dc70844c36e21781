import { type ReactNode, useState } from "react";
import type { RemovedNames } from "#lib/guide/removed-names/find-removed-names.ts";
import { CopyButton } from "#app/_components/guide/compare.tsx";
import { getActiveFilters } from "#app/_components/filters/active-filters.tsx";
import type { Controls } from "#app/_components/search/controls.ts";
import { callTask } from "#app/_client/state/engine-client.ts";

const FEEDBACK_MS = 2500;

/** The fallback: the clipboard API exists only on HTTPS and loopback, and may be denied there. */
function copyWithExecCommand(text: string): boolean {
  const controller = new AbortController();
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData!.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", onCopy, controller);
  const isCopied = document.execCommand("copy");
  controller.abort();
  return isCopied;
}

async function copyText(text: Promise<string>): Promise<boolean> {
  try {
    // Safari allows a write only during the click, so the clipboard gets a promise.
    const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return copyWithExecCommand(await text);
  }
}

export function CopyGuideButton({
  controls,
  removedNames,
}: {
  controls: Controls;
  removedNames?: RemovedNames;
}): ReactNode {
  const [feedback, setFeedback] = useState<string>();
  const [fallbackText, setFallbackText] = useState<string>();
  async function copyGuide(): Promise<void> {
    setFeedback("Copying…");
    const filters = getActiveFilters(controls, false).map(([label]) => label);
    const markdown = callTask("renderMarkdown", { search: location.search, filters, removedNames });
    try {
      const isCopied = await copyText(markdown);
      if (!isCopied) setFallbackText(await markdown);
      setFeedback(isCopied ? "Copied" : undefined);
    } catch {
      setFeedback("Could not copy");
    }
    setTimeout(() => setFeedback(undefined), FEEDBACK_MS);
  }
  return (
    <>
      <CopyButton text={feedback} onClick={copyGuide} />
      {fallbackText !== undefined && (
        <dialog
          className="copy-dialog"
          aria-label="The guide as Markdown"
          ref={(dialog) => dialog?.showModal()}
          onClose={() => setFallbackText(undefined)}
        >
          <form method="dialog" className="grid gap-3">
            <label className="grid gap-2">
              This browser lets no page copy. The text is selected, so that you can.
              <textarea readOnly rows={14} value={fallbackText} onFocus={({ target }) => target.select()} />
            </label>
            <button className="button justify-self-end">Close</button>
          </form>
        </dialog>
      )}
    </>
  );
}
