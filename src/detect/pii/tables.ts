// Finds the column that an offset lies in: in a delimited file, or in a table inside any other text.
import type { Source } from "../detector.js";
import { type Cell, columnNames, FieldCursor, fieldsOf, isLineBreak, lineLength, lineStart } from "./fields.js";

const DELIMITERS = ["\t", "|", ";", ",", " "];
const RARE_DELIMITERS = [":", "^", "~", "\x01", "\x1f"];
const TABULAR_PATH = /\.(?:csv|tsv|psv|tab|dsv)(?:\.\w+)?$/i;
const MAX_ROW_LENGTH = 16_384;
const MAX_PREAMBLE_LINES = 12;
/** A Markdown or psql rule under a header, or a border between rows. */
const RULE_LINE = /^(?=.*[-=]{2})[\s|+:=-]+$/;
const NOT_A_NAME = /\d{5}|[@{}=]|:\s*\S/;
const MAX_WORDS_IN_NAME = 5;

interface Header {
  delimiter: string;
  columns: string[];
}

const realText = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

function headerOf(line: string, delimiter: string): Header | undefined {
  // A table in a string literal starts on the line of its assignment.
  const names = fieldsOf(realText(line).replace(/^[^=]*=\s*\w?(?:`|"""|''')/, ""), delimiter);
  if (names.some((name) => NOT_A_NAME.test(name))) return undefined;
  return { delimiter, columns: columnNames(names) };
}

/** Where the file's name does not promise a table, lines of prose or code can have as many commas by chance. */
function unlessProse(header: Header | undefined, leastNames = 2): Header | undefined {
  const names = header?.columns.filter(Boolean) ?? [];
  const areShort = names.every((name) => name.split(" ").length <= MAX_WORDS_IN_NAME);
  return areShort && names.length >= Math.min(leastNames, 2) ? header : undefined;
}

/** The delimiter that cuts a line into the most fields, and how many. */
function shapeOf(line: string, delimiters: string[]): { delimiter: string; width: number } {
  let best = { delimiter: ",", width: 1 };
  for (const delimiter of delimiters) {
    if (!line.includes(delimiter === " " ? "  " : delimiter) || (delimiter === " " && best.width > 1)) continue;
    const width = new FieldCursor(line, delimiter, 0).advance(line.length).index + 1;
    if (width > best.width) best = { delimiter, width };
    // Commas and semicolons are common inside the cells of such a table.
    if (width > 2 && "\t|".includes(delimiter)) break;
  }
  return best;
}

/** The header of a file that is one table, which may follow a title or comments. */
function fileHeader({ path, head }: Source): Header | undefined {
  const named = TABULAR_PATH.test(path);
  if (!named && (lineLength(head) > MAX_ROW_LENGTH || !/^["\w\x80-\xff]/.test(head))) return undefined;
  const lines = head.split(/[\r\n]+/, named ? MAX_PREAMBLE_LINES : 3).filter((line) => line.trim() !== "");
  if (!named) {
    const [first = "", second = ""] = lines;
    const { delimiter, width } = shapeOf(first, DELIMITERS);
    const fits = width === 1 ? /^\S{2,30}$/.test(first) && /^[\d ()+.-]{6,30}$/.test(second) : width > 2;
    return fits && fieldsOf(second, delimiter).length === width
      ? unlessProse(headerOf(first, delimiter), width)
      : undefined;
  }
  const rows = lines.filter((line) => !/^(?:#[^,;\t|]*$|sep=)/.test(line));
  const shapes = rows.map((line) => shapeOf(line, DELIMITERS));
  const delimited = shapes.findIndex(({ width }, row) => width > 1 && width >= (shapes[row + 1]?.width ?? 0) - 1);
  const line = rows[Math.max(delimited, 0)] ?? "";
  return headerOf(line, shapeOf(line, delimited < 0 ? RARE_DELIMITERS : DELIMITERS).delimiter);
}

/** Rows of one shape that follow each other. */
interface Block {
  delimiter: string;
  width: number;
  header: Header | undefined;
}

export class Tables {
  private readonly wholeFile: Header | undefined;
  private source: Source | undefined;
  private cursor: FieldCursor | undefined;
  private row = { start: 0, end: -1 };
  private block: Block | undefined;

  constructor(source: Source) {
    this.wholeFile = fileHeader(source);
  }

  cellAt(source: Source, at: number): Cell | undefined {
    if (source !== this.source || at < (this.cursor?.fieldStart ?? this.row.start)) this.restart(source, at);
    if (!this.wholeFile && at > this.row.end) this.enterRow(source, at);
    const header = this.wholeFile ?? this.block?.header;
    if (!header || !this.cursor) return undefined;
    const { index, fieldStart } = this.cursor.advance(at);
    return { column: header.columns[index] ?? "", columns: header.columns, start: fieldStart };
  }

  private restart(source: Source, at: number): void {
    const { text, head } = source;
    const start = source !== this.source && text.startsWith(head) ? 0 : lineStart(text, at);
    this.source = source;
    this.row = { start: 0, end: -1 };
    this.cursor = this.wholeFile && new FieldCursor(text, this.wholeFile.delimiter, start);
  }

  private enterRow(source: Source, at: number): void {
    const { text } = source;
    const end = at + lineLength(text.slice(at, at + MAX_ROW_LENGTH));
    const start = lineStart(text, at, Math.max(0, end - MAX_ROW_LENGTH));
    const shape =
      end - start >= MAX_ROW_LENGTH
        ? undefined
        : shapeOf(text.slice(start, end).replace(/(?<=[`"]);$/, ""), DELIMITERS);
    this.block = shape && shape.width > 1 ? { ...shape, header: this.headerAbove(source, start, shape) } : undefined;
    this.row = { start, end };
    this.cursor = this.block && new FieldCursor(text, this.block.delimiter, start);
  }

  /** Climbs over rows of the same shape, to the top one or to the row of the last look-up. */
  private headerAbove(source: Source, rowStart: number, shape: Omit<Block, "header">): Header | undefined {
    const { text } = source;
    const { delimiter, width } = shape;
    const known = this.block?.delimiter === delimiter && this.block.width === width ? this.block : undefined;
    let top: string | undefined;
    let start = rowStart;
    while (start > 0) {
      const end = start - (text.startsWith("\r\n", start - 2) ? 2 : 1);
      start = lineStart(text, end, Math.max(0, end - MAX_ROW_LENGTH));
      if (start > 0 && !isLineBreak(text[start - 1])) break;
      if (end === this.row.end && known) return known.header;
      // A later window starts in the middle of a table.
      if (start === 0 && !text.startsWith(source.head)) return known?.header;
      const line = text.slice(start, end);
      if (RULE_LINE.test(line)) continue;
      if (new FieldCursor(line, delimiter, 0).advance(line.length).index + 1 !== width) break;
      top = line;
      if (end <= this.row.end) break;
    }
    return top === undefined ? undefined : unlessProse(headerOf(top, delimiter));
  }
}
