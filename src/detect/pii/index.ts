import type { RuleSet } from "../detector.js";

export const PII: RuleSet = { rules: [], detectors: [] };
