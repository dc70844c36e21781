import type { MouseEvent, ReactNode } from "react";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatCount } from "#lib/model/pluralize.ts";
import type { Controls } from "./controls.ts";

type Props = { controls: Controls; page: number; pageCount: number };

export function Pager({ controls, page, pageCount }: Props): ReactNode {
  const { site, view, update } = controls;
  if (pageCount < 2) return null;
  const renderLink = (targetPage: number, text: string, className: string): ReactNode => {
    const onClick = (event: MouseEvent): void => {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      update({ page: targetPage });
      // The list reuses its elements, so the focus stays on the first row when the new page arrives.
      document.querySelector<HTMLElement>("[data-result]")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    return (
      <a
        className={`button ${className}`}
        href={getHref(site, paths.explorer({ ...view, page: targetPage }))}
        onClick={onClick}
      >
        {text}
      </a>
    );
  };
  return (
    <nav aria-label="Pages" className="mt-4 grid grid-cols-3 items-center">
      {page > 1 && renderLink(page - 1, "← Previous", "justify-self-start")}
      <span className="col-start-2 text-center text-[13px] text-muted">
        Page {formatCount(page)} of {formatCount(pageCount)}
      </span>
      {page < pageCount && renderLink(page + 1, "Next →", "justify-self-end")}
    </nav>
  );
}
