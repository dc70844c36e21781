import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createLabeller } from "#lib/ingest/labels/index.ts";

const labeller = createLabeller({ taxonomy: null, owners: new Map(), subjects: [] });
const isFlagged = (text: string, release: string | null, ...headings: string[]): boolean =>
  labeller.classifyEntry({ text, headings, tags: [], sigs: [], release }).actionRequired;

const TAG_BY_LEVEL = { patch: "v2.1.1", minor: "v2.1.0", major: "v2.0.0" };
/** The lowest release level in which the entry requires action. */
const findLowestLevel = (text: string, ...headings: string[]): string =>
  Object.entries(TAG_BY_LEVEL).find(([, tag]) => isFlagged(text, tag, ...headings))?.[0] ?? "none";

it.each([
  ["Remove the coupon option", "patch"],
  ["Removed the flags: `--coupon`, `--voucher`", "patch"],
  ["remove .sum and .count", "patch"],
  ["Add `Cart.total` and remove `Cart.sum`", "patch"],
  ["Totals are cached. The `Cart.sum` method has been removed.", "patch"],
  ["In `Cart`, `sum` was renamed to `total`", "patch"],
  ["`Cart` and `Basket` types removed. Use `Order`.", "patch"],
  ["Support for Ruby 3.1, which is past its end of life, is now dropped from the gem", "patch"],
  ["Remove receipts in favor of invoices", "patch"],
  ["Renamed:\n- `sum` to `total`", "patch"],
  ["`Cart.sum`, which can overflow, has been removed after a long deprecation", "patch"],
  ["`Cart.sum` was deprecated in 1.0 and is now removed", "patch"],
  ["`Cart.sum` was never safe. It has been removed.", "patch"],
  ["Remove deprecated options and undo the deprecation of `--all`", "patch"],
  ["Totals are rounded. If you rely on fractions, multiply first.", "patch"],
  ["Drop support for PHP7, update dependencies", "patch"],
  ["Drop the allow-empty-carts option", "patch"],
  ["Remove the private (and undocumented) `_sum` filter", "minor"],
  ["Totals are rounded. To restore the old behavior, set `exact`.", "patch"],
  ["Make `Cart.items` non-enumerable", "major"],
  ["Coupons no longer appear in receipts", "major"],
  ["We decided to drop the coupon option", "patch"],
  ["Remove the Coupon class and its tests", "patch"],
  ["`Cart.sum` is not part of the public API anymore", "patch"],
  ["Totals are integers. Existing databases must be migrated.", "patch"],
  ["Totals are integers. Make sure to update your templates.", "patch"],
  ["Made `Cart.items` private", "minor"],
  ["Disallow negative totals", "major"],
  ["An undocumented feature where two coupons could be combined has been removed", "patch"],
  ["Remove the coupon plugin and all its documentation and tests", "patch"],
  ["Remove coupon adapter and update docs", "patch"],
  ["Fix the defaults of carts. Removes `CartOption`.", "patch"],
  ["Builds use libcart 2. Note that this disables FTP support.", "patch"],
  ["Split the package. References to `Cart` must now name `core.Cart`.", "patch"],
  ["Remove the receipt printer", "minor"],
  ["Remove the redundant `coupon` option", "minor"],
  ["Replace the `coupon` option with `voucher`", "minor"],
  ["Move receipts to a separate package", "minor"],
  ["`Cart.sum` has been replaced by `Cart.total`", "minor"],
  ["`Cart.items` is now private", "minor"],
  ["Rename `sum` to `total`, and deprecate the old name", "minor"],
  ["`Cart.total` now returns an integer", "major"],
  ["`Cart` no longer extends `Array`", "major"],
  ["Change the default currency to euros", "major"],
  ["`Cart.total` no longer panics", "none"],
  ["Remove the receipt when the order is canceled", "none"],
  ["Remove use of the deprecated `codec` header", "none"],
  ["Remove the coupon option from the README", "none"],
  ["Remove redundant `Cart.total` calls", "none"],
  ["Blank lines are removed from receipts", "none"],
  ["`Cart.sum` will be removed in 3.0", "none"],
  ["Fix a crash when the `coupon` option was removed", "none"],
  ["[[`0a1b2c3`](https://x.example)] - **test**: remove `Cart.sum`", "none"],
  ["deps: coil@2.0.0\n- Drop support for Node.js 20", "none"],
  ["Remove global variable usage within the cart", "none"],
  ["Support the metrics renamed in 2.0", "none"],
  ["Drop the metric name in comparisons", "major"],
  ["Remove internal support for coupons", "none"],
  ["Fix a bug where the old `coupon` option has been removed", "none"],
  ["Fixed a merge which corrupted and dropped custom attributes", "none"],
  ["Handle removed coupons", "none"],
  ["Add a `remove` command", "none"],
  ["Rename cart.config.file to cart.settings.file", "patch"],
  ["Remove --no-receipt-file", "patch"],
  ["Remove Cart#log", "patch"],
  ["To upgrade from 1.x, once the server has restarted, set `schema: 2` in each cart", "patch"],
  ["To upgrade, run `npm install cart`", "none"],
  ["The new schema is backwards compatible with the old one, except for `coupon`", "patch"],
  ["The new schema is backwards compatible with the old one", "none"],
  ["Cart::sum() has been replaced with Cart::total()", "minor"],
  ["Cart.sum now returns an integer", "major"],
  ["Make `Cart` non_exhaustive", "major"],
  ["[`0a1b2c3`](https://x.example)\n  Drop Node 12", "patch"],
  ["[`0a1b2c3`](https://x.example)\n  chore: remove `Cart.sum`", "none"],
  ["**Removal of the coupon plugin**\nIt was an experiment.", "patch"],
  ["Coupons were an experiment. They are removed with this release.", "patch"],
  ["Coupons are checked. They are removed with the cart.", "none"],
  ["`Cart` class renamed `Basket`", "patch"],
  ["Remove: `Cart.sum`", "patch"],
  ["-- Removed `Cart.sum`", "patch"],
  ["`sum` and `count` are deprecated and removed", "patch"],
  ["Deprecated `sum` is no longer available", "patch"],
  ["Deprecated `sum`, which is no longer available upstream", "none"],
  ["Clean up deprecated methods", "patch"],
  ["Dropped testing and support for Python 3.8", "patch"],
  ["Python 3.8 support has ended", "patch"],
  ["Require libcart 2, dropping support for libcart 1", "patch"],
  ["Update libcart, which drops support for old carts", "patch"],
  ["Kettle has officially dropped support for gas", "patch"],
  ["The shop plugin removes the `coupon` option", "patch"],
  ["Rework carts, removing `Basket`", "patch"],
  ["Add a flag that removes the `coupon` option", "none"],
  ["`export` dropped the `coupon` option, so it was lost", "none"],
  ["Eventually we'll remove the `coupon` option", "none"],
  ["Eliminate the `coupon` option", "patch"],
  ["Eliminate `sum` calls", "none"],
  ["Remove the deprecations of 1.x", "patch"],
  ["Remove the deprecation of `Cart.sum`", "none"],
  ["Remove/rename deprecated constants", "patch"],
  ["Remove code that was marked as deprecated", "patch"],
  ["Some redundant and long deprecated methods were removed", "patch"],
  ["The `coupon` option was moved and renamed", "patch"],
  ["`Cart` and `Basket` are removed from the library", "patch"],
  ["Removed `Cart.sum` on Windows", "patch"],
  ["Rounding in receipts has been removed", "minor"],
  ["`coupon` is now only available as a flag", "minor"],
  ["The `coupon` option is now ignored", "minor"],
  ["Restore `Cart.sum`, which was removed in 1.0", "none"],
  ["Totals are kept. Previously, the `tax` field was dropped.", "none"],
  ["`cgi` was removed in Python 3.13", "none"],
  ["Remove `setup.py` and *.npmignore*", "none"],
  ["Ruby 3.2+ is now required", "patch"],
  ["Saved carts cannot be read by older versions", "patch"],
  ["Coupons inside an example have been removed", "minor"],
  ["`Cart.find` now only accepts options", "major"],
])("%j requires action from the release level %j", (text, expected) =>
  expect(findLowestLevel(text)).toBe(expected),
);

it.each([
  ["Changed", "patch"],
  ["Changes and fixes", "patch"],
  ["Enhancements", "minor"],
  ["Bug fixes", "major"],
  ["Refactoring", "none"],
  ["Documentation", "none"],
])("a removed identifier under %j requires action from the release level %j", (heading, expected) =>
  expect(findLowestLevel("Remove `Cart.sum`", heading)).toBe(expected),
);

it.each([
  ["Totals are integers", "Major changes", "major"],
  ["Totals are integers", "API changes", "major"],
  ["`sum` without a currency has been removed", "Dependency changes", "patch"],
  ["`sum` has been removed", "Fixed", "minor"],
  ["`sum` (deprecated in 1.2). Use `total`.", "Deprecations/Removals", "patch"],
  ["Receipts are no longer considered beta", "Changed", "none"],
  ["Add `Cart.total`", "API changes", "none"],
  ["The `cart` variables have been switched to functions", "Library API", "minor"],
  ["The `cart` variables have been switched to functions", "Library", "major"],
  ["Totals are cached", "Library API", "none"],
  ["Totals are integers", "Non-backward compatible changes", "patch"],
  ["Forbid negative totals", "Deprecations and removals", "patch"],
])("%j under %j requires action from the release level %j", (text, heading, expected) =>
  expect(findLowestLevel(text, heading)).toBe(expected),
);

it.each([
  ["cart@2.0.0", true],
  ["oauth2-cart-v2.0.0-rc.1", true],
  ["CART_2_0", true],
  ["v2", true],
  ["v0.2.0", false],
  ["v2.0.1", false],
  [null, false],
])("the tag %j is of a major release: %s", (tag, expected) =>
  expect(isFlagged("`Cart.total` now returns an integer", tag)).toBe(expected),
);

it.each([
  ["\\[Breaking\\] Totals are integers", true],
  ["#7, `breaking`: totals are integers", true],
  ["Feature / BC break: Totals are integers", true],
  ["BC Warning: totals are integers", true],
  ["[`0a1b2c3`](https://x.example) Breaking: totals are integers", true],
  ["Totals are integers **BC**", true],
  ["Totals are integers #breaking", true],
  ["Totals are integers - breaking", true],
  ["Totals are integers. This may break tests.", true],
  ["Totals are integers, breaking compatibility with 1.0", true],
  ["Totals are integers. The file is incompatible with previous shop versions.", true],
  ["Totals are integers, which is not binary-compatible", true],
  ["Add a cart API. It may break in a future release.", false],
  ["The printer will break long lines", false],
  ["**Behavior change**: totals are integers", true],
  ["[#7](https://x.example/7) ❗ Totals are integers", true],
  ["Totals are integers :warning:", true],
  ["Fix rounding. This fix is technically a breaking change.", true],
  ["Totals are integers, a backwards-incompatible change", true],
  ["Totals are integers. **Possible backwards compatibility break** for old carts.", true],
  ["Totals are integers. **[IMPORTANT]** Rebuild the index.", true],
  ["Breaking changes in the cart API:\n- Totals are integers", true],
  ["`BREAKING` Totals are integers", true],
  ["[!] Totals are integers", true],
  ["Totals are integers, which breaks existing templates", true],
  ["Adapt to breaking changes in the compiler", false],
  ["fix: parser breaking change from v3 to v4", false],
  ["Totals are integers. This is a breaking change from v3.", true],
  ["Revert an accidental breaking change", false],
  ["Add a breaking change rule", false],
  ["Fix an incompatibility with old carts", false],
  ["Keep `sum` for backwards compatibility", false],
  ["**upgrade:** allow any body", false],
  ["Print a `⚠` before warnings", false],
])("%j declares a breaking change: %s", (text, expected) => expect(isFlagged(text, "v2.1.1")).toBe(expected));

it("flags in a higher release level whatever it flags in a lower one", async () => {
  const words =
    "Remove Rename `sum` the option support for deprecated unused was removed to when . , and no longer fix:";
  const texts = fc
    .array(fc.constantFrom(...words.split(" ")), { maxLength: 12 })
    .map((list) => list.join(" "));
  const property = fc.property(
    texts,
    fc.constantFrom("Changed", "Added", "Fixed", "Chores"),
    (text, heading) => {
      const flags = Object.values(TAG_BY_LEVEL).map((tag) => Number(isFlagged(text, tag, heading)));
      expect(flags).toEqual(flags.toSorted());
    },
  );
  await fc.assert(property, { seed: 1 });
});

// At this length, a pattern that takes quadratic time exceeds the test timeout.
it.each([
  "remove ",
  "[",
  "*",
  " ",
  "\n",
  "](",
  "`a` ",
  "breaking ",
  "a: ",
  "```\n",
  "no longer ",
  "http://",
  "a.",
  "a-",
  "a/",
  "x removes ",
])("classifies repeated %j in linear time", (unit) =>
  expect(isFlagged(`Remove the coupon option. ${unit.repeat(500_000 / unit.length)}`, null)).toBe(true),
);
