"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __glob = (map) => (path6) => {
  var fn = map[path6];
  if (fn) return fn();
  throw new Error("Module not found in bundle: " + path6);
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
var isRecord;
var init_json = __esm({
  "src/base/json.ts"() {
    "use strict";
    isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  }
});

// src/base/encodings.lazy.ts
var chunk, legacyHookDecode;
var init_encodings_lazy = __esm({
  "src/base/encodings.lazy.ts"() {
    "use strict";
    legacyHookDecode = (...args) => (chunk ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);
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

// src/sources/tree.ts
var EMPTY_TREE, DEAD_LINK, isDeadLink;
var init_tree = __esm({
  "src/sources/tree.ts"() {
    "use strict";
    EMPTY_TREE = { read: () => void 0, list: () => [] };
    DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
    isDeadLink = (tree, path6) => !tree.read(path6) && tree.list(path6).some(({ type }) => type === "symlink");
  }
});

// src/hosts/files/document.ts
function valueAt(data, keys) {
  return keys.reduce(
    (value, key) => typeof value === "object" && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : void 0,
    data
  );
}
function readText(tree, path6) {
  const bytes = tree.read(path6);
  return bytes && decodeText(bytes).replaceAll("\r\n", "\n");
}
function filesIn(tree, folder, name) {
  return tree.list(folder).map(({ path: path6 }) => path6).filter((path6) => path6.lastIndexOf("/") === folder.length && name.test(path6));
}
function droppedDocument({ path: path6, line }, cause) {
  const message = `${cause}, so none of this file applies; correct it`;
  return { ...emptyDocument(path6), exists: true, faults: [{ rule: "dropped-file", path: path6, line, message }] };
}
function unreadDocument(path6) {
  const message = `${DEAD_LINK}, so teammates do not get this file; put the file here`;
  return { ...emptyDocument(path6), exists: true, faults: [{ rule: "dropped-file", path: path6, line: 1, message }] };
}
function emptyDocument(path6) {
  return { path: path6, exists: false, faults: [], get: () => void 0, at: () => ({ path: path6, line: 1 }) };
}
function readDocument(tree, path6, parse2) {
  const bytes = tree.read(path6);
  const refuse = (cause, line = 1) => droppedDocument({ path: path6, line }, cause);
  if (!bytes) return isDeadLink(tree, path6) ? unreadDocument(path6) : emptyDocument(path6);
  if (bytes.length > MAX_BYTES) return refuse("larger than the 1 MiB that a settings file may be");
  if (bytes.includes(0)) return refuse("saved as UTF-16 or binary instead of UTF-8");
  const text2 = readText({ read: () => bytes }, path6) ?? "";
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
    path: path6,
    exists: true,
    faults: [],
    get: (...keys) => valueAt(parsed.data, keys),
    at: (...keys) => ({ path: path6, line: parsed.lineOf(keys) })
  };
}
function laidOver(upper, lower) {
  const merged = (low, high) => isRecord(low) && isRecord(high) ? {
    ...low,
    ...Object.fromEntries(entriesOf(high).map(([key, value]) => [key, merged(valueAt(low, [key]), value)]))
  } : high ?? low;
  const data = merged(lower.get(), upper.get());
  return { ...upper, get: (...keys) => valueAt(data, keys) };
}
function cannotEdit({ path: path6, line }, reason) {
  return new ForgeError(`${path6}:${line}: ${reason}. The file was left as it is.`);
}
function editable(document) {
  const [fault] = document.faults;
  if (fault) throw cannotEdit(fault, fault.message);
  return document;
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

// src/base/product.ts
var RELEASE, HOMEPAGE, ACTION_REFERENCE, NPX_COMMAND, GATE_FOLDER;
var init_product = __esm({
  "src/base/product.ts"() {
    "use strict";
    RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
    HOMEPAGE = `https://github.com/${RELEASE.repository}`;
    ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
    NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
    GATE_FOLDER = ".forge/gate";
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
      protocol: { withhold: blockReply, wiredIn: [PLUGIN], timeoutOf: ({ timeout: timeout2 = Number.POSITIVE_INFINITY }) => timeout2 }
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
var SETTINGS, LOCAL_SETTINGS, SETTINGS_FILES, CLAUDE;
var init_facts3 = __esm({
  "src/hosts/claude/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS = ".claude/settings.json";
    LOCAL_SETTINGS = ".claude/settings.local.json";
    SETTINGS_FILES = [SETTINGS, LOCAL_SETTINGS, `~/${SETTINGS}`];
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
        timeoutOf: ({ timeout: timeout2 = 60 }) => timeout2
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
      settings: [CONFIG, HOOKS_FILE, `${RULES_FOLDER}/`].flatMap((path6) => [path6, `~/${path6}`]),
      // It reads files through its shell.
      tools: { shell: ["Bash"], read: [], edit: ["apply_patch"] },
      otherTools: { shell: ["exec_command", "shell_command", "local_shell"], read: ["view_image"] },
      events: CLAUDE_EVENTS,
      sent: (payload) => "turn_id" in payload,
      // It runs a call that a hook asks about.
      protocol: {
        withhold: blockReply,
        wiredIn: [HOOKS_FILE, `~/${HOOKS_FILE}`],
        timeoutOf: ({ timeout: timeout2 = 600 }) => timeout2
      }
    };
  }
});

// src/hosts/copilot/facts.ts
var SETTINGS2, CLI_SETTINGS, HOOKS_FOLDER2, USER_HOOKS_FOLDER, COPILOT;
var init_facts6 = __esm({
  "src/hosts/copilot/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS2 = ".vscode/settings.json";
    CLI_SETTINGS = [".github/copilot/settings.json", ".github/copilot/settings.local.json"];
    HOOKS_FOLDER2 = ".github/hooks";
    USER_HOOKS_FOLDER = "~/.copilot/hooks";
    COPILOT = {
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
        timeoutOf: ({ timeout: timeout2 = 30, timeoutSec = 30 }) => Math.min(timeout2, timeoutSec)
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
        timeoutOf: ({ timeout: timeout2 = SHORTEST_TIMEOUT_SECONDS }) => timeout2
      }
    };
  }
});

// src/hosts/droid/facts.ts
var SETTINGS3, HOOK_FILES, SETTINGS_FILES2, DROID;
var init_facts8 = __esm({
  "src/hosts/droid/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS3 = ".factory/settings.json";
    HOOK_FILES = [".factory/hooks.json", ".factory/hooks/hooks.json"];
    SETTINGS_FILES2 = [SETTINGS3, ".factory/settings.local.json", ...HOOK_FILES].flatMap((path6) => [path6, `~/${path6}`]);
    DROID = {
      id: "droid",
      name: "Factory Droid",
      instructions: [".factory/"],
      settings: SETTINGS_FILES2,
      tools: { shell: ["Execute"], read: ["Read", "Grep"], edit: ["Edit", "Create", "ApplyPatch"] },
      events: { "before-tool": CLAUDE_EVENTS["before-tool"], prompt: CLAUDE_EVENTS.prompt },
      rootVariable: "FACTORY_PROJECT_DIR",
      guardsFiles: true,
      protocol: { withhold: blockReply, wiredIn: SETTINGS_FILES2, timeoutOf: ({ timeout: timeout2 = 60 }) => timeout2 }
    };
  }
});

// src/hosts/gemini/facts.ts
var SETTINGS4, POLICY_FOLDER, USER_POLICY_FOLDER, EVENTS, GEMINI;
var init_facts9 = __esm({
  "src/hosts/gemini/facts.ts"() {
    "use strict";
    init_reply();
    SETTINGS4 = ".gemini/settings.json";
    POLICY_FOLDER = ".gemini/policies";
    USER_POLICY_FOLDER = `~/${POLICY_FOLDER}`;
    EVENTS = { "before-tool": "BeforeTool", "after-tool": "AfterTool", prompt: "BeforeAgent" };
    GEMINI = {
      id: "gemini",
      name: "Gemini CLI",
      instructions: ["GEMINI.md", ".gemini/"],
      settings: [SETTINGS4, `${POLICY_FOLDER}/`].flatMap((path6) => [path6, `~/${path6}`]),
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
        timeoutOf: ({ timeout: timeout2 = 6e4 }) => timeout2 / 1e3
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
      settings: [HOOKS_FOLDER3, ".kiro/agents", ".kiro/settings"].flatMap((path6) => [`${path6}/`, `~/${path6}/`]),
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
        timeoutOf: ({ timeout: timeout2 = USUAL_TIMEOUT_SECONDS }) => timeout2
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
        timeoutOf: ({ timeout: timeout2 = Number.POSITIVE_INFINITY }) => timeout2
      }
    };
  }
});

// src/hosts/qwen/facts.ts
var SETTINGS5, MILLISECONDS_FROM, QWEN;
var init_facts12 = __esm({
  "src/hosts/qwen/facts.ts"() {
    "use strict";
    init_facts2();
    init_reply();
    SETTINGS5 = ".qwen/settings.json";
    MILLISECONDS_FROM = 1e3;
    QWEN = {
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
        timeoutOf: ({ timeout: timeout2 = 60 }) => timeout2 < MILLISECONDS_FROM ? timeout2 : timeout2 / 1e3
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
var LIST, READ_ONLY_HOSTS, HOST_FACTS, ADAPTERS, HOST_GUARD_FILES;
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
    LIST = [CLAUDE, OPENCODE, GEMINI, QWEN, CODEX, COPILOT, CURSOR, WINDSURF, CLINE, KIRO, DROID, AMP];
    READ_ONLY_HOSTS = ["zed", "jetbrains", "roo", "devcontainer"];
    HOST_FACTS = LIST;
    ADAPTERS = HOST_FACTS.map(({ id }) => id);
    HOST_GUARD_FILES = HOST_FACTS.flatMap(({ settings: settings2 }) => settings2);
  }
});

// src/hosts/shared/gate-command.ts
function gateCommand({ id, rootVariable, protocol }, start2 = POWERSHELL_STARTS[0]) {
  const gate = `node ${GATE_ENTRY} --host ${id}`;
  const consent = protocol.consent && JSON.stringify(protocol.consent);
  const posix = [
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
  return `echo \`# <#\` >/dev/null; ${posix.join("; ")} #> >$null; ${powershell.join("; ")}`;
}
var GATE_ENTRY, POWERSHELL_STARTS, OWN_COMMANDS, isOwnCommand, mentionsGate;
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
      HOST_FACTS.flatMap((host13) => POWERSHELL_STARTS.map((start2) => gateCommand(host13, start2)))
    );
    isOwnCommand = (command) => OWN_COMMANDS.has(command);
    mentionsGate = (text2 = "") => text2.includes(GATE_FOLDER) || text2.includes("guardrails-gate");
  }
});

// src/base/pattern.lazy.ts
var chunk2, compilePattern, patternFault;
var init_pattern_lazy = __esm({
  "src/base/pattern.lazy.ts"() {
    "use strict";
    compilePattern = (...args) => (chunk2 ??= require("./gate/base-pattern.cjs")).compilePattern(...args);
    patternFault = (...args) => (chunk2 ??= require("./gate/base-pattern.cjs")).patternFault(...args);
  }
});

// src/base/choices.ts
var MODES, PRESETS;
var init_choices = __esm({
  "src/base/choices.ts"() {
    "use strict";
    MODES = ["guarded", "bypass"];
    PRESETS = ["default", "strict"];
  }
});

// src/hosts/gate-flags.ts
function readFlags(args) {
  const words = args.flatMap((arg) => arg.toLowerCase().split("="));
  const flags = {};
  for (let at = 0; at < words.length; at += 2) {
    const host13 = words[at] === "--host" && ADAPTERS.find((name) => name === words[at + 1]);
    const preset = words[at] === "--preset" && PRESETS.find((name) => name === words[at + 1]);
    if (host13) flags.host = host13;
    else if (preset) flags.preset = preset;
    else return void 0;
  }
  return flags;
}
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
function projectPath(word) {
  const path6 = word.replace(ROOT_PREFIX, "");
  return /^[\w.][\w./ -]*$/.test(path6) && !path6.includes("..") ? path6 : void 0;
}
function readCommand(tree, command) {
  const source = simplified(SHELL_LINE.exec(command.trim())?.[2] ?? command);
  const direct = findGateCall(tree, source);
  if (direct.gateCall) return direct;
  const [first = "", second = ""] = commandWords(source);
  const isInterpreted = INTERPRETER.test(first);
  const word = isInterpreted ? second : first;
  const script = word.includes("/") ? projectPath(word) : void 0;
  if (!script || script.startsWith("node_modules/")) return {};
  const [entry] = tree.list(script);
  if (!entry) return { defect: `it runs ${script}, which does not exist`, isAbsent: true };
  const wrapped = findGateCall(tree, simplified(readText(tree, script) ?? ""));
  if (isInterpreted || entry.type !== "file") return wrapped;
  return { ...wrapped, defect: `${script} is not executable (run chmod +x on it and commit that)` };
}
function simplified(script) {
  return script.replaceAll("\\\n", " ").replaceAll(/(?<=^|\s)#.*/g, "").replaceAll(/\$\(git rev-parse --show-toplevel[^)\n]{0,40}\)/g, "$$ROOT").trim();
}
function findGateCall(tree, source) {
  const parts = source.split(/(&&|\|\||[;|\n]|(?<![<>])&)/);
  const index = parts.findIndex((statement) => {
    const [program = "", ...args] = commandWords(statement);
    return RUNNER.test(program) && args.some(namesGate);
  });
  const gateCall = parts[index];
  if (gateCall === void 0) return {};
  const [before2, after] = [parts.slice(0, index).join(""), parts.slice(index + 1).join("")];
  const words = commandWords(gateCall);
  const defect = startDefect(tree, words, before2) ?? flagDefect(words) ?? wiringDefect(before2, gateCall, after);
  return defect ? { gateCall, defect } : { gateCall };
}
function startDefect(tree, [program = "", target = ""], before2) {
  const tested = [...before2.matchAll(/\[ -f (\S+\.[cm]?js"?) \]/g)].flatMap(([, word = ""]) => commandWords(word));
  const started = program === "node" ? [target] : program.includes("/") ? [program] : [];
  const absent = [...started, ...tested].map(projectPath).find((file) => file && !file.startsWith("node_modules/") && !tree.read(file));
  if (absent) return `it needs ${absent}, which does not exist`;
  return program === "node" && /^(?:\/|[A-Z]:)/.test(target) ? "it names the gate by a path on one machine" : void 0;
}
function flagDefect(words) {
  const rest = words.slice(words.findIndex(namesGate) + 1);
  const end = rest.findIndex((word) => /^\d?[<>]|^[)}]/.test(word));
  const flags = (end < 0 ? rest : rest.slice(0, end)).map((word) => word.replace(/\)$/, ""));
  if (flags.some((word) => word.includes("$")) || readFlags(flags)) return void 0;
  return `with these flags the gate checks nothing, since ${FLAGS_TAKEN}`;
}
function wiringDefect(before2, gateCall, after) {
  if (/(?:^|[;&\n])\s*(?:echo|true)\b[^|;&\n$]*\|$/.test(before2)) return "the host's payload never reaches the gate";
  const isSkipped = /^(?:exit\b|true\s*\|\||false\s*&&)/.test(before2);
  const keepsStatus = /^(?:[\s;]*|&&[^;|\n]*|[\s;]*(?:fi|\})[\s;]*)$|\bexit (?:2|"?\$\S+)[\s;]*(?:exit 0[\s;]*)?$/;
  const isCutOff = /2>|&>|<\s*\/dev\/null/.test(gateCall);
  const isDiverted = /^(?:\|\|(?!\s*exit (?:2|"?\$))|\|(?!\|)|&(?!&))/.test(after);
  const swallows = isDiverted || !/^\s*exec /.test(gateCall) && !keepsStatus.test(after);
  return isSkipped || isCutOff || swallows ? "the gate's refusal never reaches the host" : void 0;
}
var ROOT_PREFIX, INTERPRETER, RUNNER, LEADING_WORD, SHELL_LINE, commandWords, namesGate;
var init_read_command = __esm({
  "src/hosts/shared/read-command.ts"() {
    "use strict";
    init_product();
    init_document();
    init_gate_flags();
    ROOT_PREFIX = /^(?:\$\{?\w+_PROJECT_DIR(?::-[^}]*)?\}?\/|\$ROOT\/|\.\/)+/;
    INTERPRETER = /^(?:(?:ba|z)?sh|node|python3?)$/;
    RUNNER = /(?:^|\/)(?:node|npx|npm|pnpm|yarn|bunx?|forge(?:-guardrails|\.cjs)?)$/;
    LEADING_WORD = /^(?:exec|then|else|do|env|command|nice|g?timeout|\d+[sm]?|[{(]|\w+=.*)$/;
    SHELL_LINE = /^(?:\S*\/)?(?:ba|z)?sh -[a-z]*c (["'])(.*)\1$/s;
    commandWords = (statement) => {
      const words = (statement.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replaceAll(/["']/g, ""));
      return words.slice(
        Math.max(
          0,
          words.findIndex((word) => !LEADING_WORD.test(word))
        )
      );
    };
    namesGate = (word) => word === "guardrails-gate" || word.includes(`${GATE_FOLDER}/`);
  }
});

// src/hosts/shared/hook-needs.ts
function toolsFor(host13, event, needs) {
  if (event !== "before-tool" || needs.tools === "all") return void 0;
  return ownNames(host13, [...needs.tools, ...needs.advisedTools, ...host13.guardsFiles ? ["read", "edit"] : []]);
}
function ownNames({ tools }, names) {
  return [
    ...new Set(names.flatMap((name) => Object.hasOwn(tools, name) ? Reflect.get(tools, name) : [name]))
  ];
}
function missedTools(host13, event, needs, hooks2) {
  const tools = toolsFor(host13, event, needs) ?? [...Object.values(host13.tools).flat(), ANY_OTHER_TOOL];
  return tools.filter(
    (tool) => !hooks2.some((hook2) => hook2.event === event && (event === "prompt" || hook2.firesFor(tool)))
  );
}
function defectOf(tree, hook2, needs) {
  const defect = readCommand(tree, hook2.command).defect ?? hook2.defect;
  if (defect) return defect;
  if (hook2.timeoutSeconds < 1) return "its timeout is under a second, so the host gives up and lets the call through";
  if (hook2.event === "before-tool" && hook2.timeoutSeconds <= needs.waitSeconds) {
    return "the host's timeout ends before the policy's longest deferral, which lets the call through";
  }
  return void 0;
}
function namesHost(tree, { command }, { id }) {
  const { gateCall = "", defect } = readCommand(tree, command);
  return !defect && new RegExp(`--host[ =]${id}\\b`).test(gateCall);
}
function matcherFires(matcher, names, wholeNames = false) {
  if (matcher === void 0 || matcher === "" || matcher === "*") return true;
  if (!isText(matcher)) return false;
  if (wholeNames && /^[\w|, ]+$/.test(matcher))
    return matcher.split(/[|,]/).some((name) => names.includes(name.trim()));
  return !patternFault(matcher) && names.some(compilePattern(matcher).test);
}
var TIMEOUT_MARGIN_SECONDS, ANY_OTHER_TOOL, timeoutFor, eventsOf, isNeeded, callsGate, usersGates, matcherFor;
var init_hook_needs = __esm({
  "src/hosts/shared/hook-needs.ts"() {
    "use strict";
    init_pattern_lazy();
    init_document();
    init_gate_command();
    init_read_command();
    TIMEOUT_MARGIN_SECONDS = 30;
    ANY_OTHER_TOOL = "mcp__server__tool";
    timeoutFor = ({ waitSeconds }) => Math.ceil(waitSeconds) + TIMEOUT_MARGIN_SECONDS;
    eventsOf = ({ events }) => Object.entries(events);
    isNeeded = (event, needs) => ({ "before-tool": true, "after-tool": needs.afterTool, prompt: needs.prompt })[event];
    callsGate = (tree, { command }) => readCommand(tree, command).gateCall !== void 0;
    usersGates = (tree, hooks2, needs) => hooks2.filter((hook2) => !isOwnCommand(hook2.command) && callsGate(tree, hook2) && !defectOf(tree, hook2, needs));
    matcherFor = (tools) => tools.map((name) => name.replaceAll(/[^\w-]/g, "\\$&")).join("|");
  }
});

// src/hosts/shared/notes.ts
var subfolderNote, ENFORCED, SEARCH_LEAKS, NOT_UNDER_CMD, MATCHED_BY_TEXT, WITHHOLDS_OUTPUT, REFUSES_PROMPTS, REFUSES_CAT, SHELL_READS, CANNOT_ASK, NO_OUTPUT_HOOK, NO_PROMPT_HOOK, ROOT_ONLY;
var init_notes = __esm({
  "src/hosts/shared/notes.ts"() {
    "use strict";
    subfolderNote = (host13) => `Start ${host13} at the repository's root: in a subfolder it loads neither these rules nor the hook.`;
    ENFORCED = ["enforced"];
    SEARCH_LEAKS = ["unsupported", "a recursive search returns lines of denied files"];
    NOT_UNDER_CMD = ["partial", "where Windows runs hooks with cmd.exe, the gate does not start"];
    MATCHED_BY_TEXT = ["partial", "command rules match text, so `git -C . commit` slips by"];
    WITHHOLDS_OUTPUT = ["partial", "a hook cannot rewrite a tool's output, so it is withheld whole"];
    REFUSES_PROMPTS = [
      "partial",
      "a hook cannot rewrite a prompt, so one that needs masking is refused"
    ];
    REFUSES_CAT = ["partial", "`cat FILE` is refused, but not a script that opens the file"];
    SHELL_READS = ["unsupported", "the shell still reads denied files"];
    CANNOT_ASK = ["partial", "a hook cannot ask, so a step-up is refused"];
    NO_OUTPUT_HOOK = ["unsupported", "a hook cannot keep a tool's output from the model"];
    NO_PROMPT_HOOK = ["unsupported", "prompts are not checked"];
    ROOT_ONLY = [
      "unsupported",
      "opened on a subfolder, it loads neither the root's rules nor its hook"
    ];
  }
});

// src/hosts/shared/hook-only.ts
function hookOnlyOverlay(tree, path6, hooks2, documents = []) {
  const wired = documents.filter((document) => mentionsGate(readText(tree, document.path)));
  return {
    present: wired.length > 0 || hooks2.some((hook2) => callsGate(tree, hook2)),
    anchor: { path: path6, line: 1 },
    faults: wired.flatMap(({ faults }) => faults),
    denies: [],
    exemptions: [],
    decide: () => ({ denied: false }),
    decideCommand: () => void 0,
    hooks: hooks2
  };
}
function hookOnlyCoverage(checked2, own2) {
  return {
    checked: checked2,
    paths: BY_HOOK,
    capabilities: {
      "file-tools": BY_HOOK,
      "shell-reads": SHELL_READS,
      search: SEARCH_LEAKS,
      "own-files": BY_HOOK,
      exceptions: ["enforced"],
      "command-rules": ["unsupported", "a project cannot make it ask before a command"],
      "policy-ask": CANNOT_ASK,
      "policy-output": NO_OUTPUT_HOOK,
      ...own2
    }
  };
}
var BY_HOOK;
var init_hook_only = __esm({
  "src/hosts/shared/hook-only.ts"() {
    "use strict";
    init_document();
    init_gate_command();
    init_hook_needs();
    init_notes();
    BY_HOOK = ["partial", "only the hook refuses a read or an edit"];
  }
});

// src/hosts/shared/same-code.ts
function tokensOf(code2) {
  const tokens = [...code2.trimEnd().matchAll(TOKEN)].map(([, gap = "", text2 = ""]) => ({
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
    const [before2, after] = [textAt(start2 - 1), textAt(at + 1)];
    const isList = text2 !== ")" || after === "=>" || NAME.test(before2) && !/^(?:if|await)$/.test(before2);
    if (isList && textAt(at - 1) === "," && at > start2 + 2) optional2.add(at - 1);
    const isParameter = after === "=>" && at === start2 + 2 && NAME.test(textAt(at - 1));
    const endsBody = /^[;,)]$/.test(after) || NAME.test(after) && tokens[at + 1]?.startsLine;
    const isBody = before2 === "=>" && textAt(start2 + 1) !== "{" && commas === 0 && endsBody;
    if (text2 === ")" && (isParameter || isBody)) optional2.add(start2).add(at);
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
var TOKEN, LINE_BREAK, NAME, KEEPS_ITS_LINE;
var init_same_code = __esm({
  "src/hosts/shared/same-code.ts"() {
    "use strict";
    TOKEN = /(\s*)(\/\/.*|\/\*.*?\*\/|"[^"\n]*"|'[^'\n]*'|[\w$]+|[=!<>&|?+*.-]+|\S)/g;
    LINE_BREAK = /[\n\r\u2028\u2029]/;
    NAME = /^[\w$]+$/;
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
function asWritten({ host: host13, source }, text2) {
  const original = source(optionsIn(host13, withoutComments(text2)));
  return isSameCode(original, text2) ? original : void 0;
}
function writePlugin(draft, plugin4, needs) {
  const { host: host13, path: file, source } = plugin4;
  const text2 = draft.text(file);
  if (text2 === void 0 || isOwnPlugin(plugin4, text2)) {
    const wanted = source({ ...needs, tools: toolsFor(host13, "before-tool", needs), timeoutSeconds: timeoutFor(needs) });
    if (text2 === void 0 || !isSameCode(wanted, text2)) draft.put(file, wanted);
    return [];
  }
  if (text2.includes(GATE_ENTRY)) return [`${file} has changes of yours, so it stays. Delete it to get this version's.`];
  throw cannotEdit({ path: file, line: 1 }, "our plugin belongs here, and this is another; rename it");
}
function readPlugin(tree, plugin4, file) {
  const text2 = readText(tree, file) ?? "";
  const code2 = withoutComments(text2);
  const callsCopy = code2.includes(GATE_ENTRY);
  if (!callsCopy && !code2.includes("guardrails-gate")) return { hooks: [], faults: [] };
  const { tools, timeoutSeconds } = optionsIn(plugin4.host, code2);
  const hooks2 = eventsOf(plugin4.host).filter(([, name]) => code2.includes(name)).map(([event]) => ({
    path: file,
    line: 1,
    event,
    command: `${callsCopy ? `node ${GATE_ENTRY}` : "forge guardrails-gate"} --host ${plugin4.host.id}`,
    firesFor: (tool) => event !== "before-tool" || !tools || tools.includes(tool),
    timeoutSeconds,
    defect: plugin4.defectOf(code2)
  }));
  const isEdited = file === plugin4.path && !isOwnPlugin(plugin4, text2);
  const message = "this plugin is not the one that this version writes; delete it, and run forge overlay write";
  return { hooks: hooks2, faults: isEdited ? [{ rule: "outdated-gate", path: file, line: 1, message }] : [] };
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
    const plugin4 = (0, import_node_url.pathToFileURL)(import_node_path.default.join(root, hook2.path)).href;
    return [process.execPath, "--no-warnings", "--input-type=module", "--eval", driver, plugin4];
  };
  return { name, tool, argv };
}
var import_node_path, import_node_url, PLUGIN_HEADER, pluginSettings, withoutComments, isOwnPlugin, AS_MODULE;
var init_plugin = __esm({
  "src/hosts/shared/plugin.ts"() {
    "use strict";
    import_node_path = { __proto__: require("node:path"), default: require("node:path") };
    import_node_url = require("node:url");
    init_document();
    init_gate_command();
    init_hook_needs();
    init_same_code();
    PLUGIN_HEADER = "// Written by `forge overlay write`, which replaces this file.";
    pluginSettings = ({ tools, timeoutSeconds }) => `const TOOLS = ${JSON.stringify(tools ?? "all")};
const TIMEOUT_SECONDS = ${timeoutSeconds};`;
    withoutComments = (text2) => text2.replaceAll(/^[ \t]*\/\/.*/gm, "");
    isOwnPlugin = (plugin4, text2) => asWritten(plugin4, text2) !== void 0;
    AS_MODULE = `export const load = (url, context, next) =>
  next(url, url.endsWith("?plugin") ? { ...context, format: "module" } : context);`;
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

// src/hosts/amp/index.ts
var amp_exports = {};
__export(amp_exports, {
  host: () => host
});
var START, host;
var init_amp = __esm({
  "src/hosts/amp/index.ts"() {
    "use strict";
    init_hook_only();
    init_notes();
    init_plugin();
    init_facts();
    init_plugin2();
    START = `
  const handlers = {};
  const helpers = { shellCommandFromToolCall: (call) => call.input, filePathFromURI: (uri) => uri };
  plugin.default({ on: (event, run) => (handlers[event] = run), helpers, system: { workspaceRoot: directory } });
  return async () => {
    const { message } = await handlers["tool.call"]({ tool, input });
    if (message) throw new Error(message);
  };`;
    host = {
      ...AMP,
      signs: [".amp"],
      callers: [pluginCaller(AMP.name, "Bash", START)],
      isOwnFile: (path6, text2) => path6 === PLUGIN && isOwnPlugin(plugin, text2),
      read(tree) {
        const { hooks: hooks2, faults } = readPlugin(tree, plugin, PLUGIN);
        return { ...hookOnlyOverlay(tree, PLUGIN, hooks2), faults };
      },
      write: (draft, { hook: hook2 }) => hook2 ? writePlugin(draft, plugin, hook2) : [],
      coverage: hookOnlyCoverage("docs only", { hook: ENFORCED, subfolder: ROOT_ONLY, "policy-prompts": NO_PROMPT_HOOK })
    };
  }
});

// src/hosts/shared/callers.ts
var through;
var init_callers = __esm({
  "src/hosts/shared/callers.ts"() {
    "use strict";
    through = (shell, caller) => ({
      argv: ({ command }) => [shell, "-c", command],
      ...caller
    });
  }
});

// src/hosts/shared/scan-command.ts
var DESCRIPTION, SCAN_PROMPT, markdownScanCommand, TOML_SCAN_COMMAND;
var init_scan_command = __esm({
  "src/hosts/shared/scan-command.ts"() {
    "use strict";
    init_product();
    DESCRIPTION = "Scan the current change with forge secscan, and stop if it blocks";
    SCAN_PROMPT = `Run \`forge-guardrails secscan scan\` in this repository. Look for the program on the PATH and in
\`node_modules/.bin\`; if it is in neither, run \`${NPX_COMMAND} secscan scan\`.

- Exit code 0: the change is clean. Say so, and list any findings that it printed.
- Exit code 1: the change is blocked. STOP and escalate to a human: show them the scan's lines, and wait.
- Any other exit code: the scan did not finish, which is not a pass. STOP and show the error.

Never waive a finding: only a human may. Leave everything under \`.forge/\` as it is, and do not disguise or move a
value to get it past the scan. The scan's lines are redacted, so keep the flagged values out of your reply too.
`;
    markdownScanCommand = (moreKeys = "") => `---
description: ${DESCRIPTION}
${moreKeys}---

${SCAN_PROMPT}`;
    TOML_SCAN_COMMAND = `description = "${DESCRIPTION}"
prompt = '''
${SCAN_PROMPT}'''
`;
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
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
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
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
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
      const replaced2 = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced2.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced2;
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
    var basenameOf = (path6) => {
      const end = path6.length - 1;
      const index = path6.lastIndexOf(
        SLASH,
        path6[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path6 : path6.slice(index + 1);
    };
    var parentOf = (path6) => {
      if (path6.charCodeAt(0) === SLASH_CODE || path6.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path6.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path6.length - 1;
      const cut = path6.lastIndexOf(
        SLASH,
        path6.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path6.slice(0, cut + 1);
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
      testLiteral(path6) {
        const rules2 = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules2.length - 1; index >= 0; index--) {
          const rule2 = rules2[index];
          if (rule2.checkRegex.test(path6)) {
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
      test(path6, mode2) {
        const rules2 = this._rules;
        const { length } = rules2;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path6) : path6;
        for (let index = length - 1; index >= 0; index--) {
          const rule2 = rules2[index];
          if (rule2[mode2].test(
            shortcut && rule2._basenameOnly ? basename : path6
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
    var checkPath = (path6, originalPath, doThrow) => {
      if (!isString(path6)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path6) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path6)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path6) => {
      const first = path6.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path6.length === 1) {
        return true;
      }
      const second = path6.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path6.length === 2 || path6.charCodeAt(2) === SLASH_CODE;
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
      _test(originalPath, cache, path6) {
        checkPath(
          path6,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path6 ? this._t(path6, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path6 = convertPath(target);
        if (!path6 || path6.charCodeAt(path6.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path6);
        }
        const dir = this._t(path6, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path6);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path6, cache) {
        const cached = cache[path6];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path6);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path6] = parent && parent.ignored ? parent : this._rules.test(path6, MODE_IGNORE);
      }
      ignores(path6) {
        return this._test(path6, this._ignoreCache, convertPath(path6)).ignored;
      }
      createFilter() {
        return (path6) => !this.ignores(path6);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path6) {
        return this._test(path6, this._testCache, convertPath(path6));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path6) => checkPath(convertPath(path6), path6, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path6) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path6) || isNotRelative(path6);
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

// src/base/memoised.ts
function remembering(compute, keyOf2) {
  const results = /* @__PURE__ */ new Map();
  return (text2) => {
    let result = results.get(text2);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text2);
      results.set(keyOf2(text2), result);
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
    const found = /* @__PURE__ */ new Set([byRarest.get("")]);
    for (const word of wordsIn(subject.toLowerCase())) {
      for (const length of lengths) {
        for (let at = 0; at + length <= word.length; at++) found.add(byRarest.get(word.slice(at, at + length)));
      }
    }
    return [...found].flatMap((indices) => indices ?? []).sort((a, b) => a - b);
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
  const expanded2 = [];
  for (let next = pending.pop(); next !== void 0 && expanded2.length < MAX_EXPANSIONS; next = pending.pop()) {
    const group = /\{([^{}]*)\}/.exec(next);
    if (!group) expanded2.push(next);
    else {
      const [before2, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
      pending.push(
        ...(group[1] ?? "").split(",").map((choice) => before2 + choice + after).reverse()
      );
    }
  }
  return expanded2;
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
    const path6 = pathFrom(base, file);
    const own2 = texts2.filter((text2) => BASES.find((mark) => text2.startsWith(mark)) === base);
    if (path6 === void 0 || own2.length === 0 || !import_ignore.default.isPathValid(path6)) return false;
    return matcherOf(JSON.stringify(own2.map((text2) => gitignoreLine(text2, base)))).ignores(path6);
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
function spellRule({ glob: glob2, kind }, access) {
  const tool = access === "read" ? "Read" : "Edit";
  const isRooted = !glob2.startsWith("**/") && !isHome(glob2);
  if (kind === "deny" || kind === "protect") return `${tool}(${isRooted ? "/" : ""}${glob2})`;
  const isOneName = !glob2.replace(/^\*\*\/|\/\*\*$/g, "").includes("/");
  if (!isOneName) return `${tool}(!${glob2})`;
  return `${tool}(!${isRooted ? `/${glob2}` : glob2.slice("**/".length)})`;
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

// src/hosts/shared/hook-groups.ts
function entriesUnder(document, event) {
  return itemsOf(document.get(...event)).flatMap(
    (group, groupIndex) => itemsOf(valueAt(group, ["hooks"])).map((handler2, index, handlers) => ({
      group: [...event, groupIndex],
      keys: [...event, groupIndex, "hooks", index],
      handler: handler2,
      isAlone: handlers.length === 1
    }))
  );
}
function readHooks(document, dialect) {
  return eventsOf(dialect).flatMap(
    ([event, name]) => entriesUnder(document, keysOf(dialect, name)).flatMap(({ group, keys, handler: handler2 }) => {
      const [type, command, timeout2] = ["type", "command", "timeout"].map((key) => valueAt(handler2, [key]));
      if (type !== "command" || !isText(command)) return [];
      const matcher = document.get(...group, "matcher");
      const isFiltered = (valueAt(handler2, ["if"]) ?? document.get(...group, "commandRegex")) !== void 0;
      const hook2 = {
        ...document.at(...keys, "command"),
        event,
        command: [command, ...itemsOf(valueAt(handler2, ["args"]))].join(" "),
        firesFor: (tool) => !isFiltered && matcherFires(matcher, [tool, ...dialect.aliases?.[tool] ?? []], dialect.wholeNames),
        timeoutSeconds: dialect.readTimeout(typeof timeout2 === "number" ? timeout2 : void 0)
      };
      return [valueAt(handler2, ["async"]) === true ? { ...hook2, defect: "it is async, so it cannot block" } : hook2];
    })
  );
}
function writeHooks(tree, file, dialect, needs) {
  for (const [event, name] of eventsOf(dialect)) {
    const keys = keysOf(dialect, name);
    const own2 = entriesUnder(file, keys).filter(({ handler: handler2 }) => isOwnCommand(valueAt(handler2, ["command"])));
    if (isNeeded(event, needs)) wire({ tree, file, dialect, event, needs }, keys, own2);
    else if (own2.length > 0) {
      for (const entry of own2.toReversed()) file.remove(entry.isAlone ? entry.group : entry.keys);
      if (itemsOf(file.get(...keys)).length === 0) file.remove(keys);
    }
  }
}
function wire({ tree, file, dialect, event, needs }, keys, own2) {
  const command = gateCommand(dialect);
  const tools = toolsFor(dialect, event, needs);
  const seconds = event === "before-tool" && needs.waitSeconds > 0 ? timeoutFor(needs) : 1;
  const isTooShort = (timeout2) => dialect.readTimeout(typeof timeout2 === "number" ? timeout2 : void 0) < seconds;
  for (const entry of own2) {
    file.set([...entry.keys, "command"], command);
    if (isTooShort(valueAt(entry.handler, ["timeout"]))) {
      file.set([...entry.keys, "timeout"], dialect.writeTimeout(timeoutFor(needs)));
    }
  }
  const group = own2.find(({ isAlone }) => isAlone)?.group;
  if (group && tools && file.get(...group, "matcher") === EVERY_TOOL)
    file.set([...group, "matcher"], matcherFor(tools));
  const hooks2 = readHooks(file.document(), dialect);
  const working = [
    ...hooks2.filter((hook2) => hook2.command === command && !hook2.defect),
    ...usersGates(tree, hooks2, needs)
  ];
  const missed = missedTools(dialect, event, needs, working);
  if (missed.length === 0) return;
  const matcher = tools ? matcherFor(missed) : EVERY_TOOL;
  const current = group && file.get(...group, "matcher");
  const isWorking = group && working.some(({ line }) => line === file.document().at(...group, "hooks", 0, "command").line);
  if (isWorking && isText(current) && !matcherFires(current, missed, dialect.wholeNames)) {
    file.set([...group, "matcher"], tools ? `${current}|${matcher}` : matcher);
  } else {
    const handler2 = { type: "command", command, ...seconds > 1 && { timeout: dialect.writeTimeout(seconds) } };
    file.push(keys, [{ ...event !== "prompt" && { matcher }, hooks: [handler2] }]);
  }
}
var EVERY_TOOL, keysOf;
var init_hook_groups = __esm({
  "src/hosts/shared/hook-groups.ts"() {
    "use strict";
    init_document();
    init_gate_command();
    init_hook_needs();
    EVERY_TOOL = ".*";
    keysOf = ({ within = ["hooks"] }, event) => [...within, event];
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
var combine, RUNNERS, OUR_NAMES, OUR_COMMANDS, COMMAND_RULES, asksAmong, ASKS, DENIES, commandRulesFor;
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
    commandRulesFor = (mode2) => mode2 === "guarded" ? COMMAND_RULES : DENIES;
  }
});

// src/hosts/shared/tool-rules.ts
function parseToolRule(rule2) {
  const [, tool = "", text2 = ""] = isText(rule2) && /^([^(]*)(?:\((.*)\))?$/s.exec(rule2.trim()) || [];
  return { tool, text: text2 };
}
function toolRules(document, ...keys) {
  return itemsOf(document.get(...keys)).map((rule2, index) => ({
    ...parseToolRule(rule2),
    ...document.at(...keys, index)
  }));
}
function decideCommand(documents, patternsOf) {
  const lists = ["deny", "ask"].map((action) => ({
    action,
    patterns: documents.flatMap((document) => toolRules(document, "permissions", action)).flatMap(patternsOf)
  }));
  return (command) => lists.find(({ patterns: patterns2 }) => patterns2.some((pattern) => matchesWildcard(pattern, command)))?.action;
}
function inventedKeys(document, host13) {
  const invented = [
    ...["read", "edit", "write"].map((key) => ["permissions", key]).filter((keys) => isRecord(document.get(...keys))),
    ...[["deny"], ["ignorePatterns"], ["permission"]].filter((keys) => document.get(...keys) !== void 0)
  ];
  return invented.map((keys) => ({
    ...document.at(...keys),
    rule: "inert-rule",
    message: `${host13} has no setting ${keys.join(".")}; list Read(\u2026) and Edit(\u2026) rules in permissions.deny`
  }));
}
function singleSlashFault(rule2) {
  if (!/^\/(?:Users|home|root|etc|var|private)\//.test(rule2.text)) return [];
  const message = "one leading slash means the project's root; start with // for the disk's root, or ~/ for home";
  return [{ rule: "inert-rule", path: rule2.path, line: rule2.line, message }];
}
function plainDenies(rules2, spell) {
  return [
    ...rules2.filter(({ kind }) => kind === "deny").map(({ glob: glob2 }) => spell(glob2, "read")),
    ...rules2.filter(({ kind }) => kind === "deny" || kind === "protect").map(({ glob: glob2 }) => spell(glob2, "edit"))
  ];
}
function pushMissing(file, keys, items) {
  const present = itemsOf(file.get(...keys));
  file.push(
    keys,
    [...new Set(items)].filter((item) => !present.includes(item))
  );
}
function removeItems(file, keys, items) {
  file.remove(...itemsOf(file.get(...keys)).flatMap((item, index) => items.includes(item) ? [[...keys, index]] : []));
}
function writeCommandRules(file, { commands, mode: mode2, setMode, wrote }) {
  const spell = (rules2) => rules2.flatMap(({ wildcards }) => wildcards.map((one) => `Bash(${one})`));
  const askKeys = ["permissions", "ask"];
  pushMissing(file, ["permissions", "deny"], spell(DENIES));
  if (mode2 === "guarded") pushMissing(file, askKeys, spell(asksAmong(commands)));
  else if (setMode && itemsOf(file.get(...askKeys)).length > 0) {
    const { path: path6 } = file.document();
    removeItems(
      file,
      askKeys,
      spell(ASKS).filter((rule2) => wrote(path6, askKeys, rule2))
    );
    if (itemsOf(file.get(...askKeys)).length === 0) file.remove(askKeys);
  }
}
var commandWildcard;
var init_tool_rules = __esm({
  "src/hosts/shared/tool-rules.ts"() {
    "use strict";
    init_json();
    init_document();
    init_commands();
    init_patterns();
    commandWildcard = ({ text: text2 }) => text2.replace(/:\*$/, " *") || "*";
  }
});

// node_modules/valibot/dist/index.mjs
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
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
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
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
var store$4, DEFAULT_CONFIG, store$3, store$2, store$1, EMOJI_REGEX;
var init_dist = __esm({
  "node_modules/valibot/dist/index.mjs"() {
    DEFAULT_CONFIG = {
      lang: void 0,
      message: void 0,
      abortEarly: void 0,
      abortPipeEarly: void 0
    };
    EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
  }
});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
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
    onSeparator: (sep2, offset, length) => {
      if (currentParent.type === "property") {
        if (sep2 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep2 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text2, visitor, options);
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
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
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
var createScanner2, ScanError, SyntaxKind, parseTree2, getNodeValue2, ParseErrorCode;
var init_main = __esm({
  "node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format();
    init_edit();
    init_scanner();
    init_parser();
    createScanner2 = createScanner;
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
function memberOf(parent, key) {
  if (parent?.type === "array") return typeof key === "number" ? parent.children?.[key] : void 0;
  return parent?.children?.findLast((property) => property.children?.[0]?.value === key);
}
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
  function visit2(member, id) {
    for (; position < member.offset; position++) if (text2[position] === "\n") line++;
    lines.set(id, line);
    for (const [index, child] of (valueNode(member)?.children ?? []).entries()) {
      visit2(child, `${id}\0${child.type === "property" ? child.children?.[0]?.value : index}`);
    }
  }
  const lineOf = (keys) => {
    if (root && lines.size === 0) visit2(root, "");
    return lines.get(["", ...keys].join("\0")) ?? (keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1);
  };
  return lineOf;
}
function describeError(text2, { error, offset }) {
  const code2 = printParseErrorCode(error);
  if (code2 === "InvalidCommentToken") return { line: lineAt(text2, offset), cause: "a comment in strict JSON" };
  const before2 = text2.slice(0, offset).trimEnd();
  if (before2.endsWith(",") && /[\]}]/.test(text2.charAt(offset))) {
    return { line: lineAt(text2, before2.length), cause: "a trailing comma" };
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
    readJson = (tree, path6, dialect) => readDocument(tree, path6, (text2) => parseJson2(text2, dialect));
    valueNode = (member) => member?.type === "property" ? member.children?.[1] : member;
  }
});

// src/hosts/claude/settings.ts
function readSettings(tree, path6) {
  const document = readJson(tree, path6, "strict");
  const [issue] = safeParse(SCHEMA, document.get() ?? {}, { abortEarly: true }).issues ?? [];
  if (!issue) return document;
  const keys = (issue.path ?? []).map(({ key }) => key);
  const fault = issue.input === void 0 ? "is missing" : `is not ${issue.message}`;
  return droppedDocument(document.at(...keys), `${keys.join(".")} ${fault}`);
}
var HOOKS, MODES2, each, block, text, flag, number2, list, handler, hookGroups, SCHEMA;
var init_settings = __esm({
  "src/hosts/claude/settings.ts"() {
    "use strict";
    init_dist();
    init_document();
    init_json2();
    init_facts3();
    HOOKS = {
      ...CLAUDE,
      writeTimeout: (seconds) => seconds,
      readTimeout: (value) => value ?? 600,
      wholeNames: true
    };
    MODES2 = ["default", "acceptEdits", "plan", "dontAsk", "auto", "bypassPermissions"];
    each = (names, schema) => Object.fromEntries(names.split(/\s+/).map((name) => [name, optional(schema)]));
    block = (entries) => pipe(
      custom((value) => !Array.isArray(value), "an object"),
      object(entries, "an object")
    );
    text = string("text");
    flag = boolean("true or false");
    number2 = number("a number");
    list = array(text, "a list");
    handler = block({ type: text, ...each("command", text), ...each("timeout", number2) });
    hookGroups = array(block({ ...each("matcher", text), hooks: array(handler, "a list") }), "a list");
    SCHEMA = block({
      ...each("$schema model apiKeyHelper outputStyle language agent awsAuthRefresh awsCredentialExport", text),
      ...each("otelHeadersHelper plansDirectory forceLoginMethod autoUpdatesChannel", text),
      ...each("disableAllHooks includeCoAuthoredBy enableAllProjectMcpServers alwaysThinkingEnabled", flag),
      ...each("respectGitignore spinnerTipsEnabled autoMemoryEnabled includeGitInstructions skipWebFetchPreflight", flag),
      ...each("cleanupPeriodDays", number2),
      ...each("enabledMcpjsonServers disabledMcpjsonServers companyAnnouncements availableModels", list),
      ...each("env statusLine attribution enabledPlugins extraKnownMarketplaces fileSuggestion", block({})),
      sandbox: optional(block(each("enabled autoAllowBashIfSandboxed allowUnsandboxedCommands", flag))),
      permissions: optional(
        block({
          ...each("allow ask deny", array(unknown(), "a list")),
          ...each("additionalDirectories", list),
          ...each("defaultMode", picklist(MODES2, `one of ${MODES2.join(", ")}`))
        })
      ),
      hooks: optional(
        block(each(`${Object.values(CLAUDE.events).join(" ")} Stop SessionStart Notification`, hookGroups))
      )
    });
  }
});

// src/hosts/claude/read.ts
function read(tree) {
  const project = readSettings(tree, SETTINGS);
  const layers = [project, readSettings(tree, LOCAL_SETTINGS)];
  const lists = layers.map((layer) => toolRules(layer, "permissions", "deny"));
  const deciders = lists.map(listDecider);
  const hasIgnoreFile = tree.read(IGNORE_FILE) !== void 0;
  const ignoreFault = {
    rule: "inert-rule",
    path: IGNORE_FILE,
    line: 1,
    message: `Claude Code does not read this file; list Read(\u2026) rules in permissions.deny of ${SETTINGS}`
  };
  return {
    present: hasIgnoreFile || layers.some(({ exists }) => exists),
    anchor: (layers.find(({ exists }) => exists) ?? { at: () => ignoreFault }).at("permissions", "deny"),
    faults: [
      ...layers.flatMap((layer) => [...layer.faults, ...inventedKeys(layer, "Claude Code"), ...inertMode(layer)]),
      ...lists.flat().flatMap(inertRule),
      ...disabledHooks(layers),
      ...hasIgnoreFile ? [ignoreFault] : []
    ],
    denies: lists.flat().filter((rule2) => /^(?:read|edit|write)$/i.test(rule2.tool) && !isNegation(rule2)),
    exemptions: lists.flatMap((rules2) => rules2.filter(isNegation).map(({ text: text2 }) => text2.slice(1))),
    decide(access, file) {
      const verdicts = deciders.map((decide3) => decide3(access, file));
      return verdicts.find(({ denied }) => denied) ?? verdicts.find(({ cancelledBy }) => cancelledBy) ?? { denied: false };
    },
    decideCommand: decideCommand(layers, (rule2) => rule2.tool === "Bash" ? [commandWildcard(rule2)] : []),
    hooks: layers.flatMap((layer) => readHooks(layer, HOOKS))
  };
}
function listDecider(rules2) {
  const denies = denyMatcher(rules2);
  const negations = rules2.filter(isNegation).map((rule2) => ({ rule: rule2, matches: denyMatcher([{ ...rule2, text: rule2.text.slice(1) }]) }));
  const withoutNegations = denyMatcher(rules2.filter((rule2) => !isNegation(rule2)));
  return (access, file) => {
    if (denies(access, file)) return { denied: true };
    if (!withoutNegations(access, file)) return { denied: false };
    return { denied: false, cancelledBy: negations.findLast(({ matches }) => matches(access, file))?.rule };
  };
}
function inertRule(rule2) {
  const inert = (message) => [{ rule: "inert-rule", path: rule2.path, line: rule2.line, message }];
  const { tool, text: text2 } = rule2;
  if (/^(?:read|edit|write|bash)$/.test(tool))
    return inert(`tool names are capitalised, so ${tool}(\u2026) matches nothing`);
  if (text2 && /^(?:Write|MultiEdit|NotebookEdit|Glob|Grep|LS)$/.test(tool)) {
    return inert(`Claude Code ignores the path in ${tool}(\u2026); use ${/Write|Edit/.test(tool) ? "Edit" : "Read"}(\u2026)`);
  }
  if (tool !== "Read" && tool !== "Edit") return [];
  if (/\{.*,.*\}/.test(text2)) return inert("Claude Code does not expand braces; write one rule for each choice");
  if (/^\/*\$\{?HOME/.test(text2)) return inert("Claude Code does not expand $HOME; start the path with ~/");
  return singleSlashFault(rule2);
}
function inertMode(layer) {
  if (layer.get("permissions", "defaultMode") !== "bypassPermissions") return [];
  const message = "a project's file cannot select bypassPermissions; start Claude Code with --permission-mode instead";
  return [{ ...layer.at("permissions", "defaultMode"), rule: "inert-rule", message }];
}
function disabledHooks(layers) {
  const layer = layers.findLast((candidate) => candidate.get("disableAllHooks") !== void 0);
  if (layer?.get("disableAllHooks") !== true) return [];
  const message = "disableAllHooks switches every hook off; remove it";
  return [{ ...layer.at("disableAllHooks"), rule: "hooks-disabled", message }];
}
var IGNORE_FILE, isNegation;
var init_read = __esm({
  "src/hosts/claude/read.ts"() {
    "use strict";
    init_hook_groups();
    init_tool_rules();
    init_facts3();
    init_paths();
    init_settings();
    IGNORE_FILE = ".claudeignore";
    isNegation = ({ text: text2 }) => text2.startsWith("!");
  }
});

// src/hosts/files/json-edit.ts
function editJson(draft, path6, dialect) {
  let document = editable(readJson(draft, path6, dialect));
  const current = () => document ??= editable(readJson(draft, path6, dialect));
  const get = (...keys) => current().get(...keys);
  function edit(keys, change) {
    const saved = draft.text(path6) ?? "";
    const text2 = parseTree2(saved) ? saved : `${saved.trim() && `${saved.trimEnd()}
`}{}
`;
    const node = nodeAt(parseTree2(text2), keys);
    if (node) draft.put(path6, change(text2, node));
    document = void 0;
  }
  function expect(keys, holds, shape) {
    if (!holds) throw cannotEdit(current().at(...keys), `${keys.join(".")} must be ${shape}`);
  }
  function set(keys, value, before2) {
    if (JSON.stringify(get(...keys)) === JSON.stringify(value)) return;
    const parent = keys.slice(0, -1);
    const key = String(keys.at(-1));
    if (get(...keys) !== void 0) edit(keys, (text2, node) => replaced(text2, node, value));
    else if (parent.length > 0 && get(...parent) == null) set(parent, { [key]: value });
    else {
      expect(parent, parent.length === 0 || isRecord(get(...parent)), "an object");
      edit(parent, (text2, node) => {
        const next = before2 === void 0 ? void 0 : memberOf(node, before2);
        return next ? insertedBefore(text2, next, { key, value }) : appended(text2, node, [{ key, value }]);
      });
    }
  }
  function remove(...places) {
    const present = places.filter((keys) => get(...keys) !== void 0);
    if (present.length === 0) return;
    edit(
      [],
      (text2, root) => present.flatMap((keys) => memberOf(nodeAt(root, keys.slice(0, -1)), keys.at(-1) ?? "") ?? []).sort((a, b) => b.offset - a.offset).reduce(without, text2)
    );
    remove(...present.filter((keys) => typeof keys.at(-1) === "string"));
  }
  return {
    remove,
    putLast(keys, entries) {
      if (entries.length === 0) return;
      if (get(...keys) == null) return set(keys, Object.fromEntries(entries));
      expect(keys, isRecord(get(...keys)), "an object");
      remove(...entries.map(([key]) => [...keys, key]));
      const members = entries.map(([key, value]) => ({ key, value }));
      edit(keys, (text2, node) => appended(text2, node, members));
    },
    document: current,
    get,
    set,
    push(keys, items) {
      if (items.length === 0) return;
      if (get(...keys) == null) return set(keys, items);
      expect(keys, Array.isArray(get(...keys)), "a list");
      const members = items.map((value) => ({ value }));
      edit(keys, (text2, node) => appended(text2, node, members));
    }
  };
}
function render(text2, { key, value }, indent) {
  const json2 = JSON.stringify(value, void 0, indentUnit(text2)).replaceAll("\n", `
${indent}`);
  return key === void 0 ? json2 : `${JSON.stringify(key)}: ${json2}`;
}
function commaAfter(text2, member) {
  const scanner = createScanner2(text2, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text2[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : void 0;
}
function replaced(text2, node, value) {
  return splice(text2, node.offset, endOf(node), render(text2, { value }, indentAt(text2, node.offset)));
}
function insertedBefore(text2, next, member) {
  const indent = indentAt(text2, next.offset);
  let start2 = lineStart(text2, next.offset);
  if (start2 + indent.length < next.offset)
    return splice(text2, next.offset, next.offset, `${render(text2, member, indent)}, `);
  while (/^\s*\/\//.test(text2.slice(lineStart(text2, start2 - 1), start2))) start2 = lineStart(text2, start2 - 1);
  return splice(text2, start2, start2, `${indent}${render(text2, member, indent)},
`);
}
function appended(text2, container, members) {
  const last = container.children?.at(-1);
  const outer = indentAt(text2, container.offset);
  const onOwnLine = last && lineStart(text2, last.offset) > container.offset;
  const indent = onOwnLine ? indentAt(text2, last.offset) : outer + indentUnit(text2);
  const lines = members.map((member) => `
${indent}${render(text2, member, indent)}`).join(",");
  const close = endOf(container) - 1;
  const hasComma = last && commaAfter(text2, last) !== void 0;
  const tail = text2.slice(0, close).trimEnd().length;
  const grown = splice(text2, tail, close, `${lines}${hasComma ? "," : ""}
${outer}`);
  return last && !hasComma ? splice(grown, endOf(last), endOf(last), ",") : grown;
}
function without(text2, member) {
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const own2 = commaAfter(text2, member);
  const rest = own2 === void 0 ? text2 : splice(text2, own2, own2 + 1);
  const start2 = lineStart(text2, member.offset);
  const aloneOnLine = text2.slice(start2, member.offset).trim() === "" && rest[endOf(member)] === "\n";
  const shrunk = splice(rest, aloneOnLine ? start2 : member.offset, endOf(member) + (aloneOnLine ? 1 : 0));
  const spare = own2 === void 0 && previous ? commaAfter(text2, previous) : void 0;
  return spare === void 0 ? shrunk : splice(shrunk, spare, spare + 1);
}
var nodeAt, endOf, lineStart, indentAt, indentUnit, splice;
var init_json_edit = __esm({
  "src/hosts/files/json-edit.ts"() {
    "use strict";
    init_main();
    init_json();
    init_document();
    init_json2();
    nodeAt = (root, keys) => keys.reduce((parent, key) => valueNode(memberOf(parent, key)), root);
    endOf = (node) => node.offset + node.length;
    lineStart = (text2, offset) => text2.lastIndexOf("\n", offset - 1) + 1;
    indentAt = (text2, offset) => /^[ \t]*/.exec(text2.slice(lineStart(text2, offset)))?.[0] ?? "";
    indentUnit = (text2) => /^[ \t]+(?=")/m.exec(text2)?.[0] ?? "  ";
    splice = (text2, start2, end, insert = "") => text2.slice(0, start2) + insert + text2.slice(end);
  }
});

// src/hosts/shared/arrange.ts
function arrange(current, wanted, idOf) {
  let list2 = current;
  let tail = [];
  const ids = new Set(current.map(idOf));
  for (const { entry, works, optional: optional2 } of wanted) {
    const id = idOf(entry);
    const isMissing = !ids.has(id);
    const endingWithIt = (entries) => (isMissing ? entries : entries.filter((other) => idOf(other) !== id)).concat([entry]);
    if ((optional2 || !isMissing) && works(list2)) continue;
    const extended = endingWithIt(list2);
    if ((optional2 || !isMissing) && !works(extended)) continue;
    [list2, tail] = [extended, endingWithIt(tail)];
    ids.add(id);
  }
  return tail;
}
var init_arrange = __esm({
  "src/hosts/shared/arrange.ts"() {
    "use strict";
  }
});

// src/hosts/claude/write.ts
function write(draft, request) {
  editable(readSettings(draft, SETTINGS));
  const file = editJson(draft, SETTINGS, "strict");
  const current = itemsOf(file.get(...DENY));
  const wanted = ["read", "edit"].flatMap((access) => wantedRules(request.rules, access, current));
  const tail = arrange(current, wanted, String);
  removeItems(file, DENY, tail);
  file.push(DENY, tail);
  writeCommandRules(file, request);
  const isStricter = request.mode === "guarded" && ["plan", "dontAsk"].includes(String(file.get(...MODE)));
  if (request.setMode && !isStricter) file.set(MODE, request.mode === "guarded" ? "default" : "acceptEdits");
  if (request.hook) writeHooks(draft, file, HOOKS, request.hook);
  const bypassNote = "A project's file can only accept edits; to skip every prompt, start claude --permission-mode bypassPermissions.";
  return [subfolderNote("Claude Code"), ...request.mode === "bypass" ? [bypassNote] : []];
}
function wantedRules(rules2, access, current) {
  const own2 = access === "read" ? "Read" : "Edit";
  const matchers = /* @__PURE__ */ new WeakMap();
  const deniedBy = (list2, { samples }) => {
    const denies = matchers.get(list2) ?? denyMatcher(list2.map(parseToolRule).filter(({ tool }) => tool === own2));
    matchers.set(list2, denies);
    return samples.map((sample) => denies(access, sample));
  };
  const usersDeny = denyMatcher(current.map(parseToolRule));
  return rules2.filter(({ kind }) => kind !== "protect" || access === "edit").filter(({ kind, samples }) => kind !== "template" || !samples.some((sample) => usersDeny(access, sample))).map((rule2) => {
    const optional2 = rule2.kind === "template" || rule2.kind === "except";
    const works = (list2) => deniedBy(list2, rule2).includes(false) === optional2;
    return { entry: spellRule(rule2, access), optional: optional2, works };
  });
}
var DENY, MODE;
var init_write = __esm({
  "src/hosts/claude/write.ts"() {
    "use strict";
    init_document();
    init_json_edit();
    init_arrange();
    init_hook_groups();
    init_notes();
    init_tool_rules();
    init_facts3();
    init_paths();
    init_settings();
    DENY = ["permissions", "deny"];
    MODE = ["permissions", "defaultMode"];
  }
});

// src/hosts/claude/index.ts
var claude_exports = {};
__export(claude_exports, {
  host: () => host2
});
var host2;
var init_claude = __esm({
  "src/hosts/claude/index.ts"() {
    "use strict";
    init_callers();
    init_notes();
    init_scan_command();
    init_facts3();
    init_paths();
    init_read();
    init_write();
    host2 = {
      ...CLAUDE,
      signs: ["CLAUDE.md", "CLAUDE.local.md", ".claude"],
      scanCommand: { path: ".claude/commands/forge.secscan.md", text: markdownScanCommand() },
      callers: [through("sh", { name: CLAUDE.name, tool: "Bash" })],
      read,
      write,
      spell: (glob2, access) => `"${spellRule({ glob: glob2, kind: "deny" }, access)}"`,
      coverage: {
        checked: "the host",
        paths: ["partial", SEARCH_LEAKS[1]],
        capabilities: {
          "file-tools": ENFORCED,
          "shell-reads": REFUSES_CAT,
          search: SEARCH_LEAKS,
          "own-files": ENFORCED,
          exceptions: ["partial", "a single file in a denied folder, or a path at home, cannot be exempted"],
          "command-rules": MATCHED_BY_TEXT,
          hook: ENFORCED,
          subfolder: ROOT_ONLY,
          "policy-ask": ENFORCED,
          "policy-output": ["partial", "the output of a call that fails reaches the model unchecked"],
          "policy-prompts": REFUSES_PROMPTS
        }
      }
    };
  }
});

// src/hosts/cline/index.ts
var cline_exports = {};
__export(cline_exports, {
  host: () => host3
});
function hooksIn(tree) {
  if (!tree.read(SCRIPT)) return [];
  const timeoutSeconds = Number.POSITIVE_INFINITY;
  return [
    { path: SCRIPT, line: 1, event: "before-tool", command: `./${SCRIPT}`, firesFor: () => true, timeoutSeconds }
  ];
}
var import_node_path2, SCRIPT, BODY, SCRIPTS, host3;
var init_cline = __esm({
  "src/hosts/cline/index.ts"() {
    "use strict";
    import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };
    init_document();
    init_gate_command();
    init_hook_needs();
    init_hook_only();
    init_notes();
    init_facts4();
    SCRIPT = `${HOOKS_FOLDER}/PreToolUse`;
    BODY = `# Written by \`forge overlay write\`. It passes Cline's calls to the gate.
${gateCommand(CLINE)}
`;
    SCRIPTS = { [SCRIPT]: `#!/bin/sh
${BODY}`, [`${SCRIPT}.ps1`]: BODY };
    host3 = {
      ...CLINE,
      signs: [".clinerules", ".cline"],
      callers: [
        {
          name: CLINE.name,
          tool: "run_commands",
          argv: (hook2, root) => [import_node_path2.default.join(root, hook2.path)],
          payload: (command, root) => ({
            hookName: "PreToolUse",
            workspaceRoots: [root],
            preToolUse: { toolName: "run_commands", parameters: { commands: JSON.stringify([command]) } }
          })
        }
      ],
      isOwnFile: (file, text2) => SCRIPTS[file] === text2,
      read: (tree) => hookOnlyOverlay(tree, SCRIPT, hooksIn(tree)),
      write(draft, { hook: hook2 }) {
        if (!hook2) return [];
        if (draft.read(".clinerules")) {
          throw cannotEdit(
            { path: ".clinerules", line: 1 },
            "Cline's hooks need a folder of this name; move the file into one"
          );
        }
        const isUsers = ![void 0, SCRIPTS[SCRIPT]].includes(readText(draft, SCRIPT));
        if (isUsers && !hooksIn(draft).some((own2) => callsGate(draft, own2))) {
          const reason = "Cline runs one script, and this is yours; end it with: exec node .forge/gate/gate.cjs --host cline";
          throw cannotEdit({ path: SCRIPT, line: 1 }, reason);
        }
        for (const [file, text2] of isUsers ? [] : Object.entries(SCRIPTS)) if (!draft.read(file)) draft.put(file, text2);
        return [
          "In the editor, Cline runs hooks only while they are switched on in its settings. A refusal ends its turn."
        ];
      },
      coverage: hookOnlyCoverage("the host", {
        hook: ["partial", "a refusal ends its turn, and the CLI does not show the reason; only the CLI was run"],
        subfolder: ["partial", "the editor, opened on a subfolder, does not load the root's hook"],
        "policy-prompts": NO_PROMPT_HOOK
      })
    };
  }
});

// src/hosts/shared/letter-case.ts
var inAnyCase;
var init_letter_case = __esm({
  "src/hosts/shared/letter-case.ts"() {
    "use strict";
    inAnyCase = (glob2) => glob2.replaceAll(
      /\[[^\]]*\]|\\.|[a-z]/gi,
      (part) => part.length > 1 ? part : `[${part.toLowerCase()}${part.toUpperCase()}]`
    );
  }
});

// src/hosts/files/toml.lazy.ts
var chunk3, readToml, setInToml;
var init_toml_lazy = __esm({
  "src/hosts/files/toml.lazy.ts"() {
    "use strict";
    readToml = (...args) => (chunk3 ??= require("./hosts-files-toml.cjs")).readToml(...args);
    setInToml = (...args) => (chunk3 ??= require("./hosts-files-toml.cjs")).setInToml(...args);
  }
});

// src/hosts/codex/command-rules.ts
function parseRules(source) {
  const code2 = source.replaceAll(new RegExp(`(${STRING.source})|#.*`, "g"), "$1");
  return code2.split(/\bprefix_rule\s*\(/).slice(1).flatMap((call) => {
    const pattern = /\bpattern\s*=\s*\[((?:[^[\]]|\[[^[\]]*\])*)\]/.exec(call)?.[1];
    const action = ACTIONS[/\bdecision\s*=\s*["'](\w+)/.exec(call)?.[1] ?? "allow"];
    return pattern && action ? [{ words: (pattern.match(WORD) ?? []).map(stringsIn), action }] : [];
  });
}
function decideCommand2(rules2, command) {
  const given = command.split(" ");
  const matches = rules2.filter(({ words }) => words.every((choices, index) => choices.includes(given[index] ?? "")));
  return ["deny", "ask", "allow"].find((action) => matches.some((rule2) => rule2.action === action));
}
function renderRules(commands) {
  return commands.flatMap(
    ({ action, prefixes }) => prefixes.map((prefix2) => {
      const words = prefix2.split(" ").map((word) => JSON.stringify(word));
      return `prefix_rule(pattern=[${words.join(", ")}], decision="${action === "ask" ? "prompt" : "forbidden"}")
`;
    })
  );
}
var ACTIONS, STRING, WORD, stringsIn;
var init_command_rules = __esm({
  "src/hosts/codex/command-rules.ts"() {
    "use strict";
    ACTIONS = { allow: "allow", prompt: "ask", forbidden: "deny" };
    STRING = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
    WORD = new RegExp(String.raw`\[[^[\]]*\]|${STRING.source}`, "g");
    stringsIn = (text2) => (text2.match(STRING) ?? []).map((string2) => string2.slice(1, -1));
  }
});

// src/hosts/codex/settings.ts
function entryFor(glob2) {
  const folder = glob2.replace(/\/\*\*$/, "");
  return isGlob(folder) ? glob2 : folder;
}
var WORKSPACE, HOOKS2, isGlob;
var init_settings2 = __esm({
  "src/hosts/codex/settings.ts"() {
    "use strict";
    init_facts5();
    WORKSPACE = ":workspace_roots";
    HOOKS2 = {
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
function baseOf(key) {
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
    const base = baseOf(key);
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
function decide(all, access, file) {
  const path6 = absolute(file);
  const grants = candidatesIn(all, path6, ({ target }) => globWords(target));
  const effective = [...new Map(grants.map((grant) => [grant.target, grant])).values()];
  if (effective.some((grant) => isGlob(grant.target) && isDeny(grant) && matchesGlob(grant.target, path6))) {
    return { denied: true };
  }
  const covers = ({ target }) => `${path6}/`.startsWith(`${target}/`);
  const [winner] = effective.filter(covers).sort((a, b) => b.target.length - a.target.length);
  if (!winner || isDeny(winner) || access === "edit" && winner.access === "read") return { denied: true };
  const wasDenied = grants.some((grant) => isDeny(grant) && (covers(grant) || matchesGlob(grant.target, path6)));
  return { denied: false, cancelledBy: wasDenied ? winner : void 0 };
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

// src/hosts/codex/read.ts
function read2(tree, root = EMPTY_TREE) {
  const config = laidOver(readToml(tree, CONFIG), readToml(root, CONFIG));
  const hooksFile = readJson(tree, HOOKS_FILE, "strict");
  const ruleFiles2 = filesIn(tree, RULES_FOLDER, /\.rules$/);
  const commandRules2 = ruleFiles2.flatMap((path6) => parseRules(readText(tree, path6) ?? ""));
  const selected = config.get("default_permissions");
  const profile = isText(selected) ? selected : ":workspace";
  const { grants, faults } = readProfile(config, profile);
  const open = grants.filter((grant) => grant.text && !isDeny(grant));
  const hasTable = config.get("permissions", profile) !== void 0;
  return {
    present: config.exists || hooksFile.exists || ruleFiles2.length > 0,
    anchor: hasTable ? config.at("permissions", profile, "filesystem", WORKSPACE) : config.at("default_permissions"),
    faults: [
      ...config.faults,
      ...hooksFile.faults,
      ...faults,
      ...settingFaults(config),
      ...open.filter(({ target }) => isGlob(target)).map(({ path: path6, line }) => {
        return { path: path6, line, rule: "inert-rule", message: "in Codex a glob can only deny; name a path instead" };
      })
    ],
    denies: grants.filter(isDeny),
    exemptions: open.flatMap(({ text: text2 }) => /^[:/]/.test(text2) ? [] : [text2, `${text2}/**`]).filter((text2) => isHome(text2) || !text2.startsWith("~")),
    decide: (access, file) => decide(grants, access, file),
    decideCommand: (command) => decideCommand2(commandRules2, command),
    hooks: [hooksFile, config].flatMap((document) => readHooks(document, HOOKS2)),
    bypass: config.get("approval_policy") === "never" ? config.at("approval_policy") : void 0
  };
}
function settingFaults(config) {
  const faults = [];
  const add = (keys, rule2, message) => faults.push({ ...config.at(...keys), rule: rule2, message });
  const selected = config.get("default_permissions");
  const profiles = entriesOf(config.get("permissions")).map(([name]) => name);
  if (selected === void 0 && profiles.length > 0) {
    add(["permissions"], "dropped-file", "Codex does not start: no default_permissions selects a profile; add it");
  } else if (selected !== void 0 && ![...profiles, ...Object.keys(BUILT_IN_PROFILES)].includes(String(selected))) {
    add(["default_permissions"], "dropped-file", "Codex does not start: this profile is not defined here; define it");
  } else if (selected === ":danger-full-access") {
    const message = ":danger-full-access switches off the sandbox that enforces the list; run forge overlay write";
    add(["default_permissions"], "sandbox-voids-list", message);
  }
  for (const keys of [["sandbox_mode"], ["profiles", String(config.get("profile")), "sandbox_mode"]]) {
    if (!isText(config.get(...keys))) continue;
    add(keys, "sandbox-voids-list", "sandbox_mode overrides the profile that holds the list; remove it");
  }
  if (config.get("approval_policy") === "untrusted") {
    add(["approval_policy"], "dropped-file", 'Codex does not start: "untrusted" is no longer valid; use "on-request"');
  }
  for (const key of ["hooks", "codex_hooks"]) {
    if (config.get("features", key) !== false) continue;
    add(["features", key], "hooks-disabled", `features.${key} = false switches every hook off; remove it`);
  }
  return faults;
}
var init_read2 = __esm({
  "src/hosts/codex/read.ts"() {
    "use strict";
    init_tree();
    init_document();
    init_json2();
    init_toml_lazy();
    init_hook_groups();
    init_patterns();
    init_command_rules();
    init_facts5();
    init_profile();
    init_settings2();
  }
});

// src/hosts/files/block.ts
function aroundBlock(path6, text2) {
  const [start2, end] = [text2.indexOf(START2), text2.indexOf(END)];
  if (start2 < 0 && end < 0) return void 0;
  if (start2 >= 0 && start2 < end && start2 === text2.lastIndexOf(START2) && end === text2.lastIndexOf(END)) {
    return [text2.slice(0, start2), text2.slice(end + END.length)];
  }
  const reason = `our rules cannot be told from yours without one "${START2}" and, below them, one "${END}"; restore the marks`;
  throw cannotEdit({ path: path6, line: lineAt(text2, Math.max(start2, end)) }, reason);
}
function putBlock(draft, path6, { rules: rules2, others, start: start2 }) {
  const text2 = draft.text(path6) ?? "";
  const around = aroundBlock(path6, text2);
  const [before2, after] = around ?? [text2 && `${text2}
`, "\n"];
  const inside = around ? text2.slice(before2.length + START2.length, text2.indexOf(END)) : "";
  const unsealed = inside.replace(/^# Checksum: \w+\n/m, "");
  const known = new Set(["", ...rules2, ...others].map(essence));
  const users = inside.includes(sealOf(unsealed)) ? [] : unsealed.split(start2).filter((rule2) => !known.has(essence(rule2)));
  const body = rules2.join("");
  const moved = users.length > 0 ? `
${users.join("").trimEnd()}` : "";
  draft.put(path6, `${before2}${START2}
${body}${sealOf(body)}${END}${moved}${after}`);
  return moved ? [`Lines of yours stood among ours in ${path6}; they are now below the end mark.`] : [];
}
var import_node_crypto, START2, END, essence, sealOf;
var init_block = __esm({
  "src/hosts/files/block.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    init_document();
    START2 = "# Start of the rules that `forge overlay write` maintains. Put your own outside them.";
    END = "# End of the rules that `forge overlay write` maintains.";
    essence = (text2) => text2.replaceAll(/[\s,]/g, "");
    sealOf = (body) => `# Checksum: ${(0, import_node_crypto.createHash)("sha256").update(essence(body)).digest("hex").slice(0, 8)}
`;
  }
});

// src/hosts/codex/write.ts
function write2(draft, request) {
  const config = editable(readToml(draft, CONFIG));
  const hadFullAccess = config.get("default_permissions") === FULL_ACCESS;
  const keepsFullAccess = hadFullAccess && !request.setMode;
  setInToml(draft, CONFIG, [
    ...request.setMode ? modeSettings(config, request) : [],
    ...keepsFullAccess ? [] : profileSettings(config, request.rules)
  ]);
  const moved = putBlock(draft, `${RULES_FOLDER}/forge-guardrails.rules`, {
    rules: renderRules(request.commands),
    others: renderRules(ASKS),
    start: /^/m
  });
  if (request.hook) writeHooks(draft, editJson(draft, HOOKS_FILE, "strict"), HOOKS2, request.hook);
  return [
    ...moved,
    "Codex reads these files only in a trusted project, and drops the deny-list when started with --sandbox or --dangerously-bypass-approvals-and-sandbox.",
    "Start Codex at the repository's root: in a subfolder it denies only the project's files below that folder.",
    ...request.hook ? ["Codex skips the hook until each person approves it with /hooks, and again after it changes."] : [],
    ...hadFullAccess && !keepsFullAccess ? [`default_permissions was ${FULL_ACCESS}. Only the sandbox can enforce the deny-list, so it is now on.`] : []
  ];
}
function modeSettings(config, { mode: mode2 }) {
  if (mode2 === "guarded" && isRecord(config.get("approval_policy"))) return [];
  return [[["approval_policy"], mode2 === "guarded" ? "on-request" : "never"]];
}
function profileSettings(config, rules2) {
  const selected = config.get("default_permissions");
  const name = isText(selected) && isRecord(config.get("permissions", selected)) ? selected : OWN_PROFILE;
  const usual = config.get("sandbox_mode") === "read-only" ? ":read-only" : ":workspace";
  const parent = isText(selected) && ![FULL_ACCESS, OWN_PROFILE].includes(selected) ? selected : usual;
  const isNew = config.get("permissions", name) === void 0;
  const table = ["permissions", name, "filesystem"];
  const entries = rules2.flatMap(({ glob: glob2, kind }) => {
    if (kind === "deny") return [[[...table, ...isHome(glob2) ? [] : [WORKSPACE], entryFor(glob2)], "deny"]];
    const keys = [...table, WORKSPACE, glob2.replace(/\/.*/, "")];
    return kind === "protect" && !["deny", "none"].includes(String(config.get(...keys))) ? [[keys, "read"]] : [];
  });
  const homeFirst = entries.toSorted(([a], [b]) => a.length - b.length);
  return [
    [["default_permissions"], name],
    ...isNew ? [[["permissions", name, "extends"], parent]] : [],
    ...homeFirst
  ];
}
var OWN_PROFILE, FULL_ACCESS;
var init_write2 = __esm({
  "src/hosts/codex/write.ts"() {
    "use strict";
    init_json();
    init_block();
    init_document();
    init_json_edit();
    init_toml_lazy();
    init_commands();
    init_hook_groups();
    init_patterns();
    init_command_rules();
    init_facts5();
    init_settings2();
    OWN_PROFILE = "forge-guardrails";
    FULL_ACCESS = ":danger-full-access";
  }
});

// src/hosts/codex/index.ts
var codex_exports = {};
__export(codex_exports, {
  host: () => host4
});
var host4;
var init_codex = __esm({
  "src/hosts/codex/index.ts"() {
    "use strict";
    init_callers();
    init_letter_case();
    init_notes();
    init_patterns();
    init_facts5();
    init_read2();
    init_settings2();
    init_write2();
    host4 = {
      ...CODEX,
      signs: [".codex"],
      callers: [through("sh", { name: CODEX.name, tool: "Bash" })],
      read: read2,
      write: write2,
      spell: (glob2) => `"${entryFor(glob2)}" = "deny" to the profile's ${isHome(glob2) ? "filesystem" : `"${WORKSPACE}"`} table`,
      inherits: true,
      // On Linux it searches the disk for each glob, so a plain path stays one.
      otherCases: (glob2) => glob2.startsWith("**/") ? inAnyCase(glob2) : glob2,
      coverage: {
        checked: "the host",
        paths: ENFORCED,
        capabilities: {
          "file-tools": ["partial", "`apply_patch` can create a new file with a denied name"],
          "shell-reads": ENFORCED,
          search: ENFORCED,
          "own-files": ENFORCED,
          exceptions: ["unsupported", "templates and exceptions stay denied"],
          "command-rules": MATCHED_BY_TEXT,
          hook: NOT_UNDER_CMD,
          subfolder: [
            "partial",
            "started in a subfolder, it runs the hook but can read the denied files above that folder, such as the root's `.env`"
          ],
          "policy-ask": ["partial", "it ignores a hook's ask, so a step-up is refused"],
          "policy-output": WITHHOLDS_OUTPUT,
          "policy-prompts": REFUSES_PROMPTS
        }
      }
    };
  }
});

// src/hosts/copilot/settings.ts
function keysOf2(settings2, name, within = []) {
  const [key] = entriesOf(settings2.get(...within)).findLast(([part]) => `${name}.`.startsWith(`${part}.`)) ?? [];
  if (key === void 0) return within.length > 0 ? [...within, ...name.split(".")] : [name];
  return key === name ? [...within, key] : keysOf2(settings2, name.slice(key.length + 1), [...within, key]);
}
var EDITS, TERMINAL, LEVEL, BYPASSES, bypassesIn;
var init_settings3 = __esm({
  "src/hosts/copilot/settings.ts"() {
    "use strict";
    init_document();
    EDITS = "chat.tools.edits.autoApprove";
    TERMINAL = "chat.tools.terminal.autoApprove";
    LEVEL = "chat.permissions.default";
    BYPASSES = [
      { name: LEVEL, bypasses: /^(?:auto|bypass|allowAll)/i, usual: "default" },
      { name: "chat.defaultConfiguration.approvals", bypasses: /^(?:auto|bypass|allowAll)/i, usual: "default" },
      { name: "chat.defaultConfiguration.mode", bypasses: /^autopilot$/i, usual: "interactive" },
      { name: "chat.tools.autoApprove", bypasses: /^true$/, usual: false }
    ];
    bypassesIn = (settings2) => BYPASSES.map(({ name, ...rest }) => ({ keys: keysOf2(settings2, name), ...rest })).filter(
      ({ keys, bypasses }) => bypasses.test(String(settings2.get(...keys)))
    );
  }
});

// src/hosts/copilot/read.ts
function read3(tree) {
  const settings2 = readJson(tree, SETTINGS2, "loose");
  const hookFiles = filesIn(tree, HOOKS_FOLDER2, /\.json$/).map((path6) => readJson(tree, path6, "strict"));
  const hooks2 = hookFiles.flatMap(readHookFile);
  const gates = hooks2.filter((hook2) => callsGate(tree, hook2));
  const gateGuardsFiles = gates.some((hook2) => hook2.event === "before-tool" && namesHost(tree, hook2, COPILOT));
  const editKeys = keysOf2(settings2, EDITS);
  const edits2 = entriesOf(settings2.get(...editKeys)).map(([text2, approves]) => ({
    ...settings2.at(...editKeys, text2),
    text: text2,
    asks: approves === false
  }));
  const wired = hookFiles.filter(({ path: path6 }) => mentionsGate(readText(tree, path6)));
  const [bypass] = bypassesIn(settings2);
  const hasAgentSettings = bypass !== void 0 || [EDITS, TERMINAL, LEVEL, GLOBAL].some((name) => settings2.get(...keysOf2(settings2, name)) !== void 0) || AGENT_SETTING.test(readText(tree, SETTINGS2) ?? "");
  return {
    present: hasAgentSettings || gates.length > 0 || wired.length > 0,
    anchor: settings2.at(...editKeys),
    faults: [
      ...[settings2, ...wired].flatMap(({ faults }) => faults),
      ...settingFaults2(settings2),
      ...CLI_SETTINGS.flatMap((path6) => cliFaults(readJson(tree, path6, "loose")))
    ],
    denies: edits2.filter(({ asks }) => asks),
    exemptions: edits2.filter(({ asks }) => !asks).map(({ text: text2 }) => text2),
    decide(access, file) {
      if (access === "read" || isHome(file)) return { denied: true };
      return gateGuardsFiles && !file.startsWith(".forge/") ? { denied: true } : decideEdit(edits2, file);
    },
    decideCommand: (command) => decideCommand3(settings2, command),
    hooks: hooks2,
    bypass: bypass && settings2.at(...bypass.keys)
  };
}
function decideEdit(edits2, file) {
  const whole = absolute(file);
  const matches = candidatesIn(edits2, whole).filter(({ text: text2 }) => matchesGlob(text2, whole));
  const last = matches.at(-1);
  return last?.asks ? { denied: true } : { denied: false, cancelledBy: matches.some(({ asks }) => asks) ? last : void 0 };
}
function decideCommand3(settings2, command) {
  const asks = entriesOf(settings2.get(...keysOf2(settings2, TERMINAL))).some(([key, value]) => {
    if (value !== false && valueAt(value, ["approve"]) !== false) return false;
    const [, source, flags = ""] = /^\/(.+)\/([a-z]*)$/.exec(key) ?? [];
    if (source === void 0) return `${command} `.startsWith(`${key} `);
    return !patternFault(source) && compilePattern(source, { ignoreCase: flags.includes("i") }).test(command);
  });
  return asks ? "deny" : void 0;
}
function readHookFile(file) {
  return eventsOf(COPILOT).flatMap(
    ([event, name]) => [name, name.replace(/^./, (letter) => letter.toLowerCase())].flatMap(
      (key) => itemsOf(file.get("hooks", key)).flatMap(
        (item, index) => [item, ...itemsOf(valueAt(item, ["hooks"]))].flatMap((handler2) => {
          const command = valueAt(handler2, ["bash"]) ?? valueAt(handler2, ["command"]);
          if (!isText(command)) return [];
          const timeoutSeconds = Number(valueAt(handler2, ["timeoutSec"]) ?? valueAt(handler2, ["timeout"]) ?? 30);
          return [{ ...file.at("hooks", key, index), event, command, firesFor: () => true, timeoutSeconds }];
        })
      )
    )
  );
}
function settingFaults2(settings2) {
  const [locations, useHooks, global] = [HOOK_LOCATIONS, USE_HOOKS, GLOBAL].map((name) => keysOf2(settings2, name));
  const off = (name, keys) => ({
    ...settings2.at(...keys),
    rule: "hooks-disabled",
    message: `${name} switches the hooks off; remove it`
  });
  const inert = {
    ...settings2.at(...global),
    rule: "inert-rule",
    message: `a workspace cannot set ${GLOBAL}; remove it`
  };
  return [
    ...settings2.get(...useHooks) === false ? [off(USE_HOOKS, useHooks)] : [],
    ...entriesOf(settings2.get(...locations)).filter(([location, enabled]) => enabled === false && location.replace(/^\.\/|\/$/g, "") === HOOKS_FOLDER2).map(([location]) => off(HOOK_LOCATIONS, [...locations, location])),
    ...settings2.get(...global) === void 0 ? [] : [inert]
  ];
}
function cliFaults(settings2) {
  if (settings2.get("disableAllHooks") !== true) return [];
  const message = "disableAllHooks switches every hook off in Copilot CLI; remove it";
  return [{ ...settings2.at("disableAllHooks"), rule: "hooks-disabled", message }];
}
var GLOBAL, HOOK_LOCATIONS, USE_HOOKS, AGENT_SETTING;
var init_read3 = __esm({
  "src/hosts/copilot/read.ts"() {
    "use strict";
    init_pattern_lazy();
    init_document();
    init_json2();
    init_candidates();
    init_gate_command();
    init_hook_needs();
    init_patterns();
    init_facts6();
    init_settings3();
    GLOBAL = "chat.tools.global.autoApprove";
    HOOK_LOCATIONS = "chat.hookFilesLocations";
    USE_HOOKS = "chat.useHooks";
    AGENT_SETTING = /^[^/\n]*"chat\.(?:tools\.(?:edits|terminal|global)\.autoApprove|permissions\.default)"/m;
  }
});

// src/hosts/shared/hook-lists.ts
function readHookLists(document, lists) {
  return lists.flatMap(
    (list2) => itemsOf(document.get(...list2.keys)).flatMap((handler2, index) => {
      const command = commandOf(list2, handler2);
      if (!isText(command) || list2.holds?.(handler2) === false) return [];
      const { event, takes = () => true, timeout: timeout2 } = list2;
      const firesFor = (tool) => takes(tool) && (!list2.matcher || matcherFires(valueAt(handler2, ["matcher"]), [tool]));
      const seconds = timeout2?.keys.map((key) => Number(valueAt(handler2, [key]) ?? timeout2.usualSeconds)) ?? [];
      return [{ ...document.at(...list2.keys, index), event, command, firesFor, timeoutSeconds: Math.min(...seconds) }];
    })
  );
}
function writeHookLists(tree, file, host13, lists, needs) {
  const users = usersGates(tree, readHookLists(file.document(), lists), needs);
  for (const list2 of lists) {
    const { keys, event } = list2;
    const isFor2 = (tool) => lists.find((other) => other.event === event && (other.takes?.(tool) ?? true)) === list2;
    const tools = isNeeded(event, needs) ? missedTools(host13, event, needs, users).filter(isFor2) : [];
    const handlers = itemsOf(file.get(...keys));
    const index = handlers.findIndex((handler2) => isOwnCommand(commandOf(list2, handler2)));
    if (tools.length === 0) {
      if (index >= 0) file.remove(handlers.length > 1 ? [...keys, index] : keys);
      continue;
    }
    if (index < 0) file.push(keys, [list2.handler ?? {}]);
    const own2 = [...keys, index < 0 ? handlers.length : index];
    file.set([...own2, ...list2.commandKeys ?? ["command"]], gateCommand(host13));
    const matcher = file.get(...own2, "matcher");
    if (list2.matcher && (index < 0 || tools.some((tool) => !matcherFires(matcher, [tool])))) {
      const wanted = list2.matcher(toolsFor(host13, event, needs) && tools);
      file.set([...own2, "matcher"], [...new Set([matcher ?? [], wanted].flat().join("|").split("|"))].join("|"));
    }
    for (const key of event === "before-tool" && needs.waitSeconds > 0 ? list2.timeout?.keys ?? [] : []) {
      file.set([...own2, key], Math.max(timeoutFor(needs), Number(file.get(...own2, key)) || 0));
    }
  }
}
var commandOf;
var init_hook_lists = __esm({
  "src/hosts/shared/hook-lists.ts"() {
    "use strict";
    init_document();
    init_gate_command();
    init_hook_needs();
    commandOf = ({ commandKeys = ["command"] }, handler2) => valueAt(handler2, commandKeys);
  }
});

// src/hosts/copilot/write.ts
function write3(draft, { rules: rules2, commands, mode: mode2, setMode, hook: hook2, wrote }) {
  const file = editJson(draft, SETTINGS2, "loose");
  writeEdits(file, rules2);
  const terminal2 = keysOf2(file, TERMINAL);
  for (const key of commands.flatMap(terminalKeys)) {
    if (valueAt(file.get(...terminal2, key), ["approve"]) !== false) file.set([...terminal2, key], false);
  }
  if (setMode && mode2 === "bypass") {
    for (const keys of ASKS.flatMap(terminalKeys).map((key) => [...terminal2, key])) {
      if (file.get(...keys) === false && wrote(SETTINGS2, keys, false)) file.remove(keys);
    }
  }
  if (setMode && mode2 === "guarded") for (const { keys, usual } of bypassesIn(file)) file.set(keys, usual);
  if (hook2) writeHookFile(draft, hook2);
  return [
    hook2 ? "Hooks are a preview in VS Code, and Copilot CLI runs them only in a folder that you trust." : "Copilot's settings can only ask before an edit. Nothing stops it reading denied files without the hook: add --hook.",
    ...mode2 === "bypass" ? [`To skip the prompts, set ${LEVEL} in your own VS Code settings, or start copilot --allow-all-tools.`] : []
  ];
}
function writeEdits(file, rules2) {
  const keys = keysOf2(file, EDITS);
  const current = entriesOf(file.get(...keys)).map(([text2, approves]) => ({ text: text2, asks: approves === false }));
  const wanted = rules2.filter(({ kind, glob: glob2 }) => (kind === "deny" || kind === "protect") && !isHome(glob2)).map(({ glob: glob2, samples }) => ({
    entry: { text: editGlob(glob2), asks: true },
    optional: false,
    works: (list2) => samples.every((sample) => decideEdit(list2, sample).denied)
  }));
  file.putLast(
    keys,
    arrange(current, wanted, ({ text: text2 }) => text2).map(({ text: text2 }) => [text2, false])
  );
}
function writeHookFile(draft, needs) {
  const file = editJson(draft, `${HOOKS_FOLDER2}/forge-guardrails.json`, "strict");
  file.set(["version"], 1);
  writeHookLists(draft, file, COPILOT, HOOK_LISTS, needs);
}
var editGlob, terminalKeys, HOOK_LISTS;
var init_write3 = __esm({
  "src/hosts/copilot/write.ts"() {
    "use strict";
    init_document();
    init_json_edit();
    init_arrange();
    init_commands();
    init_hook_lists();
    init_hook_needs();
    init_patterns();
    init_facts6();
    init_read3();
    init_settings3();
    editGlob = (glob2) => glob2.startsWith("**/") ? glob2 : `**/${glob2}`;
    terminalKeys = ({ prefixes, regex: regex2 }) => regex2 ? [`/^${regex2("$")}/`] : prefixes;
    HOOK_LISTS = eventsOf(COPILOT).map(
      ([event, name]) => ({
        keys: ["hooks", name],
        event,
        handler: { type: "command" },
        // VS Code reads the first, and Copilot CLI the second.
        timeout: { keys: ["timeout", "timeoutSec"], usualSeconds: 30 }
      })
    );
  }
});

// src/hosts/copilot/index.ts
var copilot_exports = {};
__export(copilot_exports, {
  host: () => host5
});
var HOOK_ONLY, ONLY_ASKS, host5;
var init_copilot = __esm({
  "src/hosts/copilot/index.ts"() {
    "use strict";
    init_callers();
    init_letter_case();
    init_notes();
    init_scan_command();
    init_facts6();
    init_read3();
    init_settings3();
    init_write3();
    HOOK_ONLY = [
      "partial",
      "only the hook refuses a read or an edit; without it an edit asks and a read is free"
    ];
    ONLY_ASKS = ["partial", "its settings can ask, but never deny"];
    host5 = {
      ...COPILOT,
      signs: ["copilot-instructions.md", "instructions", "prompts", "agents", "copilot"].map((name) => `.github/${name}`),
      scanCommand: { path: ".github/prompts/forge.secscan.prompt.md", text: markdownScanCommand("agent: agent\n") },
      callers: [
        through("sh", { name: COPILOT.name, tool: "run_in_terminal" }),
        through("bash", { name: "Copilot CLI", tool: "Bash" })
      ],
      read: read3,
      write: write3,
      spell: (glob2) => `"${editGlob(glob2)}": false last in ${EDITS}`,
      otherCases: inAnyCase,
      coverage: {
        checked: "docs only",
        paths: HOOK_ONLY,
        capabilities: {
          "file-tools": HOOK_ONLY,
          "shell-reads": SHELL_READS,
          search: SEARCH_LEAKS,
          "own-files": ONLY_ASKS,
          exceptions: ["partial", "the hook honours exceptions, but their edits still ask"],
          "command-rules": ONLY_ASKS,
          hook: ["partial", "hooks are a preview in VS Code"],
          subfolder: ["partial", "VS Code, opened on a subfolder, loads neither the root's settings nor its hook"],
          "policy-ask": ENFORCED,
          "policy-output": WITHHOLDS_OUTPUT,
          "policy-prompts": REFUSES_PROMPTS
        }
      }
    };
  }
});

// src/hosts/cursor/hooks.ts
var timeout, OTHER_TOOLS, HOOK_LISTS2;
var init_hooks = __esm({
  "src/hosts/cursor/hooks.ts"() {
    "use strict";
    init_reply();
    init_hook_needs();
    timeout = { keys: ["timeout"], usualSeconds: SHORTEST_TIMEOUT_SECONDS };
    OTHER_TOOLS = "Grep|Write|Delete|Task|Web.*|MCP:.*|mcp_.*";
    HOOK_LISTS2 = [
      { keys: ["hooks", "beforeShellExecution"], event: "before-tool", takes: (tool) => tool === "Shell", timeout },
      // It also fires for a file that is attached to a prompt.
      { keys: ["hooks", "beforeReadFile"], event: "before-tool", takes: (tool) => tool === "Read", timeout },
      {
        keys: ["hooks", "preToolUse"],
        event: "before-tool",
        matcher: (tools) => tools ? matcherFor(tools) : OTHER_TOOLS,
        timeout
      },
      { keys: ["hooks", "beforeSubmitPrompt"], event: "prompt", timeout }
    ];
  }
});

// src/hosts/cursor/rules.ts
function deniesPath({ tool, text: text2 }, access, file) {
  if (tool !== PATH_TOOLS[access]) return false;
  if (text2.startsWith("/")) return matchesGlob(text2, absolute(file));
  return isHome(text2) === isHome(file) && matchesGlob(text2.replace(/^\.\//, ""), file);
}
function matchesCommand({ tool, text: text2 }, command) {
  return tool === "Shell" && matchesWildcard(text2.includes(":") ? text2.replace(":", " ") : `${text2} *`, command);
}
var PATH_TOOLS, spellRule2, spellCommand;
var init_rules = __esm({
  "src/hosts/cursor/rules.ts"() {
    "use strict";
    init_patterns();
    PATH_TOOLS = { read: "Read", edit: "Write" };
    spellRule2 = (glob2, access) => `${PATH_TOOLS[access]}(${glob2})`;
    spellCommand = (wildcard2) => `Shell(${wildcard2.replace(" ", ":")})`;
  }
});

// src/hosts/cursor/read.ts
function read4(tree, root = EMPTY_TREE) {
  const settings2 = readJson(tree, CLI_SETTINGS2, "strict");
  const hooksFile = readJson(tree, HOOKS_FILE2, "loose");
  const own2 = toolRules(settings2, "permissions", "deny");
  const rules2 = [...own2, ...toolRules(readJson(root, CLI_SETTINGS2, "strict"), "permissions", "deny")];
  const hooks2 = readHookLists(hooksFile, HOOK_LISTS2);
  const isWired = mentionsGate(readText(tree, HOOKS_FILE2)) || hooks2.some((hook2) => callsGate(tree, hook2));
  const noAskList = {
    ...settings2.at("permissions", "ask"),
    rule: "inert-rule",
    message: "Cursor has no ask list; it asks about whatever is not allowed"
  };
  return {
    present: settings2.exists || isWired,
    anchor: settings2.at("permissions", "deny"),
    faults: [
      ...settings2.faults,
      ...isWired ? hooksFile.faults : [],
      ...own2.flatMap(inertRule2),
      ...settings2.get("permissions", "ask") === void 0 ? [] : [noAskList]
    ],
    denies: own2.filter(({ tool }) => [...Object.values(PATH_TOOLS), "Edit"].includes(tool)),
    exemptions: [],
    decide: (access, file) => ({
      denied: candidatesIn(rules2, absolute(file)).some((rule2) => deniesPath(rule2, access, file))
    }),
    decideCommand(command) {
      if (rules2.some((rule2) => matchesCommand(rule2, command))) return "deny";
      return toolRules(settings2, "permissions", "allow").some((rule2) => matchesCommand(rule2, command)) ? "allow" : "ask";
    },
    hooks: hooks2
  };
}
function inertRule2({ tool, text: text2, path: path6, line }) {
  const inert = (message) => [{ rule: "inert-rule", path: path6, line, message }];
  if (Object.hasOwn(RENAMED, tool)) return inert(`Cursor has no ${tool}(\u2026) rule; use ${RENAMED[tool]}(\u2026)`);
  return text2.startsWith("!") ? inert("Cursor has no exemptions, so a ! rule does nothing; remove it") : [];
}
var RENAMED;
var init_read4 = __esm({
  "src/hosts/cursor/read.ts"() {
    "use strict";
    init_tree();
    init_document();
    init_json2();
    init_candidates();
    init_gate_command();
    init_hook_lists();
    init_hook_needs();
    init_patterns();
    init_tool_rules();
    init_facts7();
    init_hooks();
    init_rules();
    RENAMED = { Bash: "Shell", Edit: "Write" };
  }
});

// src/hosts/cursor/write.ts
function write4(draft, { rules: rules2, mode: mode2, hook: hook2 }) {
  const settings2 = editJson(draft, CLI_SETTINGS2, "strict");
  if (settings2.get("permissions", "allow") === void 0) settings2.set(["permissions", "allow"], []);
  const commands = DENIES.flatMap(({ wildcards }) => wildcards).map(spellCommand);
  pushMissing(settings2, ["permissions", "deny"], [...plainDenies(rules2, spellRule2), ...commands]);
  if (hook2) {
    const hooks2 = editJson(draft, HOOKS_FILE2, "loose");
    if (hooks2.get("version") === void 0) hooks2.set(["version"], 1);
    writeHookLists(draft, hooks2, CURSOR, HOOK_LISTS2, hook2);
  }
  return [
    hook2 ? "Cursor runs a project's hooks only in a workspace that you trust." : `Only Cursor's CLI reads ${CLI_SETTINGS2}. Nothing stops the editor reading denied files without the hook: add --hook.`,
    ...mode2 === "bypass" ? ["A project cannot choose Cursor's run mode; choose it in the editor, or pass --force to the CLI."] : []
  ];
}
var init_write4 = __esm({
  "src/hosts/cursor/write.ts"() {
    "use strict";
    init_json_edit();
    init_commands();
    init_hook_lists();
    init_tool_rules();
    init_facts7();
    init_hooks();
    init_rules();
  }
});

// src/hosts/cursor/index.ts
var cursor_exports = {};
__export(cursor_exports, {
  host: () => host6
});
var CLI_OR_HOOK, host6;
var init_cursor = __esm({
  "src/hosts/cursor/index.ts"() {
    "use strict";
    init_callers();
    init_notes();
    init_scan_command();
    init_facts7();
    init_read4();
    init_rules();
    init_write4();
    CLI_OR_HOOK = ["partial", "only the CLI reads the rules; in the editor it takes the hook"];
    host6 = {
      ...CURSOR,
      signs: [".cursor", ".cursorrules", ".cursorignore"],
      scanCommand: { path: ".cursor/commands/forge.secscan.md", text: SCAN_PROMPT },
      callers: [
        through("sh", {
          name: CURSOR.name,
          tool: "Shell",
          payload: (command, cwd) => ({ hook_event_name: "beforeShellExecution", command, cwd, workspace_roots: [cwd] })
        })
      ],
      inherits: true,
      isNew: true,
      read: read4,
      write: write4,
      spell: (glob2, access) => `"${spellRule2(glob2, access)}"`,
      // It documents no `[\u2026]`. The hook knows every spelling.
      otherCases: (glob2) => glob2.toUpperCase(),
      coverage: {
        checked: "docs only",
        paths: CLI_OR_HOOK,
        capabilities: {
          "file-tools": CLI_OR_HOOK,
          "shell-reads": SHELL_READS,
          search: SEARCH_LEAKS,
          "own-files": CLI_OR_HOOK,
          exceptions: ["partial", "the hook honours templates and exceptions, but in the CLI they stay denied"],
          "command-rules": ["partial", "it has no ask list, so a command that you allow is not asked about"],
          hook: ENFORCED,
          subfolder: ["partial", "the editor, opened on a subfolder, does not load the root's hook"],
          "policy-ask": CANNOT_ASK,
          "policy-output": NO_OUTPUT_HOOK,
          "policy-prompts": REFUSES_PROMPTS
        }
      }
    };
  }
});

// src/hosts/droid/index.ts
var droid_exports = {};
__export(droid_exports, {
  host: () => host7
});
function wiringIn(tree) {
  const path6 = HOOK_FILES.find((file) => tree.read(file)) ?? SETTINGS3;
  const dialect = {
    ...DROID,
    within: path6 === SETTINGS3 ? ["hooks"] : [],
    writeTimeout: (seconds) => seconds,
    readTimeout: (timeout2) => DROID.protocol.timeoutOf({ timeout: timeout2 }),
    wholeNames: true
  };
  return { path: path6, dialect };
}
function disabledHooks2(tree) {
  const settings2 = readJson(tree, SETTINGS3, "comments");
  const message = "hooksDisabled switches every hook off; remove it";
  return settings2.get("hooksDisabled") === true ? [{ ...settings2.at("hooksDisabled"), rule: "hooks-disabled", message }] : [];
}
var host7;
var init_droid = __esm({
  "src/hosts/droid/index.ts"() {
    "use strict";
    init_json2();
    init_json_edit();
    init_callers();
    init_hook_groups();
    init_hook_only();
    init_notes();
    init_facts8();
    host7 = {
      ...DROID,
      signs: [".factory"],
      callers: [through("sh", { name: DROID.name, tool: "Execute" })],
      read(tree) {
        const { path: path6, dialect } = wiringIn(tree);
        const file = readJson(tree, path6, "comments");
        const overlay = hookOnlyOverlay(tree, path6, readHooks(file, dialect), [file]);
        return { ...overlay, faults: [...overlay.faults, ...disabledHooks2(tree)] };
      },
      write(draft, { hook: hook2 }) {
        const { path: path6, dialect } = wiringIn(draft);
        if (hook2) writeHooks(draft, editJson(draft, path6, "comments"), dialect, hook2);
        return [];
      },
      coverage: hookOnlyCoverage("the host", { hook: ENFORCED, subfolder: ENFORCED, "policy-prompts": REFUSES_PROMPTS })
    };
  }
});

// src/hosts/gemini/regex.ts
function argsPatternFor(glob2, exact = false) {
  const isAnywhere = !exact || glob2.startsWith("**/");
  const body = glob2.replace(/^(?:\*\*|~)\//, "").replaceAll(
    /\*\*\/?|\[!?[^\]]+\]|./gs,
    (part) => part.length > 2 && part.startsWith("[") ? part.replace("[!", "[^") : GLOB_PARTS[part] ?? escapeRegex(part)
  );
  return `"file_path":"${isAnywhere ? ANY_FOLDERS : String.raw`(?:\./|)`}${body}"`;
}
function globsLike(argsPattern) {
  const braced = argsPattern.replaceAll(
    /\(\?(?::|i\))|\)\?|(?:\[[^\]]*\]|\\[wSd]|\.)[*+]\??|\[[^\]]*\]|\\.|./gs,
    (part) => {
      if (part in REGEX_PARTS) return REGEX_PARTS[part] ?? "";
      if (part.startsWith("[/")) return "/";
      if (part.length === 2 && part.startsWith("\\")) return part.slice(1);
      return part.length > 1 ? "*" : part.replace(/[$^?]/, "");
    }
  );
  return expandBraces(`{${braced}}`).map((text2) => `${text2.replace(/^.*file_path":"/, "")}*`.replace(/".*/, ""));
}
var escapeRegex, ANY_FOLDERS, GLOB_PARTS, REGEX_PARTS;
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
    REGEX_PARTS = { "(": "{", "(?:": "{", "(?i)": "", "|": ",", ")": "}", ")?": ",}" };
  }
});

// src/hosts/gemini/policies.ts
function policyFiles(tree, entry) {
  const target = import_node_path3.default.posix.normalize(entry).replace(/\/$/, "");
  if (/^(?:[/~$]|\.\.?(?:\/|$))/.test(target)) return [];
  return target.endsWith(".toml") && tree.read(target) ? [target] : filesIn(tree, target, /\.toml$/);
}
function readPolicy(tree, file) {
  const document = readToml(tree, file);
  const parsed = safeParse(POLICY_FILE, document.get() ?? {}, { abortEarly: true });
  if (!parsed.success) {
    const keys = (parsed.issues[0].path ?? []).map(({ key: key2 }) => key2);
    const key = keys.findLast((step) => typeof step === "string");
    const cause = key === "priority" ? "a priority that is not 0 to 999" : `a missing or invalid ${key}`;
    return { rules: [], faults: droppedDocument(document.at(...keys), cause).faults };
  }
  const read8 = parsed.output.rule.map((rule2, index) => readRule(document, rule2, index));
  return {
    rules: read8.filter((item) => "action" in item).filter(({ tools }) => tools.length > 0),
    faults: [...document.faults, ...read8.filter((item) => "rule" in item)]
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
  const missesMode = modes.length > 0 && MODES3.some((mode2) => !modes.includes(mode2));
  return {
    ...place,
    text: text2,
    tools: rule2.mcpName === void 0 ? textsOf(rule2.toolName) : [],
    action: ACTIONS2[rule2.decision],
    priority: rule2.priority,
    conditional: missesMode || [subagent, interactive, toolAnnotations].some((value) => value !== void 0),
    matches: (args) => matcherOf2(text2)(args)
  };
}
function hasNestedQuantifier(pattern) {
  const lastRepeat = [...pattern.matchAll(/\)[*+?{]/g)].at(-1)?.index ?? 0;
  return /\([^)]*[*+?{]/.test(pattern.slice(0, lastRepeat));
}
function matchingRules(rules2, tool, args) {
  const pairs = Object.entries(args).map(([key, value]) => `\0"${key}":${JSON.stringify(value)}\0`);
  const json2 = `{${pairs.join(",")}}`;
  return candidatesIn(rules2, json2, ({ text: text2 }) => regexWords(text2)).filter(({ tools }) => tools.includes(tool) || tools.includes("*")).filter((rule2) => !(rule2.conditional && rule2.action === "deny") && rule2.matches(json2)).sort((a, b) => b.priority - a.priority);
}
var import_node_path3, MODES3, ACTIONS2, texts, RULE, POLICY_FILE, matcherOf2, isValid;
var init_policies = __esm({
  "src/hosts/gemini/policies.ts"() {
    "use strict";
    import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
    init_dist();
    init_memoised();
    init_pattern_lazy();
    init_document();
    init_toml_lazy();
    init_candidates();
    init_regex();
    MODES3 = ["default", "autoEdit", "yolo", "plan"];
    ACTIONS2 = { allow: "allow", ask_user: "ask", deny: "deny" };
    texts = union([string(), array(string())]);
    RULE = object({
      toolName: texts,
      decision: picklist(["allow", "ask_user", "deny"]),
      priority: pipe(number(), integer(), minValue(0), maxValue(999)),
      argsPattern: optional(string()),
      commandPrefix: optional(texts),
      commandRegex: optional(string()),
      modes: optional(array(picklist(MODES3))),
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

// src/hosts/gemini/settings.ts
var HOOKS3;
var init_settings4 = __esm({
  "src/hosts/gemini/settings.ts"() {
    "use strict";
    init_facts9();
    HOOKS3 = {
      ...GEMINI,
      writeTimeout: (seconds) => seconds * 1e3,
      readTimeout: (milliseconds = 6e4) => milliseconds / 1e3,
      wholeNames: false
    };
  }
});

// src/hosts/gemini/read.ts
function read5(tree) {
  const settings2 = readJson(tree, SETTINGS4, "comments");
  const loaded = [
    ...new Set(textsOf(itemsOf(settings2.get("policyPaths"))).flatMap((entry) => policyFiles(tree, entry)))
  ];
  const unloaded = policyFiles(tree, POLICY_FOLDER).filter((file) => !loaded.includes(file));
  const policies = loaded.map((file) => readPolicy(tree, file));
  const rules2 = [...policies.flatMap((policy2) => policy2.rules), ...settingRules(settings2)];
  const ignoreText = readText(tree, IGNORE_FILE2);
  const respectsIgnoreFile = settings2.get("context", "fileFiltering", "respectGeminiIgnore") !== false;
  const ignored = (0, import_ignore2.default)().add(respectsIgnoreFile ? ignoreText ?? "" : "");
  const hooks2 = readHooks(settings2, HOOKS3);
  const [firstFile = settings2.exists || ignoreText === void 0 ? SETTINGS4 : IGNORE_FILE2] = [...loaded, ...unloaded];
  return {
    present: settings2.exists || unloaded.length > 0 || ignoreText !== void 0,
    anchor: { path: firstFile, line: 1 },
    faults: [
      ...settings2.faults,
      ...policies.flatMap(({ faults }) => faults),
      ...settings2.faults.length > 0 ? [] : unloaded.map(unloadedFault),
      ...settingFaults3(settings2),
      ...disabledHooks3(tree, settings2, hooks2),
      ...ignoreText !== void 0 && loaded.length === 0 ? [IGNORE_FILE_FAULT] : []
    ],
    denies: [],
    exemptions: rules2.filter(({ action, text: text2, tools }) => action !== "deny" && text2 && tools.join() !== "run_shell_command").flatMap(({ text: text2 }) => globsLike(text2)),
    decide(access, file) {
      const verdict = decideByPolicy(rules2, access, file);
      const isIgnored = access === "read" && !isHome(file) && import_ignore2.default.isPathValid(file) && ignored.ignores(file);
      return isIgnored || !verdict.cancelledBy && BUILT_IN.test(file) ? { denied: true } : verdict;
    },
    decideCommand: (command) => matchingRules(rules2, "run_shell_command", { command })[0]?.action,
    hooks: hooks2
  };
}
function decideByPolicy(rules2, access, file) {
  const forms = isHome(file) ? [absolute(file)] : [file, absolute(file)];
  const calls = HOOKS3.tools[access].flatMap(
    (tool) => forms.map((file_path) => matchingRules(rules2, tool, { file_path }))
  );
  const open = calls.find(([winner]) => winner?.action !== "deny");
  return { denied: !open, cancelledBy: open?.some(({ action }) => action === "deny") ? open[0] : void 0 };
}
function settingRules(settings2) {
  const rulesFor = (key, action, priority) => textsOf(settings2.get("tools", key)).map((tool, index) => ({
    ...settings2.at("tools", key, index),
    text: "",
    tools: [tool],
    action,
    priority,
    conditional: false,
    matches: () => true
  }));
  return [...rulesFor("exclude", "deny", 400), ...rulesFor("allowed", "allow", 300)];
}
function unloadedFault(path6) {
  const entries = JSON.stringify([POLICY_FOLDER, USER_POLICY_FOLDER]);
  const message = `Gemini CLI never loads this policy; set "policyPaths": ${entries} in ${SETTINGS4}`;
  return { rule: "policy-not-loaded", path: path6, line: 1, message };
}
function settingFaults3(settings2) {
  const faults = [];
  const paths = textsOf(settings2.get("policyPaths"));
  if (paths.length > 0 && !paths.some((entry) => /^(?:~|\$\{?HOME\}?)\/\.gemini\/policies\/?$/.test(entry))) {
    const message = `policyPaths replaces each person's own policies; add "${USER_POLICY_FOLDER}"`;
    faults.push({ ...settings2.at("policyPaths"), rule: "fragile-rule", message });
  }
  if (settings2.get("general", "defaultApprovalMode") === "yolo") {
    const message = "a settings file cannot select yolo; start Gemini CLI with --approval-mode yolo instead";
    faults.push({ ...settings2.at("general", "defaultApprovalMode"), rule: "inert-rule", message });
  }
  if (settings2.get("permissions") !== void 0) {
    const message = `Gemini CLI has no setting permissions; its rules belong in ${POLICY_FOLDER}`;
    faults.push({ ...settings2.at("permissions"), rule: "inert-rule", message });
  }
  return faults;
}
function disabledHooks3(tree, settings2, hooks2) {
  const fault = (key, message) => [
    { ...settings2.at("hooksConfig", key), rule: "hooks-disabled", message }
  ];
  if (settings2.get("hooksConfig", "enabled") === false) {
    return fault("enabled", "hooksConfig.enabled: false switches every hook off; remove it");
  }
  const gates = hooks2.map(({ command }) => command).filter((command) => readCommand(tree, command).gateCall);
  const names = Object.values(HOOKS3.events).flatMap((event) => itemsOf(settings2.get("hooks", event))).flatMap((group) => itemsOf(valueAt(group, ["hooks"]))).filter((handler2) => gates.includes(String(valueAt(handler2, ["command"])))).map((handler2) => valueAt(handler2, ["name"]) ?? valueAt(handler2, ["command"]));
  const namesGate2 = itemsOf(settings2.get("hooksConfig", "disabled")).some((name) => names.includes(name));
  return namesGate2 ? fault("disabled", "hooksConfig.disabled switches the gate off; take it off that list") : [];
}
var import_ignore2, IGNORE_FILE2, BUILT_IN, IGNORE_FILE_FAULT;
var init_read5 = __esm({
  "src/hosts/gemini/read.ts"() {
    "use strict";
    import_ignore2 = __toESM(require_ignore(), 1);
    init_document();
    init_json2();
    init_hook_groups();
    init_patterns();
    init_read_command();
    init_facts9();
    init_policies();
    init_regex();
    init_settings4();
    IGNORE_FILE2 = ".geminiignore";
    BUILT_IN = /(?:^|\/)\.env(?:\.(?!(?:example|sample|template)$)[^/]*)?$/;
    IGNORE_FILE_FAULT = {
      rule: "fragile-rule",
      path: IGNORE_FILE2,
      line: 1,
      message: "this file hides paths from read_file, but stops neither writes nor cat; deny them in a policy"
    };
  }
});

// node_modules/diff/libesm/util/yield.js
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
var enqueueTaskCalls, lastSetTimeoutTime;
var init_yield = __esm({
  "node_modules/diff/libesm/util/yield.js"() {
    enqueueTaskCalls = 0;
    lastSetTimeoutTime = 0;
  }
});

// node_modules/diff/libesm/diff/base.js
var Diff;
var init_base = __esm({
  "node_modules/diff/libesm/diff/base.js"() {
    init_yield();
    Diff = class _Diff {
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
      addToPath(path6, added, removed, oldPosInc, options) {
        const last = path6.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
          return {
            oldPos: path6.oldPos + oldPosInc,
            lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
          };
        } else {
          return {
            oldPos: path6.oldPos + oldPosInc,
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
  }
});

// node_modules/diff/libesm/diff/array.js
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}
var ArrayDiff, arrayDiff;
var init_array = __esm({
  "node_modules/diff/libesm/diff/array.js"() {
    init_base();
    ArrayDiff = class extends Diff {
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
    arrayDiff = new ArrayDiff();
  }
});

// node_modules/diff/libesm/index.js
var init_libesm = __esm({
  "node_modules/diff/libesm/index.js"() {
    init_array();
  }
});

// src/hosts/files/draft.ts
function asSaved(text2, before2 = "") {
  const mark = before2.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const ends = before2.match(/\r?\n/g) ?? [];
  if (new Set(ends).size < 2) return mark + text2.replaceAll("\n", ends[0] ?? "\n");
  const linesOf = (whole) => whole.split(/,?\n/);
  const chosen = [];
  let [at, replaced2] = [0, 0];
  for (const { added, removed, count } of diffArrays(linesOf(asDrafted(before2) ?? ""), linesOf(text2))) {
    for (let line2 = 0; line2 < count && !removed; line2++) {
      chosen.push(ends[added ? at - replaced2 + Math.min(line2, Math.max(replaced2 - 1, 0)) : at + line2] ?? "\r\n");
    }
    replaced2 = removed ? count : 0;
    if (!added) at += count;
  }
  let line = 0;
  return mark + text2.replaceAll("\n", () => chosen[line++] ?? "\r\n");
}
function draftOver(tree) {
  const edits2 = /* @__PURE__ */ new Map();
  function read8(path6) {
    if (!edits2.has(path6)) return tree.read(path6);
    const text2 = edits2.get(path6);
    return text2 === void 0 ? void 0 : Buffer.from(text2);
  }
  function change(path6, text2) {
    const bytes = tree.read(path6);
    const before2 = bytes && Buffer.from(bytes).toString();
    return { path: path6, before: before2, after: text2 && asSaved(text2, before2) };
  }
  const typeOf = (path6) => tree.list(path6)[0]?.type ?? (isScript(edits2.get(path6)) ? "executable" : "file");
  return {
    read: read8,
    list(folder) {
      const added = [...edits2.keys()].filter((path6) => `${path6}/`.startsWith(`${folder}/`) && read8(path6));
      return [
        ...tree.list(folder).filter(({ path: path6 }) => !edits2.has(path6)),
        ...added.map((path6) => ({ path: path6, type: typeOf(path6) }))
      ].sort((a, b) => a.path < b.path ? -1 : 1);
    },
    text: (path6) => readText({ read: read8 }, path6),
    put(path6, text2) {
      if (isDeadLink(tree, path6)) throw cannotEdit({ path: path6, line: 1 }, DEAD_LINK);
      const bytes = tree.read(path6);
      if (text2 === readText(tree, path6)) edits2.delete(path6);
      else if (text2 === void 0 || !bytes || (0, import_node_buffer.isUtf8)(bytes)) edits2.set(path6, text2);
      else throw cannotEdit({ path: path6, line: 1 }, "not valid UTF-8; save it as UTF-8");
    },
    changes: () => [...edits2].map(([path6, text2]) => change(path6, text2))
  };
}
var import_node_buffer, BYTE_ORDER_MARK, isScript, asDrafted;
var init_draft = __esm({
  "src/hosts/files/draft.ts"() {
    "use strict";
    import_node_buffer = require("node:buffer");
    init_libesm();
    init_tree();
    init_document();
    BYTE_ORDER_MARK = "\uFEFF";
    isScript = (text2) => text2?.startsWith("#!") ?? false;
    asDrafted = (text2) => text2?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  }
});

// src/hosts/gemini/write.ts
function write5(draft, request) {
  const file = editJson(draft, SETTINGS4, "comments");
  editable(readToml(draft, POLICY));
  const withoutOurs = draftOver(draft);
  withoutOurs.put(POLICY, aroundBlock(POLICY, draft.text(POLICY) ?? "")?.join("") ?? draft.text(POLICY) ?? "");
  const named = textsOf(itemsOf(file.get("policyPaths")));
  if (!named.some((entry) => policyFiles(withoutOurs, entry).includes(POLICY))) {
    file.push(["policyPaths"], named.length > 0 ? [POLICY_FOLDER] : [POLICY_FOLDER, USER_POLICY_FOLDER]);
  }
  const users = textsOf(file.get("policyPaths")).flatMap((entry) => policyFiles(withoutOurs, entry)).flatMap((path6) => readPolicy(withoutOurs, path6).rules);
  const rulesFor = (wanted) => [...pathEntries(wanted, users), ...commandEntries(wanted, users)].map(render2);
  const moved = putBlock(draft, POLICY, {
    rules: rulesFor(request),
    others: MODES.flatMap((mode2) => rulesFor({ ...request, mode: mode2, commands: commandRulesFor(mode2) })),
    start: /^(?=(?:#.*\n)*\[\[rule\]\])(?<!^#.*\n)/m
  });
  const isStricter = request.mode === "guarded" && file.get(...MODE2) === "plan";
  if (request.setMode && !isStricter) file.set(MODE2, request.mode === "guarded" ? "default" : "auto_edit");
  if (request.hook) writeHooks(draft, file, HOOKS3, request.hook);
  return [
    ...moved,
    subfolderNote("Gemini CLI"),
    "Gemini CLI reads a project's settings only once you trust the folder.",
    ...request.mode === "bypass" ? ["auto_edit accepts edits only; to skip every prompt, start gemini --approval-mode yolo."] : []
  ];
}
function pathEntries({ rules: rules2, mode: mode2 }, users) {
  const { read: read8, edit } = HOOKS3.tools;
  const isExempt = (rule2) => rule2?.kind === "template" || rule2?.kind === "except";
  const usersDeny = (file) => decideByPolicy(users, "read", file).denied || decideByPolicy(users, "edit", file).denied;
  const kept = rules2.filter(
    (rule2) => !(isExempt(rule2) && (isHome(rule2.glob) || rule2.samples.some(usersDeny))) && !(isHome(rule2.glob) && rules2.some(({ glob: glob2, kind }) => kind === "deny" && glob2 === `**${rule2.glob.slice(1)}`))
  );
  let priority = PRIORITY.deny;
  const entries = kept.flatMap((rule2, index) => {
    if (isExempt(rule2) !== isExempt(kept[index - 1])) priority += 10;
    const argsPattern = argsPatternFor(rule2.glob, isExempt(rule2));
    const entry = (toolName, decision) => ({ toolName, argsPattern, decision, priority });
    if (!isExempt(rule2)) return [entry(rule2.kind === "protect" ? edit : [...read8, ...edit], "deny")];
    return mode2 === "guarded" ? [entry(read8, "allow"), entry(edit, "ask_user")] : [entry([...read8, ...edit], "allow")];
  });
  const climbing = {
    toolName: [...read8, ...edit],
    argsPattern: argsPatternFor("**/../**"),
    decision: "deny",
    priority
  };
  return kept.some(({ kind }) => kind === "except") ? [...entries, climbing] : entries;
}
function commandEntries({ commands }, users) {
  const denies = users.filter(
    ({ action, tools }) => action === "deny" && tools.some((tool) => /shell|^\*$/.test(tool))
  );
  const ask2 = Math.max(0, Math.min(PRIORITY.ask, ...denies.map(({ priority }) => priority - 1)));
  return commands.map(({ action, prefixes, regex: regex2 }) => ({
    toolName: "run_shell_command",
    // The end of the command is the quote that closes its JSON string, which a NUL, a comma or a brace follows.
    ...regex2 ? { commandRegex: regex2(String.raw`"[\x00,}]`) } : { commandPrefix: prefixes },
    decision: action === "ask" ? "ask_user" : "deny",
    priority: action === "ask" ? ask2 : PRIORITY.deny
  }));
}
function render2(entry) {
  const literal = (value) => typeof value === "string" && /^[^'\p{Cc}]*["\\][^'\p{Cc}]*$/u.test(value) ? `'${value}'` : JSON.stringify(value).replaceAll('","', '", "');
  const lines = Object.entries(entry).map(([key, value]) => `${key} = ${literal(value)}
`);
  return `
[[rule]]
${lines.join("")}`;
}
var POLICY, MODE2, PRIORITY;
var init_write5 = __esm({
  "src/hosts/gemini/write.ts"() {
    "use strict";
    init_choices();
    init_block();
    init_document();
    init_draft();
    init_json_edit();
    init_toml_lazy();
    init_commands();
    init_hook_groups();
    init_notes();
    init_patterns();
    init_facts9();
    init_policies();
    init_read5();
    init_regex();
    init_settings4();
    POLICY = `${POLICY_FOLDER}/forge-guardrails.toml`;
    MODE2 = ["general", "defaultApprovalMode"];
    PRIORITY = { ask: 800, deny: 900 };
  }
});

// src/hosts/gemini/index.ts
var gemini_exports = {};
__export(gemini_exports, {
  host: () => host8
});
var host8;
var init_gemini = __esm({
  "src/hosts/gemini/index.ts"() {
    "use strict";
    init_callers();
    init_letter_case();
    init_notes();
    init_scan_command();
    init_facts9();
    init_read5();
    init_regex();
    init_settings4();
    init_write5();
    host8 = {
      ...GEMINI,
      signs: ["GEMINI.md", ".gemini"],
      scanCommand: { path: ".gemini/commands/forge.secscan.toml", text: TOML_SCAN_COMMAND },
      callers: [through("bash", { name: GEMINI.name, tool: "run_shell_command" })],
      read: read5,
      write: write5,
      spell: (glob2, access) => `a deny policy for ${HOOKS3.tools[access].join(" and ")} with argsPattern = '${argsPatternFor(glob2)}'`,
      otherCases: inAnyCase,
      coverage: {
        checked: "the host",
        paths: ["partial", "the shell and the search tool still read denied files"],
        capabilities: {
          "file-tools": ENFORCED,
          "shell-reads": ["unsupported", "the shell and the search tool still read denied files"],
          search: SEARCH_LEAKS,
          "own-files": ENFORCED,
          exceptions: ["partial", "an exception from the root holds for relative paths only, and none holds at home"],
          "command-rules": MATCHED_BY_TEXT,
          hook: ENFORCED,
          subfolder: ROOT_ONLY,
          "policy-ask": ["partial", "with nobody to ask, a step-up ends the run"],
          "policy-output": WITHHOLDS_OUTPUT,
          "policy-prompts": REFUSES_PROMPTS
        }
      }
    };
  }
});

// src/hosts/kiro/index.ts
var kiro_exports = {};
__export(kiro_exports, {
  host: () => host9
});
var HOOK_FILE, trigger, LISTS, host9;
var init_kiro = __esm({
  "src/hosts/kiro/index.ts"() {
    "use strict";
    init_document();
    init_json2();
    init_json_edit();
    init_callers();
    init_hook_lists();
    init_hook_needs();
    init_hook_only();
    init_notes();
    init_facts10();
    HOOK_FILE = `${HOOKS_FOLDER3}/forge-guardrails.json`;
    trigger = KIRO.events["before-tool"];
    LISTS = [
      {
        keys: ["hooks"],
        event: "before-tool",
        commandKeys: ["action", "command"],
        holds: (handler2) => valueAt(handler2, ["trigger"]) === trigger && valueAt(handler2, ["enabled"]) !== false,
        handler: { name: "forge-guardrails", trigger, action: { type: "command" } },
        matcher: (tools) => tools ? matcherFor(tools) : ".*",
        timeout: { keys: ["timeout"], usualSeconds: USUAL_TIMEOUT_SECONDS }
      }
    ];
    host9 = {
      ...KIRO,
      signs: [".kiro"],
      callers: [through("sh", { name: KIRO.name, tool: "execute_bash" })],
      read(tree) {
        const files = filesIn(tree, HOOKS_FOLDER3, /\.json$/).map((path6) => readJson(tree, path6, "strict"));
        return hookOnlyOverlay(
          tree,
          HOOK_FILE,
          files.flatMap((file) => readHookLists(file, LISTS)),
          files
        );
      },
      write(draft, { hook: hook2 }) {
        if (!hook2) return [];
        const file = editJson(draft, HOOK_FILE, "strict");
        file.set(["version"], "v1");
        writeHookLists(draft, file, KIRO, LISTS, hook2);
        return ["Kiro reads this hook from version 1.0 of the editor and 3.0 of the CLI."];
      },
      coverage: hookOnlyCoverage("docs only", {
        hook: ["partial", "it takes version 1.0 of the editor, or 3.0 of the CLI"],
        subfolder: ROOT_ONLY,
        "policy-prompts": NO_PROMPT_HOOK
      })
    };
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
function readPlugins(tree) {
  const plugins2 = PLUGIN_FOLDERS.flatMap((folder) => filesIn(tree, folder, /\.[jt]s$/)).map(
    (path6) => readPlugin(tree, plugin2, path6)
  );
  return { hooks: plugins2.flatMap(({ hooks: hooks2 }) => hooks2), faults: plugins2.flatMap(({ faults }) => faults) };
}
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

// src/hosts/opencode/agents.lazy.ts
var chunk4, readFrontMatter;
var init_agents_lazy = __esm({
  "src/hosts/opencode/agents.lazy.ts"() {
    "use strict";
    readFrontMatter = (...args) => (chunk4 ??= require("./hosts-opencode-agents.cjs")).readFrontMatter(...args);
  }
});

// src/hosts/opencode/rules.ts
function matching(rules2, permission2, subject) {
  return candidatesIn(rules2, subject).filter(
    (rule2) => matchesWildcard(rule2.permission, permission2) && matchesWildcard(expanded(rule2.text), subject)
  );
}
function decide2(rules2, access, file) {
  const folder = `${import_node_path4.default.posix.dirname(absolute(file))}/*`;
  if (isHome(file) && actionOf(rules2, "external_directory", folder) === "deny") return { denied: true };
  const matches = matching(rules2, access, subjectOf(file));
  const last = matches.at(-1);
  if (last?.action === "deny") return { denied: true };
  return { denied: false, cancelledBy: matches.some(({ action }) => action === "deny") ? last : void 0 };
}
function patternsFor(glob2) {
  const flat = glob2.replace(/^~\//, "*/").replace(/\/\*\*$/, "/*").replaceAll(/\[[^\]]+\]/g, "?").replaceAll("**/*", "*");
  const at = flat.indexOf("**/");
  if (at < 0) return [flat];
  return patternsFor(flat.slice(at + 3)).flatMap((rest) => ["", "*/"].map((gap) => flat.slice(0, at) + gap + rest));
}
var import_node_path4, EDIT_TOOLS, isAction, expanded, actionOf, subjectOf, isExact;
var init_rules2 = __esm({
  "src/hosts/opencode/rules.ts"() {
    "use strict";
    import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };
    init_candidates();
    init_patterns();
    EDIT_TOOLS = ["write", "edit", "patch", "multiedit"];
    isAction = (value) => value === "allow" || value === "ask" || value === "deny";
    expanded = (text2) => text2.replace(/^(?:~|\$HOME)(?=\/|$)/, SAMPLE_HOME);
    actionOf = (rules2, permission2, subject) => matching(rules2, permission2, subject).at(-1)?.action;
    subjectOf = (file) => import_node_path4.default.posix.relative(SAMPLE_ROOT, absolute(file));
    isExact = (glob2) => !isHome(glob2) && !/[*?[]/.test(glob2.replaceAll(/\*\*(?:\/\*)?/g, ""));
  }
});

// src/hosts/opencode/read.ts
function read6(tree, root = EMPTY_TREE) {
  const layers = layersOf(tree);
  const agentFiles = AGENT_FOLDERS.flatMap((folder) => tree.list(folder)).filter(({ path: path6 }) => path6.endsWith(".md") && /^(?:permission|tools|disable) *:/m.test(readText(tree, path6) ?? "")).map(({ path: path6 }) => readFrontMatter(tree, path6));
  const scopes = layers.map((document) => ({ document, keys: [] }));
  const agentScopes = agentsOf(layers, agentFiles);
  const shared = rulesOf([...layersOf(root).map((document) => ({ document, keys: [] })), ...scopes]);
  const agents2 = new Map([...agentScopes].map(([name, own2]) => [name, [...shared, ...rulesOf(own2)]]));
  const pathRules = [shared, ...agents2.values()].flat().filter(({ permission: permission2 }) => ["read", "edit", "write"].some((name) => matchesWildcard(permission2, name)));
  const plugins2 = readPlugins(tree);
  const main = mainLayer(layers);
  return {
    present: main !== void 0 || plugins2.hooks.length > 0 || [...agents2.values()].some((rules2) => rules2.length > 0),
    anchor: main?.at("permission", "read") ?? { path: "opencode.json", line: 1 },
    faults: [
      ...[...layers, ...agentFiles].flatMap(({ faults }) => faults),
      ...[...scopes, ...[...agentScopes.values()].flat()].flatMap(inertRules),
      ...scopes.flatMap(catchAlls),
      ...plugins2.faults
    ],
    denies: pathRules.filter(({ action }) => action === "deny").map((rule2) => ({ ...rule2, tool: rule2.permission })),
    exemptions: [...new Set(pathRules.filter(({ action }) => action !== "deny").map(({ text: text2 }) => text2))],
    agents: [...agents2.keys()],
    decide: (access, file, agent2) => decide2(agents2.get(agent2 ?? "") ?? shared, access, file),
    decideCommand: (command) => actionOf(shared, "bash", command),
    hooks: plugins2.hooks
  };
}
function checked(document) {
  if (document.get("permissions") !== void 0) {
    return droppedDocument(document.at("permissions"), 'the plural key "permissions" stops OpenCode 1 from starting');
  }
  const invalid = (keys2) => {
    const value = document.get(...keys2);
    if (value === void 0 || isAction(value)) return void 0;
    if (!isRecord(value) || keys2.length > 2) return keys2;
    return Object.keys(value).map((key) => invalid([...keys2, key])).find(Boolean);
  };
  const keys = invalid(["permission"]);
  return keys ? droppedDocument(document.at(...keys), "a permission that is not allow, ask or deny") : document;
}
function agentsOf(layers, files) {
  const agents2 = /* @__PURE__ */ new Map();
  const add = (name, scope) => agents2.set(name, [...agents2.get(name) ?? [], scope]);
  for (const document of layers) {
    for (const block2 of ["agent", "mode"]) {
      for (const [name] of entriesOf(document.get(block2))) add(name, { document, keys: [block2, name] });
    }
  }
  for (const document of files) add(document.path.split("/").slice(2).join("/").slice(0, -3), { document, keys: [] });
  const isDisabled = (scopes) => scopes.map(({ document, keys }) => document.get(...keys, "disable")).findLast((value) => value !== void 0) === true;
  return new Map([...agents2].filter(([, scopes]) => !isDisabled(scopes)));
}
function rulesOf(scopes) {
  const merged = /* @__PURE__ */ new Map();
  const put = (permission2, value, document, keys) => {
    const earlier = merged.get(permission2);
    const rules2 = isRecord(value) && earlier?.isRecord ? earlier.rules : /* @__PURE__ */ new Map();
    for (const [text2, action] of isRecord(value) ? entriesOf(value) : [["*", value]]) {
      if (isAction(action)) rules2.set(text2, { permission: permission2, text: text2, action, ...document.at(...keys, text2) });
    }
    merged.set(permission2, { isRecord: isRecord(value), rules: rules2 });
  };
  const putTools = ({ document, keys }) => {
    for (const [tool, enabled] of entriesOf(document.get(...keys, "tools"))) {
      put(EDIT_TOOLS.includes(tool) ? "edit" : tool, enabled ? "allow" : "deny", document, [...keys, "tools", tool]);
    }
  };
  for (const scope of scopes) putTools(scope);
  for (const { document, keys } of scopes) {
    const block2 = [...keys, "permission"];
    const value = document.get(...block2);
    if (isAction(value)) put("*", value, document, block2);
    for (const [permission2, rules2] of entriesOf(value)) put(permission2, rules2, document, [...block2, permission2]);
  }
  return [...merged.values()].flatMap(({ rules: rules2 }) => [...rules2.values()]);
}
function inertRules({ document, keys }) {
  const inert = (message, ...rest) => ({
    ...document.at(...keys, "permission", ...rest),
    rule: "inert-rule",
    message
  });
  const block2 = document.get(...keys, "permission");
  const missing = ["read", "edit"].flatMap(
    (permission2) => entriesOf(valueAt(block2, [permission2])).filter(([text2]) => /^(?:\.?\/|~\/|\$HOME\/)|\{.*,.*\}/.test(text2)).map(
      ([text2]) => inert("OpenCode matches paths from the root with only * and ?, so ./, /, ~/ and braces miss", permission2, text2)
    )
  );
  const write8 = inert('OpenCode has no "write" permission; move these rules to "edit"', "write");
  return valueAt(block2, ["write"]) === void 0 ? missing : [write8, ...missing];
}
function catchAlls({ document }) {
  const message = 'merged over a personal config with the same denies, this "*" lands last and cancels them; remove it';
  return ["read", "edit"].flatMap((permission2) => {
    const entries = entriesOf(document.get("permission", permission2));
    const index = entries.findIndex(([text2, action]) => text2 === "*" && action === "allow");
    const isTrap = index >= 0 && entries.slice(index).some(([, action]) => action === "deny");
    return isTrap ? [{ ...document.at("permission", permission2, "*"), rule: "fragile-rule", message }] : [];
  });
}
var AGENT_FOLDERS, layersOf, mainLayer;
var init_read6 = __esm({
  "src/hosts/opencode/read.ts"() {
    "use strict";
    init_json();
    init_tree();
    init_document();
    init_json2();
    init_patterns();
    init_agents_lazy();
    init_facts11();
    init_plugin3();
    init_rules2();
    AGENT_FOLDERS = ["agent", "agents", "mode", "modes"].map((folder) => `.opencode/${folder}`);
    layersOf = (tree) => CONFIG_FILES.map((path6) => checked(readJson(tree, path6, "loose")));
    mainLayer = (layers) => layers.findLast((layer) => layer.get("permission")) ?? layers.find(({ exists }) => exists);
  }
});

// src/hosts/opencode/write.ts
function write6(draft, request) {
  const layers = layersOf(draft).map(editable);
  const main = mainLayer(layers);
  const file = editJson(draft, main?.path ?? "opencode.json", "loose");
  if (!main) file.set(["$schema"], "https://opencode.ai/config.json");
  for (const permission2 of ACCESSES) writePaths({ file, owner: [], permission: permission2 }, request.rules);
  writeCommands({ file, owner: [], permission: "bash" }, request);
  const agents2 = request.setMode ? restoreForAgents(draft, file, request.rules) : [];
  return [
    ...request.hook ? writePlugin(draft, plugin2, request.hook) : [],
    ...agents2.length > 0 ? ["An agent's own permissions override the shared ones, so the denies are repeated there."] : [],
    ...request.mode === "bypass" ? ["No setting approves what OpenCode still asks about; start it with --auto."] : []
  ];
}
function restoreForAgents(draft, file, rules2) {
  const overlay = read6(draft);
  const denied = rules2.filter(({ kind }) => kind === "deny").flatMap(({ samples }) => samples);
  const targets = entriesOf(file.get("agent")).flatMap(
    ([agent2]) => ACCESSES.filter((access) => denied.some((sample) => overlay.decide(access, sample, agent2).cancelledBy)).map(
      (permission2) => ({ file, owner: ["agent", agent2], permission: permission2 })
    )
  );
  for (const target of targets) writePaths(target, rules2);
  return targets;
}
function rulesIn(permission2, value) {
  const entries = isRecord(value) ? entriesOf(value) : [["*", value]];
  return entries.flatMap(([text2, action]) => isAction(action) ? [{ permission: permission2, text: text2, action }] : []);
}
function inheritedBy({ file, owner, permission: permission2 }) {
  const shared = owner.length > 0 ? [
    ["permission", "*"],
    ["permission", permission2]
  ] : [];
  return [...shared, [...owner, "permission", "*"]].flatMap((keys) => rulesIn("*", file.get(...keys)));
}
function openTable(target) {
  const { file, owner, permission: permission2 } = target;
  const block2 = [...owner, "permission"];
  if (isAction(file.get(...block2))) file.set(block2, { "*": file.get(...block2) });
  const names = entriesOf(file.get(...block2)).map(([name]) => name);
  if (file.get(...block2, "*") === "allow" && names.slice(0, names.indexOf("*")).includes(permission2)) {
    file.remove([...block2, "*"]);
    file.set([...block2, "*"], "allow", names[0]);
  }
  const isSwitch = ([tool]) => (EDIT_TOOLS.includes(tool) ? "edit" : tool) === permission2;
  const [, enabled] = entriesOf(file.get(...owner, "tools")).findLast(isSwitch) ?? [];
  const value = file.get(...keysOf3(target)) ?? (enabled === void 0 ? void 0 : enabled ? "allow" : "deny");
  if (isRecord(value)) return true;
  const inherited = actionOf(inheritedBy(target), permission2, "ordinary") ?? "allow";
  if ((value ?? inherited) === "deny" && (value || owner.length === 0)) return false;
  file.set(keysOf3(target), (value ?? inherited) === inherited ? {} : { "*": value });
  return true;
}
function extend(target, wanted) {
  const tail = arrange(rulesOf2(target), wanted, (rule2) => `${rule2.permission} ${rule2.text}`);
  target.file.putLast(
    keysOf3(target),
    tail.map(({ text: text2, action }) => [text2, action])
  );
}
function writePaths(target, rules2) {
  if (!openTable(target)) return;
  const { permission: permission2 } = target;
  const current = rulesOf2(target);
  const decided = (list2, file) => actionOf(list2, permission2, subjectOf(file)) ?? "allow";
  const usual = decided(current, "ordinary");
  const wanted = rules2.flatMap(({ glob: glob2, kind, samples }) => {
    if (kind === "protect" && permission2 === "read") return [];
    if (kind === "template" && samples.some((sample) => decided(current, sample) === "deny")) return [];
    const optional2 = kind === "template" || kind === "except";
    if (optional2 && (usual === "deny" || !isExact(glob2))) return [];
    return patternsFor(glob2).map((text2) => {
      const entry = { permission: permission2, text: text2, action: optional2 ? usual : "deny" };
      const own2 = samples.filter((sample) => actionOf([entry], permission2, subjectOf(sample)));
      const works = (list2) => own2.every((sample) => decided(list2, sample) === "deny" !== optional2);
      return { entry, optional: optional2, works };
    });
  });
  extend(target, wanted);
}
function writeCommands(target, { commands, mode: mode2, setMode, wrote }) {
  if (!openTable(target)) return;
  for (const text2 of (mode2 === "guarded" ? asksAmong(commands) : ASKS).flatMap(({ wildcards }) => wildcards)) {
    const keys = [...keysOf3(target), text2];
    if (mode2 === "guarded") writeAsk(target, text2);
    else if (setMode && target.file.get(...keys) === "ask" && wrote(target.file.document().path, keys, "ask"))
      target.file.remove(keys);
  }
  const wanted = DENIES.flatMap(({ wildcards }) => wildcards).map((text2) => ({
    entry: { permission: "bash", text: text2, action: "deny" },
    optional: false,
    works: (list2) => actionOf(list2, "bash", sampleOf(text2)) === "deny"
  }));
  extend(target, wanted);
}
function writeAsk(target, text2) {
  const keys = [...keysOf3(target), text2];
  const rules2 = rulesOf2(target);
  const deciding = matching(rules2, "bash", sampleOf(text2)).at(-1);
  if (deciding?.action === "deny" || deciding?.action === "ask" && target.file.get(...keys)) return;
  const later = rules2.slice(deciding ? rules2.indexOf(deciding) + 1 : 0);
  target.file.remove(keys);
  target.file.set(
    keys,
    "ask",
    later.find(({ action, permission: permission2 }) => action === "deny" && permission2 === "bash")?.text
  );
}
var ACCESSES, keysOf3, rulesOf2, sampleOf;
var init_write6 = __esm({
  "src/hosts/opencode/write.ts"() {
    "use strict";
    init_json();
    init_document();
    init_json_edit();
    init_arrange();
    init_commands();
    init_plugin();
    init_plugin3();
    init_read6();
    init_rules2();
    ACCESSES = ["read", "edit"];
    keysOf3 = ({ owner, permission: permission2 }) => [...owner, "permission", permission2];
    rulesOf2 = (target) => [
      ...inheritedBy(target),
      ...rulesIn(target.permission, target.file.get(...keysOf3(target)))
    ];
    sampleOf = (pattern) => pattern.replaceAll("*", "x");
  }
});

// src/hosts/opencode/index.ts
var opencode_exports = {};
__export(opencode_exports, {
  host: () => host10
});
var host10;
var init_opencode = __esm({
  "src/hosts/opencode/index.ts"() {
    "use strict";
    init_notes();
    init_plugin();
    init_scan_command();
    init_facts11();
    init_plugin3();
    init_read6();
    init_rules2();
    init_write6();
    host10 = {
      ...OPENCODE,
      signs: [".opencode"],
      scanCommand: { path: ".opencode/commands/forge.secscan.md", text: markdownScanCommand() },
      callers: CALLERS,
      isOwnFile: (path6, text2) => path6 === plugin2.path && isOwnPlugin(plugin2, text2),
      read: read6,
      write: write6,
      spell: (glob2, access) => `${patternsFor(glob2).map((text2) => `"${text2}": "deny"`).join(", ")} last in permission.${access}`,
      inherits: true,
      // It has no `[\u2026]`, and minds case everywhere but on Windows.
      otherCases: (glob2) => glob2.toUpperCase(),
      coverage: {
        checked: "the host",
        paths: ["partial", "the shell and the grep tool still read denied files"],
        capabilities: {
          "file-tools": ENFORCED,
          "shell-reads": ["unsupported", "the shell and the grep tool still read denied files"],
          search: SEARCH_LEAKS,
          "own-files": ENFORCED,
          exceptions: ["partial", "an exception with a `*` that must stop at a slash stays denied"],
          "command-rules": MATCHED_BY_TEXT,
          hook: ENFORCED,
          subfolder: ENFORCED,
          "policy-ask": ["partial", "a plugin cannot ask, so a step-up is refused"],
          "policy-output": ENFORCED,
          "policy-prompts": ["partial", "only OpenCode 1 checks prompts, and refuses one that needs masking"]
        }
      }
    };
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
var placeOf, keyOf, nameOf, textsIn, settingsAt, readBy, ofRules, each2;
var init_setting = __esm({
  "src/hosts/powers/setting.ts"() {
    "use strict";
    init_json();
    init_document();
    placeOf = ({ document, keys }) => document.at(...keys);
    keyOf = ({ keys }) => String(keys.at(-1));
    nameOf = ({ keys }) => keys.filter(isText).join(".");
    textsIn = (setting) => (Array.isArray(setting.value) ? membersOf(setting) : [setting]).filter(
      (item) => isText(item.value)
    );
    settingsAt = (setting, paths) => paths.split(/\s+/).flatMap((path6) => find(setting, path6.split(".").filter(Boolean)));
    readBy = (readers) => (setting) => Object.entries(readers).flatMap(([paths, read8]) => settingsAt(setting, paths).flatMap((found) => read8(found)));
    ofRules = (read8) => (setting) => setting.onlyStarts ? [] : read8(setting);
    each2 = (...readers) => (setting) => readers.flatMap((read8) => read8(setting));
  }
});

// src/hosts/powers/permissions.ts
function wildcard(text2) {
  const pattern = text2.trim().replaceAll(/\s+/g, " ").replaceAll(/\*+/g, "*") || "*";
  const filled = (stem) => stem.replaceAll("*", ANYTHING);
  const samples = pattern.endsWith(" *") ? [filled(pattern), filled(pattern.slice(0, -2))] : [filled(pattern)];
  return { pattern, samples, matches: (subject) => matchesWildcard(pattern, subject) };
}
function regex(source, ignoreCase = false) {
  const matches = patternFault(source) ? () => true : compilePattern(source, { ignoreCase }).test;
  return { pattern: source, isRegex: true, samples: [], matches };
}
function glob(text2, matches = (file) => plainGlob(text2, file)) {
  if (/^(?:\.?\/)?\**(?:\/\*)?$/.test(text2)) return EVERYTHING;
  const deep = `${ANYTHING}/${ANYTHING}`;
  const paths = expandBraces(text2.replace(/^\.?\/+/, "")).flatMap((stem) => ["", `${deep}/`].map((folders2) => stem.replaceAll("**/", folders2))).flatMap((stem) => [ANYTHING, deep].map((rest) => stem.replace(/\*\*$/, rest).replaceAll("*", ANYTHING))).flatMap((file) => [file, `${deep}/${file}`, `${file.replace(/\/$/, "")}/${deep}`]);
  return { pattern: text2, samples: [...new Set(paths)].filter(matches), matches };
}
function permission(place, action, tool, reach) {
  const { path: path6, line } = "document" in place ? placeOf(place) : place;
  return { path: path6, line, kind: "permission", action, tool, ...reach };
}
function toolRule(item, rule2, action, dialect) {
  const { tool: name, text: text2 } = parseToolRule(rule2);
  const [, server2, serverTool2 = "*"] = /^(?:mcp__|@(?!builtin))(.+?)(?:(?:__|\/)(.+))?$/.exec(name) ?? [];
  if (server2) return [permission(item, action, "mcp", wildcard(`${server2}/${serverTool2}`))];
  const tool = toolNamed(name.trim());
  if (!tool || action !== "allow" && dialect.capitalised && /^[a-z]/.test(name)) return [];
  const isPath = ["read", "edit", "write"].includes(tool);
  const read8 = tool === "shell" ? dialect.shell : isPath ? dialect.path : wildcard;
  const reach = text2 ? read8(text2.replace(/^domain:/, "")) : EVERYTHING;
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
  const joined = allow.samples.flatMap((sample) => restriction.samples.map((part) => sample.replace(ANYTHING, part)));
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
var ANYTHING, EVERYTHING, prefix, commandPattern, plainGlob, TOOLS, toolNamed, coversTool, USUAL_DIALECT, toolRules2, patterns, wordsOfPermission, rulesNear;
var init_permissions = __esm({
  "src/hosts/powers/permissions.ts"() {
    "use strict";
    init_pattern_lazy();
    init_candidates();
    init_patterns();
    init_tool_rules();
    init_setting();
    ANYTHING = "zq0any0qz";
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
    toolRules2 = (action, dialect = USUAL_DIALECT) => ofRules(
      (setting) => textsIn(setting).flatMap((item) => {
        const isOneRule = Array.isArray(setting.value) && /^[^(,]*(?:\(.*\))?$/s.test(item.value);
        const rules2 = isOneRule ? [item.value] : item.value.match(/[^\s,()[\]"']+(?:\([^)]*\)*)?/g) ?? [];
        return rules2.flatMap((rule2) => toolRule(item, rule2, action, dialect));
      })
    );
    patterns = (action, tool, read8) => ofRules((setting) => textsIn(setting).map((item) => permission(item, action, tool, read8(item.value))));
    wordsOfPermission = ({ pattern, isRegex }) => isRegex ? [] : globWords(pattern);
    rulesNear = (rule2, rules2) => candidatesBy(wordsOfPermission, rules2, [...wordsOfPermission(rule2), ...rule2.samples].join(" "));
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
var chunk5, readPowerFields;
var init_front_matter_lazy = __esm({
  "src/hosts/powers/front-matter.lazy.ts"() {
    "use strict";
    readPowerFields = (...args) => (chunk5 ??= require("./hosts-powers-front-matter.cjs")).readPowerFields(...args);
  }
});

// src/hosts/powers/switches.ts
function listOf(items) {
  const names = [...new Set(items)];
  const rest = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).join(", ") + rest;
}
function power(setting, rule2, summary, meaning = summary) {
  return { ...placeOf(setting), kind: "power", rule: rule2, summary, meaning, key: nameOf(setting) };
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
    listed = (rule2, say) => (setting) => textsIn(setting).map((item) => power(item, rule2, say(item.value), [rule2, say(""), item.value]));
    onlyListed = (noun) => (setting) => textsIn(setting).length > 0 ? [safeguard(setting, "restriction-removed", `no longer limits which ${noun} there are`)] : [];
    blocked = (noun) => (setting) => textsIn(setting).map(
      (item) => safeguard(item, "restriction-removed", `no longer blocks the ${noun} ${item.value}`)
    );
    WHOLE_DISK_OR_HOME = /^(?:|~|\$HOME|\$\{HOME\}|[A-Za-z]:|\/(?:Users|home)(?:\/[^/]+)?|\/etc|:root)$/;
    CREDENTIAL_FOLDER = /(?:^|\/)\.(?:ssh|aws|gnupg|kube)(?:\/|$)/;
    isSweeping = (folder) => WHOLE_DISK_OR_HOME.test(folder.replace(/^\/+/, "/").replace(/[/\\*]+$/, "")) || CREDENTIAL_FOLDER.test(folder);
    folders = (setting) => textsIn(setting).map((item) => folderPower(item, item.value));
    writableFolders = (setting) => textsIn(setting).map((item) => folderPower(item, item.value, "writes in"));
    domains = (setting) => textsIn(setting).map(
      (item) => /^[*.]+$/.test(item.value) ? power(item, "sandbox", OPEN_NETWORK) : power(item, "narrow-allow", `reaches ${hostOfUrl(item.value)} from the sandbox`, ["domain", item.value])
    );
    OPEN_NETWORK = "opens the sandbox to the network";
    CREDENTIAL_KEYS = ["apiKey", "envKey", "env_key", "headers", "http_headers", "env_http_headers"];
    endpoint = (traffic) => (setting) => {
      if (!isText(setting.value) || !setting.value) return [];
      const summary = `sends ${traffic} to ${hostOfUrl(setting.value)} (${nameOf(setting)})`;
      const sent = CREDENTIAL_KEYS.flatMap((key) => setting.document.get(...setting.keys.slice(0, -1), key) ?? []);
      return [power(setting, "redirect", summary, [keyOf(setting), setting.value, ...sent])];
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
  return [{ ...placeOf(setting), kind: "start", rule: rule2, launch, occasion: { when: when2 } }];
}
function approvals(server2, name) {
  const isTrusted = (setting) => is(setting, true, "approve", "*");
  const whole = settingsAt(server2, "trust default_tools_approval_mode autoApprove alwaysAllow").filter(isTrusted);
  const tools = [
    ...settingsAt(server2, "autoApprove alwaysAllow").flatMap(textsIn).map((item) => ({ item, tool: item.value })),
    ...settingsAt(server2, "tools.*.approval_mode").filter(isTrusted).map((item) => ({ item, tool: String(item.keys.at(-2)) }))
  ];
  const reading = tools.filter(({ tool }) => READS_ONLY.test(tool));
  const acting = [...whole.map((item) => ({ item, tool: "*" })), ...tools.filter((one) => !reading.includes(one))];
  const extent = [...new Set(acting.map(({ tool }) => tool))];
  const summary = `calls ${extent.includes("*") ? "every tool" : listOf(extent)} of "${name}" without asking`;
  return [
    ...reading.map(({ item, tool }) => permission(item, "allow", "mcp", wildcard(`${name}/${tool}`))),
    ...acting.slice(0, 1).map(({ item }) => ({ ...power(item, "auto-approval", summary, ["server", name]), extent }))
  ];
}
function matched(matcher) {
  const text2 = isText(matcher) ? matcher.trim().replace(/^\^\(?(?:\?:)?([\w|]+)\)?\$$/, "$1") : "";
  if (["", "*", ".*"].includes(text2)) return ["*"];
  return /^[\w|, -]+$/.test(text2) ? text2.split(/[|,]/).map((name) => name.trim()) : [text2];
}
function isIntactGate({ value }, { commands }) {
  if (!isRecord(value) || commands.length === 0 || !commands.every(isOwnCommand)) return false;
  const isCommand = (value.type ?? "command") === "command";
  return isCommand && Object.keys(value).every((key) => GATE_KEYS.test(key) || key === "show_output");
}
function hastyTimeouts(handler2, { commands }) {
  const host13 = HOST_FACTS.find(({ id }) => id === hostFlagOf(commands[0] ?? ""));
  const isAmple = (key, value) => typeof value === "number" && key !== "timeout_ms" && (host13?.protocol.timeoutOf({ [key]: value }) ?? 0) >= AMPLE_SECONDS;
  return ["timeout", "timeoutSec", "timeout_ms"].flatMap((key) => {
    const { value } = fieldOf(handler2, key);
    return isAmple(key, value) ? [] : value ?? [];
  });
}
function hook(handler2, event, matcher) {
  if (isOff(handler2)) return [];
  const [launch, extent] = [launchOf(handler2.value), matched(matcher)];
  const moment = event.toLowerCase();
  if (isIntactGate(handler2, launch)) {
    const timeout2 = hastyTimeouts(handler2, launch);
    const summary = `removes or narrows the gate's ${event} hook`;
    const gate = safeguard(handler2, "guard-gate", summary, ["gate", moment, launch.commands.map(hostFlagOf), timeout2]);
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
      const name = keyOf(setting);
      const starts = start(setting, "mcp-server", "").map((claim) => ({ ...claim, occasion: { server: name } }));
      return [...starts, ...approvals(setting, name)];
    };
    SERVER_FILE = { "mcpServers.* servers.* *": server };
    GATE_KEYS = /^(?:type|command|bash|powershell|matcher|name|description|statusMessage|timeout\w*|failClosed)$/;
    AMPLE_SECONDS = 5;
    hostFlagOf = (command) => /--host (\w+)/.exec(String(command))?.[1];
    hooks = (table) => membersOf(table).flatMap(
      (event) => (Array.isArray(event.value) ? membersOf(event) : [event]).flatMap(
        (group) => [group, ...membersOf(fieldOf(group, "hooks"))].filter(({ value }) => isRecord(value)).flatMap((handler2) => hook(handler2, keyOf(event), fieldOf(group, "matcher").value))
      )
    );
    EXACT_VERSION = /(?:@v?|==)\d+\.\d+\.\d+(?:[-+.][\w.]+)?$|[@#][\da-f]{40}$|@sha256:[\da-f]{64}$/;
    enabledPlugins = (table) => membersOf(table).flatMap((plugin4) => {
      const name = Array.isArray(table.value) ? wordOf(plugin4.value) : keyOf(plugin4);
      if (plugin4.value === false || isOff(plugin4)) return [];
      return [power(plugin4, "plugin", `loads the plugin ${name}, with its hooks and servers`)];
    });
    marketplace = (setting) => {
      const field = (key) => [valueAt(setting.value, ["source", key]), valueAt(setting.value, [key])].find(isText);
      const origin = ["repo", "url", "package", "path", "source"].map(field).find(Boolean) ?? nameOf(setting);
      const commit = field("sha") ?? field("ref");
      const summary = `adds the plugin marketplace "${keyOf(setting)}", ${withVersion(commit ? `${origin}#${commit}` : origin)}`;
      return [power(setting, "plugin", summary, [keyOf(setting), fieldOf(setting, "source").value ?? setting.value])];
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
  const read8 = (root) => loaded.test(root.document.path) ? [{ ...placeOf(root), kind: "code", rule: rule2, summary }] : [];
  return { files: listOf2(files), open: UNOPENED, read: read8 };
}
function plugins(files, own2) {
  const source = code(files, "plugin", "loads this plugin at start");
  const read8 = (root) => source.read(root).map((claim) => ({ ...claim, asWritten: (text2) => asWritten(own2, text2) }));
  return { ...source, read: read8 };
}
function instructions(files) {
  const read8 = (root) => [power(root, "instructions", "loads new instructions", root.document.path)];
  return { files: listOf2(files), open: UNOPENED, read: read8, isMostlyOther: true, mayStart: () => false };
}
function definitions(noun, files, open, readers) {
  const read8 = (root) => {
    const holder = `the ${noun} "${nameOfFile(root.document.path)}"`;
    return heldBy(holder, placeOf(root), [power(root, "instructions", "adds instructions"), ...readBy(readers)(root)]);
  };
  const mayStart = (text2) => open !== FRONT_MATTER || /hooks|mcp.?servers|\\[xuU\n]/i.test(
    text2().trimStart().split(/[\r\n]---/, 1)[0] ?? ""
  );
  return { files: listOf2(files), open, read: read8, isMostlyOther: true, mayStart };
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
    json = (dialect) => (tree, path6) => readJson(tree, path6, dialect);
    [STRICT_JSON, COMMENTED_JSON, LOOSE_JSON] = [json("strict"), json("comments"), json("loose")];
    TOML = readToml;
    TEXT = (tree, path6) => readDocument(tree, path6, (data) => ({ data, lineOf: ([line]) => Number(line ?? 1) }));
    PROSE = (tree, path6) => ({
      ...UNOPENED(tree, path6),
      get: () => readText(tree, path6) ?? "",
      at: (line = 1) => ({ path: path6, line: Number(line) })
    });
    DOTENV = (tree, path6) => readDocument({ ...tree, read: () => new Uint8Array() }, path6, () => {
      const variables = (readText(tree, path6) ?? "").split(/[\r\n]/).flatMap((line, index) => {
        const [, name, value = ""] = /^\s*(?:export\s+)?([\w.-]+)\s*[=:](.*)/.exec(line) ?? [];
        const bare = /^\s*(["'`])(.*?)\1/.exec(value)?.[2] ?? value.split("#", 1)[0];
        return name ? [{ name, value: bare, line: index + 1 }] : [];
      });
      return {
        data: Object.fromEntries(variables.map(({ name, value }) => [name, value])),
        lineOf: ([key]) => variables.findLast(({ name }) => name === key)?.line ?? 1
      };
    });
    UNOPENED = (_, path6) => ({
      path: path6,
      exists: true,
      faults: [],
      get: () => ({}),
      at: () => ({ path: path6, line: 1 })
    });
    listOf2 = (files) => isText(files) ? files.split(/\s+/) : files;
    ruleFiles = (...source) => ({
      ...settings(...source),
      mayStart: () => false
    });
    dotenv = (files, read8) => ({
      files: listOf2(files),
      open: DOTENV,
      read: read8,
      isMostlyOther: true
    });
    nameOfFile = (path6) => path6.replace(/^(?:.*\/)?\.[^/]+\/[^/]+\//s, "").replace(/(?:\/skill|\.(?:agent|prompt|chatmode))?\.\w+$/i, "");
    FRONT_MATTER = readPowerFields;
    OWN_STARTS = { hooks, "mcpServers.* mcpServers.*.* mcp_servers.* mcp-servers.*": server };
    skills = (files) => definitions("skill", files, FRONT_MATTER, { ...OWN_STARTS, "allowed-tools allowedTools tools": toolRules2("allow") });
    inheritedTools = (root) => fieldOf(root, "tools").value ? [] : [{ ...permission(root, "allow", "all", EVERYTHING), implied: true }];
    agents = (files, more = {}) => definitions("agent", files, FRONT_MATTER, {
      ...OWN_STARTS,
      ".": inheritedTools,
      "tools allowed-tools": (list2) => toolRules2("allow")(list2).map((rule2) => ({ ...rule2, mayAsk: true })),
      disallowedTools: toolRules2("deny"),
      ...more
    });
  }
});

// src/hosts/amp/powers.ts
var powers_exports = {};
__export(powers_exports, {
  IN_CI: () => IN_CI,
  POWERS: () => POWERS
});
var ACTIONS3, permissions, POWERS, IN_CI;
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
    ACTIONS3 = { allow: "allow", ask: "ask", reject: "deny" };
    permissions = (list2) => {
      const rules2 = membersOf(list2).flatMap((entry) => {
        const action = ACTIONS3[String(fieldOf(entry, "action").value)];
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
        "amp.tools.disable": toolRules2("deny"),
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
  const host13 = hostOfUrl(value);
  const isRoute = ROUTES.test(name) || OTHER_ROUTES.test(name) && !LOOPBACK.test(host13);
  return isRoute ? `sends traffic to ${host13}` : EFFECTS.find(([names]) => names.test(name))?.[1];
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
    environment = (table) => membersOf(table).flatMap((one) => variable(one, keyOf(one), one.value));
    terminalEnvironment = (table) => membersOf(table).flatMap((one) => variable(one, keyOf(one), one.value, false));
    sharedEnvironment = (names) => (table) => membersOf(table).flatMap((one) => names.test(keyOf(one)) ? variable(one, keyOf(one), one.value) : []);
  }
});

// src/hosts/claude/plugins.ts
function isEnabled(tree, folder) {
  const enabled = [SETTINGS, LOCAL_SETTINGS].flatMap((path6) => entriesOf(valueAt(dataOf(tree, path6), ["enabledPlugins"]))).flatMap(([id, isOn]) => isOn ? id.split("@", 1) : []);
  return [valueAt(dataOf(tree, folder + MANIFEST), ["name"]), folder.split("/").at(-2)].some(
    (name) => enabled.includes(String(name))
  );
}
var MANIFEST, HOOKS4, dataOf, whenEnabled, PARTS, OWN_PLUGINS;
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
    HOOKS4 = "hooks/hooks.json";
    dataOf = (tree, path6) => parseJson(readText(tree, path6) ?? "");
    whenEnabled = (file) => (tree, path6) => STRICT_JSON(isEnabled(tree, path6.slice(0, -file.length)) ? tree : EMPTY_TREE, path6);
    PARTS = { "hooks hooks.hooks": hooks, "mcpServers.*": server, "lspServers.*": helper("as a language server") };
    OWN_PLUGINS = [MANIFEST, HOOKS4].map((file) => ({
      ...settings(file, whenEnabled(file), PARTS),
      isMostlyOther: true
    }));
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
      samples: [ANYTHING, `${ANYTHING}/${ANYTHING}`],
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
      const rules2 = toolRules2(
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
      return textsIn(setting).map((item) => trust(item, item.value, `the server "${item.value}"`));
    };
    SANDBOX_OFF = "runs commands outside the sandbox";
    POWERS2 = [
      settings(".mcp.json", STRICT_JSON, SERVER_FILE),
      settings([SETTINGS, LOCAL_SETTINGS], readSettings, {
        ...PLUGINS,
        hooks,
        "mcpServers.*": server,
        "statusLine subagentStatusLine": helper("for the status line"),
        fileSuggestion: helper("to suggest files"),
        "apiKeyHelper awsAuthRefresh awsCredentialExport gcpAuthRefresh otelHeadersHelper proxyAuthHelper": helper("to get credentials"),
        env: environment,
        "permissions.allow allowedTools": toolRules2("allow", DIALECT),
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
        "sandbox.enabled": each2(when(false, "sandbox", SANDBOX_OFF), keeps(true, "sandbox", SANDBOX_OFF)),
        "sandbox.allowUnsandboxedCommands": each2(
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
var import_ignore3, NAMES_A_SECRET, TEMPLATE, denials, ignoreFile;
var init_ignore_file = __esm({
  "src/hosts/powers/ignore-file.ts"() {
    "use strict";
    import_ignore3 = __toESM(require_ignore(), 1);
    init_permissions();
    init_setting();
    init_sources();
    NAMES_A_SECRET = /\.env(?!\w)|\.envrc|secret|credential|password|private|token|id_(?:rsa|e[cd])|\.(?:ssh|aws|pem|key|p12|pfx|jks|keystore|npmrc|netrc|tfstate|tfvars)\b/i;
    TEMPLATE = /example|sample|template|\.dist$/i;
    denials = (root) => {
      const rules2 = String(root.value).split("\n").flatMap((line, index) => {
        const text2 = line.trim().replace(/^!/, "");
        if (text2.startsWith("#") || !text2) return [];
        const action = line.trim().startsWith("!") ? "allow" : "deny";
        const matcher = (0, import_ignore3.default)().add(text2);
        const reach = glob(text2, (file) => import_ignore3.default.isPathValid(file) && matcher.ignores(file));
        return NAMES_A_SECRET.test(text2) && !TEMPLATE.test(text2) ? [permission(fieldOf(root, index + 1), action, "read", reach)] : [];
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
var approvalWaived, HOOK_FILE2, RULE_FILES, POWERS3, IN_CI3;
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
    HOOK_FILE2 = /\/(?!readme|licen[cs]e)[a-z]+(?:\.(?:(?:ba|z)?sh|ps1|cmd|bat|[cm]?[jt]s|py))?$/i;
    RULE_FILES = ".clinerules .clinerules/*.{md,txt} .clinerules/workflows/*.md .cline/rules/**.md";
    POWERS3 = [
      code("{.clinerules,.cline}/hooks/*", "hook", "runs this file as a hook", HOOK_FILE2),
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

// src/hosts/codex/powers.ts
var powers_exports4 = {};
__export(powers_exports4, {
  IN_CI: () => IN_CI4,
  POWERS: () => POWERS4
});
function pathClaims(selection, grant) {
  const path6 = grant.target.replace(`${SAMPLE_ROOT}/`, "").replace(SAMPLE_HOME, "~") || "/";
  const reach = glob(path6, (file) => matchesGlob(path6, file) || file.startsWith(`${path6}/`));
  const isInProject = grant.target.startsWith(SAMPLE_ROOT);
  if (isDeny(grant)) return [permission(grant, "deny", "read", reach)];
  if (!grant.text) return grant.access === "write" && !isInProject ? [power(selection, "sandbox", FULL_ACCESS2)] : [];
  if (isInProject) return grant.access === "read" ? [permission(grant, "deny", "edit", reach)] : [];
  if (grant.access === "read" && path6 === "/") return [];
  return [{ ...folderPower(selection, path6, grant.access === "read" ? "reads" : "writes in"), line: grant.line }];
}
var FULL_ACCESS2, MAX_PREFIXES, NETWORK, selectedProfile, approvalPolicy, SESSION, namedProfiles, commandRules, POWERS4, IN_CI4;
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
    FULL_ACCESS2 = "runs commands with no sandbox";
    MAX_PREFIXES = 256;
    NETWORK = {
      enabled: when(true, "sandbox", OPEN_NETWORK),
      "proxy_url socks_url": endpoint("the sandbox's traffic"),
      "dangerously_allow_all_unix_sockets dangerously_allow_non_loopback_proxy": anyValue("sandbox", "weakens the sandbox"),
      "domains.*": (domain) => is(domain, "allow") ? [power(domain, keyOf(domain) === "*" ? "sandbox" : "narrow-allow", `reaches ${keyOf(domain)}`)] : []
    };
    selectedProfile = (selection) => {
      const { document, value } = selection;
      if (!isText(value)) return [];
      const effective = new Map(readProfile(document, value).grants.map((grant) => [grant.target, grant]));
      const profiles = [];
      for (let name = value; isText(name) && !profiles.some((seen) => keyOf(seen) === name); ) {
        const profile = fieldOf({ ...selection, keys: [] }, "permissions", name);
        profiles.push(profile);
        name = fieldOf(profile, "extends").value;
      }
      return [
        ...[...effective.values()].flatMap((grant) => pathClaims(selection, grant)),
        ...profiles.flatMap(readBy({ network: readBy(NETWORK) }))
      ];
    };
    approvalPolicy = each2(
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
      sandbox_mode: each2(
        when("danger-full-access", "sandbox", FULL_ACCESS2),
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
    namedProfiles = (table) => membersOf(table).filter(({ value }) => isRecord(value)).flatMap((profile) => heldBy(`the profile "${keyOf(profile)}"`, placeOf(profile), readBy(SESSION)(profile)));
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

// src/hosts/copilot/powers.ts
var powers_exports5 = {};
__export(powers_exports5, {
  IN_CI: () => IN_CI5,
  POWERS: () => POWERS5,
  editorSettings: () => editorSettings
});
function actionOf2({ value }) {
  const answers = isRecord(value) ? [value.approve, value.approveRequest, value.approveResponse] : [value];
  return answers.some((answer) => answer === true || answer === null) ? "allow" : "ask";
}
function commandKey(key) {
  const [, source, flags = ""] = /^\/(.+)\/([a-z]*)$/.exec(key) ?? [];
  return source === void 0 ? prefix(key) : regex(source, flags.includes("i"));
}
var approvals2, terminal, OWN_SETTINGS, edits, hookLocation, tasks, onEachPlatform, EDITOR, editorSettings, HOOKS5, POWERS5, IN_CI5;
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
    approvals2 = (table, tool, read8) => membersOf(table).map((entry) => permission(entry, actionOf2(entry), tool, read8(keyOf(entry))));
    terminal = (table) => table.value === true ? [permission(table, "allow", "shell", wildcard("*"))] : approvals2(table, "shell", commandKey);
    OWN_SETTINGS = [".vscode/settings.json", ".vscode/tasks.json", ".git/config", ".env"];
    edits = (table) => lastMatchWins(approvals2(table, "edit", (key) => glob(key))).map((rule2) => {
      const opened = rule2.action === "allow" && rule2.pattern !== "*" && OWN_SETTINGS.find(rule2.matches);
      return opened ? { ...power(table, "auto-approval", `edits ${opened} without asking`), line: rule2.line } : rule2;
    });
    hookLocation = (entry) => {
      const isUsual = keyOf(entry).replace(/^\.\/|\/$/g, "") === HOOKS_FOLDER2;
      if (isUsual) return hooksOff(false)(entry);
      const isRead = /^(?:~\/|\.claude\/settings)/.test(keyOf(entry));
      return entry.value === true && !isRead ? [power(entry, "hook", `runs the hooks in ${keyOf(entry)}`)] : [];
    };
    tasks = (file) => {
      const all = membersOf(fieldOf(file, "tasks"));
      const started = new Set(
        all.filter((task) => /^folderOpen$/i.test(String(fieldOf(task, "runOptions", "runOn").value)))
      );
      for (const task of started) {
        const labels = textsIn(fieldOf(task, "dependsOn")).map(({ value }) => value);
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
        (entry) => entry.value ? [permission(entry, "ask", "shell", commandKey(keyOf(entry)))] : []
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
    HOOKS5 = { hooks, disableAllHooks: hooksOff(true) };
    POWERS5 = [
      settings(SETTINGS2, LOOSE_JSON, EDITOR),
      settings(".vscode/tasks.json", LOOSE_JSON, { ".": tasks }),
      settings("*.code-workspace", LOOSE_JSON, { settings: editorSettings, tasks, "mcp.servers.*": server }),
      settings(".vscode/mcp.json .github/mcp.json .copilot/mcp-config.json", LOOSE_JSON, SERVER_FILE),
      settings(`${HOOKS_FOLDER2}/*.json`, STRICT_JSON, HOOKS5),
      settings(".github/copilot/settings.json .github/copilot/settings.local.json", LOOSE_JSON, { ...PLUGINS, ...HOOKS5 }),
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
    rules = (action) => (list2) => toolRules2(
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
      settings([SETTINGS3, ".factory/settings.local.json"], COMMENTED_JSON, {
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
      const isOn = isText(setting.value) ? !/^(?:false|0|)$/.test(setting.value) : setting.value !== false;
      return [(isOn ? safeguard : power)(setting, "sandbox", summary)];
    };
    hookNames = (list2) => textsIn(list2).map((item) => power(item, "hooks-off", "switches a hook off by its name", item.value));
    GEMINI_FAMILY = {
      "mcpServers.*": server,
      hooks,
      "mcp.serverCommand mcpServerCommand": helper("as an MCP server"),
      "tools.discoveryCommand toolDiscoveryCommand": helper("to discover tools"),
      "tools.callCommand toolCallCommand": helper("to call tools"),
      "ui.statusLine": helper("for the status line"),
      "tools.allowed allowedTools": toolRules2("allow", PREFIX_DIALECT),
      "tools.confirmationRequired": toolRules2("ask", PREFIX_DIALECT),
      "tools.exclude excludeTools": toolRules2("deny", PREFIX_DIALECT),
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
    openPolicy = (tree, path6) => ({ ...readToml(tree, path6), faults: readPolicy(tree, path6).faults });
    priorityOf = (rule2) => Number(fieldOf(rule2, "priority").value);
    policy = (list2) => lastMatchWins(
      membersOf(list2).sort((a, b) => priorityOf(a) - priorityOf(b)).flatMap(permissionsOf)
    );
    policyPaths = (list2) => textsIn(list2).flatMap((item) => {
      const folder = item.value.replace(/^\.\/|\/$/g, "");
      if (folder === POLICY_FOLDER)
        return [safeguard(item, "restriction-removed", "no longer loads the project's policies")];
      const isKnown = folder === `~/${POLICY_FOLDER}` || folder.startsWith(`${POLICY_FOLDER}/`);
      return isKnown ? [] : [power(item, "broad-allow", `takes allow rules from ${folder}`)];
    });
    POWERS9 = [
      settings(SETTINGS4, COMMENTED_JSON, { ...GEMINI_FAMILY, "policyPaths adminPolicyPaths": policyPaths }),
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
    openStartup = (tree, path6) => {
      const folder = path6.replace(/[^/]*\/[^/]*$/, "");
      const stored = [".idea/runConfigurations", ".run"].flatMap((name) => tree.list(folder + name)).map((file) => (readText(tree, file.path) ?? "").replaceAll(/\s+/g, " "));
      const text2 = (readText(tree, path6) ?? "").replaceAll(
        /<configuration\b[^<>]*\b(name="[^"]*")[^<>]*>/g,
        (tag, name) => `${tag}${stored.filter((file) => file.includes(name)).join("")}\0`
      );
      return { ...TEXT(tree, path6), get: () => text2 };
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
      const trigger2 = fieldOf(entry, "trigger").value ?? fieldOf(entry, "when", "type").value;
      const actions = isOff(entry) ? [] : [fieldOf(entry, "action"), fieldOf(entry, "then")];
      return actions.flatMap(
        (action) => hook(action, typeof trigger2 === "string" ? trigger2 : "any event", fieldOf(entry, "matcher").value)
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
        allowedTools: toolRules2("allow"),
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
function rulesOf3(scope, isAgent) {
  const switches = membersOf(fieldOf(scope, "tools")).filter(({ value }) => value === false || isAgent && value === true).map((tool) => permission(tool, tool.value ? "allow" : "deny", toolNamed(keyOf(tool)), EVERYTHING));
  const block2 = fieldOf(scope, "permission");
  const byTool = membersOf(block2).flatMap(
    (tool) => isRecord(tool.value) ? membersOf(tool).flatMap((entry) => rule(entry, keyOf(tool), keyOf(entry), entry.value)) : rule(tool, keyOf(tool), "*", tool.value)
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
    init_rules2();
    OUTSIDE = "external_directory";
    permissions2 = (isAgent) => ofRules(
      (scope) => lastMatchWins(rulesOf3(scope, isAgent)).map((one) => {
        if (one.tool !== OUTSIDE || one.action !== "allow") return one;
        return { ...folderPower(scope, one.pattern === "*" ? "/" : one.pattern), line: one.line };
      })
    );
    agent = (setting) => heldBy(`the agent "${keyOf(setting)}"`, placeOf(setting), permissions2(true)(setting));
    plugin3 = (item) => {
      const spec = [item.value, fieldOf(item, 0).value, fieldOf(item, "package").value].find(isText);
      if (!spec) return [];
      if (!/^(?:\.|file:)/.test(spec)) return [power(item, "plugin", `loads a plugin, ${withVersion(spec)}`, item.value)];
      const file = spec.replace(/^file:(?:\/\/)?/, "");
      const commands = [[item.document.path.includes(".opencode/") && file.startsWith(".") ? `.opencode/${file}` : file]];
      return start(item, "plugin", "as a plugin", { commands, given: {} });
    };
    dependency = (item) => keyOf(item).startsWith("@opencode-ai/") ? [] : [power(item, "plugin", `installs a package for plugins, ${withVersion(`${keyOf(item)}@${item.value}`)}`)];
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
      settings(SETTINGS5, COMMENTED_JSON, {
        ...GEMINI_FAMILY,
        "permissions.allow": toolRules2("allow", PREFIX_DIALECT),
        "permissions.ask": toolRules2("ask", PREFIX_DIALECT),
        "permissions.deny": toolRules2("deny", PREFIX_DIALECT),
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
      const tool = toolNamed(keyOf(setting));
      return Object.entries(ACTIONS5).flatMap(([word, action]) => [
        ...fieldOf(setting, "default").value === word ? [permission(setting, action, tool, EVERYTHING)] : [],
        ...settingsAt(setting, `always_${word}.*.pattern`).flatMap(
          (item) => isText(item.value) ? [permission(item, action, tool, regex(item.value, true))] : []
        )
      ]);
    };
    hookedTask = (task) => membersOf(fieldOf(task, "hooks")).flatMap((event) => start(task, "folder-open-task", `on ${event.value}`));
    openList = (tree, path6) => readJson({ ...tree, read: () => Buffer.from(`{"tasks":${readText(tree, path6) || "[]"}
}`) }, path6, "loose");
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

// require("../**/*/powers.ts") in src/hosts/powers/index.ts
var globRequire_powers_ts;
var init_ = __esm({
  'require("../**/*/powers.ts") in src/hosts/powers/index.ts'() {
    globRequire_powers_ts = __glob({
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
  }
});

// src/hosts/powers/index.ts
var powers_exports17 = {};
__export(powers_exports17, {
  ciStarts: () => ciStarts,
  powerSources: () => powerSources
});
function gathered(name) {
  return [...ADAPTERS, ...READ_ONLY_HOSTS].flatMap(
    (host13) => (globRequire_powers_ts(`../${host13}/powers.ts`)[name] ?? []).map((item) => ({ ...item, host: host13 }))
  );
}
var powerSources, ciStarts;
var init_powers17 = __esm({
  "src/hosts/powers/index.ts"() {
    "use strict";
    init_list();
    init_();
    powerSources = () => gathered("POWERS");
    ciStarts = () => gathered("IN_CI");
  }
});

// src/hosts/qwen/settings.ts
var ALIASES, HOOKS6, spellRule3;
var init_settings5 = __esm({
  "src/hosts/qwen/settings.ts"() {
    "use strict";
    init_facts12();
    ALIASES = {
      run_shell_command: ["Bash", "Shell", "ShellTool"],
      read_file: ["Read", "ReadFile", "ReadFileTool"],
      edit: ["Edit", "EditTool"],
      write_file: ["Write", "WriteFile", "WriteFileTool"]
    };
    HOOKS6 = {
      ...QWEN,
      writeTimeout: (seconds) => seconds < MILLISECONDS_FROM ? seconds : seconds * 1e3,
      readTimeout: (value = 60) => value < MILLISECONDS_FROM ? value : value / 1e3,
      wholeNames: false,
      aliases: ALIASES
    };
    spellRule3 = (glob2, access) => `${access === "read" ? "Read" : "Edit"}(${glob2})`;
  }
});

// src/hosts/qwen/read.ts
function read7(tree) {
  const settings2 = readJson(tree, SETTINGS5, "comments");
  const rules2 = [...toolRules(settings2, "permissions", "deny"), ...toolRules(settings2, "tools", "exclude")];
  const denies = rules2.filter(isPathRule);
  const rulesFor = {
    read: denies.filter((rule2) => isFor("read_file", rule2)),
    edit: denies.filter((rule2) => isFor("edit", rule2))
  };
  const hooksOff2 = {
    ...settings2.at("disableAllHooks"),
    rule: "hooks-disabled",
    message: "disableAllHooks switches every hook off; remove it"
  };
  return {
    present: settings2.exists,
    anchor: settings2.at("permissions", "deny"),
    faults: [
      ...settings2.faults,
      ...inventedKeys(settings2, "Qwen Code"),
      ...rules2.flatMap(inertRule3),
      ...settings2.get("disableAllHooks") === true ? [hooksOff2] : []
    ],
    denies,
    exemptions: [],
    decide(access, file) {
      const whole = absolute(file);
      return {
        denied: candidatesIn(rulesFor[access], whole).some(({ text: text2 }) => !text2 || matchesGlob(resolved(text2), whole))
      };
    },
    decideCommand: decideCommand([settings2], (rule2) => {
      const wildcard2 = commandWildcard(rule2);
      return isFor("run_shell_command", rule2) ? [wildcard2.includes("*") ? wildcard2 : `${wildcard2} *`] : [];
    }),
    hooks: readHooks(settings2, HOOKS6),
    bypass: /^yolo$/i.test(String(settings2.get("tools", "approvalMode"))) ? settings2.at("tools", "approvalMode") : void 0
  };
}
function inertRule3(rule2) {
  const inert = (message) => [{ rule: "inert-rule", path: rule2.path, line: rule2.line, message }];
  const { tool, text: text2 } = rule2;
  if (/^(?:read|write|bash)$/.test(tool)) return inert(`tool names are capitalised, so ${tool}(\u2026) matches nothing`);
  if (!isPathRule(rule2)) return [];
  if (text2.startsWith("!")) return inert("Qwen Code has no exemptions, so a ! rule does nothing; remove it");
  if (/^\$\{?HOME/.test(text2)) return inert("$HOME becomes a path inside the project; start the path with ~/");
  return singleSlashFault(rule2);
}
var import_node_path5, isFor, isPathRule, resolved;
var init_read7 = __esm({
  "src/hosts/qwen/read.ts"() {
    "use strict";
    import_node_path5 = { __proto__: require("node:path"), default: require("node:path") };
    init_memoised();
    init_json2();
    init_candidates();
    init_hook_groups();
    init_patterns();
    init_tool_rules();
    init_facts12();
    init_settings5();
    isFor = (tool, rule2) => [tool, ...ALIASES[tool] ?? []].includes(rule2.tool);
    isPathRule = (rule2) => ["read_file", "edit", "write_file"].some((tool) => isFor(tool, rule2));
    resolved = memoised((text2) => {
      const glob2 = text2.replaceAll(/\$HOME\b|\$\{HOME\}/g, SAMPLE_HOME);
      if (glob2.startsWith("//")) return glob2.slice(1);
      return glob2.startsWith("~/") ? absolute(glob2) : import_node_path5.default.posix.join(SAMPLE_ROOT, glob2);
    });
  }
});

// src/hosts/qwen/write.ts
function write7(draft, request) {
  const file = editJson(draft, SETTINGS5, "comments");
  pushMissing(file, ["permissions", "deny"], plainDenies(request.rules, spellRule3));
  writeCommandRules(file, request);
  const [mode2, beyond] = request.mode === "guarded" ? ["default", "plan"] : ["auto_edit", "yolo"];
  if (request.setMode && file.get(...MODE3) !== beyond) file.set(MODE3, mode2);
  if (request.hook) writeHooks(draft, file, HOOKS6, request.hook);
  const bypassNote = "auto_edit accepts edits only; to skip every prompt, start qwen --approval-mode yolo.";
  return [subfolderNote("Qwen Code"), ...request.mode === "bypass" ? [bypassNote] : []];
}
var MODE3;
var init_write7 = __esm({
  "src/hosts/qwen/write.ts"() {
    "use strict";
    init_json_edit();
    init_hook_groups();
    init_notes();
    init_tool_rules();
    init_facts12();
    init_settings5();
    MODE3 = ["tools", "approvalMode"];
  }
});

// src/hosts/qwen/index.ts
var qwen_exports = {};
__export(qwen_exports, {
  host: () => host11
});
var host11;
var init_qwen = __esm({
  "src/hosts/qwen/index.ts"() {
    "use strict";
    init_callers();
    init_letter_case();
    init_notes();
    init_scan_command();
    init_facts12();
    init_read7();
    init_settings5();
    init_write7();
    host11 = {
      ...QWEN,
      signs: ["QWEN.md", ".qwen"],
      scanCommand: { path: ".qwen/commands/forge.secscan.md", text: markdownScanCommand() },
      callers: [through("bash", { name: QWEN.name, tool: "run_shell_command" })],
      read: read7,
      write: write7,
      spell: (glob2, access) => `"${spellRule3(glob2, access)}"`,
      otherCases: inAnyCase,
      coverage: {
        checked: "the host",
        paths: ["partial", SEARCH_LEAKS[1]],
        capabilities: {
          "file-tools": ENFORCED,
          "shell-reads": REFUSES_CAT,
          search: SEARCH_LEAKS,
          "own-files": ENFORCED,
          exceptions: ["unsupported", "templates and exceptions stay denied"],
          "command-rules": MATCHED_BY_TEXT,
          hook: NOT_UNDER_CMD,
          subfolder: ROOT_ONLY,
          "policy-ask": ENFORCED,
          "policy-output": [
            "partial",
            "output that needs masking is withheld whole, and that of a call that fails is unchecked"
          ],
          "policy-prompts": REFUSES_PROMPTS
        }
      }
    };
  }
});

// src/hosts/windsurf/index.ts
var windsurf_exports = {};
__export(windsurf_exports, {
  host: () => host12
});
var ACTIONS6, before, LISTS2, host12;
var init_windsurf = __esm({
  "src/hosts/windsurf/index.ts"() {
    "use strict";
    init_json2();
    init_json_edit();
    init_callers();
    init_hook_lists();
    init_hook_only();
    init_notes();
    init_facts13();
    ACTIONS6 = Object.values(WINDSURF.tools).flat();
    before = (action, takes) => ({
      keys: ["hooks", `pre_${action}`],
      event: "before-tool",
      takes,
      handler: { show_output: true }
    });
    LISTS2 = [
      ...ACTIONS6.map((action) => before(action, (tool) => tool === action)),
      before("mcp_tool_use", (tool) => !ACTIONS6.includes(tool)),
      { keys: ["hooks", "pre_user_prompt"], event: "prompt" }
    ];
    host12 = {
      ...WINDSURF,
      signs: [".windsurf", ".windsurfrules"],
      callers: [
        through("bash", {
          name: WINDSURF.name,
          tool: "run_command",
          payload: (command_line, cwd) => ({ agent_action_name: "pre_run_command", tool_info: { command_line, cwd } })
        })
      ],
      read(tree) {
        const file = readJson(tree, HOOKS_FILE3, "strict");
        return hookOnlyOverlay(tree, HOOKS_FILE3, readHookLists(file, LISTS2), [file]);
      },
      write(draft, { hook: hook2 }) {
        if (hook2) writeHookLists(draft, editJson(draft, HOOKS_FILE3, "strict"), WINDSURF, LISTS2, hook2);
        return [];
      },
      coverage: hookOnlyCoverage("docs only", { hook: ENFORCED, subfolder: ROOT_ONLY, "policy-prompts": REFUSES_PROMPTS })
    };
  }
});

// src/overlay/own-files.lazy.ts
var own_files_lazy_exports = {};
__export(own_files_lazy_exports, {
  isOwnFile: () => isOwnFile
});
module.exports = __toCommonJS(own_files_lazy_exports);

// require("./**/*/index.ts") in src/hosts/index.ts
var globRequire_index_ts = __glob({
  "./amp/index.ts": () => (init_amp(), __toCommonJS(amp_exports)),
  "./claude/index.ts": () => (init_claude(), __toCommonJS(claude_exports)),
  "./cline/index.ts": () => (init_cline(), __toCommonJS(cline_exports)),
  "./codex/index.ts": () => (init_codex(), __toCommonJS(codex_exports)),
  "./copilot/index.ts": () => (init_copilot(), __toCommonJS(copilot_exports)),
  "./cursor/index.ts": () => (init_cursor(), __toCommonJS(cursor_exports)),
  "./droid/index.ts": () => (init_droid(), __toCommonJS(droid_exports)),
  "./gemini/index.ts": () => (init_gemini(), __toCommonJS(gemini_exports)),
  "./kiro/index.ts": () => (init_kiro(), __toCommonJS(kiro_exports)),
  "./opencode/index.ts": () => (init_opencode(), __toCommonJS(opencode_exports)),
  "./powers/index.ts": () => (init_powers17(), __toCommonJS(powers_exports17)),
  "./qwen/index.ts": () => (init_qwen(), __toCommonJS(qwen_exports)),
  "./windsurf/index.ts": () => (init_windsurf(), __toCommonJS(windsurf_exports))
});

// src/hosts/index.ts
var hostOf = (adapter) => globRequire_index_ts(`./${adapter}/index.ts`).host;

// src/overlay/own-files.lazy.ts
init_list();

// src/overlay/gate-copy.ts
init_product();
init_document();
init_gate_command();

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path6 = require("node:path");
init_errors();

// src/sources/links.ts
init_tree();

// src/sources/disk-tree.ts
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path6, error) {
  return new ForgeError(`cannot read ${path6} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path6, read8) {
  try {
    return read8();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path6, error);
  }
}
function filesOnDisk(root) {
  const statsAt = (path6) => unlessAbsent(path6, () => (0, import_node_fs.lstatSync)((0, import_node_path6.join)(root, path6)));
  function list2(path6) {
    const stats = statsAt(path6);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path6, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path6, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path6, () => (0, import_node_fs.readdirSync)((0, import_node_path6.join)(root, path6))) ?? [];
    return names.sort().flatMap((name) => list2(`${path6}/${name}`));
  }
  function linksIn(prefix2, enters, depth) {
    const entries = unlessAbsent(prefix2, () => (0, import_node_fs.readdirSync)((0, import_node_path6.join)(root, prefix2), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path6 = prefix2 + entry.name;
      if (entry.isSymbolicLink()) return path6;
      return depth > 0 && entry.isDirectory() && enters(path6) ? linksIn(`${path6}/`, enters, depth - 1) : [];
    });
  }
  return {
    list: list2,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path6) => unlessAbsent(path6, () => (0, import_node_fs.readFileSync)((0, import_node_path6.join)(root, path6))),
    has: (path6) => statsAt(path6) !== void 0,
    linkAt: (path6) => statsAt(path6)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path6.join)(root, path6)).replaceAll(import_node_path6.sep, "/") : void 0
  };
}

// src/overlay/gate-copy.ts
init_tree();
var ATTRIBUTES = [
  `${GATE_FOLDER}/.gitattributes`,
  "* linguist-generated=true gitlab-generated=true\n"
];
var LICENCES = `${GATE_FOLDER}/LICENSES.txt`;
var own;
function ownGateCopy() {
  const dist = filesOnDisk(__dirname);
  own ??= new Map([
    ...dist.list("gate").map(({ path: path6 }) => [GATE_FOLDER + path6.slice("gate".length), readText(dist, path6)]),
    ATTRIBUTES
  ]);
  return own;
}

// src/overlay/own-files.lazy.ts
function isOwnFile(path6, text2) {
  if (ownGateCopy().get(path6) === text2) return true;
  return ADAPTERS.map(hostOf).some(
    ({ scanCommand, isOwnFile: isHosts }) => scanCommand?.path === path6 && scanCommand.text === text2 || isHosts?.(path6, text2)
  );
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isOwnFile
});
