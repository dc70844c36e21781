import type { View } from "#lib/search/query/view.ts";

/** After this delay, deleting or replacing text starts a new history entry. Appending never does. */
const NEW_ENTRY_DELAY_MS = 1500;
/** `replaceState` costs as much as a search, so it is deferred until after the keystroke's results. */
const REPLACE_STATE_DELAY_MS = 30;
/** Fields whose controls emit intermediate values during keyboard input. */
const KEY_STEPPED_FIELDS: (keyof View)[] = ["since", "until", "from", "to", "have", "sort"];

/** A keystroke removes at most one character; a paste, or typing over a selection, may remove more. */
function isSingleKeyEdit(before: string, after: string): boolean {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + end < Math.min(before.length, after.length) && before.at(-1 - end) === after.at(-1 - end))
    end++;
  return start + end >= before.length - 1;
}

/** Coalesces the keystrokes of one search, date or selection into one history entry. */
export class HistoryRecorder {
  #lastUpdate?: { fields: string; time: number };
  #isKeyboardInput = false;
  #pending?: { url: string; state: object; timer: ReturnType<typeof setTimeout> };

  constructor() {
    const endEntry = (): void => {
      this.#flushPending();
      this.#lastUpdate = undefined;
    };
    for (const type of ["focusout", "pointerdown"]) addEventListener(type, endEntry);
    addEventListener("popstate", () => {
      this.#cancelPending();
      this.#lastUpdate = undefined;
    });
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      this.#isKeyboardInput = true;
      if (key === "Enter") endEntry();
    };
    addEventListener("keydown", onKeyDown, true);
  }

  #cancelPending(): void {
    clearTimeout(this.#pending?.timer);
    this.#pending = undefined;
  }

  #flushPending(): void {
    if (this.#pending) history.replaceState(this.#pending.state, "", this.#pending.url);
    this.#cancelPending();
  }

  record(before: View, patch: Partial<View>, url: string): void {
    const [fields, time] = [Object.keys(patch).join(), performance.now()];
    const state = { have: patch.have };
    const isSameEntry =
      this.#lastUpdate?.fields === fields &&
      (fields === "q"
        ? patch.q!.startsWith(before.q) ||
          (time - this.#lastUpdate.time < NEW_ENTRY_DELAY_MS && isSingleKeyEdit(before.q, patch.q!))
        : this.#isKeyboardInput && KEY_STEPPED_FIELDS.includes(fields as keyof View));
    if (isSameEntry) {
      this.#cancelPending();
      this.#pending = { url, state, timer: setTimeout(() => this.#flushPending(), REPLACE_STATE_DELAY_MS) };
    } else {
      this.#flushPending();
      // The URL omits a stored version, so both entries record theirs for Back and Forward.
      if (patch.have !== undefined) history.replaceState({ ...history.state, have: before.have }, "");
      history.pushState(state, "", url);
    }
    this.#lastUpdate = { fields, time };
    this.#isKeyboardInput = false;
  }
}
