import type { Detector, Shape } from "./detector.js";
import { createSieve, Hint, type Sieve } from "./sieve.js";

/** A reason to wake one detector. */
export interface Trigger {
  detector: Detector;
  /** The detector's position in the list that the finder was built from. */
  slot: number;
  name: string;
}

interface Literal extends Trigger {
  bytes: Uint8Array;
  anyCase: boolean;
  wordStart: boolean;
}

/** In order of offset. */
export interface Candidates {
  offsets: number[];
  triggers: Trigger[];
}

// Enums, because the bundler writes their values in place. sieve.wat counts to the same lengths.
enum Run {
  TokenLength = 20,
  DigitCount = 6,
  MaxDigitGap = 2,
}

enum Byte {
  Token = 1,
  Alphanumeric = 2,
  DigitSeparator = 4,
  Digit = 8,
  NonAscii = 16,
}

const BYTE_CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (/\d/.test(character)) return Byte.Token | Byte.Alphanumeric | Byte.Digit;
  if (/[A-Za-z]/.test(character)) return Byte.Token | Byte.Alphanumeric;
  const separator = " .-/()".includes(character) ? Byte.DigitSeparator : 0;
  return byte > 0x7f ? Byte.NonAscii : separator | ("+/_-".includes(character) ? Byte.Token : 0);
});

/** Shapes are filed as empty literals, so that every trigger is an object of one form. */
const NO_BYTES = Buffer.alloc(0);

/** Below this, looking at every byte is quicker than setting up or calling the sieve. */
const MIN_SIFTED = 48;
const MIN_FIRST_SIFTED = 1024;

/** The one pass over the bytes: the sieve says where to look, and this says exactly which triggers start there. */
export class CandidateFinder {
  private readonly literals: Literal[] = [];
  private readonly byShape: Record<Shape, Literal[]> = { token: [], digits: [], "non-ascii": [] };
  /** Indexes into `buckets`, by a hash of a literal's first bytes: all of them, up to three. */
  private readonly bucketOfKey = new Uint16Array(1 << 16);
  private readonly buckets: Literal[][] = [[]];
  /** Null until a text is long enough to need it. */
  private sieve: Sieve | undefined | null = null;

  constructor(detectors: readonly Detector[]) {
    for (const [slot, detector] of detectors.entries()) {
      const { exact = [], anyCase = [], wordStart = [], bytes = [], shapes = [] } = detector.triggers;
      const add = (name: string, encoded: Uint8Array, anyCase = false, wordStart = false): void =>
        this.add({ detector, slot, name, bytes: anyCase ? encoded.map(lowerCase) : encoded, anyCase, wordStart });
      for (const name of exact) add(name, Buffer.from(name));
      for (const name of bytes) add(name, Buffer.from(name, "latin1"));
      for (const name of anyCase) add(name, Buffer.from(name), true);
      for (const name of wordStart) add(name, Buffer.from(name), true, true);
      for (const name of shapes)
        this.byShape[name].push({ detector, slot, name, bytes: NO_BYTES, anyCase: false, wordStart: false });
    }
  }

  private add(literal: Literal): void {
    this.literals.push(literal);
    const key = keyAt(literal.bytes, 0, Math.min(literal.bytes.length, 3));
    this.bucketOfKey[key] ||= this.buckets.push([]) - 1;
    this.buckets[this.bucketOfKey[key] as number]?.push(literal);
  }

  /** The candidates that start in `[from, to)`, a range of at most one block. */
  find(bytes: Uint8Array, from: number, to: number): Candidates {
    if (this.sieve === null && to - from >= MIN_FIRST_SIFTED) {
      this.sieve = createSieve({
        literals: this.literals,
        tokenBytes: bytesOfClass(Byte.Token),
        digitBytes: bytesOfClass(Byte.Digit),
      });
    }
    const found: Candidates = { offsets: [], triggers: [] };
    if (this.sieve && to - from >= MIN_SIFTED) {
      const marks = this.sieve(bytes, from, to);
      for (let index = 0; index < marks.length; index++) {
        const mark = marks[index] as number;
        this.examine(bytes, from + (mark >> 8), mark & Hint.Any, found);
      }
    } else {
      for (let at = from; at < to; at++) this.examine(bytes, at, Hint.Any, found);
    }
    return found;
  }

  private examine(bytes: Uint8Array, at: number, hints: number, found: Candidates): void {
    if (hints & Hint.ShapeOrOneByte) {
      const begins = classAt(bytes, at) & ~classAt(bytes, at - 1);
      if (begins & Byte.Token && isLongToken(bytes, at)) addAll(found, at, this.byShape.token);
      if (begins & Byte.Digit && startsDigits(bytes, at)) addAll(found, at, this.byShape.digits);
      if (begins & Byte.NonAscii) addAll(found, at, this.byShape["non-ascii"]);
      this.addLiterals(bytes, at, 1, found);
    }
    if (hints & Hint.TwoBytes) this.addLiterals(bytes, at, 2, found);
    if (hints >= Hint.ThreeBytes) this.addLiterals(bytes, at, 3, found);
  }

  private addLiterals(bytes: Uint8Array, at: number, keyLength: number, found: Candidates): void {
    if (at + keyLength > bytes.length) return;
    const literals = this.buckets[this.bucketOfKey[keyAt(bytes, at, keyLength)] as number] as Literal[];
    for (let index = 0; index < literals.length; index++) {
      const literal = literals[index] as Literal;
      if (!isAt(bytes, at, literal) || (literal.wordStart && !startsWord(bytes, at))) continue;
      found.offsets.push(at);
      found.triggers.push(literal);
    }
  }
}

const bytesOfClass = (byteClass: Byte): number[] =>
  [...BYTE_CLASSES.keys()].filter((byte) => (BYTE_CLASSES[byte] as number) & byteClass);

function lowerCase(byte: number): number {
  return byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte;
}

/** In any letter case. The low bits hold the length, so that keys of different lengths never share a bucket. */
function keyAt(bytes: Uint8Array, at: number, length: number): number {
  let word = 0;
  for (let index = 0; index < length; index++) word = (word << 8) | (bytes[at + index] as number) | 0x20;
  return ((Math.imul(word, 0x9e3779b1) >>> 18) << 2) | length;
}

function classAt(bytes: Uint8Array, at: number): number {
  return at >= 0 && at < bytes.length ? (BYTE_CLASSES[bytes[at] as number] as number) : 0;
}

function isLongToken(bytes: Uint8Array, start: number): boolean {
  for (let at = start + Run.TokenLength - 1; at > start; at--) if (!(classAt(bytes, at) & Byte.Token)) return false;
  return true;
}

/** The next digit of the same run in the direction `step`, or -1. */
function neighbourDigit(bytes: Uint8Array, from: number, step: number): number {
  for (let at = from + step, gap = 0; gap <= Run.MaxDigitGap; at += step, gap++) {
    if (classAt(bytes, at) & Byte.Digit) return at;
    if (!(classAt(bytes, at) & Byte.DigitSeparator)) break;
  }
  return -1;
}

function startsDigits(bytes: Uint8Array, start: number): boolean {
  if (neighbourDigit(bytes, start, -1) >= 0) return false;
  let at = start;
  for (let count = 1; count < Run.DigitCount && at >= 0; count++) at = neighbourDigit(bytes, at, 1);
  return at >= 0;
}

/** An escaped line break or tab, as in `\n`, ends a word like a real one. */
function startsWord(bytes: Uint8Array, at: number): boolean {
  if (!(classAt(bytes, at - 1) & Byte.Alphanumeric)) return true;
  return at > 1 && bytes[at - 2] === 0x5c && "nrt".includes(String.fromCharCode(bytes[at - 1] as number));
}

function isAt(bytes: Uint8Array, at: number, { bytes: wanted, anyCase }: Literal): boolean {
  if (at + wanted.length > bytes.length) return false;
  for (let index = wanted.length - 1; index >= 0; index--) {
    const byte = bytes[at + index] as number;
    if ((anyCase ? lowerCase(byte) : byte) !== wanted[index]) return false;
  }
  return true;
}

function addAll(found: Candidates, at: number, triggers: Trigger[]): void {
  for (const trigger of triggers) {
    found.offsets.push(at);
    found.triggers.push(trigger);
  }
}
