import type { Detector, RuleSet } from "../../detector.js";
import { Entry } from "./entry.js";
import { ARMOURED_KEYS, KUBECONFIG_KEYS, PUTTY_KEYS } from "./keys/armoured.js";
import { KEY_RULES } from "./keys/rules.js";
import { prefixedDetector } from "./prefixed.js";
import { TOKEN_FORMATS } from "./tables/index.js";
import { keywordDetector, markedDetector } from "./unprefixed.js";

const entries = TOKEN_FORMATS.map((format) => new Entry(format));

function unprefixedDetectors(entry: Entry): Detector[] {
  const { marked, near } = entry.format;
  return [
    ...(marked ? [markedDetector(entry, marked.marks, marked.shapes)] : []),
    ...(near ? [keywordDetector(entry, near)] : []),
  ];
}

export const FORMATS: RuleSet = {
  rules: [...entries.map(({ rule }) => rule), ...Object.values(KEY_RULES)],
  detectors: [
    prefixedDetector(entries),
    ...entries.flatMap(unprefixedDetectors),
    ARMOURED_KEYS,
    PUTTY_KEYS,
    KUBECONFIG_KEYS,
  ],
};
