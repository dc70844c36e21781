import type { Row } from "#lib/search/format.ts";

const CONVENTIONAL_PREFIX =
  /^(?:feat|fix|docs?|chore|refactor|perf|tests?|build|ci|style)(?:\(([^()]{1,60})\))?!?: +(?=\S)/i;

/** Removes a `feat(scope):` prefix if `labels` has a kind. Keeps the scope unless it is also in `labels`. */
export function getShortTitle({ title, labels }: Pick<Row, "title" | "labels">): string {
  const prefix = CONVENTIONAL_PREFIX.exec(title);
  if (!prefix || !labels.some(([field]) => field === "kinds")) return title;
  const [scope, subject] = [prefix[1], title.slice(prefix[0].length)];
  const omitsScope = !scope || labels.some(([, name]) => name.toLowerCase() === scope.toLowerCase());
  return omitsScope ? subject : `${scope}: ${subject}`;
}
