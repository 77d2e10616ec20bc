import type { Adapter } from "../config/types.js";
import { claude } from "./claude/index.js";
import { codex } from "./codex/index.js";
import { copilot } from "./copilot/index.js";
import { gemini } from "./gemini/index.js";
import type { Host } from "./host.js";
import { opencode } from "./opencode/index.js";
import { qwen } from "./qwen/index.js";

export const HOSTS: Record<Adapter, Host> = { claude, opencode, gemini, qwen, codex, copilot };
