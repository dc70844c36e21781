import { toPlainText } from "#lib/markdown/plain-text.ts";
import type { Change } from "#lib/model/records.ts";

/**
 * Returns the three indexed fields. The body holds all remaining text, including the changelog entries of
 * `backports`, since no list displays those changes.
 */
export function getSearchableText(
  change: Change,
  backports: readonly Change[] = [],
): [title: string, note: string, body: string] {
  const note = change.note.text ?? "";
  const entries = [change, ...backports].flatMap((record) => record.entries.map(({ text }) => text));
  const body = new Set([
    ...change.sections.map(({ text }) => text),
    ...entries.filter((text) => !note.includes(text)),
    ...change.innerCommits.map(({ title }) => title).filter((title) => title !== change.title),
  ]);
  return [change.title, toPlainText(note), toPlainText([...body].join("\n"))];
}
