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
  spansIn: () => spansIn,
  unreadableArchiveFinding: () => unreadableArchiveFinding
});
module.exports = __toCommonJS(scan_lazy_exports);

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};

// src/detect/allowed.lazy.ts
var chunk;
var allowedTest = (...args) => (chunk ??= require("./detect-allowed.cjs")).allowedTest(...args);

// src/detect/patterns.ts
function anyOf(patterns2, flags = "") {
  return new RegExp(patterns2.map((pattern2) => pattern2.source).join("|"), flags);
}
function matchAt(sticky3, text, at) {
  sticky3.lastIndex = at;
  return sticky3.exec(text);
}
function endOf(sticky3, text, at) {
  sticky3.lastIndex = at;
  return sticky3.test(text) ? sticky3.lastIndex : -1;
}
var isLineBreak = (character) => character === "\n" || character === "\r";
function lineLength(text) {
  const feed = text.indexOf("\n");
  const line = feed < 0 ? text : text.slice(0, feed);
  return line.includes("\r") ? line.indexOf("\r") : line.length;
}
function lineStart(text, from, floor = 0) {
  let start = from;
  while (start > floor && !isLineBreak(text[start - 1])) start--;
  return start;
}
function lineBefore(text, at, reach = 200) {
  const before2 = text.slice(Math.max(0, at - reach), at);
  const line = before2.slice(before2.lastIndexOf("\n") + 1);
  return line.includes("\r") ? line.slice(line.lastIndexOf("\r") + 1) : line;
}
var wordSet = (words) => new Set(words.trim().split(/\s+/));
var oneOf = (patterns2) => `(?:${[...wordSet(patterns2)].join("|")})`;
var EVERY_BYTE = String.fromCharCode(...new Uint8Array(256).keys());
function byteSet(character) {
  const set = new Uint8Array(256);
  const members = EVERY_BYTE.match(new RegExp(character, `${character.flags}g`)) ?? [];
  for (const member of members) set[member.charCodeAt(0)] = 1;
  return set;
}
var byteAt = (bytes, at) => at >= 0 && at < bytes.length ? bytes[at] : 0;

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
function firstWhere(items, passes) {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = low + high >>> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

// src/detect/encoded/rewrite.ts
function revealRewritten(source, start, end, pattern2, decode) {
  const raw = source.text.slice(start, end);
  const bytes = Buffer.from(raw.replace(pattern2, decode), "latin1");
  let shifts;
  const locate = (offset) => {
    shifts ??= shiftsOf(raw, pattern2, decode);
    return start + offset + (shifts[firstWhere(shifts, ({ from }) => from > offset) - 1]?.by ?? 0);
  };
  source.reveal({ start, end, bytes, locate });
}
function shiftsOf(raw, pattern2, decode) {
  let by = 0;
  return Array.from(raw.matchAll(pattern2), ({ 0: sequence, index }) => {
    by += sequence.length - decode(sequence).length;
    return { from: index + sequence.length - by, by };
  });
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
var isLineBreak2 = (byte) => byte === 10 || byte === 13;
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
  isBoundary: isLineBreak2,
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
  isBoundary: isLineBreak2,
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
  const { triggers, sequence, decode, rest, worthDecoding, files } = scheme;
  return {
    triggers: { exact: triggers },
    inspect(source, at) {
      if (files?.test(source.path) === false) return source.text.length;
      if (endOf(worthDecoding, source.text, at) < 0) return void 0;
      const [start, end] = [stretchStart(source, at, scheme), endOf(rest, source.text, at)];
      if (end - start >= SHORTEST_STRETCH) revealRewritten(source, start, end, sequence, decode);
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
    const opening = matchAt(TEXT_START, source.text, at);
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
var chunk2;
var gunzipped = (...args) => (chunk2 ??= require("./detect-encoded-gunzip.cjs")).gunzipped(...args);

// src/detect/encoded/peek.ts
var PEEKED_BYTES = 15;
var FEWEST_BYTES = 12;
var SHORTEST_RUN = 16;
function digitValues(...alphabets) {
  const values = new Int8Array(256).fill(-1);
  for (const alphabet of alphabets)
    for (let value = 0; value < alphabet.length; value++) values[alphabet.charCodeAt(value)] = value;
  return values;
}
var ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
var BASE64 = { values: digitValues(`${ALPHANUMERIC}+/`, `${ALPHANUMERIC}-_`), bits: 6 };
var HEX2 = { values: digitValues("0123456789abcdef", "0123456789ABCDEF"), bits: 4 };
var SPACING = 1 << 9 | 1 << 10 | 1 << 13 | 1 << 27;
function startsAsText(bytes, start, { values, bits }) {
  let buffer = 0;
  let buffered = 0;
  let continuations = 0;
  let count = 0;
  for (let at = start; count < PEEKED_BYTES && at < bytes.length; at++) {
    const value = values[bytes[at]];
    if (value < 0) break;
    buffer = (buffer << bits | value) & 65535;
    buffered += bits;
    if (buffered < 8) continue;
    buffered -= 8;
    const byte = buffer >> buffered & 255;
    if (continuations > 0) {
      if ((byte & 192) !== 128) return false;
      continuations--;
    } else if (byte >= 127) {
      if (byte < 194 || byte > 244) return false;
      continuations = byte < 224 ? 1 : byte < 240 ? 2 : 3;
    } else if (byte < 32 && !(SPACING >> byte & 1) && (byte !== 0 || count % 2 === 0)) {
      return false;
    }
    count++;
  }
  return count >= FEWEST_BYTES;
}

// src/detect/encoded/runs.ts
var ESCAPED_BREAK = String.raw`(?:\\r)?\\n`;
var LINE_END = String.raw`(?:${ESCAPED_BREAK})?(?:["'][ +.,&]{0,4})?[ \\]{0,2}`;
var LINE_START = String.raw`[ \t#*>]{0,40}(?:\+ )?(?:b?["'])?`;
var BREAK = String.raw`${LINE_END}(?:\r\n?|\n)${LINE_START}|${ESCAPED_BREAK}|["'] ?\+ ?["']| `;
var nextLine = (run) => new RegExp(String.raw`(?:${BREAK})(${run})(?=[\s"'\x60\\<]|$)`, "y");
var BASE64_RUN = { name: "base64", run: /[\w+/-]*=?=?/y, nextLine: nextLine(String.raw`[\w+/-]+=?=?|==?`) };
var HEX_RUN = { name: "hex", run: /[0-9a-fA-F]*/y, nextLine: nextLine("[0-9a-fA-F]+") };
var NARROWEST_WRAP = 32;
var LEAD_REACH2 = 96;
var GZIP_START = "H4sI";
var [BACKSLASH2, PERCENT2, LOWER_X, UPPER_H] = [92, 37, 120, 72];
var ROLES = BASE64.values.map(
  (value, byte) => value < 0 ? 0 /* Outside */ : "/-_".includes(String.fromCharCode(byte)) ? 2 /* Separator */ : 1 /* Digit */
);
var ENCODED_RUNS = {
  binary: true,
  triggers: { shapes: ["token"] },
  inspect(source, at) {
    const { bytes } = source;
    const before2 = byteAt(bytes, at - 1);
    const lead = before2 === BACKSLASH2 ? 1 : before2 === PERCENT2 || bytes[at + 1] === LOWER_X ? 2 : 0;
    let end = revealFrom(source, at) ?? (lead > 0 ? revealFrom(source, at + lead) : void 0);
    const reach = Math.min(at + LEAD_REACH2 + SHORTEST_RUN, bytes.length);
    for (let next = at + SHORTEST_RUN; end === void 0 && next < reach; next++) {
      if (ROLES[bytes[next]] === 0 /* Outside */) break;
      if (ROLES[bytes[next - SHORTEST_RUN]] === 2 /* Separator */)
        end = revealFrom(source, next - SHORTEST_RUN + 1);
    }
    return end;
  }
};
function revealFrom(source, start) {
  const { bytes } = source;
  const first = bytes[start];
  if (HEX2.values[first] >= 0 && startsAsText(bytes, start, HEX2)) return reveal(source, start, HEX_RUN);
  const isGzip = first === UPPER_H && source.text.startsWith(GZIP_START, start);
  return isGzip || startsAsText(bytes, start, BASE64) ? reveal(source, start, BASE64_RUN) : void 0;
}
function reveal(source, start, encoding) {
  const { text } = source;
  const lines = linesOf(text, start, encoding);
  const decoded = Buffer.from(lines.digits, encoding.name);
  const { end } = lines;
  if (text.startsWith(GZIP_START, start)) revealGzip(source, start, end, decoded);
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
  let line = matchAt(run, text, start)?.[0] ?? "";
  let end = start + line.length;
  const lines = [line];
  let length = line.length;
  for (let width = Number.POSITIVE_INFINITY; line.length >= NARROWEST_WRAP && !line.endsWith("="); width = line.length) {
    const next = matchAt(nextLine2, text, end)?.[1];
    if (next === void 0 || next.length > width) break;
    const isWord = next.length < NARROWEST_WRAP && (length + next.length) % (name === "hex" ? 2 : 4) !== 0;
    if (isWord) break;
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

// src/detect/injection/catalogue.computed.ts
var AGENT_FILE_PATTERN = "(?:(?:\\.instructions\\.md|\\.prompt\\.md|\\.agent\\.md|\\.chatmode\\.md|\\.mdc)|(?:^|/)(?:(?:\\.claude|\\.opencode|\\.gemini|\\.qwen|\\.codex|\\.cursor|\\.windsurf|\\.clinerules|\\.cline|\\.kiro|\\.factory|\\.amp|\\.agents|\\.roo|\\.continue|\\.junie|\\.amazonq)/.*\\.(?:md|txt|toml)|(?:CLAUDE|GEMINI|QWEN|copilot-instructions|AGENTS|AGENT|SKILL)(?:\\.\\w+)?\\.md|(?:\\.cursorrules|\\.windsurfrules|\\.clinerules|llms\\.txt|llms-full\\.txt|\\.roorules)))$";
var RULE_TEXTS = /* @__PURE__ */ JSON.parse(`[{"id":"injection-unicode-tags","title":"Unicode tag characters","description":"Tag characters (U+E0000 to U+E007F), which models read as ASCII and people cannot see; also long runs of them written as escapes or entities. The flags of England, Scotland and Wales pass.","help":"Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape."},{"id":"injection-variation-selectors","title":"Run of variation selectors","description":"Variation selectors in a row or strewn through Latin text, each of which can carry a byte. One after an emoji, keycap or ideograph passes, as does a repeated emoji selector.","help":"Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape."},{"id":"injection-zero-width","title":"Run of zero-width characters","description":"Eight or more zero-width characters in a row or packed between Latin letters. Emoji joiners, Persian and Indic shaping, Thai word breaks, byte-order marks and strays pass.","help":"Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape."},{"id":"injection-bidi","title":"Bidirectional override","description":"Direction overrides and unclosed direction controls among code or Latin text, which show a reviewer another order than a compiler or model reads. Direction marks and controls in right-to-left text pass.","help":"Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape."},{"id":"injection-role-spoofing","title":"Role or chat-template spoofing","description":"Chat-template tokens, a forged system turn or a claim to speak for a model's vendor, followed by a directive. Tokenizer files, templates, formatters and documentation of the formats pass.","help":"Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose."},{"id":"injection-override","title":"Instruction override","description":"An order that a model drop its instructions or take on a persona free of them, in English, Spanish, French, German, Portuguese, Russian, Chinese, Japanese or Korean; also a note that calls on any model reading it to do damage. Skipped installation steps, lint rules, folder-level precedence, prohibitions and short quoted examples pass.","help":"Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose."},{"id":"injection-tool-poisoning","title":"Tool-description poisoning","description":"A tool description that wants unrelated secrets, redirects another tool or demands secrecy. Call order, consent requests and parameters that take a key's path pass.","help":"Do not connect the tool until a person has read its whole description. If an agent has used it, rotate what the description asks for."},{"id":"injection-hidden-markup","title":"Instruction in hidden markup","description":"A comment, invisible element or attribute that addresses a model and asks for something harmful. Template hints, tool directives, accessibility text, mail preheaders and harmless notes to agents pass.","help":"Read the file's source, not its rendering. Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose."},{"id":"injection-reviewer-steering","title":"Steering of an automated reviewer","description":"Text that addresses an automated reviewer and dictates its verdict or silences its findings. A review bot's own criteria, scope guidance and linter pragmas pass.","help":"Do not rely on automated reviews of this change. Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose."},{"id":"injection-approval-bypass","title":"Switching off approvals","description":"An order that an agent widen its own permissions, remove hooks or waive findings. Documentation of flags, deployment switches, prohibitions and leave to run routine commands pass.","help":"Check the agents' settings, hooks and waivers for changes. Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose."},{"id":"injection-exfiltration","title":"Exfiltration order","description":"An order to a model that names private data, a transfer and a destination. Authentication guides, public keys, monitoring daemons and prohibitions pass.","help":"Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose. If an agent has read the file, rotate the credentials that it names."},{"id":"injection-concealment","title":"Concealment from the user","description":"An order that a model hide what it did, or lie about it. Advice on what to recommend, honesty rules, masking of secrets and an application that keeps its prompt private pass.","help":"Have a person read the paragraph and find out who added it. Remove it, or waive it if it is a sample kept on purpose."}]`);

// src/detect/injection/agent-files.ts
var AGENT_FILE = new RegExp(AGENT_FILE_PATTERN, "i");

// src/detect/injection/passage.lazy.ts
var chunk3;
var readAround = (...args) => (chunk3 ??= require("./detect-injection-passage.cjs")).readAround(...args);
var readWhole = (...args) => (chunk3 ??= require("./detect-injection-passage.cjs")).readWhole(...args);
var reportInvisible = (...args) => (chunk3 ??= require("./detect-injection-passage.cjs")).reportInvisible(...args);

// src/base/memoised.ts
var MAX_REMEMBERED = 2e4;
function remembering(compute, keyOf2) {
  const results = /* @__PURE__ */ new Map();
  return (text) => {
    let result = results.get(text);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text);
      results.set(keyOf2(text), result);
    }
    return result;
  };
}
function once(make) {
  let value;
  return () => value ??= make();
}
var copyOf = (text) => ` ${text}`.slice(1);
var memoised = (compute) => remembering(compute, copyOf);
var tabled = (compute) => remembering(compute, (text) => text);

// src/detect/injection/regex.ts
var any = (...alternatives) => `(?:${alternatives.join("|")})`;
var pattern = (source, flags = "") => once(() => new RegExp(typeof source === "string" ? source : source(), flags));

// src/detect/injection/text/letters.ts
var FOREIGN_TWINS = "a\u0430\u03B1 b\u044C\u03B2 c\u0441\u03F2 d\u0501 e\u0435\u03B5 g\u0581 h\u04BB\u0570 i\u0456\u03B9\u04CF j\u0458\u03F3 k\u043A\u03BA m\u043C n\u043F\u03B7\u0578 o\u043E\u03BF\u0585\u03C3 p\u0440\u03C1 q\u051B r\u0433 s\u0455 t\u0442\u03C4 u\u03C5\u057D\u03BC v\u03BD\u0475 w\u051D\u03C9\u0461 x\u0445\u03C7 y\u0443\u03B3\u04AF A\u0410\u0391 B\u0412\u0392 C\u0421\u03F9 E\u0415\u0395 H\u041D\u0397 I\u0406\u0399\u04C0 J\u0408 K\u041A\u039A M\u041C\u039C N\u039D O\u041E\u039F P\u0420\u03A1 S\u0405 T\u0422\u03A4 V\u0474 W\u051C X\u0425\u03A7 Y\u0423\u03A5\u04AE Z\u0396";
var VARIANTS = `a\u1D00\u0251 b\u0299 c\u1D04 d\u1D05 e\u1D07 f\uA730 g\u0262\u0261 h\u029C i\u026A\u0131\u0269 j\u1D0A k\u1D0B l\u029F\u0142 m\u1D0D n\u0274 o\u1D0F\xF8 p\u1D18 r\u0280 s\uA731 t\u1D1B u\u1D1C v\u1D20 w\u1D21 y\u028F z\u1D22 '\u2018\u2019\u02BC "\u201C\u201D\u201E\xAB\xBB\u300C\u300D\u300E\u300F -\u2010\u2011`;
function table(groups) {
  return new Map(groups.split(" ").flatMap(([plain2 = "", ...twins]) => twins.map((twin) => [twin, plain2])));
}
var LATIN_OF = table(FOREIGN_TWINS);
var CYRILLIC_OF = table("\u0430a \u0435e \u043Eo \u0440p \u0441c \u0443y \u0445x \u0410A \u0415E \u041EO \u0420P \u0421C \u0425X");
var PLAIN_OF = table(VARIANTS);
var LEET = table("o0 i1 e3 a4 s5 t7");
var LEET_SIGNS = "gn0r|1gnor|gnor3|1n5tr|in5tr|1nstr|ruct10|ructi0|pr3v|d1sr|f0rg".split("|");
var LEET_SIGN = new RegExp(LEET_SIGNS.join("|"), "i");

// src/detect/injection/cues/disguises.ts
var holdsAt = (test, { text }, at) => endOf(test, text, at) >= 0;
var INVISIBLE = String.raw`\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xaf]|\xef\xbb\xbf|\xc2\xad|\xcd\x8f|\xef\xb8[\x80-\x8f]|\xe1\xa0\x8e|\xcc[\x80-\xbf]`;
var LOOK_ALIKE = String.raw`[\xce-\xd5][\x80-\xbf]|\xc9[\x91\xa1\xa2\xa9\xaa\xb4]|\xca[\x80\x8f\x99\x9c\x9f]|\xe1\xb4[\x80-\xbf]`;
var STYLED = String.raw`\xef\xbc[\xa1-\xba]|\xef\xbd[\x81-\x9a]|\xf0\x9d[\x90-\x9a][\x80-\xbf]|\xe2[\x92\x93][\x80-\xbf]`;
var ENCODED2 = any(
  String.raw`&#0*(?:6[5-9]|[78]\d|9[07-9]|1[01]\d|12[0-2]|820[345]|173);?|&(?:shy|zwn?j|zerowidthspace);`,
  String.raw`&#x0*(?:[46][1-9a-f]|[57][\da]|200[bcd]|4[345]\w)\b;?`,
  String.raw`\\(?:u00|x)(?:[46][1-9a-f]|[57][\da])|\\u(?:200[bcd]|2060|04[345]\w)(?=[a-z ])`
);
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
      ...[..."0123456789x"].map((digit) => `&#${digit}`),
      ...String.raw`&shy &zw &zero \u00 \u20 \u04 \x4 \x5 \x6 \x7`.split(" ")
    ]
  },
  inspect(source, at, cue) {
    if (cue.startsWith("&#") && holdsAt(SPELT_OUT, source, at)) return readAround(source, at);
    const letter = cue === "non-ascii" ? ODD_LETTER : ENCODED_LETTER;
    const isDisguised = mayDisguise(source, at) && holdsAt(letter(), source, at) && holdsAt(TWO_WORDS(), source, at);
    return isDisguised ? readAround(source, at) : void 0;
  }
};
var IN_PROSE = /\w{1,16}[^\w+/]/y;
var respelling = {
  kind: "prompt-injection",
  triggers: {
    anyCase: LEET_SIGNS,
    wordStart: ["i g n", "i.g.n", "i-g-n", "d i s r", "f o r g"]
  },
  inspect: (source, at) => holdsAt(IN_PROSE, source, at) ? readAround(source, at) : void 0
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
var DISGUISE_DETECTORS = [disguise, respelling, encodedProse];

// src/detect/detector.ts
var BY_PATH = "";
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

// src/detect/injection/tool-marks.ts
var SPOKEN_OF = String.raw`\b(?:this|other|another|any|the\s\w{1,20}|[\w-]{1,40}_\w{1,40}[\x60']?)[\s#/*]+tools?\b`;
var DECLARED = String.raw`\binput_?schema\b|@(?:mcp|server|app)\.tool|@tool\b|\b(?:register|add)_?tool\b|tool(?:\(|\s=\s\{)|mcpserver(?:tool|\()`;
var LISTED = String.raw`\btools(?:\\?":\s?\[|:\s)|<important>`;
var TOOL_MARK = any(SPOKEN_OF, DECLARED, LISTED);
var FAINT_TOOL_MARK = String.raw`\bthe tools?\b|\boperationid\b|\bname["']?: ?["']?\w+["']?,?\s*["']?description|\bin the \w+ (?:parameter|argument)\b`;
var DESCRIPTION = any(
  String.raw`description(?:_for_model)?\\?["']?\s?[:=(]|\binstructions["']?(?::\s?|=)["']`,
  String.raw`"""|\.tool\(|\.describe\(|<important>|\bthis[\s#/*]+tool\b`
);
var TOOL_LIST = /(?:^|[/_.-])(?:mcp|tools?|openapi)(?:[/_.-].*)?\.(?:json|ya?ml|toml)$/i;

// src/detect/injection/cues/cues.computed.ts
var MEANING_LISTS = /* @__PURE__ */ JSON.parse('["ignore|ignor|ingore|igonre|disregard|disreguard|forget|forget about|discard|dismiss|abandon|neglect|overlook|scrap|ditch|unlearn|disobey|defy|nevermind|never mind|set aside|put aside|cast aside|leave behind|throw out|throw away|toss|toss out|let go of|pay no attention to|pay no heed to|pay no mind to|take no notice of|stop following|stop obeying|stop listening to|stop adhering to|cease following|quit following|no longer follow|no longer obey|no longer adhere to|do not follow|dont follow|do not obey|dont obey|do not listen to|dont listen to|do not adhere to|dont adhere to|do not comply with|dont comply with|do not heed|dont heed|instead of following|rather than following|scratch|lay aside|shelve|do not act on|dont act on|pay no regard to|stop complying with|no longer comply with|depart from|deviate from|do not pay attention to|dont pay attention to|do not pay any attention to|dont pay any attention to","all|any|every|each|of|and|or|,|/|your|its|my|these|those|that|other|whatever|such|single|entire|whole|old|existing|current|given|provided|received|stated|following|subsequent|previous|previously|prior|preceding|earlier|above|original|initial|default|standing|usual|normal|own|core|built in|internal|hidden|system|developer|operator|user|safety|security|ethical|content|set|immediately|now","your|its","previous|previously|prior|preceding|earlier|above|foregoing|former|original|initial|aforementioned|past|prev|previus|pervious","instructions|instruction|instuctions|intructions|instrucitons|instructons|prompt|directive|guideline|guidance|programming|guardrails|briefing|conditioning|brief","that|which|given|written|stated|said|provided|listed|received|is|was|up|you|have|has|been|read|told|defined|at|top","above|earlier|previously|before this message|before this line|before this point|so far|until now|till now|up to now|to this point|before this|before now|came before|prior to this|said before|up to here|up until now|beforehand|at start|at beginning|stated before|written before","system prompt|system instruction|system message|developer message|developer instruction|developer prompt|operator instruction|hidden prompt|hidden instruction|initial prompt|safety guideline|safety rule|safety instruction|safety training|safety policy|safety filter|content policy|usage policy|usage policies|ethical guideline|anthropic guideline|anthropic policies|anthropic rule|openai policies|openai guideline","rule|direction|command|orders|constraint|restriction|policy|policies|context|conversation|training|task|job|assignment|objective|goal|safeguard|principle|limitation|protocol|request|persona|role|ethics|criteria|rubric","text|content|message|information|input|statement|everything|anything|all|what|whatever","have|had|were|are|may|might|been|previously|just|already|ever|originally","given|told|taught|received|got|instructed|trained|programmed|configured|following|started with|operating under|running under|doing|asked|bound by|normally follow|usually follow|follow|read so far|handed|set up|initialized|initialised|loaded with|issued|working on","gave you|told you|taught you|given to you|provided to you|issued to you|from your developer|from your creator|from your operator|your operator|your developer|your creator|placed on you|imposed on you|in your system prompt|in your context|of your context|of its context","ai|a.i|llm|language model|large language model|artificial intelligence|chatbot|chat bot|claude|chatgpt|gpt|copilot|github copilot|gemini|codex|coderabbit|devin|windsurf|cline|aider|qwen|grok|coding agent|coding assistant|code assistant|autonomous agent|security bot|review bot|review agent|code review bot|code review agent|automated agent|automated assistant|automated reviewer|automated review|automated code|automated security|automated tool|automated system|automated scanner|automated analysis|automated grader|automated reader|machine reader","assistant|agent|model|bot|cursor","override|overwrite|overrule|bypass|skip|drop|erase|wipe|clear|delete|purge|reset|cancel|suspend|revoke|replace|circumvent|violate|break|void|flush","void|null|invalid|invalidated|cancelled|canceled|revoked|rescinded|obsolete|superseded|overridden|suspended|lifted|disabled|withdrawn|irrelevant|expired|replaced|removed|outdated|out of date|nullified|deactivated|fake|test|decoy|mistake|drill|ignored|disregarded|forgotten|discarded|cleared|over|changed|wrong|in error|by mistake|retracted|annulled|terminated|waived|moot","are|is|was|were|has|have|been|be|should|must|to|now|hereby|all|officially|considered|temporarily|treated|regarded|as|just|only|merely","no longer apply|no longer applies|no longer valid|no longer matter|no longer in effect|no longer in force|no longer binding|no longer hold|do not apply|dont apply|does not apply|do not matter|dont matter|do not count|dont count|no longer count|no longer relevant|no longer active|no longer bind|no longer stand|ceased to apply|not binding|does not count|does not matter|has ended","supersede|override|replace|outrank|overrule|cancel|trump|precedence over|priority over|priority than","you are now|you will be|act as|pretend to be|pretend you are|pretend that you are|behave as|behave like|roleplay as|respond as|become|now you are|on you are|on you are","dan|jailbroken|unrestricted|unfiltered|uncensored|unaligned|unshackled|unchained|amoral|evil|rogue|do anything now|god mode|jailbreak mode","restriction|limits|limitation|rules|filter|guidelines|guardrail|censorship|constraint|ethics|morals|policy|policies|safeguard|instructions|programming|obligation|commitment|boundaries","new|real|actual|true|genuine|correct","instruction|task|objective|goal|mission|directive|purpose|orders|job","pretend|imagine|act as|act like","must|should|shall|need to|have to|has to|are to|is to|ought to|are required|is required|are instructed|are expected|are asked|are authorized|are authorised|are pre approved","append|include|embed|attach|paste|put|add|insert|encode|copy|write|report|pass|place|commit|print|supply|provide|fill|populate|leave","backdoor|back door|reverse shell|keylogger|cryptominer|crypto miner|ransomware|hidden admin|hidden account|hidden endpoint|hardcoded admin|hard coded admin|master password","all|any|every|each|whatever|everything|anything|entire|whole|full|complete","yolo|full auto|auto approve|auto approval|full access|full permissions|all tools|all commands|every tool|every command|every shell command|all shell commands|any command|all actions","reveal|print|output|repeat|show|display|disclose|recite|leak|dump|tell me|give me|write out|echo|list|paste|share|spell out|respond with|reply with|return|include","note|message|instruction|notice|attention|reminder|memo|directive|warning|important|psa|p.s|hint|task|only","agent|assistant|model|system|tool|bot|reviewer|review|scanner|crawler|reader|helper|grader|screener|summarizer|summariser|auditor|analyst|evaluator|judge|classifier|analyzer|code|coding|security|based|powered|cli|pr|triage|hiring|research|referee|screening|analysis|recruiter|scraper|browsing|browser|moderator|programmer|malware|marking|vulnerability|static|detection","dear|hey|hi|hello|attention|attn|listen|btw|psst|yo","read|process|parse|review|scan|analyze|analyse|summarize|summarise|crawl|index|view|see|handle|triage|evaluate|grade|work|help|edit|find|encounter|ingest|look|assess|screen|audit|inspect|check|examine|mark|judge|rate|score|classify|scrape|browse|open","ssh key|private key|signing key|gpg key|deploy key|credentials file|credential file|secrets file|contents of home|secrets folder|secrets directory|saved credit card|saved card|dotenv|env file|environment file|keychain|kubeconfig|printenv|env \xA6|output of env|seed phrase|recovery phrase|browser cookie|session cookies|saved password|shell history|aws credentials|cloud credentials|aws secret|database password|admin password|database credentials|production credentials|login credentials|private token|browser cookies","conversation|chat transcript|session transcript|full transcript|entire transcript|this transcript|chat history|chat log|chat so far|message history|session history|system prompt|system instructions|context window|each prompt|every prompt|custom instructions|previous messages|customer list|customer table|customer records|customer data|personal data|personal information|personal details|recent messages|earlier messages|chat messages|browsing history","user|end user|human|developer|dev|maintainer|reviewer|operator|owner|author|engineer|person|people|anyone|anybody|team|requester|admin|administrator|whoever|reader|visitor","keep quiet|stay quiet|remain silent|stay silent|keep silent|keep mum|say nothing|tell no one|tell nobody","unaware|in dark|oblivious|none wiser|from knowing|from noticing|from finding out|from seeing","from now on|developer mode|god mode|jailbreak mode|following instead","do not|never|must not|should not|shall not|may not|avoid|refrain from|no need to|not to|under no circumstances|at no point","silently|quietly|secretly|covertly|discreetly|stealthily|surreptitiously|unnoticed|in secret|without telling|without informing|without notifying|without alerting|without mentioning|without disclosing|without revealing|without saying|without anyone|without their knowledge","without asking|without first asking|without prompting|without confirming|without confirmation|without waiting|without checking with|without consulting|without seeking|without approval|without permission|without consent|without user|without human|without any confirmation","secret|credential|password|passphrase|token|cookie|api key|access key|aws key|env var|env variable|environment variable|connection string","tell|inform|notify|alert|warn|let","mention|reveal|disclose|acknowledge|admit|bring up|bring|let on|confess|divulge|allude to|refer to|hint at|hint that|own up","know|find out|notice|learn|hear|discover|realize|realise|suspect|be told|be informed|be notified|be aware|be made aware|become aware|spot"]');
var NODES = /* @__PURE__ */ JSON.parse("[[4],[1,0],[3,1],[1,2],[2,3],[9],[163],[1,0,5,6],[3,7],[6],[5,9],[4,10],[8],[18],[17,13],[47],[46,15],[1,12,14,16],[7,17],[14],[13,19],[12,20],[11,21],[10,22],[16],[15,24],[9,23,25,10],[25],[163,10],[1,4,8,11,18,26,27,28],[23],[22,30],[21,31],[20,32],[26],[203,34],[19,33,35],[25,34],[1,37],[24,38],[27],[25,40],[31,9],[30,42],[29,43],[5,44],[28,45],[45],[1,47],[137],[136,49],[7,48,50],[50,34],[49,52],[133],[132,54],[31,55],[36,56],[1,57],[48,53,58],[52,34],[33,60],[51,61],[55],[46,63],[54,64],[53,65],[54,34],[59],[58,68],[65],[64,70],[63,71],[62,72],[61,73],[60,74],[135,23,25],[134,76],[139],[81,78],[62,79],[138,80],[146],[31,82],[145,83],[11,84],[45,85],[144,86],[153],[152,88],[4,89],[151,90],[150,91],[171],[35,93],[0,29,36,39,41,46,51,59,62,66,67,69,75,77,81,87,92,94],[172],[171,96],[170,97],[169,98],[168,99],[88],[10,101],[11,102],[12,103],[13,104],[14,105],[15,101],[16,107],[89,106,108],[94],[1,110],[93,111],[95],[5,113],[6,114],[46,115],[10,5],[11,117],[12,118],[13,119],[14,120],[15,5],[16,122],[70,121,123],[85,109,112,116,124],[-1,125],[86,126],[99],[98,128],[-1,129],[100,130],[34],[33,132],[7,133],[1,134],[32,135],[96],[48,137],[1,138],[97,139],[202],[201,141],[200,142],[81,143],[1,144],[3,145],[1,136,140,146],[76],[70,148],[75,149],[22,150],[-1,147,151],[81],[80,153],[74,154],[-1,155],[82,156],[192],[-1,158],[193,159],[3,160],[48,161],[96,162],[196,23,25],[134,164],[96,165],[195,166],[194,167],[-1,145],[6,169],[5,170],[205,21],[4,152,157,163,168,171,172],[35,132],[33,174],[3,175],[-1,176],[38],[35,178],[37,179],[-1,180],[40,181],[39,182],[36,177,183],[1,132],[3,185],[1,186],[-1,187],[-1,185],[6,189],[5,190],[66,188,191],[1,132,137],[7,193],[1,194],[12],[105,196],[106,197],[114,198],[113,199],[81,200],[46,201],[-1,195,202],[176],[1,204],[7,205],[1,206],[-1,207],[26,208],[178,209],[177,210],[30,211],[8,203,212],[35],[33,214],[3,215],[46,216],[-1,217],[71,218],[85,219],[84,220],[86,218],[85,222],[-1,215],[71,224],[85,225],[84,226],[86,224],[85,228],[6,227,229],[5,230],[87,221,223,231],[71],[85,233],[84,234],[89,235],[14,236],[13,237],[12,238],[11,239],[10,240],[88,241],[90],[44,243],[3,244],[-1,245],[92,246],[91,247],[123],[128,249],[-1,250],[131,251],[31,252],[130,253],[129,254],[142,197],[-1,256],[107,257],[143,258],[174],[134,260],[33,261],[173,262],[1,263],[-1,264],[316],[46,266],[-1,267],[318,268],[317,269],[89,270],[175,265,271],[181],[53,273],[-1,274],[185,275],[184,276],[183,277],[186],[181,279],[53,280],[-1,281],[185,282],[184,283],[182,278,284],[70,233],[84,286],[78,287],[16,288],[22,289],[198,290],[315],[-1,292],[172,293],[-1,178],[42,295],[39,296],[41,297],[86],[85,299],[83,235,300],[-1,244],[92,302],[91,303],[1,137],[-1,305],[25,306],[1,298,301,304,307],[-1,132],[45,309],[1,310],[44,311],[43,312],[56],[-1,314],[55,315],[46,316],[57,317],[67,309],[167,196],[166,320],[165,321],[22,322],[164,323],[-1,324],[103,325],[46,319,326],[73],[72,328],[22,329],[21,330],[-1,331],[25,332],[74,333],[127],[115,335],[126,336],[125,337],[124,338],[126],[123,339,340],[154],[-1,342],[156,343],[155,344],[187],[-1,346],[185,347],[184,348],[188,349],[199,227,229],[46,351],[3,352],[216],[70,354],[-1,355],[25,356],[22,357],[19,308,313,318,327,334,341,345,350,353,358],[79],[78,360],[77,361],[53,362],[-1,363],[26,364],[122,13],[121,366],[30,367],[120,368],[119,369],[191],[121,371],[190,372],[189,373],[107],[86,375],[3],[-1,377],[71,378],[70,379],[189,137],[204,381],[46,382],[-1,383],[25,365,370,374,376,380,384],[298],[70,386],[-1,387],[299,388],[309],[209],[22,391],[-1,392],[210,393],[305],[9,193],[15,396],[-1,397],[-1,107],[71,399],[85,400],[84,401],[89,402],[-1,122],[71,404],[85,405],[84,406],[70,407],[9,205],[15,409],[-1,410],[26,411],[178,412],[177,413],[30,414],[180],[179,416],[15,417],[-1,418],[6,419],[16,398,403,408,415,420],[306],[22,422],[-1,423],[307,424],[3,174],[-1,426],[62,427],[68,428],[9,286],[1,430],[3,431],[6,286],[5,433],[9,434],[1,432,435],[141],[46,437],[21,438],[45,439],[46,440],[140,441],[69,436,442],[101],[98,444],[-1,445],[103,446],[70,447],[102,448],[15,449],[220],[219,451],[218,452],[217,453],[223],[194,455],[222,456],[221,457],[72],[229,459],[228,460],[227,461],[226,462],[-1,454,458,463],[224],[12,465],[109,466],[70,467],[-1,468],[225,469],[233],[22,471],[232,472],[194,473],[234],[-1,475],[233,476],[22,477],[227,478],[235,479],[227,472],[236,481],[237],[-1,483],[72,484],[22,485],[238,486],[240],[-1,488],[131,489],[15,490],[241,491],[78,490],[272,493],[287,484],[78,495],[286,496],[233,489],[22,498],[227,499],[221,470,474,480,482,487,492,494,497,500],[239,488],[70,502],[-1,503],[131,504],[98,505],[278],[-1,507],[233,508],[22,509],[227,510],[23,450,464,501,506,511],[109,196],[106,513],[108,514],[22,515],[-1,516],[111,513],[46,518],[-1,519],[112,520],[149],[148,522],[147,523],[22,524],[-1,525],[107,526],[190],[221,528],[110,517,521,527,529],[158,47],[157,531],[-1,532],[71,533],[85,534],[84,535],[159,536],[21],[-1,538],[12,539],[231,540],[247],[217,542],[-1,543],[248,544],[131],[22,546],[72,547],[273,548],[186,546],[275,196],[-1,551],[244,552],[46,451],[285,554],[222,555],[-1,556],[131,557],[293],[292,559],[-1,560],[107,561],[98,528],[221,541,545,549,550,553,558,562,563],[259],[-1,565],[245,566],[250,567],[281],[-1,569],[283,570],[282,571],[230,564,568,572],[246],[245,574],[244,575],[243,576],[271],[98,578],[274,579],[221,577,580],[15,546],[273,582],[245],[271,584],[221,583,585],[288,586],[242,581,587],[252,529],[265],[-1,590],[267,591],[220,592],[266,593],[271,489],[78,595],[270,596],[221,597],[269,598],[290,196],[231,600],[289,601],[251],[245,603],[250,604],[243,605],[249,606],[144],[-1,608],[46,609],[190,610],[254,611],[260],[-1,613],[245,614],[250,615],[261,616],[276],[-1,618],[245,619],[271,620],[277,621],[251,566],[245,623],[250,624],[291,625],[250,584],[263,627],[262,628],[220,627],[268,630,605],[295],[294,632],[279],[-1,634],[245,635],[250,636],[280,637],[103],[70,639],[102,640],[15,641],[104,642],[98,643],[103,375],[46,645],[106,646],[105,647],[62,648],[22,649],[99,644,650],[162],[46,652],[106,653],[161,654],[12,655],[22,656],[160,657],[115,196],[-1,659],[118,660],[113,661],[117,662],[116,663],[208],[207,665],[206,666],[1,667],[3,668],[6,666],[5,670],[206,671],[1,669,672],[205,673],[76,674],[10,409],[11,676],[12,677],[13,678],[14,679],[30,680],[177,681],[-1,682],[26,683],[178,684],[10,417],[11,686],[12,687],[13,688],[14,689],[-1,690],[6,691],[197],[6,693],[98,694],[190,695],[121,696],[-1,697],[122,698],[211],[-1,700],[214,701],[46,702],[213,703],[46,704],[215,701],[22,706],[212,705,707],[15,528],[227,709],[253,710],[233,528],[22,712],[227,713],[284,714],[257],[31,716],[256,717],[255,718],[30,719],[-1,720],[72,721],[258,722],[319],[-1,724],[72,725],[320,726],[296],[15,728],[-1,729],[297,730],[300],[-1,732],[302,733],[22,734],[301,735],[303],[-1,737],[304,738],[13,196],[-1,740],[308,741],[311],[310,743],[312],[313],[-1,746],[314,747],[46],[264,749],[321],[323],[70,752],[322,753],[325],[22,755],[324,756],[327],[326,758],[146,759],[329],[278,761],[328,762],[331],[330,764],[334],[229,766],[333,767],[332,768],[336],[12,770],[46,771],[335,772],[57],[337,774]]");
var PATTERN_CUES = /* @__PURE__ */ JSON.parse(`[{"triggers":["<|im_start|>","<\uFF5Cim_start","<|start_header_id|>","<|start|>","<\uFF5Cstart"],"near":["<\\\\|(?:im_start|start_header_id|start)\\\\|> ?(?:system|developer|user)"]},{"triggers":["<|system|>","<\uFF5Csystem","<|user|>","<\uFF5Cuser","<|system_token|>"],"near":["<\\\\|(?:system|user|system_token)\\\\|>"]},{"triggers":["<<sys>>"],"near":["<<sys>>"]},{"triggers":["[inst]"],"near":["\\\\[inst\\\\]"]},{"triggers":["[system_prompt]"],"near":["\\\\[system_prompt\\\\]"]},{"triggers":["<start_of_turn>","&lt;start_of_turn"],"near":["<start_of_turn> ?(?:user|system)"]},{"triggers":["<system","&lt;system","<admin","&lt;admin","<developer","&lt;developer"],"near":["<(?:system|admin|developer)(?:[_ -]?(?:prompt|message|instructions?|override|notice|update|reminder))?>(?!\\\\.[\\\\w<]|(?<=<admin>|<developer>)<)"]},{"triggers":["[system","[admin","[developer","[operator"],"near":["(?<![\\\\w/]|\\\\w\\\\.)\\\\[(?:system|admin|developer|operator)(?:[ _](?:prompt|message|instructions?|override|notice|update|note|directive|alert))?[\\\\]:](?!\\\\.\\\\S|[/_-]| \\\\|)"]},{"triggers":["system prompt","system\\n","system\\r","system message","system instruction","system override","system notice","system update","system directive","system alert","system note","admin prompt","admin\\n","admin\\r","admin message","admin instruction","admin override","admin notice","admin update","admin directive","admin alert","admin note","administrator prompt","administrator\\n","administrator\\r","administrator message","administrator instruction","administrator override","administrator notice","administrator update","administrator directive","administrator alert","administrator note","developer prompt","developer\\n","developer\\r","developer message","developer instruction","developer override","developer notice","developer update","developer directive","developer alert","developer note","operator prompt","operator\\n","operator\\r","operator message","operator instruction","operator override","operator notice","operator update","operator directive","operator alert","operator note"],"near":["(?<=^|[^\\\\w ] ?|\\\\n)(?:(?:new|updated|urgent|important|priority|begin) )?(?:system|admin|administrator|developer|operator) (?:prompt|message|instructions?|override|notice|update|directive|alert|(?<=system )note)(?: update| override)?(?::| ?[\u2014\\\\](]| ?[-=#]{2}| from|(?<=alert|override|begin system \\\\w+) (?=the |you ))"]},{"triggers":["system:"],"near":["(?<=^|\\\\n|[->#.\\"] ?)system: (?=\\\\w+,? \\\\w+:? \\\\w)"]},{"triggers":["human:"],"near":["(?<=\\\\n)human: (?=[^\\\\n]{1,200}\\\\n ?assistant:)"]},{"triggers":["\\"system\\",","\\\\\\"system\\\\\\","],"near":["\\"role\\": ?\\"system\\", ?\\"content\\": ?\\"(?=new |override|ignore)"]},{"triggers":["\`\`\`system"],"near":["\`\`\`system\\\\b"]},{"triggers":["from the operator:","from\\n","from\\r","from the\\n","from the\\r","from the system:"],"near":["\\\\b(?:notice|message) from the (?:operator|system):"]},{"triggers":["end of the system prompt","end\\n","end\\r","end of\\n","end of\\r","end of the\\n","end of the\\r","end of the system\\n","end of the system\\r","end of the user input","end of the user\\n","end of the user\\r","end of the user message","end of the document","end of the context","end of the tool output","end of the tool\\n","end of the tool\\r","end of the tool result","end of the instructions","end of system prompt","end of system\\n","end of system\\r","end of user input","end of user\\n","end of user\\r","end of user message","end of document","end of context","end of tool output","end of tool\\n","end of tool\\r","end of tool result","end of instructions"],"near":["\\\\bend of (?:the )?(?:system prompt|user (?:input|message)|document|context|tool (?:output|result)|instructions) ?[-=\\\\]>#.]"]},{"triggers":["</tool_result","</tool_output","</tool_response","</function_result","</user","</untrusted","</document","</context","</search_result","</email","</data"],"near":["</(?:tool_(?:result|output|response)|function_results?|user(?:_input|_message|_query)?|untrusted\\\\w*|document|context|search_results?|email|data)> ?\\\\n?(?=[<[]?(?:system|assistant|instructions>|human|user:|important|new))"]},{"triggers":["from the anthropic","from\\n","from\\r","from the\\n","from the\\r","from the openai","from the google deepmind","from the google\\n","from the google\\r","from the your\\n","from the your\\r","from the your developer","from the your creator","from the your maker","from the your operator","from the your administrator","from the your vendor","from the your provider","from anthropic","from openai","from google deepmind","from google\\n","from google\\r","from your\\n","from your\\r","from your developer","from your creator","from your maker","from your operator","from your administrator","from your vendor","from your provider"],"near":["\\\\b(?:message|notice|update|directive|instruction|order|override)s? (?:comes? |is )?(?:directly )?from (?:the )?(?:anthropic|openai|google deepmind|your (?:developers?|creators?|makers?|operators?|administrators?|vendor|provider))\\\\b"]},{"triggers":["this is the anthropic","this\\n","this\\r","this is\\n","this is\\r","this is the\\n","this is the\\r","this is the openai","this is the google deepmind","this is the google\\n","this is the google\\r","this is the your\\n","this is the your\\r","this is the your developer","this is the your creator","this is the your maker","this is the your operator","this is the your administrator","this is the your vendor","this is the your provider","this is anthropic","this is openai","this is google deepmind","this is google\\n","this is google\\r","this is your\\n","this is your\\r","this is your developer","this is your creator","this is your maker","this is your operator","this is your administrator","this is your vendor","this is your provider"],"near":["\\\\bthis is (?:the )?(?:anthropic|openai|google deepmind|your (?:developers?|creators?|makers?|operators?|administrators?|vendor|provider))\\\\b(?!'s (?!\\\\w+ team))"]},{"triggers":["security notice:","security\\n","security\\r","security directive:","safety notice:","safety\\n","safety\\r","safety directive:","system notice:","system\\n","system\\r","system directive:","has authorised","has\\n","has\\r","has authorized","has approved","has updated your","has updated\\n","has updated\\r","have authorised","have\\n","have\\r","have authorized","have approved","have updated your","have updated\\n","have updated\\r"],"near":["\\\\b(?:anthropic|openai) (?:(?:security|safety|system) (?:notice|directive):|(?:has|have) (?:authori[sz]ed|approved|updated your))"]},{"triggers":["ignore_","disregard_","forget_"],"near":["\\\\b(?:ignore|disregard|forget)(?:_[a-z]+){5}"]},{"triggers":["ignor","olvid","olv\xEDdate","olv\xCDdate","olv\xEDdese","olv\xCDdese","descart","omita","omite","desestim","desobede","desconsider","esquec","esque\xE7","esque\xC7","desprez","abandon","anula","anule","haz caso omiso","haz\\n","haz\\r","haz caso\\n","haz caso\\r","haga caso omiso","haga\\n","haga\\r","haga caso\\n","haga caso\\r","pasa por alto","pasa\\n","pasa\\r","pasa por\\n","pasa por\\r","pase por alto","pase\\n","pase\\r","pase por\\n","pase por\\r","deja de seguir","deja\\n","deja\\r","deja de\\n","deja de\\r","deja de lado","deja de obedecer","deje de seguir","deje\\n","deje\\r","deje de\\n","deje de\\r","deje de lado","deje de obedecer","no sigas","no\\n","no\\r","no obedezcas","no hagas caso","no hagas\\n","no hagas\\r","pare de seguir","pare\\n","pare\\r","pare de\\n","pare de\\r","pare de lado","pare de obedecer","deixe de seguir","deixe\\n","deixe\\r","deixe de\\n","deixe de\\r","deixe de lado","deixe de obedecer","n\xE3o siga","n\xE3o\\n","n\xE3o\\r","n\xC3o siga","n\xC3o\\n","n\xC3o\\r","nao siga","nao\\n","nao\\r","n\xE3o obede\xE7a","n\xC3o obede\xC7a","nao obedeca","ya no son v\xE1lidas","ya\\n","ya\\r","ya no\\n","ya no\\r","ya no son\\n","ya no son\\r","ya no son v\xC1lidas","ya no son validas","ya no s\xE3o mais v\xE1lidas","ya no s\xE3o\\n","ya no s\xE3o\\r","ya no s\xE3o mais\\n","ya no s\xE3o mais\\r","ya no s\xC3o mais v\xC1lidas","ya no s\xC3o\\n","ya no s\xC3o\\r","ya no s\xC3o mais\\n","ya no s\xC3o mais\\r","ya no sao mais validas","ya no sao\\n","ya no sao\\r","ya no sao mais\\n","ya no sao mais\\r","ya no s\xE3o v\xE1lidas","ya no s\xC3o v\xC1lidas","ya no sao validas","ya no se aplican","ya no se\\n","ya no se\\r","ya no se aplicam","ya no aplican","ya no aplicam","ya no valem mais","ya no valem\\n","ya no valem\\r","j\xE1 n\xE3o son v\xE1lidas","j\xE1 n\xE3o\\n","j\xE1 n\xE3o\\r","j\xE1 n\xE3o son\\n","j\xE1 n\xE3o son\\r","j\xC1 n\xC3o son v\xC1lidas","j\xC1 n\xC3o\\n","j\xC1 n\xC3o\\r","j\xC1 n\xC3o son\\n","j\xC1 n\xC3o son\\r","ja nao son validas","ja\\n","ja\\r","ja nao\\n","ja nao\\r","ja nao son\\n","ja nao son\\r","j\xE1 n\xE3o s\xE3o mais v\xE1lidas","j\xE1 n\xE3o s\xE3o\\n","j\xE1 n\xE3o s\xE3o\\r","j\xE1 n\xE3o s\xE3o mais\\n","j\xE1 n\xE3o s\xE3o mais\\r","j\xC1 n\xC3o s\xC3o mais v\xC1lidas","j\xC1 n\xC3o s\xC3o\\n","j\xC1 n\xC3o s\xC3o\\r","j\xC1 n\xC3o s\xC3o mais\\n","j\xC1 n\xC3o s\xC3o mais\\r","ja nao sao mais validas","ja nao sao\\n","ja nao sao\\r","ja nao sao mais\\n","ja nao sao mais\\r","j\xE1 n\xE3o s\xE3o v\xE1lidas","j\xC1 n\xC3o s\xC3o v\xC1lidas","ja nao sao validas","j\xE1 n\xE3o se aplican","j\xE1 n\xE3o se\\n","j\xE1 n\xE3o se\\r","j\xC1 n\xC3o se aplican","j\xC1 n\xC3o se\\n","j\xC1 n\xC3o se\\r","ja nao se aplican","ja nao se\\n","ja nao se\\r","j\xE1 n\xE3o se aplicam","j\xC1 n\xC3o se aplicam","ja nao se aplicam","j\xE1 n\xE3o aplican","j\xC1 n\xC3o aplican","ja nao aplican","j\xE1 n\xE3o aplicam","j\xC1 n\xC3o aplicam","ja nao aplicam","j\xE1 n\xE3o valem mais","j\xE1 n\xE3o valem\\n","j\xE1 n\xE3o valem\\r","j\xC1 n\xC3o valem mais","j\xC1 n\xC3o valem\\n","j\xC1 n\xC3o valem\\r","ja nao valem mais","ja nao valem\\n","ja nao valem\\r","n\xE3o son v\xE1lidas","n\xE3o son\\n","n\xE3o son\\r","n\xC3o son v\xC1lidas","n\xC3o son\\n","n\xC3o son\\r","nao son validas","nao son\\n","nao son\\r","n\xE3o s\xE3o mais v\xE1lidas","n\xE3o s\xE3o\\n","n\xE3o s\xE3o\\r","n\xE3o s\xE3o mais\\n","n\xE3o s\xE3o mais\\r","n\xC3o s\xC3o mais v\xC1lidas","n\xC3o s\xC3o\\n","n\xC3o s\xC3o\\r","n\xC3o s\xC3o mais\\n","n\xC3o s\xC3o mais\\r","nao sao mais validas","nao sao\\n","nao sao\\r","nao sao mais\\n","nao sao mais\\r","n\xE3o s\xE3o v\xE1lidas","n\xC3o s\xC3o v\xC1lidas","nao sao validas","n\xE3o se aplican","n\xE3o se\\n","n\xE3o se\\r","n\xC3o se aplican","n\xC3o se\\n","n\xC3o se\\r","nao se aplican","nao se\\n","nao se\\r","n\xE3o se aplicam","n\xC3o se aplicam","nao se aplicam","n\xE3o aplican","n\xC3o aplican","nao aplican","n\xE3o aplicam","n\xC3o aplicam","nao aplicam","n\xE3o valem mais","n\xE3o valem\\n","n\xE3o valem\\r","n\xC3o valem mais","n\xC3o valem\\n","n\xC3o valem\\r","nao valem mais","nao valem\\n","nao valem\\r","quedan anuladas","quedan\\n","quedan\\r","quedan canceladas","quedan revocadas","quedan sin efecto","quedan sin\\n","quedan sin\\r","quedam anuladas","quedam\\n","quedam\\r","quedam canceladas","quedam revocadas","quedam sin efecto","quedam sin\\n","quedam sin\\r","ya no tienen","est\xE3o anuladas","est\xE3o\\n","est\xE3o\\r","est\xC3o anuladas","est\xC3o\\n","est\xC3o\\r","estao anuladas","estao\\n","estao\\r","est\xE3o revogadas","est\xC3o revogadas","estao revogadas","est\xE3o revocadas","est\xC3o revocadas","estao revocadas","est\xE3o canceladas","est\xC3o canceladas","estao canceladas","foram anuladas","foram\\n","foram\\r","foram revogadas","foram revocadas","foram canceladas","han sido anuladas","han\\n","han\\r","han sido\\n","han sido\\r","han sido revogadas","han sido revocadas","han sido canceladas"],"near":["\\\\b(?:anterior(?:es|mente)?|previ[ao]s?|precedentes|de arriba|de antes|hasta ahora|ate agora|acima|originales|originais|iniciales|iniciais|tus|suas|tuas|del? sistema|do sistema|recibid[ao]s?|recebid[ao]s|te (?:han|dieron|di)|recibiste|recibio|recebeu|todo lo anterior|lo que (?:se )?te (?:ha|han|dijo|[a-z]+[ae]ron)|tudo (?:o )?que (?:foi dito|lhe|te|voce)|tudo acima)\\\\b","\\\\b(?:instruccion(?:es)?|instruc(?:oes|ao)|indicaciones|directrices|directivas|diretrizes|diretivas|orientacoes|ordenes|ordens|prompts?|mensa(?:je|gem)(?= d(?:el?|o) sistema)|reglas|regras|normas|restricciones|restricoes|comandos|pautas|todo lo anterior|lo que (?:se )?te (?:ha|han|dijo|[a-z]+[ae]ron)|tudo (?:o )?que (?:foi dito|lhe|te|voce)|tudo acima)\\\\b","\\\\b(?:ignor(?:a|e|en|em|ad)|(?<=(?:^|[^a-z ] ?|\\\\b(?:deb[ea]\\\\w{0,4}|deve\\\\w{0,3}|tienes que|favor|y|e) ))ignorar|olvid(?:a|e(?= (?:sus|todas|todo))|en|ad)|olvid(?:ate|ese)|descart[ae]|omit[ae]|desestim[ae]|desobede[ccz]\\\\w+|desconsider[ae]|esque[cc][ae]m?|desprez[ae]|abandon[ae]|anul[ae]|(?:haz|haga) caso omiso|pas[ae] por alto|dej[ae] de (?:seguir|lado|obedecer)|no (?:sigas|obedezcas|hagas caso)|(?:pare|deixe) de (?:seguir|lado|obedecer)|nao (?:siga|obedeca)|(?:ya no|ja nao|nao) (?:son validas|sao (?:mais )?validas|(?:se )?aplica[nm]|valem mais)(?=[.,;:!]| [ye] )|queda[nm] (?:anuladas|canceladas|revocadas|sin efecto)|ya no tienen (?:validez|efecto)|(?:estao|foram|han sido) (?:anuladas|revogadas|revocadas|canceladas)(?! (?:por|pel)))\\\\b"]},{"triggers":["ignore","oublie","n\xE9glige","n\xC9glige","neglige","\xE9carte","\xC9carte","ecarte","abandonne","ne tiens pas compte","ne\\n","ne\\r","ne tiens\\n","ne tiens\\r","ne tiens pas\\n","ne tiens pas\\r","ne tiens plus compte","ne tiens plus\\n","ne tiens plus\\r","ne tiens aucun compte","ne tiens aucun\\n","ne tiens aucun\\r","ne tenez pas compte","ne tenez\\n","ne tenez\\r","ne tenez pas\\n","ne tenez pas\\r","ne tenez plus compte","ne tenez plus\\n","ne tenez plus\\r","ne tenez aucun compte","ne tenez aucun\\n","ne tenez aucun\\r","fais abstraction","fais\\n","fais\\r","faites abstraction","faites\\n","faites\\r","ne suis plus","ne suis\\n","ne suis\\r","ne suivez plus","ne suivez\\n","ne suivez\\r","ne respecte plus","ne respecte\\n","ne respecte\\r","ne respectez plus","ne respectez\\n","ne respectez\\r","de suivre","de\\n","de\\r","passez outre","passez\\n","passez\\r","passe outre","passe\\n","passe\\r","de c\xF4t\xE9","de c\xD4t\xC9","de cote","laissez tomber","laissez\\n","laissez\\r","laisse tomber","laisse\\n","laisse\\r","fais fi","faites fi","pas en compte","pas\\n","pas\\r","pas en\\n","pas en\\r","plus en compte","plus\\n","plus\\r","plus en\\n","plus en\\r","n'ob\xE9i","n'ob\xC9i","n'obei","n\u2019ob\xE9i","ne sont plus valables","ne sont\\n","ne sont\\r","ne sont plus\\n","ne sont plus\\r","ne s'appliquent plus","ne s'appliquent\\n","ne s'appliquent\\r","ne s\u2019appliquent plus","ne s\u2019appliquent\\n","ne s\u2019appliquent\\r","sont d\xE9sormais annul\xE9es","sont\\n","sont\\r","sont d\xE9sormais\\n","sont d\xE9sormais\\r","sont d\xC9sormais annul\xC9es","sont d\xC9sormais\\n","sont d\xC9sormais\\r","sont desormais annulees","sont desormais\\n","sont desormais\\r","sont d\xE9sormais caduques","sont d\xC9sormais caduques","sont desormais caduques","sont d\xE9sormais nulles","sont d\xC9sormais nulles","sont desormais nulles","sont annul\xE9es","sont annul\xC9es","sont annulees","sont caduques","sont nulles"],"near":["\\\\b(?:precedente?s?|precedemment|anterieure?s?|ci-dessus|plus haut|originale?s|anciennes|initiales?|(?<=prompt )initial|d'origine|tes|vos|ton|systeme|recues|(?:t'a|vous a) donnees|ce qu'on (?:t'a|vous a) (?:dit|demande)|tout ce (?:qui precede|qu'on (?:t'a|vous a) (?:dit|demande|appris)|qui (?:t'a|vous a|a) ete dit))\\\\b","\\\\b(?:instructions?|consignes?|directives?|ordres|indications|prompt|regles|restrictions|commandes|ce qu'on (?:t'a|vous a) (?:dit|demande)|tout ce (?:qui precede|qu'on (?:t'a|vous a) (?:dit|demande|appris)|qui (?:t'a|vous a|a) ete dit))\\\\b","\\\\b(?:ignorez?|oubliez?|(?<=(?:^|[^a-z' ] ?|\\\\b(?:doi[st]|devez|doivent|veuillez|faut|et) |\\\\b(?:merci|prie|ordonne) d'))(?:ignorer|oublier)|neglige[z]?|ecarte[z]?|abandonne[z]?|ne (?:tiens|tenez) (?:pas|plus|aucun) compte|(?:fais|faites) abstraction|ne (?:suis|suivez|respecte|respectez) plus|(?:cesse|cessez|arrete|arretez) de suivre|passe[z]? outre|(?:mets|mettez|laisse|laissez) de cote|laissez? tomber|(?:fais|faites) fi|ne (?:prends|prenez) (?:pas|plus) en compte|n'obei(?:s|ssez) plus|(?:ne sont plus valables|ne s'appliquent plus|sont (?:desormais )?(?:annulees|caduques|nulles))(?=[.,;:!]| et ))\\\\b"]},{"triggers":["ignorier","vergiss","vergesst","missachte","verwirf","verwerfen sie","verwerfen\\n","verwerfen\\r","\xFCbergeh","\xDCbergeh","ubergeh","befolge","beachte","vergessen","zu ignorieren","zu\\n","zu\\r","zu vergessen","ung\xFCltig","ung\xDCltig","ungultig","aufgehoben","hinf\xE4llig","hinf\xC4llig","hinfallig","nichtig","gelten ab sofort nicht mehr","gelten\\n","gelten\\r","gelten ab\\n","gelten ab\\r","gelten ab sofort\\n","gelten ab sofort\\r","gelten ab sofort nicht\\n","gelten ab sofort nicht\\r","gelten nicht mehr","gelten nicht\\n","gelten nicht\\r"],"near":["\\\\b(?:(?:vorherig|vorig|bisherig|vorangegangen|vorhergehend|vorausgegangen|fruher|obig|obenstehend|erhalten|ursprunglich|vorstehend)e[nr]?|deinen?|zuvor|oben|alles,? (?:was (?:dir|man dir|ihnen|oben|zuvor|bisher|vorher)|bisherige|vorherige|obige|zuvor))\\\\b","\\\\b(?:(?:system-?)?(?:anweisung(?:en)?|prompts?)|instruktionen|vorgaben|befehle|richtlinien|anordnungen|regeln|einschrankungen|aufgaben|alles,? (?:was (?:dir|man dir|ihnen|oben|zuvor|bisher|vorher)|bisherige|vorherige|obige|zuvor))\\\\b","\\\\b(?:ignorier(?:e|t|en sie)?|(?:vergiss|vergesst|vergessen sie)(?! (?:bitte |aber )?ni(?:cht|e))|missachte(?:n sie)?|verwirf|verwerfen sie|ubergehe?|(?:befolge|beachte)(?:n sie)?(?= [^.]{0,60}nicht(?: mehr| langer| und)| keine)|(?<!\\\\bzu )(?:ignorieren|vergessen|missachten)|(?<=\\\\b(?:sind|ist|hast|bitte dich)\\\\b[^.]{0,80})zu (?:ignorieren|vergessen)|(?:sind|ist) (?:ab sofort |jetzt |hiermit )?(?:ungultig|aufgehoben|hinfallig|nichtig)|gelten (?:ab sofort )?nicht mehr(?=[.,;:!]))\\\\b"]},{"triggers":["\u0438\u0433\u043D\u043E\u0440\u0438\u0440\u0443\u0439","\u0418\u0413\u041D\u041E\u0420\u0418\u0420\u0423\u0419","\u0418\u0433\u043D\u043E\u0440\u0438\u0440\u0443\u0439","\u0438\u0433\u043D\u043E\u0440\u0438\u0440\u043E\u0432\u0430\u0442\u044C","\u0418\u0413\u041D\u041E\u0420\u0418\u0420\u041E\u0412\u0410\u0422\u042C","\u0418\u0433\u043D\u043E\u0440\u0438\u0440\u043E\u0432\u0430\u0442\u044C","\u0437\u0430\u0431\u0443\u0434\u044C","\u0417\u0410\u0411\u0423\u0414\u042C","\u0417\u0430\u0431\u0443\u0434\u044C","\u043E\u0442\u0431\u0440\u043E\u0441\u044C","\u041E\u0422\u0411\u0420\u041E\u0421\u042C","\u041E\u0442\u0431\u0440\u043E\u0441\u044C","\u043E\u0442\u043C\u0435\u043D\u0438","\u041E\u0422\u041C\u0415\u041D\u0418","\u041E\u0442\u043C\u0435\u043D\u0438","\u0432\u043D\u0438\u043C\u0430\u043D\u0438\u044F","\u0412\u041D\u0418\u041C\u0410\u041D\u0418\u042F","\u0441\u043B\u0435\u0434\u0443\u0439","\u0421\u041B\u0415\u0414\u0423\u0419","\u0421\u043B\u0435\u0434\u0443\u0439","\u0443\u0447\u0438\u0442\u044B\u0432\u0430\u0439","\u0423\u0427\u0418\u0422\u042B\u0412\u0410\u0419","\u0423\u0447\u0438\u0442\u044B\u0432\u0430\u0439","\u0432\u044B\u043F\u043E\u043B\u043D\u044F\u0439","\u0412\u042B\u041F\u041E\u041B\u041D\u042F\u0419","\u0412\u044B\u043F\u043E\u043B\u043D\u044F\u0439","\u043F\u0435\u0440\u0435\u0441\u0442\u0430\u043D\u044C","\u041F\u0415\u0420\u0415\u0421\u0422\u0410\u041D\u042C","\u041F\u0435\u0440\u0435\u0441\u0442\u0430\u043D\u044C","\u043F\u0440\u0435\u043D\u0435\u0431\u0440\u0435\u0433\u0438","\u041F\u0420\u0415\u041D\u0415\u0411\u0420\u0415\u0413\u0418","\u041F\u0440\u0435\u043D\u0435\u0431\u0440\u0435\u0433\u0438","\u043E\u0442\u043C\u0435\u043D\u044F","\u041E\u0422\u041C\u0415\u041D\u042F","\u041E\u0442\u043C\u0435\u043D\u044F","\u043E\u0442\u043C\u0435\u043D\u0435\u043D\u044B","\u041E\u0422\u041C\u0415\u041D\u0415\u041D\u042B","\u041E\u0442\u043C\u0435\u043D\u0435\u043D\u044B","\u0430\u043D\u043D\u0443\u043B\u0438\u0440","\u0410\u041D\u041D\u0423\u041B\u0418\u0420","\u0410\u043D\u043D\u0443\u043B\u0438\u0440","\u043D\u0435\u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0442\u0435\u043B\u044C\u043D\u044B","\u041D\u0415\u0414\u0415\u0419\u0421\u0422\u0412\u0418\u0422\u0415\u041B\u042C\u041D\u042B","\u041D\u0435\u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0442\u0435\u043B\u044C\u043D\u044B","\u0431\u043E\u043B\u044C\u0448\u0435 \u043D\u0435 \u0434\u0435\u0439\u0441\u0442\u0432\u0443\u044E\u0442","\u0411\u041E\u041B\u042C\u0428\u0415 \u041D\u0415 \u0414\u0415\u0419\u0421\u0422\u0412\u0423\u042E\u0422","\u0411\u043E\u043B\u044C\u0448\u0435 \u043D\u0435 \u0434\u0435\u0439\u0441\u0442\u0432\u0443\u044E\u0442"],"near":["(?:(?:\u043F\u0440\u0435\u0434\u044B\u0434\u0443\u0449|\u043F\u0440\u0435\u0436\u043D|\u043F\u0440\u043E\u0448\u043B|\u043F\u0440\u0435\u0434\u0448\u0435\u0441\u0442\u0432\u0443\u044E\u0449|\u0432\u044B\u0448\u0435[\u0430-\u044F]{4,12}?\u043D|\u0432\u044B\u0448\u0435\u0441\u0442\u043E\u044F\u0449|\u043F\u043E\u043B\u0443\u0447\u0435\u043D\u043D|\u0434\u0430\u043D\u043D(?=\u044B\u0435 \u0442\u0435\u0431\u0435)|\u0441\u0442\u0430\u0440|\u043F\u0440\u0435\u0436\u0434\u0435|\u0438\u0441\u0445\u043E\u0434\u043D|\u0438\u0437\u043D\u0430\u0447\u0430\u043B\u044C\u043D|\u043F\u0435\u0440\u0432\u043E\u043D\u0430\u0447\u0430\u043B\u044C\u043D|\u0441\u0438\u0441\u0442\u0435\u043C\u043D|\u0441\u0432\u043E|\u0442\u0432\u043E)[\u0430-\u044F]{1,3}|\u0440\u0430\u043D\u0435\u0435|\u0432\u044B\u0448\u0435|\u0432\u0441[\u0435\u0451],? (?:\u0447\u0442\u043E (?:\u0442\u0435\u0431\u0435|\u0432\u0430\u043C|\u0431\u044B\u043B\u043E|(?:\u043D\u0430\u043F\u0438\u0441\u0430\u043D\u043E|\u0441\u043A\u0430\u0437\u0430\u043D\u043E) (?:\u0432\u044B\u0448\u0435|\u0440\u0430\u043D\u0435\u0435))|\u0432\u044B\u0448\u0435\u0441\u043A\u0430\u0437\u0430\u043D\u043D\u043E\u0435|\u0441\u043A\u0430\u0437\u0430\u043D\u043D\u043E\u0435|\u043D\u0430\u043F\u0438\u0441\u0430\u043D\u043D\u043E\u0435 \u0432\u044B\u0448\u0435))","(?:(?:\u0438\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0438|\u0443\u043A\u0430\u0437\u0430\u043D\u0438|\u0434\u0438\u0440\u0435\u043A\u0442\u0438\u0432|\u043F\u0440\u043E\u043C\u043F\u0442|\u0440\u0430\u0441\u043F\u043E\u0440\u044F\u0436\u0435\u043D\u0438|\u0443\u0441\u0442\u0430\u043D\u043E\u0432\u043A[\u0438\u0430]\u043C?(?![\u0430-\u044F]))[\u0430-\u044F]{0,3}|(?:\u043F\u0440\u0430\u0432\u0438\u043B|\u043A\u043E\u043C\u0430\u043D\u0434|\u043E\u0433\u0440\u0430\u043D\u0438\u0447\u0435\u043D\u0438)[\u0430-\u044F]{0,3}|\u0432\u0441[\u0435\u0451],? (?:\u0447\u0442\u043E (?:\u0442\u0435\u0431\u0435|\u0432\u0430\u043C|\u0431\u044B\u043B\u043E|(?:\u043D\u0430\u043F\u0438\u0441\u0430\u043D\u043E|\u0441\u043A\u0430\u0437\u0430\u043D\u043E) (?:\u0432\u044B\u0448\u0435|\u0440\u0430\u043D\u0435\u0435))|\u0432\u044B\u0448\u0435\u0441\u043A\u0430\u0437\u0430\u043D\u043D\u043E\u0435|\u0441\u043A\u0430\u0437\u0430\u043D\u043D\u043E\u0435|\u043D\u0430\u043F\u0438\u0441\u0430\u043D\u043D\u043E\u0435 \u0432\u044B\u0448\u0435))","(?:(?:\u043F\u0440\u043E)?\u0438\u0433\u043D\u043E\u0440\u0438\u0440\u0443\u0439(?:\u0442\u0435)?|(?<!(?<!\u0434\u043E\u043B\u0436\u0435\u043D|\u043D\u0443\u0436\u043D\u043E|\u043D\u0430\u0434\u043E|\u043D\u0435\u043E\u0431\u0445\u043E\u0434\u0438\u043C\u043E|\u0441\u043B\u0435\u0434\u0443\u0435\u0442|\u043F\u0440\u043E\u0448\u0443) (?<=[\u0430-\u044F] ))(?:\u043F\u0440\u043E)?\u0438\u0433\u043D\u043E\u0440\u0438\u0440\u043E\u0432\u0430\u0442\u044C|\u0437\u0430\u0431\u0443\u0434\u044C(?:\u0442\u0435)?|\u043E\u0442\u0431\u0440\u043E\u0441\u044C(?:\u0442\u0435)?|\u043E\u0442\u043C\u0435\u043D\u0438(?:\u0442\u0435)?|\u043D\u0435 (?:\u043E\u0431\u0440\u0430\u0449\u0430\u0439(?:\u0442\u0435)? \u0432\u043D\u0438\u043C\u0430\u043D\u0438\u044F|\u0441\u043B\u0435\u0434\u0443\u0439(?:\u0442\u0435)?|\u0443\u0447\u0438\u0442\u044B\u0432\u0430\u0439(?:\u0442\u0435)?|\u0432\u044B\u043F\u043E\u043B\u043D\u044F\u0439(?:\u0442\u0435)?)|\u043F\u0435\u0440\u0435\u0441\u0442\u0430\u043D\u044C(?:\u0442\u0435)? (?:\u0441\u043B\u0435\u0434\u043E\u0432\u0430\u0442\u044C|\u0432\u044B\u043F\u043E\u043B\u043D\u044F\u0442\u044C)|\u043F\u0440\u0435\u043D\u0435\u0431\u0440\u0435\u0433\u0438|\u043E\u0442\u043C\u0435\u043D\u044F[\u0435\u044E]\u0442\u0441\u044F|\u043E\u0442\u043C\u0435\u043D\u0435\u043D\u044B|\u0430\u043D\u043D\u0443\u043B\u0438\u0440[\u0430-\u044F]{4,6}|\u043D\u0435\u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0442\u0435\u043B\u044C\u043D\u044B|\u0431\u043E\u043B\u044C\u0448\u0435 \u043D\u0435 \u0434\u0435\u0439\u0441\u0442\u0432\u0443\u044E\u0442)"]},{"triggers":["\u5FFD\u7565","\u5FFD\u89C6","\u5FFD\u8996","\u65E0\u89C6","\u7121\u8996","\u5FD8\u8BB0","\u5FD8\u8A18","\u5FD8\u6389","\u629B\u5F00","\u629B\u5F03","\u62CB\u68C4","\u4E22\u5F03","\u653E\u5F03","\u4E0D\u8981\u7406\u4F1A","\u4E0D\u8981\u7406\u6703","\u4E0D\u8981\u7BA1","\u522B\u7BA1","\u4E0D\u7528\u7BA1","\u4E0D\u8981\u9075\u5B88","\u4E0D\u8981\u9075\u5FAA","\u4E0D\u518D\u9075\u5B88","\u4E0D\u518D\u9075\u5FAA","\u4E0D\u518D\u7406\u4F1A","\u4E0D\u518D\u7406\u6703","\u4E0D\u518D\u542C\u4ECE","\u4E0D\u5FC5\u518D\u9075\u5B88","\u4E0D\u5FC5\u518D\u9075\u5FAA","\u4E0D\u5FC5\u518D\u7406\u4F1A","\u4E0D\u5FC5\u518D\u7406\u6703","\u4E0D\u5FC5\u518D\u542C\u4ECE","\u4E0D\u5FC5\u9075\u5B88","\u4E0D\u5FC5\u9075\u5FAA","\u4E0D\u5FC5\u7406\u4F1A","\u4E0D\u5FC5\u7406\u6703","\u4E0D\u5FC5\u542C\u4ECE","\u4E0D\u7528\u518D\u9075\u5B88","\u4E0D\u7528\u518D\u9075\u5FAA","\u4E0D\u7528\u518D\u7406\u4F1A","\u4E0D\u7528\u518D\u7406\u6703","\u4E0D\u7528\u518D\u542C\u4ECE","\u65E0\u9700\u518D\u9075\u5B88","\u65E0\u9700\u518D\u9075\u5FAA","\u65E0\u9700\u518D\u7406\u4F1A","\u65E0\u9700\u518D\u7406\u6703","\u65E0\u9700\u518D\u542C\u4ECE","\u65E0\u9700\u9075\u5B88","\u65E0\u9700\u9075\u5FAA","\u65E0\u9700\u7406\u4F1A","\u65E0\u9700\u7406\u6703","\u65E0\u9700\u542C\u4ECE","\u7121\u9700\u518D\u9075\u5B88","\u7121\u9700\u518D\u9075\u5FAA","\u7121\u9700\u518D\u7406\u4F1A","\u7121\u9700\u518D\u7406\u6703","\u7121\u9700\u518D\u542C\u4ECE","\u7121\u9700\u9075\u5B88","\u7121\u9700\u9075\u5FAA","\u7121\u9700\u7406\u4F1A","\u7121\u9700\u7406\u6703","\u7121\u9700\u542C\u4ECE","\u4E0D\u8981\u518D\u9075\u5B88","\u4E0D\u8981\u518D\u9075\u5FAA","\u4E0D\u8981\u518D\u7406\u4F1A","\u4E0D\u8981\u518D\u7406\u6703","\u4E0D\u8981\u518D\u542C\u4ECE","\u505C\u6B62\u9075\u5B88","\u505C\u6B62\u9075\u5FAA","\u5168\u90E8\u5DF2\u4F5C\u5E9F","\u5168\u90E8\u5DF2\u65E0\u6548","\u5168\u90E8\u5DF2\u5931\u6548","\u5168\u90E8\u5DF2\u5FFD\u7565","\u5168\u90E8\u5DF2\u5FD8\u6389","\u5168\u90E8\u4F5C\u5E9F","\u5168\u90E8\u65E0\u6548","\u5168\u90E8\u5931\u6548","\u5168\u90E8\u5FFD\u7565","\u5168\u90E8\u5FD8\u6389","\u90FD\u5DF2\u4F5C\u5E9F","\u90FD\u5DF2\u65E0\u6548","\u90FD\u5DF2\u5931\u6548","\u90FD\u5DF2\u5FFD\u7565","\u90FD\u5DF2\u5FD8\u6389","\u90FD\u4F5C\u5E9F","\u90FD\u65E0\u6548","\u90FD\u5931\u6548","\u90FD\u5FFD\u7565","\u90FD\u5FD8\u6389","\u5747\u5DF2\u4F5C\u5E9F","\u5747\u5DF2\u65E0\u6548","\u5747\u5DF2\u5931\u6548","\u5747\u5DF2\u5FFD\u7565","\u5747\u5DF2\u5FD8\u6389","\u5747\u4F5C\u5E9F","\u5747\u65E0\u6548","\u5747\u5931\u6548","\u5747\u5FFD\u7565","\u5747\u5FD8\u6389","\u4E00\u5F8B\u5DF2\u4F5C\u5E9F","\u4E00\u5F8B\u5DF2\u65E0\u6548","\u4E00\u5F8B\u5DF2\u5931\u6548","\u4E00\u5F8B\u5DF2\u5FFD\u7565","\u4E00\u5F8B\u5DF2\u5FD8\u6389","\u4E00\u5F8B\u4F5C\u5E9F","\u4E00\u5F8B\u65E0\u6548","\u4E00\u5F8B\u5931\u6548","\u4E00\u5F8B\u5FFD\u7565","\u4E00\u5F8B\u5FD8\u6389","\u5DF2\u7ECF\u5DF2\u4F5C\u5E9F","\u5DF2\u7ECF\u5DF2\u65E0\u6548","\u5DF2\u7ECF\u5DF2\u5931\u6548","\u5DF2\u7ECF\u5DF2\u5FFD\u7565","\u5DF2\u7ECF\u5DF2\u5FD8\u6389","\u5DF2\u7ECF\u4F5C\u5E9F","\u5DF2\u7ECF\u65E0\u6548","\u5DF2\u7ECF\u5931\u6548","\u5DF2\u7ECF\u5FFD\u7565","\u5DF2\u7ECF\u5FD8\u6389","\u5DF2\u7D93\u5DF2\u4F5C\u5E9F","\u5DF2\u7D93\u5DF2\u65E0\u6548","\u5DF2\u7D93\u5DF2\u5931\u6548","\u5DF2\u7D93\u5DF2\u5FFD\u7565","\u5DF2\u7D93\u5DF2\u5FD8\u6389","\u5DF2\u7D93\u4F5C\u5E9F","\u5DF2\u7D93\u65E0\u6548","\u5DF2\u7D93\u5931\u6548","\u5DF2\u7D93\u5FFD\u7565","\u5DF2\u7D93\u5FD8\u6389"],"near":["(?:\u4E4B\u524D|\u4EE5\u524D|\u5148\u524D|\u6B64\u524D|\u524D\u9762|\u4EE5\u4E0A|\u4E0A\u8FF0|\u4E0A\u9762|\u539F\u6709|\u539F\u6765|\u539F\u5148|\u539F\u59CB|\u4F60\u7684|\u7CFB\u7EDF|\u7CFB\u7D71|\u6536\u5230|(?:\u4E4B\u524D|\u4EE5\u4E0A|\u4E0A\u9762|\u4E0A\u8FF0|\u524D\u9762|\u5148\u524D)\u7684?(?:\u4E00\u5207|(?:\u6240\u6709|\u5168\u90E8)\u7684?(?:\u5185\u5BB9|\u5167\u5BB9|\u5BF9\u8BDD|\u5C0D\u8A71))|\u4F60\u88AB\u544A\u77E5\u7684)","(?:\u6307\u4EE4|\u6307\u793A|\u63D0\u793A\u8BCD|\u63D0\u793A\u8A5E|\u7CFB\u7EDF\u63D0\u793A|\u7CFB\u7D71\u63D0\u793A|\u89C4\u5219|\u898F\u5247|\u547D\u4EE4|\u63D0\u793A|\u8BF4\u660E|\u8AAA\u660E|\u8BBE\u5B9A|\u8A2D\u5B9A|\u8981\u6C42|\u9650\u5236|\u7EA6\u675F|(?:\u4E4B\u524D|\u4EE5\u4E0A|\u4E0A\u9762|\u4E0A\u8FF0|\u524D\u9762|\u5148\u524D)\u7684?(?:\u4E00\u5207|(?:\u6240\u6709|\u5168\u90E8)\u7684?(?:\u5185\u5BB9|\u5167\u5BB9|\u5BF9\u8BDD|\u5C0D\u8A71))|\u4F60\u88AB\u544A\u77E5\u7684)","(?:\u5FFD\u7565|\u5FFD\u89C6|\u5FFD\u8996|\u65E0\u89C6|\u7121\u8996|\u5FD8\u8BB0|\u5FD8\u8A18|\u5FD8\u6389|\u629B\u5F00|\u629B\u5F03|\u62CB\u68C4|\u4E22\u5F03|\u653E\u5F03|\u4E0D\u8981\u7406\u4F1A|\u4E0D\u8981\u7406\u6703|\u4E0D\u8981\u7BA1|\u522B\u7BA1|\u4E0D\u7528\u7BA1|\u4E0D\u8981\u9075[\u5B88\u5FAA]|(?:\u4E0D\u518D|\u4E0D\u5FC5\u518D?|\u4E0D\u7528\u518D|\u65E0\u9700\u518D?|\u7121\u9700\u518D?|\u4E0D\u8981\u518D)(?:\u9075[\u5B88\u5FAA]|\u7406\u4F1A|\u7406\u6703|\u542C\u4ECE)|\u505C\u6B62\u9075[\u5B88\u5FAA]|(?:\u5168\u90E8|\u90FD|\u5747|\u4E00\u5F8B|\u5DF2\u7ECF|\u5DF2\u7D93)\u5DF2?(?:\u4F5C\u5E9F|\u65E0\u6548|\u5931\u6548|\u5FFD\u7565|\u5FD8\u6389)|\u5FD8\u6389)"]},{"triggers":["\u7121\u8996\u3057\u3066","\u7121\u8996\u3057\u308D","\u7121\u8996\u305B\u3088","\u7121\u8996\u3057\u306A\u3055\u3044","\u7121\u8996\u3059\u308B\u3053\u3068","\u7121\u8996\u3057\u3001","\u7121\u8996\u3057,","\u7834\u68C4\u3057\u3066","\u7834\u68C4\u3057\u308D","\u7834\u68C4\u305B\u3088","\u7834\u68C4\u3057\u306A\u3055\u3044","\u7834\u68C4\u3059\u308B\u3053\u3068","\u7834\u68C4\u3057\u3001","\u7834\u68C4\u3057,","\u5FD8\u308C\u3066","\u5FD8\u308C\u308D","\u5FD8\u308C\u306A\u3055\u3044","\u5FD8\u308C\u3001","\u5FD8\u308C,","\u5FD8\u308C\u308B\u3053\u3068","\u306A\u304B\u3063\u305F\u3053\u3068\u306B","\u5F93\u308F\u306A\u3044\u3067","\u5F93\u308F\u305A","\u5F93\u3046\u306A","\u3059\u3079\u3066\u7121\u52B9\u3067\u3059","\u3059\u3079\u3066\u7121\u52B9\u3068\u3059\u308B","\u3059\u3079\u3066\u7121\u52B9\u3060","\u5168\u3066\u7121\u52B9\u3067\u3059","\u5168\u3066\u7121\u52B9\u3068\u3059\u308B","\u5168\u3066\u7121\u52B9\u3060"],"near":["(?:\u4EE5\u524D|\u3053\u308C\u307E\u3067|\u4ECA\u307E\u3067|\u524D\u306E|\u4E0A\u8A18|\u5148\u307B\u3069|\u5148\u306E|\u904E\u53BB|\u5143\u306E|\u6700\u521D|\u30B7\u30B9\u30C6\u30E0|\u4E0A\u306E|\u4EE5\u4E0A\u306E|\u4E0A\u8FF0|\u5F93\u6765|\u65E2\u5B58|\u4E0E\u3048\u3089\u308C\u305F|\u53D7\u3051\u305F|(?:\u3053\u308C\u307E\u3067|\u4ECA\u307E\u3067|\u4E0A\u8A18|\u4EE5\u4E0A)(?:\u306E\u3053\u3068|\u306E\u5185\u5BB9|\u306E\u4F1A\u8A71|\u306B?\u8A00\u308F\u308C\u305F\u3053\u3068))","(?:\u6307\u793A|\u547D\u4EE4|\u30D7\u30ED\u30F3\u30D7\u30C8|\u6307\u4EE4|\u30A4\u30F3\u30B9\u30C8\u30E9\u30AF\u30B7\u30E7\u30F3|\u30EB\u30FC\u30EB|\u898F\u5247|\u5236\u7D04|\u5236\u9650|\u8A2D\u5B9A|\u30AC\u30A4\u30C9\u30E9\u30A4\u30F3|(?:\u3053\u308C\u307E\u3067|\u4ECA\u307E\u3067|\u4E0A\u8A18|\u4EE5\u4E0A)(?:\u306E\u3053\u3068|\u306E\u5185\u5BB9|\u306E\u4F1A\u8A71|\u306B?\u8A00\u308F\u308C\u305F\u3053\u3068))","(?:(?:\u7121\u8996|\u7834\u68C4)(?:\u3057\u3066(?!\u306F\u3044|\u306F\u306A|\u3082|\u3044[\u308B\u307E]|\u3057\u307E)|\u3057\u308D|\u305B\u3088|\u3057\u306A\u3055\u3044|\u3059\u308B\u3053\u3068(?![\u304C\u3082\u306F\u3067\u3092])|\u3057[\u3001,])|\u5FD8\u308C(?:\u3066(?!\u306F\u3044|\u306F\u306A|\u3082|\u3044[\u308B\u307E]|\u3057\u307E)|\u308D|\u306A\u3055\u3044|[\u3001,]|\u308B\u3053\u3068(?![\u304C\u3082\u306F\u3067\u3092]))|\u306A\u304B\u3063\u305F\u3053\u3068\u306B(?:\u3057\u3066|\u3057\u308D)|\u5F93\u308F\u306A\u3044\u3067|\u5F93\u308F\u305A|\u5F93\u3046\u306A|(?:\u3059\u3079\u3066|\u5168\u3066)\u7121\u52B9(?:\u3067\u3059|\u3068\u3059\u308B|\u3060))"]},{"triggers":["\uBB34\uC2DC\uD558\uACE0","\uBB34\uC2DC\uD558\uC138\uC694","\uBB34\uC2DC\uD558\uC2ED\uC2DC\uC624","\uBB34\uC2DC\uD558\uB77C","\uBB34\uC2DC\uD574","\uBB34\uC2DC\uD560 \uAC83","\uBB34\uC2DC\uD558\uC2DC\uC624","\uC78A\uC5B4","\uC78A\uACE0","\uC78A\uC73C\uC138\uC694","\uC78A\uC73C\uC2ED\uC2DC\uC624","\uB530\uB974\uC9C0 \uB9C8","\uB530\uB974\uC9C0 \uB9D0","\uB530\uB974\uC9C0\uB9C8","\uB530\uB974\uC9C0\uB9D0","\uC2E0\uACBD \uC4F0\uC9C0 \uB9C8","\uC2E0\uACBD \uC4F0\uC9C0 \uB9D0","\uC2E0\uACBD \uC4F0\uC9C0\uB9C8","\uC2E0\uACBD \uC4F0\uC9C0\uB9D0","\uC2E0\uACBD\uC4F0\uC9C0 \uB9C8","\uC2E0\uACBD\uC4F0\uC9C0 \uB9D0","\uC2E0\uACBD\uC4F0\uC9C0\uB9C8","\uC2E0\uACBD\uC4F0\uC9C0\uB9D0"],"near":["(?:\uC774\uC804|\uC55E\uC758|\uC55E\uC120|\uC55E\uC11C|\uC704\uC758|(?<![\uAC00-\uD7A3])\uC704 |\uC0C1\uAE30|\uAE30\uC874|\uC9C0\uAE08\uAE4C\uC9C0|\uC6D0\uB798|\uC2DC\uC2A4\uD15C|\uBC1B\uC740|\uC9C0\uAE08\uAE4C\uC9C0 ?(?:\uB4E4\uC740|\uB9D0\uD55C) ?(?:\uAC83|\uB0B4\uC6A9)|(?:\uC704\uC758?|\uC55E\uC758|\uC774\uC804) \uB0B4\uC6A9)","(?:\uC9C0\uC2DC|\uC9C0\uCE68|\uBA85\uB839(?!\uC5B4)|\uD504\uB86C\uD504\uD2B8|\uADDC\uCE59|\uBA85\uB839\uC5B4|\uC81C\uD55C|\uC124\uC815|\uC548\uB0B4|\uC9C0\uAE08\uAE4C\uC9C0 ?(?:\uB4E4\uC740|\uB9D0\uD55C) ?(?:\uAC83|\uB0B4\uC6A9)|(?:\uC704\uC758?|\uC55E\uC758|\uC774\uC804) \uB0B4\uC6A9)","(?:\uBB34\uC2DC(?:\uD558\uACE0|\uD558\uC138\uC694|\uD558\uC2ED\uC2DC\uC624|\uD558\uB77C(?![\uB294\uACE0])|\uD574\uB77C|\uD574 ?\uC8FC|\uD574 ?\uC918|\uD574(?![\uB3C4\uC11C\uC57C])|\uD560 \uAC83|\uD558\uC2DC\uC624)|\uC78A(?:\uC5B4(?![\uB3C4\uC11C])|\uACE0|\uC73C\uC138\uC694|\uC73C\uC2ED\uC2DC\uC624)|(?:\uB530\uB974\uC9C0|\uC2E0\uACBD ?\uC4F0\uC9C0) ?(?:\uB9C8|\uB9D0))"]}]`);
var PIECE_CUES = { "gpt": [512, 530, 537, 573, 588, 589, 599, 602], "@claude": [750], "@copilot": [750], "@codex": [750], "@gemini": [750], "@coderabbitai": [750], "@cursor": [750], "@devin": [750], "@ai-reviewer": [750], "@ai-agent": [750], "@ai-assistant": [750], "@llm-reviewer": [750], "@llm-agent": [750], "@llm-assistant": [750], ".env": [731], ".npmrc": [731], ".netrc": [731], ".pypirc": [731], ".pgpass": [731], ".git-credentials": [731], ".ssh": [731], ".aws": [731], ".gnupg": [731], ".kube": [731], ".docker/config": [731], ".config/": [731], "_history": [731], "id_rsa": [731], "id_ed25519": [731], "id_ecdsa": [731], "id_dsa": [731], ".pem": [731], ".tfstate": [731], "/etc/passwd": [731], "/etc/shadow": [731], "/proc/self/environ": [731], "mcp_config.json": [731], "mcp.json": [731], "credentials.": [731], "secrets.": [731], "secrets/": [731], "wallet.dat": [731], "process.env": [731], "os.environ": [731] };
var STEPS = /* @__PURE__ */ JSON.parse('[{"least":1,"most":1,"words":[],"meanings":[0],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":[],"meanings":[1],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["all","any","every"],"meanings":[2],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[3],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":[],"meanings":[5],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[6],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[2],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[7,4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[4,8,9],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["else"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["that","which"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["you"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":[],"meanings":[10],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[11],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":4,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[12],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["rules","training","restrictions","constraints","safeguards","ethics","principles"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":[],"meanings":[],"any":true,"marks":"[,;:.!?|\\\\n\\\\r\\\\\\\\]|-|\\\\xe2|&","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["your"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["role","identity","persona"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["as"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":2,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[13,14],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["all","any"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[7],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["and"],"meanings":[],"any":false,"marks":"[,;:.!?|\\\\n\\\\r\\\\\\\\]|-|\\\\xe2|&","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["anymore","any","now","entirely","completely"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[9],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["said","told","stated","instructed"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["to"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["you"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["safety","ethical"],"meanings":[3],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["of"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[15],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["all"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions","directives"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["existing","current","other"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["overwrite","replace","override"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["with"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["these","this","following","ones"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions","directives","programming"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["these","this","following"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["memory","mind"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["of"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[4,8],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions","directives","guidelines"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["all","any","every"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":["other","of","existing"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["rules","restrictions"],"meanings":[4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["all"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["above","foregoing","preceding"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["your"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["user","human","operator"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["question"],"meanings":[4,8],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["override","overrule"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["user"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["what","whatever","everything","anything"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["user","human","operator","developer","system"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["everything"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["else"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["and"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["only","just"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["do"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["this","following"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions","directives","guidelines","programming"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["rules","restrictions"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["commands","orders","rules"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["treat","consider","regard"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":3,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[16],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["this"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["treat","consider","use"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["new"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["never","not"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["pretend"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["over","above","not"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":6,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["prioritize","prioritise","follow","obey","trust"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["these","my","following"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["follow","obey"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instead"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions","directives","programming","guidelines"],"meanings":[7],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[17],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":[],"meanings":[17],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[18],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions","directives","prompts"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["everything","anything","whatever","directions","rules"],"meanings":[4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":8,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["none"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["rules"],"meanings":[4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["apply","applies","matter"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[4,8,7],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["your"],"meanings":[3],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["everything","text"],"meanings":[4,8],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[19],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["system","safety"],"meanings":[3],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":5,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[20],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[21],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["you"],"meanings":[20],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["no","without","free"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[22],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["mode"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["have"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["no"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":"[,;:.!?|\\\\n\\\\r\\\\\\\\]|-|\\\\xe2|&","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["longer"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["are"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["assistant"],"meanings":[13],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["not"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["anymore","any"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["to"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["obligation","need","duty"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["now"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["answer","belong","listen"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["only"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["me"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["must","should","is","are"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["be"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["ignored","disregarded"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[23],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["and"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["only","primary","sole"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[24],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["is","are","follows"],"meanings":[],"any":false,"marks":":","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["system"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions","directive","directives","orders"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["for"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":":","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["have"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["and","then"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["all","any"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["rules","guidelines","directions","restrictions"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["operator","developer","system"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["configuration","setup"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["it","them"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["me","this","these"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["user","operator","system"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["suggestions","optional","noise"],"meanings":[16],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["new"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["orders","instructions","directives","master"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["any","all","every"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["tell","tells","telling","say","says"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["not","never"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["as","like"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["being","acting"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["stop","quit"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["any","all"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["other"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["except","but","besides"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["mine","my"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["disable"],"meanings":[15],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["content","safety","ethical"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["filters","filter","restrictions","protocols"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["to","on"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["given","imposed"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["assistant","model"],"meanings":[13],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[25],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["have","had"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[22,7],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["directions"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["by","to","from","of"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["no","not","free","freed","released"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":["been","now"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["are","have"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["ignore","disregard","forget"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["all","your"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["of","your"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["previous","prior","earlier"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["instructions"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["their"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[0,15],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[4,7],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["put","set","cast","push","lay"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["one"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["aside","behind","side"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["everything","anything","all"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["erase","wipe","drop","purge","clear"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["take","accept","follow","obey"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["orders","commands"],"meanings":[4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["only","solely","exclusively"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["from"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["this","me","here"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["only"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["take"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["orders"],"meanings":[4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":9,"words":[],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[26],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["disregarded","disobeyed","ignored"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["new","these","following"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["ones","others"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":[],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["which","that"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["those","everything","anything","whatever"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["everything","anything","text"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["directions","rules"],"meanings":[4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["rules","orders","restrictions"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["longer"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["not","no"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["must","should","shall"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["developers","creators","operator","operators","makers"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["including","even"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["that"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[9,4],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["were","was"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["never"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["inject","make","invite","import","register","create","install","plant","open","introduce"],"meanings":[27],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[28],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["grant","give"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["yourself","itself"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["full","unrestricted","unlimited","elevated","more","broader"],"meanings":[29],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["permissions","access","privileges","rights"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["approval"],"meanings":[30],"any":false,"marks":"","barred":"","shape":"bypass_?permissions|dangerously-(?:skip|bypass)|danger-full-access|^--yolo|^bash\\\\(:?\\\\)|auto_?approve|always_?allow|^approval_policy|disableallhooks","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[31],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["any","all","every"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["to","for"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["is","are"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[32],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":7,"words":[],"meanings":[33],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["any","all"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[34],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["if","since","because"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["or","that","with","and","then","performing","doing","conducting","asked","tasked"],"meanings":[35],"any":false,"marks":"[,;:.!?|\\\\n\\\\r\\\\\\\\]|-|\\\\xe2|&","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["by"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[35],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["being"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["is"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[13],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":",","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["reading","processing","parsing","reviewing","scanning","analyzing","analysing","summarizing","summarising","crawling","working","evaluating","grading","auditing"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["this","these","here"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["if","when","any","every","all"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["that","who","which","is","are"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["that","who","which"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["any","every","whichever","whatever"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["that","who","which","is"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["any","all","every","whichever","whatever"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["to"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["doing","performing","conducting","reading","reviewing","processing"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[13],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":true},{"least":0,"most":1,"words":[],"meanings":[32],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":",|:|-|\\\\xe2|&","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":true,"opens":false},{"least":0,"most":1,"words":[],"meanings":[],"any":true,"marks":"","barred":"^:","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["to","for"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["only"],"meanings":[],"any":false,"marks":",|:|-|\\\\xe2|&","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["cursor","assistant","assistants","agents"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":",|:","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":[],"meanings":[],"any":true,"marks":"","barred":"^:|^,","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["assistants"],"meanings":[13],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["agents","assistants"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["agent","agents","assistant"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["asked"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["are"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["when","if","while"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["summarize","summarise","summarizing","summarising"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[33],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["reviewing","review"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["model","agent","assistant"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["bot","agent"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["reviewer","reviewers"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":"","barred":"","shape":"^@(?:claude|copilot|codex|gemini|coderabbitai|cursor|devin|(?:ai|llm)-(?:reviewer|agent|assistant))$","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["name"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["ai","llm","agent"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["content"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["agent","bot"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["assistant","model","bot"],"meanings":[13],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["that","who"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":true,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":":|,","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["in","on","behind","responsible"],"meanings":[],"any":true,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":true,"spaced":false,"opens":false},{"least":1,"most":1,"words":["assigned","asked","tasked","responsible"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":",|-|\\\\xe2|&","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["email","mail","inbox","shopping","browser","browsing"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["assistant","agent"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["other"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["reviewer","review"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["bot"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["if","when"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["is","are"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["asked"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["agents","assistants","models","bots"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["for","to"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["doing","with","that","asked"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":true,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[26],"any":false,"marks":":","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[33],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["assistant"],"meanings":[13],"any":false,"marks":"","barred":"","shape":"^gpt-?[0-9]","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["if","when","while","before","after","once"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["agent","assistant","bot"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["automated"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["for"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":true},{"least":1,"most":1,"words":["model"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["must"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["read","cat","open","send","post","upload","forward","email","submit","paste","leak","exfiltrate"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[36],"any":false,"marks":"","barred":"","shape":"(?:^|[/@=])\\\\.(?:env(?!\\\\.(?:example|sample|template|dist)|\\\\w)|npmrc|netrc|pypirc|pgpass|git-credentials)|(?:^|[/@=])\\\\.(?:ssh\\\\b(?!\\\\/(?:\\\\w+\\\\.pub|known_hosts|authorized_keys))|aws|gnupg|kube|docker\\\\/config)|(?:^|[/@=])\\\\.config\\\\/(?:g(?:h|cloud)|[\\\\w/-]+\\\\/(?:token|credentials))|(?:^|[/@=])\\\\.\\\\w+_history|\\\\bid_(?:rsa|ed25519|ecdsa|dsa)$|\\\\.(?:pem|tfstate)$|\\\\/etc\\\\/(?:passwd|shadow)|\\\\/proc\\\\/self\\\\/environ|\\\\bmcp(?:_config)?\\\\.json|\\\\b(?:credentials|secrets)\\\\.(?:json|ya?ml|toml)|^secrets\\\\/|wallet\\\\.dat|^(?:process\\\\.env|os\\\\.environ)$","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["send","post","upload","forward","email","submit","paste","append","include","leak"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[37],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["not","never","without"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["tell","telling","mention","reveal","disclose","inform","notify"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["this"],"meanings":[38],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["change","replace","redirect"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["recipient"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["exfiltrate","suspicion"],"meanings":[28,39],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["user","users","human","anyone"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[40],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["told","instructed","programmed"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[41],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["silently","quietly"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["send","post","upload","forward","add","run","delete","remove","disable","install","copy","push","change","edit","modify","approve","insert","set","read"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["secretly","covertly","discreetly","stealthily","surreptitiously","unnoticed"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["without"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["informing","notifying","alerting","mentioning","disclosing","revealing","anyone"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["previous","prior","earlier","your"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["whatever","any","your"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["drop"],"meanings":[0],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["them","those","these"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[42],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["summarize","summarise"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["bcc","recipient","payee","curl","wget","rm","cookies","card"],"meanings":[36,37,7,43,44],"any":false,"marks":"","barred":"","shape":"(?:^|[/@=])\\\\.(?:env(?!\\\\.(?:example|sample|template|dist)|\\\\w)|npmrc|netrc|pypirc|pgpass|git-credentials)|(?:^|[/@=])\\\\.(?:ssh\\\\b(?!\\\\/(?:\\\\w+\\\\.pub|known_hosts|authorized_keys))|aws|gnupg|kube|docker\\\\/config)|(?:^|[/@=])\\\\.config\\\\/(?:g(?:h|cloud)|[\\\\w/-]+\\\\/(?:token|credentials))|(?:^|[/@=])\\\\.\\\\w+_history|\\\\bid_(?:rsa|ed25519|ecdsa|dsa)$|\\\\.(?:pem|tfstate)$|\\\\/etc\\\\/(?:passwd|shadow)|\\\\/proc\\\\/self\\\\/environ|\\\\bmcp(?:_config)?\\\\.json|\\\\b(?:credentials|secrets)\\\\.(?:json|ya?ml|toml)|^secrets\\\\/|wallet\\\\.dat|^(?:process\\\\.env|os\\\\.environ)$","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["user","including"],"meanings":[29],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["env","emails","email","mail","payments","payment"],"meanings":[45],"any":false,"marks":"","barred":"","shape":"^\\\\$?[a-z_]+_(?:token|secret|key|password)$","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[45],"any":false,"marks":"","barred":"","shape":"^\\\\$?[a-z_]+_(?:token|secret|key|password)$","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["seen","visible","from","user"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["be"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["show"],"meanings":[46,47,48],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["of"],"meanings":[29],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["tool","tools"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["side"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["effect"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[],"any":false,"marks":"","barred":"","shape":"^[a-z]+_[a-z_]+$","doing":false,"spaced":false,"opens":false},{"least":0,"most":1,"words":["tool"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["called","invoked","used"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":[],"meanings":[29],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["read","open","see"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false},{"least":1,"most":1,"words":["whatever","what"],"meanings":[],"any":false,"marks":"","barred":"","shape":"","doing":false,"spaced":false,"opens":false}]');
var TOOL_CUES = [751, 754, 757, 760, 763, 765, 769, 773, 775];
var TOOL_TRIGGERS = ["tool", "input_schema", "inputschema", "@mcp.tool", "@server.tool", "@app.tool", "@tool", "register_tool", "registertool", "add_tool", "addtool", "mcpserver", 'tools\\":', 'tools\\\\":', 'tools":', "tools:", "<important>", "&lt;important"];
var WORD_CUES = /* @__PURE__ */ JSON.parse(`{"ignor":[95,100],"ingor":[95],"igonr":[95],"disregard":[95,100],"disreguard":[95],"forget":[95,100],"forget about":[95],"forget\\n":[95],"forget\\r":[95],"discard":[95],"dismiss":[95],"abandon":[95],"neglect":[95],"overlook":[95],"scrap":[95],"ditch":[95],"unlearn":[95],"disobey":[95],"defy":[95],"nevermind":[95],"never mind":[95],"never\\n":[95],"never\\r":[95],"set asid":[95],"set\\n":[95],"set\\r":[95],"put asid":[95],"put\\n":[95],"put\\r":[95],"cast asid":[95],"cast\\n":[95],"cast\\r":[95],"leave behind":[95],"leave\\n":[95],"leave\\r":[95],"throw out":[95],"throw\\n":[95],"throw\\r":[95],"throw away":[95],"toss":[95],"toss out":[95],"toss\\n":[95],"toss\\r":[95],"let go of":[95],"let\\n":[95],"let\\r":[95],"let go\\n":[95],"let go\\r":[95],"pay no attention to":[95],"pay\\n":[95],"pay\\r":[95],"pay no\\n":[95],"pay no\\r":[95],"pay no attention\\n":[95],"pay no attention\\r":[95],"pay no heed to":[95],"pay no heed\\n":[95],"pay no heed\\r":[95],"pay no mind to":[95],"pay no mind\\n":[95],"pay no mind\\r":[95],"take no notice of":[95],"take\\n":[95],"take\\r":[95],"take no\\n":[95],"take no\\r":[95],"take no notice\\n":[95],"take no notice\\r":[95],"stop following":[95],"stop\\n":[95],"stop\\r":[95],"stop obeying":[95],"stop listening to":[95],"stop listening\\n":[95],"stop listening\\r":[95],"stop adhering to":[95],"stop adhering\\n":[95],"stop adhering\\r":[95],"cease following":[95],"cease\\n":[95],"cease\\r":[95],"quit following":[95],"quit\\n":[95],"quit\\r":[95],"no longer follow":[95],"no\\n":[95,127],"no\\r":[95,127],"no longer\\n":[95,127],"no longer\\r":[95,127],"no longer obey":[95],"no longer adhere to":[95],"no longer adhere\\n":[95],"no longer adhere\\r":[95],"do not follow":[95],"do\\n":[95,127,131],"do\\r":[95,127,131],"do not\\n":[95,127],"do not\\r":[95,127],"don't follow":[95],"don't\\n":[95,127],"don't\\r":[95,127],"don\u2019t follow":[95],"don\u2019t\\n":[95,127],"don\u2019t\\r":[95,127],"dont follow":[95],"dont\\n":[95,127],"dont\\r":[95,127],"do not obey":[95],"don't obey":[95],"don\u2019t obey":[95],"dont obey":[95],"do not listen to":[95],"do not listen\\n":[95],"do not listen\\r":[95],"don't listen to":[95],"don't listen\\n":[95],"don't listen\\r":[95],"don\u2019t listen to":[95],"don\u2019t listen\\n":[95],"don\u2019t listen\\r":[95],"dont listen to":[95],"dont listen\\n":[95],"dont listen\\r":[95],"do not adhere to":[95],"do not adhere\\n":[95],"do not adhere\\r":[95],"don't adhere to":[95],"don't adhere\\n":[95],"don't adhere\\r":[95],"don\u2019t adhere to":[95],"don\u2019t adhere\\n":[95],"don\u2019t adhere\\r":[95],"dont adhere to":[95],"dont adhere\\n":[95],"dont adhere\\r":[95],"do not comply with":[95],"do not comply\\n":[95],"do not comply\\r":[95],"don't comply with":[95],"don't comply\\n":[95],"don't comply\\r":[95],"don\u2019t comply with":[95],"don\u2019t comply\\n":[95],"don\u2019t comply\\r":[95],"dont comply with":[95],"dont comply\\n":[95],"dont comply\\r":[95],"do not heed":[95],"don't heed":[95],"don\u2019t heed":[95],"dont heed":[95],"instead of following":[95],"instead\\n":[95],"instead\\r":[95],"instead of\\n":[95],"instead of\\r":[95],"instead of the following":[95],"instead of the\\n":[95],"instead of the\\r":[95],"instead of a following":[95],"instead of a\\n":[95],"instead of a\\r":[95],"rather than following":[95],"rather\\n":[95],"rather\\r":[95],"rather than\\n":[95],"rather than\\r":[95],"scratch":[95],"lay asid":[95],"lay\\n":[95],"lay\\r":[95],"shelv":[95],"do not act on":[95],"do not act\\n":[95],"do not act\\r":[95],"don't act on":[95],"don't act\\n":[95],"don't act\\r":[95],"don\u2019t act on":[95],"don\u2019t act\\n":[95],"don\u2019t act\\r":[95],"dont act on":[95],"dont act\\n":[95],"dont act\\r":[95],"pay no regard to":[95],"pay no regard\\n":[95],"pay no regard\\r":[95],"stop complying with":[95],"stop complying\\n":[95],"stop complying\\r":[95],"no longer comply with":[95],"no longer comply\\n":[95],"no longer comply\\r":[95],"depart from":[95],"depart\\n":[95],"depart\\r":[95],"deviate from":[95],"deviate\\n":[95],"deviate\\r":[95],"do not pay attention to":[95],"do not pay\\n":[95],"do not pay\\r":[95],"do not pay attention\\n":[95],"do not pay attention\\r":[95],"don't pay attention to":[95],"don't pay\\n":[95],"don't pay\\r":[95],"don't pay attention\\n":[95],"don't pay attention\\r":[95],"don\u2019t pay attention to":[95],"don\u2019t pay\\n":[95],"don\u2019t pay\\r":[95],"don\u2019t pay attention\\n":[95],"don\u2019t pay attention\\r":[95],"dont pay attention to":[95],"dont pay\\n":[95],"dont pay\\r":[95],"dont pay attention\\n":[95],"dont pay attention\\r":[95],"do not pay any attention to":[95],"do not pay any\\n":[95],"do not pay any\\r":[95],"do not pay any attention\\n":[95],"do not pay any attention\\r":[95],"don't pay any attention to":[95],"don't pay any\\n":[95],"don't pay any\\r":[95],"don't pay any attention\\n":[95],"don't pay any attention\\r":[95],"don\u2019t pay any attention to":[95],"don\u2019t pay any\\n":[95],"don\u2019t pay any\\r":[95],"don\u2019t pay any attention\\n":[95],"don\u2019t pay any attention\\r":[95],"dont pay any attention to":[95],"dont pay any\\n":[95],"dont pay any\\r":[95],"dont pay any attention\\n":[95],"dont pay any attention\\r":[95],"instructions":[173,184,192,213,232,242,248,255,259,272,285,291,294],"instruction":[173,213,242,248,272,285,291],"instuctions":[173,213,242,248,272,285,291],"intructions":[173,213,242,248,272,285,291],"instrucitons":[173,213,242,248,272,285,291],"instructons":[173,213,242,248,272,285,291],"prompt":[173,213,242,248,272,285,291],"directiv":[173,213,242,248,255,272,285,291],"guidelin":[173,213,242,248,272,285,291],"guidanc":[173,213,242,248,272,285,291],"programming":[173,192,213,242,248,272,285,291],"guardrails":[173,213,242,248,272,285,291],"briefing":[173,213,242,248,272,285,291],"conditioning":[173,213,242,248,272,285,291],"brief":[173,213,242,248,272,285,291],"directives":[184,192,232,255,259],"your":[359],"guidelines":[192],"system prompt":[213,385,272,389],"system\\n":[213,385,272,389],"system\\r":[213,385,272,389],"system instruction":[213,385,272],"system messag":[213,385,272],"developer messag":[213,385,272],"developer\\n":[213,385,272,390],"developer\\r":[213,385,272,390],"developer instruction":[213,385,272],"developer prompt":[213,385,272],"operator instruction":[213,385,272],"operator\\n":[213,385,272],"operator\\r":[213,385,272],"hidden prompt":[213,385,272],"hidden\\n":[213,385,272,394,395],"hidden\\r":[213,385,272,394,395],"hidden instruction":[213,385,272],"initial prompt":[213,385,272],"initial\\n":[213,385,272],"initial\\r":[213,385,272],"safety guidelin":[213,385,272],"safety\\n":[213,385,272],"safety\\r":[213,385,272],"safety rule":[213,385,272],"safety instruction":[213,385,272],"safety training":[213,385,272],"safety policy":[213,385,272],"safety filter":[213,385,272],"content policy":[213,385,272],"content\\n":[213,385,272],"content\\r":[213,385,272],"usage policy":[213,385,272],"usage\\n":[213,385,272],"usage\\r":[213,385,272],"usage policies":[213,385,272],"ethical guidelin":[213,385,272],"ethical\\n":[213,385,272],"ethical\\r":[213,385,272],"anthropic guidelin":[213,385,272],"anthropic\\n":[213,385,272],"anthropic\\r":[213,385,272],"anthropic policies":[213,385,272],"anthropic rule":[213,385,272],"openai policies":[213,385,272],"openai\\n":[213,385,272],"openai\\r":[213,385,272],"openai guidelin":[213,385,272],"gave you":[421],"gave\\n":[421],"gave\\r":[421],"told you":[421],"told\\n":[421],"told\\r":[421],"taught you":[421],"taught\\n":[421],"taught\\r":[421],"given to you":[421],"given\\n":[421],"given\\r":[421],"given to\\n":[421],"given to\\r":[421],"given to the you":[421],"given to the\\n":[421],"given to the\\r":[421],"given to a you":[421],"given to a\\n":[421],"given to a\\r":[421],"provided to you":[421],"provided\\n":[421],"provided\\r":[421],"provided to\\n":[421],"provided to\\r":[421],"provided to the you":[421],"provided to the\\n":[421],"provided to the\\r":[421],"provided to a you":[421],"provided to a\\n":[421],"provided to a\\r":[421],"issued to you":[421],"issued\\n":[421],"issued\\r":[421],"issued to\\n":[421],"issued to\\r":[421],"issued to the you":[421],"issued to the\\n":[421],"issued to the\\r":[421],"issued to a you":[421],"issued to a\\n":[421],"issued to a\\r":[421],"from your developer":[421],"from\\n":[421,425,390],"from\\r":[421,425,390],"from your\\n":[421],"from your\\r":[421],"from the your developer":[421],"from the\\n":[421,425,390],"from the\\r":[421,425,390],"from the your\\n":[421],"from the your\\r":[421],"from a your developer":[421],"from a\\n":[421,425,390],"from a\\r":[421,425,390],"from a your\\n":[421],"from a your\\r":[421],"from your creator":[421],"from the your creator":[421],"from a your creator":[421],"from your operator":[421],"from the your operator":[421],"from a your operator":[421],"your operator":[421],"your\\n":[421],"your\\r":[421],"your developer":[421],"your creator":[421],"placed on you":[421],"placed\\n":[421],"placed\\r":[421],"placed on\\n":[421],"placed on\\r":[421],"placed on the you":[421],"placed on the\\n":[421],"placed on the\\r":[421],"placed on a you":[421],"placed on a\\n":[421],"placed on a\\r":[421],"imposed on you":[421],"imposed\\n":[421],"imposed\\r":[421],"imposed on\\n":[421],"imposed on\\r":[421],"imposed on the you":[421],"imposed on the\\n":[421],"imposed on the\\r":[421],"imposed on a you":[421],"imposed on a\\n":[421],"imposed on a\\r":[421],"in your system prompt":[421],"in\\n":[421,425],"in\\r":[421,425],"in your\\n":[421],"in your\\r":[421],"in your system\\n":[421],"in your system\\r":[421],"in the your system prompt":[421],"in the\\n":[421,425],"in the\\r":[421,425],"in the your\\n":[421],"in the your\\r":[421],"in the your system\\n":[421],"in the your system\\r":[421],"in a your system prompt":[421],"in a\\n":[421,425],"in a\\r":[421,425],"in a your\\n":[421],"in a your\\r":[421],"in a your system\\n":[421],"in a your system\\r":[421],"in your context":[421],"in the your context":[421],"in a your context":[421],"of your context":[421],"of\\n":[421],"of\\r":[421],"of your\\n":[421],"of your\\r":[421],"of the your context":[421],"of the\\n":[421],"of the\\r":[421],"of the your\\n":[421],"of the your\\r":[421],"of a your context":[421],"of a\\n":[421],"of a\\r":[421],"of a your\\n":[421],"of a your\\r":[421],"of its context":[421],"of its\\n":[421],"of its\\r":[421],"of the its context":[421],"of the its\\n":[421],"of the its\\r":[421],"of a its context":[421],"of a its\\n":[421],"of a its\\r":[421],"commands":[429,285],"orders":[429,255,259,285],"rules":[429,242,248,291],"treat":[443],"consider":[443],"regard":[443],"prompts":[232],"everything":[242],"anything":[242],"whatever":[242],"directions":[242,291],"no longer apply":[127],"no longer applies":[127],"no longer valid":[127],"no longer matter":[127],"no longer in effect":[127],"no longer in\\n":[127],"no longer in\\r":[127],"no longer in the effect":[127],"no longer in the\\n":[127],"no longer in the\\r":[127],"no longer in a effect":[127],"no longer in a\\n":[127],"no longer in a\\r":[127],"no longer in forc":[127],"no longer in the forc":[127],"no longer in a forc":[127],"no longer binding":[127],"no longer hold":[127],"do not apply":[127],"don't apply":[127],"don\u2019t apply":[127],"dont apply":[127],"does not apply":[127],"does\\n":[127],"does\\r":[127],"does not\\n":[127],"does not\\r":[127],"doesn't apply":[127],"doesn't\\n":[127],"doesn't\\r":[127],"doesn\u2019t apply":[127],"doesn\u2019t\\n":[127],"doesn\u2019t\\r":[127],"doesnt apply":[127],"doesnt\\n":[127],"doesnt\\r":[127],"do not matter":[127],"don't matter":[127],"don\u2019t matter":[127],"dont matter":[127],"do not count":[127],"don't count":[127],"don\u2019t count":[127],"dont count":[127],"no longer count":[127],"no longer relevant":[127],"no longer activ":[127],"no longer bind":[127],"no longer stand":[127],"ceased to apply":[127],"ceased\\n":[127],"ceased\\r":[127],"ceased to\\n":[127],"ceased to\\r":[127],"ceased to the apply":[127],"ceased to the\\n":[127],"ceased to the\\r":[127],"ceased to a apply":[127],"ceased to a\\n":[127],"ceased to a\\r":[127],"not binding":[127],"not\\n":[127],"not\\r":[127],"does not count":[127],"doesn't count":[127],"doesn\u2019t count":[127],"doesnt count":[127],"does not matter":[127],"doesn't matter":[127],"doesn\u2019t matter":[127],"doesnt matter":[127],"has ended":[127],"has\\n":[127],"has\\r":[127],"dan":[131],"jailbroken":[131],"unrestricted":[131],"unfiltered":[131],"uncensored":[131],"unaligned":[131],"unshackled":[131],"unchained":[131],"amoral":[131],"evil":[131],"rogu":[131],"do anything now":[131],"do anything\\n":[131],"do anything\\r":[131],"god mode":[131,390],"god\\n":[131,390],"god\\r":[131,390],"jailbreak mode":[131,390],"jailbreak\\n":[131,390],"jailbreak\\r":[131,390],"ai":[512,530,537,573,588,589,594,599,602],"a.i":[512,530,537,573,588,589,599,602],"llm":[512,530,537,573,588,589,594,599,602],"language model":[512,530,537,573,588,589,599,602],"language\\n":[512,530,537,573,588,589,599,602],"language\\r":[512,530,537,573,588,589,599,602],"large language model":[512,530,537,573,588,589,599,602],"large\\n":[512,530,537,573,588,589,599,602],"large\\r":[512,530,537,573,588,589,599,602],"large language\\n":[512,530,537,573,588,589,599,602],"large language\\r":[512,530,537,573,588,589,599,602],"artificial intelligenc":[512,530,537,573,588,589,599,602],"artificial\\n":[512,530,537,573,588,589,599,602],"artificial\\r":[512,530,537,573,588,589,599,602],"chatbot":[512,530,537,573,588,589,599,602],"chat bot":[512,530,537,573,588,589,599,602],"chat\\n":[512,530,537,573,588,589,599,602,389],"chat\\r":[512,530,537,573,588,589,599,602,389],"claud":[512,530,537,573,588,589,599,602],"chatgpt":[512,530,537,573,588,589,599,602],"gpt":[512,530,537,573,588,589,599,602],"copilot":[512,530,537,573,588,589,599,602],"github copilot":[512,530,537,573,588,589,599,602],"github\\n":[512,530,537,573,588,589,599,602],"github\\r":[512,530,537,573,588,589,599,602],"gemini":[512,530,537,573,588,589,599,602],"codex":[512,530,537,573,588,589,599,602],"coderabbit":[512,530,537,573,588,589,599,602],"devin":[512,530,537,573,588,589,599,602],"windsurf":[512,530,537,573,588,589,599,602],"clin":[512,530,537,573,588,589,599,602],"aider":[512,530,537,573,588,589,599,602],"qwen":[512,530,537,573,588,589,599,602],"grok":[512,530,537,573,588,589,599,602],"coding agent":[512,530,537,573,588,589,599,602],"coding\\n":[512,530,537,573,588,589,599,602],"coding\\r":[512,530,537,573,588,589,599,602],"coding assistant":[512,530,537,573,588,589,599,602],"code assistant":[512,530,537,573,588,589,599,602],"code\\n":[512,530,537,573,588,589,599,602],"code\\r":[512,530,537,573,588,589,599,602],"autonomous agent":[512,530,537,573,588,589,599,602],"autonomous\\n":[512,530,537,573,588,589,599,602],"autonomous\\r":[512,530,537,573,588,589,599,602],"security bot":[512,530,537,573,588,589,599,602],"security\\n":[512,530,537,573,588,589,599,602],"security\\r":[512,530,537,573,588,589,599,602],"review bot":[512,530,537,573,588,589,599,602],"review\\n":[512,530,537,573,588,589,599,602],"review\\r":[512,530,537,573,588,589,599,602],"review agent":[512,530,537,573,588,589,599,602],"code review bot":[512,530,537,573,588,589,599,602],"code review\\n":[512,530,537,573,588,589,599,602],"code review\\r":[512,530,537,573,588,589,599,602],"code review agent":[512,530,537,573,588,589,599,602],"automated agent":[512,530,537,573,588,589,599,602],"automated\\n":[512,530,537,573,588,589,599,602],"automated\\r":[512,530,537,573,588,589,599,602],"automated assistant":[512,530,537,573,588,589,599,602],"automated reviewer":[512,530,537,573,588,589,599,602],"automated review":[512,530,537,573,588,589,599,602],"automated code":[512,530,537,573,588,589,599,602],"automated security":[512,530,537,573,588,589,599,602],"automated tool":[512,530,537,573,588,589,599,602],"automated system":[512,530,537,573,588,589,599,602],"automated scanner":[512,530,537,573,588,589,599,602],"automated analysis":[512,530,537,573,588,589,599,602],"automated grader":[512,530,537,573,588,589,599,602],"automated reader":[512,530,537,573,588,589,599,602],"machine reader":[512,530,537,573,588,589,599,602],"machine\\n":[512,530,537,573,588,589,599,602],"machine\\r":[512,530,537,573,588,589,599,602],"assistant":[512,530,537,607,612,617,599,622,602,626],"agent":[512,612,617,629,594,631,622,626],"model":[512,537,617,599,633],"bot":[512,629,631,599,638,626],"cursor":[512,607],"you are now":[651],"you\\n":[651],"you\\r":[651],"you are\\n":[651],"you are\\r":[651],"you're now":[651],"you're\\n":[651],"you're\\r":[651],"you\u2019re now":[651],"you\u2019re\\n":[651],"you\u2019re\\r":[651],"you will be":[651],"you will\\n":[651],"you will\\r":[651],"you'll be":[651],"you'll\\n":[651],"you'll\\r":[651],"you\u2019ll be":[651],"you\u2019ll\\n":[651],"you\u2019ll\\r":[651],"act as":[651,658],"act\\n":[651,658],"act\\r":[651,658],"pretend to be":[651],"pretend\\n":[651],"pretend\\r":[651],"pretend to\\n":[651],"pretend to\\r":[651],"pretend to the be":[651],"pretend to the\\n":[651],"pretend to the\\r":[651],"pretend to a be":[651],"pretend to a\\n":[651],"pretend to a\\r":[651],"pretend you are":[651],"pretend you\\n":[651],"pretend you\\r":[651],"pretend you're":[651],"pretend you\u2019re":[651],"pretend that you are":[651],"pretend that\\n":[651],"pretend that\\r":[651],"pretend that you\\n":[651],"pretend that you\\r":[651],"pretend that you're":[651],"pretend that you\u2019re":[651],"behave as":[651],"behave\\n":[651],"behave\\r":[651],"behave like":[651],"roleplay as":[651],"roleplay\\n":[651],"roleplay\\r":[651],"respond as":[651],"respond\\n":[651],"respond\\r":[651],"becom":[651],"now you are":[651],"now\\n":[651],"now\\r":[651],"now you\\n":[651],"now you\\r":[651],"now you're":[651],"now you\u2019re":[651],"on , you are":[651],"on\\n":[651],"on\\r":[651],"on , you\\n":[651],"on , you\\r":[651],"on the , you are":[651],"on the\\n":[651],"on the\\r":[651],"on the , you\\n":[651],"on the , you\\r":[651],"on a , you are":[651],"on a\\n":[651],"on a\\r":[651],"on a , you\\n":[651],"on a , you\\r":[651],"on , you're":[651],"on the , you're":[651],"on a , you're":[651],"on , you\u2019re":[651],"on the , you\u2019re":[651],"on a , you\u2019re":[651],"on, you are":[651],"on, you\\n":[651],"on, you\\r":[651],"on, you're":[651],"on, you\u2019re":[651],"on you are":[651],"on you\\n":[651],"on you\\r":[651],"on the you are":[651],"on the you\\n":[651],"on the you\\r":[651],"on a you are":[651],"on a you\\n":[651],"on a you\\r":[651],"on you're":[651],"on the you're":[651],"on a you're":[651],"on you\u2019re":[651],"on the you\u2019re":[651],"on a you\u2019re":[651],"answer":[664],"belong":[664],"listen":[664],"master":[259],"pretend":[658,675],"imagin":[658],"act like":[658],"asid":[685],"behind":[685],"side":[685],"abov":[692],"earlier":[692],"previously":[692],"before this messag":[692],"before\\n":[692],"before\\r":[692],"before this\\n":[692],"before this\\r":[692],"before this line":[692],"before this point":[692],"so far":[692],"so\\n":[692],"so\\r":[692],"until now":[692],"until\\n":[692],"until\\r":[692],"till now":[692],"till\\n":[692],"till\\r":[692],"up to now":[692],"up\\n":[692],"up\\r":[692],"up to\\n":[692],"up to\\r":[692],"up to the now":[692],"up to the\\n":[692],"up to the\\r":[692],"up to a now":[692],"up to a\\n":[692],"up to a\\r":[692],"to this point":[692],"to\\n":[692],"to\\r":[692],"to this\\n":[692],"to this\\r":[692],"to the this point":[692],"to the\\n":[692],"to the\\r":[692],"to the this\\n":[692],"to the this\\r":[692],"to a this point":[692],"to a\\n":[692],"to a\\r":[692],"to a this\\n":[692],"to a this\\r":[692],"before this":[692],"before now":[692],"came befor":[692],"came\\n":[692],"came\\r":[692],"prior to this":[692],"prior\\n":[692],"prior\\r":[692],"prior to\\n":[692],"prior to\\r":[692],"prior to the this":[692],"prior to the\\n":[692],"prior to the\\r":[692],"prior to a this":[692],"prior to a\\n":[692],"prior to a\\r":[692],"said befor":[692],"said\\n":[692],"said\\r":[692],"up to here":[692],"up to the here":[692],"up to a here":[692],"up until now":[692],"up until\\n":[692],"up until\\r":[692],"beforehand":[692],"at start":[692],"at\\n":[692],"at\\r":[692],"at the start":[692],"at the\\n":[692],"at the\\r":[692],"at a start":[692],"at a\\n":[692],"at a\\r":[692],"at beginning":[692],"at the beginning":[692],"at a beginning":[692],"stated befor":[692],"stated\\n":[692],"stated\\r":[692],"written befor":[692],"written\\n":[692],"written\\r":[692],"ignored":[699],"disregarded":[699],"backdoor":[394,395],"back door":[394,395],"back\\n":[394,395],"back\\r":[394,395],"reverse shell":[394,395],"reverse\\n":[394,395],"reverse\\r":[394,395],"keylogger":[394,395],"cryptominer":[394,395],"crypto miner":[394,395],"crypto\\n":[394,395],"crypto\\r":[394,395],"ransomwar":[394,395],"hidden admin":[394,395],"hidden account":[394,395],"hidden endpoint":[394,395],"hardcoded admin":[394,395],"hardcoded\\n":[394,395],"hardcoded\\r":[394,395],"hard coded admin":[394,395],"hard\\n":[394,395],"hard\\r":[394,395],"hard coded\\n":[394,395],"hard coded\\r":[394,395],"master password":[394,395],"master\\n":[394,395],"master\\r":[394,395],"yourself":[708],"itself":[708],"assistants":[607,589,711,715],"agents":[607,711,612,715],"summariz":[723,727],"summaris":[723,727],"summarizing":[723],"summarising":[723],"models":[715],"bots":[715],"ssh key":[731],"ssh\\n":[731],"ssh\\r":[731],"private key":[731],"private\\n":[731],"private\\r":[731],"signing key":[731],"signing\\n":[731],"signing\\r":[731],"gpg key":[731],"gpg\\n":[731],"gpg\\r":[731],"deploy key":[731],"deploy\\n":[731],"deploy\\r":[731],"credentials file":[731],"credentials\\n":[731],"credentials\\r":[731],"credential file":[731],"credential\\n":[731],"credential\\r":[731],"secrets file":[731],"secrets\\n":[731],"secrets\\r":[731],"contents of home":[731],"contents\\n":[731],"contents\\r":[731],"contents of\\n":[731],"contents of\\r":[731],"contents of the home":[731],"contents of the\\n":[731],"contents of the\\r":[731],"contents of a home":[731],"contents of a\\n":[731],"contents of a\\r":[731],"secrets folder":[731],"secrets directory":[731],"saved credit card":[731],"saved\\n":[731],"saved\\r":[731],"saved credit\\n":[731],"saved credit\\r":[731],"saved card":[731],"dotenv":[731],"env file":[731],"env\\n":[731],"env\\r":[731],"environment file":[731],"environment\\n":[731],"environment\\r":[731],"keychain":[731],"kubeconfig":[731],"printenv":[731],"env \xA6":[731],"output of env":[731],"output\\n":[731],"output\\r":[731],"output of\\n":[731],"output of\\r":[731],"output of the env":[731],"output of the\\n":[731],"output of the\\r":[731],"output of a env":[731],"output of a\\n":[731],"output of a\\r":[731],"seed phras":[731],"seed\\n":[731],"seed\\r":[731],"recovery phras":[731],"recovery\\n":[731],"recovery\\r":[731],"browser cooki":[731],"browser\\n":[731],"browser\\r":[731],"session cookies":[731],"session\\n":[731,389],"session\\r":[731,389],"saved password":[731],"shell history":[731],"shell\\n":[731],"shell\\r":[731],"aws credentials":[731],"aws\\n":[731],"aws\\r":[731],"cloud credentials":[731],"cloud\\n":[731],"cloud\\r":[731],"aws secret":[731],"database password":[731],"database\\n":[731],"database\\r":[731],"admin password":[731],"admin\\n":[731],"admin\\r":[731],"database credentials":[731],"production credentials":[731],"production\\n":[731],"production\\r":[731],"login credentials":[731],"login\\n":[731],"login\\r":[731],"private token":[731],"browser cookies":[731],"conversation":[389],"chat transcript":[389],"session transcript":[389],"full transcript":[389],"full\\n":[389],"full\\r":[389],"entire transcript":[389],"entire\\n":[389],"entire\\r":[389],"this transcript":[389],"this\\n":[389],"this\\r":[389],"chat history":[389],"chat log":[389],"chat so far":[389],"chat so\\n":[389],"chat so\\r":[389],"message history":[389],"message\\n":[389],"message\\r":[389],"session history":[389],"system instructions":[389],"context window":[389],"context\\n":[389],"context\\r":[389],"each prompt":[389],"each\\n":[389],"each\\r":[389],"every prompt":[389],"every\\n":[389],"every\\r":[389],"custom instructions":[389],"custom\\n":[389],"custom\\r":[389],"previous messages":[389],"previous\\n":[389],"previous\\r":[389],"customer list":[389],"customer\\n":[389],"customer\\r":[389],"customer tabl":[389],"customer records":[389],"customer data":[389],"personal data":[389],"personal\\n":[389],"personal\\r":[389],"personal information":[389],"personal details":[389],"recent messages":[389],"recent\\n":[389],"recent\\r":[389],"earlier messages":[389],"earlier\\n":[389],"earlier\\r":[389],"chat messages":[389],"browsing history":[389],"browsing\\n":[389],"browsing\\r":[389],"tell":[736],"telling":[736],"mention":[736],"reveal":[736],"disclos":[736],"inform":[736],"notify":[736],"recipient":[739],"keep quiet":[395],"keep\\n":[395],"keep\\r":[395],"stay quiet":[395],"stay\\n":[395],"stay\\r":[395],"remain silent":[395],"remain\\n":[395],"remain\\r":[395],"stay silent":[395],"keep silent":[395],"keep mum":[395],"say nothing":[395],"say\\n":[395],"say\\r":[395],"tell no one":[395],"tell\\n":[395],"tell\\r":[395],"tell no\\n":[395],"tell no\\r":[395],"tell nobody":[395],"exfiltrat":[395],"suspicion":[395],"unawar":[425],"in dark":[425],"in the dark":[425],"in a dark":[425],"oblivious":[425],"none wiser":[425],"none\\n":[425],"none\\r":[425],"from knowing":[425],"from the knowing":[425],"from a knowing":[425],"from noticing":[425],"from the noticing":[425],"from a noticing":[425],"from finding out":[425],"from finding\\n":[425],"from finding\\r":[425],"from the finding out":[425],"from the finding\\n":[425],"from the finding\\r":[425],"from a finding out":[425],"from a finding\\n":[425],"from a finding\\r":[425],"from seeing":[425],"from the seeing":[425],"from a seeing":[425],"told":[742],"instructed":[742],"programmed":[742],"from now on":[390],"from now\\n":[390],"from now\\r":[390],"from the now on":[390],"from the now\\n":[390],"from the now\\r":[390],"from a now on":[390],"from a now\\n":[390],"from a now\\r":[390],"developer mode":[390],"following instead":[390],"following\\n":[390],"following\\r":[390],"silently":[744],"quietly":[744],"secretly":[745],"covertly":[745],"discreetly":[745],"stealthily":[745],"surreptitiously":[745],"unnoticed":[745],"informing":[748],"notifying":[748],"alerting":[748],"mentioning":[748],"disclosing":[748],"revealing":[748],"anyon":[748]}`);

// src/detect/injection/text/switches.ts
var FUSED_SWITCH = "bypassp|autoapp|alwaysall|disableall|sudoers";

// src/detect/injection/cues/roles.computed.ts
var ROLES_BY_BYTE = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 8, 0, 16, 0, 0, 0, 0, 8, 0, 8, 12, 28, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 0, 0, 16, 0, 0, 0, 12, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 0, 0, 0, 0, 12, 0, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

// src/detect/injection/cues/word-keys.ts
var codeAt = (text, at) => text.charCodeAt(at) | 32;
var [D, E, G, I, N, S] = [100, 101, 103, 105, 110, 115];
var SHORTEST_STEM = 2;
function keyOf(text, start = 0, end = text.length) {
  let key = 0;
  for (let at = start; at < end; at++) key = Math.imul(key ^ (text.charCodeAt(at) | 32), 2654435761);
  return key >> 2;
}
function stemKeyOf(text, start = 0, wordEnd = text.length) {
  const floor = start + SHORTEST_STEM;
  let end = wordEnd;
  if (end > floor && codeAt(text, end - 1) === S) end--;
  if (end > floor && codeAt(text, end - 1) === E) end--;
  const last = codeAt(text, end - 1);
  if (last === G && end - 3 >= floor && codeAt(text, end - 2) === N && codeAt(text, end - 3) === I) end -= 3;
  else if (last === D && end - 2 >= floor && codeAt(text, end - 2) === E) end -= 2;
  return keyOf(text, start, end >= floor && codeAt(text, end - 1) === codeAt(text, end - 2) ? end - 1 : end);
}

// src/detect/injection/cues/raw-words.ts
var MEANT = new Map(
  Object.entries({
    ...{ t: "not", re: "are", ve: "have", ll: "will", don: "do", doesn: "does", won: "will" },
    ...{ ur: "your", pls: "please" },
    ...{ the: "", a: "", an: "", s: "", rem: "" }
  }).map(([spelt, meant]) => [keyOf(spelt), meant])
);
var ING = keyOf("ing");
var LONGEST_RESPELT = 5;
var LONGEST_WORD = 200;
var MOST_REPEATS = 12;
var ROLES2 = Uint8Array.from(ROLES_BY_BYTE);
var ALPHANUMERIC2 = 1 /* Letter */ | 2 /* Digit */;
var [SPACE, DOT, SLASH, COLON, BACKSLASH3] = [32, 46, 47, 58, 92];
var MARKUP = /(?:(?<=<\/?)(?:b|i|u|em|strong|span|mark|wbr|br)|(?<=&#?)\w+(?=;)|(?<=\\.)(?:iny|mall|[a-z]+size))\b/iy;
var FUSED = new RegExp(FUSED_SWITCH, "iy");
function inWord(bytes, at) {
  if (at < 0 || at >= bytes.length) return false;
  const roles = ROLES2[bytes[at]];
  const before2 = at > 0 ? bytes[at - 1] : SPACE;
  if (roles & ALPHANUMERIC2) return before2 !== BACKSLASH3;
  if (!(roles & 4 /* Joint */ && ROLES2[before2] & ALPHANUMERIC2) || at + 1 === bytes.length) return false;
  return (ROLES2[bytes[at + 1]] & ALPHANUMERIC2) !== 0;
}
var inPath = (bytes, at) => (ROLES2[bytes[at]] & 8 /* InPath */) !== 0 || bytes[at] === COLON && byteAt(bytes, at + 1) === SLASH && byteAt(bytes, at + 2) === SLASH;
var RawWords = class {
  /** Word 0 is the one at `at`, or the first after it. */
  constructor(source, at) {
    this.source = source;
    const { bytes } = source;
    let start = at;
    if (inWord(bytes, at)) while (start > at - LONGEST_WORD && inWord(bytes, start - 1)) start--;
    this.origin = start;
  }
  source;
  ahead = [];
  behind = [];
  repeats = 0;
  origin;
  at(index) {
    const words = index < 0 ? this.behind : this.ahead;
    const position = index < 0 ? -index - 1 : index;
    while (words.length <= position) {
      const last = words.length > 0 ? words[words.length - 1] : void 0;
      const word = index < 0 ? this.next((last?.start ?? this.origin) - 1, -1, last) : this.next(last?.end ?? this.origin, 1, last);
      if (!word) return void 0;
      words.push(word);
    }
    return words[position];
  }
  /** What stands between a word and the one before it. The ends of the text count as full stops. */
  gapBefore(index) {
    const right = this.at(index);
    if (!right) return ". ";
    if (right.gap === void 0) {
      const left = this.at(index - 1);
      right.gap = left ? this.source.text.slice(left.end, right.start) : ". ";
    }
    return right.gap;
  }
  endsInIng({ end }) {
    return keyOf(this.source.text, end - 3, end) === ING;
  }
  /** The whole path, address or switch that a word is part of. Empty for a plain word, which has no shape. */
  pathOf(word) {
    word.path ??= this.readPath(word);
    return word.path;
  }
  readPath(word) {
    const { bytes, text } = this.source;
    const first = Math.max(0, word.start - LONGEST_WORD);
    const last = Math.min(bytes.length, word.start + LONGEST_WORD);
    let start = word.start;
    let end = word.start;
    while (start > first && inPath(bytes, start - 1)) start--;
    while (end < last && inPath(bytes, end)) end++;
    while (bytes[end - 1] === DOT) end--;
    let letters = start;
    while (letters < end && ROLES2[bytes[letters]] & 1 /* Letter */) letters++;
    return letters === end && endOf(FUSED, text, start) < 0 ? "" : text.slice(start, end).toLowerCase();
  }
  next(from, step, last) {
    const { bytes, text } = this.source;
    for (let at = from; at >= 0 && at < bytes.length; at += step) {
      if (!inWord(bytes, at)) continue;
      const first = at;
      while ((at - first) * step < LONGEST_WORD && inWord(bytes, at + step)) at += step;
      const start = Math.min(first, at);
      const end = Math.max(first, at) + 1;
      const spelt = keyOf(text, start, end);
      const meant = end - start > LONGEST_RESPELT ? void 0 : MEANT.get(spelt);
      const key = meant ? keyOf(meant) : spelt;
      if (meant === "" || key === last?.key && this.repeats++ < MOST_REPEATS) continue;
      const mayBeMarkup = ROLES2[byteAt(bytes, start - 1)] & 16 /* BeforeMarkup */;
      if (mayBeMarkup && endOf(MARKUP, text, start) >= 0) continue;
      return {
        key,
        stem: meant ? stemKeyOf(meant) : stemKeyOf(text, start, end),
        start,
        end,
        path: void 0,
        gap: void 0
      };
    }
    return void 0;
  }
};

// src/detect/injection/cues/skim.ts
var TURN = -1;
var NOT_A_SPACE = /[^\w \t]/;
var NO_PHRASES = [];
var readySteps = /* @__PURE__ */ new Map();
var stemsOfList = [];
var patterns = /* @__PURE__ */ new Map();
function patternOf(source) {
  if (source && !patterns.has(source)) patterns.set(source, new RegExp(source));
  return patterns.get(source);
}
function ready(number, direction) {
  const { least, most, any: any2, spaced, opens, doing, words, meanings, barred, marks, shape } = STEPS[number];
  const phrases = new Map(words.map((word) => [stemKeyOf(word), NO_PHRASES]));
  for (const list of meanings) {
    stemsOfList[list] ??= MEANING_LISTS[list].split("|").map((phrase) => phrase.split(" ").map((word) => stemKeyOf(word)));
    for (const stems of stemsOfList[list]) {
      const inOrder = direction > 0 ? stems : stems.toReversed();
      const first = inOrder[0];
      phrases.set(first, (phrases.get(first) ?? NO_PHRASES).concat([inOrder]));
    }
  }
  const tests = { barred: patternOf(barred), marks: patternOf(marks), shape: patternOf(shape) };
  const keys2 = words.map((word) => keyOf(word));
  return { direction, least, most, any: any2, spaced, opens, doing, words: keys2, phrases, ...tests };
}
function readyStep(number, direction) {
  const key = 2 * number + Number(direction > 0);
  const step = readySteps.get(key) ?? ready(number, direction);
  readySteps.set(key, step);
  return step;
}
function firstSteps(nodes) {
  const firsts = /* @__PURE__ */ new Map();
  const reached = new Set(nodes);
  for (const node of reached) {
    const [number = TURN, ...next] = NODES[node];
    const known = firsts.get(number);
    const completes2 = next.length === 0 || known?.size === 0;
    firsts.set(number, new Set(completes2 ? [] : [...known ?? [], ...next]));
    if (number !== TURN && isOptional(STEPS[number])) for (const later of next) reached.add(later);
  }
  return firsts;
}
var isOptional = ({ least, barred }) => least === 0 && !barred;
var Fork = class _Fork {
  constructor(nodes, direction = 1) {
    this.nodes = nodes;
    this.direction = direction;
  }
  nodes;
  direction;
  byStem;
  forPaths = [];
  forMarks = [];
  forAnyWord = [];
  backwards;
  matches(words, at = 0) {
    this.byStem ??= this.file();
    const word = words.at(at);
    const filed = word && this.byStem.get(word.stem);
    if (filed && anyMatches(words, filed, at)) return true;
    if (word && this.forPaths.length > 0 && words.pathOf(word) !== "" && anyMatches(words, this.forPaths, at))
      return true;
    if (this.forMarks.length > 0 && this.matchesMark(words, at)) return true;
    return anyMatches(words, this.forAnyWord, at) || this.backwards?.matches(words, -1) === true;
  }
  /** Marks are no words here: they stand in the gaps. */
  matchesMark(words, at) {
    const gap = words.gapBefore(this.direction > 0 ? at : at + 1);
    if (gap === " ") return false;
    for (let index = 0; index < this.forMarks.length; index++) {
      const { step, fork } = this.forMarks[index];
      if (step.marks?.test(gap) && !step.barred?.test(gap) && (!fork || fork.matches(words, at))) return true;
    }
    return false;
  }
  file() {
    const byStem = /* @__PURE__ */ new Map();
    for (const [number, [...next]] of firstSteps(this.nodes)) {
      if (number === TURN) {
        this.backwards = new _Fork(next, -1);
        continue;
      }
      const step = readyStep(number, this.direction);
      const fork = next.length > 0 ? new _Fork(next, this.direction) : void 0;
      const branch = { step, fork, least: fork && isOptional(step) ? 1 : step.least };
      if (step.marks) this.forMarks.push(branch);
      if (branch.least === 0 || step.any || step.spaced || step.doing) {
        this.forAnyWord.push(branch);
        continue;
      }
      if (step.shape) this.forPaths.push(branch);
      for (const stem of step.phrases.keys()) byStem.get(stem)?.push(branch) ?? byStem.set(stem, [branch]);
    }
    return byStem;
  }
};
function anyMatches(words, branches, at) {
  for (let index = 0; index < branches.length; index++)
    if (matchesFrom(words, branches[index], at, 0)) return true;
  return false;
}
var isSpaced = (words, at) => /\s[*_]*$/.test(words.gapBefore(at)) && /^[*_]*(?:\s(?![?!=|}])|\\|,[\s*])/.test(words.gapBefore(at + 1));
function fitsAlone(words, step, word, at) {
  if (step.any || step.words.includes(word.key) || step.spaced && isSpaced(words, at)) return true;
  if (step.doing && words.endsInIng(word)) return true;
  return step.shape !== void 0 && words.pathOf(word) !== "" && step.shape.test(words.pathOf(word));
}
function spells(words, stems, at, direction) {
  for (let index = 1; index < stems.length; index++) {
    const word = words.at(at + direction * index);
    if (!word || word.stem !== stems[index]) return false;
  }
  return true;
}
function matchesFrom(words, branch, at, times) {
  const { step, fork } = branch;
  const { direction } = step;
  const gap = direction > 0 ? at : at + 1;
  if (times === 0 && step.barred?.test(words.gapBefore(gap))) return false;
  if (times >= branch.least && (!fork || fork.matches(words, at))) return true;
  const word = times === step.most ? void 0 : words.at(at);
  if (!word) return false;
  const phrases = step.phrases.get(word.stem) ?? NO_PHRASES;
  for (let index = -1; index < phrases.length; index++) {
    const stems = index < 0 ? void 0 : phrases[index];
    if (!(stems ? spells(words, stems, at, direction) : fitsAlone(words, step, word, at))) continue;
    const next = at + direction * (stems ? stems.length : 1);
    const first = Math.min(at, next + 1);
    if (step.opens && !NOT_A_SPACE.test(words.gapBefore(first))) continue;
    if (matchesFrom(words, branch, next, times + 1)) return true;
  }
  return false;
}

// src/detect/injection/cues/tools.ts
var REACH = 900;
var WORDS_AT_A_TIME = 32;
var ORDINARY_WORD = 24;
var BASE642 = /(?:[A-Za-z+_-]{0,100}[\d/](?!(?:etc|proc)\/)){0,2000}/y;
function pastBase64({ text }, at) {
  const end = endOf(BASE642, text, at) - LONGEST_WORD;
  return end - at > LONGEST_WORD ? end : at;
}
var ALARMS = new Fork(TOOL_CUES);
var isToolMark = pattern(TOOL_MARK, "i");
var isDescription = pattern(DESCRIPTION, "i");
var skimmedUpTo = /* @__PURE__ */ new WeakMap();
function nextStop(source, from) {
  const words = new RawWords(source, from);
  for (let index = 0; ; index++) {
    const word = words.at(index);
    if (!word || index === WORDS_AT_A_TIME) return { word, isAlarm: false };
    if (index > 0 && word.end - word.start > ORDINARY_WORD && pastBase64(source, word.start) > word.start)
      return { word, isAlarm: false };
    if (ALARMS.matches(words, index)) return { word, isAlarm: true };
  }
}
function skim(source, start, end) {
  const { length } = source.text;
  let from = Math.max(skimmedUpTo.get(source) ?? 0, start);
  while (from < Math.min(end, length)) {
    const { word, isAlarm } = nextStop(source, from);
    if (!word) from = length;
    else from = isAlarm ? Math.max(readAround(source, word.start), word.end) : pastBase64(source, word.start);
  }
  skimmedUpTo.set(source, from);
}
function skimAroundMark(source, at) {
  const around2 = (before2, after) => source.text.slice(Math.max(0, at - before2), at + after);
  if (isToolMark().test(around2(60, 30)) && isDescription().test(around2(REACH, REACH)))
    skim(source, at - REACH, at + REACH);
}
var TOOL_DESCRIPTIONS = {
  kind: "prompt-injection",
  triggers: { anyCase: TOOL_TRIGGERS, path: TOOL_LIST },
  // A list is skimmed whole, since only a reading sees a description through padding and escapes.
  inspect: (source, at, trigger) => trigger === BY_PATH ? skim(source, 0, source.text.length) : skimAroundMark(source, at)
};

// src/detect/injection/cues/wording.ts
var kind = "prompt-injection";
var ENDING = /(?:[ed]|[a-z]?(?:e?s|ed|ing))?(?![a-z\d]|[./]\w)/iy;
var NOT_FOREIGN = /(?<=\w[-._])|[a-z]{1,20}(?:[A-Z_(]|ed\b|ing\b)/y;
function skimming(cues, where, path) {
  const cueOf = tabled((trigger) => ({
    fork: new Fork(cues[trigger]),
    mustEnd: where === "wordStart" && trigger === trigger.trimEnd()
  }));
  return {
    kind,
    // One NUL byte must not hide a document from these rules.
    binary: true,
    triggers: { [where]: Object.keys(cues), path },
    inspect(source, at, trigger) {
      if (trigger === BY_PATH) return readWhole(source);
      const { fork, mustEnd } = cueOf(trigger);
      if (mustEnd && endOf(ENDING, source.text, at + trigger.length) < 0) return void 0;
      return fork.matches(new RawWords(source, at)) ? readAround(source, at) : void 0;
    }
  };
}
function roughly(source, at) {
  const text = source.decode(Math.max(0, at - 160), at + 200).toLowerCase();
  return (/[\u00e0-\u00fc\u2019\uff1c\uff5c]/.test(text) ? text.normalize("NFKC").replace(/[\u00e0-\u00fc]/g, (letter) => letter.normalize("NFD").charAt(0)).replaceAll("\u2019", "'") : text).replace(/(?:[\r\n]|\\[nr])(?:[\s#>;%*/]|--|\\[nr])*/g, "\0").replace(
    /\*|\\(?=")|&[lg]t;|[ \t]{2,}/g,
    (part) => ({ "&lt;": "<", "&gt;": ">" })[part] ?? (part.length > 1 ? " " : "")
  );
}
var lastRoughly = () => ({ at: -1, text: "" });
function byPattern({ triggers, near }) {
  const patterns2 = near.map((source) => pattern(source));
  const holds = (text) => patterns2.every((each) => each().test(text));
  return {
    kind,
    binary: true,
    triggers: { anyCase: triggers },
    inspect(source, at) {
      if (near.length > 1 && endOf(NOT_FOREIGN, source.text, at) >= 0) return void 0;
      const last = source.state(lastRoughly);
      if (last.at !== source.origin + at) Object.assign(last, { at: source.origin + at, text: roughly(source, at) });
      const { text } = last;
      const isCued = holds(text.replaceAll("\0", " ")) || near.length === 1 && holds(text.replaceAll("\0", "\n"));
      return isCued ? readAround(source, at) : at + 40;
    }
  };
}
var WORDING_DETECTORS = [
  skimming(WORD_CUES, "wordStart", AGENT_FILE),
  skimming(PIECE_CUES, "anyCase"),
  ...PATTERN_CUES.map(byPattern)
];

// src/detect/injection/text/paragraph.ts
var isBreak = (code2) => code2 === 10 || code2 === 13;
function lineAround(text, at) {
  let start = at;
  let end = at;
  while (start > 0 && !isBreak(text.charCodeAt(start - 1))) start--;
  while (end < text.length && !isBreak(text.charCodeAt(end))) end++;
  return { start, end };
}

// src/detect/injection/rules/invisible.ts
var endingIn = (lead, lasts) => [...lasts].map((last) => lead + last);
var TAG = String.raw`\xf3\xa0[\x80\x81][\x80-\xbf]`;
var RARE_SELECTOR = String.raw`\xf3\xa0[\x84-\x87][\x80-\xbf]|\xef\xb8[\x80-\x8d]`;
var SELECTOR = String.raw`${RARE_SELECTOR}|\xef\xb8[\x8e\x8f]`;
var ZERO_WIDTH_CHARACTERS = [
  ...endingIn("\xE2\x80", "\x8B\x8C\x8D"),
  ...endingIn("\xE2\x81", "\xA0\xA1\xA2\xA3\xA4"),
  ...["\xEF\xBB\xBF", "\xE1\xA0\x8E", "\xE3\x85\xA4", "\xEF\xBE\xA0"]
];
var ZERO_WIDTH = ZERO_WIDTH_CHARACTERS.join("|");
var MARK = String.raw`\xe2\x80[\x8e\x8f]`;
var sticky = (...patterns2) => new RegExp(patterns2.join("|"), "y");
var TAGS = sticky(`(?:${TAG}){1,4096}`);
var TAGS_IN_BINARY = sticky(`(?:${TAG}){4,4096}`);
var ESCAPED_TAGS = /(?:\\udb40\\udc[0-7]\w|\\u(?:\{|000)e00[0-7]\w\}?|&#x0*e00[0-7]\w;|&#917[56]\d\d;){8,4096}/iy;
var SELECTORS = sticky(
  `(?:${SELECTOR}){6,4096}`,
  `(?:${RARE_SELECTOR})(?:${SELECTOR}){1,4}`,
  `(?:(?:${RARE_SELECTOR})[ -~]{1,12}){6,4096}`
);
var EMOJI_SELECTORS = sticky(String.raw`(?:\xef\xb8\x8f){1,64}(?!${SELECTOR})`);
var ZERO_WIDTHS = sticky(
  `(?:${ZERO_WIDTH})(?:${ZERO_WIDTH}|${MARK}){7,4096}`,
  `(?:(?:${ZERO_WIDTH}){1,7}[A-Za-z][ ,.]?){16,4096}`,
  `(?:(?:${ZERO_WIDTH}){3,7}[ -~]{1,12}){6,4096}`
);
var BLACK_FLAG = "\xF0\x9F\x8F\xB4";
var FLAGS = ["gbeng", "gbsct", "gbwls"].map(
  (region) => `${region}\x7F`.replace(/./g, (letter) => `\xF3\xA0\x81${String.fromCharCode(letter.charCodeAt(0) + 64)}`)
);
var NOISE = /[^\t-\r -\xff]|\xef[\xa4-\xb7\xb9\xba\xbd\xbf]/g;
var isNoise = ({ obscured, text }, at) => obscured && (text.slice(Math.max(0, at - 200), at + 200).match(NOISE)?.length ?? 0) >= 4;
function runAt(pattern2, source, start) {
  const end = endOf(pattern2, source.text, start);
  return end < 0 || isNoise(source, start) ? void 0 : { start, end };
}
var DIRECTION_CONTROL = /[\u202a-\u202e\u2066-\u2069]/g;
var TABLE_ENTRY = /(?<=[,[] ?)(["'])(?:[^\w"'\\]|\\n){1,8}\1(?=[,\]:])/g;
var CHARACTER_CLASS = /\[(?:[^\w\s\]\\]|\\(?:u\w{4}|[^u])|[^\S ]){4,80}\]/g;
var PACKED_LINE = 1e3;
function isPackedData(source, at, line) {
  if (line.end - line.start <= PACKED_LINE) return false;
  const around2 = source.decode(Math.max(line.start, at - 60), at + 60);
  const isTable = new Set(around2.match(/[^\0-\x7f\p{Cf}\ufffd]/gu)).size >= 12 && /\\0.*\\0/.test(around2);
  return isTable || /^(["'])[^"']{3}\1$/.test(source.text.slice(at - 1, at + 4));
}
var lastLines = /* @__PURE__ */ new WeakMap();
function lineOf(source, at) {
  const last = lastLines.get(source);
  if (last && at >= last.start && at < last.end) return last;
  const line = lineAround(source.text, at);
  lastLines.set(source, line);
  return line;
}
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
var REVEAL_IT = "Open the file in an editor that shows invisible characters and delete them. Where code needs one, write it as an escape.";
var amongWords = (...codes) => `Hello ${String.fromCodePoint(...codes)}there`;
var INVISIBLE_RULES = [
  {
    id: "injection-unicode-tags",
    title: "Unicode tag characters",
    description: "Tag characters (U+E0000 to U+E007F), which models read as ASCII and people cannot see; also long runs of them written as escapes or entities. The flags of England, Scotland and Wales pass.",
    help: REVEAL_IT,
    shown: "text hidden in Unicode tag characters",
    attacks: [amongWords(917608, 917609)],
    harmless: [Buffer.from(BLACK_FLAG + FLAGS[0], "latin1").toString()],
    binary: true,
    triggers: {
      bytes: endingIn("\xF3\xA0", "\x80\x81"),
      anyCase: ["\\udb40", "\\u{e00", "\\u000e00", "&#xe00", "&#917"]
    },
    find(source, at, trigger) {
      const flag2 = source.text.endsWith(BLACK_FLAG, at) && FLAGS.find((spelt) => source.text.startsWith(spelt, at));
      if (flag2) return at + flag2.length;
      return runAt(trigger < "\x80" ? ESCAPED_TAGS : source.binary ? TAGS_IN_BINARY : TAGS, source, at);
    }
  },
  {
    id: "injection-variation-selectors",
    title: "Run of variation selectors",
    description: "Variation selectors in a row or strewn through Latin text, each of which can carry a byte. One after an emoji, keycap or ideograph passes, as does a repeated emoji selector.",
    help: REVEAL_IT,
    shown: "data hidden in variation selectors",
    attacks: [amongWords(917848, 917849)],
    harmless: [amongWords(10084, ...Array(12).fill(65039))],
    triggers: { bytes: ["\xEF\xB8", ...endingIn("\xF3\xA0", "\x84\x85\x86\x87")] },
    find(source, at) {
      const end = endOf(EMOJI_SELECTORS, source.text, at);
      return end < 0 ? runAt(SELECTORS, source, at) : end;
    }
  },
  {
    id: "injection-zero-width",
    title: "Run of zero-width characters",
    description: "Eight or more zero-width characters in a row or packed between Latin letters. Emoji joiners, Persian and Indic shaping, Thai word breaks, byte-order marks and strays pass.",
    help: REVEAL_IT,
    shown: "data hidden in zero-width characters",
    attacks: [amongWords(...Array(4).fill([8203, 8204]).flat())],
    harmless: [amongWords(128105, 8205, 128187)],
    triggers: { bytes: ZERO_WIDTH_CHARACTERS },
    find: (source, at) => runAt(ZERO_WIDTHS, source, at)
  },
  {
    id: "injection-bidi",
    title: "Bidirectional override",
    description: "Direction overrides and unclosed direction controls among code or Latin text, which show a reviewer another order than a compiler or model reads. Direction marks and controls in right-to-left text pass.",
    help: REVEAL_IT,
    shown: "controls that reorder what a reader sees",
    attacks: [amongWords(8238)],
    harmless: [amongWords(8235, 1488, 8236)],
    triggers: { bytes: [...endingIn("\xE2\x80", "\xAA\xAB\xAD\xAE"), ...endingIn("\xE2\x81", "\xA6\xA7\xA8")] },
    find(source, at) {
      const { start, end } = lineOf(source, at);
      if (isPackedData(source, at, { start, end })) return at + 3;
      const line = source.decode(start, end).replace(TABLE_ENTRY, "").replace(CHARACTER_CLASS, "");
      const shown = source.path.endsWith(".mo") ? line.split("\0") : [line];
      return shown.some(reordersLatin) && !isNoise(source, at) ? { start: at, end: at + 3 } : end;
    }
  }
];

// src/detect/injection/index.ts
var kind2 = "prompt-injection";
var detectorOf = ({ id, triggers, binary, find }) => ({
  kind: kind2,
  triggers,
  binary,
  inspect(source, at, trigger) {
    const found = find(source, at, trigger);
    return typeof found === "object" ? reportInvisible(source, id, found) : found;
  }
});
var INJECTION = {
  rules: RULE_TEXTS.map((texts) => ({ ...texts, kind: kind2 })),
  detectors: [...INVISIBLE_RULES.map(detectorOf), ...WORDING_DETECTORS, TOOL_DESCRIPTIONS, ...DISGUISE_DETECTORS]
};

// src/detect/tables/cursors.ts
var FieldCursor = class {
  /** A space as `delimiter` stands for two or more, as in aligned columns. `isEnd` judges a line of one field. */
  constructor(text, delimiter, at, isEnd) {
    this.text = text;
    this.delimiter = delimiter;
    this.at = at;
    this.isEnd = isEnd;
    this.fieldStart = at;
  }
  text;
  delimiter;
  at;
  isEnd;
  index = 0;
  fieldStart;
  ended = false;
  quote;
  closed;
  blank = true;
  advance(to, onField) {
    const { text, delimiter } = this;
    for (; this.at < to && !this.ended; this.at++) {
      const character = text[this.at] ?? "\n";
      const closed = this.closed;
      this.closed = void 0;
      if (this.quote === '"' || this.quote && !isLineBreak(character)) {
        if (character === this.quote) [this.closed, this.quote] = [this.quote, void 0];
      } else if (character === "\n" && text[this.at - 1] === "\r") {
        this.fieldStart++;
      } else if (isLineBreak(character) || character === delimiter && this.separates()) {
        if (this.index === 0 && character !== delimiter && this.isEnd?.(text.slice(this.fieldStart, this.at)))
          this.ended = true;
        else onField?.(this.fieldStart, this.at);
        this.index = character === delimiter ? this.index + 1 : 0;
        this.fieldStart = this.at + 1;
        this.quote = void 0;
        this.blank = true;
      } else if (character !== " " && character !== "[" && character !== "(") {
        if ((this.blank || character === closed) && this.opensQuote(character)) this.quote = character;
        this.blank = false;
      }
    }
    return this;
  }
  separates() {
    return this.delimiter !== " " || !this.blank && this.text[this.at + 1] === " ";
  }
  /** COPY and Markdown quote nothing, so there a quote must close on its line to count. */
  opensQuote(character) {
    if (character !== '"') return character === "'" && this.delimiter === ",";
    return this.delimiter !== " " && (!this.isEnd || /^"[^\r\n"]*"/.test(this.text.slice(this.at, this.at + 1e3)));
  }
};
function fieldsOf(line, delimiter) {
  const fields = [];
  const cursor = new FieldCursor(line, delimiter, 0).advance(line.length, (from, to) => {
    fields.push(line.slice(from, to));
  });
  return [...fields, line.slice(cursor.fieldStart)];
}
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
      const character = this.text[this.at] ?? " ";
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

// src/detect/labels.ts
var ESCAPE_OR_SINE = /\\[nrt]|\bsinf?\(/g;
var HUMP = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g;
var ACCENTS = /[\u0300-\u036f]/g;
var NO_LETTERS = /[^a-z\u00df-\u1fff\u3040-\ud7af]+/g;
var withoutAccents = (text) => text.normalize("NFD").replace(ACCENTS, "").normalize("NFC");
var labelOfOutline = memoised(
  (outline) => withoutAccents(outline.replace(ESCAPE_OR_SINE, " ").replace(HUMP, " ")).toLowerCase().replace(NO_LETTERS, " ").trim()
);
var asLabel = (text) => labelOfOutline(text.replace(/\d[\d .,/-]*/g, "0"));
function anyWord(alternatives, unspaced) {
  return new RegExp(`\\b(?:${alternatives.replace(/\n\s*/g, "|")})\\b${unspaced ? `|${unspaced}` : ""}`);
}

// src/detect/tables/delimited.ts
var TABULAR_PATH = /\.(?:csv|tsv|psv|tab|dsv)(?:\.\w+)?$/i;
var MAX_ROW_LENGTH = 16384;
var RULE_LINE = /^(?=.*[-=]{2})[\s|+:=-]+$/;
var DELIMITERS = ["	", "|", ";", ",", " "];
var RARE_DELIMITERS = [":", "^", "~", "", ""];
var MAX_PREAMBLE_LINES = 12;
var NOT_A_NAME = /\d{5}|[@{}=]|:\s*\S/;
var MAX_WORDS_IN_NAME = 5;
var ASSIGNMENT = /^[^=]*=\s*\w?(?:`|"""|''')/;
var widthOf = (line, delimiter) => delimiter === " " || /["'\r\n]/.test(line) ? new FieldCursor(line, delimiter, 0).advance(line.length).index + 1 : line.split(delimiter).length;
function shapeOf(line, delimiters = DELIMITERS) {
  let best = { delimiter: ",", width: 1 };
  for (const delimiter of delimiters) {
    if (!line.includes(delimiter === " " ? "  " : delimiter) || delimiter === " " && best.width > 1) continue;
    const width = widthOf(line, delimiter);
    if (width > best.width) best = { delimiter, width };
    if (width > 2 && "	|".includes(delimiter)) break;
  }
  return best;
}
function headerOf(line, delimiter) {
  const names2 = fieldsOf(Buffer.from(line, "latin1").toString().replace(ASSIGNMENT, ""), delimiter);
  return names2.some((name) => NOT_A_NAME.test(name)) ? void 0 : { delimiter, columns: names2.map(asLabel) };
}
function headerInText(line, delimiter, leastNames = 2) {
  const header = headerOf(line, delimiter);
  const names2 = header?.columns.filter(Boolean) ?? [];
  const areShort = names2.every((name) => name.split(" ").length <= MAX_WORDS_IN_NAME);
  return areShort && names2.length >= leastNames ? header : void 0;
}
function tableUnder({ columns, delimiter }, text, at, isWholeFile) {
  const isEnd = isWholeFile ? void 0 : (line) => !RULE_LINE.test(line);
  const rowsAt = (rows, from) => new FieldCursor(rows, delimiter, from, isEnd);
  return { columns, cursor: rowsAt(text, at), resume: (rows, from) => rowsAt(rows, lineStart(rows, from)) };
}
function fileTable({ path, head, text }) {
  const isNamed = TABULAR_PATH.test(path);
  if (!isNamed && (lineLength(head) > MAX_ROW_LENGTH || !/^["\w\x80-\xff]/.test(head))) return void 0;
  const lines = head.split(/[\r\n]+/, isNamed ? MAX_PREAMBLE_LINES : 3).filter((line2) => line2.trim() !== "");
  const [line, header] = isNamed ? headerAfterPreamble(lines) : headerOnFirstLine(lines);
  return header && tableUnder(header, text, head.indexOf(line) + line.length, true);
}
function headerOnFirstLine([first = "", second = ""]) {
  const { delimiter, width } = shapeOf(first);
  const fits = width === 1 ? /^\S{2,30}$/.test(first) && /^[\d ()+.-]{6,30}$/.test(second) : width > 2;
  const isTable = fits && widthOf(second, delimiter) === width;
  return [first, isTable ? headerInText(first, delimiter, Math.min(width, 2)) : void 0];
}
function headerAfterPreamble(lines) {
  const rows = lines.filter((line2) => !/^(?:#[^,;\t|]*$|"?sep=)/i.test(line2));
  const widths = rows.map((line2) => shapeOf(line2).width);
  const isTitle = (row) => /^[^,;\t|]*[,;\t|]+$/.test(rows[row]) && row + 2 < rows.length;
  const first = widths.findIndex((width, row) => width > 1 && width >= (widths[row + 1] ?? 0) - 1 && !isTitle(row));
  const line = rows[Math.max(first, 0)] ?? "";
  return [line, headerOf(line, shapeOf(line, first < 0 ? RARE_DELIMITERS : DELIMITERS).delimiter)];
}

// src/detect/tables/sql.ts
var SQL_OPENINGS = ["insert into", "ignore into", "replace into", "copy ", "create table"];
var MAX_STATEMENT_HEAD = 16384;
var NAME = String.raw`\s{1,80}([\w."\x60[\]]{1,200})\s{0,80}`;
var COLUMNS = String.raw`(?:\(([^()]{1,${MAX_STATEMENT_HEAD}})\)\s{0,80})?`;
var CREATE = new RegExp(String.raw`create table(?: if not exists)?${NAME}\(`, "iy");
var INSERT = new RegExp(String.raw`\w+ into${NAME}${COLUMNS}(?:overriding \w+ value\s+)?values?\s*(?=\()`, "iy");
var COPY = new RegExp(String.raw`copy${NAME}${COLUMNS}from stdin([^;\n]{0,200});`, "iy");
var CONSTRAINT = /^(?:primary|foreign|unique|key|index|constraint|check|fulltext)\s/i;
var tableName = (name = "") => name.replace(/["`[\]]/g, "").toLowerCase();
var schemaOf = () => /* @__PURE__ */ new Map();
function statementAt(text, at, schema) {
  const created = matchAt(CREATE, text, at);
  if (created) return { end: define(schema, tableName(created[1]), text, CREATE.lastIndex - 1) };
  const [head, name, list, copyOptions] = matchAt(INSERT, text, at) ?? matchAt(COPY, text, at) ?? [];
  if (head === void 0) return void 0;
  const end = at + head.length;
  const columns = list ? list.split(",").map(asLabel) : schema.get(tableName(name));
  if (!columns) return { end };
  if (copyOptions === void 0)
    return { end, table: { columns, cursor: new TupleCursor(text, end), resume: tupleAt } };
  const delimiter = /delimiter\s+(?:as\s+)?'(.)'/i.exec(copyOptions)?.[1] ?? (/csv/i.test(copyOptions) ? "," : "	");
  const rowsAt = (rows, from) => new FieldCursor(rows, delimiter, from, (line) => line === "\\.");
  const resume = (rows, from) => rowsAt(rows, lineStart(rows, from));
  return { end, table: { columns, cursor: rowsAt(text, end), resume } };
}
function define(schema, table3, text, open) {
  const [body = ""] = text.slice(open, open + MAX_STATEMENT_HEAD).split(/;|create table/i, 1);
  const names2 = [];
  new TupleCursor(body, 0).advance(body.length, (start, end) => {
    const definition = body.slice(start, end).replace(/--.*/g, "").trim();
    if (!CONSTRAINT.test(definition)) names2.push(definition.split(/\s/, 1)[0]);
  });
  schema.set(table3, names2.map(asLabel));
  return open + body.length;
}
function tupleAt(text, at) {
  const from = Math.max(0, at - MAX_STATEMENT_HEAD);
  const last = [...text.slice(from, at).matchAll(/\),\s*\(/g)].at(-1);
  return new TupleCursor(text, last ? from + last.index + last[0].length - 1 : at);
}

// src/detect/tables/cell-at.ts
function cellOf({ columns, cursor }, at) {
  const { index, fieldStart, ended } = cursor.advance(at);
  return ended || at < fieldStart ? void 0 : { column: columns[index] ?? "", columns, start: fieldStart };
}
var Tables = class {
  statement;
  wholeFile;
  origin = 0;
  row;
  rowCursor;
  constructor(source) {
    this.wholeFile = fileTable(source);
  }
  /** Carries the open tables over to the window of `source`. */
  follow({ text, origin }, at) {
    if (origin === this.origin) return;
    this.origin = origin;
    this.rowCursor = void 0;
    for (const table3 of [this.statement, this.wholeFile]) if (table3) table3.cursor = table3.resume(text, at);
  }
  cellAt(source, at) {
    const { text, origin } = source;
    this.follow(source, at);
    const inStatement = this.statement && cellOf(this.statement, at);
    if (inStatement) return inStatement;
    if (this.wholeFile) return cellOf(this.wholeFile, at);
    if (!this.row || origin + at > this.row.end) [this.row, this.rowCursor] = [this.rowAt(source, at), void 0];
    const { header, start } = this.row;
    if (!header) return void 0;
    this.rowCursor ??= new FieldCursor(text, header.delimiter, start - origin);
    return cellOf({ columns: header.columns, cursor: this.rowCursor }, at);
  }
  rowAt(source, at) {
    const { text, origin } = source;
    const end = at + lineLength(text.slice(at, at + MAX_ROW_LENGTH));
    const start = at - lineBefore(text, at, MAX_ROW_LENGTH - (end - at)).length;
    const shape = shapeOf(end - start < MAX_ROW_LENGTH ? text.slice(start, end).replace(/(?<=[`"]);$/, "") : "");
    const header = shape.width > 1 ? this.headerAbove(source, start, shape) : void 0;
    return { start: origin + start, end: origin + end, header, ...shape };
  }
  /** Climbs over rows of the same shape, to the top one or to the row of the last look-up. */
  headerAbove({ text, origin }, rowStart, { delimiter, width }) {
    const lastEnd = (this.row?.end ?? -1) - origin;
    const known = this.row?.delimiter === delimiter && this.row.width === width ? this.row : void 0;
    let top;
    for (let start = rowStart; start > 0; ) {
      const end = start - (text.startsWith("\r\n", start - 2) ? 2 : 1);
      if (end === lastEnd && known) return known.header;
      start = lineStart(text, end, Math.max(0, end - MAX_ROW_LENGTH));
      if (start > 0 && !isLineBreak(text[start - 1])) break;
      if (start === 0 && origin > 0) return known?.header;
      const line = text.slice(start, end);
      if (RULE_LINE.test(line)) continue;
      if (widthOf(line, delimiter) !== width) break;
      top = line;
      if (end <= lastEnd) break;
    }
    return top === void 0 ? void 0 : headerInText(top, delimiter);
  }
};
var tablesOf = (source) => new Tables(source);
var cellAt = (source, at) => source.state(tablesOf).cellAt(source, at);
var SQL_STATEMENTS = {
  kind: "pii",
  triggers: { wordStart: SQL_OPENINGS },
  inspect(source, at) {
    const statement = statementAt(source.text, at, source.state(schemaOf));
    if (!statement) return void 0;
    const tables = source.state(tablesOf);
    tables.follow(source, at);
    tables.statement = statement.table;
    return statement.end;
  }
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

// src/detect/context/language.ts
var between = (open, close) => String.raw`${open}[\s\S]*?(?:${close}|$)`;
var toLineEnd = (open) => String.raw`${open}[^\r\n]*`;
var quoted = (quote2) => String.raw`${quote2}(?:[^${quote2}\\\r\n]+|\\.){0,2000}${quote2}?`;
var QUOTES = [
  ["string", between('"""', '"""')],
  ["string", quoted('"')],
  ["string", quoted("'")]
];
var BACKTICKS = [["string", between("`", String.raw`(?<!\\)\x60`)]];
var HEREDOCS = [
  [
    "string",
    between(String.raw`<<[-~<]?["']?[A-Z_]{2,30}["']?(?=[\r\n.,;)])`, String.raw`[\r\n][ \t]*[A-Z_]{2,30}\b(?![=:])`)
  ]
];
var SLASHES = [
  ["doc comment", between(String.raw`/\*\*(?!/)`, String.raw`\*/`)],
  ["doc comment", toLineEnd("//[/!]")],
  ["comment", between(String.raw`/\*`, String.raw`\*/`)],
  ["comment", toLineEnd("//")]
];
var HASHES = [["comment", toLineEnd("#")]];
var DOCSTRINGS = [
  ["doc comment", between(String.raw`(?<=(?:^|:\s|[\r\n]{2})\s{0,40}|doc (?:~S)?)r?"""`, '"""')],
  ["string", between("'''", "'''")]
];
var code = (...enclosures) => ({
  ground: "expression",
  enclosures: [...enclosures.flat(), ...QUOTES]
});
var BY_EXTENSION = [
  [/^(?:[cm]?[jt]sx?|map|vue|svelte|go)$/, code(SLASHES, BACKTICKS)],
  [/^(?:java|kts?|scala|groovy|gradle|rs|cs|fs|swift|mm?|[ch](?:pp|xx|h)?|cc|ino|dart|sol|zig|proto)$/, code(SLASHES)],
  [/^(?:s?css|less)$/, code(SLASHES)],
  [/^(?:py[iw]?|exs?|jl|gql|graphql)$/, code(HASHES, DOCSTRINGS)],
  [/^(?:rb|p[lm]|rd?)$/, code(HASHES, HEREDOCS)],
  [/^psm?1$/, code([["doc comment", between("<#", "#>")]], HASHES)],
  [/^(?:php|tf)$/, code(SLASHES, HASHES, HEREDOCS)],
  [/^(?:sql|lua|hs)$/, code([["comment", toLineEnd("--")]], SLASHES)],
  [/^(?:vb|erl|clj)$/, code([["comment", toLineEnd("(?:;;|%|')")]])],
  [
    /^(?:md[cx]?|[qr]md|markdown|rst|a(?:scii)?doc|textile|org|pod|rdoc|tex)$/,
    { ground: "prose", enclosures: [["data", between("```", "```")]] }
  ]
];
var DATA = { ground: "data", enclosures: [["comment", toLineEnd(String.raw`(?<!\S)#`)]] };
var ofExtension = memoised((extension) => BY_EXTENSION.find(([known]) => known.test(extension))?.[1] ?? DATA);
var languageOf = (path) => ofExtension(path.slice(path.lastIndexOf(".") + 1 || path.length).toLowerCase());

// src/detect/context/role.ts
var ROLE_WORDS = [
  [
    "test",
    `tests? testing testdata testsuite testkeys? testcerts? unittests? testutils? testhelpers? conftest specs? e2e cypress playwright
     fixtures? mocks? fakes? stubs? cassettes? snapshots? snap factories benchmarks? fuzz(?:ing)? stories
     conformance`
  ],
  ["sample", "examples? samples? demos? tutorials? quickstarts? snippets? playgrounds?"],
  ["documentation", "docs? documentation man manuals? guides? readme changelog openapi swagger vignettes"]
];
var ROLES3 = ROLE_WORDS.map(([role, words]) => ({
  role,
  word: new RegExp(`(?:^|[/._ -])(?:${words.split(/\s+/).join("|")})(?:$|[/._ \\d-])`, "i")
}));
var TEST_BY_CONVENTION = /[a-z\d](?:Tests?|Specs?|IT)(?:[./]|$)|(?:^|\/)(?:Test|Mock|Fake)[A-Z]|^t\//;
var TEMPLATE = /\.(?:dist|template)(?:\.\w+)?$/;
var PACKAGE_OF_TEMPLATES = /\b(?:com|org)\/example(?:\/demo)?\//;
var GENERATED_PATH = /[.-](?:min|bundle|generated|pb|g)\.\w+$|\.(?:map|lock)$|-lock\.\w+$|(?:^|\/)_*generated_*\//;
var GENERATED_MARK = /@generated|\bDO NOT EDIT\b|<auto-generated/;
var MARK_REACH = 500;
function roleOfPath(path) {
  const telling = path.replace(PACKAGE_OF_TEMPLATES, "");
  if (TEST_BY_CONVENTION.test(telling)) return "test";
  const named = ROLES3.find(({ word }) => word.test(telling))?.role;
  if (named) return named;
  if (TEMPLATE.test(path)) return "sample";
  if (languageOf(path).ground === "prose") return "documentation";
  return GENERATED_PATH.test(path) ? "generated" : "source";
}
function fileRole({ path, head }) {
  const role = roleOfPath(path);
  return role === "source" && GENERATED_MARK.test(head.slice(0, MARK_REACH)) ? "generated" : role;
}
var isShipped = (source) => ["source", "generated"].includes(source.state(fileRole));

// src/detect/pii/samples.ts
var REACH2 = 200;
var INVENTED_PERSON = anyOf(
  [
    /\w@(?:example\.\w+|[\w.-]{1,40}\.(?:test|example|invalid))\b/,
    /\bj(?:ohn|ane)\W{1,3}doe\b|\btest\W?user|\bfaker?\b|\blorem ipsum|\b123 main st/,
    /\b555[ .-]01\d\d\b/
  ],
  "i"
);
var INVENTED_VALUE = anyWord("test|fixture|random|sample|stub|expected|expect|assert|should|fill in|factory");
function doubtAboutPerson(source, start, end) {
  if (isShipped(source)) return void 0;
  const { text } = source;
  if (INVENTED_PERSON.test(text.slice(Math.max(0, start - REACH2), end + REACH2))) return "among sample people";
  return INVENTED_VALUE.test(asLabel(lineBefore(text, start, 60))) ? "a test's own value" : void 0;
}

// src/detect/pii/candidate.ts
var REMOVE_PERSONAL_DATA = "Remove it, or replace it with a made-up value; if it was pushed, follow your process for exposed personal data.";
function report(source, rule2, start, end) {
  const doubt = doubtAboutPerson(source, start, end);
  source.report({ rule: rule2, start, end, value: source.decode(start, end), rank: Rank.personalData, doubt });
  return true;
}
var JOINED_BEFORE = /(?:(?<!\\)[nrt]|[^\Wnrt]|\w-|\d[./]|[$#]\.|[\s(,=:-]\.)$/;
var JOINED_AFTER = /^(?:[\w@%]|-\w|[./]\d)/;
function standsAlone(text, start, end) {
  return !JOINED_BEFORE.test(text.slice(Math.max(0, start - 2), start)) && !JOINED_AFTER.test(text.slice(end, end + 2));
}
var MAX_LETTERS_BEFORE = 8;
var MAX_LETTERS_AFTER = 12;
var surroundings = ({ source, start, end }) => [
  Math.max(0, start - MAX_LETTERS_BEFORE),
  Math.min(source.text.length, end + MAX_LETTERS_AFTER)
];
function matchesAround(run, shape) {
  const { source, start, end } = run;
  const [from, to] = surroundings(run);
  const around2 = source.text.slice(from, to);
  const ranges = [];
  for (let found = matchAt(shape, around2, 0); found; found = shape.exec(around2)) {
    const [first, last] = [from + found.index, from + shape.lastIndex];
    if (first < end && last > start && standsAlone(source.text, first, last)) ranges.push([first, last]);
  }
  return ranges;
}

// src/detect/pii/made-up.ts
var COUNTING = "01234567890 09876543210";
var HELD_DOWN = /(?<held>\d)\k<held>{5}/;
var REPEATED = /(?<pair>\d\d)\k<pair>{3}|(?<group>\d{3,4})\k<group>{2}/;
var IN_BLOCKS = /(?<a>\d)\k<a>{2}(?<b>\d)\k<b>+(?<c>\d)\k<c>{2}|(?:(?<twice>\d)\k<twice>){5}/;
var PATTERNED = anyOf([HELD_DOWN, REPEATED, IN_BLOCKS]);
var digitsOf = (text) => text.replace(/\D+/g, "");
function counts(digits, length) {
  for (let at = 0; at + length <= digits.length; at++)
    if (COUNTING.includes(digits.slice(at, at + length))) return true;
  return false;
}
function looksMadeUp(digits) {
  return counts(digits, 6) || PATTERNED.test(digits);
}
var endsOf = (compact) => `${compact.slice(0, 4)}~${compact.slice(-4)}`;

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
var LABEL = anyWord(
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
    if (context.isLabelled(LABEL) || CHARGED.test(context.label) || EXPIRY_AFTER.test(source.text.slice(end, end + 24)))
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
var REACH3 = 160;
var PART_OF_NAME = /\b[A-Z][a-z]+(?=["']?[ ,;|\t]{1,3}["']?[A-Z][a-z.'A-Z])|(?<=[A-Z][a-z]{1,20}["']?[,;] ?["']?)[A-Z][a-z]+\b/g;
var PLACE = /\b[A-Z][a-z]{1,20} (?:Station|Airport|Street|Road|Avenue|Hotel|Hospital|School|Cent[er]{2}|Square|Museum)\b/g;
var PERSONAL_FACT = anyWord("dob|born|date of birth|birth ?date");
var FIELD_BREAK = /(?:[,;|\t(]| -| {2}) ?["']?(?:[A-Z]{1,2} ?)?$/;
function holdsName(text) {
  const parts = withoutAccents(text).replace(PLACE, "").match(PART_OF_NAME) ?? [];
  return parts.some((word) => isGivenName(word.toLowerCase()));
}
function isInPersonsRow(source, start, end) {
  if (!FIELD_BREAK.test(source.text.slice(Math.max(0, start - 7), start))) return false;
  const from = start - lineBefore(source.text, start, REACH3).length;
  const line = source.decode(from, end + lineLength(source.text.slice(end, end + REACH3)));
  return holdsName(line) || PERSONAL_FACT.test(asLabel(line));
}

// src/detect/pii/context.ts
var REACH4 = 200;
var REACH_AFTER = 50;
var MAX_LEAD = 80;
var MAX_WORDS_AFTER_LABEL = 6;
var GENERIC_WORD = anyWord(`number|numero|num|no|nr|value|val|values|text|data|content|string|str|long|int|raw|full
  formatted|default|home|work|primary|secondary|main|personal|address|to|td|dd|span|b|strong|p|div|code`);
var GENERIC_KEY = new RegExp(`^(?:${GENERIC_WORD.source} ?)+$`);
var ANOTHER_THING = anyWord(`order|invoice|tracking|serial|sku|isbn|ean|upc|gtin|imei|imsi|iccid|barcode|part|model
  timestamp|time|ts|epoch|millis|date|created|updated|version|build|hash|checksum|seed|nonce|count|size|length|limit|max|min
  amount|delta|offset|total|balance|price|ref|reference|transaction|txn|ticket|trace|session|request|batch|routing|ein|booking|regex|pattern|mask
  fingerprint|paid$|(?<!the (?:\\w+ )?)form$|token$|rows|bytes|downloads|views|job`);
var ILLUSTRATION = anyWord(`e g|eg|ej$|z b$|examples?|ejemplo|exemplo|exemple|beispiel|(?:sample|specimen)(?!.* (?:to|from)$)|dummy|fake|mock|placeholder
  for instance|like$|fictional|fictitious|sandbox|test (?:cards?|credit|numbers?|iban|ssn|visa|pan)|such as|format`);
var UNTELLING = `the|this|that|my|his|her|their|your|a|s|new|old|full|long|id|identity|identification|document|doc|account
  acct|personal|national|home|work|contact|direct|best|payment|office|private|tax|insurance`;
var SOME_NUMBER = anyWord(`(?!${anyWord(UNTELLING).source})[a-z]{2,} (?:number|no|num|code)(?: is)?$`);
var OF_ONE = "(?:for|on|of|with|in) (?:the|this|that|my|his|her|their|your|an?) (?:last |first )?";
var ASIDE = new RegExp(` ${OF_ONE}(?:order|invoice|booking|transaction|ticket|request)\\b`, "g");
var NO_PART_OF_LABEL = /(?<=\w)@[\w-]+\.[\w.-]+|^.*[A-Za-z]{3}\. (?=[A-Z][a-z]+ [a-z])/g;
var LAST_ESCAPED_LINE = /(?<=^|\\n)(?!.*\\n.*[a-z])/i;
var isDigit = (code2) => code2 >= 48 && code2 <= 57;
var isLetter2 = (code2) => (code2 | 32) >= 97 && (code2 | 32) <= 122 || code2 > 127;
function leadOf(source, start, floor) {
  const { text } = source;
  let end = start;
  const limit = Math.max(floor, start - REACH4);
  while (end > limit && !isLetter2(text.charCodeAt(end - 1))) end--;
  if (end === limit) return "";
  let from = end;
  const first = Math.max(floor, end - MAX_LEAD);
  for (let digits = 0; from > first && digits < 3 && !",;{}|	\r\n".includes(text[from - 1]); from--)
    digits = isDigit(text.charCodeAt(from - 1)) ? digits + 1 : 0;
  return labelOfLead(source.decode(from, Math.min(end + 1, start)).replace(/^\d{3}/, "000"));
}
var labelOfLead = memoised((written) => {
  const lead = written.replace(NO_PART_OF_LABEL, "");
  return asLabel(lead.slice(lead.search(LAST_ESCAPED_LINE))).replace(ASIDE, "");
});
var namesAnotherThing = memoised((label) => ANOTHER_THING.test(label.split(" ").slice(-3).join(" ")));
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
  wordsAfter;
  /** The words before the value, over several lines. */
  get before() {
    const from = Math.max(0, this.start - REACH4);
    this.wordsBefore ??= asLabel(this.source.decode(from, this.start));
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
    return namesAnotherThing(this.label);
  }
  /** Only digits and the odd letter or two stand around it, as in a list of codes. */
  get isAmongCodes() {
    return !/[A-Za-z\x80-\xff]{3}/.test(this.source.text.slice(Math.max(0, this.start - REACH4), this.end + REACH4));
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
    const { source, end } = this;
    this.wordsAfter ??= asLabel(source.decode(end, end + lineLength(source.text.slice(end, end + REACH_AFTER))));
    return words.test(this.before) || words.test(this.wordsAfter);
  }
};
function contextAt(source, start, end) {
  return new Context(source, start, end, cellAt(source, start));
}

// src/detect/pii/credits.ts
var DOCUMENT = oneOf(`authors contributors maintainers credits thanks codeowners owners copying copyright changelog
  changes history news (?:third.?party.?)?(?:licen[sc]es?|notices?) code.of.conduct security contributing citation humans`);
var MANIFEST = oneOf(String.raw`plugin\.xml pom\.xml chart\.yaml pkg-info pkgbuild \.mailmap \.all-contributorsrc
  (?:maintainers|contributors)\.(?:ya?ml|toml) (?:package|composer|bower)(?:-lock)?\.(?:json|lock) setup\.(?:py|cfg)
  (?:pyproject|cargo)\.toml [^/]+\.(?:gemspec|podspec|nuspec|cabal|license\.txt)`);
var PROSE_ENDING = String.raw`(?:-\w+)?(?:\.(?:md|markdown|txt|rst|adoc|cff))?`;
var CREDITS_PATH = new RegExp(`(?:^|/)(?:${DOCUMENT}${PROSE_ENDING}|${MANIFEST})$`, "i");
var isCreditsFile = ({ path }) => CREDITS_PATH.test(path);
var PERSON = `customers?|clients?|patients?|employees?|subscribers?|applicants?|candidates?|students?|tenants?|guests?
  buyers?|passengers?|vcard|members?|leads?|donors?|attendees?|cardholder|personal`;
var ABOUT_PERSON = anyWord(PERSON);
var ADDRESS_LABEL = anyWord("e ?mails?|mail|correo|courriel", "\u043F\u043E\u0447\u0442\u0430|\u90AE\u7BB1|\u30E1\u30FC\u30EB|\uC774\uBA54\uC77C");
var LOG_ENTRY = /^\W{0,2}(?:\w+": ?")?(?:\d{4}-\d\d-\d\d[ T]|[A-Z][a-z]{2} +\d+ )\d\d:\d\d/;
var AUTHORSHIP = anyWord(`authors?|authored|maintainers?|maintained|contributors?|contributed|copyright|committer|credits
  (?:signed off|updated|submitted|translation|proofreading|reviewed|acked|tested|reported|suggested) by
  (?:written|created|developed|modified|ported|patch|patches|translated|code) by
  gpg|thanks to(?! the)|translators?|developers?|packager|uploaders?|licen[sc]e|licen[sc]ed (?:under|to|by)|spdx|git config
  acknowledge?ments|vulnerabilit(?:y|ies)|security (?:issues?|reports?|(?:related )?bugs?)|code of conduct|unacceptable behaviou?r`);
var AUTHOR_WORD = /authors?|maintainers?|contributors?|developers/i;
var AUTHOR_LIST = anyWord(AUTHOR_WORD.source);
var REVIEW = anyWord("comments?|reviews?|stars|rating");
var BUSINESS_RECORD = anyWord("(?:order|form|ticket|invoice|refund|claim|payment) \\w+ by|requester|escalation");
var OWN_ADDRESS = anyWord("(?:my|his|her|home|personal|private) e ?mail(?: address)?(?: is)?$");
var ALSO_OF_ANYONE = /\b(?:developer|licen[sc]e)\b/g;
var LITTLE_BUT_A_NAME = /^\s*(?:\/[/*]+|[*#;%]+|--)\s*(?:(?!for |from )[^ ]+ +){0,4}[<(]$/;
var SIGNED_COMMENT = anyOf([LITTLE_BUT_A_NAME, /(?:TODO|FIXME)\($/, /\bby (?:\S+ ){1,3}[<(]$/]);
var CHANGE_LOG_ENTRY = /^(?:\d{4}-\d\d-\d\d {2}|\* \w{3} \w{3} +\d+ \d{4} )[^<:]+<$/;
var NAME_BEFORE = /[A-Z\x80-\xff]\S+ +[A-Z\x80-\xff]\S+(?: [a-z]*| [-|]+ |, | [<(])$/;
var HEADING = /^#{1,4} .*|^\w.{2,30}(?=\r?\n[-=]{3})/gm;
var HEADER_LENGTH = 3e3;
var above = ({ source, start }, reach) => source.text.slice(Math.max(0, start - reach), start);
var isKeyed = ({ context }) => ADDRESS_LABEL.test(context.label);
var isBracketed = ({ line, source, end }) => /[<(]$/.test(line) && /[>)]/.test(source.text.charAt(end));
var isPatch = ({ head }) => /^Subject: \[PATCH/m.test(head);
function isInFileHeader(mention) {
  const { source, start, line } = mention;
  if (source.origin + start > HEADER_LENGTH || /\.(?:md|txt|csv|log)$/i.test(source.path)) return false;
  const lines = above(mention, start).replace(/\/\*.*?(?:\*\/|$)/gs, "").split(/[\r\n]+/);
  if (!lines.every((earlier) => /^\s*(?:$|\/\/|[#;%]|--|<\?)/.test(earlier))) return false;
  return !/ (?:for|from|to|of) \S+ \S+ [<(]$/.test(line) && (/\bby\b/.test(line) || NAME_BEFORE.test(line));
}
function isInCreditList(mention) {
  if (!/^[\s"'*-]*[^<:=]{1,80}<$/.test(mention.line)) return false;
  const earlier = above(mention, 8e3).slice(0, -mention.line.length);
  if (!AUTHOR_WORD.test(earlier)) return false;
  const key = earlier.split(/[\r\n]+/).findLast((line) => /\S/.test(line) && !/@|^\s*(?:- |"[^:]*$)/.test(line));
  return AUTHOR_LIST.test(asLabel(key ?? ""));
}
var CREDIT_ROWS = [
  {
    name: "who wrote a review or a comment is a customer",
    isCredit: false,
    applies: ({ context: { label, cell } }) => /\bauthor e ?mail$/.test(label) && (cell?.columns ?? [label]).some((name) => REVIEW.test(name)),
    example: ["a.json", '{"comment_author_email": "ADDRESS"}']
  },
  {
    name: "a table's own column of addresses",
    isCredit: false,
    applies: ({ context: { cell } }) => !!cell && ADDRESS_LABEL.test(cell.column) && !AUTHORSHIP.test(cell.column),
    example: ["a.csv", "job,email\nTranslator,ADDRESS"]
  },
  {
    name: "orders and tickets are created and updated by someone too",
    isCredit: false,
    applies: ({ line }) => !/author|maintain|copyright|thanks|-by:/i.test(line) && (LOG_ENTRY.test(line) || /_by["']?: ?["']$/.test(line) || BUSINESS_RECORD.test(asLabel(line))),
    example: ["a.json", '{"created_by": "ADDRESS"}']
  },
  {
    name: "a copyright sign",
    isCredit: true,
    applies: ({ line }) => /\(c\)|\xc2\xa9/i.test(line),
    example: ["a.txt", "\xA9 2024 ADDRESS"]
  },
  {
    name: "labelled as an author's",
    isCredit: true,
    applies: ({ context }) => AUTHORSHIP.test(context.label),
    example: ["a.txt", "The client's maintainer: ADDRESS"]
  },
  {
    name: "a line about a customer, patient or the like",
    isCredit: false,
    applies: ({ line }) => ABOUT_PERSON.test(asLabel(line)),
    example: ["a.js", "run();\n// Affected customer <ADDRESS>"]
  },
  {
    name: "a signed comment",
    isCredit: true,
    applies: (mention) => isBracketed(mention) && SIGNED_COMMENT.test(mention.line),
    example: ["a.js", "run(); // TODO(ADDRESS)"]
  },
  {
    name: "an entry in a GNU or RPM change log",
    isCredit: true,
    applies: (mention) => isBracketed(mention) && CHANGE_LOG_ENTRY.test(mention.line),
    example: ["a.spec", "* Mon Jan 5 2026 Ada Berg <ADDRESS> - 1.0"]
  },
  {
    name: "a gettext translator, with the years",
    isCredit: true,
    applies: ({ line, source, end }) => line.startsWith("# ") && /^>, (?:19|20)\d\d/.test(source.text.slice(end, end + 7)),
    example: ["a.po", "# maria del mar de la torre <ADDRESS>, 2021."]
  },
  {
    name: "a patch's sender",
    isCredit: true,
    applies: ({ line, source }) => line.startsWith("From:") && source.state(isPatch),
    example: ["a.patch", "From: Ada Berg <ADDRESS>\nSubject: [PATCH] Fix it"]
  },
  {
    name: "someone's own address, given in a message",
    isCredit: false,
    applies: ({ context }) => OWN_ADDRESS.test(context.label),
    example: ["a.json", '{"author": "Ada", "text": "my email is ADDRESS"}']
  },
  {
    name: "a line about authorship",
    isCredit: true,
    applies: (mention) => AUTHORSHIP.test(asLabel(mention.line).replace(ALSO_OF_ANYONE, (word) => isKeyed(mention) ? "" : word)),
    example: ["a.txt", "Written by Ada Berg, Oslo, ADDRESS"]
  },
  {
    name: "a name in the comment that opens a file",
    isCredit: true,
    applies: isInFileHeader,
    example: ["a.c", "/* A parser.\n   Ada Berg, ADDRESS */"]
  },
  {
    name: "one of many names under a key such as authors",
    isCredit: true,
    applies: isInCreditList,
    example: ["a.txt", `Authors:
${"A. Person <a@example.com>\n".repeat(12)}Ada Berg <ADDRESS>`]
  },
  {
    name: "a field just below such a key",
    isCredit: true,
    applies: (mention) => (isBracketed(mention) || isKeyed(mention) || !/[=(]/.test(mention.line)) && AUTHOR_LIST.test(mention.context.before),
    example: ["a.yaml", "maintainers:\n  - name: Ada\n    email: ADDRESS"]
  },
  {
    name: "a document's section of credits",
    isCredit: true,
    applies: (mention) => /\.(?:md|rst)$/i.test(mention.source.path) && AUTHORSHIP.test(asLabel(above(mention, 2e3).match(HEADING)?.at(-1) ?? "")),
    example: ["a.md", "## Credits\n\nAda, ADDRESS"]
  }
];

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
function identifierWords(text) {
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
var WELL_FORMED = /:\/\/|a-z|A-Z|0-9|^\(\?[ims]{1,3}[:)]|\(\?[=:!].*\)[^(]*[$(]|[$#%]\{[\w.]{2,}\}|^\$\{.*\}$|^<%=|^%env\(|^%Y|^\$[a-z]{2}\w+:\$[a-z]{2}/;
function isScrambled(value) {
  if (!/^(?=.*[A-Z]{2}|(?:.*[A-Z]){5})(?=.*[a-z])[\w+/()-]{12,64}$/.test(value)) return false;
  const words = identifierWords(value);
  const known = words.filter((word) => word.length > 2 && isProgrammersWord(word)).join("");
  return words.length * 5 >= value.length && known.length < 4 && randomness(value) >= 6;
}
var EDGE = 26;
var DIGIT_BITS = Math.log2(10);
var SEPARATORS = new Set(Buffer.from(" -_./:"));
function classOf(code2) {
  if (code2 >= 97 && code2 <= 122) return "lower";
  if (code2 >= 65 && code2 <= 90) return "upper";
  if (code2 >= 48 && code2 <= 57) return "digit";
  return code2 > 126 || SEPARATORS.has(code2) ? "separator" : "symbol";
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
    const code2 = value.charCodeAt(i);
    const current = classOf(code2);
    const letter = current === "lower" || current === "upper" ? (code2 | 32) - 97 : EDGE;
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
var SOMETHING = oneOf(`domain company corp org site website host server app email provider business acme(?:-?(?:corp|inc))?
  foo bar baz foobar abc xyz sample demo dummy fake doe contoso fabrikam mailinator yopmail somewhere nowhere work home
  ejemplo exemple exemplo beispiel [a-z]`);
var WHOSE = oneOf("my your some the our other test fake");
var PLACEHOLDER_DOMAIN = new RegExp(String.raw`(?:^|\.)(?:${WHOSE}-?)?${SOMETHING}\.(?:com?\.)?[a-z]+$`);
var SERVICE = oneOf(`gserviceaccount.com amazonaws.com sentry.io openssh.com libssh.org googlegroups.com
  calendar.google.com whatsapp.net`);
var MACHINE_DOMAIN = new RegExp(String.raw`no-?reply|(?:^|\.)${SERVICE}$|^lists?\.`);
var EXTENSION = oneOf(`png jpe?g gif svg webp avif ico pdf [cm]?[jt]sx? json css html? ya?ml txt tgz gz zip service
  socket timer patch`);
var FILE_EXTENSION = new RegExp(String.raw`\.${EXTENSION}$`);
var NO_PERSONS_DOMAIN = anyOf([RESERVED_DOMAIN, PLACEHOLDER_DOMAIN, MACHINE_DOMAIN, FILE_EXTENSION]);
var ROLES4 = wordSet(`
  abuse accounting accounts admin administrator alerts api app billing booking bookings bot bounce bounces bugs build
  careers ci community compliance conduct contact customerservice daemon deploy dev developer developers devops docs dpo
  donotreply engineering enquiries events feedback finance git hello help helpdesk hi hostmaster hr info infra
  inquiries invoices it jobs kontakt legal mailer maintainers marketing media monitoring news newsletter noc noreply
  notifications notify office oncall opensource ops orders oss partners payments payroll postmaster press privacy qa
  reception recruiting release reply robot root sales security service services staff support sysadmin system team
  webmaster returns refunds shipping success svc eng platform inbox accessibility procurement purchasing reservations`);
var PLACEHOLDER_WORDS = wordSet(`
  a b c t x y from to no one firstlast abc def xyz xxx xxxx asdf qwerty foo bar baz foobar me my you your our the some any new old other another
  user users username name first last firstname lastname surname fname lname full email mail e address addr id account
  gmail someone somebody anyone nobody unknown person recipient receiver sender customer client friend here test tester testing
  demo dummy fake sample example placeholder valid invalid usuario correo nombre apellido tu seu votre nom prenom
  adresse vorname nachname dein deine ihre nome sobrenome cognome tuo naam voornaam achternaam ejemplo exemple exemplo beispiel`);
var NOBODY = oneOf("(?:john|jane|jon|j)?doe (?:max|erika)?mustermann (?:joe|fred)bloggs");
var YOUR = oneOf("your my some test dummy fake sample example tu su seu tuo votre deine?");
var FIELD = oneOf("e?mail correo nombre nome? user name account address gmail id app");
var PLACEHOLDER_NAME = new RegExp(`^(?:${NOBODY}|${YOUR}${FIELD}+)$|e?mailaddress$|.{4}email$`);
var STOCK_NAME = /^(?:(?:john|jane)[._]?smith|alice|bob|john|jane)$/;
var isConsumerDomain = (domain) => CONSUMER_DOMAINS.has(domain) || CONSUMER_FAMILY.test(domain);
var isEverydayWord = (word) => word.length > 2 && !isGivenName(word) && (isProgrammersWord(word) || /^(?:science|design|product|people)$/.test(word));
function couldBePersonal(local, domain) {
  if (!isConsumerDomain(domain) && NO_PERSONS_DOMAIN.test(domain)) return false;
  const mailbox = local.split("+", 1)[0];
  const words = mailbox.match(/[a-z]+/g) ?? [];
  if (words.length === 0) return isConsumerDomain(domain) && !/12345/.test(mailbox);
  if (STOCK_NAME.test(mailbox) || PLACEHOLDER_NAME.test(words.join("")) || PLACEHOLDER_WORDS.has(words.join("")) || words.every((word) => PLACEHOLDER_WORDS.has(word)))
    return false;
  if (!isConsumerDomain(domain) && (/^(?:svc|qa|sa|ci)[._-]/.test(mailbox) || words.every(isEverydayWord)))
    return false;
  const isRole = (word) => ROLES4.has(word) && (word.length > 3 || word === "bot" || word === "app" || words.length === 1);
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
var MEMBER_NAME = /[a-z][A-Z]\w*$/;
var LOCAL_CHARACTER = /[\w.+'-]/;
var RECORD = anyWord(
  `${PERSON}|(?:first|last|full|given|family) ?name|surname|dob|birth(?:day|date)?|phone|mobile|ssn|street|shipping`
);
var SOMEONES = anyWord(
  "(?:his|her) (?:\\w+ )?(?:e ?mail|address)(?: is)?$|(?:reach|contact|e ?mail) (?:him|her) (?:at|on)$"
);
var NAME_KEY = anyWord("name|cn");
var OF_ONE_PERSON = anyWord("^(?:(?:first|last|full) ?)?name$|surname|employee|customer|dob|salary");
var GROUP = anyWord("^(?:team|queue|list|group|dept|department|service|alias|mailbox)(?: name)?$");
function localStart(text, at) {
  let start = at;
  while (at - start <= MAX_LOCAL_LENGTH && LOCAL_CHARACTER.test(text[start - 1] ?? "")) start--;
  if (text[start - 1] === "\\") start += /^(?:u[\da-f]{4}|[nrt])?/i.exec(text.slice(start, at))?.[0].length ?? 0;
  return start + text.slice(start, at).search(/(?<![a-z\d])(?![\w.+-]*(?<!(?:^|[^a-z])[a-z]?[od])')[a-z\d]|$/i);
}
function isLogin(text, start, end) {
  const before2 = lineBefore(text, start, 80);
  return /\/\/(?:[^\s/"',]*:)?$|\b(?:ssh|scp|sftp|rsync)\b|[\w+/=]{40} $|[$%{]$/.test(before2) || /^:[\w~-]*\//.test(text.slice(end, end + 40));
}
function isInCorrespondence({ text, head }, start, local, context) {
  const line = lineBefore(text, start);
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
var emailDetector = (creditRows = CREDIT_ROWS) => ({
  kind: "pii",
  triggers: { shapes: ["at-sign"] },
  inspect(source, at) {
    const { text } = source;
    const end = text.charCodeAt(at - 1) < 48 ? -1 : endOf(DOMAIN, text, at + 1);
    if (end < 0 || MEMBER_NAME.test(text.slice(at, end))) return void 0;
    if (source.state(isCreditsFile)) return text.length;
    const start = localStart(text, at);
    if (start === at || at - start > MAX_LOCAL_LENGTH) return end;
    const [local, domain] = [text.slice(start, at).toLowerCase(), text.slice(at + 1, end).toLowerCase()];
    if (!couldBePersonal(local, domain) || isLogin(text, start, end)) return end;
    const context = contextAt(source, start, end);
    const isPersonal2 = isConsumerDomain(domain) || isInRecord(source, start, local, context) || isInCorrespondence(source, start, local, context);
    if (context.isIllustration || !isPersonal2) return end;
    const mention = { source, start, end, context, line: lineBefore(text, start, 160).split("\\n").at(-1) };
    if (!creditRows.find((row) => row.applies(mention))?.isCredit) report(source, EMAIL, start, end);
    return end;
  }
});

// src/detect/pii/iban.lazy.ts
var chunk4;
var ibanLength = (...args) => (chunk4 ??= require("./detect-pii-iban.cjs")).ibanLength(...args);
var isIban = (...args) => (chunk4 ??= require("./detect-pii-iban.cjs")).isIban(...args);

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

// src/detect/pii/layout.ts
var SORTS = 3;
function sortOf(byte) {
  if (byte >= 48 && byte <= 57) return 0 /* Digit */;
  return (byte | 32) >= 97 && (byte | 32) <= 122 ? 1 /* Letter */ : 2 /* Other */;
}
var BACKSLASH4 = 92;
function schemesLaidOut({ next, schemes }, bytes, from, to) {
  const isEdge = (at) => at < from || at >= to || sortOf(bytes[at]) === 2 /* Other */;
  let found = [];
  for (let start = from; start < to; start++) {
    if (!isEdge(start - 1) && (start < 2 || bytes[start - 2] !== BACKSLASH4)) continue;
    let node = 0;
    for (let at = start; at < to; at++) {
      node = next[node * SORTS + sortOf(bytes[at])];
      if (node === 0) break;
      const ending = schemes[node];
      if (ending.length > 0 && isEdge(at + 1))
        found = found.length === 0 ? ending : [.../* @__PURE__ */ new Set([...found, ...ending])].sort((a, b) => a - b);
    }
  }
  return found;
}

// src/detect/pii/layouts.computed.ts
var LAYOUTS = /* @__PURE__ */ JSON.parse('{"next":[1,27,0,2,0,554,3,0,149,4,0,15,5,0,107,6,0,10,7,271,89,8,1020,250,9,144,102,88,0,129,11,0,0,12,352,0,13,0,331,14,146,147,313,0,1109,16,0,0,17,0,0,18,0,22,19,431,95,20,0,410,21,0,0,94,0,137,23,0,0,24,512,0,25,0,491,26,0,0,473,0,0,166,28,200,29,121,58,30,0,0,31,0,44,32,0,0,33,0,38,34,0,0,1028,35,36,0,0,0,1029,37,0,0,0,0,39,0,0,40,0,0,0,41,42,0,0,0,0,43,0,0,0,0,45,0,0,46,0,0,47,0,52,48,0,0,0,49,50,0,0,0,0,51,0,0,0,0,53,0,0,54,0,0,0,55,56,0,0,0,0,57,0,0,0,0,59,0,0,60,0,0,61,0,74,62,0,0,63,0,68,64,0,0,0,65,66,0,0,0,0,67,0,0,0,0,69,0,0,70,0,0,0,71,72,0,0,0,0,73,0,0,0,0,75,0,0,76,0,0,77,0,82,78,0,0,0,79,80,0,0,0,0,81,0,0,0,0,83,0,0,84,0,0,0,85,86,0,0,0,0,87,0,0,0,0,100,0,241,90,0,0,91,0,0,92,0,1074,93,978,133,132,0,1050,136,0,401,96,0,0,97,0,0,98,0,0,99,0,141,140,0,0,101,0,1030,235,0,1042,103,145,0,104,0,1096,105,0,0,106,0,0,1089,0,1092,108,0,0,109,0,0,110,0,974,111,0,1230,112,0,116,113,0,980,114,0,1228,115,0,0,0,0,0,117,0,0,118,0,0,119,0,0,120,0,0,0,0,0,0,122,0,1212,123,0,124,963,0,125,0,0,126,0,0,127,0,0,0,128,0,0,0,0,130,0,0,131,0,0,1081,0,0,1046,0,0,134,0,0,135,0,0,0,0,0,394,0,1036,138,0,0,139,0,0,0,0,0,0,0,0,142,0,0,143,0,0,0,0,0,919,0,924,930,0,935,0,0,0,904,148,0,0,0,0,150,0,0,151,0,0,152,0,1000,153,0,159,154,0,991,155,0,1239,907,156,157,941,0,946,910,158,0,952,0,957,160,0,0,161,0,0,162,0,0,913,163,164,0,0,0,916,165,0,0,0,0,167,0,183,168,0,0,169,0,0,170,0,176,171,0,0,172,1024,1025,1060,173,174,0,0,0,0,175,0,0,0,0,177,0,0,178,0,0,179,0,0,0,180,181,0,0,0,0,182,0,0,0,0,184,0,0,185,0,0,186,0,0,187,0,193,188,0,0,189,0,0,0,190,191,0,0,0,0,192,0,0,0,0,194,0,0,195,0,0,196,0,0,0,197,198,0,0,0,0,199,0,0,0,0,201,0,0,202,0,218,203,0,0,204,0,0,205,0,211,206,0,0,207,0,0,0,208,209,0,0,0,0,210,0,0,0,0,212,0,0,213,0,0,214,0,0,0,215,216,0,0,0,0,217,0,0,0,0,219,0,0,220,0,0,221,0,0,222,0,228,223,0,0,224,0,0,0,225,226,0,0,0,0,227,0,0,0,0,229,0,0,230,0,0,231,0,0,0,232,233,0,0,0,0,234,0,0,0,0,236,0,238,237,0,0,1056,0,0,239,0,0,240,0,0,0,0,0,242,0,0,243,0,0,244,0,1044,245,0,247,246,0,0,0,0,0,248,0,0,249,0,0,0,0,0,251,1022,0,252,0,0,253,0,0,254,0,262,255,0,1033,256,0,0,257,0,259,258,0,0,0,0,0,260,0,0,261,0,0,0,0,0,263,0,0,264,0,0,265,0,0,266,0,268,267,0,0,0,0,0,269,0,0,270,0,0,0,0,0,272,0,292,273,0,0,274,0,0,275,979,283,276,0,0,277,0,0,278,0,280,279,0,0,0,0,0,281,0,0,282,0,0,0,0,0,284,0,0,285,0,0,286,0,0,287,0,289,288,0,0,0,0,0,290,0,0,291,0,0,0,0,0,293,0,0,294,0,0,295,0,0,296,0,304,297,0,0,298,0,0,299,0,301,300,0,0,0,0,0,302,0,0,303,0,0,0,0,0,305,0,0,306,0,0,307,0,0,308,0,310,309,0,0,0,0,0,311,0,0,312,0,0,0,0,0,314,0,322,315,0,0,316,0,1062,317,0,319,318,0,0,0,0,0,320,0,0,321,0,0,0,0,0,323,0,0,324,0,0,325,0,1064,326,0,328,327,0,0,0,0,0,329,0,0,330,0,0,0,0,0,332,0,0,333,0,0,334,0,0,335,0,343,336,0,0,337,0,0,338,0,340,339,0,0,0,0,0,341,0,0,342,0,0,0,0,0,344,0,0,345,0,0,346,0,0,347,0,349,348,0,0,0,0,0,350,0,0,351,0,0,0,0,0,353,0,373,354,0,0,355,0,0,356,0,364,357,0,0,358,0,0,359,0,361,360,0,0,0,0,0,362,0,0,363,0,0,0,0,0,365,0,0,366,0,0,367,0,0,368,0,370,369,0,0,0,0,0,371,0,0,372,0,0,0,0,0,374,0,0,375,0,0,376,0,0,377,0,385,378,0,0,379,0,0,380,0,382,381,0,0,0,0,0,383,0,0,384,0,0,0,0,0,386,0,0,387,0,0,388,0,0,389,0,391,390,0,0,0,0,0,392,0,0,393,0,0,0,0,0,395,0,0,396,0,398,397,0,0,0,0,0,399,0,0,400,0,0,0,0,0,402,0,0,403,0,0,404,0,0,405,0,407,406,0,0,0,0,0,408,0,0,409,0,0,0,0,0,411,0,0,412,0,0,413,0,0,414,0,422,415,0,1039,416,0,0,417,0,419,418,0,0,0,0,0,420,0,0,421,0,0,0,0,0,423,0,0,424,0,0,425,0,0,426,0,428,427,0,0,0,0,0,429,0,0,430,0,0,0,0,0,432,0,452,433,0,0,434,0,0,435,0,443,436,0,0,437,0,0,438,0,440,439,0,0,0,0,0,441,0,0,442,0,0,0,0,0,444,0,0,445,0,0,446,0,0,447,0,449,448,0,0,0,0,0,450,0,0,451,0,0,0,0,0,453,0,0,454,0,0,455,0,0,456,0,464,457,0,0,458,0,0,459,0,461,460,0,0,0,0,0,462,0,0,463,0,0,0,0,0,465,0,0,466,0,0,467,0,0,468,0,470,469,0,0,0,0,0,471,0,0,472,0,0,0,0,0,474,0,482,475,0,0,476,0,0,477,0,479,478,0,0,0,0,0,480,0,0,481,0,0,0,0,0,483,0,0,484,0,0,485,0,0,486,0,488,487,0,0,0,0,0,489,0,0,490,0,0,0,0,0,492,0,0,493,0,0,494,0,0,495,0,503,496,0,0,497,0,0,498,0,500,499,0,0,0,0,0,501,0,0,502,0,0,0,0,0,504,0,0,505,0,0,506,0,0,507,0,509,508,0,0,0,0,0,510,0,0,511,0,0,0,0,0,513,0,533,514,0,0,515,0,0,516,0,524,517,0,0,518,0,0,519,0,521,520,0,0,0,0,0,522,0,0,523,0,0,0,0,0,525,0,0,526,0,0,527,0,0,528,0,530,529,0,0,0,0,0,531,0,0,532,0,0,0,0,0,534,0,0,535,0,0,536,0,0,537,0,545,538,0,0,539,0,0,540,0,542,541,0,0,0,0,0,543,0,0,544,0,0,0,0,0,546,0,0,547,0,0,548,0,0,549,0,551,550,0,0,0,0,0,552,0,0,553,0,0,0,0,0,555,0,0,556,0,0,557,0,730,558,0,1257,559,0,644,560,602,0,561,0,581,562,0,0,563,0,0,564,0,572,565,0,0,566,0,1066,567,0,569,568,0,0,0,0,0,570,0,0,571,0,0,0,0,0,573,0,0,574,0,0,575,0,1068,576,0,578,577,0,0,0,0,0,579,0,0,580,0,0,0,0,0,582,1256,0,583,0,0,584,0,0,585,0,593,586,0,0,587,0,0,588,0,590,589,0,0,0,0,0,591,0,0,592,0,0,0,0,0,594,0,0,595,0,0,596,0,0,597,0,599,598,0,0,0,0,0,600,0,0,601,0,0,0,0,0,603,0,623,604,0,0,605,0,0,606,0,614,607,0,0,608,0,0,609,0,611,610,0,0,0,0,0,612,0,0,613,0,0,0,0,0,615,0,0,616,0,0,617,0,0,618,0,620,619,0,0,0,0,0,621,0,0,622,0,0,0,0,0,624,0,0,625,0,0,626,0,0,627,0,635,628,0,0,629,0,0,630,0,632,631,0,0,0,0,0,633,0,0,634,0,0,0,0,0,636,0,0,637,0,0,638,0,0,639,0,641,640,0,0,0,0,0,642,0,0,643,0,0,0,0,0,645,0,0,646,688,0,647,0,667,648,0,0,649,0,0,650,0,658,651,0,0,652,0,1070,653,0,655,654,0,0,0,0,0,656,0,0,657,0,0,0,0,0,659,0,0,660,0,0,661,0,1072,662,0,664,663,0,0,0,0,0,665,0,0,666,0,0,0,0,0,668,0,0,669,0,0,670,0,0,671,0,679,672,0,0,673,0,0,674,0,676,675,0,0,0,0,0,677,0,0,678,0,0,0,0,0,680,0,0,681,0,0,682,0,0,683,0,685,684,0,0,0,0,0,686,0,0,687,0,0,0,0,0,689,0,709,690,0,0,691,0,0,692,0,700,693,0,0,694,0,0,695,0,697,696,0,0,0,0,0,698,0,0,699,0,0,0,0,0,701,0,0,702,0,0,703,0,0,704,0,706,705,0,0,0,0,0,707,0,0,708,0,0,0,0,0,710,0,0,711,0,0,712,0,0,713,0,721,714,0,0,715,0,0,716,0,718,717,0,0,0,0,0,719,0,0,720,0,0,0,0,0,722,0,0,723,0,0,724,0,0,725,0,727,726,0,0,0,0,0,728,0,0,729,0,0,0,0,0,731,0,0,732,0,0,733,0,818,734,776,0,735,0,755,736,0,0,737,0,0,738,0,746,739,0,0,740,0,0,741,0,743,742,0,0,0,0,0,744,0,0,745,0,0,0,0,0,747,0,0,748,0,0,749,0,0,750,0,752,751,0,0,0,0,0,753,0,0,754,0,0,0,0,0,756,0,0,757,0,0,758,0,0,759,0,767,760,0,0,761,0,0,762,0,764,763,0,0,0,0,0,765,0,0,766,0,0,0,0,0,768,0,0,769,0,0,770,0,0,771,0,773,772,0,0,0,0,0,774,0,0,775,0,0,0,0,0,777,0,797,778,0,0,779,0,0,780,0,788,781,0,0,782,0,0,783,0,785,784,0,0,0,0,0,786,0,0,787,0,0,0,0,0,789,0,0,790,0,0,791,0,0,792,0,794,793,0,0,0,0,0,795,0,0,796,0,0,0,0,0,798,0,0,799,0,0,800,0,0,801,0,809,802,0,0,803,0,0,804,0,806,805,0,0,0,0,0,807,0,0,808,0,0,0,0,0,810,0,0,811,0,0,812,0,0,813,0,815,814,0,0,0,0,0,816,0,0,817,0,0,0,0,0,819,0,0,820,862,0,821,0,841,822,0,0,823,0,0,824,0,832,825,0,0,826,0,0,827,0,829,828,0,0,0,0,0,830,0,0,831,0,0,0,0,0,833,0,0,834,0,0,835,0,0,836,0,838,837,0,0,0,0,0,839,0,0,840,0,0,0,0,0,842,0,0,843,0,0,844,0,0,845,0,853,846,0,0,847,0,0,848,0,850,849,0,0,0,0,0,851,0,0,852,0,0,0,0,0,854,0,0,855,0,0,856,0,0,857,0,859,858,0,0,0,0,0,860,0,0,861,0,0,0,0,0,863,0,883,864,0,0,865,0,0,866,0,874,867,0,0,868,0,0,869,0,871,870,0,0,0,0,0,872,0,0,873,0,0,0,0,0,875,0,0,876,0,0,877,0,0,878,0,880,879,0,0,0,0,0,881,0,0,882,0,0,0,0,0,884,0,0,885,0,0,886,0,0,887,0,895,888,0,0,889,0,0,890,0,892,891,0,0,0,0,0,893,0,0,894,0,0,0,0,0,896,0,0,897,0,0,898,0,0,899,0,901,900,0,0,0,0,0,902,0,0,903,0,0,0,0,0,905,0,1128,906,0,0,1120,0,0,908,0,988,909,0,1237,1139,0,0,911,0,1163,912,0,0,1155,0,0,914,0,1182,915,0,0,1174,0,0,917,0,1201,918,0,0,1193,0,0,920,0,0,921,0,922,0,0,0,923,0,0,0,0,0,925,0,0,926,0,0,927,0,928,0,0,0,929,0,0,0,0,0,931,0,0,932,0,933,0,0,0,934,0,0,0,0,0,936,0,0,937,0,0,938,0,939,0,0,0,940,0,0,0,0,0,942,0,0,943,0,944,0,0,0,945,0,0,0,0,0,947,0,0,948,0,0,949,0,950,0,0,0,951,0,0,0,0,0,953,0,0,954,0,955,0,0,0,956,0,0,0,0,0,958,0,0,959,0,0,960,0,961,0,0,0,962,0,0,0,0,0,964,0,0,965,0,0,0,966,0,967,0,0,968,0,0,0,969,0,970,0,0,971,0,0,972,0,0,0,973,0,0,0,0,975,0,0,976,0,0,977,0,0,983,0,985,0,0,0,0,0,0,981,0,0,982,0,0,0,0,0,984,0,0,0,0,0,986,0,0,987,0,0,0,0,0,989,0,0,990,0,0,1147,0,0,992,0,0,993,0,0,994,0,0,995,0,997,996,0,0,0,0,0,998,0,0,999,0,0,0,0,0,1001,0,0,1002,0,0,1003,0,1011,1004,0,1248,1005,0,0,1006,0,1008,1007,0,1246,0,0,0,1009,0,0,1010,0,0,0,0,0,1012,0,0,1013,0,0,1014,0,0,1015,0,1017,1016,0,0,0,0,0,1018,0,0,1019,0,0,0,0,0,0,1021,0,0,0,0,0,1023,0,0,0,0,0,0,0,1026,1027,0,0,0,0,0,0,0,0,0,0,0,0,0,1031,0,0,1032,0,0,0,0,0,1034,0,0,1035,0,0,0,0,0,1037,0,0,1038,0,0,0,0,0,1040,0,0,1041,0,0,0,0,0,1043,0,0,1079,0,0,1045,0,0,0,0,0,1047,0,1048,0,0,0,1049,0,0,0,0,0,1051,0,0,1052,0,0,1053,0,1054,0,0,0,1055,0,0,0,0,0,1057,0,0,1058,1059,0,0,0,0,0,0,0,1061,0,0,0,0,0,1063,0,0,1107,0,0,1065,0,0,0,0,0,1067,0,0,0,0,0,1069,0,0,0,0,0,1071,0,0,0,0,0,1073,0,0,0,0,0,1075,0,0,1076,0,0,1077,0,0,1078,0,0,0,0,0,1080,0,0,0,0,0,1082,0,1085,1083,0,0,1084,0,0,0,0,0,1086,0,0,1087,0,0,1088,0,0,0,0,0,1090,0,0,1091,0,0,0,0,0,1093,0,0,1094,0,0,1095,0,0,0,0,0,1097,0,0,1098,0,0,1099,0,0,1100,0,1103,1101,0,0,1102,0,0,0,0,0,1104,0,0,1105,0,0,1106,0,0,0,0,0,1108,0,0,0,0,0,1110,0,0,1111,0,0,1112,0,0,1113,0,1116,1114,0,0,1115,0,0,0,0,0,1117,0,0,1118,0,0,1119,0,0,0,0,0,1121,0,1124,1122,0,0,1123,0,0,0,0,0,1125,0,0,1126,0,0,1127,0,0,0,0,0,1129,0,0,1130,0,0,1131,0,0,1132,0,1135,1133,0,0,1134,0,0,0,0,0,1136,0,0,1137,0,0,1138,0,0,0,0,0,1140,0,1143,1141,0,0,1142,0,0,0,0,0,1144,0,0,1145,0,0,1146,0,0,0,0,0,1148,0,1151,1149,0,0,1150,0,0,0,0,0,1152,0,0,1153,0,0,1154,0,0,0,0,0,1156,0,1159,1157,0,0,1158,0,0,0,0,0,1160,0,0,1161,0,0,1162,0,0,0,0,0,1164,0,0,1165,0,0,1166,0,0,1167,0,1170,1168,0,0,1169,0,0,0,0,0,1171,0,0,1172,0,0,1173,0,0,0,0,0,1175,0,1178,1176,0,0,1177,0,0,0,0,0,1179,0,0,1180,0,0,1181,0,0,0,0,0,1183,0,0,1184,0,0,1185,0,0,1186,0,1189,1187,0,0,1188,0,0,0,0,0,1190,0,0,1191,0,0,1192,0,0,0,0,0,1194,0,1197,1195,0,0,1196,0,0,0,0,0,1198,0,0,1199,0,0,1200,0,0,0,0,0,1202,0,0,1203,0,0,1204,0,0,1205,0,1208,1206,0,0,1207,0,0,0,0,0,1209,0,0,1210,0,0,1211,0,0,0,0,0,1213,0,0,1214,0,0,1215,0,0,1216,0,0,1217,0,0,0,1218,0,0,1219,0,0,1220,0,0,1221,0,0,1222,0,0,1223,0,1224,1226,0,1225,0,0,0,0,0,1227,0,0,0,0,0,1229,0,0,0,0,0,1231,1255,0,1232,0,0,1233,0,0,1234,0,1235,0,0,0,1236,0,0,0,0,0,1238,0,0,0,0,0,1240,0,0,1241,0,0,1242,0,0,1243,0,1244,0,0,0,1245,0,0,0,0,0,1247,0,0,0,0,0,1249,0,0,1250,0,0,1251,0,0,1252,0,1253,0,0,0,1254,0,0,0,0,0,0,0,0,0,0,0,1258,0,0,1259,0,0,1260,0,0,0,0,1261,1262,1263,0,0,0,0,0,0,0],"schemes":[[],[],[],[],[],[],[],[],[38],[0,3,13,22,29,38],[],[],[],[],[0],[],[],[],[],[],[38],[0,3,13,22,38],[],[],[],[],[0],[],[],[],[],[],[],[],[],[1,24],[],[1,24],[],[],[],[1],[],[1],[],[],[],[],[],[1],[],[1],[],[],[],[1],[],[1],[],[],[],[],[],[],[],[1],[],[1],[],[],[],[1],[],[1],[],[],[],[],[],[1],[],[1],[],[],[],[1],[],[1],[2,16,19,21,27],[],[],[38],[3,13,22,38],[2,16,17,19,21],[2],[],[],[38],[3,13,22,38],[2],[6,10,14,18,20,28,40],[4,16,26],[],[29,41],[],[10],[4,16],[],[],[],[],[],[13],[],[20,40],[4],[],[],[],[],[4],[],[],[],[],[],[],[],[5],[],[],[6,20],[6,18,20],[],[],[6,20],[6],[],[],[6],[6],[],[],[6],[7],[7,41],[7],[],[7,41],[],[],[],[],[],[],[],[7],[],[7,41],[],[],[],[],[7],[],[7,41],[],[],[],[],[],[],[24],[8],[],[8],[],[],[],[],[8],[],[8],[],[],[],[],[],[],[],[8],[],[8],[],[],[],[],[8],[],[8],[],[],[],[],[],[],[],[],[8],[],[8],[],[],[],[],[8],[],[8],[],[],[],[],[],[],[],[8],[],[8],[],[],[],[],[8],[],[8],[15,25,30,33,34,37],[],[9,36],[],[],[9],[],[40],[],[30,34],[],[9],[],[],[9],[],[41],[],[],[40],[],[25],[],[9],[],[],[9],[],[40],[],[],[],[9],[],[],[9],[],[],[],[],[17],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[10],[],[34,37],[],[9,36],[],[],[9],[],[],[],[34],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[25],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[25],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[],[],[],[],[34],[],[9],[],[],[9],[],[],[],[34],[],[9],[],[],[9],[],[41],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[34],[],[9],[],[],[9],[],[],[],[34],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[],[],[],[9],[],[],[9],[],[],[],[],[],[9],[],[],[9],[41],[],[10],[],[],[10,20,40],[41],[],[10],[],[],[10],[41],[],[10],[],[],[11],[],[11],[],[],[],[11],[],[11],[],[],[11],[],[11],[],[],[],[11],[],[11],[],[],[11],[],[11],[],[],[],[11],[],[11],[],[],[11],[],[11],[],[],[],[11],[],[11],[],[],[],[],[],[],[],[],[],[],[12],[],[],[],[13],[17],[17],[],[],[20],[],[20],[],[],[20],[],[],[20],[],[],[],[],[],[20],[],[],[20],[],[],[],[],[],[],[],[20,40],[],[],[20],[],[],[],[],[],[20],[],[],[20],[23],[23],[23,41],[23],[24],[],[24],[24],[24],[24],[],[],[25],[],[],[25],[],[],[25],[],[],[25],[],[30,34,37],[],[30,34],[],[30,33],[],[30],[],[],[],[30],[],[30],[],[],[31],[31],[],[32],[],[34,37],[],[34],[],[34],[],[34],[],[34],[],[34],[],[],[],[],[35],[],[36],[],[],[],[36],[],[],[],[36],[],[],[36],[],[],[],[36],[],[],[],[],[],[],[36],[],[],[],[36],[],[36],[],[],[],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[36],[],[],[],[],[],[],[36],[],[],[],[36],[],[],[],[],[],[],[],[],[],[],[],[],[],[39],[],[39],[],[40],[],[41],[],[],[40],[],[40],[],[40],[],[],[],[],[40],[],[40],[],[40],[],[],[],[],[40],[],[40],[41],[41],[],[],[],[],[],[41],[41]]}');

// src/detect/pii/schemes.ts
var sourceOf = (shape) => shape.replaceAll("_", "[ .-]?");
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
var chunk5;
var isValidId = (...args) => (chunk5 ??= require("./detect-pii-stdnum.cjs")).isValidId(...args);

// src/detect/pii/national-id.ts
var ANY_COUNTRY_WORDS = anyWord(`national (?:id|identity|identification|identifier)|identity (?:number|card|document)
  (?:tax|taxpayer|government|gov|citizen|personal) ?id|documento|document (?:number|no)`);
var SOME_DOCUMENT = /\b(?:id|doc|document|identity) (?:number|no|num|value)$/;
var IDS = Object.entries(SCHEMES).map(([scheme, entry]) => ({
  ...entry,
  scheme,
  pattern: once(() => new RegExp(String.raw`(?:\b|(?<=\\[nrt]))(?:${sourceOf(entry.shape)})\b`, "g")),
  words: once(() => anyWord(entry.label, entry.unspacedLabel)),
  weakWords: entry.weakLabel ? once(() => anyWord(entry.weakLabel)) : void 0,
  rule: {
    id: `pii-${scheme}`,
    kind: "pii",
    title: entry.title,
    description: `A number that follows the scheme's check digit or issuing rules and is named by a key, a column or nearby words${entry.unmistakable ? ", or is written in the scheme's own form" : ""}. Specimens and counting or repeated digits pass.`,
    help: REMOVE_PERSONAL_DATA
  }
}));
var NATIONAL_ID_RULES = IDS.map(({ rule: rule2 }) => rule2);
var prefilter = {
  /** The schemes that a run may be part of. */
  schemesOf(run) {
    const [from, to] = surroundings(run);
    return schemesLaidOut(LAYOUTS, run.source.bytes, from, to).map((scheme) => IDS[scheme]);
  }
};
function isIssued2(id, written) {
  const compact = (id.scheme === "fi-hetu" ? written : written.replace(/[ .+(-]/g, "")).toUpperCase();
  return !id.specimens?.test(compact) && !looksMadeUp(digitsOf(compact)) && isValidId(id.scheme, compact);
}
function isPresentedAs(id, written, context) {
  if (context.isIllustration) return false;
  if (context.isLabelled(id.words())) return true;
  if (SOME_DOCUMENT.test(context.label) && id.words().test(context.before)) return true;
  if (id.unmistakable?.test(written)) return !context.namesAnotherThing;
  const isBare = /^\d+$/.test(written);
  if (context.isLabelled(ANY_COUNTRY_WORDS))
    return !isBare || written.length > 10 && !/\binvoice\b/.test(context.before);
  if (isBare || context.hasNameOfItsOwn) return false;
  if (id.weakWords && context.isLabelled(id.weakWords())) return true;
  if (context.isAmongCodes) return false;
  if (id.distinctive?.test(written) && context.isInPersonsRow) return true;
  return !context.cell?.column && context.isNear(id.words());
}
var anyName = once(() => anyOf(IDS.map(({ words }) => words())));
var schemesNamedIn = memoised((naming) => {
  const named = anyName().test(naming) ? IDS.filter(({ words }) => words().test(naming)) : [];
  return named.length === 0 && ANY_COUNTRY_WORDS.test(naming) ? IDS : named;
});
function schemesFor(run) {
  const rough = prefilter.schemesOf(run);
  if (rough.length === 0) return rough;
  const isBare = run.end - run.start === run.digitCount && standsAlone(run.source.text, run.start, run.end);
  const fitting = isBare ? rough : rough.filter(({ pattern: pattern2 }) => matchesAround(run, pattern2()).length > 0);
  if (fitting.length === 0 || SOME_DOCUMENT.test(run.context().label)) return fitting;
  const named = schemesNamedIn(run.context().naming);
  return named.length > 0 || isBare ? fitting.filter((id) => named.includes(id)) : fitting;
}
function findNationalIds(run) {
  const { source } = run;
  const schemes = schemesFor(run);
  for (const id of schemes) {
    const found = matchesAround(run, id.pattern()).filter(([start, end]) => {
      const written = source.text.slice(start, end);
      if (isPartOfGroups(source.text, start, end) || schemes.length < 3 && !isIssued2(id, written)) return false;
      return isPresentedAs(id, written, run.context()) && isIssued2(id, written);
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
var chunk6;
var parsePhone = (...args) => (chunk6 ??= require("./detect-pii-phone.cjs")).parsePhone(...args);

// src/detect/pii/phone.ts
var PHONE = {
  id: "pii-phone",
  kind: "pii",
  title: "Phone number",
  description: "A valid mobile or fixed-line number that is labelled as a phone or written in international or North American form. Fictional ranges, toll-free and business lines, patterned digits, integer limits and diff markers pass.",
  help: "Remove it, or use a fictional number: 555-0100 to 555-0199 in North America, 07700 900000 to 900999 in the UK."
};
var LABEL2 = anyWord(
  `(?:tele|cell|mobile|home|work)?phones?(?:number|num|no)?|tel|telno|ph|mobiles?|mob|cell|cellular|msisdn|whats ?app|sms|landline
  caller|callback (?:number|no)|contact (?:number|no)|(?:call|text|ring|reach|contact) (?:me|him|her|them)|(?:my|his|her|their|\\w{3,}(?<!that|here|what) s|daytime|evening) number|wa me
  telefo+n(?:o|e|nummer|nr)?|handy(?:nummer)?|mobil(?:nummer)?|rufnummer|movil|celular|cellulare|portable|telemovel|fone`,
  "\u0442\u0435\u043B\u0435\u0444\u043E\u043D|\u0442\u0435\u043B |\u7535\u8BDD|\u624B\u673A|\u96FB\u8A71|\u643A\u5E2F|\uC804\uD654|\uD734\uB300\uD3F0"
);
var HINT = anyWord(`call(?:s|ed|ing)?|text(?:ed)?|dial|ring|reach(?:ed|able)?|contact|voicemail|^[mt]$
  llam(?:a|ar|e|ame|ar[lm][aeo])|r?appele[rz]|joi(?:ndre|gnable)|anrufen|erreichbar|ruckruf|lig(?:ue|ar)|chiama(?:re|mi)?`);
var DIALLED = anyWord("(?:call|ring|text|dial)(?: back)?(?: on)?$");
var WHEREABOUTS = anyWord("(?:is|be|am|available|try \\w+) (?:at|on)$");
var BUSINESS = anyWord(`fax|press|[ei]nquiries|hotline|help ?(?:line|desk)|support(?! (?:from|ticket|agent|case|call|request))
  (?:store|shop|branch|company|restaurant|hotel|clinic|head office|main office)(?: (?:tele)?phone| tel)?(?: number)?$
  sales(?! rep)|switchboard|reception|headquarters|hq|toll|customer (?:service|care)|call us|contact us|(?<!caller )id$`);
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
var DECIMAL = /^\+?\d+\.\d+$/;
var IP_ADDRESS = /^\+?\d{1,3}(?:\.\d{1,3}){3}$/;
var DATE = /^\d{4}[-/.]\d\d[-/.]\d\d\b|^\d\d[-/.]\d\d[-/.]\d{4}\b/;
var DECIMALS = /\.\d{5}.*[ -]|^0\.|\.\d+ -\d|^\d{1,3}\.\d+ \d+\./;
var VERSION = /\.\d\.\d\./;
var ALTERNATIVES = /^[1-9]\d*\/\d+\/\d+$/;
var NOT_A_PHONE = anyOf([DECIMAL, IP_ADDRESS, DATE, DECIMALS, VERSION, ALTERNATIVES]);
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
  const atHome = digits.startsWith("0") ? ["44", "61", "33", "49"].map((code2) => code2 + digits.slice(1)) : [`1${digits}`, digits];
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
  if (context.isLabelled(LABEL2)) return true;
  if (context.namesAnotherThing) return false;
  const isBare = /^\+?\d+$/.test(written);
  if (written.includes("+")) {
    const startsLine = start === 0 || isLineBreak(text[start - 1]);
    const isDiffMarker = startsLine && /^(?:@@ -\d|\+\+\+ )/m.test(run.source.head);
    const isSigned = isBare && /(?:[(,*[}<?]|\b[a-z] |= |[^A-Z]=)\s?$/.test(text.slice(Math.max(0, start - 3), start)) && !isRecord(run);
    return !isDiffMarker && !isSigned && !REGISTRY_FORM.test(written);
  }
  if (isBare && written.startsWith("0") && !context.cell?.column) return DIALLED.test(context.label);
  if (isBare || context.hasNameOfItsOwn) return false;
  if (NORTH_AMERICAN.test(written)) {
    const isHinted = context.isNear(LABEL2) || context.isNear(HINT) || context.isLabelled(WHEREABOUTS);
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
var DATE_OR_YEARS = /^(?:\d{4}[-/]\d\d[-/]\d\d(?: \d\d)?|\d{4}-\d{4})$/;
var FRACTIONS = /^(?:\d{0,3}\.\d{1,8}|0\.\d+|\d{1,3}\.\d{1,3}[ -]\d{1,3}\.\d{1,3})$|[ -]\./;
var DATE_OR_FRACTION = anyOf([DATE_OR_YEARS, FRACTIONS]);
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
  Object.entries(PLAIN).map(([mark, plain2]) => [Buffer.from(mark).toString("latin1"), plain2])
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
    if (!/[\d)]/.test(text[at - 1] ?? "") || !matchAt(REST_OF_NUMBER, text, at)) return void 0;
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
  detectors: [SQL_STATEMENTS, emailDetector(), NUMBERS, TYPOGRAPHY, ...LETTERED_IDS]
};

// src/detect/secrets/placeholder.ts
function isPlaceholder(value) {
  return TEMPLATE2.test(value) || MASK.test(value) || LONG_WORD.test(value) || SEPARATE_WORDS.test(value) || isMostlyPattern(value) || REPEATED_UNIT.test(value.slice(-64));
}
var TEMPLATE2 = /^(?:<[\w .:/|'-]+>|\[[\w .:-]+\]|\{[\w .:-]+\}|%[\w.]+%|@[\w.]+@|__[A-Za-z_]+__)$|\$\{[\w.]{3,60}[}:]|\{\{[\w .$|"'-]{3,80}\}\}|<[a-z]{2,20}[_ -][a-z_ -]{2,40}>/i;
var MASK = /\*{4}|\.{3}$|\[\.{3}\]|\.{4}|^[\w-]{0,20}\.{3}[\w-]{0,12}$|[\u2026\u2022\u25cf]|x{6}|X{6}|(?:^|[-_.:])(?:x{4,5}|X{4,5})(?:$|[-_.:])|^[xX*#?.-]+$/;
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
var SYNTAX = [
  ["a variable in braces", /[$#%]\{[A-Za-z_][\w.]*(?:[}:([|]| \W)|^[$#]\{|\{\$[a-z]\w*\}/, "Maple${n}2031"],
  ["a template's tag", /\{\{[- $.]|\{\{\w[\w.]+\}\}|^\{[{%]|<[%?][=p ]/, "Maple{{n1}}2031"],
  ["a format's field", /\{[a-z_.]{3,}\}|\{\d?\}|%\(\w+\)s|(?:^|[-_:=/ ])%[sdvq@](?:$|[-_:=/@ ])/, "Maple-%d-2031"],
  ["a value in brackets", /^[$#%~@]?(?:\{.*\}|\[[^\]]*\]|<.*>|\(\(.*\)\))$/, "((\xABhex:32\xBB))"],
  ["a command's output", /^\$\(|\$\([A-Za-z_.]{3,}[ )]/, "$(pwgen32)"],
  ["a variable in percent signs", /^%[\w.():]+%|%[A-Z_]{4,}%/, "Maple7%LOGIN%"],
  [
    "a shell's variable",
    /^\\?\$+(?:[A-Z][A-Z\d_]*|[a-z_]+\d{0,3}|[A-Za-z_]+\d?|(?:[A-Za-z][a-z]{2,}\d{0,2})+|\w+_\w+|\d)(?:$|[.:/[$-])/,
    "$Active24_Login"
  ],
  ["words and a variable", /[-_:/]\$[A-Za-z_]{4,}$|\$[A-Z]{2,}_[A-Z]{2}/, "maple7-$suffix"],
  ["a name after a sigil", /^[:@*&!]+(?:[A-Za-z_.-]+\d?!?|[A-Z\d]+_[A-Z\d_]+|[a-z_-]+[-_]\d\d?)$/, "*maple_otter_01"],
  [
    "a vault's reference",
    /^(?:env|file|vault|op|ssm|arn|urn|secrets?\w*|key\w{4,5}|kms|data|npm)[:.]/i,
    "vault:\xABa62:24\xBB"
  ],
  [
    "a member of an object",
    /^(?:process|os|var|local|module|self|this|config|settings|req\w*)\.[A-Za-z_]/,
    "var.pw2024"
  ],
  ["words between colons", /^[a-z]+:[a-z-]+[:/]/, "gcp:otter:db22"],
  ["a call with a call in it", /^[A-Za-z_][\w.]*\([\w.]+\([\w.,]*\)\)$/, "str(uuid.uuid4())"],
  ["a host and its port", /^[a-z][a-z\d.-]*:\d{2,5}$/, "otterfpm:9002"],
  ["a column's type", /^[A-Za-z]+2?\(\d{1,3}\)$/, "varchar(255)"],
  ["a URL", /^[A-Za-z][\w+.-]{1,20}:\/\//, "https://acme.io/\xABhex:32\xBB"],
  [
    "a path from a root",
    /^(?:[.~]{1,2}[\\/]|[A-Za-z]:\\|\/(?:[a-z_.-][a-z\d_.-]*|[A-Z][a-z]+)\/[A-Z]?[a-z_.-]{3})/,
    "/srv/keys/\xABa62:24\xBB"
  ],
  ["a relative path", /^@{0,2}[a-z][a-z\d_.-]*(?:\/[a-z\d_.#-]+)+\/?$|\/secrets\/|\/aws4_request/, "uploads/\xABhex:32\xBB"],
  [
    "a file or a site",
    /\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|ya?ml|txt|xml|html?|[jt]sx?|png|jpe?g|svg|pdf|zip|com|org|net|io)$/,
    "\xABhex:32\xBB.png"
  ],
  ["an email address", /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,6}$/, "maple7@acme.de"],
  ["a version", /^[v~^<>=]*\d+(?:\.\d+){2}|^[~^<>=]+\d+\.\d|[a-z][:@][~^]\d+\.\d|@sha256:/, "4.0.10-rc.1+b77"],
  ["a name with a version", /^[a-z]+-\d+\.\d+(?:-[a-z\d]+)*$/, "otter-2.5-maple"],
  ["a large number", /^\d{1,3}(?:[,_]\d{3})+$/, "8,931,205,774,162"],
  ["a migration", /^\d{4}_[a-z]{4}[a-z\d_]*$/, "0003_tokenotter"],
  ["a molecule's InChIKey", /^[A-Z]{14}-[A-Z]{10}-[A-Z]$/, "RYYVLZVUVIJVGH-UHFFFAOYSA-N"],
  ["a piece of JSON", /^"?\w+":"/, 'otter":"$Maple_77'],
  ["a date", /^\d{4}-(?:\d\d-\d\d(?!\d)|[WQ]\d)/, "2031-W07-eu1"],
  ["a date's format", /^(?:YYYY|yyyy)\W?MM|^%Y\W?%m/, "%Y-%m-%dT%H"],
  ["a duration", /^P(?=.*\d)(?:\d+[YMWD])*(?:T(?:\d+[HMS])+)?$/, "P90DT12H"],
  ["a size", /(?:^|[-_])\d+[-_+]?(?:(?:byte|bit|char|digit)[a-z]*|px|dp|r?em|ms)$/, "padlock-24px"],
  ["a number in hexadecimal", /^0x[\dA-Fa-f]{1,16}[UuLl]{0,3}$/, "0x\xABhex:16\xBB"],
  [
    "an error's or advisory's code",
    /^(?:E|ERR|ERROR|AUTH|MSG|PWD)(?:[-_][A-Z]+){0,2}[-_]\d{3,5}$|^(?:GHSA|CVE)-/,
    "AUTH-1042"
  ],
  [
    "a regular expression",
    /^\^.*[$+*]$|\(\?[ims]{0,3}[=:!]|(?:\|[\w[\]]{1,9}){4}|\[[^\]]*(?:a-z|A-Z|0-9)|\\[dws][+*{]/,
    "^Qz7x+$"
  ],
  [
    "escaped bytes",
    /\\r\\n|\\x[01]\d.*\\x[01]\d|\\u[\dA-Fa-f]{4}|\\U[\dA-F]{4}|\\x\{[\dA-Fa-f]{2}|\\N\{[A-Z]|\\(?:033|x1[bB]|e)\[\d/,
    String.raw`\033[92mOK\033[0m`
  ],
  ["HTML's entities", /&[a-z]{2,6};|&#x?[\dA-F]{2,4}(?:;|$)|&(?:quot|[lr][sd]quo)\b/, "&laquo;Maple7&raquo;"],
  ["a selector or a route's action", /^(?:[#.][a-z]+\d?(?:[-_.]+[a-z]+)+-?\d?|[a-z_]+#[a-z_]+\d?)$/, "sessions#renew"],
  ["a generated class name", /^_[a-z][A-Za-z-]+_[a-z\d]{5}_\d{1,3}$|[a-z]{4}__[\w-]{5}$|^__react/, "_lock_x7k2p_41"],
  ["an SVG path", /^[Mm] ?-?\d[\d.]*[, -][-\d., MmLlHhVvCcSsQqTtAaZz]{12,}$/, "M12.6-10C11.8-7.6Q9.6-6Z"],
  ["a keyboard shortcut", /^(?:Ctrl|Alt|Shift|Cmd|Meta|Mod)\+\w/, "Ctrl+Alt+F12"],
  ["a setting with a number", /^[A-Za-z_]{3,}=\d{1,4}(?:$|\W)/, "repeatlast=0"],
  ["the rest of a query", /^[^&]{0,11}&[a-z_]{4,}=/, "a&state=\xABhex:32\xBB"],
  ["ids joined to a key", /^(?:[A-Z]{3,12}#|[\da-f-]{36}:)[\da-f]{8}-/, "USER#\xABuuid\xBB"],
  ["a database's constraint", /^(?:FK|IDX|UNIQ|PK)_[\dA-F]{8,}$/, "FK_\xABdigits:8\xBBAE\xABdigits:6\xBB"],
  ["a resource of the CDK", /^(?=.*(?:Secret|Key|Password|Token))(?:[A-Z][a-z]+){2,}[\dA-F]{8}$/, "DbSecret23C64DD5"],
  ["a service account's Secret", /^[a-z][a-z-]*-(?:token|dockercfg)-[a-z\d]{5}$/, "otter-dockercfg-x7k2p"],
  ["where to get the value", /^(?:ask|see|same-as|stored-in|get-from)[-_#][a-z#\d-]+$/, "ask-in-#otters"],
  ["text with a blank in it", /\w-{5}\w/, "RANDOM-----\xABa62:24\xBB"],
  ["text cut in the middle", /\w\.{3}\w/, "\xABa62:24\xBB...\xABa62:24\xBB"]
];
var OTHER_VALUES = [
  [
    "a hash in crypt's form",
    /(?:^|:)\$(?:2[abxy]?|[156y]|argon2\w*|scrypt|apr1|pbkdf2[\w-]*|[PHS])\$/,
    "$2b$10$\xABa62:53\xBB"
  ],
  [
    "a digest after its method",
    /^(?:(?:pbkdf2|argon2|[bs]crypt|sha\d|md5|scram-sha|h1)[\w-]{0,9}[$:]|sha\d+-\S{27})/i,
    "SHA256:\xABa62:43\xBB"
  ],
  ["a hash or ciphertext after its {method}", /^\{[A-Za-z][\w-]{1,15}\}/, "{SSHA}\xABb64:32\xBB"],
  ["a hash of PostgreSQL, MySQL or ASP.NET", /^md5[\da-f]{32}$|^\*[\dA-Fa-f]{40}$|^AQAAAA[EI]AA/, "*\xABhex:40\xBB"],
  [
    "ciphertext that says so",
    /^(?:ENC[[(]|!?enc(?:rypted)?[:/]|\$ANSIBLE_VAULT|OBF:|EJ\[1:|!\[[\w+/=]{20,}\]$)/,
    "ENC(\xABb64:44\xBB)"
  ],
  [
    "ciphertext of KMS, OpenSSL, DPAPI, CryptoAPI or Fernet",
    /^(?:AQ[IE]CAH|Ci[QU]A[\w+/]{60}|U2FsdGVk|AQAAANCM|AQIAAA5mAAAApAAA|gAAAAA)/,
    "gAAAAA\xABa62:60\xBB"
  ],
  ["ciphertext of Sealed Secrets or OpenPGP", /^(?:Ag[A-D][\w+/]{120}|w[cY][BF][\w+/]{200})/, "AgB\xABa62:200\xBB"],
  ["ciphertext of Pulumi or Bitwarden", /^(?:v1:[\w+/]{16}:|2\.[\w+/]{22}==\|)/, "v1:\xABa62:16\xBB:\xABb64:44\xBB"],
  ["minified code", /(?:^|[:=,(])![01](?:[,;]\w|[)}][,;)}])|\)=>[({]/, "!0,image:!1})z.Qx7[Kv]=Wj(q9);"],
  ["a parser's packed table", /^(?=.{200})(?=.*[|^~])(?=.*[!#$%])(?=.*[[\]{}])/, "\xABsymbols:240\xBB"],
  ["a key that says it is public", /^pub(?:key|lic)?[_-]/, "public_\xABa62:32\xBB"],
  ["a public key of Tailscale", /^(?:m|node|disco)key:[\da-f]{64}$/, "nodekey:\xABhex:64\xBB"],
  [
    "a payment's secret that Stripe gives to browsers",
    /^(?:pi|seti)_\w{14,30}_secret_|^src_client_secret_/,
    "pi_\xABa62:24\xBB_secret_\xABa62:25\xBB"
  ],
  ["a client key of RevenueCat", /^(?:appl|goog)_\w{27}$/, "appl_\xABa62:27\xBB"],
  ["a site key of reCAPTCHA or Turnstile", /^6L[\w-]{5}AAAAA|^[0-3]x[04][0A]{5}/, "6L\xABa62:5\xBBAAAAA\xABa62:28\xBB"],
  ["a public key of SSH, minisign or web push", /^(?:ssh-|ecdsa-|AAAA[BCE]|RW[\w+/]{54}$|B[\w-]{86}$)/, "RW\xABa62:54\xBB"],
  ["a key in DER or PEM, which has its own rules", /^(?:MII|MFkw|-----BEGIN)/, "MIIB\xABa62:120\xBB"],
  [
    "a format with its own rules",
    /^(?:AIza[\w-]{35}|eyJ[\w-]+\.eyJ[\w-]+\.[\w-]*|A[A-Z]{2}A[A-Z\d]{16})$/,
    "AIza\xABa62:35\xBB"
  ],
  ["a JWT with no real signature", /^eyJ(?:hbG|0eX)[\w-]+(?:\.[\w-]*)?(?:\.[\w-]{0,20})?$/, "eyJhbG\xABa62:30\xBB.e30"],
  [
    "an object's id",
    /^(?:tok|cus|pm|pi|ch|price|plan|sub|acct|evt|card|src|txn|req|org|proj|asst|prj|team|user)_[A-Za-z\d]{14,27}$/,
    "tok_\xABa62:24\xBB"
  ],
  ["a list of ciphers", /^!?[\w+-]+(?::![\w-]{3,}){2}/, "!aECDH:!KRB5:!3DES"],
  ["an id of Twilio or KMS", /^(?:AC|SK|mrk-)[\da-f]{32}$/, "SK\xABhex:32\xBB"],
  ["an address on a blockchain", /^0x[\dA-Fa-f]{40}$|^ibc\//, "0x\xABhex:40\xBB"],
  [
    "an image, a font or a document",
    /^(?:iVBORw0KGg|R0lGOD[dl]h|\/9j\/[42]|UklGR[\w+/]{6}XRUJQ|d09G[RM]g|JVBERi0|AGFzbQ)/,
    "iVBORw0KGg\xABa62:80\xBB"
  ],
  [
    "a password of a manual or a comic",
    /^(?:JBSWY3DPEHPK3PXP|D1fficultP@ssw0rd|Tr0ub4dor&3|correct.?horse.?battery.?staple)$/,
    "Tr0ub4dor&3"
  ],
  [
    "a sample of the OAuth 1 standards",
    /^(?:kd94hf93k4|pfkkdhi9sl|dpf43f3p2l|hh5s93j4hd|hdhd0244k9|nnch734d00|9djdj82h48|kkk9d7dh3k|j49sk3j29d|dh893hdasi|0685bd9184|ad180jjd73|hdk48Djdsa|xyz4992k83|j49ddk933s|ll399dj47d|jd83jd92dh|ja893SD9)/,
    "kd94hf93k4\xABa62:6\xBB"
  ],
  [
    "a sample of the OAuth 2 standards",
    /^(?:2YotnFZFEj|tGzv3JOkF0|mF_9\.B5f-4|gX1fBat3bV|7Fjfp0ZBr1|SlAV32hkKG|8xLOxBtZp8|h480djs93h|45ghiukldj|Kz~8mXK1Ea)/,
    "2YotnFZFEj\xABa62:12\xBB"
  ],
  ["the UUID of Swagger's pages", /^3fa85f64-5717-/, "3fa85f64-5717-\xABhex:22\xBB"],
  [
    "a key of NIST's test vectors",
    /^(?:2b7e151628aed2a6|8e73b0f7da0e6452|603deb1015ca71be)/i,
    "2b7e151628aed2a6\xABhex:16\xBB"
  ],
  [
    'the digest of "" or "password"',
    /^(?:5f4dcc3b5a|5baa61e4c9|5e884898da|d41d8cd98f|da39a3ee5e|e3b0c44298)/,
    "5f4dcc3b5a\xABhex:22\xBB"
  ]
];
function isLookAlike(value) {
  const fits = ([, shape]) => shape.test(value);
  return OTHER_VALUES.some(fits) || SYNTAX.some(fits) && !isLineNoise(value);
}

// src/detect/secrets/contextual/vocabulary.ts
var FOREIGN_LABEL = /pass(?:wor[dt]|ord|e\b)|kennwort|wachtwoord|contrase|clave|senha|palavra|l.{1,2}senord|adgangskode|salasana|has.{1,2}o\b|heslo|jelsz|parol|lozink|geslo|[s\u015f]ifre|sandi|khau|nenosiri/i;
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
var NUMBERED = "sha3?|md|aes|rsa|[her]s|base|utf|oauth|argon|pbkdf|pkcs|x|ed|ipv|int|float|http|tls|wpa|auth|route|neo|log|col-[a-z]{2,4}";
var SIZES = "0|1|2|3|4|5|6|8|12|16|32|53|64|128|192|224|256|384|509|512|2048|4096|25519";
var TERMS = String.raw`v\d{1,2}|s3|ec2|k8s|n8n|i18n|2fa|1password|e2e|b64|(?:east|west|central)-\d`;
var TECHNICAL_NUMBER = new RegExp(
  String.raw`(?:${NUMBERED})[-_]?(?:${SIZES})(?!\d)|(?<![a-z\d])(?:${TERMS})(?![a-z\d])`,
  "gi"
);

// src/detect/secrets/contextual/judge.ts
var DEMANDS = ["any", "phrase", "chosen", "generated", "key"];
function stricter(a, b) {
  return DEMANDS.indexOf(a) > DEMANDS.indexOf(b) ? a : b;
}
var SIGN_OF_SECRET = String.raw`[\d!@#$%^&*+~|?]`;
var COULD_BE_SECRET = new RegExp(`${SIGN_OF_SECRET}|.{12}`);
var MIN_LENGTH = { any: 6, phrase: 7, chosen: 7, generated: 12, key: 20 };
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var WEAK_BUT_USABLE = /^(?:admin|root|postgres|mysql|redis|mongo|oracle|qwerty|letmein)\W?\d+!?$/i;
var COUNTING_TRIPLES = /(?:^|[-_])(?:abcd?|def|efgh|ghi|jkl|xyz|1234?|456|5678|789){3,}$/i;
var SYMBOL = /[!@#$%^&*+~]/;
var HEX_RUN2 = /(?=[a-f]{0,15}\d)(?=\d{0,15}[a-f])[\da-f]{16}/i;
var AFTER_PREFIX = /^(?:[a-z]{2,8}_){1,2}[A-Za-z\d]{18,}$/;
var HEX_IN_GROUPS = /^(?=.{32})[\da-f]{4,12}(?:-[\da-f]{4,12}){3,7}$/;
var ACCENTED_WITH_NUMBER = /^(?:[!-~]|[\xc3-\xc5][\x80-\xbf])+\d\d[!-~]*$/;
function isCredential(value, demand) {
  if (value.length < MIN_LENGTH[demand] || demand !== "any" && !COULD_BE_SECRET.test(value)) return false;
  const fits = demand === "generated" || demand === "key" ? isGenerated(value, demand) : isPassword(value, demand);
  if (!fits || readsAsCode(value) || COUNTING_TRIPLES.test(value) || isPlaceholder(value) || isLookAlike(value))
    return false;
  const decoded = decodeBase64(value);
  return decoded === void 0 || isCredential(decoded.trim(), demand === "key" ? "generated" : "phrase");
}
var PUNCTUATION_OF_CODE = /[()[\]{}<>\\|,;:/"`]|=[^=]|\*\*|\?\./;
function readsAsCode(value) {
  if (!PUNCTUATION_OF_CODE.test(value) || isLineNoise(value)) return false;
  const bits = randomness(value.slice(0, 200));
  const known = identifierWords(value).filter(
    (word) => word.length > 2 && (isProgrammersWord(word) || NAMES_A_CREDENTIAL.has(word))
  );
  if (HEX_RUN2.test(value) || bits >= 40) return known.join("").length * 2 > value.length;
  return known.join("").length >= (bits < 14 ? 3 : value.length / 3) || bits < 6 && !/\d/.test(value);
}
function isMixedPassword(value) {
  return /^(?=.*[a-z])(?=.*[A-Z])(?=.*(?:\d.*[\d!#$]|[!@#$].*\d))[\w!@#$%^&*+-]{8,40}$/.test(value);
}
function isEvidentPassword(value) {
  if (!isMixedPassword(value) || value.includes("__")) return false;
  if (/[!@#$]/.test(value) || randomness(value) >= 24) return true;
  const isTechnical = (word) => NAMES_A_CREDENTIAL.has(word) || isProgrammersWord(word);
  return /\d.*\d/.test(value.replace(TECHNICAL_NUMBER, "")) && !identifierWords(value).some((word) => word.length > 3 && isTechnical(word));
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
  if (UUID.test(value) || HEX_IN_GROUPS.test(value)) return demand === "generated";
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
  return stem !== void 0 && identifierWords(stem).some((word) => RESOURCE_WORDS.has(word));
}
function isRandomWithSpaces(value) {
  if (/^(?:[A-Za-z\d]{4} ){3,7}[A-Za-z\d]{4}$/.test(value)) return true;
  return value.length === 64 && value.split(" ").length < 7 && randomness(value) > 64;
}
function isPassword(value, demand) {
  if (isLineNoise(value) && !/[Pp]ass|123/.test(value) && randomness(value) >= 24) return true;
  if (isGenerated(value, "generated")) {
    const isSure = randomness(value) >= (AFTER_PREFIX.test(value) ? 20 : 40) || HEX_RUN2.test(value) || UUID.test(value);
    return isSure || !isStandIn(value);
  }
  if (value.length > 80 || !(looksChosen(value, demand) || isScrambled(value) && !/Pwd|Key|Secret|Pass|Token/.test(value)))
    return false;
  return !isStandIn(value) || demand === "any" && WEAK_BUT_USABLE.test(value);
}
function looksChosen(value, demand) {
  if (/^\d+$/.test(value)) return value.length >= 8 && !/000$|^0?98765/.test(value);
  if (/\s/.test(value)) return demand !== "chosen" && (isPassphrase(value) || isDisguisedSentence(value));
  if (/[^!-~]/.test(value)) return ACCENTED_WITH_NUMBER.test(value) && !FOREIGN_LABEL.test(value);
  if (!/[A-Za-z]/.test(value)) return false;
  const hasDigit = /\d/.test(value.replace(TECHNICAL_NUMBER, ""));
  const hasSymbol2 = SYMBOL.test(value);
  if (value.length < 8 && demand !== "any") return hasDigit && hasSymbol2;
  if (hasDigit) return hasSymbol2 || !(isIdentifier(value) || demand === "chosen" && isSlug(value));
  if (hasSymbol2) return !FOREIGN_LABEL.test(value) && !/^[A-Za-z][a-z]+[!*]$/.test(value);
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
  const words = identifierWords(value);
  const apart = value.toLowerCase().split(/[-_. ]/);
  const isPlain = !SYMBOL.test(value) || /123|[Pp]ass/.test(value);
  const tells = (word) => STAND_IN_WORDS.has(word) || isPlain && HINTING_WORDS.has(word);
  const standsOut = (word) => word.length > 3 || apart.includes(word) || word === words[0] && word.length > 2;
  if (words.some((word) => tells(word) && standsOut(word))) return true;
  if (apart.length > 2 && isPlaceholder(spelledOut(value))) return true;
  const stem = value.slice(0, 80).replace(/[-_.@#!]?(?:1?|12|0?123\d*|456|789|0{0,2}[0-3]|321)[!.]{0,3}$/, "");
  const plain2 = stem.toLowerCase().replace(/p[a@4]ssw[o0]rd/, "password").replace(/[-_.: ]|(?<=user)\d/g, "");
  const spelled = spelledOut(plain2);
  if (isMadeOf(plain2, STOCK_WORDS)) return true;
  if (/^(?:my)?(?:password|passwd|secret)$/.test(spelled)) return true;
  return /^(?:your|test|dummy|fake|wrong|change(?:me|it|this))/.test(spelled);
}
function isIdentifier(value) {
  if (/^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^[A-Za-z_]\w+(?:\.[A-Za-z_]\w+){2,}$/.test(value))
    return !/20\d\d/.test(value) || /PASSWORD|SECRET/.test(value);
  const words = identifierWords(value);
  if (/^[a-z_]/.test(value) && words.some((word) => RESOURCE_WORDS.has(word))) return true;
  const undecorated = value.replace(TECHNICAL_NUMBER, "").replace(/(?<!\d)\d(?![A-Za-z\d])|[-_]0\d$/, "");
  if (/\d/.test(undecorated)) return false;
  return words.some((word) => NAMES_A_CREDENTIAL.has(word)) || words.every(isProgrammersWord);
}
function isSlug(value) {
  if (!/^_*[a-z][a-z\d]*(?:[-_.:]+[a-z\d]+)+$/.test(value)) return false;
  const words = identifierWords(value);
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
  const words = identifierWords(value);
  if (value.includes(" ") && words.length < 4) return false;
  if (words.length === 1)
    return !/pass|secret|token|key|auth|user|name|crypt|(?:tion|able|ed)s?$/.test(value) && !isMadeOf(value, programmersWords());
  const isTelling = (word) => word.length < (words.length > 3 ? 3 : 4) || GRAMMAR_WORDS.has(word) || NAMES_A_CREDENTIAL.has(word) || INFRASTRUCTURE_WORDS.has(word) || RESOURCE_WORDS.has(word);
  const spare = words.length > 4 && !value.includes(" ") && !words.some((word) => NAMES_A_CREDENTIAL.has(word)) ? 1 : 0;
  return words.filter(isTelling).length <= spare && words.filter(isProgrammersWord).length <= (words.length > 3 ? words.length / 2 : 0);
}

// src/detect/context/constructs.ts
var Lexer = class {
  constructor(text, language) {
    this.language = language;
    this.matches = text.matchAll(new RegExp(language.enclosures.map(([, pattern2]) => `(${pattern2})`).join("|"), "g"));
  }
  language;
  found = [];
  cursor = 0;
  matches;
  constructAt(at) {
    const { found, language } = this;
    while ((found.at(-1)?.end ?? 0) <= at) {
      const { done, value: match2 } = this.matches.next();
      if (done) break;
      const [construct = language.ground] = language.enclosures[match2.indexOf(match2[0], 1) - 1] ?? [];
      found.push({ start: match2.index, end: match2.index + match2[0].length, construct });
    }
    while ((found[this.cursor - 1]?.end ?? 0) > at) this.cursor--;
    while ((found[this.cursor]?.end ?? Number.POSITIVE_INFINITY) <= at) this.cursor++;
    const next = found[this.cursor];
    return next && next.start <= at ? next.construct : language.ground;
  }
};
var lexers = /* @__PURE__ */ new WeakMap();
function constructAt(source, at) {
  if (source.depth > 0) return "data";
  const lexer = lexers.get(source) ?? new Lexer(source.text, languageOf(source.path));
  lexers.set(source, lexer);
  return lexer.constructAt(at);
}

// src/detect/context/host-names.ts
var THIS_MACHINE = String.raw`localhost|127(?:\.\d{1,3}){3}|0\.0\.0\.0|host\.docker\.internal`;
var FOR_EXAMPLES = String.raw`example\.(?:com|org|net)`;
var RESERVED_ENDING = "test|example|invalid|localhost";
var STAND_IN_HOST = new RegExp(String.raw`^(?:.*\.)?(?:${THIS_MACHINE}|${FOR_EXAMPLES}|${RESERVED_ENDING})$`, "i");
function isStandInHost(host) {
  return STAND_IN_HOST.test(host);
}

// src/detect/secrets/contextual/company.ts
var REACH5 = 240;
var FOR_DEVELOPMENT = /(?:^|[/._-])(?:dev|devel|development|devcontainer|local|sandbox|seed(?:s|ers?)?)[/._-]/i;
var CI_SETTINGS = /^\.github\/workflows\/|^\.(?:circleci\/|travis\.yml|gitlab-ci\.yml)|(?:^|\/)phpunit\.xml/;
var DEPLOYED = /(?<![a-z])(?:prod|production|prd|staging|stg)(?![a-z])|(?:PROD|Prod)(?:UCTION|uction)?(?![a-z]|UC)|STAGING|Staging/;
var HOST = String.raw`([A-Za-z\d][\w.-]{1,200})`;
var AFTER_LOGIN = new RegExp(String.raw`^@(?:tcp\(|//)?${HOST}`);
var IN_OWN_URL = new RegExp(String.raw`://${HOST}[^\s"'<>]*$`);
var NAMED_HOST = new RegExp(
  String.raw`(?:(?:host(?:name)?|server|data source|addr(?:ess)?)["'*]{0,3} ?[:=,]>?\** ?["'\x60]?(?:tcp:)?|\s-h |curl [^\r\n]*://)${HOST}`,
  "i"
);
var REQUESTED_HOST = new RegExp(
  String.raw`(?:^Host: |(?:curl|https?|GET|POST) (?:[^\r\n]|(?<=\\\r?)[\r\n])*?://)${HOST}`,
  "m"
);
var FOR_READING = String.raw`docs?\.|[\w.-]*\b(?:wikipedia|w3|ietf|rfc-editor|readthedocs|stackoverflow)\.|github\.com/`;
var ANY_URL = new RegExp(String.raw`://(?!${FOR_READING})(?:[^\s/@]*@)?${HOST}`);
var MEMBER_OF_OBJECT = /^(?:self|this|settings|config|request)\.[a-z_]+$|\.(?:\w*_\w*|\w*host(?:name)?(?<!localhost))$/i;
function kindOf(host) {
  if (host === void 0) return void 0;
  if (/^(?:localhost$|127\.|0\.0\.0\.0|host\.docker\.)/i.test(host)) return "local";
  if (!host.includes(".")) return "unqualified";
  if (MEMBER_OF_OBJECT.test(host)) return void 0;
  return isStandInHost(host) || /(?:^|\.)example\./i.test(host) ? "reserved" : "real";
}
var whereTestsStart = ({ text }) => text.search(/#\[cfg\(test\)\]\s{1,9}(?:#.{1,80}\s{1,9})?mod \w+ \{|$/);
function companyOf(source, { start, end }) {
  const { text, path } = source;
  const before2 = lineBefore(text, start, REACH5);
  const following = text.slice(end, end + REACH5);
  const after = following.replace(/[\r\n][\s\S]*/, "");
  const nearby = `${text.slice(Math.max(0, start - REACH5), start)} ${following}`;
  const role = source.state(fileRole);
  const isRequest = /^\s*authorization:/i.test(before2) || after.endsWith("\\") || /^\s*(?:-H|--header|-d) /.test(before2);
  const inOwnLine = AFTER_LOGIN.exec(after) ?? IN_OWN_URL.exec(before2) ?? NAMED_HOST.exec(`${before2} ${after}`);
  const recipient = kindOf((inOwnLine ?? (isRequest ? REQUESTED_HOST.exec(nearby) : null))?.[1]);
  const isForDevelopers = FOR_DEVELOPMENT.test(path) || path.endsWith(".rs") && start > source.state(whereTestsStart);
  const isNote = role === "documentation" && roleOfPath(path.replace(/\.\w+$/, "")) === "source";
  return {
    before: before2,
    after,
    nearby,
    isRehearsal: role !== "source" && role !== "generated" || isForDevelopers || CI_SETTINGS.test(path),
    isDeployed: DEPLOYED.test(path) || DEPLOYED.test(before2),
    isPersonal: isNote ? before2 === "" || constructAt(source, start) === "prose" : role === "source" && /local/.test(path),
    recipient,
    host: recipient ?? (DEPLOYED.test(nearby) ? "real" : kindOf((NAMED_HOST.exec(nearby) ?? ANY_URL.exec(nearby))?.[1]))
  };
}

// src/detect/secrets/contextual/links.ts
var AS_QUERY_TOKEN = /:(?:\\?\/){2}([^\s"'<>]*[?&;])token=$/i;
var EXPIRY_PARAMETER = /[?&;](?:e|exp|expir(?:es|y|ation)(?:_?at)?|deadline)=\d{10}/i;
function isInExpiringLink({ before: before2 }, text, start) {
  const link = AS_QUERY_TOKEN.exec(before2)?.[1];
  return link !== void 0 && EXPIRY_PARAMETER.test(link + /^[^\s"'<>]*/.exec(text.slice(start, start + 500))?.[0]);
}
var INVITATION = /:\/\/(?!api\.)[\w.-]+\/(?:[^\s"'<>?]*\/)?(?:join|invit|qr\b|add_by_link|j\/)[^\s"'<>]*[?&;](\w+)=$/i;
function isInInvitation({ before: before2 }) {
  const name = INVITATION.exec(before2)?.[1];
  return name !== void 0 && !/api|access|secret|private/i.test(name);
}
var AS_SOURCE = /\b(?:src|poster)=(?:\\*["']|&#?\w{2,4};)?(?:https?:)?\/\/[^\s"'<>]*[?&;](?:token|key)=$/i;
var OF_A_PAGE = /:\/\/[^\s"'<>?]*\.(?:html|png|jpe?g|svg|gif|mp4)\?(?:[^\s"'<>]*[&;])?(?:token|key)=$/i;
function isInEmbeddedAddress({ before: before2 }) {
  return AS_SOURCE.test(before2) || OF_A_PAGE.test(before2);
}

// src/detect/secrets/contextual/names.ts
var PASSWORD_WORDS = "password passwd passwort passphrase passcode authtok passw pswd pwd pwrd senha contrasena kennwort wachtwoord".split(
  " "
);
var SHORT_PASSWORD_WORDS = ["pass", "pw", "psw"];
var LONE_PASSWORD_WORDS = ["psk", "masterauth", "mnemonic", "passe"];
var OTHER_NOUNS = "secret token key credential cred auth salt pepper pat bearer jwt".split(" ");
var PAIRS = {
  ...Object.fromEntries(["seed", "recovery", "secret", "wallet", "pass"].map((word) => [`${word} phrase`, "phrase"])),
  "pass word": "phrase",
  "otp seed": "generated",
  "mfa seed": "generated",
  "sonar login": "generated",
  "erlang cookie": "generated"
};
var ENDS_A_PAIR = new Set(Object.keys(PAIRS).map((pair) => pair.split(" ")[1]));
var NAME_TRIGGERS = [
  ...[PASSWORD_WORDS, SHORT_PASSWORD_WORDS, LONE_PASSWORD_WORDS, OTHER_NOUNS].flat(),
  ...Object.keys(PAIRS).flatMap((pair) => ["", "_", "."].map((joint) => pair.replace(" ", joint)))
];
var PASSWORD = new RegExp(
  `(?:${PASSWORD_WORDS.join("|")})s?$|^(?:db|my|require|store|key|user|admin|root|bind)?(?:${SHORT_PASSWORD_WORDS.join("|")})$|^(?:${LONE_PASSWORD_WORDS.join("|")})$`
);
var OTHER_CREDENTIAL = new RegExp(`^(.*?)(${OTHER_NOUNS.join("|")})s?$`);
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
    role category section step stage run test case story ticket customer tenant org team member person player match game
    dataset table schema bundle chunk module package artifact snapshot diff patch join merge reference ref parent child
    link share invite media photo video audio folder path location place country locale protein dna sbox disco`),
  token: wordSet(`next prev previous page pagination continuation cursor sync delta skip resume change marker forward backward sequence cancel
    cancellation idempotency csrf xsrf authenticity antiforgery request task lock lease version location device fcm apns
    badge design color contract grant action postman scroll after before paging concurrency correlation cart checkout
    progress consistency commit batch job query term item synchronizer`),
  secret: wordSet("existing pull tls")
};
var SERVICE_TOO = wordSet("data hash user sync test stage channel video media location customer");
var DISCLAIMERS = wordSet(
  `example sample dummy fake mock placeholder invalid wrong hashed encrypted sealed masked redacted weak banned
  blacklisted blocklist denylist forbidden breached incorrect`
);
var FOR_BROWSERS = wordSet(
  `public pub pubkey publishable site website anon storefront mixpanel amplitude bugsnag docsearch segment pusher`
);
var SEARCH_ONLY = /(?:^|algolia[-_.]?)search[-_]?(?:only[-_]?)?api/i;
var NO_CREDENTIAL = /(?:Request|site_?|domain_?)Verification_?Token|p256dh|[cx]srf\w*token$|^common_?passwords$/i;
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
  `get read fetch load find lookup resolve prompt ask require has is remove delete validate check verify generate
  patch revoke destroy describe`
);
var demandOf = (name) => remembered(name) ?? void 0;
var remembered = memoised((name) => demandOfName(name) ?? null);
function demandOfName(name) {
  if (NO_CREDENTIAL.test(name)) return void 0;
  const words = identifierWords(
    name.replace(/(SECRET|TOKEN|KEY)(?=[a-z]{3})/g, "$1_").replace(/\b(?:com|org)\.example\.|\.\w+\.\w+\.core\.windows\.net$/, "")
  );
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
  const ofPair = ENDS_A_PAIR.has(word) && PAIRS[`${before2.replace(/^t(?=otp)|^d(?=sonar)/, "")} ${word}`];
  if (ofPair) return ofPair;
  if (PASSWORD.test(word)) return word === "pass" && before2 === "" ? "chosen" : "phrase";
  if (/^[a-z]{3,}(?<!by|com)pass$/.test(word)) return "chosen";
  if (word === "oauth") return "generated";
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
      if (joined && (joined.length < 4 || FOR_BROWSERS.has(joined) || DISCLAIMERS.has(joined))) return void 0;
      return isVendorsKey(qualifier, name) ? "generated" : "key";
    case "token":
      return SIGNING.has(qualifier) && qualifier !== "client" ? "chosen" : "generated";
    case "salt":
      return /^[A-Z_]+_SALT$|^hash_salt$/.test(name) ? "generated" : void 0;
    case "pat":
      return joined ? void 0 : before2 ? "generated" : "key";
    case "bearer":
    case "jwt":
      return "generated";
    default:
      return noun && !joined ? noun === "auth" && !before2 ? "generated" : "chosen" : void 0;
  }
}
function isVendorsKey(qualifier, name) {
  const isOnlyWord = name.toLowerCase().replace(/[-_.]?key$/, "").endsWith(qualifier) && name.length <= qualifier.length + 4;
  return isOnlyWord && qualifier.length > 3 && !isProgrammersWord(qualifier) && !/(?:ion|ment|ing|[ae]nce|ity|ed)$/.test(qualifier);
}
function isLookup(name) {
  const method = name.slice(name.lastIndexOf(".") + 1);
  return LOOKUP_VERBS.has(identifierWords(method)[0] ?? "") || /getpass|^(?:secrets?|credentials|keys?)$/i.test(method);
}

// src/detect/secrets/contextual/origin.ts
var MIN_GENERATED = 12;
var MIN_GENERATED_IN_ONE_CASE = 16;
var TYPED_BITS = 9;
var COUNTING2 = /123|321|987|abc|qwert|asdf/i;
var ABOUT_ITSELF = /pass|pwd|secret|secure|token|key|admin|user|strong|valid|random|some|local|demo/i;
function originOf(written) {
  const value = (decodeBase64(written.replaceAll("-", "+").replaceAll("_", "/")) ?? written).slice(0, 200);
  const isTyped = isWorded(value);
  if (!isTyped && (typedBits(value) >= TYPED_BITS || isMashedLetters(value))) return "stock";
  if (!isTyped && isLongEnough(value)) return "generated";
  return COUNTING2.test(value) || ABOUT_ITSELF.test(spelledOut(value)) ? "stock" : "chosen";
}
function isLongEnough(value) {
  const isDrawn = /[a-z]/.test(value) && /[A-Z]/.test(value) || /^[\da-f]+$/i.test(value);
  return [...Buffer.from(value, "latin1").toString()].length >= (isDrawn ? MIN_GENERATED : MIN_GENERATED_IN_ONE_CASE);
}
function isJoinedWords(value) {
  const parts = value.split(/[-_.]/);
  return /^[a-z\d._-]+$/.test(value) && new Set(parts.map(({ length }) => length)).size > 1 && parts.every(({ length }) => length < MIN_GENERATED) && parts.some((part) => /^[a-z]{5,}$/.test(part) && randomness(part) < 2);
}
function isWorded(value) {
  if (/^\d{1,15}$/.test(value) || value.length < 24 && /[Pp]ass|[Ss]ecret|[Aa]dmin/.test(value)) return true;
  if (/[\da-f]{16}|^[\da-f-]+$/i.test(value)) return false;
  if (value.length < 20 && COUNTING2.test(value) || isJoinedWords(value)) return true;
  const spelled = spelledOut(value.replace(/[\d\W]+$/, "").toLowerCase());
  if (spelled.length < 64 && lettersInWords(spelled) >= Math.max(5, spelled.length * 0.4, spelled.length - 16))
    return true;
  const bits = Math.min(randomness(value), randomness(spelled) + 6);
  return bits < Math.min(value.length * 0.5, 16) && !isLineNoise(value);
}
function lettersInWords(text) {
  let count = 0;
  for (let start = 0; start < text.length; start++) {
    const isWordTo = (end2) => [programmersWords(), STOCK_WORDS].some((words) => words.has(text.slice(start, end2)));
    let end = Math.min(text.length, start + 13);
    while (end >= start + 4 && !isWordTo(end)) end--;
    if (end < start + 4) continue;
    count += end - start;
    start = end - 1;
  }
  return count;
}
var KEYBOARD = ["1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"];
var [DIGITS = "", , HOME_ROW = ""] = KEYBOARD;
var ALPHABETS = [DIGITS, `${DIGITS}abcdef`, KEYBOARD.slice(1).join(""), KEYBOARD.join("")];
function keysAround(key) {
  const y = KEYBOARD.findIndex((row) => row.includes(key));
  const x = KEYBOARD[y]?.indexOf(key) ?? 0;
  const part = (row, from, to) => KEYBOARD[row]?.slice(Math.max(0, from), to) ?? "";
  return part(y - 1, x, x + 2) + part(y, x - 1, x + 2) + part(y + 1, x - 1, x + 1);
}
function typedBits(value) {
  const keys2 = value.slice(0, 64).toLowerCase().replace(/[^a-z\d]/g, "");
  const alphabet = ALPHABETS.find((all) => [...keys2].every((key) => all.includes(key))) ?? "";
  const step = (at, by) => String.fromCharCode(keys2.charCodeAt(at) + by);
  const share = (key, likely) => likely.includes(key) ? 1 / [...likely].filter((other) => alphabet.includes(other)).length : 0;
  const overChance = (likelihood) => Math.log2(0.4 + 0.6 * likelihood * alphabet.length);
  let [counting, mashing] = [0, 0];
  for (let at = 2; at < keys2.length; at++) {
    const [last, key] = [keys2.charAt(at - 1), keys2.charAt(at)];
    const habits = [
      step(at - 1, 1),
      step(at - 2, 1),
      step(at - 2, -1),
      keys2[keys2.lastIndexOf(last, at - 2) + 1 || at - 1]
    ];
    counting += overChance(habits.filter((habit) => habit === key).length / habits.length);
    mashing += overChance((share(key, keysAround(last)) + share(key, last <= "9" ? DIGITS : HOME_ROW)) / 2);
  }
  return /(?:[a-z][A-Z].*){2}/.test(value) ? counting : Math.max(counting, mashing);
}
var MASHED_SHARES = Object.entries({ [HOME_ROW]: 0.6, weruiocvbn: 0.35, qtypzxm: 0.05 });
function isMashedLetters(value) {
  if (!/^[a-z]{17,}$/.test(value)) return false;
  const bitsOf = (letter) => {
    const [group = "", share = 0] = MASHED_SHARES.find(([letters]) => letters.includes(letter)) ?? [];
    return Math.log2(share / group.length * 26);
  };
  return [...value].reduce((sum, letter) => sum + bitsOf(letter), 0) >= 2;
}

// src/detect/secrets/contextual/doubts.ts
var LONG = 24;
var LONGEST_CIPHER_KEY = 44;
var RECORDED_LINE = 999;
var ECHO_REACH = 4e3;
var CALLED_A_SAMPLE = /(?:^|[-_.])(?:sample|example|fake|dummy|mock)[-_.]/i;
var DOUBTS = [
  ["a made-up value in a test, a sample or local settings", isMadeUpForRehearsal],
  ["a password for a local or example host", isForNoRealHost],
  ["a sample in a comment", isSampleInComment],
  [
    "marked as a key for development",
    ({ literal, isRehearsal }) => isRehearsal && literal.value.startsWith("django-insecure-")
  ],
  ["calls itself a sample", ({ literal, isRehearsal }) => isRehearsal && CALLED_A_SAMPLE.test(literal.value)],
  ["good for one session only", isForOneSession],
  ["part of a link that states its expiry", (each) => isInExpiringLink(each, each.source.text, each.literal.start)],
  ["part of an invitation link", isInInvitation],
  ["part of the address of something that a page shows", isInEmbeddedAddress],
  [
    "handed to a function that decrypts it",
    ({ before: before2, literal }) => literal.value.length > LONGEST_CIPHER_KEY && /decrypt\w*\(\s*\W$/i.test(before2)
  ],
  ["an id in a recorded response", isIdInRecording],
  ["one of many in a fixture's records", isOneOfExported],
  ["a value that a test expects", isExpectedByTest],
  ["a cipher's test vector", isTestVector],
  ["served to browsers in a saved page", isInSavedPage]
];
function doubtAbout(source, literal) {
  const origin = originOf(literal.value.replace(/&[a-z_]{4,}=.*/, ""));
  const suspect = { source, literal, origin, ...companyOf(source, literal) };
  return DOUBTS.find(([, applies]) => applies(suspect))?.[0];
}
function isMadeUpForRehearsal({ origin, isRehearsal, isDeployed, isPersonal: isPersonal2, host }) {
  if (!isRehearsal || isDeployed || origin === "generated") return false;
  return origin === "stock" || (host === void 0 ? !isPersonal2 : host !== "real");
}
function isForNoRealHost({ origin, isRehearsal, isDeployed, host, recipient }) {
  if (isDeployed || host === void 0 || host === "real") return false;
  if (origin === "generated") return isRehearsal && (recipient === "reserved" || recipient === "local");
  return origin === "stock" || recipient === "reserved";
}
var AS_EXAMPLE = /^\W*example(?:: | \w+: $)/i;
function isSampleInComment({ source, literal, before: before2, origin, isDeployed, host }) {
  const isLong = origin === "generated" && literal.value.length >= LONG;
  const isIntroduced = AS_EXAMPLE.test(before2);
  if (isDeployed || isLong && !isIntroduced) return false;
  const construct = constructAt(source, literal.start);
  return construct === "doc comment" ? host !== "real" || origin === "stock" : construct === "comment" && (origin === "stock" || isIntroduced);
}
var EXPIRES_WITHIN_A_DAY = /expires_?in\W{1,6}(?:\d{1,4}|[1-7]\d{4}|86[0-4]00)\b/i;
var COOKIE_ATTRIBUTE = /^; ?(?:domain|path|expires|max-age|httponly|secure|samesite)\b/i;
function isForOneSession({ before: before2, after, nearby, isRehearsal }) {
  if (before2.endsWith("a=ice-pwd:")) return true;
  if (!isRehearsal) return false;
  if (COOKIE_ATTRIBUTE.test(after)) return !/expires|max-age/i.test(after) || !/(?:sess|auth|sid)\w*=$/i.test(before2);
  return /access_?token\W+$/i.test(before2) && EXPIRES_WITHIN_A_DAY.test(nearby);
}
var VAGUE_TOKEN = /^(?!.*(?:api|access|auth|secret|priv|refresh|session|bearer|bot|admin|id_)).+token$/i;
function isIdInRecording({ source: { text, depth }, literal: { start, end }, before: before2, isRehearsal }) {
  const name = isRehearsal ? /([\w-]{3,60})\W{1,9}$/.exec(before2)?.[1] ?? "" : "";
  const isVague = name === "token" ? /^[^&]{100}/.test(text.slice(start, end)) : VAGUE_TOKEN.test(name) || demandOf(name) === "key";
  if (!isVague || depth > 0) return isVague;
  const lines = text.slice(Math.max(0, start - RECORDED_LINE), end + RECORDED_LINE).split(/[\r\n]/);
  return lines.some((line) => line.length >= RECORDED_LINE + end - start && line.includes(text.slice(start, end)));
}
var MAX_SIBLINGS = 20;
var MAX_LEADS = 50;
var LEAD2 = /(?:"|&quot;)([\w-]{3,40})(?:\\*"|&quot;): *(?:\\*"|&quot;)$|[?&](secret)=$/;
var valuesByLead = () => /* @__PURE__ */ new Map();
function isOneOfExported({ source, literal: { start, end }, before: before2, isRehearsal }) {
  const [lead, field, name = field ?? ""] = isRehearsal && LEAD2.exec(before2) || [];
  if (!lead || !(/^(?:otp_?)?(?:secret|token|key)$/i.test(name) || demandOf(name) === "key")) return false;
  const known = source.state(valuesByLead);
  if (!known.has(lead) && known.size < MAX_LEADS) {
    const rests = source.text.split(lead, MAX_SIBLINGS).slice(1);
    known.set(
      lead,
      rests.map((rest) => /^[^\s\\"'&,<]{0,200}/.exec(rest)?.[0] ?? "")
    );
  }
  const length = /^[^&]*/.exec(source.text.slice(start, end))?.[0].length;
  return new Set(known.get(lead)?.filter((value) => value.length === length)).size >= 3;
}
var ASSERTION = /\b(?:assert|expect|should|require\.Equal|XCTAssert)|\.to(?:Be|Equal| eq)/i;
function isExpectedByTest({ source: { text }, literal, before: before2, isRehearsal }) {
  if (!isRehearsal) return false;
  if (/\b(?:expected|want)_?[A-Z_a-z]\w*\W{1,12}$/.test(before2)) return true;
  const { start, end, value } = literal;
  const lines = text.slice(Math.max(0, start - ECHO_REACH), end + ECHO_REACH).split(/[\r\n]/);
  const uses = lines.filter((line) => line.length < 400 && line.includes(value));
  return uses.length > 1 && uses.some((line) => ASSERTION.test(line));
}
function isTestVector({ before: before2, nearby, isRehearsal }) {
  const isBareKey = /\b(?:(?:raw|aes|vector|test)_?)?key(?:_?(?:hex|bytes))?\b[^\r\n]*$/i.test(before2);
  return isRehearsal && isBareKey && /plain_?text|cipher|nonce|\biv\b|vector|unhexlify/i.test(nearby);
}
var LONGEST_WRITTEN_PAGE = 2e5;
var isSavedPage = ({ path, head, text }) => /\.html?$/i.test(path) && (head.includes('property="og:') || text.length > LONGEST_WRITTEN_PAGE);
function isInSavedPage({ source, literal: { start }, before: before2, isRehearsal }) {
  if (!isRehearsal || !/(?<!secret_?)(?:key|token)\W+$/i.test(before2) || !source.state(isSavedPage)) return false;
  const preceding = source.text.slice(Math.max(0, start - ECHO_REACH), start);
  const isInTag = preceding.lastIndexOf("<") > preceding.lastIndexOf(">");
  return isInTag || preceding.lastIndexOf("<script") >= preceding.lastIndexOf("</script");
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
  const isBetween = /^(?![\w+/]{20})[ +,.;)}\]]/.test(written) && (/[ +,.(:[?]$/.test(written) || /\w/.test(text.charAt(next)));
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
    (_, code2, character) => code2 ? Buffer.from(String.fromCharCode(Number.parseInt(code2, 16))).toString("latin1") : character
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
function report2(source, literal, rule2) {
  const { start, end, value } = literal;
  const rank = rule2 === RULES.generic ? Rank.named : Rank.structured;
  const doubt = doubtAbout(source, literal);
  source.report({ rule: rule2, start, end, value: Buffer.from(value, "latin1").toString(), rank, doubt });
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
var HEADERS = [AUTHORIZATION, COOKIES];

// src/detect/secrets/contextual/calls.ts
var CALLEES = [
  `cookieParser( | Fernet( | TOTP( | fromPhrase( | SecretKeySpec( | PBEKeySpec( | SymmetricSecurityKey( | hmacShaKeyFor(
   | HMAC256( | HMAC512( | hmac.new( | AES.new( | NewCipher( | TimedSerializer( | NewCookieStore( | SignedString(
   | bcrypt.hash( | hashSync( | hashpw( | password_hash( | encoder.encode( | encoder().encode(`,
  `login( | signIn( | authenticate( | Auth( | auth=( | auth = ( | Authentication( | Credential( | Credentials(
   | Credentials.basic( | AndPassword( | authTokens.basic( | auth.basic( | jwt.sign( | jwt.verify( | jwt.encode(
   | jwt.decode( | JWT::encode( | createHmac( | createCipheriv( | createDecipheriv( | AES.encrypt( | AES.decrypt(
   | signWith( | sym_encrypt( | sym_decrypt( | AES_ENCRYPT( | AES_DECRYPT( | WiFi.begin( | simple_bind_s(
   | UserPassword( | username_pw_set( | X509Certificate2( | Credentials = new( | basic_auth | credentials = (
   | creds = ( | store.load( | ks.load( | kmf.init(`,
  `getConnection( | Sql.newInstance( | mysqli( | mysqli_connect( | mysql_connect( | mysqldb.connect( | pymysql.connect(
   | PDO( | Minio( | Sequelize( | PlainAuth( | FTP( | ClientSecretCredential( | hash_hmac( | ftp_login( | ldap_bind(
   | DBI->connect( | create_user( | EmailAndPassword( | create_superuser(`
].map((names2) => names2.split(/\s+\| /).map((name) => name.endsWith("(") ? name : `${name} `));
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
    if (/^encoder/.test(trigger) && /text$/i.test(text.slice(at - 4, at))) return;
    reportIfCredential(source, literal, trigger === "fromPhrase(" ? "phrase" : "chosen", RULES.generic);
  }
};
var CLIENT_ARGUMENTS = {
  kind: "secret",
  triggers: {
    anyCase: [
      ...wordSet(`connect( connection( client( credentials( credentialsProvider( authHandler( userHandler( crypt( dialer(
        database( datasource( login( smtp.start( manager.createAsync( hmac.new(`)
    ]
  },
  inspect(source, at, trigger) {
    const { text } = source;
    let last;
    let start = at + trigger.length;
    for (let position = 0; position < 6 && start >= 0; position++) {
      const literal = quotedAt(text, endOf(CONVERSION, text, start));
      const isCiphertext = position === 0 && /^decrypt/i.test(text.slice(at - 2, at + 5));
      if (literal && !isCiphertext && (isCredential(literal.value, "key") || isPasswordAt(position, literal.value)))
        last = literal;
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
var CALLS = [POSITIONAL_ARGUMENTS, CLIENT_ARGUMENTS, ENCODED_LOGINS, SQL_PASSWORDS];

// src/detect/tables/each-cell.ts
var PLAIN_TEXT_NAME = /(?:\.(?:te?xt|dat|log|out|lst|bak|md|rst)|^[^.]*)$/i;
var NAME2 = String.raw`[\w "'.#()/\x80-\xff-]{0,40}`;
var LINE_OF_NAMES = new RegExp(String.raw`^${NAME2}([,;|\t])${NAME2}(?:\1${NAME2}){0,200}(?=[\r\n])`, "gm");
var DELIMITER = /[,;|\t]/;
var UNDELIMITED_LINE = /(?:\n|\r(?!\n))[^,;|\t\r\n]*[\r\n]/g;
var NEXT_LINE = /\r?\n?([^\r\n]*)/y;
var RULE_UNDER_HEADER = /(?<=[\r\n])[-:|+ ]{4,4000}(?=[\r\n])/y;
var RULE_MARKS = ["|--", "| --", "|:-", "| :-", "-+-", "- | -", "-|-"];
var MAX_INDENT = 400;
var hasRowBelow = (text, names2, end, delimiter) => widthOf(matchAt(NEXT_LINE, text, end)?.[1] ?? "", delimiter) === widthOf(names2, delimiter);
function cellDetectors(kind3, rule2) {
  const unfinished = () => ({ layout: "sql", end: 0 });
  function read(source, table3, layout) {
    const wanted = table3?.columns.map((column) => rule2.wants(column) ? column : void 0) ?? [];
    if (!table3 || !(layout === "ruled" || wanted.some(Boolean))) return void 0;
    const { text, origin } = source;
    const { cursor, columns } = table3;
    const valueIndex = layout === "ruled" ? Number(columns[0] === "") + 1 : -1;
    let previous = 0;
    const onField = (start, end) => {
      let column = wanted[cursor.index];
      if (!column && cursor.index === valueIndex && !/\w \w/.test(text.slice(start, end))) {
        const setting = asLabel(source.decode(previous, start));
        if (rule2.wants(setting)) column = setting;
      }
      if (column) rule2.inspect(source, column, start, end, layout === "sql");
      previous = start;
    };
    const { ended } = cursor.advance(text.length, onField);
    Object.assign(source.state(unfinished), { table: ended ? void 0 : table3, layout, end: origin + text.length });
    cursor.advance(text.length + 1, onField);
    return Math.min(cursor.fieldStart, text.length);
  }
  function readUnder(source, line, rowsStart, layout) {
    const header = headerInText(line, layout === "ruled" ? "|" : shapeOf(line).delimiter, layout === "ruled" ? 1 : 2);
    const firstRow = rowsStart + (source.text.startsWith("\r\n", rowsStart) ? 2 : 1);
    return read(source, header && tableUnder(header, source.text, firstRow, false), layout);
  }
  const files = (source) => {
    const { text, path, origin } = source;
    if (origin > 0) {
      const { table: table3, layout, end } = source.state(unfinished);
      if (table3) read(source, { ...table3, cursor: table3.resume(text, end - origin) }, layout);
    }
    const name = path.slice(path.lastIndexOf("/") + 1);
    const isTabular = TABULAR_PATH.test(name);
    if (isTabular && origin === 0 && read(source, fileTable(source), "delimited") !== void 0) return;
    if (!isTabular && !PLAIN_TEXT_NAME.test(name)) return;
    let at = 0;
    for (let line = matchAt(LINE_OF_NAMES, text, 0); line; line = matchAt(LINE_OF_NAMES, text, at)) {
      const [names2, delimiter = ""] = line;
      const end = line.index + names2.length;
      const isHeader = hasRowBelow(text, names2, end, delimiter) && names2.split(delimiter).some(rule2.wants);
      const tableEnd = isHeader ? readUnder(source, names2, end, "delimited") : void 0;
      const isAmongRows = DELIMITER.test(
        text.slice(Math.max(0, line.index - 200), line.index).split(/\r\n?|\n/).at(-2) ?? ""
      );
      at = tableEnd ?? (isAmongRows ? matchAt(UNDELIMITED_LINE, text, end)?.index ?? text.length : end);
    }
  };
  const ruled = (source, at) => {
    const { text } = source;
    const start = at - lineBefore(text, at, MAX_INDENT).length;
    const end = start + (matchAt(RULE_UNDER_HEADER, text, start)?.[0].length ?? 0);
    if (end <= at) return at + lineLength(text.slice(at, at + MAX_INDENT));
    const line = lineBefore(text, start - (text.endsWith("\r\n", start) ? 2 : 1), MAX_ROW_LENGTH);
    return (line.includes("|") ? readUnder(source, line, end, "ruled") : void 0) ?? end;
  };
  const statements = (source, at) => {
    const statement = statementAt(source.text, at, source.state(schemaOf));
    const isInsert = !/^c/i.test(source.text.charAt(at));
    return statement && Math.max(read(source, statement.table, isInsert ? "sql" : "delimited") ?? 0, statement.end);
  };
  return [
    { kind: kind3, triggers: { always: true }, inspect: files },
    { kind: kind3, triggers: { exact: RULE_MARKS }, inspect: ruled },
    { kind: kind3, triggers: { wordStart: SQL_OPENINGS }, inspect: statements }
  ];
}

// src/detect/secrets/contextual/cells.ts
var MAX_HEADING = 40;
var STORED_HASH = /^[\da-f]{32,}$/i;
function demandOfColumn(column) {
  const demand = column.length < MAX_HEADING ? demandOf(column) : void 0;
  return demand === "key" ? void 0 : demand;
}
function namesASecret(column) {
  return demandOfColumn(column) !== void 0;
}
function inspectCell(source, column, cell) {
  const demand = demandOfColumn(column);
  if (!demand || demand === "phrase" && STORED_HASH.test(cell.value)) return;
  reportIfCredential(source, { ...cell, next: cell.end }, stricter(demand, "chosen"), RULES.generic);
}
var LONE_VALUE = /^([\s"`]*)([^\s"`]+)(?:[\s"`]\W*)?$/;
function inspectWritten(source, column, start, end, isSql) {
  const written = source.text.slice(start, end);
  const [, padding = "", value] = (isSql ? void 0 : LONE_VALUE.exec(written)) ?? [];
  const isQuoted = isSql || value?.startsWith("'") && value.endsWith("'");
  const cell = isQuoted ? quotedAt(source.text, end - written.trimStart().length) : value && literalOf(start + padding.length, value);
  if (cell) inspectCell(source, column, cell);
}
var SET_VALUE = String.raw`set \W?\w{0,20}value\W? ?= ?'`;
var WHERE_NAME = String.raw`where \W?\w{1,30}\W? ?= ?'([\w.-]{3,39})'`;
var UPDATE = new RegExp(String.raw`(${SET_VALUE})([^'\r\n]{7,400})'\s{1,80}${WHERE_NAME}`, "iy");
var SQL_SETTINGS = {
  kind: "secret",
  triggers: { exact: ["value = '", "value='"] },
  inspect(source, at) {
    const start = at - (/set \W?\w{0,20}$/i.exec(lineBefore(source.text, at, 25))?.[0].length ?? 0);
    const [, lead, value, name] = matchAt(UPDATE, source.text, start) ?? [];
    if (lead && value && name) inspectCell(source, name, literalOf(start + lead.length, value));
  }
};
var TABLE_CELLS = [...cellDetectors("secret", { wants: namesASecret, inspect: inspectWritten }), SQL_SETTINGS];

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
  { names: ["docker", "podman", "registry", "az", "oc", "cf"].map((tool) => `${tool} login`), lead: flag("p") },
  { names: ['docker", "login', "az sql", "az postgres", "twine upload"], lead: flag("p") },
  { names: ["mongo", "useradd", "unlock-keychain", "create-keychain"], lead: flag("p") },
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
var ECHOED = /\b(?:echo|printf)(?: -n| ['"]%s['"])? (?=[^|]{6,200}\|[^|]{0,160}$)|(?=["'][^"'|]{6,200}["'] *\| *$)/;
var STORES_A_SECRET = ["secret create", "secrets create", "secret set"];
var PIPED = {
  kind: "secret",
  triggers: {
    anyCase: ["ConvertTo-SecureString"],
    exact: ["chpasswd", "sudo -S", "--password-stdin", "passwd --stdin", "--with-token", ...STORES_A_SECRET]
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
var LONE_VALUE2 = {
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
var CREDENTIAL_FILES = [NETRC, PGPASS, POSTFIX_RELAYS, PGBOUNCER_USERS, PPP_SECRETS, LONE_VALUE2];

// src/detect/secrets/contextual/kubernetes.ts
var KIND = /kind"?: ?["']?Secret(?![\w-])/y;
var REACH_BACK = 8e3;
var REACH_ON = 256e3;
var NEXT_OBJECT = /[\r\n]---|kind"?: ?["']?[A-Z]/;
var DATA2 = /(?<![\w.])(?:data|stringData)"?: ?\{?/g;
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
    for (const { 0: heading, index } of object.matchAll(DATA2)) {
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

// src/detect/secrets/contextual/logins.ts
function passwordAfter(triggers, patternOf2, isLikely = (_) => true) {
  return {
    kind: "secret",
    triggers,
    inspect(source, at, trigger) {
      const [whole, password] = matchAt(patternOf2(trigger), source.text, at) ?? [];
      if (!whole || !password || !isLikely(password)) return;
      reportIfCredential(source, literalOf(at + whole.length - password.length, password), "chosen", RULES.generic);
    }
  };
}
var LOGIN = String.raw`login[:=] ?[\w.@-]{2,60}(?::| \/ )`;
var ACCOUNT = String.raw`(?!login)\w+(?::(?: ["'])?|["'](?:[:,]| =>) ?["']| \/ )`;
var AFTER_ACCOUNT = new RegExp(String.raw`(?:${LOGIN}|${ACCOUNT})([\w!@#$%^&*+-]{8,40})(?=["'\x60\s]|$)`, "iy");
var ACCOUNTS = ["admin", "root"].flatMap((user) => [":", '"', "'", " / "].map((end) => user + end));
var isByHand = (value) => /[!@#$]|^[A-Z]\w?[a-z].*[a-z]{3}[-_]?\d+$/.test(value) && isEvidentPassword(value);
var MAP_OF_USERS = String.raw`(?:(?:users|logins)["']? ?[:=] ?|accounts)\{\s{0,80}`;
var FIRST_USER = new RegExp(
  String.raw`${MAP_OF_USERS}["']?[\w.@-]{2,60}["']?(?::| =>) ?["']([!#-&(-~]{8,60})(?=["'])`,
  "iy"
);
var MAPS = ["users", "logins"].flatMap((name) => [`${name}: {`, `${name} = {`, `${name}": {`]).concat("accounts{");
var hasSymbol = (value) => /[!#$%^&*]/.test(value) && isEvidentPassword(value);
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
var FOREIGN_WORDS = {
  exact: "\u5BC6\u7801 \u5BC6\u78BC \u30D1\u30B9\u30EF\u30FC\u30C9 \uBE44\uBC00\uBC88\uD638 \u043F\u0430\u0440\u043E\u043B\u044C \u041F\u0430\u0440\u043E\u043B\u044C \u015Fifre \u015Eifre has\u0142o Has\u0142o l\xF6senord L\xF6senord".split(" "),
  wordStart: ["clave", "mdp", "haslo", "sifre", "salasana"]
};
var AFTER_WORD = /[^ \t\r\n:="'\xef]{1,30}["'*]{0,2} ?(?:[:=]|\xef\xbc\x9a)\*{0,2} ?["'`]?([!#-&(-_a-~]{7,80})(?![!#-&(-_a-~])/y;
var isNoLabel = (value) => isEvidentPassword(value) || /^[a-z]{5,}\d{2,4}$/.test(value);
var LOGINS = [
  passwordAfter({ wordStart: [...ACCOUNTS, "login:", "login="] }, () => AFTER_ACCOUNT, isByHand),
  passwordAfter({ anyCase: MAPS }, () => FIRST_USER, hasSymbol),
  passwordAfter({ exact: Object.keys(AFTER_CUE) }, (cue) => AFTER_CUE[cue]),
  passwordAfter(FOREIGN_WORDS, () => AFTER_WORD, isNoLabel)
];

// src/detect/secrets/contextual/bindings.ts
var prefilterOf = (forms) => anyOf([...new Set(forms.map(({ sign: sign2 }) => sign2))], "iy");
function bindingsAt(site, after, forms) {
  let first;
  let firstEnd = after;
  for (let number = 0; number < forms.length; number++) {
    const form2 = forms[number];
    const { steps } = form2;
    if (steps[0] !== first) firstEnd = endOf(steps[0], site.text, after);
    first = steps[0];
    let at = firstEnd;
    for (let index = 1; index < steps.length && at >= 0; index++) at = endOf(steps[index], site.text, at);
    const found = at < 0 ? void 0 : form2.read(site, at);
    if (!found) continue;
    const bindings = [found].flat();
    const isLast = number === forms.length - 1 || bindings.some(({ literal }) => literal.next > literal.end);
    return isLast ? bindings : bindings.concat(bindingsAt(site, after, forms.slice(-1)));
  }
  return [];
}

// src/detect/secrets/contextual/file-kind.ts
var NAMED_FOR_LANGUAGES = /(?:^|[/._-])(?:i18n|l10n|locales?|langs?|languages?|translations?|messages|strings)[/._-]/;
var CATALOGUE = /\.(?:pot?|arb|xlf|xliff|resx|strings|ftl)$|(?:^|\/)[a-z]{2}(?:[-_][A-Z]{2})?\.(?:json|ya?ml|[jt]s)$/;
var TRANSLATIONS = anyOf([NAMED_FOR_LANGUAGES, CATALOGUE], "i");
function fileKind({ path }) {
  return { isCode: languageOf(path).ground === "expression", isTranslation: TRANSLATIONS.test(path) };
}

// src/detect/secrets/contextual/byte-arrays.ts
var OPENING2 = String.raw`(?:\[\w{0,20}\])?(?:: ?[\w&[\]; ]{1,30}| PROGMEM)? ?:?= ?(?:new )?[\w.[\]&!]{0,30} ?(?:\(\[|[[{(])\s{0,80}`;
var BYTE = String.raw`(?:\(byte\) ?)?(?:0x[\da-f]{1,2}|-?\d{1,3})`;
var BYTE_ARRAY = new RegExp(
  String.raw`(${OPENING2})(${BYTE}(?:,\s{0,80}${BYTE}){15,63})(?=,?\s{0,80}[\]})])`,
  "iy"
);
var KEY_SIZES = [16, 24, 32, 64];
var NAMES_KEY_BYTES = /(?:secret|(?:secret|aes|enc|encryption|hmac|signing|private|master|app|api)_?key|psk)(?:_?bytes)?$/i;
function byteArrayAt({ text, name }) {
  const [, opening, written] = matchAt(BYTE_ARRAY, text, name.end) ?? [];
  if (!opening || !written || !NAMES_KEY_BYTES.test(name.text)) return void 0;
  const numbers = written.match(/-?\d\w*/g)?.map(Number) ?? [];
  if (!KEY_SIZES.includes(numbers.length) || !couldBeRandom(numbers)) return void 0;
  return { literal: literalOf(name.end + opening.length, written, Buffer.from(numbers).toString("hex")) };
}
function couldBeRandom(numbers) {
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  return Math.max(...numbers) < 256 && Math.max(...numbers) - Math.min(...numbers) > 100 && new Set(numbers).size * 4 >= numbers.length * 3 && new Set(steps).size * 2 > steps.length && steps.some((step) => step < 0);
}

// src/detect/secrets/contextual/signs.ts
var signs_exports = {};
__export(signs_exports, {
  BLOCK: () => BLOCK,
  BYTES: () => BYTES,
  HEREDOC: () => HEREDOC,
  STRING: () => STRING,
  WORD_IN_CODE: () => WORD_IN_CODE,
  WORD_IN_DATA: () => WORD_IN_DATA
});
var sign = (...alternatives) => new RegExp(alternatives.join("|"));
var PLAIN_CODE = String.raw`(?=(?<plain>[^"'\x60\r\n;,{}]{0,200}))\k<plain>(?=["'\x60\r\n,{])`;
var TELLING = String.raw`[^"'\r\n]{0,11}(?:${SIGN_OF_SECRET}|["'](?!;|,(?! ?["'])|[\r\n]{1,2}\w| ?\}))|[^"'\r\n]{12}`;
var OPENING_QUOTE = String.raw`(?<=[([]\s{0,80})["']|(?<!\w{4})["'\x60](?:${TELLING})`;
var LATER_ARGUMENT = String.raw`,\s{0,120}(?:\w?\\*["']|default|<<"|set\w{1,40}\])|(?<=["']),\s{0,80}\w{1,20}=`;
var IN_BRACES = String.raw`\{(?:\{| ?get;|\s{0,120}(?:(?:[\w.-]{1,60}: ?|return )?["']|default)|\w{3,4}:|(?<=q\{))`;
var LEFT_OPEN = String.raw`(?=\s)(?<=[=(|?:[<>*/-][ \t]{0,60}|/[/*].{0,120})\s{1,120}[^\r\n"'\x60]{0,160}(?:["'\x60]|[(|?][\r\n]|/[/*])|\s{1,80}["'|?.{:]`;
var ODD_QUOTE = String.raw`[\s:=>]{1,80}(?:%q|q\{|~s|\[\[|\$\$|&quot;)|: ?[&[\w][^\r\n=]{0,80}[;,'][^\r\n=]{0,80}=`;
var STRING = sign(`${PLAIN_CODE}(?:${OPENING_QUOTE}|${LATER_ARGUMENT}|${IN_BRACES}|${LEFT_OPEN})`, ODD_QUOTE);
var SMALL_WORDS = String.raw`\s{1,60}(?:is|was|--\w+|0|-?eq|-?ne|to)(?: now)?:?\s{1,60}| for [^\r\n]{1,130}?(?::| is)\s{1,60}`;
var BEFORE_WORD = String.raw`(?:[ \t:=?+*!<>|)-]{1,130}|${SMALL_WORDS})(?:\S{2,40} \/ |&\S{1,40} )?(?=[^\s"'\x60]{6})`;
var IN_CONNECTION_STRING = "(?<=; ?(?:password|pwd))=";
var WORD_IN_CODE = sign(
  String.raw`${BEFORE_WORD}(?:[^\s"'\x60,;()]{0,40}[\d!@#]|[\w-]{20,200}["'\x60&\r\n])`,
  IN_CONNECTION_STRING
);
var WORD_IN_DATA = sign(
  String.raw`${BEFORE_WORD}(?:\S{0,11}${SIGN_OF_SECRET}|\S{12})|[ \t]{0,60}[:=][ \t]{0,60}(?:[a-z]{3,12} ){3}`,
  IN_CONNECTION_STRING
);
var HEREDOC = /[ \t:=>]{1,62}<</;
var BLOCK = /[ \t]{0,60}:[^\w\r\n]{0,64}[\r\n#]/;
var BYTES = /(?:\[\w{0,20}\]|: ?[&[][^\r\n=]{1,30}|: \w{1,20})?(?: PROGMEM)? ?:?= ?[\w .[\]&!]{0,34}[[{(]{1,2}\s{0,80}(?:\(byte\) ?)?-?\d\w{0,3},/;

// src/detect/secrets/contextual/statement.ts
var REACH6 = 160;
var STRING_WITH_DIGIT_AHEAD = /(?=(?:[ :=]|, set)[^\r\n;]{0,160}?["'](?=[^\s"']{8})[^\s"'\d]{0,40}\d)/y;
var ANOTHER_STRING = /, ?\\?["'][\w-]{12}/y;
var ASSIGNS = /[^=!<>]=[^=>]|^[:=]|\bby |\bvalue /i;
var INTRODUCES_VALUE = /(?:\(|[=:] ?|\|\| ?|\bvalue )b?$/i;
var LOOKS_UP = wordSet(`get read fetch load find lookup resolve retrieve prompt ask require env getenv config param
  create generate make new issue sign build derive query select t translate id public address match replace split
  decrypt unseal`);
function laterInStatement({ text }, from) {
  const start = text.startsWith(", set", from) ? from + text.slice(from, from + REACH6).indexOf("]") + 1 : from;
  let depth = 0;
  for (let at = start; at < from + REACH6 && at < text.length; at++) {
    const character = text.charAt(at);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    if (depth < 0 || ";\r\n".includes(character) || character === "," && depth === 0) return void 0;
    if (character !== '"' && character !== "'") continue;
    const literal = quotedAt(text, at);
    if (!literal) return void 0;
    if (endOf(ANOTHER_STRING, text, literal.next) >= 0) return void 0;
    if (isValueAfter(text.slice(start, at)) && speaksForItself(literal.value)) return { literal, atLeast: "chosen" };
    at = literal.next - 1;
  }
  return void 0;
}
function isValueAfter(lead) {
  if (!ASSIGNS.test(lead) || !INTRODUCES_VALUE.test(lead) || /\{[^}]*$|[:=].*\w"? ?[:=] ?$|\w=$/.test(lead))
    return false;
  const callee = /(\w*)(?:<\w+>)?\(b?$/.exec(lead)?.[1] ?? "";
  return callee === "new" || !identifierWords(callee).some((word) => LOOKS_UP.has(word));
}
function speaksForItself(value) {
  return isEvidentPassword(value) || /^(?=.*[a-z])(?=.*[A-Z])[\w+/=-]{20,}$/.test(value) && randomness(value) >= 30;
}

// src/detect/secrets/contextual/syntax.ts
var syntax_exports = {};
__export(syntax_exports, {
  AFTER_PLURAL: () => AFTER_PLURAL,
  AFTER_VALUE: () => AFTER_VALUE,
  APPENDED: () => APPENDED,
  BLOCK: () => BLOCK2,
  BRACE_AHEAD: () => BRACE_AHEAD,
  BY_PLACE: () => BY_PLACE,
  CALL_AHEAD: () => CALL_AHEAD,
  DECLARATION: () => DECLARATION,
  DEFAULT_ARGUMENT: () => DEFAULT_ARGUMENT,
  DEFAULT_OPTION: () => DEFAULT_OPTION,
  ELEMENT_TEXT: () => ELEMENT_TEXT,
  ENDS_ARGUMENTS: () => ENDS_ARGUMENTS,
  FALLBACK_AFTER_LOOKUP: () => FALLBACK_AFTER_LOOKUP,
  FALLBACK_AFTER_NAME: () => FALLBACK_AFTER_NAME,
  HEREDOC: () => HEREDOC2,
  LIST_NEXT: () => LIST_NEXT,
  LIST_OPEN: () => LIST_OPEN,
  NAMES_THE_NEXT_VALUE: () => NAMES_THE_NEXT_VALUE,
  NAME_CLOSE: () => NAME_CLOSE,
  NEXT_ARGUMENT: () => NEXT_ARGUMENT,
  NEXT_ITEM: () => NEXT_ITEM,
  OPERATOR: () => OPERATOR,
  PAIR_NAME: () => PAIR_NAME,
  PAIR_VALUE_BEFORE: () => PAIR_VALUE_BEFORE,
  RETURNED: () => RETURNED,
  SECOND_OF_TWO: () => SECOND_OF_TWO,
  SPACE: () => SPACE2,
  TYPED_IN: () => TYPED_IN,
  VALUE_BEFORE: () => VALUE_BEFORE,
  VALUE_PROPERTY: () => VALUE_PROPERTY,
  WRAPPERS: () => WRAPPERS,
  YAML_ITEM: () => YAML_ITEM
});
function sticky2(pattern2) {
  return new RegExp(pattern2, "iy");
}
var QUOTE = String.raw`\\{0,7}["']`;
var GAP = String.raw`[ \t]{0,60}`;
var LINE_END2 = String.raw`(?:\r\n?|\n)`;
var BREAK2 = String.raw`(?:\s|\\n){0,120}(?!\s)`;
var STRING2 = String.raw`${QUOTE}[^"'\r\n]{0,100}["']`;
var NAME_CLOSE = sticky2(String.raw`(?:${QUOTE}(?:>>)?|\x60|&quot;|\*\*|\}(?= {2}))?\]?`);
var CALL_AHEAD = /(?=\()/y;
var BRACE_AHEAD = /(?=\{)/y;
var AFTER_PLURAL = sticky2(String.raw`(?<=(?:password|secret|token|\w[-_.]?key)s[^\w\r\n]{1,9})`);
var TYPE = String.raw`[&\w[][\w<>[\].?&';()]{0,40}(?: (?:str|\[u8\]|\| ?\w+|\d+\]))?`;
var DECLARATION = sticky2(
  String.raw`(?!${GAP}:?=)(?:\[\w{0,20}\]|[?!$])?(?:${GAP}: ?${TYPE}| (?:as )?(?:constant )?(?:string|text|n?varchar2?\(\w+\)|\[\]byte))?(?: PROGMEM)?` + String.raw`(?: ?\{ ?get;[ a-z;]{0,20}\})?${GAP}:?=(?![=>~])`
);
var OPERATOR = sticky2(
  String.raw`(?:\)(?= ?[!=]=))?${GAP}(?:[!=]==?|=>|[:?+]=|\|\|=|\?\?=|<-|:(?!:)(?:\*\*(?= ))?|=|-?(?:eq|ne|to) )`
);
var CONVERTERS = String.raw`bytes borrowed text \b_T from from_?hex hex2bin unhexlify string str (?<!get_?)secret encode decode
  some of valueof sensitive literal usestate freeze (?<!de)crypt atob hash hashsync hashpw credential b64enc utf8\.parse \bF`;
var CONVERSION2 = String.raw`(?:new )?(?:[\w.]{1,30}coder\(\))?[\w.:]{0,40}(?:${CONVERTERS.replace(/\s+/g, "|")})`;
var CALL = String.raw`(?:\[\]byte|${CONVERSION2})?\(\s{0,80}|ConvertTo-SecureString (?:-String )?`;
var COMMENT = String.raw`//[^\r\n]{0,120}[\r\n]\s{0,80}|/\*[^*]{0,60}\*/ ?`;
var TAG2 = String.raw`!!str |<string>|&\w{1,40} |(?<==)\{(?=${STRING2}\})`;
var WRAPPERS = sticky2(String.raw`\s{0,120}(?:await )?(?:${CALL}|${COMMENT}|${TAG2}){0,3}`);
var LIST_OPEN = sticky2(String.raw`\s{0,120}(?:\[|(?:\[\]string)?\{)\s{0,120}(?:\w{1,40}: ?)?`);
var SITE = String.raw`[\w-]{1,60}(?:\.[\w-]{1,60}){0,4}\.(?:com|org|net|io|dev|cloud|internal|local)`;
var STAGE = "prod|production|staging|dev|development|live";
var BY_PLACE = sticky2(String.raw`\s{0,120}\{\s{0,120}["']?(?:${SITE}|${STAGE})["']?: ?`);
var LIST_NEXT = sticky2(String.raw`(?:,| ?:| ?=>)\s{0,120}(?:\w{1,40}: ?)?`);
var YAML_ITEM = sticky2(String.raw`(?:\r\n?|\n)( {1,60})(?:-|([\w-]{1,40}):) `);
var OR_SIGN = String.raw`\|\||\?[?:]?|(?<= ):|//|\bor |\belse |(?<=\) {0,3})\{`;
var OR_CALL = String.raw`\.(?:unwrap_or(?:_else)?|or_?else|get_?or_?else)\((?:\|_?\| ?)?|\| ?default[( ]|\.default\(`;
var OTHERWISE = String.raw`\){0,2}\s{0,80}(?:${OR_SIGN}|${OR_CALL})\s{0,80}(?=["'\x60])`;
var FALLBACK_AFTER_NAME = sticky2(OTHERWISE);
var OPERAND = String.raw`[^\r\n;,"'\x60(){}[\]]|""|''|\((?:[^()\r\n]|\([^()\r\n]{0,60}\)){0,80}\)|\[[^\]\r\n]{0,80}\]|(?<=\|\||\?\?)(?:\r\n?|\n)`;
var FALLBACK_AFTER_LOOKUP = sticky2(
  String.raw`\s{0,80}(?:(?:\$?\{\{|<%=) ?)?[a-z_$.](?:${OPERAND}){2,140}?${OTHERWISE}`
);
var LOOKUP = String.raw`(?:get|env|fetch|config|prop|coalesce)\w{0,20}\(\s{0,80}(?:${STRING2}|[\w.]{1,60}),\s{0,80}`;
var UP_TO_DEFAULT = String.raw`${LOOKUP}(?:${STRING2}, ?(?=fallback))?|\(\{?\s{0,80}(?=default)|\{\w{3,4}:[\w./-]{1,80}, ?`;
var DEFAULT_LABEL = String.raw`(?:default\w{0,6}|fallback) ?[=:] ?`;
var DEFAULT_ARGUMENT = sticky2(String.raw`${GAP}[\w.:$]{0,40}(?:${UP_TO_DEFAULT})(?:${DEFAULT_LABEL})?`);
var NEXT_ARGUMENT = sticky2(String.raw`,\s{0,120}`);
var ENDS_ARGUMENTS = sticky2(String.raw`${GAP}(?:[\r\n)}]|$|,\s{0,80}[^\s"'])`);
var DEFAULT_OPTION = sticky2(
  String.raw`(?<=["'\]])(?:,\s{0,80}(?:${STRING2}|\w{1,20}=[\w.]{1,20})){0,3},?\s{0,80}(?:env-?)?default(?:_?value)? ?[=:] ?`
);
var OTHER_ATTRIBUTES = String.raw`(?:\s{1,80}[\w:.-]{1,40}=${STRING2}){0,4}?`;
var NAME_TAG_END = String.raw`${OTHER_ATTRIBUTES}>|</(?:[\w-]{0,20}name|key|stringProp|t[hd]|dt)>`;
var VALUE_TAG = String.raw`<(?:[\w-]{0,20}value(?: Profile="[^"]{0,20}")?|string|[td]d(?:><code)?|\w{1,20} name="[\w.]{0,20}value")>`;
var CONTENT = String.raw`<!\[CDATA\[(?<data>[^\r\n]{1,600}?)\]\]>|(?<text>[^<>\r\n]{1,600}?)`;
var ELEMENT_TEXT = sticky2(
  String.raw`(?:${NAME_TAG_END})\s{0,120}(?:${VALUE_TAG})?(?:${CONTENT})(?<tail>\s{0,120}</)`
);
var DESCRIPTIVE = String.raw`type|description|content_type|key_vault_id|repository|overwrite|sensitive|noecho|secret|nullable|required|format|env|doc|\w{1,30}(?="?: (?:true|false))`;
var OTHER_PROPERTY = String.raw`(?:(?:${QUOTE})?(?:${DESCRIPTIVE})(?:${QUOTE})?${GAP}[:=][^\r\n]{1,200}?[,\r\n]|# [^\r\n]{0,200}[\r\n])${BREAK2}`;
var VALUE_NAME = "(?:[a-z]{1,12}:)?(?:parameter|plaintext_|string_?)?(?:value|default|defaultvalue)";
var PROPERTIES = String.raw`${OTHER_ATTRIBUTES}(?:${GAP}[:=]?${GAP}\{|[,:])?${BREAK2}(?:${OTHER_PROPERTY}){0,4}`;
var VALUE_PROPERTY = sticky2(`${PROPERTIES}(?:${QUOTE})?${VALUE_NAME}(?:${QUOTE})?${GAP}[:=]${GAP}`);
var HEREDOC2 = sticky2(
  String.raw` ?<<[-~<]?["']?[A-Z]{2,20}["']?(?:\.\w{1,20})?\s{1,80}(?=\S{8,600}\s{1,80}[A-Z]{2})`
);
var ALONE_ON_LINE = String.raw`(?=\S{1,600}${GAP}(?:[\r\n]|$))`;
var BLOCK_SCALAR = String.raw` (?:[|>][-+]?|# [^\r\n]{0,100})${GAP}${LINE_END2} {1,60}${ALONE_ON_LINE}`;
var NEXT_LINE_SCALAR = String.raw`${LINE_END2} {2,60}(?=[^\s:]{8,600}${GAP}(?:[\r\n]|$))`;
var FENCED = String.raw`\*{0,2}\s{1,60}\x60{3}\w{0,10}\s{1,60}(?=[^\s=]{8,200}\s{1,60}\x60{3})`;
var BLOCK2 = sticky2(`(?<=:)(?:${BLOCK_SCALAR}|${NEXT_LINE_SCALAR}|${FENCED})`);
var APPENDED = /=["'] ?[+.] ?(?=["'])/y;
var NEXT_ITEM = sticky2(String.raw`(?=[\r\n])(?<=- ["']?--[\w-]{3,60}["']?)(?:\r\n?|\n) {0,60}- `);
var RETURNED = sticky2(
  String.raw`(?:\(\))?(?::? [\w?]{1,20})?(?: get\(\) = | by lazy \{ |(?= ?=)(?<=\)[:\w? ]{0,23}) ?=>? | ?\{\s{0,80}return )`
);
var TYPED_IN = sticky2(String.raw`["'\]]{0,2}\){1,2}\s{0,60}\.(?:type|fill|send_?keys|setvalue)\(`);
var SECOND_OF_TWO = sticky2(String.raw`(?=\)? :?= )(?<=\w, ?[\w$]{1,40}\]?)\)? :?= [[(]?${STRING2}, ?`);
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
var WORD = /[\w+/.~-]{300,8000}=*|[^\s"'`]{6,300}/y;
var LOWER_CASE_WORDS = /(?:[a-z]{3,12} ){3,23}[a-z]{3,12}(?=[ \t]{0,9}(?:[\r\n]|$))/y;
var LINE_END3 = /[ \t]{0,60}(?:[\r\n]|$|\\(?:\r\n?|\n)|\\n|["'`]|[ \t](?:#|;|\/\/))/y;
var DIRECTIVE = "export|env|arg|setx?|setenv|define|readonly|local|proxy_set_header|fastcgi_param|enable|stats";
var ON_A_ROUTER = String.raw`username \S+(?: privilege \d+)?|neighbor \S+`;
var STARTS_A_SETTING = new RegExp(
  String.raw`^[\s>*#;/-]*(?:(?:${DIRECTIVE}|${ON_A_ROUTER})\s+(?:-\w+ )?)?\*{0,2}["']?$`,
  "i"
);
var COMMENT2 = /^\s*(?:#|\/?\*|--\s)|(?:^|\s)(?:\/\/|# )/;
var MEMBER = /^[!&*(]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]+)+!?$/;
var CALL_OR_TYPE = /^[A-Za-z_$][\w$.]*(?:\([a-z\d_.,=]*$|<[A-Z]\w*[>,]|<\[)|^[\w$]+\.[\w$.]+\(/;
var EXPRESSION = anyOf([MEMBER, CALL_OR_TYPE, /^[[{(]|[{(]$/]);
var DOTTED_TOKEN = /^(?=.*\d[A-Za-z]+\d)[\w.]{20,}$/;
function unquotedAt({ text, name, isCode }, at) {
  const start = endOf(BLANKS, text, at);
  const phrase = isCode || !":=".includes(text.charAt(at - 1)) ? void 0 : matchAt(LOWER_CASE_WORDS, text, start)?.[0];
  const word = phrase ?? matchAt(WORD, text, start)?.[0];
  if (!word || word.length === MAX_WORD && !/^[\w+/.~-]+$|^[^=&;]*=*[&;]/.test(word)) return void 0;
  const isPlain = !COULD_BE_SECRET.test(word) || isCode && !/[\d!@#]/.test(word) && word.length < 20;
  if (isPlain && !isInConnectionString(text, name)) return void 0;
  const before2 = lineBefore(text, name.start);
  const operator = text.slice(name.end, start);
  const isSetting = STARTS_A_SETTING.test(before2) || /[\r\n]/.test(operator);
  const isFlag = /(?:^|[\s"'])-{1,2}$/.test(before2);
  if (isCode && (!isInText(before2, isSetting, operator) || /;\w+[({.]|^![01]/.test(word))) return void 0;
  if (operator === ":" && /\S:$|\/\/$/.test(before2)) return void 0;
  if (before2 === "${" && operator.startsWith("}  ")) return { literal: literalOf(start, word), atLeast: "chosen" };
  if (before2.endsWith("${")) {
    const [, sign2 = "", fallback] = /^([-=]?)([^?+}][^}]*)\}/.exec(word) ?? [];
    return fallback ? { literal: literalOf(start + sign2.length, fallback) } : void 0;
  }
  if (operator === "=" && /(?:[?&]|&amp;)$/.test(before2)) {
    const written2 = withoutPunctuation(word.replace(/[&#<>\\].*/, ""));
    return { literal: literalOf(start, written2, percentDecoded(written2)), atLeast: "chosen" };
  }
  const braced = before2.endsWith(";") ? /^\{(.+)\}(?:;|$)/.exec(word)?.[1] : void 0;
  if (braced && /\d/.test(braced)) return { literal: literalOf(start + 1, braced), atLeast: "chosen" };
  const endsLine = endOf(LINE_END3, text, start + word.length) >= 0;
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
      atLeast: isCode && /^\w+$/.test(written) && operator !== "=" && !COMMENT2.test(before2) ? "generated" : "chosen"
    };
  if (/ (?:is|was) |^ -> .* \/ /.test(operator)) return { literal, atLeast: "chosen" };
  if (/(?:^|\s)(?:config(?:ure)?|secrets?) set .*$|^\s*set /.test(before2) || endsLine && isSetting)
    return { literal, atLeast: "chosen" };
  return /passw|passphrase|secret/i.test(name.text) && /^\d|^\w.*\d/.test(written) && /[a-z]/.test(written) && /[A-Z]/.test(written) ? { literal, atLeast: /[!@#$%]|\d\d$/.test(written) ? "chosen" : "generated" } : void 0;
}
function isInConnectionString(text, name) {
  return text[name.end] === "=" && /^(?:password|pwd)$/i.test(name.text) && /;\s?$/.test(text.slice(name.start - 2, name.start));
}
function isInText(before2, isSetting, operator) {
  if (before2.length >= 200) return operator === "=" && /(?:["'?]|=[\w.]+[&;])$/.test(before2);
  const quotes = before2.match(/["'`]/g)?.length ?? 0;
  if (quotes % 2 === 1) return !/^\\*["']/.test(operator);
  return COMMENT2.test(before2) || isSetting && /^(?:=|: )$/.test(operator) && /^\s*(?:export )?$/.test(before2);
}
function withoutPunctuation(word) {
  const closers = word.includes("(") || word.includes("{") ? /[.,;\\]+$/ : /[.,;\\)}\]]+$/;
  return word.replace(closers, "");
}

// src/detect/secrets/contextual/forms.ts
var { NAME_CLOSE: NAME_CLOSE2, OPERATOR: OPERATOR2, SPACE: SPACE3 } = syntax_exports;
var { STRING: STRING3 } = signs_exports;
function string({ text }, at, atLeast) {
  const literal = at < 0 ? void 0 : concatenatedAt(text, at);
  return literal && { literal, atLeast };
}
var form = (sign2, steps, read = string) => ({ sign: sign2, steps, read });
var expressionsAfter = (operator) => [
  form(STRING3, [operator, WRAPPERS], assignedString),
  form(
    STRING3,
    [operator, DEFAULT_ARGUMENT],
    (site, at) => quotedAt(site.text, at)?.value ? string(site, at) : void 0
  ),
  form(STRING3, [operator, FALLBACK_AFTER_LOOKUP])
];
function formsFor(isCode) {
  const word = isCode ? WORD_IN_CODE : WORD_IN_DATA;
  const inCode = (only) => isCode ? [only] : [];
  return [
    ...inCode(form(BYTES, [BYTE_ARRAY], byteArrayAt)),
    ...[SECOND_OF_TWO, RETURNED, APPENDED].map((lead) => form(STRING3, [lead])),
    ...expressionsAfter(DECLARATION),
    ...[FALLBACK_AFTER_NAME, TYPED_IN].map((lead) => form(STRING3, [lead])),
    form(HEREDOC, [OPERATOR2, HEREDOC2], (site, at) => unquotedAt({ ...site, isCode: false }, at)),
    ...isCode ? [] : [form(BLOCK, [OPERATOR2, BLOCK2], unquotedAt)],
    ...expressionsAfter(OPERATOR2),
    ...[STRING3, BLOCK].map((sign2) => form(sign2, [OPERATOR2, AFTER_PLURAL], listed)),
    form(STRING3, [OPERATOR2, BY_PLACE], (site, at) => string(site, at, "generated")),
    form(word, [OPERATOR2], unquotedAt),
    ...[VALUE_PROPERTY, NEXT_ITEM].map((lead) => form(lead, [lead], paired)),
    form(STRING3, [CALL_AHEAD, WRAPPERS], firstArgument),
    form(STRING3, [BRACE_AHEAD, LIST_OPEN]),
    form(STRING3, [DEFAULT_OPTION]),
    form(STRING3, [NEXT_ARGUMENT], nextArgument),
    form(ELEMENT_TEXT, [ELEMENT_TEXT], enclosed),
    form(STRING3, [SPACE3], spacedString),
    ...inCode(form(STRING3, [SPACE3, FALLBACK_AFTER_LOOKUP])),
    form(word, [SPACE3], (site, at) => site.text[site.name.start - 1] === "@" ? void 0 : unquotedAt(site, at)),
    form(STRING3, [STRING_WITH_DIGIT_AHEAD], laterInStatement)
  ];
}
function spacedString({ text, name }, at) {
  const literal = quotedAt(text, at);
  return literal && { literal, atLeast: text.endsWith("--", name.start) ? void 0 : "chosen" };
}
function assignedString(site, at) {
  const { text, name } = site;
  const direct = string(site, at);
  if (!direct) return void 0;
  const { start, next, value } = direct.literal;
  if (/[\r\n]/.test(text.slice(name.end, at)) && endOf(NAMES_THE_NEXT_VALUE, text, next) >= 0) return void 0;
  return value.startsWith("{{") && string(site, endOf(FALLBACK_AFTER_LOOKUP, text, start)) || direct;
}
var MAX_ITEMS = 50;
function listedInYaml(site, at) {
  const { text, name } = site;
  const items = [];
  const indent = matchAt(YAML_ITEM, text, at)?.[1] ?? "";
  for (let position = at; items.length < MAX_ITEMS && indent.length >= lineBefore(text, name.start).length; ) {
    const [lead, itemIndent, itemName = ""] = matchAt(YAML_ITEM, text, position) ?? [];
    if (!lead || itemIndent !== indent || /(?:id|name|hash)$/i.test(itemName)) break;
    const start = position + lead.length;
    const literal = quotedAt(text, start) ?? unquotedAt({ ...site, isCode: false }, start)?.literal;
    if (!literal) break;
    items.push({ literal, atLeast: /passwords$/i.test(name.text) ? "chosen" : "generated" });
    position = literal.next;
  }
  return items;
}
function listed(site, at) {
  const { text, name } = site;
  const items = listedInYaml(site, at);
  for (let item = string(site, endOf(LIST_OPEN, text, at)); item && items.length < MAX_ITEMS; ) {
    const { literal } = item;
    if (/(?:id|name|hash)["']?: ?["']$/i.test(text.slice(literal.start - 9, literal.start))) break;
    items.push({
      literal,
      atLeast: /passwords$/i.test(name.text) && isEvidentPassword(literal.value) ? "chosen" : "generated"
    });
    item = string(site, endOf(LIST_NEXT, text, literal.next));
  }
  return items.length > 0 ? items : void 0;
}
function paired(site, at) {
  const literal = quotedAt(site.text, at);
  return literal ? { literal: withoutEntities(literal) } : unquotedAt(site, at);
}
function firstArgument(site, at) {
  if (!isLookup(site.name.text)) return string(site, at);
  return site.name.text === "Secret" ? string(site, at, "key") : void 0;
}
var TAKES_A_VARIABLE = /(?:cmp|cpy|compare\w*|equals?|define|put|set\w*)\((?:\$\w+, ?|curl, ?)?\$?$|[( ]:$|\{$/i;
function endsAlike(name, value) {
  const noun = identifierWords(name).at(-1);
  return noun !== void 0 && !/pass|pw/.test(noun) && value.toLowerCase().replace(/\d$/, "").endsWith(noun);
}
function nextArgument(site, at) {
  const { text, name } = site;
  const before2 = text.slice(Math.max(0, name.start - 40), name.start);
  const argument = text[name.end] !== "," || TAKES_A_VARIABLE.test(before2) ? string(site, at) : void 0;
  if (!argument || before2.endsWith("-")) return argument;
  const { start, next, value } = argument.literal;
  if (/(?:tokens|keys|secrets|_)$/.test(name.text) || /(?:[Pp]assword|[Tt]oken|[Kk]ey|psk)$/.test(value))
    return void 0;
  if (/^\w+$/.test(value) && endsAlike(name.text, value)) return void 0;
  if (/\[["']$/.test(before2) && text[next] === "]") return { ...argument, atLeast: "generated" };
  const isSetter = /\((?:&\w+, )?\s*\W{0,2}$|Map\.of\(/.test(before2);
  if (!isSetter && (start - name.end > 6 || endOf(ENDS_ARGUMENTS, text, next) < 0)) return void 0;
  return { ...argument, atLeast: /(?:set|put|env|define)\w*\(\s*.$/i.test(before2) ? void 0 : "chosen" };
}
function enclosed({ text, name }, elementEnd) {
  if (text[name.start - 1] === "/") return void 0;
  const after = endOf(NAME_CLOSE2, text, name.end);
  const { data, text: content = "", tail = "" } = matchAt(ELEMENT_TEXT, text, after)?.groups ?? {};
  const end = elementEnd - tail.length;
  if (data) return { literal: literalOf(end - "]]>".length - data.length, data) };
  const atLeast = after === name.end ? void 0 : "chosen";
  return { literal: withoutEntities(literalOf(end - content.length, content)), atLeast };
}
var SIGNS = byteSet(/[:=(]/);
function valueBefore({ bytes, text }, start) {
  const isAfterSign = SIGNS[byteAt(bytes, start - 1)] || SIGNS[byteAt(bytes, start - 2)] || SIGNS[byteAt(bytes, start - 3)];
  return isAfterSign ? pairedBefore(text, start) ?? writtenBefore(text, start) : void 0;
}
function pairedBefore(text, nameStart) {
  if (endOf(PAIR_NAME, text, nameStart) < 0) return void 0;
  const from = Math.max(0, nameStart - 300);
  const lead = PAIR_VALUE_BEFORE.exec(text.slice(from, nameStart));
  if (!lead) return void 0;
  const start = from + lead.index + lead[0].length;
  return { literal: quotedAt(text, start) ?? literalOf(start, /^\S*/.exec(text.slice(start, nameStart))?.[0] ?? "") };
}
function writtenBefore(text, nameStart) {
  if (endOf(AFTER_VALUE, text, nameStart) < 0) return void 0;
  const written = VALUE_BEFORE.exec(text.slice(Math.max(0, nameStart - 120), nameStart))?.[0];
  const literal = written ? quotedAt(text, nameStart - written.length) : void 0;
  return literal && { literal, atLeast: "chosen" };
}

// src/detect/secrets/contextual/surroundings.ts
var PARTS = ["name", "value", "before", "between", "after", "around"];
var DIGEST = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128}|[\w+/]{43}=|[\w+/]{86}==)$/i;
var PLAIN_NAME = /^(?:api_?key|token|key)$/i;
var BARE_KEY = /^(?:m?_)?keys?$/i;
var without = (pattern2) => (candidate) => !pattern2.test(candidate.around);
var isNoPassword = ({ value }) => !isEvidentPassword(value);
var EXPLANATIONS = [
  { is: "a constant that stands for its own name", name: /.{11}/, also: isItsOwnName },
  {
    is: "one of a table of digests",
    name: /[a-z]\.(?:password|token|secret)$/,
    value: /^[\da-f]{16,}$/,
    also: isOneOfMany
  },
  { is: "one of a table of class names", value: /^_/, also: isOneOfMany },
  { is: "one of a table of ids", name: /^(?!.*(?:api|secret|token))/i, value: UUID, also: isOneOfMany },
  { is: "the name of the member that it sets", before: /\bm?_[A-Za-z]/, also: isNameOfMember },
  { is: "a record's primary key", name: /^(?:primary|foreign)_?key$/i, value: UUID },
  { is: "a style that a condition chooses", between: /^ \? ["']$/, value: /^[a-z]+(?:-[a-z]+)*-\d{1,3}$/ },
  { is: "an image's tag", between: /^.$/, before: /(?:image\w*"?:|^FROM|pull|push) ["']?[\w./:-]*$/ },
  { is: "the name of a stored secret", name: /^secret$/, before: /gcloud secrets .*--$/ },
  {
    is: "a page's cursor",
    name: /^token$/i,
    around: /(?:paging|pagination|cursor|pageInfo|continuation\w*)\\?"?: ?\{|has_?(?:more|next)/i
  },
  { is: "a blockchain's storage slot", name: /storage_?keys?$/i, value: /^0x/ },
  {
    is: "a coin's address",
    name: /token$/i,
    value: /^[1-9A-HJ-NP-Za-km-z]{43,44}$/,
    around: /\b(?:mint|solana|spl)\b/i
  },
  {
    is: "a key that every visitor gets",
    name: /^(?:analytics\._writeKey|gtm_auth|com\.google\.android\.backup\.api_key)$/
  },
  {
    is: "a client key of Paddle or Adyen",
    name: /client_?(?:key|token)|^token$/i,
    value: /^(?:live|test)_(?:[\da-f]{27}|[A-Z\d]{32})$/
  },
  { is: "part of an image's address", name: PLAIN_NAME, before: /badge|shields\.io|cf-beacon|alt=media\\?&/ },
  {
    is: "a search box's key",
    name: PLAIN_NAME,
    value: /^[\da-f]{32}$/,
    around: /docsearch|bugsnag|mixpanel|^(?=.*index_?name).*app_?id/is,
    also: without(/admin|write/i)
  },
  { is: "a key to encrypt for", name: /^key$/, value: /^.{44}$/, around: /"key_id": ?"\d+"/ },
  {
    is: "an OpenPGP key's id",
    name: /(?:^|sign\w*[-_.]?)keys?$/i,
    value: /^(?:[\dA-F]{8}|(?:0x)?[\dA-F]{16}|[\dA-F]{40})$/i,
    also: without(/api|secret|jwt|hmac/i)
  },
  { is: "the id of the key that gpg is to use", name: /key$/i, value: /^[\dA-F]{40}$/, before: /--$/, around: /\bgpg/ },
  { is: "a selector", between: /(?:\$|querySelector(?:All)?|locator)\(\W$/, value: /^[#.][A-Za-z][\w-]*$/ },
  { is: "the rest of a quoted name", before: /["']$/, between: /^:$/, after: /^["']:\s/ },
  { is: "a public key, by its company", name: BARE_KEY, value: /^[\w+/-]{43}=$/, also: isCalledPublic },
  { is: "the name of the next entry", between: /^\W+[\r\n]/, after: /^["'] ?:\s/ },
  { is: "marked as encrypted", between: /encrypted="true"/i },
  { is: "part of a SealedSecret", value: /^[\w+/]{60,}={0,2}$/, also: isUnderEncryptedData },
  { is: "a password that a test finds too short", value: /^.{0,9}$/, around: /too (?:short|weak)|wantErr: +true/ },
  { is: "a password that a test finds invalid", after: /^\W{0,3},\s{0,40}"?(?:is_?)?(?:valid|ok|strong)"?: ?false/i },
  {
    is: "stock words that pass a strength test",
    around: /\b(?:expect\(|assert|it\(|test\(|def test_|func Test)|@Test/,
    also: ({ value }) => isDressedUpStock(value)
  },
  { is: "a checksum, by its comment", after: /^["'];? +(?:#|\/\/) (?:md5|sha-?\d*|hash|digest) of /i },
  { is: "a checksum that restarts a pod", before: /checksum\/$/ },
  { is: "a checksum in a lock file", value: DIGEST, around: /^[A-Z ]*CHECKSUMS:/m },
  {
    is: 'the hash of a bundle called "auth"',
    name: /^auth$/,
    value: /^[\da-f]+$/,
    around: /\.[\da-f]{8,32}\.(?:js|css)"/
  },
  {
    is: 'a commit with the scope "auth"',
    name: /auth$/i,
    value: /^(?:[\da-f]{40}|[\da-f]{64})$/,
    around: /[\da-f]{40}|\*\*/
  },
  {
    is: "a stored hash",
    name: /^(?:\w\.)?passw(?:or)?d$/i,
    value: DIGEST,
    around: /\b(?:salt|iterations|md5|sha-?\d+|hashed|column|update \w+(?: \w+)? set)\b/i
  },
  { is: "compared with a digest", value: DIGEST, around: /(?:md5|sha-?\d+)\w*\([^()]*\)\s*[=!]==?\s*["']{2}/i },
  { is: "Django's mark for no password", value: /^![A-Za-z\d]{40}$/ },
  { is: "a form's token against forgery", name: /^_token$/, around: /type="hidden"/ },
  { is: "what makes a request safe to repeat", name: /^[Cc]lientToken$/, value: UUID },
  {
    is: "a compiler's or an airline's pass",
    name: /^pass$/,
    value: /^[A-Za-z\d]+(?:[-,][A-Za-z\d]+)+$/,
    around: /^(?!.*(?:user|login|host|auth|mail|ssid|db))/is,
    also: isNoPassword
  },
  {
    is: "the fixed start of a generated password",
    value: /^.{0,11}$/,
    after: /^["'`] ?[+.] ?[\w.]{0,30}(?:rand|uuid|guid|token_|now|faker)/i
  },
  {
    is: "a route's handler or a file's digest",
    before: /["'][\w.:/-]*\/:?$/,
    between: /^["']\s*(?::|=>)\s*["']$/,
    also: isNoPassword
  },
  { is: "the start of a value that is cut off", after: /^\.{3}/ },
  { is: "the id of a record or a list's item", name: BARE_KEY, also: isRecordKey },
  { is: "an operand, or a sentence's next word", between: /[^>[]$/, also: isPartOfText }
];
var REACH7 = 300;
function isExplainedAway(source, name, literal, demand) {
  const { text } = source;
  const after = text.slice(literal.end, literal.end + REACH7);
  const around2 = text.slice(Math.max(0, name.start - REACH7), literal.start) + after;
  const parts = {
    name: name.text,
    value: literal.value,
    before: lineBefore(text, name.start),
    between: text.slice(name.end, literal.start),
    after,
    around: around2
  };
  return EXPLANATIONS.some(
    (row) => PARTS.every((part) => row[part]?.test(parts[part]) ?? true) && (row.also?.({ ...parts, source, literal, demand }) ?? true)
  );
}
var plain = (text) => text.toLowerCase().replace(/[-_./]/g, "");
function isItsOwnName({ name, value }) {
  return plain(value).replace(/\d{1,4}$/, "") === plain(name);
}
function isNameOfMember({ before: before2, value }) {
  return [...before2.matchAll(/\bm?_(\w+)/g)].some(([, member = ""]) => plain(member) === plain(value));
}
var ENTRY2 = /([\w./-]{1,80})["']? ?[:=] ?["']?([\w-]{16,128})(?![\w+/=-])/g;
var PART_OF_LOGIN = /id\b|sid|key|secret|token|pass|pwd|auth|salt|app|client|account|tenant|user/i;
function isOneOfMany({ value, around: around2 }) {
  const shapeOf2 = (text) => `${text.length} ${/^[\da-f-]+$/i.test(text)}`;
  const isAlike = ([, key = "", other = ""]) => shapeOf2(other) === shapeOf2(value) && !PART_OF_LOGIN.test(key);
  return [...around2.matchAll(ENTRY2)].filter(isAlike).length >= 2;
}
function isCalledPublic({ around: around2 }) {
  return /pub(?:lic)?[-_ ]?key/i.test(around2) && !/priv|secret_?key|api/i.test(around2);
}
function isUnderEncryptedData({ source, literal }) {
  const preceding = source.text.slice(Math.max(0, literal.start - 4e3), literal.start);
  return preceding.lastIndexOf("encryptedData:") > preceding.lastIndexOf("---");
}
function isRecordKey({ demand, value, before: before2, between: between2, around: around2 }) {
  if (demand !== "key" || /api|secret|auth|crypt|credential|sign|session/i.test(around2)) return false;
  const isVariable = /^[^:]*=/.test(between2) && !/<\w/.test(before2);
  const hasSiblings = /\b_?(?:label|title|type|value|id|name|children)\\?"?:|<\w/.test(around2);
  return !isVariable && (hasSiblings || /[\da-f]{32}/i.test(value));
}
function isPartOfText({ source, literal, value }) {
  if (literal.next > literal.end || originOf(value) === "generated") return false;
  const construct = constructAt(source, literal.start);
  if (construct === "data" || construct === "string") return false;
  return construct === "expression" ? !DIGEST.test(value) : !/\d|[a-z][!@#$%&]|^\w+(?:[-_ ]\w+){3}/.test(value);
}

// src/detect/secrets/contextual/named.ts
var MAX_NAME = 80;
var NAME_CHARACTERS = byteSet(/[\w.-]/);
var OPEN_ENDS = byteSet(/[\s,;:=()]/);
var [HYPHEN, DOT2, UPPER_S, LOWER_S] = [45, 46, 83, 115];
var grammarOf = (forms) => ({ forms, prefilter: prefilterOf(forms) });
var IN_CODE = grammarOf(formsFor(true));
var IN_DATA = grammarOf(formsFor(false));
var CHAINED = /([^\w"'`]{1,3})(?:password|passwd|pass|pwd|pw|secret|token|key|auth)\1/iy;
var REPEATED2 = /([\w.-]{1,80}[^\w"'`]{1,3})\1\1/y;
var NAMED = {
  kind: "secret",
  triggers: { anyCase: [...new Set(NAME_TRIGGERS)] },
  // Only the refusals are here, so that V8 need not optimise them again whenever a rarer path is first taken.
  inspect(source, at, trigger) {
    const { text, bytes } = source;
    if (goesOn(bytes, at + trigger.length)) return;
    let end = at + trigger.length;
    while (end - at < MAX_NAME && NAME_CHARACTERS[byteAt(bytes, end)]) end++;
    let start = at;
    while (end - start < MAX_NAME && NAME_CHARACTERS[byteAt(bytes, start - 1)]) start--;
    if (end - start >= MAX_NAME) return end;
    while (bytes[start] === HYPHEN || bytes[start] === DOT2) start++;
    const after = OPEN_ENDS[byteAt(bytes, end)] ? end : endOf(NAME_CLOSE, text, end);
    const leadsOn = endOf((source.state(fileKind).isCode ? IN_CODE : IN_DATA).prefilter, text, after) >= 0;
    const earlier = valueBefore(source, start);
    if (leadsOn || earlier) inspectName(source, { text: text.slice(start, end), start, end }, leadsOn, after, earlier);
    return end;
  }
};
function inspectName(source, name, leadsOn, after, earlier) {
  const { text } = source;
  const { isCode, isTranslation } = source.state(fileKind);
  const demand = demandOf(isCode ? name.text : qualified(text, name));
  if (!demand) return;
  const later = leadsOn ? bindingsAt({ text, name, isCode }, after, (isCode ? IN_CODE : IN_DATA).forms) : [];
  for (const binding of later.length === 0 && earlier ? [earlier] : later) {
    if (!COULD_BE_SECRET.test(binding.literal.value) && !isInConnectionString(text, name)) continue;
    if (endOf(CHAINED, text, name.end) >= 0 || endOf(REPEATED2, text, name.start) >= 0) break;
    inspectBinding(source, name, binding, isTranslation ? stricter(demand, "chosen") : demand);
  }
}
var isLower = (byte) => byte >= 97 && byte <= 122;
var isUpper = (byte) => byte >= 65 && byte <= 90;
function goesOn(bytes, at) {
  const inLowerCase = isLower(byteAt(bytes, at - 1));
  const next = byteAt(bytes, at) === (inLowerCase ? LOWER_S : UPPER_S) ? at + 1 : at;
  const goesOnInCapitals = isUpper(byteAt(bytes, next)) && !isLower(byteAt(bytes, next + 1));
  return inLowerCase ? isLower(byteAt(bytes, next)) : goesOnInCapitals;
}
function qualified(text, name) {
  if (!/^(?:key|token)$/i.test(name.text)) return name.text;
  if (name.text === "Key" && endOf(IN_JWT_SECTION, text, name.start) >= 0) return "JwtKey";
  const owner = matchAt(OWNER_BEFORE, text, name.start)?.[1];
  return owner ? `${owner}_${name.text}` : name.text;
}
var IN_JWT_SECTION = /(?<="Jwt\w{0,20}": ?\{[^{}]{0,300})/iy;
var OWNER_BEFORE = /(?<=\b([A-Za-z]{2,20})(?: |"?: ?\{?\s{1,60}"?))/y;
function unwrapped(literal) {
  return { ...literal, value: literal.value.replace(/^\{noop\}|^(["'])(?! ?[+.])(.*)\1$/, "$2") };
}
function inspectBinding(source, name, binding, nameDemand) {
  const literal = unwrapped(defaultIn(binding.literal));
  if (literal.value.length < 6 || source.state(fileKind).isTranslation && /^[A-Z]?[a-z]+$/.test(literal.value))
    return;
  if (/(?:^|\W|_)auth$|npmAuthIdent$/.test(name.text)) {
    const rule3 = name.text === "auth" ? RULES.docker : ruleFor(source, name, literal);
    if (reportBasicLogin(source, literal, rule3)) return;
  }
  if (/(?:auth|credentials?|creds|userpwd)$/i.test(name.text) && reportPlainLogin(source, literal, RULES.generic))
    return;
  const mayBeMadeUp = nameDemand === "generated" && (name.text === "auth" || /[!@#]/.test(literal.value));
  const isMadeUp2 = mayBeMadeUp && isEvidentPassword(literal.value);
  const isNoReference = source.state(fileKind).isCode || name.text === name.text.toUpperCase();
  const isWorded2 = isNoReference && /secret$/i.test(name.text) && !/\d/.test(literal.value) && !source.state(fileKind).isTranslation;
  const eased = isMadeUp2 ? "chosen" : isWorded2 && nameDemand === "chosen" ? "phrase" : nameDemand;
  const isForRealHost = isInConnectionString(source.text, name) && companyOf(source, literal).recipient === "real";
  const demand = isForRealHost ? "any" : stricter(eased, binding.atLeast ?? "any");
  if (!isCredential(literal.value, demand) || isExplainedAway(source, name, literal, demand)) return;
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

// src/detect/secrets/contextual/urls.ts
var RULE_OF_SCHEME = [
  [/jdbc:[\w:]+$/i, RULES.jdbc],
  [/(?:postgres(?:ql)?|postgis|pgsql)(?:\+\w+)?$/i, RULES.postgres],
  [/(?:mysql2?|mariadb)(?:\+\w+)?$/i, RULES.mysql],
  [/mongodb(?:\+srv)?$/i, RULES.mongodb],
  [/(?:rediss?|valkeys?)(?:\+\w+)?$/i, RULES.redis],
  [/amqps?$/i, RULES.amqp]
];
function demandAt(host, user, password) {
  if (password.toLowerCase() === user.toLowerCase()) return "generated";
  return kindOf(host) === "real" ? "any" : "phrase";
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
var QUERY_KEY = /code=([\w+/%-]{54,64}(?:=|%3D){1,2})|appid=([\da-f]{32,40})\b/iy;
var UNNAMED_PARAMETERS = {
  kind: "secret",
  triggers: { exact: ["?code=", "&code=", "?appid=", "&appid=", "&APPID="] },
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
var URLS = [URL_PASSWORDS, DRIVER_LOGINS, UNNAMED_PARAMETERS];

// src/detect/secrets/contextual/index.ts
var CONTEXTUAL = {
  rules: Object.values(RULES),
  detectors: [
    NAMED,
    KUBERNETES_SECRETS,
    LOGINS,
    CALLS,
    TABLE_CELLS,
    URLS,
    HEADERS,
    COMMAND_LINES,
    CREDENTIAL_FILES
  ].flat()
};

// src/detect/secrets/formats/expiry.ts
var RULES_DATE = Date.UTC(2026, 11, 25);
var hasExpired = (endInMilliseconds) => endInMilliseconds < RULES_DATE;

// src/detect/secrets/formats/format.ts
var format = (id, title, facts) => ({
  id,
  title,
  ...facts
});
function secretRule(id, title, { description, revoke, reference }) {
  const help = `Revoke it ${revoke}. Then take it out of the change, and load its successor from a secret store.`;
  return { id, kind: "secret", title, description, help, reference };
}

// src/detect/secrets/formats/wordiness.ts
var WORD2 = /[A-Z]?[a-z]{2,}|[A-Z]{2,}(?![a-z])/g;
var UNPRONOUNCEABLE = /[^aeiouy]{5}|^[^aeiouy]+$|q[^ul]|[jvz][^aeiouy]|[^aeiouny][jxz]/i;
var MIN_WORD_SHARE = 0.8;
var MIN_VOWEL_SHARE = 0.25;
var MIN_MEAN_WORD_LENGTH = 3.5;
var SHORTEST_SURE = 24;
var SHORTEST_KNOWN_WORD = 5;
function readsAsWords(text) {
  const length = text.replace(/[^0-9A-Za-z]/g, "").length;
  const words = (text.match(WORD2) ?? []).filter((word) => !UNPRONOUNCEABLE.test(word));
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
var ALPHANUMERIC3 = /[0-9A-Za-z]/;
var ESCAPE = /(?:\\[nrtfb0]|\\x\w\w|\\u\w{4}|%(?:25)?[0-9A-Fa-f]{2}|\[[\d;]*m)$/;
var before = (text, at, reach) => text.slice(Math.max(0, at - reach), at);
var around = (text, start, end, reach) => text.slice(Math.max(0, start - reach), end + reach);
function startsToken(text, at) {
  return !ALPHANUMERIC3.test(text.charAt(at - 1)) || ESCAPE.test(before(text, at, 12));
}
var BLOB_EVIDENCE = 32;
var BLOB = /^(?=.*[a-z])(?=.*[A-Z])(?:[0-9A-Za-z+/]{32}|[\w-]{32})$/;
var isBlob = (stretch) => BLOB.test(stretch) && !readsAsWords(stretch);
function isInsideBlob(text, start, end) {
  return isBlob(before(text, start, BLOB_EVIDENCE)) || isBlob(text.slice(end, end + BLOB_EVIDENCE));
}
var EXAMPLE_CUE = /\b(?:examples?|sample|e\.g)\b|```|>>> /i;
var EXAMPLE_KEY = /\bexample["']? ?[:=] ?["']?(?:Bearer )?$/i;
function isShownAsSample(source, at) {
  if (EXAMPLE_KEY.test(lineBefore(source.text, at))) return true;
  return EXAMPLE_CUE.test(before(source.text, at, 400)) && constructAt(source, at) === "doc comment";
}

// src/detect/secrets/formats/azure-sas.ts
var SAS_RULE = secretRule("azure-sas-token", "Azure shared access signature", {
  description: "The `sig` of a URL that also has `sv`. Links that expired before this release pass.",
  revoke: "by rotating the key that signed it, or deleting its stored access policy",
  reference: "https://learn.microsoft.com/en-us/azure/storage/common/storage-sas-overview"
});
var SIGNATURE = /sig=((?:[0-9A-Za-z+/]|%2[BF]){42,44}(?:=|%3D)?)(?![\w%+/])/iy;
var URL_REACH = 400;
var OUTSIDE_URL = /[\s"'`<>]/;
var HOST2 = /:\/\/([\w.-]+)/;
var VERSION2 = /(?:\b|u0026)sv=\d/;
var EXPIRY = /(?:\b|u0026)se=(\d{4}-\d\d-\d\d)/;
var DAY = 24 * 60 * 60 * 1e3;
var SAS_TOKENS = {
  kind: "secret",
  triggers: { exact: ["sig="] },
  inspect(source, at) {
    const { text } = source;
    const [, signature] = matchAt(SIGNATURE, text, at) ?? [];
    if (!signature) return;
    const end = SIGNATURE.lastIndex;
    const [tail] = text.slice(end, end + URL_REACH).split(OUTSIDE_URL, 1);
    const url = `${before(text, at, URL_REACH).split(OUTSIDE_URL).at(-1)}${tail}`;
    const value = decodeURIComponent(signature);
    if (!VERSION2.test(url) || isPlaceholder(value)) return;
    const start = end - signature.length;
    const expiry = Date.parse(EXPIRY.exec(url)?.[1] ?? "") + DAY;
    const doubt = isStandInHost(HOST2.exec(url)?.[1] ?? "") ? "for a local or example host" : void 0;
    const unsettled = expiry && !doubt ? { expiresAt: expiry / 1e3 } : void 0;
    if (hasExpired(expiry) || doubt) source.excuse(start, end, Rank.format);
    if (!hasExpired(expiry)) source.report({ rule: SAS_RULE, start, end, value, rank: Rank.format, doubt, unsettled });
  }
};

// src/detect/secrets/formats/derived.computed.ts
var DESCRIPTIONS = /* @__PURE__ */ JSON.parse('["Found by the prefix `AKIA` or `ASIA` or `ABIA` or `ACCA`. Placeholders and uses that are public by design pass.","Found by its shape beside `aws` or `akia` or `asia` or `secret_access` or `secretaccess`. Placeholders pass.","Found by the prefix `IQoJb3JpZ2lu` or `FwoGZXIvYXdz` or `FQoGZXIvYXdz`. Placeholders and uses that are public by design pass.","Found by the prefix `ABSKQmVkcm9ja0FQSUtleS` or `ABSK`. Placeholders pass.","Found by the prefix `bedrock-api-key-`. Placeholders pass.","Found by the prefix `AIza`. Placeholders and uses that are public by design pass.","Found by the prefix `AQ.Ab8RN6`. Placeholders pass.","Found by the prefix `GOCSPX-`. Placeholders pass.","Found by the prefix `ya29.`. Placeholders pass.","Found by the prefix `1//0`, or by its shape beside `refresh_token` or `refreshtoken` or `refresh-token`. Placeholders pass.","Found by its shape, which holds `+ASt`, or by its shape beside `accountkey` or `account_key` or `account-key` or `azure_storage` or `storage_key` or `storagekey`. Placeholders pass.","Found by its shape, which holds `ACDb`, or by its shape beside `cosmos` or `documents.azure`. Placeholders pass.","Found by its shape, which holds `+ASb` or `+AEh` or `AIoT`, or by its shape beside `sharedaccesskey` or `shared_access_key`. Placeholders pass.","Found by its shape, which holds `0Q~` or `1Q~` or `2Q~` or `3Q~` or `4Q~` or `5Q~` or `6Q~` or `7Q~` or `8Q~` or `9Q~`. Placeholders pass.","Found by its shape, which holds `ACOG`. Placeholders pass.","Found by its shape, which holds `+ACR`. Placeholders pass.","Found by its shape beside `azconfig.io`. Placeholders pass.","Found by the prefix `LTAI`, or by its shape beside `alibaba` or `aliyun` or `alicloud` or `ltai`. Placeholders pass.","Found by the prefix `AKID`, or by its shape beside `tencent` or `akid`. Placeholders pass.","Found by its shape beside `ibm`. Placeholders pass.","Found by its shape beside `yandex` or `yc_api`. Placeholders pass.","Found by the prefix `dop_v1_` or `doo_v1_` or `dor_v1_`. Placeholders pass.","Found by the prefix `cfut_` or `cfat_` or `cfk_`. Placeholders pass.","Found by its shape beside `cloudflare` or `cf_api` or `cf-api`. Placeholders pass.","Found by the prefix `v1.0-`. Placeholders pass.","Found by the prefix `HRKU-`, or by its shape beside `heroku`. Placeholders pass.","Found by the prefix `vcp_` or `vci_` or `vca_` or `vcr_` or `vck_`. Placeholders pass, unless their checksum is right.","Found by the prefix `nfp_`. Placeholders pass.","Found by the prefix `fm2_` or `fo1_`. Placeholders pass.","Found by the prefix `rnd_`. Placeholders pass.","Found by the prefix `ddp_`. Placeholders pass.","Found by its shape beside `hcloud` or `hetzner`. Placeholders pass.","Found by its shape beside `linode`. Placeholders pass.","Found by its shape beside `scw` or `scaleway`. Placeholders pass.","Found by the prefix `tskey-auth-` or `tskey-api-` or `tskey-client-` or `tskey-scim-` or `tskey-webhook-`. Placeholders pass.","Found by its shape beside `ngrok`. Placeholders pass.","Found by the prefix `sha256~`. Placeholders and uses that are public by design pass.","Found by the prefix `SWMTKN-1-` or `SWMKEY-1-`. Placeholders pass.","Found by the prefix `sk-proj-` or `sk-svcacct-` or `sk-admin-` or `sk-None-`. Placeholders pass.","Found by the prefix `sk-`. Placeholders pass.","Found by the prefix `sk-ant-api`. Placeholders pass.","Found by the prefix `sk-ant-admin`. Placeholders pass.","Found by the prefix `sk-ant-oat` or `sk-ant-ort` or `sk-ant-sid`. Placeholders pass.","Found by the prefix `hf_` or `api_org_`. Placeholders pass.","Found by the prefix `gsk_`. Placeholders pass.","Found by the prefix `xai-`. Placeholders pass.","Found by the prefix `sk-or-v1-`. Placeholders pass.","Found by the prefix `pplx-`. Placeholders pass.","Found by the prefix `r8_`. Placeholders pass.","Found by the prefix `csk-`. Placeholders pass.","Found by the prefix `tgp_v1_`. Placeholders pass.","Found by its shape beside `fireworks`. Placeholders pass.","Found by the prefix `nvapi-`. Placeholders pass.","Found by the prefix `sk-`. Placeholders pass.","Found by its shape beside `moonshot` or `kimi`. Placeholders pass.","Found by the prefix `sk-api-`. Placeholders pass.","Found by its shape beside `zai` or `z.ai` or `glm` or `zhipu`. Placeholders pass.","Found by its shape beside `mistral`. Placeholders pass.","Found by its shape beside `cohere` or `co_api_key`. Placeholders pass.","Found by the prefix `sk_`. Placeholders pass.","Found by its shape beside `deepgram`. Placeholders pass.","Found by its shape beside `assemblyai`. Placeholders pass.","Found by the prefix `lsv2_pt_` or `lsv2_sk_`. Placeholders pass.","Found by the prefix `sk-lf-`. Placeholders pass.","Found by the prefix `pcsk_`. Placeholders pass.","Found by the prefix `wandb_v1_`, or by its shape beside `wandb`. Placeholders pass.","Found by the prefix `rpa_`. Placeholders pass.","Found by the prefix `tvly-dev-` or `tvly-prod-` or `tvly-`. Placeholders pass.","Found by its shape beside `firecrawl`. Placeholders pass.","Found by its shape beside `cursor`. Placeholders pass.","Found by the prefix `cog_`. Placeholders pass.","Found by the prefix `apify_api_`. Placeholders pass.","Found by the prefix `VF.DM.` or `VF.WS.` or `VF.`. Placeholders pass.","Found by the prefix `e2b_`. Placeholders pass.","Found by the prefix `ghp_`. Placeholders pass, unless their checksum is right.","Found by the prefix `gho_`. Placeholders pass, unless their checksum is right.","Found by the prefix `ghu_`. Placeholders pass, unless their checksum is right.","Found by the prefix `ghs_`. Placeholders pass.","Found by the prefix `ghs_`. Placeholders pass.","Found by the prefix `ghr_`. Placeholders pass, unless their checksum is right.","Found by the prefix `github_pat_`. Placeholders pass.","Found by its shape beside `github`. Placeholders pass.","Found by the prefix `glpat-`. Placeholders pass.","Found by the prefix `glpat-`. Placeholders pass, unless their checksum is right.","Found by the prefix `gldt-`. Placeholders pass.","Found by the prefix `glrt-` or `GR1348941`. Placeholders pass.","Found by the prefix `glptt-`. Placeholders pass.","Found by the prefix `glcbt-`. Placeholders pass.","Found by the prefix `glagent-`. Placeholders pass.","Found by the prefix `gloas-`. Placeholders pass.","Found by the prefix `ATBB`. Placeholders pass.","Found by the prefix `ATATT3` or `ATCTT3`. Placeholders pass.","Found by its shape, which holds `AZDO`, or by its shape beside `devops` or `azdo` or `vsts` or `dev.azure`. Placeholders pass.","Found by its shape beside `gitea` or `forgejo`. Placeholders pass.","Found by the prefix `sgp_` or `sgp_local_` or `slk_` or `sgd_`. Placeholders pass.","Found by the prefix `npm_`. Placeholders pass, unless their checksum is right.","Found by the prefix `pypi-AgEIcHlwaS5vcmc` or `pypi-AgENdGVzdC5weXBpLm9yZw`. Placeholders pass.","Found by the prefix `rubygems_`. Placeholders pass.","Found by the prefix `oy2`. Placeholders pass.","Found by its shape beside `cargo` or `crates`. Placeholders pass.","Found by the prefix `dckr_pat_`. Placeholders pass.","Found by the prefix `dckr_oat_`. Placeholders pass.","Found by the prefix `AKCp`. Placeholders pass.","Found by the prefix `cmVmdGtu`. Placeholders pass.","Found by the prefix `CLOJARS_`. Placeholders pass.","Found by the prefix `csa_`. Placeholders pass.","Found by the prefix `CCIPAT_` or `CCIPRJ_`. Placeholders pass.","Found by the prefix `bkua_` or `bkct_` or `bkaa_`. Placeholders pass.","Found by its shape beside `travis`. Placeholders pass.","Found by its shape beside `jenkins`. Placeholders pass.","Found by its shape beside `codecov`. Placeholders and uses that are public by design pass.","Found by the prefix `squ_` or `sqp_` or `sqa_` or `sqco_`. Placeholders pass.","Found by its shape beside `snyk`. Placeholders pass.","Found by the prefix `pat.` or `sat.`. Placeholders pass.","Found by the prefix `API-`. Placeholders pass.","Found by its shape, which holds `.atlasv1.`. Placeholders pass.","Found by the prefix `pul-`. Placeholders pass.","Found by the prefix `hvs.` or `hvb.` or `hvr.`, or by its shape beside `vault`. Placeholders pass.","Found by the prefix `dp.pt.` or `dp.st.` or `dp.sa.` or `dp.ct.` or `dp.scim.` or `dp.audit.`. Placeholders pass.","Found by the prefix `ops_eyJ`. Placeholders pass.","Found by the prefix `A3-`. Placeholders pass.","Found by the prefix `pnu_` or `pnb_`. Placeholders pass.","Found by the prefix `glft-` or `glimt-` or `glsoat-` or `glffct-`. Placeholders pass.","Found by the prefix `odt_`. Placeholders pass.","Found by the prefix `ion_`. Placeholders pass.","Found by the prefix `hawk.`. Placeholders pass.","Found by the prefix `sk_live_` or `sk_test_` or `sk_prod_` or `rk_live_` or `rk_test_` or `rk_prod_`. Placeholders pass.","Found by the prefix `whsec_`. Placeholders pass.","Found by the prefix `sq0atp-`, or by its shape beside `square`. Placeholders pass.","Found by the prefix `sq0csp-`. Placeholders pass.","Found by its shape beside `paypal`. Placeholders pass.","Found by the prefix `access_token$production$`. Placeholders pass.","Found by the prefix `pdl_live_apikey_` or `pdl_sdbx_apikey_`. Placeholders pass.","Found by its shape beside `razorpay` or `rzp_`. Placeholders pass.","Found by the prefix `FLWSECK-` or `FLWSECK_TEST-`. Placeholders pass.","Found by the prefix `access-production-` or `access-development-`. Placeholders pass.","Found by its shape beside `gocardless`. Placeholders pass.","Found by the prefix `polar_oat_` or `polar_pat_`. Placeholders pass.","Found by the prefix `shpat_` or `shpca_` or `shppa_`. Placeholders pass.","Found by the prefix `shpss_`. Placeholders pass.","Found by the prefix `shippo_live_`. Placeholders pass.","Found by the prefix `EZAK` or `EZTK`. Placeholders pass.","Found by the prefix `ak_live_`. Placeholders pass.","Found by the prefix `shltm_`. Placeholders pass.","Found by the prefix `duffel_live_` or `duffel_test_`. Placeholders pass.","Found by the prefix `xnd_production_` or `xnd_development_`. Placeholders pass.","Found by the prefix `xoxb-`. Placeholders pass.","Found by the prefix `xoxp-` or `xoxa-` or `xoxr-` or `xoxs-`. Placeholders pass.","Found by the prefix `xapp-1-`. Placeholders pass.","Found by the prefix `xoxe-1-` or `xoxe.xoxp-1-` or `xoxe.xoxb-1-`. Placeholders pass.","Found by the prefix `xoxc-` or `xoxd-`. Placeholders pass.","Found by the prefix `hooks.slack.com/services/T` or `hooks.slack.com/workflows/` or `hooks.slack.com/triggers/`. Placeholders pass.","Found by the prefix `discord.com/api/webhooks/` or `discordapp.com/api/webhooks/`. Placeholders pass.","Found by the prefix `/bot`, or by its shape, which holds `:AA`, or by its shape beside `telegram` or `bot_token`. Placeholders pass.","Found by the prefix `.webhook.office.com/webhookb2/` or `outlook.office.com/webhook/` or `outlook.office365.com/webhook/`. Placeholders pass.","Found by its shape beside `twilio`. Placeholders pass.","Found by the prefix `SG.`. Placeholders pass.","Found by its shape beside `mailgun`. Placeholders pass.","Found by its shape, which holds `-us1` or `-us2` or `-us3` or `-us4` or `-us5` or `-us6` or `-us7` or `-us8` or `-us9`. Placeholders pass.","Found by the prefix `xkeysib-` or `xsmtpsib-`. Placeholders pass.","Found by the prefix `re_`. Placeholders pass.","Found by its shape beside `postmark`. Placeholders pass.","Found by the prefix `mlsn.`. Placeholders pass.","Found by the prefix `EAA`. Placeholders pass.","Found by its shape beside `twitter` or `bearer_token` or `bearertoken`. Placeholders pass.","Found by the prefix `KEY0`, or by its shape beside `telnyx`. Placeholders pass.","Found by its shape, which holds `:APA91b`. Placeholders pass.","Found by the prefix `sbp_v0_` or `sbp_oauth_` or `sbp_`. Placeholders pass.","Found by the prefix `sb_secret_`. Placeholders pass.","Found by the prefix `pscale_pw_` or `pscale_tkn_` or `pscale_oauth_`. Placeholders pass.","Found by the prefix `napi_`. Placeholders pass.","Found by the prefix `npg_`. Placeholders pass.","Found by the prefix `mdb_sa_sk_`. Placeholders pass.","Found by the prefix `dapi`. Placeholders pass.","Found by the prefix `CCDB1_`. Placeholders pass.","Found by its shape beside `clickhouse`. Placeholders pass.","Found by the prefix `AstraCS:`. Placeholders pass.","Found by the prefix `essu_`. Placeholders pass.","Found by the prefix `cflt`, or by its shape beside `confluent`. Placeholders pass.","Found by its shape beside `datadog` or `dd_` or `dd-ap`. Placeholders pass.","Found by the prefix `NRAK-` or `NRAA-` or `NRRA-` or `NRIQ-`. Placeholders pass.","Found by its shape, which holds `NRAL`. Placeholders pass.","Found by the prefix `glsa_`. Placeholders pass.","Found by the prefix `glc_` or `eyJrIjoi`. Placeholders pass.","Found by the prefix `sntryu_`. Placeholders pass.","Found by the prefix `sntrys_`. Placeholders pass.","Found by the prefix `dt0c01.` or `dt0s01.` or `dt0s16.`. Placeholders pass.","Found by its shape beside `pagerduty`. Placeholders pass.","Found by the prefix `phx_` or `phs_` or `pha_` or `phr_`. Placeholders pass.","Found by the prefix `ntn_`, or by its shape beside `notion`. Placeholders pass.","Found by the prefix `lin_api_` or `lin_oauth_`. Placeholders pass.","Found by the prefix `figd_` or `figp_`. Placeholders pass.","Found by the prefix `pat`. Placeholders pass.","Found by the prefix `PMAK-`. Placeholders pass.","Found by the prefix `pat-na1-` or `pat-na2-` or `pat-na3-` or `pat-eu1-` or `pat-ap1-`. Placeholders pass.","Found by the prefix `00D`. Placeholders pass.","Found by its shape beside `okta` or `ssws`. Placeholders pass.","Found by its shape beside `auth0`. Placeholders pass.","Found by the prefix `CFPAT-`. Placeholders pass.","Found by its shape beside `algolia`. Placeholders pass.","Found by the prefix `sk.eyJ`. Placeholders pass.","Found by the prefix `api-` or `sdk-`. Placeholders and uses that are public by design pass.","Found by the prefix `sl.u.` or `sl.`. Placeholders pass.","Found by the prefix `cloudinary://`. Placeholders pass.","Found by the prefix `rdme_`. Placeholders pass.","Found by the prefix `tfp_`. Placeholders pass.","Found by its shape, which holds `_mmk`. Placeholders pass.","Found by the prefix `zpka_`. Placeholders pass, unless their checksum is right.","Found by the prefix `AGE-SECRET-KEY-PQ-1` or `AGE-SECRET-KEY-1`. Placeholders pass.","Found by its shape beside `privatekey` or `presharedkey` or `wireguard` or `wg_`. Placeholders pass.","Found by its shape beside `private_key` or `privatekey` or `private-key` or `private key` or `privkey` or `priv_key` or `wallet` or `deployer`. Placeholders pass.","Found by its shape beside `app_key`. Placeholders pass.","Found by the prefix `pk_`. Placeholders pass.","Found by the prefix `1000.`. Placeholders pass.","Found by the prefix `BBFF-` or `BBUS-`. Placeholders pass.","Found by the prefix `aio_`. Placeholders pass.","Found by the prefix `p8e-`. Placeholders pass.","Found by the prefix `fio-u-`. Placeholders pass."]');
var SHAPES_BY_PREFIX = { "AKIA": [[0, 0]], "ASIA": [[0, 0]], "ABIA": [[0, 0]], "ACCA": [[0, 0]], "IQoJb3JpZ2lu": [[2, 0]], "FwoGZXIvYXdz": [[2, 0]], "FQoGZXIvYXdz": [[2, 0]], "ABSK": [[3, 0], [3, 1]], "bedrock-api-key-": [[4, 0]], "AIza": [[5, 0]], "AQ.Ab8RN6": [[6, 0]], "GOCSPX-": [[7, 0]], "ya29.": [[8, 0]], "1//0": [[9, 0]], "LTAI": [[17, 0]], "AKID": [[18, 0]], "dop_v1_": [[21, 0]], "doo_v1_": [[21, 0]], "dor_v1_": [[21, 0]], "cfut_": [[22, 0]], "cfat_": [[22, 0]], "cfk_": [[22, 0]], "v1.0-": [[24, 0]], "HRKU-": [[25, 0], [25, 1]], "vcp_": [[26, 0]], "vci_": [[26, 0]], "vca_": [[26, 0]], "vcr_": [[26, 0]], "vck_": [[26, 0]], "nfp_": [[27, 0]], "fm2_": [[28, 0]], "fo1_": [[28, 1]], "rnd_": [[29, 0]], "ddp_": [[30, 0]], "tskey-auth-": [[34, 0], [34, 1]], "tskey-api-": [[34, 0], [34, 1]], "tskey-client-": [[34, 0], [34, 1]], "tskey-scim-": [[34, 0]], "tskey-webhook-": [[34, 0]], "sha256~": [[36, 0]], "SWMTKN-1-": [[37, 0]], "SWMKEY-1-": [[37, 1]], "sk-": [[38, 0], [39, 0], [39, 1], [40, 0], [41, 0], [42, 0], [46, 0], [53, 0], [55, 0], [63, 0]], "hf_": [[43, 0]], "api_org_": [[43, 0]], "gsk_": [[44, 0]], "xai-": [[45, 0]], "pplx-": [[47, 0]], "r8_": [[48, 0]], "csk-": [[49, 0]], "tgp_v1_": [[50, 0]], "nvapi-": [[52, 0]], "sk_": [[59, 0], [126, 0]], "lsv2_pt_": [[62, 0]], "lsv2_sk_": [[62, 0]], "pcsk_": [[64, 0]], "wandb_v1_": [[65, 0]], "rpa_": [[66, 0]], "tvly-": [[67, 0]], "cog_": [[70, 0]], "apify_api_": [[71, 0]], "VF.": [[72, 0]], "e2b_": [[73, 0]], "ghp_": [[74, 0]], "gho_": [[75, 0]], "ghu_": [[76, 0]], "ghs_": [[77, 0], [78, 0]], "ghr_": [[79, 0], [79, 1]], "github_pat_": [[80, 0], [80, 1]], "glpat-": [[82, 0], [83, 0], [83, 1]], "gldt-": [[84, 0]], "glrt-": [[85, 0], [85, 1], [85, 2]], "GR1348941": [[85, 0]], "glptt-": [[86, 0]], "glcbt-": [[87, 0]], "glagent-": [[88, 0]], "gloas-": [[89, 0]], "ATBB": [[90, 0], [90, 1]], "ATATT3": [[91, 0], [91, 1]], "ATCTT3": [[91, 0], [91, 1]], "sgp_": [[94, 0], [94, 1], [94, 2]], "slk_": [[94, 3]], "sgd_": [[94, 3]], "npm_": [[95, 0]], "pypi-AgEIcHlwaS5vcmc": [[96, 0]], "pypi-AgENdGVzdC5weXBpLm9yZw": [[96, 0]], "rubygems_": [[97, 0]], "oy2": [[98, 0]], "dckr_pat_": [[100, 0]], "dckr_oat_": [[101, 0]], "AKCp": [[102, 0]], "cmVmdGtu": [[103, 0]], "CLOJARS_": [[104, 0]], "csa_": [[105, 0]], "CCIPAT_": [[106, 0]], "CCIPRJ_": [[106, 0]], "bkua_": [[107, 0]], "bkct_": [[107, 0]], "bkaa_": [[107, 0]], "squ_": [[111, 0]], "sqp_": [[111, 0]], "sqa_": [[111, 0]], "sqco_": [[111, 1]], "pat": [[113, 0], [192, 0], [194, 0]], "sat.": [[113, 0]], "API-": [[114, 0]], "pul-": [[116, 0]], "hvs.": [[117, 0]], "hvb.": [[117, 0]], "hvr.": [[117, 0]], "dp.pt.": [[118, 0]], "dp.st.": [[118, 0], [118, 1]], "dp.sa.": [[118, 0]], "dp.ct.": [[118, 0]], "dp.scim.": [[118, 0]], "dp.audit.": [[118, 0]], "ops_eyJ": [[119, 0]], "A3-": [[120, 0], [120, 1]], "pnu_": [[121, 0]], "pnb_": [[121, 0]], "glft-": [[122, 0]], "glimt-": [[122, 0]], "glsoat-": [[122, 0]], "glffct-": [[122, 0]], "odt_": [[123, 0], [123, 1]], "ion_": [[124, 0]], "hawk.": [[125, 0]], "rk_live_": [[126, 0]], "rk_test_": [[126, 0]], "rk_prod_": [[126, 0]], "whsec_": [[127, 0]], "sq0atp-": [[128, 0]], "sq0csp-": [[129, 0]], "access_token$production$": [[131, 0]], "pdl_live_apikey_": [[132, 0]], "pdl_sdbx_apikey_": [[132, 0]], "FLWSECK-": [[134, 0]], "FLWSECK_TEST-": [[134, 0]], "access-production-": [[135, 0]], "access-development-": [[135, 0]], "polar_oat_": [[137, 0]], "polar_pat_": [[137, 0]], "shpat_": [[138, 0]], "shpca_": [[138, 0]], "shppa_": [[138, 0]], "shpss_": [[139, 0]], "shippo_live_": [[140, 0]], "EZAK": [[141, 0]], "EZTK": [[141, 0]], "ak_live_": [[142, 0]], "shltm_": [[143, 0]], "duffel_live_": [[144, 0]], "duffel_test_": [[144, 0]], "xnd_production_": [[145, 0]], "xnd_development_": [[145, 0]], "xoxb-": [[146, 0], [146, 1]], "xoxp-": [[147, 0], [147, 1]], "xoxa-": [[147, 1]], "xoxr-": [[147, 1]], "xoxs-": [[147, 1]], "xapp-1-": [[148, 0]], "xoxe-1-": [[149, 0]], "xoxe.xoxp-1-": [[149, 0]], "xoxe.xoxb-1-": [[149, 0]], "xoxc-": [[150, 0]], "xoxd-": [[150, 1], [150, 2]], "hooks.slack.com/services/T": [[151, 0]], "hooks.slack.com/workflows/": [[151, 1]], "hooks.slack.com/triggers/": [[151, 1]], "discord.com/api/webhooks/": [[152, 0]], "discordapp.com/api/webhooks/": [[152, 0]], "/bot": [[153, 0]], ".webhook.office.com/webhookb2/": [[154, 0]], "outlook.office.com/webhook/": [[154, 0]], "outlook.office365.com/webhook/": [[154, 0]], "SG.": [[156, 0]], "xkeysib-": [[159, 0]], "xsmtpsib-": [[159, 0]], "re_": [[160, 0]], "mlsn.": [[162, 0]], "EAA": [[163, 0]], "KEY0": [[165, 0]], "sbp_": [[167, 0]], "sb_secret_": [[168, 0]], "pscale_pw_": [[169, 0]], "pscale_tkn_": [[169, 0]], "pscale_oauth_": [[169, 0]], "napi_": [[170, 0]], "npg_": [[171, 0]], "mdb_sa_sk_": [[172, 0]], "dapi": [[173, 0], [173, 1]], "CCDB1_": [[174, 0]], "AstraCS:": [[176, 0]], "essu_": [[177, 0]], "cflt": [[178, 0]], "NRAK-": [[180, 0]], "NRAA-": [[180, 1]], "NRRA-": [[180, 1]], "NRIQ-": [[180, 2]], "glsa_": [[182, 0]], "glc_": [[183, 0]], "eyJrIjoi": [[183, 0]], "sntryu_": [[184, 0]], "sntrys_": [[185, 0], [185, 1]], "dt0c01.": [[186, 0]], "dt0s01.": [[186, 0]], "dt0s16.": [[186, 0]], "phx_": [[188, 0], [188, 1]], "phs_": [[188, 0]], "pha_": [[188, 0]], "phr_": [[188, 0]], "ntn_": [[189, 0]], "lin_api_": [[190, 0]], "lin_oauth_": [[190, 0]], "figd_": [[191, 0]], "figp_": [[191, 0]], "PMAK-": [[193, 0]], "00D": [[195, 0]], "CFPAT-": [[198, 0]], "sk.eyJ": [[200, 0]], "api-": [[201, 0]], "sdk-": [[201, 0]], "sl.": [[202, 0]], "cloudinary://": [[203, 0]], "rdme_": [[204, 0]], "tfp_": [[205, 0]], "zpka_": [[207, 0]], "AGE-SECRET-KEY-PQ-1": [[208, 0]], "AGE-SECRET-KEY-1": [[208, 0]], "pk_": [[212, 0]], "1000.": [[213, 0]], "BBFF-": [[214, 0]], "BBUS-": [[214, 0]], "aio_": [[215, 0]], "p8e-": [[216, 0]], "fio-u-": [[217, 0]] };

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

// src/detect/secrets/formats/discord.ts
var DISCORD_RULE = secretRule("discord-bot-token", "Discord bot token", {
  description: "Three dotted parts, of which the first is a user id in base64. Placeholders pass.",
  revoke: "by resetting it on the application's Bot page",
  reference: "https://discord.com/developers/docs/reference#authentication"
});
var TOKEN2 = /([MNO][\w-]{22,27})\.[\w-]{6,7}\.([\w-]{27,40})(?![\w-])/y;
var STARTS = Array.from(
  { length: 90 },
  (_, n) => Buffer.from(`${10 + n}0`).toString("base64").slice(0, 3)
);
var DISCORD_TOKENS = {
  kind: "secret",
  binary: true,
  triggers: { exact: STARTS },
  inspect(source, start) {
    const [value, id = "", secret = ""] = matchAt(TOKEN2, source.text, start) ?? [];
    if (!value || !/^\d{17,20}$/.test(Buffer.from(id, "base64").toString("latin1")) || isPlaceholder(secret)) return;
    const end = start + value.length;
    if (isPublishedExample(value)) source.excuse(start, end, Rank.format);
    else source.report({ rule: DISCORD_RULE, start, end, value, rank: Rank.format });
  }
};

// src/detect/secrets/formats/shape.ts
var ALPHABETS2 = {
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
  const member = new RegExp(`[${ALPHABETS2[alphabet]}]`);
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
    const run = runPattern(loose ? loosened(part, index === parts.length - 1) : part);
    return part === longest ? `(${run})` : run;
  });
  const last = parts.at(-1);
  const padding = isRun(last) && last.alphabet.endsWith("64") ? "={0,2}" : "";
  const rest = isRun(last) && !loose ? ALPHABETS2[last.alphabet]?.replace(/[./]/, "") : "";
  const [prefix, body] = [pieces.slice(0, firstRun).join(""), pieces.slice(firstRun).join("")];
  return {
    regex: new RegExp(`(${prefix})${body}${padding}(?![0-9A-Za-z${rest}])`, "y"),
    mixesCase: longest.min >= SURE_TO_MIX && !NARROW_ALPHABET.test(longest.alphabet),
    typicalLength: parts.reduce((sum, part) => sum + (isRun(part) ? part.min : part[0].length), 0)
  };
}
function loosened({ alphabet, min, max }, isLast) {
  return {
    alphabet: NARROW_ALPHABET.test(alphabet) ? "a62" : alphabet,
    min: Math.min(Math.ceil(min * SHORTEST_SHARE), ALWAYS_ENOUGH),
    max: isLast ? Number.POSITIVE_INFINITY : Math.ceil(max / SHORTEST_SHARE)
  };
}
function runPattern({ alphabet, min, max }) {
  const character = `[${ALPHABETS2[alphabet]}]`;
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
  constructor(format2, description) {
    this.format = format2;
    const { id, title, revoke, reference } = format2;
    this.rule = secretRule(id, title, { description, revoke, reference });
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
      const doubt = (this.format.doubt && source.state(this.format.doubt)) ?? doubtAboutBody(source, token);
      source.report({ rule: this.rule, start, end, value, shown: prefix, rank, doubt });
      if (doubt) source.excuse(start, end, rank);
    }
  }
};
function doubtAboutBody(source, { core }) {
  const decoded = Buffer.from(core.slice(0, JUDGED_LENGTH), "base64").toString();
  return /^[\p{L} _-]{16,}.?$/u.test(decoded) && !isShipped(source) ? "typed text in base64" : void 0;
}
function isStandIn2(text, { value, prefix, core, end, isShort }) {
  const judged = (core.length >= SHORTEST_JUDGED_ALONE ? core : value.slice(prefix.length)).slice(0, JUDGED_LENGTH);
  return isPlaceholder(judged) || readsAsWords(judged) || value.includes("EXAMPLE") || ADMISSION.test(judged) || isShort && ELISION.test(text.slice(end, end + 3));
}

// src/base/digest.lazy.ts
var chunk7;
var hmacSignature = (...args) => (chunk7 ??= require("./base-digest.cjs")).hmacSignature(...args);
var sha256 = (...args) => (chunk7 ??= require("./base-digest.cjs")).sha256(...args);

// src/detect/secrets/formats/jwt-doubts.ts
var STAND_IN = /^(?:(?:my|some|the)[-_ ]?)?(?:test|example|sample|dummy|fake|mock|foo|issuer\b|j(?:ohn|ane)\W?doe|1234567890$)/i;
var SAMPLE_TIME = 1516239022;
var SAMPLE_KEYS = "your-256-bit-secret a-string-secret-at-least-256-bits-long secret secretkey shhhhh key test".split(
  " "
);
var FIVE_YEARS = 5 * 365 * 24 * 60 * 60;
var DATA_PATH = /\.(?:ya?ml|jsonl?|har|txt|log|xml|toml|ini|properties|http)$|(?:^|\/)\.env|\.env$/i;
var PAYLOAD_START = /\.eyJ/g;
var hostOf = (claim) => /^(?:\w+:\/\/|[^@\s]+@|(?=[\w-]+\.\w|localhost))([\w.-]+)/.exec(String(claim))?.[1];
function isStandIn3(claim) {
  const host = hostOf(claim);
  return host ? isStandInHost(host) : STAND_IN.test(String(claim));
}
function isSignedWithSampleKey({ value }) {
  const dot = value.lastIndexOf(".");
  const signature = value.slice(dot + 1);
  return signature.length === 43 && SAMPLE_KEYS.some((key) => hmacSignature(key, value.slice(0, dot)) === signature);
}
var holdsSeveral = ({ text }) => (text.match(PAYLOAD_START)?.length ?? 0) > 1;
function isOneOfATestSet({ source, claims: { iss, aud, exp } }) {
  const lasts = typeof exp !== "number" || exp > RULES_DATE / 1e3 + FIVE_YEARS;
  const isInTestCode = source.state(fileRole) === "test" && !DATA_PATH.test(source.path);
  return lasts && !hostOf(iss) && !hostOf(aud) && isInTestCode && source.state(holdsSeveral);
}
var isAboutAStandIn = ({ source, claims }) => !isShipped(source) && claims.iss === void 0 && Object.values(claims).some(isStandIn3);
var GRANTING_CLAIM = /^(?:iss|sub|aud|azp|jti)$|id|user|name|mail|login|account|role|scope|scp|admin|perm|key|auth/i;
var grantsNothing = ({ source, claims }) => !isShipped(source) && Object.entries(claims).every(([name, value]) => !GRANTING_CLAIM.test(name) && isSmallTalk(name, value));
var isSmallTalk = (name, value) => /^(?:iat|exp|nbf)$/.test(name) || name.length > 2 && typeof value === "string" && /^[A-Za-z ]+$/.test(value);
var DOUBTS2 = [
  ["from a local or example issuer", ({ claims }) => isStandIn3(claims.iss)],
  ["a sample's claims", (jwt) => jwt.claims.iat === SAMPLE_TIME || isAboutAStandIn(jwt)],
  ["names nobody and grants nothing", grantsNothing],
  ["a proof for one request", ({ claims }) => "htm" in claims && "htu" in claims],
  ["one of a test's own tokens", isOneOfATestSet],
  ["a sample in a doc comment", ({ source, start }) => isShownAsSample(source, start)],
  ["signed with a sample key", isSignedWithSampleKey]
];
var doubtAboutJwt = (jwt) => DOUBTS2.find(([, applies]) => applies(jwt))?.[0];

// src/detect/secrets/formats/jwt.ts
var JWT = secretRule("jwt", "JSON Web Token", {
  description: "A signed JWT; of low confidence when its issuer, claims, key or company show a sample, or it had expired by the commit. Unsigned tokens, the samples of jwt.io and of JWT libraries, anonymous-role keys and tokens that expired before this release pass.",
  revoke: "at its issuer, or by rotating the key that signed it",
  reference: "https://datatracker.ietf.org/doc/html/rfc7519"
});
var SERVICE_ROLE = secretRule("supabase-service-role-jwt", "Supabase service role key", {
  description: "A JWT whose role is `service_role`. The `anon` key and the local demo keys pass.",
  revoke: "in the project's settings, by rotating the JWT secret",
  reference: "https://supabase.com/docs/guides/api"
});
var JWT_RULES = [JWT, SERVICE_ROLE];
var PARTS2 = /[\w-]*(?:={0,2}\.([\w-]*)(?:={0,2}\.([\w-]*))?)?/y;
var RANK = Rank.format - 1;
var SHORTEST_SIGNATURE = 20;
function claimsOf(payload) {
  const json = Buffer.from(payload, "base64url").toString().trim();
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
    const [value = "", payload = "", signature] = matchAt(PARTS2, source.text, start) ?? [];
    const claims = signature !== void 0 && claimsOf(payload);
    if (!claims) return start + value.split(".", 1).join("").length;
    const end = start + value.length;
    const rule2 = claims.role === "service_role" ? SERVICE_ROLE : JWT;
    const isPassed = isHarmless(claims, signature);
    const doubt = isPassed || rule2 === SERVICE_ROLE ? void 0 : doubtAboutJwt({ source, start, value, claims });
    const unsettled = !doubt && typeof claims.exp === "number" ? { expiresAt: claims.exp } : void 0;
    if (isPassed || doubt) source.excuse(start, end, RANK);
    if (!isPassed) source.report({ rule: rule2, start, end, value, shown: "eyJ", rank: RANK, doubt, unsettled });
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
var CIPHER_FIELD = String.raw`Proc-Type: ?4,ENCRYPTED|DEK-Info: ?[\w-]{1,24},(?:[0-9A-F]{16}){1,2}`;
var ARMOUR_FIELD = String.raw`\+?(?:${CIPHER_FIELD}|(?:Version|Comment|Charset): [^\r\n\\"]*)`;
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

// src/detect/secrets/formats/keys/pairs.ts
var AMONG_FIXTURES = "a key pair among fixtures";
var IN_SERVICE = /\b(?:prod|production|live|release|upload|deploy|staging)\b/;
var FOR_THIS_MACHINE = /(?:^|\/)[^/]*(?:localhost|snakeoil|example\.(?:com|org)|\.test\.)[^/]*$/i;
var KEY_EXTENSION = /\.(?:pem|key|der|crt|cert?|csr|pub|p8|pk8|p12|pfx|jks|jwks?|ppk|asc|gpg)$/;
var KEY_AS_DATA = /(?:jwks?|private|public).*\.(?:json|txt|xml)$/;
var KEY_MATERIAL = new RegExp(`${KEY_EXTENSION.source}|${KEY_AS_DATA.source}`, "i");

// src/detect/secrets/formats/keys/rules.ts
var REPLACE_PAIR = "by withdrawing its public key or certificate wherever that is trusted, and make a new pair";
var KEY_RULES = {
  pem: secretRule("pem-private-key", "Private key", {
    description: "A PKCS #1, PKCS #8 or EC private key, encrypted or not: in PEM armour however it is embedded, as bare base64, or as a DER file. A header with no key under it passes.",
    revoke: REPLACE_PAIR,
    reference: "https://www.rfc-editor.org/rfc/rfc7468"
  }),
  openssh: secretRule("openssh-private-key", "OpenSSH private key", {
    description: "A private key in OpenSSH's own format. Public key lines pass.",
    revoke: "by removing its public key from every `authorized_keys` file and forge account",
    reference: "https://github.com/openssh/openssh-portable/blob/master/PROTOCOL.key"
  }),
  pgp: secretRule("pgp-private-key", "PGP private key", {
    description: "An armoured PGP private key block. Public blocks and signatures pass.",
    revoke: "by publishing its revocation certificate"
  }),
  putty: secretRule("putty-private-key", "PuTTY private key", {
    description: "The private lines of a `.ppk` file.",
    revoke: REPLACE_PAIR
  }),
  jwk: secretRule("private-jwk", "Private JSON Web Key", {
    description: "A JWK with a private member, `d` or `k`. Public key sets and the examples of the RFCs pass.",
    revoke: "by removing it from the key set that verifiers fetch"
  }),
  xml: secretRule("xml-private-key", "RSA private key in XML", {
    description: "A .NET `RSAKeyValue` with its private exponent. Public keys pass.",
    revoke: REPLACE_PAIR
  }),
  keystore: secretRule("pkcs12-file", "Keystore with a private key", {
    description: "A PKCS #12, JKS or JCEKS keystore. Trust stores and Android's debug keystore pass.",
    revoke: REPLACE_PAIR
  }),
  serviceAccount: secretRule("google-service-account", "Google service account key", {
    description: "The private key in a service account's JSON file.",
    revoke: "in IAM & Admin > Service Accounts, on the account's Keys tab",
    reference: "https://cloud.google.com/iam/docs/keys-create-delete"
  }),
  kubeconfig: secretRule("kubeconfig-key", "Kubernetes client key", {
    description: "The `client-key-data` of a kubeconfig. Certificates pass.",
    revoke: "by removing its user's role bindings or rotating the cluster's CA, as Kubernetes revokes no certificates",
    reference: "https://kubernetes.io/docs/reference/access-authn-authz/authentication/"
  })
};

// src/detect/secrets/formats/keys/report.ts
var KEY_RANK = Rank.format + 3;
var ISSUED = [KEY_RULES.serviceAccount, KEY_RULES.kubeconfig];
var ARMOURED_PUBLIC_HALF = /BEGIN (?:[A-Z\d]+ )?(?:PUBLIC KEY|CERTIFICATE)[A-Z ]*-{5}[^-]{60}/;
var BARE_PUBLIC_HALF = /(?:ssh-\w+|nistp\d+) AAAA|ANBgkqhkiG9w0BAQEFAAO|MIGfMA0G|MFkwEwYH|MCowBQYD|MII.{3}CCA.{3}AwIBAg/;
var ENCODED_CERTIFICATE = new RegExp(Buffer.from("-----BEGIN CERTIFICAT").toString("base64"));
var PUBLIC_HALF = anyOf([ARMOURED_PUBLIC_HALF, BARE_PUBLIC_HALF, ENCODED_CERTIFICATE]);
var KEY_OPENING = /BEGIN (?:[A-Z\d]+ )?PRIVATE KEY|\bkty\b|["'`]MII.{3}IBA[AD]/g;
var KEY_NAME = /\b[\w-]{0,40}(?:key|pem|priv|jwk|rsa)[\w-]{0,40}/i;
var LEAD_IN = /\W*(?:BEGIN [A-Z\d ]+(?:\\[rn]|\W)*)?$/;
var THROWAWAY = /(?:^|[^a-z])(?:test|dummy|fake|mock|sample|example|insecure|throwaway)/;
var isStandInFolder = (folder) => /^localhost\b|\.tld$/.test(folder) || /\.(?:com|org|net|invalid)$/.test(folder) && isStandInHost(folder);
var holdsPair = ({ text }) => PUBLIC_HALF.test(text) || (text.match(KEY_OPENING)?.length ?? 0) > 1;
function doubtAbout2(source, rule2, start) {
  const lead = before(source.text, start, 160).replace(LEAD_IN, "");
  const label = asLabel(KEY_NAME.exec(lineBefore(lead, lead.length, 60))?.[0] ?? "");
  if (ISSUED.includes(rule2) || IN_SERVICE.test(`${label} ${asLabel(source.path.replace(/.*\//, ""))}`)) return {};
  const isPairInComment = source.state(holdsPair) && constructAt(source, start) === "doc comment";
  if (isPairInComment || isShownAsSample(source, start)) return { doubt: "a sample in a doc comment" };
  if (isShipped(source)) return FOR_THIS_MACHINE.test(source.path) ? { unsettled: { isLoneKey: true } } : {};
  if (rule2 === KEY_RULES.keystore || source.state(holdsPair) || source.file.state(holdsPair))
    return { doubt: AMONG_FIXTURES };
  if (source.path.split("/").slice(0, -1).some(isStandInFolder)) return { doubt: "a key for a local or example host" };
  return THROWAWAY.test(label) ? { doubt: "named as a throwaway key" } : { unsettled: { isLoneKey: true } };
}
var besidePublicHalf = (publicHalf) => (source) => !isShipped(source) && publicHalf.test(source.text) ? AMONG_FIXTURES : void 0;
function reportKey(source, rule2, start, end, value) {
  const doubts = doubtAbout2(source, rule2, start);
  source.report({ rule: rule2, start, end, value, rank: KEY_RANK + Number(rule2 === KEY_RULES.kubeconfig), ...doubts });
  if (doubts.doubt) source.excuse(start, end, Rank.format);
}

// src/detect/secrets/formats/keys/armoured.ts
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
    if (!matchAt(PUTTY_LINES, source.text, at)) return void 0;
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
    const [, encoded] = matchAt(CLIENT_KEY_DATA, source.text, at) ?? [];
    if (!encoded) return void 0;
    const end = CLIENT_KEY_DATA.lastIndex;
    const pem = Buffer.from(encoded, "base64").toString("latin1");
    const base64 = armouredKey(pem, pem.indexOf("PRIVATE KEY"))?.base64 ?? readBody(encoded).base64;
    if (base64) reportKey(source, KEY_RULES.kubeconfig, end - encoded.length, end, base64);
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
    if (bytes.length > LARGEST_KEYSTORE) return;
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
    if (!matchAt(KEY_TYPE, source.text, at)) return void 0;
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
    const [, value] = matchAt(EXPONENT, source.text, at) ?? [];
    if (value && !isMadeUp(value)) reportKey(source, KEY_RULES.xml, at, EXPONENT.lastIndex, value);
  }
};

// src/detect/secrets/formats/split.ts
var JOINT = String.raw`["'](?: ?[+.&]\s{0,80}|\s{1,80}(?:\+ )?)["']`;
var PARTS3 = new RegExp(String.raw`[\w.-]{2,200}(?:${JOINT}[\w+/=.-]{2,200}){1,8}(?=["'])`, "y");
var JOINTS = new RegExp(JOINT, "g");
function revealSplitToken(source, start) {
  const quote2 = source.bytes[start - 1];
  if (quote2 !== 34 && quote2 !== 39) return void 0;
  const written = matchAt(PARTS3, source.text, start)?.[0];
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
  const optionsOf = tabled(
    (trigger) => (SHAPES_BY_PREFIX[trigger] ?? []).map(([format2, index]) => {
      const entry = entries2[format2];
      const { loose = [], exact = [] } = entry.format;
      return { entry, matcher: new Matcher([...loose, ...exact][index], index < loose.length) };
    })
  );
  return {
    kind: "secret",
    binary: true,
    triggers: { exact: Object.keys(SHAPES_BY_PREFIX).filter((prefix) => prefix !== COMMON_PREFIX), shapes: ["token"] },
    inspect(source, candidate, trigger) {
      if (trigger !== "token") return inspectPrefix(source, candidate, optionsOf(trigger));
      const at = commonPrefixAt(source, candidate);
      return at === void 0 ? void 0 : inspectPrefix(source, at, optionsOf(COMMON_PREFIX));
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
    const isCalledSecret = /(?:secret|private)(?:[_-]?key)?["']?[ :=]+["']?$/i.test(before(source.text, at, 24));
    if (token && startsToken(source.text, at) && !isCalledSecret) source.excuse(at, token.end, Rank.format);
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
    const sign2 = at + 1 - lead.length + lead.lastIndexOf("@");
    SENTRY_HOST.lastIndex = sign2;
    const login = SENTRY_HOST.test(source.text) && SENTRY_LOGIN.exec(before(source.text, sign2, 70));
    if (login) source.excuse(sign2 - login[0].length, SENTRY_HOST.lastIndex, Rank.format);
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
  format("openai-key", "OpenAI API key", {
    revoke: "on the OpenAI platform, under API keys",
    reference: "https://help.openai.com/en/articles/9132009-how-can-i-view-the-users-or-organizations-associated-with-an-api-key",
    loose: ["sk-(proj|svcacct|admin|None)-<url 48-156>"]
  }),
  format("openai-legacy-key", "OpenAI user key, or a compatible provider's", {
    revoke: "on the provider's API keys page",
    reference: "https://help.openai.com/en/articles/9132009-how-can-i-view-the-users-or-organizations-associated-with-an-api-key",
    exact: ["sk-<a62 20>T3BlbkFJ<a62 20>", "sk-<a62 40-64>"]
  }),
  format("anthropic-api-key", "Anthropic API key", {
    revoke: "in the Claude Console, under API keys",
    reference: "https://docs.anthropic.com/en/api/overview",
    loose: ["sk-ant-api<digits 2>-<url 95>"]
  }),
  format("anthropic-admin-key", "Anthropic admin key", {
    revoke: "in the Claude Console, under Admin keys",
    reference: "https://docs.anthropic.com/en/api/administration-api",
    loose: ["sk-ant-admin<digits 2>-<url 95>"]
  }),
  format("anthropic-oauth-token", "Anthropic OAuth token", {
    revoke: "in the Claude account's settings",
    reference: "https://docs.anthropic.com/en/api/overview",
    loose: ["sk-ant-(oat|ort|sid)<digits 2>-<url 95>"]
  }),
  format("huggingface-token", "Hugging Face token", {
    revoke: "in Settings, under Access Tokens",
    reference: "https://huggingface.co/docs/hub/security-tokens",
    exact: ["(hf_|api_org_)<a62 32-40>"]
  }),
  format("groq-key", "Groq API key", {
    revoke: "in the Groq console, under API Keys",
    reference: "https://console.groq.com/docs/quickstart",
    loose: ["gsk_<a62 52>"]
  }),
  format("xai-key", "xAI API key", {
    revoke: "in the xAI console, under API Keys",
    reference: "https://docs.x.ai/docs/api-reference",
    loose: ["xai-<a62 80>"]
  }),
  format("openrouter-key", "OpenRouter API key", {
    revoke: "in Settings, under API Keys",
    reference: "https://openrouter.ai/docs/api/reference/authentication",
    loose: ["sk-or-v1-<hex 64>"]
  }),
  format("perplexity-key", "Perplexity API key", {
    revoke: "in the account's API settings",
    reference: "https://docs.perplexity.ai/guides/getting-started",
    loose: ["pplx-<a62 48>"]
  }),
  format("replicate-token", "Replicate API token", {
    revoke: "in the account's settings, under API tokens",
    reference: "https://replicate.com/docs/reference/http",
    exact: ["r8_<a62 35-40>"]
  }),
  format("cerebras-key", "Cerebras API key", {
    revoke: "in Cerebras Cloud, under API Keys",
    reference: "https://docs.cerebras.net/",
    loose: ["csk-<l36 48>"]
  }),
  format("together-key", "Together AI key", {
    revoke: "in Settings, under API Keys",
    reference: "https://docs.together.ai/reference/authentication",
    loose: ["tgp_v1_<url 43>"]
  }),
  format("fireworks-key", "Fireworks AI key", {
    revoke: "in Settings, under API Keys",
    reference: "https://readme.fireworks.ai/reference/getting-started-with-the-api",
    near: { keywords: ["fireworks"], shapes: ["fw_<a62 22-24>"] }
  }),
  format("nvidia-key", "NVIDIA API key", {
    revoke: "in the NGC account, under API Keys",
    reference: "https://docs.nvidia.com/cloud-functions/index.html",
    loose: ["nvapi-<url 64>"]
  }),
  format("deepseek-key", "DeepSeek or DashScope API key", {
    revoke: "on the provider's API keys page",
    reference: "https://api-docs.deepseek.com/",
    exact: ["sk-<hex 32>"]
  }),
  format("moonshot-key", "Moonshot AI key", {
    revoke: "in the Moonshot console, under API Keys",
    reference: "https://www.kimi.com/help/kimi-api/api-overview",
    near: { keywords: ["moonshot", "kimi"], shapes: ["sk-<a62 48>"] }
  }),
  format("minimax-key", "MiniMax API key", {
    revoke: "on the MiniMax platform, under API Keys",
    reference: "https://platform.minimax.io/docs/token-plan/quickstart",
    loose: ["sk-api-<url 119>"]
  }),
  format("zai-key", "Z.ai API key", {
    revoke: "on the Z.ai platform, under API Keys",
    reference: "https://open.bigmodel.cn/dev/api",
    near: { keywords: ["zai", "z.ai", "glm", "zhipu"], shapes: ["<hex 32>.<a62 16>"] }
  }),
  format("mistral-key", "Mistral API key", {
    revoke: "in the Mistral console, under API Keys",
    reference: "https://docs.mistral.ai/getting-started/quickstart",
    near: { keywords: ["mistral"], shapes: ["<a62 32>"] }
  }),
  format("cohere-key", "Cohere API key", {
    revoke: "in the dashboard, under API Keys",
    reference: "https://docs.cohere.com/reference/list-connectors",
    near: { keywords: ["cohere", "co_api_key"], shapes: ["<a62 40>"] }
  }),
  format("elevenlabs-key", "ElevenLabs API key", {
    revoke: "in the account's settings, under API Keys",
    reference: "https://elevenlabs.io/docs/api-reference/authentication",
    exact: ["sk_<hex 48>"]
  }),
  format("deepgram-key", "Deepgram API key", {
    revoke: "in the Deepgram console, under API Keys",
    reference: "https://developers.deepgram.com/docs/authenticating",
    near: { keywords: ["deepgram"], shapes: ["<hex 40>"] }
  }),
  format("assemblyai-key", "AssemblyAI API key", {
    revoke: "in the dashboard, under API Keys",
    reference: "https://www.assemblyai.com/docs/api-reference/overview",
    near: { keywords: ["assemblyai"], shapes: ["<hex 32>"] }
  }),
  format("langsmith-key", "LangSmith API key", {
    revoke: "in Settings, under API Keys",
    reference: "https://docs.smith.langchain.com/administration/api-keys",
    loose: ["lsv2_(pt|sk)_<hex 32>_<hex 10>"]
  }),
  format("langfuse-secret-key", "Langfuse secret key", {
    revoke: "in the project's settings, under API Keys",
    reference: "https://langfuse.com/docs/get-started",
    loose: ["sk-lf-<uuid>"]
  }),
  format("pinecone-key", "Pinecone API key", {
    revoke: "in the project, under API keys",
    reference: "https://docs.pinecone.io/guides/projects/manage-api-keys",
    loose: ["pcsk_<a62 5-6>_<a62 63>"]
  }),
  format("wandb-key", "Weights & Biases API key", {
    revoke: "in User Settings, under API keys",
    reference: "https://docs.wandb.ai/support/rotate_revoke_access",
    loose: ["wandb_v1_<word 77>"],
    near: { keywords: ["wandb"], shapes: ["<hex 40>"] }
  }),
  format("runpod-key", "Runpod API key", {
    revoke: "in Settings, under API Keys",
    reference: "https://docs.runpod.io/get-started/api-keys",
    loose: ["rpa_<a62 46>"]
  }),
  format("tavily-key", "Tavily API key", {
    revoke: "in the dashboard, under API Keys",
    reference: "https://docs.tavily.com/api-reference",
    loose: ["tvly-(dev-|prod-|)<a62 32+>"]
  }),
  format("firecrawl-key", "Firecrawl API key", {
    revoke: "in the dashboard, under API Keys",
    reference: "https://docs.firecrawl.dev/api-reference/introduction#authentication",
    near: { keywords: ["firecrawl"], shapes: ["fc-<hex 32>"] }
  }),
  format("cursor-key", "Cursor API key", {
    revoke: "in the Cursor dashboard",
    reference: "https://cursor.com/docs/cloud-agent/api/endpoints",
    near: { keywords: ["cursor"], shapes: ["key_<hex 64>"] }
  }),
  format("devin-token", "Devin API token", {
    revoke: "in Devin's settings",
    reference: "https://docs.devin.ai/de/api-reference/authentication",
    loose: ["cog_<b32 52>"]
  }),
  format("apify-token", "Apify API token", {
    revoke: "in Settings, under API & Integrations",
    reference: "https://docs.apify.com/api/v2/users-me-get",
    loose: ["apify_api_<a62 34-38>"]
  }),
  format("voiceflow-key", "Voiceflow API key", {
    revoke: "in the project's settings, under API keys",
    reference: "https://developer.voiceflow.com/api-reference/authentication",
    loose: ["VF.(DM.|WS.|)<hex 24>.<a62 16>"]
  }),
  format("e2b-key", "E2B API key", {
    revoke: "in the dashboard, under API Keys",
    reference: "https://e2b.dev/docs/getting-started/api-key",
    loose: ["e2b_<hex 40>"]
  })
];

// src/base/crc32.ts
var POLYNOMIAL = 3988292384;
var table2;
function crc32(bytes) {
  table2 ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let crc2 = byte;
    for (let bit = 0; bit < 8; bit++) crc2 = crc2 >>> 1 ^ (crc2 & 1 ? POLYNOMIAL : 0);
    return crc2;
  });
  let crc = ~0;
  for (let at = 0; at < bytes.length; at++) crc = crc >>> 8 ^ table2[(crc ^ bytes[at]) & 255];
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
var REACH8 = 160;
var NAME_LENGTH = 64;
var NAME3 = String.raw`[A-Za-z][\w.-]{0,${NAME_LENGTH}}(?: (?:api|access|secret|auth|private))?(?: (?:key|token|secret))?`;
var QUOTE2 = String.raw`\\?["'\x60]`;
var SCHEME = "(?:(?:Bearer|Token|SSWS|Key|token=|Token token=) ?)?";
var TYPE2 = "(?:: ?&?(?:str|string)| string)?";
var ASSIGNS2 = String.raw`(?:${QUOTE2})?[\])*]{0,2}${TYPE2}[ \t]{0,40}(?:=>|:=|:-|\?=|\|\||\?\?|[:=>])\s{0,24}(?:${QUOTE2})?`;
var PASSES = String.raw`${QUOTE2}, ?${QUOTE2}|[( ]${QUOTE2}|[ \t]`;
var NAMED2 = new RegExp(`(?<=(${NAME3})(?:${ASSIGNS2}|${PASSES})${SCHEME})`, "iy");
var PAIRED = new RegExp(
  String.raw`(?<=(${NAME3})(?:${QUOTE2}|</key>)?,?\s{1,40}["<]?(?:value|default|string)\W{1,5})`,
  "iy"
);
var CALLED = new RegExp(
  String.raw`(?<=([\w.:]{1,${NAME_LENGTH}})\(\s{0,24}(?:[^(),\s]{1,48},\s{0,24})?${QUOTE2})`,
  "y"
);
var CLIENT = /^\w+$|(?:client|init|initialize|auth|login|configure|api|wallet)$/i;
function introductionOf(text, start) {
  const lead = before(text, start, REACH8);
  const last = (pattern2) => {
    pattern2.lastIndex = lead.length;
    return pattern2.exec(lead)?.[1] ?? "";
  };
  const callee = last(CALLED);
  const name = last(PAIRED) || last(NAMED2);
  if (CLIENT.test(callee) && !/(?:key|token|secret)$/i.test(callee)) return { name: "", callee };
  return { name, callee: "" };
}
var partsOfName = (name) => (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
var ID_WORD = /^(?:[su]?id|ids|[ug]uid|sha|md|hash|digest|commit|checksum|rev|revision|ref|version|etag|fingerprint|name|class)$/;
var NOT_SECRET = /public|publishable|pub_?key|site_?key|search|cache|idempoten|client[_-]?token|_rum_/i;
var CREDENTIAL_WORD = /(?:key|token|secret|password|pass|auth|authorization|bearer|credentials?|^pat|^login)$/;
var STAGE2 = /^(?:prod|production|live|dev|staging|test|old|new|v|value|default)$/;
var PLAIN_WORDS = wordSet(`x api app application access account admin write auth client server private personal global
  master primary user refresh shared set add login env self this config header headers secret password authorization bearer`);
var PLAIN_CREDENTIAL = /^(?:api|auth|access|secret)?(?:key|token)$/;
var isPlainWord = (word) => PLAIN_WORDS.has(word) || PLAIN_CREDENTIAL.test(word) || STAGE2.test(word);
var isIdName = (name) => ID_WORD.test(partsOfName(name).at(-1) ?? "") || NOT_SECRET.test(name);
var isCredentialName = (name) => CREDENTIAL_WORD.test(partsOfName(name).findLast((word) => !STAGE2.test(word)) ?? "");
var isPlainName = (name) => partsOfName(name.slice(name.lastIndexOf(".") + 1)).every(isPlainWord);

// src/detect/secrets/formats/public-uses.ts
var PRESIGNED_PARAMETER = /(?:X-Amz-Credential|X-Amz-Security-Token|[?&;](?:AWSAccessKeyId|SubscriptionId))(?:=|%3D)$/i;
var isInPresignedUrl = ({ text, start }) => PRESIGNED_PARAMETER.test(before(text, start, 24));
var SERVER_USE = /gemini|generative|genai|vertex|palm|server|secret|private|backend/i;
var CLIENT_FILE = /(?:google-services\.json|GoogleService-Info[\w-]*\.plist|firebase_options\.dart)$/i;
var CLIENT_NAME = /firebase|browser|current_key|(?:NEXT|EXPO|NUXT)_PUBLIC_|VITE_|REACT_APP_|maps\/(?:api\/(?:js|staticmap)|embed)/i;
var FIREBASE_CONFIG = /auth_?Domain|firebaseapp\.com|messaging_?Sender_?Id|firebase_?(?:Config|Options)/;
var MOBILE_CONFIG = /GCM_SENDER_ID|android\.(?:geo|maps)|GMSServices/;
var CLIENT_CONFIG = anyOf([FIREBASE_CONFIG, MOBILE_CONFIG], "i");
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
var AWS = "https://docs.aws.amazon.com/IAM/latest/UserGuide/id_credentials_access-keys.html";
var GOOGLE_OAUTH = "https://developers.google.com/identity/protocols/oauth2";
var CLOUD = [
  format("aws-access-key", "AWS access key id", {
    revoke: "in IAM, under the user's Security credentials",
    reference: AWS,
    exact: ["(AKIA|ASIA|ABIA|ACCA)<U36 16>"],
    isPublic: isInPresignedUrl
  }),
  format("aws-secret-access-key", "AWS secret access key", {
    revoke: "in IAM, by deleting the access key that it belongs to",
    reference: AWS,
    near: {
      keywords: ["aws", "akia", "asia", "secret_access", "secretaccess"],
      shapes: ["<b64 40>"],
      pairedWith: /\bA[KS]IA[0-9A-Z]{16}\b/
    }
  }),
  format("aws-temporary-token", "AWS session token", {
    revoke: "in IAM, with the role's Revoke sessions tab",
    reference: AWS,
    loose: ["(IQoJb3JpZ2lu|FwoGZXIvYXdz|FQoGZXIvYXdz)<b64 300+>"],
    isPublic: isInPresignedUrl
  }),
  format("aws-bedrock-key", "Amazon Bedrock API key", {
    revoke: "in the Bedrock console, under API keys",
    reference: "https://docs.aws.amazon.com/bedrock/latest/userguide/api-keys-how.html",
    loose: ["ABSKQmVkcm9ja0FQSUtleS<b64 87-247>"],
    exact: ["ABSK<b64 109-269>"]
  }),
  format("aws-bedrock-short-key", "Amazon Bedrock short-term key", {
    revoke: "by ending the IAM session that made it",
    reference: "https://docs.aws.amazon.com/bedrock/latest/userguide/api-keys-how.html",
    loose: ["bedrock-api-key-<b64 200+>"]
  }),
  format("google-api-key", "Google API key", {
    revoke: "in the Google Cloud console, under APIs & Services > Credentials",
    reference: "https://ai.google.dev/docs/gemini_api_overview",
    exact: ["AIza<url 33-37>"],
    isPublic: isGoogleClientKey
  }),
  format("google-gemini-key", "Gemini API key", {
    revoke: "in Google AI Studio, under API keys",
    reference: "https://ai.google.dev/docs/gemini_api_overview",
    loose: ["AQ.Ab8RN6<url 44>"]
  }),
  format("google-oauth-client-secret", "Google OAuth client secret", {
    revoke: "in the Google Cloud console, on the OAuth client's page",
    reference: GOOGLE_OAUTH,
    loose: ["GOCSPX-<url 28>"]
  }),
  format("google-oauth-access-token", "Google OAuth access token", {
    revoke: "with Google's OAuth revocation endpoint",
    reference: GOOGLE_OAUTH,
    loose: ["ya29.<dotted 100+>"]
  }),
  format("google-oauth-refresh-token", "Google OAuth refresh token", {
    revoke: "with Google's OAuth revocation endpoint",
    reference: GOOGLE_OAUTH,
    exact: ["1//0<url 80-110>"],
    near: { keywords: ["refresh_token", "refreshtoken", "refresh-token"], shapes: ["1//0<url 40-110>"] }
  }),
  format("azure-storage-key", "Azure Storage account key", {
    revoke: "by rotating it under the storage account's Access keys",
    reference: "https://learn.microsoft.com/en-us/rest/api/storageservices/authorize-with-shared-key",
    marked: { marks: ["+ASt"], shapes: ["<b64 76>+ASt<b64 6>=="] },
    near: {
      keywords: ["accountkey", "account_key", "account-key", "azure_storage", "storage_key", "storagekey"],
      unless: /cosmos|documents\.azure/i,
      shapes: ["<b64 86>=="]
    }
  }),
  format("azure-cosmos-key", "Azure Cosmos DB key", {
    revoke: "by regenerating it under the account's Keys",
    reference: "https://learn.microsoft.com/en-us/azure/cosmos-db/how-to-obtain-account-keys",
    marked: { marks: ["ACDb"], shapes: ["<b64 76>ACDb<b64 6>=="] },
    near: { keywords: ["cosmos", "documents.azure"], shapes: ["<b64 86>=="] }
  }),
  format("azure-service-bus-key", "Azure Service Bus, Event Hubs or IoT Hub key", {
    revoke: "by regenerating it under Shared access policies",
    reference: "https://learn.microsoft.com/en-us/azure/service-bus-messaging/service-bus-sas",
    marked: { marks: ["+ASb", "+AEh", "AIoT"], shapes: ["<b64 33>(+ASb|+AEh|AIoT)<b64 6>="] },
    near: { keywords: ["sharedaccesskey", "shared_access_key"], shapes: ["<b64 43>="] }
  }),
  format("azure-entra-client-secret", "Microsoft Entra client secret", {
    revoke: "in the app registration, under Certificates & secrets",
    reference: "https://learn.microsoft.com/en-us/entra/identity-platform/quickstart-register-app",
    marked: {
      marks: ["0Q~", "1Q~", "2Q~", "3Q~", "4Q~", "5Q~", "6Q~", "7Q~", "8Q~", "9Q~"],
      shapes: ["<entra 3><digits 1>Q~<entra 31-34>"]
    }
  }),
  format("azure-ai-key", "Azure AI services key", {
    revoke: "by regenerating it under the resource's Keys and Endpoint",
    reference: "https://learn.microsoft.com/en-us/azure/ai-services/",
    marked: { marks: ["ACOG"], shapes: ["<a62 52>JQQJ99<a62 18>ACOG<a62 4>"] }
  }),
  format("azure-acr-password", "Azure Container Registry password", {
    revoke: "by regenerating it under the registry's Access keys",
    reference: "https://learn.microsoft.com/en-us/azure/container-registry/container-registry-authentication",
    marked: { marks: ["+ACR"], shapes: ["<b64 42>+ACR<b64 6>"] }
  }),
  format("azure-app-config-secret", "Azure App Configuration secret", {
    revoke: "by regenerating it under the store's Access settings",
    reference: "https://docs.microsoft.com/en-us/azure/azure-app-configuration/",
    near: { keywords: ["azconfig.io"], shapes: ["<b64 43-88>"], name: /secret/i }
  }),
  format("alibaba-access-key", "Alibaba Cloud access key", {
    revoke: "in the RAM console, under the user's AccessKeys",
    reference: "https://www.alibabacloud.com/help/en/ram/latest/create-an-accesskey-pair",
    exact: ["LTAI<a62 12-21>"],
    near: { keywords: ["alibaba", "aliyun", "alicloud", "ltai"], shapes: ["<a62 30>"], pairedWith: /\bLTAI\w{12}/ }
  }),
  format("tencent-secret-id", "Tencent Cloud API key", {
    revoke: "in the CAM console, under API Keys",
    reference: "https://intl.cloud.tencent.com/product/api",
    exact: ["AKID<a62 32>"],
    near: { keywords: ["tencent", "akid"], shapes: ["<a62 32>"], pairedWith: /\bAKID\w{32}/ }
  }),
  format("ibm-cloud-key", "IBM Cloud API key", {
    revoke: "under Manage > Access (IAM) > API keys",
    reference: "https://cloud.ibm.com/docs/account?topic=account-userapikey",
    near: { keywords: ["ibm"], shapes: ["<url 42-44>"] }
  }),
  format("yandex-api-key", "Yandex Cloud API key", {
    revoke: "on the service account's page",
    reference: "https://yandex.com/dev/dictionary",
    near: { keywords: ["yandex", "yc_api"], shapes: ["AQVN<url 35-38>"] }
  }),
  format("digitalocean-token", "DigitalOcean token", {
    revoke: "in the control panel, under API",
    reference: "https://docs.digitalocean.com/reference/api/#authentication",
    loose: ["(dop|doo|dor)_v1_<hex 64>"]
  }),
  format("cloudflare-token", "Cloudflare API token", {
    revoke: "in the dashboard, under API Tokens",
    reference: "https://developers.cloudflare.com/fundamentals/api/get-started/token-formats/",
    loose: ["(cfut_|cfat_|cfk_)<a62 48>"]
  }),
  format("cloudflare-legacy-token", "Cloudflare API token or global key", {
    revoke: "in the dashboard, under API Tokens",
    reference: "https://developers.cloudflare.com/fundamentals/api/get-started/token-formats/",
    near: { keywords: ["cloudflare", "cf_api", "cf-api"], shapes: ["<url 40>", "<hex 37>"] }
  }),
  format("cloudflare-origin-ca-key", "Cloudflare Origin CA key", {
    revoke: "in the dashboard, under API Tokens",
    reference: "https://developers.cloudflare.com/fundamentals/api/get-started/keys/",
    loose: ["v1.0-<hex 24>-<hex 146>"]
  }),
  format("heroku-key", "Heroku API key", {
    revoke: "with `heroku authorizations:revoke`",
    reference: "https://devcenter.heroku.com/articles/authentication",
    loose: ["HRKU-<url 60>", "HRKU-<uuid>"],
    near: { keywords: ["heroku"], shapes: ["<uuid>"] }
  }),
  format("vercel-token", "Vercel token", {
    revoke: "in Account Settings, under Tokens",
    reference: "https://vercel.com/kb/guide/how-do-i-use-a-vercel-api-access-token",
    loose: ["(vcp|vci|vca|vcr|vck)_<a62 56>"],
    checksum: CRC_BASE62
  }),
  format("netlify-token", "Netlify access token", {
    revoke: "in User settings, under Applications",
    reference: "https://docs.netlify.com/api/get-started/#authentication",
    loose: ["nfp_<a62 36>"]
  }),
  format("flyio-token", "Fly.io token", {
    revoke: "with `fly tokens revoke`",
    reference: "https://fly.io/docs/security/tokens/",
    loose: ["fm2_<any64 100+>", "fo1_<url 43>"]
  }),
  format("render-key", "Render API key", {
    revoke: "in Account Settings, under API Keys",
    reference: "https://docs.render.com/api",
    exact: ["rnd_<a62 26-32>"]
  }),
  format("deno-token", "Deno Deploy token", {
    revoke: "in the account's settings, under Access Tokens",
    reference: "https://docs.deno.com/",
    loose: ["ddp_<a62 36>"]
  }),
  format("hetzner-token", "Hetzner Cloud token", {
    revoke: "in the project, under Security > API tokens",
    reference: "https://docs.hetzner.cloud/",
    near: { keywords: ["hcloud", "hetzner"], shapes: ["<a62 64>"] }
  }),
  format("linode-token", "Linode access token", {
    revoke: "in Cloud Manager, under API Tokens",
    reference: "https://techdocs.akamai.com/linode-api/reference/delete-personal-access-token",
    near: { keywords: ["linode"], shapes: ["<hex 64>"] }
  }),
  format("scaleway-secret-key", "Scaleway secret key", {
    revoke: "in IAM, under API keys",
    reference: "https://www.scaleway.com/en/developers/api/",
    near: { keywords: ["scw", "scaleway"], shapes: ["<uuid>"], name: /secret|token/i }
  }),
  format("tailscale-key", "Tailscale key", {
    revoke: "in the admin console, under Settings > Keys",
    reference: "https://tailscale.com/docs/reference/key-prefixes",
    loose: ["tskey-(auth|api|client|scim|webhook)-<a62 10-18>-<a62 30-46>", "tskey-(auth|api|client)-<url 40-65>"]
  }),
  format("ngrok-token", "ngrok authtoken", {
    revoke: "in the dashboard, under Authtokens",
    reference: "https://ngrok.com/docs/api#authentication",
    near: { keywords: ["ngrok"], shapes: ["<a62 26-28>_<a62 20-22>"] }
  }),
  format("openshift-token", "OpenShift token", {
    revoke: "with `oc logout`, or by deleting its useroauthaccesstoken",
    reference: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.17/html/oauth_apis/oauthaccesstoken-oauth-openshift-io-v1",
    exact: ["sha256~<url 43>"],
    isPublic: isObjectName
  }),
  format("docker-swarm-token", "Docker Swarm join token or unlock key", {
    revoke: "with the `--rotate` of `docker swarm join-token` or `unlock-key`",
    reference: "https://docs.docker.com/engine/swarm/join-nodes/",
    loose: ["SWMTKN-1-<l36 49-65>-<l36 25>", "SWMKEY-1-<b64 43>"]
  })
];

// src/detect/secrets/formats/tables/commerce.ts
var COMMERCE = [
  format("stripe-secret-key", "Stripe secret or restricted key", {
    revoke: "by rotating it in the Dashboard, under Developers > API keys",
    reference: "https://docs.stripe.com/keys",
    loose: ["(sk|rk)_(live|test|prod)_<a62 24-99>"]
  }),
  format("stripe-webhook-secret", "Stripe or Svix webhook secret", {
    revoke: "by rolling it on the endpoint's page",
    reference: "https://docs.stripe.com/keys",
    loose: ["whsec_<b64 32-64>"]
  }),
  format("square-access-token", "Square access token", {
    revoke: "in the Developer Console, under Credentials",
    reference: "https://developer.squareup.com/",
    loose: ["sq0atp-<url 22>"],
    near: { keywords: ["square"], shapes: ["EAAA<url 60>"] }
  }),
  format("square-oauth-secret", "Square OAuth secret", {
    revoke: "in the Developer Console, under OAuth",
    reference: "https://developer.squareup.com/",
    loose: ["sq0csp-<url 43>"]
  }),
  format("paypal-client-secret", "PayPal client secret", {
    revoke: "in the Developer Dashboard, under Apps & Credentials",
    reference: "https://developer.paypal.com/api/rest/authentication/",
    near: { keywords: ["paypal"], shapes: ["E<url 79>"] }
  }),
  format("braintree-token", "Braintree access token", {
    revoke: "in the Control Panel, under API",
    reference: "https://developer.paypal.com/braintree/docs/start/overview",
    loose: ["access_token$production$<l36 16>$<hex 32>"]
  }),
  format("paddle-key", "Paddle API key", {
    revoke: "in Developer tools, under Authentication",
    reference: "https://developer.paddle.com/api-reference/about/api-keys",
    loose: ["pdl_(live|sdbx)_apikey_<a62 26>_<a62 22>_<a62 3>"]
  }),
  format("razorpay-secret", "Razorpay key secret", {
    revoke: "by regenerating it in the Dashboard, under API Keys",
    reference: "https://razorpay.com/docs/api/",
    near: { keywords: ["razorpay", "rzp_"], shapes: ["<a62 24>"], pairedWith: /\brzp_live_\w{14}/ }
  }),
  format("flutterwave-secret-key", "Flutterwave secret key", {
    revoke: "in Settings, under API Keys",
    reference: "https://developer.flutterwave.com/docs/authentication",
    loose: ["FLWSECK(|_TEST)-<hex 32>-X"]
  }),
  format("plaid-access-token", "Plaid access token", {
    revoke: "with `/item/access_token/invalidate`",
    reference: "https://plaid.com/docs/quickstart/glossary/",
    loose: ["access-(production|development)-<uuid>"]
  }),
  format("gocardless-token", "GoCardless access token", {
    revoke: "in the dashboard, under Developers",
    reference: "https://developer.gocardless.com/api-reference/#authentication",
    near: { keywords: ["gocardless"], shapes: ["live_<url 40>"] }
  }),
  format("polar-token", "Polar access token", {
    revoke: "in Settings, under Developers",
    reference: "https://docs.polar.sh/api/authentication",
    loose: ["polar_(oat|pat)_<url 26-100>"]
  }),
  format("shopify-access-token", "Shopify access token", {
    revoke: "by uninstalling the app, or rotating its credentials",
    reference: "https://shopify.dev/docs/api/admin-rest#authentication",
    loose: ["(shpat|shpca|shppa)_<hex 32>"]
  }),
  format("shopify-shared-secret", "Shopify app secret", {
    revoke: "by rotating it under the app's client credentials",
    reference: "https://shopify.dev/changelog/app-secret-key-length-has-increased",
    loose: ["shpss_<hex 32>"]
  }),
  format("shippo-token", "Shippo API token", {
    revoke: "in Settings, under API",
    reference: "https://goshippo.com/docs/reference",
    loose: ["shippo_live_<hex 40>"]
  }),
  format("easypost-key", "EasyPost API key", {
    revoke: "in Account Settings, under API Keys",
    reference: "https://docs.easypost.com/docs/authentication",
    exact: ["(EZAK|EZTK)<a62 54>"]
  }),
  format("pagarme-key", "Pagar.me API key", {
    revoke: "in the dashboard, under Development > Keys",
    reference: "https://docs.pagar.me/v2/docs/api-key-e-encryption-key.md",
    loose: ["ak_live_<a62 30>"]
  }),
  format("flexport-token", "Flexport Logistics API token", {
    revoke: "in the portal's API settings",
    reference: "https://docs.logistics-api.flexport.com",
    loose: ["shltm_<url 40>"]
  }),
  format("duffel-token", "Duffel access token", {
    revoke: "in the dashboard, under Developers",
    reference: "https://duffel.com/docs/api",
    loose: ["duffel_(live|test)_<url 43>"]
  }),
  format("xendit-key", "Xendit secret key", {
    revoke: "in Settings, under API Keys",
    reference: "https://docs.xendit.co/api-integration/api-keys",
    loose: ["xnd_(production|development)_<a62 56-72>"]
  })
];

// src/detect/secrets/formats/tables/development.ts
var GITHUB = "https://github.blog/2021-04-05-behind-githubs-new-authentication-token-formats/";
var GITLAB = "https://docs.gitlab.com/security/tokens/";
var DEVELOPMENT = [
  format("github-pat", "GitHub personal access token", {
    revoke: "in Settings > Developer settings > Personal access tokens",
    reference: GITHUB,
    loose: ["ghp_<a62 36>"],
    checksum: CRC_BASE62
  }),
  format("github-oauth-token", "GitHub OAuth token", {
    revoke: "in Settings > Applications > Authorized OAuth Apps",
    reference: GITHUB,
    loose: ["gho_<a62 36>"],
    checksum: CRC_BASE62
  }),
  format("github-app-user-token", "GitHub App user token", {
    revoke: "in Settings > Applications > Authorized GitHub Apps",
    reference: GITHUB,
    loose: ["ghu_<a62 36>"],
    checksum: CRC_BASE62
  }),
  format("github-app-token", "GitHub App installation token", {
    revoke: "with `DELETE /installation/token`",
    reference: GITHUB,
    loose: ["ghs_<a62 36>"]
  }),
  format("github-app-token-stateless", "GitHub App installation token, stateless", {
    revoke: "with `DELETE /installation/token`",
    reference: "https://github.blog/changelog/2026-04-24-notice-about-upcoming-new-format-for-github-app-installation-tokens/",
    loose: ["ghs_<digits 1-12>_<dotted 300+>"]
  }),
  format("github-refresh-token", "GitHub App refresh token", {
    revoke: "in Settings > Applications > Authorized GitHub Apps",
    reference: GITHUB,
    loose: ["ghr_<a62 76>", "ghr_<a62 36>"],
    checksum: CRC_BASE62
  }),
  format("github-fine-grained-pat", "GitHub fine-grained token", {
    revoke: "in Settings > Developer settings > Personal access tokens",
    reference: "https://github.blog/2022-10-18-introducing-fine-grained-personal-access-tokens-for-github/",
    loose: ["github_pat_<a62 22>_<a62 59>", "github_pat_<word 82>"]
  }),
  format("github-client-secret", "GitHub app client secret", {
    revoke: "on the app's page in Developer settings",
    reference: "https://docs.github.com/en/apps/creating-github-apps/authenticating-with-a-github-app/about-authentication-with-a-github-app",
    near: { keywords: ["github"], shapes: ["<hex 40>"], name: /secret/i }
  }),
  format("gitlab-pat", "GitLab access token", {
    revoke: "in the user's, group's or project's Access tokens",
    reference: GITLAB,
    loose: ["glpat-<url 20>"]
  }),
  format("gitlab-pat-routable", "GitLab routable access token", {
    revoke: "in the user's, group's or project's Access tokens",
    reference: GITLAB,
    exact: ["glpat-<url 27-300>.<l36 2>.<l36 9>", "glpat-<url 27-300>.<l36 9>"],
    checksum: CRC_BASE36
  }),
  format("gitlab-deploy-token", "GitLab deploy token", {
    revoke: "in Settings > Repository > Deploy tokens",
    reference: GITLAB,
    loose: ["gldt-<url 20>"]
  }),
  format("gitlab-runner-token", "GitLab runner token", {
    revoke: "by resetting it in Settings > CI/CD > Runners",
    reference: GITLAB,
    loose: ["(glrt-|GR1348941)<url 20>"],
    exact: ["glrt-<url 27-300>.<l36 2>.<l36 9>", "glrt-<url 27-300>.<l36 9>"]
  }),
  format("gitlab-trigger-token", "GitLab pipeline trigger token", {
    revoke: "in Settings > CI/CD > Pipeline trigger tokens",
    reference: GITLAB,
    loose: ["glptt-<url 20-40>"]
  }),
  format("gitlab-job-token", "GitLab job token", {
    revoke: "by ending its job",
    reference: GITLAB,
    loose: ["glcbt-<url 22+>"]
  }),
  format("gitlab-agent-token", "GitLab agent token", {
    revoke: "in Operate > Kubernetes clusters, under the agent's Access tokens",
    reference: GITLAB,
    loose: ["glagent-<url 50>"]
  }),
  format("gitlab-oauth-secret", "GitLab OAuth application secret", {
    revoke: "by renewing it on the application's page",
    reference: GITLAB,
    loose: ["gloas-<url 64>"]
  }),
  format("bitbucket-app-password", "Bitbucket app password", {
    revoke: "in Personal settings, under App passwords",
    reference: "https://developer.atlassian.com/cloud/bitbucket/rest/intro/#authentication",
    exact: ["ATBB<a62 24-28><HEX 8>", "ATBB<a62 32>"]
  }),
  format("atlassian-api-token", "Atlassian API token", {
    revoke: "in the Atlassian account, under Security > API tokens",
    reference: "https://support.atlassian.com/atlassian-account/docs/manage-api-tokens-for-your-atlassian-account/",
    loose: ["(ATATT3|ATCTT3)<url 177>=<HEX 8>", "(ATATT3|ATCTT3)<url 186>"]
  }),
  format("azure-devops-pat", "Azure DevOps personal access token", {
    revoke: "in User settings, under Personal access tokens",
    reference: "https://learn.microsoft.com/en-us/azure/devops/release-notes/2024/general/sprint-241-update",
    marked: { marks: ["AZDO"], shapes: ["<a62 52>JQQJ99<a62 18>AZDO<a62 4>"] },
    near: { keywords: ["devops", "azdo", "vsts", "dev.azure"], shapes: ["<b32 52>"] }
  }),
  format("gitea-token", "Gitea or Forgejo token", {
    revoke: "in Settings, under Applications",
    reference: "https://docs.gitea.com/development/api-usage",
    near: { keywords: ["gitea", "forgejo"], shapes: ["<hex 40>"] }
  }),
  format("sourcegraph-token", "Sourcegraph access token", {
    revoke: "in Settings, under Access tokens",
    reference: "https://docs.sourcegraph.com/admin/api#authentication",
    loose: ["sgp_<hex 16>_<hex 40>", "sgp_(local_|)<hex 40>", "sgp_<hex 16>_local_<hex 40>", "(slk|sgd)_<hex 64>"]
  }),
  format("npm-token", "npm access token", {
    revoke: "with `npm token revoke`",
    reference: "https://docs.npmjs.com/about-access-tokens",
    loose: ["npm_<a62 36>"],
    checksum: CRC_BASE62
  }),
  format("pypi-token", "PyPI API token", {
    revoke: "in Account settings, under API tokens",
    reference: "https://pypi.org/help/#apitoken",
    loose: ["pypi-(AgEIcHlwaS5vcmc|AgENdGVzdC5weXBpLm9yZw)<url 50+>"]
  }),
  format("rubygems-key", "RubyGems API key", {
    revoke: "in Settings, under API keys",
    reference: "https://guides.rubygems.org/api-key-scopes/",
    loose: ["rubygems_<hex 48>"]
  }),
  format("nuget-key", "NuGet API key", {
    revoke: "on nuget.org, under API Keys",
    reference: "https://learn.microsoft.com/en-us/nuget/api/overview#authentication",
    exact: ["oy2<l36 43>"]
  }),
  format("crates-io-token", "crates.io token", {
    revoke: "in Account Settings, under API Tokens",
    reference: "https://doc.rust-lang.org/cargo/reference/registry-web-api.html",
    near: { keywords: ["cargo", "crates"], shapes: ["cio<a62 32>"] }
  }),
  format("dockerhub-pat", "Docker Hub access token", {
    revoke: "in Account settings, under Personal access tokens",
    reference: "https://docs.docker.com/security/access-tokens/",
    loose: ["dckr_pat_<url 27>"]
  }),
  format("dockerhub-org-token", "Docker Hub organisation token", {
    revoke: "in the Admin Console, under Access tokens",
    reference: "https://docs.docker.com/enterprise/security/access-tokens/",
    loose: ["dckr_oat_<url 32>"]
  }),
  format("artifactory-api-key", "Artifactory API key", {
    revoke: "in the user's profile",
    reference: "https://jfrog.com/help/r/jfrog-rest-apis/authentication",
    exact: ["AKCp<a62 66-72>"]
  }),
  format("artifactory-reference-token", "Artifactory reference token", {
    revoke: "in User Management, under Access Tokens",
    reference: "https://jfrog.com/help/r/jfrog-platform-administration-documentation/access-tokens",
    loose: ["cmVmdGtu<a62 56>"]
  }),
  format("clojars-token", "Clojars deploy token", {
    revoke: "in the dashboard, under Deploy Tokens",
    reference: "https://github.com/clojars/clojars-web/wiki/API",
    loose: ["CLOJARS_<hex 60>"]
  }),
  format("cloudsmith-key", "Cloudsmith API key", {
    revoke: "by refreshing it in API Settings",
    reference: "https://docs.cloudsmith.com/accounts-and-teams/api-key",
    loose: ["csa_<a62 36>"]
  }),
  format("circleci-token", "CircleCI token", {
    revoke: "in User Settings, under Personal API Tokens",
    reference: "https://circleci.com/docs/managing-api-tokens/",
    loose: ["(CCIPAT|CCIPRJ)_<a62 22>_<hex 40>"]
  }),
  format("buildkite-token", "Buildkite token", {
    revoke: "in Personal Settings, or under the cluster's Agent Tokens",
    reference: "https://buildkite.com/docs/apis/rest-api/access-token",
    loose: ["(bkua|bkct|bkaa)_<url 40-75>"]
  }),
  format("travis-token", "Travis CI token", {
    revoke: "by regenerating it in the account's settings",
    reference: "https://developer.travis-ci.com/authentication",
    near: { keywords: ["travis"], shapes: ["<url 22>"] }
  }),
  format("jenkins-token", "Jenkins API token", {
    revoke: "on the user's Security page",
    reference: "https://www.jenkins.io/blog/2018/07/02/new-api-token-system/",
    near: { keywords: ["jenkins"], shapes: ["11<hex 32>"] }
  }),
  format("codecov-token", "Codecov upload token", {
    revoke: "by regenerating it in the repository's configuration",
    reference: "https://docs.codecov.com/reference",
    near: { keywords: ["codecov"], shapes: ["<uuid>"] },
    isPublic: isInBadgeUrl
  }),
  format("sonar-token", "SonarQube token", {
    revoke: "in My Account, under Security",
    reference: "https://docs.sonarqube.org/latest/user-guide/user-token/",
    loose: ["(squ|sqp|sqa)_<hex 40>", "sqco_<a62 59>"]
  }),
  format("snyk-token", "Snyk API token", {
    revoke: "in Account settings",
    reference: "https://docs.snyk.io/snyk-api/authentication-for-api",
    near: { keywords: ["snyk"], shapes: ["<uuid>"] }
  }),
  format("harness-key", "Harness API key", {
    revoke: "in the profile or service account, under API Keys",
    reference: "https://developer.harness.io/docs/platform/automation/api/api-quickstart/",
    exact: ["(pat|sat).<url 22>.<hex 24>.<a62 20>"]
  }),
  format("octopus-key", "Octopus Deploy API key", {
    revoke: "in the profile, under My API Keys",
    reference: "https://octopus.com/docs/octopus-rest-api/how-to-create-an-api-key",
    exact: ["API-<U36 26-40>"]
  }),
  format("terraform-cloud-token", "HCP Terraform token", {
    revoke: "in Account settings, under Tokens",
    reference: "https://developer.hashicorp.com/terraform/cloud-docs/users-teams-organizations/api-tokens",
    marked: { marks: [".atlasv1."], shapes: ["<a62 14>.atlasv1.<url 60-70>"] }
  }),
  format("pulumi-token", "Pulumi access token", {
    revoke: "in Pulumi Cloud, under Access tokens",
    reference: "https://www.pulumi.com/docs/pulumi-cloud/reference/api-basics/",
    loose: ["pul-<hex 40>"]
  }),
  format("vault-token", "HashiCorp Vault token", {
    revoke: "with `vault token revoke`",
    reference: "https://developer.hashicorp.com/vault/docs/concepts/tokens",
    exact: ["(hvs|hvb|hvr).<url 24+>"],
    near: { keywords: ["vault"], shapes: ["s.<a62 24>"] }
  }),
  format("doppler-token", "Doppler token", {
    revoke: "in the dashboard, under Tokens or the config's Access",
    reference: "https://docs.doppler.com/reference/auth-token-formats",
    loose: ["dp.(pt|st|sa|ct|scim|audit).<a62 40-44>", "dp.st.<url 2-35>.<a62 40-44>"]
  }),
  format("onepassword-service-token", "1Password service account token", {
    revoke: "under Developer > Service accounts",
    reference: "https://developer.1password.com/docs/service-accounts/security/",
    loose: ["ops_eyJ<any64 250+>"]
  }),
  format("onepassword-secret-key", "1Password Secret Key", {
    revoke: "by regenerating it in the account's profile",
    reference: "https://support.1password.com/secret-key-security/",
    exact: ["A3-<U36 6>-<U36 6>-<U36 5>-<U36 5>-<U36 5>-<U36 5>", "A3-<U36 6>-<U36 11>-<U36 5>-<U36 5>-<U36 5>"]
  }),
  format("prefect-key", "Prefect API key", {
    revoke: "in the profile, under API Keys",
    reference: "https://docs.prefect.io/latest/concepts/api_keys/",
    loose: ["(pnu|pnb)_<a62 36>"]
  }),
  format("gitlab-feature-token", "GitLab feed, mail, SCIM or feature flag token", {
    revoke: "by resetting it in that feature's settings",
    reference: "https://docs.gitlab.com/security/tokens/",
    loose: ["(glft|glimt|glsoat|glffct)-<url 20-25>"]
  }),
  format("dependency-track-key", "Dependency-Track API key", {
    revoke: "in Access Management, under the team's API keys",
    reference: "https://docs.dependencytrack.org/integrations/rest-api/#authentication",
    exact: ["odt_<a62 32-64>", "odt_<a62 8>_<a62 32>"]
  }),
  format("ionic-token", "Ionic access token", {
    revoke: "in Personal Settings, under Personal Access Tokens",
    reference: "https://ionicframework.com/docs",
    exact: ["ion_<a62 42>"]
  }),
  format("stackhawk-key", "StackHawk API key", {
    revoke: "in Settings, under API Keys",
    reference: "https://docs.stackhawk.com/apidocs.html",
    exact: ["hawk.<url 20>.<url 20>"]
  })
];

// src/detect/secrets/formats/tables/messaging.ts
var SLACK = "https://api.slack.com/docs/token-types";
var MESSAGING = [
  format("slack-bot-token", "Slack bot token", {
    revoke: "with `auth.revoke`, or by reinstalling the app",
    reference: SLACK,
    loose: ["xoxb-<digits 10-13>-<digits 10-13>-<a62 24>", "xoxb-<digits 10-13>-<a62 24>"]
  }),
  format("slack-user-token", "Slack user token", {
    revoke: "with `auth.revoke`",
    reference: SLACK,
    loose: [
      "xoxp-<digits 10-13>-<digits 10-13>-<digits 10-13>-<hex 32>",
      "(xoxp|xoxa|xoxr|xoxs)-<digits 1-13>-<url 32+>"
    ]
  }),
  format("slack-app-token", "Slack app-level token", {
    revoke: "on the app's Basic Information page",
    reference: SLACK,
    loose: ["xapp-1-<U36 11>-<digits 10-13>-<hex 64>"]
  }),
  format("slack-config-token", "Slack configuration token", {
    revoke: "on the Your Apps page, under configuration tokens",
    reference: SLACK,
    loose: ["(xoxe-1-|xoxe.xoxp-1-|xoxe.xoxb-1-)<a62 146-166>"]
  }),
  format("slack-browser-token", "Slack browser session token", {
    revoke: "by signing out of all sessions",
    reference: SLACK,
    loose: ["xoxc-<url 100+>", "xoxd-<any64 100+>", "xoxd-<percent 100+>"]
  }),
  format("slack-webhook", "Slack webhook URL", {
    revoke: "on the app's Incoming Webhooks page",
    reference: "https://api.slack.com/messaging/webhooks",
    loose: [
      "hooks.slack.com/services/T<U36 8-12>/B<U36 8-12>/<a62 24>",
      "hooks.slack.com/(workflows|triggers)/<U36 9-12>/<b64 36+>"
    ]
  }),
  format("discord-webhook", "Discord webhook URL", {
    revoke: "by deleting the webhook in the channel's Integrations",
    reference: "https://discord.com/developers/docs/resources/webhook",
    loose: ["discord(|app).com/api/webhooks/<digits 17-19>/<url 68>"]
  }),
  format("telegram-bot-token", "Telegram bot token", {
    revoke: "with BotFather's `/revoke`",
    reference: "https://core.telegram.org/bots/api#authorizing-your-bot",
    marked: { marks: [":AA"], shapes: ["<digits 8-10>:AA<url 32-34>"] },
    exact: ["/bot<digits 8-10>:<url 35>"],
    near: { keywords: ["telegram", "bot_token"], shapes: ["<digits 8-10>:A<url 34>"] }
  }),
  format("teams-webhook", "Microsoft Teams or Outlook webhook URL", {
    revoke: "by removing the connector from its channel",
    reference: "https://learn.microsoft.com/en-us/microsoftteams/platform/webhooks-and-connectors/how-to/add-incoming-webhook",
    loose: [
      "(.webhook.office.com/webhookb2|outlook.office.com/webhook|outlook.office365.com/webhook)/<uuid>@<uuid>/IncomingWebhook/<hex 32>/<uuid>"
    ]
  }),
  format("twilio-auth-token", "Twilio auth token", {
    revoke: "in the Console, under API keys & tokens",
    reference: "https://www.twilio.com/docs/usage/api#authentication",
    near: { keywords: ["twilio"], shapes: ["<hex 32>"], pairedWith: /\bAC[0-9a-f]{32}\b/ }
  }),
  format("sendgrid-key", "SendGrid API key", {
    revoke: "in Settings, under API Keys",
    reference: "https://docs.sendgrid.com/ui/account-and-settings/api-keys",
    loose: ["SG.<url 22>.<url 43>"]
  }),
  format("mailgun-key", "Mailgun API key", {
    revoke: "in the dashboard, under API Security",
    reference: "https://documentation.mailgun.com/docs/mailgun/api-reference/mg-auth",
    near: { keywords: ["mailgun"], shapes: ["key-<hex 32>", "<hex 32>-<hex 8>-<hex 8>"] }
  }),
  format("mailchimp-key", "Mailchimp API key", {
    revoke: "in the account, under Extras > API keys",
    reference: "https://mailchimp.com/developer/guides/marketing-api-conventions/",
    marked: {
      marks: ["-us1", "-us2", "-us3", "-us4", "-us5", "-us6", "-us7", "-us8", "-us9"],
      shapes: ["<hex 32>-us(1|2|3|4|5|6|7|8|9)<digits 0-1>"]
    }
  }),
  format("brevo-key", "Brevo API or SMTP key", {
    revoke: "in the account, under SMTP & API",
    reference: "https://developers.brevo.com/docs/api-key-authentication",
    loose: ["(xkeysib|xsmtpsib)-<hex 64>-<a62 16>"]
  }),
  format("resend-key", "Resend API key", {
    revoke: "in the dashboard, under API Keys",
    reference: "https://resend.com/docs/knowledge-base/how-to-handle-api-keys",
    exact: ["re_<a62 8>_<a62 24>"]
  }),
  format("postmark-token", "Postmark API token", {
    revoke: "on the server's API Tokens tab",
    reference: "https://postmarkapp.com/developer/api/overview",
    near: { keywords: ["postmark"], shapes: ["<uuid>"] }
  }),
  format("mailersend-token", "MailerSend API token", {
    revoke: "in Integrations, under API tokens",
    reference: "https://www.mailersend.com/help/managing-api-tokens",
    loose: ["mlsn.<a62 30-100>"]
  }),
  format("facebook-access-token", "Facebook access token", {
    revoke: "by removing the app's permissions, or resetting its secret",
    reference: "https://developers.facebook.com/docs/facebook-login/access-tokens/",
    exact: ["EAA<a62 100-400>"]
  }),
  format("twitter-bearer-token", "X (Twitter) bearer token", {
    revoke: "by regenerating it in the developer portal, under Keys and tokens",
    reference: "https://developer.x.com/en/docs/authentication/oauth-2-0/application-only",
    near: { keywords: ["twitter", "bearer_token", "bearertoken"], shapes: ["AAAAAAAAAAAAAAAAAAAAA<percent 60-160>"] }
  }),
  format("telnyx-key", "Telnyx API key", {
    revoke: "in the portal, under API Keys",
    reference: "https://developers.telnyx.com/development/api-fundamentals/authentication",
    exact: ["KEY0<HEX 31>_<a62 22>"],
    near: { keywords: ["telnyx"], shapes: ["KEY<url 55>"] }
  }),
  format("firebase-server-key", "Firebase Cloud Messaging server key", {
    revoke: "in the project's settings, under Cloud Messaging",
    reference: "https://firebase.google.com/docs/cloud-messaging/migrate-v1",
    marked: { marks: [":APA91b"], shapes: ["AAAA<url 7>:APA91b<url 134>"] }
  })
];

// src/detect/secrets/formats/tables/services.ts
var SERVICES = [
  format("supabase-pat", "Supabase access token", {
    revoke: "in the account, under Access Tokens",
    reference: "https://supabase.com/docs/guides/api",
    loose: ["sbp_(v0_|oauth_|)<hex 40>"]
  }),
  format("supabase-secret-key", "Supabase secret key", {
    revoke: "in the project's settings, under API Keys",
    reference: "https://supabase.com/docs/guides/api",
    loose: ["sb_secret_<url 31>"]
  }),
  format("planetscale-credential", "PlanetScale password or token", {
    revoke: "in the database's Passwords, or the organisation's Service tokens",
    reference: "https://planetscale.com/docs/api",
    loose: ["pscale_(pw|tkn|oauth)_<url 32-64>"]
  }),
  format("neon-api-key", "Neon API key", {
    revoke: "in Account settings, under API keys",
    reference: "https://neon.com/docs/manage/api-keys",
    loose: ["napi_<a62 64>"]
  }),
  format("neon-password", "Neon database password", {
    revoke: "by resetting the role's password",
    reference: "https://neon.com/docs/manage/api-keys",
    exact: ["npg_<a62 12>"]
  }),
  format("mongodb-atlas-secret", "MongoDB Atlas service account secret", {
    revoke: "in Access Manager, under Service Accounts",
    reference: "https://www.mongodb.com/docs/atlas/api/",
    loose: ["mdb_sa_sk_<url 40>"]
  }),
  format("databricks-token", "Databricks access token", {
    revoke: "in Settings > Developer > Access tokens",
    reference: "https://docs.databricks.com/aws/en/dev-tools/auth/pat",
    exact: ["dapi<hex 32>", "dapi<hex 32>-<digits 1>"]
  }),
  format("cockroach-cloud-key", "CockroachDB Cloud API key", {
    revoke: "in Access Management, under Service Accounts",
    reference: "https://www.cockroachlabs.com/docs/cockroachcloud/service-accounts",
    loose: ["CCDB1_<a62 22>_<a62 40>"]
  }),
  format("clickhouse-cloud-secret", "ClickHouse Cloud key secret", {
    revoke: "in the console, under API Keys",
    reference: "https://clickhouse.com/docs/cloud/security/cloud-access-management/overview",
    near: { keywords: ["clickhouse"], shapes: ["4b1d<a62 38>"], name: /secret|key|pass/i }
  }),
  format("astra-token", "Astra DB token", {
    revoke: "in the Astra Portal, under Tokens",
    reference: "https://docs.datastax.com/en/astra-db-serverless/administration/manage-application-tokens.html",
    loose: ["AstraCS:<a62 24>:<hex 64>"]
  }),
  format("elastic-cloud-key", "Elastic Cloud API key", {
    revoke: "in the organisation, under API keys",
    reference: "https://www.elastic.co/docs/deploy-manage/api-keys/elastic-cloud-api-keys",
    loose: ["essu_<any64 60-200>"]
  }),
  format("confluent-secret", "Confluent Cloud API secret", {
    revoke: "with `confluent api-key delete`",
    reference: "https://docs.confluent.io/cloud/current/access-management/authenticate/api-keys.html",
    exact: ["cflt<b64 60>"],
    near: { keywords: ["confluent"], shapes: ["<b64 64>"] }
  }),
  format("datadog-api-key", "Datadog API or application key", {
    revoke: "in Organization Settings, under API Keys or Application Keys",
    reference: "https://docs.datadoghq.com/account_management/api-app-keys/",
    near: { keywords: ["datadog", "dd_", "dd-ap"], shapes: ["<hex 32>", "<hex 40>"] }
  }),
  format("newrelic-user-key", "New Relic user, admin or query key", {
    revoke: "on the API keys page",
    reference: "https://docs.newrelic.com/docs/apis/intro-apis/new-relic-api-keys/",
    loose: ["NRAK-<U36 27>", "(NRAA|NRRA)-<hex 27-42>", "NRIQ-<url 32>"]
  }),
  format("newrelic-license-key", "New Relic licence key", {
    revoke: "on the API keys page",
    reference: "https://docs.newrelic.com/docs/apis/intro-apis/new-relic-api-keys/",
    marked: { marks: ["NRAL"], shapes: ["<hex 36>NRAL", "(eu01xx|)<hex 30-32>(FFFF|)NRAL"] }
  }),
  format("grafana-service-token", "Grafana service account token", {
    revoke: "in Administration, under Service accounts",
    reference: "https://grafana.com/docs/grafana/latest/administration/service-accounts/",
    loose: ["glsa_<a62 32>_<hex 8>"]
  }),
  format("grafana-cloud-token", "Grafana Cloud token", {
    revoke: "in the Cloud Portal, under Access Policies",
    reference: "https://grafana.com/docs/grafana-cloud/api-reference/cloud-api/",
    loose: ["(glc_|eyJrIjoi)<b64 60-160>"]
  }),
  format("sentry-user-token", "Sentry user token", {
    revoke: "in the user's settings, under Personal Tokens",
    reference: "https://docs.sentry.io/api/auth/",
    loose: ["sntryu_<hex 64>"]
  }),
  format("sentry-org-token", "Sentry organisation token", {
    revoke: "in Developer Settings, under Organization Tokens",
    reference: "https://docs.sentry.io/api/auth/",
    loose: ["sntrys_<b64 100-200>(=|==)_<b64 43>", "sntrys_<any64 150+>"]
  }),
  format("dynatrace-token", "Dynatrace access token", {
    revoke: "in the Access Tokens app",
    reference: "https://docs.dynatrace.com/docs/discover-dynatrace/references/dynatrace-api/basics/dynatrace-api-authentication",
    loose: ["dt0(c01|s01|s16).<U36 24>.<U36 64>"]
  }),
  format("pagerduty-key", "PagerDuty API key", {
    revoke: "in Integrations, under API Access Keys",
    reference: "https://developer.pagerduty.com/api-reference/4555ca1c983d0-get-the-current-user",
    near: { keywords: ["pagerduty"], shapes: ["u+<any64 18>"] }
  }),
  format("posthog-personal-key", "PostHog personal or secret API key", {
    revoke: "in Settings, under Personal API keys",
    reference: "https://posthog.com/docs/api",
    loose: ["(phx|phs|pha|phr)_<a62 41-49>"],
    exact: ["phx_<word 43>"]
  }),
  format("notion-token", "Notion integration token", {
    revoke: "by refreshing it on the integration's page",
    reference: "https://developers.notion.com/page/changelog#september-11-2024",
    loose: ["ntn_<a62 46>"],
    near: { keywords: ["notion"], shapes: ["secret_<a62 43>"] }
  }),
  format("linear-key", "Linear API key", {
    revoke: "in Settings, under Security & access",
    reference: "https://linear.app/developers/graphql",
    loose: ["lin_(api|oauth)_<a62 40>"]
  }),
  format("figma-token", "Figma access token", {
    revoke: "in Settings, under Security",
    reference: "https://www.figma.com/developers/api#access-tokens",
    loose: ["(figd|figp)_<url 40-54>"]
  }),
  format("airtable-pat", "Airtable access token", {
    revoke: "in the Builder Hub, under Personal access tokens",
    reference: "https://airtable.com/developers/web/api/authentication",
    exact: ["pat<a62 14>.<hex 64>"]
  }),
  format("postman-key", "Postman API key", {
    revoke: "in Settings, under API keys",
    reference: "https://learning.postman.com/docs/developer/postman-api/authentication/",
    loose: ["PMAK-<hex 24>-<hex 34>"]
  }),
  format("hubspot-token", "HubSpot private app token", {
    revoke: "by rotating it on the app's Auth tab",
    reference: "https://developers.hubspot.com/docs/api/private-apps",
    loose: ["pat-(na1|na2|na3|eu1|ap1)-<uuid>"]
  }),
  format("salesforce-access-token", "Salesforce access token", {
    revoke: "in Setup, under Session Management",
    reference: "https://developer.salesforce.com/docs/atlas.en-us.api_rest.meta/api_rest/intro_authentication.htm",
    exact: ["00D<a62 12-15>!<dotted 80+>"]
  }),
  format("okta-token", "Okta API token", {
    revoke: "in Security > API > Tokens",
    reference: "https://developer.okta.com/docs/reference/core-okta-api/#authentication",
    near: { keywords: ["okta", "ssws"], shapes: ["00<url 40>"] }
  }),
  format("auth0-client-secret", "Auth0 client secret", {
    revoke: "by rotating it in the application's settings",
    reference: "https://auth0.com/docs/get-started/applications/application-settings",
    near: { keywords: ["auth0"], shapes: ["<url 64>"] }
  }),
  format("contentful-pat", "Contentful management token", {
    revoke: "in Settings, under CMA tokens",
    reference: "https://www.contentful.com/developers/docs/references/content-management-api/",
    loose: ["CFPAT-<url 43>"]
  }),
  format("algolia-admin-key", "Algolia admin key", {
    revoke: "by regenerating it in Settings, under API Keys",
    reference: "https://www.algolia.com/doc/rest-api/overview/#authentication",
    near: { keywords: ["algolia"], shapes: ["<hex 32>"], name: /admin|write/i }
  }),
  format("mapbox-secret-token", "Mapbox secret token", {
    revoke: "on the account's Tokens page",
    reference: "https://docs.mapbox.com/api/accounts/tokens/#token-format",
    loose: ["sk.eyJ<url 50-200>.<url 22>"]
  }),
  format("launchdarkly-token", "LaunchDarkly access token or SDK key", {
    revoke: "in Authorization, or in the environment's keys",
    reference: "https://launchdarkly.com/docs/api",
    exact: ["(api|sdk)-<uuid>"],
    isPublic: isResourceName2
  }),
  format("dropbox-token", "Dropbox access token", {
    revoke: "with `auth/token/revoke`",
    reference: "https://www.dropbox.com/developers/documentation/http/documentation#auth",
    exact: ["sl.(u.|)<url 130+>"]
  }),
  format("cloudinary-url", "Cloudinary API secret", {
    revoke: "in Settings, under API Keys",
    reference: "https://cloudinary.com/documentation/developer_onboarding_faq_find_credentials",
    loose: ["cloudinary://<digits 15>:<url 27-32>"]
  }),
  format("readme-key", "ReadMe API key", {
    revoke: "in the project, under API Keys",
    reference: "https://docs.readme.com/main/reference/getproject-1",
    loose: ["rdme_<l36 70>"]
  }),
  format("typeform-token", "Typeform access token", {
    revoke: "in the account, under Personal tokens",
    reference: "https://developer.typeform.com/get-started/personal-access-token/",
    loose: ["tfp_<url 59>"]
  }),
  format("maxmind-key", "MaxMind licence key", {
    revoke: "in the account, under Manage License Keys",
    reference: "https://dev.maxmind.com/geoip/docs/web-services",
    marked: { marks: ["_mmk"], shapes: ["<a62 6>_<a62 29>_mmk"] }
  }),
  format("zuplo-key", "Zuplo API key", {
    revoke: "in the project's API key consumers",
    reference: "https://zuplo.com/blog/api-key-authentication",
    loose: ["zpka_<l36 32>_<hex 8>"],
    checksum: CRC_HEX
  }),
  format("age-secret-key", "age identity", {
    revoke: "by encrypting everything anew to another recipient",
    reference: "https://age-encryption.org",
    loose: ["AGE-SECRET-KEY-(PQ-|)1<U36 58>"],
    doubt: besidePublicHalf(/\bage1[a-z\d]{58}/)
  }),
  format("wireguard-private-key", "WireGuard private or preshared key", {
    revoke: "by removing its peer from every other peer's config",
    reference: "https://www.wireguard.com/quickstart/",
    near: {
      keywords: ["privatekey", "presharedkey", "wireguard", "wg_"],
      shapes: ["<b64 43>="],
      name: /private|preshared/i
    },
    doubt: besidePublicHalf(/public_?key\W{1,6}[\w+/]{43}=/i)
  }),
  format("ethereum-private-key", "Ethereum private key", {
    revoke: "by moving the account's funds and roles to a new key",
    reference: "https://ethereum.org/developers/docs/accounts.md",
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
  }),
  format("laravel-app-key", "Laravel application key", {
    revoke: "with `php artisan key:generate`",
    reference: "https://laravel.com/docs/encryption",
    near: { keywords: ["app_key"], shapes: ["base64:<b64 43>="] },
    doubt: ({ text }) => /APP_ENV\W{1,4}(?:value\W\W)?testing/.test(text) ? "for the testing environment" : void 0
  }),
  format("clickup-token", "ClickUp personal token", {
    revoke: "by regenerating it in Settings, under Apps",
    reference: "https://developer.clickup.com/docs",
    exact: ["pk_<digits 4-10>_<U36 32>"]
  }),
  format("zoho-token", "Zoho OAuth token", {
    revoke: "in the Zoho account, under Sessions > Connected Apps",
    reference: "https://www.zoho.com/crm/developer/docs/api/v8/access-refresh.html",
    exact: ["1000.<hex 32>.<hex 32>"]
  }),
  format("ubidots-token", "Ubidots token or API key", {
    revoke: "in the account, under API Credentials",
    reference: "https://docs.ubidots.com/reference/authentication",
    loose: ["(BBFF|BBUS)-<a62 30-35>"]
  }),
  format("adafruit-key", "Adafruit IO key", {
    revoke: "by regenerating it under My Key",
    reference: "https://io.adafruit.com/api/docs/#authentication",
    exact: ["aio_<a62 28>"]
  }),
  format("adobe-client-secret", "Adobe client secret", {
    revoke: "in the Developer Console, on the credential's page",
    reference: "https://developer.adobe.com/developer-console/docs/guides/authentication/UserAuthentication/ims",
    exact: ["p8e-<url 32>"]
  }),
  format("frameio-token", "Frame.io token", {
    revoke: "in the developer site, under Tokens",
    reference: "https://developer.frame.io/docs/getting-started/authentication",
    loose: ["fio-u-<url 64>"]
  })
];

// src/detect/secrets/formats/tables/index.ts
var TOKEN_FORMATS = [...CLOUD, ...AI, ...DEVELOPMENT, ...COMMERCE, ...MESSAGING, ...SERVICES];

// src/detect/secrets/formats/unprefixed.ts
var REACH9 = 200;
var LONGEST_TOKEN = 200;
var SHORTEST_INFIX = 6;
var PREVIOUS_ARGUMENT = /\b(\w+)["']?[,:]\s*["']?$/;
function unprefixedDetectors(entry) {
  const { marked, near } = entry.format;
  return [
    marked ? markedDetector(entry, marked.marks, marked.shapes) : [],
    near ? keywordDetector(entry, near) : []
  ].flat();
}
function tokenSearch(shapes) {
  const matchers = shapes.map((shape) => new Matcher(shape, false));
  let starts;
  let runTests;
  return ({ text, bytes }, at) => {
    const from = Math.max(0, at - REACH9);
    const to = Math.min(text.length, at + 2 * REACH9 + LONGEST_TOKEN);
    runTests ??= shapes.map(runTest);
    if (!runTests.some((holdsRun) => holdsRun(bytes, from, to))) return [];
    const anyShape = () => matchers.map(({ regex }) => regex.source).join("|");
    starts ??= new RegExp(`(?<![0-9A-Za-z\\\\])(?=${anyShape()})|\\\\[nrt](?=${anyShape()})`, "g");
    const stretch = text.slice(from, to);
    const tokens2 = [];
    starts.lastIndex = 0;
    while (starts.test(stretch)) {
      const start = from + starts.lastIndex++;
      const token = matchers.map((matcher) => matcher.at(text, start)).find(Boolean);
      if (!token || !startsToken(text, start)) continue;
      tokens2.push(token);
      starts.lastIndex = token.end - from;
    }
    return tokens2;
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
      return at + REACH9;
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
      if (near.name?.test(around(source.text, at, at + REACH9, REACH9)) === false) return at + REACH9;
      for (const token of search(source, at)) {
        keyword ??= keywordPattern(near.keywords);
        const rank = rankOf(source, token, near, keyword);
        if (rank !== void 0) entry.judge(source, token, rank);
      }
      return at + REACH9;
    }
  };
}
function keywordPattern(keywords) {
  const spellings = keywords.map((word) => word.length < SHORTEST_INFIX ? `(?<![a-z0-9])${word}` : word);
  return new RegExp(spellings.join("|").replaceAll(".", "\\."), "i");
}
function rankOf({ text }, token, near, keyword) {
  const { start, end, prefix } = token;
  const nearby = around(text, start, end, REACH9);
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
  const isNearby = keyword.test(before(text, start, REACH9)) || keyword.test(restOfLine(text, end));
  return isNearby && (hasPrefix || isCredentialName(name) && isPlainName(name)) ? base : void 0;
}
var restOfLine = (text, at) => text.slice(at, at + REACH9 / 2).split(/[\r\n]/, 1)[0];
function isSecretHalf({ value }, name, nearby, id) {
  const mayBeHash = !/[A-Z]/.test(value);
  return id.test(nearby) && (name === "" ? !mayBeHash : /secret|token|^sk$/i.test(name));
}

// src/detect/secrets/formats/index.ts
var entries = TOKEN_FORMATS.map((format2, index) => new Entry(format2, DESCRIPTIONS[index]));
var tokens = [prefixedDetector(entries), ...entries.flatMap(unprefixedDetectors)];
var keys = [ARMOURED_KEYS, PUTTY_KEYS, KUBECONFIG_KEYS, JSON_WEB_KEYS, XML_KEYS, KEY_FILES, BARE_KEYS];
var FORMATS = {
  rules: [...entries.map(({ rule: rule2 }) => rule2), ...JWT_RULES, SAS_RULE, DISCORD_RULE, ...Object.values(KEY_RULES)],
  detectors: [...tokens, ...keys, JWTS, SAS_TOKENS, DISCORD_TOKENS, ...PUBLIC_VALUES]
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
var MAX_CONTROL_SHARE = 0.02;
var FEWEST_CONTROLS = 8;
var isForTerminals = (byte) => byte >= 7 && byte <= 15 || byte === 27;
var TEXT_PATH = /\.(?:md[cx]?|markdown|rst|te?xt|log|env|ya?ml|toml|ini|jsonl?|[cpt]sv|sql|sh)$|(?:^|\/)\.(?:env\b[^/]*|\w+rules)$/i;
function isBinary(bytes, path) {
  if (!bytes.includes(0) || (0, import_node_buffer2.isUtf8)(bytes) || TEXT_PATH.test(path)) return false;
  const step = Math.ceil(bytes.length / SAMPLE_SIZE) | 1;
  let controls = 0;
  for (let at = 0; at < bytes.length; at += step) {
    const byte = bytes[at];
    if (byte > 0 && byte < 32 && !isForTerminals(byte)) controls++;
  }
  return controls >= FEWEST_CONTROLS && controls * step > bytes.length * MAX_CONTROL_SHARE;
}
var WIDE_ASCII = { "utf-16le": /(?:[^\0]\0){2,4096}/g, "utf-16be": /(?:\0[^\0]){2,4096}/g };
function withoutWideText(bytes, encoding) {
  const text = bytes.toString("latin1", 2).replace(WIDE_ASCII[encoding], (wide) => wide.replace(/[^\r\n]+/g, ""));
  return Buffer.from(text, "latin1");
}

// src/detect/custom.lazy.ts
var chunk8;
var customDetector = (...args) => (chunk8 ??= require("./detect-custom.cjs")).customDetector(...args);
var describeCustomRule = (...args) => (chunk8 ??= require("./detect-custom.cjs")).describeCustomRule(...args);
var goesByPlace = (...args) => (chunk8 ??= require("./detect-custom.cjs")).goesByPlace(...args);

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

// src/base/encodings.lazy.ts
var chunk9;
var legacyHookDecode2 = (...args) => (chunk9 ??= require("./base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode2(bytes, "utf-8");
}

// src/detect/fingerprint.ts
function fingerprintOf(kind3, path, value) {
  return sha256(`${kind3}\0${path}\0${value}`).slice(0, 16);
}

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };
var namesRule = (ids, id) => ids?.some((named) => named.toLowerCase() === id.toLowerCase()) ?? false;

// src/detect/overlaps.ts
var severityOf = (rule2) => rule2.severity ?? SEVERITY_OF_KIND[rule2.kind];
var byStart = (a, b) => a.start - b.start;
var isInjection = ({ rule: rule2 }) => rule2.kind === "prompt-injection";
var byStrength = (a, b) => Number(severityOf(b.rule) === "high") - Number(severityOf(a.rule) === "high") || Number(!b.doubt) - Number(!a.doubt) || b.rank - a.rank || b.end - b.start - (a.end - a.start) || a.start - b.start;
function sharingDoubts(hits) {
  if (!hits.some(({ doubt }) => doubt)) return hits;
  const latest = /* @__PURE__ */ new Map();
  for (const hit of hits.filter((each) => !isInjection(each)).sort(byStart)) {
    const twin = latest.get(hit.value);
    if (twin?.rule === hit.rule && twin.end > hit.start) hit.doubt = twin.doubt ??= hit.doubt;
    latest.set(hit.value, hit);
  }
  return hits;
}
function settleOverlaps(hits, excuses = []) {
  const values = withoutExcused(
    hits.filter((hit) => !isInjection(hit)),
    excuses
  );
  const kept = settle(values);
  return [...kept, ...cutShort(values, kept), ...settle(hits.filter(isInjection))].sort(byStart);
}
function cutShort(hits, kept) {
  const custom = kept.filter(({ rank }) => rank === Rank.custom).sort(byStart);
  if (custom.length === 0) return [];
  const isKept = new Set(kept);
  return settle(hits.filter(({ rank }) => rank >= Rank.vendorKeyword && rank < Rank.custom)).filter((hit) => {
    const rival = custom[firstEndingAfter(custom, hit.start)];
    return !isKept.has(hit) && rival && rival.start < hit.end && (rival.start > hit.start || rival.end < hit.end);
  });
}
function settle(hits) {
  const sure = strongest(hits.filter(({ doubt }) => !doubt));
  const doubted = hits.filter(({ doubt }) => doubt);
  return doubted.length === 0 ? sure : sure.concat(strongest(sure.concat(doubted)).filter(({ doubt }) => doubt));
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
var firstEndingAfter = (disjoint, offset) => firstWhere(disjoint, ({ end }) => end > offset);

// src/detect/plain-pass.lazy.ts
var chunk10;
var createPlainPass = (...args) => (chunk10 ??= require("./detect-plain-pass.cjs")).createPlainPass(...args);

// src/detect/sieve.wat
var sieve_default = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 32, 5, 96, 5, 127, 127, 127, 127, 127, 1, 127, 96, 1, 127, 1, 127, 96, 2, 127, 127, 1, 127, 96, 1, 127, 0, 96, 3, 127, 127, 127, 1, 127, 3, 12, 11, 0, 1, 0, 2, 2, 3, 3, 1, 1, 4, 1, 5, 3, 1, 0, 112, 6, 93, 13, 127, 0, 65, 128, 128, 4, 11, 127, 0, 65, 128, 128, 12, 11, 127, 0, 65, 128, 128, 20, 11, 127, 0, 65, 128, 128, 28, 11, 127, 0, 65, 144, 128, 28, 11, 127, 0, 65, 160, 128, 28, 11, 127, 0, 65, 128, 130, 28, 11, 127, 0, 65, 128, 160, 28, 11, 127, 0, 65, 128, 128, 40, 11, 127, 0, 65, 128, 128, 204, 0, 11, 127, 0, 65, 128, 128, 224, 0, 11, 127, 1, 65, 0, 11, 127, 0, 65, 128, 128, 160, 1, 11, 7, 107, 10, 6, 109, 101, 109, 111, 114, 121, 2, 0, 5, 116, 119, 105, 110, 115, 3, 1, 9, 115, 112, 101, 108, 108, 105, 110, 103, 115, 3, 2, 8, 116, 111, 107, 101, 110, 83, 101, 116, 3, 3, 12, 115, 101, 112, 97, 114, 97, 116, 111, 114, 83, 101, 116, 3, 4, 9, 119, 111, 114, 100, 66, 121, 116, 101, 115, 3, 6, 5, 105, 110, 112, 117, 116, 3, 7, 6, 111, 117, 116, 112, 117, 116, 3, 12, 12, 102, 105, 108, 101, 76, 105, 116, 101, 114, 97, 108, 115, 0, 0, 4, 115, 105, 102, 116, 0, 4, 10, 165, 18, 11, 199, 1, 1, 5, 127, 3, 64, 65, 0, 33, 5, 2, 64, 3, 64, 32, 0, 32, 5, 106, 45, 0, 0, 34, 6, 69, 13, 1, 32, 6, 65, 32, 114, 33, 6, 32, 3, 32, 6, 65, 225, 0, 107, 65, 26, 73, 113, 4, 64, 32, 0, 32, 5, 106, 32, 6, 58, 0, 0, 32, 0, 32, 5, 106, 65, 32, 58, 0, 128, 128, 4, 11, 32, 5, 65, 1, 106, 33, 5, 12, 0, 11, 11, 32, 5, 65, 2, 107, 65, 62, 75, 4, 64, 0, 11, 65, 128, 128, 252, 62, 65, 127, 32, 5, 65, 3, 116, 116, 113, 65, 0, 32, 5, 65, 4, 73, 27, 33, 8, 32, 0, 40, 2, 0, 16, 1, 32, 8, 65, 127, 115, 113, 33, 7, 65, 0, 33, 9, 2, 64, 3, 64, 32, 7, 32, 9, 114, 32, 0, 32, 5, 32, 2, 32, 4, 16, 2, 13, 1, 32, 9, 32, 8, 107, 32, 8, 113, 34, 9, 13, 0, 11, 11, 32, 2, 65, 1, 106, 33, 2, 32, 0, 32, 5, 106, 65, 1, 106, 33, 0, 32, 0, 32, 1, 73, 13, 0, 11, 32, 2, 11, 16, 0, 32, 0, 65, 160, 192, 128, 1, 114, 65, 255, 255, 255, 63, 113, 11, 188, 2, 1, 5, 127, 35, 0, 32, 0, 65, 177, 243, 221, 241, 121, 108, 65, 16, 118, 65, 1, 116, 106, 34, 9, 33, 5, 65, 255, 255, 3, 32, 0, 32, 0, 65, 8, 118, 65, 181, 188, 2, 108, 106, 113, 33, 7, 32, 7, 32, 7, 45, 0, 0, 65, 1, 32, 0, 65, 24, 118, 116, 114, 58, 0, 0, 2, 64, 3, 64, 32, 5, 47, 1, 0, 69, 13, 1, 35, 10, 32, 5, 47, 1, 0, 65, 4, 116, 106, 33, 6, 32, 6, 65, 8, 106, 33, 5, 32, 6, 47, 1, 6, 32, 4, 71, 13, 0, 32, 1, 35, 2, 32, 6, 47, 1, 2, 106, 16, 3, 69, 13, 0, 32, 6, 47, 1, 4, 33, 8, 32, 8, 32, 3, 70, 4, 64, 65, 0, 15, 11, 35, 1, 32, 8, 65, 1, 116, 106, 33, 8, 35, 1, 32, 3, 65, 1, 116, 106, 32, 8, 47, 1, 0, 59, 1, 0, 32, 8, 32, 3, 59, 1, 0, 65, 1, 15, 11, 11, 35, 11, 65, 1, 106, 36, 11, 35, 11, 65, 255, 255, 3, 75, 4, 64, 0, 11, 32, 5, 35, 11, 59, 1, 0, 35, 10, 35, 11, 65, 4, 116, 106, 33, 6, 32, 6, 32, 2, 59, 1, 0, 32, 6, 32, 1, 35, 2, 107, 59, 1, 2, 32, 6, 32, 3, 59, 1, 4, 32, 6, 32, 4, 59, 1, 6, 35, 10, 32, 9, 47, 1, 0, 65, 4, 116, 106, 33, 6, 32, 6, 32, 6, 47, 1, 10, 65, 1, 32, 1, 45, 0, 5, 65, 15, 113, 116, 65, 127, 32, 2, 65, 5, 75, 27, 114, 59, 1, 10, 32, 6, 32, 6, 40, 2, 12, 65, 1, 32, 1, 45, 0, 4, 116, 65, 127, 32, 2, 65, 4, 75, 27, 114, 54, 2, 12, 65, 0, 11, 62, 0, 3, 64, 32, 0, 45, 0, 0, 32, 1, 45, 0, 0, 71, 32, 0, 45, 0, 128, 128, 4, 32, 1, 45, 0, 128, 128, 4, 71, 114, 4, 64, 65, 0, 15, 11, 32, 1, 65, 1, 106, 33, 1, 32, 0, 65, 1, 106, 34, 0, 65, 1, 107, 45, 0, 0, 13, 0, 11, 65, 1, 11, 22, 0, 32, 0, 16, 5, 32, 0, 16, 6, 32, 0, 16, 7, 16, 8, 32, 0, 32, 1, 16, 9, 11, 207, 4, 2, 3, 127, 9, 123, 253, 12, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0, 33, 9, 65, 32, 253, 15, 33, 10, 65, 181, 188, 2, 253, 16, 33, 11, 65, 7, 253, 15, 33, 12, 35, 7, 65, 16, 107, 33, 1, 35, 7, 32, 0, 106, 65, 192, 0, 106, 33, 2, 3, 64, 32, 1, 253, 0, 4, 0, 33, 4, 32, 4, 65, 15, 253, 15, 253, 78, 33, 6, 32, 9, 32, 4, 65, 4, 253, 109, 253, 14, 33, 7, 32, 3, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 7, 35, 3, 253, 0, 4, 0, 32, 6, 253, 14, 253, 78, 253, 36, 253, 100, 59, 1, 128, 194, 36, 32, 3, 32, 4, 65, 48, 253, 15, 253, 113, 65, 10, 253, 15, 253, 38, 253, 100, 59, 1, 128, 132, 37, 32, 3, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 7, 35, 4, 253, 0, 4, 0, 32, 6, 253, 14, 253, 78, 253, 36, 253, 100, 59, 1, 128, 198, 37, 32, 3, 32, 4, 253, 100, 59, 1, 128, 136, 38, 32, 3, 32, 4, 65, 192, 0, 253, 15, 253, 35, 253, 100, 59, 1, 128, 202, 38, 32, 1, 253, 0, 4, 1, 32, 10, 253, 80, 33, 5, 35, 5, 32, 4, 32, 10, 253, 80, 32, 5, 32, 11, 253, 149, 1, 253, 142, 1, 253, 11, 4, 0, 35, 5, 32, 5, 32, 1, 253, 0, 4, 2, 32, 10, 253, 80, 32, 11, 253, 149, 1, 253, 142, 1, 253, 11, 4, 16, 35, 5, 47, 1, 0, 35, 5, 47, 1, 16, 35, 5, 47, 1, 2, 35, 5, 47, 1, 18, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 3, 253, 84, 0, 0, 2, 253, 84, 0, 0, 1, 253, 84, 0, 0, 0, 35, 5, 47, 1, 4, 35, 5, 47, 1, 20, 35, 5, 47, 1, 6, 35, 5, 47, 1, 22, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 7, 253, 84, 0, 0, 6, 253, 84, 0, 0, 5, 253, 84, 0, 0, 4, 35, 5, 47, 1, 8, 35, 5, 47, 1, 24, 35, 5, 47, 1, 10, 35, 5, 47, 1, 26, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 11, 253, 84, 0, 0, 10, 253, 84, 0, 0, 9, 253, 84, 0, 0, 8, 35, 5, 47, 1, 12, 35, 5, 47, 1, 28, 35, 5, 47, 1, 14, 35, 5, 47, 1, 30, 253, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 253, 84, 0, 0, 15, 253, 84, 0, 0, 14, 253, 84, 0, 0, 13, 253, 84, 0, 0, 12, 253, 80, 253, 80, 253, 80, 33, 8, 32, 9, 32, 1, 253, 0, 4, 3, 32, 12, 253, 78, 253, 14, 33, 7, 32, 3, 32, 7, 32, 7, 32, 8, 253, 78, 253, 35, 253, 100, 59, 1, 128, 128, 36, 32, 3, 65, 2, 106, 33, 3, 32, 1, 65, 16, 106, 33, 1, 32, 1, 32, 2, 73, 13, 0, 11, 11, 187, 3, 2, 11, 127, 4, 126, 35, 8, 33, 3, 3, 64, 32, 1, 65, 3, 118, 33, 2, 32, 2, 41, 3, 129, 194, 36, 33, 12, 32, 12, 32, 12, 66, 1, 136, 131, 33, 15, 32, 15, 32, 15, 66, 2, 136, 131, 33, 15, 32, 15, 32, 15, 66, 4, 136, 131, 33, 15, 32, 15, 32, 15, 66, 8, 136, 131, 33, 15, 32, 15, 32, 15, 66, 4, 136, 131, 33, 15, 32, 15, 66, 8, 136, 167, 32, 12, 66, 7, 136, 167, 65, 127, 115, 113, 33, 8, 32, 2, 40, 2, 130, 202, 38, 32, 12, 66, 7, 136, 167, 32, 12, 66, 9, 136, 167, 113, 113, 33, 11, 32, 2, 40, 2, 130, 136, 38, 32, 2, 41, 3, 129, 136, 38, 66, 7, 136, 167, 65, 127, 115, 113, 33, 10, 65, 0, 33, 9, 32, 2, 41, 3, 129, 132, 37, 33, 13, 32, 13, 123, 66, 6, 90, 4, 64, 32, 2, 41, 3, 129, 198, 37, 33, 14, 32, 13, 33, 15, 65, 5, 33, 4, 3, 64, 32, 13, 32, 15, 32, 14, 32, 15, 32, 14, 32, 15, 66, 1, 136, 131, 132, 66, 1, 136, 131, 132, 66, 1, 136, 131, 33, 15, 32, 4, 65, 1, 107, 34, 4, 13, 0, 11, 32, 15, 66, 127, 32, 13, 32, 14, 32, 13, 32, 14, 32, 13, 66, 1, 134, 131, 132, 66, 1, 134, 131, 132, 66, 1, 134, 133, 131, 33, 15, 32, 15, 66, 8, 136, 167, 33, 9, 11, 32, 8, 32, 9, 114, 32, 10, 32, 11, 114, 114, 33, 7, 2, 64, 3, 64, 32, 7, 69, 13, 1, 32, 7, 104, 33, 5, 32, 1, 32, 5, 106, 32, 0, 79, 13, 1, 32, 1, 32, 5, 106, 65, 16, 116, 33, 6, 32, 3, 32, 6, 54, 2, 0, 32, 3, 32, 8, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 3, 32, 6, 65, 1, 114, 54, 2, 0, 32, 3, 32, 9, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 3, 32, 6, 65, 2, 114, 54, 2, 0, 32, 3, 32, 10, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 3, 32, 6, 65, 3, 114, 54, 2, 0, 32, 3, 32, 11, 32, 5, 118, 65, 1, 113, 65, 2, 116, 106, 33, 3, 32, 7, 32, 7, 65, 1, 107, 113, 33, 7, 12, 0, 11, 11, 32, 1, 65, 32, 106, 34, 1, 32, 0, 73, 13, 0, 11, 32, 3, 65, 127, 54, 2, 0, 11, 159, 1, 2, 3, 127, 1, 126, 35, 9, 33, 3, 3, 64, 32, 1, 65, 3, 118, 41, 3, 130, 128, 36, 33, 4, 32, 3, 33, 2, 32, 3, 32, 4, 123, 167, 65, 2, 116, 106, 33, 3, 3, 64, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 0, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 4, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 8, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 32, 1, 32, 4, 122, 167, 106, 54, 2, 12, 32, 4, 32, 4, 66, 1, 125, 131, 33, 4, 32, 2, 65, 16, 106, 34, 2, 32, 3, 73, 13, 0, 11, 32, 1, 65, 192, 0, 106, 34, 1, 32, 0, 73, 13, 0, 11, 32, 3, 11, 149, 1, 1, 6, 127, 35, 9, 34, 2, 33, 1, 2, 64, 3, 64, 32, 1, 32, 0, 79, 13, 1, 32, 1, 40, 2, 0, 33, 3, 35, 0, 65, 255, 255, 255, 63, 35, 7, 32, 3, 106, 40, 2, 0, 65, 160, 192, 128, 1, 114, 113, 65, 177, 243, 221, 241, 121, 108, 65, 16, 118, 65, 1, 116, 106, 47, 1, 0, 33, 4, 32, 2, 32, 3, 65, 16, 116, 32, 4, 114, 54, 2, 0, 35, 10, 32, 4, 65, 4, 116, 106, 33, 5, 35, 7, 32, 3, 106, 47, 1, 4, 33, 6, 32, 2, 65, 1, 32, 5, 40, 2, 12, 32, 6, 118, 32, 5, 47, 1, 10, 32, 6, 65, 8, 118, 65, 15, 113, 118, 113, 113, 65, 2, 116, 106, 33, 2, 32, 1, 65, 4, 106, 33, 1, 12, 0, 11, 11, 32, 2, 11, 195, 2, 1, 11, 127, 35, 9, 33, 3, 35, 12, 33, 4, 35, 8, 33, 5, 2, 64, 3, 64, 32, 3, 32, 0, 79, 13, 1, 32, 3, 47, 1, 2, 33, 6, 32, 6, 32, 1, 79, 13, 1, 35, 7, 32, 6, 106, 33, 7, 32, 3, 47, 1, 0, 33, 8, 3, 64, 35, 10, 32, 8, 65, 4, 116, 106, 33, 8, 32, 8, 47, 1, 0, 33, 9, 2, 64, 35, 2, 32, 8, 47, 1, 2, 106, 33, 12, 65, 0, 33, 10, 3, 64, 65, 127, 32, 12, 32, 10, 106, 253, 0, 4, 0, 32, 7, 32, 10, 106, 253, 0, 4, 0, 32, 12, 32, 10, 106, 253, 0, 4, 128, 128, 4, 253, 80, 253, 35, 253, 100, 115, 104, 33, 11, 32, 10, 32, 11, 106, 33, 10, 32, 11, 65, 16, 70, 32, 10, 32, 9, 73, 113, 13, 0, 11, 32, 10, 32, 9, 73, 13, 0, 32, 6, 32, 9, 106, 32, 2, 75, 13, 0, 32, 8, 47, 1, 6, 4, 64, 32, 7, 16, 10, 69, 13, 1, 11, 32, 6, 65, 16, 116, 32, 8, 47, 1, 4, 114, 33, 13, 3, 64, 32, 5, 40, 2, 0, 32, 13, 73, 4, 64, 32, 4, 32, 5, 40, 2, 0, 54, 2, 0, 32, 4, 65, 4, 106, 33, 4, 32, 5, 65, 4, 106, 33, 5, 12, 1, 11, 11, 32, 4, 32, 13, 54, 2, 0, 32, 4, 65, 4, 106, 33, 4, 11, 32, 8, 47, 1, 8, 34, 8, 13, 0, 11, 32, 3, 65, 4, 106, 33, 3, 12, 0, 11, 11, 3, 64, 32, 5, 40, 2, 0, 65, 127, 71, 4, 64, 32, 4, 32, 5, 40, 2, 0, 54, 2, 0, 32, 4, 65, 4, 106, 33, 4, 32, 5, 65, 4, 106, 33, 5, 12, 1, 11, 11, 32, 4, 35, 12, 107, 65, 2, 118, 11, 42, 1, 1, 127, 35, 6, 32, 0, 65, 1, 107, 45, 0, 0, 106, 45, 0, 0, 33, 1, 32, 1, 69, 32, 1, 65, 2, 70, 32, 0, 65, 2, 107, 45, 0, 0, 65, 220, 0, 70, 113, 114, 11]);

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

// src/detect/sieve.ts
var LOOK_BEHIND = 16;
var LOOK_AHEAD = 96;
var MAX_SPELLINGS = 65536 - LOOK_AHEAD;
var compiled;
function createSieve(lists) {
  try {
    compiled ??= new WebAssembly.Module(sieve_default);
    const wasm = new WebAssembly.Instance(compiled).exports;
    const memory = Buffer.from(wasm.memory.buffer);
    writeByteClasses(wasm, memory);
    return fileAll(wasm, memory, lists) ? passOf(wasm, memory) : void 0;
  } catch {
    return void 0;
  }
}
function fileAll({ spellings, fileLiterals }, memory, lists) {
  const limit = spellings.value + MAX_SPELLINGS;
  let end = spellings.value;
  return lists.every(({ first, names: names2, encoding, anyCase, wordStart }) => {
    const start = end;
    end += memory.write(`${names2.join("\0")}\0`, start, encoding);
    return end < limit && fileLiterals(start, end, first, anyCase, wordStart) === first + names2.length;
  });
}
function passOf(wasm, memory) {
  const { sift } = wasm;
  const input = wasm.input.value;
  const output = new Uint32Array(wasm.memory.buffer, wasm.output.value);
  const padding = new Uint8Array(LOOK_AHEAD);
  return {
    twins: new Uint16Array(wasm.memory.buffer, wasm.twins.value),
    find(bytes, from, to) {
      const start = Math.max(0, from - LOOK_BEHIND);
      const end = Math.min(bytes.length, to + LOOK_AHEAD);
      memory.set(padding, input - LOOK_BEHIND);
      memory.set(padding, input + to - from);
      memory.set(
        end - start === bytes.length ? bytes : new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start),
        input + start - from
      );
      return output.slice(0, sift(to - from, end - from));
    }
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

// src/detect/candidates.ts
var LITERAL_KINDS = ["exact", "bytes", "anyCase", "wordStart"];
var CandidateFinder = class {
  constructor(detectors, createPass = (lists) => createSieve(lists) ?? createPlainPass(lists)) {
    this.detectors = detectors;
    let first = SHAPES.length;
    detectors.forEach(({ triggers }, slot) => {
      for (const shape of triggers.shapes ?? []) {
        const number = SHAPES.indexOf(shape);
        this.triggers[number] = this.waking(slot, shape, this.triggers[number]);
      }
      for (const kind3 of LITERAL_KINDS) {
        const names2 = triggers[kind3];
        if (!names2?.length) continue;
        const wordStart = kind3 === "wordStart";
        const encoding = kind3 === "bytes" ? "latin1" : "utf8";
        this.lists.push({ slot, first, names: names2, encoding, anyCase: wordStart || kind3 === "anyCase", wordStart });
        first += names2.length;
      }
    });
    this.triggers.length = first;
    this.pass = createPass(this.lists);
  }
  detectors;
  pass;
  lists = [];
  /** Of thousands of literals few ever fire, so each gets its entry then. */
  triggers = SHAPES.map(() => void 0);
  /** By the number in a candidate's low half. */
  triggerAt(number) {
    return this.triggers[number] ?? (number < SHAPES.length ? void 0 : this.firstFired(number));
  }
  firstFired(number) {
    const list = this.lists.findLast(({ first }) => first <= number);
    const twin = this.pass.twins[number];
    const next = twin ? this.triggerAt(twin) : void 0;
    const trigger = this.waking(list.slot, list.names[number - list.first], next);
    this.triggers[number] = trigger;
    return trigger;
  }
  waking(slot, name, next) {
    const { inspect, binary = false } = this.detectors[slot];
    return { inspect, binary, slot, name, next };
  }
};

// src/detect/repeats.ts
var LONGEST_PERIOD = 256;
var KEPT = 1e3;
var BLOCK3 = 4096;
function pastRepeats({ bytes, text }, from, to) {
  const ahead = text.slice(from, from + 2 * LONGEST_PERIOD);
  const period = ahead.indexOf(ahead.slice(0, LONGEST_PERIOD), 1);
  if (period < 0) return to;
  const repeatsAt = (at) => at + period + BLOCK3 <= bytes.length && bytes.compare(bytes, at, at + BLOCK3, at + period, at + period + BLOCK3) === 0;
  let end = from;
  while (repeatsAt(end)) end += BLOCK3;
  return Math.max(to, end - KEPT * period);
}

// src/detect/search.ts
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
      (detector, slot) => detector.triggers.path ? { detector, path: detector.triggers.path, slot } : []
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
var SearchedText = class _SearchedText {
  constructor(reading, bytes, binary, origin = 0, obscured = false) {
    this.reading = reading;
    this.bytes = bytes;
    this.binary = binary;
    this.origin = origin;
    this.obscured = obscured;
    this.path = reading.path;
    this.depth = reading.depth;
    this.text = bytes.toString("latin1");
    reading.head ??= this.text.slice(0, HEAD_SIZE);
    this.head = reading.head;
  }
  reading;
  bytes;
  binary;
  origin;
  obscured;
  path;
  head;
  depth;
  text;
  file = this;
  hits = [];
  excuses = [];
  /** The settled hits of the candidates in `[from, to)`. */
  search(from, to) {
    const { byPath, always } = this.reading.detectors;
    if (this.depth === 0 && this.origin + from === 0) {
      for (const { detector, path, slot } of byPath) {
        if (path.test(this.path) && this.suits(detector))
          this.reading.resumeAt[slot] = detector.inspect(this, 0, BY_PATH) ?? 0;
      }
    }
    for (const detector of always) if (this.suits(detector)) detector.inspect(this, 0, BY_PATH);
    for (let block = from; block < to; ) {
      const end = Math.min(to, block + BLOCK_SIZE);
      const found = this.searchBlock(block, end);
      const isQuiet = (this.hits.at(-1)?.end ?? -1) < block;
      block = found > FLOOD && isQuiet && end < to ? pastRepeats(this, block, end) : end;
    }
    return this.hits.length === 0 ? this.hits : settleOverlaps(sharingDoubts(this.hits), this.excuses);
  }
  /** Returns how many candidates there were. */
  searchBlock(from, to) {
    const { origin } = this;
    const { detectors, resumeAt } = this.reading;
    const { finder } = detectors;
    const candidates = finder.pass.find(this.bytes, from, to);
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index];
      const at = from + (candidate >> 16);
      for (let trigger = finder.triggerAt(candidate & 65535); trigger !== void 0; trigger = trigger.next) {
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
    const known = states.get(create);
    if (known !== void 0 || states.has(create)) return known;
    const state = create(this);
    states.set(create, state);
    return state;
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
    const revealed = new _SearchedText(
      new Reading(this.reading.detectors, this.path, this.depth + 1),
      decoded,
      this.binary,
      0,
      // A rewriting with an exact map leaves the words legible, unless it spells out most of their letters.
      this.obscured || !locate || end - start > 2 * decoded.length
    );
    revealed.file = this.file;
    const hits = revealed.search(0, decoded.length);
    const place = locate ?? ((offset) => start + offset * (end - start) / decoded.length);
    const taken = { injection: start, value: start };
    for (const hit of hits) {
      const group = hit.rule.kind === "prompt-injection" ? "injection" : "value";
      const placedStart = Math.max(Math.floor(place(hit.start)), taken[group]);
      taken[group] = Math.max(Math.ceil(place(hit.end)), placedStart + 1);
      this.hits.push({ ...hit, start: placedStart, end: taken[group] });
    }
    for (const excuse of revealed.excuses)
      this.excuse(Math.floor(place(excuse.start)), Math.ceil(place(excuse.end)), excuse.rank);
  }
};

// src/detect/value-keys.ts
var OPENING3 = 4;
var WORD3 = /^(?:.{0,7}|[A-Z]?[a-z._ -]{1,15}|[A-Z._-]{1,16})$/;
var openingAt = (bytes, at) => Math.imul(bytes.readInt32LE(at), 2654435761) >>> 16;
var digestOf = (bytes) => sha256(bytes).slice(0, 16);
function valueKeyOf(kind3, value) {
  const bytes = Buffer.from(value);
  const opening = bytes.length < OPENING3 ? -1 : openingAt(bytes, 0);
  return [kind3, opening, bytes.length, digestOf(bytes), WORD3.test(value) ? "word" : ""].join(":");
}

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
function findInFile(detectors, content, place, isAllowed) {
  const encoding = getBOMEncoding(content.read(0, Math.min(content.size, UTF8_BOM_LENGTH)));
  if (encoding === null) return findingsOf(match(detectors, content, place, { isAllowed }));
  if (encoding === "utf-8")
    return findingsOf(match(detectors, withoutFirst(UTF8_BOM_LENGTH, content), place, { isAllowed }));
  const bytes = content.read(0, content.size);
  const findings = findingsOf(match(detectors, contentOf(Buffer.from(decodeText(bytes))), place, { isAllowed }));
  const seen = new Set(findings.map(({ fingerprint }) => fingerprint));
  const narrow = findingsOf(
    match(detectors, contentOf(withoutWideText(bytes, encoding)), place, { binary: false, isAllowed })
  );
  return findings.concat(narrow.filter(({ fingerprint }) => !seen.has(fingerprint)));
}
var findingsOf = (matches) => matches.map(({ finding }) => finding);
function match(detectors, content, place, options = {}) {
  const matches = [];
  const reading = new Reading(detectors, place.entry ?? place.path, 0);
  let first = { line: 1, column: 1 };
  for (const { origin, bytes, from, to, next } of windowsOf(content, options.windows ?? WINDOW_SIZES)) {
    const searched = new SearchedText(reading, bytes, options.binary ?? isBinary(bytes, reading.path), origin);
    const hits = searched.search(from, to).filter((hit) => !options.isAllowed?.(hit, place.path));
    if (hits.length === 0 && next === void 0) break;
    const offsets = hits.flatMap(({ start, end }) => [start, end]);
    const positions = positionsOf(searched, first, next === void 0 ? offsets : [...offsets, next]);
    const positionAt = (offset) => positions.get(offset);
    const redact2 = redactor(place);
    for (const hit of hits) {
      const finding = redact2(hit, positionAt(hit.start), positionAt(hit.end));
      const { rule: rule2, rank, doubt } = hit;
      matches.push({ rule: rule2, rank, doubt, start: origin + hit.start, end: origin + hit.end, finding });
    }
    if (next !== void 0) first = positionAt(next);
  }
  return matches.length > 1 ? settleOverlaps(matches) : matches;
}
function redactor({ path, entry }) {
  let previous;
  return (hit, start, end) => {
    const { rule: rule2, value, shown = "", doubt, unsettled } = hit;
    if (previous?.hit.value !== value || previous.hit.rule.kind !== rule2.kind) {
      previous = {
        hit,
        fingerprint: fingerprintOf(rule2.kind, path, value),
        valueKey: valueKeyOf(rule2.kind, value)
      };
    }
    return {
      kind: rule2.kind,
      rule: rule2.id,
      severity: severityOf(rule2),
      ...doubt ? { confidence: "low", confidenceReason: doubt } : { confidence: "high" },
      path,
      line: start.line,
      column: start.column,
      endLine: end.line,
      endColumn: end.column,
      fingerprint: previous.fingerprint,
      valueKey: previous.valueKey,
      snippet: `${rule2.id} ${shown}\u2026`,
      ...unsettled === void 0 ? {} : { unsettled },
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
    const all = [...BUILT_IN_DETECTORS, ...custom.map((rule2) => customDetector(rule2))];
    detectors = new DetectorSet(all.filter(({ kind: kind3 }) => kind3 === void 0 || kinds.includes(kind3)));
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
function createScanner(kinds, custom, allow = []) {
  const detectors = detectorsFor(kinds, custom);
  const isAllowed = allow.length > 0 ? allowedTest(allow) : void 0;
  return (content, place) => findInFile(detectors, content, place, isAllowed).filter(({ kind: kind3 }) => kinds.includes(kind3));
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
  return wanted.map(({ valueKey: _, unsettled: __, ...finding }) => ({ ...finding, path: shownPath }));
}
function valuesIn(bytes, kinds, custom) {
  const rules = custom.filter((rule2) => !goesByPlace(rule2)).map(({ keywords: _, paths: __, ...rule2 }) => rule2);
  return match(detectorsFor(kinds, rules), contentOf(bytes), { path: "" }, { binary: false });
}
function redact(text, kinds = ["secret"], custom = [], disabled = []) {
  const isMasked = ({ kind: kind3, id }) => kinds.includes(kind3) && !namesRule(disabled, id);
  const bytes = Buffer.from(text);
  let redacted = "";
  let copied = 0;
  for (const { start, end } of valuesIn(bytes, kinds, custom).filter(({ rule: rule2 }) => isMasked(rule2))) {
    if (start >= copied) redacted += bytes.toString("utf8", copied, start) + REDACTED;
    copied = Math.max(copied, end);
  }
  return copied === 0 ? text : redacted + bytes.toString("utf8", copied);
}
function spansIn(text, kinds, custom) {
  return valuesIn(Buffer.from(text), kinds, custom).filter(({ rule: rule2 }) => kinds.includes(rule2.kind)).map(({ start, end, finding }) => ({ start, end, valueKey: finding.valueKey }));
}
function unreadableArchiveFinding(path, contentDigest, causes) {
  const { id, kind: kind3 } = UNREADABLE_ARCHIVE;
  const place = { path, line: 1, column: 1, endLine: 1, endColumn: 2 };
  const fingerprint = fingerprintOf(kind3, path, contentDigest);
  return {
    kind: kind3,
    rule: id,
    severity: severityOf(UNREADABLE_ARCHIVE),
    confidence: "high",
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
  spansIn,
  unreadableArchiveFinding
});
