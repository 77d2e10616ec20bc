// Text that repeats itself says nothing new: once a stretch of it has proved harmless, the rest is stepped over.
import type { Source } from "./detector.js";

const LONGEST_PERIOD = 256;
/** How many repeats are left unskipped, as context for whatever follows them. More than any rule reaches. */
const KEPT = 1000;
const BLOCK = 4096;

/** Where to go on, if the harmless text from `from` to `to` is one piece over and over, and continues so. */
export function pastRepeats({ bytes, text }: Source, from: number, to: number): number {
  const ahead = text.slice(from, from + 2 * LONGEST_PERIOD);
  const period = ahead.indexOf(ahead.slice(0, LONGEST_PERIOD), 1);
  if (period < 0) return to;
  const repeatsAt = (at: number) =>
    at + period + BLOCK <= bytes.length && bytes.compare(bytes, at, at + BLOCK, at + period, at + period + BLOCK) === 0;
  let end = from;
  while (repeatsAt(end)) end += BLOCK;
  return Math.max(to, end - KEPT * period);
}
