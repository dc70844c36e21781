import type { AdvisoryDatabase } from "#lib/model/advisories/databases.ts";
import type { Advisory } from "#lib/model/records.ts";

export interface AdvisoryLine extends Pick<Advisory, "summary" | "severity" | "url"> {
  /** The advisory's own id is first. */
  ids: string[];
  /** How it relates to the upgrade: `fixed in v1.2.3`. */
  remark: string;
}

/** The advisories of one section, which follow its changes. */
export interface AdvisoryList {
  lines: AdvisoryLine[];
  databases: AdvisoryDatabase[];
}
