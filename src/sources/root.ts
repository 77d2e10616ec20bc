import { existsSync, statSync } from "node:fs";
import path from "node:path";

/** The top of the repository that holds `folder`, found without starting git; undefined outside one. */
export function findRepositoryRoot(folder: string): string | undefined {
  for (let current = path.resolve(folder); ; current = path.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === path.dirname(current)) return undefined;
  }
}

/** Like git, this passes over an empty `.git` folder, such as sandboxes leave behind. A file is a worktree's link. */
function isRepository(folder: string): boolean {
  const marker = path.join(folder, ".git");
  return existsSync(`${marker}/HEAD`) || (existsSync(marker) && statSync(marker).isFile());
}
