// Lets an everyday command pass without loading the parser.
//
// A line of these characters has no expansion, escape or wildcard, so once its quotes are dropped every word that
// any command in it receives is spelled out in it. The exceptions are the programs that build new words.
import type { GateConfig } from "../config/types.js";
import { programName } from "./invocation.js";

const LITERAL = /^[\w \t\n"'./:=@+,~#&|;<>()-]*$/;
/** A word that each default rule needs, and the programs that build words. */
const SUSPECT = /rm\b|reset|rebase|push|secscan|decisions|\.forge|xargs|printf/i;
/** Statements that start no other command and touch nothing that the strict rules guard. */
const INERT =
  /^ *(?:(?:npm|pnpm|yarn) (?:test|run|ci|install|build|lint)|git (?:status|diff|log|add|commit|fetch|pull)|ls|pwd|cd|mkdir|echo|make|cargo|go|tsc|pytest)(?: |$)/;

/** True only where the full judge would allow `line` too. */
export function isPlainlySafe(line: string, cwd: string, { preset, wrappers }: GateConfig): boolean {
  if (!LITERAL.test(line) || /\.forge|decisions/i.test(cwd)) return false;
  const text = line.replaceAll(/["']/g, "");
  if (SUSPECT.test(text)) return false;
  if (preset === "default") return true;
  if (wrappers.some((wrapper) => line.includes(programName(wrapper.trim().split(/\s/)[0] ?? "")))) return false;
  const unredirected = line.replaceAll("2>&1", "");
  return !/[<>()"']/.test(unredirected) && unredirected.split(/&&|[;&|\n]/).every((each) => INERT.test(each));
}
