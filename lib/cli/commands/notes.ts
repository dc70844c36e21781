import { loadGuide } from "#lib/api/load-guide.ts";
import { type SourceFlags, resolveOptions } from "#lib/cli/config.ts";
import { formatJsonArray, writeStdout } from "#lib/cli/stdout.ts";
import { readUsesFiles } from "#lib/guide/uses/read-files.ts";
import type { GuideOptions, Logger } from "#lib/index.ts";
import { changeSchema } from "#lib/model/records.ts";

export interface NotesFlags extends SourceFlags, Omit<GuideOptions, "uses"> {
  format: "markdown" | "json";
  uses?: string[];
  maxBytes?: number;
}

export async function runNotes(sources: string[], flags: NotesFlags, logger: Logger): Promise<void> {
  const uses = flags.uses && (await readUsesFiles(flags.uses, logger));
  const isMarkdownOnly = flags.format !== "json";
  const { guide } = await loadGuide(
    resolveOptions(sources, flags),
    { ...flags, uses, isMarkdownOnly },
    logger,
  );
  for (const caveat of guide.caveats) logger.warn(caveat);
  if (flags.format === "json") {
    for (const { tag, matches } of guide.introductions.filter(({ matches }) => matches.length > 0))
      logger.warn(`The introduction of ${tag} mentions ${matches.join(", ")}; the JSON holds only changes.`);
    const records = uses
      ? guide.affected.map(({ matches, ...change }) => ({ ...changeSchema.parse(change), matches }))
      : guide.changes.map((change) => changeSchema.parse(change));
    return writeStdout(formatJsonArray(records));
  }
  await writeStdout(guide.toMarkdown(flags));
  if (guide.hasUnlistedChanges) logger.info("Add --all to list the changes that are only counted.");
}
