import { Rank, type Source } from "../detector.js";
import type { Rule } from "../finding.js";
import { matchAt } from "../patterns.js";
import type { Context } from "./context.js";
import { doubtAboutPerson } from "./samples.js";

/** A run of digits and the separators between them. */
export interface NumberRun {
  source: Source;
  start: number;
  end: number;
  digitCount: number;
  /** Worked out at the first call, since most runs fail a cheaper check. */
  context(): Context;
}

export const REMOVE_PERSONAL_DATA =
  "Remove it, or replace it with a made-up value; if it was pushed, follow your process for exposed personal data.";

export function report(source: Source, rule: Rule, start: number, end: number): true {
  const doubt = doubtAboutPerson(source, start, end);
  source.report({ rule, start, end, value: source.decode(start, end), rank: Rank.personalData, doubt });
  return true;
}

const JOINED_BEFORE = /(?:(?<!\\)[nrt]|[^\Wnrt]|\w-|\d[./]|[$#]\.|[\s(,=:-]\.)$/;
const JOINED_AFTER = /^(?:[\w@%]|-\w|[./]\d)/;

/** Whether a range is a value of its own, rather than a piece of a hash, an id, a path or a fraction. */
export function standsAlone(text: string, start: number, end: number): boolean {
  return !JOINED_BEFORE.test(text.slice(Math.max(0, start - 2), start)) && !JOINED_AFTER.test(text.slice(end, end + 2));
}

const MAX_LETTERS_BEFORE = 8;
const MAX_LETTERS_AFTER = 12;

/** A run with room for the letters that an id can have on either side. */
export const surroundings = ({ source, start, end }: NumberRun): [from: number, to: number] => [
  Math.max(0, start - MAX_LETTERS_BEFORE),
  Math.min(source.text.length, end + MAX_LETTERS_AFTER),
];

/** The ranges that match a global `shape`, stand alone, and overlap a run. */
export function matchesAround(run: NumberRun, shape: RegExp): [number, number][] {
  const { source, start, end } = run;
  const [from, to] = surroundings(run);
  const around = source.text.slice(from, to);
  const ranges: [number, number][] = [];
  for (let found = matchAt(shape, around, 0); found; found = shape.exec(around)) {
    const [first, last] = [from + found.index, from + shape.lastIndex];
    if (first < end && last > start && standsAlone(source.text, first, last)) ranges.push([first, last]);
  }
  return ranges;
}
