import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderMarkdown, renderParts } from "./html.ts";

const github = { url: "https://github.com/acme/shop", name: "acme/shop", forge: "github" } as const;
const gitlab = { url: "https://gitlab.com/acme/shop", name: "acme/shop", forge: "gitlab" } as const;
const render = (markdown: string, repository: typeof github | typeof gitlab = github) =>
  renderMarkdown(markdown, { repository, getLocalUrl: (number) => (number === 7 ? "/pr/7/" : undefined) });
const getLinkUrls = (html: string) => [...html.matchAll(/<a href="([^"]*)"/g)].map(([, url]) => url);

describe("references", () => {
  test.each([
    [
      "#7, #8 and other/repo#9",
      ["/pr/7/", `${github.url}/issues/8`, "https://github.com/other/repo/issues/9"],
    ],
    [`${github.url}/pull/7`, ["/pr/7/"]],
    ["https://example.org/page#123", ["https://example.org/page#123"]],
    [`${github.url}/pull/7#issuecomment-9`, [`${github.url}/pull/7#issuecomment-9`]],
    ["`#7 @ada`\n\n```\n#7 @ada\n```", []],
    [`${github.url}/pull/7: a title`, ["/pr/7/"]],
    ["cc @ada.", ["https://github.com/ada"]],
    ["@scope/package and wow!7", []],
    ["name@example.com", ["mailto:name@example.com"]],
    ["[relative](../docs) and [rooted](/pr/1/)", []],
  ])("%s", (markdown, expected) => {
    expect(getLinkUrls(render(markdown))).toEqual(expected);
  });

  test("on GitLab, ! is a merge request and # an issue", () => {
    expect(getLinkUrls(render("!7 !8 #7", gitlab))).toEqual([
      "/pr/7/",
      `${gitlab.url}/-/merge_requests/8`,
      `${gitlab.url}/-/issues/7`,
    ]);
  });
});

describe("untrusted text", () => {
  test.each([
    "<path>",
    "Foo<T>",
    "List<B> and Map<A, I>",
    "<script>alert(1)</script>",
    '<img src="x" onerror="alert(1)">',
    "<style>p{}</style>",
    "<form><input></form>",
    '<a href="javascript:alert(1)">',
  ])("%s is rendered literally", (markdown) => {
    expect(render(markdown)).toBe(`<p>${markdown.replaceAll("<", "&#x3C;")}</p>`);
  });

  test("plain formatting is kept, and comments are dropped", () => {
    expect(render("<details><summary>Logs</summary>\n\ntext <!-- hint -->\n\n</details>")).toMatch(
      /^<details><summary>Logs<\/summary>\s*<p>text <\/p>\s*<\/details>$/,
    );
  });

  test.each(["![a chart](https://example.org/a.png)", '<img src="https://example.org/a.png" alt="a chart">'])(
    "the image %s is a link",
    (markdown) => {
      expect(render(markdown)).toContain(
        '<a href="https://example.org/a.png" rel="nofollow ugc">Image: a chart</a>',
      );
    },
  );

  test("the parts of a message share one set of limits", () => {
    expect(renderParts(["*fine*", ">".repeat(2000)], { repository: null })[0]).toBe("<pre>*fine*</pre>");
  });

  test("no mix of markup loads or runs anything", async () => {
    const anyToken = fc.constantFrom(
      "<script>",
      "</script>",
      "<img src=",
      '"https://a.b/c"',
      " onload=x",
      ">",
      "<a href=",
      '"javascript:x"',
      "[x](",
      "javascript:x",
      ")",
      "!",
      "<details open>",
      "<svg>",
      "<b>",
      "\n\n",
      "`",
      "<!--",
      "-->",
      "- [x] ",
      "<table>",
      " style=x",
    );
    let tagCount = 0;
    const property = fc.property(fc.array(anyToken, { size: "medium" }), (tokens) => {
      for (const tag of render(tokens.join("")).match(/<[^/][^>]*>/g) ?? []) {
        tagCount++;
        expect(tag.replace(/ href="https:[^"]*"/, "")).not.toMatch(
          /^<(?:script|img|svg|input)|\s(?:on\w+|src|style|href)=/,
        );
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 400 });
    expect(tagCount).toBeGreaterThan(400);
  });

  test.each([
    ["nested quotes", `${">".repeat(5000)} deep`],
    ["nested lists", `${"- ".repeat(5000)}deep`],
    ["nested emphasis", `${"*a ".repeat(5000)}deep${" a*".repeat(5000)}`],
    ["countless paragraphs", "a\n\n".repeat(20_000)],
  ])("a body of %s is preformatted and not truncated", (_, markdown) => {
    expect(render(markdown)).toBe(`<pre>${markdown}</pre>`);
  });

  test.each([
    ["nested brackets", "[".repeat(30_000) + "]".repeat(30_000)],
    ["unbalanced emphasis", "*a _b ".repeat(10_000).trim()],
    ["brackets behind a false fence", `\`\`\` \`\n${"[".repeat(30_000) + "]".repeat(30_000)}`],
    ["nested HTML", `${"<b>".repeat(1000)}deep</b>`],
  ])("a body of %s stays whole, as text", (_, markdown) => {
    expect(render(markdown)).toBe(`<p>${markdown.replaceAll("<", "&#x3C;").replace("\n", "<br>\n")}</p>`);
  });

  test("repeated references to one long URL keep the output size linear", () => {
    const markdown = `[a]: https://a.example/${"a".repeat(5000)}\n\n${"[a] ".repeat(2000)}`;
    expect(render(markdown).length).toBeLessThan(markdown.length * 10);
  });

  test("a list of 1,200 items is rendered as a list", () => {
    expect(render("- an item\n".repeat(1200)).match(/<li>/g)).toHaveLength(1200);
  });
});

describe("ambiguous syntax", () => {
  test.each([
    '"user":"*" or "group":"*"',
    "Accept: */* or */*",
    "/livez/*, /readyz/*",
    "pots.*.size to pots.*.volume",
    "src/**/a and lib/**/b",
    "**/a and b**",
    "2*3*4",
    "__init__.py and __name__",
    "table[key](argument)",
  ])("%s keeps its characters", (source) => {
    expect(render(source)).toBe(`<p>${source}</p>`);
  });

  test("emphasis around whole words is kept", () => {
    expect(render('*a*, _b c_ (**`d`**) **e:** ***f*** *"g"* ~~h~~')).toBe(
      '<p><em>a</em>, <em>b c</em> (<strong><code>d</code></strong>) <strong>e:</strong> <em><strong>f</strong></em> <em>"g"</em> <del>h</del></p>',
    );
  });

  test("a pull request's lines are kept, and a changelog's are joined", () => {
    expect(render("one\ntwo")).toBe("<p>one<br>\ntwo</p>");
    expect(renderMarkdown("one\ntwo", { repository: null, hardWrapped: true })).toBe("<p>one two</p>");
  });

  test("tables, tasks and numbered lists", () => {
    const html = render("| a |\n| -: |\n| b |\n\n- [x] done\n\n3. third");
    for (const part of ['<td align="right">b</td>', "<span>☑</span> done", '<ol start="3">'])
      expect(html).toContain(part);
  });

  test("flags and identifiers link to their history; words, values and linked text do not", () => {
    const note =
      "Use --fast-path, `--max=3`, `GODEBUG`, `cartSize: 2` or `drop_all()`; not `true`, `v1.2`, a--b or [`a_b`](https://a.example/).";
    expect(
      getLinkUrls(renderMarkdown(note, { repository: null, getIdentifierUrl: (name) => `/${name}` })),
    ).toEqual(["/--fast-path", "/--max", "/GODEBUG", "/cartSize", "/drop_all", "https://a.example/"]);
  });
});
