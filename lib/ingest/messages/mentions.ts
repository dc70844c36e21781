import type { Repository } from "#lib/model/records.ts";

const MENTION = /https?:\/\/\S+|(?<![\w@/.+=\\-])@([a-z\d][\w-]*)(\/[\w-]+)?(@|\.[a-z]|\/\w)?/gi;
const MAX_LOGIN_LENGTH = 39;
const TEAM_WORD = /\b(?:sig|wg|team|maintainers|reviewers|approvers)\b/i;

/**
 * Returns the distinct users and `org/team` names in order of appearance. An npm package such as `@scope/name` has
 * the same syntax as a team, so a team outside the repository's organisation must match `TEAM_WORD`.
 */
export function findMentions(prose: string, repository: Repository | null): string[] {
  if (!prose.includes("@")) return [];
  const owner = repository?.name.toLowerCase().split("/")[0];
  const mentions = new Map<string, string>();
  for (const [, login, team = "", continuation] of prose.matchAll(MENTION)) {
    // A following version, domain or path segment means that the match is not a mention.
    if (login === undefined || continuation || login.length > MAX_LOGIN_LENGTH) continue;
    if (team && owner && login.toLowerCase() !== owner && !TEAM_WORD.test(team)) continue;
    const name = login + team;
    mentions.getOrInsert(name.toLowerCase(), name);
  }
  return [...mentions.values()];
}
