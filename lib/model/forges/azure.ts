import type { Forge } from "./forge.ts";

/** Azure DevOps, where `#1` is a work item. */
export const azure: Forge = {
  noun: "pull request",
  pullPrefix: "!",
  referenceKinds: { "#": "issue", "!": "pull" },
  numbersSquashes: false,
  nestsGroups: false,
  recognise: /^[^/]*(?:dev\.azure|visualstudio)\.com\b|\/_git\//,
  locate({ origin, segments }) {
    // Over SSH the path is `v3/organisation/project/repository`.
    const [root, parts] =
      segments[0] === "v3" && segments.length === 4
        ? ["https://dev.azure.com", segments.slice(1).toSpliced(2, 0, "_git")]
        : [origin, segments];
    const marker = parts.indexOf("_git");
    const repository = marker < 0 ? undefined : parts[marker + 1];
    if (!repository) return null;
    const url = `${root}/${parts.slice(0, marker + 2).join("/")}`;
    return { url, name: `${parts[marker - 1] ?? repository}/${repository}` };
  },
  itemPath: /\/pullrequest\/(?<pull>\d+)/,
  pullUrl: ({ url }, number) => `${url}/pullrequest/${number}`,
  commitUrl: ({ url }, hash) => `${url}/commit/${hash}`,
  issueUrl: ({ url }, number) => `${url.replace(/\/_git\/.*/, "")}/_workitems/edit/${number}`,
};
