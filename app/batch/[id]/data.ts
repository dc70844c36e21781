import type { Row } from "#lib/search/format.ts";
import type { ChangeLink } from "#lib/site/catalogue.ts";
import type { Pages, StagingContext } from "#lib/site/route-definition.ts";

export interface BatchPage {
  mergedAt: string | null;
  /** `likely` is the change whose `likelyNumber` equals `number`. */
  members: { number: number; row: Row | null; likely: ChangeLink | null }[];
  unplaced: Row[];
  older: string | null;
  newer: string | null;
}

export function* getPages({ catalogue }: StagingContext): Pages<BatchPage> {
  const { batches, changes } = catalogue.history;
  const idByLikelyNumber = new Map(
    changes.filter((change) => change.likelyNumber).map((change) => [change.likelyNumber, change.id]),
  );
  const getRows = (ids: (string | null)[]): Row[] =>
    ids.flatMap((id) => catalogue.byId.get(id ?? "") ?? []).map((change) => catalogue.getPlainRow(change));
  for (const [index, { id, mergedAt, members, unplaced }] of batches.entries()) {
    const data = {
      mergedAt,
      members: members.map(({ number, id }) => ({
        number,
        row: getRows([id])[0] ?? null,
        likely: catalogue.getLink(idByLikelyNumber.get(number)),
      })),
      unplaced: getRows(unplaced),
      // Without dates, the order of `batches` is not necessarily chronological.
      older: (mergedAt && batches[index - 1]?.id) ?? null,
      newer: (mergedAt && batches[index + 1]?.id) ?? null,
    };
    yield { key: id, data };
  }
}
