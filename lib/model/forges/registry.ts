import { azure } from "./azure.ts";
import { bitbucket } from "./bitbucket.ts";
import { bitbucketServer } from "./bitbucket-server.ts";
import type { Forge } from "./forge.ts";
import { gerrit } from "./gerrit.ts";
import { gitea } from "./gitea.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";

/** Order matters: the first forge that recognises an address is selected. */
export const FORGES = {
  github,
  gitlab,
  gitea,
  bitbucket,
  azure,
  gerrit,
  "bitbucket-server": bitbucketServer,
} satisfies Record<string, Forge>;

export type ForgeName = keyof typeof FORGES;
export const FORGE_NAMES = Object.keys(FORGES) as [ForgeName, ...ForgeName[]];
