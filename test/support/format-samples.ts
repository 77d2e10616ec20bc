// Samples of every token format, made from the same shapes that the scanner reads.
import { ALPHABETS, isRun, partsOf } from "../../src/detect/secrets/formats/shape.js";
import { TOKEN_FORMATS } from "../../src/detect/secrets/formats/tables/index.js";
import { DIGITS, randomText } from "./random.js";

const PRINTABLE = String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index));
const charactersOf = (alphabet) => PRINTABLE.replace(new RegExp(`[^${ALPHABETS[alphabet]}]`, "g"), "");
const below = (count, seed) => Number(randomText(seed, 6, DIGITS)) % count;

export function sampleOf(shape, seed, checksum?) {
  const parts = partsOf(shape);
  const pieces = parts.map((part, index) => {
    const partSeed = `${shape} ${seed} ${index}`;
    if (!isRun(part)) return part[below(part.length, partSeed)];
    const length = part.min + below(Math.min(part.max - part.min, 40) + 1, partSeed);
    return randomText(partSeed, length, charactersOf(part.alphabet)).replace(/[.%]$|%(?=[2-7])/g, "z");
  });
  const token = pieces.join("");
  if (!checksum) return token;
  const prefix = pieces.slice(0, parts.findIndex(isRun)).join("");
  const body = token.slice(prefix.length, -checksum.length);
  return prefix + body + checksum.of(prefix, body);
}

/** The shapes that are found with no name beside them. */
export const standaloneShapes = ({ loose = [], exact = [], marked }) => [...loose, ...exact, ...(marked?.shapes ?? [])];

/** A token of the format with this id. */
export function token(id, seed = 1) {
  const format = TOKEN_FORMATS.find((candidate) => candidate.id === id);
  return sampleOf(standaloneShapes(format)[0] ?? format.near.shapes[0], seed, format.checksum);
}
