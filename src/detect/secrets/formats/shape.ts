// The notation for a token's shape:
//   <hex 32>  <a62 20-24>  <url 100+>   a run of one of the alphabets below
//   <uuid>                              8-4-4-4-12 hexadecimal digits
//   (live|test)                         one of several literals
// Everything else stands for itself.

/** As the inside of a character class. */
export const ALPHABETS: Record<string, string> = {
  digits: "0-9",
  hex: "0-9a-f",
  HEX: "0-9A-F",
  l36: "0-9a-z",
  U36: "0-9A-Z",
  b32: "2-7a-z",
  B32: "2-7A-Z",
  a62: "0-9A-Za-z",
  word: "0-9A-Za-z_",
  url: "0-9A-Za-z_\\-",
  b64: "0-9A-Za-z+/",
  dotted: "0-9A-Za-z_.\\-",
  entra: "0-9A-Za-z_.~\\-",
  percent: "0-9A-Za-z%",
  any64: "0-9A-Za-z+/_\\-",
};

export interface Run {
  alphabet: string;
  min: number;
  max: number;
}

/** A run, or a choice of literals. */
export type Part = Run | string[];

export const isRun = (part: Part): part is Run => !Array.isArray(part);

const PART = /<(\w+) (\d+)(?:-(\d+)|(\+))?>|\(([^)]*)\)|[^<(]+/g;
const UUID = "<hex 8>-<hex 4>-<hex 4>-<hex 4>-<hex 12>";

export function partsOf(shape: string): Part[] {
  return Array.from(shape.replaceAll("<uuid>", UUID).matchAll(PART), ([literal, alphabet, min, max, open, choice]) =>
    alphabet
      ? { alphabet, min: Number(min), max: open ? Number.POSITIVE_INFINITY : Number(max ?? min) }
      : (choice?.split("|") ?? [literal]),
  );
}

/** Each way in which a shape can begin, up to its first run. */
export function prefixesOf(shape: string): string[] {
  const head = shape.slice(0, shape.indexOf("<"));
  if (!head.includes("(")) return [head];
  return (partsOf(head) as string[][]).reduce((starts, choice) =>
    starts.flatMap((start) => choice.map((literal) => start + literal)),
  );
}

export interface Pattern {
  /** Sticky. Group 1 is the prefix, and group 2 the longest run, which is what makes the token secret. */
  regex: RegExp;
  /** Anything shorter is cut short, or of a kind that the table does not know. */
  typicalLength: number;
  /** Whether a random core is all but sure to have letters of both cases. */
  mixesCase: boolean;
}

const NARROW_ALPHABET = /^(?:hex|[lU]36|[bB]32)$/i;
const SHORTEST_SHARE = 0.75;
const ALWAYS_ENOUGH = 40;
const SURE_TO_MIX = 22;
const quote = (literal: string): string => literal.replace(/[$.+]/g, "\\$&");

const longestRun = (parts: Part[]): Run =>
  parts.filter(isRun).reduce((best, run) => (run.min >= best.min ? run : best));

/** Tells whether a range holds the shape's longest run at all. It takes strides, so it is far quicker than a pattern. */
export function runTest(shape: string): (bytes: Uint8Array, from: number, to: number) => boolean {
  const { alphabet, min } = longestRun(partsOf(shape));
  const member = new RegExp(`[${ALPHABETS[alphabet]}]`);
  const members = new Uint8Array(256).map((_, byte) => Number(byte < 0x80 && member.test(String.fromCharCode(byte))));
  return (bytes, from, to) => {
    for (let start = from; start + min <= to; ) {
      let at = start + min - 1;
      while (at >= start && members[bytes[at] as number]) at--;
      if (at < start) return true;
      start = at + 1;
    }
    return false;
  };
}

/** A loose pattern takes any letters and digits, in runs from somewhat shorter to much longer than the shape's. */
export function compileShape(shape: string, loose: boolean): Pattern {
  const parts = partsOf(shape);
  const firstRun = parts.findIndex(isRun);
  const longest = longestRun(parts);
  const pieces = parts.map((part, index) => {
    if (!isRun(part)) return `(?:${part.map(quote).join("|")})`;
    const run = runPattern(loose ? loosened(part, index === parts.length - 1) : part);
    return part === longest ? `(${run})` : run;
  });
  const last = parts.at(-1) as Part;
  const padding = isRun(last) && last.alphabet.endsWith("64") ? "={0,2}" : "";
  const rest = isRun(last) && !loose ? ALPHABETS[last.alphabet]?.replace(/[./]/, "") : "";
  const [prefix, body] = [pieces.slice(0, firstRun).join(""), pieces.slice(firstRun).join("")];
  return {
    regex: new RegExp(`(${prefix})${body}${padding}(?![0-9A-Za-z${rest}])`, "y"),
    mixesCase: longest.min >= SURE_TO_MIX && !NARROW_ALPHABET.test(longest.alphabet),
    typicalLength: parts.reduce((sum, part) => sum + (isRun(part) ? part.min : (part[0] as string).length), 0),
  };
}

function loosened({ alphabet, min, max }: Run, isLast: boolean): Run {
  return {
    alphabet: NARROW_ALPHABET.test(alphabet) ? "a62" : alphabet,
    min: Math.min(Math.ceil(min * SHORTEST_SHARE), ALWAYS_ENOUGH),
    max: isLast ? Number.POSITIVE_INFINITY : Math.ceil(max / SHORTEST_SHARE),
  };
}

function runPattern({ alphabet, min, max }: Run): string {
  const character = `[${ALPHABETS[alphabet]}]`;
  // V8 keeps a stack entry for each turn of `{n,}`, but none for `*`.
  return max === Number.POSITIVE_INFINITY ? `${character}{${min}}${character}*` : `${character}{${min},${max}}`;
}
