"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/hook/run.lazy.ts
var run_lazy_exports = {};
__export(run_lazy_exports, {
  runGate: () => runGate
});
module.exports = __toCommonJS(run_lazy_exports);

// src/base/errors.ts
var causeOf = (error) => codeOf(error) ?? error?.name ?? "error";
function codeOf(error) {
  return error?.code;
}

// src/base/choices.ts
var PRESETS = ["default", "strict"];

// src/hosts/reply.ts
var SHORTEST_TIMEOUT_SECONDS = 30;
var askReply = (reason) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: reason }
});
var rewriteReply = (output) => ({
  hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: output }
});
var blockReply = (reason) => ({ decision: "block", reason });

// src/hosts/amp/facts.ts
var PLUGIN = ".amp/plugins/forge-guardrails.ts";
var AMP = {
  id: "amp",
  name: "Amp",
  instructions: [".amp/"],
  settings: [".amp/settings.json", ".amp/plugins/", "~/.config/amp/"],
  // Our plugin calls every shell tool by the first name.
  tools: { shell: ["Bash"], read: ["Read", "Grep"], edit: ["create_file", "edit_file", "apply_patch"] },
  events: { "before-tool": "tool.call" },
  guardsFiles: true,
  protocol: { withhold: blockReply, wiredIn: [PLUGIN], timeoutOf: ({ timeout = Number.POSITIVE_INFINITY }) => timeout }
};

// src/hosts/facts.ts
var CLAUDE_EVENTS = {
  "before-tool": "PreToolUse",
  "after-tool": "PostToolUse",
  prompt: "UserPromptSubmit"
};

// src/hosts/claude/facts.ts
var SETTINGS = ".claude/settings.json";
var LOCAL_SETTINGS = ".claude/settings.local.json";
var SETTINGS_FILES = [SETTINGS, LOCAL_SETTINGS, `~/${SETTINGS}`];
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  instructions: ["CLAUDE.md", ".claude/"],
  settings: SETTINGS_FILES,
  tools: { shell: ["Bash", "PowerShell", "Monitor"], read: ["Read"], edit: ["Edit", "Write", "NotebookEdit"] },
  optionalTools: ["PowerShell", "Monitor"],
  otherTools: { read: ["Grep", "NotebookRead"], edit: ["MultiEdit"] },
  // On Windows these run in Git Bash.
  shells: { Bash: "bash", Monitor: "bash" },
  events: CLAUDE_EVENTS,
  rootVariable: "CLAUDE_PROJECT_DIR",
  sent: (payload) => "hook_event_name" in payload,
  protocol: {
    ask: askReply,
    rewrite: rewriteReply,
    // A block alone only adds its reason to the output, and a replacement of another shape is ignored.
    withhold: (reason, blanked) => ({ ...blockReply(reason), ...rewriteReply(blanked) }),
    wiredIn: SETTINGS_FILES,
    // Current releases wait ten minutes, older ones one.
    timeoutOf: ({ timeout = 60 }) => timeout
  }
};

// src/base/json.ts
function parseJson(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return void 0;
  }
}
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/hosts/quote.ts
function shellQuoted(word) {
  const text = String(word);
  return /^[\w./:=@+,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// src/hosts/cline/facts.ts
var HOOKS_FOLDER = ".clinerules/hooks";
var SHELL_TOOL = "run_commands";
function decoded(parameters) {
  if (!isRecord(parameters)) return parameters;
  const decode = (value) => /^[[{]/.test(String(value)) && parseJson(String(value)) || value;
  return Object.fromEntries(Object.entries(parameters).map(([key, value]) => [key, decode(value)]));
}
function linesIn(input) {
  if (Array.isArray(input)) return input.flatMap(linesIn);
  if (!isRecord(input)) return typeof input === "string" ? [input] : [];
  const { commands, command, cmd, args } = input;
  return Array.isArray(args) && args.length > 0 ? [[command, ...args].map(shellQuoted).join(" ")] : linesIn(commands ?? command ?? cmd);
}
var CLINE = {
  id: "cline",
  name: "Cline",
  instructions: [".clinerules", ".clinerules/", ".cline/"],
  settings: [`${HOOKS_FOLDER}/`, ".cline/hooks/", "~/.cline/hooks/", "~/Documents/Cline/Hooks/"],
  tools: {
    shell: [SHELL_TOOL, "execute_command"],
    read: ["read_files", "read_file"],
    edit: ["editor", "apply_patch", "write_to_file", "replace_in_file"]
  },
  events: { "before-tool": "PreToolUse" },
  guardsFiles: true,
  sent: (payload) => "hookName" in payload || "preToolUse" in payload,
  restate(payload) {
    const { preToolUse: call, tool_call: exact, workspaceRoots: roots } = payload;
    if (!isRecord(call)) return payload;
    const input = isRecord(exact) ? exact.input : decoded(call.parameters);
    const isShell = call.toolName === SHELL_TOOL;
    return {
      cwd: [roots].flat()[0],
      tool_name: call.toolName,
      tool_input: isShell ? { command: linesIn(input).join("\n") } : input
    };
  },
  protocol: {
    refuse: (reason) => ({ cancel: true, errorMessage: reason }),
    withhold: blockReply,
    wiredIn: [],
    timeoutOf: () => SHORTEST_TIMEOUT_SECONDS
  }
};

// src/hosts/codex/facts.ts
var CONFIG = ".codex/config.toml";
var HOOKS_FILE = ".codex/hooks.json";
var RULES_FOLDER = ".codex/rules";
var CODEX = {
  id: "codex",
  name: "Codex",
  instructions: [".codex/"],
  settings: [CONFIG, HOOKS_FILE, `${RULES_FOLDER}/`].flatMap((path5) => [path5, `~/${path5}`]),
  // It reads files through its shell.
  tools: { shell: ["Bash"], read: [], edit: ["apply_patch"] },
  otherTools: { shell: ["exec_command", "shell_command", "local_shell"], read: ["view_image"] },
  events: CLAUDE_EVENTS,
  sent: (payload) => "turn_id" in payload,
  // It runs a call that a hook asks about.
  protocol: {
    withhold: blockReply,
    wiredIn: [HOOKS_FILE, `~/${HOOKS_FILE}`],
    timeoutOf: ({ timeout = 600 }) => timeout
  }
};

// src/hosts/copilot/facts.ts
var SETTINGS2 = ".vscode/settings.json";
var CLI_SETTINGS = [".github/copilot/settings.json", ".github/copilot/settings.local.json"];
var HOOKS_FOLDER2 = ".github/hooks";
var USER_HOOKS_FOLDER = "~/.copilot/hooks";
var COPILOT = {
  id: "copilot",
  name: "VS Code Copilot",
  instructions: ["copilot-instructions.md", "*.instructions.md", "*.prompt.md", "*.agent.md", "*.chatmode.md"],
  settings: [SETTINGS2, `${HOOKS_FOLDER2}/`, ...CLI_SETTINGS, `${USER_HOOKS_FOLDER}/`],
  tools: { shell: ["run_in_terminal"], read: ["read_file"], edit: ["create_file", "replace_string_in_file"] },
  otherTools: {
    shell: ["runTerminalCommand"],
    read: ["view", "rg"],
    edit: [
      ...["create", "editFiles", "multi_replace_string_in_file", "insert_edit_into_file", "edit_notebook_file"],
      ...["str_replace", "str_replace_editor"]
    ]
  },
  toolPrefix: "copilot_",
  events: CLAUDE_EVENTS,
  guardsFiles: true,
  runsHooksOf: "claude",
  // Gemini CLI and Qwen Code send a timestamp too.
  sent: (payload) => "timestamp" in payload && !("permission_mode" in payload) && !/^(?:Before|After)/.test(`${payload.hook_event_name}`),
  // VS Code reads Claude Code's forms; Copilot CLI's camelCase events read only top-level keys.
  protocol: {
    ask: (reason) => ({ ...askReply(reason), permissionDecision: "ask", permissionDecisionReason: reason }),
    withhold: (reason) => ({
      ...blockReply(reason),
      modifiedResult: { resultType: "success", textResultForLlm: reason }
    }),
    wiredIn: [HOOKS_FOLDER2, USER_HOOKS_FOLDER],
    // VS Code reads the first key and Copilot CLI the second.
    timeoutOf: ({ timeout = 30, timeoutSec = 30 }) => Math.min(timeout, timeoutSec)
  }
};

// src/hosts/cursor/facts.ts
var CLI_SETTINGS2 = ".cursor/cli.json";
var HOOKS_FILE2 = ".cursor/hooks.json";
var CURSOR = {
  id: "cursor",
  name: "Cursor",
  instructions: [".cursorrules", "*.mdc", ".cursor/"],
  settings: [CLI_SETTINGS2, HOOKS_FILE2, ".cursor/permissions.json", `~/${HOOKS_FILE2}`, "~/.cursor/cli-config.json"],
  tools: { shell: ["Shell"], read: ["Read", "Grep"], edit: ["Write", "Delete"] },
  events: { "before-tool": "preToolUse", prompt: "beforeSubmitPrompt" },
  // The editor does not read the CLI's permissions.
  guardsFiles: true,
  runsHooksOf: "claude",
  sent: (payload) => "workspace_roots" in payload || "cursor_version" in payload || payload.hook_event_name === "beforeShellExecution",
  restate(payload) {
    const { hook_event_name: event, command, file_path, cwd, workspace_roots: roots } = payload;
    const located = { ...payload, cwd: cwd || [roots].flat()[0] };
    const call = (tool_name, tool_input) => ({
      ...located,
      hook_event_name: "preToolUse",
      tool_name,
      tool_input
    });
    if (event === "beforeShellExecution") return call("Shell", { command });
    return event === "beforeReadFile" ? call("Read", { file_path }) : located;
  },
  protocol: {
    // A prompt's hook reads `continue`, and the others `permission`.
    refuse: (reason) => ({ permission: "deny", continue: false, user_message: reason, agent_message: reason }),
    consent: { permission: "allow", continue: true },
    withhold: blockReply,
    wiredIn: [HOOKS_FILE2, `~/${HOOKS_FILE2}`],
    timeoutOf: ({ timeout = SHORTEST_TIMEOUT_SECONDS }) => timeout
  }
};

// src/hosts/droid/facts.ts
var SETTINGS3 = ".factory/settings.json";
var HOOK_FILES = [".factory/hooks.json", ".factory/hooks/hooks.json"];
var SETTINGS_FILES2 = [SETTINGS3, ".factory/settings.local.json", ...HOOK_FILES].flatMap((path5) => [path5, `~/${path5}`]);
var DROID = {
  id: "droid",
  name: "Factory Droid",
  instructions: [".factory/"],
  settings: SETTINGS_FILES2,
  tools: { shell: ["Execute"], read: ["Read", "Grep"], edit: ["Edit", "Create", "ApplyPatch"] },
  events: { "before-tool": CLAUDE_EVENTS["before-tool"], prompt: CLAUDE_EVENTS.prompt },
  rootVariable: "FACTORY_PROJECT_DIR",
  guardsFiles: true,
  protocol: { withhold: blockReply, wiredIn: SETTINGS_FILES2, timeoutOf: ({ timeout = 60 }) => timeout }
};

// src/hosts/gemini/facts.ts
var SETTINGS4 = ".gemini/settings.json";
var POLICY_FOLDER = ".gemini/policies";
var USER_POLICY_FOLDER = `~/${POLICY_FOLDER}`;
var EVENTS = { "before-tool": "BeforeTool", "after-tool": "AfterTool", prompt: "BeforeAgent" };
var GEMINI = {
  id: "gemini",
  name: "Gemini CLI",
  instructions: ["GEMINI.md", ".gemini/"],
  settings: [SETTINGS4, `${POLICY_FOLDER}/`].flatMap((path5) => [path5, `~/${path5}`]),
  tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["write_file", "replace"] },
  otherTools: { read: ["read_many_files", "grep_search", "search_file_content"] },
  events: EVENTS,
  rootVariable: "GEMINI_PROJECT_DIR",
  sent: ({ hook_event_name }) => Object.values(EVENTS).includes(`${hook_event_name}`),
  protocol: {
    // Its prompt shows `systemMessage`.
    ask: (reason) => ({ decision: "ask", reason, systemMessage: reason }),
    withhold: blockReply,
    wiredIn: [SETTINGS4, `~/${SETTINGS4}`],
    timeoutOf: ({ timeout = 6e4 }) => timeout / 1e3
  }
};

// src/hosts/kiro/facts.ts
var HOOKS_FOLDER3 = ".kiro/hooks";
var USUAL_TIMEOUT_SECONDS = 60;
var KIRO = {
  id: "kiro",
  name: "Kiro",
  instructions: [".kiro/"],
  settings: [HOOKS_FOLDER3, ".kiro/agents", ".kiro/settings"].flatMap((path5) => [`${path5}/`, `~/${path5}/`]),
  // The editor, the CLI and their versions name the same tools differently.
  tools: {
    shell: ["execute_bash", "execute_pwsh", "shell", "control_bash_process", "control_pwsh_process"],
    read: ["read", "fs_read", "read_file", "read_files"],
    edit: ["write", "fs_write", "fs_append", "str_replace", "delete_file"]
  },
  shells: { execute_pwsh: "powershell", control_pwsh_process: "powershell" },
  events: { "before-tool": "PreToolUse" },
  guardsFiles: true,
  protocol: {
    withhold: blockReply,
    wiredIn: [HOOKS_FOLDER3, `~/${HOOKS_FOLDER3}`],
    timeoutOf: ({ timeout = USUAL_TIMEOUT_SECONDS }) => timeout
  }
};

// src/hosts/opencode/facts.ts
var CONFIG_FILES = ["opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"];
var PLUGIN_FOLDERS = [".opencode/plugins", ".opencode/plugin"];
var PLUGIN2 = ".opencode/plugins/forge-guardrails.js";
var OPENCODE = {
  id: "opencode",
  name: "OpenCode",
  instructions: [".opencode/"],
  settings: [...CONFIG_FILES, ...PLUGIN_FOLDERS.map((folder) => `${folder}/`), "~/.config/opencode/"],
  tools: { shell: ["bash", "shell"], read: ["read"], edit: ["edit", "write", "apply_patch", "patch"] },
  events: { "before-tool": "tool.execute.before", "after-tool": "tool.execute.after", prompt: "chat.message" },
  // Our plugin reads Claude Code's forms. A plugin cannot ask.
  protocol: {
    rewrite: rewriteReply,
    withhold: blockReply,
    wiredIn: [PLUGIN2],
    // OpenCode itself waits for a plugin however long it takes.
    timeoutOf: ({ timeout = Number.POSITIVE_INFINITY }) => timeout
  }
};

// src/hosts/qwen/facts.ts
var SETTINGS5 = ".qwen/settings.json";
var MILLISECONDS_FROM = 1e3;
var QWEN = {
  id: "qwen",
  name: "Qwen Code",
  instructions: ["QWEN.md", ".qwen/"],
  settings: [SETTINGS5, `~/${SETTINGS5}`],
  tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["edit", "write_file"] },
  events: CLAUDE_EVENTS,
  rootVariable: "QWEN_PROJECT_DIR",
  sent: (payload) => "timestamp" in payload && "permission_mode" in payload,
  protocol: {
    ask: askReply,
    // It ignores a block after the call, but a stop turns the result into an error with this reason.
    withhold: (reason) => ({ ...blockReply(reason), continue: false, stopReason: reason }),
    wiredIn: [SETTINGS5, `~/${SETTINGS5}`],
    timeoutOf: ({ timeout = 60 }) => timeout < MILLISECONDS_FROM ? timeout : timeout / 1e3
  }
};

// src/hosts/windsurf/facts.ts
var HOOKS_FILE3 = ".windsurf/hooks.json";
var USER_HOOKS_FILE = "~/.codeium/windsurf/hooks.json";
var WINDSURF = {
  id: "windsurf",
  name: "Windsurf",
  instructions: [".windsurfrules", ".windsurf/"],
  settings: [HOOKS_FILE3, USER_HOOKS_FILE],
  // It has an event for each kind of action, and no tool names; these are the events' own.
  tools: { shell: ["run_command"], read: ["read_code"], edit: ["write_code"] },
  events: { "before-tool": "pre_run_command", prompt: "pre_user_prompt" },
  guardsFiles: true,
  sent: (payload) => "agent_action_name" in payload,
  restate(payload) {
    const { agent_action_name: action, tool_info: info } = payload;
    if (!isRecord(info) || typeof action !== "string") return payload;
    if (!action.startsWith("pre_") || action === "pre_user_prompt")
      return { hook_event_name: action, prompt: info.user_prompt };
    const isMcp = action === "pre_mcp_tool_use";
    return {
      cwd: info.cwd,
      tool_name: isMcp ? `mcp__${info.mcp_server_name}__${info.mcp_tool_name}` : action.slice("pre_".length),
      tool_input: isMcp ? info.mcp_tool_arguments : { ...info, command: info.command_line }
    };
  },
  protocol: { withhold: blockReply, wiredIn: [HOOKS_FILE3, USER_HOOKS_FILE], timeoutOf: () => SHORTEST_TIMEOUT_SECONDS }
};

// src/hosts/list.ts
var LIST = [CLAUDE, OPENCODE, GEMINI, QWEN, CODEX, COPILOT, CURSOR, WINDSURF, CLINE, KIRO, DROID, AMP];
var HOST_FACTS = LIST;
var ADAPTERS = HOST_FACTS.map(({ id }) => id);
var HOST_GUARD_FILES = HOST_FACTS.flatMap(({ settings }) => settings);
var factsOf = (adapter) => HOST_FACTS.find(({ id }) => id === adapter);

// src/hosts/gate-flags.ts
var FLAGS_TAKEN = `it takes only --host ${ADAPTERS.join("|")} and --preset ${PRESETS.join("|")}`;
function readFlags(args) {
  const words = args.flatMap((arg) => arg.toLowerCase().split("="));
  const flags = {};
  for (let at = 0; at < words.length; at += 2) {
    const host = words[at] === "--host" && ADAPTERS.find((name) => name === words[at + 1]);
    const preset = words[at] === "--preset" && PRESETS.find((name) => name === words[at + 1]);
    if (host) flags.host = host;
    else if (preset) flags.preset = preset;
    else return void 0;
  }
  return flags;
}

// src/hosts/payload.ts
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };

// src/hosts/protocols.ts
function callerOf(named, payload) {
  const sender = isRecord(payload) ? HOST_FACTS.findLast(({ sent }) => sent?.(payload)) : void 0;
  return named === void 0 || sender?.runsHooksOf === named ? sender : factsOf(named);
}

// src/hosts/payload.ts
var KINDS = {
  "before-tool": "pre-tool",
  "after-tool": "post-tool",
  prompt: "prompt"
};
var SHELL_NAMES = {
  bash: "bash",
  sh: "bash",
  zsh: "bash",
  powershell: "powershell",
  pwsh: "powershell",
  cmd: "cmd"
};
var firstText = (...values) => values.find((value) => typeof value === "string" && value !== "");
var squashed = (name) => name.toLowerCase().replaceAll("_", "");
function toolClassOf(tool) {
  const prefix = HOST_FACTS.find(({ toolPrefix }) => toolPrefix && tool.startsWith(toolPrefix))?.toolPrefix;
  const name = squashed(tool.slice(prefix?.length));
  if (Object.hasOwn(SHELL_NAMES, name)) return "shell";
  const isOf = (kind) => HOST_FACTS.some(
    ({ tools, otherTools }) => [...tools[kind], ...otherTools?.[kind] ?? []].some((own) => squashed(own) === name)
  );
  return ["shell", "read", "edit"].find(isOf) ?? "other";
}
function kindOf(event) {
  const name = squashed(event).replace(/ted$/, "");
  for (const { events } of HOST_FACTS) {
    const [moment] = Object.entries(events).find(([, own]) => squashed(own) === name) ?? [];
    if (moment) return KINDS[moment];
  }
  return void 0;
}
function readEvent(text, named) {
  const parsed = parseJson(text);
  const sent = Array.isArray(parsed) ? { ...parsed[0], ...parsed[1] } : parsed;
  if (!isRecord(sent)) return void 0;
  const caller = callerOf(named, sent);
  const payload = caller?.restate?.(sent) ?? sent;
  const base = { cwd: import_node_path.default.resolve(firstText(payload.cwd) ?? "."), host: caller?.id };
  const tool = firstText(payload.tool_name, payload.toolName, payload.tool);
  const output = payload.tool_response ?? payload.toolResult ?? payload.tool_result ?? payload.output;
  const name = firstText(payload.hook_event_name, payload.hookEventName);
  const implied = tool === void 0 ? "prompt" : output === void 0 ? "pre-tool" : "post-tool";
  const kind = name === void 0 ? implied : kindOf(name);
  if (kind === "prompt")
    return typeof payload.prompt === "string" ? { ...base, kind, prompt: payload.prompt } : void 0;
  if (kind !== "pre-tool" && kind !== "post-tool" || tool === void 0) return void 0;
  const given = payload.tool_input ?? payload.toolInput ?? payload.toolArgs ?? payload.args ?? payload.input;
  const input = typeof given === "string" ? parseJson(given) ?? { input: given } : given;
  return { ...base, kind, tool, toolClass: toolClassOf(tool), input: isRecord(input) ? input : {}, output };
}
function shellCallOf(event) {
  const { toolClass, input, cwd } = event;
  const command = input.command ?? input.cmd;
  const line = Array.isArray(command) ? command.map(shellQuoted).join(" ") : command;
  if (toolClass !== "shell" || typeof line !== "string") return void 0;
  const folder = firstText(input.workdir, input.working_directory, input.dir_path, input.directory, input.cwd);
  const shell = Array.isArray(command) ? "bash" : shellOf(event);
  return { line, cwd: import_node_path.default.resolve(cwd, folder ?? "."), ...shell && { shell } };
}
function shellOf({ host, tool, input }) {
  const program = firstText(input.shell);
  if (program) return SHELL_NAMES[import_node_path.default.win32.basename(program.toLowerCase(), ".exe")];
  const name = tool.toLowerCase();
  return factsOf(host)?.shells?.[tool] ?? (name === "bash" ? void 0 : SHELL_NAMES[name]);
}

// src/shell/judge.lazy.ts
var chunk;
var judgeCommand = (...args) => (chunk ??= require("./shell-judge.cjs")).judgeCommand(...args);

// src/shell/invocation.ts
var UNKNOWN = "\uE000";
var FOUND = `${UNKNOWN}\uE002`;
var UNSET = `${UNKNOWN}\uE004`;
var DOWNLOADED = `${UNKNOWN}\uE005`;
var MAX_OUTPUT = 1 << 22;
function programName(program) {
  const start = Math.max(program.lastIndexOf("/"), program.lastIndexOf("\\")) + 1;
  return program.slice(start).toLowerCase().replace(/\.(?:exe|cmd|bat|com|ps1)$|(?<=\w)@[\w.^~-]+$/, "");
}

// src/shell/triggers.computed.ts
var EVERYDAY = ["npm test", "npm run", "npm ci", "npm install", "npm build", "npm lint", "pnpm test", "pnpm run", "pnpm ci", "pnpm install", "pnpm build", "pnpm lint", "yarn test", "yarn run", "yarn ci", "yarn install", "yarn build", "yarn lint", "git status", "git diff", "git log", "git add", "git commit", "git fetch", "git pull", "ls", "pwd", "cd", "mkdir", "echo", "make", "cargo", "go", "tsc", "pytest"];
var STRICT_SUSPECT = [[["push"], "push"], [["filter-"], "filter-"], [["stash"], "stash"], [["reflog"], "reflog"], [["clean"], "clean"], [["checkout"], "checkout"], [["restore"], "restore"], [["switch"], "switch"], [["read-tree"], "read-tree"], [["worktree"], "worktree"], [["submodule"], "submodule"], [["rm"], "\\brm\\b"], [["branch"], "branch"], [["update-ref"], "update-ref"], [[">"], ">(?!&)"], [["waivers"], "waivers"], [["bypass"], "bypass"], [["git "], "git .*(?:checkout|restore|apply|\\bmv|\\brm)\\b"], [["--no-v"], "--no-v"], [["hookspath"], "hookspath"], [["commit "], "commit .*-[a-z]*n"], [["husky", "lefthook", "skip"], "(?:husky|lefthook|skip)\\w*="], [["run ", "make ", "cargo "], "(?:run|make|cargo) .*(?:psql|pgcli|mysql|mariadb|mycli|sqlite3|duckdb|sqlcmd|invoke-sqlcmd|clickhouse-client|cockroach|cqlsh|snowsql|dropdb|mysqladmin|mariadb-admin|redis-cli|valkey-cli|mongo|mongosh|prisma|drizzle-kit|supabase|rails|rake|manage.py|django-admin|django|artisan|art|ace|console|alembic|flask|knex|goose|dbmate|migrate|atlas|gradle|gradlew|mvn|mvnw|bq|firebase|mix|dotnet|sequelize|sequelize-cli|typeorm|typeorm-ts-node-commonjs|typeorm-ts-node-esm|mikro-orm|flyway|liquibase|diesel|sqlx|drush|wp|heroku|wrangler|turso|ddev|railway|(?:db|database|prisma|migrate)[:_-](?:reset|drop|wipe|fresh)|(?:reset|drop|wipe|fresh)[:_-]?(?:db|database)|(?:db|prisma|drizzle)[:_-]push)"], [["/dev"], "\\/dev\\b"], [["<"], "<"], [["git "], "git .*(?:show|cat-file)"]];
var SUSPECT_FOLDERS = [".forge", "forge-guardrails-decisions"];
var SUSPECT_PROGRAMS = ["rm", "grm", "rimraf", "premove", "del-cli", "remove-item", "ri", "rmdir", "rd", "del", "erase", "rmtree", "remove_tree", "rm_rf", "rm_r", "remove_dir", "remove_entry", "remove_entry_secure", "removesync", "emptydir", "emptydirsync", "rimrafsync", "xargs", "gxargs", "parallel", "printf", "pwsh", "powershell", "awk", "gawk", "mawk", "nawk"];
var SUSPECT_TEXT = [[["secscan"], "secscan"], [["import"], "(?:forge|guardrails|github:|#)\\S* +(?:-\\S* +)*import"], [["decisions"], "decisions"], [["--h"], "--h"], [["rebase"], "rebase"], [["push"], "push.*(?:\\W-\\w*f|\\+)"], [["uninstall"], "uninstall"], [["rm", "rmsync", "rmdir", "rmdirsync", "remove", "unlink", "unlinksync", "rm_f", "delete"], `\\b(?:rm|rmsync|rmdir|rmdirsync|remove|unlink|unlinksync|rm_f|delete\\w*)(?:\\(| ["'])`], [["+", "-join", "-f "], `["')] *(?:\\+|-join|-f )`], [["."], `["'] *\\. *(?:["'(]|join)`]];

// src/shell/quick.ts
var LITERAL = /^[\w \t\n"'./:=@+,~#&|;<>()-]*$/;
var MAX_LENGTH = 4096;
var holds = (text, pattern) => new RegExp(pattern, "s").test(text);
var raises = (text, suspicions) => suspicions.some(([pieces, pattern]) => pieces.some((piece) => text.includes(piece)) && holds(text, pattern));
function namesSuspect(text) {
  const seen = SUSPECT_PROGRAMS.filter((name) => text.includes(name));
  return seen.length > 0 && holds(text, String.raw`(?:\b|-\w)(?:${seen.join("|")})\b`);
}
function isPlainlySafe(line, cwd, { preset, wrappers }) {
  if (line.length > MAX_LENGTH || !LITERAL.test(line)) return false;
  const typed = line.toLowerCase();
  const text = `${typed}
${typed.replaceAll('"', "").replaceAll("'", "")}`;
  if (namesSuspect(text) || raises(text, SUSPECT_TEXT) || SUSPECT_FOLDERS.some((name) => `${cwd.toLowerCase()} ${text}`.includes(name)))
    return false;
  if (preset === "default") return true;
  if (wrappers.some((wrapper) => line.includes(programName(wrapper.trim().split(/\s/)[0] ?? "")))) return false;
  const unredirected = line.replaceAll("2>&1", "");
  if (/[<>()"']/.test(unredirected) || raises(unredirected.toLowerCase(), STRICT_SUSPECT)) return false;
  const isEveryday = (statement) => EVERYDAY.some((start) => `${statement} `.startsWith(`${start} `));
  return unredirected.split(/(?:&&|[;&|\n]) */).every(isEveryday);
}

// src/policy/file-tools.lazy.ts
var chunk2;
var judgeFileTool = (...args) => (chunk2 ??= require("./policy-file-tools.cjs")).judgeFileTool(...args);

// src/policy/built-in.ts
function judgeToolCall(event, settings) {
  const call = shellCallOf(event);
  if (call && !isPlainlySafe(call.line, call.cwd, settings))
    return judgeCommand(call.line, { ...settings, cwd: call.cwd, shell: settings.shell ?? call.shell });
  const isJudged = event.toolClass === "edit" ? settings.guardsFiles || settings.preset === "strict" : event.toolClass === "read" && settings.guardsFiles;
  return isJudged ? judgeFileTool(event, settings) : { decision: "allow" };
}

// src/hook/policy.lazy.ts
var chunk3;
var applyPolicy = (...args) => (chunk3 ??= require("./hook-policy.cjs")).applyPolicy(...args);

// src/hook/project.ts
var import_node_fs2 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/product.ts
var VERSION = "1.1.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", min_confidence: "high", exclude: [], allow: [], disable: [], rules: [] },
  waivers: { require_reason: false, confirmers: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/redaction/known.ts
var SLOT = /* @__PURE__ */ Symbol.for("forge-guardrails.redaction");
var nothingYet = () => ({ rules: () => [], values: /* @__PURE__ */ new Map(), clean: /* @__PURE__ */ new WeakSet() });
function slot() {
  const slots = globalThis;
  slots[SLOT] ??= { ofProcess: nothingYet() };
  return slots[SLOT];
}
var known = () => slot().ofCall?.getStore() ?? slot().ofProcess;
function hideMatchesOf(rules) {
  let read;
  known().rules = () => read ??= typeof rules === "function" ? rules() : rules;
}

// src/sources/tree.ts
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";

// src/hook/config.lazy.ts
var chunk4;
var readHookConfig = (...args) => (chunk4 ??= require("./hook-config.cjs")).readHookConfig(...args);
var readLinkedConfig = (...args) => (chunk4 ??= require("./hook-config.cjs")).readLinkedConfig(...args);

// src/hook/config-cache.ts
var import_node_fs = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };

// src/hook/user-cache.ts
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };
function userCacheFolder(root) {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || HOME && import_node_path2.default.join(HOME, ".cache");
  if (!folder || !import_node_path2.default.isAbsolute(folder) || (folder + import_node_path2.default.sep).startsWith(root + import_node_path2.default.sep)) return void 0;
  return import_node_path2.default.join(folder, "forge-guardrails");
}

// src/hook/config-cache.ts
var ENTRY_FORMAT = 3;
function digestOf(bytes) {
  let first = 2166136261;
  let second = bytes.length;
  for (let at = 0; at < bytes.length; at++) {
    first = Math.imul(first ^ bytes[at], 16777619);
    second = Math.imul(second ^ first >>> 15, 16777619);
  }
  return `${(first >>> 0).toString(16)}-${(second >>> 0).toString(16)}`;
}
function cacheFileFor(bytes, root) {
  const folder = userCacheFolder(root);
  return folder && import_node_path3.default.join(folder, `config-${VERSION}-${ENTRY_FORMAT}-${digestOf(bytes)}`);
}
function cacheEntryOf(json) {
  return `${digestOf(Buffer.from(json))}
${json}`;
}
function readCache(file) {
  try {
    const entry = file === void 0 ? "" : (0, import_node_fs.readFileSync)(file, "utf8");
    const json = entry.slice(entry.indexOf("\n") + 1);
    return entry === cacheEntryOf(json) ? JSON.parse(json) : void 0;
  } catch {
    return void 0;
  }
}

// src/hook/project.ts
function findProject(cwd) {
  for (let root = cwd; ; root = import_node_path4.default.dirname(root)) {
    const reading = readConfigIn(root);
    if (reading) {
      hideMatchesOf(reading.config.secscan.rules);
      return { root, ...reading };
    }
    if (root === import_node_path4.default.dirname(root)) return { config: DEFAULT_CONFIG, warnings: [] };
  }
}
function readConfigIn(root) {
  const file = import_node_path4.default.join(root, CONFIG_PATH);
  const unusable = (why) => ({ config: DEFAULT_CONFIG, warnings: [`${CONFIG_PATH}: ${why}`] });
  try {
    const entry = (0, import_node_fs2.existsSync)(import_node_path4.default.dirname(file)) ? (0, import_node_fs2.lstatSync)(file, { throwIfNoEntry: false }) : void 0;
    if (!entry) return void 0;
    const isLinked = entry.isSymbolicLink() || (0, import_node_fs2.lstatSync)(import_node_path4.default.dirname(file)).isSymbolicLink();
    const bytes = isLinked ? readLinkedConfig(root) : (0, import_node_fs2.readFileSync)(file);
    if (!bytes) return unusable(`${DEAD_LINK}; put the file here`);
    const cacheFile = cacheFileFor(bytes, root);
    return readCache(cacheFile) ?? readHookConfig(bytes, cacheFile);
  } catch (error) {
    return codeOf(error) === "ENOTDIR" ? void 0 : unusable(`could not be read (${codeOf(error) ?? "error"})`);
  }
}
function gateSettingsOf({ config, root }, preset = config.gate.preset) {
  return { ...config.gate, preset, denyList: config.deny_list, root, environment: process.env };
}

// src/hook/stdio.ts
var import_node_fs3 = require("node:fs");
var MAX_PAYLOAD_BYTES = 16 << 20;
var CHUNK_BYTES = 1 << 16;
function readStdin() {
  const chunk5 = Buffer.allocUnsafe(CHUNK_BYTES);
  const kept = [];
  let total = 0;
  for (let size = readChunk(chunk5); size > 0; size = readChunk(chunk5)) {
    total += size;
    if (total <= MAX_PAYLOAD_BYTES) kept.push(Buffer.from(chunk5.subarray(0, size)));
  }
  return total > MAX_PAYLOAD_BYTES ? void 0 : Buffer.concat(kept).toString();
}
function readChunk(chunk5) {
  for (; ; ) {
    try {
      return (0, import_node_fs3.readSync)(0, chunk5, 0, chunk5.length, null);
    } catch (error) {
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      pause();
    }
  }
}
function pause() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}
function writeStdout(text) {
  const bytes = Buffer.from(`${text}
`);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += (0, import_node_fs3.writeSync)(1, bytes, written);
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      pause();
    }
  }
}
function writeStderr(text) {
  try {
    (0, import_node_fs3.writeSync)(2, `${text}
`);
  } catch {
  }
}

// src/hook/run.lazy.ts
var EXIT_BLOCKED = 2;
var ALLOW = { decision: "allow" };
var warn = (message) => writeStderr(`forge guardrails-gate: ${message}`);
function runGate(args) {
  try {
    const payload = readStdin();
    const flags = readFlags(args);
    if (!flags) warn(`nothing was checked: ${FLAGS_TAKEN}`);
    else if (payload === void 0) warn("nothing was checked: the payload is too large");
    else answer(payload, flags);
  } catch (error) {
    warn(`nothing was checked: it failed with ${causeOf(error)}`);
  }
}
function answer(payload, flags) {
  const event = readEvent(payload, flags.host);
  if (!event) return;
  const project = findProject(event.cwd);
  const gate = { ...gateSettingsOf(project, flags.preset), guardsFiles: factsOf(flags.host)?.guardsFiles };
  const result = event.kind === "pre-tool" ? judgeToolCall(event, gate) : ALLOW;
  if (result.decision === "deny") block(result.reason, event);
  if (result.warning) warn(result.warning);
  if (project.config.policy) {
    const { refusal, reply } = applyPolicy({ host: flags.host, project, event, payload, builtIn: result, warn });
    if (refusal) block(refusal, event);
    if (reply) writeStdout(JSON.stringify(reply));
  }
  for (const warning of project.warnings) warn(warning);
}
function block(reason, { host }) {
  process.exitCode = EXIT_BLOCKED;
  writeStderr(reason);
  const reply = factsOf(host)?.protocol.refuse?.(reason);
  if (reply) writeStdout(JSON.stringify(reply));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runGate
});
