import { blockReply, type HookProtocol } from "../reply.js";

/** Codex runs a call that a hook asks about. */
export const CODEX_HOOK: HookProtocol = {
  withhold: blockReply,
  wiredIn: [".codex/hooks.json", "~/.codex/hooks.json"],
  timeoutOf: ({ timeout = 600 }) => timeout,
};
