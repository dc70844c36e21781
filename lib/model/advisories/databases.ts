import type { Advisory } from "#lib/model/records.ts";

export interface AdvisoryDatabase {
  name: string;
  url?: string;
  license?: { name: string; url: string };
}

const CC_BY = { name: "CC BY 4.0", url: "https://creativecommons.org/licenses/by/4.0/" };
const CC0 = { name: "CC0 1.0", url: "https://creativecommons.org/publicdomain/zero/1.0/" };
const APACHE = { name: "Apache 2.0", url: "https://www.apache.org/licenses/LICENSE-2.0" };
const CVE_TERMS = { name: "CVE Terms of Use", url: "https://www.cve.org/Legal/TermsOfUse" };

const createEntry = (name: string, repository: string, license = CC_BY): AdvisoryDatabase => ({
  name,
  url: `https://github.com/${repository}`,
  license,
});

/** By the prefix of their ids. The licenses are those that https://google.github.io/osv.dev/data lists. */
const DATABASES = new Map<string, AdvisoryDatabase>([
  ["GHSA", createEntry("GitHub Advisory Database", "github/advisory-database")],
  ["GO", createEntry("Go Vulnerability Database", "golang/vulndb")],
  ["PYSEC", createEntry("PyPI Advisory Database", "pypa/advisory-database")],
  ["PSF", createEntry("Python Software Foundation Advisory Database", "psf/advisory-database")],
  ["OSV", createEntry("OSS-Fuzz", "google/oss-fuzz-vulns")],
  ["RUSTSEC", createEntry("RustSec Advisory Database", "rustsec/advisory-db", CC0)],
  ["HSEC", createEntry("Haskell Security Advisories", "haskell/security-advisories", CC0)],
  ["GSD", createEntry("Global Security Database", "cloudsecurityalliance/gsd-database", CC0)],
  ["RSEC", createEntry("R Consortium Advisory Database", "RConsortium/r-advisory-database", APACHE)],
  ["MAL", createEntry("OpenSSF Malicious Packages", "ossf/malicious-packages", APACHE)],
  ["BIT", createEntry("Bitnami Vulnerability Database", "bitnami/vulndb", APACHE)],
  ["CVE", { name: "CVE Program", url: "https://www.cve.org/", license: CVE_TERMS }],
]);

/** CC BY requires a notice of modification. */
export const ADAPTATION_NOTICE = "The records were merged by alias and mapped to this project's releases.";

/** The databases that published the OSV records of `advisories`. An unknown database is named by its id prefix. */
export function listDatabases(advisories: readonly Pick<Advisory, "recordIds">[]): AdvisoryDatabase[] {
  const prefixes = new Set(advisories.flatMap(({ recordIds }) => recordIds.map((id) => id.split("-")[0]!)));
  return [...prefixes].sort().map((prefix) => DATABASES.get(prefix) ?? { name: `${prefix} records` });
}
