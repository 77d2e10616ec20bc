// The listed repositories, their labels, and how a program is run in one.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git } from "../runner.mjs";

export const PARTS = ["tuning", "held-out", "fresh"];
const MAX_OUTPUT = 2 ** 30;

function rowsOf(file) {
  const [columns, ...rows] = readFileSync(new URL(file, import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(columns.map((column, index) => [column, cells[index]])));
}

const LABELS = new Map(rowsOf("labels.tsv").map((row) => [`${row.repository} ${row.fingerprint}`, row.label]));

/** `real`, `lifelike`, `sample` or `none`; undefined until it is labelled. */
export const labelOf = (repository, fingerprint) => LABELS.get(`${repository} ${fingerprint}`);

export function checkoutsIn(folder, wanted) {
  return rowsOf("repositories.tsv")
    .filter(({ part }) => part === wanted)
    .map(({ repository, commit }) => {
      const root = join(folder, repository.replace("/", "+"));
      if (!existsSync(root) || git(root, "rev-parse", "HEAD") !== commit)
        throw new Error(`${root} must be a checkout of ${repository} at ${commit}`);
      return { repository, root };
    });
}

/** The JSON that a scanner prints. */
export function reportOf({ command, args }, cwd) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: MAX_OUTPUT });
  if (status !== 0 && status !== 1) throw new Error(`${command} failed in ${cwd}: ${error?.message ?? stderr}`);
  return JSON.parse(stdout);
}

export const forgeScan = (dist, ...args) => ({
  command: process.execPath,
  args: [join(dist, "forge.cjs"), "secscan", ...args, "--format", "json"],
});

export const share = (count, total) => `${count} of ${total} (${((100 * count) / (total || 1)).toFixed(1)}%)`;
