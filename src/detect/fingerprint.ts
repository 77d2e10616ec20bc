import { createHash } from "node:crypto";
import type { Kind } from "./finding.js";

/** Users store these in waivers: the recipe can never change. */
export function fingerprintOf(kind: Kind, path: string, value: string): string {
  return createHash("sha256").update(`${kind}\0${path}\0${value}`).digest("hex").slice(0, 16);
}
