import { expect, it } from "vitest";
import { isNotesPath } from "./notes-files.ts";

it.each([
  ["docs/upgrading.md", true],
  ["docs/deprecations.rst", true],
  ["docs/deprecation-policy.md", false],
  ["vendor/lid/docs/deprecations.rst", false],
])("%s may hold notes: %s", (path, expected) => expect(isNotesPath(path)).toBe(expected));
