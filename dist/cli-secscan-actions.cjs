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

// src/cli/secscan/actions.lazy.ts
var actions_lazy_exports = {};
__export(actions_lazy_exports, {
  printRules: () => printRules,
  reset: () => reset,
  waive: () => waive,
  waivers: () => waivers
});
module.exports = __toCommonJS(actions_lazy_exports);

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error?.code;
}

// src/base/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";

// src/sources/tree.ts
var EMPTY_TREE = { read: () => void 0, list: () => [] };
var isInTree = (path6) => !/(?:^|\/)\.{0,2}(?:\/|$)|\0/.test(path6);
var isRegularFile = ({ type }) => type === "file" || type === "executable";
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path6) => !tree.read(path6) && tree.list(path6).some(({ type }) => type === "symlink");
function differsAt(path6, one, other) {
  const [a, b] = [one, other].map((tree) => {
    const bytes = tree.read(path6);
    return bytes ? Buffer.from(bytes).toString("latin1").replaceAll("\r", "") : isDeadLink(tree, path6);
  });
  return a !== b;
}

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
var parseConfig = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parseConfig(...args);
var parseSharedPolicy = (...args) => (chunk ??= require("./gate/config-parse.cjs")).parseSharedPolicy(...args);
var strictPartsOf = (...args) => (chunk ??= require("./gate/config-parse.cjs")).strictPartsOf(...args);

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

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var namesRule = (ids, id) => ids?.some((named2) => named2.toLowerCase() === id.toLowerCase()) ?? false;

// src/detect/scan.lazy.ts
var chunk2;
var createScanner = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).createScanner(...args);
var listRules = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).listRules(...args);
var spansIn = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).spansIn(...args);
var unreadableArchiveFinding = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).unreadableArchiveFinding(...args);

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/sources/links.ts
var import_node_path = require("node:path");
var MAX_LINKS = 16;
function resolve(tree, start, names, via = []) {
  let path6 = start;
  for (const name of names) {
    const step = import_node_path.posix.join(path6, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path6 = step;
      continue;
    }
    if (import_node_path.win32.isAbsolute(target) || via.push(step) > MAX_LINKS) return { deadEnd: step };
    const end = resolve(tree, path6, target.split("/").filter(Boolean), via);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path6 = end.path;
  }
  return { path: path6 };
}
function filesBehind(tree, path6, entered = []) {
  const via = [];
  const end = resolve(tree, ".", path6.split("/"), via);
  if ("deadEnd" in end || entered.includes(end.path)) return [];
  const entries = tree.list(end.path);
  if (entries[0]?.path !== end.path) entered.push(end.path);
  return entries.flatMap((entry) => {
    const seenAs = path6 + entry.path.slice(end.path.length);
    if (entry.type === "symlink") return filesBehind(tree, seenAs, entered);
    return isRegularFile(entry) ? { path: seenAs, target: entry.path, via, oid: entry.oid } : [];
  });
}
function followingLinks(tree) {
  function locate(path6) {
    const end = resolve(tree, ".", path6.split("/"));
    return "path" in end ? end.path : void 0;
  }
  return {
    locate,
    read(path6) {
      const real = locate(path6);
      return real === void 0 ? void 0 : tree.read(real);
    },
    list(path6) {
      const end = resolve(tree, ".", path6.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path6 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path6, error) {
  return new ForgeError(`cannot read ${path6} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path6, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path6, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path6) => unlessAbsent(path6, () => (0, import_node_fs.lstatSync)((0, import_node_path2.join)(root, path6)));
  function list(path6) {
    const stats = statsAt(path6);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path6, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path6, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path6, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, path6))) ?? [];
    return names.sort().flatMap((name) => list(`${path6}/${name}`));
  }
  function linksIn(prefix, enters, depth) {
    const entries = unlessAbsent(prefix, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, prefix), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path6 = prefix + entry.name;
      if (entry.isSymbolicLink()) return path6;
      return depth > 0 && entry.isDirectory() && enters(path6) ? linksIn(`${path6}/`, enters, depth - 1) : [];
    });
  }
  return {
    list,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path6) => unlessAbsent(path6, () => (0, import_node_fs.readFileSync)((0, import_node_path2.join)(root, path6))),
    has: (path6) => statsAt(path6) !== void 0,
    linkAt: (path6) => statsAt(path6)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path2.join)(root, path6)).replaceAll(import_node_path2.sep, "/") : void 0
  };
}

// src/cli/output.ts
var import_node_fs2 = require("node:fs");
var import_picocolors = __toESM(require_picocolors(), 1);

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/base/json.ts
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/base/memoised.ts
var MAX_REMEMBERED = 2e4;
function remembering(compute, keyOf) {
  const results = /* @__PURE__ */ new Map();
  return (text2) => {
    let result = results.get(text2);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text2);
      results.set(keyOf(text2), result);
    }
    return result;
  };
}
var copyOf = (text2) => ` ${text2}`.slice(1);
var memoised = (compute) => remembering(compute, copyOf);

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
function alsoHideMatchesOf(rules) {
  const earlier = known().rules;
  hideMatchesOf(() => [...earlier(), ...rules]);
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
  const { rules, values } = known();
  const matches = spansIn(text2, kinds, rules());
  hideValuesOf(matches);
  const spans = [...matches, ...spansOfValues(bytes, values, withWords)];
  if (spans.length === 0) return text2;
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

// src/cli/output.ts
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function writeOut(text2) {
  if (!(0, import_node_fs2.fstatSync)(process.stdout.fd).isFile()) {
    process.stdout.write(`${text2}
`);
    return;
  }
  try {
    (0, import_node_fs2.writeFileSync)(process.stdout.fd, `${text2}
`);
  } catch (error) {
    throw new ForgeError(`the output is cut short: its file cannot be written (${codeOf(error)})`);
  }
}
var print = (text2) => writeOut(redactText(text2));
var printReport = (data, render = JSON.stringify) => writeOut(render(redacted(data)));
function printHint(text2) {
  process.stderr.write(`${redactText(text2)}
`);
}

// src/config/shared-policy.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/encodings.lazy.ts
var chunk4;
var legacyHookDecode = (...args) => (chunk4 ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path3.default.delimiter).map((folder) => import_node_path3.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path3.default.isAbsolute(file) && isProgram(file));
  if (!found) throw new ForgeError("git was not found on the PATH; install it");
  return found;
}
function isProgram(file) {
  try {
    if (!(0, import_node_fs3.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs3.accessSync)(file, import_node_fs3.constants.X_OK);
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
var LIST = ["ls-tree", "-z", "--full-tree"];
var TYPE_OF_MODE = {
  "100755": "executable",
  "120000": "symlink",
  "160000": "submodule"
};
var typeOfMode = (mode) => TYPE_OF_MODE[mode] ?? "file";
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
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path6) => /^\.\.\/|\ufffd/.test(path6));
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
var listLinks = (repository, commit) => parseEntries(recordsWith(/(?<=^|\0)120000 /, git(repository, [...LIST, "-r", commit])), 2);
function listIndex(repository, paths = []) {
  return parseEntries(gitRecords(repository, ["ls-files", "--stage", "-z", "--", ...paths]), 1);
}
function readObjects(repository, oids) {
  if (oids.length === 0) return [];
  const output = git(repository, ["cat-file", "--batch", "--buffer"], { input: `${oids.join("\n")}
` });
  let offset = 0;
  return oids.map((oid) => {
    const start = output.indexOf("\n", offset) + 1;
    const size = objectSize(oid, output.toString("latin1", offset, start - 1));
    offset = start + size + 1;
    return output.subarray(start, start + size);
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

// src/config/shared-policy.ts
function readSharedPolicy(file, cwd = ".") {
  let bytes;
  try {
    bytes = (0, import_node_fs4.readFileSync)(import_node_path4.default.resolve(cwd, file));
  } catch (error) {
    throw unreadable(`the shared policy ${file}`, error);
  }
  if (decodeText(bytes).trim() === "")
    throw new ForgeError(`the shared policy ${file} is empty; for the defaults alone, write "version: 1"`);
  const { problems, ...policy } = parseSharedPolicy(bytes);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems, file));
  alsoHideMatchesOf(policy.config.secscan.rules);
  return { file, ...policy };
}
function refusePolicyInChange(file, checkout, repository, commit) {
  const root = import_node_fs4.realpathSync.native(checkout);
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
  if (!(0, import_node_fs4.existsSync)(location)) return stepsTo(folder);
  return [
    ...stepsTo(folder),
    import_node_path4.default.join(import_node_fs4.realpathSync.native(folder), import_node_path4.default.basename(location)),
    import_node_fs4.realpathSync.native(location)
  ];
}

// src/sources/root.ts
var import_node_fs5 = require("node:fs");
var import_node_path5 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path5.default.resolve(folder); ; current = import_node_path5.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path5.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path5.default.join(folder, ".git");
  return (0, import_node_fs5.existsSync)(`${marker}/HEAD`) || (0, import_node_fs5.existsSync)(marker) && (0, import_node_fs5.statSync)(marker).isFile();
}

// src/cli/settings.ts
var sharedPolicyOf = ({ config }) => config === void 0 ? void 0 : readSharedPolicy(config);

// src/secscan/workspace.ts
var import_node_path6 = { __proto__: require("node:path"), default: require("node:path") };

// src/sources/base.ts
var USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
function listBranches(repository) {
  const format = "--format=%(HEAD)%(refname) %(objectname) %(symref)";
  const lines = git(repository, ["for-each-ref", format, "refs/heads", "refs/remotes"]).toString().split("\n");
  return new Map(
    lines.slice(0, -1).map((line) => {
      const [ref = "", tip = "", target] = line.slice(1).split(" ");
      const name = (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "");
      return [ref, { name, tip, isCheckedOut: line.startsWith("*") }];
    })
  );
}
var checkedOut = (branches) => [...branches].find(([ref, { isCheckedOut }]) => isCheckedOut && ref.startsWith("refs/heads/"))?.[1];
var currentBranch = (repository) => gitText(repository, ["branch", "--show-current"]) || void 0;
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
var chunk5;
var fetchBase = (...args) => (chunk5 ??= require("./sources-pipeline-base.cjs")).fetchBase(...args);

// src/secscan/change-name.ts
var MAX_LENGTH = 100;
var DEFAULT_CHANGE = "default";
var PLAIN_WORDS = /^(?:(?:[a-z]{1,15}|\d{1,6})(?:[-/]|$))*$/;
function changeNameOfBranch(branch = "") {
  const spelled = PLAIN_WORDS.test(branch) ? branch.replaceAll("/", "-") : redactText(branch).replaceAll(/[^\p{L}\p{N}._-]+/gu, "-");
  const safe = spelled.slice(0, MAX_LENGTH);
  return safe.replaceAll(/^[.-]+|[.-]+$/g, "") || DEFAULT_CHANGE;
}
function checkedChangeName(name) {
  const escapes = /^[/\\]|^[A-Za-z]:/.test(name) || name.split(/[/\\]/).some((part) => /^\s*\.*\s*$/.test(part));
  if (escapes)
    throw new ForgeError(`a change's name must be a folder's name inside ${CHANGES_FOLDER}/, such as "checkout"`);
  return changeNameOfBranch(name);
}
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;
var changeOfWaiverFile = (file) => file.split("/").at(-2) ?? DEFAULT_CHANGE;

// src/secscan/workspace.ts
function workspaceAt(cwd, change, pipeline) {
  const root = findRepositoryRoot(cwd);
  const repository = { root: root ?? cwd };
  let listed;
  const branches = () => listed ??= listBranches(repository);
  const name = change === void 0 ? changeNameOfBranch(root && (checkedOut(branches())?.name ?? currentBranch(repository) ?? pipeline?.branch)) : checkedChangeName(change);
  return { cwd, repository, inGit: root !== void 0, change: name, pipeline, branches };
}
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
    refusePolicyInChange(import_node_path6.default.resolve(cwd, config), repository.root, repository, head);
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

// src/sources/pipeline.ts
var commitIn = (value = "") => /^[0-9a-f]{40,64}$/.test(value) && /[^0]/.test(value) ? value : void 0;
function gitLabPipeline(env) {
  const diffBase = commitIn(env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA) ?? commitIn(env.CI_MERGE_REQUEST_DIFF_BASE_SHA);
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || void 0;
  if (diffBase || target) {
    const { CI_PROJECT_ID: here, CI_MERGE_REQUEST_PROJECT_ID: there } = env;
    const isFork = here && there && here !== there;
    return { branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME, target: isFork ? void 0 : target, commit: diffBase };
  }
  if (!env.GITLAB_CI) return void 0;
  const branch = env.CI_COMMIT_BRANCH ?? env.CI_COMMIT_REF_NAME;
  return branch === env.CI_DEFAULT_BRANCH ? { branch, commit: commitIn(env.CI_COMMIT_BEFORE_SHA) } : { branch, target: env.CI_DEFAULT_BRANCH };
}

// src/cli/secscan/request.ts
var findWorkspace = (change) => workspaceAt(process.cwd(), change, gitLabPipeline(process.env));

// src/cli/secscan/rules.ts
function printRules(options) {
  const tree = diskTree(findWorkspace("default").repository.root);
  const { rules: custom, disable } = loadConfig(tree, sharedPolicyOf(options)).secscan;
  const rules = listRules(custom).map((rule) => ({ ...rule, disabled: namesRule(disable, rule.id) }));
  printReport(rules, options.format === "json" ? JSON.stringify : ruleLines);
}
function ruleLines(rules) {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const lines = rules.map(
    ({ id, kind, severity = "", title, disabled }) => [
      id.padEnd(width),
      kind.padEnd("prompt-injection".length),
      severity.padEnd("medium".length),
      title + (disabled ? " (disabled)" : "")
    ].join("  ")
  );
  return lines.join("\n");
}

// src/secscan/result.ts
var COMMIT_MESSAGE_PATH = ":commit-message";
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/secscan/waivers/dates.ts
var MONTHS = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december"
];
var DAY_MS = 864e5;
var inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
var today = () => inDays(0);
var hasExpired = (expires) => expires !== void 0 && expires < today();
function readDate(text2) {
  const withoutTime = text2.trim().replace(/[T ]\d{1,2}:\d\d.*$/, "").replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const parts = withoutTime.toLowerCase().replace(/(?<=\d)(?:st|nd|rd|th)\b/, "").split(/[\s,./-]+/).filter(Boolean);
  const readings = parts.length === 3 ? ordersOf(parts).flatMap(([year, month, day]) => calendarDate(year, month, day) ?? []) : [];
  const [date, other] = new Set(readings);
  if (other) return { fault: "is ambiguous between day and month; write it as YYYY-MM-DD" };
  return date ? { date } : { fault: "is not a date; write it as YYYY-MM-DD" };
}
function ordersOf([first = "", second = "", third = ""]) {
  if (/^\d{4}$/.test(first)) return [[first, second, third]];
  return [
    [third, second, first],
    [third, first, second]
  ];
}
function calendarDate(year, month, day) {
  const monthNumber = /^[a-z]{3,}$/.test(month) ? MONTHS.findIndex((name) => name.startsWith(month)) + 1 : month;
  const date = `${year}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date) ? date : void 0;
}

// src/secscan/waivers/edit.lazy.ts
var chunk6;
var addWaivers = (...args) => (chunk6 ??= require("./secscan-waivers-edit.cjs")).addWaivers(...args);
var removeWaiverFile = (...args) => (chunk6 ??= require("./secscan-waivers-edit.cjs")).removeWaiverFile(...args);
var removeWaivers = (...args) => (chunk6 ??= require("./secscan-waivers-edit.cjs")).removeWaivers(...args);

// src/secscan/waivers/waiver.ts
var lastDay = ({ expires }) => expires ?? "9999-12-31";

// src/secscan/waivers/policy.ts
function breachOf(terms, { require_reason, max_days }) {
  if (require_reason && !terms.reason?.trim()) return "the policy requires a reason";
  if (max_days !== void 0 && lastDay(terms) > inDays(max_days))
    return `the policy requires an expiry within ${max_days} days`;
  return void 0;
}
function stamp(repository, policy, terms) {
  const latest = policy.max_days === void 0 ? void 0 : inDays(policy.max_days);
  const { reason, expires = latest } = terms;
  const breach = breachOf({ reason, expires }, policy);
  if (breach) {
    const remedy = breachOf({ reason, expires: latest }, policy) ? "--reason" : `--expires ${latest} or earlier`;
    throw new ForgeError(`${breach}; pass ${remedy}`);
  }
  return { reason: reason || void 0, by: gitLine(repository, ["config", "user.name"]), at: today(), expires };
}

// src/cli/terminal.lazy.ts
var chunk7;
var withTerminal = (...args) => (chunk7 ??= require("./cli-terminal.cjs")).withTerminal(...args);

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

// src/powers/run.lazy.ts
var chunk8;
var runPowers = (...args) => (chunk8 ??= require("./powers-run.cjs")).runPowers(...args);

// src/report/wording.ts
function ruleFinder({ rules }) {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return ({ rule: id, kind }) => byId.get(id) ?? { id, kind, title: id, description: id, help: "Remove it or waive it." };
}
function lapseNote({
  waiver,
  formerWaiver
}) {
  if (waiver?.expired) return `Its waiver expired on ${waiver.expires}.`;
  if (waiver?.refused) return `Its waiver does not count: ${waiver.refused}.`;
  if (!formerWaiver) return void 0;
  const { path: path6, fingerprint, file } = formerWaiver;
  return `It was waived in ${path6} (fp=${fingerprint}, ${file}). A waiver does not follow a rename, so waive it again.`;
}
var doubtOf = ({ confidence, confidenceReason }) => confidence === "low" ? ["low confidence", confidenceReason].filter(Boolean).join(": ") : void 0;

// src/report/powers.ts
function standing(grant) {
  if (grant.status === "pending") return "Its waiver does not count until it is confirmed or merged.";
  if (grant.status === "waived")
    return grant.waiver?.confirmedBy ? `Granted by ${grant.waiver.confirmedBy}.` : "Waived.";
  return grant.status === "existing" ? "Not new." : lapseNote(grant);
}
function grantLine(grant) {
  const { severity, rule, host, path: path6, line, fingerprint, summary } = grant;
  const note = standing(grant);
  return plain(
    `powers[${host}] ${severity} ${rule} ${path6}:${line} fp=${fingerprint} ${summary}${note ? ` (${note})` : ""}`
  );
}

// src/report/text.ts
function remarks({ first, count }) {
  const { entry, commit, status, waiver, formerWaiver: former } = first;
  return [
    entry && `in ${entry}`,
    commit && `commit ${commit.slice(0, 12)}`,
    count > 1 && `and ${count - 1} more in this file`,
    status === "existing" && "already in the base",
    status === "pending" && "waiver pending",
    waiver?.expired && `waiver expired ${waiver.expires}`,
    waiver?.refused && `waiver refused: ${waiver.refused}`,
    former && `waived as ${former.path}, fp=${former.fingerprint} in ${former.file}; waive it again`,
    doubtOf(first)
  ].filter((remark) => typeof remark === "string");
}
function findingLine(change, group) {
  const { severity, kind, path: path6, line, fingerprint, snippet } = group.first;
  const notes = remarks(group);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  return plain(`secscan[${change}] ${severity} ${kind} ${path6}:${line} fp=${fingerprint} ${snippet}${suffix}`);
}

// src/detect/injection/catalogue.computed.ts
var AGENT_FILE_PATTERN = "(?:(?:\\.instructions\\.md|\\.prompt\\.md|\\.agent\\.md|\\.chatmode\\.md|\\.mdc)|(?:^|/)(?:(?:\\.claude|\\.opencode|\\.gemini|\\.qwen|\\.codex|\\.cursor|\\.windsurf|\\.clinerules|\\.cline|\\.kiro|\\.factory|\\.amp|\\.agents|\\.roo|\\.continue|\\.junie|\\.amazonq)/.*\\.(?:md|txt|toml)|(?:CLAUDE|GEMINI|QWEN|copilot-instructions|AGENTS|AGENT|SKILL)(?:\\.\\w+)?\\.md|(?:\\.cursorrules|\\.windsurfrules|\\.clinerules|llms\\.txt|llms-full\\.txt|\\.roorules)))$";

// src/detect/injection/agent-files.ts
var AGENT_FILE = new RegExp(AGENT_FILE_PATTERN, "i");

// src/sources/git-tree.ts
var import_node_path7 = require("node:path");
var byPath = (entries) => new Map(entries.map((entry) => [entry.path, entry]));
var isLink = ({ type }) => type === "symlink";
var within = (folder, entries) => [...entries].filter(({ path: path6 }) => path6 === folder || path6.startsWith(`${folder}/`));
function entryIn(listing, path6) {
  if (listing.has(path6)) return listing.get(path6);
  for (const inner of listing.keys()) if (inner.startsWith(`${path6}/`)) return { path: path6 };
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
  const { folders } = shelfOf(repository);
  const level = memoised(
    (folder) => byPath(folder === "." || isFolder(folder) ? listLevel(repository, commit, folder) : [])
  );
  const inLevel = (path6) => level(import_node_path7.posix.dirname(path6)).get(path6);
  const isFolder = (path6) => inLevel(path6) !== void 0 && !inLevel(path6)?.type;
  const keyOf = (folder) => `${inLevel(folder)?.oid} ${folder}`;
  function listTogether(paths) {
    const unlisted = paths.filter((path6) => isFolder(path6) && !folders.has(keyOf(path6)));
    const entries = unlisted.length > 0 ? listCommit(repository, commit, unlisted) : [];
    for (const folder of unlisted) folders.set(keyOf(folder), byPath(within(folder, entries)));
  }
  const whole = memoised((path6) => {
    const entry = inLevel(path6);
    listTogether([path6]);
    return entry?.type ? byPath([entry]) : folders.get(keyOf(path6)) ?? /* @__PURE__ */ new Map();
  });
  const dotFolderOf = (path6) => /^(?:[^./][^/]*\/)*\.[^/]+/.exec(path6)?.[0];
  const entriesAt = (path6) => within(path6, whole(dotFolderOf(path6) ?? path6).values());
  return filesInGit(repository, {
    entryAt(path6) {
      const folder = dotFolderOf(path6);
      return folder ? entryIn(whole(folder), path6) : inLevel(path6);
    },
    entriesAt,
    near(enters) {
      const atRoot = [...level(".").values()];
      listTogether(atRoot.map(({ path: path6 }) => path6).filter(enters));
      return atRoot.flatMap((entry) => enters(entry.path) ? entriesAt(entry.path) : entry.type ? entry : []);
    }
  });
}
function filesInIndex(repository) {
  const whole = memoised((name) => byPath(listIndex(repository, [name])));
  const around = (path6) => whole(path6.replace(/\/.*/s, ""));
  return filesInGit(repository, {
    entryAt: (path6) => entryIn(around(path6), path6),
    entriesAt: (path6) => within(path6, around(path6).values()),
    near: () => listIndex(repository)
  });
}
function filesInGit(repository, { entryAt, entriesAt, near }) {
  const { contents } = shelfOf(repository);
  const listedWith = /* @__PURE__ */ new Map();
  function contentOf2({ oid }) {
    if (!contents.has(oid)) {
      const oids = (listedWith.get(oid) ?? [oid]).filter((each) => !contents.has(each));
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
    list(path6) {
      const entries = entriesAt(path6);
      readTogether(entries.filter(isRegularFile));
      readTogether(entries.filter(isLink));
      return entries;
    },
    read(path6) {
      const entry = entryAt(path6);
      return entry?.type && isRegularFile(entry) ? contentOf2(entry) : void 0;
    },
    has(path6) {
      const entry = entryAt(path6);
      return entry !== void 0 && entry.type !== "submodule";
    },
    linkAt(path6) {
      const entry = entryAt(path6);
      return entry?.type === "symlink" ? contentOf2(entry)?.toString() : void 0;
    },
    linksNear: (enters) => readTogether(near(enters).filter(isLink)).map(({ path: path6 }) => path6)
  };
}

// src/sources/measure.ts
var import_node_fs6 = require("node:fs");

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path6 = Buffer.from(rawPath, "latin1").toString();
  return path6.includes("\uFFFD") ? { path: path6, rawPath } : { path: path6 };
}
function locationOf(root, { path: path6, rawPath }) {
  return rawPath ? Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]) : `${root}/${path6}`;
}

// src/sources/measure.ts
function measured({ path: path6, rawPath, oid, commit }, type, size) {
  return { path: path6, rawPath, oid, commit, type, size: Math.min(size, 2 ** 30) | 0 };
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
    const stats = unlessAbsent(file.path, () => (file.named ? import_node_fs6.statSync : import_node_fs6.lstatSync)(locationOf(repository.root, file)));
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
    read: (start, end) => end - start === buffer.length ? buffer : buffer.subarray(start, end)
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
var chunk9;
var walkArchive = (...args) => (chunk9 ??= require("./sources-archives.cjs")).walkArchive(...args);

// src/sources/read.ts
var import_node_fs7 = require("node:fs");
function readEach(repository, files, visit) {
  const oids = [...new Set(files.flatMap(({ oid }) => oid ?? []))];
  const objects = new Map(readObjects(repository, oids).map((bytes, index) => [oids[index], bytes]));
  for (const file of files) {
    const object = objects.get(file.oid);
    if (object) visit(file, contentOf(file.type === "message" ? messageOfCommit(object) : object));
    else readFromDisk(repository.root, file, (content) => visit(file, content));
  }
  releaseObjects(objects.values());
}
var messageOfCommit = (commit) => commit.subarray(commit.indexOf("\n\n") + 2);
var scratch = Buffer.alloc(0);
function readFromDisk(root, file, visit) {
  const attempt = (operation) => {
    try {
      return operation();
    } catch (error) {
      throw unreadable(file.path, error);
    }
  };
  const location = locationOf(root, file);
  if (file.type === "symlink") {
    visit(contentOf(attempt(() => (0, import_node_fs7.readlinkSync)(location, "buffer"))));
    return;
  }
  const descriptor = attempt(() => (0, import_node_fs7.openSync)(location, "r"));
  function read(start, end) {
    const length = end - start;
    if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const count = attempt(() => (0, import_node_fs7.readSync)(descriptor, scratch, filled, length - filled, start + filled));
      if (count === 0) throw new ForgeError(`${file.path} changed while it was read; scan again`);
      filled += count;
    }
    return scratch.subarray(0, length);
  }
  try {
    visit(file.size <= WHOLE_READ_SIZE ? contentOf(read(0, file.size)) : { size: file.size, read });
  } finally {
    (0, import_node_fs7.closeSync)(descriptor);
  }
}
var WHOLE_READ_SIZE = 1024 * 1024;

// src/secscan/inspect.ts
var SIGNATURE_SIZE = 512;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[0-9a-f]{64}\r?\nsize \d+\r?\n?$/;
var emptyInspection = () => ({ sightings: [], skipped: [], files: 0, bytes: 0 });
function inspectFiles(repository, files, detection, inspection) {
  const scan = createScanner(detection.kinds, detection.custom, detection.allow);
  readEach(repository, files, ({ path: path6, type, commit }, content) => {
    const record = (findings) => {
      for (const finding of findings) inspection.sightings.push(commit ? { ...finding, commit } : finding);
    };
    const signature = content.read(0, Math.min(content.size, SIGNATURE_SIZE));
    const reason = type === "symlink" ? "symlink" : whyUnread(signature, content);
    if (reason) inspection.skipped.push({ path: path6, reason });
    else if (type !== "message") {
      inspection.files++;
      inspection.bytes += content.size;
    }
    if (!isArchive(signature)) return record(scan(content, { path: path6 }));
    const archive = content.read(0, content.size);
    const causes = walkArchive(archive, path6, (entry, bytes) => {
      if (isUnopened(bytes)) inspection.skipped.push({ path: `${path6}!/${entry}`, reason: "compressed" });
      record(scan(contentOf(bytes), { path: path6, entry: entry || void 0 }));
    });
    if (causes.length > 0) record([unreadableArchiveFinding(path6, sha256(archive), causes)]);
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
  for (const { oid, path: path6 } of files) if (!firstPaths.has(oid)) firstPaths.set(oid, path6);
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
var chunk10;
var hire = (...args) => (chunk10 ??= require("./secscan-threads.cjs")).hire(...args);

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
    for (const helper of helpers) helper.dismiss();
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
  const theirs = helpersFor(weightOf(readable), job.batches.length).map((helper) => helper.take(job));
  const drainHere = async () => drain(job, (done) => onProgress?.(done, readable.length));
  const parts = await Promise.all([...theirs, drainHere()]);
  const sightings = parts.flatMap((part) => part.sightings);
  hideValuesOf(sightings);
  const unread = [
    ...files.filter(({ type }) => type === "submodule").map(({ path: path6 }) => ({ path: path6, reason: "submodule" })),
    ...special.map(({ path: path6 }) => ({ path: path6, reason: "special-file" }))
  ];
  return {
    sightings,
    skipped: unread.concat(parts.flatMap((part) => part.skipped)),
    files: parts.reduce((sum, part) => sum + part.files, 0),
    bytes: parts.reduce((sum, part) => sum + part.bytes, 0)
  };
}

// src/sources/changes.ts
var RAW_DIFF = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--ignore-submodules=dirty"];
var knownOid = (oid) => oid && /[^0]/.test(oid) ? oid : void 0;
var rawFields = (output) => output.toString("latin1").split("\0").slice(0, -1);
function parseChange(header, rawPath) {
  const parents = header.lastIndexOf(":") + 1;
  const fields = header.slice(parents).split(" ");
  const mode = fields[parents] ?? "";
  const wasFile = typeOfMode(fields[0] ?? "") !== "submodule";
  return {
    file: { ...fileAt(rawPath), type: typeOfMode(mode), oid: knownOid(fields[2 * parents + 1]) },
    deleted: Number(mode) === 0,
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

// src/sources/checkout-tree.ts
function checkoutTree(repository, commit) {
  const disk = filesOnDisk(repository.root);
  const committed = filesInCommit(repository, commit);
  const isEdited = (path6) => gitRecords(repository, ["diff", "--name-only", "-z", "--no-ext-diff", commit, "--", path6]).length > 0;
  return followingLinks({
    ...disk,
    read(path6) {
      const onDisk = disk.read(path6);
      const original = onDisk && committed.read(path6);
      return original && Buffer.compare(original, onDisk) !== 0 && !isEdited(path6) ? original : onDisk;
    }
  });
}

// src/sources/paths.lazy.ts
var chunk11;
var namedFiles = (...args) => (chunk11 ??= require("./sources-paths.cjs")).namedFiles(...args);
var namedPathMatcher = (...args) => (chunk11 ??= require("./sources-paths.cjs")).namedPathMatcher(...args);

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
    const [tag, mode, oid] = record.slice(0, tab).split(" ");
    const file = fileAt(record.slice(tab + 1));
    if (mode === "160000") return { ...file, type: "submodule" };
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
  const byPath2 = new Map(files.map((file) => [file.path, file]));
  return listCommit(repository, commit, [...byPath2.keys()]).filter(({ path: path6 }) => byPath2.has(path6)).map((entry) => ({ ...byPath2.get(entry.path), ...entry }));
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
  return { ...disk, read: (path6) => (path6 === file ? index : disk).read(path6) };
}

// src/secscan/baseline.ts
async function existingIn(request, { detection, counts, linked }, sightings) {
  const { repository, base } = request;
  const paths = new Set(sightings.filter(({ commit }) => !commit).map(({ path: path6 }) => path6));
  if (!base || paths.size === 0) return () => false;
  const tree = filesInCommit(repository, base);
  const before = [
    ...listCommit(repository, base, [...paths]).filter(({ path: path6 }) => paths.has(path6) && !linked.has(path6)),
    ...[...paths].filter((path6) => linked.has(path6)).flatMap((path6) => filesBehind(tree, path6))
  ];
  const known2 = new Set(before.map(({ path: path6 }) => path6));
  const deleted = known2.size === paths.size ? [] : (await changesOfSubject(request, base)).filter((change) => change.deleted && change.oldOid);
  const gone = deleted.map(({ file, oldOid }) => ({ path: file.path, oid: oldOid }));
  const earlier = (await sightingsIn(request, [...before, ...gone], detection)).filter(counts);
  const fingerprints = new Set(earlier.map(({ fingerprint }) => fingerprint));
  const moved = earlier.filter(({ path: path6 }) => !known2.has(path6));
  const values = new Set(moved.map(({ valueKey }) => valueKey));
  const loaded = new Set(moved.filter(({ path: path6 }) => AGENT_FILE.test(path6)).map(({ valueKey }) => valueKey));
  return ({ kind, path: path6, fingerprint, valueKey, commit }) => {
    if (commit) return false;
    if (known2.has(path6)) return fingerprints.has(fingerprint);
    return (kind === "prompt-injection" && AGENT_FILE.test(path6) ? loaded : values).has(valueKey);
  };
}
async function lackingIn(base, request, detection, sightings) {
  const paths = [...new Set(sightings.map(({ path: path6 }) => path6))];
  let lacking = sightings;
  for (const within2 of [paths, []]) {
    if (lacking.length === 0) break;
    const earlier = await sightingsIn(request, listCommit(request.repository, base, within2), detection);
    const values = new Set(earlier.map(({ valueKey }) => valueKey));
    lacking = lacking.filter(({ valueKey }) => !values.has(valueKey));
  }
  return lacking;
}
async function sightingsIn({ repository }, files, detection) {
  return (await inspectAll(repository, files, detection, { passOverOversized: true })).sightings;
}

// src/secscan/company.ts
var import_node_path8 = require("node:path");

// src/detect/secrets/formats/keys/pairs.ts
var AMONG_FIXTURES = "a key pair among fixtures";
var KEY_EXTENSION = /\.(?:pem|key|der|crt|cert?|csr|pub|p8|pk8|p12|pfx|jks|jwks?|ppk|asc|gpg)$/;
var KEY_AS_DATA = /(?:jwks?|private|public).*\.(?:json|txt|xml)$/;
var KEY_MATERIAL = new RegExp(`${KEY_EXTENSION.source}|${KEY_AS_DATA.source}`, "i");
var PUBLIC_HALF = /\.(?:crt|cert?|csr|pub)$|(?<![a-z])(?:pub|public|cert|certificate|crt|chain|ca)(?:key)?(?![a-z])/i;
var HALF_OR_FORMAT = /\.\w+$|priv(?:ate)?|pub(?:lic)?|cert(?:ificate)?|crt|secret|key|pkcs\d+|[\W_]/gi;
var stemOf = (name) => name.replace(HALF_OR_FORMAT, "").toLowerCase();
function hasPublicHalf(name, others) {
  const material = others.filter((other) => other !== name && KEY_MATERIAL.test(other));
  const isCollection = KEY_MATERIAL.test(name) && material.length > 1;
  const isHalf = (other) => PUBLIC_HALF.test(other) && (isCollection || stemOf(other) === stemOf(name));
  return material.some(isHalf) || name.endsWith(".key") && material.includes(name.replace(/key$/, "pem"));
}

// src/secscan/company.ts
async function inCompany(request, sightings) {
  const keys = sightings.filter(({ unsettled, entry }) => unsettled?.isLoneKey && !entry);
  const present = await pathsAround(
    request,
    keys.filter(({ commit }) => !commit)
  );
  const foldersIn = memoised(
    (commit) => namesByFolder(commit ? listCommit(request.repository, commit).map(({ path: path6 }) => path6) : present)
  );
  const isPaired = ({ path: path6, commit = "" }) => hasPublicHalf(import_node_path8.posix.basename(path6), foldersIn(commit).get(import_node_path8.posix.dirname(path6)) ?? []);
  const paired = new Set(keys.filter(isPaired));
  const committedAt = sightings.some(({ unsettled }) => unsettled?.expiresAt) ? commitTime(request) : 0;
  return sightings.map((sighting) => {
    if (!sighting.unsettled) return sighting;
    const { unsettled, ...settled } = sighting;
    const hadExpired = (unsettled.expiresAt ?? committedAt) < committedAt;
    const confidenceReason = hadExpired ? "expired before the commit" : paired.has(sighting) && AMONG_FIXTURES;
    return confidenceReason ? { ...settled, confidence: "low", confidenceReason } : settled;
  });
}
async function pathsAround(request, keys) {
  if (keys.length === 0) return [];
  const { subject, repository } = request;
  const folders = [...new Set(keys.map(({ path: path6 }) => import_node_path8.posix.dirname(path6)))];
  const whole = subject.from === "paths" ? { ...subject, paths: folders, cwd: repository.root } : subject.from === "index" ? { ...subject, since: void 0 } : { ...subject, whole: true };
  return (await filesOfSubject({ ...request, subject: whole }, [])).map(({ path: path6 }) => path6);
}
function namesByFolder(paths) {
  const folders = /* @__PURE__ */ new Map();
  for (const path6 of paths) {
    const names = folders.get(import_node_path8.posix.dirname(path6)) ?? [];
    folders.set(import_node_path8.posix.dirname(path6), names);
    names.push(import_node_path8.posix.basename(path6));
  }
  return folders;
}
function commitTime({ repository, subject }) {
  const commit = subject.from === "commit" ? subject.commit : "HEAD";
  const [time = 0] = [`${commit}^2`, commit].flatMap((revision) => {
    const { ok, stdout } = tryGit(repository, ["rev-list", "--max-count=1", "--timestamp", revision, "--"]);
    return ok ? Number.parseInt(stdout.toString(), 10) : [];
  });
  return Math.min(time, Date.now() / 1e3);
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/secscan/trusted-config.ts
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
function floorOf({ minSeverity, minConfidence, shared }, { secscan }) {
  for (const [key, asked] of [
    ["min_severity", minSeverity],
    ["min_confidence", minConfidence]
  ]) {
    if (shared && asked === "high" && shared.config.secscan[key] !== "high" && !shared.open.includes(`secscan.${key}`))
      throw new ForgeError(
        `${key.replace("_", "-")} loosens secscan.${key}, which the shared policy does not leave open`
      );
  }
  return { minSeverity: minSeverity ?? secscan.min_severity, minConfidence: minConfidence ?? secscan.min_confidence };
}
function unknownRuleNotices({ disable, exclude }, rules) {
  const known2 = rules.map(({ id }) => id.toLowerCase());
  return [...disable, ...exclude.flatMap((item) => item.rules ?? [])].filter((id) => !known2.includes(id.toLowerCase())).map((id) => ({
    level: "warning",
    message: `${CONFIG_PATH} names "${id}", which is no rule's id; did you mean "${closest(id, known2)}"?`
  }));
}

// src/secscan/waivers/format.lazy.ts
var chunk12;
var parseWaivers = (...args) => (chunk12 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path6) => path6.endsWith(`/${WAIVER_FILE_NAME}`) && path6.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path6 }) => path6).filter(isWaiverFile);
}
function readWaivers(tree, file) {
  const bytes = tree.read(file);
  return bytes ? parseWaivers(file, bytes).map((waiver) => ({ ...waiver, file })) : [];
}
function mergedTest(merged, policy) {
  const byFingerprint = new Map(merged.map(({ fingerprint }) => [fingerprint, []]));
  for (const waiver of merged) byFingerprint.get(waiver.fingerprint)?.push(waiver);
  return (waiver) => (byFingerprint.get(waiver.fingerprint) ?? []).some(
    (old) => lastDay(waiver) <= lastDay(old) && (!breachOf(old, policy) || breachOf(waiver, policy))
  );
}
function collectWaivers({ trust, change }, policy, { head, base = EMPTY_TREE }, notices) {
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
  const isMerged = mergedTest(merged, policy);
  if (trust.in === "base") {
    const edited = waiverFilesIn(head).filter((file) => differsAt(file, head, base));
    const added = edited.flatMap((file) => readWaivers(head, file)).filter((waiver) => !isMerged(waiver));
    return trust.confirm ? { trusted: [...merged, ...added], proposed: [], policy } : { trusted: merged, proposed: added, policy };
  }
  const others = mergedFiles.filter((file) => file !== ownFile).flatMap(
    (file) => differsAt(file, head, base) ? readWaivers(head, file).filter(isMerged) : merged.filter((waiver) => waiver.file === file)
  );
  return { trusted: [...readWaivers(head, ownFile), ...others], proposed: [], policy };
}

// src/secscan/grounds.ts
function groundsOf(request) {
  const notices = [];
  const headTree = treeOfSubject(request, notices);
  const baseTree = comparedTree(request);
  hideMatchesOf(() => readConfig(baseTree ?? headTree, request.shared).config.secscan.rules);
  const config = trustedConfig(request, headTree, baseTree, notices);
  hideMatchesOf(config.secscan.rules);
  const waivers2 = collectWaivers(request, config.waivers, { head: headTree, base: baseTree }, notices);
  return { headTree, baseTree, config, waivers: waivers2, notices };
}
function comparedTree({ repository, trust, base }) {
  if (trust.in === "base") return trust.commit ? commitTree(repository, trust.commit) : EMPTY_TREE;
  return base ? commitTree(repository, base) : void 0;
}

// src/sources/history.ts
var import_node_fs8 = require("node:fs");
var import_node_path9 = { __proto__: require("node:path"), default: require("node:path") };
function listCommits(repository, range) {
  const commits = revList(repository, range, ["--topo-order", "--reverse"]);
  if (endsAtCut(repository, commits))
    throw new ForgeError("this shallow clone lacks commits that the history scan needs; run: git fetch --unshallow");
  return commits;
}
function revList(repository, { head, not, everyRef }, options = []) {
  const tips = [...everyRef ? ["--branches", "--tags", "--remotes"] : [], ...head ? [head] : []];
  const args = ["rev-list", ...options, ...tips, ...not.map((commit) => `^${commit}`), "--"];
  return git(repository, args).toString().split("\n").slice(0, -1);
}
function endsAtCut(repository, commits) {
  const file = import_node_path9.default.resolve(repository.root, gitText(repository, ["rev-parse", "--git-path", "shallow"]));
  const boundary = new Set(unlessAbsent(file, () => (0, import_node_fs8.readFileSync)(file, "utf8"))?.split("\n"));
  const cut = readObjects(
    repository,
    commits.filter((commit) => boundary.has(commit))
  );
  return cut.some((commit) => /^tree \w+\nparent /.test(commit.toString("latin1", 0, 100)));
}
var RECORD = /(:[^\0]*)\0([^\0]*)\0|([^\0]*)\0/g;
function filesOfCommits(repository, commits) {
  if (commits.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "-c", ...RAW_DIFF];
  const listing = git(repository, args, { input: `${commits.join("\n")}
` }).toString("latin1");
  const known2 = /* @__PURE__ */ new Map();
  const files = [];
  let commit = "";
  for (const [, header, spelling = "", next = commit] of listing.matchAll(RECORD)) {
    commit = next;
    const change = header && parseChange(header, spelling);
    if (!change || change.deleted) continue;
    const { path: path6, rawPath, type, oid } = change.file;
    const versions = known2.get(path6) ?? { path: path6, oids: /* @__PURE__ */ new Set() };
    known2.set(path6, versions);
    if (!versions.oids.has(oid)) files.push({ path: versions.path, rawPath, type, oid, commit });
    versions.oids.add(oid);
  }
  return files;
}

// src/secscan/past.ts
async function scanPast(range, request, selection, { custom, allow }, present) {
  const { repository, subject, base, onProgress } = request;
  const detection = { kinds: ["secret"], custom, allow };
  const commits = listCommits(repository, range);
  const messages = commits.map(
    (commit) => ({ path: COMMIT_MESSAGE_PATH, oid: commit, type: "message", commit })
  );
  const done = new Set(present.wanted.map(({ oid, path: path6 }) => `${oid}${path6}`));
  const isNamed = subject.from === "paths" ? namedPathMatcher(repository.root, subject.cwd, subject.paths) : () => true;
  const versions = filesOfCommits(repository, commits).filter(
    ({ oid, path: path6 }) => isNamed(path6) && !done.has(`${oid}${path6}`)
  );
  const { wanted, excluded } = selection.split([...versions, ...messages]);
  const inspection = await inspectAll(repository, wanted, detection, { onProgress });
  const age = new Map(commits.map((commit, index) => [commit, index]));
  const ageOf = ({ commit = "" }) => age.get(commit) ?? 0;
  const seen = new Set(present.sightings.map(({ fingerprint }) => fingerprint));
  const firsts = inspection.sightings.filter(selection.reports).sort((a, b) => ageOf(a) - ageOf(b)).filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
  const sightings = base && range.not.length > 0 ? await lackingIn(base, request, detection, firsts) : firsts;
  return { commits: commits.length, sightings, skipped: [...excluded, ...inspection.skipped] };
}

// src/secscan/agent-links.ts
var holdsAgentFiles = (folder) => /^\.github(?:\/|$)/.test(folder) || AGENT_FILE.test(`${folder}/a.md`);
function linkedAgentFiles(request, selection, seen) {
  const trees = treesOf(request);
  const links = /* @__PURE__ */ new Set([...seen.links, ...standingLinks(request, selection, seen, trees)]);
  if (links.size === 0) return [];
  const scanned = new Set(seen.files.map(({ path: path6 }) => path6));
  const found2 = trees.flatMap((tree) => [...links].flatMap((link) => filesBehind(tree, link))).filter(({ path: path6, target, via }) => AGENT_FILE.test(path6) && [target, ...via].some((step) => scanned.has(step))).filter(({ target }) => !AGENT_FILE.test(target) || selection.hidesSomeOf(target)).map(
    ({ path: path6, target, oid }) => ({ path: path6, target, oid, rawPath: Buffer.from(target).toString("latin1") })
  );
  return selection.split(found2).wanted;
}
function treesOf({ repository, subject }) {
  if (subject.from === "commit") return [filesInCommit(repository, subject.commit)];
  if (subject.from === "index") return [filesInIndex(repository)];
  const disk = filesOnDisk(repository.root);
  return subject.committed ? [disk, filesInCommit(repository, subject.committed)] : [disk];
}
function standingLinks(request, selection, seen, [tree]) {
  const { repository, subject, base, shard, only } = request;
  const isPartial = shard !== void 0 || only !== void 0;
  const isWhole = !base || "whole" in subject && subject.whole;
  if (subject.from === "paths" || isWhole && !isPartial) return [];
  if (isPartial || seen.links.length > 0 || seen.files.some(({ path: path6 }) => selection.hidesSomeOf(path6))) {
    const entries = subject.from === "commit" ? listLinks(repository, subject.commit) : listIndex(repository);
    return entries.filter(({ type }) => type === "symlink").map(({ path: path6 }) => path6);
  }
  const near = subject.from === "commit" && tree ? tree : filesOnDisk(repository.root);
  return near.linksNear(holdsAgentFiles).filter((link) => AGENT_FILE.test(link) || holdsAgentFiles(link));
}

// src/secscan/present.ts
async function scanPresent(request, files, selection, detection) {
  const { repository, onProgress } = request;
  const { wanted, excluded } = selection.split(files);
  const paths = /* @__PURE__ */ new Set();
  const firsts = [];
  const otherVersions = [];
  for (const file of wanted) {
    (paths.has(file.rawPath ?? file.path) ? otherVersions : firsts).push(file);
    paths.add(file.rawPath ?? file.path);
  }
  const inspection = await inspectAll(repository, firsts, detection, { onProgress });
  const links = inspection.skipped.filter(({ reason }) => reason === "symlink").map(({ path: path6 }) => path6);
  const linked = linkedAgentFiles(request, selection, { files, links });
  let sightings = inspection.sightings;
  const targets = new Map(linked.map(({ path: path6, target }) => [path6, target]));
  for (const round of roundsOf([...otherVersions, ...linked])) {
    const known2 = new Set(sightings.map(identityOf));
    const more = (await inspectAll(repository, round, detection, {})).sightings.filter((sighting) => {
      const target = targets.get(sighting.path);
      const isHere = !target || sighting.kind === "prompt-injection" || !selection.covers({ ...sighting, path: target });
      return isHere && !known2.has(identityOf(sighting));
    });
    sightings = sightings.concat(more);
  }
  sightings = sightings.filter(selection.reports);
  return {
    ...inspection,
    wanted,
    linked: new Set(targets.keys()),
    sightings,
    skipped: [...excluded, ...inspection.skipped],
    notices: [...nestedConfigNotices(wanted), ...linkNotices(targets, sightings)]
  };
}
var identityOf = ({ fingerprint, confidence }) => fingerprint + confidence;
var roundsOf = (files) => [files.filter(({ oid }) => !oid), files.filter(({ oid }) => oid)].filter((round) => round.length > 0);
function nestedConfigNotices(files) {
  const [first, ...rest] = new Set(files.map(({ path: path6 }) => path6).filter((path6) => path6.endsWith(`/${CONFIG_PATH}`)));
  if (first === void 0) return [];
  const named2 = rest.length > 0 ? `${first} and ${rest.length} more like it are` : `${first} is`;
  return [{ level: "warning", message: `${named2} not read: only the ${CONFIG_PATH} at the root counts.` }];
}
function linkNotices(targets, sightings) {
  const flagged = new Set(targets.size > 0 ? sightings.map(({ path: path6 }) => path6) : []);
  return [...targets].filter(([path6]) => flagged.has(path6)).map(([path6, target]) => ({
    level: "notice",
    message: `Agents read ${target} as ${path6}, so it is judged as that.`
  }));
}

// src/base/glob-test.lazy.ts
var chunk13;
var globTest = (...args) => (chunk13 ??= require("./gate/base-glob-test.cjs")).globTest(...args);

// src/base/globs.ts
var withLiteralParentheses = (glob) => glob.replaceAll(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
function globMatcher(globs) {
  const expand = (glob) => {
    const trimmed = withLiteralParentheses(glob).replace(/\/+$/, "");
    const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return trimmed === "." ? ["**"] : [rooted, `${rooted}/**`];
  };
  const included = globs.filter((glob) => !glob.startsWith("!")).flatMap(expand);
  const ignore = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => expand(glob.slice(1)));
  return globs.length === 0 ? () => false : globTest(included.length > 0 ? included : ["**"], ignore);
}
var INNER_BRACES = /\{[^{}]*\}/.source;
var UP_TO_A_COMMA = new RegExp(`(?:\\{(?:[^{}]|${INNER_BRACES})*\\}|[^,])+`, "g");
function splitAtCommas(globs) {
  return globs.flatMap((glob) => {
    const parts = glob.match(UP_TO_A_COMMA) ?? [];
    return [.../* @__PURE__ */ new Set([glob, ...parts.map((part) => part.trim()).filter(Boolean)])];
  });
}

// src/secscan/shard.ts
function isInShard(path6, { index, count }) {
  let hash = 2166136261;
  for (let at = 0; at < path6.length; at++) hash = Math.imul(hash ^ path6.charCodeAt(at), 16777619);
  return (Math.imul(hash ^ hash >>> 15, 2654435761) >>> 8) % count === index - 1;
}

// src/secscan/selection.ts
function exclusionMatcher(globs) {
  const matches = globMatcher(globs.every((glob) => glob.startsWith("!")) ? [] : globs);
  return (path6) => path6 === COMMIT_MESSAGE_PATH ? globs.includes(path6) : matches(path6);
}
function createSelection({ exclude, disable }, { only = [], shard }) {
  const isExcluded = exclusionMatcher(
    exclude.filter(({ kinds, rules }) => !kinds && !rules).flatMap(({ paths }) => paths)
  );
  const narrower = exclude.filter(({ kinds, rules }) => kinds || rules).map((item) => ({ ...item, covers: exclusionMatcher(item.paths) }));
  const isAsked = only.length > 0 ? globMatcher(splitAtCommas(only)) : () => true;
  const reports = ({ rule, kind, path: path6 }) => !namesRule(disable, rule) && !narrower.some(({ kinds, rules, covers }) => (kinds?.includes(kind) || namesRule(rules, rule)) && covers(path6));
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
    hidesSomeOf: (path6) => isExcluded(path6) || narrower.some(({ covers }) => covers(path6))
  };
}

// src/secscan/waivers/standing.ts
function noteOf(waiver, policy) {
  const { file, reason, expires, renewed_by: by = waiver.by, renewed_at: at = waiver.at } = waiver;
  const expired = hasExpired(expires) || void 0;
  return { file, reason, by, at, expires, expired, refused: breachOf(waiver, policy) };
}
var isInForce = (note) => note !== void 0 && !note.expired && !note.refused;
function bestByFingerprint(waivers2, policy) {
  const rankOf = (waiver) => `${Number(isInForce(noteOf(waiver, policy)))}${lastDay(waiver)}`;
  const best = /* @__PURE__ */ new Map();
  for (const waiver of waivers2) {
    const rival = best.get(waiver.fingerprint);
    if (!rival || rankOf(waiver) >= rankOf(rival)) best.set(waiver.fingerprint, waiver);
  }
  return best;
}
function waiverLookup({ trusted, proposed, policy }) {
  const sides = [trusted, proposed].map((waivers2) => bestByFingerprint(waivers2, policy));
  return (fingerprint) => {
    const [merged, added] = sides.map((side) => side.get(fingerprint)).map((found2) => found2 && noteOf(found2, policy));
    if (isInForce(merged)) return { status: "waived", waiver: merged };
    return isInForce(added) ? { status: "pending", waiver: added } : { waiver: added ?? merged };
  };
}

// src/secscan/verdict.ts
var reachesFloor = ({ severity, confidence }, { minSeverity, minConfidence }) => (severity === "high" || minSeverity === "medium") && (confidence !== "low" || minConfidence === "low");
function judge(items, { waivers: waivers2, isExisting, ...floor }) {
  const standingOf = waiverLookup(waivers2);
  function statusOf(item, { status }) {
    if (status === "waived") return status;
    if (!reachesFloor(item, floor)) return "below-threshold";
    return isExisting(item) ? "existing" : status ?? "blocking";
  }
  return items.map((item) => {
    const standing2 = standingOf(item.fingerprint);
    return { ...item, status: statusOf(item, standing2), ...standing2.waiver && { waiver: standing2.waiver } };
  });
}

// src/secscan/waivers/renamed.ts
var import_node_path10 = require("node:path");
var MAX_GUESSES = 50;
var lacksWaiver = ({ status, waiver, commit }) => (status === "blocking" || status === "existing") && !waiver && !commit;
async function pathsGone({ request, grounds }, orphans) {
  const named2 = [...new Set(orphans.flatMap(({ path: path6 }) => path6 ?? []))];
  const gone = named2.filter((path6) => isInTree(path6) && grounds.headTree.list(path6).length === 0);
  if (!request.base || orphans.every(({ path: path6 }) => path6)) return gone;
  const deleted = (await changesOfSubject(request, request.base)).filter((change) => change.deleted);
  return [.../* @__PURE__ */ new Set([...gone, ...deleted.map(({ file }) => file.path)])];
}
function underOldPaths(files, oldPaths) {
  let guesses = MAX_GUESSES;
  const names = oldPaths.map((path6) => import_node_path10.posix.basename(path6));
  return files.flatMap((file) => {
    const name = import_node_path10.posix.basename(file.path);
    const rawPath = file.rawPath ?? Buffer.from(file.path).toString("latin1");
    const namesakes = oldPaths.filter((_, index) => names[index] === name).slice(0, MAX_GUESSES);
    const others = namesakes.length > 0 ? [] : oldPaths.slice(0, guesses);
    guesses -= others.length;
    return [...namesakes, ...others].map((path6) => ({ ...file, path: path6, rawPath }));
  });
}
async function withFormerWaivers(findings, scan) {
  const open = new Set(findings.filter(lacksWaiver).map(({ path: path6 }) => path6));
  const found2 = new Set(findings.map(({ fingerprint }) => fingerprint));
  const orphans = scan.grounds.waivers.trusted.filter(({ fingerprint }) => !found2.has(fingerprint));
  if (open.size === 0 || orphans.length === 0) return findings;
  const files = scan.files.filter(({ path: path6 }) => open.has(path6));
  const guesses = underOldPaths(files, await pathsGone(scan, orphans));
  if (guesses.length === 0) return findings;
  const { sightings } = await inspectAll(scan.request.repository, guesses, scan.detection, {});
  const fileOf = new Map(orphans.map(({ fingerprint, file }) => [fingerprint, file]));
  const byValue = /* @__PURE__ */ new Map();
  for (const { fingerprint, path: path6, valueKey } of sightings) {
    const file = fileOf.get(fingerprint);
    if (file) byValue.set(valueKey, { file, fingerprint, path: path6 });
  }
  return findings.map((finding) => {
    const formerWaiver = lacksWaiver(finding) && byValue.get(finding.valueKey);
    return formerWaiver ? { ...finding, formerWaiver } : finding;
  });
}

// src/secscan/scan.ts
async function runScan(request, given) {
  const { change, history, shard, onlyNew } = request;
  const listingNotices = [];
  const grounds = given ?? groundsOf(request);
  const [files, { floor, detection, rules }] = await Promise.all([
    filesOfSubject(request, listingNotices),
    prepare(request, grounds)
  ]);
  const { waivers: waivers2, notices } = grounds;
  const config = grounds.config.secscan;
  const selection = createSelection(config, request);
  const present = await scanPresent(request, files, selection, detection);
  const past = history && await scanPast(history, request, selection, detection, present);
  const sightings = await inCompany(request, present.sightings.concat(past?.sightings ?? []).sort(byPlace));
  const counts = (sighting) => reachesFloor(sighting, floor) && selection.covers(sighting);
  const inBase = (some) => existingIn(request, { detection, counts, linked: present.linked }, some);
  const isExisting = await inBase(onlyNew ? sightings.filter((sighting) => reachesFloor(sighting, floor)) : []);
  const judged = judge(sightings, { ...floor, waivers: waivers2, isExisting });
  const blockers = judged.filter(isBlocking);
  const mayBeSpared = !onlyNew && blockers.length > 0 && isAboutChange(request);
  const advised = await withFormerWaivers(judged, { request, grounds, detection, files });
  const findings = advised.map(({ valueKey: _, ...finding }) => finding);
  notices.push(...listingNotices, ...present.notices, ...unknownRuleNotices(config, rules));
  const result = {
    version: 1,
    change,
    blocked: blockers.length > 0,
    scanned: { files: present.files, bytes: present.bytes, ...past && { commits: past.commits } },
    skipped: eachOnce([...present.skipped, ...past?.skipped ?? []]),
    findings,
    ...floor,
    blocksOnlyOnExisting: mayBeSpared && blockers.every(await inBase(blockers)),
    shard,
    proposal: { proposed: waivers2.proposed, policy: waivers2.policy },
    rules: rules.filter(({ id }) => !namesRule(config.disable, id)),
    notices
  };
  return redacted(result);
}
var isAboutChange = ({ subject }) => subject.from === "worktree" ? !subject.whole : subject.from !== "paths";
async function prepare(request, grounds) {
  const floor = floorOf(request, grounds.config);
  const { rules: own, disable, allow } = grounds.config.secscan;
  const custom = own.filter(({ id }) => !namesRule(disable, id));
  createScanner(KINDS, custom);
  const rules = listRules(own).map((rule) => own.some(({ id }) => id === rule.id) ? rule : vouched(rule));
  return { floor, detection: { kinds: KINDS, custom, allow }, rules };
}
var compareText = (a = "", b = "") => a < b ? -1 : Number(a > b);
var byPlace = (a, b) => compareText(a.path, b.path) || compareText(a.entry, b.entry) || a.line - b.line || a.column - b.column || compareText(a.fingerprint, b.fingerprint);
function eachOnce(skipped) {
  const byPath2 = new Map(skipped.toReversed().map((item) => [item.path, item]));
  return [...byPath2.values()].sort((a, b) => compareText(a.path, b.path));
}

// src/cli/secscan/progress.ts
var QUIET_MS = 500;
var REDRAW_MS = 100;
var CLEAR_LINE = "\x1B[K";
async function scanWithProgress(request) {
  if (!process.stderr.isTTY) return runScan(request);
  let nextDraw = performance.now() + QUIET_MS;
  const onProgress = (done, total) => {
    if (performance.now() < nextDraw) return;
    nextDraw = performance.now() + REDRAW_MS;
    process.stderr.write(`\rsecscan: ${done} of ${total} files${CLEAR_LINE}`);
  };
  const firstDraw = nextDraw;
  try {
    return await runScan({ ...request, onProgress });
  } finally {
    if (nextDraw !== firstDraw) process.stderr.write(`\r${CLEAR_LINE}`);
  }
}

// src/cli/secscan/waivable.ts
var FINGERPRINT_LENGTH = 16;
async function findWaivable(request) {
  const scan = await scanWithProgress(request);
  const ruleOf = ruleFinder(scan);
  const findings = scan.findings.map((finding) => ({
    ...finding,
    describe: () => [findingLine(scan.change, { first: finding, count: 1 }), ruleOf(finding).help]
  }));
  const { grants } = await runPowers(request);
  return [
    ...findings,
    ...grants.map((grant) => ({ ...grant, describe: () => [grantLine(grant), powerRule(grant.rule).help] }))
  ];
}
var policyOf = ({ repository }, options) => readConfig(diskTree(repository.root), sharedPolicyOf(options)).config.waivers;
function checkedPrefix(text2, option) {
  const prefix = text2.trim().toLowerCase().replace(/^fp=/, "");
  if (!/^[0-9a-f]{6,16}$/.test(prefix))
    throw new ForgeError(`${option} takes 6 to 16 hex digits, as shown after "fp="`);
  return prefix;
}
function completed(prefix, fingerprints) {
  const [found2, other] = new Set([...fingerprints].filter((fingerprint) => fingerprint.startsWith(prefix)));
  if (other) throw new ForgeError(`${prefix} starts more than one fingerprint; give more digits`);
  return found2;
}
function checkedDate(text2, option) {
  const reading = text2 === void 0 ? void 0 : readDate(text2);
  if (reading && "fault" in reading) throw new ForgeError(`${option} ${reading.fault}`);
  return reading?.date;
}

// src/cli/secscan/waive.ts
async function waive(options) {
  const workspace = findWorkspace(options.change);
  const { repository, change } = workspace;
  const policy = policyOf(workspace, options);
  const expires = checkedDate(options.expires, "--expires");
  if (hasExpired(expires)) printHint(`warning: ${expires} has passed, so this waiver will not count.`);
  let hasWaived = false;
  const record = async (targets, reason) => {
    const terms = stamp(repository, policy, { reason, expires });
    const waivers2 = targets.map(({ fingerprint, rule, path: path6 }) => ({ fingerprint, rule, path: path6, ...terms }));
    await addWaivers(repository.root, change, waivers2);
    for (const { fingerprint } of targets) print(`secscan waived ${fingerprint} for change "${change}"`);
    for (const { fingerprint } of targets.filter(({ path: path6 }) => path6 === void 0))
      printHint(
        `warning: no finding here has fp=${fingerprint}. It is waived anyway, since another branch may hold it; if it is a typo, run: forge secscan waivers --remove ${fingerprint}`
      );
    hasWaived ||= targets.length > 0;
  };
  if (options.interactive) await stepThrough(workspace, options, policy.require_reason, record);
  else await record(await targetsOf(workspace, options), options.reason);
  if (hasWaived)
    printHint(
      `Next, commit ${waiverFileOf(change)} and have it confirmed: on a pull request, with the comment that the job's summary gives; in other CI, by merging the file first.`
    );
}
async function targetsOf(workspace, options) {
  const prefixes = options.fingerprint?.map((text2) => checkedPrefix(text2, "--fingerprint"));
  if (prefixes) return findTargets(workspace, options, prefixes);
  if (!options.all) throw new ForgeError("name a finding with --fingerprint, or pass --interactive or --all");
  if (!options.reason?.trim()) throw new ForgeError("--all waives all that blocks, so say why with --reason");
  return findBlocking(workspace, options);
}
async function findBlocking(workspace, scope) {
  const blocking = (await findWaivable(requestOf(workspace, scope))).filter(isBlocking);
  if (blocking.length === 0) print("secscan: nothing blocks, so there is nothing to waive");
  return [...new Map(blocking.map((item) => [item.fingerprint, item])).values()];
}
var hasScope = ({ path: path6, staged, all, history, base }) => Boolean(path6 || staged || all || history || base);
async function findTargets(workspace, options, prefixes) {
  const wider = workspace.inGit ? [{}, { all: true }, { history: true }] : [everything(workspace)];
  const known2 = /* @__PURE__ */ new Map();
  let failure;
  for (const scope of hasScope(options) ? [{}] : wider) {
    try {
      for (const item of await findWaivable(requestOf(workspace, { ...options, ...scope })))
        known2.set(item.fingerprint, item);
    } catch (error) {
      failure ??= error;
    }
    if (prefixes.every((prefix) => completed(prefix, known2.keys()))) break;
  }
  return prefixes.map((prefix) => {
    const target = known2.get(completed(prefix, known2.keys()) ?? "");
    if (target) return target;
    if (prefix.length < FINGERPRINT_LENGTH)
      throw failure ?? new ForgeError(`no current finding's fingerprint starts with ${prefix}; give all 16 digits`);
    return { fingerprint: prefix };
  });
}
async function stepThrough(workspace, options, needsReason, record) {
  if (!process.stdin.isTTY) throw new ForgeError("--interactive needs a person at a terminal");
  const open = await findBlocking(workspace, hasScope(options) ? options : { ...options, ...everything(workspace) });
  if (open.length === 0) return;
  let waived = 0;
  print("Answer y to waive a finding, n to keep it, f to waive the rest of its file too, or q to stop.");
  await withTerminal(async (terminal) => {
    async function askReason() {
      const reason = await terminal.ask("Why is it safe?");
      if (reason !== "" || !needsReason) return reason;
      print("The policy requires a reason.");
      return askReason();
    }
    let wholeFile;
    for (const [index, item] of open.entries()) {
      const [line, help = ""] = item.describe();
      print(`
[${index + 1}/${open.length}] ${line}`);
      let reason = wholeFile?.path === item.path ? wholeFile.reason : void 0;
      if (reason === void 0) {
        print(plain(help));
        const answer = await terminal.choose("Waive it?", ["yes", "no", "file", "quit"], "no");
        if (answer === "no") continue;
        if (answer === void 0 || answer === "quit") return;
        reason = options.reason ?? await askReason();
        if (reason === void 0) return;
        if (answer === "file") wholeFile = { path: item.path, reason };
      }
      await record([item], reason);
      waived++;
    }
  });
  print(`
${waived} waived, ${open.length - waived} still blocking.`);
}

// src/report/waiver-list.ts
var WAIVER_FORMATS = {
  text: (waivers2) => waivers2.map(waiverLine).join("\n") || "secscan: no waivers",
  json: (waivers2) => JSON.stringify({ version: 1, waivers: waivers2.map(recordOf) }),
  csv: (waivers2) => [COLUMNS, ...waivers2.map((waiver) => Object.values(recordOf(waiver)).map(csvCell))].join("\n")
};
var COLUMNS = [
  "change",
  "fingerprint",
  "status",
  "rule",
  "path",
  "reason",
  "by",
  "at",
  "expires",
  "renewed_by",
  "renewed_at",
  "commit",
  "committed",
  "file"
];
function recordOf(waiver) {
  const fields = { ...waiver, status: waiver.states.join(",") };
  return Object.fromEntries(COLUMNS.map((column) => [column, fields[column] ?? null]));
}
function csvCell(value) {
  const text2 = plain((value ?? "").replaceAll(/\s*[\r\n]\s*/g, " ").trim()).replace(/^[=+@-]/, "'$&");
  return /[",;]/.test(text2) ? `"${text2.replaceAll('"', '""')}"` : text2;
}
function waiverLine(waiver) {
  const { change, fingerprint, states, rule, path: path6, reason, by, at, expires, renewed_by, renewed_at } = waiver;
  const day = at ?? waiver.committed;
  const parts = [
    `secscan[${change}] fp=${fingerprint} ${states.join(",")}`,
    rule,
    path6,
    by && `by ${by}`,
    expires && `until ${expires}`,
    reason && `(${reason})`,
    day && `made ${day}`,
    renewed_at && `renewed ${renewed_at}`,
    renewed_by && `by ${renewed_by}`
  ];
  return plain(parts.filter(Boolean).join(" "));
}

// src/secscan/waivers/provenance.ts
function provenanceIn(repository, file) {
  const args = ["blame", "--line-porcelain", "--first-parent", "--no-textconv", "--", file];
  const blame = tryGit(repository, args).stdout.toString("latin1");
  const isShallow2 = () => tryGit(repository, ["rev-parse", "--is-shallow-repository"]).stdout.toString().trim() !== "false";
  const hidesOrigins = blame.includes("\nboundary\n") && isShallow2();
  const origins = /* @__PURE__ */ new Map();
  for (const [, commit = "", header = "", line = ""] of blame.matchAll(/^([0-9a-f]{40,}) (.*?)\n\t([^\n]*)/gms)) {
    const seconds = /^committer-time (\d+)$/m.exec(header)?.[1];
    if (/^0+$/.test(commit) || hidesOrigins && /^boundary$/m.test(header)) continue;
    const committed = new Date(Number(seconds) * 1e3).toISOString().slice(0, 10);
    for (const fingerprint of line.toLowerCase().match(/\b[0-9a-f]{16}\b/g) ?? [])
      if (!origins.has(fingerprint)) origins.set(fingerprint, { commit, committed });
  }
  return origins;
}

// src/cli/secscan/waivers.ts
async function waivers(options) {
  const workspace = findWorkspace(options.change);
  const isWanted = filterOf(options);
  const listed = (await listWaivers(workspace, options)).filter(isWanted);
  if (!options.prune && !options.remove) return printReport(listed, WAIVER_FORMATS[options.format]);
  const removed = options.remove ? named(listed, options.remove) : listed.filter(isSpent);
  if (removed.length > 0) await removeWaivers(workspace.repository.root, removed);
  if (removed.length > 0 || options.format !== "text") printReport(removed, WAIVER_FORMATS[options.format]);
  const files = [...new Set(removed.map(({ file }) => file))].join(", ");
  const outcome = files ? `secscan removed ${removed.length} waiver(s). Commit ${files}.` : "secscan: nothing to prune";
  (options.format === "text" ? print : printHint)(outcome);
}
async function reset(options) {
  const { repository, change } = findWorkspace(options.change);
  const hadWaivers = await removeWaiverFile(repository.root, change);
  print(`secscan reset ${hadWaivers ? "the waivers of" : "nothing: there are no waivers for"} change "${change}"`);
}
var isSpent = ({ states }) => states.includes("expired") || states.includes("unused");
function named(listed, texts) {
  const stored = listed.map(({ fingerprint }) => fingerprint);
  const fingerprints = texts.map((text2) => {
    const prefix = checkedPrefix(text2, "--remove");
    const found2 = completed(prefix, stored);
    if (!found2) throw new ForgeError(`no waiver's fingerprint starts with ${prefix}; forge secscan waivers lists them`);
    return found2;
  });
  return listed.filter(({ fingerprint }) => fingerprints.includes(fingerprint));
}
async function listWaivers(workspace, options) {
  const { repository, change, inGit } = workspace;
  const tree = diskTree(repository.root);
  const files = (options.change !== void 0 ? [waiverFileOf(change)] : waiverFilesIn(tree)).map((file) => ({ file, stored: readWaivers(tree, file) })).filter(({ stored }) => stored.length > 0);
  if (files.length === 0) return [];
  const isUsed = await usageTest(workspace, options);
  const policy = policyOf(workspace, options);
  return files.flatMap(({ file, stored }) => {
    const origins = inGit ? provenanceIn(repository, file) : void 0;
    return stored.map((waiver) => {
      const faults = [
        hasExpired(waiver.expires) && "expired",
        breachOf(waiver, policy) !== void 0 && "refused",
        !isUsed(waiver) && "unused"
      ].filter((state) => state !== false);
      const states = faults.length > 0 ? faults : ["active"];
      return { ...waiver, ...origins?.get(waiver.fingerprint), change: changeOfWaiverFile(file), states };
    });
  });
}
async function usageTest(workspace, options) {
  const { repository, inGit } = workspace;
  const request = requestOf(workspace, { ...everything(workspace), config: options.config, history: inGit });
  const ofChange = request.history && request.base ? { head: request.history.head, not: [request.base] } : void 0;
  const found2 = await findWaivable({ ...request, history: options.history ? request.history : ofChange });
  const fingerprints = new Set(found2.map(({ fingerprint }) => fingerprint));
  const tree = diskTree(repository.root);
  const known2 = [...listRules(readConfig(tree, request.shared).config.secscan.rules), ...POWER_RULES].map(
    ({ id }) => id
  );
  const isOutOfSight = ({ rule, path: path6 }) => Boolean(rule && path6 && !request.shared && !namesRule(known2, rule) && isInTree(path6) && tree.list(path6).length > 0);
  return (waiver) => fingerprints.has(waiver.fingerprint) || isOutOfSight(waiver);
}
function daysOf({ at, renewed_at, committed }) {
  const [made = committed, renewed] = [at, renewed_at].map((text2) => {
    const reading = readDate(text2 ?? "");
    return "date" in reading ? reading.date : void 0;
  });
  return [made, renewed].filter((day) => day !== void 0);
}
function filterOf({ status, by, rule, path: path6, ...period }) {
  const [since, until] = [checkedDate(period.since, "--since"), checkedDate(period.until, "--until")];
  const isInPeriod = (day) => day >= (since ?? day) && day <= (until ?? day);
  const isInPaths = path6 && globMatcher(path6);
  return (waiver) => (!status || waiver.states.some((state) => status.includes(state))) && (!(since || until) || daysOf(waiver).some(isInPeriod)) && (!by || [waiver.by, waiver.renewed_by].some((name) => name?.toLowerCase().includes(by.toLowerCase()))) && (!rule || namesRule(rule, waiver.rule ?? "")) && (!isInPaths || isInPaths(waiver.path ?? ""));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  printRules,
  reset,
  waive,
  waivers
});
