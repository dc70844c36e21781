import { expect, test } from "vitest";
import type { Change, Entry } from "#lib/model/records.ts";
import {
  makeChange,
  makeEntry,
  makeHistory,
  makeInclusions,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { applyOverrides } from "./overrides.ts";

const HIDDEN_TITLE = "Add the partner API";
const releases = makeInclusions("v1.1.0");

function hideChange3(
  others: Change[],
  introduction: string | null = null,
  hiddenFields: Partial<Change> = {},
) {
  const changes = [
    makeChange(2, "Speed up checkout", { releases }),
    makeChange(3, HIDDEN_TITLE, { releases, commit: "abc1234def", ...hiddenFields }),
    ...others,
  ];
  const records = makeHistory(changes, [
    makeRelease("v1.0.0"),
    { ...makeRelease("v1.1.0", "v1.0.0"), introduction },
  ]);
  return applyOverrides(records, { path: "overrides.yaml", entries: [["3", { hidden: true }]] }).history;
}

function createEntry(text: string): Entry {
  return makeEntry(text, "v1.1.0");
}

test.each([
  ["a number", "### Highlights\n\n- Secret (#3)\n- Fast (#2)", "### Highlights\n\n- Fast (#2)"],
  ["a URL", "- Secret https://github.com/acme/shop/pull/3\n- Fast", "- Fast"],
  ["a commit", "- Fast\n- Secret (abc1234)\n\nThanks.", "- Fast\n\nThanks."],
  ["an issue too", "- Secret (#3, fixes #99)\n- Fast", "- Fast"],
  ["no citation", "- The partner API is here\n- Checkout is faster", "- Checkout is faster"],
  ["nested blocks", "- Secret (#3)\n  - Detail\n\n  ```\n  a\n\n  # b\n  ```\n- Fast", "- Fast"],
  ["a nested item", "- News\n  - Secret\n    wrapped (#3)\n  - Fast", "- News\n  - Fast"],
  ["a paragraph with a list", "Welcome.\n\nSecret (#3):\n\n- Detail\n\nThanks.", "Welcome.\n\nThanks."],
  ["a heading", "### Partner API\n\nDetail.\n\n### Other\n\nText.", "### Other\n\nText."],
  ["a table row", "| a |\n| - |\n| Secret #3 |\n| Fast #2 |", "| a |\n| - |\n| Fast #2 |"],
  ["the only item", "### Highlights\n\n- Secret (#3)", null],
  ["a visible change too", `- ${HIDDEN_TITLE} and more (#2, #3)\n- Fast`, "- Fast"],
  ["another project's number", "- Bump (acme/other#3)", "- Bump (acme/other#3)"],
])("redacts an introduction: %s", (_, introduction, expected) => {
  expect(hideChange3([], introduction).releases[1]!.introduction).toBe(expected);
});

test("hides an unmatched entry that describes a hidden change, and no other", () => {
  const texts = ["The partner API is here", "Partners can sign in", "The API is documented", "Add dark mode"];
  const records = texts.map((text, index) =>
    makeChange(10 + index, text, {
      origin: "changelog",
      number: null,
      releases,
      entries: [createEntry(text)],
    }),
  );
  expect(hideChange3(records).changes.map(({ id }) => id)).toEqual(["2", "12", "13"]);
});

test("hides the revert and the reland of a hidden change", () => {
  const { changes } = hideChange3([
    makeChange(4, "Undo", { reverts: ["3"] }),
    makeChange(5, "Redo", { relandOf: ["3"] }),
  ]);
  expect(changes.map(({ id }) => id)).toEqual(["2"]);
});

test("redacts quotes in other changes, but not a coincidence", () => {
  const { changes } = hideChange3([
    makeChange(4, `Revert "${HIDDEN_TITLE}"`),
    makeChange(5, "Release 1.1", { body: "Follows #3.\n\n- Secret (#3)\n- Fast (#2)" }),
    makeChange(6, "Rollup", { body: `#3: ${HIDDEN_TITLE}` }),
    makeChange(7, `${HIDDEN_TITLE} client`),
  ]);
  expect(changes.slice(1)).toMatchObject([
    { title: 'Revert "[hidden]"', message: 'Revert "[hidden]"' },
    { body: "Follows #3.\n\n- Fast (#2)", sections: [{ text: "Follows #3.\n\n- Fast (#2)" }] },
    { body: "#3: [hidden]" },
    { title: `${HIDDEN_TITLE} client` },
  ]);
});

test("removes a hidden backport's entry from its original", () => {
  const entries = [createEntry("Secret")];
  const original = makeChange(4, HIDDEN_TITLE, { backports: ["3"], entries, note: makeNote("Secret") });
  expect(hideChange3([original], null, { backportOf: ["4"], entries }).changes[1]).toMatchObject({
    title: HIDDEN_TITLE,
    entries: [],
    note: { status: "missing", text: null },
  });
});

test.each([
  ["that the hidden change has too", "Partners get faster carts", null],
  ["that cites it in a sentence", "Faster carts, thanks to the partner work in #3", null],
  ["with a nested item about it", "Carts\n\n- Secret (#3)\n- Fast", "Carts\n\n- Fast"],
  ["about neither", "Faster carts", "Faster carts"],
])("redacts a visible change's entry %s, and its backport's note", (_, text, expected) => {
  const note = { ...makeNote(text), actionRequired: true };
  const visible = [
    makeChange(4, "Cache carts", { entries: [createEntry(text)], note, backports: ["5"] }),
    makeChange(5, "Cache carts", { note, backportOf: ["4"], noteFrom: ["4"] }),
  ];
  const { changes } = hideChange3(visible, null, { entries: [createEntry("Partners get faster carts")] });
  expect(changes.slice(1).map((change) => change.note)).toMatchObject(
    visible.map(() => ({ text: expected, actionRequired: true })),
  );
  expect(changes[1]!.entries.map((entry) => entry.text)).toEqual(expected ? [expected] : []);
});
