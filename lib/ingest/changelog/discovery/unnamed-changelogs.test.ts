import { expect, it } from "vitest";
import { commitRelease, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const SECTIONS = "### 1.2.0\n\n- Pours\n\n### 1.1.0\n\n- Locks\n\n### 1.0.0\n\n- Boils\n";
const ENTRIES = ["v1.0.0 Boils", "v1.1.0 Locks", "v1.2.0 Pours"];

it.each([
  ["a document at the top", { "VERSION.txt": SECTIONS }, ENTRIES],
  [
    "a part of the README",
    { "README.md": `# Kettle\n\n## History\n\n${SECTIONS}\n## Usage\n\n- Fill it\n` },
    ENTRIES,
  ],
  ["a document about other versions", { "COIL.md": SECTIONS.replaceAll("1.", "7.") }, []],
  ["a list of news", { "README.md": `# Kettle\n\n${SECTIONS.replace(/- (?:Pours|Locks)\n\n/g, "")}` }, []],
  ["a list of supported versions", { "SECURITY.md": SECTIONS }, []],
  [
    "a document beside a changelog",
    { "VERSION.txt": SECTIONS, NEWS: "## 1.2.0\n\n- Blue\n" },
    ["v1.2.0 Blue"],
  ],
])("looks for a changelog in %s", async (_, files, expected) => {
  const git = new TestRepository();
  for (const tag of ["v1.0.0", "v1.1.0"]) commitRelease(git, tag, { "kettle.c": tag });
  commitRelease(git, "v1.2.0", files);
  expect(listEntries(await ingestRepository(git))).toEqual(expected);
});
