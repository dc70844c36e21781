import { getInclusionTags } from "#lib/model/releases/range.ts";
import type { MatchableChange } from "#lib/ingest/changelog/types.ts";
import type { Relations } from "#lib/ingest/relations/index.ts";
import { getInnerCommits, type JoinedChange } from "#lib/ingest/source-change.ts";

export function createMatchableChange([change, relations]: [JoinedChange, Relations]): MatchableChange {
  return {
    id: change.id,
    number: change.number,
    title: change.title,
    body: change.body,
    author: change.author,
    commit: change.commit,
    mergedAt: change.mergedAt,
    paths: change.paths,
    isOwn: change.project === null && change.syncedFrom === null,
    commits: [...(change.changeCommits?.commits ?? []), ...change.copies],
    innerCommits: getInnerCommits(change),
    backportOf: relations.backportOf,
    reverts: relations.reverts,
    inclusionTags: getInclusionTags(relations),
  };
}
