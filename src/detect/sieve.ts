import assembled from "./sieve.wat";

/** The most that one call sifts. */
export const BLOCK_SIZE = 64 * 1024;
const LOOKAHEAD = 64;
/** Setting this bit folds ASCII case. It also merges some punctuation, which only costs a failed comparison. */
export const FOLD = 0x20;

interface SieveExports extends Record<"tokenSet" | "digitSet" | "literalSet" | "input" | "output", { value: number }> {
  memory: { buffer: ArrayBuffer };
  sift(length: number): number;
}

export interface SieveContents {
  /** Each matched in any ASCII case. */
  literals: Uint8Array[];
  tokenBytes: number[];
  digitBytes: number[];
}

/** The offsets from `from` at which a candidate may start, in order. They are valid until the next call. */
export type Sieve = (bytes: Uint8Array, from: number, to: number) => Uint16Array;

/** Undefined where WebAssembly cannot run, as under a cap on address space. */
export function createSieve({ literals, tokenBytes, digitBytes }: SieveContents): Sieve | undefined {
  const wasm = instantiate();
  if (!wasm) return undefined;
  const memory = new Uint8Array(wasm.memory.buffer);
  const grams = new Uint32Array(wasm.memory.buffer);

  function addToSet(set: { value: number }, byte: number): void {
    const entry = set.value + (byte & 0x0f) + (byte >> 7) * 16;
    memory[entry] = (memory[entry] as number) | (1 << ((byte >> 4) & 7));
  }
  function addGram(first: number, second: number, third: number, fourth: number | undefined): void {
    const word = Math.imul(first | (second << 8) | (third << 16) | 0x202020, 0x9e377900) >>> 17;
    grams[word] = (grams[word] as number) | (fourth === undefined ? -1 : 1 << fourth);
  }

  for (const byte of tokenBytes) addToSet(wasm.tokenSet, byte);
  for (const byte of digitBytes) addToSet(wasm.digitSet, byte);
  for (const literal of literals) {
    const [first, second, third] = [literal[0] as number, literal[1], literal[2]];
    if (second === undefined) for (const byte of casesOf(first)) addToSet(wasm.literalSet, byte);
    else if (third === undefined) for (let byte = 0; byte < 256; byte++) addGram(first, second, byte, undefined);
    else addGram(first, second, third, literal[3]);
  }

  const input = wasm.input.value;
  const output = new Uint16Array(wasm.memory.buffer, wasm.output.value, BLOCK_SIZE);
  return (bytes, from, to) => {
    memory.set(
      new Uint8Array(bytes.buffer, bytes.byteOffset + from, Math.min(to + LOOKAHEAD, bytes.length) - from),
      input,
    );
    return output.subarray(0, wasm.sift(to - from));
  };
}

const casesOf = (byte: number): number[] => (/[a-z]/i.test(String.fromCharCode(byte)) ? [byte, byte ^ FOLD] : [byte]);

function instantiate(): SieveExports | undefined {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(assembled)).exports as SieveExports;
  } catch {
    return undefined;
  }
}
