import type { RuleSet } from "../detector.js";
import { ESCAPES } from "./escapes.js";
import { NOTEBOOK_CELLS } from "./notebooks.js";
import { ENCODED_RUNS } from "./runs.js";
import { WIDE_STRINGS } from "./wide.js";

export const ENCODED: RuleSet = { rules: [], detectors: [ENCODED_RUNS, ...ESCAPES, NOTEBOOK_CELLS, WIDE_STRINGS] };
