import { expect, test } from "vitest";
import { findUpgradeTargetInPath } from "./upgrade-targets.ts";

test.each([
  ["docs/migration_21.rst", "What's new in Kettle 2.1?", "2.1.0"],
  ["docs/upgrade09.md", "Kettle 0.9", "0.9.0"],
  ["docs/upgrade-311.md", "Moving to 3.11", "3.11.0"],
  ["docs/migration_21.rst", "Upgrading to Kettle 21", "21.0.0"],
  ["docs/migration_21.rst", "Notes for Python 3.9 users", "21.0.0"],
  ["docs/upgrading.md", "Kettle 2.1", null],
])("the guide %s with the title %j leads to %s", (path, title, expected) => {
  expect(findUpgradeTargetInPath(path, title)).toBe(expected);
});
