import type { Locator, Page } from "@playwright/test";
import { SHOP_URL } from "./support/sites.ts";
import {
  enterQuery,
  expect,
  getFacetCheckbox,
  getResultCount,
  getResultList,
  getResultRows,
  openResults,
  test,
} from "./support/test.ts";

const GUIDE_URL = `${SHOP_URL}/compare/?from=v1.0.0&to=v1.1.0`;
const getUsesInput = (page: Page): Locator => page.getByRole("textbox", { name: "What breaks for me?" });

async function openHydrated(page: Page, url: string): Promise<number> {
  const count = await openResults(page, url);
  await expect(page.locator("html")).toHaveClass(/live/);
  return count;
}

test("a pasted error is ranked loosely, and the page says so", async ({ page }) => {
  await openHydrated(page, `${SHOP_URL}/`);
  await enterQuery(page, "10:22:31 worker 5d8f7c9b4 error: 3 orders were lost");
  await expect(page.getByRole("note")).toContainText("Ignored: “10:22:31” and “5d8f7c9b4”.");
  await expect(getResultRows(page).first()).toContainText("Fix lost orders");
  await page.reload();
  await expect(getResultRows(page).first()).toContainText("Fix lost orders");
});

test("Back from a change restores the matches of a pasted configuration, which is not stored", async ({
  page,
}) => {
  await openHydrated(page, GUIDE_URL);
  await getUsesInput(page).fill("shop --sync-writes=hunter2 --legacy-basket");
  const expectMatches = async (): Promise<void> => {
    await expect(getResultList(page)).toContainText("Mentions --sync-writes");
    await expect(getResultList(page)).toContainText("--legacy-basket");
  };
  await expectMatches();
  await getResultList(page).locator('a[href$="/pr/23/"]').first().click();
  await expect(page).toHaveURL(`${SHOP_URL}/pr/23/`);
  await page.goBack();
  await expectMatches();
  expect(page.url()).toBe(`${GUIDE_URL}&uses=--sync-writes`);
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state])),
  ).not.toContain("hunter2");
  await page.getByRole("button", { name: "Clear", exact: true }).click();
  await expect(getResultList(page)).not.toContainText("--legacy-basket");
});

test("Back to before a paste clears the text with its matches", async ({ page }) => {
  await openHydrated(page, GUIDE_URL);
  await getUsesInput(page).fill("shop --sync-writes");
  await expect(page).toHaveURL(/uses=/);
  await page.goBack();
  await expect(getUsesInput(page)).toHaveValue("");
  await expect(page.getByText("Nothing here is a name")).toHaveCount(0);
});

test("Retry recovers while earlier requests are pending, and keeps the focus", async ({ page, context }) => {
  let isHanging = true;
  const pendingRequests = new Set<unknown>();
  await context.route("**/search/*", (route) =>
    isHanging ? void pendingRequests.add(route.request()) : route.continue(),
  );
  context.on("requestfailed", (request) => pendingRequests.delete(request));
  await page.goto("/?q=mystery");
  await expect(page.getByRole("alert")).toContainText("taking too long");
  await expect(page.locator("html")).toHaveClass(/live/);
  expect(pendingRequests.size).toBeGreaterThan(0);
  isHanging = false;
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(getResultRows(page)).toHaveCount(1);
  await expect(page.getByRole("status")).toBeFocused();
  await expect.poll(() => pendingRequests.size).toBe(0);
});

test("a host that answers a missing file with its index page leads to a reload", async ({
  page,
  context,
}) => {
  await context.route("**/search/*", (route) =>
    route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
  );
  await page.goto("/?q=mystery");
  await expect(page.getByRole("alert")).toContainText("has been updated");
});

test("erasing a date removes its filter", async ({ page }) => {
  const total = await openResults(page, `${SHOP_URL}/`);
  expect(await openHydrated(page, `${SHOP_URL}/?since=2020-04-01`)).toBeLessThan(total);
  await page.getByLabel("Since", { exact: true }).press("Backspace");
  await expect(page).toHaveURL(`${SHOP_URL}/`);
  expect(await getResultCount(page)).toBe(total);
});

test("Back and Forward undo and redo the choice of a version", async ({ page }) => {
  await openHydrated(page, `${SHOP_URL}/`);
  const select = page.getByLabel("Your version");
  await select.selectOption("v1.0.0");
  await expect(page.getByText("You run v1.0.0")).toBeVisible();
  await page.goBack();
  await expect(select).toHaveValue("");
  await expect(page.getByText("You run")).toHaveCount(0);
  await page.goForward();
  await expect(select).toHaveValue("v1.0.0");
});

test("a typed filter ticks its checkbox, which removes it from the query", async ({ page }) => {
  await openHydrated(page, `${SHOP_URL}/`);
  await enterQuery(page, "sig:Storage orders");
  await expect(getFacetCheckbox(page, "SIG", "Storage")).toBeChecked();
  await getFacetCheckbox(page, "SIG", "Storage").click();
  await expect(page.getByRole("searchbox")).toHaveValue("orders");
  await expect(getFacetCheckbox(page, "SIG", "Storage")).not.toBeChecked();
});

test("the focus survives Clear all, and Back from a result", async ({ page }) => {
  await openHydrated(page, `${SHOP_URL}/?sig=storage&note=note`);
  await page.getByRole("button", { name: "Clear all" }).press("Enter");
  await expect(page.getByRole("status")).toBeFocused();
  await getResultCount(page);
  const result = page.locator("[data-result]").nth(2);
  await result.press("Enter");
  await expect(page).toHaveURL(/\/pr\//);
  await page.goBack();
  await expect(result).toBeFocused();
});

test("on a phone, a search hides the latest release", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openHydrated(page, `${SHOP_URL}/`);
  await expect(page.getByRole("region", { name: "Latest release" })).toBeVisible();
  await enterQuery(page, "orders");
  await expect(page.getByRole("region", { name: "Latest release" })).toBeHidden();
  await expect(getResultRows(page).first()).toBeInViewport();
});

test("a project without batches has no page for them", async ({ request }) => {
  expect((await request.get(`${SHOP_URL}/batches/`)).status()).toBe(404);
  expect((await request.get("/batches/")).status()).toBe(200);
});
