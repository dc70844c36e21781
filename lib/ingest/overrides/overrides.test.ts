import { expect, it } from "vitest";
import { join } from "node:path";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import type { Batch, Change, History } from "#lib/model/records.ts";
import { makeChange, makeNote } from "#lib/model/testing/records.ts";
import { applyOverrides, checkOverrideKeys, readOverrides } from "./overrides.ts";

const makeNotedChange = (id: string, fields: Partial<Change> = {}): Change =>
  makeChange(Number(id), `Title ${id}`, { note: makeNote("Old."), ...fields });

function applyYaml(yaml: string, changes: Change[], batches: Batch[] = []) {
  const path = join(
    createTestDirectory({ "overrides.yaml": `version: 1\nchanges:\n  ${yaml}` }),
    "overrides.yaml",
  );
  const labels = { sigs: [{ name: "node", title: "Node", description: "" }], areas: [], kinds: [] };
  const history: History = {
    project: {
      formatVersion: 3,
      title: "App",
      repository: null,
      branch: { name: null, parents: [] },
      labels,
    },
    changes,
    batches,
    releases: [],
    advisories: [],
  };
  const overrides = readOverrides(path);
  return {
    ...applyOverrides(history, overrides),
    warnings: checkOverrideKeys(overrides, changes),
  };
}

it("corrects labels and notes by id or alias, and lists what matches nothing", () => {
  const sigs = [{ name: "node", basis: "inferred", evidence: "x" } as const];
  const { history, overridden, warnings } = applyYaml(
    '1: {sigs: [cli], note: "Action required: new."}\n  abc: {note: NONE}\n  9: {note: New.}',
    [makeNotedChange("1", { sigs }), makeNotedChange("2", { aliases: ["abc"] })],
  );
  expect(history.changes).toMatchObject([
    {
      sigs: [{ name: "cli", basis: "declared" }],
      note: { text: "Action required: new.", actionRequired: true },
    },
    { note: { status: "none", text: null } },
  ]);
  expect(history.project.labels.sigs.map(({ name }) => name)).toEqual(["cli"]);
  expect([overridden, warnings]).toEqual([2, ["These overrides match no record: 9."]]);
});

it("carries a correction to a backport that shares the note", () => {
  const { history } = applyYaml("1: {note: New.}", [
    makeNotedChange("1"),
    makeNotedChange("2", { backportOf: ["1"], noteFrom: ["1"] }),
  ]);
  expect(history.changes[1]?.note.text).toBe("New.");
});

it("leaves no trace of a hidden record or of its backports", () => {
  const members = [1, 3].map((number) => ({ number, id: String(number) }));
  const { history, hidden } = applyYaml(
    "1: {hidden: true}",
    [
      makeNotedChange("1", { backports: ["2"] }),
      makeNotedChange("2", { backportOf: ["1"] }),
      makeNotedChange("3", { reverts: ["1", "5"], relandOf: ["2", "5"] }),
    ],
    [
      { id: "1-3", mergedAt: null, members, unplaced: [] },
      { id: "1-4", mergedAt: null, members: members.slice(0, 1), unplaced: ["2"] },
    ],
  );
  expect(hidden).toBe(2);
  expect(history.batches).toHaveLength(1);
  expect(JSON.stringify(history)).not.toMatch(/"[12]"|Title [12]/);
});

it("takes a hidden record's text out of a message that its batch shares", () => {
  const message = "Merge #1 #2\n\n1: Title 1\n\n2: Title 2\n\nWhy.";
  const { history } = applyYaml("1: {hidden: true}", [
    makeNotedChange("1", { message }),
    makeNotedChange("2", { message, body: "Why." }),
  ]);
  expect(history.changes[0]?.message).toBe("Title 2\n\nWhy.");
});

it("keeps the release that a hidden backport brought", () => {
  const original = makeNotedChange("1", { backports: ["2"], releases: [{ tag: "v1.0.1", via: "2" }] });
  const { history } = applyYaml("2: {hidden: true}", [original, makeNotedChange("2", { backportOf: ["1"] })]);
  expect(history.changes).toMatchObject([{ backports: [], releases: [{ tag: "v1.0.1", via: null }] }]);
});

it("names a misspelled key", () => {
  expect(() => applyYaml("1: {hiden: true}", [])).toThrow('unknown key "changes.1.hiden"');
});

it("an override of NONE is not filled from a backport, and a hidden backport takes its note with it", () => {
  const createChanges = () => [
    makeNotedChange("1", { backports: ["2"], noteFrom: ["2"] }),
    makeNotedChange("2", { backportOf: ["1"] }),
  ];
  expect(applyYaml("1: {note: NONE}", createChanges()).history.changes[0]).toMatchObject({
    note: { status: "none", text: null },
    noteFrom: [],
  });
  expect(JSON.stringify(applyYaml("2: {hidden: true}", createChanges()).history)).not.toContain("Old.");
  expect(applyYaml("2: {note: New.}", createChanges()).history.changes[0]?.note.text).toBe("New.");
});

it("hides every merge of a number, or one by its own id", () => {
  const createChanges = () => [
    makeNotedChange("30"),
    makeNotedChange("30", { id: "30-2" }),
    makeNotedChange("31"),
  ];
  const getVisibleIds = (yaml: string) =>
    applyYaml(yaml, createChanges()).history.changes.map(({ id }) => id);
  expect(getVisibleIds("30: {hidden: true}")).toEqual(["31"]);
  expect(getVisibleIds("30-2: {hidden: true}")).toEqual(["30", "31"]);
});

it("refuses to hide what matches no record", () => {
  expect(() => applyYaml("9: {hidden: true}", [makeNotedChange("1")])).toThrow(
    /overrides.yaml: no record has the id 9/,
  );
});
