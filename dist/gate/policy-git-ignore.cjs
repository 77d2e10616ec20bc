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

// src/policy/git-ignore.lazy.ts
var git_ignore_lazy_exports = {};
__export(git_ignore_lazy_exports, {
  ignoreInGit: () => ignoreInGit
});
module.exports = __toCommonJS(git_ignore_lazy_exports);
var import_node_child_process = require("node:child_process");
var import_node_fs3 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };

// src/sources/git-program.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};

// src/sources/git-program.ts
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path.default.delimiter).map((folder) => import_node_path.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path.default.isAbsolute(file) && isProgram(file));
  if (!found) throw new ForgeError("git was not found on the PATH; install it");
  return found;
}
function isProgram(file) {
  try {
    if (!(0, import_node_fs.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs.accessSync)(file, import_node_fs.constants.X_OK);
    return true;
  } catch {
    return false;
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
var NOT_IGNORED = 1;
function ignoreInGit(file) {
  const root = findRepositoryRoot(import_node_path3.default.dirname(file));
  if (root === void 0) return;
  const git = (...args) => (0, import_node_child_process.spawnSync)(gitProgram(), ["-c", "core.fsmonitor=", ...args], { cwd: root, encoding: "utf8", timeout: 5e3 });
  const relative = import_node_path3.default.relative(root, file).replaceAll(import_node_path3.default.sep, "/");
  if (git("check-ignore", "--quiet", "--no-index", "--", `./${relative}`).status !== NOT_IGNORED) return;
  const exclude = import_node_path3.default.resolve(root, git("rev-parse", "--git-path", "info/exclude").stdout.trim());
  (0, import_node_fs3.mkdirSync)(import_node_path3.default.dirname(exclude), { recursive: true });
  (0, import_node_fs3.appendFileSync)(exclude, `
/${relative.replaceAll(/[\\*?[ ]/g, "\\$&").replaceAll(/[\r\n]/g, "?")}
`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  ignoreInGit
});
