import { existsSync } from "node:fs";
import path from "node:path";

/** The top of the repository that holds `folder`, found without starting git; undefined outside one. */
export function findRepositoryRoot(folder: string): string | undefined {
  for (let current = path.resolve(folder); ; current = path.dirname(current)) {
    if (existsSync(path.join(current, ".git"))) return current;
    if (current === path.dirname(current)) return undefined;
  }
}
