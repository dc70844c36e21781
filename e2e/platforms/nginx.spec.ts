import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { NGINX_URL, WORK_DIRECTORY } from "../support/sites.ts";
import { expect, openResults, getResultRows, enterQuery, test } from "../support/test.ts";

const workDirectory = resolve(WORK_DIRECTORY, "nginx");
const { host, pathname } = new URL(NGINX_URL);
let repository: TestRepository;
let nginx: ChildProcess;

function deploySite(): void {
  const args = [
    "build",
    repository.path,
    "--out",
    join(workDirectory, "www", pathname),
    "--base-path",
    pathname,
  ];
  execFileSync(process.execPath, [resolve("bin/changelog-explorer.js"), ...args], { stdio: "pipe" });
}

/** Wraps the `location` block from docs/deploying.md in a complete configuration. */
function createNginxConfig(): string {
  const [, locationBlock] = /```nginx\n([^`]+)```/.exec(readFileSync("docs/deploying.md", "utf8"))!;
  const tempPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path tmp;`,
  );
  return `daemon off; master_process off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off; ${tempPaths.join(" ")}
      server { listen ${host}; ${locationBlock!.replace("/var/www", `"${join(workDirectory, "www")}"`)} }
    }`;
}

test.describe.configure({ mode: "serial", timeout: 180_000 });
test.use({ expectedError: /404/ });

test.beforeAll(async ({ request }) => {
  test.setTimeout(180_000);
  rmSync(workDirectory, { recursive: true, force: true });
  mkdirSync(join(workDirectory, "project"), { recursive: true });
  repository = new TestRepository(join(workDirectory, "project"));
  repository.mergePullRequest(1, "Add a cart");
  repository.mergePullRequest(2, "Add a till");
  deploySite();
  writeFileSync(join(workDirectory, "nginx.conf"), createNginxConfig());
  nginx = spawn("nginx", ["-p", workDirectory, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  await expect(async () => expect(await request.get(`${NGINX_URL}/`)).toBeOK()).toPass({ timeout: 15_000 });
});

test.afterAll(async () => {
  if (nginx?.kill()) await once(nginx, "exit");
});

test("below a base path, a search links to a permalink", async ({ page }) => {
  await openResults(page, NGINX_URL); // Without a trailing slash.
  expect(await enterQuery(page, "cart")).toBe(1);
  await getResultRows(page).getByRole("link", { name: "Add a cart" }).click();
  await expect(page).toHaveURL(`${NGINX_URL}/pr/1/`);
});

test("a missing page gets the site's 404 page, whose search works", async ({ page }) => {
  expect((await page.goto(`${NGINX_URL}/pr/99/deeper/`))?.status()).toBe(404);
  await page.getByRole("searchbox").fill("till");
  await page.keyboard.press("Enter");
  await expect(getResultRows(page)).toHaveText([/Add a till/]);
});

test("a tab that is open during a deploy asks for a reload, and then finds the new change", async ({
  page,
}) => {
  await openResults(page, `${NGINX_URL}/`);
  repository.mergePullRequest(3, "Empty the cart");
  deploySite();
  await page.getByRole("searchbox").fill("cart");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(getResultRows(page).filter({ hasText: "cart" })).toHaveCount(2);
});
