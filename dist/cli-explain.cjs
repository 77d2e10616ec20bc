"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports2, module2) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module2.exports = createColors();
    module2.exports.createColors = createColors;
  }
});

// src/cli/explain.lazy.ts
var explain_lazy_exports = {};
__export(explain_lazy_exports, {
  explain: () => explain
});
module.exports = __toCommonJS(explain_lazy_exports);

// src/hook/project.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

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

// src/base/digest.lazy.ts
var chunk;
var sha256 = (...args) => (chunk ??= require("./gate/base-digest.cjs")).sha256(...args);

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
function hideMatchesOf(rules) {
  let read;
  known().rules = () => read ??= typeof rules === "function" ? rules() : rules;
}
function hideValuesOf(findings) {
  for (const { valueKey } of findings) addToIndex(known().values, valueKey);
}

// src/sources/tree.ts
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";

// src/hook/config.lazy.ts
var chunk2;
var readHookConfig = (...args) => (chunk2 ??= require("./gate/hook-config.cjs")).readHookConfig(...args);
var readLinkedConfig = (...args) => (chunk2 ??= require("./gate/hook-config.cjs")).readLinkedConfig(...args);

// src/hook/config-cache.ts
var import_node_fs = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };

// src/hook/user-cache.ts
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
function userCacheFolder(root) {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || HOME && import_node_path.default.join(HOME, ".cache");
  if (!folder || !import_node_path.default.isAbsolute(folder) || (folder + import_node_path.default.sep).startsWith(root + import_node_path.default.sep)) return void 0;
  return import_node_path.default.join(folder, "forge-guardrails");
}

// src/hook/config-cache.ts
var ENTRY_FORMAT = 3;
function digestOf2(bytes) {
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
  return folder && import_node_path2.default.join(folder, `config-${VERSION}-${ENTRY_FORMAT}-${digestOf2(bytes)}`);
}
function cacheEntryOf(json) {
  return `${digestOf2(Buffer.from(json))}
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
  for (let root = cwd; ; root = import_node_path3.default.dirname(root)) {
    const reading = readConfigIn(root);
    if (reading) {
      hideMatchesOf(reading.config.secscan.rules);
      return { root, ...reading };
    }
    if (root === import_node_path3.default.dirname(root)) return { config: DEFAULT_CONFIG, warnings: [] };
  }
}
function readConfigIn(root) {
  const file = import_node_path3.default.join(root, CONFIG_PATH);
  const unusable = (why) => ({ config: DEFAULT_CONFIG, warnings: [`${CONFIG_PATH}: ${why}`] });
  try {
    const entry = (0, import_node_fs2.existsSync)(import_node_path3.default.dirname(file)) ? (0, import_node_fs2.lstatSync)(file, { throwIfNoEntry: false }) : void 0;
    if (!entry) return void 0;
    const isLinked = entry.isSymbolicLink() || (0, import_node_fs2.lstatSync)(import_node_path3.default.dirname(file)).isSymbolicLink();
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
function policySettingsOf(project, cwd, gate = gateSettingsOf(project)) {
  const { rules, disable } = project.config.secscan;
  return { root: project.root ?? cwd, rules, disable, gate };
}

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

// src/policy/library.lazy.ts
var chunk3;
var policyOf = (...args) => (chunk3 ??= require("./policy-library.cjs")).policyOf(...args);

// src/shell/judge.lazy.ts
var chunk4;
var judgeCommand = (...args) => (chunk4 ??= require("./gate/shell-judge.cjs")).judgeCommand(...args);

// src/cli/output.ts
var import_node_fs3 = require("node:fs");
var import_picocolors = __toESM(require_picocolors(), 1);

// src/detect/scan.lazy.ts
var chunk5;
var spansIn = (...args) => (chunk5 ??= require("./gate/detect-scan.cjs")).spansIn(...args);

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

// src/cli/output.ts
var EXIT = { passed: 0, blocked: 1, failed: 2 };
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function writeOut(text) {
  if (!(0, import_node_fs3.fstatSync)(process.stdout.fd).isFile()) {
    process.stdout.write(`${text}
`);
    return;
  }
  try {
    (0, import_node_fs3.writeFileSync)(process.stdout.fd, `${text}
`);
  } catch (error) {
    throw new ForgeError(`the output is cut short: its file cannot be written (${codeOf(error)})`);
  }
}
var print = (text) => writeOut(redactText(text));
function printHint(text) {
  process.stderr.write(`${redactText(text)}
`);
}

// src/cli/explain.lazy.ts
function explain(words, { preset, shell }) {
  const quoted = (word) => /^[^\s"';&|<>()]+$/.test(word) && /\\|\$env:|%/.test(word) ? word : shellQuoted(word);
  const line = words.length === 1 ? words[0] : words.map(quoted).join(" ");
  const cwd = process.cwd();
  const project = findProject(cwd);
  for (const warning of project.warnings) printHint(`forge: ${warning}`);
  const settings = { ...gateSettingsOf(project, preset), cwd, shell };
  const result = judgeCommand(line, settings);
  const reason = result.reason ?? policyObjection(project, line, settings);
  print(reason ?? `allowed: no rule of the ${settings.preset} preset objects`);
  if (result.warning) printHint(`forge: ${result.warning}`);
  if (reason) process.exitCode = EXIT.blocked;
  else if (judgeCommand(line, { ...settings, allow: [] }).reason)
    printHint("Only gate.allow in the config lets it pass.");
  else if (judgeCommand(line, { ...settings, preset: "strict" }).reason) printHint("The strict preset would block it.");
}
function policyObjection(project, command, gate) {
  if (!project.config.policy) return void 0;
  const { cwd } = gate;
  const policy = policyOf({ ...project.config.policy, audit: void 0 }, policySettingsOf(project, cwd, gate), cwd);
  const { decision, reason } = policy.checkToolCall("shell", JSON.stringify({ command }));
  if (decision !== "allow") return `The policy decides ${decision}: ${reason}`;
  if (reason) printHint(`The policy only warns: ${reason}`);
  return void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  explain
});
