import { nameToEmoji } from "gemoji";

const LEADING_EMOJI =
  /^(?::([a-z\d_+-]{1,40}):|(\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|\u200D\p{Extended_Pictographic}){0,8}))[ :]{0,3}?(?: +|(?![ :])|(?=:[a-z\d_+-]{1,40}:))/u;
const MAX_EMOJI_COUNT = 4;

/** Splits off the leading emoji and shortcodes of `text`, as characters without variation selectors. */
export function splitLeadingEmoji(text: string): { emoji: string[]; rest: string } {
  const emoji: string[] = [];
  let rest = text;
  // Fast path: most texts start with a letter, and `LEADING_EMOJI` is slow.
  if (/^[\w[]/.test(text)) return { emoji, rest };
  for (let match; emoji.length < MAX_EMOJI_COUNT && (match = LEADING_EMOJI.exec(rest));) {
    const [prefix, shortcode, character] = match;
    const resolved =
      character ?? (Object.hasOwn(nameToEmoji, shortcode!) ? nameToEmoji[shortcode!] : undefined);
    if (resolved === undefined) break;
    emoji.push(resolved.replaceAll("\uFE0F", ""));
    rest = rest.slice(prefix.length);
  }
  return { emoji, rest };
}
