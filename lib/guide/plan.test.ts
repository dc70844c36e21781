import { describe, expect, test } from "vitest";
import { addInverseLinks } from "#lib/model/testing/links.ts";
import { makeChange, makeHistory } from "#lib/model/testing/records.ts";
import { createGuideItemFinder } from "./items.ts";
import { type GuideItem, type GuideOptions, planGuide } from "./plan.ts";
import { toRowSections, getSubjects } from "./section-rows.ts";

type Facts = Partial<GuideItem<number>>;
const makeLabelInfo = (name: string) => ({ name, title: name, description: "" });
const labels = {
  kinds: ["test", "bug", "feature", "deprecation", "removal"].map(makeLabelInfo),
  sigs: ["web"].map(makeLabelInfo),
  areas: [],
};

/** Changes are numbered from 1, oldest first. */
function planFacts(facts: Facts[], options: Partial<GuideOptions<number>> = {}) {
  const firstRelease = { release: "v2", order: 2, hasPublishedNotes: false };
  const items = facts.map((fact, index) => ({ subject: index + 1, ...firstRelease, ...fact })).reverse();
  return planGuide(items, { labels, ...options });
}

/** A folded section is in brackets. */
const getOutline = (...input: Parameters<typeof planFacts>): string[] =>
  planFacts(...input).map(
    (section) => `${section.folded ? `[${section.key}]` : section.key} ${getSubjects([section])}`,
  );

const MIXED_FACTS: Facts[] = [
  { kinds: ["bug"], leadSig: "web" },
  { kinds: ["feature"], release: "v1", order: 1 },
  { kinds: ["feature", "deprecation"] },
  { kinds: ["removal"] },
  { actionRequired: true, upkeep: true, release: "v1", order: 1 },
  { security: true, upkeep: true, note: "none", package: "cli" },
  { upkeep: true },
  { upkeep: true, dependency: "left-pad" },
  { package: "cli" },
  { package: "cli", actionRequired: true },
  { note: "none" },
];

test("sections are sorted by urgency, and urgent changes are never folded", () => {
  expect(getOutline(MIXED_FACTS)).toEqual([
    "security 6",
    "action-required 5",
    "kind-removal 4",
    "kind-deprecation 3",
    "kind-feature 2",
    "kind-bug 1",
    "package-cli 10",
    "[unmentioned] 11",
    "[packages] 9",
    "[dependencies] 8",
    "[upkeep] 7",
  ]);
});

test("urgent changes come first when grouped by SIG, and first in each section when grouped by release", () => {
  expect(getOutline(MIXED_FACTS, { groupBy: "sig" }).slice(3, 6)).toEqual([
    "kind-deprecation 3",
    "sig-web 1",
    "other 2",
  ]);
  expect(getOutline(MIXED_FACTS, { groupBy: "release" }).slice(0, 3)).toEqual([
    "release-v2 6,4,3,1,10",
    "release-v1 5,2",
    "[unmentioned] 11",
  ]);
});

const DIRECT_MENTION = [{ name: "--port", isPassing: false }];

test("a mention in passing comes last under Affects you, even if the change is urgent", () => {
  const getMentions = (subject: number) =>
    [1, 2, 5].includes(subject) ? [{ name: "--port", isPassing: subject !== 1 }] : [];
  expect(getOutline(MIXED_FACTS, { getMentions })[0]).toBe("affects-you 1,5,2");
  const getDirectMentions = (subject: number) => ([1, 2, 5].includes(subject) ? DIRECT_MENTION : []);
  expect(getOutline(MIXED_FACTS, { getMentions: getDirectMentions })[0]).toBe("affects-you 5,2,1");
});

test("Affects you is the first section, sorted by urgency, and other urgent changes stay listed", () => {
  const getMentions = (subject: number) => ([1, 5, 11].includes(subject) ? DIRECT_MENTION : []);
  expect(getOutline(MIXED_FACTS, { getMentions }).slice(0, 2)).toEqual(["affects-you 5,1", "security 6"]);
  const maintenance: Facts[] = [{ upkeep: true }, { upkeep: true, note: "author" }];
  expect(getOutline(maintenance, { getMentions: () => DIRECT_MENTION })).toEqual([
    "affects-you 2",
    "[upkeep] 1",
  ]);
});

test("`all` folds nothing, and a guide never shows counts alone", () => {
  expect(planFacts(MIXED_FACTS, { all: true }).map(({ folded }) => folded)).toEqual(Array(11).fill(false));
  expect(getOutline([{ upkeep: true }, { note: "none" }])).toEqual(["unmentioned 2", "upkeep 1"]);
  expect(getOutline(MIXED_FACTS, { isSelected: (subject) => subject === 7 })).toEqual(["upkeep 7"]);
});

describe("a change with no note", () => {
  const repeatFacts = (count: number, fact: Facts): Facts[] => Array.from({ length: count }, () => fact);
  const isFolded = (fact: Facts, others: Facts[]) =>
    getSubjects(planFacts([fact, ...others]).filter(({ folded }) => folded)).includes(1);

  test.each<[string, Facts, Facts[], boolean]>([
    ["nobody writes notes", {}, repeatFacts(5, {}), false],
    ["only breaking changes have notes", {}, repeatFacts(2, { note: "author", actionRequired: true }), false],
    ["a few authors wrote notes", {}, [...repeatFacts(3, { note: "author" }), ...repeatFacts(20, {})], false],
    ["most authors wrote notes", {}, repeatFacts(3, { note: "author" }), true],
    [
      "authors are asked for notes",
      {},
      [{ note: "author" }, ...repeatFacts(10, { note: "none" }), ...repeatFacts(99, {})],
      true,
    ],
    ["nobody asked its author", { direct: true }, repeatFacts(3, { note: "author" }), false],
    ["the maintainers left it out", { hasPublishedNotes: true }, [{ note: "maintainers" }], true],
    [
      "the maintainers published notes for another release",
      {},
      repeatFacts(3, { note: "maintainers", hasPublishedNotes: true }),
      false,
    ],
  ])("where %s", (_, fact, others, expected) => {
    expect(isFolded(fact, others)).toBe(expected);
  });
});

test("repeated updates of a dependency share a line, unless one is urgent", () => {
  const update = { upkeep: true, dependency: "left-pad" } as const;
  const sections = planFacts([
    update,
    { ...update, dependency: "qs" },
    update,
    { ...update, security: true },
  ]);
  expect(
    sections.map(({ count, lines }) => [count, lines.map(({ subject, earlier }) => [subject, ...earlier])]),
  ).toEqual([
    [1, [[4]]],
    [3, [[3, 1], [2]]],
  ]);
});

test("changes that one changelog entry cites share a line", () => {
  const toRow = (id: number) => ({ id, note: "Faster.", published: id < 3 ? (true as const) : undefined });
  const { lines } = toRowSections(planFacts([{}, {}, {}]), toRow)[0]!;
  expect(lines.map(({ subject, earlier }) => [subject, ...earlier].map(({ id }) => id))).toEqual([
    [3],
    [2, 1],
  ]);
});

describe("reverts", () => {
  /** `b-a` reverts `a`, and `c+a` re-lands it. An id that is not listed is outside the range. */
  const parseSteps = (steps: string): Facts[] => {
    const changes = steps.split(" ").map((step) => {
      const [reverts, relandOf] = [step.match(/(?<=-)\w/g) ?? [], step.match(/(?<=\+)\w/g) ?? []];
      return makeChange(1, step, { id: step[0]!, reverts, relandOf });
    });
    return createGuideItemFinder(makeHistory(addInverseLinks(changes)))(null, "unreleased")
      .map(({ links, isReverted }) => ({ links, isReverted }))
      .reverse();
  };

  test.each([
    ["a b-a", ["reverted 2,1"]],
    ["b-a", ["other 1"]],
    ["a b-a c-b+a d-c+b", ["reverted 4,3,2,1"]],
    ["a b-a c+a", ["other 1", "[detours] 3,2"]],
    ["a b-a c-b+a", ["other 1", "[detours] 3,2"]],
    ["a b-a c+a d-c", ["reverted 4,3,2,1"]],
    ["a b-a c+a d-c e+c", ["other 1", "[detours] 5,4,3,2"]],
    ["a b-a c+a d-c e+a", ["other 1", "[detours] 5,4,3,2"]],
    ["x b-a c+a", ["other 1", "[detours] 3,2"]],
    ["c+a", ["other 1"]],
  ])("%s", (steps, expected) => {
    expect(getOutline(parseSteps(steps))).toEqual(expected);
  });

  test("a chain of any length is followed", () => {
    const chain = Array.from({ length: 20_001 }, (_, id) => ({
      links: { id: `${id}`, reverts: id > 0 ? [`${id - 1}`] : [], relandOf: [] },
      isReverted: id % 2 === 1 ? (true as const) : undefined,
    }));
    expect(planFacts(chain).map(({ count }) => count)).toEqual([10_001, 10_000]);
  });

  test("of the attempts at a change, the one with a note is listed", () => {
    const [first, revert, second] = parseSteps("a b-a c+a");
    expect(getOutline([first!, revert!, { ...second, note: "author" }])).toEqual([
      "other 3",
      "[detours] 2,1",
    ]);
  });
});
