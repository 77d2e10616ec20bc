import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { isArchive, MAX_ARCHIVE_DEPTH, MAX_EXPANDED_BYTES } from "../../src/sources/archive-kind.js";
import { walkArchive } from "../../src/sources/archives.lazy.js";
import { randomText } from "../support/random.js";

const NEEDLE = randomText("needle", 30);
const TEXT = Buffer.from(`${"filler ".repeat(50)}${NEEDLE}\n`);
const zip = (files, level = 6) => Buffer.from(zipSync(files, { level }));
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function tarMember(name, data, type = "0") {
  const header = Buffer.alloc(512);
  header.write(name);
  header.write(data.length.toString(8).padStart(11, "0"), 124);
  header.write(`        ${type}`, 148);
  header.write("ustar\x0000", 257);
  const sum = header.reduce((total, byte) => total + byte, 0);
  header.write(`${sum.toString(8).padStart(6, "0")}\0`, 148);
  return join(header, data, Buffer.alloc(-data.length & 511));
}
const tar = (name, data) => join(tarMember(name, data), Buffer.alloc(1024));

function search(bytes, name = "dir/file.gz") {
  expect(isArchive(bytes.subarray(0, 512))).toBe(true);
  const entries = [];
  const causes = walkArchive(bytes, name, (entry, data) => Buffer.from(data).includes(NEEDLE) && entries.push(entry));
  return { entries, causes };
}

const STRAY = "(outside any member)";
const other = { "other.txt": Buffer.from("nothing") };
const runs = `<w:p><w:r><w:t>${NEEDLE.slice(0, 9)}</w:t></w:r><w:r><w:t>${NEEDLE.slice(9)}</w:t></w:r></w:p>`;

describe("an archive that can be read", () => {
  test.each([
    ["zip", zip({ "a/b.txt": TEXT }), "a/b.txt"],
    ["stored zip", zip({ "b.txt": TEXT }, 0), "b.txt"],
    ["tar", tar("./a/b.txt", TEXT), "a/b.txt"],
    ["tar with a long name", join(tarMember("x", Buffer.from("14 path=long\n"), "x"), tar("short", TEXT)), "long"],
    ["gzip", gzipSync(TEXT), "file"],
    ["gzip in two members", join(gzipSync(TEXT.subarray(0, -9)), gzipSync(TEXT.subarray(-9))), "file"],
    ["tar.gz", gzipSync(tar("b.txt", TEXT)), "b.txt"],
    ["nested", zip({ "in.tgz": gzipSync(tar("c.jar", zip({ d: TEXT }))) }), "in.tgz!/c.jar!/d"],
    ["Word's runs", zip({ "word/document.xml": Buffer.from(runs) }), "word/document.xml"],
    ["text after a zip", join(zip(other), TEXT), STRAY],
    ["text after a gzip", join(gzipSync("nothing"), TEXT), STRAY],
    ["text after a tar", join(tar("a", Buffer.from("nothing")), TEXT), STRAY],
    ["a zip's comment", zip({ a: [Buffer.from("nothing"), { comment: NEEDLE }] }), STRAY],
    ["a zip before a zip", join(zip({ first: TEXT }), zip(other)), "first"],
    ["a gzip after a zip", join(zip(other), gzipSync(TEXT)), `${STRAY}!/${STRAY}`],
    ["a tar after a tar", join(tar("a", Buffer.from("nothing")), tar("b", TEXT)), "b"],
  ])("%s", (_, bytes, entry) => expect(search(bytes)).toEqual({ entries: [entry], causes: [] }));
});

describe("an archive that cannot be read", () => {
  const patched = (bytes, at, value) => Buffer.from(bytes).fill(value, at, at + 1);

  test.each([
    ["encrypted", patched(zip({ a: TEXT }), 6, 1)],
    ["unsupported compression", patched(zip({ a: TEXT }), 8, 12)],
    ["corrupt", zip({ a: TEXT }).subarray(0, 50)],
    ["corrupt", patched(zip({ a: TEXT }), 45, 0)],
    ["corrupt", gzipSync(TEXT).subarray(0, 30)],
    ["corrupt", tar("a", TEXT).subarray(0, 600)],
    ["too deep", Array.from({ length: MAX_ARCHIVE_DEPTH + 1 }).reduce((inner) => zip({ a: inner }), TEXT)],
  ])("is %s", (cause, bytes) => expect(search(bytes).causes).toEqual([cause]));

  test("is too large once its members together pass the limit", () => {
    const member = gzipSync(Buffer.alloc(MAX_EXPANDED_BYTES / 20));
    expect(search(tar("a", join(...Array(200).fill(member)))).causes).toEqual(["too large"]);
  });

  test.each(["PK\x03\x04", "\x1f\x8b\x08"])("hides no text behind the magic number %j", (magic) => {
    const { entries, causes } = search(join(Buffer.from(magic, "latin1"), TEXT));
    expect(entries).toContain(STRAY);
    expect(causes).toContain("corrupt");
  });

  test("never throws, wherever it is damaged or cut", () => {
    for (const bytes of [zip({ a: TEXT, b: gzipSync(TEXT) }), gzipSync(TEXT), tar("a", TEXT).subarray(0, 900)]) {
      for (let at = 0; at < bytes.length; at++) {
        for (const damaged of [patched(bytes, at, 0xff), bytes.subarray(0, at)]) {
          expect(walkArchive(damaged, "a", () => {})).toBeInstanceOf(Array);
        }
      }
    }
  });
});

test("a stub with a zip's first bytes is a plain file", () => {
  expect([Buffer.from("PK\x03\x04"), zip({})].map(isArchive)).toEqual([false, true]);
});
