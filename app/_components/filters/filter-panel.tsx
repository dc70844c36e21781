import type { FocusEvent, ReactNode } from "react";
import { Icon } from "#app/_components/shell/icon.tsx";
import { Button } from "#app/_components/search/inputs.tsx";

type Props = { summary: string; busy: boolean; children: ReactNode };

const PANEL_ID = "filters";

/** The popover covers the page, and would hide the focused element once the focus leaves it. */
function closePanelOnBlur({ currentTarget: panel, relatedTarget: next }: FocusEvent<HTMLElement>): void {
  const keepsOpen = !next || panel.contains(next) || next.hasAttribute("popovertarget");
  if (!keepsOpen && panel.matches(":popover-open")) panel.hidePopover();
}

export function FilterButton(): ReactNode {
  return (
    <Button className="button h-11 rounded-lg lg:hidden" popoverTarget={PANEL_ID}>
      <Icon name="filter" />
      Filters
    </Button>
  );
}

/** `summary` labels the popover's close button on narrow screens. */
export function FilterPanel({ summary, busy, children }: Props): ReactNode {
  return (
    <aside id={PANEL_ID} popover="auto" className="filters" aria-label="Filters" onBlur={closePanelOnBlur}>
      <div className="answer" aria-busy={busy}>
        {children}
      </div>
      <div className="sticky bottom-0 -mx-5 border-t border-line bg-page px-5 py-3 lg:hidden">
        <Button className="button primary h-10 w-full" popoverTarget={PANEL_ID} popoverTargetAction="hide">
          Show {summary}
        </Button>
      </div>
    </aside>
  );
}
