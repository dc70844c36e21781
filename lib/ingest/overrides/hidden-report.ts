import type { Change } from "#lib/model/records.ts";
import type { Report } from "#lib/records/report.ts";
import { computeShortHash } from "#lib/model/message-text.ts";
import { collectQuotes, HIDDEN_PLACEHOLDER, redactQuotes } from "./hidden-text.ts";

/** An example that is only a pull request number or a commit hash. */
const IDENTIFIER = /^(?:#\d+|[\da-f]{12})$/;
/** The length to which warnings truncate a title. */
const WARNING_TITLE_LENGTH = 60;

/**
 * Removes the text that may come from `hiddenChanges`, and stores digests of their keys so that the same
 * overrides file stays valid for these records. `report.totals.hidden` must already count `hiddenChanges`.
 */
export function redactReport(report: Report, hiddenChanges: readonly Change[]): Report {
  if (hiddenChanges.length === 0) return report;
  const titlePrefixes = hiddenChanges.map(({ title }) => `"${title.slice(0, WARNING_TITLE_LENGTH)}"`);
  const quotes = [...titlePrefixes, ...collectQuotes(hiddenChanges, [])];
  const keys = hiddenChanges.flatMap(({ id, aliases, number }) => [id, ...aliases, String(number ?? id)]);
  // If an earlier run stored no digests, a partial list would turn its keys into errors.
  const isComplete = report.hiddenKeyDigests !== undefined || report.totals.hidden === hiddenChanges.length;
  const digests = new Set([...(report.hiddenKeyDigests ?? []), ...keys.map(computeShortHash)]);
  return {
    ...report,
    // Stray text and examples have no key, so any of them can be part of a hidden change's message.
    sources: report.sources.map((source) => ({
      ...source,
      strayText: source.strayText.map(() => HIDDEN_PLACEHOLDER),
      setAside: source.setAside.map((group) => ({
        ...group,
        examples: group.examples.map((text) => (IDENTIFIER.test(text) ? text : HIDDEN_PLACEHOLDER)),
      })),
    })),
    warnings: report.warnings.map((warning) => redactQuotes(warning, quotes)),
    ...(isComplete && { hiddenKeyDigests: [...digests].sort() }),
  };
}

/** Those of `keys` whose records were hidden by the run that wrote `report`. */
export function findPreviouslyHiddenKeys(keys: readonly string[], report: Report): string[] {
  const { hiddenKeyDigests, totals } = report;
  // Without digests, only the count of hidden records is known.
  if (!hiddenKeyDigests) return keys.length <= totals.hidden ? [...keys] : [];
  return keys.filter((key) => hiddenKeyDigests.includes(computeShortHash(key.replace(/^[#!]/, ""))));
}
