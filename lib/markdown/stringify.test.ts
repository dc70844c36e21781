import * as fc from "fast-check";
import type { Root } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { expect, test } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { makeChange, makeHistory, makeInclusions, makeRelease } from "#lib/model/testing/records.ts";
import { createLink, createText } from "./portable.ts";
import { stringifyMarkdown } from "./stringify.ts";

const ORDINARY_COUNT = 30;
const URGENT_COUNT = 5;

function createGuide(group: "kind" | "release") {
  const changes = Array.from({ length: ORDINARY_COUNT + URGENT_COUNT }, (_, index) => {
    const actionRequired = index % 7 === 0;
    const note = {
      status: "note" as const,
      text: `${actionRequired ? "Urgent" : "Ordinary"} café ${index}.`,
      actionRequired,
    };
    return makeChange(index + 1, "Title", {
      note,
      releases: makeInclusions(index < 20 ? "v1.1.0" : "v1.2.0"),
    });
  });
  const releases = ["v1.0.0", "v1.1.0", "v1.2.0"].map((tag, index, tags) => ({
    ...makeRelease(tag),
    parents: tags.slice(0, index).slice(-1),
  }));
  return buildGuide(makeHistory(changes, releases), { from: "v1.0.0", to: "v1.2.0", group });
}

test.each(["kind", "release"] as const)(
  "grouped by %s, any limit is kept, urgent lines go last, and the count adds up",
  async (group) => {
    const guide = await createGuide(group);
    const fullBytes = Buffer.byteLength(guide.toMarkdown());
    expect(guide.toMarkdown({ maxBytes: fullBytes })).toBe(guide.toMarkdown());
    const property = fc.property(fc.integer({ min: 150, max: fullBytes - 1 }), (maxBytes) => {
      const markdown = guide.toMarkdown({ maxBytes });
      const [urgentCount, ordinaryCount] = ["Urgent", "Ordinary"].map(
        (word) => markdown.split(`${word} café`).length - 1,
      );
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(ordinaryCount === 0 || urgentCount === URGENT_COUNT).toBe(true);
      const droppedCount = ORDINARY_COUNT + URGENT_COUNT - urgentCount - ordinaryCount;
      expect(markdown).toMatch(
        new RegExp(`${droppedCount} lines?, ${URGENT_COUNT - urgentCount || "none"} of them urgent`),
      );
      expect(markdown).not.toMatch(/^## .*\n(?:\n## |$(?![^]))/m);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

test("a limit that the title alone exceeds is an error", async () => {
  const guide = await createGuide("kind");
  expect(() => guide.toMarkdown({ maxBytes: 20 })).toThrow(/--max-bytes 20 is too small.* need \d+ bytes/);
});

test("skipping the patterns of absent characters escapes exactly as remark does", async () => {
  const reference = remark().use(remarkGfm).data("settings", { bullet: "-" });
  const unit = fc.constantFrom(..."aw1 \t!\"#&'()*+-.:<=>[\\]_`|~/", "http", "www");
  const anyText = fc.string({ unit, minLength: 1, maxLength: 8 });
  const property = fc.property(anyText, anyText, anyText, anyText, (before, label, url, after) => {
    const children = [createText(before), createLink(label, url), createText(after)];
    const root: Root = { type: "root", children: [{ type: "paragraph", children }] };
    expect(stringifyMarkdown(root.children)).toBe(reference.stringify(root));
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});
