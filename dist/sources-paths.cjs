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

// src/sources/paths.lazy.ts
var paths_lazy_exports = {};
__export(paths_lazy_exports, {
  namedFiles: () => namedFiles,
  namedPathMatcher: () => namedPathMatcher
});
module.exports = __toCommonJS(paths_lazy_exports);
var import_node_fs4 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
var import_picomatch = __toESM(require("./gate/picomatch.cjs"), 1);

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/base/glob-test.lazy.ts
var chunk;
var globTest = (...args) => (chunk ??= require("./gate/base-glob-test.cjs")).globTest(...args);

// src/base/globs.ts
var withLiteralParentheses = (glob) => glob.replaceAll(/(?<![\\!?*+@])\(([^()|]*)\)/g, "[(]$1[)]");
function globMatcher(globs) {
  const expand = (glob) => {
    const trimmed = withLiteralParentheses(glob).replace(/\/+$/, "");
    const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return trimmed === "." ? ["**"] : [rooted, `${rooted}/**`];
  };
  const included = globs.filter((glob) => !glob.startsWith("!")).flatMap(expand);
  const ignore = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => expand(glob.slice(1)));
  return globs.length === 0 ? () => false : globTest(included.length > 0 ? included : ["**"], ignore);
}
var INNER_BRACES = /\{[^{}]*\}/.source;
var UP_TO_A_COMMA = new RegExp(`(?:\\{(?:[^{}]|${INNER_BRACES})*\\}|[^,])+`, "g");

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

// src/sources/folder.ts
var import_node_fs = require("node:fs");

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path4 = Buffer.from(rawPath, "latin1").toString();
  return path4.includes("\uFFFD") ? { path: path4, rawPath } : { path: path4 };
}

// src/sources/folder.ts
var entriesIn = (rawFolder) => (0, import_node_fs.readdirSync)(Buffer.from(rawFolder, "latin1"), { withFileTypes: true, encoding: "latin1" }).filter(
  ({ name }) => name !== ".git"
);
function filesBelow(folder) {
  const root = `${Buffer.from(folder).toString("latin1")}/`;
  const files = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    try {
      for (const entry of entriesIn(root + prefix)) {
        if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
        else files.push(fileAt(prefix + entry.name));
      }
    } catch (error) {
      throw unreadable(fileAt(root + prefix).path.slice(0, -1), error);
    }
  }
  return files;
}

// src/sources/globbed.lazy.ts
var chunk2;
var filesMatching = (...args) => (chunk2 ??= require("./sources-globbed.cjs")).filesMatching(...args);

// src/sources/root.ts
var import_node_fs2 = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path.default.resolve(folder); ; current = import_node_path.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path.default.join(folder, ".git");
  return (0, import_node_fs2.existsSync)(`${marker}/HEAD`) || (0, import_node_fs2.existsSync)(marker) && (0, import_node_fs2.statSync)(marker).isFile();
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs3 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path2.default.delimiter).map((folder) => import_node_path2.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path2.default.isAbsolute(file) && isProgram(file));
  if (!found) throw new ForgeError("git was not found on the PATH; install it");
  return found;
}
function isProgram(file) {
  try {
    if (!(0, import_node_fs3.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs3.accessSync)(file, import_node_fs3.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

// src/sources/git.ts
var GLOBAL_OPTIONS = ["--no-replace-objects", "--no-optional-locks", "--literal-pathspecs"];
var processOptions = ({
  root,
  env
}) => ({
  cwd: root,
  // To a pipe git would write each record of a long listing by itself.
  env: { ...process.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_FLUSH: "0", ...env },
  maxBuffer: Number.POSITIVE_INFINITY
});
function tryGit(repository, args, options = {}) {
  const { status, signal, stdout, stderr, error } = (0, import_node_child_process.spawnSync)(gitProgram(), [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  const said = stderr?.toString().trim() ?? "";
  const ok = status === 0 && !error;
  const code = signal && codeOf(error) !== "ETIMEDOUT" ? void 0 : status || codeOf(error);
  return { ok, saidNo: status === 1 && !said, stdout, stderr: ok ? said : complaint(said, code, signal) };
}
function complaint(said, code, signal) {
  if (code === "ETIMEDOUT") return `${said}
it timed out`.trim();
  if (signal) return `${said}
it was killed by ${signal}; the machine may be short of memory`.trim();
  return said || (typeof code === "number" ? `it exited with code ${code}` : `it could not be run (${code})`);
}
function gitInBackground(repository, args) {
  return new Promise((resolve, reject) => {
    (0, import_node_child_process.execFile)(
      gitProgram(),
      [...GLOBAL_OPTIONS, ...args],
      { ...processOptions(repository), encoding: "buffer" },
      (error, stdout, stderr) => {
        if (error) reject(gitFailure(args, complaint(stderr.toString().trim(), error.code, error.signal)));
        else resolve({ stdout, stderr: stderr.toString() });
      }
    );
  });
}
function git(repository, args, options = {}) {
  const { ok, stdout, stderr } = tryGit(repository, args, options);
  if (!ok) throw gitFailure(args, stderr);
  return stdout;
}
function gitFailure(args, stderr) {
  return new ForgeError(`git ${args.find((word) => !word.startsWith("-"))} failed: ${stderr.trim()}`);
}

// src/sources/changes.ts
var rawFields = (output) => output.toString("latin1").split("\0").slice(0, -1);

// src/sources/worktree.ts
var untrackedFile = (rawPath) => rawPath.endsWith("/") ? { ...fileAt(rawPath.slice(0, -1)), type: "submodule" } : fileAt(rawPath);
async function untrackedFiles(repository) {
  const args = ["ls-files", "-z", "--others", "--exclude-standard"];
  const { stdout, stderr } = await gitInBackground(repository, args);
  if (stderr.includes("could not open directory")) throw gitFailure(args, stderr);
  return rawFields(stdout).map(untrackedFile);
}
function trackedFiles(repository) {
  return rawFields(git(repository, ["ls-files", "-z", "-t", "--stage"])).map((record) => {
    const tab = record.indexOf("	");
    const [tag, mode, oid] = record.slice(0, tab).split(" ");
    const file = fileAt(record.slice(tab + 1));
    if (mode === "160000") return { ...file, type: "submodule" };
    return tag === "S" ? { ...file, standInOid: oid } : file;
  });
}

// src/sources/paths.lazy.ts
async function namedFiles(root, cwd, names) {
  const found2 = [];
  for (const name of names) found2.push(await filesNamed(root, cwd, name));
  return { files: found2.flat(), emptyFolders: names.filter((_, index) => found2[index]?.length === 0) };
}
async function filesNamed(root, cwd, name) {
  const target = import_node_path3.default.resolve(cwd, name);
  const stats = unlessAbsent(name, () => (0, import_node_fs4.statSync)(target));
  if (!stats) return globbedFiles(root, cwd, name);
  if (stats.isFile()) return [{ path: fromRoot(root, import_node_path3.default.dirname(target)) + import_node_path3.default.basename(target), named: true }];
  if (!stats.isDirectory()) throw new ForgeError(`${name} is neither a file nor a folder`);
  return below(fromRoot(root, target), await filesIn(target));
}
function namedPathMatcher(root, cwd, names) {
  const named = names.map((name) => import_node_path3.default.relative(root, import_node_path3.default.resolve(cwd, name)).replaceAll(import_node_path3.default.sep, "/"));
  const matches = globMatcher(named.map((name) => name ? `/${name}` : "."));
  return (file) => matches(file) || named.some((name) => `${file}/`.startsWith(`${name}/`));
}
async function globbedFiles(root, cwd, name) {
  const { base, glob } = import_picomatch.default.scan(withLiteralParentheses(name.replaceAll(import_node_path3.default.sep, "/")));
  if (!glob) throw new ForgeError(`no such file or folder: ${name}`);
  const folder = import_node_path3.default.resolve(cwd, base);
  const isFolder = unlessAbsent(name, () => (0, import_node_fs4.statSync)(folder))?.isDirectory();
  const found2 = isFolder ? await filesIn(folder, [glob, `${glob}/**/*`]) : [];
  if (found2.length === 0) throw new ForgeError(`no file matches ${name} (a glob leaves out what git ignores)`);
  return below(fromRoot(root, folder), found2);
}
async function filesIn(folder, globs) {
  if (!findRepositoryRoot((0, import_node_fs4.realpathSync)(folder))) return globs ? filesMatching(folder, globs) : filesBelow(folder);
  const untracked = (await untrackedFiles({ root: folder })).map(
    async (file) => file.type === "submodule" ? below(`${file.path}/`, await filesIn(import_node_path3.default.join(folder, file.path))) : file
  );
  const files = [...trackedFiles({ root: folder }), ...(await Promise.all(untracked)).flat()];
  const matches = globs && (0, import_picomatch.default)(globs, { dot: true, flags: "s" });
  return matches ? files.filter((file) => matches(file.path)) : files;
}
function fromRoot(root, folder) {
  const relative = import_node_path3.default.relative(import_node_fs4.realpathSync.native(root), import_node_fs4.realpathSync.native(folder));
  if (import_node_path3.default.isAbsolute(relative)) throw new ForgeError(`${folder} is on another drive; run the scan from there`);
  return relative ? `${relative.replaceAll(import_node_path3.default.sep, "/")}/` : "";
}
function below(prefix, files) {
  if (!prefix) return files;
  const rawPrefix = Buffer.from(prefix).toString("latin1");
  return files.map((file) => ({
    ...file,
    path: prefix + file.path,
    rawPath: file.rawPath && rawPrefix + file.rawPath
  }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  namedFiles,
  namedPathMatcher
});
