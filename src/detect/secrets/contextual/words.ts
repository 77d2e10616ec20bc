import { wordSet } from "../../patterns.js";
import { COMMON_WORDS, PAIR_COSTS } from "./word-model.js";

/** The lower-case words of an identifier or phrase, in any naming style. Digits separate words and are dropped. */
export function identifierWords(text: string): string[] {
  return (text.match(/[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

let commonWords: ReadonlySet<string> | undefined;

export function programmersWords(): ReadonlySet<string> {
  commonWords ??= wordSet(COMMON_WORDS);
  return commonWords;
}

export function isProgrammersWord(word: string): boolean {
  return programmersWords().has(word);
}

/** Whether `text` is words of the set run together, as in "mysecretpassword". */
export function isMadeOf(text: string, words: ReadonlySet<string>): boolean {
  const ends = [0];
  for (let end = 1; end <= text.length; end++) {
    if (ends.some((start) => end - start <= 16 && words.has(text.slice(start, end)))) ends.push(end);
  }
  return ends.at(-1) === text.length;
}

/** Drawn from the whole keyboard, so that whatever in it looks like code, a path or a template is chance. */
export function isLineNoise(value: string): boolean {
  if (!KEYBOARD_MIX.test(value) || WELL_FORMED.test(value)) return false;
  const inWords = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}/g)?.filter((word) => randomness(word) < 2) ?? [];
  const kindsOfSymbol = new Set(value.match(/[^\w./-]/g)).size;
  return (
    inWords.join("").length * 3 < value.length &&
    randomness(value) + kindsOfSymbol * 2 >= Math.min(value.length * 0.9, 32)
  );
}

const KEYBOARD_MIX = /^(?=.*[a-z])(?=.*[A-Z])(?=.*[!#%&*;<>?@^|~])[!#-&(-[\]-_a-~]{12,128}$/;
const WELL_FORMED =
  /:\/\/|a-z|A-Z|0-9|^\(\?[ims]{1,3}[:)]|\(\?[=:!].*\)[^(]*[$(]|[$#%]\{[\w.]{2,}\}|^\$\{.*\}$|^<%=|^%env\(|^%Y|^\$[a-z]{2}\w+:\$[a-z]{2}/;

/** Letters whose case changes at random, even if they happen to be pronounceable. */
export function isScrambled(value: string): boolean {
  if (!/^(?=.*[A-Z]{2}|(?:.*[A-Z]){5})(?=.*[a-z])[\w+/()-]{12,64}$/.test(value)) return false;
  const words = identifierWords(value);
  const known = words.filter((word) => word.length > 2 && isProgrammersWord(word)).join("");
  return words.length * 5 >= value.length && known.length < 4 && randomness(value) >= 6;
}

const EDGE = 26;
const DIGIT_BITS = Math.log2(10);

const SEPARATORS = new Set(Buffer.from(" -_./:"));

type CharacterClass = "lower" | "upper" | "digit" | "separator" | "symbol";

function classOf(code: number): CharacterClass {
  if (code >= 97 && code <= 122) return "lower";
  if (code >= 65 && code <= 90) return "upper";
  if (code >= 48 && code <= 57) return "digit";
  return code > 126 || SEPARATORS.has(code) ? "separator" : "symbol";
}

function pairCost(before: number, after: number): number {
  return PAIR_COSTS[before]?.[after] ?? 0;
}

/**
 * How much better chance explains the value's most random stretch than words and numbers do, in bits.
 * Identifiers score near zero at any length; generated text gains about two bits a character.
 */
export function randomness(value: string): number {
  const cases = Number(/[a-z]/.test(value)) + Number(/[A-Z]/.test(value));
  const chanceCost = Math.log2(Math.max(10, cases * 26 + (/\d/.test(value) ? 10 : 0)));
  let best = 0;
  let stretch = 0;
  let previous: CharacterClass = "separator";
  let previousLetter = EDGE;
  let wordLength = 0;
  for (let i = 0; i < value.length; i++) {
    const code = value.charCodeAt(i);
    const current = classOf(code);
    const letter = current === "lower" || current === "upper" ? (code | 32) - 97 : EDGE;
    const continuesWord =
      letter !== EDGE && (current === previous || (current === "lower" && previous === "upper" && wordLength === 1));
    let cost: number;
    if (continuesWord) {
      const startsCapitals = current === "upper" && wordLength === 1 && cases === 2;
      cost = pairCost(previousLetter, letter) + (startsCapitals ? 3 : 0);
    } else if (current === "separator") {
      cost = chanceCost - 2;
    } else if (current === "symbol") {
      cost = chanceCost + 1;
    } else if (current === "digit") {
      cost = previous === "digit" ? chanceCost - 0.5 : DIGIT_BITS + (previous === "separator" ? 1 : 4);
    } else {
      cost = pairCost(EDGE, letter) + (previous === "digit" ? 3 : previous === "separator" ? 0 : 1.5);
    }
    // Words of one or two letters are rare, and random text is full of them.
    if (!continuesWord && current !== "separator" && wordLength > 0 && wordLength < 3) cost += 4 - wordLength;
    stretch = Math.max(0, stretch + cost - chanceCost);
    best = Math.max(best, stretch);
    wordLength = letter === EDGE ? 0 : continuesWord ? wordLength + 1 : 1;
    previous = current;
    previousLetter = letter;
  }
  return best;
}
