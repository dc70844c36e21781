import type { ReactNode } from "react";
import type { Inclusion } from "#lib/model/releases/availability.ts";
import { type VersionAvailability, describeAvailability } from "#lib/search/results/version-availability.ts";
import type { Site } from "#lib/site/site.ts";

interface Props {
  site: Site;
  inclusions: readonly Inclusion[];
}

export function AvailabilityFlag({ availability }: { availability: VersionAvailability }): ReactNode {
  return <span className={`availability ${availability.kind}`}>{describeAvailability(availability)}</span>;
}

/** An empty flag on a static page. The page's script fills it in if the user has set a version. */
export function AvailabilityPlaceholder({ site, inclusions }: Props): ReactNode {
  return site.has.releases && <span className="availability" data-inclusions={JSON.stringify(inclusions)} />;
}

/** Asks for the user's version on a permalink. It is hidden without JavaScript. */
export function VersionPrompt({ site, inclusions }: Props): ReactNode {
  if (!site.has.releases) return null;
  return (
    <div className="your-version" aria-live="polite">
      <button type="button" className="button">
        Do I have this? Set your version
      </button>
      <AvailabilityPlaceholder site={site} inclusions={inclusions} />
    </div>
  );
}
