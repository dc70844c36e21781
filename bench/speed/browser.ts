import { X509Certificate, hash } from "node:crypto";
import { join } from "node:path";
import { type Browser, type Page, chromium } from "@playwright/test";
import { getLaunchOptions } from "../../scripts/chromium.ts";
import type { Random } from "./random.ts";
import { type BenchmarkServer, certificate } from "./server.ts";

/** Set by probe.js. Times are in milliseconds. */
declare const probe: {
  longestTask: number;
  shift: number;
  largestPaint: number;
  firstResultsMs: number;
  hydrationMs: Promise<number>;
  resultsMs: Promise<number>;
};

/** A site under test, and the browser that loads it. */
export interface Target {
  browser: Browser;
  server: BenchmarkServer;
}

export function launchBrowser(): Promise<Browser> {
  // Chromium caches nothing after a certificate error, so trust the key instead of ignoring errors.
  const key = new X509Certificate(certificate.cert).publicKey.export({ type: "spki", format: "der" });
  const options = getLaunchOptions();
  const trustFlag = `--ignore-certificate-errors-spki-list=${hash("sha256", key, "base64")}`;
  return chromium.launch({ ...options, args: [...options.args!, trustFlag] });
}

/** Opens `path` with an empty cache, and calls `measure`. */
async function withColdPage<Result>(
  { browser, server }: Target,
  path: string,
  throttled: boolean,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript({ path: join(import.meta.dirname, "probe.js") });
  await page.waitForTimeout(500); // Excludes the new profile's start-up from the measurement.
  Object.assign(server, { throttled, packets: [] });
  await page.goto(server.origin + path, { waitUntil: "commit" });
  const result = await measure(page);
  await page.context().close();
  return result;
}

const waitForResults = (page: Page): Promise<number> => page.evaluate(() => probe.resultsMs);
const countBytesSent = (server: BenchmarkServer, epochMs: number): number =>
  server.packets.reduce((sum, [time, bytes]) => sum + (time <= epochMs ? bytes : 0), 0);

export function measureColdSearch(
  target: Target,
  path: string,
): Promise<{ ms: number; firstMs: number; hydrationMs: number; bytes: number }> {
  return withColdPage(target, path, true, async (page) => {
    const ms = await waitForResults(page);
    const [start, firstMs] = await page.evaluate(() => [performance.timeOrigin, probe.firstResultsMs]);
    const hydrationMs = await page.evaluate(() =>
      document.getElementById("page-data") ? probe.hydrationMs : 0,
    );
    return { ms, hydrationMs, firstMs: firstMs!, bytes: countBytesSent(target.server, start! + ms) };
  });
}

export function measureColdDocument(
  target: Target,
  path: string,
): Promise<{ ms: number; shift: number; bytes: number }> {
  return withColdPage(target, path, true, async (page) => {
    await page.waitForLoadState("networkidle");
    return {
      ...(await page.evaluate(() => ({ ms: probe.largestPaint, shift: probe.shift }))),
      bytes: countBytesSent(target.server, Infinity),
    };
  });
}

/** Calls `measure` on an unthrottled page that has run one query, which differs from the measured ones. */
function withWarmPage<Result>(target: Target, measure: (page: Page) => Promise<Result>): Promise<Result> {
  return withColdPage(target, "/?q=test", false, async (page) => {
    await waitForResults(page);
    await page.locator("input[type=search]").focus();
    await page.waitForTimeout(3000);
    await page.evaluate(() => (probe.longestTask = 0));
    return measure(page);
  });
}

export function measureTyping(
  target: Target,
  queries: string[],
  random: Random,
): Promise<{ times: number[]; longestTask: number }> {
  return withWarmPage(target, async (page) => {
    const times: number[] = [];
    for (const query of queries) {
      await page.keyboard.press("ControlOrMeta+a");
      for (const key of query) {
        await page.keyboard.type(key);
        times.push(await waitForResults(page));
        await page.waitForTimeout(random.nextInteger(50, 200)); // Simulates a person's typing rate.
      }
    }
    return { times, longestTask: await page.evaluate(() => probe.longestTask) };
  });
}

export function measureFacetClicks(target: Target, clickCount: number, random: Random): Promise<number[]> {
  return withWarmPage(target, async (page) => {
    await page.locator("input[type=search]").fill("");
    const times: number[] = [];
    while (times.length < clickCount) {
      await page.waitForTimeout(150);
      const checked = page.locator("input[type=checkbox]:checked");
      const checkboxes =
        (await checked.count()) >= 2 ? checked : page.locator("input[type=checkbox]:visible");
      await checkboxes.nth(random.nextInteger(0, (await checkboxes.count()) - 1)).click();
      times.push(await waitForResults(page));
    }
    return times;
  });
}

/** Milliseconds from pasting `text` into a loaded guide until "Affects you" lists changes. */
export function measureGuidePaste(
  target: Target,
  path: string,
  text: string,
  throttled: boolean,
): Promise<number> {
  return withColdPage(target, path, throttled, async (page) => {
    await page.evaluate(() => Promise.all([probe.resultsMs, probe.hydrationMs]));
    await page.getByLabel("What breaks for me?").and(page.locator("textarea")).focus();
    // Uses the clipboard, because inserting text line by line would measure the browser's editor.
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    const started = await page.evaluate(() => performance.now());
    await page.keyboard.press("ControlOrMeta+v");
    const finished = await page.waitForFunction(() => {
      const heading = document.querySelector('[aria-label="Results"] h2');
      return heading?.textContent.includes("Affects you") && performance.now();
    });
    return ((await finished.jsonValue()) as number) - started;
  });
}

/** The ids on the first page of results, for each query. */
export function collectResultIds(target: Target, queries: string[]): Promise<string[][]> {
  return withWarmPage(target, (page) =>
    page.evaluate(async (queries) => {
      const input = document.querySelector<HTMLInputElement>("input[type=search]")!;
      const pages: string[][] = [];
      for (const query of queries) {
        input.select();
        // Repeating the previous query would fire no change event.
        document.execCommand("insertText", false, input.value === query ? `${query} ` : query);
        await probe.resultsMs;
        const links = document.querySelectorAll<HTMLAnchorElement>('[aria-label="Results"] a[href^="/pr/"]');
        pages.push([...links].map((link) => link.pathname.split("/")[2]!));
      }
      return pages;
    }, queries),
  );
}
