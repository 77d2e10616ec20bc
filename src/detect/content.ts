import { isUtf8 } from "node:buffer";

/** Bytes that need not all be in memory at once. */
export interface Content {
  size: number;
  /** What it returns is valid until the next call. */
  read(start: number, end: number): Buffer;
}

export function contentOf(bytes: Uint8Array): Content {
  const buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    size: buffer.length,
    read: (start, end) => (end - start === buffer.length ? buffer : buffer.subarray(start, end)),
  };
}

export function withoutFirst(count: number, content: Content): Content {
  return { size: content.size - count, read: (start, end) => content.read(start + count, end + count) };
}

const SAMPLE_SIZE = 4096;
const MAX_CONTROL_SHARE = 0.01;

/** A NUL byte alone does not make a file binary, or one would be enough to hide a password. */
export function isBinary(bytes: Buffer): boolean {
  if (!bytes.includes(0) || isUtf8(bytes)) return false;
  const step = Math.ceil(bytes.length / SAMPLE_SIZE) | 1;
  let controls = 0;
  for (let at = 0; at < bytes.length; at += step) {
    const byte = bytes[at] as number;
    if ((byte > 0 && byte < 0x09) || (byte > 0x0d && byte < 0x20)) controls++;
  }
  return controls * step > bytes.length * MAX_CONTROL_SHARE;
}
