import { expect, it } from "vitest";
import { parseEntries } from "#lib/ingest/testing/parse-changelog.ts";

it.each([
  ["Add {meth}`~kettle.Lid.lock`. {issue}`7`", "Add `lock`. #7"],
  ["Lock it ({pr}`8`) by {user}`ada`", "Lock it ([#8](https://github.com/acme/kettle/pull/8)) by @ada"],
  ["Add {py:class}`Lid`, and keep `{name}` and `size`", "Add `Lid`, and keep `{name}` and `size`"],
  ["Print it:\n  ```\n  {ref}`lid`\n  ```", "Print it:\n```\n{ref}`lid`\n```"],
])("converts the roles of %j", (text, expected) => {
  expect(parseEntries(`- ${text}`).map(({ written }) => written)).toEqual([expected]);
});
