import { describe, expect, it } from "vitest";
import type { Label, Repository } from "#lib/model/records.ts";
import { parseBody } from "#lib/ingest/messages/index.ts";
import { findBundledTaxonomy, createLabeller, taxonomySchema, type LabelInput } from "./index.ts";

const repository: Repository = {
  url: "https://github.com/kubernetes/kubernetes",
  name: "kubernetes/kubernetes",
  forge: "github",
};
const taxonomy = await findBundledTaxonomy(repository);

function createInput(
  title: string,
  { body = "", paths = [] as string[], labels = [] as string[] } = {},
): LabelInput {
  const statedLabels = labels.map((label) => ({ label, source: "pull request" }));
  return {
    title,
    body,
    paths,
    statedLabels,
    author: null,
    changelogEntries: [],
    ...parseBody(body, repository),
  };
}
const getNames = (labels: Label[]): string[] => labels.map(({ name }) => name);

describe("with the Kubernetes taxonomy", () => {
  const { labelChange, describeLabels } = createLabeller({
    taxonomy,
    owners: new Map(),
    subjects: [],
  });

  it("is chosen by its repository alone", async () => {
    expect(taxonomy?.title).toBe("Kubernetes");
    expect(await findBundledTaxonomy({ ...repository, name: "acme/app" })).toBeNull();
  });

  it.each(["", "-pr-reviews", "-misc", "-bugs", "-api-reviews"])("reads the team sig-node%s", (suffix) => {
    expect(labelChange(createInput("kubectl: x", { body: `cc @kubernetes/sig-node${suffix}` })).sigs).toEqual(
      [{ name: "node", basis: "declared", evidence: `mentions @kubernetes/sig-node${suffix}` }],
    );
  });

  it.each([
    ["/sig a b\n/remove-sig b", ["a"]],
    ["/sig Federation\n@kubernetes/sig-apimachinery-misc", ["multicluster", "api-machinery"]],
    ["@kubernetes/sig-node\n/remove-sig node", []],
    ["@kubernetes/sig-brand-new-bugs", ["brand-new"]],
    ["/sig __proto__ C++ ../x", ["__proto__", "c++", "../x"]],
  ])("takes the SIGs that %j declares", (body, expected) => {
    expect(getNames(labelChange(createInput("Tidy", { body })).sigs)).toEqual(expected);
  });

  it("does not infer a label that the author removed", () => {
    expect(labelChange(createInput("kubelet: tidy", { body: "/remove-sig node" })).sigs).toEqual([]);
  });

  it("sorts upstream labels by score", () => {
    const labels = [
      "sig/testing",
      "sig/cli",
      "area/platform/gce",
      "bug",
      "lgtm",
      "release-note-action-required",
    ];
    const result = labelChange(createInput("kubectl: tidy", { labels }));
    expect([result.sigs, result.areas, result.kinds].map(getNames)).toEqual([
      ["cli", "testing"],
      ["provider/gcp"],
      ["bug"],
    ]);
    expect(result.actionRequired).toBe(true);
  });

  it.each(["Resync StatefulSets", "Resync stateful sets", "[statefulset] Resync"])(
    "infers from %j",
    (title) => {
      expect(labelChange(createInput(title)).sigs).toMatchObject([{ name: "apps", basis: "inferred" }]);
    },
  );

  it("infers no label from weak evidence", () => {
    expect(labelChange(createInput("Tidy the node"))).toMatchObject({ sigs: [], areas: [] });
  });

  it("falls back on the description", () => {
    const { sigs } = labelChange(createInput("Wait longer", { body: "The kubeadm step times out." }));
    expect(sigs).toEqual([
      { name: "cluster-lifecycle", basis: "inferred", evidence: "“kubeadm” in the description" },
    ]);
  });

  it("reads the paths that a text names, when the changed files are unknown", () => {
    const body = "See https://github.com/kubernetes/kubernetes/blob/master/pkg/probe/a.go.";
    expect(labelChange(createInput("Tidy", { body })).sigs).toEqual([
      { name: "node", basis: "inferred", evidence: "“pkg/probe/a.go” in the description" },
    ]);
    expect(labelChange(createInput("Tidy", { body, paths: ["logo.svg"] })).sigs).toEqual([]);
  });

  it("ignores generated and vendored files when another file changed", () => {
    const generatedPaths = [
      "vendor/x/a.go",
      "api/openapi-spec/swagger.json",
      "pkg/client/BUILD",
      "pkg/api/zz_generated.go",
    ];
    expect(
      labelChange(createInput("Tidy", { paths: [...generatedPaths, "pkg/kubelet/volumemanager/a.go"] })).sigs,
    ).toEqual([{ name: "storage", basis: "inferred", evidence: "changes pkg/kubelet/volumemanager/a.go" }]);
  });

  it("prefers the nearest OWNERS file to an equally specific rule", () => {
    const owners = new Map([
      ["", ["sig/release"]],
      ["pkg/kubelet", ["sig/windows", "approved"]],
    ]);
    const labeller = createLabeller({ taxonomy, owners, subjects: [] });
    expect(labeller.labelChange(createInput("Tidy", { paths: ["pkg/kubelet/a.go"] })).sigs).toEqual([
      {
        name: "windows",
        basis: "inferred",
        evidence: "changes pkg/kubelet/a.go, labelled in pkg/kubelet/OWNERS",
      },
    ]);
  });

  it("describes the labels in use, kinds in upgrade order", () => {
    const { kinds } = describeLabels([
      labelChange(createInput("x", { body: "/kind odd bug feature deprecation" })),
    ]);
    expect(kinds.map(({ title }) => title)).toEqual(["Deprecation", "Feature", "Bug fix", "odd"]);
  });
});

describe("with no taxonomy", () => {
  const titles = [
    "fix(css): a",
    "feat(ssr): b",
    "parser: c",
    "WIP: d",
    "fix(__proto__): e",
    "fix(C++, a/b): f",
  ];
  const { labelChange } = createLabeller({
    taxonomy: null,
    owners: new Map(),
    subjects: titles.map((title) => ({ title })),
  });

  it("reads Conventional Commits, and gives no SIG", () => {
    expect(labelChange(createInput("feat(css)!: drop x", { body: "/sig node" }))).toMatchObject({
      sigs: [],
      areas: [{ name: "css", basis: "declared" }],
      kinds: [{ name: "feature", basis: "declared" }],
      actionRequired: true,
    });
  });

  it.each([
    ["parser: x", ["other/a.ts"], ["parser"]],
    ["WIP: x", ["README.md", ".github/a.yml"], []],
    ["fix(__proto__): x", [], ["__proto__"]],
    ["fix(C++, a/b): x", [], ["c++", "a/b"]],
    ["fix: x", ["packages/router/src/a.ts", "docs/a.md", "docs/b.md", "pnpm-lock.yaml"], ["router"]],
    ["fix: x", ["packages/core/src/plugins/css.ts"], ["css"]],
  ])("finds the areas of %j in %j", (title, paths, expected) => {
    expect(getNames(labelChange(createInput(title, { paths })).areas)).toEqual(expected);
  });

  it("infers the kind test only if all changed files are tests", () => {
    expect(getNames(labelChange(createInput("Retry", { paths: ["a/b_test.go"] })).kinds)).toEqual(["test"]);
    expect(labelChange(createInput("Retry", { paths: ["a/b_test.go", "a/b.go"] })).kinds).toEqual([]);
  });
});

describe("with a user's taxonomy", () => {
  it("keeps the default kinds and areas where it lists none", () => {
    const customTaxonomy = taxonomySchema.parse({
      version: 1,
      sigs: [{ name: "web", paths: ["ui/**/*.tsx"] }],
    });
    const { labelChange } = createLabeller({ taxonomy: customTaxonomy, owners: new Map(), subjects: [] });
    const { sigs, areas, kinds } = labelChange(createInput("fix: x", { paths: ["ui/a.tsx"] }));
    expect([sigs, areas, kinds].map(getNames)).toEqual([["web"], ["ui"], ["bug"]]);
  });

  it("rejects a name defined twice", () => {
    expect(taxonomySchema.safeParse({ version: 1, sigs: [{ name: "a" }, { name: "a" }] }).success).toBe(
      false,
    );
  });
});
