import { Command, InvalidArgumentError, Option } from "commander";
import { CONDITIONS } from "#lib/check/conditions.ts";
import { DUMP_ORDERS } from "#lib/ingest/sources/dump/dump-order.ts";
import { FORGE_NAMES } from "#lib/model/forges/index.ts";
import { isUserFacingError } from "#lib/io/user-facing-error.ts";
import { GROUPS } from "#lib/search/query/view.ts";
import { packageJson } from "#lib/io/package-root.ts";
import { createTerminal } from "./terminal.ts";

const logger = createTerminal();
const program = new Command("changelog-explorer")
  .description("Turns a project's merge history into a searchable static changelog site.")
  .version(packageJson.version)
  .addHelpText(
    "after",
    "\nExample:\n  changelog-explorer build . --out site && changelog-explorer serve site",
  );

function addCommand(name: string, description: string, example: string): Command {
  return program
    .command(name)
    .description(description)
    .addHelpText("after", `\nExample:\n  changelog-explorer ${name} ${example}`);
}

function addSourceOptions(command: Command): Command {
  return command
    .argument(
      "[SOURCE...]",
      "git repositories or their URLs, files, directories, or the records that `ingest` wrote (default: the config file's, else the bundled sample)",
    )
    .option("--repo <OWNER/NAME>", "the project, or its URL, where the source does not name it")
    .addOption(
      new Option(
        "--forge <NAME>",
        "the kind of host, where neither its name nor the messages show it",
      ).choices(FORGE_NAMES),
    )
    .option("--config <FILE>", "the config file (default: changelog-explorer.config.yaml, .yml or .json)")
    .option("--title <TEXT>", "the project's name")
    .option("--branch <NAME>", "the branch that pull requests merge into (default: the repository's own)")
    .option("--tag-pattern <REGEX>", "the tags that are releases")
    .option(
      "--package <NAME>",
      "one package of a monorepo (default: the one that the repository is named for)",
    )
    .addOption(
      new Option("--dump-order <ORDER>", "for a dump too short to show its own").choices(DUMP_ORDERS),
    )
    .option("--taxonomy <FILE>", "labels and the rules that infer them")
    .option("--overrides <FILE>", "corrections to single records");
}

function parsePort(input: string): number {
  if (!/^\d+$/.test(input) || Number(input) > 65535)
    throw new InvalidArgumentError("Expected a number from 0 to 65535.");
  return Number(input);
}

function parseByteCount(input: string): number {
  if (!/^[1-9]\d{0,14}$/.test(input)) throw new InvalidArgumentError("Expected a positive number of bytes.");
  return Number(input);
}

function parseConditions(input: string, previousConditions: string[] = []): string[] {
  const conditions = input.split(",").map((condition) => condition.trim());
  if (!conditions.every((condition) => CONDITIONS.some((known) => known === condition)))
    throw new InvalidArgumentError(`Expected a comma-separated list of ${CONDITIONS.join(", ")}.`);
  return [...previousConditions, ...conditions];
}

/** The options that `notes` and `check` share. */
function addReportOptions(command: Command, jsonDescription: string): Command {
  return command
    .addOption(
      new Option("--format <FORMAT>", `json gives ${jsonDescription}`)
        .choices(["markdown", "json"])
        .default("markdown"),
    )
    .option(
      "--max-bytes <N>",
      "fit the Markdown into this size, by dropping the least urgent lines",
      parseByteCount,
    )
    .option("--no-cache", "neither read nor write the cache of clones and diffs")
    .hook("preAction", () => {
      const { format, maxBytes } = command.opts();
      if (format === "json" && maxBytes)
        command.error("Error: --max-bytes applies only to --format markdown.");
    });
}

// Each command is loaded when called, so that `notes` does not wait for the site's libraries.
addSourceOptions(addCommand("ingest", "Write the history as JSON records.", ". --out records"))
  .requiredOption("--out <DIR>", "a new or empty directory, or one that this command wrote")
  .action(async (sources, flags) => (await import("./commands/ingest.ts")).runIngest(sources, flags, logger));

addSourceOptions(
  addCommand(
    "build",
    "Ingest the history and export the site.",
    ". --out site --site-url https://example.org/changelog",
  ),
)
  .requiredOption("--out <DIR>", "a new or empty directory, or one that this command wrote")
  .option("--base-path <PATH>", "the path below which the site is served (default: that of --site-url)")
  .option("--site-url <URL>", "the site's public address; adds Atom feeds and a sitemap")
  .action(async (sources, flags) => (await import("./commands/build.ts")).runBuild(sources, flags, logger));

addCommand("serve", "Preview a built site on loopback, as a static host would serve it.", "site --port 8080")
  .argument("<DIR>", "the directory that `build` wrote")
  .addOption(
    new Option("--port <NUMBER>", "default: 3000, or a free one if that is taken")
      .env("PORT")
      .argParser(parsePort),
  )
  .option("--base-path <PATH>", "default: the one that the site was built for")
  .action(async (directory, flags) =>
    (await import("./commands/serve.ts")).runServe(directory, flags, logger),
  );

const notesCommand = addSourceOptions(
  addCommand(
    "notes",
    "Print what an upgrade brings or, with no tags, a draft of the next release's notes.",
    ". --from v1.8.0 --to v1.9.0",
  ),
)
  .option("--from <TAG>", "the release that you have (default: the one before --to)")
  .option(
    "--to <TAG>",
    "the release that you want, or `latest` (default: `unreleased` or `HEAD`, the branch's tip)",
  )
  .option("--query <TEXT>", "keep what the explorer's search would find")
  .option(
    "--uses <FILE>",
    "lead with the changes that name something in this file or directory (repeatable; - is stdin)",
    (path: string, previousPaths: string[] = []) => [...previousPaths, path],
  )
  .addOption(new Option("--group <BY>", "how to group the changes").choices(GROUPS).default("kind"))
  .option("--all", "also list maintenance and the changes that have no release note")
  .action(async (sources, flags) => (await import("./commands/notes.ts")).runNotes(sources, flags, logger));
addReportOptions(notesCommand, "the record of every change, or of the matches of --uses");

const checkCommand = addCommand(
  "check",
  "Report what the upgrades of several projects require of you.",
  "projects.yaml --fail-on advisories",
)
  .argument("<FILE>", "the projects, with their sources and your versions")
  .option(
    "--fail-on <CONDITIONS>",
    `exit with 2 if any of these holds: ${CONDITIONS.join(",")}`,
    parseConditions,
  )
  .option("--all", "list every item, however long the report becomes")
  .action(async (file, flags) => (await import("./commands/check.ts")).runCheck(file, flags, logger));
addReportOptions(checkCommand, "one object for each project");

// `writeStdout` reports its own errors. Progress messages are optional, so an unwritable stderr is no failure.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

program.parseAsync().catch((error: unknown) => {
  if (!isUserFacingError(error)) throw error;
  logger.info(`Error: ${error.message.trim().replace(/\s*\n\s*/g, " ")}`);
  process.exitCode = 1;
});
