import type { Preset } from "../config/types.js";
import { findProject, type Project, policySettingsOf } from "../hook/project.js";
import { shellQuoted } from "../hosts/payload.js";
import { policyOf } from "../policy/library.lazy.js";
import { judgeCommand } from "../shell/judge.lazy.js";
import { EXIT, print, printHint } from "./output.js";

/** One word is a command line; several are a command that the user's shell has already split. */
export function explain(words: string[], chosen: Preset | undefined): void {
  const line = words.length === 1 ? (words[0] as string) : words.map(shellQuoted).join(" ");
  const cwd = process.cwd();
  const project = findProject(cwd);
  const { config, root, warnings } = project;
  for (const warning of warnings) printHint(`forge: ${warning}`);
  const settings = { ...config.gate, preset: chosen ?? config.gate.preset, denyList: config.deny_list, cwd, root };

  const reason = judgeCommand(line, settings).reason ?? policyObjection(project, line, cwd, settings.preset);
  print(reason ?? `allowed: no rule of the ${settings.preset} preset objects`);
  if (reason) process.exitCode = EXIT.blocked;
  else if (judgeCommand(line, { ...settings, allow: [] }).reason)
    printHint("Only gate.allow in the config lets it pass.");
  else if (judgeCommand(line, { ...settings, preset: "strict" }).reason) printHint("The strict preset would block it.");
}

/** Nothing is run, so nothing is logged. */
function policyObjection(project: Project, command: string, cwd: string, preset: Preset): string | undefined {
  if (!project.config.policy) return undefined;
  const policy = policyOf({ ...project.config.policy, audit: undefined }, policySettingsOf(project, cwd, preset), cwd);
  const { decision, reason } = policy.checkToolCall("shell", JSON.stringify({ command }));
  if (decision !== "allow") return `The policy decides ${decision}: ${reason}`;
  if (reason) printHint(`The policy only warns: ${reason}`);
  return undefined;
}
