import type { ListItem, PhrasingContent, RootContent } from "mdast";
import { createCode, createLink, createText, parsePortableTitle } from "#lib/markdown/portable.ts";
import { formatUseLocation } from "#lib/guide/wording.ts";
import type { RemovedName, RemovedNames } from "./find-removed-names.ts";
import { REMOVED_NAMES_TITLE, describeRemoval } from "./wording.ts";

function createItem(removed: RemovedName): ListItem {
  const { name, segment, lastFile, removedBy } = removed;
  const children: PhrasingContent[] = [createCode(name)];
  children.push(createText(removed.file ? `, at ${formatUseLocation(removed)}: ` : ": "));
  if (segment) children.push(createCode(segment), createText(" is "));
  children.push(createText(describeRemoval(removed)));
  if (lastFile) children.push(createText(", in "), createCode(lastFile));
  if (removedBy) {
    const { label, url, title } = removedBy;
    const link = url ? createLink(label, url) : createText(label);
    children.push(createText(". Taken out by "), link, createText(": "), ...parsePortableTitle(title));
  }
  return { type: "listItem", children: [{ type: "paragraph", children }] };
}

export function renderRemovedNames({ names, summary }: RemovedNames): RootContent[] {
  const items = names.map(createItem);
  return [
    { type: "heading", depth: 2, children: [createText(REMOVED_NAMES_TITLE)] },
    { type: "paragraph", children: [createText(summary)] },
    ...(items.length > 0 ? [{ type: "list" as const, spread: false, children: items }] : []),
  ];
}
