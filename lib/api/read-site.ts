import { hash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import pLimit from "p-limit";
import * as z from "zod";
import type { HistoryFacts } from "#lib/guide/history-facts.ts";
import { validateValue } from "#lib/io/read-settings.ts";
import type { History, Release } from "#lib/model/records.ts";
import type { SourceUrl } from "#lib/model/source-url.ts";
import { UserError } from "#lib/model/user-error.ts";
import { type FetchLimits, MissingFileError, fetchSiteFile } from "./fetch-file.ts";
import * as format from "./format.ts";
import { selectShards } from "./shards.ts";

const CONCURRENT_REQUEST_COUNT = 6;
const DEFAULT_LIMITS = { timeoutMs: 30_000, maxFileBytes: 50e6, maxTotalBytes: 1000e6 };
/** `maxTotalBytes` counts the decompressed files. */
export type SiteLimits = FetchLimits & { maxTotalBytes: number };

export interface PublishedSite {
  /** The records without any change. */
  overview: History;
  facts: HistoryFacts;
  /** Adds the changes that `range` needs to `overview`, or all changes. */
  readHistory(range?: { from: string | null; to: string }): Promise<History>;
}

/** The algorithms on the release graph terminate only if it is acyclic. */
function hasCycle(releases: readonly Release[]): boolean {
  const childCounts = new Map(releases.map(({ tag }) => [tag, 0]));
  const parentsByTag = new Map(
    releases.map(({ tag, parents }) => [tag, parents.filter((parent) => childCounts.has(parent))]),
  );
  for (const parent of [...parentsByTag.values()].flat())
    childCounts.set(parent, childCounts.get(parent)! + 1);
  const queue = [...childCounts.keys()].filter((tag) => childCounts.get(tag) === 0);
  for (const tag of queue)
    for (const parent of parentsByTag.get(tag)!)
      if (childCounts.set(parent, childCounts.get(parent)! - 1).get(parent) === 0) queue.push(parent);
  return queue.length < releases.length;
}

/** Throws a `MissingFileError` if `source` has no manifest, and so is no site. */
export async function openSite(
  source: SourceUrl,
  limits: SiteLimits = DEFAULT_LIMITS,
): Promise<PublishedSite> {
  const controller = new AbortController();
  const getUrl = (name: string): string => source.url + format.GUIDE_DIRECTORY + name;
  const fetchFile = (name: string): Promise<Buffer> =>
    fetchSiteFile(source, format.GUIDE_DIRECTORY + name, limits, controller.signal);
  let remainingBytes = limits.maxTotalBytes;

  function parseJson(name: string, readBytes: () => Buffer): unknown {
    try {
      const bytes = readBytes();
      remainingBytes -= bytes.length;
      return JSON.parse(bytes.toString());
    } catch (error) {
      const isTooLarge = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
      throw new UserError(
        `${getUrl(name)}: ${isTooLarge ? "the decompressed data exceeds the size limit" : "invalid JSON"}.`,
      );
    }
  }
  async function readHashedFile<Value>(name: string, schema: z.ZodType<Value>): Promise<Value> {
    try {
      const bytes = await fetchFile(name);
      if (!hash("sha256", bytes).startsWith(name.slice(0, -".bin".length)))
        throw new UserError(`${getUrl(name)}: the content does not match its hash.`);
      const maxOutputLength = Math.max(1, Math.min(remainingBytes, 4 * limits.maxFileBytes));
      return validateValue(
        getUrl(name),
        parseJson(name, () => gunzipSync(bytes, { maxOutputLength })),
        schema,
      );
    } catch (error) {
      controller.abort();
      throw error instanceof MissingFileError
        ? new UserError(`${error.message} The site may be in the middle of a deploy; try again.`)
        : error;
    }
  }

  const manifestBytes = await fetchFile(format.MANIFEST_FILE);
  const manifestJson = parseJson(format.MANIFEST_FILE, () => manifestBytes);
  const { version } = validateValue(
    getUrl(format.MANIFEST_FILE),
    manifestJson,
    z.object({ version: z.int() }),
  );
  if (version > format.API_VERSION)
    throw new UserError(
      `${source.url} has data of version ${version}, but this changelog-explorer reads version ${format.API_VERSION}; upgrade it.`,
    );
  const manifest = validateValue(getUrl(format.MANIFEST_FILE), manifestJson, format.manifestSchema);
  const { shards, introductions, ...records } = await readHashedFile(
    manifest.overview,
    format.overviewSchema,
  );
  if (hasCycle(records.releases))
    throw new UserError(
      `${getUrl(manifest.overview)}: the releases repeat a tag, or their parents form a cycle.`,
    );
  const overview = { ...records, changes: [], batches: [] };
  return {
    overview,
    facts: {
      getIntroductions: () => introductions,
      getMentionIndex: () => readHashedFile(manifest.mentions, format.mentionIndexSchema),
      getNameIndex: () => readHashedFile(manifest.names, format.nameIndexSchema),
    },
    async readHistory(range) {
      const selected = range ? selectShards(shards, overview, range) : shards;
      const contents = await pLimit(CONCURRENT_REQUEST_COUNT).map(selected, ({ file }) =>
        readHashedFile(file, format.shardSchema),
      );
      return {
        ...overview,
        changes: contents
          .flat()
          .sort(([a], [b]) => a - b)
          .map(([, change]) => change),
      };
    },
  };
}
