import path from "node:path";

/** The user's own folder for what only makes us faster; undefined when there is none, or it lies inside `root`. */
export function userCacheFolder(root: string): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && path.join(HOME, ".cache"));
  if (!folder || !path.isAbsolute(folder) || (folder + path.sep).startsWith(root + path.sep)) return undefined;
  return path.join(folder, "forge-guardrails");
}
