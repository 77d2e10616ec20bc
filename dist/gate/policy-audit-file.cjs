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

// src/policy/audit-file.lazy.ts
var audit_file_lazy_exports = {};
__export(audit_file_lazy_exports, {
  appendToLog: () => appendToLog
});
module.exports = __toCommonJS(audit_file_lazy_exports);
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path2 = __toESM(require("node:path"), 1);

// src/folders.ts
var import_node_fs = require("node:fs");
var import_node_path = __toESM(require("node:path"), 1);
function makeFolder(folder, mode) {
  if ((0, import_node_fs.existsSync)(folder)) return;
  const parent = import_node_path.default.dirname(folder);
  if (parent !== folder) makeFolder(parent, mode);
  try {
    (0, import_node_fs.mkdirSync)(folder, { mode });
  } catch (error) {
    if (!(0, import_node_fs.existsSync)(folder)) throw error;
  }
}

// src/policy/git-ignore.lazy.ts
var chunk;
var ignoreInGit = (...args) => (chunk ??= require("./policy-git-ignore.cjs")).ignoreInGit(...args);

// src/policy/audit-file.lazy.ts
var APPEND = import_node_fs2.constants.O_WRONLY | import_node_fs2.constants.O_APPEND | import_node_fs2.constants.O_CREAT | (import_node_fs2.constants.O_NONBLOCK ?? 0);
function appendToLog(root, name, line) {
  const file = import_node_path2.default.resolve(root, name.replace(/^~(?=[\\/])/, import_node_os.homedir));
  makeFolder(import_node_path2.default.dirname(file));
  const log = (0, import_node_fs2.openSync)(file, APPEND, 384);
  try {
    const stats = (0, import_node_fs2.fstatSync)(log);
    (0, import_node_fs2.writeSync)(log, `${line}
`);
    if (stats.isFile() && stats.size === 0) ignoreInGit(file);
  } finally {
    (0, import_node_fs2.closeSync)(log);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  appendToLog
});
