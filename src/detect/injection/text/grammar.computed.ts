// The words and meanings that phrases name, as numbers, which a reading compares far faster than texts.
import { SAYINGS } from "../acts.js";
import * as signals from "../address.js";
import { MEANINGS, SHAPES } from "../lexicon/index.js";
import { stepsOf } from "./phrase.js";
import { PLACES } from "./places.js";

const meanings = [...Object.keys(MEANINGS), ...SHAPES.map(([meaning]) => meaning), "Did", "Doing", "Link"].map(
  (meaning) => `@${meaning}`,
);
const phrases = [
  ...SAYINGS.flatMap(({ phrase, act: { also = [], after = [], unless = [] } }) => [phrase, also, after, unless]),
  ...Object.values(signals),
].flat(3);
const named = phrases.flatMap(stepsOf).flatMap(({ options }) => options.flat().map(({ tag }) => tag));
const unknown = named.find((tag) => tag.startsWith("@") && !meanings.includes(tag));
if (unknown) throw new Error(`no meaning is called ${unknown}`);

/** A tag's number is its position here. */
export const TAGS = [...new Set([...PLACES, ...meanings, ...named])];

const openers = SAYINGS.map(({ phrase }) => stepsOf(phrase)[0]?.options.map(([first]) => first?.tag) ?? []);

/** For each tag, the sayings that can open with it. */
export const OPENED_BY = TAGS.map((tag) => openers.flatMap((tags, saying) => (tags.includes(tag) ? saying : [])));

const beginnings = new Map<string, Array<[tag: number, ...rest: string[]]>>();
for (const [meaning, list] of Object.entries(MEANINGS)) {
  for (const [first = "", ...rest] of list.split("|").map((phrase) => phrase.split(" ")))
    beginnings.set(first, [...(beginnings.get(first) ?? []), [TAGS.indexOf(`@${meaning}`), ...rest]]);
}

/** For a word, the meanings that it can begin, each a tag and the words that must follow. As text, it loads unread. */
export const BEGUN_BY = [...beginnings].map(([word, entries]) => [word, JSON.stringify(entries)] as const);
