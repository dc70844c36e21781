import { parse } from "yaml";
import * as z from "zod";
import { readBlobs, type TreeFile } from "#lib/git/files.ts";

const MAX_OWNERS_BYTES = 100_000;
const labelsSchema = z.object({ labels: z.array(z.string()).nullish() });
/** The filter `.*` matches every file, so its labels are equivalent to top-level ones. */
const ownersSchema = labelsSchema.extend({ filters: z.object({ ".*": labelsSchema.nullish() }).nullish() });

/** Reads the labels of each OWNERS file in `tree`, by directory. The root directory is "". */
export async function readOwners(
  repository: string,
  tree: readonly TreeFile[],
): Promise<Map<string, string[]>> {
  const files = tree.filter(({ path }) => path === "OWNERS" || path.endsWith("/OWNERS"));
  const hashes = files.map(({ blob }) => blob);
  const owners = new Map<string, string[]>();
  for (const [index, content] of (await readBlobs(repository, hashes)).entries()) {
    const labels = content && content.length <= MAX_OWNERS_BYTES ? parseOwnersLabels(content.toString()) : [];
    if (labels.length > 0) owners.set(files[index]!.path.slice(0, -"/OWNERS".length), labels);
  }
  return owners;
}

function parseOwnersLabels(text: string): string[] {
  if (!text.includes("labels")) return [];
  try {
    const { labels, filters } = ownersSchema.parse(parse(text, { logLevel: "error", uniqueKeys: false }));
    return [...(labels ?? []), ...(filters?.[".*"]?.labels ?? [])];
  } catch {
    // Other tools use OWNERS files that are not YAML.
    return [];
  }
}
