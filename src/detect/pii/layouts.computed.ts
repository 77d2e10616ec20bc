// The ways in which each scheme's ids are laid out, as one tree, so that a number costs no pattern until it fits one.
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { type LayoutTree, SORTS, sortOf } from "./layout.js";
import { SCHEMES, sourceOf } from "./schemes.js";

const inARow = (parts: string[][]): string[] =>
  parts.reduce((heads, tails) => [...new Set(heads.flatMap((head) => tails.map((tail) => head + tail)))], [""]);

/** Each is a row of sorts of character. */
function layoutsOf(node: AST.Node): string[] {
  if (node.type === "Alternative") return inARow(node.elements.map(layoutsOf));
  if ("alternatives" in node) return node.alternatives.flatMap(layoutsOf);
  if (node.type === "Quantifier") {
    const counts = Array.from({ length: node.max - node.min + 1 }, (_, more) => node.min + more);
    return counts.flatMap((count) => inARow(Array(count).fill(layoutsOf(node.element))));
  }
  const pattern = new RegExp(node.raw);
  const bytes = Array.from({ length: 0x80 }, (_, byte) => byte);
  return [...new Set(bytes.filter((byte) => pattern.test(String.fromCharCode(byte))).map((byte) => `${sortOf(byte)}`))];
}

const tree: LayoutTree = { next: Array(SORTS).fill(0), schemes: [[]] };
for (const [scheme, { shape }] of Object.values(SCHEMES).entries()) {
  for (const layout of new Set(layoutsOf(new RegExpParser().parsePattern(sourceOf(shape))))) {
    let node = 0;
    for (const sort of layout) {
      const edge = node * SORTS + Number(sort);
      if (tree.next[edge] === 0) {
        tree.next[edge] = tree.schemes.push([]) - 1;
        tree.next.push(...Array(SORTS).fill(0));
      }
      node = tree.next[edge] as number;
    }
    tree.schemes[node]?.push(scheme);
  }
}

export const LAYOUTS = tree;
