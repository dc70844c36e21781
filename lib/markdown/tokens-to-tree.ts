import type { Token } from "markdown-it";
import type { AlignType, Link, List, ListItem, Parent, Root, RootContent, Table, Text } from "mdast";

export interface TextStyle {
  /** True for a changelog file, whose newlines are spaces. In a pull request, each newline is a line break. */
  hardWrapped?: boolean;
}

const getAttribute = (token: Token, name: string): string => String(token.attrGet(name) ?? "");
const getAlignment = (cell: Token): AlignType =>
  (getAttribute(cell, "style").split(":")[1] ?? null) as AlignType;
const createCode = ({ content, info }: Token): RootContent => ({
  type: "code",
  lang: /^[\w+#-]+/.exec(info.trim())?.[0],
  value: content.replace(/\n$/, ""),
});
const createList = (): List => ({ type: "list", spread: false, children: [] });
const createCell = (): RootContent => ({ type: "tableCell", children: [] });
const createHtml = ({ content }: Token): RootContent => ({ type: "html", value: content.replace(/\n$/, "") });

/** By token type. The `thead` and `tbody` tokens have no node. */
const NODE_FACTORIES: Record<string, (token: Token, style: TextStyle) => RootContent> = {
  paragraph_open: () => ({ type: "paragraph", children: [] }),
  // Headings are later converted to paragraphs, so `depth` is irrelevant.
  heading_open: () => ({ type: "heading", depth: 3, children: [] }),
  blockquote_open: () => ({ type: "blockquote", children: [] }),
  bullet_list_open: () => ({ ...createList(), ordered: false }),
  ordered_list_open: (token) => ({
    ...createList(),
    ordered: true,
    start: Number(token.attrGet("start") ?? 1),
  }),
  list_item_open: () => ({ type: "listItem", spread: false, children: [] }),
  table_open: () => ({ type: "table", align: [], children: [] }),
  tr_open: () => ({ type: "tableRow", children: [] }),
  th_open: createCell,
  td_open: createCell,
  fence: createCode,
  code_block: createCode,
  hr: () => ({ type: "thematicBreak" }),
  html_block: createHtml,
  html_inline: createHtml,
  text: ({ content }) => ({ type: "text", value: content }),
  softbreak: (_, { hardWrapped }) => (hardWrapped ? { type: "text", value: " " } : { type: "break" }),
  hardbreak: () => ({ type: "break" }),
  code_inline: ({ content }) => ({ type: "inlineCode", value: content }),
  em_open: () => ({ type: "emphasis", children: [] }),
  strong_open: () => ({ type: "strong", children: [] }),
  s_open: () => ({ type: "delete", children: [] }),
  link_open: (token) => ({ type: "link", url: getAttribute(token, "href"), children: [] }),
  image: (token) => ({ type: "image", url: getAttribute(token, "src"), alt: token.content }),
};

function finishItem(item: ListItem): void {
  item.spread = item.children.filter(({ type }) => type !== "list").length > 1;
  const [first] = item.children;
  const [text] = first?.type === "paragraph" ? first.children : [];
  if (text?.type !== "text" || !/^\[[ xX]\] /.test(text.value)) return;
  item.checked = text.value[1] !== " ";
  text.value = text.value.slice(4);
}

/** markdown-it includes the colon of "see URL: text" in the URL. Removes that suffix and returns it as text. */
function trimLinkSuffix(link: Link): RootContent[] {
  const [text] = link.children as [Text];
  const suffix = /[:~]{1,3}$/.exec(text.value)?.[0];
  if (!suffix) return [];
  link.url = link.url.slice(0, -suffix.length);
  text.value = text.value.slice(0, -suffix.length);
  return [{ type: "text", value: suffix }];
}

export function convertTokens(blocks: readonly Token[], style: TextStyle): Root {
  const root: Root = { type: "root", children: [] };
  const parents: Parent[] = [root];
  const addToken = (token: Token): void => {
    const parent = parents.at(-1)!;
    const node = NODE_FACTORIES[token.type]?.(token, style);
    const last = parent.children.at(-1);
    if (node?.type === "text" && last?.type === "text") last.value += node.value;
    else if (node && (node.type !== "text" || node.value)) parent.children.push(node);

    if (token.type === "th_open") (parents.at(-2) as Table).align!.push(getAlignment(token));
    if (token.type === "list_item_close") finishItem(parent as ListItem);
    if (token.type === "link_close" && token.markup === "linkify")
      parents.at(-2)!.children.push(...trimLinkSuffix(parent as Link));
    if (token.nesting === 1) parents.push((node as Parent | undefined) ?? parent);
    if (token.nesting === -1) parents.pop();
  };
  for (const block of blocks) (block.children ?? [block]).forEach(addToken);
  return root;
}
