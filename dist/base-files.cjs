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

// src/base/files.lazy.ts
var files_lazy_exports = {};
__export(files_lazy_exports, {
  writeFiles: () => writeFiles
});
module.exports = __toCommonJS(files_lazy_exports);
var fs = { __proto__: require("node:fs"), default: require("node:fs") };
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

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

// src/base/files.lazy.ts
var CAUSES = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would pass the limit on a file's size",
  EROFS: "the file system is read-only"
};
var refusal = ({ path: file }, cause) => new ForgeError(`cannot write ${file} (${cause}), so nothing was changed`);
function writeFiles(root, writes) {
  const undo = [];
  const leftovers = [];
  function attempt(write, act) {
    try {
      return act();
    } catch (error) {
      for (const takeBack of undo.toReversed()) quietly(takeBack);
      const code = codeOf(error);
      throw code ? refusal(write, CAUSES[code] ? `${code}: ${CAUSES[code]}` : code) : error;
    }
  }
  const realRoot = fs.realpathSync(root);
  const steps = eachFileOnce(writes.map((write) => attempt(write, () => plan(realRoot, write))));
  const commits = steps.map((step) => ({ step, commit: attempt(step.write, () => prepare(step, undo, leftovers)) }));
  for (const { step, commit } of commits) attempt(step.write, commit);
  for (const file of leftovers) quietly(() => fs.rmSync(file, { force: true }));
}
function quietly(act) {
  try {
    act();
  } catch {
  }
}
function plan(root, write) {
  const location = import_node_path2.default.resolve(root, write.path);
  const bytes = write.content === void 0 ? void 0 : Buffer.from(write.content);
  const target = bytes ? withoutLinks(location, write) : import_node_path2.default.join(withoutLinks(import_node_path2.default.dirname(location), write), import_node_path2.default.basename(location));
  if (!target.startsWith(import_node_path2.default.join(root, import_node_path2.default.sep))) throw refusal(write, "a link leads out of the project");
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (stats && !stats.isSymbolicLink()) {
    if (!stats.isFile()) throw refusal(write, "it is not a file");
    if (!(stats.mode & 146)) throw refusal(write, "it is read-only");
    fs.accessSync(target, fs.constants.W_OK);
  }
  return { write, target, stats, bytes };
}
function withoutLinks(location, write) {
  if (fs.existsSync(location)) return fs.realpathSync(location);
  if (fs.lstatSync(location, { throwIfNoEntry: false })) throw refusal(write, "a link leads to nothing");
  return import_node_path2.default.join(withoutLinks(import_node_path2.default.dirname(location), write), import_node_path2.default.basename(location));
}
function eachFileOnce(steps) {
  const byFile = /* @__PURE__ */ new Map();
  for (const step of steps) {
    const { stats, target, bytes, write } = step;
    const identity = bytes && stats && stats.nlink > 1 ? `${stats.dev}:${stats.ino}` : target;
    const other = byFile.get(identity) ?? step;
    if (other.bytes?.toString("latin1") !== bytes?.toString("latin1"))
      throw refusal(write, `it is the same file as ${other.write.path}, which needs other contents`);
    byFile.set(identity, other);
  }
  return [...byFile.values()];
}
function prepare(step, undo, leftovers) {
  const { target, stats, bytes, write } = step;
  const beside = (use) => `${target}.${process.pid}.${use}`;
  if (!bytes) {
    return () => {
      if (!stats) return;
      fs.renameSync(target, beside("old"));
      undo.push(() => fs.renameSync(beside("old"), target));
      leftovers.push(beside("old"));
    };
  }
  const before = stats && fs.readFileSync(target);
  makeFolders(import_node_path2.default.dirname(target), undo);
  const draft = beside("new");
  const descriptor = fs.openSync(draft, "wx", write.mode);
  undo.push(() => fs.rmSync(draft, { force: true }));
  try {
    if (stats) fs.fchmodSync(descriptor, stats.mode);
    if (stats) quietly(() => fs.fchownSync(descriptor, stats.uid, stats.gid));
    fs.writeFileSync(descriptor, bytes);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  return () => {
    undo.push(() => before ? overwrite(target, before) : fs.rmSync(target, { force: true }));
    if (!stats || stats.nlink === 1) return fs.renameSync(draft, target);
    fs.rmSync(draft);
    overwrite(target, bytes);
  };
}
function overwrite(file, bytes) {
  fs.writeFileSync(file, bytes, { flag: "r+" });
  fs.truncateSync(file, bytes.length);
}
function makeFolders(folder, undo) {
  if (fs.existsSync(folder)) return;
  makeFolders(import_node_path2.default.dirname(folder), undo);
  makeFolder(folder);
  undo.push(() => fs.rmdirSync(folder));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  writeFiles
});
