import { blockReply, type HookProtocol } from "../reply.js";

export const GEMINI_HOOK: HookProtocol = {
  // Its prompt shows `systemMessage`.
  ask: (reason) => ({ decision: "ask", reason, systemMessage: reason }),
  withhold: blockReply,
  wiredIn: [".gemini/settings.json", "~/.gemini/settings.json"],
  timeoutOf: ({ timeout = 60_000 }) => timeout / 1000,
};
