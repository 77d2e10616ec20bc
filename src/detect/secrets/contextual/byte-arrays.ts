/** Keys that are written as an array of numbers, as C, Java, Go and wallets' key files have them. */

import { matchAt } from "../../patterns.js";
import { type Literal, literalOf } from "./literals.js";

const OPENING = String.raw`(?:\[\w{0,20}\])?(?:: ?[\w&[\]; ]{1,30}| PROGMEM)? ?:?= ?(?:new )?[\w.[\]&!]{0,30} ?(?:\(\[|[[{(])\s{0,80}`;
const BYTE = String.raw`(?:\(byte\) ?)?(?:0x[\da-f]{1,2}|-?\d{1,3})`;
const ARRAY = new RegExp(String.raw`(${OPENING})(${BYTE}(?:,\s{0,80}${BYTE}){15,63})(?=,?\s{0,80}[\]})])`, "iy");
const KEY_SIZES = [16, 24, 32, 64];

/** The array that is assigned to the name which ends at `at`, with its bytes in hexadecimal as the value. */
export function byteArrayAfter(text: string, at: number): Literal | undefined {
  const [, opening, written] = matchAt(ARRAY, text, at) ?? [];
  if (!opening || !written) return undefined;
  const numbers = written.match(/-?\d\w*/g)?.map(Number) ?? [];
  if (!KEY_SIZES.includes(numbers.length) || !couldBeRandom(numbers)) return undefined;
  return literalOf(at + opening.length, written, Buffer.from(numbers).toString("hex"));
}

/** Tables repeat their entries, keep to a narrow range, or go up in steps. */
function couldBeRandom(numbers: number[]): boolean {
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] as number));
  return (
    Math.max(...numbers) < 256 &&
    Math.max(...numbers) - Math.min(...numbers) > 100 &&
    new Set(numbers).size * 4 >= numbers.length * 3 &&
    new Set(steps).size * 2 > steps.length &&
    steps.some((step) => step < 0)
  );
}
