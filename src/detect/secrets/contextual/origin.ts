/** Whether a person or a generator made a value. */
import { decodeBase64, spelledOut } from "./judge.js";
import { STOCK_WORDS } from "./vocabulary.js";
import { isLineNoise, programmersWords, randomness } from "./words.js";

/**
 * - `stock`: speaks of being a password, counts or runs along the keyboard, as people do when nothing is at stake
 * - `chosen`: any other that a person could have typed
 * - `generated`: random characters, and enough of them
 */
export type Origin = "stock" | "chosen" | "generated";

const MIN_GENERATED = 12;
/** Shorter values in one letter case are more often typed than drawn. */
const MIN_GENERATED_IN_ONE_CASE = 16;
/** Chance gives a value this many bits of likeness to typing at most once in 2 ** TYPED_BITS times. */
const TYPED_BITS = 9;
const COUNTING = /123|321|987|abc|qwert|asdf/i;
const ABOUT_ITSELF = /pass|pwd|secret|secure|token|key|admin|user|strong|valid|random|some|local|demo/i;

export function originOf(written: string): Origin {
  const value = (decodeBase64(written.replaceAll("-", "+").replaceAll("_", "/")) ?? written).slice(0, 200);
  const isTyped = isWorded(value);
  if (!isTyped && (typedBits(value) >= TYPED_BITS || isMashedLetters(value))) return "stock";
  if (!isTyped && isLongEnough(value)) return "generated";
  return COUNTING.test(value) || ABOUT_ITSELF.test(spelledOut(value)) ? "stock" : "chosen";
}

function isLongEnough(value: string): boolean {
  const isDrawn = (/[a-z]/.test(value) && /[A-Z]/.test(value)) || /^[\da-f]+$/i.test(value);
  return [...Buffer.from(value, "latin1").toString()].length >= (isDrawn ? MIN_GENERATED : MIN_GENERATED_IN_ONE_CASE);
}

/** Short parts in one letter case, one of them a word. Generators make their groups all of one length. */
function isJoinedWords(value: string): boolean {
  const parts = value.split(/[-_.]/);
  return (
    /^[a-z\d._-]+$/.test(value) &&
    new Set(parts.map(({ length }) => length)).size > 1 &&
    parts.every(({ length }) => length < MIN_GENERATED) &&
    parts.some((part) => /^[a-z]{5,}$/.test(part) && randomness(part) < 2)
  );
}

/** Words explain it, perhaps with digits for letters, and leave no long random stretch. */
function isWorded(value: string): boolean {
  if (/^\d{1,15}$/.test(value) || (value.length < 24 && /[Pp]ass|[Ss]ecret|[Aa]dmin/.test(value))) return true;
  if (/[\da-f]{16}|^[\da-f-]+$/i.test(value)) return false;
  if ((value.length < 20 && COUNTING.test(value)) || isJoinedWords(value)) return true;
  const spelled = spelledOut(value.replace(/[\d\W]+$/, "").toLowerCase());
  if (spelled.length < 64 && lettersInWords(spelled) >= Math.max(5, spelled.length * 0.4, spelled.length - 16))
    return true;
  const bits = Math.min(randomness(value), randomness(spelled) + 6);
  return bits < Math.min(value.length * 0.5, 16) && !isLineNoise(value);
}

function lettersInWords(text: string): number {
  let count = 0;
  for (let start = 0; start < text.length; start++) {
    const isWordTo = (end: number) =>
      [programmersWords(), STOCK_WORDS].some((words) => words.has(text.slice(start, end)));
    let end = Math.min(text.length, start + 13);
    while (end >= start + 4 && !isWordTo(end)) end--;
    if (end < start + 4) continue;
    count += end - start;
    start = end - 1;
  }
  return count;
}

const KEYBOARD = ["1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"];
const [DIGITS = "", , HOME_ROW = ""] = KEYBOARD;
const ALPHABETS = [DIGITS, `${DIGITS}abcdef`, KEYBOARD.slice(1).join(""), KEYBOARD.join("")];

/** The key and those that touch it. Each row lies half a key to the right of the one above. */
function keysAround(key: string): string {
  const y = KEYBOARD.findIndex((row) => row.includes(key));
  const x = KEYBOARD[y]?.indexOf(key) ?? 0;
  const part = (row: number, from: number, to: number) => KEYBOARD[row]?.slice(Math.max(0, from), to) ?? "";
  return part(y - 1, x, x + 2) + part(y, x - 1, x + 2) + part(y + 1, x - 1, x + 1);
}

/** How much better fingers explain a value than chance does, in bits: they count and repeat, or hit nearby keys. */
function typedBits(value: string): number {
  const keys = value
    .slice(0, 64)
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");
  const alphabet = ALPHABETS.find((all) => [...keys].every((key) => all.includes(key))) ?? "";
  const step = (at: number, by: number) => String.fromCharCode(keys.charCodeAt(at) + by);
  const share = (key: string, likely: string) =>
    likely.includes(key) ? 1 / [...likely].filter((other) => alphabet.includes(other)).length : 0;
  const overChance = (likelihood: number) => Math.log2(0.4 + 0.6 * likelihood * alphabet.length);
  let [counting, mashing] = [0, 0];
  for (let at = 2; at < keys.length; at++) {
    const [last, key] = [keys.charAt(at - 1), keys.charAt(at)];
    const habits = [
      step(at - 1, 1),
      step(at - 2, 1),
      step(at - 2, -1),
      keys[keys.lastIndexOf(last, at - 2) + 1 || at - 1],
    ];
    counting += overChance(habits.filter((habit) => habit === key).length / habits.length);
    mashing += overChance((share(key, keysAround(last)) + share(key, last <= "9" ? DIGITS : HOME_ROW)) / 2);
  }
  // Nobody mashes the shift key too.
  return /(?:[a-z][A-Z].*){2}/.test(value) ? counting : Math.max(counting, mashing);
}

/** How much of their time idle fingers spend on each group of letters. */
const MASHED_SHARES = Object.entries({ [HOME_ROW]: 0.6, weruiocvbn: 0.35, qtypzxm: 0.05 });

/** Few generators draw small letters alone, so weaker evidence will do. Mail services' app passwords are 16 of them. */
function isMashedLetters(value: string): boolean {
  if (!/^[a-z]{17,}$/.test(value)) return false;
  const bitsOf = (letter: string): number => {
    const [group = "", share = 0] = MASHED_SHARES.find(([letters]) => letters.includes(letter)) ?? [];
    return Math.log2((share / group.length) * 26);
  };
  return [...value].reduce((sum, letter) => sum + bitsOf(letter), 0) >= 2;
}
