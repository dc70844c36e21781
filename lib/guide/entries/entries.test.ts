import { describe, expect, test } from "vitest";
import { type GuideOptions, buildGuide } from "#lib/index.ts";
import { alignEntries } from "#lib/model/entry-classification.ts";
import { silentLogger } from "#lib/model/logger.ts";
import type { Change, Entry } from "#lib/model/records.ts";
import {
  makeChange,
  makeEntry,
  makeHistory,
  makeInclusions,
  makeLabels,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";

const RELEASES = [
  makeRelease("v1.0.0"),
  makeRelease("v1.0.1", "v1.0.0"),
  makeRelease("v1.1.0-rc.1", "v1.0.0"),
  makeRelease("v1.1.0", "v1.1.0-rc.1"),
];
const BREAKING = makeEntry("Totals need `--integer-totals`.", "v1.1.0", { actionRequired: true });
const FIX = makeEntry("An empty cart has no fee.", "v1.1.0", { kinds: makeLabels("bug") });

/** As the ingester does, builds the note from the entries of stable releases. */
function makePublished(number: number, entries: Entry[], fields: Partial<Change> = {}): Change {
  const text = entries.flatMap(({ release, text }) => (release!.includes("-") ? [] : text)).join("\n\n");
  return alignEntries(
    makeChange(number, "Title", {
      entries,
      note: makeNote(
        text,
        entries.some((entry) => entry.actionRequired),
      ),
      noteSource: "published",
      security: entries.some((entry) => entry.security),
      kinds: entries.flatMap(({ kinds }) => kinds),
      releases: makeInclusions("v1.1.0-rc.1"),
      ...fields,
    }),
  );
}

const createGuide = (changes: Change[], options: GuideOptions = {}) =>
  buildGuide(makeHistory(changes, RELEASES), { from: "v1.0.0", to: "v1.1.0", ...options }, silentLogger);

/** The guide's lines below its title, without link targets. */
async function renderLines(...input: Parameters<typeof createGuide>): Promise<string[]> {
  const markdown = (await createGuide(...input)).toMarkdown().replace(/\[(#\d+)\]\([^)]+\)/g, "$1");
  return markdown.split("\n").filter(Boolean).slice(1);
}

describe("a change with several entries", () => {
  const change = makePublished(3, [BREAKING, FIX]);

  test("has each in its own section, and is one change", async () => {
    expect(await renderLines([change])).toEqual([
      "## Action required",
      "- Totals need `--integer-totals`. (#3)",
      "## bug",
      "- An empty cart has no fee. (#3)",
    ]);
    expect((await createGuide([change])).changes).toEqual([change]);
  });

  test("is narrowed by a filter, which counts the urgent entry that it leaves out", async () => {
    expect(await renderLines([change], { query: "kind:bug" })).toEqual([
      "The filter leaves out 1 change of this upgrade, including 1 that requires action.",
      "## bug",
      "- An empty cart has no fee. (#3)",
    ]);
  });

  test("has only the entry that mentions a name under Affects you", async () => {
    const options = { uses: [{ file: "run.sh", text: "shop --integer-totals" }] };
    expect((await renderLines([change], options)).join("\n")).toMatch(
      /^## Affects you\n.*\n- .*Totals need.*\n.*run.sh:1\n## [^]*bug\n- An empty.*$/,
    );
    expect((await createGuide([change], options)).affected).toMatchObject([change]);
  });

  test("is listed once if two headings have the same text", async () => {
    const repeated = makePublished(3, [FIX, { ...BREAKING, text: FIX.text }]);
    expect((await renderLines([repeated])).filter((line) => line.startsWith("#"))).toEqual([
      "## Action required",
    ]);
  });

  test("keeps text that only its note has", async () => {
    const note = makeNote(`${change.note.text}\n\nRun the migration.`, true);
    expect((await renderLines([{ ...change, note }])).slice(0, 3)).toEqual([
      "## Action required",
      "- Totals need `--integer-totals`.",
      "  Run the migration.",
    ]);
  });
});

test.each([
  ["v1.0.1", "- Backport: an empty cart has no fee. (#3)"],
  ["v1.1.0-rc.1", "- Fix shipping. (#3)"],
  ["v1.1.0", "- An empty cart has no fee. (#3)"],
])("the guide to %s has that release's wording of an entry", async (to, expected) => {
  const backport = { ...FIX, release: "v1.0.1", text: "Backport: an empty cart has no fee." };
  const entries = [{ ...FIX, release: "v1.1.0-rc.1", text: "Fix shipping." }, FIX, backport];
  const change = makePublished(3, entries, { releases: makeInclusions("v1.1.0-rc.1", "v1.0.1") });
  expect(await renderLines([change], { to })).toEqual(["## bug", expected]);
});

test("a migration guide's topic keeps its code, and does not replace a pre-release's changelog entry", async () => {
  const text = "### Totals\n\nSet this:\n\n```yaml\ntotals:\n  integer: true\n```";
  const change = makePublished(3, [
    { ...FIX, release: "v1.1.0-rc.1" },
    { ...BREAKING, file: "UPGRADING.md", text },
  ]);
  expect(await renderLines([change])).toEqual([
    "## Action required",
    "- **Totals**",
    "  Set this:",
    "  ```yaml",
    "  totals:",
    "    integer: true",
    "  ```",
    "  (#3)",
    "## bug",
    "- An empty cart has no fee. (#3)",
  ]);
});

test("published maintenance is listed last, and never folded", async () => {
  const changes = [
    makePublished(1, [makeEntry("Explain the fees.", "v1.1.0")], { maintenance: true }),
    makePublished(2, [makeEntry("Cache the build.", "v1.1.0", { maintenance: true })], { maintenance: true }),
    makePublished(3, [makeEntry("Bump qs to 2", "v1.1.0", { maintenance: true })], {
      maintenance: true,
      dependency: { name: "qs", from: null, to: "2" },
    }),
  ];
  expect(await renderLines(changes)).toEqual([
    "## Other changes",
    "- Explain the fees. (#1)",
    "## Documentation and internal changes",
    "- Cache the build. (#2)",
    "## Announced dependency updates",
    "- Bump qs to 2 (#3)",
  ]);
});

test("under Security, dependency updates come after the project's own fixes", async () => {
  const releases = makeInclusions("v1.1.0");
  const changes = [
    makeChange(1, "Escape names", { releases, security: true }),
    makeChange(2, "Bump qs", { releases, security: true, dependency: { name: "qs", from: null, to: "2" } }),
    makeChange(3, "Bump the group", { releases, security: true, kinds: makeLabels("dependencies") }),
  ];
  expect(await renderLines(changes)).toEqual([
    "## Security",
    "- Escape names (#1)",
    "- Bump the group (#3)",
    "- Bump qs (#2)",
  ]);
});

test.each([
  ["Removed `--port`.", true],
  ["server: drop the `--port` flag.", true],
  ["The flag `--port` has now been removed.", true],
  ["The flag `--port` will be removed.", false],
  ["Fixed a failure to remove `--port`.", false],
])("under Affects you, “%s” precedes a newer change: %s", async (text, isFirst) => {
  const changes = [text, "`--port` accepts a range."].map((note, index) =>
    makePublished(index + 1, [makeEntry(note, "v1.1.0")]),
  );
  const { affected } = await createGuide(changes, { uses: [{ file: "", text: "--port=1" }] });
  expect(affected.map(({ id }) => id)).toEqual(isFirst ? ["1", "2"] : ["2", "1"]);
});
