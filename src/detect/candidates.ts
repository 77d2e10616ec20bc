import type { Detector, Shape } from "./detector.js";

/** A reason to wake one detector. */
export interface Trigger {
  detector: Detector;
  /** The detector's position in the list that the finder was built from. */
  slot: number;
  name: string;
}

interface Literal {
  trigger: Trigger;
  bytes: Buffer;
  anyCase: boolean;
  wordStart: boolean;
}

const TOKEN_LENGTH = 20;
const DIGIT_COUNT = 6;
const MAX_DIGIT_GAP = 2;
/** A pass starts this early and ends this late, so that a run is seen from its true start and to its full length. */
const OVERSCAN = 24;

const TOKEN = 1;
const ALPHANUMERIC = 2;
const DIGIT_SEPARATOR = 4;
const DIGIT = 8;
const NON_ASCII = 16;
const ONE_BYTE_LITERAL = 32;
const NOTABLE = DIGIT | NON_ASCII | ONE_BYTE_LITERAL;

const BYTE_CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (/\d/.test(character)) return TOKEN | ALPHANUMERIC | DIGIT;
  if (/[A-Za-z]/.test(character)) return TOKEN | ALPHANUMERIC;
  const separator = " .-/()".includes(character) ? DIGIT_SEPARATOR : 0;
  return byte > 0x7f ? NON_ASCII : separator | ("+/_-".includes(character) ? TOKEN : 0);
});

/** Setting this bit folds ASCII case. It also merges some punctuation, which only costs a failed comparison. */
const FOLD = 0x20;
const SHORT_GRAM = 1;
const LONG_GRAM = 2;
const hashGram = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> 16;
const gramOf = (bytes: Uint8Array): number => bytes.reduce((gram, byte) => (gram << 8) | byte | FOLD, 0);
const lowerCase = (byte: number): number => (byte >= 0x41 && byte <= 0x5a ? byte | FOLD : byte);

/**
 * The one pass over the bytes. A literal is noticed by the hash of its first three or four bytes and then compared;
 * shapes are noticed by counting. The tables take no time to build, which matters for small scans.
 */
export class CandidateFinder {
  private readonly classes = BYTE_CLASSES.slice();
  private readonly filter = new Uint8Array(1 << 16);
  private readonly byFirstByte = new Map<number, Literal[]>();
  private readonly byShortGram = new Map<number, Literal[]>();
  private readonly byLongGram = new Map<number, Literal[]>();
  private readonly byShape: Record<Shape, Trigger[]> = { token: [], digits: [], "non-ascii": [] };

  constructor(detectors: readonly Detector[]) {
    for (const [slot, detector] of detectors.entries()) {
      const { exact = [], anyCase = [], wordStart = [], bytes = [], shapes = [] } = detector.triggers;
      const add = (name: string, encoded: Buffer, options: Partial<Literal> = {}): void =>
        this.add({ trigger: { detector, slot, name }, bytes: encoded, anyCase: false, wordStart: false, ...options });
      const lowered = (name: string): Buffer => Buffer.from(Buffer.from(name).map(lowerCase));
      for (const name of exact) add(name, Buffer.from(name));
      for (const name of bytes) add(name, Buffer.from(name, "latin1"));
      for (const name of anyCase) add(name, lowered(name), { anyCase: true });
      for (const name of wordStart) add(name, lowered(name), { anyCase: true, wordStart: true });
      for (const name of shapes) this.byShape[name].push({ detector, slot, name });
    }
  }

  private add(literal: Literal): void {
    const file = (index: Map<number, Literal[]>, key: number): void => {
      index.set(key, [...(index.get(key) ?? []), literal]);
    };
    const first = literal.bytes[0] as number;
    if (literal.bytes.length < 3) {
      const spellings = literal.anyCase && first >= 0x61 && first <= 0x7a ? [first, first ^ FOLD] : [first];
      for (const byte of spellings) {
        this.classes[byte] = (this.classes[byte] as number) | ONE_BYTE_LITERAL;
        file(this.byFirstByte, byte);
      }
      return;
    }
    const isShort = literal.bytes.length === 3;
    const gram = gramOf(literal.bytes.subarray(0, 4));
    this.filter[hashGram(gram)] = (this.filter[hashGram(gram)] as number) | (isShort ? SHORT_GRAM : LONG_GRAM);
    file(isShort ? this.byShortGram : this.byLongGram, gram);
  }

  /** The candidates that start in `[from, to)`, in order. */
  find(bytes: Uint8Array, from: number, to: number): Candidates {
    const found = new Candidates(from, to);
    const { classes, filter, byShape } = this;
    const end = Math.min(bytes.length, to + OVERSCAN);
    let gram = 0;
    let tokenLength = 0;
    let digitCount = 0;
    let digitStart = 0;
    let lastDigit = 0;
    let lastNonAscii = -2;

    for (let at = Math.max(0, from - OVERSCAN); at < end; at++) {
      const byte = bytes[at] as number;
      const byteClass = classes[byte] as number;
      gram = (gram << 8) | byte | FOLD;
      tokenLength = (tokenLength + 1) & -(byteClass & TOKEN);
      const grams =
        ((filter[hashGram(gram & 0xffffff)] as number) & SHORT_GRAM) | ((filter[hashGram(gram)] as number) & LONG_GRAM);
      if ((grams | (byteClass & NOTABLE)) === 0 && tokenLength !== TOKEN_LENGTH) continue;

      if (tokenLength === TOKEN_LENGTH) found.addAll(at + 1 - TOKEN_LENGTH, byShape.token);
      if (grams & LONG_GRAM) compare(bytes, at - 3, this.byLongGram.get(gram), found);
      if (grams & SHORT_GRAM) compare(bytes, at - 2, this.byShortGram.get(gram & 0xffffff), found);
      if (byteClass & ONE_BYTE_LITERAL) compare(bytes, at, this.byFirstByte.get(byte), found);
      if (byteClass & DIGIT) {
        if (digitCount === 0 || !joinsDigits(bytes, lastDigit + 1, at)) {
          digitCount = 0;
          digitStart = at;
        }
        lastDigit = at;
        if (++digitCount === DIGIT_COUNT) found.addAll(digitStart, byShape.digits);
      } else if (byteClass & NON_ASCII) {
        if (lastNonAscii !== at - 1) found.addAll(at, byShape["non-ascii"]);
        lastNonAscii = at;
      }
    }
    return found;
  }
}

export class Candidates {
  readonly offsets: number[] = [];
  readonly triggers: Trigger[] = [];

  constructor(
    private readonly from: number,
    private readonly to: number,
  ) {}

  /** Candidates arrive a few bytes out of order at most, so inserting from the back is quick. */
  add(at: number, trigger: Trigger): void {
    if (at < this.from || at >= this.to) return;
    const { offsets, triggers } = this;
    let index = offsets.length;
    for (; index > 0 && (offsets[index - 1] as number) > at; index--) {
      offsets[index] = offsets[index - 1] as number;
      triggers[index] = triggers[index - 1] as Trigger;
    }
    offsets[index] = at;
    triggers[index] = trigger;
  }

  addAll(at: number, triggers: Trigger[]): void {
    for (const trigger of triggers) this.add(at, trigger);
  }
}

const hasClass = (byte: number | undefined, byteClass: number): boolean =>
  ((BYTE_CLASSES[byte as number] as number) & byteClass) !== 0;

function joinsDigits(bytes: Uint8Array, gapStart: number, gapEnd: number): boolean {
  if (gapEnd - gapStart > MAX_DIGIT_GAP) return false;
  return (
    gapStart === gapEnd || (hasClass(bytes[gapStart], DIGIT_SEPARATOR) && hasClass(bytes[gapEnd - 1], DIGIT_SEPARATOR))
  );
}

/** An escaped line break or tab, as in `\n`, ends a word like a real one. */
function startsWord(bytes: Uint8Array, at: number): boolean {
  if (at === 0 || !hasClass(bytes[at - 1], ALPHANUMERIC)) return true;
  return at > 1 && bytes[at - 2] === 0x5c && "nrt".includes(String.fromCharCode(bytes[at - 1] as number));
}

function compare(bytes: Uint8Array, at: number, literals: Literal[] | undefined, found: Candidates): void {
  if (!literals || at < 0) return;
  for (const literal of literals) {
    if (isAt(bytes, at, literal) && (!literal.wordStart || startsWord(bytes, at))) found.add(at, literal.trigger);
  }
}

function isAt(bytes: Uint8Array, at: number, { bytes: wanted, anyCase }: Literal): boolean {
  if (at + wanted.length > bytes.length) return false;
  for (let index = wanted.length - 1; index >= 0; index--) {
    const byte = bytes[at + index] as number;
    if ((anyCase ? lowerCase(byte) : byte) !== wanted[index]) return false;
  }
  return true;
}
