#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

// src/base/errors.ts
var brokenInstall = (error) => `a part of this program did not load (${causeOf(error)}); install it again`;
var causeOf = (error) => codeOf(error) ?? error?.name ?? "error";
function codeOf(error) {
  return error?.code;
}

// src/hook/compile-cache.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };
var import_node_vm = require("node:vm");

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

// src/hook/user-cache.ts
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
function userCacheFolder(root) {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || HOME && import_node_path3.default.join(HOME, ".cache");
  if (!folder || !import_node_path3.default.isAbsolute(folder) || (folder + import_node_path3.default.sep).startsWith(root + import_node_path3.default.sep)) return void 0;
  return import_node_path3.default.join(folder, "forge-guardrails");
}

// src/hook/compile-cache.ts
var LARGE_CHUNK_BYTES = 2e4;
var [OPENING, CLOSING] = ["(function (exports, require, module, __filename, __dirname) {", "\n})"];
var piece = Buffer.allocUnsafe(1 << 16);
function enableCompileCache() {
  const requireBuiltIn = module.require.bind(module);
  const builtIns = {};
  const cacheFolder = userCacheFolder(findRepositoryRoot(".") ?? process.cwd());
  const loaded = /* @__PURE__ */ new Map();
  const requireIn = (folder) => (name) => {
    if (!name.startsWith(".")) {
      builtIns[name] ??= requireBuiltIn(name);
      return builtIns[name];
    }
    const file = import_node_path4.default.resolve(folder, name);
    let chunk3 = loaded.get(file);
    if (!chunk3) {
      const run = compile(file, cacheFolder).runInThisContext();
      chunk3 = { exports: {} };
      loaded.set(file, chunk3);
      run(chunk3.exports, requireIn(import_node_path4.default.dirname(file)), chunk3, file, import_node_path4.default.dirname(file));
    }
    return chunk3.exports;
  };
  module.require = requireIn(__dirname);
}
function compile(file, cacheFolder) {
  const source = withFile(file, readAsFunction);
  const name = `${process.version}-${process.arch}-${source.length}-${import_node_path4.default.basename(file)}.bin`;
  const entry = cacheFolder && source.length >= LARGE_CHUNK_BYTES && import_node_path4.default.resolve(cacheFolder, "bytecode", name);
  const cachedData = entry ? readBytecode(entry, source) : void 0;
  const script = new import_node_vm.Script(source.toString(), { filename: file, cachedData });
  if (entry && (!cachedData || script.cachedDataRejected))
    process.setMaxListeners(process.getMaxListeners() + 1).once("exit", () => keep(entry, source, script));
  return script;
}
function withFile(file, read) {
  const descriptor = (0, import_node_fs3.openSync)(file, "r");
  try {
    return read(descriptor, (0, import_node_fs3.fstatSync)(descriptor).size);
  } finally {
    (0, import_node_fs3.closeSync)(descriptor);
  }
}
function readAsFunction(descriptor, size) {
  const source = Buffer.allocUnsafe(OPENING.length + size + CLOSING.length);
  let end = source.write(OPENING);
  for (let read = -1; read !== 0; end += read)
    read = (0, import_node_fs3.readSync)(descriptor, source, end, OPENING.length + size - end, null);
  return source.subarray(0, end + source.write(CLOSING, end));
}
function holdsAt(descriptor, position, expected) {
  for (let at = 0; at < expected.length; at += piece.length) {
    const part = expected.subarray(at, at + piece.length);
    if (!part.equals(piece.subarray(0, (0, import_node_fs3.readSync)(descriptor, piece, 0, part.length, position + at)))) return false;
  }
  return true;
}
function readBytecode(entry, source) {
  try {
    return withFile(entry, (descriptor, size) => {
      const bytecode = Buffer.allocUnsafe(size - source.length >> 1);
      const middle = source.length + (0, import_node_fs3.readSync)(descriptor, bytecode, 0, bytecode.length, source.length);
      return holdsAt(descriptor, 0, source) && holdsAt(descriptor, middle, bytecode) ? bytecode : void 0;
    });
  } catch {
    return void 0;
  }
}
function keep(entry, source, script) {
  try {
    makeFolder(import_node_path4.default.dirname(entry), 448);
    const bytecode = script.createCachedData();
    const draft = `${entry}.${process.pid}`;
    (0, import_node_fs3.writeFileSync)(draft, Buffer.concat([source, bytecode, bytecode]), { mode: 384 });
    (0, import_node_fs3.renameSync)(draft, entry);
  } catch {
  }
}

// src/hook/run.lazy.ts
var chunk;
var runGate = (...args2) => (chunk ??= require("./gate/hook-run.cjs")).runGate(...args2);

// src/cli/program.lazy.ts
var chunk2;
var runCli = (...args2) => (chunk2 ??= require("./cli-program.cjs")).runCli(...args2);

// src/cli/bin.ts
var args = process.argv.slice(2);
var isGate = args[0] === "guardrails-gate" && !args.includes("--help") && !args.includes("-h");
try {
  enableCompileCache();
  if (isGate) runGate(args.slice(1));
  else void runCli(args);
} catch (error) {
  console.error(`forge: ${brokenInstall(error)}`);
  process.exitCode = isGate ? 0 : 2;
}
