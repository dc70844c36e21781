import { Command } from "commander";
import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import { ingest } from "#lib/ingest/index.ts";
import { findBundledTaxonomy, readTaxonomy } from "#lib/ingest/labels/index.ts";
import { silentProgress } from "#lib/model/progress.ts";
import { UserError } from "#lib/model/user-error.ts";
import { getSplit, SPLITS, runTrials, scoreTrials, type Trial } from "./labels/trials.ts";

interface Options {
  repo?: string;
  taxonomy?: string;
  errors?: boolean;
}

function formatPercentage(count: number, total: number): string {
  return total === 0 ? "-" : `${((100 * count) / total).toFixed(1)}%`;
}

function printScores(trials: readonly Trial[]): void {
  console.log("| Field | Part | Changes | Coverage | Labels each | Judged | First right |");
  console.log("| --- | --- | --- | --- | --- | --- | --- |");
  for (const field of LABEL_FIELDS) {
    for (const split of SPLITS) {
      const splitTrials = trials.filter(({ change }) => getSplit(change.id) === split);
      const { coveredCount, labelCount, evaluatedCount, correctCount } = scoreTrials(splitTrials, field);
      if (coveredCount === 0) continue;
      const coverage = formatPercentage(coveredCount, splitTrials.length);
      const precision = formatPercentage(correctCount, evaluatedCount);
      const cells = [
        field,
        split,
        splitTrials.length,
        coverage,
        (labelCount / coveredCount).toFixed(2),
        evaluatedCount,
        precision,
      ];
      console.log(`| ${cells.join(" | ")} |`);
    }
  }
}

/** Lists only the tuning split, so that the held-out split cannot influence the rules. */
function printErrors(trials: readonly Trial[]): void {
  for (const { change, declared, inferred } of trials.filter(
    ({ change }) => getSplit(change.id) === "tuning",
  )) {
    for (const field of LABEL_FIELDS) {
      const [first] = inferred[field];
      if (!first || declared[field].length === 0 || declared[field].includes(first.name)) continue;
      console.log(
        [change.id, field, declared[field].join(","), first.name, first.evidence, change.title].join("\t"),
      );
    }
  }
}

async function evaluateSources(paths: string[], options: Options): Promise<void> {
  // One path at a time: joined to a repository, a note would be labelled from its changed files.
  for (const path of paths) {
    const { project, changes } = await ingest(
      { sources: [path], repo: options.repo, taxonomy: options.taxonomy },
      silentProgress,
    );
    const taxonomy = options.taxonomy
      ? readTaxonomy(options.taxonomy)
      : await findBundledTaxonomy(project.repository);
    console.log(
      `\n${path}, with ${taxonomy ? `the ${taxonomy.title ?? "given"} taxonomy` : "no taxonomy (see --repo)"}\n`,
    );
    const trials = runTrials(changes, taxonomy);
    printScores(trials);
    if (options.errors) printErrors(trials);
  }
}

const program = new Command("npm run eval --")
  .description("Hides each change's declared labels, infers them again, and prints coverage and precision.")
  .argument("<path...>", "a git repository, a file or a directory of files")
  .option("--repo <owner/name>", "the project, where the source does not name it")
  .option("--taxonomy <file>", "a taxonomy to use instead of the bundled one")
  .option("--errors", "list the incorrect labels in the tuning split")
  .action(evaluateSources);

await program.parseAsync().catch((error: unknown) => {
  if (error instanceof UserError) program.error(error.message);
  throw error;
});
