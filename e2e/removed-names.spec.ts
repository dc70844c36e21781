import { globSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { SHOP_URL, WORK_DIRECTORY } from "./support/sites.ts";
import { expect, getResultList, openResults, test } from "./support/test.ts";

const GUIDE_URL = `${SHOP_URL}/compare/?from=v1.0.0&to=v1.1.0`;
const CONFIG = "syncWrites: false\nlegacyBasket: hunter2\npassword: unlisted-marker";

const getUsesInput = (page: Page): Locator => page.getByRole("textbox", { name: "What breaks for me?" });
const getSection = (page: Page): Locator =>
  getResultList(page)
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading", { name: /^No longer in the source/ }) });

test("a removed name follows Affects you with its evidence, and stays out of the URL and storage", async ({
  page,
}) => {
  await openResults(page, GUIDE_URL);
  await expect(getSection(page)).toHaveCount(0);
  await getUsesInput(page).fill(CONFIG);
  await expect(getResultList(page).getByRole("heading").nth(1)).toHaveText("No longer in the source 1");
  await expect(getResultList(page).getByRole("heading").first()).toHaveText(/^Affects you/);
  await expect(getSection(page)).toContainText("legacyBasket · your line 2");
  await expect(getSection(page)).toContainText("not found since v1.1.0; last seen in v1.0.1, in flags.go");
  await expect(getSection(page)).not.toContainText(/hunter2|unlisted/);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
  expect(page.url() + stored).not.toMatch(/legacy|hunter2/i);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await getSection(page).getByRole("link", { name: "#22 Retire the old basket" }).click();
  await expect(page).toHaveURL(/\/pr\/22\//);
});

test("the section follows the range, and Clear removes it", async ({ page }) => {
  await openResults(page, GUIDE_URL);
  await getUsesInput(page).fill("shop --legacy-basket");
  await expect(getSection(page)).toContainText("--legacy-basket");
  const target = page.getByLabel("To release");
  await target.selectOption("v1.0.1");
  await expect(getSection(page)).toContainText("that of v1.0.1 lacks none");
  await target.selectOption("v1.1.0-rc.1");
  await expect(getSection(page)).toContainText("This section is unavailable");
  await page.getByRole("button", { name: "Clear", exact: true }).click();
  await expect(getSection(page)).toHaveCount(0);
});

test("the requests are the same for a removed name and for an unknown one", async ({ browser }) => {
  const listRequests = async (text: string, expected: string): Promise<string[]> => {
    await using context = await browser.newContext();
    const urls = new Set<string>();
    context.on("request", (request) => urls.add(`${request.url()} ${request.postData()}`));
    const page = await context.newPage();
    await openResults(page, GUIDE_URL);
    await getUsesInput(page).fill(text);
    await expect(getSection(page)).toContainText(expected);
    await page.waitForLoadState("networkidle");
    await expect(page.getByText("Looking for your names")).toHaveCount(0);
    return [...urls].sort();
  };
  expect(await listRequests("shop --legacy-basket", "#22")).toEqual(
    await listRequests("shop --other-name", "None of your names"),
  );
});

test("the copied Markdown has the section, without a file's name or values", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openResults(page, GUIDE_URL);
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "hunter2.yaml", mimeType: "text/plain", buffer: Buffer.from(CONFIG) });
  await expect(getSection(page)).toContainText("hunter2.yaml:2");
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  expect(markdown).toMatch(/## No longer in the source\n[^#]*- `legacyBasket`: not found since v1.1.0/);
  expect(markdown).not.toMatch(/hunter2|unlisted/);
});

test.describe("when the names cannot be fetched", () => {
  test.use({ expectedError: /ERR_FAILED/ });

  test("the section says so, and an edit retries", async ({ page, context }) => {
    await openResults(page, GUIDE_URL);
    const fileName = /"nameIndexFile":"([^"]+)"/.exec(await page.content())![1]!;
    await context.route(`**/${fileName}`, (route) => route.abort());
    await getUsesInput(page).fill("shop --legacy-basket");
    await expect(getSection(page)).toContainText("could not load");
    await context.unrouteAll();
    await getUsesInput(page).fill("shop --legacy-basket=true");
    await expect(getSection(page)).toContainText("#22");
  });
});

test("no file of the site lists a name of the source, and the explorer does not refer to the hashes", () => {
  const files = globSync(`${WORK_DIRECTORY}/host/**/*.*`, { withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const contents = files.map(({ parentPath, name }) => {
    const bytes = readFileSync(`${parentPath}/${name}`);
    return (name.endsWith(".bin") ? gunzipSync(bytes) : bytes).toString();
  });
  expect(contents.filter((content) => content.includes('"salt":'))).not.toHaveLength(0);
  expect(contents.filter((content) => /unlisted.?marker/i.test(content))).toEqual([]);
  expect(readFileSync(`${WORK_DIRECTORY}/host/shop/log/index.html`, "utf8")).not.toContain("nameIndexFile");
});
