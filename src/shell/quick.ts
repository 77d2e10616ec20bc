// Lets an everyday command pass without loading the parser.
//
// A line of these characters has no expansion, escape or wildcard in any shell, so once its quotes are dropped every
// word that any command in it receives is spelled out in it, unless a trigger says that words are being built.
import type { GateConfig } from "../config/types.js";
import { programName } from "./invocation.js";
import {
  EVERYDAY,
  STRICT_SUSPECT,
  SUSPECT_FOLDERS,
  SUSPECT_PROGRAMS,
  SUSPECT_TEXT,
  type Suspicion,
} from "./triggers.computed.js";

const LITERAL = /^[\w \t\n"'./:=@+,~#&|;<>()-]*$/;
/** Some triggers look along the line for a second word. */
const MAX_LENGTH = 4096;

const holds = (text: string, pattern: string): boolean => new RegExp(pattern, "s").test(text);

const raises = (text: string, suspicions: Suspicion[]): boolean =>
  suspicions.some(([pieces, pattern]) => pieces.some((piece) => text.includes(piece)) && holds(text, pattern));

/** A program's name may be attached to an option, as in `env -Srm`. */
function namesSuspect(text: string): boolean {
  const seen = SUSPECT_PROGRAMS.filter((name) => text.includes(name));
  return seen.length > 0 && holds(text, String.raw`(?:\b|-\w)(?:${seen.join("|")})\b`);
}

/** True only where the full judge would allow `line` too. */
export function isPlainlySafe(line: string, cwd: string, { preset, wrappers }: GateConfig): boolean {
  if (line.length > MAX_LENGTH || !LITERAL.test(line)) return false;
  // A pattern that ignores case takes far longer to compile than to match.
  const typed = line.toLowerCase();
  const text = `${typed}\n${typed.replaceAll('"', "").replaceAll("'", "")}`;
  if (
    namesSuspect(text) ||
    raises(text, SUSPECT_TEXT) ||
    SUSPECT_FOLDERS.some((name) => `${cwd.toLowerCase()} ${text}`.includes(name))
  )
    return false;
  if (preset === "default") return true;
  if (wrappers.some((wrapper) => line.includes(programName(wrapper.trim().split(/\s/)[0] ?? "")))) return false;
  const unredirected = line.replaceAll("2>&1", "");
  if (/[<>()"']/.test(unredirected) || raises(unredirected.toLowerCase(), STRICT_SUSPECT)) return false;
  const isEveryday = (statement: string): boolean => EVERYDAY.some((start) => `${statement} `.startsWith(`${start} `));
  return unredirected.split(/(?:&&|[;&|\n]) */).every(isEveryday);
}
