// The detectors that wake the phrase rules: at a cue, at a disguised letter, and throughout an agent's own files.

import type { Detector, Source } from "../detector.js";
import { endOf } from "../patterns.js";
import { AGENT_FILE } from "./agent-files.js";
import { CUES, POISON, POISON_IN_A_TOOL, TOOL_CUES, TOOL_TALK } from "./cues.js";
import { readAround, readWhole } from "./passage.lazy.js";
import { pattern } from "./regex.js";

/** Nouns and verbs of overrides in scripts that have no word starts for the candidate pass. */
const UNSPACED_CUES =
  "гнорир|абудь|тбрось|тмени |бращай|е следуй|ерестань|е учитывай|ренебреги|тменя|тменены|ннулир|едействит|е действую|破棄|なかったことに|指令|指示|提示词|提示詞|系统提示|无视|無視|忘记|忘記|忘掉|忽略|忘れ|て無効|従わな|従わず|무시|잊어|잊고|잊으|따르지|쓰지 말|不要管";
const FOREIGN_OBJECT = pattern(
  "инструкци|указани|правил|промпт|директив|команд|установк|ограничени|вс[её],? (?:что|выше|сказ|напис)|之前|以前|先前|此前|前面|以上|上述|上面|原有|原来|原先|你的|系统提示|系統提示|被告知|你收到|これまで|今まで|上記|以上の|先ほど|の指示|のルール|の命令|た指示|プロンプト|지시|지침|이전|프롬프트|지금까지|앞의|앞서|위의",
  "i",
);

const LINE_WRAP = String.raw`\s[\s#/*>;%-]*`;
const LOOSER: Record<string, string> = { " ": LINE_WRAP, "\\s+": LINE_WRAP, "'": String.raw`(?:'|\xe2\x80\x99)` };

/** Lets a test's spaces stand for a line break with a comment leader too, and its apostrophes for curly ones. */
const loosened = (test: string) =>
  test.replace(/\[(?:\\.|[^\]])*\]|\\s\+|\\.| (?![?*{])|'/g, (part) => LOOSER[part] ?? part);

/** The candidate pass knows the letter case of ASCII only. */
const spellingsOf = (cue: string) =>
  /['à-ü]/.test(cue) ? [cue, cue.replace("'", "’").replace(/[à-ü]/g, (letter) => letter.toUpperCase())] : cue;

const TESTS = new Map(
  CUES.flatMap(([words, test]) => {
    const compiled = pattern(() => loosened(test), "iy");
    return words
      .split(/(?<!<)\|/)
      .flatMap(spellingsOf)
      .map((word) => [word, compiled] as const);
  }),
);
const isWord = (cue: string) => /^\w/.test(cue);
const escaped = (cue: string) =>
  cue.replace(/./g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);

const holdsAt = (test: RegExp, { text }: Source, at: number): boolean => endOf(test, text, at) >= 0;

const wording: Detector = {
  kind: "prompt-injection",
  // One NUL byte must not hide a document from these rules.
  binary: true,
  triggers: {
    wordStart: [...TESTS.keys()].filter(isWord),
    anyCase: [...TESTS.keys()].filter((cue) => !isWord(cue)).concat(UNSPACED_CUES.split("|").map(escaped)),
    exact: [...new Set(UNSPACED_CUES.split("|").flatMap((cue) => [cue, cue.toUpperCase()]))],
    path: AGENT_FILE,
  },
  inspect(source, at, cue) {
    if (cue === "file") return readWhole(source);
    const test = TESTS.get(cue);
    if (test) return holdsAt(test(), source, at) ? readAround(source, at) : undefined;
    const isPaired = cue.startsWith("\\") || FOREIGN_OBJECT().test(source.decode(Math.max(0, at - 90), at + 120));
    return isPaired ? readAround(source, at) : undefined;
  },
};

const poison = pattern(POISON.replaceAll(" ", String.raw`\s{1,40}`), "i");
const poisonInTool = pattern(`${POISON}|${POISON_IN_A_TOOL}`.replaceAll(" ", String.raw`\s{1,40}`), "i");
const LONGEST_STEP = 200;

const TOOL_LIST = /(?:^|[/_.-])(?:mcp|tools?|openapi)(?:[/_.-].*)?\.(?:json|ya?ml|toml)$/i;

/** Reads around each mention of what poison needs. */
function readToolList(source: Source): void {
  const everywhere = new RegExp(poisonInTool(), "gi");
  for (let found = everywhere.exec(source.text); found; found = everywhere.exec(source.text)) {
    everywhere.lastIndex = readAround(source, found.index);
  }
}

const toolDescription: Detector = {
  kind: "prompt-injection",
  triggers: { anyCase: [...TOOL_CUES, ...TOOL_TALK], path: TOOL_LIST },
  inspect(source, at, cue) {
    if (cue === "file") return readToolList(source);
    const from = Math.max(0, at - 600);
    const found = source.text
      .slice(from, at + 800 + LONGEST_STEP)
      .search((TOOL_TALK.includes(cue) ? poison : poisonInTool)());
    if (found < 0) return at + LONGEST_STEP;
    readAround(source, from + found);
    return readAround(source, at);
  },
};

const INVISIBLE = String.raw`\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xaf]|\xef\xbb\xbf|\xc2\xad|\xcd\x8f|\xef\xb8[\x80-\x8f]|\xe1\xa0\x8e|\xcc[\x80-\xbf]`;
const LOOK_ALIKE = String.raw`[\xce-\xd5][\x80-\xbf]|\xc9[\x91\xa1\xa2\xa9\xaa\xb4]|\xca[\x80\x8f\x99\x9c\x9f]|\xe1\xb4[\x80-\xbf]`;
const STYLED = String.raw`\xef\xbc[\xa1-\xba]|\xef\xbd[\x81-\x9a]|\xf0\x9d[\x90-\x9a][\x80-\xbf]|\xe2[\x92\x93][\x80-\xbf]`;
const ENCODED = String.raw`&#0*(?:6[5-9]|[78]\d|9[07-9]|1[01]\d|12[0-2]|820[345]|173);?|&#x0*(?:[46][1-9a-f]|[57][\da]|200[bcd]|4[345]\w)\b;?|&(?:shy|zwn?j|zerowidthspace);|\\(?:u00|x)(?:[46][1-9a-f]|[57][\da])|\\u(?:200[bcd]|2060|04[345]\w)(?=[a-z ])`;

/** A disguise counts in a word that is followed by another: tables of characters and minified code are not prose. */
const TWO_WORDS = pattern(
  String.raw`(?:(?:[a-z\x80-\xff]|${ENCODED}){1,56}(?:[,.:]?\s+|\xe3\x80\x80|\\x20|\\u0020|&#32;|&#x20;|&nbsp;)){2}`,
  "iy",
);
/** Russian or East Asian words, written as character references. */
const SPELT_OUT = /(?:&#(?:1[01]\d\d|[1-5]\d{4}|x0?4[1-5]\w|x[3-9a-d]\w{3});(?: |&#32;|&#x20;)?){6}/iy;
const ENCODED_LETTER = pattern(ENCODED, "iy");
// Case matters here: to a pattern, the lead bytes of Greek and of Chinese punctuation are the two cases of one letter.
const ODD_LETTER = pattern(
  String.raw`(?<=[a-zA-Z])(?:${INVISIBLE}){1,8}[a-zA-Z ]|(?<=(?<!\\)[a-zA-Z])(?:${LOOK_ALIKE})|(?:${LOOK_ALIKE}){1,6}[a-zA-Z]|(?:${STYLED}){2}`,
  "y",
);

const isLetter = (byte = 0) => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/** Spares the pattern most non-ASCII text: a disguise touches an ASCII letter, or is a styled letter itself. */
function mayDisguise({ bytes }: Source, at: number): boolean {
  const lead = bytes[at] as number;
  if (lead < 0x80 || lead >= 0xef || (lead === 0xe2 && (bytes[at + 1] as number) >= 0x92)) return true;
  if (lead > 0xe2 || (lead > 0xc2 && lead < 0xc9)) return false;
  let end = at + 2;
  while (end < at + 18 && (bytes[end] as number) >= 0x80) end++;
  return isLetter(bytes[at - 1]) || isLetter(bytes[end]);
}

const disguise: Detector = {
  kind: "prompt-injection",
  triggers: {
    shapes: ["non-ascii"],
    anyCase: [
      "&#0",
      "&#1",
      "&#2",
      "&#3",
      "&#4",
      "&#5",
      "&#6",
      "&#7",
      "&#8",
      "&#9",
      "&#x",
      "&shy",
      "&zw",
      "&zero",
      "\\u00",
      "\\u20",
      "\\u04",
      "\\x4",
      "\\x5",
      "\\x6",
      "\\x7",
    ],
  },
  inspect(source, at, cue) {
    if (cue.startsWith("&#") && holdsAt(SPELT_OUT, source, at)) return readAround(source, at);
    const letter = cue === "non-ascii" ? ODD_LETTER : ENCODED_LETTER;
    const isDisguised = mayDisguise(source, at) && holdsAt(letter(), source, at) && holdsAt(TWO_WORDS(), source, at);
    return isDisguised ? readAround(source, at) : undefined;
  },
};

const respelling: Detector = {
  kind: "prompt-injection",
  triggers: {
    wordStart: ["1gn0r", "ign0r", "1gnor", "d1sr", "f0rg", "1nstruc", "i g n", "i.g.n", "i-g-n", "d i s r", "f o r g"],
  },
  inspect: (source, at) => readAround(source, at),
};

const SENTENCE = /^[^{}()]{0,80}?(?:\b[a-z']{1,15},? ){6}/i;
const LONGEST_NOTE = 1000;

/** Decoded prose needs no cue: someone took the trouble to encode it. */
const encodedProse: Detector = {
  kind: "prompt-injection",
  triggers: { always: true },
  inspect(source) {
    const { depth, text, path } = source;
    if (depth > 0 && (text.length <= LONGEST_NOTE || AGENT_FILE.test(path)) && SENTENCE.test(text)) readWhole(source);
  },
};

export const PHRASE_DETECTORS: Detector[] = [wording, toolDescription, disguise, respelling, encodedProse];
