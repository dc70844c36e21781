import { type CheckedProject, checkProjects } from "#lib/check/check-projects.ts";
import type { Condition } from "#lib/check/conditions.ts";
import { CONDITION_TESTS, toJsonResult } from "#lib/check/findings.ts";
import { renderCheckReport } from "#lib/check/report-markdown.ts";
import { formatJsonArray, writeStdout } from "#lib/cli/stdout.ts";
import type { Logger } from "#lib/model/logger.ts";

const EXIT_CODES = { error: 1, condition: 2 };

interface CheckFlags {
  format: "markdown" | "json";
  failOn?: Condition[];
  all?: boolean;
  maxBytes?: number;
  cache: boolean;
}

export async function runCheck(file: string, flags: CheckFlags, logger: Logger): Promise<void> {
  const { failOn = [] } = flags;
  const results = await checkProjects(file, flags.cache, logger);
  await writeStdout(
    flags.format === "json" ? formatJsonArray(results.map(toJsonResult)) : renderCheckReport(results, flags),
  );

  const checked = results.filter((result): result is CheckedProject => !("error" in result));
  for (const project of checked) {
    const { title, exposure, entry } = project;
    if (failOn.includes("advisories") && !exposure)
      logger.warn(`${title}: --fail-on advisories has no data; add OSV advisories to its sources.`);
    if (failOn.includes("affected") && !entry.uses)
      logger.warn(`${title}: --fail-on affected has no input; set its "uses".`);
    const holding = failOn.filter((condition) => CONDITION_TESTS[condition](project));
    if (holding.length === 0) continue;
    logger.info(`${title} fails on ${holding.join(", ")}.`);
    process.exitCode = EXIT_CODES.condition;
  }
  for (const result of results) {
    if (!("error" in result)) continue;
    logger.info(`Error: ${result.title}: ${result.error}`);
    process.exitCode = EXIT_CODES.error;
  }
}
