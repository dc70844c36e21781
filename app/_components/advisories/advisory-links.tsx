import type { ReactNode } from "react";
import type { Controls } from "#app/_components/search/controls.ts";

export function AdvisoryLinks({ controls: { site, answer } }: { controls: Controls }): ReactNode {
  return answer.advisoryLinks?.map(({ path, label, text }) => (
    <p key={label} className="callout mb-3">
      <a className="link" href={site.basePath + path}>
        {label}
      </a>
      : {text}
    </p>
  ));
}
