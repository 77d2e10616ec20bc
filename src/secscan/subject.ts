import { type Change, changesInCommit, changesInIndex, changesInWorktree } from "../sources/changes.js";
import { diskTree } from "../sources/disk-tree.js";
import type { SourceFile } from "../sources/file.js";
import { commitTree, listCommit, listIndex } from "../sources/git-tree.js";
import { namedFiles } from "../sources/paths.js";
import type { Tree } from "../sources/tree.js";
import { changedFiles, trackedFiles, untrackedFiles } from "../sources/worktree.js";
import type { ScanRequest } from "./request.js";
import type { Notice } from "./result.js";

const surviving = (changes: Change[]): SourceFile[] =>
  changes.filter(({ deleted }) => !deleted).map(({ file }) => file);

async function listFiles({ repository, subject, base }: ScanRequest, notices: Notice[]): Promise<SourceFile[]> {
  switch (subject.from) {
    case "worktree":
      return base && !subject.whole
        ? changedFiles(repository, base)
        : [...trackedFiles(repository), ...(await untrackedFiles(repository))];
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
      return files;
    }
  }
}

/** The subject's files, each once: overlapping paths and unmerged files list some twice. */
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
export function treeOfSubject({ repository, subject }: ScanRequest): Tree {
  return subject.from === "commit" ? commitTree(repository, subject.commit) : diskTree(repository.root);
}
