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

// src/cli/powers.lazy.ts
var powers_lazy_exports = {};
__export(powers_lazy_exports, {
  powers: () => powers
});
module.exports = __toCommonJS(powers_lazy_exports);

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

// src/powers/result.ts
var toPowersReport = ({ version, blocked, grants }) => ({
  version,
  blocked,
  grants
});

// src/powers/run.lazy.ts
var chunk;
var runPowers = (...args) => (chunk ??= require("./powers-run.cjs")).runPowers(...args);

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
function grantLine(grant) {
  const { severity, rule, host, path: path5, line, fingerprint, summary } = grant;
  const note = standing(grant);
  return plain(
    `powers[${host}] ${severity} ${rule} ${path5}:${line} fp=${fingerprint} ${summary}${note ? ` (${note})` : ""}`
  );
}
function powersLines({ grants }) {
  const blocking = grants.filter(isBlocking).length;
  const verdict = blocking > 0 ? `POWERS BLOCKED \u2014 ${counted(blocking, "unwaived grant")}. STOP and escalate to a human.` : `powers: clean (${grants.length > 0 ? `${counted(grants.length, "grant")}, none blocking` : "nothing granted"})`;
  return [...grants.map(grantLine), verdict];
}

// src/base/digest.lazy.ts
var chunk2;
var sha256 = (...args) => (chunk2 ??= require("./gate/base-digest.cjs")).sha256(...args);

// src/base/product.ts
var PRODUCT_NAME = "Forge Guardrails";
var VERSION = "1.1.0";
var RELEASE = { repository: "forge-guardrails/forge-guardrails", tag: "v1" };
var HOMEPAGE = `https://github.com/${RELEASE.repository}`;
var ACTION_REFERENCE = `${RELEASE.repository}@${RELEASE.tag}`;
var NPX_COMMAND = `npx github:${RELEASE.repository}#${RELEASE.tag}`;
var CONFIG_PATH = ".forge/guardrails.yaml";
var CHANGES_FOLDER = ".forge/changes";

// src/detect/finding.ts
var SEVERITY_OF_KIND = { secret: "high", "prompt-injection": "high", pii: "medium" };

// src/report/sarif.ts
var MAX_SARIF_RESULTS = 5e3;
var MAX_DESCRIPTION = 1024;
var MAX_NAME = 255;
var SECURITY_SEVERITY = { error: "8.0", warning: "5.0", note: "2.0" };
var LEVEL_OF_SEVERITY = { high: "error", medium: "warning" };
var milder = (one, other) => LEVELS.indexOf(one) > LEVELS.indexOf(other) ? one : other;
function renderSarif(input) {
  const { scan, lint, powers: powers2 } = input;
  const results = [
    ...(lint?.result.problems ?? []).map(problemResult),
    ...scan ? findingResults(scan) : [],
    ...openGrants(powers2?.grants ?? []).map(grantResult)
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
function categoryOf({ scan, lint }) {
  if (!scan) return `forge-guardrails/${lint ? "overlay" : "powers"}/`;
  return scan.shard ? `forge-guardrails/shard-${scan.shard.index}-of-${scan.shard.count}/` : "forge-guardrails/";
}
function rulesOf({ scan, lint, powers: powers2 }) {
  const rules = [
    ...(scan?.rules ?? []).map((rule) => {
      return { ...rule, tag: rule.kind, page: "rules", severity: rule.severity ?? SEVERITY_OF_KIND[rule.kind] };
    }),
    ...(lint?.rules ?? []).map((rule) => ({ ...rule, tag: "overlay", page: "overlays", severity: void 0 })),
    ...(powers2 ? POWER_RULES : []).map((rule) => ({ ...rule, tag: "agent-powers", page: "powers" }))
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
    message: messageOf(describeFinding(finding, ruleOf(finding))),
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
    message: messageOf(message),
    locations: locationsOf(path5, wholeLine(Math.max(line, 1))),
    partialFingerprints: { "overlay/v1": identity.slice(0, 16) },
    properties: { adapter, ...category && { category } }
  };
}
function grantResult(grant) {
  return {
    ruleId: grant.rule,
    level: grantLevel(grant),
    message: messageOf(describeGrant(grant)),
    locations: locationsOf(grant.path, wholeLine(grant.line)),
    partialFingerprints: { "powers/v1": grant.fingerprint },
    properties: { status: grant.status, host: grant.host }
  };
}
var messageOf = (text2) => ({
  text: plain(text2).replaceAll("](", "]\\(").replaceAll(/\{\d+\}/g, "{$&}")
});
function locationsOf(path5, region) {
  return [{ physicalLocation: { artifactLocation: { uri: pathInUrl(path5), uriBaseId: "%SRCROOT%" }, region } }];
}

// src/cli/output.ts
var import_node_fs = require("node:fs");
var import_picocolors = __toESM(require_picocolors(), 1);

// src/base/errors.ts
var ForgeError = class extends Error {
  name = "ForgeError";
};
function codeOf(error) {
  return error?.code;
}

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
var chunk3;
var spansIn = (...args) => (chunk3 ??= require("./gate/detect-scan.cjs")).spansIn(...args);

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
  if (!(0, import_node_fs.fstatSync)(process.stdout.fd).isFile()) {
    process.stdout.write(`${text2}
`);
    return;
  }
  try {
    (0, import_node_fs.writeFileSync)(process.stdout.fd, `${text2}
`);
  } catch (error) {
    throw new ForgeError(`the output is cut short: its file cannot be written (${codeOf(error)})`);
  }
}
var printReport = (data, render = JSON.stringify) => writeOut(render(redacted(data)));
function printHint(text2) {
  process.stderr.write(`${redactText(text2)}
`);
}

// src/secscan/workspace.ts
var import_node_path4 = { __proto__: require("node:path"), default: require("node:path") };

// src/config/shared-policy.ts
var import_node_fs3 = require("node:fs");
var import_node_path2 = { __proto__: require("node:path"), default: require("node:path") };

// src/base/encodings.lazy.ts
var chunk4;
var legacyHookDecode = (...args) => (chunk4 ??= require("./gate/base-encodings.cjs")).legacyHookDecode(...args);

// src/base/text.ts
function decodeText(bytes) {
  return legacyHookDecode(bytes, "utf-8");
}

// src/sources/disk-tree.ts
function unreadable(path5, error) {
  return new ForgeError(`cannot read ${path5} (${codeOf(error) ?? "unknown cause"})`);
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
var MAX_PATHS_LENGTH = 16e3;
var canBeNamed = (paths) => paths.join(" ").length < MAX_PATHS_LENGTH && !paths.some((path5) => /^\.\.\/|\ufffd/.test(path5));
function listCommit(repository, commit, paths = []) {
  return parseEntries(gitRecords(repository, [...LIST, "-r", commit, "--", ...canBeNamed(paths) ? paths : []]), 2);
}

// src/config/parse.lazy.ts
var chunk5;
var parseSharedPolicy = (...args) => (chunk5 ??= require("./gate/config-parse.cjs")).parseSharedPolicy(...args);

// src/config/load.ts
function describeProblems(problems, file = CONFIG_PATH) {
  return problems.map(({ line, message }) => `${file}:${line}: ${message}`).join("\n");
}

// src/config/shared-policy.ts
function readSharedPolicy(file, cwd = ".") {
  let bytes;
  try {
    bytes = (0, import_node_fs3.readFileSync)(import_node_path2.default.resolve(cwd, file));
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
  const root = import_node_fs3.realpathSync.native(checkout);
  const inside = stepsTo(import_node_path2.default.resolve(checkout, file)).map((step) => import_node_path2.default.relative(root, step).replaceAll(import_node_path2.default.sep, "/")).filter((step) => step && !/^\.\.(?:\/|$)/.test(step) && !import_node_path2.default.isAbsolute(step));
  if (inside.length > 0 && listCommit(repository, commit, inside).some((entry) => inside.includes(entry.path))) {
    throw new ForgeError(
      `the shared policy ${file} is part of the repository, so a change could edit it; supply it from outside`
    );
  }
}
function stepsTo(location) {
  const folder = import_node_path2.default.dirname(location);
  if (folder === location) return [];
  if (!(0, import_node_fs3.existsSync)(location)) return stepsTo(folder);
  return [
    ...stepsTo(folder),
    import_node_path2.default.join(import_node_fs3.realpathSync.native(folder), import_node_path2.default.basename(location)),
    import_node_fs3.realpathSync.native(location)
  ];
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

// src/sources/pipeline-base.lazy.ts
var chunk6;
var fetchBase = (...args) => (chunk6 ??= require("./sources-pipeline-base.cjs")).fetchBase(...args);

// src/sources/root.ts
var import_node_fs4 = require("node:fs");
var import_node_path3 = { __proto__: require("node:path"), default: require("node:path") };
function findRepositoryRoot(folder) {
  for (let current = import_node_path3.default.resolve(folder); ; current = import_node_path3.default.dirname(current)) {
    if (isRepository(current)) return current;
    if (current === import_node_path3.default.dirname(current)) return void 0;
  }
}
function isRepository(folder) {
  const marker = import_node_path3.default.join(folder, ".git");
  return (0, import_node_fs4.existsSync)(`${marker}/HEAD`) || (0, import_node_fs4.existsSync)(marker) && (0, import_node_fs4.statSync)(marker).isFile();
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
    refusePolicyInChange(import_node_path4.default.resolve(cwd, config), repository.root, repository, head);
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

// src/cli/powers.lazy.ts
function colouredText(result) {
  const lines = powersLines(result);
  const paint = result.blocked ? colours.red : colours.green;
  return [...lines.slice(0, -1), paint(lines.at(-1))].join("\n");
}
var FORMATS = {
  text: colouredText,
  json: (result) => JSON.stringify(toPowersReport(result)),
  sarif: (result) => JSON.stringify(renderSarif({ powers: result }))
};
function hintsFor({ notices, grants }) {
  const has = (status) => grants.some((grant) => grant.status === status);
  return [
    ...notices.map(({ level, message }) => `${level}: ${message}`),
    has("pending") && "Under --trust base a waiver counts once it is merged: merge the waiver file by itself, then update this branch.",
    has("blocking") && 'Only a person may accept a grant: forge secscan waive --fingerprint FP --reason "why"'
  ].filter((hint) => typeof hint === "string");
}
async function powers(options) {
  const result = await runPowers(requestOf(findWorkspace(options.change), options));
  process.exitCode = result.blocked ? EXIT.blocked : EXIT.passed;
  for (const hint of hintsFor(result)) printHint(plain(hint));
  printReport(result, FORMATS[options.format]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  powers
});
