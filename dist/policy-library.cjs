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
var import_node_path3 = __toESM(require("node:path"), 1);

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", exclude: [], disable: [], rules: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/config/parse.lazy.ts
var chunk;
var parsePolicy = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parsePolicy(...args);
var parseRules = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parseRules(...args);

// src/config/types.ts
var PRESETS = ["default", "strict"];

// src/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};

// src/sources/root.ts
var import_node_fs = require("node:fs");
var import_node_path = __toESM(require("node:path"), 1);
function findRepositoryRoot(folder) {
  for (let current = import_node_path.default.resolve(folder); ; current = import_node_path.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path.default.join(folder, ".git");
  return (0, import_node_fs.existsSync)(marker) && ((0, import_node_fs.statSync)(marker).isFile() || (0, import_node_fs.existsSync)(import_node_path.default.join(marker, "HEAD")));
}

// src/detect/scan.lazy.ts
var chunk2;
var redact = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).redact(...args);

// src/hosts/reply.ts
var BLOCKED = "[BLOCKED BY POLICY]";

// src/policy/audit-file.lazy.ts
var chunk3;
var appendToLog = (...args) => (chunk3 ??= require("./gate/policy-audit-file.cjs")).appendToLog(...args);

// src/policy/audit.ts
var safeToolName = (tool) => /^(?:[A-Z]?[a-z]{2,20}_{0,2}){1,6}$/.test(tool) ? tool : redact(tool);
function fieldsOf({ gate, tool, rule }) {
  return { gate, tool: tool === void 0 ? null : safeToolName(tool), rule: rule ?? null };
}
function auditFor(file, { root, onAudit, onAuditFailure }) {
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

// src/policy/decision.ts
var DECISIONS = ["allow", "modify", "step_up", "defer", "deny"];
var DEFAULT_DEFER_SECONDS = 60;

// src/json.ts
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

// src/config/pattern.lazy.ts
var chunk4;
var compilePattern = (...args) => (chunk4 ??= require("./gate/config-pattern.cjs")).compilePattern(...args);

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

// src/hosts/payload.ts
var import_node_path2 = __toESM(require("node:path"), 1);
var TOOLS = {
  shell: "bash shell powershell runshellcommand runinterminal runterminalcommand execcommand shellcommand localshell",
  read: "read view readfile readmanyfiles grep grepsearch searchfilecontent rg viewimage notebookread",
  edit: "edit write create multiedit patch applypatch replace writefile createfile editfiles replacestringinfile multireplacestringinfile inserteditintofile strreplace strreplaceeditor notebookedit editnotebookfile"
};
var PATH_KEYS = /^(?:(?:file|absolute|notebook)_?)?paths?$|^files?$|^include_?pattern$/i;
var PATCH_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
var firstText = (...values) => values.find((value) => typeof value === "string" && value !== "");
var squashed = (name) => name.toLowerCase().replaceAll("_", "");
function toolClassOf(tool) {
  const name = squashed(tool.replace(/^copilot_/, ""));
  return ["shell", "read", "edit"].find((each) => TOOLS[each].split(" ").includes(name)) ?? "other";
}
function shellCallOf({ toolClass, input, cwd }) {
  const command = input.command ?? input.cmd;
  const line = Array.isArray(command) ? command.map(shellQuoted).join(" ") : command;
  if (toolClass !== "shell" || typeof line !== "string") return void 0;
  return { line, cwd: import_node_path2.default.resolve(cwd, firstText(input.workdir, input.dir_path, input.directory, input.cwd) ?? ".") };
}
function shellQuoted(word) {
  const text2 = String(word);
  return /^[\w./:=@+,-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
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

// src/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var DECISIONS_FOLDER = "forge-guardrails-decisions";

// src/shell/judge.lazy.ts
var chunk5;
var judgeCommand = (...args) => (chunk5 ??= require("./gate/shell-judge.cjs")).judgeCommand(...args);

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
  const text2 = line.replaceAll(/["']/g, "");
  if (SUSPECT.test(text2)) return false;
  if (preset === "default") return true;
  if (wrappers.some((wrapper) => line.includes(programName(wrapper.trim().split(/\s/)[0] ?? "")))) return false;
  const unredirected = line.replaceAll("2>&1", "");
  return !/[<>()"']/.test(unredirected) && unredirected.split(/&&|[;&|\n]/).every((each) => INERT.test(each));
}

// src/policy/tool-call.ts
function toolCallOf(tool, json, cwd) {
  const toolClass = toolClassOf(tool);
  const parsed = parseJson(json);
  const value = parsed ?? json;
  const input = isRecord(value) ? value : toolClass === "shell" ? { command: value } : { input: value };
  return { kind: "pre-tool", cwd, tool, toolClass, input, json };
}
function wordsOf({ tool, input: { binary, args } }) {
  return tool === "cli_execute" && typeof binary === "string" ? [binary, ...[args ?? []].flat().map(String)] : void 0;
}
function subjectsOf(call) {
  const shell = shellCallOf(call);
  if (shell) return [shell.line];
  const json = isRecord(parseJson(call.json)) ? [JSON.stringify(call.input), call.json] : [call.json];
  const words = wordsOf(call);
  return [...new Set(words ? [words.join(" "), ...json] : [...json, ...stringsIn(call.input)])];
}
function asBuiltIn({ decision, reason }) {
  return decision === "deny" ? [{ decision, reason, rule: reason?.match(/\(([\w-]+)\)/)?.[1], builtIn: true }] : [];
}
function ruleOnCommand(call, settings) {
  const { line = wordsOf(call)?.map(shellQuoted).join(" "), cwd = call.cwd } = shellCallOf(call) ?? {};
  if (line === void 0 || isPlainlySafe(line, cwd, settings)) return [];
  return asBuiltIn(judgeCommand(line, { ...settings, cwd }));
}
function ruleOnStoreWrite(call) {
  const paths = call.toolClass === "other" && !wordsOf(call) ? stringsIn(call.input) : [];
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
function mostRestrictive(rulings) {
  const rank = ({ decision }) => DECISIONS.indexOf(decision);
  return rulings.reduce((most, ruling) => rank(ruling) > rank(most) ? ruling : most, { decision: "allow" });
}
function resultOf({ decision, modified, reason }) {
  return { decision, ...modified === void 0 ? {} : { modified }, ...reason === void 0 ? {} : { reason } };
}
function createEngine(policy, settings) {
  const commands = compileRules("deny_commands", policy.deny_commands);
  const filters = compileRules("deny_output", policy.deny_output);
  const prompts = compileRules("deny_prompts", policy.deny_prompts, { ignoreCase: true });
  const responses = compileRules("deny_responses", policy.deny_responses, { ignoreCase: true });
  const kinds = policy.mask ?? [];
  const mask = kinds.length > 0 ? (text2) => redact(text2, kinds, settings.rules, settings.disable) : void 0;
  const audit = auditFor(policy.audit, settings);
  function ruleOnMasking(text2) {
    const modified = mask?.(text2) ?? text2;
    return modified === text2 ? [] : [{ ...MASKED, modified }];
  }
  function settle(gate, rulings, tool) {
    const isSoftened = ({ decision: decision2, builtIn }) => policy.enforcement === "warn" && decision2 === "deny" && !builtIn;
    const ruling = mostRestrictive(rulings.filter((each) => !isSoftened(each)));
    const warning = ruling.decision === "deny" ? void 0 : rulings.find(isSoftened);
    const { decision, rule } = ruling;
    if (warning) audit.check({ gate, tool, rule: warning.rule }, "warned");
    if (decision === "step_up" || decision === "defer") {
      audit.hold({ gate, tool, rule }, decision);
      return ruling;
    }
    if (warning) return { ...ruling, rule: warning.rule, reason: warning.reason };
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
      return settle("output", [{ ...denial(rule, "response"), decision: "modify", modified: rule.message ?? BLOCKED }]);
    },
    toolCall(call, builtIn = []) {
      const builtIns = builtIn.length > 0 ? builtIn : [...ruleOnCommand(call, settings.gate), ...ruleOnStoreWrite(call)];
      return settle("tool-call", builtIns.length > 0 ? builtIns : ruleOnToolCall(call, commands), call.tool);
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
  const gate = { preset, allow, wrappers, denyList: DEFAULT_CONFIG.deny_list };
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
