import type { Change } from "#lib/model/records.ts";
import type { TitleParts } from "./title.ts";

const VERSION = String.raw`[\`"']?([~^<>=]{0,2} ?v?\d[\w.+-]{0,80}|[\da-f]{7,40})[\`"']?`;
const SINGLE_UPDATE = new RegExp(
  String.raw`^(?:bump|update|upgrade)[sd]? (?:(?:the|dependency|module|rust crate|package|plugin|gem) )?[\`"']?([@\w][\w@./:-]{0,150})[\`"']?` +
    String.raw`(?: (?:requirement|action|digest|docker tag|docker digest|monorepo|dependency|version))?` +
    String.raw`(?: from ${VERSION})? to ${VERSION}(?= |,|$)`,
  "i",
);
/** Excludes titles about the project itself, such as "Bump version to 2.0". */
const NON_DEPENDENCY_NAME =
  /^(?:versions?|changelog|release|readme|docs?|year|copyright|timeout|limit|default)$/i;
const UPDATE_VERB = /^(?:bump|update|upgrade|pin|lock file maintenance)/i;
const DEPENDENCY_SCOPE = /^(?:dev-?)?dep(?:s|endenc(?:y|ies))?(?:-dev)?$/;
const BOT_AUTHOR = /\[bot\]$|^(?:app\/)?(?:dependabot|renovate|greenkeeper|depfu|snyk-bot|pyup-bot)\b/i;

/** Parses a title that updates a single dependency, such as "Bump left-pad from 1.0 to 1.1". */
export function parseDependencyUpdate({ sentence }: TitleParts): Change["dependency"] {
  const [, name, from, to] = SINGLE_UPDATE.exec(sentence) ?? [];
  if (name === undefined || to === undefined || NON_DEPENDENCY_NAME.test(name)) return null;
  return { name, from: from ?? null, to: to.replace(/\.$/, "") };
}

/** Bots choose the type (`chore`, `build` or `fix`) by the dependency's role, so the scope and author decide. */
export function isDependencyUpdate({ type, scopes, sentence }: TitleParts, author: string | null): boolean {
  const hasScope = [type ?? "", ...scopes].some((scope) => DEPENDENCY_SCOPE.test(scope));
  return (
    UPDATE_VERB.test(sentence) && (hasScope || (BOT_AUTHOR.test(author ?? "") && /^bump/i.test(sentence)))
  );
}
