import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeChange, makeHistory, makeNote } from "#lib/model/testing/records.ts";
import { createInMemoryIndex } from "#lib/guide/search-index.ts";
import { readMentions, readUses } from "./indexed-uses.ts";
import { indexMentions, matchUses } from "./match-uses.ts";

const NOTES = [
  "The `--max-carts` flag is removed.",
  "The FastCheckout gate is on by default.",
  "`/apis/orders.example/v1beta1/orders` is no longer served.",
  "A PriceList may be empty, and pricelists load faster.",
  "Rename `.spec.cart.giftWrap` to `wrapping`.",
  "The metric `shop_request_seconds` is deprecated.",
  "SHOP_DEBUG is ignored, and images leave old.registry.example.",
  "`refund()` takes a reason.",
  "The default of `server.host` is loopback.",
  "Ship each Parcel separately, without the feature flag `host`.",
  "`--port` must be a number.",
  "The `name` in a `spec` is checked.",
  "Print the name of the spec, which is read-only on this host.",
  "Keep the name and the spec; see https://docs.example/old_option.",
  "`--switches` now rejects unknown names.",
  ..."Alpha Beta Gamma Delta Kappa Sigma"
    .split(" ")
    .map((name) => `Set \`--switches=${name}Cart=true\` to try it.`),
];
const changes = NOTES.map((text, index) => makeChange(index + 1, "Title", { note: makeNote(text) }));

function findMatchingNumbers(text: string): number[] {
  const { getMentions } = matchUses(indexMentions(changes), [{ file: "", text }]);
  return changes.filter((item) => getMentions(item).length > 0).map(({ number }) => number!);
}

test.each<[string, string, number[]]>([
  ["a flag", "shop --max-carts=3 \\", [1]],
  ["a flag with one dash", "shop -max-carts 3 -port 80", [1, 11]],
  ["a name after a hash in a string", '{"a": "b # c", "giftWrap": true}', [5]],
  ["a flag as a key", "maxCarts: 3", [1]],
  ["a flag as a variable", "export SHOP_MAX_CARTS=3", [1]],
  ["a flag of one word, as a key at the top", "port: 80", [11]],
  ["a gate", '{"gates": {"FastCheckout": true}}', [2]],
  [
    "an API version and kinds",
    "apiVersion: orders.example/v1beta1\nkind: PriceList\n---\nkind: Parcel",
    [3, 4, 10],
  ],
  ["the last key of a path", "cart:\r\n  giftWrap: true\r\n", [5]],
  ["a histogram's series", "expr: rate(shop_request_seconds_bucket[5m])", [6]],
  ["a variable", "- name: SHOP_DEBUG", [7]],
  ["an image's registry", "image: old.registry.example/shop:1", [7]],
  ["a feature that is a common word", "shop --enable-feature=a-b,host", [10]],
  ["a function", "await this.till.refund(order);", [8]],
  ["a plain key under its parent", "server:\n  tls: on\n  host: 0.0.0.0", [9]],
  ["a list of names", "FastCheckout, Parcel\nwrapping", [2, 5, 10]],
  ["one feature of a feature-list flag", "BetaCart", [17]],
])("%s is found", (_, text, expected) => {
  expect(findMatchingNumbers(text)).toEqual(expected);
});

test.each([
  ["common words", "name: web\nspec:\n  name: spec"],
  ["prose that a key resembles", "readOnly: true"],
  ["a longer or a shorter name", "shop --max-carts-total=3 --max\norders.example/v1"],
  ["a word under another parent", "database:\n  host: db\n  port: 5432"],
  ["a plain value", "title: Parcel refund"],
  ["a comment", "# --max-carts=3\nsize: 1 # was giftWrap"],
  ["part of a URL", "old_option: 1"],
])("%s: nothing matches", (_, text) => {
  expect(findMatchingNumbers(text)).toEqual([]);
});

/** For each note that mentions something of the text: its number, and whether it does so only in passing. */
function describeMatches(text: string, ...notes: string[]): string[] {
  const allChanges = notes.map((item, index) =>
    makeChange(index + 1, "Title", {
      note: { ...makeNote(item), actionRequired: item.startsWith("Urgent") },
    }),
  );
  const { getMentions } = matchUses(indexMentions(allChanges), [{ file: "", text }]);
  return allChanges.flatMap((item) =>
    getMentions(item).map(({ isPassing }) => item.id + (isPassing ? " in passing" : "")),
  );
}

test("a note that passes another feature to a feature-list flag mentions the flag in passing", () => {
  expect(describeMatches("shop --switches=OwnCart=true", ...NOTES.slice(14, 19))).toEqual([
    "1",
    ...[2, 3, 4, 5].map((number) => `${number} in passing`),
  ]);
});

test("a frequent name is in passing after the first sentence, and in a note about another component", () => {
  const frequent = Array<string>(4).fill("A PriceList loads faster.");
  const others = ["Retry the upload. Each PriceList is kept.", "installer: write the PriceList once"];
  expect(describeMatches("kind: PriceList", ...frequent, ...others).slice(3)).toEqual([
    "4",
    "5 in passing",
    "6 in passing",
  ]);
  expect(describeMatches("kind: PriceList", ...others)).toEqual(["1", "2"]);
});

test("a type or a feature is found where a first sentence spells it out, but a flag is not", () => {
  const phraseNotes = ["Gift cards (beta) expire.", "Fix rounding. It broke gift cards."];
  expect(describeMatches("GiftCards: true", "`GiftCards` is on.", ...phraseNotes)).toEqual(["1", "2"]);
  expect(describeMatches("shop --enable-feature=gift-cards", "`gift-cards` is on.", ...phraseNotes)).toEqual([
    "1",
    "2",
  ]);
  expect(describeMatches("shop --gift-cards=3", "`--gift-cards` is gone.", ...phraseNotes)).toEqual(["1"]);
});

test("of a topic that many notes spell out, only the urgent ones are found", () => {
  const repeated = Array<string>(21).fill("Gift cards load faster.");
  expect(
    describeMatches("GiftCards", "`GiftCards` is on.", "Urgent: gift cards expire.", ...repeated),
  ).toEqual(["1", "2"]);
});

test("a key whose words are a category of names matches nothing", () => {
  const categoryNotes = ["v1", "v2", "v3"].map((version) => `The \`orders/${version}\` API version is gone.`);
  expect(describeMatches("apiVersion: v1", "Events have an `apiVersion`.", ...categoryNotes)).toEqual([]);
  expect(describeMatches("apiVersion: v1", "Events have an `apiVersion`.")).toEqual(["1"]);
});

test.each([
  [
    "a type with a flag's words",
    "shop --cart-rule=a",
    ["Drop `--cart-rule`.", "Remove the CartRule API."],
    ["1"],
  ],
  ["a type before the flag", "shop --cart-rule=a", ["Rename CartRule, to match `--cart-rule`."], ["1"]],
  ["a flag's words as prose", "cart-rule: a", ["Drop `--cart-rule`.", "Check each cart-rule."], ["1", "2"]],
  ["a value and a type", "volumes: [priceList]", ["A PriceList may be empty."], []],
  ["a block and a flag", "cartRule:\n  a: b", ["Drop `--cart-rule`."], []],
  ["a placeholder", "userName: a", ["Run `shop login <user-name>`."], []],
])("same words, different name: %s", (_, text, notes, expected) => {
  expect(describeMatches(text, ...notes)).toEqual(expected);
});

test("a name that many notes have is too common, unless they write it as a flag", () => {
  const repeated = Array.from({ length: 30 }, (_, index) =>
    makeChange(index + 1, "Speed up the cart-server"),
  );
  const allChanges = [
    ...repeated.map((item) => ({ ...item, title: "Speed up CartServer" })),
    makeChange(31, "Drop --cart-server"),
  ];
  const { getMentions } = matchUses(indexMentions(allChanges), [{ file: "", text: "cartServer: a" }]);
  expect(allChanges.filter((item) => getMentions(item).length > 0).map(({ id }) => id)).toEqual(["31"]);
});

test("a common word stays common when qualified by its parent", () => {
  const allChanges = [1, 2, 3].map((number) =>
    makeChange(number, "Check the name in `metadata.name` and `metadata.owner`"),
  );
  const prose = [4, 5, 6].map((number) => makeChange(number, "Print the name"));
  const { uses } = matchUses(indexMentions([...allChanges, ...prose]), [
    { file: "", text: "metadata:\n  name: a\n  owner: b" },
  ]);
  expect(uses.map(({ name }) => name)).toEqual(["metadata.owner"]);
});

test("a use has the project's spelling, and the first line that contains it", async () => {
  const text = `size: 1\n  MAX_CARTS=3  \nmaxCarts: 4\n${"x ".repeat(200)}giftWrap${" y".repeat(200)}`;
  const texts = [{ file: "a.env", text }];
  expect(matchUses(indexMentions(changes), texts).uses).toEqual([
    { name: "--max-carts", file: "a.env", line: 2 },
    { name: "giftWrap", file: "a.env", line: 4 },
  ]);
  expect(await readUses(createInMemoryIndex(makeHistory(changes)), texts)).toEqual([
    { name: "--max-carts", file: "a.env", line: 2, excerpt: "MAX_CARTS=3" },
    {
      name: "giftWrap",
      file: "a.env",
      line: 4,
      excerpt: expect.stringMatching(/^….{50,70}giftWrap.{100,120}…$/),
    },
  ]);
});

test("the index and the records give the same matches, and only indexed names", async () => {
  const store = createInMemoryIndex(makeHistory(changes));
  const known = [...(await store.getColumn("name")).keys()];
  const fragment = fc.oneof(
    fc.constantFrom(...known, "maxCarts", "s3cret_Token", " ", ": ", "\n", "=", "kind"),
    fc.string(),
  );
  let matchCount = 0;
  const property = fc.asyncProperty(fc.array(fragment), async (fragments) => {
    const text = fragments.join(" ");
    const names = (await readUses(store, [{ file: "", text }])).map(({ name }) => name);
    expect(known).toEqual(expect.arrayContaining(names));
    const docs = [...(await readMentions(store, names)).byDoc.keys()];
    matchCount += docs.length;
    expect(docs.map((doc) => doc + 1).sort((a, b) => a - b)).toEqual(findMatchingNumbers(text));
  });
  await fc.assert(property, { seed: 11, numRuns: 150 });
  expect(matchCount).toBeGreaterThan(0);
});

test.each(["true", "False", "null"])(
  "the literal %s is no name, though a note sets it as code",
  (literal) => {
    const index = indexMentions([
      makeChange(1, "Title", { note: makeNote(`\`--retry\` is now \`${literal}\`.`) }),
    ]);
    expect(matchUses(index, [{ file: "", text: `shop --wrap=${literal} --gift ${literal}` }]).uses).toEqual(
      [],
    );
  },
);

test("a key that opens a block is found although one note writes it as a flag", () => {
  const notes = ["`giftWrap` is validated.", "Print `--giftWrap` in the help."];
  expect(describeMatches("giftWrap:\n  color: red", ...notes)).toEqual(["1", "2"]);
});
