import { blockReply, type HookProtocol, rewriteReply } from "../reply.js";

/** The plugin that `overlay write` installs reads Claude Code's forms. A plugin cannot ask. */
export const OPENCODE_HOOK: HookProtocol = {
  rewrite: rewriteReply,
  withhold: blockReply,
  wiredIn: [".opencode/plugins/forge-guardrails.js"],
  // OpenCode itself waits for a plugin however long it takes.
  timeoutOf: ({ timeout = Number.POSITIVE_INFINITY }) => timeout,
};
