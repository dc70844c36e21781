import type { ReactNode } from "react";
import { Explorer } from "./_components/search/explorer.tsx";
import type { Metadata, PageProps } from "./_components/shell/document.tsx";
import { type ClientData, ROOT_ID } from "./_components/search/client-data.ts";
import { createInertControls, omitLabelDescriptions } from "./_server/interactive.ts";
import type { HomePage } from "./data.ts";
import { LatestRelease } from "./latest-release.tsx";

function createClientData({ site, data }: PageProps<HomePage>): ClientData {
  return { kind: "explorer", site: omitLabelDescriptions(site), ...data.explorer };
}

export function getMetadata(props: PageProps<HomePage>): Metadata {
  return {
    description: props.shell.description ?? `Search and filter every change to ${props.site.title}.`,
    hasOwnSearch: true,
    clientData: createClientData(props),
  };
}

export default function HomeView(props: PageProps<HomePage>): ReactNode {
  const { site, shell, data } = props;
  return (
    <>
      {/* Hidden during a search, so that the results are at the top. */}
      <div className="when-idle">
        {shell.description && <p className="mb-4 text-[15px] text-soft">{shell.description}</p>}
        {data.latest && <LatestRelease site={site} shell={shell} data={data.latest} />}
      </div>
      <div id={ROOT_ID}>
        <Explorer controls={createInertControls(createClientData(props))} />
      </div>
    </>
  );
}
