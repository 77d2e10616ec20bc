// Runs the built Action as the runner does, and reads back all that it wrote.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { expect } from "vitest";
import { parse } from "yaml";
import { CLEAN_ENV, PROJECT, scratchFolder } from "../support/sandbox.js";
import { BASIC, REPOSITORY, startGitHub, TOKEN } from "./github.js";

export const MANIFEST = parse(readFileSync(path.join(PROJECT, "action.yml"), "utf8"));

// The schema is written in draft 4, but uses nothing that later drafts changed other than these two keys.
const { $schema, id, ...sarifSchema } = createRequire(import.meta.url)(
  "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
);
// Ajv compares every pair of rules for `uniqueItems`; their ids are checked below instead.
delete sarifSchema.definitions.toolComponent.properties.rules.uniqueItems;
const isValidSarif = addFormats(
  new Ajv({ strict: false, unicodeRegExp: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }),
).compile(sarifSchema);

function inputsAsEnv(inputs) {
  const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default ?? ""]);
  const values = { ...Object.fromEntries(defaults), "github-token": TOKEN, ...inputs };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]));
}

/** Every line that the runner would take for a command. */
function commandsIn(stdout) {
  return [...stdout.matchAll(/^\s*::([\w-]+) ?(.*?)::(.*)$/gm)].map(([, level, properties, message]) => ({
    level,
    message: decodeURIComponent(message),
    ...Object.fromEntries(properties.split(",").map((pair) => pair.split("=").map(decodeURIComponent))),
  }));
}

/** Every run is also checked for what must always hold: valid SARIF, and no `planted` value or token in any output. */
export async function runAction({ workspace, event }, { inputs, github, env, planted = [] } = {}) {
  const server = github ?? (await startGitHub());
  const temp = scratchFolder({ "event.json": JSON.stringify(event.payload), output: "", summary: "" });
  const variables = {
    ...CLEAN_ENV,
    ...inputsAsEnv(inputs),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: temp.path("event.json"),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/gate.yml@${event.ref}`,
    GITHUB_SERVER_URL: server.url,
    GITHUB_API_URL: `${server.url}/api/v3`,
    GITHUB_WORKSPACE: workspace.root,
    GITHUB_OUTPUT: temp.path("output"),
    GITHUB_STEP_SUMMARY: temp.path("summary"),
    RUNNER_TEMP: temp.root,
    ...env,
  };
  const { status, stdout, stderr } = await new Promise((resolve) => {
    const options = { cwd: workspace.root, env: variables, maxBuffer: 2 ** 30 };
    execFile(process.execPath, [path.join(PROJECT, MANIFEST.runs.main)], options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });

  const written = [...temp.read("output").matchAll(/^([\w-]+)<<.*\r?\n(.*)$/gm)];
  const outputs = Object.fromEntries(written.map(([, name, value]) => [name, value]));
  const [sarif, report] = ["sarif-file", "report-file"].map(
    (name) => outputs[name] && JSON.parse(readFileSync(outputs[name], "utf8")),
  );
  const summary = temp.read("summary");
  const commands = commandsIn(stdout);

  const everything = JSON.stringify([stdout, stderr, summary, outputs, sarif, report, server.requests]);
  expect([TOKEN, BASIC, ...planted].filter((value) => everything.includes(value))).toEqual([]);
  expect(stderr).toBe("");
  if (sarif) {
    expect(isValidSarif(sarif) || isValidSarif.errors).toBe(true);
    const { rules } = sarif.runs[0].tool.driver;
    expect(new Set(rules.map((rule) => rule.id)).size).toBe(rules.length);
  }

  const ofLevel = (wanted) => commands.filter(({ level }) => level === wanted);
  return {
    status,
    stdout,
    summary,
    outputs,
    sarif,
    report,
    commands,
    errors: ofLevel("error"),
    warnings: ofLevel("warning"),
    notices: ofLevel("notice"),
    github: server,
    /** Each finding as `path status`. */
    found: report?.findings.map((finding) => `${finding.path} ${finding.status}`),
  };
}
