import type { Detector } from "../detector.js";
import { readAround } from "./passage.lazy.js";

export const PHRASE_DETECTOR: Detector = {
  kind: "prompt-injection",
  triggers: { wordStart: ["instructions", "disregard"] },
  inspect: (source, at) => readAround(source, at),
};
