import { execFileSync } from "node:child_process";

export function runGit(repository: string, args: readonly string[], input = ""): string {
  return execFileSync("git", ["-C", repository, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: "pipe",
  });
}
