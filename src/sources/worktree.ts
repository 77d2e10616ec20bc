import { changesInWorktree, rawFields } from "./changes.js";
import { fileAt, type SourceFile } from "./file.js";
import { git, gitFailure, gitInBackground, type Repository } from "./git.js";

/** Git lists a repository inside this one by its folder alone. */
const untrackedFile = (rawPath: string): SourceFile =>
  rawPath.endsWith("/") ? { ...fileAt(rawPath.slice(0, -1)), type: "submodule" } : fileAt(rawPath);

export async function untrackedFiles(repository: Repository): Promise<SourceFile[]> {
  const args = ["ls-files", "-z", "--others", "--exclude-standard"];
  const { stdout, stderr } = await gitInBackground(repository, args);
  // Git only warns about a folder that it cannot open, and goes on without it.
  if (stderr.includes("could not open directory")) throw gitFailure(args, stderr);
  return rawFields(stdout).map(untrackedFile);
}

export function trackedFiles(repository: Repository): SourceFile[] {
  return rawFields(git(repository, ["ls-files", "-z", "-t", "--stage"])).map((record) => {
    const tab = record.indexOf("\t");
    const [tag, mode, oid] = record.slice(0, tab).split(" ");
    const file = fileAt(record.slice(tab + 1));
    if (mode === "160000") return { ...file, type: "submodule" };
    return tag === "S" ? { ...file, standInOid: oid } : file;
  });
}

/** What differs from `base` on disk, with the untracked files that git does not ignore. */
export async function changedFiles(
  repository: Repository,
  base: string,
  listing = untrackedFiles(repository),
): Promise<SourceFile[]> {
  const [changes, untracked] = await Promise.all([changesInWorktree(repository, base), listing]);
  const tracked = changes
    .filter(({ deleted }) => !deleted)
    .map(
      ({ file: { oid, type, ...file } }): SourceFile =>
        type === "submodule" ? { ...file, type } : { ...file, standInOid: oid },
    );
  return [...tracked, ...untracked];
}
