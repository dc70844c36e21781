import { isIdentifierLike } from "#lib/model/identifiers.ts";
import type { UsesFile } from "#lib/guide/uses/find-uses.ts";

/** A token that stands where a name does. Its spelling may be printed, so it is never a value or a part of one. */
export interface ReaderName {
  kind: "flag" | "key" | "metric";
  spelling: string;
  /** The keys of the enclosing blocks, outermost first. */
  parents: readonly string[];
  file: string;
  line: number;
}

type Token = Pick<ReaderName, "kind" | "spelling">;

const MAX_NAME_LENGTH = 200;
const MAX_PARENT_COUNT = 8;
const MAX_QUOTE_DEPTH = 2;
const NAME = /^[A-Za-z][\w.-]*$/;
const VARIABLE = /^[A-Z][A-Z\d]*_\w+$/;
/** A quoted string, which may end with its line, a delimiter, or a word. `=` and a key's `:` are delimiters. */
const TOKEN =
  /"[^"\\]*(?:\\.[^"\\]*){0,100000}"?|'[^']*'?|[{}[\],=]|:(?![^\s"'[{])|(?<=["']):|(?:[^\s"'{}[\],=:]|:(?=[^\s"'[{])){1,5000}/g;
const FLAG = /^--?[A-Za-z][\w.-]+$/;
/** The words after which a shell, a Dockerfile or a unit file has a key. */
const KEY_INTRODUCER = /^(?:-|export|set|ENV|ARG|LABEL|-e|--env|-l|--label|Environment=)$/;
/** The value of such a key is not searched, even for flags. */
const SECRET_KEY = /(?:pass(?:word|wd|phrase)?|secret|token|key|credentials?)$/i;
const QUERY_KEY = /^(?:expr|expression|query)$/;
const LABEL_MATCHERS = /\{[^{}]*\}|"[^"]*"|'[^']*'/g;
const METRIC = /(?<![\w.$-])[a-z][a-z\d]*(?:_[a-z\d]+){1,20}(?![\w(-])/g;
const METRIC_SELECTOR = /(?<![^\s(])[a-z][a-z\d]*(?:_[a-z\d]+){1,20}(?=\{\w+ ?[=!]|\[\d+[smhd]\])/g;
const COMMENT = /^\s*(?:#|\/\/|;)/;

const unquote = (token: string): string => token.replace(/^(["'])(.*?)\1?$/, "$2");
const findMetrics = (text: string, pattern: RegExp): Token[] =>
  Array.from(text.matchAll(pattern), ([spelling]) => ({ kind: "metric", spelling }));
const findQueryMetrics = (query: string): Token[] => findMetrics(query.replace(LABEL_MATCHERS, " "), METRIC);

/** Returns the index of the last token of the secret that follows the key or flag `matches[keyIndex]`. */
function findSecretEnd(
  matches: readonly RegExpExecArray[],
  keyIndex: number,
  syntax: "flow" | "word" | "line",
): number {
  for (let index = keyIndex + 1; index < matches.length && syntax !== "line"; index++) {
    const { 0: token, index: offset, input } = matches[index]!;
    // A word after a flag is its value, unless it is another flag.
    const startsWord = /\s/.test(input[offset - 1]!) && (index > keyIndex + 1 || token.startsWith("--"));
    if (syntax === "flow" ? token === "," : startsWord) return index - 1;
  }
  return matches.length;
}

/** Yields the names of one line. `allowsKeys` is false for the inside of a quoted value, which has only flags. */
function* scanLine(line: string, allowsKeys = true, quoteDepth = 0): Generator<Token> {
  const matches = Array.from(line.matchAll(TOKEN));
  let isKeyExpected = allowsKeys;
  /** The key or flag whose value is being read. */
  let owner = "";
  let depth = 0;
  for (let index = 0; index < matches.length; index++) {
    const { 0: token, index: offset } = matches[index]!;
    const [word, previous, next] = [unquote(token), matches[index - 1]?.[0] ?? "", matches[index + 1]?.[0]];
    const previousCharacter = line[offset - 1] ?? "";
    if (token.startsWith("#") && /\s/.test(previousCharacter)) return;
    // A bracket that follows a word, as in a metric's labels, starts no collection.
    const opensCollection = /^[{[]$/.test(token) && !/\w/.test(previousCharacter);
    if (opensCollection) depth++;
    else if (/^[}\]]$/.test(token) && depth > 0) depth--;

    const isChainedVariable =
      allowsKeys && next === "=" && /\s/.test(previousCharacter) && VARIABLE.test(word);
    const isProperty = next === "=" && /^-D\w+\./.test(word);
    const isFlag = !isProperty && FLAG.test(word) && !(previous === "=" && owner.startsWith("-"));
    if (isFlag || isProperty || isChainedVariable || (isKeyExpected && (next === "=" || next === ":"))) {
      owner = isProperty ? word.slice(2) : word;
      yield { kind: isFlag ? "flag" : "key", spelling: owner };
      const isShellWord = isFlag || (next === "=" && index > 0 && previous !== "-");
      if (SECRET_KEY.test(owner))
        index = findSecretEnd(matches, index, depth > 0 ? "flow" : isShellWord ? "word" : "line");
    } else if (owner === "name" && previous === ":" && VARIABLE.test(word))
      yield { kind: "key", spelling: word };
    else if (QUERY_KEY.test(owner) && /^[:=]$/.test(previous)) {
      if (token === word) return yield* findQueryMetrics(line.slice(offset));
      yield* findQueryMetrics(word);
    }
    // A quoted element of a list, such as "KEY=value", may start with a key.
    else if (token !== word && quoteDepth < MAX_QUOTE_DEPTH)
      yield* scanLine(word, isKeyExpected && /^[\w.-]+=./.test(word), quoteDepth + 1);

    const startsElement = opensCollection || (token === "," && depth > 0);
    if (startsElement) owner = "";
    isKeyExpected =
      allowsKeys && (startsElement || KEY_INTRODUCER.test(token === "=" ? previous + token : token));
  }
}

/** The names that only a whole line shows: a TOML table, a directive such as `max-memory 2gb`, or a query. */
function findLineNames(line: string, isNameList: boolean): Token[] {
  const table = /^\[{1,2}([\w.-]+)\]{1,2}\s*$/.exec(line)?.[1];
  if (table) return [{ kind: "key", spelling: table }];
  const [, word = "", argument] = /^([\w.-]+)(?:\s*$|\s+([^\s=:]))/.exec(line) ?? [];
  const isName = argument ? isIdentifierLike(word) : isNameList;
  if (isName) return [{ kind: "key", spelling: word }];
  return /^[^:=]*?[{[]/.test(line) ? findMetrics(line.replace(/"[^"]*"/g, ""), METRIC_SELECTOR) : [];
}

/** Yields the keys, flags, variables and metrics of `files`, in order. */
export function* findReaderNames(files: readonly UsesFile[]): Generator<ReaderName> {
  for (const { file, text } of files) {
    const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
    // A file that consists of one word is likely a secret.
    const filledLines = lines.filter((line) => line.trim() && !COMMENT.test(line));
    const isNameList =
      (file === "" || filledLines.length > 1) && filledLines.every((line) => /^[\w.-]+\s*$/.test(line));
    const blocks: { indent: number; key: string; isScalar: boolean }[] = [];
    for (const [lineIndex, line] of lines.entries()) {
      const indent = line.search(/[^\s-]|-(?!\s)/);
      if (indent < 0 || COMMENT.test(line)) continue;
      while (blocks.length > 0 && blocks.at(-1)!.indent >= indent) blocks.pop();
      const block = blocks.at(-1);
      if (block?.isScalar && SECRET_KEY.test(block.key)) continue;
      // In a list of variables, a secret's name and its value are separate keys.
      if (/^\s*value:/.test(line) && SECRET_KEY.test(lines[lineIndex - 1]?.replace(/["']/g, "").trim() ?? ""))
        continue;
      const isQuery = block?.isScalar && QUERY_KEY.test(block.key);
      const tokens = isQuery
        ? findQueryMetrics(line)
        : [...findLineNames(line, isNameList), ...scanLine(line)];
      const parents = blocks.length > MAX_PARENT_COUNT ? [] : blocks.map(({ key }) => key);
      for (const token of tokens)
        if (token.spelling.length <= MAX_NAME_LENGTH && (token.kind === "flag" || NAME.test(token.spelling)))
          yield { ...token, parents, file, line: lineIndex + 1 };
      const [, key, indicator] =
        /^["']?([\w.-]+)["']?: *(?:([|>])[-+\d]*|\{)?\s{0,20}$/.exec(
          line.slice(indent, indent + MAX_NAME_LENGTH),
        ) ?? [];
      if (key && !isQuery) blocks.push({ indent, key, isScalar: indicator !== undefined });
    }
  }
}
