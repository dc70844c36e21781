import type { OsvEvent } from "../osv-record.ts";

const EVENT_KEYS = { "+": "introduced", "-": "fixed", "=": "last_affected", "<": "limit" };

/** `+1.0` is `introduced`, `-1.0` is `fixed`, `=1.0` is `last_affected` and `<1.0` is `limit`. */
export function parseEvents(notation: string): OsvEvent[] {
  return notation
    .split(" ")
    .map((word) => ({ [EVENT_KEYS[word[0] as keyof typeof EVENT_KEYS]]: word.slice(1) }));
}

/** @param target `ECOSYSTEM:NAME`. */
export function makeAffected(target: string, events: string, fields: object = {}): object {
  const [ecosystem, ...name] = target.split(":");
  const type = ecosystem === "npm" || ecosystem === "Go" ? "SEMVER" : "ECOSYSTEM";
  return {
    package: { ecosystem, name: name.join(":") },
    ranges: [{ type, events: parseEvents(events) }],
    ...fields,
  };
}

export function formatOsvRecord(id: string, affected: object[], fields: object = {}): string {
  return JSON.stringify({ id, modified: "2031-01-01T00:00:00Z", summary: `Flaw ${id}`, affected, ...fields });
}
