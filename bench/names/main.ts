// Measures "No longer in the source" against reference docs: npm run eval:names -- OWNER/NAME=REPOSITORY...
import { parseArgs } from "node:util";
import { buildGuide, ingest, readRecords } from "#lib/index.ts";
import { runGit } from "../audit/run-git.ts";
import { UPGRADES, type Upgrade } from "./projects.ts";

const SOURCE_PATHSPECS = [
  ...["go", "py", "rs", "c", "java", "js", "ts"].map((extension) => `*.${extension}`),
  ...["*_test.go", "*vendor/*", "test*/*", "*/test/*", "*/tests/*", "integration/*", "docs/*"].map(
    (path) => `:!${path}`,
  ),
];

function readDocumentedFlags(repository: string, tag: string, { docs, flag }: Upgrade): Set<string> {
  const text = runGit(repository, ["grep", "-h", "-e", "", tag, "--", ...docs]);
  return new Set(Array.from(text.matchAll(flag), ([, name]) => name!));
}

/** The oracle shares no code with the product: it takes every quoted word that `git grep` finds, in comments too. */
function readLiterals(repository: string, tag: string): Set<string> {
  const pattern = `["']-{0,2}[A-Za-z][A-Za-z0-9._-]*["',]`;
  const matches = runGit(repository, ["grep", "-hoIE", pattern, tag, "--", ...SOURCE_PATHSPECS]);
  return new Set(matches.split("\n").map((match) => match.slice(1, -1).replace(/^-+/, "").toLowerCase()));
}

/** A flag left the source if its literal did or, where it has none, the literal of one of its segments. */
function hasLeftSource(flag: string, older: Set<string>, newer: Set<string>): boolean {
  const name = flag.slice(2).toLowerCase();
  // A parser can derive `--color` from `--no-color`, and the reverse.
  if (newer.has(name.startsWith("no-") ? name.slice("no-".length) : `no-${name}`)) return false;
  const literals = older.has(name) ? [name] : name.split(/\.|\[\d+\]/);
  return literals.some((literal) => older.has(literal) && !newer.has(literal));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { records: { type: "string" }, list: { type: "boolean" } },
});
const formatShare = (count: number, total: number): string =>
  `${count} of ${total}${total > 0 ? ` (${((100 * count) / total).toFixed(1)}%)` : ""}`;

for (const argument of positionals) {
  const [project, repository] = argument.split(/=(.*)/);
  const upgrade = UPGRADES.find((candidate) => candidate.project === project);
  if (!upgrade || !repository)
    throw new Error(
      `Invalid argument "${argument}": expected PROJECT=REPOSITORY, for one of ${UPGRADES.map((known) => known.project).join(", ")}.`,
    );
  const { from, to } = upgrade;
  // With --records, each project's records are written once and reused.
  const outputDirectory = values.records && `${values.records}/${upgrade.project.split("/")[1]}`;
  const stored = outputDirectory ? await readRecords(outputDirectory).catch(() => undefined) : undefined;
  const records = stored ?? (await ingest({ sources: [repository], repo: project, outputDirectory }));

  const flags = [...readDocumentedFlags(repository, from, upgrade)];
  const text = flags.map((flag) => `${flag.replaceAll(/<\w+>/g, "mine")}=1`).join("\n");
  const { removedNames } = await buildGuide(records, { from, to, uses: [{ file: "flags", text }] });
  const reported = new Set(removedNames.map(({ line }) => flags[line - 1]));
  const newerFlags = readDocumentedFlags(repository, to, upgrade);
  const [older, newer] = [readLiterals(repository, from), readLiterals(repository, to)];
  const leftDocs = flags.filter((flag) => !newerFlags.has(flag));
  const groups = {
    "left the docs and the source": leftDocs.filter((flag) => hasLeftSource(flag, older, newer)),
    "left the docs": leftDocs,
    stayed: flags.filter((flag) => newerFlags.has(flag)),
  };
  console.log(`${project} ${from} to ${to}: ${flags.length} documented flags`);
  for (const [title, group] of Object.entries(groups)) {
    const hitCount = group.filter((flag) => reported.has(flag)).length;
    console.log(`  reported of those that ${title}: ${formatShare(hitCount, group.length)}`);
    const errors = group.filter((flag) => reported.has(flag) === (title === "stayed"));
    if (values.list && errors.length > 0) console.log(`    wrong: ${errors.join(" ")}`);
  }
  const attributedCount = removedNames.filter(({ removedBy }) => removedBy).length;
  console.log(`  reported with the removing change: ${formatShare(attributedCount, removedNames.length)}`);
}
