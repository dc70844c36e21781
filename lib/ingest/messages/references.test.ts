import { describe, expect, it } from "vitest";
import type { Repository } from "#lib/model/records.ts";
import { parseBody } from "./index.ts";

const github: Repository = { url: "https://github.com/acme/app", name: "acme/app", forge: "github" };
const gitlab: Repository = {
  url: "https://git.example.com/acme/tools/app",
  name: "acme/tools/app",
  forge: "gitlab",
};
const summarizeReferences = (body: string): string =>
  parseBody(body, github)
    .references.map(({ relation, repository, number }) => `${relation} ${repository ?? ""}#${number}`)
    .join(", ");

describe("references", () => {
  it.each([
    ["Fixes #1, #2 and #3", "fixes #1, fixes #2, fixes #3"],
    ["Fixes: https://github.com/acme/app/issues/4", "fixes #4"],
    ["fixes other/repo#3, Acme/App#5", "fixes other/repo#3, fixes #5"],
    ["Closes:\n- #1\n- #2\n\n#3 is next", "fixes #1, fixes #2, related #3"],
    ["**Which issue this PR fixes**: #7", "fixes #7"],
    ["Resolves issue #8. See #9", "fixes #8, related #9"],
    ["Fixes https://github.com/acme/app/issues/4. #5 stays", "fixes #4, related #5"],
    ["partially fixes #4, part of #5, ref #6", "related #4, related #5, related #6"],
    ["This doesn't fix #4. Might fix #5. Fixes #6 (partially)", "related #4, related #5, related #6"],
    ["See #1. Fixes #1", "fixes #1"],
    ["Fixes [#12](https://github.com/other/repo/issues/12)", "fixes other/repo#12"],
    ['<a href="https://example.com/x">#12</a>', ""],
    ["GH-12, PR#13 and acme/tool.js#14", "related #12, related #13, related acme/tool.js#14"],
    ["PKCS #12, #000000, src/main.py#12", ""],
    ["fixes #<issue number>, fixes #", ""],
    ["https://example.com/page#123 and docs/a.md#12", ""],
    ["`#1` <code>#2</code> <!-- #3 -->\n```\n#4\n```\n\n    #5", ""],
    ["&#39; #0 #012 #1a2b3c #12345678901234567890 wow!1", ""],
    ["```release-note\nFixes #1, not `#2`\n```", "fixes #1"],
  ])("in %j", (body, expected) => expect(summarizeReferences(body)).toBe(expected));

  it("keeps the fragment of a comment URL", () => {
    const url = "https://github.com/acme/app/pull/3#issuecomment-9";
    expect(parseBody(`See ${url}.`, github).references).toEqual([
      { relation: "related", repository: null, number: 3, kind: "pull", url },
    ]);
  });

  it("distinguishes GitLab's issues from its merge requests", () => {
    const { references } = parseBody(`Closes #1. See !1, a/b/c!2, ${gitlab.url}/-/merge_requests/3`, gitlab);
    expect(references.map(({ kind, repository, url }) => [kind, repository, url])).toEqual([
      ["issue", null, `${gitlab.url}/-/issues/1`],
      ["pull", null, `${gitlab.url}/-/merge_requests/1`],
      ["pull", "a/b/c", "https://git.example.com/a/b/c/-/merge_requests/2"],
      ["pull", null, `${gitlab.url}/-/merge_requests/3`],
    ]);
  });

  it("returns a null URL for an unknown repository", () => {
    expect(parseBody("#1", null).references[0]?.url).toBeNull();
  });
});

describe("mentions", () => {
  it.each([
    ["cc @ann, @Bob-1 (@ann) @acme/docs.", ["ann", "Bob-1", "acme/docs"]],
    ["@other/sig-node-bugs", ["other/sig-node-bugs"]],
    ["@scope/package @acme/cli@2.0 name@example.com https://example.com/@ann", []],
    ["`@ann` <!-- @bob -->\n```\n@cy\n```", []],
  ])("in %j", (body, expected) => expect(parseBody(body, github).mentions).toEqual(expected));
});

describe("label commands", () => {
  it("are listed in order and leave the description", () => {
    const { commands, sections } = parseBody(
      "/sig a b\n/remove-sig b\n/area platform/gce\n/priority high",
      null,
    );
    expect(commands).toEqual([
      { field: "sigs", name: "a", remove: false },
      { field: "sigs", name: "b", remove: false },
      { field: "sigs", name: "b", remove: true },
      { field: "areas", name: "platform/gce", remove: false },
    ]);
    expect(sections).toEqual([]);
  });

  it.each([
    "<!--\n/kind bug\n-->",
    "```\n/sig node\n```",
    "> /kind bug",
    "Type /sig node",
    "/kind <name>",
    "/signal x",
  ])("are not read from %j", (body) => expect(parseBody(body, null).commands).toEqual([]));
});
