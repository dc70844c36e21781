import { expect, test, vi } from "vitest";
import { UserError } from "#lib/model/user-error.ts";
import { exportPages } from "./next-export.ts";
import { copyApp } from "./workspace.ts";

vi.mock("./workspace.ts", async (original) => ({ ...(await original<object>()), copyApp: vi.fn() }));

const TEMP_DIRECTORY_FULL = /^.+: the temporary directory is full\..*TMPDIR.*$/;

test.each([
  ["ENOSPC: no space left on device, write", TEMP_DIRECTORY_FULL],
  ["TurbopackInternalError: failed to write\n- No space left on device (os error 28)", TEMP_DIRECTORY_FULL],
  [
    'Error occurred prerendering page "/_jobs/0".\nError: ENOSPC: no space left on device, write',
    /^The file system of the output directory is full\..*--out.*$/,
  ],
])("a full file system is one line with its remedy (%#)", async (message, expected) => {
  vi.mocked(copyApp).mockImplementation(() => {
    throw new Error(message);
  });
  const directories = { pagesDirectory: "", publicDirectory: "" };
  const error = await exportPages(directories, new AbortController().signal).catch((error) => error);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(expected);
});
