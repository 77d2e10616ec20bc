import { gateCommand } from "../shared/gate-command.js";
import { CLAUDE_EVENTS, type HookDialect } from "../shared/hooks.js";

export const CONFIG = ".codex/config.toml";
export const HOOKS_FILE = ".codex/hooks.json";
export const RULES_FOLDER = ".codex/rules";
export const WORKSPACE = ":workspace_roots";

export const HOOKS: HookDialect = {
  // Codex reads files through its shell.
  tools: { shell: ["Bash"], read: [], edit: ["apply_patch"] },
  events: CLAUDE_EVENTS,
  command: gateCommand("codex"),
  writeTimeout: (seconds) => seconds,
  readTimeout: (value) => value ?? 600,
  wholeNames: true,
  aliases: { apply_patch: ["Edit", "Write"] },
};

export const isGlob = (text: string): boolean => /[*?[\]]/.test(text);

/** A plain path covers all that is below it, so Codex needs no `/**` there. */
export function entryFor(glob: string): string {
  const folder = glob.replace(/\/\*\*$/, "");
  return isGlob(folder) ? glob : folder;
}
