// Scores upgrade guides against what each project's maintainers published. It imports nothing from the product.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { program } from "commander";
import { type PublishedEntry, extractEntries } from "./published-entries.ts";
import { formatDetails, formatEntry, formatScore } from "./report.ts";
import { runCommand } from "./run-command.ts";
import { type Score, scoreGuide } from "./score.ts";
import { type ProjectSpecification, readSpecifications } from "./specification.ts";

const collectValues = (value: string, previous: string[] = []): string[] => [...previous, value];
const options = program
  .name("npm run eval:changelogs --")
  .argument("<DIRECTORY>", "the directory that has a clone of each project, named OWNER+NAME")
  .option("--batch <N>", "score this batch (repeatable)", collectValues)
  .option("--project <NAME>", "score this project, given as NAME or OWNER/NAME (repeatable)", collectValues)
  .option("--verbose", "list each missed, unflagged, wrongly flagged and duplicated entry")
  .option(
    "--command <FILE>",
    "the script to test",
    join(import.meta.dirname, "../../bin/changelog-explorer.js"),
  )
  .option("--guides <DIR>", "also write each guide to this directory")
  .option("--entries", "print the published entries, and do not run the command")
  .parse()
  .opts<{
    batch?: string[];
    project?: string[];
    verbose?: true;
    command: string;
    guides?: string;
    entries?: true;
  }>();

/** There is no default selection, so that no batch has its first run by accident. */
function selectProjects(): ProjectSpecification[] {
  const projects = readSpecifications();
  const selectMatching = (
    option: string,
    predicate: (project: ProjectSpecification) => boolean,
  ): ProjectSpecification[] =>
    projects.some(predicate) ? projects.filter(predicate) : program.error(`${option} matches no project.`);
  const selected = new Set([
    ...(options.batch ?? []).flatMap((n) =>
      selectMatching(`--batch ${n}`, ({ batch }) => batch === Number(n)),
    ),
    ...(options.project ?? []).flatMap((name) =>
      selectMatching(`--project ${name}`, ({ repo }) => repo === name || repo.endsWith(`/${name}`)),
    ),
  ]);
  return selected.size > 0 ? [...selected] : program.error("Either --batch or --project is required.");
}

function readPublishedEntries(repository: string, project: ProjectSpecification): PublishedEntry[] {
  return project.sources.flatMap((source) => {
    const args = ["-C", repository, "show", `${source.ref ?? project.ref}:${source.path}`];
    return extractEntries(execFileSync("git", args, { encoding: "utf8", maxBuffer: 2 ** 26 }), source);
  });
}

const scores: Score[] = [];
for (const project of selectProjects()) {
  const name = project.repo.replace("/", "+");
  const repository = resolve(program.args[0]!, name);
  if (!existsSync(repository)) program.error(`${repository} does not exist. Clone ${project.repo} there.`);
  const entries = readPublishedEntries(repository, project);
  const title = `${project.repo} (${project.language}) ${project.from} to ${project.to}`;
  if (options.entries) {
    console.log([title, ...entries.map(formatEntry)].join("\n  "));
    continue;
  }
  const output = runCommand(resolve(options.command), repository, project);
  const score = scoreGuide(entries, output);
  scores.push(score);
  const details = options.verbose ? formatDetails(score) : [];
  console.log([title, formatScore(score), output.error ?? [], details].flat().join("\n  "));
  if (options.guides) {
    mkdirSync(options.guides, { recursive: true });
    writeFileSync(join(options.guides, `${name}.md`), output.markdown);
  }
}

if (!options.entries) {
  const { passed = [], failed = [] } = Object.groupBy(scores, ({ passes }) => (passes ? "passed" : "failed"));
  const countWarned = (group: Score[]): number => group.filter(({ warnings }) => warnings.length > 0).length;
  console.log(
    `\nPassed: ${passed.length} of ${scores.length}. With a warning: ${countWarned(failed)} of ` +
      `${failed.length} that failed, ${countWarned(passed)} of ${passed.length} that passed.`,
  );
  process.exitCode = failed.length > 0 ? 1 : 0;
}
