import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { ManifestFormat } from "./manifest-format.ts";
import { workspaceTableSchema } from "./toml-workspace.ts";

const cargoSchema = z.object({
  package: z.object({ name: z.string(), publish: z.unknown().optional() }).optional(),
  workspace: workspaceTableSchema.optional(),
});

export const cargo: ManifestFormat = {
  ecosystem: "crates.io",
  // A member's path dependencies are members too.
  isWorkspaceExhaustive: false,
  parsers: {
    "Cargo.toml"(text) {
      const { package: crate, workspace } = cargoSchema.parse(parseToml(text));
      return { name: crate?.name, isPrivate: crate?.publish === false, members: workspace };
    },
  },
};
