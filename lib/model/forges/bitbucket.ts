import { createLocation, type Forge } from "./forge.ts";

export const bitbucket: Forge = {
  noun: "pull request",
  pullPrefix: "#",
  referenceKinds: { "#": "issue" },
  numbersSquashes: false,
  nestsGroups: false,
  recognise: /^bitbucket\.org\b/,
  locate: ({ origin, segments }) => createLocation(origin, segments.slice(0, 2)),
  itemPath: /\/(?:pull-requests\/(?<pull>\d+)|issues\/(?<issue>\d+))/,
  pullUrl: ({ url }, number) => `${url}/pull-requests/${number}`,
  commitUrl: ({ url }, hash) => `${url}/commits/${hash}`,
  issueUrl: ({ url }, number) => `${url}/issues/${number}`,
};
