/** Archives inside archives. A `.tar.gz` counts as one. */
export const MAX_ARCHIVE_DEPTH = 5;
/** For one file, with everything nested in it. */
export const MAX_EXPANDED_BYTES = 200 * 1024 * 1024;
export const MAX_ARCHIVE_ENTRIES = 100_000;

export type ArchiveKind = "zip" | "gzip" | "tar";

/** An empty one. Less is a stub, which can hide nothing. */
const SMALLEST_ZIP = 22;
const TAR_BLOCK = 512;
const TAR_MAGIC_AT = 257;
const TAR_CHECKSUM_AT = 148;
const TAR_CHECKSUM_LENGTH = 8;

const holds = (bytes: Uint8Array, at: number, magic: string): boolean =>
  bytes[at] === magic.charCodeAt(0) &&
  [...magic].every((character, index) => bytes[at + index] === character.charCodeAt(0));

/** Old tar formats have no magic number, but every header has a checksum. */
export function isTarHeader(bytes: Uint8Array): boolean {
  const checksumEnd = TAR_CHECKSUM_AT + TAR_CHECKSUM_LENGTH;
  if (bytes.length < TAR_BLOCK || (bytes[checksumEnd - 1] !== 0 && bytes[checksumEnd - 2] !== 0)) return false;
  let sum = 0;
  for (let at = 0; at < TAR_BLOCK; at++)
    sum += at >= TAR_CHECKSUM_AT && at < checksumEnd ? 0x20 : (bytes[at] as number);
  return sum === Number.parseInt(String.fromCharCode(...bytes.subarray(TAR_CHECKSUM_AT, checksumEnd)), 8);
}

export function archiveKind(firstBytes: Uint8Array): ArchiveKind | undefined {
  if (
    firstBytes[0] === 0x50 &&
    firstBytes.length >= SMALLEST_ZIP &&
    ["PK\x03\x04", "PK\x05\x06", "PK\x07\x08"].some((magic) => holds(firstBytes, 0, magic))
  ) {
    return "zip";
  }
  if (firstBytes[0] === 0x1f && holds(firstBytes, 1, "\x8b\x08")) return "gzip";
  const hasTarMagic =
    firstBytes[TAR_MAGIC_AT] === 0x75 &&
    ["ustar\0", "ustar  \0"].some((magic) => holds(firstBytes, TAR_MAGIC_AT, magic));
  return hasTarMagic || isTarHeader(firstBytes) ? "tar" : undefined;
}

/** By content, whatever the file's name. The first 512 bytes suffice. */
export const isArchive = (firstBytes: Uint8Array): boolean => archiveKind(firstBytes) !== undefined;

const UNOPENED_MAGICS = Object.values({
  xz: "\xfd7zXZ\0",
  zstd: "\x28\xb5\x2f\xfd",
  lz4: "\x04\x22\x4d\x18",
  lzip: "LZIP\x01",
  compress: "\x1f\x9d\x90",
  sevenZip: "7z\xbc\xaf\x27\x1c",
  rar: "Rar!\x1a\x07",
});

/** Compressed in a format that is not opened. */
export const isUnopened = (firstBytes: Uint8Array): boolean =>
  UNOPENED_MAGICS.some((magic) => holds(firstBytes, 0, magic)) ||
  // bzip2, whose block size stands between the two.
  (holds(firstBytes, 0, "BZh") && holds(firstBytes, 4, "1AY&SY"));
