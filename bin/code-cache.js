// Caches compiled code until one of its source files changes.
import { hash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";

/** The coarsest timestamp resolution of common file systems. */
const TIMESTAMP_RESOLUTION_MS = 2000;
const MAX_ENTRY_COUNT = 48;
const CHECKSUM_BYTES = 4;

/** Cached code is executed, so it belongs in the user's own directory and never in the shared temporary one. */
export function getCacheDirectory() {
  const { XDG_CACHE_HOME = "", LOCALAPPDATA = "" } = process.env;
  return join(
    [XDG_CACHE_HOME, LOCALAPPDATA, join(homedir(), ".cache")].find(isAbsolute),
    "changelog-explorer",
  );
}

/** Each installed copy of the package has its own entries. */
export function getEntryDirectory(name) {
  const key = [import.meta.dirname, name, process.version, process.arch].join();
  return join(getCacheDirectory(), "code", hash("sha256", key).slice(0, 16));
}

/** npm gives every file the same mtime, whereas no program can set a ctime. */
const getChangeTimes = (paths) => paths.map((path) => statSync(path).ctimeMs);

export async function getOrCompile(name, compile) {
  const file = join(getEntryDirectory(name), "entry");
  const cachedValue = readEntry(file);
  if (cachedValue) return cachedValue;
  const startTime = Date.now();
  const { value, inputPaths } = await compile();
  try {
    const changeTimes = getChangeTimes(inputPaths);
    // A file that was saved during compilation may differ from what the compiler read.
    if (Math.max(...changeTimes) < startTime - TIMESTAMP_RESOLUTION_MS)
      writeEntry(file, serialize({ value, inputPaths, changeTimes }));
  } catch {
    // With an unwritable cache, the next run compiles again.
  }
  return value;
}

/** Returns undefined if the entry is absent, corrupt, stale or another user's. */
function readEntry(file) {
  try {
    if (process.getuid && statSync(file).uid !== process.getuid()) return undefined;
    const bytes = readFileSync(file);
    const payload = bytes.subarray(CHECKSUM_BYTES);
    if (bytes.readUInt32LE() !== crc32(payload)) return undefined;
    const { value, inputPaths, changeTimes } = deserialize(payload);
    return getChangeTimes(inputPaths).join() === changeTimes.join() ? value : undefined;
  } catch {
    return undefined;
  }
}

function writeEntry(file, payload) {
  const directory = dirname(file);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(payload));
  const temporaryFile = `${file}.${randomUUID()}`;
  writeFileSync(temporaryFile, Buffer.concat([checksum, payload]), { mode: 0o600 });
  renameSync(temporaryFile, file);

  const newestFirst = readdirSync(dirname(directory))
    .map((name) => join(dirname(directory), name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const evicted of newestFirst.slice(MAX_ENTRY_COUNT)) rmSync(evicted, { recursive: true, force: true });
}
