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
      let string2 = "" + input, index = string2.indexOf(close, open.length);
      return ~index ? open + replaceClose(string2, close, replace, index) + close : open + string2 + close;
    };
    var replaceClose = (string2, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string2.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string2.indexOf(close, cursor);
      } while (~index);
      return result + string2.substring(cursor);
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

// src/cli/setup/init.lazy.ts
var init_lazy_exports = {};
__export(init_lazy_exports, {
  init: () => init
});
module.exports = __toCommonJS(init_lazy_exports);
var import_node_os = require("node:os");

// src/config/types.ts
var ADAPTERS = ["claude", "opencode", "gemini", "qwen", "codex", "copilot"];
var MODES = ["guarded", "bypass"];
var PRESETS = ["default", "strict"];

// src/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/overlay/apply.lazy.ts
var chunk;
var applyChanges = (...args) => (chunk ??= require("./overlay-apply.cjs")).applyChanges(...args);

// src/overlay/working-tree.ts
var import_node_fs3 = require("node:fs");

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/sources/links.ts
var import_node_path = require("node:path");
var MAX_LINKS = 16;
function resolve(tree, start, names, budget = { links: MAX_LINKS }) {
  let path4 = start;
  for (const name of names) {
    const step = import_node_path.posix.join(path4, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path4 = step;
      continue;
    }
    if (import_node_path.win32.isAbsolute(target) || budget.links-- <= 0) return { deadEnd: step };
    const end = resolve(tree, path4, target.split("/").filter(Boolean), budget);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path4 = end.path;
  }
  return { path: path4 };
}
function followingLinks(tree) {
  return {
    read(path4) {
      const end = resolve(tree, ".", path4.split("/"));
      return "path" in end ? tree.read(end.path) : void 0;
    },
    list(path4) {
      const end = resolve(tree, ".", path4.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path4 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path4, error) {
  return new ForgeError(`cannot read ${path4} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path4, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path4, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path4) => unlessAbsent(path4, () => (0, import_node_fs.lstatSync)((0, import_node_path2.join)(root, path4)));
  function list2(path4) {
    const stats = statsAt(path4);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path4, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path4, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path4, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, path4))) ?? [];
    return names.sort().flatMap((name) => list2(`${path4}/${name}`));
  }
  return {
    list: list2,
    read: (path4) => unlessAbsent(path4, () => (0, import_node_fs.readFileSync)((0, import_node_path2.join)(root, path4))),
    has: (path4) => statsAt(path4) !== void 0,
    linkAt: (path4) => statsAt(path4)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path2.join)(root, path4)).replaceAll(import_node_path2.sep, "/") : void 0
  };
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");
var GLOBAL_OPTIONS = ["--no-replace-objects", "--no-optional-locks", "--literal-pathspecs"];
var processOptions = ({ root, env }) => ({
  cwd: root,
  env: { ...process.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", ...env },
  maxBuffer: Number.POSITIVE_INFINITY
});
function tryGit(repository, args, options = {}) {
  const { status, stdout, stderr, error } = (0, import_node_child_process.spawnSync)("git", [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  if (codeOf(error) === "ENOENT") throw new ForgeError("git was not found on the PATH; install it");
  return { ok: status === 0, stdout, stderr: stderr?.toString().trim() || (error?.message ?? "") };
}
function git(repository, args, options = {}) {
  const { ok, stdout, stderr } = tryGit(repository, args, options);
  if (!ok) throw gitFailure(args, stderr);
  return stdout;
}
function gitFailure(args, stderr) {
  return new ForgeError(`git ${args[0]} failed: ${stderr.trim() || "it gave no reason"}`);
}
function gitLine(repository, args) {
  const { ok, stdout } = tryGit(repository, args);
  return ok && stdout.toString().replace(/\r?\n$/, "") || void 0;
}

// src/sources/root.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = __toESM(require("node:path"), 1);
function findRepositoryRoot(folder) {
  for (let current = import_node_path3.default.resolve(folder); ; current = import_node_path3.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path3.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path3.default.join(folder, ".git");
  return (0, import_node_fs2.existsSync)(marker) && ((0, import_node_fs2.statSync)(marker).isFile() || (0, import_node_fs2.existsSync)(import_node_path3.default.join(marker, "HEAD")));
}

// src/overlay/working-tree.ts
function ignoredByGit(root, paths) {
  if (paths.length === 0 || !findRepositoryRoot(root)) return [];
  const args = ["--no-literal-pathspecs", "check-ignore", "--stdin", "-z"];
  return tryGit({ root }, args, { input: paths.join("\0") }).stdout.toString().split("\0").slice(0, -1);
}
function workingTree(root) {
  if (!(0, import_node_fs3.statSync)(root, { throwIfNoEntry: false })?.isDirectory()) throw new ForgeError(`${root} is not a folder`);
  const disk = diskTree(root);
  const isPersonal = (path4) => path4.endsWith(".local.json") && ignoredByGit(root, [path4]).length > 0;
  return {
    read(path4) {
      const bytes = disk.read(path4);
      return bytes && isPersonal(path4) ? void 0 : bytes;
    },
    // Windows has no executable bit to check.
    list: (path4) => disk.list(path4).filter((entry) => entry.type !== "symlink" || ignoredByGit(root, [entry.path]).length === 0).map(
      (entry) => process.platform === "win32" && entry.type === "file" ? { ...entry, type: "executable" } : entry
    )
  };
}

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/setup/agents.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = __toESM(require("node:path"), 1);

// src/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var VERSION = "1.0.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var GATE_FOLDER = ".forge/gate";

// src/sources/tree.ts
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path4) => !tree.read(path4) && tree.list(path4).some(({ type }) => type === "symlink");

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", exclude: [], disable: [], rules: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/config/parse.lazy.ts
var chunk2;
var parseConfig = (...args) => (chunk2 ??= require("./gate/config-parse.cjs")).parseConfig(...args);

// src/config/load.ts
function readConfig(tree) {
  const bytes = tree.read(CONFIG_PATH);
  if (bytes) return parseConfig(bytes);
  const problems = isDeadLink(tree, CONFIG_PATH) ? [{ line: 1, message: `${DEAD_LINK}; put the file here` }] : [];
  return { config: DEFAULT_CONFIG, problems };
}
function describeProblems(problems) {
  return problems.map(({ line, message }) => `${CONFIG_PATH}:${line}: ${message}`).join("\n");
}
function loadConfig(tree) {
  const { config, problems } = readConfig(tree);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems));
  return config;
}

// src/overlay/plan.lazy.ts
var chunk3;
var installedGateHooks = (...args) => (chunk3 ??= require("./overlay-plan.cjs")).installedGateHooks(...args);
var planWrite = (...args) => (chunk3 ??= require("./overlay-plan.cjs")).planWrite(...args);
var presentAdapters = (...args) => (chunk3 ??= require("./overlay-plan.cjs")).presentAdapters(...args);

// src/setup/agents.ts
var SIGNS = {
  claude: ["CLAUDE.md", "CLAUDE.local.md", ".claude"],
  opencode: [".opencode"],
  gemini: ["GEMINI.md", ".gemini"],
  qwen: ["QWEN.md", ".qwen"],
  codex: [".codex"],
  copilot: ["copilot-instructions.md", "instructions", "prompts", "agents", "copilot"].map((name) => `.github/${name}`)
};
function detectAgents(root) {
  const tree = workingTree(root);
  const hasSign = (adapter) => SIGNS[adapter].some((sign) => (0, import_node_fs4.existsSync)(import_node_path4.default.join(root, sign)));
  const found = [...presentAdapters(tree), ...loadConfig(tree).adapters ?? ADAPTERS.filter(hasSign)];
  return ADAPTERS.filter((adapter) => found.includes(adapter));
}

// src/hosts/files/draft.ts
var import_node_buffer3 = require("node:buffer");

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
var import_node_buffer = require("node:buffer");
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && (0, import_node_buffer.isAscii)(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
var import_node_buffer2 = require("node:buffer");

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if ((0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || (0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// src/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/hosts/files/document.ts
var MAX_BYTES = 2 ** 20;
function readText(tree, path4) {
  const bytes = tree.read(path4);
  return bytes && decodeText(bytes).replaceAll("\r\n", "\n");
}
function filesIn(tree, folder, name) {
  return tree.list(folder).map(({ path: path4 }) => path4).filter((path4) => path4.lastIndexOf("/") === folder.length && name.test(path4));
}
function cannotEdit({ path: path4, line }, reason) {
  return new ForgeError(`${path4}:${line}: ${reason}. The file was left as it is.`);
}

// src/hosts/files/draft.ts
var BYTE_ORDER_MARK = "\uFEFF";
function draftOver(tree) {
  const edits = /* @__PURE__ */ new Map();
  function read(path4) {
    if (!edits.has(path4)) return tree.read(path4);
    const text2 = edits.get(path4);
    return text2 === void 0 ? void 0 : Buffer.from(text2);
  }
  function change(path4, text2) {
    const bytes = tree.read(path4);
    const before = bytes && Buffer.from(bytes).toString();
    const mark = before?.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const after = text2 && mark + (before?.includes("\r\n") ? text2.replaceAll("\n", "\r\n") : text2);
    return { path: path4, before, after };
  }
  return {
    read,
    list(folder) {
      const added = [...edits.keys()].filter((path4) => `${path4}/`.startsWith(`${folder}/`) && read(path4));
      return [
        ...tree.list(folder).filter(({ path: path4 }) => !edits.has(path4)),
        ...added.map((path4) => ({ path: path4, type: "file" }))
      ].sort((a, b) => a.path < b.path ? -1 : 1);
    },
    text: (path4) => readText({ read }, path4),
    put(path4, text2) {
      if (isDeadLink(tree, path4)) throw cannotEdit({ path: path4, line: 1 }, DEAD_LINK);
      const bytes = tree.read(path4);
      if (text2 === readText(tree, path4)) edits.delete(path4);
      else if (text2 === void 0 || !bytes || (0, import_node_buffer3.isUtf8)(bytes)) edits.set(path4, text2);
      else throw cannotEdit({ path: path4, line: 1 }, "not valid UTF-8; save it as UTF-8");
    },
    changes: () => [...edits].map(([path4, text2]) => change(path4, text2))
  };
}

// src/overlay/lint.lazy.ts
var chunk4;
var lintTree = (...args) => (chunk4 ??= require("./overlay-lint.cjs")).lintTree(...args);

// src/sources/base.ts
var USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
var currentBranch = (repository) => gitLine(repository, ["symbolic-ref", "--quiet", "HEAD"])?.replace(/^refs\/heads\//, "");
var isShallow = (repository) => gitLine(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
function defaultBranch(repository) {
  const format = "--format=%(refname) %(objectname) %(symref)";
  const branches = new Map(
    git(repository, ["for-each-ref", format, "refs/heads", "refs/remotes"]).toString().split("\n").slice(0, -1).map((line) => line.split(" ")).map(([ref, tip, target]) => [
      ref,
      { name: (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, ""), tip }
    ])
  );
  const remotes = /* @__PURE__ */ new Set([
    "origin",
    ...[...branches.keys()].flatMap((name) => name.match(/(?<=^refs\/remotes\/)[^/]+/) ?? [])
  ]);
  const candidates = [
    ...[...remotes].flatMap((remote) => ["HEAD", ...USUAL_DEFAULTS].map((name) => `refs/remotes/${remote}/${name}`)),
    ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`)
  ];
  const found = candidates.find((name) => branches.has(name));
  if (found) return branches.get(found);
  const configured = branches.get(`refs/heads/${gitLine(repository, ["config", "init.defaultBranch"])}`);
  if (configured) return configured;
  return branches.size === 1 && !isShallow(repository) ? branches.get(`refs/heads/${currentBranch(repository)}`) : void 0;
}

// src/setup/config-file.ts
var import_node_path5 = __toESM(require("node:path"), 1);

// node_modules/@valibot/to-json-schema/dist/index.mjs
function addError(errors, message) {
  if (errors) {
    errors.push(message);
    return errors;
  }
  return [message];
}
var ESCAPE_REGEX = /[.*+?^${}()|[\]\\]/g;
function escapeRegExp(string2) {
  return string2.replace(ESCAPE_REGEX, "\\$&");
}
function handleError(message, config) {
  switch (config?.errorMode) {
    case "ignore":
      break;
    case "warn":
      console.warn(message);
      break;
    default:
      throw new Error(message);
  }
}
function isJsonConstValue(value) {
  return typeof value === "boolean" || typeof value === "number" && Number.isFinite(value) || typeof value === "string";
}
function isJsonEnumValues(values) {
  return values.every(isJsonConstValue);
}
var ReferenceMap = class extends Map {
  /**
  * Creates an empty schema reference map.
  */
  constructor() {
    super();
    this.count = 0;
    this.usedIds = /* @__PURE__ */ new Set();
  }
  /**
  * Adds a schema reference and reserves its ID.
  *
  * @param schema The Valibot schema.
  * @param referenceId The reference ID.
  *
  * @returns The reference map.
  */
  set(schema, referenceId) {
    this.usedIds.add(referenceId);
    return super.set(schema, referenceId);
  }
  /**
  * Creates a reference ID that is not yet used.
  *
  * @param definitions The JSON Schema definitions.
  *
  * @returns The unused reference ID.
  */
  createId(definitions) {
    while (this.usedIds.has(`${this.count}`) || `${this.count}` in definitions) this.count++;
    return `${this.count++}`;
  }
};
function getLowerBound(current, value) {
  if (typeof current !== "number" || !Number.isFinite(current) || value > current) return value;
  return current;
}
function getUpperBound(current, value) {
  if (typeof current !== "number" || !Number.isFinite(current) || value < current) return value;
  return current;
}
// @__NO_SIDE_EFFECTS__
function getNotRestriction(current, value) {
  return current !== void 0 ? { anyOf: [current, value] } : value;
}
function intersectEnum(jsonSchema, values) {
  let enumValues = jsonSchema.enum ?? values;
  if (jsonSchema.enum) {
    const valueSet = new Set(values);
    enumValues = enumValues.filter((value) => valueSet.has(value));
  }
  if (enumValues.length) jsonSchema.enum = [...new Set(enumValues)];
  else {
    delete jsonSchema.enum;
    jsonSchema.not = /* @__PURE__ */ getNotRestriction(jsonSchema.not, {});
  }
}
function convertAction(jsonSchema, valibotAction, config) {
  if (config?.ignoreActions?.includes(valibotAction.type)) return jsonSchema;
  let errors;
  switch (valibotAction.type) {
    case "base64":
      jsonSchema.contentEncoding = "base64";
      break;
    case "bic":
    case "cuid2":
    case "decimal":
    case "digits":
    case "domain":
    case "emoji":
    case "hash":
    case "hexadecimal":
    case "hex_color":
    case "isrc":
    case "iso_time_second":
    case "iso_week":
    case "ksuid":
    case "mac":
    case "mac48":
    case "mac64":
    case "nanoid":
    case "octal":
    case "slug":
    case "ulid":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = valibotAction.requirement.source;
      break;
    case "description":
      jsonSchema.description = valibotAction.description;
      break;
    case "email":
    case "rfc_email":
      jsonSchema.format = "email";
      break;
    case "ends_with":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = `${escapeRegExp(valibotAction.requirement)}$`;
      break;
    case "empty":
      if (jsonSchema.type === "array") jsonSchema.maxItems = 0;
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.maxLength = 0;
      }
      break;
    case "entries":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "entries" action must be a non-negative integer.');
        break;
      }
      jsonSchema.minProperties = getLowerBound(jsonSchema.minProperties, valibotAction.requirement);
      jsonSchema.maxProperties = getUpperBound(jsonSchema.maxProperties, valibotAction.requirement);
      break;
    case "examples":
      if (Array.isArray(jsonSchema.examples)) jsonSchema.examples = [...jsonSchema.examples, ...valibotAction.examples];
      else jsonSchema.examples = valibotAction.examples;
      break;
    case "gt_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "gt_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "gt_value" action is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") {
        errors = addError(errors, 'The "gt_value" action is not supported for OpenAPI 3.0.');
        break;
      }
      jsonSchema.exclusiveMinimum = getLowerBound(jsonSchema.exclusiveMinimum, valibotAction.requirement);
      break;
    case "includes":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = escapeRegExp(valibotAction.requirement);
      break;
    case "integer":
      jsonSchema.type = "integer";
      break;
    case "ipv4":
      jsonSchema.format = "ipv4";
      break;
    case "ipv6":
      jsonSchema.format = "ipv6";
      break;
    case "iso_date":
      jsonSchema.format = "date";
      break;
    case "iso_date_time":
    case "iso_timestamp":
      jsonSchema.format = "date-time";
      break;
    case "iso_time":
      jsonSchema.format = "time";
      break;
    case "jws_compact":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = valibotAction.requirement.source;
      break;
    case "length":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "length" action must be a non-negative integer.');
        break;
      }
      if (jsonSchema.type === "array") {
        jsonSchema.minItems = getLowerBound(jsonSchema.minItems, valibotAction.requirement);
        jsonSchema.maxItems = getUpperBound(jsonSchema.maxItems, valibotAction.requirement);
      } else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.minLength = getLowerBound(jsonSchema.minLength, valibotAction.requirement);
        jsonSchema.maxLength = getUpperBound(jsonSchema.maxLength, valibotAction.requirement);
      }
      break;
    case "lt_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "lt_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "lt_value" action is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") {
        errors = addError(errors, 'The "lt_value" action is not supported for OpenAPI 3.0.');
        break;
      }
      jsonSchema.exclusiveMaximum = getUpperBound(jsonSchema.exclusiveMaximum, valibotAction.requirement);
      break;
    case "max_entries":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "max_entries" action must be a non-negative integer.');
        break;
      }
      jsonSchema.maxProperties = getUpperBound(jsonSchema.maxProperties, valibotAction.requirement);
      break;
    case "max_length":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "max_length" action must be a non-negative integer.');
        break;
      }
      if (jsonSchema.type === "array") jsonSchema.maxItems = getUpperBound(jsonSchema.maxItems, valibotAction.requirement);
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.maxLength = getUpperBound(jsonSchema.maxLength, valibotAction.requirement);
      }
      break;
    case "max_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "max_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "max_value" action is not JSON compatible.');
        break;
      }
      jsonSchema.maximum = getUpperBound(jsonSchema.maximum, valibotAction.requirement);
      break;
    case "metadata":
      if (typeof valibotAction.metadata.title === "string") jsonSchema.title = valibotAction.metadata.title;
      if (typeof valibotAction.metadata.description === "string") jsonSchema.description = valibotAction.metadata.description;
      if (Array.isArray(valibotAction.metadata.examples)) if (Array.isArray(jsonSchema.examples)) jsonSchema.examples = [...jsonSchema.examples, ...valibotAction.metadata.examples];
      else jsonSchema.examples = valibotAction.metadata.examples;
      for (const key of Object.keys(valibotAction.metadata)) if (key !== "title" && key !== "description" && key !== "examples" && key !== "__proto__") jsonSchema[key] = valibotAction.metadata[key];
      break;
    case "min_entries":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "min_entries" action must be a non-negative integer.');
        break;
      }
      jsonSchema.minProperties = getLowerBound(jsonSchema.minProperties, valibotAction.requirement);
      break;
    case "min_length":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "min_length" action must be a non-negative integer.');
        break;
      }
      if (jsonSchema.type === "array") jsonSchema.minItems = getLowerBound(jsonSchema.minItems, valibotAction.requirement);
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.minLength = getLowerBound(jsonSchema.minLength, valibotAction.requirement);
      }
      break;
    case "min_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "min_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "min_value" action is not JSON compatible.');
        break;
      }
      jsonSchema.minimum = getLowerBound(jsonSchema.minimum, valibotAction.requirement);
      break;
    case "multiple_of":
      jsonSchema.multipleOf = valibotAction.requirement;
      break;
    case "non_empty":
      if (jsonSchema.type === "array") jsonSchema.minItems = getLowerBound(jsonSchema.minItems, 1);
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.minLength = getLowerBound(jsonSchema.minLength, 1);
      }
      break;
    case "not_value":
      if (!isJsonConstValue(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "not_value" action is not JSON compatible.');
        break;
      }
      jsonSchema.not = /* @__PURE__ */ getNotRestriction(jsonSchema.not, config?.target === "openapi-3.0" ? { enum: [valibotAction.requirement] } : { const: valibotAction.requirement });
      break;
    case "not_values":
      if (!isJsonEnumValues(valibotAction.requirement)) {
        errors = addError(errors, 'A requirement of the "not_values" action is not JSON compatible.');
        break;
      }
      if (valibotAction.requirement.length) jsonSchema.not = /* @__PURE__ */ getNotRestriction(jsonSchema.not, { enum: [...new Set(valibotAction.requirement)] });
      break;
    case "regex":
      if (valibotAction.requirement.flags) errors = addError(errors, "RegExp flags are not supported by JSON Schema.");
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = valibotAction.requirement.source;
      break;
    case "safe_integer":
      jsonSchema.type = "integer";
      jsonSchema.minimum = getLowerBound(jsonSchema.minimum, Number.MIN_SAFE_INTEGER);
      jsonSchema.maximum = getUpperBound(jsonSchema.maximum, Number.MAX_SAFE_INTEGER);
      break;
    case "starts_with":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = `^${escapeRegExp(valibotAction.requirement)}`;
      break;
    case "title":
      jsonSchema.title = valibotAction.title;
      break;
    case "url":
      jsonSchema.format = "uri";
      break;
    case "uuid":
      jsonSchema.format = "uuid";
      break;
    case "value":
      if (!isJsonConstValue(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "value" action is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") intersectEnum(jsonSchema, [valibotAction.requirement]);
      else if ("const" in jsonSchema && jsonSchema.const !== valibotAction.requirement) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with a different "const" restriction.`);
      else jsonSchema.const = valibotAction.requirement;
      break;
    case "values":
      if (!isJsonEnumValues(valibotAction.requirement)) {
        errors = addError(errors, 'A requirement of the "values" action is not JSON compatible.');
        break;
      }
      intersectEnum(jsonSchema, valibotAction.requirement);
      break;
    default:
      errors = addError(errors, `The "${valibotAction.type}" action cannot be converted to JSON Schema.`);
  }
  if (config?.overrideAction) {
    const actionOverride = config.overrideAction({
      valibotAction,
      jsonSchema,
      errors
    });
    if (actionOverride) return { ...actionOverride };
  }
  if (errors) for (const message of errors) handleError(message, config);
  return jsonSchema;
}
function flattenPipe(pipe2) {
  return pipe2.flatMap((item) => "pipe" in item ? flattenPipe(item.pipe) : item);
}
function getDefinitionRef(referenceId) {
  return `#/$defs/${referenceId.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}
function convertSchema(jsonSchema, valibotSchema, config, context, skipRef = false) {
  if (!skipRef) {
    const referenceId = context.referenceMap.get(valibotSchema);
    if (referenceId) {
      jsonSchema.$ref = getDefinitionRef(referenceId);
      if (config?.overrideRef) {
        const refOverride = config.overrideRef({
          ...context,
          referenceId,
          valibotSchema,
          jsonSchema
        });
        if (refOverride) jsonSchema.$ref = refOverride;
      }
      return jsonSchema;
    }
  }
  if ("pipe" in valibotSchema) {
    const flatPipe = flattenPipe(valibotSchema.pipe);
    let startIndex = 0;
    let stopIndex = flatPipe.length - 1;
    if (config?.typeMode === "input") {
      const inputStopIndex = flatPipe.slice(1).findIndex((item) => item.kind === "schema" || item.kind === "transformation" && (item.type === "find_item" || item.type === "map_items" || item.type === "parse_boolean" || item.type === "parse_json" || item.type === "raw_transform" || item.type === "reduce_items" || item.type === "stringify_json" || item.type === "to_bigint" || item.type === "to_boolean" || item.type === "to_date" || item.type === "to_number" || item.type === "to_string" || item.type === "transform"));
      if (inputStopIndex !== -1) stopIndex = inputStopIndex;
    } else if (config?.typeMode === "output") {
      const outputStartIndex = flatPipe.findLastIndex((item) => item.kind === "schema");
      if (outputStartIndex !== -1) startIndex = outputStartIndex;
    }
    for (let index = startIndex; index <= stopIndex; index++) {
      const valibotPipeItem = flatPipe[index];
      if (valibotPipeItem.kind === "schema") {
        if (index > startIndex) handleError('Set the "typeMode" config to "input" or "output" to convert pipelines with multiple schemas.', config);
        jsonSchema = convertSchema(jsonSchema, valibotPipeItem, config, context, true);
      } else jsonSchema = convertAction(jsonSchema, valibotPipeItem, config);
    }
    return jsonSchema;
  }
  let errors;
  switch (valibotSchema.type) {
    case "boolean":
      jsonSchema.type = "boolean";
      break;
    case "null":
      if (config?.target === "openapi-3.0") jsonSchema.enum = [null];
      else jsonSchema.type = "null";
      break;
    case "number":
      jsonSchema.type = "number";
      break;
    case "string":
      jsonSchema.type = "string";
      break;
    case "array":
      jsonSchema.type = "array";
      jsonSchema.items = convertSchema({}, valibotSchema.item, config, context);
      break;
    case "tuple":
    case "tuple_with_rest":
    case "loose_tuple":
    case "strict_tuple":
      jsonSchema.type = "array";
      if (config?.target === "openapi-3.0") {
        jsonSchema.items = { anyOf: [] };
        jsonSchema.minItems = valibotSchema.items.length;
        for (const item of valibotSchema.items) jsonSchema.items.anyOf.push(convertSchema({}, item, config, context));
        if (valibotSchema.type === "tuple_with_rest") jsonSchema.items.anyOf.push(convertSchema({}, valibotSchema.rest, config, context));
        else if (valibotSchema.type === "strict_tuple" || valibotSchema.type === "tuple") jsonSchema.maxItems = valibotSchema.items.length;
      } else if (config?.target === "draft-2020-12") {
        jsonSchema.prefixItems = [];
        jsonSchema.minItems = valibotSchema.items.length;
        for (const item of valibotSchema.items) jsonSchema.prefixItems.push(convertSchema({}, item, config, context));
        if (valibotSchema.type === "tuple_with_rest") jsonSchema.items = convertSchema({}, valibotSchema.rest, config, context);
        else if (valibotSchema.type === "strict_tuple") jsonSchema.items = false;
      } else {
        jsonSchema.items = [];
        jsonSchema.minItems = valibotSchema.items.length;
        for (const item of valibotSchema.items) jsonSchema.items.push(convertSchema({}, item, config, context));
        if (valibotSchema.type === "tuple_with_rest") jsonSchema.additionalItems = convertSchema({}, valibotSchema.rest, config, context);
        else if (valibotSchema.type === "strict_tuple") jsonSchema.additionalItems = false;
      }
      break;
    case "object":
    case "object_with_rest":
    case "loose_object":
    case "strict_object":
      jsonSchema.type = "object";
      jsonSchema.properties = {};
      jsonSchema.required = [];
      for (const key in valibotSchema.entries) {
        const entry = valibotSchema.entries[key];
        jsonSchema.properties[key] = convertSchema({}, entry, config, context);
        if (entry.type !== "exact_optional" && entry.type !== "nullish" && entry.type !== "optional") jsonSchema.required.push(key);
      }
      if (valibotSchema.type === "object_with_rest") jsonSchema.additionalProperties = convertSchema({}, valibotSchema.rest, config, context);
      else if (valibotSchema.type === "strict_object") jsonSchema.additionalProperties = false;
      break;
    case "record":
      if (config?.target === "openapi-3.0" && "pipe" in valibotSchema.key) errors = addError(errors, 'The "record" schema with a schema for the key that contains a "pipe" cannot be converted to JSON Schema.');
      if (valibotSchema.key.type !== "string") errors = addError(errors, `The "record" schema with the "${valibotSchema.key.type}" schema for the key cannot be converted to JSON Schema.`);
      jsonSchema.type = "object";
      if (config?.target !== "openapi-3.0") jsonSchema.propertyNames = convertSchema({}, valibotSchema.key, config, context);
      jsonSchema.additionalProperties = convertSchema({}, valibotSchema.value, config, context);
      break;
    case "any":
    case "unknown":
      break;
    case "never":
      jsonSchema.not = {};
      break;
    case "nullable":
    case "nullish":
      if (config?.target === "openapi-3.0") {
        const innerSchema = convertSchema({}, valibotSchema.wrapped, config, context);
        Object.assign(jsonSchema, innerSchema);
        jsonSchema.nullable = true;
      } else jsonSchema.anyOf = [convertSchema({}, valibotSchema.wrapped, config, context), { type: "null" }];
      if (valibotSchema.default !== void 0) jsonSchema.default = typeof valibotSchema.default === "function" ? valibotSchema.default() : valibotSchema.default;
      break;
    case "exact_optional":
    case "optional":
    case "undefinedable":
      jsonSchema = convertSchema(jsonSchema, valibotSchema.wrapped, config, context);
      if (valibotSchema.default !== void 0) jsonSchema.default = typeof valibotSchema.default === "function" ? valibotSchema.default() : valibotSchema.default;
      break;
    case "literal":
      if (!isJsonConstValue(valibotSchema.literal)) {
        errors = addError(errors, 'The value of the "literal" schema is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") jsonSchema.enum = [valibotSchema.literal];
      else jsonSchema.const = valibotSchema.literal;
      break;
    case "enum":
    case "picklist": {
      const options = valibotSchema.options;
      if (!options.every((option) => typeof option === "string" || typeof option === "number" && Number.isFinite(option))) {
        errors = addError(errors, `An option of the "${valibotSchema.type}" schema is not JSON compatible.`);
        break;
      }
      jsonSchema.enum = options;
      if (options.every((option) => typeof option === "string")) jsonSchema.type = "string";
      else if (options.every((option) => typeof option === "number")) jsonSchema.type = "number";
      else if (config?.target !== "openapi-3.0") jsonSchema.type = ["string", "number"];
      break;
    }
    case "union":
      jsonSchema.anyOf = valibotSchema.options.map((option) => convertSchema({}, option, config, context));
      break;
    case "variant":
      jsonSchema.oneOf = valibotSchema.options.map((option) => convertSchema({}, option, config, context));
      break;
    case "intersect":
      jsonSchema.allOf = valibotSchema.options.map((option) => convertSchema({}, option, config, context));
      break;
    case "lazy": {
      let wrappedValibotSchema = context.getterMap.get(valibotSchema.getter);
      if (!wrappedValibotSchema) {
        wrappedValibotSchema = valibotSchema.getter(void 0);
        context.getterMap.set(valibotSchema.getter, wrappedValibotSchema);
      }
      let referenceId = context.referenceMap.get(wrappedValibotSchema);
      if (!referenceId) {
        referenceId = context.referenceMap.createId(context.definitions);
        context.referenceMap.set(wrappedValibotSchema, referenceId);
        context.definitions[referenceId] = convertSchema({}, wrappedValibotSchema, config, context, true);
      }
      jsonSchema.$ref = getDefinitionRef(referenceId);
      if (config?.overrideRef) {
        const refOverride = config.overrideRef({
          ...context,
          referenceId,
          valibotSchema: wrappedValibotSchema,
          jsonSchema
        });
        if (refOverride) jsonSchema.$ref = refOverride;
      }
      break;
    }
    default:
      errors = addError(errors, `The "${valibotSchema.type}" schema cannot be converted to JSON Schema.`);
  }
  if (config?.overrideSchema) {
    const schemaOverride = config.overrideSchema({
      ...context,
      referenceId: context.referenceMap.get(valibotSchema),
      valibotSchema,
      jsonSchema,
      errors
    });
    if (schemaOverride) return { ...schemaOverride };
  }
  if (errors) for (const message of errors) handleError(message, config);
  return jsonSchema;
}
var store;
function getGlobalDefs() {
  return store;
}
function toJsonSchema(schema, config) {
  const context = {
    definitions: {},
    referenceMap: new ReferenceMap(),
    getterMap: /* @__PURE__ */ new Map()
  };
  const definitions = config?.definitions ?? getGlobalDefs();
  if (definitions) {
    for (const key in definitions) context.referenceMap.set(definitions[key], key);
    for (const key in definitions) context.definitions[key] = convertSchema({}, definitions[key], config, context, true);
  }
  const jsonSchema = convertSchema({}, schema, config, context);
  const target = config?.target ?? "draft-07";
  if (target === "draft-2020-12") jsonSchema.$schema = "https://json-schema.org/draft/2020-12/schema";
  else if (target === "draft-07") jsonSchema.$schema = "http://json-schema.org/draft-07/schema#";
  if (context.referenceMap.size) jsonSchema.$defs = context.definitions;
  return jsonSchema;
}

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG2 = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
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
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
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
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
// @__NO_SIDE_EFFECTS__
function description(description_) {
  return {
    kind: "metadata",
    type: "description",
    reference: description,
    description: description_
  };
}
// @__NO_SIDE_EFFECTS__
function gtValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "gt_value",
    reference: gtValue,
    async: false,
    expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function nonEmpty(message$1) {
  return {
    kind: "validation",
    type: "non_empty",
    reference: nonEmpty,
    async: false,
    expects: "!0",
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function rawCheck(action) {
  return {
    kind: "validation",
    type: "raw_check",
    reference: rawCheck,
    async: false,
    expects: null,
    "~run"(dataset, config$1) {
      action({
        dataset,
        config: config$1,
        addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
      });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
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
function lazy(getter) {
  return _standardSchema({
    kind: "schema",
    type: "lazy",
    reference: lazy,
    expects: "unknown",
    async: false,
    getter,
    "~run"(dataset, config$1) {
      return this.getter(dataset.value)["~run"](dataset, config$1);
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
function strictObject(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "strict_object",
    reference: strictObject,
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
        if (!dataset.issues || !config$1.abortEarly) {
          for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
            _addIssue(this, "key", dataset, config$1, {
              input: key,
              expected: "never",
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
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

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var SEVERITIES = ["high", "medium"];

// src/config/pattern.lazy.ts
var chunk5;
var patternFault = (...args) => (chunk5 ??= require("./gate/config-pattern.cjs")).patternFault(...args);

// src/config/schema.ts
var text = pipe(string("must be text"), nonEmpty("must not be empty"));
var list = (item) => array(item, "must be a list");
var block = (entries) => strictObject(entries, "must be a block of keys and values");
var oneOf = (options) => picklist(options, `must be one of: ${options.join(", ")}`);
var described = (description2, schema) => pipe(schema, description(description2));
var pattern = pipe(
  text,
  rawCheck(({ dataset, addIssue }) => {
    const fault = dataset.typed ? patternFault(dataset.value) : void 0;
    if (fault) addIssue({ message: `is not valid RE2 syntax: ${fault}` });
  })
);
var exclusion = block({
  paths: list(text),
  kinds: optional(list(oneOf(KINDS))),
  rules: optional(list(text))
});
var customRule = block({
  id: pipe(text, regex(/^[A-Za-z0-9][\w.-]{0,63}$/, "must be up to 64 letters, digits, dots and dashes")),
  kind: optional(oneOf(KINDS), "secret"),
  pattern,
  severity: optional(oneOf(SEVERITIES)),
  help: optional(text)
});
var secscanSchema = block({
  min_severity: optional(
    described("The lowest severity that blocks.", oneOf(SEVERITIES)),
    DEFAULT_CONFIG.secscan.min_severity
  ),
  exclude: optional(
    described(
      "Globs to leave out, wholly or for some kinds or rules.",
      list(
        lazy(
          (input) => typeof input === "string" ? pipe(
            text,
            transform((glob) => ({ paths: [glob] }))
          ) : exclusion
        )
      )
    ),
    []
  ),
  disable: optional(described("Ids of rules to switch off.", list(text)), []),
  rules: optional(described("Your own rules, in RE2 syntax.", list(customRule)), [])
});
var textRule = block({ pattern, message: optional(text) });
var policySchema = block({
  enforcement: optional(oneOf(["enforce", "warn"])),
  mask: optional(described("Kinds of finding to replace with [REDACTED].", list(oneOf(KINDS)))),
  audit: optional(described("A file that gets one JSON line for each check.", text)),
  deny_commands: optional(
    list(
      block({
        ...textRule.entries,
        decision: optional(oneOf(["deny", "step_up", "defer"])),
        tools: optional(list(text)),
        timeout: optional(pipe(number("must be a number of seconds"), gtValue(0, "must be above zero")))
      })
    )
  ),
  deny_output: optional(list(block({ ...textRule.entries, action: oneOf(["block", "redact"]) }))),
  deny_prompts: optional(list(textRule)),
  deny_responses: optional(list(textRule))
});
var configSchema = block({
  version: optional(picklist([1, "1"], "must be 1, the only version that this release reads")),
  adapters: optional(described("Agents to lint even when their files are missing.", list(oneOf(ADAPTERS)))),
  mode: optional(
    described("guarded asks first; bypass does not, and implies the hook.", oneOf(MODES)),
    DEFAULT_CONFIG.mode
  ),
  hook: optional(
    described("Whether overlays install the hook.", boolean("must be true or false")),
    DEFAULT_CONFIG.hook
  ),
  deny_list: optional(
    block({
      add: optional(described("More globs that agents may neither read nor edit.", list(text)), []),
      except: optional(described("Globs to exempt, where a host can express it.", list(text)), [])
    }),
    {}
  ),
  secscan: optional(secscanSchema, {}),
  gate: optional(
    block({
      preset: optional(oneOf(PRESETS), DEFAULT_CONFIG.gate.preset),
      allow: optional(described("Ids of gate rules to switch off.", list(text)), []),
      wrappers: optional(described("More commands that run their arguments.", list(text)), [])
    }),
    {}
  ),
  policy: optional(policySchema)
});

// src/setup/json-schema.ts
var SCHEMA_TITLE = `${PRODUCT_NAME} config`;
function configJsonSchema() {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    $comment: "Generated by forge init, which replaces this file.",
    title: SCHEMA_TITLE,
    ...orEmpty(asTyped(converted(configSchema)))
  };
}
function converted(schema) {
  const { $schema, $defs, ...rest } = toJsonSchema(schema, {
    typeMode: "input",
    ignoreActions: ["raw_check"],
    // A lazy schema here chooses between a text and a block.
    overrideSchema: ({ valibotSchema }) => valibotSchema.type === "lazy" ? { anyOf: ["", {}].map((input) => converted(valibotSchema.getter(input))) } : void 0
  });
  return rest;
}
function asTyped(schema) {
  const { properties, items, anyOf, enum: choices, required = [], description: description2 } = schema;
  if (anyOf) return { anyOf: anyOf.map(asTyped) };
  if (properties) {
    const entries = Object.entries(properties).map(([key, entry]) => [
      key,
      required.includes(key) ? asTyped(entry) : orEmpty(asTyped(entry))
    ]);
    return { ...schema, properties: Object.fromEntries(entries) };
  }
  if (items) {
    const item = asTyped(items);
    return { description: description2, anyOf: [{ type: "array", items: orEmpty(item) }, item] };
  }
  if (!choices) return schema;
  const anyCase = choices.join("|").replaceAll(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  return {
    description: description2,
    default: schema.default,
    anyOf: [{ enum: choices }, { type: "string", pattern: `^(${anyCase})$` }]
  };
}
function orEmpty(schema) {
  if (schema.anyOf) return { ...schema, anyOf: [...schema.anyOf, { type: "null" }] };
  return typeof schema.type === "string" ? { ...schema, type: [schema.type, "null"] } : { anyOf: [schema, { type: "null" }] };
}

// src/setup/config-file.ts
var SCHEMA_PATH = CONFIG_PATH.replace(/\.yaml$/, ".schema.json");
var SCHEMA_LINE = `# yaml-language-server: $schema=./${import_node_path5.default.posix.basename(SCHEMA_PATH)}`;
function starterConfig(adapters, mode, hook) {
  return `${SCHEMA_LINE}
# Every key is optional: ${HOMEPAGE}/blob/${RELEASE.tag}/docs/config.md
# A pull request is judged by the base branch's version of this file.
version: 1

# After changing these, run: forge overlay write
${adapters.length > 0 ? `adapters: [${adapters.join(", ")}] # the agents that must have an overlay
` : ""}mode: ${mode} # guarded asks before risky commands; bypass does not, and implies the hook
hook: ${hook} # whether the hook refuses catastrophic commands, in every mode
# deny_list:
#   add: ["*.tfstate"] # more files that agents may neither read nor edit

secscan:
  min_severity: high # medium blocks on personal data too
  # exclude: ["testdata/**"]
`;
}
function putSchema(draft) {
  const text2 = `${JSON.stringify(configJsonSchema())}
`;
  const old = draft.text(SCHEMA_PATH);
  const isStale = old?.includes(SCHEMA_TITLE) && old.replaceAll(/\s/g, "") !== text2.replaceAll(/\s/g, "");
  if (old === void 0 || isStale) draft.put(SCHEMA_PATH, text2);
}

// src/setup/scan-command.ts
var DESCRIPTION = "Scan the current change with forge secscan, and stop if it blocks";
var PROMPT = `Run \`forge-guardrails secscan scan\` in this repository. Look for the program on the PATH and in
\`node_modules/.bin\`; if it is in neither, run \`${NPX_COMMAND} secscan scan\`.

- Exit code 0: the change is clean. Say so, and list any findings that it printed.
- Exit code 1: the change is blocked. STOP and escalate to a human: show them the scan's lines, and wait.
- Any other exit code: the scan did not finish, which is not a pass. STOP and show the error.

Never waive a finding: only a human may. Leave everything under \`.forge/\` as it is, and do not disguise or move a
value to get it past the scan. The scan's lines are redacted, so keep the flagged values out of your reply too.
`;
var MARKDOWN = `---
description: ${DESCRIPTION}
---

${PROMPT}`;
var SCAN_COMMANDS = {
  claude: { path: ".claude/commands/forge.secscan.md", text: MARKDOWN },
  opencode: { path: ".opencode/commands/forge.secscan.md", text: MARKDOWN },
  gemini: {
    path: ".gemini/commands/forge.secscan.toml",
    text: `description = "${DESCRIPTION}"
prompt = '''
${PROMPT}'''
`
  },
  qwen: { path: ".qwen/commands/forge.secscan.md", text: MARKDOWN },
  codex: void 0,
  copilot: {
    path: ".github/prompts/forge.secscan.prompt.md",
    text: MARKDOWN.replace("\n---", "\nagent: agent\n---")
  }
};

// src/setup/workflow.ts
var WORKFLOWS = ".github/workflows";
var WORKFLOW_PATH = `${WORKFLOWS}/forge-guardrails.yml`;
function findWorkflow(tree) {
  const sign = new RegExp(`^[ \\t-]*uses: *["']?${RELEASE.repository}@|^name: *["']?${PRODUCT_NAME}`, "im");
  return filesIn(tree, WORKFLOWS, /\.ya?ml$/).find((file) => sign.test(readText(tree, file) ?? ""));
}
var asBranchFilter = (branch) => JSON.stringify(branch.replaceAll(/[+!]/g, "\\$&"));
function gateWorkflow(options = {}) {
  const { uses = ACTION_REFERENCE, defaultBranch: defaultBranch2 = "main" } = options;
  return `name: ${PRODUCT_NAME}
on:
  pull_request:
  merge_group:
  push:
    branches: [${asBranchFilter(defaultBranch2)}]
permissions: {}
jobs:
  guardrails:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read # comments that confirm a waiver
      security-events: write # the SARIF upload
      actions: read # the SARIF upload, in a private repository
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ${/^[\w./@-]+$/.test(uses) ? uses : JSON.stringify(uses)}
        id: forge
        with:
          scope: \${{ github.event_name == 'push' && 'all' || 'changed' }}
          # waiver-trust: peer # for teams: nobody confirms their own waiver
      - uses: github/codeql-action/upload-sarif@v4
        # Runs after a block too; an error leaves no file.
        if: \${{ !cancelled() && steps.forge.outputs.sarif-file != '' && github.event_name != 'merge_group' }}
        continue-on-error: true # a private repository needs Code Security
        with:
          sarif_file: \${{ steps.forge.outputs.sarif-file }}
`;
}

// src/setup/plan.ts
function planSetup(request) {
  const { root, adapters } = request;
  const draft = draftOver(workingTree(root));
  const remarks2 = putConfig(draft, request);
  const overlays = adapters.length > 0 ? planOverlays(draft, request, remarks2) : void 0;
  for (const { path: path4, after } of overlays?.changes ?? []) draft.put(path4, asDraftText(after));
  for (const command of adapters.flatMap((adapter) => SCAN_COMMANDS[adapter] ?? [])) {
    if (!draft.read(command.path)) draft.put(command.path, command.text);
  }
  remarks2.push(...putWorkflow(draft, request));
  return {
    adapters,
    changes: draft.changes(),
    notes: overlays?.changes.length ? overlays.notes : [],
    lint: overlays?.lint ?? lintTree(draft),
    remarks: remarks2,
    workflow: findWorkflow(draft),
    lacksHook: adapters.some((adapter) => installedGateHooks(draft, adapter).length === 0)
  };
}
function planOverlays(draft, { adapters, mode, hook }, remarks2) {
  const plan = planWrite(draft, { adapters, mode, hook });
  if (mode !== void 0 || lostWords(plan) === 0) return plan;
  const lostFor = (adapter, keepMode2) => lostWords(planWrite(draft, { adapters: [adapter], hook, keepMode: keepMode2 }));
  const keepMode = adapters.filter((adapter) => lostFor(adapter, []) > lostFor(adapter, [adapter]));
  if (keepMode.length === 0) return plan;
  remarks2.push(`Your own permission mode for ${keepMode.join(", ")} stays. To replace it, pass --mode.`);
  return planWrite(draft, { adapters, hook, keepMode });
}
function lostWords({ changes }) {
  const wordsOf = (text2 = "") => new Set(text2.match(/[\w-]+/g));
  return changes.filter(({ path: path4 }) => !path4.startsWith(".forge/")).flatMap(({ before, after }) => {
    const kept = wordsOf(after);
    return [...wordsOf(before)].filter((word) => !kept.has(word));
  }).length;
}
var asDraftText = (text2) => text2?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
function putConfig(draft, { adapters, mode = "guarded", hook = false }) {
  const own = draft.text(CONFIG_PATH);
  const isUnlinked = own !== void 0 && !own.includes("yaml-language-server") && !draft.read(SCHEMA_PATH);
  if (own === void 0) draft.put(CONFIG_PATH, starterConfig(adapters, mode, hook || mode === "bypass"));
  putSchema(draft);
  return isUnlinked ? [`For completion in your editor, start ${CONFIG_PATH} with: ${SCHEMA_LINE}`] : [];
}
function putWorkflow(draft, { root, inGit, uses }) {
  if (!inGit) return ["This is not a git repository, so it gets no workflow. Run this again after git init."];
  const existing = findWorkflow(draft);
  if (existing) {
    const lacksReference = uses !== void 0 && !draft.text(existing)?.includes(uses);
    return lacksReference ? [`${existing} stays as it is, so change its "uses:" to ${uses} by hand.`] : [];
  }
  if (draft.read(WORKFLOW_PATH)) {
    return [
      `${WORKFLOW_PATH} stays as it is, but does not seem to run the Action. Rename it to get a workflow that does.`
    ];
  }
  const branch = defaultBranch({ root })?.name ?? currentBranch({ root });
  draft.put(WORKFLOW_PATH, gateWorkflow({ uses, defaultBranch: branch }));
  return [];
}

// src/cli/output.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function print(text2) {
  process.stdout.write(`${text2}
`);
}

// src/cli/overlay/plan-text.ts
var isGateFile = (path4) => path4.startsWith(`${GATE_FOLDER}/`);
function noteLines({ notes }, ignored) {
  const unshared = new Set(ignored.map((path4) => isGateFile(path4) ? `${GATE_FOLDER}/` : path4));
  return [
    ...notes.map(({ adapter, text: text2 }) => `note[${adapter}]: ${plain(text2)}`),
    ...[...unshared].map(
      (path4) => `note: git ignores ${plain(path4)}, so teammates will not get it; add it with git add --force.`
    )
  ];
}

// src/cli/secscan/actions.lazy.ts
var chunk6;
var scanEverything = (...args) => (chunk6 ??= require("./cli-secscan-actions.cjs")).scanEverything(...args);

// src/cli/terminal.lazy.ts
var chunk7;
var hasTerminal = (...args) => (chunk7 ??= require("./cli-terminal.cjs")).hasTerminal(...args);
var withTerminal = (...args) => (chunk7 ??= require("./cli-terminal.cjs")).withTerminal(...args);

// src/report/groups.ts
var MAX_LISTED = { secret: 1e3, "prompt-injection": 1e3, pii: 10 };
function groupFindings(findings) {
  const keyOf = ({ path: path4, rule, status }) => `${status}\0${rule}\0${path4}`;
  const groups = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const group = groups.get(keyOf(finding));
    if (group) group.count++;
    else groups.set(keyOf(finding), { first: finding, count: 1 });
  }
  return findings.flatMap((finding) => {
    const group = groups.get(keyOf(finding));
    if (group.count <= MAX_LISTED[finding.kind]) return { first: finding, count: 1 };
    return group.first === finding ? group : [];
  });
}

// src/secscan/result.ts
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/report/wording.ts
var counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

// src/report/lint-text.ts
function problemLine({ adapter, severity, rule, category, path: path4, line, message }) {
  return plain(
    `overlay[${adapter}] ${severity} ${path4}:${line} ${rule}${category ? ` (${category})` : ""}: ${message}`
  );
}

// src/report/text.ts
function remarks({ first: { entry, commit, status, waiver }, count }) {
  return [
    entry && `in ${entry}`,
    commit && `commit ${commit.slice(0, 12)}`,
    count > 1 && `and ${count - 1} more in this file`,
    status === "existing" && "already in the base",
    status === "pending" && "waiver pending",
    waiver?.expired && `waiver expired ${waiver.expires}`
  ].filter((remark) => typeof remark === "string");
}
function findingLine(change, group) {
  const { severity, kind, path: path4, line, fingerprint, snippet } = group.first;
  const notes = remarks(group);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  return plain(`secscan[${change}] ${severity} ${kind} ${path4}:${line} fp=${fingerprint} ${snippet}${suffix}`);
}

// src/cli/setup/own-command.ts
var ownCommand = () => process.env.npm_command === "exec" ? NPX_COMMAND : "forge";

// src/cli/setup/init-text.ts
var SHOWN_FINDINGS = 10;
var HOOK_OFFER = `The hook is worth having in guarded mode too. A committed file cannot know which mode a
teammate starts in, and the hook refuses catastrophic commands, such as git reset --hard,
that guarded mode would only ask about. It adds ${GATE_FOLDER}/ to the repository, and needs Node.`;
function purposeOf({ path: path4, before }) {
  if (path4 === SCHEMA_PATH) return "the config's schema, for editors";
  if (before !== void 0) return "merged with your settings";
  if (path4 === CONFIG_PATH) return "the config";
  if (path4 === WORKFLOW_PATH) return "gates each pull request";
  if (path4.includes("/forge.secscan.")) return "the /forge.secscan command";
  return /hooks|plugins/.test(path4) ? "calls the hook" : "permission overlay";
}
function planLines({ changes }) {
  const verbOf = ({ before }) => before === void 0 ? "create" : "update";
  const own = changes.filter(({ path: path4 }) => !path4.startsWith(`${GATE_FOLDER}/`));
  const rows = own.map((change) => [verbOf(change), plain(change.path), purposeOf(change)]);
  if (own.length < changes.length) rows.push(["copy", `${GATE_FOLDER}/`, `the hook, version ${VERSION}`]);
  const width = Math.max(...rows.map(([, path4]) => path4.length));
  return rows.map(([verb, path4, purpose]) => `  ${verb.padEnd(6)} ${path4.padEnd(width)}  ${colours.dim(purpose)}`);
}
function lintLeftovers({ lint }) {
  const errors = lint.problems.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return [];
  const heading = `Lint still fails on settings of yours. See: ${ownCommand()} overlay lint`;
  return [colours.yellow(heading), ...errors.slice(0, SHOWN_FINDINGS).map(problemLine)];
}
function scanLines({ change, scanned, findings }, { workflow }) {
  const blocking = findings.filter(isBlocking);
  const files = counted(scanned.files, "file");
  if (blocking.length === 0) return [colours.green(`Scanned ${files}: nothing blocks.`)];
  const groups = groupFindings(blocking);
  const more = groups.length - SHOWN_FINDINGS;
  return [
    colours.yellow(`Scanned ${files}: ${counted(blocking.length, "finding")} would block a change to the same file.`),
    ...groups.slice(0, SHOWN_FINDINGS).map((group) => findingLine(change, group)),
    ...more > 0 ? [`\u2026 and ${more} more. List them with: ${ownCommand()} secscan --all`] : [],
    "",
    "To proceed:",
    "  - Revoke each real key, then take it out of its file. Remove any other real finding.",
    `  - Waive what is harmless, one by one: ${ownCommand()} secscan waive --interactive`,
    workflow ? `  - Or start with "scope: new" in ${plain(workflow)}, so that only new findings block.` : '  - Or start with --only-new ("scope: new" in the Action), so that only new findings block.'
  ];
}
function nextSteps({ inGit }, { workflow, changes }) {
  const isNewWorkflow = changes.some(({ path: path4 }) => path4 === workflow);
  const steps = [
    `Check that it works: ${ownCommand()} doctor`,
    inGit && changes.length > 0 && "Review and commit these files.",
    isNewWorkflow && `Make "guardrails" a required check in the branch's protection rules on GitHub.`
  ];
  return ["Next:", ...steps.filter(Boolean).map((step) => `  - ${step}`)];
}

// src/cli/setup/init.lazy.ts
function paragraph(...lines) {
  if (lines.length > 0) print(`
${lines.join("\n")}`);
}
async function init(options) {
  const request = requestOf(options);
  const proposal = planSetup(request);
  print(`Agents: ${request.adapters.join(", ") || "none found"}`);
  if (request.root !== process.cwd()) print("Paths are from the repository's root, above this folder.");
  const asks = hasTerminal() && !options.yes && proposal.changes.length > 0;
  const plan = asks ? await withTerminal((terminal) => agree(terminal, request, proposal)) : announced(proposal);
  if (!plan) return paragraph("Nothing was written.");
  if (!asks && !options.yes && plan.changes.length > 0) {
    return paragraph("Nothing was written, since there is no terminal to ask at. Pass --yes to write it.");
  }
  applyChanges(request.root, plan.changes);
  const written = plan.changes.map(({ path: path4 }) => path4);
  if (written.length > 0) paragraph("Written.", ...noteLines(plan, ignoredByGit(request.root, written)));
  paragraph(...lintLeftovers(plan));
  paragraph(...scanLines(await scanEverything(), plan));
  paragraph(...nextSteps(request, plan));
}
function requestOf({ adapter, mode, hook, uses }) {
  const repository = findRepositoryRoot(process.cwd());
  const root = repository ?? process.cwd();
  if (!repository && root === (0, import_node_os.homedir)()) {
    throw new ForgeError("this is your home folder, whose agent settings apply everywhere; run init in a project");
  }
  const adapters = adapter ? ADAPTERS.filter((name) => adapter.includes(name)) : detectAgents(root);
  return { root, inGit: repository !== void 0, adapters, mode, hook, uses };
}
function show(plan) {
  paragraph(...plan.changes.length > 0 ? ["Plan:", ...planLines(plan)] : ["Already set up: nothing to change."]);
  paragraph(...plan.remarks.map(plain));
}
function announced(plan) {
  show(plan);
  if (plan.adapters.length === 0) {
    paragraph(
      `No agent gets an overlay or the hook until you name it: ${ownCommand()} init --adapter NAME`,
      `The names are ${ADAPTERS.join(", ")}.`
    );
  }
  if (plan.lacksHook) paragraph(HOOK_OFFER, `Install it with: ${ownCommand()} init --hook`);
  return plan;
}
async function agree(terminal, given, proposal) {
  const adapters = given.adapters.length > 0 ? given.adapters : await askForAgents(terminal);
  if (!adapters) return void 0;
  let plan = adapters === given.adapters ? proposal : planSetup({ ...given, adapters });
  if (plan.lacksHook) {
    paragraph(HOOK_OFFER);
    const answer = await terminal.choose("Install the hook?", ["yes", "no"], "yes");
    if (!answer) return void 0;
    if (answer === "yes") plan = planSetup({ ...given, adapters, hook: true });
  }
  show(plan);
  print("");
  return await terminal.choose("Write these files?", ["yes", "no"], "no") === "yes" ? plan : void 0;
}
async function askForAgents(terminal) {
  paragraph(`Name any of: ${ADAPTERS.join(", ")}.`);
  const answer = await terminal.ask("Which agents work here? (Enter for none)");
  if (answer === void 0) return void 0;
  const names = answer.toLowerCase().match(/[^\s,]+/g) ?? [];
  const adapters = ADAPTERS.filter((adapter) => names.includes(adapter));
  return adapters.length === new Set(names).size ? adapters : askForAgents(terminal);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  init
});
