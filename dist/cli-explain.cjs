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
var import_node_path3 = __toESM(require("node:path"), 1);

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", exclude: [], disable: [], rules: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/errors.ts
function codeOf(error) {
  return error?.code;
}

// src/product.ts
var VERSION = "1.0.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";

// src/hook/config.lazy.ts
var chunk;
var readHookConfig = (...args) => (chunk ??= require("./gate/hook-config.cjs")).readHookConfig(...args);

// src/hook/config-cache.ts
var import_node_fs = require("node:fs");
var import_node_path2 = __toESM(require("node:path"), 1);

// src/hook/user-cache.ts
var import_node_path = __toESM(require("node:path"), 1);
function userCacheFolder(root) {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || HOME && import_node_path.default.join(HOME, ".cache");
  if (!folder || !import_node_path.default.isAbsolute(folder) || (folder + import_node_path.default.sep).startsWith(root + import_node_path.default.sep)) return void 0;
  return import_node_path.default.join(folder, "forge-guardrails");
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
  return folder && import_node_path2.default.join(folder, `config-${VERSION}-${ENTRY_FORMAT}-${digestOf(bytes)}`);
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
  for (let root = cwd; ; root = import_node_path3.default.dirname(root)) {
    const file = import_node_path3.default.join(root, CONFIG_PATH);
    if ((0, import_node_fs2.existsSync)(file)) return { root, ...readConfigFile(file, root) };
    if (root === import_node_path3.default.dirname(root)) return { config: DEFAULT_CONFIG, warnings: [] };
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
function policySettingsOf({ config, root }, cwd, preset = config.gate.preset) {
  const gate = { ...config.gate, preset, denyList: config.deny_list, root };
  return { root: root ?? cwd, rules: config.secscan.rules, disable: config.secscan.disable, gate };
}

// src/hosts/payload.ts
function shellQuoted(word) {
  const text = String(word);
  return /^[\w./:=@+,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// src/policy/library.lazy.ts
var chunk2;
var policyOf = (...args) => (chunk2 ??= require("./policy-library.cjs")).policyOf(...args);

// src/shell/judge.lazy.ts
var chunk3;
var judgeCommand = (...args) => (chunk3 ??= require("./gate/shell-judge.cjs")).judgeCommand(...args);

// src/cli/output.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var EXIT = { passed: 0, blocked: 1, failed: 2 };
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function print(text) {
  process.stdout.write(`${text}
`);
}
function printHint(text) {
  process.stderr.write(`${text}
`);
}

// src/cli/explain.lazy.ts
function explain(words, chosen) {
  const line = words.length === 1 ? words[0] : words.map(shellQuoted).join(" ");
  const cwd = process.cwd();
  const project = findProject(cwd);
  const { config, root, warnings } = project;
  for (const warning of warnings) printHint(`forge: ${warning}`);
  const settings = { ...config.gate, preset: chosen ?? config.gate.preset, denyList: config.deny_list, cwd, root };
  const reason = judgeCommand(line, settings).reason ?? policyObjection(project, line, cwd, settings.preset);
  print(reason ?? `allowed: no rule of the ${settings.preset} preset objects`);
  if (reason) process.exitCode = EXIT.blocked;
  else if (judgeCommand(line, { ...settings, allow: [] }).reason)
    printHint("Only gate.allow in the config lets it pass.");
  else if (judgeCommand(line, { ...settings, preset: "strict" }).reason) printHint("The strict preset would block it.");
}
function policyObjection(project, command, cwd, preset) {
  if (!project.config.policy) return void 0;
  const policy = policyOf({ ...project.config.policy, audit: void 0 }, policySettingsOf(project, cwd, preset), cwd);
  const { decision, reason } = policy.checkToolCall("shell", JSON.stringify({ command }));
  if (decision !== "allow") return `The policy decides ${decision}: ${reason}`;
  if (reason) printHint(`The policy only warns: ${reason}`);
  return void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  explain
});
