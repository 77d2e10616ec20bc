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

// src/cli/import.lazy.ts
var import_lazy_exports = {};
__export(import_lazy_exports, {
  importSettings: () => importSettings
});
module.exports = __toCommonJS(import_lazy_exports);

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/import/import.lazy.ts
var chunk;
var applyImport = (...args) => (chunk ??= require("./import-import.cjs")).applyImport(...args);
var planImport = (...args) => (chunk ??= require("./import-import.cjs")).planImport(...args);

// src/report/import-text.ts
var HEADINGS = {
  carried: "Carried over:",
  changed: "Carried over with a difference:",
  idle: "Needs no waiver, since we find nothing that it accepts:",
  left: "Not carried over:"
};
var MAX_NAMED_PLACES = 3;
var counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
function grouped(outcomes) {
  const groups = /* @__PURE__ */ new Map();
  for (const outcome of outcomes) {
    const { origin, subject, isComment, setting, note } = outcome;
    const key = JSON.stringify([isComment ?? origin.path, subject, setting, note]);
    groups.set(key, groups.get(key) ?? []).get(key)?.push(outcome);
  }
  return [...groups.values()];
}
function placeIn(path3, outcomes) {
  const lines = new Set(
    outcomes.flatMap(({ origin }) => origin.path === path3 && origin.line || []).sort((a, b) => a - b)
  );
  if (lines.size < 2) return [path3, ...lines].join(":");
  const ends = [...lines].filter((line) => !lines.has(line + 1));
  const ranges = [...lines].filter((line) => !lines.has(line - 1)).map((start, index) => ends[index] === start ? start : `${start}-${ends[index]}`);
  return `${path3} (lines ${ranges.join(", ")})`;
}
function placesOf(group) {
  const paths = [...new Set(group.map(({ origin }) => origin.path))];
  const named = paths.slice(0, MAX_NAMED_PLACES).map((path3) => placeIn(path3, group));
  const more = paths.length - named.length;
  return named.join(", ") + (more > 0 ? ` and ${counted(more, "more file")}` : "");
}
function groupLines(group) {
  const { subject, setting, note } = group[0];
  const waived = new Set(group.flatMap(({ waived: waived2 }) => waived2)).size;
  const globs = [...new Set(group.flatMap(({ globs: globs2 = [] }) => globs2))];
  const results = [setting, note, waived > 0 && `waives ${counted(waived, "finding")}`].filter(Boolean).join("; ");
  const what = group.length > 1 ? `${subject} (${group.length})` : subject;
  return [
    `  ${placesOf(group)}  ${what}${results && `: ${results}`}`,
    ...globs.length > 0 ? [`      in ${globs.join(" ")}`] : []
  ];
}
function importLines({ scanners, outcomes, waivers, writes }) {
  const sections = Object.entries(HEADINGS).flatMap(([status, heading]) => {
    const lines = grouped(outcomes.filter((outcome) => outcome.status === status)).flatMap(groupLines);
    return lines.length > 0 ? [heading, ...lines] : [];
  });
  const grants = waivers.filter(({ rule }) => rule === "guard-config").length;
  const summary = writes.length > 0 ? `This changes ${writes.join(" and ")}, with ${counted(waivers.length, "new waiver")}${grants > 0 ? ` (${grants} of them for the exemptions, which loosen the config)` : ""}. Their files stay as they are.` : "There is nothing to add.";
  return [`Import from ${scanners.join(", ")}`, ...sections, summary].map(plain);
}

// src/cli/output.ts
var import_node_fs = require("node:fs");
var import_picocolors = __toESM(require_picocolors(), 1);

// src/detect/scan.lazy.ts
var chunk2;
var spansIn = (...args) => (chunk2 ??= require("./gate/detect-scan.cjs")).spansIn(...args);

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

// src/cli/output.ts
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function writeOut(text) {
  if (!(0, import_node_fs.fstatSync)(process.stdout.fd).isFile()) {
    process.stdout.write(`${text}
`);
    return;
  }
  try {
    (0, import_node_fs.writeFileSync)(process.stdout.fd, `${text}
`);
  } catch (error) {
    throw new ForgeError(`the output is cut short: its file cannot be written (${codeOf(error)})`);
  }
}
var print = (text) => writeOut(redactText(text));
function printHint(text) {
  process.stderr.write(`${redactText(text)}
`);
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs2 = require("node:fs");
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
    if (!(0, import_node_fs2.statSync)(file, { throwIfNoEntry: false })?.isFile()) return false;
    (0, import_node_fs2.accessSync)(file, import_node_fs2.constants.X_OK);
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
var gitText = (repository, args, options = {}) => git(repository, args, options).toString().replace(/\r?\n$/, "");

// src/base/product.ts
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CHANGES_FOLDER = ".forge/changes";

// src/sources/base.ts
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

// src/sources/root.ts
var import_node_fs3 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path2.default.resolve(folder); ; current = import_node_path2.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path2.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path2.default.join(folder, ".git");
  return (0, import_node_fs3.existsSync)(`${marker}/HEAD`) || (0, import_node_fs3.existsSync)(marker) && (0, import_node_fs3.statSync)(marker).isFile();
}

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

// src/secscan/workspace.ts
function workspaceAt(cwd, change, pipeline) {
  const root = findRepositoryRoot(cwd);
  const repository = { root: root ?? cwd };
  let listed;
  const branches = () => listed ??= listBranches(repository);
  const name = change === void 0 ? changeNameOfBranch(root && (checkedOut(branches())?.name ?? currentBranch(repository) ?? pipeline?.branch)) : checkedChangeName(change);
  return { cwd, repository, inGit: root !== void 0, change: name, pipeline, branches };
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

// src/cli/import.lazy.ts
async function importSettings(files, { dryRun, change, config }) {
  const plan = await planImport(findWorkspace(change), { files, config });
  if (plan.scanners.length === 0)
    return print("No other scanner's files or comments are here. If it has a file of another name, pass that.");
  print(importLines(plan).join("\n"));
  if (dryRun) {
    for (const { fingerprint, rule, path: path3 } of plan.waivers)
      print(plain(`  would waive fp=${fingerprint} ${rule} ${path3}`));
    print("Nothing was written.");
  } else if (plan.writes.length > 0) {
    await applyImport(plan);
    printHint(
      plan.waivers.length > 0 ? "Next, commit these and have the waivers confirmed: on a pull request, with the one comment that the job's summary gives; in other CI, by merging them first." : "Next, commit the config. It counts once it is merged."
    );
  }
  if (plan.broken.length > 0)
    throw new ForgeError(`the import is not complete: ${plan.broken.join(", ")} cannot be read`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  importSettings
});
