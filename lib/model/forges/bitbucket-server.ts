import { bitbucket } from "./bitbucket.ts";
import type { Forge } from "./forge.ts";

const WEB_PATH = /^(.*?)\/(projects|users)\/([^/]+)\/repos\/([^/]+)/;
const CLONE_PATH = /^(?:(.*)\/scm)?\/(~?)([^/]+)\/([^/]+)$/;

/** Bitbucket Server and Data Center, which have no issues of their own. */
export const bitbucketServer: Forge = {
  ...bitbucket,
  referenceKinds: {},
  recognise: /^[^/]*(?:bitbucket|:7999\/)|\/scm\/[^/]+\/[^/]+$|\/projects\/[^/]+\/repos\//,
  locate({ origin, segments }) {
    const path = `/${segments.join("/")}`;
    const [, root = "", kind, owner, name] = WEB_PATH.exec(path) ?? CLONE_PATH.exec(path) ?? [];
    if (!owner) return null;
    const isUser = kind === "users" || kind === "~";
    const ownerPath = isUser ? `users/${owner}` : `projects/${owner.toUpperCase()}`;
    return { url: `${origin}${root}/${ownerPath}/repos/${name}`, name: `${owner}/${name}` };
  },
  issueUrl: undefined,
};
