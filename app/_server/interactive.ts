import type { Site } from "#lib/site/site.ts";
import { type ClientData, getInitialState } from "#app/_components/search/client-data.ts";
import type { Controls } from "#app/_components/search/controls.ts";

/** The browser needs the names of labels, not their descriptions. */
export function omitLabelDescriptions(site: Site): Site {
  const entries = Object.entries(site.labels).map(([field, labels]) => [
    field,
    labels.map((label) => ({ ...label, description: "" })),
  ]);
  return { ...site, labels: Object.fromEntries(entries) };
}

/** The controls of a page before hydration. */
export function createInertControls(data: ClientData): Controls {
  return {
    site: data.site,
    tags: data.tags,
    hasDates: data.hasDates,
    ...getInitialState(data),
    update: () => {},
    retry: () => {},
  };
}
