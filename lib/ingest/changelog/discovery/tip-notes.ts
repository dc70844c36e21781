import { posix } from "node:path";
import { getReleaseLine } from "#lib/model/releases/versions.ts";
import {
  getComponentDirectory,
  isManualPagePath,
  isManualPath,
  isStructuredChangelogPath,
} from "#lib/ingest/changelog/file-names.ts";
import { parseChangelog } from "#lib/ingest/changelog/formats/index.ts";
import type { ChangelogFile, FileRole } from "#lib/ingest/changelog/types.ts";
import { createVersionCheck, type DiscoveryContext } from "./context.ts";
import { readTipFiles, type TipFile } from "./tip-files.ts";
import { readUnnamedChangelogs } from "./unnamed-changelogs.ts";
import { warnOfUncommittedEdits } from "./work-tree.ts";

/** The notes at the branch's tip. */
export interface TipNotes {
  readonly files: readonly ChangelogFile[];
  /** Files with a conventional name that gave no notes. Another revision of one may have some. */
  readonly rejected: readonly (ChangelogFile & TipFile)[];
  readonly fragments: readonly TipFile[];
}

/** The root, the top of the documentation, or a directory of release notes in either. */
const MAIN_LOCATION =
  /^(?:(?:docs?|documentation)\/(?:(?:source|src|en|about)\/)?)?(?:(?!\.)[^/]*(?:change|history|news|rel)[^/]*\/)?[^/]+$/i;

/** Unlike the README, such a page is not searched at other revisions if it has no upgrade notes at the tip. */
const isManualPage = ({ path, kind }: TipFile): boolean => kind === "upgrade-guide" && isManualPagePath(path);

/** Parses the files at the branch's tip, and keeps those whose versions show that they describe the project. */
export async function readTipNotes(context: DiscoveryContext): Promise<TipNotes> {
  const { releases, packages, options, patterns } = context;
  const { tipFiles, isFromOtherBranch } = await readTipFiles(context);
  const fragments = tipFiles.filter(({ kind }) => kind === "fragment");
  const documents = tipFiles.filter(({ kind }) => kind !== "fragment");
  const getRole = ({ kind, listedPath }: TipFile): FileRole => {
    if (kind.endsWith("upgrade-guide")) return "upgrade-guide";
    if (patterns) return "changelog";
    if (kind !== "changelog") return "supplement";
    const path = packages.getScopedPath(listedPath)!;
    if (getComponentDirectory(path) !== "") return "component";
    if (isStructuredChangelogPath(path)) return "structured";
    return MAIN_LOCATION.test(path) && !/whats[-_]?new/i.test(path) ? "changelog" : "supplement";
  };
  const isComponent = (file: TipFile): boolean =>
    getRole(file) === "component" && packages.findPackageByPath(file.listedPath) === null;
  const componentDirectories = new Set(
    documents.filter(isComponent).map(({ listedPath }) => getComponentDirectory(listedPath)),
  );
  const candidates = documents.map((file): ChangelogFile & TipFile => {
    const role = getRole(file);
    const hasSiblings = isComponent(file) && componentDirectories.size > 1;
    const component = hasSiblings ? posix.basename(getComponentDirectory(file.listedPath)) : undefined;
    const facts = { component, isUpgradeGuide: role === "upgrade-guide" };
    const sections = parseChangelog(file.path, file.text ?? "", options, facts);
    const name = packages.findPackageByPath(file.listedPath);
    return { ...file, role, component, sections, package: name, isFromOtherBranch };
  });

  const hasVersion = ({ sections }: ChangelogFile): boolean => sections.some(({ version }) => version);
  const isCentral = ({ role }: ChangelogFile): boolean => role === "changelog" || role === "structured";
  const hasCentral = candidates.some((file) => isCentral(file) && file.package === null && hasVersion(file));
  const hasProjectVersions = createVersionCheck(releases);
  // A guide to 3.0 is the project's even if its first tag is 3.0.1, and a guide from 2.4 even if 3.0 follows that.
  const lines = new Set(
    releases.flatMap(({ line }) => [line, line.replace(/\d+$/, (minor) => String(Number(minor) + 1))]),
  );
  const isAccepted = (file: ChangelogFile & TipFile): boolean => {
    const { role, kind, sections } = file;
    if (sections.length === 0) return false;
    if (isCentral(file)) return true;
    if (file.package !== null) return kind === "changelog";
    if (kind === "possible-upgrade-guide") return sections.length > 1 && hasProjectVersions(sections);
    if (role === "upgrade-guide")
      return (
        releases.length === 0 || sections.some(({ version }) => lines.has(getReleaseLine(version ?? "")))
      );
    if (role === "component" && hasCentral) return false;
    if (releases.length === 0) return !hasCentral && kind === "changelog" && componentDirectories.size <= 1;
    return hasProjectVersions(sections) && (kind === "changelog" || hasVersion(file));
  };
  const files = candidates.filter(isAccepted);
  const accepted = new Set(files);
  const rejected = candidates.filter(
    (file) =>
      !accepted.has(file) &&
      file.package === null &&
      !file.kind.startsWith("possible-") &&
      !isManualPage(file) &&
      !(file.role === "component" && hasCentral),
  );
  await warnOfUncommittedEdits(context, [
    ...files.filter(({ path }) => !isManualPath(path)),
    ...rejected.filter(isCentral),
  ]);
  const hasChangelog = files.some(
    (file) => file.role !== "upgrade-guide" && file.package === null && hasVersion(file),
  );
  if (hasChangelog || patterns) return { files, rejected, fragments };
  const unnamed = await readUnnamedChangelogs(context, files);
  return { files: [...files, ...unnamed], rejected, fragments };
}
