/** The integers of one record: its term, then the three values that `add` takes. */
const RECORD_LENGTH = 4;
export const VALUE_COUNT = RECORD_LENGTH - 1;

/**
 * Collects the occurrences of terms in text order, and groups them by term afterwards. Appending each occurrence to
 * its term's own lists instead costs several cache misses.
 */
export class OccurrenceLog {
  #records = new Int32Array(1024 * RECORD_LENGTH);
  #length = 0;

  add(termId: number, doc: number, occurrence: number, kind: number): void {
    if (this.#length === this.#records.length)
      this.#records = new Int32Array(
        this.#records.buffer.transferToFixedLength(this.#records.byteLength * 2),
      );
    const records = this.#records;
    records[this.#length++] = termId;
    records[this.#length++] = doc;
    records[this.#length++] = occurrence;
    records[this.#length++] = kind;
  }

  /** A stable counting sort. Returns a function from a term's id to `doc`, `occurrence` and `kind` of each of its records. */
  groupByTerm(termCount: number): (termId: number) => Int32Array {
    const [records, length] = [this.#records, this.#length];
    const starts = new Int32Array(termCount + 1);
    for (let index = 0; index < length; index += RECORD_LENGTH) starts[records[index]! + 1]! += VALUE_COUNT;
    for (let termId = 0; termId < termCount; termId++) starts[termId + 1]! += starts[termId]!;
    const ends = starts.slice();
    const sorted = new Int32Array(starts[termCount]!);
    for (let index = 0; index < length; index += RECORD_LENGTH)
      for (let offset = 1; offset < RECORD_LENGTH; offset++)
        sorted[ends[records[index]!]!++] = records[index + offset]!;
    return (termId) => sorted.subarray(starts[termId], ends[termId]);
  }
}
