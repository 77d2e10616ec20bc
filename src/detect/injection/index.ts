import type { RuleSet } from "../detector.js";

export const INJECTION: RuleSet = { rules: [], detectors: [] };
