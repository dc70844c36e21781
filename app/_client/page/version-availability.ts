// On pages without a search, shows whether the user's version includes each change.
import type { Inclusion } from "#lib/model/releases/availability.ts";
import { findRelease } from "#lib/model/releases/find-tag.ts";
import { type IndexedRelease, RELEASE_GRAPH_FILE, decodeJson } from "#lib/search/format.ts";
import {
  describeAvailability,
  createAvailabilityResolver,
} from "#lib/search/results/version-availability.ts";
import { fetchIndexFile } from "#app/_client/engine/fetch-index-file.ts";
import { getCurrentVersion, storeVersion } from "#app/_client/state/stored-version.ts";

const siteRoot = new URL("..", (document.currentScript as HTMLScriptElement).src).pathname;
const basePath = siteRoot.slice(0, -1);
const flags = document.querySelectorAll<HTMLElement>("[data-inclusions]");
const button = document.querySelector<HTMLElement>(".your-version button");

function renderFlags(releases: IndexedRelease[], version: string): void {
  const resolver = version ? createAvailabilityResolver(releases, version) : undefined;
  for (const flag of flags) {
    const availability = resolver?.resolveChange(JSON.parse(flag.dataset.inclusions!) as Inclusion[]);
    flag.className = `availability ${availability?.kind ?? ""}`;
    flag.textContent = availability ? describeAvailability(availability) : "";
    flag.title = version && `You run ${version}`;
  }
}

function createVersionPicker(releases: IndexedRelease[], version: string): HTMLLabelElement {
  const [label, select] = [document.createElement("label"), document.createElement("select")];
  // The last release represents the branch's tip.
  const tags = releases.slice(0, -1).map(({ tag }) => tag);
  select.append(new Option("Not set", ""), ...tags.reverse().map((tag) => new Option(tag)));
  Object.assign(select, { className: "field", value: version, ariaLabel: "Your version" });
  select.onchange = () => {
    storeVersion(basePath, select.value);
    history.replaceState(null, "", location.pathname + location.hash);
    renderFlags(releases, select.value);
  };
  label.append("Your version", select);
  return label;
}

async function showAvailability(): Promise<void> {
  try {
    // This file's name has no content hash, so the browser must revalidate it.
    const file = await fetchIndexFile(`${siteRoot}search/${RELEASE_GRAPH_FILE}`, { cache: "no-cache" });
    const releases = decodeJson<IndexedRelease[]>(file);
    const version = findRelease(releases, getCurrentVersion(basePath)) ?? "";
    renderFlags(releases, version);
    const [picker, hadFocus] = [createVersionPicker(releases, version), button === document.activeElement];
    button?.replaceWith(picker);
    if (hadFocus) picker.focus();
  } catch {
    button?.replaceChildren("The releases could not load. Retry");
  }
}

button?.addEventListener("click", showAvailability);
if (flags.length > 0 && getCurrentVersion(basePath)) void showAvailability();
