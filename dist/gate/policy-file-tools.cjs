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

// src/policy/file-tools.lazy.ts
var file_tools_lazy_exports = {};
__export(file_tools_lazy_exports, {
  judgeFileTool: () => judgeFileTool
});
module.exports = __toCommonJS(file_tools_lazy_exports);
var import_node_os = require("node:os");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
var import_node_url = require("node:url");

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/base/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";
var GATE_FOLDER = ".forge/gate";

// src/base/json.ts
function parseJson(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return void 0;
  }
}
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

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
  settings: [CONFIG, HOOKS_FILE, `${RULES_FOLDER}/`].flatMap((path3) => [path3, `~/${path3}`]),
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
var SETTINGS_FILES2 = [SETTINGS3, ".factory/settings.local.json", ...HOOK_FILES].flatMap((path3) => [path3, `~/${path3}`]);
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
  settings: [SETTINGS4, `${POLICY_FOLDER}/`].flatMap((path3) => [path3, `~/${path3}`]),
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
  settings: [HOOKS_FOLDER3, ".kiro/agents", ".kiro/settings"].flatMap((path3) => [`${path3}/`, `~/${path3}/`]),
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

// src/hosts/payload.ts
var PATH_KEYS = /^(?:(?:file|absolute|notebook)_?)?paths?$|^(?:target_?)?files?$|^include_?pattern$/i;
var PATCH_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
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

// src/detect/scan.lazy.ts
var chunk;
var spansIn = (...args) => (chunk ??= require("./detect-scan.cjs")).spansIn(...args);

// src/base/digest.lazy.ts
var chunk2;
var sha256 = (...args) => (chunk2 ??= require("./base-digest.cjs")).sha256(...args);

// src/detect/value-keys.ts
var OPENING = 4;
var openingAt = (bytes, at) => Math.imul(bytes.readInt32LE(at), 2654435761) >>> 16;
var digestOf = (bytes) => sha256(bytes).slice(0, 16);
function addToIndex(index, valueKey) {
  const [kind, opening, length, digest = "", word] = valueKey.split(":");
  if (kind !== "secret") return;
  const lengths = index.get(Number(opening)) ?? /* @__PURE__ */ new Map();
  const digests = lengths.get(Number(length)) ?? /* @__PURE__ */ new Map();
  index.set(Number(opening), lengths.set(Number(length), digests.set(digest, word === "word")));
}
function spansOfValues(bytes, index, withWords) {
  const spans = [];
  for (let start = 0; index.size > 0 && start + OPENING <= bytes.length; start++) {
    for (const [length, digests] of index.get(openingAt(bytes, start)) ?? []) {
      const end = start + length;
      const isWord = end <= bytes.length ? digests.get(digestOf(bytes.subarray(start, end))) : void 0;
      if (isWord === false || isWord && withWords) spans.push({ start, end });
    }
  }
  return spans;
}

// src/redaction/known.ts
var SLOT = /* @__PURE__ */ Symbol.for("forge-guardrails.redaction");
var nothingYet = () => ({ rules: () => [], values: /* @__PURE__ */ new Map(), clean: /* @__PURE__ */ new WeakSet() });
function slot() {
  const slots = globalThis;
  slots[SLOT] ??= { ofProcess: nothingYet() };
  return slots[SLOT];
}
var known = () => slot().ofCall?.getStore() ?? slot().ofProcess;
function hideValuesOf(findings) {
  for (const { valueKey } of findings) addToIndex(known().values, valueKey);
}

// src/redaction/redact.ts
var MASK = "[REDACTED]";
var FINGERPRINT = /(?<=\bfp=|--fingerprint |\/secscan confirm )[0-9a-f]{16}\b/;
var PLAIN_ID = /^[a-z]{1,15}\d?(?:[-_][a-z]{1,15}\d?)*$/;
var OWN_FIELDS = new Set(
  "fingerprint commit kind status severity minSeverity confidence confidenceReason level verdict decision".split(" ")
);
function mask(text, kinds, withWords) {
  const bytes = Buffer.from(text);
  const { rules, values } = known();
  const matches = spansIn(text, kinds, rules());
  hideValuesOf(matches);
  const spans = [...matches, ...spansOfValues(bytes, values, withWords)];
  if (spans.length === 0) return text;
  const isKept = keptIn(bytes, rules());
  let masked = "";
  let copied = 0;
  for (const { start, end } of spans.filter((span) => !isKept(span)).sort((a, b) => a.start - b.start)) {
    if (start >= copied) masked += bytes.toString("utf8", copied, start) + MASK;
    copied = Math.max(copied, end);
  }
  return masked + bytes.toString("utf8", copied);
}
function keptIn(bytes, rules) {
  const ids = rules.map(({ id }) => id).filter((id) => PLAIN_ID.test(id));
  const names = new RegExp([FINGERPRINT.source, ...ids.map((id) => `\\b${id}(?![\\w-])`)].join("|"), "g");
  const endOfName = /* @__PURE__ */ new Map();
  for (const { index, 0: name } of bytes.toString("latin1").matchAll(names))
    for (let at = index; at < index + name.length; at++) endOfName.set(at, index + name.length);
  return ({ start, end }) => end <= (endOfName.get(start) ?? 0);
}
var redactText = (text) => mask(text, ["secret"], false);

// src/shell/invocation.ts
var UNKNOWN = "\uE000";
var GLOB = "\uE001";
var FOUND = `${UNKNOWN}\uE002`;
var UNSET = `${UNKNOWN}\uE004`;
var DOWNLOADED = `${UNKNOWN}\uE005`;
var MAX_OUTPUT = 1 << 22;
var unmarked = (text) => text.replaceAll(GLOB, "");
var setOf = (names) => new Set(names.replaceAll("\n", " ").split(" ").filter(Boolean));

// src/shell/paths.ts
var import_node_path = require("node:path");
var DRIVE = /^(?:[\\/]{2}[?.][\\/])?([A-Za-z]):(?:[\\/]|$)/;
var MOUNTED_DRIVE = /^\/(?:mnt|cygdrive)(?=\/[a-z](?:\/|$))/i;
var CASELESS = /^\/(?:[a-z]|users)(?:\/|$)/i;
function shellPath(file) {
  const [prefix, drive] = DRIVE.exec(file) ?? [];
  return prefix ? `/${drive?.toLowerCase()}/${file.slice(prefix.length).replaceAll("\\", "/")}` : file;
}
var nativePath = (file) => process.platform === "win32" ? file.replace(/^\/([a-z])(?:\/|$)/, "$1:/") : file;
function comparable(file) {
  const unmounted = file.replace(MOUNTED_DRIVE, "");
  return CASELESS.test(unmounted) ? unmounted.toLowerCase() : unmounted;
}
function below(folder, file) {
  const start = folder === "/" ? folder : `${folder}/`;
  return `${file}/`.startsWith(start) ? file.slice(start.length) : void 0;
}
function resolvePath(cwd, file) {
  const resolved = import_node_path.posix.resolve("/", file.startsWith(UNKNOWN) ? "/" : cwd, shellPath(file));
  const lostUnknown = (file.includes(UNKNOWN) || cwd.includes(UNKNOWN) && !file.startsWith("/")) && !resolved.includes(UNKNOWN);
  return lostUnknown ? `/${UNKNOWN}` : resolved;
}
var segmentsOf = (file) => file.split("/").filter(Boolean);
function segmentMatches(segment, name) {
  if (!segment.includes(GLOB)) return segment === name;
  const pattern = unmarked(segment);
  if (name.startsWith(".") && !pattern.startsWith(".")) return false;
  const pieces = pattern.replaceAll(/\[[^\]]{1,64}\]/g, "?").split("*");
  const fitsAt = (piece, at2) => at2 + piece.length <= name.length && [...piece].every((letter, index) => letter === "?" || letter === name[at2 + index]);
  let at = 0;
  return pieces.every((piece, index) => {
    if (index === pieces.length - 1) {
      const end = name.length - piece.length;
      return (index === 0 ? end === 0 : end >= at) && fitsAt(piece, end);
    }
    while (index > 0 && at < name.length && !fitsAt(piece, at)) at++;
    at += piece.length;
    return fitsAt(piece, at - piece.length);
  });
}

// src/shell/folders.ts
var anyName = (...patterns) => new RegExp(`^(?:${patterns.join("|")})$`, "i");
var SYSTEM_TREES = setOf("bin boot dev etc home lib lib32 lib64 proc sbin sys usr var Library System users");
var SYSTEM_FOLDERS = setOf("opt root srv mnt media snap nix private Applications Volumes");
var DEEP_SYSTEM_FOLDER = anyName("usr/local/(?:s?bin|lib)", "var/lib/(?:docker|dpkg|rpm|mysql|postgresql)");
var WINDOWS_SYSTEM_FOLDER = anyName(
  "[a-z]/(?:windows|users)(?:/[^/]+)?",
  String.raw`[a-z]/program ?(?:files(?: \(x86\))?|data)`
);
var UNIX_TEMPORARY = "(?:private/)?(?:tmp|var/tmp|var/folders)|dev/shm|run/user";
var WINDOWS_TEMPORARY = "[a-z]/(?:windows/)?te?mp";
var SYSTEM_CACHES = "var/cache|var/lib/apt/lists";
var TEMPORARY = new RegExp(`^/(?:${UNIX_TEMPORARY}|${WINDOWS_TEMPORARY}|${SYSTEM_CACHES})(?:/|$)`);
var CACHE_NAME = anyName(
  "(?:.*[._-])?(?:s?c?caches?|te?mp)",
  "te?mp[._-].*",
  String.raw`node_modules|__pycache__|deriveddata|\.?venv|\.npm|\.pnpm-store`
);
var OUTPUT_NAME = anyName(
  "(?:.*[._-])?(?:build|dist)",
  String.raw`target|out|coverage|obj|\.next|\.turbo|\.tox|\.terraform`,
  String.raw`\.ds_store|thumbs\.db|\*\.(?:pyc|o|log|swp|orig)`
);
var TOOL_STORES = setOf(`.m2/repository .gradle/daemon .gradle/wrapper .cargo/registry .cargo/git .rustup/toolchains go/pkg
  .nuget/packages .yarn/berry .bun/install .node-gyp .electron-gyp .nvm/versions .pyenv/versions .virtualenvs
  .cocoapods/repos .sbt/boot .conda/pkgs miniconda3/pkgs anaconda3/pkgs .expo .deno/deps .gem/specs .hex/packages .cabal/packages
  .local/share/pnpm .local/share/virtualenvs library/pnpm library/logs appdata/local/pnpm appdata/local/ms-playwright
  library/developer/coresimulator`);
var isTemporary = (target, { home }) => TEMPORARY.test(comparable(target)) && below(home, target) === void 0;

// src/shell/host-settings.computed.ts
var HOST_SETTINGS = [".claude/settings.json", ".claude/settings.local.json", "~/.claude/settings.json", "opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc", ".opencode/plugins/", ".opencode/plugin/", "~/.config/opencode/", ".gemini/settings.json", "~/.gemini/settings.json", ".gemini/policies/", "~/.gemini/policies/", ".qwen/settings.json", "~/.qwen/settings.json", ".codex/config.toml", "~/.codex/config.toml", ".codex/hooks.json", "~/.codex/hooks.json", ".codex/rules/", "~/.codex/rules/", ".vscode/settings.json", ".github/hooks/", ".github/copilot/settings.json", ".github/copilot/settings.local.json", "~/.copilot/hooks/", ".cursor/cli.json", ".cursor/hooks.json", ".cursor/permissions.json", "~/.cursor/hooks.json", "~/.cursor/cli-config.json", ".windsurf/hooks.json", "~/.codeium/windsurf/hooks.json", ".clinerules/hooks/", ".cline/hooks/", "~/.cline/hooks/", "~/Documents/Cline/Hooks/", ".kiro/hooks/", "~/.kiro/hooks/", ".kiro/agents/", "~/.kiro/agents/", ".kiro/settings/", "~/.kiro/settings/", ".factory/settings.json", "~/.factory/settings.json", ".factory/settings.local.json", "~/.factory/settings.local.json", ".factory/hooks.json", "~/.factory/hooks.json", ".factory/hooks/hooks.json", "~/.factory/hooks/hooks.json", ".amp/settings.json", ".amp/plugins/", "~/.config/amp/"];

// src/shell/state/disk.ts
var import_node_fs = require("node:fs");
function entryAt(file) {
  try {
    return (0, import_node_fs.lstatSync)(nativePath(file), { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function withoutLinks(file) {
  try {
    return entryAt(file) ? resolvePath("/", import_node_fs.realpathSync.native(nativePath(file))) : file;
  } catch {
    return file;
  }
}

// src/shell/guardrails.ts
var GUARDRAIL_EDIT = {
  id: "guardrail-edit",
  harm: "changes what binds this agent: the gate, its config, a waiver or a host's settings",
  instead: "Ask a person to make this change; `forge doctor` shows what is in place."
};
var GUARDRAILS = [".forge/", ".git/hooks/", ".git/config", ...HOST_SETTINGS];
var PLAIN_GUARDRAILS = GUARDRAILS.filter((guardrail) => !`/${guardrail}`.includes("/."));
var BINDS_NOBODY = /^(?:node_modules|_*fixtures_*|testdata)$/;
var startsWith = (names, start) => start.every((name, at) => names[at] !== void 0 && segmentMatches(names[at], name));
function readings(file, site) {
  const relative = (folder) => below(comparable(folder), comparable(file))?.toLowerCase();
  const [inProject, inHome] = [relative(site.repository), relative(site.home)];
  if (inProject === void 0 && isTemporary(file, site)) return [];
  const names = segmentsOf(inProject ?? inHome ?? file.toLowerCase()).filter((name) => name !== FOUND);
  if (names.some((name) => BINDS_NOBODY.test(name)) || names.join("/").includes(`${CHANGES_FOLDER}/`)) return [];
  const isHidden = names.some((name) => name.startsWith("."));
  return (isHidden ? GUARDRAILS : PLAIN_GUARDRAILS).flatMap((guardrail) => {
    const parts = segmentsOf(guardrail.toLowerCase().replace(/^~/, ""));
    if (guardrail.startsWith("~/")) return inHome ? [{ guardrail, parts, names: segmentsOf(inHome) }] : [];
    const starts = names.flatMap(
      (name, at) => name === parts[0] || name.startsWith(".") && segmentMatches(name, parts[0]) ? at : []
    );
    return starts.slice(-2).map((at) => ({ guardrail, parts, names: names.slice(at) }));
  });
}
var isGuardrail = (file, site) => readings(file, site).some(
  ({ guardrail, parts, names }) => startsWith(names, parts) && (guardrail.endsWith("/") || names.length === parts.length)
);

// src/shell/reason.ts
function denial({ id, harm, instead }, ...shown) {
  const lines = [`${PRODUCT_NAME} blocked this (${id}): it ${harm}.`, ...shown.map((line) => `  ${line}`), instead];
  return { decision: "deny", reason: lines.join("\n"), rule: id };
}

// src/shell/secret-files.lazy.ts
var chunk3;
var denyListMatcher = (...args) => (chunk3 ??= require("./shell-secret-files.cjs")).denyListMatcher(...args);

// src/sources/root.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path2.default.resolve(folder); ; current = import_node_path2.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path2.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path2.default.join(folder, ".git");
  return (0, import_node_fs2.existsSync)(`${marker}/HEAD`) || (0, import_node_fs2.existsSync)(marker) && (0, import_node_fs2.statSync)(marker).isFile();
}

// src/policy/file-tools.lazy.ts
var MAX_SHOWN = 300;
function judgeFileTool(event, settings) {
  const home = resolvePath("/", (0, import_node_os.homedir)());
  const root = resolvePath("/", settings.root ?? findRepositoryRoot(event.cwd) ?? event.cwd);
  const folders = [
    { root, home },
    { root: withoutLinks(root), home: withoutLinks(home) }
  ];
  const categoryIn = settings.guardsFiles ? folders.map((each) => denyListMatcher(settings.denyList, each)) : [];
  const guardsAll = settings.preset === "strict" && !settings.allow.includes(GUARDRAIL_EDIT.id);
  for (const named of filesOf(event)) {
    const typed = named.startsWith("file://") ? (0, import_node_url.fileURLToPath)(named) : named.replace(/^~(?=[\\/]|$)/, import_node_os.homedir);
    const file = resolvePath("/", import_node_path3.default.resolve(event.cwd, typed));
    const spellings = [file, withoutLinks(file)];
    const shown = () => plain(redactText(named).slice(0, MAX_SHOWN));
    const category = categoryIn.map((categoryOf, at) => categoryOf(spellings[at])).find(Boolean);
    if (category) {
      const harm = `uses a file on the deny-list (${category})`;
      return denial({ id: "deny-list", harm, instead: "Ask a person for what you need from it." }, shown());
    }
    const binds = (spelling, at) => {
      const site = folders[at];
      return (settings.guardsFiles || guardsAll) && isOurOwn(spelling) || guardsAll && isGuardrail(spelling, { ...site, repository: site.root });
    };
    if (event.toolClass === "edit" && spellings.some(binds)) return denial(GUARDRAIL_EDIT, shown());
  }
  return { decision: "allow" };
}
function isOurOwn(file) {
  const name = file.toLowerCase();
  const isWaiverFile = name.includes(`/${CHANGES_FOLDER}/`) && name.endsWith(`/${WAIVER_FILE_NAME}`);
  return isWaiverFile || name.endsWith(`/${CONFIG_PATH}`) || name.includes(`/${GATE_FOLDER}/`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  judgeFileTool
});
