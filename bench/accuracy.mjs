// Scores Forge and its peers on the model-labelled cases in bench/cases/.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Option, program } from "commander";
import { commandCases, fileCases } from "./accuracy/cases.mjs";
import { blockedByForge, blockedBySafetyNet } from "./accuracy/gates.mjs";
import { reportedByForge, reportedByPeers, writeCases } from "./accuracy/scanners.mjs";

const FORGE = "forge";
const KINDS = ["secret", "prompt-injection", "pii", "commands"];

function scoreFiles(kinds, withPeers, scratch) {
  if (kinds.length === 0) return [];
  const root = join(scratch, "cases");
  const all = kinds.flatMap(fileCases);
  writeCases(all, root);
  const forge = { tool: FORGE, reported: reportedByForge(all, root) };
  return kinds.flatMap((kind) => {
    const cases = all.filter((each) => each.kind === kind);
    const peers = withPeers && kind === "secret" ? reportedByPeers(all, root) : [];
    return [forge, ...peers].map((result) => ({ kind, cases, ...result }));
  });
}

async function scoreCommands(withPeers, scratch) {
  const scores = [];
  for (const preset of ["default", "strict"]) {
    const cases = commandCases(preset);
    const reported = await blockedByForge(cases, preset);
    scores.push({ kind: `commands, ${preset} preset`, cases, tool: FORGE, reported });
  }
  if (withPeers) {
    // Its standard level blocks much of the strict tier on purpose, so the strict labels are the fair ones.
    const { kind, cases } = scores.at(-1);
    scores.push({ kind, cases, ...blockedBySafetyNet(cases, scratch) });
  }
  return scores;
}

function tableRow({ kind, tool, cases, reported }) {
  const [found, flagged] = [true, false].map((positive) => {
    const labelled = cases.filter((each) => each.positive === positive);
    const count = labelled.filter((each) => reported.has(each)).length;
    return `${count} of ${labelled.length} (${((100 * count) / labelled.length).toFixed(1)}%)`;
  });
  return `| ${kind} | ${tool} | ${found} | ${flagged} |`;
}

const wrongCases = ({ cases, reported }) =>
  cases
    .filter((each) => each.positive !== reported.has(each))
    .map(({ name, positive }) => `- ${positive ? "missed" : "flagged"} ${name}`);

const { kind, misses, peers } = program
  .name("npm run bench:accuracy --")
  .addOption(new Option("--kind <kind>", "score one kind only").choices(KINDS))
  .option("--misses", "list the cases that Forge gets wrong")
  .option("--no-peers", "score Forge alone")
  .parse()
  .opts();

const kinds = kind ? [kind] : KINDS;
const fileKinds = kinds.filter((each) => each !== "commands");
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "forge-accuracy-")));
try {
  const scores = scoreFiles(fileKinds, peers, scratch);
  if (kinds.includes("commands")) scores.push(...(await scoreCommands(peers, scratch)));
  console.log("| Kind | Tool | Found | Look-alikes flagged |\n| --- | --- | --- | --- |");
  console.log(scores.map(tableRow).join("\n"));
  if (misses) console.log(["", ...scores.filter(({ tool }) => tool === FORGE).flatMap(wrongCases)].join("\n"));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
