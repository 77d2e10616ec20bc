// From a value to its column, for rules that find values by their shape.
import type { Detector, Source } from "../detector.js";
import { isLineBreak, lineBefore, lineLength, lineStart } from "../patterns.js";
import { FieldCursor, type Table } from "./cursors.js";
import {
  fileTable,
  type Header,
  headerInText,
  MAX_ROW_LENGTH,
  type RowShape,
  RULE_LINE,
  shapeOf,
  widthOf,
} from "./delimited.js";
import { SQL_OPENINGS, schemaOf, statementAt } from "./sql.js";

export interface Cell {
  /** The column's name, as a label. */
  column: string;
  columns: readonly string[];
  start: number;
}

function cellOf({ columns, cursor }: Pick<Table, "columns" | "cursor">, at: number): Cell | undefined {
  const { index, fieldStart, ended } = cursor.advance(at);
  return ended || at < fieldStart ? undefined : { column: columns[index] ?? "", columns, start: fieldStart };
}

/** A row of a table inside other text. Its offsets are in the whole text. */
interface Row extends RowShape {
  start: number;
  end: number;
  header?: Header;
}

class Tables {
  statement: Table | undefined;
  private readonly wholeFile: Table | undefined;
  private origin = 0;
  private row: Row | undefined;
  private rowCursor: FieldCursor | undefined;

  constructor(source: Source) {
    this.wholeFile = fileTable(source);
  }

  /** Carries the open tables over to the window of `source`. */
  follow({ text, origin }: Source, at: number): void {
    if (origin === this.origin) return;
    this.origin = origin;
    this.rowCursor = undefined;
    for (const table of [this.statement, this.wholeFile]) if (table) table.cursor = table.resume(text, at);
  }

  cellAt(source: Source, at: number): Cell | undefined {
    const { text, origin } = source;
    this.follow(source, at);
    const inStatement = this.statement && cellOf(this.statement, at);
    if (inStatement) return inStatement;
    if (this.wholeFile) return cellOf(this.wholeFile, at);
    if (!this.row || origin + at > this.row.end) [this.row, this.rowCursor] = [this.rowAt(source, at), undefined];
    const { header, start } = this.row;
    if (!header) return undefined;
    this.rowCursor ??= new FieldCursor(text, header.delimiter, start - origin);
    return cellOf({ columns: header.columns, cursor: this.rowCursor }, at);
  }

  private rowAt(source: Source, at: number): Row {
    const { text, origin } = source;
    const end = at + lineLength(text.slice(at, at + MAX_ROW_LENGTH));
    const start = at - lineBefore(text, at, MAX_ROW_LENGTH - (end - at)).length;
    const shape = shapeOf(end - start < MAX_ROW_LENGTH ? text.slice(start, end).replace(/(?<=[`"]);$/, "") : "");
    const header = shape.width > 1 ? this.headerAbove(source, start, shape) : undefined;
    return { start: origin + start, end: origin + end, header, ...shape };
  }

  /** Climbs over rows of the same shape, to the top one or to the row of the last look-up. */
  private headerAbove({ text, origin }: Source, rowStart: number, { delimiter, width }: RowShape): Header | undefined {
    const lastEnd = (this.row?.end ?? -1) - origin;
    const known = this.row?.delimiter === delimiter && this.row.width === width ? this.row : undefined;
    let top: string | undefined;
    for (let start = rowStart; start > 0; ) {
      const end = start - (text.startsWith("\r\n", start - 2) ? 2 : 1);
      if (end === lastEnd && known) return known.header;
      start = lineStart(text, end, Math.max(0, end - MAX_ROW_LENGTH));
      if (start > 0 && !isLineBreak(text[start - 1])) break;
      // A later window starts in the middle of a table.
      if (start === 0 && origin > 0) return known?.header;
      const line = text.slice(start, end);
      if (RULE_LINE.test(line)) continue;
      if (widthOf(line, delimiter) !== width) break;
      top = line;
      if (end <= lastEnd) break;
    }
    return top === undefined ? undefined : headerInText(top, delimiter);
  }
}

const tablesOf = (source: Source): Tables => new Tables(source);

/** Values must be asked for in the order in which they stand. */
export const cellAt = (source: Source, at: number): Cell | undefined => source.state(tablesOf).cellAt(source, at);

/** Notes each SQL statement for `cellAt`. */
export const SQL_STATEMENTS: Detector = {
  kind: "pii",
  triggers: { wordStart: SQL_OPENINGS },
  inspect(source, at) {
    const statement = statementAt(source.text, at, source.state(schemaOf));
    if (!statement) return undefined;
    const tables = source.state(tablesOf);
    tables.follow(source, at);
    tables.statement = statement.table;
    return statement.end;
  },
};
