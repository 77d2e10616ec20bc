// The acts of all rules, and the phrases by which they are found.
import type { Terms } from "./rules/act.js";
import { RULES } from "./rules/list.js";
import type { InjectionRule } from "./rules/rule.js";

export type RuleAct = Terms & { rule: InjectionRule };

export interface Saying {
  act: RuleAct;
  phrase: string;
}

export const SAYINGS: Saying[] = RULES.flatMap((rule) =>
  (rule.acts ?? []).map(({ terms }) => ({ ...terms, rule })),
).flatMap((act) => act.says.map((phrase) => ({ act, phrase })));
