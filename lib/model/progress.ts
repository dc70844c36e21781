/** Receives status messages from long-running tasks. Implementations must not write to stdout. */
export interface Progress {
  step(description: string): void;
  /** The progress of the current step, such as `12/40`. */
  detail?(text: string): void;
  warn(message: string): void;
}

export const silentProgress: Progress = { step: () => {}, warn: () => {} };
