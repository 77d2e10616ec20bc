// Derives from the rules which places deserve a reading. The rarest step of a phrase gives its triggers, and all its
// steps a branch in the tree that `skim.ts` follows outwards from a trigger.

import { alternativesOf } from "../../../base/literals.js";
import { SAYINGS } from "../acts.js";
import { SIGNAL_CUES, TOOL_ALARMS } from "../address.js";
import { LANGUAGES, unaccented } from "../languages.js";
import { MEANINGS } from "../lexicon/index.js";
import { any } from "../regex.js";
import { ENOUGH } from "../rules/act.js";
import { OVERRIDE } from "../rules/override.js";
import { FORGED_TURN } from "../rules/role-spoofing.js";
import { type Step, stepsOf } from "../text/phrase.js";
import { SENTENCE_AS_A_NAME } from "../text/tokens.js";
import { TOOL_MARK } from "../tool-marks.js";
import { costOf, piecesOf, shapesOfTag, triggersOf, wordsOfTag } from "./spellings.js";

/** A step of a phrase, less all that would only narrow it. Any one of its fields may let a word fit. */
export interface SkimStep extends Pick<Step, "least" | "most"> {
  words: string[];
  /** Indices into `MEANING_LISTS`. */
  meanings: number[];
  any: boolean;
  /** A pattern for the gap before the next word. */
  marks: string;
  /** A pattern that this gap must not match. */
  barred: string;
  /** A pattern for a path or an address. */
  shape: string;
  doing: boolean;
  spaced: boolean;
  opens: boolean;
}

/** What attacks turn on. These are worth a check in every file, common as some are. */
const PIVOTS = "@Dismiss @Orders @Charter @Unbound @Machine @Listener @Store @Conversation".split(" ");
const PIVOT_WORDS = new Set([...PIVOTS, "your"].flatMap(wordsOfTag));
/** An override whose other triggers would fire more often in a megabyte is made of everyday words. */
const DEAREST = 48;

const DASH = String.raw`-|\xe2|&`;
const MARKS: Record<string, string> = {
  ",": ",",
  ":": ":",
  ";": ";",
  "¦": "\\|",
  "—": DASH,
  $: String.raw`[,;:.!?|\n\r\\]|${DASH}`,
};

const piecesOfTag = (tag: string) => shapesOfTag(tag).flatMap(({ source }) => piecesOf(source));

function priceOf({ needs }: Step): number {
  if (!needs?.every((tag) => wordsOfTag(tag).length + shapesOfTag(tag).length > 0)) return Number.POSITIVE_INFINITY;
  const texts = needs.flatMap((tag) => (PIVOTS.includes(tag) ? [] : [...wordsOfTag(tag), ...piecesOfTag(tag)]));
  return texts.reduce((sum, text) => sum + (PIVOT_WORDS.has(text) ? 0 : costOf(text)), 4);
}

const tables = { lists: [] as string[], steps: [] as string[], nodes: [] as string[] };
const indexIn = (list: string[], text: string) => (list.includes(text) ? list.indexOf(text) : list.push(text) - 1);

function numberOf({ options, least, most }: Step): number {
  const firsts = options.flatMap((terms) => terms.slice(0, 1));
  const tags = firsts.flatMap(({ tag, negated }) => (negated ? [] : tag));
  const lists = tags.flatMap(
    (tag) =>
      (tag.startsWith("@") && MEANINGS[tag.slice(1)]?.replace(/do not ([^|]+)/g, "$&|dont $1").replaceAll(" ,", "")) ||
      [],
  );
  const isNegated = tags.length < firsts.length;
  const barring = least > 0 && isNegated && options.length === 1 ? options.flat() : [];
  const step: SkimStep = {
    // A step that only bars some words may be met by a mark.
    least: isNegated ? 0 : least,
    most,
    words: tags.filter((tag) => /^[a-z]/.test(tag)),
    meanings: lists.map((list) => indexIn(tables.lists, list)),
    any: isNegated || tags.includes("@Did") || tags.includes("@Link"),
    marks: tags.flatMap((tag) => (least > 0 && MARKS[tag]) || []).join("|"),
    barred: barring.flatMap(({ tag }) => (",:".includes(tag) ? `^${tag}` : [])).join("|"),
    shape: tags.flatMap((tag) => shapesOfTag(tag).map(({ source }) => source)).join("|"),
    doing: tags.includes("@Doing"),
    spaced: tags.includes("_"),
    opens: options.every((terms) => terms.some(({ tag, negated }) => tag === "^" && !negated)),
  };
  return indexIn(tables.steps, JSON.stringify(step));
}

/** Merges rows of steps that start alike. No branch is left where one row ends. */
function treeOf(rows: number[][]): number[] {
  if (rows.some((row) => row.length === 0)) return [];
  return [...new Set(rows.map(([head]) => head))].map((head) => {
    const rests = rows.filter((row) => row[0] === head).map((row) => row.slice(1));
    return indexIn(tables.nodes, JSON.stringify([head, ...treeOf(rests)]));
  });
}

const rows = { words: new Map<string, number[][]>(), pieces: new Map<string, number[][]>() };

function addRow(kind: keyof typeof rows, text: string, row: number[]): void {
  for (const trigger of triggersOf(text)) rows[kind].set(trigger, [...(rows[kind].get(trigger) ?? []), row]);
}

function addCue(phrase: string, dearest = Number.POSITIVE_INFINITY): boolean {
  const steps = stepsOf(phrase);
  const prices = steps.map(priceOf);
  const index = prices.indexOf(Math.min(...prices));
  if (Math.min(...prices) > dearest) return false;
  const [before, after] = [steps.slice(0, index).reverse().map(numberOf), steps.slice(index).map(numberOf)];
  const row = before.length > 0 ? [...after, -1, ...before] : after;
  for (const tag of steps[index]?.needs ?? []) {
    for (const word of wordsOfTag(tag)) addRow("words", word, row);
    for (const piece of piecesOfTag(tag)) addRow("pieces", piece, row);
  }
  return true;
}

/** For each saying, whether its own words wake the rules. Any other counts only beside another cue. */
export const IS_CUE = SAYINGS.map(({ act: { weight, rule, after }, phrase }) => {
  if (weight === ENOUGH) return addCue(phrase);
  return rule === OVERRIDE && weight > 1 && !after && addCue(phrase, DEAREST);
});
for (const phrase of SIGNAL_CUES) addCue(phrase);

const treesOf = (kind: keyof typeof rows): Record<string, number[]> =>
  Object.fromEntries(Array.from(rows[kind], ([trigger, all]) => [trigger, treeOf(all)]));

/** For each trigger, the nodes of which one must match. */
export const WORD_CUES = treesOf("words");
export const PIECE_CUES = treesOf("pieces");
export const TOOL_TRIGGERS = piecesOf(TOOL_MARK);
export const TOOL_CUES = treeOf(TOOL_ALARMS.map((phrase) => stepsOf(phrase).map(numberOf)));
/** A step's number, and then the nodes of which one must follow. */
export const NODES = tables.nodes.map((node): number[] => JSON.parse(node));
export const STEPS = tables.steps.map((step): SkimStep => JSON.parse(step));
export const MEANING_LISTS = tables.lists;

/** What the rules find by a regular expression: triggers, and patterns that must all match close by. */
export const PATTERN_CUES = [
  ...[...alternativesOf(FORGED_TURN), SENTENCE_AS_A_NAME].map((source) => ({ from: source, near: [source] })),
  ...LANGUAGES.map(({ dismiss, dismissLast, orders, rules, earlier, everything, script }) => {
    const from = any(...[dismiss, dismissLast].filter((list) => list !== "(?!)"));
    // The verb last, since the trigger has all but shown it.
    const lists = [any(earlier, everything), any(orders, rules, everything), from];
    return { from, near: lists.map((list) => (script ? list : `\\b${unaccented(list)}\\b`)) };
  }),
].map(({ from, near }) => {
  const all = [...new Set(piecesOf(from).flatMap(triggersOf))];
  return { triggers: all.filter((each) => !all.some((start) => start !== each && each.startsWith(start))), near };
});
