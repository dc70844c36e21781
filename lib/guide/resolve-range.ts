import type { Progress } from "#lib/model/progress.ts";
import { findRelease } from "#lib/model/releases/find-tag.ts";
import { findNearestTags } from "#lib/model/releases/nearest-tags.ts";
import { type ReleaseHistory, UNRELEASED, getPreviousReleases } from "#lib/model/releases/range.ts";
import { UserError } from "#lib/model/user-error.ts";

function resolveTag({ releases }: ReleaseHistory, flag: string, input: string): string {
  const tag = findRelease(releases, input);
  if (tag !== undefined) return tag;
  const tags = releases.map(({ tag }) => tag);
  if (input === "latest" && tags.length > 0)
    throw new UserError(
      `${flag} latest: every release is a pre-release or is yanked. The highest is ${tags.at(-1)}.`,
    );
  throw new UserError(
    tags.length === 0
      ? `${flag} ${input}: the sources have no releases. Give a git repository with version tags, or release-notes files.`
      : `${flag} ${input}: no such release. The nearest are ${findNearestTags(tags, input).join(", ")}.`,
  );
}

/** Resolves the ends of an upgrade, as a user typed them, to tags. A null `from` is the start of the history. */
export function resolveRange(
  history: ReleaseHistory,
  input: { from?: string; to?: string },
  progress: Progress,
  getPrevious = (): Map<string, string | null> =>
    getPreviousReleases(history.releases, history.project.branch),
): { from: string | null; to: string } {
  const { releases } = history;
  const to =
    !input.to || [UNRELEASED, "HEAD"].includes(input.to) ? UNRELEASED : resolveTag(history, "--to", input.to);
  if (!input.from) return { from: getPrevious().get(to) ?? null, to };
  const from = resolveTag(history, "--from", input.from);
  const tags = releases.map(({ tag }) => tag);
  if (to !== UNRELEASED && tags.indexOf(to) < tags.indexOf(from))
    progress.warn(`${to} is older than ${from}; this lists only what ${from} lacks.`);
  return { from, to };
}
