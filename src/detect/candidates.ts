import type { Detector, Shape } from "./detector.js";
import { createSieve, FOLD, type Sieve } from "./sieve.js";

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

/** Below this, looking at every byte is quicker than setting up or calling the sieve. */
const MIN_SIFTED = 48;
const MIN_FIRST_SIFTED = 1024;

/** The one pass over the bytes: the sieve says where to look, and this says exactly which triggers start there. */
export class CandidateFinder {
  private readonly literals: Literal[] = [];
  private readonly byShape: Record<Shape, Trigger[]> = { token: [], digits: [], "non-ascii": [] };
  /** Literals of one byte by that byte; the others by their first two, as an index into `pairBuckets`. */
  private readonly byByte: Literal[][] = Array.from({ length: 256 }, () => []);
  private readonly bucketOfPair = new Uint16Array(1 << 16);
  private readonly pairBuckets: Literal[][] = [[]];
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
      for (const name of shapes) this.byShape[name].push({ detector, slot, name });
    }
  }

  private add(literal: Literal): void {
    this.literals.push(literal);
    if (literal.bytes.length === 1) {
      this.byByte[(literal.bytes[0] as number) | FOLD]?.push(literal);
      return;
    }
    const pair = pairAt(literal.bytes, 0);
    this.bucketOfPair[pair] ||= this.pairBuckets.push([]) - 1;
    this.pairBuckets[this.bucketOfPair[pair] as number]?.push(literal);
  }

  /** The candidates that start in `[from, to)`, a range of at most one block. */
  find(bytes: Uint8Array, from: number, to: number): Candidates {
    if (this.sieve === null && to - from >= MIN_FIRST_SIFTED) {
      const literals = this.literals.map((literal) => literal.bytes);
      this.sieve = createSieve({
        literals,
        tokenBytes: bytesOfClass(Byte.Token),
        digitBytes: bytesOfClass(Byte.Digit),
      });
    }
    const found: Candidates = { offsets: [], triggers: [] };
    if (this.sieve && to - from >= MIN_SIFTED) {
      const marks = this.sieve(bytes, from, to);
      for (let index = 0; index < marks.length; index++) this.examine(bytes, from + (marks[index] as number), found);
    } else {
      for (let at = from; at < to; at++) this.examine(bytes, at, found);
    }
    return found;
  }

  private examine(bytes: Uint8Array, at: number, found: Candidates): void {
    const byteClass = classAt(bytes, at);
    const begins = byteClass & ~classAt(bytes, at - 1);
    if (begins & Byte.Token && isLongToken(bytes, at)) addAll(found, at, this.byShape.token);
    if (begins & Byte.Digit && startsDigits(bytes, at)) addAll(found, at, this.byShape.digits);
    if (begins & Byte.NonAscii) addAll(found, at, this.byShape["non-ascii"]);
    addMatching(found, bytes, at, this.byByte[(bytes[at] as number) | FOLD] as Literal[]);
    if (at + 1 === bytes.length) return;
    addMatching(found, bytes, at, this.pairBuckets[this.bucketOfPair[pairAt(bytes, at)] as number] as Literal[]);
  }
}

const bytesOfClass = (byteClass: Byte): number[] =>
  [...BYTE_CLASSES.keys()].filter((byte) => (BYTE_CLASSES[byte] as number) & byteClass);

function lowerCase(byte: number): number {
  return byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte;
}

function pairAt(bytes: Uint8Array, at: number): number {
  return ((bytes[at] as number) << 8) | (bytes[at + 1] as number) | 0x2020;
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

function addMatching(found: Candidates, bytes: Uint8Array, at: number, literals: Literal[]): void {
  for (let index = 0; index < literals.length; index++) {
    const literal = literals[index] as Literal;
    if (!isAt(bytes, at, literal) || (literal.wordStart && !startsWord(bytes, at))) continue;
    found.offsets.push(at);
    found.triggers.push(literal);
  }
}

function addAll(found: Candidates, at: number, triggers: Trigger[]): void {
  for (const trigger of triggers) {
    found.offsets.push(at);
    found.triggers.push(trigger);
  }
}
