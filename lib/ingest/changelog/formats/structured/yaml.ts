import { parse } from "yaml";

export type YamlMapping = Partial<Record<string, unknown>>;

export const isMapping = (value: unknown): value is YamlMapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Parses `text` with every scalar as a string, so that `1.10` keeps its zero. Null if it is not a YAML mapping. */
export function parseYamlMapping(text: string): YamlMapping | null {
  try {
    const value: unknown = parse(text, { schema: "failsafe", logLevel: "error", uniqueKeys: false });
    return isMapping(value) ? value : null;
  } catch {
    return null;
  }
}

/** The first of the fields `keys` of `mapping` that is a string with content, or "". */
export function getTextField(mapping: YamlMapping, ...keys: string[]): string {
  const texts = keys.map((key) => (typeof mapping[key] === "string" ? mapping[key].trim() : ""));
  return texts.find(Boolean) ?? "";
}

/** Headings for the keys and types whose own words would be misread. */
const HEADING_BY_KEY = new Map([
  ["upgrade", "Upgrade notes"],
  ["critical", "Critical issues"],
  ["issues", "Known issues"],
  ["api", "API changes"],
  ["other", "Other changes"],
  ["breaking", "Breaking changes"],
  ["breaking change", "Breaking changes"],
  ["bug fix", "Bug fixes"],
  // Envoy's documentation renders these keys as "Incompatible behavior changes" and "Minor behavior changes".
  ["behavior changes", "Incompatible behavior changes"],
]);

/** Turns a key such as `bug_fixes` into a heading. */
export function formatKeyAsHeading(key: string): string {
  const words = key.replace(/[-_]+/g, " ");
  return HEADING_BY_KEY.get(words.toLowerCase()) ?? words.charAt(0).toUpperCase() + words.slice(1);
}
