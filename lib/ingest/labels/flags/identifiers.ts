// Many changelogs write identifiers without backticks. Masked like code spans, they need no patterns of their own.
import { CODE_MASK } from "#lib/ingest/messages/scanner/code-spans.ts";

/** A word with its qualifiers and an empty argument list, or a command-line flag. */
const TOKEN = /(?<![^\s("'])(?:--?)?[A-Za-z_$]\w*(?:(?:[.#\\-]|::|->)\$?\w+)*(?:\(\))?(?![\w/])/g;
const IDENTIFIER_SYNTAX = /^--[a-z]|\w(?:::|#|_|\\|->)\$?\w|\(\)$|[a-zA-Z]{2}\.[a-zA-Z]{3}/;
const FILE_NAME = /\.(?:md|rst|txt|html?|ya?ml|json|toml|xml|lock|cfg|ini|com|org)$/;

/** Replaces each token such as `Cart::sum`, `cart_total`, `sum()` or `--coupon` in `text` with `CODE_MASK`. */
export function maskIdentifiers(text: string): string {
  return text.replace(TOKEN, (token) =>
    IDENTIFIER_SYNTAX.test(token) && !FILE_NAME.test(token) ? CODE_MASK : token,
  );
}
