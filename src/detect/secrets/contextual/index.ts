import type { RuleSet } from "../../detector.js";

export const CONTEXTUAL: RuleSet = { rules: [], detectors: [] };
