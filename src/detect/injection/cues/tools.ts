// Wakes the phrase rules in a tool's description, where milder words are an alarm.
import { BY_PATH, type Detector, type Source } from "../../detector.js";
import { endOf } from "../../patterns.js";
import { readAround } from "../passage.lazy.js";
import { pattern } from "../regex.js";
import { DESCRIPTION, TOOL_LIST, TOOL_MARK } from "../tool-marks.js";
import { TOOL_CUES, TOOL_TRIGGERS } from "./cues.computed.js";
import { LONGEST_WORD, type RawWord, RawWords } from "./raw-words.js";
import { Fork } from "./skim.js";

/** How many bytes an alarm may be from the mark of a tool. */
const REACH = 900;
/** So that a large file is never held as words. */
const WORDS_AT_A_TIME = 32;
const ORDINARY_WORD = 24;

/** Digits or slashes come too often in it for hyphens to join words, and it stops at the only paths that it can spell. */
const BASE64 = /(?:[A-Za-z+_-]{0,100}[\d/](?!(?:etc|proc)\/)){0,2000}/y;

/** Where to go on, if `at` is inside a long run of base64: only its first and last words can join others. */
function pastBase64({ text }: Source, at: number): number {
  const end = endOf(BASE64, text, at) - LONGEST_WORD;
  return end - at > LONGEST_WORD ? end : at;
}

const ALARMS = new Fork(TOOL_CUES);
const isToolMark = pattern(TOOL_MARK, "i");
const isDescription = pattern(DESCRIPTION, "i");
const skimmedUpTo = new WeakMap<Source, number>();

/** The first of some words at which an alarm starts, or base64 does; otherwise the word after them. */
function nextStop(source: Source, from: number): { word: RawWord | undefined; isAlarm: boolean } {
  const words = new RawWords(source, from);
  for (let index = 0; ; index++) {
    const word = words.at(index);
    if (!word || index === WORDS_AT_A_TIME) return { word, isAlarm: false };
    if (index > 0 && word.end - word.start > ORDINARY_WORD && pastBase64(source, word.start) > word.start)
      return { word, isAlarm: false };
    if (ALARMS.matches(words, index)) return { word, isAlarm: true };
  }
}

function skim(source: Source, start: number, end: number): void {
  const { length } = source.text;
  let from = Math.max(skimmedUpTo.get(source) ?? 0, start);
  while (from < Math.min(end, length)) {
    const { word, isAlarm } = nextStop(source, from);
    if (!word) from = length;
    else from = isAlarm ? Math.max(readAround(source, word.start), word.end) : pastBase64(source, word.start);
  }
  skimmedUpTo.set(source, from);
}

function skimAroundMark(source: Source, at: number): void {
  const around = (before: number, after: number) => source.text.slice(Math.max(0, at - before), at + after);
  if (isToolMark().test(around(60, 30)) && isDescription().test(around(REACH, REACH)))
    skim(source, at - REACH, at + REACH);
}

export const TOOL_DESCRIPTIONS: Detector = {
  kind: "prompt-injection",
  triggers: { anyCase: TOOL_TRIGGERS, path: TOOL_LIST },
  // A list is skimmed whole, since only a reading sees a description through padding and escapes.
  inspect: (source, at, trigger) =>
    trigger === BY_PATH ? skim(source, 0, source.text.length) : skimAroundMark(source, at),
};
