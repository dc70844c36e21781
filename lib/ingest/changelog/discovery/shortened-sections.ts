import type { AssignedSection } from "#lib/ingest/changelog/assign-sections.ts";
import type { ParsedEntry } from "#lib/ingest/changelog/formats/index.ts";
import { getHeadingTraits } from "#lib/ingest/changelog/sections/headings.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import type { DiscoveryContext } from "./context.ts";
import { readOtherRevisions } from "./other-revisions.ts";

const REFERRAL = /\b(?:complete|full|detailed) (?:details|list|(?:release )?notes|change ?log)\b/i;

function isSummary({ isOwn, file, section }: AssignedSection): boolean {
  if (!isOwn || !["changelog", "supplement"].includes(file.role)) return false;
  const { introduction, entries } = section.read();
  const isDetailed = ({ citations, headings }: ParsedEntry): boolean =>
    citations !== "" || headings.some((heading) => getHeadingTraits(heading).isCategory);
  return entries.length > 0 && REFERRAL.test(introduction ?? "") && !entries.some(isDetailed);
}

/** Replaces each summary that refers to the complete notes with the longer section that its branch or tag has. */
export async function restoreShortenedSections(
  context: DiscoveryContext,
  sections: readonly AssignedSection[],
  assignFiles: (files: readonly ChangelogFile[]) => AssignedSection[],
): Promise<AssignedSection[]> {
  const summaries = sections.filter(isSummary);
  const entryCounts = new Map(summaries.map(({ node, section }) => [node, section.read().entries.length]));
  const releases = context.releases.filter(({ tag }) => entryCounts.has(tag));
  const files = summaries.map(({ file }) => file);
  const restored = assignFiles(await readOtherRevisions(context, files, releases, entryCounts));
  const getKey = ({ node, file }: AssignedSection): string => `${node} ${file.path}`;
  const restoredKeys = new Set(restored.map(getKey));
  return [...sections.filter((section) => !restoredKeys.has(getKey(section))), ...restored];
}
