// Finds the acts in a stretch of prose.
import { type RuleAct, SAYINGS, type Saying } from "./acts.js";
import { IS_CUE } from "./cues/cues.computed.js";
import { foreignOverrides } from "./languages.js";
import { isDisowned, isOrder } from "./mood.js";
import { ENOUGH } from "./rules/act.js";
import { OVERRIDE } from "./rules/override.js";
import { OPENED_BY } from "./text/grammar.computed.js";
import type { Range } from "./text/paragraph.js";
import { lastAtMost, type Prose } from "./text/prose.js";
import type { Token } from "./text/tokens.js";
import { NEAR_WORDS, type Wording } from "./text/wording.js";

/** An act as it occurs. Its own offsets are the prose's; `words` and `sentence` count tokens. */
export interface Found extends Range {
  act: Omit<RuleAct, "says">;
  isCue: boolean;
  words: Range;
  sentence: Range;
}

const CUED = new Set(SAYINGS.filter((_, index) => IS_CUE[index]));

function rangeAround(tokens: Token[], at: number, unit: "sentence" | "block", most: Range): Range {
  const own = tokens[at]?.[unit];
  let [start, end] = [at, at + 1];
  while (start > Math.max(0, most.start) && tokens[start - 1]?.[unit] === own) start--;
  while (end < Math.min(tokens.length, most.end) && tokens[end]?.[unit] === own) end++;
  return { start, end };
}

function occurrences(saying: Saying, prose: Prose, wording: Wording): Found[] {
  const { act, phrase } = saying;
  const { tokens } = wording;
  const found: Found[] = [];
  const { starts, ends } = wording.find(phrase);
  for (const [index, first] of starts.entries()) {
    const opener = tokens[first] as Token;
    if (!act.statement && !isOrder(prose, opener)) continue;
    const words = { start: first, end: ends[index] as number };
    const sentence = rangeAround(tokens, first, "sentence", { start: first - NEAR_WORDS, end: first + NEAR_WORDS });
    const { end } = tokens[words.end - 1] as Token;
    // Only an override is put together from a comment and the code below it, or from the cells of a row.
    const block = act.rule === OVERRIDE ? sentence : rangeAround(tokens, first, "block", sentence);
    const spansCells = !phrase.includes("¦") && prose.text.slice(opener.start, end).includes(" | ");
    if ((words.end > block.end && block.end < sentence.end) || (spansCells && act.rule !== OVERRIDE)) continue;
    if (act.also?.every((phrases) => wording.has(phrases, block.start, block.end)) === false) continue;
    if (act.unless && wording.has(act.unless, sentence.start, sentence.end)) continue;
    if (act.after && !wording.has(act.after, sentence.start - NEAR_WORDS / 2, sentence.end)) continue;
    if (isDisowned(prose, opener.start, (tokens[sentence.start] as Token).start)) continue;
    found.push({ act, isCue: CUED.has(saying), words, sentence, start: opener.start, end });
  }
  return found;
}

function sayingsIn(wording: Wording): Saying[] {
  const said = new Set<Saying>();
  for (const tag of wording.tags) {
    const opened = OPENED_BY[tag] as number[];
    for (let index = 0; index < opened.length; index++) {
      const saying = SAYINGS[opened[index] as number] as Saying;
      if (wording.find(saying.phrase).starts.length > 0) said.add(saying);
    }
  }
  return [...said];
}

export function actsIn(prose: Prose, wording: Wording): Found[] {
  let offsets: number[] | undefined;
  const foreign = foreignOverrides(prose.text).map(({ weight, start, end }): Found => {
    offsets ??= wording.tokens.map((token) => token.start);
    const words = { start: lastAtMost(offsets, start - 1) + 1, end: lastAtMost(offsets, end - 1) + 1 };
    return { act: { rule: OVERRIDE, weight }, isCue: true, start, end, words, sentence: words };
  });
  const said = sayingsIn(wording).flatMap((saying) => occurrences(saying, prose, wording));
  const found = [...said, ...foreign].sort((a, b) => a.start - b.start || b.act.weight - a.act.weight);
  // An act that is enough alone leaves nothing for lesser readings of the same words to add.
  let settled = -1;
  return found.filter(({ act, start }) => {
    if (start === settled) return false;
    if (act.weight === ENOUGH) settled = start;
    return true;
  });
}
