// How each host calls a hook before it runs a shell command.
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Adapter } from "../../config/types.js";
import type { InstalledHook } from "../../hosts/host.js";

export interface Caller {
  name: string;
  /** The host's name for its shell tool. */
  tool: string;
  event: string;
  /** The program, and its arguments, that stands in for the host. It gets the payload on stdin. */
  argv(hook: InstalledHook, root: string): [string, ...string[]];
  /** The variable in which the host gives the project's folder. */
  rootVariable?: string;
}

/** OpenCode takes any plugin for an ES module, whatever the nearest package.json says. */
const AS_MODULE = `export const load = (url, context, next) =>
  next(url, url.endsWith("?plugin") ? { ...context, format: "module" } : context);`;

/** Loads a plugin and calls it as one version of OpenCode does. Like a command hook, it exits 2 on a refusal. */
const PLUGIN_DRIVER = `
import { register } from "node:module";
import { json } from "node:stream/consumers";
register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(AS_MODULE)}`)});
const [url, version] = process.argv.slice(1);
const { cwd: directory, tool_name: tool, tool_input: input } = await json(process.stdin);
const fail = (status) => (error) => { console.error(String(error?.message ?? error)); process.exit(status); };
async function load() {
  const plugin = await import(url + "?plugin");
  if (version === "1") {
    const start = plugin.default?.server ?? Object.values(plugin).find((value) => typeof value === "function");
    const hooks = await start({ directory, worktree: directory });
    return async () => hooks["tool.execute.before"]?.({ tool, sessionID: "doctor", callID: "doctor" }, { args: input });
  }
  const hooks = [];
  const hook = async (event, run) => event === "execute.before" && hooks.push(run);
  await plugin.default?.setup?.({ location: { directory }, tool: { hook } });
  return async () => { for (const run of hooks) await run({ tool, input }); };
}
await (await load().catch(fail(1)))().catch(fail(2));
`;

const openCode = (version: string, tool: string): Caller => ({
  name: `OpenCode ${version}`,
  tool,
  event: "tool.execute.before",
  argv: (hook, root) => {
    const plugin = pathToFileURL(path.join(root, hook.path)).href;
    return [process.execPath, "--no-warnings", "--input-type=module", "--eval", PLUGIN_DRIVER, plugin, version];
  },
});

const through = (shell: string, caller: Omit<Caller, "argv" | "event"> & Partial<Caller>): Caller => ({
  event: "PreToolUse",
  argv: ({ command }) => [shell, "-c", command],
  ...caller,
});

export const CALLERS: Record<Adapter, Caller[]> = {
  claude: [through("sh", { name: "Claude Code", tool: "Bash", rootVariable: "CLAUDE_PROJECT_DIR" })],
  opencode: [openCode("1", "bash"), openCode("2", "shell")],
  gemini: [
    through("bash", {
      name: "Gemini CLI",
      tool: "run_shell_command",
      event: "BeforeTool",
      rootVariable: "GEMINI_PROJECT_DIR",
    }),
  ],
  qwen: [through("bash", { name: "Qwen Code", tool: "run_shell_command", rootVariable: "QWEN_PROJECT_DIR" })],
  codex: [through("sh", { name: "Codex", tool: "Bash" })],
  copilot: [
    through("sh", { name: "VS Code Copilot", tool: "run_in_terminal" }),
    through("bash", { name: "Copilot CLI", tool: "Bash" }),
  ],
};
