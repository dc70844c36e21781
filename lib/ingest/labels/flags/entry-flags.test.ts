import { expect, it } from "vitest";
import { createLabeller } from "#lib/ingest/labels/index.ts";

const labeller = createLabeller({ taxonomy: null, owners: new Map(), subjects: [] });
const classifyEntry = (text: string, ...headings: string[]): ReturnType<typeof labeller.classifyEntry> =>
  labeller.classifyEntry({ text, headings, tags: [], sigs: [] });

it.each([
  "UPGRADE NOTES AND BREAKING CHANGES",
  "Compatibility Notes",
  "Backwards incompatible changes in 5.0",
  "Features removed in 5.0",
  "Upgrade considerations",
  "Upgrade guide",
  "Removed",
  "BC breaks",
  "Important Notes",
  "Changes to watch out for",
  "Removal of old features",
  "Manual steps",
  "Things to know when upgrading",
  "Changes that may affect you",
  "Read before updating",
  "Before you upgrade",
  "Changes that could break existing carts",
  "Changes requiring action",
  "Migrating stored carts",
  "Non-compatible changes",
  "Changes that may break your build",
])("an entry anywhere below %j requires action", (heading) => {
  expect(classifyEntry("Totals are integers", heading, "Cart").actionRequired).toBe(true);
});

it.each([
  "Non-breaking changes",
  "Migrations",
  "Python compatibility",
  "Scheduled for removal",
  "Changed",
  "Circuit breaking",
])("an entry below %j requires no action", (heading) =>
  expect(classifyEntry("Totals are integers", heading).actionRequired).toBe(false),
);

it.each([
  ["Cart: **BREAKING** totals are integers", true],
  ["**api**: BREAKING: the v1 route is gone", true],
  ["*(cart)* [**breaking**] Drop the coupon table", true],
  ["Breaking change: totals are integers", true],
  ["Totals are integers (BC break)", true],
  ["Totals are integers. This is a breaking change.", true],
  ["0a1b2c3 feat!: totals are integers", true],
  ["Drop support for Python 3.9", true],
  ["**[cart]** Remove the `coupon` option", true],
  ["The `coupon` option has been removed.", true],
  ["Renamed `coupon` to `voucher`.", true],
  ["Renamed `coupon` to `voucher`; the old name is an alias.", false],
  ["The minimum supported Go version is now 1.24.", true],
  ["The `coupon` is removed from the cart after checkout.", false],
  ["[#7](https://x.example/7) Cart: *breaking :warning:* totals are integers", true],
  ["[BC] Totals are integers", true],
  ["**cart**!: totals are integers", true],
  ["**WARNING** Totals are integers", true],
  ["Warning messages name the cart", false],
  ["Totals are integers, which may break existing carts.", true],
  ["Removed `Cart.total`", true],
  ["Remove Cart::sum()", true],
  ["`cart_count_total` -> `carts_total`", true],
  ["deps: coil@2.0.0\n- Remove `Coil.heat`", false],
  ["**`--gas` has now been removed** It was unsafe.", true],
  ["**Gas is no longer enabled by default** Enable it.", true],
  ["[`0a1b2c3`](https://x.example/0a1b2c3) refactor: remove `Cart.sum`", false],
  ["Removed a number of old classes", true],
  ["Removed trailing spaces from the receipt", false],
  ["Tidy the cart\n- Remove `Cart.sum`", true],
  ["`Cart.sum` no longer accepts the parameter `tax`", true],
  ["removed CartInterface and TotalInterface", true],
  ['removed the "coupon" tag', true],
  ["The `cart` package has been removed; use `basket` instead.", true],
  ["Delete the deprecated coupons", true],
  ["The coupon table has been removed.", true],
  ["Python 3.9 is no longer supported.", true],
  ["Remove the `base64` dependency", false],
  ["Remove a race in `Cart.total`", false],
  ["Remove metrics for deleted carts", false],
  ["Remove an unused option", false],
  ["Parse `BREAKING CHANGE:` footers", false],
  ["Stop breaking long lines", false],
  ["Totals are cached (non-breaking)", false],
  ["Totals are cached. This is not a breaking change.", false],
  ["See [breaking changes](https://x.example)", false],
])("%j requires action: %s", (text, expected) => expect(classifyEntry(text).actionRequired).toBe(expected));

it("flags an end of support, but no other removal, under fixes", () => {
  expect(classifyEntry("Drop support for Node.js 20", "Fixed").actionRequired).toBe(true);
  expect(classifyEntry("Remove `null` bytes", "Fixed").actionRequired).toBe(false);
});

it("tells a removal from a deprecation under a heading of both", () => {
  const heading = "Deprecations and Removals";
  expect(classifyEntry("`boil` was removed", heading).actionRequired).toBe(true);
  expect(classifyEntry("Deprecate `boil`; it will be removed in 3.0", heading).actionRequired).toBe(false);
});

it.each([
  ["Updated dependencies to fix CVE-2031-1234.", true],
  ["Fix several leaks, e.g. CVE-2031-1234.", true],
  ["Such values can be misread (as in CVE-2031-1234).", false],
])("%j is about security: %s", (text, expected) => expect(classifyEntry(text).security).toBe(expected));
