type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Restores the rendered value of `field`. Returns the function that replays the user's edit, if there was one. */
function resetField(field: Field): (() => void)[] {
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    const { checked, defaultChecked } = field;
    field.checked = defaultChecked;
    return checked === defaultChecked ? [] : [() => field.checked !== checked && field.click()];
  }
  const { value } = field;
  const renderedValue =
    field instanceof HTMLSelectElement
      ? ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])!.value
      : field.defaultValue;
  if (value === renderedValue || field.type === "file") return [];
  field.value = renderedValue;
  return [
    () => {
      // React tracks the element's own `value` setter and would ignore the event, so use the prototype's.
      Reflect.set(Object.getPrototypeOf(field), "value", value, field);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    },
  ];
}

/**
 * Buffers input in `root` until hydration. `onInteraction` fires when the user starts to interact, after which `root`
 * must not be re-rendered. The returned function restores the rendered DOM, and returns the actions to replay.
 */
export function bufferEarlyInput(root: HTMLElement, onInteraction: () => void): () => (() => void)[] {
  const clickedButtons: HTMLElement[] = [];
  const busyElements: Element[] = [];
  const controller = new AbortController();
  const markBusy = (): void => {
    for (const element of root.querySelectorAll('[aria-busy="false"]')) {
      element.ariaBusy = "true";
      busyElements.push(element);
    }
  };
  const onClick = ({ target }: Event): void => {
    const button = (target as Element).closest<HTMLElement>("button:not([popovertarget])");
    if (button && clickedButtons.push(button)) markBusy();
  };
  for (const type of ["pointerdown", "focusin", "input"])
    root.addEventListener(type, onInteraction, controller);
  root.addEventListener("input", markBusy, controller);
  root.addEventListener("click", onClick, controller);
  if (root.contains(document.activeElement) || root.querySelector("input[name]:checked"))
    queueMicrotask(onInteraction);

  return () => {
    controller.abort();
    for (const element of busyElements) element.ariaBusy = "false";
    const fields = [...root.querySelectorAll<Field>("input, select, textarea")];
    return [...fields.flatMap(resetField), ...clickedButtons.map((button) => () => button.click())];
  };
}
