import { Fragment, type ReactNode } from "react";
import type { HighlightedText } from "#lib/search/results/highlight.ts";

export function Highlights({ pieces }: { pieces: HighlightedText }): ReactNode {
  return pieces.map((piece, index) => (index % 2 === 1 ? <mark key={index}>{piece}</mark> : piece));
}

/** Renders plain text with code spans, as forges do. A highlight may be inside a span or cross its delimiter. */
export function Title({ pieces }: { pieces: HighlightedText }): ReactNode {
  if (pieces.length === 1 && !pieces[0]!.includes("`")) return pieces[0];
  const spans: HighlightedText[] = [[]];
  pieces.forEach((piece, index) => {
    const [first, ...rest] = piece.split("`");
    spans.at(-1)!.push(first!);
    for (const text of rest) spans.push(index % 2 === 1 ? ["", text] : [text]);
  });
  const isPaired = spans.length % 2 === 1 && spans.every((span, index) => index % 2 === 0 || span.join(""));
  if (!isPaired) return <Highlights pieces={pieces} />;
  return spans.map((span, index) => {
    const Tag = index % 2 === 1 ? "code" : Fragment;
    return (
      <Tag key={index}>
        <Highlights pieces={span} />
      </Tag>
    );
  });
}
