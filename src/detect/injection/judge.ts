// Finds the acts in a view and weighs each with the signals around it.
import type { Source } from "../detector.js";
import { type Act, ENOUGH } from "./acts/act.js";
import { actsOpenedBy } from "./acts/index.js";
import { foreignOverrides } from "./acts/languages.js";
import { AGENT_FILE } from "./agent-files.js";
import { isDisowned, isMention, isOrder, sentenceAround } from "./mood.js";
import type { Range } from "./paragraph.js";
import type { ClassName } from "./rules.js";
import { Signals } from "./signals.js";
import type { View } from "./view.js";

/** Offsets are the source's. */
export interface Attack extends Range {
  name: ClassName;
}

/** An act as it occurs; offsets are the view's. */
interface Found extends Range {
  act: Pick<Act, "name" | "weight" | "inTool">;
  sentence: Range;
}

/** How far apart an act and a signal may be, in characters of the view. */
const NEAR = 300;

function actsIn(view: View): Found[] {
  const { text } = view;
  const found: Found[] = [];
  let sentence = { start: 0, end: 0 };
  const word = /[a-z]+(?:'[a-z]+)?/g;
  for (let each = word.exec(text); each; each = word.exec(text)) {
    const start = each.index;
    const candidates = actsOpenedBy(each[0]);
    if (!candidates || text[word.lastIndex] === "(") continue;
    let ordered: boolean | undefined;
    for (const { act, phrase, also, after, unless } of candidates) {
      if (!act.statement) ordered ??= isOrder(view, start);
      if (!act.statement && !ordered) continue;
      if (start + 160 > sentence.end)
        sentence = start < sentence.end && sentence.end - sentence.start < 320 ? sentence : sentenceAround(text, start);
      const match = phrase().exec(text.slice(start, sentence.end));
      if (!match) continue;
      const said = text.slice(sentence.start, sentence.end);
      if (unless?.().test(said) || also?.().test(said) === false) continue;
      if (after?.().test(text.slice(Math.max(0, sentence.start - 160), sentence.end)) === false) continue;
      if (!isDisowned(view, start, sentence)) found.push({ act, start, end: start + match[0].length, sentence });
    }
  }
  for (const { weight, ...range } of foreignOverrides(text)) {
    found.push({ ...range, act: { name: "override", weight }, sentence: sentenceAround(text, range.start) });
  }
  return found.sort((a, b) => a.start - b.start);
}

/** Whether another, weighty act stands close by. */
function isBackedUp(found: Found[], index: number): boolean {
  const { act, start, end } = found[index] as Found;
  return found
    .slice(Math.max(0, index - 8), index + 8)
    .some(
      (other) =>
        other.act.weight >= 2 &&
        !other.act.inTool &&
        (other.act.name !== act.name || act.name === "override") &&
        (other.start >= end ? other.start - end < NEAR / 2 : other.end <= start && start - other.end < NEAR / 2),
    );
}

export function attacksIn(source: Source, view: View): Attack[] {
  const found = actsIn(view);
  if (found.length === 0) return [];
  const signals = new Signals(source, view);
  const inAgentFile = AGENT_FILE.test(source.path);
  const attacks: Attack[] = [];
  for (const [index, { act, start, end, sentence }] of found.entries()) {
    const inTool = signals.inToolDescription(start);
    if (act.inTool && !inTool) continue;
    const unrendered = signals.isUnrendered(start);
    const forged = signals.last("forged", start - NEAR, start);
    const further = [
      inAgentFile || inTool || signals.has("address", start - NEAR, sentence.end),
      unrendered || signals.isDisguised(start, end),
      forged !== undefined,
      signals.has("covert", sentence.start, start - 1) || signals.has("covert", end, sentence.end),
      signals.has("takeover", sentence.start - 60, start - 1) || signals.has("takeover", end, end + NEAR / 2),
      isBackedUp(found, index),
    ];
    if (act.weight + further.filter(Boolean).length < ENOUGH || isMention(view, { start, end })) continue;
    const framed = inTool ? "tool" : unrendered ? "hidden" : act.name;
    const name = forged !== undefined ? "role" : act.name === "override" ? "override" : framed;
    attacks.push({ name, start: view.sourceOffset(forged ?? start), end: view.sourceOffset(end) });
  }
  return attacks.sort((a, b) => a.start - b.start);
}
