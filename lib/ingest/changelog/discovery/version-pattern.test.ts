import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseReleaseHeading } from "#lib/ingest/changelog/formats/release-heading.ts";
import { createVersionPattern } from "./version-pattern.ts";

test("matches each heading from which its version is parsed", async () => {
  const number = fc
    .tuple(fc.constantFrom("", "", "0"), fc.constantFrom(0, 0, 1, 2, 10, 12))
    .map((parts) => parts.join(""));
  const suffix = fc.constantFrom(
    "",
    "",
    "-rc.1",
    "rc01",
    " RC 2",
    "-alpha.0",
    "b3",
    ".dev0",
    "-beta",
    "-1",
    ".M2",
    "-rc.1.2",
    ".Final",
    ".post1",
  );
  const template = fc.constantFrom("@", "v@", "[@] - 2031-05-01", "Kettle @ (2031-05-01)", "Version **@**");
  let parsedCount = 0;
  await fc.assert(
    fc.property(
      fc.array(number, { minLength: 2, maxLength: 4 }),
      suffix,
      template,
      (numbers, ending, text) => {
        const heading = text.replace("@", numbers.join(".") + ending);
        const version = parseReleaseHeading(heading)?.version;
        if (!version) return;
        parsedCount++;
        expect(heading).toMatch(createVersionPattern(version));
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
  expect(parsedCount).toBeGreaterThan(1000);
});

test.each([
  ["1.4.0-alpha.0", "## v1.4.0-alpha.1, for 1.4 and later"],
  ["1.4.0-rc.1", "## 1.4.0-rc.10"],
  ["1.4.9-rc.0", "## 1.4.0-rc.0"],
  ["1.4.3", "## 1.4.30\n## 11.4.3\n## 1.4"],
])("the pattern of %s does not match %j", (version, text) => {
  expect(text).not.toMatch(createVersionPattern(version));
});
