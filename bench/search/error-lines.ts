import { isCollapsedBackport } from "#lib/model/backports.ts";
import type { Change } from "#lib/model/records.ts";
import type { Random } from "../speed/random.ts";

export interface PastedError {
  /** The changes that quote the line. */
  ids: string[];
  query: string;
}

const QUOTATION = /```[^]*?```|^(?: {4}|>).*|`[^`\n]+`|"[^"\n]+"/gm;
const ERROR_WORD = /\b(?:error|failed|panic|cannot|unable|exception|could not|invalid|not found|fatal)\b/i;
/** Source code, diffs and Markdown links, which no program prints. */
const SOURCE_CODE = /^(?:func|if|return|var|const|def|\/\/|[+-] )|:=|\]\(|[{;]$/;
const MIN_WORD_COUNT = 5;
const MAX_LINE_LENGTH = 600;

const NAMES = "checkout billing frontend ledger search-api worker prod-eu staging".split(" ");
const UNRELATED_LINES = [
  "Main process exited, code=exited, status=1/FAILURE",
  "Retrying in a few seconds",
  "exit status 1",
  "shutting down gracefully",
  "connection reset by peer",
  "see the logs above for more details",
  "Process completed with exit code 2.",
  "request finished with status 500",
];

function extractErrorLines({ sections, note }: Change): string[] {
  return [note.text ?? "", ...sections.map(({ text }) => text)]
    .flatMap((text) => text.match(QUOTATION) ?? [])
    .flatMap((quotation) => quotation.replace(/^"(.*)"$/, "$1").split("\n"))
    .map((line) => line.replace(/^[\s>]+|`/g, "").trim())
    .filter((line) => line.length <= MAX_LINE_LENGTH && ERROR_WORD.test(line) && !SOURCE_CODE.test(line))
    .filter((line) => (line.match(/(?<!\S)[a-z]{2,}[:,.]?(?!\S)/gi) ?? []).length >= MIN_WORD_COUNT);
}

const generateText = (alphabet: string, length: number, random: Random): string =>
  Array.from({ length }, () => random.pickItem(alphabet)).join("");

/** Replaces each hash and each number of several digits, which covers times, addresses, ids and line numbers. */
function alterValues(line: string, random: Random): string {
  return line.replace(/\b(?=[a-f]*\d)[\da-f]{4,}\b|\d{2,}/g, (value) =>
    generateText(/[a-f]/.test(value) ? "0123456789abcdef" : "0123456789", value.length, random),
  );
}

/** Adds a logger's prefix and a suffix. Every second paste also gets an unrelated line. */
function addNoise(line: string, random: Random): string {
  const getHex = (length: number): string => generateText("0123456789abcdef", length, random);
  const time = `${random.nextInteger(10, 23)}:${random.nextInteger(10, 59)}:${random.nextInteger(10, 59)}`;
  const [name, pid] = [random.pickItem(NAMES), random.nextInteger(100, 99_999)];
  const prefix = random.pickItem([
    `2031-04-17T${time}.412Z ERROR `,
    `Apr 17 ${time} ${name}-${random.nextInteger(1, 9)} app[${pid}]: `,
    `E0417 ${time}.118203 ${pid} `,
    `ts=2031-04-17T${time}Z level=error msg=`,
    `[${name}-${getHex(9)}-${generateText("bcdfghjklmnpqrstvwxz2456789", 5, random)}] `,
    "",
  ]);
  const suffix = random.pickItem([
    ` request_id=${[8, 4, 4, 4, 12].map(getHex).join("-")}`,
    ` remote=10.${random.nextInteger(0, 255)}.3.${random.nextInteger(1, 254)}:${pid}`,
    ` namespace=${name} trace=${getHex(16)}`,
    ` ${getHex(9)}`,
  ]);
  return prefix + line + suffix + random.pickItem(["", ` ${random.pickItem(UNRELATED_LINES)}`]);
}

/** Samples at most `count` changes that quote an error, and one line of each as another user would see it. */
export function generatePastedErrors(
  changes: readonly Change[],
  count: number,
  random: Random,
): PastedError[] {
  const quoting = changes
    .filter((change) => !isCollapsedBackport(change))
    .map((change) => ({ id: change.id, lines: extractErrorLines(change) }))
    .filter(({ lines }) => lines.length > 0);
  return random.sampleItems(quoting, count).map(({ lines }) => {
    const line = random.pickItem(lines);
    const ids = quoting.filter((other) => other.lines.includes(line)).map(({ id }) => id);
    return { ids, query: addNoise(alterValues(line, random), random) };
  });
}
