import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type GuideOptions, buildGuide } from "#lib/index.ts";
import { createInMemoryIndex } from "#lib/guide/search-index.ts";
import { readUses } from "#lib/guide/uses/indexed-uses.ts";
import { splitBlocks } from "#lib/markdown/split-blocks.ts";
import { silentLogger } from "#lib/model/logger.ts";
import {
  makeChange,
  makeHistory,
  makeInclusions,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { parseView } from "#lib/search/query/view.ts";
import { findIntroductionHits } from "./indexed-introductions.ts";
import { readIntroductions } from "./read-introductions.ts";

const HIGHLIGHTS =
  "### Highlights\n\n- The flag `--legacy-cart` is gone.\n- Search is much faster than before.";
const releases = makeInclusions("v1.1.0");
const history = makeHistory(
  [
    makeChange(1, "Title", { releases, note: makeNote("Run the migration.", true) }),
    makeChange(2, "Title", { releases, note: makeNote("Add a database index.") }),
  ],
  [
    { ...makeRelease("v1.0.0"), introduction: "The first release." },
    {
      ...makeRelease("v1.1.0-rc.1", "v1.0.0"),
      introduction: `Back up first.\n\n${HIGHLIGHTS.replace("much ", "")}`,
    },
    {
      ...makeRelease("v1.1.0", "v1.1.0-rc.1"),
      introduction: `${HIGHLIGHTS}\n\n### Before you upgrade\n\n- Run the migration. (#1, @ada)`,
    },
    { ...makeRelease("v1.1.1", "v1.1.0"), introduction: "Both databanks are now encrypted." },
  ],
);

async function renderLines(options: GuideOptions): Promise<string[]> {
  const guide = await buildGuide(history, options, silentLogger);
  return guide
    .toMarkdown()
    .replace(/ \(\[?#.*/g, "")
    .split("\n")
    .filter(Boolean)
    .slice(1);
}

test("the range's introductions follow the urgent sections, and repeat neither each other nor an entry", async () => {
  expect(await renderLines({ from: "v1.0.0", to: "v1.1.0" })).toEqual([
    ...["## Action required", "- Run the migration.", "## Release introductions"],
    ...[
      "### v1.1.0",
      "**Highlights**",
      "- The flag `--legacy-cart` is gone.",
      "- Search is much faster than before.",
    ],
    ...["### v1.1.0-rc.1", "Back up first.", "## Other changes", "- Add a database index."],
  ]);
  expect(await renderLines({ from: "v1.0.0", to: "v1.1.0-rc.1" })).toContain(
    "- Search is faster than before.",
  );
});

test("a release whose notes are only prose shows them", async () => {
  expect(await renderLines({ to: "v1.1.1" })).toEqual([
    "## Release introductions",
    "### v1.1.1",
    "Both databanks are now encrypted.",
  ]);
});

test("Affects you quotes the block that mentions a name, which the index has too", async () => {
  const uses = [{ file: "run.sh", text: "shop --legacy-cart" }];
  expect((await renderLines({ to: "v1.1.0", uses })).join("\n")).toMatch(
    /^## Affects you\n.*\n- The flag `--legacy-cart` is gone. \(from the introduction of v1.1.0\)\n {2}- Mentions .*run.sh:1\n## /,
  );
  expect(await readUses(createInMemoryIndex(history), uses)).toMatchObject([{ name: "--legacy-cart" }]);
});

test("a query selects introductions, and a word that only one of them has is not corrected", async () => {
  expect(await renderLines({ from: "v1.0.0", to: "v1.1.1", query: "databanks" })).toEqual([
    "The filter leaves out 2 changes of this upgrade, including 1 that requires action. It leaves out 2 release introductions.",
    ...["## Release introductions", "### v1.1.1", "Both databanks are now encrypted."],
  ]);
});

test("the explorer finds an introduction once for each version", async () => {
  const findHits = (search: string) => findIntroductionHits(createInMemoryIndex(history), parseView(search));
  expect(await findHits("?q=--legacy-cart")).toMatchObject({ total: 1, hits: [{ tag: "v1.1.0" }] });
  expect(await findHits("?q=--legacy-cart&release=v1.1.1")).toBeUndefined();
});

test("the blocks of any Markdown text add up to that text", async () => {
  const line = fc.constantFrom(
    "",
    "# A",
    "text",
    "- item",
    "  - nested",
    "1. one",
    "```",
    "> quote",
    "<div>",
    "[a]: b.c",
  );
  const property = fc.property(fc.array(line), (lines) => {
    const markdown = ["Start", ...lines].join("\n");
    expect(
      splitBlocks(markdown)
        .map(({ text }) => text)
        .join(""),
    ).toBe(markdown);
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
});

test.each(["<hr>", "***", '<a name="other"></a>'])(
  "%s is left out, with a heading that has nothing else",
  (markup) => {
    const introduction = `Back up first.\n\n${markup}\n\n### Other\n\n${markup}`;
    const [result] = readIntroductions(makeHistory([], [{ ...makeRelease("v1.0.0"), introduction }]));
    expect(result!.note).toBe("Back up first.");
  },
);
