import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Title } from "./title.tsx";

test.each([
  [["Use `Foo<T>` here"], "Use <code>Foo&lt;T&gt;</code> here"],
  [["Use `my", "Cart", "` here"], "Use <code>my<mark>Cart</mark></code> here"],
  [["`", "a` b", "!"], "<code><mark>a</mark></code><mark> b</mark>!"],
  [["A lone ` stays"], "A lone ` stays"],
  [["So does ``this``"], "So does ``this``"],
])("%j", (pieces, html) => {
  expect(renderToStaticMarkup(<Title pieces={pieces} />)).toBe(html);
});
