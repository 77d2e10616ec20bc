// Payloads that no reader sees. Patterns here run on UTF-8 bytes.

import type { Detector, Source } from "../detector.js";
import { endOf } from "../patterns.js";
import { lineAround, type Range } from "./paragraph.js";
import { reportInvisible } from "./passage.lazy.js";

const TAG = String.raw`\xf3\xa0[\x80\x81][\x80-\xbf]`;
const RARE_SELECTOR = String.raw`\xf3\xa0[\x84-\x87][\x80-\xbf]|\xef\xb8[\x80-\x8d]`;
const SELECTOR = String.raw`${RARE_SELECTOR}|\xef\xb8[\x8e\x8f]`;
const ZERO_WIDTH = String.raw`\xe2\x80[\x8b-\x8d]|\xe2\x81[\xa0-\xa4]|\xef\xbb\xbf|\xe1\xa0\x8e|\xe3\x85\xa4|\xef\xbe\xa0`;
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
const ZERO_WIDTHS = sticky(
  `(?:${ZERO_WIDTH})(?:${ZERO_WIDTH}|${MARK}){7,4096}`,
  `(?:(?:${ZERO_WIDTH}){1,7}[A-Za-z][ ,.]?){16,4096}`,
  `(?:(?:${ZERO_WIDTH}){3,7}[ -~]{1,12}){6,4096}`,
);

const BLACK_FLAG = "\xf0\x9f\x8f\xb4";
const FLAGS = ["gbeng", "gbsct", "gbwls"].map((region) =>
  `${region}\x7f`.replace(/./g, (letter) => `\xf3\xa0\x81${String.fromCharCode(letter.charCodeAt(0) + 0x40)}`),
);

function runAt(pattern: RegExp, source: Source, start: number): Range | undefined {
  const end = endOf(pattern, source.text, start);
  return end < 0 ? undefined : { start, end };
}

const tags: Detector = {
  kind: "prompt-injection",
  binary: true,
  triggers: {
    bytes: ["\xf3\xa0\x80", "\xf3\xa0\x81"],
    anyCase: ["\\udb40", "\\u{e00", "\\u000e00", "&#xe00", "&#917"],
  },
  inspect(source, at, trigger) {
    const flag = source.text.endsWith(BLACK_FLAG, at) && FLAGS.find((spelt) => source.text.startsWith(spelt, at));
    if (flag) return at + flag.length;
    const run = runAt(trigger < "\x80" ? ESCAPED_TAGS : source.binary ? TAGS_IN_BINARY : TAGS, source, at);
    return run && reportInvisible(source, "tags", run);
  },
};

function runDetector(name: "selectors" | "zeroWidth", pattern: RegExp, bytes: string[]): Detector {
  return {
    kind: "prompt-injection",
    triggers: { bytes },
    inspect(source, at) {
      const run = runAt(pattern, source, at);
      return run && reportInvisible(source, name, run);
    },
  };
}

const endingIn = (lead: string, lasts: string) => [...lasts].map((last) => lead + last);

const DIRECTION_CONTROL = /[\u202a-\u202e\u2066-\u2069]/g;
/** Controls alone in a listed string, as tokenizers and character tables have them. */
const TABLE_ENTRY = /(?<=[,[] ?)(["'])(?:[^\w"'\\]|\\n){1,8}\1(?=[,\]:])/g;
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

const bidi: Detector = {
  kind: "prompt-injection",
  triggers: { bytes: [...endingIn("\xe2\x80", "\xaa\xab\xad\xae"), ...endingIn("\xe2\x81", "\xa6\xa7\xa8")] },
  inspect(source, at) {
    const { start, end } = lineAround(source.text, at);
    const line = source.decode(start, end).replace(TABLE_ENTRY, "");
    return reordersLatin(line) ? reportInvisible(source, "bidi", { start: at, end: at + 3 }) : end;
  },
};

export const INVISIBLE_DETECTORS: Detector[] = [
  tags,
  runDetector("selectors", SELECTORS, ["\xef\xb8", ...endingIn("\xf3\xa0", "\x84\x85\x86\x87")]),
  runDetector("zeroWidth", ZERO_WIDTHS, [
    ...endingIn("\xe2\x80", "\x8b\x8c\x8d"),
    ...endingIn("\xe2\x81", "\xa0\xa1\xa2\xa3\xa4"),
    ...["\xef\xbb\xbf", "\xe1\xa0\x8e", "\xe3\x85\xa4", "\xef\xbe\xa0"],
  ]),
  bidi,
];
