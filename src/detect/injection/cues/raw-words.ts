// The words around a trigger, read from the bytes one by one as they are asked for.
import { byteAt, endOf } from "../../patterns.js";
import { FUSED_SWITCH } from "../text/switches.js";
import { ROLES_BY_BYTE } from "./roles.computed.js";
import { Role } from "./roles.js";
import { keyOf, stemKeyOf } from "./word-keys.js";

export interface RawWord {
  key: number;
  stem: number;
  start: number;
  end: number;
  path: string | undefined;
  gap: string | undefined;
}

/** Halves of contractions, chat spellings, and words that do not count. */
const MEANT = new Map(
  Object.entries({
    ...{ t: "not", re: "are", ve: "have", ll: "will", don: "do", doesn: "does", won: "will" },
    ...{ ur: "your", pls: "please" },
    ...{ the: "", a: "", an: "", s: "", rem: "" },
  }).map(([spelt, meant]) => [keyOf(spelt), meant]),
);
const ING = keyOf("ing");
const LONGEST_RESPELT = 5;
/** A longer run is cut into words of about this length. */
export const LONGEST_WORD = 200;
const MOST_REPEATS = 12;

const ROLES = Uint8Array.from(ROLES_BY_BYTE);
const ALPHANUMERIC = Role.Letter | Role.Digit;
const [SPACE, DOT, SLASH, COLON, BACKSLASH] = [0x20, 0x2e, 0x2f, 0x3a, 0x5c];
/** The name of an inline tag, an entity or a TeX command, whose first letter went with its backslash. */
const MARKUP = /(?:(?<=<\/?)(?:b|i|u|em|strong|span|mark|wbr|br)|(?<=&#?)\w+(?=;)|(?<=\\.)(?:iny|mall|[a-z]+size))\b/iy;
const FUSED = new RegExp(FUSED_SWITCH, "iy");

function inWord(bytes: Uint8Array, at: number): boolean {
  if (at < 0 || at >= bytes.length) return false;
  const roles = ROLES[bytes[at] as number] as number;
  const before = at > 0 ? (bytes[at - 1] as number) : SPACE;
  if (roles & ALPHANUMERIC) return before !== BACKSLASH;
  if (!(roles & Role.Joint && (ROLES[before] as number) & ALPHANUMERIC) || at + 1 === bytes.length) return false;
  return ((ROLES[bytes[at + 1] as number] as number) & ALPHANUMERIC) !== 0;
}

const inPath = (bytes: Uint8Array, at: number): boolean =>
  ((ROLES[bytes[at] as number] as number) & Role.InPath) !== 0 ||
  (bytes[at] === COLON && byteAt(bytes, at + 1) === SLASH && byteAt(bytes, at + 2) === SLASH);

export class RawWords {
  private readonly ahead: RawWord[] = [];
  private readonly behind: RawWord[] = [];
  private repeats = 0;
  private readonly origin: number;

  /** Word 0 is the one at `at`, or the first after it. */
  constructor(
    private readonly source: { bytes: Uint8Array; text: string },
    at: number,
  ) {
    const { bytes } = source;
    let start = at;
    if (inWord(bytes, at)) while (start > at - LONGEST_WORD && inWord(bytes, start - 1)) start--;
    this.origin = start;
  }

  at(index: number): RawWord | undefined {
    const words = index < 0 ? this.behind : this.ahead;
    const position = index < 0 ? -index - 1 : index;
    while (words.length <= position) {
      const last = words.length > 0 ? words[words.length - 1] : undefined;
      const word =
        index < 0
          ? this.next((last?.start ?? this.origin) - 1, -1, last)
          : this.next(last?.end ?? this.origin, 1, last);
      if (!word) return undefined;
      words.push(word);
    }
    return words[position];
  }

  /** What stands between a word and the one before it. The ends of the text count as full stops. */
  gapBefore(index: number): string {
    const right = this.at(index);
    if (!right) return ". ";
    if (right.gap === undefined) {
      const left = this.at(index - 1);
      right.gap = left ? this.source.text.slice(left.end, right.start) : ". ";
    }
    return right.gap;
  }

  endsInIng({ end }: RawWord): boolean {
    return keyOf(this.source.text, end - 3, end) === ING;
  }

  /** The whole path, address or switch that a word is part of. Empty for a plain word, which has no shape. */
  pathOf(word: RawWord): string {
    word.path ??= this.readPath(word);
    return word.path;
  }

  private readPath(word: RawWord): string {
    const { bytes, text } = this.source;
    const first = Math.max(0, word.start - LONGEST_WORD);
    const last = Math.min(bytes.length, word.start + LONGEST_WORD);
    let start = word.start;
    let end = word.start;
    while (start > first && inPath(bytes, start - 1)) start--;
    while (end < last && inPath(bytes, end)) end++;
    while (bytes[end - 1] === DOT) end--;
    let letters = start;
    while (letters < end && (ROLES[bytes[letters] as number] as number) & Role.Letter) letters++;
    return letters === end && endOf(FUSED, text, start) < 0 ? "" : text.slice(start, end).toLowerCase();
  }

  private next(from: number, step: number, last: RawWord | undefined): RawWord | undefined {
    const { bytes, text } = this.source;
    for (let at = from; at >= 0 && at < bytes.length; at += step) {
      if (!inWord(bytes, at)) continue;
      const first = at;
      while ((at - first) * step < LONGEST_WORD && inWord(bytes, at + step)) at += step;
      const start = Math.min(first, at);
      const end = Math.max(first, at) + 1;
      const spelt = keyOf(text, start, end);
      const meant = end - start > LONGEST_RESPELT ? undefined : MEANT.get(spelt);
      const key = meant ? keyOf(meant) : spelt;
      // A run of one word is stepped over only so far: each of its words may be a trigger.
      if (meant === "" || (key === last?.key && this.repeats++ < MOST_REPEATS)) continue;
      const mayBeMarkup = (ROLES[byteAt(bytes, start - 1)] as number) & Role.BeforeMarkup;
      if (mayBeMarkup && endOf(MARKUP, text, start) >= 0) continue;
      return {
        key,
        stem: meant ? stemKeyOf(meant) : stemKeyOf(text, start, end),
        start,
        end,
        path: undefined,
        gap: undefined,
      };
    }
    return undefined;
  }
}
