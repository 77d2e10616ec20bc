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

// src/overlay/apply.lazy.ts
var chunk;
var applyChanges = (...args) => (chunk ??= require("./overlay-apply.cjs")).applyChanges(...args);
var diffOf = (...args) => (chunk ??= require("./overlay-apply.cjs")).diffOf(...args);

// src/overlay/coverage.lazy.ts
var chunk2;
var coverageText = (...args) => (chunk2 ??= require("./overlay-coverage.cjs")).coverageText(...args);

// src/overlay/lint.lazy.ts
var chunk3;
var lintFolder = (...args) => (chunk3 ??= require("./overlay-lint.cjs")).lintFolder(...args);
var lintRules = (...args) => (chunk3 ??= require("./overlay-lint.cjs")).lintRules(...args);

// src/overlay/plan.lazy.ts
var chunk4;
var planFix = (...args) => (chunk4 ??= require("./overlay-plan.cjs")).planFix(...args);
var planWrite = (...args) => (chunk4 ??= require("./overlay-plan.cjs")).planWrite(...args);

// src/overlay/working-tree.ts
var import_node_fs3 = require("node:fs");

// src/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

// src/sources/disk-tree.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/sources/links.ts
var import_node_path = require("node:path");
var MAX_LINKS = 16;
function resolve(tree, start, names, budget = { links: MAX_LINKS }) {
  let path2 = start;
  for (const name of names) {
    const step = import_node_path.posix.join(path2, name);
    if (step === "..") return { deadEnd: step };
    const target = tree.linkAt(step);
    if (target === void 0) {
      path2 = step;
      continue;
    }
    if (import_node_path.win32.isAbsolute(target) || budget.links-- <= 0) return { deadEnd: step };
    const end = resolve(tree, path2, target.split("/").filter(Boolean), budget);
    if ("deadEnd" in end || end.path === "." || !tree.has(end.path)) return { deadEnd: step };
    path2 = end.path;
  }
  return { path: path2 };
}
function followingLinks(tree) {
  return {
    read(path2) {
      const end = resolve(tree, ".", path2.split("/"));
      return "path" in end ? tree.read(end.path) : void 0;
    },
    list(path2) {
      const end = resolve(tree, ".", path2.split("/"));
      if ("deadEnd" in end) return end.deadEnd === ".." ? [] : [{ path: end.deadEnd, type: "symlink" }];
      return tree.list(end.path).map((entry) => ({ ...entry, path: path2 + entry.path.slice(end.path.length) }));
    }
  };
}

// src/sources/disk-tree.ts
var ABSENT = ["ENOENT", "ENOTDIR", "EISDIR"];
function unreadable(path2, error) {
  return new ForgeError(`cannot read ${path2} (${codeOf(error) ?? "unknown cause"})`);
}
function unlessAbsent(path2, read) {
  try {
    return read();
  } catch (error) {
    if (ABSENT.includes(codeOf(error) ?? "")) return void 0;
    throw unreadable(path2, error);
  }
}
var diskTree = (root) => followingLinks(filesOnDisk(root));
function filesOnDisk(root) {
  const statsAt = (path2) => unlessAbsent(path2, () => (0, import_node_fs.lstatSync)((0, import_node_path2.join)(root, path2)));
  function list(path2) {
    const stats = statsAt(path2);
    if (!stats) return [];
    if (stats.isSymbolicLink()) return [{ path: path2, type: "symlink" }];
    if (!stats.isDirectory()) return [{ path: path2, type: stats.mode & 64 ? "executable" : "file" }];
    const names = unlessAbsent(path2, () => (0, import_node_fs.readdirSync)((0, import_node_path2.join)(root, path2))) ?? [];
    return names.sort().flatMap((name) => list(`${path2}/${name}`));
  }
  return {
    list,
    read: (path2) => unlessAbsent(path2, () => (0, import_node_fs.readFileSync)((0, import_node_path2.join)(root, path2))),
    has: (path2) => statsAt(path2) !== void 0,
    linkAt: (path2) => statsAt(path2)?.isSymbolicLink() ? (0, import_node_fs.readlinkSync)((0, import_node_path2.join)(root, path2)).replaceAll(import_node_path2.sep, "/") : void 0
  };
}

// src/sources/git.ts
var import_node_child_process = require("node:child_process");
var GLOBAL_OPTIONS = ["--no-replace-objects", "--no-optional-locks", "--literal-pathspecs"];
var processOptions = ({ root, env }) => ({
  cwd: root,
  env: { ...process.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", ...env },
  maxBuffer: Number.POSITIVE_INFINITY
});
function tryGit(repository, args, options = {}) {
  const { status, stdout, stderr, error } = (0, import_node_child_process.spawnSync)("git", [...GLOBAL_OPTIONS, ...args], {
    ...processOptions(repository),
    input: options.input,
    timeout: options.timeoutMs
  });
  if (codeOf(error) === "ENOENT") throw new ForgeError("git was not found on the PATH; install it");
  return { ok: status === 0, stdout, stderr: stderr?.toString().trim() || (error?.message ?? "") };
}

// src/sources/root.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = __toESM(require("node:path"), 1);
function findRepositoryRoot(folder) {
  for (let current = import_node_path3.default.resolve(folder); ; current = import_node_path3.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path3.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path3.default.join(folder, ".git");
  return (0, import_node_fs2.existsSync)(marker) && ((0, import_node_fs2.statSync)(marker).isFile() || (0, import_node_fs2.existsSync)(import_node_path3.default.join(marker, "HEAD")));
}

// src/overlay/working-tree.ts
function ignoredByGit(root, paths) {
  if (paths.length === 0 || !findRepositoryRoot(root)) return [];
  const args = ["--no-literal-pathspecs", "check-ignore", "--stdin", "-z"];
  return tryGit({ root }, args, { input: paths.join("\0") }).stdout.toString().split("\0").slice(0, -1);
}
function workingTree(root) {
  if (!(0, import_node_fs3.statSync)(root, { throwIfNoEntry: false })?.isDirectory()) throw new ForgeError(`${root} is not a folder`);
  const disk = diskTree(root);
  const isPersonal = (path2) => path2.endsWith(".local.json") && ignoredByGit(root, [path2]).length > 0;
  return {
    read(path2) {
      const bytes = disk.read(path2);
      return bytes && isPersonal(path2) ? void 0 : bytes;
    },
    // Windows has no executable bit to check.
    list: (path2) => disk.list(path2).filter((entry) => entry.type !== "symlink" || ignoredByGit(root, [entry.path]).length === 0).map(
      (entry) => process.platform === "win32" && entry.type === "file" ? { ...entry, type: "executable" } : entry
    )
  };
}

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text) {
  return text.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/secscan/result.ts
var COMMIT_MESSAGE_PATH = ":commit-message";
var isBlocking = ({ status }) => status === "blocking" || status === "pending";

// src/report/wording.ts
var URGENCY = ["blocking", "pending", "existing", "below-threshold", "waived"];
function openFindings(findings) {
  const rank = (finding) => URGENCY.indexOf(finding.status);
  return findings.filter(({ status }) => status !== "waived").sort((left, right) => rank(left) - rank(right));
}
function ruleFinder({ rules }) {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return ({ rule: id, kind }) => byId.get(id) ?? { id, kind, title: id, description: id, help: "Remove it or waive it." };
}
var isInMessage = ({ path: path2, commit }) => path2 === COMMIT_MESSAGE_PATH && commit !== void 0;
var shortCommit = (commit) => commit.slice(0, 7);
var counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
function levelOf(finding) {
  return isBlocking(finding) ? "error" : "warning";
}
function statusNote({ status, waiver }) {
  if (status === "pending") return "Its waiver does not count until it is confirmed or merged.";
  if (waiver?.expired) return `Its waiver expired on ${waiver.expires}.`;
  if (status === "existing") return "The base already had it, so it does not block.";
  if (status === "below-threshold") return "It is below the severity that blocks.";
  return void 0;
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
var pathInUrl = (path2) => encodeURIComponent(path2).replaceAll("%2F", "/").replaceAll(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

// src/report/lint-text.ts
function problemLine({ adapter, severity, rule, category, path: path2, line, message }) {
  return plain(
    `overlay[${adapter}] ${severity} ${path2}:${line} ${rule}${category ? ` (${category})` : ""}: ${message}`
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

// src/detect/finding.ts
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };

// src/digest.lazy.ts
var chunk5;
var sha256 = (...args) => (chunk5 ??= require("./gate/digest.cjs")).sha256(...args);

// src/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var VERSION = "1.0.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var GATE_FOLDER = ".forge/gate";

// src/report/sarif.ts
var MAX_SARIF_RESULTS = 5e3;
var MAX_DESCRIPTION = 1024;
var MAX_NAME = 255;
var SECURITY_SEVERITY = { high: "8.0", medium: "5.0" };
function renderSarif({ scan, lint: lint2 }) {
  const results = [...(lint2?.result.problems ?? []).map(problemResult), ...scan ? findingResults(scan) : []];
  results.sort((left, right) => Number(right.level === "error") - Number(left.level === "error"));
  const cut = results.splice(MAX_SARIF_RESULTS).length;
  const cutNote = `${counted(cut, "more result")} left out: code scanning keeps ${MAX_SARIF_RESULTS}. The JSON report has them all.`;
  const rules = [...(scan?.rules ?? []).map(scanDescriptor), ...(lint2?.rules ?? []).map(lintDescriptor)];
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
            rules: [...new Map(rules.map((rule) => [rule.id, rule])).values()]
          }
        },
        automationDetails: { id: categoryOf(scan) },
        columnKind: "utf16CodeUnits",
        invocations: [
          {
            executionSuccessful: true,
            ...cut > 0 && { toolExecutionNotifications: [{ level: "warning", message: { text: cutNote } }] }
          }
        ],
        results
      }
    ]
  };
}
function categoryOf(scan) {
  if (!scan) return "forge-guardrails/overlay/";
  return scan.shard ? `forge-guardrails/shard-${scan.shard.index}-of-${scan.shard.count}/` : "forge-guardrails/";
}
function descriptor(rule, severity, tag, page) {
  return {
    id: rule.id,
    name: rule.id.replaceAll(/(?:^|[^A-Za-z0-9]+)(.)/g, (_, first) => first.toUpperCase()).slice(0, MAX_NAME),
    shortDescription: { text: rule.title.slice(0, MAX_DESCRIPTION) },
    fullDescription: { text: rule.description.slice(0, MAX_DESCRIPTION) },
    help: { text: rule.help },
    helpUri: `${HOMEPAGE}/blob/HEAD/docs/${page}.md`,
    defaultConfiguration: { level: severity === "high" ? "error" : "warning" },
    properties: { tags: ["security", tag], "security-severity": SECURITY_SEVERITY[severity] }
  };
}
var scanDescriptor = (rule) => descriptor(rule, rule.severity ?? SEVERITY_OF_KIND[rule.kind], rule.kind, "rules");
var lintDescriptor = (rule) => descriptor(rule, "medium", "overlay", "overlays");
var wholeLine = (line) => ({ startLine: line, startColumn: 1, endLine: line, endColumn: 2 });
function findingResults(scan) {
  const ruleOf = ruleFinder(scan);
  return openFindings(scan.findings).filter((finding) => !isInMessage(finding)).map((finding) => ({
    ruleId: finding.rule,
    level: levelOf(finding),
    message: messageOf(describeFinding(finding, ruleOf(finding))),
    locations: locationsOf(finding.path, regionOf(finding)),
    // `primaryLocationLineHash` is upload-sarif's own: it warns about each result that brings another.
    partialFingerprints: { "secscan/v1": finding.fingerprint },
    properties: { status: finding.status, ...finding.commit && { commit: finding.commit } }
  }));
}
function regionOf({ entry, line, column, endLine, endColumn }) {
  return entry === void 0 ? { startLine: line, startColumn: column, endLine, endColumn } : wholeLine(1);
}
function problemResult({ adapter, rule, severity, category, path: path2, line, message }) {
  const identity = sha256([adapter, rule, category, path2, message].join("\0"));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf(message),
    locations: locationsOf(path2, wholeLine(Math.max(line, 1))),
    partialFingerprints: { "overlay/v1": identity.slice(0, 16) },
    properties: { adapter, ...category && { category } }
  };
}
var messageOf = (text) => ({
  text: plain(text).replaceAll("](", "]\\(").replaceAll(/\{\d+\}/g, "{$&}")
});
function locationsOf(path2, region) {
  return [{ physicalLocation: { artifactLocation: { uri: pathInUrl(path2), uriBaseId: "%SRCROOT%" }, region } }];
}

// src/cli/output.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var EXIT = { passed: 0, blocked: 1, failed: 2 };
var colours = import_picocolors.default.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb"
);
function print(text) {
  process.stdout.write(`${text}
`);
}
function printHint(text) {
  process.stderr.write(`${text}
`);
}

// src/cli/overlay/plan-text.ts
var isGateFile = (path2) => path2.startsWith(`${GATE_FOLDER}/`);
function withGateAsOne(changes, verb, render) {
  const own = changes.filter(({ path: path2 }) => !isGateFile(path2));
  const gate = own.length < changes.length ? [`${verb} ${GATE_FOLDER}/ (the gate, version ${VERSION})`] : [];
  return [...own.flatMap(render), ...gate];
}
var changeLines = (changes) => withGateAsOne(changes, "copied ", ({ path: path2, before }) => [
  `${before === void 0 ? "created" : "updated"} ${plain(path2)}`
]);
var diffLines = (changes) => withGateAsOne(
  changes,
  "would copy",
  (change) => diffOf(change).split("\n").map((line) => line.split("	").map(plain).join("	"))
);
function noteLines({ notes }, ignored) {
  const unshared = new Set(ignored.map((path2) => isGateFile(path2) ? `${GATE_FOLDER}/` : path2));
  return [
    ...notes.map(({ adapter, text }) => `note[${adapter}]: ${plain(text)}`),
    ...[...unshared].map(
      (path2) => `note: git ignores ${plain(path2)}, so teammates will not get it; add it with git add --force.`
    )
  ];
}

// src/cli/overlay/actions.lazy.ts
var projectRoot = () => findRepositoryRoot(process.cwd()) ?? process.cwd();
function write(options) {
  const root = projectRoot();
  const plan = planWrite(workingTree(root), { ...options, adapters: options.adapter });
  if (!options.dryRun) applyChanges(root, plan.changes);
  const adapters = plan.adapters.join(", ");
  const outcome = options.dryRun ? "dry run, nothing written" : "written; review and commit these files";
  const lines = [
    ...options.dryRun ? diffLines(plan.changes) : changeLines(plan.changes),
    ...noteLines(plan, ignoredChanges(root, plan)),
    ...leftOver(plan.lint),
    `overlay[${adapters}]: ${plan.changes.length > 0 ? outcome : "up to date"}`
  ];
  print(lines.join("\n"));
}
function ignoredChanges(root, { changes }) {
  return ignoredByGit(
    root,
    changes.map(({ path: path2 }) => path2)
  );
}
function leftOver({ problems }) {
  const errors = problems.filter(({ severity }) => severity === "error");
  return errors.length > 0 ? ["Lint still fails; these are yours to settle:", ...errors.map(problemLine)] : [];
}
function lint(options) {
  const root = projectRoot();
  if (options.fix) {
    const plan = planFix(workingTree(root), { adapters: options.adapter });
    applyChanges(root, plan.changes);
    for (const line of [...changeLines(plan.changes), ...noteLines(plan, ignoredChanges(root, plan))]) printHint(line);
  }
  const result = lintFolder(root, options.adapter);
  if (options.format === "text") print(lintLines(result).join("\n"));
  else {
    const report = options.format === "json" ? result : renderSarif({ lint: { result, rules: lintRules() } });
    print(JSON.stringify(report, void 0, 2));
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
