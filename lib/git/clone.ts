import { spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onExit } from "signal-exit";
import { acquireFileLock } from "#lib/io/file-lock.ts";
import type { Progress } from "#lib/model/progress.ts";
import type { SourceUrl } from "#lib/model/source-url.ts";
import { UserError } from "#lib/model/user-error.ts";
import { readRefs } from "./refs.ts";
import { getGitEnvironment } from "./spawn-git.ts";

/** Other transports, such as `ext::`, can run commands. */
const ALLOWED_PROTOCOLS = "https:http:ssh:file";
const STALL_TIMEOUT_SECONDS = 60;
const MAX_STDERR_LENGTH = 2000;
/** Reads the credentials from the environment, because other users can see a process's arguments. */
const CREDENTIAL_HELPER = String.raw`!f() { printf 'username=%s\npassword=%s\n' "$SOURCE_USERNAME" "$SOURCE_PASSWORD"; }; f`;

/** Runs a git command that contacts `source`, and returns its stdout. */
async function runRemoteCommand(
  { url, credentials }: SourceUrl,
  directory: string,
  args: string[],
  progress: Progress,
): Promise<string> {
  const settings = [
    "safe.bareRepository=all",
    "gc.autoDetach=false",
    "http.lowSpeedLimit=1",
    `http.lowSpeedTime=${STALL_TIMEOUT_SECONDS}`,
  ];
  // The empty value disables the user's helpers, which would store the password. Ours answers for this origin only.
  if (credentials)
    settings.push("credential.helper=", `credential.${new URL(url).origin}.helper=${CREDENTIAL_HELPER}`);
  const env = {
    ...getGitEnvironment(),
    GIT_ALLOW_PROTOCOL: ALLOWED_PROTOCOLS,
    SOURCE_USERNAME: credentials?.username,
    SOURCE_PASSWORD: credentials?.password,
  };
  const child = spawn("git", ["-C", directory, ...settings.flatMap((setting) => ["-c", setting]), ...args], {
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  child.once(
    "exit",
    onExit(() => void child.kill()),
  );
  // A server can echo the credentials in its messages.
  const redact = (message: string): string =>
    Object.values(credentials ?? {})
      .filter(Boolean)
      .reduce((rest, secret) => rest.replaceAll(secret, "***"), message);
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    stderr = redact(stderr + chunk).slice(-MAX_STDERR_LENGTH);
    progress.detail?.(stderr.split(/[\r\n]+/).at(-2) ?? "");
  });
  const [stdout, [exitCode]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (exitCode === 0) return stdout;
  const messages = stderr.split(/[\r\n]+/).filter((line) => line && !/^Cloning into|\d+%/.test(line));
  throw new UserError(`${url}: git ${args[0]} failed: ${messages.slice(-6).join(" ")}`);
}

/** git hard-links the objects of a local path, whereas for a `file:` URL it would repack them all. */
const getLocation = ({ url, protocol }: SourceUrl): string =>
  protocol === "file:" ? fileURLToPath(url) : url;

async function fetchRepository(source: SourceUrl, repository: string, progress: Progress): Promise<void> {
  const runGit = (...args: string[]): Promise<string> => runRemoteCommand(source, repository, args, progress);
  const refspecs = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
  await runGit("fetch", "--progress", "--prune", "--update-shallow", "--", getLocation(source), ...refspecs);
  // A fetch does not follow a change of the default branch.
  const [, head] =
    /^ref: (refs\/heads\/\S+)\tHEAD$/m.exec(
      await runGit("ls-remote", "--symref", "--", getLocation(source), "HEAD"),
    ) ?? [];
  if (head) await runGit("symbolic-ref", "HEAD", head);
}

/**
 * Clones `source` below `parentDirectory`, or fetches into the clone of an earlier run, and returns the clone's path.
 * A failed fetch is an error, so a stale clone is never read.
 */
export async function updateClone(
  source: SourceUrl,
  parentDirectory: string,
  progress: Progress,
): Promise<string> {
  const directory = join(parentDirectory, hash("sha256", source.url).slice(0, 16));
  // The directory's name is the project's default title.
  const name = /[\w.-]+?(?=(?:\/?\.git)?$)/.exec(source.url)?.[0] ?? "repository";
  const repository = join(directory, `${name}.git`);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  using _lock = await acquireFileLock(join(directory, "lock"), () =>
    progress.step(`Waiting for another run that is fetching ${source.url}`),
  );
  if (existsSync(repository)) {
    progress.step(`Fetching ${source.url}`);
    await fetchRepository(source, repository, progress);
    return repository;
  }
  progress.step(`Cloning ${source.url}`);
  // An interrupted clone must not look complete.
  const partialClone = join(directory, "partial");
  rmSync(partialClone, { recursive: true, force: true });
  await runRemoteCommand(
    source,
    directory,
    ["clone", "--bare", "--progress", "--", getLocation(source), partialClone],
    progress,
  );
  // git reads the index page of a host that answers every path as a repository without refs.
  if ((await readRefs(partialClone)).length === 0)
    throw new UserError(`${source.url}: git clone found no branch and no tag.`);
  renameSync(partialClone, repository);
  return repository;
}
