import type { Host } from "../host.js";
import { ENFORCED, MATCHED_BY_TEXT, REFUSES_CAT, REFUSES_PROMPTS, SEARCH_LEAKS } from "../shared/notes.js";
import { spellRule } from "./paths.js";
import { read } from "./read.js";
import { HOOKS } from "./settings.js";
import { write } from "./write.js";

export const claude: Host = {
  id: "claude",
  name: "Claude Code",
  tools: HOOKS.tools,
  events: HOOKS.events,
  read,
  write,
  spell: (glob, access) => `"${spellRule({ glob, kind: "deny" }, access)}"`,
  coverage: {
    paths: ["partial", SEARCH_LEAKS[1]],
    capabilities: {
      "file-tools": ENFORCED,
      "shell-reads": REFUSES_CAT,
      search: SEARCH_LEAKS,
      "own-files": ENFORCED,
      exceptions: ["partial", "a single file in a denied folder, or a path at home, cannot be exempted"],
      "command-rules": MATCHED_BY_TEXT,
      hook: ENFORCED,
      "policy-ask": ENFORCED,
      "policy-output": ["partial", "the output of a call that fails reaches the model unchecked"],
      "policy-prompts": REFUSES_PROMPTS,
    },
  },
};
