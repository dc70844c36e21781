import type { JSHandle, Page } from "@playwright/test";
import {
  expect,
  openResults,
  getResultList,
  getResultRows,
  enterQuery,
  test,
  getResultCount,
} from "./support/test.ts";

const getEngine = (page: Page): Promise<JSHandle<EventTarget>> =>
  page.evaluateHandle<EventTarget>(() => window.changelog.engine);

/** Calls `trigger` and waits for the next message from `engine`. The page's own listeners have run by then. */
async function waitForEngineMessage(engine: JSHandle<EventTarget>, trigger: () => void): Promise<void> {
  const listener = await engine.evaluateHandle((target) => ({
    message: new Promise<void>((resolve) => target.addEventListener("message", () => resolve())),
  }));
  trigger();
  await listener.evaluate(({ message }) => message);
}

test("the home page lists changes, and typing filters them", async ({ page }) => {
  expect(await openResults(page, "/")).toBe(129);
  await expect(getResultRows(page)).toHaveCount(20);
  await page.getByRole("searchbox").pressSequentially("unmount path exi");
  await getResultCount(page);
  await expect(getResultRows(page).first()).toContainText("Check if path exists before performing unmount");
  await expect(getResultRows(page).first().locator("mark")).toHaveText(["path", "exists", "unmount"]);
});

test("a match in the description shows as a snippet", async ({ page }) => {
  expect(await openResults(page, "/?q=mystery")).toBe(1);
  await expect(getResultRows(page).locator("mark")).toHaveText("mystery");
  await expect(getResultRows(page)).toContainText("how this ever worked");
});

test("a spelling correction is reported", async ({ page }) => {
  const exactCount = await openResults(page, "/?q=volume");
  expect(exactCount).toBeGreaterThan(0);
  expect(await enterQuery(page, "volmue")).toBe(exactCount);
  await expect(page.getByText("Showing results for volume instead")).toBeVisible();
});

test("phrases, exclusions and flags", async ({ page }) => {
  const totalCount = await openResults(page, "/?q=test");
  const bothWordsCount = await enterQuery(page, "test e2e ");
  expect(await enterQuery(page, "test -e2e")).toBe(totalCount - bothWordsCount);
  await expect(page.getByRole("button", { name: "Remove filter Without “e2e”" })).toBeVisible();
  const phraseCount = await enterQuery(page, '"e2e test"');
  expect([phraseCount > 0, phraseCount < bothWordsCount, bothWordsCount < totalCount]).toEqual([
    true,
    true,
    true,
  ]);
  await expect(getResultRows(page).first().locator("mark").first()).toHaveText(/^e2e test$/i);
  await enterQuery(page, "--ignore-not-found");
  await expect(getResultRows(page).first()).toContainText("ignore-not-found");
});

for (const query of ["39739", "#39739", "https://github.com/kubernetes/kubernetes/pull/39739"]) {
  test(`${query} finds that pull request first`, async ({ page }) => {
    await openResults(page, "/");
    await enterQuery(page, query);
    await expect(getResultRows(page).first().getByRole("link").first()).toHaveAttribute("href", "/pr/39739/");
  });
}

test("completes a qualifier", async ({ page }) => {
  const storageCount = await openResults(page, "/?sig=storage");
  expect(storageCount).toBeGreaterThan(0);
  await openResults(page, "/");
  await page.getByRole("searchbox").pressSequentially("sig:sto");
  await expect(page.getByRole("option", { name: "sig:storage" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("searchbox")).toHaveValue("sig:storage ");
  expect(await getResultCount(page)).toBe(storageCount);
});

test("removing an exclusion's chip removes it from the query", async ({ page }) => {
  const totalCount = await openResults(page, "/?q=test");
  expect(await openResults(page, "/?q=test -e2e")).toBeLessThan(totalCount);
  await page.getByRole("button", { name: "Remove filter Without" }).click();
  await expect(page.getByRole("searchbox")).toHaveValue("test");
  expect(await getResultCount(page)).toBe(totalCount);
});

test("with an unmatched word, partial matches list the missing word", async ({ page }) => {
  expect(await openResults(page, "/?q=check if path exists before performing unmount zzyzx")).toBe(0);
  await expect(getResultRows(page).first()).toContainText(
    /nearest.*Check if path exists before performing unmount.*Lacks zzyzx/,
  );
});

test("an invalid filter is reported, with a correction", async ({ page }) => {
  const storageCount = await openResults(page, "/?sig=storage");
  expect(storageCount).toBeGreaterThan(0);
  expect(await openResults(page, "/?sig=Storage")).toBe(storageCount);
  await expect(page.getByRole("checkbox", { checked: true })).toHaveValue("storage");
  expect(await openResults(page, "/?q=sig:stroage&since=2017-13-45")).toBe(0);
  await expect(page.getByRole("note")).toContainText(["is not a date", "No change has the SIG"]);
  await page.getByRole("button", { name: "sig:storage" }).click();
  expect(await getResultCount(page)).toBe(storageCount);
});

test("an empty result offers to clear the search", async ({ page }) => {
  expect(await openResults(page, "/?q=zzyzx&sig=node")).toBe(0);
  await page.getByRole("button", { name: "Clear search" }).click();
  expect(await getResultCount(page)).toBeGreaterThan(0);
});

test("search and results are operable by keyboard", async ({ page }) => {
  await openResults(page, "/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeFocused();
  await page.keyboard.press("/");
  await page.keyboard.type("kubeadm");
  await getResultCount(page);
  const secondLink = getResultRows(page).nth(1).getByRole("link").first();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(secondLink).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("searchbox")).toBeFocused();
  const expectedUrl = await secondLink.getAttribute("href");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(expectedUrl!);
});

test("input typed before the script loads is preserved", async ({ page }) => {
  const unblocked = Promise.withResolvers<void>();
  await page.route("**/assets/client-*", (route) => unblocked.promise.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await page.getByRole("searchbox").fill("mystery");
  await expect(page.locator("html:not(.live)")).toBeAttached();
  unblocked.resolve();
  expect(await getResultCount(page)).toBe(1);
});

test("results render before hydration, and interactions before hydration are preserved", async ({ page }) => {
  const expectedCount = await openResults(page, "/?q=volume&note=note");
  expect(expectedCount).toBeGreaterThan(0);
  await expect(page.locator("html")).toHaveClass(/live/);
  const reactScript = await page.evaluate(
    () => performance.getEntriesByType("resource").findLast(({ name }) => name.includes("/client-"))!.name,
  );
  const unblocked = Promise.withResolvers<void>();
  await page.route(reactScript, (route) => unblocked.promise.then(() => route.continue()));
  await page.goto("/?q=volume&sig=storage&note=note", { waitUntil: "commit" });
  await expect(getResultList(page)).toHaveAttribute("aria-busy", "false");
  await expect(getResultRows(page).first().locator("mark").first()).toHaveText(/volume/i);
  await page.getByRole("combobox", { name: "Sort" }).selectOption("oldest");
  await page.getByRole("button", { name: "Remove filter SIG" }).click();
  await expect(getResultList(page)).toHaveAttribute("aria-busy", "true");
  unblocked.resolve();
  expect(await getResultCount(page)).toBe(expectedCount);
  await expect(page).toHaveURL("/?q=volume&note=note&sort=oldest");
});

test("a delayed response never replaces a newer one", async ({ page, context }) => {
  await openResults(page, "/");
  await expect(page.locator("html")).toHaveClass(/live/);
  const worker = await getEngine(page);
  const unblocked = Promise.withResolvers<void>();
  // Only a phrase query needs the position files.
  await context.route("**/search/*p.bin", (route) => unblocked.promise.then(() => route.continue()));
  await page.getByRole("searchbox").fill('"e2e test"');
  // Later queries run on the main thread, so the worker does not cancel the phrase query.
  await page.waitForFunction((worker) => window.changelog.engine !== worker, worker);
  await expect(getResultList(page)).toHaveAttribute("aria-busy", "true");
  expect(await enterQuery(page, "mystery")).toBe(1);
  await waitForEngineMessage(worker, unblocked.resolve);
  expect(await getResultCount(page)).toBe(1);
  await expect(getResultRows(page).locator("mark")).toHaveText(["mystery"]);
});

test.describe("when the index does not load", () => {
  test.use({ expectedError: /Failed to load resource/ });

  test("a retry recovers", async ({ page, context }) => {
    await context.route("**/search/*", (route) => route.abort());
    await page.goto("/?q=mystery");
    await expect(page.getByRole("alert")).toContainText("could not load");
    await context.unrouteAll();
    await page.getByRole("button", { name: "Retry" }).click();
    await expect(getResultRows(page)).toHaveCount(1);
  });

  test("after a timeout, stale results are replaced by an error message", async ({ page, context }) => {
    await openResults(page, "/");
    await context.route("**/search/*", () => {});
    await page.getByRole("searchbox").fill("mystery");
    await expect(page.getByRole("status")).toHaveText("Searching…");
    await expect(getResultList(page)).toHaveCSS("opacity", "0.4");
    await expect(page.getByRole("alert")).toContainText("taking too long");
    await expect(getResultRows(page)).toHaveCount(0);
    await context.route("**/search/*", (route) => route.continue());
    await page.getByRole("button", { name: "Retry" }).click();
    await expect(getResultRows(page)).toHaveCount(1);
  });

  for (const [feature, files] of [
    ["snippets", "texts"],
    ["counts", "columns"],
  ] as const) {
    test(`results remain when the ${feature} fail to load`, async ({ page, context }) => {
      await openResults(page, "/");
      const hashes: string[] = Object.values(
        await page.evaluate((files) => window.changelog.data.manifest[files], files),
      );
      const [requested, unblocked] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
      await context.route(
        (url) => hashes.some((hash) => url.pathname.includes(hash)),
        async (route) => {
          requested.resolve();
          await unblocked.promise;
          await route.abort();
        },
      );
      await page.goto("/?q=mystery");
      await requested.promise;
      await expect(getResultRows(page)).toHaveCount(1);
      await waitForEngineMessage(await getEngine(page), unblocked.resolve);
      expect(await getResultCount(page)).toBe(1);
      await expect(getResultRows(page)).toHaveCount(1);
      await expect(page.getByRole("alert")).toHaveCount(feature === "counts" ? 1 : 0);
    });
  }

  for (const script of ["client", "engine"]) {
    test(`a message shows when the ${script} script fails to load`, async ({ page, context }) => {
      await context.route(`**/assets/${script}-*`, (route) => route.abort());
      await page.goto("/?q=mystery");
      await expect(page.getByRole("alert")).toContainText("could not load");
      await expect(getResultRows(page)).toHaveCount(0);
      await context.unrouteAll();
      await page.getByRole("alert").getByRole("button").click();
      await expect(getResultRows(page)).toHaveCount(1);
    });
  }

  test("after a new deploy, the page asks for a reload", async ({ page, context }) => {
    await context.route("**/search/*", (route) => route.fulfill({ status: 404 }));
    await page.goto("/?q=mystery");
    await expect(page.getByRole("alert")).toContainText("has been updated");
    await context.unrouteAll();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(getResultRows(page)).toHaveCount(1);
  });
});
