import { expect, test } from "vitest";
import { compareReleases, createRelease, parseVersion } from "#lib/model/releases/versions.ts";
import { selectReleases } from "./create-releases.ts";

/** Each group of tags is on one commit, a day after the last. */
function selectFromGroups(...groups: (string | string[])[]) {
  const tags = groups.flatMap((group, day) => {
    const date = new Date(Date.UTC(2020, 0, day + 1)).toISOString();
    return [group].flat().map((name) => ({ name, commit: String(day), date, commitDate: date }));
  });
  return selectReleases(tags, "acme/tool");
}

test("versions as projects write them sort as people expect", () => {
  const tags = [
    "v0.4",
    "1.2.3",
    "1.2.3.4",
    "v1.10.0-beta",
    "v1.10.0-RC.1",
    "v1.10.0-rc2",
    "1.10rc10",
    "v1.10.0",
    "2024.01.05",
  ];
  const releases = tags.toReversed().map((tag) => createRelease(tag, parseVersion(tag)!, null));
  expect(releases.sort(compareReleases).map(({ tag }) => tag)).toEqual(tags);
});

test.each([
  [
    ["v1.0.0", "1.1.0", "plugin@2.0.0", "api/v3.0.0", "latest", "v1"],
    ["v1.0.0", "1.1.0"],
  ],
  [["a@1.0.0", "a@1.1.0", "tool@2.0.0"], ["tool@2.0.0"]],
  [
    ["release-1.0", "release-1.1", "docs-2.0"],
    ["release-1.0", "release-1.1"],
  ],
  // A change of scheme, either way; but not one that runs in parallel with the releases, nor a new package.
  [
    ["v0.0.1", "v0.0.2", "lang-1.29.0", "lang-1.30.0"],
    ["v0.0.1", "v0.0.2", "lang-1.29.0", "lang-1.30.0"],
  ],
  [
    ["rel-0.9", "v1.0.0"],
    ["rel-0.9", "v1.0.0"],
  ],
  [
    ["host-v2.0.0", "v1.0.0", "host-v2.1.0", "v1.1.0"],
    ["v1.0.0", "v1.1.0"],
  ],
  [["v1.0.0", "plugin@2.0.0", "plugin@2.1.0"], ["v1.0.0"]],
  [
    ["v1.0.0", "tool-1.1.0", "v1.2.0", "tool-macros-2.0.0"],
    ["v1.0.0", "tool-1.1.0", "v1.2.0"],
  ],
  [
    ["tool-1.0.0-RC1", "rel/tool-1.0.0", "tool-1.1.0-RC1", "rel/tool-1.1.0"],
    ["tool-1.0.0-RC1", "rel/tool-1.0.0", "tool-1.1.0-RC1", "rel/tool-1.1.0"],
  ],
  [
    [
      "V19980101",
      "V19980102",
      "V19980103",
      "V19980104",
      ...Array.from({ length: 9 }, (_, minor) => `R_2_${minor}_0`),
    ],
    Array.from({ length: 9 }, (_, minor) => `R_2_${minor}_0`),
  ],
  // Strays, whose versions contradict their dates.
  [
    ["root-1.0.0", "root-1.1.0", "0.1", "root-1.2.0", "root-1.3.0", "root-1.4.0", "v9.9.9"],
    ["root-1.0.0", "root-1.1.0", "root-1.2.0", "root-1.3.0", "root-1.4.0"],
  ],
  [["chart-0.1.0", "chart-0.2.0", "v1.0.0", "chart-0.3.0"], ["v1.0.0"]],
  // A chart whose first tags had the project's name.
  [
    ["shop-2.0.0", "server-v0.1.0", "shop-2.1.0", "helm-chart-3.0.0", "server-v0.2.0", "helm-chart-3.1.0"],
    ["server-v0.1.0", "server-v0.2.0"],
  ],
  // A move to a package's tags.
  [
    ["v1.1.0", "v1.2.0", "shop@1.3.0", "ui@0.1.0", "shop@2.0.0"],
    ["v1.1.0", "v1.2.0", "shop@1.3.0", "shop@2.0.0"],
  ],
  // A letter is a beta before its plain version, and a release after it.
  [
    ["1.0b", "1.0", "1.1", "1.1b"],
    ["1.0b", "1.0", "1.1", "1.1b"],
  ],
  [
    ["2024b", "2025a", "backup2025a"],
    ["2024b", "2025a"],
  ],
  // Floating tags.
  [
    ["v1.1.0", ["v1.1.1", "v1.1", "v1"], "2.0.x"],
    ["v1.1.0", "v1.1.1"],
  ],
  [
    ["v1.1.0", "v1.1.1", "v1.1"],
    ["v1.1.0", "v1.1.1"],
  ],
  [
    ["1.1", "1.1.1"],
    ["1.1", "1.1.1"],
  ],
  [
    ["2024-01-05", "2023-12-31", "2024-01-05.2"],
    ["2023-12-31", "2024-01-05", "2024-01-05.2"],
  ],
  [
    ["tool-8_5_0", "tool-8_10_1"],
    ["tool-8_5_0", "tool-8_10_1"],
  ],
])("of %j the releases are %j", (tags, expectedTags) => {
  expect(selectFromGroups(...tags).map(({ tag }) => tag)).toEqual(expectedTags);
});

test("stable suffixes and dates make releases, in order, and only a real pre-release is one", () => {
  const tags = [
    "1.0.0",
    "1.0.0.post1",
    "1.1.0.RELEASE",
    "1.2.0.CR1",
    "1.2.0.Final",
    "v1.3.0-rc.01",
    "v1.3.0-rc.2",
    "2024-01-05",
  ];
  const releases = selectFromGroups(...tags);
  expect(releases.map(({ tag }) => tag)).toEqual(tags);
  expect(releases.filter(({ prerelease }) => prerelease).map(({ tag }) => tag)).toEqual([
    "1.2.0.CR1",
    "v1.3.0-rc.01",
    "v1.3.0-rc.2",
  ]);
});

test.each([
  [
    [
      ["v3.0.0", "v0.300.0"],
      ["v3.7.3", "v0.307.3"],
    ],
    { "v3.0.0": ["v0.300.0"], "v3.7.3": ["v0.307.3"] },
  ],
  [[["v3.7.1", "v0.307.1"], "v3.7.2", "v0.307.2"], { "v3.7.1": ["v0.307.1"], "v3.7.2": ["v0.307.2"] }],
  [[["v2.52.1", "v0.52.1"], "v0.52.2"], { "v2.52.1": ["v0.52.1"] }],
  [[["v1.2.3", "2024.1.5"]], { "v1.2.3": ["2024.1.5"] }],
  [["v0.9.0", ["v1.0.0", "1.0.0", "v1.0"]], { "v0.9.0": [], "v1.0.0": ["v1.0", "1.0.0"] }],
  [[["v0.9.4", "v1.0.0"]], { "v0.9.4": [], "v1.0.0": [] }],
  [[["v1.0.0-rc.1", "v1.0.0", "v2.0.0-alpha.0"]], { "v1.0.0-rc.1": [], "v1.0.0": [], "v2.0.0-alpha.0": [] }],
])("of the tags %j, the duplicates are aliases", (groups, expected) => {
  const actual = selectFromGroups(...groups).map(({ tag, aliases }) => [tag, aliases.sort()]);
  expect(actual).toEqual(Object.entries(expected).map(([tag, aliases]) => [tag, aliases.toSorted()]));
});

test.each([
  ["a namespace for final releases", ["1.0-RC1", "rel/v1.0", "1.1-RC1", "1.1", "rel/v1.2", "rel/v1.3"]],
  ["a prefix for the middle of the history", ["0.1", "parent-2.0", "parent-2.1", "parent-3.0", "3.1", "3.2"]],
  ["two separators", ["tool_1_8", "tool-2.0", "tool_1_9", "tool-2.1"]],
  ["a library's name", ["libtool-1.0", "v1.1", "LIBTOOL_1_2", "v1.3"]],
  ["a parent module", ["tool-1.0", "tool-parent-1.1", "tool-1.2", "parent-1.3"]],
  ["hyphens between numbers", ["r1-0", "r1-0-1", "1.1.0"]],
])("selects every spelling of the project's tags: %s", (_, names) => {
  expect(
    selectFromGroups(...names)
      .map(({ tag }) => tag)
      .sort(),
  ).toEqual(names.toSorted());
});

test("ignores a spelling of the project's name whose versions are on other commits", () => {
  const releases = selectFromGroups("v1.0", "v1.1", "v1.2", "libtool-1.0", "libtool-1.1");
  expect(releases.map(({ tag }) => tag)).toEqual(["v1.0", "v1.1", "v1.2"]);
});

test.each([
  [
    ["tool-1.0-20310101", "tool-1.1-20310601"],
    ["1.0.0", "1.1.0"],
  ],
  [
    ["v1.0", "v1.1.0-20310101", "v1.1.0-20310102"],
    ["1.0.0", "1.1.0-20310101", "1.1.0-20310102"],
  ],
])("reads a date after the version as a stamp only if most tags have one: %j", (names, versions) => {
  expect(selectFromGroups(...names).map(({ version }) => version)).toEqual(versions);
});

test("selects tags with one number only if they number the releases", () => {
  const counters = ["v7", "v8", "v9", "v10", "v11"];
  const selectTags = (names: string[]): string[] => selectFromGroups(...names).map(({ tag }) => tag);
  expect(selectTags([...counters, "v11.1"])).toEqual([...counters, "v11.1"]);
  for (const prefix of ["r", "release-"]) {
    const names = counters.map((name) => name.replace("v", prefix));
    expect(selectTags(names)).toEqual(names);
  }
  const dotted = counters.map((name) => `${name}.0.0`);
  expect(selectTags([...dotted, ...counters])).toEqual(dotted);
});

/** The tags are a quarter of a year apart. Returns the stable releases, and each pre-release in brackets. */
function selectQuarterly(names: string) {
  const tags = names.split(" ").map((name, index) => {
    const date = new Date(Date.UTC(2020, index * 3)).toISOString();
    return { name, commit: String(index), date, commitDate: date };
  });
  return selectReleases(tags, "acme/tool")
    .map(({ tag, prerelease }) => (prerelease ? `[${tag}]` : tag))
    .join(" ");
}

test.each([
  ["v1.0.0 v1.0.0-cluster v1.1.0 v1.1.0-cluster v1.2.0 v1.2.0-cluster", "v1.0.0 v1.1.0 v1.2.0"],
  [
    "v1.0.0 v1.1.0-tool-core v2.0.0-beta.1-tool-core v2.0.0-tool-core",
    "v1.0.0 v1.1.0-tool-core [v2.0.0-beta.1-tool-core] v2.0.0-tool-core",
  ],
  ["v1.0.0-ce v1.1.0-ce v1.2.0-ce", "v1.0.0-ce v1.1.0-ce v1.2.0-ce"],
  [
    "v1.0.0-trial v1.0.0 v1.1.0-trial v1.1.0 v1.2.0-trial",
    "[v1.0.0-trial] v1.0.0 [v1.1.0-trial] v1.1.0 [v1.2.0-trial]",
  ],
  ["v1.0.0-beta v1.1.0-beta v1.2.0-beta", "[v1.0.0-beta] [v1.1.0-beta] [v1.2.0-beta]"],
  ["edge-20.1.1 edge-20.2.1 stable-2.0.0 edge-20.9.1 stable-2.1.0", "stable-2.0.0 stable-2.1.0"],
])("tells a variant or a channel from a pre-release in %s", (names, expected) => {
  expect(selectQuarterly(names)).toBe(expected);
});

test.each(["999.0.0", "2020-04-01", "016.5"])(
  "%s is no release once the project has long gone on",
  (stray) => {
    const later = "1.1.0 1.2.0 1.3.0 1.4.0 1.5.0 1.6.0 1.7.0";
    expect(selectQuarterly(`1.0.0 ${stray} ${later}`)).toBe(`1.0.0 ${later}`);
  },
);

test.each([
  ["2.0.0 4.0.0 2.1.0 2.2.0 2.3.0", "4.0.0"],
  ["1.0.0 2.0.0 1.1.0 1.2.0 1.3.0 1.4.0 1.5.0 1.6.0 1.7.0", "2.0.0"],
])("the highest version of %s stays, although an older line is maintained", (names, expected) => {
  expect(selectQuarterly(names).split(" ").at(-1)).toBe(expected);
});
