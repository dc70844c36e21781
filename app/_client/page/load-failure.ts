export const FAILURE_ID = "load-failure";

/** Shows an alert that the page's scripts failed to load. It may be called before the document is parsed. */
export function reportLoadFailure(): void {
  if (document.readyState === "loading") return addEventListener("DOMContentLoaded", reportLoadFailure);
  if (document.getElementById(FAILURE_ID)) return;
  const createElement = <Tag extends "p" | "button">(
    tag: Tag,
    properties: object,
  ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);
  const message = createElement("p", { id: FAILURE_ID, role: "alert", className: "callout mb-4" });
  message.append(
    "The search could not load. Check your connection. ",
    createElement("button", {
      className: "button ml-2",
      textContent: "Reload",
      onclick: () => location.reload(),
    }),
  );
  document.getElementById("main")!.prepend(message);
}
