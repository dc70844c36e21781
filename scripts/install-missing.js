// Runs before anything is installed, so it is plain JavaScript with no dependency.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { packages } = readJson("package-lock.json");
const isMissing = ([path, { version, optional }]) =>
  path !== "" &&
  !optional &&
  (!existsSync(`${path}/package.json`) || readJson(`${path}/package.json`).version !== version);

if (Object.entries(packages).some(isMissing)) {
  console.error("Installing dependencies…");
  // Its output goes to stderr, since stdout may be a command's data.
  execSync("npm ci --include=dev --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
}
