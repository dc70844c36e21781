import type { InlineCode, Nodes, Text } from "mdast";

/**
 * `@user`, `@org/team` and Discord's `@&role`.
 * An `@` after a letter or digit belongs to `a@b.example` or `name@1.0`. The exceptions are a second `@`, before
 * which an e-mail autolink ends, and `@everyone` and `@here`, which Discord matches anywhere.
 */
const MENTION =
  /((?:(?<![A-Za-z\d])|(?<=@[\w.-]{1,100})|(?=@(?:everyone|here)(?!\.?\w)))@[&!]?[\p{L}\p{N}_./@-]{0,200}[\p{L}\p{N}_])/u;

/** Adjacent text nodes can spell one mention, and the backticks of adjacent code spans would pair wrongly. */
function mergeAdjacentLiterals(nodes: readonly Nodes[]): Nodes[] {
  const merged: Nodes[] = [];
  for (const node of nodes) {
    const previous = merged.at(-1);
    if (node.type !== "text" && node.type !== "inlineCode") merged.push(node);
    else if (previous?.type === node.type) previous.value += node.value;
    else if (node.value) merged.push({ ...node });
  }
  return merged;
}

const splitMentions = ({ value }: Text): (Text | InlineCode)[] =>
  value.split(MENTION).map((part, index) => ({ type: index % 2 === 1 ? "inlineCode" : "text", value: part }));

/**
 * Returns `node` with each mention in a code span, where it notifies nobody. GitHub finds mentions in the
 * rendered HTML, so a backslash has no effect, and a zero-width space would corrupt a copied `@scope/package`.
 */
export function escapeMentions<Node extends Nodes>(node: Node): Node {
  if (!("children" in node)) return node;
  const [first] = node.children;
  const isAutolink = node.type === "link" && first?.type === "text" && first.value === node.url;
  if (isAutolink && node.children.length === 1) return node;
  const children = mergeAdjacentLiterals(node.children).flatMap<Nodes>((child) =>
    child.type === "text" ? splitMentions(child) : escapeMentions(child),
  );
  return { ...node, children: mergeAdjacentLiterals(children) };
}
