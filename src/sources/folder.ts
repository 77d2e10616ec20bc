// Lists a folder that no repository governs. In one, git lists the files: only it knows what is ignored.
import { type Dirent, readdirSync } from "node:fs";
import { unreadable } from "./disk-tree.js";
import { fileAt, type SourceFile } from "./file.js";

/** The path and the names are one character a byte. */
export const entriesIn = (rawFolder: string): Dirent[] =>
  readdirSync(Buffer.from(rawFolder, "latin1"), { withFileTypes: true, encoding: "latin1" }).filter(
    ({ name }) => name !== ".git",
  );

/** All but folders, from `folder`. Links are listed and not followed. */
export function filesBelow(folder: string): SourceFile[] {
  const root = `${Buffer.from(folder).toString("latin1")}/`;
  const files: SourceFile[] = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    try {
      for (const entry of entriesIn(root + prefix)) {
        if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
        else files.push(fileAt(prefix + entry.name));
      }
    } catch (error) {
      throw unreadable(fileAt(root + prefix).path.slice(0, -1), error);
    }
  }
  return files;
}
