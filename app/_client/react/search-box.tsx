import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import type { Completion } from "#lib/search/query/completion.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { SearchField } from "#app/_components/search/search-field.tsx";
import { callTask, preloadIndex } from "#app/_client/state/engine-client.ts";

const LIST_ID = "completions";

/** The search field with completion of `sig:` and the other qualifiers. */
export function SearchBox({ controls, label }: { controls: Controls; label: string }): ReactNode {
  const { view, update, busy } = controls;
  const [typedQuery, setTypedQuery] = useState<string | null>(null);
  const [menu, setMenu] = useState({ query: "", completions: [] as Completion[], activeIndex: 0 });
  const { activeIndex } = menu;
  const completions = typedQuery === view.q && menu.query === typedQuery ? menu.completions : [];

  useEffect(() => {
    if (!typedQuery?.includes(":")) return;
    let isCurrent = true;
    callTask("completeQuery", typedQuery).then(
      (completions) => isCurrent && setMenu({ query: typedQuery, completions, activeIndex: 0 }),
      () => {}, // The search itself reports a failure.
    );
    return () => void (isCurrent = false);
  }, [typedQuery]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (completions.length === 0) {
      // Enter focuses the first result, which also dismisses a phone's keyboard.
      if (event.key !== "Enter" || busy) return;
      document.querySelector<HTMLElement>("[data-result]")?.focus();
    } else if (step)
      setMenu({ ...menu, activeIndex: (activeIndex + step + completions.length) % completions.length });
    else if (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))
      update({ q: completions[activeIndex]!.query });
    else if (event.key === "Escape") setTypedQuery(null);
    else return;
    event.preventDefault();
  }

  const isOpen = completions.length > 0;
  return (
    <SearchField
      label={label}
      value={view.q}
      onChange={({ target }) => {
        setTypedQuery(target.value);
        update({ q: target.value });
      }}
      onKeyDown={onKeyDown}
      onFocus={preloadIndex}
      onBlur={() => setTypedQuery(null)}
      aria-controls={isOpen ? LIST_ID : undefined}
      aria-activedescendant={isOpen ? `${LIST_ID}-${activeIndex}` : undefined}
    >
      {isOpen && (
        <ul
          id={LIST_ID}
          role="listbox"
          aria-label="Completions"
          className="absolute top-full z-10 mt-1 w-full max-w-md rounded-lg border border-edge bg-page p-1 shadow-lg"
        >
          {completions.map(({ query, text, hint }, index) => (
            <li
              key={text}
              id={`${LIST_ID}-${index}`}
              role="option"
              aria-selected={index === activeIndex}
              className="flex cursor-pointer justify-between gap-4 rounded-md px-3 py-1.5 hover:bg-raised aria-selected:bg-accent-wash"
              onMouseDown={(event) => {
                event.preventDefault(); // The field keeps the focus.
                update({ q: query });
              }}
            >
              {text} <span className="text-muted">{hint}</span>
            </li>
          ))}
        </ul>
      )}
    </SearchField>
  );
}
