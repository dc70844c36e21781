import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findReaderNames } from "./reader-names.ts";

const findSpellings = (text: string, file = "config"): string[] =>
  Array.from(new Set(findReaderNames([{ file, text }]).map(({ spelling }) => spelling)));

test.each<[string, string[]]>([
  ["shop --max-carts=3 -log.level debug \\\n  --no-color", ["--max-carts", "-log.level", "--no-color"]],
  ["shop --api-token abc --max-carts 3", ["--api-token", "--max-carts"]],
  ["shop --api-key=abc --max-carts 3", ["--api-key", "--max-carts"]],
  ["shop --use-token --max-carts", ["--use-token", "--max-carts"]],
  ['args: ["--max-carts=3", "--dry-run"]', ["args", "--max-carts", "--dry-run"]],
  ['args:\n  - --max-carts=3\n  - "--dry-run"', ["args", "--max-carts", "--dry-run"]],
  ['SHOP_ARGS="--max-carts 3 --dry-run"', ["SHOP_ARGS", "--max-carts", "--dry-run"]],
  ['SHOP_ARGS="--max-carts 3 \\\n  --dry-run"', ["SHOP_ARGS", "--max-carts", "--dry-run"]],
  ["ExecStart=/usr/bin/shop --max-carts=3", ["ExecStart", "--max-carts"]],
  ["export SHOP_PORT=80 SHOP_HOST=a", ["SHOP_PORT", "SHOP_HOST"]],
  ['Environment="SHOP_PORT=80"', ["Environment", "SHOP_PORT"]],
  ["docker run -e API_TOKEN=a shop --dry-run", ["API_TOKEN", "--dry-run"]],
  ["docker run -e SHOP_PORT=80 shop", ["SHOP_PORT"]],
  ["env:\n- name: SHOP_PORT\n  value: OTHER_WORD", ["env", "name", "SHOP_PORT", "value"]],
  [
    'labels:\n  - "shop.http.enable=true"\n  - shop.tcp.port=1',
    ["labels", "shop.http.enable", "shop.tcp.port"],
  ],
  ['{"cart":{"maxItems":3,"password":"a","mode":"old_mode"}}', ["cart", "maxItems", "password", "mode"]],
  ["cart: { max_items: 3, mode: old_mode }", ["cart", "max_items", "mode"]],
  ["[cart.limits]\nmax_items = 3", ["cart.limits", "max_items"]],
  ["java -Dshop.cart.size=3 -jar shop.jar", ["shop.cart.size", "-jar"]],
  ["max-memory 2gb", ["max-memory"]],
  ["max_items\nshop_orders_total\n", ["max_items", "shop_orders_total"]],
  ['expr: rate(shop_orders_total{mode="old_mode"}[5m]) > 1', ["expr", "shop_orders_total"]],
  ["expr: |\n  shop_orders_total\n  / shop_carts_total", ["expr", "shop_orders_total", "shop_carts_total"]],
  ['{"expr":"shop_orders_total{mode=\\"old_mode\\"}","id":1}', ["expr", "shop_orders_total", "id"]],
  ['sum(shop_orders_total{mode="old_mode"})', ["shop_orders_total"]],
  ["\uFEFFa_b: 1\r\n\r\nc_d: 2 # e_f: 3\r\n# g_h: 4", ["a_b", "c_d"]],
])("%j has the names %j", (text, expected) => {
  expect(findSpellings(text)).toEqual(expected);
});

test.each([
  "mode: VALUE",
  "mode: 'a, VALUE: b'",
  'mode: "VALUE=b"',
  "mode: a VALUE=b",
  "mode: a, VALUE: b",
  "modes: [a, VALUE]",
  "modes:\n  - VALUE",
  "mode:\n  VALUE",
  "mode: |\n  VALUE b",
  "MODE=VALUE",
  "MODE=VALUE=b",
  "MODE=a,VALUE=b",
  "URL=postgres://VALUE:VALUE@db/VALUE?a=VALUE",
  "shop --mode VALUE --level=VALUE --other=--VALUE",
  "password: --VALUE",
  "password: a --VALUE",
  "password: a{VALUE: b",
  'password: "--VALUE"',
  "DB_PASSWORD=-VALUE",
  "shop --password -VALUE",
  "secret: |\n  VALUE: b\n  --VALUE",
  "name: DB_PASSWORD\nvalue: --VALUE",
  "max-memory VALUE",
  '{"mode":"VALUE","modes":["VALUE"]}',
  'expr: up{mode="VALUE"}',
  "VALUE\n",
])("the value in %j is no name", (template) => {
  for (const value of ["hunter2_old_word", "hunter2-word", "hunter2Word"])
    expect(findSpellings(template.replaceAll("VALUE", value)).join()).not.toContain("hunter2");
});

test("a long or unterminated string stays a value", () => {
  expect(findSpellings(`{"mode":"${"a ".repeat(10_000)}, hunter2: b"}`)).toEqual(["mode"]);
  expect(findSpellings(`{"mode":"${'\\"'.repeat(10_000)}, hunter2: b`)).toEqual(["mode"]);
});

test("one pasted word is a name", () => {
  expect(findSpellings("max_items", "")).toEqual(["max_items"]);
});

test("no text that follows a secret's key on its line is a name", async () => {
  const piece = fc.constantFrom("hunter2_word", "--hunter2", "HUNTER2_WORD", ...` ,:={}[]"'-#\\`);
  const prefix = fc.constantFrom("password: ", "DB_PASSWORD=", "  api_token = ");
  await fc.assert(
    fc.property(prefix, fc.array(piece, { maxLength: 12 }), (key, pieces) => {
      expect(findSpellings(key + pieces.join("")).join()).not.toMatch(/hunter2/i);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
