import type { Shard } from "./result.js";

/** Reads `I/N`; undefined when it is not that. */
export function parseShard(text: string): Shard | undefined {
  const [index = 0, count = 0] =
    text
      .match(/^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/)
      ?.slice(1)
      .map(Number) ?? [];
  return index >= 1 && index <= count ? { index, count } : undefined;
}

/** By path alone (FNV-1a), so that a file's history falls in the same shard as the file. */
export function isInShard(path: string, { index, count }: Shard): boolean {
  let hash = 0x811c9dc5;
  for (let at = 0; at < path.length; at++) hash = Math.imul(hash ^ path.charCodeAt(at), 0x01000193);
  return (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 8) % count === index - 1;
}
