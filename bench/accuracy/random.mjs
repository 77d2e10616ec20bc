import { createHash } from "node:crypto";

/** A repeatable stream of random choices. */
export function seeded(seed) {
  let draws = 0;
  const bytes = (length) => createHash("shake256", { outputLength: length }).update(`${seed}/${draws++}`).digest();
  const between = (low, high) => low + (bytes(4).readUInt32BE() % (high - low + 1));
  const pick = (choices) => choices[between(0, choices.length - 1)];
  const text = (alphabet, length) => Array.from({ length: Number(length) }, () => pick(alphabet)).join("");
  return { bytes, between, pick, text, digits: (length) => text("0123456789", length) };
}
