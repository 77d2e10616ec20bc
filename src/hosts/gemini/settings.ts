import { gateCommand } from "../shared/gate-command.js";
import type { HookDialect } from "../shared/hooks.js";

export const SETTINGS = ".gemini/settings.json";
export const POLICY_FOLDER = ".gemini/policies";
export const USER_POLICY_FOLDER = "~/.gemini/policies";

export const HOOKS: HookDialect = {
  tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["write_file", "replace"] },
  events: { "before-tool": "BeforeTool", "after-tool": "AfterTool", prompt: "BeforeAgent" },
  command: gateCommand("gemini", "GEMINI_PROJECT_DIR"),
  writeTimeout: (seconds) => seconds * 1000,
  readTimeout: (milliseconds = 60_000) => milliseconds / 1000,
  wholeNames: false,
};
