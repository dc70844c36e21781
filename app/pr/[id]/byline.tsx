import type { ReactNode } from "react";
import { memoize } from "#lib/model/collections.ts";
import { getCommitUrl } from "#lib/model/forges/index.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatDay, formatChangeNumber } from "#lib/site/wording.ts";
import { ChangeFlags } from "#app/_components/list/chips.tsx";
import { Icon } from "#app/_components/shell/icon.tsx";
import type { ChangePage } from "./change-page.ts";

/** An author has many pages, and `URLSearchParams` is slow. */
const getAuthorPath = memoize((author: string) => paths.explorer({ author: [author] }));

export function CommitLink({ site, hash, text }: { site: Site; hash: string; text: string }): ReactNode {
  return site.repository ? (
    <a className="commit" href={getCommitUrl(site.repository, hash)}>
      {text}
    </a>
  ) : (
    <span className="commit">{text}</span>
  );
}

/** The change's flags, author, date and upstream link. */
export function Byline({ site, change }: { site: Site; change: ChangePage["change"] }): ReactNode {
  const { origin, author, pickedBy, mergedAt, commit, syncedFrom } = change;
  const { repository } = site;
  const upstreamUrl =
    change.url ?? (origin === "commit" && repository && commit ? getCommitUrl(repository, commit) : null);
  const flags = {
    security: change.security,
    actionRequired: change.note.actionRequired,
    reverted: change.reverted,
    backport: change.backportOf.length > 0,
  };
  return (
    <div className="meta byline">
      <ChangeFlags row={flags} />
      {origin === "changelog" && <span>An entry in the changelog, matched to no commit</span>}
      {origin === "pull-request" && !change.number && !syncedFrom && (
        <span title="The source does not state its number.">
          {formatChangeNumber(repository, { likelyNumber: change.likelyNumber }) ?? "Number not recorded"}
        </span>
      )}
      {syncedFrom && <span>Synced from {syncedFrom.repository?.name ?? "another repository"}</span>}
      {author && (
        <span>
          {pickedBy && "Original by "}
          <a className="author" href={getHref(site, getAuthorPath(author))}>
            {author}
          </a>
        </span>
      )}
      {pickedBy && (
        <span>
          Backported by <span className="author">{pickedBy}</span>
        </span>
      )}
      {mergedAt && (
        <time dateTime={mergedAt}>
          {{ "pull-request": "Merged ", commit: "Committed ", changelog: "" }[origin] + formatDay(mergedAt)}
        </time>
      )}
      {commit && origin !== "commit" && <CommitLink site={site} hash={commit} text={commit.slice(0, 10)} />}
      {upstreamUrl && (
        <a className="link outbound" href={upstreamUrl}>
          View on {new URL(upstreamUrl).host}
          <Icon name="external" />
        </a>
      )}
    </div>
  );
}
