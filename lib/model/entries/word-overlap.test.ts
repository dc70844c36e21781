import { expect, test } from "vitest";
import { createWordSet, isRewording } from "./word-overlap.ts";

const LONG_SUFFIX = "was removed from the server, and a start with it now fails";

test.each([
  ["Search is faster than before.", "Search is much faster than before.", true],
  [`The flag ${LONG_SUFFIX}`, `This option ${LONG_SUFFIX}`, true],
  ["The cart option is removed.", "The coupon option is removed.", false],
  [`\`--cart\` ${LONG_SUFFIX}`, `\`--coupon\` ${LONG_SUFFIX}`, false],
])("“%s” and “%s” are one statement: %s", (a, b, expected) => {
  expect(isRewording(createWordSet(a), createWordSet(b))).toBe(expected);
});
