import type { ReactNode } from "react";
import type { PackedAdvisories } from "#lib/model/advisories/packed.ts";

/** `app/_client/entries/advisory-page.ts` adds the options and fills in the text. Without JavaScript it is hidden. */
export function ExposurePanel({ packed }: { packed: PackedAdvisories }): ReactNode {
  if (packed.releases.length === 0) return null;
  return (
    <div className="your-version exposure" data-advisories={JSON.stringify(packed)}>
      <label>
        Your version
        <select className="field" aria-label="Your version">
          <option value="">Not set</option>
        </select>
      </label>
      <p role="status" />
      <a className="button" hidden>
        Upgrade guide
      </a>
    </div>
  );
}
