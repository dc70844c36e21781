/** The strength of a statement as evidence of a breaking change, in ascending order. */
export const STRENGTH = {
  none: 0,
  /** "`sum` now returns an integer", "Replace `sum` with `total`". */
  changedBehavior: 1,
  /** "Remove the history graph". */
  unspecifiedRemoval: 2,
  /** "Remove `Cart.sum`", "Rename `sum` to `total`". */
  identifierRemoval: 3,
  /** "Remove the coupon option". */
  interfaceRemoval: 4,
  /** "Remove the deprecated coupons". */
  deprecatedRemoval: 5,
  /** "Drop support for Node.js 20". */
  endOfSupport: 6,
} as const;
export type Strength = (typeof STRENGTH)[keyof typeof STRENGTH];
