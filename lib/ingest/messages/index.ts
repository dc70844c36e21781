import { MAY_HAVE_REFERENCE } from "#lib/model/forges/references.ts";
import type { Note, Reference, Repository, Section } from "#lib/model/records.ts";
import { scanBlocks } from "./scanner/blocks.ts";
import { removeBoilerplate } from "./boilerplate.ts";
import { extractLabelCommands, type LabelCommand } from "./label-commands.ts";
import { findMentions } from "./mentions.ts";
import { extractNote } from "./note.ts";
import { extractProse } from "./prose.ts";
import { findReferences } from "./references.ts";
import { buildSections } from "./sections.ts";

export type { LabelCommand } from "./label-commands.ts";
export { isNoneNote, requiresAction } from "./note-keywords.ts";

export interface ParsedBody {
  note: Note;
  sections: Section[];
  references: Reference[];
  mentions: string[];
  commands: LabelCommand[];
}

/** Parses the Markdown after a pull request's title, in time linear in the length of `body`. */
export function parseBody(body: string, repository: Repository | null): ParsedBody {
  // Fast path: most commits have no body.
  if (body === "") {
    const note: Note = { status: "missing", text: null, actionRequired: false };
    return { note, sections: [], references: [], mentions: [], commands: [] };
  }
  const blocks = removeBoilerplate(scanBlocks(body));
  const { commands, rest } = extractLabelCommands(blocks);
  const { note, description } = extractNote(rest);
  const prose = extractProse(blocks);
  const [references, mentions] = [findReferences(prose, repository), findMentions(prose, repository)];
  return { note, sections: buildSections(description), references, mentions, commands };
}

/** The `references` of `parseBody`, without the work for its other fields. */
export function parseReferences(body: string, repository: Repository | null): Reference[] {
  if (!MAY_HAVE_REFERENCE.test(body)) return [];
  return findReferences(extractProse(removeBoilerplate(scanBlocks(body))), repository);
}
