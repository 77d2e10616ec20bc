import { type Change, changesInCommit, changesInIndex, changesInWorktree } from "../sources/changes.js";
import { checkoutTree } from "../sources/checkout-tree.js";
import { diskTree } from "../sources/disk-tree.js";
import type { SourceFile } from "../sources/file.js";
import type { Repository } from "../sources/git.js";
import { commitTree, filesInIndex, listCommit, listIndex } from "../sources/git-tree.js";
import { followingLinks } from "../sources/links.js";
import { namedFiles } from "../sources/paths.lazy.js";
import { differsAt, type Tree } from "../sources/tree.js";
import { changedFiles, trackedFiles, untrackedFiles } from "../sources/worktree.js";
import { waiverFileOf } from "./change-name.js";
import type { ScanRequest } from "./request.js";
import type { Notice } from "./result.js";

const surviving = (changes: Change[]): SourceFile[] =>
  changes.filter(({ deleted }) => !deleted).map(({ file }) => file);

async function listFiles(request: ScanRequest, notices: Notice[]): Promise<SourceFile[]> {
  const { repository, subject, base, untracked } = request;
  switch (subject.from) {
    case "worktree":
      if (subject.committed) {
        const committed = { from: "commit", commit: subject.committed, whole: subject.whole } as const;
        const edited = await changedFiles(repository, subject.committed, untracked);
        return edited.concat(await listFiles({ ...request, subject: committed }, notices));
      }
      return base && !subject.whole
        ? changedFiles(repository, base, untracked)
        : [...trackedFiles(repository), ...(await (untracked ?? untrackedFiles(repository)))];
    case "index":
      return subject.since ? surviving(changesInIndex(repository, subject.since)) : listIndex(repository);
    case "commit":
      return base && !subject.whole
        ? surviving(changesInCommit(repository, base, subject.commit))
        : listCommit(repository, subject.commit);
    case "paths": {
      const { files, emptyFolders } = await namedFiles(repository.root, subject.cwd, subject.paths);
      for (const folder of emptyFolders) {
        notices.push({
          level: "warning",
          message: `${folder} is empty, or git ignores all of it; name a file to scan it anyway`,
        });
      }
      return subject.committed ? files.concat(asCommitted(repository, subject.committed, files)) : files;
    }
  }
}

function asCommitted(repository: Repository, commit: string, files: SourceFile[]): SourceFile[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return listCommit(repository, commit, [...byPath.keys()])
    .filter(({ path }) => byPath.has(path))
    .map((entry) => ({ ...byPath.get(entry.path), ...entry }));
}

/** Each version of the subject's files once: overlapping paths list some twice. */
export async function filesOfSubject(request: ScanRequest, notices: Notice[]): Promise<SourceFile[]> {
  const files = new Map<string, SourceFile>();
  for (const file of await listFiles(request, notices)) {
    const key = (file.rawPath ?? file.path) + (file.oid ?? "");
    if (file.named || !files.has(key)) files.set(key, file);
  }
  return [...files.values()];
}

export async function changesOfSubject({ repository, subject }: ScanRequest, base: string): Promise<Change[]> {
  if (subject.from === "commit") return changesInCommit(repository, base, subject.commit);
  return subject.from === "index" ? changesInIndex(repository, base) : changesInWorktree(repository, base);
}

/** Where the subject's own config and waivers are. */
export function treeOfSubject({ repository, subject, change }: ScanRequest, notices: Notice[] = []): Tree {
  if (subject.from === "commit") return commitTree(repository, subject.commit);
  const disk = diskTree(repository.root);
  if (subject.from !== "index") return subject.committed ? checkoutTree(repository, subject.committed) : disk;

  // A waiver that the commit will not hold must not let it pass.
  const file = waiverFileOf(change);
  if (!disk.read(file)) return disk;
  const index = followingLinks(filesInIndex(repository));
  if (differsAt(file, disk, index))
    notices.push({ level: "warning", message: `Only what is staged of ${file} counts; stage it with git add.` });
  return { ...disk, read: (path) => (path === file ? index : disk).read(path) };
}
