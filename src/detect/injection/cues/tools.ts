// Wakes the phrase rules in a tool's description, where milder words are an alarm.
import { BY_PATH, type Detector, type Source } from "../../detector.js";
import { endOf } from "../../patterns.js";
import { readAround } from "../passage.lazy.js";
import { pattern } from "../regex.js";
import { DESCRIPTION, TOOL_LIST, TOOL_MARK } from "../tool-marks.js";
import { TOOL_CUES, TOOL_TRIGGERS } from "./cues.computed.js";
import { RawWords } from "./raw-words.js";
import { Fork } from "./skim.js";

/** How many bytes an alarm may be from the mark of a tool. */
const REACH = 900;
/** So that a large file is never held as words. */
const WORDS_AT_A_TIME = 32;

/** Base64, up to the last stretch that a reading could join to what follows. It has no word, and a path only by name. */
const INSIDE_BLOB = /(?:(?!\/(?:etc|proc)\/)[A-Za-z\d+/]){200,65536}(?=[A-Za-z\d+/]{200})/y;

const ALARMS = new Fork(TOOL_CUES);
const isToolMark = pattern(TOOL_MARK, "i");
const isDescription = pattern(DESCRIPTION, "i");
const skimmedUpTo = new WeakMap<Source, number>();

function skim(source: Source, start: number, end: number): void {
  const { length } = source.text;
  let from = Math.max(skimmedUpTo.get(source) ?? 0, start);
  while (from < Math.min(end, length)) {
    from = Math.max(from, endOf(INSIDE_BLOB, source.text, from));
    const words = new RawWords(source, from);
    let index = 0;
    while (index < WORDS_AT_A_TIME && !ALARMS.matches(words, index)) index++;
    const word = words.at(index);
    if (index === WORDS_AT_A_TIME || !word) from = word?.start ?? length;
    else from = Math.max(readAround(source, word.start), word.end);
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
