import type { Function as FunctionNode } from "unbash";
import { UNKNOWN } from "./invocation.js";

export interface ShellFunction {
  node: FunctionNode;
  source: string;
  calls: number;
  running: boolean;
}

/** The name under which the positional parameters are kept, `$0` first. */
export const PARAMETERS = "@";
/** The name under which the project's root is kept. No variable can have it. */
export const PROJECT_ROOT = "/";

/** A shell's variables and functions. A child sees its parent's, and keeps its own changes to itself. */
export class Scope {
  private readonly variables = new Map<string, string[]>();
  private readonly functions = new Map<string, ShellFunction>();

  constructor(private readonly parent?: Scope) {}

  /** Every value is a list, so that arrays need no case of their own. An unset variable is an empty one. */
  list(name: string): string[] | undefined {
    return this.variables.get(name) ?? this.parent?.list(name);
  }

  get(name: string): string {
    return (this.list(name) ?? [UNKNOWN])[0] ?? "";
  }

  set(name: string, value: string | string[]): void {
    this.variables.set(name, typeof value === "string" ? [value] : value);
  }

  get cwd(): string {
    return this.get("PWD");
  }

  changeFolder(folder: string): void {
    this.set("OLDPWD", this.cwd);
    this.set("PWD", folder);
  }

  functionNamed(name: string): ShellFunction | undefined {
    return this.functions.get(name) ?? this.parent?.functionNamed(name);
  }

  define(node: FunctionNode, source: string): void {
    this.functions.set(node.name.value, { node, source, calls: 0, running: false });
  }

  /** Hands the changes to the parent, apart from the variables named. */
  commit(...except: string[]): void {
    for (const [name, value] of this.variables) if (!except.includes(name)) this.parent?.set(name, value);
    for (const [name, definition] of this.functions) this.parent?.functions.set(name, definition);
  }
}
