import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { getWorkspaceParent, listAppInputs } from "./workspace.ts";

test.each([
  [posix, "/tmp", "/usr/lib/node_modules/x", "/tmp"],
  [win32, "C:\\Temp", "c:\\npm\\x", "C:\\Temp"],
  [win32, "C:\\Temp", "D:\\a\\npm\\x", "D:\\"],
  [win32, "C:\\Temp", "\\\\host\\share\\x", "\\\\host\\share\\"],
])("the copy of the app shares a root with its dependencies (%#)", (path, temporary, installed, parent) => {
  expect(getWorkspaceParent(temporary, installed, path)).toBe(parent);
});

test.each(["app/pr/[id]/view.tsx", "app/pr", "lib/markdown/html.ts", "next.config.js", "next/package.json"])(
  "a change to %s invalidates the compiled app",
  (path) =>
    expect(listAppInputs().some((input) => input.replaceAll("\\", "/").endsWith(`/${path}`))).toBe(true),
);
