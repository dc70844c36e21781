import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { SHOP_URL, WORK_DIRECTORY } from "./support/sites.ts";
import {
  expect,
  openResults,
  getFacetCheckbox,
  getResultList,
  enterQuery,
  test,
  getResultCount,
} from "./support/test.ts";

const GUIDE_URL = `${SHOP_URL}/compare/?from=v1.0.0&to=v1.1.0`;

test("the guide lists urgent changes first, separates reverted ones and collapses the rest", async ({
  page,
}) => {
  expect(await openResults(page, GUIDE_URL)).toBe(6);
  await expect(getResultList(page).getByRole("heading")).toHaveText([
    /^Action required/,
    /^Deprecation/,
    /^Bug fix/,
    /^Made and reverted/,
    /^Not in the release notes/,
  ]);
  await page.getByLabel("Group").selectOption("sig");
  await expect(getResultList(page).getByRole("heading", { name: "Storage" })).toBeVisible();
});

test("a change that was backported to the starting release is omitted", async ({ page }) => {
  await openResults(page, `${SHOP_URL}/compare/`);
  await expect(getResultList(page)).toContainText("no longer lost");
  await page.getByLabel("From release").selectOption("v1.0.1");
  expect(await getResultCount(page)).toBe(5);
  await expect(getResultList(page)).not.toContainText("no longer lost");
});

test("the guide can be filtered and searched", async ({ page }) => {
  await openResults(page, GUIDE_URL);
  await getFacetCheckbox(page, "SIG", "Storage").check();
  expect(await getResultCount(page)).toBe(2);
  expect(await enterQuery(page, "migrate")).toBe(1);
});

test("the copied Markdown equals the output of the notes command", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openResults(page, GUIDE_URL);
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const command = [resolve("bin/changelog-explorer.js"), "notes", "--from", "v1.0.0", "--to", "v1.1.0"];
  const notesOutput = execFileSync(process.execPath, command, {
    cwd: `${WORK_DIRECTORY}/shop`,
    encoding: "utf8",
    stdio: "pipe",
  });
  expect(notesOutput).toContain("## Action required");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(notesOutput);
});

test("an unknown tag suggests the nearest tags", async ({ page }) => {
  await page.goto(`${SHOP_URL}/compare/?from=1.0&to=v1.1.5`);
  await expect(page.getByText("There is no release v1.1.5")).toBeVisible();
  await page.getByRole("button", { name: "v1.1.0", exact: true }).click();
  expect(await getResultCount(page)).toBe(6);
});

test("a collapsed section expands on click, and the URL stores that", async ({ page }) => {
  expect(await openResults(page, GUIDE_URL)).toBe(6);
  await expect(getResultList(page)).not.toContainText("Tidy the build");
  await getResultList(page).getByText("Not in the release notes").click();
  await expect(getResultList(page).getByText("Tidy the build")).toBeVisible();
  await page.reload();
  await expect(getResultList(page).getByText("Tidy the build")).toBeVisible();
});

test("rows show their release and the user's minimum upgrade, and group by release", async ({ page }) => {
  await openResults(page, `${SHOP_URL}/compare/?have=v1.0.0&group=release`);
  await expect(getResultList(page).getByRole("heading").first()).toHaveText(/^v1\.1\.0/);
  const fixEntry = page.locator(".guide-entry", { hasText: "no longer lost" });
  await expect(fixEntry.getByRole("link", { name: "v1.1.0" })).toBeVisible();
  await expect(fixEntry).toContainText("Upgrade to v1.0.1");
});

test("a cherry-pick's number finds its original", async ({ page }) => {
  await openResults(page, GUIDE_URL);
  expect(await enterQuery(page, "#27")).toBe(1);
  await expect(getResultList(page)).toContainText("no longer lost");
});

test("an open-ended range can be swapped", async ({ page }) => {
  await openResults(page, `${SHOP_URL}/compare/?to=unreleased&from=v1.1.0`);
  await page.getByRole("button", { name: "Swap the releases" }).click();
  await expect(page).toHaveURL(/\?to=v1\.1\.0$/);
  expect(await getResultCount(page)).toBeGreaterThan(0);
});

test("an anchor and the Back button restore the scroll position", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 300 });
  await openResults(page, `${GUIDE_URL}#section-3`);
  await expect(page.getByRole("heading", { name: /^Bug fix/ })).toBeInViewport();
  const link = getResultList(page).getByRole("link", { name: "#21", exact: true });
  await link.click();
  await expect(page).toHaveURL(/\/pr\/21\//);
  await page.goBack();
  await expect(link).toBeInViewport();
});

test.describe("copying", () => {
  const getCopyButton = (page: Page) => page.getByRole("button", { name: "Copy as Markdown" });

  test("works without the clipboard API, and names the filter", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await openResults(page, `${GUIDE_URL}&sig=web`);
    await getCopyButton(page).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    const usesInput = page.getByLabel("What breaks for me?").and(page.locator("textarea"));
    await usesInput.press("ControlOrMeta+v");
    await expect(usesInput).toHaveValue(
      /^# .*, filtered by SIG: Web\n\nThe filter leaves out .* 1 that requires action/,
    );
  });

  test("shows the text in a dialog if the browser denies clipboard access", async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(navigator, "clipboard", { value: undefined });
      document.execCommand = () => false;
    });
    await openResults(page, GUIDE_URL);
    await getCopyButton(page).click();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/## Action required/);
  });
});

test.describe("what breaks for me", () => {
  const CONFIG = "name: shop\nsyncWrites: false\napiToken: hunter2_Secret";
  const getUsesInput = (page: Page) => page.getByRole("textbox", { name: "What breaks for me?" });

  test("changes that match pasted text come first, and only known names are stored or sent", async ({
    page,
    context,
  }) => {
    const requests: string[] = [];
    context.on("request", (request) => requests.push(request.url() + request.postData()));
    await openResults(page, GUIDE_URL);
    await getUsesInput(page).fill(CONFIG);
    await expect(getResultList(page).getByRole("heading").first()).toHaveText("Affects you 1");
    await expect(getResultList(page)).toContainText(
      "Mentions --sync-writes · your line 2: syncWrites: false",
    );
    await expect(getResultList(page).getByRole("heading", { name: /^Action required/ })).toBeVisible();
    expect(page.url()).toBe(`${GUIDE_URL}&uses=--sync-writes`);
    const stored = await page.evaluate(() =>
      JSON.stringify([localStorage, sessionStorage, history.state, document.cookie]),
    );
    expect(requests).toContainEqual(expect.stringContaining("/search/"));
    expect(stored + requests.join()).not.toMatch(/hunter2|syncWrites/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page.reload();
    await expect(getResultList(page)).toContainText("Mentions --sync-writes");
    await expect(getUsesInput(page)).toHaveValue("");
    await page.getByRole("button", { name: "Drop --sync-writes" }).click();
    await expect(getResultList(page).getByRole("heading").first()).toHaveText(/^Action required/);
    await expect(getResultList(page)).not.toContainText("Affects you");
  });

  test("an uploaded file is scanned, and text without known names is reported", async ({ page }) => {
    await openResults(page, GUIDE_URL);
    await getUsesInput(page).fill("name: shop");
    await expect(page.getByText("Nothing here is a name")).toBeVisible();
    await page
      .getByLabel("Choose files")
      .setInputFiles({ name: "shop.yaml", mimeType: "text/plain", buffer: Buffer.from(CONFIG) });
    await expect(getResultList(page)).toContainText("shop.yaml:2");
  });
});
