import { readGitFields } from "./run-git.ts";

const FORMAT = "--format=%(if)%(taggerdate)%(then)%(refname:strip=2)%0a%(contents)%(end)%00";
const SIGNATURE = /^-----BEGIN (?:[A-Z]+ SIGNATURE|PGP MESSAGE|SIGNED MESSAGE)-----$[^]*/m;

/** Reads the message of each annotated tag, without its signature, by tag name. */
export async function readTagMessages(repository: string): Promise<Map<string, string>> {
  const messages = new Map<string, string>();
  await readGitFields(repository, ["for-each-ref", FORMAT, "refs/tags"], "", (field) => {
    const [, name, message] = /^\n?(.+)\n([^]*)/.exec(field) ?? [];
    if (name) messages.set(name, message!.replace(SIGNATURE, "").trim());
  });
  return messages;
}
