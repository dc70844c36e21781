import type { ReactNode } from "react";
import type { Site } from "#lib/site/site.ts";

export function SearchTips({ site }: { site: Site }): ReactNode {
  const qualifiers = [
    site.has.sigs && "sig:",
    site.has.areas && "area:",
    site.has.kinds && "kind:",
    "author:",
    site.has.releases && "release:",
  ];
  const tips = [
    ['"two words"', "The exact phrase"],
    ["-word", "Without this word"],
    ["this OR that", "Either word"],
    [qualifiers.filter(Boolean).join(" "), "Filter as you type"],
    ["path:docs/", "Changes to a file or folder"],
    ["is:security is:maintenance", "Security fixes, or upkeep that users do not see"],
    ["1234", "A change by its number, link, commit, issue or advisory"],
    ["/ ↑ ↓ Enter Esc", "Search, move, open, go back"],
  ];
  return (
    <details className="mb-5 text-[13px]">
      <summary className="text-muted">Search tips</summary>
      <dl className="mt-2 space-y-1.5">
        {tips.map(([example, meaning]) => (
          <div key={example}>
            <dt className="font-mono text-xs">{example}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
