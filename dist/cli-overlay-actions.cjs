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

// src/cli/overlay/actions.lazy.ts
var actions_lazy_exports = {};
__export(actions_lazy_exports, {
  coverage: () => coverage,
  lint: () => lint,
  write: () => write
});
module.exports = __toCommonJS(actions_lazy_exports);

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

// src/overlay/coverage.lazy.ts
var chunk;
var coverageText = (...args) => (chunk ??= require("./overlay-coverage.cjs")).coverageText(...args);

// src/overlay/lint.lazy.ts
var chunk2;
var lintChange = (...args) => (chunk2 ??= require("./overlay-lint.cjs")).lintChange(...args);
var lintCommit = (...args) => (chunk2 ??= require("./overlay-lint.cjs")).lintCommit(...args);
var lintFolder = (...args) => (chunk2 ??= require("./overlay-lint.cjs")).lintFolder(...args);
var lintRules = (...args) => (chunk2 ??= require("./overlay-lint.cjs")).lintRules(...args);

// src/overlay/plan.lazy.ts
var chunk3;
var planFix = (...args) => (chunk3 ??= require("./overlay-plan.cjs")).planFix(...args);
var planWrite = (...args) => (chunk3 ??= require("./overlay-plan.cjs")).planWrite(...args);

// src/overlay/working-tree.ts
var import_node_fs4 = require("node:fs");
var import_node_path5 = require("node:path");

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/sources/links.ts
var import_node_path = require("node:path");

// src/sources/tree.ts
var EMPTY_TREE = { read: () => void 0, list: () => [] };
var isRegularFile = ({ type }) => type === "file" || type === "executable";
var DEAD_LINK = "a symbolic link that is absolute, leads out of the project or leads to nothing";
var isDeadLink = (tree, path5) => !tree.read(path5) && tree.list(path5).some(({ type }) => type === "symlink");
function differsAt(path5, one, other) {
  const [a, b] = [one, other].map((tree) => {
    const bytes = tree.read(path5);
    return bytes ? Buffer.from(bytes).toString("latin1").replaceAll("\r", "") : isDeadLink(tree, path5);
  });
  return a !== b;
}

// src/sources/links.ts
var MAX_LINKS = 16;
function resolve(tree, start, names, via = []) {
  let path5 = start;
  for (const name of names) {
    const step = import_node_path.posix.join(path5, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path5 = step;
      continue;
    }
    if (import_node_path.win32.isAbsolute(target) || via.push(step) > MAX_LINKS) return { deadEnd: step };
    const end = resolve(tree, path5, target.split("/").filter(Boolean), via);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path5 = end.path;
  }
  return { path: path5 };
}
function followingLinks(tree) {
  function locate(path5) {
    const end = resolve(tree, ".", path5.split("/"));
    return "path" in end ? end.path : void 0;
  }
  return {
    locate,
    read(path5) {
      const real = locate(path5);
      return real === void 0 ? void 0 : tree.read(real);
    },
    list(path5) {
      const end = resolve(tree, ".", path5.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path5 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
var NEAR_DEPTH = 3;
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path5, error) {
  return new ForgeError(`cannot read ${path5} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path5, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path5, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path5) => unlessAbsent(path5, () => (0, import_node_fs.lstatSync)((0, import_node_path2.join)(root, path5)));
  function list(path5) {
    const stats = statsAt(path5);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path5, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path5, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path5, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, path5))) ?? [];
    return names.sort().flatMap((name) => list(`${path5}/${name}`));
  }
  function linksIn(prefix, enters, depth) {
    const entries = unlessAbsent(prefix, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, prefix), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path5 = prefix + entry.name;
      if (entry.isSymbolicLink()) return path5;
      return depth > 0 && entry.isDirectory() && enters(path5) ? linksIn(`${path5}/`, enters, depth - 1) : [];
    });
  }
  return {
    list,
    linksNear: (enters) => linksIn("", enters, NEAR_DEPTH),
    read: (path5) => unlessAbsent(path5, () => (0, import_node_fs.readFileSync)((0, import_node_path2.join)(root, path5))),
    has: (path5) => statsAt(path5) !== void 0,
    linkAt: (path5) => statsAt(path5)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path2.join)(root, path5)).replaceAll(import_node_path2.sep, "/") : void 0
  };
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");

// src/sources/git-program.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
var NAME = process.platform === "win32" ? "git.exe" : "git";
var found;
function gitProgram() {
  found ??= (process.env.PATH ?? "").split(import_node_path3.default.delimiter).map((folder) => import_node_path3.default.join(folder.replace(/^"(.*)"$/, "$1"), NAME)).find((file) => import_node_path3.default.isAbsolute(file) && isProgram(file));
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
  const code2 = signal && codeOf(error) !== "ETIMEDOUT" ? void 0 : status || codeOf(error);
  return { ok, saidNo: status === 1 && !said, stdout, stderr: ok ? said : complaint(said, code2, signal) };
}
function complaint(said, code2, signal) {
  if (code2 === "ETIMEDOUT") return `${said}
it timed out`.trim();
  if (signal) return `${said}
it was killed by ${signal}; the machine may be short of memory`.trim();
  return said || (typeof code2 === "number" ? `it exited with code ${code2}` : `it could not be run (${code2})`);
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

// src/sources/root.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path4.default.resolve(folder); ; current = import_node_path4.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path4.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path4.default.join(folder, ".git");
  return (0, import_node_fs3.existsSync)(`${marker}/HEAD`) || (0, import_node_fs3.existsSync)(marker) && (0, import_node_fs3.statSync)(marker).isFile();
}

// src/overlay/walk.lazy.ts
var chunk4;
var settingsOutsideGit = (...args) => (chunk4 ??= require("./overlay-walk.cjs")).settingsOutsideGit(...args);

// src/overlay/working-tree.ts
function ignoredByGit(root, paths) {
  if (paths.length === 0 || !findRepositoryRoot(root)) return [];
  const args = ["--no-literal-pathspecs", "check-ignore", "--stdin", "-z"];
  const asked = paths.filter((path5) => diskTree(root).locate?.(import_node_path5.posix.dirname(path5)) === import_node_path5.posix.dirname(path5));
  const { ok, saidNo, stdout, stderr } = tryGit({ root }, args, { input: asked.join("\0") });
  if (!ok && !saidNo) throw gitFailure(args, stderr);
  return stdout.toString().split("\0").slice(0, -1);
}
function pathsOnDisk(root) {
  if (findRepositoryRoot(root))
    return gitRecords({ root }, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  return settingsOutsideGit(root);
}
function workingTree(root) {
  if (!(0, import_node_fs4.statSync)(root, { throwIfNoEntry: false })?.isDirectory()) throw new ForgeError(`${root} is not a folder`);
  const disk = diskTree(root);
  const isPersonal = (path5) => path5.endsWith(".local.json") && ignoredByGit(root, [path5]).length > 0;
  return {
    read(path5) {
      const bytes = disk.read(path5);
      return bytes && isPersonal(path5) ? void 0 : bytes;
    },
    // Windows has no executable bit to check.
    list: (path5) => disk.list(path5).filter((entry) => entry.type !== "symlink" || ignoredByGit(root, [entry.path]).length === 0).map(
      (entry) => process.platform === "win32" && entry.type === "file" ? { ...entry, type: "executable" } : entry
    )
  };
}

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/secscan/result.ts
var COMMIT_MESSAGE_PATH = ":commit-message";
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/report/wording.ts
var URGENCY = ["blocking", "pending", "existing", "below-threshold"];
var LEVELS = ["error", "warning", "note"];
var isDoubted = ({ status, confidence }) => status === "below-threshold" && confidence === "low";
function openFindings(findings) {
  const rank = (finding) => isDoubted(finding) ? URGENCY.length : URGENCY.indexOf(finding.status);
  return findings.filter(({ status }) => status !== "waived").sort((left, right) => rank(left) - rank(right));
}
function ruleFinder({ rules }) {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return ({ rule: id, kind }) => byId.get(id) ?? { id, kind, title: id, description: id, help: "Remove it or waive it." };
}
var isInMessage = ({ path: path5, commit }) => path5 === COMMIT_MESSAGE_PATH && commit !== void 0;
var shortCommit = (commit) => commit.slice(0, 7);
var counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
function levelOf(finding) {
  if (isBlocking(finding)) return "error";
  return isDoubted(finding) ? "note" : "warning";
}
function lapseNote({
  waiver,
  formerWaiver
}) {
  if (waiver?.expired) return `Its waiver expired on ${waiver.expires}.`;
  if (waiver?.refused) return `Its waiver does not count: ${waiver.refused}.`;
  if (!formerWaiver) return void 0;
  const { path: path5, fingerprint, file } = formerWaiver;
  return `It was waived in ${path5} (fp=${fingerprint}, ${file}). A waiver does not follow a rename, so waive it again.`;
}
var doubtOf = ({ confidence, confidenceReason }) => confidence === "low" ? ["low confidence", confidenceReason].filter(Boolean).join(": ") : void 0;
function statusNote(finding) {
  const doubt = doubtOf(finding);
  const { status } = finding;
  const sentences = [
    status === "pending" ? "Its waiver does not count until it is confirmed or merged." : lapseNote(finding),
    status === "existing" && "The base already had it, so it does not block.",
    doubt ? `It is of ${doubt}.` : status === "below-threshold" && "It is below the severity that blocks."
  ];
  return sentences.filter(Boolean).join(" ") || void 0;
}
function placeNote(finding) {
  if (finding.commit === void 0) return void 0;
  const place = isInMessage(finding) ? "The message of commit" : "Commit";
  return `${place} ${shortCommit(finding.commit)} holds it, and deleting the line clears nothing: revoke it, then waive it.`;
}
function describeFinding(finding, rule) {
  const entry = finding.entry === void 0 ? "" : ` in the archive's ${finding.entry}, line ${finding.line}`;
  const sentences = [
    `${rule.title}${entry} (${finding.snippet}).`,
    placeNote(finding),
    statusNote(finding),
    `Fingerprint: ${finding.fingerprint}.`
  ];
  return sentences.filter(Boolean).join(" ");
}
var pathInUrl = (path5) => encodeURIComponent(path5).replaceAll("%2F", "/").replaceAll(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

// src/report/lint-text.ts
function problemLine({ adapter, severity, rule, category, path: path5, line, message }) {
  return plain(
    `overlay[${adapter}] ${severity} ${path5}:${line} ${rule}${category ? ` (${category})` : ""}: ${message}`
  );
}
function lintLines({ adapters, problems, blocked }) {
  if (adapters.length === 0 && problems.length === 0) {
    return ["overlay: no overlay found, so nothing to lint; forge overlay write --adapter NAME adds one"];
  }
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = counted(problems.length - errors, "warning");
  const verdict = blocked ? `OVERLAY BLOCKED \u2014 ${counted(errors, "error")}, ${warnings}.` : `overlay: clean (${[adapters.join(", "), warnings].filter(Boolean).join("; ")})`;
  return [...problems.map(problemLine), verdict];
}

// src/base/digest.lazy.ts
var chunk5;
var sha256 = (...args) => (chunk5 ??= require("./gate/base-digest.cjs")).sha256(...args);

// src/base/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var VERSION = "1.1.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";
var WAIVER_FILE_NAME = "secscan.yaml";
var GATE_FOLDER = ".forge/gate";

// src/detect/finding.ts
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };

// src/hosts/powers/rules.ts
var CLAUDE_SETTINGS = "https://code.claude.com/docs/en/settings-reference";
var GEMINI_DOCS = "https://github.com/google-gemini/gemini-cli/blob/main/docs";
var CURSOR_ADVISORIES = "https://github.com/cursor/cursor/security/advisories";
var NVD = "https://nvd.nist.gov/vuln/detail";
var ACTION_SECURITY = "https://github.com/anthropics/claude-code-action/blob/main/docs/security.md";
var RULES = {
  "mcp-server": {
    severity: "high",
    title: "MCP server",
    description: "A server starts on each teammate's machine, or gets what their agent sends it.",
    help: "Check who publishes it, pin its version, and hand it only the secrets that it needs.",
    references: [
      `${GEMINI_DOCS}/tools/mcp-server.md`,
      "https://zed.dev/blog/secure-by-default",
      `${CURSOR_ADVISORIES}/GHSA-24mc-g4xr-4395`
    ]
  },
  hook: {
    severity: "high",
    title: "Hook",
    description: "A command runs on an agent's event, with the teammate's rights and with no prompt.",
    help: "Read the command and each script that it runs.",
    references: [`${GEMINI_DOCS}/hooks/index.md`, "https://cursor.com/docs/hooks"]
  },
  "helper-command": {
    severity: "high",
    title: "Helper command",
    description: "The host runs a command for its status line, its credentials, a formatter or a language server.",
    help: "Read the command. A personal choice belongs in the user's own settings.",
    references: [CLAUDE_SETTINGS]
  },
  plugin: {
    severity: "high",
    title: "Plugin or marketplace",
    description: "The host loads code that can bring its own hooks and servers.",
    help: "Read the plugin, and pin where it comes from.",
    references: ["https://code.claude.com/docs/en/plugins/org", "https://opencode.ai/docs/plugins/"]
  },
  "folder-open-task": {
    severity: "high",
    title: "Task that runs on opening",
    description: "The editor runs a command when someone opens the project.",
    help: "Let people start the task themselves, or read what it runs.",
    references: [
      "https://code.visualstudio.com/docs/debugtest/tasks",
      "https://www.jetbrains.com/help/idea/project-security.html"
    ]
  },
  "dev-container-command": {
    severity: "high",
    title: "Dev container command on the host",
    description: "A dev container runs a command outside the container, before it starts.",
    help: "Move it to postCreateCommand, which runs inside, or read what it runs.",
    references: ["https://containers.dev/implementors/json_reference/"]
  },
  "run-script": {
    severity: "high",
    title: "Script that runs unasked",
    description: "A server, hook, helper or task runs this file, and the file is new or edited.",
    help: "Review it as code that runs on every teammate's machine.",
    references: [`${GEMINI_DOCS}/hooks/best-practices.md`]
  },
  "broad-allow": {
    severity: "high",
    title: "Broad allow rule",
    description: "An allow rule covers a whole shell, an interpreter, the network, every edit or a whole server.",
    help: "Allow the few commands that the project needs instead.",
    references: ["https://code.claude.com/docs/en/permissions", `${CURSOR_ADVISORIES}/GHSA-v64q-396f-7m79`]
  },
  "tool-list": {
    severity: "high",
    title: "Skill or agent with broad tools",
    description: "A skill or subagent gives itself the shell, an interpreter or every tool.",
    help: "List only the commands that it needs.",
    references: ["https://code.claude.com/docs/en/skills"]
  },
  "auto-approval": {
    severity: "high",
    title: "Auto-approval",
    description: "The host stops asking before it acts.",
    help: "Leave that choice to each person's own settings.",
    references: [
      "https://code.visualstudio.com/docs/copilot/security",
      `${GEMINI_DOCS}/reference/configuration.md`,
      `${NVD}/CVE-2025-53773`
    ]
  },
  sandbox: {
    severity: "high",
    title: "Sandbox opened",
    description: "The sandbox is off, or reaches the network, the home folder or the whole disk.",
    help: "Name the hosts and folders that the work needs instead.",
    references: ["https://developers.openai.com/codex/config-reference", `${GEMINI_DOCS}/cli/sandbox.md`]
  },
  "server-trust": {
    severity: "high",
    title: "Servers trusted in advance",
    description: "The project's MCP servers start without each person approving them.",
    help: "Let each person approve a server once.",
    references: [CLAUDE_SETTINGS]
  },
  "restriction-removed": {
    severity: "high",
    title: "Deny or ask rule removed",
    description: "Something that was refused, or asked about, no longer is.",
    help: "Put the rule back, or replace it with one that covers as much.",
    references: ["https://code.claude.com/docs/en/permissions", `${GEMINI_DOCS}/reference/policy-engine.md`]
  },
  "hooks-off": {
    severity: "high",
    title: "Hooks switched off",
    description: "No hook runs in this project: not the gate, and not a teammate's own.",
    help: "Remove the one hook that is unwanted instead.",
    references: [CLAUDE_SETTINGS]
  },
  redirect: {
    severity: "high",
    title: "Traffic or credentials redirected",
    description: "A base URL, proxy or variable sends an agent's traffic elsewhere, or loads code into it.",
    help: "Check who runs the other end: it gets each teammate's key, prompts and code.",
    references: [
      "https://research.checkpoint.com/2026/rce-and-api-token-exfiltration-through-claude-code-project-files-cve-2025-59536/",
      `${NVD}/CVE-2025-61260`
    ]
  },
  "agent-workflow": {
    severity: "high",
    title: "Agent started on strangers' text",
    description: "A workflow hands an issue, comment or fork's pull request to an agent whose token can write.",
    help: "Give the job a read-only token, or run it only for members.",
    references: [ACTION_SECURITY]
  },
  "guard-config": {
    severity: "high",
    title: "Guardrails config loosened",
    description: "The config blocks less than it did.",
    help: "Loosen only what a person has agreed to.",
    references: []
  },
  "guard-gate": {
    severity: "high",
    title: "Gate changed or unhooked",
    description: "The gate's files are not a release's own, or a host no longer calls it as before.",
    help: "Run `forge overlay write` to restore it.",
    references: []
  },
  "guard-workflow": {
    severity: "high",
    title: "Guardrails check weakened",
    description: "The workflow step or CI job that runs this check is gone, runs less often, or blocks less.",
    help: "Put the step back as it was.",
    references: []
  },
  "unreadable-settings": {
    severity: "high",
    title: "Unreadable settings",
    description: "Nobody can tell what this file grants, and a host that cannot read it drops its deny rules too.",
    help: "Correct the file.",
    references: []
  },
  "narrow-allow": {
    severity: "medium",
    title: "Narrow allow rule",
    description: "A named command, path, site or tool needs no approval.",
    help: "Check that it cannot be made to do more than its name says.",
    references: ["https://code.claude.com/docs/en/permissions"]
  },
  instructions: {
    severity: "medium",
    title: "New skill or instructions",
    description: "Agents load a new skill, subagent, command or instruction file.",
    help: "Read it as you would a script.",
    references: ["https://code.claude.com/docs/en/skills"]
  },
  "added-folder": {
    severity: "medium",
    title: "Added folder",
    description: "Agents work in one more folder.",
    help: "Check that it holds no credentials.",
    references: [CLAUDE_SETTINGS]
  },
  "limited-agent-workflow": {
    severity: "medium",
    title: "Agent in a workflow",
    description: "A workflow starts an agent on an issue or comment, but only for members or with a read-only token.",
    help: "Keep that limit: the text may still be a stranger's.",
    references: [ACTION_SECURITY]
  },
  "guard-version": {
    severity: "medium",
    title: "Another version of this check",
    description: "The workflow runs another version of the Action.",
    help: "Check that the reference is a release.",
    references: []
  }
};
var powerRule = (id) => ({ id, ...RULES[id] });
var POWER_RULES = Object.keys(RULES).map(powerRule);

// src/report/powers.ts
var openGrants = (grants) => grants.filter(({ status }) => status !== "waived").sort((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)));
function grantLevel(grant) {
  if (isBlocking(grant)) return "error";
  return grant.severity === "high" ? "warning" : "note";
}
function standing(grant) {
  if (grant.status === "pending") return "Its waiver does not count until it is confirmed or merged.";
  if (grant.status === "waived")
    return grant.waiver?.confirmedBy ? `Granted by ${grant.waiver.confirmedBy}.` : "Waived.";
  return grant.status === "existing" ? "Not new." : lapseNote(grant);
}
var describeGrant = (grant) => [
  `${powerRule(grant.rule).title} (${grant.host}): ${grant.summary}.`,
  standing(grant),
  `Fingerprint: ${grant.fingerprint}.`
].filter(Boolean).join(" ");

// src/report/sarif.ts
var MAX_SARIF_RESULTS = 5e3;
var MAX_DESCRIPTION = 1024;
var MAX_NAME = 255;
var SECURITY_SEVERITY = { error: "8.0", warning: "5.0", note: "2.0" };
var LEVEL_OF_SEVERITY = { high: "error", medium: "warning" };
var milder = (one, other) => LEVELS.indexOf(one) > LEVELS.indexOf(other) ? one : other;
function renderSarif(input) {
  const { scan, lint: lint2, powers } = input;
  const results = [
    ...(lint2?.result.problems ?? []).map(problemResult),
    ...scan ? findingResults(scan) : [],
    ...openGrants(powers?.grants ?? []).map(grantResult)
  ];
  results.sort((left, right) => LEVELS.indexOf(left.level) - LEVELS.indexOf(right.level));
  const cut = results.splice(MAX_SARIF_RESULTS).length;
  const cutNote = `${counted(cut, "more result")} left out: code scanning keeps ${MAX_SARIF_RESULTS}. The JSON report has them all.`;
  const ceiling = input.leniency === "mode" ? "warning" : "error";
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: {
          driver: {
            name: PRODUCT_NAME,
            version: VERSION,
            semanticVersion: VERSION,
            informationUri: HOMEPAGE,
            rules: descriptors(input, results, ceiling)
          }
        },
        automationDetails: { id: categoryOf(input) },
        columnKind: "utf16CodeUnits",
        invocations: [
          {
            executionSuccessful: true,
            ...cut > 0 && { toolExecutionNotifications: [{ level: "warning", message: { text: cutNote } }] }
          }
        ],
        results: results.map((result) => ({ ...result, level: milder(result.level, ceiling) }))
      }
    ]
  };
}
function categoryOf({ scan, lint: lint2 }) {
  if (!scan) return `forge-guardrails/${lint2 ? "overlay" : "powers"}/`;
  return scan.shard ? `forge-guardrails/shard-${scan.shard.index}-of-${scan.shard.count}/` : "forge-guardrails/";
}
function rulesOf({ scan, lint: lint2, powers }) {
  const rules = [
    ...(scan?.rules ?? []).map((rule) => {
      return { ...rule, tag: rule.kind, page: "rules", severity: rule.severity ?? SEVERITY_OF_KIND[rule.kind] };
    }),
    ...(lint2?.rules ?? []).map((rule) => ({ ...rule, tag: "overlay", page: "overlays", severity: void 0 })),
    ...(powers ? POWER_RULES : []).map((rule) => ({ ...rule, tag: "agent-powers", page: "powers" }))
  ];
  return [...new Map(rules.map((rule) => [rule.id, rule])).values()];
}
function descriptors(input, results, ceiling) {
  const gravest = /* @__PURE__ */ new Map();
  for (const { ruleId, level, properties } of results.toReversed()) {
    const isOld = input.whole && properties?.status === "existing";
    if (gravest.get(ruleId) !== "error") gravest.set(ruleId, isOld ? "error" : level);
  }
  return rulesOf(input).map((rule) => {
    const own = rule.severity && LEVEL_OF_SEVERITY[rule.severity];
    const level = milder(milder(gravest.get(rule.id) ?? own ?? "warning", own ?? "error"), ceiling);
    return {
      id: rule.id,
      name: rule.id.replaceAll(/(?:^|[^A-Za-z0-9]+)(.)/g, (_, first) => first.toUpperCase()).slice(0, MAX_NAME),
      shortDescription: { text: rule.title.slice(0, MAX_DESCRIPTION) },
      fullDescription: { text: rule.description.slice(0, MAX_DESCRIPTION) },
      help: { text: rule.help },
      helpUri: `${HOMEPAGE}/blob/HEAD/docs/${rule.page}.md`,
      defaultConfiguration: { level },
      properties: { tags: ["security", rule.tag], "security-severity": SECURITY_SEVERITY[level] }
    };
  });
}
var wholeLine = (line) => ({ startLine: line, startColumn: 1, endLine: line, endColumn: 2 });
function findingResults(scan) {
  const ruleOf = ruleFinder(scan);
  return openFindings(scan.findings).filter((finding) => !isInMessage(finding)).map((finding) => ({
    ruleId: finding.rule,
    level: levelOf(finding),
    message: messageOf2(describeFinding(finding, ruleOf(finding))),
    locations: locationsOf(finding.path, regionOf(finding)),
    // `primaryLocationLineHash` is upload-sarif's own: it warns about each result that brings another.
    partialFingerprints: { "secscan/v1": finding.fingerprint },
    properties: {
      status: finding.status,
      confidence: finding.confidence,
      ...finding.commit && { commit: finding.commit }
    }
  }));
}
function regionOf({ entry, line, column, endLine, endColumn }) {
  return entry === void 0 ? { startLine: line, startColumn: column, endLine, endColumn } : wholeLine(1);
}
function problemResult({ adapter, rule, severity, category, path: path5, line, message }) {
  const identity = sha256([adapter, rule, category, path5, message].join("\0"));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf2(message),
    locations: locationsOf(path5, wholeLine(Math.max(line, 1))),
    partialFingerprints: { "overlay/v1": identity.slice(0, 16) },
    properties: { adapter, ...category && { category } }
  };
}
function grantResult(grant) {
  return {
    ruleId: grant.rule,
    level: grantLevel(grant),
    message: messageOf2(describeGrant(grant)),
    locations: locationsOf(grant.path, wholeLine(grant.line)),
    partialFingerprints: { "powers/v1": grant.fingerprint },
    properties: { status: grant.status, host: grant.host }
  };
}
var messageOf2 = (text2) => ({
  text: plain(text2).replaceAll("](", "]\\(").replaceAll(/\{\d+\}/g, "{$&}")
});
function locationsOf(path5, region) {
  return [{ physicalLocation: { artifactLocation: { uri: pathInUrl(path5), uriBaseId: "%SRCROOT%" }, region } }];
}

// src/setup/install.lazy.ts
var chunk6;
var install = (...args) => (chunk6 ??= require("./setup-install.cjs")).install(...args);

// src/cli/output.ts
var import_node_fs5 = require("node:fs");
var import_picocolors = __toESM(require_picocolors(), 1);

// src/base/json.ts
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/base/memoised.ts
var MAX_REMEMBERED = 2e4;
function remembering(compute, keyOf) {
  const results = /* @__PURE__ */ new Map();
  return (text2) => {
    let result = results.get(text2);
    if (result === void 0) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = compute(text2);
      results.set(keyOf(text2), result);
    }
    return result;
  };
}
var copyOf = (text2) => ` ${text2}`.slice(1);
var memoised = (compute) => remembering(compute, copyOf);

// src/detect/scan.lazy.ts
var chunk7;
var spansIn = (...args) => (chunk7 ??= require("./gate/detect-scan.cjs")).spansIn(...args);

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
function mask(text2, kinds, withWords) {
  const bytes = Buffer.from(text2);
  const { rules, values } = known();
  const matches = spansIn(text2, kinds, rules());
  hideValuesOf(matches);
  const spans = [...matches, ...spansOfValues(bytes, values, withWords)];
  if (spans.length === 0) return text2;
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
var redactText = (text2) => mask(text2, ["secret"], false);
var redactRemark = (text2) => mask(text2, ["secret", "prompt-injection"], true);
function redacted(value) {
  const { clean } = known();
  const text2 = memoised(redactText);
  const remark = memoised(redactRemark);
  function copy(part, field = "", owner = "") {
    if (typeof part === "string") {
      if (field === "reason") return owner === "skipped" ? part : remark(part);
      return OWN_FIELDS.has(field) ? part : text2(part);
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
function writeOut(text2) {
  if (!(0, import_node_fs5.fstatSync)(process.stdout.fd).isFile()) {
    process.stdout.write(`${text2}
`);
    return;
  }
  try {
    (0, import_node_fs5.writeFileSync)(process.stdout.fd, `${text2}
`);
  } catch (error) {
    throw new ForgeError(`the output is cut short: its file cannot be written (${codeOf(error)})`);
  }
}
var print = (text2) => writeOut(redactText(text2));
var printReport = (data, render = JSON.stringify) => writeOut(render(redacted(data)));
function printHint(text2) {
  process.stderr.write(`${redactText(text2)}
`);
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
var chunk8;
var parseConfig = (...args) => (chunk8 ??= require("./gate/config-parse.cjs")).parseConfig(...args);
var parseSharedPolicy = (...args) => (chunk8 ??= require("./gate/config-parse.cjs")).parseSharedPolicy(...args);
var strictPartsOf = (...args) => (chunk8 ??= require("./gate/config-parse.cjs")).strictPartsOf(...args);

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

// src/config/shared-policy.ts
var import_node_fs6 = require("node:fs");
var import_node_path6 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/encodings.lazy.ts
var chunk9;
var legacyHookDecode = (...args) => (chunk9 ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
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
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path5) => /^\.\.\/|\ufffd/.test(path5));
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, [...LIST, "-r", commit, "--", ...canBeNamed(paths) ? paths : []]), 2);
}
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
function objectSize(name, header) {
  const size = Number(header.split(" ")[2]);
  if (Number.isNaN(size))
    throw new ForgeError(`git has no object for ${name}; the repository is incomplete or corrupt`);
  return size;
}

// src/config/shared-policy.ts
function readSharedPolicy(file, cwd = ".") {
  let bytes;
  try {
    bytes = (0, import_node_fs6.readFileSync)(import_node_path6.default.resolve(cwd, file));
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
  const root = import_node_fs6.realpathSync.native(checkout);
  const inside = stepsTo(import_node_path6.default.resolve(checkout, file)).map((step) => import_node_path6.default.relative(root, step).replaceAll(import_node_path6.default.sep, "/")).filter((step) => step && !/^\.\.(?:\/|$)/.test(step) && !import_node_path6.default.isAbsolute(step));
  if (inside.length > 0 && listCommit(repository, commit, inside).some((entry) => inside.includes(entry.path))) {
    throw new ForgeError(
      `the shared policy ${file} is part of the repository, so a change could edit it; supply it from outside`
    );
  }
}
function stepsTo(location) {
  const folder = import_node_path6.default.dirname(location);
  if (folder === location) return [];
  if (!(0, import_node_fs6.existsSync)(location)) return stepsTo(folder);
  return [
    ...stepsTo(folder),
    import_node_path6.default.join(import_node_fs6.realpathSync.native(folder), import_node_path6.default.basename(location)),
    import_node_fs6.realpathSync.native(location)
  ];
}

// src/cli/settings.ts
var sharedPolicyOf = ({ config }) => config === void 0 ? void 0 : readSharedPolicy(config);

// src/cli/setup/project-root.ts
var projectRoot = () => findRepositoryRoot(process.cwd()) ?? process.cwd();

// src/sources/git-tree.ts
var import_node_path7 = require("node:path");
var byPath = (entries) => new Map(entries.map((entry) => [entry.path, entry]));
var isLink = ({ type }) => type === "symlink";
var within = (folder, entries) => [...entries].filter(({ path: path5 }) => path5 === folder || path5.startsWith(`${folder}/`));
function entryIn(listing, path5) {
  if (listing.has(path5)) return listing.get(path5);
  for (const inner of listing.keys()) if (inner.startsWith(`${path5}/`)) return { path: path5 };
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
  const inLevel = (path5) => level(import_node_path7.posix.dirname(path5)).get(path5);
  const isFolder = (path5) => inLevel(path5) !== void 0 && !inLevel(path5)?.type;
  const keyOf = (folder) => `${inLevel(folder)?.oid} ${folder}`;
  function listTogether(paths) {
    const unlisted = paths.filter((path5) => isFolder(path5) && !folders.has(keyOf(path5)));
    const entries = unlisted.length > 0 ? listCommit(repository, commit, unlisted) : [];
    for (const folder of unlisted) folders.set(keyOf(folder), byPath(within(folder, entries)));
  }
  const whole = memoised((path5) => {
    const entry = inLevel(path5);
    listTogether([path5]);
    return entry?.type ? byPath([entry]) : folders.get(keyOf(path5)) ?? /* @__PURE__ */ new Map();
  });
  const dotFolderOf = (path5) => /^(?:[^./][^/]*\/)*\.[^/]+/.exec(path5)?.[0];
  const entriesAt = (path5) => within(path5, whole(dotFolderOf(path5) ?? path5).values());
  return filesInGit(repository, {
    entryAt(path5) {
      const folder = dotFolderOf(path5);
      return folder ? entryIn(whole(folder), path5) : inLevel(path5);
    },
    entriesAt,
    near(enters) {
      const atRoot = [...level(".").values()];
      listTogether(atRoot.map(({ path: path5 }) => path5).filter(enters));
      return atRoot.flatMap((entry) => enters(entry.path) ? entriesAt(entry.path) : entry.type ? entry : []);
    }
  });
}
function filesInIndex(repository) {
  const whole = memoised((name) => byPath(listIndex(repository, [name])));
  const around = (path5) => whole(path5.replace(/\/.*/s, ""));
  return filesInGit(repository, {
    entryAt: (path5) => entryIn(around(path5), path5),
    entriesAt: (path5) => within(path5, around(path5).values()),
    near: () => listIndex(repository)
  });
}
function filesInGit(repository, { entryAt, entriesAt, near }) {
  const { contents } = shelfOf(repository);
  const listedWith = /* @__PURE__ */ new Map();
  function contentOf({ oid }) {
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
    list(path5) {
      const entries = entriesAt(path5);
      readTogether(entries.filter(isRegularFile));
      readTogether(entries.filter(isLink));
      return entries;
    },
    read(path5) {
      const entry = entryAt(path5);
      return entry?.type && isRegularFile(entry) ? contentOf(entry) : void 0;
    },
    has(path5) {
      const entry = entryAt(path5);
      return entry !== void 0 && entry.type !== "submodule";
    },
    linkAt(path5) {
      const entry = entryAt(path5);
      return entry?.type === "symlink" ? contentOf(entry)?.toString() : void 0;
    },
    linksNear: (enters) => readTogether(near(enters).filter(isLink)).map(({ path: path5 }) => path5)
  };
}

// src/sources/checkout-tree.ts
function checkoutTree(repository, commit) {
  const disk = filesOnDisk(repository.root);
  const committed = filesInCommit(repository, commit);
  const isEdited = (path5) => gitRecords(repository, ["diff", "--name-only", "-z", "--no-ext-diff", commit, "--", path5]).length > 0;
  return followingLinks({
    ...disk,
    read(path5) {
      const onDisk = disk.read(path5);
      const original = onDisk && committed.read(path5);
      return original && Buffer.compare(original, onDisk) !== 0 && !isEdited(path5) ? original : onDisk;
    }
  });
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
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

// src/secscan/subject.ts
function treeOfSubject({ repository, subject, change }, notices = []) {
  if (subject.from === "commit") return commitTree(repository, subject.commit);
  const disk = diskTree(repository.root);
  if (subject.from !== "index") return subject.committed ? checkoutTree(repository, subject.committed) : disk;
  const file = waiverFileOf(change);
  if (!disk.read(file)) return disk;
  const index = followingLinks(filesInIndex(repository));
  if (differsAt(file, disk, index))
    notices.push({ level: "warning", message: `Only what is staged of ${file} counts; stage it with git add.` });
  return { ...disk, read: (path5) => (path5 === file ? index : disk).read(path5) };
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);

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
  const text2 = decodeText(base.read(CONFIG_PATH) ?? new Uint8Array());
  const ids = text2.match(/^[^#\n]*?(?<![\w-])id["']?\s*:/gm) ?? [];
  return ids.length > readConfig(base).config.secscan.rules.length;
}

// src/secscan/waivers/format.lazy.ts
var chunk10;
var parseWaivers = (...args) => (chunk10 ??= require("./secscan-waivers-format.cjs")).parseWaivers(...args);

// src/secscan/waivers/dates.ts
var DAY_MS = 864e5;
var inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

// src/secscan/waivers/waiver.ts
var lastDay = ({ expires }) => expires ?? "9999-12-31";

// src/secscan/waivers/policy.ts
function breachOf(terms, { require_reason, max_days }) {
  if (require_reason && !terms.reason?.trim()) return "the policy requires a reason";
  if (max_days !== void 0 && lastDay(terms) > inDays(max_days))
    return `the policy requires an expiry within ${max_days} days`;
  return void 0;
}

// src/secscan/waivers/stored.ts
function waiverFilesIn(tree) {
  const isWaiverFile = (path5) => path5.endsWith(`/${WAIVER_FILE_NAME}`) && path5.split("/").length === 4;
  return tree.list(CHANGES_FOLDER).flatMap((entry) => entry.type === "symlink" ? tree.list(entry.path) : entry).map(({ path: path5 }) => path5).filter(isWaiverFile);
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

// src/secscan/workspace.ts
var import_node_path8 = { __proto__: require("node:path"), default: require("node:path") };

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
    refusePolicyInChange(import_node_path8.default.resolve(cwd, config), repository.root, repository, head);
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

// src/cli/overlay/lint-change.ts
function lintAsChange({ base, trust, config: policy }, scope) {
  const request = requestOf(findWorkspace(void 0), { base, trust, config: policy });
  const { repository } = request;
  const commit = headCommit(repository);
  if (trust === "base" && commit) {
    const { config } = groundsOf(request);
    return lintCommit(repository, commit, request.base, { ...scope, config });
  }
  const head = workingTree(repository.root);
  const before = request.base === void 0 ? void 0 : commitTree(repository, request.base);
  return lintChange(head, before, {
    ...scope,
    config: loadConfig(head, scope.shared),
    paths: pathsOnDisk(repository.root)
  });
}

// src/overlay/apply.lazy.ts
var chunk12;
var diffOf = (...args) => (chunk12 ??= require("./overlay-apply.cjs")).diffOf(...args);

// src/cli/overlay/plan-text.ts
var isGateFile = (path5) => path5.startsWith(`${GATE_FOLDER}/`);
function withGateAsOne(changes, verb, render) {
  const own = changes.filter(({ path: path5 }) => !isGateFile(path5));
  const gate = own.length < changes.length ? [`${verb} ${GATE_FOLDER}/ (the gate, version ${VERSION})`] : [];
  return [...own.flatMap(render), ...gate];
}
var changeLines = (changes) => withGateAsOne(changes, "copied ", ({ path: path5, before }) => [
  `${before === void 0 ? "created" : "updated"} ${plain(path5)}`
]);
var diffLines = (changes) => withGateAsOne(
  changes,
  "would copy",
  (change) => diffOf(change).split("\n").map((line) => line.split("	").map(plain).join("	"))
);
function noteLines({ notes }, ignored) {
  const unshared = new Set(ignored.map((path5) => isGateFile(path5) ? `${GATE_FOLDER}/` : path5));
  return [
    ...notes.map(({ adapter, text: text2 }) => `note[${adapter}]: ${plain(text2)}`),
    ...[...unshared].map(
      (path5) => `note: git ignores ${plain(path5)}, so teammates will not get it; add it with git add --force.`
    )
  ];
}

// src/cli/overlay/actions.lazy.ts
var scopeOf = (flags) => ({ adapters: flags.adapter, shared: sharedPolicyOf(flags) });
async function write(options) {
  const root = projectRoot();
  const { mode, hook } = options;
  const makePlan = () => planWrite(workingTree(root), { ...scopeOf(options), mode, hook, paths: pathsOnDisk(root) });
  const plan = options.dryRun ? makePlan() : await install(root, makePlan);
  const outcome = options.dryRun ? "dry run, nothing written" : "written; review and commit these files";
  const lines = [
    ...options.dryRun ? diffLines(plan.changes) : changeLines(plan.changes),
    ...noteLines(plan, ignoredChanges(root, plan)),
    ...leftOver(plan.lint),
    `overlay[${plan.adapters.join(", ")}]: ${plan.changes.length > 0 ? outcome : "up to date"}`
  ];
  print(lines.join("\n"));
}
function ignoredChanges(root, { changes }) {
  return ignoredByGit(
    root,
    changes.map(({ path: path5 }) => path5)
  );
}
function leftOver({ problems }) {
  const errors = problems.filter(({ severity }) => severity === "error");
  return errors.length > 0 ? ["Lint still fails; these are yours to settle:", ...errors.map(problemLine)] : [];
}
async function lint(options) {
  const root = projectRoot();
  const scope = scopeOf(options);
  if (options.fix && options.trust === "base") {
    throw new ForgeError("--fix changes the files on disk, and --trust base reads what is committed; use one of them");
  }
  if (options.fix) {
    const plan = await install(root, () => planFix(workingTree(root), { ...scope, paths: pathsOnDisk(root) }));
    for (const line of [...changeLines(plan.changes), ...noteLines(plan, ignoredChanges(root, plan))]) printHint(line);
  }
  const isChange = options.trust === "base" || options.base !== void 0;
  const result = isChange ? lintAsChange(options, scope) : lintFolder(root, scope);
  if (options.format === "text") print(lintLines(result).join("\n"));
  else {
    const report = (data) => options.format === "json" ? data : renderSarif({ lint: { result: data, rules: lintRules() } });
    printReport(result, (data) => JSON.stringify(report(data), void 0, 2));
  }
  process.exitCode = result.blocked ? EXIT.blocked : EXIT.passed;
}
function coverage() {
  print(coverageText());
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  coverage,
  lint,
  write
});
