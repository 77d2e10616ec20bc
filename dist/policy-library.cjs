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

// src/policy/library.lazy.ts
var library_lazy_exports = {};
__export(library_lazy_exports, {
  applyOutputPolicy: () => applyOutputPolicy,
  createPolicy: () => createPolicy,
  policyOf: () => policyOf
});
module.exports = __toCommonJS(library_lazy_exports);
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/choices.ts
var PRESETS = ["default", "strict"];

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", min_confidence: "high", exclude: [], allow: [], disable: [], rules: [] },
  waivers: { require_reason: false, confirmers: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/config/parse.lazy.ts
var chunk;
var parsePolicy = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parsePolicy(...args);
var parseRules = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parseRules(...args);

// src/sources/root.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path.default.resolve(folder); ; current = import_node_path.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path.default.join(folder, ".git");
  return (0, import_node_fs.existsSync)(`${marker}/HEAD`) || (0, import_node_fs.existsSync)(marker) && (0, import_node_fs.statSync)(marker).isFile();
}

// src/base/decision.ts
var DECISIONS = ["allow", "modify", "step_up", "defer", "deny"];
var DEFAULT_DEFER_SECONDS = 60;

// src/detect/scan.lazy.ts
var chunk2;
var redact = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).redact(...args);

// src/hosts/reply.ts
var SHORTEST_TIMEOUT_SECONDS = 30;
var askReply = (reason) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: reason }
});
var rewriteReply = (output) => ({
  hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: output }
});
var blockReply = (reason) => ({ decision: "block", reason });
var BLOCKED = "[BLOCKED BY POLICY]";

// src/policy/audit.ts
var import_node_os = require("node:os");

// src/policy/audit-file.lazy.ts
var chunk3;
var appendToLog = (...args) => (chunk3 ??= require("./gate/policy-audit-file.cjs")).appendToLog(...args);

// src/policy/audit.ts
function userName() {
  try {
    return (0, import_node_os.userInfo)().username;
  } catch {
    return process.env.USER ?? process.env.USERNAME;
  }
}
function auditFor(file, sinks, hide) {
  const { root, host = null, onAudit, onAuditFailure } = sinks;
  function fieldsOf({ gate, tool, rule }) {
    const user = userName();
    return {
      gate,
      tool: tool === void 0 ? null : hide(tool),
      rule: rule ?? null,
      host,
      user: user ? hide(user) : null
    };
  }
  const toFile = file === void 0 ? void 0 : (event) => appendToLog(root, file, JSON.stringify(event));
  const emit = (event) => {
    const ts = (/* @__PURE__ */ new Date()).toISOString();
    for (const sink of [toFile, onAudit]) {
      try {
        sink?.(event(ts));
      } catch (error) {
        onAuditFailure?.(error);
      }
    }
  };
  return {
    check: (subject, decision) => emit((ts) => ({ ts, event: "guardrail_check", fields: { ...fieldsOf(subject), decision } })),
    hold: (subject, hold) => emit((ts) => ({ ts, event: "guardrail_hold", fields: { ...fieldsOf(subject), hold } }))
  };
}

// src/base/json.ts
function parseJson(text2) {
  try {
    return JSON.parse(text2.trim());
  } catch {
    return void 0;
  }
}
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function valuesIn(value) {
  const values = [value];
  for (const each of values) {
    if (typeof each === "object" && each !== null) for (const inner of Object.values(each)) values.push(inner);
  }
  return values;
}
var stringsIn = (value) => valuesIn(value).filter((each) => typeof each === "string");
var isTag = (key, text2) => /^(?:type|mode|status|result_?type)$/i.test(key ?? "") && /^[a-z_]{1,20}$/.test(text2);
function mapText(value, change, rename = (key) => key) {
  function copy(part, key) {
    if (typeof part === "string") return isTag(key, part) ? part : change(part, key);
    if (Array.isArray(part)) return part.map((item) => copy(item, key));
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([name, item]) => [rename(name), copy(item, name)]));
  }
  return copy(value);
}

// src/base/pattern.lazy.ts
var chunk4;
var compilePattern = (...args) => (chunk4 ??= require("./gate/base-pattern.cjs")).compilePattern(...args);

// src/policy/ruling.ts
function compileRules(key, rules = [], options) {
  return rules.map((rule, index) => {
    let compiled;
    const pattern = () => compiled ??= compilePattern(rule.pattern, options);
    return {
      ...rule,
      name: `${key}[${index}]`,
      test: (text2) => pattern().test(text2),
      spans: (text2) => pattern().spans(text2)
    };
  });
}
function denial({ name, message }, what) {
  return { decision: "deny", rule: name, reason: message ?? `The policy does not allow this ${what}.` };
}

// src/policy/output.ts
var MASKED = {
  decision: "modify",
  rule: "mask",
  reason: "It holds a value that the policy masks."
};
function redactMatches(text2, filter) {
  let redacted = "";
  let copied = 0;
  for (const [start, end] of filter.spans(text2)) {
    redacted += text2.slice(copied, start) + BLOCKED;
    copied = end;
  }
  return redacted + text2.slice(copied);
}
function maskField(mask, text2, key) {
  const masked = mask(text2);
  if (key === void 0 || masked !== text2 || /["\n]/.test(text2)) return masked;
  const prefix = `"${key}": "`;
  const field = mask(`${prefix}${text2}"`);
  return field.startsWith(prefix) ? field.slice(prefix.length).replace(/"$/, "") : text2;
}
function ruleOnOutput(content, filters, mask) {
  const originals = typeof content === "string" ? [content] : [...stringsIn(content), JSON.stringify(content ?? null)];
  const block = filters.find((filter) => filter.action === "block" && originals.some(filter.test));
  const rulings = block ? [denial(block, "output")] : [];
  let first;
  const maskKey = (key) => {
    const masked = mask?.(key) ?? key;
    if (masked !== key) first ??= MASKED;
    return masked;
  };
  const rewrite = (original, key) => {
    let text2 = mask ? maskField(mask, original, key) : original;
    if (text2 !== original) first ??= MASKED;
    for (const filter of filters) {
      const redacted = filter.action === "redact" ? redactMatches(text2, filter) : text2;
      const reason = filter.message ?? "It holds text that the policy redacts.";
      if (redacted !== text2) first ??= { decision: "modify", rule: filter.name, reason };
      text2 = redacted;
    }
    return text2;
  };
  const modified = mapText(content, rewrite, maskKey);
  return first ? [...rulings, { ...first, modified }] : rulings;
}

// src/base/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var DECISIONS_FOLDER = "forge-guardrails-decisions";

// src/hosts/payload.ts
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };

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

// src/hosts/quote.ts
function shellQuoted(word) {
  const text2 = String(word);
  return /^[\w./:=@+,-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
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
  settings: [CONFIG, HOOKS_FILE, `${RULES_FOLDER}/`].flatMap((path4) => [path4, `~/${path4}`]),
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
var SETTINGS_FILES2 = [SETTINGS3, ".factory/settings.local.json", ...HOOK_FILES].flatMap((path4) => [path4, `~/${path4}`]);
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
  settings: [SETTINGS4, `${POLICY_FOLDER}/`].flatMap((path4) => [path4, `~/${path4}`]),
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
  settings: [HOOKS_FOLDER3, ".kiro/agents", ".kiro/settings"].flatMap((path4) => [`${path4}/`, `~/${path4}/`]),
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

// src/hosts/payload.ts
var SHELL_NAMES = {
  bash: "bash",
  sh: "bash",
  zsh: "bash",
  powershell: "powershell",
  pwsh: "powershell",
  cmd: "cmd"
};
var PATH_KEYS = /^(?:(?:file|absolute|notebook)_?)?paths?$|^(?:target_?)?files?$|^include_?pattern$/i;
var PATCH_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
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
function shellCallOf(event) {
  const { toolClass, input, cwd } = event;
  const command = input.command ?? input.cmd;
  const line = Array.isArray(command) ? command.map(shellQuoted).join(" ") : command;
  if (toolClass !== "shell" || typeof line !== "string") return void 0;
  const folder = firstText(input.workdir, input.working_directory, input.dir_path, input.directory, input.cwd);
  const shell = Array.isArray(command) ? "bash" : shellOf(event);
  return { line, cwd: import_node_path2.default.resolve(cwd, folder ?? "."), ...shell && { shell } };
}
function shellOf({ host, tool, input }) {
  const program = firstText(input.shell);
  if (program) return SHELL_NAMES[import_node_path2.default.win32.basename(program.toLowerCase(), ".exe")];
  const name = tool.toLowerCase();
  return factsOf(host)?.shells?.[tool] ?? (name === "bash" ? void 0 : SHELL_NAMES[name]);
}
function filesOf({ toolClass, input }) {
  if (toolClass !== "read" && toolClass !== "edit") return [];
  const within = (value, key) => {
    if (Array.isArray(value)) return value.flatMap((item) => within(item, key));
    if (isRecord(value)) return Object.entries(value).flatMap(([name, item]) => within(item, name));
    if (typeof value !== "string") return [];
    if (PATH_KEYS.test(key)) return [value];
    const isPatch = /^(?:input|command|patch(?:Text)?)$/.test(key);
    return isPatch ? [...value.matchAll(PATCH_FILE)].map((match) => match[1].trim()) : [];
  };
  return within(input, "");
}

// src/shell/judge.lazy.ts
var chunk5;
var judgeCommand = (...args) => (chunk5 ??= require("./gate/shell-judge.cjs")).judgeCommand(...args);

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
var holds = (text2, pattern) => new RegExp(pattern, "s").test(text2);
var raises = (text2, suspicions) => suspicions.some(([pieces, pattern]) => pieces.some((piece) => text2.includes(piece)) && holds(text2, pattern));
function namesSuspect(text2) {
  const seen = SUSPECT_PROGRAMS.filter((name) => text2.includes(name));
  return seen.length > 0 && holds(text2, String.raw`(?:\b|-\w)(?:${seen.join("|")})\b`);
}
function isPlainlySafe(line, cwd, { preset, wrappers }) {
  if (line.length > MAX_LENGTH || !LITERAL.test(line)) return false;
  const typed = line.toLowerCase();
  const text2 = `${typed}
${typed.replaceAll('"', "").replaceAll("'", "")}`;
  if (namesSuspect(text2) || raises(text2, SUSPECT_TEXT) || SUSPECT_FOLDERS.some((name) => `${cwd.toLowerCase()} ${text2}`.includes(name)))
    return false;
  if (preset === "default") return true;
  if (wrappers.some((wrapper) => line.includes(programName(wrapper.trim().split(/\s/)[0] ?? "")))) return false;
  const unredirected = line.replaceAll("2>&1", "");
  if (/[<>()"']/.test(unredirected) || raises(unredirected.toLowerCase(), STRICT_SUSPECT)) return false;
  const isEveryday = (statement) => EVERYDAY.some((start) => `${statement} `.startsWith(`${start} `));
  return unredirected.split(/(?:&&|[;&|\n]) */).every(isEveryday);
}

// src/policy/file-tools.lazy.ts
var chunk6;
var judgeFileTool = (...args) => (chunk6 ??= require("./gate/policy-file-tools.cjs")).judgeFileTool(...args);

// src/policy/built-in.ts
function judgeToolCall(event, settings) {
  const call = shellCallOf(event);
  if (call && !isPlainlySafe(call.line, call.cwd, settings))
    return judgeCommand(call.line, { ...settings, cwd: call.cwd, shell: settings.shell ?? call.shell });
  const isJudged = event.toolClass === "edit" ? settings.guardsFiles || settings.preset === "strict" : event.toolClass === "read" && settings.guardsFiles;
  return isJudged ? judgeFileTool(event, settings) : { decision: "allow" };
}

// src/policy/tool-call.ts
function toolCallOf(tool, json, cwd) {
  const toolClass = toolClassOf(tool);
  const parsed = parseJson(json);
  const value = parsed ?? json;
  const input = isRecord(value) ? value : toolClass === "shell" ? { command: value } : { input: value };
  return { kind: "pre-tool", cwd, tool, toolClass, input, json };
}
function commandWordsOf({ tool, input: { binary, args } }) {
  return tool === "cli_execute" && typeof binary === "string" ? [binary, ...[args ?? []].flat().map(String)] : void 0;
}
function subjectsOf(call) {
  const shell = shellCallOf(call);
  if (shell) return [shell.line];
  const json = isRecord(parseJson(call.json)) ? [JSON.stringify(call.input), call.json] : [call.json];
  const words = commandWordsOf(call);
  return [...new Set(words ? [words.join(" "), ...json] : [...json, ...stringsIn(call.input)])];
}
var asBuiltIn = (result) => result.decision === "deny" ? [{ decision: "deny", reason: result.reason, rule: result.rule, builtIn: true }] : [];
function judgeBuiltIn(call, settings) {
  const command = commandWordsOf(call);
  return judgeToolCall(command ? { ...call, toolClass: "shell", input: { command } } : call, settings);
}
function ruleOnStoreWrite(call) {
  const paths = call.toolClass === "other" && !commandWordsOf(call) ? stringsIn(call.input) : [];
  const written = call.toolClass === "edit" ? filesOf(call).map((file) => `${call.cwd}/${file}`) : paths;
  const inStore = new RegExp(String.raw`^[^\n]*[\\/]${DECISIONS_FOLDER}(?:[\\/]\S*)?$`, "i");
  if (!written.some((file) => inStore.test(file))) return [];
  const reason = "Only a person may decide a held call. Wait for them; `forge decisions list` shows what is held.";
  return [{ decision: "deny", rule: "decision-write", reason, builtIn: true }];
}
function ruleOnToolCall(call, rules) {
  const names = [call.tool.toLowerCase(), ...call.toolClass === "other" ? [] : [call.toolClass]];
  const applying = rules.filter(
    ({ tools }) => !tools?.length || tools.some((tool) => names.includes(tool.toLowerCase()))
  );
  const subjects = applying.length > 0 ? subjectsOf(call) : [];
  return applying.filter((rule) => subjects.some(rule.test)).map((rule) => {
    const { decision = "deny", name, message, timeout = DEFAULT_DEFER_SECONDS } = rule;
    if (decision === "deny") return denial(rule, "call");
    return {
      decision,
      rule: name,
      reason: message ?? "The policy wants a person's approval for this call.",
      timeout
    };
  });
}

// src/policy/engine.ts
var PLAIN_WORDS = /^(?:[A-Z]?[a-z]{2,20}\d{0,3}[_.-]{0,2}){1,6}$/;
function mostRestrictive(rulings) {
  const rank = ({ decision }) => DECISIONS.indexOf(decision);
  return rulings.reduce((most, ruling) => rank(ruling) > rank(most) ? ruling : most, { decision: "allow" });
}
function resultOf({ decision, modified, reason, rule, builtIn, warning }) {
  const details = Object.entries({ modified, reason, rule: builtIn ? rule : void 0, warning });
  return { decision, ...Object.fromEntries(details.filter(([, value]) => value !== void 0)) };
}
function createEngine(policy, settings) {
  const commands = compileRules("deny_commands", policy.deny_commands);
  const filters = compileRules("deny_output", policy.deny_output);
  const prompts = compileRules("deny_prompts", policy.deny_prompts, { ignoreCase: true });
  const responses = compileRules("deny_responses", policy.deny_responses, { ignoreCase: true });
  const kinds = policy.mask ?? [];
  const mask = kinds.length > 0 ? (text2) => redact(text2, kinds, settings.rules, settings.disable) : void 0;
  const hide = (text2) => redact(text2, ["secret"], settings.rules);
  const hidden = (said) => said.reason === void 0 ? said : { ...said, reason: hide(said.reason) };
  const audit = auditFor(
    policy.audit,
    settings,
    (name) => settings.rules.length === 0 && PLAIN_WORDS.test(name) ? name : hide(name)
  );
  function ruleOnMasking(text2) {
    const modified = mask?.(text2) ?? text2;
    return modified === text2 ? [] : [{ ...MASKED, modified }];
  }
  function settle(gate, rulings, tool) {
    const isSoftened = ({ decision: decision2, builtIn }) => policy.enforcement === "warn" && decision2 === "deny" && !builtIn;
    const strongest = mostRestrictive(rulings.filter((each) => !isSoftened(each)));
    const ruling = strongest.builtIn ? strongest : hidden(strongest);
    const warning = ruling.decision === "deny" ? void 0 : rulings.find(isSoftened);
    const { decision, rule } = ruling;
    if (warning) audit.check({ gate, tool, rule: warning.rule }, "warned");
    if (decision === "step_up" || decision === "defer") {
      audit.hold({ gate, tool, rule }, decision);
      return ruling;
    }
    if (warning) return { ...ruling, rule: warning.rule, reason: hidden(warning).reason };
    audit.check({ gate, tool, rule }, { allow: "allowed", modify: "masked", deny: "blocked" }[decision]);
    return ruling;
  }
  return {
    audit,
    prompt(text2) {
      const rule = prompts.find(({ test }) => test(text2));
      return settle("input", [...rule ? [denial(rule, "prompt")] : [], ...ruleOnMasking(text2)]);
    },
    response(text2) {
      const rule = responses.find(({ test }) => test(text2));
      if (!rule) return settle("output", ruleOnMasking(text2));
      return settle("output", [
        { ...denial(rule, "response"), decision: "modify", modified: hide(rule.message ?? BLOCKED) }
      ]);
    },
    toolCall(call, given) {
      const judged = given ?? hidden(judgeBuiltIn(call, settings.gate));
      const builtIns = [...asBuiltIn(judged), ...ruleOnStoreWrite(call)];
      const ruling = settle("tool-call", builtIns.length > 0 ? builtIns : ruleOnToolCall(call, commands), call.tool);
      return { ...ruling, warning: judged.warning };
    },
    output: (gate, content, tool) => settle(gate, ruleOnOutput(content, filters, mask), tool)
  };
}

// src/policy/library.lazy.ts
function text(value, name = "the text") {
  if (typeof value !== "string") throw new ForgeError(`${name} must be a string`);
  return value;
}
function policyOf(policy, settings, cwd) {
  const engine = createEngine(policy, settings);
  return {
    checkInbound: (prompt) => resultOf(engine.prompt(text(prompt))),
    checkOutbound: (response) => resultOf(engine.response(text(response))),
    checkToolCall: (tool, json) => resultOf(engine.toolCall(toolCallOf(text(tool, "the tool"), text(json, "the input"), cwd))),
    checkToolOutput: (tool, output) => resultOf(engine.output("tool-output", text(output), text(tool, "the tool"))),
    checkContext: (context) => resultOf(engine.output("context", text(context)))
  };
}
function createPolicy(policy, options = {}) {
  const { onAudit, gate: { preset = "default", allow = [], wrappers = [] } = {} } = options;
  if (!PRESETS.includes(preset)) throw new ForgeError(`gate.preset must be one of: ${PRESETS.join(", ")}`);
  const { rules, disable } = parseRules({ rules: options.rules, disable: options.disable });
  const cwd = import_node_path3.default.resolve(options.cwd ?? ".");
  const gate = { preset, allow, wrappers, denyList: DEFAULT_CONFIG.deny_list, environment: process.env };
  return policyOf(parsePolicy(policy), { root: findRepositoryRoot(cwd) ?? cwd, onAudit, rules, disable, gate }, cwd);
}
function applyOutputPolicy(content, filters) {
  const compiled = compileRules("deny_output", parsePolicy({ deny_output: filters }).deny_output);
  return resultOf(mostRestrictive(ruleOnOutput(text(content), compiled)));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  applyOutputPolicy,
  createPolicy,
  policyOf
});
