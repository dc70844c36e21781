import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getHref, paths, renameCaseCollisions, toSlug } from "./urls.ts";

test("ordinary names are their own slugs", () => {
  expect(["api-machinery", "v1.9.0-alpha.2", "provider/azure"].map(toSlug)).toEqual([
    "api-machinery",
    "v1.9.0-alpha.2",
    "provider~azure",
  ]);
});

test("any name becomes one safe path segment, and similar names get distinct slugs", async () => {
  const edgeCases = [
    "../x",
    "..",
    ".",
    "a/b",
    "a~b",
    "a//b",
    "__proto__",
    "C++",
    "C",
    "C#",
    "index.html",
    "a b",
    "日本",
    "中国",
    "x".repeat(999),
  ];
  expect(new Set(edgeCases.map(toSlug)).size).toBe(edgeCases.length);
  const isSafeSlug = (name: string) =>
    /^[A-Za-z0-9][\w.~-]{0,199}$/.test(toSlug(name)) && !toSlug(name).endsWith(".html");
  await fc.assert(fc.property(fc.string({ unit: "binary" }), isSafeSlug), {
    seed: 5,
    examples: edgeCases.map((name): [string] => [name]),
  });
});

test("Windows device names are changed, and similar names are not", () => {
  for (const name of ["aux", "CON", "nul.txt", "com1", "Lpt9.d/x"])
    expect(toSlug(name)).toMatch(/^[\w-]+~~\w+$/);
  expect(["auxiliary", "console", "aux/x", "com10"].map(toSlug)).toEqual([
    "auxiliary",
    "console",
    "aux~x",
    "com10",
  ]);
});

test("no two directories differ only in case, and a name without a collision keeps its URL", async () => {
  const names = fc.uniqueArray(fc.stringMatching(/^[abAB]{1,3}$/));
  const checkDirectories = (tags: string[]) => {
    const site = { basePath: "", renamed: renameCaseCollisions(tags.map(paths.release)) };
    const directories = tags.map((tag) => getHref(site, paths.release(tag)));
    expect(new Set(directories.map((directory) => directory.toLowerCase())).size).toBe(tags.length);
    tags.forEach((tag, index) => {
      const hasNoCollision = tags.filter((other) => other.toLowerCase() === tag.toLowerCase()).length === 1;
      if (hasNoCollision || tag === tag.toLowerCase()) expect(directories[index]).toBe(`/release/${tag}/`);
    });
  };
  await fc.assert(fc.property(names, checkDirectories), { seed: 5 });
});
