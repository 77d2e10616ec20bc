import type { Preset } from "../../config/types.js";
import type { Invocation } from "../invocation.js";

/** Absolute paths, with forward slashes. */
export interface Place {
  home: string;
  root: string;
  isDenyListed(file: string): boolean;
}

export interface RuleDescription {
  id: string;
  /** The mildest preset that has it. */
  preset: Preset;
  /** Completes "This command …". */
  harm: string;
  /** What to do instead. Each command in backticks is one that the gate allows. */
  instead: string;
}

export interface GateRule extends RuleDescription {
  matches(command: Invocation, place: Place): boolean;
}
