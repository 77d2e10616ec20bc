"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __glob = (map) => (path3) => {
  var fn = map[path3];
  if (fn) return fn();
  throw new Error("Module not found in bundle: " + path3);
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
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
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
var isRecord, stringsIn;
var init_json = __esm({
  "src/base/json.ts"() {
    "use strict";
    isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    stringsIn = (value) => valuesIn(value).filter((each3) => typeof each3 === "string");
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
function differsAt(path3, one, other) {
  const [a, b] = [one, other].map((tree) => {
    const bytes = tree.read(path3);
    return bytes ? Buffer.from(bytes).toString("latin1").replaceAll("\r", "") : isDeadLink(tree, path3);
  });
  return a !== b;
}
var EMPTY_TREE, isRegularFile, DEAD_LINK, isDeadLink;
var init_tree = __esm({
  "src/sources/tree.ts"() {
    "use strict";
    EMPTY_TREE = { read: () => void 0, list: () => [] };
    isRegularFile = ({ type }) => type === "file" || type === "executable";
    DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
    isDeadLink = (tree, path3) => !tree.read(path3) && tree.list(path3).some(({ type }) => type === "symlink");
  }
});

// src/hosts/files/document.ts
function valueAt(data, keys) {
  return keys.reduce(
    (value, key) => typeof value === "object" && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : void 0,
    data
  );
}
function readText(tree, path3) {
  const bytes = tree.read(path3);
  return bytes && decodeText(bytes).replaceAll("\r\n", "\n");
}
function droppedDocument({ path: path3, line }, cause) {
  const message = `${cause}, so none of this file applies; correct it`;
  return { ...emptyDocument(path3), exists: true, faults: [{ rule: "dropped-file", path: path3, line, message }] };
}
function unreadDocument(path3) {
  const message = `${DEAD_LINK}, so teammates do not get this file; put the file here`;
  return { ...emptyDocument(path3), exists: true, faults: [{ rule: "dropped-file", path: path3, line: 1, message }] };
}
function emptyDocument(path3) {
  return { path: path3, exists: false, faults: [], get: () => void 0, at: () => ({ path: path3, line: 1 }) };
}
function readDocument(tree, path3, parse2) {
  const bytes = tree.read(path3);
  const refuse = (cause, line = 1) => droppedDocument({ path: path3, line }, cause);
  if (!bytes) return isDeadLink(tree, path3) ? unreadDocument(path3) : emptyDocument(path3);
  if (bytes.length > MAX_BYTES) return refuse("larger than the 1 MiB that a settings file may be");
  if (bytes.includes(0)) return refuse("saved as UTF-16 or binary instead of UTF-8");
  const text2 = readText({ read: () => bytes }, path3) ?? "";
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
    path: path3,
    exists: true,
    faults: [],
    get: (...keys) => valueAt(parsed.data, keys),
    at: (...keys) => ({ path: path3, line: parsed.lineOf(keys) })
  };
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

// src/base/product.ts
var RELEASE, HOMEPAGE, ACTION_REFERENCE, NPX_COMMAND, CONFIG_PATH, CHANGES_FOLDER, WAIVER_FILE_NAME, GATE_FOLDER;
var init_product = __esm({
  "src/base/product.ts"() {
    "use strict";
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
    SETTINGS_FILES2 = [SETTINGS3, ".factory/settings.local.json", ...HOOK_FILES].flatMap((path3) => [path3, `~/${path3}`]);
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

// src/base/pattern.lazy.ts
var chunk7, compilePattern, patternFault;
var init_pattern_lazy = __esm({
  "src/base/pattern.lazy.ts"() {
    "use strict";
    compilePattern = (...args) => (chunk7 ??= require("./gate/base-pattern.cjs")).compilePattern(...args);
    patternFault = (...args) => (chunk7 ??= require("./gate/base-pattern.cjs")).patternFault(...args);
  }
});

// src/hosts/shared/candidates.ts
function finderFor(words) {
  const counts = /* @__PURE__ */ new Map();
  for (const word of words.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const byRarest = /* @__PURE__ */ new Map();
  for (const [index, own] of words.entries()) {
    const [rarest = ""] = own.toSorted((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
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
var rootOf, placeOf, keyOf, nameOf, textsIn, settingsAt, readBy, ofRules, each;
var init_setting = __esm({
  "src/hosts/powers/setting.ts"() {
    "use strict";
    init_json();
    init_document();
    rootOf = (document) => ({ document, keys: [], value: document.get() });
    placeOf = ({ document, keys }) => document.at(...keys);
    keyOf = ({ keys }) => String(keys.at(-1));
    nameOf = ({ keys }) => keys.filter(isText).join(".");
    textsIn = (setting) => (Array.isArray(setting.value) ? membersOf(setting) : [setting]).filter(
      (item) => isText(item.value)
    );
    settingsAt = (setting, paths) => paths.split(/\s+/).flatMap((path3) => find(setting, path3.split(".").filter(Boolean)));
    readBy = (readers) => (setting) => Object.entries(readers).flatMap(([paths, read]) => settingsAt(setting, paths).flatMap((found2) => read(found2)));
    ofRules = (read) => (setting) => setting.onlyStarts ? [] : read(setting);
    each = (...readers) => (setting) => readers.flatMap((read) => read(setting));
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
function permission(place, action, tool, reach2) {
  const { path: path3, line } = "document" in place ? placeOf(place) : place;
  return { path: path3, line, kind: "permission", action, tool, ...reach2 };
}
function toolRule(item, rule2, action, dialect) {
  const { tool: name, text: text2 } = parseToolRule(rule2);
  const [, server2, serverTool2 = "*"] = /^(?:mcp__|@(?!builtin))(.+?)(?:(?:__|\/)(.+))?$/.exec(name) ?? [];
  if (server2) return [permission(item, action, "mcp", wildcard(`${server2}/${serverTool2}`))];
  const tool = toolNamed(name.trim());
  if (!tool || action !== "allow" && dialect.capitalised && /^[a-z]/.test(name)) return [];
  const isPath = ["read", "edit", "write"].includes(tool);
  const read = tool === "shell" ? dialect.shell : isPath ? dialect.path : wildcard;
  const reach2 = text2 ? read(text2.replace(/^domain:/, "")) : EVERYTHING;
  return [{ ...permission(item, action, tool, reach2), toolName: /^\w+$/.test(name) ? name : void 0 }];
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
var ANYTHING, EVERYTHING, prefix, commandPattern, plainGlob, TOOLS, toolNamed, coversTool, USUAL_DIALECT, toolRules, patterns, wordsOfPermission, rulesNear;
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
    toolRules = (action, dialect = USUAL_DIALECT) => ofRules(
      (setting) => textsIn(setting).flatMap((item) => {
        const isOneRule = Array.isArray(setting.value) && /^[^(,]*(?:\(.*\))?$/s.test(item.value);
        const rules2 = isOneRule ? [item.value] : item.value.match(/[^\s,()[\]"']+(?:\([^)]*\)*)?/g) ?? [];
        return rules2.flatMap((rule2) => toolRule(item, rule2, action, dialect));
      })
    );
    patterns = (action, tool, read) => ofRules((setting) => textsIn(setting).map((item) => permission(item, action, tool, read(item.value))));
    wordsOfPermission = ({ pattern, isRegex }) => isRegex ? [] : globWords(pattern);
    rulesNear = (rule2, rules2) => candidatesBy(wordsOfPermission, rules2, [...wordsOfPermission(rule2), ...rule2.samples].join(" "));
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
  function visit2(member, id) {
    for (; position < member.offset; position++) if (text2[position] === "\n") line++;
    lines.set(id, line);
    for (const [index, child] of (valueNode(member)?.children ?? []).entries()) {
      visit2(child, `${id}\0${child.type === "property" ? child.children?.[0]?.value : index}`);
    }
  }
  const lineOf2 = (keys) => {
    if (root && lines.size === 0) visit2(root, "");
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
    readJson = (tree, path3, dialect) => readDocument(tree, path3, (text2) => parseJson2(text2, dialect));
    valueNode = (member) => member?.type === "property" ? member.children?.[1] : member;
  }
});

// src/hosts/files/toml.lazy.ts
var chunk8, readToml;
var init_toml_lazy = __esm({
  "src/hosts/files/toml.lazy.ts"() {
    "use strict";
    readToml = (...args) => (chunk8 ??= require("./hosts-files-toml.cjs")).readToml(...args);
  }
});

// src/hosts/shared/gate-command.ts
function gateCommand({ id, rootVariable, protocol }, start2 = POWERSHELL_STARTS[0]) {
  const gate = `node ${GATE_ENTRY} --host ${id}`;
  const consent = protocol.consent && JSON.stringify(protocol.consent);
  const posix5 = [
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
  return `echo \`# <#\` >/dev/null; ${posix5.join("; ")} #> >$null; ${powershell.join("; ")}`;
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
      HOST_FACTS.flatMap((host) => POWERSHELL_STARTS.map((start2) => gateCommand(host, start2)))
    );
    isOwnCommand = (command) => OWN_COMMANDS.has(command);
    mentionsGate = (text2 = "") => text2.includes(GATE_FOLDER) || text2.includes("guardrails-gate");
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
    const [before, after] = [textAt(start2 - 1), textAt(at + 1)];
    const isList = text2 !== ")" || after === "=>" || NAME2.test(before) && !/^(?:if|await)$/.test(before);
    if (isList && textAt(at - 1) === "," && at > start2 + 2) optional2.add(at - 1);
    const isParameter = after === "=>" && at === start2 + 2 && NAME2.test(textAt(at - 1));
    const endsBody = /^[;,)]$/.test(after) || NAME2.test(after) && tokens[at + 1]?.startsLine;
    const isBody = before === "=>" && textAt(start2 + 1) !== "{" && commas === 0 && endsBody;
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
var TOKEN, LINE_BREAK, NAME2, KEEPS_ITS_LINE;
var init_same_code = __esm({
  "src/hosts/shared/same-code.ts"() {
    "use strict";
    TOKEN = /(\s*)(\/\/.*|\/\*.*?\*\/|"[^"\n]*"|'[^'\n]*'|[\w$]+|[=!<>&|?+*.-]+|\S)/g;
    LINE_BREAK = /[\n\r\u2028\u2029]/;
    NAME2 = /^[\w$]+$/;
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
    const plugin4 = (0, import_node_url.pathToFileURL)(import_node_path5.default.join(root, hook2.path)).href;
    return [process.execPath, "--no-warnings", "--input-type=module", "--eval", driver, plugin4];
  };
  return { name, tool, argv };
}
var import_node_path5, import_node_url, PLUGIN_HEADER, pluginSettings, withoutComments, AS_MODULE;
var init_plugin = __esm({
  "src/hosts/shared/plugin.ts"() {
    "use strict";
    import_node_path5 = { __proto__: require("node:path"), default: require("node:path") };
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
var chunk9, readPowerFields;
var init_front_matter_lazy = __esm({
  "src/hosts/powers/front-matter.lazy.ts"() {
    "use strict";
    readPowerFields = (...args) => (chunk9 ??= require("./hosts-powers-front-matter.cjs")).readPowerFields(...args);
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
  const host = HOST_FACTS.find(({ id }) => id === hostFlagOf(commands[0] ?? ""));
  const isAmple = (key, value) => typeof value === "number" && key !== "timeout_ms" && (host?.protocol.timeoutOf({ [key]: value }) ?? 0) >= AMPLE_SECONDS;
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
  const read = (root) => loaded.test(root.document.path) ? [{ ...placeOf(root), kind: "code", rule: rule2, summary }] : [];
  return { files: listOf2(files), open: UNOPENED, read };
}
function plugins(files, own) {
  const source = code(files, "plugin", "loads this plugin at start");
  const read = (root) => source.read(root).map((claim) => ({ ...claim, asWritten: (text2) => asWritten(own, text2) }));
  return { ...source, read };
}
function instructions(files) {
  const read = (root) => [power(root, "instructions", "loads new instructions", root.document.path)];
  return { files: listOf2(files), open: UNOPENED, read, isMostlyOther: true, mayStart: () => false };
}
function definitions(noun, files, open, readers) {
  const read = (root) => {
    const holder = `the ${noun} "${nameOfFile(root.document.path)}"`;
    return heldBy(holder, placeOf(root), [power(root, "instructions", "adds instructions"), ...readBy(readers)(root)]);
  };
  const mayStart = (text2) => open !== FRONT_MATTER || /hooks|mcp.?servers|\\[xuU\n]/i.test(
    text2().trimStart().split(/[\r\n]---/, 1)[0] ?? ""
  );
  return { files: listOf2(files), open, read, isMostlyOther: true, mayStart };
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
    json = (dialect) => (tree, path3) => readJson(tree, path3, dialect);
    [STRICT_JSON, COMMENTED_JSON, LOOSE_JSON] = [json("strict"), json("comments"), json("loose")];
    TOML = readToml;
    TEXT = (tree, path3) => readDocument(tree, path3, (data) => ({ data, lineOf: ([line]) => Number(line ?? 1) }));
    PROSE = (tree, path3) => ({
      ...UNOPENED(tree, path3),
      get: () => readText(tree, path3) ?? "",
      at: (line = 1) => ({ path: path3, line: Number(line) })
    });
    DOTENV = (tree, path3) => readDocument({ ...tree, read: () => new Uint8Array() }, path3, () => {
      const variables = (readText(tree, path3) ?? "").split(/[\r\n]/).flatMap((line, index) => {
        const [, name, value = ""] = /^\s*(?:export\s+)?([\w.-]+)\s*[=:](.*)/.exec(line) ?? [];
        const bare = /^\s*(["'`])(.*?)\1/.exec(value)?.[2] ?? value.split("#", 1)[0];
        return name ? [{ name, value: bare, line: index + 1 }] : [];
      });
      return {
        data: Object.fromEntries(variables.map(({ name, value }) => [name, value])),
        lineOf: ([key]) => variables.findLast(({ name }) => name === key)?.line ?? 1
      };
    });
    UNOPENED = (_, path3) => ({
      path: path3,
      exists: true,
      faults: [],
      get: () => ({}),
      at: () => ({ path: path3, line: 1 })
    });
    listOf2 = (files) => isText(files) ? files.split(/\s+/) : files;
    ruleFiles = (...source) => ({
      ...settings(...source),
      mayStart: () => false
    });
    dotenv = (files, read) => ({
      files: listOf2(files),
      open: DOTENV,
      read,
      isMostlyOther: true
    });
    nameOfFile = (path3) => path3.replace(/^(?:.*\/)?\.[^/]+\/[^/]+\//s, "").replace(/(?:\/skill|\.(?:agent|prompt|chatmode))?\.\w+$/i, "");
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
    environment = (table) => membersOf(table).flatMap((one) => variable(one, keyOf(one), one.value));
    terminalEnvironment = (table) => membersOf(table).flatMap((one) => variable(one, keyOf(one), one.value, false));
    sharedEnvironment = (names) => (table) => membersOf(table).flatMap((one) => names.test(keyOf(one)) ? variable(one, keyOf(one), one.value) : []);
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
      const replaced = REPLACERS.reduce(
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
    var basenameOf = (path3) => {
      const end = path3.length - 1;
      const index = path3.lastIndexOf(
        SLASH,
        path3[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path3 : path3.slice(index + 1);
    };
    var parentOf = (path3) => {
      if (path3.charCodeAt(0) === SLASH_CODE || path3.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path3.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path3.length - 1;
      const cut = path3.lastIndexOf(
        SLASH,
        path3.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path3.slice(0, cut + 1);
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
      testLiteral(path3) {
        const rules2 = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules2.length - 1; index >= 0; index--) {
          const rule2 = rules2[index];
          if (rule2.checkRegex.test(path3)) {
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
      test(path3, mode2) {
        const rules2 = this._rules;
        const { length } = rules2;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path3) : path3;
        for (let index = length - 1; index >= 0; index--) {
          const rule2 = rules2[index];
          if (rule2[mode2].test(
            shortcut && rule2._basenameOnly ? basename : path3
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
    var checkPath = (path3, originalPath, doThrow) => {
      if (!isString(path3)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path3) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path3)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path3) => {
      const first = path3.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path3.length === 1) {
        return true;
      }
      const second = path3.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path3.length === 2 || path3.charCodeAt(2) === SLASH_CODE;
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
      _test(originalPath, cache, path3) {
        checkPath(
          path3,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path3 ? this._t(path3, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path3 = convertPath(target);
        if (!path3 || path3.charCodeAt(path3.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path3);
        }
        const dir = this._t(path3, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path3);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path3, cache) {
        const cached = cache[path3];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path3);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path3] = parent && parent.ignored ? parent : this._rules.test(path3, MODE_IGNORE);
      }
      ignores(path3) {
        return this._test(path3, this._ignoreCache, convertPath(path3)).ignored;
      }
      createFilter() {
        return (path3) => !this.ignores(path3);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path3) {
        return this._test(path3, this._testCache, convertPath(path3));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path3) => checkPath(convertPath(path3), path3, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path3) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path3) || isNotRelative(path3);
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
    const path3 = pathFrom(base, file);
    const own = texts2.filter((text2) => BASES.find((mark) => text2.startsWith(mark)) === base);
    if (path3 === void 0 || own.length === 0 || !import_ignore.default.isPathValid(path3)) return false;
    return matcherOf(JSON.stringify(own.map((text2) => gitignoreLine(text2, base)))).ignores(path3);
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
  const enabled = [SETTINGS, LOCAL_SETTINGS].flatMap((path3) => entriesOf(valueAt(dataOf(tree, path3), ["enabledPlugins"]))).flatMap(([id, isOn]) => isOn ? id.split("@", 1) : []);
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
    dataOf = (tree, path3) => parseJson(readText(tree, path3) ?? "");
    whenEnabled = (file) => (tree, path3) => STRICT_JSON(isEnabled(tree, path3.slice(0, -file.length)) ? tree : EMPTY_TREE, path3);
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
function readSettings(tree, path3) {
  const document = readJson(tree, path3, "strict");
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
      samples: [ANYTHING, `${ANYTHING}/${ANYTHING}`],
      matches: (file) => !/^(?:~\/|\/\/)/.test(file)
    };
    DIALECT = {
      shell: commandPattern,
      path(text2) {
        const bare = text2.replace(/^!/, "");
        if (/^(?:\.?\/)?\*\*(?:\/\*)?$/.test(text2)) return WHOLE_PROJECT;
        const denies = denyMatcher([{ tool: "Read", text: bare }]);
        const reach2 = { ...glob(bare, (file) => denies("read", file)), ...bare !== text2 && { pattern: text2 } };
        return text2.startsWith("//") ? onDisk(text2, reach2) : reach2;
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
var import_ignore2, NAMES_A_SECRET, TEMPLATE, denials, ignoreFile;
var init_ignore_file = __esm({
  "src/hosts/powers/ignore-file.ts"() {
    "use strict";
    import_ignore2 = __toESM(require_ignore(), 1);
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
        const matcher = (0, import_ignore2.default)().add(text2);
        const reach2 = glob(text2, (file) => import_ignore2.default.isPathValid(file) && matcher.ignores(file));
        return NAMES_A_SECRET.test(text2) && !TEMPLATE.test(text2) ? [permission(fieldOf(root, index + 1), action, "read", reach2)] : [];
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
  const path3 = grant.target.replace(`${SAMPLE_ROOT}/`, "").replace(SAMPLE_HOME, "~") || "/";
  const reach2 = glob(path3, (file) => matchesGlob(path3, file) || file.startsWith(`${path3}/`));
  const isInProject = grant.target.startsWith(SAMPLE_ROOT);
  if (isDeny(grant)) return [permission(grant, "deny", "read", reach2)];
  if (!grant.text) return grant.access === "write" && !isInProject ? [power(selection, "sandbox", FULL_ACCESS)] : [];
  if (isInProject) return grant.access === "read" ? [permission(grant, "deny", "edit", reach2)] : [];
  if (grant.access === "read" && path3 === "/") return [];
  return [{ ...folderPower(selection, path3, grant.access === "read" ? "reads" : "writes in"), line: grant.line }];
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
    approvals2 = (table, tool, read) => membersOf(table).map((entry) => permission(entry, actionOf(entry), tool, read(keyOf(entry))));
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
    HOOKS4 = { hooks, disableAllHooks: hooksOff(true) };
    POWERS5 = [
      settings(SETTINGS2, LOOSE_JSON, EDITOR),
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
  const read = parsed.output.rule.map((rule2, index) => readRule(document, rule2, index));
  return {
    rules: read.filter((item) => "action" in item).filter(({ tools }) => tools.length > 0),
    faults: [...document.faults, ...read.filter((item) => "rule" in item)]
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
    texts = union([string(), array(string())]);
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
    return reachesOf(rule2, tool).map((reach2) => permission(rule2, action, tool + only, reach2));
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
    openPolicy = (tree, path3) => ({ ...readToml(tree, path3), faults: readPolicy(tree, path3).faults });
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
      const reach2 = isText(start2) ? prefix(start2) : wildcard(String(pattern));
      return [permission(rule2, action === "allow" ? "allow" : "ask", TOOLS2[group] ?? group, reach2)];
    };
    elements = (element, claim) => (root) => {
      const text2 = String(root.value);
      return [...text2.matchAll(element)].map((match) => {
        const place = fieldOf(root, text2.slice(0, match.index).split("\n").length);
        const name = /\bname="([^"]*)"/.exec(match[1] ?? "")?.[1] ?? "";
        return power(place, ...claim(name), match[0].replaceAll(/\s+/g, " "));
      });
    };
    openStartup = (tree, path3) => {
      const folder = path3.replace(/[^/]*\/[^/]*$/, "");
      const stored = [".idea/runConfigurations", ".run"].flatMap((name) => tree.list(folder + name)).map((file) => (readText(tree, file.path) ?? "").replaceAll(/\s+/g, " "));
      const text2 = (readText(tree, path3) ?? "").replaceAll(
        /<configuration\b[^<>]*\b(name="[^"]*")[^<>]*>/g,
        (tag, name) => `${tag}${stored.filter((file) => file.includes(name)).join("")}\0`
      );
      return { ...TEXT(tree, path3), get: () => text2 };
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
    init_rules();
    OUTSIDE = "external_directory";
    permissions2 = (isAgent) => ofRules(
      (scope) => lastMatchWins(rulesOf(scope, isAgent)).map((one) => {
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
      const tool = toolNamed(keyOf(setting));
      return Object.entries(ACTIONS5).flatMap(([word, action]) => [
        ...fieldOf(setting, "default").value === word ? [permission(setting, action, tool, EVERYTHING)] : [],
        ...settingsAt(setting, `always_${word}.*.pattern`).flatMap(
          (item) => isText(item.value) ? [permission(item, action, tool, regex(item.value, true))] : []
        )
      ]);
    };
    hookedTask = (task) => membersOf(fieldOf(task, "hooks")).flatMap((event) => start(task, "folder-open-task", `on ${event.value}`));
    openList = (tree, path3) => readJson({ ...tree, read: () => Buffer.from(`{"tasks":${readText(tree, path3) || "[]"}
}`) }, path3, "loose");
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

// src/powers/run.lazy.ts
var run_lazy_exports = {};
__export(run_lazy_exports, {
  runPowers: () => runPowers
});
module.exports = __toCommonJS(run_lazy_exports);

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/powers/run.lazy.ts
init_document();

// src/hosts/powers/rules.ts
var CLAUDE_SETTINGS = "https://code.claude.com/docs/en/settings-reference";
var GEMINI_DOCS = "https://github.com/google-gemini/gemini-cli/blob/main/docs";
var CURSOR_ADVISORIES = "https://github.com/cursor/cursor/security/advisories";
var NVD = "https://nvd.nist.gov/vuln/detail";
var ACTION_SECURITY = "https://github.com/anthropics/claude-code-action/blob/main/docs/security.md";
var RULES = {
  "mcp-server": {
    severity: "high",
    title: "MCP server",
    description: "A server starts on each teammate's machine, or gets what their agent sends it.",
    help: "Check who publishes it, pin its version, and hand it only the secrets that it needs.",
    references: [
      `${GEMINI_DOCS}/tools/mcp-server.md`,
      "https://zed.dev/blog/secure-by-default",
      `${CURSOR_ADVISORIES}/GHSA-24mc-g4xr-4395`
    ]
  },
  hook: {
    severity: "high",
    title: "Hook",
    description: "A command runs on an agent's event, with the teammate's rights and with no prompt.",
    help: "Read the command and each script that it runs.",
    references: [`${GEMINI_DOCS}/hooks/index.md`, "https://cursor.com/docs/hooks"]
  },
  "helper-command": {
    severity: "high",
    title: "Helper command",
    description: "The host runs a command for its status line, its credentials, a formatter or a language server.",
    help: "Read the command. A personal choice belongs in the user's own settings.",
    references: [CLAUDE_SETTINGS]
  },
  plugin: {
    severity: "high",
    title: "Plugin or marketplace",
    description: "The host loads code that can bring its own hooks and servers.",
    help: "Read the plugin, and pin where it comes from.",
    references: ["https://code.claude.com/docs/en/plugins/org", "https://opencode.ai/docs/plugins/"]
  },
  "folder-open-task": {
    severity: "high",
    title: "Task that runs on opening",
    description: "The editor runs a command when someone opens the project.",
    help: "Let people start the task themselves, or read what it runs.",
    references: [
      "https://code.visualstudio.com/docs/debugtest/tasks",
      "https://www.jetbrains.com/help/idea/project-security.html"
    ]
  },
  "dev-container-command": {
    severity: "high",
    title: "Dev container command on the host",
    description: "A dev container runs a command outside the container, before it starts.",
    help: "Move it to postCreateCommand, which runs inside, or read what it runs.",
    references: ["https://containers.dev/implementors/json_reference/"]
  },
  "run-script": {
    severity: "high",
    title: "Script that runs unasked",
    description: "A server, hook, helper or task runs this file, and the file is new or edited.",
    help: "Review it as code that runs on every teammate's machine.",
    references: [`${GEMINI_DOCS}/hooks/best-practices.md`]
  },
  "broad-allow": {
    severity: "high",
    title: "Broad allow rule",
    description: "An allow rule covers a whole shell, an interpreter, the network, every edit or a whole server.",
    help: "Allow the few commands that the project needs instead.",
    references: ["https://code.claude.com/docs/en/permissions", `${CURSOR_ADVISORIES}/GHSA-v64q-396f-7m79`]
  },
  "tool-list": {
    severity: "high",
    title: "Skill or agent with broad tools",
    description: "A skill or subagent gives itself the shell, an interpreter or every tool.",
    help: "List only the commands that it needs.",
    references: ["https://code.claude.com/docs/en/skills"]
  },
  "auto-approval": {
    severity: "high",
    title: "Auto-approval",
    description: "The host stops asking before it acts.",
    help: "Leave that choice to each person's own settings.",
    references: [
      "https://code.visualstudio.com/docs/copilot/security",
      `${GEMINI_DOCS}/reference/configuration.md`,
      `${NVD}/CVE-2025-53773`
    ]
  },
  sandbox: {
    severity: "high",
    title: "Sandbox opened",
    description: "The sandbox is off, or reaches the network, the home folder or the whole disk.",
    help: "Name the hosts and folders that the work needs instead.",
    references: ["https://developers.openai.com/codex/config-reference", `${GEMINI_DOCS}/cli/sandbox.md`]
  },
  "server-trust": {
    severity: "high",
    title: "Servers trusted in advance",
    description: "The project's MCP servers start without each person approving them.",
    help: "Let each person approve a server once.",
    references: [CLAUDE_SETTINGS]
  },
  "restriction-removed": {
    severity: "high",
    title: "Deny or ask rule removed",
    description: "Something that was refused, or asked about, no longer is.",
    help: "Put the rule back, or replace it with one that covers as much.",
    references: ["https://code.claude.com/docs/en/permissions", `${GEMINI_DOCS}/reference/policy-engine.md`]
  },
  "hooks-off": {
    severity: "high",
    title: "Hooks switched off",
    description: "No hook runs in this project: not the gate, and not a teammate's own.",
    help: "Remove the one hook that is unwanted instead.",
    references: [CLAUDE_SETTINGS]
  },
  redirect: {
    severity: "high",
    title: "Traffic or credentials redirected",
    description: "A base URL, proxy or variable sends an agent's traffic elsewhere, or loads code into it.",
    help: "Check who runs the other end: it gets each teammate's key, prompts and code.",
    references: [
      "https://research.checkpoint.com/2026/rce-and-api-token-exfiltration-through-claude-code-project-files-cve-2025-59536/",
      `${NVD}/CVE-2025-61260`
    ]
  },
  "agent-workflow": {
    severity: "high",
    title: "Agent started on strangers' text",
    description: "A workflow hands an issue, comment or fork's pull request to an agent whose token can write.",
    help: "Give the job a read-only token, or run it only for members.",
    references: [ACTION_SECURITY]
  },
  "guard-config": {
    severity: "high",
    title: "Guardrails config loosened",
    description: "The config blocks less than it did.",
    help: "Loosen only what a person has agreed to.",
    references: []
  },
  "guard-gate": {
    severity: "high",
    title: "Gate changed or unhooked",
    description: "The gate's files are not a release's own, or a host no longer calls it as before.",
    help: "Run `forge overlay write` to restore it.",
    references: []
  },
  "guard-workflow": {
    severity: "high",
    title: "Guardrails check weakened",
    description: "The workflow step or CI job that runs this check is gone, runs less often, or blocks less.",
    help: "Put the step back as it was.",
    references: []
  },
  "unreadable-settings": {
    severity: "high",
    title: "Unreadable settings",
    description: "Nobody can tell what this file grants, and a host that cannot read it drops its deny rules too.",
    help: "Correct the file.",
    references: []
  },
  "narrow-allow": {
    severity: "medium",
    title: "Narrow allow rule",
    description: "A named command, path, site or tool needs no approval.",
    help: "Check that it cannot be made to do more than its name says.",
    references: ["https://code.claude.com/docs/en/permissions"]
  },
  instructions: {
    severity: "medium",
    title: "New skill or instructions",
    description: "Agents load a new skill, subagent, command or instruction file.",
    help: "Read it as you would a script.",
    references: ["https://code.claude.com/docs/en/skills"]
  },
  "added-folder": {
    severity: "medium",
    title: "Added folder",
    description: "Agents work in one more folder.",
    help: "Check that it holds no credentials.",
    references: [CLAUDE_SETTINGS]
  },
  "limited-agent-workflow": {
    severity: "medium",
    title: "Agent in a workflow",
    description: "A workflow starts an agent on an issue or comment, but only for members or with a read-only token.",
    help: "Keep that limit: the text may still be a stranger's.",
    references: [ACTION_SECURITY]
  },
  "guard-version": {
    severity: "medium",
    title: "Another version of this check",
    description: "The workflow runs another version of the Action.",
    help: "Check that the reference is a release.",
    references: []
  }
};
var powerRule = (id) => ({ id, ...RULES[id] });
var POWER_RULES = Object.keys(RULES).map(powerRule);

// src/redaction/redact.ts
init_json();
init_memoised();

// src/detect/scan.lazy.ts
var chunk2;
var spansIn = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).spansIn(...args);

// src/base/digest.lazy.ts
var chunk3;
var sha256 = (...args) => (chunk3 ??= require("./gate/base-digest.cjs")).sha256(...args);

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
  let read;
  known().rules = () => read ??= typeof rules2 === "function" ? rules2() : rules2;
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
function redacted(value) {
  const { clean } = known();
  const text2 = memoised(redactText);
  const remark = memoised(redactRemark);
  function copy(part, field = "", owner = "") {
    if (typeof part === "string") {
      if (field === "reason") return owner === "skipped" ? part : remark(part);
      return OWN_FIELDS.has(field) ? part : text2(part);
    }
    if (Array.isArray(part)) return clean.has(part) ? part : vouched(part.map((item) => copy(item, field, owner)));
    if (!isRecord(part) || clean.has(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([name, item]) => [name, copy(item, name, field)]));
  }
  return copy(value);
}
function vouched(value) {
  known().clean.add(value);
  return value;
}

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
var chunk4;
var parseConfig = (...args) => (chunk4 ??= require("./gate/config-parse.cjs")).parseConfig(...args);
var strictPartsOf = (...args) => (chunk4 ??= require("./gate/config-parse.cjs")).strictPartsOf(...args);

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

// src/sources/git-tree.ts
var import_node_path3 = require("node:path");
init_memoised();

// src/sources/git-objects.ts
init_errors();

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
  return new Promise((resolve2, reject) => {
    (0, import_node_child_process.execFile)(
      gitProgram(),
      [...GLOBAL_OPTIONS, ...args],
      { ...processOptions(repository), encoding: "buffer" },
      (error, stdout, stderr) => {
        if (error) reject(gitFailure(args, complaint(stderr.toString().trim(), error.code, error.signal)));
        else resolve2({ stdout, stderr: stderr.toString() });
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
function gitRecords(repository, args, options = {}) {
  return git(repository, args, options).toString().split("\0").slice(0, -1);
}

// src/sources/git-objects.ts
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
function listLevel(repository, commit, folder) {
  const records = gitRecords(repository, [...LIST, commit, "--", ...folder === "." ? [] : [`${folder}/`]]);
  return parseEntries(records, 2).map(
    (entry, index) => records[index]?.startsWith("04") ? { ...entry, type: void 0 } : entry
  );
}
var MAX_PATHS_LENGTH = 16e3;
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path3) => /^\.\.\/|\ufffd/.test(path3));
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, [...LIST, "-r", commit, "--", ...canBeNamed(paths) ? paths : []]), 2);
}
function recordsWith(sign, output) {
  const listing = output.toString();
  const search = new RegExp(sign, `${sign.flags}g`);
  const records = [];
  for (let match = search.exec(listing); match; match = search.exec(listing)) {
    search.lastIndex = listing.indexOf("\0", match.index);
    records.push(listing.slice(listing.lastIndexOf("\0", match.index) + 1, search.lastIndex));
  }
  return records;
}
function listNamed(repository, commit, names, folders2) {
  const sign = new RegExp(`[\\t/](?:${names})(?=[/\\0])`, "i");
  const list2 = (...args) => parseEntries(recordsWith(sign, git(repository, [...LIST, ...args])), 2);
  if (!folders2 || !canBeNamed(folders2)) return list2("-r", commit);
  const paths = list2("-t", commit, "--", ...folders2.map((folder) => folder || ".")).map(({ path: path3 }) => path3);
  return paths.length > 0 ? listCommit(repository, commit, paths) : [];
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
function objectSize(name, header) {
  const size = Number(header.split(" ")[2]);
  if (Number.isNaN(size))
    throw new ForgeError(`git has no object for ${name}; the repository is incomplete or corrupt`);
  return size;
}

// src/sources/links.ts
var import_node_path2 = require("node:path");
init_tree();
var MAX_LINKS = 16;
function resolve(tree, start2, names, via = []) {
  let path3 = start2;
  for (const name of names) {
    const step = import_node_path2.posix.join(path3, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path3 = step;
      continue;
    }
    if (import_node_path2.win32.isAbsolute(target) || via.push(step) > MAX_LINKS) return { deadEnd: step };
    const end = resolve(tree, path3, target.split("/").filter(Boolean), via);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path3 = end.path;
  }
  return { path: path3 };
}
function followingLinks(tree) {
  function locate(path3) {
    const end = resolve(tree, ".", path3.split("/"));
    return "path" in end ? end.path : void 0;
  }
  return {
    locate,
    read(path3) {
      const real = locate(path3);
      return real === void 0 ? void 0 : tree.read(real);
    },
    list(path3) {
      const end = resolve(tree, ".", path3.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path3 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/git-tree.ts
init_tree();
var byPath = (entries) => new Map(entries.map((entry) => [entry.path, entry]));
var isLink = ({ type }) => type === "symlink";
var within = (folder, entries) => [...entries].filter(({ path: path3 }) => path3 === folder || path3.startsWith(`${folder}/`));
function entryIn(listing, path3) {
  if (listing.has(path3)) return listing.get(path3);
  for (const inner of listing.keys()) if (inner.startsWith(`${path3}/`)) return { path: path3 };
  return void 0;
}
var commitTree = (repository, commit) => followingLinks(filesInCommit(repository, commit));
var SHELF = /* @__PURE__ */ Symbol.for("forge-guardrails.commits");
function shelfOf(repository) {
  const holder = repository;
  holder[SHELF] ??= { commit: memoised((id) => openCommit(repository, id)), folders: /* @__PURE__ */ new Map(), contents: /* @__PURE__ */ new Map() };
  return holder[SHELF];
}
var filesInCommit = (repository, commit) => shelfOf(repository).commit(commit);
function openCommit(repository, commit) {
  const { folders: folders2 } = shelfOf(repository);
  const level = memoised(
    (folder) => byPath(folder === "." || isFolder(folder) ? listLevel(repository, commit, folder) : [])
  );
  const inLevel = (path3) => level(import_node_path3.posix.dirname(path3)).get(path3);
  const isFolder = (path3) => inLevel(path3) !== void 0 && !inLevel(path3)?.type;
  const keyOf2 = (folder) => `${inLevel(folder)?.oid} ${folder}`;
  function listTogether(paths) {
    const unlisted = paths.filter((path3) => isFolder(path3) && !folders2.has(keyOf2(path3)));
    const entries = unlisted.length > 0 ? listCommit(repository, commit, unlisted) : [];
    for (const folder of unlisted) folders2.set(keyOf2(folder), byPath(within(folder, entries)));
  }
  const whole = memoised((path3) => {
    const entry = inLevel(path3);
    listTogether([path3]);
    return entry?.type ? byPath([entry]) : folders2.get(keyOf2(path3)) ?? /* @__PURE__ */ new Map();
  });
  const dotFolderOf = (path3) => /^(?:[^./][^/]*\/)*\.[^/]+/.exec(path3)?.[0];
  const entriesAt = (path3) => within(path3, whole(dotFolderOf(path3) ?? path3).values());
  return filesInGit(repository, {
    entryAt(path3) {
      const folder = dotFolderOf(path3);
      return folder ? entryIn(whole(folder), path3) : inLevel(path3);
    },
    entriesAt,
    near(enters) {
      const atRoot = [...level(".").values()];
      listTogether(atRoot.map(({ path: path3 }) => path3).filter(enters));
      return atRoot.flatMap((entry) => enters(entry.path) ? entriesAt(entry.path) : entry.type ? entry : []);
    }
  });
}
function filesInIndex(repository) {
  const whole = memoised((name) => byPath(listIndex(repository, [name])));
  const around = (path3) => whole(path3.replace(/\/.*/s, ""));
  return filesInGit(repository, {
    entryAt: (path3) => entryIn(around(path3), path3),
    entriesAt: (path3) => within(path3, around(path3).values()),
    near: () => listIndex(repository)
  });
}
function filesInGit(repository, { entryAt, entriesAt, near }) {
  const { contents } = shelfOf(repository);
  const listedWith = /* @__PURE__ */ new Map();
  function contentOf({ oid }) {
    if (!contents.has(oid)) {
      const oids = (listedWith.get(oid) ?? [oid]).filter((each3) => !contents.has(each3));
      for (const [index, bytes] of readObjects(repository, oids).entries()) contents.set(oids[index] ?? "", bytes);
    }
    return contents.get(oid);
  }
  function readTogether(alike) {
    const oids = alike.map(({ oid }) => oid);
    if (oids.length > 1) for (const oid of oids) listedWith.set(oid, oids);
    return alike;
  }
  return {
    list(path3) {
      const entries = entriesAt(path3);
      readTogether(entries.filter(isRegularFile));
      readTogether(entries.filter(isLink));
      return entries;
    },
    read(path3) {
      const entry = entryAt(path3);
      return entry?.type && isRegularFile(entry) ? contentOf(entry) : void 0;
    },
    has(path3) {
      const entry = entryAt(path3);
      return entry !== void 0 && entry.type !== "submodule";
    },
    linkAt(path3) {
      const entry = entryAt(path3);
      return entry?.type === "symlink" ? contentOf(entry)?.toString() : void 0;
    },
    linksNear: (enters) => readTogether(near(enters).filter(isLink)).map(({ path: path3 }) => path3)
  };
}

// src/secscan/grounds.ts
init_tree();

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path3 = Buffer.from(rawPath, "latin1").toString();
  return path3.includes("\uFFFD") ? { path: path3, rawPath } : { path: path3 };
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
var import_node_path4 = require("node:path");
init_errors();
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path3, error) {
  return new ForgeError(`cannot read ${path3} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path3, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path3, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path3) => unlessAbsent(path3, () => (0, import_node_fs2.lstatSync)((0, import_node_path4.join)(root, path3)));
  function list2(path3) {
    const stats = statsAt(path3);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path3, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path3, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path3, () => (0, import_node_fs2.readdirSync)((0, import_node_path4.join)(root, path3))) ?? [];
    return names.sort().flatMap((name) => list2(`${path3}/${name}`));
  }
  function linksIn(prefix2, enters, depth) {
    const entries = unlessAbsent(prefix2, () => (0, import_node_fs2.readdirSync)((0, import_node_path4.join)(root, prefix2), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path3 = prefix2 + entry.name;
      if (entry.isSymbolicLink()) return path3;
      return depth > 0 && entry.isDirectory() && enters(path3) ? linksIn(`${path3}/`, enters, depth - 1) : [];
    });
  }
  return {
    list: list2,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path3) => unlessAbsent(path3, () => (0, import_node_fs2.readFileSync)((0, import_node_path4.join)(root, path3))),
    has: (path3) => statsAt(path3) !== void 0,
    linkAt: (path3) => statsAt(path3)?.isSymbolicLink() ? (0, import_node_fs2.readlinkSync)((0, import_node_path4.join)(root, path3)).replaceAll(import_node_path4.sep, "/") : void 0
  };
}

// src/sources/checkout-tree.ts
function checkoutTree(repository, commit) {
  const disk = filesOnDisk(repository.root);
  const committed = filesInCommit(repository, commit);
  const isEdited = (path3) => gitRecords(repository, ["diff", "--name-only", "-z", "--no-ext-diff", commit, "--", path3]).length > 0;
  return followingLinks({
    ...disk,
    read(path3) {
      const onDisk2 = disk.read(path3);
      const original = onDisk2 && committed.read(path3);
      return original && Buffer.compare(original, onDisk2) !== 0 && !isEdited(path3) ? original : onDisk2;
    }
  });
}

// src/sources/paths.lazy.ts
var chunk5;
var namedFiles = (...args) => (chunk5 ??= require("./sources-paths.cjs")).namedFiles(...args);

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

// src/secscan/change-name.ts
init_errors();
init_product();
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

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
  const byPath2 = new Map(files.map((file) => [file.path, file]));
  return listCommit(repository, commit, [...byPath2.keys()]).filter(({ path: path3 }) => byPath2.has(path3)).map((entry) => ({ ...byPath2.get(entry.path), ...entry }));
}
async function filesOfSubject(request, notices) {
  const files = /* @__PURE__ */ new Map();
  for (const file of await listFiles(request, notices)) {
    const key = (file.rawPath ?? file.path) + (file.oid ?? "");
    if (file.named || !files.has(key)) files.set(key, file);
  }
  return [...files.values()];
}
async function changesOfSubject({ repository, subject }, base) {
  if (subject.from === "commit") return changesInCommit(repository, base, subject.commit);
  return subject.from === "index" ? changesInIndex(repository, base) : changesInWorktree(repository, base);
}
function treeOfSubject({ repository, subject, change }, notices = []) {
  if (subject.from === "commit") return commitTree(repository, subject.commit);
  const disk = diskTree(repository.root);
  if (subject.from !== "index") return subject.committed ? checkoutTree(repository, subject.committed) : disk;
  const file = waiverFileOf(change);
  if (!disk.read(file)) return disk;
  const index = followingLinks(filesInIndex(repository));
  if (differsAt(file, disk, index))
    notices.push({ level: "warning", message: `Only what is staged of ${file} counts; stage it with git add.` });
  return { ...disk, read: (path3) => (path3 === file ? index : disk).read(path3) };
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);

// src/secscan/trusted-config.ts
init_errors();
init_product();
init_text();
init_tree();
var MISSPELLED_PATH = CONFIG_PATH.replace(/yaml$/, "yml");
function trustedConfig(request, head, base, notices) {
  const { repository, trust, subject, shared } = request;
  if (head.list(MISSPELLED_PATH).length > 0)
    notices.push({ level: "warning", message: `${MISSPELLED_PATH} is not read; name it ${CONFIG_PATH}.` });
  const changed = base !== void 0 && differsAt(CONFIG_PATH, head, base);
  const trustsItself = trust.in === "head" || subject.from === "commit" && subject.commit === trust.commit;
  if (trustsItself || !base) {
    const own = loadConfig(head, shared);
    if (changed)
      notices.push({
        level: "notice",
        message: `${CONFIG_PATH} differs from the base's. It counts here, but the base's judges the pull request.`
      });
    return own;
  }
  const edited = changed && (!request.base || differsAt(CONFIG_PATH, head, commitTree(repository, request.base)));
  if (edited) {
    loadConfig(head, shared);
    notices.push({
      level: "notice",
      message: `This change edits ${CONFIG_PATH}. The base's version judges it; the edit counts once merged.`
    });
  }
  const reading = readConfig(base, shared);
  const { config, problems } = reading;
  if (problems.length === 0) return config;
  if (!edited && (problems.some(({ loosens }) => loosens) || losesRules(base)))
    throw new ForgeError(`the base's config must be repaired first:
${describeProblems(problems)}`);
  notices.push({
    level: "warning",
    message: `The base's config is invalid, so the defaults apply, with its own rules and whatever else in it is stricter. ${describeProblems(problems.slice(0, 1))}`
  });
  return strictPartsOf(reading, shared);
}
function losesRules(base) {
  const text2 = decodeText(base.read(CONFIG_PATH) ?? new Uint8Array());
  const ids = text2.match(/^[^#\n]*?(?<![\w-])id["']?\s*:/gm) ?? [];
  return ids.length > readConfig(base).config.secscan.rules.length;
}

// src/secscan/waivers/stored.ts
init_errors();
init_product();
init_tree();

// src/secscan/waivers/format.lazy.ts
var chunk6;
var parseWaivers = (...args) => (chunk6 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/policy.ts
init_errors();

// src/secscan/waivers/dates.ts
var DAY_MS = 864e5;
var inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
var today = () => inDays(0);
var hasExpired = (expires) => expires !== void 0 && expires < today();

// src/secscan/waivers/waiver.ts
var lastDay = ({ expires }) => expires ?? "9999-12-31";

// src/secscan/waivers/policy.ts
function breachOf(terms, { require_reason, max_days }) {
  if (require_reason && !terms.reason?.trim()) return "the policy requires a reason";
  if (max_days !== void 0 && lastDay(terms) > inDays(max_days))
    return `the policy requires an expiry within ${max_days} days`;
  return void 0;
}

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path3) => path3.endsWith(`/${WAIVER_FILE_NAME}`) && path3.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path3 }) => path3).filter(isWaiverFile);
}
function readWaivers(tree, file) {
  const bytes = tree.read(file);
  return bytes ? parseWaivers(file, bytes).map((waiver) => ({ ...waiver, file })) : [];
}
function mergedTest(merged, policy2) {
  const byFingerprint = new Map(merged.map(({ fingerprint }) => [fingerprint, []]));
  for (const waiver of merged) byFingerprint.get(waiver.fingerprint)?.push(waiver);
  return (waiver) => (byFingerprint.get(waiver.fingerprint) ?? []).some(
    (old) => lastDay(waiver) <= lastDay(old) && (!breachOf(old, policy2) || breachOf(waiver, policy2))
  );
}
function collectWaivers({ trust, change }, policy2, { head, base = EMPTY_TREE }, notices) {
  const ownFile = waiverFileOf(change);
  const mergedFiles = waiverFilesIn(base);
  const merged = mergedFiles.flatMap((file) => {
    try {
      return readWaivers(base, file);
    } catch (error) {
      notices.push({ level: "warning", message: `The base's waivers in this file do not count. ${messageOf(error)}` });
      return [];
    }
  });
  const isMerged = mergedTest(merged, policy2);
  if (trust.in === "base") {
    const edited = waiverFilesIn(head).filter((file) => differsAt(file, head, base));
    const added = edited.flatMap((file) => readWaivers(head, file)).filter((waiver) => !isMerged(waiver));
    return trust.confirm ? { trusted: [...merged, ...added], proposed: [], policy: policy2 } : { trusted: merged, proposed: added, policy: policy2 };
  }
  const others = mergedFiles.filter((file) => file !== ownFile).flatMap(
    (file) => differsAt(file, head, base) ? readWaivers(head, file).filter(isMerged) : merged.filter((waiver) => waiver.file === file)
  );
  return { trusted: [...readWaivers(head, ownFile), ...others], proposed: [], policy: policy2 };
}

// src/secscan/grounds.ts
function groundsOf(request) {
  const notices = [];
  const headTree = treeOfSubject(request, notices);
  const baseTree = comparedTree(request);
  hideMatchesOf(() => readConfig(baseTree ?? headTree, request.shared).config.secscan.rules);
  const config = trustedConfig(request, headTree, baseTree, notices);
  hideMatchesOf(config.secscan.rules);
  const waivers = collectWaivers(request, config.waivers, { head: headTree, base: baseTree }, notices);
  return { headTree, baseTree, config, waivers, notices };
}
function comparedTree({ repository, trust, base }) {
  if (trust.in === "base") return trust.commit ? commitTree(repository, trust.commit) : EMPTY_TREE;
  return base ? commitTree(repository, base) : void 0;
}

// src/secscan/result.ts
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/secscan/waivers/standing.ts
function noteOf(waiver, policy2) {
  const { file, reason, expires, renewed_by: by = waiver.by, renewed_at: at = waiver.at } = waiver;
  const expired = hasExpired(expires) || void 0;
  return { file, reason, by, at, expires, expired, refused: breachOf(waiver, policy2) };
}
var isInForce = (note) => note !== void 0 && !note.expired && !note.refused;
function bestByFingerprint(waivers, policy2) {
  const rankOf = (waiver) => `${Number(isInForce(noteOf(waiver, policy2)))}${lastDay(waiver)}`;
  const best = /* @__PURE__ */ new Map();
  for (const waiver of waivers) {
    const rival = best.get(waiver.fingerprint);
    if (!rival || rankOf(waiver) >= rankOf(rival)) best.set(waiver.fingerprint, waiver);
  }
  return best;
}
function waiverLookup({ trusted, proposed, policy: policy2 }) {
  const sides = [trusted, proposed].map((waivers) => bestByFingerprint(waivers, policy2));
  return (fingerprint) => {
    const [merged, added] = sides.map((side) => side.get(fingerprint)).map((found2) => found2 && noteOf(found2, policy2));
    if (isInForce(merged)) return { status: "waived", waiver: merged };
    return isInForce(added) ? { status: "pending", waiver: added } : { waiver: added ?? merged };
  };
}

// src/secscan/verdict.ts
var reachesFloor = ({ severity, confidence }, { minSeverity, minConfidence }) => (severity === "high" || minSeverity === "medium") && (confidence !== "low" || minConfidence === "low");
function judge(items, { waivers, isExisting, ...floor }) {
  const standingOf = waiverLookup(waivers);
  function statusOf(item, { status }) {
    if (status === "waived") return status;
    if (!reachesFloor(item, floor)) return "below-threshold";
    return isExisting(item) ? "existing" : status ?? "blocking";
  }
  return items.map((item) => {
    const standing = standingOf(item.fingerprint);
    return { ...item, status: statusOf(item, standing), ...standing.waiver && { waiver: standing.waiver } };
  });
}

// src/powers/run.lazy.ts
init_tree();

// src/powers/change.ts
var import_node_path6 = require("node:path");
init_tree();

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
var fingerprintOf = ({ path: path3, meaning }) => sha256(`power\0${path3}\0${canonical(meaning)}`).slice(0, 16);
function digestOf2(tree, path3) {
  const bytes = tree.read(path3);
  if (!bytes) return void 0;
  const text2 = readText({ read: () => bytes }, path3) ?? "";
  return sha256(text2.includes("\uFFFD") ? bytes : text2);
}

// src/powers/projects.ts
var MAX_LINK_DEPTH = 4;
var asRegex = (glob2) => glob2.replaceAll(/\*\*\/|\*\*|\*|\./g, (part) => ({ "**/": "(?:.*/)?", "**": ".*", "*": "[^/\\0]*" })[part] ?? "\\.");
function inAnyFolder(globs) {
  const pattern = new RegExp(
    `^((?:.*?/)??)(?:${globs.map(asRegex).join("|")})$`,
    globs.some((glob2) => /^[A-Z]/.test(glob2)) ? "s" : "is"
  );
  const ends = globs.map((glob2) => glob2.toLowerCase().split("*"));
  const mayMatch = (path3) => ends.some((parts) => path3.includes(parts[0] ?? "") && path3.endsWith(parts.at(-1) ?? ""));
  return (path3) => mayMatch(path3.toLowerCase()) ? pattern.exec(path3)?.[1] : void 0;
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
function sourcesFor(path3) {
  const names = path3.toLowerCase().split("/");
  return sourcesUnder(names.filter((name) => TOP_NAMES.includes(name)).join("/"));
}
var mayBeSettings = (path3) => UNDER_TOP_NAME.test(path3) && !/(?:^|\/)node_modules\//.test(path3);
var isSettings = (path3) => mayBeSettings(path3) && sourcesFor(path3).some(({ file, above }) => (file(path3) ?? above(path3)) !== void 0);
function unreadable2(host, place, cause, content) {
  const summary = `cannot be read: ${cause}`;
  return { rule: "unreadable-settings", host, path: place.path, line: place.line, summary, meaning: { content } };
}
function reach(tree, path3, depth = 0) {
  return tree.list(path3).flatMap((entry) => {
    const isInner = entry.type === "symlink" && entry.path.length > path3.length && depth < MAX_LINK_DEPTH;
    return isInner ? reach(tree, entry.path, depth + 1) : [entry];
  });
}
function readProjects(tree, paths, onlyStarts = false) {
  const projects = /* @__PURE__ */ new Map();
  function projectOf({ host }, folder) {
    const key = `${host}\0${folder}`;
    const project = projects.get(key) ?? { host, folder, claims: [], unreadable: [] };
    projects.set(key, project);
    return project;
  }
  function read(source, folder, path3) {
    if (onlyStarts && source.mayStart?.(() => readText(tree, path3) ?? "") === false) return;
    const document = source.open(tree, path3);
    const [fault] = document.faults;
    const project = projectOf(source, folder);
    if (!fault) project.claims = project.claims.concat(source.read({ ...rootOf(document), onlyStarts }));
    else project.unreadable.push(unreadable2(source.host, fault, fault.message, digestOf2(tree, path3)));
  }
  const entries = new Map(paths.flatMap((path3) => reach(tree, path3)).map((entry) => [entry.path, entry]));
  for (const { path: path3, type } of [...entries.values()].sort((a, b) => a.path < b.path ? -1 : 1)) {
    const isOutOfSight = type === "symlink" || type === "submodule";
    for (const { source, file, above } of sourcesFor(path3)) {
      const folder = file(path3) ?? (isOutOfSight ? above(path3) : void 0);
      if (folder === void 0) continue;
      if (!isOutOfSight) read(source, folder, path3);
      else if (!source.isMostlyOther) {
        const cause = type === "symlink" ? DEAD_LINK : "a submodule";
        projectOf(source, folder).unreadable.push(unreadable2(source.host, { path: path3, line: 1 }, cause, type));
      }
    }
  }
  return projects;
}

// src/powers/trees.ts
function knowing(repository, tree, files) {
  const known2 = /* @__PURE__ */ new Map();
  for (const { path: path3, type, oid } of files)
    if (oid && (type === "file" || type === "executable")) known2.set(path3, { path: path3, type, oid });
  let contents;
  function readKnown(path3) {
    if (!contents) {
      const objects = readObjects(
        repository,
        [...known2.values()].map(({ oid }) => oid)
      );
      contents = new Map([...known2.keys()].map((each3, index) => [each3, objects[index]]));
    }
    return contents.get(path3);
  }
  const locate = (path3) => known2.has(path3) ? path3 : tree.locate?.(path3);
  return {
    read(path3) {
      const real = locate(path3);
      return real !== void 0 && known2.has(real) ? readKnown(real) : tree.read(path3);
    },
    list: (path3) => [known2.get(path3) ?? tree.list(path3)].flat(),
    locate
  };
}
function asGitSeesIt(checkout, base, changed) {
  const realPath = (path3) => checkout.locate?.(path3) ?? path3;
  const isInGit = ({ path: path3 }) => changed.has(realPath(path3)) || base.list(realPath(path3)).length > 0;
  return {
    locate: checkout.locate,
    read: (path3) => (changed.has(realPath(path3)) ? checkout : base).read(realPath(path3)),
    list(path3) {
      const found2 = checkout.list(path3).filter(isInGit);
      return found2.length > 0 || changed.has(path3) ? found2 : base.list(path3).filter((entry) => !changed.has(entry.path));
    }
  };
}
function watched(tree, changed) {
  let sawChange = false;
  function noted(path3) {
    const real = tree.locate ? tree.locate(path3) : path3;
    sawChange ||= real === void 0 || changed.has(real);
    return path3;
  }
  return {
    locate: tree.locate,
    read: (path3) => tree.read(noted(path3)),
    list: (path3) => tree.list(noted(path3)).map((entry) => ({ ...entry, path: noted(entry.path) })),
    sawChange: () => sawChange
  };
}

// src/powers/change.ts
var MAX_FOLDERS = 40;
var TOOLING_FOLDER = /(?:^|\/)(?:\.[^/]+|scripts?|hooks?|bin|tools?|skills|mcp[^/]*)\//i;
var SCRIPT_OR_DATA = /\.(?:(?:ba|z|fi)?sh|ps1|bat|cmd|jsonc?|toml|rules)$|(?:^|\/)[^./]+$/i;
var mayMatterAfar = ({ path: path3, type }) => type === "executable" || type === "symlink" || SCRIPT_OR_DATA.test(path3) || TOOLING_FOLDER.test(path3) || isSettings(path3);
async function changedFiles2(request, base) {
  const { repository, subject } = request;
  const onDisk2 = subject.from === "worktree";
  const [changes, untracked] = await Promise.all([
    changesOfSubject(request, base),
    onDisk2 ? untrackedFiles(repository) : []
  ]);
  const committed = onDisk2 && subject.committed ? changesInCommit(repository, base, subject.committed) : [];
  return [...changes, ...committed].map(({ file, deleted }) => ({ ...file, deleted })).concat(untracked);
}
function foldersAround(files) {
  const folders2 = /* @__PURE__ */ new Set([""]);
  for (const { path: path3 } of files)
    for (let folder = import_node_path6.posix.dirname(path3); folder !== "."; folder = import_node_path6.posix.dirname(folder)) folders2.add(`${folder}/`);
  return [...folders2];
}
var isInventory = ({ subject }) => subject.from === "paths" || "whole" in subject && subject.whole;
function settingsInBase(request, base, files) {
  const folders2 = foldersAround(files);
  const isLocal = !isInventory(request) && folders2.length <= MAX_FOLDERS && !files.some(mayMatterAfar);
  if (isLocal && files.length === 0) return [];
  const names = TOP_NAMES.filter((name) => name.startsWith(".") || name.endsWith(".json") || name.endsWith(".jsonc"));
  const named = isLocal ? listNamed(request.repository, base, anyName(names), folders2) : listNamed(request.repository, base, anyName(TOP_NAMES));
  return named.filter(({ path: path3 }) => isSettings(path3));
}
async function changeOf(request, subjectTree) {
  const { repository, subject } = request;
  const since = subject.from === "index" ? subject.since : subject.from === "paths" ? void 0 : request.base;
  const files = since ? await changedFiles2(request, since) : await filesOfSubject(request, []);
  const changed = new Set(files.map(({ path: path3 }) => path3));
  const older = since ? settingsInBase(request, since, files) : [];
  const kept = older.filter(({ path: path3 }) => !changed.has(path3));
  const added = files.filter(({ path: path3, deleted }) => !deleted && isSettings(path3));
  const base = since ? knowing(repository, commitTree(repository, since), older) : EMPTY_TREE;
  const tree = subject.from === "index" ? followingLinks(filesInIndex(repository)) : subjectTree;
  const isOnDisk = subject.from === "worktree" || subject.from === "paths";
  return {
    head: isOnDisk ? asGitSeesIt(tree, base, changed) : knowing(repository, tree, [...kept, ...added]),
    base,
    changed,
    headPaths: [...new Set([...kept, ...added].map(({ path: path3 }) => path3))],
    basePaths: older.map(({ path: path3 }) => path3),
    hasChangedLink: files.some(({ type }) => type === "symlink")
  };
}

// src/powers/guards/index.ts
init_product();
init_document();
init_tree();

// src/powers/guards/gains.lazy.ts
var chunk10;
var agentWorkflowGains = (...args) => (chunk10 ??= require("./powers-guards-gains.cjs")).agentWorkflowGains(...args);
var checkGains = (...args) => (chunk10 ??= require("./powers-guards-gains.cjs")).checkGains(...args);
var configGains = (...args) => (chunk10 ??= require("./powers-guards-gains.cjs")).configGains(...args);
var gateGains = (...args) => (chunk10 ??= require("./powers-guards-gains.cjs")).gateGains(...args);
var innerConfigGains = (...args) => (chunk10 ??= require("./powers-guards-gains.cjs")).innerConfigGains(...args);

// src/powers/guards/index.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var GITLAB_CI = /(?:^|\/)[^/]*\.gitlab-ci\.ya?ml$|^\.gitlab\/.*\.ya?ml$/;
var IN_GATE = new RegExp(`^((?:.*/)?)${GATE_FOLDER.replace(".", "\\.").replace("/", "(?:$|/")}(?:$|/))`, "is");
var isInnerConfig = (path3) => path3 !== CONFIG_PATH && `/${path3.toLowerCase()}`.endsWith(`/${CONFIG_PATH}`);
var workflowsIn = (tree) => tree.list(".github/workflows").map(({ path: path3 }) => path3).filter((path3) => WORKFLOW.test(path3));
function guardInventory(change, shared) {
  const whole = { ...change, base: EMPTY_TREE };
  return [
    ...configGains(whole, shared, []),
    ...gateGains(whole, ""),
    ...agentWorkflowGains(whole, workflowsIn(change.head))
  ];
}
function withCallers({ head, changed }, workflows) {
  const isCalled = [...changed].some((path3) => /(?:^|\/)action\.ya?ml$/.test(path3)) || workflows.some((path3) => readText(head, path3)?.includes("workflow_call"));
  return isCalled ? [.../* @__PURE__ */ new Set([...workflows, ...workflowsIn(head)])] : workflows;
}
function guardGains(change, { shared }, notices) {
  const changed = [...change.changed];
  const workflows = changed.filter((path3) => WORKFLOW.test(path3));
  const ciFiles = [...workflows, ...changed.filter((path3) => GITLAB_CI.test(path3))];
  const agentFiles = withCallers(change, workflows);
  const gateFolders = new Set(changed.flatMap((path3) => IN_GATE.exec(path3)?.[1] ?? []));
  const configIsAt = change.head.locate?.(CONFIG_PATH) ?? CONFIG_PATH;
  const mayEditConfig = change.hasChangedLink || gateFolders.has("") || [CONFIG_PATH, configIsAt].some((path3) => change.changed.has(path3));
  const editsConfig = mayEditConfig && differsAt(CONFIG_PATH, change.head, change.base);
  return [
    ...editsConfig ? configGains(change, shared, notices) : [],
    ...changed.filter(isInnerConfig).flatMap((path3) => innerConfigGains(change, path3)),
    ...[...gateFolders].flatMap((folder) => gateGains(change, folder)),
    ...ciFiles.length > 0 ? checkGains(change, ciFiles) : [],
    ...agentFiles.length > 0 ? agentWorkflowGains(change, agentFiles) : []
  ];
}

// src/powers/settings-gains.ts
init_product();
init_tree();

// src/powers/compare.ts
init_document();

// src/powers/permission-gains.ts
init_permissions();
init_switches();

// src/powers/breadth.ts
init_product();
init_list();
init_permissions();
init_switches();

// src/shell/invocation.ts
var UNKNOWN = "\uE000";
var GLOB = "\uE001";
var FOUND = `${UNKNOWN}\uE002`;
var UNSET = `${UNKNOWN}\uE004`;
var DOWNLOADED = `${UNKNOWN}\uE005`;
var MAX_OUTPUT = 1 << 22;
var unmarked = (text2) => text2.replaceAll(GLOB, "");
var setOf = (names) => new Set(names.replaceAll("\n", " ").split(" ").filter(Boolean));

// src/powers/invocations.ts
init_quote();

// src/powers/shell-walk.lazy.ts
var chunk11;
var walkLine = (...args) => (chunk11 ??= require("./powers-shell-walk.cjs")).walkLine(...args);

// src/powers/invocations.ts
var ROOT = "/checkout";
var FOLDER_NAME = String.raw`(?:\w+_PROJECT_DIR|\w+_PLUGIN_ROOT|extensionPath|ZED_WORKTREE_ROOT|(?:local)?[wW]orkspace(?:Folder|Root))`;
var PROJECT_FOLDER = new RegExp(
  String.raw`\$\{${FOLDER_NAME}(?::[^{}]*(?:\{\w+\}[^{}]*)?)?\}|\$(?:env:)?${FOLDER_NAME}\b|%${FOLDER_NAME}%|\$PROJECT_DIR\$`,
  "g"
);
var QUOTED_OR_SPACES = /("(?:[^"\\]|\\.)*"|'[^']*')|[ \t]+/g;
var INTERPRETERS = setOf(`sh bash zsh dash ksh fish pwsh powershell cmd source . node nodejs deno bun tsx ts-node
  python py pypy ruby perl php lua rscript osascript java groovy kotlin swift elixir julia awk gawk`);
var familyOf = (name) => name.replace(/(?<=[a-z])[\d.]+$/, "");
function lineOf(command, spell) {
  if (!Array.isArray(command)) return spell(command);
  const [program = "", ...args] = command.map(spell);
  return [/^[^\s/\\]+ /.test(program) ? program : shellQuoted(program), ...args.map(shellQuoted)].join(" ");
}
function plainLine(command) {
  return lineOf(command, (word) => word.replaceAll(PROJECT_FOLDER, ".")).replaceAll(/(?<=^|\s)(?:"\."(\/[\w./-]+)|"\.(\/[\w./-]+)")(?=\s|$)/g, ".$1$2").replaceAll(/(?<=^|\s)\.\/(?=[\w.-]+\/)/g, "").replaceAll(QUOTED_OR_SPACES, (_, quoted) => quoted ?? " ").trim();
}
var absoluteFolder = (folder) => `${ROOT}/${folder}`.replace(/\/$/, "");
var withProjectFolder = (text2, folder) => text2.replaceAll(PROJECT_FOLDER, () => absoluteFolder(folder));
function invocationsOf(command, folder = "", cwd = absoluteFolder(folder)) {
  const line = lineOf(command, (word) => withProjectFolder(word, folder).replaceAll(/(?<=[\w.])\\(?=[\w.])/g, "/"));
  const { found: found2 } = walkLine(line, "bash", { cwd, home: "/home/teammate", root: ROOT, wrappers: [], environment: {} });
  return found2.filter(({ name }) => name);
}

// src/powers/breadth.ts
var ANY_COMMAND = "run any command";
var ANY_CODE = "run any code";
var ANY_HOST = "reach any host";
var NETWORK2 = setOf("curl wget nc ncat netcat socat ssh scp sftp rsync http invoke-webrequest iwr invoke-restmethod");
var OPEN_ENDED = [
  [INTERPRETERS, ANY_CODE],
  [NETWORK2, ANY_HOST],
  [
    setOf(
      "npm pnpm yarn uv uvx pipx poetry pip docker podman go cargo dotnet nix nix-shell mise iex invoke-expression"
    ),
    ANY_CODE
  ],
  [
    setOf("docker+run docker+exec docker+compose podman+run go+run deno+run deno+eval bun+run pipx+run uv+tool+run"),
    ANY_CODE
  ],
  [setOf("git"), "run any git command, force-pushes too"],
  [setOf("gh gh+api aws gcloud az kubectl terraform"), "act with the teammate's account"],
  [setOf("rm"), "delete any file"]
];
var PROBES = [
  `${ANYTHING} ${ANYTHING}`,
  ...OPEN_ENDED.flatMap(([words]) => [...words].map((start2) => `${start2.replaceAll("+", " ")} ${ANYTHING}`)),
  ...["bash -c", "sh -c", "python -c", "python3 -c", "python3", "node -e", "npx", "sudo"].map(
    (start2) => `${start2} ${ANYTHING}`
  ),
  `curl https://${ANYTHING}`
];
var OWN_FOLDER = /^(?!.*(?:venv|node_modules|\.\.))(?:\.\/|\/checkout\/)?[\w.-]+\//;
function leftOpenBy({ name, program: path3, args, elevated }) {
  if (name.startsWith(ANYTHING)) return OWN_FOLDER.test(path3) ? void 0 : ANY_COMMAND;
  const program = familyOf(name.replace(ANYTHING, ""));
  const words = name.includes(ANYTHING) ? [ANYTHING] : args;
  const open = words.findIndex((word) => word.replace(/^(?:https?:?\/*|-+\w*)/, "").startsWith(ANYTHING));
  if (open < 0) return void 0;
  if (elevated) return "act as root";
  const before = words.slice(0, open);
  if (before.some((word) => /^(?:--?version|--help|--check|-n|-l|-v|-V)$/.test(word)) && !NETWORK2.has(program))
    return void 0;
  const fixed = before.filter((word) => !word.startsWith("-"));
  if (NETWORK2.has(program)) return fixed.some((word) => /[.:]|localhost/.test(word)) ? void 0 : ANY_HOST;
  return OPEN_ENDED.find(([starts]) => starts.has([program, ...fixed].join("+")))?.[1];
}
function withMoreWords(sample) {
  if (!sample.endsWith(` ${ANYTHING}`)) return [sample];
  const stem = sample.slice(0, -ANYTHING.length);
  return (/ -/.test(stem) ? [ANYTHING] : [ANYTHING, "exec", "run"]).map((word) => `${stem}${word} ${ANYTHING}`);
}
function leftOpenInShell({ isRegex, samples, matches }) {
  const lines = isRegex ? PROBES.filter(matches) : samples.slice(0, 1).flatMap(withMoreWords);
  for (const line of lines) {
    const lets = invocationsOf(line).map(leftOpenBy).find(Boolean);
    if (lets) return lets;
  }
  return void 0;
}
var matchesAny = ({ pattern, matches }, subject) => pattern === "*" || matches(subject);
function breadthOf(rule2) {
  const { tool, pattern, holder, mayAsk } = rule2;
  if (tool === "shell") return leftOpenInShell(rule2);
  if (tool === "all") return pattern === "*" ? "use every tool" : leftOpenInShell(rule2);
  if (tool === "mcp" && pattern.startsWith("*")) return "call every tool of every server";
  if (tool === "mcp") return pattern.endsWith("/*") && !mayAsk ? "call every tool of that server" : void 0;
  if (holder) return void 0;
  if (tool === "fetch") return matchesAny(rule2, `${ANYTHING}.com`) ? ANY_HOST : void 0;
  const isOutside = /^(?:~|\/\/)/.test(pattern) && isSweeping(pattern);
  if (tool === "read") return isOutside ? "read credentials outside the project" : void 0;
  if (tool !== "edit" && tool !== "write") return void 0;
  if (isOutside || matchesAny(rule2, `${ANYTHING}/${ANYTHING}`)) return "edit any file";
  const isAimed = /^\W*\.\w/.test(pattern) && [...HOST_GUARD_FILES, CONFIG_PATH, ".mcp.json"].some(rule2.matches);
  return isAimed ? "change its own permissions" : void 0;
}

// src/powers/permission-gains.ts
var MAX_WORDS = 4;
var PLAIN_WORD = /^(?:[a-z.$~*/][\w./$*@:~-]*|\*)$/i;
function leadingWords(pattern) {
  const words = pattern.replaceAll(/(?<=^|\s)(\w+)=(?:"[^"]*"|'[^']*'|\S)*\s*/g, "").split(" ");
  const isShown = (word, at) => word === "*" || /^-(?:[a-z]{1,2}|-[a-z-]+)\*?$/.test(word) && at < MAX_WORDS || PLAIN_WORD.test(word) && (at === 0 || /^[^\d:@]*(?::[a-z-]+\*?)?$/.test(word)) && !words[at - 1]?.startsWith("-");
  const end = words.findIndex((word, at) => at > MAX_WORDS || !isShown(word, at));
  return end < 0 ? words.join(" ") : [...words.slice(0, end), "\u2026"].join(" ");
}
function spelled({ tool, toolName = tool, pattern, isRegex }) {
  if (pattern === "*") return tool === "all" ? "any tool" : `${toolName}(*)`;
  if (isRegex) return `${toolName}(/${/^[\w ^$|.*+?()\\[\]:-]{0,40}$/.test(pattern) ? pattern : "\u2026"}/)`;
  return `${toolName}(${tool === "shell" ? leadingWords(pattern) : pattern.replace(/^[^/]*@|[?#].*=.*/g, "\u2026")})`;
}
var meaningOf = ({ tool, pattern }) => `${tool}(${pattern})`;
function isCovered(rule2, rules2) {
  const others = rulesNear(rule2, rules2);
  const same = others.filter(({ pattern }) => pattern === rule2.pattern);
  if ([same, others].some((group) => group.some((other) => contains(other, rule2)))) return true;
  const fitting = others.filter(({ tool }) => coversTool(tool, rule2.tool));
  return rule2.samples.length > 0 && rule2.samples.every((sample) => fitting.some((other) => other.matches(sample)));
}
var allowsIn = (rules2) => rules2.filter(({ action }) => action === "allow");
function newlyOverridden(allow, before) {
  return (allow.overrides ?? []).filter((restriction) => {
    const isSame = (other) => meaningOf(other) === meaningOf(restriction);
    const cutBefore = before.filter((older) => older.overrides?.some(isSame));
    return before.some((older) => older.action !== "allow" && isSame(older)) && !isCovered(allow, cutBefore);
  });
}
function allowGains(rules2, before) {
  const older = allowsIn(before ?? []);
  const hadShell = older.some((rule2) => rule2.holder && breadthOf(rule2) === ANY_COMMAND);
  const gains = [];
  const ownTools = [];
  for (const rule2 of allowsIn(rules2)) {
    const { path: path3, line, holder } = rule2;
    const found2 = { path: path3, line, meaning: ["allow", holder, meaningOf(rule2)] };
    const overridden = newlyOverridden(rule2, before ?? []);
    if (overridden.length > 0) {
      const summary = `exempts ${spelled(rule2)} from the rule against ${listOf(overridden.map(spelled))}`;
      gains.push({ ...found2, rule: "restriction-removed", summary });
    } else if (isCovered(rule2, older) || rule2.implied && (!before || hadShell)) continue;
    else if (holder) ownTools.push(rule2);
    else {
      const lets = breadthOf(rule2);
      const summary = lets ? `allows ${spelled(rule2)}, so it can ${lets} without asking` : `allows ${spelled(rule2)}`;
      gains.push({ ...found2, rule: lets ? "broad-allow" : "narrow-allow", summary });
    }
  }
  return [...gains, ...toolListGain(ownTools, allowsIn(rules2), before === void 0)];
}
function toolListGain(added, all, isNew) {
  const broad = added.filter(breadthOf);
  const [first] = broad.length > 0 ? broad : added;
  if (!first || isNew && broad.length === 0) return [];
  const { path: path3, line, holder } = first;
  const meaning = ["tools", holder, (broad.length > 0 ? all.filter(breadthOf) : all).map(meaningOf).sort()];
  if (broad.length === 0)
    return [{ rule: "narrow-allow", path: path3, line, meaning, summary: `gets ${listOf(added.map(spelled))}` }];
  const summary = `gets ${listOf(broad.map(spelled))}, so it can ${breadthOf(first)}`;
  return [{ rule: "tool-list", path: path3, line, meaning, summary }];
}
function lostRestrictions(rules2, before) {
  const denies = rules2.filter(({ action }) => action === "deny");
  const restrictions2 = rules2.filter(({ action }) => action !== "allow");
  return before.filter(
    (rule2) => rule2.action !== "allow" && !isCovered(rule2, rule2.action === "deny" ? denies : restrictions2)
  );
}
var restrictionKey = (rule2) => [rule2.path, rule2.holder, rule2.action, meaningOf(rule2)].join("\0");
function restrictionGains(lost, lineIn) {
  const groups = /* @__PURE__ */ new Map();
  for (const rule2 of lost) {
    const key = `${rule2.path}\0${rule2.action}`;
    if (!groups.get(key)?.push(rule2)) groups.set(key, [rule2]);
  }
  return [...groups.values()].map((group) => {
    const { path: path3, action, holder } = group[0];
    return {
      rule: "restriction-removed",
      path: path3,
      line: lineIn(path3),
      summary: `${action === "deny" ? "no longer denies" : "no longer asks before"} ${listOf(group.map(spelled))}`,
      meaning: ["lost", action, holder, [...new Set(group.map(meaningOf))].sort()]
    };
  });
}

// src/powers/predecessors.ts
function signsOf({ host, folder, holder = "", permissions: permissions3 }) {
  const rules2 = permissions3.map(({ action, tool, pattern }) => `${action} ${tool}(${pattern})`).sort();
  return [holder.replace(/".*\//s, '"'), ...rules2.length > 0 ? [rules2] : []].map(
    (sign) => canonical([host, folder, sign])
  );
}
function predecessors(now, before) {
  const signed = (side, other) => [...side.byKey].filter(([key, { holder }]) => holder && !other.byKey.has(key)).map(([key, holding]) => ({ key, holding, signs: signsOf(holding) }));
  const gone = new Set(signed(before, now));
  const older = new Map(before.byKey);
  for (const { key, signs } of gone.size > 0 ? signed(now, before) : []) {
    const [like] = signs.flatMap((sign) => [...gone].find((one) => one.signs.includes(sign)) ?? []);
    if (!like) continue;
    gone.delete(like);
    older.set(key, like.holding);
  }
  return older;
}

// src/powers/compare.ts
function uncovered(statements, others, kind) {
  const extents = /* @__PURE__ */ new Map();
  for (const other of others.filter((one) => one.kind === kind)) {
    const key = canonical(other.meaning);
    extents.set(key, [...extents.get(key) ?? [], ...other.extent ?? []]);
  }
  return statements.filter((statement) => {
    if (statement.kind !== kind) return false;
    const covered = extents.get(canonical(statement.meaning));
    return !covered || !(covered.includes("*") || (statement.extent ?? []).every((part) => covered.includes(part)));
  });
}
var foundOf = ({ rule: rule2, path: path3, line, kind, holder, meaning, extent, describe }) => ({
  rule: rule2,
  path: path3,
  line,
  summary: describe(),
  meaning: [kind, holder, meaning, extent?.toSorted()]
});
function withWhatIsLeft(held, left) {
  const kept = left.filter(({ meaning }) => canonical(meaning) === canonical(held.meaning)).flatMap(({ extent }) => extent ?? []);
  return { ...held, meaning: [held.meaning, kept.sort()] };
}
var PARTS2 = { commands: "command", url: "URL", cwd: "folder", given: "environment or headers" };
function withDifference(held, before) {
  const older = held.name === void 0 ? void 0 : before.find(({ name }) => name === held.name);
  if (!older) return held;
  const parts = Object.entries(PARTS2).filter(([key]) => canonical(valueAt(held.meaning, [key])) !== canonical(valueAt(older.meaning, [key]))).map(([, noun]) => noun);
  return { ...held, describe: () => `${held.describe()}; changed: ${parts.join(", ")}` };
}
var attributed = ({ host, holder }, found2) => found2.map((one) => ({ ...one, host, summary: holder ? `${holder}: ${one.summary}` : one.summary }));
function scriptGains(head, base) {
  const keyOf2 = ({ path: path3, name, content }) => [path3, name, content].join("\0");
  const known2 = new Set(base.holdings.scripts.map(keyOf2));
  const isUnchanged = (path3) => digestOf2(base.tree, path3) === digestOf2(head.tree, path3);
  return head.holdings.scripts.filter((script) => !known2.has(keyOf2(script)) && !isUnchanged(script.path)).map(({ host, path: path3, line, name, content, runBy }) => ({
    rule: "run-script",
    host,
    path: head.tree.locate?.(path3) ?? path3,
    line,
    summary: `runs ${name ? `"${name}" from this file` : "this script"} ${runBy}`,
    meaning: { name, content }
  }));
}
function compare(head, base, expected = /* @__PURE__ */ new Set()) {
  const [now, before] = [head.holdings, base.holdings];
  const wasUnreadable = new Set(before.unreadable.map(fingerprintOf));
  const gains = [
    ...now.unreadable.filter((gain) => !wasUnreadable.has(fingerprintOf(gain))),
    ...scriptGains(head, base)
  ];
  const lostKeys = [];
  const olderByKey = predecessors(now, before);
  for (const [key, holding] of now.byKey) {
    const older = olderByKey.get(key);
    const { statements = [] } = older ?? {};
    const powers = uncovered(holding.statements, statements, "power").map(
      (held) => foundOf(withDifference(held, statements))
    );
    gains.push(...attributed(holding, [...powers, ...allowGains(holding.permissions, older?.permissions)]));
  }
  const broken = new Set(now.unreadable.map(({ path: path3 }) => path3));
  for (const [key, older] of olderByKey) {
    const holding = now.byKey.get(key);
    const isGone = older.holder ? !holding : older.folder !== "" && !holding && head.tree.list(older.folder.slice(0, -1)).length === 0;
    if (isGone) continue;
    const { statements = [], permissions: permissions3 = [] } = holding ?? {};
    const lineIn = (path3) => [...permissions3.filter(({ action }) => action !== "allow"), ...statements].find((one) => one.path === path3)?.line ?? 1;
    const counts = (rule2) => !broken.has(rule2.path) && !expected.has(restrictionKey(rule2));
    const lost = lostRestrictions(permissions3, older.permissions).filter(counts);
    const powers = uncovered(statements, older.statements, "power");
    const safeguards = uncovered(older.statements, statements, "safeguard").filter(({ path: path3 }) => !broken.has(path3)).filter(({ rule: rule2, key: key2 }) => !powers.some((one) => key2 && one.key === key2 && one.rule === rule2)).map((held) => ({ ...foundOf(withWhatIsLeft(held, statements)), line: lineIn(held.path) }));
    lostKeys.push(...lost.map(restrictionKey));
    gains.push(...attributed(older, [...safeguards, ...restrictionGains(lost, lineIn)]));
  }
  return { gains, lostKeys };
}

// src/powers/holdings.ts
init_document();
init_gate_command();

// src/powers/launch-summary.ts
init_json();
init_starts();
init_switches();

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

// src/powers/scripts.ts
var import_node_path7 = require("node:path");
init_json();
init_document();
init_patterns();
var MAX_SCRIPTS = 500;
var MAX_FOLLOWED_BYTES = 2 ** 18;
var CODE_FILE = /\.(?:(?:ba|z|fi)?sh|ps1|bat|cmd|[cm]?[jt]sx?|py|rb|pl|php|lua|go|jar|exs|swift|kts|dart|awk|jq)$/i;
var SHELL_FILE = /\.(?:ba|z)?sh$/;
var SHELL_SHEBANG = /^#!.*\b(?:ba|z|da|k)?sh\b/;
var PACKAGE_MANAGERS = setOf("npm pnpm yarn bun");
var ONLY_LOOK = setOf("[ [[ test echo printf grep rg sed chmod ls git cp mv rm touch head tail wc diff");
var LINTERS = setOf("eslint prettier biome oxlint tsc ruff black flake8 mypy pylint gofmt rubocop shellcheck shfmt");
var RECIPE_FILES = { make: ["Makefile", "makefile"], just: ["justfile", "Justfile"] };
var SOMEONES_CHECKOUT = new RegExp(`^(?!${ROOT}/)(?:[A-Za-z]:)?(?:/[^/.][^/]*){3,}/(?=\\.\\w+/)`);
var HOOKS_OR_HOST_FOLDER = /(?:^|\/)(?:\.[^/]+|hooks)(?:\/|$)/;
var QUOTED_NAME = /["'/]([\w.-]+)(?=["'])/g;
var JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"'\n]+)["']/g;
var FED_FILE = /(?<=(?<!<)< *["']?)[\w./-]+/;
var IMPLIED_ENDINGS = [".js", "/index.js", "/__main__.py"];
var PYTHON_IMPORT = /^[ \t]*(?:from +\.?([\w.]+) +import +\(?(\w+)|import +([\w.]+))/gm;
function importedBy(path3, text2) {
  if (path3.endsWith(".py")) {
    const modules = [...text2.matchAll(PYTHON_IMPORT)].flatMap(
      ([, from, name, whole]) => whole ? [whole] : [`${from}`, `${from}.${name}`]
    );
    return modules.flatMap(pythonFiles);
  }
  return [...text2.matchAll(JS_IMPORT)].flatMap(
    ([, file = ""]) => CODE_FILE.test(file) ? [file, file.replace(/js$/, "ts")] : [".ts", ".js", ".cjs", "/index.ts", "/index.js"].map((ending) => file + ending)
  );
}
var pythonFiles = (module2) => [".py", "/__init__.py", "/__main__.py"].map((ending) => module2.replaceAll(".", "/") + ending);
function wordsRun({ name, program, args, statement }, isConfigured) {
  const own = program.includes("/") || CODE_FILE.test(program) ? [program] : [];
  const words = args.map((arg) => arg.replace(/^--[\w-]+=/, ""));
  if (INTERPRETERS.has(familyOf(name))) {
    const module2 = words.includes("-m") ? pythonFiles(words[words.indexOf("-m") + 1] ?? "") : [];
    const first = args.filter((arg) => !arg.startsWith("-")).slice(0, 1);
    const code2 = words.filter((word) => CODE_FILE.test(word));
    const implied = first.filter((word) => !CODE_FILE.test(word)).flatMap((word) => IMPLIED_ENDINGS.map((ending) => word + ending));
    return [
      ...own,
      ...first,
      ...implied,
      ...code2,
      ...FED_FILE.exec(statement) ?? [],
      ...module2,
      ...module2.map((file) => `src/${file}`)
    ];
  }
  if (name === "go" && args[0] === "run") return words.slice(1).flatMap((word) => [word, `${word}/main.go`]);
  if (!isConfigured || ONLY_LOOK.has(name)) return own;
  const linter = [name, ...words].findIndex((word) => LINTERS.has(word));
  const isLinted = (at) => linter >= 0 && at >= linter && !/^-c |config|rc\./.test(`${args[at - 1]} ${args[at]}`);
  return [...own, ...words.filter((word, at) => CODE_FILE.test(word) && !isLinted(at))];
}
function recipesRun(file, targets) {
  const recipes = [...file.matchAll(/^@?(\w[\w-]*)(?: [^:\n]*)?:(?!=)(.*)(?:\n+[ \t].*)*/gm)];
  const byTarget = new Map(recipes.map(([text2, target = "", needs = ""]) => [target, { text: text2, needs }]));
  const named = targets.filter((word) => !word.includes("="));
  const run = new Set(named.length > 0 ? named : [...byTarget.keys()].slice(0, 1));
  for (const target of run) for (const need of byTarget.get(target)?.needs.split(/\s+/) ?? []) run.add(need);
  return [...byTarget].filter(([target]) => run.has(target)).map(([target, { text: text2 }]) => [target, text2]);
}
var inRepository = (absolute2) => absolute2.startsWith(`${ROOT}/`) ? [absolute2.slice(ROOT.length + 1)] : [];
function scriptFinder(tree, folder) {
  const seen = /* @__PURE__ */ new Set();
  const isFresh = (key) => !seen.has(key) && Boolean(seen.add(key));
  function pathsOf(word, folders2) {
    const text2 = unmarked(word);
    const known2 = text2.includes(UNKNOWN) ? text2.slice(text2.lastIndexOf(UNKNOWN) + 1).replace(/^\//, "") : text2;
    const rest = known2.replace(SOMEONES_CHECKOUT, "");
    if (!rest || /[\0\n]/.test(rest) || rest.length > 250) return [];
    const paths = [...folders2, absoluteFolder(folder), ROOT].flatMap((base) => inRepository(import_node_path7.posix.resolve(base, rest)));
    return paths.filter((path3) => !/(?:^|\/)(?:node_modules|\.git|\.forge\/gate)\//.test(path3));
  }
  function matching(glob2) {
    const above = import_node_path7.posix.dirname(glob2);
    const entries = above === "." || above.includes("*") ? [] : tree.list(above);
    return entries.map(({ path: path3 }) => path3).filter((path3) => matchesGlob(glob2, path3));
  }
  function followFile(path3) {
    const content = digestOf2(tree, path3);
    return content && isFresh(path3) ? [{ path: path3, line: 1, content }, ...usedBy(path3)] : [];
  }
  function usedBy(path3) {
    const text2 = readText(tree, path3) ?? "";
    const home = absoluteFolder(import_node_path7.posix.dirname(path3));
    if (text2.length > MAX_FOLLOWED_BYTES || seen.size > MAX_SCRIPTS) return [];
    if (SHELL_FILE.test(path3) || SHELL_SHEBANG.test(text2)) return followAll(invocationsOf(text2, folder), [home], false);
    const files = importedBy(path3, text2).flatMap((file) => inRepository(import_node_path7.posix.resolve(home, file)));
    return [...files.filter((file) => !/(?:^|\/)src\//.test(file)), ...namedNearby(path3, text2)].flatMap(followFile);
  }
  function namedNearby(path3, text2) {
    const names = [...text2.replaceAll(JS_IMPORT, "").matchAll(QUOTED_NAME)].map(([, name = ""]) => name).filter((name) => CODE_FILE.test(name));
    const folder2 = import_node_path7.posix.dirname(path3);
    if (names.length === 0 || !HOOKS_OR_HOST_FOLDER.test(folder2)) return [];
    return tree.list(folder2).map((entry) => entry.path).filter((file) => names.includes(import_node_path7.posix.basename(file)) && !file.includes("/node_modules/"));
  }
  function followPart(path3, name, text2, at) {
    if (text2 === void 0 || !isFresh(`${path3}\0${name}`)) return [];
    const whole = readText(tree, path3) ?? "";
    const line = lineAt(whole, Math.max(0, whole.indexOf(at)));
    const commands = text2.replaceAll(/^\s*[@-]+/gm, "");
    const inner = followAll(invocationsOf(commands, folder, absoluteFolder(import_node_path7.posix.dirname(path3))), [], false);
    return [{ path: path3, line, name, content: text2 }, ...inner];
  }
  function namedScripts({ name, args }, cwd) {
    const { operands } = parseOptions(args, "-C= --prefix= --dir= --cwd= --filter= -F=");
    if (PACKAGE_MANAGERS.has(name)) {
      const script = operands[/^run(?:-script)?$/.test(operands[0] ?? "") ? 1 : 0];
      return inRepository(`${cwd}/package.json`).flatMap((path3) => {
        const scripts = valueAt(parseJson(readText(tree, path3) ?? ""), ["scripts"]);
        return [`pre${script}`, `${script}`, `post${script}`].flatMap(
          (key) => followPart(path3, key, [valueAt(scripts, [key])].find(isText), `"${key}":`)
        );
      });
    }
    const files = Object.hasOwn(RECIPE_FILES, name) ? RECIPE_FILES[name] ?? [] : [];
    return files.flatMap((file) => inRepository(`${cwd}/${file}`)).flatMap(
      (path3) => recipesRun(readText(tree, path3) ?? "", operands).flatMap(
        ([target, text2]) => followPart(path3, target, text2, text2)
      )
    );
  }
  function followAll(invocations, folders2, isConfigured) {
    const moved = invocations.flatMap(
      ({ args, cwd }) => parseOptions(args, "--directory= --prefix= --dir= --cwd= -C=").values("--directory", "--prefix", "--dir", "--cwd", "-C").map((to) => import_node_path7.posix.resolve(cwd, to))
    );
    return invocations.flatMap((invocation) => {
      const cwd = invocation.cwd.startsWith(ROOT) ? invocation.cwd : absoluteFolder(folder);
      const files = wordsRun(invocation, isConfigured).flatMap((word) => {
        const paths = pathsOf(word, [...moved, cwd, ...folders2]);
        const found2 = word.includes(GLOB) ? paths.flatMap(matching) : paths.find((path3) => tree.read(path3));
        return [found2 ?? []].flat().flatMap(followFile);
      });
      return [...files, ...[...moved, cwd].flatMap((at) => namedScripts(invocation, at))];
    });
  }
  return {
    usedBy,
    /** Some hosts take a relative path from `file`, which holds the setting. */
    runBy({ commands, cwd = "." }, file) {
      const start2 = import_node_path7.posix.resolve(absoluteFolder(folder), withProjectFolder(cwd, folder));
      return commands.flatMap(
        (command) => followAll(invocationsOf(command, folder, start2), [absoluteFolder(import_node_path7.posix.dirname(file))], true)
      );
    }
  };
}

// src/powers/launch-summary.ts
var NPX = "-p= --package= --registry= --cache= --prefix= -c= --call=";
var UVX = "--from= --with= -w= --python= -p= --index= --index-url= --default-index= --env-file= --directory= --spec=";
var DOCKER = `-e= --env= --env-file= -v= --volume= --mount= -p= --publish= --name= --network= --net= -u= --user= -w=
  --workdir= --entrypoint= --platform= --pull= -l= --label= --add-host= --cap-add= --cap-drop= -m= --memory= --cpus=
  --security-opt= --device= --tmpfs= -h= --hostname=`.replaceAll(/\s+/g, " ");
var FETCHERS = new Map([
  ...["npx", "pnpx", "bunx", "npm exec", "pnpm dlx", "yarn dlx", "bun x"].map((name) => [name, NPX]),
  ...["uvx", "uv tool run", "pipx run"].map((name) => [name, UVX]),
  ...["docker run", "podman run"].map((name) => [name, DOCKER]),
  ...["go run", "deno run", "dnx"].map((name) => [name, ""])
]);
var GLUE = setOf("cd true false exit : [ [[ test set export read command exec env printf echo");
var TAKES_TEXT = setOf("grep rg sed awk jq tr say sshpass");
var SUBCOMMAND = /^[a-z][a-z:_-]{0,30}$/;
var MAX_WORDS2 = 3;
var PACKAGE_NAME = /^@?[\w][\w./:@#+=~^[\]-]*$/;
var SECRET_NAME = /token(?!s|iz)|secret|passw|key|credential|auth|cookie|(?:^|_)(?:pat|dsn)$|database_ur[il]|connection/i;
var VARIABLE = /\$\{?(?:env:|input:|localEnv:|secrets\.)?([A-Za-z_][\w-]*)|\{env:(\w+)/g;
function fetched({ name, args }) {
  for (const [fetcher, spec] of FETCHERS) {
    const words = fetcher.split(" ");
    if (!words.every((word, at) => word === [name, ...args][at])) continue;
    const options = parseOptions(args.slice(words.length - 1), spec, true);
    const source = options.values("--package", "--from", "--spec", ...spec === NPX ? ["-p"] : [])[0];
    const what = source ?? options.operands[0] ?? "";
    const isRemote = PACKAGE_NAME.test(what) && (spec !== "" || name === "dnx" || /[@:]/.test(what));
    if (!isRemote || options.has("--no", "--no-install")) return void 0;
    const tagged = spec === DOCKER ? what.replace(/:(?=v?\d[^/@]*$)/, "@") : what;
    return `${fetcher}, ${withVersion(tagged).replace(tagged, what)}`;
  }
  return void 0;
}
var isScript = (word) => /^[\w./-]+$/.test(word) && CODE_FILE.test(word);
function programOf({ name, program, args }) {
  const inProject = (word) => word.replace(`${ROOT}/`, "").replace(new RegExp(`^.*${UNKNOWN}/?|^\\./`, "s"), "");
  if (program.includes(DOWNLOADED)) return "what it downloads";
  if (!/^[\w./@+-]+$/.test(inProject(program))) return "a computed command";
  const [operand = ""] = args.filter((arg) => !arg.startsWith("-")).map(inProject);
  if (INTERPRETERS.has(familyOf(name)) && isScript(operand)) return `${name} ${operand}`;
  if (args[0] === "-m" && /^[a-z_.]+$/.test(operand)) return `${name} -m ${operand}`;
  const words = TAKES_TEXT.has(name) || GLUE.has(name) ? [] : args.slice(0, MAX_WORDS2).map(inProject);
  const end = words.findIndex((word) => !SUBCOMMAND.test(word) && !isScript(word));
  return [inProject(program), ...end < 0 ? words : words.slice(0, end)].join(" ");
}
function whatRuns(invocations) {
  const packages = invocations.flatMap((invocation) => fetched(invocation) ?? []);
  const isFetched = ({ name, args }) => packages.some((text2) => text2.toLowerCase().includes(name)) && !args.some((arg) => isScript(arg));
  const telling = invocations.filter(
    (one) => !GLUE.has(one.name) && !one.isWrapper && one.args[0] !== "rev-parse" && !fetched(one) && !isFetched(one)
  );
  const programs = telling.map(programOf);
  const named = [...packages, ...programs.filter((text2) => !programs.some((longer) => longer.endsWith(` ${text2}`)))];
  return listOf(named.length > 0 ? named : invocations.map(programOf)) || "a command";
}
var namesOfLiterals = (table) => Object.entries(isRecord(table) ? table : {}).flatMap(
  ([name, value]) => isRecord(value) ? namesOfLiterals(value) : /[${]/.test(stringsIn(value).join()) ? [] : [name]
);
function secretsIn({ commands, url, given }) {
  const variables = stringsIn([commands, url, given]).flatMap(
    (text2) => [...text2.matchAll(VARIABLE)].map(([, name, other]) => name ?? other ?? "")
  );
  const literals = Object.values(given).flatMap(namesOfLiterals);
  const passed = stringsIn([given.env_vars, given.allowedEnvVars, given.bearer_token_env_var, given.env_http_headers]);
  const flagged = commands.flatMap((command) => [
    ...[command].flat().join(" ").matchAll(/ (?:-e|--env)[ =]([A-Z][A-Z_]*)\b/g)
  ]);
  const names = [...variables, ...literals, ...passed, ...flagged.map(([, name = ""]) => name)].filter(
    (name) => SECRET_NAME.test(name)
  );
  return given.envFile ? [...names, "an env file"] : names;
}
var isSecretFlag = (word = "") => /^-[\w-]+$/.test(word) && SECRET_NAME.test(word);
function withoutFlagValues(invocations) {
  const values = new Set(
    invocations.flatMap(({ args }) => args.filter((arg, at) => isSecretFlag(args[at - 1]) && !arg.startsWith("-")))
  );
  return invocations.filter(({ program }) => !values.has(program)).map((one) => ({ ...one, args: one.args.filter((arg) => !values.has(arg)) }));
}
function summariseStart({ launch, occasion }, folder) {
  const invocations = withoutFlagValues(launch.commands.flatMap((command) => invocationsOf(command, folder)));
  const what = launch.commands.length > 0 ? whatRuns(invocations) : void 0;
  const host = hostOfUrl(launch.url ?? "");
  const inClear = /^(?:http|ws):/.test(launch.url ?? "") && !/^(?:localhost|127\.)/.test(host) ? ", unencrypted" : "";
  const reached = invocations.flatMap(({ args }) => args.filter((arg) => /^https?:\/\//.test(arg)).map(hostOfUrl)).filter((name) => !what?.includes(name));
  const secrets = secretsIn(launch);
  const remote = `${host}${inClear}`;
  const action = "server" in occasion ? what && !launch.url ? `starts "${occasion.server}" with ${what}` : `connects "${occasion.server}" to ${remote}${what ? `, and runs ${what}` : ""}` : `${occasion.when}, ${what ? `runs ${what}` : `posts to ${remote}`}`;
  return [
    action,
    reached.length > 0 && `reaches ${listOf(reached)}`,
    secrets.length > 0 && `is handed ${listOf(secrets)}`
  ].filter(Boolean).join("; ");
}

// src/powers/holdings.ts
var holdingKey = (host, folder, holder = "") => [host, folder, holder].join("\0");
function meaningOfStart({ rule: rule2, launch: { commands, url, cwd, given }, occasion }) {
  const texts2 = (table) => JSON.parse(JSON.stringify(table), (_, value) => typeof value === "object" ? value : String(value));
  const when2 = "when" in occasion ? occasion.when.toLowerCase() : void 0;
  return { rule: rule2, when: when2, commands: commands.map(plainLine), url, cwd, given: texts2(given) };
}
var nameOfStart = ({ rule: rule2, occasion }) => "server" in occasion ? `as the server "${occasion.server}"` : `${occasion.when}${rule2 === "hook" ? ", as a hook" : ""}`;
function holdingsOf(tree, projects) {
  const holdings = { byKey: /* @__PURE__ */ new Map(), scripts: [], unreadable: [] };
  for (const { host, folder, claims, unreadable: unreadable3 } of projects.values()) {
    let holdingOf2 = function(holder) {
      const key = holdingKey(host, folder, holder);
      const holding = holdings.byKey.get(key) ?? { host, folder, holder, statements: [], permissions: [] };
      holdings.byKey.set(key, holding);
      return holding;
    }, add2 = function(claim) {
      const { statements, permissions: permissions3 } = holdingOf2(claim.holder);
      if (claim.kind === "permission") permissions3.push(claim);
      else if (claim.kind === "start") {
        const name = "server" in claim.occasion ? claim.occasion.server : void 0;
        const describe = () => summariseStart(claim, folder);
        statements.push({ ...claim, kind: "power", meaning: meaningOfStart(claim), describe, name });
        note(finder.runBy(claim.launch, claim.path), nameOfStart(claim));
      } else if (claim.kind === "code") {
        const original = claim.asWritten?.(readText(tree, claim.path) ?? "");
        const meaning = { content: original === void 0 ? digestOf2(tree, claim.path) : sha256(original) };
        statements.push({ ...claim, kind: "power", meaning, describe: () => claim.summary });
        note(finder.usedBy(claim.path), `through ${claim.path}`);
        const describe = () => "removes the file that calls the gate";
        if (mentionsGate(readText(tree, claim.path)))
          statements.push({ ...claim, kind: "safeguard", rule: "guard-gate", meaning: ["gate", claim.path], describe });
      } else if (claim.kind !== "presence") {
        statements.push({ ...claim, describe: () => claim.summary });
        if (claim.runs)
          note(finder.runBy({ commands: [claim.runs], given: {} }, claim.path), "in each of the agent's processes");
      }
    };
    var holdingOf = holdingOf2, add = add2;
    const finder = scriptFinder(tree, folder);
    const note = (scripts, runBy) => holdings.scripts.push(...scripts.map((script) => ({ ...script, host, runBy })));
    for (const claim of claims) add2(claim);
    holdings.unreadable.push(...unreadable3);
  }
  return holdings;
}

// src/powers/own-output.lazy.ts
var chunk12;
var withOwnOutput = (...args) => (chunk12 ??= require("./powers-own-output.cjs")).withOwnOutput(...args);

// src/powers/settings-gains.ts
var sideOf = (tree, paths) => ({ tree, holdings: holdingsOf(tree, readProjects(tree, paths)) });
function gainsOver(change, head, options) {
  const base = sideOf(change.base, change.basePaths);
  const { gains } = compare(head, base);
  const written = gains.length > 0 && change.head.read(CONFIG_PATH) && withOwnOutput(change, options);
  if (!written) return gains;
  const own = compare(sideOf(written, [...change.basePaths, ...change.headPaths]), base);
  const ownGains = new Set(own.gains.map(fingerprintOf));
  return compare(head, base, new Set(own.lostKeys)).gains.filter((gain) => !ownGains.has(fingerprintOf(gain)));
}
var settingsInventory = (change, shared) => gainsOver({ ...change, base: EMPTY_TREE, basePaths: [] }, sideOf(change.head, change.headPaths), {
  shared,
  mode: "guarded"
});
function editsWhatRuns({ head, headPaths, changed }) {
  const tree = watched(head, changed);
  holdingsOf(tree, readProjects(tree, headPaths, true));
  return tree.sawChange();
}
function settingsGains(change, shared) {
  const isTouched = change.hasChangedLink || [...change.changed].some(isSettings) || editsWhatRuns(change);
  return isTouched ? gainsOver(change, sideOf(change.head, change.headPaths), { shared }) : [];
}

// src/powers/run.lazy.ts
var MAX_SUMMARY = 300;
function safeSummary(summary) {
  const text2 = plain(redactText(summary).replaceAll(/(?=[A-Za-z]*\d)[A-Za-z\d]{20,}/g, "\u2026"));
  return text2.length > MAX_SUMMARY ? `${text2.slice(0, MAX_SUMMARY - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026` : text2;
}
function learnSecretsOf(gains, tree) {
  const paths = gains.filter(({ rule: rule2, path: path3 }) => rule2 !== "instructions" && isSettings(path3)).map(({ path: path3 }) => path3);
  for (const path3 of new Set(paths)) redactText(readText(tree, path3) ?? "");
}
function eachOnce(gains, tree) {
  const realPath = ({ path: path3 }) => tree.locate?.(path3) ?? path3;
  const directFirst = gains.toSorted((a, b) => Number(realPath(a) !== a.path) - Number(realPath(b) !== b.path));
  const once = /* @__PURE__ */ new Map();
  for (const gain of directFirst) {
    const key = canonical([realPath(gain), gain.meaning]);
    if (!once.has(key)) once.set(key, gain);
  }
  return [...once.values()];
}
var byPlace = (a, b) => Number(b.severity === "high") - Number(a.severity === "high") || (a.path === b.path ? a.line - b.line || (a.fingerprint < b.fingerprint ? -1 : 1) : a.path < b.path ? -1 : 1);
var inventoryOf = (change, { shared }) => [
  ...settingsInventory(change, shared),
  ...guardInventory(change, shared)
];
async function runPowers(request, grounds = groundsOf(request)) {
  const { headTree, waivers, notices } = grounds;
  const change = await changeOf(request, headTree);
  const isWhole = isInventory(request);
  const hasNothingNew = isWhole && change.base === EMPTY_TREE;
  const fresh = hasNothingNew ? [] : [...settingsGains(change, request.shared), ...guardGains(change, request, notices)];
  const isFresh = new Set(fresh.map(fingerprintOf));
  const gains = eachOnce([...fresh, ...isWhole ? inventoryOf(change, request) : []], change.head);
  learnSecretsOf(gains, change.head);
  const unjudged = gains.map((gain) => {
    const { rule: rule2, host, path: path3, line, summary } = gain;
    const { severity } = powerRule(rule2);
    return { rule: rule2, severity, host, path: path3, line, summary: safeSummary(summary), fingerprint: fingerprintOf(gain) };
  });
  const grants = judge(unjudged.sort(byPlace), {
    minSeverity: "high",
    waivers,
    isExisting: ({ rule: rule2, fingerprint }) => !isFresh.has(fingerprint) && rule2 !== "unreadable-settings"
  });
  return redacted({ version: 1, blocked: grants.some(isBlocking), grants, notices });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runPowers
});
