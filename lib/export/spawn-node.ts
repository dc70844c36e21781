import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { onExit } from "signal-exit";

/** Starts Node. The child exits with this process, or sooner if `signal` aborts. */
export function spawnNode(args: string[], { signal, ...options }: SpawnOptions): ChildProcess {
  signal?.throwIfAborted();
  const child = spawn(process.execPath, args, options);
  // SIGKILL, because the child has no state to save and may be blocked in synchronous work.
  const killChild = (): void => void child.kill(options.killSignal ?? "SIGKILL");
  signal?.addEventListener("abort", killChild);
  return child.once("exit", onExit(killChild));
}
