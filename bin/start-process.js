// Node's own compiled code is valid only for V8's default flags, so the larger built-in modules load first.
import "node:child_process";
import "node:fs/promises";
import "node:process";
import "node:readline";
import "node:util";
import { enableCompileCache } from "node:module";
import { setFlagsFromString } from "node:v8";
import { registerBundle } from "./bundle.js";

/** Applies the settings that affect a whole process, which the library must not impose, and runs an entry point. */
export async function startProcess(entryName) {
  const args = process.argv.slice(2);
  const { url, cacheDirectory } = await registerBundle(entryName, args);
  // Nearly all objects of a history stay reachable, so frequent scavenges of a small young generation are wasted.
  setFlagsFromString("--semi-space-growth-factor=16");
  // For the same reason, a full collection frees little.
  if (args[0] === "notes") setFlagsFromString("--heap-growing-percent=400");
  // Deep inlining occupies a second core, which git needs.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  // `notes` exits before the top optimization tier repays the CPU time that it takes.
  if (args[0] === "notes") setFlagsFromString("--no-turbofan");
  // Otherwise each of several hundred patterns is compiled twice, first for the interpreter.
  setFlagsFromString("--regexp-tier-up-ticks=0");
  // The run that makes a bundle is often the only one, as in CI, so it leaves the compile cache to the next.
  if (cacheDirectory) {
    // That cache holds only the functions that are compiled when a module loads.
    setFlagsFromString("--no-lazy");
    enableCompileCache(cacheDirectory);
  }
  await import(url);
}
