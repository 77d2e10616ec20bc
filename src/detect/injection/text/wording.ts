// Finds phrases among tokens.
import { tabled } from "../../../base/memoised.js";
import { TAGS } from "./grammar.computed.js";
import { stepOf } from "./phrase.js";
import { Place } from "./places.js";
import { lastAtMost } from "./prose.js";
import { numberOf } from "./tags.js";
import type { Token } from "./tokens.js";

/** How far a sentence reaches from an act, and how far before it a model may be addressed. */
export const NEAR_WORDS = 40;

/** Where a phrase occurs, as indices of tokens. */
interface Occurrences {
  starts: number[];
  ends: number[];
}

/** A `Step` in numbers. A negated tag is its number's complement. */
interface ReadyStep {
  options: number[][];
  least: number;
  most: number;
  needs: number[] | undefined;
}

interface ReadyPhrase {
  /** Each is made ready when a text first holds all that those before it need. */
  steps: Array<ReadyStep | undefined>;
  written: string[];
  /** The last wording that it was looked for in, and what was found. */
  soughtIn: number;
  found: Occurrences;
}

const NOWHERE: Occurrences = { starts: [], ends: [] };

const readyStep = tabled((text): ReadyStep => {
  const { options, least, most, needs } = stepOf(text);
  const numbered = options.map((terms) => terms.map(({ tag, negated }) => (negated ? ~numberOf(tag) : numberOf(tag))));
  return { options: numbered, least, most, needs: needs?.map(numberOf) };
});

const readyPhrase = tabled((phrase): ReadyPhrase => {
  const written = phrase.split(" ");
  return { steps: written.map(() => undefined), written, soughtIn: -1, found: NOWHERE };
});

function isTagged(token: Token, tag: number): boolean {
  if (tag === Place.Opens) return token.opens;
  if (tag === Place.Definite) return token.definite;
  if (tag === Place.Spaced) return token.spaced;
  const { tags } = token;
  for (let index = 0; index < tags.length; index++) if (tags[index]?.tag === tag) return true;
  return false;
}

function holdsAll(token: Token, terms: number[]): boolean {
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index] as number;
    if (term < 0 ? isTagged(token, ~term) : !isTagged(token, term)) return false;
  }
  return true;
}

let wordings = 0;

/** The tokens of a stretch of prose, searchable by phrase. */
export class Wording {
  /** The words and meanings that occur. */
  readonly tags: number[] = [];
  private readonly byTag: Array<number[] | undefined> = new Array(TAGS.length).fill(undefined);
  private readonly serial = wordings++;

  constructor(readonly tokens: Token[]) {
    for (let index = 0; index < tokens.length; index++) this.file(index);
  }

  private file(index: number): void {
    const { tags } = this.tokens[index] as Token;
    for (let each = 0; each < tags.length; each++) {
      const tag = tags[each]?.tag as number;
      const indices = this.byTag[tag];
      if (!indices) {
        this.byTag[tag] = [index];
        this.tags.push(tag);
      } else if (indices[indices.length - 1] !== index) indices.push(index);
    }
  }

  find(written: string): Occurrences {
    const phrase = readyPhrase(written);
    if (phrase.soughtIn !== this.serial) {
      phrase.soughtIn = this.serial;
      phrase.found = this.mayOccur(phrase) ? this.search(phrase.steps as ReadyStep[]) : NOWHERE;
    }
    return phrase.found;
  }

  /** Whether one of the phrases starts at a token from `from` up to, but not at, `to`. */
  has(phrases: string | readonly string[], from: number, to: number): boolean {
    if (typeof phrases !== "string") return phrases.some((phrase) => this.has(phrase, from, to));
    const { starts } = this.find(phrases);
    return starts.length > 0 && (starts[lastAtMost(starts, to - 1)] ?? -1) >= Math.max(0, from);
  }

  private mayOccur({ steps, written }: ReadyPhrase): boolean {
    for (let index = 0; index < steps.length; index++) {
      steps[index] ??= readyStep(written[index] as string);
      const { needs } = steps[index] as ReadyStep;
      if (!needs) continue;
      let each = 0;
      while (each < needs.length && !this.byTag[needs[each] as number]) each++;
      if (each === needs.length) return false;
    }
    return true;
  }

  private search(steps: ReadyStep[]): Occurrences {
    const matches: Array<[start: number, end: number]> = [];
    for (const tag of steps[0]?.needs ?? []) {
      const starts = this.byTag[tag] ?? NOWHERE.starts;
      for (let index = 0; index < starts.length; index++) {
        const start = starts[index] as number;
        const end = this.match(steps, 0, 0, start, (this.tokens[start] as Token).sentence);
        if (end >= 0) matches.push([start, end]);
      }
    }
    if (matches.length === 0) return NOWHERE;
    const ends = new Map(matches.sort(([a], [b]) => a - b));
    return { starts: [...ends.keys()], ends: [...ends.values()] };
  }

  /** The index after the match, or -1. */
  private match(steps: ReadyStep[], index: number, taken: number, at: number, sentence: number): number {
    if (index === steps.length) return at;
    const { least, most, options } = steps[index] as ReadyStep;
    const skipped = taken >= least ? this.match(steps, index + 1, 0, at, sentence) : -1;
    if (skipped >= 0 || taken === most) return skipped;
    const token = at < this.tokens.length ? this.tokens[at] : undefined;
    const isInside = token?.sentence === sentence;
    for (let option = 0; option < options.length; option++) {
      const terms = options[option] as number[];
      const tag = terms[0] as number;
      if (tag === Place.EndOfClause || tag === ~Place.EndOfClause) {
        if (!isInside || ",;:—".includes(token.word)) return this.match(steps, index + 1, 0, at, sentence);
      } else if (isInside && holdsAll(token, terms)) {
        if (tag < 0 || tag === Place.Spaced) return this.match(steps, index, taken + 1, at + 1, sentence);
        for (const entry of token.tags) {
          const end =
            entry.tag === tag ? this.match(steps, index, taken + 1, at + 1 + entry.rest.length, sentence) : -1;
          if (end >= 0) return end;
        }
      }
    }
    return -1;
  }
}
