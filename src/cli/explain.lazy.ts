import type { Preset } from "../config/types.js";
import { findProject } from "../hook/project.js";
import { shellQuoted } from "../hosts/payload.js";
import { judgeCommand } from "../shell/judge.lazy.js";
import { EXIT, print, printHint } from "./output.js";

/** One word is a command line; several are a command that the user's shell has already split. */
export function explain(words: string[], chosen: Preset | undefined): void {
  const line = words.length === 1 ? (words[0] as string) : words.map(shellQuoted).join(" ");
  const cwd = process.cwd();
  const { config, root, warnings } = findProject(cwd);
  for (const warning of warnings) printHint(`forge: ${warning}`);
  const settings = { ...config.gate, preset: chosen ?? config.gate.preset, denyList: config.deny_list, cwd, root };

  const { reason } = judgeCommand(line, settings);
  print(reason ?? `allowed: no rule of the ${settings.preset} preset objects`);
  if (reason) process.exitCode = EXIT.blocked;
  else if (judgeCommand(line, { ...settings, allow: [] }).reason)
    printHint("Only gate.allow in the config lets it pass.");
  else if (judgeCommand(line, { ...settings, preset: "strict" }).reason) printHint("The strict preset would block it.");
}
