import { fstatSync, writeFileSync } from "node:fs";
import { UserError } from "#lib/model/user-error.ts";

/** Characters that JSON.stringify leaves raw, and that control a terminal, end a line or reorder text. */
const UNSAFE_CHARACTER = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Formats a JSON array with one element on each line. */
export function formatJsonArray(elements: readonly unknown[]): string {
  const escapeCharacter = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const lines = elements.map((element) => JSON.stringify(element).replace(UNSAFE_CHARACTER, escapeCharacter));
  return `[${lines.map((line) => `\n${line}`).join(",")}\n]\n`;
}

export async function writeStdout(text: string): Promise<void> {
  try {
    // For a regular file, process.stdout ignores a short write, so a full disk would truncate the output silently.
    if (fstatSync(process.stdout.fd).isFile()) return writeFileSync(process.stdout.fd, text);
    await new Promise<void>((resolve, reject) =>
      process.stdout.write(text, (error) => (error ? reject(error) : resolve())),
    );
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // EPIPE means that a consumer such as `head` has read all that it needs.
    if (code !== "EPIPE") throw new UserError(`Cannot write to stdout: ${message}`);
  }
}
