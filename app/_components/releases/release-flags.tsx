import type { ReactNode } from "react";
import { pluralize, formatCount } from "#lib/model/pluralize.ts";
import type { ReleaseSummary } from "#lib/site/pages/releases.ts";

export function ReleaseFlags({ release }: { release: ReleaseSummary }): ReactNode {
  const { prerelease, yanked, security, actionRequired } = release;
  return (
    <>
      {yanked && <span className="flag urgent">Yanked</span>}
      {prerelease && <span className="flag">Pre-release</span>}
      {security > 0 && (
        <span className="flag danger">{pluralize(security, "security fix", "security fixes")}</span>
      )}
      {actionRequired > 0 && (
        <span className="flag urgent">{formatCount(actionRequired)} action required</span>
      )}
    </>
  );
}
