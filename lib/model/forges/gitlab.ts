import { createLocation, type Forge } from "./forge.ts";

export const gitlab: Forge = {
  noun: "merge request",
  pullPrefix: "!",
  referenceKinds: { "#": "issue", "!": "pull" },
  numbersSquashes: false,
  nestsGroups: true,
  recognise: /^[^/]*gitlab/,
  locate: ({ origin, segments }) =>
    createLocation(origin, segments.includes("-") ? segments.slice(0, segments.indexOf("-")) : segments),
  itemPath: /(?:\/-)?\/(?:merge_requests\/(?<pull>\d+)|(?:issues|work_items)\/(?<issue>\d+))/,
  pullUrl: ({ url }, number) => `${url}/-/merge_requests/${number}`,
  commitUrl: ({ url }, hash) => `${url}/-/commit/${hash}`,
  fileUrl: ({ url }, path) => `${url}/-/blob/HEAD/${path}`,
  issueUrl: ({ url }, number) => `${url}/-/issues/${number}`,
  userUrl: ({ url, name }, login) => url.slice(0, -name.length) + login,
};
