import type { Detector, RuleSet } from "./detector.js";
import { ENCODED } from "./encoded/index.js";
import type { Rule } from "./finding.js";
import { INJECTION } from "./injection/index.js";
import { PII } from "./pii/index.js";
import { CONTEXTUAL } from "./secrets/contextual/index.js";
import { FORMATS } from "./secrets/formats/index.js";

const RULE_SETS: RuleSet[] = [FORMATS, CONTEXTUAL, ENCODED, INJECTION, PII];

export const UNREADABLE_ARCHIVE: Rule = {
  id: "unreadable-archive",
  kind: "secret",
  title: "Archive that could not be searched",
  description: "A zip, tar or gzip file that is encrypted, corrupt, or past the limits on depth and expanded size.",
  help: "Commit the contents unpacked, or check them yourself and waive the finding. The waiver ends when the archive changes.",
};

export const BUILT_IN_RULES: Rule[] = [...RULE_SETS.flatMap((set) => set.rules), UNREADABLE_ARCHIVE];
export const BUILT_IN_DETECTORS: Detector[] = RULE_SETS.flatMap((set) => set.detectors);
