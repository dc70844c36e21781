import type { ComponentProps, ReactNode } from "react";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { Icon } from "#app/_components/shell/icon.tsx";

type FieldProps = ComponentProps<"input"> & { label: string };
type FormProps = { site: Site; label: string; hiddenParameter?: [name: string, value: string] };

export function SearchField({ label, children, ...input }: FieldProps): ReactNode {
  return (
    <div className="relative min-w-0 flex-1">
      <span className="pointer-events-none absolute top-3.5 left-3.5 text-muted">
        <Icon name="search" />
      </span>
      <input
        className="field peer h-11 rounded-lg pr-3 pl-10 text-base text-ellipsis shadow-xs sm:text-[15px]"
        type="search"
        name="q"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...input}
      />
      <kbd
        className="flag pointer-events-none absolute top-3 right-3 hidden font-sans sm:peer-placeholder-shown:block"
        aria-hidden
      >
        /
      </kbd>
      {children}
    </div>
  );
}

/** Submits a query to the explorer without JavaScript. */
export function PlainSearchForm({ site, label, hiddenParameter }: FormProps): ReactNode {
  return (
    <form role="search" className="flex" action={getHref(site, paths.explorer())}>
      <SearchField label={label} />
      {hiddenParameter && <input type="hidden" name={hiddenParameter[0]} value={hiddenParameter[1]} />}
    </form>
  );
}
