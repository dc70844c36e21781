import cvss from "ae-cvss-calculator";
import { SEVERITIES, type Advisory } from "#lib/model/records.ts";
import type { OsvAffected, OsvRecord } from "./osv-record.ts";

const CVSS_TYPES = ["CVSS_V4", "CVSS_V3", "CVSS_V2"];
const MAX_VECTOR_LENGTH = 300;

type Severity = Pick<Advisory, "severity" | "score">;

/** Null for an invalid or incomplete `vector`. */
function computeBaseScore(vector: string): number | null {
  if (vector.length > MAX_VECTOR_LENGTH || !/^(?:CVSS:[34]\.\d\/)?AV:[\w:/]+$/.test(vector)) return null;
  try {
    const scores = cvss.fromVector(vector)?.calculateScores() as { base?: number } | undefined;
    return scores?.base || null;
  } catch {
    return null;
  }
}

/** Prefers the newest version of CVSS and then the highest score. Without a vector, it uses a database's own rating. */
export function getSeverity(records: readonly OsvRecord[], entries: readonly OsvAffected[]): Severity {
  const vectors = [...records, ...entries].flatMap(({ severity }) => severity);
  for (const cvssType of CVSS_TYPES) {
    const scores = vectors.flatMap(({ type, score }) => (type === cvssType && computeBaseScore(score)) || []);
    if (scores.length === 0) continue;
    const score = scores.reduce((a, b) => Math.max(a, b));
    // Version 2 has no critical rating.
    const isCritical = score >= 9 && cvssType !== "CVSS_V2";
    return { score, severity: isCritical ? "critical" : score >= 7 ? "high" : score >= 4 ? "medium" : "low" };
  }
  const ratings = [
    ...records.map((record) => record.database_specific.severity),
    ...entries.map((entry) => entry.ecosystem_specific.severity),
  ].map((rating) => rating?.toLowerCase().replace("moderate", "medium"));
  return { score: null, severity: SEVERITIES.find((severity) => ratings.includes(severity)) ?? null };
}
