import {
  parseChangelog,
  type ChangelogSection,
  type FileFacts,
  type ParseOptions,
} from "#lib/ingest/changelog/formats/index.ts";
import { FIXTURE_URL } from "./repository-fixture.ts";

type ParsedSection = Omit<ChangelogSection, "read" | "getSource"> & ReturnType<ChangelogSection["read"]>;

export const PARSE_OPTIONS: ParseOptions = {
  formatPullLink: (number) => `[#${number}](${FIXTURE_URL}/pull/${number})`,
  getFileUrl: (path) => `${FIXTURE_URL}/blob/HEAD/${path}`,
};

export const parseSections = (text: string, path = "CHANGELOG.md", facts?: FileFacts): ParsedSection[] =>
  parseChangelog(path, text, PARSE_OPTIONS, facts).map(({ read, getSource: _, ...heading }) => ({
    ...heading,
    ...read(),
  }));
export const parseEntries = (body: string, path?: string): ParsedSection["entries"] =>
  parseSections(`## 1.0.0\n\n${body}`, path)[0]!.entries;
export const parseEntryTexts = (body: string): string[] => parseEntries(body).map(({ text }) => text);
