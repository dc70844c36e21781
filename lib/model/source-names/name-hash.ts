// Web Crypto is asynchronous, and absent from a page that is served over plain HTTP.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const HASH_BYTE_COUNT = 8;

/** One setting is often `--max-pods`, `maxPods` and `MAX_PODS`, so a key has no case and no separators. */
export const getLiteralKey = (name: string): string => name.toLowerCase().replace(/[-_.]/g, "");

/** A literal with hyphens also has this key, because the config key `max_pods` can outlive the flag `--max-pods`. */
export const getHyphenatedKey = (name: string): string => `-${getLiteralKey(name)}`;

/** A declared field has a key of its own, because a flag's field often outlives the flag. */
export const getFieldKey = (name: string): string => `.${getLiteralKey(name)}`;

export function hashNameKey(salt: string, key: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${salt}:${key}`)).subarray(0, HASH_BYTE_COUNT));
}
