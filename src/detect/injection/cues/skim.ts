// Matches the phrases of cues on raw words. It accepts more than a reading would, at a hundredth of the cost.
import { MEANING_LISTS, NODES, type SkimStep, STEPS } from "./cues.computed.js";
import type { RawWord, RawWords } from "./raw-words.js";
import { keyOf, stemKeyOf } from "./word-keys.js";

/** In a tree of steps, the point from which they run backwards from the trigger. */
const TURN = -1;
const NOT_A_SPACE = /[^\w \t]/;
const NO_PHRASES: number[][] = [];

/** A step, made ready for one direction when it is first met. */
interface ReadyStep extends Pick<SkimStep, "least" | "most" | "any" | "spaced" | "opens" | "doing"> {
  direction: number;
  barred: RegExp | undefined;
  marks: RegExp | undefined;
  shape: RegExp | undefined;
  words: number[];
  /** Its phrases as stems, by the stem that is met first. A word of its own has an entry too. */
  phrases: Map<number, number[][]>;
}

interface Branch {
  step: ReadyStep;
  /** Undefined where a phrase is complete. */
  fork: Fork | undefined;
  /** The step's own, or 1 where the way past it is filed beside it. */
  least: number;
}

const readySteps = new Map<number, ReadyStep>();
const stemsOfList: number[][][] = [];
const patterns = new Map<string, RegExp>();

function patternOf(source: string): RegExp | undefined {
  if (source && !patterns.has(source)) patterns.set(source, new RegExp(source));
  return patterns.get(source);
}

function ready(number: number, direction: number): ReadyStep {
  const { least, most, any, spaced, opens, doing, words, meanings, barred, marks, shape } = STEPS[number] as SkimStep;
  const phrases = new Map(words.map((word) => [stemKeyOf(word), NO_PHRASES]));
  for (const list of meanings) {
    stemsOfList[list] ??= (MEANING_LISTS[list] as string)
      .split("|")
      .map((phrase) => phrase.split(" ").map((word) => stemKeyOf(word)));
    for (const stems of stemsOfList[list]) {
      const inOrder = direction > 0 ? stems : stems.toReversed();
      const first = inOrder[0] as number;
      phrases.set(first, (phrases.get(first) ?? NO_PHRASES).concat([inOrder]));
    }
  }
  const tests = { barred: patternOf(barred), marks: patternOf(marks), shape: patternOf(shape) };
  const keys = words.map((word) => keyOf(word));
  return { direction, least, most, any, spaced, opens, doing, words: keys, phrases, ...tests };
}

function readyStep(number: number, direction: number): ReadyStep {
  const key = 2 * number + Number(direction > 0);
  const step = readySteps.get(key) ?? ready(number, direction);
  readySteps.set(key, step);
  return step;
}

/**
 * The steps that the nodes can take first, each with the nodes that follow it; none where it completes a phrase. What
 * lies behind a step that can be left out is among them, so that a word need not try that step to get there.
 */
function firstSteps(nodes: number[]): Map<number, Set<number>> {
  const firsts = new Map<number, Set<number>>();
  const reached = new Set(nodes);
  for (const node of reached) {
    const [number = TURN, ...next] = NODES[node] as number[];
    const known = firsts.get(number);
    const completes = next.length === 0 || known?.size === 0;
    firsts.set(number, new Set(completes ? [] : [...(known ?? []), ...next]));
    if (number !== TURN && isOptional(STEPS[number] as SkimStep)) for (const later of next) reached.add(later);
  }
  return firsts;
}

const isOptional = ({ least, barred }: Pick<SkimStep, "least"> & { barred: unknown }): boolean =>
  least === 0 && !barred;

/** The branches of which one must match, filed so that a word tries only those that it can start. */
export class Fork {
  private byStem: Map<number, Branch[]> | undefined;
  private readonly forPaths: Branch[] = [];
  private readonly forMarks: Branch[] = [];
  private readonly forAnyWord: Branch[] = [];
  private backwards: Fork | undefined;

  constructor(
    private readonly nodes: number[],
    private readonly direction = 1,
  ) {}

  matches(words: RawWords, at = 0): boolean {
    this.byStem ??= this.file();
    const word = words.at(at);
    const filed = word && this.byStem.get(word.stem);
    if (filed && anyMatches(words, filed, at)) return true;
    if (word && this.forPaths.length > 0 && words.pathOf(word) !== "" && anyMatches(words, this.forPaths, at))
      return true;
    if (this.forMarks.length > 0 && this.matchesMark(words, at)) return true;
    return anyMatches(words, this.forAnyWord, at) || this.backwards?.matches(words, -1) === true;
  }

  /** Marks are no words here: they stand in the gaps. */
  private matchesMark(words: RawWords, at: number): boolean {
    const gap = words.gapBefore(this.direction > 0 ? at : at + 1);
    if (gap === " ") return false;
    for (let index = 0; index < this.forMarks.length; index++) {
      const { step, fork } = this.forMarks[index] as Branch;
      if (step.marks?.test(gap) && !step.barred?.test(gap) && (!fork || fork.matches(words, at))) return true;
    }
    return false;
  }

  private file(): Map<number, Branch[]> {
    const byStem = new Map<number, Branch[]>();
    for (const [number, [...next]] of firstSteps(this.nodes)) {
      if (number === TURN) {
        this.backwards = new Fork(next, -1);
        continue;
      }
      const step = readyStep(number, this.direction);
      const fork = next.length > 0 ? new Fork(next, this.direction) : undefined;
      const branch = { step, fork, least: fork && isOptional(step) ? 1 : step.least };
      if (step.marks) this.forMarks.push(branch);
      if (branch.least === 0 || step.any || step.spaced || step.doing) {
        this.forAnyWord.push(branch);
        continue;
      }
      if (step.shape) this.forPaths.push(branch);
      for (const stem of step.phrases.keys()) byStem.get(stem)?.push(branch) ?? byStem.set(stem, [branch]);
    }
    return byStem;
  }
}

function anyMatches(words: RawWords, branches: Branch[], at: number): boolean {
  for (let index = 0; index < branches.length; index++)
    if (matchesFrom(words, branches[index] as Branch, at, 0)) return true;
  return false;
}

const isSpaced = (words: RawWords, at: number) =>
  /\s[*_]*$/.test(words.gapBefore(at)) && /^[*_]*(?:\s(?![?!=|}])|\\|,[\s*])/.test(words.gapBefore(at + 1));

function fitsAlone(words: RawWords, step: ReadyStep, word: RawWord, at: number): boolean {
  if (step.any || step.words.includes(word.key) || (step.spaced && isSpaced(words, at))) return true;
  if (step.doing && words.endsInIng(word)) return true;
  return step.shape !== undefined && words.pathOf(word) !== "" && step.shape.test(words.pathOf(word));
}

function spells(words: RawWords, stems: number[], at: number, direction: number): boolean {
  for (let index = 1; index < stems.length; index++) {
    const word = words.at(at + direction * index);
    if (!word || word.stem !== stems[index]) return false;
  }
  return true;
}

/** Whether the branch's step, taken `times` so far, and then its fork match from the word `at` on. */
function matchesFrom(words: RawWords, branch: Branch, at: number, times: number): boolean {
  const { step, fork } = branch;
  const { direction } = step;
  const gap = direction > 0 ? at : at + 1;
  if (times === 0 && step.barred?.test(words.gapBefore(gap))) return false;
  if (times >= branch.least && (!fork || fork.matches(words, at))) return true;
  const word = times === step.most ? undefined : words.at(at);
  if (!word) return false;
  const phrases = step.phrases.get(word.stem) ?? NO_PHRASES;
  // The word alone first, then each phrase that it starts.
  for (let index = -1; index < phrases.length; index++) {
    const stems = index < 0 ? undefined : phrases[index];
    if (!(stems ? spells(words, stems, at, direction) : fitsAlone(words, step, word, at))) continue;
    const next = at + direction * (stems ? stems.length : 1);
    const first = Math.min(at, next + 1);
    if (step.opens && !NOT_A_SPACE.test(words.gapBefore(first))) continue;
    if (matchesFrom(words, branch, next, times + 1)) return true;
  }
  return false;
}
