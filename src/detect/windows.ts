import type { Content } from "./content.js";

export interface WindowSizes {
  size: number;
  margin: number;
}

export const WINDOW_SIZES: WindowSizes = { size: 16 * 1024 * 1024, margin: 1024 * 1024 };

export interface Window {
  /** Where `bytes` starts in the whole text. */
  origin: number;
  bytes: Buffer;
  /** The part of `bytes` whose candidates belong to this window. */
  from: number;
  to: number;
  /** Where in `bytes` the next window starts; undefined for the last. */
  next: number | undefined;
}

const OUTSIDE_ENCODED_TEXT = /[^\w+/=\r\n-]/;
const isContinuation = (byte: number | undefined): boolean => ((byte ?? 0) & 0xc0) === 0x80;

/** Cuts a large text into overlapping windows, so that memory does not grow with it. */
export function* windowsOf(content: Content, { size, margin }: WindowSizes): Generator<Window> {
  let origin = 0;
  let from = 0;
  for (;;) {
    let to = from + size;
    // Encoded text can only be decoded from its start, so a window stretches until such a run ends.
    while (
      to + margin < content.size &&
      !OUTSIDE_ENCODED_TEXT.test(content.read(to, to + margin / 2).toString("latin1"))
    ) {
      to += margin / 2;
    }
    const isLast = to + margin >= content.size;
    const bytes = content.read(origin, isLast ? content.size : to + margin);
    let next = to - margin - origin;
    for (let steps = 0; steps < 3 && isContinuation(bytes[next]); steps++) next--;
    yield {
      origin,
      bytes,
      from: from - origin,
      to: isLast ? bytes.length : to - origin,
      next: isLast ? undefined : next,
    };
    if (isLast) return;
    origin += next;
    from = to;
  }
}
