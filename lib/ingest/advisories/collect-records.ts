import { compareText } from "#lib/model/message-text.ts";
import type { Report } from "#lib/records/report.ts";
import type { AdvisoryFile } from "./detect-osv.ts";
import type { OsvRecord } from "./osv-record.ts";
import type { ProjectMatcher } from "./project-matcher.ts";
import { readOsvRecords } from "./read-osv.ts";

export interface CollectedRecords {
  /** Sorted by id. Each has only the `affected` entries about the project. */
  readonly records: OsvRecord[];
  /** The number of valid records, about any project. */
  readonly foundCount: number;
  readonly skippedFiles: Report["skippedFiles"];
}

/** Keeps the records about the project that are not withdrawn. Of two copies of a record, the newer applies. */
export function collectRecords(files: readonly AdvisoryFile[], matcher: ProjectMatcher): CollectedRecords {
  const byId = new Map<string, OsvRecord>();
  const skippedFiles: Report["skippedFiles"] = [];
  const getTime = (record?: OsvRecord): number => Date.parse(record?.modified ?? "") || -Infinity;
  let foundCount = 0;
  for (const file of files)
    for (const result of readOsvRecords(file, matcher.textPattern)) {
      if ("error" in result) skippedFiles.push({ name: result.name, reason: result.error });
      else foundCount++;
      if (!("record" in result)) continue;
      const { record } = result;
      const affected = record.affected.flatMap((entry) => matcher.selectEntry(entry) ?? []);
      if ((affected.length > 0 || record.withdrawn) && getTime(record) >= getTime(byId.get(record.id)))
        byId.set(record.id, { ...record, affected });
    }
  const records = [...byId.values()].filter(({ withdrawn }) => !withdrawn);
  return { records: records.sort((a, b) => compareText(a.id, b.id)), foundCount, skippedFiles };
}

/** Groups the records that are connected through `aliases`, which are symmetric and transitive. The order is kept. */
export function groupByAlias(records: readonly OsvRecord[]): OsvRecord[][] {
  const listIds = ({ id, aliases }: OsvRecord): string[] =>
    [id, ...aliases].map((name) => name.toLowerCase());
  const recordsById = new Map<string, OsvRecord[]>();
  for (const record of records)
    for (const id of listIds(record)) recordsById.getOrInsert(id, []).push(record);
  const firstOfGroup = new Map<OsvRecord, OsvRecord>();
  for (const first of records) {
    const ids = new Set(firstOfGroup.has(first) ? [] : listIds(first));
    for (const id of ids)
      for (const record of recordsById.get(id)!.filter((other) => !firstOfGroup.has(other))) {
        firstOfGroup.set(record, first);
        for (const alias of listIds(record)) ids.add(alias);
      }
  }
  return [...Map.groupBy(records, (record) => firstOfGroup.get(record)).values()];
}
