import assembled from "./sieve.wat";

/** The most that one call sifts. */
export const BLOCK_SIZE = 64 * 1024;
const LOOKAHEAD = 64;
const SECOND_LOOK = 0x10000;
const EVERY_BYTE = Array.from({ length: 256 }, (_, byte) => byte);
/** Setting this bit folds ASCII case. It also merges some punctuation, which only costs a failed comparison. */
const FOLD = 0x20;

interface SieveExports extends Record<"tokenSet" | "digitSet" | "literalSet" | "input" | "output", { value: number }> {
  memory: { buffer: ArrayBuffer };
  sift(length: number): number;
}

export interface SieveContents {
  literals: Array<{ bytes: Uint8Array; anyCase: boolean }>;
  tokenBytes: number[];
  digitBytes: number[];
}

/** What may start at a marked offset. The values are those of sieve.wat. */
export enum Hint {
  ShapeOrOneByte = 1,
  TwoBytes = 2,
  ThreeBytes = 4,
  ThreeBytesInCase = 8,
  FourBytes = 16,
  SixBytes = 32,
  Any = 0xff,
}

/** Marks in order, valid until the next call: an offset from `from`, shifted left by 8, with hints in the low byte. */
export type Sieve = (bytes: Uint8Array, from: number, to: number) => Int32Array;

/** Undefined where WebAssembly cannot run, as under a cap on address space. */
export function createSieve({ literals, tokenBytes, digitBytes }: SieveContents): Sieve | undefined {
  const wasm = instantiate();
  if (!wasm) return undefined;
  const memory = new Uint8Array(wasm.memory.buffer);

  const setBits = (address: number, bits: number): void => {
    memory[address] = (memory[address] as number) | bits;
  };
  const addToSet = (set: { value: number }, byte: number): void =>
    setBits(set.value + (byte & 0x0f) + (byte >> 7) * 16, 1 << ((byte >> 4) & 7));

  for (const byte of tokenBytes) addToSet(wasm.tokenSet, byte);
  for (const byte of digitBytes) addToSet(wasm.digitSet, byte);
  for (const { bytes: literal, anyCase } of literals) {
    if (literal.length === 1) {
      for (const byte of casesOf(literal[0] as number)) addToSet(wasm.literalSet, byte);
      continue;
    }
    const thirds = literal.length > 2 ? [literal[2] as number] : EVERY_BYTE;
    for (const third of thirds)
      setBits(firstLookEntry(literal, third), literal.length > 3 ? 1 << ((literal[3] as number) & 7) : 0xff);
    const [entry, bit] = secondLookEntry(literal, anyCase);
    setBits(SECOND_LOOK + entry, bit);
  }

  const input = wasm.input.value;
  const output = new Int32Array(wasm.memory.buffer, wasm.output.value, BLOCK_SIZE);
  return (bytes, from, to) => {
    memory.set(
      new Uint8Array(bytes.buffer, bytes.byteOffset + from, Math.min(to + LOOKAHEAD, bytes.length) - from),
      input,
    );
    return output.subarray(0, wasm.sift(to - from));
  };
}

/** Two bytes as sieve.wat loads them. */
const pairAt = (literal: Uint8Array, at: number): number => (literal[at] ?? 0) | ((literal[at + 1] ?? 0) << 8) | 0x2020;

function firstLookEntry(literal: Uint8Array, third: number): number {
  return (pairAt(literal, 0) + ((literal[1] as number) | (third << 8) | 0x2020) * 0x9e35) & 0xffff;
}

/** A product's low bits depend only on the word's low bits, so one product serves for two, three and four bytes. */
function secondLookEntry(literal: Uint8Array, anyCase: boolean): [entry: number, hint: Hint] {
  const word =
    (literal[0] as number) | ((literal[1] as number) << 8) | ((literal[2] ?? 0) << 16) | ((literal[3] ?? 0) << 24);
  const hash = Math.imul(word | 0x20202020, 0x9e3779b1);
  if (literal.length === 2) return [hash & 0xffff, Hint.TwoBytes];
  if (literal.length === 3 && !anyCase) return [Math.imul(word, 0x3779b100) >>> 16, Hint.ThreeBytesInCase];
  if (literal.length === 3) return [(hash << 8) >>> 16, Hint.ThreeBytes];
  if (literal.length < 6) return [hash >>> 16, Hint.FourBytes];
  return [(hash + Math.imul(pairAt(literal, 4), 0x85ebca6b)) >>> 16, Hint.SixBytes];
}

const casesOf = (byte: number): number[] => (/[a-z]/i.test(String.fromCharCode(byte)) ? [byte, byte ^ FOLD] : [byte]);

function instantiate(): SieveExports | undefined {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(assembled)).exports as SieveExports;
  } catch {
    return undefined;
  }
}
