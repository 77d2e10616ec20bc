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

// src/sources/pipeline-base.lazy.ts
var pipeline_base_lazy_exports = {};
__export(pipeline_base_lazy_exports, {
  fetchBase: () => fetchBase
});
module.exports = __toCommonJS(pipeline_base_lazy_exports);

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs = require("node:fs");
var import_node_path = { __proto__: require("node:path"), default: require("node:path") };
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
function git(repository, args, options = {}) {
  const { ok, stdout, stderr } = tryGit(repository, args, options);
  if (!ok) throw gitFailure(args, stderr);
  return stdout;
}
function gitFailure(args, stderr) {
  return new ForgeError(`git ${args.find((word) => !word.startsWith("-"))} failed: ${stderr.trim()}`);
}
function gitLine(repository, args) {
  const { ok, saidNo, stdout, stderr } = tryGit(repository, args);
  if (!ok && !saidNo) throw gitFailure(args, stderr);
  return stdout.toString().replace(/\r?\n$/, "") || void 0;
}
var gitText = (repository, args, options = {}) => git(repository, args, options).toString().replace(/\r?\n$/, "");
function resolveCommit(repository, revision) {
  if (revision.includes("\n")) return void 0;
  const answer = gitText(repository, ["cat-file", "--batch-check"], { input: `${revision}^{commit}
` });
  return /^([0-9a-f]+) commit \d+$/.exec(answer)?.[1];
}

// src/sources/base.ts
var isShallow = (repository) => gitText(repository, ["rev-parse", "--is-shallow-repository"]) === "true";

// src/sources/history.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };

// src/sources/git-objects.ts
function readObjects(repository, oids) {
  if (oids.length === 0) return [];
  const output = git(repository, ["cat-file", "--batch", "--buffer"], { input: `${oids.join("\n")}
` });
  let offset = 0;
  return oids.map((oid) => {
    const start = output.indexOf("\n", offset) + 1;
    const size = objectSize(oid, output.toString("latin1", offset, start - 1));
    offset = start + size + 1;
    return output.subarray(start, start + size);
  });
}
function objectSize(name, header) {
  const size = Number(header.split(" ")[2]);
  if (Number.isNaN(size))
    throw new ForgeError(`git has no object for ${name}; the repository is incomplete or corrupt`);
  return size;
}

// src/sources/disk-tree.ts
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path3, error) {
  return new ForgeError(`cannot read ${path3} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path3, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path3, error);
  }
}

// src/sources/history.ts
var isCutShort = (repository, range) => endsAtCut(repository, revList(repository, range));
function revList(repository, { head, not, everyRef }, options = []) {
  const tips = [...everyRef ? ["--branches", "--tags", "--remotes"] : [], ...head ? [head] : []];
  const args = ["rev-list", ...options, ...tips, ...not.map((commit) => `^${commit}`), "--"];
  return git(repository, args).toString().split("\n").slice(0, -1);
}
function endsAtCut(repository, commits) {
  const file = import_node_path2.default.resolve(repository.root, gitText(repository, ["rev-parse", "--git-path", "shallow"]));
  const boundary = new Set(unlessAbsent(file, () => (0, import_node_fs2.readFileSync)(file, "utf8"))?.split("\n"));
  const cut = readObjects(
    repository,
    commits.filter((commit) => boundary.has(commit))
  );
  return cut.some((commit) => /^tree \w+\nparent /.test(commit.toString("latin1", 0, 100)));
}

// src/sources/pipeline-base.lazy.ts
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", "--no-recurse-submodules"];
var DEPTHS = ["--depth=100", "--depth=1000", "--unshallow"];
var FETCH_TIMEOUT_MS = 10 * 6e4;
function fetchBase(repository, head, { target, commit }) {
  const tracking = `refs/remotes/origin/${target}`;
  const here = () => target ? resolveCommit(repository, tracking) : commit && resolveCommit(repository, commit);
  const wanted = target ? `+refs/heads/${target}:${tracking}` : commit;
  if (!wanted) return void 0;
  if (!gitText(repository, ["config", "--default=", "remote.origin.url"]))
    return here() ?? (target && resolveCommit(repository, `refs/heads/${target}`)) ?? commit;
  const fetch = (...args) => void git(repository, [...FETCH, ...args], { timeoutMs: FETCH_TIMEOUT_MS });
  const reaches = (tip2) => tip2 !== void 0 && gitLine(repository, ["merge-base", tip2, head]) !== void 0 && !isCutShort(repository, { head, not: [tip2] });
  if (!target && reaches(here())) return here();
  if (!isShallow(repository)) fetch("origin", wanted);
  for (const depth of DEPTHS) {
    if (!isShallow(repository)) break;
    fetch(depth, "origin", wanted, head);
    if (reaches(here())) break;
  }
  const tip = here();
  if (!tip) throw new ForgeError("origin does not have the base that the job's variables name; pass --base REF");
  return tip;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  fetchBase
});
