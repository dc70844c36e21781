import { basename } from "node:path";
import { findMostCommon } from "#lib/model/collections.ts";
import { parseItemUrl } from "#lib/model/forges/addresses.ts";
import type { Repository } from "#lib/model/records.ts";
import type { SourceInput, SourceReader } from "#lib/ingest/sources/source.ts";
import { SourceDiagnostics } from "#lib/ingest/sources/diagnostics.ts";
import {
  isChangelogPath,
  isFragmentPath,
  isTextPath,
  isUpgradeGuidePath,
  isVersionName,
} from "./file-names.ts";
import { parseTree } from "./formats/registry.ts";
import { getSource } from "./formats/tree.ts";
import { splitSections } from "./sections/split-sections.ts";

/** Enough links to show which project a changelog is about. */
const MAX_SAMPLED_LINKS = 200;

/** A changelog given as a source. Its entries are parsed and joined after the releases are known. */
export const changelogReader: SourceReader = {
  format: "changelog",
  role: "enriches",
  canRead: (input) =>
    input.text !== "" &&
    (hasConventionalName(input) || isUpgradeGuidePath(input.name, "") || hasReleaseSections(input)),
  read: ({ name, path, text }) => ({
    name,
    format: changelogReader.format,
    changes: [],
    diagnostics: new SourceDiagnostics(),
    changelog: { path: path.replaceAll("\\", "/"), text },
    linkedRepository: findLinkedRepository(text),
  }),
};

function hasConventionalName({ path }: SourceInput): boolean {
  const posixPath = path.replaceAll("\\", "/");
  return isChangelogPath(posixPath) || isFragmentPath(posixPath) || isVersionName(basename(path));
}

function hasReleaseSections({ name, text, isNamed }: SourceInput): boolean {
  if (!isNamed || !isTextPath(name)) return false;
  const nodes = splitSections(parseTree(text, { path: name, formatPullLink: String }), name).flatMap(
    (section) => section.nodes,
  );
  return nodes.some((node) => node.type === "list" || /^ *[-*+] /m.test(getSource(node)));
}

function findLinkedRepository(text: string): Repository | undefined {
  const links = text.match(/https?:\/\/[^\s()<>]{1,200}\/(?:pulls?|issues|merge_requests)\/\d+/g) ?? [];
  const projects = links.slice(0, MAX_SAMPLED_LINKS).flatMap((link) => parseItemUrl(link)?.repository ?? []);
  const mostLinked = findMostCommon(projects.map(({ url }) => url));
  // A changelog that writes its own numbers as `#1` has a few links, all to other projects.
  const bareNumberCount = text.match(/[\s(]#\d/g)?.length ?? 0;
  return mostLinked && links.length > bareNumberCount && mostLinked.count * 2 > projects.length
    ? projects.find(({ url }) => url === mostLinked.value)
    : undefined;
}
