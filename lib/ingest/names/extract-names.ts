import type { Language } from "./languages.ts";

export interface NameVisitor {
  /** `isDefinition`: the code before it is typical of a flag, a key, a variable or a metric. */
  onLiteral(name: string, isDefinition: boolean): void;
  onField(name: string): void;
}

const MAX_LITERAL_LENGTH = 120;
const CONTEXT_LENGTH = 60;
/** A name alone, or with a struct tag's options or getopt's `=`. */
const WHOLE_NAME = /^([A-Za-z][\w.-]+)(?:=|,[\w,]*)?$/;
/** `-c, --config <file>`, `--color/--no-color` or `--level=`, but not a sentence that starts with a flag. */
const FLAG_SPECIFICATION = /^(?:-\w,? )?--?[A-Za-z][\w.-]*(?:$|[=,/|[]| +[-<[|/]| [A-Z_]+$)/;
const FLAG = /(?<![\w=-])--?([A-Za-z][\w.-]+)/g;
const DEFINING_CONTEXT =
  /flag|opt|arg|conf|env|setting|param|prop|metric|name|key|prefix|subsystem|long|json|ya?ml|toml|hcl|mapstructure|(?:var|bool|string|int|duration)\w{0,3}\(|\{ ?$/i;

/** Reports each string literal of `text` that has the form of a name, and each declared field. */
export function extractNames(text: string, language: Language, visitor: NameVisitor): void {
  const { tokens, fields, unquotedNames } = language;
  tokens.lastIndex = 0;
  for (let match; (match = tokens.exec(text));) {
    const content = match[1] ?? match[2];
    if (!content || content.length > MAX_LITERAL_LENGTH) continue;
    if (content.startsWith("-")) {
      if (FLAG_SPECIFICATION.test(content))
        for (const [, name] of content.matchAll(FLAG)) visitor.onLiteral(name!, true);
      continue;
    }
    const name = WHOLE_NAME.exec(content)?.[1];
    if (!name) continue;
    // A call's first argument may start its own line, so the context then includes the previous line.
    const context = text.slice(Math.max(0, match.index - CONTEXT_LENGTH), match.index).trimEnd();
    visitor.onLiteral(name, DEFINING_CONTEXT.test(context.slice(context.lastIndexOf("\n") + 1)));
  }
  if (fields) for (const [, name] of text.matchAll(fields)) visitor.onField(name!);
  if (unquotedNames?.marker.test(text))
    for (const [, name] of text.matchAll(unquotedNames.pattern))
      visitor.onLiteral(name!.replaceAll("_", unquotedNames.separator), true);
}
