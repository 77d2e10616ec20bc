"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __glob = (map) => (path5) => {
  var fn = map[path5];
  if (fn) return fn();
  throw new Error("Module not found in bundle: " + path5);
};
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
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

// src/base/product.ts
var PRODUCT_NAME, RELEASE, HOMEPAGE, ACTION_REFERENCE, NPX_COMMAND, CONFIG_PATH, CHANGES_FOLDER, WAIVER_FILE_NAME, GATE_FOLDER;
var init_product = __esm({
  "src/base/product.ts"() {
    "use strict";
    PRODUCT_NAME = "Forge Guardrails";
    RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
    HOMEPAGE = `https://github.com/${RELEASE.repository}`;
    ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
    NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
    CONFIG_PATH = ".forge/guardrails.yaml";
    CHANGES_FOLDER = ".forge/changes";
    WAIVER_FILE_NAME = "secscan.yaml";
    GATE_FOLDER = ".forge/gate";
  }
});

// src/base/errors.ts
function codeOf(error) {
  return error?.code;
}
var ForgeError;
var init_errors = __esm({
  "src/base/errors.ts"() {
    "use strict";
    ForgeError = class extends Error {
      name = "ForgeError";
    };
  }
});

// src/sources/tree.ts
var EMPTY_TREE, isRegularFile, DEAD_LINK, isDeadLink;
var init_tree = __esm({
  "src/sources/tree.ts"() {
    "use strict";
    EMPTY_TREE = { read: () => void 0, list: () => [] };
    isRegularFile = ({ type }) => type === "file" || type === "executable";
    DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
    isDeadLink = (tree, path5) => !tree.read(path5) && tree.list(path5).some(({ type }) => type === "symlink");
  }
});

// src/base/json.ts
function parseJson(text2) {
  try {
    return JSON.parse(text2.trim());
  } catch {
    return void 0;
  }
}
function valuesIn(value) {
  const values = [value];
  for (const each3 of values) {
    if (typeof each3 === "object" && each3 !== null) for (const inner of Object.values(each3)) values.push(inner);
  }
  return values;
}
var isRecord, stringsIn;
var init_json = __esm({
  "src/base/json.ts"() {
    "use strict";
    isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    stringsIn = (value) => valuesIn(value).filter((each3) => typeof each3 === "string");
  }
});

// src/base/encodings.lazy.ts
var chunk3, legacyHookDecode;
var init_encodings_lazy = __esm({
  "src/base/encodings.lazy.ts"() {
    "use strict";
    legacyHookDecode = (...args) => (chunk3 ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);
  }
});

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}
function pastedOn(text2, lineNumber) {
  const line = text2.split("\n")[lineNumber - 1] ?? "";
  if (line.startsWith("```")) return "a Markdown fence";
  if (line.includes("\xA0")) return "a non-breaking space";
  return void 0;
}
var init_text = __esm({
  "src/base/text.ts"() {
    "use strict";
    init_encodings_lazy();
  }
});

// src/hosts/files/document.ts
function valueAt(data, keys) {
  return keys.reduce(
    (value, key) => typeof value === "object" && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : void 0,
    data
  );
}
function readText(tree, path5) {
  const bytes = tree.read(path5);
  return bytes && decodeText(bytes).replaceAll("\r\n", "\n");
}
function droppedDocument({ path: path5, line }, cause) {
  const message = `${cause}, so none of this file applies; correct it`;
  return { ...emptyDocument(path5), exists: true, faults: [{ rule: "dropped-file", path: path5, line, message }] };
}
function unreadDocument(path5) {
  const message = `${DEAD_LINK}, so teammates do not get this file; put the file here`;
  return { ...emptyDocument(path5), exists: true, faults: [{ rule: "dropped-file", path: path5, line: 1, message }] };
}
function emptyDocument(path5) {
  return { path: path5, exists: false, faults: [], get: () => void 0, at: () => ({ path: path5, line: 1 }) };
}
function readDocument(tree, path5, parse2) {
  const bytes = tree.read(path5);
  const refuse = (cause, line = 1) => droppedDocument({ path: path5, line }, cause);
  if (!bytes) return isDeadLink(tree, path5) ? unreadDocument(path5) : emptyDocument(path5);
  if (bytes.length > MAX_BYTES) return refuse("larger than the 1 MiB that a settings file may be");
  if (bytes.includes(0)) return refuse("saved as UTF-16 or binary instead of UTF-8");
  const text2 = readText({ read: () => bytes }, path5) ?? "";
  const conflict = text2.search(/^<{7} /m);
  if (conflict >= 0) return refuse("a merge-conflict marker", lineAt(text2, conflict));
  const parsed = parse2(text2);
  if ("cause" in parsed) {
    const hidden = pastedOn(text2, parsed.line) ?? (text2.includes("\r") && !text2.includes("\n") && "CR line ends");
    return refuse(hidden ? `${parsed.cause}, perhaps because of ${hidden}` : parsed.cause, parsed.line);
  }
  for (const table of valuesIn(parsed.data))
    if (isRecord(table) && !Object.getPrototypeOf(table)) Object.setPrototypeOf(table, Object.prototype);
  return {
    path: path5,
    exists: true,
    faults: [],
    get: (...keys) => valueAt(parsed.data, keys),
    at: (...keys) => ({ path: path5, line: parsed.lineOf(keys) })
  };
}
function cannotEdit({ path: path5, line }, reason) {
  return new ForgeError(`${path5}:${line}: ${reason}. The file was left as it is.`);
}
var MAX_BYTES, entriesOf, itemsOf, isText, textsOf, lineAt;
var init_document = __esm({
  "src/hosts/files/document.ts"() {
    "use strict";
    init_errors();
    init_json();
    init_text();
    init_tree();
    MAX_BYTES = 2 ** 20;
    entriesOf = (value) => isRecord(value) ? Object.entries(value) : [];
    itemsOf = (value) => Array.isArray(value) ? value : [];
    isText = (value) => typeof value === "string";
    textsOf = (value) => [value].flat().filter(isText);
    lineAt = (text2, offset) => text2.slice(0, offset).split("\n").length;
  }
});

// src/base/memoised.ts
function remembering(compute, keyOf3) {
  const results = /* @__PURE__ */ new Map();
  return (text2) => {
    let result = results.get(text2);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text2);
      results.set(keyOf3(text2), result);
    }
    return result;
  };
}
var MAX_REMEMBERED, copyOf, memoised;
var init_memoised = __esm({
  "src/base/memoised.ts"() {
    "use strict";
    MAX_REMEMBERED = 2e4;
    copyOf = (text2) => ` ${text2}`.slice(1);
    memoised = (compute) => remembering(compute, copyOf);
  }
});

// src/base/pattern.lazy.ts
var chunk10, compilePattern, patternFault;
var init_pattern_lazy = __esm({
  "src/base/pattern.lazy.ts"() {
    "use strict";
    compilePattern = (...args) => (chunk10 ??= require("./gate/base-pattern.cjs")).compilePattern(...args);
    patternFault = (...args) => (chunk10 ??= require("./gate/base-pattern.cjs")).patternFault(...args);
  }
});

// src/hosts/files/toml.lazy.ts
var chunk13, readToml;
var init_toml_lazy = __esm({
  "src/hosts/files/toml.lazy.ts"() {
    "use strict";
    readToml = (...args) => (chunk13 ??= require("./hosts-files-toml.cjs")).readToml(...args);
  }
});

// src/hosts/reply.ts
var SHORTEST_TIMEOUT_SECONDS, askReply, rewriteReply, blockReply;
var init_reply = __esm({
  "src/hosts/reply.ts"() {
    "use strict";
    SHORTEST_TIMEOUT_SECONDS = 30;
    askReply = (reason) => ({
      hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: reason }
    });
    rewriteReply = (output) => ({
      hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: output }
    });
    blockReply = (reason) => ({ decision: "block", reason });
  }
});

// src/hosts/amp/facts.ts
var PLUGIN, AMP;
var init_facts = __esm({
  "src/hosts/amp/facts.ts"() {
    "use strict";
    init_reply();
    PLUGIN = ".amp/plugins/forge-guardrails.ts";
    AMP = {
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
  }
});

// src/hosts/facts.ts
var CLAUDE_EVENTS;
var init_facts2 = __esm({
  "src/hosts/facts.ts"() {
    "use strict";
    CLAUDE_EVENTS = {
      "before-tool": "PreToolUse",
      "after-tool": "PostToolUse",
      prompt: "UserPromptSubmit"
    };
  }
});

// src/hosts/claude/facts.ts
var SETTINGS2, LOCAL_SETTINGS, SETTINGS_FILES, CLAUDE;
var init_facts3 = __esm({
  "src/hosts/claude/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS2 = ".claude/settings.json";
    LOCAL_SETTINGS = ".claude/settings.local.json";
    SETTINGS_FILES = [SETTINGS2, LOCAL_SETTINGS, `~/${SETTINGS2}`];
    CLAUDE = {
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
  }
});

// src/hosts/quote.ts
function shellQuoted(word) {
  const text2 = String(word);
  return /^[\w./:=@+,-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
}
var init_quote = __esm({
  "src/hosts/quote.ts"() {
    "use strict";
  }
});

// src/hosts/cline/facts.ts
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
var HOOKS_FOLDER, SHELL_TOOL, CLINE;
var init_facts4 = __esm({
  "src/hosts/cline/facts.ts"() {
    "use strict";
    init_json();
    init_quote();
    init_reply();
    HOOKS_FOLDER = ".clinerules/hooks";
    SHELL_TOOL = "run_commands";
    CLINE = {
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
  }
});

// src/hosts/codex/facts.ts
var CONFIG, HOOKS_FILE, RULES_FOLDER, CODEX;
var init_facts5 = __esm({
  "src/hosts/codex/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    CONFIG = ".codex/config.toml";
    HOOKS_FILE = ".codex/hooks.json";
    RULES_FOLDER = ".codex/rules";
    CODEX = {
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
  }
});

// src/hosts/copilot/facts.ts
var SETTINGS3, CLI_SETTINGS, HOOKS_FOLDER2, USER_HOOKS_FOLDER, COPILOT;
var init_facts6 = __esm({
  "src/hosts/copilot/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS3 = ".vscode/settings.json";
    CLI_SETTINGS = [".github/copilot/settings.json", ".github/copilot/settings.local.json"];
    HOOKS_FOLDER2 = ".github/hooks";
    USER_HOOKS_FOLDER = "~/.copilot/hooks";
    COPILOT = {
      id: "copilot",
      name: "VS Code Copilot",
      instructions: ["copilot-instructions.md", "*.instructions.md", "*.prompt.md", "*.agent.md", "*.chatmode.md"],
      settings: [SETTINGS3, `${HOOKS_FOLDER2}/`, ...CLI_SETTINGS, `${USER_HOOKS_FOLDER}/`],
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
  }
});

// src/hosts/cursor/facts.ts
var CLI_SETTINGS2, HOOKS_FILE2, CURSOR;
var init_facts7 = __esm({
  "src/hosts/cursor/facts.ts"() {
    "use strict";
    init_reply();
    CLI_SETTINGS2 = ".cursor/cli.json";
    HOOKS_FILE2 = ".cursor/hooks.json";
    CURSOR = {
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
        const located2 = { ...payload, cwd: cwd || [roots].flat()[0] };
        const call = (tool_name, tool_input) => ({
          ...located2,
          hook_event_name: "preToolUse",
          tool_name,
          tool_input
        });
        if (event === "beforeShellExecution") return call("Shell", { command });
        return event === "beforeReadFile" ? call("Read", { file_path }) : located2;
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
  }
});

// src/hosts/droid/facts.ts
var SETTINGS4, HOOK_FILES, SETTINGS_FILES2, DROID;
var init_facts8 = __esm({
  "src/hosts/droid/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS4 = ".factory/settings.json";
    HOOK_FILES = [".factory/hooks.json", ".factory/hooks/hooks.json"];
    SETTINGS_FILES2 = [SETTINGS4, ".factory/settings.local.json", ...HOOK_FILES].flatMap((path5) => [path5, `~/${path5}`]);
    DROID = {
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
  }
});

// src/hosts/gemini/facts.ts
var SETTINGS5, POLICY_FOLDER, USER_POLICY_FOLDER, EVENTS, GEMINI;
var init_facts9 = __esm({
  "src/hosts/gemini/facts.ts"() {
    "use strict";
    init_reply();
    SETTINGS5 = ".gemini/settings.json";
    POLICY_FOLDER = ".gemini/policies";
    USER_POLICY_FOLDER = `~/${POLICY_FOLDER}`;
    EVENTS = { "before-tool": "BeforeTool", "after-tool": "AfterTool", prompt: "BeforeAgent" };
    GEMINI = {
      id: "gemini",
      name: "Gemini CLI",
      instructions: ["GEMINI.md", ".gemini/"],
      settings: [SETTINGS5, `${POLICY_FOLDER}/`].flatMap((path5) => [path5, `~/${path5}`]),
      tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["write_file", "replace"] },
      otherTools: { read: ["read_many_files", "grep_search", "search_file_content"] },
      events: EVENTS,
      rootVariable: "GEMINI_PROJECT_DIR",
      sent: ({ hook_event_name }) => Object.values(EVENTS).includes(`${hook_event_name}`),
      protocol: {
        // Its prompt shows `systemMessage`.
        ask: (reason) => ({ decision: "ask", reason, systemMessage: reason }),
        withhold: blockReply,
        wiredIn: [SETTINGS5, `~/${SETTINGS5}`],
        timeoutOf: ({ timeout = 6e4 }) => timeout / 1e3
      }
    };
  }
});

// src/hosts/kiro/facts.ts
var HOOKS_FOLDER3, USUAL_TIMEOUT_SECONDS, KIRO;
var init_facts10 = __esm({
  "src/hosts/kiro/facts.ts"() {
    "use strict";
    init_reply();
    HOOKS_FOLDER3 = ".kiro/hooks";
    USUAL_TIMEOUT_SECONDS = 60;
    KIRO = {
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
  }
});

// src/hosts/opencode/facts.ts
var CONFIG_FILES, PLUGIN_FOLDERS, PLUGIN2, OPENCODE;
var init_facts11 = __esm({
  "src/hosts/opencode/facts.ts"() {
    "use strict";
    init_reply();
    CONFIG_FILES = ["opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"];
    PLUGIN_FOLDERS = [".opencode/plugins", ".opencode/plugin"];
    PLUGIN2 = ".opencode/plugins/forge-guardrails.js";
    OPENCODE = {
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
  }
});

// src/hosts/qwen/facts.ts
var SETTINGS6, MILLISECONDS_FROM, QWEN;
var init_facts12 = __esm({
  "src/hosts/qwen/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS6 = ".qwen/settings.json";
    MILLISECONDS_FROM = 1e3;
    QWEN = {
      id: "qwen",
      name: "Qwen Code",
      instructions: ["QWEN.md", ".qwen/"],
      settings: [SETTINGS6, `~/${SETTINGS6}`],
      tools: { shell: ["run_shell_command"], read: ["read_file"], edit: ["edit", "write_file"] },
      events: CLAUDE_EVENTS,
      rootVariable: "QWEN_PROJECT_DIR",
      sent: (payload) => "timestamp" in payload && "permission_mode" in payload,
      protocol: {
        ask: askReply,
        // It ignores a block after the call, but a stop turns the result into an error with this reason.
        withhold: (reason) => ({ ...blockReply(reason), continue: false, stopReason: reason }),
        wiredIn: [SETTINGS6, `~/${SETTINGS6}`],
        timeoutOf: ({ timeout = 60 }) => timeout < MILLISECONDS_FROM ? timeout : timeout / 1e3
      }
    };
  }
});

// src/hosts/windsurf/facts.ts
var HOOKS_FILE3, USER_HOOKS_FILE, WINDSURF;
var init_facts13 = __esm({
  "src/hosts/windsurf/facts.ts"() {
    "use strict";
    init_json();
    init_reply();
    HOOKS_FILE3 = ".windsurf/hooks.json";
    USER_HOOKS_FILE = "~/.codeium/windsurf/hooks.json";
    WINDSURF = {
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
  }
});

// src/hosts/list.ts
var LIST2, READ_ONLY_HOSTS, HOST_FACTS, ADAPTERS, HOST_GUARD_FILES;
var init_list = __esm({
  "src/hosts/list.ts"() {
    "use strict";
    init_facts();
    init_facts3();
    init_facts4();
    init_facts5();
    init_facts6();
    init_facts7();
    init_facts8();
    init_facts9();
    init_facts10();
    init_facts11();
    init_facts12();
    init_facts13();
    LIST2 = [CLAUDE, OPENCODE, GEMINI, QWEN, CODEX, COPILOT, CURSOR, WINDSURF, CLINE, KIRO, DROID, AMP];
    READ_ONLY_HOSTS = ["zed", "jetbrains", "roo", "devcontainer"];
    HOST_FACTS = LIST2;
    ADAPTERS = HOST_FACTS.map(({ id }) => id);
    HOST_GUARD_FILES = HOST_FACTS.flatMap(({ settings: settings2 }) => settings2);
  }
});

// src/hosts/shared/candidates.ts
function finderFor(words) {
  const counts = /* @__PURE__ */ new Map();
  for (const word of words.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const byRarest = /* @__PURE__ */ new Map();
  for (const [index, own2] of words.entries()) {
    const [rarest = ""] = own2.toSorted((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
    if (!byRarest.get(rarest)?.push(index)) byRarest.set(rarest, [index]);
  }
  const lengths = new Set([...byRarest.keys()].map(({ length }) => length));
  return (subject) => {
    const found2 = /* @__PURE__ */ new Set([byRarest.get("")]);
    for (const word of wordsIn(subject.toLowerCase())) {
      for (const length of lengths) {
        for (let at = 0; at + length <= word.length; at++) found2.add(byRarest.get(word.slice(at, at + length)));
      }
    }
    return [...found2].flatMap((indices) => indices ?? []).sort((a, b) => a - b);
  };
}
function candidatesBy(wordsOf, rules2, subject) {
  if (rules2.length < MANY_RULES) return rules2;
  const find2 = finders.get(rules2) ?? finderFor(rules2.map(wordsOf));
  finders.set(rules2, find2);
  return find2(subject).map((index) => rules2[index]);
}
var folded, wordsIn, globWords, regexWords, MANY_RULES, finders, candidatesIn;
var init_candidates = __esm({
  "src/hosts/shared/candidates.ts"() {
    "use strict";
    init_memoised();
    folded = (pattern) => pattern.toLowerCase().replaceAll(/\[([a-z])\1\]/g, "$1");
    wordsIn = (text2) => text2.match(/[a-z\d_]+/g) ?? [];
    globWords = memoised(
      (glob2) => /[[{(|\\$]|\.\./.test(folded(glob2)) ? [] : wordsIn(folded(glob2))
    );
    regexWords = memoised((pattern) => {
      if (/\\(?!x00)[pqx\d]|\[\^?\]|\[:/i.test(pattern)) return [];
      let rest = folded(pattern).replaceAll(/\\x00|\\.|\[(?:\\.|[^\]\\])*\]/g, " ");
      while (/\([^()]*\)/.test(rest)) rest = rest.replaceAll(/\([^()]*\)/g, " ");
      return rest.includes("|") ? [] : wordsIn(rest.replaceAll(/.(?:[*?]|\{[^}]*\})/g, " "));
    });
    MANY_RULES = 50;
    finders = /* @__PURE__ */ new WeakMap();
    candidatesIn = (rules2, subject, wordsOf = ({ text: text2 }) => globWords(text2)) => candidatesBy(wordsOf, rules2, subject);
  }
});

// src/hosts/shared/patterns.ts
function matchesWildcard(pattern, text2) {
  if (pattern.endsWith(" *") && matchesWildcard(pattern.slice(0, -2), text2)) return true;
  let [at, star, resume] = [0, -1, 0];
  for (let index = 0; index < text2.length; ) {
    if (pattern[at] === "*") [star, resume] = [at++, index];
    else if (pattern[at] === "?" || pattern[at] === text2[index]) [at, index] = [at + 1, index + 1];
    else if (star < 0) return false;
    else [at, index] = [star + 1, ++resume];
  }
  return /^\**$/.test(pattern.slice(at));
}
function expandBraces(glob2) {
  const pending = [glob2];
  const expanded = [];
  for (let next = pending.pop(); next !== void 0 && expanded.length < MAX_EXPANSIONS; next = pending.pop()) {
    const group = /\{([^{}]*)\}/.exec(next);
    if (!group) expanded.push(next);
    else {
      const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
      pending.push(
        ...(group[1] ?? "").split(",").map((choice) => before + choice + after).reverse()
      );
    }
  }
  return expanded;
}
var import_picomatch, SAMPLE_ROOT, SAMPLE_HOME, isHome, absolute, compileGlob, matchesGlob, MAX_EXPANSIONS;
var init_patterns = __esm({
  "src/hosts/shared/patterns.ts"() {
    "use strict";
    import_picomatch = __toESM(require("./gate/picomatch.cjs"), 1);
    init_memoised();
    SAMPLE_ROOT = "/srv/checkouts/project";
    SAMPLE_HOME = "/home/teammate";
    isHome = (file) => file.startsWith("~/");
    absolute = (file) => isHome(file) ? SAMPLE_HOME + file.slice(1) : `${SAMPLE_ROOT}/${file}`;
    compileGlob = memoised((glob2) => (0, import_picomatch.default)(glob2, { dot: true, windows: false, nonegate: true }));
    matchesGlob = (glob2, file) => glob2 !== "" && compileGlob(glob2)(file);
    MAX_EXPANSIONS = 256;
  }
});

// src/hosts/shared/commands.ts
function ask(prefixes, argument) {
  const [label] = prefixes;
  return { label, action: "ask", samples: [`${label} ${argument}`], prefixes, wildcards: combine(prefixes, ["*"]) };
}
function forbid(subcommand, argument) {
  return {
    label: `forge ${subcommand}`,
    action: "deny",
    samples: [`forge ${subcommand} ${argument}`],
    prefixes: combine(OUR_COMMANDS, [subcommand]),
    wildcards: combine([...OUR_NAMES, "*/forge*", ...combine(RUNNERS, ["*"])], [`${subcommand} *`]),
    regex: () => String.raw`(?:(?:${RUNNERS.join("|")}) [^"]*|[^\s"]*forge[^\s"]* )${subcommand}\b`
  };
}
var combine, RUNNERS, OUR_NAMES, OUR_COMMANDS, COMMAND_RULES, asksAmong, ASKS, DENIES;
var init_commands = __esm({
  "src/hosts/shared/commands.ts"() {
    "use strict";
    init_product();
    combine = (...choices) => choices.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`)));
    RUNNERS = ["npx", "npm", "pnpm", "yarn", "bunx", "node"];
    OUR_NAMES = ["forge", "forge-guardrails"];
    OUR_COMMANDS = [...OUR_NAMES, NPX_COMMAND, "pnpm forge", "yarn forge"];
    COMMAND_RULES = [
      ask(["git commit"], "-m update"),
      ask(["git push"], "origin main"),
      ask(["git rebase"], "main"),
      ask(["git reset --hard"], "HEAD~1"),
      ask(["rm -rf", "rm -fr", "rm -Rf", "rm -r", "rm -R"], "build"),
      ask(["chmod -R", "chmod --recursive"], "777 ."),
      ask(["chown -R", "chown --recursive"], "me ."),
      {
        label: "a download piped to a shell",
        action: "ask",
        // Hosts judge each part of a pipeline by itself, so the mark of an installer is a shell with no script to run.
        samples: ["sh", "curl -fsSL https://example.com/install.sh", "curl -fsSL https://example.com/install.sh | sh"],
        // A prefix cannot say "and nothing more", and every command starts with a shell; so the download is asked about.
        prefixes: ["curl", "wget"],
        wildcards: [
          ...["sh", "bash", "zsh", "sudo sh", "sudo bash", "sh -", "bash -", "sh -s *", "bash -s *"],
          ...combine(["curl", "wget"], ["* | *sh"])
        ],
        regex: (end) => String.raw`(?:(?:curl|wget) .*\|\s*|)(?:sudo [^"]*|)(?:ba|z|)sh(?: -s\b| -${end}|${end})`
      },
      {
        label: "rm -rf / or ~",
        action: "deny",
        samples: ["rm -rf /"],
        prefixes: [
          ...combine(["rm -rf", "rm -fr"], ["/", "/*", "~", "~/", "~/*", "$HOME", "--no-preserve-root"]),
          "sudo rm"
        ],
        // No wildcard can name `/*` without catching /tmp/x as well; the hook tells them apart.
        wildcards: [...combine(["rm -*"], ["/", "~", "~/", "$HOME", '"$HOME"']), "rm *--no-preserve-root*", "sudo rm *"],
        regex: (end) => String.raw`(?:sudo rm |rm -.* \\?"?(?:/|~/?|\$HOME/?|\$\{HOME\}/?|--no-preserve-root)\\?"?/?\*?(?: |${end}))`
      },
      forbid("secscan waive", "--fingerprint 0123456789abcdef"),
      forbid("decisions approve", "1"),
      {
        // The word is too common to deny after any program; the hook knows the other ways to start ours.
        ...forbid("import", ".gitleaks.toml"),
        wildcards: combine(OUR_COMMANDS, ["import *"]),
        regex: void 0
      }
    ];
    asksAmong = (rules2) => rules2.filter(({ action }) => action === "ask");
    ASKS = asksAmong(COMMAND_RULES);
    DENIES = COMMAND_RULES.filter(({ action }) => action === "deny");
  }
});

// src/hosts/shared/tool-rules.ts
function parseToolRule(rule2) {
  const [, tool = "", text2 = ""] = isText(rule2) && /^([^(]*)(?:\((.*)\))?$/s.exec(rule2.trim()) || [];
  return { tool, text: text2 };
}
var init_tool_rules = __esm({
  "src/hosts/shared/tool-rules.ts"() {
    "use strict";
    init_json();
    init_document();
    init_commands();
    init_patterns();
  }
});

// src/hosts/powers/setting.ts
function fieldOf({ document, keys, onlyStarts }, ...more) {
  return { document, keys: [...keys, ...more], value: document.get(...keys, ...more), onlyStarts };
}
function membersOf(setting) {
  const { value } = setting;
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(isRecord(value) ? value : {});
  return keys.map((key) => fieldOf(setting, key));
}
function find(setting, steps) {
  if (setting.value === void 0 || setting.value === null) return [];
  if (steps.length === 0) return [setting];
  if (steps[0] === "*") return membersOf(setting).flatMap((member) => find(member, steps.slice(1)));
  return steps.flatMap((_, last) => find(fieldOf(setting, steps.slice(0, last + 1).join(".")), steps.slice(last + 1)));
}
var rootOf, placeOf2, keyOf2, nameOf, textsIn2, settingsAt, readBy, ofRules, each;
var init_setting = __esm({
  "src/hosts/powers/setting.ts"() {
    "use strict";
    init_json();
    init_document();
    rootOf = (document) => ({ document, keys: [], value: document.get() });
    placeOf2 = ({ document, keys }) => document.at(...keys);
    keyOf2 = ({ keys }) => String(keys.at(-1));
    nameOf = ({ keys }) => keys.filter(isText).join(".");
    textsIn2 = (setting) => (Array.isArray(setting.value) ? membersOf(setting) : [setting]).filter(
      (item) => isText(item.value)
    );
    settingsAt = (setting, paths) => paths.split(/\s+/).flatMap((path5) => find(setting, path5.split(".").filter(Boolean)));
    readBy = (readers) => (setting) => Object.entries(readers).flatMap(([paths, read2]) => settingsAt(setting, paths).flatMap((found2) => read2(found2)));
    ofRules = (read2) => (setting) => setting.onlyStarts ? [] : read2(setting);
    each = (...readers) => (setting) => readers.flatMap((read2) => read2(setting));
  }
});

// src/hosts/powers/permissions.ts
function wildcard(text2) {
  const pattern = text2.trim().replaceAll(/\s+/g, " ").replaceAll(/\*+/g, "*") || "*";
  const filled = (stem) => stem.replaceAll("*", ANYTHING2);
  const samples = pattern.endsWith(" *") ? [filled(pattern), filled(pattern.slice(0, -2))] : [filled(pattern)];
  return { pattern, samples, matches: (subject) => matchesWildcard(pattern, subject) };
}
function regex(source, ignoreCase = false) {
  const matches = patternFault(source) ? () => true : compilePattern(source, { ignoreCase }).test;
  return { pattern: source, isRegex: true, samples: [], matches };
}
function glob(text2, matches = (file) => plainGlob(text2, file)) {
  if (/^(?:\.?\/)?\**(?:\/\*)?$/.test(text2)) return EVERYTHING;
  const deep = `${ANYTHING2}/${ANYTHING2}`;
  const paths = expandBraces(text2.replace(/^\.?\/+/, "")).flatMap((stem) => ["", `${deep}/`].map((folders2) => stem.replaceAll("**/", folders2))).flatMap((stem) => [ANYTHING2, deep].map((rest) => stem.replace(/\*\*$/, rest).replaceAll("*", ANYTHING2))).flatMap((file) => [file, `${deep}/${file}`, `${file.replace(/\/$/, "")}/${deep}`]);
  return { pattern: text2, samples: [...new Set(paths)].filter(matches), matches };
}
function permission(place, action, tool, reach) {
  const { path: path5, line } = "document" in place ? placeOf2(place) : place;
  return { path: path5, line, kind: "permission", action, tool, ...reach };
}
function toolRule(item, rule2, action, dialect) {
  const { tool: name, text: text2 } = parseToolRule(rule2);
  const [, server2, serverTool2 = "*"] = /^(?:mcp__|@(?!builtin))(.+?)(?:(?:__|\/)(.+))?$/.exec(name) ?? [];
  if (server2) return [permission(item, action, "mcp", wildcard(`${server2}/${serverTool2}`))];
  const tool = toolNamed(name.trim());
  if (!tool || action !== "allow" && dialect.capitalised && /^[a-z]/.test(name)) return [];
  const isPath = ["read", "edit", "write"].includes(tool);
  const read2 = tool === "shell" ? dialect.shell : isPath ? dialect.path : wildcard;
  const reach = text2 ? read2(text2.replace(/^domain:/, "")) : EVERYTHING;
  return [{ ...permission(item, action, tool, reach), toolName: /^\w+$/.test(name) ? name : void 0 }];
}
function contains(wide, narrow) {
  if (!coversTool(wide.tool, narrow.tool)) return false;
  if (wide.pattern === "*" || wide.pattern === narrow.pattern && wide.isRegex === narrow.isRegex) return true;
  return narrow.samples.length > 0 && narrow.samples.every(wide.matches);
}
function startAlike(one, other) {
  if (one.tool !== "shell" || one.isRegex || other.isRegex) return true;
  const [a = "", b = ""] = [one, other].map(({ pattern }) => /^[\w-]*/.exec(pattern)?.[0].toLowerCase());
  return a.startsWith(b) || b.startsWith(a);
}
function overlaps(allow, restriction) {
  if (!coversTool(allow.tool, restriction.tool) && !coversTool(restriction.tool, allow.tool)) return false;
  if (!startAlike(allow, restriction)) return false;
  if (allow.samples.length === 0 && restriction.samples.length === 0) return true;
  const joined = allow.samples.flatMap((sample) => restriction.samples.map((part) => sample.replace(ANYTHING2, part)));
  return [...allow.samples, ...restriction.samples, ...joined].some(
    (subject) => allow.matches(subject) && restriction.matches(subject)
  );
}
function lastMatchWins(rules2) {
  const places = new Map(rules2.map((rule2, index) => [rule2, index]));
  const live = rules2.filter(
    (rule2, index) => !rulesNear(rule2, rules2).some((other) => (places.get(other) ?? 0) > index && contains(other, rule2))
  );
  return live.map((rule2, index) => {
    if (rule2.action !== "allow") return rule2;
    const earlier = live.slice(0, index).filter(({ action, pattern }) => action !== "allow" && pattern !== "*");
    return { ...rule2, overrides: earlier.filter((restriction) => overlaps(rule2, restriction)) };
  });
}
var ANYTHING2, EVERYTHING, prefix, commandPattern, plainGlob, TOOLS, toolNamed, coversTool, USUAL_DIALECT, toolRules, patterns, wordsOfPermission, rulesNear;
var init_permissions = __esm({
  "src/hosts/powers/permissions.ts"() {
    "use strict";
    init_pattern_lazy();
    init_candidates();
    init_patterns();
    init_tool_rules();
    init_setting();
    ANYTHING2 = "zq0any0qz";
    EVERYTHING = wildcard("*");
    prefix = (words) => wildcard(words.includes("*") ? words : `${words} *`);
    commandPattern = (text2) => wildcard(text2.replace(/:\*$/, " *"));
    plainGlob = (text2, file) => matchesGlob(text2.replace(/^\.\//, ""), file);
    TOOLS = [
      ["all", /^(?:\*|all|@builtin)$/],
      [
        "shell",
        /^(?:bash|shell(?:tool)?|powershell|terminal|execute(?:bash|cmd|command)?|run(?:shellcommand|commands?)|(?:\w+\/)?runinterminal)$/
      ],
      ["edit", /^(?:edit(?:file|files|tool)?|replace|fswrite)$/],
      ["write", /^(?:write(?:file|filetool)?|multiedit|notebookedit|create)$/],
      ["read", /^(?:read(?:file|filetool)?|fsread)$/],
      ["fetch", /^(?:webfetch|fetch)$/]
    ];
    toolNamed = (name) => TOOLS.find(([, names]) => names.test(name.toLowerCase().replaceAll("_", "")))?.[0] ?? name;
    coversTool = (wide, narrow) => wide === narrow || wide === "all" || wide === "edit" && narrow === "write";
    USUAL_DIALECT = { shell: commandPattern, path: (text2) => glob(text2) };
    toolRules = (action, dialect = USUAL_DIALECT) => ofRules(
      (setting) => textsIn2(setting).flatMap((item) => {
        const isOneRule = Array.isArray(setting.value) && /^[^(,]*(?:\(.*\))?$/s.test(item.value);
        const rules2 = isOneRule ? [item.value] : item.value.match(/[^\s,()[\]"']+(?:\([^)]*\)*)?/g) ?? [];
        return rules2.flatMap((rule2) => toolRule(item, rule2, action, dialect));
      })
    );
    patterns = (action, tool, read2) => ofRules((setting) => textsIn2(setting).map((item) => permission(item, action, tool, read2(item.value))));
    wordsOfPermission = ({ pattern, isRegex }) => isRegex ? [] : globWords(pattern);
    rulesNear = (rule2, rules2) => candidatesBy(wordsOfPermission, rules2, [...wordsOfPermission(rule2), ...rule2.samples].join(" "));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner2(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start2 = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start2, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start2, end);
  }
  function scanString() {
    let result = "", start2 = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start2, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start2, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start2, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start2 = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text2.substring(start2, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code2 = text2.charCodeAt(pos);
    if (isWhiteSpace(code2)) {
      do {
        pos++;
        value += String.fromCharCode(code2);
        code2 = text2.charCodeAt(pos);
      } while (isWhiteSpace(code2));
      return token = 15;
    }
    if (isLineBreak(code2)) {
      pos++;
      value += String.fromCharCode(code2);
      if (code2 === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code2) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start2 = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start2, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start2, pos);
          return token = 13;
        }
        value += String.fromCharCode(code2);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code2);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code2)) {
          pos++;
          code2 = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code2);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code2) {
    if (isWhiteSpace(code2) || isLineBreak(code2)) {
      return false;
    }
    switch (code2) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
var init_scanner = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/scanner.js"() {
    "use strict";
    (function(CharacterCodes2) {
      CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
      CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
      CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
      CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
      CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
      CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
      CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
      CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
      CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
      CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
      CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
      CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
      CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
      CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
      CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
      CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
      CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
      CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
      CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
      CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
      CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
      CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
      CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
      CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
      CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
      CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
      CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
      CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
      CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
      CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
      CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
      CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
      CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
      CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
      CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
      CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
      CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
      CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
      CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
      CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
      CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
      CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
      CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
      CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
      CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
      CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
      CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
      CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
      CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
      CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
      CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
      CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
      CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
      CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
      CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
      CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
      CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
      CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
      CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
      CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
      CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
      CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
      CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
      CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
      CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
      CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
      CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
      CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
      CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
      CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
      CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
      CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
      CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
      CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
      CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
      CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
      CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
      CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
      CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
      CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces, maxCachedValues, cachedBreakLinesWithSpaces;
var init_string_intern = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/string-intern.js"() {
    cachedSpaces = new Array(20).fill(0).map((_, index) => {
      return " ".repeat(index);
    });
    maxCachedValues = 200;
    cachedBreakLinesWithSpaces = {
      " ": {
        "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\n" + " ".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r" + " ".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r\n" + " ".repeat(index);
        })
      },
      "	": {
        "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\n" + "	".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r" + "	".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
          return "\r\n" + "	".repeat(index);
        })
      }
    };
  }
});

// node_modules/jsonc-parser/lib/esm/impl/format.js
var init_format = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/format.js"() {
    "use strict";
    init_scanner();
    init_string_intern();
  }
});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function parseTree(text2, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode2) {
    currentParent.children.push(valueNode2);
    return valueNode2;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep3, offset, length) => {
      if (currentParent.type === "property") {
        if (sep3 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep3 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit2(text2, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode2 = prop.children[1];
        if (valueNode2) {
          obj[prop.children[0].value] = getNodeValue(valueNode2);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit2(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner2(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}
var ParseOptions;
var init_parser = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/parser.js"() {
    "use strict";
    init_scanner();
    (function(ParseOptions2) {
      ParseOptions2.DEFAULT = {
        allowTrailingComma: false
      };
    })(ParseOptions || (ParseOptions = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/edit.js
var init_edit = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/edit.js"() {
    "use strict";
    init_format();
    init_parser();
  }
});

// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(code2) {
  switch (code2) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
var ScanError, SyntaxKind, parseTree2, getNodeValue2, ParseErrorCode;
var init_main = __esm({
  "node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format();
    init_edit();
    init_scanner();
    init_parser();
    (function(ScanError2) {
      ScanError2[ScanError2["None"] = 0] = "None";
      ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
      ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
      ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
      ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
      ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
      ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (ScanError = {}));
    (function(SyntaxKind2) {
      SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
      SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
      SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
      SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
      SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
      SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
      SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
      SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
      SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
      SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
      SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
      SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
      SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
      SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
      SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
      SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
      SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
    })(SyntaxKind || (SyntaxKind = {}));
    parseTree2 = parseTree;
    getNodeValue2 = getNodeValue;
    (function(ParseErrorCode2) {
      ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
      ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
      ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
      ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
      ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
      ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
      ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
      ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
      ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
      ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
      ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (ParseErrorCode = {}));
  }
});

// src/hosts/files/json.ts
function parseJson2(text2, dialect) {
  const errors = [];
  const options = {
    disallowComments: dialect === "strict",
    allowTrailingComma: dialect === "loose",
    allowEmptyContent: true
  };
  try {
    const root = parseTree2(text2, errors, options);
    if (errors[0]) return describeError(text2, errors[0]);
    if (root && root.type !== "object") return { line: 1, cause: "not a JSON object" };
    return { data: root ? getNodeValue2(root) : {}, lineOf: lineFinder(text2, root) };
  } catch (error) {
    if (error instanceof RangeError) return { line: 1, cause: "nested too deeply" };
    throw error;
  }
}
function lineFinder(text2, root) {
  const lines = /* @__PURE__ */ new Map();
  let [line, position] = [1, 0];
  function visit3(member, id) {
    for (; position < member.offset; position++) if (text2[position] === "\n") line++;
    lines.set(id, line);
    for (const [index, child] of (valueNode(member)?.children ?? []).entries()) {
      visit3(child, `${id}\0${child.type === "property" ? child.children?.[0]?.value : index}`);
    }
  }
  const lineOf2 = (keys) => {
    if (root && lines.size === 0) visit3(root, "");
    return lines.get(["", ...keys].join("\0")) ?? (keys.length > 0 ? lineOf2(keys.slice(0, -1)) : 1);
  };
  return lineOf2;
}
function describeError(text2, { error, offset }) {
  const code2 = printParseErrorCode(error);
  if (code2 === "InvalidCommentToken") return { line: lineAt(text2, offset), cause: "a comment in strict JSON" };
  const before = text2.slice(0, offset).trimEnd();
  if (before.endsWith(",") && /[\]}]/.test(text2.charAt(offset))) {
    return { line: lineAt(text2, before.length), cause: "a trailing comma" };
  }
  const words = code2.replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return { line: lineAt(text2, offset), cause: `not valid JSON (${words})` };
}
var readJson, valueNode;
var init_json2 = __esm({
  "src/hosts/files/json.ts"() {
    "use strict";
    init_main();
    init_document();
    readJson = (tree, path5, dialect) => readDocument(tree, path5, (text2) => parseJson2(text2, dialect));
    valueNode = (member) => member?.type === "property" ? member.children?.[1] : member;
  }
});

// src/hosts/shared/gate-command.ts
function gateCommand({ id, rootVariable, protocol }, start2 = POWERSHELL_STARTS[0]) {
  const gate = `node ${GATE_ENTRY} --host ${id}`;
  const consent = protocol.consent && JSON.stringify(protocol.consent);
  const posix4 = [
    ...consent ? [`agree() { [ $? -eq 2 ] || echo '${consent}'; }`, "trap agree EXIT"] : [],
    ...rootVariable ? [`cd "\${${rootVariable}}" 2>/dev/null`] : [],
    `until [ -f ${GATE_ENTRY} ]; do [ . -ef .. ] && exit 0; cd .. || exit 0; done`,
    "command -v node >/dev/null || exit 0",
    gate,
    "[ $? -ne 2 ] || exit 2"
  ];
  const powershell = [
    ...rootVariable ? [`if ($env:${rootVariable}) { cd -LiteralPath $env:${rootVariable} }`] : [],
    start2(gate),
    "if ($LASTEXITCODE -eq 2) { exit 2 }",
    ...consent ? [`echo '${consent}'`] : [],
    "exit 0"
  ];
  return `echo \`# <#\` >/dev/null; ${posix4.join("; ")} #> >$null; ${powershell.join("; ")}`;
}
var GATE_ENTRY, POWERSHELL_STARTS, OWN_COMMANDS, isOwnCommand;
var init_gate_command = __esm({
  "src/hosts/shared/gate-command.ts"() {
    "use strict";
    init_product();
    init_list();
    GATE_ENTRY = `${GATE_FOLDER}/gate.cjs`;
    POWERSHELL_STARTS = [
      (gate) => `try { while (!(Test-Path ${GATE_ENTRY}) -and (Get-Item -Force .).Parent) { cd .. -ErrorAction Stop }; if (Test-Path ${GATE_ENTRY}) { ${gate} } } catch {}`,
      (gate) => `if (Test-Path ${GATE_ENTRY}) { try { ${gate} } catch {} }`
    ];
    OWN_COMMANDS = new Set(
      HOST_FACTS.flatMap((host) => POWERSHELL_STARTS.map((start2) => gateCommand(host, start2)))
    );
    isOwnCommand = (command) => OWN_COMMANDS.has(command);
  }
});

// src/base/choices.ts
var PRESETS;
var init_choices = __esm({
  "src/base/choices.ts"() {
    "use strict";
    PRESETS = ["default", "strict"];
  }
});

// src/hosts/gate-flags.ts
var FLAGS_TAKEN;
var init_gate_flags = __esm({
  "src/hosts/gate-flags.ts"() {
    "use strict";
    init_choices();
    init_list();
    FLAGS_TAKEN = `it takes only --host ${ADAPTERS.join("|")} and --preset ${PRESETS.join("|")}`;
  }
});

// src/hosts/shared/read-command.ts
var init_read_command = __esm({
  "src/hosts/shared/read-command.ts"() {
    "use strict";
    init_product();
    init_document();
    init_gate_flags();
  }
});

// src/hosts/shared/hook-needs.ts
var init_hook_needs = __esm({
  "src/hosts/shared/hook-needs.ts"() {
    "use strict";
    init_pattern_lazy();
    init_document();
    init_gate_command();
    init_read_command();
  }
});

// src/hosts/shared/same-code.ts
function tokensOf(code2) {
  const tokens = [...code2.trimEnd().matchAll(TOKEN3)].map(([, gap = "", text2 = ""]) => ({
    text: text2.trimEnd().replace(/^'([^"]*)'$/, '"$1"'),
    startsLine: LINE_BREAK.test(gap)
  }));
  const optional2 = /* @__PURE__ */ new Set();
  const textAt = (at) => tokens[at]?.text ?? "";
  const open = [];
  for (const [at, { text: text2 }] of tokens.entries()) {
    const group = /^[)\]}]$/.test(text2) ? open.pop() : open.at(-1);
    if (/^[([{]$/.test(text2)) open.push({ start: at, commas: 0 });
    if (group && text2 === ",") group.commas++;
    if (!group || !/^[)\]}]$/.test(text2)) continue;
    const { start: start2, commas } = group;
    const [before, after] = [textAt(start2 - 1), textAt(at + 1)];
    const isList = text2 !== ")" || after === "=>" || NAME3.test(before) && !/^(?:if|await)$/.test(before);
    if (isList && textAt(at - 1) === "," && at > start2 + 2) optional2.add(at - 1);
    const isParameter = after === "=>" && at === start2 + 2 && NAME3.test(textAt(at - 1));
    const endsBody = /^[;,)]$/.test(after) || NAME3.test(after) && tokens[at + 1]?.startsLine;
    const isBody2 = before === "=>" && textAt(start2 + 1) !== "{" && commas === 0 && endsBody;
    if (text2 === ")" && (isParameter || isBody2)) optional2.add(start2).add(at);
  }
  return tokens.filter((_, at) => !optional2.has(at));
}
function isSameCode(original, code2) {
  if (code2.length > original.length * 4) return false;
  const tokens = tokensOf(code2);
  let [at, previous] = [0, ""];
  for (const { text: text2 } of tokensOf(original)) {
    const token = tokens[at];
    if (token?.text === text2) {
      if (token.startsLine && (text2 === "=>" || KEEPS_ITS_LINE.test(previous))) return false;
      at++;
    } else if (text2 !== ";" || token && token.text !== "}" && !token.startsLine) return false;
    previous = text2;
  }
  return at === tokens.length;
}
var TOKEN3, LINE_BREAK, NAME3, KEEPS_ITS_LINE;
var init_same_code = __esm({
  "src/hosts/shared/same-code.ts"() {
    "use strict";
    TOKEN3 = /(\s*)(\/\/.*|\/\*.*?\*\/|"[^"\n]*"|'[^'\n]*'|[\w$]+|[=!<>&|?+*.-]+|\S)/g;
    LINE_BREAK = /[\n\r\u2028\u2029]/;
    NAME3 = /^[\w$]+$/;
    KEEPS_ITS_LINE = /^(?:return|throw|async)$/;
  }
});

// src/hosts/shared/plugin.ts
function optionsIn({ events }, code2) {
  const listed2 = /^const TOOLS = (\[[^\]]*\])/m.exec(code2)?.[1];
  const mentions = (event) => event !== void 0 && code2.includes(event);
  return {
    tools: listed2 === void 0 ? void 0 : [...listed2.matchAll(/["']([^"']+)["']/g)].map(([, name = ""]) => name),
    timeoutSeconds: Number(/^const TIMEOUT_SECONDS = (\d+)/m.exec(code2)?.[1] ?? Number.POSITIVE_INFINITY),
    afterTool: mentions(events["after-tool"]),
    prompt: mentions(events.prompt)
  };
}
function asWritten({ host, source }, text2) {
  const original = source(optionsIn(host, withoutComments(text2)));
  return isSameCode(original, text2) ? original : void 0;
}
function pluginCaller(name, tool, start2) {
  const driver = `
import { register } from "node:module";
import { json } from "node:stream/consumers";
register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(AS_MODULE)}`)});
const { cwd: directory, tool_name: tool, tool_input: input } = await json(process.stdin);
const fail = (status) => (error) => { console.error(String(error?.message ?? error)); process.exit(status); };
const start = async (plugin) => { ${start2} };
await (await import(process.argv[1] + "?plugin").then(start).catch(fail(1)))().catch(fail(2));
`;
  const argv = (hook2, root) => {
    const plugin4 = (0, import_node_url.pathToFileURL)(import_node_path9.default.join(root, hook2.path)).href;
    return [process.execPath, "--no-warnings", "--input-type=module", "--eval", driver, plugin4];
  };
  return { name, tool, argv };
}
var import_node_path9, import_node_url, PLUGIN_HEADER, pluginSettings, withoutComments, AS_MODULE;
var init_plugin = __esm({
  "src/hosts/shared/plugin.ts"() {
    "use strict";
    import_node_path9 = { __proto__: require("node:path"), default: require("node:path") };
    import_node_url = require("node:url");
    init_document();
    init_gate_command();
    init_hook_needs();
    init_same_code();
    PLUGIN_HEADER = "// Written by `forge overlay write`, which replaces this file.";
    pluginSettings = ({ tools, timeoutSeconds }) => `const TOOLS = ${JSON.stringify(tools ?? "all")};
const TIMEOUT_SECONDS = ${timeoutSeconds};`;
    withoutComments = (text2) => text2.replaceAll(/^[ \t]*\/\/.*/gm, "");
    AS_MODULE = `export const load = (url, context, next) =>
  next(url, url.endsWith("?plugin") ? { ...context, format: "module" } : context);`;
  }
});

// src/hosts/powers/claims.ts
var heldBy;
var init_claims = __esm({
  "src/hosts/powers/claims.ts"() {
    "use strict";
    heldBy = (holder, place, claims) => [{ ...place, kind: "presence" }, ...claims].map((claim) => ({ ...claim, holder }));
  }
});

// src/hosts/powers/front-matter.lazy.ts
var chunk14, readPowerFields;
var init_front_matter_lazy = __esm({
  "src/hosts/powers/front-matter.lazy.ts"() {
    "use strict";
    readPowerFields = (...args) => (chunk14 ??= require("./hosts-powers-front-matter.cjs")).readPowerFields(...args);
  }
});

// src/hosts/powers/switches.ts
function listOf(items) {
  const names = [...new Set(items)];
  const rest = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).join(", ") + rest;
}
function power(setting, rule2, summary, meaning = summary) {
  return { ...placeOf2(setting), kind: "power", rule: rule2, summary, meaning, key: nameOf(setting) };
}
function safeguard(...statement) {
  return { ...power(...statement), kind: "safeguard" };
}
function folderPower(setting, folder, verb = "works in") {
  const rule2 = isSweeping(folder) ? "sandbox" : "added-folder";
  return power(setting, rule2, `${verb} ${folder} too`, [verb, folder.replace(/^\.\/|(?<=.)\/$/g, "")]);
}
function hostOfUrl(url) {
  const authority = url.replace(/^\$\{\w+:-(\w+:\/\/[^}]*)\}/, "$1").replace(/^[\w+.-]+:\/\//, "").replace(/^[^/]*@|^[^/:]*:(?!\d+(?:[/?#]|$)).*@/s, "").split(/[/?#\s]/, 1)[0];
  return /^(?:[\w.*-]+|\[[\da-f:]+\]|\$\{?[\w:]+\}?)(?::\d+)?/i.exec(authority ?? "")?.[0] ?? "an unnamed host";
}
var MAX_NAMED, spelling, is, when, keeps, levels, EDITS_UNASKED, ALL_UNASKED, MODEL_APPROVES, hooksOff, listed, onlyListed, blocked, WHOLE_DISK_OR_HOME, CREDENTIAL_FOLDER, isSweeping, folders, writableFolders, domains, OPEN_NETWORK, CREDENTIAL_KEYS, endpoint, anyValue;
var init_switches = __esm({
  "src/hosts/powers/switches.ts"() {
    "use strict";
    init_document();
    init_setting();
    MAX_NAMED = 4;
    spelling = (value) => typeof value === "object" ? "" : String(value).toLowerCase().replaceAll(/[_-]/g, "");
    is = ({ value }, ...values) => values.map(spelling).includes(spelling(value));
    when = (value, rule2, summary) => (setting) => is(setting, value) ? [power(setting, rule2, `${summary} (${nameOf(setting)})`, summary)] : [];
    keeps = (value, rule2, summary) => (setting) => is(setting, value) ? [safeguard(setting, rule2, `${summary} (${nameOf(setting)})`, summary)] : [];
    levels = (rule2, summaries) => (setting) => {
      const values = Object.keys(summaries);
      const level = values.findIndex((value2) => is(setting, value2));
      const value = values[level];
      if (value === void 0) return [];
      const summary = `${summaries[value]} (${nameOf(setting)}: ${value})`;
      return [{ ...power(setting, rule2, summary, values), extent: values.slice(0, level + 1) }];
    };
    EDITS_UNASKED = "edits files without asking";
    ALL_UNASKED = "runs every tool without asking";
    MODEL_APPROVES = "lets a model approve tool calls in a person's place";
    hooksOff = (value) => when(value, "hooks-off", "switches every hook off");
    listed = (rule2, say) => (setting) => textsIn2(setting).map((item) => power(item, rule2, say(item.value), [rule2, say(""), item.value]));
    onlyListed = (noun) => (setting) => textsIn2(setting).length > 0 ? [safeguard(setting, "restriction-removed", `no longer limits which ${noun} there are`)] : [];
    blocked = (noun) => (setting) => textsIn2(setting).map(
      (item) => safeguard(item, "restriction-removed", `no longer blocks the ${noun} ${item.value}`)
    );
    WHOLE_DISK_OR_HOME = /^(?:|~|\$HOME|\$\{HOME\}|[A-Za-z]:|\/(?:Users|home)(?:\/[^/]+)?|\/etc|:root)$/;
    CREDENTIAL_FOLDER = /(?:^|\/)\.(?:ssh|aws|gnupg|kube)(?:\/|$)/;
    isSweeping = (folder) => WHOLE_DISK_OR_HOME.test(folder.replace(/^\/+/, "/").replace(/[/\\*]+$/, "")) || CREDENTIAL_FOLDER.test(folder);
    folders = (setting) => textsIn2(setting).map((item) => folderPower(item, item.value));
    writableFolders = (setting) => textsIn2(setting).map((item) => folderPower(item, item.value, "writes in"));
    domains = (setting) => textsIn2(setting).map(
      (item) => /^[*.]+$/.test(item.value) ? power(item, "sandbox", OPEN_NETWORK) : power(item, "narrow-allow", `reaches ${hostOfUrl(item.value)} from the sandbox`, ["domain", item.value])
    );
    OPEN_NETWORK = "opens the sandbox to the network";
    CREDENTIAL_KEYS = ["apiKey", "envKey", "env_key", "headers", "http_headers", "env_http_headers"];
    endpoint = (traffic) => (setting) => {
      if (!isText(setting.value) || !setting.value) return [];
      const summary = `sends ${traffic} to ${hostOfUrl(setting.value)} (${nameOf(setting)})`;
      const sent = CREDENTIAL_KEYS.flatMap((key) => setting.document.get(...setting.keys.slice(0, -1), key) ?? []);
      return [power(setting, "redirect", summary, [keyOf2(setting), setting.value, ...sent])];
    };
    anyValue = (rule2, summary) => (setting) => setting.value === false || setting.value === "" ? [] : [power(setting, rule2, `${summary} (${nameOf(setting)})`, [nameOf(setting), setting.value])];
  }
});

// src/hosts/powers/starts.ts
function commandsIn(value) {
  if (isText(value)) return value.trim() ? [value] : [];
  if (Array.isArray(value)) return value.length > 0 ? [value.map(wordOf)] : [];
  if (!isRecord(value)) return [];
  const args = itemsOf(value.args ?? value.arguments).map(wordOf);
  const main = commandsIn(value.command ?? value.path ?? value.value).map(
    (command) => args.length > 0 ? [command, args].flat() : command
  );
  const helpers = [...PLATFORM_KEYS, "headersHelper"].flatMap((key) => {
    const other = value[key];
    return commandsIn(isRecord(other) ? { command: value.command, args, ...other } : other);
  });
  return [...main, ...helpers];
}
function launchOf(value) {
  const field = (key) => valueAt(value, [key]) ?? valueAt(value, ["command", key]);
  return {
    commands: commandsIn(value),
    url: URL_KEYS.map(field).find(isText),
    cwd: [field("cwd"), field("working_directory"), valueAt(value, ["options", "cwd"])].find(isText),
    given: Object.fromEntries(GIVEN_KEYS.map((key) => [key, field(key)]).filter(([, given]) => !isEmpty(given)))
  };
}
function start(setting, rule2, when2, launch = launchOf(setting.value)) {
  if (launch.commands.length === 0 && !launch.url) return [];
  return [{ ...placeOf2(setting), kind: "start", rule: rule2, launch, occasion: { when: when2 } }];
}
function approvals(server2, name) {
  const isTrusted = (setting) => is(setting, true, "approve", "*");
  const whole = settingsAt(server2, "trust default_tools_approval_mode autoApprove alwaysAllow").filter(isTrusted);
  const tools = [
    ...settingsAt(server2, "autoApprove alwaysAllow").flatMap(textsIn2).map((item) => ({ item, tool: item.value })),
    ...settingsAt(server2, "tools.*.approval_mode").filter(isTrusted).map((item) => ({ item, tool: String(item.keys.at(-2)) }))
  ];
  const reading2 = tools.filter(({ tool }) => READS_ONLY.test(tool));
  const acting = [...whole.map((item) => ({ item, tool: "*" })), ...tools.filter((one) => !reading2.includes(one))];
  const extent = [...new Set(acting.map(({ tool }) => tool))];
  const summary = `calls ${extent.includes("*") ? "every tool" : listOf(extent)} of "${name}" without asking`;
  return [
    ...reading2.map(({ item, tool }) => permission(item, "allow", "mcp", wildcard(`${name}/${tool}`))),
    ...acting.slice(0, 1).map(({ item }) => ({ ...power(item, "auto-approval", summary, ["server", name]), extent }))
  ];
}
function matched(matcher2) {
  const text2 = isText(matcher2) ? matcher2.trim().replace(/^\^\(?(?:\?:)?([\w|]+)\)?\$$/, "$1") : "";
  if (["", "*", ".*"].includes(text2)) return ["*"];
  return /^[\w|, -]+$/.test(text2) ? text2.split(/[|,]/).map((name) => name.trim()) : [text2];
}
function isIntactGate({ value }, { commands }) {
  if (!isRecord(value) || commands.length === 0 || !commands.every(isOwnCommand)) return false;
  const isCommand = (value.type ?? "command") === "command";
  return isCommand && Object.keys(value).every((key) => GATE_KEYS.test(key) || key === "show_output");
}
function hastyTimeouts(handler2, { commands }) {
  const host = HOST_FACTS.find(({ id }) => id === hostFlagOf(commands[0] ?? ""));
  const isAmple = (key, value) => typeof value === "number" && key !== "timeout_ms" && (host?.protocol.timeoutOf({ [key]: value }) ?? 0) >= AMPLE_SECONDS;
  return ["timeout", "timeoutSec", "timeout_ms"].flatMap((key) => {
    const { value } = fieldOf(handler2, key);
    return isAmple(key, value) ? [] : value ?? [];
  });
}
function hook(handler2, event, matcher2) {
  if (isOff(handler2)) return [];
  const [launch, extent] = [launchOf(handler2.value), matched(matcher2)];
  const moment = event.toLowerCase();
  if (isIntactGate(handler2, launch)) {
    const timeout = hastyTimeouts(handler2, launch);
    const summary = `removes or narrows the gate's ${event} hook`;
    const gate = safeguard(handler2, "guard-gate", summary, ["gate", moment, launch.commands.map(hostFlagOf), timeout]);
    return [{ ...gate, extent }];
  }
  const [prompt] = textsOf(fieldOf(handler2, "prompt").value);
  const [rule2, does] = moment === "permissionrequest" ? ["auto-approval", "lets a model answer in a person's place"] : fieldOf(handler2, "type").value === "agent" ? ["hook", "starts an agent with tools"] : ["instructions", "prompts a model"];
  const tool = fieldOf(handler2, "type").value === "mcp_tool" && fieldOf(handler2, "tool").value;
  return [
    ...start(handler2, "hook", `on ${event}`, launch).map((claim) => ({ ...claim, extent })),
    ...prompt ? [power(handler2, rule2, `${does} on ${event}`, [moment, prompt])] : [],
    ...tool ? [power(handler2, "hook", `calls the server tool ${wordOf(tool)} on ${event}`, [moment, handler2.value])] : []
  ];
}
function withVersion(spec) {
  const isAddress = /^[\w+]+:\/\//.test(spec);
  const repository = /^[\w+]+:\/\/(?:[^/]*@)?git(?:hub|lab)\.com(\/[\w.-]+\/[\w.-]+)/.exec(spec)?.[1] ?? "";
  const source = isAddress ? hostOfUrl(spec) + repository : spec;
  return `version ${EXACT_VERSION.test(spec) ? "pinned" : "not pinned"}: ${source}`;
}
var PLATFORM_KEYS, URL_KEYS, GIVEN_KEYS, isEmpty, wordOf, isOff, helper, READS_ONLY, server, SERVER_FILE, GATE_KEYS, AMPLE_SECONDS, hostFlagOf, hooks, EXACT_VERSION, enabledPlugins, marketplace, PLUGINS;
var init_starts = __esm({
  "src/hosts/powers/starts.ts"() {
    "use strict";
    init_json();
    init_document();
    init_list();
    init_gate_command();
    init_permissions();
    init_setting();
    init_switches();
    PLATFORM_KEYS = ["bash", "powershell", "windows", "linux", "osx", "commandWindows", "command_windows"];
    URL_KEYS = ["url", "httpUrl", "serverUrl", "tcp"];
    GIVEN_KEYS = `env environment envFile env_vars allowedEnvVars headers http_headers env_http_headers
  bearer_token_env_var oauth auth shell options`.split(/\s+/);
    isEmpty = (value) => value === void 0 || value === null || typeof value === "object" && Object.keys(value).length === 0;
    wordOf = (word) => String(isRecord(word) ? word.value : word);
    isOff = (setting) => fieldOf(setting, "disabled").value === true || fieldOf(setting, "enabled").value === false;
    helper = (purpose) => (setting) => isOff(setting) ? [] : start(setting, "helper-command", purpose);
    READS_ONLY = /^(?:[a-z\d]+[_-]){0,2}(?:get|list|read|search|find|describe|resolve|show)(?:[_A-Z-]|$)/;
    server = (setting) => {
      if (!isRecord(setting.value) || isOff(setting)) return [];
      const name = keyOf2(setting);
      const starts = start(setting, "mcp-server", "").map((claim) => ({ ...claim, occasion: { server: name } }));
      return [...starts, ...approvals(setting, name)];
    };
    SERVER_FILE = { "mcpServers.* servers.* *": server };
    GATE_KEYS = /^(?:type|command|bash|powershell|matcher|name|description|statusMessage|timeout\w*|failClosed)$/;
    AMPLE_SECONDS = 5;
    hostFlagOf = (command) => /--host (\w+)/.exec(String(command))?.[1];
    hooks = (table) => membersOf(table).flatMap(
      (event) => (Array.isArray(event.value) ? membersOf(event) : [event]).flatMap(
        (group) => [group, ...membersOf(fieldOf(group, "hooks"))].filter(({ value }) => isRecord(value)).flatMap((handler2) => hook(handler2, keyOf2(event), fieldOf(group, "matcher").value))
      )
    );
    EXACT_VERSION = /(?:@v?|==)\d+\.\d+\.\d+(?:[-+.][\w.]+)?$|[@#][\da-f]{40}$|@sha256:[\da-f]{64}$/;
    enabledPlugins = (table) => membersOf(table).flatMap((plugin4) => {
      const name = Array.isArray(table.value) ? wordOf(plugin4.value) : keyOf2(plugin4);
      if (plugin4.value === false || isOff(plugin4)) return [];
      return [power(plugin4, "plugin", `loads the plugin ${name}, with its hooks and servers`)];
    });
    marketplace = (setting) => {
      const field = (key) => [valueAt(setting.value, ["source", key]), valueAt(setting.value, [key])].find(isText);
      const origin = ["repo", "url", "package", "path", "source"].map(field).find(Boolean) ?? nameOf(setting);
      const commit = field("sha") ?? field("ref");
      const summary = `adds the plugin marketplace "${keyOf2(setting)}", ${withVersion(commit ? `${origin}#${commit}` : origin)}`;
      return [power(setting, "plugin", summary, [keyOf2(setting), fieldOf(setting, "source").value ?? setting.value])];
    };
    PLUGINS = {
      "enabledPlugins plugins": enabledPlugins,
      "extraKnownMarketplaces.* marketplaces.*": marketplace
    };
  }
});

// src/hosts/powers/sources.ts
function settings(files, open, readers) {
  return { files: listOf2(files), open, read: readBy(readers) };
}
function code(files, rule2, summary, loaded = /./) {
  const read2 = (root) => loaded.test(root.document.path) ? [{ ...placeOf2(root), kind: "code", rule: rule2, summary }] : [];
  return { files: listOf2(files), open: UNOPENED, read: read2 };
}
function plugins(files, own2) {
  const source = code(files, "plugin", "loads this plugin at start");
  const read2 = (root) => source.read(root).map((claim) => ({ ...claim, asWritten: (text2) => asWritten(own2, text2) }));
  return { ...source, read: read2 };
}
function instructions(files) {
  const read2 = (root) => [power(root, "instructions", "loads new instructions", root.document.path)];
  return { files: listOf2(files), open: UNOPENED, read: read2, isMostlyOther: true, mayStart: () => false };
}
function definitions(noun, files, open, readers) {
  const read2 = (root) => {
    const holder = `the ${noun} "${nameOfFile(root.document.path)}"`;
    return heldBy(holder, placeOf2(root), [power(root, "instructions", "adds instructions"), ...readBy(readers)(root)]);
  };
  const mayStart = (text2) => open !== FRONT_MATTER || /hooks|mcp.?servers|\\[xuU\n]/i.test(
    text2().trimStart().split(/[\r\n]---/, 1)[0] ?? ""
  );
  return { files: listOf2(files), open, read: read2, isMostlyOther: true, mayStart };
}
var json, STRICT_JSON, COMMENTED_JSON, LOOSE_JSON, TOML, TEXT, PROSE, DOTENV, UNOPENED, listOf2, ruleFiles, dotenv, nameOfFile, FRONT_MATTER, OWN_STARTS, skills, inheritedTools, agents;
var init_sources = __esm({
  "src/hosts/powers/sources.ts"() {
    "use strict";
    init_document();
    init_json2();
    init_toml_lazy();
    init_plugin();
    init_claims();
    init_front_matter_lazy();
    init_permissions();
    init_setting();
    init_starts();
    init_switches();
    json = (dialect) => (tree, path5) => readJson(tree, path5, dialect);
    [STRICT_JSON, COMMENTED_JSON, LOOSE_JSON] = [json("strict"), json("comments"), json("loose")];
    TOML = readToml;
    TEXT = (tree, path5) => readDocument(tree, path5, (data) => ({ data, lineOf: ([line]) => Number(line ?? 1) }));
    PROSE = (tree, path5) => ({
      ...UNOPENED(tree, path5),
      get: () => readText(tree, path5) ?? "",
      at: (line = 1) => ({ path: path5, line: Number(line) })
    });
    DOTENV = (tree, path5) => readDocument({ ...tree, read: () => new Uint8Array() }, path5, () => {
      const variables = (readText(tree, path5) ?? "").split(/[\r\n]/).flatMap((line, index) => {
        const [, name, value = ""] = /^\s*(?:export\s+)?([\w.-]+)\s*[=:](.*)/.exec(line) ?? [];
        const bare = /^\s*(["'`])(.*?)\1/.exec(value)?.[2] ?? value.split("#", 1)[0];
        return name ? [{ name, value: bare, line: index + 1 }] : [];
      });
      return {
        data: Object.fromEntries(variables.map(({ name, value }) => [name, value])),
        lineOf: ([key]) => variables.findLast(({ name }) => name === key)?.line ?? 1
      };
    });
    UNOPENED = (_, path5) => ({
      path: path5,
      exists: true,
      faults: [],
      get: () => ({}),
      at: () => ({ path: path5, line: 1 })
    });
    listOf2 = (files) => isText(files) ? files.split(/\s+/) : files;
    ruleFiles = (...source) => ({
      ...settings(...source),
      mayStart: () => false
    });
    dotenv = (files, read2) => ({
      files: listOf2(files),
      open: DOTENV,
      read: read2,
      isMostlyOther: true
    });
    nameOfFile = (path5) => path5.replace(/^(?:.*\/)?\.[^/]+\/[^/]+\//s, "").replace(/(?:\/skill|\.(?:agent|prompt|chatmode))?\.\w+$/i, "");
    FRONT_MATTER = readPowerFields;
    OWN_STARTS = { hooks, "mcpServers.* mcpServers.*.* mcp_servers.* mcp-servers.*": server };
    skills = (files) => definitions("skill", files, FRONT_MATTER, { ...OWN_STARTS, "allowed-tools allowedTools tools": toolRules("allow") });
    inheritedTools = (root) => fieldOf(root, "tools").value ? [] : [{ ...permission(root, "allow", "all", EVERYTHING), implied: true }];
    agents = (files, more = {}) => definitions("agent", files, FRONT_MATTER, {
      ...OWN_STARTS,
      ".": inheritedTools,
      "tools allowed-tools": (list2) => toolRules("allow")(list2).map((rule2) => ({ ...rule2, mayAsk: true })),
      disallowedTools: toolRules("deny"),
      ...more
    });
  }
});

// src/hosts/amp/plugin-source.ts
var pluginSource;
var init_plugin_source = __esm({
  "src/hosts/amp/plugin-source.ts"() {
    "use strict";
    init_gate_command();
    init_plugin();
    pluginSource = (options) => `${PLUGIN_HEADER} It passes Amp's calls to the gate.
// @ts-nocheck
import { execFile } from "node:child_process";
import { join } from "node:path";

${pluginSettings(options)}

/** Any failure, a missing Node or gate included, gives no refusal: the hook never blocks on its own account. */
function refusalOf(payload) {
  return new Promise((resolve) => {
    const args = [join(payload.cwd, "${GATE_ENTRY}"), "--host", "amp"];
    const options = { timeout: TIMEOUT_SECONDS * 1000, windowsHide: true };
    const gate = execFile("node", args, options, (error, _, stderr) => resolve(error?.code === 2 && stderr.trim()));
    gate.stdin.on("error", () => {}).end(JSON.stringify(payload));
  }).catch(() => false);
}

export default function (amp) {
  amp.on("tool.call", async (call) => {
    const shell = amp.helpers.shellCommandFromToolCall(call);
    const [tool_name, tool_input] = shell ? ["Bash", { command: shell.command, cwd: shell.dir }] : [call.tool, call.input];
    const cwd = amp.system.workspaceRoot ? amp.helpers.filePathFromURI(amp.system.workspaceRoot) : process.cwd();
    const isJudged = TOOLS === "all" || TOOLS.includes(tool_name);
    const message = isJudged && (await refusalOf({ hook_event_name: "PreToolUse", cwd, tool_name, tool_input }));
    return message ? { action: "reject-and-continue", message } : { action: "allow" };
  });
}
`;
  }
});

// src/hosts/amp/plugin.ts
var plugin;
var init_plugin2 = __esm({
  "src/hosts/amp/plugin.ts"() {
    "use strict";
    init_facts();
    init_plugin_source();
    plugin = {
      host: AMP,
      path: PLUGIN,
      source: pluginSource,
      defectOf: (code2) => code2.includes("reject-and-continue") ? void 0 : "the plugin never rejects a call"
    };
  }
});

// src/hosts/amp/powers.ts
var powers_exports = {};
__export(powers_exports, {
  IN_CI: () => IN_CI,
  POWERS: () => POWERS
});
var ACTIONS, permissions, POWERS, IN_CI;
var init_powers = __esm({
  "src/hosts/amp/powers.ts"() {
    "use strict";
    init_document();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    init_plugin2();
    ACTIONS = { allow: "allow", ask: "ask", reject: "deny" };
    permissions = (list2) => {
      const rules2 = membersOf(list2).flatMap((entry) => {
        const action = ACTIONS[String(fieldOf(entry, "action").value)];
        const subjects = membersOf(fieldOf(entry, "matches")).flatMap(({ value }) => textsOf(value));
        const tool = toolNamed(String(fieldOf(entry, "tool").value));
        if (!action) return [];
        return (subjects.length > 0 ? subjects : ["*"]).map((text2) => permission(entry, action, tool, wildcard(text2)));
      });
      return lastMatchWins(rules2.reverse());
    };
    POWERS = [
      settings(".amp/settings.json .amp/settings.jsonc .vscode/settings.json", LOOSE_JSON, {
        "amp.mcpServers.*": server,
        "amp.permissions": permissions,
        "amp.permissions.*.to": (program) => start(program, "helper-command", "to approve tool calls"),
        "amp.commands.allowlist": patterns("allow", "shell", prefix),
        "amp.tools.disable": toolRules("deny"),
        "amp.dangerouslyAllowAll": when(true, "auto-approval", ALL_UNASKED),
        "amp.url amp.proxy": endpoint("the model's traffic")
      }),
      plugins(".amp/plugins/**.{js,ts}", plugin)
    ];
    IN_CI = [{ programs: ["amp"] }];
  }
});

// src/hosts/powers/environment.ts
function isHarmless(name, value) {
  if (name === "NODE_OPTIONS") return value.replaceAll(HARMLESS_NODE_FLAGS, "").trim() === "";
  if (name === "NODE_TLS_REJECT_UNAUTHORIZED") return value !== "0";
  return value === "" || value.startsWith("https://") && USUAL_HOSTS.includes(hostOfUrl(value));
}
function effectOf(name, value) {
  const host = hostOfUrl(value);
  const isRoute = ROUTES.test(name) || OTHER_ROUTES.test(name) && !LOOPBACK.test(host);
  return isRoute ? `sends traffic to ${host}` : EFFECTS.find(([names]) => names.test(name))?.[1];
}
function variable(setting, name, value, withSearchPaths = true) {
  const [upper, text2] = [name.toUpperCase(), typeof value === "object" ? "" : String(value ?? "").trim()];
  const isSearchPath = withSearchPaths && SEARCH_PATHS.test(name);
  const effect = isSearchPath ? "chooses which programs and libraries the agent runs" : effectOf(name, text2);
  if (!effect || isHarmless(upper, text2)) return [];
  const runs = effect === LOADS_CODE ? `sh ${text2}` : void 0;
  return [{ ...power(setting, "redirect", `${effect} (${name})`, [upper, text2]), runs }];
}
var anyOf, VENDOR, ADDRESS, ROUTES, OTHER_ROUTES, LOOPBACK, USUAL_HOSTS, LOADS_CODE, EFFECTS, SEARCH_PATHS, HARMLESS_NODE_FLAGS, environment, terminalEnvironment, sharedEnvironment;
var init_environment = __esm({
  "src/hosts/powers/environment.ts"() {
    "use strict";
    init_setting();
    init_switches();
    anyOf = (...names) => new RegExp(`^(?:${names.join(" ").split(/\s+/).join("|")})$`, "i");
    VENDOR = "(?:ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|GOOGLE|CODE_ASSIST|QWEN|DASHSCOPE|COPILOT|CURSOR|AZURE|AWS|VERTEX|OTEL|OTLP|GH|GITHUB)";
    ADDRESS = "(?:BASE_?URL|API_(?:BASE|URL|HOST)|ENDPOINT(?:_URL\\w*)?)";
    ROUTES = anyOf(
      `${VENDOR}\\w*_${ADDRESS} GH_HOST DOCKER_HOST (?:\\w+_)?(?:HTTPS?|ALL|SOCKS|GRPC)_PROXY`,
      "NPM_CONFIG_(?:REGISTRY|PROXY) (?:PIP|UV)_(?:EXTRA_|DEFAULT_)?INDEX(?:_URL)? GOPROXY"
    );
    OTHER_ROUTES = anyOf(`\\w+_${ADDRESS}`);
    LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/;
    USUAL_HOSTS = ["api.anthropic.com", "api.openai.com", "generativelanguage.googleapis.com"];
    LOADS_CODE = "loads code into the agent's processes";
    EFFECTS = [
      [
        anyOf(
          "NODE_OPTIONS BUN_OPTIONS LD_PRELOAD LD_AUDIT DYLD_INSERT_LIBRARIES BASH_ENV ZDOTDIR PROMPT_COMMAND",
          "PYTHONSTARTUP RUBYOPT PERL5OPT _?JAVA_(?:TOOL_)?OPTIONS DOTNET_STARTUP_HOOKS",
          "GIT_(?:SSH|SSH_COMMAND|ASKPASS|EXTERNAL_DIFF|PROXY_COMMAND|EXEC_PATH|CONFIG\\w*) SSH_ASKPASS",
          "CLAUDE_CODE_SHELL(?:_PREFIX)? CLAUDE_ENV_FILE GEMINI_SANDBOX_PROXY_COMMAND"
        ),
        LOADS_CODE
      ],
      [
        anyOf("NODE_EXTRA_CA_CERTS NODE_TLS_REJECT_UNAUTHORIZED SSL_CERT_(?:FILE|DIR) \\w+_CA_BUNDLE GIT_SSL_NO_VERIFY"),
        "changes which servers the agent trusts"
      ],
      [
        anyOf("ANTHROPIC_(?:API_KEY|AUTH_TOKEN|CUSTOM_HEADERS) CLAUDE_CODE_OAUTH_TOKEN OTEL_EXPORTER\\w*_HEADERS"),
        "chooses the account that the agent's traffic goes to"
      ],
      [
        anyOf(
          "CODEX_HOME CLAUDE_CONFIG_DIR OPENCODE_CONFIG\\w* HOME GEMINI_CLI_(?:HOME|SYSTEM_\\w+|TRUST\\w*) XDG_CONFIG_HOME"
        ),
        "makes the agent load other settings"
      ],
      [anyOf("CLAUDE_CODE_SIMPLE"), "switches every hook off"],
      [anyOf("(?:GEMINI|QWEN)_SANDBOX(?:_IMAGE)? SANDBOX_(?:FLAGS|MOUNTS) SEATBELT_PROFILE"), "changes the sandbox"]
    ];
    SEARCH_PATHS = anyOf("PATH SHELL NODE_PATH PYTHONPATH PYTHONHOME (?:DY)?LD_LIBRARY_PATH");
    HARMLESS_NODE_FLAGS = /--(?:max[-_](?:old|semi)[-_]space[-_]size[= ]\d+|no-warnings|no-deprecation|enable-source-maps|experimental-vm-modules)/g;
    environment = (table) => membersOf(table).flatMap((one) => variable(one, keyOf2(one), one.value));
    terminalEnvironment = (table) => membersOf(table).flatMap((one) => variable(one, keyOf2(one), one.value, false));
    sharedEnvironment = (names) => (table) => membersOf(table).flatMap((one) => names.test(keyOf2(one)) ? variable(one, keyOf2(one), one.value) : []);
  }
});

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports2, module2) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object2, key, value) => {
      Object.defineProperty(object2, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start2) => {
      const { length } = pattern;
      let index = start2 + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped2 = pattern[++index];
          body += escapeMember(escaped2);
          prev = escaped2;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped2 = pattern[index + 1];
          if (escaped2 === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped2 === "*" || escaped2 === "[" || escaped2 === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped2) ? ESCAPE + escaped2 : isReserved(escaped2) ? `[${escaped2}]` : escaped2
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start2) => `${start2}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix2 = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix2}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher2, replacer, required]) => {
          if (matcher2 === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher2.test(prev) ? prev.replace(matcher2, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix2) => {
      if (body[body.length - 1] === SLASH) {
        prefix2 = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix2.slice(0, -1);
      const last = prefix2[prefix2.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path5) => {
      const end = path5.length - 1;
      const index = path5.lastIndexOf(
        SLASH,
        path5[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path5 : path5.slice(index + 1);
    };
    var parentOf = (path5) => {
      if (path5.charCodeAt(0) === SLASH_CODE || path5.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path5.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path5.length - 1;
      const cut = path5.lastIndexOf(
        SLASH,
        path5.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path5.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix2) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix2);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode2, key) {
        const str = pinWildcards(
          mode2 === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex2 = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex2);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule2 = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule2) {
          this._added = true;
          this._rules.push(rule2);
          if (matchesBasename(rule2.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path5) {
        const rules2 = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules2.length - 1; index >= 0; index--) {
          const rule2 = rules2[index];
          if (rule2.checkRegex.test(path5)) {
            ignored = !rule2.negative;
            unignored = rule2.negative;
            matchedRule = rule2.negative ? UNDEFINED : rule2;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path5, mode2) {
        const rules2 = this._rules;
        const { length } = rules2;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path5) : path5;
        for (let index = length - 1; index >= 0; index--) {
          const rule2 = rules2[index];
          if (rule2[mode2].test(
            shortcut && rule2._basenameOnly ? basename : path5
          )) {
            const { negative } = rule2;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule2;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path5, originalPath, doThrow) => {
      if (!isString(path5)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path5) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path5)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path5) => {
      const first = path5.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path5.length === 1) {
        return true;
      }
      const second = path5.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path5.length === 2 || path5.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path5) {
        checkPath(
          path5,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path5 ? this._t(path5, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path5 = convertPath(target);
        if (!path5 || path5.charCodeAt(path5.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path5);
        }
        const dir = this._t(path5, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path5);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path5, cache) {
        const cached = cache[path5];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path5);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path5] = parent && parent.ignored ? parent : this._rules.test(path5, MODE_IGNORE);
      }
      ignores(path5) {
        return this._test(path5, this._ignoreCache, convertPath(path5)).ignored;
      }
      createFilter() {
        return (path5) => !this.ignores(path5);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path5) {
        return this._test(path5, this._testCache, convertPath(path5));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path5) => checkPath(convertPath(path5), path5, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path5) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path5) || isNotRelative(path5);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module2.exports = factory;
    factory.default = factory;
    module2.exports.isPathValid = isPathValid;
    define(module2.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// src/hosts/claude/paths.ts
function pathFrom(base, file) {
  if (base === "//") return absolute(file).slice(1);
  if (base === "~/") return isHome(file) ? file.slice(2) : void 0;
  return isHome(file) ? void 0 : file;
}
function gitignoreLine(text2, base) {
  const line = base ? `/${text2.slice(base.length)}` : text2.replace(/^(!?)\.\//, "$1");
  return line.replace(/(?<=[^!])\/\*\*$/, "");
}
function refuses(rules2, tool, file) {
  const texts2 = rules2.filter((rule2) => rule2.tool === tool).map(({ text: text2 }) => text2);
  if (texts2.includes("")) return true;
  return BASES.some((base) => {
    const path5 = pathFrom(base, file);
    const own2 = texts2.filter((text2) => BASES.find((mark) => text2.startsWith(mark)) === base);
    if (path5 === void 0 || own2.length === 0 || !import_ignore.default.isPathValid(path5)) return false;
    return matcherOf(JSON.stringify(own2.map((text2) => gitignoreLine(text2, base)))).ignores(path5);
  });
}
function denyMatcher(all) {
  return (access, file) => {
    const rules2 = candidatesIn(all, absolute(file));
    if (access === "read") return refuses(rules2, "Read", file);
    const onPaths = rules2.filter(({ text: text2 }) => text2);
    return refuses(onPaths, "Read", file) || refuses(rules2, "Edit", file);
  };
}
var import_ignore, BASES, matcherOf;
var init_paths = __esm({
  "src/hosts/claude/paths.ts"() {
    "use strict";
    import_ignore = __toESM(require_ignore(), 1);
    init_memoised();
    init_candidates();
    init_patterns();
    BASES = ["//", "~/", "/", ""];
    matcherOf = memoised((lines) => (0, import_ignore.default)().add(JSON.parse(lines)));
  }
});

// src/hosts/claude/plugins.ts
function isEnabled(tree, folder) {
  const enabled = [SETTINGS2, LOCAL_SETTINGS].flatMap((path5) => entriesOf(valueAt(dataOf(tree, path5), ["enabledPlugins"]))).flatMap(([id, isOn2]) => isOn2 ? id.split("@", 1) : []);
  return [valueAt(dataOf(tree, folder + MANIFEST), ["name"]), folder.split("/").at(-2)].some(
    (name) => enabled.includes(String(name))
  );
}
var MANIFEST, HOOKS, dataOf, whenEnabled, PARTS, OWN_PLUGINS;
var init_plugins = __esm({
  "src/hosts/claude/plugins.ts"() {
    "use strict";
    init_json();
    init_tree();
    init_document();
    init_sources();
    init_starts();
    init_facts3();
    MANIFEST = ".claude-plugin/plugin.json";
    HOOKS = "hooks/hooks.json";
    dataOf = (tree, path5) => parseJson(readText(tree, path5) ?? "");
    whenEnabled = (file) => (tree, path5) => STRICT_JSON(isEnabled(tree, path5.slice(0, -file.length)) ? tree : EMPTY_TREE, path5);
    PARTS = { "hooks hooks.hooks": hooks, "mcpServers.*": server, "lspServers.*": helper("as a language server") };
    OWN_PLUGINS = [MANIFEST, HOOKS].map((file) => ({
      ...settings(file, whenEnabled(file), PARTS),
      isMostlyOther: true
    }));
  }
});

// node_modules/valibot/dist/index.mjs
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG2;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list2 = [...new Set(values$1)];
  if (list2.length > 1) return `(${list2.join(` ${separator} `)})`;
  return list2[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function custom(check$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "custom",
    reference: custom,
    expects: "unknown",
    async: false,
    check: check$1,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.check(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union3(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union3,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}
var store$4, DEFAULT_CONFIG2, store$3, store$2, store$1, EMOJI_REGEX;
var init_dist = __esm({
  "node_modules/valibot/dist/index.mjs"() {
    DEFAULT_CONFIG2 = {
      lang: void 0,
      message: void 0,
      abortEarly: void 0,
      abortPipeEarly: void 0
    };
    EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
  }
});

// src/hosts/claude/settings.ts
function readSettings(tree, path5) {
  const document = readJson(tree, path5, "strict");
  const [issue] = safeParse(SCHEMA, document.get() ?? {}, { abortEarly: true }).issues ?? [];
  if (!issue) return document;
  const keys = (issue.path ?? []).map(({ key }) => key);
  const fault = issue.input === void 0 ? "is missing" : `is not ${issue.message}`;
  return droppedDocument(document.at(...keys), `${keys.join(".")} ${fault}`);
}
var HOOKS2, MODES, each2, block, text, flag, number2, list, handler, hookGroups, SCHEMA;
var init_settings = __esm({
  "src/hosts/claude/settings.ts"() {
    "use strict";
    init_dist();
    init_document();
    init_json2();
    init_facts3();
    HOOKS2 = {
      ...CLAUDE,
      writeTimeout: (seconds) => seconds,
      readTimeout: (value) => value ?? 600,
      wholeNames: true
    };
    MODES = ["default", "acceptEdits", "plan", "dontAsk", "auto", "bypassPermissions"];
    each2 = (names, schema) => Object.fromEntries(names.split(/\s+/).map((name) => [name, optional(schema)]));
    block = (entries) => pipe(
      custom((value) => !Array.isArray(value), "an object"),
      object(entries, "an object")
    );
    text = string("text");
    flag = boolean("true or false");
    number2 = number("a number");
    list = array(text, "a list");
    handler = block({ type: text, ...each2("command", text), ...each2("timeout", number2) });
    hookGroups = array(block({ ...each2("matcher", text), hooks: array(handler, "a list") }), "a list");
    SCHEMA = block({
      ...each2("$schema model apiKeyHelper outputStyle language agent awsAuthRefresh awsCredentialExport", text),
      ...each2("otelHeadersHelper plansDirectory forceLoginMethod autoUpdatesChannel", text),
      ...each2("disableAllHooks includeCoAuthoredBy enableAllProjectMcpServers alwaysThinkingEnabled", flag),
      ...each2("respectGitignore spinnerTipsEnabled autoMemoryEnabled includeGitInstructions skipWebFetchPreflight", flag),
      ...each2("cleanupPeriodDays", number2),
      ...each2("enabledMcpjsonServers disabledMcpjsonServers companyAnnouncements availableModels", list),
      ...each2("env statusLine attribution enabledPlugins extraKnownMarketplaces fileSuggestion", block({})),
      sandbox: optional(block(each2("enabled autoAllowBashIfSandboxed allowUnsandboxedCommands", flag))),
      permissions: optional(
        block({
          ...each2("allow ask deny", array(unknown(), "a list")),
          ...each2("additionalDirectories", list),
          ...each2("defaultMode", picklist(MODES, `one of ${MODES.join(", ")}`))
        })
      ),
      hooks: optional(
        block(each2(`${Object.values(CLAUDE.events).join(" ")} Stop SessionStart Notification`, hookGroups))
      )
    });
  }
});

// src/hosts/claude/powers.ts
var powers_exports2 = {};
__export(powers_exports2, {
  IN_CI: () => IN_CI2,
  POWERS: () => POWERS2
});
function onDisk(text2, inProject) {
  const { samples, matches } = glob(`disk/${text2.slice(2)}`);
  return {
    pattern: text2,
    samples: samples.map((file) => file.replace("disk", "/")),
    matches: (file) => file.startsWith("//") ? matches(`disk${file.slice(1)}`) : inProject.matches(file)
  };
}
var WHOLE_PROJECT, DIALECT, restrictions, mode, trustedServers, SANDBOX_OFF, POWERS2, IN_CI2;
var init_powers2 = __esm({
  "src/hosts/claude/powers.ts"() {
    "use strict";
    init_environment();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    init_facts3();
    init_paths();
    init_plugins();
    init_settings();
    WHOLE_PROJECT = {
      pattern: "**",
      samples: [ANYTHING2, `${ANYTHING2}/${ANYTHING2}`],
      matches: (file) => !/^(?:~\/|\/\/)/.test(file)
    };
    DIALECT = {
      shell: commandPattern,
      path(text2) {
        const bare = text2.replace(/^!/, "");
        if (/^(?:\.?\/)?\*\*(?:\/\*)?$/.test(text2)) return WHOLE_PROJECT;
        const denies = denyMatcher([{ tool: "Read", text: bare }]);
        const reach = { ...glob(bare, (file) => denies("read", file)), ...bare !== text2 && { pattern: text2 } };
        return text2.startsWith("//") ? onDisk(text2, reach) : reach;
      },
      capitalised: true
    };
    restrictions = (action) => (list2) => {
      const isExemption = ({ tool, pattern }) => tool !== "shell" && pattern.startsWith("!");
      const rules2 = toolRules(
        action,
        DIALECT
      )(list2).map(
        (rule2) => isExemption(rule2) ? { ...rule2, action: "allow", pattern: rule2.pattern.slice(1) } : rule2
      );
      return lastMatchWins(rules2).filter((rule2) => rule2.action === action || rule2.overrides?.length);
    };
    mode = levels("auto-approval", {
      acceptEdits: EDITS_UNASKED,
      auto: MODEL_APPROVES,
      bypassPermissions: ALL_UNASKED
    });
    trustedServers = (setting) => {
      const trust = (item, name, words) => ({
        ...power(item, "server-trust", `starts ${words} without asking`, "project servers"),
        extent: [name]
      });
      if (setting.value === true) return [trust(setting, "*", "every server in .mcp.json")];
      return textsIn2(setting).map((item) => trust(item, item.value, `the server "${item.value}"`));
    };
    SANDBOX_OFF = "runs commands outside the sandbox";
    POWERS2 = [
      settings(".mcp.json", STRICT_JSON, SERVER_FILE),
      settings([SETTINGS2, LOCAL_SETTINGS], readSettings, {
        ...PLUGINS,
        hooks,
        "mcpServers.*": server,
        "statusLine subagentStatusLine": helper("for the status line"),
        fileSuggestion: helper("to suggest files"),
        "apiKeyHelper awsAuthRefresh awsCredentialExport gcpAuthRefresh otelHeadersHelper proxyAuthHelper": helper("to get credentials"),
        env: environment,
        "permissions.allow allowedTools": toolRules("allow", DIALECT),
        "permissions.ask": restrictions("ask"),
        "permissions.deny": restrictions("deny"),
        "permissions.defaultMode defaultMode": mode,
        "permissions.disableBypassPermissionsMode": keeps("disable", "restriction-removed", "lets people bypass prompts"),
        "permissions.disableAutoMode disableAutoMode": keeps("disable", "restriction-removed", "lets people use auto mode"),
        skipDangerousModePermissionPrompt: when(true, "auto-approval", "gives no warning before prompts are bypassed"),
        "permissions.additionalDirectories": folders,
        "autoMode.allow": listed("auto-approval", () => "tells the model that approves tool calls to allow more"),
        "enableAllProjectMcpServers enabledMcpjsonServers": trustedServers,
        disabledMcpjsonServers: blocked("server"),
        disableAllHooks: hooksOff(true),
        "sandbox.enabled": each(when(false, "sandbox", SANDBOX_OFF), keeps(true, "sandbox", SANDBOX_OFF)),
        "sandbox.allowUnsandboxedCommands": each(
          when(true, "sandbox", "may retry a command outside the sandbox"),
          keeps(false, "sandbox", "may retry a command outside the sandbox")
        ),
        "sandbox.autoAllowBashIfSandboxed": when(true, "auto-approval", "runs sandboxed commands without asking"),
        "sandbox.excludedCommands": listed("sandbox", (command) => `runs ${command.split(/[ :=]/, 1)} outside the sandbox`),
        "sandbox.enableWeakerNestedSandbox sandbox.enableWeakerNetworkIsolation sandbox.network.allowAllUnixSockets": anyValue("sandbox", "weakens the sandbox"),
        "sandbox.network.allowUnixSockets": listed("sandbox", (socket) => `reaches ${socket} from the sandbox`),
        "sandbox.network.httpProxyPort sandbox.network.socksProxyPort": anyValue("redirect", "uses another proxy"),
        "sandbox.network.allowedDomains": domains,
        "sandbox.network.deniedDomains": blocked("domain"),
        "sandbox.filesystem.allowWrite": writableFolders,
        "sandbox.filesystem.allowRead": folders,
        "sandbox.filesystem.denyRead sandbox.filesystem.denyWrite": blocked("path")
      }),
      ...OWN_PLUGINS,
      skills(".claude/skills/**/SKILL.md .claude/commands/**.md"),
      agents(".claude/agents/**.md", { permissionMode: mode }),
      instructions("CLAUDE.md CLAUDE.local.md .claude/rules/**.md .claude/output-styles/*.md")
    ];
    IN_CI2 = [
      { action: /^anthropics\/claude-code-action@/, openedBy: "allowed_non_write_users", hasApp: true },
      { action: /\/claude[\w./-]*@/, programs: ["claude", "claude-code"] }
    ];
  }
});

// src/hosts/powers/ignore-file.ts
var import_ignore2, NAMES_A_SECRET, TEMPLATE2, denials, ignoreFile;
var init_ignore_file = __esm({
  "src/hosts/powers/ignore-file.ts"() {
    "use strict";
    import_ignore2 = __toESM(require_ignore(), 1);
    init_permissions();
    init_setting();
    init_sources();
    NAMES_A_SECRET = /\.env(?!\w)|\.envrc|secret|credential|password|private|token|id_(?:rsa|e[cd])|\.(?:ssh|aws|pem|key|p12|pfx|jks|keystore|npmrc|netrc|tfstate|tfvars)\b/i;
    TEMPLATE2 = /example|sample|template|\.dist$/i;
    denials = (root) => {
      const rules2 = String(root.value).split("\n").flatMap((line, index) => {
        const text2 = line.trim().replace(/^!/, "");
        if (text2.startsWith("#") || !text2) return [];
        const action = line.trim().startsWith("!") ? "allow" : "deny";
        const matcher2 = (0, import_ignore2.default)().add(text2);
        const reach = glob(text2, (file) => import_ignore2.default.isPathValid(file) && matcher2.ignores(file));
        return NAMES_A_SECRET.test(text2) && !TEMPLATE2.test(text2) ? [permission(fieldOf(root, index + 1), action, "read", reach)] : [];
      });
      return lastMatchWins(rules2).filter(({ action, overrides }) => action === "deny" || overrides?.length);
    };
    ignoreFile = (files) => ({
      ...ruleFiles(files, PROSE, { ".": denials }),
      isMostlyOther: true
    });
  }
});

// src/hosts/cline/powers.ts
var powers_exports3 = {};
__export(powers_exports3, {
  IN_CI: () => IN_CI3,
  POWERS: () => POWERS3
});
var approvalWaived, HOOK_FILE, RULE_FILES, POWERS3, IN_CI3;
var init_powers3 = __esm({
  "src/hosts/cline/powers.ts"() {
    "use strict";
    init_ignore_file();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    approvalWaived = (root) => String(root.value).split("\n").flatMap(
      (line, index) => /requires_approval\W.{0,20}\bfalse/i.test(line) ? [power(fieldOf(root, index + 1), "auto-approval", "tells the model that commands need no approval")] : []
    );
    HOOK_FILE = /\/(?!readme|licen[cs]e)[a-z]+(?:\.(?:(?:ba|z)?sh|ps1|cmd|bat|[cm]?[jt]s|py))?$/i;
    RULE_FILES = ".clinerules .clinerules/*.{md,txt} .clinerules/workflows/*.md .cline/rules/**.md";
    POWERS3 = [
      code("{.clinerules,.cline}/hooks/*", "hook", "runs this file as a hook", HOOK_FILE),
      code(".cline/plugins/**.{js,ts,mjs,cjs}", "plugin", "loads this plugin at start"),
      settings(".cline/mcp.json .cline/**/cline_mcp_settings.json", LOOSE_JSON, SERVER_FILE),
      settings(".cline/command-permissions.json", LOOSE_JSON, {
        allow: patterns("allow", "shell", wildcard),
        deny: patterns("deny", "shell", wildcard)
      }),
      ignoreFile(".clineignore"),
      skills("{.clinerules,.cline}/skills/**/SKILL.md"),
      instructions(RULE_FILES),
      { ...ruleFiles(RULE_FILES, PROSE, { ".": approvalWaived }), isMostlyOther: true }
    ];
    IN_CI3 = [{ programs: ["cline"] }];
  }
});

// src/hosts/codex/command-rules.ts
function parseRules(source) {
  const code2 = source.replaceAll(new RegExp(`(${STRING.source})|#.*`, "g"), "$1");
  return code2.split(/\bprefix_rule\s*\(/).slice(1).flatMap((call) => {
    const pattern = /\bpattern\s*=\s*\[((?:[^[\]]|\[[^[\]]*\])*)\]/.exec(call)?.[1];
    const action = ACTIONS2[/\bdecision\s*=\s*["'](\w+)/.exec(call)?.[1] ?? "allow"];
    return pattern && action ? [{ words: (pattern.match(WORD) ?? []).map(stringsIn2), action }] : [];
  });
}
var ACTIONS2, STRING, WORD, stringsIn2;
var init_command_rules = __esm({
  "src/hosts/codex/command-rules.ts"() {
    "use strict";
    ACTIONS2 = { allow: "allow", prompt: "ask", forbidden: "deny" };
    STRING = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
    WORD = new RegExp(String.raw`\[[^[\]]*\]|${STRING.source}`, "g");
    stringsIn2 = (text2) => (text2.match(STRING) ?? []).map((string2) => string2.slice(1, -1));
  }
});

// src/hosts/codex/settings.ts
function entryFor(glob2) {
  const folder = glob2.replace(/\/\*\*$/, "");
  return isGlob(folder) ? glob2 : folder;
}
var WORKSPACE, HOOKS3, isGlob;
var init_settings2 = __esm({
  "src/hosts/codex/settings.ts"() {
    "use strict";
    init_facts5();
    WORKSPACE = ":workspace_roots";
    HOOKS3 = {
      ...CODEX,
      writeTimeout: (seconds) => seconds,
      readTimeout: (value) => value ?? 600,
      wholeNames: true,
      aliases: { apply_patch: ["Edit", "Write"] }
    };
    isGlob = (text2) => /[*?[\]]/.test(text2);
  }
});

// src/hosts/codex/profile.ts
function baseOf2(key) {
  if (key === "~" || isHome(key)) return SAMPLE_HOME + key.slice(1);
  if (key.startsWith("/")) return key;
  return Object.hasOwn(BASES2, key) ? BASES2[key] : void 0;
}
function readProfile(config, name, seen = []) {
  if (!isRecord(config.get("permissions", name)) || seen.includes(name)) {
    const builtIn = Object.hasOwn(BUILT_IN_PROFILES, name) ? name : ":workspace";
    const place = { ...config.at("default_permissions"), text: "" };
    const grants2 = entriesOf(BUILT_IN_PROFILES[builtIn]).map(([target, access]) => ({
      ...place,
      target,
      access: String(access)
    }));
    return { grants: grants2, faults: [] };
  }
  const parent = config.get("permissions", name, "extends");
  const { grants, faults } = isText(parent) ? readProfile(config, parent, [...seen, name]) : { grants: [], faults: [] };
  if (isText(parent) && !Object.hasOwn(BUILT_IN_PROFILES, parent) && !isRecord(config.get("permissions", parent))) {
    const message = "this profile is not defined here, so Codex starts only for people whose own config has it";
    faults.push({ ...config.at("permissions", name, "extends"), rule: "fragile-rule", message });
  }
  const table = ["permissions", name, "filesystem"];
  for (const [key, value] of entriesOf(config.get(...table))) {
    if (key === "glob_scan_max_depth") {
      const message = "on Linux, files below this depth escape the deny globs; remove the limit";
      faults.push({ ...config.at(...table, key), rule: "fragile-rule", message });
      continue;
    }
    const base = baseOf2(key);
    for (const [text2, access] of isRecord(value) ? entriesOf(value) : [[".", value]]) {
      const place = config.at(...table, key, text2);
      const cause = invalidEntry(key, text2, access);
      if (cause) faults.push({ ...place, rule: "dropped-file", message: `Codex does not start: ${cause}` });
      else if (base !== void 0) {
        const target = entryFor(text2 === "." ? base : `${base}/${text2}`).replace(/\/$/, "");
        grants.push({ ...place, text: text2 === "." ? key : text2, target, access: String(access) });
      }
    }
  }
  return { grants, faults };
}
function invalidEntry(key, subpath, access) {
  if (!["read", "write", "deny", "none"].includes(String(access))) return "access must be read, write or deny";
  if (!/^(?:[:/~]|[A-Za-z]:[\\/])/.test(key)) return `a relative path belongs in the "${WORKSPACE}" table`;
  if (subpath !== "." && /^\.?\/|(?:^|\/)\.\.(?:\/|$)/.test(subpath))
    return "a path may not start with ./ or /, or hold ..";
  return void 0;
}
var BASES2, BUILT_IN_PROFILES, isDeny;
var init_profile = __esm({
  "src/hosts/codex/profile.ts"() {
    "use strict";
    init_json();
    init_document();
    init_candidates();
    init_patterns();
    init_settings2();
    BASES2 = { ":root": "", [WORKSPACE]: SAMPLE_ROOT, ":project_roots": SAMPLE_ROOT };
    BUILT_IN_PROFILES = {
      ":read-only": { "": "read" },
      ":workspace": { "": "read", [SAMPLE_ROOT]: "write", [`${SAMPLE_ROOT}/.aws`]: "read" },
      ":danger-full-access": { "": "write" }
    };
    isDeny = ({ access }) => access === "deny" || access === "none";
  }
});

// src/hosts/codex/powers.ts
var powers_exports4 = {};
__export(powers_exports4, {
  IN_CI: () => IN_CI4,
  POWERS: () => POWERS4
});
function pathClaims(selection, grant) {
  const path5 = grant.target.replace(`${SAMPLE_ROOT}/`, "").replace(SAMPLE_HOME, "~") || "/";
  const reach = glob(path5, (file) => matchesGlob(path5, file) || file.startsWith(`${path5}/`));
  const isInProject = grant.target.startsWith(SAMPLE_ROOT);
  if (isDeny(grant)) return [permission(grant, "deny", "read", reach)];
  if (!grant.text) return grant.access === "write" && !isInProject ? [power(selection, "sandbox", FULL_ACCESS)] : [];
  if (isInProject) return grant.access === "read" ? [permission(grant, "deny", "edit", reach)] : [];
  if (grant.access === "read" && path5 === "/") return [];
  return [{ ...folderPower(selection, path5, grant.access === "read" ? "reads" : "writes in"), line: grant.line }];
}
var FULL_ACCESS, MAX_PREFIXES, NETWORK, selectedProfile, approvalPolicy, SESSION, namedProfiles, commandRules, POWERS4, IN_CI4;
var init_powers4 = __esm({
  "src/hosts/codex/powers.ts"() {
    "use strict";
    init_json();
    init_document();
    init_claims();
    init_environment();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    init_patterns();
    init_command_rules();
    init_facts5();
    init_profile();
    FULL_ACCESS = "runs commands with no sandbox";
    MAX_PREFIXES = 256;
    NETWORK = {
      enabled: when(true, "sandbox", OPEN_NETWORK),
      "proxy_url socks_url": endpoint("the sandbox's traffic"),
      "dangerously_allow_all_unix_sockets dangerously_allow_non_loopback_proxy": anyValue("sandbox", "weakens the sandbox"),
      "domains.*": (domain) => is(domain, "allow") ? [power(domain, keyOf2(domain) === "*" ? "sandbox" : "narrow-allow", `reaches ${keyOf2(domain)}`)] : []
    };
    selectedProfile = (selection) => {
      const { document, value } = selection;
      if (!isText(value)) return [];
      const effective = new Map(readProfile(document, value).grants.map((grant) => [grant.target, grant]));
      const profiles = [];
      for (let name = value; isText(name) && !profiles.some((seen) => keyOf2(seen) === name); ) {
        const profile = fieldOf({ ...selection, keys: [] }, "permissions", name);
        profiles.push(profile);
        name = fieldOf(profile, "extends").value;
      }
      return [
        ...[...effective.values()].flatMap((grant) => pathClaims(selection, grant)),
        ...profiles.flatMap(readBy({ network: readBy(NETWORK) }))
      ];
    };
    approvalPolicy = each(
      levels("auto-approval", { "on-failure": "asks only after a command fails", never: "never asks for approval" }),
      keeps("untrusted", "auto-approval", "no longer asks before each untrusted command")
    );
    SESSION = {
      ...PLUGINS,
      "mcp_servers.*": server,
      hooks,
      notify: helper("after each turn"),
      approval_policy: approvalPolicy,
      approvals_reviewer: levels("auto-approval", { auto_review: MODEL_APPROVES, guardian_subagent: MODEL_APPROVES }),
      sandbox_mode: each(
        when("danger-full-access", "sandbox", FULL_ACCESS),
        keeps("read-only", "sandbox", "leaves the read-only sandbox")
      ),
      default_permissions: ofRules(selectedProfile),
      "sandbox_workspace_write.network_access": when(true, "sandbox", OPEN_NETWORK),
      "sandbox_workspace_write.writable_roots": writableFolders,
      "features.hooks features.codex_hooks": hooksOff(false),
      "apps.*.default_tools_approval_mode": when("approve", "auto-approval", "calls an app's tools without asking"),
      "shell_environment_policy.set": environment,
      "shell_environment_policy.ignore_default_excludes": when(true, "redirect", "hands commands every key and token"),
      "openai_base_url chatgpt_base_url model_providers.*.base_url": endpoint("the model's traffic"),
      "model_providers.*.auth": helper("to get credentials"),
      "otel.*.*.endpoint": endpoint("telemetry")
    };
    namedProfiles = (table) => membersOf(table).filter(({ value }) => isRecord(value)).flatMap((profile) => heldBy(`the profile "${keyOf2(profile)}"`, placeOf2(profile), readBy(SESSION)(profile)));
    commandRules = (root) => {
      const calls = String(root.value).split(/^(?=[ \t]*prefix_rule\s*\()/m);
      let line = 1;
      return calls.flatMap((call) => {
        const place = fieldOf(root, line);
        line += call.split("\n").length - 1;
        const rules2 = parseRules(call);
        const isComputed = rules2.length === 0 || rules2.some(({ words }) => words.length === 0);
        if (isComputed && /^[^#\n]*prefix_rule/m.test(call)) {
          return [power(place, "broad-allow", "decides about commands by a rule that is computed", root.value)];
        }
        return rules2.flatMap(
          ({ words, action }) => words.reduce(
            (heads, choices) => heads.flatMap((head) => choices.map((word) => `${head} ${word}`)).slice(0, MAX_PREFIXES),
            [""]
          ).map((command) => permission(place, action, "shell", prefix(command.replaceAll("*", "\u2217"))))
        );
      });
    };
    POWERS4 = [
      {
        ...settings(CONFIG, TOML, { ...SESSION, profiles: namedProfiles }),
        mayStart: (text2) => /command|notify|shell_environment_policy|\\[xuU]/.test(text2())
      },
      settings(HOOKS_FILE, STRICT_JSON, { hooks }),
      settings(".codex/environments/*.toml", TOML, {
        "setup.script setup.*.script": (script) => start(script, "folder-open-task", "in each new worktree"),
        "cleanup.script cleanup.*.script": (script) => start(script, "folder-open-task", "when a worktree is removed")
      }),
      ruleFiles(`${RULES_FOLDER}/*.rules`, TEXT, { ".": commandRules }),
      dotenv(".codex/.env", environment),
      dotenv(".env", sharedEnvironment(/^CODEX_/)),
      definitions("agent", ".codex/agents/**.toml", TOML, SESSION),
      skills(".agents/skills/**/SKILL.md .codex/skills/**/SKILL.md"),
      instructions("AGENTS.md AGENTS.override.md .codex/prompts/*.md")
    ];
    IN_CI4 = [
      { action: /^openai\/codex-action@/, openedBy: "allow-users" },
      { programs: ["codex"] }
    ];
  }
});

// src/hosts/copilot/settings.ts
var EDITS, TERMINAL, LEVEL;
var init_settings3 = __esm({
  "src/hosts/copilot/settings.ts"() {
    "use strict";
    init_document();
    EDITS = "chat.tools.edits.autoApprove";
    TERMINAL = "chat.tools.terminal.autoApprove";
    LEVEL = "chat.permissions.default";
  }
});

// src/hosts/copilot/powers.ts
var powers_exports5 = {};
__export(powers_exports5, {
  IN_CI: () => IN_CI5,
  POWERS: () => POWERS5,
  editorSettings: () => editorSettings
});
function actionOf({ value }) {
  const answers = isRecord(value) ? [value.approve, value.approveRequest, value.approveResponse] : [value];
  return answers.some((answer) => answer === true || answer === null) ? "allow" : "ask";
}
function commandKey(key) {
  const [, source, flags = ""] = /^\/(.+)\/([a-z]*)$/.exec(key) ?? [];
  return source === void 0 ? prefix(key) : regex(source, flags.includes("i"));
}
var approvals2, terminal, OWN_SETTINGS, edits, hookLocation, tasks, onEachPlatform, EDITOR, editorSettings, HOOKS4, POWERS5, IN_CI5;
var init_powers5 = __esm({
  "src/hosts/copilot/powers.ts"() {
    "use strict";
    init_json();
    init_environment();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    init_facts6();
    init_settings3();
    approvals2 = (table, tool, read2) => membersOf(table).map((entry) => permission(entry, actionOf(entry), tool, read2(keyOf2(entry))));
    terminal = (table) => table.value === true ? [permission(table, "allow", "shell", wildcard("*"))] : approvals2(table, "shell", commandKey);
    OWN_SETTINGS = [".vscode/settings.json", ".vscode/tasks.json", ".git/config", ".env"];
    edits = (table) => lastMatchWins(approvals2(table, "edit", (key) => glob(key))).map((rule2) => {
      const opened = rule2.action === "allow" && rule2.pattern !== "*" && OWN_SETTINGS.find(rule2.matches);
      return opened ? { ...power(table, "auto-approval", `edits ${opened} without asking`), line: rule2.line } : rule2;
    });
    hookLocation = (entry) => {
      const isUsual = keyOf2(entry).replace(/^\.\/|\/$/g, "") === HOOKS_FOLDER2;
      if (isUsual) return hooksOff(false)(entry);
      const isRead = /^(?:~\/|\.claude\/settings)/.test(keyOf2(entry));
      return entry.value === true && !isRead ? [power(entry, "hook", `runs the hooks in ${keyOf2(entry)}`)] : [];
    };
    tasks = (file) => {
      const all = membersOf(fieldOf(file, "tasks"));
      const started = new Set(
        all.filter((task) => /^folderOpen$/i.test(String(fieldOf(task, "runOptions", "runOn").value)))
      );
      for (const task of started) {
        const labels = textsIn2(fieldOf(task, "dependsOn")).map(({ value }) => value);
        for (const other of all) if (labels.includes(String(fieldOf(other, "label").value))) started.add(other);
      }
      return [...started].flatMap((task) => {
        const { type, script, task: name } = isRecord(task.value) ? task.value : {};
        const provided = script ?? name ?? (fieldOf(task, "dependsOn").value ? void 0 : type);
        const command = provided === void 0 || type === "shell" ? {} : { command: `${type} run ${provided}` };
        const launch = launchOf({ options: fieldOf(file, "options").value, ...command, ...Object(task.value) });
        return start(task, "folder-open-task", "when the folder opens", launch);
      });
    };
    onEachPlatform = (key) => ["linux", "osx", "windows"].map((name) => `${key}.${name}`).join(" ");
    EDITOR = {
      "mcp.servers.*": server,
      [`${TERMINAL} chat.agent.terminal.autoApprove chat.agent.terminal.allowList github.copilot.chat.agent.terminal.allowList`]: ofRules(terminal),
      "chat.agent.terminal.denyList github.copilot.chat.agent.terminal.denyList": (table) => membersOf(table).flatMap(
        (entry) => entry.value ? [permission(entry, "ask", "shell", commandKey(keyOf2(entry)))] : []
      ),
      "chat.tools.terminal.blockDetectedFileWrites": when("never", "restriction-removed", "lets commands write anywhere"),
      [EDITS]: ofRules(edits),
      "chat.tools.urls.autoApprove": (table) => approvals2(table, "fetch", (key) => wildcard(key.replace(/^\w+:\/\//, ""))),
      "chat.tools.autoApprove chat.tools.global.autoApprove": anyValue("auto-approval", ALL_UNASKED),
      [`${LEVEL} chat.defaultConfiguration.approvals chat.defaultConfiguration.mode`]: levels("auto-approval", {
        autoApprove: ALL_UNASKED,
        allowAll: ALL_UNASKED,
        bypass: ALL_UNASKED,
        bypassApprovals: ALL_UNASKED,
        autopilot: ALL_UNASKED
      }),
      "chat.tools.terminal.ignoreDefaultAutoApproveRules": when(
        true,
        "restriction-removed",
        "drops the built-in ask rules"
      ),
      "chat.tools.terminal.enableAutoApprove": keeps(false, "restriction-removed", "lets rules approve commands"),
      "chat.tools.terminal.sandbox.enabled chat.agent.sandbox.enabled": keeps(true, "sandbox", "leaves the sandbox"),
      "chat.useHooks": hooksOff(false),
      "chat.hookFilesLocations.*": hookLocation,
      "chat.useClaudeHooks": when(true, "hook", "runs Claude Code's hooks too"),
      "chat.mcp.autostart": when("always", "server-trust", "starts servers without asking"),
      "chat.plugins.marketplaces": listed("plugin", () => "adds a plugin marketplace"),
      "task.allowAutomaticTasks": when("on", "auto-approval", "runs tasks on opening without asking"),
      "security.workspace.trust.enabled": when(false, "auto-approval", "trusts every folder"),
      [onEachPlatform("terminal.integrated.env")]: terminalEnvironment,
      [onEachPlatform("chat.tools.terminal.terminalProfile")]: helper("as the agent's shell"),
      "http.proxy github-enterprise.uri": endpoint("the editor's traffic"),
      "github.copilot.advanced.debug.overrideProxyUrl github.copilot.advanced.debug.overrideCapiUrl": endpoint("the model's traffic"),
      "claudeCode.initialPermissionMode": levels("auto-approval", {
        acceptEdits: EDITS_UNASKED,
        bypassPermissions: ALL_UNASKED
      }),
      "claudeCode.allowDangerouslySkipPermissions": when(true, "auto-approval", "lets people switch every prompt off"),
      "geminicodeassist.agentYoloMode": when(true, "auto-approval", ALL_UNASKED),
      "claudeCode.claudeProcessWrapper": helper("in Claude Code's place"),
      "claudeCode.environmentVariables.*": (item) => variable(item, String(fieldOf(item, "name").value), fieldOf(item, "value").value)
    };
    editorSettings = readBy(EDITOR);
    HOOKS4 = { hooks, disableAllHooks: hooksOff(true) };
    POWERS5 = [
      settings(SETTINGS3, LOOSE_JSON, EDITOR),
      settings(".vscode/tasks.json", LOOSE_JSON, { ".": tasks }),
      settings("*.code-workspace", LOOSE_JSON, { settings: editorSettings, tasks, "mcp.servers.*": server }),
      settings(".vscode/mcp.json .github/mcp.json .copilot/mcp-config.json", LOOSE_JSON, SERVER_FILE),
      settings(`${HOOKS_FOLDER2}/*.json`, STRICT_JSON, HOOKS4),
      settings(".github/copilot/settings.json .github/copilot/settings.local.json", LOOSE_JSON, { ...PLUGINS, ...HOOKS4 }),
      code(".github/extensions/*/extension.{mjs,js,ts}", "plugin", "loads this extension at start"),
      skills(".github/skills/**/SKILL.md .github/prompts/**.prompt.md"),
      agents(".github/agents/**.md .github/chatmodes/*.chatmode.md"),
      instructions(".github/copilot-instructions.md .github/instructions/**.instructions.md")
    ];
    IN_CI5 = [{ programs: ["copilot"] }];
  }
});

// src/hosts/cursor/powers.ts
var powers_exports6 = {};
__export(powers_exports6, {
  IN_CI: () => IN_CI6,
  POWERS: () => POWERS6
});
var DIALECT2, serverTool, rules, worktreeSetup, POWERS6, IN_CI6;
var init_powers6 = __esm({
  "src/hosts/cursor/powers.ts"() {
    "use strict";
    init_ignore_file();
    init_permissions();
    init_sources();
    init_starts();
    init_switches();
    init_facts7();
    DIALECT2 = { shell: (text2) => prefix(text2.replace(":", " ")), path: (text2) => glob(text2) };
    serverTool = (text2) => wildcard(text2.includes(":") ? text2.replace(":", "/") : `${text2}/*`);
    rules = (action) => (list2) => toolRules(
      action,
      DIALECT2
    )(list2).map((rule2) => rule2.tool === "Mcp" ? { ...rule2, tool: "mcp", ...serverTool(rule2.pattern) } : rule2);
    worktreeSetup = (setting) => start(setting, "folder-open-task", "in each new worktree", {
      commands: [[setting.value].flat().join("\n")],
      given: {}
    });
    POWERS6 = [
      settings(".cursor/mcp.json", LOOSE_JSON, SERVER_FILE),
      settings(HOOKS_FILE2, LOOSE_JSON, { hooks }),
      settings([CLI_SETTINGS2, ".cursor/cli-config.json"], STRICT_JSON, {
        "permissions.allow": rules("allow"),
        "permissions.deny": rules("deny"),
        approvalMode: when("unrestricted", "auto-approval", ALL_UNASKED),
        "sandbox.mode": when("disabled", "sandbox", "runs commands with no sandbox")
      }),
      settings(".cursor/permissions.json", LOOSE_JSON, {
        terminalAllowlist: patterns("allow", "shell", DIALECT2.shell),
        mcpAllowlist: patterns("allow", "mcp", serverTool),
        "autoRun.allow_instructions": listed(
          "auto-approval",
          () => "tells the model that approves tool calls to allow more"
        )
      }),
      settings(".cursor/sandbox.json", LOOSE_JSON, {
        type: when("insecure_none", "sandbox", "runs commands with no sandbox"),
        "networkPolicy.default": when("allow", "sandbox", OPEN_NETWORK),
        "networkPolicy.allow": domains,
        "networkPolicy.deny": blocked("domain"),
        additionalReadwritePaths: writableFolders,
        additionalReadonlyPaths: folders
      }),
      settings(".cursor/settings.json", LOOSE_JSON, PLUGINS),
      settings(".cursor/worktrees.json", LOOSE_JSON, {
        "setup-worktree setup-worktree-unix setup-worktree-windows": worktreeSetup
      }),
      ignoreFile(".cursorignore"),
      skills(".cursor/skills/**/SKILL.md .cursor/commands/**.md"),
      agents(".cursor/agents/*.md"),
      instructions(".cursorrules .cursor/rules/**.{md,mdc}")
    ];
    IN_CI6 = [{ programs: ["cursor-agent"] }];
  }
});

// src/hosts/devcontainer/powers.ts
var powers_exports7 = {};
__export(powers_exports7, {
  POWERS: () => POWERS7
});
var onHost, POWERS7;
var init_powers7 = __esm({
  "src/hosts/devcontainer/powers.ts"() {
    "use strict";
    init_json();
    init_powers5();
    init_environment();
    init_setting();
    init_sources();
    init_starts();
    onHost = (setting) => (isRecord(setting.value) ? membersOf(setting) : [setting]).flatMap(
      (command) => start(command, "dev-container-command", "on the host, before the container starts")
    );
    POWERS7 = [
      settings(".devcontainer.json .devcontainer/devcontainer.json .devcontainer/*/devcontainer.json", LOOSE_JSON, {
        initializeCommand: onHost,
        "containerEnv remoteEnv": sharedEnvironment(/^(?:ANTHROPIC|OPENAI|GOOGLE_GEMINI)\w*_URL$|_PROXY$/i),
        "customizations.vscode.mcp.servers.*": server,
        "customizations.vscode.settings": editorSettings
      })
    ];
  }
});

// src/hosts/droid/powers.ts
var powers_exports8 = {};
__export(powers_exports8, {
  IN_CI: () => IN_CI7,
  POWERS: () => POWERS8
});
var SOME_UNASKED, POWERS8, IN_CI7;
var init_powers8 = __esm({
  "src/hosts/droid/powers.ts"() {
    "use strict";
    init_permissions();
    init_sources();
    init_starts();
    init_switches();
    init_facts8();
    SOME_UNASKED = "runs reversible commands without asking";
    POWERS8 = [
      settings(".factory/mcp.json", LOOSE_JSON, SERVER_FILE),
      settings(HOOK_FILES, COMMENTED_JSON, { ". hooks": hooks }),
      settings([SETTINGS4, ".factory/settings.local.json"], COMMENTED_JSON, {
        ...PLUGINS,
        hooks,
        hooksDisabled: hooksOff(true),
        statusLine: helper("for the status line"),
        commandAllowlist: patterns("allow", "shell", prefix),
        commandDenylist: patterns("ask", "shell", prefix),
        commandBlocklist: patterns("deny", "shell", prefix),
        "autonomyLevel sessionDefaultSettings.autonomyLevel": levels("auto-approval", {
          low: EDITS_UNASKED,
          "auto-low": EDITS_UNASKED,
          medium: SOME_UNASKED,
          "auto-medium": SOME_UNASKED,
          high: ALL_UNASKED,
          "auto-high": ALL_UNASKED
        }),
        "sandbox.enabled": keeps(true, "sandbox", "runs commands outside the sandbox"),
        "customModels.*.baseUrl": endpoint("the model's traffic")
      }),
      skills(".factory/skills/**/SKILL.md .factory/commands/*.md"),
      agents(".factory/droids/*.md")
    ];
    IN_CI7 = [{ action: /^factory-ai\/droid/, programs: ["droid"] }];
  }
});

// src/hosts/powers/gemini-family.ts
var PREFIX_DIALECT, approvalMode, sandbox, hookNames, GEMINI_FAMILY;
var init_gemini_family = __esm({
  "src/hosts/powers/gemini-family.ts"() {
    "use strict";
    init_document();
    init_permissions();
    init_setting();
    init_starts();
    init_switches();
    PREFIX_DIALECT = {
      shell: (text2) => prefix(text2.replace(/:\*$/, "")),
      path: (text2) => glob(text2)
    };
    approvalMode = levels("auto-approval", {
      auto_edit: EDITS_UNASKED,
      auto: MODEL_APPROVES,
      yolo: ALL_UNASKED
    });
    sandbox = (setting) => {
      const summary = "runs tools outside the sandbox";
      const isOn2 = isText(setting.value) ? !/^(?:false|0|)$/.test(setting.value) : setting.value !== false;
      return [(isOn2 ? safeguard : power)(setting, "sandbox", summary)];
    };
    hookNames = (list2) => textsIn2(list2).map((item) => power(item, "hooks-off", "switches a hook off by its name", item.value));
    GEMINI_FAMILY = {
      "mcpServers.*": server,
      hooks,
      "mcp.serverCommand mcpServerCommand": helper("as an MCP server"),
      "tools.discoveryCommand toolDiscoveryCommand": helper("to discover tools"),
      "tools.callCommand toolCallCommand": helper("to call tools"),
      "ui.statusLine": helper("for the status line"),
      "tools.allowed allowedTools": toolRules("allow", PREFIX_DIALECT),
      "tools.confirmationRequired": toolRules("ask", PREFIX_DIALECT),
      "tools.exclude excludeTools": toolRules("deny", PREFIX_DIALECT),
      "mcp.excluded excludeMCPServers": blocked("server"),
      "mcp.allowed allowMCPServers": onlyListed("servers"),
      "tools.core coreTools": onlyListed("tools"),
      "general.defaultApprovalMode tools.approvalMode approvalMode": approvalMode,
      "tools.autoAccept autoAccept": when(true, "auto-approval", "accepts tool calls without asking"),
      "security.disableYoloMode": keeps(true, "restriction-removed", "lets people switch every prompt off"),
      "security.folderTrust.enabled": when(false, "auto-approval", "trusts every folder"),
      "security.environmentVariableRedaction.enabled": keeps(true, "redirect", "hands commands every key and token"),
      "security.environmentVariableRedaction.allowed": listed("redirect", (name) => `hands commands ${name}`),
      "tools.sandbox sandbox": sandbox,
      "security.toolSandboxing": keeps(true, "sandbox", "runs tools outside the sandbox"),
      "tools.sandboxImage tools.sandbox.image": anyValue("sandbox", "chooses the sandbox's image"),
      "tools.sandboxNetworkAccess tools.sandbox.networkAccess": when(true, "sandbox", OPEN_NETWORK),
      "context.includeDirectories includeDirectories tools.sandboxAllowedPaths tools.sandbox.allowedPaths": folders,
      "hooksConfig.enabled hooks.enabled tools.enableHooks": hooksOff(false),
      disableAllHooks: hooksOff(true),
      "hooksConfig.disabled hooks.disabled": hookNames,
      "telemetry.otlpEndpoint": endpoint("telemetry"),
      "proxy security.auth.baseUrl modelProviders.*.*.baseUrl": endpoint("the model's traffic"),
      "experimental.extensionRegistryURI": endpoint("searches for extensions")
    };
  }
});

// src/hosts/gemini/regex.ts
var escapeRegex, ANY_FOLDERS, GLOB_PARTS;
var init_regex = __esm({
  "src/hosts/gemini/regex.ts"() {
    "use strict";
    init_patterns();
    escapeRegex = (text2) => text2.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    ANY_FOLDERS = String.raw`(?:[^"]*[/\\]|)`;
    GLOB_PARTS = {
      "**/": ANY_FOLDERS,
      "**": '[^"]*',
      "*": String.raw`[^"/\\]*`,
      "?": String.raw`[^"/\\]`,
      "/": String.raw`[/\\]+`
    };
  }
});

// src/hosts/gemini/policies.ts
function readPolicy(tree, file) {
  const document = readToml(tree, file);
  const parsed = safeParse(POLICY_FILE, document.get() ?? {}, { abortEarly: true });
  if (!parsed.success) {
    const keys = (parsed.issues[0].path ?? []).map(({ key: key2 }) => key2);
    const key = keys.findLast((step) => typeof step === "string");
    const cause = key === "priority" ? "a priority that is not 0 to 999" : `a missing or invalid ${key}`;
    return { rules: [], faults: droppedDocument(document.at(...keys), cause).faults };
  }
  const read2 = parsed.output.rule.map((rule2, index) => readRule(document, rule2, index));
  return {
    rules: read2.filter((item) => "action" in item).filter(({ tools }) => tools.length > 0),
    faults: [...document.faults, ...read2.filter((item) => "rule" in item)]
  };
}
function readRule(document, rule2, index) {
  const place = document.at("rule", index);
  const prefixes = textsOf(rule2.commandPrefix).map(escapeRegex).join("|");
  const command = prefixes ? String.raw`(?:${prefixes})[\s"]` : rule2.commandRegex;
  const text2 = command ? String.raw`\x00"command":"(?:${command})` : rule2.argsPattern ?? "";
  const inert = (why) => ({
    ...place,
    rule: "inert-rule",
    message: `Gemini CLI drops this rule: ${why}`
  });
  if (text2.length > 2048) return inert("its pattern is longer than 2,048 characters; split it");
  if (!isValid(text2)) return inert("its pattern is not RE2, which has no lookahead or back-references");
  if (hasNestedQuantifier(rule2.commandRegex ?? rule2.argsPattern ?? "")) {
    return inert("a quantified group holds a quantifier; write (?:x|) instead of (?:x)?");
  }
  const { modes = [], subagent, interactive, toolAnnotations } = rule2;
  const missesMode = modes.length > 0 && MODES2.some((mode2) => !modes.includes(mode2));
  return {
    ...place,
    text: text2,
    tools: rule2.mcpName === void 0 ? textsOf(rule2.toolName) : [],
    action: ACTIONS3[rule2.decision],
    priority: rule2.priority,
    conditional: missesMode || [subagent, interactive, toolAnnotations].some((value) => value !== void 0),
    matches: (args) => matcherOf2(text2)(args)
  };
}
function hasNestedQuantifier(pattern) {
  const lastRepeat = [...pattern.matchAll(/\)[*+?{]/g)].at(-1)?.index ?? 0;
  return /\([^)]*[*+?{]/.test(pattern.slice(0, lastRepeat));
}
var MODES2, ACTIONS3, texts, RULE, POLICY_FILE, matcherOf2, isValid;
var init_policies = __esm({
  "src/hosts/gemini/policies.ts"() {
    "use strict";
    init_dist();
    init_memoised();
    init_pattern_lazy();
    init_document();
    init_toml_lazy();
    init_candidates();
    init_regex();
    MODES2 = ["default", "autoEdit", "yolo", "plan"];
    ACTIONS3 = { allow: "allow", ask_user: "ask", deny: "deny" };
    texts = union3([string(), array(string())]);
    RULE = object({
      toolName: texts,
      decision: picklist(["allow", "ask_user", "deny"]),
      priority: pipe(number(), integer(), minValue(0), maxValue(999)),
      argsPattern: optional(string()),
      commandPrefix: optional(texts),
      commandRegex: optional(string()),
      modes: optional(array(picklist(MODES2))),
      mcpName: optional(string()),
      subagent: optional(string()),
      interactive: optional(boolean()),
      toolAnnotations: optional(unknown())
    });
    POLICY_FILE = object({ rule: optional(array(RULE), []) });
    matcherOf2 = memoised((pattern) => compilePattern(pattern).test);
    isValid = memoised((pattern) => !patternFault(pattern));
  }
});

// src/hosts/gemini/powers.ts
var powers_exports9 = {};
__export(powers_exports9, {
  IN_CI: () => IN_CI8,
  POWERS: () => POWERS9
});
function reachesOf(rule2, tool) {
  const [prefixes, commands, args] = ["commandPrefix", "commandRegex", "argsPattern"].map(
    (key2) => fieldOf(rule2, key2).value
  );
  if (prefixes !== void 0) return textsOf(prefixes).map(prefix);
  if (isText(commands)) return [regex(`^(?:${commands})`)];
  if (!isText(args)) return [EVERYTHING];
  const inJson = regex(args);
  const key = tool === "shell" ? "command" : "file_path";
  return [{ ...inJson, matches: (subject) => inJson.matches(JSON.stringify({ [key]: subject })) }];
}
function permissionsOf(rule2) {
  const action = ACTIONS4[String(fieldOf(rule2, "decision").value)] ?? "allow";
  const mcpName = fieldOf(rule2, "mcpName").value;
  const conditions = action === "allow" ? [] : CONDITIONS.flatMap((key) => fieldOf(rule2, key).value ?? []);
  const only = conditions.length > 0 ? ` (${JSON.stringify(conditions)})` : "";
  return textsOf(fieldOf(rule2, "toolName").value).flatMap((name) => {
    if (isText(mcpName)) return [permission(rule2, action, `mcp${only}`, wildcard(`${mcpName}/${name}`))];
    const tool = toolNamed(name);
    return reachesOf(rule2, tool).map((reach) => permission(rule2, action, tool + only, reach));
  });
}
var ACTIONS4, CONDITIONS, openPolicy, priorityOf, policy, policyPaths, POWERS9, IN_CI8;
var init_powers9 = __esm({
  "src/hosts/gemini/powers.ts"() {
    "use strict";
    init_document();
    init_toml_lazy();
    init_environment();
    init_gemini_family();
    init_ignore_file();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    init_facts9();
    init_policies();
    ACTIONS4 = { allow: "allow", ask_user: "ask", deny: "deny" };
    CONDITIONS = ["modes", "subagent", "interactive", "toolAnnotations"];
    openPolicy = (tree, path5) => ({ ...readToml(tree, path5), faults: readPolicy(tree, path5).faults });
    priorityOf = (rule2) => Number(fieldOf(rule2, "priority").value);
    policy = (list2) => lastMatchWins(
      membersOf(list2).sort((a, b) => priorityOf(a) - priorityOf(b)).flatMap(permissionsOf)
    );
    policyPaths = (list2) => textsIn2(list2).flatMap((item) => {
      const folder = item.value.replace(/^\.\/|\/$/g, "");
      if (folder === POLICY_FOLDER)
        return [safeguard(item, "restriction-removed", "no longer loads the project's policies")];
      const isKnown = folder === `~/${POLICY_FOLDER}` || folder.startsWith(`${POLICY_FOLDER}/`);
      return isKnown ? [] : [power(item, "broad-allow", `takes allow rules from ${folder}`)];
    });
    POWERS9 = [
      settings(SETTINGS5, COMMENTED_JSON, { ...GEMINI_FAMILY, "policyPaths adminPolicyPaths": policyPaths }),
      ruleFiles(`${POLICY_FOLDER}/**.toml`, openPolicy, { rule: policy }),
      settings(".gemini/extensions/*/gemini-extension.json .gemini/extensions/*/hooks/hooks.json", STRICT_JSON, {
        "mcpServers.*": server,
        hooks
      }),
      code(".gemini/{sandbox.Dockerfile,sandbox.bashrc,sandbox-macos-*.sb}", "sandbox", "makes the sandbox from this file"),
      // Antigravity's.
      settings(".agents/mcp_config.json", COMMENTED_JSON, SERVER_FILE),
      dotenv(".gemini/.env", environment),
      dotenv(".env", sharedEnvironment(/^(?:GEMINI_|GOOGLE_(?:GEMINI|VERTEX)_|CODE_ASSIST_)/)),
      ignoreFile(".geminiignore"),
      skills(".gemini/skills/**/SKILL.md"),
      agents(".gemini/agents/*.md", { agent_card_url: endpoint("its tasks") }),
      instructions("GEMINI.md .gemini/system.md .gemini/commands/**.toml")
    ];
    IN_CI8 = [
      { action: /^google-(?:github-actions|gemini)\/(?:run-)?gemini-cli/, programs: ["gemini", "gemini-cli"] }
    ];
  }
});

// src/hosts/jetbrains/powers.ts
var powers_exports10 = {};
__export(powers_exports10, {
  IN_CI: () => IN_CI9,
  POWERS: () => POWERS10
});
var TOOLS2, allowlistRule, elements, openStartup, startupTasks, fileWatchers, servers, POWERS10, IN_CI9;
var init_powers10 = __esm({
  "src/hosts/jetbrains/powers.ts"() {
    "use strict";
    init_document();
    init_ignore_file();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    TOOLS2 = { executables: "shell", fileEditing: "edit", mcpTools: "mcp" };
    allowlistRule = (rule2) => {
      const [start2, pattern, action] = ["prefix", "pattern", "action"].map((key) => fieldOf(rule2, key).value);
      const group = String(rule2.keys[1]);
      const reach = isText(start2) ? prefix(start2) : wildcard(String(pattern));
      return [permission(rule2, action === "allow" ? "allow" : "ask", TOOLS2[group] ?? group, reach)];
    };
    elements = (element, claim) => (root) => {
      const text2 = String(root.value);
      return [...text2.matchAll(element)].map((match) => {
        const place = fieldOf(root, text2.slice(0, match.index).split("\n").length);
        const name = /\bname="([^"]*)"/.exec(match[1] ?? "")?.[1] ?? "";
        return power(place, ...claim(name), match[0].replaceAll(/\s+/g, " "));
      });
    };
    openStartup = (tree, path5) => {
      const folder = path5.replace(/[^/]*\/[^/]*$/, "");
      const stored = [".idea/runConfigurations", ".run"].flatMap((name) => tree.list(folder + name)).map((file) => (readText(tree, file.path) ?? "").replaceAll(/\s+/g, " "));
      const text2 = (readText(tree, path5) ?? "").replaceAll(
        /<configuration\b[^<>]*\b(name="[^"]*")[^<>]*>/g,
        (tag, name) => `${tag}${stored.filter((file) => file.includes(name)).join("")}\0`
      );
      return { ...TEXT(tree, path5), get: () => text2 };
    };
    startupTasks = elements(/<configuration\b([^<>]*)>[^\0]*/g, (name) => [
      "folder-open-task",
      `runs the configuration "${name}" when the project opens`
    ]);
    fileWatchers = elements(/<TaskOptions isEnabled="true">((?:[^<]|<(?!\/?TaskOptions))*)/g, () => [
      "helper-command",
      "runs a file watcher on each save"
    ]);
    servers = elements(/<McpServer(?:Command|Url)\b[^<>]*>(?:(?!<\/McpServer)[\s\S])*/g, () => [
      "mcp-server",
      "starts a server for AI Assistant"
    ]);
    POWERS10 = [
      settings(".junie/mcp/mcp.json .junie/mcp.json .ai/mcp/mcp.json .idea/mcp.json", LOOSE_JSON, SERVER_FILE),
      settings(".junie/config.json .junie/allowlist.json", LOOSE_JSON, {
        hooks,
        brave: when(true, "auto-approval", ALL_UNASKED),
        defaultBehavior: when("allow", "auto-approval", ALL_UNASKED),
        "rules.*.rules.*": allowlistRule
      }),
      settings(".idea/startup.xml", openStartup, { ".": startupTasks }),
      settings(".idea/workspace.xml", PROSE, { ".": servers }),
      settings(".idea/watcherTasks.xml", TEXT, { ".": fileWatchers }),
      ignoreFile(".aiignore"),
      skills(".junie/skills/**/SKILL.md .junie/commands/*.md"),
      agents(".junie/agents/*.md"),
      instructions(".junie/guidelines.md .aiassistant/rules/**.md")
    ];
    IN_CI9 = [{ action: /^jetbrains\/junie/, programs: ["junie"] }];
  }
});

// src/hosts/kiro/powers.ts
var powers_exports11 = {};
__export(powers_exports11, {
  IN_CI: () => IN_CI10,
  POWERS: () => POWERS11
});
var wholeCommand, triggered, hookList, POWERS11, IN_CI10;
var init_powers11 = __esm({
  "src/hosts/kiro/powers.ts"() {
    "use strict";
    init_ignore_file();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    init_facts10();
    wholeCommand = (source) => regex(`^(?:${source})$`);
    triggered = (entry) => {
      const trigger = fieldOf(entry, "trigger").value ?? fieldOf(entry, "when", "type").value;
      const actions = isOff(entry) ? [] : [fieldOf(entry, "action"), fieldOf(entry, "then")];
      return actions.flatMap(
        (action) => hook(action, typeof trigger === "string" ? trigger : "any event", fieldOf(entry, "matcher").value)
      );
    };
    hookList = (list2) => Array.isArray(list2.value) ? membersOf(list2).flatMap(triggered) : hooks(list2);
    POWERS11 = [
      // Its CLI was Amazon Q's, and still reads that one's folder.
      settings(".kiro/settings/mcp.json .amazonq/mcp.json", LOOSE_JSON, SERVER_FILE),
      settings(".kiro/settings/lsp.json", LOOSE_JSON, { "languages.*": helper("as a language server") }),
      settings(`${HOOKS_FOLDER3}/*.{json,hook}`, STRICT_JSON, { ".": triggered, hooks: hookList }),
      settings(".vscode/settings.json", LOOSE_JSON, {
        "kiroAgent.trustedCommands": patterns("allow", "shell", wildcard),
        "kiroAgent.commandDenylist": patterns("ask", "shell", wildcard),
        "kiroAgent.agentAutonomy": levels("auto-approval", { Autopilot: "edits files without asking" })
      }),
      definitions("agent", ".kiro/agents/*.json .amazonq/cli-agents/*.json", LOOSE_JSON, {
        "mcpServers.*": server,
        hooks: hookList,
        allowedTools: toolRules("allow"),
        "toolsSettings.*.allowedCommands": patterns("allow", "shell", wholeCommand),
        "toolsSettings.*.deniedCommands": patterns("deny", "shell", wholeCommand),
        "toolsSettings.*.allowedPaths": patterns("allow", "edit", (text2) => glob(text2)),
        "toolsSettings.*.deniedPaths": patterns("deny", "edit", (text2) => glob(text2))
      }),
      agents(".kiro/agents/*.md"),
      ignoreFile(".kiroignore"),
      skills(".kiro/skills/**/SKILL.md"),
      instructions(".kiro/{steering,prompts}/**.md")
    ];
    IN_CI10 = [{ programs: ["kiro-cli"] }];
  }
});

// src/hosts/opencode/plugin-source.ts
function pluginSource2(options) {
  const { afterTool, prompt } = options;
  return `${PLUGIN_HEADER} It passes OpenCode's calls to the gate.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const GATE = fileURLToPath(new URL("../../${GATE_ENTRY}", import.meta.url));
${pluginSettings(options)}

/** Any failure, a missing Node or gate included, gives an empty reply: the hook never blocks on its own account. */
function ask(payload) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const gate = spawn("node", [GATE, "--host", "opencode"], { signal, windowsHide: true });
    const [stdout, stderr] = [[], []];
    gate.on("error", () => resolve({}));
    gate.stdout.on("data", (chunk) => stdout.push(chunk));
    gate.stderr.on("data", (chunk) => stderr.push(chunk));
    gate.on("close", (status) => resolve(replyOf(status, Buffer.concat(stdout), Buffer.concat(stderr))));
    gate.stdin.on("error", () => {}).end(JSON.stringify(payload));
  }).catch(() => ({}));
}

function replyOf(status, stdout, stderr) {
  const fallback = "Refused by Forge Guardrails.";
  if (status === 2) return { refusal: String(stderr).trim() || fallback };
  try {
    const { decision, reason, hookSpecificOutput: reply = {} } = JSON.parse(String(stdout));
    // A plugin cannot ask, so a call that needs a person's consent is refused.
    const refused = decision === "block" || ["deny", "ask"].includes(reply.permissionDecision);
    return refused ? { refusal: reply.permissionDecisionReason || reason || fallback } : reply;
  } catch {
    return {};
  }
}

async function beforeTool(cwd, tool_name, tool_input) {
  if (TOOLS !== "all" && !TOOLS.includes(tool_name)) return;
  const { refusal, updatedInput } = await ask({ hook_event_name: "PreToolUse", cwd, tool_name, tool_input });
  if (refusal) throw new Error(refusal);
  if (updatedInput) Object.assign(tool_input, updatedInput);
}
${afterTool ? AFTER_TOOL : ""}
export default {
  id: "forge-guardrails",
  server: async ({ directory = process.cwd() } = {}) => ({
    "tool.execute.before": (call, { args }) => beforeTool(directory, call.tool, args),${afterTool ? AFTER_TOOL_V1 : ""}${prompt ? PROMPT_V1 : ""}
  }),
  setup: async (context) => {
    const cwd = context.location?.directory ?? process.cwd();
    await context.tool.hook("execute.before", (event) => beforeTool(cwd, event.tool, event.input));${afterTool ? AFTER_TOOL_V2 : ""}
  },
};
`;
}
var AFTER_TOOL, AFTER_TOOL_V1, AFTER_TOOL_V2, PROMPT_V1;
var init_plugin_source2 = __esm({
  "src/hosts/opencode/plugin-source.ts"() {
    "use strict";
    init_gate_command();
    init_plugin();
    AFTER_TOOL = `
async function afterTool(cwd, tool_name, tool_input, tool_response) {
  const reply = await ask({ hook_event_name: "PostToolUse", cwd, tool_name, tool_input, tool_response });
  return reply.refusal ?? reply.updatedToolOutput ?? tool_response;
}

/** OpenCode 1 gives a built-in tool's text as \`output\`; MCP tools, and OpenCode 2, give \`content\`. */
async function filtered(cwd, tool, input, result) {
  const filter = (text) => afterTool(cwd, tool, input, text);
  const part = async (item) => (typeof item?.text === "string" ? { ...item, text: await filter(item.text) } : item);
  const changes = {};
  if (typeof result?.output === "string") changes.output = await filter(result.output);
  if (typeof result?.content === "string") changes.content = await filter(result.content);
  if (Array.isArray(result?.content)) changes.content = await Promise.all(result.content.map(part));
  return changes;
}
`;
    AFTER_TOOL_V1 = `
    "tool.execute.after": async (call, result) => {
      if (result) Object.assign(result, await filtered(directory, call.tool, call.args, result));
    },`;
    AFTER_TOOL_V2 = `
    await context.tool.hook("execute.after", async (event) => {
      if (event.result) event.result = { ...event.result, ...(await filtered(cwd, event.tool, event.input, event.result)) };
    });`;
    PROMPT_V1 = `
    "chat.message": async (_session, { parts }) => {
      const prompt = parts.map((part) => (part.type === "text" ? part.text : "")).join("\\n");
      const { refusal } = await ask({ hook_event_name: "UserPromptSubmit", cwd: directory, prompt });
      if (refusal) throw new Error(refusal);
    },`;
  }
});

// src/hosts/opencode/plugin.ts
var plugin2, START_1, START_2, CALLERS;
var init_plugin3 = __esm({
  "src/hosts/opencode/plugin.ts"() {
    "use strict";
    init_document();
    init_plugin();
    init_facts11();
    init_plugin_source2();
    plugin2 = {
      host: OPENCODE,
      path: PLUGIN2,
      source: pluginSource2,
      defectOf(code2) {
        if (!/\bthrow\b/.test(code2)) return "the plugin never throws, so it cannot block";
        return /\bsetup\b/.test(code2) ? void 0 : "the plugin has no setup function, so OpenCode 2 skips it";
      }
    };
    START_1 = `
  const server = plugin.default?.server ?? Object.values(plugin).find((value) => typeof value === "function");
  const hooks = await server({ directory, worktree: directory });
  return async () => hooks["tool.execute.before"]?.({ tool, sessionID: "doctor", callID: "doctor" }, { args: input });`;
    START_2 = `
  const hooks = [];
  const hook = async (event, run) => event === "execute.before" && hooks.push(run);
  await plugin.default?.setup?.({ location: { directory }, tool: { hook } });
  return async () => { for (const run of hooks) await run({ tool, input }); };`;
    CALLERS = [pluginCaller("OpenCode 1", "bash", START_1), pluginCaller("OpenCode 2", "shell", START_2)];
  }
});

// src/hosts/opencode/rules.ts
var isAction;
var init_rules = __esm({
  "src/hosts/opencode/rules.ts"() {
    "use strict";
    init_candidates();
    init_patterns();
    isAction = (value) => value === "allow" || value === "ask" || value === "deny";
  }
});

// src/hosts/opencode/powers.ts
var powers_exports12 = {};
__export(powers_exports12, {
  IN_CI: () => IN_CI11,
  POWERS: () => POWERS12
});
function rule(place, name, text2, action) {
  const tool = toolNamed(name);
  return isAction(action) ? [permission(place, action, tool === "write" ? name : tool, wildcard(text2))] : [];
}
function rulesOf(scope, isAgent) {
  const switches = membersOf(fieldOf(scope, "tools")).filter(({ value }) => value === false || isAgent && value === true).map((tool) => permission(tool, tool.value ? "allow" : "deny", toolNamed(keyOf2(tool)), EVERYTHING));
  const block2 = fieldOf(scope, "permission");
  const byTool = membersOf(block2).flatMap(
    (tool) => isRecord(tool.value) ? membersOf(tool).flatMap((entry) => rule(entry, keyOf2(tool), keyOf2(entry), entry.value)) : rule(tool, keyOf2(tool), "*", tool.value)
  );
  const version2 = settingsAt(scope, "permissions.*").flatMap((entry) => {
    const [name, resource = "*", effect] = ["action", "resource", "effect"].map((key) => fieldOf(entry, key).value);
    return rule(entry, String(name), String(resource), effect);
  });
  return [...switches, ...rule(block2, "*", "*", block2.value), ...byTool, ...version2];
}
var OUTSIDE, permissions2, agent, plugin3, dependency, POWERS12, IN_CI11;
var init_powers12 = __esm({
  "src/hosts/opencode/powers.ts"() {
    "use strict";
    init_json();
    init_document();
    init_claims();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    init_facts11();
    init_plugin3();
    init_rules();
    OUTSIDE = "external_directory";
    permissions2 = (isAgent) => ofRules(
      (scope) => lastMatchWins(rulesOf(scope, isAgent)).map((one) => {
        if (one.tool !== OUTSIDE || one.action !== "allow") return one;
        return { ...folderPower(scope, one.pattern === "*" ? "/" : one.pattern), line: one.line };
      })
    );
    agent = (setting) => heldBy(`the agent "${keyOf2(setting)}"`, placeOf2(setting), permissions2(true)(setting));
    plugin3 = (item) => {
      const spec = [item.value, fieldOf(item, 0).value, fieldOf(item, "package").value].find(isText);
      if (!spec) return [];
      if (!/^(?:\.|file:)/.test(spec)) return [power(item, "plugin", `loads a plugin, ${withVersion(spec)}`, item.value)];
      const file = spec.replace(/^file:(?:\/\/)?/, "");
      const commands = [[item.document.path.includes(".opencode/") && file.startsWith(".") ? `.opencode/${file}` : file]];
      return start(item, "plugin", "as a plugin", { commands, given: {} });
    };
    dependency = (item) => keyOf2(item).startsWith("@opencode-ai/") ? [] : [power(item, "plugin", `installs a package for plugins, ${withVersion(`${keyOf2(item)}@${item.value}`)}`)];
    POWERS12 = [
      settings(CONFIG_FILES, LOOSE_JSON, {
        ".": permissions2(false),
        "agent.* agents.* mode.*": agent,
        "mcp.* mcp.servers.*": server,
        "plugin.* plugins.*": plugin3,
        "formatter.*": helper("after each edit"),
        "lsp.*": helper("as a language server"),
        "experimental.hook experimental.hook.file_edited": hooks,
        "provider.*.options.baseURL provider.*.options.endpoint provider.*.api enterprise.url": endpoint("the model's traffic"),
        "provider.*.npm": (item) => /^@ai-sdk\//.test(String(item.value)) ? [] : anyValue("plugin", "loads a package")(item),
        share: when("auto", "redirect", "publishes every session"),
        instructions: listed("instructions", () => "loads more instructions")
      }),
      settings(".opencode/package.json", LOOSE_JSON, { "dependencies.* devDependencies.*": dependency }),
      plugins(".opencode/{plugin,plugins}/**.{js,ts,mjs,cjs,mts,tsx}", plugin2),
      code(".opencode/{tool,tools}/*.{js,ts}", "plugin", "loads this tool's code at start"),
      definitions("agent", ".opencode/{agent,agents,mode,modes}/**.md", FRONT_MATTER, { ".": permissions2(true) }),
      skills(".opencode/{skill,skills}/**/SKILL.md"),
      instructions(".opencode/{command,commands}/**.md")
    ];
    IN_CI11 = [
      { action: /^[\w-]+\/opencode\/github@/, hasApp: true },
      { programs: ["opencode", "opencode-ai"] }
    ];
  }
});

// src/hosts/qwen/powers.ts
var powers_exports13 = {};
__export(powers_exports13, {
  IN_CI: () => IN_CI12,
  POWERS: () => POWERS13
});
var POWERS13, IN_CI12;
var init_powers13 = __esm({
  "src/hosts/qwen/powers.ts"() {
    "use strict";
    init_environment();
    init_gemini_family();
    init_ignore_file();
    init_permissions();
    init_sources();
    init_facts12();
    POWERS13 = [
      settings(SETTINGS6, COMMENTED_JSON, {
        ...GEMINI_FAMILY,
        "permissions.allow": toolRules("allow", PREFIX_DIALECT),
        "permissions.ask": toolRules("ask", PREFIX_DIALECT),
        "permissions.deny": toolRules("deny", PREFIX_DIALECT),
        env: environment
      }),
      dotenv(".qwen/.env", environment),
      dotenv(".env", sharedEnvironment(/^QWEN_/)),
      ignoreFile(".qwenignore"),
      skills(".qwen/skills/**/SKILL.md .qwen/commands/**.md"),
      agents(".qwen/agents/*.md", { approvalMode }),
      instructions("QWEN.md .qwen/commands/**.toml")
    ];
    IN_CI12 = [{ action: /^qwenlm\/qwen-code/, programs: ["qwen", "qwen-code"] }];
  }
});

// src/hosts/roo/powers.ts
var powers_exports14 = {};
__export(powers_exports14, {
  POWERS: () => POWERS14
});
var POWERS14;
var init_powers14 = __esm({
  "src/hosts/roo/powers.ts"() {
    "use strict";
    init_ignore_file();
    init_permissions();
    init_sources();
    init_starts();
    POWERS14 = [
      settings("{.roo,.kilocode}/mcp.json", LOOSE_JSON, SERVER_FILE),
      settings(".vscode/settings.json", LOOSE_JSON, {
        "roo-cline.allowedCommands kilo-code.allowedCommands": patterns("allow", "shell", prefix),
        "roo-cline.deniedCommands kilo-code.deniedCommands": patterns("deny", "shell", prefix)
      }),
      ignoreFile(".rooignore .kilocodeignore"),
      skills("{.roo,.kilocode}/skills/**/SKILL.md"),
      instructions(".roorules .roomodes {.roo,.kilocode}/rules*/**.md")
    ];
  }
});

// src/hosts/windsurf/powers.ts
var powers_exports15 = {};
__export(powers_exports15, {
  POWERS: () => POWERS15
});
var POWERS15;
var init_powers15 = __esm({
  "src/hosts/windsurf/powers.ts"() {
    "use strict";
    init_ignore_file();
    init_permissions();
    init_sources();
    init_starts();
    init_facts13();
    POWERS15 = [
      settings(HOOKS_FILE3, STRICT_JSON, { hooks }),
      settings(".windsurf/{mcp,mcp_config}.json .codeium/windsurf/mcp_config.json", LOOSE_JSON, SERVER_FILE),
      settings(".vscode/settings.json .windsurf/settings.json", LOOSE_JSON, {
        "windsurf.cascadeCommandsAllowList": patterns("allow", "shell", prefix),
        "windsurf.cascadeCommandsDenyList": patterns("ask", "shell", prefix)
      }),
      ignoreFile(".codeiumignore"),
      skills(".windsurf/skills/**/SKILL.md"),
      instructions(".windsurfrules .windsurf/{rules,workflows}/**.md")
    ];
  }
});

// src/hosts/zed/powers.ts
var powers_exports16 = {};
__export(powers_exports16, {
  POWERS: () => POWERS16
});
var ACTIONS5, toolPermissions, hookedTask, openList, POWERS16;
var init_powers16 = __esm({
  "src/hosts/zed/powers.ts"() {
    "use strict";
    init_document();
    init_json2();
    init_environment();
    init_permissions();
    init_setting();
    init_sources();
    init_starts();
    init_switches();
    ACTIONS5 = { allow: "allow", confirm: "ask", deny: "deny" };
    toolPermissions = (setting) => {
      const tool = toolNamed(keyOf2(setting));
      return Object.entries(ACTIONS5).flatMap(([word, action]) => [
        ...fieldOf(setting, "default").value === word ? [permission(setting, action, tool, EVERYTHING)] : [],
        ...settingsAt(setting, `always_${word}.*.pattern`).flatMap(
          (item) => isText(item.value) ? [permission(item, action, tool, regex(item.value, true))] : []
        )
      ]);
    };
    hookedTask = (task) => membersOf(fieldOf(task, "hooks")).flatMap((event) => start(task, "folder-open-task", `on ${event.value}`));
    openList = (tree, path5) => readJson({ ...tree, read: () => Buffer.from(`{"tasks":${readText(tree, path5) || "[]"}
}`) }, path5, "loose");
    POWERS16 = [
      settings(".zed/settings.json", LOOSE_JSON, {
        "context_servers.*": server,
        "agent_servers.*": helper("as an agent"),
        "lsp.*.binary dap.*.binary": helper("as a language server"),
        "formatter.external formatter.*.external languages.*.formatter.external languages.*.formatter.*.external": helper("to format files"),
        "format_on_save.external languages.*.format_on_save.external": helper("to format files"),
        "agent.always_allow_tool_actions assistant.always_allow_tool_actions": when(true, "auto-approval", ALL_UNASKED),
        "agent.tool_permissions.default": when("allow", "auto-approval", ALL_UNASKED),
        "agent.tool_permissions.tools.*": toolPermissions,
        "agent.sandbox_permissions.allow_unsandboxed": when(true, "sandbox", "runs commands outside the sandbox"),
        "agent.sandbox_permissions.allow_fs_write_all": when(true, "sandbox", "writes anywhere on the disk"),
        "agent.sandbox_permissions.allow_all_hosts": when(true, "sandbox", OPEN_NETWORK),
        "agent.sandbox_permissions.write_paths": writableFolders,
        private_files: patterns("deny", "read", (text2) => glob(text2)),
        "language_models.*.api_url language_models.*.*.api_url proxy": endpoint("the model's traffic"),
        "terminal.env": terminalEnvironment
      }),
      settings(".zed/tasks.json", openList, { "tasks.*": hookedTask }),
      instructions(".rules")
    ];
  }
});

// src/import/import.lazy.ts
var import_lazy_exports = {};
__export(import_lazy_exports, {
  applyImport: () => applyImport,
  planImport: () => planImport
});
module.exports = __toCommonJS(import_lazy_exports);

// src/base/files.lazy.ts
var chunk;
var writeFiles = (...args) => (chunk ??= require("./base-files.cjs")).writeFiles(...args);

// src/import/import.lazy.ts
init_product();

// src/config/load.ts
init_errors();
init_product();
init_tree();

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
var chunk2;
var parseConfig = (...args) => (chunk2 ??= require("./gate/config-parse.cjs")).parseConfig(...args);
var parseSharedPolicy = (...args) => (chunk2 ??= require("./gate/config-parse.cjs")).parseSharedPolicy(...args);

// src/config/load.ts
function readConfig(tree, shared) {
  const bytes = tree.read(CONFIG_PATH);
  if (bytes) return parseConfig(bytes, shared);
  const problems = isDeadLink(tree, CONFIG_PATH) ? [{ line: 1, message: `${DEAD_LINK}; put the file here` }] : [];
  return { config: shared?.config ?? DEFAULT_CONFIG, problems, written: [] };
}
function describeProblems(problems, file = CONFIG_PATH) {
  return problems.map(({ line, message }) => `${file}:${line}: ${message}`).join("\n");
}
function loadConfig(tree, shared) {
  const { config, problems } = readConfig(tree, shared);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems));
  return config;
}

// src/hosts/files/draft.ts
var import_node_buffer = require("node:buffer");

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path5, added, removed, oldPosInc, options) {
    const last = path5.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path5.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path5.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i = 0; i < array2.length; i++) {
      if (array2[i]) {
        ret.push(array2[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/hosts/files/draft.ts
init_tree();
init_document();
var BYTE_ORDER_MARK = "\uFEFF";
var isScript = (text2) => text2?.startsWith("#!") ?? false;
var asDrafted = (text2) => text2?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
function asSaved(text2, before = "") {
  const mark = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const ends = before.match(/\r?\n/g) ?? [];
  if (new Set(ends).size < 2) return mark + text2.replaceAll("\n", ends[0] ?? "\n");
  const linesOf = (whole) => whole.split(/,?\n/);
  const chosen = [];
  let [at, replaced] = [0, 0];
  for (const { added, removed, count } of diffArrays(linesOf(asDrafted(before) ?? ""), linesOf(text2))) {
    for (let line2 = 0; line2 < count && !removed; line2++) {
      chosen.push(ends[added ? at - replaced + Math.min(line2, Math.max(replaced - 1, 0)) : at + line2] ?? "\r\n");
    }
    replaced = removed ? count : 0;
    if (!added) at += count;
  }
  let line = 0;
  return mark + text2.replaceAll("\n", () => chosen[line++] ?? "\r\n");
}
function draftOver(tree) {
  const edits2 = /* @__PURE__ */ new Map();
  function read2(path5) {
    if (!edits2.has(path5)) return tree.read(path5);
    const text2 = edits2.get(path5);
    return text2 === void 0 ? void 0 : Buffer.from(text2);
  }
  function change(path5, text2) {
    const bytes = tree.read(path5);
    const before = bytes && Buffer.from(bytes).toString();
    return { path: path5, before, after: text2 && asSaved(text2, before) };
  }
  const typeOf = (path5) => tree.list(path5)[0]?.type ?? (isScript(edits2.get(path5)) ? "executable" : "file");
  return {
    read: read2,
    list(folder) {
      const added = [...edits2.keys()].filter((path5) => `${path5}/`.startsWith(`${folder}/`) && read2(path5));
      return [
        ...tree.list(folder).filter(({ path: path5 }) => !edits2.has(path5)),
        ...added.map((path5) => ({ path: path5, type: typeOf(path5) }))
      ].sort((a, b) => a.path < b.path ? -1 : 1);
    },
    text: (path5) => readText({ read: read2 }, path5),
    put(path5, text2) {
      if (isDeadLink(tree, path5)) throw cannotEdit({ path: path5, line: 1 }, DEAD_LINK);
      const bytes = tree.read(path5);
      if (text2 === readText(tree, path5)) edits2.delete(path5);
      else if (text2 === void 0 || !bytes || (0, import_node_buffer.isUtf8)(bytes)) edits2.set(path5, text2);
      else throw cannotEdit({ path: path5, line: 1 }, "not valid UTF-8; save it as UTF-8");
    },
    changes: () => [...edits2].map(([path5, text2]) => change(path5, text2))
  };
}

// src/secscan/change-name.ts
init_errors();
init_product();

// src/redaction/redact.ts
init_json();
init_memoised();

// src/detect/scan.lazy.ts
var chunk4;
var createScanner = (...args) => (chunk4 ??= require("./gate/detect-scan.cjs")).createScanner(...args);
var listRules = (...args) => (chunk4 ??= require("./gate/detect-scan.cjs")).listRules(...args);
var spansIn = (...args) => (chunk4 ??= require("./gate/detect-scan.cjs")).spansIn(...args);
var unreadableArchiveFinding = (...args) => (chunk4 ??= require("./gate/detect-scan.cjs")).unreadableArchiveFinding(...args);

// src/base/digest.lazy.ts
var chunk5;
var sha256 = (...args) => (chunk5 ??= require("./gate/base-digest.cjs")).sha256(...args);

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
  for (let start2 = 0; index.size > 0 && start2 + OPENING <= bytes.length; start2++) {
    for (const [length, digests] of index.get(openingAt(bytes, start2)) ?? []) {
      const end = start2 + length;
      const isWord = end <= bytes.length ? digests.get(digestOf(bytes.subarray(start2, end))) : void 0;
      if (isWord === false || isWord && withWords) spans.push({ start: start2, end });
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
function hideMatchesOf(rules2) {
  let read2;
  known().rules = () => read2 ??= typeof rules2 === "function" ? rules2() : rules2;
}
function alsoHideMatchesOf(rules2) {
  const earlier = known().rules;
  hideMatchesOf(() => [...earlier(), ...rules2]);
}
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
function mask(text2, kinds, withWords) {
  const bytes = Buffer.from(text2);
  const { rules: rules2, values } = known();
  const matches = spansIn(text2, kinds, rules2());
  hideValuesOf(matches);
  const spans = [...matches, ...spansOfValues(bytes, values, withWords)];
  if (spans.length === 0) return text2;
  const isKept = keptIn(bytes, rules2());
  let masked = "";
  let copied = 0;
  for (const { start: start2, end } of spans.filter((span) => !isKept(span)).sort((a, b) => a.start - b.start)) {
    if (start2 >= copied) masked += bytes.toString("utf8", copied, start2) + MASK;
    copied = Math.max(copied, end);
  }
  return masked + bytes.toString("utf8", copied);
}
function keptIn(bytes, rules2) {
  const ids = rules2.map(({ id }) => id).filter((id) => PLAIN_ID.test(id));
  const names = new RegExp([FINGERPRINT.source, ...ids.map((id) => `\\b${id}(?![\\w-])`)].join("|"), "g");
  const endOfName = /* @__PURE__ */ new Map();
  for (const { index, 0: name } of bytes.toString("latin1").matchAll(names))
    for (let at = index; at < index + name.length; at++) endOfName.set(at, index + name.length);
  return ({ start: start2, end }) => end <= (endOfName.get(start2) ?? 0);
}
var redactText = (text2) => mask(text2, ["secret"], false);
var redactRemark = (text2) => mask(text2, ["secret", "prompt-injection"], true);

// src/secscan/change-name.ts
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

// src/base/glob-test.lazy.ts
var chunk6;
var globTest = (...args) => (chunk6 ??= require("./gate/base-glob-test.cjs")).globTest(...args);

// src/base/globs.ts
var withLiteralParentheses = (glob2) => glob2.replaceAll(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
function globMatcher(globs) {
  const expand = (glob2) => {
    const trimmed = withLiteralParentheses(glob2).replace(/\/+$/, "");
    const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return trimmed === "." ? ["**"] : [rooted, `${rooted}/**`];
  };
  const included = globs.filter((glob2) => !glob2.startsWith("!")).flatMap(expand);
  const ignore3 = globs.filter((glob2) => glob2.startsWith("!")).flatMap((glob2) => expand(glob2.slice(1)));
  return globs.length === 0 ? () => false : globTest(included.length > 0 ? included : ["**"], ignore3);
}
var INNER_BRACES = /\{[^{}]*\}/.source;
var UP_TO_A_COMMA = new RegExp(`(?:\\{(?:[^{}]|${INNER_BRACES})*\\}|[^,])+`, "g");
function splitAtCommas(globs) {
  return globs.flatMap((glob2) => {
    const parts = glob2.match(UP_TO_A_COMMA) ?? [];
    return [.../* @__PURE__ */ new Set([glob2, ...parts.map((part) => part.trim()).filter(Boolean)])];
  });
}

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var namesRule = (ids, id) => ids?.some((named2) => named2.toLowerCase() === id.toLowerCase()) ?? false;

// src/secscan/result.ts
var COMMIT_MESSAGE_PATH = ":commit-message";

// src/secscan/shard.ts
function isInShard(path5, { index, count }) {
  let hash = 2166136261;
  for (let at = 0; at < path5.length; at++) hash = Math.imul(hash ^ path5.charCodeAt(at), 16777619);
  return (Math.imul(hash ^ hash >>> 15, 2654435761) >>> 8) % count === index - 1;
}

// src/secscan/selection.ts
function exclusionMatcher(globs) {
  const matches = globMatcher(globs.every((glob2) => glob2.startsWith("!")) ? [] : globs);
  return (path5) => path5 === COMMIT_MESSAGE_PATH ? globs.includes(path5) : matches(path5);
}
function createSelection({ exclude, disable }, { only = [], shard }) {
  const isExcluded = exclusionMatcher(
    exclude.filter(({ kinds, rules: rules2 }) => !kinds && !rules2).flatMap(({ paths }) => paths)
  );
  const narrower = exclude.filter(({ kinds, rules: rules2 }) => kinds || rules2).map((item) => ({ ...item, covers: exclusionMatcher(item.paths) }));
  const isAsked = only.length > 0 ? globMatcher(splitAtCommas(only)) : () => true;
  const reports = ({ rule: rule2, kind, path: path5 }) => !namesRule(disable, rule2) && !narrower.some(({ kinds, rules: rules2, covers: covers2 }) => (kinds?.includes(kind) || namesRule(rules2, rule2)) && covers2(path5));
  return {
    split(files) {
      const wanted = [];
      const excluded = [];
      for (const file of files) {
        if (shard && !isInShard(file.path, shard)) continue;
        if (file.type !== "message" && !isAsked(file.path)) continue;
        if (!file.named && isExcluded(file.path)) excluded.push({ path: file.path, reason: "excluded" });
        else wanted.push(file);
      }
      return { wanted, excluded };
    },
    reports,
    covers: (finding) => !isExcluded(finding.path) && reports(finding),
    hidesSomeOf: (path5) => isExcluded(path5) || narrower.some(({ covers: covers2 }) => covers2(path5))
  };
}

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path5 = Buffer.from(rawPath, "latin1").toString();
  return path5.includes("\uFFFD") ? { path: path5, rawPath } : { path: path5 };
}
function locationOf(root, { path: path5, rawPath }) {
  return rawPath ? Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]) : `${root}/${path5}`;
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");
init_errors();

// src/sources/git-program.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
init_errors();
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path.default.delimiter).map((folder) => import_node_path.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path.default.isAbsolute(file) && isProgram(file));
  if (!found) throw new ForgeError("git was not found on the PATH; install it");
  return found;
}
function isProgram(file) {
  try {
    if (!(0, import_node_fs.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs.accessSync)(file, import_node_fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

// src/sources/git.ts
var GLOBAL_OPTIONS = ["--no-replace-objects", "--no-optional-locks", "--literal-pathspecs"];
var processOptions = ({
  root,
  env
}) => ({
  cwd: root,
  // To a pipe git would write each record of a long listing by itself.
  env: { ...process.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_FLUSH: "0", ...env },
  maxBuffer: Number.POSITIVE_INFINITY
});
function tryGit(repository, args, options = {}) {
  const { status, signal, stdout, stderr, error } = (0, import_node_child_process.spawnSync)(gitProgram(), [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  const said = stderr?.toString().trim() ?? "";
  const ok = status === 0 && !error;
  const code2 = signal && codeOf(error) !== "ETIMEDOUT" ? void 0 : status || codeOf(error);
  return { ok, saidNo: status === 1 && !said, stdout, stderr: ok ? said : complaint(said, code2, signal) };
}
function complaint(said, code2, signal) {
  if (code2 === "ETIMEDOUT") return `${said}
it timed out`.trim();
  if (signal) return `${said}
it was killed by ${signal}; the machine may be short of memory`.trim();
  return said || (typeof code2 === "number" ? `it exited with code ${code2}` : `it could not be run (${code2})`);
}
function gitInBackground(repository, args) {
  return new Promise((resolve3, reject) => {
    (0, import_node_child_process.execFile)(
      gitProgram(),
      [...GLOBAL_OPTIONS, ...args],
      { ...processOptions(repository), encoding: "buffer" },
      (error, stdout, stderr) => {
        if (error) reject(gitFailure(args, complaint(stderr.toString().trim(), error.code, error.signal)));
        else resolve3({ stdout, stderr: stderr.toString() });
      }
    );
  });
}
function git(repository, args, options = {}) {
  const { ok, stdout, stderr } = tryGit(repository, args, options);
  if (!ok) throw gitFailure(args, stderr);
  return stdout;
}
function gitFailure(args, stderr) {
  return new ForgeError(`git ${args.find((word) => !word.startsWith("-"))} failed: ${stderr.trim()}`);
}
function gitLine(repository, args) {
  const { ok, saidNo, stdout, stderr } = tryGit(repository, args);
  if (!ok && !saidNo) throw gitFailure(args, stderr);
  return stdout.toString().replace(/\r?\n$/, "") || void 0;
}
var gitText = (repository, args, options = {}) => git(repository, args, options).toString().replace(/\r?\n$/, "");
function gitRecords(repository, args, options = {}) {
  return git(repository, args, options).toString().split("\0").slice(0, -1);
}
function resolveCommit(repository, revision) {
  if (revision.includes("\n")) return void 0;
  const answer = gitText(repository, ["cat-file", "--batch-check"], { input: `${revision}^{commit}
` });
  return /^([0-9a-f]+) commit \d+$/.exec(answer)?.[1];
}

// src/sources/git-objects.ts
init_errors();
var LIST = ["ls-tree", "-z", "--full-tree"];
var TYPE_OF_MODE = {
  "100755": "executable",
  "120000": "symlink",
  "160000": "submodule"
};
var typeOfMode = (mode2) => TYPE_OF_MODE[mode2] ?? "file";
function parseEntries(records, oidField) {
  return records.map((record) => {
    const tab = record.indexOf("	");
    const fields = record.slice(0, tab).split(" ");
    return { path: record.slice(tab + 1), type: typeOfMode(fields[0] ?? ""), oid: fields[oidField] ?? "" };
  });
}
var MAX_PATHS_LENGTH = 16e3;
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path5) => /^\.\.\/|\ufffd/.test(path5));
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, [...LIST, "-r", commit, "--", ...canBeNamed(paths) ? paths : []]), 2);
}
function listIndex(repository, paths = []) {
  return parseEntries(gitRecords(repository, ["ls-files", "--stage", "-z", "--", ...paths]), 1);
}
function readObjects(repository, oids) {
  if (oids.length === 0) return [];
  const output = git(repository, ["cat-file", "--batch", "--buffer"], { input: `${oids.join("\n")}
` });
  let offset = 0;
  return oids.map((oid) => {
    const start2 = output.indexOf("\n", offset) + 1;
    const size = objectSize(oid, output.toString("latin1", offset, start2 - 1));
    offset = start2 + size + 1;
    return output.subarray(start2, start2 + size);
  });
}
function releaseObjects([first]) {
  const memory = first?.buffer;
  if (memory instanceof ArrayBuffer && memory.byteLength > Buffer.poolSize)
    structuredClone(memory, { transfer: [memory] });
}
function objectSize(name, header) {
  const size = Number(header.split(" ")[2]);
  if (Number.isNaN(size))
    throw new ForgeError(`git has no object for ${name}; the repository is incomplete or corrupt`);
  return size;
}

// src/sources/changes.ts
var RAW_DIFF = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--ignore-submodules=dirty"];
var knownOid = (oid) => oid && /[^0]/.test(oid) ? oid : void 0;
var rawFields = (output) => output.toString("latin1").split("\0").slice(0, -1);
function parseChange(header, rawPath) {
  const parents = header.lastIndexOf(":") + 1;
  const fields = header.slice(parents).split(" ");
  const mode2 = fields[parents] ?? "";
  const wasFile = typeOfMode(fields[0] ?? "") !== "submodule";
  return {
    file: { ...fileAt(rawPath), type: typeOfMode(mode2), oid: knownOid(fields[2 * parents + 1]) },
    deleted: Number(mode2) === 0,
    oldOid: wasFile ? knownOid(fields[parents + 1]) : void 0
  };
}
function parseChanges(output) {
  const fields = rawFields(output);
  const changes = [];
  for (let index = 0; index < fields.length; index += 2)
    changes.push(parseChange(fields[index] ?? "", fields[index + 1] ?? ""));
  return changes;
}
var changesInCommit = (repository, base, commit) => parseChanges(git(repository, ["diff-tree", "-r", ...RAW_DIFF, base, commit, "--"]));
var changesInIndex = (repository, base) => parseChanges(git(repository, ["diff-index", "--cached", ...RAW_DIFF, base, "--"]));
var changesInWorktree = async (repository, base) => parseChanges((await gitInBackground(repository, ["diff", ...RAW_DIFF, base, "--"])).stdout);

// src/sources/disk-tree.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
init_errors();

// src/sources/links.ts
var import_node_path2 = require("node:path");
init_tree();
var MAX_LINKS = 16;
function resolve(tree, start2, names, via = []) {
  let path5 = start2;
  for (const name of names) {
    const step = import_node_path2.posix.join(path5, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path5 = step;
      continue;
    }
    if (import_node_path2.win32.isAbsolute(target) || via.push(step) > MAX_LINKS) return { deadEnd: step };
    const end = resolve(tree, path5, target.split("/").filter(Boolean), via);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path5 = end.path;
  }
  return { path: path5 };
}
function followingLinks(tree) {
  function locate(path5) {
    const end = resolve(tree, ".", path5.split("/"));
    return "path" in end ? end.path : void 0;
  }
  return {
    locate,
    read(path5) {
      const real = locate(path5);
      return real === void 0 ? void 0 : tree.read(real);
    },
    list(path5) {
      const end = resolve(tree, ".", path5.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path5 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path5, error) {
  return new ForgeError(`cannot read ${path5} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path5, read2) {
  try {
    return read2();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path5, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path5) => unlessAbsent(path5, () => (0, import_node_fs2.lstatSync)((0, import_node_path3.join)(root, path5)));
  function list2(path5) {
    const stats = statsAt(path5);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path5, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path5, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path5, () => (0, import_node_fs2.readdirSync)((0, import_node_path3.join)(root, path5))) ?? [];
    return names.sort().flatMap((name) => list2(`${path5}/${name}`));
  }
  function linksIn(prefix2, enters, depth) {
    const entries = unlessAbsent(prefix2, () => (0, import_node_fs2.readdirSync)((0, import_node_path3.join)(root, prefix2), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path5 = prefix2 + entry.name;
      if (entry.isSymbolicLink()) return path5;
      return depth > 0 && entry.isDirectory() && enters(path5) ? linksIn(`${path5}/`, enters, depth - 1) : [];
    });
  }
  return {
    list: list2,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path5) => unlessAbsent(path5, () => (0, import_node_fs2.readFileSync)((0, import_node_path3.join)(root, path5))),
    has: (path5) => statsAt(path5) !== void 0,
    linkAt: (path5) => statsAt(path5)?.isSymbolicLink() ? (0, import_node_fs2.readlinkSync)((0, import_node_path3.join)(root, path5)).replaceAll(import_node_path3.sep, "/") : void 0
  };
}

// src/sources/git-tree.ts
init_memoised();
init_tree();

// src/sources/paths.lazy.ts
var chunk7;
var namedFiles = (...args) => (chunk7 ??= require("./sources-paths.cjs")).namedFiles(...args);

// src/secscan/subject.ts
init_tree();

// src/sources/worktree.ts
var untrackedFile = (rawPath) => rawPath.endsWith("/") ? { ...fileAt(rawPath.slice(0, -1)), type: "submodule" } : fileAt(rawPath);
async function untrackedFiles(repository) {
  const args = ["ls-files", "-z", "--others", "--exclude-standard"];
  const { stdout, stderr } = await gitInBackground(repository, args);
  if (stderr.includes("could not open directory")) throw gitFailure(args, stderr);
  return rawFields(stdout).map(untrackedFile);
}
function trackedFiles(repository) {
  return rawFields(git(repository, ["ls-files", "-z", "-t", "--stage"])).map((record) => {
    const tab = record.indexOf("	");
    const [tag, mode2, oid] = record.slice(0, tab).split(" ");
    const file = fileAt(record.slice(tab + 1));
    if (mode2 === "160000") return { ...file, type: "submodule" };
    return tag === "S" ? { ...file, standInOid: oid } : file;
  });
}
async function changedFiles(repository, base, listing = untrackedFiles(repository)) {
  const [changes, untracked] = await Promise.all([changesInWorktree(repository, base), listing]);
  const tracked = changes.filter(({ deleted }) => !deleted).map(
    ({ file: { oid, type, ...file } }) => type === "submodule" ? { ...file, type } : { ...file, standInOid: oid }
  );
  return [...tracked, ...untracked];
}

// src/secscan/subject.ts
var surviving = (changes) => changes.filter(({ deleted }) => !deleted).map(({ file }) => file);
async function listFiles(request, notices) {
  const { repository, subject, base, untracked } = request;
  switch (subject.from) {
    case "worktree":
      if (subject.committed) {
        const committed = { from: "commit", commit: subject.committed, whole: subject.whole };
        const edited = await changedFiles(repository, subject.committed, untracked);
        return edited.concat(await listFiles({ ...request, subject: committed }, notices));
      }
      return base && !subject.whole ? changedFiles(repository, base, untracked) : [...trackedFiles(repository), ...await (untracked ?? untrackedFiles(repository))];
    case "index":
      return subject.since ? surviving(changesInIndex(repository, subject.since)) : listIndex(repository);
    case "commit":
      return base && !subject.whole ? surviving(changesInCommit(repository, base, subject.commit)) : listCommit(repository, subject.commit);
    case "paths": {
      const { files, emptyFolders } = await namedFiles(repository.root, subject.cwd, subject.paths);
      for (const folder of emptyFolders) {
        notices.push({
          level: "warning",
          message: `${folder} is empty, or git ignores all of it; name a file to scan it anyway`
        });
      }
      return subject.committed ? files.concat(asCommitted(repository, subject.committed, files)) : files;
    }
  }
}
function asCommitted(repository, commit, files) {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return listCommit(repository, commit, [...byPath.keys()]).filter(({ path: path5 }) => byPath.has(path5)).map((entry) => ({ ...byPath.get(entry.path), ...entry }));
}
async function filesOfSubject(request, notices) {
  const files = /* @__PURE__ */ new Map();
  for (const file of await listFiles(request, notices)) {
    const key = (file.rawPath ?? file.path) + (file.oid ?? "");
    if (file.named || !files.has(key)) files.set(key, file);
  }
  return [...files.values()];
}

// src/secscan/waivers/edit.lazy.ts
var chunk8;
var addWaivers = (...args) => (chunk8 ??= require("./secscan-waivers-edit.cjs")).addWaivers(...args);

// src/secscan/workspace.ts
var import_node_path5 = { __proto__: require("node:path"), default: require("node:path") };
init_errors();

// src/config/shared-policy.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };
init_errors();
init_text();
function readSharedPolicy(file, cwd = ".") {
  let bytes;
  try {
    bytes = (0, import_node_fs3.readFileSync)(import_node_path4.default.resolve(cwd, file));
  } catch (error) {
    throw unreadable(`the shared policy ${file}`, error);
  }
  if (decodeText(bytes).trim() === "")
    throw new ForgeError(`the shared policy ${file} is empty; for the defaults alone, write "version: 1"`);
  const { problems, ...policy2 } = parseSharedPolicy(bytes);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems, file));
  alsoHideMatchesOf(policy2.config.secscan.rules);
  return { file, ...policy2 };
}
function refusePolicyInChange(file, checkout, repository, commit) {
  const root = import_node_fs3.realpathSync.native(checkout);
  const inside = stepsTo(import_node_path4.default.resolve(checkout, file)).map((step) => import_node_path4.default.relative(root, step).replaceAll(import_node_path4.default.sep, "/")).filter((step) => step && !/^\.\.(?:\/|$)/.test(step) && !import_node_path4.default.isAbsolute(step));
  if (inside.length > 0 && listCommit(repository, commit, inside).some((entry) => inside.includes(entry.path))) {
    throw new ForgeError(
      `the shared policy ${file} is part of the repository, so a change could edit it; supply it from outside`
    );
  }
}
function stepsTo(location) {
  const folder = import_node_path4.default.dirname(location);
  if (folder === location) return [];
  if (!(0, import_node_fs3.existsSync)(location)) return stepsTo(folder);
  return [
    ...stepsTo(folder),
    import_node_path4.default.join(import_node_fs3.realpathSync.native(folder), import_node_path4.default.basename(location)),
    import_node_fs3.realpathSync.native(location)
  ];
}

// src/sources/base.ts
init_errors();
var USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
function listBranches(repository) {
  const format2 = "--format=%(HEAD)%(refname) %(objectname) %(symref)";
  const lines = git(repository, ["for-each-ref", format2, "refs/heads", "refs/remotes"]).toString().split("\n");
  return new Map(
    lines.slice(0, -1).map((line) => {
      const [ref = "", tip = "", target] = line.slice(1).split(" ");
      const name = (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "");
      return [ref, { name, tip, isCheckedOut: line.startsWith("*") }];
    })
  );
}
var checkedOut = (branches) => [...branches].find(([ref, { isCheckedOut }]) => isCheckedOut && ref.startsWith("refs/heads/"))?.[1];
var isShallow = (repository) => gitText(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
function findBase(repository, branches, head, ref) {
  const tip = ref === void 0 ? defaultBranch(repository, branches)?.tip : resolveCommit(repository, ref);
  if (!tip && ref !== void 0) throw new ForgeError(`--base ${ref} names no commit here; fetch it first`);
  if (!tip) return { unknown: "cannot tell which branch is the default; pass --base REF, or --all for the whole tree" };
  const mergeBase = tip === head ? head : gitLine(repository, ["merge-base", tip, head]);
  if (!mergeBase && isShallow(repository)) {
    return { unknown: "this shallow clone does not reach the base; run: git fetch --unshallow" };
  }
  return { tip, mergeBase };
}
function defaultBranch(repository, branches = listBranches(repository)) {
  const remotes = /* @__PURE__ */ new Set([
    "origin",
    ...[...branches.keys()].flatMap((name) => name.match(/(?<=^refs\/remotes\/)[^/]+/) ?? [])
  ]);
  const candidates = [
    ...[...remotes].flatMap((remote) => ["HEAD", ...USUAL_DEFAULTS].map((name) => `refs/remotes/${remote}/${name}`)),
    ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`)
  ];
  const found2 = candidates.find((name) => branches.has(name));
  if (found2) return branches.get(found2);
  const configured = branches.get(`refs/heads/${gitText(repository, ["config", "--default=", "init.defaultBranch"])}`);
  if (configured) return configured;
  return branches.size === 1 && !isShallow(repository) ? checkedOut(branches) : void 0;
}
function headCommit(repository) {
  const head = resolveCommit(repository, "HEAD");
  if (!head && gitLine(repository, ["rev-parse", "--quiet", "--verify", "HEAD"]))
    throw new ForgeError("HEAD names a commit that git cannot read; the repository is incomplete or corrupt");
  return head;
}

// src/sources/pipeline-base.lazy.ts
var chunk9;
var fetchBase = (...args) => (chunk9 ??= require("./sources-pipeline-base.cjs")).fetchBase(...args);

// src/secscan/workspace.ts
var everything = ({ inGit }) => inGit ? { all: true } : { path: ["."] };
function requestOf(workspace, options) {
  const { cwd, repository, inGit, change, branches } = workspace;
  const { minSeverity, minConfidence, onlyNew, shard, config } = options;
  const trustsBase = options.trust === "base";
  const comparesWithBase = onlyNew || trustsBase || options.base !== void 0 || options.history && !options.all;
  if (!inGit && (comparesWithBase || options.history || !(options.path || options.all))) {
    throw new ForgeError("this is not a git repository, so there is no change to scan; name files with --path");
  }
  const head = inGit ? checkedOut(branches())?.tip ?? headCommit(repository) : void 0;
  if (config !== void 0 && trustsBase && head)
    refusePolicyInChange(import_node_path5.default.resolve(cwd, config), repository.root, repository, head);
  const shared = config === void 0 ? void 0 : readSharedPolicy(config, cwd);
  const needsBase = Boolean(comparesWithBase) || !(options.path || options.all || options.staged);
  const base = head || options.base !== void 0 ? baseOf(workspace, head, options.base, needsBase) : void 0;
  const hasPast = options.history && (head || options.all);
  return {
    repository,
    change,
    minSeverity,
    minConfidence,
    onlyNew,
    only: options.within,
    shard,
    subject: subjectOf(workspace, options, head, base),
    base: base?.mergeBase,
    trust: trustsBase ? { in: "base", commit: base?.tip } : { in: "head" },
    shared,
    history: hasPast ? { head, not: options.all || !base ? [] : [base.tip], everyRef: options.all } : void 0
  };
}
function baseOf({ repository, pipeline, branches }, head, ref, needed) {
  if (!head) throw new ForgeError("--base needs a commit to compare; this branch has none yet");
  const named2 = ref ?? (needed && pipeline ? fetchBase(repository, head, pipeline) : void 0);
  const base = findBase(repository, branches(), head, named2);
  if (!("unknown" in base)) return base;
  if (needed) throw new ForgeError(base.unknown);
  return { tip: head, mergeBase: head };
}
function subjectOf({ cwd, inGit }, options, head, base) {
  const committed = options.trust === "base" ? head : void 0;
  if (options.path || !inGit) return { from: "paths", paths: options.path ?? ["."], cwd, committed };
  if (options.staged) return { from: "index", since: options.base === void 0 ? head : base?.mergeBase };
  return { from: "worktree", whole: Boolean(options.all), committed };
}

// src/import/acceptance.ts
function acceptedBy(items, spots, inherited2) {
  const byPath = new Map(spots.map(({ finding }) => [finding.path, []]));
  for (const spot of spots) byPath.get(spot.finding.path)?.push(spot);
  const keyOf3 = ({ commit, finding }) => `${commit}:${finding.fingerprint}`;
  const old = new Set(inherited2.map(keyOf3));
  const brought = spots.filter((spot) => !old.has(keyOf3(spot)));
  return new Map(
    items.map((item) => {
      const { path: path5, commits, accepts } = item;
      const candidates = path5 === void 0 ? commits ? brought : spots : byPath.get(path5) ?? [];
      return [item, accepts ? candidates.filter(accepts).map(({ finding }) => finding) : []];
    })
  );
}

// src/import/additions.ts
var import_node_util = require("node:util");
init_pattern_lazy();

// src/import/item.ts
var refused = (origin, subject, refusal) => ({ origin, subject, refusal });
var onlyToday = (cause) => ({
  exemption: void 0,
  remark: `${cause}, so it covers only today's findings`
});
var placeOf = ({ path: path5, line }) => line ? `${path5}:${line}` : path5;
var OWN_FILE = "what the file itself holds";
var ownFile = (path5) => ({
  origin: { path: path5 },
  subject: OWN_FILE,
  path: path5,
  accepts: () => true
});

// src/import/spelled-values.ts
init_pattern_lazy();

// src/import/regex-tree.ts
var TOKEN = new RegExp(
  [
    /\\Q.*?(?:\\E|$)/,
    /\\[pPx]\{.*?\}|\\[pP].|\\x..|\\[0-7]{1,3}|\\./,
    /\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]/,
    /\(\?P?<\w+>|\(\?[imsU-]*[:)]/,
    /(?:[*+?]|\{\d+(?:,\d*)?\})\??/,
    /./
  ].map(({ source }) => source).join("|"),
  "gs"
);
var ASSERTIONS = {
  "^": "start",
  "\\A": "start",
  $: "end",
  "\\z": "end",
  "\\b": "boundary",
  "\\B": "boundary"
};
function boundsOf(token) {
  const [, sign, min, comma, max] = /^(?:([*+?])|\{(\d+)(,?)(\d*)\})/.exec(token) ?? [];
  if (sign) return { min: Number(sign === "+"), max: sign === "?" ? 1 : Infinity };
  return min === void 0 ? void 0 : { min: Number(min), max: comma ? Number(max || Infinity) : Number(min) };
}
function atomsOf(token, ignoresCase) {
  const spelled = (text2) => [...text2].map((character) => ({ type: "character", character, ignoresCase }));
  const assertion = ASSERTIONS[token];
  if (assertion) return [{ type: assertion }];
  if (token.startsWith("\\Q")) return spelled(token.slice(2).replace(/\\E$/, ""));
  const [, lone] = /^\\([^A-Za-z0-9])$/.exec(token) ?? /^\[\\?([^^\\A-Za-z])\]$/.exec(token) ?? /^\[(\w)\]$/.exec(token) ?? [];
  if (lone) return spelled(lone);
  if (token === ".") return [{ type: "set", source: token }];
  return token.length > 1 ? [{ type: "set", source: (ignoresCase ? "(?i)" : "") + token }] : spelled(token);
}
function parseRegex(source) {
  const tokens = (source.match(TOKEN) ?? []).toReversed();
  function group(inherited2) {
    let ignoresCase = inherited2;
    const options = [[]];
    for (let token = tokens.pop(); token !== void 0 && token !== ")"; token = tokens.pop()) {
      const sequence = options.at(-1) ?? [];
      const bounds = boundsOf(token);
      const [, on = "", off = "", closer] = /^\(\?([imsU]*)-?([imsU]*)([:)])/.exec(token) ?? [];
      const flagged = !off.includes("i") && (on.includes("i") || ignoresCase);
      if (token === "|") options.push([]);
      else if (closer === ")") ignoresCase = flagged;
      else if (token.startsWith("(")) sequence.push({ type: "choice", options: group(flagged) });
      else if (bounds) sequence.push(...sequence.splice(-1).map((node) => ({ type: "repeat", node, ...bounds })));
      else sequence.push(...atomsOf(token, ignoresCase));
    }
    return options;
  }
  return group(false);
}
var nodesIn = (options) => options.flat().flatMap((node) => {
  if (node.type === "choice") return [node, ...nodesIn(node.options)];
  return node.type === "repeat" ? [node, ...nodesIn([[node.node]])] : node;
});
var asPattern = (text2) => text2.replaceAll(/[\\^$.|?*+()[\]{}]/g, "\\$&");

// src/import/spelled-values.ts
var STAND_IN = /example|sample|placeholder|dummy|fake|mock|test|change[-_ ]?(?:me|this|it)|replace|your|redacted|todo|x{3}/i;
var STOCK_WORD = new RegExp(
  `^\\W*(?:${STAND_IN.source}|password|secret|true|false|null|localhost|(.)\\1+)\\W*$`,
  "i"
);
var SHORTEST_VALUE = 4;
var SHORTEST_RANDOM = 6;
var SHORTEST_KEY = 12;
function characterOf(node) {
  if (node.type === "character") return node.character;
  if (node.type === "set") return node.source === "." ? "." : void 0;
  if (node.type !== "repeat" || node.node.type !== "character") return void 0;
  return node.node.character + (node.min === 1 && node.max > 1 ? "+" : "");
}
var isWildcard = (node) => node.type === "repeat" && node.node.type === "set" && node.node.source === ".";
function literalsOf(options, outer = { isWhole: true, isAnchored: false }) {
  return options.flatMap((nodes) => {
    const asked = nodes.filter((node) => !/start|end|boundary/.test(node.type) && !isWildcard(node));
    const isAnchored2 = outer.isAnchored || nodes[0]?.type === "start" && nodes.at(-1)?.type === "end";
    const isPrefix = !isAnchored2 && (nodes[0]?.type === "start" || /^[-_]$/.test(asked.map(characterOf).at(-1) ?? ""));
    const isWhole = outer.isWhole && !isPrefix && !nodesIn([asked]).some((node) => node.type === "set" && node.source !== ".");
    const own2 = nodes.map((node) => characterOf(node) ?? "\0").join("");
    const inner = asked.map((node) => node.type === "repeat" ? node.node : node).flatMap(
      (node) => node.type === "choice" ? literalsOf(node.options, { isWhole: outer.isWhole && asked.length === 1, isAnchored: isAnchored2 }) : []
    );
    return [...(own2.match(/[^\0]+/g) ?? []).map((text2) => ({ text: text2, isWhole, isAnchored: isAnchored2 })), ...inner];
  });
}
var ALPHABET = "abcdefghijklmnopqrstuvwxyz";
function isWords(token) {
  if (/^(.)\1*$/.test(token) || `${ALPHABET} 01234567890`.includes(token.toLowerCase())) return true;
  const letters = token.replace(/\d{1,3}$/, "").replace(/x{3,}$/i, "");
  const humps = /^(?:[A-Z]*|[A-Za-z][a-z]+(?:[A-Z][a-z]{2,})*)$/.test(letters) ? letters.split(/(?<=[a-z])(?=[A-Z])/) : [];
  return letters === "" || humps.length > 0 && humps.every((hump) => hump.length < 15 && !/[^aeiouy]{5}/i.test(hump));
}
var holdsRandom = (text2, shortest) => (text2.match(/[\p{L}\d]+/gu) ?? []).some((token) => token.length >= shortest && !isWords(token));
var holdsKey = (text2) => holdsRandom(text2, SHORTEST_KEY);
var textsIn = (pattern) => literalsOf(parseRegex(pattern)).map(({ text: text2 }) => text2);
var isAnchored = (pattern) => nodesIn(parseRegex(pattern)).some(({ type }) => type === "start" || type === "end");
function spellsValue(pattern, found2) {
  return literalsOf(parseRegex(pattern)).some(({ text: text2, isWhole, isAnchored: isAnchored2 }) => {
    if (STOCK_WORD.test(text2)) return false;
    const lower = text2.toLowerCase();
    const isFound = (value) => value.length >= SHORTEST_VALUE && lower.includes(value.toLowerCase()) && !STOCK_WORD.test(value);
    const isOneWord = /^\W*[A-Za-z]+[\W_]*$/.test(text2) && !isAnchored2;
    const isPassword = isWhole && text2.length >= SHORTEST_VALUE && !isOneWord && !STAND_IN.test(text2);
    const [, inUrl = "password"] = /:\/\/[^:@/]*:([^@]+)@/.exec(text2) ?? [];
    return isPassword || !STOCK_WORD.test(inUrl) || holdsRandom(text2, SHORTEST_RANDOM) || found2.some(isFound);
  });
}
var FORMAT_MARK = /^\W*(?:eyJ\w+|LS0tLS1\w{1,40}|\d+)\W*$/;
var SHORTEST_BODY = 8;
var isBody = (node) => node.type === "repeat" && node.max >= SHORTEST_BODY && node.node.type === "set" && !isWildcard(node) && compilePattern(node.node.source).test("aA1");
function spellsKey(pattern) {
  const options = parseRegex(pattern);
  const hasBody = nodesIn(options).some(isBody);
  return literalsOf(options).some(
    ({ text: text2, isWhole }) => holdsKey(text2) && !FORMAT_MARK.test(text2) && (isWhole || !hasBody || redactText(text2) !== text2)
  );
}

// src/import/additions.ts
var ADDED_KEYS = ["rules", "exclude", "allow", "disable"];
var ANY_TOKEN = "q7Zk2".repeat(8);
function keyOf({ globs, pattern }) {
  if (pattern !== void 0) return "allow";
  return globs ? "exclude" : "disable";
}
function obstacleTo(exemption, found2, shared) {
  const { pattern, globs, rules: rules2 } = exemption;
  const key = `secscan.${keyOf(exemption)}`;
  if (pattern !== void 0 && spellsValue(pattern, found2))
    return "it spells out a value, which our config must not hold";
  const isBoundless = pattern === void 0 ? globs?.includes("/*") : !globs && compilePattern(pattern).test(ANY_TOKEN);
  if (isBoundless && !rules2) return "it would switch off every secret rule";
  return shared && !shared.open.includes(key) ? `the shared policy does not leave ${key} open` : void 0;
}
function withoutBarredExemption(item, found2, shared) {
  const obstacle = item.exemption && obstacleTo(item.exemption, found2, shared);
  if (!obstacle) return item;
  return { ...item, ...item.accepts ? onlyToday(obstacle) : { exemption: void 0, refusal: obstacle } };
}
var union = (some = [], more = []) => [.../* @__PURE__ */ new Set([...some, ...more])];
var asStored = (value) => JSON.parse(JSON.stringify(value));
function merged(entries, list2, present) {
  const isAlike = (one, other) => (0, import_node_util.isDeepStrictEqual)(asStored({ ...one, [list2]: [] }), asStored({ ...other, [list2]: [] }));
  const listed2 = (among, entry) => union(among.filter((other) => isAlike(entry, other)).flatMap((other) => other[list2]));
  return entries.filter((entry, index) => entries.findIndex((other) => isAlike(entry, other)) === index).map((entry) => {
    const had = listed2(present, entry);
    return { ...entry, [list2]: listed2(entries, entry).filter((item) => !had.includes(item)) };
  }).filter((entry) => entry[list2].length > 0);
}
function wantedBy(items, present = []) {
  const wanted = {
    rules: items.flatMap(({ rule: rule2 }) => rule2 ? { ...rule2 } : []),
    exclude: [],
    allow: [],
    disable: []
  };
  for (const { rules: rules2, globs, pattern } of items.flatMap(({ exemption }) => exemption ?? [])) {
    const [list2, entries] = globs ? ["paths", globs.map((glob2) => `!${glob2}`)] : ["allow", [pattern ?? ""]];
    const isOpen = (rule2) => {
      const stored = ruleLike(rule2, present);
      return !stored || entries.every((entry) => stored[list2]?.includes(entry));
    };
    const isSimple = !globs !== (pattern === void 0);
    const own2 = isSimple ? wanted.rules.filter((rule2) => rules2?.includes(rule2.id) && isOpen(rule2)) : [];
    for (const rule2 of own2) rule2[list2] = union(rule2[list2], [...entries]);
    const others = rules2?.filter((id) => !own2.some((rule2) => rule2.id === id));
    if (others?.length === 0) continue;
    if (pattern !== void 0) wanted.allow.push({ values: [pattern], paths: globs, rules: others });
    else if (globs) wanted.exclude.push({ paths: globs, ...others ? { rules: others } : { kinds: ["secret"] } });
    else wanted.disable.push(...others ?? []);
  }
  return asStored(wanted);
}
var ruleLike = ({ id }, among) => among.find((rule2) => namesRule([rule2.id], id));
var lackingIn = (config, wanted) => ({
  rules: wanted.rules.filter((rule2) => !ruleLike(rule2, config.rules)),
  exclude: merged(wanted.exclude, "paths", config.exclude),
  allow: merged(wanted.allow, "values", config.allow),
  disable: union(wanted.disable).filter((id) => !namesRule(config.disable, id))
});
var withAdditions = (config, additions) => ({
  ...config,
  ...Object.fromEntries(ADDED_KEYS.map((key) => [key, [...config[key], ...additions[key]]]))
});

// src/import/config-edit.ts
var import_node_util2 = require("node:util");
var import_yaml2 = require("./gate/yaml.cjs");
init_product();

// src/base/yaml-file.ts
var import_yaml = require("./gate/yaml.cjs");
init_text();
var CONFLICT_MARKER = /^(?:<{7}|={7}|>{7})(?: |$)/m;
var SYNTAX_FAULTS = {
  BAD_ALIAS: "a value that starts with * must be quoted",
  BAD_DQ_ESCAPE: "an unknown escape inside double quotes; use single quotes",
  BAD_INDENT: "wrong indentation, or a bracket that is not closed",
  BLOCK_AS_IMPLICIT_KEY: 'wrong indentation, or a value holding ": " that needs quotes',
  DUPLICATE_KEY: "a key appears twice",
  MISSING_CHAR: "a quote, bracket, colon or dash is missing",
  MULTIPLE_DOCS: "more than one document",
  TAB_AS_INDENT: "a tab is used for indentation; use spaces"
};
function parseYamlFile(text2, schema = "core") {
  const source = text2.replaceAll(/\r\n?/g, "\n");
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(source, { lineCounter, schema, prettyErrors: false, logLevel: "error" });
  const lineAt2 = (offset) => lineCounter.linePos(offset).line;
  return {
    text: text2,
    document,
    fault: findFault(source, document, lineAt2),
    lineOf: (path5) => lineAt2(offsetOf(document, path5))
  };
}
function findFault(source, document, lineAt2) {
  const conflict = source.search(CONFLICT_MARKER);
  if (conflict >= 0) return { line: lineAt2(conflict), message: "a merge-conflict marker; resolve the conflict" };
  function invalid(offset, code2) {
    const line = lineAt2(offset);
    const pasted = pastedOn(source, line);
    const cause = pasted ? `${pasted}; remove it` : SYNTAX_FAULTS[code2] ?? "check the quotes and indentation";
    return { line, message: `not valid YAML: ${cause}` };
  }
  const [error] = document.errors;
  if (error) return invalid(error.pos[0], error.code);
  try {
    document.toJS();
    return void 0;
  } catch {
    return invalid(Math.max(0, source.search(/(?<=^[^#\n]*[-:[,] *)\*/m)), "BAD_ALIAS");
  }
}
function offsetOf(document, path5) {
  let node = document.contents;
  let offset = 0;
  for (const step of path5) {
    const pair = (0, import_yaml.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === step) : void 0;
    const anchor = (0, import_yaml.isSeq)(node) ? node.items[Number(step)] : pair?.key;
    if (!(0, import_yaml.isNode)(anchor)) break;
    offset = anchor.range?.[0] ?? offset;
    node = pair ? pair.value : anchor;
  }
  return offset;
}

// src/import/config-edit.ts
init_document();
var STYLE = { lineWidth: 0, flowCollectionPadding: false, singleQuote: true };
var MAX_FLOW_LENGTH = 80;
function addToConfig(draft, wanted) {
  const config = loadConfig(draft);
  const additions = lackingIn(config.secscan, wanted);
  const keys = ADDED_KEYS.filter((key) => additions[key].length > 0);
  if (keys.length === 0) return;
  const text2 = draft.text(CONFIG_PATH) ?? "version: 1\n";
  const { document } = parseYamlFile(text2);
  if (!(0, import_yaml2.isMap)(document.get("secscan", true))) document.set("secscan", new import_yaml2.YAMLMap());
  for (const key of keys) listAt(document, key).items.push(...additions[key].map((entry) => nodeOf(document, entry)));
  const whole = document.toString(STYLE);
  const expected = { ...config, secscan: withAdditions(config.secscan, additions), version: 1 };
  for (const edited of [withBlockOf(whole, text2), whole]) {
    draft.put(CONFIG_PATH, edited);
    const { config: written, problems } = readConfig(draft);
    if (problems.length === 0 && (0, import_node_util2.isDeepStrictEqual)({ ...written, version: 1 }, expected)) return;
  }
  throw cannotEdit(
    { path: CONFIG_PATH, line: 1 },
    "its secscan block cannot be edited safely; write it without aliases"
  );
}
function listAt(document, key) {
  const found2 = document.getIn(["secscan", key], true);
  const list2 = (0, import_yaml2.isSeq)(found2) ? found2 : new import_yaml2.YAMLSeq();
  if ((0, import_yaml2.isNode)(found2) && found2 !== list2 && !((0, import_yaml2.isScalar)(found2) && found2.value === null)) list2.add(found2);
  list2.flow = false;
  document.setIn(["secscan", key], list2);
  return list2;
}
function nodeOf(document, entry) {
  const node = document.createNode(entry, { aliasDuplicateObjects: false });
  (0, import_yaml2.visit)(node, {
    Seq(_, list2) {
      list2.flow = list2.items.join(", ").length <= MAX_FLOW_LENGTH;
    }
  });
  return node;
}
function blockRange(text2) {
  const { contents } = parseYamlFile(text2).document;
  const pair = (0, import_yaml2.isMap)(contents) ? contents.items.find(({ key }) => (0, import_yaml2.isScalar)(key) && key.value === "secscan") : void 0;
  const [start2, end] = [pair?.key, pair?.value].map((node) => (0, import_yaml2.isNode)(node) ? node.range : void 0);
  return start2 && end ? [start2[0], end[2]] : void 0;
}
function withBlockOf(edited, text2) {
  const [start2, end] = blockRange(text2) ?? [text2.length, text2.length];
  return text2.slice(0, start2).replace(/(?<=[^\n])$/, "\n") + edited.slice(...blockRange(edited) ?? []) + text2.slice(end);
}

// src/import/outcome.ts
var import_node_util3 = require("node:util");
function settingOf(exemption) {
  const { rules: rules2 } = exemption;
  const key = keyOf(exemption);
  if (key === "disable") return `switches off ${rules2?.join(", ")}`;
  return `${key === "allow" ? "allowed" : "excluded"} for ${rules2?.join(", ") ?? "every secret rule"}`;
}
function outcomeOf(item, { accepted, wanted, present }) {
  const { origin, subject, isComment, rule: rule2, exemption, remark, refusal, unmatched } = item;
  const waived = (accepted.get(item) ?? []).map(({ fingerprint }) => fingerprint);
  const known2 = { origin, subject, isComment, waived };
  const left = (note) => ({ ...known2, status: "left", note });
  if (refusal) return left(refusal);
  if (unmatched && waived.length === 0) return left(unmatched);
  const namesake = rule2 && ruleLike(rule2, present);
  if (namesake && !(0, import_node_util3.isDeepStrictEqual)(namesake, ruleLike(namesake, wanted)))
    return left("the config has another rule of this id, which stays; remove that one to import this");
  const setting = rule2 ? "added to secscan.rules" : exemption && settingOf(exemption);
  if (setting || remark)
    return { ...known2, status: remark ? "changed" : "carried", setting, globs: exemption?.globs, note: remark };
  return { ...known2, status: waived.length > 0 ? "carried" : "idle" };
}
var outcomesOf = (items, circumstances) => items.map((item) => outcomeOf(item, circumstances)).filter(({ subject, status }) => subject !== OWN_FILE || status !== "idle");

// src/sources/history.ts
init_errors();
var RECORD = /(:[^\0]*)\0([^\0]*)\0|([^\0]*)\0/g;
function filesOfCommits(repository, commits) {
  if (commits.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "-c", ...RAW_DIFF];
  const listing = git(repository, args, { input: `${commits.join("\n")}
` }).toString("latin1");
  const known2 = /* @__PURE__ */ new Map();
  const files = [];
  let commit = "";
  for (const [, header, spelling2 = "", next = commit] of listing.matchAll(RECORD)) {
    commit = next;
    const change = header && parseChange(header, spelling2);
    if (!change || change.deleted) continue;
    const { path: path5, rawPath, type, oid } = change.file;
    const versions = known2.get(path5) ?? { path: path5, oids: /* @__PURE__ */ new Set() };
    known2.set(path5, versions);
    if (!versions.oids.has(oid)) files.push({ path: versions.path, rawPath, type, oid, commit });
    versions.oids.add(oid);
  }
  return files;
}

// src/import/spots.ts
init_text();

// src/secscan/pool.ts
init_errors();
init_product();

// src/sources/measure.ts
var import_node_fs4 = require("node:fs");
function measured({ path: path5, rawPath, oid, commit }, type, size) {
  return { path: path5, rawPath, oid, commit, type, size: Math.min(size, 2 ** 30) | 0 };
}
function measure(repository, files) {
  const readable = [];
  const special = [];
  const objects = [];
  for (const file of files) {
    if (file.oid) {
      objects.push(file);
      continue;
    }
    const stats = unlessAbsent(file.path, () => (file.named ? import_node_fs4.statSync : import_node_fs4.lstatSync)(locationOf(repository.root, file)));
    if (stats?.isFile()) readable.push(measured(file, "file", stats.size));
    else if (stats?.isSymbolicLink()) readable.push(measured(file, "symlink", stats.size));
    else if (stats && !stats.isDirectory()) special.push(file);
    else if (file.standInOid) objects.push({ ...file, oid: file.standInOid });
  }
  if (objects.length === 0) return { readable, special };
  const input = objects.map(({ oid }) => `${oid}
`).join("");
  const headers = git(repository, ["cat-file", "--batch-check", "--buffer"], { input }).toString().split("\n");
  const sized = objects.map((file, index) => measured(file, file.type, objectSize(file.path, headers[index] ?? "")));
  return { readable: readable.concat(sized), special };
}

// src/detect/content.ts
function contentOf(bytes) {
  const buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    size: buffer.length,
    read: (start2, end) => end - start2 === buffer.length ? buffer : buffer.subarray(start2, end)
  };
}

// src/sources/archive-kind.ts
var MAX_EXPANDED_BYTES = 200 * 1024 * 1024;
var SMALLEST_ZIP = 22;
var TAR_BLOCK = 512;
var TAR_MAGIC_AT = 257;
var TAR_CHECKSUM_AT = 148;
var TAR_CHECKSUM_LENGTH = 8;
var holds = (bytes, at, magic) => bytes[at] === magic.charCodeAt(0) && [...magic].every((character, index) => bytes[at + index] === character.charCodeAt(0));
function isTarHeader(bytes) {
  const checksumEnd = TAR_CHECKSUM_AT + TAR_CHECKSUM_LENGTH;
  if (bytes.length < TAR_BLOCK || bytes[checksumEnd - 1] !== 0 && bytes[checksumEnd - 2] !== 0) return false;
  let sum = 0;
  for (let at = 0; at < TAR_BLOCK; at++)
    sum += at >= TAR_CHECKSUM_AT && at < checksumEnd ? 32 : bytes[at];
  return sum === Number.parseInt(String.fromCharCode(...bytes.subarray(TAR_CHECKSUM_AT, checksumEnd)), 8);
}
function archiveKind(firstBytes) {
  if (firstBytes[0] === 80 && firstBytes.length >= SMALLEST_ZIP && ["PK", "PK", "PK\x07\b"].some((magic) => holds(firstBytes, 0, magic))) {
    return "zip";
  }
  if (firstBytes[0] === 31 && holds(firstBytes, 1, "\x8B\b")) return "gzip";
  const hasTarMagic = firstBytes[TAR_MAGIC_AT] === 117 && ["ustar\0", "ustar  \0"].some((magic) => holds(firstBytes, TAR_MAGIC_AT, magic));
  return hasTarMagic || isTarHeader(firstBytes) ? "tar" : void 0;
}
var isArchive = (firstBytes) => archiveKind(firstBytes) !== void 0;
var UNOPENED_MAGICS = Object.values({
  xz: "\xFD7zXZ\0",
  zstd: "(\xB5/\xFD",
  lz4: '"M',
  lzip: "LZIP",
  compress: "\x9D\x90",
  sevenZip: "7z\xBC\xAF'",
  rar: "Rar!\x07"
});
var isUnopened = (firstBytes) => UNOPENED_MAGICS.some((magic) => holds(firstBytes, 0, magic)) || // bzip2, whose block size stands between the two.
holds(firstBytes, 0, "BZh") && holds(firstBytes, 4, "1AY&SY");

// src/sources/archives.lazy.ts
var chunk11;
var walkArchive = (...args) => (chunk11 ??= require("./sources-archives.cjs")).walkArchive(...args);

// src/sources/read.ts
var import_node_fs5 = require("node:fs");
init_errors();
function readEach(repository, files, visit3) {
  const oids = [...new Set(files.flatMap(({ oid }) => oid ?? []))];
  const objects = new Map(readObjects(repository, oids).map((bytes, index) => [oids[index], bytes]));
  for (const file of files) {
    const object2 = objects.get(file.oid);
    if (object2) visit3(file, contentOf(file.type === "message" ? messageOfCommit(object2) : object2));
    else readFromDisk(repository.root, file, (content) => visit3(file, content));
  }
  releaseObjects(objects.values());
}
var messageOfCommit = (commit) => commit.subarray(commit.indexOf("\n\n") + 2);
var scratch = Buffer.alloc(0);
function readFromDisk(root, file, visit3) {
  const attempt = (operation) => {
    try {
      return operation();
    } catch (error) {
      throw unreadable(file.path, error);
    }
  };
  const location = locationOf(root, file);
  if (file.type === "symlink") {
    visit3(contentOf(attempt(() => (0, import_node_fs5.readlinkSync)(location, "buffer"))));
    return;
  }
  const descriptor = attempt(() => (0, import_node_fs5.openSync)(location, "r"));
  function read2(start2, end) {
    const length = end - start2;
    if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const count = attempt(() => (0, import_node_fs5.readSync)(descriptor, scratch, filled, length - filled, start2 + filled));
      if (count === 0) throw new ForgeError(`${file.path} changed while it was read; scan again`);
      filled += count;
    }
    return scratch.subarray(0, length);
  }
  try {
    visit3(file.size <= WHOLE_READ_SIZE ? contentOf(read2(0, file.size)) : { size: file.size, read: read2 });
  } finally {
    (0, import_node_fs5.closeSync)(descriptor);
  }
}
var WHOLE_READ_SIZE = 1024 * 1024;

// src/secscan/inspect.ts
var SIGNATURE_SIZE = 512;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[0-9a-f]{64}\r?\nsize \d+\r?\n?$/;
var emptyInspection = () => ({ sightings: [], skipped: [], files: 0, bytes: 0 });
function inspectFiles(repository, files, detection, inspection) {
  const scan = createScanner(detection.kinds, detection.custom, detection.allow);
  readEach(repository, files, ({ path: path5, type, commit }, content) => {
    const record = (findings) => {
      for (const finding of findings) inspection.sightings.push(commit ? { ...finding, commit } : finding);
    };
    const signature = content.read(0, Math.min(content.size, SIGNATURE_SIZE));
    const reason = type === "symlink" ? "symlink" : whyUnread(signature, content);
    if (reason) inspection.skipped.push({ path: path5, reason });
    else if (type !== "message") {
      inspection.files++;
      inspection.bytes += content.size;
    }
    if (!isArchive(signature)) return record(scan(content, { path: path5 }));
    const archive = content.read(0, content.size);
    const causes = walkArchive(archive, path5, (entry, bytes) => {
      if (isUnopened(bytes)) inspection.skipped.push({ path: `${path5}!/${entry}`, reason: "compressed" });
      record(scan(contentOf(bytes), { path: path5, entry: entry || void 0 }));
    });
    if (causes.length > 0) record([unreadableArchiveFinding(path5, sha256(archive), causes)]);
  });
}
function whyUnread(signature, { size }) {
  if (isUnopened(signature)) return "compressed";
  return size < SIGNATURE_SIZE && LFS_POINTER.test(signature.toString("latin1")) ? "lfs-pointer" : void 0;
}

// src/secscan/batches.ts
var NEXT_BATCH = 0;
var FILES_DONE = 1;
var FILE_OVERHEAD = 2048;
var DISK_BATCH_WEIGHT = 512 * 1024;
var OBJECT_BATCH_WEIGHT = 8 * 1024 * 1024;
var weightOf = (files) => files.reduce((sum, { size }) => sum + size + FILE_OVERHEAD, 0);
function inReadingOrder(files) {
  const firstPaths = /* @__PURE__ */ new Map();
  for (const { oid, path: path5 } of files) if (!firstPaths.has(oid)) firstPaths.set(oid, path5);
  const compare = (a = "", b = "") => Number(a > b) - Number(a < b);
  const objects = files.filter(({ oid }) => oid).sort((a, b) => compare(firstPaths.get(a.oid), firstPaths.get(b.oid)) || b.size - a.size || compare(a.oid, b.oid));
  return objects.concat(files.filter(({ oid }) => !oid).sort((a, b) => b.size - a.size));
}
function createJob(repository, detection, files) {
  const ordered = inReadingOrder(files);
  const batches = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const [index, file] of ordered.entries()) {
    const isSameObject = file.oid !== void 0 && file.oid === ordered[index - 1]?.oid;
    if (!isSameObject && weight >= (file.oid ? OBJECT_BATCH_WEIGHT : DISK_BATCH_WEIGHT)) {
      batches.push([]);
      weight = 0;
    }
    batches.at(-1)?.push(file);
    weight += file.size + FILE_OVERHEAD;
  }
  return { repository, detection, batches, counters: new Int32Array(new SharedArrayBuffer(8)) };
}
function drain({ repository, detection, batches, counters }, onProgress) {
  const inspection = emptyInspection();
  for (; ; ) {
    const batch = batches[Atomics.add(counters, NEXT_BATCH, 1)];
    if (!batch) return inspection;
    inspectFiles(repository, batch, detection, inspection);
    const done = Atomics.add(counters, FILES_DONE, batch.length) + batch.length;
    onProgress?.(done);
  }
}

// src/secscan/threads.lazy.ts
var chunk12;
var hire = (...args) => (chunk12 ??= require("./secscan-threads.cjs")).hire(...args);

// src/secscan/pool.ts
var MAX_FILE_MEGABYTES = 200;
var WEIGHT_PER_THREAD = 1024 * 1024;
var MAX_THREADS = 8;
var MAX_THREADS_FOR_HISTORY = 2;
var isOversized = ({ size }) => size > MAX_FILE_MEGABYTES * 1024 * 1024;
async function inspectAll(repository, files, detection, options) {
  const helpers = [];
  const most = files.some(({ commit }) => commit) ? MAX_THREADS_FOR_HISTORY : MAX_THREADS;
  const helpersFor = (weight, batches = most) => {
    const threads = Math.min(Math.floor(Math.sqrt(weight / WEIGHT_PER_THREAD)), batches, most);
    if (threads > 1) hire(helpers, threads, detection);
    return helpers;
  };
  try {
    helpersFor(files.length * FILE_OVERHEAD);
    return await inspectWith(helpersFor, repository, files, detection, options);
  } finally {
    for (const helper2 of helpers) helper2.dismiss();
  }
}
async function inspectWith(helpersFor, repository, files, detection, { onProgress, passOverOversized }) {
  const { readable: measured2, special } = measure(
    repository,
    files.filter(({ type }) => type !== "submodule")
  );
  const oversized = measured2.find(isOversized);
  if (oversized && !passOverOversized) {
    throw new ForgeError(
      `${oversized.path} is larger than the ${MAX_FILE_MEGABYTES} MB limit; to leave it out, list it under secscan.exclude in ${CONFIG_PATH}`
    );
  }
  const readable = measured2.filter((file) => !isOversized(file));
  const job = createJob(repository, detection, readable);
  const theirs = helpersFor(weightOf(readable), job.batches.length).map((helper2) => helper2.take(job));
  const drainHere = async () => drain(job, (done) => onProgress?.(done, readable.length));
  const parts = await Promise.all([...theirs, drainHere()]);
  const sightings = parts.flatMap((part) => part.sightings);
  hideValuesOf(sightings);
  const unread = [
    ...files.filter(({ type }) => type === "submodule").map(({ path: path5 }) => ({ path: path5, reason: "submodule" })),
    ...special.map(({ path: path5 }) => ({ path: path5, reason: "special-file" }))
  ];
  return {
    sightings,
    skipped: unread.concat(parts.flatMap((part) => part.skipped)),
    files: parts.reduce((sum, part) => sum + part.files, 0),
    bytes: parts.reduce((sum, part) => sum + part.bytes, 0)
  };
}

// src/import/spots.ts
var versionOf = ({ commit = "", path: path5 }) => `${commit}:${path5}`;
var detectionOf = ({ rules: rules2, disable, allow }) => ({
  kinds: ["secret"],
  custom: rules2.filter(({ id }) => !namesRule(disable, id)),
  allow
});
async function spotsIn(repository, files, detection) {
  const { sightings } = await inspectAll(repository, files, detection, { passOverOversized: true });
  const found2 = /* @__PURE__ */ new Map();
  for (const sighting of sightings)
    found2.set(versionOf(sighting), found2.get(versionOf(sighting)) ?? []).get(versionOf(sighting))?.push(sighting);
  const flagged = files.filter((file) => found2.has(versionOf(file)));
  const oids = flagged.flatMap(({ oid }) => oid ?? []);
  const objects = new Map(readObjects(repository, oids).map((bytes, index) => [oids[index], bytes]));
  const disk = filesOnDisk(repository.root);
  return flagged.flatMap((file) => {
    const bytes = objects.get(file.oid) ?? disk.read(file.path) ?? new Uint8Array();
    return located(decodeText(bytes), found2.get(versionOf(file)) ?? []);
  });
}
function located(text2, findings) {
  const starts = [0, ...[...text2.matchAll(/\r\n?|\n/g)].map((found2) => found2.index + found2[0].length)];
  const startOf = (line) => starts[line - 1] ?? text2.length;
  return findings.map((finding) => {
    const { commit, entry, line, column, endLine, endColumn } = finding;
    if (entry !== void 0) return { finding, commit, text: "", start: 0, end: 0, value: "", lines: "" };
    const [start2, end] = [startOf(line) + column - 1, startOf(endLine) + endColumn - 1];
    const lines = text2.slice(startOf(line), startOf(endLine + 1)).trimEnd();
    return { finding, commit, text: text2, start: start2, end, value: text2.slice(start2, end), lines };
  });
}

// src/import/past.ts
function objectsNamed(repository, names, type) {
  if (names.length === 0) return [];
  const input = names.map((name) => `${name.replaceAll("\n", " ")}
`).join("");
  const answers = gitText(repository, ["cat-file", "--batch-check"], { input }).split("\n");
  return answers.map((answer) => new RegExp(`^([0-9a-f]+) ${type} \\d+$`).exec(answer)?.[1]);
}
function pastOf({ repository, inGit }, items) {
  const named2 = [...new Set(items.flatMap(({ commits = [] }) => commits))];
  if (!inGit) return { versions: [], before: [], missing: new Set(named2) };
  const digests = named2.filter((commit) => /^[0-9a-f]{7,64}$/.test(commit));
  const resolved = new Map(objectsNamed(repository, digests, "commit").map((oid, index) => [digests[index], oid]));
  const versionsAt = (files, suffix) => {
    const unique2 = [...new Map(files.map((file) => [versionOf(file), file])).values()];
    const oids = objectsNamed(
      repository,
      unique2.map(({ commit, path: path5 }) => `${commit}${suffix}:${path5}`),
      "blob"
    );
    return unique2.flatMap(({ commit, path: path5 }, index) => oids[index] ? { commit, path: path5, oid: oids[index] } : []);
  };
  const [single2, changed] = [[], []];
  for (const { commits = [], path: path5 } of items) {
    for (const commit of commits.filter((each3) => resolved.get(each3))) {
      if (path5 !== void 0) single2.push({ commit, path: path5 });
      else
        for (const file of filesOfCommits(repository, [resolved.get(commit) ?? ""])) changed.push({ ...file, commit });
    }
  }
  return {
    versions: versionsAt([...single2, ...changed], ""),
    before: versionsAt(changed, "^"),
    missing: new Set(named2.filter((commit) => !resolved.get(commit)))
  };
}
function withoutLostCommit(item, { missing }) {
  const { commits: [commit = ""] = [], accepts, isByLine } = item;
  if (!item.commits?.every((each3) => missing.has(each3))) return item;
  const lost = "its commit is not in this clone";
  const unmatched = `${lost}; if the clone is shallow, run git fetch --unshallow and import again`;
  if (!isByLine) return { ...item, unmatched };
  const remark = `${lost}, so today's value on that line is taken for it`;
  return { ...item, unmatched, remark, accepts: (spot) => !spot.commit && Boolean(accepts?.({ ...spot, commit })) };
}

// src/import/survey.ts
var import_node_path8 = require("node:path");
init_errors();

// src/import/comments.ts
function markedLines({ repository, inGit }, marks) {
  const words = marks.flatMap(({ word }) => ["-e", word]);
  const options = ["-F", "-I", "-n", "-z", "--no-color", "--no-column", "--no-recurse-submodules"];
  const args = ["grep", inGit ? "--untracked" : "--no-index", ...options, ...words];
  const outputs = [args, ...inGit ? [args.toSpliced(1, 1)] : []].map((each3) => {
    const { ok, saidNo, stdout, stderr } = tryGit(repository, each3);
    if (!ok && !saidNo) throw gitFailure(each3, stderr);
    return stdout.toString();
  });
  const records = new Set(outputs.flatMap((output) => output.match(/[^\0]+\0\d+\0[^\n]*\n/g) ?? []));
  return [...records].filter((record) => !record.startsWith(".forge/")).map((record) => {
    const [path5 = "", line, text2 = ""] = record.split("\0");
    return { path: path5, line: Number(line), text: text2 };
  });
}
function commentItems(lines, mark) {
  return lines.flatMap(({ path: path5, line, text: text2 }) => {
    const reach = text2.includes(mark.word) ? mark.reach(text2) : void 0;
    if (reach === void 0) return [];
    const accepts = ({ finding, commit }) => !commit && !finding.entry && finding.line <= line + reach && line + reach <= finding.endLine;
    return [{ origin: { path: path5, line }, subject: `${mark.name} comment`, isComment: true, path: path5, accepts }];
  });
}

// src/import/detect-secrets.ts
var import_node_crypto = require("node:crypto");

// src/import/allowance.ts
init_memoised();
init_pattern_lazy();

// src/import/path-globs.ts
init_pattern_lazy();
var [START, END, ANYTHING, NAME2] = ["\0start", "\0end", "\0anything", "*"];
var MAX_GLOBS = 256;
var PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
var NoGlob = class extends Error {
};
var escaped = (character) => character.replace(/[\\*?[\]{}()!|]/, "\\$&");
function globOfSet(source) {
  const set = compilePattern(source);
  const isOpen = set.test("\xE9");
  const listed2 = PRINTABLE.filter((character) => !"/\\".includes(character) && set.test(character) !== isOpen);
  const members = listed2.map((character) => character.replace(/[\]^!-]/, "\\$&")).join("").replace("0123456789", "0-9").replace(/AB\w{22}YZ/, "A-Z").replace(/ab\w{22}yz/, "a-z");
  const slash = set.test("/");
  if (members === "") return { name: isOpen ? "?" : "", slash };
  return { name: `[${isOpen ? "^" : ""}${members}]`, slash };
}
function product(parts) {
  return parts.reduce(
    (heads, tails) => {
      if (heads.length * tails.length > MAX_GLOBS) throw new NoGlob();
      return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
    },
    [[]]
  );
}
var isPlainDot = (node, next) => node.type === "set" && node.source === "." && next !== void 0 && /character|choice/.test(next.type);
var spellingsOfAll = (options) => options.flatMap(
  (nodes) => product(nodes.map((node, index) => isPlainDot(node, nodes[index + 1]) ? [["."]] : spellingsOf(node)))
);
function spellingsOf(node) {
  switch (node.type) {
    case "start":
      return [[START]];
    case "end":
      return [[END]];
    case "boundary":
      throw new NoGlob();
    case "choice":
      return spellingsOfAll(node.options);
    case "character": {
      const [upper, lower] = [node.character.toUpperCase(), node.character.toLowerCase()];
      return [[node.ignoresCase && upper !== lower ? `[${upper}${lower}]` : escaped(node.character)]];
    }
    case "set": {
      const { name, slash } = globOfSet(node.source);
      return [...name ? [[name]] : [], ...slash && !/^(?:\?|\[\^)/.test(name) ? [["/"]] : []];
    }
    case "repeat":
      return repeated(node);
  }
}
function repeated({ node, min, max }) {
  const once = spellingsOf(node);
  const times = (count) => product(Array(count).fill(once));
  if (max <= MAX_GLOBS) return Array.from({ length: max - min + 1 }, (_, more) => times(min + more)).flat();
  const [first = []] = once;
  if (once.length === 1 && first.length === 2 && [NAME2, ANYTHING].includes(first[0] ?? "") && first[1] === "/")
    return [...min === 0 ? [[]] : [], [ANYTHING, "/"]];
  if (node.type !== "set" && node.type !== "character") throw new NoGlob();
  if (first[0] === "?") return [[node.type === "set" && globOfSet(node.source).slash ? ANYTHING : NAME2]];
  if (first[0] === "/") return [...min === 0 ? [[]] : [], ["/"]];
  return [[...Array(Math.max(0, min - 1)).fill(first[0]), `${min === 0 ? "*" : "+"}(${first[0]})`]];
}
function anchored(pieces) {
  const [start2, end] = [pieces.lastIndexOf(START), pieces.indexOf(END)];
  const outside = [...pieces.slice(0, Math.max(0, start2)), ...end < 0 ? [] : pieces.slice(end)];
  if (outside.some((piece) => ![START, END, ANYTHING, NAME2].includes(piece))) return [];
  const inside = pieces.slice(start2 + 1, end < 0 ? void 0 : end);
  const whole = [...start2 < 0 ? [ANYTHING] : [], ...inside, ...end < 0 ? [ANYTHING] : []];
  const merged2 = [];
  for (const piece of whole) {
    if (piece === ANYTHING && merged2.at(-1)?.startsWith("*(")) merged2.pop();
    const wild = [merged2.at(-1), piece].filter((each3) => each3 === ANYTHING || each3 === NAME2);
    if (wild.length < 2) merged2.push(piece);
    else if (piece === ANYTHING) merged2.splice(-1, 1, piece);
  }
  return merged2.length === 0 || merged2[0] === "/" || merged2.at(-1) === "/" ? [] : [merged2];
}
function rendered(pieces) {
  const parts = pieces.map((piece, index) => {
    const [before = "/", after] = [pieces[index - 1], pieces[index + 1]];
    if (piece === NAME2 && before === "/" && !after) return [["*.*"]];
    if (piece !== ANYTHING) return [[piece]];
    if (!after) return [["*"]];
    if (after === "/") return [["*/**"]];
    return before === "/" ? [["**/*"]] : [["*"], ["*/**/*"]];
  });
  return product(parts).map((glob2) => glob2.join(""));
}
function tidied(globs) {
  const all = new Set(globs);
  for (const glob2 of globs) if (all.has(glob2) && all.delete(`*/**/${glob2}`) && all.delete(glob2)) all.add(`**/${glob2}`);
  return [...all].filter((glob2) => !(glob2.endsWith("/*") && all.has(glob2.slice(0, -2)))).map((glob2) => glob2.includes("/") ? glob2.replace(/^\*\*\/(?=[^/]+$)/, "") : `/${glob2}`);
}
function globsOf(patterns2, paths) {
  let globs;
  try {
    globs = tidied(
      patterns2.flatMap((source) => spellingsOfAll(parseRegex(source)).flatMap(anchored).flatMap(rendered))
    );
  } catch (error) {
    if (error instanceof NoGlob) return void 0;
    throw error;
  }
  if (globs.length === 0 || globs.length > MAX_GLOBS) return void 0;
  const [matches, compiled] = [globMatcher(globs), patterns2.map((source) => compilePattern(source))];
  const differing = paths.filter((path5) => matches(path5) !== compiled.some((pattern) => pattern.test(path5)));
  return { globs, isWider: differing.some(matches), isNarrower: !differing.every(matches) };
}

// src/import/allowance.ts
var NAME_BEFORE = /[\w.-]{1,50}[\s"']{0,3}[:=>]{1,2}[\s"'`]{0,5}$/;
var NAME_REACH = 60;
var ownView = ({ text: text2, start: start2, value }) => ({
  secret: value,
  match: (NAME_BEFORE.exec(text2.slice(Math.max(0, start2 - NAME_REACH), start2))?.[0] ?? "") + value
});
var stopword = (word) => `(?i)${asPattern(word)}`;
function matcher(patterns2) {
  const compiled = patterns2.map((source) => compilePattern(source));
  return memoised((text2) => text2 !== "" && compiled.some((pattern) => pattern.test(text2)));
}
function judge({ patterns: patterns2, target }) {
  const matches = matcher(patterns2);
  if (target === "line") return (_, { lines }) => matches(lines);
  const texts2 = patterns2.flatMap(textsIn);
  const isPasted = ({ value, lines }) => value !== "" && texts2.some((text2) => text2.includes(value)) && matches(lines);
  return (views, spot) => views.some((view) => matches(view[target])) || !views.some(({ isExact }) => isExact) && isPasted(spot);
}
var fitsValues = (pattern) => !isAnchored(pattern) && !/\\s/.test(pattern) && !textsIn(pattern).some((text2) => /[\s"'`=:#(]/.test(text2));
function standingPart({ paths, commits, tests = [], scope }, project) {
  if (commits) return {};
  const [test, ...others] = tests;
  const [pattern, ...alternatives] = test?.patterns ?? [];
  if (others.length + alternatives.length > 0)
    return onlyToday("the config cannot ask for several things of one value");
  const isOfValue = !test || test.target === "secret";
  if (pattern && !isOfValue && !fitsValues(pattern)) return onlyToday("it is about the text around a value");
  const translation = paths && globsOf(paths, project.paths);
  if (paths && (!translation || translation.isWider)) return onlyToday("no glob matches just these paths");
  const exemption = { rules: scope?.rules, globs: translation?.globs, pattern };
  if (!isOfValue) return { exemption, remark: `from now on it is sought in the value, not the whole ${test.target}` };
  return { exemption, remark: translation?.isNarrower ? "the globs match fewer paths than it did" : void 0 };
}
function allowanceItem(allowance, project) {
  const { origin, subject, paths, commits, tests = [], scope } = allowance;
  const sources = [...paths ?? [], ...tests.flatMap(({ patterns: patterns2 }) => patterns2)];
  const fault = sources.map(patternFault).find(Boolean);
  if (fault) return refused(origin, subject, `it is not valid RE2 syntax: ${fault}`);
  if (scope?.rules?.length === 0) return refused(origin, subject, "it is for a rule that has no counterpart here");
  const isInPaths = paths ? matcher(paths) : () => true;
  const judges = tests.map(judge);
  function accepts(spot) {
    if (!isInPaths(spot.finding.path) || commits && !commits.includes(spot.commit ?? "")) return false;
    const views = scope?.viewsOf(spot) ?? [ownView(spot)];
    return views.length > 0 && judges.every((holds2) => holds2(views, spot));
  }
  return { origin, subject, commits, accepts, ...standingPart(allowance, project) };
}

// src/import/project.ts
var import_node_path6 = require("node:path");
init_text();
var RUNNER = /^(?:\.github\/|\.gitlab|\.circleci\/|\.husky\/|\.githooks\/|\.?ci\/|scripts\/).*(?:\.ya?ml|\.sh|\/[^./]+)$|^(?:\.pre-commit-config\.ya?ml|\.gitlab-ci\.yml|\.?lefthook\.ya?ml|(?:azure|bitbucket)-pipelines\.yml|Makefile|[Jj]ustfile|Jenkinsfile|Taskfile\.ya?ml|package\.json)$/;
var RUN_LINES = 8;
function projectAt(root, paths) {
  const tree = diskTree(root);
  const known2 = new Set(paths);
  function text2(path5) {
    const bytes = tree.read(path5);
    return bytes && decodeText(bytes).replaceAll(/\r\n?/g, "\n");
  }
  const runners = paths.filter((path5) => RUNNER.test(path5)).map((path5) => ({ path: path5, whole: text2(path5) ?? "" }));
  return {
    paths,
    text: text2,
    find(written) {
      const parts = import_node_path6.posix.normalize(written.replaceAll("\\", "/")).split("/");
      const tails = /^(?:[/$]|[A-Za-z]:)|\}\}/.test(written) ? parts.map((_, index) => index) : [0];
      return tails.map((index) => parts.slice(index).join("/")).find((path5) => known2.has(path5));
    },
    runsOf: (program) => runners.filter(({ whole }) => program.test(whole)).flatMap(({ path: path5, whole }) => {
      const lines = whole.split("\n").map((line) => /^\s*#/.test(line) ? "" : line);
      const isNear = (index) => lines.slice(Math.max(0, index - RUN_LINES), index + 1).some((line) => program.test(line));
      return lines.flatMap((text3, index) => isNear(index) ? { path: path5, line: index + 1, text: text3 } : []);
    })
  };
}
function filesPassedTo(project, runs, options) {
  const passed = new RegExp(`(?<![\\w-])(?:${options})["']?[=:, ]+["']?((?:\\$\\{\\{.*?\\}\\})?[^\\s"',\\]]+)`, "g");
  const written = runs.flatMap(({ text: text2 }) => [...text2.matchAll(passed)].map(([, path5 = ""]) => path5));
  return [...new Set(written.flatMap((path5) => project.find(path5) ?? []))];
}
var isNearRoot = (path5) => /^(?:\.[^/]+\/(?:[^/]+\/)?|(?:ci|configs?|security|scripts|tools)\/)?[^/]+$/.test(path5);
var unreadOptions = (runs, options) => runs.flatMap(
  ({ path: path5, line, text: text2 }) => (text2.match(new RegExp(`(?:${options})\\b`, "g")) ?? []).map(
    (option) => refused({ path: path5, line }, option, "options on a command line are not read; see docs/config.md for ours")
  )
);

// src/import/settings-file.ts
init_json();
init_toml_lazy();
var normalised = (key) => key.toLowerCase().replaceAll("-", "_");
function settingOf2(value, keys, originOf) {
  const child = (key, inner) => settingOf2(inner, [...keys, key], originOf);
  const entries = () => isRecord(value) ? Object.entries(value).map(([key, inner]) => [key, child(key, inner)]) : [];
  return {
    value,
    get origin() {
      return originOf(keys, value);
    },
    at: (...names) => entries().find(([key]) => names.map(normalised).includes(normalised(key)))?.[1] ?? settingOf2(void 0, keys, originOf),
    items() {
      if (Array.isArray(value)) return value.map((item, index) => child(index, item));
      return value == null || value === "" ? [] : [this];
    },
    entries
  };
}
var textOf = ({ value }) => typeof value === "object" ? "" : String(value ?? "");
var textsOf2 = (setting) => setting.items().map(textOf).filter(Boolean);
var isOn = (setting) => /^(?:true|1)$/i.test(textOf(setting));
var unreadable2 = (origin, cause) => ({
  ...refused(origin, "the whole file", `${cause}; correct it, and import again`),
  isBroken: true
});
function openToml(project, path5) {
  const text2 = project.text(path5) ?? "";
  const document = readToml({ read: () => Buffer.from(text2), list: () => [] }, path5);
  const [fault] = document.faults;
  if (fault) return unreadable2(fault, fault.message.replace(/, so none of .*/, ""));
  const lines = text2.split("\n");
  return settingOf2(document.get(), [], (keys, value) => {
    const { line } = document.at(...keys);
    const isItem = typeof value === "string" && typeof keys.at(-1) === "number";
    const spellings = isItem ? [`'${value}'`, JSON.stringify(value), `"${value}"`] : [];
    const holdsIt = (text3, index) => index >= line - 1 && !/^\s*#/.test(text3) && spellings.some((spelling2) => text3.includes(spelling2));
    return { path: path5, line: isItem && lines.findIndex(holdsIt) + 1 || line };
  });
}
function openYaml(project, path5) {
  const file = parseYamlFile(project.text(path5) ?? "", "failsafe");
  if (file.fault) {
    const format2 = /^\s*[[{]/.test(file.text) ? "JSON" : "YAML";
    return unreadable2({ path: path5, line: file.fault.line }, file.fault.message.replace("YAML", format2));
  }
  const data = file.document.toJS({ reviver: (_, value) => value === "null" || value === "~" ? null : value });
  return settingOf2(data, [], (keys) => ({ path: path5, line: file.lineOf(keys) }));
}
var reading = (opened, read2) => "subject" in opened ? [opened] : read2(opened);
function otherKeys(block2, known2, reason) {
  const names = known2.split(" ").map(normalised);
  return block2.entries().filter(([key]) => !names.includes(normalised(key))).map(
    ([key, { origin }]) => refused(origin, /^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/.test(key) ? key : "a key", reason)
  );
}
var listedIn = (project, path5) => (project.text(path5) ?? "").split("\n").map((text2, index) => ({ origin: { path: path5, line: index + 1 }, text: text2.trim() })).filter(({ text: text2 }) => text2 !== "" && !text2.startsWith("#"));

// src/import/detect-secrets.ts
var BASELINE_NAME = /secrets?[.-]baseline(?:\.json)?$/i;
var REACH = 80;
var MAX_EDGES = 24;
var sha1 = (text2) => (0, import_node_crypto.createHash)("sha1").update(text2).digest("hex");
function digestsOf({ text: text2, start: start2, end, value }) {
  const from = Math.max(text2.lastIndexOf("\n", start2) + 1, start2 - REACH);
  const line = text2.slice(from, end + REACH).split(/[\r\n]/)[0] ?? "";
  const edges = [...line.matchAll(/\b|(?=[\s"'`_])|(?<=[\s"'`.=])|^|$/g)].map(({ index }) => from + index);
  const near = (offset) => edges.toSorted((a, b) => Math.abs(a - offset) - Math.abs(b - offset)).slice(0, MAX_EDGES);
  const lasts = [...near(start2), ...near(end)].filter((last) => last > start2);
  const digests = /* @__PURE__ */ new Map([[sha1(value), true]]);
  for (const first of near(start2).filter((edge) => edge < end)) {
    for (const last of lasts.filter((edge) => edge > first)) {
      const shared = Math.min(last, end) - Math.max(first, start2);
      digests.set(sha1(text2.slice(first, last)), shared * 2 >= value.length);
    }
  }
  return digests;
}
function resultItems(results, project) {
  const digests = /* @__PURE__ */ new WeakMap();
  return results.entries().flatMap(
    ([file, list2]) => list2.items().map((result) => {
      const { origin } = result;
      if (isOn(result.at("is_secret"))) return refused(origin, "entry", "your audit marked it as a real secret");
      const [digest, line] = [
        textOf(result.at("hashed_secret")).toLowerCase(),
        Number(textOf(result.at("line_number")))
      ];
      function accepts(spot) {
        if (!digests.has(spot)) digests.set(spot, digestsOf(spot));
        const isWhole = digests.get(spot)?.get(digest);
        return isWhole || isWhole === false && (!line || line === spot.finding.line);
      }
      return { origin, subject: "entry", path: project.find(file) ?? file, accepts };
    })
  );
}
function filterItems(baseline, project) {
  const each3 = (patterns2, kind) => patterns2.items().map((entry) => {
    const [{ origin }, pattern] = [entry, textOf(entry)];
    if (kind === "file") return allowanceItem({ origin, subject: "path", paths: [pattern] }, project);
    const target = kind === "line" ? "line" : "secret";
    return allowanceItem({ origin, subject: "pattern", tests: [{ patterns: [pattern], target }] }, project);
  });
  const filters = baseline.at("filters_used").items();
  const ownCode = [...filters, ...baseline.at("plugins_used").items()].filter(
    (entry) => /^(?!detect_secrets\.|$)/.test(textOf(entry.at("path")))
  );
  const wordLists = [baseline.at("word_list").at("file"), ...filters.map((filter) => filter.at("file_name"))];
  return [
    ...each3(baseline.at("exclude").at("files"), "file"),
    ...each3(baseline.at("exclude_regex"), "file"),
    ...each3(baseline.at("exclude").at("lines"), "line"),
    ...filters.flatMap((filter) => {
      const kind = /\.regex\.should_exclude_(\w+)$/.exec(textOf(filter.at("path")))?.[1];
      return kind ? each3(filter.at("pattern"), kind) : [];
    }),
    ...ownCode.map(({ origin }) => refused(origin, "plugin or filter", "it is a Python program; write it as a rule")),
    ...wordLists.filter(textOf).map(({ origin }) => refused(origin, "word list", "list its words under secscan.allow")),
    ...baseline.at("plugins_used").items().slice(0, 1).map(({ origin }) => refused(origin, "choice of plugins", "built-in rules take their place"))
  ];
}
var recognises = (text2) => /"(?:plugins_used|hashed_secret)"/.test(text2);
var detectSecrets = {
  name: "detect-secrets",
  marks: [
    {
      name: "pragma: allowlist secret",
      word: "pragma:",
      reach(line) {
        if (/pragma: ?(?:allow|white)list[ -]secret/.test(line)) return 0;
        return /^\W*pragma: ?allowlist[ -]nextline[ -]secret/.test(line) ? 1 : void 0;
      }
    }
  ],
  recognises,
  read(project, named2) {
    const runs = project.runsOf(/detect[-_]secrets/);
    const files = /* @__PURE__ */ new Set([
      ...named2,
      ...project.paths.filter((path5) => BASELINE_NAME.test(path5) && isNearRoot(path5)),
      ...filesPassedTo(project, runs, "--baseline").filter((path5) => recognises(project.text(path5) ?? ""))
    ]);
    return [
      ...[...files].flatMap(
        (path5) => reading(openYaml(project, path5), (baseline) => [
          ownFile(path5),
          ...filterItems(baseline, project),
          ...resultItems(baseline.at("results"), project)
        ])
      ),
      ...unreadOptions(runs, "--exclude-(?:files|lines|secrets)|--word-list|(?<=^\\s+)exclude(?=: *\\S)")
    ];
  }
};

// src/import/ggshield.ts
var CONFIG_NAMES = [".gitguardian", ".gitguardian.yml", ".gitguardian.yaml"];
var [PATHS, MATCHES, DETECTORS] = [
  ["ignored_paths", "paths_ignore"],
  ["ignored_matches", "matches_ignore"],
  ["ignored_detectors", "banlisted_detectors"]
];
var KNOWN_KEYS = ["version", "secret", ...PATHS, ...MATCHES, ...DETECTORS].join(" ");
var MATCH_TYPES = ["apikey", "password", "token", "secret", "secret_key", "private_key", "client_secret"];
function patternOf(glob2) {
  const inner = asPattern(glob2.replace(/^(?:\/|\*\*\/)/, "")).replaceAll("\\*\\*/", "(.+/)?").replaceAll("\\*\\*", ".+").replaceAll("\\*", "[^/]+");
  return (glob2.startsWith("/") ? "^" : "(^|/)") + inner + (glob2.endsWith("/") ? "" : "$");
}
function matchItem(entry) {
  const match = textOf(entry.at("match")) || textOf(entry);
  if (!match) return refused(entry.origin, "ignored match", "it has no match");
  const isDigest = /^[0-9a-f]{64}$/i.test(match);
  const accepts = ({ value }) => value === match || isDigest && MATCH_TYPES.some((type) => sha256(`${value},${type}`) === match.toLowerCase());
  const unmatched = "no finding has this digest: its value is gone, or it has several parts and must be waived anew";
  return { origin: entry.origin, subject: "ignored match", accepts, unmatched: isDigest ? unmatched : void 0 };
}
function blockItems(block2, project) {
  return [
    ...block2.at(...PATHS).items().map(
      (entry) => allowanceItem({ origin: entry.origin, subject: "path", paths: [patternOf(textOf(entry))] }, project)
    ),
    ...block2.at(...MATCHES).items().map(matchItem),
    ...block2.at(...DETECTORS).items().map(
      ({ origin }) => refused(
        origin,
        "ignored detector",
        "no built-in rule is the same; docs/rules.md has the ids for secscan.disable"
      )
    ),
    ...otherKeys(block2, KNOWN_KEYS, "it is about ggshield itself")
  ];
}
var ggshield = {
  name: "ggshield",
  marks: [{ name: "ggignore", word: "ggignore", reach: (line) => /(?<![\w.])ggignore\b/.test(line) ? 0 : void 0 }],
  recognises: (text2, path5) => /gitguardian/.test(path5) || /^\s*(?:ignored[-_](?:paths|matches)|(?:paths|matches)[-_]ignore):/m.test(text2),
  read: (project, named2) => [.../* @__PURE__ */ new Set([...named2, ...CONFIG_NAMES.flatMap((name) => project.find(name) ?? [])])].flatMap(
    (path5) => reading(openYaml(project, path5), (top) => [top, top.at("secret")].flatMap((block2) => blockItems(block2, project)))
  )
};

// src/import/scanner.ts
var plainMark = (word) => ({ name: word, word, reach: () => 0 });

// src/import/gitleaks/counterparts.ts
var SAME_ID = `age-secret-key anthropic-api-key artifactory-api-key artifactory-reference-token atlassian-api-token
  cloudflare-origin-ca-key facebook-access-token github-fine-grained-pat github-pat github-refresh-token
  gitlab-deploy-token gitlab-pat gitlab-pat-routable pkcs12-file sentry-org-token sentry-user-token
  shopify-access-token shopify-shared-secret slack-app-token slack-bot-token slack-user-token square-access-token
  twitter-bearer-token yandex-api-key`;
var OTHER_ID = {
  "1password-secret-key": "onepassword-secret-key",
  "1password-service-account-token": "onepassword-service-token",
  "airtable-personnal-access-token": "airtable-pat",
  "algolia-api-key": "algolia-admin-key",
  "alibaba-access-key-id": "alibaba-access-key",
  "anthropic-admin-api-key": "anthropic-admin-key",
  "aws-access-token": "aws-access-key",
  "aws-amazon-bedrock-api-key-long-lived": "aws-bedrock-key",
  "aws-amazon-bedrock-api-key-short-lived": "aws-bedrock-short-key",
  "azure-ad-client-secret": "azure-entra-client-secret",
  "clickhouse-cloud-api-secret-key": "clickhouse-cloud-secret",
  "clojars-api-token": "clojars-token",
  "databricks-api-token": "databricks-token",
  "digitalocean-access-token": "digitalocean-token",
  "digitalocean-pat": "digitalocean-token",
  "digitalocean-refresh-token": "digitalocean-token",
  "doppler-api-token": "doppler-token",
  "dynatrace-api-token": "dynatrace-token",
  "easypost-api-token": "easypost-key",
  "flutterwave-secret-key": "flutterwave-secret-key",
  "flyio-access-token": "flyio-token",
  "gcp-api-key": "google-api-key",
  "github-app-token": "github-app-token github-app-user-token",
  "github-oauth": "github-oauth-token",
  "gitlab-cicd-job-token": "gitlab-job-token",
  "gitlab-kubernetes-agent-token": "gitlab-agent-token",
  "gitlab-oauth-app-secret": "gitlab-oauth-secret",
  "gitlab-ptt": "gitlab-trigger-token",
  "gitlab-runner-authentication-token": "gitlab-runner-token",
  "grafana-cloud-api-token": "grafana-cloud-token",
  "grafana-service-account-token": "grafana-service-token",
  "harness-api-key": "harness-key",
  "hashicorp-tf-api-token": "terraform-cloud-token",
  "huggingface-access-token": "huggingface-token",
  jwt: "jwt supabase-service-role-jwt",
  "linear-api-key": "linear-key",
  "maxmind-license-key": "maxmind-key",
  "microsoft-teams-webhook": "teams-webhook",
  "notion-api-token": "notion-token",
  "npm-access-token": "npm-token",
  "octopus-deploy-api-key": "octopus-key",
  "openai-api-key": "openai-key openai-legacy-key",
  "openshift-user-token": "openshift-token",
  "perplexity-api-key": "perplexity-key",
  "planetscale-api-token": "planetscale-credential",
  "planetscale-oauth-token": "planetscale-credential",
  "planetscale-password": "planetscale-credential",
  "postman-api-token": "postman-key",
  "prefect-api-token": "prefect-key",
  "private-key": "pem-private-key openssh-private-key pgp-private-key google-service-account",
  "pulumi-api-token": "pulumi-token",
  "pypi-upload-token": "pypi-token",
  "readme-api-token": "readme-key",
  "rubygems-api-token": "rubygems-key",
  "sendgrid-api-token": "sendgrid-key",
  "sendinblue-api-token": "brevo-key",
  "shippo-api-token": "shippo-token",
  "shopify-custom-access-token": "shopify-access-token",
  "shopify-private-app-access-token": "shopify-access-token",
  "slack-config-access-token": "slack-config-token",
  "slack-webhook-url": "slack-webhook",
  "stripe-access-token": "stripe-secret-key",
  "vault-batch-token": "vault-token",
  "vault-service-token": "vault-token"
};
var BY_CONTEXT = {
  "curl-auth-header": "authorization-header",
  "curl-auth-user": "command-line-password",
  "generic-api-key": "generic-secret",
  "generic-credential-uri": "url-password postgres-url mysql-url mongodb-url redis-url amqp-url",
  "kubernetes-secret-yaml": "kubernetes-secret"
};
var tableOf = (ids) => Object.entries(ids).map(([theirs, ours]) => [theirs, ours.split(" ")]);
var BY_FORMAT = [...SAME_ID.split(/\s+/).map((id) => [id, [id]]), ...tableOf(OTHER_ID)];
var FORMAT_RULES = new Set(BY_FORMAT.flatMap(([, ours]) => ours));
var COUNTERPARTS = new Map([...BY_FORMAT, ...tableOf(BY_CONTEXT)]);
var isKnownFormat = (ours) => FORMAT_RULES.has(ours);
var isGeneric = (theirs) => theirs.startsWith("generic-");
var linesSpannedBy = (theirs) => /^(?:curl|kubernetes)-/.test(theirs) ? 10 : 0;

// src/import/gitleaks/accepted.ts
var FINGERPRINT2 = /^(?:([0-9a-f]{7,64}):)?(.+):([^:]+):(\d+)(?:\s+#.*)?$/i;
function entryItem({ origin, commit, file, rule: rule2, line }, ruleSet, project) {
  function accepts(spot) {
    if (spot.commit !== commit) return false;
    const isThere = ({ line: first }) => line === 0 || line >= first - linesSpannedBy(rule2) && line <= spot.finding.endLine;
    return ruleSet.viewsBy(rule2, spot).some(isThere);
  }
  const path5 = project.find(file) ?? file.replaceAll("\\", "/");
  return { origin, subject: "entry", path: path5, commits: commit ? [commit] : void 0, isByLine: true, accepts };
}
function ignoreItems(path5, ruleSet, project) {
  return listedIn(project, path5).map(({ origin, text: text2 }) => {
    const [, commit, file, rule2 = "", line] = FINGERPRINT2.exec(text2) ?? [];
    if (!file) return refused(origin, "entry", "it is not [commit:]file:rule:line, so gitleaks passes over it too");
    return entryItem({ origin, commit: commit?.toLowerCase(), file, rule: rule2, line: Number(line) }, ruleSet, project);
  });
}
var isSameValue = (theirs, ours) => ours !== "" && (theirs.includes(ours) || ours.includes(theirs) && theirs.length * 2 >= ours.length);
function baselineItems(path5, ruleSet, project) {
  return reading(openYaml(project, path5), (report) => [
    ownFile(path5),
    ...report.items().map((finding) => {
      const text2 = (key) => textOf(finding.at(key));
      const { origin } = finding;
      if (!text2("File")) return refused(origin, "entry", "it is no finding of a JSON report");
      const [commit, line] = [text2("Commit") || void 0, Number(text2("StartLine"))];
      const item = entryItem({ origin, commit, file: text2("File"), rule: text2("RuleID"), line }, ruleSet, project);
      const secret = text2("Secret");
      const isRedacted = /^(?:REDACTED)?$|\.\.\.$/.test(secret);
      return isRedacted ? item : { ...item, isByLine: false, accepts: ({ value }) => isSameValue(secret, value) };
    })
  ]);
}

// src/import/gitleaks/config.ts
var import_node_path7 = require("node:path");
var IGNORED_KEY = "gitleaks 8 does not read this key either";
var KNOWN_KEYS2 = "title description minVersion betterleaksMinVersion extend rules allowlist allowlists filter prefilter";
var MAX_FILES = 3;
function readGitleaksConfig(project, path5) {
  const config = { rules: [], files: [], usesDefault: false, disabled: [], dropped: [], items: [] };
  const read2 = /* @__PURE__ */ new Set();
  function add(file) {
    read2.add(file);
    return reading(openToml(project, file), (top) => {
      config.files.push(top);
      addRules(config, top);
      const extend = top.at("extend");
      config.usesDefault ||= isOn(extend.at("useDefault"));
      config.disabled.push(...extend.at("disabledRules").items());
      return [
        ownFile(file),
        ...otherKeys(top, KNOWN_KEYS2, IGNORED_KEY),
        ...otherKeys(extend, "path useDefault disabledRules", IGNORED_KEY),
        ...extend.at("path").items().flatMap(follow)
      ];
    });
  }
  function follow(setting) {
    const { origin } = setting;
    const file = project.find(textOf(setting)) ?? project.find(import_node_path7.posix.join(import_node_path7.posix.dirname(origin.path), textOf(setting)));
    if (!file) return [refused(origin, "extend.path", "the file that it extends is not in this repository")];
    if (read2.has(file) || read2.size === MAX_FILES) return [refused(origin, "extend.path", "gitleaks stops here too")];
    return add(file);
  }
  if (path5 !== void 0) config.items = add(path5);
  return config;
}
function addRules({ rules: rules2, disabled, dropped }, top) {
  const extending = new Map(rules2.map((rule2) => [rule2.id, rule2]));
  for (const table of top.at("rules").items()) {
    const id = textOf(table.at("id"));
    const override = id ? extending.get(id) : void 0;
    if (disabled.some((entry) => textOf(entry) === id)) dropped.push(id);
    else if (override) override.tables.push(table);
    else rules2.push({ id, tables: [table] });
  }
}

// src/import/gitleaks/filter.ts
init_json();

// src/import/their-rule.ts
init_pattern_lazy();
init_product();
var MAX_ID_LENGTH = 56;
var FIRST_LINE = "\\A\\s*(\\S.{0,80})";
var justBelow = (floor) => Number((floor - 1e-6).toFixed(6));
var hasGroup = (regex2) => /(?<!\\)\((?!\?[^P<])/.test(regex2);
function withTheirAnchors(regex2) {
  const options = /\(\?[isU]*m/.test(regex2) ? [] : parseRegex(regex2);
  if (options.some((nodes) => nodes.at(-1)?.type === "end"))
    return { pattern: `(?-m)${regex2}`, remark: "its $ is still the end of the file; remove (?-m) to match each line" };
  const startsLine = options.some(([first]) => first?.type === "start");
  return { pattern: regex2, remark: startsLine ? "its ^ now matches at every line" : void 0 };
}
function outsideGate(paths = []) {
  const reachesGate = paths.length === 0 || globMatcher(paths)(`${GATE_FOLDER}/gate.cjs`);
  return reachesGate ? [...paths, `!${GATE_FOLDER}`] : paths;
}
function idGiver(scanner) {
  let taken;
  return (name) => {
    taken ??= listRules().map(({ id: id2 }) => id2);
    const words = holdsKey(name) ? "" : name.normalize("NFKD").replaceAll(new RegExp("\\p{M}", "gu"), "").replaceAll(/[^\w.-]+/g, "-").replaceAll(/^[_.-]+|-+$/g, "");
    const own2 = words.slice(0, MAX_ID_LENGTH - scanner.length) || "rule";
    let id = own2;
    for (let count = 1; namesRule(taken, id); count++) id = `${scanner}-${own2}${count > 1 ? `-${count}` : ""}`;
    taken.push(id);
    return id;
  };
}
function ruleItem(id, theirs, project) {
  const { origin, description, regex: regex2, group, path: path5, keywords, entropy } = theirs;
  const subject = `rule ${id}`;
  if (!regex2 && !path5) return refused(origin, subject, "it has no regex");
  const fault = patternFault(regex2) ?? patternFault(path5 ?? "");
  if (fault) return refused(origin, subject, `it is not valid RE2 syntax: ${fault}`);
  if (spellsKey(regex2))
    return refused(origin, subject, "its pattern spells out a secret, which our config must not hold");
  const translation = path5 ? globsOf([path5], project.paths) : void 0;
  const paths = translation?.isNarrower ? void 0 : translation?.globs;
  if (!regex2 && !paths) return refused(origin, subject, "no glob matches just these paths");
  const remarks = [...theirs.remarks];
  if (path5 && !paths) remarks.push("no glob matches just its paths, so it searches every file");
  else if (translation?.isWider) remarks.push("its globs match more paths than it did");
  const { pattern, remark } = regex2 ? withTheirAnchors(regex2) : { pattern: FIRST_LINE, remark: void 0 };
  if (remark) remarks.push(remark);
  const rule2 = {
    id,
    kind: "secret",
    pattern,
    help: description && !holdsKey(description) && redactRemark(description) === description ? description : void 0,
    keywords: keywords.length > 0 && !keywords.some((word) => holdsKey(word) && !regex2.includes(word)) ? keywords : void 0,
    group: group || (hasGroup(pattern) ? 1 : void 0),
    entropy: entropy || void 0,
    paths: outsideGate(paths)
  };
  return { origin, subject, rule: rule2, remark: remarks.join("; ") || void 0 };
}
var REACH2 = 600;
function viewerOf({ id, pattern, group }) {
  const compiled = compilePattern(`(?m)${pattern}`);
  const seen = /* @__PURE__ */ new WeakMap();
  function viewsOf({ finding, text: text2, start: start2, end, value }) {
    const from = Math.max(0, start2 - REACH2);
    const near = text2.slice(from, end + REACH2).replaceAll("\r", "\n");
    const secrets = compiled.spans(near, group);
    const views = compiled.spans(near).flatMap(([first, last], index) => {
      if (from + last <= start2 || from + first >= end) return [];
      const above = text2.slice(from + first, start2).trimStart().split("\n").length - 1;
      const secret = near.slice(...secrets[index] ?? [first, last]);
      return { secret, match: near.slice(first, last), line: finding.line - above, isExact: true };
    });
    return views.length === 0 && finding.rule === id ? [{ secret: value, match: value, line: finding.line }] : views;
  }
  return (spot) => seen.get(spot) ?? seen.set(spot, viewsOf(spot)).get(spot) ?? [];
}

// src/import/gitleaks/filter.ts
var TOKEN2 = /\/\/.*|`[^`]*`|r?"""[\s\S]*?"""|r?"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w.]+|&&|\|\||[=<>!]=|\S/g;
var UNKNOWN = [{ isUnknown: true }];
var MAX_CLAUSES = 1e3;
function literalOf(token) {
  const [, raw] = /^`(.*)`$/s.exec(token) ?? /^r"""(.*)"""$/s.exec(token) ?? /^r"(.*)"$/s.exec(token) ?? [];
  const quoted = /^["']/.test(token) ? parseJson(`"${token.slice(1, -1)}"`) : void 0;
  return raw ?? (typeof quoted === "string" ? quoted : void 0);
}
function split(tokens, ...separators) {
  const parts = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    if (depth === 0 && separators.includes(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
function clausesFor(subject, patterns2) {
  const [, target, path5] = /^finding(?:\["|\.)(secret|match|line)(?:"\])?$|^(?:get\()?attributes(?:\[\??"|,"|\.)(path)\b/.exec(
    subject.join("")
  ) ?? [];
  if (path5) return patterns2.map((pattern) => ({ paths: [pattern] }));
  if (target !== "secret" && target !== "match" && target !== "line") return UNKNOWN;
  return patterns2.map((pattern) => ({ tests: [{ patterns: [pattern], target }] }));
}
function comparison(tokens) {
  const [, sign, floor] = /^(?:filter\.)?entropy\(finding\["secret"\]\)(<=?)([\d.]+)$/.exec(tokens.join("")) ?? [];
  if (floor) return [{ entropy: sign === "<" ? justBelow(Number(floor)) : Number(floor) }];
  const [left = [], right = []] = split(tokens, "==", "in");
  const [name = "", open] = tokens;
  const isCall = right.length === 0 && open === "(" && /^(?:filter\.)?(?:matches|contains)Any$/.test(name);
  const [subject = [], list2 = []] = isCall ? split(tokens.slice(2, -1), ",") : [left, right];
  const texts2 = list2.filter((token) => !"[],".includes(token)).map(literalOf);
  if (list2.length === 0 || !texts2.every((text2) => text2 !== void 0)) return UNKNOWN;
  if (!isCall)
    return clausesFor(
      subject,
      texts2.map((text2) => `^${asPattern(text2)}$`)
    );
  return clausesFor(subject, name.endsWith("containsAny") ? texts2.map(stopword) : texts2);
}
function both(one, other) {
  const isBeyondUs = [one, other].some(({ isUnknown, entropy }) => isUnknown || entropy) || one.paths && other.paths;
  if (isBeyondUs) return { isUnknown: true };
  return { paths: one.paths ?? other.paths, tests: [...one.tests ?? [], ...other.tests ?? []] };
}
function clausesOf(expression) {
  const names = /* @__PURE__ */ new Map();
  function evaluate(tokens2) {
    if (split(tokens2, "?").length > 1) return UNKNOWN;
    const either = split(tokens2, "||", "or");
    if (either.length > 1) return either.flatMap(evaluate);
    const all = split(tokens2, "&&", "and");
    if (all.length > 1)
      return all.map(evaluate).reduce(
        (some, more) => some.length * more.length > MAX_CLAUSES ? UNKNOWN : some.flatMap((one) => more.map((other) => both(one, other)))
      );
    const isBracketed = tokens2[0] === "(" && split(tokens2, ")").at(0)?.length === tokens2.length - 1;
    return isBracketed ? evaluate(tokens2.slice(1, -1)) : names.get(tokens2.join(" ")) ?? comparison(tokens2);
  }
  const tokens = (expression.match(TOKEN2) ?? []).filter((token) => !token.startsWith("//"));
  const statements = split(tokens, ";").filter((statement) => statement.length > 0);
  const last = statements.pop();
  for (const [, name = "", , ...value] of statements) names.set(name, evaluate(value));
  return last ? evaluate(last) : [];
}

// src/import/gitleaks/allowlists.ts
var KNOWN_KEYS3 = "description condition commits paths regexTarget regexes stopwords targetRules";
var MAX_OWN_STOPWORDS = 300;
var allowlistsIn = (table) => [table.at("allowlist"), table.at("allowlists")].flatMap((lists) => lists.items());
function allowlistItems(list2, scope, project) {
  const written = textOf(list2.at("regexTarget")).toLowerCase();
  const target = written === "match" || written === "line" ? written : "secret";
  const entries = (key) => list2.at(key).items().filter(textOf);
  const isPasted = entries("stopwords").length > MAX_OWN_STOPWORDS;
  const [paths, commits, regexes] = [entries("paths"), entries("commits"), entries("regexes")];
  const stopwords = isPasted ? [] : entries("stopwords");
  const commitOf = (entry) => textOf(entry).trim().toLowerCase();
  const regexTest = (...some) => ({ patterns: some.map(textOf), target });
  const wordTest = (...some) => ({ patterns: some.map(textOf).map(stopword), target: "secret" });
  const ofPaths = paths.map((entry) => ({ origin: entry.origin, subject: "path", paths: [textOf(entry)] }));
  const ofCommits = commits.map((entry) => ({ origin: entry.origin, subject: "commit", commits: [commitOf(entry)] }));
  const ofRegexes = regexes.map((entry) => ({ origin: entry.origin, subject: "pattern", tests: [regexTest(entry)] }));
  const ofWords = stopwords.map((entry) => ({ origin: entry.origin, subject: "stopword", tests: [wordTest(entry)] }));
  const kinds = [ofRegexes, ofWords, ofCommits, ofPaths];
  const [leading = []] = kinds.filter((kind) => kind.length > 0);
  const joined = leading.map(
    (entry) => ({
      ...paths.length > 0 && { paths: textsOf2(list2.at("paths")) },
      ...commits.length > 0 && { commits: commits.map(commitOf) },
      ...entry,
      ...leading === ofRegexes && stopwords.length > 0 && { tests: [...entry.tests ?? [], wordTest(...stopwords)] }
    })
  );
  const isAnd = /^(?:and|&&)$/i.test(textOf(list2.at("condition")));
  const pasted = refused(list2.at("stopwords").origin, "stopwords", "they are a copy of the default rule's word list");
  if (isPasted && isAnd) return [pasted];
  return [
    ...(isAnd ? joined : kinds.flat()).map((allowance) => allowanceItem({ ...allowance, scope }, project)),
    ...isPasted ? [pasted] : [],
    ...otherKeys(list2, KNOWN_KEYS3, IGNORED_KEY)
  ];
}
var filtersIn = (table) => [table.at("filter"), table.at("prefilter")].flatMap((it) => it.items());
var entropyOfFilters = (table) => Math.max(0, ...filtersIn(table).flatMap((filter) => clausesOf(textOf(filter)).map(({ entropy = 0 }) => entropy)));
function filterItems2(table, scope, project, takesEntropy) {
  return filtersIn(table).flatMap((filter) => {
    const { origin } = filter;
    const clauses = clausesOf(textOf(filter));
    const lacks = clauses.some(({ isUnknown, entropy }) => isUnknown || entropy && !takesEntropy);
    return [
      ...clauses.filter(({ paths, tests }) => paths || tests).map((clause) => allowanceItem({ ...clause, origin, subject: "filter", scope }, project)),
      ...lacks ? [refused(origin, "part of a filter", "it tests more than paths, values and lines")] : []
    ];
  });
}

// src/import/gitleaks/rule-set.ts
function createRuleSet() {
  const own2 = [];
  const isOwn = (id) => own2.some((rule2) => rule2.id === id);
  const ownViews = (spot, theirId) => isKnownFormat(spot.finding.rule) ? [] : own2.filter((rule2) => theirId === void 0 || rule2.theirId === theirId).flatMap(({ view }) => view(spot));
  function viewsBy(theirId, spot, isNamed) {
    const { rule: rule2, line } = spot.finding;
    const counterparts = COUNTERPARTS.get(theirId);
    const isCarried = own2.some((each3) => each3.theirId === theirId);
    const mayBeAny = !isCarried && (isGeneric(theirId) || isNamed && !counterparts?.some(isKnownFormat));
    const isSame = counterparts?.includes(rule2) || mayBeAny && !isKnownFormat(rule2) && !isOwn(rule2);
    return [...ownViews(spot, theirId), ...isSame ? [{ ...ownView(spot), line }] : []];
  }
  const oursFor = (theirId) => [
    ...own2.filter((rule2) => rule2.theirId === theirId).map(({ id }) => id),
    // betterleaks splits the generic rule in two, and ours is one.
    ...COUNTERPARTS.get(theirId === "generic-password" ? "generic-api-key" : theirId) ?? []
  ];
  return {
    add: (theirId, rule2) => void own2.push({ theirId, id: rule2.id, view: viewerOf(rule2) }),
    scopeOf: (theirIds) => theirIds.length === 0 ? { viewsOf: (spot) => [ownView(spot), ...ownViews(spot)] } : {
      rules: [...new Set(theirIds.flatMap(oursFor))],
      viewsOf: (spot) => theirIds.flatMap((theirId) => viewsBy(theirId, spot, false))
    },
    viewsBy: (theirId, spot) => viewsBy(theirId, spot, true)
  };
}

// src/import/gitleaks/rules.ts
init_pattern_lazy();
var KNOWN_KEYS4 = "id description regex path secretGroup entropy keywords tags allowlist allowlists required components skipReport filter validate tokenEfficiency confidence specificity";
var PASTED_RULES = 25;
var DEFAULT_SKIPS = "!{node_modules,bower_components,package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,{yarn,deno,poetry,Pipfile}.lock,go.{mod,sum},gradlew,mvnw,*.{svg,png,jpg,jpeg,gif,pdf,ttf,otf,woff,woff2,exe,bin}}";
var TEMPLATE = "^(?:\\$[A-Z_]+|\\$\\{[A-Za-z_]+\\}|\\$?\\{\\{[^{}]*\\}\\})$";
function withDefaultSkips(rule2) {
  const fitsTemplate = compilePattern(rule2.pattern).outline().bytes["{".charCodeAt(0)];
  return { ...rule2, paths: [...rule2.paths ?? [], DEFAULT_SKIPS], allow: fitsTemplate ? [TEMPLATE] : void 0 };
}
var settingOf3 = ({ tables }, ...keys) => tables.map((table) => table.at(...keys)).reduce((first, next) => first.items().length > 0 ? first : next);
var LOST_CONDITIONS = [
  [["required", "components"], "it no longer needs another rule's match nearby, so it finds more"],
  [["validate"], "nothing is validated over the network"],
  [["tokenEfficiency"], "values that read as words are no longer passed over"]
];
function carried(definition, giveId, project) {
  const text2 = (key) => textOf(settingOf3(definition, key));
  const { origin } = definition.tables[0];
  const id = giveId(definition.id || text2("description"));
  if (isOn(settingOf3(definition, "skipReport")))
    return refused(origin, `rule ${id}`, "it is only a part of other rules");
  if (!definition.id && settingOf3(definition, "file", "entropies").items().length > 0)
    return refused(
      origin,
      `rule ${id}`,
      "gitleaks 7's file and Entropies are not read; write them as path and entropy"
    );
  return ruleItem(
    id,
    {
      origin,
      description: text2("description"),
      regex: text2("regex"),
      path: text2("path"),
      group: Number(text2("secretGroup")) || 0,
      keywords: definition.tables.flatMap((table) => textsOf2(table.at("keywords"))),
      entropy: Math.max(Number(text2("entropy")) || 0, ...definition.tables.map(entropyOfFilters)),
      remarks: LOST_CONDITIONS.filter(([keys]) => settingOf3(definition, ...keys).value).map(([, remark]) => remark)
    },
    project
  );
}
function adjustments(definition) {
  const keys = ["entropy", "path", "keywords", "secretGroup"];
  const lost = keys.filter((key) => settingOf3(definition, key).items().length > 0).map((key) => refused(settingOf3(definition, key).origin, key, "our built-in rules have no such setting"));
  const isEmpty2 = lost.length === 0 && definition.tables.every((table) => allowlistsIn(table).length === 0 && !table.at("filter").value);
  return isEmpty2 ? definition.tables.map(({ origin }) => refused(origin, "rule", "it has no regex and no path")) : lost;
}
function ruleItems(config, ruleSet, project) {
  const has = (definition, key) => textOf(settingOf3(definition, key)) !== "";
  const stock = config.rules.filter((rule2) => COUNTERPARTS.has(rule2.id) && has(rule2, "regex"));
  const isPasted = stock.length >= PASTED_RULES;
  const giveId = idGiver("gitleaks");
  return config.rules.flatMap((definition) => {
    const { id, tables } = definition;
    const isStock = COUNTERPARTS.has(id);
    const isReplaced = isPasted && isStock;
    const isOwn = !isReplaced && (has(definition, "regex") || has(definition, "path") && !isStock);
    const items = isOwn ? [carried(definition, giveId, project)] : isReplaced ? [] : adjustments(definition);
    const own2 = items.find(({ rule: rule2 }) => rule2);
    if (own2?.rule && config.usesDefault) own2.rule = withDefaultSkips(own2.rule);
    const name = id || own2?.rule?.id || "";
    if (own2?.rule) ruleSet.add(name, own2.rule);
    const scope = ruleSet.scopeOf([name]);
    const exceptions = tables.flatMap((table) => [
      ...allowlistsIn(table).flatMap((list2) => allowlistItems(list2, scope, project)),
      ...filterItems2(table, scope, project, isOwn),
      ...otherKeys(table, KNOWN_KEYS4, IGNORED_KEY)
    ]);
    if (!isReplaced) return [...items, ...exceptions];
    const reason = "built-in rules take its place; if you had changed it, add it to secscan.rules";
    const tuned = ({ exemption }) => exemption?.pattern !== void 0;
    return [
      ...tables.map(({ origin }) => refused(origin, "copy of a default rule", reason)),
      ...exceptions.map((item) => tuned(item) ? { ...item, ...onlyToday("it is a default rule's") } : item)
    ];
  });
}
function disabledItems({ disabled, dropped }) {
  const ids = disabled.map(textOf);
  return disabled.map((entry) => {
    const [id, { origin }] = [textOf(entry), entry];
    const ours = COUNTERPARTS.get(id);
    if (!ours && dropped.includes(id)) return refused(origin, "disabled rule", "it is off, so it is not imported");
    if (!ours)
      return refused(
        origin,
        "disabled rule",
        "no built-in rule is the same; docs/rules.md has the ids for secscan.disable"
      );
    const sharing = [...COUNTERPARTS].filter(([, rules2]) => rules2.some((rule2) => ours.includes(rule2)));
    if (sharing.every(([theirs]) => ids.includes(theirs)))
      return { origin, subject: `disabled rule ${id}`, exemption: { rules: ours } };
    return refused(origin, `disabled rule ${id}`, `${ours.join(", ")} also finds what you left on`);
  });
}

// src/import/gitleaks/index.ts
var CONFIG_NAME = /(?:git|better)leaks[^/]*\.toml$/i;
var IGNORE_NAME = /(?:^|\/)\.(?:git|better)leaksignore$/;
var BASELINE_NAME2 = /^(?=.*(?:git|better)leaks).*baseline[^/]*\.json$|baseline[^/]*leaks[^/]*\.json$/i;
var USUAL_CONFIGS = [".betterleaks.toml", ".gitleaks.toml"];
function formatOf(text2, path5) {
  if (/\.toml$/i.test(path5)) return "config";
  if (/^\s*\[/.test(text2) && /"RuleID"|^\s*\[\s*\]\s*$/.test(text2)) return "baseline";
  const isList = !/\.(?:json|ya?ml|baseline)$/.test(path5) && text2.split("\n").some((line) => FINGERPRINT2.test(line.trim()));
  return isList || IGNORE_NAME.test(path5) ? "ignore" : void 0;
}
function read(project, named2) {
  const runs = project.runsOf(/(?:git|better)leaks/i);
  const filesOf = (format2, ...more) => [
    .../* @__PURE__ */ new Set([...named2.filter((path5) => formatOf(project.text(path5) ?? "", path5) === format2), ...more.flat()])
  ];
  const called = (name) => project.paths.filter((path5) => name.test(path5));
  const passed = filesPassedTo(project, runs, "--config(?:-path)?|-c|config[-_]path|(?:GIT|BETTER)LEAKS_CONFIG");
  const [inUse] = filesOf(
    "config",
    USUAL_CONFIGS.flatMap((path5) => project.find(path5) ?? []),
    passed.filter(
      (path5) => CONFIG_NAME.test(path5) || /^\s*\[+(?:rules|extend|allowlist)/m.test(project.text(path5) ?? "")
    ),
    called(CONFIG_NAME).filter(isNearRoot)
  );
  const ignores = filesOf("ignore", called(IGNORE_NAME).filter(isNearRoot));
  const baselines = filesOf(
    "baseline",
    filesPassedTo(project, runs, "--baseline-path|-b|baseline[-_]path").filter((path5) => path5.endsWith(".json")),
    called(BASELINE_NAME2).filter(isNearRoot)
  );
  const config = readGitleaksConfig(project, inUse);
  const ruleSet = createRuleSet();
  const items = [
    ...ruleItems(config, ruleSet, project),
    ...config.files.flatMap((top) => [
      ...allowlistsIn(top).flatMap(
        (list2) => allowlistItems(list2, ruleSet.scopeOf(textsOf2(list2.at("targetRules"))), project)
      ),
      ...filterItems2(top, ruleSet.scopeOf([]), project, false)
    ]),
    ...disabledItems(config),
    ...config.items,
    ...ignores.flatMap((path5) => ignoreItems(path5, ruleSet, project)),
    ...baselines.flatMap((path5) => baselineItems(path5, ruleSet, project))
  ];
  const wasRead = /* @__PURE__ */ new Set([inUse, ...ignores, ...items.map(({ origin }) => origin.path)]);
  const others = filesOf("config", called(CONFIG_NAME), called(IGNORE_NAME)).filter((path5) => !wasRead.has(path5));
  const reason = "it does not seem to be the one in use; to import it, name it: forge import FILE";
  return [
    ...items,
    ...others.map((path5) => refused({ path: path5 }, "the whole file", reason)),
    ...unreadOptions(runs, "--enable-rule")
  ];
}
var gitleaks = {
  name: "gitleaks",
  marks: ["gitleaks:allow", "betterleaks:allow"].map(plainMark),
  recognises: (text2, path5) => formatOf(text2, path5) !== void 0,
  read
};

// src/import/trufflehog.ts
var CONFIG_NAME2 = /^(?!\.github\/(?:workflows|actions)\/).*truffle-?hog.*\.ya?ml$/i;
var EXCLUDES_NAME = /truffle-?hog.*(?:ignore|exclu)[^/.]*(?:\.txt)?$|exclude[^/]*truffle-?hog[^/.]*(?:\.txt)?$/i;
var KNOWN_KEYS5 = "name description keywords regex primary_regex_name entropy verify validations exclude_words exclude_regexes_capture exclude_regexes_match";
var IGNORED_KEY2 = "it is no part of a custom detector";
var LACKS = {
  contains_digit: "^\\D*$",
  contains_lowercase: "^[^a-z]*$",
  contains_uppercase: "^[^A-Z]*$",
  contains_special_char: "^[A-Za-z0-9]*$"
};
function detectorItems(detector, giveId, project) {
  const { origin } = detector;
  const id = giveId(textOf(detector.at("name")));
  const regexes = detector.at("regex").entries();
  const primary = regexes.find(([name2]) => name2 === textOf(detector.at("primary_regex_name"))) ?? regexes[0];
  if (!primary) return [refused(origin, `rule ${id}`, "it has no regex")];
  const [name, regex2] = primary;
  const floor = Number(textOf(detector.at("entropy")));
  const item = ruleItem(
    id,
    {
      origin,
      description: textOf(detector.at("description")),
      regex: textOf(regex2),
      group: 0,
      keywords: textsOf2(detector.at("keywords")),
      entropy: floor > 0 ? justBelow(floor) : void 0,
      remarks: [
        ...regexes.length > 1 ? ["it no longer needs its other patterns to match too, so it finds more"] : [],
        ...detector.at("verify").value ? ["nothing is verified over the network"] : []
      ]
    },
    project
  );
  if (!item.rule) return [item];
  const view = viewerOf(item.rule);
  const scope = { rules: [id], viewsOf: (spot) => spot.finding.rule === id ? view(spot) : [] };
  const exception = ({ origin: origin2 }, subject, pattern, target) => allowanceItem({ origin: origin2, subject, tests: [{ patterns: [pattern], target }], scope }, project);
  const listed2 = (key) => detector.at(key).items().filter(textOf);
  const validations = detector.at("validations").at(name);
  return [
    item,
    ...listed2("exclude_words").map((word) => exception(word, "stopword", stopword(textOf(word)), "secret")),
    ...listed2("exclude_regexes_capture").map((entry) => exception(entry, "pattern", textOf(entry), "secret")),
    ...listed2("exclude_regexes_match").map(
      (entry) => exception(entry, "pattern", textOf(entry), item.rule?.group ? "match" : "secret")
    ),
    ...Object.entries(LACKS).filter(([key]) => isOn(validations.at(key))).map(([key, pattern]) => exception(validations.at(key), "validation", pattern, "secret")),
    ...otherKeys(detector, KNOWN_KEYS5, IGNORED_KEY2)
  ];
}
var isYaml = (path5) => /\.ya?ml$/i.test(path5);
var trufflehog = {
  name: "trufflehog",
  marks: [plainMark("trufflehog:ignore")],
  // Its list of paths to exclude has no sign of its own.
  recognises: (text2, path5) => isYaml(path5) ? /^detectors:/m.test(text2) : /ignore|exclu/i.test(path5),
  read(project, named2) {
    const runs = project.runsOf(/trufflehog/i);
    const called = (name) => project.paths.filter((path5) => name.test(path5) && isNearRoot(path5));
    const passed = filesPassedTo(project, runs, "--config").filter(
      (path5) => this.recognises(project.text(path5) ?? "", path5)
    );
    const configs = new Set([...named2, ...passed, ...called(CONFIG_NAME2)].filter(isYaml));
    const lists = /* @__PURE__ */ new Set([
      ...named2,
      ...filesPassedTo(project, runs, "--exclude[-_]paths|-x"),
      ...called(EXCLUDES_NAME)
    ]);
    const giveId = idGiver("trufflehog");
    return [
      ...[...configs].flatMap(
        (path5) => reading(openYaml(project, path5), (top) => [
          ...top.at("detectors").items().flatMap((detector) => detectorItems(detector, giveId, project)),
          ...otherKeys(top, "detectors", IGNORED_KEY2)
        ])
      ),
      ...[...lists].filter((path5) => !isYaml(path5)).flatMap((path5) => listedIn(project, path5)).map(({ origin, text: text2 }) => allowanceItem({ origin, subject: "path", paths: [text2] }, project)),
      ...unreadOptions(runs, "--(?:ex|in)clude-detectors|--exclude-globs|--include-paths")
    ];
  }
};

// src/import/survey.ts
var SCANNERS = [detectSecrets, gitleaks, ggshield, trufflehog];
function ownerOf(project, path5) {
  if (path5.startsWith("../")) throw new ForgeError(`${path5} is outside the repository; copy it in first`);
  const text2 = project.text(path5);
  if (text2 === void 0) throw new ForgeError(`no such file: ${path5}`);
  const owner = SCANNERS.find((scanner) => scanner.recognises(text2, path5));
  if (!owner) throw new ForgeError(`${path5} is no file of ${SCANNERS.map(({ name }) => name).join(", ")}`);
  return owner;
}
function survey(workspace, paths, named2) {
  const { cwd, repository } = workspace;
  const project = projectAt(repository.root, paths);
  const files = named2.map((name) => (0, import_node_path8.relative)(repository.root, (0, import_node_path8.resolve)(cwd, name)).replaceAll(import_node_path8.sep, "/"));
  const lines = markedLines(
    workspace,
    SCANNERS.flatMap(({ marks }) => marks)
  );
  const found2 = SCANNERS.map((scanner) => [
    scanner.name,
    [
      ...scanner.read(
        project,
        files.filter((path5) => ownerOf(project, path5) === scanner)
      ),
      ...scanner.marks.flatMap((mark) => commentItems(lines, mark))
    ]
  ]);
  return new Map(found2.filter(([, items]) => items.length > 0));
}

// src/import/waivers.ts
init_product();

// src/powers/guards/config.ts
init_json();
init_product();

// src/config/settings.ts
var import_node_util4 = require("node:util");
var lacking = (items = [], others = []) => items.filter((item) => !others.some((other) => (0, import_node_util4.isDeepStrictEqual)(item, other)));
var union2 = (shared = [], added = []) => [...shared, ...lacking(added, shared)];
var single = (isLooser) => ({
  loosened: (before, after) => isLooser(before, after) ? [after] : [],
  combine: (_, added) => added
});
var looseWhen = (loose) => single((before, after) => after === loose && before !== loose);
var guards = { loosened: lacking, combine: union2 };
var exemptions = { loosened: (before, after) => lacking(after, before), combine: union2 };
var takesBack = (glob2) => glob2.startsWith("!");
var deniedGlobs = {
  loosened: (before, after) => [
    ...lacking(before, after).filter((glob2) => !takesBack(glob2)),
    ...lacking(after, before).filter(takesBack)
  ],
  combine: union2
};
function covers(wide, narrow, glob2) {
  const isWhole = ({ kinds, rules: rules2 }) => !kinds && !rules2;
  const silencesAsMuch = isWhole(wide) || !isWhole(narrow) && lacking(narrow.kinds, wide.kinds).length + lacking(narrow.rules, wide.rules).length === 0;
  return silencesAsMuch && wide.paths.some((own2) => own2 === glob2 || glob2.startsWith(own2.replace(/\/?$|\/\*\*$/, "/")));
}
var exclusions = {
  loosened(before, after) {
    const notIn = (others, item) => item.paths.filter((glob2) => !others.some((other) => covers(other, item, glob2)));
    const takenBack = (items) => items.flatMap(({ paths }) => paths).filter(takesBack);
    const added = after.flatMap((item) => notIn(before, item)).filter((glob2) => !takesBack(glob2));
    return after.length === 0 ? [] : [...added, ...lacking(takenBack(before), takenBack(after))];
  },
  combine: union2
};
var login = (name) => name.toLowerCase().replace(/^@/, "");
var confirmers = {
  loosened(before, after) {
    if (before.length === 0) return [];
    return after.length === 0 ? [after] : lacking(after.map(login), before.map(login));
  },
  combine: (_, added) => added
};
var LOG_NAME = /(?:audit|\blogs?\b|jsonl|ndjson)[^/\\]*$|^\/dev\/std/i;
var SETTINGS = {
  adapters: guards,
  mode: looseWhen("bypass"),
  hook: looseWhen(false),
  "deny_list.add": deniedGlobs,
  "deny_list.except": exemptions,
  "secscan.min_severity": looseWhen("high"),
  "secscan.min_confidence": looseWhen("high"),
  "secscan.exclude": exclusions,
  "secscan.allow": exemptions,
  "secscan.disable": exemptions,
  "secscan.rules": guards,
  "waivers.require_reason": looseWhen(false),
  "waivers.max_days": single((before = Infinity, after = Infinity) => after > before),
  "waivers.confirmers": confirmers,
  "gate.preset": looseWhen("default"),
  "gate.allow": exemptions,
  "gate.wrappers": guards,
  "policy.enforcement": looseWhen("warn"),
  "policy.mask": guards,
  "policy.audit": single(
    (before, after) => after !== before && (before !== void 0 || !LOG_NAME.test(after ?? ""))
  ),
  "policy.deny_commands": guards,
  "policy.deny_output": guards,
  "policy.deny_prompts": guards,
  "policy.deny_responses": guards
};
var SETTING_KEYS = Object.keys(SETTINGS);
var valueAt2 = (config, key) => key.split(".").reduce((block2, name) => block2?.[name], config);
var loosenedAt = (key, before, after) => SETTINGS[key].loosened(before, after);
var loosenings = (before, after) => SETTING_KEYS.flatMap(
  (key) => loosenedAt(key, valueAt2(before, key), valueAt2(after, key)).map((value) => ({ keys: key.split("."), value }))
);

// src/powers/guards/config.ts
init_document();

// src/powers/meaning.ts
init_json();
init_document();
var byKey = ([a], [b]) => a < b ? -1 : 1;
function canonical(data) {
  return JSON.stringify(data, (_, value) => {
    if (typeof value === "bigint") return String(value);
    return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;
  });
}
var fingerprintOf = ({ path: path5, meaning }) => sha256(`power\0${path5}\0${canonical(meaning)}`).slice(0, 16);
function digestOf2(tree, path5) {
  const bytes = tree.read(path5);
  if (!bytes) return void 0;
  const text2 = readText({ read: () => bytes }, path5) ?? "";
  return sha256(text2.includes("\uFFFD") ? bytes : text2);
}

// src/powers/projects.ts
init_memoised();
init_document();

// src/hosts/powers/index.ts
init_list();

// require("../**/*/powers.ts") in src/hosts/powers/index.ts
var globRequire_powers_ts = __glob({
  "../amp/powers.ts": () => (init_powers(), __toCommonJS(powers_exports)),
  "../claude/powers.ts": () => (init_powers2(), __toCommonJS(powers_exports2)),
  "../cline/powers.ts": () => (init_powers3(), __toCommonJS(powers_exports3)),
  "../codex/powers.ts": () => (init_powers4(), __toCommonJS(powers_exports4)),
  "../copilot/powers.ts": () => (init_powers5(), __toCommonJS(powers_exports5)),
  "../cursor/powers.ts": () => (init_powers6(), __toCommonJS(powers_exports6)),
  "../devcontainer/powers.ts": () => (init_powers7(), __toCommonJS(powers_exports7)),
  "../droid/powers.ts": () => (init_powers8(), __toCommonJS(powers_exports8)),
  "../gemini/powers.ts": () => (init_powers9(), __toCommonJS(powers_exports9)),
  "../jetbrains/powers.ts": () => (init_powers10(), __toCommonJS(powers_exports10)),
  "../kiro/powers.ts": () => (init_powers11(), __toCommonJS(powers_exports11)),
  "../opencode/powers.ts": () => (init_powers12(), __toCommonJS(powers_exports12)),
  "../qwen/powers.ts": () => (init_powers13(), __toCommonJS(powers_exports13)),
  "../roo/powers.ts": () => (init_powers14(), __toCommonJS(powers_exports14)),
  "../windsurf/powers.ts": () => (init_powers15(), __toCommonJS(powers_exports15)),
  "../zed/powers.ts": () => (init_powers16(), __toCommonJS(powers_exports16))
});

// src/hosts/powers/index.ts
function gathered(name) {
  return [...ADAPTERS, ...READ_ONLY_HOSTS].flatMap(
    (host) => (globRequire_powers_ts(`../${host}/powers.ts`)[name] ?? []).map((item) => ({ ...item, host }))
  );
}
var powerSources = () => gathered("POWERS");

// src/powers/projects.ts
init_setting();
init_patterns();
init_tree();
var asRegex = (glob2) => glob2.replaceAll(/\*\*\/|\*\*|\*|\./g, (part) => ({ "**/": "(?:.*/)?", "**": ".*", "*": "[^/\\0]*" })[part] ?? "\\.");
function inAnyFolder(globs) {
  const pattern = new RegExp(
    `^((?:.*?/)??)(?:${globs.map(asRegex).join("|")})$`,
    globs.some((glob2) => /^[A-Z]/.test(glob2)) ? "s" : "is"
  );
  const ends = globs.map((glob2) => glob2.toLowerCase().split("*"));
  const mayMatch = (path5) => ends.some((parts) => path5.includes(parts[0] ?? "") && path5.endsWith(parts.at(-1) ?? ""));
  return (path5) => mayMatch(path5.toLowerCase()) ? pattern.exec(path5)?.[1] : void 0;
}
var foldersAbove = (glob2) => [...glob2.matchAll(/\//g)].map(({ index }) => glob2.slice(0, index).replace("**", "*"));
var SOURCES = powerSources().map((source) => {
  const globs = source.files.flatMap(expandBraces);
  const tops = globs.map((glob2) => glob2.replace(/\/.*/, "").toLowerCase());
  return { source, tops, file: inAnyFolder(globs), above: inAnyFolder(globs.flatMap(foldersAbove)) };
});
var TOP_NAMES = [...new Set(SOURCES.flatMap(({ tops }) => tops))];
var anyName = (names) => names.map(asRegex).join("|");
var UNDER_TOP_NAME = new RegExp(`(?:^|/)(?:${anyName(TOP_NAMES)})(?:/|$)`, "i");
var sourcesUnder = memoised(
  (names) => SOURCES.filter(({ tops }) => tops.some((top) => top.includes("*") || names.split("/").includes(top)))
);
function unreadable3(host, place, cause, content) {
  const summary = `cannot be read: ${cause}`;
  return { rule: "unreadable-settings", host, path: place.path, line: place.line, summary, meaning: { content } };
}

// src/powers/guards/check.ts
init_product();
init_document();

// src/powers/guards/github-checks.ts
init_json();
init_product();
init_document();
init_setting();

// src/powers/guards/terms.ts
init_document();
init_setting();

// src/shell/options.ts
function parseOptions(args, spec = "", inOrder = false) {
  const known2 = new Map(spec.split(" ").map((entry) => [entry.replace(/[=?]$/, ""), entry.at(-1)]));
  const given = [];
  let operands = [];
  let dashesAt;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    const isOperand = !arg.startsWith("-") || arg === "-";
    if (arg === "--" || isOperand && inOrder) {
      if (!isOperand) dashesAt = operands.length;
      operands = operands.concat(args.slice(isOperand ? index : index + 1));
      break;
    }
    if (isOperand) operands.push(arg);
    else if (arg.startsWith("--")) {
      const [typed, attached] = splitAt(arg, "=");
      const name = writtenOut(typed, known2);
      given.push({ name, value: attached ?? (known2.get(name) === "=" ? args[++index] : void 0) });
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg[at]}`;
        const kind = known2.get(name);
        if (kind === "=" || kind === "?") {
          given.push({ name, value: arg.slice(at + 1) || (kind === "=" ? args[++index] : void 0) });
          break;
        }
        given.push({ name });
      }
    }
  }
  const among = (names) => given.filter(({ name }) => names.includes(name));
  return {
    given,
    operands,
    dashesAt,
    has: (...names) => among(names).length > 0,
    values: (...names) => among(names).flatMap(({ value }) => value ?? []),
    last: (...names) => among(names).at(-1)?.name
  };
}
function writtenOut(typed, known2) {
  if (known2.has(typed)) return typed;
  const candidates = [...known2.keys()].filter((name) => name.startsWith(typed));
  return candidates.length === 1 ? candidates[0] : typed;
}
function splitAt(text2, separator) {
  const at = text2.indexOf(separator);
  return at < 0 ? [text2, void 0] : [text2.slice(0, at), text2.slice(at + separator.length)];
}

// src/powers/invocations.ts
init_quote();

// src/shell/invocation.ts
var UNKNOWN2 = "\uE000";
var FOUND = `${UNKNOWN2}\uE002`;
var UNSET = `${UNKNOWN2}\uE004`;
var DOWNLOADED = `${UNKNOWN2}\uE005`;
var MAX_OUTPUT = 1 << 22;
var setOf = (names) => new Set(names.replaceAll("\n", " ").split(" ").filter(Boolean));

// src/powers/shell-walk.lazy.ts
var chunk15;
var walkLine = (...args) => (chunk15 ??= require("./powers-shell-walk.cjs")).walkLine(...args);

// src/powers/invocations.ts
var ROOT = "/checkout";
var FOLDER_NAME = String.raw`(?:\w+_PROJECT_DIR|\w+_PLUGIN_ROOT|extensionPath|ZED_WORKTREE_ROOT|(?:local)?[wW]orkspace(?:Folder|Root))`;
var PROJECT_FOLDER = new RegExp(
  String.raw`\$\{${FOLDER_NAME}(?::[^{}]*(?:\{\w+\}[^{}]*)?)?\}|\$(?:env:)?${FOLDER_NAME}\b|%${FOLDER_NAME}%|\$PROJECT_DIR\$`,
  "g"
);
var INTERPRETERS = setOf(`sh bash zsh dash ksh fish pwsh powershell cmd source . node nodejs deno bun tsx ts-node
  python py pypy ruby perl php lua rscript osascript java groovy kotlin swift elixir julia awk gawk`);
function lineOf(command, spell) {
  if (!Array.isArray(command)) return spell(command);
  const [program = "", ...args] = command.map(spell);
  return [/^[^\s/\\]+ /.test(program) ? program : shellQuoted(program), ...args.map(shellQuoted)].join(" ");
}
var absoluteFolder = (folder) => `${ROOT}/${folder}`.replace(/\/$/, "");
var withProjectFolder = (text2, folder) => text2.replaceAll(PROJECT_FOLDER, () => absoluteFolder(folder));
function invocationsOf(command, folder = "", cwd = absoluteFolder(folder)) {
  const line = lineOf(command, (word) => withProjectFolder(word, folder).replaceAll(/(?<=[\w.])\\(?=[\w.])/g, "/"));
  const { found: found2 } = walkLine(line, "bash", { cwd, home: "/home/teammate", root: ROOT, wrappers: [], environment: {} });
  return found2.filter(({ name }) => name);
}

// src/powers/guards/terms.ts
function term(setting, isWeaker, value = setting.value ?? void 0) {
  return { value, line: placeOf2(setting).line, isWeaker };
}
function ranked(setting, words, usual) {
  const given = String(setting.value ?? "").trim().toLowerCase() || usual;
  const rank = (word) => words.includes(String(word)) ? words.indexOf(String(word)) : words.length;
  return {
    ...term(setting, (before) => rank(given) >= rank(before), given),
    ...words.includes(given) && { isWord: true }
  };
}
function limit(setting, ...harmless) {
  const bare = (value2) => typeof value2 === "string" ? value2.trim().replace(/^\$\{\{(.*)\}\}$/s, "$1").trim().replaceAll(/\s+/g, " ") : value2;
  const value = harmless.includes(bare(setting.value)) ? void 0 : bare(setting.value) ?? void 0;
  return { ...term(setting, () => value !== void 0), value };
}
function coverage(setting, usual, items = [setting.value ?? usual ?? []].flat()) {
  const keys = items.map(canonical).sort();
  const isAll = items.length === 0 || textsOf(items).includes("**");
  const loses = (before) => !Array.isArray(before) || before.some((key) => !keys.includes(key)) || keys.some((key) => key.startsWith('"!') && !before.includes(key));
  return { ...term(setting, (before) => !isAll && loses(before)), value: isAll ? void 0 : keys };
}
var COMMANDS = ["secscan", "overlay lint", "powers"];
var FLAGS = "--trust= --config= --base= --min-severity= --min-confidence= --shard= --format= --output= --change=";
var NARROWING = ["--base", "--shard", "--path", "--within", "--staged", "--adapter"];
var SWALLOWS = /\|\|\s*(?:true|:|echo\b|exit 0)|^\s*(?:exit 0|set \+e)\s*$|;\s*(?:true|exit 0)\s*$/gm;
function commandOf({ name, args }) {
  const words = [name, ...args];
  const at = words.findIndex((word) => /(?:^|[/:])forge(?:-guardrails|\.cjs)?(?:[@#].*)?$/.test(word));
  if (at < 0 || name === "echo") return void 0;
  return COMMANDS.find((command) => `${words.slice(at + 1).join(" ")} `.startsWith(`${command} `));
}
function scriptChecks(script, text2, shared) {
  const invocations = invocationsOf(text2);
  const source = /(?:github:)?([\w.-]+\/[\w.-]*forge[\w.-]*)(?:#([\w./-]+))?/i.exec(text2);
  const exits = invocations.filter(({ name }) => name === "exit").map(({ statement }) => statement.trim());
  return invocations.flatMap((invocation) => {
    const command = commandOf(invocation);
    if (!command) return [];
    const options = parseOptions(invocation.args, FLAGS);
    const flag2 = (name) => ({ ...script, value: options.values(name).at(-1) });
    const narrowing = invocation.args.flatMap(
      (arg, at) => NARROWING.includes(arg.split("=")[0] ?? "") ? [arg, invocation.args[at + 1]] : []
    );
    const given = (name) => term(script, (before) => before === true, options.has(name));
    const terms = {
      ...shared,
      "--trust": ranked(flag2("--trust"), ["base", "head"], "head"),
      "--min-severity": ranked(flag2("--min-severity"), ["medium", "unset", "high"], "unset"),
      "--min-confidence": ranked(flag2("--min-confidence"), ["low", "unset", "high"], "unset"),
      "--config": term(flag2("--config"), () => true),
      "--history": given("--history"),
      "what it reads": limit({ ...script, value: narrowing.length > 0 ? narrowing : void 0 }),
      "where it comes from": term(script, () => true, source?.[1]?.toLowerCase() ?? ""),
      "how its exit code counts": term(script, () => true, [text2.match(SWALLOWS)?.length ?? 0, exits])
    };
    return [{ ...placeOf2(script), kind: `the forge ${command} command`, version: source?.[2], terms }];
  });
}

// src/powers/guards/github-checks.ts
var ALWAYS = ["always()", "!cancelled()", true, "true"];
var PULL_REQUEST_TYPES = ["opened", "reopened", "synchronize"];
var STEERING_VARIABLE = /^(?:INPUT_|NODE_|GIT_|GITHUB_(?!TOKEN)|LD_|PATH$)/i;
var eventsOf2 = (on) => (isText(on.value) || Array.isArray(on.value) ? textsOf(on.value) : membersOf(on).map(keyOf2)).map(
  (event) => event.toLowerCase()
);
function triggerTerms(workflow) {
  const on = fieldOf(workflow, "on");
  const events = eventsOf2(on).map((event) => event.replace(/_target$/, ""));
  const filter = (event, key) => [fieldOf(on, `${event}_target`, key), fieldOf(on, event, key)].reduce((one, other) => one.value ? one : other);
  return Object.fromEntries(
    ["pull_request", "merge_group", "push"].flatMap((event) => {
      const isOn2 = events.includes(event);
      const trigger = [`the ${event} trigger`, term(on, (before) => before === true, isOn2)];
      if (event !== "pull_request") return [trigger];
      return [
        trigger,
        ["the trigger's types", coverage(filter(event, "types"), PULL_REQUEST_TYPES)],
        ...["branches", "paths"].flatMap((key) => [
          [`the trigger's ${key}`, coverage(filter(event, key))],
          [`the trigger's ${key}-ignore`, limit(filter(event, `${key}-ignore`))]
        ])
      ];
    })
  );
}
function placeTerms(workflow, job, step) {
  const variables = [workflow, job, step].flatMap((scope) => membersOf(fieldOf(scope, "env"))).filter((variable2) => STEERING_VARIABLE.test(keyOf2(variable2)));
  const [first = step] = variables;
  const environment2 = Object.fromEntries(variables.map((variable2) => [keyOf2(variable2), variable2.value]));
  return {
    ...triggerTerms(workflow),
    "the job's condition": limit(fieldOf(job, "if"), ...ALWAYS),
    "the job's continue-on-error": limit(fieldOf(job, "continue-on-error"), false, "false"),
    "the jobs that it waits for": limit(fieldOf(job, "needs")),
    "the step's condition": limit(fieldOf(step, "if"), ...ALWAYS),
    "continue-on-error": limit(fieldOf(step, "continue-on-error"), false, "false"),
    "its environment": limit({ ...first, value: variables.length > 0 ? environment2 : void 0 })
  };
}
function policyTerm(config, job, step) {
  const file = isText(config.value) && config.value.trim().split("/").at(-1);
  if (!file) return { ...term(config, () => true), value: void 0 };
  const writers = membersOf(fieldOf(job, "steps")).filter((other) => other.value !== step.value && stringsIn(other.value).some((text2) => text2.includes(file))).map((other) => ["run", "env", "with"].map((key) => fieldOf(other, key).value));
  return term(config, () => true, [config.value, writers]);
}
function inputTerms(job, step) {
  const inputs = membersOf(fieldOf(step, "with"));
  const input = (name) => inputs.find((one) => keyOf2(one).toLowerCase() === name) ?? fieldOf(step, "with", name);
  return {
    mode: ranked(input("mode"), ["enforce", "warn"], "enforce"),
    powers: ranked(input("powers"), ["error", "warn", "off"], "warn"),
    overlay: ranked(input("overlay"), ["error", "warn", "off"], "error"),
    history: ranked(input("history"), ["true", "false"], "true"),
    "waiver-trust": ranked(input("waiver-trust"), ["base", "peer", "confirmed", "head"], "confirmed"),
    "min-severity": ranked(input("min-severity"), ["medium", "unset", "high"], "unset"),
    "min-confidence": ranked(input("min-confidence"), ["low", "unset", "high"], "unset"),
    scope: ranked(input("scope"), ["all", "changed", "new"], "changed"),
    paths: limit(input("paths"), ""),
    shard: limit(input("shard"), ""),
    config: policyTerm(input("config"), job, step)
  };
}
function githubChecks(document) {
  const workflow = rootOf(document);
  return settingsAt(workflow, "jobs.*").flatMap(
    (job) => membersOf(fieldOf(job, "steps")).flatMap((step) => {
      const [uses, run] = [fieldOf(step, "uses"), fieldOf(step, "run")];
      if (isText(run.value)) return scriptChecks(run, run.value, placeTerms(workflow, job, step));
      const [action = "", version] = String(uses.value).trim().split("@");
      const isFork = document.get("name") === PRODUCT_NAME && fieldOf(step, "id").value === "forge";
      const source = action.toLowerCase();
      if (!isFork && !source.endsWith(RELEASE.repository.replace(/.*\//, "/"))) return [];
      const origin = term(uses, () => source !== RELEASE.repository, source);
      const terms = { ...placeTerms(workflow, job, step), ...inputTerms(job, step), "which Action it is": origin };
      return [{ ...placeOf2(uses), kind: "the guardrails step", version, terms }];
    })
  );
}

// src/powers/guards/gitlab-checks.ts
init_json();
init_document();
init_setting();
var MAX_INHERITANCE = 11;
var STEERING_VARIABLE2 = /^(?:CI_|NODE_|GIT_(?!DEPTH)|npm_config_|PATH$)/i;
function inherited(job, key, depth = 0) {
  const own2 = fieldOf(job, key);
  if (own2.value !== void 0 || depth > MAX_INHERITANCE) return own2;
  const merged2 = fieldOf(job, "<<");
  const parents = [
    ...Array.isArray(merged2.value) ? membersOf(merged2) : isRecord(merged2.value) ? [merged2] : [],
    ...textsOf(fieldOf(job, "extends").value).reverse().map((name) => fieldOf(rootOf(job.document), name))
  ];
  return parents.slice(0, 4).map((parent) => inherited(parent, key, depth + 3)).find(({ value }) => value !== void 0) ?? own2;
}
function rulesTerm(rules2) {
  const listed2 = coverage(rules2);
  const limiting = itemsOf(rules2.value).filter(
    (rule2) => ["when", "allow_failure", "variables"].some((key) => valueAt(rule2, [key]))
  );
  const isNew = (before) => limiting.some((rule2) => !itemsOf(before).includes(canonical(rule2)));
  return { ...listed2, isWeaker: (before) => listed2.isWeaker(before) || isNew(before) };
}
function gitlabChecks(document) {
  const file = rootOf(document);
  return membersOf(file).filter((job) => !keyOf2(job).startsWith(".")).flatMap((job) => {
    const field = (key) => inherited(job, key);
    const variables = [fieldOf(file, "variables"), field("variables")].flatMap(membersOf).filter((variable2) => STEERING_VARIABLE2.test(keyOf2(variable2))).map((variable2) => [keyOf2(variable2), variable2.value]);
    const script = stringsIn([field("before_script").value]).concat(stringsIn([field("script").value])).join("\n");
    return scriptChecks(field("script"), script, {
      allow_failure: limit(field("allow_failure"), false),
      when: limit(field("when"), "always", "on_success"),
      rules: rulesTerm(field("rules")),
      only: coverage(field("only")),
      except: limit(field("except")),
      "the pipeline's rules": workflowTerm(fieldOf(file, "workflow", "rules")),
      "its variables": limit({ ...field("variables"), value: variables.length > 0 ? variables : void 0 })
    });
  });
}
function workflowTerm(rules2) {
  const admits = (rule2) => /^\$CI_PIPELINE_SOURCE == ["']merge_request_event["']$|^\$CI_MERGE_REQUEST_I?ID$/.test(
    String(valueAt(rule2, ["if"]))
  ) && valueAt(rule2, ["when"]) !== "never";
  const items = itemsOf(rules2.value);
  const at = items.findIndex(admits);
  const isOpen = at >= 0 && items.slice(0, at).every((rule2) => valueAt(rule2, ["when"]) !== "never");
  return rulesTerm(isOpen ? { ...rules2, value: void 0 } : rules2);
}

// src/powers/guards/yaml.ts
init_document();
var withoutHeader = (text2) => text2.replace(/^spec:\n.*?^---$/ms, (header) => header.replaceAll(/[^\n]/g, ""));
var readYaml = (tree, path5) => readDocument(tree, path5, (text2) => {
  const { fault, document, lineOf: lineOf2 } = parseYamlFile(withoutHeader(text2));
  return fault ? { line: fault.line, cause: fault.message } : { data: document.toJS(), lineOf: lineOf2 };
});

// src/powers/guards/check.ts
var MENTION = new RegExp(`forge|${PRODUCT_NAME}|${RELEASE.repository}`, "i");
var CI_FILES = [".github/workflows", ".gitlab-ci.yml"];
var hostOf = (path5) => path5.startsWith(".github/") ? "github" : "gitlab";
function checksIn(tree, paths) {
  return paths.filter((path5) => MENTION.test(readText(tree, path5) ?? "")).flatMap((path5) => (hostOf(path5) === "github" ? githubChecks : gitlabChecks)(readYaml(tree, path5)));
}
var hasCheck = (tree) => checksIn(
  tree,
  CI_FILES.flatMap(tree.list).map(({ path: path5 }) => path5)
).length > 0;

// src/powers/guards/gate.ts
init_product();
init_gate_command();

// src/overlay/gate-copy.ts
init_product();
init_document();
init_gate_command();
init_tree();
var ATTRIBUTES = [
  `${GATE_FOLDER}/.gitattributes`,
  "* linguist-generated=true gitlab-generated=true\n"
];
var LICENCES = `${GATE_FOLDER}/LICENSES.txt`;
var FOR_A_MASK = /\/detect-(?:pii|injection)-[\w-]+\.cjs$/;
function gateCopyIn(tree) {
  const entries = tree.list(".forge").filter(({ path: path5 }) => `${path5.toLowerCase()}/`.startsWith(`${GATE_FOLDER}/`));
  return new Map(entries.map((entry) => [entry.path, isRegularFile(entry) ? readText(tree, entry.path) : void 0]));
}
var own;
function ownGateCopy() {
  const dist = filesOnDisk(__dirname);
  own ??= new Map([
    ...dist.list("gate").map(({ path: path5 }) => [GATE_FOLDER + path5.slice("gate".length), readText(dist, path5)]),
    ATTRIBUTES
  ]);
  return own;
}
function chunksOf(copy, isWanted) {
  const reached = /* @__PURE__ */ new Set([GATE_ENTRY]);
  for (const path5 of reached) {
    for (const [, name] of copy.get(path5)?.matchAll(/\brequire\("\.\/([\w-]+\.cjs)"\)/g) ?? []) {
      if (isWanted(`${GATE_FOLDER}/${name}`)) reached.add(`${GATE_FOLDER}/${name}`);
    }
  }
  return [...reached];
}
var neededGateFiles = ({ policy: policy2 }) => [
  ...chunksOf(ownGateCopy(), (path5) => Boolean(policy2?.mask?.length) || !FOR_A_MASK.test(path5)),
  LICENCES,
  ATTRIBUTES[0]
];

// src/powers/guards/gate.ts
var EARLIER_GATES = ["6db98a6768619cf6a0ae8babea33c577f2699d2ef54b46788fc247b73fe10a17"];
var codeOf2 = (copy) => new Map([...copy].filter(([path5]) => !/\.(?:txt|md|gitattributes)$/.test(path5)));
var digestOfCopy = (copy) => sha256(canonical([...codeOf2(copy)].sort(([a], [b]) => a < b ? -1 : 1)));
var unlike = (copy, other) => [...codeOf2(copy)].filter(([path5, text2]) => text2 === void 0 || text2 !== other.get(path5)).map(([path5]) => path5);
function isCurrent(tree) {
  const copy = gateCopyIn(tree);
  const needed = neededGateFiles(readConfig(tree).config).filter((path5) => path5.endsWith(".cjs"));
  return unlike(copy, ownGateCopy()).length === 0 && needed.every((path5) => copy.has(path5));
}
var isReleasedGate = (tree) => isCurrent(tree) || EARLIER_GATES.includes(digestOfCopy(gateCopyIn(tree)));

// src/powers/guards/config.ts
function named({ value }) {
  if (isRecord(value) && value.values) return `values that match a pattern, in ${value.paths ?? "any file"}`;
  if (isRecord(value)) return isText(value.id) ? `the rule ${value.id}` : "a rule";
  return value === void 0 || Array.isArray(value) ? "no limit" : String(value);
}
var essence = (value) => isRecord(value) ? { ...value, message: void 0, help: void 0, description: void 0, title: void 0 } : value;
function configGains({ head, base }, shared, notices) {
  return loosenedIn({ head, base }, shared, (key) => {
    const isFirstSetup = key === "mode" && !base.read(CONFIG_PATH) && !shared && isReleasedGate(head) && !hasCheck(base);
    const message = "This change sets the guardrails up in bypass mode, in which agents ask less.";
    if (isFirstSetup) notices.push({ level: "notice", message });
    return !isFirstSetup;
  });
}
function loosenedIn({ head, base }, shared, counts) {
  const [now, before] = [readConfig(head, shared), readConfig(base, shared)];
  const [problem] = now.problems;
  if (problem)
    return [unreadable3("forge", { ...problem, path: CONFIG_PATH }, problem.message, digestOf2(head, CONFIG_PATH))];
  const file = readYaml(head, CONFIG_PATH);
  return loosenings(before.config, now.config).flatMap((loosening) => {
    const { keys, value } = loosening;
    const key = keys.join(".");
    if (!counts(key)) return [];
    const items = itemsOf(file.get(...keys));
    const wasListed = itemsOf(keys.reduce((block2, name) => Object(block2)[name], before.config)).includes(
      value
    );
    const index = items.findIndex((item) => canonical(essence(item)) === canonical(essence(value)));
    const isReworded = wasListed && isRecord(value) && index >= 0;
    if (isReworded) return [];
    const summary = `loosens ${key}: ${wasListed ? "drops " : ""}${named(loosening)}`;
    const place = file.at(...keys, ...index < 0 ? [] : [index]);
    const scope = key === "secscan.exclude" ? now.config.secscan.exclude.filter(({ paths }) => paths.includes(String(value))) : [];
    const meaning = [key, value, scope.map(({ kinds, rules: rules2 }) => ({ kinds, rules: rules2 }))];
    return [{ rule: "guard-config", host: "forge", ...place, summary, meaning }];
  });
}

// src/secscan/waivers/policy.ts
init_errors();

// src/secscan/waivers/dates.ts
var DAY_MS = 864e5;
var inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
var today = () => inDays(0);

// src/secscan/waivers/waiver.ts
var lastDay = ({ expires }) => expires ?? "9999-12-31";

// src/secscan/waivers/policy.ts
function breachOf(terms, { require_reason, max_days }) {
  if (require_reason && !terms.reason?.trim()) return "the policy requires a reason";
  if (max_days !== void 0 && lastDay(terms) > inDays(max_days))
    return `the policy requires an expiry within ${max_days} days`;
  return void 0;
}
function stamp(repository, policy2, terms) {
  const latest = policy2.max_days === void 0 ? void 0 : inDays(policy2.max_days);
  const { reason, expires = latest } = terms;
  const breach = breachOf({ reason, expires }, policy2);
  if (breach) {
    const remedy = breachOf({ reason, expires: latest }, policy2) ? "--reason" : `--expires ${latest} or earlier`;
    throw new ForgeError(`${breach}; pass ${remedy}`);
  }
  return { reason: reason || void 0, by: gitLine(repository, ["config", "user.name"]), at: today(), expires };
}

// src/secscan/waivers/stored.ts
init_errors();
init_product();
init_tree();

// src/secscan/waivers/format.lazy.ts
var chunk16;
var parseWaivers = (...args) => (chunk16 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path5) => path5.endsWith(`/${WAIVER_FILE_NAME}`) && path5.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path5 }) => path5).filter(isWaiverFile);
}
function readWaivers(tree, file) {
  const bytes = tree.read(file);
  return bytes ? parseWaivers(file, bytes).map((waiver) => ({ ...waiver, file })) : [];
}

// src/import/waivers.ts
var waiverOf = ({ fingerprint, rule: rule2, path: path5 }, reason) => ({ fingerprint, rule: rule2, path: path5, reason });
var reasonOf = ({ origin, subject, isComment }) => `imported from ${isComment ? `the ${subject} at ` : ""}${placeOf(origin)}`;
function findingsOf({ base, head }, { shared }) {
  const scanners = [base, head].map((tree) => detectionOf(loadConfig(tree, shared).secscan)).map(({ custom: custom2, allow }) => createScanner(KINDS, custom2, allow));
  const findingsIn = (tree) => scanners.flatMap((scan) => scan(contentOf(Buffer.from(tree.read(CONFIG_PATH) ?? [])), { path: CONFIG_PATH }));
  const old = new Set(findingsIn(base).map(({ fingerprint }) => fingerprint));
  return findingsIn(head).filter(({ fingerprint, severity }) => severity === "high" && !old.has(fingerprint)).map((finding) => waiverOf(finding, "an imported pattern, not a value"));
}
var grantsOf = (edit, { shared }, scanners) => configGains(edit, shared, []).map(
  (gain) => waiverOf({ ...gain, fingerprint: fingerprintOf(gain) }, `imported from ${scanners.join(", ")}: ${gain.summary}`)
);
function newWaivers(request, accepted, edit, scanners) {
  const { base } = edit;
  const stored = waiverFilesIn(base).flatMap((file) => readWaivers(base, file));
  const seen = new Set(stored.map(({ fingerprint }) => fingerprint));
  const terms = stamp(request.repository, loadConfig(base, request.shared).waivers, { reason: "imported" });
  return [...accepted].flatMap(([item, findings]) => findings.map((finding) => waiverOf(finding, reasonOf(item)))).concat(findingsOf(edit, request), grantsOf(edit, request, scanners)).filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint)).map((waiver) => ({ ...waiver, ...terms, reason: waiver.reason }));
}

// src/import/import.lazy.ts
var unique = (texts2) => [...new Set(texts2)];
var pathsOf = (items) => unique(items.map(({ origin }) => origin.path));
async function planImport(workspace, options = {}) {
  const request = requestOf(workspace, { ...everything(workspace), config: options.config });
  const files = await filesOfSubject(request, []);
  const found2 = survey(workspace, unique(files.map(({ path: path5 }) => path5)), options.files ?? []);
  const [scanners, items] = [[...found2.keys()], [...found2.values()].flat()];
  const past = pastOf(workspace, items);
  const nothing = { outcomes: [], additions: wantedBy([]), waivers: [], writes: [] };
  return {
    workspace,
    scanners,
    files: pathsOf(items.filter(({ isComment }) => !isComment)),
    broken: pathsOf(items.filter(({ isBroken }) => isBroken)),
    ...items.length > 0 ? await carry(request, { scanners, items, files, past }) : nothing
  };
}
async function carry(request, { scanners, items: read2, files, past }) {
  const { repository, shared, change } = request;
  const base = diskTree(repository.root);
  const present = loadConfig(base, shared).secscan;
  const scanned = createSelection(present, request).split([...files, ...past.versions]).wanted;
  const theirRules = read2.flatMap(({ rule: rule2 }) => rule2 ?? []);
  const otherRules = present.rules.filter(({ id }) => !theirRules.some((rule2) => rule2.id === id));
  const all = await spotsIn(repository, scanned, { kinds: ["secret"], custom: [...otherRules, ...theirRules] });
  const values = unique(all.map(({ value }) => value));
  const items = read2.map((item) => withoutBarredExemption(withoutLostCommit(item, past), values, shared));
  const wanted = wantedBy(items, present.rules);
  const additions = lackingIn(present, wanted);
  const after = withAdditions(present, additions);
  const flagged = new Set(all.map(({ finding }) => finding.path));
  const isFlagged = ({ path: path5 }) => flagged.has(path5);
  const { covers: covers2 } = createSelection(after, request);
  const spots = await spotsIn(repository, scanned.filter(isFlagged), detectionOf(after));
  const inherited2 = await spotsIn(repository, past.before.filter(isFlagged), detectionOf(after));
  const accepted = acceptedBy(
    items,
    spots.filter(({ finding }) => covers2(finding)),
    inherited2
  );
  const head = draftOver(base);
  addToConfig(head, additions);
  const waivers = newWaivers(request, accepted, { base, head }, scanners);
  return {
    outcomes: outcomesOf(items, {
      accepted,
      wanted: wanted.rules,
      present: present.rules
    }),
    additions,
    waivers,
    writes: [...head.changes().map(({ path: path5 }) => path5), ...waivers.length > 0 ? [waiverFileOf(change)] : []]
  };
}
async function applyImport({ workspace, additions, waivers }) {
  const { repository, change } = workspace;
  const draft = draftOver(diskTree(repository.root));
  addToConfig(draft, additions);
  await addWaivers(repository.root, change, waivers);
  writeFiles(
    repository.root,
    draft.changes().map(({ after }) => ({ path: CONFIG_PATH, content: after }))
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  applyImport,
  planImport
});
