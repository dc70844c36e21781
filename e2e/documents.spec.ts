import { SHOP_URL } from "./support/sites.ts";
import { expect, getResultRows, test, getResultCount } from "./support/test.ts";

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("a permalink is complete", async ({ page }) => {
    await page.goto("/pr/39773/");
    await expect(page).toHaveTitle(/^Wait until kubernetes-src.* \(#39773\)/);
    await expect(page.locator('meta[property="og:description"]')).toHaveAttribute(
      "content",
      /^both the server and node/,
    );
    await expect(page.getByRole("link", { name: "View on github.com" })).toHaveAttribute(
      "href",
      "https://github.com/kubernetes/kubernetes/pull/39773",
    );
    await expect(page.getByRole("link", { name: /#39739 Fixed cluster validation/ })).toBeVisible();
    await expect(page.getByText("optional, in")).toBeHidden();
    await page.getByText("Original message").click();
    await expect(page.getByText("optional, in")).toBeVisible();
  });

  test("a permalink starts with its note, and shows its releases and label evidence", async ({ page }) => {
    await page.goto(`${SHOP_URL}/pr/23/`);
    await expect(page.getByRole("article").locator("section").first()).toHaveText(
      "Release noteOrders are no longer lost with --sync-writes=false.",
    );
    await expect(page.getByRole("complementary")).toContainText(
      /v1\.1\.0 first in v1\.1\.0-rc\.1\s*v1\.0\.1\s+by cherry-pick #27.*SIG StorageDeclared: /,
    );
    await page.getByRole("article").getByRole("link", { name: "#21" }).click();
    await expect(page.locator("section", { hasText: "Referenced by" })).toContainText("#23 Fix lost orders");
  });

  test("backports and reverts link both ways", async ({ page }) => {
    await page.goto(`${SHOP_URL}/pr/27/`);
    await expect(page.getByRole("article")).toContainText(/backport of\s*#23.*Orders are no longer lost/);
    await page.goto(`${SHOP_URL}/pr/24/`);
    await page.getByRole("article").getByRole("link", { name: /#25/ }).click();
    await expect(page.locator("section.fact", { hasText: "Reverts" })).toContainText(
      "#24 Cache prices Reverted",
    );
  });

  test("a batch lists its members in merge order, including absent ones", async ({ page }) => {
    await page.goto("/batches/");
    await expect(page.getByRole("link", { name: /^Batch #/ })).toHaveCount(22);
    await page.getByRole("link", { name: "Batch #37557, #39545" }).click();
    await expect(page.getByRole("list", { name: "Members in merge order" }).getByRole("listitem")).toHaveText(
      [/#37557 not in this data.*Probably:.*Update ugorji/, /Add e2e test for external pv provisioning/],
    );
  });

  for (const [indexPath, name] of [
    ["/sig/", "Storage"],
    ["/sig/", "Unclassified"],
    ["/area/", "kubeadm"],
  ] as const) {
    test(`${indexPath} links to ${name} and its changes`, async ({ page }) => {
      await page.goto(indexPath);
      await page.getByRole("link", { name, exact: true }).click();
      await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
      await expect(getResultRows(page).nth(3)).toBeVisible();
    });
  }

  test("the timeline lists releases by date with their first lines, and links to their notes", async ({
    page,
  }) => {
    await page.goto(`${SHOP_URL}/releases/`);
    const timeline = page.getByRole("list", { name: "Releases" });
    await expect(timeline.getByRole("link")).toHaveText(["Unreleased", "v1.0.1", "v1.1.0", "v1.0.0"]);
    await expect(timeline).toContainText(/v1\.1\.0Latest1 action required.*run migrate before upgrading/);
    await page.getByText("1 pre-release").click();
    await expect(timeline.getByRole("link", { name: "v1.1.0-rc.1" })).toBeVisible();
    await page.getByRole("link", { name: "v1.0.1" }).click();
    await expect(page.getByRole("list", { name: "Changes" })).toContainText(
      /Orders are no longer lost with --sync-writes=false\.\s*#23/,
    );
  });
});

test("a SIG's page searches within the SIG, and its activity counts equal the linked results", async ({
  page,
}) => {
  await page.goto(`${SHOP_URL}/sig/storage/`);
  await page.getByRole("link", { name: "v1.1.0 2" }).click();
  expect(await getResultCount(page)).toBe(2);
  await page.goBack();
  await page.getByRole("searchbox").fill("lost");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${SHOP_URL}/?q=lost&sig=storage`);
  expect(await getResultCount(page)).toBe(1);
});

test.describe("a missing page", () => {
  test.use({ expectedError: /404/ });

  test("offers a search", async ({ page }) => {
    expect((await page.goto("/pr/1/"))?.status()).toBe(404);
    await page.getByRole("searchbox").fill("39739");
    await page.keyboard.press("Enter");
    await expect(getResultRows(page).first()).toContainText("#39739");
  });
});

test("the home page shows the latest release, and links to the release feed", async ({ page }) => {
  await page.goto(`${SHOP_URL}/`);
  const latest = page.getByRole("region", { name: "Latest release" });
  await expect(latest).toContainText(/v1\.1\.0.*1 action required/);
  await latest.getByRole("link", { name: "Subscribe" }).click();
  await expect(page.locator(":target")).toContainText(/Each release.*\/shop\/log\/releases\/feed\.xml/);
});

test("a flag in a note links to its history", async ({ page }) => {
  await page.goto(`${SHOP_URL}/pr/23/`);
  await page
    .getByRole("article")
    .getByRole("link", { name: /--sync-writes/ })
    .click();
  await expect(page).toHaveURL(/group=release/);
  expect(await getResultCount(page)).toBe(1);
});
