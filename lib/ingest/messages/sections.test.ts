import { expect, it } from "vitest";
import { parseBody } from "./index.ts";

const parseSections = (...lines: string[]) => parseBody(lines.join("\n"), null).sections;

it("keeps the template's answers and drops the rest of it", () => {
  expect(
    parseSections(
      "<!-- Thanks!",
      "",
      "1. Read the guide. -->",
      "**What this PR does / why we need it**: Retries.",
      "",
      "**Which issue this PR fixes** *(optional, in `fixes #<issue number>` format, will close that issue when PR gets merged)*: fixes #",
      "",
      "#### Special notes for your reviewer:",
      "Start at `main`.",
      "",
      "**Release note**:",
      "```release-note",
      "Retries now.",
      "```",
      "Text of another commit.",
      "<!-- Reviewable:start -->",
      "---",
      'This change is [<img src="https://reviewable.io/b.svg" alt="Reviewable"/>](https://reviewable.io/1)',
      "<!-- Reviewable:end -->",
    ),
  ).toEqual([
    { heading: "What this PR does / why we need it", text: "Retries." },
    { heading: "Special notes for your reviewer", text: "Start at `main`." },
    { heading: null, text: "Text of another commit." },
  ]);
});

it("splits any project's template at its headings", () => {
  expect(
    parseSections("## Summary", "Retries.", "## Screenshots", "<!-- optional -->", "## Testing", "Ran it."),
  ).toEqual([
    { heading: "Summary", text: "Retries." },
    { heading: "Testing", text: "Ran it." },
  ]);
});

it.each([
  "```sh\n# comment\n\n\n<!-- kept -->\n/sig node\n**Release note**:\n```",
  "    indented <!-- kept -->\n\n\n    code",
  "- item\n  ```\n  /kind bug\n  ```\n- next",
  "Use <path>, Foo<T> and `<!-- this -->`.",
  "## See [the plan](https://example.com)\nText.",
  "## Do not merge this before the freeze",
  "<details>\n\n## Log\n\ntext\n</details>",
  "What this PR does is simple.",
])("leaves %j as written", (text) => {
  expect(parseSections(text)).toEqual([{ heading: null, text }]);
});

it("shows the text after a comment that never closes", () => {
  expect(parseSections("a <!-- b <!-- c", "", "d")[0]?.text).toBe("a &lt;!-- b &lt;!-- c\n\nd");
});

it("copies link definitions into the sections that use them", () => {
  const [first] = parseSections("See [the plan][1].", "## More", "Text.", "", "[1]: https://example.com");
  expect(first?.text).toBe("See [the plan][1].\n\n[1]: https://example.com");
});

it("drops a bot's list of commands", () => {
  const help = ["<details>", "<summary>Dependabot commands and options</summary>", "- rebase", "</details>"];
  expect(parseSections("Bumps x.", "", "---", ...help, "")).toEqual([{ heading: null, text: "Bumps x." }]);
});
