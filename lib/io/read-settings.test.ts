import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import * as z from "zod";
import { UserError } from "#lib/model/user-error.ts";
import { readSettings } from "./read-settings.ts";
import { ingestAndValidate, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";

const schema = z.strictObject({
  version: z.literal(1),
  site: z.strictObject({ title: z.string() }).optional(),
});
const directory = mkdtempSync(join(tmpdir(), "settings-"));
const path = join(directory, "settings.yaml");
afterAll(() => rmSync(directory, { recursive: true }));

function writeAndRead(content: string | Buffer): unknown {
  writeFileSync(path, content);
  return readSettings(path, schema);
}

const yaml = "version: 1\r\nsite:\r\n  title: Café\r\n";

it.each([
  ["CRLF", yaml],
  ["a BOM", `\uFEFF${yaml}`],
  ["UTF-16", Buffer.from(`\uFEFF${yaml}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${yaml}`, "utf16le").swap16()],
  ["JSON indented with tabs", JSON.stringify({ version: 1, site: { title: "Café" } }, null, "\t")],
])("reads %s", (_, content) =>
  expect(writeAndRead(content)).toEqual({ version: 1, site: { title: "Café" } }),
);

it.each([
  ["version: 1\nsite: {titel: x}", 'unknown key "site.titel"'],
  ["version: 2", 'wrong value 2 for "version": expected 1'],
  ["site: {title: x}", '"version" is missing'],
  ["", "the file is empty"],
  ['{"version": 1,', "not readable as YAML or JSON"],
])("explains %j in one line", (content, message) => {
  expect(() => writeAndRead(content)).toThrow(UserError);
  expect(() => writeAndRead(content)).toThrow(`${path}: ${message}`);
  expect(() => writeAndRead(content)).toThrow(/^[^\n]+$/);
});

it("names a missing file", () => {
  expect(() => readSettings(join(directory, "absent"), schema)).toThrow("absent: no such file");
});

it.each(["taxonomy", "overrides"])("a bad %s file is reported before any source is read", async (option) => {
  const directory = createTestDirectory({ "bad.yaml": "version: 1\nnonsense: true\n" });
  await expect(
    ingestAndValidate(join(directory, "absent"), { [option]: join(directory, "bad.yaml") }),
  ).rejects.toThrow('bad.yaml: unknown key "nonsense"');
});
