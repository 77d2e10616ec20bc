// One way to follow links to settings files, so that a checkout on disk reads as its commit does.
import { posix, win32 } from "node:path";
import type { Tree } from "./tree.js";

export interface TreeWithLinks extends Tree {
  has(path: string): boolean;
  /** What the link at `path` points to; undefined for anything but a link. */
  linkAt(path: string): string | undefined;
}

/** `path` with no link left in it, or the link that leads out of the project, to nothing or in a circle. */
type Resolved = { path: string } | { deadEnd: string };

const MAX_LINKS = 16;

function resolve(tree: TreeWithLinks, start: string, names: string[], budget = { links: MAX_LINKS }): Resolved {
  let path = start;
  for (const name of names) {
    const step = posix.join(path, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === undefined) {
      path = step;
      continue;
    }
    if (win32.isAbsolute(target) || budget.links-- <= 0) return { deadEnd: step };
    const end = resolve(tree, path, target.split("/").filter(Boolean), budget);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path = end.path;
  }
  return { path };
}

/** Follows the relative links on a path that stay in the project. Any other reads as nothing, and lists as itself. */
export function followingLinks(tree: TreeWithLinks): Tree {
  return {
    read(path) {
      const end = resolve(tree, ".", path.split("/"));
      return "path" in end ? tree.read(end.path) : undefined;
    },
    list(path) {
      const end = resolve(tree, ".", path.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path + entry.path.slice(end.path.length) }));
    },
  };
}
