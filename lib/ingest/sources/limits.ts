import { pluralize } from "#lib/model/pluralize.ts";
import type { SourceChange } from "#lib/ingest/source-change.ts";
import type { SourceDiagnostics } from "./diagnostics.ts";

/** Below the maximum string length of Node.js. The whole `git log` of Kubernetes is under a tenth of it. */
export const MAX_FILE_BYTES = 400_000_000;

/** GitHub limits a body to 65,536 characters. */
export const MAX_MESSAGE_LENGTH = 500_000;

/** GitHub limits a title to 256 characters, GitLab to 255. */
const MAX_TITLE_LENGTH = 1_000;

/** Returns `change` within the length limits, so that one message cannot stall a build. `diagnostics` gets the excess. */
export function truncateChange(change: SourceChange, diagnostics: SourceDiagnostics): SourceChange {
  const { message, body, note } = change;
  const title =
    change.title.length > MAX_TITLE_LENGTH ? `${change.title.slice(0, MAX_TITLE_LENGTH)}…` : change.title;
  const excessLength = message.length - MAX_MESSAGE_LENGTH;
  if (excessLength <= 0) return title === change.title ? change : { ...change, title };
  diagnostics.recordStrayText(message.slice(MAX_MESSAGE_LENGTH));
  diagnostics.addWarning(
    `the message of "${title.slice(0, 60)}" is cut at the limit of ` +
      `${pluralize(MAX_MESSAGE_LENGTH, "character")}; report.json has the rest`,
  );
  return {
    ...change,
    title,
    message: message.slice(0, MAX_MESSAGE_LENGTH),
    body: body.slice(0, -excessLength),
    note: note?.text ? { ...note, text: note.text.slice(0, MAX_MESSAGE_LENGTH) } : note,
  };
}
