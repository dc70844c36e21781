import type { Locator, Page } from "@playwright/test";
import { SHOP_URL } from "./support/sites.ts";
import {
  expect,
  openResults,
  getFacetCheckbox,
  getResultList,
  getResultRows,
  enterQuery,
  test,
  getResultCount,
} from "./support/test.ts";

const getFacetCount = async (checkbox: Locator) =>
  Number(await checkbox.locator("..").locator("small").innerText());

for (const [facet, name, parameter] of [
  ["SIG", "Storage", "sig=storage"],
  ["Area", "kubeadm", "area=kubeadm"],
  ["Kind", "Bug fix", "kind=bug"],
  ["Release note", "Has a note", "note=note"],
] as const) {
  test(`the ${facet} facet's count equals the number of results`, async ({ page }) => {
    await openResults(page, "/");
    const expectedCount = await getFacetCount(getFacetCheckbox(page, facet, name));
    expect(expectedCount).toBeGreaterThan(0);
    await getFacetCheckbox(page, facet, name).check();
    expect(await getResultCount(page)).toBe(expectedCount);
    await expect(page).toHaveURL(`/?${parameter}`);
  });
}

test("values of one facet combine with OR, and facets and the query with AND", async ({ page }) => {
  expect(await openResults(page, "/?note=note")).toBe(16);
  await getFacetCheckbox(page, "Release note", "Marked as none").check();
  expect(await getResultCount(page)).toBe(16 + 33);
  const expectedCount = await getFacetCount(getFacetCheckbox(page, "SIG", "Storage"));
  await getFacetCheckbox(page, "SIG", "Storage").check();
  expect(await getResultCount(page)).toBe(expectedCount);
  const queryCount = await enterQuery(page, "pod");
  expect([queryCount > 0, queryCount < expectedCount]).toEqual([true, true]);
  await page.getByRole("button", { name: "Clear all" }).click();
  await expect(page).toHaveURL("/?q=pod");
  expect(await getResultCount(page)).toBeGreaterThan(queryCount);
});

test("Back, Forward and reload restore the view, and consecutive keystrokes are one history entry", async ({
  page,
}) => {
  await openResults(page, "/");
  await page.getByRole("searchbox").pressSequentially("volume");
  const queryCount = await getResultCount(page);
  await getFacetCheckbox(page, "SIG", "Storage").check();
  await page.getByRole("combobox", { name: "Sort" }).selectOption("oldest");
  const filteredCount = await getResultCount(page);
  expect(filteredCount).toBeGreaterThan(0);
  expect(filteredCount).toBeLessThan(queryCount);
  await page.reload();
  expect(await getResultCount(page)).toBe(filteredCount);
  await expect(getFacetCheckbox(page, "SIG", "Storage")).toBeChecked();
  await expect(page.getByRole("combobox", { name: "Sort" })).toHaveValue("oldest");
  for (let step = 0; step < 3; step++) await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("");
  expect(await getResultCount(page)).toBe(129);
  await page.goForward();
  await expect(page.getByRole("searchbox")).toHaveValue("volume");
  expect(await getResultCount(page)).toBe(queryCount);
});

test("pagination lists every change once, and sorting by oldest reverses the order", async ({ page }) => {
  const getResultUrls = () =>
    getResultList(page)
      .locator("[data-result]")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  await openResults(page, "/");
  const resultUrls = await getResultUrls();
  for (let number = 2; number <= 7; number++) {
    await page.getByRole("link", { name: "Next" }).click();
    await getResultCount(page);
    resultUrls.push(...(await getResultUrls()));
  }
  expect(resultUrls).toHaveLength(129);
  expect(new Set(resultUrls).size).toBe(129);
  await openResults(page, "/?sort=oldest");
  expect(await getResultUrls()).toEqual(resultUrls.reverse().slice(0, 20));
});

test("a range, a SIG and action required are set in four steps, and stored in the URL", async ({ page }) => {
  await openResults(page, `${SHOP_URL}/`);
  await page.getByLabel("From release").selectOption("v1.0.0");
  await page.getByLabel("To release").selectOption("v1.1.0");
  await getFacetCheckbox(page, "SIG", "Storage").check();
  await getFacetCheckbox(page, "Release note", "Action required").check();
  expect(await openResults(page, page.url())).toBe(1);
  await expect(getResultRows(page)).toContainText("Move orders to a new disk format");
});

test("authors and dates filter; the chart reflects the query and sets the dates", async ({ page }) => {
  await openResults(page, `${SHOP_URL}/`);
  await getFacetCheckbox(page, "Author", "grace").check();
  expect(await getResultCount(page)).toBe(5);
  const getBar = (name: string) =>
    page.getByRole("group", { name: "Merges over time" }).getByRole("button", { name });
  await getBar("Week of 13 Apr 2020: 2 changes").click();
  expect(await getResultCount(page)).toBe(2);
  await expect(page.getByLabel("Since", { exact: true })).toHaveValue("2020-04-13");
  await getBar("Week of 9 Mar 2020").dragTo(getBar("Week of 15 Jun 2020"));
  expect(await getResultCount(page)).toBe(4);
  await page.getByLabel("Until", { exact: true }).fill("2020-03-31");
  expect(await getResultCount(page)).toBe(1);
});

test("facets and navigation entries without data are omitted", async ({ page }) => {
  await openResults(page, "/");
  await expect(page.getByRole("navigation", { name: "Site" }).getByRole("link")).toHaveText([
    "Explore",
    "SIGs",
    "Areas",
    "Batches",
  ]);
  await expect(page.locator("legend")).toHaveText(["Release note", "SIG", "Area", "Kind"]);
});

test("on a narrow screen, the facets are in a popover", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await openResults(page, "/");
  await expect(getFacetCheckbox(page, "Release note", "Has a note")).toBeHidden();
  await page.getByRole("button", { name: "Filters" }).click();
  await getFacetCheckbox(page, "Release note", "Has a note").check();
  await page.getByRole("button", { name: "Show 16 changes" }).click();
  await expect(getFacetCheckbox(page, "Release note", "Has a note")).toBeHidden();
  await expect(getResultRows(page)).toHaveCount(16);
});

test("a completed query, a typed date and consecutive arrow keys are each one history entry", async ({
  page,
}) => {
  await openResults(page, `${SHOP_URL}/`);
  await enterQuery(page, "basket");
  await enterQuery(page, "orders");
  await page.getByLabel("Since", { exact: true }).focus();
  await page.keyboard.type("03102020");
  await page.getByLabel("To release").focus();
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowDown");
  await expect(page).toHaveURL(/\?q=orders&to=[^&]+&since=2020-03-10$/);
  for (const query of ["?q=orders&since=2020-03-10", "?q=orders", "?q=basket", ""]) {
    await page.goBack();
    await expect(page).toHaveURL(`${SHOP_URL}/${query}`);
  }
  await expect(page.getByLabel("Since", { exact: true })).toHaveValue("");
});

/** Returns the focused element once it is in the viewport and not obscured. */
async function waitForVisibleFocus(page: Page): Promise<Locator> {
  const focused = page.locator(":focus");
  await expect
    .poll(() =>
      focused.evaluate((element) => {
        const { x, y, height } = element.getClientRects()[0]!;
        return element.contains(document.elementFromPoint(x + 3, y + height / 2));
      }),
    )
    .toBe(true);
  return focused;
}

test("focus moves to new content, and is never obscured", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 700 });
  await openResults(page, "/");
  await page.getByRole("link", { name: "Next" }).press("Enter");
  await getResultCount(page);
  await expect(await waitForVisibleFocus(page)).toHaveText(
    await getResultRows(page).first().getByRole("link").first().innerText(),
  );

  await page.getByRole("button", { name: "Filters" }).press("Enter");
  await page.getByRole("group", { name: "Area" }).locator("summary").press("Enter");
  await expect(page.locator(".extra > :focus")).toHaveCount(1);
  const popover = page.getByRole("complementary", { name: "Filters" });
  await expect(popover).toBeVisible();
  for (let step = 0; await popover.isVisible(); step++) {
    await waitForVisibleFocus(page);
    await page.keyboard.press("Tab");
    expect(step).toBeLessThan(100);
  }
  await waitForVisibleFocus(page);
});

test("at 320 px, the sort control is not clipped", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 700 });
  await openResults(page, `${SHOP_URL}/?q=orders&sig=storage`);
  const sort = page.getByRole("combobox", { name: "Sort" });
  const wideBox = await sort.boundingBox();
  await page.setViewportSize({ width: 320, height: 700 });
  await expect(sort).toBeInViewport({ ratio: 1 });
  expect((await sort.boundingBox())!.width).toBeGreaterThan(wideBox!.width);
});

test("groups by release", async ({ page }) => {
  await openResults(page, `${SHOP_URL}/?q=basket OR cache OR deep`);
  await page.getByLabel("Group by release").check();
  await getResultCount(page);
  await expect(getResultList(page).getByRole("heading")).toHaveText([/^Unreleased \d/, /^v1\.1\.0 \d/]);
});

test("the user's version is set once, and rows and permalinks show availability for it", async ({
  page,
  context,
}) => {
  await openResults(page, `${SHOP_URL}/?q=23`);
  await expect(getResultRows(page).first()).toContainText(/v1\.0\.1 v1\.1\.0/);
  await page.getByLabel("Your version").selectOption("v1.0.0");
  await expect(getResultRows(page).first()).toContainText("Upgrade to v1.0.1");

  const tab = await context.newPage();
  await tab.goto(`${SHOP_URL}/pr/23/`);
  await expect(tab.getByText("Upgrade to v1.0.1")).toBeVisible();
  await tab.getByLabel("Your version").selectOption("v1.0.1");
  await expect(tab.getByText("In your version")).toBeVisible();
  await openResults(tab, `${SHOP_URL}/?q=basket`);
  await expect(getResultRows(tab).first()).toContainText("Upgrade to v1.1.0");

  // A `have` parameter in the URL applies only to its own tab.
  await openResults(page, `${SHOP_URL}/?q=basket&have=1.1`);
  await expect(getResultRows(page).first()).toContainText("In your version");
  await openResults(await context.newPage(), `${SHOP_URL}/compare/`);
  await expect(context.pages().at(-1)!.getByLabel("From release")).toHaveValue("v1.0.1");
});
