import { describe, expect, it } from "vitest";
import type { Change } from "#lib/model/records.ts";
import { ingestFiles } from "#lib/ingest/testing/fixtures.ts";

const REPOSITORY_URL = "https://github.com/acme/app";

/** Ingests `pullCount` pull requests and one changelog entry that cites all of them. */
async function ingestEntry(pullCount: number, formatEntry: (numbers: number[]) => string): Promise<Change[]> {
  const numbers = Array.from({ length: pullCount }, (_, index) => index + 1);
  const pulls = numbers.map((number) => ({
    number,
    title: `Change ${number}`,
    body: "",
    url: `${REPOSITORY_URL}/pull/${number}`,
    mergedAt: "2020-01-01T00:00:00Z",
  }));
  const files = {
    "pulls.json": JSON.stringify(pulls),
    "CHANGELOG.md": `## 1.0.0\n\n- ${formatEntry(numbers)}\n`,
  };
  return (await ingestFiles(files, { repo: "acme/app" })).changes;
}

describe.each<[string, (numbers: number[]) => string]>([
  ["trailing citations", (numbers) => `Many fixes. ${numbers.map((number) => `#${number}`).join(" ")}`],
  [
    "links",
    (numbers) =>
      `Fixes (${numbers.map((number) => `[#${number}](${REPOSITORY_URL}/pull/${number})`).join(", ")})`,
  ],
  [
    "advisories",
    (numbers) => numbers.map((number) => `#${number} fixes CVE-2031-${1000 + number}.`).join(" "),
  ],
])("an entry with %s", (_, formatEntry) => {
  it("adds a bounded amount to each of the 800 changes that it cites", async () => {
    const changes = await ingestEntry(800, formatEntry);
    expect(changes.filter(({ entries }) => entries.length > 0).length).toBeGreaterThan(400);
    expect(changes.filter((change) => JSON.stringify(change).length > 10_000)).toHaveLength(20);
  });
});

it("copies a long entry in full to 20 changes, and an excerpt to the others", async () => {
  const text = "A long sentence. ".repeat(30).trim();
  const changes = await ingestEntry(21, (numbers) => `${text} (#${numbers.join(", #")})`);
  const notes = changes.map(({ note }) => note.text);
  expect(notes.filter((note) => note === text)).toHaveLength(20);
  expect(notes.filter((note) => note !== text)).toEqual([`${"A long sentence. ".repeat(11)}A long …`]);
});
