import type { Repository } from "./records.ts";

/** Regular expression source for an advisory id of CVE, GitHub, Go, RustSec, Haskell, PyPA or OSS-Fuzz. */
export const ADVISORY_ID = String.raw`CVE-\d{4}-\d{4,19}|GHSA(?:-[a-z\d]{4}){3}|(?:GO|RUSTSEC|HSEC)-20\d\d-\d{4,5}|(?:PYSEC|OSV)-20\d\d-\d{1,5}`;

/** The words of a change that fixes a vulnerability of another project. */
const DEPENDENCY_UPDATE =
  /\b(?:bump|upgrad(?:e|ing)|deps|dependenc(?:y|ies))|\bupdat\w+ \S+ (?:from|to) v?\d/i;

/** The change that names an advisory. */
export interface AdvisoryCitation {
  repository: Repository | null;
  title: string;
  note?: string | null;
  dependency?: object | null;
}

/**
 * The public page of an advisory. GitHub lists a repository's own advisory at github.com/advisories only after a
 * review, so with `citation` a GHSA id leads to the repository, unless the change is about a dependency.
 */
export function getAdvisoryUrl(id: string, citation?: AdvisoryCitation): string {
  const name = encodeURIComponent(id);
  if (/^CVE-/i.test(id)) return `https://www.cve.org/CVERecord?id=${name}`;
  if (!/^GHSA-/i.test(id)) return `https://osv.dev/vulnerability/${name}`;
  const text = `${citation?.title}\n${citation?.note}`;
  const urls = text.match(
    /https:\/\/github\.com\/(?:[\w.-]{1,100}\/[\w.-]{1,100}\/security\/)?advisories\/[\w-]+/g,
  );
  const linkedUrl = urls?.find((url) => url.toLowerCase().endsWith(`/${name.toLowerCase()}`));
  const repository = citation?.dependency || DEPENDENCY_UPDATE.test(text) ? null : citation?.repository;
  const root = repository?.forge === "github" ? `${repository.url}/security` : "https://github.com";
  return linkedUrl ?? `${root}/advisories/${name}`;
}
