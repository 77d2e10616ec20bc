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

// src/cli/policy.lazy.ts
var policy_lazy_exports = {};
__export(policy_lazy_exports, {
  checkPolicy: () => checkPolicy,
  decideCall: () => decideCall,
  listCalls: () => listCalls
});
module.exports = __toCommonJS(policy_lazy_exports);
var import_consumers = require("node:stream/consumers");

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/base/product.ts
var VERSION = "1.1.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var DECISIONS_FOLDER = "forge-guardrails-decisions";

// src/base/encodings.lazy.ts
var chunk;
var legacyHookDecode = (...args) => (chunk ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/hook/project.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };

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
var chunk2;
var sha256 = (...args) => (chunk2 ??= require("./gate/base-digest.cjs")).sha256(...args);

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
var chunk3;
var readHookConfig = (...args) => (chunk3 ??= require("./gate/hook-config.cjs")).readHookConfig(...args);
var readLinkedConfig = (...args) => (chunk3 ??= require("./gate/hook-config.cjs")).readLinkedConfig(...args);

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

// src/policy/held-calls.ts
var import_node_fs3 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/json.ts
function parseJson(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return void 0;
  }
}
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/sources/disk-tree.ts
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path5, error) {
  return new ForgeError(`cannot read ${path5} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path5, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path5, error);
  }
}

// src/policy/held-calls.ts
var ABANDONED_MS = 1e4;
var FORGOTTEN_MS = 24 * 60 * 60 * 1e3;
function storeFolder({ XDG_STATE_HOME, LOCALAPPDATA }) {
  const chosen = [XDG_STATE_HOME, LOCALAPPDATA].find((folder) => folder && import_node_path4.default.isAbsolute(folder));
  return import_node_path4.default.join(chosen ?? import_node_path4.default.join((0, import_node_os.homedir)(), ".local", "state"), DECISIONS_FOLDER);
}
var succeeds = (file, act) => unlessAbsent(file, () => [act(file)]) !== void 0;
function listHeld(folder) {
  const calls = (unlessAbsent(folder, () => (0, import_node_fs3.readdirSync)(folder)) ?? []).flatMap((name) => {
    const file = import_node_path4.default.join(folder, name);
    const age = Date.now() - (unlessAbsent(file, () => (0, import_node_fs3.statSync)(file).mtimeMs) ?? 0);
    if (age > FORGOTTEN_MS) succeeds(file, import_node_fs3.unlinkSync);
    if (age > ABANDONED_MS || !name.endsWith(".json")) return [];
    const call = parseJson(unlessAbsent(file, () => (0, import_node_fs3.readFileSync)(file, "utf8")) ?? "");
    return isRecord(call) && name === `${call.id}.json` ? [call] : [];
  });
  return calls.filter(({ expires }) => Date.parse(expires) > Date.now()).sort((a, b) => a.expires.localeCompare(b.expires));
}
function decide(folder, id, outcome) {
  const call = listHeld(folder).find((each) => each.id === id);
  const rename = (file) => (0, import_node_fs3.renameSync)(file, import_node_path4.default.join(folder, `${id}.${outcome}`));
  return call && succeeds(import_node_path4.default.join(folder, `${id}.json`), rename) ? call : void 0;
}

// src/policy/library.lazy.ts
var chunk4;
var policyOf = (...args) => (chunk4 ??= require("./policy-library.cjs")).policyOf(...args);

// src/cli/output.ts
var import_node_fs4 = require("node:fs");
var import_picocolors = __toESM(require_picocolors(), 1);

// src/base/memoised.ts
var MAX_REMEMBERED = 2e4;
function remembering(compute, keyOf) {
  const results = /* @__PURE__ */ new Map();
  return (text) => {
    let result = results.get(text);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text);
      results.set(keyOf(text), result);
    }
    return result;
  };
}
var copyOf = (text) => ` ${text}`.slice(1);
var memoised = (compute) => remembering(compute, copyOf);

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
var redactRemark = (text) => mask(text, ["secret", "prompt-injection"], true);
function redacted(value) {
  const { clean } = known();
  const text = memoised(redactText);
  const remark = memoised(redactRemark);
  function copy(part, field = "", owner = "") {
    if (typeof part === "string") {
      if (field === "reason") return owner === "skipped" ? part : remark(part);
      return OWN_FIELDS.has(field) ? part : text(part);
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

// src/cli/output.ts
var EXIT = { passed: 0, blocked: 1, failed: 2 };
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function writeOut(text) {
  if (!(0, import_node_fs4.fstatSync)(process.stdout.fd).isFile()) {
    process.stdout.write(`${text}
`);
    return;
  }
  try {
    (0, import_node_fs4.writeFileSync)(process.stdout.fd, `${text}
`);
  } catch (error) {
    throw new ForgeError(`the output is cut short: its file cannot be written (${codeOf(error)})`);
  }
}
var print = (text) => writeOut(redactText(text));
var printReport = (data, render = JSON.stringify) => writeOut(render(redacted(data)));
function printHint(text) {
  process.stderr.write(`${redactText(text)}
`);
}

// src/cli/policy.lazy.ts
async function checkPolicy(gate, tool, shell) {
  const cwd = process.cwd();
  const project = findProject(cwd);
  const { config, warnings } = project;
  if (warnings.length > 0) throw new ForgeError(warnings.join("\n"));
  if (!config.policy) printHint(`No policy block in ${CONFIG_PATH}: only the built-in rules apply.`);
  if (process.stdin.isTTY) printHint("Reading the content from stdin; end it with Ctrl-D.");
  const onAuditFailure = (error) => printHint(`forge: the audit log was not written (${codeOf(error)})`);
  const settings = policySettingsOf(project, cwd, { ...gateSettingsOf(project), shell });
  const policy = policyOf(config.policy ?? {}, { ...settings, onAuditFailure }, cwd);
  const content = decodeText(await (0, import_consumers.buffer)(process.stdin));
  const result = {
    input: () => policy.checkInbound(content),
    output: () => policy.checkOutbound(content),
    "tool-call": () => policy.checkToolCall(tool, content.replace(/\r?\n$/, "")),
    "tool-output": () => policy.checkToolOutput(tool, content),
    context: () => policy.checkContext(content)
  }[gate]();
  printReport(result);
  if (result.decision !== "allow" && result.decision !== "modify") process.exitCode = EXIT.blocked;
}
function listCalls(format) {
  const calls = listHeld(storeFolder(process.env));
  if (format === "json") printReport({ version: 1, decisions: calls });
  else if (calls.length === 0) print("No call waits for a decision.");
  else {
    for (const { id, tool, input, cwd, rule, reason, expires } of calls) {
      const seconds = Math.ceil((Date.parse(expires) - Date.now()) / 1e3);
      print(
        [`${id} ${tool}: ${input}`, `  in ${cwd}`, `  ${rule}: ${reason} (${seconds} s left)`].map(plain).join("\n")
      );
    }
    printHint("Decide with `forge decisions approve ID` or `forge decisions reject ID`.");
  }
}
function decideCall(id, outcome) {
  const call = decide(storeFolder(process.env), id.trim().toLowerCase(), outcome);
  if (!call) throw new ForgeError("no waiting call has that id; it may have timed out. See `forge decisions list`.");
  print(plain(`${outcome} ${call.id} ${call.tool}: ${call.input}`));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkPolicy,
  decideCall,
  listCalls
});
