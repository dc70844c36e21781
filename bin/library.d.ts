import * as z from 'zod';

interface Progress {
	step(description: string): void;
	/** The progress of the current step, such as `12/40`. */
	detail?(text: string): void;
	warn(message: string): void;
}
declare const sourceNamesSchema: z.ZodObject<{
	unavailable: z.ZodNullable<z.ZodEnum<{
		"no-repository": "no-repository";
		"no-source": "no-source";
		"partial-clone": "partial-clone";
		unreadable: "unreadable";
		"too-large": "too-large";
		"older-format": "older-format";
		"not-scanned": "not-scanned";
	}>>;
	salt: z.ZodString;
	releases: z.ZodArray<z.ZodString>;
	incomplete: z.ZodArray<z.ZodString>;
	names: z.ZodArray<z.ZodObject<{
		hash: z.ZodString;
		spans: z.ZodArray<z.ZodObject<{
			first: z.ZodString;
			last: z.ZodString;
			file: z.ZodOptional<z.ZodString>;
			removedBy: z.ZodOptional<z.ZodString>;
		}, z.core.$strict>>;
	}, z.core.$strict>>;
}, z.core.$strict>;
type SourceNames = z.infer<typeof sourceNamesSchema>;
declare const changeSchema: z.ZodObject<{
	id: z.ZodString;
	origin: z.ZodEnum<{
		"pull-request": "pull-request";
		commit: "commit";
		changelog: "changelog";
	}>;
	number: z.ZodNullable<z.ZodInt>;
	numberSource: z.ZodNullable<z.ZodEnum<{
		stated: "stated";
		"batch-order": "batch-order";
	}>>;
	likelyNumber: z.ZodNullable<z.ZodInt>;
	title: z.ZodString;
	body: z.ZodString;
	author: z.ZodNullable<z.ZodString>;
	mergedAt: z.ZodNullable<z.ZodISODateTime>;
	batch: z.ZodNullable<z.ZodString>;
	note: z.ZodObject<{
		status: z.ZodEnum<{
			note: "note";
			none: "none";
			missing: "missing";
		}>;
		text: z.ZodNullable<z.ZodString>;
		actionRequired: z.ZodBoolean;
	}, z.core.$strict>;
	noteSource: z.ZodNullable<z.ZodEnum<{
		message: "message";
		published: "published";
		override: "override";
	}>>;
	noteFrom: z.ZodArray<z.ZodString>;
	pickedBy: z.ZodNullable<z.ZodString>;
	entries: z.ZodArray<z.ZodObject<{
		file: z.ZodString;
		release: z.ZodNullable<z.ZodString>;
		heading: z.ZodNullable<z.ZodString>;
		text: z.ZodString;
		joinedBy: z.ZodNullable<z.ZodEnum<{
			message: "message";
			issue: "issue";
			"pull-request": "pull-request";
			commit: "commit";
			line: "line";
			title: "title";
			similarity: "similarity";
		}>>;
		actionRequired: z.ZodBoolean;
		security: z.ZodBoolean;
		maintenance: z.ZodBoolean;
		kinds: z.ZodArray<z.ZodObject<{
			name: z.ZodString;
			basis: z.ZodEnum<{
				declared: "declared";
				inferred: "inferred";
			}>;
			evidence: z.ZodString;
		}, z.core.$strict>>;
	}, z.core.$strict>>;
	advisories: z.ZodArray<z.ZodString>;
	security: z.ZodBoolean;
	maintenance: z.ZodBoolean;
	dependency: z.ZodNullable<z.ZodObject<{
		name: z.ZodString;
		from: z.ZodNullable<z.ZodString>;
		to: z.ZodNullable<z.ZodString>;
	}, z.core.$strict>>;
	package: z.ZodNullable<z.ZodString>;
	sigs: z.ZodArray<z.ZodObject<{
		name: z.ZodString;
		basis: z.ZodEnum<{
			declared: "declared";
			inferred: "inferred";
		}>;
		evidence: z.ZodString;
	}, z.core.$strict>>;
	areas: z.ZodArray<z.ZodObject<{
		name: z.ZodString;
		basis: z.ZodEnum<{
			declared: "declared";
			inferred: "inferred";
		}>;
		evidence: z.ZodString;
	}, z.core.$strict>>;
	kinds: z.ZodArray<z.ZodObject<{
		name: z.ZodString;
		basis: z.ZodEnum<{
			declared: "declared";
			inferred: "inferred";
		}>;
		evidence: z.ZodString;
	}, z.core.$strict>>;
	url: z.ZodNullable<z.ZodString>;
	syncedFrom: z.ZodNullable<z.ZodObject<{
		repository: z.ZodNullable<z.ZodObject<{
			url: z.ZodString;
			name: z.ZodString;
			forge: z.ZodEnum<{
				github: "github";
				gitlab: "gitlab";
				gitea: "gitea";
				bitbucket: "bitbucket";
				azure: "azure";
				gerrit: "gerrit";
				"bitbucket-server": "bitbucket-server";
			}>;
			review: z.ZodOptional<z.ZodObject<{
				forge: z.ZodEnum<{
					github: "github";
					gitlab: "gitlab";
					gitea: "gitea";
					bitbucket: "bitbucket";
					azure: "azure";
					gerrit: "gerrit";
					"bitbucket-server": "bitbucket-server";
				}>;
				url: z.ZodNullable<z.ZodString>;
			}, z.core.$strict>>;
		}, z.core.$strict>>;
	}, z.core.$strict>>;
	commit: z.ZodNullable<z.ZodString>;
	commits: z.ZodArray<z.ZodString>;
	innerCommits: z.ZodArray<z.ZodObject<{
		commit: z.ZodString;
		title: z.ZodString;
	}, z.core.$strict>>;
	message: z.ZodString;
	sections: z.ZodArray<z.ZodObject<{
		heading: z.ZodNullable<z.ZodString>;
		text: z.ZodString;
	}, z.core.$strict>>;
	references: z.ZodArray<z.ZodObject<{
		relation: z.ZodEnum<{
			fixes: "fixes";
			related: "related";
		}>;
		repository: z.ZodNullable<z.ZodString>;
		number: z.ZodInt;
		kind: z.ZodEnum<{
			issue: "issue";
			pull: "pull";
			either: "either";
		}>;
		url: z.ZodNullable<z.ZodString>;
	}, z.core.$strict>>;
	mentions: z.ZodArray<z.ZodString>;
	paths: z.ZodArray<z.ZodString>;
	documentation: z.ZodArray<z.ZodObject<{
		url: z.ZodString;
		description: z.ZodString;
	}, z.core.$strict>>;
	aliases: z.ZodArray<z.ZodString>;
	releases: z.ZodArray<z.ZodObject<{
		tag: z.ZodString;
		via: z.ZodNullable<z.ZodString>;
	}, z.core.$strict>>;
	awaitsRelease: z.ZodBoolean;
	backportOf: z.ZodArray<z.ZodString>;
	backports: z.ZodArray<z.ZodString>;
	cherryPicks: z.ZodArray<z.ZodString>;
	cherryPickedBy: z.ZodArray<z.ZodString>;
	reverts: z.ZodArray<z.ZodString>;
	revertedBy: z.ZodArray<z.ZodString>;
	reverted: z.ZodBoolean;
	relandOf: z.ZodArray<z.ZodString>;
	relandedBy: z.ZodArray<z.ZodString>;
}, z.core.$strict>;
declare const batchSchema: z.ZodObject<{
	id: z.ZodString;
	mergedAt: z.ZodNullable<z.ZodISODateTime>;
	members: z.ZodArray<z.ZodObject<{
		number: z.ZodInt;
		id: z.ZodNullable<z.ZodString>;
	}, z.core.$strict>>;
	unplaced: z.ZodArray<z.ZodString>;
}, z.core.$strict>;
declare const releaseSchema: z.ZodObject<{
	tag: z.ZodString;
	version: z.ZodString;
	line: z.ZodString;
	prerelease: z.ZodBoolean;
	date: z.ZodNullable<z.ZodISODateTime>;
	parents: z.ZodArray<z.ZodString>;
	aliases: z.ZodArray<z.ZodString>;
	introduction: z.ZodNullable<z.ZodString>;
	hasPublishedNotes: z.ZodBoolean;
	yanked: z.ZodBoolean;
	caveat: z.ZodNullable<z.ZodString>;
}, z.core.$strict>;
declare const advisorySchema: z.ZodObject<{
	id: z.ZodString;
	aliases: z.ZodArray<z.ZodString>;
	recordIds: z.ZodArray<z.ZodString>;
	summary: z.ZodNullable<z.ZodString>;
	details: z.ZodNullable<z.ZodString>;
	severity: z.ZodNullable<z.ZodEnum<{
		critical: "critical";
		high: "high";
		medium: "medium";
		low: "low";
	}>>;
	score: z.ZodNullable<z.ZodNumber>;
	publishedAt: z.ZodNullable<z.ZodISODateTime>;
	url: z.ZodNullable<z.ZodString>;
	affectedReleases: z.ZodArray<z.ZodString>;
	unknownReleases: z.ZodArray<z.ZodString>;
	unreleasedStatus: z.ZodEnum<{
		unknown: "unknown";
		affected: "affected";
		unaffected: "unaffected";
	}>;
	fixedIn: z.ZodArray<z.ZodString>;
	fixedBy: z.ZodArray<z.ZodString>;
}, z.core.$strict>;
declare const projectSchema: z.ZodObject<{
	formatVersion: z.ZodLiteral<3>;
	title: z.ZodString;
	repository: z.ZodNullable<z.ZodObject<{
		url: z.ZodString;
		name: z.ZodString;
		forge: z.ZodEnum<{
			github: "github";
			gitlab: "gitlab";
			gitea: "gitea";
			bitbucket: "bitbucket";
			azure: "azure";
			gerrit: "gerrit";
			"bitbucket-server": "bitbucket-server";
		}>;
		review: z.ZodOptional<z.ZodObject<{
			forge: z.ZodEnum<{
				github: "github";
				gitlab: "gitlab";
				gitea: "gitea";
				bitbucket: "bitbucket";
				azure: "azure";
				gerrit: "gerrit";
				"bitbucket-server": "bitbucket-server";
			}>;
			url: z.ZodNullable<z.ZodString>;
		}, z.core.$strict>>;
	}, z.core.$strict>>;
	branch: z.ZodObject<{
		name: z.ZodNullable<z.ZodString>;
		parents: z.ZodArray<z.ZodString>;
	}, z.core.$strict>;
	labels: z.ZodObject<{
		sigs: z.ZodArray<z.ZodObject<{
			name: z.ZodString;
			title: z.ZodString;
			description: z.ZodString;
			aliases: z.ZodOptional<z.ZodArray<z.ZodString>>;
		}, z.core.$strict>>;
		areas: z.ZodArray<z.ZodObject<{
			name: z.ZodString;
			title: z.ZodString;
			description: z.ZodString;
			aliases: z.ZodOptional<z.ZodArray<z.ZodString>>;
		}, z.core.$strict>>;
		kinds: z.ZodArray<z.ZodObject<{
			name: z.ZodString;
			title: z.ZodString;
			description: z.ZodString;
			aliases: z.ZodOptional<z.ZodArray<z.ZodString>>;
		}, z.core.$strict>>;
	}, z.core.$strict>;
	packages: z.ZodOptional<z.ZodObject<{
		names: z.ZodArray<z.ZodString>;
		suffixedTags: z.ZodArray<z.ZodString>;
	}, z.core.$strict>>;
}, z.core.$strict>;
export type Change = z.infer<typeof changeSchema>;
export type Batch = z.infer<typeof batchSchema>;
export type Release = z.infer<typeof releaseSchema>;
type Advisory = z.infer<typeof advisorySchema>;
export type Project = z.infer<typeof projectSchema>;
interface History$1 {
	project: Project;
	changes: Change[];
	batches: Batch[];
	releases: Release[];
	advisories: Advisory[];
	/** Absent if the source was not scanned. */
	sourceNames?: SourceNames;
}
declare const reportSchema: z.ZodObject<{
	sources: z.ZodArray<z.ZodObject<{
		name: z.ZodString;
		format: z.ZodString;
		branch: z.ZodDefault<z.ZodNullable<z.ZodString>>;
		found: z.ZodInt;
		kept: z.ZodInt;
		setAside: z.ZodArray<z.ZodObject<{
			reason: z.ZodString;
			count: z.ZodInt;
			examples: z.ZodArray<z.ZodString>;
		}, z.core.$strict>>;
		strayText: z.ZodArray<z.ZodString>;
		ignoredTags: z.ZodArray<z.ZodString>;
	}, z.core.$strict>>;
	skippedFiles: z.ZodArray<z.ZodObject<{
		name: z.ZodString;
		reason: z.ZodString;
	}, z.core.$strict>>;
	totals: z.ZodObject<{
		changes: z.ZodInt;
		joined: z.ZodInt;
		hidden: z.ZodInt;
		overridden: z.ZodInt;
		batches: z.ZodInt;
		releases: z.ZodInt;
		numberedByBatchOrder: z.ZodInt;
		unnumbered: z.ZodInt;
		directCommits: z.ZodDefault<z.ZodInt>;
		notes: z.ZodInt;
		backports: z.ZodInt;
		reverts: z.ZodInt;
	}, z.core.$strict>;
	package: z.ZodOptional<z.ZodObject<{
		name: z.ZodString;
		isRequested: z.ZodBoolean;
		others: z.ZodArray<z.ZodString>;
		omittedChanges: z.ZodInt;
	}, z.core.$strict>>;
	warnings: z.ZodArray<z.ZodString>;
	doubts: z.ZodDefault<z.ZodArray<z.ZodObject<{
		releases: z.ZodArray<z.ZodString>;
		message: z.ZodString;
	}, z.core.$strict>>>;
	hiddenKeyDigests: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
type Report$1 = z.infer<typeof reportSchema>;
interface RepositoryLocation {
	url: string;
	name: string;
}
interface Address {
	/** The origin of the host's web pages: `https://example.org`. */
	origin: string;
	/** The path segments, without `.git`. */
	segments: string[];
}
interface Forge {
	noun: string;
	/** The prefix of a pull request's number. */
	pullPrefix: string;
	/** What `#1` and `!1` refer to, by prefix. An absent prefix is plain text. */
	referenceKinds: Partial<Record<string, "issue" | "pull" | "either">>;
	/** Whether `Title (#1)` is how the forge writes a squashed pull request. */
	numbersSquashes: boolean;
	/** Whether groups of projects can be nested. */
	nestsGroups: boolean;
	/** Matches the `host:port/path` of an address that identifies this forge. */
	recognise: RegExp;
	/** The repository that `address` points to or into. */
	locate(address: Address): RepositoryLocation | null;
	/** Matches the end of a pull request's or an issue's URL, with the groups `pull` or `issue`. */
	itemPath: RegExp;
	pullUrl(location: RepositoryLocation, number: number): string;
	commitUrl(location: RepositoryLocation, hash: string): string;
	/** A file on the default branch. */
	fileUrl?(location: RepositoryLocation, path: string): string;
	issueUrl?(location: RepositoryLocation, number: number): string;
	userUrl?(location: RepositoryLocation, login: string): string;
}
declare const FORGES: {
	github: Forge;
	gitlab: Forge;
	gitea: Forge;
	bitbucket: Forge;
	azure: Forge;
	gerrit: Forge;
	"bitbucket-server": Forge;
};
type ForgeName = keyof typeof FORGES;
declare const DUMP_ORDERS: readonly [
	"newest-first",
	"oldest-first"
];
type DumpOrder = (typeof DUMP_ORDERS)[number];
type ChangelogSetting = readonly string[] | false | undefined;
export interface IngestOptions {
	/** Git URLs and paths of repositories, files and directories, or the path of one records directory. */
	sources: string[];
	/** `OWNER/NAME` or a URL. */
	repo?: string;
	/** For a host that neither its name nor the messages identify. */
	forge?: ForgeName;
	title?: string;
	branch?: string;
	/** A regular expression for the tags that are releases. */
	tagPattern?: string;
	/** One package of a monorepo, by its name or directory. */
	package?: string;
	/** For a dump of messages whose batches do not determine the order. */
	dumpOrder?: DumpOrder;
	changelog?: ChangelogSetting;
	/** The package names that select OSV records, in place of those in the manifests. */
	advisoryPackages?: string[];
	/** The path of a taxonomy file. */
	taxonomy?: string;
	/** The path of an overrides file. */
	overrides?: string;
	/** Whether to scan each release's source for names, which a guide needs only with `uses`. The default is true. */
	scanNames?: boolean;
	/** True also caches what each commit changes, and false caches nothing. By default, only the clones of URLs are cached. */
	cache?: boolean;
}
/** Receives what a command prints on stderr. */
export interface Logger extends Progress {
	/** The progress of the current step, such as `12/40`. */
	detail(text: string): void;
	/** A result or summary. */
	info(line: string): void;
}
export interface SiteSummary {
	pageCount: number;
	fileCount: number;
	byteCount: number;
}
declare const brandingSchema: z.ZodObject<{
	description: z.ZodOptional<z.ZodString>;
	home: z.ZodOptional<z.ZodURL>;
	logo: z.ZodOptional<z.ZodString>;
	accent: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type Branding = z.infer<typeof brandingSchema>;
export interface SiteOptions extends IngestOptions, Branding {
	/** A new or empty directory, or one that contains an earlier build. */
	outputDirectory: string;
	/** The path below which the site is served. The default is that of `siteUrl`. */
	basePath?: string;
	/** The site's public address, which feeds and the sitemap require. */
	siteUrl?: string;
}
declare const FACETS: readonly [
	"sig",
	"area",
	"kind",
	"note",
	"author"
];
type Facet = (typeof FACETS)[number];
declare const SORTS: readonly [
	"relevance",
	"newest",
	"oldest"
];
type Sort = (typeof SORTS)[number];
declare const GROUPS: readonly [
	"kind",
	"sig",
	"release"
];
interface View extends Record<Facet, string[]> {
	q: string;
	/** Selects the changes in `to` but not in `from`. */
	from: string;
	to: string;
	/** Selects the changes that are new in this release, or `unreleased`. */
	release: string;
	/** Inclusive dates, as `YYYY-MM-DD`. */
	since: string;
	until: string;
	/** Invalid values of `since` and `until`. They are reported, and `formatView` omits them. */
	invalidDates: string[];
	sort: Sort | "";
	page: number;
	/** The default, `kind`, gives sections by kind in a guide and an ungrouped list in the explorer. */
	group: (typeof GROUPS)[number];
	/** The user's version. */
	have: string;
	/** The names for the guide's "Affects you" section. */
	uses: string[];
	/** The guide's collapsible sections that are expanded. */
	open: string[];
	/** The guide also lists changes that have no note. */
	all: boolean;
}
interface RemovingChange {
	id: string;
	/** The pull request's number as its forge writes it, or else the abbreviated commit hash. */
	label: string;
	title: string;
	url: string | null;
}
interface NameUse {
	/** As the project's notes spell it. */
	name: string;
	file: string;
	/** The 1-based number of the first line that contains it. */
	line: number;
}
/** A name of the reader's that the older release's source has and the newer one's lacks. It holds no value. */
export interface RemovedName {
	/** As the reader spells it, with `*` for a segment that the reader chose. */
	name: string;
	/** The reader's file, and the 1-based number of the first line with the name. */
	file: string;
	line: number;
	/** The segment that left the source, if the source builds the name from segments. */
	segment: string | null;
	/** The release from which on the source lacks it, up to the upgrade's target. */
	removedIn: string;
	/** The last release that has it, and its file there if that is known. */
	lastRelease: string;
	lastFile: string | null;
	removedBy: RemovingChange | null;
}
export interface GuideOptions {
	/** The installed release. The default is the release before `to`. */
	from?: string;
	/** The target release. The default is `unreleased`, the tip of the branch. */
	to?: string;
	/** Keeps the changes that the explorer's search would find. */
	query?: string;
	/** The reader's own configuration. The changes that mention a name in it lead the guide. */
	uses?: readonly {
		file: string;
		text: string;
	}[];
	group?: View["group"];
	/** Also lists the changes that are otherwise only counted. */
	all?: boolean;
}
export interface Guide {
	/** Null for the start of the history. */
	from: string | null;
	to: string;
	/** The changes that the upgrade brings and that match `query`, newest first. */
	changes: Change[];
	/** The changes that mention a name in `uses`, each with those names and their first location. */
	affected: (Change & {
		matches: NameUse[];
	})[];
	/** The names in `uses` that the source of `from` has and that of `to` lacks. */
	removedNames: RemovedName[];
	/** Why the sources could not be compared, so that an empty `removedNames` says nothing. Otherwise null. */
	removedNamesUnavailable: string | null;
	/** The introductions of the range that match `query`, newest first, with the names in `uses` that they mention. */
	introductions: {
		tag: string;
		text: string;
		matches: string[];
	}[];
	/** Reasons why the guide may be incomplete. */
	caveats: string[];
	/** Whether the Markdown only counts some changes. */
	hasUnlistedChanges: boolean;
	/** With `maxBytes`, the least urgent lines are dropped and counted. */
	toMarkdown(options?: {
		maxBytes?: number;
	}): string;
}
/** Invalid user input. The command prints `message` as one line, with no stack trace. */
export declare class UserError extends Error {
}
export type Records = History$1 & {
	report: Report$1;
};
/** Reads the sources and returns their records. With `outputDirectory`, it also writes them there. */
export declare function ingest({ outputDirectory, ...options }: IngestOptions & {
	outputDirectory?: string;
}, logger?: Logger): Promise<Records>;
/** Reads a directory that `ingest` wrote, in the current format or an older one. */
export declare function readRecords(directory: string): Promise<Records>;
/** Selects and arranges the changes of an upgrade. */
export declare function buildGuide(records: History$1, options?: GuideOptions, logger?: Logger): Promise<Guide>;
/** Ingests the sources and exports the static site to `outputDirectory`. */
export declare function buildSite(options: SiteOptions, logger?: Logger): Promise<SiteSummary>;

export {
	Report$1 as Report,
};

export {};
