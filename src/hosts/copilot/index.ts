import type { Host, Support } from "../host.js";
import { ENFORCED, REFUSES_PROMPTS, SEARCH_LEAKS, WITHHOLDS_OUTPUT } from "../shared/notes.js";
import { read } from "./read.js";
import { EDITS, WIRING } from "./settings.js";
import { editGlob, write } from "./write.js";

const HOOK_ONLY: Support = [
  "partial",
  "only the hook refuses a read or an edit; without it an edit asks and a read is free",
];
const ONLY_ASKS: Support = ["partial", "its settings can ask, but never deny"];

export const copilot: Host = {
  id: "copilot",
  name: "VS Code Copilot",
  ...WIRING,
  read,
  write,
  spell: (glob) => `"${editGlob(glob)}": false last in ${EDITS}`,
  coverage: {
    paths: HOOK_ONLY,
    capabilities: {
      "file-tools": HOOK_ONLY,
      "shell-reads": ["unsupported", "the shell still reads denied files"],
      search: SEARCH_LEAKS,
      "own-files": ONLY_ASKS,
      exceptions: ["partial", "the hook honours exceptions, but their edits still ask"],
      "command-rules": ONLY_ASKS,
      hook: ["partial", "hooks are a preview in VS Code"],
      "policy-ask": ENFORCED,
      "policy-output": WITHHOLDS_OUTPUT,
      "policy-prompts": REFUSES_PROMPTS,
    },
  },
};
