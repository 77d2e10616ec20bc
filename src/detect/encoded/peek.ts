// Whether encoded bytes are text, told from the first few. This runs on every long token, so it allocates nothing.

const PEEKED_BYTES = 15;
const FEWEST_BYTES = 12;
/** That many bytes, as base64. */
export const SHORTEST_RUN = 16;
export const GZIP_START = "H4sI";

function digitValues(...alphabets: string[]): Int8Array {
  const values = new Int8Array(256).fill(-1);
  for (const alphabet of alphabets)
    for (let value = 0; value < alphabet.length; value++) values[alphabet.charCodeAt(value)] = value;
  return values;
}

export interface Radix {
  values: Int8Array;
  bits: number;
}

const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const BASE64: Radix = { values: digitValues(`${ALPHANUMERIC}+/`, `${ALPHANUMERIC}-_`), bits: 6 };
export const HEX: Radix = { values: digitValues("0123456789abcdef", "0123456789ABCDEF"), bits: 4 };

const valueAt = (bytes: Uint8Array, at: number, { values }: Radix): number =>
  at < bytes.length ? (values[bytes[at] as number] as number) : -1;

const isSpacing = (byte: number): boolean => byte === 0x0a || byte === 0x0d || byte === 0x09 || byte === 0x1b;
const isTextStart = (byte: number): boolean =>
  byte < 0x20 ? isSpacing(byte) : byte < 0x7f || (byte >= 0xc2 && byte <= 0xf4);

/** By two base64 digits, which hold a byte and a half. */
const TEXT_STARTS = new Uint8Array(64 * 64);
for (let byte = 0; byte < 256; byte++) {
  if (!isTextStart(byte)) continue;
  const nibbles = TEXT_STARTS.subarray(byte << 4, (byte + 1) << 4);
  // A continuation byte, whose first nibble is 8 to 11, follows a lead byte and nothing else.
  nibbles.fill(Number(byte < 0x80)).fill(Number(byte >= 0x80), 8, 12);
}

/** A first look, which turns down most words by their first two letters. */
export function mayBeText(bytes: Uint8Array, start: number): boolean {
  const first = bytes[start] as number;
  const second = bytes[start + 1] as number;
  const pair = ((BASE64.values[first] as number) << 6) | (BASE64.values[second] as number);
  const isHex = ((HEX.values[first] as number) | (HEX.values[second] as number)) >= 0;
  return isHex || (pair >= 0 && TEXT_STARTS[pair] === 1) || first === GZIP_START.charCodeAt(0);
}

/** Text is UTF-8 without control characters. A NUL is let through after a letter, as UTF-16 has it. */
export function startsAsText(bytes: Uint8Array, start: number, radix: Radix): boolean {
  let buffer = 0;
  let buffered = 0;
  let continuations = 0;
  let count = 0;
  for (let at = start; count < PEEKED_BYTES; at++) {
    const value = valueAt(bytes, at, radix);
    if (value < 0) break;
    buffer = ((buffer << radix.bits) | value) & 0xffff;
    buffered += radix.bits;
    if (buffered < 8) continue;
    buffered -= 8;
    const byte = (buffer >> buffered) & 0xff;
    if (continuations > 0) {
      if ((byte & 0xc0) !== 0x80) return false;
      continuations--;
    } else if (byte >= 0x7f) {
      if (byte < 0xc2 || byte > 0xf4) return false;
      continuations = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
    } else if (byte < 0x20 && !isSpacing(byte) && (byte !== 0 || count % 2 === 0)) {
      return false;
    }
    count++;
  }
  return count >= FEWEST_BYTES;
}
