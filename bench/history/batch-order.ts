// Usage: node bench/history/batch-order.ts REPOSITORY
// Dumps a submit-queue history without its subjects, whole and in windows, in both orders, and checks the
// numbers recovered from batch order against the subjects.
import { execFileSync } from "node:child_process";
import { readDump } from "#lib/ingest/sources/dump/reader.ts";
import { QUEUE_MARKER } from "#lib/ingest/merge-styles/submit-queue.ts";
import { normalizeLines } from "#lib/model/message-text.ts";

const WINDOW_SIZES = [5, 10, 20, 40, 100, 300, Infinity];

const log = execFileSync("git", ["-C", process.argv[2] ?? ".", "log", "-z", "--format=%s%n%b"], {
  maxBuffer: Infinity,
  encoding: "utf8",
});
/** Each queue message, with the bodies of the ordinary commits after it. */
const messages: { number: number; text: string }[] = [];
for (const entry of log.split("\0")) {
  const body = `${entry.slice(entry.indexOf("\n") + 1)}\n`;
  if (QUEUE_MARKER.test(normalizeLines(body)))
    messages.push({ number: Number(/#(\d+)/.exec(entry)?.[1]), text: body });
  else if (messages.length > 0) messages.at(-1)!.text += body;
}

function checkWindows(size: number, isReversed: boolean): Record<string, number | string> {
  const result = {
    messages: Math.min(size, messages.length),
    order: isReversed ? "--reverse" : "default",
    batched: 0,
    correct: 0,
    incorrect: 0,
  };
  for (let start = 0; start < messages.length; start += size) {
    const window = messages.slice(start, start + size);
    // The expected number is inserted below the title, where the reader preserves it.
    const texts = window.map(({ number, text }) =>
      text.replace(/^(.*\n\n?.*\n)/, `$1expected number ${number}\n`),
    );
    const source = readDump({ name: "dump", text: (isReversed ? texts.reverse() : texts).join("") }, {});
    for (const { batch, number, message } of source.changes) {
      if (batch) result.batched++;
      if (number !== null) result[message.includes(`expected number ${number}`) ? "correct" : "incorrect"]++;
    }
  }
  return result;
}

console.table(WINDOW_SIZES.flatMap((size) => [checkWindows(size, false), checkWindows(size, true)]));
