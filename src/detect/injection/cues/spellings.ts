// How the words of the grammar, and the literal parts of a pattern, are spelled in a file.

import { literalsOf } from "../../../base/literals.js";
import { memoised } from "../../../base/memoised.js";
import { unaccented } from "../languages.js";
import { MEANINGS, SHAPES } from "../lexicon/index.js";
import { frequencyOf } from "./frequency.js";

const CONTRACTED: [RegExp, string[]][] = [
  [/ not\b/, ["n't", "n’t", "nt"]],
  [/ , /, [", "]],
  [/ are\b/, ["'re", "’re"]],
  [/ will\b/, ["'ll", "’ll"]],
  [/(?<=\b(?:in|of|to|at|from|on)) /, [" the ", " a "]],
];

/** A phrase of the lexicon as it may be written, up to an ending. A final `e` would go before one. */
const formsOf = (phrase: string): string[] =>
  CONTRACTED.reduce(
    (forms, [long, short]) =>
      forms.flatMap((form) => [form, ...(long.test(form) ? short : []).map((to) => form.replace(long, to))]),
    [phrase.replace(/(?<=[a-z]{4})e$/, "")],
  );

/** How many times in a megabyte a text starts a word. A short one starts many. */
export function costOf(text: string): number {
  if (Buffer.byteLength(text) < 2) return 1e6;
  const parts = text.match(/[a-z]+|[^a-z\s]/g) ?? [];
  const often = parts.map(
    (part) => Math.max(frequencyOf(part), frequencyOf(`${part}e`)) + 500 / 4 ** (Buffer.byteLength(part) - 2),
  );
  return Math.min(...often) / 8 ** (parts.length - 1) + 0.2;
}

/** The scan ignores letter case for ASCII only. Prose has no accents, entities or full-width bars. */
const variantsOf = (text: string): string[] => [
  ...(/^[ -~]*$/.test(text)
    ? [text]
    : [text, text.toUpperCase(), text.charAt(0).toUpperCase() + text.slice(1), unaccented(text)]),
  text.replace(/^<(\w+).*/, "&lt;$1").replace(/^<\|(\w+).*/, "<｜$1"),
  text.replace("'", "’"),
  text.replaceAll('"', '\\"'),
];

export const priceOf = (texts: string[]): number => [...new Set(texts)].reduce((sum, text) => sum + costOf(text), 0);

/** One of these texts is in every match of a pattern. */
export const piecesOf = memoised((source) => [...new Set(literalsOf(source, priceOf).flatMap(variantsOf))]);

export const wordsOfTag = (tag: string): string[] =>
  (tag.startsWith("@") ? (MEANINGS[tag.slice(1)]?.split("|") ?? []) : [tag]).flatMap(formsOf);

export const shapesOfTag = (tag: string): RegExp[] =>
  SHAPES.flatMap(([meaning, shape]) => (`@${meaning}` === tag ? shape : []));

/** A text in lower case, as far as the scan knows it, and its starts where a line ends within it. */
export function triggersOf(text: string): string[] {
  const whole = text.trim().replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const starts = Array.from(whole.matchAll(/(?<=\w) /g), ({ index }) => whole.slice(0, index));
  return [whole, ...starts.flatMap((start) => [`${start}\n`, `${start}\r`])];
}
