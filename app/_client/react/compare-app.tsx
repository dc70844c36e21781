import type { ReactNode } from "react";
import { COMPARE_SEARCH_LABEL, UpgradeGuide } from "#app/_components/guide/compare.tsx";
import type { Controls } from "#app/_components/search/controls.ts";
import { CopyGuideButton } from "./copy-guide-button.tsx";
import { createHydrator } from "./hydrate-page.tsx";
import { SearchBox } from "./search-box.tsx";
import { useUsesInput } from "./use-uses-input.ts";

/** The upgrade guide with its stateful components, which only the browser can render. */
function CompareApp({ controls }: { controls: Controls }): ReactNode {
  const usesInput = useUsesInput(controls);
  return (
    <UpgradeGuide
      controls={controls}
      searchBox={<SearchBox controls={controls} label={COMPARE_SEARCH_LABEL} />}
      usesInput={usesInput}
      copyButton={<CopyGuideButton controls={controls} removedNames={usesInput.removedNames} />}
    />
  );
}

export default createHydrator(CompareApp);
