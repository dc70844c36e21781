import * as fc from "fast-check";
import { expect, test } from "vitest";
import { extractNames } from "./extract-names.ts";
import { findSourceLanguage } from "./languages.ts";

/** A field has a leading dot. */
function listNames(path: string, text: string): string[] {
  const names: string[] = [];
  extractNames(text, findSourceLanguage(path)!, {
    onLiteral: (name) => names.push(name),
    onField: (name) => names.push(`.${name}`),
  });
  return names;
}

test.each<[string, string, string[]]>([
  ["a.go", 'fs.IntVar(&n, "max-carts", 3, "The most carts.")', ["max-carts"]],
  ["a.go", 'Size int `yaml:"cart_size,omitempty" json:"-"`', ["cart_size"]],
  [
    "a.go",
    'package a\nimport (\n"errors"\n)\n// "old-flag"\n/* "old-key"\n*/ if c == \'"\' { f("SHOP_PORT") }',
    ["SHOP_PORT"],
  ],
  ["a.go", 'get("http://a/*", "max-carts")\nlog("--old-flag is gone")', ["max-carts"]],
  ["a.py", 'def f():\n  """Was "--old-flag"."""\n  add("-m", \'--max-carts\') # "old"', ["max-carts"]],
  ["a.py", 'USE_CARTS = True\n@option("--color/--no-color")', ["color", "no-color", ".USE_CARTS"]],
  [
    "a.rs",
    'fn f<\'a>(a: &\'a str) { Arg::new("max-carts") }\n#[cfg(test)]\nmod tests {\n f("old-flag");\n}',
    ["max-carts"],
  ],
  ["a.rs", "struct Cli {\n  #[arg(long)]\n  pub max_carts: u8,\n}", [".max_carts", "max-carts"]],
  ["a.ts", "option('-c, --config <file>');\nprocess.env.SHOP_PORT", ["config", "SHOP_PORT"]],
  ["a.ts", "interface Options {\n  maxCarts?: number;\n}", [".maxCarts"]],
  [
    "A.java",
    'class A {\n  private int maxCarts;\n  static final String KEY = "shop.cart.size";\n}',
    ["shop.cart.size", ".maxCarts"],
  ],
  ["a.c", '{ "max-carts", required_argument, 0, \'m\' },\ngetenv("SHOP_PORT");', ["max-carts", "SHOP_PORT"]],
])("%s with %j defines %j", (path, text, expected) => {
  expect(listNames(path, text)).toEqual(expected);
  expect(listNames(path, text.replaceAll("\n", "\r\n"))).toEqual(expected);
});

test.each([
  ...[
    "a_test.go",
    "tests/a.py",
    "test_a.py",
    "src/a.spec.ts",
    "src/__tests__/a.ts",
    "src/test/java/A.java",
    "ATest.java",
  ],
  ...[
    "vendor/a/a.go",
    "ui/node_modules/a.js",
    "deps/lua/a.c",
    "third_party/a.c",
    "examples/a.rs",
    "a.min.js",
    "a.pb.go",
    "a.md",
  ],
])("%s is not the project's own source", (path) => {
  expect(findSourceLanguage(path)).toBeUndefined();
});

test.each([
  "latest/contest.go",
  "src/main/java/com/example/A.java",
  "pkg/spec/spec.go",
  "src/attestation.rs",
])("%s is source", (path) => {
  expect(findSourceLanguage(path)).toBeDefined();
});

test("unbalanced quotes on one line do not hide a name on the next", async () => {
  const noise = fc.array(fc.constantFrom(...`"'\`\\a `), { maxLength: 20 });
  await fc.assert(
    fc.property(noise, fc.constantFrom("a.go", "a.ts", "a.rs", "A.java"), (characters, path) => {
      expect(listNames(path, `${characters.join("")}\nflag("max-carts")`)).toContain("max-carts");
    }),
    { seed: 1 },
  );
});
