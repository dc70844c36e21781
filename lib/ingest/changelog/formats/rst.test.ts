import { expect, it } from "vitest";
import { parseEntries } from "#lib/ingest/testing/parse-changelog.ts";

it.each([
  ["#. Add a lid.", "Add a lid."],
  [
    "- Add |lid| to |Kettle|, as in ``a |b| c``.\n\n.. |lid| replace:: a :class:`Lid`",
    "Add a `Lid` to `Kettle`, as in `a |b| c`.",
  ],
  ["- Add `~kettle.Lid.lock()`.", "Add `lock()`."],
  ["- Add `Lid.lock <kettle.Lid.lock>`.", "Add `Lid.lock`."],
  ["- Follow the `release policy`_ of class_ names.", "Follow the release policy of class_ names."],
  ["- Use gas_.\n\n.. _gas: https://gas.example", "Use [gas](https://gas.example)."],
  [
    ".. admonition:: The lid\n    locks.\n    :class: caution\n\n    Open it first.\n\n    * Press it.",
    "**The lid locks.**\n\nOpen it first.\n\n* Press it.",
  ],
  [
    "- Renamed:\n\n  +-----+------+\n  | Old | New  |\n  +=====+======+\n  | lid | top  |\n  |     | part |\n  +-----+------+\n",
    "Renamed:\n\n| Old | New |\n| --- | --- |\n| lid | top part |",
  ],
  [
    "- Renamed:\n\n  ======= ====\n  Old     New\n  ======= ====\n  ``lid`` top\n          part\n  ======= ====\n",
    "Renamed:\n\n| Old | New |\n| --- | --- |\n| `lid` | top part |",
  ],
  [
    ".. change::\n    :tags: change, lid\n    :tickets: 7\n\n    Lock :class:`_parts.Lid`.\n\n    .. seealso::\n\n        :ref:`lids`",
    "[changed] [lid] Lock `Lid`.\n\nSee also: lids",
  ],
])("converts %j", (body, expected) => {
  expect(parseEntries(body, "CHANGES.rst").map(({ text }) => text)).toEqual([expected]);
});

it("continues an indented list after a label", () => {
  const body = "  - Add a lid.\n\n.. _spout:\n\n  - Add a spout.";
  expect(parseEntries(body, "CHANGES.rst").map(({ text }) => text)).toEqual(["Add a lid.", "Add a spout."]);
});
