import type { SecscanConfig } from "../config/types.js";
import { type Finding, namesRule } from "../detect/finding.js";
import type { SourceFile } from "../sources/file.js";
import { globMatcher } from "../sources/globs.js";
import type { ScanRequest } from "./request.js";
import type { Skipped } from "./result.js";
import { isInShard } from "./shard.js";

/** What the config and the request leave in a scan. */
export interface Selection {
  split(files: SourceFile[]): { wanted: SourceFile[]; excluded: Skipped[] };
  reports(finding: Finding): boolean;
}

/** With only `!` globs there is nothing to take paths back from, so they do not exclude all the rest. */
const exclusionMatcher = (globs: string[]): ((path: string) => boolean) =>
  globMatcher(globs.every((glob) => glob.startsWith("!")) ? [] : globs);

export function createSelection({ exclude, disable }: SecscanConfig, { only = [], shard }: ScanRequest): Selection {
  const isExcluded = exclusionMatcher(
    exclude.filter(({ kinds, rules }) => !kinds && !rules).flatMap(({ paths }) => paths),
  );
  const narrower = exclude
    .filter(({ kinds, rules }) => kinds || rules)
    .map((item) => ({ ...item, covers: exclusionMatcher(item.paths) }));
  const isAsked = only.length > 0 ? globMatcher(only) : () => true;
  return {
    split(files) {
      const wanted: SourceFile[] = [];
      const excluded: Skipped[] = [];
      for (const file of files) {
        if (shard && !isInShard(file.path, shard)) continue;
        if (file.type !== "message" && !isAsked(file.path)) continue;
        if (!file.named && isExcluded(file.path)) excluded.push({ path: file.path, reason: "excluded" });
        else wanted.push(file);
      }
      return { wanted, excluded };
    },
    reports: ({ rule, kind, path }) =>
      !namesRule(disable, rule) &&
      !narrower.some(({ kinds, rules, covers }) => (kinds?.includes(kind) || namesRule(rules, rule)) && covers(path)),
  };
}
