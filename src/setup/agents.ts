import { existsSync } from "node:fs";
import path from "node:path";
import { loadConfig } from "../config/load.js";
import { ADAPTERS, type Adapter } from "../config/types.js";
import { presentAdapters } from "../overlay/plan.lazy.js";
import { workingTree } from "../overlay/working-tree.js";

/** What an agent's users keep in a repository besides its overlay. `AGENTS.md` names none: most of them read it. */
const SIGNS: Record<Adapter, string[]> = {
  claude: ["CLAUDE.md", "CLAUDE.local.md", ".claude"],
  opencode: [".opencode"],
  gemini: ["GEMINI.md", ".gemini"],
  qwen: ["QWEN.md", ".qwen"],
  codex: [".codex"],
  copilot: ["copilot-instructions.md", "instructions", "prompts", "agents", "copilot"].map((name) => `.github/${name}`),
};

/** The agents that a project uses. Once the config lists them, a mere sign adds no other. */
export function detectAgents(root: string): Adapter[] {
  const tree = workingTree(root);
  const hasSign = (adapter: Adapter): boolean => SIGNS[adapter].some((sign) => existsSync(path.join(root, sign)));
  const found = [...presentAdapters(tree), ...(loadConfig(tree).adapters ?? ADAPTERS.filter(hasSign))];
  return ADAPTERS.filter((adapter) => found.includes(adapter));
}
