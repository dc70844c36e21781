import type { Root, RootContent } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { pluralize } from "#lib/model/pluralize.ts";
import { UserError } from "#lib/model/user-error.ts";
import { escapeMentions } from "./mentions.ts";
import { createText } from "./portable.ts";

/** From the first to be kept to the first to be dropped. */
const PRIORITIES = ["urgent", "normal", "low"] as const;
export type Priority = (typeof PRIORITIES)[number];

declare module "mdast" {
  interface Data {
    /** Lets `maxBytes` drop a top-level block. The items of a top-level list can always be dropped, by default as `urgent`. */
    priority?: Priority;
  }
}

const processor = remark()
  .use(remarkGfm)
  .data("settings", {
    bullet: "-",
    handlers: {
      root(node: Root, _, state, info) {
        // `safe` tests each string against some 60 patterns, but only those whose character is in the string can match.
        const { safe, unsafe } = state;
        const unsafeByCharacter = [...Map.groupBy(unsafe, ({ character }) => character)];
        state.safe = (value, config) => {
          const text = (config.before ?? "") + (value ?? "") + (config.after ?? "");
          state.unsafe = [];
          for (const [character, patterns] of unsafeByCharacter)
            if (text.includes(character)) state.unsafe.push(...patterns);
          const escaped = safe.call(state, value, config);
          state.unsafe = unsafe;
          return escaped;
        };
        return state.containerFlow(node, info);
      },
    },
  });
const countBytes = (text: string): number => new TextEncoder().encode(text).length;
const getPriorityRank = ({ data }: RootContent): number => PRIORITIES.indexOf(data?.priority ?? "urgent");

/** Removes `dropped`, and each list and heading that is left empty by that. */
function removeNodes(blocks: readonly RootContent[], dropped: ReadonlySet<RootContent>): RootContent[] {
  const kept: RootContent[] = [];
  for (const block of blocks.toReversed()) {
    const next = kept.at(-1);
    if (
      block.type === "heading" &&
      block.depth > 1 &&
      (!next || (next.type === "heading" && next.depth <= block.depth))
    )
      continue;
    if (dropped.has(block)) continue;
    const remainder =
      block.type === "list"
        ? { ...block, children: block.children.filter((item) => !dropped.has(item)) }
        : block;
    if (remainder.type !== "list" || remainder.children.length > 0) kept.push(remainder);
  }
  return kept.reverse();
}

/**
 * Serialises `blocks` with inert mentions. To fit into `maxBytes`, it drops the lines of the lowest priority from the
 * end, and states their number below the title.
 */
export function stringifyMarkdown(blocks: RootContent[], maxBytes = Infinity): string {
  const root: Root = escapeMentions({ type: "root", children: blocks });
  const fullText = processor.stringify(root);
  if (maxBytes === Infinity || countBytes(fullText) <= maxBytes) return fullText;

  const lines = root.children
    .flatMap((block): RootContent[] =>
      block.data?.priority ? [block] : block.type === "list" ? block.children : [],
    )
    .sort((a, b) => getPriorityRank(a) - getPriorityRank(b));
  const stringifyFirst = (keptCount: number): string => {
    const dropped = lines.slice(keptCount);
    const urgentCount = dropped.filter((line) => getPriorityRank(line) === 0).length;
    const notice = `Dropped to fit the size limit: ${pluralize(dropped.length, "line")}, ${urgentCount || "none"} of them urgent.`;
    const children = removeNodes(root.children, new Set(dropped));
    children.splice(1, 0, { type: "paragraph", children: [createText(notice)] });
    return processor.stringify({ type: "root", children });
  };
  const minimumBytes = countBytes(stringifyFirst(0));
  if (minimumBytes > maxBytes)
    throw new UserError(
      `--max-bytes ${maxBytes} is too small: the title, the warnings and the counts need ${minimumBytes} bytes.`,
    );
  let [fittingCount, excessiveCount] = [0, lines.length];
  while (excessiveCount - fittingCount > 1) {
    const count = (fittingCount + excessiveCount) >>> 1;
    if (countBytes(stringifyFirst(count)) <= maxBytes) fittingCount = count;
    else excessiveCount = count;
  }
  return stringifyFirst(fittingCount);
}
