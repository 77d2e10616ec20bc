import type { SharedPolicy } from "../config/types.js";
import type { Confidence, Severity } from "../detect/finding.js";
import type { SourceFile } from "../sources/file.js";
import type { Repository } from "../sources/git.js";
import type { CommitRange } from "../sources/history.js";
import type { Shard } from "./result.js";

/**
 * Which files a scan reads. With `committed`, that commit's version of each file is read too, since a checkout is
 * shaped by the change's own `.gitattributes`.
 */
export type Subject =
  | { from: "worktree"; whole: boolean; committed?: string }
  /** What is staged since a commit; all of the index when there is none. */
  | { from: "index"; since: string | undefined }
  | { from: "commit"; commit: string; whole: boolean }
  /** Files, folders and globs, relative to `cwd`. The only subject that works outside git. */
  | { from: "paths"; paths: string[]; cwd: string; committed?: string };

/** Whose config and waivers count. */
export type Trust =
  /** The subject's own config, its change's waivers, and other changes' waivers that the base has too. */
  | { in: "head" }
  | {
      /** This commit's config and waivers; none when undefined. The subject's config is only validated. */
      in: "base";
      commit: string | undefined;
      /** Accepts the waivers that the subject adds or extends, which are otherwise pending. */
      confirm?: true;
    };

export interface ScanRequest {
  repository: Repository;
  subject: Subject;
  /** Undefined when there is nothing to compare with: every file is then part of the change. */
  base: string | undefined;
  trust: Trust;
  shared?: SharedPolicy;
  /** Already safe as a folder's name. */
  change: string;
  minSeverity?: Severity;
  minConfidence?: Confidence;
  /** Globs that narrow the scan. */
  only?: string[];
  onlyNew?: boolean;
  /** Also scans for secrets every commit that `head` reaches and `not` does not. All their objects must be present. */
  history?: CommitRange;
  shard?: Shard;
  /** The working tree's untracked files, where a door began to list them before it had the request. */
  untracked?: Promise<SourceFile[]>;
  onProgress?: (done: number, total: number) => void;
}
