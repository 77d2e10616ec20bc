import { wordsOf } from "./words.js";

export interface Cell {
  /** The column's name, as words. */
  column: string;
  columns: readonly string[];
  start: number;
}

export const columnNames = (names: readonly string[]): string[] => names.map(wordsOf);

/** The length of a text's first line. */
export function lineLength(text: string): number {
  const [feed, carriageReturn] = [text.indexOf("\n"), text.indexOf("\r")];
  return Math.min(feed < 0 ? text.length : feed, carriageReturn < 0 ? text.length : carriageReturn);
}

export const isLineBreak = (character: string | undefined): boolean => character === "\n" || character === "\r";

/** Where the line starts, looking back no further than `floor`. */
export function lineStart(text: string, from: number, floor = 0): number {
  const before = text.slice(floor, from);
  const afterFeed = before.lastIndexOf("\n") + 1;
  const line = before.slice(afterFeed);
  return floor + afterFeed + (line.includes("\r") ? line.lastIndexOf("\r") + 1 : 0);
}

/** Walks delimited records. It only moves forward, so any number of look-ups reads the text once. */
export class FieldCursor {
  index = 0;
  fieldStart: number;
  private quote: string | undefined;
  private closed: string | undefined;
  private blank = true;

  /** A space as `delimiter` stands for two or more, as in aligned columns. */
  constructor(
    private readonly text: string,
    private readonly delimiter: string,
    private at: number,
  ) {
    this.fieldStart = at;
  }

  /** Calls `onField` for each field that ends on the way. */
  advance(to: number, onField?: (start: number, end: number) => void): this {
    const { text, delimiter } = this;
    for (; this.at < to; this.at++) {
      const character = text[this.at];
      const closed = this.closed;
      this.closed = undefined;
      // Only double quotes hold line breaks: a lone apostrophe must not swallow the rows below.
      if (this.quote === '"' || (this.quote && !isLineBreak(character))) {
        if (character === this.quote) [this.closed, this.quote] = [this.quote, undefined];
      } else if (isLineBreak(character) || (character === delimiter && this.separates())) {
        onField?.(this.fieldStart, this.at);
        this.index = character === delimiter ? this.index + 1 : 0;
        this.fieldStart = this.at + 1;
        this.quote = undefined;
        this.blank = true;
      } else if (character !== " " && character !== "[" && character !== "(") {
        if (this.opensQuote(character) && (this.blank || character === closed)) this.quote = character;
        this.blank = false;
      }
    }
    return this;
  }

  private separates(): boolean {
    return this.delimiter !== " " || (!this.blank && this.text[this.at + 1] === " ");
  }

  private opensQuote(character: string | undefined): boolean {
    return character === '"' ? this.delimiter !== " " : character === "'" && this.delimiter === ",";
  }
}

export function fieldsOf(line: string, delimiter: string): string[] {
  const fields: string[] = [];
  const cursor = new FieldCursor(line, delimiter, 0).advance(line.length, (from, to) => {
    fields.push(line.slice(from, to));
  });
  return [...fields, line.slice(cursor.fieldStart)];
}
