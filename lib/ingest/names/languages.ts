/** What the extractor needs to know of a language's syntax. */
export interface Language {
  /** Matches text to skip, such as a comment, or else a string literal, with its content in group 1 or 2. */
  readonly tokens: RegExp;
  /** Captures the name of a field or a constant, which a library may turn into a key. */
  readonly fields?: RegExp;
  /** Captures a name that the reader types, and that the source writes without quotes. */
  readonly unquotedNames?: { readonly marker: RegExp; readonly pattern: RegExp; readonly separator: string };
}

// A string ends with its line and every terminator is optional, so a misread quote costs one line, in linear time.
const DOUBLE_QUOTED = /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"?/;
const SINGLE_QUOTED = /'([^'\\\n]*(?:\\.[^'\\\n]*)*)'?/;
const QUOTE_CHARACTER = /'\\?"'/;
/** The lookbehind excludes a glob in a multiline string. */
const SLASH_COMMENT = /\/\/.*|\/\*(?<![\w*.]..)[^]*?(?:\*\/|$)/;
const PYTHON_COMMENT = /#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/;
const RUST_TEST_MODULE = /#\[cfg\(test\)\]\r?\n(?:pub )?mod \w+ \{[^]*?(?:\n\}|$)/;
const IMPORT = /\nimport (?:\([^)]*|.*)/;

const joinPatterns = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "g");

/** Go's struct tags need no rule: backquotes are ignored, so `yaml:"name"` contains an ordinary string. */
const C_FAMILY: Language = { tokens: joinPatterns(SLASH_COMMENT, IMPORT, QUOTE_CHARACTER, DOUBLE_QUOTED) };
const JAVA: Language = {
  ...C_FAMILY,
  fields: /\n[ \t]{1,12}(?:private|protected|public) [\w<>,.[\] ]{1,80}? (\w+)(?: =|;)/g,
};
const JAVASCRIPT: Language = {
  tokens: joinPatterns(SLASH_COMMENT, IMPORT, DOUBLE_QUOTED, SINGLE_QUOTED),
  // A colon is rarer than a line break, so the search starts there.
  fields: /:(?<=\n[ \t]{1,12}(?:readonly )?([A-Za-z]\w*)\??:)/g,
  unquotedNames: { marker: /env\./, pattern: /\benv\.([A-Z][A-Z\d_]+)\b/g, separator: "_" },
};
const PYTHON: Language = {
  tokens: joinPatterns(PYTHON_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED),
  fields: /(?:^|\n(?: {4})?|\n {8}self\.)([A-Za-z]\w*)(?: =|: )/g,
};
const RUST_FIELD = /: (?<=\n[ \t]{1,12}(?:pub(?:\(\w+\))? )?([a-z]\w*): )/g;
const RUST: Language = {
  tokens: joinPatterns(SLASH_COMMENT, RUST_TEST_MODULE, QUOTE_CHARACTER, DOUBLE_QUOTED),
  fields: RUST_FIELD,
  unquotedNames: { marker: /#\[(?:arg|clap|structopt|argh)\(/, pattern: RUST_FIELD, separator: "-" },
};

const LANGUAGES: [extension: RegExp, language: Language][] = [
  [/\.(?:go|[ch]|cc|[ch]pp)$/, C_FAMILY],
  [/\.java$/, JAVA],
  [/\.(?:[cm]?[jt]s|[jt]sx)$/, JAVASCRIPT],
  [/\.py$/, PYTHON],
  [/\.rs$/, RUST],
];

const EXCLUDED_DIRECTORY = new RegExp(
  String.raw`(?:^|/)(?:${[
    String.raw`_*(?:[\w.]+[-_])?(?:tests?|testing|e2e)_*|test[-_]?(?:data|utils?|suite|fixtures|cases)`,
    "_*(?:fixtures|mocks?)_*|integration|playground|bench(?:es|marks?)?",
    "_?vendor(?:ed)?|node_modules|bower_components|(?:third|3rd)[-_]?party|Godeps|deps|dist",
    // Below `src`, these can be parts of a package's name, as in `com/example`.
    String.raw`(?<!src/.*)(?:_?examples?|samples?|docs?|documentation)|\.[^/]+`,
  ].join("|")})/`,
  "i",
);
const TEST_FILE =
  /(?:^|[-_./])(?:tests?|conftest)\.\w+$|[-.]spec\.\w+$|(?:^|\/)test_[^/]*$|(?:Tests?|IT)\.java$/;
/** Minified scripts, protocol buffers and embedded assets. */
const GENERATED_FILE =
  /[-.](?:min|bundle)\.js$|\.pb(?:\.gw)?\.\w+$|_pb2\.py$|(?:bindata|vfsdata|statik)\.go$/;

/** Returns undefined unless `path` is the project's own source, in a known language. */
export function findSourceLanguage(path: string): Language | undefined {
  const language = LANGUAGES.find(([extension]) => extension.test(path))?.[1];
  const isExcluded = (pattern: RegExp): boolean => pattern.test(path);
  return language && ![EXCLUDED_DIRECTORY, TEST_FILE, GENERATED_FILE].some(isExcluded) ? language : undefined;
}
