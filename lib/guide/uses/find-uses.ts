import {
  WORD,
  createNameResolver,
  isCompound,
  isFlag,
  isType,
  stripDashes,
} from "#lib/search/names/name-keys.ts";

/** A user's manifest, config file, command line or list of names. */
export interface UsesFile {
  /** Empty for pasted text. */
  file: string;
  text: string;
}

/** Safe to print: it holds no text from the user's file. */
export interface NameUse {
  /** As the project's notes spell it. */
  name: string;
  file: string;
  /** The 1-based number of the first line that contains it. */
  line: number;
}

/** For display in the user's own browser only: `excerpt` may contain a secret. */
export interface NameUseWithExcerpt extends NameUse {
  excerpt: string;
}

interface Candidate {
  spelling: string;
  index: number;
  /** Whether the candidate's syntactic position allows it to match `name`, which has the same key. */
  canMatch(name: string): boolean;
}

const BLOCK_KEY = /^(\s*(?:- +)?)["']?([A-Za-z][\w-]*)["']?:\s*\{?\s*$/;
/** The text before a value from an enumeration, such as a type or a flag's features. */
const BEFORE_NAMED_VALUE = /(?:\b(?:kind|type)["']?: *["']?|--[\w.-]+=["']?[\w,-]*)$/;
/** Notes call each of these features a flag. */
const BEFORE_FEATURE = /--(?:enable|feature)[\w-]*[= ](?:[\w=-]+,)*$/;
const PLAIN_VALUE = /^(?:[A-Z]?[a-z\d]*|[A-Z\d]+|[a-z\d]+-[a-z\d]+|[a-z]+\/[a-z]+)$/;
/** Notes set these as code, but they name nothing. */
const LITERAL = /^(?:true|false|null|nil|none)$/i;
/** Notes use these for much else than the block of that name. */
const GENERAL_ACRONYM = /^(?:https?|grpc|tls|ssl|tcp|udp|dns|ip|api|url|json|yaml|cli|ui|cpu|os|env|db|log)$/;
const EXCERPT_LENGTH = 180;
const EXCERPT_MARGIN = 60;

/** Other spellings that a note may use for `word`. `after` is the text that follows it. */
function getAlternativeSpellings(word: string, after: string): string[] {
  if (isFlag(word)) return [stripDashes(word)];
  // An environment variable is often a flag prefixed with the program's name.
  if (/^[A-Z\d]+(?:_[A-Z\d]+){2,}$/.test(word)) return [word.slice(word.indexOf("_") + 1)];
  // A histogram's series add a suffix to its name.
  if (/_.+_(?:bucket|sum|count)$/.test(word)) return [word.slice(0, word.lastIndexOf("_"))];
  // An image or an annotation is named by its domain too.
  if (word.includes("/")) return /^[\w-]+(?:\.[\w-]+){2,}(?=\/)/.exec(word) ?? [];
  if (!word.includes(".")) return [];
  // In `client.pool.closeAll`, the first part is the user's own variable.
  const parts = word.split(".");
  const members = parts.slice(-1).filter((last) => isCompound(last) || after.startsWith("("));
  return [parts.slice(-2).join("."), ...members];
}

/** Yields the words of `line` that may be names. A plain word in value position is user data, and is skipped. */
function* findCandidates(
  line: string,
  parent: string | undefined,
  opensBlock: boolean,
): Generator<Candidate> {
  const separatorIndex = line.search(/[:=]/);
  for (const { 0: word, index } of line.matchAll(WORD)) {
    const after = line.slice(index + word.length, index + word.length + 2);
    const isKey = /^["']?:/.test(after);
    const isValue = !isKey && separatorIndex >= 0 && index > separatorIndex;
    const getPrefix = (): string => line.slice(Math.max(0, index - 200), index);
    const isPlainValue = isValue && PLAIN_VALUE.test(word) && !/^[(=]/.test(after);
    if (LITERAL.test(word) || (isPlainValue && !BEFORE_NAMED_VALUE.test(getPrefix()))) continue;
    // A one-word key is qualified by `parent` or, at the top level, treated as a flag.
    const qualified = isKey && !isCompound(word) ? [parent ? `${parent}.${word}` : `--${word}`] : [];
    if (!isKey && /^[a-z]+$/.test(word) && BEFORE_FEATURE.test(getPrefix())) qualified.push(`--${word}`);
    // Prose writes a block's name in capitals if it is an acronym: `nfs:` is an "NFS volume".
    if (isKey && opensBlock && /^[a-z\d]+$/.test(word) && !GENERAL_ACRONYM.test(word))
      qualified.push(word.toUpperCase());
    const canMatch = (name: string): boolean =>
      // A key that opens a block cannot be a flag, unless a note wrote that camel-case key with dashes.
      // A lower-case value cannot be a type.
      isKey
        ? !(opensBlock && isFlag(name)) || (/[a-z][A-Z]/.test(word) && stripDashes(name) === word)
        : !(isValue && isType(name) && /^[a-z]/.test(word));
    for (const spelling of [word, ...getAlternativeSpellings(word, after), ...qualified])
      yield { spelling, index, canMatch };
  }
}

function stripComment(line: string): string {
  const start = line.search(/^\s*(?:#|\/\/)|\s#\s/);
  // Before a quotation mark, a `#` may be inside a string: JSON often holds a whole file on one line.
  return start < 0 || (start > 0 && line.includes('"', start)) ? line : line.slice(0, start);
}

function getExcerpt(line: string, index: number): string {
  const start = Math.max(0, Math.min(index - EXCERPT_MARGIN, line.length - EXCERPT_LENGTH));
  const end = start + EXCERPT_LENGTH;
  const excerpt = line.slice(start, end).replace(/\\\s*$/, "");
  return (line.slice(0, start).trim() && "…") + excerpt.trim() + (line.slice(end).trim() && "…");
}

/** The names from `knownNames` that `files` contain, in order of first occurrence. */
export function findUses(files: readonly UsesFile[], knownNames: Iterable<string>): NameUseWithExcerpt[] {
  const resolveName = createNameResolver(knownNames);
  const uses = new Map<string, NameUseWithExcerpt>();
  for (const { file, text } of files) {
    const blocks: { indent: number; key: string }[] = [];
    text.split(/\r\n?|\n/).forEach((rawLine, lineIndex) => {
      const line = stripComment(rawLine);
      const indent = line.search(/[^\s-]/);
      while (indent >= 0 && blocks.length > 0 && blocks.at(-1)!.indent >= indent) blocks.pop();
      const key = line.length < 200 ? BLOCK_KEY.exec(line)?.[2] : undefined;
      const parent = blocks.at(-1)?.key;
      for (const { spelling, index, canMatch } of findCandidates(line, parent, key !== undefined)) {
        const name = resolveName(spelling);
        if (name && !uses.has(name) && canMatch(name))
          uses.set(name, { name, file, line: lineIndex + 1, excerpt: getExcerpt(line, index) });
      }
      if (key) blocks.push({ indent, key });
    });
  }
  return [...uses.values()];
}
