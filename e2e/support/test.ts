import { type Locator, type Page, test as base, expect } from "@playwright/test";

/** Every test also fails on a console error or a request to another host. */
export const test = base.extend<{ expectedError: RegExp | null; checkErrors: void }>({
  expectedError: [null, { option: true }],
  checkErrors: [
    async ({ context, expectedError }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on(
        "request",
        (request) => new URL(request.url()).hostname !== "127.0.0.1" && errors.push(request.url()),
      );
      await use();
      expect(errors.filter((error) => !expectedError?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});
export { expect };

export const getResultList = (page: Page): Locator => page.getByRole("list", { name: "Results" });
export const getResultRows = (page: Page): Locator => getResultList(page).getByRole("listitem");
export const getFacetCheckbox = (page: Page, facet: string, name: string): Locator =>
  page
    .getByRole("group", { name: facet, exact: true })
    .getByRole("checkbox", { name: new RegExp(`^${name} \\d`) });

/** Returns the number of changes, after the results and facet counts have loaded. */
export async function getResultCount(page: Page): Promise<number> {
  await expect(getResultList(page)).toHaveAttribute("aria-busy", "false");
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  // Without a count the result would be NaN, which `toBe` treats as equal to another NaN.
  await expect(page.getByRole("status")).toHaveText(/^\d/);
  return Number.parseInt((await page.getByRole("status").innerText()).replace(",", ""));
}

export async function openResults(page: Page, url: string): Promise<number> {
  await page.goto(url);
  return getResultCount(page);
}

export async function enterQuery(page: Page, text: string): Promise<number> {
  await page.getByRole("searchbox").fill(text);
  return getResultCount(page);
}
