import { isTarHeader } from "../archive-kind.js";
import type { Budget, Contents } from "./budget.js";

const BLOCK = 512;
const ZERO_BLOCK = Buffer.alloc(BLOCK);
const LONGEST_NAME_RECORD = 8192;
/** Links, devices, folders and pipes have no data, whatever their size field says. */
const WITHOUT_DATA = /[1-6]/;
const ABOUT_OTHER_MEMBERS = /[xgLK]/;

const field = (block: Buffer, start: number, length: number): string =>
  block.toString("utf8", start, start + length).split("\0", 1)[0] as string;

export function readTar(file: Buffer, budget: Budget, contents: Contents): void {
  let at = 0;
  let longName: string | undefined;
  let hasEnded = false;
  while (at < file.length) {
    const header = file.subarray(at, at + BLOCK);
    // Zeros end an archive, but another may follow them.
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
    contents.stray(Buffer.from(`${nameIn(header)}\n${field(header, 157, 100)}`));
    if (ABOUT_OTHER_MEMBERS.test(type)) {
      contents.stray(data);
      longName = nameInRecord(type, data) ?? longName;
    } else {
      contents.member(longName ?? nameIn(header), data);
      longName = undefined;
    }
    const next = at + BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    contents.stray(file.subarray(at + BLOCK + size, next));
    at = next;
    hasEnded = false;
  }
  if (hasEnded) contents.trailing(file.subarray(at));
  else contents.stray(file.subarray(at));
}

function nameIn(header: Buffer): string {
  const folder = field(header, 257, 6) === "ustar" ? field(header, 345, 155) : "";
  return (folder && `${folder}/`) + field(header, 0, 100);
}

function nameInRecord(type: string, data: Buffer): string | undefined {
  const record = field(data, 0, LONGEST_NAME_RECORD);
  return type === "L" ? record : /^\d+ path=(.*)$/m.exec(record)?.[1];
}
