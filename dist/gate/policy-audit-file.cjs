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
var import_node_fs3 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/folders.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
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

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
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

// src/sources/root.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path2.default.resolve(folder); ; current = import_node_path2.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path2.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path2.default.join(folder, ".git");
  return (0, import_node_fs2.existsSync)(`${marker}/HEAD`) || (0, import_node_fs2.existsSync)(marker) && (0, import_node_fs2.statSync)(marker).isFile();
}

// src/policy/git-ignore.lazy.ts
var chunk;
var ignoreInGit = (...args) => (chunk ??= require("./policy-git-ignore.cjs")).ignoreInGit(...args);

// src/policy/audit-file.lazy.ts
var APPEND = import_node_fs3.constants.O_WRONLY | import_node_fs3.constants.O_APPEND | import_node_fs3.constants.O_CREAT | (import_node_fs3.constants.O_NONBLOCK ?? 0);
function lastingFolder(folder) {
  const top = findRepositoryRoot(folder);
  const textOf = (file) => unlessAbsent(file, () => (0, import_node_fs3.readFileSync)(file, "utf8").trim());
  const link = top && textOf(import_node_path3.default.join(top, ".git"));
  if (!top || !link) return folder;
  const own = import_node_path3.default.resolve(top, link.replace(/^gitdir: */, ""));
  const common = textOf(import_node_path3.default.join(own, "commondir"));
  if (common === void 0) return folder;
  const shared = import_node_path3.default.resolve(own, common);
  const main = import_node_path3.default.basename(shared) === ".git" ? import_node_path3.default.dirname(shared) : shared;
  return import_node_path3.default.join(main, import_node_path3.default.relative(top, folder));
}
function appendToLog(root, name, line) {
  const file = import_node_path3.default.resolve(lastingFolder(root), name.replace(/^~(?=[\\/])/, import_node_os.homedir));
  makeFolder(import_node_path3.default.dirname(file));
  const log = (0, import_node_fs3.openSync)(file, APPEND, 384);
  try {
    const stats = (0, import_node_fs3.fstatSync)(log);
    (0, import_node_fs3.writeSync)(log, `${line}
`);
    if (stats.isFile() && stats.size === 0) ignoreInGit(file);
  } finally {
    (0, import_node_fs3.closeSync)(log);
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  appendToLog
});
