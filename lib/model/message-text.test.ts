import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cleanAuthor, formatTimestamp, removeTrailerAddresses } from "./message-text.ts";

test.each([
  ["Signed-off-by: Ada <ada@example.com>", "Signed-off-by: Ada"],
  ["Co-authored-by: bot[bot] <1+bot[bot]@users.noreply.github.com>", "Co-authored-by: bot[bot]"],
  ["  * Reviewed-by: ada@example.com", "  * Reviewed-by:"],
  ["Merged-by Ada <ada@example.com>", "Merged-by Ada"],
  ["Maintainer: Ada <ada@localhost>", "Maintainer: Ada"],
  ["Reviewers: A <a@x.example>, C <c@x.example>", "Reviewers: A, C"],
  ["Signed-off-by: José <josé@x.example>", "Signed-off-by: José"],
  ["Acked-by: Pat O'Brien <pat.o'brien@x.example>", "Acked-by: Pat O'Brien"],
  ["Tested-by: Pat pat.o'brien@x.example, Bo (bo@x.example)", "Tested-by: Pat, Bo"],
  ["Co-authored-by: Ada Lovelace\n <ada@x.example>\nNext", "Co-authored-by: Ada Lovelace\nNext"],
  ["Reviewers: A <a@x.example>,\nC D <c@x.example>", "Reviewers: A,\nC D"],
  ["Thanks to Ada <ada@x.example> for this.", "Thanks to Ada for this."],
  ["Run ssh <user@host> or npm i <tool@1.2.3>", "Run ssh <user@host> or npm i <tool@1.2.3>"],
  ["cc: @ada @acme/team", "cc: @ada @acme/team"],
  ["Bump: tool@1.2.3", "Bump: tool@1.2.3"],
])("%s", (line, cleaned) => expect(removeTrailerAddresses(line)).toBe(cleaned));

test("an author's name holds no address", () => {
  expect(["ada@example.com", "@ada", "Ada <a@b.c>", ""].map(cleanAuthor)).toEqual([
    "ada",
    "ada",
    "Ada",
    null,
  ]);
});

test("addresses are removed from the trailers of every paragraph, and from no other text", () => {
  const formatText = (address: string): string =>
    `Cc: Ada${address}\n\nThanks, @bo. See tool@1.2.\n\n\nText\nTo: Bo${address}\n  Cy${address}\n\nCc: Di${address}`;
  expect(removeTrailerAddresses(formatText(" a@example.com"))).toBe(formatText(""));
});

test("a timestamp is the ISO 8601 form to the second, or null outside the years 1970 to 9999", async () => {
  const limit = Date.UTC(10_000);
  const property = fc.property(fc.integer({ min: 0, max: limit - 1 }), (time) => {
    expect(formatTimestamp(time)).toBe(new Date(time).toISOString().replace(/\.\d+/, ""));
  });
  await fc.assert(property, { seed: 1 });
  expect([-1, limit, NaN].map(formatTimestamp)).toEqual([null, null, null]);
});
