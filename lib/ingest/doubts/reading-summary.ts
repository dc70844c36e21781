import type { AssignedSection } from "#lib/ingest/changelog/assign-sections.ts";
import type { ParsedEntry } from "#lib/ingest/changelog/formats/index.ts";
import type { UnreadFile } from "#lib/ingest/changelog/types.ts";
import { findMostlySkippedTags } from "./skipped-sections.ts";

/** What the changelog reader saw and left out, which the records do not show. */
export interface ReadingSummary {
  unreadFiles: readonly UnreadFile[];
  /** The releases of whose section most text was skipped. */
  mostlySkippedTags: readonly string[];
  /** The releases that have a heading in a changelog at the tip, and null for a version that is no release. */
  headingTags: ReadonlySet<string | null>;
  /** The files at the tip that describe the project, and not another package. */
  projectPaths: ReadonlySet<string>;
  /** The entries as they were read, by tag. Unlike records, they have all their headings. */
  listedEntries: ReadonlyMap<string | null, readonly ParsedEntry[]>;
  /** The blocks that were skipped for a reason, by tag. */
  skippedTexts: ReadonlyMap<string | null, readonly string[]>;
}

/** `read` are the parsed sections, and `selected` the same without what another file repeats. */
export function summarizeReading(
  { tip, read, selected }: Record<"tip" | "read" | "selected", readonly AssignedSection[]>,
  unreadFiles: readonly UnreadFile[],
): ReadingSummary {
  const own = tip.filter(({ file }) => file.package === null);
  const headed = own.filter(({ section }) => section.version !== null && !section.isUpgradeGuide);
  const skippedTexts = new Map<string | null, string[]>();
  const listedEntries = new Map<string | null, ParsedEntry[]>();
  for (const { release, section } of selected) {
    const { entries, skipped } = section.read();
    for (const { text } of skipped) skippedTexts.getOrInsert(release, []).push(text);
    listedEntries.set(release, listedEntries.get(release)?.concat(entries) ?? entries);
  }
  // A second changelog of the same releases has the first one's introduction in other words.
  for (const { file, release, section } of read)
    if (file.role === "changelog")
      skippedTexts.getOrInsert(release, []).push(section.read().introduction ?? "");
  return {
    unreadFiles,
    mostlySkippedTags: findMostlySkippedTags(read),
    headingTags: new Set(headed.map(({ isOwn, release }) => (isOwn ? release : null))),
    projectPaths: new Set(own.map(({ file }) => file.path)),
    listedEntries,
    skippedTexts,
  };
}
