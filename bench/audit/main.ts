// Usage: npm run audit -- REPOSITORY [--repo OWNER/NAME] [--only history|availability|changelog] [--records DIRECTORY] [--misses N] [--hidden] [--links N] [--joins N] [--seed N]
// Compares a repository's records with git and with the project's changelog.
import { parseArgs } from "node:util";
import { ingest } from "#lib/ingest/index.ts";
import { silentProgress } from "#lib/model/progress.ts";
import { readRecords } from "#lib/records/read.ts";
import { auditAvailability } from "./availability.ts";
import { auditChangelog } from "./changelog.ts";
import { formatMetric, meetsTarget } from "./metric.ts";
import { auditHistory } from "./history.ts";
import { sampleJoins, sampleLinks } from "./samples.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repo: { type: "string" },
    records: { type: "string" },
    only: { type: "string" },
    misses: { type: "string", default: "5" },
    links: { type: "string", default: "0" },
    joins: { type: "string", default: "0" },
    hidden: { type: "boolean" },
    seed: { type: "string", default: "1" },
  },
});
const [repository] = positionals;
if (!repository) throw new Error("Missing argument REPOSITORY. Usage: npm run audit -- REPOSITORY");

const options = { sources: [repository], repo: values.repo };
const history = await (values.records ? readRecords(values.records) : ingest(options, silentProgress));
const withoutChangelog = values.hidden
  ? await ingest({ ...options, changelog: false }, silentProgress)
  : undefined;
const isSelected = (part: string): boolean => (values.only ?? part) === part;
const metrics = [
  ...(isSelected("history") ? auditHistory(repository, history) : []),
  ...(isSelected("availability") ? await auditAvailability(repository, history, Number(values.seed)) : []),
  ...(isSelected("changelog") ? auditChangelog(repository, history, withoutChangelog) : []),
];
for (const metric of metrics) console.log(formatMetric(metric, Number(values.misses)));
for (const link of sampleLinks(history, Number(values.links), Number(values.seed))) console.log(link);
for (const join of sampleJoins(history, Number(values.joins), Number(values.seed))) console.log(join);
process.exitCode = metrics.every(meetsTarget) ? 0 : 1;
