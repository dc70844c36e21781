const MAX_EXAMPLES_PER_REASON = 5;
const MAX_EXAMPLE_LENGTH = 120;

interface SkippedEntries {
  reason: string;
  count: number;
  examples: string[];
}

/** An append-only log of the warnings and skipped entries of one source, for report.json. */
export class SourceDiagnostics {
  readonly warnings: string[] = [];
  /** Text that belongs to no change. */
  readonly strayText: string[] = [];
  /** The number of entries (messages, commits or JSON objects) in the source. */
  foundCount: number;
  readonly #skipped = new Map<string, SkippedEntries>();

  constructor(foundCount = 0) {
    this.foundCount = foundCount;
  }

  recordSkipped(reason: string, example: string): void {
    const group = this.#skipped.getOrInsertComputed(reason, () => ({ reason, count: 0, examples: [] }));
    if (group.count++ < MAX_EXAMPLES_PER_REASON) group.examples.push(example.slice(0, MAX_EXAMPLE_LENGTH));
  }

  recordStrayText(text: string): void {
    if (text) this.strayText.push(text);
  }

  addWarning(message: string): void {
    if (!this.warnings.includes(message)) this.warnings.push(message);
  }

  /** The most frequent reason first. */
  get skippedByReason(): SkippedEntries[] {
    return [...this.#skipped.values()].sort((a, b) => b.count - a.count);
  }
}
