import type { Host } from "../host.js";
import { CLAUDE_EVENTS } from "../shared/hooks.js";

export const SETTINGS = ".vscode/settings.json";
export const HOOKS_FOLDER = ".github/hooks";

/** In both maps `false` makes VS Code ask. It has no way to deny. */
export const EDITS = "chat.tools.edits.autoApprove";
export const TERMINAL = "chat.tools.terminal.autoApprove";
export const LEVEL = "chat.permissions.default";

export const isBypassLevel = (level: unknown): boolean => typeof level === "string" && /^(?:auto|bypass)/i.test(level);

export const WIRING: Pick<Host, "tools" | "events"> = {
  tools: { shell: ["run_in_terminal"], read: ["read_file"], edit: ["create_file", "replace_string_in_file"] },
  events: CLAUDE_EVENTS,
};
