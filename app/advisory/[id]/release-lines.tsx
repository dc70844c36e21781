import type { ReactNode } from "react";
import { pluralize } from "#lib/model/pluralize.ts";
import type { ReleaseLine } from "./data.ts";

const STATUS_TITLES = { affected: "Affected", unaffected: "Not affected", unknown: "Unknown" };

/** The text equivalent of a strip. */
function describeLine({ releases }: ReleaseLine, fixedIn: readonly string[]): string {
  const lastIndex = releases.findLastIndex(({ status }) => status !== "unaffected");
  const next = releases[lastIndex + 1];
  if (next && fixedIn.includes(next.tag)) return `Fixed in ${next.tag}`;
  if (lastIndex < 0) return STATUS_TITLES.unaffected;
  if (next) return `Not affected from ${next.tag}`;
  const { status } = releases[lastIndex]!;
  const firstIndex = releases.findLastIndex((release) => release.status !== status) + 1;
  return STATUS_TITLES[status] + (firstIndex > 0 ? ` from ${releases[firstIndex]!.tag}` : "");
}

interface Props {
  lines: ReleaseLine[];
  fixedIn: string[];
}

function Strips({ lines, fixedIn }: Props): ReactNode {
  return (
    <ul className="release-lines">
      {lines.map((line) => {
        const countStatus = (status: string): number =>
          line.releases.filter((release) => release.status === status).length;
        const label = `${countStatus("affected")} of ${pluralize(line.releases.length, "release")} affected, ${countStatus("unknown")} unknown`;
        return (
          <li key={line.line}>
            <span className="font-medium tabular-nums">{line.line}</span>
            <span className="release-strip" role="img" aria-label={label}>
              {line.releases.map(({ tag, status, prerelease }) => (
                <i
                  key={tag}
                  className={prerelease ? `${status} prerelease` : status}
                  data-tag={tag}
                  title={`${tag}: ${STATUS_TITLES[status]}`}
                />
              ))}
            </span>
            <span className="text-soft">{describeLine(line, fixedIn)}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** A strip for each release line. The lines that the advisory does not concern are folded. */
export function ReleaseLines({ lines, fixedIn }: Props): ReactNode {
  const { relevant = [], other = [] } = Object.groupBy(lines, ({ releases }) =>
    releases.some(({ tag, status }) => status !== "unaffected" || fixedIn.includes(tag))
      ? "relevant"
      : "other",
  );
  return (
    <>
      <p className="meta mb-2">
        {Object.entries({ ...STATUS_TITLES, current: "Your version" }).map(([status, title]) => (
          <span key={status}>
            <i className={`release-cell ${status}`} />
            {title}
          </span>
        ))}
        <span>A short cell is a pre-release.</span>
      </p>
      <Strips lines={relevant} fixedIn={fixedIn} />
      {other.length > 0 && (
        <details className="mt-2">
          <summary className="text-[13px] text-muted">{pluralize(other.length, "line")} not affected</summary>
          <Strips lines={other} fixedIn={fixedIn} />
        </details>
      )}
    </>
  );
}
