import { expect, test } from "vitest";
import { readBlocks } from "./blocks.ts";

const summarizeBlocks = (markdown: string): string[] =>
  readBlocks(markdown).map(({ type, text }) => `${type} ${text.split("\n", 1)[0]}`);

test.each(["```", "~~~", "````text"])("an item's unclosed %s fence ends at the next item", (fence) => {
  expect(summarizeBlocks(`- One\n  ${fence}\n  code\n  ${fence} (#1)\n- Two\n- Three\n`)).toEqual([
    "item One",
    "item Two",
    "item Three",
  ]);
});

test("each top-level block has its type, and a link definition or a rule is no block", () => {
  const markdown =
    "Text\n\n| A |\n| - |\n| 1 |\n\n---\n\n[a]: /b\n\n[^1]: Word\n\n> Quote\n\n    code\n\n1. Step";
  expect(summarizeBlocks(markdown)).toEqual([
    "paragraph Text",
    "table | A |",
    "paragraph [^1]: Word",
    "other > Quote",
    "code     code",
    "item Step",
  ]);
});

test.each(["> ", "- ", "1. "])("the items after 5,000 nested %j are kept", (marker) => {
  const text = readBlocks(`${marker.repeat(5000)}deep\n\n- Last\n`).map((block) => block.text);
  expect(text.at(-1)).toBe("Last");
});
