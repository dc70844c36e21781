import type { Logger } from "#lib/model/logger.ts";

/** Names and messages can come from a history, and must not contain escape sequences. */
const removeControlCharacters = (text: string): string => text.replace(/\p{Cc}/gu, " ");

/** Rewrites one status line on a TTY, and prints plain lines in CI and in a pipe. */
export function createTerminal(stream: NodeJS.WriteStream = process.stderr): Logger {
  const isInteractive = stream.isTTY && !process.env.CI;
  let currentStep = "";
  const renderStatusLine = (text: string): void => {
    stream.cursorTo(0);
    stream.clearLine(0);
    stream.write(removeControlCharacters(text).slice(0, (stream.columns || 80) - 1));
  };
  const printLine = (line: string): void => {
    if (isInteractive) renderStatusLine("");
    stream.write(`${removeControlCharacters(line)}\n`);
  };
  const detail = (text: string): void => {
    if (isInteractive) renderStatusLine(`[${Math.round(process.uptime())} s] ${currentStep}… ${text}`);
  };
  const step = (description: string): void => {
    currentStep = description;
    if (isInteractive) detail("");
    else printLine(`${description}…`);
  };
  return { step, detail, info: printLine, warn: (message) => printLine(`Warning: ${message}`) };
}
