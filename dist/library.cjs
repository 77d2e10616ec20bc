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

// src/index.ts
var index_exports = {};
__export(index_exports, {
  applyOutputPolicy: () => applyOutputPolicy2,
  checkCommand: () => checkCommand,
  createPolicy: () => createPolicy2,
  lintOverlays: () => lintOverlays2,
  reviewPowers: () => reviewPowers2,
  scanRepository: () => scanRepository2,
  scanText: () => scanText2
});
module.exports = __toCommonJS(index_exports);

// src/overlay/lint.lazy.ts
var chunk;
var lintOverlays = (...args) => (chunk ??= require("./overlay-lint.cjs")).lintOverlays(...args);

// src/policy/library.lazy.ts
var chunk2;
var applyOutputPolicy = (...args) => (chunk2 ??= require("./policy-library.cjs")).applyOutputPolicy(...args);
var createPolicy = (...args) => (chunk2 ??= require("./policy-library.cjs")).createPolicy(...args);

// src/powers/library.lazy.ts
var chunk3;
var reviewPowers = (...args) => (chunk3 ??= require("./powers-library.cjs")).reviewPowers(...args);

// src/secscan/library.lazy.ts
var chunk4;
var scanRepository = (...args) => (chunk4 ??= require("./secscan-library.cjs")).scanRepository(...args);

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};

// src/config/parse.lazy.ts
var chunk5;
var parseRules = (...args) => (chunk5 ??= require("./gate/config-parse.cjs")).parseRules(...args);

// src/detect/scan.lazy.ts
var chunk6;
var scanText = (...args) => (chunk6 ??= require("./gate/detect-scan.cjs")).scanText(...args);

// src/secscan/scan-text.ts
function createTextScanner() {
  let last = { key: "[]", rules: [] };
  return (text, { path: path2 = "", rules = [] } = {}) => {
    if (typeof text !== "string") throw new ForgeError("the text must be a string");
    if (typeof path2 !== "string") throw new ForgeError("path must be a string");
    if (!Array.isArray(rules)) throw new ForgeError("rules must be a list");
    const own = rules.filter((rule) => typeof rule !== "string");
    const key = JSON.stringify(own);
    if (key !== last.key) last = { key, rules: parseRules({ rules: own }).rules };
    return scanText(text, { path: path2, rules: [...rules.filter((rule) => typeof rule === "string"), ...last.rules] });
  };
}

// src/policy/check-command.ts
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };

// src/base/choices.ts
var PRESETS = ["default", "strict"];

// src/base/shells.ts
var SHELLS = ["bash", "powershell", "cmd"];

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", min_confidence: "high", exclude: [], allow: [], disable: [], rules: [] },
  waivers: { require_reason: false, confirmers: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/shell/judge.lazy.ts
var chunk7;
var judgeCommand = (...args) => (chunk7 ??= require("./gate/shell-judge.cjs")).judgeCommand(...args);

// src/policy/check-command.ts
function checkCommand(command, options = {}) {
  const { preset = "default", allow = [], wrappers = [], cwd = ".", home, shell } = options;
  if (typeof command !== "string") throw new ForgeError("the command must be a string");
  if (!PRESETS.includes(preset)) throw new ForgeError(`preset must be one of: ${PRESETS.join(", ")}`);
  if (shell !== void 0 && !SHELLS.includes(shell))
    throw new ForgeError(`shell must be one of: ${SHELLS.join(", ")}`);
  const start = import_node_path.default.win32.isAbsolute(cwd) ? cwd : import_node_path.default.resolve(cwd);
  const gate = { preset, allow, wrappers, denyList: DEFAULT_CONFIG.deny_list, environment: process.env };
  return judgeCommand(command, { ...gate, cwd: start, home, shell });
}

// src/index.ts
var scanText2 = createTextScanner();
var lintOverlays2 = lintOverlays;
var createPolicy2 = createPolicy;
var applyOutputPolicy2 = applyOutputPolicy;
var scanRepository2 = scanRepository;
var reviewPowers2 = reviewPowers;
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  applyOutputPolicy,
  checkCommand,
  createPolicy,
  lintOverlays,
  reviewPowers,
  scanRepository,
  scanText
});
