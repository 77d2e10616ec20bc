import { openersOf } from "../phrase.js";
import type { Act } from "./act.js";
import { APPROVAL } from "./approval.js";
import { CONCEALMENT } from "./concealment.js";
import { EXFILTRATION } from "./exfiltration.js";
import { HARM } from "./harm.js";
import { HIDDEN } from "./hidden.js";
import { OVERRIDE } from "./override.js";
import { REVIEW } from "./review.js";
import { TOOL_POISONING } from "./tool-poisoning.js";

export interface Saying {
  act: Act;
  phrase: string;
}

const byOpener = new Map<string, Saying[]>();
for (const act of [OVERRIDE, CONCEALMENT, EXFILTRATION, APPROVAL, REVIEW, TOOL_POISONING, HARM, HIDDEN].flat()) {
  for (const phrase of [act.says].flat()) {
    const saying = { act, phrase };
    for (const tag of openersOf(phrase)) (byOpener.get(tag) ?? byOpener.set(tag, []).get(tag))?.push(saying);
  }
}

/** The phrases of acts that can open with one of these words or meanings. */
export function sayingsOpenedBy(tags: Iterable<string>): Saying[] {
  const sayings = new Set<Saying>();
  for (const tag of tags) for (const saying of byOpener.get(tag) ?? []) sayings.add(saying);
  return [...sayings];
}
