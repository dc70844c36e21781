import { existsSync } from "node:fs";
import { join } from "node:path";

/** Whether `path` is the root of a work tree or a git directory. A subdirectory of a work tree is neither. */
export function isRepository(path: string): boolean {
  const hasEntry = (name: string): boolean => existsSync(join(path, name));
  return hasEntry(".git") || ["HEAD", "objects", "refs"].every(hasEntry);
}
