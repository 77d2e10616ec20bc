export function anyOf(patterns: RegExp[], flags = ""): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), flags);
}

export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** Where a sticky pattern's match at `at` ends, or -1. */
export function endOf(sticky: RegExp, text: string, at: number): number {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : -1;
}

export const isLineBreak = (character: string | undefined): boolean => character === "\n" || character === "\r";

/** The length of a text's first line. */
export function lineLength(text: string): number {
  const feed = text.indexOf("\n");
  const line = feed < 0 ? text : text.slice(0, feed);
  return line.includes("\r") ? line.indexOf("\r") : line.length;
}

/** Where the line starts, looking back no further than `floor`. */
export function lineStart(text: string, from: number, floor = 0): number {
  let start = from;
  while (start > floor && !isLineBreak(text[start - 1])) start--;
  return start;
}

/** The text before `at` on its line, up to `reach` characters of it. */
export function lineBefore(text: string, at: number, reach = 200): string {
  const before = text.slice(Math.max(0, at - reach), at);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return line.includes("\r") ? line.slice(line.lastIndexOf("\r") + 1) : line;
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** A group that matches any of the patterns in a list, which white space divides. */
export const oneOf = (patterns: string): string => `(?:${[...wordSet(patterns)].join("|")})`;

const EVERY_BYTE = String.fromCharCode(...new Uint8Array(256).keys());

/** For each byte, 1 if a pattern of one character matches it. */
export function byteSet(character: RegExp): Uint8Array {
  const set = new Uint8Array(256);
  const members = EVERY_BYTE.match(new RegExp(character, `${character.flags}g`)) ?? [];
  for (const member of members) set[member.charCodeAt(0)] = 1;
  return set;
}

/** Zero past either end, where a plain read would make V8 throw its optimised code away. */
export const byteAt = (bytes: Uint8Array, at: number): number =>
  at >= 0 && at < bytes.length ? (bytes[at] as number) : 0;
