import { createLocation, type Forge } from "./forge.ts";
import { github } from "./github.ts";

/** The path segments that follow a repository's name in a web address. */
const PAGE_SEGMENT = /^(?:src|pulls|issues|commits?|releases|tags|branches|compare|wiki)$/;

/** Gitea, and its fork Forgejo. */
export const gitea: Forge = {
  ...github,
  // With an external issue tracker, Gitea writes a pull request as `!1`.
  referenceKinds: { "#": "either", "!": "pull" },
  recognise: /^codeberg\.org\b|^[^/]*(?:gitea|forgejo)|^[^/]*\/(?:gitea|forgejo)\/[^/]+\/./,
  locate({ origin, segments }) {
    // The server can run below a subpath, so the name is the last two segments before any page.
    const pageIndex = segments.findIndex((segment, index) => index >= 2 && PAGE_SEGMENT.test(segment));
    const path = pageIndex < 0 ? segments : segments.slice(0, pageIndex);
    return createLocation([origin, ...path.slice(0, -2)].join("/"), path.slice(-2));
  },
  itemPath: /\/(?:pulls\/(?<pull>\d+)|issues\/(?<issue>\d+))/,
  pullUrl: ({ url }, number) => `${url}/pulls/${number}`,
};
