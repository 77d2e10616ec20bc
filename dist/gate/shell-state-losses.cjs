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

// src/shell/state/losses.lazy.ts
var losses_lazy_exports = {};
__export(losses_lazy_exports, {
  branchesOfPush: () => branchesOfPush,
  lossOf: () => lossOf
});
module.exports = __toCommonJS(losses_lazy_exports);

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/detect/scan.lazy.ts
var chunk;
var spansIn = (...args) => (chunk ??= require("./detect-scan.cjs")).spansIn(...args);

// src/base/digest.lazy.ts
var chunk2;
var sha256 = (...args) => (chunk2 ??= require("./base-digest.cjs")).sha256(...args);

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

// src/shell/invocation.ts
var UNKNOWN = "\uE000";
var GLOB = "\uE001";
var FOUND = `${UNKNOWN}\uE002`;
var UNSET = `${UNKNOWN}\uE004`;
var DOWNLOADED = `${UNKNOWN}\uE005`;
var MAX_OUTPUT = 1 << 22;
var unmarked = (text) => text.replaceAll(GLOB, "");
var setOf = (names) => new Set(names.replaceAll("\n", " ").split(" ").filter(Boolean));

// src/shell/paths.ts
var import_node_path = require("node:path");
var DRIVE = /^(?:[\\/]{2}[?.][\\/])?([A-Za-z]):(?:[\\/]|$)/;
function shellPath(file) {
  const [prefix, drive] = DRIVE.exec(file) ?? [];
  return prefix ? `/${drive?.toLowerCase()}/${file.slice(prefix.length).replaceAll("\\", "/")}` : file;
}
var nativePath = (file) => process.platform === "win32" ? file.replace(/^\/([a-z])(?:\/|$)/, "$1:/") : file;
function resolvePath(cwd, file) {
  const resolved = import_node_path.posix.resolve("/", file.startsWith(UNKNOWN) ? "/" : cwd, shellPath(file));
  const lostUnknown = (file.includes(UNKNOWN) || cwd.includes(UNKNOWN) && !file.startsWith("/")) && !resolved.includes(UNKNOWN);
  return lostUnknown ? `/${UNKNOWN}` : resolved;
}

// src/shell/options.ts
function parseOptions(args, spec = "", inOrder = false) {
  const known2 = new Map(spec.split(" ").map((entry) => [entry.replace(/[=?]$/, ""), entry.at(-1)]));
  const given = [];
  let operands = [];
  let dashesAt;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    const isOperand = !arg.startsWith("-") || arg === "-";
    if (arg === "--" || isOperand && inOrder) {
      if (!isOperand) dashesAt = operands.length;
      operands = operands.concat(args.slice(isOperand ? index : index + 1));
      break;
    }
    if (isOperand) operands.push(arg);
    else if (arg.startsWith("--")) {
      const [typed, attached] = splitAt(arg, "=");
      const name = writtenOut(typed, known2);
      given.push({ name, value: attached ?? (known2.get(name) === "=" ? args[++index] : void 0) });
    } else {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg[at]}`;
        const kind = known2.get(name);
        if (kind === "=" || kind === "?") {
          given.push({ name, value: arg.slice(at + 1) || (kind === "=" ? args[++index] : void 0) });
          break;
        }
        given.push({ name });
      }
    }
  }
  const among = (names) => given.filter(({ name }) => names.includes(name));
  return {
    given,
    operands,
    dashesAt,
    has: (...names) => among(names).length > 0,
    values: (...names) => among(names).flatMap(({ value }) => value ?? []),
    last: (...names) => among(names).at(-1)?.name
  };
}
function writtenOut(typed, known2) {
  if (known2.has(typed)) return typed;
  const candidates = [...known2.keys()].filter((name) => name.startsWith(typed));
  return candidates.length === 1 ? candidates[0] : typed;
}
function splitAt(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, void 0] : [text.slice(0, at), text.slice(at + separator.length)];
}

// src/shell/programs/launch.ts
var entryOf = (table, name) => Object.hasOwn(table, name) ? table[name] : void 0;

// src/shell/programs/git.ts
var GLOBAL_OPTIONS = "-C= -c= --git-dir= --work-tree= --namespace= --config-env= --attr-source= --super-prefix=";
var REDIRECTING_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_NAMESPACE", "GIT_COMMON_DIR"];
var MAX_SETTINGS = 64;
var calls = /* @__PURE__ */ new WeakMap();
function gitCallOf(command) {
  if (command.name !== "git" && !command.name.startsWith("git-")) return void 0;
  if (!calls.has(command)) calls.set(command, readCall(command));
  return calls.get(command);
}
function readCall({ name, args, cwd, variable }) {
  const options = parseOptions(name === "git" ? args : [name.slice("git-".length), ...args], GLOBAL_OPTIONS, true);
  const [subcommand, ...rest] = options.operands;
  if (subcommand === void 0 || options.has("--help", "-h", "--version", "-v")) return void 0;
  const given = [
    ...settingsInEnvironment(variable),
    ...options.values("-c"),
    ...options.values("--config-env").map((setting) => setting.replace(/=(\w+)$/, (_, from) => `=${variable(from)}`))
  ];
  const settings = new Map(
    given.map((text) => splitAt(text, "=")).map(([key, value = ""]) => [key.toLowerCase(), value])
  );
  return {
    subcommand,
    args: rest,
    cwd: options.values("-C").reduce(resolvePath, cwd),
    settings,
    isRedirected: options.has("--git-dir", "--work-tree", "--namespace") || REDIRECTING_VARIABLES.some(variable),
    alias: settings.get(`alias.${subcommand.toLowerCase()}`)
  };
}
function settingsInEnvironment(variable) {
  const length = Math.min(Number(variable("GIT_CONFIG_COUNT")), MAX_SETTINGS);
  const listed = variable("GIT_CONFIG_PARAMETERS")?.replaceAll("'='", "=").matchAll(/'([^']+)'/g) ?? [];
  return [
    ...Array.from({ length }, (_, at) => `${variable(`GIT_CONFIG_KEY_${at}`)}=${variable(`GIT_CONFIG_VALUE_${at}`)}`),
    ...[...listed].map(([, setting = ""]) => setting)
  ];
}
var OPTIONS = {
  reset: "--hard --soft --mixed --merge --keep --pathspec-from-file=",
  rebase: "--continue --abort --skip --quit --quiet --show-current-patch --stat --signoff --autosquash --autostash --apply --committer-date-is-author-date --onto= --exec= --strategy= --strategy-option= -x= -s= -X= -C= -S? -r?",
  push: "--force --no-force --force-with-lease --force-if-includes --follow-tags --dry-run --no-dry-run --delete --mirror --prune --progress --porcelain --no-verify -o= --push-option= --repo= --receive-pack= --exec= --recurse-submodules=",
  commit: "--no-verify --dry-run -m= -F= -C= -c= -t= -S? -u? --message= --file= --author= --date= --fixup= --squash= --trailer=",
  merge: "--no-verify -m= --message=",
  clean: "--force --dry-run --interactive -e= --exclude=",
  restore: "--staged --worktree --patch --ours --theirs -s= --source= --pathspec-from-file= --recurse-submodules --conflict= -U= --unified= --inter-hunk-context=",
  checkout: "--force --patch --ours --theirs -b= -B= --orphan= --conflict= --pathspec-from-file= --recurse-submodules -U= --unified= --inter-hunk-context=",
  switch: "--force --discard-changes -c= -C= --create= --force-create= --orphan= --recurse-submodules",
  reflog: "--expire= --expire-unreachable=",
  stash: "-m= --message=",
  branch: "--delete --force --remotes --format= --sort= -u= --set-upstream-to=",
  worktree: "--force",
  config: "-f= --file= --type= --default= --unset --unset-all"
};
var optionsOf = ({ subcommand, args }) => parseOptions(args, entryOf(OPTIONS, subcommand));

// src/shell/state/disk.ts
var import_node_fs = require("node:fs");
function entryAt(file) {
  try {
    return (0, import_node_fs.lstatSync)(nativePath(file), { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}

// src/shell/state/earlier.ts
var READ_ONLY = setOf(
  "cd pushd popd pwd echo printf true false : test [ ls dir cat head tail wc grep rg which sleep date export set exit"
);
var READ_ONLY_GIT = setOf("status diff log show rev-parse rev-list ls-files describe blame grep shortlog merge-base");
function leaves(state, command) {
  if (command.redirects) return state !== "files" || command.redirects.writes.every((file) => file.startsWith("/dev/"));
  if (command.isWrapper || READ_ONLY.has(command.name)) return true;
  const call = gitCallOf(command);
  if (!call) return false;
  const { subcommand } = call;
  const { has, operands, dashesAt } = optionsOf(call);
  if (READ_ONLY_GIT.has(subcommand)) return !has("--output");
  if (subcommand === "fetch" || subcommand === "push")
    return state === "files" || operands.length < 2 && !has("-p", "--prune");
  if (subcommand === "branch") return state === "files" || operands.length === 0;
  if (subcommand === "worktree") return operands[0] === "list" || state === "branches" && operands[0] !== "add";
  if (state === "branches")
    return /^(?:checkout|switch|pull|restore|clean|stash|add)$/.test(subcommand) && !has("-b", "-B", "-c", "-C", "-p", "--prune");
  if (subcommand === "checkout") return dashesAt === 0 || operands[0] === ".";
  return subcommand === "clean" || subcommand === "restore" && !has("-s", "--source", "-S", "--staged");
}
var isUnchangedBy = (earlier, state) => earlier.every((command) => leaves(state, command));
function branchAfter(earlier) {
  const named = earlier.flatMap((command) => {
    const call = gitCallOf(command);
    if (call?.subcommand !== "checkout" && call?.subcommand !== "switch") return [];
    const { values, operands, dashesAt } = optionsOf(call);
    const onlyBranch = dashesAt === void 0 && operands.length === 1 ? operands : [];
    return values("-b", "-B", "-c", "-C", "--create", "--force-create")[0] ?? onlyBranch;
  });
  return named.length > 0 ? named.slice(-1) : void 0;
}

// src/shell/state/git-reader.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};

// src/sources/git-program.ts
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path2.default.delimiter).map((folder) => import_node_path2.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path2.default.isAbsolute(file) && isProgram(file));
  if (!found) throw new ForgeError("git was not found on the PATH; install it");
  return found;
}
function isProgram(file) {
  try {
    if (!(0, import_node_fs2.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs2.accessSync)(file, import_node_fs2.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

// src/shell/state/git-reader.ts
var MAX_OUTPUT_BYTES = 64 << 20;
var NOT_FOUND = 1;
var NO_PROGRAMS = ["core.fsmonitor=", "core.hooksPath=/dev/null", "core.quotePath=false"];
var READ_ONLY2 = { GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none", LC_ALL: "C" };
var UnreadableState = class extends Error {
};
function gitReader(cwd, deadline) {
  const settings = [...NO_PROGRAMS];
  function run(args, passable) {
    const timeout = Math.floor(deadline - Date.now());
    if (timeout <= 0) throw new UnreadableState();
    const { status, stdout } = (0, import_node_child_process.spawnSync)(gitProgram(), [...settings.flatMap((each) => ["-c", each]), ...args], {
      cwd: nativePath(cwd),
      env: { ...process.env, ...READ_ONLY2 },
      stdio: ["ignore", "pipe", "ignore"],
      encoding: "utf8",
      maxBuffer: MAX_OUTPUT_BYTES,
      timeout,
      killSignal: "SIGKILL",
      windowsHide: true
    });
    if (status !== 0 && status !== passable) throw new UnreadableState();
    return stdout.split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
  }
  for (const key of run(["config", "-z", "--name-only", "--get-regexp", String.raw`^filter\.`], NOT_FOUND)) {
    if (/[=\uFFFD]/.test(key)) throw new UnreadableState();
    settings.push(`${key}=`);
  }
  return { cwd, list: (...args) => run(args, 0), find: (...args) => run(args, NOT_FOUND) };
}

// src/shell/state/files.ts
var statusOf = (git, untracked, pathspecs = []) => git.list(
  "status",
  "-z",
  "--porcelain",
  "--no-renames",
  "--ignore-submodules=dirty",
  `-u${untracked}`,
  "--",
  ...pathspecs
);
var holdsWork = (entry, staged) => /^.[^ D]/.test(entry) || staged && /^[^ D]/.test(entry);
function overwrittenFiles(git, { pathspecs, source, staged }) {
  if (git.list("ls-files", "-z", "-v", "--", ...pathspecs).some((entry) => /^[a-z]/.test(entry)))
    throw new UnreadableState();
  const changed = statusOf(git, "no", pathspecs).filter((entry) => holdsWork(entry, staged));
  return [...changed.map((entry) => entry.slice(3)), ...source ? untrackedInTheWay(git, source, pathspecs) : []];
}
function untrackedInTheWay(git, source, pathspecs) {
  const arriving = git.list(
    "diff-index",
    "-z",
    "--cached",
    "--name-only",
    "--no-renames",
    "--diff-filter=D",
    source,
    "--",
    ...pathspecs
  );
  const [top = ""] = arriving.length > 0 ? git.list("rev-parse", "--show-toplevel") : [];
  return arriving.filter((file) => entryAt(resolvePath(resolvePath("/", top), file)));
}
function cleanedFiles(git, { given, values }, pathspecs) {
  const switches = given.map(({ name }) => name).filter((name) => /^(?:-[dfxX]|--force)$/.test(name));
  const excluded = values("-e", "--exclude").map((pattern) => `--exclude=${pattern}`);
  const said = git.list("clean", "--dry-run", ...switches, ...excluded, "--", ...pathspecs);
  return said.flatMap((line) => /^Would remove (.+)/.exec(line)?.[1] ?? []);
}

// src/shell/state/losses.lazy.ts
var MAX_LISTED = 5;
var MAX_NAME_LENGTH = 120;
var WHOLE_TREE = [":/"];
function described(names, one, many) {
  if (names.length === 0) return "";
  const listed = names.slice(0, MAX_LISTED).map((name) => plain(redactText(name).slice(0, MAX_NAME_LENGTH)));
  const more = names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : "";
  return `${names.length} ${names.length === 1 ? one : many}: ${listed.join(", ")}${more}`;
}
var uncommitted = (files) => described([...new Set(files)], "file with uncommitted changes", "files with uncommitted changes");
var pathspecsOf = (operands) => [...new Set(operands.flatMap((operand) => [operand, operand.replaceAll("\\", "/")]))].flatMap((operand) => operand.includes(GLOB) ? [operand, `${operand}/*`] : operand).map(unmarked);
var isCommit = (git, name) => git.find("rev-parse", "--quiet", "--verify", `${name}^{tree}`).length > 0;
function overwritten(git, { has }, overwrite) {
  const recurses = has("--recurse-submodules") || git.find("config", "--type=bool", "submodule.recurse")[0] === "true";
  if (has("--pathspec-from-file") || overwrite.source?.startsWith("-")) throw new UnreadableState();
  if (recurses && hasSubmodules(git)) throw new UnreadableState();
  return uncommitted(overwrittenFiles(git, overwrite));
}
var hasSubmodules = (git) => git.list("ls-files", "--", ":/.gitmodules").length > 0;
var forcedSwitch = (git, options) => overwritten(git, options, {
  pathspecs: WHOLE_TREE,
  source: options.operands[0]?.replace(/^-$/, "@{-1}"),
  staged: true
});
var checkout = (git, options, deadline) => {
  const { operands, dashesAt, has } = options;
  const [first] = operands;
  const namesCommit = dashesAt === void 0 ? first === "-" || first !== void 0 && isCommit(git, first) : dashesAt > 0;
  const pathspecs = pathspecsOf(operands.slice(namesCommit ? 1 : 0));
  if (pathspecs.length === 0)
    return has("-f", "--force", "--pathspec-from-file") ? forcedSwitch(git, options, deadline) : "";
  if (has("-f", "--force") && !namesCommit && dashesAt === void 0 && first !== ".") throw new UnreadableState();
  return overwritten(git, options, { pathspecs, source: namesCommit ? first : void 0, staged: namesCommit });
};
var restore = (git, options) => overwritten(git, options, {
  pathspecs: pathspecsOf(options.operands),
  source: options.values("-s", "--source").at(-1),
  staged: options.has("-S", "--staged")
});
function unreachedCommits(git, tips, goingBranches = []) {
  const others = [...goingBranches.map((name) => `--exclude=${name}`), "--branches", "--tags", "--remotes"];
  return git.list("rev-list", "--abbrev-commit", "--ignore-missing", ...tips, "--not", ...others, "--");
}
var unmerged = (commits) => described(
  commits,
  "commit that no other branch, tag or remote has",
  "commits that no other branch, tag or remote has"
);
var branch = (git, { operands, has }) => {
  if (has("-r", "--remotes") || operands.some((name) => /^-|@\{|[*?[]/.test(name))) throw new UnreadableState();
  return unmerged(
    unreachedCommits(
      git,
      operands.map((name) => `refs/heads/${name}`),
      operands
    )
  );
};
var worktree = ({ cwd }, { operands: [, name = UNKNOWN] }, deadline) => {
  const folder = resolvePath(cwd, name);
  if (!entryAt(`${folder}/.git`)?.isFile()) throw new UnreadableState();
  const git = gitReader(folder, deadline);
  if (hasSubmodules(git)) throw new UnreadableState();
  const changed = statusOf(git, "normal").filter((entry) => holdsWork(entry, true));
  return uncommitted(changed.map((entry) => entry.slice(3))) || unmerged(unreachedCommits(git, ["HEAD"]));
};
var clean = (git, options) => described(
  cleanedFiles(git, options, pathspecsOf(options.operands)),
  "untracked file or folder",
  "untracked files or folders"
);
var LOOKS = /* @__PURE__ */ new Map([
  ["checkout", ["files", checkout]],
  ["switch", ["files", forcedSwitch]],
  ["restore", ["files", restore]],
  ["clean", ["files", clean]],
  ["worktree", ["files", worktree]],
  ["branch", ["branches", branch]]
]);
function asked(call, deadline, question) {
  if (call.isRedirected || call.cwd.includes(UNKNOWN)) return void 0;
  try {
    return question(gitReader(call.cwd, deadline));
  } catch {
    return void 0;
  }
}
function lossOf(command, { before, deadline }) {
  const call = gitCallOf(command);
  const [state, look] = LOOKS.get(call?.subcommand ?? "") ?? [];
  if (!call || !state || !look || call.settings.size > 0 || call.args.some((arg) => arg.includes(UNKNOWN)))
    return void 0;
  if (!isUnchangedBy(before(command), state)) return void 0;
  return asked(call, deadline, (git) => look(git, optionsOf(call), deadline));
}
function branchesOfPush(command, named, { before, deadline }) {
  const call = gitCallOf(command);
  return call && asked(call, deadline, (git) => {
    const isCurrent = named.length === 0 || named.some((name) => name === "HEAD" || name === "@");
    const current = isCurrent ? branchAfter(before(command)) ?? git.find("symbolic-ref", "--quiet", "--short", "HEAD") : [];
    const defaults = git.list("for-each-ref", "--format=%(symref:lstrip=3)", "refs/remotes/*/HEAD");
    return { reached: [...named, ...current], defaults };
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  branchesOfPush,
  lossOf
});
