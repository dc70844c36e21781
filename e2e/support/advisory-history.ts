import { formatOsvRecord, makeAffected } from "#lib/ingest/advisories/testing/osv-fixtures.ts";
import { writeFiles } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const HOSTILE_TEXT = "<script>window.ran = 1</script> <img src=x> [link](javascript:window.ran=1)";

/** Writes a Go module with two release lines, four OSV records and a config file. */
export function createAdvisoryRepository(directory: string): void {
  const formatRecord = (id: string, events: string, fields: object): string =>
    formatOsvRecord(id, [makeAffected("Go:example.org/vault", events)], fields);
  writeFiles(directory, {
    "changelog-explorer.config.yaml": "version: 1\ntitle: Vault\nrepository: acme/vault\nsources: [., osv]",
    "osv/1.json": formatRecord("GO-2031-0001", "+0 -1.0.1", {
      aliases: ["CVE-2031-1000"],
      severity: [{ type: "CVSS_V3", score: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H" }],
      references: [{ type: "FIX", url: "https://github.com/acme/vault/pull/2" }],
    }),
    "osv/2.json": formatRecord("GO-2031-0002", "+0 -1.1.1", { summary: "Sessions never expire" }),
    "osv/3.json": formatRecord("GO-2031-0003", "+0", {
      summary: HOSTILE_TEXT,
      details: `Text: ${HOSTILE_TEXT}`,
    }),
    "osv/4.json": formatRecord("GO-2031-0004", "+0 -soon", {}),
  });
  const repository = new TestRepository(directory);
  const titleByTag = {
    "v1.0.0": "Open the vault (#1)",
    "v1.0.1": "Escape names (#2)",
    "v1.1.0": "Add keys (#3)",
    "v1.1.1": "Tune timers (#4)",
  };
  for (const [tag, title] of Object.entries(titleByTag)) {
    repository.createCommit(title, { files: { "go.mod": `module example.org/vault // ${tag}\n` } });
    repository.createTags(tag);
  }
}
