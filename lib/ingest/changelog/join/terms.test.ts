import { expect, it } from "vitest";
import { createEntrySummary } from "./terms.ts";

it.each([
  ["**Cart**\n\nTotals are cached. More follows.", "Cart: Totals are cached."],
  ["**Cached totals**\n\nThey are faster.", "Cached totals"],
  ["Cart:\n- Totals are cached", "Cart: Totals are cached"],
])("summarizes %j as %j", (markdown, expected) => {
  expect(createEntrySummary(markdown).text).toBe(expected);
});
