import type { ListItem, Paragraph, PhrasingContent } from "mdast";
import { createLink, createText } from "#lib/markdown/portable.ts";
import { ADAPTATION_NOTICE, type AdvisoryDatabase } from "#lib/model/advisories/databases.ts";
import { getAdvisoryUrl } from "#lib/model/advisory.ts";
import type { AdvisoryLine } from "./advisory-list.ts";

const createName = (name: string, url?: string | null): PhrasingContent =>
  url ? createLink(name, url) : createText(name);
const joinWithCommas = (groups: PhrasingContent[][]): PhrasingContent[] =>
  groups.flatMap((group, index) => (index === 0 ? group : [createText(", "), ...group]));

export function createAdvisoryItem({ ids, summary, severity, url, remark }: AdvisoryLine): ListItem {
  const links = ids.map((id, index) => createName(id, index === 0 ? url : getAdvisoryUrl(id)));
  const details = [...links, ...(severity ? [createText(`${severity} severity`)] : []), createText(remark)];
  const children = [
    createText(`${summary ?? "An advisory without a summary"} (`),
    ...joinWithCommas(details.map((node) => [node])),
    createText(")"),
  ];
  return { type: "listItem", spread: false, children: [{ type: "paragraph", children }] };
}

export function createDatabaseCredit(databases: readonly AdvisoryDatabase[]): Paragraph {
  const credits = databases.map(({ name, url, license }) => [
    createName(name, url),
    ...(license ? [createText(" ("), createLink(license.name, license.url), createText(")")] : []),
  ]);
  const children = [
    createText("Advisory data: "),
    ...joinWithCommas(credits),
    createText(`. ${ADAPTATION_NOTICE}`),
  ];
  return { type: "paragraph", children };
}
