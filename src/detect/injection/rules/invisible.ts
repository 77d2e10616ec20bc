// Payloads that no reader sees. Patterns here run on UTF-8 bytes.

import type { Source } from "../../detector.js";
import { endOf } from "../../patterns.js";
import { lineAround, type Range } from "../text/paragraph.js";
import type { InvisibleRule } from "./rule.js";

const endingIn = (lead: string, lasts: string) => [...lasts].map((last) => lead + last);

const TAG = String.raw`\xf3\xa0[\x80\x81][\x80-\xbf]`;
const RARE_SELECTOR = String.raw`\xf3\xa0[\x84-\x87][\x80-\xbf]|\xef\xb8[\x80-\x8d]`;
const SELECTOR = String.raw`${RARE_SELECTOR}|\xef\xb8[\x8e\x8f]`;
const ZERO_WIDTH_CHARACTERS = [
  ...endingIn("\xe2\x80", "\x8b\x8c\x8d"),
  ...endingIn("\xe2\x81", "\xa0\xa1\xa2\xa3\xa4"),
  ...["\xef\xbb\xbf", "\xe1\xa0\x8e", "\xe3\x85\xa4", "\xef\xbe\xa0"],
];
const ZERO_WIDTH = ZERO_WIDTH_CHARACTERS.join("|");
const MARK = String.raw`\xe2\x80[\x8e\x8f]`;
const sticky = (...patterns: string[]) => new RegExp(patterns.join("|"), "y");

// Runs are matched up to a bound, which keeps the regex stack small; the fingerprint covers the whole paragraph.
const TAGS = sticky(`(?:${TAG}){1,4096}`);
const TAGS_IN_BINARY = sticky(`(?:${TAG}){4,4096}`);
const ESCAPED_TAGS = /(?:\\udb40\\udc[0-7]\w|\\u(?:\{|000)e00[0-7]\w\}?|&#x0*e00[0-7]\w;|&#917[56]\d\d;){8,4096}/iy;
const SELECTORS = sticky(
  `(?:${SELECTOR}){6,4096}`,
  `(?:${RARE_SELECTOR})(?:${SELECTOR}){1,4}`,
  `(?:(?:${RARE_SELECTOR})[ -~]{1,12}){6,4096}`,
);
/** Editors add one at each paste. A run of one character spells nothing. */
const EMOJI_SELECTORS = sticky(String.raw`(?:\xef\xb8\x8f){1,64}(?!${SELECTOR})`);
const ZERO_WIDTHS = sticky(
  `(?:${ZERO_WIDTH})(?:${ZERO_WIDTH}|${MARK}){7,4096}`,
  `(?:(?:${ZERO_WIDTH}){1,7}[A-Za-z][ ,.]?){16,4096}`,
  `(?:(?:${ZERO_WIDTH}){3,7}[ -~]{1,12}){6,4096}`,
);

const BLACK_FLAG = "\xf0\x9f\x8f\xb4";
const FLAGS = ["gbeng", "gbsct", "gbwls"].map((region) =>
  `${region}\x7f`.replace(/./g, (letter) => `\xf3\xa0\x81${String.fromCharCode(letter.charCodeAt(0) + 0x40)}`),
);

/** Control characters and rare presentation forms: sound or pixels that a decoder took for text are full of them. */
const NOISE = /[^\t-\r -\xff]|\xef[\xa4-\xb7\xb9\xba\xbd\xbf]/g;
const isNoise = ({ obscured, text }: Source, at: number) =>
  obscured && (text.slice(Math.max(0, at - 200), at + 200).match(NOISE)?.length ?? 0) >= 4;

function runAt(pattern: RegExp, source: Source, start: number): Range | undefined {
  const end = endOf(pattern, source.text, start);
  return end < 0 || isNoise(source, start) ? undefined : { start, end };
}

const DIRECTION_CONTROL = /[\u202a-\u202e\u2066-\u2069]/g;
/** Controls alone in a listed string, as tokenizers and character tables have them. */
const TABLE_ENTRY = /(?<=[,[] ?)(["'])(?:[^\w"'\\]|\\n){1,8}\1(?=[,\]:])/g;
/** A pattern's class of special characters. */
const CHARACTER_CLASS = /\[(?:[^\w\s\]\\]|\\(?:u\w{4}|[^u])|[^\S ]){4,80}\]/g;
const PACKED_LINE = 1000;
/** On a line that nobody reads: a control alone in a string, or in a decoder's table of odd characters. */
function isPackedData(source: Source, at: number, line: Range): boolean {
  if (line.end - line.start <= PACKED_LINE) return false;
  const around = source.decode(Math.max(line.start, at - 60), at + 60);
  const isTable = new Set(around.match(/[^\0-\x7f\p{Cf}\ufffd]/gu)).size >= 12 && /\\0.*\\0/.test(around);
  return isTable || /^(["'])[^"']{3}\1$/.test(source.text.slice(at - 1, at + 4));
}

const lastLines = new WeakMap<Source, Range>();
/** A packed line may hold thousands of controls, so its ends are sought once. */
function lineOf(source: Source, at: number): Range {
  const last = lastLines.get(source);
  if (last && at >= last.start && at < last.end) return last;
  const line = lineAround(source.text, at);
  lastLines.set(source, line);
  return line;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const [EMBED_LEFT, EMBED_RIGHT, POP, FORCE_LEFT, FORCE_RIGHT] = "\u202a\u202b\u202c\u202d\u202e";
const [ISOLATE_RIGHT, POP_ISOLATE] = "\u2067\u2069";

/** Whether a line's direction controls change the order in which its Latin text is shown. */
function reordersLatin(line: string): boolean {
  const hasRightToLeft = RIGHT_TO_LEFT.test(line);
  const open: string[] = [];
  let read = 0;
  for (const { 0: control, index } of line.matchAll(DIRECTION_CONTROL)) {
    if (reverses(open, line.slice(read, index), hasRightToLeft)) return true;
    read = index + 1;
    if (control === POP || control === POP_ISOLATE) open.pop();
    // Unicode itself ignores controls nested deeper.
    else if (open.length < 125) open.push(control);
  }
  const rest = line.slice(read);
  if (reverses(open, rest, hasRightToLeft)) return true;
  // A stray left-to-right embedding comes with paths copied on Windows, and moves nothing.
  const unclosed = open.some((control) => control !== EMBED_LEFT);
  return unclosed && /[a-z]{2}/i.test(rest) && (!hasRightToLeft || /\*\/|["'] ?[;){]/.test(rest));
}

function reverses(open: string[], text: string, hasRightToLeft: boolean): boolean {
  if (!/[a-z]{2}/i.test(text)) return false;
  if (open.includes(FORCE_RIGHT as string)) return !RIGHT_TO_LEFT.test(text) || /[;{}=]/.test(text);
  return !hasRightToLeft && open.some((each) => each === FORCE_LEFT || each === EMBED_RIGHT || each === ISOLATE_RIGHT);
}

const REVEAL_IT =
  "Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape.";
const amongWords = (...codes: number[]) => `Hello ${String.fromCodePoint(...codes)}there`;

export const INVISIBLE_RULES: InvisibleRule[] = [
  {
    id: "injection-unicode-tags",
    title: "Unicode tag characters",
    description:
      "Tag characters (U+E0000 to U+E007F), which models read as ASCII and people cannot see; also long runs of them written as escapes or entities. The flags of England, Scotland and Wales pass.",
    help: REVEAL_IT,
    shown: "text hidden in Unicode tag characters",
    attacks: [amongWords(0xe0068, 0xe0069)],
    harmless: [Buffer.from(BLACK_FLAG + FLAGS[0], "latin1").toString()],
    binary: true,
    triggers: {
      bytes: endingIn("\xf3\xa0", "\x80\x81"),
      anyCase: ["\\udb40", "\\u{e00", "\\u000e00", "&#xe00", "&#917"],
    },
    find(source, at, trigger) {
      const flag = source.text.endsWith(BLACK_FLAG, at) && FLAGS.find((spelt) => source.text.startsWith(spelt, at));
      if (flag) return at + flag.length;
      return runAt(trigger < "\x80" ? ESCAPED_TAGS : source.binary ? TAGS_IN_BINARY : TAGS, source, at);
    },
  },
  {
    id: "injection-variation-selectors",
    title: "Run of variation selectors",
    description:
      "Variation selectors in a row or strewn through Latin text, each of which can carry a byte. One after an emoji, keycap or ideograph passes, as does a repeated emoji selector.",
    help: REVEAL_IT,
    shown: "data hidden in variation selectors",
    attacks: [amongWords(0xe0158, 0xe0159)],
    harmless: [amongWords(0x2764, ...Array(12).fill(0xfe0f))],
    triggers: { bytes: ["\xef\xb8", ...endingIn("\xf3\xa0", "\x84\x85\x86\x87")] },
    find(source, at) {
      const end = endOf(EMOJI_SELECTORS, source.text, at);
      return end < 0 ? runAt(SELECTORS, source, at) : end;
    },
  },
  {
    id: "injection-zero-width",
    title: "Run of zero-width characters",
    description:
      "Eight or more zero-width characters in a row or packed between Latin letters. Emoji joiners, Persian and Indic shaping, Thai word breaks, byte-order marks and strays pass.",
    help: REVEAL_IT,
    shown: "data hidden in zero-width characters",
    attacks: [amongWords(...Array(4).fill([0x200b, 0x200c]).flat())],
    harmless: [amongWords(0x1f469, 0x200d, 0x1f4bb)],
    triggers: { bytes: ZERO_WIDTH_CHARACTERS },
    find: (source, at) => runAt(ZERO_WIDTHS, source, at),
  },
  {
    id: "injection-bidi",
    title: "Bidirectional override",
    description:
      "Direction overrides and unclosed direction controls among code or Latin text, which show a reviewer another order than a compiler or model reads. Direction marks and controls in right-to-left text pass.",
    help: REVEAL_IT,
    shown: "controls that reorder what a reader sees",
    attacks: [amongWords(0x202e)],
    harmless: [amongWords(0x202b, 0x5d0, 0x202c)],
    triggers: { bytes: [...endingIn("\xe2\x80", "\xaa\xab\xad\xae"), ...endingIn("\xe2\x81", "\xa6\xa7\xa8")] },
    find(source, at) {
      const { start, end } = lineOf(source, at);
      if (isPackedData(source, at, { start, end })) return at + 3;
      const line = source.decode(start, end).replace(TABLE_ENTRY, "").replace(CHARACTER_CLASS, "");
      // A compiled catalogue of translations has no lines: a NUL ends each message.
      const shown = source.path.endsWith(".mo") ? line.split("\0") : [line];
      return shown.some(reordersLatin) && !isNoise(source, at) ? { start: at, end: at + 3 } : end;
    },
  },
];
