export interface Heading {
  type: "heading";
  source: string;
  title: string;
  role: "note" | "template" | "other";
  /** The number of `#` marks; 0 for a bold or plain heading. */
  level: number;
  /** The remainder of the heading's line, where the section's text can start. */
  rest: string;
}

const NOTE_TITLE = /release[- ]?notes?|does this pr introduce a user[- ]facing change\??/;

/** Headings of pull request templates, which can be bold, ATX or plain text. */
const TEMPLATE_TITLES = [
  /what (?:this pr does|does this [pm]r do\??)(?: ?(?:\/|and|&) ?why (?:do )?we need it\??)?/,
  /which issues?(?:\(s\))? (?:does )?this pr (?:fixes|fix|is related to)\??/,
  /special notes? for (?:your |the )?reviewers?/,
  /what type of pr is this\??/,
  /additional documentation(?: e\.g\., keps \(kubernetes enhancement proposals\), usage docs, etc\.)?/,
  /pull request guidelines/,
];

const KNOWN_HEADING = new RegExp(
  `^ {0,3}(#{1,6} {0,3})?([*_]{0,3}) ?(?:(${NOTE_TITLE.source})|(${TEMPLATE_TITLES.map((title) => title.source).join("|")}))(?![a-z-])( ?:?) ?([*_]{0,3})`,
  "i",
);
const TEMPLATE_HINT = /^[*_]?\(optional, in .{0,200}?gets merged\)[*_]?/i;
const ATX_HEADING = /^ {0,3}(#{1,6})[ \t]/;
/** A title with links, references or code stays in the section's text, where it is rendered as Markdown. */
const PLAIN_TITLE = /^[\p{L}\p{N}][\p{L}\p{N} ,.'’/&()?!+-]{0,79}$/u;

export function parseHeading(line: string): Heading | null {
  return parseKnownHeading(line) ?? parseOtherHeading(line);
}

function parseKnownHeading(line: string): Heading | null {
  const match = KNOWN_HEADING.exec(line);
  if (!match) return null;
  const [source, marks = "", , noteTitle, templateTitle, innerColon = "", closingEmphasis] = match;
  const afterHint = line.slice(source.length).trim().replace(TEMPLATE_HINT, "").trimStart();
  const hasColon = innerColon.includes(":") || afterHint.startsWith(":");
  // Without a colon or closing emphasis, the match is the start of a sentence, not a heading.
  if (afterHint !== "" && !hasColon && !closingEmphasis) return null;
  const rest = afterHint.replace(/^:/, "").trim();
  const title = noteTitle ?? templateTitle ?? "";
  const role = noteTitle ? "note" : "template";
  return { type: "heading", source, title, role, level: marks.trim().length, rest };
}

function parseOtherHeading(line: string): Heading | null {
  const level = ATX_HEADING.exec(line)?.[1]?.length;
  if (level === undefined || line.length > 100) return null;
  const title = line.replace(/^[#*\s]+|[#*:\s]+$/g, "");
  if (!PLAIN_TITLE.test(title)) return null;
  return { type: "heading", source: line, title, role: "other", level, rest: "" };
}
