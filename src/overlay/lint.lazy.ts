import type { Adapter } from "../config/types.js";
import type { Tree } from "../sources/tree.js";
import type { LintResult, LintRule } from "./problem.js";

export function lintTree(_tree: Tree, _options: { adapters?: Adapter[] } = {}): LintResult {
  return { version: 1, blocked: false, adapters: [], problems: [] };
}

export function lintChange(head: Tree, _base: Tree | undefined): LintResult {
  return lintTree(head);
}

export function lintRules(): LintRule[] {
  return [];
}
