import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { SAMPLE_URL, SHOP_URL, WORK_DIRECTORY } from "./support/sites.ts";
import { expect, openResults, test } from "./support/test.ts";

const PAGE_URLS = [
  ...[
    "/",
    "/?q=volmue&sig=storage",
    "/?q=zzyzx",
    "/pr/39773/",
    "/batches/",
    "/batch/37557-39545/",
    "/sig/",
    "/area/",
    "/releases/",
    "/404.html",
  ].map((path) => SAMPLE_URL + path),
  ...[
    "/",
    "/pr/21/",
    "/pr/23/",
    "/pr/24/",
    "/pr/26/",
    "/sig/storage/",
    "/area/a~b/",
    "/releases/",
    "/release/v1.1.0/",
    "/subscribe/",
    "/compare/",
    "/compare/?to=v9",
  ].map((path) => SHOP_URL + path),
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    for (const url of PAGE_URLS) {
      test(`${url} fits the screen and passes axe`, async ({ page }) => {
        expect((await page.goto(url))?.status()).toBe(200);
        await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      });
    }

    test("open completions and filters pass axe", async ({ page }) => {
      await openResults(page, `${SHOP_URL}/`);
      await page.getByRole("searchbox").fill("sig:");
      await expect(page.getByRole("listbox")).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      await page.keyboard.press("Escape");
      if (width < 1024) await page.getByRole("button", { name: "Filters" }).click();
      await expect(page.getByLabel("From release")).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  });
}

test("the header is not clipped at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await page.goto(`${SHOP_URL}/pr/21/`);
  const navigation = page.getByRole("navigation", { name: "Site" });
  // No test site has both releases and batches.
  await navigation.evaluate((nav) =>
    nav.append(Object.assign(document.createElement("a"), { href: "#", text: "Batches" })),
  );
  const links = await navigation.getByRole("link").all();
  expect(links).toHaveLength(6);
  for (const link of links) await expect(link).toBeInViewport({ ratio: 1 });
});

function extractLocalLinks(html: string): string[] {
  return [...html.matchAll(/<\w[^<>]* (?:href|src|action|data-engine)="(?!https?:|mailto:|#)([^"?#]*)/g)].map(
    ([, path]) => path!,
  );
}

for (const host of ["sample", "host"]) {
  test(`no link inside ${host} is broken`, () => {
    const root = join(WORK_DIRECTORY, host);
    const pages = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".html"),
    );
    const links = new Set(pages.flatMap((name) => extractLocalLinks(readFileSync(join(root, name), "utf8"))));
    const isFile = (path: string) =>
      statSync(join(root, path.replace(/\/$/, "/index.html")), { throwIfNoEntry: false })?.isFile();
    expect(links.size).toBeGreaterThan(20);
    expect([...links].filter((path) => !isFile(path))).toEqual([]);
  });
}

for (const [path, budget] of [
  // The largest permalink is about 5 kB larger than this one (app/pr/[id]/truncate.ts), and must stay under 20 kB.
  ["pr/39773/index.html", 14_500],
  ["index.html", 120_000],
] as const) {
  test(`${path} and its assets gzip to under ${budget} bytes`, () => {
    const readFile = (name: string) => readFileSync(join(WORK_DIRECTORY, "sample", name));
    const assets = new Set(
      extractLocalLinks(readFile(path).toString()).filter((link) => link.startsWith("/assets/")),
    );
    expect([...assets]).toContainEqual(expect.stringMatching(/\.js$/));
    // The explorer has its stylesheet inline.
    expect([...assets].some((link) => link.endsWith(".css"))).toBe(path !== "index.html");
    expect([path, ...assets].reduce((sum, name) => sum + gzipSync(readFile(name)).length, 0)).toBeLessThan(
      budget,
    );
  });
}
