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

// src/errors.ts
var causeOf = (error) => codeOf(error) ?? error?.name ?? "error";
function codeOf(error) {
  return error?.code;
}

// src/config/types.ts
var ADAPTERS = ["claude", "opencode", "gemini", "qwen", "codex", "copilot"];
var PRESETS = ["default", "strict"];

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
var import_node_path = __toESM(require("node:path"), 1);

// src/json.ts
function parseJson(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return void 0;
  }
}
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/hosts/payload.ts
var TOOLS = {
  shell: "bash shell powershell runshellcommand runinterminal runterminalcommand execcommand shellcommand localshell",
  read: "read view readfile readmanyfiles grep grepsearch searchfilecontent rg viewimage notebookread",
  edit: "edit write create multiedit patch applypatch replace writefile createfile editfiles replacestringinfile multireplacestringinfile inserteditintofile strreplace strreplaceeditor notebookedit editnotebookfile"
};
var EVENTS = {
  pretooluse: "pre-tool",
  beforetool: "pre-tool",
  posttooluse: "post-tool",
  aftertool: "post-tool",
  userpromptsubmit: "prompt",
  userpromptsubmitted: "prompt",
  beforeagent: "prompt"
};
var firstText = (...values) => values.find((value) => typeof value === "string" && value !== "");
var squashed = (name) => name.toLowerCase().replaceAll("_", "");
function toolClassOf(tool) {
  const name = squashed(tool.replace(/^copilot_/, ""));
  return ["shell", "read", "edit"].find((each) => TOOLS[each].split(" ").includes(name)) ?? "other";
}
function readEvent(text) {
  const parsed = parseJson(text);
  const payload = Array.isArray(parsed) ? { ...parsed[0], ...parsed[1] } : parsed;
  if (!isRecord(payload)) return void 0;
  const cwd = import_node_path.default.resolve(firstText(payload.cwd) ?? ".");
  const tool = firstText(payload.tool_name, payload.toolName, payload.tool);
  const output = payload.tool_response ?? payload.toolResult ?? payload.tool_result ?? payload.output;
  const name = firstText(payload.hook_event_name, payload.hookEventName);
  const implied = tool === void 0 ? "prompt" : output === void 0 ? "pre-tool" : "post-tool";
  const kind = name === void 0 ? implied : EVENTS[squashed(name)];
  if (kind === "prompt") return typeof payload.prompt === "string" ? { kind, cwd, prompt: payload.prompt } : void 0;
  if (kind !== "pre-tool" && kind !== "post-tool" || tool === void 0) return void 0;
  const given = payload.tool_input ?? payload.toolInput ?? payload.toolArgs ?? payload.args ?? payload.input;
  const input = typeof given === "string" ? parseJson(given) ?? { input: given } : given;
  return { kind, cwd, tool, toolClass: toolClassOf(tool), input: isRecord(input) ? input : {}, output };
}
function shellCallOf({ toolClass, input, cwd }) {
  const command = input.command ?? input.cmd;
  const line = Array.isArray(command) ? command.map(shellQuoted).join(" ") : command;
  if (toolClass !== "shell" || typeof line !== "string") return void 0;
  return { line, cwd: import_node_path.default.resolve(cwd, firstText(input.workdir, input.dir_path, input.directory, input.cwd) ?? ".") };
}
function shellQuoted(word) {
  const text = String(word);
  return /^[\w./:=@+,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// src/shell/judge.lazy.ts
var chunk;
var judgeCommand = (...args) => (chunk ??= require("./shell-judge.cjs")).judgeCommand(...args);

// src/shell/invocation.ts
var UNKNOWN = "\uE000";
var FOUND = `${UNKNOWN}\uE002`;
var MAX_OUTPUT = 1 << 22;
function programName(program) {
  const start = Math.max(program.lastIndexOf("/"), program.lastIndexOf("\\")) + 1;
  return program.slice(start).toLowerCase().replace(/\.(?:exe|cmd)$/, "");
}

// src/shell/quick.ts
var LITERAL = /^[\w \t\n"'./:=@+,~#&|;<>()-]*$/;
var SUSPECT = /rm\b|reset|rebase|push|secscan|decisions|\.forge|xargs|printf/i;
var INERT = /^ *(?:(?:npm|pnpm|yarn) (?:test|run|ci|install|build|lint)|git (?:status|diff|log|add|commit|fetch|pull)|ls|pwd|cd|mkdir|echo|make|cargo|go|tsc|pytest)(?: |$)/;
function isPlainlySafe(line, cwd, { preset, wrappers }) {
  if (!LITERAL.test(line) || /\.forge|decisions/i.test(cwd)) return false;
  const text = line.replaceAll(/["']/g, "");
  if (SUSPECT.test(text)) return false;
  if (preset === "default") return true;
  if (wrappers.some((wrapper) => line.includes(programName(wrapper.trim().split(/\s/)[0] ?? "")))) return false;
  const unredirected = line.replaceAll("2>&1", "");
  return !/[<>()"']/.test(unredirected) && unredirected.split(/&&|[;&|\n]/).every((each) => INERT.test(each));
}

// src/hook/file-tools.lazy.ts
var chunk2;
var judgeFileTool = (...args) => (chunk2 ??= require("./hook-file-tools.cjs")).judgeFileTool(...args);

// src/hook/policy.lazy.ts
var chunk3;
var applyPolicy = (...args) => (chunk3 ??= require("./hook-policy.cjs")).applyPolicy(...args);

// src/hook/project.ts
var import_node_fs2 = require("node:fs");
var import_node_path4 = __toESM(require("node:path"), 1);

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", exclude: [], disable: [], rules: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/product.ts
var VERSION = "1.0.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";

// src/hook/config.lazy.ts
var chunk4;
var readHookConfig = (...args) => (chunk4 ??= require("./hook-config.cjs")).readHookConfig(...args);

// src/hook/config-cache.ts
var import_node_fs = require("node:fs");
var import_node_path3 = __toESM(require("node:path"), 1);

// src/hook/user-cache.ts
var import_node_path2 = __toESM(require("node:path"), 1);
function userCacheFolder(root) {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || HOME && import_node_path2.default.join(HOME, ".cache");
  if (!folder || !import_node_path2.default.isAbsolute(folder) || (folder + import_node_path2.default.sep).startsWith(root + import_node_path2.default.sep)) return void 0;
  return import_node_path2.default.join(folder, "forge-guardrails");
}

// src/hook/config-cache.ts
var ENTRY_FORMAT = 2;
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
    const file = import_node_path4.default.join(root, CONFIG_PATH);
    if ((0, import_node_fs2.existsSync)(file)) return { root, ...readConfigFile(file, root) };
    if (root === import_node_path4.default.dirname(root)) return { config: DEFAULT_CONFIG, warnings: [] };
  }
}
function readConfigFile(file, root) {
  try {
    const bytes = (0, import_node_fs2.readFileSync)(file);
    const cacheFile = cacheFileFor(bytes, root);
    return readCache(cacheFile) ?? readHookConfig(bytes, cacheFile);
  } catch (error) {
    return { config: DEFAULT_CONFIG, warnings: [`${CONFIG_PATH}: could not be read (${codeOf(error) ?? "error"})`] };
  }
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
  const event = readEvent(payload);
  if (!event) return;
  const project = findProject(event.cwd);
  const result = event.kind === "pre-tool" ? applyBuiltInRules(event, project, flags) : ALLOW;
  if (result.decision === "deny") block(result.reason);
  if (project.config.policy) {
    const { refusal, reply } = applyPolicy({ ...flags, project, event, payload, builtIn: result, warn });
    if (refusal) block(refusal);
    if (reply) writeStdout(JSON.stringify(reply));
  }
  for (const warning of project.warnings) warn(warning);
}
function block(reason) {
  process.exitCode = EXIT_BLOCKED;
  writeStderr(reason);
}
function applyBuiltInRules(event, { config, root }, flags) {
  const call = shellCallOf(event);
  if (call) {
    const gate = { ...config.gate, preset: flags.preset ?? config.gate.preset };
    if (isPlainlySafe(call.line, call.cwd, gate)) return ALLOW;
    return judgeCommand(call.line, { ...gate, denyList: config.deny_list, cwd: call.cwd, root });
  }
  const isFileTool = event.toolClass === "read" || event.toolClass === "edit";
  return flags.host === "copilot" && isFileTool ? judgeFileTool(event, config.deny_list, root) : ALLOW;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runGate
});
