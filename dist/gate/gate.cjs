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

// src/errors.ts
var brokenInstall = (error) => `a part of this program did not load (${causeOf(error)}); install it again`;
var causeOf = (error) => codeOf(error) ?? error?.name ?? "error";
function codeOf(error) {
  return error?.code;
}

// src/hook/compile-cache.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = __toESM(require("node:path"), 1);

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

// src/sources/root.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = __toESM(require("node:path"), 1);
function findRepositoryRoot(folder) {
  for (let current = import_node_path2.default.resolve(folder); ; current = import_node_path2.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path2.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path2.default.join(folder, ".git");
  return (0, import_node_fs2.existsSync)(marker) && ((0, import_node_fs2.statSync)(marker).isFile() || (0, import_node_fs2.existsSync)(import_node_path2.default.join(marker, "HEAD")));
}

// src/hook/user-cache.ts
var import_node_path3 = __toESM(require("node:path"), 1);
function userCacheFolder(root) {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || HOME && import_node_path3.default.join(HOME, ".cache");
  if (!folder || !import_node_path3.default.isAbsolute(folder) || (folder + import_node_path3.default.sep).startsWith(root + import_node_path3.default.sep)) return void 0;
  return import_node_path3.default.join(folder, "forge-guardrails");
}

// src/hook/compile-cache.ts
var LARGE_CHUNK = /(?:^|[\\/])(?:shell-judge|detect-[\w-]+|cli-program|cli-secscan-actions|config-parse|yaml|re2js)\.cjs$/;
function enableCompileCache() {
  require.extensions[".cjs"] = (module2, file) => {
    const folder = LARGE_CHUNK.test(file) ? userCacheFolder(findRepositoryRoot(".") ?? process.cwd()) : void 0;
    return folder ? loadWithBytecode(module2, file, import_node_path4.default.join(folder, "bytecode")) : require.extensions[".js"]?.(module2, file);
  };
}
function loadWithBytecode(module2, file, folder) {
  const { Script } = require("node:vm");
  const source = (0, import_node_fs3.readFileSync)(file);
  const entry = import_node_path4.default.join(folder, `${process.version}-${process.arch}-${source.length}-${import_node_path4.default.basename(file)}.bin`);
  const cachedData = readBytecode(entry, source);
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}
})`, {
    filename: file,
    cachedData
  });
  if (!cachedData || script.cachedDataRejected) process.once("exit", () => keep(entry, source, script));
  script.runInThisContext()(module2.exports, module2.require.bind(module2), module2, file, import_node_path4.default.dirname(file));
}
function readBytecode(entry, source) {
  try {
    const bytes = (0, import_node_fs3.readFileSync)(entry);
    const middle = source.length + bytes.length >> 1;
    const bytecode = bytes.subarray(source.length, middle);
    const isSound = source.equals(bytes.subarray(0, source.length)) && bytecode.equals(bytes.subarray(middle));
    return isSound ? bytecode : void 0;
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
var runGate = (...args) => (chunk ??= require("./hook-run.cjs")).runGate(...args);

// src/hook/bin.ts
enableCompileCache();
try {
  runGate(process.argv.slice(2));
} catch (error) {
  console.error(`forge guardrails-gate: nothing was checked: ${brokenInstall(error)}`);
}
