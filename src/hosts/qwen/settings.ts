import type { Access } from "../host.js";
import { gateCommand } from "../shared/gate-command.js";
import { CLAUDE_EVENTS, type HookDialect } from "../shared/hooks.js";

export const SETTINGS = ".qwen/settings.json";

/** The other names that rules and matchers may use. `Edit` covers both writing tools, and `Write` only its own. */
export const ALIASES: Record<string, string[]> = {
  run_shell_command: ["Bash", "Shell", "ShellTool"],
  read_file: ["Read", "ReadFile", "ReadFileTool"],
  edit: ["Edit", "EditTool"],
  write_file: ["Write", "WriteFile", "WriteFileTool"],
};

/** Qwen Code reads a timeout from this value up as milliseconds. */
const MILLISECONDS_FROM = 1000;

export const HOOKS: HookDialect = {
  tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["edit", "write_file"] },
  events: CLAUDE_EVENTS,
  command: gateCommand("qwen", "QWEN_PROJECT_DIR"),
  writeTimeout: (seconds) => (seconds < MILLISECONDS_FROM ? seconds : seconds * 1000),
  readTimeout: (value = 60) => (value < MILLISECONDS_FROM ? value : value / 1000),
  wholeNames: false,
  aliases: ALIASES,
};

export const spellRule = (glob: string, access: Access): string => `${access === "read" ? "Read" : "Edit"}(${glob})`;
