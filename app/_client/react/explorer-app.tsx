import type { ReactNode } from "react";
import { EXPLORER_SEARCH_LABEL, Explorer } from "#app/_components/search/explorer.tsx";
import type { Controls } from "#app/_components/search/controls.ts";
import { createHydrator } from "./hydrate-page.tsx";
import { SearchBox } from "./search-box.tsx";

function ExplorerApp({ controls }: { controls: Controls }): ReactNode {
  const searchBox = <SearchBox controls={controls} label={EXPLORER_SEARCH_LABEL} />;
  return <Explorer controls={controls} searchBox={searchBox} />;
}

export default createHydrator(ExplorerApp);
