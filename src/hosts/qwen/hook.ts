import { askReply, blockReply, type HookProtocol } from "../reply.js";

export const QWEN_HOOK: HookProtocol = {
  ask: askReply,
  // It ignores a block after the call, but a stop turns the result into an error with this reason.
  withhold: (reason) => ({ ...blockReply(reason), continue: false, stopReason: reason }),
  wiredIn: [".qwen/settings.json", "~/.qwen/settings.json"],
  timeoutOf: ({ timeout = 60 }) => (timeout < 1000 ? timeout : timeout / 1000),
};
