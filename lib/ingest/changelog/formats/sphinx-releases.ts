import { rstFormat } from "./rst.ts";
import type { ChangelogFormat } from "./tree.ts";

const RELEASE_ITEM = /^[-*] :release:`(\S+) <([^<>]*)>`/m;
/** ":bug:`12 major`", where "-" or "0" means that there is no issue. */
const CHANGE_ITEM = /^[-*] :(bug|feature|support):`(?:([1-9]\d*)|[-0])([^`]*)` */;
const HEADING_BY_TYPE: Record<string, string> = {
  feature: "Features",
  bug: "Bug fixes",
  support: "Other changes",
};

interface ReleaseItems {
  title: string;
  items: { type: string; text: string }[];
}

/** A fix is in the releases directly above it, and any other change waits for the next feature release. */
function groupByRelease(text: string): ReleaseItems[] {
  const unreleased: ReleaseItems = { title: "Unreleased", items: [] };
  const releases = [unreleased];
  let [nextReleases, nextFeatureRelease, followsRelease] = [[unreleased], unreleased, false];
  for (const item of text.split(/^(?=[-*] )/m).slice(1)) {
    const [, version, date] = RELEASE_ITEM.exec(item) ?? [];
    if (version !== undefined) {
      const release: ReleaseItems = { title: `${version} (${date})`, items: [] };
      releases.push(release);
      nextReleases = [...(followsRelease ? nextReleases.slice(-9) : []), release];
      if (/^\d+\.\d+(?:\.0)?$/.test(version)) nextFeatureRelease = release;
    } else {
      const [prefix = "- ", type = "bug", issue, modifiers = ""] = CHANGE_ITEM.exec(item) ?? [];
      const isFix = type === "bug" ? !modifiers.includes("major") : modifiers.includes("backported");
      const entry = { type, text: `- ${issue ? `#${issue}: ` : ""}${item.slice(prefix.length)}` };
      for (const { items } of isFix ? nextReleases : [nextFeatureRelease]) items.push(entry);
    }
    followsRelease = version !== undefined;
  }
  return releases;
}

function formatRelease({ title, items }: ReleaseItems): string {
  const categories = Array.from(
    Map.groupBy(items, ({ type }) => type),
    ([type, group]) => `${HEADING_BY_TYPE[type]}\n---\n\n${group.map(({ text }) => text).join("")}`,
  );
  return [`${title}\n===\n`, ...categories].join("\n");
}

/** The Sphinx extension "releases": one list, newest first, in which a release is an item among the changes. */
export const sphinxReleasesFormat: ChangelogFormat = {
  name: "Sphinx releases",
  matches: (path, text) => rstFormat.matches(path, text) && RELEASE_ITEM.test(text),
  parse: (text, context) =>
    rstFormat.parse(groupByRelease(`\n${text}\n`).map(formatRelease).join("\n"), context),
};
