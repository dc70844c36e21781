import { pluralize } from "#lib/model/pluralize.ts";
import type { Advisory } from "#lib/model/records.ts";
import type { Exposure } from "./exposure.ts";

export const countAdvisories = (count: number): string => pluralize(count, "advisory", "advisories");

/** The advisory's id, then its CVE ids, which readers know best. */
export function listDisplayIds({ id, aliases }: Pick<Advisory, "id" | "aliases">): string[] {
  return [id, ...aliases.filter((alias) => alias.startsWith("CVE-"))];
}

/** Sentences on how many advisories are open in `tag`, and on the upgrade that closes them. */
export function describeExposure(exposure: Exposure<unknown>, tag: string): string {
  const {
    openAdvisories: open,
    unknownAdvisories: unknown,
    smallestSafeUpgrade: upgrade,
    remainingAdvisories,
  } = exposure;
  const unclosedCount = remainingAdvisories.filter((advisory) => open.includes(advisory)).length;
  const closed =
    unclosedCount > 0 ? `${open.length - unclosedCount} of them` : open.length > 1 ? "them" : "it";
  const remainingCount = remainingAdvisories.length;
  return [
    open.length === 0
      ? `No listed advisory is known to affect ${tag}.`
      : `${countAdvisories(open.length)} ${open.length > 1 ? "are" : "is"} open in ${tag}.`,
    upgrade && `The smallest safe upgrade is ${upgrade}, which closes ${closed}.`,
    upgrade && remainingCount > 0 && `It leaves ${countAdvisories(remainingCount)} open.`,
    !upgrade &&
      open.length > 0 &&
      `No later stable release is known to close ${open.length > 1 ? "any" : "it"}.`,
    unknown.length > 0 && `The status of ${countAdvisories(unknown.length)} is unknown.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeFixes({ fixedIn }: Pick<Advisory, "fixedIn">): string {
  return fixedIn.length > 0 ? `Fixed in ${fixedIn.join(", ")}` : "No release is known to fix it";
}
