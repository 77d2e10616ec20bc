import type { Adapter, Mode } from "../config/types.js";
import type { Tree } from "../sources/tree.js";
import type { Draft } from "./files/draft.js";

export type Access = "read" | "edit";
export type Action = "allow" | "ask" | "deny";

export interface Place {
  path: string;
  line: number;
}

/** A path pattern in a host's file. */
export interface Pattern extends Place {
  text: string;
}

/** A mistake that shows in a host's files without trying any path. */
export interface Fault extends Place {
  rule:
    | "dropped-file"
    | "policy-not-loaded"
    | "sandbox-voids-list"
    | "hooks-disabled"
    | "hook-broken"
    | "inert-rule"
    | "fragile-rule"
    | "outdated-gate";
  message: string;
}

export interface Verdict {
  denied: boolean;
  /** The rule that lets the path through although another denies it. */
  cancelledBy?: Pattern;
}

export type HookEvent = "before-tool" | "after-tool" | "prompt";

/** A command that a host runs on an event, whoever put it there. */
export interface InstalledHook extends Place {
  event: HookEvent;
  command: string;
  firesFor(tool: string): boolean;
  timeoutSeconds: number;
  /** Why the host would not wait for it or act on its answer. */
  defect?: string;
}

/** What a host makes of a project's files. */
export interface Overlay {
  present: boolean;
  /** Where the deny rules are, or belong. */
  anchor: Place;
  faults: Fault[];
  /** `tool` is set where each rule names its own. */
  denies: Array<Pattern & { tool?: string }>;
  /** Globs of the rules that could let a denied path through. */
  exemptions: string[];
  /** Agents with permissions of their own. */
  agents?: string[];
  /** `file` is from the root, or starts with `~/`. */
  decide(access: Access, file: string, agent?: string): Verdict;
  /** What the rules say of one simple command; undefined when none matches. */
  decideCommand(command: string): Action | undefined;
  hooks: InstalledHook[];
  /** The setting that makes the host run commands without asking. */
  bypass?: Place;
}

export interface PathRule {
  /** From the root, or starting with `~/`; with no braces. */
  glob: string;
  /** `protect` denies edits alone. `template` and `except` exempt, the first only unless the user's own rules deny. */
  kind: "deny" | "protect" | "template" | "except";
  /** Paths that the rule must decide. */
  samples: string[];
}

export interface HookNeeds {
  /** Tool names, or `shell`, `read` and `edit`. */
  tools: string[] | "all";
  afterTool: boolean;
  prompt: boolean;
  /** The longest that the gate may hold a call. */
  waitSeconds: number;
}

export interface WriteRequest {
  /** A later rule overrides an earlier one. */
  rules: PathRule[];
  mode: Mode;
  /** Off under `lint --fix`, which adds what is missing and leaves the modes and overrides that a person chose. */
  setMode: boolean;
  hook?: HookNeeds;
}

export type Level = "enforced" | "partial" | "unsupported";
export type Support = [level: "enforced"] | [level: Exclude<Level, "enforced">, limit: string];

export type Capability =
  | "file-tools"
  | "shell-reads"
  | "search"
  | "own-files"
  | "exceptions"
  | "command-rules"
  | "hook"
  | "policy-ask"
  | "policy-output"
  | "policy-prompts";

export interface Coverage {
  /** For every category of the deny-list. */
  paths: Support;
  capabilities: Record<Capability, Support>;
}

export interface Host {
  id: Adapter;
  name: string;
  tools: Record<"shell" | Access, string[]>;
  events: Record<HookEvent, string>;
  coverage: Coverage;
  read(tree: Tree): Overlay;
  /** Merges the overlay into the draft, and gives what the user should know. */
  write(draft: Draft, request: WriteRequest): string[];
  /** How a rule that denies `glob` is written. */
  spell(glob: string, access: Access): string;
}
