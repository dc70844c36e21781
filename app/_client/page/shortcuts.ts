// `/` focuses the search field, the arrow keys move through the results, and Escape returns to the field.
addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as HTMLElement;
  const search = document.querySelector<HTMLInputElement>("input[type=search]");
  const focusTargets = [search, ...document.querySelectorAll<HTMLElement>("[data-result]")];
  const index = focusTargets.indexOf(target);
  const isTextField = target.matches("input:not([type=checkbox]), select");
  const next = {
    "/": isTextField ? null : search,
    ArrowDown: index >= 0 ? focusTargets[index + 1] : null,
    ArrowUp: index > 0 ? focusTargets[index - 1] : null,
    Escape: index > 0 ? search : null,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
});
