// Expands globs in a folder that no repository governs.
import { isUtf8 } from "node:buffer";
import type { Dirent } from "node:fs";
import fastGlob from "fast-glob";
import { unreadable } from "./disk-tree.js";
import { fileAt, type SourceFile } from "./file.js";
import { entriesIn } from "./folder.js";

/** Where a byte stands, among the private-use characters, while the globs see it. */
const STAND_IN = 0xf700;
/** `**` matches no line break, and a backslash would be taken for a separator. */
const AWKWARD = /[\n\r\\\u2028\u2029\uf700-\uf7ff]/;

function disguised(bytes: string): string {
  if (/^[ -[\]-~]*$/.test(bytes)) return bytes;
  const name = Buffer.from(bytes, "latin1");
  const text = name.toString();
  if (isUtf8(name) && !AWKWARD.test(text)) return text;
  const isPlain = (byte: number): boolean => byte < 0x80 && !AWKWARD.test(String.fromCharCode(byte));
  return String.fromCharCode(...[...name].map((byte) => (isPlain(byte) ? byte : STAND_IN + byte)));
}

/** One character a byte. */
const undisguised = (path: string): string =>
  path.replaceAll(/[\uf700-\uf7ff]|[^\0-\x7f\uf700-\uf7ff]+/g, (text) =>
    text.charCodeAt(0) >> 8 === STAND_IN >> 8
      ? String.fromCharCode(text.charCodeAt(0) - STAND_IN)
      : Buffer.from(text).toString("latin1"),
  );

function entriesOf(folder: string): Dirent[] {
  const entries = entriesIn(undisguised(folder));
  for (const entry of entries) entry.name = disguised(entry.name);
  return entries;
}

/** All but folders, from `folder`. Links are listed and not followed. */
export function filesMatching(folder: string, globs: string[]): SourceFile[] {
  try {
    return fastGlob
      .sync(globs, {
        cwd: folder,
        dot: true,
        onlyFiles: false,
        objectMode: true,
        followSymbolicLinks: false,
        fs: { readdirSync: entriesOf as never },
      })
      .filter(({ dirent }) => !dirent.isDirectory())
      .map(({ path }) => fileAt(undisguised(path)));
  } catch (error) {
    throw unreadable((error as NodeJS.ErrnoException).path ?? folder, error);
  }
}
