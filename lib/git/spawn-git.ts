import { AsyncLocalStorage } from "node:async_hooks";
import { spawn, type ChildProcess, type StdioOptions } from "node:child_process";
import { text } from "node:stream/consumers";
import { UserError } from "#lib/model/user-error.ts";

/** Environment variables that would redirect git to another repository, as they do inside a git hook. */
const REPOSITORY_ENV_NAME =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|NAMESPACE|\w+_PATHSPECS)$/;
/** No transport is allowed, so a partial clone never fetches. */
const GIT_ENV = { GIT_ALLOW_PROTOCOL: "", GIT_NO_LAZY_FETCH: "1", GIT_FLUSH: "0", LC_ALL: "C" };

/** git exited with a non-zero status, as it does for an object that a partial clone lacks. */
class GitExitError extends UserError {}

/** Creates a rejection handler that returns `getFallback()` for a non-zero exit. Spawn errors and signals are rethrown. */
export function catchGitExitError<Value>(getFallback: () => Value): (error: unknown) => Value {
  return (error) => {
    if (!(error instanceof GitExitError)) throw error;
    return getFallback();
  };
}

export function getGitEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_ENV_NAME.test(name));
  return { ...(Object.fromEntries(inherited) as NodeJS.ProcessEnv), ...GIT_ENV };
}

const fixedEnvironment = new AsyncLocalStorage<NodeJS.ProcessEnv>();

/** Reads `process.env`, which is slow, only once for all the git processes that `callback` starts. */
export function withFixedEnvironment<Result>(callback: () => Result): Result {
  return fixedEnvironment.run(getGitEnvironment(), callback);
}

export interface GitProcess {
  readonly child: ChildProcess;
  /** Throws unless git exits with status 0. */
  waitForExit(): Promise<void>;
}

/**
 * Starts a git command. Use only plumbing commands, whose output ignores the user's configuration.
 *
 * @param files File descriptors for stdin and stdout, instead of pipes.
 */
export function spawnGit(
  repository: string,
  args: string[],
  files?: [stdin: number, stdout: number],
): GitProcess {
  const env = fixedEnvironment.getStore() ?? getGitEnvironment();
  const stdio: StdioOptions = files ? [...files, "pipe"] : "pipe";
  // The user named this repository, which is all that `safe.bareRepository=explicit` asks for.
  const child = spawn("git", ["-C", repository, "-c", "safe.bareRepository=all", ...args], { env, stdio });
  const exit = Promise.withResolvers<number | NodeJS.Signals | Error>();
  child.on("error", exit.resolve).on("close", (code, signal) => exit.resolve(code ?? signal!));
  // If git closes stdin early, its exit status reports the cause.
  child.stdin?.on("error", () => {});
  const stderr = text(child.stderr!).catch(() => "");
  const waitForExit = async (): Promise<void> => {
    const status = await exit.promise;
    if (status instanceof Error)
      throw new UserError(`${repository}: cannot run git (${status.message}). Is it installed?`);
    if (status === 0) return;
    const command = `${repository}: git ${args[args[0] === "-c" ? 2 : 0]}`;
    if (typeof status === "string") throw new UserError(`${command} was stopped by ${status}.`);
    // The lines after "fatal:" are kept because they can contain the fix, such as a safe.directory setting.
    const cause = (await stderr).replace(/^.*?fatal: /s, "").replace(/\s+/g, " ");
    throw new GitExitError(`${command} failed: ${cause.trim()}`);
  };
  return { child, waitForExit };
}
