import { parse as parseYaml } from "yaml";
import * as z from "zod";
import type { ManifestFormat } from "./manifest-format.ts";

const globsSchema = z.array(z.string());
const workspaceSchema = z.object({ packages: globsSchema.optional() });
const packageSchema = z.object({
  name: z.string().optional(),
  private: z.unknown().optional(),
  workspaces: z.union([globsSchema, workspaceSchema.transform(({ packages }) => packages)]).optional(),
});

/** npm, Yarn, pnpm and Lerna. */
export const npm: ManifestFormat = {
  ecosystem: "npm",
  isWorkspaceExhaustive: true,
  parsers: {
    "package.json"(text) {
      const manifest = packageSchema.parse(JSON.parse(text));
      return { name: manifest.name, isPrivate: Boolean(manifest.private), members: manifest.workspaces };
    },
    "pnpm-workspace.yaml": (text) => ({
      name: undefined,
      members: workspaceSchema.parse(parseYaml(text, { logLevel: "error" })).packages,
    }),
    "lerna.json": (text) => ({ name: undefined, members: workspaceSchema.parse(JSON.parse(text)).packages }),
  },
};
