import type { SecscanConfig } from "../config/types.js";
import type { Finding } from "../detect/finding.js";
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

export function createSelection({ exclude, disable }: SecscanConfig, { only = [], shard }: ScanRequest): Selection {
  const isExcluded = globMatcher(exclude.filter(({ kinds, rules }) => !kinds && !rules).flatMap(({ paths }) => paths));
  const narrower = exclude
    .filter(({ kinds, rules }) => kinds || rules)
    .map((item) => ({ ...item, covers: globMatcher(item.paths) }));
  const isAsked = only.length > 0 ? globMatcher(only) : () => true;
  const disabled = new Set(disable.map((id) => id.toLowerCase()));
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
      !disabled.has(rule.toLowerCase()) &&
      !narrower.some(({ kinds, rules, covers }) => (kinds?.includes(kind) || rules?.includes(rule)) && covers(path)),
  };
}
