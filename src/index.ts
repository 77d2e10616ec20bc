export type { Adapter, OutputFilter, PolicyConfig } from "./config/types.js";
export type { CustomRule, Finding, Kind, Severity } from "./detect/finding.js";
export type { LintResult, OverlayProblem } from "./overlay/problem.js";
export type { PolicyDecision, PolicyResult } from "./policy/decision.js";
