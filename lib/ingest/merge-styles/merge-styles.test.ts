import { expect, test } from "vitest";
import { parseCommitMessage } from "./index.ts";
import { ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

test.each([
  [
    "Merge pull request #1 from ada/fix/x\n\nTitle\n\nBody",
    [{ number: 1, title: "Title", body: "Body", branchOwner: "ada", headBranch: "fix/x" }],
  ],
  [
    "fix(css): title (fix #1) (#2)\n\nBody\n\n---------\n\nCo-authored-by: Bo",
    [{ number: 2, title: "fix(css): title (fix #1)", body: "Body" }],
  ],
  ["Merge #1\n\nA lone title", [{ number: 1, title: "A lone title", batch: null }]],
  ["Merge #1 #2\n\n1: One\n2: Two", [{ title: "One" }, { title: "Two", batch: { id: "1-2" } }]],
  [
    "Merge #1 #2\n\n1: One r=x a=ada\n\n2: second step\n\n2: Two r=x,y a=bo",
    [
      { title: "One", body: "2: second step", author: "ada" },
      { title: "Two", author: "bo" },
    ],
  ],
  ["Auto merge of #3 - ada:fix, r=bo\n\nTitle\n\nBody", [{ number: 3, title: "Title", branchOwner: "ada" }]],
  [
    "Auto merge of #9 - a:rollup, r=a\n\nRollup of 2 pull requests\n\n- Successful merges: #1, #2\n- Failed merges: #3",
    [{ number: 1 }, { number: 2 }],
  ],
  [
    "Merge branch 'x' into 'main'\n\nTitle\n\nBody\n\nSee merge request !4",
    [{ number: 4, title: "Title", body: "Body", project: null }],
  ],
  [
    "Title (#1)\n\nSee merge request a/b/c!4\n\nApproved-by: Bo",
    [{ number: 4, title: "Title (#1)", project: "a/b/c" }],
  ],
  [
    "Merge branch 'x' into 'main'\n\nTitle\n\nSee merge request https://git.example.com/a/b/-/merge_requests/4",
    [{ number: 4, project: "a/b" }],
  ],
  [
    "chore: merge #200\n\n200: Title r=x a=[unknown]\n\nBody",
    [{ number: 200, title: "Title", body: "Body", author: null }],
  ],
  [
    "Merge pull request 'It's (#1)' (#5) from ada/tool:fix into main\n\nBody\n\nReviewed-on: https://example.com/a/b/pulls/5",
    [
      {
        number: 5,
        title: "It's (#1)",
        body: "Body",
        branchOwner: "ada",
        url: "https://example.com/a/b/pulls/5",
      },
    ],
  ],
  [
    "Merged in fix/x (pull request #6)\n\nTitle\n\nBody\n\nApproved-by: Bo",
    [{ number: 6, title: "Title", body: "Body", headBranch: "fix/x" }],
  ],
  [
    "Pull request #7: Title\n\nMerge in AC/tool from x to main\n\n* commit 'abc123':\n  One\n  Two",
    [{ number: 7, title: "Title", body: "", headBranch: "x" }],
  ],
  ["Merge pull request #8 in AC/tool from x to main", [{ number: 8, headBranch: "x" }]],
  [
    "Merged PR 9: Title\n\nTitle\n\nRelated work items: #3",
    [{ number: 9, title: "Title", body: "Related work items: #3" }],
  ],
  ["Merge pull request 10 from x into main", [{ number: 10, headBranch: "x" }]],
  ["Merge acme/tool#11: Title\n\nBody", [{ number: 11, title: "Title", project: "acme/tool" }]],
  ["Title (GH-12)", [{ number: 12, title: "Title" }]],
  ["Title (!13)", [{ number: 13, forge: "gitlab" }]],
  [
    "Title\n\nBody\n\nPR-URL: https://github.com/a/b/pull/14/files\nReviewed-By: Bo",
    [{ number: 14, body: "Body", url: "https://github.com/a/b/pull/14" }],
  ],
  [
    "Title\n\nPR-URL: https://github.com/a/b/pull/14\nBackport-PR-URL: https://github.com/a/b/pull/15",
    [{ number: 15, backportOf: 14 }],
  ],
  ["Title (#16)\n\nPR Close #16", [{ number: 16, title: "Title", body: "" }]],
  ["Title\n\nPull Request resolved: https://github.com/a/b/pull/17\nApproved by: x", [{ number: 17 }]],
  [
    "Title\n\nCloses #18 from ada/fix.\n\nAuthored-by: Ada",
    [{ number: 18, branchOwner: "ada", headBranch: "fix" }],
  ],
  [
    "Title\n\nReviewed-on: https://r.example.com/1\nReviewed-on: https://r.example.com/c/b/+/19",
    [{ number: 19, forge: "gerrit" }],
  ],
  [
    "Title (#20)\n\n* Pick\n\nPR-URL: https://github.com/a/b/pull/1\nPR-URL: https://github.com/a/b/pull/14",
    [{ number: 20 }],
  ],
])("%j", (message, merges) => expect(parseCommitMessage(message)?.merges).toMatchObject(merges));

test.each([
  'Revert "Merge pull request #1 from a/b"',
  'Revert "x (#1)"',
  "Merge branch 'main' into x",
  "Fix #12",
  "Fix #12\n\nSet r=1, as in 12: x",
  "Title\n\nCloses #12",
  "Title\n\nPR-URL: https://github.com/a/b/issues/12",
  "Title (#0)",
])("%j states no pull request", (message) => expect(parseCommitMessage(message)).toBeNull());

test("one repository can mix styles, and each member of a batch has its own paths", async () => {
  const repository = new TestRepository();
  const createBranch = (file: string): string =>
    repository.createSideBranch(() =>
      repository.createCommit(file, { author: "Ada", files: { [file]: "x" } }),
    );
  repository.mergeCommits("Merge #1 #2\n\n1: One r=x a=ada\n\n2: Two r=x a=bo", [
    createBranch("one"),
    createBranch("two"),
  ]);
  const rollup = repository.createSideBranch(() =>
    repository.mergeCommits("Rollup merge of #3 - cy:x, r=z\n\nThree\n\nBody", [createBranch("three")]),
  );
  const list =
    "Successful merges:\n\n - #3 (Three)\n - #4 (Four (really))\n\nFailed merges:\n\n - #8 (Eight)";
  repository.mergeCommits(`Auto merge of #5 - z:rollup, r=z\n\nRollup of 2 pull requests\n\n${list}`, [
    rollup,
  ]);
  repository.mergeCommits("Merge branch 'x' into 'main'\n\nSix\n\nSee merge request !6", [
    createBranch("six"),
  ]);
  repository.createCommit("Seven (#7)", { author: "Di", files: { seven: "x" } });
  const { changes, batches } = await ingestAndValidate(repository.path);
  expect(
    changes.map(({ id, title, author, paths, batch }) => [id, title, author, paths.join(), batch]),
  ).toEqual([
    ["1", "One", "ada", "one", "1-2"],
    ["2", "Two", "bo", "two", "1-2"],
    ["3", "Three", "cy", "three", "rollup-5"],
    ["4", "Four (really)", null, "", "rollup-5"],
    ["6", "Six", "ada", "six", null],
    ["7", "Seven", "Di", "seven", null],
  ]);
  expect(batches.map(({ id }) => id)).toEqual(["1-2", "rollup-5"]);
});

test("on GitLab, numbers of another project, of GitHub and of issues are kept apart from merge requests", async () => {
  const repository = new TestRepository();
  repository.runGit(["remote", "add", "origin", "git@code.example.com:acme/tool.git"]);
  repository.mergePullRequest(1, "From the GitHub days");
  for (let number = 1; number <= 20; number++)
    repository.createCommit(`Change ${number}\n\nSee merge request acme/tool!${number}`);
  repository.createCommit("Secret fix\n\nSee merge request acme/security/tool!1");
  repository.createCommit("Closes an issue (#99)");
  const { getChange, changes } = await ingestAndValidate(repository.path);
  expect(changes).toHaveLength(23);
  expect(getChange(1)).toMatchObject({
    title: "Change 1",
    url: "https://code.example.com/acme/tool/-/merge_requests/1",
  });
  expect(getChange("Secret fix").syncedFrom?.repository?.url).toBe(
    "https://code.example.com/acme/security/tool",
  );
  for (const title of ["Secret fix", "From the GitHub days", "Closes an issue (#99)"])
    expect(getChange(title)).toMatchObject({ number: null, url: null });
});
