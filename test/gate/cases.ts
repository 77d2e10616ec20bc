import { readFileSync } from "node:fs";
import path from "node:path";
import { checkCommand } from "../../dist/index.js";
import { PROJECT } from "../support/sandbox.js";

export const PLACE = { cwd: "/home/dev/src/project", home: "/home/dev" };

/** The id of the rule that blocks `line`, or "allow". */
export function verdictOf(line, options = {}) {
  const { decision, reason } = checkCommand(line, { ...PLACE, ...options });
  return decision === "allow" ? "allow" : /\(([\w-]+)\)/.exec(reason)[1];
}

function load(preset) {
  const text = readFileSync(path.join(PROJECT, `test/fixtures/gate/${preset}.txt`), "utf8");
  return text
    .split(/^## /m)
    .slice(1)
    .flatMap((section) => {
      const [expected, ...lines] = section.trim().split(/\r?\n/);
      return lines.map((line) => ({ preset, expected, line: line.replaceAll("⏎", "\n") }));
    });
}

export const CASES = [...load("default"), ...load("strict")];
