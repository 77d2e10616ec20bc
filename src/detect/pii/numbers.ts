import type { Detector, Source } from "../detector.js";
import type { NumberRun } from "./candidate.js";
import { findCards } from "./card.js";
import { type Context, contextAt } from "./context.js";
import { findIban } from "./iban.js";
import { findNationalIds } from "./national-id.js";
import { findPhones } from "./phone.js";

/** Longer runs are coordinates, tables of figures or one huge number. */
const MAX_RUN_LENGTH = 100;
const DATE_OR_FRACTION =
  /^(?:\d{4}[-/]\d\d[-/]\d\d(?: \d\d)?|\d{0,3}\.\d{1,8}|0\.\d+|\d{4}-\d{4}|\d{1,3}\.\d{1,3}[ -]\d{1,3}\.\d{1,3})$|[ -]\./;
const HASH_GOES_ON = /^[a-w][a-z\d]{2}/;
const OPERATOR_BEFORE = /(?:[&*]|<<|>>|[\])]\+) ?$/;
const OPERATOR_AFTER = /^(?:&\d| ?(?:<<|>>)| [&*] \d)/;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
const isSeparator = (character: string | undefined): boolean => character !== undefined && " .-/()".includes(character);

function runAt(source: Source, start: number): NumberRun {
  const { text } = source;
  let end = start;
  let digitCount = 0;
  for (let at = start; at <= end + 2 && end - start <= MAX_RUN_LENGTH; at++) {
    if (isDigit(text.charCodeAt(at))) [end, digitCount] = [at + 1, digitCount + 1];
    else if (!isSeparator(text[at])) break;
  }
  let context: Context | undefined;
  return { source, start, end, digitCount, context: () => (context ??= contextAt(source, start, end)) };
}

/** Dates, coordinates and operands are most of the numbers in code, and reading a context costs more than this. */
function isOrdinary({ source: { text }, start, end }: NumberRun): boolean {
  if (DATE_OR_FRACTION.test(text.slice(start, end)) || OPERATOR_AFTER.test(text.slice(end, end + 5))) return true;
  const before = text.slice(Math.max(0, start - 3), start);
  return OPERATOR_BEFORE.test(before) && !before.includes("**");
}

export const NUMBERS: Detector = {
  kind: "pii",
  triggers: { shapes: ["digits"] },
  inspect(source, at) {
    const run = runAt(source, at);
    if (run.end - at > MAX_RUN_LENGTH || HASH_GOES_ON.test(source.text.slice(run.end, run.end + 3))) return undefined;
    const ibanEnd = findIban(run);
    if (ibanEnd !== undefined) return ibanEnd;
    if (!isOrdinary(run) && !findNationalIds(run) && !findCards(run)) findPhones(run);
    return undefined;
  },
};
