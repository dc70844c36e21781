export const INVALID_ENCODING_MESSAGE =
  "is not in UTF-8 or UTF-16, but perhaps in Windows-1252 or Latin-1; save it as UTF-8";

/** Decodes UTF-8, or UTF-16 with a byte order mark. Returns null if `bytes` are not valid in that encoding. */
export function decodeText(bytes: Uint8Array): string | null {
  const mark = (bytes[0]! << 8) | bytes[1]!;
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
