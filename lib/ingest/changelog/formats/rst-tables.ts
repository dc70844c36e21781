const GRID_TABLE = /^( *)\+[-=]{3}[-=+]*\n(?:\1[|+].*(?:\n|$))+/gm;
/** A border, a header of one line, the same border, the rows, and the border again. */
const SIMPLE_TABLE =
  /^( *)(={2,200}(?: {1,9}={2,200}){1,20})\n(.+)\n\1\2\n((?:(?!\1\2$).*\n){1,500})\1\2$\n?/gm;

/** Converts the tables of `rst` to those of Markdown. Their cells keep their inline markup. */
export function convertTables(rst: string): string {
  return rst
    .replace(GRID_TABLE, (table, indent: string) => formatTable(splitGrid(table), indent) || table)
    .replace(SIMPLE_TABLE, (_, indent: string, border: string, header: string, body: string) =>
      formatTable(splitColumns(indent + border, `${header}\n${body}`), indent),
    );
}

/** Appends the cells of one more line to those of `row`. */
function extendRow(row: string[], cells: readonly string[]): void {
  for (const [index, cell] of cells.entries()) row[index] = `${row[index] ?? ""} ${cell.trim()}`;
}

function splitGrid(table: string): string[][] {
  return table.split(/^ *\+[-=].*\n?/m).flatMap((text) => {
    const row: string[] = [];
    for (const line of text.split("\n")) extendRow(row, line.split("|").slice(1, -1));
    return row.length > 0 ? [row] : [];
  });
}

/** A line whose first column is blank continues the row above it. */
function splitColumns(border: string, text: string): string[][] {
  const starts = Array.from(border.matchAll(/=+/g), ({ index }) => index);
  const rows: string[][] = [];
  for (const line of text.split("\n").filter(Boolean)) {
    const cells = starts.map((start, index) => line.slice(start, starts[index + 1]).replaceAll("|", "\\|"));
    if (rows.length === 0 || /\S/.test(cells[0]!)) rows.push([]);
    extendRow(rows.at(-1)!, cells);
  }
  return rows;
}

function formatTable([header, ...rows]: readonly string[][], indent: string): string {
  if (!header) return "";
  return [header, header.map(() => "---"), ...rows]
    .map((cells) => `${indent}| ${cells.map((cell) => cell.trim()).join(" | ")} |\n`)
    .join("");
}
