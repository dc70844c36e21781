import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { PageStore } from "#lib/site/page-store.ts";
import { resolveBranding } from "./config.ts";
import { writeAssets } from "#lib/export/assets/write-assets.ts";

function parseBranding(keys: string) {
  const directory = createTestDirectory({
    "config.yaml": `version: 1\n${keys}`,
    "art/mark.v2.PNG": "pixels",
  });
  return resolveBranding({ config: join(directory, "config.yaml") });
}

test("the config's logo and accent reach the site's assets", async () => {
  const directory = createTestDirectory();
  await writeAssets(
    { publicDirectory: directory, pagesDirectory: directory },
    parseBranding('logo: art/mark.v2.PNG\naccent: "#5b21b6"'),
  );
  const { icon, styles } = new PageStore(directory).read("assets");
  const readAsset = (name: string) => readFileSync(join(directory, "assets", name), "utf8");
  expect([icon, readAsset(icon)]).toEqual([expect.stringMatching(/^logo-\w+\.png$/), "pixels"]);
  expect(readAsset(styles)).toContain("--color-accent:#5b21b6");
});

test.each([
  ["accent: #5b21b6", /accent.*in quotes/],
  ["accent: red;}body{display:none", /accent.*expected a colour/],
  ["home: javascript:alert(1)", /home.*expected an address/],
  ["logo: config.yaml", /logo.*expected an SVG/],
  ["logo: absent.svg", /absent\.svg: no such file/],
])("%s is rejected with the expected form", (keys, message) => {
  expect(() => parseBranding(keys)).toThrow(message);
});
