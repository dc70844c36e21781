import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { parseAddress, type Remote } from "#lib/model/forges/addresses.ts";
import { readGitLines } from "./run-git.ts";
import { catchGitExitError } from "./spawn-git.ts";

/** The host of `ssh://user@host/path` or of `user@host:path`. It cannot start with a hyphen, so it is never an option. */
const SSH_HOST = /(?<=^(?:(?:git\+)?ssh:\/\/)?(?:[^/@]*@)?)\w[\w.-]+(?=:(?!\/\/)|(?<=\/\/.*)\/)/;
const SSH_TIMEOUT_MS = 5000;

/** Parses `url`, and resolves its host through the user's SSH configuration if it is an alias. */
async function parseRemoteUrl(url: string): Promise<Remote | null> {
  const remote = parseAddress(url);
  const host = remote && !remote.isPublicHost && SSH_HOST.exec(url)?.[0];
  if (!host) return remote;
  // `ssh -G` prints the configuration and opens no connection.
  const { stdout } = await promisify(execFile)("ssh", ["-G", host], { timeout: SSH_TIMEOUT_MS }).catch(
    () => ({ stdout: "" }),
  );
  const resolved = parseAddress(url.replace(SSH_HOST, /^hostname ([\w.-]+)$/m.exec(stdout)?.[1] ?? host));
  // A real host name may be mapped to an internal address, which serves no web pages.
  return resolved?.isPublicHost || !remote.isReachable ? resolved : remote;
}

/** `insteadOf` either expands an abbreviation or redirects to a mirror, so the URL that identifies a forge is used. */
async function resolveRemote(
  repository: string,
  name: string,
  configuredUrl: string,
): Promise<Remote | null> {
  const configured = await parseRemoteUrl(configuredUrl);
  if (configured?.forge && configured.isReachable) return configured;
  const args = ["remote", "get-url", "--", name];
  const [expandedUrl = configuredUrl] = await readGitLines(repository, args).catch(
    catchGitExitError(() => []),
  );
  const expanded = expandedUrl === configuredUrl ? null : await parseRemoteUrl(expandedUrl);
  return expanded?.isPublicHost || !configured?.isReachable ? (expanded ?? configured) : configured;
}

/** Prefers `upstream` to `origin`, because the pull requests of a fork are there. */
export async function readRemote(repository: string): Promise<Remote | null> {
  const args = ["config", "--local", "--get-regexp", String.raw`^remote\..*\.url$`];
  // git exits with status 1 when no key matches.
  const lines = await readGitLines(repository, args).catch(catchGitExitError(() => []));
  const remotes = lines
    .map((line) => /^remote\.(\S*)\.url (.*)/.exec(line))
    .filter((match) => match !== null);
  const getPriority = ([, name]: RegExpExecArray): number => ["origin", "upstream"].indexOf(name!);
  for (const [, name, url] of remotes.sort((a, b) => getPriority(b) - getPriority(a))) {
    const remote = await resolveRemote(repository, name!, url!);
    if (remote) return remote;
  }
  return null;
}
