// A site of its own, because a changelog changes which of a project's changes are folded.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import express from "express";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { WORK_DIRECTORY } from "./support/sites.ts";
import {
  enterQuery,
  expect,
  getFacetCheckbox,
  getResultCount,
  getResultList,
  openResults,
  test,
} from "./support/test.ts";

const CHANGELOG = `# Changelog

## 1.1.0

Invoices now come from a worker, which \`--invoice-queue\` configures.

The storefront has a new look.

### Breaking changes

- Totals are integers unless \`--float-totals\` is set. (#3)

### Fixed

- An empty cart has no shipping fee. (#3)
- Coupons expire at midnight. (#2)
`;
const directory = resolve(WORK_DIRECTORY, "entries");
const repositoryPath = join(directory, "shop");
const runCommand = (...args: string[]): string =>
  execFileSync(
    process.execPath,
    ["bin/changelog-explorer.js", ...args, repositoryPath, "--repo", "acme/shop"],
    { encoding: "utf8", stdio: "pipe" },
  );
const getSection = (page: Page, key: string): Locator => page.locator(`li[data-section="${key}"]`);

let server: Server;
let siteUrl: string;

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  test.setTimeout(300_000);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(repositoryPath, { recursive: true });
  const repository = new TestRepository(repositoryPath);
  repository.createTags("v1.0.0");
  repository.mergePullRequest(2, "Expire coupons");
  repository.mergePullRequest(3, "Rework the totals", {
    files: { "CHANGELOG.md": CHANGELOG, "cart.js": "" },
  });
  repository.createTags("v1.1.0");
  server = express()
    .use(express.static(join(directory, "site")))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  siteUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  runCommand("build", "--out", join(directory, "site"), "--site-url", siteUrl);
});
test.afterAll(() => void server.close());

for (const path of ["/compare/", "/release/v1.1.0/"])
  test(`${path} has each entry in its own section, and the introduction`, async ({ page }) => {
    await page.goto(siteUrl + path);
    await expect(getSection(page, "action-required").locator(".prose")).toHaveText([
      /^Totals are integers[^\n]*$/,
    ]);
    await expect(getSection(page, "kind-bug").locator(".prose")).toHaveText([/^An empty cart/, /^Coupons/]);
    await expect(page.getByText("The storefront has a new look.")).toBeVisible();
    await expect(page.getByText("2 changes", { exact: true }).filter({ visible: true })).toHaveCount(1);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

test("a filter selects among a change's entries, and counts the urgent ones that it leaves out", async ({
  page,
}) => {
  await openResults(page, `${siteUrl}/compare/`);
  await getFacetCheckbox(page, "Kind", "Bug fix").check();
  await expect(getResultList(page).getByRole("heading")).toHaveText([/^Bug fixes/]);
  await expect(
    page.getByText("leaves out 1 change of this upgrade, including 1 that requires action"),
  ).toBeVisible();
});

test("pasted text finds an entry and an introduction, and the copy equals the output of notes", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openResults(page, `${siteUrl}/compare/`);
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    runCommand("notes", "--to", "v1.1.0"),
  );

  await page.locator("textarea").first().fill("shop --float-totals --invoice-queue=a");
  await expect(getSection(page, "affects-you").locator(".prose")).toHaveText([
    /^Totals are/,
    /^Invoices now[^\n]*configures.$/,
  ]);
  await expect(getSection(page, "kind-bug")).toContainText("An empty cart");
  expect(await getResultCount(page)).toBe(2);
});

test("both searches read introductions", async ({ page }) => {
  await openResults(page, `${siteUrl}/compare/`);
  expect(await enterQuery(page, "storefront")).toBe(0);
  await expect(getResultList(page).getByRole("heading")).toHaveText([/^Release introductions/]);

  await openResults(page, `${siteUrl}/?q=storefront`);
  await page
    .getByRole("region", { name: "Release introductions" })
    .getByRole("link", { name: "v1.1.0" })
    .click();
  await expect(page).toHaveURL(/\/release\/v1\.1\.0\/$/);
});

test("a permalink and the feeds have each entry once, with its classification", async ({ page, request }) => {
  await page.goto(`${siteUrl}/pr/3/`);
  await expect(page.locator("section.callout")).toHaveText([
    /Action required.*Totals are integers/,
    /“Fixed”An empty cart/,
  ]);
  await expect(page.getByText("v1.1.0, under “Breaking changes” and “Fixed”")).toBeVisible();
  const readFeed = async (path: string): Promise<string> => (await request.get(siteUrl + path)).text();
  expect(await readFeed("/feed.xml")).toMatch(
    /<h3>Action required[^<]*<\/h3><p>Totals.*<h3>Bug fix<\/h3><p>An empty/,
  );
  expect(await readFeed("/releases/feed.xml")).toMatch(
    /Action required<\/h2><ul><li>Totals[^<]*\(<a.*Bug fixes<\/h2><ul><li>An empty/,
  );
});
