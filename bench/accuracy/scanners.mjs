// Runs each scanner once over all file cases.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { betterleaks, gitleaks, secretlint } from "../peers.mjs";

const FORGE = fileURLToPath(new URL("../../dist/forge.cjs", import.meta.url));

/** Folders are numbered, so that a case's name tells a scanner nothing. */
export function writeCases(cases, root) {
  cases.forEach(({ path, content }, index) => {
    const file = join(root, String(index), path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  });
}

const caseAt = (cases, root, path) => cases[relative(root, resolve(root, path)).split(sep)[0]];

function run({ name, command, args }, cwd) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0 && status !== 1) throw new Error(`${name} failed: ${error?.message ?? stderr}`);
  return stdout;
}

/** The cases in which Forge has a finding of the case's kind. */
export function reportedByForge(cases, root) {
  const args = [FORGE, "secscan", "--path", ".", "--format", "json"];
  const { findings } = JSON.parse(run({ name: "forge", command: process.execPath, args }, root));
  const ofOwnKind = findings.filter(({ kind, path }) => caseAt(cases, root, path).kind === kind);
  return new Set(ofOwnKind.map(({ path }) => caseAt(cases, root, path)));
}

const leakedPaths = (report) => report.map((leak) => leak.File);
const PEERS = [
  [secretlint, (report) => report.filter((file) => file.messages.length > 0).map((file) => file.filePath)],
  [gitleaks, leakedPaths],
  [betterleaks, leakedPaths],
];

/** For each secret scanner that is available, its name and the cases it reports. */
export function reportedByPeers(cases, root) {
  return PEERS.flatMap(([locate, reportedPaths]) => {
    const reportFile = join(root, "..", `${locate.name}.json`);
    const peer = locate(reportFile);
    if (!peer) {
      console.error(`${locate.name} is not on the PATH, so it is left out`);
      return [];
    }
    run(peer, root);
    const paths = reportedPaths(JSON.parse(readFileSync(reportFile, "utf8")));
    return { tool: `${peer.name} ${peer.version}`, reported: new Set(paths.map((path) => caseAt(cases, root, path))) };
  });
}
