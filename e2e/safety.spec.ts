import { readFileSync, readdirSync } from "node:fs";
import { SHOP_URL, WORK_DIRECTORY } from "./support/sites.ts";
import { expect, openResults, getResultRows, test } from "./support/test.ts";

const SCRIPT = "<script>window.ran = 1</script>";

test.describe("hostile text", () => {
  // Tests the escaping independently of the content security policy.
  test.use({ bypassCSP: true });

  for (const path of ["/", "/?q=script", "/pr/31/", "/compare/?from=v1.1.0", "/area/a~b/"]) {
    test(`is escaped on ${path}`, async ({ page }) => {
      await page.goto(SHOP_URL + path);
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      await expect(page.getByRole("main")).toContainText(SCRIPT);
      await expect(
        page.locator('main :is(script, img, style, [href^="javascript"]), article form'),
      ).toHaveCount(0);
      expect(await page.evaluate(() => "ran" in window)).toBe(false);
    });
  }
});

test("the content security policy stops an inline script", async ({ browser }) => {
  const page = await browser.newPage();
  for (const path of ["/", "/pr/31/"]) {
    await page.goto(SHOP_URL + path);
    const violatedDirective = await page.evaluate(
      () =>
        new Promise((resolve) => {
          document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" }));
        }),
    );
    expect(violatedDirective).toBe("script-src-elem");
    expect(await page.evaluate(() => "ran" in window)).toBe(false);
  }
  await page.close();
});

for (const name of ["../x", "a/b", "__proto__", "C++"]) {
  test(`the label ${name} has a page and a filter`, async ({ page }) => {
    await page.goto(`${SHOP_URL}/area/`);
    await page.getByRole("link", { name: new RegExp(`^${RegExp.escape(name)}$`, "i") }).click();
    await expect(getResultRows(page)).toHaveCount(1);
    expect(
      await openResults(
        page,
        new URL((await page.getByRole("link", { name: "Filter all" }).getAttribute("href"))!, SHOP_URL).href,
      ),
    ).toBe(1);
  });
}

test("a body that would overflow the parser is shown in full", async ({ page }) => {
  await page.goto(`${SHOP_URL}/pr/32/`);
  await expect(page.locator(".prose")).toHaveText(`${">".repeat(5000)} bottom`);
});

test("a message's old permalink redirects to its pull request", async ({ page }) => {
  const [alias] = readdirSync(`${WORK_DIRECTORY}/host/shop/log/pr`).filter((id) => id.startsWith("m"));
  await page.goto(`${SHOP_URL}/pr/${alias}/`);
  await expect(page).toHaveURL(`${SHOP_URL}/pr/10/`);
});

test("feeds and the sitemap are well-formed, and escape hostile text", async ({ page }) => {
  const getXmlTexts = (file: string, selector: string) =>
    page.evaluate(
      ([xml, selector]) =>
        [
          ...new DOMParser().parseFromString(xml!, "text/xml").querySelectorAll(`parsererror, ${selector}`),
        ].map((node) => node.textContent!),
      [readFileSync(`${WORK_DIRECTORY}/host/shop/log/${file}`, "utf8"), selector],
    );
  expect(await getXmlTexts("feed.xml", "entry id")).toEqual(
    [31, 24, 23, 22, 21].map((number) => `${SHOP_URL}/pr/${number}/`),
  );
  expect(await getXmlTexts("sig/storage/feed.xml", "entry id")).toHaveLength(2);
  const entryHtml = (await getXmlTexts("feed.xml", "entry title, entry content")).join();
  expect(entryHtml).toContain("window.ran = 1");
  expect(entryHtml).not.toMatch(/<(?:script|img)/);
  expect(await getXmlTexts("releases/feed.xml", "entry id")).toEqual(
    ["v1.0.1", "v1.1.0", "v1.0.0"].map((tag) => `${SHOP_URL}/release/${tag}/`),
  );
  expect(await getXmlTexts("security/feed.xml", "feed > title")).toEqual(["Shop security fixes"]);
  expect(await getXmlTexts("sitemap.xml", "loc")).toEqual(
    expect.arrayContaining([`${SHOP_URL}/`, `${SHOP_URL}/pr/27/`, `${SHOP_URL}/release/v1.0.1/`]),
  );
});
