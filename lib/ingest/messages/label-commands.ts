import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import type { LabelField } from "#lib/model/records.ts";
import type { Block } from "./scanner/blocks.ts";

/** One name from a line such as `/sig node` or `/remove-kind bug`. */
export interface LabelCommand {
  field: LabelField;
  name: string;
  remove: boolean;
}

const COMMAND = /^ {0,3}\/(remove-)?(sig|area|kind|priority|triage)[ \t-](.*)$/i;
const LABEL_NAME = /^[\p{L}\p{N}_.][\p{L}\p{N}_./+#-]{0,79}$/u;
/** A line with more words is a sentence that starts with a slash, not a command. */
const MAX_NAME_COUNT = 6;

function parseCommand(line: string): LabelCommand[] | null {
  const match = COMMAND.exec(line);
  if (!match) return null;
  const [, remove, command = "", list = ""] = match;
  const names = list.split(/[\s,]+/).filter((name) => name !== "");
  if (names.length === 0 || names.length > MAX_NAME_COUNT) return null;
  if (!names.every((name) => LABEL_NAME.test(name))) return null;
  const field = LABEL_FIELDS.find((name) => name === `${command.toLowerCase()}s`);
  return field ? names.map((name) => ({ field, name, remove: remove !== undefined })) : [];
}

/** Returns the label commands in source order, and the remaining blocks. */
export function extractLabelCommands(blocks: readonly Block[]): {
  commands: LabelCommand[];
  rest: readonly Block[];
} {
  if (!blocks.some(({ source }) => COMMAND.test(source))) return { commands: [], rest: blocks };
  const commands = blocks.map((block) => (block.type === "line" ? parseCommand(block.source) : null));
  return { commands: commands.flatMap((list) => list ?? []), rest: blocks.filter((_, i) => !commands[i]) };
}
