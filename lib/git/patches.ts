import { hash } from "node:crypto";
import { readGitFields } from "./run-git.ts";

/** `--ignore-submodules=none` overrides .gitmodules, so that the output depends on the two commits alone. */
export const DIFF_TREE = "diff-tree --stdin --always --root -r --no-renames --ignore-submodules=none".split(
  " ",
);
/** Without these, a work tree's attributes would decide which files have a patch, and how it is made. */
export const PATCH_ARGUMENTS = ["-p", "--text", "--diff-algorithm=myers", "--no-ext-diff"];
/** Line numbers and blob hashes, which differ between copies of a patch. */
const PATCH_METADATA = /^@@ .*|^index .*\n/gm;

function computeDigests(patch: string): string[] {
  const [, ...files] = patch.split("\ndiff --git ");
  return files.map((file) => hash("sha1", file.replace(PATCH_METADATA, "").trim(), "base64"));
}

/** Returns the digest of each file's patch for each of `commits`, which `input` names for `diff-tree --stdin`. */
export async function readPatchDigests(
  repository: string,
  commits: readonly { readonly hash: string }[],
  input: string,
  pathspecs: readonly string[],
): Promise<string[][]> {
  const digestLists: string[][] = [];
  // The patch of a binary file has NULs of its own, so one commit can span many fields.
  let fields: string[] | undefined;
  const finishCommit = (): unknown => fields && digestLists.push(computeDigests(fields.join("\0")));
  const onField = (field: string): void => {
    const nextHash = commits[digestLists.length + (fields ? 1 : 0)]?.hash;
    if (nextHash === undefined || !field.startsWith(nextHash)) return void fields?.push(field);
    finishCommit();
    fields = [field];
  };
  const args = [...DIFF_TREE, ...PATCH_ARGUMENTS, "--format=%x00%H", "--", ...pathspecs];
  await readGitFields(repository, args, input, onField, { encoding: "latin1" });
  finishCommit();
  return digestLists;
}
