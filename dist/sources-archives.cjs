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

// src/sources/archives.lazy.ts
var archives_lazy_exports = {};
__export(archives_lazy_exports, {
  walkArchive: () => walkArchive
});
module.exports = __toCommonJS(archives_lazy_exports);

// src/sources/archive-kind.ts
var MAX_ARCHIVE_DEPTH = 5;
var MAX_EXPANDED_BYTES = 200 * 1024 * 1024;
var MAX_ARCHIVE_ENTRIES = 1e5;
var SMALLEST_ZIP = 22;
var TAR_BLOCK = 512;
var TAR_MAGIC_AT = 257;
var TAR_CHECKSUM_AT = 148;
var TAR_CHECKSUM_LENGTH = 8;
var holds = (bytes, at, magic) => bytes[at] === magic.charCodeAt(0) && [...magic].every((character, index) => bytes[at + index] === character.charCodeAt(0));
function isTarHeader(bytes) {
  const checksumEnd = TAR_CHECKSUM_AT + TAR_CHECKSUM_LENGTH;
  if (bytes.length < TAR_BLOCK || bytes[checksumEnd - 1] !== 0 && bytes[checksumEnd - 2] !== 0) return false;
  let sum = 0;
  for (let at = 0; at < TAR_BLOCK; at++)
    sum += at >= TAR_CHECKSUM_AT && at < checksumEnd ? 32 : bytes[at];
  return sum === Number.parseInt(String.fromCharCode(...bytes.subarray(TAR_CHECKSUM_AT, checksumEnd)), 8);
}
function archiveKind(firstBytes) {
  if (firstBytes[0] === 80 && firstBytes.length >= SMALLEST_ZIP && ["PK", "PK", "PK\x07\b"].some((magic) => holds(firstBytes, 0, magic))) {
    return "zip";
  }
  if (firstBytes[0] === 31 && holds(firstBytes, 1, "\x8B\b")) return "gzip";
  const hasTarMagic = firstBytes[TAR_MAGIC_AT] === 117 && ["ustar\0", "ustar  \0"].some((magic) => holds(firstBytes, TAR_MAGIC_AT, magic));
  return hasTarMagic || isTarHeader(firstBytes) ? "tar" : void 0;
}
var isArchive = (firstBytes) => archiveKind(firstBytes) !== void 0;
var UNOPENED_MAGICS = Object.values({
  xz: "\xFD7zXZ\0",
  zstd: "(\xB5/\xFD",
  lz4: '"M',
  lzip: "LZIP",
  compress: "\x9D\x90",
  sevenZip: "7z\xBC\xAF'",
  rar: "Rar!\x07"
});

// src/sources/archives/budget.ts
var import_node_zlib = require("node:zlib");
var MAX_RATIO = 1032;
var MIN_CHUNK = 1024;
var Budget = class {
  causes = /* @__PURE__ */ new Set();
  bytesLeft = MAX_EXPANDED_BYTES;
  entriesLeft = MAX_ARCHIVE_ENTRIES;
  fail(cause) {
    this.causes.add(cause);
  }
  takeEntry() {
    if (--this.entriesLeft < 0) this.fail("too many entries");
    return this.entriesLeft >= 0;
  }
  hasRoomFor(count) {
    if (count > this.bytesLeft) this.fail("too large");
    return count <= this.bytesLeft;
  }
  spend(count) {
    this.bytesLeft = Math.max(0, this.bytesLeft - count);
  }
  /** A stream that is cut short gives what it holds. `declaredSize` only sizes the buffer. */
  inflate(input, declaredSize = 0) {
    if (this.bytesLeft === 0) return this.fail("too large");
    const most = input.length * MAX_RATIO;
    const expected = declaredSize <= Math.min(most, this.bytesLeft) ? declaredSize : 0;
    try {
      const { buffer, engine } = (0, import_node_zlib.inflateRawSync)(input, {
        info: true,
        finishFlush: import_node_zlib.constants.Z_SYNC_FLUSH,
        maxOutputLength: this.bytesLeft,
        chunkSize: expected > 0 ? Math.max(expected + 1, MIN_CHUNK) : void 0
      });
      this.spend(Math.max(buffer.length, engine.bytesWritten));
      return { bytes: buffer, consumed: engine.bytesWritten };
    } catch (error) {
      this.spend(most);
      return this.fail(error.code === "ERR_BUFFER_TOO_LARGE" ? "too large" : "corrupt");
    }
  }
};

// src/base/crc32.ts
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

// src/sources/archives/gzip.ts
var HEADER_SIZE = 10;
var TRAILER_SIZE = 8;
var Flag = { headerCrc: 2, extra: 4, name: 8, comment: 16 };
function gunzip(file, budget, contents) {
  const parts = [];
  let rest = file;
  while (archiveKind(rest) === "gzip" && budget.takeEntry()) {
    const start = dataStart(rest);
    const declaredSize = rest === file && start < file.length ? file.readUInt32LE(file.length - 4) : 0;
    const inflated = start < rest.length ? budget.inflate(rest.subarray(start), declaredSize) : budget.fail("corrupt");
    if (!inflated) break;
    parts.push(inflated.bytes);
    contents.stray(rest.subarray(HEADER_SIZE, start));
    const trailer = start + inflated.consumed;
    if (trailer + TRAILER_SIZE > rest.length || rest.readUInt32LE(trailer) !== crc32(inflated.bytes)) {
      budget.fail("corrupt");
      break;
    }
    rest = rest.subarray(trailer + TRAILER_SIZE);
  }
  if (archiveKind(rest) === "gzip") contents.stray(rest);
  else contents.trailing(rest);
  return parts.length === 1 ? parts[0] : Buffer.concat(parts);
}
function dataStart(member) {
  if (member.length < HEADER_SIZE + TRAILER_SIZE) return member.length;
  const flags = member[3];
  let at = HEADER_SIZE + (flags & Flag.extra ? 2 + member.readUInt16LE(HEADER_SIZE) : 0);
  for (const text of [Flag.name, Flag.comment]) if (flags & text) at = member.indexOf(0, at) + 1 || member.length;
  return at + (flags & Flag.headerCrc ? 2 : 0);
}

// src/sources/archives/office.ts
var PART_WITH_TEXT = /^(?:word\/(?:document|header|footer|footnotes|endnotes|comments)|xl\/(?:sharedStrings|comments|worksheets\/sheet)|ppt\/(?:slides\/slide|notesSlides\/notesSlide)|content)\d*\.xml$/;
var TAG = /<[^<>]*>/g;
var ENDS_LINE = /^<(?:\/(?:[wa]:p|si|row|text:[ph])>|[wa]:br\b|text:line-break)/;
var SEPARATES = /^<(?:\/c>|w:tab\/|text:(?:s|tab)\b)/;
var LONG_ATTRIBUTE = /="(?!http:\/\/schemas\.)[^"]{16}/;
var ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
function readableMember(name, bytes) {
  if (!PART_WITH_TEXT.test(name) || bytes[0] === 255) return bytes;
  const kept = [];
  const text = bytes.toString("latin1").replace(/\?>\s+/, "?>").replace(TAG, (tag) => {
    if (tag.startsWith("<!") || LONG_ATTRIBUTE.test(tag)) kept.push(tag);
    return ENDS_LINE.test(tag) ? "\n" : SEPARATES.test(tag) ? " " : "";
  }).replace(/&(lt|gt|amp|quot|apos);/g, (_, entity) => ENTITIES[entity]);
  return Buffer.from(`${text}

${kept.join("\n")}`, "latin1");
}

// src/sources/archives/tar.ts
var BLOCK = 512;
var ZERO_BLOCK = Buffer.alloc(BLOCK);
var LONGEST_NAME_RECORD = 8192;
var WITHOUT_DATA = /[1-6]/;
var ABOUT_OTHER_MEMBERS = /[xgLK]/;
var field = (block, start, length) => block.toString("utf8", start, start + length).split("\0", 1)[0];
function readTar(file, budget, contents) {
  let at = 0;
  let longName;
  let hasEnded = false;
  while (at < file.length) {
    const header = file.subarray(at, at + BLOCK);
    if (header.equals(ZERO_BLOCK)) {
      hasEnded = true;
      at += BLOCK;
      continue;
    }
    const type = field(header, 156, 1);
    const size = WITHOUT_DATA.test(type) ? 0 : Number.parseInt(field(header, 124, 12), 8);
    if (!isTarHeader(header) || !(size >= 0)) {
      if (!hasEnded) budget.fail("corrupt");
      break;
    }
    if (!budget.takeEntry()) return;
    const data = file.subarray(at + BLOCK, at + BLOCK + size);
    if (data.length < size) budget.fail("corrupt");
    contents.stray(Buffer.from(`${nameIn(header)}
${field(header, 157, 100)}`));
    if (ABOUT_OTHER_MEMBERS.test(type)) {
      contents.stray(data);
      longName = nameInRecord(type, data) ?? longName;
    } else {
      contents.member(longName ?? nameIn(header), data);
      longName = void 0;
    }
    const next = at + BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    contents.stray(file.subarray(at + BLOCK + size, next));
    at = next;
    hasEnded = false;
  }
  if (hasEnded) contents.trailing(file.subarray(at));
  else contents.stray(file.subarray(at));
}
function nameIn(header) {
  const folder = field(header, 257, 6) === "ustar" ? field(header, 345, 155) : "";
  return (folder && `${folder}/`) + field(header, 0, 100);
}
function nameInRecord(type, data) {
  const record = field(data, 0, LONGEST_NAME_RECORD);
  return type === "L" ? record : /^\d+ path=(.*)$/m.exec(record)?.[1];
}

// src/sources/archives/zip.ts
var LOCAL = { signature: "PK", size: 30 };
var CENTRAL = { signature: "PK", size: 46 };
var END = { signature: "PK", size: 22 };
var END_64 = { signature: "PK", size: 56 };
var LOCATOR_64_SIZE = 20;
var IN_ZIP64_FIELD = 4294967295;
var Method = { stored: 0, deflate: 8 };
var Flag2 = { encrypted: 1, sizesFollowData: 8 };
function readZip(file, budget, contents) {
  new ZipReader(file, budget, contents).read();
}
var ZipReader = class {
  constructor(file, budget, contents) {
    this.file = file;
    this.budget = budget;
    this.contents = contents;
  }
  file;
  budget;
  contents;
  read() {
    const directory = this.readDirectory();
    if (!directory) this.budget.fail("corrupt");
    const { listings = [], range = [this.file.length, this.file.length] } = directory ?? {};
    let at = 0;
    for (const listing of listings.sort((a, b) => a.offset - b.offset)) {
      this.readUnlisted(at, listing.offset);
      const end = listing.offset < at ? void 0 : this.readMember(listing.offset, listing);
      if (end === void 0) this.budget.fail("corrupt");
      at = end ?? Math.max(at, listing.offset);
    }
    this.readUnlisted(at, range[0]);
    this.contents.trailing(this.file.subarray(range[1]));
  }
  has({ signature, size }, at) {
    return at >= 0 && at + size <= this.file.length && this.file.toString("latin1", at, at + 4) === signature;
  }
  number64(at) {
    return Number(this.file.readBigUInt64LE(at));
  }
  /** The last end record that follows a directory; a comment or appended data may hold others. */
  readDirectory() {
    const { file } = this;
    for (let end = file.lastIndexOf(END.signature); end >= 0; end = file.lastIndexOf(END.signature, end - 1)) {
      if (this.has(END, end)) {
        const end64 = end - LOCATOR_64_SIZE - END_64.size;
        const [stop, size, offset] = this.has(END_64, end64) ? [end64, this.number64(end64 + 40), this.number64(end64 + 48)] : [end, file.readUInt32LE(end + 12), file.readUInt32LE(end + 16)];
        const start = stop - size;
        if (size === 0 || this.has(CENTRAL, start)) {
          return { listings: this.readListings(start, stop, start - offset), range: [start, end + END.size] };
        }
      }
      if (end === 0) break;
    }
    return void 0;
  }
  /** `shift` is the length of whatever was put before the archive. */
  readListings(start, stop, shift) {
    const { file } = this;
    const listings = [];
    let at = start;
    while (at < stop && this.has(CENTRAL, at) && this.budget.takeEntry()) {
      const extraStart = at + CENTRAL.size + file.readUInt16LE(at + 28);
      const extraEnd = extraStart + file.readUInt16LE(at + 30);
      const next = extraEnd + file.readUInt16LE(at + 32);
      const wide = zip64Values(file.subarray(extraStart, extraEnd));
      const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42].map((place) => file.readUInt32LE(at + place)).map((value) => value === IN_ZIP64_FIELD ? wide.shift() ?? value : value);
      listings.push({ offset: offset + shift, packedSize, size, crc: file.readUInt32LE(at + 16) });
      this.contents.stray(file.subarray(extraStart, next));
      at = next;
    }
    this.contents.stray(file.subarray(at, stop));
    return listings;
  }
  readUnlisted(start, end) {
    const gap = this.file.subarray(start, Math.max(start, end));
    let at = gap.indexOf(LOCAL.signature);
    this.contents.stray(gap);
    while (at >= 0 && this.budget.takeEntry()) {
      const next = this.readMember(start + at) ?? start + at + 1;
      at = gap.indexOf(LOCAL.signature, next - start);
    }
  }
  /** Returns where the member ends, or nothing if there is none at `at`. */
  readMember(at, listing) {
    const { file, budget } = this;
    if (!this.has(LOCAL, at)) return void 0;
    const [flags, method] = [file.readUInt16LE(at + 6), file.readUInt16LE(at + 8)];
    const nameEnd = at + LOCAL.size + file.readUInt16LE(at + 26);
    const start = nameEnd + file.readUInt16LE(at + 28);
    const isStreamed = !listing && flags & Flag2.sizesFollowData && method === Method.deflate;
    const data = file.subarray(
      start,
      isStreamed ? void 0 : start + (listing?.packedSize ?? file.readUInt32LE(at + 18))
    );
    if (listing) this.contents.stray(file.subarray(at + LOCAL.size, start));
    const unpacked = flags & Flag2.encrypted ? budget.fail("encrypted") : this.unpack(data, method, listing?.size ?? 0);
    if (!unpacked) return start + (isStreamed ? 0 : data.length);
    if (listing && crc32(unpacked.bytes) !== listing.crc) budget.fail("corrupt");
    if (listing || method !== Method.stored || isArchive(unpacked.bytes)) {
      this.contents.member(file.toString("utf8", at + LOCAL.size, nameEnd), unpacked.bytes);
    }
    return start + unpacked.consumed;
  }
  unpack(data, method, size) {
    if (method === Method.stored || data.length === 0) return { bytes: data, consumed: data.length };
    if (method !== Method.deflate) return this.budget.fail("unsupported compression");
    return this.budget.hasRoomFor(size) ? this.budget.inflate(data, size) : void 0;
  }
};
function zip64Values(extra) {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const places = [at + 4, at + 12, at + 20].filter((place) => place + 8 <= extra.length);
    return places.map((place) => Number(extra.readBigUInt64LE(place)));
  }
  return [];
}

// src/sources/archives.lazy.ts
var STRAY_ENTRY = "(outside any member)";
var NEWLINE = Buffer.from("\n");
var WORTH_SEARCHING = /[ -~]{12}/;
var LONGEST_JOINED = 4096;
function walkArchive(bytes, name, visit) {
  const budget = new Budget();
  const enter = (file, entry, depth) => {
    if (file.length === 0) return;
    if (!archiveKind(file)) visit(entry, file);
    else if (depth < MAX_ARCHIVE_DEPTH) open(file, entry, `${entry}!/`, depth + 1);
    else budget.fail("too deep");
  };
  const open = (file, fileName, prefix, depth) => {
    const scraps = [];
    const contents = {
      member: (member, data) => enter(readableMember(member, data), prefix + member.replace(/^\.\//, ""), depth),
      trailing: (data) => archiveKind(data) ? enter(data, prefix + STRAY_ENTRY, depth) : contents.stray(data),
      stray(data) {
        if (data.length > LONGEST_JOINED) visit(prefix + STRAY_ENTRY, data);
        else if (WORTH_SEARCHING.test(data.toString("latin1"))) scraps.push(data, NEWLINE);
      }
    };
    const kind = archiveKind(file);
    if (kind === "zip") readZip(file, budget, contents);
    else if (kind === "tar") readTar(file, budget, contents);
    else {
      const data = gunzip(file, budget, contents);
      if (archiveKind(data) === "tar") readTar(data, budget, contents);
      else contents.member(fileName.replace(/^.*\/|\.gz$/gi, ""), data);
    }
    if (scraps.length > 0) visit(prefix + STRAY_ENTRY, Buffer.concat(scraps));
  };
  open(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), name, "", 1);
  return [...budget.causes].sort();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  walkArchive
});
