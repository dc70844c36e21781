import type { ComponentProps, ReactNode } from "react";
import type { Assets } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { ANSWER_ID, type ClientData, DATA_ID } from "./client-data.ts";

function JsonScript({ value, ...attributes }: ComponentProps<"script"> & { value: unknown }): ReactNode {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return <script type="application/json" {...attributes} dangerouslySetInnerHTML={{ __html: json }} />;
}

/** The stylesheet is inline and comes last, so that it loads during the round trip of the first requests. */
export function SearchAssets({ data, assets }: { data: ClientData; assets: Assets }): ReactNode {
  const { client, engine } = assets.search[data.kind];
  const getUrls = (names: string[]): string[] => names.map((name) => getHref(data.site, paths.asset(name)));
  const [engineUrl, ...engineImports] = getUrls(engine);
  return (
    <>
      {/* The worker would request these only after it has loaded; preloading puts them in the HTTP cache. */}
      {engineImports.map((url) => (
        <link key={url} rel="modulepreload" href={url} />
      ))}
      <JsonScript
        id={DATA_ID}
        data-engine={engineUrl}
        data-client={getUrls(client).join(" ")}
        value={{ ...data, answer: undefined }}
      />
      <script dangerouslySetInnerHTML={{ __html: assets.boot.code }} />
      <style dangerouslySetInnerHTML={{ __html: assets.inlineStyles.code }} />
    </>
  );
}

/** The answer that the page was exported with. It comes last, because a URL with a query does not need it. */
export function ExportedAnswer({ data }: { data: ClientData }): ReactNode {
  return <JsonScript id={ANSWER_ID} value={data.answer ?? {}} />;
}
