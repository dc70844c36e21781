import { CODE_MASK, maskCodeSpans } from "#lib/ingest/messages/scanner/code-spans.ts";
import { maskIdentifiers } from "./identifiers.ts";

/** One sentence of an entry, or one coordinated part of it, without markup. Each code span or identifier is one `CODE_MASK`. */
export interface Clause {
  text: string;
  /** `opening` starts the entry, `item` starts an item of its nested list, and `later` is any other clause. */
  position: "opening" | "item" | "later";
}

/** Only this many characters are read, which bounds the time of every pattern that is applied to the result. */
const MAX_TEXT_LENGTH = 3000;
const MAX_CLAUSE_LENGTH = 300;
const MAX_LABEL_COUNT = 5;

/** A citation, a label in brackets or emphasis, or a label before a colon or a citation: "#12", "[router]" or "cli:". */
const LABEL = new RegExp(
  String.raw`^(?:[^\p{L}\p{N}[(*_#.${CODE_MASK}-]|- ){0,6}(?:` +
    [
      String.raw`(?:[A-Za-z]{0,3}#\d+|(?=[a-f]*\d)[\da-f]{7,40}\b|[A-Z]+-\d+)[:,]?(?=\s)`,
      String.raw`[*_]{0,2}[[(]{1,2}([^[\]()\n]{1,40})[\])]{1,2}[*_]{0,2}[:,]?(?=\s)`,
      String.raw`[*_]{0,2}((?:[^\s:*]{1,40} ){0,3}[^\s:*]{1,40})(?:[*_]{0,2}!?:|:[*_]{1,2})(?= |\n)`,
      String.raw`\d{3,6}(?= [A-Z])`,
      String.raw`\*\*([^\s*]{1,40})\*\*(?= )`,
      String.raw`([a-z]{3,10})(?= \[?(?:#\d|\\?[\da-f]{7}\b))`,
    ].join("|") +
    ") ?",
  "u",
);
/** A phrase before a colon that has one of these verbs is a statement, not a label. */
const STATEMENT_VERB =
  /^(?:remov|drop|delet|renam)(?:e|es|ed|s|ped)? (?![&/]|and )|^(?:remove|drop|rename)$|\S (?:removed|renamed|dropped)$/i;
const SENTENCE_BOUNDARY = /(?<!\be\.g|\bi\.e|\betc|\bvs)[.;!] +/i;
/** A conjunction before a verb of removal, unless that verb continues a relative clause: "which lost and dropped". */
const CLAUSE_BOUNDARY =
  /(?:,|,? and(?<!(?:deprecated|\b(?:was|were|been|is|are) \w+ed) and)|,? but| [-–—+&]{1,2}|:) (?=(?:also |we )?(?:remove[ds]?|drop(?:s|ped)?|renamed?|deleted)\b)(?<!\b(?:which|that|where) \w+ and )/i;
const LEADING_PUNCTUATION = new RegExp(String.raw`^(?:[^\p{L}\p{N}"'.@:$${CODE_MASK}-]|-{1,2} )+`, "u");
/** A file that only the project's maintainers use, with or without markup. */
const PROJECT_FILE =
  /(?<![^\s(])([`*]?)(?:[\w./-]{0,60}\.(?:md|rst|in|ac|am|gemspec|lock|\w{0,12}ignore)|setup\.(?:py|cfg)|tox\.ini|\.(?:travis|appveyor)\.yml)\1(?![\w/`-]|\.\w)/g;
const MASKED_SPAN = new RegExp(`${CODE_MASK}+`, "g");

/** The start of `markdown` without code blocks, link targets and escapes. */
export function maskProse(markdown: string): string {
  const withoutTargets = markdown
    .slice(0, MAX_TEXT_LENGTH * 4)
    .replace(/(?<=\])\([^()\s]*\)|<?https?:\/\/[^\s)]+/g, "")
    .slice(0, MAX_TEXT_LENGTH);
  const withoutFences = withoutTargets.replace(/^ *```[^]*?(?:^ *```|(?![^]))/gm, "");
  return maskCodeSpans(withoutFences.replace(PROJECT_FILE, "file"))
    .replace(MASKED_SPAN, CODE_MASK)
    .replace(/\\(?=[^\w\s])/g, "");
}

/** Splits the citations and labels off the start of `prose`. */
export function splitLabels(prose: string): { labels: string[]; rest: string } {
  const labels: string[] = [];
  let rest = prose;
  for (let count = 0, match; count < MAX_LABEL_COUNT && (match = LABEL.exec(rest)); count++) {
    const label = match[1] ?? match[2] ?? match[3] ?? match[4] ?? "";
    // A link to an API is the subject of its sentence.
    const isSubject =
      label === CODE_MASK && /^(?:is|are|was|were|has|have|now|no) /.test(rest.slice(match[0].length));
    if (isSubject || STATEMENT_VERB.test(label)) break;
    if (label) labels.push(label);
    rest = rest.slice(match[0].length).replace(/^\n *(?![-*+\s])/, "");
  }
  return { labels, rest };
}

/** Splits `prose`, a result of `maskProse`, into clauses. */
export function splitClauses(prose: string): Clause[] {
  return prose.split(/\n *(?=(?:[-*+]|\d+\.) )|\n\s*\n|(?<=\*\*)\s(?=[A-Z])/).flatMap((block, blockIndex) => {
    const [bullet = ""] = /^(?:[-*+]|\d+\.) +/.exec(block) ?? [];
    const firstPosition = blockIndex === 0 ? "opening" : bullet ? "item" : "later";
    const sentences = splitLabels(block.slice(bullet.length))
      .rest.replace(/[*[\]]|^ *> ?/gm, "")
      .replace(/\s+/g, " ")
      .split(SENTENCE_BOUNDARY)
      .flatMap((sentence) => sentence.split(CLAUSE_BOUNDARY));
    return sentences.map((sentence, index) => ({
      text: maskIdentifiers(sentence.replace(LEADING_PUNCTUATION, "").slice(0, MAX_CLAUSE_LENGTH)),
      position: index === 0 ? firstPosition : "later",
    }));
  });
}
