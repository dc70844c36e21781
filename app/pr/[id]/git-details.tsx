import type { ReactNode } from "react";
import { memoize } from "#lib/model/collections.ts";
import { abbreviateHash } from "#lib/model/forges/index.ts";
import { pluralize, formatCount } from "#lib/model/pluralize.ts";
import { formatPathQuery } from "#lib/search/query/view.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { Title } from "#app/_components/list/title.tsx";
import { CommitLink } from "./byline.tsx";
import type { ChangePage } from "./change-page.ts";

const MAX_EXPANDED_COMMITS = 10;

/** Most files are listed on many pages, and `URLSearchParams` is slow. */
const getFileHistoryPath = memoize((file: string) =>
  paths.explorer({ q: formatPathQuery(file), group: "release" }),
);

/** The change's commits, changed files and original message. */
export function GitDetails({ site, page }: { site: Site; page: ChangePage }): ReactNode {
  const { change, pathCount } = page;
  const { innerCommits, paths: files, message } = change;
  return (
    <>
      {innerCommits.length > 0 && (
        <details className="disclosure" open={innerCommits.length <= MAX_EXPANDED_COMMITS}>
          <summary>Commits</summary>
          <ol>
            {innerCommits.map(({ commit, title }) => (
              <li key={commit}>
                <CommitLink site={site} hash={commit} text={abbreviateHash(commit)} />{" "}
                <Title pieces={[title]} />
              </li>
            ))}
          </ol>
        </details>
      )}
      {pathCount > 0 && (
        <details className="disclosure">
          <summary>{pluralize(pathCount, "changed file")}</summary>
          <ul className="font-mono" title="Each file links to its history">
            {files.map((file) => (
              <li key={file}>
                <a href={getHref(site, getFileHistoryPath(file))}>{file}</a>
              </li>
            ))}
            {pathCount > files.length && <li>and {formatCount(pathCount - files.length)} more</li>}
          </ul>
        </details>
      )}
      {message && (
        <details className="disclosure">
          <summary>Original message</summary>
          <pre>{message}</pre>
        </details>
      )}
    </>
  );
}
