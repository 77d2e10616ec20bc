import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scanText } from "../../dist/index.js";
import { token } from "../support/format-samples.js";
import { randomText } from "../support/random.js";

const TOKEN = token("github-pat");
const FILE = `# settings for the nightly job, é\nregion=eu\ngithub=${TOKEN}\nretries=3\n`;
const encode = (text, encoding = "base64") => Buffer.from(text).toString(encoding);
const wrap = (text, width, glue) => text.match(new RegExp(`.{1,${width}}`, "g")).join(glue);
const eachByte = (text, spell) => [...Buffer.from(text)].map((byte) => spell(byte.toString(16), byte)).join("");
const summary = (text, path = "a") => scanText(text, { path }).map(({ rule, fingerprint }) => [rule, fingerprint]);

test.each([
  ["base64", encode(TOKEN)],
  ["base64 of a file", encode(FILE)],
  ["URL-safe base64 in a path", `https://example.com/state/v2/${encode(`???>>> ${FILE}`, "base64url")}`],
  ["base64 after an escape", `"one\\n${encode(FILE)}"`],
  ["wrapped base64", `|\n  ${wrap(encode(FILE), 76, "\r\n  ")}\nEOF`],
  ["base64 in concatenated strings", `"${wrap(encode(FILE), 40, '" +\n  "')}";`],
  ["base64 with escaped line breaks", `"${wrap(encode(FILE), 60, "\\n")}\\n"`],
  ["base64 three times", encode(encode(encode(FILE)))],
  ["base64 of UTF-16", encode(Buffer.from(FILE, "utf16le"))],
  ["base64 of gzip", encode(gzipSync(FILE))],
  ["percent-encoded base64", `?state=${encodeURIComponent(encode(`~~~???>>>${FILE}`))}`],
  ["hex", encode(FILE, "hex")],
  ["upper-case hex after 0x", `0x${encode(TOKEN, "hex").toUpperCase()}`],
  ["wrapped hex", wrap(encode(FILE, "hex"), 60, "\n")],
  ["percent escapes", eachByte(TOKEN, (hex) => `%${hex}`)],
  ["percent escapes, twice", TOKEN.replace("_", "%255F")],
  ["percent escapes around a visible value", encodeURIComponent(FILE)],
  ["JSON escapes", `"${eachByte(TOKEN, (hex) => `\\u00${hex}`)}"`],
  ["one JSON escape", `"${TOKEN.replace("_", "\\u005f")}"`],
  ["byte escapes", `b"${eachByte(TOKEN, (hex) => `\\x${hex}`)}"`],
  ["character references", eachByte(TOKEN, (_, byte) => `&#${byte};`)],
  ["UTF-16 with no mark", Buffer.from(FILE, "utf16le").toString("latin1")],
])("%s gives the plain value's one finding", (_, encoded) => {
  expect(summary(`data: ${encoded}\n`)).toEqual(summary(TOKEN));
});

test("a finding is placed on the line of the encoded text", () => {
  expect(scanText(`one\ntwo\nblob = ${encode(FILE)}\nfour`)).toMatchObject([{ line: 3, endLine: 3 }]);
});

test("a notebook's cells and outputs are read as the text that they spell", () => {
  const coloured = `${TOKEN.slice(0, 4)}\x1b[0;31m${TOKEN.slice(4)}`;
  const outputs = [{ text: ["ready\n", `${token("npm-token")}\n`] }, { traceback: ["Error", coloured] }];
  const notebook = JSON.stringify({ cells: [{ source: ['print("hi")'], outputs }] }, null, 1);
  const lineOf = (text) => notebook.slice(0, notebook.indexOf(text)).split("\n").length;
  expect(scanText(notebook, { path: "a.ipynb" })).toMatchObject([
    { rule: "npm-token", line: lineOf("npm_") },
    { rule: "github-pat", line: lineOf("ghp_") },
  ]);
});

test("embedded media passes", () => {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const media = randomText("media", 2_000_000, alphabet);
  expect(scanText(`url(data:image/png;base64,${media})\n${wrap(media, 76, "\n")}`)).toEqual([]);
});
