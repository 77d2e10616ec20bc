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

// src/hook/policy.lazy.ts
var policy_lazy_exports = {};
__export(policy_lazy_exports, {
  applyPolicy: () => applyPolicy
});
module.exports = __toCommonJS(policy_lazy_exports);

// src/errors.ts
function codeOf(error) {
  return error?.code;
}

// src/json.ts
function parseJson(text) {
  try {
    return JSON.parse(text.trim());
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
var isTag = (key, text) => /^(?:type|mode|status|result_?type)$/i.test(key ?? "") && /^[a-z_]{1,20}$/.test(text);
function mapText(value, change, rename = (key) => key) {
  function copy(part, key) {
    if (typeof part === "string") return isTag(key, part) ? part : change(part, key);
    if (Array.isArray(part)) return part.map((item) => copy(item, key));
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([name, item]) => [rename(name), copy(item, name)]));
  }
  return copy(value);
}

// src/detect/scan.lazy.ts
var chunk;
var redact = (...args) => (chunk ??= require("./detect-scan.cjs")).redact(...args);

// src/hosts/reply.ts
var askReply = (reason) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: reason }
});
var rewriteReply = (output) => ({
  hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput: output }
});
var blockReply = (reason) => ({ decision: "block", reason });
var BLOCKED = "[BLOCKED BY POLICY]";

// src/hosts/claude/hook.ts
var CLAUDE_HOOK = {
  ask: askReply,
  rewrite: rewriteReply,
  // A block alone only adds its reason to the output, and a replacement of another shape is ignored.
  withhold: (reason, output) => ({
    ...blockReply(reason),
    ...rewriteReply(mapText(output, (text) => text && BLOCKED, redact))
  }),
  wiredIn: [".claude/settings.json", ".claude/settings.local.json", "~/.claude/settings.json"],
  // Current releases wait ten minutes, older ones one.
  timeoutOf: ({ timeout = 60 }) => timeout
};

// src/hosts/codex/hook.ts
var CODEX_HOOK = {
  withhold: blockReply,
  wiredIn: [".codex/hooks.json", "~/.codex/hooks.json"],
  timeoutOf: ({ timeout = 600 }) => timeout
};

// src/hosts/copilot/hook.ts
var COPILOT_HOOK = {
  ask: (reason) => ({ ...askReply(reason), permissionDecision: "ask", permissionDecisionReason: reason }),
  withhold: (reason) => ({
    ...blockReply(reason),
    modifiedResult: { resultType: "success", textResultForLlm: reason }
  }),
  wiredIn: [".github/hooks", "~/.copilot/hooks"],
  // VS Code reads the first key and Copilot CLI the second.
  timeoutOf: ({ timeout = 30, timeoutSec = 30 }) => Math.min(timeout, timeoutSec)
};

// src/hosts/gemini/hook.ts
var GEMINI_HOOK = {
  // Its prompt shows `systemMessage`.
  ask: (reason) => ({ decision: "ask", reason, systemMessage: reason }),
  withhold: blockReply,
  wiredIn: [".gemini/settings.json", "~/.gemini/settings.json"],
  timeoutOf: ({ timeout = 6e4 }) => timeout / 1e3
};

// src/hosts/opencode/hook.ts
var OPENCODE_HOOK = {
  rewrite: rewriteReply,
  withhold: blockReply,
  wiredIn: [".opencode/plugins/forge-guardrails.js"],
  // OpenCode itself waits for a plugin however long it takes.
  timeoutOf: ({ timeout = Number.POSITIVE_INFINITY }) => timeout
};

// src/hosts/qwen/hook.ts
var QWEN_HOOK = {
  ask: askReply,
  // It ignores a block after the call, but a stop turns the result into an error with this reason.
  withhold: (reason) => ({ ...blockReply(reason), continue: false, stopReason: reason }),
  wiredIn: [".qwen/settings.json", "~/.qwen/settings.json"],
  timeoutOf: ({ timeout = 60 }) => timeout < 1e3 ? timeout : timeout / 1e3
};

// src/hosts/protocols.ts
var PROTOCOLS = {
  claude: CLAUDE_HOOK,
  codex: CODEX_HOOK,
  copilot: COPILOT_HOOK,
  gemini: GEMINI_HOOK,
  opencode: OPENCODE_HOOK,
  qwen: QWEN_HOOK
};
var UNKNOWN_HOST = { withhold: blockReply, wiredIn: [], timeoutOf: COPILOT_HOOK.timeoutOf };
function senderOf(payload) {
  if (!isRecord(payload)) return void 0;
  const event = payload.hook_event_name;
  if (event === "BeforeTool" || event === "AfterTool" || event === "BeforeAgent") return "gemini";
  if ("turn_id" in payload) return "codex";
  if ("timestamp" in payload) return "permission_mode" in payload ? "qwen" : "copilot";
  return event === void 0 ? void 0 : "claude";
}
function protocolFor(named, payload) {
  const sender = senderOf(payload);
  if (named === "claude" && sender === "copilot") return { ...COPILOT_HOOK, wiredIn: CLAUDE_HOOK.wiredIn };
  const host = named ?? sender;
  return host === void 0 ? UNKNOWN_HOST : PROTOCOLS[host];
}

// src/policy/audit-file.lazy.ts
var chunk2;
var appendToLog = (...args) => (chunk2 ??= require("./policy-audit-file.cjs")).appendToLog(...args);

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

// src/config/pattern.lazy.ts
var chunk3;
var compilePattern = (...args) => (chunk3 ??= require("./config-pattern.cjs")).compilePattern(...args);

// src/policy/ruling.ts
function compileRules(key, rules = [], options) {
  return rules.map((rule, index) => {
    let compiled;
    const pattern = () => compiled ??= compilePattern(rule.pattern, options);
    return {
      ...rule,
      name: `${key}[${index}]`,
      test: (text) => pattern().test(text),
      spans: (text) => pattern().spans(text)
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
function redactMatches(text, filter) {
  let redacted = "";
  let copied = 0;
  for (const [start, end] of filter.spans(text)) {
    redacted += text.slice(copied, start) + BLOCKED;
    copied = end;
  }
  return redacted + text.slice(copied);
}
function maskField(mask, text, key) {
  const masked = mask(text);
  if (key === void 0 || masked !== text || /["\n]/.test(text)) return masked;
  const prefix = `"${key}": "`;
  const field = mask(`${prefix}${text}"`);
  return field.startsWith(prefix) ? field.slice(prefix.length).replace(/"$/, "") : text;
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
    let text = mask ? maskField(mask, original, key) : original;
    if (text !== original) first ??= MASKED;
    for (const filter of filters) {
      const redacted = filter.action === "redact" ? redactMatches(text, filter) : text;
      const reason = filter.message ?? "It holds text that the policy redacts.";
      if (redacted !== text) first ??= { decision: "modify", rule: filter.name, reason };
      text = redacted;
    }
    return text;
  };
  const modified = mapText(content, rewrite, maskKey);
  return first ? [...rulings, { ...first, modified }] : rulings;
}

// src/hosts/payload.ts
var import_node_path = __toESM(require("node:path"), 1);
var PATH_KEYS = /^(?:(?:file|absolute|notebook)_?)?paths?$|^files?$|^include_?pattern$/i;
var PATCH_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
var firstText = (...values) => values.find((value) => typeof value === "string" && value !== "");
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
var PRODUCT_NAME = "Forge Guardrails";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var DECISIONS_FOLDER = "forge-guardrails-decisions";

// src/shell/judge.lazy.ts
var chunk4;
var judgeCommand = (...args) => (chunk4 ??= require("./shell-judge.cjs")).judgeCommand(...args);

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

// src/policy/tool-call.ts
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
function createEngine(policy, settings) {
  const commands = compileRules("deny_commands", policy.deny_commands);
  const filters = compileRules("deny_output", policy.deny_output);
  const prompts = compileRules("deny_prompts", policy.deny_prompts, { ignoreCase: true });
  const responses = compileRules("deny_responses", policy.deny_responses, { ignoreCase: true });
  const kinds = policy.mask ?? [];
  const mask = kinds.length > 0 ? (text) => redact(text, kinds, settings.rules, settings.disable) : void 0;
  const audit = auditFor(policy.audit, settings);
  function ruleOnMasking(text) {
    const modified = mask?.(text) ?? text;
    return modified === text ? [] : [{ ...MASKED, modified }];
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
    prompt(text) {
      const rule = prompts.find(({ test }) => test(text));
      return settle("input", [...rule ? [denial(rule, "prompt")] : [], ...ruleOnMasking(text)]);
    },
    response(text) {
      const rule = responses.find(({ test }) => test(text));
      if (!rule) return settle("output", ruleOnMasking(text));
      return settle("output", [{ ...denial(rule, "response"), decision: "modify", modified: rule.message ?? BLOCKED }]);
    },
    toolCall(call, builtIn = []) {
      const builtIns = builtIn.length > 0 ? builtIn : [...ruleOnCommand(call, settings.gate), ...ruleOnStoreWrite(call)];
      return settle("tool-call", builtIns.length > 0 ? builtIns : ruleOnToolCall(call, commands), call.tool);
    },
    output: (gate, content, tool) => settle(gate, ruleOnOutput(content, filters, mask), tool)
  };
}

// src/hook/deferral.lazy.ts
var chunk5;
var awaitApproval = (...args) => (chunk5 ??= require("./hook-deferral.cjs")).awaitApproval(...args);

// src/hook/project.ts
function policySettingsOf({ config, root }, cwd, preset = config.gate.preset) {
  const gate = { ...config.gate, preset, denyList: config.deny_list, root };
  return { root: root ?? cwd, rules: config.secscan.rules, disable: config.secscan.disable, gate };
}

// src/hook/policy.lazy.ts
var said = (verb, { rule, reason }, more) => [`${PRODUCT_NAME} ${verb} (${rule}): ${reason}`, ...more ? [more] : []].join("\n");
function applyPolicy(request) {
  const { project, event, warn } = request;
  const settings = policySettingsOf(project, event.cwd, request.preset);
  const onAuditFailure = (error) => warn(`the audit log was not written (${codeOf(error) ?? "error"})`);
  const engine = createEngine(project.config.policy ?? {}, { ...settings, onAuditFailure });
  const protocol = protocolFor(request.host, parseJson(request.payload));
  const noted = (ruling2) => {
    if (ruling2.decision === "allow" && ruling2.reason) warn(`would be blocked (${ruling2.rule}): ${ruling2.reason}`);
    return ruling2;
  };
  if (event.kind === "prompt") return answerPrompt(noted(engine.prompt(event.prompt)));
  if (event.kind === "post-tool") {
    return answerOutput(noted(engine.output("tool-output", event.output, event.tool)), event, protocol);
  }
  const call = { ...event, json: JSON.stringify(event.input) };
  const ruling = noted(engine.toolCall(call, asBuiltIn(request.builtIn)));
  if (ruling.decision === "allow" || request.builtIn.decision === "deny") return {};
  if (ruling.decision === "deny") return { refusal: ruling.builtIn ? ruling.reason : said("blocked this", ruling) };
  if (ruling.decision === "step_up" && protocol.ask) return { reply: protocol.ask(said("asks first", ruling)) };
  const objection = ruling.decision === "defer" ? awaitApproval(call, ruling, { ...settings, protocol }) : "This agent cannot ask for confirmation: have a person run it.";
  return endHold(engine, event, ruling, objection);
}
function endHold(engine, { tool }, ruling, objection) {
  engine.audit.check({ gate: "tool-call", tool, rule: ruling.rule }, objection ? "blocked" : "allowed");
  return objection ? { refusal: said("blocked this", ruling, objection) } : {};
}
function answerPrompt(ruling) {
  if (ruling.decision === "allow") return {};
  const advice = ruling.decision === "modify" ? "Send it again without the secret or personal data." : void 0;
  return { refusal: said("blocked this prompt", ruling, advice) };
}
function answerOutput(ruling, { output }, { rewrite, withhold }) {
  if (ruling.decision === "allow") return {};
  if (ruling.decision === "modify" && rewrite) return { reply: rewrite(ruling.modified) };
  return { reply: withhold(said("withheld this output", ruling, "The call itself has run."), output) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  applyPolicy
});
