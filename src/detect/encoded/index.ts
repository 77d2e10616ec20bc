import type { RuleSet } from "../detector.js";

export const ENCODED: RuleSet = { rules: [], detectors: [] };
