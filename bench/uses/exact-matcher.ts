// The reference matcher, which shares no code with the product's.
import { parseAllDocuments, visit } from "yaml";

const hasSeveralWords = (name: string): boolean => /[a-z][A-Z]|[a-z][_./-][a-z]/.test(name);

function extractYamlNames(text: string): string[] {
  const names: string[] = [];
  for (const document of parseAllDocuments(text)) {
    visit(document, {
      Pair(_, pair) {
        const [key, value] = [String(pair.key), String(pair.value)];
        // Every manifest has these two keys, as it has `name` and `spec`. Their values are the names.
        names.push(key === "apiVersion" || key === "kind" ? value : key);
        if (key === "expr") names.push(...(value.match(/\w+?(?=(?:_bucket|_sum)?\b)/g) ?? []));
      },
    });
  }
  return names.filter(hasSeveralWords);
}

function extractCommandNames(text: string): string[] {
  const lists = [...text.matchAll(/--(?:feature-gates|enable-[\w-]+)=(\S+)/g)].map(([, list]) => list!);
  const listed = lists.flatMap((list) => list.split(",").map((item) => item.split("=")[0]!));
  return [...(text.match(/--[\w.-]+|\b\w+_\w+(?=[=(])/g) ?? []), ...listed.filter(hasSeveralWords)];
}

/**
 * Returns a function that finds, verbatim in a note, the flags of `text` and its gates, keys, API versions, kinds and
 * metrics of two words or more. An exact search cannot tell a single word such as `spec` from prose.
 */
export function createExactMatcher(file: string, text: string): (note: string) => string[] {
  const names = [...new Set(file.endsWith(".yaml") ? extractYamlNames(text) : extractCommandNames(text))];
  const patterns = names.map((name) => new RegExp(`(?<!\\w|\\w[-/])${RegExp.escape(name)}(?!\\w|[-.]\\w)`));
  return (note) => names.filter((_, index) => patterns[index]!.test(note.replace(/https?:\S+/g, "")));
}
