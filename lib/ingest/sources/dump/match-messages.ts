import { QUEUE_MARKER } from "#lib/ingest/merge-styles/submit-queue.ts";
import type { JoinedChange, SourceChange } from "#lib/ingest/source-change.ts";
import { collapseWhitespace, getFirstProseLine } from "./message-id.ts";

/** Pairs the `messages` of dumps with the numbered pull requests in `joinedChanges`. */
export function matchMessages(
  messages: readonly SourceChange[],
  joinedChanges: readonly JoinedChange[],
): Map<SourceChange, JoinedChange> {
  const pulls = joinedChanges.filter(({ project, number }) => project === null && number !== null);
  const byTitle = Map.groupBy(pulls, ({ title }) => collapseWhitespace(title));
  const byNumber = Map.groupBy(pulls, ({ number }) => number);
  const matchedPulls = new Set<JoinedChange>();
  const matches = new Map<SourceChange, JoinedChange>();
  // Numbered messages are matched first, which leaves fewer candidates for the others.
  for (const message of messages.toSorted((a, b) => Number(a.number === null) - Number(b.number === null))) {
    const candidates =
      byTitle.get(collapseWhitespace(message.title))?.filter((pull) => !matchedPulls.has(pull)) ?? [];
    const match =
      candidates.find(({ number }) => number === (message.number ?? message.likelyNumber)) ??
      matchByText(message, candidates) ??
      byNumber.get(message.number)?.[0];
    if (!match) continue;
    matchedPulls.add(match);
    matches.set(message, match);
  }
  return matches;
}

/** @param candidates The unmatched pull requests that have the title of `message`. */
function matchByText(message: SourceChange, candidates: readonly JoinedChange[]): JoinedChange | undefined {
  // A commit that the submit queue created names the same batch as its message in the dump.
  const queuedPulls = candidates.filter((pull) => QUEUE_MARKER.test(pull.message));
  const eligiblePulls =
    queuedPulls.length > 0
      ? queuedPulls.filter(({ batch }) => batch?.id === message.batch?.id)
      : candidates.filter(({ number }) => message.batch?.numbers.includes(number!) ?? true);
  if (eligiblePulls.length === 0) return undefined;

  // The dump has the pull request's body, possibly followed by stray text, so the longest prefix is the best match.
  const body = collapseWhitespace(message.body);
  const [best, second] = eligiblePulls
    .filter((pull) => body.startsWith(collapseWhitespace(pull.body)))
    .sort((a, b) => b.body.length - a.body.length);
  // Identical messages are paired in order, which is the same in both sources.
  if (best && queuedPulls.length > 0) return best;
  if (best && best.body !== second?.body && (best.body !== "" || eligiblePulls.length === 1)) return best;

  // A description can be edited after the merge.
  const firstLine = getFirstProseLine(message.body);
  const similarPulls = eligiblePulls.filter((pull) => getFirstProseLine(pull.body) === firstLine);
  return firstLine !== "" && similarPulls.length === 1 ? similarPulls[0] : undefined;
}
