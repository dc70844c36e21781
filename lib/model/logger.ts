import { type Progress, silentProgress } from "./progress.ts";

/** Receives what a command prints on stderr. */
export interface Logger extends Progress {
  /** The progress of the current step, such as `12/40`. */
  detail(text: string): void;
  /** A result or summary. */
  info(line: string): void;
}

export const silentLogger: Logger = { ...silentProgress, detail: () => {}, info: () => {} };
