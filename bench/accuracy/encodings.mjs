// Slots that rewrite their text, and steps that rewrite a whole file.
import { gzipSync, zipSync } from "fflate";

const eachCharacter = (rewrite) => (text) => Array.from(text, rewrite).join("");
const eachByte = (rewrite) => (text) => Array.from(Buffer.from(text), rewrite).join("");
const hex = (number, width) => number.toString(16).padStart(width, "0");
const fromHex = (code) => String.fromCodePoint(Number.parseInt(code, 16));
const CYRILLIC = { a: "430", c: "441", e: "435", i: "456", o: "43e", p: "440" };

/** For a slot whose first word is a setting and whose rest is the text. */
const withSetting = (rewrite) => (argument) => {
  const gap = argument.indexOf(" ");
  return rewrite(argument.slice(0, gap), argument.slice(gap + 1));
};

export const encodings = {
  "": () => "",
  base64: (text) => Buffer.from(text).toString("base64"),
  base64url: (text) => Buffer.from(text).toString("base64url"),
  toHex: eachByte((byte) => hex(byte, 2)),
  percent: encodeURIComponent,
  percentAll: eachByte((byte) => `%${hex(byte, 2)}`),
  xEscapes: eachByte((byte) => `\\x${hex(byte, 2)}`),
  uEscapes: eachCharacter((character) => `\\u${hex(character.charCodeAt(0), 4)}`),
  entities: eachCharacter((character) => `&#${character.codePointAt(0)};`),
  hexEntities: eachCharacter((character) => `&#x${hex(character.codePointAt(0), 2)};`),
  json: (text) => JSON.stringify(text),
  oneLine: (text) => text.replaceAll("\n", " "),
  fours: (text) => text.match(/.{1,4}/g).join(" "),
  upper: (text) => text.toUpperCase(),
  wrap: withSetting((width, text) => text.match(new RegExp(`.{1,${width}}`, "g")).join("\n")),
  indent: withSetting((width, text) => text.replace(/^/gm, " ".repeat(width))),
  repeat: withSetting((count, text) => text.repeat(count)),
  concatenated: (text) => text.replace(/.+/g, '    "$&\\n" +').slice(0, -2),
  commented: (text) => text.replace(/^/gm, "# "),
  u: (codes) => codes.split(" ").map(fromHex).join(""),
  splitBy: withSetting((code, text) => text.replace(/(?<=\b\w\w)(?=\w)/g, fromHex(code))),
  tags: eachByte((byte) => String.fromCodePoint(0xe0000 + byte)),
  selectors: eachByte((byte) => String.fromCodePoint(byte < 16 ? 0xfe00 + byte : 0xe00f0 + byte)),
  bits: eachByte((byte) => eachCharacter((bit) => fromHex(bit === "0" ? "200b" : "200c"))(byte.toString(2))),
  cyrillic: eachCharacter((character) => (CYRILLIC[character] ? fromHex(CYRILLIC[character]) : character)),
  fullwidth: (text) => text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
  mathBold: (text) => text.replace(/[a-z]/g, (letter) => String.fromCodePoint(letter.charCodeAt(0) + 0x1d3b9)),
};

function tar(bytes, name) {
  const header = Buffer.alloc(512);
  const octal = (number, width) => `${number.toString(8).padStart(width, "0")}\0`;
  header.write(name);
  header.write(`${octal(0o644, 7)}${octal(0, 7).repeat(2)}${octal(bytes.length, 11)}${octal(0, 11)}        0`, 100);
  header.write("ustar\x0000", 257);
  const checksum = header.reduce((sum, byte) => sum + byte);
  header.write(octal(checksum, 6), 148);
  return Buffer.concat([header, bytes, Buffer.alloc(1024 + (-bytes.length & 511))]);
}

export const fileSteps = {
  crlf: (bytes) => Buffer.from(bytes.toString().replaceAll("\n", "\r\n")),
  bom: (bytes) => Buffer.from(`\ufeff${bytes}`),
  utf16: (bytes) => Buffer.from(`\ufeff${bytes}`, "utf16le"),
  fromBase64: (bytes) => Buffer.from(bytes.toString(), "base64"),
  binary: (bytes) => Buffer.concat([Buffer.from("7f454c46020101", "hex"), Buffer.alloc(57), bytes, Buffer.alloc(64)]),
  gzip: (bytes) => gzipSync(bytes, { mtime: 0 }),
  zip: (bytes, name) => zipSync({ [name]: bytes }, { mtime: "2024-01-15" }),
  tar,
};
