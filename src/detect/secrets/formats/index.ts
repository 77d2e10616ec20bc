import type { RuleSet } from "../../detector.js";

export const FORMATS: RuleSet = { rules: [], detectors: [] };
