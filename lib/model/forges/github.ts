import { createLocation, type Forge } from "./forge.ts";

export const github: Forge = {
  noun: "pull request",
  pullPrefix: "#",
  referenceKinds: { "#": "either" },
  numbersSquashes: true,
  nestsGroups: false,
  recognise: /^(?:[^/]*\.)?github\.[^/]+\/|^[^/]+\.ghe\.com\b/,
  locate: ({ origin, segments }) => createLocation(origin, segments.slice(0, 2)),
  itemPath: /\/(?:pull\/(?<pull>\d+)|issues\/(?<issue>\d+))/,
  pullUrl: ({ url }, number) => `${url}/pull/${number}`,
  commitUrl: ({ url }, hash) => `${url}/commit/${hash}`,
  fileUrl: ({ url }, path) => `${url}/blob/HEAD/${path}`,
  issueUrl: ({ url }, number) => `${url}/issues/${number}`,
  userUrl: ({ url, name }, login) => url.slice(0, -name.length) + login,
};
