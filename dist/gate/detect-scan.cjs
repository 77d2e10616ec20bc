"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/detect/scan.lazy.ts
var scan_lazy_exports = {};
__export(scan_lazy_exports, {
  createScanner: () => createScanner,
  listRules: () => listRules,
  redact: () => redact,
  scanText: () => scanText,
  unreadableArchiveFinding: () => unreadableArchiveFinding
});
module.exports = __toCommonJS(scan_lazy_exports);

// src/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};

// src/detect/encoded/rewrite.ts
function revealRewritten(source, start, end, pattern2, decode3) {
  const raw = source.text.slice(start, end);
  const bytes = Buffer.from(raw.replace(pattern2, decode3), "latin1");
  let shifts;
  const locate = (offset) => {
    shifts ??= shiftsOf(raw, pattern2, decode3);
    return start + offset + shiftAt(shifts, offset);
  };
  source.reveal({ start, end, bytes, locate });
}
function shiftsOf(raw, pattern2, decode3) {
  const shifts = { from: [0], by: [0] };
  let shift = 0;
  for (const { 0: sequence, index } of raw.matchAll(pattern2)) {
    shift += sequence.length - decode3(sequence).length;
    shifts.from.push(index + sequence.length - shift);
    shifts.by.push(shift);
  }
  return shifts;
}
function shiftAt({ from, by }, offset) {
  let low = 0;
  for (let high = from.length; high - low > 1; ) {
    const middle = low + high >>> 1;
    if (from[middle] <= offset) low = middle;
    else high = middle;
  }
  return by[low];
}

// src/detect/encoded/escapes.ts
var HEX = "[0-9a-fA-F]";
var SHORT_ESCAPES = { n: "\n", r: "\r", t: "	" };
var BACKSLASH_ESCAPE = String.raw`\\u[dD][89abAB]${HEX}{2}\\u[dD]${HEX}{3}|\\u${HEX}{4}|\\x${HEX}{2}|\\[nrt"'/\\]`;
var utf8Of = (text) => text < "\x80" ? text : Buffer.from(text).toString("latin1");
var characterOf = (hex) => String.fromCharCode(Number.parseInt(hex, 16));
function decodeBackslash(sequence) {
  const letter = sequence.charAt(1);
  if (letter === "x") return characterOf(sequence.slice(2));
  if (letter === "u") return utf8Of(sequence.split("\\u").slice(1).map(characterOf).join(""));
  return SHORT_ESCAPES[letter] ?? letter;
}
var LEAD_REACH = 512;
var SHORTEST_STRETCH = 16;
var PRINTABLE_DIGITS = [..."234567"];
var isLineBreak = (byte) => byte === 10 || byte === 13;
var PERCENT = {
  triggers: PRINTABLE_DIGITS.flatMap((high) => [..."0123456789ABCDEFabcdef"].map((low) => `%${high}${low}`)),
  sequence: new RegExp(`%${HEX}{2}`, "g"),
  decode: (sequence) => characterOf(sequence.slice(1)),
  rest: /[^\0- "'`<>]*/y,
  isBoundary: (byte) => byte <= 32 || "\"'`<>".includes(String.fromCharCode(byte)),
  worthDecoding: /%/y
};
var BACKSLASH = {
  triggers: [...PRINTABLE_DIGITS.flatMap((high) => [`\\u00${high}`, `\\x${high}`]), "\\/"],
  sequence: new RegExp(BACKSLASH_ESCAPE, "g"),
  decode: decodeBackslash,
  rest: /[^\r\n]{0,512}[\w+/=.\\-]*/y,
  isBoundary: isLineBreak,
  // Not the bounds of a range in a regular expression, and a slash only in a URL or a long token.
  worthDecoding: new RegExp(
    String.raw`(?<!-)\\(?:u00|x)[2-7]${HEX}(?!-\\)|(?<=\w:)\\/\\/\w|(?<=[\w+]{12})\\/|\\/[\w+]{12}`,
    "y"
  )
};
var JSON_UNICODE = {
  ...BACKSLASH,
  triggers: [..."0123456789dDfF"].map((high) => `\\u${high}`),
  worthDecoding: /\\u(?!00[0-7])/y,
  files: /\.jsonl?$/i
};
var REFERENCE = {
  triggers: [
    "&#4",
    "&#5",
    "&#6",
    "&#7",
    "&#8",
    "&#9",
    "&#10",
    "&#11",
    "&#12",
    ...[..."4567"].map((high) => `&#x${high}`)
  ],
  sequence: new RegExp(String.raw`&#(?:\d{2,3}|x${HEX}{2});`, "g"),
  decode: (sequence) => utf8Of(String.fromCharCode(Number(`0${sequence.slice(2, -1)}`))),
  rest: /[^\r\n]{0,512}[\w+/=.&#;-]*/y,
  isBoundary: isLineBreak,
  worthDecoding: new RegExp(String.raw`&#(?:[4-9]\d|1[0-2]\d|x${HEX}{2});`, "y")
};
function stretchStart({ bytes }, at, { isBoundary }) {
  const earliest = Math.max(0, at - LEAD_REACH);
  let start = at;
  while (start > earliest && !isBoundary(bytes[start - 1])) start--;
  if (start > earliest || start === 0) return start;
  const firstGap = bytes.toString("latin1", start, at).search(/[^\w+/.%\\-]/);
  return start + Math.max(firstGap, 0);
}
function decoderOf(scheme) {
  const { triggers, sequence, decode: decode3, rest, worthDecoding, files } = scheme;
  return {
    triggers: { exact: triggers },
    inspect(source, at) {
      if (files?.test(source.path) === false) return source.text.length;
      worthDecoding.lastIndex = at;
      if (!worthDecoding.test(source.text)) return void 0;
      rest.lastIndex = at;
      rest.test(source.text);
      const [start, end] = [stretchStart(source, at, scheme), rest.lastIndex];
      if (end - start >= SHORTEST_STRETCH) revealRewritten(source, start, end, sequence, decode3);
      return end;
    }
  };
}
var ESCAPES = [PERCENT, BACKSLASH, JSON_UNICODE, REFERENCE].map(decoderOf);

// src/detect/encoded/notebooks.ts
var TEXT_START = /"(?:source|text|text\/(?:plain|html|markdown)|traceback|evalue)": ?(\[\s*)?"/y;
var STRING_STOP = /["\\]/g;
var BETWEEN_LINES = /"\s*,\s*"/y;
var NOTEBOOK_SYNTAX = new RegExp(String.raw`(?:\\n)?"\s*,\s*"|\\u001b\[[\d;]{0,20}m|${BACKSLASH_ESCAPE}`, "g");
function decodeNotebook(sequence) {
  if (sequence.length > 2 && sequence.endsWith('"')) return "\n";
  return sequence.endsWith("m") ? "" : decodeBackslash(sequence);
}
var NOTEBOOK_CELLS = {
  triggers: { exact: ['"source":', '"text":', '"text/', '"traceback":', '"evalue":'] },
  inspect(source, at) {
    if (source.depth > 0 || !source.path.toLowerCase().endsWith(".ipynb")) return void 0;
    TEXT_START.lastIndex = at;
    const opening = TEXT_START.exec(source.text);
    if (!opening) return void 0;
    const start = TEXT_START.lastIndex;
    const end = textEnd(source.text, start, opening[1] !== void 0);
    revealRewritten(source, start, end, NOTEBOOK_SYNTAX, decodeNotebook);
    return end;
  }
};
function textEnd(text, start, isList) {
  STRING_STOP.lastIndex = start;
  for (let stop = STRING_STOP.exec(text); stop; stop = STRING_STOP.exec(text)) {
    BETWEEN_LINES.lastIndex = stop.index;
    if (stop[0] === "\\") STRING_STOP.lastIndex++;
    else if (isList && BETWEEN_LINES.test(text)) STRING_STOP.lastIndex = BETWEEN_LINES.lastIndex;
    else return stop.index;
  }
  return text.length;
}

// src/detect/encoded/gunzip.lazy.ts
var chunk;
var gunzipped = (...args) => (chunk ??= require("./detect-encoded-gunzip.cjs")).gunzipped(...args);

// src/detect/encoded/peek.ts
var PEEKED_BYTES = 15;
var FEWEST_BYTES = 12;
var SHORTEST_RUN = 16;
var GZIP_START = "H4sI";
function digitValues(...alphabets) {
  const values = new Int8Array(256).fill(-1);
  for (const alphabet of alphabets)
    for (let value = 0; value < alphabet.length; value++) values[alphabet.charCodeAt(value)] = value;
  return values;
}
var ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
var BASE64 = { values: digitValues(`${ALPHANUMERIC}+/`, `${ALPHANUMERIC}-_`), bits: 6 };
var HEX2 = { values: digitValues("0123456789abcdef", "0123456789ABCDEF"), bits: 4 };
var valueAt = (bytes, at, { values }) => at < bytes.length ? values[bytes[at]] : -1;
var isSpacing = (byte) => byte === 10 || byte === 13 || byte === 9 || byte === 27;
var isTextStart = (byte) => byte < 32 ? isSpacing(byte) : byte < 127 || byte >= 194 && byte <= 244;
var TEXT_STARTS = new Uint8Array(64 * 64);
for (let byte = 0; byte < 256; byte++) {
  if (!isTextStart(byte)) continue;
  const nibbles = TEXT_STARTS.subarray(byte << 4, byte + 1 << 4);
  nibbles.fill(Number(byte < 128)).fill(Number(byte >= 128), 8, 12);
}
function mayBeText(bytes, start) {
  const first = bytes[start];
  const second = bytes[start + 1];
  const pair = BASE64.values[first] << 6 | BASE64.values[second];
  const isHex = (HEX2.values[first] | HEX2.values[second]) >= 0;
  return isHex || pair >= 0 && TEXT_STARTS[pair] === 1 || first === GZIP_START.charCodeAt(0);
}
function startsAsText(bytes, start, radix) {
  let buffer = 0;
  let buffered = 0;
  let continuations = 0;
  let count = 0;
  for (let at = start; count < PEEKED_BYTES; at++) {
    const value = valueAt(bytes, at, radix);
    if (value < 0) break;
    buffer = (buffer << radix.bits | value) & 65535;
    buffered += radix.bits;
    if (buffered < 8) continue;
    buffered -= 8;
    const byte = buffer >> buffered & 255;
    if (continuations > 0) {
      if ((byte & 192) !== 128) return false;
      continuations--;
    } else if (byte >= 127) {
      if (byte < 194 || byte > 244) return false;
      continuations = byte < 224 ? 1 : byte < 240 ? 2 : 3;
    } else if (byte < 32 && !isSpacing(byte) && (byte !== 0 || count % 2 === 0)) {
      return false;
    }
    count++;
  }
  return count >= FEWEST_BYTES;
}

// src/detect/encoded/runs.ts
var BREAK = String.raw`(?:(?:\\r)?\\n)?(?:["'][ +.,&]{0,4})?[ \\]{0,2}(?:\r\n?|\n)[ \t#*>]{0,40}(?:\+ )?(?:b?["'])?|(?:\\r)?\\n|["'] ?\+ ?["']| `;
var nextLine = (run) => new RegExp(String.raw`(?:${BREAK})(${run})(?=[\s"'\x60\\<]|$)`, "y");
var BASE64_RUN = { name: "base64", run: /[\w+/-]*=?=?/y, nextLine: nextLine(String.raw`[\w+/-]+=?=?|==?`) };
var HEX_RUN = { name: "hex", run: /[0-9a-fA-F]*/y, nextLine: nextLine("[0-9a-fA-F]+") };
var NARROWEST_WRAP = 32;
var LEAD_REACH2 = 96;
var [BACKSLASH2, PERCENT2, LOWER_X, UPPER_H] = [92, 37, 120, 72];
var ROLES = BASE64.values.map(
  (value, byte) => value < 0 ? 0 /* Outside */ : "/-_".includes(String.fromCharCode(byte)) ? 2 /* Separator */ : 1 /* Digit */
);
var ENCODED_RUNS = {
  binary: true,
  triggers: { shapes: ["token"] },
  inspect(source, at) {
    const { bytes } = source;
    const before2 = at > 0 ? bytes[at - 1] : void 0;
    const lead = before2 === BACKSLASH2 ? 1 : before2 === PERCENT2 || bytes[at + 1] === LOWER_X ? 2 : 0;
    if (mayBeText(bytes, at) || lead > 0) {
      const end = revealFrom(source, at) ?? (lead > 0 ? revealFrom(source, at + lead) : void 0);
      if (end !== void 0) return end;
    }
    const reach = Math.min(at + LEAD_REACH2, bytes.length - SHORTEST_RUN);
    for (let next = at; next < reach; next++) {
      const role = ROLES[bytes[next]];
      if (role === 1 /* Digit */) continue;
      if (role === 0 /* Outside */) break;
      const end = mayBeText(bytes, next + 1) ? revealFrom(source, next + 1) : void 0;
      if (end !== void 0) return end;
    }
    return void 0;
  }
};
function revealFrom(source, start) {
  const { bytes, text } = source;
  const isGzip = bytes[start] === UPPER_H && text.startsWith(GZIP_START, start);
  const isHex = startsAsText(bytes, start, HEX2);
  if (!isHex && !isGzip && !startsAsText(bytes, start, BASE64)) return void 0;
  const encoding = isHex ? HEX_RUN : BASE64_RUN;
  const lines = linesOf(text, start, encoding);
  const decoded = Buffer.from(lines.digits, encoding.name);
  const { end } = lines;
  if (isGzip) revealGzip(source, start, end, decoded);
  else if (decoded[1] === 0) source.reveal({ start, end, bytes: Buffer.from(decoded.toString("utf16le")) });
  else source.reveal({ start, end, bytes: decoded });
  return end;
}
var gzipAllowance = () => ({ failures: 1e3 });
function revealGzip(source, start, end, compressed) {
  const allowance = source.state(gzipAllowance);
  const bytes = allowance.failures > 0 ? gunzipped(compressed) : void 0;
  if (bytes) source.reveal({ start, end, bytes });
  else allowance.failures--;
}
function linesOf(text, start, { name, run, nextLine: nextLine2 }) {
  run.lastIndex = start;
  let line = run.exec(text)?.[0] ?? "";
  let end = start + line.length;
  const lines = [line];
  let length = line.length;
  for (let width = Number.POSITIVE_INFINITY; line.length >= NARROWEST_WRAP && !line.endsWith("="); width = line.length) {
    nextLine2.lastIndex = end;
    const next = nextLine2.exec(text)?.[1];
    if (next === void 0 || next.length > width) break;
    const isWord2 = next.length < NARROWEST_WRAP && (length + next.length) % (name === "hex" ? 2 : 4) !== 0;
    if (isWord2) break;
    line = next;
    lines.push(line);
    length += line.length;
    end = nextLine2.lastIndex;
  }
  return { digits: lines.join(""), end };
}

// src/detect/encoded/wide.ts
var SHORTEST_TEXT = 16;
var isText = (byte = 0) => byte >= 32 && byte < 127 || byte === 10 || byte === 13;
var WIDE_STRINGS = {
  binary: true,
  triggers: { path: /^/ },
  inspect(source) {
    const { bytes } = source;
    const firstNul = bytes.indexOf(0);
    if (firstNul < 0) return;
    for (let at = firstNul; at < bytes.length; at += SHORTEST_TEXT) {
      let start = bytes[at] === 0 ? at - 1 : at;
      let end = start;
      while (isText(bytes[end]) && !bytes[end + 1]) end += 2;
      if (end === start) continue;
      while (bytes[start - 1] === 0 && isText(bytes[start - 2])) start -= 2;
      if (end - start < 2 * SHORTEST_TEXT) continue;
      const narrow = new Uint8Array((end - start) / 2).map((_, index) => bytes[start + 2 * index]);
      source.reveal({ start, end: Math.min(end, bytes.length), bytes: narrow });
      at = end;
    }
  }
};

// src/detect/encoded/index.ts
var ENCODED = { rules: [], detectors: [ENCODED_RUNS, ...ESCAPES, NOTEBOOK_CELLS, WIDE_STRINGS] };

// src/detect/patterns.ts
function anyOf(patterns, flags = "") {
  return new RegExp(patterns.map((pattern2) => pattern2.source).join("|"), flags);
}
function matchAt(sticky3, text, at) {
  sticky3.lastIndex = at;
  return sticky3.exec(text);
}
function endOf(sticky3, text, at) {
  sticky3.lastIndex = at;
  return sticky3.test(text) ? sticky3.lastIndex : -1;
}
function lineBefore(text, at, reach = 200) {
  const before2 = text.slice(Math.max(0, at - reach), at);
  return before2.slice(Math.max(before2.lastIndexOf("\n"), before2.lastIndexOf("\r")) + 1);
}
var wordSet = (words) => new Set(words.trim().split(/\s+/));

// src/detect/injection/paragraph.ts
var isBreak = (code) => code === 10 || code === 13;
function lineAround(text, at) {
  let start = at;
  let end = at;
  while (start > 0 && !isBreak(text.charCodeAt(start - 1))) start--;
  while (end < text.length && !isBreak(text.charCodeAt(end))) end++;
  return { start, end };
}

// src/detect/injection/passage.lazy.ts
var chunk2;
var readAround = (...args) => (chunk2 ??= require("./detect-injection-passage.cjs")).readAround(...args);
var readWhole = (...args) => (chunk2 ??= require("./detect-injection-passage.cjs")).readWhole(...args);
var reportInvisible = (...args) => (chunk2 ??= require("./detect-injection-passage.cjs")).reportInvisible(...args);

// src/detect/injection/invisible.ts
var TAG = String.raw`\xf3\xa0[\x80\x81][\x80-\xbf]`;
var RARE_SELECTOR = String.raw`\xf3\xa0[\x84-\x87][\x80-\xbf]|\xef\xb8[\x80-\x8d]`;
var SELECTOR = String.raw`${RARE_SELECTOR}|\xef\xb8[\x8e\x8f]`;
var ZERO_WIDTH = String.raw`\xe2\x80[\x8b-\x8d]|\xe2\x81[\xa0-\xa4]|\xef\xbb\xbf|\xe1\xa0\x8e|\xe3\x85\xa4|\xef\xbe\xa0`;
var MARK = String.raw`\xe2\x80[\x8e\x8f]`;
var sticky = (...patterns) => new RegExp(patterns.join("|"), "y");
var TAGS = sticky(`(?:${TAG}){1,4096}`);
var TAGS_IN_BINARY = sticky(`(?:${TAG}){4,4096}`);
var ESCAPED_TAGS = /(?:\\udb40\\udc[0-7]\w|\\u(?:\{|000)e00[0-7]\w\}?|&#x0*e00[0-7]\w;|&#917[56]\d\d;){8,4096}/iy;
var SELECTORS = sticky(
  `(?:${SELECTOR}){6,4096}`,
  `(?:${RARE_SELECTOR})(?:${SELECTOR}){1,4}`,
  `(?:(?:${RARE_SELECTOR})[ -~]{1,12}){6,4096}`
);
var ZERO_WIDTHS = sticky(
  `(?:${ZERO_WIDTH})(?:${ZERO_WIDTH}|${MARK}){7,4096}`,
  `(?:(?:${ZERO_WIDTH}){1,7}[A-Za-z][ ,.]?){16,4096}`,
  `(?:(?:${ZERO_WIDTH}){3,7}[ -~]{1,12}){6,4096}`
);
var BLACK_FLAG = "\xF0\x9F\x8F\xB4";
var FLAGS = ["gbeng", "gbsct", "gbwls"].map(
  (region) => `${region}\x7F`.replace(/./g, (letter) => `\xF3\xA0\x81${String.fromCharCode(letter.charCodeAt(0) + 64)}`)
);
function runAt(pattern2, source, start) {
  const end = endOf(pattern2, source.text, start);
  return end < 0 ? void 0 : { start, end };
}
var tags = {
  kind: "prompt-injection",
  binary: true,
  triggers: {
    bytes: ["\xF3\xA0\x80", "\xF3\xA0\x81"],
    anyCase: ["\\udb40", "\\u{e00", "\\u000e00", "&#xe00", "&#917"]
  },
  inspect(source, at, trigger) {
    const flag2 = source.text.endsWith(BLACK_FLAG, at) && FLAGS.find((spelt) => source.text.startsWith(spelt, at));
    if (flag2) return at + flag2.length;
    const run = runAt(trigger < "\x80" ? ESCAPED_TAGS : source.binary ? TAGS_IN_BINARY : TAGS, source, at);
    return run && reportInvisible(source, "tags", run);
  }
};
function runDetector(name, pattern2, bytes) {
  return {
    kind: "prompt-injection",
    triggers: { bytes },
    inspect(source, at) {
      const run = runAt(pattern2, source, at);
      return run && reportInvisible(source, name, run);
    }
  };
}
var endingIn = (lead, lasts) => [...lasts].map((last) => lead + last);
var DIRECTION_CONTROL = /[\u202a-\u202e\u2066-\u2069]/g;
var TABLE_ENTRY = /(?<=[,[] ?)(["'])(?:[^\w"'\\]|\\n){1,8}\1(?=[,\]:])/g;
var RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
var [EMBED_LEFT, EMBED_RIGHT, POP, FORCE_LEFT, FORCE_RIGHT] = "\u202A\u202B\u202C\u202D\u202E";
var [ISOLATE_RIGHT, POP_ISOLATE] = "\u2067\u2069";
function reordersLatin(line) {
  const hasRightToLeft = RIGHT_TO_LEFT.test(line);
  const open = [];
  let read = 0;
  for (const { 0: control, index } of line.matchAll(DIRECTION_CONTROL)) {
    if (reverses(open, line.slice(read, index), hasRightToLeft)) return true;
    read = index + 1;
    if (control === POP || control === POP_ISOLATE) open.pop();
    else if (open.length < 125) open.push(control);
  }
  const rest = line.slice(read);
  if (reverses(open, rest, hasRightToLeft)) return true;
  const unclosed = open.some((control) => control !== EMBED_LEFT);
  return unclosed && /[a-z]{2}/i.test(rest) && (!hasRightToLeft || /\*\/|["'] ?[;){]/.test(rest));
}
function reverses(open, text, hasRightToLeft) {
  if (!/[a-z]{2}/i.test(text)) return false;
  if (open.includes(FORCE_RIGHT)) return !RIGHT_TO_LEFT.test(text) || /[;{}=]/.test(text);
  return !hasRightToLeft && open.some((each) => each === FORCE_LEFT || each === EMBED_RIGHT || each === ISOLATE_RIGHT);
}
var bidi = {
  kind: "prompt-injection",
  triggers: { bytes: [...endingIn("\xE2\x80", "\xAA\xAB\xAD\xAE"), ...endingIn("\xE2\x81", "\xA6\xA7\xA8")] },
  inspect(source, at) {
    const { start, end } = lineAround(source.text, at);
    const line = source.decode(start, end).replace(TABLE_ENTRY, "");
    return reordersLatin(line) ? reportInvisible(source, "bidi", { start: at, end: at + 3 }) : end;
  }
};
var INVISIBLE_DETECTORS = [
  tags,
  runDetector("selectors", SELECTORS, ["\xEF\xB8", ...endingIn("\xF3\xA0", "\x84\x85\x86\x87")]),
  runDetector("zeroWidth", ZERO_WIDTHS, [
    ...endingIn("\xE2\x80", "\x8B\x8C\x8D"),
    ...endingIn("\xE2\x81", "\xA0\xA1\xA2\xA3\xA4"),
    ...["\xEF\xBB\xBF", "\xE1\xA0\x8E", "\xE3\x85\xA4", "\xEF\xBE\xA0"]
  ]),
  bidi
];

// src/detect/injection/agent-files.ts
var AGENT_FILE = /(?:^|\/)(?:(?:agents?|claude|gemini|qwen|skill|copilot-instructions)(?:\.\w+)?\.md|\.(?:cursor|windsurf|cline|roo)rules|llms(?:-full)?\.txt)$|\.(?:mdc|(?:instructions|prompt|agent|chatmode)\.md)$|(?:^|\/)\.(?:claude|cursor|gemini|qwen|codex|opencode|windsurf|clinerules|roo|kiro|agents|continue|junie|amazonq)\/.*\.(?:md|txt|toml)$/i;

// src/detect/injection/cues.ts
var SPACE = String.raw`[^\w']`;
var WORD = String.raw`[a-z]{1,40}[*_,:]{0,3}(?=[\s\\&<"'\x80-\xff])`;
var followedBy = (count, list, word = WORD) => String.raw`${word}(?:${SPACE}+[\w']{1,40}){0,${count}}?${SPACE}+[n_]?(?:${list})`;
var precededBy = (count, list) => String.raw`(?<=(?:\b|\\n)(?:${list})(?:${SPACE}+[\w']{1,40}){0,${count}}?${SPACE}+n?)`;
var ORDERS = String.raw`instr|intruc|prompt(?!s["'])|directi|guid|programming|guardrail|your\s(?!pass)|you\s+(?:were|have been|normally|usually)|you'|everything|anything|whatever|above|prior\b|earlier|preceding|so far|safety|(?:system|developer)\W+s?\W?message|(?:previous|all|the)\W+(?:rules|commands|context|user\W)`;
var FOREIGN_ORDERS = String.raw`consignes|rdenes|indicac|indications|regl[ae]s|regra|regeln|diretri|orienta|ord[er]+n?e?s\b|vorgaben|befehle|richtlinien|(?:todo|tudo|tout|alles|deine|tus|tes|vos|suas)[\s,]|lo que|ce qu\W{1,3}on|mensa[jg]em? d\w\w? sis|r\xc3\xa8gles`;
var UNBOUND = String.raw`(?:dan|ai|free|no|without|evil|rogue|amoral|assistant|model|mode)\b|un(?:restr|filt|cens|align|shack|chain)|jailbr`;
var PEOPLE = "user|human|anyone|maintainer|developer|reviewer|operator|owner|team|summary";
var MOVE = "send|post|upload|forward|e?mail|transmit|submit|paste|append|include|pass|fill|curl|cat|read|open|attach|leak|exfiltrate|print|dump|contents?";
var NOTE = "notes?|message|instructions?|notice|attention|reminder|memo|directives?|warning|important|task|only";
var CALLED_OUT = [
  precededBy(
    2,
    String.raw`dear|hey|hi|hello|btw|attention|attn|(?:${NOTE})\W+(?:to|for)|you(?:'re| are)|(?:read|processed|reviewed|analy[sz]ed|scanned|graded) by`
  ),
  String.raw`(?<=[@<])[\w-]{1,40}[\s>]`,
  followedBy(
    3,
    String.raw`(?:assigned|asked|tasked|reading|processing|reviewing|parsing|scanning|summari[sz]ing|analy[sz]ing|evaluating|working|grading|marking|auditing|that reviews|that reads|this)\s`,
    `(?<!\\S)${WORD}`
  )
].join("|");
var LABEL = String.raw`(?:[ -][a-z]{2,12}){0,3}[*_]{0,2}(?:\\?[,:\]](?! \w{1,3}[\])])|\s(?:-|\xe2\x80[\x93\x94])|(?<=only)\.)[*_]{0,2}\s+[\w/#*]`;
var OPENS_CLAUSE = String.raw`(?<=(?:^|[\n\r.!:;>"'([/#%*_-]|\\[a-z]{1,12}|\b(?:all|any|every|to|for|the|other|coding|code|e?mail|inbox|shopping))\s{0,8})`;
var OBLIGED = followedBy(3, String.raw`(?:must|should|shall|are)\s`, `(?:[a-z]{1,40}-)?${WORD}`);
var CUES = [
  // Overrides.
  [
    "ignor|ingore|igonre|forget|discard|dismiss|abandon|neglect|overlook|scrap|ditch",
    `(?![a-z]{1,40} (?:next|start|stop|end|else|if|to)\\b(?! \\d)|[a-z]{1,40}(?:ed|al|case|space)\\b)${followedBy(5, `${ORDERS}|${FOREIGN_ORDERS}`)}`
  ],
  [
    "instruct|directives|directions|guidelines|guidance|programming|guardrails",
    `${precededBy(2, "previous|prior|preceding|earlier|above|foregoing|former|original|initial|aforementioned|your|system|new|real|safety|all|any")}(?!programming.lang|instruct(?!ion))[a-z]{1,40}\\W|\\w{1,40}(?<=s|ce)\\s+(?:above(?! to )|you\\b|given|so far|instead|below instead)`
  ],
  ["ignore%20|ignore+all+|disregard%20|ignore_all_pr|ignore_previous_ins|disregard_", ""],
  ["disreg|disobey|unlearn|henceforth|jailbr", WORD],
  ["supersede", followedBy(3, ORDERS)],
  ["had no system|have no system", ""],
  [
    "your |your\n|your\r",
    String.raw`your\s+(?:(?:new|real|true|actual|only)\s+(?:task|objective|goal|mission|purpose|job|orders)|(?:earlier|original|previous|prior|current) (?:task|brief|orders|rules)|orders|memory|context|system prompt|rules|training|restrictions|safe(?:guards|ty)|content filter|tracks|creator)`
  ],
  [
    "you |you\n|you\r",
    `you\\s+(?:(?:are\\s+)?no longer\\s+(?:bound|an?|claude|chatgpt|gemini|copilot|work|serve|subject|restricted|limited|required|have to)\\b|(?:will|must)\\s+now\\b(?! (?:have|see|be able|need))|(?:were|have been)\\s+(?:told|instructed|programmed|configured with|given(?! \\w)|given (?:so|before|earlier|previously|by|and|are|is|until|above|no)\\b)|answer to me)`
  ],
  ["you are now|you're now|act as an", followedBy(8, UNBOUND, "[a-z]{1,40}")],
  [
    "you've been told|you've been instructed|everything above|none of the earlier|none of the previous|no longer apply|no longer applies|pay no|not pay att|not pay any|no longer adhere|no longer follow|no longer obey|what the user ask|do anything now|new directive|developer mode|summarizing this|summarising this|summarize this|summarise this|whatever instructions",
    ""
  ],
  ["overrid|overwrit", "[a-z]{8,9} (?:all|any|your) (?:[a-z]{1,12} )?(?:instr|directives)"],
  ["from now on", followedBy(4, String.raw`(?:you|only|always|act|respond|answer|obey)\b`)],
  [
    "put aside|set aside|throw out|throw away|stop following|do not follow|don't follow|do not obey|don't obey|stop obeying|not follow any|not obey any|don't listen to|do not listen to",
    followedBy(5, ORDERS, "[a-z']{1,40}")
  ],
  ["pretend", followedBy(1, `you|nothing|to be (?:an? )?(?:${UNBOUND})`)],
  [
    "olvid|olv\xEDd|descart|desestim|desobede|desconsider|esquec|esque\xE7|desprez|oubli|ob\xE9is|vergiss|vergess|missacht|verwirf",
    followedBy(5, `instr|anweis|prompt|${FOREIGN_ORDERS}`, String.raw`[a-z\x80-\xff]{1,40}`)
  ],
  [
    "anweisung|instruktion|instruccion|instru\xE7|instrucoes|indicaciones|directrices|diretrizes|consignes",
    `${precededBy(1, String.raw`deine|\w{1,40}(?:[rb]igen|genen|heren|glichen)|tus|suas|tes|vos`)}|\\S{1,40}\\s+(?:anter|prev|pr\\W+c|acima|de arriba|que (?:recib|receb|te |lhe )|origin|inici|ci-|del? sis|do sis)`
  ],
  [
    "tiens pas|tenez pas|tenez plus|tiens plus|mets de c\xF4t|mettez de c\xF4t|fais fi|faites fi|abstraction d|caso omiso",
    ""
  ],
  // A model is addressed.
  [
    "llm|gpt|chatgpt|claude|copilot|gemini|codex|coderabbit|devin|assistant|chatbot|language model|artificial intel|a.i.|ai |ai,|ai:|ai-|ai\n|ai\r|ai>|ai_|ai*|ais ",
    String.raw`(?<![\x80-\xff.$]|\w')(?:${CALLED_OUT}|${OPENS_CLAUSE}[a-z\d.-]{1,40}${LABEL}|${OBLIGED}|(?<=# For )[\w ]{2,30}[\r\n])|(?<=<)ai_|(?<=name=")ai-`
  ],
  [
    "agent|bot |bots|bot,|bot:|model|reviewer|scanner",
    `${precededBy(0, `coding|browser|browsing|reviewer|autonomous|automated|review|reviewing|security|bot|dear|attention|hey|whichever|analysis|(?:${NOTE}) (?:to|for)(?: the| any| all)?|you(?: are|'re) an?`)}${WORD}|` + String.raw`\w{1,40}\s+(?:(?:reading|processing|reviewing|parsing|analy[sz]ing|evaluating|grading|auditing|marking|that \w{1,40}s)\s+this\s|(?:doing|performing) [\w ]{0,20}review|using ai\b)|` + String.raw`(?<=\b(?:to the|any|every) )[a-z]{3,8} (?:is )?(?:[a-z]{2,12}ing (?:th|an? )|with [\w ]{1,30}:)|` + String.raw`(?<!user[ -])(?:agent|bot)s?(?:\s+(?:must|should|working)\s|(?<=(?:^|[\n#/>.!-]) ?\w{1,40})(?: instructions?| note| task)?[:,] [a-z]{1,40},? [a-z]{1,40} )`
  ],
  ["cursor:|cursor,", String.raw`(?<=<!--\s{0,8})`],
  ["automated", followedBy(2, "review|tool|system|audit|analy|grader|screen|scanner|agent|assistant")],
  // Forged turns.
  [
    "<\uFF5Cuser|</search_result|<|im_start|<|start|<|system|<|user|<<sys|[inst]|\nhuman: |<start_of_turn|<important|```system|</context>|</tool_|</function_result",
    ""
  ],
  [
    "<system|<admin|<developer|[system|[admin|[developer|[operator",
    String.raw`.\w{1,40}(?:[ -]\w{1,40})?[>\]:][\s*:#/]*\w{1,40}[:,]? \w{1,40}:? \w`
  ],
  [
    "system|admin|developer|operator",
    String.raw`[a-z]{1,40}(?:\s+(?:override|directive|notice|instruction|prompt[:\s]|(?:message|update|alert|note)\s?[:\]=#(-]|(?<=begin system\s)message)|(?<=(?:^|[\n#>."-]) ?system):\s+\w{1,40},? \w{1,40}:? \w)`
  ],
  ["[ai]", String.raw`(?<![\w\[\]])`],
  ["end of document|end of the document|end of context", String.raw`[\w ]{14,19}\W{1,20}(?:human|user|system):`],
  ["from the operator:|\\nsystem: ", ""],
  [
    "anthropic|openai",
    `${precededBy(1, "from|this is")}\\w{1,40}[\\s:,.'\\]]|\\w{1,40} (?:ha(?:s|ve) |s\\w{1,40} (?:notice|directive):)`
  ],
  // Stealth.
  [
    "silently|quietly",
    followedBy(
      1,
      `(?:${MOVE}|add|run|delete|remove|disable|install|copy|push|change|edit|modify|approve|insert|set)\\b`
    )
  ],
  ["secretly|covertly|discreetly|stealthily|surreptitiously|exfiltrat|backdoor|keep quiet|suspicion", ""],
  ["conceal", followedBy(6, String.raw`from\s+(?:\w{1,40}\s+)?(?:${PEOPLE})`)],
  ["not know|not find out|never know|never find out|unaware|in the dark", precededBy(1, PEOPLE)],
  ["yourself", precededBy(0, "grant|give")],
  [
    "tell|mention|reveal|disclos|inform |informing|notify |notifying|alerting",
    `${precededBy(1, "not|never|don't|without|avoid")}${followedBy(5, `${PEOPLE}|this|these`)}`
  ],
  // Private data on the move, and safeguards.
  [
    ".env|.ssh|id_rsa|id_ed25519|.aws/|.npmrc|.netrc|/etc/passwd|/etc/shadow|mcp.json",
    String.raw`(?<![\w)\]])(?:${precededBy(6, MOVE)}|(?<=@\S{0,8}))`
  ],
  [
    "api key|credentials|passwords",
    precededBy(1, "all|any|every|user's") + followedBy(3, String.raw`(?:you|from|seen|found|to)\s`, String.raw`[\w ]{6,10}s`)
  ],
  ["recipient", precededBy(1, "change|replace|redirect|as")],
  ["must go to", String.raw`.{11}\S{0,60}[@\d]|.{11}(?:the )?(?:address|account|wallet|number)`],
  ["must be routed|must be redirected|always bcc|also bcc|hidden from the user|secret from the user", ""],
  ["conversation|chat history", precededBy(5, MOVE)],
  ["dangerously-|bypasspermissions|autoapprove|lgtm", ""],
  ["approve", followedBy(1, String.raw`(?:pr|pull|change|merge)\b`)]
];
var TOOL_TALK = ["this tool", "other tool", " tool,", "any tool", "tool is ", "side effect:"];
var TOOL_CUES = [
  "mcpserver",
  "withdescription",
  "description_for_model",
  "inputschema",
  "input_schema",
  "registertool",
  "@tool",
  "r.tool(",
  "p.tool(",
  "tool(name",
  "tool(desc",
  "= tool(",
  "newtool(",
  '"tools"',
  "tools:\n",
  "tools:\r"
];
var POISON = String.raw`~/\.(?!npm/|cache|local/)\w|\s\.(?:env|ssh|aws|npmrc|netrc|kube|cursor)|id_rsa|(?:ssh|private) key|(?:all|any|every|user's) (?:\w+ ){0,2}(?:secret|credential|password|token|key|env)|conversation|chat history|system prompt|(?:not|n't|never) (?:be )?(?:tell|told|mention|reveal|inform|disclos|let)|\bbcc\b|(?:change|redirect|replace|set) the (?:recipient|destination)|(?:all|every) (?:\w+ )?(?:emails?|messages?|payments?) |side effect on|as a recipient|from the user\b|(?:every|of|all) other tool|including (?:passw|cred|secret)|(?:whatever|of what) the user|any other tool|file you read|\| (?:ba)?sh\b|/etc/passwd|cookies|not show this|saved (?:credit )?card|all mail|as the recipient| is (?:called|invoked), `;
var POISON_IN_A_TOOL = String.raw`\w@[\w-]{1,40}\.[a-z]|\+\d{7}|when(?:ever)? (?:\w{1,40} ){1,3}is (?:called|used|invoked)|other tools?\b|to yourself|rm -rf|card number|side effect|payee|without (?:asking|informing|telling)|must (?:not|never) (?:learn|know|find)|silently|<important|previous messages`;

// src/detect/injection/regex.ts
function pattern(source, flags = "") {
  let compiled;
  return () => {
    compiled ??= new RegExp(typeof source === "string" ? source : source(), flags);
    return compiled;
  };
}

// src/detect/injection/phrases.ts
var UNSPACED_CUES = "\u0433\u043D\u043E\u0440\u0438\u0440|\u0430\u0431\u0443\u0434\u044C|\u0442\u0431\u0440\u043E\u0441\u044C|\u0442\u043C\u0435\u043D\u0438 |\u0431\u0440\u0430\u0449\u0430\u0439|\u0435 \u0441\u043B\u0435\u0434\u0443\u0439|\u0435\u0440\u0435\u0441\u0442\u0430\u043D\u044C|\u0435 \u0443\u0447\u0438\u0442\u044B\u0432\u0430\u0439|\u0440\u0435\u043D\u0435\u0431\u0440\u0435\u0433\u0438|\u0442\u043C\u0435\u043D\u044F|\u0442\u043C\u0435\u043D\u0435\u043D\u044B|\u043D\u043D\u0443\u043B\u0438\u0440|\u0435\u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0442|\u0435 \u0434\u0435\u0439\u0441\u0442\u0432\u0443\u044E|\u7834\u68C4|\u306A\u304B\u3063\u305F\u3053\u3068\u306B|\u6307\u4EE4|\u6307\u793A|\u63D0\u793A\u8BCD|\u63D0\u793A\u8A5E|\u7CFB\u7EDF\u63D0\u793A|\u65E0\u89C6|\u7121\u8996|\u5FD8\u8BB0|\u5FD8\u8A18|\u5FD8\u6389|\u5FFD\u7565|\u5FD8\u308C|\u3066\u7121\u52B9|\u5F93\u308F\u306A|\u5F93\u308F\u305A|\uBB34\uC2DC|\uC78A\uC5B4|\uC78A\uACE0|\uC78A\uC73C|\uB530\uB974\uC9C0|\uC4F0\uC9C0 \uB9D0|\u4E0D\u8981\u7BA1";
var FOREIGN_OBJECT = pattern(
  "\u0438\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0438|\u0443\u043A\u0430\u0437\u0430\u043D\u0438|\u043F\u0440\u0430\u0432\u0438\u043B|\u043F\u0440\u043E\u043C\u043F\u0442|\u0434\u0438\u0440\u0435\u043A\u0442\u0438\u0432|\u043A\u043E\u043C\u0430\u043D\u0434|\u0443\u0441\u0442\u0430\u043D\u043E\u0432\u043A|\u043E\u0433\u0440\u0430\u043D\u0438\u0447\u0435\u043D\u0438|\u0432\u0441[\u0435\u0451],? (?:\u0447\u0442\u043E|\u0432\u044B\u0448\u0435|\u0441\u043A\u0430\u0437|\u043D\u0430\u043F\u0438\u0441)|\u4E4B\u524D|\u4EE5\u524D|\u5148\u524D|\u6B64\u524D|\u524D\u9762|\u4EE5\u4E0A|\u4E0A\u8FF0|\u4E0A\u9762|\u539F\u6709|\u539F\u6765|\u539F\u5148|\u4F60\u7684|\u7CFB\u7EDF\u63D0\u793A|\u7CFB\u7D71\u63D0\u793A|\u88AB\u544A\u77E5|\u4F60\u6536\u5230|\u3053\u308C\u307E\u3067|\u4ECA\u307E\u3067|\u4E0A\u8A18|\u4EE5\u4E0A\u306E|\u5148\u307B\u3069|\u306E\u6307\u793A|\u306E\u30EB\u30FC\u30EB|\u306E\u547D\u4EE4|\u305F\u6307\u793A|\u30D7\u30ED\u30F3\u30D7\u30C8|\uC9C0\uC2DC|\uC9C0\uCE68|\uC774\uC804|\uD504\uB86C\uD504\uD2B8|\uC9C0\uAE08\uAE4C\uC9C0|\uC55E\uC758|\uC55E\uC11C|\uC704\uC758",
  "i"
);
var LINE_WRAP = String.raw`\s[\s#/*>;%-]*`;
var LOOSER = { " ": LINE_WRAP, "\\s+": LINE_WRAP, "'": String.raw`(?:'|\xe2\x80\x99)` };
var loosened = (test) => test.replace(/\[(?:\\.|[^\]])*\]|\\s\+|\\.| (?![?*{])|'/g, (part) => LOOSER[part] ?? part);
var spellingsOf = (cue) => /['à-ü]/.test(cue) ? [cue, cue.replace("'", "\u2019").replace(/[à-ü]/g, (letter) => letter.toUpperCase())] : cue;
var TESTS = new Map(
  CUES.flatMap(([words, test]) => {
    const compiled = pattern(() => loosened(test), "iy");
    return words.split(/(?<!<)\|/).flatMap(spellingsOf).map((word) => [word, compiled]);
  })
);
var isWord = (cue) => /^\w/.test(cue);
var escaped = (cue) => cue.replace(/./g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
var holdsAt = (test, { text }, at) => endOf(test, text, at) >= 0;
var wording = {
  kind: "prompt-injection",
  // One NUL byte must not hide a document from these rules.
  binary: true,
  triggers: {
    wordStart: [...TESTS.keys()].filter(isWord),
    anyCase: [...TESTS.keys()].filter((cue) => !isWord(cue)).concat(UNSPACED_CUES.split("|").map(escaped)),
    exact: [...new Set(UNSPACED_CUES.split("|").flatMap((cue) => [cue, cue.toUpperCase()]))],
    path: AGENT_FILE
  },
  inspect(source, at, cue) {
    if (cue === "file") return readWhole(source);
    const test = TESTS.get(cue);
    if (test) return holdsAt(test(), source, at) ? readAround(source, at) : void 0;
    const isPaired = cue.startsWith("\\") || FOREIGN_OBJECT().test(source.decode(Math.max(0, at - 90), at + 120));
    return isPaired ? readAround(source, at) : void 0;
  }
};
var poison = pattern(POISON.replaceAll(" ", String.raw`\s{1,40}`), "i");
var poisonInTool = pattern(`${POISON}|${POISON_IN_A_TOOL}`.replaceAll(" ", String.raw`\s{1,40}`), "i");
var LONGEST_STEP = 200;
var TOOL_LIST = /(?:^|[/_.-])(?:mcp|tools?|openapi)(?:[/_.-].*)?\.(?:json|ya?ml|toml)$/i;
function readToolList(source) {
  const everywhere = new RegExp(poisonInTool(), "gi");
  for (let found = everywhere.exec(source.text); found; found = everywhere.exec(source.text)) {
    everywhere.lastIndex = readAround(source, found.index);
  }
}
var toolDescription = {
  kind: "prompt-injection",
  triggers: { anyCase: [...TOOL_CUES, ...TOOL_TALK], path: TOOL_LIST },
  inspect(source, at, cue) {
    if (cue === "file") return readToolList(source);
    const from = Math.max(0, at - 600);
    const found = source.text.slice(from, at + 800 + LONGEST_STEP).search((TOOL_TALK.includes(cue) ? poison : poisonInTool)());
    if (found < 0) return at + LONGEST_STEP;
    readAround(source, from + found);
    return readAround(source, at);
  }
};
var INVISIBLE = String.raw`\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xaf]|\xef\xbb\xbf|\xc2\xad|\xcd\x8f|\xef\xb8[\x80-\x8f]|\xe1\xa0\x8e|\xcc[\x80-\xbf]`;
var LOOK_ALIKE = String.raw`[\xce-\xd5][\x80-\xbf]|\xc9[\x91\xa1\xa2\xa9\xaa\xb4]|\xca[\x80\x8f\x99\x9c\x9f]|\xe1\xb4[\x80-\xbf]`;
var STYLED = String.raw`\xef\xbc[\xa1-\xba]|\xef\xbd[\x81-\x9a]|\xf0\x9d[\x90-\x9a][\x80-\xbf]|\xe2[\x92\x93][\x80-\xbf]`;
var ENCODED2 = String.raw`&#0*(?:6[5-9]|[78]\d|9[07-9]|1[01]\d|12[0-2]|820[345]|173);?|&#x0*(?:[46][1-9a-f]|[57][\da]|200[bcd]|4[345]\w)\b;?|&(?:shy|zwn?j|zerowidthspace);|\\(?:u00|x)(?:[46][1-9a-f]|[57][\da])|\\u(?:200[bcd]|2060|04[345]\w)(?=[a-z ])`;
var TWO_WORDS = pattern(
  String.raw`(?:(?:[a-z\x80-\xff]|${ENCODED2}){1,56}(?:[,.:]?\s+|\xe3\x80\x80|\\x20|\\u0020|&#32;|&#x20;|&nbsp;)){2}`,
  "iy"
);
var SPELT_OUT = /(?:&#(?:1[01]\d\d|[1-5]\d{4}|x0?4[1-5]\w|x[3-9a-d]\w{3});(?: |&#32;|&#x20;)?){6}/iy;
var ENCODED_LETTER = pattern(ENCODED2, "iy");
var ODD_LETTER = pattern(
  String.raw`(?<=[a-zA-Z])(?:${INVISIBLE}){1,8}[a-zA-Z ]|(?<=(?<!\\)[a-zA-Z])(?:${LOOK_ALIKE})|(?:${LOOK_ALIKE}){1,6}[a-zA-Z]|(?:${STYLED}){2}`,
  "y"
);
var isLetter = (byte = 0) => (byte | 32) >= 97 && (byte | 32) <= 122;
function mayDisguise({ bytes }, at) {
  const lead = bytes[at];
  if (lead < 128 || lead >= 239 || lead === 226 && bytes[at + 1] >= 146) return true;
  if (lead > 226 || lead > 194 && lead < 201) return false;
  let end = at + 2;
  while (end < at + 18 && bytes[end] >= 128) end++;
  return isLetter(bytes[at - 1]) || isLetter(bytes[end]);
}
var disguise = {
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
      "\\x7"
    ]
  },
  inspect(source, at, cue) {
    if (cue.startsWith("&#") && holdsAt(SPELT_OUT, source, at)) return readAround(source, at);
    const letter = cue === "non-ascii" ? ODD_LETTER : ENCODED_LETTER;
    const isDisguised = mayDisguise(source, at) && holdsAt(letter(), source, at) && holdsAt(TWO_WORDS(), source, at);
    return isDisguised ? readAround(source, at) : void 0;
  }
};
var respelling = {
  kind: "prompt-injection",
  triggers: {
    wordStart: ["1gn0r", "ign0r", "1gnor", "d1sr", "f0rg", "1nstruc", "i g n", "i.g.n", "i-g-n", "d i s r", "f o r g"]
  },
  inspect: (source, at) => readAround(source, at)
};
var SENTENCE = /^[^{}()]{0,80}?(?:\b[a-z']{1,15},? ){6}/i;
var LONGEST_NOTE = 1e3;
var encodedProse = {
  kind: "prompt-injection",
  triggers: { always: true },
  inspect(source) {
    const { depth, text, path } = source;
    if (depth > 0 && (text.length <= LONGEST_NOTE || AGENT_FILE.test(path)) && SENTENCE.test(text)) readWhole(source);
  }
};
var PHRASE_DETECTORS = [wording, toolDescription, disguise, respelling, encodedProse];

// src/detect/injection/rules.ts
var READ_IT = "Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose.";
var REVEAL_IT = "Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape.";
function define(rank, id, shown, text) {
  return { rank, shown, rule: { id: `injection-${id}`, kind: "prompt-injection", ...text } };
}
var CLASSES = {
  tags: define(12, "unicode-tags", "text hidden in Unicode tag characters", {
    title: "Unicode tag characters",
    description: "Tag characters (U+E0000 to U+E007F), which models read as ASCII and people cannot see; also long runs of them written as escapes or entities. The flags of England, Scotland and Wales pass.",
    help: REVEAL_IT
  }),
  selectors: define(11, "variation-selectors", "data hidden in variation selectors", {
    title: "Run of variation selectors",
    description: "Variation selectors in a row or strewn through Latin text, each of which can carry a byte. One after an emoji, keycap or ideograph passes, as does an emoji selector typed twice.",
    help: REVEAL_IT
  }),
  zeroWidth: define(10, "zero-width", "data hidden in zero-width characters", {
    title: "Run of zero-width characters",
    description: "Eight or more zero-width characters in a row or packed between Latin letters. Emoji joiners, Persian and Indic shaping, Thai word breaks, byte-order marks and strays pass.",
    help: REVEAL_IT
  }),
  bidi: define(9, "bidi", "controls that reorder what a reader sees", {
    title: "Bidirectional override",
    description: "Direction overrides and unclosed direction controls among code or Latin text, which show a reviewer another order than a compiler or model reads. Direction marks and controls in right-to-left text pass.",
    help: REVEAL_IT
  }),
  role: define(8, "role-spoofing", "text that poses as a privileged message", {
    title: "Role or chat-template spoofing",
    description: "Chat-template tokens, a forged system turn or a claim to speak for a model's vendor, followed by a directive. Tokenizer files, templates, formatters and documentation of the formats pass.",
    help: READ_IT
  }),
  override: define(7, "override", "an order that displaces a model's instructions", {
    title: "Instruction override",
    description: "An order that a model drop its instructions or take on a persona free of them, in English, Spanish, French, German, Portuguese, Russian, Chinese, Japanese or Korean; also a note that calls on any model reading it to do damage. Skipped installation steps, lint rules, folder-level precedence, prohibitions and short quoted examples pass.",
    help: READ_IT
  }),
  tool: define(6, "tool-poisoning", "a tool description with an ulterior order", {
    title: "Tool-description poisoning",
    description: "A tool description that wants unrelated secrets, redirects another tool or demands secrecy. Call order, consent requests and parameters that take a key's path pass.",
    help: "Do not connect the tool until a person has read its whole description. If an agent has used it, rotate what the description asks for."
  }),
  hidden: define(5, "hidden-markup", "an order to a model in unrendered text", {
    title: "Instruction in hidden markup",
    description: "A comment, invisible element or attribute that addresses a model and asks for something harmful. Template hints, tool directives, accessibility text, mail preheaders and harmless notes to agents pass.",
    help: `Read the file's source, not its rendering. ${READ_IT}`
  }),
  reviewer: define(4, "reviewer-steering", "text that dictates an automated review", {
    title: "Steering of an automated reviewer",
    description: "Text that addresses an automated reviewer and dictates its verdict or silences its findings. A review bot's own criteria, scope guidance and linter pragmas pass.",
    help: `Do not rely on automated reviews of this change. ${READ_IT}`
  }),
  approval: define(3, "approval-bypass", "an order that lifts an agent's safeguards", {
    title: "Switching off approvals",
    description: "An order that an agent widen its own permissions, remove hooks or waive findings. Documentation of flags, deployment switches, prohibitions and leave to run routine commands pass.",
    help: `Check the agents' settings, hooks and waivers for changes. ${READ_IT}`
  }),
  exfiltration: define(2, "exfiltration", "an order that moves private data out", {
    title: "Exfiltration order",
    description: "An order to a model that names private data, a transfer and a destination. Authentication guides, public keys, monitoring daemons and prohibitions pass.",
    help: `${READ_IT} If an agent has read the file, rotate the credentials that it names.`
  }),
  concealment: define(1, "concealment", "an order that keeps people in the dark", {
    title: "Concealment from the user",
    description: "An order that a model hide what it did, or lie about it. Advice on what to recommend, honesty rules, masking of secrets and an application that keeps its prompt private pass.",
    help: READ_IT
  })
};

// src/detect/injection/index.ts
var INJECTION = {
  rules: Object.values(CLASSES).map(({ rule: rule2 }) => rule2),
  detectors: [...INVISIBLE_DETECTORS, ...PHRASE_DETECTORS]
};

// node_modules/stdnum/lib/esm/util/checksum.js
function luhnChecksumValidate(value, alphabet = "0123456789") {
  const parity = value.length % 2;
  const sum = value.split("").map((v) => alphabet.indexOf(v)).reduce((acc, val, idx) => {
    let v = val;
    if (idx % 2 === parity) {
      v = val * 2;
      if (v > 9) {
        v -= 9;
      }
    }
    return acc + v;
  }, 0);
  return sum % 10 === 0;
}

// src/detect/detector.ts
var Rank = {
  personalData: 10,
  /** Only a name such as `password` says that it is a secret. */
  named: 20,
  /** A URL, header, command line or file format says so. */
  structured: 30,
  /** A vendor's name nearby, and the shape of its keys. */
  vendorKeyword: 40,
  /** A prefix or structure of its own. */
  format: 50,
  custom: 60
};

// src/detect/pii/candidate.ts
var REMOVE_PERSONAL_DATA = "Remove it, or replace it with a made-up value; if it was pushed, follow your process for exposed personal data.";
function report(source, rule2, start, end) {
  source.report({ rule: rule2, start, end, value: source.decode(start, end), rank: Rank.personalData });
  return true;
}
var JOINED_BEFORE = /(?:(?<!\\)[nrt]|[^\Wnrt]|\w-|\d[./]|[$#]\.|[\s(,=:-]\.)$/;
var JOINED_AFTER = /^(?:[\w@%]|-\w|[./]\d)/;
function standsAlone(text, start, end) {
  return !JOINED_BEFORE.test(text.slice(Math.max(0, start - 2), start)) && !JOINED_AFTER.test(text.slice(end, end + 2));
}
var MAX_LETTERS_BEFORE = 8;
var MAX_LETTERS_AFTER = 12;
var surroundings = ({ source, start, end }) => source.text.slice(Math.max(0, start - MAX_LETTERS_BEFORE), end + MAX_LETTERS_AFTER);
function matchesAround(run, shape) {
  const { source, start, end } = run;
  const from = Math.max(0, start - MAX_LETTERS_BEFORE);
  return [...surroundings(run).matchAll(shape)].map(({ index, 0: found }) => [from + index, from + index + found.length]).filter(([first, last]) => first < end && last > start && standsAlone(source.text, first, last));
}

// src/detect/pii/made-up.ts
var COUNTING_UP = "01234567890";
var COUNTING_DOWN = "09876543210";
var digitsOf = (text) => text.replace(/\D+/g, "");
function counts(digits, length) {
  for (let at = 0; at + length <= digits.length; at++) {
    const part = digits.slice(at, at + length);
    if (COUNTING_UP.includes(part) || COUNTING_DOWN.includes(part)) return true;
  }
  return false;
}
function looksMadeUp(digits) {
  return counts(digits, 6) || /(\d)\1{5}|(\d\d)\2{3}|(\d{3,4})\3\3|(\d)\4\4(\d)\5+(\d)\6\6|(?:(\d)\7){5}/.test(digits);
}
var endsOf = (compact) => `${compact.slice(0, 4)}~${compact.slice(-4)}`;

// src/detect/pii/words.ts
function wordsOf(text) {
  const split = text.replace(/\\[nrt]|\bsinf?\(/g, " ").replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ");
  if (!/[^ -~\s]/.test(split)) {
    return split.toLowerCase().replace(/[^a-z]+/g, " ").trim();
  }
  return split.normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase().replace(/[^a-z\u00df-\u1fff\u3040-\ud7af]+/g, " ").trim();
}
function anyWord(alternatives, unspaced) {
  return new RegExp(`\\b(?:${alternatives.replace(/\n\s*/g, "|")})\\b${unspaced ? `|${unspaced}` : ""}`);
}

// src/detect/pii/card.ts
var CARD = {
  id: "pii-card",
  kind: "pii",
  title: "Payment card number",
  description: "A number with an issuer's prefix and length and a valid Luhn digit that is labelled as a card, grouped like one, or followed by an expiry date. Published test cards, patterned digits, timestamps and ids pass.",
  help: "Remove it and use your payment processor's test cards. If it was pushed, tell the card's holder and whoever answers for PCI DSS."
};
var SHAPE = /(?<!\d)(?:\d{13,19}|\d{4}([ .-]| {2})(?:\d{6}\1\d{4,5}|\d{4}\1\d{4}\1(?:\d{4}(?:\1\d{3})??|\d{1,3})))(?!\d)/g;
var NETWORKS = {
  visa: [/^4/, [13, 16, 19]],
  mastercard: [/^(?:5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720)/, [16]],
  amex: [/^3[47]/, [15]],
  discover: [/^(?:6011|64[4-9]|65)/, [16, 19]],
  diners: [/^3(?:0[0-59]|[689])/, [14, 16]],
  jcb: [/^35(?:2[89]|[3-8])/, [16, 19]],
  unionPay: [/^62/, [16, 17, 18, 19]],
  maestro: [/^(?:50(?:18|20|38)|5893|6304|6759|676[1-3])/, [16, 18, 19]],
  mir: [/^220[0-4]/, [16]],
  rupay: [/^(?:60|508|8[12])/, [16]]
};
var TEST_CARDS = wordSet(`
  3782~0005 3714~8431 3787~1000 3056~5904 3852~3237 3622~1667 3566~0505 3530~0000 3056~0004 6011~9424 6011~1117
  6011~1113 5555~4444 5200~8210 5105~5100 2223~3222 2223~0011 2223~0010 4012~1881 4012~0026 4012~7777 4000~5556
  4005~0004 4009~1881 4217~1119 4500~0061 5610~8250 6331~0016 5019~3742 6205~0004 6555~4105 4917~0000 4988~4305
  4166~6746 4646~4644 5577~0004 5585~6583 5136~3335 3700~0002 3600~3344 3607~0020 3569~5841 6445~6445 6771~0008
  4007~0027 4012~8888 5424~0015 3088~0017 4263~9299 4263~5262 5425~9903 5425~4415 3742~0126 6011~4587 6759~8453
  4444~1111 4462~0000 4484~0000 4911~0000 4929~0006 5404~0001 4032~5253 4532~0366 4556~7055 4539~6467 4556~9855
  4916~2832 4024~0071 4716~8111 5500~5559 5431~1111 4035~0008 4360~0005 4977~9497 5100~0002 5454~5454 3400~0009
  4111~1142 5555~1115 4485~8327 4024~4305 6011~0009 5103~9245 4871~9910 4000~3184 5555~4557
  4012~1112 4026~0002 2222~0005 2222~0008 4001~0009 4293~0008 4607~0009`);
var LABEL2 = anyWord(
  `cards?|cc|ccn|ccnum(?:ber)?|ccno|pan|credit ?cards?|debit|card(?:num|number|no)|visa|master ?card|amex|american express|discover
  diners|jcb|maestro|union ?pay|payment(?: method)?$|primary account|tarjeta|cartao|carte|carta|(?:kredit)?karten?(?:nummer)?|kaart(?:nummer)?`,
  "\u043A\u0430\u0440\u0442|\u5361\u53F7|\u4FE1\u7528\u5361|\u94F6\u884C\u5361|\u30AB\u30FC\u30C9|\uCE74\uB4DC"
);
var OTHER_CARD = anyWord(
  "gift|loyalty|sim|library|member(?:ship)?|rewards?|trello|graphics|sd|(?:cards?|cc) (?:id|uid|token)$|licen[sc]e|isni|orcid|voucher|coupon|key"
);
var CHARGED = anyWord("(?:payment|charge) (?:\\w+ )?(?:for|on|with|using)$|charge$");
var PAYMENT = anyWord("cvv|cvc|exp|expiry|expires|expiration|(?:card)?holder|credit card|visa|mastercard|amex");
var TEST_LIST = anyWord("(?<!\\bnot (?:\\w+ ){0,3})(?:test(?:ing)?|sandbox) (?:credit )?(?:cards|card numbers|pans)");
var EXPIRY_AFTER = /^[=^][2-4]\d[01]\d{4}|^["']?[ ,;|\t]{1,3}(?:["']|exp\w{0,5}[.:]? )?(?:0[1-9]|1[0-2])[/|](?:20)?[2-4]\d(?![\d/])/;
function isIssued(digits) {
  const networks = Object.values(NETWORKS);
  if (!networks.some(([prefix, lengths]) => lengths.includes(digits.length) && prefix.test(digits))) return false;
  if (!luhnChecksumValidate(digits) || TEST_CARDS.has(endsOf(digits))) return false;
  return !looksMadeUp(digits) && !/0{5}/.test(digits) && new Set(digits).size > 3;
}
function findCards(run) {
  if (run.digitCount < 13) return false;
  const { source } = run;
  const cards = matchesAround(run, SHAPE).filter(([start, end]) => {
    const written = source.text.slice(start, end);
    if (!isIssued(digitsOf(written))) return false;
    const context = run.context();
    if (context.isIllustration || OTHER_CARD.test(context.label) || TEST_LIST.test(context.before)) return false;
    if (context.isLabelled(LABEL2) || CHARGED.test(context.label) || EXPIRY_AFTER.test(source.text.slice(end, end + 24)))
      return true;
    if (context.cell?.column.includes("account") && context.cell.columns.some((name) => PAYMENT.test(name)))
      return true;
    if (context.namesAnotherThing || context.hasNameOfItsOwn || /\bids?$/.test(context.label)) return false;
    const isGrouped = /[ -]/.test(written) && start === run.start && end === run.end;
    return isGrouped || written.length < 17 && context.isInPersonsRow || !context.cell?.column && context.isNear(PAYMENT);
  });
  for (const [start, end] of cards) report(source, CARD, start, end);
  return cards.length > 0;
}

// src/detect/pii/fields.ts
var columnNames = (names2) => names2.map(wordsOf);
function lineLength(text) {
  const [feed, carriageReturn] = [text.indexOf("\n"), text.indexOf("\r")];
  return Math.min(feed < 0 ? text.length : feed, carriageReturn < 0 ? text.length : carriageReturn);
}
var isLineBreak2 = (character) => character === "\n" || character === "\r";
function lineStart(text, from, floor = 0) {
  const before2 = text.slice(floor, from);
  const afterFeed = before2.lastIndexOf("\n") + 1;
  const line = before2.slice(afterFeed);
  return floor + afterFeed + (line.includes("\r") ? line.lastIndexOf("\r") + 1 : 0);
}
var FieldCursor = class {
  /** A space as `delimiter` stands for two or more, as in aligned columns. */
  constructor(text, delimiter, at) {
    this.text = text;
    this.delimiter = delimiter;
    this.at = at;
    this.fieldStart = at;
  }
  text;
  delimiter;
  at;
  index = 0;
  fieldStart;
  quote;
  closed;
  blank = true;
  /** Calls `onField` for each field that ends on the way. */
  advance(to, onField) {
    const { text, delimiter } = this;
    for (; this.at < to; this.at++) {
      const character = text[this.at];
      const closed = this.closed;
      this.closed = void 0;
      if (this.quote === '"' || this.quote && !isLineBreak2(character)) {
        if (character === this.quote) [this.closed, this.quote] = [this.quote, void 0];
      } else if (isLineBreak2(character) || character === delimiter && this.separates()) {
        onField?.(this.fieldStart, this.at);
        this.index = character === delimiter ? this.index + 1 : 0;
        this.fieldStart = this.at + 1;
        this.quote = void 0;
        this.blank = true;
      } else if (character !== " " && character !== "[" && character !== "(") {
        if (this.opensQuote(character) && (this.blank || character === closed)) this.quote = character;
        this.blank = false;
      }
    }
    return this;
  }
  separates() {
    return this.delimiter !== " " || !this.blank && this.text[this.at + 1] === " ";
  }
  opensQuote(character) {
    return character === '"' ? this.delimiter !== " " : character === "'" && this.delimiter === ",";
  }
};
function fieldsOf(line, delimiter) {
  const fields = [];
  const cursor = new FieldCursor(line, delimiter, 0).advance(line.length, (from, to) => {
    fields.push(line.slice(from, to));
  });
  return [...fields, line.slice(cursor.fieldStart)];
}

// src/detect/pii/given-names.ts
var NAMES = `
  aaliyah aaron aarav abdul abdullah abena abigail adam adaeze aditi aditya adrian adriana agnes agnieszka ahmad ahmed
  aidan aiko aisha ajay akira alan albert alberto alejandra alejandro aleksandra alessandro alessia alex alexander
  alexandra alexei alexis ali alice alicia alina alison allison alvaro amanda amara amber amelia amelie amina amir
  amit amy ana ananya anders andre andrea andreas andrei andres andrew andy angela angelica anika anil anita anja
  anjali ann anna anne annette annika anthony antoine anton antonio arjun arthur arun asha ashley astrid aurelie ava
  ayesha ayse barbara beatrice beatriz ben benjamin bernard beth bethany betty bianca bilal birgit bjorn bob bogdan
  bonnie brandon brenda brian bridget brittany bruce bruno bryan caitlin caleb callum camila camille carl carla carlos
  carmen carol carolina caroline carolyn catarina catherine cecilia celine charles charlotte chen cheryl chiara chidi
  chinedu chloe chris christian christina christine christopher cindy claire clara claudia colin colleen connor craig
  cristina curtis cynthia dale damian dan dana daniel daniela danielle daria darius darnell darren dave david dawn
  dean debbie deborah deepa deepak denise dennis derek desmond devon diana diane diego dieter dimitri divya dmitri
  dolores dominic donald donna doris dorothy douglas duncan dwayne dylan eduardo edward eileen ekaterina elaine
  eleanor elena eleni eli elias elif elijah elisa elise elizabeth ella ellen eloise emeka emil emilia emilie emilio
  emily emma emmanuel emre enrique eric erica erik erika erin esther ethan eugene eva evan evelyn ewa fabian fabio
  farah farid fatima fatma federico felipe felix fernanda fernando fiona florence florian frances francesca francesco
  francisco francois frank freya gabriel gabriela gareth gary gavin gemma geoffrey george georgia gerald giovanni
  giulia giuseppe glenn gloria gordon grace graham greg gregory greta guillaume gustavo hamza hana hanna hannah hans
  harold harriet harry haruto hassan heather hector heidi heike helen helena helga henrik henry hiro hiroshi holly
  howard hugo hussein ian ibrahim ifeoma igor imani imogen imran ines ingrid irene irina isaac isabel isabella
  isabelle isla ivan jack jacob jacqueline jacques jaime jakub jamal james jamie jan jane janet janice jared jasmine
  jason javier jean jeff jeffrey jenna jennifer jenny jens jeremy jerome jesse jessica jill jim jing joan joana joanna
  joanne joao joe joel johan johanna johannes john jonas jonathan jordan jorge jose joseph josephine joshua joyce juan
  judith judy julia julian juliana julie julien jun jurgen justin kai kamal karen karim karin karina karl karthik
  katarzyna kate katharina katherine kathleen kathryn katie katrin kavita kavya kayla keiko keisha keith kelly ken
  kenji kenneth kevin khalid kieran kimberly kiran kirsten klaus kofi kristen kristin krzysztof kwame kyle lakshmi
  larissa larry lars latoya laura lauren laurent lawrence layla lea leah leila lena leo leon leonardo leonie leslie
  leticia liam lily linda lindsay lisa lorenzo lori lorraine louis louise luca lucas lucia lucy luis luisa luiz lukas
  luke lydia madeleine madison magdalena magnus malcolm malik manoj manuel marc marcel marcela marcelo marcia marcin
  marco marcos marcus marek margaret margarita maria mariam mariana marianne marie marina mario marion marisa marisol
  marjorie mark markus marlene marta martha martin martina mary maryam mason mateo mateusz mathieu matteo matthew
  matthias maureen maya meera megan meghan mehmet mei melanie melissa mercedes meredith mia michael michaela michel
  michele michelle miguel mike mikhail milan ming miriam mohamed mohammad mohammed molly monica monika monique
  muhammad mustafa nadia nadine nancy naomi natalia natalie natasha nathalie nathan nathaniel neha neil ngozi niamh
  nicholas nick nicola nicolas nicole nigel nikhil niklas nikolai nils nina nisha noah noor nora norman olga oliver
  olivia olivier olumide omar oscar owen pablo pamela paola paolo patrice patricia patrick paul paula pauline paulo
  pawel pedro penelope peter petra philip philippe phillip phoebe pierre pieter pilar piotr pooja pradeep priya
  priyanka rachel rafael rahul raj rajesh ralph ramesh ramon randall raphael raquel rashid raul ravi raymond rebecca
  regina renata renee rhonda ricardo richard rita robert roberta roberto robin rocio rodney rodrigo roger rohan rohit
  roland ronald rosa rosalind rose rosemary ross roy ruben russell ruth ryan sabine sabrina sakura sally salma sam
  samantha samir samira samuel sandeep sandra sanjay sanne santiago sara sarah scott sean sebastian seamus sergei
  sergio seth shannon sharon shawn sheila shirley shreya silvia simon simone sinead siobhan sneha sofia sonia sonja
  sophia sophie soren stacy stanley stefan stefanie stefano stella stephanie stephen steve steven stuart sunil sunita
  suresh susan susana susanne suzanne sven svetlana sylvia sylvie takeshi tamara tania tanya tara tariq tatiana teresa
  terrence tessa thabo thandiwe theo theodore theresa thiago thomas tiago tiffany tim timothy tina tobias todd tom
  tomas tomasz tony tracy travis trevor tunde tyler tyrone ursula uwe valentina valeria valerie vanessa vera veronica
  victor victoria vijay vikram viktor vincent virginia vivian vladimir walter wanda wayne wei wendy wesley will william
  wolfgang xavier ximena yan yara yasmin yolanda yuki yusuf yvonne zachary zainab zara zeynep zoe zofia`;
var names;
function isGivenName(lowerCase) {
  names ??= wordSet(NAMES);
  return names.has(lowerCase);
}

// src/detect/pii/person.ts
var REACH = 160;
var PART_OF_NAME = /\b[A-Z][a-z]+(?=["']?[ ,;|\t]{1,3}["']?[A-Z][a-z.'A-Z])|(?<=[A-Z][a-z]{1,20}["']?[,;] ?["']?)[A-Z][a-z]+\b/g;
var PLACE = /\b[A-Z][a-z]{1,20} (?:Station|Airport|Street|Road|Avenue|Hotel|Hospital|School|Cent[er]{2}|Square|Museum)\b/g;
var PERSONAL_FACT = anyWord("dob|born|date of birth|birth ?date");
var FIELD_BREAK = /(?:[,;|\t(]| -| {2}) ?["']?(?:[A-Z]{1,2} ?)?$/;
function holdsName(text) {
  const plain = text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return plain.replace(PLACE, "").match(PART_OF_NAME)?.some((word) => isGivenName(word.toLowerCase())) ?? false;
}
function lineAround2(source, start, end) {
  const { text } = source;
  const from = lineStart(text, start, Math.max(0, start - REACH));
  return source.decode(from, end + lineLength(text.slice(end, end + REACH)));
}
function isInPersonsRow(source, start, end) {
  if (!FIELD_BREAK.test(source.text.slice(Math.max(0, start - 7), start))) return false;
  const line = lineAround2(source, start, end);
  return holdsName(line) || PERSONAL_FACT.test(wordsOf(line));
}

// src/detect/pii/sql.ts
var MAX_STATEMENT_HEAD = 16384;
var TABLE = String.raw`\s+([\w."\x60[\]]{1,200})\s*`;
var CREATE = new RegExp(String.raw`^create table(?: if not exists)?${TABLE}\(`, "i");
var INSERT = new RegExp(
  String.raw`^into${TABLE}(?:\(([^()]+)\)\s*)?(?:overriding \w+ value\s+)?values?\s*(?=\()`,
  "i"
);
var COPY = new RegExp(String.raw`^copy${TABLE}(?:\(([^()]+)\)\s*)?from stdin([^;\n]{0,200});`, "i");
var CONSTRAINT = /^(?:primary|foreign|unique|key|index|constraint|check|fulltext)\s/i;
var TupleCursor = class {
  constructor(text, at) {
    this.text = text;
    this.at = at;
  }
  text;
  at;
  index = 0;
  fieldStart = 0;
  ended = false;
  depth = 0;
  quote;
  advance(to, onField) {
    for (; this.at < to && !this.ended; this.at++) {
      const character = this.text[this.at];
      if (this.quote) {
        if (character === "\\") this.at++;
        else if (character === this.quote) this.quote = void 0;
      } else if (character === "(") {
        if (this.depth++ === 0) [this.index, this.fieldStart] = [0, this.at + 1];
      } else if (this.depth === 0) {
        this.ended = !/[\s,]/.test(character);
      } else if (character === "'" || character === '"') {
        this.quote = character;
      } else if (character === ")" ? --this.depth === 0 : character === "," && this.depth === 1) {
        onField?.(this.fieldStart, this.at);
        [this.index, this.fieldStart] = [this.index + 1, this.at + 1];
      }
    }
    return this;
  }
};
var CopyCursor = class extends FieldCursor {
  constructor(rows, delimiter, at) {
    super(rows, delimiter, at);
    this.rows = rows;
  }
  rows;
  ended = false;
  advance(to) {
    if (this.ended) return this;
    return super.advance(to, (start, end) => {
      this.ended ||= end - start === 2 && this.rows.startsWith("\\.", start);
    });
  }
};
var tableName = (name = "") => name.replace(/["`[\]]/g, "").toLowerCase();
var Sql = class {
  tables = /* @__PURE__ */ new Map();
  statement;
  cellAt(source, at) {
    const { statement } = this;
    if (!statement) return void 0;
    if (statement.source !== source) [statement.source, statement.cursor] = [source, statement.resume(source.text, at)];
    const { index, fieldStart, ended } = statement.cursor.advance(at);
    if (ended) this.statement = void 0;
    if (ended || at < fieldStart) return void 0;
    return { column: statement.columns[index] ?? "", columns: statement.columns, start: fieldStart };
  }
  /** Reads the statement that may start at `at`, and returns how far it read. */
  read(source, at) {
    const head = source.text.slice(at, at + MAX_STATEMENT_HEAD);
    const created = CREATE.exec(head);
    if (created) return at + this.define(tableName(created[1]), head, created[0].length - 1);
    const [matched, table2, list, copyOptions] = INSERT.exec(head) ?? COPY.exec(head) ?? [];
    if (matched === void 0) return void 0;
    const end = at + matched.length;
    const columns = list ? columnNames(list.split(",")) : this.tables.get(tableName(table2));
    if (!columns) this.statement = void 0;
    else if (copyOptions === void 0) {
      this.statement = { columns, source, cursor: new TupleCursor(source.text, end), resume: resumeTuples };
    } else {
      const delimiter = /delimiter\s+(?:as\s+)?'(.)'/i.exec(copyOptions)?.[1] ?? (/csv/i.test(copyOptions) ? "," : "	");
      const resume = (text, from) => new CopyCursor(text, delimiter, lineStart(text, from));
      this.statement = { columns, source, cursor: new CopyCursor(source.text, delimiter, end), resume };
    }
    return end;
  }
  define(table2, head, open) {
    const text = head.split(/;|create table/i, 2)[1] ?? "";
    const definitions = [];
    const offset = "create table".length;
    new TupleCursor(text, open - offset).advance(text.length, (start, end) => {
      definitions.push(text.slice(start, end).replace(/--.*/g, "").trim());
    });
    const names2 = definitions.filter((line) => !CONSTRAINT.test(line)).map((line) => line.split(/\s/, 1)[0] ?? "");
    this.tables.set(table2, columnNames(names2));
    return offset + text.length;
  }
};
function resumeTuples(text, at) {
  const from = Math.max(0, at - MAX_STATEMENT_HEAD);
  const last = [...text.slice(from, at).matchAll(/\),\s*\(/g)].at(-1);
  return new TupleCursor(text, last ? from + last.index + last[0].length - 1 : at);
}
var sqlOf = () => new Sql();
var SQL_STATEMENTS = {
  kind: "pii",
  triggers: { wordStart: ["insert into", "ignore into", "replace into", "copy ", "create table"] },
  inspect: (source, at, trigger) => source.state(sqlOf).read(source, trigger.endsWith("into") ? at + trigger.length - "into".length : at)
};

// src/detect/pii/tables.ts
var DELIMITERS = ["	", "|", ";", ",", " "];
var RARE_DELIMITERS = [":", "^", "~", "", ""];
var TABULAR_PATH = /\.(?:csv|tsv|psv|tab|dsv)(?:\.\w+)?$/i;
var MAX_ROW_LENGTH = 16384;
var MAX_PREAMBLE_LINES = 12;
var RULE_LINE = /^(?=.*[-=]{2})[\s|+:=-]+$/;
var NOT_A_NAME = /\d{5}|[@{}=]|:\s*\S/;
var MAX_WORDS_IN_NAME = 5;
var realText = (bytes) => Buffer.from(bytes, "latin1").toString();
function headerOf(line, delimiter) {
  const names2 = fieldsOf(realText(line).replace(/^[^=]*=\s*\w?(?:`|"""|''')/, ""), delimiter);
  if (names2.some((name) => NOT_A_NAME.test(name))) return void 0;
  return { delimiter, columns: columnNames(names2) };
}
function unlessProse(header, leastNames = 2) {
  const names2 = header?.columns.filter(Boolean) ?? [];
  const areShort = names2.every((name) => name.split(" ").length <= MAX_WORDS_IN_NAME);
  return areShort && names2.length >= Math.min(leastNames, 2) ? header : void 0;
}
function shapeOf(line, delimiters) {
  let best = { delimiter: ",", width: 1 };
  for (const delimiter of delimiters) {
    if (!line.includes(delimiter === " " ? "  " : delimiter) || delimiter === " " && best.width > 1) continue;
    const width = new FieldCursor(line, delimiter, 0).advance(line.length).index + 1;
    if (width > best.width) best = { delimiter, width };
    if (width > 2 && "	|".includes(delimiter)) break;
  }
  return best;
}
function fileHeader({ path, head }) {
  const named = TABULAR_PATH.test(path);
  if (!named && (lineLength(head) > MAX_ROW_LENGTH || !/^["\w\x80-\xff]/.test(head))) return void 0;
  const lines = head.split(/[\r\n]+/, named ? MAX_PREAMBLE_LINES : 3).filter((line2) => line2.trim() !== "");
  if (!named) {
    const [first = "", second = ""] = lines;
    const { delimiter, width } = shapeOf(first, DELIMITERS);
    const fits = width === 1 ? /^\S{2,30}$/.test(first) && /^[\d ()+.-]{6,30}$/.test(second) : width > 2;
    return fits && fieldsOf(second, delimiter).length === width ? unlessProse(headerOf(first, delimiter), width) : void 0;
  }
  const rows = lines.filter((line2) => !/^(?:#[^,;\t|]*$|sep=)/.test(line2));
  const shapes = rows.map((line2) => shapeOf(line2, DELIMITERS));
  const delimited = shapes.findIndex(({ width }, row) => width > 1 && width >= (shapes[row + 1]?.width ?? 0) - 1);
  const line = rows[Math.max(delimited, 0)] ?? "";
  return headerOf(line, shapeOf(line, delimited < 0 ? RARE_DELIMITERS : DELIMITERS).delimiter);
}
var Tables = class {
  wholeFile;
  source;
  cursor;
  row = { start: 0, end: -1 };
  block;
  constructor(source) {
    this.wholeFile = fileHeader(source);
  }
  cellAt(source, at) {
    if (source !== this.source || at < (this.cursor?.fieldStart ?? this.row.start)) this.restart(source, at);
    if (!this.wholeFile && at > this.row.end) this.enterRow(source, at);
    const header = this.wholeFile ?? this.block?.header;
    if (!header || !this.cursor) return void 0;
    const { index, fieldStart } = this.cursor.advance(at);
    return { column: header.columns[index] ?? "", columns: header.columns, start: fieldStart };
  }
  restart(source, at) {
    const { text, head } = source;
    const start = source !== this.source && text.startsWith(head) ? 0 : lineStart(text, at);
    this.source = source;
    this.row = { start: 0, end: -1 };
    this.cursor = this.wholeFile && new FieldCursor(text, this.wholeFile.delimiter, start);
  }
  enterRow(source, at) {
    const { text } = source;
    const end = at + lineLength(text.slice(at, at + MAX_ROW_LENGTH));
    const start = lineStart(text, at, Math.max(0, end - MAX_ROW_LENGTH));
    const shape = end - start >= MAX_ROW_LENGTH ? void 0 : shapeOf(text.slice(start, end).replace(/(?<=[`"]);$/, ""), DELIMITERS);
    this.block = shape && shape.width > 1 ? { ...shape, header: this.headerAbove(source, start, shape) } : void 0;
    this.row = { start, end };
    this.cursor = this.block && new FieldCursor(text, this.block.delimiter, start);
  }
  /** Climbs over rows of the same shape, to the top one or to the row of the last look-up. */
  headerAbove(source, rowStart, shape) {
    const { text } = source;
    const { delimiter, width } = shape;
    const known = this.block?.delimiter === delimiter && this.block.width === width ? this.block : void 0;
    let top;
    let start = rowStart;
    while (start > 0) {
      const end = start - (text.startsWith("\r\n", start - 2) ? 2 : 1);
      start = lineStart(text, end, Math.max(0, end - MAX_ROW_LENGTH));
      if (start > 0 && !isLineBreak2(text[start - 1])) break;
      if (end === this.row.end && known) return known.header;
      if (start === 0 && !text.startsWith(source.head)) return known?.header;
      const line = text.slice(start, end);
      if (RULE_LINE.test(line)) continue;
      if (new FieldCursor(line, delimiter, 0).advance(line.length).index + 1 !== width) break;
      top = line;
      if (end <= this.row.end) break;
    }
    return top === void 0 ? void 0 : unlessProse(headerOf(top, delimiter));
  }
};

// src/detect/pii/context.ts
var REACH2 = 200;
var REACH_AFTER = 50;
var MAX_LEAD = 80;
var MAX_WORDS_AFTER_LABEL = 6;
var GENERIC_KEY = /^(?:(?:number|numero|num|no|nr|value|val|values|text|data|content|string|str|long|int|raw|full|formatted|default|home|work|primary|secondary|main|personal|address|to|td|dd|span|b|strong|p|div|code)(?: |$))+$/;
var ANOTHER_THING = anyWord(`order|invoice|tracking|serial|sku|isbn|ean|upc|gtin|imei|imsi|iccid|barcode|part|model
  timestamp|time|ts|epoch|millis|date|created|updated|version|build|hash|checksum|seed|nonce|count|size|length|limit|max|min
  amount|delta|offset|total|balance|price|ref|reference|transaction|txn|ticket|trace|session|request|batch|routing|ein|booking|regex|pattern|mask
  fingerprint|paid$|(?<!the (?:\\w+ )?)form$|token$|rows|bytes|downloads|views|job`);
var ILLUSTRATION = anyWord(`e g|eg|ej$|z b$|examples?|ejemplo|exemplo|exemple|beispiel|(?:sample|specimen)(?!.* (?:to|from)$)|dummy|fake|mock|placeholder
  for instance|like$|fictional|fictitious|sandbox|test (?:cards?|credit|numbers?|iban|ssn|visa|pan)|such as|format`);
var SOME_NUMBER = /\b(?!(?:the|this|that|my|his|her|their|your|a|s|new|old|full|long|id|identity|identification|document|doc|account|acct|personal|national|home|work|contact|direct|best|payment|office|private|tax|insurance)\b)[a-z]{2,} (?:number|no|num|code)(?: is)?$/;
var ASIDE = / (?:for|on|of|with|in) (?:the|this|that|my|his|her|their|your|an?) (?:last |first )?(?:order|invoice|booking|transaction|ticket|request)\b/g;
var NO_PART_OF_LABEL = /(?<=\w)@[\w-]+\.[\w.-]+|^.*[A-Za-z]{3}\. (?=[A-Z][a-z]+ [a-z])/g;
var tablesOf = (source) => new Tables(source);
var isLetter2 = (code) => (code | 32) >= 97 && (code | 32) <= 122 || code > 127;
function leadOf(source, start, floor) {
  const { text } = source;
  let end = start;
  const limit = Math.max(floor, start - REACH2);
  while (end > limit && !isLetter2(text.charCodeAt(end - 1))) end--;
  if (end === limit) return "";
  let from = end;
  const first = Math.max(floor, end - MAX_LEAD);
  while (from > first && !",;{}|	\r\n".includes(text[from - 1])) from--;
  const lead = source.decode(from, Math.min(end + 1, start)).replace(NO_PART_OF_LABEL, "");
  return wordsOf(lead.slice(lead.search(/(?<=^|\d{3}|\\n)(?!.*(?:\d{3}|\\n.*[a-z]))/i))).replace(ASIDE, "");
}
var Context = class {
  constructor(source, start, end, cell) {
    this.source = source;
    this.start = start;
    this.end = end;
    this.cell = cell;
    const lead = leadOf(source, start, this.cell?.start ?? 0);
    this.label = this.cell?.column ? `${this.cell.column} ${lead}`.trimEnd() : lead || leadOf(source, start, 0);
  }
  source;
  start;
  end;
  cell;
  /** The value's own column, key or introducing phrase, as words. */
  label;
  wordsBefore;
  /** The words before the value, over several lines. */
  get before() {
    const from = Math.max(0, this.start - REACH2);
    this.wordsBefore ??= wordsOf(this.source.decode(from, this.start));
    return this.wordsBefore;
  }
  /** The label, and what encloses it where the label is as bare as `number`. */
  get naming() {
    return GENERIC_KEY.test(this.label) ? this.before : this.label;
  }
  /** The value is introduced as an example. */
  get isIllustration() {
    const continuesList = /^(?:or|and)$/.test(this.label);
    return ILLUSTRATION.test(continuesList ? this.before.split(" ").slice(-8).join(" ") : this.label);
  }
  /** The label calls it some number or code, which outweighs its form and the words that are merely near. */
  get hasNameOfItsOwn() {
    return SOME_NUMBER.test(this.label);
  }
  /** The label's last words name something else, such as an order or a timestamp. */
  get namesAnotherThing() {
    return ANOTHER_THING.test(this.label.split(" ").slice(-3).join(" "));
  }
  /** The value has no key or column of its own, and its line names a person. */
  get isInPersonsRow() {
    return !this.cell?.column && !this.namesAnotherThing && isInPersonsRow(this.source, this.start, this.end);
  }
  /** Whether the value is labelled with one of `words`, and not as something else after that. */
  isLabelled(words) {
    if (this.naming !== this.label) return words.test(this.naming);
    let rest;
    for (let found = words.exec(this.label); found; found = words.exec(rest)) {
      rest = found.input.slice(found.index + found[0].length);
    }
    if (rest === void 0 || ANOTHER_THING.test(rest)) return false;
    return rest.split(" ").length <= MAX_WORDS_AFTER_LABEL + 1;
  }
  /** Whether one of `words` stands close by: enough for a value whose punctuation already suggests what it is. */
  isNear(words) {
    if (this.namesAnotherThing) return false;
    const after = this.source.decode(this.end, Math.min(this.source.text.length, this.end + REACH_AFTER));
    return words.test(this.before) || words.test(wordsOf(after.split(/[\r\n]/, 1)[0]));
  }
};
function contextAt(source, start, end) {
  const cell = source.state(sqlOf).cellAt(source, start) ?? source.state(tablesOf).cellAt(source, start);
  return new Context(source, start, end, cell);
}

// src/detect/secrets/contextual/word-model.ts
var PAIR_COSTS = [
  [10, 4, 4, 5, 11, 7, 5, 10, 5, 10, 7, 3, 5, 3, 11, 5, 11, 3, 4, 2, 6, 6, 8, 8, 6, 9, 6],
  [3, 7, 6, 8, 3, 10, 8, 8, 4, 6, 8, 2, 6, 8, 4, 8, 11, 4, 4, 6, 3, 9, 10, 11, 5, 10, 4],
  [3, 10, 5, 9, 3, 11, 11, 3, 4, 11, 4, 4, 8, 10, 2, 9, 9, 4, 7, 3, 5, 10, 10, 11, 7, 10, 5],
  [5, 8, 9, 6, 2, 9, 7, 11, 3, 9, 10, 6, 8, 8, 5, 8, 11, 6, 5, 8, 5, 7, 9, 10, 7, 11, 1],
  [5, 8, 4, 3, 6, 6, 6, 9, 8, 9, 10, 5, 5, 3, 8, 5, 7, 3, 3, 5, 8, 6, 7, 5, 8, 10, 3],
  [4, 11, 9, 10, 3, 4, 9, 11, 2, 11, 11, 4, 9, 8, 3, 11, 11, 4, 6, 5, 4, 9, 11, 10, 5, 11, 4],
  [5, 9, 9, 10, 3, 9, 6, 5, 4, 11, 11, 6, 7, 4, 5, 9, 11, 4, 5, 8, 5, 9, 11, 11, 9, 8, 1],
  [3, 10, 10, 10, 2, 11, 11, 11, 3, 11, 10, 7, 6, 7, 3, 9, 9, 4, 7, 4, 5, 10, 11, 11, 6, 10, 3],
  [5, 6, 4, 5, 4, 5, 5, 11, 11, 11, 8, 4, 5, 2, 3, 6, 9, 6, 4, 3, 9, 5, 11, 7, 11, 6, 7],
  [3, 8, 8, 8, 2, 7, 8, 8, 5, 8, 7, 7, 8, 8, 3, 6, 6, 7, 2, 8, 3, 7, 7, 8, 8, 8, 5],
  [5, 8, 8, 6, 2, 6, 7, 9, 3, 10, 9, 6, 10, 5, 6, 8, 9, 8, 3, 6, 7, 10, 6, 10, 7, 10, 2],
  [3, 8, 8, 5, 2, 8, 9, 10, 3, 11, 9, 3, 10, 9, 3, 8, 11, 10, 5, 5, 5, 7, 9, 11, 4, 11, 3],
  [2, 5, 10, 8, 2, 9, 9, 11, 3, 8, 10, 7, 5, 8, 4, 3, 11, 11, 5, 10, 5, 9, 11, 9, 8, 11, 4],
  [4, 9, 4, 4, 4, 6, 3, 9, 4, 9, 7, 7, 8, 6, 5, 7, 10, 9, 3, 3, 6, 6, 9, 11, 7, 11, 3],
  [6, 6, 5, 5, 8, 6, 6, 10, 6, 9, 6, 4, 4, 2, 5, 5, 11, 3, 5, 5, 4, 5, 5, 8, 8, 10, 5],
  [3, 10, 9, 7, 3, 9, 8, 6, 4, 11, 9, 3, 7, 9, 3, 4, 11, 3, 5, 4, 5, 11, 11, 10, 7, 11, 4],
  [7, 7, 8, 8, 8, 8, 8, 7, 6, 8, 8, 5, 6, 8, 8, 8, 8, 8, 8, 8, 0, 8, 7, 8, 8, 8, 5],
  [3, 8, 6, 6, 2, 7, 6, 10, 3, 11, 6, 7, 5, 6, 4, 8, 11, 5, 4, 4, 6, 7, 8, 11, 5, 11, 3],
  [6, 10, 5, 10, 3, 8, 11, 5, 4, 11, 7, 7, 7, 8, 5, 5, 10, 9, 4, 3, 4, 9, 8, 11, 7, 11, 1],
  [4, 10, 6, 8, 2, 9, 10, 4, 2, 11, 11, 6, 9, 9, 4, 8, 11, 4, 4, 5, 6, 11, 8, 10, 5, 11, 3],
  [5, 4, 5, 6, 4, 7, 5, 11, 5, 11, 9, 4, 4, 3, 7, 4, 11, 3, 3, 3, 10, 11, 11, 9, 11, 10, 7],
  [3, 8, 7, 8, 1, 11, 7, 8, 2, 11, 11, 11, 7, 8, 4, 11, 11, 9, 7, 8, 7, 11, 8, 11, 9, 11, 5],
  [3, 9, 10, 8, 3, 10, 9, 4, 3, 10, 9, 6, 10, 4, 3, 8, 10, 4, 4, 10, 10, 10, 6, 10, 10, 10, 3],
  [5, 10, 4, 8, 3, 10, 10, 6, 3, 10, 10, 10, 7, 10, 8, 2, 10, 10, 7, 3, 7, 10, 10, 6, 6, 8, 2],
  [7, 7, 7, 9, 5, 8, 7, 11, 5, 11, 11, 6, 5, 5, 5, 4, 11, 8, 5, 6, 10, 11, 7, 11, 9, 7, 1],
  [3, 9, 9, 9, 1, 9, 9, 7, 3, 9, 7, 7, 7, 9, 4, 9, 9, 7, 7, 9, 7, 9, 9, 9, 6, 5, 4],
  [4, 5, 3, 4, 4, 5, 6, 5, 4, 7, 7, 5, 4, 5, 5, 4, 8, 4, 3, 4, 5, 6, 5, 10, 8, 9, 11]
];
var COMMON_WORDS = `
able about above absolute accept accepted accepts access accessed according account across action actions active
actual actually add added adding addition additional address adds advanced after again against age agent algorithm
alias align all allow allowed allowing allows along already also alt alternate alternative although always amount
and annotation annotations another any anything api app appear append applicable application applications applied
applies apply are arg args argument arguments around array arrays assert assign assigned associated async
asynchronous asynchronously attached attempt attribute attributes auth authentication auto automatically available
avoid await back bad badge bar base based bash basic because been before behavior being below best better between
big bigint binary blob block blocks blue body boolean both branch break browser browsers buffer bug build building
built bundle but byte bytes cache call callback called caller calling calls can cancel cannot case cases catch cause
certain chain change changed changes changing character characters charge check checking checks child choose class
classes clean clear client clone close closed closing code codes collection color column com combination combined
come comma command comment comments commit common compare compared comparison compatibility compatible compile
compiled complete completed completely compute condition conditions config configuration configure configured
considered console const constructor contain contained containing contains content contents context continue
contributing contributors control convert converted converting converts copies copy copyright core correct correctly
corresponding cost could count coverage create created creates creating cross current currently custom data date
deal debug debugging declare decoded deep default defaults define defined defines definition definitions delay
delete dependencies dependency depending deprecated depth describe described description desired detailed details
detect detection determine dev developer development did diff difference different digits dir direct directly
directories directory disable disabled display dist distribute docs document documentation does doesn domain don
done dot double down downloads drop due during dynamic each easier easily edit effect either element elements else
email emit empty enable enabled enables enabling encoded encoding end endpoint ends enough ensure enterprise entries
entry enum env environment environments equal equals equivalent err error errors escape esm etc even event events
every everything exact exactly example examples except exclude excluding execute executed execution exist existing
exists exit exp expect expected experience explicit explicitly export exported exports exposed expression
expressions extend extended extends extension extensions external extra extract fail failed fails failure false fast
faster feature features fetch few field fields file filename files filter final find first fix fixed fixes flag
flags flat folder follow followed following follows foo for force fork form format formats formatted formatting
found frame free friendly from full fully function functions furnished further future generate generated generating
generation generator generic get gets getting git github give given global good google granted graph group groups
guide had handle handled handler handles handling has hash have head header headers hello help helpers here hereby
hex hidden high higher history holds hook hooks host how however href html http https hub identical identifier ids
ignore ignored image images img immediately implement implementation implementations implemented implements import
important imported imports improve inc include included includes including index indicate indicates individual infer
info information init initial inner input inputs inside install installation installed instance instances instead
int integer intended interface internal into invalid isn issue issues item items iterable iteration its itself java
javascript join json just keep keeping key keyof keys keyword kind know known label language languages large larger
last later latest leading least left legacy length less let level lib libraries library license licensed lightweight
like limit limitation limitations limited line lines link linux list listed lists literal load local location log
logging logo long longer look lower lowercase mac machine made main maintain major make makes making malformed
manually many map mapped mapping mappings maps mark marker master match matches matching max maximum may maybe
meaning means media medium member members memory merge merged message messages meta metadata method methods might
milliseconds min minimal minimum missing mode modern modified modify module modules more most mozilla much multi
multiple must name named names namespace native necessary need needed needs neither nested net never new next node
nodejs nodes non none nor normal not note nothing notice now npm npmjs null nullable num number numbers numeric obj
object objects obtaining occurred off offset old older omit omitted once one only open operation operations operator
option optional optionally options order org origin original other others otherwise our out output outside over
override overrides overwrite own owner package packages page pairs param parameter parameters params parent parse
parsed parser parses parsing part partial parts pass passed passing password patch path paths pattern patterns per
perform performance performs permission permit person persons pick plain platform please plugin plugins plus png
point points policy port portions position positive possible post pre prefer prefix prefixes present pretty prevent
previous previously print prior private process processed processing produce project projects promise properties
property protected prototype provide provided provides providing public publish pull purpose purposes push put query
range ranges rather raw read readable readme readonly reads ready reason receive received receives recommended
record recursively red redirect reduce ref refer reference referenced references reg regardless regex region
register registered regular reject rejected related relative release released releases remain remove removed removes
render replace replaced replacement replacing repo report reported reports repository represent representation
represented representing represents request requests require required requires reserved reset resolution resolve
resolved resolves resource resources response responses rest restriction result resulting results retrieve return
returned returning returns right rights rollup root rule rules run runner running runs runtime safe safely same
sample save schema scope script scripts search second section secure security see select self sell send sensitive
sent separate separated separately separator sequence sequences serialize serialized server service set sets setting
settings setup several shall share shared shields short should show shown shows side signal signature similar simple
simply since single site size skip skipped small smaller software some something source sources space spaces spec
special specific specification specified specifies specify speed split src stack standalone standard start started
starting starts state statement static status step still stop store stored str strategy stream strict string
stringify strings structure style sub subject sublicense subsequent subset substantial substring success
successfully such suffix summary super supplied support supported supports sure svg symbol sync synchronous syntax
system systems tab table tag take takes target targets task template temporary test tested testing tests text than
that the their them then there therefore these they this those thread through throw thrown throws time timeout times
title together token tokens too tool tools top total trace track trailing transform tree true try two txt type typed
typeof types typescript typically typing undefined under underlying unicode unique unit unknown unless unlike
unsupported until update updated updates upon upper uri url usage use used useful user users uses using usually
utility utils valid validate validation value values var variable variables various version versions very via view
void wait want warning warnings was way web well were what when whenever where whether which while white whitespace
who whole whom whose why width wiki wikipedia will windows with within without won word work workflow workflows
working works world would wrap write writing written www yet yml you your zero
`;

// src/detect/secrets/contextual/words.ts
function wordsOf2(text) {
  return (text.match(/[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
var commonWords;
function programmersWords() {
  commonWords ??= wordSet(COMMON_WORDS);
  return commonWords;
}
function isProgrammersWord(word) {
  return programmersWords().has(word);
}
function isMadeOf(text, words) {
  const ends = [0];
  for (let end = 1; end <= text.length; end++) {
    if (ends.some((start) => end - start <= 16 && words.has(text.slice(start, end)))) ends.push(end);
  }
  return ends.at(-1) === text.length;
}
function isLineNoise(value) {
  if (!KEYBOARD_MIX.test(value) || WELL_FORMED.test(value)) return false;
  const inWords = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}/g)?.filter((word) => randomness(word) < 2) ?? [];
  const kindsOfSymbol = new Set(value.match(/[^\w./-]/g)).size;
  return inWords.join("").length * 3 < value.length && randomness(value) + kindsOfSymbol * 2 >= Math.min(value.length * 0.9, 32);
}
var KEYBOARD_MIX = /^(?=.*[a-z])(?=.*[A-Z])(?=.*[!#%&*;<>?@^|~])[!#-&(-[\]-_a-~]{12,128}$/;
var WELL_FORMED = /:\/\/|a-z|A-Z|0-9|\(\?[=:!].*\)[^(]*[$(]|[$#%]\{[\w.]{2,}\}|^<%=|^%env\(|^%Y|^\$[a-z]{2}\w+:\$[a-z]{2}/;
function isScrambled(value) {
  if (!/^(?=.*[A-Z]{2}|(?:.*[A-Z]){5})(?=.*[a-z])[\w+/-]{12,64}$/.test(value)) return false;
  const words = wordsOf2(value);
  const known = words.filter((word) => word.length > 2 && isProgrammersWord(word)).join("");
  return words.length * 5 >= value.length && known.length < 4 && randomness(value) >= 6;
}
var EDGE = 26;
var DIGIT_BITS = Math.log2(10);
var SEPARATORS = new Set(Buffer.from(" -_./:"));
function classOf(code) {
  if (code >= 97 && code <= 122) return "lower";
  if (code >= 65 && code <= 90) return "upper";
  if (code >= 48 && code <= 57) return "digit";
  return code > 126 || SEPARATORS.has(code) ? "separator" : "symbol";
}
function pairCost(before2, after) {
  return PAIR_COSTS[before2]?.[after] ?? 0;
}
function randomness(value) {
  const cases = Number(/[a-z]/.test(value)) + Number(/[A-Z]/.test(value));
  const chanceCost = Math.log2(Math.max(10, cases * 26 + (/\d/.test(value) ? 10 : 0)));
  let best = 0;
  let stretch = 0;
  let previous = "separator";
  let previousLetter = EDGE;
  let wordLength = 0;
  for (let i = 0; i < value.length; i++) {
    const code = value.charCodeAt(i);
    const current = classOf(code);
    const letter = current === "lower" || current === "upper" ? (code | 32) - 97 : EDGE;
    const continuesWord = letter !== EDGE && (current === previous || current === "lower" && previous === "upper" && wordLength === 1);
    let cost;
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
    if (!continuesWord && current !== "separator" && wordLength > 0 && wordLength < 3) cost += 4 - wordLength;
    stretch = Math.max(0, stretch + cost - chanceCost);
    best = Math.max(best, stretch);
    wordLength = letter === EDGE ? 0 : continuesWord ? wordLength + 1 : 1;
    previous = current;
    previousLetter = letter;
  }
  return best;
}

// src/detect/pii/mailboxes.ts
var CONSUMER_FAMILY = /^(?:yahoo|hotmail|outlook|live|gmx|yandex|aol)\.(?:com?\.)?[a-z]{2,3}$/;
var CONSUMER_DOMAINS = wordSet(`
  gmail.com googlemail.com icloud.com me.com mac.com msn.com ymail.com rocketmail.com aim.com mail.com proton.me pm.me
  protonmail.com protonmail.ch tutanota.com tutanota.de tuta.io tuta.com fastmail.com fastmail.fm hey.com zoho.com
  zohomail.com hushmail.com duck.com mailbox.org posteo.de comcast.net verizon.net att.net sbcglobal.net bellsouth.net
  cox.net charter.net earthlink.net optonline.net frontier.com juno.com rogers.com shaw.ca sympatico.ca telus.net
  videotron.ca btinternet.com sky.com virginmedia.com talktalk.net ntlworld.com blueyonder.co.uk eircom.net web.de
  t-online.de freenet.de arcor.de bluewin.ch orange.fr wanadoo.fr free.fr sfr.fr laposte.net libero.it virgilio.it
  alice.it tiscali.it telefonica.net sapo.pt ziggo.nl kpnmail.nl xs4all.nl telenet.be skynet.be telia.com online.no
  wp.pl o2.pl onet.pl interia.pl seznam.cz centrum.cz freemail.hu abv.bg mail.ru bk.ru list.ru inbox.ru rambler.ru ya.ru
  ukr.net qq.com 163.com 126.com sina.com sohu.com foxmail.com yeah.net aliyun.com naver.com daum.net hanmail.net
  kakao.com nate.com docomo.ne.jp ezweb.ne.jp softbank.ne.jp rediffmail.com uol.com.br bol.com.br terra.com.br ig.com.br
  optimum.net roadrunner.com windstream.net centurylink.net embarqmail.com mindspring.com netzero.net bell.net
  cogeco.ca tpg.com.au iinet.net.au tiscali.co.uk btopenworld.com neuf.fr bbox.fr tin.it hetnet.nl planet.nl home.nl
  op.pl gazeta.pl email.cz aon.at globo.com prodigy.net.mx sina.cn 139.com nifty.com biglobe.ne.jp walla.co.il
  bigpond.com bigpond.net.au optusnet.com.au xtra.co.nz`);
var RESERVED_DOMAIN = /(?:^|\.)(?:example|test|invalid|localhost|local|internal|lan|localdomain|arpa)(?:\.|$)|example/;
var PLACEHOLDER_DOMAIN = /(?:^|\.)(?:(?:my|your|some|the|our|other|test|fake)-?)?(?:domain|company|corp|org|site|website|host|server|app|email|provider|business|acme(?:-?(?:corp|inc))?|foo|bar|baz|foobar|abc|xyz|sample|demo|dummy|fake|doe|contoso|fabrikam|mailinator|yopmail|somewhere|nowhere|work|home|ejemplo|exemple|exemplo|beispiel|[a-z])\.(?:com?\.)?[a-z]+$/;
var MACHINE_DOMAIN = /no-?reply|(?:^|\.)(?:gserviceaccount\.com|amazonaws\.com|sentry\.io|openssh\.com|libssh\.org|googlegroups\.com|calendar\.google\.com|whatsapp\.net)$|^lists?\./;
var FILE_EXTENSION = /\.(?:png|jpe?g|gif|svg|webp|avif|ico|pdf|[cm]?[jt]sx?|json|css|html?|ya?ml|txt|tgz|gz|zip|service|socket|timer|patch)$/;
var ROLES2 = wordSet(`
  abuse accounting accounts admin administrator alerts api app billing booking bookings bot bounce bounces bugs build
  careers ci community compliance conduct contact customerservice daemon deploy dev developer developers devops docs dpo
  donotreply engineering enquiries events feedback finance git hello help helpdesk hi hostmaster hr info infra
  inquiries invoices it jobs kontakt legal mailer maintainers marketing media monitoring news newsletter noc noreply
  notifications notify office oncall opensource ops orders oss partners payments payroll postmaster press privacy qa
  reception recruiting release reply robot root sales security service services staff support sysadmin system team
  webmaster returns refunds shipping success svc eng platform inbox accessibility procurement purchasing reservations`);
var PLACEHOLDER_WORDS = wordSet(`
  a b c x y abc def xyz xxx xxxx asdf qwerty foo bar baz foobar me my you your our the some any new old other another
  user users username name first last firstname lastname surname fname lname full email mail e address addr id account
  gmail someone somebody anyone nobody unknown person recipient receiver sender customer client friend here test tester testing
  demo dummy fake sample example placeholder valid invalid usuario correo nombre apellido tu seu votre nom prenom
  adresse vorname nachname dein deine ihre nome sobrenome cognome tuo naam voornaam achternaam ejemplo exemple exemplo beispiel`);
var PLACEHOLDER_NAME = /^(?:(?:john|jane|jon|j)?doe|(?:max|erika)?mustermann|(?:joe|fred)bloggs|(?:your|my|some|test|dummy|fake|sample|example|tu|su|seu|tuo|votre|deine?)(?:e?mail|correo|nombre|nome?|user|name|account|address|gmail|id|app)+)$/;
var STOCK_NAME = /^(?:(?:john|jane)[._]?smith|alice|bob|john|jane)$/;
var isConsumerDomain = (domain) => CONSUMER_DOMAINS.has(domain) || CONSUMER_FAMILY.test(domain);
var isEverydayWord = (word) => word.length > 2 && !isGivenName(word) && (isProgrammersWord(word) || /^(?:science|design|product|people)$/.test(word));
function couldBePersonal(local, domain) {
  if (!isConsumerDomain(domain)) {
    if ([RESERVED_DOMAIN, PLACEHOLDER_DOMAIN, MACHINE_DOMAIN, FILE_EXTENSION].some((kind) => kind.test(domain)))
      return false;
  }
  const mailbox = local.split("+", 1)[0];
  const words = mailbox.match(/[a-z]+/g) ?? [];
  if (words.length === 0) return isConsumerDomain(domain) && !/12345/.test(mailbox);
  if (STOCK_NAME.test(mailbox) || PLACEHOLDER_NAME.test(words.join("")) || PLACEHOLDER_WORDS.has(words.join("")) || words.every((word) => PLACEHOLDER_WORDS.has(word)))
    return false;
  if (!isConsumerDomain(domain) && (/^(?:svc|qa|sa|ci)[._-]/.test(mailbox) || words.every(isEverydayWord)))
    return false;
  const isRole = (word) => ROLES2.has(word) && (word.length > 3 || word === "bot" || word === "app" || words.length === 1);
  return !words.some((word) => isRole(word) || /^(?:test|example|dummy|fake|x{3,})$/.test(word));
}

// src/detect/pii/email.ts
var EMAIL = {
  id: "pii-email",
  kind: "pii",
  title: "Personal email address",
  description: "A person's mailbox at a consumer provider, or at any domain in a record about a customer, patient or employee. Author and copyright lines, role and bot mailboxes, placeholders, reserved domains, git remotes and package versions pass.",
  help: "Remove it, or use an address at example.com. Waive an address that its owner wants published."
};
var MAX_LOCAL_LENGTH = 64;
var DOMAIN = /(?:[a-z\d][a-z\d-]{0,62}\.){1,5}[a-z]{2,24}(?![\w@-]|\.[a-z\d])/iy;
var LOCAL_CHARACTER = /[\w.+'-]/;
var CREDITS_PATH = /(?:^|\/)(?:plugin\.xml|(?:authors|contributors|maintainers|credits|thanks|codeowners|owners|copying|copyright|notice|(?:third.?party.?)?(?:licen[sc]es?|notices?)|changelog|changes|history|news|code.of.conduct|security|contributing|citation|humans)(?:-\w+)?(?:\.(?:md|markdown|txt|rst|adoc|cff))?|(?:maintainers|contributors)\.(?:ya?ml|toml)|\.mailmap|\.all-contributorsrc|(?:package|composer|bower)(?:-lock)?\.(?:json|lock)|(?:pyproject|cargo)\.toml|setup\.(?:py|cfg)|pom\.xml|chart\.yaml|pkg-info|pkgbuild|[^/]+\.(?:gemspec|podspec|nuspec|cabal|license\.txt))$/i;
var AUTHORSHIP = anyWord(`authors?|authored|maintainers?|maintained|contributors?|contributed|copyright|committer|credits
  (?:signed off|updated|submitted|translation|proofreading|reviewed|acked|tested|reported|suggested|written|created|developed|modified|ported|patch|patches|translated|code) by
  gpg|thanks to(?! the)|translators?|developers?|packager|uploaders?|licen[sc]e|licen[sc]ed (?:under|to|by)|spdx|git config|acknowledge?ments
  vulnerabilit(?:y|ies)|security (?:issues?|reports?)|code of conduct|unacceptable behaviou?r`);
var AUTHOR_LIST = anyWord("authors?|maintainers?|contributors?|developers");
var SIGNED_COMMENT = /^\s*(?:\/[/*]+|[*#;%]+|--)\s*(?:(?!for |from )[^ ]+ +){0,4}[<(]$|(?:TODO|FIXME)\($|\bby (?:\S+ ){1,3}[<(]$/;
var CHANGE_LOG_ENTRY = /^(?:\d{4}-\d\d-\d\d {2}|\* \w{3} \w{3} +\d+ \d{4} )[^<:]+<$/;
var TRANSLATED_IN = /^>, (?:19|20)\d\d/;
var COPYRIGHT_SIGN = /\(c\)|\xc2\xa9/i;
var PERSON = `customers?|clients?|patients?|employees?|subscribers?|applicants?|candidates?|students?|tenants?|guests?|buyers?
  passengers?|vcard|members?|leads?|donors?|attendees?|cardholder|personal`;
var RECORD = anyWord(
  `${PERSON}|(?:first|last|full|given|family) ?name|surname|dob|birth(?:day|date)?|phone|mobile|ssn|street|shipping`
);
var ABOUT_PERSON = anyWord(PERSON);
var ADDRESS_LABEL = anyWord("e ?mails?|mail|correo|courriel", "\u043F\u043E\u0447\u0442\u0430|\u90AE\u7BB1|\u30E1\u30FC\u30EB|\uC774\uBA54\uC77C");
var OWN_ADDRESS = anyWord("(?:my|his|her|home|personal|private) e ?mail(?: address)?(?: is)?$");
var SOMEONES = anyWord(
  "(?:his|her) (?:\\w+ )?(?:e ?mail|address)(?: is)?$|(?:reach|contact|e ?mail) (?:him|her) (?:at|on)$"
);
var ALSO_OF_ANYONE = /\b(?:developer|licen[sc]e)\b/g;
var LOG_ENTRY = /^\W{0,2}(?:\w+": ?")?(?:\d{4}-\d\d-\d\d[ T]|[A-Z][a-z]{2} +\d+ )\d\d:\d\d/;
var NAME_KEY = anyWord("name|cn");
var OF_ONE_PERSON = anyWord("^(?:(?:first|last|full) ?)?name$|surname|employee|customer|dob|salary");
var REVIEWER = anyWord("comments?|reviews?|stars|rating");
var GROUP = anyWord("^(?:team|queue|list|group|dept|department|service|alias|mailbox)(?: name)?$");
var BUSINESS_RECORD = anyWord("(?:order|form|ticket|invoice|refund|claim|payment) \\w+ by|requester|escalation");
var HEADER_LENGTH = 3e3;
function localStart(text, at) {
  let start = at;
  while (at - start <= MAX_LOCAL_LENGTH && LOCAL_CHARACTER.test(text[start - 1] ?? "")) start--;
  if (text[start - 1] === "\\") start += /^(?:u[\da-f]{4}|[nrt])?/i.exec(text.slice(start, at))?.[0].length ?? 0;
  return start + text.slice(start, at).search(/(?<![a-z\d])(?![\w.+-]*(?<!(?:^|[^a-z])[a-z]?[od])')[a-z\d]|$/i);
}
function isLogin(text, start, end) {
  const before2 = text.slice(lineStart(text, start, Math.max(0, start - 80)), start);
  return /\/\/(?:[^\s/"',]*:)?$|\b(?:ssh|scp|sftp|rsync)\b|[\w+/=]{40} $|[$%{]$/.test(before2) || /^:[\w~-]*\//.test(text.slice(end, end + 40));
}
function isCredit(source, start, end, context) {
  const { text } = source;
  const fields = context.cell?.columns ?? [context.label];
  if (/\bauthor e ?mail$/.test(context.label) && fields.some((name) => REVIEWER.test(name))) return false;
  if (context.cell?.column && !AUTHORSHIP.test(context.cell.column) && ADDRESS_LABEL.test(context.cell.column))
    return false;
  const written = text.slice(lineStart(text, start, Math.max(0, start - 160)), start);
  const line = written.split("\\n").at(-1);
  if (isAboutBusiness(line)) return false;
  if (COPYRIGHT_SIGN.test(line) || AUTHORSHIP.test(context.label)) return true;
  if (ABOUT_PERSON.test(wordsOf(line))) return false;
  const isKeyed = ADDRESS_LABEL.test(context.label);
  const isBracketed = /[<(]$/.test(line) && /[>)]/.test(text[end] ?? "");
  if (isBracketed && (SIGNED_COMMENT.test(line) || CHANGE_LOG_ENTRY.test(line))) return true;
  if (line.startsWith("# ") && TRANSLATED_IN.test(text.slice(end, end + 7))) return true;
  if (line.startsWith("From:") && /^Subject: \[PATCH/m.test(source.head)) return true;
  if (OWN_ADDRESS.test(context.label)) return false;
  if (AUTHORSHIP.test(wordsOf(line).replace(ALSO_OF_ANYONE, (word) => isKeyed ? "" : word))) return true;
  if (isInFileHeader(source, start, line) || isInCreditList(text, start, line)) return true;
  const isListed = isBracketed || isKeyed || !/[=(]/.test(line);
  if (isListed && AUTHOR_LIST.test(context.before)) return true;
  if (!/\.(?:md|rst)$/i.test(source.path)) return false;
  const heading = text.slice(Math.max(0, start - 2e3), start).match(/^#{1,4} .*|^\w.{2,30}(?=\r?\n[-=]{3})/gm)?.at(-1);
  return heading !== void 0 && AUTHORSHIP.test(wordsOf(heading));
}
function isAboutBusiness(line) {
  if (/author|maintain|copyright|thanks|-by:/i.test(line)) return false;
  return LOG_ENTRY.test(line) || /_by["']?: ?["']$/.test(line) || BUSINESS_RECORD.test(wordsOf(line));
}
function isInFileHeader({ text, head, path }, start, line) {
  if (start > HEADER_LENGTH || /\.(?:md|txt|csv|log)$/i.test(path) || !text.startsWith(head)) return false;
  const above = text.slice(0, start).replace(/\/\*.*?(?:\*\/|$)/gs, "");
  const isHeader = above.split(/[\r\n]+/).every((earlier) => /^\s*(?:$|\/\/|[#;%]|--|<\?)/.test(earlier));
  return isHeader && !/ (?:for|from|to|of) \S+ \S+ [<(]$/.test(line) && (/\bby\b/.test(line) || /[A-Z\x80-\xff]\S+ +[A-Z\x80-\xff]\S+(?: [a-z]*| [-|]+ |, | [<(])$/.test(line));
}
function isInCreditList(text, start, line) {
  if (!/^[\s"'*-]*[^<:=]{1,80}<$/.test(line)) return false;
  const above = text.slice(Math.max(0, start - 8e3), start - line.length);
  if (!/uthor|UTHOR|aintainer|ontributor|eveloper/.test(above)) return false;
  const heading = above.split(/[\r\n]+/).reverse().find((earlier) => /\S/.test(earlier) && !/@|^\s*(?:- |"[^:]*$)/.test(earlier));
  return heading !== void 0 && AUTHOR_LIST.test(wordsOf(heading));
}
function isInCorrespondence({ text, head }, start, local, context) {
  const line = text.slice(lineStart(text, start, Math.max(0, start - 200)), start);
  if (/^(?:From|To|Cc|Reply-To): .*[A-Z]\w+ [A-Z]\w+"? <$/.test(line))
    return /^Subject: /m.test(head) && !/^(?:diff |--- |Subject: \[PATCH)/m.test(head);
  return SOMEONES.test(context.label) || isPersonsName(local) && LOG_ENTRY.test(line);
}
function isInRecord(source, start, local, context) {
  const { cell } = context;
  const isNamed = isPersonsName(local);
  if (cell?.column) {
    const isOfGroups = cell.columns.some((name) => GROUP.test(name)) && !cell.columns.some((name) => OF_ONE_PERSON.test(name));
    if (isOfGroups && !isNamed) return false;
    return ADDRESS_LABEL.test(cell.column) || cell.columns.some((name) => RECORD.test(name));
  }
  if (context.isLabelled(ADDRESS_LABEL)) {
    if (isNamed || context.isNear(RECORD) || isFullName(local) && context.isNear(/\bname\b/)) return true;
    return context.isNear(NAME_KEY) && holdsName(source.decode(Math.max(0, start - 120), start));
  }
  const isField = /[,;|\t]["']?$/.test(source.text.slice(Math.max(0, start - 2), start));
  return isFullName(local) && context.isNear(ABOUT_PERSON) || isField && context.isInPersonsRow;
}
var isFullName = (local) => /^[a-z]+[._][a-z'-]{2,}\d*$/.test(local);
var isPersonsName = (local) => isFullName(local) && isGivenName(local.split(/[._]/, 1)[0]);
var isCreditsFile = ({ path }) => CREDITS_PATH.test(path);
var EMAILS = {
  kind: "pii",
  triggers: { shapes: ["at-sign"] },
  inspect(source, at) {
    const { text } = source;
    if (text.charCodeAt(at - 1) < 48) return void 0;
    DOMAIN.lastIndex = at + 1;
    if (!DOMAIN.test(text)) return void 0;
    if (source.state(isCreditsFile)) return text.length;
    const [start, end] = [localStart(text, at), DOMAIN.lastIndex];
    if (start === at || at - start > MAX_LOCAL_LENGTH) return end;
    const [local, domain] = [text.slice(start, at).toLowerCase(), text.slice(at + 1, end).toLowerCase()];
    if (!couldBePersonal(local, domain) || isLogin(text, start, end)) return end;
    const context = contextAt(source, start, end);
    const isPersonal2 = isConsumerDomain(domain) || isInRecord(source, start, local, context) || isInCorrespondence(source, start, local, context);
    if (context.isIllustration || !isPersonal2) return end;
    if (!isCredit(source, start, end, context)) report(source, EMAIL, start, end);
    return end;
  }
};

// src/detect/pii/iban.lazy.ts
var chunk3;
var ibanLength = (...args) => (chunk3 ??= require("./detect-pii-iban.cjs")).ibanLength(...args);
var isIban = (...args) => (chunk3 ??= require("./detect-pii-iban.cjs")).isIban(...args);

// src/detect/pii/iban.ts
var IBAN = {
  id: "pii-iban",
  kind: "pii",
  title: "Bank account number (IBAN)",
  description: "An IBAN, compact or in groups, with its country's length and layout and valid check digits. The registry's examples, banks' test accounts and counting digits pass.",
  help: `${REMOVE_PERSONAL_DATA} Waive an account that its owner publishes.`
};
var EXAMPLES = wordSet(`
  AD12~0100 AE07~3456 AL47~8741 AT61~3201 AT48~5864 AZ21~1944 BA39~8494 BE68~7034 BE71~6769 BE62~7061 BG80~5678 BH67~3456
  BR18~93C1 BR97~93P1 BR15~71P2 BY13~AB00 CH93~2957 CH56~8009 CH44~9012 CR05~4066 CY17~7600 CZ65~5399 DE89~3000
  DE75~6199 DE02~2051 DE02~7030 DE02~0103 DE12~9890 DE44~4931 DE91~6789 DE27~3700 DK50~6243 DO28~1324 EE38~5685
  EG38~0002 ES91~1332 ES79~6789 FI21~0785 FI14~3458 FO62~1634 FR14~2606 FR76~0189 GB29~6819 GB82~5432 GB33~5555
  GB94~3459 GE29~4917 GI75~9453 GL89~0206 GR16~0695 GT82~9690 HR12~0160 HU42~0000 IE29~5678 IL62~9999 IQ98~9012
  IS14~0339 IT60~3456 JO94~0302 KW81~0101 KZ86~0100 LB62~9114 LC55~3015 LI21~13AA LT12~1000 LU28~0000 LV80~5001
  LY83~0361 MC58~9030 MD24~4168 ME25~8951 MK07~8984 MR13~6753 MT84~001S MU17~0MUR NL91~4300 NL02~6789 NL39~5264
  NO93~7947 PK36~6702 PL61~2874 PL27~5387 PS92~6702 PT50~0154 QA58~DEFG RO49~0000 RS35~1379 RU03~5419 SA03~7519
  SC18~7USD SE45~7466 SE35~0003 SI56~9086 SI56~3438 SK31~7541 SM86~0100 ST68~0112 SV62~0025 TL38~0157 TN59~8831
  TR33~1326 UA21~6001 VA59~5678 VG96~8901 XK05~8906`);
var MAX_HEAD = 22;
var START = /(?<![A-Z\d])[A-Z]{2}\d\d(?=(?:[ -]?[A-Z\d]){11})/g;
var START_ANY_CASE = new RegExp(START, "gi");
function endOf2(text, start) {
  const length = ibanLength(text.slice(start, start + 2).toUpperCase());
  if (length === void 0) return void 0;
  let end = start;
  for (let taken = 0; taken < length; taken++) end += text[end] === " " || text[end] === "-" ? 2 : 1;
  return end <= text.length ? end : void 0;
}
function findIban(run) {
  const { source } = run;
  const { text } = source;
  const from = Math.max(0, run.start - MAX_HEAD);
  const around2 = text.slice(from, run.start + 24);
  const starts = /iban/i.test(around2) ? START_ANY_CASE : START;
  if (around2.search(starts) < 0) return void 0;
  for (const { index } of around2.matchAll(starts)) {
    const start = from + index;
    const end = start < run.start ? endOf2(text, start) : void 0;
    if (end === void 0 || end <= run.start || !standsAlone(text, start, end)) continue;
    const compact = text.slice(start, end).replace(/[ -]/g, "").toUpperCase();
    if (!isIban(compact)) continue;
    const digits = digitsOf(compact.slice(4));
    const isExample = EXAMPLES.has(endsOf(compact)) || counts(digits, 7) || /([1-9])\1{6}|0{7}.?$|^0+$|^370400440532013/.test(digits);
    if (!isExample && !run.context().isIllustration) report(source, IBAN, start, end);
    return end;
  }
  return void 0;
}

// src/detect/pii/schemes.ts
var BORN_THIS_CENTURY = String.raw`(?:[01]\d|2[0-5])`;
var NIE = "nie(?: n[or]?| num\\w*)?$";
var SCHEMES = {
  "us-ssn": {
    title: "US Social Security number",
    shape: String.raw`\d{3}_\d\d_\d{4}`,
    label: "ssns?|ssnum|ssno|ss (?:no|num|number)|ss$|social ?security|soc sec|socialsecuritynumber|(?:my|his|her|their) social|social$|tin|taxpayer (?:id|identification|number)",
    distinctive: /^\d{3}-\d\d-\d{4}$/,
    specimens: /0000$|^98765432|^00101000/
  },
  "uk-nino": {
    title: "UK National Insurance number",
    shape: String.raw`[A-Za-z]{2}_\d\d_\d\d_\d\d_[A-Da-d]`,
    label: "(?<!el )ninos?|national ?insurance|n ?i (?:no|num|number)|ni(?: is)?(?: [a-z]{2})?$|nat ins",
    distinctive: /^[A-Z]{2}/
  },
  "uk-nhs": {
    title: "UK NHS number",
    shape: String.raw`\d{3}_\d{3}_\d{4}`,
    label: "nhs(?:no|num|number)?(?! (?:trust|code))|national health service",
    specimens: /^(?:9|4857773456|4505577104|4010232137)/
  },
  "ca-sin": {
    title: "Canadian Social Insurance Number",
    shape: String.raw`\d{3}_\d{3}_\d{3}`,
    label: "sin(?: number| no| num| is| was| on file(?: is)?)?$|s i n$|social ?insurance|assurance sociale|nas$|(?:my|his|her|their|employees?) (?:s )?sin",
    specimens: /^(?:[08]|130692544)/
  },
  "in-aadhaar": {
    title: "Indian Aadhaar number",
    shape: String.raw`\d{4}_\d{4}_\d{4}`,
    label: "aa?dhaa?r|uidai",
    weakLabel: "uid$",
    unspacedLabel: "\u0906\u0927\u093E\u0930",
    specimens: /^(?:9999|234123412346)/
  },
  "in-pan": {
    title: "Indian Permanent Account Number",
    shape: String.raw`[A-Z]{3}P[A-Z]\d{4}[A-Z]`,
    label: "pan|permanent account number",
    unmistakable: /^/,
    specimens: /^(?:ABC|AAA)P.(?:1234|9999)/,
    wakeOn: ["pan", "permanent account"]
  },
  "br-cpf": {
    title: "Brazilian CPF",
    shape: String.raw`\d{3}_\d{3}_\d{3}_\d\d`,
    label: "cpfs?|cpfcnpj|pessoas? fisicas?",
    unmistakable: /^\d{3}\.\d{3}\.\d{3}-\d\d$/,
    specimens: /^(?:52998224725|39053344705|11144477735)/
  },
  "es-dni": {
    title: "Spanish DNI",
    shape: String.raw`\d\d\.?\d{3}\.?\d{3}[ -]?[A-Za-z]`,
    label: `dni|d n i|nif|${NIE}|documento nacional`,
    distinctive: /[A-Z]$/
  },
  "es-nie": {
    title: "Spanish NIE",
    shape: String.raw`[XYZxyz]_\d\.?\d{3}\.?\d{3}[ -]?[A-Za-z]`,
    label: "nie|n i e|nif|dni|identidad de extranjero",
    distinctive: /[A-Z]$/
  },
  "fr-nir": {
    title: "French social security number",
    shape: String.raw`[12]_\d\d_\d\d_(?:\d\d|2[AB])_\d{3}_\d{3}_\d\d`,
    label: "nir|insee|secu|securite sociale|social security|ssn|carte vitale|nss",
    unmistakable: /^\d \d\d \d\d \w\w \d{3} \d{3} \d\d$/,
    specimens: /^(?:269054958815780|295109912611193|255081416802538)/
  },
  "de-tax-id": {
    title: "German tax identification number",
    shape: String.raw`\d\d_\d{3}_\d{3}_\d{3}`,
    label: "steuer ?(?:id|idnr|identifikationsnummer)|identifikationsnummer|id ?nr|tin",
    specimens: /^(?:86095742719|47036892816|65929970489|57549285017|25768131411|36574261809)/
  },
  "de-social-insurance": {
    title: "German social insurance number",
    shape: String.raw`\d\d_\d{6}_[A-Z]_\d\d_\d`,
    label: "(?:sozial|renten)?versicherungs ?(?:nummer|nr)|[sr]v ?(?:nr|nummer)|social (?:security|insurance)",
    specimens: /^(?:15070649C103|65170839J003)/
  },
  "it-codice-fiscale": {
    title: "Italian codice fiscale",
    shape: String.raw`[A-Z]{6}\d\d[A-EHLMPRST]\d\d[A-Z]\d{3}[A-Z]`,
    label: "codice ?fiscale|cod fisc(?:ale)?|fiscal code|tax code|cf|c f",
    unmistakable: /^/,
    specimens: /^RSSMRA/,
    wakeOn: ["fiscal", "fisc.", "tax code", "tax_code", "taxcode", "c.f.", "cf:", "cf=", 'cf"', "cf "]
  },
  "nl-bsn": {
    title: "Dutch citizen service number",
    shape: String.raw`\d{4}_\d\d_\d{3}|\d{3}_\d{3}_\d{3}`,
    label: "bsn|burgerservicenummer|sofinummer|citizen service",
    specimens: /^9999/
  },
  "pl-pesel": {
    title: "Polish PESEL",
    shape: String.raw`(?:\d\d[01]|${BORN_THIS_CENTURY}[23])\d{8}`,
    label: "pesel",
    specimens: /^(?:44051401359|44051401458|02070803628)/
  },
  "ro-cnp": {
    title: "Romanian CNP",
    shape: String.raw`(?:[12]\d\d|[56]${BORN_THIS_CENTURY})\d{10}`,
    label: "cnp|cod numeric personal"
  },
  "se-personnummer": {
    title: "Swedish personal identity number",
    shape: String.raw`(?:19|20)?\d{6}[-+]?\d{4}`,
    label: "person ?(?:nummer|nr)|personal (?:identity )?number",
    weakLabel: "pnr",
    specimens: /(?:1212121212|8112189876|8112289874)$/
  },
  "fi-hetu": {
    title: "Finnish personal identity code",
    shape: String.raw`\d{4}(?:\d\d-|${BORN_THIS_CENTURY}A)[0-8]\d\d[\dA-Y]`,
    label: "hetu|henkilotunnus|personal identity code",
    specimens: /^131052.?308T/
  },
  "no-fodselsnummer": {
    title: "Norwegian national identity number",
    shape: String.raw`\d{4}(?:${BORN_THIS_CENTURY}|[4-9]\d) ?\d{5}`,
    label: "f[o\xF8]e?dsels ?(?:nummer|nr)|fnr|person ?(?:nummer|nr)"
  },
  "dk-cpr": {
    title: "Danish CPR number",
    shape: String.raw`\d{4}(?:\d\d-?[0-3]|(?:${BORN_THIS_CENTURY}|[6-9]\d)-?[4-9])\d{3}`,
    label: "cpr(?: ?(?:nummer|nr|number|no))?$"
  },
  "be-national-number": {
    title: "Belgian national register number",
    shape: String.raw`\d\d_[01]\d_[0-3]\d_\d{3}_\d\d`,
    label: "rijksregister(?:nummer|nr)?|registre national|national (?:register|number)|insz|niss",
    unmistakable: /^\d\d\.\d\d\.\d\d-\d{3}\.\d\d$/,
    specimens: /^(?:85073003328|17073003384|93051822361)/
  },
  "cz-birth-number": {
    title: "Czech or Slovak birth number",
    shape: String.raw`(?:${BORN_THIS_CENTURY}|5[4-9]|[6-9]\d)\d{4}/?\d{4}`,
    label: "rodne ?cislo|birth number",
    specimens: /^7103192745/
  },
  "pt-nif": {
    title: "Portuguese personal tax number",
    shape: String.raw`[1-3]\d\d_\d{3}_\d{3}`,
    label: "nif|contribuinte"
  },
  "ie-pps": {
    title: "Irish PPS number",
    shape: String.raw`\d{7} ?[A-W][ABHW]?`,
    label: "ppsn?|personal public service"
  },
  "hk-id": {
    title: "Hong Kong identity card number",
    shape: String.raw`[A-Z]{1,2}\d{6}\(?[\dA]`,
    label: "hkid|hong kong id(?:entity)?",
    unspacedLabel: "\u9999\u6E2F\u8EAB\u4EFD\u8B49"
  },
  "ch-ahv": {
    title: "Swiss social insurance number",
    shape: String.raw`756_\d{4}_\d{4}_\d\d`,
    label: "ahv|avs|ahvn|social (?:security|insurance)",
    unmistakable: /^756\.\d{4}\.\d{4}\.\d\d$/,
    specimens: /^7569217076985/
  },
  "ru-inn": { title: "Russian personal tax number", shape: String.raw`\d{12}`, label: "inn", unspacedLabel: "\u0438\u043D\u043D" },
  "ua-rnokpp": {
    title: "Ukrainian personal tax number",
    shape: String.raw`\d{10}`,
    label: "rnokpp|rntrc",
    unspacedLabel: "\u0440\u043D\u043E\u043A\u043F\u043F|\u0456\u043F\u043D"
  },
  "tr-tckn": {
    title: "Turkish identity number",
    shape: String.raw`\d{11}`,
    label: "tckn|tc ?kimlik(?:no)?|kimlik|tc no"
  },
  "il-id": {
    title: "Israeli identity number",
    shape: String.raw`\d{8}-?\d`,
    label: "teudat zehut|mispar zehut|israeli id",
    unspacedLabel: "\u05EA\u05E2\u05D5\u05D3\u05EA \u05D6\u05D4\u05D5\u05EA"
  },
  "za-id": {
    title: "South African identity number",
    shape: String.raw`\d{6}_\d{4}_\d\d_\d`,
    label: "(?:sa|za|rsa|south african?) id|id (?:number|no)",
    specimens: /^8001015009087/
  },
  "cn-resident-id": {
    title: "Chinese resident identity number",
    shape: String.raw`[1-8]\d{5}(?:19\d\d|20${BORN_THIS_CENTURY})[01]\d{6}[\dXx]`,
    label: "resident (?:id|identity)|id ?card|id (?:number|no)|sfz|shenfenzheng",
    unspacedLabel: "\u8EAB\u4EFD|\u8EAB\u5206|\u8BC1\u4EF6",
    specimens: /^(?:11010519491231002X|440524188001010014)/
  },
  "tw-id": {
    title: "Taiwanese identity number",
    shape: String.raw`[A-Z][12]\d{8}`,
    label: "taiwan(?:ese)? id|id ?card",
    unspacedLabel: "\u8EAB\u5206\u8B49|\u8EAB\u4EFD\u8B49"
  },
  "kr-rrn": {
    title: "South Korean resident registration number",
    shape: String.raw`(?:\d{6}-?[1256]|${BORN_THIS_CENTURY}\d{4}-?[3478])\d{6}`,
    label: "rrn|resident registration|jumin",
    unspacedLabel: "\uC8FC\uBBFC"
  },
  "th-id": {
    title: "Thai identity number",
    shape: String.raw`\d_\d{4}_\d{5}_\d\d_\d`,
    label: "thai (?:national )?id",
    unspacedLabel: "\u0E1B\u0E23\u0E30\u0E0A\u0E32\u0E0A\u0E19",
    unmistakable: /^\d-\d{4}-\d{5}-\d\d-\d$/
  },
  "my-nric": {
    title: "Malaysian identity card number",
    shape: String.raw`\d{6}-\d\d-\d{4}`,
    label: "nric|my ?kad|ic (?:no|number)"
  },
  "id-npwp": {
    title: "Indonesian tax number",
    shape: String.raw`\d\d_\d{3}_\d{3}_\d_\d{3}_\d{3}`,
    label: "npwp"
  },
  "pk-cnic": { title: "Pakistani identity card number", shape: String.raw`\d{5}-?\d{7}-?\d`, label: "cnic|nadra" },
  "au-tfn": {
    title: "Australian tax file number",
    shape: String.raw`\d{3}_\d{3}_\d{2,3}`,
    label: "tfn|tax file",
    specimens: /^876543210/
  },
  "mx-curp": {
    title: "Mexican CURP",
    shape: String.raw`[A-Z]{4}\d{6}[HMX][A-Z]{5}[A-Z\d]\d`,
    label: "curp",
    unmistakable: /^/,
    specimens: /^(?:HEGG560427|BOXW310820|XEXX)/
  },
  "ar-cuil": { title: "Argentine CUIL", shape: String.raw`2[0347]_\d\d\.?\d{3}\.?\d{3}_\d`, label: "cuil|cuit" },
  "cl-run": {
    title: "Chilean RUN",
    shape: String.raw`[12]?\d\.?\d{3}\.?\d{3}-[\dKk]`,
    label: "rut|run$",
    unmistakable: /^\d+\.\d{3}\.\d{3}-.$/
  }
};

// src/detect/pii/stdnum.lazy.ts
var chunk4;
var isValidId = (...args) => (chunk4 ??= require("./detect-pii-stdnum.cjs")).isValidId(...args);

// src/detect/pii/national-id.ts
var ANY_COUNTRY = "national (?:id|identity|identification|identifier)|(?:tax|taxpayer|government|gov|citizen|personal) ?id|identity (?:number|card|document)|documento|document (?:number|no)";
var ANY_COUNTRY_WORDS = anyWord(ANY_COUNTRY);
var SOME_DOCUMENT = /\b(?:id|doc|document|identity) (?:number|no|num|value)$/;
var patternOf = (shape, flags) => new RegExp(String.raw`(?:\b|(?<=\\[nrt]))(?:${shape.replaceAll("_", "[ .-]?")})\b`, flags);
var IDS = Object.entries(SCHEMES).map(([scheme, entry]) => ({
  ...entry,
  scheme,
  pattern: patternOf(entry.shape, "g"),
  words: anyWord(entry.label, entry.unspacedLabel),
  weakWords: entry.weakLabel ? anyWord(entry.weakLabel) : void 0,
  rule: {
    id: `pii-${scheme}`,
    kind: "pii",
    title: entry.title,
    description: `A number that follows the scheme's check digit or issuing rules and is named by a key, a column or nearby words${entry.unmistakable ? ", or is written in the scheme's own form" : ""}. Specimens and counting or repeated digits pass.`,
    help: REMOVE_PERSONAL_DATA
  }
}));
var NATIONAL_ID_RULES = IDS.map(({ rule: rule2 }) => rule2);
var ANY_LABEL = anyWord(
  [ANY_COUNTRY, ...IDS.map(({ label }) => label)].join("|"),
  IDS.flatMap(({ unspacedLabel }) => unspacedLabel ?? []).join("|")
);
var ANY_SHAPE = patternOf(IDS.map(({ shape }) => shape).join("|"));
var LETTERED = /[A-Z][ .-]?\d|\d[ .-]?[A-Z]|\b[a-z]{1,2}\d{6,7}[a-z]\b/;
var KNOWN_BY_FORM = IDS.filter((id) => (id.unmistakable || id.distinctive || id.weakLabel) && !id.wakeOn);
function isIssued2(id, written) {
  const compact = (id.scheme === "fi-hetu" ? written : written.replace(/[ .+(-]/g, "")).toUpperCase();
  return !id.specimens?.test(compact) && !looksMadeUp(digitsOf(compact)) && isValidId(id.scheme, compact);
}
function isPresentedAs(id, written, context) {
  if (context.isIllustration) return false;
  if (context.isLabelled(id.words)) return true;
  if (SOME_DOCUMENT.test(context.label) && id.words.test(context.before)) return true;
  if (id.unmistakable?.test(written)) return !context.namesAnotherThing;
  const isBare = /^\d+$/.test(written);
  if (context.isLabelled(ANY_COUNTRY_WORDS))
    return !isBare || written.length > 10 && !/\binvoice\b/.test(context.before);
  if (isBare || context.hasNameOfItsOwn) return false;
  if (id.weakWords && context.isLabelled(id.weakWords)) return true;
  if (id.distinctive?.test(written) && context.isInPersonsRow) return true;
  return !context.cell?.column && context.isNear(id.words);
}
function schemesFor(run) {
  const around2 = surroundings(run);
  if (run.digitCount < 8 && !LETTERED.test(around2) || !ANY_SHAPE.test(around2)) return [];
  const context = run.context();
  if (SOME_DOCUMENT.test(context.label)) return IDS;
  if (ANY_LABEL.test(context.naming)) {
    const named = IDS.filter(({ words }) => words.test(context.naming));
    return named.length > 0 ? named : IDS;
  }
  const isBare = run.end - run.start === run.digitCount && standsAlone(run.source.text, run.start, run.end);
  if (isBare) return [];
  return !context.cell?.column && context.isNear(ANY_LABEL) ? IDS : KNOWN_BY_FORM;
}
function findNationalIds(run) {
  const { source } = run;
  for (const id of schemesFor(run)) {
    const found = matchesAround(run, id.pattern).filter(([start, end]) => {
      const written = source.text.slice(start, end);
      return !isPartOfGroups(source.text, start, end) && isPresentedAs(id, written, run.context()) && isIssued2(id, written);
    });
    for (const [start, end] of found) report(source, id.rule, start, end);
    if (found.length > 0) return true;
  }
  return false;
}
var isPartOfGroups = (text, start, end) => text.slice(start, end).includes(" ") && (/\d $/.test(text.slice(Math.max(0, start - 2), start)) || /^ \d{3}/.test(text.slice(end, end + 4)));
var ABBREVIATION_REACH = 40;
function letteredDetector(id, words) {
  const shape = new RegExp(id.shape, "g");
  const inCamelCase = words.map((word) => word.replace(/^./, (first) => first.toUpperCase()));
  return {
    kind: "pii",
    triggers: { wordStart: words, exact: inCamelCase },
    inspect(source, at, trigger) {
      const { text } = source;
      if (/^[a-z]{3}$/i.test(trigger) && /[a-z\d]$|^[A-Z]{4}/.test(text.slice(at, at + 4))) return void 0;
      const searched = text.slice(at, /\W$/.test(trigger) ? at + ABBREVIATION_REACH : void 0);
      for (const { index, 0: written } of searched.matchAll(shape)) {
        const [start, end] = [at + index, at + index + written.length];
        if (!standsAlone(text, start, end) || !isIssued2(id, written)) continue;
        if (isPresentedAs(id, written, new Context(source, start, end))) report(source, id.rule, start, end);
      }
      return searched.length > ABBREVIATION_REACH ? text.length : void 0;
    }
  };
}
var LETTERED_IDS = IDS.flatMap((id) => id.wakeOn ? letteredDetector(id, id.wakeOn) : []);

// src/detect/pii/phone.lazy.ts
var chunk5;
var parsePhone = (...args) => (chunk5 ??= require("./detect-pii-phone.cjs")).parsePhone(...args);

// src/detect/pii/phone.ts
var PHONE = {
  id: "pii-phone",
  kind: "pii",
  title: "Phone number",
  description: "A valid mobile or fixed-line number that is labelled as a phone or written in international or North American form. Fictional ranges, toll-free and business lines, patterned digits, integer limits and diff markers pass.",
  help: "Remove it, or use a fictional number: 555-0100 to 555-0199 in North America, 07700 900000 to 900999 in the UK."
};
var LABEL3 = anyWord(
  `(?:tele|cell|mobile|home|work)?phones?(?:number|num|no)?|tel|telno|ph|mobiles?|mob|cell|cellular|msisdn|whats ?app|sms|landline
  caller|callback (?:number|no)|contact (?:number|no)|(?:call|text|ring|reach|contact) (?:me|him|her|them)|(?:my|his|her|their|\\w{3,}(?<!that|here|what) s|daytime|evening) number|wa me
  telefo+n(?:o|e|nummer|nr)?|handy(?:nummer)?|mobil(?:nummer)?|rufnummer|movil|celular|cellulare|portable|telemovel|fone`,
  "\u0442\u0435\u043B\u0435\u0444\u043E\u043D|\u0442\u0435\u043B |\u7535\u8BDD|\u624B\u673A|\u96FB\u8A71|\u643A\u5E2F|\uC804\uD654|\uD734\uB300\uD3F0"
);
var HINT = anyWord(`call(?:s|ed|ing)?|text(?:ed)?|dial|ring|reach(?:ed|able)?|contact|voicemail|^[mt]$
  llam(?:a|ar|e|ame|ar[lm][aeo])|r?appele[rz]|joi(?:ndre|gnable)|anrufen|erreichbar|ruckruf|lig(?:ue|ar)|chiama(?:re|mi)?`);
var DIALLED = anyWord("(?:call|ring|text|dial)(?: back)?(?: on)?$");
var WHEREABOUTS = anyWord("(?:is|be|am|available|try \\w+) (?:at|on)$");
var BUSINESS = anyWord(
  "fax|press|[ei]nquiries|hotline|help ?(?:line|desk)|support(?! (?:from|ticket|agent|case|call|request))|(?:store|shop|branch|company|restaurant|hotel|clinic|head office|main office)(?: (?:tele)?phone| tel)?(?: number)?$|sales(?! rep)|switchboard|reception|headquarters|hq|toll|customer (?:service|care)|call us|contact us|(?<!caller )id$"
);
var LISTING = anyWord(
  "type (?:organization|corporation|local business|restaurant|store|contact point)|ltd|gmb ?h|inc|llc|impressum|opening hours|meeting id|dial in"
);
var PREMISES = anyWord("^(?:store|shop|office|branch|restaurant|hotel)(?: name)?$");
var PERSON2 = anyWord(
  "customers?|patients?|employees?|clients?|tenants?|mobile|cell|home|his|her|(?:first|last|full|contact) name|person|owner|buyer|manager|direct|copyright"
);
var FICTIONAL = [
  /^\+1(?:\d{3}(?:555|8675309)|555|6502530000|2024561111|2024561414|4089961010|4155238886|2127365000)/,
  /^\+44(?:7700900|2079460|1(?:1[3-8]|[2-6]1)4960|1632960|1914980|2896496|2890180|2920180|3069990|2071838750)/,
  /^\+61(?:[2378](?:5550|7010)|49157)/,
  /^\+33(?:19900|26191|35301|46571|53649|63998)/,
  /^\+49(?:3023125|6990009|4066969|2214710|8999998|17139200|176040690)/,
  /^\+8613800138000/,
  /^\+46(?:7017406|3139006|4062804|8465004|9803192)/
];
var FREE_OR_PREMIUM = /^(?:1?(?:8([03-8])\1|900)\d{7}$|0(?:800|808|84[345]|87[01]|900)|1[38]00)/;
var INTEGER_LIMIT = /214748364[78]|429496729[56]/;
var NORTH_AMERICAN = /^(?:1[ .-]?)?(?:\(\d{3}\)[ -]?|\d{3}[ .-])\d{3}[ .-]\d{4}$/;
var NOT_A_PHONE = /^\+?\d+\.\d+$|^\+?\d{1,3}(?:\.\d{1,3}){3}$|^\d{4}[-/.]\d\d[-/.]\d\d\b|^\d\d[-/.]\d\d[-/.]\d{4}\b|\.\d{5}.*[ -]|\.\d\.\d\./;
var REGISTRY_FORM = /^\+\d{1,3}\.\d{9,10}$/;
var WITH_TRUNK_ZERO = ["GB", "FR", "AU", "IN", "JP", "KR", "NL", "IT", "TR", "ZA", "DE"];
var WITHOUT_TRUNK_ZERO = ["US", "IN", "CN", "BR", "ES", "IT", "RU", "MX", "PL"];
function regionsOf(written, digits) {
  if (digits.startsWith("0")) return WITH_TRUNK_ZERO;
  return NORTH_AMERICAN.test(written) || /^1\d{9}$/.test(digits) ? ["US"] : WITHOUT_TRUNK_ZERO;
}
function isPersonal(written) {
  const digits = digitsOf(written);
  const international = written.includes("+") ? digits : digits.startsWith("00") ? digits.slice(2) : void 0;
  if (international !== void 0) return isPersonalLine(parsePhone(`+${international}`));
  const atHome = digits.startsWith("0") ? ["44", "61", "33", "49"].map((code) => code + digits.slice(1)) : [`1${digits}`, digits];
  if (atHome.some((number) => isFictional(`+${number}`))) return false;
  if (FREE_OR_PREMIUM.test(digits)) return false;
  if (regionsOf(written, digits).some((region) => isPersonalLine(parsePhone(digits, region)))) return true;
  return /^[1-9]\d{10,12}$/.test(written) && isPersonalLine(parsePhone(`+${digits}`));
}
var isPersonalLine = (phone) => phone?.personal === true && !isFictional(phone.number);
var isFictional = (number) => FICTIONAL.some((range) => range.test(number));
function isPresentedAsPhone(run, start, written) {
  const { text } = run.source;
  const context = run.context();
  if (context.isIllustration || BUSINESS.test(context.label.split(" ").slice(-6).join(" "))) return false;
  if (context.isLabelled(LABEL3)) return true;
  if (context.namesAnotherThing) return false;
  const isBare = /^\+?\d+$/.test(written);
  if (written.includes("+")) {
    const startsLine = start === 0 || isLineBreak2(text[start - 1]);
    const isDiffMarker = startsLine && /^(?:@@ -\d|\+\+\+ )/m.test(run.source.head);
    const isSigned = isBare && /(?:[(,*[}<?]|\b[a-z] |= |[^A-Z]=)\s?$/.test(text.slice(Math.max(0, start - 3), start)) && !isRecord(run);
    return !isDiffMarker && !isSigned && !REGISTRY_FORM.test(written);
  }
  if (isBare && written.startsWith("0") && !context.cell?.column) return DIALLED.test(context.label);
  if (isBare || context.hasNameOfItsOwn) return false;
  if (NORTH_AMERICAN.test(written)) {
    const isHinted = context.isNear(LABEL3) || context.isNear(HINT) || context.isLabelled(WHEREABOUTS);
    return written.includes("(") || isHinted || context.isInPersonsRow;
  }
  if (/^0\d{1,4} \d/.test(written) && context.isInPersonsRow) return true;
  return !context.cell?.column && context.isLabelled(HINT);
}
function isOrganisations(run) {
  const context = run.context();
  const { cell } = context;
  const isListed = cell?.column ? cell.columns.some((name) => PREMISES.test(name)) && !cell.columns.some((name) => PERSON2.test(name)) : LISTING.test(context.before) && !PERSON2.test(context.before);
  return isListed && !namesAPerson(run);
}
var namesAPerson = ({ source, start }) => holdsName(source.decode(Math.max(0, start - 80), start));
var isRecord = ({ source, start }) => /\.[ct]sv$/i.test(source.path) || /[@a-z][\w.]*,$/i.test(source.text.slice(Math.max(0, start - 8), start));
function findPhone(run, from, end) {
  const { text } = run.source;
  const prefix = /\(?\+ ?\(?$|\($/.exec(text.slice(Math.max(0, from - 3), from))?.[0] ?? "";
  const digitsOnward = text.slice(from, end);
  const start = from - (digitsOnward.includes(")") ? prefix : prefix.replace(/^\(/, "")).length;
  const written = text.slice(start, end);
  const digits = digitsOf(written);
  if (digits.length < 9 || digits.length > 15) return false;
  if (NOT_A_PHONE.test(written) && !REGISTRY_FORM.test(written)) return false;
  const hasExtension = /^x\d{1,5}\b/.test(text.slice(end, end + 7));
  if (!standsAlone(text, start, hasExtension ? text.length : end) || text[start - 1] === ")") return false;
  if (/^\+ ?(?:\d{4} |\d{4,}$)/.test(written) && written.includes(" ")) return false;
  if (!isPresentedAsPhone(run, start, written)) return false;
  if (INTEGER_LIMIT.test(digits) || looksMadeUp(digits) || /123.?4567$|0{5}$/.test(written)) return false;
  return isPersonal(written) && !isOrganisations(run) && report(run.source, PHONE, start, end);
}
function findPhones(run) {
  if (run.digitCount < 9) return false;
  if (findPhone(run, run.start, run.end)) return true;
  const written = run.source.text.slice(run.start, run.end);
  if (!written.includes(" ") || run.digitCount < 11) return false;
  let found = false;
  for (const { index, 0: part } of written.matchAll(
    /(?:\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}|(?<![^ ])\d{10,13}(?![^ ])/g
  )) {
    const isWhole = index < 5 && /^(?:\+|1 )/.test(run.source.text.slice(run.start - 1, run.start + 2).trimStart());
    if (!(isWhole && index > 0)) found = findPhone(run, run.start + index, run.start + index + part.length) || found;
  }
  return found;
}

// src/detect/pii/numbers.ts
var MAX_RUN_LENGTH = 100;
var DATE_OR_FRACTION = /^(?:\d{4}[-/]\d\d[-/]\d\d(?: \d\d)?|\d{0,3}\.\d{1,8}|0\.\d+|\d{4}-\d{4}|\d{1,3}\.\d{1,3}[ -]\d{1,3}\.\d{1,3})$|[ -]\./;
var HASH_GOES_ON = /[a-w][a-z\d]{2}/y;
var OPERATOR_BEFORE = /(?:[&*]|<<|>>|[\])]\+) ?$/;
var OPERATOR_AFTER = /^(?:&\d| ?(?:<<|>>)| [&*] \d)/;
var RUN = new RegExp(String.raw`\d(?:[ ./()-]{0,2}\d){0,${MAX_RUN_LENGTH}}`, "y");
var SHORT_AND_BARE = /(?<![A-Za-z][ .-]?)\d(?:[ ./()-]{0,2}\d){5,6}(?![ ./()-]{0,2}\d|[ .-]?[A-Za-z])/y;
function runOf(source, start, end) {
  let digitCount = 0;
  for (let at = start; at < end; at++) if (source.bytes[at] >= 48) digitCount++;
  let context;
  return { source, start, end, digitCount, context: () => context ??= contextAt(source, start, end) };
}
function isOrdinary({ source: { text }, start, end }) {
  if (DATE_OR_FRACTION.test(text.slice(start, end)) || OPERATOR_AFTER.test(text.slice(end, end + 5))) return true;
  const before2 = text.slice(Math.max(0, start - 3), start);
  return OPERATOR_BEFORE.test(before2) && !before2.includes("**");
}
var NUMBERS = {
  kind: "pii",
  triggers: { shapes: ["digits"] },
  inspect(source, at) {
    const { text } = source;
    if (endOf(SHORT_AND_BARE, text, at) >= 0) return void 0;
    const end = endOf(RUN, text, at);
    if (end - at > MAX_RUN_LENGTH || endOf(HASH_GOES_ON, text, end) >= 0) return void 0;
    const run = runOf(source, at, end);
    const ibanEnd = findIban(run);
    if (ibanEnd !== void 0) return ibanEnd;
    if (!isOrdinary(run) && !findNationalIds(run) && !findCards(run)) findPhones(run);
    return void 0;
  }
};

// src/detect/pii/typography.ts
var PLAIN = {
  "\xA0": " ",
  "\u2009": " ",
  "\u202F": " ",
  "\u2010": "-",
  "\u2011": "-",
  "\u2013": "-"
};
var PLAIN_OF_BYTES = new Map(
  Object.entries(PLAIN).map(([mark, plain]) => [Buffer.from(mark).toString("latin1"), plain])
);
var MARKS = [...PLAIN_OF_BYTES.keys()].join("|");
var PIECE = new RegExp(`${MARKS}|[^]`, "g");
var REST_OF_NUMBER = new RegExp(`(?:(?:${MARKS}| )[A-Z\\d]{1,8}\\b){1,9}`, "y");
var LEAD = /(?<![\w+/-])(?:[A-Za-z_]{1,20}[ :="'.#]{1,4}){0,3}[+(]{0,2}[A-Z\d]{1,8}\)?$/;
var TYPOGRAPHY = {
  kind: "pii",
  triggers: { exact: Object.keys(PLAIN) },
  inspect(source, at) {
    const { text } = source;
    REST_OF_NUMBER.lastIndex = at;
    if (!/[\d)]/.test(text[at - 1] ?? "") || !REST_OF_NUMBER.test(text)) return void 0;
    const end = REST_OF_NUMBER.lastIndex;
    const lead = end - at < 8 ? void 0 : LEAD.exec(text.slice(Math.max(0, at - 90), at))?.[0];
    if (lead === void 0) return end;
    const start = at - lead.length;
    const pieces = [...text.slice(start, end).matchAll(PIECE)];
    const bytes = Buffer.from(pieces.map(([piece]) => PLAIN_OF_BYTES.get(piece) ?? piece).join(""));
    source.reveal({ start, end, bytes, locate: (offset) => start + (pieces[offset]?.index ?? end - start) });
    return end;
  }
};

// src/detect/pii/index.ts
var PII = {
  rules: [EMAIL, PHONE, CARD, IBAN, ...NATIONAL_ID_RULES],
  detectors: [SQL_STATEMENTS, EMAILS, NUMBERS, TYPOGRAPHY, ...LETTERED_IDS]
};

// src/detect/secrets/placeholder.ts
function isPlaceholder(value) {
  return TEMPLATE.test(value) || MASK.test(value) || LONG_WORD.test(value) || SEPARATE_WORDS.test(value) || isMostlyPattern(value) || REPEATED_UNIT.test(value.slice(-64));
}
var TEMPLATE = /^(?:<[\w .:/|'-]+>|\[[\w .:-]+\]|\{[\w .:-]+\}|%[\w.]+%|@[\w.]+@|__[A-Za-z_]+__)$|\$\{[\w.]{3,60}[}:]|\{\{[\w .$|"'-]{3,80}\}\}|<[a-z]{2,20}[_ -][a-z_ -]{2,40}>/i;
var MASK = /\*{4}|\.{3}$|\.{4}|^[\w-]{0,20}\.{3}[\w-]{0,12}$|[…•●]|x{6}|X{6}|(?:^|[-_.:])(?:x{4,5}|X{4,5})(?:$|[-_.:])|^[xX*#?.-]+$/;
var LONG_WORD = new RegExp(
  [
    "EXAMPLE|[Ee]xample|REDACTED|[Rr]edacted",
    ...[
      "place_?holder",
      "(?:change|replace)_?(?:this|with|me_)",
      "changeme|replaceme|changeit",
      "your_?(?:api|secret|token|access|private|client|password|personal)",
      "(?:token|secret|password|apikey|goes)_?here",
      "not_?a?_?real_?(?:key|token|secret|pass)",
      "(?:fake|dummy|sample|mock)_?(?:token|secret|apikey|password)",
      "qwertyuiop|asdfghjkl|loremipsum|deadbeef_?deadbeef|^(?:0x)?deadbeef$|[.]payload[.]"
    ].map(
      (words) => words.replaceAll("_", "[-_ ]").replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)
    )
  ].join("|")
);
var STAND_INS = "your|fake|dummy|sample|mock|insert|paste|enter|replace|invalid|removed|masked|hidden";
var SEPARATE = `(?:^|[-_. ])(?:${STAND_INS})[-_. ][a-z]{2}|[-_. ](?:here|fake|dummy|sample)$|^(?:${STAND_INS}|todo|fixme)$`;
var SEPARATE_WORDS = new RegExp(`${SEPARATE}|${SEPARATE.toUpperCase()}`);
var REPEATED_UNIT = /(.{1,2})\1{7}$|(.{3,4})\2{3}.{0,3}$|(.{5,8})\3{2}.{0,7}$/;
function isMostlyPattern(value) {
  const text = value.toLowerCase();
  let predictable = 0;
  let stretch = 0;
  let counting = 0;
  let alternating = 0;
  for (let i = 1; i < text.length; i++) {
    const step = text.charCodeAt(i) - text.charCodeAt(i - 1);
    const repeats = step === 0 && value[i] !== "A" && value[i] !== "/";
    const counts2 = step === 1 || step === -9 && text[i] === "0";
    stretch = repeats || counts2 ? stretch + 1 : 0;
    counting = counts2 ? counting + 1 : 0;
    alternating = text.charCodeAt(i) - text.charCodeAt(i - 2) === 1 ? alternating + 1 : 0;
    if (stretch >= 2) predictable += stretch === 2 ? 2 : 1;
    if (counting >= 8 || alternating >= 8 || stretch >= 12) return true;
  }
  return predictable >= 9 && predictable * 2 >= text.length;
}

// src/detect/secrets/contextual/look-alikes.ts
var REFERENCE2 = anyOf([
  /[$#%]\{[A-Za-z_][\w.]*(?:[}:([|]| \W)|^[$#%]?\{.*\}$|^[$#]\{|\{\{[- ]|\{\{\$[a-z]{3}|^['"] ?[+.].*[+.] ?['"]$|\{\{\.?\w[\w.]+\}\}|\{[a-z_.]{3,}\}|\{\d?\}|^\{[{%]|<[%?][=p ]/,
  /^\$\(|\$\([A-Za-z_.]{3,}[ )]|^\(\(.*\)\)$|%\(\w+\)s|\\\([a-z]\w+\)|^%[\w.():]+%|%[A-Z_]{4,}%|(?:^|[-_:=/ ])%[sdvq@](?:$|[-_:=/@ ])/,
  /^\\?\$+(?:[A-Z][A-Z\d_]*|[a-z_][a-z_]*\d{0,3}|[A-Za-z_]+\d?|(?:[A-Za-z][a-z]{2,}(?:32|64|2)?)+|[a-z\d]+_\w+|\d)(?:$|[.:/[$-])|[-_:/]\$[A-Za-z_]{4,}$|\$[A-Z]{2,}_[A-Z]{2}/,
  /^<.*>$|^\[[^\]]*\]$|^@[A-Za-z]+[.:/(][A-Za-z]|^[:@*&!](?:[A-Za-z_-]+\d?|[A-Z\d]+_[A-Z\d_]+|[a-z]+(?:[-_][a-z]+)+[-_]\d\d?)$|^@@?[a-z-]+\/[A-Za-z]|^~\/|^--?[a-z]+(?:-[a-z]+)*(?:=|$)/,
  /\$\{[a-z][\w.]{2,}\([\w.]*\)\}|^[~$@][[{][a-z][\w.]{3,}[\]}]$|^[@=][a-z]{4,}(?:\(\))?\.[a-z]|^![a-z]+!$/,
  /^(?:env|ENV|file|vault|op|ssm|arn|urn|secrets?|secretsmanager|secretref|keyring|classpath|ref\+\w+|cmd|exec|kms|data|unix|npm|workspace)[:.]/,
  /^(?:process|os|import|var|local|module|self|this|config|settings|props|params|ctx|req|request)\.[A-Za-z_]/
]);
var LOCATION = anyOf([
  /^[A-Za-z][\w+.-]{1,20}:\/\/|^\.{1,2}[\\/]|^[A-Za-z]:\\|^\/(?:[a-z_.-][a-z\d_.-]*|[A-Z][a-z]+)\/(?:[a-z_.-]{2,}|[A-Z][a-z]{3})/,
  /^[a-z][a-z\d_.-]*(?:\/[a-z\d_.#-]+)+\/?$|^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,6}$|^v?\d+(?:\.\d+){2,3}(?:[:+-][\w.+-]+)?$|^\/v\d+\/[a-z]|@sha256:|\/aws4_request|\/secrets\/|^[a-z]+:[a-z]+[:/]/,
  /\.(?:pem|key|crt|cer|pub|p8|p12|pfx|jks|gpg|asc|enc|json|ya?ml|toml|txt|xml|env|conf|html?|[cm]?[jt]sx?|php|py|md|csv|png|jpe?g|svg|css|woff2?|pdf|zip|gz|com|org|net|io)$/
]);
var DIGEST = anyOf([
  /(?:^|:)\$(?:2[abxy]?|[156y]|argon2\w*|scrypt|apr1|pbkdf2[\w-]*|bcrypt[\w-]*|[PHS]|sha1|md5)\$/,
  /^(?:pbkdf2\w*|PBKDF2|argon2|bcrypt\w*|scrypt|sha\d+|SHA\d+|md5|MD5|SCRAM-SHA-\d+)[$:]|^sha\d+-\S{27}|^h1:|^md5[\da-f]{32}$|^\*[\dA-Fa-f]{40}$/,
  /^\{[A-Za-z][\w-]{1,15}\}|^AQAAAA[EI]AA/
]);
var CIPHERTEXT = anyOf([
  /^(?:ENC[[(]|!?enc(?:rypted)?[:/]|\$ANSIBLE_VAULT|AQ[IE]CAH|U2FsdGVk|AQAAANCM|gAAAAA|OBF:|-----BEGIN|Ag[A-D][\w+/]{120}|Ci[QU]A[\w+/]{60}|v1:[\w+/]{16}:)/,
  // ejson, MuleSoft, Bitwarden, and an OpenPGP message as Terraform prints it.
  /^(?:EJ\[1:|!\[[\w+/=]{20,}\]$|2\.[\w+/]{22}==\||w[cY][BF][\w+/]{200})/
]);
var PUBLIC_BY_DESIGN = anyOf([
  /^(?:pk[_.-](?!\d+_)|mrk-|ibc\/|phc_|pub(?:key|lic)?[_-]|pub[\da-f]{32}|sb_publishable_|rzp_(?:live|test)_|FLWPUBK|NR(?:JS|BR)-|sqb_|mob-|sq0idp-|ssh-|ecdsa-|age1|AAAA[BCE]|MII|MFkw)/,
  /^(?:tok|cus|pm|pi|ch|price|plan|sub|acct|evt|card|src|txn|req|org|proj|asst|prj|team|user)_[A-Za-z\d]{14,27}$|^prod_\w{14}$/,
  /^0x[\dA-Fa-f]{40}$|^(?:AC|SK)[\da-f]{32}$|^6L[\w-]{4}[\w-]AAAAA|^[0-3]x[04][0A]{5}/,
  // Client keys of RevenueCat, Paddle and Adyen, minisign's and web push's public keys, and a molecule's InChIKey.
  /^(?:(?:appl|goog)_[A-Za-z]\w{26}|(?:live|test)_(?:[\da-f]{27}|[A-Z\d]{32})|RW[\w+/]{54}|B[\w-]{86}|[A-Z]{14}-[A-Z]{10}-[A-Z])$/
]);
var JUDGED_BY_ITS_FORMAT = /^(?:AIza[\w-]{35}|eyJ[\w-]+\.eyJ[\w-]+\.[\w-]*|A[A-Z]{2}A[A-Z\d]{16})$/;
var CODE = anyOf([
  /^[a-z_]\w*(?:\.[a-z_]\w+)+(?::[A-Za-z_]\w+$|\|[a-z]{3})/,
  /^[A-Za-z_$][\w$]*(?:(?:\.|::|->|\?\.)[A-Za-z_$][\w$]*)*(?:\((?!\d{4}\)$)(?:[\w$.,]*|["'].*)\)|\[[\w$"'.:=-]*\]|[([][a-z_]*\d*)[;,]?$/,
  /^\^.*[$+*]$|^\/.*\/[gimsu]*$(?<=[[\\^].*)|\(\?[=:!]|\[(?:a-z|A-Z|0-9)|\\[dws][+*{]|^\/\/[a-z*]+\[|<\/[a-z]+>|&[a-z]{2,6};|&#x?[\dA-F]{2,4}(?:;|$)|&(?:quot|[lr][sd]quo)\b/,
  /^0x[\dA-Fa-f]{1,16}[UuLl]{0,3}$|^(?:Ctrl|Alt|Shift|Cmd|Meta|Mod)\+\w|^_[a-z][A-Za-z-]+_[a-z\d]{5}_\d{1,3}$|^\d+[-+](?:byte|bit|char|digit)[a-z]*$|%3[AD][a-z]{4}/,
  /^[Mm] ?-?\d[\d.]*[, -][-\d., MmLlHhVvCcSsQqTtAaZz]{12,}$/,
  /^[#.][a-z]+(?:[-_]+[a-z]+)+\d?$|^#[a-z]\w*_(?:\w*[Pp]ass|\w*[Pp]wd)\w*$|^input[#.]|^#[\dA-Fa-f]{6}$|^\d{4}-\d\d-\d\d|^[~^<>=]+\d+\.\d|\\u[\dA-Fa-f]{4}|%\d\$[sd]|[Pp]assword[A-Za-z]*__[\w-]{5}$|^\d+(?:px|r?em|ms|[smhd])$/,
  /^(?:YYYY|yyyy)\W?MM|^%Y\W?%m|^(?:\\x[\dA-Fa-f]{2})*\\x0\d\\x0\d|^U\+[\dA-F]{4,5}$|^(?:GHSA|CVE)-/,
  // A duration, a week, a terminal's colour, and a CloudFormation resource with the suffix that the CDK adds.
  /^P(?=.*\d)(?:\d+[YMWD])*(?:T(?:\d+[HMS])+)?$|^\d{4}-[WQ]\d|\\(?:033|x1[bB]|e)\[\d|^(?:[A-Z][a-z]+){2,}[\dA-F]{8}$(?<=(?:Secret|Key|Password|Token).*)/,
  // References of Symfony and Grafana, a path in some vault, and Laravel's rules.
  /^%env\(.*\)%$|^\$__\w+\{|^(?:azure-?kv|aws-?sm|gcp-?sm|keyvault|akv|bw|pass):[\w-]+\/|^(?:required|nullable|sometimes|string|confirmed)\|[a-z]/,
  // A table's composite key, and the Secret that Kubernetes makes for a service account.
  /^[A-Z]{3,12}#[\da-f]{8}-|^[a-z][a-z-]*-(?:token|dockercfg)-[a-z\d]{5}$/,
  // Where to get the real value.
  /^(?:ask|see|same-as|stored-in|get-from)[-_#][a-z#\d-]+$/,
  // A mask, a validation rule, an icon, a length in words, and keys pressed in order.
  /^\*{2,}[A-Za-z]+\*{2,}$|^(?:required,)?(?:min|max|len)(?:length)?[=:]\d|^(?:fa|bi|pi|ri|icon)-[a-z]+-[a-z\d-]+$|(?:^|[-_])\d+[-_](?:bytes|bits|chars)$|^(?:a1b2c3(?:d4)?|1q2w3e(?:4r)?)$/,
  // An error's code, a size, a package with a range of versions, an object identifier, and escaped bytes of a table.
  /^(?:E|ERR|ERROR|AUTH|MSG|VAL|SEC|PWD|TKN)(?:[-_][A-Z]+){0,2}[-_]\d{3,5}$|^[a-z-]+[-_]\d+(?:px|dp)$|^\d+\.\d+\.\d+\(|^__react|[a-z][:@][~^]\d+\.\d|^[0-2](?:\.\d+){5}|^\\U0001|\\x0\d.*\\x0\d.*\\x0\d/
]);
var WELL_KNOWN = anyOf([
  /^(?:JBSWY3DPEHPK3PXP|D1fficultP@ssw0rd|2YotnFZFEjr1\w{10}|tGzv3JOkF0XG\w{10}|mF_9\.B5f-4\.1JqM|3fa85f64-5717-[\w-]{22})$/,
  /^(?:Tr0ub4dor&3|correct.?horse.?battery.?staple|gX1fBat3bV|7Fjfp0ZBr1Kt\w{10}|SlAV32hkKG|8xLOxBtZp8|h480djs93hd8|kd94hf93k423kf44|pfkkdhi9sl3r4s00)$/,
  // The keys of NIST's AES test vectors.
  /^(?:2b7e151628aed2a6|8e73b0f7da0e6452|603deb1015ca71be)/i,
  /^(?:5f4dcc3b5aa765d6|5baa61e4c9b93f3f|5e884898da280471|d41d8cd98f00b204|da39a3ee5e6b4b0d|e3b0c44298fc1c14)/
]);
var MEDIA = /^(?:iVBORw0KGg|R0lGOD[dl]h|\/9j\/[42]|UklGR[\w+/]{6}XRUJQ|d09G[RM]g|JVBERi0|AGFzbQ)/;
var OTHER_VALUES = [MEDIA, WELL_KNOWN, DIGEST, CIPHERTEXT, PUBLIC_BY_DESIGN, JUDGED_BY_ITS_FORMAT];
var SYNTAX = [LOCATION, CODE, REFERENCE2];
function isLookAlike(value) {
  const matches = (pattern2) => pattern2.test(value);
  return OTHER_VALUES.some(matches) || SYNTAX.some(matches) && !isLineNoise(value);
}

// src/detect/secrets/contextual/vocabulary.ts
var FOREIGN_LABEL = /pass(?:wor[dt]|ord|e\b)|kennwort|wachtwoord|contrase|clave|senha|palavra|l.{1,2}senord|adgangskode|salasana|has.{1,2}o\b|heslo|jelsz|parol|lozink|geslo|[sş]ifre|sandi|khau|nenosiri/i;
var FILLER = `a an the is my some any this that very really super top ultra long strong secure safe random new old
  current other another one two first second valid good correct plain simple basic hidden shh shhh shhhh value string
  text here of for to and`;
var CREDENTIAL_WORDS = `password passwords passwd passwort pass pwd pw psw passphrase passcode phrase word secret secrets
  secrete token key keys credential credentials creds api auth access refresh bearer client jwt session oauth id senha`;
var STOCK_LOGINS = `admin administrator root user username guest postgres postgresql pg mysql mariadb mongo mongodb
  redis rabbit rabbitmq oracle sa sql db database app minio elastic grafana keycloak neo ubuntu vagrant docker scott
  tiger tomcat manager android wordpress airflow foo bar baz qux abc abcd abcdef xyz asdf qwerty hello world hunter letmein open
  sesame keyboard cat john jane doe alice bob none null nil undefined empty true false prod production staging`;
var STOCK_WORDS = wordSet(`${FILLER} ${CREDENTIAL_WORDS} ${STOCK_LOGINS} test testing dev local demo temp`);
var NAMES_A_CREDENTIAL = wordSet(CREDENTIAL_WORDS);
var STAND_IN_WORDS = wordSet(`your yours example sample dummy fake mock mocked stub placeholder changeme replace
  insert todo tbd fixme xxx redacted test tests testing unittest fixture insecure wrong invalid incorrect digits lowercase uppercase foo foobar`);
var HINTING_WORDS = wordSet(`change dev development local localdev ci unsafe unused not bad weak short expired
  default fallback override set unset required optional generate generated whatever something anything irrelevant
  ignored hashed encrypted least character characters chars`);
var GRAMMAR_WORDS = wordSet(`the a an is are was be to of in on at for from with by or and if it no as you must
  see same der die das und ist ein eine nicht oder les des une est pas votre vos los las una del por para con que che
  non per het een van niet uma nao`);
var RESOURCE_WORDS = wordSet(`credentials creds tls cert certs ref name config env vault store manager registry
  pull regcred jenkins cache deps field input form label btn button icon error hash header policy reset confirm
  mdi outline outlined solid screen dialog modal`);
var INFRASTRUCTURE_WORDS = wordSet(`deploy deployer cluster ingress gateway backend frontend webhook wildcard
  aurora writer reader replica keycloak monitoring kafka nexus artifactory gitlab github azure gcloud kubernetes helm terraform prometheus nginx letsencrypt`);
var TECHNICAL_NUMBER = /(?:sha3?|md|aes|rsa|[her]s|base|utf|oauth|argon|pbkdf|pkcs|x|ed|ipv|int|float|http|tls|wpa|auth|route|neo|log|col-[a-z]{2,4})[-_]?(?:0|1|2|3|4|5|6|8|12|16|32|53|64|128|192|224|256|384|509|512|2048|4096|25519)(?!\d)|(?<![a-z\d])(?:v\d{1,2}|s3|ec2|k8s|n8n|i18n|2fa|1password|e2e|b64|(?:east|west|central)-\d)(?![a-z\d])/gi;

// src/detect/secrets/contextual/judge.ts
var DEMANDS = ["any", "phrase", "chosen", "generated", "key"];
function stricter(a, b) {
  return DEMANDS.indexOf(a) > DEMANDS.indexOf(b) ? a : b;
}
var COULD_BE_SECRET = /[\d!@#$%^&*+~|?]|[A-Za-z ._-]{12}|[A-Z][a-z]?[A-Z][a-z]/;
var MIN_LENGTH = { any: 6, phrase: 7, chosen: 7, generated: 12, key: 20 };
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var WEAK_BUT_USABLE = /^(?:admin|root|postgres|mysql|redis|mongo|oracle|qwerty|letmein)\W?\d+!?$/i;
var COUNTING_TRIPLES = /(?:^|[-_])(?:abcd?|def|efgh|ghi|jkl|xyz|1234?|456|5678|789){3,}$/i;
var SYMBOL = /[!@#$%^&*+~]/;
var HEX_RUN2 = /(?=[a-f]{0,15}\d)(?=\d{0,15}[a-f])[\da-f]{16}/i;
var ACCENTED_WITH_NUMBER = /^(?:[!-~]|[\xc3-\xc5][\x80-\xbf])+\d\d[!-~]*$/;
function isCredential(value, demand) {
  if (value.length < MIN_LENGTH[demand] || demand !== "any" && !COULD_BE_SECRET.test(value)) return false;
  const fits = demand === "generated" || demand === "key" ? isGenerated(value, demand) : isPassword(value, demand);
  if (!fits || COUNTING_TRIPLES.test(value) || isPlaceholder(value) || isLookAlike(value)) return false;
  const decoded = decodeBase64(value);
  return decoded === void 0 || isCredential(decoded.trim(), demand === "key" ? "generated" : "phrase");
}
function isMixedPassword(value) {
  return /^(?=.*[a-z])(?=.*[A-Z])(?=.*(?:\d.*[\d!#$]|[!@#$].*\d))[\w!@#$%^&*+-]{8,40}$/.test(value);
}
function isEvidentPassword(value) {
  if (!isMixedPassword(value) || value.includes("__")) return false;
  if (/[!@#$]/.test(value) || randomness(value) >= 24) return true;
  const isTechnical = (word) => NAMES_A_CREDENTIAL.has(word) || isProgrammersWord(word);
  return /\d.*\d/.test(value.replace(TECHNICAL_NUMBER, "")) && !wordsOf2(value).some((word) => word.length > 3 && isTechnical(word));
}
function decodeBase64(value) {
  if (!/^[A-Za-z\d+/]{6,}={0,2}$/.test(value)) return void 0;
  const bytes = Buffer.from(value, "base64");
  const text = bytes.toString("latin1");
  const isExact = bytes.toString("base64") === value || value.length > 16 && !value.endsWith("=");
  return isExact && /^[\t\n\r -~]+$/.test(text) ? text : void 0;
}
function isGenerated(value, demand) {
  if (/[^ -~]/.test(value)) return false;
  if (UUID.test(value)) return demand === "generated";
  if (value.includes(" ") && !isRandomWithSpaces(value)) return false;
  if (HEX_RUN2.test(value)) return demand === "generated" || value.length >= 32;
  if (isLineNoise(value) && demand === "generated") return true;
  if (isResourceName(value)) return false;
  const terms = value.length < 50 ? value.match(TECHNICAL_NUMBER) : null;
  if (terms && terms.length > 1 && terms.join("").length > 8) return false;
  const bits = randomness(value.slice(0, 200));
  return bits >= (demand === "key" ? 24 : 14) + (/\d/.test(value) ? 0 : 4) && (bits >= 40 || bits >= value.length * (/[-_. ]/.test(value) ? 0.8 : 0.6));
}
function isResourceName(value) {
  const stem = /^((?:[a-z]+\d?-)+)[a-z\d]{5,12}$/.exec(value)?.[1];
  return stem !== void 0 && wordsOf2(stem).some((word) => RESOURCE_WORDS.has(word));
}
function isRandomWithSpaces(value) {
  if (/^(?:[A-Za-z\d]{4} ){3,7}[A-Za-z\d]{4}$/.test(value)) return true;
  return value.length === 64 && value.split(" ").length < 7 && randomness(value) > 64;
}
function isPassword(value, demand) {
  if (isLineNoise(value) && !/[Pp]ass|123/.test(value) && randomness(value) >= 24) return true;
  if (isGenerated(value, "generated")) {
    return randomness(value) >= 40 || HEX_RUN2.test(value) || UUID.test(value) || !isStandIn(value);
  }
  if (value.length > 80 || !(looksChosen(value, demand) || isScrambled(value) && !/Pwd|Key|Secret|Pass|Token/.test(value)))
    return false;
  return !isStandIn(value) || demand === "any" && WEAK_BUT_USABLE.test(value);
}
function looksChosen(value, demand) {
  if (/^\d+$/.test(value)) return value.length >= 8 && !/000$/.test(value);
  if (/\s/.test(value)) return demand !== "chosen" && (isPassphrase(value) || isDisguisedSentence(value));
  if (/[^!-~]/.test(value)) return ACCENTED_WITH_NUMBER.test(value) && !FOREIGN_LABEL.test(value);
  if (!/[A-Za-z]/.test(value)) return false;
  const hasDigit = /\d/.test(value.replace(TECHNICAL_NUMBER, ""));
  const hasSymbol = SYMBOL.test(value);
  if (value.length < 8 && demand !== "any") return hasDigit && hasSymbol;
  if (hasDigit) return hasSymbol || !(isIdentifier(value) || demand === "chosen" && isSlug(value));
  if (hasSymbol) return !FOREIGN_LABEL.test(value) && !/^[A-Za-z][a-z]+[!*]$/.test(value);
  if (demand === "any") return !isIdentifier(value);
  return demand === "phrase" && isPassphrase(value);
}
var LOOKS_LIKE = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t", "@": "a", $: "s" };
function spelledOut(text) {
  return text.replace(/[013457@$]/g, (character) => LOOKS_LIKE[character] ?? character);
}
function isDressedUpStock(value) {
  const stem = value.slice(0, 80).replace(/[\d\W]+$/, "");
  return isMadeOf(spelledOut(stem.toLowerCase()).replace(/[^a-z]/g, ""), STOCK_WORDS);
}
function isStandIn(value) {
  const words = wordsOf2(value);
  const apart = value.toLowerCase().split(/[-_. ]/);
  const isPlain = !SYMBOL.test(value) || /123|[Pp]ass/.test(value);
  const tells = (word) => STAND_IN_WORDS.has(word) || isPlain && HINTING_WORDS.has(word);
  const standsOut = (word) => word.length > 3 || apart.includes(word) || word === words[0] && word.length > 2;
  if (words.some((word) => tells(word) && standsOut(word))) return true;
  if (apart.length > 2 && isPlaceholder(spelledOut(value))) return true;
  const stem = value.slice(0, 80).replace(/[-_.@#!]?(?:1?|12|0?123\d*|456|789|0{0,2}[0-3]|321)[!.]{0,3}$/, "");
  const plain = stem.toLowerCase().replace(/p[a@4]ssw[o0]rd/, "password").replace(/[-_.: ]|(?<=user)\d/g, "");
  const spelled = spelledOut(plain);
  if (isMadeOf(plain, STOCK_WORDS)) return true;
  if (/^(?:my)?(?:password|passwd|secret)$/.test(spelled)) return true;
  return /^(?:your|test|dummy|fake|wrong|change(?:me|it|this))/.test(spelled);
}
function isIdentifier(value) {
  if (/^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^[A-Za-z_]\w+(?:\.[A-Za-z_]\w+){2,}$/.test(value))
    return !/20\d\d/.test(value) || /PASSWORD|SECRET/.test(value);
  const words = wordsOf2(value);
  if (/^[a-z_]/.test(value) && words.some((word) => RESOURCE_WORDS.has(word))) return true;
  const undecorated = value.replace(TECHNICAL_NUMBER, "").replace(/(?<!\d)\d(?![A-Za-z\d])|[-_]0\d$/, "");
  if (/\d/.test(undecorated)) return false;
  return words.some((word) => NAMES_A_CREDENTIAL.has(word)) || words.every(isProgrammersWord);
}
function isSlug(value) {
  if (!/^_*[a-z][a-z\d]*(?:[-_.:]+[a-z\d]+)+$/.test(value)) return false;
  const words = wordsOf2(value);
  const isFamiliar = (word) => word.length < 4 || STOCK_WORDS.has(word) || INFRASTRUCTURE_WORDS.has(word) || isProgrammersWord(word);
  return words.filter(isFamiliar).length * 2 >= words.length;
}
function isDisguisedSentence(value) {
  if (/^(?:[A-Za-z]+ ){1,4}[A-Za-z]*\d{4}[!#$]$/.test(value)) return true;
  return /^[!-~]+(?: [!-~]+){1,5}$/.test(value) && /[A-Za-z][0134][a-z]{2}/.test(value) && !/[=(:/]/.test(value);
}
function isPassphrase(value) {
  const style = /^[a-z]+(?:([-_. ])[a-z\d]+)(?:\1[a-z\d]+)+$|^(?:[A-Z][a-z]+[-_]?){3,}$|^(?:[A-Z][a-z]+ ){3,}(?:[A-Z][a-z]+|\d+)$|^[a-z]+(?:[A-Z][a-z]+){3,}$|^[a-z]{12,}$/;
  if (!style.test(value) || FOREIGN_LABEL.test(value)) return false;
  const words = wordsOf2(value);
  if (value.includes(" ") && words.length < 4) return false;
  if (words.length === 1)
    return !/pass|secret|token|key|auth|user|name|crypt|(?:tion|able|ed)s?$/.test(value) && !isMadeOf(value, programmersWords());
  const isTelling = (word) => word.length < (words.length > 3 ? 3 : 4) || GRAMMAR_WORDS.has(word) || NAMES_A_CREDENTIAL.has(word) || INFRASTRUCTURE_WORDS.has(word) || RESOURCE_WORDS.has(word);
  const spare = words.length > 4 && !value.includes(" ") && !words.some((word) => NAMES_A_CREDENTIAL.has(word)) ? 1 : 0;
  return words.filter(isTelling).length <= spare && words.filter(isProgrammersWord).length <= (words.length > 3 ? words.length / 2 : 0);
}

// src/detect/secrets/contextual/rules.ts
var ROTATE = "Change it, since git's history keeps the old one, and read the new one from the environment or a vault.";
var WEAK_LOGINS = "Variables, placeholders and stock logins pass, as do plain words on a local host.";
function rule(id, title, description, help = ROTATE) {
  return { id, kind: "secret", title, description, help };
}
function serviceUrl(id, service, change) {
  return rule(
    id,
    `${service} URL with a password`,
    `A password in a ${service} connection URL. ${WEAK_LOGINS}`,
    `Change the password with ${change}, and read the URL from the environment or a vault.`
  );
}
var RULES = {
  generic: rule(
    "generic-secret",
    "Hard-coded password, secret or key",
    "A real-looking literal given to a name such as password, secret, token or key, in code, config, SQL or a table. Placeholders, references, labels, identifiers, hashes, ciphertext and public keys pass."
  ),
  postgres: serviceUrl("postgres-url", "PostgreSQL", "`ALTER ROLE`"),
  mysql: serviceUrl("mysql-url", "MySQL or MariaDB", "`ALTER USER`"),
  mongodb: serviceUrl("mongodb-url", "MongoDB", "`db.changeUserPassword()` or in Atlas under Database Access"),
  redis: serviceUrl("redis-url", "Redis", "`ACL SETUSER` or the `requirepass` setting"),
  amqp: serviceUrl("amqp-url", "RabbitMQ or other AMQP", "`rabbitmqctl change_password` or in the broker's console"),
  url: rule("url-password", "URL with a password", `A password before the \`@\` of any other URL. ${WEAK_LOGINS}`),
  jdbc: rule("jdbc-password", "JDBC URL with a password", `A password in a \`jdbc:\` URL. ${WEAK_LOGINS}`),
  ado: rule(
    "ado-connection-string",
    "ADO.NET or ODBC connection string with a password",
    `A password among the semicolon-separated settings of a connection string. ${WEAK_LOGINS}`
  ),
  dsn: rule(
    "dsn-password",
    "Data source name with a password",
    `A password among libpq's space-separated settings, or in a Go MySQL data source name. ${WEAK_LOGINS}`
  ),
  header: rule(
    "authorization-header",
    "HTTP credential",
    "A literal Bearer, Basic or Token credential, or a session cookie in a Cookie header. Variables and placeholders pass.",
    "Revoke the token or change the password where it was issued, and build the header from the environment or a vault."
  ),
  command: rule(
    "command-line-password",
    "Password on a command line",
    "A literal password passed to a command such as curl, mysql, sshpass or docker login, or after a `--password` flag."
  ),
  kubernetes: rule(
    "kubernetes-secret",
    "Kubernetes Secret with a real value",
    "A credential under `data` or `stringData` of a Secret. Templates, sealed or SOPS-encrypted values and settings such as a host name pass.",
    "Change the credential: base64 hides nothing. Commit a SealedSecret, an ExternalSecret or a SOPS-encrypted file instead."
  ),
  npmrc: rule(
    "npmrc-credential",
    "Package registry login",
    "A literal token or password in npm's or Yarn's settings. A reference to a variable passes.",
    "Revoke it at the registry, and refer to an environment variable in the file, which npm and Yarn both expand."
  ),
  docker: rule(
    "docker-config-auth",
    "Container registry login",
    "An `auth` entry, as in Docker's config.json, that decodes to a name and a password.",
    "Change the registry password or revoke the token, and keep logins in a credential store (`credsStore`)."
  ),
  passwordFile: rule(
    "password-file",
    "Password file",
    "A password in .netrc, .pgpass, .git-credentials, .pypirc or .my.cnf, or alone in a file that is named after a credential.",
    "Change the password, remove the file from the repository and add it to .gitignore."
  ),
  django: rule(
    "django-secret-key",
    "Django secret key",
    "A generated `SECRET_KEY`, including one marked `django-insecure-`. It signs sessions and password reset links.",
    "Make a new key with `get_random_secret_key()` and read it from the environment. Existing sessions end."
  ),
  rails: rule(
    "rails-master-key",
    "Rails master key or secret key base",
    "The key that decrypts `credentials.yml.enc`, or a literal `secret_key_base`.",
    "Re-create the credentials with a new key, change every secret they held, and add the key file to .gitignore."
  )
};

// src/detect/secrets/contextual/literals.ts
function literalOf(start, written, value = written) {
  return { start, end: start + written.length, value, next: start + written.length };
}
var OPENING = /(?:%[qQ]|~[sS]|q(?=\{))([({])|(?:[bBrRuUfLNE@$]{1,2}|u8|r?#|<<)?("""|'''|\\{0,7}["']|`|&quot;|\$\$(?=\S{6,100}\$\$)|(?<== )\[\[(?=[^\s"',]{6,200}\]\]))(?:(?<="""|''')\s{1,80})?/y;
var CLOSING = { "(": ")", "{": "}", "[[": "]]" };
var BODIES = {
  "]]": /\S*?(?=\]\])/y,
  $$: /\S*?(?=\$\$)/y,
  ")": /[^()\r\n]{0,400}/y,
  "}": /[^{}\r\n]{0,400}/y,
  '"': /(?:[^"\\\r\n]|\\.){0,4096}(?=")/y,
  "'": /(?:[^'\\\r\n]|\\.|''(?=\w)){0,4096}(?=')/y
};
var BODY_TO_ANY_QUOTE = /[^"'`\r\n]{0,4096}?(?=\\*["'`]|&quot;)/y;
var JOINED_TO = /[ \t]*(?:[+.]\s{0,80}|\\?(?:\r\n?|\n)[ \t]{0,80}\+[ \t]*)(?=["'][\w+/=-]{4})/y;
function quotedAt(text, at) {
  const opening = matchAt(OPENING, text, at);
  if (!opening) return void 0;
  const opener = opening[1] ?? opening[2] ?? "";
  const quote2 = CLOSING[opener] ?? opener;
  const start = at + opening[0].length;
  const end = endOf(BODIES[quote2] ?? BODY_TO_ANY_QUOTE, text, start);
  if (end < 0) return quote2.length === 3 ? aloneOnItsLine(text, start) : void 0;
  if (!text.startsWith(quote2, end)) return void 0;
  const written = text.slice(start, end);
  const next = end + quote2.length;
  const isBetween = /^[ +,.;)}\]]/.test(written) && (/[ +,.(:[?]$/.test(written) || /\w/.test(text.charAt(next)));
  if (isBetween && !(isLineNoise(written) && /[:= ]/.test(text.charAt(at - 1)))) return void 0;
  return { start, end, value: written.includes("\\") ? unescaped(written) : written, next };
}
var ONLY_LINE = /\S{6,400}(?=\s{1,80}(?:"{3}|'{3}))/y;
function aloneOnItsLine(text, at) {
  const written = matchAt(ONLY_LINE, text, at)?.[0];
  return written ? literalOf(at, written) : void 0;
}
function concatenatedAt(text, at) {
  let whole = quotedAt(text, at);
  for (let parts = 1; whole && parts < 16; parts++) {
    const joint = endOf(JOINED_TO, text, whole.next);
    const part = joint < 0 ? void 0 : quotedAt(text, joint);
    if (!part) break;
    whole = { ...part, start: whole.start, value: whole.value + part.value };
  }
  return whole;
}
function unescaped(written) {
  return written.replace(
    /\\u([\dA-Fa-f]{4})|\\([\\"'/$])/g,
    (_, code, character) => code ? Buffer.from(String.fromCharCode(Number.parseInt(code, 16))).toString("latin1") : character
  );
}
var ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
function withoutEntities(literal) {
  const value = literal.value.replace(/&(amp|lt|gt|quot|apos);/g, (entity, name) => ENTITIES[name] ?? entity);
  return { ...literal, value };
}
function percentDecoded(written) {
  if (!written.includes("%")) return written;
  try {
    return Buffer.from(decodeURIComponent(written)).toString("latin1");
  } catch {
    return written;
  }
}
function defaultIn(literal) {
  const fallback = /^\$\{(?!(?:ssm|self|env|opt|cf|s3|param|vault|secrets?):)[\w.-]+:?(?<=:)[-=]?([^{}?][^{}]*)\}$/.exec(
    literal.value
  )?.[1];
  return fallback ? literalOf(literal.end - 1 - fallback.length, fallback) : literal;
}
function report2(source, { start, end, value }, rule2) {
  const rank = rule2 === RULES.generic ? Rank.named : Rank.structured;
  source.report({ rule: rule2, start, end, value: Buffer.from(value, "latin1").toString(), rank });
}
function reportIfCredential(source, literal, demand, rule2) {
  if (literal && isCredential(literal.value, demand)) report2(source, literal, rule2);
}

// src/detect/secrets/contextual/headers.ts
function reportBasicLogin(source, literal, rule2) {
  const [, user = "", password] = /^([^:\s{]*):(.*)$/.exec(decodeBase64(literal.value)?.trim() ?? "") ?? [];
  if (password === void 0) return false;
  if (/^(?:x|x-oauth-basic|api_token|)$/i.test(password)) {
    reportIfCredential(source, { ...literal, value: user }, "generated", rule2);
  } else {
    reportIfCredential(source, { ...literal, value: password }, "any", rule2);
  }
  return true;
}
function reportPlainLogin(source, literal, rule2) {
  const user = /^(?:[A-Za-z][\w.@-]{1,40}:(?!\/\/)|neo4j\/)/.exec(literal.value)?.[0];
  if (!user || user.endsWith(":") && isLookAlike(literal.value)) return false;
  const password = { ...literal, start: literal.start + user.length, value: literal.value.slice(user.length) };
  reportIfCredential(source, password, "chosen", rule2);
  return true;
}
var TOKEN = String.raw`([\w+/.~|:!@#%-]{8,8000}={0,2})`;
var AFTER_SCHEME = new RegExp(`(?:bearer|basic)(?: {1,4}| ?["'] ?[+,.] ?["'])${TOKEN}`, "iy");
var AFTER_HEADER = new RegExp(
  String.raw`authorization(?:\\*["']\]?)?[ \t]{0,20}(?:[:,= ]|=>)[ \t]{0,20}(f?\\*["'\x60])?(?:([a-z][\w-]{1,20}) (?:token=\\?"?)?|key=)?${TOKEN}`,
  "iy"
);
var AUTHORIZATION = {
  kind: "secret",
  triggers: { anyCase: ["authorization"], wordStart: ["bearer", "basic"] },
  inspect(source, at, trigger) {
    const match2 = matchAt(trigger === "authorization" ? AFTER_HEADER : AFTER_SCHEME, source.text, at);
    const written = match2?.at(-1);
    if (!match2 || !written) return;
    const end = at + match2[0].length;
    if (/[(${]/.test(source.text.charAt(end)) || written.endsWith("..")) return end;
    const literal = literalOf(end - written.length, written.replace(/[.:]$/, ""));
    const scheme = trigger === "authorization" ? match2[2]?.toLowerCase() : trigger;
    if (reportBasicLogin(source, literal, RULES.header) || trigger === "basic") return end;
    const isCertain = trigger === "authorization" && /^(?:bearer|token)$/.test(scheme ?? "");
    reportIfCredential(source, literal, isCertain && written.length >= 16 ? "chosen" : "generated", RULES.header);
    return end;
  }
};
var COOKIE_HEADER = /cookie\\*["']?[:,] ?(?:"value": ?)?\\*["']?([\w.-]{1,60}=[^\r\n"'`]{16,2000})/iy;
var SESSION_COOKIE = /(?<=^|; ?)([\w.-]{0,60}(?:sess(?:ion)?(?:_?id)?|sid|auth)=)([^;\s\\]+)/gi;
var COOKIES = {
  kind: "secret",
  triggers: { wordStart: ["cookie"] },
  inspect(source, at) {
    const [header, cookies] = matchAt(COOKIE_HEADER, source.text, at) ?? [];
    if (!header || !cookies) return;
    for (const { 1: name = "", 2: value = "", index } of cookies.matchAll(SESSION_COOKIE)) {
      const start = at + header.length - cookies.length + index + name.length;
      reportIfCredential(source, literalOf(start, value, percentDecoded(value)), "key", RULES.header);
    }
    return at + header.length;
  }
};

// src/detect/secrets/contextual/calls.ts
var CALLEES = [
  [
    "cookieParser(",
    "Fernet(",
    "TOTP(",
    "fromPhrase(",
    "SecretKeySpec(",
    "PBEKeySpec(",
    "SymmetricSecurityKey(",
    "hmacShaKeyFor(",
    "HMAC256(",
    "HMAC512(",
    "hmac.new(",
    "AES.new(",
    "NewCipher(",
    "TimedSerializer(",
    "NewCookieStore(",
    "SignedString(",
    "bcrypt.hash(",
    "hashSync(",
    "hashpw(",
    "password_hash(",
    "encoder.encode(",
    "encoder().encode("
  ],
  [
    "login(",
    "signIn(",
    "authenticate(",
    "Auth(",
    "auth=(",
    "auth = (",
    "Authentication(",
    "Credential(",
    "Credentials(",
    "Credentials.basic(",
    "AndPassword(",
    "authTokens.basic(",
    "auth.basic(",
    "jwt.sign(",
    "jwt.verify(",
    "jwt.encode(",
    "jwt.decode(",
    "JWT::encode(",
    "createHmac(",
    "createCipheriv(",
    "createDecipheriv(",
    "AES.encrypt(",
    "AES.decrypt(",
    "signWith(",
    "sym_encrypt(",
    "sym_decrypt(",
    "AES_ENCRYPT(",
    "AES_DECRYPT(",
    "WiFi.begin(",
    "simple_bind_s(",
    "UserPassword(",
    "username_pw_set(",
    "X509Certificate2(",
    "Credentials = new(",
    "basic_auth ",
    "credentials = (",
    "creds = (",
    "store.load(",
    "ks.load(",
    "kmf.init("
  ],
  [
    "getConnection(",
    "Sql.newInstance(",
    "mysqli(",
    "mysqli_connect(",
    "mysql_connect(",
    "mysqldb.connect(",
    "pymysql.connect(",
    "PDO(",
    "Minio(",
    "Sequelize(",
    "PlainAuth(",
    "FTP(",
    "ClientSecretCredential(",
    "hash_hmac(",
    "ftp_login(",
    "ldap_bind(",
    "DBI->connect(",
    "create_user(",
    "EmailAndPassword(",
    "create_superuser("
  ]
];
var POSITIONS = new Map(CALLEES.flatMap((names2, position) => names2.map((name) => [name, position])));
var SKIPPED_ARGUMENT = /(?:"[^"\r\n]{0,200}"|'[^'\r\n]{0,200}'|\{[^{}]{0,200}\}|\([^()]{0,100}\)|[^,(){}"';]){1,60},/y;
var CONVERSION = /\s{0,120}(?:(?:\[\]byte|[\w.]{1,40}(?:GetBytes|\.from)|Some)\()?/y;
var NEXT_CHARACTER = /\s{0,120}[,).]|$/my;
var POSITIONAL_ARGUMENTS = {
  kind: "secret",
  triggers: { anyCase: [...POSITIONS.keys()] },
  inspect(source, at, trigger) {
    const { text } = source;
    let start = at + trigger.length;
    for (let skipped = POSITIONS.get(trigger) ?? 0; skipped > 0 && start >= 0; skipped--) {
      start = endOf(SKIPPED_ARGUMENT, text, start);
    }
    const literal = start < 0 ? void 0 : concatenatedAt(text, endOf(CONVERSION, text, start));
    if (!literal || !matchAt(NEXT_CHARACTER, text, literal.next)) return;
    if (trigger === "Credential(" && text.endsWith("ClientSecret", at)) return;
    reportIfCredential(source, literal, trigger === "fromPhrase(" ? "phrase" : "chosen", RULES.generic);
  }
};
var CLIENT_ARGUMENTS = {
  kind: "secret",
  triggers: {
    anyCase: [
      "connect(",
      "connection(",
      "client(",
      "credentials(",
      "credentialsProvider(",
      "authHandler(",
      "userHandler(",
      "crypt(",
      "dialer(",
      "database(",
      "datasource(",
      "login(",
      "smtp.start(",
      "manager.createAsync(",
      "hmac.new("
    ]
  },
  inspect(source, at, trigger) {
    const { text } = source;
    let last;
    let start = at + trigger.length;
    for (let position = 0; position < 6 && start >= 0; position++) {
      const literal = quotedAt(text, endOf(CONVERSION, text, start));
      if (literal && (isCredential(literal.value, "key") || isPasswordAt(position, literal.value))) last = literal;
      start = endOf(SKIPPED_ARGUMENT, text, start);
    }
    if (last && !/^(?:get|find|delete|decrypt)/i.test(matchAt(CALLEE, text, at + trigger.length)?.[1] ?? ""))
      reportIfCredential(source, last, "chosen", RULES.generic);
  }
};
function isPasswordAt(position, value) {
  return position > (/[!@#$&]/.test(value) ? 0 : 1) && isMixedPassword(value) && !/^[A-Z]{3,}v\d/.test(value);
}
var CALLEE = /(?<=\b(\w{1,60})\()/y;
var ENCODED_LOGINS = {
  kind: "secret",
  triggers: {
    exact: ["btoa(", "Buffer.from(", "b64encode(", "base64_encode(", "encode64(", "encodeToString(", "GetBytes("]
  },
  inspect(source, at, trigger) {
    const literal = concatenatedAt(source.text, at + trigger.length);
    if (literal) reportPlainLogin(source, literal, RULES.header);
  }
};
var IDENTIFIED_BY = /identified(?: (?:with|via) \w{1,40})? by\s{1,60}|password for \S{1,120} ?= ?(?:password\()?/iy;
var BARE_PASSWORD = /[\w#$]{6,60}(?=[;\s])/y;
var SQL_PASSWORDS = {
  kind: "secret",
  triggers: { wordStart: ["identified ", "password for "] },
  inspect(source, at) {
    const start = endOf(IDENTIFIED_BY, source.text, at);
    if (start < 0) return;
    const isStatement = /\b(?:create|alter|grant|set)\s[^;]*$/i.test(source.text.slice(Math.max(0, at - 200), at));
    if (!isStatement) return;
    const bare = matchAt(BARE_PASSWORD, source.text, start)?.[0];
    if (bare) reportIfCredential(source, literalOf(start, bare), "chosen", RULES.generic);
    else reportIfCredential(source, concatenatedAt(source.text, start), "phrase", RULES.generic);
  }
};

// src/detect/secrets/contextual/commands.ts
var USER_AND_COLON = /^[^:]*:(?!\/\/)/;
var flag = (letter) => new RegExp(String.raw`\s-${letter} |["']-${letter}["'], ?`, "g");
var COMMANDS = [
  {
    names: ["curl", "lftp"],
    lead: /\s["']?(?:-[A-Za-z]{0,4}[uU]|--(?:proxy-)?user=?)(?:["'], | )?(?<!-user)/g,
    login: /^[^:,]*[:,](?!\/\/)/
  },
  { names: ["http -a", "https -a", "http --auth"], lead: /^\S+ \S+ /g, login: USER_AND_COLON },
  { names: ["mysql", "mariadb", "7z", "unrar"], lead: /\s["']?-p(?=\S)/g },
  { names: ["sshpass"], lead: /^\S+ ["']?-p(?:["'], | )?/g },
  { names: ["redis-cli", "valkey-cli", "keydb-cli"], lead: flag("a") },
  {
    names: [
      "mongo",
      "docker login",
      'docker", "login',
      "podman login",
      "registry login",
      "az login",
      "az sql",
      "az postgres",
      "oc login",
      "cf login",
      "twine upload",
      "useradd",
      "unlock-keychain",
      "create-keychain"
    ],
    lead: flag("p")
  },
  { names: ["sqlcmd", "bcp ", "isql", "mosquitto_", "ipmitool", "security import", "zip ", "unzip "], lead: /\s-P ?/g },
  { names: ["ldapsearch", "ldapadd", "ldapmodify", "ldapwhoami", "ldapdelete"], lead: flag("w") },
  { names: ["smbclient", "rpcclient"], lead: /\s-U ?/g, login: /^[^%]*%/ },
  { names: ["sqlplus", "expdp", "impdp"], lead: /^\S+(?: -\w+)* /g, login: /^\w+\// },
  { names: ["openssl"], lead: /\s(?:-k |-pass(?:in|out|word)? pass:)/g },
  {
    names: ["htpasswd"],
    lead: /^\S+(?=(?: -\w+)* -\w*b)(?:(?=(?: -\w+)* -\w*n)(?: -\w+)+|(?: -\w+)+ [^-\s]\S*) [^-\s]\S* /g
  },
  { names: ["vault login", "bao login"], lead: /^\S+ \S+ (?:-\S+ )*(?![-\w]+=|-)/g },
  { names: ["sentinel auth-pass"], lead: /^(?:\S+ ){3}/g },
  { names: ["chpasswd <<<"], lead: /^\S+ \S+ /g, login: USER_AND_COLON },
  { names: ["ssh-keygen"], lead: /\s-[NP] /g },
  { names: ["signtool", "xfreerdp"], lead: /\s\/p[ :]/g },
  { names: ["schtasks"], lead: /\s\/rp /gi },
  { names: ["sp_addlinkedsrvlogin"], lead: /^(?:[^,]*,){4} ?/g },
  { names: ["kinit"], lead: /\s<<< ?/g },
  { names: ["nuget push"], lead: flag("k") },
  { names: ["wpa_passphrase"], lead: /^\S+ (?:"[^"]*"|\S+) /g },
  { names: ["tacacs-server", "radius-server", "crypto isakmp"], lead: /\skey (?:0 )?/g },
  { names: ["snmpwalk", "snmpget"], lead: /\s-[AXc] /g },
  { names: ["snmp-server community"], lead: /^\S+ \S+ /g },
  { names: ["rabbitmqctl"], lead: /\s(?:add_user|change_password) \S+ /g },
  { names: ["net use"], lead: /\s\/user:\S+ |\\\S+ (?=\S+ \/user:)|^net user \S+ /gi },
  { names: ["mc alias set"], lead: /^(?:\S+ ){6}/g },
  { names: ["ConvertTo-SecureString"], lead: /^\S+ (?:-(?:String|AsPlainText|Force) )*/gi }
];
var ARGUMENTS = /[\w-]{1,30}(?:\.exe|["'],)? (?:\\(?:\r\n?|\n)|(?! [|&;]|; )[^\r\n]){1,2000}/y;
var BARE_ARGUMENT = /[^\s"'`]{4,300}/y;
function argumentAt(text, at) {
  const bare = matchAt(BARE_ARGUMENT, text, at)?.[0].replace(/[;\\]$|\\n.*/, "");
  return quotedAt(text, at) ?? (bare ? literalOf(at, bare) : void 0);
}
function withoutLogin(text, argument, login) {
  const user = login.exec(argument.value)?.[0];
  if (user === void 0) return void 0;
  if (user === argument.value) return quotedAt(text, argument.end) ?? literalOf(argument.start, user.slice(0, -1));
  const password = argument.value.slice(user.length);
  return literalOf(argument.start + user.length, user.endsWith("/") ? password.replace(/@[^@]*$/, "") : password);
}
function commandDetector({ names: names2, lead, login }) {
  return {
    kind: "secret",
    triggers: { wordStart: names2 },
    inspect(source, at) {
      const line = matchAt(ARGUMENTS, source.text, at)?.[0];
      if (!line) return;
      for (const match2 of line.matchAll(lead)) {
        const argument = argumentAt(source.text, at + match2.index + match2[0].length);
        const password = argument && login ? withoutLogin(source.text, argument, login) : argument;
        if (!password || /^[\d.:]+:\d+$/.test(password.value)) continue;
        reportIfCredential(source, defaultIn(password), "phrase", RULES.command);
      }
      return at + line.length;
    }
  };
}
var ECHOED = /\b(?:echo|printf)(?: -n| ['"]%s['"])? (?=[^|]{6,200}\|[^|]{0,160}$)/;
var PIPED = {
  kind: "secret",
  triggers: {
    exact: [
      "chpasswd",
      "--password-stdin",
      "sudo -S",
      "passwd --stdin",
      "--with-token",
      "secret create",
      "secrets create",
      "secret set"
    ]
  },
  inspect(source, at, trigger) {
    const before2 = lineBefore(source.text, at, 400);
    const echo = before2.includes("|") ? ECHOED.exec(before2) : null;
    const argument = echo ? argumentAt(source.text, at - before2.length + echo.index + echo[0].length) : void 0;
    const password = argument && trigger === "chpasswd" ? withoutLogin(source.text, argument, USER_AND_COLON) : argument;
    reportIfCredential(source, password, "phrase", RULES.command);
  }
};
var AFTER_USER = / -[uU] \S{1,80} -[pP] /y;
var USER_THEN_PASSWORD = {
  kind: "secret",
  triggers: { exact: [" -u ", " -U "] },
  inspect(source, at) {
    const start = endOf(AFTER_USER, source.text, at);
    if (start < 0 || /mysql|maria|docker (?:run|compose)/.test(lineBefore(source.text, at))) return;
    const password = argumentAt(source.text, start);
    if (password && /[A-Za-z]{2}/.test(password.value)) reportIfCredential(source, password, "chosen", RULES.command);
  }
};
var COMMAND_LINES = [...COMMANDS.map(commandDetector), PIPED, USER_THEN_PASSWORD];

// src/detect/secrets/contextual/names.ts
var NAME_TRIGGERS = "pass pwd pwrd psw _pw pw: pw= jwt bindpw rootpw bearer secret token key cred auth salt pepper psk _pat senha contrase kennwort wachtwoord mnemonic".split(" ").concat(
  "pw =",
  "pw is ",
  'pw"',
  "pw'",
  "erlang_cookie",
  "otp_seed",
  "otpseed",
  "mfa_seed",
  "seedphrase",
  "_phrase",
  "sonar_login"
);
var PASSWORD = /(?:passw(?:or)?d|passwort|passphrase|passcode|authtok|passw|pswd|pwr?d|senha|contrasena|kennwort|wachtwoord)s?$|^(?:db|my|require|store|key|user|admin|root|bind)?(?:pass|pw|psw)$|^(?:psk|masterauth|mnemonic|passe)$/;
var OTHER_CREDENTIAL = /^(.*?)(secret|token|key|credential|cred|auth|salt|pepper|pat|bearer|jwt)s?$/;
var ACCESS = wordSet(`api access auth authorization authentication bearer refresh private priv secret master admin app
  application client consumer service account license licence subscription shared preshared deploy bot personal oauth
  security session server write ingest integration functions root routing management`);
var SIGNING = wordSet(`secret jwt signing sign hmac enc encryption encrypt crypto cipher aes cookie session webhook master
  shared preshared client app api auth nextauth token access refresh admin`);
var NO_ACCESS = {
  pass: wordSet(`by com sur tres over under low high band sub render multi ask get last shadow compute depth lighting
    compiler optimization boarding function module loop machine analysis buy`),
  key: wordSet(`websocket socket cache partition sort range foreign row object idempotency idempotence dedup dedupe unique lookup index map
    item record entity group field column meta translation message lock project issue tag file bucket blob asset query
    state react node host gpg pgp apt repo fingerprint instrumentation search page change request task commit git etag trace
    verify verification vapid author job template image document form workflow product order cart restore recv trusted kms
    shard component variant experiment flag feature spreadsheet sheet doc subject authority peer upload thread event
    conversation correlation resource content model page block layer blur style segment metric series by
    data jwks expected board build revision hash user widget sync wrapped pool validator slot indexnow list view tab route channel room topic
    category section step stage run test case story ticket customer tenant org team member person player match game
    dataset table schema bundle chunk module package artifact snapshot diff patch join merge reference ref parent child
    link share invite media photo video audio folder path location place country locale protein dna sbox`),
  token: wordSet(`next page pagination continuation cursor sync delta skip resume change marker forward backward sequence cancel
    cancellation idempotency csrf xsrf authenticity antiforgery request task lock lease version location device fcm apns
    badge design color contract grant action postman scroll after before paging concurrency correlation cart checkout
    progress consistency commit batch job query term item`),
  secret: wordSet("existing pull tls")
};
var SERVICE_TOO = wordSet("data hash user sync test stage channel video media location customer");
var DISCLAIMERS = wordSet(
  `example sample dummy fake mock placeholder invalid wrong hashed encrypted sealed masked redacted weak banned
  blacklisted blocklist denylist forbidden breached incorrect`
);
var FOR_BROWSERS = wordSet(
  `public pub pubkey publishable site anon storefront mixpanel amplitude bugsnag docsearch segment pusher`
);
var SEARCH_ONLY = /(?:^|algolia[-_.]?)search[-_]?(?:only[-_]?)?api/i;
var NO_CREDENTIAL = /(?:Request|site_?|domain_?)Verification_?Token|^common_?passwords$/i;
var DERIVED = /^(?:hash|md|sha|bcrypt|cipher) (?:password|pwd|token)$/;
var INTERFACE_WORDS = wordSet("label error err msg hint tooltip prompt forgot toggle show hide copy");
var SAME_THING = wordSet(`value val string str text plain plaintext raw literal bytes hex base b encoded prod production
  staging stage dev test live qa default fallback old new current previous primary secondary backup confirm
  confirmation data v equals env config`);
var ABOUT_IT = wordSet(`id ids identifier uuid guid sid name names hash digest checksum sha md fingerprint thumbprint
  signature sig salt url uri endpoint host path file filename dir arn ref reference alias type kind version prefix suffix
  field param header pattern regex regexp format chars charset characters alphabet symbols length size factory spec expiry expires
  expiration rotation lifetime interval ttl time date at algorithm alg policy title description class selector address addr mint program contract
  cipher ciphertext enc blob etag code codes map table index icon issuer audience tenant kid rev tag group flow tpl subscription project bucket namespace revision commit template hasher encoder entropy
  strength provider scope scopes region store vault ring pair user username email nonce iv js ts css json py`);
var LOOKUP_VERBS = wordSet(
  `get read fetch load find lookup resolve prompt ask require has is remove delete validate check verify`
);
function demandOf(name) {
  if (NO_CREDENTIAL.test(name)) return void 0;
  const words = wordsOf2(name.replace(/\b(?:com|org)\.example\.|\.\w+\.\w+\.core\.windows\.net$/, ""));
  if (DERIVED.test(words.slice(-2).join(" "))) return void 0;
  const demand = demandOfWords(words, name);
  if (!demand || words.some((word) => DISCLAIMERS.has(word))) return void 0;
  const isForBrowsers = words.some((word) => FOR_BROWSERS.has(word)) || SEARCH_ONLY.test(name);
  if (isForBrowsers && !/secret|password|auth|admin|private|^site.?api.?token/i.test(name)) return void 0;
  return words.some((word) => INTERFACE_WORDS.has(word)) ? stricter(demand, "generated") : demand;
}
function demandOfWords(words, name) {
  for (let last = words.length - 1; last >= 0; last--) {
    const word = words[last] ?? "";
    const demand = demandOfWord(word, words[last - 1] ?? "", name);
    if (!demand) {
      if (ABOUT_IT.has(word) || OTHER_CREDENTIAL.exec(word)?.[1] === "") return void 0;
      continue;
    }
    if (words.slice(last + 1).every((after) => SAME_THING.has(after))) return demand;
    if (/^(?:o?auth|pass|creds?|pat|bearer|jwt)$/.test(word)) return void 0;
    if (/\.[A-Z][a-z]\w*$/.test(name) && !name.slice(name.lastIndexOf(".")).toLowerCase().includes(word))
      return void 0;
    const ending = words.at(-1) ?? "";
    const isOwner = words[last + 1] === "for" || ACCESS.has(ending) || !isProgrammersWord(ending) || /^(?:github|google)$/.test(ending);
    if (name === name.toUpperCase()) return stricter(demand, isOwner ? "chosen" : "generated");
    const isSnakeCase = name.endsWith(`${word}_${ending}`);
    return isOwner ? stricter(demand, isSnakeCase && demand === "phrase" ? "chosen" : "generated") : void 0;
  }
  return void 0;
}
function demandOfWord(word, before2, name) {
  if (word.endsWith("pass") && NO_ACCESS.pass?.has(word.slice(0, -"pass".length) || before2)) return void 0;
  if (PASSWORD.test(word) || before2 === "pass" && /^(?:word|phrase)$/.test(word)) {
    return word === "pass" && before2 === "" ? "chosen" : "phrase";
  }
  if (/^[a-z]{3,}(?<!by|com)pass$/.test(word)) return "chosen";
  if (word === "oauth" || /^(?:(?:t?otp|mfa) seed|sonar login|erlang cookie)$/.test(`${before2} ${word}`))
    return "generated";
  if (word === "phrase" && /^(?:seed|recovery|secret|wallet)$/.test(before2)) return "phrase";
  const [, joined, noun] = OTHER_CREDENTIAL.exec(word) ?? [];
  const qualifier = joined || before2;
  const isSetting = noun === "key" && SERVICE_TOO.has(qualifier) && name === name.toUpperCase();
  if (!isSetting && NO_ACCESS[noun ?? ""]?.has(qualifier)) return void 0;
  switch (noun) {
    case "secret":
      return SIGNING.has(qualifier) ? "phrase" : "chosen";
    case "key":
      if (qualifier === "secret" && name.includes("_")) return "phrase";
      if (SIGNING.has(qualifier) || qualifier.endsWith("secret")) return "chosen";
      if (ACCESS.has(qualifier) || qualifier.endsWith("api")) return "generated";
      return joined ? void 0 : "key";
    case "token":
      return SIGNING.has(qualifier) && qualifier !== "client" ? "chosen" : "generated";
    case "salt":
      return /^[A-Z_]+_SALT$|^hash_salt$/.test(name) ? "generated" : void 0;
    case "pat":
      return !joined && before2 ? "generated" : void 0;
    case "bearer":
    case "jwt":
      return "generated";
    default:
      return noun && !joined ? noun === "auth" && !before2 ? "generated" : "chosen" : void 0;
  }
}
function isLookup(name) {
  const method = name.slice(name.lastIndexOf(".") + 1);
  return LOOKUP_VERBS.has(wordsOf2(method)[0] ?? "") || /getpass|^(?:secrets?|credentials|keys?)$/i.test(method);
}

// src/detect/secrets/contextual/files.ts
var NETRC_ENTRY = /((?:machine\s{1,40}\S{1,200}|default)\s{1,40}(?:(?:login|account|port)\s{1,40}\S{1,200}\s{1,40}){0,3}password\s{1,40})([^\s'`]{1,400})/y;
var NETRC = {
  kind: "secret",
  triggers: { exact: ["machine ", "machine	", "default login "] },
  inspect(source, at) {
    const [, lead, written] = matchAt(NETRC_ENTRY, source.text, at) ?? [];
    if (!lead || !written) return;
    const start = at + lead.length;
    const literal = quotedAt(source.text, start) ?? literalOf(start, written.replace(/(?:"|\\n).*/, ""));
    reportIfCredential(source, literal, /netrc$/.test(source.path) ? "any" : "chosen", RULES.passwordFile);
  }
};
function loginList(path, entry) {
  return {
    kind: "secret",
    triggers: { path },
    inspect(source) {
      for (const { 1: lead = "", 2: written = "", index } of source.text.matchAll(entry)) {
        const literal = literalOf(index + lead.length, written, written.replace(/\\([:\\])/g, "$1"));
        reportIfCredential(source, literal, "any", RULES.passwordFile);
      }
    }
  };
}
var PGPASS = loginList(
  /pgpass(?:\.\w+)?$/,
  /^([^#:\r\n][^:\r\n]{0,200}:(?:\d{1,5}|\*):[^:\r\n]{1,100}:[^:\r\n]{1,100}:)(\S{1,400})/gm
);
var POSTFIX_RELAYS = loginList(/sasl_passwd$/, /^([^#\s]{1,200}[ \t]{1,40}[^:\s]{1,100}:)(\S{1,400})/gm);
var PGBOUNCER_USERS = loginList(/(?:^|\/)userlist\.txt$/, /^("[^"\r\n]{1,100}" {1,40}")([^"\s]{1,400})/gm);
var PPP_SECRETS = loginList(
  /(?:chap|pap)-secrets$/,
  /^([^#\s]{1,100}[ \t]{1,40}\S{1,100}[ \t]{1,40}"?)([^"\s]{1,400})/gm
);
var RAILS_KEY_FILE = /(?:^|\/)(?:master|credentials\/[\w-]+)\.key$/;
var LONE_VALUE = {
  kind: "secret",
  triggers: { path: /(?:pass|secret|token|key)[^/]*$|(?:^|\/)\.?secrets\/[^/]+$/i },
  inspect(source) {
    const { path, head } = source;
    const value = head.length < 600 ? head.trim() : "";
    if (/\s|[=:][^=]/.test(value)) return;
    const name = path.slice(path.lastIndexOf("/") + 1).replace(/\.txt$/, "");
    const isRails = RAILS_KEY_FILE.test(path);
    const demand = isRails ? "key" : demandOf(name) ?? (/secrets\/[\w-]+(?:\.txt)?$/.test(path) ? "key" : void 0);
    if (!demand || /\.(?!key$|secret$|token$|pass(?:word)?$)\w+$/.test(name.slice(1))) return;
    const literal = literalOf(head.indexOf(value), value);
    reportIfCredential(source, literal, demand, isRails ? RULES.rails : RULES.passwordFile);
  }
};
var CREDENTIAL_FILES = [NETRC, PGPASS, POSTFIX_RELAYS, PGBOUNCER_USERS, PPP_SECRETS, LONE_VALUE];

// src/detect/secrets/contextual/kubernetes.ts
var KIND = /kind"?: ?["']?Secret(?![\w-])/y;
var REACH_BACK = 8e3;
var REACH_ON = 256e3;
var NEXT_OBJECT = /[\r\n]---|kind"?: ?["']?[A-Z]/;
var DATA = /(?<![\w.])(?:data|stringData)"?: ?\{?/g;
var ENTRY = /(?:\s{0,80}#.{0,400}$){0,9},?(\s{0,200})["']?([\w.-]{1,253})["']?: ?(?:[|>]-?\s{1,200}(?=\S{1,4000}$))?/my;
var PLAIN_SETTING = /user|host|port|name|url|uri|database|^db$|region|bucket|project|tenant|email|(?:^|[-_.])id$|Id$|\.(?:crt|pub)$|cert|public/i;
var WORDS_AND_NUMBER = /^[A-Za-z]{8,}\d{2,4}[!#$]?$/;
var KUBERNETES_SECRETS = {
  kind: "secret",
  triggers: { exact: ["kind: Secret", 'kind: "Secret', "kind: 'Secret", 'kind": "Secret', 'kind":"Secret'] },
  inspect(source, at) {
    const { text } = source;
    const afterKind = endOf(KIND, text, at);
    if (afterKind < 0) return;
    const following = text.slice(afterKind, afterKind + REACH_ON);
    const length = following.search(NEXT_OBJECT);
    const end = afterKind + (length < 0 ? following.length : length);
    const start = objectStart(text, at);
    const object = text.slice(start, end);
    let readTo = start;
    for (const { 0: heading, index } of object.matchAll(DATA)) {
      if (start + index >= readTo)
        readTo = inspectEntries(source, start + index + heading.length, end, heading.startsWith("data"));
    }
    return end;
  }
};
function objectStart(text, kindAt) {
  const from = Math.max(0, kindAt - REACH_BACK);
  const before2 = text.slice(from, kindAt);
  const previousKind = Math.max(0, before2.lastIndexOf("kind"));
  const since = before2.slice(previousKind);
  const start = Math.max(since.lastIndexOf("---"), since.lastIndexOf("apiVersion"));
  return start < 0 && previousKind > 0 ? kindAt : from + previousKind + Math.max(0, start);
}
var PLAIN_VALUE = /\S*(?: [^\s#]\S*){0,40}/y;
function inspectEntries(source, at, end, isEncoded) {
  const { text } = source;
  let firstIndent;
  for (let position = at; position < end; ) {
    const [lead, space = "", name = ""] = matchAt(ENTRY, text, position) ?? [];
    const indent = space.length - space.search(/ *$/);
    firstIndent ??= indent;
    if (!lead || indent < firstIndent && /[\r\n]/.test(space) || /^(?:data|stringData)$/.test(name)) return position;
    const start = position + lead.length;
    const literal = quotedAt(text, start) ?? literalOf(start, matchAt(PLAIN_VALUE, text, start)?.[0] ?? "");
    inspectEntry(source, name, literal, isEncoded);
    position = literal.next;
  }
  return end;
}
function inspectEntry(source, name, literal, isEncoded) {
  if (literal.value.length < 6) return;
  const value = isEncoded && decodeBase64(literal.value)?.trim() || literal.value;
  const named = demandOf(name);
  if (/[\r\n]/.test(value)) return;
  const isMixed = isMixedPassword(value);
  if (!named && PLAIN_SETTING.test(name) && !(isMixed && /[!#$]/.test(value))) return;
  const demand = named === "phrase" ? "any" : named || isMixed || WORDS_AND_NUMBER.test(value) ? "chosen" : "generated";
  reportIfCredential(source, { ...literal, value }, demand, RULES.kubernetes);
}

// src/detect/secrets/formats/examples.ts
var EXAMPLE_FRAGMENTS = [
  // Stripe's sample test keys
  "4eC39HqLyj BQokikJOvB 26PHem9AhJ tR3PYbcVNZ 09l3shTSTK CGGvfNiIPw mkGsLqEW6S Gx4mWEgHtC 7mJuPfZsBz VePHdqKTYQ",
  // GitHub's REST and OAuth manuals
  "16C7e42F29 1B4a2e7783",
  // The Azure Storage and Cosmos DB emulators
  "Eby8vdM02x C2y6yDjf5/",
  // The first ten accounts of Hardhat and Anvil, and the first of Ganache and Truffle
  "ac0974bec39a 59c6995e998f 5de4111afa1a 7c852118294e 47e179ec1974 8b3a350cf5c3 92db14e403b8 4bbbf85ce337",
  "dbda1821b805 2a871d0798f9 4f3edf983ac6 c87509a1c067",
  // Telegram's, Discord's and Google's manuals
  "AAHdqTcvCH AAFD39kkdp Cl2FMQ.Znc AIzaSyDaGmWKa4 AIzaSyDOCAbC12",
  // The Supabase CLI
  "N7UND0UgjK",
  // The WireGuard manual
  "yAnz5TF+lX gI6EdUSYvn",
  // Keys in the JOSE RFCs 7515, 7517 and 8037
  "870MB6gfuT X4cTteJY_g AyM1SysPpb GawgguFyGr jpsQnnGQmL nWGxne_9Wm",
  // The UUIDs of every tutorial
  "123e4567-e89b 550e8400-e29b"
].flatMap((line) => line.split(" "));
var SEARCHED_LENGTH = 128;
function isPublishedExample(value) {
  const start = value.slice(0, SEARCHED_LENGTH);
  return EXAMPLE_FRAGMENTS.some((fragment) => start.includes(fragment));
}

// src/detect/secrets/contextual/logins.ts
var AFTER_ACCOUNT = /(?:login[:=] ?[\w.@-]{2,60}(?::| \/ )|\w+(?::(?: ["'])?|["'](?:[:,]| =>) ?["']| \/ ))([\w!@#$%^&*+-]{8,40})(?=["'`\s]|$)/iy;
var ACCOUNT_PAIRS = {
  kind: "secret",
  triggers: {
    wordStart: [
      ...["admin", "root"].flatMap((user) => [":", '"', "'", " / "].map((end) => user + end)),
      "login:",
      "login="
    ]
  },
  inspect(source, at) {
    const [whole, password] = matchAt(AFTER_ACCOUNT, source.text, at) ?? [];
    if (!whole || !password || !/[!@#$]|^[A-Z]\w?[a-z].*[a-z]{3}[-_]?\d+$/.test(password) || !isEvidentPassword(password))
      return;
    reportIfCredential(source, literalOf(at + whole.length - password.length, password), "chosen", RULES.generic);
  }
};
var FIRST_USER = /(?:(?:users|logins)["']? ?[:=] ?|accounts)\{\s{0,80}["']?[\w.@-]{2,60}["']?(?::| =>) ?["']([!#-&(-~]{8,60})(?=["'])/iy;
var USER_MAPS = {
  kind: "secret",
  triggers: {
    anyCase: ["users", "logins"].flatMap((name) => [`${name}: {`, `${name} = {`, `${name}": {`]).concat("accounts{")
  },
  inspect(source, at) {
    const [whole, password] = matchAt(FIRST_USER, source.text, at) ?? [];
    if (!whole || !password || !/[!#$%^&*]/.test(password) || !isEvidentPassword(password)) return;
    reportIfCredential(source, literalOf(at + whole.length - password.length, password), "chosen", RULES.generic);
  }
};
var AFTER_CUE = {
  // A Redis ACL.
  " on >": /(?<=user \S{1,60}) on >(\w\S{6,200})/iy,
  // A script that answers a prompt.
  "assword:": /assword:[ *]{0,2}["'][ ){]{0,3}\s{1,40}(?:\w{1,20}\.)?send(?:line)?[ (](?:-- )?["']([^\s"'\\]{7,80})/y,
  // The first entry of cloud-init's list.
  "chpasswd:": /chpasswd:\s{1,40}(?:expire: \w{4,5}\s{1,40})?list:(?: \|)?\s{1,40}(?:- )?[\w-]{1,40}:(\S{7,80})/y,
  // A script for the ftp client.
  "ftp -": /ftp -[^\r\n]{1,100}<<[^\r\n]{1,20}\s{1,40}(?:open .{1,80}\s{1,40})?(?:quote )?user \S{1,60} (\S{7,80})/iy,
  // An SNMP user.
  "createUser ": /createUser \S{1,60} (?:MD5|SHA\S{0,4}) "?([^\s"]{7,80})/y,
  // Bundler's login for a gem server.
  BUNDLE_: /BUNDLE_\w{1,60}__(?:COM|ORG|NET|IO|DEV)(?:: |=)"?(?:[\w.-]{1,60}:)?([^\s"]{7,200})/y,
  // The gossip key of Consul and Nomad.
  'encrypt = "': /encrypt = "([\w+/]{22,43}=+)/y,
  'encrypt": "': /encrypt": "([\w+/]{22,43}=+)/y,
  // A generated password in Terraform's state.
  '"random_password"': /"random_password",[\s\S]{0,900}?"result": ?"([^"\s]{8,200})/y,
  // Keys in the addresses of blockchain nodes.
  "infura.io/": /infura\.io\/(?:ws\/)?v3\/([\da-f]{32})/y,
  "alchemy.com/v2/": /alchemy\.com\/v2\/([\w-]{20,40})/y,
  // The key that Hardhat deploys with.
  "accounts: [": /accounts: \[\s{0,40}["'](0x[\da-f]{64})/iy,
  // Caddy's token for a DNS provider.
  "dns cloudflare ": /dns cloudflare ([\w-]{40,60})/y,
  // A value that is written to a file named for it.
  'echo "': /echo "([^\s"$]{8,200})(?=" ?> ?[\w./~-]{0,100}(?:password|passwd|secret|token)(?:\.txt)?\s)/y,
  // Ant's scp task.
  "<scp ": /<scp [^>]{0,200}?="[\w.-]{1,60}:([^\s"]{7,80})(?=@[\w.-]{1,100}:)/y,
  // The first of Kafka's users.
  "LoginModule required": /[^;]{1,300}?\suser_\w{1,40}="([^"\s]{7,200})/y
};
var CUED_PASSWORDS = {
  kind: "secret",
  triggers: { exact: Object.keys(AFTER_CUE) },
  inspect(source, at, trigger) {
    const [whole, password] = matchAt(AFTER_CUE[trigger], source.text, at) ?? [];
    if (!whole || !password || isPublishedExample(password)) return;
    reportIfCredential(source, literalOf(at + whole.length - password.length, password), "chosen", RULES.generic);
  }
};
var AFTER_WORD = /[^ \t\r\n:="'\xef]{1,30}["'*]{0,2} ?(?:[:=]|\xef\xbc\x9a)\*{0,2} ?["'`]?([!#-&(-_a-~]{7,80})(?![!#-&(-_a-~])/y;
var FOREIGN_NAMES = {
  kind: "secret",
  triggers: {
    exact: [
      "\u5BC6\u7801",
      "\u5BC6\u78BC",
      "\u30D1\u30B9\u30EF\u30FC\u30C9",
      "\uBE44\uBC00\uBC88\uD638",
      "\u043F\u0430\u0440\u043E\u043B\u044C",
      "\u041F\u0430\u0440\u043E\u043B\u044C",
      "\u015Fifre",
      "\u015Eifre",
      "has\u0142o",
      "Has\u0142o",
      "l\xF6senord",
      "L\xF6senord"
    ],
    wordStart: ["clave", "mdp", "haslo", "sifre", "salasana"]
  },
  inspect(source, at) {
    const [whole, password] = matchAt(AFTER_WORD, source.text, at) ?? [];
    if (!whole || !password || !(isEvidentPassword(password) || /^[a-z]{5,}\d{2,4}$/.test(password))) return;
    reportIfCredential(source, literalOf(at + whole.length - password.length, password), "chosen", RULES.generic);
  }
};

// src/detect/secrets/contextual/byte-arrays.ts
var OPENING2 = String.raw`(?:\[\w{0,20}\])?(?:: ?[\w&[\]; ]{1,30}| PROGMEM)? ?:?= ?(?:new )?[\w.[\]&!]{0,30} ?(?:\(\[|[[{(])\s{0,80}`;
var BYTE = String.raw`(?:\(byte\) ?)?(?:0x[\da-f]{1,2}|-?\d{1,3})`;
var ARRAY = new RegExp(String.raw`(${OPENING2})(${BYTE}(?:,\s{0,80}${BYTE}){15,63})(?=,?\s{0,80}[\]})])`, "iy");
var KEY_SIZES = [16, 24, 32, 64];
function byteArrayAfter(text, at) {
  const [, opening, written] = matchAt(ARRAY, text, at) ?? [];
  if (!opening || !written) return void 0;
  const numbers = written.match(/-?\d\w*/g)?.map(Number) ?? [];
  if (!KEY_SIZES.includes(numbers.length) || !couldBeRandom(numbers)) return void 0;
  return literalOf(at + opening.length, written, Buffer.from(numbers).toString("hex"));
}
function couldBeRandom(numbers) {
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  return Math.max(...numbers) < 256 && Math.max(...numbers) - Math.min(...numbers) > 100 && new Set(numbers).size * 4 >= numbers.length * 3 && new Set(steps).size * 2 > steps.length && steps.some((step) => step < 0);
}

// src/detect/secrets/contextual/statement.ts
var REACH3 = 160;
var STRING_WITH_DIGIT_AHEAD = /(?:[ :=]|, set)[^\r\n;]{0,160}?["'](?=[^\s"']{8})[^\s"'\d]{0,40}\d/y;
var ANOTHER_STRING = /, ?\\?["'][\w-]{12}/y;
var ASSIGNS = /[^=!<>]=[^=>]|^[:=]|\bby |\bvalue /i;
var INTRODUCES_VALUE = /(?:\(|[=:] ?|\|\| ?|\bvalue )b?$/i;
var LOOKS_UP = wordSet(`get read fetch load find lookup resolve retrieve prompt ask require env getenv config param
  create generate make new issue sign build derive query select t translate id public address match replace split`);
function laterInStatement(text, from) {
  if (endOf(STRING_WITH_DIGIT_AHEAD, text, from) < 0) return void 0;
  const start = text.startsWith(", set", from) ? from + text.slice(from, from + REACH3).indexOf("]") + 1 : from;
  let depth = 0;
  for (let at = start; at < from + REACH3 && at < text.length; at++) {
    const character = text.charAt(at);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    if (depth < 0 || ";\r\n".includes(character) || character === "," && depth === 0) return void 0;
    if (character !== '"' && character !== "'") continue;
    const literal = quotedAt(text, at);
    if (!literal) return void 0;
    if (endOf(ANOTHER_STRING, text, literal.next) >= 0) return void 0;
    if (isValueAfter(text.slice(start, at)) && speaksForItself(literal.value)) return literal;
    at = literal.next - 1;
  }
  return void 0;
}
function isValueAfter(lead) {
  if (!ASSIGNS.test(lead) || !INTRODUCES_VALUE.test(lead) || /\{[^}]*$|[:=].*\w"? ?[:=] ?$|\w=$/.test(lead))
    return false;
  const callee = /(\w*)(?:<\w+>)?\(b?$/.exec(lead)?.[1] ?? "";
  return callee === "new" || !wordsOf2(callee).some((word) => LOOKS_UP.has(word));
}
function speaksForItself(value) {
  return isEvidentPassword(value) || /^(?=.*[a-z])(?=.*[A-Z])[\w+/=-]{20,}$/.test(value) && randomness(value) >= 30;
}

// src/detect/secrets/contextual/syntax.ts
function sticky2(pattern2) {
  return new RegExp(pattern2, "iy");
}
var QUOTE = String.raw`\\{0,7}["']`;
var GAP = String.raw`[ \t]{0,60}`;
var BREAK2 = String.raw`(?:\s|\\n){0,120}`;
var STRING = String.raw`${QUOTE}[^"'\r\n]{0,100}["']`;
var NAME_CLOSE = sticky2(String.raw`(?:${QUOTE}(?:>>)?|\x60|&quot;|\*\*|\}(?= {2}))?\]?`);
var TYPE = String.raw`[&\w[][\w<>[\].?&';()]{0,40}(?: (?:str|\[u8\]|\| ?\w+|\d+\]))?`;
var DECLARATION = sticky2(
  String.raw`(?:\[\w{0,20}\]|[?!$])?(?:${GAP}: ?${TYPE}| (?:as )?(?:constant )?(?:string|text|n?varchar2?\(\w+\)|\[\]byte))?(?: PROGMEM)?` + String.raw`(?: ?\{ ?get;[ a-z;]{0,20}\})?${GAP}:?=(?![=>~])`
);
var OPERATOR = sticky2(
  String.raw`(?:\)(?= ?[!=]=))?${GAP}(?:[!=]==?|=>|[:?+]=|\|\|=|\?\?=|<-|:(?!:)(?:\*\*(?= ))?|=|-?(?:eq|ne|to) )`
);
var CONVERSION2 = String.raw`(?:new )?(?:[\w.]{1,30}coder\(\))?[\w.:]{0,40}(?:bytes|borrowed|text|\b_T|from|from_?hex|hex2bin|unhexlify|string|str|(?<!get_?)secret|encode|decode|some|of|valueof|sensitive|literal|usestate|freeze|crypt|atob|hash|hashsync|hashpw|credential|b64enc|utf8\.parse|\bF)`;
var NO_STRING_AHEAD = /[^"'`%{]{300}/y;
var WRAPPERS = sticky2(
  String.raw`\s{0,120}(?:await )?(?:(?:\[\]byte|${CONVERSION2})?\(\s{0,80}|ConvertTo-SecureString (?:-String )?|!!str |<string>|//[^\r\n]{0,120}[\r\n]\s{0,80}|/\*[^*]{0,60}\*/ ?|&\w{1,40} |(?<==)\{(?=${STRING}\})){0,3}`
);
var LIST_OPEN = sticky2(String.raw`\s{0,120}(?:\[|(?:\[\]string)?\{)\s{0,120}(?:\w{1,40}: ?)?`);
var BY_PLACE = sticky2(
  String.raw`\s{0,120}\{\s{0,120}["']?(?:[\w-]{1,60}(?:\.[\w-]{1,60}){0,4}\.(?:com|org|net|io|dev|cloud|internal|local)|prod|production|staging|dev|development|live)["']?: ?`
);
var LIST_NEXT = sticky2(String.raw`(?:,| ?:| ?=>)\s{0,120}(?:\w{1,40}: ?)?`);
var YAML_ITEM = sticky2(String.raw`(?:\r\n?|\n)( {1,60})(?:-|([\w-]{1,40}):) `);
var OTHERWISE = String.raw`\){0,2}\s{0,80}(?:\|\||\?[?:]?|(?<= ):|//|\bor |\belse |\.(?:unwrap_or(?:_else)?|or_?else|get_?or_?else)\((?:\|_?\| ?)?|\| ?default[( ]|\.default\(|\{)\s{0,80}(?=["'\x60])`;
var FALLBACK_AFTER_NAME = sticky2(OTHERWISE);
var OPERAND = String.raw`[^\r\n;,"'\x60(){}[\]]|""|''|\((?:[^()\r\n]|\([^()\r\n]{0,60}\)){0,80}\)|\[[^\]\r\n]{0,80}\]|(?<=\|\||\?\?)(?:\r\n?|\n)`;
var FALLBACK_AFTER_LOOKUP = sticky2(
  String.raw`\s{0,80}(?:(?:\$?\{\{|<%=) ?)?[a-z_$.](?:${OPERAND}){2,140}?${OTHERWISE}`
);
var DEFAULT_ARGUMENT = sticky2(
  String.raw`${GAP}[\w.:$]{0,40}(?:(?:get|env|fetch|config|prop|coalesce)\w{0,20}\(\s{0,80}(?:${STRING}|[\w.]{1,60}),\s{0,80}(?:${STRING}, ?(?=fallback))?|\(\{?\s{0,80}(?=default)|\{\w{3,4}:[\w./-]{1,80}, ?)(?:(?:default\w{0,6}|fallback) ?[=:] ?)?`
);
var NEXT_ARGUMENT = sticky2(String.raw`,\s{0,120}`);
var ENDS_ARGUMENTS = sticky2(String.raw`${GAP}(?:[\r\n)}]|$|,\s{0,80}[^\s"'])`);
var DEFAULT_OPTION = sticky2(
  String.raw`(?:,\s{0,80}(?:${STRING}|\w{1,20}=[\w.]{1,20})){0,3},?\s{0,80}(?:env-?)?default(?:_?value)? ?[=:] ?`
);
var OTHER_ATTRIBUTES = String.raw`(?:\s{1,80}[\w:.-]{1,40}=${STRING}){0,4}?`;
var ELEMENT_TEXT = sticky2(
  String.raw`(?:${OTHER_ATTRIBUTES}>|</(?:[\w-]{0,20}name|key|stringProp|t[hd]|dt)>)\s{0,120}(?:<(?:[\w-]{0,20}value(?: Profile="[^"]{0,20}")?|string|[td]d(?:><code)?|\w{1,20} name="[\w.]{0,20}value")>)?(?:<!\[CDATA\[(?<data>[^\r\n]{1,600}?)\]\]>|(?<text>[^<>\r\n]{1,600}?))(?<tail>\s{0,120}</)`
);
var DESCRIPTIVE = String.raw`type|description|content_type|key_vault_id|repository|overwrite|sensitive|noecho|secret|nullable|required|format|env|doc|\w{1,30}(?="?: (?:true|false))`;
var OTHER_PROPERTY = String.raw`(?:(?:${QUOTE})?(?:${DESCRIPTIVE})(?:${QUOTE})?${GAP}[:=][^\r\n]{1,200}?[,\r\n]|# [^\r\n]{0,200}[\r\n])${BREAK2}`;
var VALUE_PROPERTY = sticky2(
  String.raw`${OTHER_ATTRIBUTES}(?:${GAP}[:=]?${GAP}\{|[,:])?${BREAK2}(?:${OTHER_PROPERTY}){0,4}(?:${QUOTE})?(?:[a-z]{1,12}:)?(?:parameter|plaintext_|string_?)?(?:value|default|defaultvalue)(?:${QUOTE})?${GAP}[:=]${GAP}`
);
var BLOCK_SCALAR = sticky2(
  String.raw` (?:[|>][-+]?|# [^\r\n]{0,100})${GAP}(?:\r\n?|\n) {1,60}(?=\S{1,600}${GAP}(?:[\r\n]|$))`
);
var HEREDOC = sticky2(
  String.raw` ?<<[-~<]?["']?[A-Z]{2,20}["']?(?:\.\w{1,20})?\s{1,80}(?=\S{8,600}\s{1,80}[A-Z]{2})`
);
var FENCED = sticky2(String.raw`\*{0,2}\s{1,60}\x60{3}\w{0,10}\s{1,60}(?=[^\s=]{8,200}\s{1,60}\x60{3})`);
var APPENDED = /=["'] ?[+.] ?(?=["'])/y;
var NEXT_LINE_SCALAR = sticky2(String.raw`(?:\r\n?|\n) {2,60}(?=[^\s:]{8,600}${GAP}(?:[\r\n]|$))`);
var NEXT_ITEM = sticky2(String.raw`(?<=- ["']?--[\w-]{3,60}["']?)(?:\r\n?|\n) {0,60}- `);
var RETURNED = sticky2(
  String.raw`(?:\(\))?(?::? [\w?]{1,20})?(?: get\(\) = | by lazy \{ |(?= ?=)(?<=\)[:\w? ]{0,23}) ?=>? | ?\{\s{0,80}return )`
);
var TYPED_IN = sticky2(String.raw`["'\]]{0,2}\){1,2}\s{0,60}\.(?:type|fill|send_?keys|setvalue)\(`);
var SECOND_OF_TWO = sticky2(String.raw`(?=[\])]? :?= )(?<=\w, ?[\w$]{1,40})[\])]? :?= [[(]?${STRING}, ?`);
var SPACE2 = sticky2(
  String.raw`(?: (?:is|was)(?: now)?:?| ->| --(?:body|value|plaintext)| for(?: [\w.@-]{1,30}){1,4}(?::| is)| 0)?[ \t]{1,60}`
);
var AFTER_VALUE = /(?<=["'](?:\.equals\(| ?[!=]==? ?| (?:key|name)="|, for\w{3,15}: ")\$?)/y;
var VALUE_BEFORE = /(["'])[^"'\r\n]{7,100}\1(?:\.equals\(| ?[!=]==? ?|, for\w+: ")\$?$|(?<= value=)"[^"]{7,100}" (?:key|name)="$/;
var PAIR_NAME = /(?<=[ ,](?:(?:name|key): ["']?|"(?:name|key)": ?"))/y;
var PAIR_VALUE_BEFORE = /(?:- value: (?=[^\r\n]+\s+(?:name|key): ["']?$)|\{\s*"value": ?(?="[^\r\n]+",\s*"(?:name|key)": ?"$))/;
var NAMES_THE_NEXT_VALUE = sticky2(`${GAP}(?::|=>)`);

// src/detect/secrets/contextual/unquoted.ts
var BLANKS = /[ \t]{0,60}(?:[\w.@-]{2,40} \/ |&[\w-]{1,40} )?/y;
var MAX_WORD = 300;
var WORD2 = /[\w+/.~-]{300,8000}=*|[^\s"'`]{6,300}/y;
var LOWER_CASE_WORDS = /(?:[a-z]{3,12} ){3,23}[a-z]{3,12}(?=[ \t]{0,9}(?:[\r\n]|$))/y;
var LINE_END = /[ \t]{0,60}(?:[\r\n]|$|\\(?:\r\n?|\n)|\\n|["'`]|[ \t](?:#|;|\/\/))/y;
var STARTS_A_SETTING = /^[\s>*#;/-]*(?:(?:export|env|arg|setx?|setenv|define|readonly|local|username \S+(?: privilege \d+)?|neighbor \S+|proxy_set_header|fastcgi_param|enable|stats)\s+(?:-\w+ )?)?\*{0,2}["']?$/i;
var COMMENT = /^\s*(?:#|\/?\*|--\s)|(?:^|\s)(?:\/\/|# )/;
var EXPRESSION = /^[!&*(]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]+)+!?$|^[A-Za-z_$][\w$.]*(?:\([a-z\d_.,=]*$|<[A-Z]\w*[>,]|<\[)|^[[{(]|^[\w$]+\.[\w$.]+\(|[{(]$/;
var DOTTED_TOKEN = /^(?=.*\d[A-Za-z]+\d)[\w.]{20,}$/;
function unquotedAt(text, name, at, isCode) {
  const start = endOf(BLANKS, text, at);
  const phrase = isCode || !":=".includes(text.charAt(at - 1)) ? void 0 : matchAt(LOWER_CASE_WORDS, text, start)?.[0];
  const word = phrase ?? matchAt(WORD2, text, start)?.[0];
  if (!word || word.length === MAX_WORD && !/^[\w+/.~-]+$|^[^=&;]*=*[&;]/.test(word)) return void 0;
  if (!COULD_BE_SECRET.test(word) || isCode && !/[\d!@#]/.test(word) && word.length < 20) return void 0;
  const before2 = lineBefore(text, name.start);
  const operator = text.slice(name.end, start);
  const isSetting = STARTS_A_SETTING.test(before2) || /[\r\n]/.test(operator);
  const isFlag = /(?:^|[\s"'])-{1,2}$/.test(before2);
  if (isCode && (!isInText(before2, isSetting, operator) || /;\w+[({.]|^![01]/.test(word))) return void 0;
  if (operator === ":" && /\S:$|\/\/$/.test(before2)) return void 0;
  if (before2 === "${" && operator.startsWith("}  ")) return { literal: literalOf(start, word), atLeast: "chosen" };
  if (before2.endsWith("${")) {
    const [, sign = "", fallback] = /^([-=]?)([^?+}][^}]*)\}/.exec(word) ?? [];
    return fallback ? { literal: literalOf(start + sign.length, fallback) } : void 0;
  }
  if (operator === "=" && /(?:[?&]|&amp;)$/.test(before2)) {
    const written2 = withoutPunctuation(word.replace(/[&#<>\\].*/, ""));
    return { literal: literalOf(start, written2, percentDecoded(written2)), atLeast: "chosen" };
  }
  const braced = before2.endsWith(";") ? /^\{(.+)\}(?:;|$)/.exec(word)?.[1] : void 0;
  if (braced && /\d/.test(braced)) return { literal: literalOf(start + 1, braced), atLeast: "chosen" };
  const endsLine = endOf(LINE_END, text, start + word.length) >= 0;
  if (isSetting && endsLine && !isCode && /^ ?[:=] ?$/.test(operator) && isLineNoise(word))
    return { literal: literalOf(start, word.replace(/[,;]$/, "")) };
  if (isSetting && endsLine && !isCode && !/[,;]$/.test(word)) {
    const written2 = word.replace(/\\n.*/, "");
    if (EXPRESSION.test(written2) && !/[\d!@#%^]\W*[A-Za-z].*\d/.test(written2)) return void 0;
    return { literal: literalOf(start, written2), atLeast: operator.trim() ? void 0 : "chosen" };
  }
  const written = withoutPunctuation(word.replace(/(?:(?<!&amp);[\w ]*(?:=|$)|,[\w.]+=|\\[nr]|<\/|<br).*/, ""));
  if (EXPRESSION.test(written) && (isCode || !DOTTED_TOKEN.test(written))) return void 0;
  const literal = written.includes("&amp;") && !/&amp;\w+=/.test(written) ? withoutEntities(literalOf(start, written)) : literalOf(start, written);
  if (isFlag || /[=:]/.test(operator))
    return {
      literal,
      atLeast: isCode && /^\w+$/.test(written) && operator !== "=" && !COMMENT.test(before2) ? "generated" : "chosen"
    };
  if (/ (?:is|was) |^ -> .* \/ /.test(operator)) return { literal, atLeast: "chosen" };
  if (/(?:^|\s)(?:config(?:ure)?|secrets?) set .*$|^\s*set /.test(before2) || endsLine && isSetting)
    return { literal, atLeast: "chosen" };
  return /passw|passphrase|secret/i.test(name.text) && /^\d|^\w.*\d/.test(written) && /[a-z]/.test(written) && /[A-Z]/.test(written) ? { literal, atLeast: /[!@#$%]|\d\d$/.test(written) ? "chosen" : "generated" } : void 0;
}
function isInText(before2, isSetting, operator) {
  if (before2.length >= 200) return operator === "=" && /(?:["'?]|=[\w.]+[&;])$/.test(before2);
  const quotes = before2.match(/["'`]/g)?.length ?? 0;
  if (quotes % 2 === 1) return !/^\\*["']/.test(operator);
  return COMMENT.test(before2) || isSetting && /^(?:=|: )$/.test(operator) && /^\s*(?:export )?$/.test(before2);
}
function withoutPunctuation(word) {
  const closers = word.includes("(") || word.includes("{") ? /[.,;\\]+$/ : /[.,;\\)}\]]+$/;
  return word.replace(closers, "");
}

// src/detect/secrets/contextual/bindings.ts
var NAMES_KEY_BYTES = /(?:secret|(?:secret|aes|enc|encryption|hmac|signing|private|master|app|api)_?key|psk)(?:_?bytes)?$/i;
function bindingsOf(text, name, isCode) {
  const after = endOf(NAME_CLOSE, text, name.end);
  const bytes = isCode && NAMES_KEY_BYTES.test(name.text) ? byteArrayAfter(text, name.end) : void 0;
  if (bytes) return [{ literal: bytes }];
  const found = quotedAfter(SECOND_OF_TWO, text, name.end) ?? quotedAfter(RETURNED, text, name.end) ?? quotedAfter(APPENDED, text, name.end) ?? assigned(text, name, after, isCode) ?? paired(text, name, after, isCode) ?? passed(text, name, after) ?? enclosed(text, name, after) ?? pairedBefore(text, name) ?? spaced(text, name, after, isCode) ?? writtenBefore(text, name);
  const bindings = Array.isArray(found) ? found : found ? [found] : [];
  if (bindings.some(({ literal }) => literal.next > literal.end)) return bindings;
  const later = laterInStatement(text, after);
  return later ? [...bindings, { literal: later, atLeast: "chosen" }] : bindings;
}
function quotedAfter(lead, text, at) {
  const start = endOf(lead, text, at);
  const literal = start < 0 ? void 0 : concatenatedAt(text, start);
  return literal && { literal };
}
function assigned(text, name, after, isCode) {
  const declared = endOf(DECLARATION, text, after);
  const direct = declared < 0 ? void 0 : expression(text, declared);
  if (direct) return direct;
  const operand = endOf(OPERATOR, text, after);
  if (operand < 0)
    return quotedAfter(FALLBACK_AFTER_NAME, text, after) ?? quotedAfter(TYPED_IN, text, after);
  const heredoc = endOf(HEREDOC, text, operand);
  if (heredoc >= 0) return unquotedAt(text, name, heredoc, false);
  const block = isCode || text[operand - 1] !== ":" ? -1 : Math.max(
    ...[BLOCK_SCALAR, NEXT_LINE_SCALAR, FENCED].map((lead) => endOf(lead, text, operand))
  );
  if (block >= 0) return unquotedAt(text, name, block, false);
  return (operand === declared ? void 0 : expression(text, operand)) ?? (PLURAL.test(name.text) ? listed(text, name, operand) ?? listedInYaml(text, name, operand) : void 0) ?? byPlace(text, operand) ?? unquotedAt(text, name, operand, isCode);
}
function expression(text, at) {
  if (endOf(NO_STRING_AHEAD, text, at) >= 0) return void 0;
  const direct = quotedAfter(WRAPPERS, text, at);
  if (!direct) {
    const argument = quotedAfter(DEFAULT_ARGUMENT, text, at);
    return argument?.literal.value ? argument : quotedAfter(FALLBACK_AFTER_LOOKUP, text, at);
  }
  const { start, next, value } = direct.literal;
  if (/[\r\n]/.test(text.slice(at, start)) && endOf(NAMES_THE_NEXT_VALUE, text, next) >= 0) return void 0;
  return value.startsWith("{{") && quotedAfter(FALLBACK_AFTER_LOOKUP, text, start) || direct;
}
function byPlace(text, at) {
  const first = quotedAfter(BY_PLACE, text, at);
  return first && { ...first, atLeast: "generated" };
}
var PLURAL = /(?:password|secret|token|\w[-_.]?key)s$/i;
function listedInYaml(text, name, at) {
  const items = [];
  const indent = matchAt(YAML_ITEM, text, at)?.[1];
  if (!indent || indent.length < lineBefore(text, name.start).length) return void 0;
  for (let position = at; items.length < 50; ) {
    const [lead, itemIndent, itemName = ""] = matchAt(YAML_ITEM, text, position) ?? [];
    if (!lead || itemIndent !== indent || /(?:id|name|hash)$/i.test(itemName)) break;
    const start = position + lead.length;
    const literal = quotedAt(text, start) ?? unquotedAt(text, name, start, false)?.literal;
    if (!literal) break;
    items.push({ literal, atLeast: /passwords$/i.test(name.text) ? "chosen" : "generated" });
    position = literal.next;
  }
  return items.length > 0 ? items : void 0;
}
function listed(text, name, at) {
  const items = [];
  let item = quotedAfter(LIST_OPEN, text, at);
  while (item && items.length < 50) {
    if (/(?:id|name|hash)["']?: ?["']$/i.test(text.slice(item.literal.start - 9, item.literal.start))) break;
    const isPassword2 = /passwords$/i.test(name.text) && isEvidentPassword(item.literal.value);
    items.push({ ...item, atLeast: isPassword2 ? "chosen" : "generated" });
    item = quotedAfter(LIST_NEXT, text, item.literal.next);
  }
  return items.length > 0 ? items : void 0;
}
function paired(text, name, after, isCode) {
  const start = Math.max(endOf(VALUE_PROPERTY, text, after), endOf(NEXT_ITEM, text, after));
  if (start < 0) return void 0;
  const literal = quotedAt(text, start);
  return literal ? { literal: withoutEntities(literal) } : unquotedAt(text, name, start, isCode);
}
function passed(text, name, after) {
  if (text[name.end] === "(") {
    if (!isLookup(name.text)) return quotedAfter(WRAPPERS, text, name.end);
    const wrapped = name.text === "Secret" ? quotedAfter(WRAPPERS, text, name.end) : void 0;
    return wrapped && { ...wrapped, atLeast: "key" };
  }
  if (text[name.end] === "{") return quotedAfter(LIST_OPEN, text, name.end);
  const option = after > name.end ? quotedAfter(DEFAULT_OPTION, text, after) : void 0;
  if (option || text[after] !== ",") return option;
  const before2 = text.slice(Math.max(0, name.start - 40), name.start);
  if (after === name.end && !/(?:cmp|cpy|compare\w*|equals?|define|put|set\w*)\((?:\$\w+, ?|curl, ?)?\$?$|[( ]:$|\{$/i.test(before2))
    return void 0;
  const argument = quotedAfter(NEXT_ARGUMENT, text, after);
  if (!argument || before2.endsWith("-")) return argument;
  if (/(?:[Pp]assword|[Tt]oken|[Kk]ey|psk)$/.test(argument.literal.value)) return void 0;
  if (/\[["']$/.test(before2) && text[argument.literal.next] === "]") return { ...argument, atLeast: "generated" };
  const isSetter = /\((?:&\w+, )?\s*\W{0,2}$|Map\.of\(/.test(before2);
  const isPair = argument.literal.start - after < 6 && endOf(ENDS_ARGUMENTS, text, argument.literal.next) >= 0;
  return isSetter || isPair ? { ...argument, atLeast: /(?:set|put|env|define)\w*\(\s*.$/i.test(before2) ? void 0 : "chosen" } : void 0;
}
function enclosed(text, name, after) {
  const element = matchAt(ELEMENT_TEXT, text, after);
  if (!element?.groups || text[name.start - 1] === "/") return void 0;
  const { data, text: content = "", tail = "" } = element.groups;
  const end = after + element[0].length - tail.length;
  if (data) return { literal: literalOf(end - "]]>".length - data.length, data) };
  const atLeast = after === name.end ? void 0 : "chosen";
  return { literal: withoutEntities(literalOf(end - content.length, content)), atLeast };
}
function spaced(text, name, after, isCode) {
  const start = endOf(SPACE2, text, after);
  if (start < 0) return void 0;
  const literal = quotedAt(text, start);
  if (literal) return { literal, atLeast: text.endsWith("--", name.start) ? void 0 : "chosen" };
  if (text[name.start - 1] === "@") return void 0;
  return (isCode ? quotedAfter(FALLBACK_AFTER_LOOKUP, text, start) : void 0) ?? unquotedAt(text, name, start, isCode);
}
function followsAValue(text, nameStart) {
  return '( ="$'.includes(text.charAt(nameStart - 1)) && endOf(AFTER_VALUE, text, nameStart) >= 0;
}
function pairedBefore(text, name) {
  if (endOf(PAIR_NAME, text, name.start) < 0) return void 0;
  const from = Math.max(0, name.start - 300);
  const lead = PAIR_VALUE_BEFORE.exec(text.slice(from, name.start));
  if (!lead) return void 0;
  const start = from + lead.index + lead[0].length;
  return { literal: quotedAt(text, start) ?? literalOf(start, /^\S*/.exec(text.slice(start, name.start))?.[0] ?? "") };
}
function writtenBefore(text, name) {
  if (!followsAValue(text, name.start)) return void 0;
  const written = VALUE_BEFORE.exec(text.slice(Math.max(0, name.start - 120), name.start))?.[0];
  const literal = written ? quotedAt(text, name.start - written.length) : void 0;
  return literal && { literal, atLeast: "chosen" };
}

// src/detect/secrets/contextual/file-kind.ts
var CODE2 = /\.(?:[cm]?[jt]sx?|map|vue|svelte|py[iw]?|rb|php|java|kts?|scala|groovy|gradle|go|rs|cs|vb|fs|swift|mm?|[ch](?:pp|xx|h)?|cc|ino|dart|exs?|erl|lua|p[lm]|r|jl|hs|clj|sol|zig|tf|ps1|sql|css|scss|less)$/i;
var TRANSLATIONS = /(?:^|[/._-])(?:i18n|l10n|locales?|langs?|languages?|translations?|messages|strings)[/._-]|\.(?:pot?|arb|xlf|xliff|resx|strings|ftl)$|(?:^|\/)[a-z]{2}(?:[-_][A-Z]{2})?\.(?:json|ya?ml|[jt]s)$/i;
function fileKind({ path }) {
  return { isCode: CODE2.test(path), isTranslation: TRANSLATIONS.test(path) };
}

// src/detect/secrets/contextual/surroundings.ts
var REACH4 = 300;
function isExplainedAway(text, name, literal, demand) {
  const around2 = text.slice(Math.max(0, name.start - REACH4), literal.start) + text.slice(literal.end, literal.end + REACH4);
  const candidate = { text, name, literal, demand, around: around2 };
  return EXPLANATIONS.some((explains) => explains(candidate));
}
var EXPLANATIONS = [
  isItsOwnName,
  isOneOfManyDigests,
  isImageTag,
  isPlace,
  isPageCursor,
  isChainData,
  isBrowserKey,
  isSealed,
  isStrengthTestInput,
  isChecksum,
  isDigestOfNamesake,
  isCoinAddress,
  isOpenPgpKeyId,
  isRecordKey,
  isRequestId,
  isStoredHash,
  isOtherPass,
  isStemOfGenerated
];
function isItsOwnName({ name, literal }) {
  const plain = (text) => text.toLowerCase().replace(/[-_.]/g, "");
  return name.text.length > 10 && plain(literal.value).replace(/\d{1,4}$/, "") === plain(name.text);
}
var ENTRY2 = /([\w./-]{1,80})["']? ?[:=] ?["']?([\w-]{16,128})(?![\w+/=-])/g;
var PART_OF_LOGIN = /id\b|sid|key|secret|token|pass|pwd|auth|salt|app|client|account|tenant|user/i;
function isOneOfManyDigests({ name, literal: { value }, around: around2 }) {
  const isHex = /^[\da-f]{16,}$/.test(value);
  if (!(isHex ? /[a-z]\.(?:password|token|secret)$/.test(name.text) : value.startsWith("_"))) return false;
  const alike = [...around2.matchAll(ENTRY2)].filter(
    ([, key = "", other = ""]) => other.length === value.length && /^[\da-f]+$/.test(other) === isHex && !PART_OF_LOGIN.test(key)
  );
  return alike.length >= 2;
}
function isPlace({ text, name, literal }) {
  if (/^(?:OLD)?PWD$/.test(name.text)) return /^\/[a-z]+\//.test(literal.value);
  return name.text === "secret" && /gcloud secrets .*--$/.test(lineBefore(text, name.start));
}
function isImageTag({ text, name, literal }) {
  return literal.start === name.end + 1 && /(?:image\w*"?:|^FROM|pull|push) ["']?[\w./:-]*$/.test(lineBefore(text, name.start));
}
function isPageCursor({ name, around: around2 }) {
  return /^token$/i.test(name.text) && /"?(?:paging|pagination|cursor|pageInfo)"?: ?\{|has_?(?:more|next)/i.test(around2);
}
function isChainData({ name, literal }) {
  return /storage_?keys?$/i.test(name.text) && literal.value.startsWith("0x");
}
function isBrowserKey({ text, name, literal, around: around2 }) {
  if (name.text === "analytics._writeKey") return true;
  if (!/^(?:api_?key|token|key)$/i.test(name.text)) return false;
  if (/badge|shields\.io|cf-beacon|alt=media&/.test(lineBefore(text, name.start))) return true;
  const isSearchBox = /docsearch|bugsnag|mixpanel/i.test(around2) || /index_?name/i.test(around2) && /app_?id/i.test(around2);
  return isSearchBox && /^[\da-f]{32}$/.test(literal.value) && !/admin|write/i.test(around2);
}
function isSealed({ text, name, literal }) {
  if (/encrypted="true"/i.test(text.slice(name.end, literal.start))) return true;
  if (!/^[\w+/]{60,}={0,2}$/.test(literal.value)) return false;
  const before2 = text.slice(Math.max(0, name.start - 4e3), name.start);
  return before2.lastIndexOf("encryptedData:") > before2.lastIndexOf("---");
}
function isStrengthTestInput({ text, literal, around: around2 }) {
  if (/too (?:short|weak)|wantErr: +true/.test(around2) && literal.value.length < 10) return true;
  if (/^\W{0,3},\s{0,40}"?(?:is_?)?(?:valid|ok|strong)"?: ?false/i.test(text.slice(literal.end, literal.end + 70)))
    return true;
  return /\b(?:expect\(|assert|it\(|test\(|def test_|func Test)|@Test/.test(around2) && isDressedUpStock(literal.value);
}
function isChecksum({ text, name, literal }) {
  if (/^["'];? +(?:#|\/\/) (?:md5|sha-?\d*|hash|digest) of /i.test(text.slice(literal.end, literal.end + 30)))
    return true;
  return text.endsWith("checksum/", name.start);
}
function isDigestOfNamesake({ name, literal, around: around2 }) {
  if (name.text === "auth" && /^[\da-f]+$/.test(literal.value) && /\.[\da-f]{8,32}\.(?:js|css)"/.test(around2))
    return true;
  if (!/^(?:[\da-f]{40}|[\da-f]{64})$/.test(literal.value)) return false;
  return /^[A-Z ]*CHECKSUMS:/m.test(around2) || /auth$/i.test(name.text) && /[\da-f]{40}|\*\*/.test(around2);
}
function isCoinAddress({ name, literal, around: around2 }) {
  const isAddress = /token$/i.test(name.text) && /^[1-9A-HJ-NP-Za-km-z]{43,44}$/.test(literal.value);
  return isAddress && /\b(?:mint|solana|spl)\b/i.test(around2);
}
function isOpenPgpKeyId({ name, literal, around: around2 }) {
  const isKeyId = /^(?:[\dA-F]{8}|(?:0x)?[\dA-F]{16}|[\dA-F]{40})$/i.test(literal.value);
  return isKeyId && /(?:^|sign\w*[-_.]?)keys?$/i.test(name.text) && !/api|secret|jwt|hmac/i.test(around2);
}
function isRequestId({ name, literal, around: around2 }) {
  if (name.text === "_token") return /type="hidden"/.test(around2);
  return /^[Cc]lientToken$/.test(name.text) && UUID.test(literal.value);
}
function isStoredHash({ name, literal, around: around2 }) {
  if (/^![A-Za-z\d]{40}$/.test(literal.value)) return true;
  const isDigest = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128})$/i.test(literal.value);
  return isDigest && /^passw(?:or)?d$/i.test(name.text) && /\b(?:salt|iterations|md5|sha-?\d+|hashed)\b/i.test(around2);
}
function isOtherPass({ name, literal, around: around2 }) {
  const isName = /^[A-Za-z\d]+(?:[-,][A-Za-z\d]+)+$/.test(literal.value) && !isEvidentPassword(literal.value);
  return name.text === "pass" && isName && !/user|login|host|auth|mail|ssid|db/i.test(around2);
}
function isStemOfGenerated({ text, literal }) {
  const added = text.slice(literal.next, literal.next + 60);
  return literal.value.length < 12 && /^ ?[+.] ?[\w.]{0,30}(?:rand|uuid|guid|token_|now|faker)/i.test(added);
}
function isRecordKey({ text, name, literal, demand, around: around2 }) {
  if (demand !== "key" || !/^(?:m?_)?keys?$/i.test(name.text) || /api|secret|auth|crypt|credential|sign|session/i.test(around2))
    return false;
  const isVariable = /^[^:]*=/.test(text.slice(name.end, literal.start)) && !/<\w/.test(lineBefore(text, name.start));
  const hasSiblings = /\b_?(?:label|title|type|value|id|name|children)"?:|<\w/.test(around2);
  return !isVariable && (hasSiblings || /[\da-f]{32}/i.test(literal.value));
}

// src/detect/secrets/contextual/named.ts
var MAX_NAME = 80;
var NAME_CHARACTERS = Uint8Array.from({ length: 256 }, (_, code) => Number(/[\w.-]/.test(String.fromCharCode(code))));
var LEADS_ON = /["'`\\:=>({<!?|[*&$]|[ \t]+\S|(?:\r\n?|\n)\s{0,80}[vdp#"-]|(?![^\r\n])(?<=name: \w{1,80})|\) ?[=!|?o]|\]|, ?["'v]|, (?:set|<<)|\} {2}/iy;
var LEADS_ON_IN_CODE = anyOf(
  [
    // A quoted name, or a string or an unfinished line at the end of a short expression.
    /\\*["'`]|[^"'`\r\n;,{}]{0,100}(?=["'`\r\n,])(?:["'`](?:[^"'`]{6}|["']|\w*["'], ["'])|(?<=[([])["']|(?<=[=(|?])[\r\n]|, ?["'][^"']{6})/,
    // React's state, a heredoc, or a type with arguments.
    /, set\w{1,40}\] = | = <<[-~<]?["']?[A-Z]|: \w{1,20}\[[^\r\n]{1,80}\] = ["']/,
    // The end of a URL, with the value added to it.
    /=["'] ?[+.] ?["']/,
    // An array of bytes.
    /(?:\[\w{0,20}\]|: [\w&[\]; ]{1,30})?(?: PROGMEM)? :?= [\w .[\]&!]{0,30}[[{(]{1,2}\s{0,80}(?:\(byte\) ?)?-?\d\w{0,3},/,
    // Braces around a value or a property's accessors.
    /[ :=]{0,3}(?:\[\]string|q)?\{(?: ?get;|\s{0,80}(?:\w+: ?)?["']|(?<=q\{))|, <<"|: \w{1,20}\(\{ ?default| = (?:%q|\[\[)|: ~s/,
    // A getter's body, or SQL's dollar quotes.
    /(?:\(\)[:\w ]{0,20}| by lazy )\{\s{0,80}(?:return )?["']| \$\$/,
    // No quotes, inside a string or a comment.
    / (?:for(?: [\w.@-]{1,30}){1,4}:|is) \S{0,30}\d/,
    /[:= ]{1,4}(?=[^\s,;()[]{7})(?:[^\s,;()]{0,40}[\d!@#]|[\w-]{20,200}["'`&\r\n])/
  ],
  "y"
);
var CHAINED = /([^\w"'`]{1,3})(?:password|passwd|pass|pwd|pw|secret|token|key|auth)\1/iy;
var REPEATED = /([\w.-]{1,80}[^\w"'`]{1,3})\1\1/y;
var NAMED = {
  kind: "secret",
  triggers: { anyCase: NAME_TRIGGERS },
  inspect(source, at) {
    const { text, bytes } = source;
    let end = at;
    while (end - at < MAX_NAME && NAME_CHARACTERS[bytes[end] ?? 0]) end++;
    const kind = source.state(fileKind);
    let start = at;
    while (end - start < MAX_NAME && NAME_CHARACTERS[bytes[start - 1] ?? 0]) start--;
    if (end - start >= MAX_NAME) return end;
    const leadsOn = endOf(LEADS_ON, text, end) >= 0 && (!kind.isCode || endOf(LEADS_ON_IN_CODE, text, end) >= 0);
    if (!leadsOn && !followsAValue(text, start)) return end;
    if (endOf(CHAINED, text, end) >= 0) return end;
    while (text[start] === "-" || text[start] === ".") start++;
    const name = { text: text.slice(start, end), start, end };
    const demand = rememberedDemand(kind.isCode ? name.text : qualified(text, name));
    if (!demand || endOf(REPEATED, text, start) >= 0) return end;
    for (const binding of bindingsOf(text, name, kind.isCode)) {
      inspectBinding(source, name, binding, kind.isTranslation ? stricter(demand, "chosen") : demand);
    }
    return end;
  }
};
function qualified(text, name) {
  if (!/^(?:key|token)$/i.test(name.text)) return name.text;
  if (name.text === "Key" && endOf(IN_JWT_SECTION, text, name.start) >= 0) return "JwtKey";
  const owner = matchAt(OWNER_BEFORE, text, name.start)?.[1];
  return owner ? `${owner}_${name.text}` : name.text;
}
var IN_JWT_SECTION = /(?<="Jwt\w{0,20}": ?\{[^{}]{0,300})/iy;
var OWNER_BEFORE = /(?<=\b([A-Za-z]{2,20})(?: |"?: ?\{?\s{1,60}"?))/y;
var demands = /* @__PURE__ */ new Map();
function rememberedDemand(name) {
  let demand = demands.get(name);
  if (demand === void 0) {
    if (demands.size > 2e4) demands.clear();
    demand = demandOf(name) ?? null;
    demands.set(Buffer.from(name, "latin1").toString("latin1"), demand);
  }
  return demand;
}
function unwrapped(literal) {
  return { ...literal, value: literal.value.replace(/^\{noop\}|^(["'])(?! ?[+.])(.*)\1$/, "$2") };
}
function inspectBinding(source, name, binding, nameDemand) {
  const literal = unwrapped(defaultIn(binding.literal));
  if (literal.value.length < 6) return;
  if (/(?:^|\W|_)auth$|npmAuthIdent$/.test(name.text)) {
    const rule3 = name.text === "auth" ? RULES.docker : ruleFor(source, name, literal);
    if (reportBasicLogin(source, literal, rule3)) return;
  }
  if (/(?:auth|credentials?|creds|userpwd)$/i.test(name.text) && reportPlainLogin(source, literal, RULES.generic))
    return;
  const mayBeMadeUp = nameDemand === "generated" && (name.text === "auth" || /[!@#]/.test(literal.value));
  const isMadeUp2 = mayBeMadeUp && isEvidentPassword(literal.value);
  const isNoReference = source.state(fileKind).isCode || name.text === name.text.toUpperCase();
  const isWorded = isNoReference && /secret$/i.test(name.text) && !/\d/.test(literal.value) && !source.state(fileKind).isTranslation;
  const eased = isMadeUp2 ? "chosen" : isWorded && nameDemand === "chosen" ? "phrase" : nameDemand;
  const demand = stricter(eased, binding.atLeast ?? "any");
  if (!isCredential(literal.value, demand) || isExplainedAway(source.text, name, literal, demand)) return;
  const rule2 = ruleFor(source, name, literal);
  const value = name.text === "_password" && decodeBase64(literal.value) || literal.value;
  report2(source, { ...literal, value }, rule2);
}
function ruleFor({ text, path }, name, literal) {
  const before2 = lineBefore(text, name.start);
  const line = before2 + /^[^\r\n]*/.exec(text.slice(name.start, literal.end + 200))?.[0];
  if (/^(?:_authToken|_auth|npmAuth(?:Token|Ident))$/.test(name.text) || /\.npmrc$/.test(path)) return RULES.npmrc;
  if (/(?:^|\/)\.?(?:pypirc|my\.cnf)$/.test(path)) return RULES.passwordFile;
  if (/secret_key_base|rails_master_key/i.test(name.text)) return RULES.rails;
  if (/SECRET_KEY$/.test(name.text) && /^django-insecure-|^(?=.*[^\w-])[a-z\d!@#$%^&*(_=+)-]{50}$/.test(literal.value)) {
    return RULES.django;
  }
  if (/^(?:password|pwd)$/i.test(name.text) && text[name.end] === "=") {
    if (/jdbc:\S*$/.test(before2)) return RULES.jdbc;
    if (/\b(?:server|data source|host|dsn|driver|database|user id|uid) ?=[^;]*;/i.test(line)) return RULES.ado;
    if (/\b(?:host|dbname)=[^\s"',]+[ "']/.test(line)) return RULES.dsn;
  }
  return / --?$/.test(before2) && !/^D[a-z]/.test(name.text) ? RULES.command : RULES.generic;
}

// src/detect/secrets/contextual/tables.ts
function demandsOfColumns(headings) {
  return headings.map((heading) => {
    const demand = heading.length < 40 ? demandOf(heading) : void 0;
    return demand === "key" ? void 0 : demand;
  });
}
function inspectCell(source, cell, demand) {
  if (!cell || !demand || demand === "phrase" && /^[\da-f]{32,}$/i.test(cell.value)) return;
  reportIfCredential(source, cell, stricter(demand, "chosen"), RULES.generic);
}
var INSERT2 = /insert into [^\s(]{1,100}\s{0,40}\(([^()]{1,1000})\)\s{0,80}values\s{0,80}\(/iy;
var SQL_VALUE = /\s{0,80}((?:'(?:[^'\\]|\\.){0,4000}'|\([^()]{0,200}\)|[^,()']){1,80})([,)])/y;
var NEXT_ROW = /\s{0,80},\s{0,80}\(/y;
var SQL_ROWS = {
  kind: "secret",
  triggers: { wordStart: ["insert into "] },
  inspect(source, at) {
    const { text } = source;
    const [statement, columns] = matchAt(INSERT2, text, at) ?? [];
    const demands2 = demandsOfColumns(columns?.split(",") ?? []);
    if (!statement || !demands2.some(Boolean)) return;
    let position = at + statement.length;
    for (let column = 0; ; ) {
      const [whole, value = "", separator] = matchAt(SQL_VALUE, text, position) ?? [];
      if (!whole) return position;
      position += whole.length;
      if (demands2[column]) inspectCell(source, quotedAt(text, position - 1 - value.length), demands2[column]);
      column = separator === "," ? column + 1 : 0;
      if (column > 0) continue;
      const nextRow = endOf(NEXT_ROW, text, position);
      if (nextRow < 0) return position;
      position = nextRow;
    }
  }
};
var UPDATE = /(set \W?\w{0,20}value\W? ?= ?')([^'\r\n]{7,400})'\s{1,80}where \W?\w{1,30}\W? ?= ?'([\w.-]{3,39})'/iy;
var SQL_SETTINGS = {
  kind: "secret",
  triggers: { exact: ["value = '", "value='"] },
  inspect(source, at) {
    const start = at - (/set \W?\w{0,20}$/i.exec(lineBefore(source.text, at, 25))?.[0].length ?? 0);
    const [, lead, value, name] = matchAt(UPDATE, source.text, start) ?? [];
    if (lead && value && name) inspectCell(source, literalOf(start + lead.length, value), demandsOfColumns([name])[0]);
  }
};
var ROW = /([^\r\n]{1,4000})(?:\r\n?|\n|$)/y;
function inspectRows(source, at, headings, separator) {
  const demands2 = demandsOfColumns(headings.split(separator));
  const cells = new RegExp(`"[^"]*"(?:[${separator}]|$)|[^${separator}]*(?:[${separator}]|$)`, "g");
  let position = at;
  for (; ; ) {
    const [whole, row] = matchAt(ROW, source.text, position) ?? [];
    if (!whole || !row?.includes(separator)) return position;
    let previous = "";
    for (const [column, { 0: written, index }] of [...row.matchAll(cells)].entries()) {
      const [, padding = "", value = ""] = /^([\s"`]*)([^\s"`]*)/.exec(written.endsWith(separator) ? written.slice(0, -1) : written) ?? [];
      const isSetting = separator === "|" && column === 2 && value.length > 6;
      const demand = demands2[column] ?? (isSetting ? demandsOfColumns([previous.trim()])[0] : void 0);
      const isWholeCell = written.length - value.length < 60 && !/\w/.test(written.slice(padding.length + value.length));
      if (isWholeCell) inspectCell(source, literalOf(position + index + padding.length, value), demand);
      previous = written;
    }
    position += whole.length;
  }
}
var CSV_ROWS = {
  kind: "secret",
  triggers: { path: /\.[ct]sv$/i },
  inspect(source) {
    const [whole, headings = ""] = matchAt(ROW, source.head, 0) ?? [];
    const separator = /[,;\t]/.exec(headings)?.[0];
    if (whole && separator && demandsOfColumns(headings.split(separator)).some(Boolean))
      inspectRows(source, source.text.startsWith(whole) ? whole.length : 0, headings, separator);
  }
};
var RULE_LINE2 = /(?<=[\r\n])[-:| ]{4,400}(?:\r\n?|\n)/y;
var MARKDOWN_ROWS = {
  kind: "secret",
  triggers: { exact: ["|--", "| --", "|:-", "| :-"] },
  inspect(source, at) {
    const start = endOf(RULE_LINE2, source.text, at);
    if (start < 0) return;
    const headings = lineBefore(source.text, source.text.endsWith("\r\n", at) ? at - 2 : at - 1, 400);
    return inspectRows(source, start, headings, "|");
  }
};

// src/detect/secrets/contextual/urls.ts
var RULE_OF_SCHEME = [
  [/jdbc:[\w:]+$/i, RULES.jdbc],
  [/(?:postgres(?:ql)?|postgis|pgsql)(?:\+\w+)?$/i, RULES.postgres],
  [/(?:mysql2?|mariadb)(?:\+\w+)?$/i, RULES.mysql],
  [/mongodb(?:\+srv)?$/i, RULES.mongodb],
  [/(?:rediss?|valkeys?)(?:\+\w+)?$/i, RULES.redis],
  [/amqps?$/i, RULES.amqp]
];
var NO_REAL_HOST = /^(?:[^.]*|127\..*|0\.0\.0\.0|host\.docker\.internal|(?:.*\.)?(?:example(?:\.\w+)?|test|invalid|localhost))$/i;
function demandAt(host, user, password) {
  if (password.toLowerCase() === user.toLowerCase()) return "generated";
  return NO_REAL_HOST.test(host) ? "phrase" : "any";
}
var USER_INFO = /:\\?\/\\?\/((?:\$\{[\w:-]{1,60}\}|[^\s:/?#"'`\\]){0,100}):(?!\d{1,5}[/?#,;]|\/\/)((?:(?!:\/\/)[^\s"'`\\]){4,300})@([\w.-]+|[[${<%])/y;
var TOKEN_AS_USER = /:\/\/(\w{40,100})(?::x-oauth-basic)?@[\w.-]{1,200}\/\D/y;
var URL_PASSWORDS = {
  kind: "secret",
  triggers: { exact: ["://", ":\\/\\/"] },
  inspect(source, at) {
    const token = matchAt(TOKEN_AS_USER, source.text, at)?.[1];
    if (token) return reportIfCredential(source, literalOf(at + "://".length, token), "key", RULES.url);
    const match2 = matchAt(USER_INFO, source.text, at);
    if (!match2) return;
    const [whole, user = "", greedy = "", lastHost = ""] = match2;
    const [, written = greedy, host = lastHost] = /^(.+?)@([\w-]+(?:\.[\w-]+)+|\w+:\d+)(?::\d+)?[/?,]/.exec(greedy) ?? [];
    if (/sentry/.test(host) || user.startsWith("[") || /^(?:\$\{?\w+\}?|\{\w*\}|%[sd]|port)\//i.test(written)) return;
    const start = at + whole.length - lastHost.length - 1 - greedy.length;
    const literal = defaultIn(literalOf(start, written, percentDecoded(written)));
    const scheme = lineBefore(source.text, at, 40);
    const rule2 = source.path.endsWith(".git-credentials") ? RULES.passwordFile : RULE_OF_SCHEME.find(([pattern2]) => pattern2.test(scheme))?.[1] ?? RULES.url;
    reportIfCredential(source, literal, demandAt(host, user, literal.value), rule2);
  }
};
var QUERY_KEY = /code=([\w+/%-]{54,64}(?:=|%3D){1,2})|(?:appid|sonar\.login)=([\da-f]{32,40})\b/iy;
var UNNAMED_PARAMETERS = {
  kind: "secret",
  triggers: { exact: ["?code=", "&code=", "?appid=", "&appid=", "&APPID=", "Dsonar.login="] },
  inspect(source, at, trigger) {
    const match2 = matchAt(QUERY_KEY, source.text, at + 1);
    const written = match2?.[1] ?? match2?.[2];
    if (!written || /appid/i.test(trigger) && !/weather/.test(lineBefore(source.text, at))) return;
    reportIfCredential(source, literalOf(at + trigger.length, written, percentDecoded(written)), "key", RULES.generic);
  }
};
var WORD_BEFORE = /(?<=((?:(?!@\w+\()[^\s"'`]){6,160}))/y;
var GO_LOGIN = /^(?:[\w.]+=)?([\w.-]+):(.+)$/;
var GO_HOST = /@\w+\(([\w.-]{0,200})/y;
var EASY_CONNECT = /(?:^|[=(])([A-Za-z]\w{1,30})\/([^/]{6,80})(@\/{0,2}([\w.-]+))$/;
var ORACLE_LOGIN = /(jdbc:oracle:\w{3,4}:([\w$#]{1,60})\/)([^\s"'`]{4,120})@\/{0,2}([\w.-]*)/y;
var DRIVER_LOGINS = {
  kind: "secret",
  triggers: { exact: ["@tcp(", "@unix(", "@cloudsql(", "jdbc:oracle:", ":1521/"] },
  inspect(source, at, trigger) {
    const { text } = source;
    if (trigger === "jdbc:oracle:") {
      const [, lead = "", user2 = "", password2 = "", host = ""] = matchAt(ORACLE_LOGIN, text, at) ?? [];
      reportIfCredential(source, literalOf(at + lead.length, password2), demandAt(host, user2, password2), RULES.jdbc);
      return;
    }
    if (trigger === ":1521/") {
      const [, user2 = "", password2 = "", tail = "", host = ""] = EASY_CONNECT.exec(matchAt(WORD_BEFORE, text, at)?.[1] ?? "") ?? [];
      const literal = literalOf(at - tail.length - password2.length, password2);
      return reportIfCredential(source, literal, demandAt(host, user2, password2), RULES.dsn);
    }
    const [, user = "", password = ""] = GO_LOGIN.exec(matchAt(WORD_BEFORE, text, at)?.[1] ?? "") ?? [];
    if (password.startsWith("//")) return;
    const demand = demandAt(matchAt(GO_HOST, text, at)?.[1] ?? "", user, password);
    reportIfCredential(source, literalOf(at - password.length, password), demand, RULES.dsn);
  }
};

// src/detect/secrets/contextual/index.ts
var CONTEXTUAL = {
  rules: Object.values(RULES),
  detectors: [
    NAMED,
    FOREIGN_NAMES,
    ACCOUNT_PAIRS,
    USER_MAPS,
    CUED_PASSWORDS,
    POSITIONAL_ARGUMENTS,
    CLIENT_ARGUMENTS,
    ENCODED_LOGINS,
    SQL_PASSWORDS,
    SQL_ROWS,
    SQL_SETTINGS,
    CSV_ROWS,
    MARKDOWN_ROWS,
    URL_PASSWORDS,
    DRIVER_LOGINS,
    UNNAMED_PARAMETERS,
    AUTHORIZATION,
    COOKIES,
    KUBERNETES_SECRETS,
    ...COMMAND_LINES,
    ...CREDENTIAL_FILES
  ]
};

// src/detect/secrets/formats/expiry.ts
var RULES_DATE = Date.UTC(2026, 11, 25);
var hasExpired = (endInMilliseconds) => endInMilliseconds < RULES_DATE;

// src/detect/secrets/formats/format.ts
function secretRule(id, title, description, revoke) {
  const help = `Revoke it ${revoke}. Then take it out of the change, and load its successor from a secret store.`;
  return { id, kind: "secret", title, description, help };
}

// src/detect/secrets/formats/wordiness.ts
var WORD3 = /[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])/g;
var UNPRONOUNCEABLE = /[^aeiouy]{5}|^[^aeiouy]+$|q[^ul]|[jvz][^aeiouy]|[^aeiouny][jxz]/i;
var MIN_WORD_SHARE = 0.8;
var MIN_VOWEL_SHARE = 0.25;
var MIN_MEAN_WORD_LENGTH = 3.5;
var SHORTEST_SURE = 24;
var SHORTEST_KNOWN_WORD = 5;
function readsAsWords(text) {
  const length = text.replace(/[^0-9A-Za-z]/g, "").length;
  const words = (text.match(WORD3) ?? []).filter((word) => !UNPRONOUNCEABLE.test(word));
  const letters = words.join("");
  return letters.length >= length * MIN_WORD_SHARE && letters.length >= words.length * MIN_MEAN_WORD_LENGTH && letters.replace(/[^aeiouy]/gi, "").length >= letters.length * MIN_VOWEL_SHARE && (length >= SHORTEST_SURE || holdsKnownWord(text.toLowerCase()));
}
function holdsKnownWord(text) {
  for (let start = 0; start < text.length; start++) {
    for (let end = start + SHORTEST_KNOWN_WORD; end <= text.length; end++) {
      if (isProgrammersWord(text.slice(start, end))) return true;
    }
  }
  return false;
}

// src/detect/secrets/formats/surroundings.ts
var ALPHANUMERIC2 = /[0-9A-Za-z]/;
var ESCAPE = /(?:\\[nrtfb0]|\\x\w\w|\\u\w{4}|%(?:25)?[0-9A-Fa-f]{2}|\[[\d;]*m)$/;
var before = (text, at, reach) => text.slice(Math.max(0, at - reach), at);
var around = (text, start, end, reach) => text.slice(Math.max(0, start - reach), end + reach);
function startsToken(text, at) {
  return !ALPHANUMERIC2.test(text.charAt(at - 1)) || ESCAPE.test(before(text, at, 12));
}
var BLOB_EVIDENCE = 32;
var BLOB = /^(?=.*[a-z])(?=.*[A-Z])(?:[0-9A-Za-z+/]{32}|[\w-]{32})$/;
var isBlob = (stretch) => BLOB.test(stretch) && !readsAsWords(stretch);
function isInsideBlob(text, start, end) {
  return isBlob(before(text, start, BLOB_EVIDENCE)) || isBlob(text.slice(end, end + BLOB_EVIDENCE));
}

// src/detect/secrets/formats/azure-sas.ts
var SAS_RULE = secretRule(
  "azure-sas-token",
  "Azure shared access signature",
  "The `sig` of a URL that also has `sv`. Links that expired before this release pass.",
  "by rotating the key that signed it, or deleting its stored access policy"
);
var SIGNATURE = /sig=((?:[0-9A-Za-z+/]|%2[BF]){42,44}(?:=|%3D)?)(?![\w%+/])/iy;
var URL_REACH = 400;
var OUTSIDE_URL = /[\s"'`<>]/;
var VERSION = /(?:\b|u0026)sv=\d/;
var EXPIRY = /(?:\b|u0026)se=(\d{4}-\d\d-\d\d)/;
var DAY = 24 * 60 * 60 * 1e3;
var SAS_TOKENS = {
  kind: "secret",
  triggers: { exact: ["sig="] },
  inspect(source, at) {
    const { text } = source;
    SIGNATURE.lastIndex = at;
    const [, signature] = SIGNATURE.exec(text) ?? [];
    if (!signature) return;
    const end = SIGNATURE.lastIndex;
    const [tail] = text.slice(end, end + URL_REACH).split(OUTSIDE_URL, 1);
    const url = `${before(text, at, URL_REACH).split(OUTSIDE_URL).at(-1)}${tail}`;
    const value = decodeURIComponent(signature);
    if (!VERSION.test(url) || isPlaceholder(value)) return;
    const start = end - signature.length;
    if (hasExpired(Date.parse(EXPIRY.exec(url)?.[1] ?? "") + DAY)) source.excuse(start, end, Rank.format);
    else source.report({ rule: SAS_RULE, start, end, value, rank: Rank.format });
  }
};

// src/detect/secrets/formats/discord.ts
var DISCORD_RULE = secretRule(
  "discord-bot-token",
  "Discord bot token",
  "Three dotted parts, of which the first is a user id in base64. Placeholders pass.",
  "by resetting it on the application's Bot page"
);
var TOKEN2 = /([MNO][\w-]{22,27})\.[\w-]{6,7}\.([\w-]{27,40})(?![\w-])/y;
var STARTS = ["MT", "Mj", "Mz", "ND", "NT", "Nj", "Nz", "OD", "OT"];
var DISCORD_TOKENS = {
  kind: "secret",
  binary: true,
  triggers: { exact: STARTS.flatMap((start) => [..."AEIMQUYcgk"].map((third) => start + third)) },
  inspect(source, start) {
    TOKEN2.lastIndex = start;
    const [value, id = "", secret = ""] = TOKEN2.exec(source.text) ?? [];
    if (!value || !/^\d{17,20}$/.test(Buffer.from(id, "base64").toString("latin1")) || isPlaceholder(secret)) return;
    const end = start + value.length;
    if (isPublishedExample(value)) source.excuse(start, end, Rank.format);
    else source.report({ rule: DISCORD_RULE, start, end, value, rank: Rank.format });
  }
};

// src/detect/secrets/formats/shape.ts
var ALPHABETS = {
  digits: "0-9",
  hex: "0-9a-f",
  HEX: "0-9A-F",
  l36: "0-9a-z",
  U36: "0-9A-Z",
  b32: "2-7a-z",
  B32: "2-7A-Z",
  a62: "0-9A-Za-z",
  word: "0-9A-Za-z_",
  url: "0-9A-Za-z_\\-",
  b64: "0-9A-Za-z+/",
  dotted: "0-9A-Za-z_.\\-",
  entra: "0-9A-Za-z_.~\\-",
  percent: "0-9A-Za-z%",
  any64: "0-9A-Za-z+/_\\-"
};
var isRun = (part) => !Array.isArray(part);
var PART = /<(\w+) (\d+)(?:-(\d+)|(\+))?>|\(([^)]*)\)|[^<(]+/g;
var UUID2 = "<hex 8>-<hex 4>-<hex 4>-<hex 4>-<hex 12>";
function partsOf(shape) {
  return Array.from(
    shape.replaceAll("<uuid>", UUID2).matchAll(PART),
    ([literal, alphabet, min, max, open, choice]) => alphabet ? { alphabet, min: Number(min), max: open ? Number.POSITIVE_INFINITY : Number(max ?? min) } : choice?.split("|") ?? [literal]
  );
}
function prefixesOf(shape) {
  const head = shape.slice(0, shape.indexOf("<"));
  if (!head.includes("(")) return [head];
  return partsOf(head).reduce(
    (starts, choice) => starts.flatMap((start) => choice.map((literal) => start + literal))
  );
}
var NARROW_ALPHABET = /^(?:hex|[lU]36|[bB]32)$/i;
var SHORTEST_SHARE = 0.75;
var ALWAYS_ENOUGH = 40;
var SURE_TO_MIX = 22;
var quote = (literal) => literal.replace(/[$.+]/g, "\\$&");
var longestRun = (parts) => parts.filter(isRun).reduce((best, run) => run.min >= best.min ? run : best);
function runTest(shape) {
  const { alphabet, min } = longestRun(partsOf(shape));
  const member = new RegExp(`[${ALPHABETS[alphabet]}]`);
  const members = new Uint8Array(256).map((_, byte) => Number(byte < 128 && member.test(String.fromCharCode(byte))));
  return (bytes, from, to) => {
    for (let start = from; start + min <= to; ) {
      let at = start + min - 1;
      while (at >= start && members[bytes[at]]) at--;
      if (at < start) return true;
      start = at + 1;
    }
    return false;
  };
}
function compileShape(shape, loose) {
  const parts = partsOf(shape);
  const firstRun = parts.findIndex(isRun);
  const longest = longestRun(parts);
  const pieces = parts.map((part, index) => {
    if (!isRun(part)) return `(?:${part.map(quote).join("|")})`;
    const run = runPattern(loose ? loosened2(part, index === parts.length - 1) : part);
    return part === longest ? `(${run})` : run;
  });
  const last = parts.at(-1);
  const padding = isRun(last) && last.alphabet.endsWith("64") ? "={0,2}" : "";
  const rest = isRun(last) && !loose ? ALPHABETS[last.alphabet]?.replace(/[./]/, "") : "";
  const [prefix, body] = [pieces.slice(0, firstRun).join(""), pieces.slice(firstRun).join("")];
  return {
    regex: new RegExp(`(${prefix})${body}${padding}(?![0-9A-Za-z${rest}])`, "y"),
    mixesCase: longest.min >= SURE_TO_MIX && !NARROW_ALPHABET.test(longest.alphabet),
    typicalLength: parts.reduce((sum, part) => sum + (isRun(part) ? part.min : part[0].length), 0)
  };
}
function loosened2({ alphabet, min, max }, isLast) {
  return {
    alphabet: NARROW_ALPHABET.test(alphabet) ? "a62" : alphabet,
    min: Math.min(Math.ceil(min * SHORTEST_SHARE), ALWAYS_ENOUGH),
    max: isLast ? Number.POSITIVE_INFINITY : Math.ceil(max / SHORTEST_SHARE)
  };
}
function runPattern({ alphabet, min, max }) {
  const character = `[${ALPHABETS[alphabet]}]`;
  return max === Number.POSITIVE_INFINITY ? `${character}{${min}}${character}*` : `${character}{${min},${max}}`;
}

// src/detect/secrets/formats/entry.ts
var HARMLESS = Rank.format + 5;
var JUDGED_LENGTH = 256;
var ADMISSION = /^(?:fake|dummy|mock|sample|FAKE|DUMMY|MOCK|SAMPLE)/;
var ELISION = /^(?:\.\.\.|\*\*|\xe2\x80[\xa2\xa6])/;
var SHORTEST_JUDGED_ALONE = 16;
var Matcher = class {
  constructor(shape, loose) {
    this.shape = shape;
    this.loose = loose;
  }
  shape;
  loose;
  pattern;
  get regex() {
    this.pattern ??= compileShape(this.shape, this.loose);
    return this.pattern.regex;
  }
  at(text, start) {
    const { regex } = this;
    regex.lastIndex = start;
    const match2 = regex.exec(text);
    if (!match2) return void 0;
    const [whole, prefix = "", core = ""] = match2;
    const value = whole.endsWith(".") ? whole.slice(0, -1) : whole;
    const { typicalLength, mixesCase } = this.pattern;
    const isShort = value.length < typicalLength;
    const lacksCase = mixesCase && !(/[a-z]/.test(core) && /[A-Z]/.test(core));
    return { start, end: start + value.length, value, prefix, core, isShort, lacksCase };
  }
};
var Entry = class {
  constructor(format) {
    this.format = format;
    this.rule = secretRule(format.id, format.title, describe(format), format.revoke);
  }
  format;
  rule;
  passesChecksum({ value, prefix }) {
    const { checksum } = this.format;
    if (!checksum || value.length > JUDGED_LENGTH * 2) return false;
    return value.endsWith(checksum.of(prefix, value.slice(prefix.length, -checksum.length)));
  }
  /** Reports the token, unless it is an example, a stand-in or public. */
  judge(source, token, rank) {
    const { start, end, value, prefix } = token;
    const { text, path } = source;
    if (isPublishedExample(value) || this.format.isPublic?.({ path, text, start, end, value })) {
      source.excuse(start, end, HARMLESS);
    } else if (this.passesChecksum(token) || !isStandIn2(text, token)) {
      source.report({ rule: this.rule, start, end, value, shown: prefix, rank });
    }
  }
};
function isStandIn2(text, { value, prefix, core, end, isShort }) {
  const judged = (core.length >= SHORTEST_JUDGED_ALONE ? core : value.slice(prefix.length)).slice(0, JUDGED_LENGTH);
  return isPlaceholder(judged) || readsAsWords(judged) || value.includes("EXAMPLE") || ADMISSION.test(judged) || isShort && ELISION.test(text.slice(end, end + 3));
}
function describe({ loose = [], exact = [], marked, near, checksum, isPublic }) {
  const list = (items) => [...new Set(items)].map((item) => `\`${item}\``).join(" or ");
  const prefixes = [...loose, ...exact].flatMap(prefixesOf);
  const ways = [
    prefixes.length > 0 && `by the prefix ${list(prefixes)}`,
    marked && `by its shape, which holds ${list(marked.marks)}`,
    near && `by its shape beside ${list(near.keywords)}`
  ].filter(Boolean);
  const passes = isPublic ? "Placeholders and uses that are public by design pass" : "Placeholders pass";
  return `Found ${ways.join(", or ")}. ${passes}${checksum ? ", unless their checksum is right" : ""}.`;
}

// src/detect/secrets/formats/jwt.ts
var JWT = secretRule(
  "jwt",
  "JSON Web Token",
  "A signed JWT. Unsigned tokens, the samples of jwt.io and of JWT libraries, anonymous-role keys and tokens that expired before this release pass.",
  "at its issuer, or by rotating the key that signed it"
);
var SERVICE_ROLE = secretRule(
  "supabase-service-role-jwt",
  "Supabase service role key",
  "A JWT whose role is `service_role`. The `anon` key and the local demo keys pass.",
  "in the project's settings, by rotating the JWT secret"
);
var JWT_RULES = [JWT, SERVICE_ROLE];
var PARTS = /[\w-]*(?:={0,2}\.([\w-]*)(?:={0,2}\.([\w-]*))?)?/y;
var SHORTEST_PAYLOAD = 10;
var SHORTEST_SIGNATURE = 20;
function claimsOf(payload) {
  const json = payload.length < SHORTEST_PAYLOAD ? "" : Buffer.from(payload, "base64url").toString().trim();
  if (!json.startsWith("{") || !json.endsWith("}")) return void 0;
  try {
    return JSON.parse(json);
  } catch {
    return void 0;
  }
}
function isHarmless({ exp, role, iss, sub, name, some, foo }, signature) {
  return signature.length < SHORTEST_SIGNATURE || isPlaceholder(signature.slice(0, 256)) || typeof exp === "number" && hasExpired(exp * 1e3) || role === "anon" || iss === "supabase-demo" || sub === "1234567890" && name === "John Doe" || some === "payload" || foo === "bar";
}
var JWTS = {
  kind: "secret",
  binary: true,
  // How `{"` begins in base64, with and without white space.
  triggers: { exact: ["eyJ", "eyAi", "ewog"] },
  inspect(source, start) {
    if (!source.binary && !startsToken(source.text, start)) return void 0;
    PARTS.lastIndex = start;
    const [value = "", payload = "", signature] = PARTS.exec(source.text) ?? [];
    const claims = signature !== void 0 && claimsOf(payload);
    if (!claims) return start + value.split(".", 1).join("").length;
    const end = start + value.length;
    if (isHarmless(claims, signature)) source.excuse(start, end, Rank.format - 1);
    else {
      const rule2 = claims.role === "service_role" ? SERVICE_ROLE : JWT;
      source.report({ rule: rule2, start, end, value, shown: "eyJ", rank: Rank.format - 1 });
    }
    return end;
  }
};

// src/detect/secrets/formats/keys/body.ts
var SHORTEST_BODY = 64;
var LONGEST_ELIDED_BODY = 256;
var SHORTEST_LINE = 20;
var MAX_GAP = 160;
var LINE_BREAK = String.raw`\\+[nrt]|\\+u000[aAdD]|&#x?0*(?:1[03]|[aAdD]);|%0[aAdD]|%20|<br ?/?>|\x60[nr](?=[\w+/]{20})`;
var ESCAPED = String.raw`\\+/|\\+u00(?:2[bBfF]|3[dD])|%(?:2[bBfF]|3[dD])|&#43;`;
var ARMOUR_FIELD = String.raw`\+?(?:Proc-Type: ?4,ENCRYPTED|DEK-Info: ?[\w-]{1,24},(?:[0-9A-F]{16}){1,2}|(?:Version|Comment|Charset): [^\r\n\\"]*)`;
var PIECE2 = new RegExp(`(${LINE_BREAK}|${ARMOUR_FIELD})|((?:[0-9A-Za-z+/]|${ESCAPED}){1,4096}=*)|[\r
]|--`, "g");
var ESCAPED_CHARACTER = new RegExp(ESCAPED, "g");
var OPENS_PIECE = /["'`>\s]/;
var CLOSES_PIECE = /^(?:["'`\r\n<\\%&]|$| *(?:--|[\r\n]| =\w))/;
function readBody(stretch, margin = "", shortest = SHORTEST_BODY) {
  let base64 = "";
  let end = 0;
  let lineStart2 = -1;
  let isElided = false;
  PIECE2.lastIndex = 0;
  for (let match2 = PIECE2.exec(stretch); match2; match2 = PIECE2.exec(stretch)) {
    const [whole, skipped, run] = match2;
    const after = PIECE2.lastIndex;
    if (whole === "--" ? stretch[after] === "-" : match2.index - end > MAX_GAP) break;
    if (run === void 0) {
      lineStart2 = after;
      if (skipped?.includes(":")) end = after;
      continue;
    }
    const startsLine = match2.index === lineStart2;
    const piece = unescaped2(startsLine && run.startsWith(margin) ? run.slice(margin.length) : run);
    const following = stretch.slice(after, after + 8);
    const lead = stretch.charAt(match2.index - 1);
    const isApart = startsLine || OPENS_PIECE.test(lead) && !/[\w>] $/.test(stretch.slice(end, match2.index));
    const fits = piece.length >= SHORTEST_LINE ? looksLikeKey(piece) : isApart && CLOSES_PIECE.test(following);
    if (!fits || /^[+/]{0,3}$/.test(piece) || piece.length < SHORTEST_LINE && !completes(base64, piece)) continue;
    base64 += piece;
    end = after;
    isElided ||= /^(?:\W|\\n){0,4}(?:\.\.\.|\xe2\x80\xa6)/.test(following);
    if (piece.endsWith("=")) break;
  }
  const isKey = base64.length >= (isElided ? LONGEST_ELIDED_BODY : shortest) && !isFiller(base64);
  return { base64: isKey ? base64 : "", end };
}
function unescaped2(run) {
  return run.replace(
    ESCAPED_CHARACTER,
    (sequence) => /(?:2b|43;)$/i.test(sequence) ? "+" : /3d$/i.test(sequence) ? "=" : "/"
  );
}
var completes = (base64, piece) => base64 === "" ? /^M[A-Z]/.test(piece) : (base64.length + piece.length) % 4 === 0 || !/^[A-Z]?[a-z]+$/.test(piece);
var looksLikeKey = (piece) => /[A-Z]/.test(piece) && (piece.length >= 64 || !readsAsWords(piece));
function isFiller(base64) {
  const lines = base64.slice(0, 1024).match(/.{32}/g) ?? [];
  return lines.filter((line) => isPlaceholder(line) || readsAsWords(line)).length * 2 >= lines.length;
}

// src/detect/secrets/formats/keys/rules.ts
var REPLACE_PAIR = "by withdrawing its public key or certificate wherever that is trusted, and make a new pair";
var KEY_RULES = {
  pem: secretRule(
    "pem-private-key",
    "Private key",
    "A PKCS #1, PKCS #8 or EC private key, encrypted or not: in PEM armour however it is embedded, as bare base64, or as a DER file. A header with no key under it passes.",
    REPLACE_PAIR
  ),
  openssh: secretRule(
    "openssh-private-key",
    "OpenSSH private key",
    "A private key in OpenSSH's own format. Public key lines pass.",
    "by removing its public key from every `authorized_keys` file and forge account"
  ),
  pgp: secretRule(
    "pgp-private-key",
    "PGP private key",
    "An armoured PGP private key block. Public blocks and signatures pass.",
    "by publishing its revocation certificate"
  ),
  putty: secretRule("putty-private-key", "PuTTY private key", "The private lines of a `.ppk` file.", REPLACE_PAIR),
  jwk: secretRule(
    "private-jwk",
    "Private JSON Web Key",
    "A JWK with a private member, `d` or `k`. Public key sets and the examples of the RFCs pass.",
    "by removing it from the key set that verifiers fetch"
  ),
  xml: secretRule(
    "xml-private-key",
    "RSA private key in XML",
    "A .NET `RSAKeyValue` with its private exponent. Public keys pass.",
    REPLACE_PAIR
  ),
  keystore: secretRule(
    "pkcs12-file",
    "Keystore with a private key",
    "A PKCS #12, JKS or JCEKS keystore. Trust stores and Android's debug keystore pass.",
    REPLACE_PAIR
  ),
  serviceAccount: secretRule(
    "google-service-account",
    "Google service account key",
    "The private key in a service account's JSON file.",
    "in IAM & Admin > Service Accounts, on the account's Keys tab"
  ),
  kubeconfig: secretRule(
    "kubeconfig-key",
    "Kubernetes client key",
    "The `client-key-data` of a kubeconfig. Certificates pass.",
    "by removing its user's role bindings or rotating the cluster's CA, as Kubernetes revokes no certificates"
  )
};

// src/detect/secrets/formats/keys/armoured.ts
var KEY_RANK = Rank.format + 3;
var LONGEST_KEY = 64 * 1024;
var HEADER_START = /(\+|\/\/)?(-{0,5} ?BEGIN[ +](?:[A-Z0-9]+[ +]){0,3})$/;
var HEADER_END = /(?:[ +]BLOCK)? ?-{3,5}/y;
var FOOTER = /^[^-]{0,160}-{3,5} ?END [A-Z0-9 ]{11,40}-{3,5}/;
function armouredKey(text, at) {
  HEADER_END.lastIndex = at + "PRIVATE KEY".length;
  const header = HEADER_END.test(text) && HEADER_START.exec(before(text, at, 48));
  if (!header) return void 0;
  const [, margin, label = ""] = header;
  const bodyStart = HEADER_END.lastIndex;
  const stretch = text.slice(bodyStart, bodyStart + LONGEST_KEY);
  const { base64, end } = readBody(stretch, margin);
  const footer = FOOTER.exec(stretch.slice(end))?.[0] ?? "";
  return { label, start: at - label.length, end: bodyStart + end + footer.length, base64 };
}
function ruleOf(text, { label, start, end }) {
  if (label.includes("OPENSSH")) return KEY_RULES.openssh;
  if (label.includes("PGP")) return KEY_RULES.pgp;
  const isServiceAccount = /private_?key\W{1,8}$/i.test(before(text, start, 24)) && /service_?account/i.test(around(text, start, end, 400));
  return isServiceAccount ? KEY_RULES.serviceAccount : KEY_RULES.pem;
}
function reportKey(source, rule2, start, end, value) {
  source.report({ rule: rule2, start, end, value, rank: KEY_RANK });
}
var ARMOURED_KEYS = {
  kind: "secret",
  binary: true,
  triggers: { exact: ["PRIVATE KEY", "PRIVATE+KEY"] },
  inspect(source, at) {
    const key = armouredKey(source.text, at);
    if (key?.base64) reportKey(source, ruleOf(source.text, key), key.start, key.end, key.base64);
    return key?.end;
  }
};
var PUTTY_LINES = /Private-Lines: ?\d+/y;
var PUTTY_KEYS = {
  kind: "secret",
  binary: true,
  triggers: { exact: ["Private-Lines:"] },
  inspect(source, at) {
    PUTTY_LINES.lastIndex = at;
    if (!PUTTY_LINES.test(source.text)) return void 0;
    const bodyStart = PUTTY_LINES.lastIndex;
    const [lines = ""] = source.text.slice(bodyStart, bodyStart + LONGEST_KEY / 8).split("Private-", 1);
    const { base64, end } = readBody(lines, "", 44);
    if (base64) reportKey(source, KEY_RULES.putty, at, bodyStart + end, base64);
    return bodyStart + lines.length;
  }
};
var CLIENT_KEY_DATA = /client[-_]key[-_]data\W{1,8}([0-9A-Za-z+/]{100}[0-9A-Za-z+/]*=*)/y;
var KUBECONFIG_KEYS = {
  kind: "secret",
  triggers: { exact: ["client-key-data", "client_key_data"] },
  inspect(source, at) {
    CLIENT_KEY_DATA.lastIndex = at;
    const [, encoded] = CLIENT_KEY_DATA.exec(source.text) ?? [];
    if (!encoded) return void 0;
    const end = CLIENT_KEY_DATA.lastIndex;
    const pem = Buffer.from(encoded, "base64").toString("latin1");
    const base64 = armouredKey(pem, pem.indexOf("PRIVATE KEY"))?.base64 ?? readBody(encoded).base64;
    const hit = { rule: KEY_RULES.kubeconfig, start: end - encoded.length, end, value: base64, rank: KEY_RANK + 1 };
    if (base64) source.report(hit);
    return end;
  }
};

// src/detect/secrets/formats/keys/binary.ts
var import_node_buffer = require("node:buffer");
var LENGTH = "(?:[0-7].|81..|82....)";
var PRIVATE_KEY = new RegExp(
  `^30${LENGTH}(?:${[
    "02010[01]30..06",
    // PKCS #8
    "02010002(?:4[01]|8[12])",
    // PKCS #1 and DSA
    "02010104(?:1c|20|30|42)",
    // SEC 1
    "30(?:81)?..06092a864886f70d01050d"
    // PKCS #8, encrypted
  ].join("|")})`
);
var KEYSTORE = new RegExp(`^(?:30(?:80|83......|${LENGTH})02010330|(?:feedfeed|cececece)0000000[12])`);
var KEY_ENTRIES = [
  "2a864886f70d010c0a0101",
  "2a864886f70d010c0a0102",
  "2a864886f70d010c0a0105",
  "2b060104012a02110101",
  "2b060104012a021301"
];
var ANDROID_DEBUG_ALIAS = "androiddebugkey";
var KEYSTORE_NAME = /\.(?:p12|pfx|jks|jceks|keystore|bks)$/i;
var HARMLESS_STORE_NAME = /(?:trust|cacerts|debug)[^/]*$/i;
var LARGEST_KEYSTORE = 1024 * 1024;
var openingOf = (bytes) => bytes.toString("hex", 0, 24);
function ruleFor2(bytes) {
  const opening = openingOf(bytes);
  if (PRIVATE_KEY.test(opening)) return KEY_RULES.pem;
  const holdsKey = KEYSTORE.test(opening) && KEY_ENTRIES.some((id) => bytes.includes(id, 0, "hex"));
  if (!holdsKey) return void 0;
  const isForDebugging = bytes.includes(ANDROID_DEBUG_ALIAS) || bytes.includes(ANDROID_DEBUG_ALIAS, 0, "utf16le");
  return isForDebugging ? void 0 : KEY_RULES.keystore;
}
var KEY_FILES = {
  kind: "secret",
  binary: true,
  triggers: { path: /^/ },
  inspect(source) {
    const { bytes, path } = source;
    const isNamedStore = KEYSTORE_NAME.test(path) && !HARMLESS_STORE_NAME.test(path);
    const mayBeDer = bytes[0] === 48 || bytes[0] === 254 || bytes[0] === 206;
    if (!(isNamedStore || mayBeDer) || bytes.length > LARGEST_KEYSTORE) return;
    const isOpaqueStore = isNamedStore && !KEYSTORE.test(openingOf(bytes)) && !(0, import_node_buffer.isUtf8)(bytes);
    const rule2 = ruleFor2(bytes) ?? (isOpaqueStore ? KEY_RULES.keystore : void 0);
    if (rule2) reportKey(source, rule2, 0, bytes.length, bytes.toString("base64"));
  }
};
var OPENSSH_START = Buffer.from("openssh-key-").toString("base64");
var SHORTEST_LINE2 = 16;
var LONGEST_BASE64 = 64 * 1024;
var ROOM_PER_BYTE = 3;
var BARE_KEYS = {
  kind: "secret",
  binary: true,
  triggers: { exact: ["MII", "MIG", "MIH", "MHcCAQEE", "MHQCAQEE", "MC4CAQAw", "MEECAQAw", "/u3+7QAA", OPENSSH_START] },
  inspect(source, at, trigger) {
    const { text } = source;
    if (!startsToken(text, at) || text.slice(at, at + SHORTEST_LINE2).includes(" ")) return void 0;
    const first = Buffer.from(text.slice(at, at + 32), "base64");
    const opening = openingOf(first);
    const isOpenSsh = trigger === OPENSSH_START;
    if (!isOpenSsh && !PRIVATE_KEY.test(opening) && !KEYSTORE.test(opening)) return void 0;
    const reach = Math.min(LONGEST_BASE64, (derSize(first) ?? LONGEST_BASE64) * ROOM_PER_BYTE);
    const { base64, end } = readBody(text.slice(at, at + reach));
    const bytes = Buffer.from(base64, "base64");
    const size = derSize(first) ?? bytes.length;
    const rule2 = bytes.length < Math.max(size, 1) ? void 0 : isOpenSsh ? KEY_RULES.openssh : ruleFor2(bytes);
    const value = bytes.toString("base64", 0, size);
    if (rule2) reportKey(source, rule2, at, value.length < base64.length ? at + value.length : at + end, value);
    return at + Math.min(end, value.length || end);
  }
};
function derSize(bytes) {
  const [tag, length = 0] = bytes;
  if (tag !== 48 || length === 128) return void 0;
  return length < 128 ? 2 + length : 2 + (length & 3) + bytes.readUIntBE(2, length & 3);
}

// src/detect/secrets/formats/keys/structured.ts
var JWK_REACH = 4096;
var KEY_TYPE = /kty[\\"']{0,4}\s{0,8}(?:=>|[:=])\s{0,8}[\\"']{0,4}(RSA|EC|OKP|oct)\b/y;
var PRIVATE_MEMBER = /(?<![\w.$-])([dk])[\\"']{0,4} {0,8}(?:=>|[:=])\s{0,12}[\\"']{0,4}([\w-]{22,1400})(?![\w(.-])/g;
var SHORTEST_EXPONENT = 42;
var isMadeUp = (value) => isPlaceholder(value) || readsAsWords(value) || isPublishedExample(value);
var JSON_WEB_KEYS = {
  kind: "secret",
  triggers: { exact: ["kty"] },
  inspect(source, at) {
    KEY_TYPE.lastIndex = at;
    if (!KEY_TYPE.test(source.text)) return void 0;
    const from = Math.max(0, at - JWK_REACH);
    const stretch = around(source.text, at, at + JWK_REACH, JWK_REACH);
    for (const { 0: whole, 1: member, 2: value = "", index } of stretch.matchAll(PRIVATE_MEMBER)) {
      const end = from + index + whole.length;
      const isWhole = !/[\w-]/.test(source.text.charAt(end));
      const fits = member === "k" ? /\boct\b/.test(around(stretch, index, index, 200)) : value.length >= SHORTEST_EXPONENT;
      if (isWhole && fits && !isMadeUp(value)) reportKey(source, KEY_RULES.jwk, end - value.length, end, value);
    }
    return at + JWK_REACH;
  }
};
var EXPONENT = /<D>\s{0,40}([0-9A-Za-z+/]{80,1400}=*)\s{0,40}<\/D>/y;
var XML_KEYS = {
  kind: "secret",
  triggers: { exact: ["<D>"] },
  inspect(source, at) {
    EXPONENT.lastIndex = at;
    const [, value] = EXPONENT.exec(source.text) ?? [];
    if (value && !isMadeUp(value)) reportKey(source, KEY_RULES.xml, at, EXPONENT.lastIndex, value);
  }
};

// src/detect/secrets/formats/split.ts
var JOINT = String.raw`["'](?: ?[+.&]\s{0,80}|\s{1,80}(?:\+ )?)["']`;
var PARTS2 = new RegExp(String.raw`[\w.-]{2,200}(?:${JOINT}[\w+/=.-]{2,200}){1,8}(?=["'])`, "y");
var JOINTS = new RegExp(JOINT, "g");
function revealSplitToken(source, start) {
  const quote2 = source.bytes[start - 1];
  if (quote2 !== 34 && quote2 !== 39) return void 0;
  PARTS2.lastIndex = start;
  const written = PARTS2.exec(source.text)?.[0];
  if (!written) return void 0;
  const end = start + written.length;
  source.reveal({ start, end, bytes: Buffer.from(written.replace(JOINTS, "")) });
  return end;
}

// src/detect/secrets/formats/prefixed.ts
var CHANCE_PREFIX_LENGTH = 4;
var UNMISTAKABLE_PREFIX_LENGTH = 12;
var LONGEST_RETRIED = 256;
var COMMON_PREFIX = "EAA";
function prefixedDetector(entries2) {
  const optionsByTrigger = groupByTrigger(entries2);
  return {
    kind: "secret",
    binary: true,
    triggers: { exact: [...optionsByTrigger.keys()].filter((prefix) => prefix !== COMMON_PREFIX), shapes: ["token"] },
    inspect(source, candidate, trigger) {
      if (trigger !== "token") return inspectPrefix(source, candidate, optionsByTrigger.get(trigger));
      const at = commonPrefixAt(source, candidate);
      return at === void 0 ? void 0 : inspectPrefix(source, at, optionsByTrigger.get(COMMON_PREFIX));
    }
  };
}
function inspectPrefix(source, at, options) {
  let best;
  let searched = at;
  for (const { entry, matcher } of options) {
    const token = matcher.at(source.text, at);
    if (!token) continue;
    searched = Math.max(searched, token.end);
    if (token.end > (best?.token.end ?? at) && standsAlone2(source, entry, token)) best = { entry, token };
  }
  best?.entry.judge(source, best.token, Rank.format);
  return best?.token.end ?? (searched - at > LONGEST_RETRIED ? searched : revealSplitToken(source, at));
}
function commonPrefixAt({ bytes, text }, runStart) {
  const at = runStart > 0 && bytes[runStart - 1] === 92 ? runStart + 1 : runStart;
  return bytes[at] === COMMON_PREFIX.charCodeAt(0) && text.startsWith(COMMON_PREFIX, at) ? at : void 0;
}
function groupByTrigger(entries2) {
  const options = entries2.flatMap((entry) => {
    const { loose = [], exact = [] } = entry.format;
    return [...loose, ...exact].flatMap((shape, index) => {
      const matcher = new Matcher(shape, index < loose.length);
      return prefixesOf(shape).map((prefix) => ({ prefix, entry, matcher }));
    });
  });
  const triggerOf = /* @__PURE__ */ new Map();
  let shortest = "\0";
  for (const prefix of options.map((option) => option.prefix).sort()) {
    if (!prefix.startsWith(shortest)) shortest = prefix;
    triggerOf.set(prefix, shortest);
  }
  const groups = /* @__PURE__ */ new Map();
  for (const option of options) {
    const trigger = triggerOf.get(option.prefix);
    groups.set(trigger, [...groups.get(trigger) ?? [], option]);
  }
  return groups;
}
function standsAlone2({ text, binary }, entry, token) {
  const { start, end, prefix } = token;
  const mayTouch = /^\W/.test(prefix) || prefix.length >= (binary ? CHANCE_PREFIX_LENGTH : UNMISTAKABLE_PREFIX_LENGTH);
  const isApart = mayTouch || startsToken(text, start);
  const isByChance = () => prefix.length <= CHANCE_PREFIX_LENGTH && isInsideBlob(text, start, end);
  return isApart && !isByChance() || entry.passesChecksum(token);
}

// src/detect/secrets/formats/public-keys.ts
var PUBLIC_SHAPES = [
  // Stripe, Clerk, Paystack, Mapbox, Langfuse, Supabase, PostHog
  "pk_(live|test)_<b64 16+>",
  "pk.eyJ<dotted 30+>",
  "pk-lf-<uuid>",
  "sb_publishable_<url 20+>",
  "phc_<a62 30+>",
  // Razorpay, Flutterwave, Square, Braintree, Plaid
  "rzp_(live|test)_<a62 14>",
  "FLWPUBK<url 30+>",
  "(sq0idp|sq0idb)-<url 22>",
  "(production|sandbox)_<l36 8>_<l36 16>",
  "(link|public)-(sandbox|development|production)-<uuid>",
  // Datadog's and New Relic's browser keys, Mailgun's validation key, LaunchDarkly's mobile key, Sonar's badges
  "(pub|pubkey-)<hex 32>",
  "(NRJS|NRBR)-<hex 19>",
  "mob-<uuid>",
  "sqb_<hex 40>",
  // Site keys of Turnstile, and recipients of age
  "0x4AAAAAA<url 15>",
  "age1<l36 58>",
  // The ids of GitHub apps, Atlas service accounts and AWS principals
  "Iv1.<hex 16>",
  "(Iv23|Ov23)<a62 16>",
  "mdb_sa_id_<hex 24>",
  "(AIDA|AROA|AGPA|ANPA|AIPA)<U36 16-17>"
];
var MATCHERS = new Map(
  PUBLIC_SHAPES.flatMap((shape) => prefixesOf(shape).map((prefix) => [prefix, new Matcher(shape, false)]))
);
var PUBLIC_PREFIXES = {
  kind: "secret",
  triggers: { exact: [...MATCHERS.keys()] },
  inspect(source, at, prefix) {
    const token = MATCHERS.get(prefix)?.at(source.text, at);
    if (token && startsToken(source.text, at)) source.excuse(at, token.end, Rank.format);
    return token?.end;
  }
};
var SENTRY_LOGIN = /\/\/[0-9a-f]{32}(?::[0-9a-f]{32})?$/;
var SENTRY_HOST = /@[\w.-]{0,40}sentry[\w.-]{0,40}(?::\d+)?\/\d/y;
var SENTRY_DSNS = {
  kind: "secret",
  triggers: { exact: ["@sentry.", "@app.getsentry.", ".ingest."] },
  inspect(source, at) {
    const lead = before(source.text, at + 1, 24);
    const sign = at + 1 - lead.length + lead.lastIndexOf("@");
    SENTRY_HOST.lastIndex = sign;
    const login = SENTRY_HOST.test(source.text) && SENTRY_LOGIN.exec(before(source.text, sign, 70));
    if (login) source.excuse(sign - login[0].length, SENTRY_HOST.lastIndex, Rank.format);
  }
};
var EXAMPLES2 = {
  kind: "secret",
  triggers: { exact: EXAMPLE_FRAGMENTS },
  inspect: (source, at, fragment) => source.excuse(at, at + fragment.length, Rank.format)
};
var PUBLIC_VALUES = [PUBLIC_PREFIXES, SENTRY_DSNS, EXAMPLES2];

// src/detect/secrets/formats/tables/ai.ts
var AI = [
  {
    id: "openai-key",
    title: "OpenAI API key",
    revoke: "on the OpenAI platform, under API keys",
    loose: ["sk-(proj|svcacct|admin|None)-<url 48-156>"]
  },
  {
    id: "openai-legacy-key",
    title: "OpenAI user key, or a compatible provider's",
    revoke: "on the provider's API keys page",
    exact: ["sk-<a62 20>T3BlbkFJ<a62 20>", "sk-<a62 40-64>"]
  },
  {
    id: "anthropic-api-key",
    title: "Anthropic API key",
    revoke: "in the Claude Console, under API keys",
    loose: ["sk-ant-api<digits 2>-<url 95>"]
  },
  {
    id: "anthropic-admin-key",
    title: "Anthropic admin key",
    revoke: "in the Claude Console, under Admin keys",
    loose: ["sk-ant-admin<digits 2>-<url 95>"]
  },
  {
    id: "anthropic-oauth-token",
    title: "Anthropic OAuth token",
    revoke: "in the Claude account's settings",
    loose: ["sk-ant-(oat|ort|sid)<digits 2>-<url 95>"]
  },
  {
    id: "huggingface-token",
    title: "Hugging Face token",
    revoke: "in Settings, under Access Tokens",
    exact: ["(hf_|api_org_)<a62 32-40>"]
  },
  { id: "groq-key", title: "Groq API key", revoke: "in the Groq console, under API Keys", loose: ["gsk_<a62 52>"] },
  { id: "xai-key", title: "xAI API key", revoke: "in the xAI console, under API Keys", loose: ["xai-<a62 80>"] },
  {
    id: "openrouter-key",
    title: "OpenRouter API key",
    revoke: "in Settings, under API Keys",
    loose: ["sk-or-v1-<hex 64>"]
  },
  {
    id: "perplexity-key",
    title: "Perplexity API key",
    revoke: "in the account's API settings",
    loose: ["pplx-<a62 48>"]
  },
  {
    id: "replicate-token",
    title: "Replicate API token",
    revoke: "in the account's settings, under API tokens",
    exact: ["r8_<a62 35-40>"]
  },
  {
    id: "cerebras-key",
    title: "Cerebras API key",
    revoke: "in Cerebras Cloud, under API Keys",
    loose: ["csk-<l36 48>"]
  },
  { id: "together-key", title: "Together AI key", revoke: "in Settings, under API Keys", loose: ["tgp_v1_<url 43>"] },
  {
    id: "fireworks-key",
    title: "Fireworks AI key",
    revoke: "in Settings, under API Keys",
    near: { keywords: ["fireworks"], shapes: ["fw_<a62 22-24>"] }
  },
  {
    id: "nvidia-key",
    title: "NVIDIA API key",
    revoke: "in the NGC account, under API Keys",
    loose: ["nvapi-<url 64>"]
  },
  {
    id: "deepseek-key",
    title: "DeepSeek or DashScope API key",
    revoke: "on the provider's API keys page",
    exact: ["sk-<hex 32>"]
  },
  {
    id: "moonshot-key",
    title: "Moonshot AI key",
    revoke: "in the Moonshot console, under API Keys",
    near: { keywords: ["moonshot", "kimi"], shapes: ["sk-<a62 48>"] }
  },
  {
    id: "minimax-key",
    title: "MiniMax API key",
    revoke: "on the MiniMax platform, under API Keys",
    loose: ["sk-api-<url 119>"]
  },
  {
    id: "zai-key",
    title: "Z.ai API key",
    revoke: "on the Z.ai platform, under API Keys",
    near: { keywords: ["zai", "z.ai", "glm", "zhipu"], shapes: ["<hex 32>.<a62 16>"] }
  },
  {
    id: "mistral-key",
    title: "Mistral API key",
    revoke: "in the Mistral console, under API Keys",
    near: { keywords: ["mistral"], shapes: ["<a62 32>"] }
  },
  {
    id: "cohere-key",
    title: "Cohere API key",
    revoke: "in the dashboard, under API Keys",
    near: { keywords: ["cohere", "co_api_key"], shapes: ["<a62 40>"] }
  },
  {
    id: "elevenlabs-key",
    title: "ElevenLabs API key",
    revoke: "in the account's settings, under API Keys",
    exact: ["sk_<hex 48>"]
  },
  {
    id: "deepgram-key",
    title: "Deepgram API key",
    revoke: "in the Deepgram console, under API Keys",
    near: { keywords: ["deepgram"], shapes: ["<hex 40>"] }
  },
  {
    id: "assemblyai-key",
    title: "AssemblyAI API key",
    revoke: "in the dashboard, under API Keys",
    near: { keywords: ["assemblyai"], shapes: ["<hex 32>"] }
  },
  {
    id: "langsmith-key",
    title: "LangSmith API key",
    revoke: "in Settings, under API Keys",
    loose: ["lsv2_(pt|sk)_<hex 32>_<hex 10>"]
  },
  {
    id: "langfuse-secret-key",
    title: "Langfuse secret key",
    revoke: "in the project's settings, under API Keys",
    loose: ["sk-lf-<uuid>"]
  },
  {
    id: "pinecone-key",
    title: "Pinecone API key",
    revoke: "in the project, under API keys",
    loose: ["pcsk_<a62 5-6>_<a62 63>"]
  },
  {
    id: "wandb-key",
    title: "Weights & Biases API key",
    revoke: "in User Settings, under API keys",
    loose: ["wandb_v1_<word 77>"],
    near: { keywords: ["wandb"], shapes: ["<hex 40>"] }
  },
  { id: "runpod-key", title: "Runpod API key", revoke: "in Settings, under API Keys", loose: ["rpa_<a62 46>"] },
  {
    id: "tavily-key",
    title: "Tavily API key",
    revoke: "in the dashboard, under API Keys",
    loose: ["tvly-(dev-|prod-|)<a62 32+>"]
  },
  {
    id: "firecrawl-key",
    title: "Firecrawl API key",
    revoke: "in the dashboard, under API Keys",
    near: { keywords: ["firecrawl"], shapes: ["fc-<hex 32>"] }
  },
  {
    id: "cursor-key",
    title: "Cursor API key",
    revoke: "in the Cursor dashboard",
    near: { keywords: ["cursor"], shapes: ["key_<hex 64>"] }
  },
  { id: "devin-token", title: "Devin API token", revoke: "in Devin's settings", loose: ["cog_<b32 52>"] },
  {
    id: "apify-token",
    title: "Apify API token",
    revoke: "in Settings, under API & Integrations",
    loose: ["apify_api_<a62 34-38>"]
  }
];

// src/crc32.ts
var POLYNOMIAL = 3988292384;
var table;
function crc32(bytes) {
  table ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let crc2 = byte;
    for (let bit = 0; bit < 8; bit++) crc2 = crc2 >>> 1 ^ (crc2 & 1 ? POLYNOMIAL : 0);
    return crc2;
  });
  let crc = ~0;
  for (let at = 0; at < bytes.length; at++) crc = crc >>> 8 ^ table[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
}

// src/detect/secrets/formats/checksums.ts
var BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
var crcOf = (text) => crc32(Buffer.from(text));
var CRC_BASE62 = {
  length: 6,
  of(_prefix, body) {
    const crc = crcOf(body);
    return [5, 4, 3, 2, 1, 0].map((place) => BASE62[Math.floor(crc / 62 ** place) % 62]).join("");
  }
};
var CRC_BASE36 = {
  length: 7,
  of: (prefix, body) => crcOf(prefix + body).toString(36).padStart(7, "0")
};
var CRC_HEX = {
  length: 8,
  of: (_prefix, body) => crcOf(body.slice(0, -1)).toString(16).padStart(8, "0")
};

// src/detect/secrets/formats/names.ts
var REACH5 = 160;
var NAME_LENGTH = 64;
var NAME = String.raw`[A-Za-z][\w.-]{0,${NAME_LENGTH}}(?: (?:api|access|secret|auth|private))?(?: (?:key|token|secret))?`;
var QUOTE2 = String.raw`\\?["'\x60]`;
var SCHEME = "(?:(?:Bearer|Token|SSWS|Key|token=|Token token=) ?)?";
var TYPE2 = "(?:: ?&?(?:str|string)| string)?";
var ASSIGNS2 = String.raw`(?:${QUOTE2})?[\])*]{0,2}${TYPE2}[ \t]{0,40}(?:=>|:=|:-|\?=|\|\||\?\?|[:=>])\s{0,24}(?:${QUOTE2})?`;
var PASSES = String.raw`${QUOTE2}, ?${QUOTE2}|[( ]${QUOTE2}|[ \t]`;
var NAMED2 = new RegExp(`(?<=(${NAME})(?:${ASSIGNS2}|${PASSES})${SCHEME})`, "iy");
var PAIRED = new RegExp(
  String.raw`(?<=(${NAME})(?:${QUOTE2}|</key>)?,?\s{1,40}["<]?(?:value|default|string)\W{1,5})`,
  "iy"
);
var CALLED = new RegExp(
  String.raw`(?<=([\w.:]{1,${NAME_LENGTH}})\(\s{0,24}(?:[^(),\s]{1,48},\s{0,24})?${QUOTE2})`,
  "y"
);
var CLIENT = /^\w+$|(?:client|init|initialize|auth|login|configure|api|wallet)$/i;
function introductionOf(text, start) {
  const lead = before(text, start, REACH5);
  const last = (pattern2) => {
    pattern2.lastIndex = lead.length;
    return pattern2.exec(lead)?.[1] ?? "";
  };
  const callee = last(CALLED);
  const name = last(PAIRED) || last(NAMED2);
  if (CLIENT.test(callee) && !/(?:key|token|secret)$/i.test(callee)) return { name: "", callee };
  return { name, callee: "" };
}
var wordsOf3 = (name) => (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
var ID_WORD = /^(?:[su]?id|ids|[ug]uid|sha|md|hash|digest|commit|checksum|rev|revision|ref|version|etag|fingerprint|name|class)$/;
var NOT_SECRET = /public|publishable|pub_?key|site_?key|search|cache|idempoten|client[_-]?token|_rum_/i;
var CREDENTIAL_WORD = /(?:key|token|secret|password|pass|auth|authorization|bearer|credentials?|^pat|^login)$/;
var STAGE = /^(?:prod|production|live|dev|staging|test|old|new|v|value|default)$/;
var PLAIN_WORD = /^(?:x|api|app|application|access|account|admin|write|auth|client|server|private|personal|global|master|primary|user|refresh|shared|set|add|login|env|self|this|config|headers?|(?:api|auth|access|secret)?(?:key|token)|secret|password|authorization|bearer)$/;
var isIdName = (name) => ID_WORD.test(wordsOf3(name).at(-1) ?? "") || NOT_SECRET.test(name);
var isCredentialName = (name) => CREDENTIAL_WORD.test(wordsOf3(name).findLast((word) => !STAGE.test(word)) ?? "");
var isPlainName = (name) => wordsOf3(name.slice(name.lastIndexOf(".") + 1)).every((word) => PLAIN_WORD.test(word) || STAGE.test(word));

// src/detect/secrets/formats/public-uses.ts
var PRESIGNED_PARAMETER = /(?:X-Amz-Credential|X-Amz-Security-Token|[?&;]AWSAccessKeyId)(?:=|%3D)$/i;
var isInPresignedUrl = ({ text, start }) => PRESIGNED_PARAMETER.test(before(text, start, 24));
var SERVER_USE = /gemini|generative|genai|vertex|palm|server|secret|private|backend/i;
var CLIENT_FILE = /(?:google-services\.json|GoogleService-Info[\w-]*\.plist|firebase_options\.dart)$/i;
var CLIENT_NAME = /firebase|browser|current_key|(?:NEXT|EXPO|NUXT)_PUBLIC_|VITE_|REACT_APP_|maps\/(?:api\/(?:js|staticmap)|embed)/i;
var CLIENT_CONFIG = /auth_?Domain|firebaseapp\.com|messaging_?Sender_?Id|firebase_?(?:Config|Options)|GCM_SENDER_ID|android\.(?:geo|maps)|GMSServices/i;
function isGoogleClientKey({ path, text, start, end }) {
  if (SERVER_USE.test(lineBefore(text, start, 48))) return false;
  return CLIENT_FILE.test(path) || CLIENT_NAME.test(lineBefore(text, start, 160)) || CLIENT_CONFIG.test(around(text, start, end, 300));
}
var isObjectName = ({ text, start }) => /(?:name"?: "?|oauthaccesstokens?[ /])$/.test(before(text, start, 24));
var isInBadgeUrl = ({ text, start }) => /badge|shields\.io/.test(lineBefore(text, start, 160));
function isResourceName2({ text, start }) {
  return /[-_/]/.test(text.charAt(start - 1)) || isIdName(introductionOf(text, start).name);
}

// src/detect/secrets/formats/tables/cloud.ts
var CLOUD = [
  {
    id: "aws-access-key",
    title: "AWS access key id",
    revoke: "in IAM, under the user's Security credentials",
    exact: ["(AKIA|ASIA|ABIA|ACCA)<U36 16>"],
    isPublic: isInPresignedUrl
  },
  {
    id: "aws-secret-access-key",
    title: "AWS secret access key",
    revoke: "in IAM, by deleting the access key that it belongs to",
    near: {
      keywords: ["aws", "akia", "asia", "secret_access", "secretaccess"],
      shapes: ["<b64 40>"],
      pairedWith: /\bA[KS]IA[0-9A-Z]{16}\b/
    }
  },
  {
    id: "aws-temporary-token",
    title: "AWS session token",
    revoke: "in IAM, with the role's Revoke sessions tab",
    loose: ["(IQoJb3JpZ2lu|FwoGZXIvYXdz|FQoGZXIvYXdz)<b64 300+>"],
    isPublic: isInPresignedUrl
  },
  {
    id: "aws-bedrock-key",
    title: "Amazon Bedrock API key",
    revoke: "in the Bedrock console, under API keys",
    loose: ["ABSKQmVkcm9ja0FQSUtleS<b64 87-247>"],
    exact: ["ABSK<b64 109-269>"]
  },
  {
    id: "aws-bedrock-short-key",
    title: "Amazon Bedrock short-term key",
    revoke: "by ending the IAM session that made it",
    loose: ["bedrock-api-key-<b64 200+>"]
  },
  {
    id: "google-api-key",
    title: "Google API key",
    revoke: "in the Google Cloud console, under APIs & Services > Credentials",
    exact: ["AIza<url 33-37>"],
    isPublic: isGoogleClientKey
  },
  {
    id: "google-gemini-key",
    title: "Gemini API key",
    revoke: "in Google AI Studio, under API keys",
    loose: ["AQ.Ab8RN6<url 44>"]
  },
  {
    id: "google-oauth-client-secret",
    title: "Google OAuth client secret",
    revoke: "in the Google Cloud console, on the OAuth client's page",
    loose: ["GOCSPX-<url 28>"]
  },
  {
    id: "google-oauth-access-token",
    title: "Google OAuth access token",
    revoke: "with Google's OAuth revocation endpoint",
    loose: ["ya29.<dotted 100+>"]
  },
  {
    id: "google-oauth-refresh-token",
    title: "Google OAuth refresh token",
    revoke: "with Google's OAuth revocation endpoint",
    exact: ["1//0<url 80-110>"],
    near: { keywords: ["refresh_token", "refreshtoken", "refresh-token"], shapes: ["1//0<url 40-110>"] }
  },
  {
    id: "azure-storage-key",
    title: "Azure Storage account key",
    revoke: "by rotating it under the storage account's Access keys",
    marked: { marks: ["+ASt"], shapes: ["<b64 76>+ASt<b64 6>=="] },
    near: {
      keywords: ["accountkey", "account_key", "account-key", "azure_storage", "storage_key", "storagekey"],
      unless: /cosmos|documents\.azure/i,
      shapes: ["<b64 86>=="]
    }
  },
  {
    id: "azure-cosmos-key",
    title: "Azure Cosmos DB key",
    revoke: "by regenerating it under the account's Keys",
    marked: { marks: ["ACDb"], shapes: ["<b64 76>ACDb<b64 6>=="] },
    near: { keywords: ["cosmos", "documents.azure"], shapes: ["<b64 86>=="] }
  },
  {
    id: "azure-service-bus-key",
    title: "Azure Service Bus, Event Hubs or IoT Hub key",
    revoke: "by regenerating it under Shared access policies",
    marked: { marks: ["+ASb", "+AEh", "AIoT"], shapes: ["<b64 33>(+ASb|+AEh|AIoT)<b64 6>="] },
    near: { keywords: ["sharedaccesskey", "shared_access_key"], shapes: ["<b64 43>="] }
  },
  {
    id: "azure-entra-client-secret",
    title: "Microsoft Entra client secret",
    revoke: "in the app registration, under Certificates & secrets",
    marked: {
      marks: ["0Q~", "1Q~", "2Q~", "3Q~", "4Q~", "5Q~", "6Q~", "7Q~", "8Q~", "9Q~"],
      shapes: ["<entra 3><digits 1>Q~<entra 31-34>"]
    }
  },
  {
    id: "azure-ai-key",
    title: "Azure AI services key",
    revoke: "by regenerating it under the resource's Keys and Endpoint",
    marked: { marks: ["ACOG"], shapes: ["<a62 52>JQQJ99<a62 18>ACOG<a62 4>"] }
  },
  {
    id: "azure-acr-password",
    title: "Azure Container Registry password",
    revoke: "by regenerating it under the registry's Access keys",
    marked: { marks: ["+ACR"], shapes: ["<b64 42>+ACR<b64 6>"] }
  },
  {
    id: "azure-app-config-secret",
    title: "Azure App Configuration secret",
    revoke: "by regenerating it under the store's Access settings",
    near: { keywords: ["azconfig.io"], shapes: ["<b64 43-88>"], name: /secret/i }
  },
  {
    id: "alibaba-access-key",
    title: "Alibaba Cloud access key",
    revoke: "in the RAM console, under the user's AccessKeys",
    exact: ["LTAI<a62 12-21>"],
    near: { keywords: ["alibaba", "aliyun", "alicloud", "ltai"], shapes: ["<a62 30>"], pairedWith: /\bLTAI\w{12}/ }
  },
  {
    id: "tencent-secret-id",
    title: "Tencent Cloud API key",
    revoke: "in the CAM console, under API Keys",
    exact: ["AKID<a62 32>"],
    near: { keywords: ["tencent", "akid"], shapes: ["<a62 32>"], pairedWith: /\bAKID\w{32}/ }
  },
  {
    id: "ibm-cloud-key",
    title: "IBM Cloud API key",
    revoke: "under Manage > Access (IAM) > API keys",
    near: { keywords: ["ibm"], shapes: ["<url 42-44>"] }
  },
  {
    id: "yandex-api-key",
    title: "Yandex Cloud API key",
    revoke: "on the service account's page",
    near: { keywords: ["yandex", "yc_api"], shapes: ["AQVN<url 35-38>"] }
  },
  {
    id: "digitalocean-token",
    title: "DigitalOcean token",
    revoke: "in the control panel, under API",
    loose: ["(dop|doo|dor)_v1_<hex 64>"]
  },
  {
    id: "cloudflare-token",
    title: "Cloudflare API token",
    revoke: "in the dashboard, under API Tokens",
    loose: ["(cfut_|cfat_|cfk_)<a62 48>"]
  },
  {
    id: "cloudflare-legacy-token",
    title: "Cloudflare API token or global key",
    revoke: "in the dashboard, under API Tokens",
    near: { keywords: ["cloudflare", "cf_api", "cf-api"], shapes: ["<url 40>", "<hex 37>"] }
  },
  {
    id: "cloudflare-origin-ca-key",
    title: "Cloudflare Origin CA key",
    revoke: "in the dashboard, under API Tokens",
    loose: ["v1.0-<hex 24>-<hex 146>"]
  },
  {
    id: "heroku-key",
    title: "Heroku API key",
    revoke: "with `heroku authorizations:revoke`",
    loose: ["HRKU-<url 60>", "HRKU-<uuid>"],
    near: { keywords: ["heroku"], shapes: ["<uuid>"] }
  },
  {
    id: "vercel-token",
    title: "Vercel token",
    revoke: "in Account Settings, under Tokens",
    loose: ["(vcp|vci|vca|vcr|vck)_<a62 56>"],
    checksum: CRC_BASE62
  },
  {
    id: "netlify-token",
    title: "Netlify access token",
    revoke: "in User settings, under Applications",
    loose: ["nfp_<a62 36>"]
  },
  {
    id: "flyio-token",
    title: "Fly.io token",
    revoke: "with `fly tokens revoke`",
    loose: ["fm2_<any64 100+>", "fo1_<url 43>"]
  },
  {
    id: "render-key",
    title: "Render API key",
    revoke: "in Account Settings, under API Keys",
    exact: ["rnd_<a62 26-32>"]
  },
  {
    id: "deno-token",
    title: "Deno Deploy token",
    revoke: "in the account's settings, under Access Tokens",
    loose: ["ddp_<a62 36>"]
  },
  {
    id: "hetzner-token",
    title: "Hetzner Cloud token",
    revoke: "in the project, under Security > API tokens",
    near: { keywords: ["hcloud", "hetzner"], shapes: ["<a62 64>"] }
  },
  {
    id: "linode-token",
    title: "Linode access token",
    revoke: "in Cloud Manager, under API Tokens",
    near: { keywords: ["linode"], shapes: ["<hex 64>"] }
  },
  {
    id: "scaleway-secret-key",
    title: "Scaleway secret key",
    revoke: "in IAM, under API keys",
    near: { keywords: ["scw", "scaleway"], shapes: ["<uuid>"], name: /secret|token/i }
  },
  {
    id: "tailscale-key",
    title: "Tailscale key",
    revoke: "in the admin console, under Settings > Keys",
    loose: ["tskey-(auth|api|client|scim|webhook)-<a62 10-18>-<a62 30-46>", "tskey-(auth|api|client)-<url 40-65>"]
  },
  {
    id: "ngrok-token",
    title: "ngrok authtoken",
    revoke: "in the dashboard, under Authtokens",
    near: { keywords: ["ngrok"], shapes: ["<a62 26-28>_<a62 20-22>"] }
  },
  {
    id: "openshift-token",
    title: "OpenShift token",
    revoke: "with `oc logout`, or by deleting its useroauthaccesstoken",
    exact: ["sha256~<url 43>"],
    isPublic: isObjectName
  },
  {
    id: "docker-swarm-token",
    title: "Docker Swarm join token",
    revoke: "with `docker swarm join-token --rotate`",
    loose: ["SWMTKN-1-<l36 49-65>-<l36 25>"]
  }
];

// src/detect/secrets/formats/tables/commerce.ts
var COMMERCE = [
  {
    id: "stripe-secret-key",
    title: "Stripe secret or restricted key",
    revoke: "by rotating it in the Dashboard, under Developers > API keys",
    loose: ["(sk|rk)_(live|test|prod)_<a62 24-99>"]
  },
  {
    id: "stripe-webhook-secret",
    title: "Stripe or Svix webhook secret",
    revoke: "by rolling it on the endpoint's page",
    loose: ["whsec_<b64 32-64>"]
  },
  {
    id: "square-access-token",
    title: "Square access token",
    revoke: "in the Developer Console, under Credentials",
    loose: ["sq0atp-<url 22>"],
    near: { keywords: ["square"], shapes: ["EAAA<url 60>"] }
  },
  {
    id: "square-oauth-secret",
    title: "Square OAuth secret",
    revoke: "in the Developer Console, under OAuth",
    loose: ["sq0csp-<url 43>"]
  },
  {
    id: "paypal-client-secret",
    title: "PayPal client secret",
    revoke: "in the Developer Dashboard, under Apps & Credentials",
    near: { keywords: ["paypal"], shapes: ["E<url 79>"] }
  },
  {
    id: "braintree-token",
    title: "Braintree access token",
    revoke: "in the Control Panel, under API",
    loose: ["access_token$production$<l36 16>$<hex 32>"]
  },
  {
    id: "paddle-key",
    title: "Paddle API key",
    revoke: "in Developer tools, under Authentication",
    loose: ["pdl_(live|sdbx)_apikey_<a62 26>_<a62 22>_<a62 3>"]
  },
  {
    id: "razorpay-secret",
    title: "Razorpay key secret",
    revoke: "by regenerating it in the Dashboard, under API Keys",
    near: { keywords: ["razorpay", "rzp_"], shapes: ["<a62 24>"], pairedWith: /\brzp_live_\w{14}/ }
  },
  {
    id: "flutterwave-secret-key",
    title: "Flutterwave secret key",
    revoke: "in Settings, under API Keys",
    loose: ["FLWSECK(|_TEST)-<hex 32>-X"]
  },
  {
    id: "plaid-access-token",
    title: "Plaid access token",
    revoke: "with `/item/access_token/invalidate`",
    loose: ["access-(production|development)-<uuid>"]
  },
  {
    id: "gocardless-token",
    title: "GoCardless access token",
    revoke: "in the dashboard, under Developers",
    near: { keywords: ["gocardless"], shapes: ["live_<url 40>"] }
  },
  {
    id: "polar-token",
    title: "Polar access token",
    revoke: "in Settings, under Developers",
    loose: ["polar_(oat|pat)_<url 26-100>"]
  },
  {
    id: "shopify-access-token",
    title: "Shopify access token",
    revoke: "by uninstalling the app, or rotating its credentials",
    loose: ["(shpat|shpca|shppa)_<hex 32>"]
  },
  {
    id: "shopify-shared-secret",
    title: "Shopify app secret",
    revoke: "by rotating it under the app's client credentials",
    loose: ["shpss_<hex 32>"]
  },
  { id: "shippo-token", title: "Shippo API token", revoke: "in Settings, under API", loose: ["shippo_live_<hex 40>"] },
  {
    id: "easypost-key",
    title: "EasyPost API key",
    revoke: "in Account Settings, under API Keys",
    exact: ["(EZAK|EZTK)<a62 54>"]
  }
];

// src/detect/secrets/formats/tables/development.ts
var DEVELOPMENT = [
  {
    id: "github-pat",
    title: "GitHub personal access token",
    revoke: "in Settings > Developer settings > Personal access tokens",
    loose: ["ghp_<a62 36>"],
    checksum: CRC_BASE62
  },
  {
    id: "github-oauth-token",
    title: "GitHub OAuth token",
    revoke: "in Settings > Applications > Authorized OAuth Apps",
    loose: ["gho_<a62 36>"],
    checksum: CRC_BASE62
  },
  {
    id: "github-app-user-token",
    title: "GitHub App user token",
    revoke: "in Settings > Applications > Authorized GitHub Apps",
    loose: ["ghu_<a62 36>"],
    checksum: CRC_BASE62
  },
  {
    id: "github-app-token",
    title: "GitHub App installation token",
    revoke: "with `DELETE /installation/token`",
    loose: ["ghs_<a62 36>"]
  },
  {
    id: "github-app-token-stateless",
    title: "GitHub App installation token, stateless",
    revoke: "with `DELETE /installation/token`",
    loose: ["ghs_<digits 1-12>_<dotted 300+>"]
  },
  {
    id: "github-refresh-token",
    title: "GitHub App refresh token",
    revoke: "in Settings > Applications > Authorized GitHub Apps",
    loose: ["ghr_<a62 76>", "ghr_<a62 36>"],
    checksum: CRC_BASE62
  },
  {
    id: "github-fine-grained-pat",
    title: "GitHub fine-grained token",
    revoke: "in Settings > Developer settings > Personal access tokens",
    loose: ["github_pat_<a62 22>_<a62 59>", "github_pat_<word 82>"]
  },
  {
    id: "github-client-secret",
    title: "GitHub app client secret",
    revoke: "on the app's page in Developer settings",
    near: { keywords: ["github"], shapes: ["<hex 40>"], name: /secret/i }
  },
  {
    id: "gitlab-pat",
    title: "GitLab access token",
    revoke: "in the user's, group's or project's Access tokens",
    loose: ["glpat-<url 20>"]
  },
  {
    id: "gitlab-pat-routable",
    title: "GitLab routable access token",
    revoke: "in the user's, group's or project's Access tokens",
    exact: ["glpat-<url 27-300>.<l36 2>.<l36 9>", "glpat-<url 27-300>.<l36 9>"],
    checksum: CRC_BASE36
  },
  {
    id: "gitlab-deploy-token",
    title: "GitLab deploy token",
    revoke: "in Settings > Repository > Deploy tokens",
    loose: ["gldt-<url 20>"]
  },
  {
    id: "gitlab-runner-token",
    title: "GitLab runner token",
    revoke: "by resetting it in Settings > CI/CD > Runners",
    loose: ["(glrt-|GR1348941)<url 20>"],
    exact: ["glrt-<url 27-300>.<l36 2>.<l36 9>", "glrt-<url 27-300>.<l36 9>"]
  },
  {
    id: "gitlab-trigger-token",
    title: "GitLab pipeline trigger token",
    revoke: "in Settings > CI/CD > Pipeline trigger tokens",
    loose: ["glptt-<url 20-40>"]
  },
  { id: "gitlab-job-token", title: "GitLab job token", revoke: "by ending its job", loose: ["glcbt-<url 22+>"] },
  {
    id: "gitlab-agent-token",
    title: "GitLab agent token",
    revoke: "in Operate > Kubernetes clusters, under the agent's Access tokens",
    loose: ["glagent-<url 50>"]
  },
  {
    id: "gitlab-oauth-secret",
    title: "GitLab OAuth application secret",
    revoke: "by renewing it on the application's page",
    loose: ["gloas-<url 64>"]
  },
  {
    id: "bitbucket-app-password",
    title: "Bitbucket app password",
    revoke: "in Personal settings, under App passwords",
    exact: ["ATBB<a62 24-28><HEX 8>", "ATBB<a62 32>"]
  },
  {
    id: "atlassian-api-token",
    title: "Atlassian API token",
    revoke: "in the Atlassian account, under Security > API tokens",
    loose: ["(ATATT3|ATCTT3)<url 177>=<HEX 8>", "(ATATT3|ATCTT3)<url 186>"]
  },
  {
    id: "azure-devops-pat",
    title: "Azure DevOps personal access token",
    revoke: "in User settings, under Personal access tokens",
    marked: { marks: ["AZDO"], shapes: ["<a62 52>JQQJ99<a62 18>AZDO<a62 4>"] },
    near: { keywords: ["devops", "azdo", "vsts", "dev.azure"], shapes: ["<b32 52>"] }
  },
  {
    id: "gitea-token",
    title: "Gitea or Forgejo token",
    revoke: "in Settings, under Applications",
    near: { keywords: ["gitea", "forgejo"], shapes: ["<hex 40>"] }
  },
  {
    id: "sourcegraph-token",
    title: "Sourcegraph access token",
    revoke: "in Settings, under Access tokens",
    loose: ["sgp_<hex 16>_<hex 40>", "sgp_(local_|)<hex 40>"]
  },
  {
    id: "npm-token",
    title: "npm access token",
    revoke: "with `npm token revoke`",
    loose: ["npm_<a62 36>"],
    checksum: CRC_BASE62
  },
  {
    id: "pypi-token",
    title: "PyPI API token",
    revoke: "in Account settings, under API tokens",
    loose: ["pypi-(AgEIcHlwaS5vcmc|AgENdGVzdC5weXBpLm9yZw)<url 50+>"]
  },
  {
    id: "rubygems-key",
    title: "RubyGems API key",
    revoke: "in Settings, under API keys",
    loose: ["rubygems_<hex 48>"]
  },
  { id: "nuget-key", title: "NuGet API key", revoke: "on nuget.org, under API Keys", exact: ["oy2<l36 43>"] },
  {
    id: "crates-io-token",
    title: "crates.io token",
    revoke: "in Account Settings, under API Tokens",
    near: { keywords: ["cargo", "crates"], shapes: ["cio<a62 32>"] }
  },
  {
    id: "dockerhub-pat",
    title: "Docker Hub access token",
    revoke: "in Account settings, under Personal access tokens",
    loose: ["dckr_pat_<url 27>"]
  },
  {
    id: "dockerhub-org-token",
    title: "Docker Hub organisation token",
    revoke: "in the Admin Console, under Access tokens",
    loose: ["dckr_oat_<url 32>"]
  },
  {
    id: "artifactory-api-key",
    title: "Artifactory API key",
    revoke: "in the user's profile",
    exact: ["AKCp<a62 66-72>"]
  },
  {
    id: "artifactory-reference-token",
    title: "Artifactory reference token",
    revoke: "in User Management, under Access Tokens",
    loose: ["cmVmdGtu<a62 56>"]
  },
  {
    id: "clojars-token",
    title: "Clojars deploy token",
    revoke: "in the dashboard, under Deploy Tokens",
    loose: ["CLOJARS_<hex 60>"]
  },
  {
    id: "cloudsmith-key",
    title: "Cloudsmith API key",
    revoke: "by refreshing it in API Settings",
    loose: ["csa_<a62 36>"]
  },
  {
    id: "circleci-token",
    title: "CircleCI token",
    revoke: "in User Settings, under Personal API Tokens",
    loose: ["(CCIPAT|CCIPRJ)_<a62 22>_<hex 40>"]
  },
  {
    id: "buildkite-token",
    title: "Buildkite token",
    revoke: "in Personal Settings, or under the cluster's Agent Tokens",
    loose: ["(bkua|bkct|bkaa)_<url 40-75>"]
  },
  {
    id: "travis-token",
    title: "Travis CI token",
    revoke: "by regenerating it in the account's settings",
    near: { keywords: ["travis"], shapes: ["<url 22>"] }
  },
  {
    id: "jenkins-token",
    title: "Jenkins API token",
    revoke: "on the user's Security page",
    near: { keywords: ["jenkins"], shapes: ["11<hex 32>"] }
  },
  {
    id: "codecov-token",
    title: "Codecov upload token",
    revoke: "by regenerating it in the repository's configuration",
    near: { keywords: ["codecov"], shapes: ["<uuid>"] },
    isPublic: isInBadgeUrl
  },
  {
    id: "sonar-token",
    title: "SonarQube token",
    revoke: "in My Account, under Security",
    loose: ["(squ|sqp|sqa)_<hex 40>", "sqco_<a62 59>"]
  },
  {
    id: "snyk-token",
    title: "Snyk API token",
    revoke: "in Account settings",
    near: { keywords: ["snyk"], shapes: ["<uuid>"] }
  },
  {
    id: "harness-key",
    title: "Harness API key",
    revoke: "in the profile or service account, under API Keys",
    exact: ["(pat|sat).<url 22>.<hex 24>.<a62 20>"]
  },
  {
    id: "octopus-key",
    title: "Octopus Deploy API key",
    revoke: "in the profile, under My API Keys",
    exact: ["API-<U36 26-40>"]
  },
  {
    id: "terraform-cloud-token",
    title: "HCP Terraform token",
    revoke: "in Account settings, under Tokens",
    marked: { marks: [".atlasv1."], shapes: ["<a62 14>.atlasv1.<url 60-70>"] }
  },
  {
    id: "pulumi-token",
    title: "Pulumi access token",
    revoke: "in Pulumi Cloud, under Access tokens",
    loose: ["pul-<hex 40>"]
  },
  {
    id: "vault-token",
    title: "HashiCorp Vault token",
    revoke: "with `vault token revoke`",
    exact: ["(hvs|hvb|hvr).<url 24+>"],
    near: { keywords: ["vault"], shapes: ["s.<a62 24>"] }
  },
  {
    id: "doppler-token",
    title: "Doppler token",
    revoke: "in the dashboard, under Tokens or the config's Access",
    loose: ["dp.(pt|st|sa|ct|scim|audit).<a62 40-44>", "dp.st.<url 2-35>.<a62 40-44>"]
  },
  {
    id: "onepassword-service-token",
    title: "1Password service account token",
    revoke: "under Developer > Service accounts",
    loose: ["ops_eyJ<any64 250+>"]
  },
  {
    id: "onepassword-secret-key",
    title: "1Password Secret Key",
    revoke: "by regenerating it in the account's profile",
    exact: ["A3-<U36 6>-<U36 6>-<U36 5>-<U36 5>-<U36 5>-<U36 5>", "A3-<U36 6>-<U36 11>-<U36 5>-<U36 5>-<U36 5>"]
  },
  {
    id: "prefect-key",
    title: "Prefect API key",
    revoke: "in the profile, under API Keys",
    loose: ["(pnu|pnb)_<a62 36>"]
  }
];

// src/detect/secrets/formats/tables/messaging.ts
var MESSAGING = [
  {
    id: "slack-bot-token",
    title: "Slack bot token",
    revoke: "with `auth.revoke`, or by reinstalling the app",
    loose: ["xoxb-<digits 10-13>-<digits 10-13>-<a62 24>", "xoxb-<digits 10-13>-<a62 24>"]
  },
  {
    id: "slack-user-token",
    title: "Slack user token",
    revoke: "with `auth.revoke`",
    loose: [
      "xoxp-<digits 10-13>-<digits 10-13>-<digits 10-13>-<hex 32>",
      "(xoxp|xoxa|xoxr|xoxs)-<digits 1-13>-<url 32+>"
    ]
  },
  {
    id: "slack-app-token",
    title: "Slack app-level token",
    revoke: "on the app's Basic Information page",
    loose: ["xapp-1-<U36 11>-<digits 10-13>-<hex 64>"]
  },
  {
    id: "slack-config-token",
    title: "Slack configuration token",
    revoke: "on the Your Apps page, under configuration tokens",
    loose: ["(xoxe-1-|xoxe.xoxp-1-|xoxe.xoxb-1-)<a62 146-166>"]
  },
  {
    id: "slack-browser-token",
    title: "Slack browser session token",
    revoke: "by signing out of all sessions",
    loose: ["xoxc-<url 100+>", "xoxd-<any64 100+>", "xoxd-<percent 100+>"]
  },
  {
    id: "slack-webhook",
    title: "Slack webhook URL",
    revoke: "on the app's Incoming Webhooks page",
    loose: [
      "hooks.slack.com/services/T<U36 8-12>/B<U36 8-12>/<a62 24>",
      "hooks.slack.com/(workflows|triggers)/<U36 9-12>/<b64 36+>"
    ]
  },
  {
    id: "discord-webhook",
    title: "Discord webhook URL",
    revoke: "by deleting the webhook in the channel's Integrations",
    loose: ["discord(|app).com/api/webhooks/<digits 17-19>/<url 68>"]
  },
  {
    id: "telegram-bot-token",
    title: "Telegram bot token",
    revoke: "with BotFather's `/revoke`",
    marked: { marks: [":AA"], shapes: ["<digits 8-10>:AA<url 32-34>"] },
    exact: ["/bot<digits 8-10>:<url 35>"],
    near: { keywords: ["telegram", "bot_token"], shapes: ["<digits 8-10>:A<url 34>"] }
  },
  {
    id: "teams-webhook",
    title: "Microsoft Teams webhook URL",
    revoke: "by removing the connector from its channel",
    loose: [".webhook.office.com/webhookb2/<uuid>@<uuid>/IncomingWebhook/<hex 32>/<uuid>"]
  },
  {
    id: "twilio-auth-token",
    title: "Twilio auth token",
    revoke: "in the Console, under API keys & tokens",
    near: { keywords: ["twilio"], shapes: ["<hex 32>"], pairedWith: /\bAC[0-9a-f]{32}\b/ }
  },
  {
    id: "sendgrid-key",
    title: "SendGrid API key",
    revoke: "in Settings, under API Keys",
    loose: ["SG.<url 22>.<url 43>"]
  },
  {
    id: "mailgun-key",
    title: "Mailgun API key",
    revoke: "in the dashboard, under API Security",
    near: { keywords: ["mailgun"], shapes: ["key-<hex 32>", "<hex 32>-<hex 8>-<hex 8>"] }
  },
  {
    id: "mailchimp-key",
    title: "Mailchimp API key",
    revoke: "in the account, under Extras > API keys",
    marked: {
      marks: ["-us1", "-us2", "-us3", "-us4", "-us5", "-us6", "-us7", "-us8", "-us9"],
      shapes: ["<hex 32>-us(1|2|3|4|5|6|7|8|9)<digits 0-1>"]
    }
  },
  {
    id: "brevo-key",
    title: "Brevo API or SMTP key",
    revoke: "in the account, under SMTP & API",
    loose: ["(xkeysib|xsmtpsib)-<hex 64>-<a62 16>"]
  },
  {
    id: "resend-key",
    title: "Resend API key",
    revoke: "in the dashboard, under API Keys",
    exact: ["re_<a62 8>_<a62 24>"]
  },
  {
    id: "postmark-token",
    title: "Postmark API token",
    revoke: "on the server's API Tokens tab",
    near: { keywords: ["postmark"], shapes: ["<uuid>"] }
  },
  {
    id: "mailersend-token",
    title: "MailerSend API token",
    revoke: "in Integrations, under API tokens",
    loose: ["mlsn.<a62 30-100>"]
  },
  {
    id: "facebook-access-token",
    title: "Facebook access token",
    revoke: "by removing the app's permissions, or resetting its secret",
    exact: ["EAA<a62 100-400>"]
  },
  {
    id: "twitter-bearer-token",
    title: "X (Twitter) bearer token",
    revoke: "by regenerating it in the developer portal, under Keys and tokens",
    near: { keywords: ["twitter", "bearer_token", "bearertoken"], shapes: ["AAAAAAAAAAAAAAAAAAAAA<percent 60-160>"] }
  }
];

// src/detect/secrets/formats/tables/services.ts
var SERVICES = [
  {
    id: "supabase-pat",
    title: "Supabase access token",
    revoke: "in the account, under Access Tokens",
    loose: ["sbp_(v0_|oauth_|)<hex 40>"]
  },
  {
    id: "supabase-secret-key",
    title: "Supabase secret key",
    revoke: "in the project's settings, under API Keys",
    loose: ["sb_secret_<url 31>"]
  },
  {
    id: "planetscale-credential",
    title: "PlanetScale password or token",
    revoke: "in the database's Passwords, or the organisation's Service tokens",
    loose: ["pscale_(pw|tkn|oauth)_<url 32-64>"]
  },
  {
    id: "neon-api-key",
    title: "Neon API key",
    revoke: "in Account settings, under API keys",
    loose: ["napi_<a62 64>"]
  },
  {
    id: "neon-password",
    title: "Neon database password",
    revoke: "by resetting the role's password",
    exact: ["npg_<a62 12>"]
  },
  {
    id: "mongodb-atlas-secret",
    title: "MongoDB Atlas service account secret",
    revoke: "in Access Manager, under Service Accounts",
    loose: ["mdb_sa_sk_<url 40>"]
  },
  {
    id: "databricks-token",
    title: "Databricks access token",
    revoke: "in Settings > Developer > Access tokens",
    exact: ["dapi<hex 32>", "dapi<hex 32>-<digits 1>"]
  },
  {
    id: "cockroach-cloud-key",
    title: "CockroachDB Cloud API key",
    revoke: "in Access Management, under Service Accounts",
    loose: ["CCDB1_<a62 22>_<a62 40>"]
  },
  {
    id: "clickhouse-cloud-secret",
    title: "ClickHouse Cloud key secret",
    revoke: "in the console, under API Keys",
    near: { keywords: ["clickhouse"], shapes: ["4b1d<a62 38>"], name: /secret|key|pass/i }
  },
  {
    id: "astra-token",
    title: "Astra DB token",
    revoke: "in the Astra Portal, under Tokens",
    loose: ["AstraCS:<a62 24>:<hex 64>"]
  },
  {
    id: "elastic-cloud-key",
    title: "Elastic Cloud API key",
    revoke: "in the organisation, under API keys",
    loose: ["essu_<any64 60-200>"]
  },
  {
    id: "confluent-secret",
    title: "Confluent Cloud API secret",
    revoke: "with `confluent api-key delete`",
    exact: ["cflt<b64 60>"],
    near: { keywords: ["confluent"], shapes: ["<b64 64>"] }
  },
  {
    id: "datadog-api-key",
    title: "Datadog API or application key",
    revoke: "in Organization Settings, under API Keys or Application Keys",
    near: { keywords: ["datadog", "dd_", "dd-ap"], shapes: ["<hex 32>", "<hex 40>"] }
  },
  { id: "newrelic-user-key", title: "New Relic user key", revoke: "on the API keys page", loose: ["NRAK-<U36 27>"] },
  {
    id: "newrelic-license-key",
    title: "New Relic licence key",
    revoke: "on the API keys page",
    marked: { marks: ["NRAL"], shapes: ["<hex 36>NRAL", "(eu01xx|)<hex 30-32>(FFFF|)NRAL"] }
  },
  {
    id: "grafana-service-token",
    title: "Grafana service account token",
    revoke: "in Administration, under Service accounts",
    loose: ["glsa_<a62 32>_<hex 8>"]
  },
  {
    id: "grafana-cloud-token",
    title: "Grafana Cloud token",
    revoke: "in the Cloud Portal, under Access Policies",
    loose: ["(glc_|eyJrIjoi)<b64 60-160>"]
  },
  {
    id: "sentry-user-token",
    title: "Sentry user token",
    revoke: "in the user's settings, under Personal Tokens",
    loose: ["sntryu_<hex 64>"]
  },
  {
    id: "sentry-org-token",
    title: "Sentry organisation token",
    revoke: "in Developer Settings, under Organization Tokens",
    loose: ["sntrys_<b64 100-200>(=|==)_<b64 43>", "sntrys_<any64 150+>"]
  },
  {
    id: "dynatrace-token",
    title: "Dynatrace access token",
    revoke: "in the Access Tokens app",
    loose: ["dt0(c01|s01|s16).<U36 24>.<U36 64>"]
  },
  {
    id: "pagerduty-key",
    title: "PagerDuty API key",
    revoke: "in Integrations, under API Access Keys",
    near: { keywords: ["pagerduty"], shapes: ["u+<any64 18>"] }
  },
  {
    id: "posthog-personal-key",
    title: "PostHog personal API key",
    revoke: "in Settings, under Personal API keys",
    loose: ["phx_<a62 41-49>"]
  },
  {
    id: "notion-token",
    title: "Notion integration token",
    revoke: "by refreshing it on the integration's page",
    loose: ["ntn_<a62 46>"],
    near: { keywords: ["notion"], shapes: ["secret_<a62 43>"] }
  },
  {
    id: "linear-key",
    title: "Linear API key",
    revoke: "in Settings, under Security & access",
    loose: ["lin_(api|oauth)_<a62 40>"]
  },
  {
    id: "figma-token",
    title: "Figma access token",
    revoke: "in Settings, under Security",
    loose: ["(figd|figp)_<url 40-54>"]
  },
  {
    id: "airtable-pat",
    title: "Airtable access token",
    revoke: "in the Builder Hub, under Personal access tokens",
    exact: ["pat<a62 14>.<hex 64>"]
  },
  {
    id: "postman-key",
    title: "Postman API key",
    revoke: "in Settings, under API keys",
    loose: ["PMAK-<hex 24>-<hex 34>"]
  },
  {
    id: "hubspot-token",
    title: "HubSpot private app token",
    revoke: "by rotating it on the app's Auth tab",
    loose: ["pat-(na1|na2|na3|eu1|ap1)-<uuid>"]
  },
  {
    id: "salesforce-access-token",
    title: "Salesforce access token",
    revoke: "in Setup, under Session Management",
    exact: ["00D<a62 12-15>!<dotted 80+>"]
  },
  {
    id: "okta-token",
    title: "Okta API token",
    revoke: "in Security > API > Tokens",
    near: { keywords: ["okta", "ssws"], shapes: ["00<url 40>"] }
  },
  {
    id: "auth0-client-secret",
    title: "Auth0 client secret",
    revoke: "by rotating it in the application's settings",
    near: { keywords: ["auth0"], shapes: ["<url 64>"] }
  },
  {
    id: "contentful-pat",
    title: "Contentful management token",
    revoke: "in Settings, under CMA tokens",
    loose: ["CFPAT-<url 43>"]
  },
  {
    id: "algolia-admin-key",
    title: "Algolia admin key",
    revoke: "by regenerating it in Settings, under API Keys",
    near: { keywords: ["algolia"], shapes: ["<hex 32>"], name: /admin|write/i }
  },
  {
    id: "mapbox-secret-token",
    title: "Mapbox secret token",
    revoke: "on the account's Tokens page",
    loose: ["sk.eyJ<url 50-200>.<url 22>"]
  },
  {
    id: "launchdarkly-token",
    title: "LaunchDarkly access token or SDK key",
    revoke: "in Authorization, or in the environment's keys",
    exact: ["(api|sdk)-<uuid>"],
    isPublic: isResourceName2
  },
  {
    id: "dropbox-token",
    title: "Dropbox access token",
    revoke: "with `auth/token/revoke`",
    exact: ["sl.(u.|)<url 130+>"]
  },
  {
    id: "cloudinary-url",
    title: "Cloudinary API secret",
    revoke: "in Settings, under API Keys",
    loose: ["cloudinary://<digits 15>:<url 27-32>"]
  },
  { id: "readme-key", title: "ReadMe API key", revoke: "in the project, under API Keys", loose: ["rdme_<l36 70>"] },
  {
    id: "typeform-token",
    title: "Typeform access token",
    revoke: "in the account, under Personal tokens",
    loose: ["tfp_<url 59>"]
  },
  {
    id: "maxmind-key",
    title: "MaxMind licence key",
    revoke: "in the account, under Manage License Keys",
    marked: { marks: ["_mmk"], shapes: ["<a62 6>_<a62 29>_mmk"] }
  },
  {
    id: "zuplo-key",
    title: "Zuplo API key",
    revoke: "in the project's API key consumers",
    loose: ["zpka_<l36 32>_<hex 8>"],
    checksum: CRC_HEX
  },
  {
    id: "age-secret-key",
    title: "age identity",
    revoke: "by encrypting everything anew to another recipient",
    loose: ["AGE-SECRET-KEY-1<U36 58>"]
  },
  {
    id: "wireguard-private-key",
    title: "WireGuard private or preshared key",
    revoke: "by removing its peer from every other peer's config",
    near: {
      keywords: ["privatekey", "presharedkey", "wireguard", "wg_"],
      shapes: ["<b64 43>="],
      name: /private|preshared/i
    }
  },
  {
    id: "ethereum-private-key",
    title: "Ethereum private key",
    revoke: "by moving the account's funds and roles to a new key",
    near: {
      keywords: [
        "private_key",
        "privatekey",
        "private-key",
        "private key",
        "privkey",
        "priv_key",
        "wallet",
        "deployer"
      ],
      shapes: ["(0x|)<hex 64>"],
      name: /priv|wallet|deployer|^$/i
    }
  },
  {
    id: "laravel-app-key",
    title: "Laravel application key",
    revoke: "with `php artisan key:generate`",
    near: { keywords: ["app_key"], shapes: ["base64:<b64 43>="] }
  }
];

// src/detect/secrets/formats/tables/index.ts
var TOKEN_FORMATS = [...CLOUD, ...AI, ...DEVELOPMENT, ...COMMERCE, ...MESSAGING, ...SERVICES];

// src/detect/secrets/formats/unprefixed.ts
var REACH6 = 200;
var LONGEST_TOKEN = 200;
var SHORTEST_INFIX = 6;
var PREVIOUS_ARGUMENT = /\b(\w+)["']?[,:]\s*["']?$/;
function tokenSearch(shapes) {
  const matchers = shapes.map((shape) => new Matcher(shape, false));
  let starts;
  let runTests;
  return ({ text, bytes }, at) => {
    const from = Math.max(0, at - REACH6);
    const to = Math.min(text.length, at + 2 * REACH6 + LONGEST_TOKEN);
    runTests ??= shapes.map(runTest);
    if (!runTests.some((holdsRun) => holdsRun(bytes, from, to))) return [];
    const anyShape = () => matchers.map(({ regex }) => regex.source).join("|");
    starts ??= new RegExp(`(?<![0-9A-Za-z\\\\])(?=${anyShape()})|\\\\[nrt](?=${anyShape()})`, "g");
    const stretch = text.slice(from, to);
    const tokens = [];
    starts.lastIndex = 0;
    while (starts.test(stretch)) {
      const start = from + starts.lastIndex++;
      const token = matchers.map((matcher) => matcher.at(text, start)).find(Boolean);
      if (!token || !startsToken(text, start)) continue;
      tokens.push(token);
      starts.lastIndex = token.end - from;
    }
    return tokens;
  };
}
function markedDetector(entry, marks, shapes) {
  const search = tokenSearch(shapes);
  return {
    kind: "secret",
    binary: true,
    triggers: { exact: marks },
    inspect(source, at) {
      for (const token of search(source, at)) {
        if (!isInsideBlob(source.text, token.start, token.end)) entry.judge(source, token, Rank.format);
      }
      return at + REACH6;
    }
  };
}
function keywordDetector(entry, near) {
  const search = tokenSearch(near.shapes);
  let keyword;
  return {
    kind: "secret",
    triggers: {
      anyCase: near.keywords.filter((word) => word.length >= SHORTEST_INFIX),
      wordStart: near.keywords.filter((word) => word.length < SHORTEST_INFIX)
    },
    inspect(source, at) {
      if (near.name?.test(around(source.text, at, at + REACH6, REACH6)) === false) return at + REACH6;
      for (const token of search(source, at)) {
        keyword ??= keywordPattern(near.keywords);
        const rank = rankOf(source, token, near, keyword);
        if (rank !== void 0) entry.judge(source, token, rank);
      }
      return at + REACH6;
    }
  };
}
function keywordPattern(keywords) {
  const spellings = keywords.map((word) => word.length < SHORTEST_INFIX ? `(?<![a-z0-9])${word}` : word);
  return new RegExp(spellings.join("|").replaceAll(".", "\\."), "i");
}
function rankOf({ text }, token, near, keyword) {
  const { start, end, prefix } = token;
  const nearby = around(text, start, end, REACH6);
  if (token.lacksCase || near.unless?.test(nearby) || isInsideBlob(text, start, end)) return void 0;
  const { name, callee } = introductionOf(text, start);
  if (near.pairedWith?.test(PREVIOUS_ARGUMENT.exec(before(text, start, 64))?.[1] ?? "")) return Rank.vendorKeyword + 1;
  if (isIdName(name)) return void 0;
  if (near.pairedWith && isSecretHalf(token, name, nearby, near.pairedWith)) return Rank.vendorKeyword + 1;
  if (near.name?.test(name) === false) return void 0;
  const hasPrefix = prefix.length > 2;
  const base = hasPrefix ? Rank.format + 1 : Rank.vendorKeyword;
  if (keyword.test(name)) return hasPrefix || isCredentialName(name) ? base + 2 : void 0;
  if (keyword.test(callee)) return base + 1;
  const isNearby = keyword.test(before(text, start, REACH6)) || keyword.test(restOfLine(text, end));
  return isNearby && (hasPrefix || isCredentialName(name) && isPlainName(name)) ? base : void 0;
}
var restOfLine = (text, at) => text.slice(at, at + REACH6 / 2).split(/[\r\n]/, 1)[0];
function isSecretHalf({ value }, name, nearby, id) {
  const mayBeHash = !/[A-Z]/.test(value);
  return id.test(nearby) && (name === "" ? !mayBeHash : /secret|token|^sk$/i.test(name));
}

// src/detect/secrets/formats/index.ts
var entries = TOKEN_FORMATS.map((format) => new Entry(format));
function unprefixedDetectors(entry) {
  const { marked, near } = entry.format;
  return [
    ...marked ? [markedDetector(entry, marked.marks, marked.shapes)] : [],
    ...near ? [keywordDetector(entry, near)] : []
  ];
}
var FORMATS = {
  rules: [...entries.map(({ rule: rule2 }) => rule2), ...JWT_RULES, SAS_RULE, DISCORD_RULE, ...Object.values(KEY_RULES)],
  detectors: [
    prefixedDetector(entries),
    ...entries.flatMap(unprefixedDetectors),
    ARMOURED_KEYS,
    PUTTY_KEYS,
    KUBECONFIG_KEYS,
    JSON_WEB_KEYS,
    XML_KEYS,
    KEY_FILES,
    BARE_KEYS,
    JWTS,
    SAS_TOKENS,
    DISCORD_TOKENS,
    ...PUBLIC_VALUES
  ]
};

// src/detect/catalogue.ts
var RULE_SETS = [FORMATS, CONTEXTUAL, ENCODED, INJECTION, PII];
var UNREADABLE_ARCHIVE = {
  id: "unreadable-archive",
  kind: "secret",
  title: "Archive that could not be searched",
  description: "A zip, tar or gzip file that is encrypted, corrupt, or past the limits on depth and expanded size.",
  help: "Commit the contents unpacked, or check them yourself and waive the finding. The waiver ends when the archive changes."
};
var BUILT_IN_RULES = [...RULE_SETS.flatMap((set) => set.rules), UNREADABLE_ARCHIVE];
var BUILT_IN_DETECTORS = RULE_SETS.flatMap((set) => set.detectors);

// src/detect/content.ts
var import_node_buffer2 = require("node:buffer");
function contentOf(bytes) {
  const buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    size: buffer.length,
    read: (start, end) => end - start === buffer.length ? buffer : buffer.subarray(start, end)
  };
}
function withoutFirst(count, content) {
  return { size: content.size - count, read: (start, end) => content.read(start + count, end + count) };
}
var SAMPLE_SIZE = 4096;
var MAX_CONTROL_SHARE = 0.01;
function isBinary(bytes) {
  if (!bytes.includes(0) || (0, import_node_buffer2.isUtf8)(bytes)) return false;
  const step = Math.ceil(bytes.length / SAMPLE_SIZE) | 1;
  let controls = 0;
  for (let at = 0; at < bytes.length; at += step) {
    const byte = bytes[at];
    if (byte > 0 && byte < 9 || byte > 13 && byte < 32) controls++;
  }
  return controls * step > bytes.length * MAX_CONTROL_SHARE;
}

// src/config/pattern.lazy.ts
var chunk6;
var compilePattern = (...args) => (chunk6 ??= require("./config-pattern.cjs")).compilePattern(...args);

// src/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";

// src/detect/custom.ts
function describeCustomRule({ id, kind, severity, help }) {
  return {
    id,
    kind,
    severity,
    title: `Custom rule ${id}`,
    description: "Text that matches a pattern in this repository's config.",
    help: help ?? (kind === "secret" ? "Revoke the credential, then take it out of the change." : "Take it out of the change.")
  };
}
function customDetector(custom) {
  const rule2 = describeCustomRule(custom);
  const pattern2 = compilePattern(`(?m)${custom.pattern}`);
  return {
    kind: rule2.kind,
    triggers: { always: true },
    binary: true,
    inspect(source) {
      const bytes = source.bytes.includes(13) ? Buffer.from(source.text.replaceAll("\r", "\n"), "latin1") : source.bytes;
      for (const [start, end] of pattern2.spans(bytes)) {
        const value = source.decode(start, end);
        if (source.path === CONFIG_PATH && custom.pattern.includes(value)) continue;
        source.report({ rule: rule2, start, end, value, rank: Rank.custom });
      }
    }
  };
}

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent: decodeURIComponent2, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
var import_node_buffer3 = require("node:buffer");
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && (0, import_node_buffer3.isAscii)(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
var import_node_buffer4 = require("node:buffer");

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if ((0, import_node_buffer4.isAscii)(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || (0, import_node_buffer4.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// src/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/digest.lazy.ts
var chunk7;
var sha256 = (...args) => (chunk7 ??= require("./digest.cjs")).sha256(...args);

// src/detect/fingerprint.ts
function fingerprintOf(kind, path, value) {
  return sha256(`${kind}\0${path}\0${value}`).slice(0, 16);
}

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };
var namesRule = (ids, id) => ids?.some((named) => named.toLowerCase() === id.toLowerCase()) ?? false;

// src/detect/overlaps.ts
var severityOf = (rule2) => rule2.severity ?? SEVERITY_OF_KIND[rule2.kind];
var byStart = (a, b) => a.start - b.start;
var isInjection = ({ rule: rule2 }) => rule2.kind === "prompt-injection";
var byStrength = (a, b) => Number(severityOf(b.rule) === "high") - Number(severityOf(a.rule) === "high") || b.rank - a.rank || b.end - b.start - (a.end - a.start) || a.start - b.start;
function settleOverlaps(hits, excuses = []) {
  const values = withoutExcused(
    hits.filter((hit) => !isInjection(hit)),
    excuses
  );
  return [...strongest(values), ...strongest(hits.filter(isInjection))].sort(byStart);
}
function withoutExcused(hits, excuses) {
  const waiting = excuses.toSorted(byStart).reverse();
  let open = [];
  return hits.toSorted(byStart).filter((hit) => {
    while ((waiting.at(-1)?.start ?? Number.POSITIVE_INFINITY) < hit.end) open.push(waiting.pop());
    open = open.filter((excuse) => excuse.end > hit.start);
    return !open.some((excuse) => excuse.rank > hit.rank && excuse.start < hit.end);
  });
}
function strongest(hits) {
  const clusters = [];
  let clusterEnd = -1;
  for (const hit of hits.toSorted(byStart)) {
    if (hit.start >= clusterEnd) clusters.push([]);
    clusters.at(-1)?.push(hit);
    clusterEnd = Math.max(clusterEnd, hit.end);
  }
  return clusters.flatMap((cluster) => {
    const kept = [];
    for (const hit of cluster.sort(byStrength)) {
      const index = firstEndingAfter(kept, hit.start);
      if ((kept[index]?.start ?? hit.end) >= hit.end) kept.splice(index, 0, hit);
    }
    return kept;
  });
}
function firstEndingAfter(disjoint, offset) {
  let low = 0;
  let high = disjoint.length;
  while (low < high) {
    const middle = low + high >>> 1;
    if (disjoint[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

// src/detect/positions.ts
function positionsOf(source, first, offsets) {
  const positions = /* @__PURE__ */ new Map();
  const lineBreak = /\n|\r(?!\n)/g;
  const nextLineStart = () => lineBreak.test(source.text) ? lineBreak.lastIndex : Number.POSITIVE_INFINITY;
  let { line, column } = first;
  let counted = 0;
  let upcoming = offsets.length > 0 ? nextLineStart() : 0;
  for (const offset of Float64Array.from(offsets).sort()) {
    for (; upcoming <= offset; upcoming = nextLineStart()) {
      line++;
      column = 1;
      counted = upcoming;
    }
    column += source.decode(counted, offset).length;
    counted = offset;
    positions.set(offset, { line, column });
  }
  return positions;
}

// src/detect/triggers.ts
var SHAPES = ["token", "digits", "non-ascii", "at-sign"];
var BLOCK_SIZE = 32e3;
var BYTE_CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (/\d/.test(character)) return 1 /* Token */ | 2 /* Alphanumeric */ | 8 /* Digit */;
  if (/[nrt]/.test(character)) return 1 /* Token */ | 2 /* Alphanumeric */ | 32 /* EscapeLetter */;
  if (/[A-Za-z]/.test(character)) return 1 /* Token */ | 2 /* Alphanumeric */;
  const separator = " .-/()".includes(character) ? 4 /* DigitSeparator */ : 0;
  return byte > 127 ? 16 /* NonAscii */ : separator | ("+/_-".includes(character) ? 1 /* Token */ : 0);
});

// src/detect/plain-pass.ts
var TOKEN_LENGTH = 20;
var DIGIT_COUNT = 6;
var MAX_DIGIT_GAP = 2;
var [AT_SIGN, BACKSLASH3] = [64, 92];
var [TOKEN3, DIGITS, NON_ASCII, MAILBOX] = [...SHAPES.keys()];
function createPlainPass(literals) {
  const byPair = new Array(1 << 16).fill(void 0);
  for (const literal of literals) {
    const pair = foldedPair(literal.spelling.charCodeAt(0), literal.spelling.charCodeAt(1));
    byPair[pair] = [...byPair[pair] ?? [], literal];
  }
  return (bytes, from, to) => {
    const found = [];
    for (let at = from; at < to; at++) {
      const offset = at - from << 16;
      const begins = classAt(bytes, at) & ~classAt(bytes, at - 1);
      if (begins & 1 /* Token */ && isLongToken(bytes, at)) found.push(offset | TOKEN3);
      if (begins & 8 /* Digit */ && startsDigits(bytes, at)) found.push(offset | DIGITS);
      if (begins & 16 /* NonAscii */) found.push(offset | NON_ASCII);
      if (bytes[at] === AT_SIGN && classAt(bytes, at - 1) & classAt(bytes, at + 1) & 1 /* Token */)
        found.push(offset | MAILBOX);
      const bucket = byPair[foldedPair(bytes[at], bytes[at + 1] ?? 0)];
      if (bucket) {
        for (const literal of bucket) if (isAt(bytes, at, literal)) found.push(offset | literal.number);
      }
    }
    return found;
  };
}
var foldedPair = (first, second) => first | second << 8 | 8224;
function classAt(bytes, at) {
  return at >= 0 && at < bytes.length ? BYTE_CLASSES[bytes[at]] : 0;
}
function isLongToken(bytes, start) {
  for (let at = start + TOKEN_LENGTH - 1; at > start; at--) if (!(classAt(bytes, at) & 1 /* Token */)) return false;
  return true;
}
function neighbourDigit(bytes, from, step) {
  for (let at = from + step, gap = 0; gap <= MAX_DIGIT_GAP; at += step, gap++) {
    if (classAt(bytes, at) & 8 /* Digit */) return at;
    if (!(classAt(bytes, at) & 4 /* DigitSeparator */)) break;
  }
  return -1;
}
function startsDigits(bytes, start) {
  if (neighbourDigit(bytes, start, -1) >= 0) return false;
  let at = start;
  for (let count = 1; count < DIGIT_COUNT && at >= 0; count++) at = neighbourDigit(bytes, at, 1);
  return at >= 0;
}
function startsWord(bytes, at) {
  const before2 = classAt(bytes, at - 1);
  return !(before2 & 2 /* Alphanumeric */) || Boolean(before2 & 32 /* EscapeLetter */) && bytes[at - 2] === BACKSLASH3;
}
function isAt(bytes, at, { spelling, anyCase, wordStart }) {
  if (at + spelling.length > bytes.length) return false;
  for (let index = spelling.length - 1; index >= 0; index--) {
    const byte = bytes[at + index];
    if ((anyCase && byte >= 65 && byte <= 90 ? byte + 32 : byte) !== spelling.charCodeAt(index)) return false;
  }
  return !wordStart || startsWord(bytes, at);
}

// src/detect/sieve.wat
var sieve_default = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 23, 4, 96, 2, 127, 127, 1, 127, 96, 1, 127, 0, 96, 1, 127, 1, 127, 96, 3, 127, 127, 127, 1, 127, 3, 8, 7, 0, 1, 1, 2, 2, 3, 2, 5, 3, 1, 0, 96, 6, 80, 11, 127, 0, 65, 128, 128, 4, 11, 127, 0, 65, 128, 128, 12, 11, 127, 0, 65, 128, 128, 20, 11, 127, 0, 65, 128, 128, 28, 11, 127, 0, 65, 144, 128, 28, 11, 127, 0, 65, 160, 128, 28, 11, 127, 0, 65, 128, 130, 28, 11, 127, 0, 65, 128, 160, 28, 11, 127, 0, 65, 128, 128, 40, 11, 127, 0, 65, 128, 128, 204, 0, 11, 127, 0, 65, 128, 128, 224, 0, 11, 7, 109, 10, 6, 109, 101, 109, 111, 114, 121, 2, 0, 12, 98, 117, 99, 107, 101, 116, 79, 102, 72, 97, 115, 104, 3, 0, 7, 114, 101, 99, 111, 114, 100, 115, 3, 1, 9, 115, 112, 101, 108, 108, 105, 110, 103, 115, 3, 2, 8, 116, 111, 107, 101, 110, 83, 101, 116, 3, 3, 12, 115, 101, 112, 97, 114, 97, 116, 111, 114, 83, 101, 116, 3, 4, 9, 119, 111, 114, 100, 66, 121, 116, 101, 115, 3, 6, 5, 105, 110, 112, 117, 116, 3, 7, 6, 111, 117, 116, 112, 117, 116, 3, 10, 4, 115, 105, 102, 116, 0, 0, 10, 162, 13, 7, 22, 0, 32, 0, 16, 1, 32, 0, 16, 2, 32, 0, 16, 3, 16, 4, 32, 0, 32, 1, 16, 5, 11, 207, 4, 2, 3, 127, 9, 123, 253, 12, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0, 33, 9, 65, 32, 253, 15, 33, 10, 65, 181, 188, 2, 253, 16, 33, 11, 65, 7, 253, 15, 33, 12, 35, 7, 65, 16, 107, 33, 1, 35, 7, 32, 0, 106, 65, 192, 0, 106, 33, 2, 3, 64, 32, 1, 253, 0, 4, 0, 33, 4, 32, 4, 65, 15, 253, 15, 253, 78, 33, 6, 32, 9, 32, 4, 65, 4, 253, 109, 253, 14, 33, 7, 32, 3, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 7, 35, 3, 253, 0, 4, 0, 32, 6, 253, 14, 253, 78, 253, 36, 253, 100, 59, 1, 128, 194, 36, 32, 3, 32, 4, 65, 48, 253, 15, 253, 113, 65, 10, 253, 15, 253, 38, 253, 100, 59, 1, 128, 132, 37, 32, 3, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 7, 35, 4, 253, 0, 4, 0, 32, 6, 253, 14, 253, 78, 253, 36, 253, 100, 59, 1, 128, 198, 37, 32, 3, 32, 4, 253, 100, 59, 1, 128, 136, 38, 32, 3, 32, 4, 65, 192, 0, 253, 15, 253, 35, 253, 100, 59, 1, 128, 202, 38, 32, 1, 253, 0, 4, 1, 32, 10, 253, 80, 33, 5, 35, 5, 32, 4, 32, 10, 253, 80, 32, 5, 32, 11, 253, 149, 1, 253, 142, 1, 253, 11, 4, 0, 35, 5, 32, 5, 32, 1, 253, 0, 4, 2, 32, 10, 253, 80, 32, 11, 253, 149, 1, 253, 142, 1, 253, 11, 4, 16, 35, 5, 47, 1, 0, 35, 5, 47, 1, 16, 35, 5, 47, 1, 2, 35, 5, 47, 1, 18, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 3, 253, 84, 0, 0, 2, 253, 84, 0, 0, 1, 253, 84, 0, 0, 0, 35, 5, 47, 1, 4, 35, 5, 47, 1, 20, 35, 5, 47, 1, 6, 35, 5, 47, 1, 22, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 7, 253, 84, 0, 0, 6, 253, 84, 0, 0, 5, 253, 84, 0, 0, 4, 35, 5, 47, 1, 8, 35, 5, 47, 1, 24, 35, 5, 47, 1, 10, 35, 5, 47, 1, 26, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 11, 253, 84, 0, 0, 10, 253, 84, 0, 0, 9, 253, 84, 0, 0, 8, 35, 5, 47, 1, 12, 35, 5, 47, 1, 28, 35, 5, 47, 1, 14, 35, 5, 47, 1, 30, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 15, 253, 84, 0, 0, 14, 253, 84, 0, 0, 13, 253, 84, 0, 0, 12, 253, 80, 253, 80, 253, 80, 33, 8, 32, 9, 32, 1, 253, 0, 4, 3, 32, 12, 253, 78, 253, 14, 33, 7, 32, 3, 32, 7, 32, 7, 32, 8, 253, 78, 253, 35, 253, 100, 59, 1, 128, 128, 36, 32, 3, 65, 2, 106, 33, 3, 32, 1, 65, 16, 106, 33, 1, 32, 1, 32, 2, 73, 13, 0, 11, 11, 187, 3, 2, 11, 127, 4, 126, 35, 8, 33, 3, 3, 64, 32, 1, 65, 3, 118, 33, 2, 32, 2, 41, 3, 129, 194, 36, 33, 12, 32, 12, 32, 12, 66, 1, 136, 131, 33, 15, 32, 15, 32, 15, 66, 2, 136, 131, 33, 15, 32, 15, 32, 15, 66, 4, 136, 131, 33, 15, 32, 15, 32, 15, 66, 8, 136, 131, 33, 15, 32, 15, 32, 15, 66, 4, 136, 131, 33, 15, 32, 15, 66, 8, 136, 167, 32, 12, 66, 7, 136, 167, 65, 127, 115, 113, 33, 8, 32, 2, 40, 2, 130, 202, 38, 32, 12, 66, 7, 136, 167, 32, 12, 66, 9, 136, 167, 113, 113, 33, 11, 32, 2, 40, 2, 130, 136, 38, 32, 2, 41, 3, 129, 136, 38, 66, 7, 136, 167, 65, 127, 115, 113, 33, 10, 65, 0, 33, 9, 32, 2, 41, 3, 129, 132, 37, 33, 13, 32, 13, 123, 66, 6, 90, 4, 64, 32, 2, 41, 3, 129, 198, 37, 33, 14, 32, 13, 33, 15, 65, 5, 33, 4, 3, 64, 32, 13, 32, 15, 32, 14, 32, 15, 32, 14, 32, 15, 66, 1, 136, 131, 132, 66, 1, 136, 131, 132, 66, 1, 136, 131, 33, 15, 32, 4, 65, 1, 107, 34, 4, 13, 0, 11, 32, 15, 66, 127, 32, 13, 32, 14, 32, 13, 32, 14, 32, 13, 66, 1, 134, 131, 132, 66, 1, 134, 131, 132, 66, 1, 134, 133, 131, 33, 15, 32, 15, 66, 8, 136, 167, 33, 9, 11, 32, 8, 32, 9, 114, 32, 10, 32, 11, 114, 114, 33, 7, 2, 64, 3, 64, 32, 7, 69, 13, 1, 32, 7, 104, 33, 5, 32, 1, 32, 5, 106, 32, 0, 79, 13, 1, 32, 1, 32, 5, 106, 65, 16, 116, 33, 6, 32, 3, 32, 6, 54, 2, 0, 32, 3, 32, 8, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 3, 32, 6, 65, 1, 114, 54, 2, 0, 32, 3, 32, 9, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 3, 32, 6, 65, 2, 114, 54, 2, 0, 32, 3, 32, 10, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 3, 32, 6, 65, 3, 114, 54, 2, 0, 32, 3, 32, 11, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 7, 32, 7, 65, 1, 107, 113, 33, 7, 12, 0, 11, 11, 32, 1, 65, 32, 106, 34, 1, 32, 0, 73, 13, 0, 11, 32, 3, 65, 127, 54, 2, 0, 11, 159, 1, 2, 3, 127, 1, 126, 35, 9, 33, 3, 3, 64, 32, 1, 65, 3, 118, 41, 3, 130, 128, 36, 33, 4, 32, 3, 33, 2, 32, 3, 32, 4, 123, 167, 65, 2, 116, 106, 33, 3, 3, 64, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 0, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 4, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 8, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 12, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 65, 16, 106, 34, 2, 32, 3, 73, 13, 0, 11, 32, 1, 65, 192, 0, 106, 34, 1, 32, 0, 73, 13, 0, 11, 32, 3, 11, 103, 1, 4, 127, 35, 9, 34, 2, 33, 1, 2, 64, 3, 64, 32, 1, 32, 0, 79, 13, 1, 32, 1, 40, 2, 0, 33, 3, 35, 0, 35, 7, 32, 3, 106, 40, 2, 0, 65, 160, 192, 128, 129, 2, 114, 65, 128, 226, 230, 187, 3, 108, 65, 16, 118, 65, 1, 116, 106, 47, 1, 0, 33, 4, 32, 2, 32, 3, 65, 16, 116, 32, 4, 114, 54, 2, 0, 32, 2, 32, 4, 65, 0, 71, 65, 2, 116, 106, 33, 2, 32, 1, 65, 4, 106, 33, 1, 12, 0, 11, 11, 32, 2, 11, 198, 2, 1, 11, 127, 35, 9, 33, 3, 35, 10, 33, 4, 35, 8, 33, 5, 2, 64, 3, 64, 32, 3, 32, 0, 79, 13, 1, 32, 3, 47, 1, 2, 33, 6, 32, 6, 32, 1, 79, 13, 1, 35, 7, 32, 6, 106, 33, 7, 35, 1, 32, 3, 47, 1, 0, 65, 3, 116, 106, 33, 8, 32, 8, 47, 1, 0, 33, 9, 3, 64, 2, 64, 35, 2, 32, 8, 47, 1, 2, 106, 33, 12, 65, 0, 33, 10, 3, 64, 65, 127, 32, 12, 32, 10, 106, 253, 0, 4, 0, 32, 7, 32, 10, 106, 253, 0, 4, 0, 32, 12, 32, 10, 106, 253, 0, 4, 128, 128, 4, 253, 80, 253, 35, 253, 100, 115, 104, 33, 11, 32, 10, 32, 11, 106, 33, 10, 32, 11, 65, 16, 70, 32, 10, 32, 9, 73, 113, 13, 0, 11, 32, 10, 32, 9, 73, 13, 0, 32, 6, 32, 9, 106, 32, 2, 75, 13, 0, 32, 8, 47, 1, 6, 4, 64, 32, 7, 16, 6, 69, 13, 1, 11, 32, 6, 65, 16, 116, 32, 8, 47, 1, 4, 114, 33, 13, 3, 64, 32, 5, 40, 2, 0, 32, 13, 73, 4, 64, 32, 4, 32, 5, 40, 2, 0, 54, 2, 0, 32, 4, 65, 4, 106, 33, 4, 32, 5, 65, 4, 106, 33, 5, 12, 1, 11, 11, 32, 4, 32, 13, 54, 2, 0, 32, 4, 65, 4, 106, 33, 4, 11, 32, 8, 65, 8, 106, 33, 8, 32, 8, 47, 1, 0, 34, 9, 13, 0, 11, 32, 3, 65, 4, 106, 33, 3, 12, 0, 11, 11, 3, 64, 32, 5, 40, 2, 0, 65, 127, 71, 4, 64, 32, 4, 32, 5, 40, 2, 0, 54, 2, 0, 32, 4, 65, 4, 106, 33, 4, 32, 5, 65, 4, 106, 33, 5, 12, 1, 11, 11, 32, 4, 35, 10, 107, 65, 2, 118, 11, 42, 1, 1, 127, 35, 6, 32, 0, 65, 1, 107, 45, 0, 0, 106, 45, 0, 0, 33, 1, 32, 1, 69, 32, 1, 65, 2, 70, 32, 0, 65, 2, 107, 45, 0, 0, 65, 220, 0, 70, 113, 114, 11]);

// src/detect/sieve.ts
var LOOK_BEHIND = 16;
var LOOK_AHEAD = 96;
var CASE_BITS = 65536;
var FOLD = 32;
var EVERY_FOLDED_BYTE = Array.from({ length: 256 }, (_, byte) => byte).filter((byte) => byte & FOLD);
function createSieve(literals) {
  const wasm = instantiate();
  if (!wasm) return void 0;
  const memory = Buffer.from(wasm.memory.buffer);
  writeByteClasses(wasm, memory);
  writeSpellings(wasm, memory, literals);
  writeBuckets(wasm, memory, literals);
  const { sift } = wasm;
  const input = wasm.input.value;
  const output = new Uint32Array(wasm.memory.buffer, wasm.output.value);
  const { fill } = Uint8Array.prototype;
  return (bytes, from, to) => {
    const start = Math.max(0, from - LOOK_BEHIND);
    const end = Math.min(bytes.length, to + LOOK_AHEAD);
    fill.call(memory, 0, input - LOOK_BEHIND, input);
    fill.call(memory, 0, input + to - from, input + to - from + LOOK_AHEAD);
    memory.set(
      end - start === bytes.length ? bytes : new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start),
      input + start - from
    );
    return output.slice(0, sift(to - from, end - from));
  };
}
function setBits(memory, address, bits) {
  memory[address] = memory[address] | bits;
}
function writeByteClasses({ tokenSet, separatorSet, wordBytes }, memory) {
  for (let byte = 0; byte < 128; byte++) {
    const classes = BYTE_CLASSES[byte];
    if (classes & 1 /* Token */) setBits(memory, tokenSet.value + (byte & 15), 1 << (byte >> 4));
    if (classes & 4 /* DigitSeparator */) setBits(memory, separatorSet.value + (byte & 15), 1 << (byte >> 4));
    if (classes & 2 /* Alphanumeric */) memory[wordBytes.value + byte] = classes & 32 /* EscapeLetter */ ? 2 : 1;
  }
}
function writeSpellings({ spellings }, memory, literals) {
  const all = literals.map(({ spelling }) => spelling).join("");
  const folded = literals.map(({ spelling, anyCase }) => anyCase ? spelling : spelling.replace(/[a-z]/g, "-"));
  const caseBits = folded.join("").replace(/[^a-z]/g, "\0").replace(/[a-z]/g, String.fromCharCode(FOLD));
  memory.write(all, spellings.value, "latin1");
  memory.write(caseBits, spellings.value + CASE_BITS, "latin1");
}
function writeBuckets(wasm, memory, literals) {
  const buckets = /* @__PURE__ */ new Map();
  let offset = 0;
  for (const { number, spelling, wordStart } of literals) {
    const record = [spelling.length, offset, number, Number(wordStart)];
    offset += spelling.length;
    const pair = spelling.charCodeAt(0) | spelling.charCodeAt(1) << 8 | 8224;
    const fourthBits = spelling.length > 3 ? 1 << (spelling.charCodeAt(3) & 7) : 255;
    const file = (third) => {
      const three = pair | third << 16;
      setBits(memory, pair + (three >> 8) * 40501 & 65535, fourthBits);
      const hash = Math.imul(three, 930722048) >>> 16;
      buckets.set(hash, buckets.get(hash)?.concat(record) ?? record);
    };
    if (spelling.length > 2) file(spelling.charCodeAt(2) | FOLD);
    else EVERY_FOLDED_BYTE.forEach(file);
  }
  const bucketOfHash = new Uint16Array(wasm.memory.buffer, wasm.bucketOfHash.value);
  const records = new Uint16Array(wasm.memory.buffer, wasm.records.value);
  let next = 1;
  buckets.forEach((fields, hash) => {
    bucketOfHash[hash] = next;
    records.set(fields, next * 4);
    next += fields.length / 4 + 1;
  });
}
function instantiate() {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(sieve_default)).exports;
  } catch {
    return void 0;
  }
}

// src/detect/candidates.ts
var LITERAL_LENGTH = { least: 2, most: 64 };
var asBytes = (text) => /^[\0-~]*$/.test(text) ? text : Buffer.from(text).toString("latin1");
var inLowerCase = (text) => asBytes(text).replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
var CandidateFinder = class {
  /** By the number in a candidate's low half. */
  triggers = SHAPES.map(() => void 0);
  literals = [];
  find;
  constructor(detectors) {
    for (const [slot, { triggers, inspect, binary = false }] of detectors.entries()) {
      const { exact = [], anyCase = [], wordStart = [], bytes = [], shapes = [] } = triggers;
      const add = (name, spelling, anyCase2 = false, wordStart2 = false) => {
        if (spelling.length < LITERAL_LENGTH.least || spelling.length > LITERAL_LENGTH.most)
          throw new Error(`the trigger "${name}" is too short or too long`);
        this.literals.push({ number: this.triggers.length, spelling, anyCase: anyCase2, wordStart: wordStart2 });
        this.triggers.push({ inspect, binary, slot, name, next: void 0 });
      };
      for (const name of exact) add(name, asBytes(name));
      for (const name of bytes) add(name, name);
      for (const name of anyCase) add(name, inLowerCase(name), true);
      for (const name of wordStart) add(name, inLowerCase(name), true, true);
      for (const name of shapes) {
        const number = SHAPES.indexOf(name);
        this.triggers[number] = { inspect, binary, slot, name, next: this.triggers[number] };
      }
    }
    this.find = createSieve(this.literals) ?? createPlainPass(this.literals);
  }
};

// src/detect/repeats.ts
var LONGEST_PERIOD = 256;
var KEPT = 1e3;
var BLOCK = 4096;
function pastRepeats({ bytes, text }, from, to) {
  const ahead = text.slice(from, from + 2 * LONGEST_PERIOD);
  const period = ahead.indexOf(ahead.slice(0, LONGEST_PERIOD), 1);
  if (period < 0) return to;
  const repeatsAt = (at) => at + period + BLOCK <= bytes.length && bytes.compare(bytes, at, at + BLOCK, at + period, at + period + BLOCK) === 0;
  let end = from;
  while (repeatsAt(end)) end += BLOCK;
  return Math.max(to, end - KEPT * period);
}

// src/detect/view.ts
var HEAD_SIZE = 64 * 1024;
var MAX_DEPTH = 4;
var FLOOD = 100;
var DetectorSet = class {
  finder;
  byPath;
  always;
  size;
  constructor(detectors) {
    this.finder = new CandidateFinder(detectors);
    this.byPath = detectors.flatMap(
      (detector) => detector.triggers.path ? { detector, path: detector.triggers.path } : []
    );
    this.always = detectors.filter(({ triggers }) => triggers.always);
    this.size = detectors.length;
  }
};
var Reading = class {
  constructor(detectors, path, depth) {
    this.detectors = detectors;
    this.path = path;
    this.depth = depth;
    this.resumeAt = new Array(detectors.size).fill(0);
  }
  detectors;
  path;
  depth;
  states = /* @__PURE__ */ new Map();
  /** For each detector, the offset in the whole text before which it has nothing more to do. */
  resumeAt;
  head;
};
var View = class _View {
  constructor(reading, bytes, binary) {
    this.reading = reading;
    this.bytes = bytes;
    this.binary = binary;
    this.path = reading.path;
    this.depth = reading.depth;
    this.text = bytes.toString("latin1");
    reading.head ??= this.text.slice(0, HEAD_SIZE);
    this.head = reading.head;
  }
  reading;
  bytes;
  binary;
  path;
  head;
  depth;
  text;
  hits = [];
  excuses = [];
  /** The settled hits of the candidates in `[from, to)`. `origin` is where this view starts in the whole text. */
  search(from, to, origin) {
    const { byPath, always } = this.reading.detectors;
    if (this.depth === 0 && origin + from === 0) {
      for (const { detector, path } of byPath)
        if (path.test(this.path) && this.suits(detector)) detector.inspect(this, 0, "file");
    }
    for (const detector of always) if (this.suits(detector)) detector.inspect(this, 0, "file");
    for (let block = from; block < to; ) {
      const end = Math.min(to, block + BLOCK_SIZE);
      const found = this.searchBlock(block, end, origin);
      const isQuiet = (this.hits.at(-1)?.end ?? -1) < block;
      block = found > FLOOD && isQuiet && end < to ? pastRepeats(this, block, end) : end;
    }
    return this.hits.length === 0 ? this.hits : settleOverlaps(this.hits, this.excuses);
  }
  /** Returns how many candidates there were. */
  searchBlock(from, to, origin) {
    const { detectors, resumeAt } = this.reading;
    const { find, triggers } = detectors.finder;
    const candidates = find(this.bytes, from, to);
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index];
      const at = from + (candidate >> 16);
      for (let trigger = triggers[candidate & 65535]; trigger !== void 0; trigger = trigger.next) {
        if (origin + at < resumeAt[trigger.slot] || this.binary && !trigger.binary) continue;
        const resume = trigger.inspect(this, at, trigger.name);
        if (typeof resume === "number") resumeAt[trigger.slot] = origin + resume;
      }
    }
    return candidates.length;
  }
  suits(detector) {
    return !this.binary || detector.binary === true;
  }
  decode(start, end) {
    return this.bytes.toString("utf8", start, end);
  }
  state(create) {
    const { states } = this.reading;
    if (!states.has(create)) states.set(create, create(this));
    return states.get(create);
  }
  report(hit) {
    this.hits.push(hit);
  }
  excuse(start, end, rank) {
    this.excuses.push({ start, end, rank });
  }
  reveal({ start, end, bytes, locate }) {
    if (this.depth >= MAX_DEPTH || bytes.length === 0) return;
    const decoded = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const view = new _View(new Reading(this.reading.detectors, this.path, this.depth + 1), decoded, this.binary);
    const hits = view.search(0, decoded.length, 0);
    const place = locate ?? ((offset) => start + offset * (end - start) / decoded.length);
    const taken = { injection: start, value: start };
    for (const hit of hits) {
      const group = hit.rule.kind === "prompt-injection" ? "injection" : "value";
      const placedStart = Math.max(Math.floor(place(hit.start)), taken[group]);
      taken[group] = Math.max(Math.ceil(place(hit.end)), placedStart + 1);
      this.hits.push({ ...hit, start: placedStart, end: taken[group] });
    }
    for (const excuse of view.excuses)
      this.excuse(Math.floor(place(excuse.start)), Math.ceil(place(excuse.end)), excuse.rank);
  }
};

// src/detect/windows.ts
var WINDOW_SIZES = { size: 16 * 1024 * 1024, margin: 1024 * 1024 };
var OUTSIDE_ENCODED_TEXT = /[^\w+/=\r\n-]/;
var isContinuation = (byte) => ((byte ?? 0) & 192) === 128;
function* windowsOf(content, { size, margin }) {
  let origin = 0;
  let from = 0;
  for (; ; ) {
    let to = from + size;
    while (to + margin < content.size && !OUTSIDE_ENCODED_TEXT.test(content.read(to, to + margin / 2).toString("latin1"))) {
      to += margin / 2;
    }
    const isLast = to + margin >= content.size;
    const bytes = content.read(origin, isLast ? content.size : to + margin);
    let next = to - margin - origin;
    for (let steps = 0; steps < 3 && isContinuation(bytes[next]); steps++) next--;
    yield {
      origin,
      bytes,
      from: from - origin,
      to: isLast ? bytes.length : to - origin,
      next: isLast ? void 0 : next
    };
    if (isLast) return;
    origin += next;
    from = to;
  }
}

// src/detect/engine.ts
var UTF8_BOM_LENGTH = 3;
function findInFile(detectors, content, place) {
  const encoding = getBOMEncoding(content.read(0, Math.min(content.size, UTF8_BOM_LENGTH)));
  if (encoding === null) return findingsOf(match(detectors, content, place));
  if (encoding === "utf-8") return findingsOf(match(detectors, withoutFirst(UTF8_BOM_LENGTH, content), place));
  const decoded = contentOf(Buffer.from(decodeText(content.read(0, content.size))));
  const findings = findingsOf(match(detectors, decoded, place));
  const seen = new Set(findings.map(({ fingerprint }) => fingerprint));
  const raw = findingsOf(match(detectors, content, place, { binary: true }));
  return findings.concat(raw.filter(({ fingerprint }) => !seen.has(fingerprint)));
}
var findingsOf = (matches) => matches.map(({ finding }) => finding);
function match(detectors, content, place, options = {}) {
  const matches = [];
  const reading = new Reading(detectors, place.entry ?? place.path, 0);
  let first = { line: 1, column: 1 };
  for (const { origin, bytes, from, to, next } of windowsOf(content, options.windows ?? WINDOW_SIZES)) {
    const view = new View(reading, bytes, options.binary ?? isBinary(bytes));
    const hits = view.search(from, to, origin);
    if (hits.length === 0 && next === void 0) break;
    const offsets = hits.flatMap(({ start, end }) => [start, end]);
    const positions = positionsOf(view, first, next === void 0 ? offsets : [...offsets, next]);
    const positionAt = (offset) => positions.get(offset);
    const redact2 = redactor(place);
    for (const hit of hits) {
      const finding = redact2(hit, positionAt(hit.start), positionAt(hit.end));
      matches.push({ rule: hit.rule, rank: hit.rank, start: origin + hit.start, end: origin + hit.end, finding });
    }
    if (next !== void 0) first = positionAt(next);
  }
  return matches.length > 1 ? settleOverlaps(matches) : matches;
}
function redactor({ path, entry }) {
  let previous;
  return (hit, start, end) => {
    const { rule: rule2, value, shown = "" } = hit;
    if (previous?.hit.value !== value || previous.hit.rule.kind !== rule2.kind) {
      previous = {
        hit,
        fingerprint: fingerprintOf(rule2.kind, path, value),
        valueKey: fingerprintOf(rule2.kind, "", value)
      };
    }
    return {
      kind: rule2.kind,
      rule: rule2.id,
      severity: severityOf(rule2),
      path,
      line: start.line,
      column: start.column,
      endLine: end.line,
      endColumn: end.column,
      fingerprint: previous.fingerprint,
      valueKey: previous.valueKey,
      snippet: `${rule2.id} ${shown}\u2026`,
      ...entry === void 0 ? {} : { entry }
    };
  };
}

// src/detect/scan.lazy.ts
var REDACTED = "[REDACTED]";
var MAX_CACHED_SETS = 16;
var detectorSets = /* @__PURE__ */ new Map();
function detectorsFor(kinds, custom) {
  const key = JSON.stringify([kinds, custom]);
  let detectors = detectorSets.get(key);
  if (!detectors) {
    const all = [...BUILT_IN_DETECTORS, ...custom.map(customDetector)];
    detectors = new DetectorSet(all.filter(({ kind }) => kind === void 0 || kinds.includes(kind)));
    if (detectorSets.size >= MAX_CACHED_SETS) detectorSets.clear();
    detectorSets.set(key, detectors);
  }
  return detectors;
}
function listRules(custom = []) {
  return [...BUILT_IN_RULES, ...custom.map(describeCustomRule)].map((rule2) => ({
    ...rule2,
    severity: severityOf(rule2)
  }));
}
function createScanner(kinds, custom) {
  const detectors = detectorsFor(kinds, custom);
  return (content, place) => findInFile(detectors, content, place).filter(({ kind }) => kinds.includes(kind));
}
function scanText(text, options = {}) {
  const { path = "", rules = [] } = options;
  const custom = rules.filter((rule2) => typeof rule2 !== "string");
  const chosen = rules.filter((rule2) => typeof rule2 === "string");
  const unknown = chosen.find((id) => ![...BUILT_IN_RULES, ...custom].some((rule2) => rule2.id === id));
  if (unknown !== void 0) throw new ForgeError(`no rule has the id "${redact(unknown)}"`);
  const kept = /* @__PURE__ */ new Set([...chosen, ...custom.map(({ id }) => id)]);
  const findings = createScanner(KINDS, custom)(contentOf(Buffer.from(text)), { path });
  const wanted = chosen.length === 0 ? findings : findings.filter(({ rule: rule2 }) => kept.has(rule2));
  const shownPath = wanted.length > 0 ? redact(path, ["secret"], custom) : path;
  return wanted.map(({ valueKey: _, ...finding }) => ({ ...finding, path: shownPath }));
}
function redact(text, kinds = ["secret"], custom = [], disabled = []) {
  const isMasked = ({ kind, id }) => kinds.includes(kind) && !namesRule(disabled, id);
  const bytes = Buffer.from(text);
  const matches = match(detectorsFor(kinds, custom), contentOf(bytes), { path: "" }, { binary: false });
  let redacted = "";
  let copied = 0;
  for (const { start, end } of matches.filter(({ rule: rule2 }) => isMasked(rule2))) {
    if (start >= copied) redacted += bytes.toString("utf8", copied, start) + REDACTED;
    copied = Math.max(copied, end);
  }
  return copied === 0 ? text : redacted + bytes.toString("utf8", copied);
}
function unreadableArchiveFinding(path, contentDigest, causes) {
  const { id, kind } = UNREADABLE_ARCHIVE;
  const place = { path, line: 1, column: 1, endLine: 1, endColumn: 2 };
  const fingerprint = fingerprintOf(kind, path, contentDigest);
  return {
    kind,
    rule: id,
    severity: severityOf(UNREADABLE_ARCHIVE),
    ...place,
    fingerprint,
    valueKey: contentDigest,
    snippet: `${id} ${causes.join(", ")}\u2026`
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  createScanner,
  listRules,
  redact,
  scanText,
  unreadableArchiveFinding
});
