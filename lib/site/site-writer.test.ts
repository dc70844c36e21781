import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SiteWriter } from "./site-writer.ts";

test("the summary counts bytes, and an overwritten file once", () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "site-writer-"));
  const writer = new SiteWriter(directory.path);
  writer.write("/pr/1/", "é");
  writer.write("/404.html", "a");
  writer.write("/api/project.json", new Uint8Array(100));
  writer.write("/api/project.json", new Uint8Array(10));
  expect(readFileSync(join(directory.path, "pr/1/index.html"), "utf8")).toBe("é");
  expect(writer.getSummary()).toEqual({ pageCount: 2, fileCount: 3, byteCount: 13 });
});
