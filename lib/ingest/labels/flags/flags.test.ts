import { describe, expect, it } from "vitest";
import { parseBody } from "#lib/ingest/messages/index.ts";
import {
  createLabeller,
  taxonomySchema,
  type LabelInput,
  type EntryContent,
} from "#lib/ingest/labels/index.ts";

interface InputOverrides extends Partial<LabelInput> {
  labels?: string[];
  entry?: Partial<EntryContent>;
  taxonomy?: object;
  titles?: string[];
}

function labelTitle(
  title: string,
  { body = "", labels = [], entry, taxonomy, titles = [title], ...rest }: InputOverrides = {},
) {
  const labeller = createLabeller({
    taxonomy: taxonomy ? taxonomySchema.parse({ version: 1, ...taxonomy }) : null,
    owners: new Map(),
    subjects: titles.map((title) => ({ title })),
  });
  const parsed = parseBody(body, null);
  const result = labeller.labelChange({
    title,
    body,
    paths: [],
    author: null,
    statedLabels: labels.map((label) => ({ label, source: "pull request" })),
    changelogEntries: entry ? [{ headings: [], tags: [], sigs: [], text: "Some words.", ...entry }] : [],
    ...parsed,
    ...rest,
  });
  return {
    ...result,
    kinds: result.kinds.map(({ name }) => name),
    areas: result.areas.map(({ name }) => name),
    actionRequired: result.actionRequired || parsed.note.actionRequired,
    note: parsed.note.text,
    sections: parsed.sections,
    warnings: labeller.warnings,
  };
}

it.each([
  ["Remove the cache option", [".github/workflows/ci.yml", "CHANGELOG.md"], false],
  ["Remove the cache option", ["test/cache.test.js"], false],
  ["Remove the cache option", ["src/cache.js", "test/cache.test.js"], true],
  ["Remove the cache option", ["docs/cache.md", "CHANGELOG.md"], true],
  ["Drop support for Node.js 20", [".github/workflows/ci.yml"], true],
  ["BREAKING: Remove the cache option", [".github/workflows/ci.yml"], true],
])("the entry %j of a change to %j requires action: %s", (text, paths, expected) =>
  expect(labelTitle("Tidy up", { entry: { text }, paths }).actionRequired).toBe(expected),
);

describe("emoji", () => {
  it.each(["💥 ", "💥", ":boom: ", ":sparkles::tada: ", "[release-2.1] 🎉 ", "👩‍💻 "])(
    "parses the prefix after %j",
    (prefix) => {
      expect(labelTitle(`${prefix}feat(api)!: drop the pager`)).toMatchObject({
        kinds: ["feature"],
        areas: ["api"],
        actionRequired: true,
      });
    },
  );

  it.each([
    ["⚠️", ":warning:", { actionRequired: true, maintenance: false }],
    ["⚠", ":boom:", { actionRequired: true }],
    ["🐛", ":bug:", { kinds: ["bug"], actionRequired: false }],
    ["✨", ":sparkles:", { kinds: ["feature"], maintenance: false }],
    ["🌱", ":seedling:", { kinds: ["chore"], maintenance: true }],
  ])("reads %s and %s", (emoji, shortcode, expected) => {
    expect(labelTitle(`${emoji} Add a pager`)).toMatchObject(expected);
    expect(labelTitle(`${shortcode} Add a pager`)).toMatchObject(expected);
  });

  it("leaves a word between colons that is no shortcode", () => {
    expect(labelTitle(":constructor: feat: x").kinds).toEqual([]);
  });

  it("matches a taxonomy's opener in either spelling", () => {
    const taxonomy = {
      areas: [{ name: "paint", openers: ["💄"] }],
      kinds: [{ name: "fast", openers: [":zap:"] }],
    };
    expect(labelTitle(":lipstick: Round the corners", { taxonomy }).areas).toEqual(["paint"]);
    expect(labelTitle("⚡️ Skip a copy", { taxonomy }).kinds).toEqual(["fast"]);
  });
});

describe("action required", () => {
  it.each(["semver-major", "type: breaking", "Breaking Change", "kind/breaking-change"])(
    "label %s",
    (label) => {
      expect(labelTitle("Drop it", { labels: [label] }).actionRequired).toBe(true);
    },
  );

  it.each(["semver-minor", "non-breaking", "groundbreaking"])("not label %s", (label) => {
    expect(labelTitle("Drop it", { labels: [label] }).actionRequired).toBe(false);
  });

  it.each([
    [{ tags: ["CHANGE"] }, true],
    [{ headings: ["⚠ BREAKING CHANGES", "Flags"] }, true],
    [{ headings: ["Urgent Upgrade Notes"] }, true],
    [{ headings: ["Major Changes"] }, true],
    [{ text: "**Breaking:** the pager is gone." }, true],
    [{ text: "feat(api)!: drop the pager" }, true],
    [{ text: "New pager.\n- [BREAKING] The old one is gone." }, true],
    [{ headings: ["Changed"] }, false],
    [{ text: "Change: links are blue." }, false],
    [{ headings: ["Non-breaking changes"] }, false],
    [{ text: "Change the colour of links." }, false],
  ])("the entry %j: %s", (entry, expected) => {
    expect(labelTitle("Pager", { entry }).actionRequired).toBe(expected);
  });

  it("finds a breaking commit in a squash", () => {
    expect(labelTitle("Pager", { body: "* fix: a\n\n* feat(x)!: b" })).toMatchObject({
      actionRequired: true,
      note: null,
    });
  });

  it.each(["Refs: KET-41", "\n* oops, lint", "\n* oops\n\nmore words", "Reviewed-on: x", "Closes KET-4"])(
    "ends a footer at %j",
    (next) => {
      expect(labelTitle("x", { body: `BREAKING CHANGE: The pager is gone.\n${next}` }).note).toBe(
        "The pager is gone.",
      );
    },
  );

  it("keeps a footer's own list", () => {
    const text = "These are gone:\n\n* pager\n* ruler";
    expect(labelTitle("x", { body: `BREAKING CHANGE: ${text}` }).note).toBe(text);
  });

  it("takes a project's own markers as well as the defaults", () => {
    const taxonomy = {
      markers: {
        actionRequired: { labels: ["needs migration"] },
        security: { prefixes: ["sec"] },
        maintenance: { onlyPaths: ["infra"] },
      },
    };
    expect(labelTitle("x", { taxonomy, labels: ["needs-migration"] }).actionRequired).toBe(true);
    expect(labelTitle("💥 x", { taxonomy }).actionRequired).toBe(true);
    expect(labelTitle("[sec] x", { taxonomy }).security).toBe(true);
    expect(labelTitle("x", { taxonomy, paths: ["infra/a.tf"] }).maintenance).toBe(true);
  });
});

describe("a bot's update", () => {
  const body = [
    "Bumps left-pad.\n<details>\n<summary>Notes</summary>\n\nBREAKING CHANGE: pads right. CVE-2031-1234\n</details>",
    "---\nupdated-dependencies:\n- dependency-name: left-pad\n...",
  ].join("\n\n");

  it.each(["chore(deps): bump left-pad from 1.0.0 to 2.0.0", "Bump left-pad from 1.0.0 to 2.0.0 in /ui"])(
    "is maintenance, and its quoted release notes are ignored: %s",
    (title) => {
      const result = labelTitle(title, { body, author: "dependabot[bot]" });
      expect(result).toMatchObject({
        kinds: ["dependencies"],
        dependency: { name: "left-pad", from: "1.0.0", to: "2.0.0" },
        maintenance: true,
        actionRequired: false,
        advisories: [],
        note: null,
      });
      expect(JSON.stringify(result.sections)).not.toContain("dependency-name");
    },
  );

  it("is no bug fix", () => {
    expect(
      labelTitle("fix(deps): update dependency @a/b to ^3.1.0", { author: "renovate[bot]" }),
    ).toMatchObject({
      kinds: ["dependencies"],
      dependency: { name: "@a/b", from: null, to: "^3.1.0" },
    });
  });

  it("is not the project's own version", () => {
    expect(labelTitle("Bump version to 2.0.0").dependency).toBeNull();
  });
});

describe("security and maintenance", () => {
  it.each([
    [":lock: Escape the coupon code", true],
    [":lock: :robot: CI Update lock files :lock:", false],
    ["🔒 Avoid a deadlock in the cart", false],
  ])("reads the padlock of %j as a security marker: %s", (title, expected) => {
    expect(labelTitle(title).security).toBe(expected);
  });

  it.each([
    "1.2.0",
    "v2.0.0-rc.1",
    "Release 1.2",
    "Bumping version to 4.1.0",
    "Prepare for v3.0.0",
    "3.0.0a1 release",
  ])("marks a release commit as maintenance, unless it has a description: %s", (title) => {
    expect(labelTitle(title).maintenance).toBe(true);
    expect(labelTitle(`${title} adds a lid`).maintenance).toBe(false);
    expect(labelTitle(title, { body: "The lid is new." }).maintenance).toBe(false);
  });

  it("finds advisories in any case, and never marks their fix as maintenance", () => {
    expect(labelTitle("chore: patch cve-2031-12345", { body: "See ghsa-2C4F-6g8h-9jmp." })).toMatchObject({
      advisories: ["CVE-2031-12345", "GHSA-2c4f-6g8h-9jmp"],
      security: true,
      maintenance: false,
    });
  });

  it.each([
    ["See https://pkg.go.dev/vuln/GO-2031-0042", ["GO-2031-0042"]],
    ["For rustsec-2031-0007 and PYSEC-2031-9.", ["RUSTSEC-2031-0007", "PYSEC-2031-9"]],
    ["CVE–2031–0001", ["CVE-2031-0001"]],
    ["Use go-2031-05-01, cargo-2031-0001 and GHSA-xxxx-xxxx-xxxx", []],
  ])("reads the ids of each advisory database: %s", (body, advisories) => {
    expect(labelTitle("Bump net", { body })).toMatchObject({ advisories, security: advisories.length > 0 });
  });

  it.each([".trivyignore", "ui/.snyk", "osv-scanner.toml", ".grype.yaml", "CHANGELOG/CHANGELOG-3.5.md"])(
    "a change to %s alone fixes no advisory",
    (path) => {
      const title = "[SECURITY] Fix CVE-2031-12345";
      expect(labelTitle(title, { paths: [path] })).toMatchObject({ advisories: [], security: false });
      expect(labelTitle(title, { paths: [path, "go.mod"] })).toMatchObject({
        advisories: ["CVE-2031-12345"],
        security: true,
      });
    },
  );

  it("keeps an advisory whose only change is the one that added its changelog entry", () => {
    const overrides = { paths: ["CHANGELOG.md"], entry: { text: "Fixed CVE-2031-12345." } };
    expect(labelTitle("Update the changelog", overrides).advisories).toEqual(["CVE-2031-12345"]);
  });

  it.each([
    "Fixes CVE-2031-0001, which is similar to CVE-2029-0002.",
    "Limits the chain, matching the approach of\nlibfoo v1.2 (CVE-2029-0002) and libbar (CVE-2029-0003). See CVE-2031-0001.",
    "- Unlike CVE-2029-0002 it needs no login\n- CVE-2031-0001",
    "Similar to #12, this fixes CVE-2031-0001",
  ])("does not claim to fix an advisory that it only compares with: %j", (body) => {
    expect(labelTitle("Limit it", { body })).toMatchObject({ advisories: ["CVE-2031-0001"], security: true });
  });

  it("tells a heading of fixes from a heading that names an area", () => {
    expect([
      labelTitle("[SECURITY] Escape names").security,
      labelTitle("Security: tidy the policy").security,
    ]).toEqual([true, false]);
    expect(labelTitle("x", { entry: { headings: ["Security"] } }).security).toBe(true);
    expect(labelTitle("x", { entry: { headings: ["Security, Authentication"] } }).security).toBe(false);
  });

  it.each([
    [["a/b_test.go", "docs/a.md", ".github/workflows/ci.yml"], true],
    [["a/b_test.go", "a/b.go"], false],
  ])("derives maintenance from the paths %j", (paths, expected) => {
    expect(labelTitle("Retry", { paths }).maintenance).toBe(expected);
  });

  it("prefers the changelog heading to the title type", () => {
    expect(labelTitle("chore: x", { entry: { headings: ["Fixed"] } })).toMatchObject({
      maintenance: false,
      kinds: ["bug"],
    });
    expect(labelTitle("fix: x", { entry: { headings: ["Miscellaneous Chores"] } }).maintenance).toBe(true);
  });
});

it.each([
  ["docs", "documentation"],
  ["scrape", "scraping"],
  ["log", "logging"],
])("makes one area of %s and %s", (first, second) => {
  const titles = [`fix(${first}): a`, `fix(${first}): b`, `fix(${second}): c`];
  expect(labelTitle(titles[2]!, { titles }).areas).toEqual([first]);
  expect(labelTitle("Tidy", { titles, paths: [`${second}/a.txt`] }).areas).toEqual([first]);
});

it.each(["main.go", "index.tsx"])("takes the area of %s from its directory", (file) => {
  const titles = ["main", "index", "tool"].map((scope) => `fix(${scope}): a`);
  expect(labelTitle("Tidy", { titles, paths: [`cmd/tool/${file}`] }).areas).toEqual(["tool"]);
});

it("limits the number of labels, with a warning", () => {
  const { areas, warnings } = labelTitle("Many", {
    body: Array.from({ length: 5000 }, (_, index) => `/area a${index}`).join("\n"),
  });
  expect(areas).toHaveLength(30);
  expect(warnings).toEqual(['"Many" declares 5000 areas; the first 30 are kept.']);
});

it.each([
  [":warning: ambiguous first argument", [], true],
  [":warning: ambiguous first argument", ["Bug fixes"], false],
  [":warning: totals are integers", ["Breaking changes"], true],
  [":boom: totals are integers", ["Bug fixes"], true],
])("the title %j with an entry under %j requires action: %s", (title, headings, expected) =>
  expect(labelTitle(title, { entry: { headings } }).actionRequired).toBe(expected),
);
