import { describe, expect, test } from "vitest";
import { createRangePredicate } from "#lib/model/releases/range.ts";
import { formatNoteBlock, ingestFiles } from "#lib/ingest/testing/fixtures.ts";
import { deriveTitleFromNote } from "./note-title.ts";

function createNotesFile(version: string, numbers: number[], extra: object = {}): Record<string, string> {
  const entries = numbers.map((number) => ({
    pr_number: number,
    pr_url: `https://github.com/acme/tool/pull/${number}`,
    text: `Note ${number} of ${version}.`,
    commit: `${version}-${number}`,
    author: "ada",
    ...extra,
  }));
  return {
    [`release-notes-${version}.json`]: JSON.stringify(
      Object.fromEntries(entries.map((entry) => [entry.pr_number, entry])),
    ),
  };
}

describe("release notes", () => {
  test("give labels, links, the repository and action required", async () => {
    const documentation = [
      { url: "https://example.com/kep", description: "KEP" },
      { url: "javascript:alert(1)" },
    ];
    const { getChange, project } = await ingestFiles(
      createNotesFile("1.2.0", [1], { kinds: ["bug"], action_required: true, documentation }),
    );
    expect(project.repository?.url).toBe("https://github.com/acme/tool");
    expect(getChange(1)).toMatchObject({
      title: "Note 1 of 1.2.0",
      note: { status: "note", text: "Note 1 of 1.2.0.", actionRequired: true },
      kinds: [{ name: "bug", basis: "declared" }],
      documentation: [{ url: "https://example.com/kep" }],
    });
  });

  test("leave out do_not_publish", async () => {
    const result = await ingestFiles({
      ...createNotesFile("1.0.0", [1]),
      ...createNotesFile("1.0.1", [2], { do_not_publish: true }),
    });
    expect(result.ids).toEqual(["1"]);
    expect(JSON.stringify(result)).not.toContain("Note 2");
  });

  test("count a backport once, and a pre-release within its release", async () => {
    const { releases, changes, getChange } = await ingestFiles({
      ...createNotesFile("1.9.0", [1]),
      ...createNotesFile("1.9.1", [2]),
      ...createNotesFile("1.10.0-beta.0", [3]),
      ...createNotesFile("1.10.0", [2, 3, 4]),
    });
    expect(releases.map(({ tag, parents }) => `${tag} < ${parents.join()}`)).toEqual([
      "v1.9.0 < ",
      "v1.9.1 < v1.9.0",
      "v1.10.0-beta.0 < v1.9.0",
      "v1.10.0 < v1.10.0-beta.0",
    ]);
    const isNew = createRangePredicate(releases, "v1.9.1", "v1.10.0");
    expect(
      changes.filter((change) => isNew(change.releases.map(({ tag }) => tag))).map(({ id }) => id),
    ).toEqual(["3", "4"]);
    expect(getChange(3)).toMatchObject({
      releases: [{ tag: "v1.10.0-beta.0" }],
      note: { text: "Note 3 of 1.10.0." },
    });
  });

  test("ignore the release of a patch file that repeats a later line's commits", async () => {
    const later = createNotesFile("1.2.0", [1, 2, 3, 4, 5]);
    const { getChange, report } = await ingestFiles({
      ...later,
      "release-notes-1.1.3.json": Object.values(later)[0]!,
    });
    expect(getChange(1).releases).toEqual([{ tag: "v1.2.0", via: null }]);
    expect(report.warnings.join()).toMatch(/1\.1\.3\.json: 5 of its 5 commits.*repeats/);
  });
});

test.each([
  [
    "ACTION REQUIRED: The `--x` flag is **gone** for good. Use [y](https://y).",
    "The --x flag is gone for good",
  ],
  ["kubeadm:\n- adds a phase\n- drops another", "kubeadm: adds a phase"],
  ["Accepts several new units, e.g. hours", "Accepts several new units, e.g. hours"],
  ["word ".repeat(40), `${"word ".repeat(20).trim()}…`],
])("the title of the note %j", (note, title) => expect(deriveTitleFromNote(note)).toBe(title));

test("a gh export gives merged pull requests, and skips the rest", async () => {
  const pulls = [
    { number: 3, title: "Open", mergedAt: null },
    { number: "four", title: "Faulty" },
    {
      number: 2,
      title: "Bump",
      author: { login: "app/dependabot" },
      mergedAt: "2020-01-02T00:00:00Z",
      labels: [{ name: "release-note-none" }],
    },
    {
      number: 1,
      title: "Fix",
      body: formatNoteBlock("Fixed."),
      author: null,
      mergedAt: "2020-01-01T00:00:00Z",
      files: [{ path: "a.go" }],
    },
  ];
  const { changes, report } = await ingestFiles({ "pulls.json": JSON.stringify(pulls) });
  expect(changes).toMatchObject([
    { id: "1", author: null, paths: ["a.go"], note: { text: "Fixed." } },
    { id: "2", author: "dependabot[bot]", note: { status: "none" } },
  ]);
  expect(report.warnings[0]).toContain('entry "2": number');
});
