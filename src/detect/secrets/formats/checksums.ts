import type { Checksum } from "./format.js";

const CRC32_POLYNOMIAL = 0xedb88320;
const BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** `zlib.crc32` is missing from early releases of Node 20. */
function crc32(text: string): number {
  let crc = ~0;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC32_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}

/** https://github.blog/engineering/platform-security/behind-githubs-new-authentication-token-formats/ */
export const CRC_BASE62: Checksum = {
  length: 6,
  of(_prefix, body) {
    const crc = crc32(body);
    return [5, 4, 3, 2, 1, 0].map((place) => BASE62[Math.floor(crc / 62 ** place) % 62]).join("");
  },
};

export const CRC_BASE36: Checksum = {
  length: 7,
  of: (prefix, body) =>
    crc32(prefix + body)
      .toString(36)
      .padStart(7, "0"),
};

/** Follows an underscore, which it does not cover. */
export const CRC_HEX: Checksum = {
  length: 8,
  of: (_prefix, body) => crc32(body.slice(0, -1)).toString(16).padStart(8, "0"),
};
