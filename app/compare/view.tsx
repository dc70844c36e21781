import type { ReactNode } from "react";
import type { ComparePage } from "#lib/site/pages/search.ts";
import { COMPARE_SEARCH_LABEL, UpgradeGuide, CopyButton } from "#app/_components/guide/compare.tsx";
import { NoReleases } from "#app/_components/releases/no-releases.tsx";
import { SearchField } from "#app/_components/search/search-field.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { PageHeading } from "#app/_components/shell/primitives.tsx";
import { type ClientData, ROOT_ID } from "#app/_components/search/client-data.ts";
import { createInertControls, omitLabelDescriptions } from "#app/_server/interactive.ts";

const TITLE = "Upgrade guide";

function createClientData({ site, data }: PageProps<ComparePage>): ClientData {
  return { kind: "compare", site: omitLabelDescriptions(site), ...data };
}

export function getMetadata(props: PageProps<ComparePage>): Metadata {
  const { title, has } = props.site;
  return {
    title: TITLE,
    description: `What changes between two releases of ${title}.`,
    hasOwnSearch: has.releases,
    clientData: has.releases ? createClientData(props) : undefined,
  };
}

export default function CompareView(props: PageProps<ComparePage>): ReactNode {
  if (!props.site.has.releases) {
    return (
      <>
        <PageHeading title={TITLE} />
        <NoReleases site={props.site} />
      </>
    );
  }
  return (
    <div id={ROOT_ID}>
      <UpgradeGuide
        controls={createInertControls(createClientData(props))}
        searchBox={<SearchField label={COMPARE_SEARCH_LABEL} />}
        copyButton={<CopyButton />}
      />
    </div>
  );
}
