import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { ManifestFormat } from "./manifest-format.ts";
import { workspaceTableSchema } from "./toml-workspace.ts";

const namedTableSchema = z.object({ name: z.string().optional() }).optional();
const uvSchema = z.object({ workspace: workspaceTableSchema.optional() }).optional();
const pyprojectSchema = z.object({
  project: namedTableSchema,
  tool: z.object({ poetry: namedTableSchema, uv: uvSchema }).optional(),
});

const METADATA_NAME = /^\[metadata\]\n(?:(?!\[).*\n){0,100}?name *[=:] *([\w.-]+)/m;
/** Only a literal name is read, because `setup.py` is never run. */
const SETUP_NAME = /\bsetup\([^]{0,2000}?\bname *= *["']([\w.-]+)["']/;

export const python: ManifestFormat = {
  ecosystem: "PyPI",
  isWorkspaceExhaustive: false,
  parsers: {
    "pyproject.toml"(text) {
      const { project, tool } = pyprojectSchema.parse(parseToml(text));
      return { name: project?.name ?? tool?.poetry?.name, members: tool?.uv?.workspace };
    },
    "setup.cfg": (text) => ({ name: METADATA_NAME.exec(text)?.[1] }),
    "setup.py": (text) => ({ name: SETUP_NAME.exec(text)?.[1] }),
  },
};
