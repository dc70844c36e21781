import { UNRELEASED } from "#lib/model/releases/range.ts";
import { decodeText } from "#lib/io/decode-text.ts";
import { readBlobs } from "#lib/git/files.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";
import type { AssignedSection } from "./assign-sections.ts";
import { isFragmentPath } from "./file-names.ts";
import {
  parseChangelog,
  type ChangelogSection,
  type ParsedEntry,
  type ParseOptions,
} from "./formats/index.ts";
import { getWordKey } from "./join/similar-texts.ts";
import type { ReleaseRanges } from "./release-ranges.ts";

const getKey = ({ written }: ParsedEntry): string => getWordKey(written);
const getKeys = (sections: readonly ChangelogSection[]): Set<string> =>
  new Set(sections.flatMap((section) => section.read().entries.map(getKey)));

/** Moves each entry that was already under "Unreleased" at a tag to the first such tag. */
export async function releasePendingEntries(
  sections: readonly AssignedSection[],
  ranges: ReleaseRanges,
  source: { git: GitRepository; options: ParseOptions } | undefined,
): Promise<AssignedSection[]> {
  if (!source) return [...sections];
  const readSectionsAt = async (tag: string, path: string): Promise<ChangelogSection[]> => {
    const [bytes] = await readBlobs(source.git.path, [`refs/tags/${tag}:${path}`]);
    return bytes ? parseChangelog(path, decodeText(bytes) ?? "", source.options) : [];
  };

  async function findFirstTags({ file, section }: AssignedSection): Promise<Map<string, string>> {
    const tagByKey = new Map<string, string>();
    let keys = getKeys([section]);
    for (const tag of ranges.getAncestorTags(UNRELEASED)) {
      if (keys.size === 0) break;
      const pending = (await readSectionsAt(tag, file.path)).filter(({ version }) => version === null);
      // An entry that the tag's own section has now was moved there, and then written again.
      const published = sections.filter(({ node }) => node === tag).map((other) => other.section);
      keys = keys.intersection(getKeys(pending));
      if (keys.size > 0) keys = keys.difference(getKeys(published));
      for (const key of keys) tagByKey.set(key, tag);
    }
    return tagByKey;
  }

  async function splitSection(assigned: AssignedSection): Promise<AssignedSection[]> {
    const { file, section, node } = assigned;
    if (node !== UNRELEASED || section.version !== null || file.package !== null || isFragmentPath(file.path))
      return [assigned];
    const tagByKey = await findFirstTags(assigned);
    if (tagByKey.size === 0) return [assigned];
    const content = section.read();
    return Array.from(
      Map.groupBy(content.entries, (entry) => tagByKey.get(getKey(entry))),
      ([tag, entries]) => ({
        ...assigned,
        ...(tag !== undefined && { release: tag, node: tag, isOwn: true }),
        section: { ...section, read: () => ({ ...content, introduction: null, entries }) },
      }),
    );
  }

  const result: AssignedSection[] = [];
  for (const assigned of sections) result.push(...(await splitSection(assigned)));
  return result;
}
