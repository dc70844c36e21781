import type { ReactNode } from "react";
import { Highlights } from "#app/_components/list/title.tsx";
import { getHref, paths } from "#lib/site/urls.ts";
import type { Controls } from "./controls.ts";

/** They load after the results, so they come below those, where they move none. */
export function IntroductionHits({ controls: { site, answer } }: { controls: Controls }): ReactNode {
  if (!answer.introductions) return null;
  const { total, hits } = answer.introductions;
  return (
    <section aria-label="Release introductions" className="mt-6">
      <h2 className="section-title">
        In release introductions{total > hits.length && `: the newest ${hits.length} of ${total}`}
      </h2>
      {hits.map(({ tag, excerpt }) => (
        <p key={tag} className="mb-2 text-sm text-soft">
          <a className="link font-medium" href={getHref(site, paths.release(tag))}>
            {tag}
          </a>{" "}
          <Highlights pieces={excerpt} />
        </p>
      ))}
    </section>
  );
}
