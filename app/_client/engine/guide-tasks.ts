import type { NameUseWithExcerpt, UsesFile } from "#lib/guide/uses/find-uses.ts";
import type { RemovedNames } from "#lib/guide/removed-names/find-removed-names.ts";
import type { NameIndex } from "#lib/guide/removed-names/name-index.ts";
import { decodeJson } from "#lib/search/format.ts";
import type { ComparePage } from "#lib/site/pages/search.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { fetchIndexFile } from "./fetch-index-file.ts";
import { compareReleases } from "./compare-answer.ts";
import type { TaskContext } from "./search-tasks.ts";
import { resolveView } from "./resolve-view.ts";

/** The tasks that the upgrade guide runs through `callTask`. */
export const guideTasks = {
  async findUses({ store }: TaskContext, files: UsesFile[]): Promise<NameUseWithExcerpt[]> {
    return (await import("#lib/guide/uses/indexed-uses.ts")).readUses(store, files);
  },

  /** Fetches one file, whatever `files` contain. */
  async findRemovedNames(
    { store, data }: TaskContext,
    { files, ...range }: { files: readonly UsesFile[]; from: string | null; to: string },
  ): Promise<RemovedNames> {
    const url = getHref(data.site, paths.searchIndex()) + (data as ComparePage).nameIndexFile;
    const [{ findRemovedNames }, index] = await Promise.all([
      import("#lib/guide/removed-names/find-removed-names.ts"),
      store.getCached(url, async (): Promise<NameIndex> => decodeJson(await fetchIndexFile(url))),
    ]);
    return findRemovedNames(index, files, range);
  },

  /** `filters` are the labels of the page's filter chips. */
  async renderMarkdown(
    { store, data }: TaskContext,
    { search, filters, removedNames }: { search: string; filters: string[]; removedNames?: RemovedNames },
  ): Promise<string> {
    const view = resolveView(data, search);
    const [{ renderGuideMarkdown }, { from, to, caveats, exclusions, selection, loadRows }] =
      await Promise.all([import("#lib/guide/markdown.ts"), compareReleases(store, view, data.site)]);
    const query = (selection.corrected ?? view.q).trim();
    const words = [...(query ? [`“${query}”`] : []), ...filters].join(", ");
    const sections = await loadRows(Infinity);
    return renderGuideMarkdown({
      project: data.site,
      from,
      to,
      caveats,
      sections: sections.map((section) => ({
        ...section,
        folded: section.lines.length === 0 && !section.advisories,
      })),
      // The copy is meant to be shared, so it has the names and nothing from the pasted text.
      uses: view.uses.length > 0 ? [] : undefined,
      removedNames: removedNames && {
        ...removedNames,
        names: removedNames.names.map((removed) => ({ ...removed, file: "" })),
      },
      filter: exclusions && words ? { words, ...exclusions } : undefined,
    });
  },
};
