import { readBlocks, type Block } from "./blocks.ts";
import { hasCitation } from "./entry.ts";

/** The start of a line that begins with a ticket, such as "#12: ", "CART-12 " or "[CART-12] ". */
const TICKET_LINE = /^(?=\[?(?:#|[A-Z]{2,12}-)\d{1,9}\]?[: ])/m;

/** A bullet that Markdown does not have. */
const BULLET = /^ *[•·‣▪◦●►–—][ \t]*/gm;
/** A fence that names no programming language. */
const TEXT_FENCE = /^(?:```|~~~)(?:te?xt|plain|markdown|md)?\n([^]*)\n(?:```|~~~)$/;

/** In a section that has no list and is mostly code, reads the code blocks that hold one: it is indented too far, or is inside a fence. */
export function unwrapCodeLists(blocks: readonly Block[]): readonly Block[] {
  if (blocks.some(({ type }) => type === "item")) return blocks;
  const measureBlocks = (type: Block["type"]): number =>
    blocks.reduce((sum, block) => sum + (block.type === type ? block.text.length : 0), 0);
  const proseLength = measureBlocks("paragraph");
  if (proseLength >= measureBlocks("code")) return blocks;
  return blocks.flatMap((block) => {
    if (block.type !== "code") return block;
    const isIndented = /^\s/.test(block.text);
    const content = isIndented ? block.text : TEXT_FENCE.exec(block.text)?.[1];
    if (content === undefined) return block;
    const margin = /^[ \t]*/.exec(content)![0];
    const inner = readBlocks(content.replace(new RegExp(`^${margin}`, "gm"), ""));
    // The items of a list in YAML are single words or pairs of a key and a value.
    const changeCount = inner.filter(
      ({ type, text }) => type === "item" && /^\S*[^\s:] \S+ \S/.test(text),
    ).length;
    return changeCount * 2 > inner.length || (proseLength === 0 && isIndented) ? inner : block;
  });
}

/** Converts a block that lists changes without Markdown's bullets to one item for each change. */
export function splitImplicitList(block: Block): Block[] {
  const texts =
    block.type === "table" ? splitTable(block.text) : (splitBullets(block) ?? splitTicketLines(block));
  const isCommitRow = block.type === "table" && /^\W*commit\W+type\b/i.test(block.text);
  return texts ? texts.map((text) => ({ type: "item", text, ...(isCommitRow && { isCommitRow }) })) : [block];
}

function splitBullets({ type, text }: Block): string[] | null {
  if (type !== "paragraph" || text.search(BULLET) !== 0) return null;
  return text.split(BULLET).flatMap((line) => line.trim() || []);
}

function splitTicketLines({ type, text }: Block): string[] | null {
  if (type !== "paragraph" || text.search(TICKET_LINE) !== 0) return null;
  const texts = text.split(TICKET_LINE).map((line) => line.trim());
  return texts.length > 1 ? texts : null;
}

/** A table lists changes if each row has one cell that is only a citation. That cell is moved to the end. */
function splitTable(table: string): string[] | null {
  const texts: string[] = [];
  for (const row of table.split("\n").slice(2)) {
    const cells = row.split(/(?<!\\)\|/).flatMap((cell) => cell.trim() || []);
    const { citations = [], words = [] } = Object.groupBy(cells, (cell) =>
      !cell.includes(" ") && hasCitation(cell) ? "citations" : "words",
    );
    if (citations.length === 0 || words.length === 0) return null;
    texts.push(`${words.join(": ")} (${citations.join(", ")})`);
  }
  return texts.length > 0 ? texts : null;
}
