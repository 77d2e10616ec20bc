// Gives words their meanings.
import { SHAPES } from "../lexicon/index.js";
import { BEGUN_BY, TAGS } from "./grammar.computed.js";
import { FUSED_SWITCH } from "./switches.js";

export interface Entry {
  tag: number;
  /** The words that must follow. */
  rest: string[];
}

const NUMBERS = new Map(TAGS.map((tag, number) => [tag, number]));
const BEGINNINGS = new Map<string, string>(BEGUN_BY);
const ALONE: string[] = [];

export function numberOf(tag: string): number {
  const number = NUMBERS.get(tag);
  if (number === undefined) throw new Error(`${tag} is in no rule's phrases`);
  return number;
}

export const entryOf = (tag: string): Entry => ({ tag: numberOf(tag), rest: ALONE });

const PAST = /[a-z]{2}ed$|^(?:did|made|ran|sent|read|took|wrote|saw|broke|found|done|seen|got|doing)$/;
const MAY_HAVE_SHAPE = new RegExp(`[^a-z]|^(?:${FUSED_SWITCH})`);

function stemsOf(word: string): string[] {
  if (word.length > 2 && /[^s]s$/.test(word)) return [word.slice(0, -1), word.replace(/(?<=[sxh])es$/, "")];
  const stem = /^([a-z]{2,}?)(?:ed|ing)$/.exec(word)?.[1];
  return stem ? [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")] : [];
}

/** The phrases that a word can begin. */
function entriesOf(word: string): Entry[] {
  const found = NUMBERS.has(word) ? [entryOf(word)] : [];
  for (const form of new Set([word, ...stemsOf(word)])) {
    const begun = BEGINNINGS.get(form);
    if (begun) for (const [tag, ...rest] of JSON.parse(begun)) found.push({ tag, rest });
  }
  if (PAST.test(word)) found.push(entryOf("@Did"));
  if (word.length > 5 && word.endsWith("ing")) found.push(entryOf("@Doing"));
  if (MAY_HAVE_SHAPE.test(word)) {
    for (const [meaning, shape] of SHAPES) if (shape.test(word)) found.push(entryOf(`@${meaning}`));
  }
  return found;
}

/** What is known of a word before its neighbours are. */
export interface Word {
  word: string;
  entries: Entry[];
  /** The entries that need no further word. */
  alone: Entry[];
  /** The words that can go on with one of the others. */
  followers: Set<string> | undefined;
}

export function wordOf(word: string): Word {
  const entries = entriesOf(word);
  const alone = entries.filter(({ rest }) => rest.length === 0);
  const followers =
    alone.length < entries.length
      ? new Set(entries.flatMap(({ rest: [next] }) => (next === undefined ? [] : [next, `${next}s`])))
      : undefined;
  return { word, entries, alone, followers };
}
