// Measures "Affects you": npm run eval:uses -- --kubernetes RECORDS --prometheus RECORDS --etcd RECORDS
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readRecords } from "#lib/records/read.ts";
import { memoize } from "#lib/model/collections.ts";
import { planGuide } from "#lib/guide/plan.ts";
import { SECTIONS } from "#lib/guide/sections.ts";
import { getSubjects } from "#lib/guide/section-rows.ts";
import { toPlainText } from "#lib/markdown/plain-text.ts";
import type { Change, History } from "#lib/model/records.ts";
import { indexMentions, matchUses } from "#lib/guide/uses/match-uses.ts";
import { createGuideItemFinder } from "#lib/guide/items.ts";
import { CASES, OTHER_RANGES } from "./cases.ts";
import { createExactMatcher } from "./exact-matcher.ts";
import { UNRELATED } from "./unrelated.ts";

const { values } = parseArgs({
  options: {
    kubernetes: { type: "string" },
    prometheus: { type: "string" },
    etcd: { type: "string" },
    ranges: { type: "string" },
    list: { type: "boolean" },
  },
});

if (values.ranges && !Object.hasOwn(OTHER_RANGES, values.ranges))
  throw new Error(`Invalid --ranges "${values.ranges}": expected ${Object.keys(OTHER_RANGES).join(" or ")}.`);

const histories = new Map<string, History>();
for (const project of ["kubernetes", "prometheus", "etcd"] as const)
  if (values[project]) histories.set(project, await readRecords(values[project]));

const getMentionIndex = memoize((history: History) => indexMentions(history.changes));
const ranges = values.ranges && OTHER_RANGES[values.ranges]!;
const rows = CASES.filter(([, project]) => values[project] && (!ranges || ranges[project])).map(
  ([file, project, ...range]) => {
    const [from, to] = ranges ? ranges[project]! : range;
    const history = histories.get(project)!;
    const text = readFileSync(new URL(`configurations/${file}`, import.meta.url), "utf8");
    const { getMentions } = matchUses(getMentionIndex(history), [{ file, text }]);
    const items = createGuideItemFinder(history)(from, to);
    const plan = planGuide(items, { ...history.project, getMentions });
    const affected = getSubjects(plan.filter(({ key }) => key === SECTIONS.affected.key));

    const findExactNames = createExactMatcher(file, text);
    const expected = items
      .map(({ subject }) => subject)
      .filter(({ note }) => findExactNames(note.text ?? "").length > 0);
    const missed = expected.filter((change) => !affected.includes(change));
    const summarize = (markdown: string): string => toPlainText(markdown).slice(0, 300);
    if (values.list) {
      console.log(`\n${file}`);
      for (const change of affected)
        console.log(
          `  ${change.id} [${getMentions(change).map(({ name, isPassing }) => (isPassing ? `(${name})` : name))}] ${summarize(change.note.text ?? change.title)}`,
        );
    }
    for (const { id, note } of missed)
      console.log(`  missed in ${file}: ${id} [${findExactNames(note.text!)}] ${summarize(note.text!)}`);
    const isUnrelated = ({ id }: Change): boolean => UNRELATED[file]?.split(/\s+/).includes(id) ?? false;
    const direct = affected.filter((change) => getMentions(change).some(({ isPassing }) => !isPassing));
    return {
      file,
      upgrade: `${from} to ${to}`,
      changes: items.length,
      affected: affected.length,
      share: `${((100 * affected.length) / items.length).toFixed(1)}%`,
      unrelated: affected.filter(isUnrelated).length,
      direct: direct.length,
      "direct, unrelated": direct.filter(isUnrelated).length,
      expected: expected.length,
      missed: missed.length,
    };
  },
);
const countColumns = ["affected", "unrelated", "direct", "direct, unrelated", "expected", "missed"] as const;
const totals = countColumns.map((name) => [name, rows.reduce((sum, row) => sum + row[name], 0)]);
console.table([...rows, { file: "All", ...Object.fromEntries(totals) }]);
