import { AxeBuilder } from "@axe-core/playwright";
import { ADVISORIES_URL, SHOP_URL } from "./support/sites.ts";
import { enterQuery, expect, getResultList, openResults, test } from "./support/test.ts";

test("the list shows the open advisories and the smallest upgrade for a version", async ({ page }) => {
  await page.goto(`${ADVISORIES_URL}/`);
  await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Advisories" }).click();
  const rows = page.getByRole("list", { name: "Advisories" }).getByRole("listitem");
  await expect(rows).toHaveCount(4);
  await expect(page.getByRole("link", { name: "CC BY 4.0" }).first()).toBeVisible();
  await page.getByLabel("Your version").selectOption("v1.0.0");
  await expect(page.getByRole("status")).toContainText(
    "3 advisories are open in v1.0.0. The smallest safe upgrade is v1.1.1",
  );
  await expect(rows.last()).toContainText("Unknown for v1.0.0");

  await page.getByRole("link", { name: "Upgrade guide" }).click();
  const guide = getResultList(page);
  await expect(guide.locator('[data-section="security"]')).toContainText(
    /Escape names.*Sessions never expire/s,
  );
  await expect(guide.locator('[data-section="open-advisories"]')).toContainText(
    /still open in v1.1.1.*no later fix is known/s,
  );
  await expect(page.getByText("3 advisories are open in v1.0.0")).toBeVisible();
});

test("an alias leads to the advisory, with its severity, fix and release lines", async ({ page }) => {
  await page.goto(`${ADVISORIES_URL}/advisories/?have=1.0.0`);
  await page.goto(`${ADVISORIES_URL}/advisory/CVE-2031-1000/`);
  await expect(page).toHaveURL(`${ADVISORIES_URL}/advisory/GO-2031-0001/`);
  await expect(page.getByText("CVSS 9.8")).toBeVisible();
  await expect(page.getByRole("list", { name: "Fixing changes" })).toContainText("Escape names");
  await expect(page.getByRole("img", { name: "1 of 2 releases affected" })).toHaveCount(1);
  await expect(page.locator('[data-tag="v1.0.0"]')).toHaveAttribute("aria-current", "true");
  await expect(page.getByRole("status")).toHaveText("Open in v1.0.0. Upgrade to v1.0.1 to close it.");
});

test("the search finds advisories, and loads them only for a query", async ({ page }) => {
  const urls: string[] = [];
  page.context().on("response", async (response) => {
    if ((await response.text().catch(() => "")).includes("smallest safe upgrade")) urls.push(response.url());
  });
  await openResults(page, `${ADVISORIES_URL}/`);
  expect(urls).toEqual([]);
  expect(await enterQuery(page, "cve-2031-1000")).toBe(1);
  await expect(page.getByRole("link", { name: "GO-2031-0001, CVE-2031-1000" })).toBeVisible();
  await enterQuery(page, "sessions expire");
  await page.getByRole("link", { name: "GO-2031-0002" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sessions never expire");
});

test("release pages and the security feed list an advisory that has no change", async ({ page, request }) => {
  await page.goto(`${ADVISORIES_URL}/release/v1.1.1/`);
  await expect(page.locator('li[data-section="security"]')).toContainText("Sessions never expire");
  const feed = await (await request.get(`${ADVISORIES_URL}/security/feed.xml`)).text();
  expect(feed).toContain(`${ADVISORIES_URL}/advisory/GO-2031-0002/`);
});

for (const colorScheme of ["light", "dark"] as const)
  test(`on a phone in ${colorScheme} mode the pages fit, are accessible, and show markup as text`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    for (const path of ["/advisories/", "/advisory/GO-2031-0003/"]) {
      await page.goto(`${ADVISORIES_URL}${path}?have=v1.0.0`);
      await expect(page.locator("main")).toContainText("<script>window.ran = 1</script>");
      await expect(page.locator('main :is(script, img, a[href^="javascript"])')).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });

test("a site without advisories does not suggest that a version is safe", async ({ page }) => {
  await openResults(page, `${SHOP_URL}/?have=v1.0.0`);
  await expect(page.getByText(/advisories/i).filter({ visible: true })).toHaveCount(0);
  await page.goto(`${SHOP_URL}/advisories/?have=v1.0.0`);
  await expect(page.getByRole("heading", { name: "This site has no advisory data" })).toBeVisible();
  await expect(page.getByLabel("Your version")).toHaveCount(0);
});
