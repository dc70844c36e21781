// Playwright runs these tests but cannot drive a stock Firefox, so Puppeteer does that, over WebDriver BiDi.
import { expect, test } from "@playwright/test";
import { type Browser, type Page, launch } from "puppeteer-core";
import which from "which";
import { SAMPLE_URL, SHOP_URL } from "../support/sites.ts";

const GUIDE_URL = `${SHOP_URL}/compare/?from=v1.0.0&to=v1.1.0`;
const RESULTS_SELECTOR = '[aria-label="Results"][aria-busy="false"]';
let firefox: Browser;
let page: Page;
let errors: unknown[];

/** One evaluation, because element handles become stale when React replaces a row. */
const getTexts = (selector: string): Promise<string[]> =>
  page.evaluate(
    (query) => Array.from(document.querySelectorAll(query), (element) => element.textContent),
    selector,
  );

async function openResults(url: string): Promise<void> {
  await page.goto(url);
  await page.waitForSelector(RESULTS_SELECTOR);
}

test.beforeAll(async () => {
  firefox = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH || which.sync("firefox-esr"),
    defaultViewport: { width: 1280, height: 800 },
    // DNS is disabled, so neither the browser nor a page can reach another host.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
});
test.beforeEach(async () => {
  errors = [];
  page = (await firefox.newPage()).on("pageerror", (error) => errors.push(error));
});
test.afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});
test.afterAll(() => firefox?.close());

test("a search corrects a typo, and links to a permalink", async () => {
  await openResults(`${SAMPLE_URL}/`);
  await page.type("input[type=search]", "fixed cluster valdiation");
  await expect
    .poll(async () => (await getTexts(`${RESULTS_SELECTOR} [data-result]`))[0])
    .toMatch(/^Fixed cluster validation/);
  await page.locator(`${RESULTS_SELECTOR} [data-result]`).click();
  // waitForNavigation also resolves when the search writes its query to the URL.
  await page.waitForFunction(() => location.pathname !== "/" && document.readyState === "complete");
  expect(await getTexts("h1")).toEqual([expect.stringContaining("#39739")]);
});

test("a guide lists urgent changes first, and can be searched", async () => {
  await openResults(GUIDE_URL);
  expect((await getTexts(`${RESULTS_SELECTOR} h2`))[0]).toContain("Action required");
  await page.type("input[type=search]", "basket");
  await expect.poll(() => getTexts(`${RESULTS_SELECTOR} [data-result]`)).toEqual(["#22"]);
});

test("a guide is copied as Markdown", async () => {
  await openResults(GUIDE_URL);
  await page.locator("button::-p-text(Copy as Markdown)").click();
  await expect.poll(() => getTexts("button"), { intervals: [50] }).toContain("Copied");
  await page.evaluate(() => document.body.replaceChildren(document.createElement("textarea")));
  await page.focus("textarea");
  await page.keyboard.down(process.platform === "darwin" ? "Meta" : "Control");
  await page.keyboard.press("v");
  await expect.poll(() => page.$eval("textarea", ({ value }) => value)).toContain("## Action required");
});
