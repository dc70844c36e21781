import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import which from "which";
import { createTestDirectory } from "./fixtures.ts";

/** Returns a PATH whose git first runs the shell `script`, in which `$real` is the real git. */
export function createGitWrapperPath(script: string): string {
  const directory = createTestDirectory({
    git: `#!/bin/sh\nreal="${which.sync("git")}"\n${script}\nexec "$real" "$@"\n`,
  });
  chmodSync(join(directory, "git"), 0o755);
  return directory + delimiter + process.env.PATH;
}
