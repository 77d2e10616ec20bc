"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/report/formats.lazy.ts
var formats_lazy_exports = {};
__export(formats_lazy_exports, {
  scanRenderer: () => scanRenderer
});
module.exports = __toCommonJS(formats_lazy_exports);

// src/sources/git-program.ts
var NAME = process.platform === "win32" ? "git.exe" : "git";

// src/secscan/waivers/early.ts
function earlyWaiverNotices({ proposed }, judged) {
  const found = new Set(judged.map(({ fingerprint }) => fingerprint));
  const idle = proposed.filter(({ fingerprint }) => !found.has(fingerprint));
  if (idle.length === 0) return [];
  const message = `This change adds or extends ${idle.length} waiver(s) for findings that it does not hold, first in ${idle[0]?.file}. They will count once merged.`;
  return [{ level: "warning", message }];
}

// src/base/digest.lazy.ts
var chunk;
var sha256 = (...args) => (chunk ??= require("./gate/base-digest.cjs")).sha256(...args);

// src/base/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu;
function plain(text2) {
  return text2.replaceAll(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1\\:");
}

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
var isInMessage = ({ path, commit }) => path === COMMIT_MESSAGE_PATH && commit !== void 0;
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
  const { path, fingerprint, file } = formerWaiver;
  return `It was waived in ${path} (fp=${fingerprint}, ${file}). A waiver does not follow a rename, so waive it again.`;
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
var clipped = (text2, length) => text2.length > length ? `${text2.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026` : text2;
var pathInUrl = (path) => encodeURIComponent(path).replaceAll("%2F", "/").replaceAll(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

// src/report/markdown.ts
var MAX_TEXT = 600;
var MAX_URL = 2e3;
var ACTIVE = /[&<>[\]`*~|\\$@#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\S)|(?<=www)\./giu;
var UNFIT_FOR_BACKTICKS = /[`|\\<>]|\]\(|^$/;
var NAMED_ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
function text(value) {
  return clipped(plain(value), MAX_TEXT).replaceAll(
    ACTIVE,
    (character) => NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`
  );
}
function code(value) {
  const isInert = value.length <= MAX_TEXT && value === plain(value) && !UNFIT_FOR_BACKTICKS.test(value);
  return isInert ? `\`${value}\`` : `<code>${text(value)}</code>`;
}
function prose(value) {
  const parts = clipped(value, MAX_TEXT).split(/`([^`]+)`/);
  return parts.map((part, index) => index % 2 === 1 ? code(part) : text(part)).join("");
}
var link = (label, url) => url.length > MAX_URL ? label : `[${label}](${url})`;
var codeBlock = (language, lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");
var blocks = (...parts) => parts.filter(Boolean).join("\n\n");
var folded = (label, body) => blocks(`<details><summary>${label}</summary>`, body, "</details>");
function table({ columns, cellsOf }, items, maxBytes) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rows = [];
  let room = maxBytes;
  for (const item of items) {
    const row = line(cellsOf(item));
    room -= Buffer.byteLength(row) + 1;
    if (room < 0) break;
    rows.push(row);
  }
  return { markdown: [line(columns), line(columns.map(() => "---")), ...rows].join("\n"), shown: rows.length };
}

// src/report/gitlab.ts
var SCHEMA_VERSION = "15.1.0";
var MAX_NAME = 255;
var TOOL = {
  id: "forge-guardrails",
  name: PRODUCT_NAME,
  url: HOMEPAGE,
  version: VERSION,
  vendor: { name: PRODUCT_NAME }
};
var NO_COMMIT = "0000000";
function withIds({ findings }) {
  const seen = /* @__PURE__ */ new Map();
  return openFindings(findings).map((finding) => {
    const occurrence = (seen.get(finding.fingerprint) ?? 0) + 1;
    seen.set(finding.fingerprint, occurrence);
    return { finding, id: sha256(`${finding.fingerprint}:${occurrence}`).slice(0, 32) };
  });
}
var linesOf = ({ entry, line, endLine }) => entry === void 0 ? [line, endLine] : [1, 1];
var timeOf = (milliseconds) => new Date(milliseconds).toISOString().slice(0, 19);
function secretDetectionReport(scan, { commit = NO_COMMIT, startedAt, endedAt }) {
  const ruleOf = ruleFinder(scan);
  const vulnerabilities = withIds(scan).map(({ finding, id }) => {
    const rule = ruleOf(finding);
    const [start_line, end_line] = linesOf(finding);
    return {
      id: id.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
      name: clipped(plain(rule.title), MAX_NAME),
      description: text(describeFinding(finding, rule)),
      severity: isDoubted(finding) ? "Info" : { high: "High", medium: "Medium" }[finding.severity],
      solution: prose(rule.help),
      identifiers: [{ type: "forge_guardrails_rule", name: `${PRODUCT_NAME} rule ${rule.id}`, value: rule.id }],
      location: { file: finding.path, start_line, end_line, commit: { sha: finding.commit ?? commit } }
    };
  });
  return {
    version: SCHEMA_VERSION,
    vulnerabilities,
    scan: {
      type: "secret_detection",
      status: "success",
      start_time: timeOf(startedAt),
      end_time: timeOf(endedAt),
      analyzer: TOOL,
      scanner: TOOL
    }
  };
}
function codeQualityReport(scan) {
  const ruleOf = ruleFinder(scan);
  return withIds(scan).map(({ finding, id }) => {
    const [begin, end] = linesOf(finding);
    return {
      type: "issue",
      check_name: finding.rule,
      description: plain(describeFinding(finding, ruleOf(finding))),
      categories: ["Security"],
      severity: isBlocking(finding) ? "blocker" : isDoubted(finding) ? "info" : "minor",
      fingerprint: id,
      location: { path: finding.path, lines: { begin, end } }
    };
  });
}

// src/report/json.ts
function toReport({ version, change, blocked, scanned, skipped, findings }) {
  return { version, change, blocked, scanned, skipped, findings };
}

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
var GRANTS_HEADING = "This change lets agents\u2026";
var grantTable = (linkTo) => ({
  columns: ["Risk", "What", "Where", "Fingerprint"],
  cellsOf(grant) {
    const note = standing(grant);
    return [
      isBlocking(grant) ? `**${grant.severity}**` : grant.severity,
      `${text(`${grant.host}: ${grant.summary}`)}${note ? `<br>**${text(note)}**` : ""}`,
      linkTo(grant.path, grant.line),
      code(grant.fingerprint)
    ];
  }
});

// src/report/sarif.ts
var MAX_SARIF_RESULTS = 5e3;
var MAX_DESCRIPTION = 1024;
var MAX_NAME2 = 255;
var SECURITY_SEVERITY = { error: "8.0", warning: "5.0", note: "2.0" };
var LEVEL_OF_SEVERITY = { high: "error", medium: "warning" };
var milder = (one, other) => LEVELS.indexOf(one) > LEVELS.indexOf(other) ? one : other;
function renderSarif(input) {
  const { scan, lint, powers } = input;
  const results = [
    ...(lint?.result.problems ?? []).map(problemResult),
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
function categoryOf({ scan, lint }) {
  if (!scan) return `forge-guardrails/${lint ? "overlay" : "powers"}/`;
  return scan.shard ? `forge-guardrails/shard-${scan.shard.index}-of-${scan.shard.count}/` : "forge-guardrails/";
}
function rulesOf({ scan, lint, powers }) {
  const rules = [
    ...(scan?.rules ?? []).map((rule) => {
      return { ...rule, tag: rule.kind, page: "rules", severity: rule.severity ?? SEVERITY_OF_KIND[rule.kind] };
    }),
    ...(lint?.rules ?? []).map((rule) => ({ ...rule, tag: "overlay", page: "overlays", severity: void 0 })),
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
      name: rule.id.replaceAll(/(?:^|[^A-Za-z0-9]+)(.)/g, (_, first) => first.toUpperCase()).slice(0, MAX_NAME2),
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
function problemResult({ adapter, rule, severity, category, path, line, message }) {
  const identity = sha256([adapter, rule, category, path, message].join("\0"));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf(message),
    locations: locationsOf(path, wholeLine(Math.max(line, 1))),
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
function locationsOf(path, region) {
  return [{ physicalLocation: { artifactLocation: { uri: pathInUrl(path), uriBaseId: "%SRCROOT%" }, region } }];
}

// src/report/gate-run.ts
var grantsOf = ({ powers }) => powers?.grants ?? [];
var newGrants = (run) => grantsOf(run).filter(({ status }) => status !== "existing");
var pendingItems = (run) => [...run.scan.findings, ...grantsOf(run), ...run.early].filter(({ status }) => status === "pending");
var overlayProblems = ({ lint }, severity) => lint?.result.problems.filter((problem) => problem.severity === severity) ?? [];
var pendingIn = (run) => [
  ...new Set(pendingItems(run).map(({ fingerprint }) => fingerprint))
];
function causesOf(run) {
  const fresh = (kind) => run.scan.findings.filter((finding) => finding.kind === kind && finding.status === "blocking").length;
  const tallies = [
    [fresh("secret"), "secret"],
    [fresh("prompt-injection"), "prompt injection"],
    [fresh("pii"), "personal data finding"],
    [grantsOf(run).filter(({ status }) => status === "blocking").length, "new agent power"],
    [pendingItems(run).length, "pending waiver"],
    [overlayProblems(run, "error").length, "overlay error"]
  ];
  return tallies.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
}
function headline(run) {
  if (run.verdict === "clean") {
    const open = newGrants(run).filter(({ severity, status }) => severity === "high" && status !== "waived").length;
    return open > 0 ? `Nothing blocks, but review ${counted(open, "new agent power")}` : "Clean: nothing blocks";
  }
  return `${run.verdict === "blocked" ? "Blocked" : "Would be blocked"}: ${causesOf(run).join(", ")}`;
}
var leniencyNote = ({ leniency }) => leniency === "mode" ? "The step passes only because of `mode: warn`." : "The step passes because there is no earlier commit to compare with, so this is only an inventory.";

// src/report/groups.ts
var MAX_LISTED = { secret: 1e3, "prompt-injection": 1e3, pii: 10 };
function groupFindings(findings) {
  const keyOf = ({ path, rule, status, confidence }) => [status, confidence, rule, path].join("\0");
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

// src/redaction/redact.ts
var OWN_FIELDS = new Set(
  "fingerprint commit kind status severity minSeverity confidence confidenceReason level verdict decision".split(" ")
);

// src/secscan/change-name.ts
var waiverFileOf = (change) => `${CHANGES_FOLDER}/${change}/${WAIVER_FILE_NAME}`;

// src/report/confirmation.ts
var CONFIRM_COMMAND = "/secscan confirm";
var SET_PREFIX = "all-";
var MAX_NAMED_ONE_BY_ONE = 10;
var DIGEST_LENGTH = 32;
function setName({ proposed }) {
  const terms = new Set(proposed.map(({ fingerprint, expires = "" }) => `${fingerprint} ${expires}`));
  return SET_PREFIX + sha256([...terms].sort().join("\n")).slice(0, DIGEST_LENGTH);
}
var confirmationOf = (pending, proposal) => `${CONFIRM_COMMAND} ${pending.length > MAX_NAMED_ONE_BY_ONE ? setName(proposal) : pending.join(" ")}`;

// src/report/summary-advice.ts
var MAX_RULES_EXPLAINED = 8;
var MAX_WAIVE_COMMANDS = 20;
var MAX_CONFIRMERS_NAMED = 20;
var FIRST_STEP = {
  secret: "**Revoke each secret first.** It has been pushed, so treat it as leaked.",
  "prompt-injection": "**Read and remove each injection** before an agent opens this branch.",
  pii: "**Remove the personal data**, or replace it with made-up values."
};
var GRANT_STEP = "**Review each new power**, and take out what agents do not need.";
var shellWord = (word) => /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var secscanCommand = (args) => `${NPX_COMMAND} secscan ${args.map(shellWord).join(" ")}`;
function confirmer({ acceptance, github }) {
  const named = github?.confirmers?.slice(0, MAX_CONFIRMERS_NAMED).map(code).join(", ");
  const who = named ? `one of the policy's confirmers (${named})` : "a person with write access";
  return acceptance === "peer" ? `${who}, other than the author,` : who;
}
function explained(step, rules) {
  const helps = rules.slice(0, MAX_RULES_EXPLAINED).map(({ title, help }) => `   - _${text(title)}._ ${prose(help)}`);
  return helps.length > 0 ? [[step, ...helps].join("\n")] : [];
}
function remedies(run, findings, grants) {
  const rules = [...new Set(findings.map(ruleFinder(run.scan)))];
  const ofKind = (kind) => rules.filter((rule) => rule.kind === kind);
  return [
    ...Object.entries(FIRST_STEP).flatMap(([kind, step]) => explained(step, ofKind(kind))),
    ...explained(GRANT_STEP, [...new Set(grants.map(({ rule }) => rule))].map(powerRule))
  ];
}
function acceptable(run) {
  if (!grantsOf(run).some(isBlocking)) return "revoked or harmless";
  return run.scan.blocked || run.early.some(isBlocking) ? "revoked, harmless or needed" : "needed";
}
function whereToWaive(run) {
  if (run.github?.byBot)
    return "A bot keeps this branch and may overwrite your commits. So run this on a branch of your own, adding a `--reason`, merge the file that it writes, and then have the bot update this branch (`@dependabot rebase`, or Renovate's rebase box). A re-run is not enough.";
  const after = {
    writer: `; ${confirmer(run)} then confirms it in a comment`,
    peer: `; ${confirmer(run)} then confirms it in a comment`,
    merge: "; it counts once the base branch has it",
    push: ""
  };
  return `Run this, adding a \`--reason\`, and push the file that it writes${after[run.acceptance]}.`;
}
function waiveStep(run, findings) {
  const staysInHistory = run.scan.scanned.commits !== void 0 && findings.some(({ kind }) => kind === "secret");
  const sentences = [
    `**Waive what is ${acceptable(run)}.** That is a person's decision, never an agent's.`,
    staysInHistory && "Deleting the line clears nothing, since its commit still holds the secret.",
    whereToWaive(run)
  ];
  return sentences.filter(Boolean).join(" ");
}
function pasteableWaivers({ scan: { change, proposal } }, listed) {
  const { require_reason, max_days } = proposal.policy;
  const entries = listed.flatMap(({ fingerprint, rule }) => [
    `  - fingerprint: "${fingerprint}"`,
    `    rule: ${JSON.stringify(rule)}`,
    require_reason ? "    reason: # required: why this is safe" : "    # reason: why this is safe",
    ...max_days === void 0 ? [] : [`    expires: # required: YYYY-MM-DD, within ${max_days} days`]
  ]);
  return folded(
    "No terminal? Paste the waiver instead",
    blocks(
      `Create ${code(waiverFileOf(change))} with this, or add the entries to it:`,
      codeBlock("yaml", ["version: 1", "waivers:", ...entries])
    )
  );
}
function whatToDo(run, groups, grants) {
  const findings = groups.map(({ first }) => first);
  const waivable = [...new Map([...findings, ...grants].map((item) => [item.fingerprint, item])).values()];
  const listed = waivable.slice(0, MAX_WAIVE_COMMANDS);
  const steps = [...remedies(run, findings, grants), waiveStep(run, findings)];
  const commands = listed.map(
    ({ fingerprint }) => secscanCommand(["waive", "--change", run.scan.change, "--fingerprint", fingerprint])
  );
  const isLong = waivable.length > listed.length || groups.some(({ count }) => count > 1);
  return blocks(
    "### What to do",
    steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
    codeBlock("sh", commands),
    isLong && `Those waive the first ${counted(listed.length, "value")}; \`secscan waive --all --reason \u2026\` waives all that the tree holds. For a file of test data, merge an entry under \`secscan.exclude\` in \`${CONFIG_PATH}\` first.`,
    pasteableWaivers(run, listed)
  );
}
function howToAccept(run) {
  if (run.acceptance === "merge")
    return "In this run only merged waivers count. Merge the waiver file in a change of its own, then update this branch.";
  return blocks(
    `If each is ${acceptable(run)}, ${confirmer(run)} posts this as a new comment in the pull request's conversation, then **re-runs this job**:`,
    codeBlock("text", [confirmationOf(pendingIn(run), run.scan.proposal)])
  );
}
function baseAdvice(run) {
  const others = causesOf({ ...run, scan: { ...run.scan, findings: [] } });
  const inAction = run.whole ? "`scope: new` and `inventory: true`" : "`scope: new`";
  const setting = run.github ? `Set ${inAction} on this step` : "Pass `--only-new`";
  return run.scan.blocksOnlyOnExisting && others.length === 0 && `> [!TIP]
> The base already had every finding that blocks here. ${setting} to block only on what a change brings.`;
}

// src/report/summary-lists.ts
var BYTES = { blocking: 4e5, pending: 7e4, grants: 5e4, other: 2e4 };
var ROWS_IN_VIEW = 10;
var Lists = class {
  constructor(run) {
    this.run = run;
  }
  run;
  cut = 0;
  of(shape, items, { bytes = BYTES.other, isOpen = true } = {}) {
    const { markdown, shown } = table(shape, items, bytes);
    const left = items.length - shown;
    if (isOpen) this.cut += left;
    const rest = this.run.github ? "the `report-file` output" : "`--format json`";
    return blocks(markdown, left > 0 && `${counted(left, "more row")} cut to fit; ${rest} has all.`);
  }
  /** The first few in view, and the rest folded. */
  long(shape, items, labelOf, bytes) {
    const rest = items.slice(ROWS_IN_VIEW);
    return blocks(
      items.length > 0 && this.of(shape, items.slice(0, ROWS_IN_VIEW)),
      rest.length > 0 && folded(labelOf(rest), this.of(shape, rest, { bytes }))
    );
  }
  folded(label, shape, items, isOpen = false) {
    return items.length > 0 && folded(label, this.of(shape, items, { isOpen }));
  }
};

// src/report/summary-tables.ts
function lineLink({ github }, path, line, commit = github?.commit) {
  const label = code(`${path}:${line}`);
  const query = /\.(?:mdx?|markdown|mdc|rst|adoc|csv|tsv|svg|ipynb)$/i.test(path) ? "?plain=1" : "";
  return github ? link(label, `${github.repositoryUrl}/blob/${commit}/${pathInUrl(path)}${query}#L${line}`) : label;
}
function commitLink({ github }, commit) {
  const label = code(shortCommit(commit));
  return github ? link(label, `${github.repositoryUrl}/commit/${commit}`) : label;
}
function placeOf(run, finding) {
  const { path, line, entry, commit } = finding;
  const inCommit = commit && commitLink(run, commit);
  if (isInMessage(finding)) return `the message of commit ${inCommit}`;
  const inFile = entry === void 0 ? lineLink(run, path, line, commit) : `${code(`${entry}:${line}`)} inside ${lineLink(run, path, 1, commit)}`;
  return inCommit ? `${inFile}<br>only in history, commit ${inCommit}` : inFile;
}
function findingCell(finding, title) {
  const note = finding.status === "blocking" && statusNote(finding);
  return [text(title), code(finding.snippet), note && `**${text(note)}**`].filter(Boolean).join("<br>");
}
function findingTable(run, extra) {
  const ruleOf = ruleFinder(run.scan);
  return {
    columns: ["Where", "Finding", "Fingerprint", ...extra ? [extra.column] : []],
    cellsOf: ({ first, count }) => [
      placeOf(run, first) + (count > 1 ? `<br>and ${counted(count - 1, "more finding")} of this rule in the file` : ""),
      findingCell(first, ruleOf(first).title),
      code(first.fingerprint),
      ...extra ? [extra.cellOf(first)] : []
    ]
  };
}
function waiverCell({ waiver }) {
  const lines = [
    waiver?.reason ? text(waiver.reason) : "_No reason given_",
    waiver?.by && `by ${text(waiver.by)}`,
    waiver?.expires && `expires ${text(waiver.expires)}`,
    waiver?.confirmedBy && `confirmed by **${text(waiver.confirmedBy)}**`
  ];
  return lines.filter(Boolean).join("<br>");
}
var EARLY_TABLE = {
  columns: ["Said to be for", "Fingerprint", "Waiver"],
  cellsOf: (early) => [
    [early.path, early.rule].flatMap((part) => part ? code(part) : []).join("<br>") || "_Not said_",
    code(early.fingerprint),
    waiverCell(early)
  ]
};
var problemTable = (run) => ({
  columns: ["Where", "Problem", "Agent", "Rule"],
  cellsOf: ({ path, line, adapter, rule, message }) => [lineLink(run, path, line), prose(message), adapter, code(rule)]
});
var SKIPPED_TABLE = {
  columns: ["Path", "Why"],
  cellsOf: ({ path, reason }) => [code(path), reason]
};

// src/report/summary-grants.ts
var tableOf = (run) => grantTable((path, line) => lineLink(run, path, line));
function grantsWithWaiver(run) {
  const { columns, cellsOf } = tableOf(run);
  return { columns: [...columns, "Waiver"], cellsOf: (grant) => [...cellsOf(grant), waiverCell(grant)] };
}
function grantsSection(run, lists) {
  const grants = newGrants(run).toSorted((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)));
  const isLenient = grants.some(({ severity, status }) => severity === "high" && status === "below-threshold");
  return grants.length > 0 && blocks(
    `### ${GRANTS_HEADING}`,
    lists.long(tableOf(run), grants, (rest) => counted(rest.length, "more grant"), BYTES.grants),
    isLenient && "Nothing here blocks. With `powers: error`, a high grant waits for a person to accept it."
  );
}
function standingGrants(run, lists) {
  const grants = grantsOf(run).filter(({ status }) => status === "existing");
  return lists.folded(`${counted(grants.length, "grant")} that agents already have`, tableOf(run), grants);
}

// src/report/summary.ts
var MAX_LINES = 10;
var ICONS = { clean: "\u2705", blocked: "\u274C", warned: "\u26A0\uFE0F" };
function sizeOf(bytes) {
  if (bytes < 1e3) return counted(bytes, "byte");
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
function coverage(run) {
  const { scan, lint, whole, paths, github } = run;
  const { files, bytes, commits } = scan.scanned;
  const adapters = lint?.result.adapters ?? [];
  const parts = [
    `${PRODUCT_NAME} scanned ${counted(files, whole ? "file" : "changed file")} (${sizeOf(bytes)})`,
    commits !== void 0 && ` and ${counted(commits, "commit")}`,
    github && `, at ${commitLink(run, github.commit)}`,
    paths.length > 0 && `, within ${code(paths.join(" "))}`,
    scan.shard && `, as shard ${scan.shard.index}/${scan.shard.count}`,
    adapters.length > 0 && `, and linted the overlays for ${adapters.join(", ")}`,
    "."
  ];
  return parts.filter(Boolean).join("");
}
function alerts(notices, level) {
  const messages = notices.filter((notice) => notice.level === level).slice(0, MAX_LINES);
  const body = messages.map(({ message }) => `> ${prose(message)}`).join("\n>\n");
  return messages.length > 0 && `> [!${level === "warning" ? "WARNING" : "NOTE"}]
${body}`;
}
var sizeOfGroups = (groups) => groups.reduce((sum, { count }) => sum + count, 0);
var having = (items, ...statuses) => items.filter(({ status }) => statuses.includes(status));
var withWaiver = (run) => findingTable(run, { column: "Waiver", cellOf: waiverCell });
function blockingSection(run, lists) {
  const groups = groupFindings(having(run.scan.findings, "blocking"));
  const grants = having(grantsOf(run), "blocking");
  const labelOf = (rest) => counted(sizeOfGroups(rest), "more blocking finding");
  return blocks(
    groups.length > 0 && newGrants(run).length > 0 && "### Findings that block",
    lists.long(findingTable(run), groups, labelOf, BYTES.blocking),
    groups.length + grants.length > 0 && whatToDo(run, groups, grants)
  );
}
function pendingSection(run, lists) {
  const early = having(run.early, "pending");
  const labelOf = (rest) => counted(rest.length, "more row");
  return pendingIn(run).length > 0 && blocks(
    "### Pending waivers",
    lists.long(withWaiver(run), groupFindings(having(run.scan.findings, "pending")), labelOf, BYTES.pending),
    lists.long(grantsWithWaiver(run), having(grantsOf(run), "pending"), labelOf, BYTES.grants),
    early.length > 0 && `This change adds ${counted(early.length, "waiver")} for findings outside it:`,
    lists.long(EARLY_TABLE, early, labelOf, BYTES.pending),
    howToAccept(run)
  );
}
function overlaySection(run, lists) {
  const errors = overlayProblems(run, "error");
  return errors.length > 0 && blocks(
    "### Errors in the agents' permission overlays",
    lists.of(problemTable(run), errors),
    "This mends what it safely can:",
    codeBlock("sh", [`${NPX_COMMAND} overlay lint --fix`])
  );
}
var isConfirmed = ({ waiver }) => waiver?.confirmedBy !== void 0;
function confirmedSection(run, lists) {
  const [findings, early] = [run.scan.findings.filter(isConfirmed), run.early.filter(isConfirmed)];
  const grants = grantsOf(run).filter(isConfirmed);
  return findings.length + grants.length + early.length > 0 && blocks(
    "### Confirmed waivers",
    findings.length > 0 && lists.of(withWaiver(run), groupFindings(findings), { isOpen: false }),
    grants.length > 0 && lists.of(grantsWithWaiver(run), grants, { isOpen: false }),
    lists.folded(`${counted(early.length, "waiver")} for findings outside this change`, EARLY_TABLE, early)
  );
}
function foldedSections(run, lists) {
  const { findings, skipped } = run.scan;
  const passing = having(findings, "existing", "below-threshold").filter((finding) => !isDoubted(finding));
  const doubted = findings.filter(isDoubted);
  const waived = having(findings, "waived").filter((finding) => !isConfirmed(finding));
  const early = having(run.early, "below-threshold");
  const warnings = overlayProblems(run, "warning");
  const withNote = findingTable(run, { column: "Why it passes", cellOf: (finding) => text(statusNote(finding) ?? "") });
  const commands = run.github?.reproduction.map((args) => secscanCommand(["scan", ...args]));
  return blocks(
    lists.folded(`${counted(passing.length, "finding")}, not blocking`, withNote, groupFindings(passing), true),
    lists.folded(`${counted(doubted.length, "finding")} of low confidence`, withNote, groupFindings(doubted)),
    lists.folded(counted(warnings.length, "overlay warning"), problemTable(run), warnings, true),
    lists.folded(`${counted(early.length, "new waiver")} for findings outside this scan`, EARLY_TABLE, early),
    lists.folded(counted(waived.length, "waived finding"), withWaiver(run), groupFindings(waived)),
    standingGrants(run, lists),
    lists.folded(counted(skipped.length, "skipped file"), SKIPPED_TABLE, skipped),
    commands && folded("Run this scan on your machine", codeBlock("sh", commands))
  );
}
function renderSummary(run) {
  const lists = new Lists(run);
  const markdown = blocks(
    `## ${ICONS[run.verdict]} ${headline(run)}`,
    coverage(run),
    run.verdict === "warned" && leniencyNote(run),
    grantsSection(run, lists),
    baseAdvice(run),
    alerts(run.notices, "warning"),
    blockingSection(run, lists),
    pendingSection(run, lists),
    overlaySection(run, lists),
    confirmedSection(run, lists),
    alerts(run.notices, "notice"),
    foldedSections(run, lists)
  );
  return { markdown: `${markdown}
`, cut: lists.cut };
}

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
  const { severity, kind, path, line, fingerprint, snippet } = group.first;
  const notes = remarks(group);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  return plain(`secscan[${change}] ${severity} ${kind} ${path}:${line} fp=${fingerprint} ${snippet}${suffix}`);
}
function verdictLine(findings) {
  const blocking = findings.filter(isBlocking).length;
  return blocking > 0 ? `SECSCAN BLOCKED \u2014 ${blocking} unwaived finding(s). STOP and escalate to a human.` : `secscan: clean (${findings.length} finding(s), all waived or below threshold)`;
}
function textLines({ change, findings }) {
  const groups = groupFindings(findings.filter(({ status }) => status !== "waived"));
  return [...groups.map((group) => findingLine(change, group)), verdictLine(findings)];
}

// src/report/formats.lazy.ts
function renderMarkdown(run) {
  const { blocked, notices, proposal, findings } = run.scan;
  return renderSummary({
    ...run,
    verdict: blocked ? "blocked" : "clean",
    early: [],
    notices: [...notices, ...earlyWaiverNotices(proposal, findings)]
  }).markdown.trimEnd();
}
var FORMATS = {
  text: ({ scan }) => textLines(scan).join("\n"),
  json: ({ scan }) => JSON.stringify(toReport(scan)),
  sarif: (run) => JSON.stringify(renderSarif(run)),
  gitlab: (run) => JSON.stringify(secretDetectionReport(run.scan, run)),
  codequality: ({ scan }) => JSON.stringify(codeQualityReport(scan)),
  markdown: renderMarkdown
};
var scanRenderer = (format) => FORMATS[format];
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  scanRenderer
});
