import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { ForgeError } from "../base/errors.js";
import { globMatcher, withLiteralParentheses } from "../base/globs.js";
import { unlessAbsent } from "./disk-tree.js";
import type { SourceFile } from "./file.js";
import { filesBelow } from "./folder.js";
import { filesMatching } from "./globbed.lazy.js";
import { findRepositoryRoot } from "./root.js";
import { trackedFiles, untrackedFiles } from "./worktree.js";

/** The files that a person's files, folders and globs name. One that names nothing is an error, not a clean scan. */
export async function namedFiles(
  root: string,
  cwd: string,
  names: string[],
): Promise<{ files: SourceFile[]; emptyFolders: string[] }> {
  const found: SourceFile[][] = [];
  for (const name of names) found.push(await filesNamed(root, cwd, name));
  return { files: found.flat(), emptyFolders: names.filter((_, index) => found[index]?.length === 0) };
}

async function filesNamed(root: string, cwd: string, name: string): Promise<SourceFile[]> {
  const target = path.resolve(cwd, name);
  const stats = unlessAbsent(name, () => statSync(target));
  if (!stats) return globbedFiles(root, cwd, name);
  if (stats.isFile()) return [{ path: fromRoot(root, path.dirname(target)) + path.basename(target), named: true }];
  if (!stats.isDirectory()) throw new ForgeError(`${name} is neither a file nor a folder`);
  return below(fromRoot(root, target), await filesIn(target));
}

/** Whether the same names cover a path from the root, though it may be gone from disk. */
export function namedPathMatcher(root: string, cwd: string, names: string[]): (file: string) => boolean {
  const named = names.map((name) => path.relative(root, path.resolve(cwd, name)).replaceAll(path.sep, "/"));
  const matches = globMatcher(named.map((name) => (name ? `/${name}` : ".")));
  return (file) => matches(file) || named.some((name) => `${file}/`.startsWith(`${name}/`));
}

async function globbedFiles(root: string, cwd: string, name: string): Promise<SourceFile[]> {
  const { base, glob } = picomatch.scan(withLiteralParentheses(name.replaceAll(path.sep, "/")));
  if (!glob) throw new ForgeError(`no such file or folder: ${name}`);
  const folder = path.resolve(cwd, base);
  const isFolder = unlessAbsent(name, () => statSync(folder))?.isDirectory();
  const found = isFolder ? await filesIn(folder, [glob, `${glob}/**/*`]) : [];
  if (found.length === 0) throw new ForgeError(`no file matches ${name} (a glob leaves out what git ignores)`);
  return below(fromRoot(root, folder), found);
}

/** A folder's files, from that folder: all but `.git` and what git ignores. */
async function filesIn(folder: string, globs?: string[]): Promise<SourceFile[]> {
  if (!findRepositoryRoot(realpathSync(folder))) return globs ? filesMatching(folder, globs) : filesBelow(folder);
  const untracked = (await untrackedFiles({ root: folder })).map(async (file) =>
    file.type === "submodule" ? below(`${file.path}/`, await filesIn(path.join(folder, file.path))) : file,
  );
  const files = [...trackedFiles({ root: folder }), ...(await Promise.all(untracked)).flat()];
  const matches = globs && picomatch(globs, { dot: true, flags: "s" });
  return matches ? files.filter((file) => matches(file.path)) : files;
}

/** The prefix of a folder's files: empty for the root, else ending in a slash. */
function fromRoot(root: string, folder: string): string {
  const relative = path.relative(realpathSync.native(root), realpathSync.native(folder));
  if (path.isAbsolute(relative)) throw new ForgeError(`${folder} is on another drive; run the scan from there`);
  return relative ? `${relative.replaceAll(path.sep, "/")}/` : "";
}

function below(prefix: string, files: SourceFile[]): SourceFile[] {
  if (!prefix) return files;
  const rawPrefix = Buffer.from(prefix).toString("latin1");
  return files.map((file) => ({
    ...file,
    path: prefix + file.path,
    rawPath: file.rawPath && rawPrefix + file.rawPath,
  }));
}
