// Patterns over tagged words. A phrase is a row of steps within one sentence, parted by spaces:
//   word, @Meaning    that word, or any word or phrase with that meaning
//   a|b   a&b   !a    either, both, not
//   a?    a*          optional, up to seven times
//   ~3    ~3!a        up to three words, none of which is `a`
//   ^  the  _         a word that opens a clause, one that follows "the", one between spaces
//   $  ¦              the end of a clause, a bar in the text

interface Term {
  tag: string;
  negated: boolean;
}

export interface Step {
  /** Alternatives, each a list of terms that must all hold. The first term gives the length. */
  options: Term[][];
  least: number;
  most: number;
  /** Tags of which the text must hold one, unless the step can do without. */
  needs?: string[] | undefined;
}

const MAX_REPEATS = 7;

function termOf(text: string): Term {
  const tag = text.replace(/^!/, "");
  return { tag, negated: tag !== text };
}

export function stepOf(text: string): Step {
  const [, count, barrier] = /^~(\d+)(?:!(.+))?$/.exec(text) ?? [];
  if (count)
    return { options: [(barrier?.split("|") ?? [";"]).map((tag) => termOf(`!${tag}`))], least: 0, most: Number(count) };
  const [, body = text, repeat] = /^(.+)([?*])$/.exec(text) ?? [];
  const options = body.split("|").map((option) => option.split("&").map(termOf));
  const firsts = options.map((terms) => terms[0] as Term);
  const isFree = repeat || firsts.some(({ tag, negated }) => negated || "$_".includes(tag));
  const needs = isFree ? undefined : firsts.map(({ tag }) => tag);
  return { options, least: repeat ? 0 : 1, most: repeat === "*" ? MAX_REPEATS : 1, needs };
}

export const stepsOf = (phrase: string): Step[] => phrase.split(" ").map(stepOf);
