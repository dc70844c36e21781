import { expect, it } from "vitest";
import { hideLabels, scoreTrials } from "./trials.ts";

it("removes every label declaration", () => {
  const note = { status: "note", text: "Faster. [SIG Node]", actionRequired: false } as const;
  const change = { title: "fix(node): wait", body: "/sig node\ncc @acme/sig-node-bugs", note, paths: [] };
  expect(JSON.stringify(hideLabels(change, true))).not.toMatch(/node/i);
});

it("evaluates the first inferred label of each change that declares one", () => {
  const createTrial = (declared: string[], inferred: string[]) => ({
    declared: { sigs: declared, areas: [], kinds: [] },
    inferred: {
      sigs: inferred.map((name) => ({ name, basis: "inferred" as const, evidence: "x" })),
      areas: [],
      kinds: [],
    },
  });
  const trials = [
    createTrial(["a", "b"], ["b"]),
    createTrial(["a"], ["b", "a"]),
    createTrial([], ["a"]),
    createTrial(["a"], []),
  ];
  expect(scoreTrials(trials, "sigs")).toEqual({
    coveredCount: 3,
    labelCount: 4,
    evaluatedCount: 2,
    correctCount: 1,
  });
});
