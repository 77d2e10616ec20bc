import type { RuleSet } from "../detector.js";
import { INVISIBLE_DETECTORS } from "./invisible.js";
import { PHRASE_DETECTORS } from "./phrases.js";
import { CLASSES } from "./rules.js";

export const INJECTION: RuleSet = {
  rules: Object.values(CLASSES).map(({ rule }) => rule),
  detectors: [...INVISIBLE_DETECTORS, ...PHRASE_DETECTORS],
};
