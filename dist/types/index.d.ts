import type { OutputFilter, PolicyConfig } from "./config/types.js";
import type { Finding, ScanTextOptions } from "./detect/finding.js";
import type { LintResult } from "./overlay/problem.js";
import type { PolicyResult } from "./policy/decision.js";
import type { Policy, PolicyOptions } from "./policy/types.js";
export type { Adapter, OutputFilter, PolicyConfig } from "./config/types.js";
export type { CustomRule, Finding, Kind, ScanTextOptions, Severity } from "./detect/finding.js";
export type { LintResult, OverlayProblem } from "./overlay/problem.js";
export type { PolicyDecision, PolicyResult } from "./policy/decision.js";
export type { AuditDecision, AuditEvent, Policy, PolicyGate, PolicyOptions } from "./policy/types.js";
export { type CheckCommandOptions, checkCommand } from "./shell/check.js";
/** The findings in a text, as a scan of a file at `options.path` would give them. */
export declare const scanText: (text: string, options?: ScanTextOptions) => Finding[];
/** What `forge overlay lint --format json` prints for the project at `root`. */
export declare const lintOverlays: (root: string) => LintResult;
/** The five gates of a config's `policy` block. Throws when the block is not valid. */
export declare const createPolicy: (policy?: PolicyConfig, options?: PolicyOptions) => Policy;
/** Denies if a `block` pattern matches `content` as given; otherwise applies every `redact` pattern in turn. */
export declare const applyOutputPolicy: (content: string, filters: readonly OutputFilter[]) => PolicyResult;
