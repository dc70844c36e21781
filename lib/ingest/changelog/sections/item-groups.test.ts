import { expect, it } from "vitest";
import { parseEntryTexts } from "#lib/ingest/testing/parse-changelog.ts";

it.each([
  ["Cart storage:", "Totals are cached.", 4],
  ["Cart storage:", "totals", 3],
  ["Added support for:", "Totals in cents.", 3],
])("splits the item %j with the nested item %j into its sentences or not", (label, child, entryCount) => {
  const body = `- ${label}\n  - ${child}\n  - Carts can be empty.\n- Fix the lid.\n- Fix the spout.`;
  expect(parseEntryTexts(body)).toHaveLength(entryCount);
});
