import { readFileSync } from "node:fs";
import loadWabt from "wabt";

/** A module whose default export is the assembled bytes of a WebAssembly text file. */
export async function watModule(file) {
  const { buffer } = (await loadWabt()).parseWat(file, readFileSync(file, "utf8"), { simd: true }).toBinary({});
  return `export default new Uint8Array([${buffer.join(", ")}]);`;
}
