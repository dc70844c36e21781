import * as z from "zod";
import { FORGE_NAMES } from "./forges/registry.ts";
import type { SourceNames } from "./source-names/schema.ts";

/** Safe as a path segment and in a URL, on any file system. */
const id = z.string().regex(/^[a-z0-9][a-z0-9-]{0,199}$/);
const pullNumber = z.int().positive();
const timestamp = z.iso.datetime();
const webUrl = z.string().regex(/^https?:\/\//);

const labelSchema = z.strictObject({
  name: z.string().min(1),
  basis: z.enum(["declared", "inferred"]),
  evidence: z.string().min(1).describe("Why the change has this label, as a short phrase in plain text."),
});

export const noteSchema = z.strictObject({
  status: z.enum(["note", "none", "missing"]).describe("`none` is the author's word; `missing` is silence."),
  text: z.string().nullable().describe("Markdown."),
  actionRequired: z.boolean(),
});

export const sectionSchema = z.strictObject({
  heading: z.string().nullable().describe("The template's heading in plain text; null for text outside any."),
  text: z.string().min(1).describe("Markdown."),
});

export const referenceSchema = z.strictObject({
  relation: z.enum(["fixes", "related"]),
  repository: z.string().nullable().describe("`owner/name`; null for the project's own repository."),
  number: pullNumber,
  kind: z
    .enum(["issue", "pull", "either"])
    .describe("`either` where issues and pull requests share numbers."),
  url: webUrl.nullable(),
});

const releaseInclusionSchema = z.strictObject({
  tag: z.string(),
  via: id.nullable().describe("The backport that brought the change to this release, if one did."),
});

const repositorySchema = z.strictObject({
  url: webUrl,
  name: z.string(),
  forge: z.enum(FORGE_NAMES),
  review: z
    .strictObject({
      forge: z.enum(FORGE_NAMES),
      url: webUrl.nullable().describe("A pull request's address, up to its number."),
    })
    .optional()
    .describe("Where changes are reviewed and numbered, if this repository is a mirror."),
});

const entrySchema = z.strictObject({
  file: z.string().describe("The changelog's path in the repository, or its name as a source."),
  release: z.string().nullable().describe("The tag under which it was published; null if unreleased."),
  heading: z.string().nullable().describe("The heading or tag above it, in plain text."),
  text: z.string().describe("Markdown."),
  joinedBy: z
    .enum(["pull-request", "commit", "line", "issue", "title", "message", "similarity"])
    .nullable()
    .describe("What ties the entry to this change; null where the entry is a change of its own."),
  actionRequired: z.boolean().describe("The change's `note.actionRequired` is true if any entry's is."),
  security: z.boolean().describe("The change's `security` is true if any entry's is."),
  maintenance: z.boolean().describe("Its own heading, tag or prefix marks it as maintenance."),
  kinds: z.array(labelSchema).describe("The change's `kinds` are the union of its entries'."),
});

export const changeSchema = z.strictObject({
  id: id.describe("The number; with none, `c` and the commit's first 12 digits, or a hash of the message."),
  origin: z
    .enum(["pull-request", "commit", "changelog"])
    .describe("`commit` landed with no pull request; `changelog` is an entry that matches no commit."),
  number: pullNumber.nullable(),
  numberSource: z.enum(["stated", "batch-order"]).nullable(),
  likelyNumber: pullNumber.nullable().describe("A hint only, never used in a link."),
  title: z.string().min(1),
  body: z.string().describe("Markdown: everything after the title."),
  author: z.string().nullable().describe("The pull request's author, never the merge bot."),
  mergedAt: timestamp.nullable(),
  batch: id.nullable(),
  note: noteSchema,
  noteSource: z
    .enum(["message", "published", "override"])
    .nullable()
    .describe("Who wrote the note: the author, the maintainers in a changelog, or an override."),
  noteFrom: z.array(id).describe("The originals or the backport whose note this is; empty if it is its own."),
  pickedBy: z.string().nullable().describe("Who made a backport whose `author` is its original's."),
  entries: z.array(entrySchema).describe("What the project's changelogs say of it."),
  advisories: z.array(z.string()).describe("The ids of the advisories that it fixes."),
  security: z.boolean().describe("It fixes a vulnerability, whether or not it names an advisory."),
  maintenance: z.boolean().describe("Upkeep that users do not see."),
  dependency: z
    .strictObject({ name: z.string(), from: z.string().nullable(), to: z.string().nullable() })
    .nullable()
    .describe("The one dependency that it updates."),
  package: z.string().nullable().describe("The other package of a monorepo that it alone changes."),
  sigs: z.array(labelSchema),
  areas: z.array(labelSchema),
  kinds: z.array(labelSchema),
  url: webUrl.nullable().describe("The pull request upstream."),
  syncedFrom: z
    .strictObject({ repository: repositorySchema.nullable().describe("Null if no message names it.") })
    .nullable()
    .describe("Set for work that was done in another repository, to which the numbers in its text belong."),
  commit: z.string().nullable(),
  commits: z
    .array(z.string())
    .describe("The commits that it brought, and their copies that have no record of their own."),
  innerCommits: z
    .array(z.strictObject({ commit: z.string(), title: z.string() }))
    .describe("The commits inside, oldest first, where the merge message has only a title."),
  message: z.string().describe("The original message, whole but for e-mail addresses in trailers."),
  sections: z.array(sectionSchema).describe("The body without its note, boilerplate and empty sections."),
  references: z.array(referenceSchema),
  mentions: z.array(z.string()).describe("Users and `org/team` names, without the `@`."),
  paths: z.array(z.string()).describe("Changed files."),
  documentation: z.array(z.strictObject({ url: webUrl, description: z.string() })),
  aliases: z.array(id).describe("Other ids whose permalinks lead here."),
  releases: z
    .array(releaseInclusionSchema)
    .describe(
      "Each release that has the change while none of its parents does; the change's own come first.",
    ),
  awaitsRelease: z.boolean().describe("The branch has it, but no release that the branch contains does."),
  backportOf: z.array(id).describe("The records that this one cherry-picks. Lists show those in its place."),
  backports: z.array(id),
  cherryPicks: z
    .array(id)
    .describe("Other records that it copies: along with work of its own, or through a backport."),
  cherryPickedBy: z.array(id),
  reverts: z.array(id),
  revertedBy: z.array(id),
  reverted: z.boolean().describe("A revert of it is in effect, on the branch where it was merged."),
  relandOf: z.array(id).describe("Reverted changes that this one brings back."),
  relandedBy: z.array(id),
});

export const batchSchema = z.strictObject({
  id: id.describe("A submit-queue batch's id is its list: `39773-39739`."),
  mergedAt: timestamp.nullable(),
  members: z
    .array(z.strictObject({ number: pullNumber, id: id.nullable().describe("Null if the data lacks it.") }))
    .describe("In merge order."),
  unplaced: z.array(id).describe("Records that name this batch but whose place in it is not certain."),
});

export const releaseSchema = z.strictObject({
  tag: z.string().min(1),
  version: z.string().describe("The tag as a semantic version: `1.9.0-alpha.2`."),
  line: z.string().describe("Major and minor: `1.9`."),
  prerelease: z.boolean(),
  date: timestamp.nullable(),
  parents: z.array(z.string()).describe("The nearest releases that this one contains. Never cyclic."),
  aliases: z.array(z.string()).describe("Twin tags: other names for this release."),
  introduction: z.string().nullable().describe("Markdown: what the maintainers wrote above its entries."),
  hasPublishedNotes: z.boolean().describe("The maintainers listed its changes in a changelog."),
  yanked: z.boolean().describe("The maintainers withdrew it."),
  caveat: z.string().nullable().describe("A sentence on why what is known of it may be incomplete."),
});

/** The most severe first. */
export const SEVERITIES = ["critical", "high", "medium", "low"] as const;

export const advisorySchema = z.strictObject({
  id: z.string().min(1),
  aliases: z.array(z.string()).describe("Other ids of the same vulnerability."),
  recordIds: z.array(z.string()).describe("The ids of the OSV records that it was read from."),
  summary: z.string().nullable().describe("Plain text."),
  details: z.string().nullable().describe("Markdown."),
  severity: z.enum(SEVERITIES).nullable(),
  score: z.number().nullable().describe("The CVSS base score."),
  publishedAt: timestamp.nullable(),
  url: webUrl.nullable(),
  affectedReleases: z.array(z.string()).describe("The tags of the releases that have the vulnerability."),
  unknownReleases: z.array(z.string()).describe("The tags for which its ranges could not be evaluated."),
  unreleasedStatus: z.enum(["affected", "unaffected", "unknown"]).describe("For the tip of the branch."),
  fixedIn: z.array(z.string()).describe("The tags of the first releases with the fix."),
  fixedBy: z.array(id).describe("The changes that fix it."),
});

const labelInfoSchema = z.strictObject({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  aliases: z.array(z.string()).optional().describe("Other spellings that were merged into this label."),
});
const labelInfos = z.array(labelInfoSchema);

export const projectSchema = z.strictObject({
  formatVersion: z.literal(3),
  title: z.string(),
  repository: repositorySchema.nullable(),
  branch: z
    .strictObject({
      name: z.string().nullable().describe("Null where no source is a git repository."),
      parents: z.array(z.string()).describe("The nearest releases that its tip contains."),
    })
    .describe("The branch whose tip is `unreleased`."),
  labels: z
    .strictObject({ sigs: labelInfos, areas: labelInfos, kinds: labelInfos })
    .describe("Display names. Kinds are in the order in which an upgrade guide lists them."),
  packages: z
    .strictObject({
      names: z
        .array(z.string())
        .describe("As `ECOSYSTEM:NAME`, from the manifests or from `advisoryPackages`."),
      suffixedTags: z
        .array(z.string())
        .describe("The releases whose Go module path ends in a major version."),
    })
    .optional()
    .describe("What matches OSV records to the project. Absent where no source is a git repository."),
});

export type Label = z.infer<typeof labelSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Section = z.infer<typeof sectionSchema>;
export type Reference = z.infer<typeof referenceSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type ReleaseInclusion = z.infer<typeof releaseInclusionSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Batch = z.infer<typeof batchSchema>;
export type Release = z.infer<typeof releaseSchema>;
export type Advisory = z.infer<typeof advisorySchema>;
export type LabelInfo = z.infer<typeof labelInfoSchema>;
export type Project = z.infer<typeof projectSchema>;
export type Repository = z.infer<typeof repositorySchema>;
export type LabelField = "sigs" | "areas" | "kinds";

/** `changes` and `batches` are oldest first, so that new history only appends. `releases` is in version order. */
export interface History {
  project: Project;
  changes: Change[];
  batches: Batch[];
  releases: Release[];
  advisories: Advisory[];
  /** Absent if the source was not scanned. */
  sourceNames?: SourceNames;
}

/** The fields of `Change` that link to other changes. */
export const LINK_FIELDS = [
  "backportOf",
  "backports",
  "cherryPicks",
  "cherryPickedBy",
  "reverts",
  "revertedBy",
  "relandOf",
  "relandedBy",
] as const;
export type LinkField = (typeof LINK_FIELDS)[number];
