import type { ReactNode } from "react";

const ICON_PATHS = {
  search: "M7 12A5 5 0 1 0 7 2a5 5 0 0 0 0 10Zm3.6-1.4L14 14",
  filter: "M2 4h12M4.5 8h7M6.5 12h3",
  close: "m4.5 4.5 7 7m0-7-7 7",
  external: "M5 11 11 5M6 5h5v5",
  swap: "M3 5.5h10L10.5 3M13 10.5H3L5.5 13",
  feed: "M3 3a10 10 0 0 1 10 10M3 7.5A5.5 5.5 0 0 1 8.5 13M3.5 12.5h.01",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
};

export function Icon({ name }: { name: keyof typeof ICON_PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden>
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}
