// Whether encoded bytes are text, told from the first few. This runs on every long token, so it allocates nothing.

const PEEKED_BYTES = 15;
const FEWEST_BYTES = 12;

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

export const valueAt = (bytes: Uint8Array, at: number, { values }: Radix): number =>
  at < bytes.length ? (values[bytes[at] as number] as number) : -1;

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

const isSpacing = (byte: number): boolean => byte === 0x0a || byte === 0x0d || byte === 0x09 || byte === 0x1b;
