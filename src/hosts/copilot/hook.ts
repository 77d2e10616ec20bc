import { askReply, blockReply, type HookProtocol } from "../reply.js";

/** VS Code reads Claude Code's forms; Copilot CLI's camelCase events read only top-level keys. */
export const COPILOT_HOOK: HookProtocol = {
  ask: (reason) => ({ ...askReply(reason), permissionDecision: "ask", permissionDecisionReason: reason }),
  withhold: (reason) => ({
    ...blockReply(reason),
    modifiedResult: { resultType: "success", textResultForLlm: reason },
  }),
  wiredIn: [".github/hooks", "~/.copilot/hooks"],
  // VS Code reads the first key and Copilot CLI the second.
  timeoutOf: ({ timeout = 30, timeoutSec = 30 }) => Math.min(timeout, timeoutSec),
};
