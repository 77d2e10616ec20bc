"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports2, module2) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module2.exports = createColors();
    module2.exports.createColors = createColors;
  }
});

// src/cli/secscan/scan.lazy.ts
var scan_lazy_exports = {};
__export(scan_lazy_exports, {
  scan: () => scan,
  scanEverything: () => scanEverything
});
module.exports = __toCommonJS(scan_lazy_exports);

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/report/formats.lazy.ts
var chunk;
var scanRenderer = (...args) => (chunk ??= require("./report-formats.cjs")).scanRenderer(...args);

// src/secscan/result.ts
var COMMIT_MESSAGE_PATH = ":commit-message";
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/report/groups.ts
var MAX_LISTED = { secret: 1e3, "prompt-injection": 1e3, pii: 10 };
function groupFindings(findings) {
  const keyOf = ({ path: path8, rule, status, confidence }) => [status, confidence, rule, path8].join("\0");
  const groups = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const group = groups.get(keyOf(finding));
    if (group) group.count++;
    else groups.set(keyOf(finding), { first: finding, count: 1 });
  }
  return findings.flatMap((finding) => {
    const group = groups.get(keyOf(finding));
    if (group.count <= MAX_LISTED[finding.kind]) return { first: finding, count: 1 };
    return group.first === finding ? group : [];
  });
}

// src/report/wording.ts
var doubtOf = ({ confidence, confidenceReason }) => confidence === "low" ? ["low confidence", confidenceReason].filter(Boolean).join(": ") : void 0;

// src/report/text.ts
function remarks({ first, count }) {
  const { entry, commit, status, waiver, formerWaiver: former } = first;
  return [
    entry && `in ${entry}`,
    commit && `commit ${commit.slice(0, 12)}`,
    count > 1 && `and ${count - 1} more in this file`,
    status === "existing" && "already in the base",
    status === "pending" && "waiver pending",
    waiver?.expired && `waiver expired ${waiver.expires}`,
    waiver?.refused && `waiver refused: ${waiver.refused}`,
    former && `waived as ${former.path}, fp=${former.fingerprint} in ${former.file}; waive it again`,
    doubtOf(first)
  ].filter((remark) => typeof remark === "string");
}
function findingLine(change, group) {
  const { severity, kind, path: path8, line, fingerprint, snippet } = group.first;
  const notes = remarks(group);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  return plain(`secscan[${change}] ${severity} ${kind} ${path8}:${line} fp=${fingerprint} ${snippet}${suffix}`);
}
function verdictLine(findings) {
  const blocking = findings.filter(isBlocking).length;
  return blocking > 0 ? `SECSCAN BLOCKED \u2014 ${blocking} unwaived finding(s). STOP and escalate to a human.` : `secscan: clean (${findings.length} finding(s), all waived or below threshold)`;
}
function textLines({ change, findings }) {
  const groups = groupFindings(findings.filter(({ status }) => status !== "waived"));
  return [...groups.map((group) => findingLine(change, group)), verdictLine(findings)];
}

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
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
function gitInBackground(repository, args) {
  return new Promise((resolve2, reject) => {
    (0, import_node_child_process.execFile)(
      gitProgram(),
      [...GLOBAL_OPTIONS, ...args],
      { ...processOptions(repository), encoding: "buffer" },
      (error, stdout, stderr) => {
        if (error) reject(gitFailure(args, complaint(stderr.toString().trim(), error.code, error.signal)));
        else resolve2({ stdout, stderr: stderr.toString() });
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
function gitLine(repository, args) {
  const { ok, saidNo, stdout, stderr } = tryGit(repository, args);
  if (!ok && !saidNo) throw gitFailure(args, stderr);
  return stdout.toString().replace(/\r?\n$/, "") || void 0;
}
var gitText = (repository, args, options = {}) => git(repository, args, options).toString().replace(/\r?\n$/, "");
function gitRecords(repository, args, options = {}) {
  return git(repository, args, options).toString().split("\0").slice(0, -1);
}
function resolveCommit(repository, revision) {
  if (revision.includes("\n")) return void 0;
  const answer = gitText(repository, ["cat-file", "--batch-check"], { input: `${revision}^{commit}
` });
  return /^([0-9a-f]+) commit \d+$/.exec(answer)?.[1];
}

// src/sources/base.ts
var USUAL_DEFAULTS = ["main", "master", "trunk", "develop"];
function listBranches(repository) {
  const format = "--format=%(HEAD)%(refname) %(objectname) %(symref)";
  const lines = git(repository, ["for-each-ref", format, "refs/heads", "refs/remotes"]).toString().split("\n");
  return new Map(
    lines.slice(0, -1).map((line) => {
      const [ref = "", tip = "", target] = line.slice(1).split(" ");
      const name = (target || ref).replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "");
      return [ref, { name, tip, isCheckedOut: line.startsWith("*") }];
    })
  );
}
var checkedOut = (branches) => [...branches].find(([ref, { isCheckedOut }]) => isCheckedOut && ref.startsWith("refs/heads/"))?.[1];
var currentBranch = (repository) => gitText(repository, ["branch", "--show-current"]) || void 0;
var isShallow = (repository) => gitText(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
function findBase(repository, branches, head, ref) {
  const tip = ref === void 0 ? defaultBranch(repository, branches)?.tip : resolveCommit(repository, ref);
  if (!tip && ref !== void 0) throw new ForgeError(`--base ${ref} names no commit here; fetch it first`);
  if (!tip) return { unknown: "cannot tell which branch is the default; pass --base REF, or --all for the whole tree" };
  const mergeBase = tip === head ? head : gitLine(repository, ["merge-base", tip, head]);
  if (!mergeBase && isShallow(repository)) {
    return { unknown: "this shallow clone does not reach the base; run: git fetch --unshallow" };
  }
  return { tip, mergeBase };
}
function defaultBranch(repository, branches = listBranches(repository)) {
  const remotes = /* @__PURE__ */ new Set([
    "origin",
    ...[...branches.keys()].flatMap((name) => name.match(/(?<=^refs\/remotes\/)[^/]+/) ?? [])
  ]);
  const candidates = [
    ...[...remotes].flatMap((remote) => ["HEAD", ...USUAL_DEFAULTS].map((name) => `refs/remotes/${remote}/${name}`)),
    ...USUAL_DEFAULTS.map((name) => `refs/heads/${name}`)
  ];
  const found2 = candidates.find((name) => branches.has(name));
  if (found2) return branches.get(found2);
  const configured = branches.get(`refs/heads/${gitText(repository, ["config", "--default=", "init.defaultBranch"])}`);
  if (configured) return configured;
  return branches.size === 1 && !isShallow(repository) ? checkedOut(branches) : void 0;
}
function headCommit(repository) {
  const head = resolveCommit(repository, "HEAD");
  if (!head && gitLine(repository, ["rev-parse", "--quiet", "--verify", "HEAD"]))
    throw new ForgeError("HEAD names a commit that git cannot read; the repository is incomplete or corrupt");
  return head;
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

// src/sources/file.ts
function fileAt(rawPath) {
  if (!/[\x80-\xff]/.test(rawPath)) return { path: rawPath };
  const path8 = Buffer.from(rawPath, "latin1").toString();
  return path8.includes("\uFFFD") ? { path: path8, rawPath } : { path: path8 };
}
function locationOf(root, { path: path8, rawPath }) {
  return rawPath ? Buffer.concat([Buffer.from(`${root}/`), Buffer.from(rawPath, "latin1")]) : `${root}/${path8}`;
}

// src/sources/git-objects.ts
var LIST = ["ls-tree", "-z", "--full-tree"];
var TYPE_OF_MODE = {
  "100755": "executable",
  "120000": "symlink",
  "160000": "submodule"
};
var typeOfMode = (mode) => TYPE_OF_MODE[mode] ?? "file";
function parseEntries(records, oidField) {
  return records.map((record) => {
    const tab = record.indexOf("	");
    const fields = record.slice(0, tab).split(" ");
    return { path: record.slice(tab + 1), type: typeOfMode(fields[0] ?? ""), oid: fields[oidField] ?? "" };
  });
}
function listLevel(repository, commit, folder) {
  const records = gitRecords(repository, [...LIST, commit, "--", ...folder === "." ? [] : [`${folder}/`]]);
  return parseEntries(records, 2).map(
    (entry, index) => records[index]?.startsWith("04") ? { ...entry, type: void 0 } : entry
  );
}
var MAX_PATHS_LENGTH = 16e3;
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path8) => /^\.\.\/|\ufffd/.test(path8));
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, [...LIST, "-r", commit, "--", ...canBeNamed(paths) ? paths : []]), 2);
}
function recordsWith(sign, output) {
  const listing = output.toString();
  const search = new RegExp(sign, `${sign.flags}g`);
  const records = [];
  for (let match = search.exec(listing); match; match = search.exec(listing)) {
    search.lastIndex = listing.indexOf("\0", match.index);
    records.push(listing.slice(listing.lastIndexOf("\0", match.index) + 1, search.lastIndex));
  }
  return records;
}
var listLinks = (repository, commit) => parseEntries(recordsWith(/(?<=^|\0)120000 /, git(repository, [...LIST, "-r", commit])), 2);
function listIndex(repository, paths = []) {
  return parseEntries(gitRecords(repository, ["ls-files", "--stage", "-z", "--", ...paths]), 1);
}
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
function releaseObjects([first]) {
  const memory = first?.buffer;
  if (memory instanceof ArrayBuffer && memory.byteLength > Buffer.poolSize)
    structuredClone(memory, { transfer: [memory] });
}
function objectSize(name, header) {
  const size = Number(header.split(" ")[2]);
  if (Number.isNaN(size))
    throw new ForgeError(`git has no object for ${name}; the repository is incomplete or corrupt`);
  return size;
}

// src/sources/changes.ts
var RAW_DIFF = ["--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--ignore-submodules=dirty"];
var knownOid = (oid) => oid && /[^0]/.test(oid) ? oid : void 0;
var rawFields = (output) => output.toString("latin1").split("\0").slice(0, -1);
function parseChange(header, rawPath) {
  const parents = header.lastIndexOf(":") + 1;
  const fields = header.slice(parents).split(" ");
  const mode = fields[parents] ?? "";
  const wasFile = typeOfMode(fields[0] ?? "") !== "submodule";
  return {
    file: { ...fileAt(rawPath), type: typeOfMode(mode), oid: knownOid(fields[2 * parents + 1]) },
    deleted: Number(mode) === 0,
    oldOid: wasFile ? knownOid(fields[parents + 1]) : void 0
  };
}
function parseChanges(output) {
  const fields = rawFields(output);
  const changes = [];
  for (let index = 0; index < fields.length; index += 2)
    changes.push(parseChange(fields[index] ?? "", fields[index + 1] ?? ""));
  return changes;
}
var changesInCommit = (repository, base, commit) => parseChanges(git(repository, ["diff-tree", "-r", ...RAW_DIFF, base, commit, "--"]));
var changesInIndex = (repository, base) => parseChanges(git(repository, ["diff-index", "--cached", ...RAW_DIFF, base, "--"]));
var changesInWorktree = async (repository, base) => parseChanges((await gitInBackground(repository, ["diff", ...RAW_DIFF, base, "--"])).stdout);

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
async function changedFiles(repository, base, listing = untrackedFiles(repository)) {
  const [changes, untracked] = await Promise.all([changesInWorktree(repository, base), listing]);
  const tracked = changes.filter(({ deleted }) => !deleted).map(
    ({ file: { oid, type, ...file } }) => type === "submodule" ? { ...file, type } : { ...file, standInOid: oid }
  );
  return [...tracked, ...untracked];
}

// src/cli/output.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };
var import_picocolors = __toESM(require_picocolors(), 1);

// src/base/folders.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
function makeFolder(folder, mode) {
  if ((0, import_node_fs3.existsSync)(folder)) return;
  const parent = import_node_path3.default.dirname(folder);
  if (parent !== folder) makeFolder(parent, mode);
  try {
    (0, import_node_fs3.mkdirSync)(folder, { mode });
  } catch (error) {
    if (!(0, import_node_fs3.existsSync)(folder)) throw error;
  }
}

// src/base/json.ts
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/base/memoised.ts
var MAX_REMEMBERED = 2e4;
function remembering(compute, keyOf) {
  const results = /* @__PURE__ */ new Map();
  return (text) => {
    let result = results.get(text);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text);
      results.set(keyOf(text), result);
    }
    return result;
  };
}
var copyOf = (text) => ` ${text}`.slice(1);
var memoised = (compute) => remembering(compute, copyOf);

// src/detect/scan.lazy.ts
var chunk2;
var createScanner = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).createScanner(...args);
var listRules = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).listRules(...args);
var spansIn = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).spansIn(...args);
var unreadableArchiveFinding = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).unreadableArchiveFinding(...args);

// src/base/digest.lazy.ts
var chunk3;
var sha256 = (...args) => (chunk3 ??= require("./gate/base-digest.cjs")).sha256(...args);

// src/detect/value-keys.ts
var OPENING = 4;
var openingAt = (bytes, at) => Math.imul(bytes.readInt32LE(at), 2654435761) >>> 16;
var digestOf = (bytes) => sha256(bytes).slice(0, 16);
function addToIndex(index, valueKey) {
  const [kind, opening, length, digest = "", word] = valueKey.split(":");
  if (kind !== "secret") return;
  const lengths = index.get(Number(opening)) ?? /* @__PURE__ */ new Map();
  const digests = lengths.get(Number(length)) ?? /* @__PURE__ */ new Map();
  index.set(Number(opening), lengths.set(Number(length), digests.set(digest, word === "word")));
}
function spansOfValues(bytes, index, withWords) {
  const spans = [];
  for (let start = 0; index.size > 0 && start + OPENING <= bytes.length; start++) {
    for (const [length, digests] of index.get(openingAt(bytes, start)) ?? []) {
      const end = start + length;
      const isWord = end <= bytes.length ? digests.get(digestOf(bytes.subarray(start, end))) : void 0;
      if (isWord === false || isWord && withWords) spans.push({ start, end });
    }
  }
  return spans;
}

// src/redaction/known.ts
var SLOT = /* @__PURE__ */ Symbol.for("forge-guardrails.redaction");
var nothingYet = () => ({ rules: () => [], values: /* @__PURE__ */ new Map(), clean: /* @__PURE__ */ new WeakSet() });
function slot() {
  const slots = globalThis;
  slots[SLOT] ??= { ofProcess: nothingYet() };
  return slots[SLOT];
}
var known = () => slot().ofCall?.getStore() ?? slot().ofProcess;
function hideMatchesOf(rules) {
  let read;
  known().rules = () => read ??= typeof rules === "function" ? rules() : rules;
}
function alsoHideMatchesOf(rules) {
  const earlier = known().rules;
  hideMatchesOf(() => [...earlier(), ...rules]);
}
function hideValuesOf(findings) {
  for (const { valueKey } of findings) addToIndex(known().values, valueKey);
}

// src/redaction/redact.ts
var MASK = "[REDACTED]";
var FINGERPRINT = /(?<=\bfp=|--fingerprint |\/secscan confirm )[0-9a-f]{16}\b/;
var PLAIN_ID = /^[a-z]{1,15}\d?(?:[-_][a-z]{1,15}\d?)*$/;
var OWN_FIELDS = new Set(
  "fingerprint commit kind status severity minSeverity confidence confidenceReason level verdict decision".split(" ")
);
function mask(text, kinds, withWords) {
  const bytes = Buffer.from(text);
  const { rules, values } = known();
  const matches = spansIn(text, kinds, rules());
  hideValuesOf(matches);
  const spans = [...matches, ...spansOfValues(bytes, values, withWords)];
  if (spans.length === 0) return text;
  const isKept = keptIn(bytes, rules());
  let masked = "";
  let copied = 0;
  for (const { start, end } of spans.filter((span) => !isKept(span)).sort((a, b) => a.start - b.start)) {
    if (start >= copied) masked += bytes.toString("utf8", copied, start) + MASK;
    copied = Math.max(copied, end);
  }
  return masked + bytes.toString("utf8", copied);
}
function keptIn(bytes, rules) {
  const ids = rules.map(({ id }) => id).filter((id) => PLAIN_ID.test(id));
  const names = new RegExp([FINGERPRINT.source, ...ids.map((id) => `\\b${id}(?![\\w-])`)].join("|"), "g");
  const endOfName = /* @__PURE__ */ new Map();
  for (const { index, 0: name } of bytes.toString("latin1").matchAll(names))
    for (let at = index; at < index + name.length; at++) endOfName.set(at, index + name.length);
  return ({ start, end }) => end <= (endOfName.get(start) ?? 0);
}
var redactText = (text) => mask(text, ["secret"], false);
var redactRemark = (text) => mask(text, ["secret", "prompt-injection"], true);
function redacted(value) {
  const { clean } = known();
  const text = memoised(redactText);
  const remark = memoised(redactRemark);
  function copy(part, field = "", owner = "") {
    if (typeof part === "string") {
      if (field === "reason") return owner === "skipped" ? part : remark(part);
      return OWN_FIELDS.has(field) ? part : text(part);
    }
    if (Array.isArray(part)) return clean.has(part) ? part : vouched(part.map((item) => copy(item, field, owner)));
    if (!isRecord(part) || clean.has(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([name, item]) => [name, copy(item, name, field)]));
  }
  return copy(value);
}
function vouched(value) {
  known().clean.add(value);
  return value;
}

// src/cli/output.ts
var EXIT = { passed: 0, blocked: 1, failed: 2 };
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function writeOut(text) {
  if (!(0, import_node_fs4.fstatSync)(process.stdout.fd).isFile()) {
    process.stdout.write(`${text}
`);
    return;
  }
  try {
    (0, import_node_fs4.writeFileSync)(process.stdout.fd, `${text}
`);
  } catch (error) {
    throw new ForgeError(`the output is cut short: its file cannot be written (${codeOf(error)})`);
  }
}
var printReport = (data, render = JSON.stringify) => writeOut(render(redacted(data)));
function saveReport(file, data, render) {
  const report = render(redacted(data));
  try {
    makeFolder(import_node_path4.default.dirname(file));
    (0, import_node_fs4.writeFileSync)(file, `${report}
`);
  } catch (error) {
    throw new ForgeError(`cannot write ${file} (${codeOf(error)})`);
  }
}
function printHint(text) {
  process.stderr.write(`${redactText(text)}
`);
}

// src/secscan/waivers/dates.ts
var DAY_MS = 864e5;
var inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
var today = () => inDays(0);
var hasExpired = (expires) => expires !== void 0 && expires < today();

// src/secscan/waivers/waiver.ts
var lastDay = ({ expires }) => expires ?? "9999-12-31";

// src/secscan/waivers/policy.ts
function breachOf(terms, { require_reason, max_days }) {
  if (require_reason && !terms.reason?.trim()) return "the policy requires a reason";
  if (max_days !== void 0 && lastDay(terms) > inDays(max_days))
    return `the policy requires an expiry within ${max_days} days`;
  return void 0;
}

// src/secscan/waivers/standing.ts
function noteOf(waiver, policy) {
  const { file, reason, expires, renewed_by: by = waiver.by, renewed_at: at = waiver.at } = waiver;
  const expired = hasExpired(expires) || void 0;
  return { file, reason, by, at, expires, expired, refused: breachOf(waiver, policy) };
}
var isInForce = (note) => note !== void 0 && !note.expired && !note.refused;
function bestByFingerprint(waivers, policy) {
  const rankOf = (waiver) => `${Number(isInForce(noteOf(waiver, policy)))}${lastDay(waiver)}`;
  const best = /* @__PURE__ */ new Map();
  for (const waiver of waivers) {
    const rival = best.get(waiver.fingerprint);
    if (!rival || rankOf(waiver) >= rankOf(rival)) best.set(waiver.fingerprint, waiver);
  }
  return best;
}
function waiverLookup({ trusted, proposed, policy }) {
  const sides = [trusted, proposed].map((waivers) => bestByFingerprint(waivers, policy));
  return (fingerprint) => {
    const [merged, added] = sides.map((side) => side.get(fingerprint)).map((found2) => found2 && noteOf(found2, policy));
    if (isInForce(merged)) return { status: "waived", waiver: merged };
    return isInForce(added) ? { status: "pending", waiver: added } : { waiver: added ?? merged };
  };
}

// src/secscan/waivers/early.ts
function earlyWaiverNotices({ proposed }, judged) {
  const found2 = new Set(judged.map(({ fingerprint }) => fingerprint));
  const idle = proposed.filter(({ fingerprint }) => !found2.has(fingerprint));
  if (idle.length === 0) return [];
  const message = `This change adds or extends ${idle.length} waiver(s) for findings that it does not hold, first in ${idle[0]?.file}. They will count once merged.`;
  return [{ level: "warning", message }];
}

// src/cli/secscan/hints.ts
function hintsFor(result) {
  const { notices, shard, proposal, findings } = result;
  const all = [...notices, ...shard ? [] : earlyWaiverNotices(proposal, findings)];
  return [...all.map(({ level, message }) => `${level}: ${message}`), tally(result), ...nextSteps(result)];
}
function tally({ scanned, skipped }) {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))];
  const counts = reasons.map((reason) => `${skipped.filter((item) => item.reason === reason).length} ${reason}`);
  const commits = scanned.commits === void 0 ? "" : ` and ${scanned.commits} commit(s)`;
  const left = skipped.length > 0 ? `; skipped ${skipped.length} (${counts.join(", ")})` : "";
  return `Scanned ${scanned.files} file(s)${commits}${left}.`;
}
function nextSteps({ findings, minConfidence, blocksOnlyOnExisting }) {
  const blocking = findings.filter(isBlocking);
  const doubtful = findings.filter(({ confidence, status }) => confidence === "low" && status === "below-threshold");
  return [
    minConfidence === "high" && doubtful.length > 0 && `${doubtful.length} finding(s) have low confidence, and block only with --min-confidence low.`,
    blocksOnlyOnExisting && "The base already had every finding that blocks. To charge a change only for what it brings, pass --only-new.",
    blocking.some(({ kind, commit }) => kind === "secret" && !commit) && "Revoke a leaked key first, then take it out of the change.",
    blocking.some(({ commit }) => commit) && "A secret in an earlier commit is still leaked, and deleting the line clears nothing: revoke it, then waive it.",
    blocking.some(({ waiver }) => waiver?.expired) && "A waiver has expired, so its finding blocks again.",
    blocking.some(({ status }) => status === "pending") && "Under --trust base a waiver counts once it is merged: merge the waiver file by itself, then update this branch.",
    blocking.length > 0 && 'Only a person may accept a finding: see "forge secscan waive --help".'
  ].filter((hint) => typeof hint === "string");
}

// src/detect/finding.ts
var KINDS = ["secret", "prompt-injection", "pii"];
var namesRule = (ids, id) => ids?.some((named) => named.toLowerCase() === id.toLowerCase()) ?? false;

// src/detect/injection/catalogue.computed.ts
var AGENT_FILE_PATTERN = "(?:(?:\\.instructions\\.md|\\.prompt\\.md|\\.agent\\.md|\\.chatmode\\.md|\\.mdc)|(?:^|/)(?:(?:\\.claude|\\.opencode|\\.gemini|\\.qwen|\\.codex|\\.cursor|\\.windsurf|\\.clinerules|\\.cline|\\.kiro|\\.factory|\\.amp|\\.agents|\\.roo|\\.continue|\\.junie|\\.amazonq)/.*\\.(?:md|txt|toml)|(?:CLAUDE|GEMINI|QWEN|copilot-instructions|AGENTS|AGENT|SKILL)(?:\\.\\w+)?\\.md|(?:\\.cursorrules|\\.windsurfrules|\\.clinerules|llms\\.txt|llms-full\\.txt|\\.roorules)))$";

// src/detect/injection/agent-files.ts
var AGENT_FILE = new RegExp(AGENT_FILE_PATTERN, "i");

// src/sources/git-tree.ts
var import_node_path6 = require("node:path");

// src/sources/links.ts
var import_node_path5 = require("node:path");

// src/sources/tree.ts
var EMPTY_TREE = { read: () => void 0, list: () => [] };
var isInTree = (path8) => !/(?:^|\/)\.{0,2}(?:\/|$)|\0/.test(path8);
var isRegularFile = ({ type }) => type === "file" || type === "executable";
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path8) => !tree.read(path8) && tree.list(path8).some(({ type }) => type === "symlink");
function differsAt(path8, one, other) {
  const [a, b] = [one, other].map((tree) => {
    const bytes = tree.read(path8);
    return bytes ? Buffer.from(bytes).toString("latin1").replaceAll("\r", "") : isDeadLink(tree, path8);
  });
  return a !== b;
}

// src/sources/links.ts
var MAX_LINKS = 16;
function resolve(tree, start, names, via = []) {
  let path8 = start;
  for (const name of names) {
    const step = import_node_path5.posix.join(path8, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path8 = step;
      continue;
    }
    if (import_node_path5.win32.isAbsolute(target) || via.push(step) > MAX_LINKS) return { deadEnd: step };
    const end = resolve(tree, path8, target.split("/").filter(Boolean), via);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path8 = end.path;
  }
  return { path: path8 };
}
function filesBehind(tree, path8, entered = []) {
  const via = [];
  const end = resolve(tree, ".", path8.split("/"), via);
  if ("deadEnd" in end || entered.includes(end.path)) return [];
  const entries = tree.list(end.path);
  if (entries[0]?.path !== end.path) entered.push(end.path);
  return entries.flatMap((entry) => {
    const seenAs = path8 + entry.path.slice(end.path.length);
    if (entry.type === "symlink") return filesBehind(tree, seenAs, entered);
    return isRegularFile(entry) ? { path: seenAs, target: entry.path, via, oid: entry.oid } : [];
  });
}
function followingLinks(tree) {
  function locate(path8) {
    const end = resolve(tree, ".", path8.split("/"));
    return "path" in end ? end.path : void 0;
  }
  return {
    locate,
    read(path8) {
      const real = locate(path8);
      return real === void 0 ? void 0 : tree.read(real);
    },
    list(path8) {
      const end = resolve(tree, ".", path8.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path8 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/git-tree.ts
var byPath = (entries) => new Map(entries.map((entry) => [entry.path, entry]));
var isLink = ({ type }) => type === "symlink";
var within = (folder, entries) => [...entries].filter(({ path: path8 }) => path8 === folder || path8.startsWith(`${folder}/`));
function entryIn(listing, path8) {
  if (listing.has(path8)) return listing.get(path8);
  for (const inner of listing.keys()) if (inner.startsWith(`${path8}/`)) return { path: path8 };
  return void 0;
}
var commitTree = (repository, commit) => followingLinks(filesInCommit(repository, commit));
var SHELF = /* @__PURE__ */ Symbol.for("forge-guardrails.commits");
function shelfOf(repository) {
  const holder = repository;
  holder[SHELF] ??= { commit: memoised((id) => openCommit(repository, id)), folders: /* @__PURE__ */ new Map(), contents: /* @__PURE__ */ new Map() };
  return holder[SHELF];
}
var filesInCommit = (repository, commit) => shelfOf(repository).commit(commit);
function openCommit(repository, commit) {
  const { folders } = shelfOf(repository);
  const level = memoised(
    (folder) => byPath(folder === "." || isFolder(folder) ? listLevel(repository, commit, folder) : [])
  );
  const inLevel = (path8) => level(import_node_path6.posix.dirname(path8)).get(path8);
  const isFolder = (path8) => inLevel(path8) !== void 0 && !inLevel(path8)?.type;
  const keyOf = (folder) => `${inLevel(folder)?.oid} ${folder}`;
  function listTogether(paths) {
    const unlisted = paths.filter((path8) => isFolder(path8) && !folders.has(keyOf(path8)));
    const entries = unlisted.length > 0 ? listCommit(repository, commit, unlisted) : [];
    for (const folder of unlisted) folders.set(keyOf(folder), byPath(within(folder, entries)));
  }
  const whole = memoised((path8) => {
    const entry = inLevel(path8);
    listTogether([path8]);
    return entry?.type ? byPath([entry]) : folders.get(keyOf(path8)) ?? /* @__PURE__ */ new Map();
  });
  const dotFolderOf = (path8) => /^(?:[^./][^/]*\/)*\.[^/]+/.exec(path8)?.[0];
  const entriesAt = (path8) => within(path8, whole(dotFolderOf(path8) ?? path8).values());
  return filesInGit(repository, {
    entryAt(path8) {
      const folder = dotFolderOf(path8);
      return folder ? entryIn(whole(folder), path8) : inLevel(path8);
    },
    entriesAt,
    near(enters) {
      const atRoot = [...level(".").values()];
      listTogether(atRoot.map(({ path: path8 }) => path8).filter(enters));
      return atRoot.flatMap((entry) => enters(entry.path) ? entriesAt(entry.path) : entry.type ? entry : []);
    }
  });
}
function filesInIndex(repository) {
  const whole = memoised((name) => byPath(listIndex(repository, [name])));
  const around = (path8) => whole(path8.replace(/\/.*/s, ""));
  return filesInGit(repository, {
    entryAt: (path8) => entryIn(around(path8), path8),
    entriesAt: (path8) => within(path8, around(path8).values()),
    near: () => listIndex(repository)
  });
}
function filesInGit(repository, { entryAt, entriesAt, near }) {
  const { contents } = shelfOf(repository);
  const listedWith = /* @__PURE__ */ new Map();
  function contentOf2({ oid }) {
    if (!contents.has(oid)) {
      const oids = (listedWith.get(oid) ?? [oid]).filter((each) => !contents.has(each));
      for (const [index, bytes] of readObjects(repository, oids).entries()) contents.set(oids[index] ?? "", bytes);
    }
    return contents.get(oid);
  }
  function readTogether(alike) {
    const oids = alike.map(({ oid }) => oid);
    if (oids.length > 1) for (const oid of oids) listedWith.set(oid, oids);
    return alike;
  }
  return {
    list(path8) {
      const entries = entriesAt(path8);
      readTogether(entries.filter(isRegularFile));
      readTogether(entries.filter(isLink));
      return entries;
    },
    read(path8) {
      const entry = entryAt(path8);
      return entry?.type && isRegularFile(entry) ? contentOf2(entry) : void 0;
    },
    has(path8) {
      const entry = entryAt(path8);
      return entry !== void 0 && entry.type !== "submodule";
    },
    linkAt(path8) {
      const entry = entryAt(path8);
      return entry?.type === "symlink" ? contentOf2(entry)?.toString() : void 0;
    },
    linksNear: (enters) => readTogether(near(enters).filter(isLink)).map(({ path: path8 }) => path8)
  };
}

// src/base/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";

// src/sources/measure.ts
var import_node_fs6 = require("node:fs");

// src/sources/disk-tree.ts
var import_node_fs5 = require("node:fs");
var import_node_path7 = require("node:path");
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path8, error) {
  return new ForgeError(`cannot read ${path8} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path8, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path8, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path8) => unlessAbsent(path8, () => (0, import_node_fs5.lstatSync)((0, import_node_path7.join)(root, path8)));
  function list(path8) {
    const stats = statsAt(path8);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path8, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path8, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path8, () => (0, import_node_fs5.readdirSync)((0, import_node_path7.join)(root, path8))) ?? [];
    return names.sort().flatMap((name) => list(`${path8}/${name}`));
  }
  function linksIn(prefix, enters, depth) {
    const entries = unlessAbsent(prefix, () => (0, import_node_fs5.readdirSync)((0, import_node_path7.join)(root, prefix), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path8 = prefix + entry.name;
      if (entry.isSymbolicLink()) return path8;
      return depth > 0 && entry.isDirectory() && enters(path8) ? linksIn(`${path8}/`, enters, depth - 1) : [];
    });
  }
  return {
    list,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path8) => unlessAbsent(path8, () => (0, import_node_fs5.readFileSync)((0, import_node_path7.join)(root, path8))),
    has: (path8) => statsAt(path8) !== void 0,
    linkAt: (path8) => statsAt(path8)?.isSymbolicLink() ? (0, import_node_fs5.readlinkSync)((0, import_node_path7.join)(root, path8)).replaceAll(import_node_path7.sep, "/") : void 0
  };
}

// src/sources/measure.ts
function measured({ path: path8, rawPath, oid, commit }, type, size) {
  return { path: path8, rawPath, oid, commit, type, size: Math.min(size, 2 ** 30) | 0 };
}
function measure(repository, files) {
  const readable = [];
  const special = [];
  const objects = [];
  for (const file of files) {
    if (file.oid) {
      objects.push(file);
      continue;
    }
    const stats = unlessAbsent(file.path, () => (file.named ? import_node_fs6.statSync : import_node_fs6.lstatSync)(locationOf(repository.root, file)));
    if (stats?.isFile()) readable.push(measured(file, "file", stats.size));
    else if (stats?.isSymbolicLink()) readable.push(measured(file, "symlink", stats.size));
    else if (stats && !stats.isDirectory()) special.push(file);
    else if (file.standInOid) objects.push({ ...file, oid: file.standInOid });
  }
  if (objects.length === 0) return { readable, special };
  const input = objects.map(({ oid }) => `${oid}
`).join("");
  const headers = git(repository, ["cat-file", "--batch-check", "--buffer"], { input }).toString().split("\n");
  const sized = objects.map((file, index) => measured(file, file.type, objectSize(file.path, headers[index] ?? "")));
  return { readable: readable.concat(sized), special };
}

// src/detect/content.ts
function contentOf(bytes) {
  const buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    size: buffer.length,
    read: (start, end) => end - start === buffer.length ? buffer : buffer.subarray(start, end)
  };
}

// src/sources/archive-kind.ts
var MAX_EXPANDED_BYTES = 200 * 1024 * 1024;
var SMALLEST_ZIP = 22;
var TAR_BLOCK = 512;
var TAR_MAGIC_AT = 257;
var TAR_CHECKSUM_AT = 148;
var TAR_CHECKSUM_LENGTH = 8;
var holds = (bytes, at, magic) => bytes[at] === magic.charCodeAt(0) && [...magic].every((character, index) => bytes[at + index] === character.charCodeAt(0));
function isTarHeader(bytes) {
  const checksumEnd = TAR_CHECKSUM_AT + TAR_CHECKSUM_LENGTH;
  if (bytes.length < TAR_BLOCK || bytes[checksumEnd - 1] !== 0 && bytes[checksumEnd - 2] !== 0) return false;
  let sum = 0;
  for (let at = 0; at < TAR_BLOCK; at++)
    sum += at >= TAR_CHECKSUM_AT && at < checksumEnd ? 32 : bytes[at];
  return sum === Number.parseInt(String.fromCharCode(...bytes.subarray(TAR_CHECKSUM_AT, checksumEnd)), 8);
}
function archiveKind(firstBytes) {
  if (firstBytes[0] === 80 && firstBytes.length >= SMALLEST_ZIP && ["PK", "PK", "PK\x07\b"].some((magic) => holds(firstBytes, 0, magic))) {
    return "zip";
  }
  if (firstBytes[0] === 31 && holds(firstBytes, 1, "\x8B\b")) return "gzip";
  const hasTarMagic = firstBytes[TAR_MAGIC_AT] === 117 && ["ustar\0", "ustar  \0"].some((magic) => holds(firstBytes, TAR_MAGIC_AT, magic));
  return hasTarMagic || isTarHeader(firstBytes) ? "tar" : void 0;
}
var isArchive = (firstBytes) => archiveKind(firstBytes) !== void 0;
var UNOPENED_MAGICS = Object.values({
  xz: "\xFD7zXZ\0",
  zstd: "(\xB5/\xFD",
  lz4: '"M',
  lzip: "LZIP",
  compress: "\x9D\x90",
  sevenZip: "7z\xBC\xAF'",
  rar: "Rar!\x07"
});
var isUnopened = (firstBytes) => UNOPENED_MAGICS.some((magic) => holds(firstBytes, 0, magic)) || // bzip2, whose block size stands between the two.
holds(firstBytes, 0, "BZh") && holds(firstBytes, 4, "1AY&SY");

// src/sources/archives.lazy.ts
var chunk4;
var walkArchive = (...args) => (chunk4 ??= require("./sources-archives.cjs")).walkArchive(...args);

// src/sources/read.ts
var import_node_fs7 = require("node:fs");
function readEach(repository, files, visit) {
  const oids = [...new Set(files.flatMap(({ oid }) => oid ?? []))];
  const objects = new Map(readObjects(repository, oids).map((bytes, index) => [oids[index], bytes]));
  for (const file of files) {
    const object = objects.get(file.oid);
    if (object) visit(file, contentOf(file.type === "message" ? messageOfCommit(object) : object));
    else readFromDisk(repository.root, file, (content) => visit(file, content));
  }
  releaseObjects(objects.values());
}
var messageOfCommit = (commit) => commit.subarray(commit.indexOf("\n\n") + 2);
var scratch = Buffer.alloc(0);
function readFromDisk(root, file, visit) {
  const attempt = (operation) => {
    try {
      return operation();
    } catch (error) {
      throw unreadable(file.path, error);
    }
  };
  const location = locationOf(root, file);
  if (file.type === "symlink") {
    visit(contentOf(attempt(() => (0, import_node_fs7.readlinkSync)(location, "buffer"))));
    return;
  }
  const descriptor = attempt(() => (0, import_node_fs7.openSync)(location, "r"));
  function read(start, end) {
    const length = end - start;
    if (scratch.length < length) scratch = Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const count = attempt(() => (0, import_node_fs7.readSync)(descriptor, scratch, filled, length - filled, start + filled));
      if (count === 0) throw new ForgeError(`${file.path} changed while it was read; scan again`);
      filled += count;
    }
    return scratch.subarray(0, length);
  }
  try {
    visit(file.size <= WHOLE_READ_SIZE ? contentOf(read(0, file.size)) : { size: file.size, read });
  } finally {
    (0, import_node_fs7.closeSync)(descriptor);
  }
}
var WHOLE_READ_SIZE = 1024 * 1024;

// src/secscan/inspect.ts
var SIGNATURE_SIZE = 512;
var LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:[0-9a-f]{64}\r?\nsize \d+\r?\n?$/;
var emptyInspection = () => ({ sightings: [], skipped: [], files: 0, bytes: 0 });
function inspectFiles(repository, files, detection, inspection) {
  const scan2 = createScanner(detection.kinds, detection.custom, detection.allow);
  readEach(repository, files, ({ path: path8, type, commit }, content) => {
    const record = (findings) => {
      for (const finding of findings) inspection.sightings.push(commit ? { ...finding, commit } : finding);
    };
    const signature = content.read(0, Math.min(content.size, SIGNATURE_SIZE));
    const reason = type === "symlink" ? "symlink" : whyUnread(signature, content);
    if (reason) inspection.skipped.push({ path: path8, reason });
    else if (type !== "message") {
      inspection.files++;
      inspection.bytes += content.size;
    }
    if (!isArchive(signature)) return record(scan2(content, { path: path8 }));
    const archive = content.read(0, content.size);
    const causes = walkArchive(archive, path8, (entry, bytes) => {
      if (isUnopened(bytes)) inspection.skipped.push({ path: `${path8}!/${entry}`, reason: "compressed" });
      record(scan2(contentOf(bytes), { path: path8, entry: entry || void 0 }));
    });
    if (causes.length > 0) record([unreadableArchiveFinding(path8, sha256(archive), causes)]);
  });
}
function whyUnread(signature, { size }) {
  if (isUnopened(signature)) return "compressed";
  return size < SIGNATURE_SIZE && LFS_POINTER.test(signature.toString("latin1")) ? "lfs-pointer" : void 0;
}

// src/secscan/batches.ts
var NEXT_BATCH = 0;
var FILES_DONE = 1;
var FILE_OVERHEAD = 2048;
var DISK_BATCH_WEIGHT = 512 * 1024;
var OBJECT_BATCH_WEIGHT = 8 * 1024 * 1024;
var weightOf = (files) => files.reduce((sum, { size }) => sum + size + FILE_OVERHEAD, 0);
function inReadingOrder(files) {
  const firstPaths = /* @__PURE__ */ new Map();
  for (const { oid, path: path8 } of files) if (!firstPaths.has(oid)) firstPaths.set(oid, path8);
  const compare = (a = "", b = "") => Number(a > b) - Number(a < b);
  const objects = files.filter(({ oid }) => oid).sort((a, b) => compare(firstPaths.get(a.oid), firstPaths.get(b.oid)) || b.size - a.size || compare(a.oid, b.oid));
  return objects.concat(files.filter(({ oid }) => !oid).sort((a, b) => b.size - a.size));
}
function createJob(repository, detection, files) {
  const ordered = inReadingOrder(files);
  const batches = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const [index, file] of ordered.entries()) {
    const isSameObject = file.oid !== void 0 && file.oid === ordered[index - 1]?.oid;
    if (!isSameObject && weight >= (file.oid ? OBJECT_BATCH_WEIGHT : DISK_BATCH_WEIGHT)) {
      batches.push([]);
      weight = 0;
    }
    batches.at(-1)?.push(file);
    weight += file.size + FILE_OVERHEAD;
  }
  return { repository, detection, batches, counters: new Int32Array(new SharedArrayBuffer(8)) };
}
function drain({ repository, detection, batches, counters }, onProgress) {
  const inspection = emptyInspection();
  for (; ; ) {
    const batch = batches[Atomics.add(counters, NEXT_BATCH, 1)];
    if (!batch) return inspection;
    inspectFiles(repository, batch, detection, inspection);
    const done = Atomics.add(counters, FILES_DONE, batch.length) + batch.length;
    onProgress?.(done);
  }
}

// src/secscan/threads.lazy.ts
var chunk5;
var hire = (...args) => (chunk5 ??= require("./secscan-threads.cjs")).hire(...args);

// src/secscan/pool.ts
var MAX_FILE_MEGABYTES = 200;
var WEIGHT_PER_THREAD = 1024 * 1024;
var MAX_THREADS = 8;
var MAX_THREADS_FOR_HISTORY = 2;
var isOversized = ({ size }) => size > MAX_FILE_MEGABYTES * 1024 * 1024;
async function inspectAll(repository, files, detection, options) {
  const helpers = [];
  const most = files.some(({ commit }) => commit) ? MAX_THREADS_FOR_HISTORY : MAX_THREADS;
  const helpersFor = (weight, batches = most) => {
    const threads = Math.min(Math.floor(Math.sqrt(weight / WEIGHT_PER_THREAD)), batches, most);
    if (threads > 1) hire(helpers, threads, detection);
    return helpers;
  };
  try {
    helpersFor(files.length * FILE_OVERHEAD);
    return await inspectWith(helpersFor, repository, files, detection, options);
  } finally {
    for (const helper of helpers) helper.dismiss();
  }
}
async function inspectWith(helpersFor, repository, files, detection, { onProgress, passOverOversized }) {
  const { readable: measured2, special } = measure(
    repository,
    files.filter(({ type }) => type !== "submodule")
  );
  const oversized = measured2.find(isOversized);
  if (oversized && !passOverOversized) {
    throw new ForgeError(
      `${oversized.path} is larger than the ${MAX_FILE_MEGABYTES} MB limit; to leave it out, list it under secscan.exclude in ${CONFIG_PATH}`
    );
  }
  const readable = measured2.filter((file) => !isOversized(file));
  const job = createJob(repository, detection, readable);
  const theirs = helpersFor(weightOf(readable), job.batches.length).map((helper) => helper.take(job));
  const drainHere = async () => drain(job, (done) => onProgress?.(done, readable.length));
  const parts = await Promise.all([...theirs, drainHere()]);
  const sightings = parts.flatMap((part) => part.sightings);
  hideValuesOf(sightings);
  const unread = [
    ...files.filter(({ type }) => type === "submodule").map(({ path: path8 }) => ({ path: path8, reason: "submodule" })),
    ...special.map(({ path: path8 }) => ({ path: path8, reason: "special-file" }))
  ];
  return {
    sightings,
    skipped: unread.concat(parts.flatMap((part) => part.skipped)),
    files: parts.reduce((sum, part) => sum + part.files, 0),
    bytes: parts.reduce((sum, part) => sum + part.bytes, 0)
  };
}

// src/sources/checkout-tree.ts
function checkoutTree(repository, commit) {
  const disk = filesOnDisk(repository.root);
  const committed = filesInCommit(repository, commit);
  const isEdited = (path8) => gitRecords(repository, ["diff", "--name-only", "-z", "--no-ext-diff", commit, "--", path8]).length > 0;
  return followingLinks({
    ...disk,
    read(path8) {
      const onDisk = disk.read(path8);
      const original = onDisk && committed.read(path8);
      return original && Buffer.compare(original, onDisk) !== 0 && !isEdited(path8) ? original : onDisk;
    }
  });
}

// src/sources/paths.lazy.ts
var chunk6;
var namedFiles = (...args) => (chunk6 ??= require("./sources-paths.cjs")).namedFiles(...args);
var namedPathMatcher = (...args) => (chunk6 ??= require("./sources-paths.cjs")).namedPathMatcher(...args);

// src/secscan/change-name.ts
var MAX_LENGTH = 100;
var DEFAULT_CHANGE = "default";
var PLAIN_WORDS = /^(?:(?:[a-z]{1,15}|\d{1,6})(?:[-/]|$))*$/;
function changeNameOfBranch(branch = "") {
  const spelled = PLAIN_WORDS.test(branch) ? branch.replaceAll("/", "-") : redactText(branch).replaceAll(/[^\p{L}\p{N}._-]+/gu, "-");
  const safe = spelled.slice(0, MAX_LENGTH);
  return safe.replaceAll(/^[.-]+|[.-]+$/g, "") || DEFAULT_CHANGE;
}
function checkedChangeName(name) {
  const escapes = /^[/\\]|^[A-Za-z]:/.test(name) || name.split(/[/\\]/).some((part) => /^\s*\.*\s*$/.test(part));
  if (escapes)
    throw new ForgeError(`a change's name must be a folder's name inside ${CHANGES_FOLDER}/, such as "checkout"`);
  return changeNameOfBranch(name);
}
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

// src/secscan/subject.ts
var surviving = (changes) => changes.filter(({ deleted }) => !deleted).map(({ file }) => file);
async function listFiles(request, notices) {
  const { repository, subject, base, untracked } = request;
  switch (subject.from) {
    case "worktree":
      if (subject.committed) {
        const committed = { from: "commit", commit: subject.committed, whole: subject.whole };
        const edited = await changedFiles(repository, subject.committed, untracked);
        return edited.concat(await listFiles({ ...request, subject: committed }, notices));
      }
      return base && !subject.whole ? changedFiles(repository, base, untracked) : [...trackedFiles(repository), ...await (untracked ?? untrackedFiles(repository))];
    case "index":
      return subject.since ? surviving(changesInIndex(repository, subject.since)) : listIndex(repository);
    case "commit":
      return base && !subject.whole ? surviving(changesInCommit(repository, base, subject.commit)) : listCommit(repository, subject.commit);
    case "paths": {
      const { files, emptyFolders } = await namedFiles(repository.root, subject.cwd, subject.paths);
      for (const folder of emptyFolders) {
        notices.push({
          level: "warning",
          message: `${folder} is empty, or git ignores all of it; name a file to scan it anyway`
        });
      }
      return subject.committed ? files.concat(asCommitted(repository, subject.committed, files)) : files;
    }
  }
}
function asCommitted(repository, commit, files) {
  const byPath2 = new Map(files.map((file) => [file.path, file]));
  return listCommit(repository, commit, [...byPath2.keys()]).filter(({ path: path8 }) => byPath2.has(path8)).map((entry) => ({ ...byPath2.get(entry.path), ...entry }));
}
async function filesOfSubject(request, notices) {
  const files = /* @__PURE__ */ new Map();
  for (const file of await listFiles(request, notices)) {
    const key = (file.rawPath ?? file.path) + (file.oid ?? "");
    if (file.named || !files.has(key)) files.set(key, file);
  }
  return [...files.values()];
}
async function changesOfSubject({ repository, subject }, base) {
  if (subject.from === "commit") return changesInCommit(repository, base, subject.commit);
  return subject.from === "index" ? changesInIndex(repository, base) : changesInWorktree(repository, base);
}
function treeOfSubject({ repository, subject, change }, notices = []) {
  if (subject.from === "commit") return commitTree(repository, subject.commit);
  const disk = diskTree(repository.root);
  if (subject.from !== "index") return subject.committed ? checkoutTree(repository, subject.committed) : disk;
  const file = waiverFileOf(change);
  if (!disk.read(file)) return disk;
  const index = followingLinks(filesInIndex(repository));
  if (differsAt(file, disk, index))
    notices.push({ level: "warning", message: `Only what is staged of ${file} counts; stage it with git add.` });
  return { ...disk, read: (path8) => (path8 === file ? index : disk).read(path8) };
}

// src/secscan/baseline.ts
async function existingIn(request, { detection, counts, linked }, sightings) {
  const { repository, base } = request;
  const paths = new Set(sightings.filter(({ commit }) => !commit).map(({ path: path8 }) => path8));
  if (!base || paths.size === 0) return () => false;
  const tree = filesInCommit(repository, base);
  const before = [
    ...listCommit(repository, base, [...paths]).filter(({ path: path8 }) => paths.has(path8) && !linked.has(path8)),
    ...[...paths].filter((path8) => linked.has(path8)).flatMap((path8) => filesBehind(tree, path8))
  ];
  const known2 = new Set(before.map(({ path: path8 }) => path8));
  const deleted = known2.size === paths.size ? [] : (await changesOfSubject(request, base)).filter((change) => change.deleted && change.oldOid);
  const gone = deleted.map(({ file, oldOid }) => ({ path: file.path, oid: oldOid }));
  const earlier = (await sightingsIn(request, [...before, ...gone], detection)).filter(counts);
  const fingerprints = new Set(earlier.map(({ fingerprint }) => fingerprint));
  const moved = earlier.filter(({ path: path8 }) => !known2.has(path8));
  const values = new Set(moved.map(({ valueKey }) => valueKey));
  const loaded = new Set(moved.filter(({ path: path8 }) => AGENT_FILE.test(path8)).map(({ valueKey }) => valueKey));
  return ({ kind, path: path8, fingerprint, valueKey, commit }) => {
    if (commit) return false;
    if (known2.has(path8)) return fingerprints.has(fingerprint);
    return (kind === "prompt-injection" && AGENT_FILE.test(path8) ? loaded : values).has(valueKey);
  };
}
async function lackingIn(base, request, detection, sightings) {
  const paths = [...new Set(sightings.map(({ path: path8 }) => path8))];
  let lacking = sightings;
  for (const within2 of [paths, []]) {
    if (lacking.length === 0) break;
    const earlier = await sightingsIn(request, listCommit(request.repository, base, within2), detection);
    const values = new Set(earlier.map(({ valueKey }) => valueKey));
    lacking = lacking.filter(({ valueKey }) => !values.has(valueKey));
  }
  return lacking;
}
async function sightingsIn({ repository }, files, detection) {
  return (await inspectAll(repository, files, detection, { passOverOversized: true })).sightings;
}

// src/secscan/company.ts
var import_node_path8 = require("node:path");

// src/detect/secrets/formats/keys/pairs.ts
var AMONG_FIXTURES = "a key pair among fixtures";
var KEY_EXTENSION = /\.(?:pem|key|der|crt|cert?|csr|pub|p8|pk8|p12|pfx|jks|jwks?|ppk|asc|gpg)$/;
var KEY_AS_DATA = /(?:jwks?|private|public).*\.(?:json|txt|xml)$/;
var KEY_MATERIAL = new RegExp(`${KEY_EXTENSION.source}|${KEY_AS_DATA.source}`, "i");
var PUBLIC_HALF = /\.(?:crt|cert?|csr|pub)$|(?<![a-z])(?:pub|public|cert|certificate|crt|chain|ca)(?:key)?(?![a-z])/i;
var HALF_OR_FORMAT = /\.\w+$|priv(?:ate)?|pub(?:lic)?|cert(?:ificate)?|crt|secret|key|pkcs\d+|[\W_]/gi;
var stemOf = (name) => name.replace(HALF_OR_FORMAT, "").toLowerCase();
function hasPublicHalf(name, others) {
  const material = others.filter((other) => other !== name && KEY_MATERIAL.test(other));
  const isCollection = KEY_MATERIAL.test(name) && material.length > 1;
  const isHalf = (other) => PUBLIC_HALF.test(other) && (isCollection || stemOf(other) === stemOf(name));
  return material.some(isHalf) || name.endsWith(".key") && material.includes(name.replace(/key$/, "pem"));
}

// src/secscan/company.ts
async function inCompany(request, sightings) {
  const keys = sightings.filter(({ unsettled, entry }) => unsettled?.isLoneKey && !entry);
  const present = await pathsAround(
    request,
    keys.filter(({ commit }) => !commit)
  );
  const foldersIn = memoised(
    (commit) => namesByFolder(commit ? listCommit(request.repository, commit).map(({ path: path8 }) => path8) : present)
  );
  const isPaired = ({ path: path8, commit = "" }) => hasPublicHalf(import_node_path8.posix.basename(path8), foldersIn(commit).get(import_node_path8.posix.dirname(path8)) ?? []);
  const paired = new Set(keys.filter(isPaired));
  const committedAt = sightings.some(({ unsettled }) => unsettled?.expiresAt) ? commitTime(request) : 0;
  return sightings.map((sighting) => {
    if (!sighting.unsettled) return sighting;
    const { unsettled, ...settled } = sighting;
    const hadExpired = (unsettled.expiresAt ?? committedAt) < committedAt;
    const confidenceReason = hadExpired ? "expired before the commit" : paired.has(sighting) && AMONG_FIXTURES;
    return confidenceReason ? { ...settled, confidence: "low", confidenceReason } : settled;
  });
}
async function pathsAround(request, keys) {
  if (keys.length === 0) return [];
  const { subject, repository } = request;
  const folders = [...new Set(keys.map(({ path: path8 }) => import_node_path8.posix.dirname(path8)))];
  const whole = subject.from === "paths" ? { ...subject, paths: folders, cwd: repository.root } : subject.from === "index" ? { ...subject, since: void 0 } : { ...subject, whole: true };
  return (await filesOfSubject({ ...request, subject: whole }, [])).map(({ path: path8 }) => path8);
}
function namesByFolder(paths) {
  const folders = /* @__PURE__ */ new Map();
  for (const path8 of paths) {
    const names = folders.get(import_node_path8.posix.dirname(path8)) ?? [];
    folders.set(import_node_path8.posix.dirname(path8), names);
    names.push(import_node_path8.posix.basename(path8));
  }
  return folders;
}
function commitTime({ repository, subject }) {
  const commit = subject.from === "commit" ? subject.commit : "HEAD";
  const [time = 0] = [`${commit}^2`, commit].flatMap((revision) => {
    const { ok, stdout } = tryGit(repository, ["rev-list", "--max-count=1", "--timestamp", revision, "--"]);
    return ok ? Number.parseInt(stdout.toString(), 10) : [];
  });
  return Math.min(time, Date.now() / 1e3);
}

// src/config/defaults.ts
var DEFAULT_CONFIG = {
  mode: "guarded",
  hook: false,
  deny_list: { add: [], except: [] },
  secscan: { min_severity: "high", min_confidence: "high", exclude: [], allow: [], disable: [], rules: [] },
  waivers: { require_reason: false, confirmers: [] },
  gate: { preset: "default", allow: [], wrappers: [] }
};

// src/config/parse.lazy.ts
var chunk7;
var parseConfig = (...args) => (chunk7 ??= require("./gate/config-parse.cjs")).parseConfig(...args);
var parseSharedPolicy = (...args) => (chunk7 ??= require("./gate/config-parse.cjs")).parseSharedPolicy(...args);
var strictPartsOf = (...args) => (chunk7 ??= require("./gate/config-parse.cjs")).strictPartsOf(...args);

// src/config/load.ts
function readConfig(tree, shared) {
  const bytes = tree.read(CONFIG_PATH);
  if (bytes) return parseConfig(bytes, shared);
  const problems = isDeadLink(tree, CONFIG_PATH) ? [{ line: 1, message: `${DEAD_LINK}; put the file here` }] : [];
  return { config: shared?.config ?? DEFAULT_CONFIG, problems, written: [] };
}
function describeProblems(problems, file = CONFIG_PATH) {
  return problems.map(({ line, message }) => `${file}:${line}: ${message}`).join("\n");
}
function loadConfig(tree, shared) {
  const { config, problems } = readConfig(tree, shared);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems));
  return config;
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/base/encodings.lazy.ts
var chunk8;
var legacyHookDecode = (...args) => (chunk8 ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/secscan/trusted-config.ts
var MISSPELLED_PATH = CONFIG_PATH.replace(/yaml$/, "yml");
function trustedConfig(request, head, base, notices) {
  const { repository, trust, subject, shared } = request;
  if (head.list(MISSPELLED_PATH).length > 0)
    notices.push({ level: "warning", message: `${MISSPELLED_PATH} is not read; name it ${CONFIG_PATH}.` });
  const changed = base !== void 0 && differsAt(CONFIG_PATH, head, base);
  const trustsItself = trust.in === "head" || subject.from === "commit" && subject.commit === trust.commit;
  if (trustsItself || !base) {
    const own = loadConfig(head, shared);
    if (changed)
      notices.push({
        level: "notice",
        message: `${CONFIG_PATH} differs from the base's. It counts here, but the base's judges the pull request.`
      });
    return own;
  }
  const edited = changed && (!request.base || differsAt(CONFIG_PATH, head, commitTree(repository, request.base)));
  if (edited) {
    loadConfig(head, shared);
    notices.push({
      level: "notice",
      message: `This change edits ${CONFIG_PATH}. The base's version judges it; the edit counts once merged.`
    });
  }
  const reading = readConfig(base, shared);
  const { config, problems } = reading;
  if (problems.length === 0) return config;
  if (!edited && (problems.some(({ loosens }) => loosens) || losesRules(base)))
    throw new ForgeError(`the base's config must be repaired first:
${describeProblems(problems)}`);
  notices.push({
    level: "warning",
    message: `The base's config is invalid, so the defaults apply, with its own rules and whatever else in it is stricter. ${describeProblems(problems.slice(0, 1))}`
  });
  return strictPartsOf(reading, shared);
}
function losesRules(base) {
  const text = decodeText(base.read(CONFIG_PATH) ?? new Uint8Array());
  const ids = text.match(/^[^#\n]*?(?<![\w-])id["']?\s*:/gm) ?? [];
  return ids.length > readConfig(base).config.secscan.rules.length;
}
function floorOf({ minSeverity, minConfidence, shared }, { secscan }) {
  for (const [key, asked] of [
    ["min_severity", minSeverity],
    ["min_confidence", minConfidence]
  ]) {
    if (shared && asked === "high" && shared.config.secscan[key] !== "high" && !shared.open.includes(`secscan.${key}`))
      throw new ForgeError(
        `${key.replace("_", "-")} loosens secscan.${key}, which the shared policy does not leave open`
      );
  }
  return { minSeverity: minSeverity ?? secscan.min_severity, minConfidence: minConfidence ?? secscan.min_confidence };
}
function unknownRuleNotices({ disable, exclude }, rules) {
  const known2 = rules.map(({ id }) => id.toLowerCase());
  return [...disable, ...exclude.flatMap((item) => item.rules ?? [])].filter((id) => !known2.includes(id.toLowerCase())).map((id) => ({
    level: "warning",
    message: `${CONFIG_PATH} names "${id}", which is no rule's id; did you mean "${closest(id, known2)}"?`
  }));
}

// src/secscan/waivers/format.lazy.ts
var chunk9;
var parseWaivers = (...args) => (chunk9 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path8) => path8.endsWith(`/${WAIVER_FILE_NAME}`) && path8.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path8 }) => path8).filter(isWaiverFile);
}
function readWaivers(tree, file) {
  const bytes = tree.read(file);
  return bytes ? parseWaivers(file, bytes).map((waiver) => ({ ...waiver, file })) : [];
}
function mergedTest(merged, policy) {
  const byFingerprint = new Map(merged.map(({ fingerprint }) => [fingerprint, []]));
  for (const waiver of merged) byFingerprint.get(waiver.fingerprint)?.push(waiver);
  return (waiver) => (byFingerprint.get(waiver.fingerprint) ?? []).some(
    (old) => lastDay(waiver) <= lastDay(old) && (!breachOf(old, policy) || breachOf(waiver, policy))
  );
}
function collectWaivers({ trust, change }, policy, { head, base = EMPTY_TREE }, notices) {
  const ownFile = waiverFileOf(change);
  const mergedFiles = waiverFilesIn(base);
  const merged = mergedFiles.flatMap((file) => {
    try {
      return readWaivers(base, file);
    } catch (error) {
      notices.push({ level: "warning", message: `The base's waivers in this file do not count. ${messageOf(error)}` });
      return [];
    }
  });
  const isMerged = mergedTest(merged, policy);
  if (trust.in === "base") {
    const edited = waiverFilesIn(head).filter((file) => differsAt(file, head, base));
    const added = edited.flatMap((file) => readWaivers(head, file)).filter((waiver) => !isMerged(waiver));
    return trust.confirm ? { trusted: [...merged, ...added], proposed: [], policy } : { trusted: merged, proposed: added, policy };
  }
  const others = mergedFiles.filter((file) => file !== ownFile).flatMap(
    (file) => differsAt(file, head, base) ? readWaivers(head, file).filter(isMerged) : merged.filter((waiver) => waiver.file === file)
  );
  return { trusted: [...readWaivers(head, ownFile), ...others], proposed: [], policy };
}

// src/secscan/grounds.ts
function groundsOf(request) {
  const notices = [];
  const headTree = treeOfSubject(request, notices);
  const baseTree = comparedTree(request);
  hideMatchesOf(() => readConfig(baseTree ?? headTree, request.shared).config.secscan.rules);
  const config = trustedConfig(request, headTree, baseTree, notices);
  hideMatchesOf(config.secscan.rules);
  const waivers = collectWaivers(request, config.waivers, { head: headTree, base: baseTree }, notices);
  return { headTree, baseTree, config, waivers, notices };
}
function comparedTree({ repository, trust, base }) {
  if (trust.in === "base") return trust.commit ? commitTree(repository, trust.commit) : EMPTY_TREE;
  return base ? commitTree(repository, base) : void 0;
}

// src/sources/history.ts
var import_node_fs8 = require("node:fs");
var import_node_path9 = { __proto__: require("node:path"), default: require("node:path") };
function listCommits(repository, range) {
  const commits = revList(repository, range, ["--topo-order", "--reverse"]);
  if (endsAtCut(repository, commits))
    throw new ForgeError("this shallow clone lacks commits that the history scan needs; run: git fetch --unshallow");
  return commits;
}
function revList(repository, { head, not, everyRef }, options = []) {
  const tips = [...everyRef ? ["--branches", "--tags", "--remotes"] : [], ...head ? [head] : []];
  const args = ["rev-list", ...options, ...tips, ...not.map((commit) => `^${commit}`), "--"];
  return git(repository, args).toString().split("\n").slice(0, -1);
}
function endsAtCut(repository, commits) {
  const file = import_node_path9.default.resolve(repository.root, gitText(repository, ["rev-parse", "--git-path", "shallow"]));
  const boundary = new Set(unlessAbsent(file, () => (0, import_node_fs8.readFileSync)(file, "utf8"))?.split("\n"));
  const cut = readObjects(
    repository,
    commits.filter((commit) => boundary.has(commit))
  );
  return cut.some((commit) => /^tree \w+\nparent /.test(commit.toString("latin1", 0, 100)));
}
var RECORD = /(:[^\0]*)\0([^\0]*)\0|([^\0]*)\0/g;
function filesOfCommits(repository, commits) {
  if (commits.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "-c", ...RAW_DIFF];
  const listing = git(repository, args, { input: `${commits.join("\n")}
` }).toString("latin1");
  const known2 = /* @__PURE__ */ new Map();
  const files = [];
  let commit = "";
  for (const [, header, spelling = "", next = commit] of listing.matchAll(RECORD)) {
    commit = next;
    const change = header && parseChange(header, spelling);
    if (!change || change.deleted) continue;
    const { path: path8, rawPath, type, oid } = change.file;
    const versions = known2.get(path8) ?? { path: path8, oids: /* @__PURE__ */ new Set() };
    known2.set(path8, versions);
    if (!versions.oids.has(oid)) files.push({ path: versions.path, rawPath, type, oid, commit });
    versions.oids.add(oid);
  }
  return files;
}

// src/secscan/past.ts
async function scanPast(range, request, selection, { custom, allow }, present) {
  const { repository, subject, base, onProgress } = request;
  const detection = { kinds: ["secret"], custom, allow };
  const commits = listCommits(repository, range);
  const messages = commits.map(
    (commit) => ({ path: COMMIT_MESSAGE_PATH, oid: commit, type: "message", commit })
  );
  const done = new Set(present.wanted.map(({ oid, path: path8 }) => `${oid}${path8}`));
  const isNamed = subject.from === "paths" ? namedPathMatcher(repository.root, subject.cwd, subject.paths) : () => true;
  const versions = filesOfCommits(repository, commits).filter(
    ({ oid, path: path8 }) => isNamed(path8) && !done.has(`${oid}${path8}`)
  );
  const { wanted, excluded } = selection.split([...versions, ...messages]);
  const inspection = await inspectAll(repository, wanted, detection, { onProgress });
  const age = new Map(commits.map((commit, index) => [commit, index]));
  const ageOf = ({ commit = "" }) => age.get(commit) ?? 0;
  const seen = new Set(present.sightings.map(({ fingerprint }) => fingerprint));
  const firsts = inspection.sightings.filter(selection.reports).sort((a, b) => ageOf(a) - ageOf(b)).filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
  const sightings = base && range.not.length > 0 ? await lackingIn(base, request, detection, firsts) : firsts;
  return { commits: commits.length, sightings, skipped: [...excluded, ...inspection.skipped] };
}

// src/secscan/agent-links.ts
var holdsAgentFiles = (folder) => /^\.github(?:\/|$)/.test(folder) || AGENT_FILE.test(`${folder}/a.md`);
function linkedAgentFiles(request, selection, seen) {
  const trees = treesOf(request);
  const links = /* @__PURE__ */ new Set([...seen.links, ...standingLinks(request, selection, seen, trees)]);
  if (links.size === 0) return [];
  const scanned = new Set(seen.files.map(({ path: path8 }) => path8));
  const found2 = trees.flatMap((tree) => [...links].flatMap((link) => filesBehind(tree, link))).filter(({ path: path8, target, via }) => AGENT_FILE.test(path8) && [target, ...via].some((step) => scanned.has(step))).filter(({ target }) => !AGENT_FILE.test(target) || selection.hidesSomeOf(target)).map(
    ({ path: path8, target, oid }) => ({ path: path8, target, oid, rawPath: Buffer.from(target).toString("latin1") })
  );
  return selection.split(found2).wanted;
}
function treesOf({ repository, subject }) {
  if (subject.from === "commit") return [filesInCommit(repository, subject.commit)];
  if (subject.from === "index") return [filesInIndex(repository)];
  const disk = filesOnDisk(repository.root);
  return subject.committed ? [disk, filesInCommit(repository, subject.committed)] : [disk];
}
function standingLinks(request, selection, seen, [tree]) {
  const { repository, subject, base, shard, only } = request;
  const isPartial = shard !== void 0 || only !== void 0;
  const isWhole = !base || "whole" in subject && subject.whole;
  if (subject.from === "paths" || isWhole && !isPartial) return [];
  if (isPartial || seen.links.length > 0 || seen.files.some(({ path: path8 }) => selection.hidesSomeOf(path8))) {
    const entries = subject.from === "commit" ? listLinks(repository, subject.commit) : listIndex(repository);
    return entries.filter(({ type }) => type === "symlink").map(({ path: path8 }) => path8);
  }
  const near = subject.from === "commit" && tree ? tree : filesOnDisk(repository.root);
  return near.linksNear(holdsAgentFiles).filter((link) => AGENT_FILE.test(link) || holdsAgentFiles(link));
}

// src/secscan/present.ts
async function scanPresent(request, files, selection, detection) {
  const { repository, onProgress } = request;
  const { wanted, excluded } = selection.split(files);
  const paths = /* @__PURE__ */ new Set();
  const firsts = [];
  const otherVersions = [];
  for (const file of wanted) {
    (paths.has(file.rawPath ?? file.path) ? otherVersions : firsts).push(file);
    paths.add(file.rawPath ?? file.path);
  }
  const inspection = await inspectAll(repository, firsts, detection, { onProgress });
  const links = inspection.skipped.filter(({ reason }) => reason === "symlink").map(({ path: path8 }) => path8);
  const linked = linkedAgentFiles(request, selection, { files, links });
  let sightings = inspection.sightings;
  const targets = new Map(linked.map(({ path: path8, target }) => [path8, target]));
  for (const round of roundsOf([...otherVersions, ...linked])) {
    const known2 = new Set(sightings.map(identityOf));
    const more = (await inspectAll(repository, round, detection, {})).sightings.filter((sighting) => {
      const target = targets.get(sighting.path);
      const isHere = !target || sighting.kind === "prompt-injection" || !selection.covers({ ...sighting, path: target });
      return isHere && !known2.has(identityOf(sighting));
    });
    sightings = sightings.concat(more);
  }
  sightings = sightings.filter(selection.reports);
  return {
    ...inspection,
    wanted,
    linked: new Set(targets.keys()),
    sightings,
    skipped: [...excluded, ...inspection.skipped],
    notices: [...nestedConfigNotices(wanted), ...linkNotices(targets, sightings)]
  };
}
var identityOf = ({ fingerprint, confidence }) => fingerprint + confidence;
var roundsOf = (files) => [files.filter(({ oid }) => !oid), files.filter(({ oid }) => oid)].filter((round) => round.length > 0);
function nestedConfigNotices(files) {
  const [first, ...rest] = new Set(files.map(({ path: path8 }) => path8).filter((path8) => path8.endsWith(`/${CONFIG_PATH}`)));
  if (first === void 0) return [];
  const named = rest.length > 0 ? `${first} and ${rest.length} more like it are` : `${first} is`;
  return [{ level: "warning", message: `${named} not read: only the ${CONFIG_PATH} at the root counts.` }];
}
function linkNotices(targets, sightings) {
  const flagged = new Set(targets.size > 0 ? sightings.map(({ path: path8 }) => path8) : []);
  return [...targets].filter(([path8]) => flagged.has(path8)).map(([path8, target]) => ({
    level: "notice",
    message: `Agents read ${target} as ${path8}, so it is judged as that.`
  }));
}

// src/base/glob-test.lazy.ts
var chunk10;
var globTest = (...args) => (chunk10 ??= require("./gate/base-glob-test.cjs")).globTest(...args);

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
function splitAtCommas(globs) {
  return globs.flatMap((glob) => {
    const parts = glob.match(UP_TO_A_COMMA) ?? [];
    return [.../* @__PURE__ */ new Set([glob, ...parts.map((part) => part.trim()).filter(Boolean)])];
  });
}

// src/secscan/shard.ts
function isInShard(path8, { index, count }) {
  let hash = 2166136261;
  for (let at = 0; at < path8.length; at++) hash = Math.imul(hash ^ path8.charCodeAt(at), 16777619);
  return (Math.imul(hash ^ hash >>> 15, 2654435761) >>> 8) % count === index - 1;
}

// src/secscan/selection.ts
function exclusionMatcher(globs) {
  const matches = globMatcher(globs.every((glob) => glob.startsWith("!")) ? [] : globs);
  return (path8) => path8 === COMMIT_MESSAGE_PATH ? globs.includes(path8) : matches(path8);
}
function createSelection({ exclude, disable }, { only = [], shard }) {
  const isExcluded = exclusionMatcher(
    exclude.filter(({ kinds, rules }) => !kinds && !rules).flatMap(({ paths }) => paths)
  );
  const narrower = exclude.filter(({ kinds, rules }) => kinds || rules).map((item) => ({ ...item, covers: exclusionMatcher(item.paths) }));
  const isAsked = only.length > 0 ? globMatcher(splitAtCommas(only)) : () => true;
  const reports = ({ rule, kind, path: path8 }) => !namesRule(disable, rule) && !narrower.some(({ kinds, rules, covers }) => (kinds?.includes(kind) || namesRule(rules, rule)) && covers(path8));
  return {
    split(files) {
      const wanted = [];
      const excluded = [];
      for (const file of files) {
        if (shard && !isInShard(file.path, shard)) continue;
        if (file.type !== "message" && !isAsked(file.path)) continue;
        if (!file.named && isExcluded(file.path)) excluded.push({ path: file.path, reason: "excluded" });
        else wanted.push(file);
      }
      return { wanted, excluded };
    },
    reports,
    covers: (finding) => !isExcluded(finding.path) && reports(finding),
    hidesSomeOf: (path8) => isExcluded(path8) || narrower.some(({ covers }) => covers(path8))
  };
}

// src/secscan/verdict.ts
var reachesFloor = ({ severity, confidence }, { minSeverity, minConfidence }) => (severity === "high" || minSeverity === "medium") && (confidence !== "low" || minConfidence === "low");
function judge(items, { waivers, isExisting, ...floor }) {
  const standingOf = waiverLookup(waivers);
  function statusOf(item, { status }) {
    if (status === "waived") return status;
    if (!reachesFloor(item, floor)) return "below-threshold";
    return isExisting(item) ? "existing" : status ?? "blocking";
  }
  return items.map((item) => {
    const standing = standingOf(item.fingerprint);
    return { ...item, status: statusOf(item, standing), ...standing.waiver && { waiver: standing.waiver } };
  });
}

// src/secscan/waivers/renamed.ts
var import_node_path10 = require("node:path");
var MAX_GUESSES = 50;
var lacksWaiver = ({ status, waiver, commit }) => (status === "blocking" || status === "existing") && !waiver && !commit;
async function pathsGone({ request, grounds }, orphans) {
  const named = [...new Set(orphans.flatMap(({ path: path8 }) => path8 ?? []))];
  const gone = named.filter((path8) => isInTree(path8) && grounds.headTree.list(path8).length === 0);
  if (!request.base || orphans.every(({ path: path8 }) => path8)) return gone;
  const deleted = (await changesOfSubject(request, request.base)).filter((change) => change.deleted);
  return [.../* @__PURE__ */ new Set([...gone, ...deleted.map(({ file }) => file.path)])];
}
function underOldPaths(files, oldPaths) {
  let guesses = MAX_GUESSES;
  const names = oldPaths.map((path8) => import_node_path10.posix.basename(path8));
  return files.flatMap((file) => {
    const name = import_node_path10.posix.basename(file.path);
    const rawPath = file.rawPath ?? Buffer.from(file.path).toString("latin1");
    const namesakes = oldPaths.filter((_, index) => names[index] === name).slice(0, MAX_GUESSES);
    const others = namesakes.length > 0 ? [] : oldPaths.slice(0, guesses);
    guesses -= others.length;
    return [...namesakes, ...others].map((path8) => ({ ...file, path: path8, rawPath }));
  });
}
async function withFormerWaivers(findings, scan2) {
  const open = new Set(findings.filter(lacksWaiver).map(({ path: path8 }) => path8));
  const found2 = new Set(findings.map(({ fingerprint }) => fingerprint));
  const orphans = scan2.grounds.waivers.trusted.filter(({ fingerprint }) => !found2.has(fingerprint));
  if (open.size === 0 || orphans.length === 0) return findings;
  const files = scan2.files.filter(({ path: path8 }) => open.has(path8));
  const guesses = underOldPaths(files, await pathsGone(scan2, orphans));
  if (guesses.length === 0) return findings;
  const { sightings } = await inspectAll(scan2.request.repository, guesses, scan2.detection, {});
  const fileOf = new Map(orphans.map(({ fingerprint, file }) => [fingerprint, file]));
  const byValue = /* @__PURE__ */ new Map();
  for (const { fingerprint, path: path8, valueKey } of sightings) {
    const file = fileOf.get(fingerprint);
    if (file) byValue.set(valueKey, { file, fingerprint, path: path8 });
  }
  return findings.map((finding) => {
    const formerWaiver = lacksWaiver(finding) && byValue.get(finding.valueKey);
    return formerWaiver ? { ...finding, formerWaiver } : finding;
  });
}

// src/secscan/scan.ts
async function runScan(request, given) {
  const { change, history, shard, onlyNew } = request;
  const listingNotices = [];
  const grounds = given ?? groundsOf(request);
  const [files, { floor, detection, rules }] = await Promise.all([
    filesOfSubject(request, listingNotices),
    prepare(request, grounds)
  ]);
  const { waivers, notices } = grounds;
  const config = grounds.config.secscan;
  const selection = createSelection(config, request);
  const present = await scanPresent(request, files, selection, detection);
  const past = history && await scanPast(history, request, selection, detection, present);
  const sightings = await inCompany(request, present.sightings.concat(past?.sightings ?? []).sort(byPlace));
  const counts = (sighting) => reachesFloor(sighting, floor) && selection.covers(sighting);
  const inBase = (some) => existingIn(request, { detection, counts, linked: present.linked }, some);
  const isExisting = await inBase(onlyNew ? sightings.filter((sighting) => reachesFloor(sighting, floor)) : []);
  const judged = judge(sightings, { ...floor, waivers, isExisting });
  const blockers = judged.filter(isBlocking);
  const mayBeSpared = !onlyNew && blockers.length > 0 && isAboutChange(request);
  const advised = await withFormerWaivers(judged, { request, grounds, detection, files });
  const findings = advised.map(({ valueKey: _, ...finding }) => finding);
  notices.push(...listingNotices, ...present.notices, ...unknownRuleNotices(config, rules));
  const result = {
    version: 1,
    change,
    blocked: blockers.length > 0,
    scanned: { files: present.files, bytes: present.bytes, ...past && { commits: past.commits } },
    skipped: eachOnce([...present.skipped, ...past?.skipped ?? []]),
    findings,
    ...floor,
    blocksOnlyOnExisting: mayBeSpared && blockers.every(await inBase(blockers)),
    shard,
    proposal: { proposed: waivers.proposed, policy: waivers.policy },
    rules: rules.filter(({ id }) => !namesRule(config.disable, id)),
    notices
  };
  return redacted(result);
}
var isAboutChange = ({ subject }) => subject.from === "worktree" ? !subject.whole : subject.from !== "paths";
async function prepare(request, grounds) {
  const floor = floorOf(request, grounds.config);
  const { rules: own, disable, allow } = grounds.config.secscan;
  const custom = own.filter(({ id }) => !namesRule(disable, id));
  createScanner(KINDS, custom);
  const rules = listRules(own).map((rule) => own.some(({ id }) => id === rule.id) ? rule : vouched(rule));
  return { floor, detection: { kinds: KINDS, custom, allow }, rules };
}
var compareText = (a = "", b = "") => a < b ? -1 : Number(a > b);
var byPlace = (a, b) => compareText(a.path, b.path) || compareText(a.entry, b.entry) || a.line - b.line || a.column - b.column || compareText(a.fingerprint, b.fingerprint);
function eachOnce(skipped) {
  const byPath2 = new Map(skipped.toReversed().map((item) => [item.path, item]));
  return [...byPath2.values()].sort((a, b) => compareText(a.path, b.path));
}

// src/cli/secscan/progress.ts
var QUIET_MS = 500;
var REDRAW_MS = 100;
var CLEAR_LINE = "\x1B[K";
async function scanWithProgress(request) {
  if (!process.stderr.isTTY) return runScan(request);
  let nextDraw = performance.now() + QUIET_MS;
  const onProgress = (done, total) => {
    if (performance.now() < nextDraw) return;
    nextDraw = performance.now() + REDRAW_MS;
    process.stderr.write(`\rsecscan: ${done} of ${total} files${CLEAR_LINE}`);
  };
  const firstDraw = nextDraw;
  try {
    return await runScan({ ...request, onProgress });
  } finally {
    if (nextDraw !== firstDraw) process.stderr.write(`\r${CLEAR_LINE}`);
  }
}

// src/secscan/workspace.ts
var import_node_path12 = { __proto__: require("node:path"), default: require("node:path") };

// src/config/shared-policy.ts
var import_node_fs9 = require("node:fs");
var import_node_path11 = { __proto__: require("node:path"), default: require("node:path") };
function readSharedPolicy(file, cwd = ".") {
  let bytes;
  try {
    bytes = (0, import_node_fs9.readFileSync)(import_node_path11.default.resolve(cwd, file));
  } catch (error) {
    throw unreadable(`the shared policy ${file}`, error);
  }
  if (decodeText(bytes).trim() === "")
    throw new ForgeError(`the shared policy ${file} is empty; for the defaults alone, write "version: 1"`);
  const { problems, ...policy } = parseSharedPolicy(bytes);
  if (problems.length > 0) throw new ForgeError(describeProblems(problems, file));
  alsoHideMatchesOf(policy.config.secscan.rules);
  return { file, ...policy };
}
function refusePolicyInChange(file, checkout, repository, commit) {
  const root = import_node_fs9.realpathSync.native(checkout);
  const inside = stepsTo(import_node_path11.default.resolve(checkout, file)).map((step) => import_node_path11.default.relative(root, step).replaceAll(import_node_path11.default.sep, "/")).filter((step) => step && !/^\.\.(?:\/|$)/.test(step) && !import_node_path11.default.isAbsolute(step));
  if (inside.length > 0 && listCommit(repository, commit, inside).some((entry) => inside.includes(entry.path))) {
    throw new ForgeError(
      `the shared policy ${file} is part of the repository, so a change could edit it; supply it from outside`
    );
  }
}
function stepsTo(location) {
  const folder = import_node_path11.default.dirname(location);
  if (folder === location) return [];
  if (!(0, import_node_fs9.existsSync)(location)) return stepsTo(folder);
  return [
    ...stepsTo(folder),
    import_node_path11.default.join(import_node_fs9.realpathSync.native(folder), import_node_path11.default.basename(location)),
    import_node_fs9.realpathSync.native(location)
  ];
}

// src/sources/pipeline-base.lazy.ts
var chunk11;
var fetchBase = (...args) => (chunk11 ??= require("./sources-pipeline-base.cjs")).fetchBase(...args);

// src/secscan/workspace.ts
function workspaceAt(cwd, change, pipeline) {
  const root = findRepositoryRoot(cwd);
  const repository = { root: root ?? cwd };
  let listed;
  const branches = () => listed ??= listBranches(repository);
  const name = change === void 0 ? changeNameOfBranch(root && (checkedOut(branches())?.name ?? currentBranch(repository) ?? pipeline?.branch)) : checkedChangeName(change);
  return { cwd, repository, inGit: root !== void 0, change: name, pipeline, branches };
}
var everything = ({ inGit }) => inGit ? { all: true } : { path: ["."] };
function requestOf(workspace, options) {
  const { cwd, repository, inGit, change, branches } = workspace;
  const { minSeverity, minConfidence, onlyNew, shard, config } = options;
  const trustsBase = options.trust === "base";
  const comparesWithBase = onlyNew || trustsBase || options.base !== void 0 || options.history && !options.all;
  if (!inGit && (comparesWithBase || options.history || !(options.path || options.all))) {
    throw new ForgeError("this is not a git repository, so there is no change to scan; name files with --path");
  }
  const head = inGit ? checkedOut(branches())?.tip ?? headCommit(repository) : void 0;
  if (config !== void 0 && trustsBase && head)
    refusePolicyInChange(import_node_path12.default.resolve(cwd, config), repository.root, repository, head);
  const shared = config === void 0 ? void 0 : readSharedPolicy(config, cwd);
  const needsBase = Boolean(comparesWithBase) || !(options.path || options.all || options.staged);
  const base = head || options.base !== void 0 ? baseOf(workspace, head, options.base, needsBase) : void 0;
  const hasPast = options.history && (head || options.all);
  return {
    repository,
    change,
    minSeverity,
    minConfidence,
    onlyNew,
    only: options.within,
    shard,
    subject: subjectOf(workspace, options, head, base),
    base: base?.mergeBase,
    trust: trustsBase ? { in: "base", commit: base?.tip } : { in: "head" },
    shared,
    history: hasPast ? { head, not: options.all || !base ? [] : [base.tip], everyRef: options.all } : void 0
  };
}
function baseOf({ repository, pipeline, branches }, head, ref, needed) {
  if (!head) throw new ForgeError("--base needs a commit to compare; this branch has none yet");
  const named = ref ?? (needed && pipeline ? fetchBase(repository, head, pipeline) : void 0);
  const base = findBase(repository, branches(), head, named);
  if (!("unknown" in base)) return base;
  if (needed) throw new ForgeError(base.unknown);
  return { tip: head, mergeBase: head };
}
function subjectOf({ cwd, inGit }, options, head, base) {
  const committed = options.trust === "base" ? head : void 0;
  if (options.path || !inGit) return { from: "paths", paths: options.path ?? ["."], cwd, committed };
  if (options.staged) return { from: "index", since: options.base === void 0 ? head : base?.mergeBase };
  return { from: "worktree", whole: Boolean(options.all), committed };
}

// src/sources/pipeline.ts
var commitIn = (value = "") => /^[0-9a-f]{40,64}$/.test(value) && /[^0]/.test(value) ? value : void 0;
function gitLabPipeline(env) {
  const diffBase = commitIn(env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA) ?? commitIn(env.CI_MERGE_REQUEST_DIFF_BASE_SHA);
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || void 0;
  if (diffBase || target) {
    const { CI_PROJECT_ID: here, CI_MERGE_REQUEST_PROJECT_ID: there } = env;
    const isFork = here && there && here !== there;
    return { branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME, target: isFork ? void 0 : target, commit: diffBase };
  }
  if (!env.GITLAB_CI) return void 0;
  const branch = env.CI_COMMIT_BRANCH ?? env.CI_COMMIT_REF_NAME;
  return branch === env.CI_DEFAULT_BRANCH ? { branch, commit: commitIn(env.CI_COMMIT_BEFORE_SHA) } : { branch, target: env.CI_DEFAULT_BRANCH };
}

// src/cli/secscan/request.ts
var findWorkspace = (change) => workspaceAt(process.cwd(), change, gitLabPipeline(process.env));

// src/cli/secscan/scan.lazy.ts
async function scan(options) {
  const startedAt = Date.now();
  const untracked = untrackedAhead(options);
  const workspace = findWorkspace(options.change);
  const result = await scanWithProgress({ ...requestOf(workspace, options), untracked });
  process.exitCode = result.blocked ? EXIT.blocked : EXIT.passed;
  const run = {
    scan: result,
    acceptance: options.trust === "base" ? "merge" : "push",
    whole: Boolean(options.all || options.path),
    paths: options.within ?? [],
    // No other report needs that git call.
    commit: options.format === "gitlab" && workspace.inGit ? headCommit(workspace.repository) : void 0,
    startedAt,
    endedAt: Date.now()
  };
  if (options.output) saveReport(options.output, run, scanRenderer(options.format));
  if (options.within && result.scanned.files === 0)
    printHint("warning: no file to scan matches --within, whose globs start at the repository's root.");
  const { pipeline } = workspace;
  if (pipeline && !pipeline.target && !pipeline.commit && result.scanned.files === 0)
    printHint("warning: this pipeline has no earlier commit to compare with; to scan the tree, pass --all.");
  for (const hint of hintsFor(result)) printHint(plain(hint));
  printReport(run, options.output || options.format === "text" ? colouredText : scanRenderer(options.format));
}
function untrackedAhead({ path: path8, staged }) {
  const root = path8 || staged ? void 0 : findRepositoryRoot(process.cwd());
  const listing = root === void 0 ? void 0 : untrackedFiles({ root });
  listing?.catch(() => void 0);
  return listing;
}
function scanEverything(config) {
  const workspace = findWorkspace(void 0);
  return scanWithProgress(requestOf(workspace, { ...everything(workspace), config }));
}
function colouredText({ scan: result }) {
  const lines = textLines(result);
  const paint = result.blocked ? colours.red : colours.green;
  return [...lines.slice(0, -1), paint(lines.at(-1))].join("\n");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  scan,
  scanEverything
});
