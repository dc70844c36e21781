// On `/advisories/` and `/advisory/<id>/`, shows which advisories affect the user's version.
import { type AdvisoryStatus, assessExposure, getAdvisoryStatus } from "#lib/model/advisories/exposure.ts";
import { unpackAdvisories } from "#lib/model/advisories/packed.ts";
import { describeExposure } from "#lib/model/advisories/wording.ts";
import { findRelease } from "#lib/model/releases/find-tag.ts";
import { getCurrentVersion, storeVersion } from "#app/_client/state/stored-version.ts";

const STATUS_TEXTS = { affected: "Open in", unknown: "Unknown for", unaffected: "Does not affect" };

const basePath = new URL("..", (document.currentScript as HTMLScriptElement).src).pathname.slice(0, -1);

function startPanel(panel: HTMLElement): void {
  const { releases, advisories } = unpackAdvisories(JSON.parse(panel.dataset.advisories!));
  const [select, message, guideLink] = [
    panel.querySelector("select")!,
    panel.querySelector("p")!,
    panel.querySelector("a")!,
  ];
  const list = document.querySelector("[data-advisory-list]");
  const rows = [...(list?.querySelectorAll<HTMLElement>("[data-advisory]") ?? [])];

  function renderRows(tag: string): void {
    const statusById = new Map(
      advisories.map((item) => [item.id, tag ? getAdvisoryStatus(item, tag) : undefined]),
    );
    const getStatus = (row: HTMLElement): AdvisoryStatus | undefined => statusById.get(row.dataset.advisory!);
    for (const row of rows) {
      const [flag, status] = [row.querySelector<HTMLElement>("[data-status]")!, getStatus(row)];
      flag.dataset.status = status ?? "";
      flag.textContent = status ? `${STATUS_TEXTS[status]} ${tag}` : "";
    }
    const getRank = (row: HTMLElement): number => Object.keys(STATUS_TEXTS).indexOf(getStatus(row)!);
    list?.append(...rows.toSorted((a, b) => getRank(a) - getRank(b)));
  }

  function render(requestedVersion: string): void {
    const tag = findRelease(releases, requestedVersion) ?? "";
    const exposure = assessExposure(advisories, releases, tag);
    const upgrade = exposure?.smallestSafeUpgrade;
    const status = getAdvisoryStatus(advisories[0]!, tag);
    select.value = tag;
    if (!exposure) message.textContent = requestedVersion && `There is no release ${requestedVersion}.`;
    else if (list) message.textContent = describeExposure(exposure, tag);
    else
      message.textContent = `${STATUS_TEXTS[status]} ${tag}.${upgrade ? ` Upgrade to ${upgrade} to close it.` : ""}`;
    panel.dataset.status = exposure?.openAdvisories.length ? "affected" : "";
    guideLink.hidden = !upgrade;
    guideLink.href = `${basePath}/compare/?${new URLSearchParams({ from: tag, to: upgrade ?? "" })}`;
    renderRows(tag);
    for (const cell of document.querySelectorAll<HTMLElement>(".release-strip [title]"))
      cell.ariaCurrent = tag && cell.dataset.tag === tag ? "true" : null;
  }

  select.append(...releases.map(({ tag }) => new Option(tag)).reverse());
  select.onchange = () => {
    storeVersion(basePath, select.value);
    history.replaceState(null, "", location.pathname + location.hash);
    render(select.value);
  };
  render(getCurrentVersion(basePath));
}

document.querySelectorAll<HTMLElement>("[data-advisories]").forEach(startPanel);
