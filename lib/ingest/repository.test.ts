import { expect, test } from "vitest";
import { getCommitUrl } from "#lib/model/forges/index.ts";
import { parseRepoOption } from "./repository.ts";
import { ingestAndValidate } from "./testing/fixtures.ts";
import { TestRepository } from "./testing/test-repository.ts";

async function ingestWithRemote(remote: string, message: string, options = {}) {
  const repository = new TestRepository();
  repository.runGit(["remote", "add", "origin", remote]);
  repository.createCommit(message);
  return ingestAndValidate(repository.path, options);
}

const GITHUB = "Merge pull request #7 from ada/x\n\nTitle";
const GITLAB = "Title\n\nSee merge request !7";
const AZURE = "Merged PR 7: Title";
const SERVER = "Pull request #7: Title";

test.each([
  ["git@github.com:acme/tool.git", "Title (#7)", "https://github.com/acme/tool/pull/7"],
  ["git@github.com-work:acme/tool", "Title (#7)", "https://github.com/acme/tool/pull/7"],
  ["ssh://git@ssh.github.com:443/acme/tool.git", "Title (#7)", "https://github.com/acme/tool/pull/7"],
  ["https://secret@github.com/acme/tool.git/", "Title (#7)", "https://github.com/acme/tool/pull/7"],
  ["https://ada:sec#ret/secret@github.com/acme/tool", "Title (#7)", "https://github.com/acme/tool/pull/7"],
  ["http://git.example.com:8080/acme/tool.git", GITHUB, "http://git.example.com:8080/acme/tool/pull/7"],
  ["https://gitlab.com/a/team/src/d.git", GITLAB, "https://gitlab.com/a/team/src/d/-/merge_requests/7"],
  ["ssh://git@code.example.com:2222/a/b/c.git", GITLAB, "https://code.example.com/a/b/c/-/merge_requests/7"],
  ["https://codeberg.org/acme/tool.git", "Title (#7)", "https://codeberg.org/acme/tool/pulls/7"],
  [
    "git@example.com:acme/tool",
    "Merge pull request 'Title' (#7) from x into main",
    "https://example.com/acme/tool/pulls/7",
  ],
  [
    "git@bitbucket.org:acme/tool.git",
    "Merged in x (pull request #7)\n\nTitle",
    "https://bitbucket.org/acme/tool/pull-requests/7",
  ],
  [
    "ssh://git@example.com:7999/ac/tool.git",
    SERVER,
    "https://example.com/projects/AC/repos/tool/pull-requests/7",
  ],
  [
    "https://example.com/bb/scm/~ada/tool.git",
    SERVER,
    "https://example.com/bb/users/ada/repos/tool/pull-requests/7",
  ],
  [
    "git@ssh.dev.azure.com:v3/acme/My%20Shop/tool",
    AZURE,
    "https://dev.azure.com/acme/My%20Shop/_git/tool/pullrequest/7",
  ],
  [
    "https://acme@dev.azure.com/acme/shop/_git/tool",
    AZURE,
    "https://dev.azure.com/acme/shop/_git/tool/pullrequest/7",
  ],
  [
    "ssh://ada@example.com:29418/tool",
    "Title\n\nReviewed-on: https://example.com/c/tool/+/7",
    "https://example.com/c/tool/+/7",
  ],
  ["https://codeberg.org/acme/tool.git", "Title (!7)", "https://codeberg.org/acme/tool/pulls/7"],
  ["https://example.com/gitea/acme/tool.git", "Title (#7)", "https://example.com/gitea/acme/tool/pulls/7"],
  [
    "https://example.com/code/acme/tool",
    "Merge pull request 'Title' (!7) from x into main",
    "https://example.com/code/acme/tool/pulls/7",
  ],
  [
    "https://dev.azure.com/acme/Shop%20(EU)/_git/tool(v2)",
    AZURE,
    "https://dev.azure.com/acme/Shop%20%28EU%29/_git/tool%28v2%29/pullrequest/7",
  ],
  // No guesses: an unknown host, an SSH alias, a local path, and a mirror of another forge.
  ["https://git.example.com/acme/tool.git", "Title (#7)", null],
  ["work:acme/tool.git", GITHUB, null],
  ["/home/ada/code/tool", GITHUB, null],
  ["file:///home/ada/tool.git", GITHUB, null],
  ["https://github.com/acme/tool", GITLAB, null],
])("with the remote %s, %j links to %s", async (remote, message, url) => {
  const result = await ingestWithRemote(remote, message);
  expect(result.getChange(7)).toMatchObject({ title: "Title", url });
  expect(JSON.stringify(result)).not.toMatch(/secret|sec#|ret\//);
});

test.each([
  [
    "https://example.com/r/a/team/tool",
    "https://example.com/r/c/team/tool/+/7",
    "https://example.com/r/q/abc",
  ],
  [
    "https://example.com/gerrit/tool",
    "https://example.com/gerrit/c/tool/+/7",
    "https://example.com/gerrit/q/abc",
  ],
  [
    "ssh://example.com:29418/tool",
    "https://example.com/review/c/tool/+/7",
    "https://example.com/review/q/abc",
  ],
  [
    "git@example.com:acme/tool.git",
    "https://example.com/code/acme/tool/pulls/7",
    "https://example.com/code/acme/tool/commit/abc",
  ],
])(
  "with the remote %s and a review at %s, commits are below the subpath",
  async (remote, reviewUrl, expectedUrl) => {
    const { project, getChange } = await ingestWithRemote(remote, `Title\n\nReviewed-on: ${reviewUrl}`);
    expect([getChange(7).url, getCommitUrl(project.repository!, "abc")]).toEqual([reviewUrl, expectedUrl]);
  },
);

test("the forge setting names a host that nothing else shows", async () => {
  const { getChange, project } = await ingestWithRemote("git@example.com:acme/tool", "Title (#7)", {
    forge: "gitea",
  });
  expect(getChange(7).url).toBe("https://example.com/acme/tool/pulls/7");
  expect(getCommitUrl(project.repository!, "abc")).toBe("https://example.com/acme/tool/commit/abc");
});

test("in a mirror of Gerrit, a change links to its review and #1 is the host's issue", async () => {
  const message =
    "Title\n\nFixes #7\n\nChange-Id: I12345678\nReviewed-on: https://review.example.com/c/tool/+/7";
  const { getChange, project } = await ingestWithRemote("https://github.com/acme/tool", message);
  expect(project.repository?.review).toEqual({
    forge: "gerrit",
    url: "https://review.example.com/c/tool/+/",
  });
  expect(getChange(7)).toMatchObject({
    body: "Fixes #7",
    references: [{ kind: "issue", url: "https://github.com/acme/tool/issues/7" }],
  });
});

test("on GitLab, a subject that ends in (#31) is a commit that cites an issue", async () => {
  expect((await ingestWithRemote("git@gitlab.com:acme/tool.git", "fix crash (#31)")).changes).toMatchObject([
    {
      origin: "commit",
      number: null,
      references: [{ kind: "issue", url: "https://gitlab.com/acme/tool/-/issues/31" }],
    },
  ]);
});

test.each([
  ["acme/tool.js", "acme/tool.js"],
  ["gitlab.com/group/sub/tool", "group/sub/tool"],
  ["https://github.com/acme/tool/tree/main", "acme/tool"],
  ["git@github.com:acme/tool.git", "acme/tool"],
])("--repo %s names %s", (option, name) => expect(parseRepoOption(option).name).toBe(name));

test.each(["tool", "", "javascript:alert(1)", "a b/c"])("--repo %j is rejected", (option) => {
  expect(() => parseRepoOption(option)).toThrow("OWNER/NAME");
});

test("two repositories are rejected, with --repo too, but two clones of one are not", async () => {
  const [first, second] = [new TestRepository(), new TestRepository()];
  first.mergePullRequest(1, "One");
  second.mergePullRequest(1, "Another");
  await expect(ingestAndValidate([first.path, second.path], { repo: "acme/tool" })).rejects.toThrow(
    "different repositories",
  );
  expect((await ingestAndValidate([first.path, first.path])).ids).toEqual(["1"]);
});
