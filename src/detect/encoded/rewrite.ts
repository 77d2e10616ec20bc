import type { Source } from "../detector.js";

/**
 * Reveals a range with each match of the global `pattern` replaced by the bytes that it stands for, one character a
 * byte. Hits map back exactly, so a value that the raw text shows too overlaps itself and is reported once.
 */
export function revealRewritten(
  source: Source,
  start: number,
  end: number,
  pattern: RegExp,
  decode: (sequence: string) => string,
): void {
  const raw = source.text.slice(start, end);
  const bytes = Buffer.from(raw.replace(pattern, decode), "latin1");
  let shifts: Shifts | undefined;
  const locate = (offset: number): number => {
    shifts ??= shiftsOf(raw, pattern, decode);
    return start + offset + shiftAt(shifts, offset);
  };
  source.reveal({ start, end, bytes, locate });
}

/** From each offset of the decoded text on, how far behind the raw text it is. */
interface Shifts {
  from: number[];
  by: number[];
}

function shiftsOf(raw: string, pattern: RegExp, decode: (sequence: string) => string): Shifts {
  const shifts: Shifts = { from: [0], by: [0] };
  let shift = 0;
  for (const { 0: sequence, index } of raw.matchAll(pattern)) {
    shift += sequence.length - decode(sequence).length;
    shifts.from.push(index + sequence.length - shift);
    shifts.by.push(shift);
  }
  return shifts;
}

function shiftAt({ from, by }: Shifts, offset: number): number {
  let low = 0;
  for (let high = from.length; high - low > 1; ) {
    const middle = (low + high) >>> 1;
    if ((from[middle] as number) <= offset) low = middle;
    else high = middle;
  }
  return by[low] as number;
}
