// Finds the column that an offset lies in, among the rows of an INSERT or COPY statement.
import type { Detector, Source } from "../detector.js";
import { type Cell, columnNames, FieldCursor, lineStart } from "./fields.js";

const MAX_STATEMENT_HEAD = 16_384;
const TABLE = String.raw`\s+([\w."\x60[\]]{1,200})\s*`;
const CREATE = new RegExp(String.raw`^create table(?: if not exists)?${TABLE}\(`, "i");
const INSERT = new RegExp(
  String.raw`^into${TABLE}(?:\(([^()]+)\)\s*)?(?:overriding \w+ value\s+)?values?\s*(?=\()`,
  "i",
);
const COPY = new RegExp(String.raw`^copy${TABLE}(?:\(([^()]+)\)\s*)?from stdin([^;\n]{0,200});`, "i");
const CONSTRAINT = /^(?:primary|foreign|unique|key|index|constraint|check|fulltext)\s/i;

interface Cursor {
  index: number;
  fieldStart: number;
  ended?: boolean;
  advance(to: number): Cursor;
}

/** Walks `(…), (…)` to the end of the statement. `at` is at an opening bracket. */
class TupleCursor implements Cursor {
  index = 0;
  fieldStart = 0;
  ended = false;
  private depth = 0;
  private quote: string | undefined;

  constructor(
    private readonly text: string,
    private at: number,
  ) {}

  advance(to: number, onField?: (start: number, end: number) => void): this {
    for (; this.at < to && !this.ended; this.at++) {
      const character = this.text[this.at] as string;
      if (this.quote) {
        if (character === "\\") this.at++;
        else if (character === this.quote) this.quote = undefined;
      } else if (character === "(") {
        if (this.depth++ === 0) [this.index, this.fieldStart] = [0, this.at + 1];
      } else if (this.depth === 0) {
        this.ended = !/[\s,]/.test(character);
      } else if (character === "'" || character === '"') {
        this.quote = character;
      } else if (character === ")" ? --this.depth === 0 : character === "," && this.depth === 1) {
        onField?.(this.fieldStart, this.at);
        [this.index, this.fieldStart] = [this.index + 1, this.at + 1];
      }
    }
    return this;
  }
}

/** Walks the lines of a COPY, to the `\.` that ends them. */
class CopyCursor extends FieldCursor implements Cursor {
  ended = false;

  constructor(
    private readonly rows: string,
    delimiter: string,
    at: number,
  ) {
    super(rows, delimiter, at);
  }

  override advance(to: number): this {
    if (this.ended) return this;
    return super.advance(to, (start, end) => {
      this.ended ||= end - start === 2 && this.rows.startsWith("\\.", start);
    });
  }
}

interface Statement {
  columns: readonly string[];
  source: Source;
  cursor: Cursor;
  /** A cursor at the row of an offset, for when the statement goes on in the next window. */
  resume(text: string, at: number): Cursor;
}

const tableName = (name = ""): string => name.replace(/["`[\]]/g, "").toLowerCase();

export class Sql {
  private readonly tables = new Map<string, string[]>();
  private statement: Statement | undefined;

  cellAt(source: Source, at: number): Cell | undefined {
    const { statement } = this;
    if (!statement) return undefined;
    if (statement.source !== source) [statement.source, statement.cursor] = [source, statement.resume(source.text, at)];
    const { index, fieldStart, ended } = statement.cursor.advance(at);
    if (ended) this.statement = undefined;
    if (ended || at < fieldStart) return undefined;
    return { column: statement.columns[index] ?? "", columns: statement.columns, start: fieldStart };
  }

  /** Reads the statement that may start at `at`, and returns how far it read. */
  read(source: Source, at: number): number | undefined {
    const head = source.text.slice(at, at + MAX_STATEMENT_HEAD);
    const created = CREATE.exec(head);
    if (created) return at + this.define(tableName(created[1]), head, created[0].length - 1);
    const [matched, table, list, copyOptions] = INSERT.exec(head) ?? COPY.exec(head) ?? [];
    if (matched === undefined) return undefined;

    const end = at + matched.length;
    const columns = list ? columnNames(list.split(",")) : this.tables.get(tableName(table));
    if (!columns) this.statement = undefined;
    else if (copyOptions === undefined) {
      this.statement = { columns, source, cursor: new TupleCursor(source.text, end), resume: resumeTuples };
    } else {
      const delimiter =
        /delimiter\s+(?:as\s+)?'(.)'/i.exec(copyOptions)?.[1] ?? (/csv/i.test(copyOptions) ? "," : "\t");
      const resume = (text: string, from: number): Cursor => new CopyCursor(text, delimiter, lineStart(text, from));
      this.statement = { columns, source, cursor: new CopyCursor(source.text, delimiter, end), resume };
    }
    return end;
  }

  private define(table: string, head: string, open: number): number {
    const text = head.split(/;|create table/i, 2)[1] ?? "";
    const definitions: string[] = [];
    const offset = "create table".length;
    new TupleCursor(text, open - offset).advance(text.length, (start, end) => {
      definitions.push(text.slice(start, end).replace(/--.*/g, "").trim());
    });
    const names = definitions.filter((line) => !CONSTRAINT.test(line)).map((line) => line.split(/\s/, 1)[0] ?? "");
    this.tables.set(table, columnNames(names));
    return offset + text.length;
  }
}

function resumeTuples(text: string, at: number): Cursor {
  const from = Math.max(0, at - MAX_STATEMENT_HEAD);
  const last = [...text.slice(from, at).matchAll(/\),\s*\(/g)].at(-1);
  return new TupleCursor(text, last ? from + last.index + last[0].length - 1 : at);
}

export const sqlOf = (): Sql => new Sql();

export const SQL_STATEMENTS: Detector = {
  kind: "pii",
  triggers: { wordStart: ["insert into", "ignore into", "replace into", "copy ", "create table"] },
  inspect: (source, at, trigger) =>
    source.state(sqlOf).read(source, trigger.endsWith("into") ? at + trigger.length - "into".length : at),
};
