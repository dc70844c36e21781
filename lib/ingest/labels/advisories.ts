import { ADVISORY_ID } from "#lib/model/advisory.ts";
import { deduplicate } from "#lib/model/collections.ts";

const ADVISORY = new RegExp(String.raw`(?<![a-z\d])(?:${ADVISORY_ID})(?![a-z\d])`, "gi");
/** Non-breaking hyphens and en dashes, which editors substitute for hyphens. */
const DASHES = /[‑–]/g;
/** Every id has this part, which is far cheaper to search for. */
const ID_MIDDLE = /[-‑–][a-z\d]{4}[-‑–]/i;
/** A comparison, up to the end of its sentence. An advisory id in it refers to a different vulnerability. */
const COMPARISON =
  /\b(?:similar(?:ly)? to|analogous to|follow[ -]?up to|inspired by|unlike|(?:matching|following|same as) the (?:approach|fix))\b(?:(?![.!?;]\s|\n\s*[\n*-]|\b(?:fix|address|resolv)(?:e[sd]?)? [a-z]+-\w{4}-)[^]){0,300}/gi;
/** An advisory id that illustrates a class of problem: "(as in CVE-2031-1234)". */
const EXAMPLE = new RegExp(
  String.raw`\b(?:as (?:seen )?in|for (?:example|instance)|e\.g\.),?\s+(?:see )?\[?(?:${ADVISORY_ID})(?:\]\([^()\s]{1,300}\))?`,
  "gi",
);
/** In "fixes several vulnerabilities, e.g. CVE-2031-1234", the example is one of those fixed. */
const FIX_BEFORE = /\b(?:fix|address|resolv|patch|mitigat)[^.]*$/i;
/** The ignore files of vulnerability scanners. */
const SCANNER_EXCEPTIONS =
  /(?:^|\/)(?:\.trivyignore(?:\.ya?ml)?|\.grype\.ya?ml|\.snyk|osv-scanner\.toml|\.cargo\/audit\.toml)$/;

export const removeComparisons = (text: string): string => text.replace(COMPARISON, " ");
export function removeExamples(text: string): string {
  if (!ID_MIDDLE.test(text)) return text;
  return text.replace(EXAMPLE, (example, ...rest: unknown[]) => {
    const offset = rest.find((value) => typeof value === "number")!;
    return FIX_BEFORE.test(text.slice(Math.max(0, offset - 100), offset)) ? example : " ";
  });
}
export const isScannerExceptionsPath = (path: string): boolean => SCANNER_EXCEPTIONS.test(path);

/** Returns the distinct advisory ids in `text`, in their canonical case. */
export function findAdvisoryIds(text: string): string[] {
  const ids = ID_MIDDLE.test(text) && text.replace(DASHES, "-").match(ADVISORY);
  if (!ids) return [];
  return deduplicate(
    ids.map((id) => id.toUpperCase().replace(/(?<=^GHSA).*/, (code) => code.toLowerCase())),
  ).filter((id) => !id.includes("xxxx"));
}
