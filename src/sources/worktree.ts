import { readdirSync } from "node:fs";
import { ForgeError } from "../errors.js";
import { changesInWorktree, rawFields } from "./changes.js";
import { unreadable } from "./disk-tree.js";
import { fileAt, locationOf, type SourceFile } from "./file.js";
import { type Repository, tryGit } from "./git.js";

/** Git lists a repository inside this one by its folder alone. */
const untrackedFile = (rawPath: string): SourceFile =>
  rawPath.endsWith("/") ? { ...fileAt(rawPath.slice(0, -1)), type: "submodule" } : fileAt(rawPath);

export function untrackedFiles(repository: Repository): SourceFile[] {
  const { ok, stdout, stderr } = tryGit(repository, ["ls-files", "-z", "--others", "--exclude-standard"]);
  // Git only warns about a folder that it cannot open, and goes on without it.
  if (!ok || stderr.includes("could not open directory")) throw new ForgeError(`git ls-files failed: ${stderr}`);
  return stdout.toString("latin1").split("\0").slice(0, -1).map(untrackedFile);
}

export function trackedFiles(repository: Repository): SourceFile[] {
  return rawFields(repository, ["ls-files", "-z", "-t", "--stage"]).map((record) => {
    const tab = record.indexOf("\t");
    const [tag, mode, oid] = record.slice(0, tab).split(" ");
    const file = fileAt(record.slice(tab + 1));
    if (mode === "160000") return { ...file, type: "submodule" };
    return tag === "S" ? { ...file, standInOid: oid } : file;
  });
}

/** What differs from `base` on disk, with the untracked files that git does not ignore. */
export function changedFiles(repository: Repository, base: string): SourceFile[] {
  const tracked = changesInWorktree(repository, base)
    .filter(({ deleted }) => !deleted)
    .map(
      ({ file: { oid, type, ...file } }): SourceFile =>
        type === "submodule" ? { ...file, type } : { ...file, standInOid: oid },
    );
  return [...tracked, ...untrackedFiles(repository)];
}

/** Every file below a folder that no repository governs, from that folder. */
export function walkFolder(folder: string, rawPrefix = "", found: SourceFile[] = []): SourceFile[] {
  const here = fileAt(rawPrefix);
  for (const entry of entriesOf(locationOf(folder, here), here.path || folder)) {
    if (entry.name === ".git") continue;
    if (entry.isDirectory()) walkFolder(folder, `${rawPrefix}${entry.name}/`, found);
    else found.push(fileAt(rawPrefix + entry.name));
  }
  return found;
}

function entriesOf(location: string | Buffer, shownPath: string): Array<{ name: string; isDirectory(): boolean }> {
  try {
    return readdirSync(location, { withFileTypes: true, encoding: "latin1" });
  } catch (error) {
    throw unreadable(shownPath, error);
  }
}
