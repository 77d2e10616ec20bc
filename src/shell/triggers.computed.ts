// What the hook's prefilter looks for, worked out from the rules when the product is built.
import { alternativesOf, literalsOf } from "../base/literals.js";
import type { Preset } from "../config/types.js";
import { REMOVING_BUILTINS } from "./cmd/builtins.js";
import { DELETES, DELETES_TREE } from "./inline/calls.js";
import { REMOVE_ITEM } from "./powershell/cmdlets.js";
import { RULES } from "./rules/index.js";
import type { Triggers } from "./rules/rule.js";

/** The names that a dialect or an interpreter turns into `rm`. A call has a bracket, or in Ruby and Perl a quote. */
const OTHER_SPELLINGS: Triggers = {
  programs: `${REMOVE_ITEM} ${REMOVING_BUILTINS} ${DELETES_TREE.toLowerCase()}`.split(" "),
  text: new RegExp(String.raw`\b(?:${DELETES.toLowerCase().replaceAll(" ", "|")}|delete\w*)(?:\(| ["'])`),
};
/** They make words that the line does not spell. */
const WORD_BUILDERS: Triggers = {
  programs: ["xargs", "gxargs", "parallel", "printf", "pwsh", "powershell", "awk", "gawk", "mawk", "nawk"],
  text: /["')] *(?:\+|-join|-f )|["'] *\. *(?:["'(]|join)/,
};

/** Statements that start no other command and open no file that they name. */
const SELF_CONTAINED = [
  ...["npm", "pnpm", "yarn"].flatMap((tool) =>
    "test run ci install build lint".split(" ").map((task) => `${tool} ${task}`),
  ),
  ..."status diff log add commit fetch pull".split(" ").map((task) => `git ${task}`),
  ..."ls pwd cd mkdir echo make cargo go tsc pytest".split(" "),
];

const triggersOf = (preset: Preset): Triggers[] =>
  RULES.filter((rule) => rule.preset === preset).map(({ triggers }) => triggers);

/** A pattern, after the texts of which each match holds one. It is compiled only for a line that holds one too. */
export type Suspicion = [pieces: string[], pattern: string];

/** Shorter pieces are found more often. */
const priceOf = (pieces: string[]): number => pieces.reduce((sum, piece) => sum + 8 ** -piece.length, 0);

const suspicionsOf = (patterns: string[]): Suspicion[] =>
  [...new Set(patterns.flatMap(alternativesOf))].map((pattern) => [literalsOf(pattern, priceOf), pattern]);

const always = [...triggersOf("default"), OTHER_SPELLINGS, WORD_BUILDERS];
const programsOf = (all: Triggers[]): string[] => all.flatMap(({ programs = [] }) => programs);
const textsOf = (all: Triggers[]): string[] => all.flatMap(({ text }) => text?.source ?? []);

export const SUSPECT_PROGRAMS: string[] = [...new Set(programsOf(always))];
export const SUSPECT_TEXT = suspicionsOf(textsOf(always));
export const SUSPECT_FOLDERS: string[] = RULES.flatMap(({ triggers: { folder } }) => folder ?? []);

const strictPrograms = programsOf(triggersOf("strict"));
export const STRICT_SUSPECT = suspicionsOf(textsOf(triggersOf("strict")));
/** Under strict, only these may pass unread, and of them only what no rule judges. */
export const EVERYDAY = SELF_CONTAINED.filter((start) => !strictPrograms.includes(start.split(" ")[0] as string));
