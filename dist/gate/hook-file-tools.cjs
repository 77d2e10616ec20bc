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

// src/hook/file-tools.lazy.ts
var file_tools_lazy_exports = {};
__export(file_tools_lazy_exports, {
  judgeFileTool: () => judgeFileTool
});
module.exports = __toCommonJS(file_tools_lazy_exports);
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path2 = __toESM(require("node:path"), 1);
var import_node_url = require("node:url");

// src/json.ts
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/hosts/payload.ts
var PATH_KEYS = /^(?:(?:file|absolute|notebook)_?)?paths?$|^files?$|^include_?pattern$/i;
var PATCH_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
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
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";
var GATE_FOLDER = ".forge/gate";

// src/shell/deny-list.lazy.ts
var chunk;
var loadDenyList = (...args) => (chunk ??= require("./shell-deny-list.cjs")).loadDenyList(...args);

// src/shell/reason.lazy.ts
var chunk2;
var reasonFor = (...args) => (chunk2 ??= require("./shell-reason.cjs")).reasonFor(...args);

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

// src/hook/file-tools.lazy.ts
function judgeFileTool(event, denyList, configRoot) {
  const home = (0, import_node_os.homedir)();
  const root = configRoot ?? findRepositoryRoot(event.cwd) ?? event.cwd;
  const categoryOf = loadDenyList(denyList, { root, home });
  const realCategoryOf = loadDenyList(denyList, { root: realPath(root), home: realPath(home) });
  for (const named of filesOf(event)) {
    const file = named.startsWith("file://") ? (0, import_node_url.fileURLToPath)(named) : import_node_path2.default.resolve(
      event.cwd,
      named.replace(/^~(?=[\\/]|$)/, () => home)
    );
    const category = categoryOf(file) ?? realCategoryOf(realPath(file));
    if (category)
      return deny(
        "deny-list",
        `uses a file on the deny-list (${category})`,
        named,
        "Ask a person for what you need from it."
      );
    if (event.toolClass === "edit" && isGuardrail(file))
      return deny(
        "guardrail-edit",
        "edits a waiver file, the config or the gate",
        named,
        "Ask a person to make this change."
      );
  }
  return { decision: "allow" };
}
var deny = (...parts) => ({
  decision: "deny",
  reason: reasonFor(...parts)
});
function isGuardrail(file) {
  const name = file.replaceAll(import_node_path2.default.sep, "/").toLowerCase();
  const isWaiverFile = name.includes(`/${CHANGES_FOLDER}/`) && name.endsWith(`/${WAIVER_FILE_NAME}`);
  return isWaiverFile || name.endsWith(`/${CONFIG_PATH}`) || name.includes(`/${GATE_FOLDER}/`);
}
function realPath(file) {
  try {
    return (0, import_node_fs2.realpathSync)(file);
  } catch {
    return file;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  judgeFileTool
});
