import { changelogReader } from "#lib/ingest/changelog/reader.ts";
import { dumpReader } from "./dump/reader.ts";
import { gitLogReader } from "./git-log.ts";
import { gitReader } from "./git/reader.ts";
import { pullRequestsReader } from "./json/pull-requests.ts";
import { releaseNotesReader } from "./json/release-notes.ts";
import { releasePagesReader } from "./json/release-pages.ts";
import type { SourceReader } from "./source.ts";

/**
 * The first reader whose `canRead` accepts an input reads it. Sources are joined in this order too, and an earlier
 * reader's fields take precedence unless `join/precedence.ts` has a rule for the field.
 */
export const READERS: readonly SourceReader[] = [
  gitReader,
  gitLogReader,
  pullRequestsReader,
  dumpReader,
  releaseNotesReader,
  releasePagesReader,
  changelogReader,
];
