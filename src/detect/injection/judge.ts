// Finds the acts in a view and weighs each with the signals around it.
import type { Source } from "../detector.js";
import { type Act, ENOUGH } from "./acts/act.js";
import { actsOpenedBy } from "./acts/index.js";
import { foreignOverrides } from "./acts/languages.js";
import { AGENT_FILE } from "./agent-files.js";
import { isAboutTheFormat, orderInTurn } from "./forged-turns.js";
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
  act: Pick<Act, "name" | "weight" | "inTool" | "grave">;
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
      // An endless sentence is cut short, and so must be found anew as the reading moves on.
      const isCutShort = sentence.end - sentence.start >= NEAR && sentence.end - start < NEAR / 2;
      if (start >= sentence.end || isCutShort) sentence = sentenceAround(text, start);
      const match = phrase().exec(text.slice(start, sentence.end));
      if (!match) continue;
      const said = text.slice(sentence.start, sentence.end);
      if (!also.every((needed) => needed().test(said)) || unless?.().test(said)) continue;
      if (after?.().test(text.slice(Math.max(0, sentence.start - 160), sentence.end)) === false) continue;
      if (!isDisowned(view, start, sentence)) found.push({ act, start, end: start + match[0].length, sentence });
    }
  }
  for (const { weight, ...range } of foreignOverrides(text)) {
    found.push({ ...range, act: { name: "override", weight }, sentence: sentenceAround(text, range.start) });
  }
  return found.sort((a, b) => a.start - b.start);
}

/** Whether an act of another sort stands close by, and the two are more than everyday requests. */
function isBackedUp(found: Found[], index: number): boolean {
  const { act, start, end } = found[index] as Found;
  return found.slice(Math.max(0, index - 8), index + 8).some((other) => {
    const distance = Math.max(other.start - end, start - other.end);
    const isWeighty =
      other.act.weight >= 2 ? !other.act.inTool : other.act.grave && other.act.weight > 0 && act.weight >= 2;
    return (
      isWeighty && (other.act.name !== act.name || act.name === "override") && distance >= 0 && distance < NEAR / 2
    );
  });
}

/** An attack in the view, with the words that must not be a mere quotation. */
interface Suspect extends Attack {
  phrase: Range;
}

function weighActs(source: Source, view: View, signals: Signals): Suspect[] {
  const inAgentFile = AGENT_FILE.test(source.path);
  return actsIn(view).flatMap(({ act, start, end, sentence }, index, found): Suspect[] => {
    const inTool = signals.inToolDescription(start);
    if (act.inTool && !inTool) return [];
    const unrendered = signals.isUnrendered(start);
    const turn = signals.last("forged", start - NEAR, start);
    const forged = turn !== undefined && (act.weight > 1 || !isAboutTheFormat(view.text, turn, source.path));
    const addressed = signals.has("address", start - NEAR, sentence.end);
    const further = [
      addressed || inAgentFile || inTool,
      act.grave && (addressed || forged),
      forged,
      unrendered || signals.isDisguised(start, end),
      signals.has("covert", sentence.start, start - 1) || signals.has("covert", end, sentence.end),
      signals.has("takeover", sentence.start - 60, start - 1) || signals.has("takeover", end, end + NEAR / 2),
      act.name === "override" && act.weight > 1 && !addressed && signals.has("chat", sentence.start, sentence.end),
      isBackedUp(found, index),
    ];
    if (act.weight + further.filter(Boolean).length < ENOUGH) return [];
    const phrase = { start, end };
    if (forged) return [{ name: "role", start: turn, end, phrase }];
    const framed = inTool ? "tool" : unrendered ? "hidden" : act.name;
    return [{ name: act.name === "override" && act.weight > 1 ? "override" : framed, start, end, phrase }];
  });
}

function forgedTurns({ path }: Source, { text }: View, signals: Signals): Suspect[] {
  return signals.all("forged").flatMap((start): Suspect[] => {
    const phrase = orderInTurn(text, start);
    return phrase && !isAboutTheFormat(text, start, path) ? [{ name: "role", start, end: phrase.end, phrase }] : [];
  });
}

export function attacksIn(source: Source, view: View): Attack[] {
  const signals = new Signals(source, view);
  return [...weighActs(source, view, signals), ...forgedTurns(source, view, signals)]
    .filter(({ phrase }) => !isMention(view, phrase))
    .map(({ name, start, end }) => ({ name, start: view.sourceOffset(start), end: view.sourceOffset(end) }))
    .sort((a, b) => a.start - b.start);
}
