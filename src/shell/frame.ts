import type { SyntaxNode } from "unbash";
import type { Invocation } from "./invocation.js";
import type { Scope } from "./scope.js";

/** What one command line's walk shares. */
export interface Walk {
  found: Invocation[];
  /** Each with the shell that set it. */
  traps: Array<{ action: string; frame: Frame }>;
  /** What redirections wrote, by absolute path. */
  files: Map<string, string>;
  /** The config's wrappers, each as its words. */
  wrappers: string[][];
  /** Whether `size` more characters may be expanded or parsed again. */
  afford(size: number): boolean;
  /** Whether a loop or function of `size` characters may be followed once more. */
  mayRepeat(size: number): boolean;
  /** Each follows the commands in its first argument, and gives what they print. */
  node(node: SyntaxNode, frame: Frame): string;
  script(source: string, frame: Frame): string;
}

/** Where in that walk a command stands. */
export interface Frame {
  walk: Walk;
  scope: Scope;
  /** The text that the nodes' positions refer to. */
  source: string;
  stdin: string;
  elevated: boolean;
  /** How many wrappers, shells and functions lie around it. */
  depth: number;
  /** Set inside text that did not parse, which is split only once. */
  recovering: boolean;
  outerStatement?: string;
}
