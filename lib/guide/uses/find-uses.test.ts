import { expect, test } from "vitest";
import { findUses } from "./find-uses.ts";

const findNames = (text: string, ...knownNames: string[]): string[] =>
  findUses([{ file: "", text }], knownNames).map(({ name }) => name);

test.each(["gitRepo", "GitRepo", "git-repo"])(
  "a volume's block matches the name %s, and an acronym",
  (name) => {
    const manifest = "volumes:\n  - gitRepo:\n      revision: a\n  - name: data\n    rbd:\n      pool: b";
    expect(findNames(manifest, name, "RBD")).toEqual([name, "RBD"]);
  },
);

test("a scalar's key, a value and a general term match no acronym", () => {
  expect(findNames("nfs: a\npool: rbd\nhttp:\n  port: 1", "NFS", "RBD", "HTTP")).toEqual([]);
});
