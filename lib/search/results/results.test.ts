import { describe, expect, test } from "vitest";
import {
  BRANCHED_RELEASES,
  makeChange,
  makeLabels,
  makeInclusions,
  makeNote,
} from "#lib/model/testing/records.ts";
import { completeQuery } from "#lib/search/query/completion.ts";
import { findSnippets } from "./results.ts";
import { createHit } from "./hit.ts";
import { selectChanges } from "#lib/search/query/selection.ts";
import { createIndexFixture } from "#lib/search/testing/index-fixture.ts";
import { parseView } from "#lib/search/query/view.ts";

const { runSearch, store } = createIndexFixture(
  [
    makeChange(101, "Attach volumes in parallel", {
      sigs: makeLabels("storage"),
      author: "Ada Lovelace",
      releases: makeInclusions("v1.0.0"),
    }),
    makeChange(102, "Speed up the controller", {
      body: `${"Some filler. ".repeat(30)}It lists each volume once. See #104.`,
    }),
    makeChange(103, "Tidy the API", {
      note: makeNote("A volume keeps its value."),
      sigs: makeLabels("node"),
    }),
    makeChange(104, "Add --ignore-not-found to delete"),
    makeChange(105, "kube-proxy: sync network policies", { sigs: makeLabels("network") }),
    makeChange(106, "Proxy the kube API, and ignore what is not there to be found"),
    makeChange(107, "Set no_new_privs from AllowPrivilegeEscalation"),
    makeChange(108, "Roll StatefulSet pods in order"),
    makeChange(109, "Cherry pick of #101", { backportOf: ["101"] }),
    makeChange(110, "Update etcd to v3.1.10 for the café 設定ファイル"),
  ],
  BRANCHED_RELEASES,
);

describe("text", () => {
  test.each([
    ["parallel attach", ["101"]],
    ["att parall", ["101"]],
    ["policy", ["105"]],
    ["attaching", ["101"]],
    ['"attach volumes"', ["101"]],
    ['"volumes attach"', []],
    ["“attach volumes”", ["101"]],
    ["volume -parallel -value", ["102"]],
    ['proxy -"kube api"', ["105"]],
    ["proxy -kube-proxy", ["106"]],
    ["--ignore-not-found", ["104"]],
    ["kube-proxy", ["105"]],
    ["kubeproxy", ["105"]],
    ["kube-pro", ["105"]],
    ["no_new_privs", ["107"]],
    ["allowprivilegeescalation", ["107"]],
    ["privilege escalation", ["107"]],
    ["PrivilegeEscalation", ["107"]],
    ['"statefulset pods"', ["108"]],
    ["StatefulSets", ["108"]],
    ["3.1.10 cafe", ["110"]],
    ["ファイル", ["110"]],
    ["attach p", ["101"]],
  ])("%s", async (query, ids) => {
    expect((await runSearch(query)).ids).toEqual(ids);
  });

  test("a title outranks a note, and a note a long description", async () => {
    expect((await runSearch("volume")).ids).toEqual(["101", "103", "102"]);
  });

  test("a phrase does not match across the title and the note", async () => {
    expect((await runSearch('"api a volume"')).total).toBe(0);
  });

  test.each([
    "104",
    "#104",
    "acme/shop#104",
    "https://github.com/acme/shop/pull/104/files#diff-1",
    "https://example.org/pr/104/",
  ])("%s finds that pull request before those that mention it", async (query) => {
    expect((await runSearch(query)).ids).toEqual(["104", "102"]);
  });

  test("a backport matches only its number, which also matches its original", async () => {
    expect((await runSearch("109")).ids).toEqual(["109", "101"]);
    expect((await runSearch("cherry")).total).toBe(0);
    expect((await runSearch("")).ids.slice(0, 2)).toEqual(["110", "108"]);
  });
});

describe("typos", () => {
  test.each(["volmue", "volme", "vollume", "voluke", "ovlume"])(
    "%s is corrected, and the result reports it",
    async (typo) => {
      expect(await runSearch(`parallel ${typo} sig:storage`)).toMatchObject({
        ids: ["101"],
        corrected: expect.stringMatching(/^parallel volumes? sig:storage$/),
      });
    },
  );

  test("a transposition is corrected to the intended word, not to a shorter one", async () => {
    expect((await runSearch("volmue")).corrected).toBe("volume");
  });

  test("a word that matches is not corrected, even if a filter leaves no results", async () => {
    expect(await runSearch({ q: "value", sig: ["network"] })).toMatchObject({ total: 0, corrected: null });
  });

  test("a word with no similar term has no results", async () => {
    expect(await runSearch("zzyzx")).toMatchObject({ total: 0, corrected: null });
  });
});

describe("qualifiers", () => {
  test.each([
    ["sig:storage", ["101"]],
    ["SIG:Storage sig:node", ["103", "101"]],
    ["volume -sig:storage", ["103", "102"]],
    ['author:"ada lovelace"', ["101"]],
    ["release:1.0", ["101"]],
    ["parallel sig:", ["101"]],
  ])("%s", async (query, ids) => {
    expect((await runSearch(query)).ids).toEqual(ids);
  });

  test.each([
    ["x sig:n", "x sig:network "],
    ["-sig:stroage", "-sig:storage "],
    ["author:love", 'author:"Ada Lovelace" '],
    ["release:v1.0.1", "release:v1.0.1 "],
  ])("%s is completed", async (input, query) => {
    expect((await completeQuery(store, input, (_, value) => value))[0]?.query).toBe(query);
  });

  test("the error for an unknown tag lists the nearest tags", async () => {
    await expect(runSearch({ to: "v1.0.7" })).rejects.toMatchObject({
      nearest: expect.arrayContaining(["v1.0.1"]),
    });
  });
});

test.each([
  ["Fix the cart", "Fix the `cart`.", null],
  ["Fix the cart", "Fix the cart. It lost items.", ["It lost items."]],
  ["Fix the…", "Fix the cart.", ["… cart."]],
  ["Fix the cart", "Fix the cart when empty.", ["Fix the cart when empty."]],
])("below the title %j, the note %j shows as %j", (title, note, expected) => {
  expect(createHit({ id: "1", title, note, labels: [] }).note).toEqual(expected);
});

describe("highlights", () => {
  test("mark whole words and parts of identifiers", async () => {
    expect((await runSearch("privilege")).hits[0]?.title).toEqual([
      "Set no_new_privs from Allow",
      "Privilege",
      "Escalation",
    ]);
    expect((await runSearch('"attach volumes"')).hits[0]?.title).toEqual([
      "",
      "Attach volumes",
      " in parallel",
    ]);
  });

  test("a snippet shows the match that only the description has", async () => {
    const snippets = await findSnippets(
      store,
      await selectChanges(store, parseView("?q=volume")),
      (await runSearch("volume")).hits,
    );
    expect(snippets).toEqual({ 102: [expect.stringMatching(/^… .* each $/), "volume", " once. See #104."] });
  });
});
