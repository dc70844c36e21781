import type { Change, Entry, LinkField, Reference } from "#lib/model/records.ts";
import type { Inclusion } from "#lib/model/releases/availability.ts";
import type { FirstLineRelease } from "#lib/model/releases/first-releases.ts";
import type { ChangeLink } from "#lib/site/catalogue.ts";

export interface ChangePage {
  change: Omit<Change, "body" | "commits" | "mentions" | "references" | "entries">;
  description: string;
  /** The items of `change.advisories` that have a page on the site. */
  advisoryPages: string[];
  /** The number of changed files. `change.paths` may have only the first of them. */
  pathCount: number;
  inclusions: Inclusion[];
  /** `text` is empty if it duplicates the note or an earlier entry. `isRelease` is true if `release` has a page. */
  entries: (Pick<Entry, "file" | "release" | "heading" | "text"> & { isRelease: boolean })[];
  /** The note's entries, if it has several. */
  noteEntries: Pick<Entry, "text" | "heading" | "security" | "actionRequired">[];
  batch: { number: number; change: ChangeLink | null }[];
  releases: (Omit<FirstLineRelease, "via"> & { via: ChangeLink | null })[];
  references: (Reference & { change: ChangeLink | null })[];
  related: Record<LinkField | "referencedBy" | "noteFrom", ChangeLink[]>;
  /** The names of the parts that `truncatePage` shortened. The page at `paths.wholeChange` has them in full. */
  shortened: string[];
}
