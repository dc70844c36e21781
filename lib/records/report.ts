import * as z from "zod";
import type { History } from "#lib/model/records.ts";
import { formatTagList } from "#lib/model/releases/tag-list.ts";
import { pluralize } from "#lib/model/pluralize.ts";

const countSchema = z.int().nonnegative();

const sourceReportSchema = z.strictObject({
  name: z.string(),
  format: z
    .string()
    .describe("The reader: `git`, `git-log`, `pull-requests`, `dump`, `release-notes` and so on."),
  branch: z.string().nullable().default(null).describe("The branch that was read, in a repository."),
  found: countSchema.describe("Messages, commits or JSON entries: those kept plus those set aside."),
  kept: countSchema,
  setAside: z.array(
    z.strictObject({ reason: z.string(), count: countSchema, examples: z.array(z.string()) }),
  ),
  strayText: z.array(z.string()).describe("Text that belongs to no record."),
  ignoredTags: z.array(z.string()).describe("Tags that are no release of the project."),
});

export const reportSchema = z.strictObject({
  sources: z.array(sourceReportSchema),
  skippedFiles: z.array(z.strictObject({ name: z.string(), reason: z.string() })),
  totals: z.strictObject({
    changes: countSchema.describe(
      "All that the sources kept, less those joined, hidden or in other packages.",
    ),
    joined: countSchema.describe("Entries for a pull request that another entry also tells of."),
    hidden: countSchema.describe("Records that the overrides file hides."),
    overridden: countSchema,
    batches: countSchema,
    releases: countSchema,
    numberedByBatchOrder: countSchema,
    unnumbered: countSchema.describe("Pull requests whose number is not known."),
    directCommits: countSchema.default(0).describe("Changes that landed with no pull request."),
    notes: countSchema,
    backports: countSchema,
    reverts: countSchema,
  }),
  package: z
    .strictObject({
      name: z.string(),
      isRequested: z.boolean().describe("`--package` chose it, so the records have only its changes."),
      others: z.array(z.string()).describe("The other packages that have versions of their own."),
      omittedChanges: countSchema.describe("Changes that belong to other packages and have no record."),
    })
    .optional()
    .describe("The package of a monorepo whose releases the records have."),
  warnings: z.array(z.string()),
  doubts: z
    .array(z.strictObject({ releases: z.array(z.string()), message: z.string() }))
    .default([])
    .describe("Signs that the project was misread. Each is also in the `caveat` of its releases."),
  hiddenKeyDigests: z
    .array(z.string())
    .optional()
    .describe("Digests of the ids and aliases of hidden records, to validate `hidden` keys against."),
});

export type Report = z.infer<typeof reportSchema>;

/** The contents of a records directory. */
export type Records = History & { report: Report };

const MAX_LISTED_PACKAGES = 40;

/** Says which package of a monorepo the records describe. Undefined for any other repository. */
export function describePackageChoice(choice: Report["package"]): string | undefined {
  if (!choice) return undefined;
  const { name, isRequested, others, omittedChanges } = choice;
  if (isRequested)
    return `Using the package ${name}, without ${pluralize(omittedChanges, "change")} to the rest of the repository.`;
  const remainder =
    others.length > MAX_LISTED_PACKAGES ? ` and ${others.length - MAX_LISTED_PACKAGES} more` : "";
  return `Using the package ${name}. Choose another with --package: ${others.slice(0, MAX_LISTED_PACKAGES).join(", ")}${remainder}.`;
}

/** Returns lines that summarise what was kept and skipped. Warnings are printed through `Progress` instead. */
export function summarizeReport({ sources, skippedFiles, totals, package: choice }: Report): string[] {
  const formatCounts = (parts: [count: number, text: string][]): string =>
    parts
      .filter(([value]) => value > 0)
      .map(([value, text]) => `${value.toLocaleString("en-US")} ${text}`)
      .join(", ");
  const groupsByReason = Map.groupBy(
    sources.flatMap((source) => source.setAside),
    ({ reason }) => reason,
  );
  const setAside = [...groupsByReason].map(
    ([reason, entries]) =>
      `${reason} (${entries.reduce((total, entry) => total + entry.count, 0).toLocaleString("en-US")})`,
  );
  const strayTextCount = sources.flatMap((source) => source.strayText).length;
  const ignoredTags = sources.flatMap((source) => source.ignoredTags).length;
  if (strayTextCount > 0) setAside.push(`passages outside any merge message (${strayTextCount})`);
  if (ignoredTags > 0) setAside.push(`tags that are no release (${ignoredTags})`);
  const details = formatCounts([
    [totals.directCommits, "with no pull request"],
    [totals.notes, "with a release note"],
    [totals.numberedByBatchOrder, "numbered from batch order"],
    [totals.unnumbered, "with no number"],
    [totals.backports, "that backport another"],
    [totals.reverts, "that revert another"],
    [totals.overridden, "overridden"],
  ]);
  const [firstSkippedFile] = skippedFiles;
  const branch = sources.find((source) => source.branch)?.branch;
  return [
    branch && `Read the branch ${branch} and the release tags.`,
    describePackageChoice(choice),
    `Kept ${pluralize(totals.changes, "change")}, ${pluralize(totals.batches, "batch", "batches")} and ${pluralize(totals.releases, "release")} from ${pluralize(sources.length, "source")}.`,
    details && `Of the changes: ${details}.`,
    totals.joined > 0 &&
      `Joined ${pluralize(totals.joined, "entry", "entries")} to another for the same change.`,
    totals.hidden > 0 && `Hid ${pluralize(totals.hidden, "record")}, as the overrides ask.`,
    setAside.length > 0 && `Set aside: ${setAside.join("; ")}.`,
    firstSkippedFile &&
      `Skipped ${pluralize(skippedFiles.length, "file")}: ${firstSkippedFile.name} ${firstSkippedFile.reason}${skippedFiles.length > 1 ? "; report.json lists the rest" : ""}.`,
  ].filter((line): line is string => Boolean(line));
}

/** One warning for each doubt, after the releases that it concerns. */
export function formatDoubts({ doubts }: Report): string[] {
  return doubts.map(({ releases, message }) =>
    releases.length > 0 ? `${formatTagList(releases)}: ${message}` : message,
  );
}
