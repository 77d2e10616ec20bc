import { archiveKind, MAX_ARCHIVE_DEPTH } from "./archive-kind.js";
import { Budget, type Contents } from "./archives/budget.js";
import { gunzip } from "./archives/gzip.js";
import { readableMember } from "./archives/office.js";
import { readTar } from "./archives/tar.js";
import { readZip } from "./archives/zip.js";

type Visit = (entry: string, bytes: Uint8Array) => void;

/** The entry that stands for an archive's names, comments, padding and trailing data. */
const STRAY_ENTRY = "(outside any member)";
const NEWLINE = Buffer.from("\n");
const WORTH_SEARCHING = /[ -~]{12}/;
const LONGEST_JOINED = 4096;

/**
 * Visits every file in an archive, and in the archives that it holds, whose names are joined by `!/`. Returns why
 * some part could not be searched; nothing when all was.
 */
export function walkArchive(bytes: Uint8Array, name: string, visit: Visit): string[] {
  const budget = new Budget();

  const enter = (file: Buffer, entry: string, depth: number): void => {
    if (file.length === 0) return;
    if (!archiveKind(file)) visit(entry, file);
    else if (depth < MAX_ARCHIVE_DEPTH) open(file, entry, `${entry}!/`, depth + 1);
    else budget.fail("too deep");
  };

  const open = (file: Buffer, fileName: string, prefix: string, depth: number): void => {
    const scraps: Buffer[] = [];
    const contents: Contents = {
      member: (member, data) => enter(readableMember(member, data), prefix + member.replace(/^\.\//, ""), depth),
      trailing: (data) => (archiveKind(data) ? enter(data, prefix + STRAY_ENTRY, depth) : contents.stray(data)),
      stray(data) {
        if (data.length > LONGEST_JOINED) visit(prefix + STRAY_ENTRY, data);
        else if (WORTH_SEARCHING.test(data.toString("latin1"))) scraps.push(data, NEWLINE);
      },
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
