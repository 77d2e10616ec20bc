/** Credentials in a column that is named after them: SQL's INSERT, CSV and Markdown tables. */
import type { Detector, Source } from "../../detector.js";
import { endOf, lineBefore, matchAt } from "../../patterns.js";
import { type Demand, stricter } from "./judge.js";
import { type Literal, literalOf, quotedAt, reportIfCredential } from "./literals.js";
import { demandOf } from "./names.js";
import { RULES } from "./rules.js";

function demandsOfColumns(headings: string[]): (Demand | undefined)[] {
  return headings.map((heading) => {
    const demand = heading.length < 40 ? demandOf(heading) : undefined;
    return demand === "key" ? undefined : demand;
  });
}

function inspectCell(source: Source, cell: Literal | undefined, demand: Demand | undefined): void {
  // Hex in a password column is a stored hash.
  if (!cell || !demand || (demand === "phrase" && /^[\da-f]{32,}$/i.test(cell.value))) return;
  reportIfCredential(source, cell, stricter(demand, "chosen"), RULES.generic);
}

const INSERT = /insert into [^\s(]{1,100}\s{0,40}\(([^()]{1,1000})\)\s{0,80}values\s{0,80}\(/iy;
const SQL_VALUE = /\s{0,80}((?:'(?:[^'\\]|\\.){0,4000}'|\([^()]{0,200}\)|[^,()']){1,80})([,)])/y;
const NEXT_ROW = /\s{0,80},\s{0,80}\(/y;

export const SQL_ROWS: Detector = {
  kind: "secret",
  triggers: { wordStart: ["insert into "] },
  inspect(source, at) {
    const { text } = source;
    const [statement, columns] = matchAt(INSERT, text, at) ?? [];
    const demands = demandsOfColumns(columns?.split(",") ?? []);
    if (!statement || !demands.some(Boolean)) return;
    let position = at + statement.length;
    for (let column = 0; ; ) {
      const [whole, value = "", separator] = matchAt(SQL_VALUE, text, position) ?? [];
      if (!whole) return position;
      position += whole.length;
      if (demands[column]) inspectCell(source, quotedAt(text, position - 1 - value.length), demands[column]);
      column = separator === "," ? column + 1 : 0;
      if (column > 0) continue;
      const nextRow = endOf(NEXT_ROW, text, position);
      if (nextRow < 0) return position;
      position = nextRow;
    }
  },
};

const UPDATE = /(set \W?\w{0,20}value\W? ?= ?')([^'\r\n]{7,400})'\s{1,80}where \W?\w{1,30}\W? ?= ?'([\w.-]{3,39})'/iy;

/** An update of one row in a table of settings, where the name comes after the value. */
export const SQL_SETTINGS: Detector = {
  kind: "secret",
  triggers: { exact: ["value = '", "value='"] },
  inspect(source, at) {
    const start = at - (/set \W?\w{0,20}$/i.exec(lineBefore(source.text, at, 25))?.[0].length ?? 0);
    const [, lead, value, name] = matchAt(UPDATE, source.text, start) ?? [];
    if (lead && value && name) inspectCell(source, literalOf(start + lead.length, value), demandsOfColumns([name])[0]);
  },
};

const ROW = /([^\r\n]{1,4000})(?:\r\n?|\n|$)/y;

/** Reads rows from `at` while they have the separator, and returns where they end. */
function inspectRows(source: Source, at: number, headings: string, separator: string): number {
  const demands = demandsOfColumns(headings.split(separator));
  const cells = new RegExp(`"[^"]*"(?:[${separator}]|$)|[^${separator}]*(?:[${separator}]|$)`, "g");
  let position = at;
  for (;;) {
    const [whole, row] = matchAt(ROW, source.text, position) ?? [];
    if (!whole || !row?.includes(separator)) return position;
    let previous = "";
    for (const [column, { 0: written, index }] of [...row.matchAll(cells)].entries()) {
      const [, padding = "", value = ""] =
        /^([\s"`]*)([^\s"`]*)/.exec(written.endsWith(separator) ? written.slice(0, -1) : written) ?? [];
      // A table of settings has the name in the cell before.
      const isSetting = separator === "|" && column === 2 && value.length > 6;
      const demand = demands[column] ?? (isSetting ? demandsOfColumns([previous.trim()])[0] : undefined);
      const isWholeCell =
        written.length - value.length < 60 && !/\w/.test(written.slice(padding.length + value.length));
      if (isWholeCell) inspectCell(source, literalOf(position + index + padding.length, value), demand);
      previous = written;
    }
    position += whole.length;
  }
}

export const CSV_ROWS: Detector = {
  kind: "secret",
  triggers: { path: /\.[ct]sv$/i },
  inspect(source) {
    const [whole, headings = ""] = matchAt(ROW, source.head, 0) ?? [];
    const separator = /[,;\t]/.exec(headings)?.[0];
    if (whole && separator && demandsOfColumns(headings.split(separator)).some(Boolean))
      inspectRows(source, source.text.startsWith(whole) ? whole.length : 0, headings, separator);
  },
};

const RULE_LINE = /(?<=[\r\n])[-:| ]{4,400}(?:\r\n?|\n)/y;

export const MARKDOWN_ROWS: Detector = {
  kind: "secret",
  triggers: { exact: ["|--", "| --", "|:-", "| :-"] },
  inspect(source, at) {
    const start = endOf(RULE_LINE, source.text, at);
    if (start < 0) return;
    const headings = lineBefore(source.text, source.text.endsWith("\r\n", at) ? at - 2 : at - 1, 400);
    return inspectRows(source, start, headings, "|");
  },
};
