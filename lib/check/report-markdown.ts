import type { ListItem, Paragraph, PhrasingContent, RootContent, TableRow } from "mdast";
import { quote } from "shell-quote";
import { createUpstreamLink } from "#lib/guide/markdown.ts";
import type { GuideLine } from "#lib/guide/plan.ts";
import { type GuideRow, formatUseLocation } from "#lib/guide/wording.ts";
import { toPlainText } from "#lib/markdown/plain-text.ts";
import { createCode, createLink, createText } from "#lib/markdown/portable.ts";
import { type Priority, stringifyMarkdown } from "#lib/markdown/stringify.ts";
import { getAdvisoryUrl } from "#lib/model/advisory.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { type Advisory, SEVERITIES } from "#lib/model/records.ts";
import { findRelease } from "#lib/model/releases/find-tag.ts";
import { paths } from "#lib/site/urls.ts";
import { truncateText } from "#lib/site/wording.ts";
import type { CheckedProject, ProjectResult } from "./check-projects.ts";
import { getUrgentLines } from "./findings.ts";

/** The items of all projects together, so that the report fits on two screens. */
const MAX_ITEM_COUNT = 50;
const MAX_SUMMARY_LENGTH = 110;
/** The bold title with which a topic of an upgrade guide starts. */
const TOPIC_TITLE = /^\*\*([^\n]{1,200}?):?\*\*\n\n/;
const COLUMNS = [
  "Project",
  "My version",
  "Latest",
  "Open advisories",
  "Smallest safe upgrade",
  "Affects me",
  "Action required",
];

type Inline = PhrasingContent | string;
const toNodes = (inlines: Inline[]): PhrasingContent[] =>
  inlines.map((inline) => (typeof inline === "string" ? createText(inline) : inline));
const createParagraph = (...inlines: Inline[]): Paragraph => ({
  type: "paragraph",
  children: toNodes(inlines),
});
const createRow = (cells: readonly string[]): TableRow => ({
  type: "tableRow",
  children: cells.map((cell) => ({ type: "tableCell", children: [createText(cell)] })),
});
const summarizeText = (markdown: string): string =>
  truncateText(toPlainText(markdown.replace(TOPIC_TITLE, "$1: ")), MAX_SUMMARY_LENGTH);

function createItem(priority: Priority, label: string, ...inlines: Inline[]): ListItem {
  const prefix: Inline = { type: "strong", children: [createText(`${label}:`)] };
  return { type: "listItem", data: { priority }, children: [createParagraph(prefix, " ", ...inlines)] };
}

function listCells(result: ProjectResult): string[] {
  if ("error" in result)
    return [result.title, result.entry.have, "failed", ...Array<string>(4).fill("unknown")];
  const { title, entry, guide, history, exposure } = result;
  const { affected, actionRequired } = getUrgentLines(result);
  const latest = findRelease(history.releases, "latest") ?? "none";
  const [openCount, unknownCount] = [exposure?.openAdvisories.length, exposure?.unknownAdvisories.length];
  const remainder = exposure?.remainingAdvisories.length
    ? ` (leaves ${exposure.remainingAdvisories.length})`
    : "";
  const safeUpgrade = exposure?.smallestSafeUpgrade
    ? exposure.smallestSafeUpgrade + remainder
    : openCount
      ? "no fix yet"
      : "none needed";
  return [
    title,
    guide.from!,
    latest === guide.to ? latest : `${latest} (checked to ${guide.to})`,
    exposure ? `${openCount}${unknownCount ? `, ${unknownCount} unknown` : ""}` : "no data",
    !exposure ? "no data" : !openCount && unknownCount ? "unknown" : safeUpgrade,
    entry.uses ? String(affected.length + guide.removedNames.length) : "not checked",
    String(actionRequired.length),
  ];
}

/** The items of each category, with the most urgent category first. */
function listItems(project: CheckedProject): ListItem[][] {
  const { guide, history, exposure } = project;
  const { affected, actionRequired } = getUrgentLines(project);
  const describeLine = ({ subject, release }: GuideLine<GuideRow>): Inline[] => {
    const link = createUpstreamLink(history.project.repository, subject);
    return [summarizeText(subject.note ?? subject.title), " (", ...(link ? [link, ", "] : []), release, ")"];
  };
  const describeUse = (name: string): Inline[] => {
    const use = guide.uses.find((candidate) => candidate.name === name);
    return [createCode(name), use ? ` at ${formatUseLocation(use)}` : ""];
  };
  const getSeverityRank = ({ severity }: Advisory): number =>
    severity === null ? SEVERITIES.length : SEVERITIES.indexOf(severity);
  return [
    affected.map((line) =>
      createItem(
        "urgent",
        line.subject.actionRequired ? "Affects you, action required" : "Affects you",
        ...describeUse(line.mentions![0]!.name),
        ". ",
        ...describeLine(line),
      ),
    ),
    guide.removedNames.map((removed) =>
      createItem(
        "urgent",
        "No longer in the source",
        createCode(removed.name),
        ` at ${formatUseLocation(removed)}, since ${removed.removedIn}`,
      ),
    ),
    (exposure?.openAdvisories ?? [])
      .toSorted((a, b) => getSeverityRank(a) - getSeverityRank(b))
      .map(({ id, url, severity, summary }) =>
        createItem(
          "urgent",
          severity ? `Advisory, ${severity}` : "Advisory",
          createLink(id, url ?? getAdvisoryUrl(id)),
          summary ? ` ${summarizeText(summary)}` : "",
        ),
      ),
    actionRequired
      .filter((line) => !affected.includes(line))
      .map((line) => createItem("normal", "Action required", ...describeLine(line))),
  ];
}

/** Gives each of `counts` an equal share of `total`, and what one does not need to the others. */
function allocateShares(counts: readonly number[], total: number): number[] {
  const shares = counts.map(() => 0);
  for (
    let remaining = Math.min(
      total,
      counts.reduce((sum, count) => sum + count, 0),
    );
    remaining > 0;
  )
    for (const [index, count] of counts.entries())
      if (remaining > 0 && shares[index]! < count)
        [shares[index], remaining] = [shares[index]! + 1, remaining - 1];
  return shares;
}

function describeWholeGuide({ entry, options, guide: { from, to }, siteUrl }: CheckedProject): Inline {
  if (siteUrl && entry.sources.length === 1)
    return createLink(`${from} to ${to}`, siteUrl + paths.compare({ from: from!, to }));
  const flags = {
    "--repo": options.repo?.replace(/(?<=\/\/).*@/, ""),
    ...{ "--forge": options.forge, "--branch": options.branch, "--package": options.package },
    ...{ "--tag-pattern": options.tagPattern, "--dump-order": options.dumpOrder },
    ...{ "--taxonomy": options.taxonomy, "--overrides": options.overrides, "--from": from!, "--to": to },
  };
  const args = [
    ...entry.sources,
    ...Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : [])),
    ...(entry.uses ?? []).flatMap((path) => ["--uses", path]),
  ];
  return createCode(
    `changelog-explorer notes ${args.map((arg) => (/^[\w@:/.+-]+$/.test(arg) ? arg : quote([arg]))).join(" ")}`,
  );
}

function createProjectBlocks(
  project: CheckedProject,
  categories: ListItem[][],
  itemLimit: number,
): RootContent[] {
  const { title, entry, guide } = project;
  const shares = allocateShares(
    categories.map(({ length }) => length),
    itemLimit,
  );
  const items = categories.flatMap((category, index) => category.slice(0, shares[index]));
  const omittedCount = categories.flat().length - items.length;
  const caveats = [
    ...guide.caveats,
    ...(entry.uses && guide.removedNamesUnavailable ? [guide.removedNamesUnavailable] : []),
  ];
  if (guide.from === guide.to && items.length === 0) return [];
  return [
    { type: "heading", depth: 2, children: [createText(`${title}: ${guide.from} to ${guide.to}`)] },
    ...(caveats.length > 0 ? [createParagraph(caveats.join(" "))] : []),
    ...(items.length > 0 ? [{ type: "list" as const, spread: false, children: items }] : []),
    createParagraph(
      omittedCount > 0 ? `Not listed: ${pluralize(omittedCount, "more item")}. ` : "",
      "The whole guide: ",
      describeWholeGuide(project),
    ),
  ];
}

/** The table of all projects, then the urgent items of each. */
export function renderCheckReport(
  results: readonly ProjectResult[],
  { all, maxBytes }: { all?: boolean; maxBytes?: number },
): string {
  const itemsByProject = results.map((result) => ("error" in result ? [] : listItems(result)));
  const limits = allocateShares(
    itemsByProject.map((categories) => categories.flat().length),
    all ? Infinity : MAX_ITEM_COUNT,
  );
  return stringifyMarkdown(
    [
      { type: "table", children: [COLUMNS, ...results.map(listCells)].map(createRow) },
      ...results.flatMap((result, index): RootContent[] =>
        "error" in result
          ? [
              { type: "heading", depth: 2, children: [createText(`${result.title}: failed`)] },
              createParagraph(result.error),
            ]
          : createProjectBlocks(result, itemsByProject[index]!, limits[index]!),
      ),
    ],
    maxBytes,
  );
}
