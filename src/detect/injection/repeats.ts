// Text that repeats itself says nothing new: once a stretch of it has proved harmless, the rest is stepped over.
import type { Detector, Source } from "../detector.js";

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

/** Skips the rest of a flood of cues, after many in a row that `inspect` turned away by returning nothing. */
export function skippingFloods(inspect: Detector["inspect"]): Detector["inspect"] {
  const streak = () => ({ length: 0, from: 0 });
  return (source, at, cue) => {
    const resume = inspect(source, at, cue);
    if (at < BLOCK) return resume;
    const misses = source.state(streak);
    if (resume !== undefined || at < misses.from) misses.length = 0;
    if (resume !== undefined) return resume;
    if (misses.length++ === 0) misses.from = at;
    if (misses.length < 2 * KEPT) return undefined;
    misses.length = 0;
    return pastRepeats(source, misses.from, at);
  };
}
