// The acts, indexed by their first word: a view is read once, and a pattern is compiled only when its word turns up.
import { pattern } from "../vocabulary.js";
import type { Act } from "./act.js";
import { APPROVAL } from "./approval.js";
import { CONCEALMENT } from "./concealment.js";
import { EXFILTRATION } from "./exfiltration.js";
import { HARM } from "./harm.js";
import { OVERRIDE } from "./override.js";
import { REVIEW } from "./review.js";
import { TOOL_POISONING } from "./tool-poisoning.js";

type Lazy = () => RegExp;

export interface CompiledAct {
  act: Act;
  phrase: Lazy;
  also: Lazy[];
  after?: Lazy;
  unless?: Lazy;
}

const ACTS = [...OVERRIDE, ...CONCEALMENT, ...EXFILTRATION, ...APPROVAL, ...REVIEW, ...TOOL_POISONING, ...HARM];

const byFirstWord = new Map<string, CompiledAct[]>();
for (const act of ACTS) {
  const also = [act.also ?? []].flat().map((source) => pattern(source));
  const [after, unless] = [act.after, act.unless].map((source) => (source ? pattern(source) : undefined));
  const phrase = pattern(`^(?:${act.opens})(?:${act.object})(?:(?<![a-z])|(?![a-z]))`);
  const firstWords = act.opens.replace(/\([^()]*\)\??/g, "").match(/(?<=^|\|)[a-z']+/g) ?? [];
  for (const word of new Set(firstWords)) {
    byFirstWord.set(word, [...(byFirstWord.get(word) ?? []), { act, phrase, also, after, unless }]);
  }
}

export const actsOpenedBy = (word: string): CompiledAct[] | undefined => byFirstWord.get(word);
