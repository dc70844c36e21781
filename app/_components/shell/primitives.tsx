import type { ReactNode } from "react";

export function PageHeading({ title, children }: { title: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="mb-6">
      <h1 className="page-title">{title}</h1>
      {children && <div className="mt-2 text-soft">{children}</div>}
    </div>
  );
}

/** Renders nothing if `items` is empty. */
export function SidebarSection({ title, items }: { title: string; items: ReactNode[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className="fact">
      <h2>{title}</h2>
      <ul>
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </section>
  );
}

export function EmptyState({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="rounded-lg border border-dashed border-edge px-6 py-14 text-center">
      <h2 className="text-base font-semibold">{title}</h2>
      <div className="mx-auto mt-2 max-w-md space-y-4 text-soft">{children}</div>
    </div>
  );
}

/** An SVG, because the content security policy allows no inline style. */
export function RatioBar({ ratio }: { ratio: number }): ReactNode {
  return (
    <svg className="h-1.5 w-full rounded-full bg-raised fill-accent-bar" aria-hidden>
      <rect width={`${Math.max(ratio * 100, ratio > 0 ? 1 : 0).toFixed(1)}%`} height="100%" rx={3} />
    </svg>
  );
}

export type PageLink = { text: string; url: string } | null;

export function AdjacentPageLinks({ older, newer }: { older: PageLink; newer: PageLink }): ReactNode {
  if (!older && !newer) return null;
  return (
    <nav aria-label="Older and newer" className="mt-6 flex gap-3">
      {older && (
        <a className="button" rel="prev" href={older.url}>
          ← {older.text}
        </a>
      )}
      {newer && (
        <a className="button ml-auto" rel="next" href={newer.url}>
          {newer.text} →
        </a>
      )}
    </nav>
  );
}

/** `html` must be sanitised, as the output of `renderMarkdown` is. */
export function Prose({ html }: { html: string }): ReactNode {
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
