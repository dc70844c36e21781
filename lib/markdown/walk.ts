interface Tree {
  type: string;
  children?: Tree[];
}

type Descendant<Node, Depth extends unknown[] = []> = Node extends { children: (infer Child)[] }
  ? Depth["length"] extends 4
    ? Child
    : Child | Descendant<Child, [...Depth, unknown]>
  : never;

/**
 * Visits each descendant of `root` in pre-order. If `visit` returns false, the node's children are skipped.
 * unist-util-visit creates a named function for each node, which took an eighth of a page's render time.
 */
export function walkTree<Root extends Tree>(
  root: Root,
  visit: (
    node: Descendant<Root>,
    index: number,
    parent: Extract<Root | Descendant<Root>, { children: unknown }>,
  ) => unknown,
): void {
  root.children?.forEach((node, index) => {
    if (visit(node as never, index, root as never) !== false) walkTree(node as Root, visit);
  });
}
