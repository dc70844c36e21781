import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createGuideItemFinder } from "#lib/guide/items.ts";
import { readGuideItems } from "#lib/guide/indexed-range.ts";
import { createInMemoryIndex } from "#lib/guide/search-index.ts";
import { createTestDirectory, ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import type { Change, History } from "#lib/model/records.ts";
import { createAvailabilityIndex } from "#lib/model/releases/availability.ts";
import { createInclusionReader } from "#lib/model/releases/inclusions.ts";
import { getReleaseGraph } from "#lib/model/releases/range.ts";

interface Branch {
  name: string;
  patch: number;
  tipMark: number;
  /** For each feature that the branch has had, the pull request that last added or reverted it. */
  features: Map<number, { number: number; isPresent: boolean }>;
}

const ACTIONS = [
  "add",
  "add",
  "backport",
  "backport",
  "revert",
  "revert",
  "reland",
  "minor",
  "patch",
] as const;
const anySteps = fc.array(
  fc.record({ action: fc.constantFrom(...ACTIONS), branch: fc.nat(5), feature: fc.nat(9) }),
  {
    minLength: 25,
    maxLength: 40,
  },
);
type Steps = typeof anySteps extends fc.Arbitrary<infer Value> ? Value : never;

/** Each feature is one file, named by the number of the pull request that first adds it, so a tag's tree is the truth. */
function generateRepository(steps: Steps): { path: string; featuresByTag: Map<string, Set<number>> } {
  const trunk: Branch = { name: "main", patch: 0, tipMark: 0, features: new Map() };
  const branches: Branch[] = [];
  const featuresByTag = new Map<string, Set<number>>();
  let stream = "";
  let number = 100;

  const commit = (branch: Branch, subject: string, edit: string): void => {
    const message = `${subject} (#${++number})\n`;
    stream += `commit refs/heads/${branch.name}\nmark :${number}\ncommitter Ada <ada@example.com> ${1.6e9 + number * 3600} +0000\n`;
    stream += `data ${message.length}\n${message}${branch.tipMark ? `from :${branch.tipMark}\n` : ""}${edit}\n`;
    branch.tipMark = number;
  };
  const writeFile = (name: string, text: string): string =>
    `M 644 inline ${name}\ndata ${text.length}\n${text}\n`;
  const setFeature = (branch: Branch, feature: number, isPresent: boolean, subject: string): void => {
    commit(branch, subject, isPresent ? writeFile(`f${feature}`, `feature ${feature}`) : `D f${feature}\n`);
    branch.features.set(feature, { number, isPresent });
  };
  const listFeatures = ({ features }: Branch, isPresent: boolean): number[] =>
    [...features].filter(([, state]) => state.isPresent === isPresent).map(([feature]) => feature);
  const release = (branch: Branch): void => {
    const tag = `v${branch.name.slice("release-".length)}.${branch.patch++}`;
    commit(branch, `Set the version to ${tag}`, writeFile("VERSION", tag));
    stream += `reset refs/tags/${tag}\nfrom :${branch.tipMark}\n\n`;
    featuresByTag.set(tag, new Set(listFeatures(branch, true)));
  };
  const releaseMinor = (): void => {
    branches.push({ ...trunk, name: `release-1.${branches.length}`, features: new Map(trunk.features) });
    release(branches.at(-1)!);
  };

  commit(trunk, "Start the project", writeFile("README", "A shop"));
  releaseMinor();
  for (const step of steps) {
    const line = branches[step.branch % branches.length]!;
    const branch = step.branch % 2 === 0 ? trunk : line;
    const select = (features: number[]): number | undefined => features[step.feature % features.length];
    if (step.action === "minor") releaseMinor();
    else if (step.action === "patch") release(line);
    else if (step.action === "add") setFeature(trunk, number + 1, true, `Add feature ${number + 1}`);
    else if (step.action === "backport") {
      const feature = select(listFeatures(trunk, true).filter((other) => !line.features.has(other)));
      if (feature) setFeature(line, feature, true, `Cherry pick of #${trunk.features.get(feature)!.number}`);
    } else {
      const isRevert = step.action === "revert";
      const feature = select(listFeatures(branch, isRevert));
      if (feature) setFeature(branch, feature, !isRevert, `Revert #${branch.features.get(feature)!.number}`);
    }
  }
  branches.forEach(release);
  releaseMinor();

  const path = createTestDirectory();
  execFileSync("git", ["init", "-q", "--bare", "-b", "main", path]);
  execFileSync("git", ["-C", path, "fast-import", "--quiet"], { input: stream });
  return { path, featuresByTag };
}

function checkRelations({ changes }: History): void {
  const listLinks = (
    field: Extract<
      keyof Change,
      `backport${string}` | `cherry${string}` | `re${"verts" | "vertedBy" | `land${string}`}`
    >,
  ) => changes.flatMap((change) => change[field].map((id) => [change.id, id]));
  for (const [field, inverse] of [
    ["backportOf", "backports"],
    ["cherryPicks", "cherryPickedBy"],
    ["reverts", "revertedBy"],
    ["relandOf", "relandedBy"],
  ] as const) {
    const links = listLinks(field);
    expect(
      listLinks(inverse)
        .map((link) => link.toReversed())
        .sort(),
    ).toEqual(links.toSorted());
    for (const link of links) expect(links).not.toContainEqual(link.toReversed());
  }
}

test("on generated histories, availability matches each tag's tree, and guides and relations agree with it", async () => {
  const counts = { reverted: 0, relanded: 0, backported: 0 };
  const property = fc.asyncProperty(anySteps, async (steps) => {
    const { path, featuresByTag } = generateRepository(steps);
    const history: History = await ingestAndValidate(path, { repo: "acme/shop" });
    checkRelations(history);
    const index = createAvailabilityIndex(getReleaseGraph(history));
    const getInclusions = createInclusionReader(history);
    const isInEffect = (change: Change, tag: string): boolean => index.isInEffect(getInclusions(change), tag);
    const tags = history.releases.map(({ tag }) => tag);
    const listed = history.changes.filter((change) => !isCollapsedBackport(change));
    for (const change of listed.filter(({ title }) => title.startsWith("Add feature"))) {
      counts.reverted += change.revertedBy.length;
      counts.relanded += change.relandedBy.length;
      counts.backported += change.backports.length;
      expect(
        tags.filter((tag) => isInEffect(change, tag)),
        change.title,
      ).toEqual(tags.filter((tag) => featuresByTag.get(tag)!.has(change.number!)));
    }

    const [findItems, store] = [createGuideItemFinder(history), createInMemoryIndex(history)];
    const listEffective = (from: string, to: string): Change[] =>
      findItems(from, to).flatMap(({ subject, isReverted }) => (isReverted ? [] : subject));
    /** A change that comes back only through a re-land is listed as that re-land. */
    const isListed = (change: Change, guide: readonly Change[]): boolean =>
      guide.includes(change) ||
      [change, ...history.changes.filter(({ id }) => change.backports.includes(id))].some(({ relandedBy }) =>
        history.changes.some((reland) => relandedBy.includes(reland.id) && isListed(reland, guide)),
      );
    for (const [position, from] of tags.entries()) {
      const laterTags = tags.slice(position + 1);
      const guides = laterTags.map((to) => listEffective(from, to));
      for (const [offset, to] of laterTags.entries()) {
        const guide = guides[offset]!;
        // What is in effect at `to` and not at `from` is exactly the guide.
        const gained = listed.filter((change) => isInEffect(change, to) && !isInEffect(change, from));
        expect(gained).toEqual(expect.arrayContaining(guide));
        expect(
          gained.filter((change) => !isListed(change, guide)).map(({ id }) => id),
          `${from}..${to}`,
        ).toEqual([]);
        // A longer upgrade holds all of a shorter one that is still in effect at its end.
        const kept = guides
          .slice(0, offset)
          .flat()
          .filter((change) => isInEffect(change, to));
        expect(kept.filter((change) => !isListed(change, guide))).toEqual([]);
      }
      const to = tags.at(-1)!;
      const { items } = await readGuideItems(store, { from, to });
      expect(items.map((item) => ({ ...item, subject: history.changes[item.subject] }))).toEqual(
        findItems(from, to),
      );
    }
  });
  await fc.assert(property, { seed: 19, numRuns: 12, endOnFailure: true });
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(5);
}, 120_000);
