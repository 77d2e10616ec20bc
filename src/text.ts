import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, or whatever a byte-order mark says. Lossy, and the mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}
