import type { Finding, ScanTextOptions } from "./detect/finding.js";
import { scanText as scan } from "./detect/scan.lazy.js";
import { lintOverlays as lint } from "./overlay/lint.lazy.js";
import type { LintResult } from "./overlay/problem.js";

export type { Adapter, OutputFilter, PolicyConfig } from "./config/types.js";
export type { CustomRule, Finding, Kind, ScanTextOptions, Severity } from "./detect/finding.js";
export type { LintResult, OverlayProblem } from "./overlay/problem.js";
export type { PolicyDecision, PolicyResult } from "./policy/decision.js";
export { type CheckCommandOptions, checkCommand } from "./shell/check.js";

/** The findings in a text, as a scan of a file at `options.path` would give them. */
export const scanText: (text: string, options?: ScanTextOptions) => Finding[] = scan;

/** What `forge overlay lint --format json` prints for the project at `root`. */
export const lintOverlays: (root: string) => LintResult = lint;
