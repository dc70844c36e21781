import { type DetailedGuide, type GuideOptions, createGuideBuilder } from "#lib/guide/build-guide.ts";
import { createUpgradePredicateFactory } from "#lib/guide/entries/upgrade-releases.ts";
import { createHistoryFacts } from "#lib/guide/history-facts.ts";
import { resolveRange } from "#lib/guide/resolve-range.ts";
import { type IngestOptions, ingest } from "#lib/ingest/index.ts";
import { getBaseVersion } from "#lib/ingest/changelog/release-ranges.ts";
import type { GuideRange, GuideRequest } from "#lib/ingest/options.ts";
import { parseAddress } from "#lib/model/forges/addresses.ts";
import type { Logger } from "#lib/model/logger.ts";
import { silentProgress } from "#lib/model/progress.ts";
import type { History } from "#lib/model/records.ts";
import { type ReleaseHistory, getReleaseGraph } from "#lib/model/releases/range.ts";
import { parseSourceUrl } from "#lib/model/source-url.ts";
import { UserError } from "#lib/model/user-error.ts";
import { describePackageChoice } from "#lib/records/report.ts";
import { MissingFileError } from "./fetch-file.ts";
import type { PublishedSite } from "./read-site.ts";

interface LoadOptions extends GuideOptions {
  /** The caller reads no records. Markdown has no areas, whose spelling depends on the labels of every change. */
  isMarkdownOnly?: boolean;
}

export interface LoadedGuide {
  guide: DetailedGuide;
  /** Only the changes that the guide needs are sure to be present and complete. */
  history: History;
  /** Null unless the source is a published site. */
  siteUrl: string | null;
}

/** A forge's URL, or one that ends in `.git`, is a repository without a request to find out. */
function mayBeSite(source: string): boolean {
  return /^https?:\/\//i.test(source) && !/\.git\/?$/.test(source) && !parseAddress(source)?.isPublicHost;
}

/** Lists no tags for an invalid range, which the guide reports after the sources' warnings. */
function selectRange(history: ReleaseHistory, options: GuideOptions): GuideRange {
  try {
    const { from, to } = resolveRange(history, options, silentProgress);
    const graph = getReleaseGraph(history);
    const createPredicate = createUpgradePredicateFactory(graph);
    const [isAdded, isLost] = [createPredicate(from, to), createPredicate(to, from ?? to)];
    // Doubts and introductions treat a version and its pre-releases as one.
    const described = graph.filter(({ tag, prerelease }) => tag === to || (isAdded(tag) && !prerelease));
    const versions = new Set(described.map(({ version }) => getBaseVersion(version)));
    const tags = graph
      .filter(({ tag, version }) => isAdded(tag) || isLost(tag) || versions.has(getBaseVersion(version)))
      .map(({ tag }) => tag);
    return { tags, ends: [from, to] };
  } catch (error) {
    if (error instanceof UserError) return { tags: [], ends: [] };
    throw error;
  }
}

async function loadFromSources(
  sourceOptions: IngestOptions,
  options: LoadOptions,
  logger: Logger,
): Promise<LoadedGuide> {
  const scanNames = options.uses !== undefined;
  // A query and `uses` depend on the words of the whole history.
  const markdown: GuideRequest["markdown"] =
    !options.isMarkdownOnly || scanNames || options.query?.trim()
      ? undefined
      : {
          selectRange: (history) => selectRange(history, options),
          labelFields: options.group === "sig" ? ["sigs", "kinds"] : ["kinds"],
        };
  const versions = [options.from, options.to].filter((version) => version !== undefined);
  const records = await ingest({ ...sourceOptions, scanNames }, logger, { versions, markdown });
  const packageChoice = describePackageChoice(records.report.package);
  if (packageChoice) logger.info(packageChoice);
  // A doubt with no release concerns every range.
  for (const { releases, message } of records.report.doubts) if (releases.length === 0) logger.warn(message);
  return { guide: await createGuideBuilder(records)(options, logger), history: records, siteUrl: null };
}

/** @param sourceOptions Its `sources` are those beside the site. */
async function loadFromSite(
  site: PublishedSite,
  siteUrl: string,
  sourceOptions: IngestOptions,
  options: GuideOptions,
  logger: Logger,
): Promise<LoadedGuide> {
  const { sources, advisoryPackages, title = site.overview.project.title } = sourceOptions;
  for (const name of ["overrides", "package"] as const)
    if (sourceOptions[name] !== undefined)
      throw new UserError(
        `${siteUrl} is a finished site, to which "${name}" cannot apply. Remove it, or give the repository.`,
      );
  // A query is corrected against the words of the whole history, and advisories can name any change as their fix.
  const needsAllChanges = Boolean(options.query?.trim()) || sources.length > 0;
  let history = await site.readHistory(
    needsAllChanges ? undefined : resolveRange(site.overview, options, silentProgress),
  );
  let { facts } = site;
  if (sources.length > 0) {
    const { replaceAdvisories } = await import("#lib/ingest/advisories/stored-records.ts");
    const added = await replaceAdvisories(history, `${siteUrl} is a site`, sources, advisoryPackages);
    for (const warning of added.warnings) logger.warn(warning);
    history = added.history;
    facts = { ...createHistoryFacts(history), getNameIndex: facts.getNameIndex };
  }
  history = { ...history, project: { ...history.project, title } };
  return { guide: await createGuideBuilder(history, facts)(options, logger), history, siteUrl };
}

/** Builds a guide from any sources, one of which can be the URL of a published site. */
export async function loadGuide(
  sourceOptions: IngestOptions,
  options: LoadOptions,
  logger: Logger,
): Promise<LoadedGuide> {
  const { sources } = sourceOptions;
  const index = sources.findIndex(mayBeSite);
  if (index < 0) return loadFromSources(sourceOptions, options, logger);
  const source = parseSourceUrl(sources[index]!);
  logger.step(`Reading ${source.url}`);
  const site = await (await import("./read-site.ts")).openSite(source).catch((error: unknown) => {
    if (error instanceof MissingFileError) return error;
    throw error;
  });
  if (!(site instanceof MissingFileError)) {
    const otherOptions = { ...sourceOptions, sources: sources.toSpliced(index, 1) };
    return loadFromSite(site, source.url, otherOptions, options, logger);
  }
  return loadFromSources(sourceOptions, options, logger).catch((error: unknown) => {
    if (!(error instanceof UserError && error.message.startsWith(`${source.url}: git `))) throw error;
    throw new UserError(
      `The source is neither a site with published data nor a readable git repository. ${site.message} ${error.message}`,
    );
  });
}
