import { truncateSync } from "node:fs";
import { join } from "node:path";
import { createZipArchiveSync, ZipEntry } from "node:zlib";
import { expect, test } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { writeRecords } from "#lib/records/write.ts";
import { createTestDirectory, ingestAndValidate, type FileContents } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { LIMITS } from "./read-osv.ts";
import { formatOsvRecord, makeAffected, parseEvents } from "./testing/osv-fixtures.ts";

const OPTIONS = { repo: "acme/shop" };
const RECORD = formatOsvRecord("GO-2031-0001", [makeAffected("npm:shop", "+0 -1.0.1")]);

/** The package is `old-shop` in v1.0.0, and `shop` in v1.0.1 and v1.10.0. */
function createRepository(): { path: string; fixHash: string } {
  const repository = new TestRepository();
  repository.createCommit("Open the shop (#1)", {
    files: { "package.json": '{"name":"old-shop"}', "pyproject.toml": '[project]\nname = "Shop_Py"' },
  });
  repository.createTags("v1.0.0");
  const fixHash = repository.createCommit("Escape customer names in receipts (#2)", {
    files: { "package.json": '{"name":"shop"}' },
  });
  repository.createTags("v1.0.1");
  repository.createCommit("Fix CVE-2031-1000 in the basket (#3)");
  repository.createCommit("Limit uploads (#4)");
  repository.createTags("v1.10.0");
  return { path: repository.path, fixHash };
}

function createZip(files: Record<string, string>): Buffer {
  const entries = Object.entries(files).map(([name, text]) => ZipEntry.createSync(name, Buffer.from(text)));
  return Buffer.concat([...createZipArchiveSync(entries)]);
}

test("a database is filtered, joined by alias, and mapped to releases and changes", async () => {
  const { path, fixHash } = createRepository();
  const fixes = (url: string): object => ({
    references: [{ type: "FIX", url: `https://github.com/${url}` }],
  });
  const gitRange = {
    type: "GIT",
    repo: "git@github.com:Acme/shop.git",
    events: parseEvents(`+0 -${fixHash}`),
  };
  const early = [makeAffected("npm:shop", "+0 -1.0.1")];
  const files: FileContents = {
    "README.md": "A database",
    "a.json": formatOsvRecord("A-1", [makeAffected("npm:old-shop", "+0 -1.0.1")], {
      aliases: ["CVE-2031-2000"],
      ...fixes(`old/name/commit/${fixHash}`),
    }),
    "b.json": formatOsvRecord("B-1", early, {
      aliases: ["CVE-2031-2000"],
      related: ["C-1"],
      severity: [{ type: "CVSS_V3", score: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H" }],
    }),
    "deep/c.yaml":
      "\uFEFFid: C-1\r\naliases: [CVE-2031-1000]\r\ndetails: The `basket` leaks.\r\naffected:\r\n- package:\r\n    name: shop.py\r\n    ecosystem: PyPI\r\n  ranges:\r\n  - type: ECOSYSTEM\r\n    events:\r\n    - introduced: 0\r\n    - fixed: 1.10\r\n",
    "d.json": formatOsvRecord("D-1", [{ ranges: [gitRange] }], {
      database_specific: { severity: "MODERATE" },
      ...fixes("other/library/pull/4"),
    }),
    "e.json": formatOsvRecord("E-1", [makeAffected("npm:shop", "+0 -soon")], fixes("acme/shop/pull/4")),
    "other-package.json": formatOsvRecord("F-1", [makeAffected("npm:shopping", "+0")]),
    "other-ecosystem.json": formatOsvRecord("F-2", [makeAffected("RubyGems:shop", "+0")]),
    "withdrawn.json": formatOsvRecord("F-3", early, { withdrawn: "2031-01-01T00:00:00Z" }),
    "truncated.json": '{"id": "F-4", ',
    "wrong-shape.json": '{"id": "F-5", "affected": 5}',
    "invalid.yaml": "a: [",
  };
  const records = await ingestAndValidate([path, createTestDirectory(files)], OPTIONS);
  expect(records.advisories).toMatchObject([
    {
      id: "A-1",
      aliases: ["B-1", "CVE-2031-2000"],
      severity: "critical",
      score: 9.8,
      affectedReleases: ["v1.0.0"],
      fixedIn: ["v1.0.1"],
      fixedBy: ["2"],
    },
    {
      id: "C-1",
      summary: "The basket leaks.",
      affectedReleases: ["v1.0.0", "v1.0.1"],
      fixedIn: ["v1.10.0"],
      fixedBy: ["3"],
    },
    { id: "D-1", severity: "medium", affectedReleases: ["v1.0.0"], fixedBy: [] },
    { id: "E-1", affectedReleases: [], unknownReleases: ["v1.0.0", "v1.0.1", "v1.10.0"], fixedBy: ["4"] },
  ]);
  expect(records.getChange(2)).toMatchObject({ security: true, advisories: ["A-1"] });
  expect(records.getChange(3).advisories).toEqual(["CVE-2031-1000"]);
  for (const name of ["truncated.json", "wrong-shape.json", "invalid.yaml"])
    expect(records.report.warnings).toContainEqual(expect.stringMatching(`^${name} is .*skipped`));

  const guide = await buildGuide(records, { from: "v1.0.0", to: "v1.0.1" });
  const [security, open] = guide.toMarkdown().split("## Advisories still open in v1.0.1");
  expect(security).toMatch(
    /## Security\n\n- Escape customer names.*A-1.*\n- Flaw D-1 .*medium severity, fixed in v1.0.1/,
  );
  expect(security).not.toContain("Flaw A-1");
  expect(open).toMatch(/The basket leaks.*fixed in v1.10.0\)\n- Flaw E-1.*unknown whether it affects v1.0.1/);
});

test("a hidden fix is absent from its advisory, which stays", async () => {
  const fields = {
    details: "Fixed by #2.",
    references: [{ type: "FIX", url: "https://github.com/acme/shop/pull/2" }],
  };
  const osv = createTestDirectory({
    "a.json": formatOsvRecord("A-1", [makeAffected("npm:shop", "+0 -1.0.1")], fields),
  });
  const overrides = join(
    createTestDirectory({ "o.yaml": "version: 1\nchanges:\n  2: { hidden: true }" }),
    "o.yaml",
  );
  const { advisories } = await ingestAndValidate([createRepository().path, osv], { ...OPTIONS, overrides });
  expect(advisories).toMatchObject([{ affectedReleases: ["v1.0.0"], fixedBy: [], details: null }]);
});

test("`advisoryPackages` replaces the manifests' names, and records without names require it", async () => {
  const { path } = createRepository();
  const osv = createTestDirectory({
    "a.json": RECORD,
    "b.json": formatOsvRecord("B-1", [makeAffected("Maven:a:b", "+0")]),
  });
  const records = await ingestAndValidate([path, osv], { ...OPTIONS, advisoryPackages: ["maven:a:b"] });
  expect(records.advisories.map(({ id }) => id)).toEqual(["B-1"]);

  const plainDirectory = createTestDirectory();
  await writeRecords(await ingestAndValidate(path, OPTIONS), plainDirectory);
  const added = await ingestAndValidate([plainDirectory, osv]);
  expect(added.advisories).toMatchObject([{ id: "GO-2031-0001", affectedReleases: ["v1.0.0"] }]);

  const { changes, batches, releases, report } = records;
  const project = { ...records.project, packages: undefined };
  const directory = createTestDirectory();
  await writeRecords(
    { project, changes, batches, releases, report, advisories: records.advisories },
    directory,
  );
  await expect(ingestAndValidate([directory, osv])).rejects.toThrow("advisoryPackages");
  const reopened = await ingestAndValidate([directory, osv], { advisoryPackages: ["shop"] });
  expect(reopened.advisories).toMatchObject([{ id: "GO-2031-0001", affectedReleases: ["v1.0.0"] }]);
  const unmatched = await ingestAndValidate([directory, osv], { advisoryPackages: ["mall"] });
  expect(unmatched.report.warnings[0]).toMatch(/^None of 2 OSV records is about mall/);
  expect((await buildGuide(unmatched, { to: "v1.0.1" })).toMarkdown()).not.toMatch(/advisor/i);
  await expect(ingestAndValidate(osv)).rejects.toThrow("only OSV advisories found");
});

test("a zip archive is read within its limits", async () => {
  const { path } = createRepository();
  const zip = createZip({ "osv/a.json": RECORD, "osv/b.json": "{", LICENSE: "text" });
  // The uncompressed size is at offset 24 of an entry in the central directory.
  const declareSize = (size: number): Buffer => {
    const copy = Buffer.from(zip);
    copy.writeUInt32LE(size, copy.indexOf("PK\x01\x02") + 24);
    return copy;
  };
  const archives = {
    "all.zip": zip,
    "large.zip": zip,
    "text.zip": "text",
    "inflated.zip": declareSize(LIMITS.unpackedBytes + 1),
    "understated.zip": declareSize(10),
  };
  const directory = createTestDirectory(archives);
  truncateSync(join(directory, "large.zip"), LIMITS.zipBytes + 1);
  const ingestArchive = (name: string) => ingestAndValidate([path, join(directory, name)], OPTIONS);

  const { advisories, report } = await ingestArchive("all.zip");
  expect(advisories).toHaveLength(1);
  expect(report.skippedFiles).toMatchObject([{ name: "all.zip/osv/b.json" }]);
  await expect(ingestArchive("large.zip")).rejects.toThrow(
    "large.zip has 501 MB, more than the limit of 500 MB.",
  );
  await expect(ingestArchive("inflated.zip")).rejects.toThrow("inflated.zip unpacks to 4,001 MB");
  await expect(ingestArchive("understated.zip")).rejects.toThrow(
    "No OSV record could be read: understated.zip/osv/a.json",
  );
  await expect(ingestArchive("text.zip")).rejects.toThrow("text.zip is not a readable zip archive");
});
