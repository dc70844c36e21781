import * as fc from "fast-check";
import type { Nodes } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { planGuide } from "./plan.ts";
import { toRowSections } from "./section-rows.ts";
import type { Change } from "#lib/model/records.ts";
import {
  makeChange,
  makeLabels,
  makeHistory,
  makeInclusions,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { type GuideDocument, renderGuideMarkdown } from "./markdown.ts";
import { createGuideItemFinder } from "./items.ts";
import { createBaseRow } from "./rows.ts";

const PULL_URL = "https://github.com/acme/shop/pull";

function renderChanges(changes: Change[], extras: Partial<GuideDocument> = {}): string {
  const history = makeHistory(changes, [makeRelease("v1.0.0"), makeRelease("v1.1.0", "v1.0.0")]);
  const range = { from: "v1.0.0", to: "unreleased" };
  const plan = planGuide(createGuideItemFinder(history)(range.from, range.to), history.project);
  return renderGuideMarkdown({
    project: history.project,
    ...range,
    sections: toRowSections(plan, createBaseRow),
    ...extras,
  });
}

const getText = (node: Nodes): string =>
  "value" in node ? node.value : "children" in node ? node.children.map(getText).join("") : "\n";

/** The visible text of the only entry, after the guide is parsed as GFM with raw HTML allowed. */
function renderEntryText(fields: Partial<Change>): string {
  const markdown = renderChanges([makeChange(1, "Title", fields)]);
  const tree = remark().use(remarkGfm).parse(markdown);
  expect(markdown).not.toMatch(/(?![\n\t])\p{Cc}/u);
  expect(tree.children.map(({ type }) => type)).toEqual(["heading", "heading", "list"]);
  const urls: string[] = [];
  visit(tree, (node) => {
    expect(["html", "image", "definition", "footnoteDefinition"]).not.toContain(node.type);
    if (node.type === "link") urls.push(node.url);
  });
  expect(urls.filter((url) => !/^(?:https?:\/\/|mailto:)/i.test(url))).toEqual([]);
  expect(urls.at(-1)).toBe(`${PULL_URL}/1`);
  return getText(tree.children[2]!).replace(/ ?\(#1\)$/, "");
}

test("a whole guide", () => {
  const createUpdate = (from: string, to: string) => ({
    maintenance: true,
    dependency: { name: "qs", from, to },
  });
  const changes = [
    makeChange(1, "Bump qs", createUpdate("1", "2")),
    makeChange(2, "Bump qs again", createUpdate("2", "3")),
    makeChange(3, "Add `--fast`", {
      kinds: makeLabels("feature"),
      releases: makeInclusions("v1.1.0"),
      author: "ada",
    }),
    makeChange(4, "Move", { note: makeNote("Use `<path>`:\n\n- one", true) }),
    makeChange(5, "Check the host", {
      number: null,
      commit: "abcdef123456",
      security: true,
      advisories: ["CVE-2030-1234"],
    }),
  ];
  expect(renderChanges(changes, { contributors: ["ada", "grace"] })).toBe(`# Shop: v1.0.0 to unreleased

## Security

- Check the host ([CVE-2030-1234](https://www.cve.org/CVERecord?id=CVE-2030-1234), [abcdef1](https://github.com/acme/shop/commit/abcdef123456), unreleased)

## Action required

- Use \`<path>\`:

  - one

  ([#4](${PULL_URL}/4), unreleased)

## feature

- Add \`--fast\` ([#3](${PULL_URL}/3), ada, v1.1.0)

Not listed: 2 dependency updates.

## Contributors

ada, grace
`);
  expect(renderChanges(changes.slice(0, 2))).toContain(
    `- Update qs from 1 to 3 (2 updates) ([#2](${PULL_URL}/2), [#1](${PULL_URL}/1))`,
  );
});

test("a re-landed change is listed once, and not as reverted", () => {
  const markdown = renderChanges([
    makeChange(1, "Cache", { reverted: true }),
    makeChange(2, "Revert", { reverts: ["1"] }),
    makeChange(3, "Cache again", { relandOf: ["1"] }),
    makeChange(4, "Preload", { reverted: true }),
  ]);
  expect(markdown.match(/^- .*/gm)).toEqual([
    `- Preload ([#4](${PULL_URL}/4), later reverted)`,
    `- Cache ([#1](${PULL_URL}/1))`,
  ]);
});

test("a filtered guide names the filter and what it leaves out", () => {
  const filter = { words: "SIG: Web", excluded: [{ security: true }, { actionRequired: true }, {}] } as const;
  expect(renderChanges([], { filter }).split("\n\n")).toEqual([
    "# Shop: v1.0.0 to unreleased, filtered by SIG: Web",
    "The filter leaves out 3 changes of this upgrade, including 1 security fix and 1 that requires action.",
    "Nothing matches the filter.\n",
  ]);
});

/** The mentions in the text nodes of rendered `markdown`, by GitHub's rule, with link text included. */
function findMentions(markdown: string): string[] {
  const mentions: string[] = [];
  visit(remark().use(remarkGfm).parse(markdown), "text", ({ value }, _, parent) => {
    const isAutolink = parent?.type === "link" && /^(?:https?:\/\/|www\.|\S+@\S+\.)/i.test(value);
    if (!isAutolink) mentions.push(...(value.match(/(?<!\w)@\w+/g) ?? []));
  });
  return mentions;
}

/** A guide that has `value` in every field that a history or a reader supplies. */
function renderInEveryField(value: string): string {
  const maintenance = { maintenance: true, dependency: { name: value, from: value, to: value } };
  const changes = [
    makeChange(1, value, {
      note: makeNote(value),
      author: value,
      kinds: makeLabels(value),
      advisories: [value],
    }),
    makeChange(2, "Title", { note: makeNote(value, true), package: value }),
    makeChange(3, "Title", {
      note: makeNote(`# ${value}\n\n> **${value}**\n\n[${value}](https://a.example)`),
    }),
    makeChange(4, "Title", {
      note: makeNote(`| ${value} |\n|-|\n\n![${value}](https://a.example)\n\n<p>${value}`),
    }),
  ];
  const extras = {
    project: { title: value, repository: null },
    from: value,
    caveats: [value],
    contributors: [value],
    filter: { words: value, excluded: [] },
  };
  return (
    renderChanges(changes, extras) +
    renderChanges([makeChange(5, value)]) +
    renderChanges([6, 7].map((number) => makeChange(number, value, maintenance)))
  );
}

describe("mentions", () => {
  test("findMentions detects a mention that only a backslash or a link guards", () => {
    expect(findMentions("\\@ada [@grace](https://a.example) `@alan`")).toEqual(["@ada", "@grace"]);
  });

  test.each(["@everyone", "@here", "@ada", "@acme/web-team"])(
    "%s is a code span in every field",
    (mention) => {
      const markdown = renderInEveryField(mention);
      expect(markdown).toContain(`, \`${mention}\`)`);
      expect(findMentions(markdown)).toEqual([]);
    },
  );

  test.each([
    ["Thanks, @ada.", "Thanks, `@ada`."],
    ["Bump @types/node@22.1.0 to 23", "Bump `@types/node@22.1.0` to 23"],
    ["\\@ada &#64;ada &commat;ada", "`@ada` `@ada` `@ada`"],
    ["x @<!-- -->ada [@](./x)ada @\u001bada", "x `@ada` `@ada` `@ada`"],
    ["é@ada x@everyone", "é`@ada` x`@everyone`"],
    ["<@&123>", "<`@&123`>"],
    ["@ada`x`", "`@adax`"],
    ["[@ada](https://github.com/ada)", "[`@ada`](https://github.com/ada)"],
    ["Use `@ada` or the @ modifier", "Use `@ada` or the @ modifier"],
    ["Ask ada@here.example about vite@7", "Ask ada\\@here.example about vite\\@7"],
    ["https://a.example/@ada", "<https://a.example/@ada>"],
  ])("the note %j is written as %j", (source, expected) => {
    expect(renderChanges([makeChange(1, "Title", { note: makeNote(source) })])).toContain(
      `- ${expected} ([#1]`,
    );
  });

  test("no combination of Markdown syntax leaves a mention outside code", async () => {
    const tokens = String.raw`@ @ada @a/b a é . _ * ** ~~ \ < > [ ] ](./x) <!----> &#64; | a@b.example`.split(
      " ",
    );
    const anySource = fc.array(fc.constantFrom(...tokens, "`", "``", " ", "\n"), {
      minLength: 1,
      maxLength: 12,
      size: "max",
    });
    const property = fc.property(anySource, (parts) => {
      const source = parts.join("");
      const changes = [makeChange(1, source), makeChange(2, "Title", { note: makeNote(source) })];
      expect(findMentions(renderChanges(changes))).toEqual([]);
    });
    await fc.assert(property, { seed: 10, numRuns: 500 });
  });
});

test.each([0x00, 0x07, 0x0d, 0x1b, 0x7f, 0x85, 0x9b, 0x61c, 0x200f, 0x202e, 0x2066])(
  "the control character %i is removed from every field, raw or as a character reference",
  (codePoint) => {
    const value = `a${String.fromCodePoint(codePoint)}b \`c${String.fromCodePoint(codePoint)}\` &#${codePoint};`;
    const url = `https://a.example/${value}`;
    const markdown =
      renderInEveryField(value) +
      renderChanges([makeChange(1, "Title", { commit: value, number: null })], {
        project: { title: "Shop", repository: { url, name: "shop", forge: "github" } },
      });
    expect(markdown).toContain("https://a.example/a");
    expect(markdown).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  },
);

describe("untrusted text", () => {
  test.each([
    "See https://a.example/<img src=x onerror=alert(1)>",
    "See HTTPS://a.example/<b> and www.a.example/<b>",
    "<script>alert(1)</script>",
    "[x](javascript:alert(1))",
    "<javascript:alert(1)>",
    "!a@b.example",
    "Load __init__.py",
    "Rename pots.*.size to pots.*.volume",
    'Use "user":"*" or "group":"*"',
    "Send Accept: */* and */*",
    "Serve /livez/*, /readyz/*",
  ])("%s is rendered literally, as a title and as a note", (source) => {
    expect([renderEntryText({ title: source }), renderEntryText({ note: makeNote(source) })]).toEqual([
      source,
      source,
    ]);
  });

  test("an author's lines are kept, and a changelog's are joined", () => {
    expect(renderEntryText({ note: makeNote("one\ntwo") })).toBe("one\ntwo");
    expect(renderEntryText({ note: makeNote("one\ntwo"), noteSource: "published" })).toBe("one two");
  });

  const TOKENS =
    String.raw`a b1 é \ _ __ * ** ~ ~~ [ ] ( ) ! # < > & &amp; &#60; | : " - + 1. = $ @ / . <b> </b> <img <!-- -->
    https://a.example/ HTTP://a.example www.a.example a@b.example javascript:x ]( ]: [^1] C:\a\_b`.split(
      /\s+/,
    );
  const createTextArbitrary = (...extraTokens: string[]) =>
    fc
      .array(fc.constantFrom(...TOKENS, " ", " ", " ", " ", ...extraTokens), { maxLength: 14, size: "max" })
      .map((parts) => parts.join("").trim())
      .filter(Boolean);
  const runOptions = { seed: 10, numRuns: 600 };

  test("any title gives the same text, no HTML and no unsafe link", async () => {
    await fc.assert(
      fc.property(createTextArbitrary(), (title) => void expect(renderEntryText({ title })).toBe(title)),
      runOptions,
    );
  });

  test("any note keeps its words, and gives no HTML and no unsafe link", async () => {
    const blocks = [
      "\n",
      "\n\n",
      "\n- ",
      "\n> ",
      "\n    ",
      "\n```\n",
      "`",
      "``",
      "\n|-|\n",
      "\u001b",
      " word ",
      " word ",
    ];
    const countWords = (value: string): number => value.split("word").length - 1;
    const property = fc.property(createTextArbitrary(...blocks), (source) => {
      const text = renderEntryText({ note: makeNote(source) });
      // Comments, a link's address and title, and the name of a code block's language are not shown.
      if (!/<!--|\][(:]|```|~~~/.test(source)) expect(countWords(text)).toBe(countWords(source));
    });
    await fc.assert(property, runOptions);
  });
});
