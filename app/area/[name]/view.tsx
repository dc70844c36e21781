import type { ReactNode } from "react";
import { LabelView, getMetadata as getLabelMetadata } from "#app/_components/labels/label-page.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { type RedirectPage, RedirectView, getRedirectMetadata } from "#app/_components/shell/redirect.tsx";
import type { LabelPage } from "#lib/site/pages/labels.ts";

export function getMetadata({ data, ...props }: PageProps<LabelPage | RedirectPage>): Metadata {
  return "redirectTo" in data ? getRedirectMetadata(data) : getLabelMetadata({ ...props, data });
}

export default function AreaView({ data, ...props }: PageProps<LabelPage | RedirectPage>): ReactNode {
  return "redirectTo" in data ? (
    <RedirectView site={props.site} data={data} />
  ) : (
    <LabelView {...props} data={data} />
  );
}
