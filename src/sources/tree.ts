export interface TreeEntry {
  /** From the root, with forward slashes. */
  path: string;
  type: "file" | "executable" | "symlink" | "submodule";
}

/** A read-only view of a project, on disk or in a commit. */
export interface Tree {
  /** A file's bytes; undefined when there is no such file. */
  read(path: string): Uint8Array | undefined;
  /** Every entry at or below `path`, sorted; none when it does not exist. */
  list(path: string): TreeEntry[];
}

export const EMPTY_TREE: Tree = { read: () => undefined, list: () => [] };

export const isRegularFile = ({ type }: Pick<TreeEntry, "type">): boolean => type === "file" || type === "executable";

/** Whether two trees hold different things at `path`, line endings aside. */
export function differsAt(path: string, one: Tree, other: Tree): boolean {
  const [a, b] = [one.read(path), other.read(path)].map(
    (bytes) => bytes && Buffer.from(bytes).toString("latin1").replaceAll("\r", ""),
  );
  return a !== b;
}
