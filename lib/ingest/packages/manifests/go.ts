import type { ManifestFormat } from "./manifest-format.ts";

/** Returns the arguments of each `keyword` directive in a go.mod or go.work file, including those in blocks. */
export function readGoDirectives(text: string, keyword: string): string[] {
  const values: string[] = [];
  let blockKeyword: string | undefined;
  for (const rawLine of text.split("\n")) {
    const line = rawLine.split("//", 1)[0]!.replace(/["`]/g, "").trim();
    const [, word, rest = ""] = /^([a-z]+)\b\s*(.*)$/.exec(line) ?? [];
    if (line === ")") blockKeyword = undefined;
    else if (blockKeyword === undefined && rest === "(") blockKeyword = word;
    else if (line && (blockKeyword ?? word) === keyword) values.push(blockKeyword ? line : rest);
  }
  return values;
}

export const go: ManifestFormat = {
  ecosystem: "Go",
  // Every directory with a go.mod is a module, whether or not go.work uses it.
  isWorkspaceExhaustive: false,
  parsers: {
    "go.mod": (text) => ({ name: readGoDirectives(text, "module")[0] }),
    "go.work": (text) => ({ name: undefined, members: readGoDirectives(text, "use") }),
  },
};
