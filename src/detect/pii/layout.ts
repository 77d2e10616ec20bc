// A text's layout: where it has digits, letters and anything else.

enum Sort {
  Digit,
  Letter,
  Other,
}
export const SORTS = 3;

export interface LayoutTree {
  /** For each node and sort, the node that follows, or 0. */
  next: number[];
  /** For each node, the schemes whose layout ends there. */
  schemes: number[][];
}

export function sortOf(byte: number): Sort {
  if (byte >= 0x30 && byte <= 0x39) return Sort.Digit;
  return (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a ? Sort.Letter : Sort.Other;
}

const BACKSLASH = 0x5c;

/** The schemes with a layout that fits a range of whole words between `from` and `to`, in ascending order. */
export function schemesLaidOut({ next, schemes }: LayoutTree, bytes: Uint8Array, from: number, to: number): number[] {
  const isEdge = (at: number): boolean => at < from || at >= to || sortOf(bytes[at] as number) === Sort.Other;
  let found: number[] = [];
  for (let start = from; start < to; start++) {
    // A word may also start after an escape.
    if (!isEdge(start - 1) && (start < 2 || bytes[start - 2] !== BACKSLASH)) continue;
    let node = 0;
    for (let at = start; at < to; at++) {
      node = next[node * SORTS + sortOf(bytes[at] as number)] as number;
      if (node === 0) break;
      const ending = schemes[node] as number[];
      if (ending.length > 0 && isEdge(at + 1))
        found = found.length === 0 ? ending : [...new Set([...found, ...ending])].sort((a, b) => a - b);
    }
  }
  return found;
}
