import { compareText, computeShortHash } from "#lib/model/message-text.ts";
import type { Change, History } from "#lib/model/records.ts";
import { Random } from "../speed/random.ts";

/** Returns a seeded sample of backport links, with each change's date, title and paths for review. */
export function sampleLinks({ changes }: History, count: number, seed: number): string[] {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const links = changes.flatMap((backport) =>
    backport.backportOf.map((id) => [backport, byId.get(id)!] as const),
  );
  const formatChange = ({ id, title, mergedAt, paths }: Change): string =>
    `${id} ${mergedAt?.slice(0, 10)} ${title} [${paths.slice(0, 3).join(", ")}${paths.length > 3 ? ", …" : ""}]`;
  return new Random(seed)
    .sampleItems(links, count)
    .map(([backport, original]) => `${formatChange(backport)}\n  copies ${formatChange(original)}`);
}

const formatSubjects = (commits: Change["innerCommits"]): string =>
  commits
    .slice(0, 4)
    .map(({ title }) => ` | ${title.slice(0, 70)}`)
    .join("");

/** Returns a seeded sample of the changelog entries that were joined although they cite no number and no commit. */
export function sampleJoins({ changes }: History, count: number, seed: number): string[] {
  const lines = changes.flatMap(({ id, number, title, entries, innerCommits }) =>
    entries
      .filter(({ joinedBy }) => joinedBy !== null && !["pull-request", "commit", "issue"].includes(joinedBy))
      // A commit has a number only from a citation, which is then removed from the text.
      .filter(
        ({ text }) => !/#\d|\/(?:pull|issues)\/\d/.test(text) && !(id.startsWith("c") && number !== null),
      )
      .map(
        ({ joinedBy, text }) =>
          `${joinedBy} ${id} ${title}${formatSubjects(innerCommits)}\n    ${text.replace(/\s+/g, " ").slice(0, 200)}`,
      ),
  );
  const getSortKey = (line: string): string => computeShortHash(`${seed} ${line}`);
  return [...new Set(lines)].sort((a, b) => compareText(getSortKey(a), getSortKey(b))).slice(0, count);
}
