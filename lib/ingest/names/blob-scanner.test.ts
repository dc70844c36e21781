import { expect, test } from "vitest";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { BlobScanner, ScanLimitError, type ScanLimits } from "./blob-scanner.ts";

test("the limits count distinct blobs, and are inclusive", async () => {
  const repository = new TestRepository();
  const files = { "a.go": '"old_cart"', "copy.go": '"old_cart"', "b.go": '"new_cart"', "README.md": "Text" };
  const commit = repository.createCommit("Add", { files });
  const scanKeys = async (limits: Partial<ScanLimits>): Promise<string[]> => {
    const scanner = new BlobScanner(repository.path, {
      blobCount: 2,
      totalBytes: 20,
      fileBytes: 10,
      ...limits,
    });
    const changes = (await scanner.readChanges([[commit, null]])).flat();
    await scanner.scanBlobs(changes.map(({ newBlob, path }) => [newBlob, path]));
    const results = changes.map(({ newBlob }) => scanner.getResult(newBlob));
    return results.flatMap((result) =>
      typeof result === "string" ? result : result.names.map(({ key }) => key),
    );
  };
  expect(await scanKeys({})).toEqual(["oldcart", "newcart", "oldcart"]);
  expect(await scanKeys({ fileBytes: 9 })).toEqual(["oversized", "oversized", "oversized"]);
  await expect(scanKeys({ blobCount: 1 })).rejects.toThrow(ScanLimitError);
  await expect(scanKeys({ totalBytes: 19 })).rejects.toThrow(ScanLimitError);
});
