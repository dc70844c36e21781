import { QUALIFIERS } from "#lib/search/query/parse.ts";
import { type Token, tokenize } from "#lib/search/tokenize.ts";

/** Further characters are ignored. */
export const MAX_PASTE_LENGTH = 10_000;

export interface Paste {
  /** The filters and exclusions that the user typed before or after the pasted text. */
  operators: string;
  /** The text between them. */
  body: string;
  /** The runs of adjacent words that remain without the variable values. */
  runs: Token[][];
  /** Distinct, in order of occurrence. */
  filePaths: string[];
  /** The timestamps, ids and addresses. */
  ignored: string[];
}

export const TIME_OF_DAY = /(?<!\d)\d\d?:\d\d:\d\d/;
/** `main.go:12`, or Python's `main.py", line 12`. */
export const SOURCE_LOCATION = /\w\.[a-z]{1,5}(?::|", line )\d/;

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
/** The values that differ between two occurrences of one error. */
const VARIABLE_VALUE = new RegExp(
  [
    String.raw`\d{4}[-/]\d\d[-/]\d\d(?:T[\d:.,]+Z?)?`,
    String.raw`(?:${MONTH} {1,2}\d\d? |[IWEF]\d{4} )?\d\d?:\d\d:\d\d(?:[.,]\d+)?Z?`,
    String.raw`[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}`,
    String.raw`\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?`,
    String.raw`[\da-f]{1,4}(?::{1,2}[\da-f]{1,4}){3,7}`,
    String.raw`0x[\da-fA-F]+`,
    // A hash, with the random suffix that a pod's name has after it.
    String.raw`(?=[a-f]{0,63}\d)[\da-f]{7,64}(?:-[a-z\d]{5})?`,
    // Letters and digits that alternate more often than in any name.
    String.raw`(?:[a-zA-Z]{1,8}\d{1,8}){3}[a-zA-Z\d]{0,64}`,
    String.raw`(?:\d+(?:\.\d+)?(?:[nµm]?s|m|h)){1,3}`,
    String.raw`(?<!(?:CVE|GHSA)-[\w-]{0,9})\d{4,}`,
  ]
    .map((pattern) => String.raw`(?<![a-zA-Z\d]|\d\.)${pattern}(?![a-zA-Z\d])`)
    .join("|"),
  "g",
);
const LINE_NUMBER = /(?<=\w\.[a-z]{1,5})(?:(?::\d+){1,2}|", line \d+)/g;
const FILE_PATH = /(?<![\w@.+/-])[\w@.+/-]{1,300}\.[a-z]{1,5}(?![\w/-]|\.\w)/g;

/** After a colon, a dash starts a quoted flag: `unknown flag: -race`. */
const OPERATOR = String.raw`(?:-?(?:${QUALIFIERS.join("|")}):(?:"[^"]{1,100}"|[^\s"]{1,300})|(?<!:\s+)-(?:"[^"]{1,100}"|[a-zA-Z][\w-]{1,100}))`;
const LEADING_OPERATORS = new RegExp(String.raw`^(?:${OPERATOR}\s+){1,8}`);
const TRAILING_OPERATORS = new RegExp(String.raw`(?: ${OPERATOR}){1,8}$`);

export function parsePaste(input: string): Paste {
  const text = input.replace(/\s+/g, " ").trim();
  const leading = LEADING_OPERATORS.exec(text)?.[0] ?? "";
  const rest = text.slice(leading.length);
  const trailing = TRAILING_OPERATORS.exec(rest.slice(-MAX_PASTE_LENGTH))?.[0] ?? "";
  const body = rest.slice(0, rest.length - trailing.length);
  const content = body.slice(0, MAX_PASTE_LENGTH);
  return {
    operators: (leading + trailing.trim()).trim(),
    body,
    runs: content.replace(LINE_NUMBER, "\n").replace(VARIABLE_VALUE, "\n").split("\n").map(tokenize),
    filePaths: [...new Set(content.replaceAll("\\", "/").match(FILE_PATH))],
    ignored: [...new Set(content.match(VARIABLE_VALUE))],
  };
}
