import type { Root } from "mdast";
import { MARKUP_FORMATS, normalizeText } from "./markup.ts";
import { readmeFormat } from "./readme.ts";
import { sphinxReleasesFormat } from "./sphinx-releases.ts";
import { changesetFormat } from "./structured/changesets.ts";
import { mavenChangesFormat } from "./structured/maven-changes.ts";
import { textFragmentFormat } from "./structured/text-fragment.ts";
import { yamlFormat } from "./structured/yaml-notes.ts";
import type { ChangelogFormat, FormatContext } from "./tree.ts";

/** The first format that matches a file parses it. */
const FORMATS: readonly ChangelogFormat[] = [
  yamlFormat,
  mavenChangesFormat,
  changesetFormat,
  textFragmentFormat,
  sphinxReleasesFormat,
  readmeFormat,
  ...MARKUP_FORMATS,
];

export function parseTree(source: string, context: FormatContext): Root {
  const text = normalizeText(source);
  return FORMATS.find((format) => format.matches(context.path, text))!.parse(text, context);
}
