import { GATE_FOLDER } from "../../product.js";
import type { Tree } from "../../sources/tree.js";
import { readText } from "../files/document.js";
import { shown } from "./patterns.js";

export interface CommandReading {
  /** The statement that starts the gate, in the command or in the project's script that it runs. */
  gateCall?: string;
  /** Why the command cannot run, or cannot block. */
  defect?: string;
  /** The script is missing, though a build or an install step may make it. */
  isAbsent?: boolean;
}

const ROOT_PREFIX = /^(?:\$\{?\w+_PROJECT_DIR(?::-[^}]*)?\}?\/|\$ROOT\/|\.\/)+/;
const INTERPRETER = /^(?:(?:ba|z)?sh|node|python3?)$/;
const RUNNER = /(?:^|\/)(?:node|npx|npm|pnpm|yarn|bunx?|forge(?:-guardrails|\.cjs)?)$/;
const LEADING_WORD = /^(?:exec|then|else|do|env|command|[{(]|\w+=.*)$/;

const wordsOf = (statement: string): string[] => {
  const words = (statement.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replaceAll(/["']/g, ""));
  return words.slice(
    Math.max(
      0,
      words.findIndex((word) => !LEADING_WORD.test(word)),
    ),
  );
};

/** A word as a path from the root; undefined when it leads outside the project, or cannot be known. */
function projectPath(word: string): string | undefined {
  const path = word.replace(ROOT_PREFIX, "");
  return /^[\w.][\w./ -]*$/.test(path) && !path.includes("..") ? path : undefined;
}

/** Reads a hook's command as far as is possible without running it. */
export function readCommand(tree: Tree, command: string): CommandReading {
  const source = simplified(command);
  const direct = findGateCall(tree, source);
  if (direct.gateCall) return direct;

  const [first = "", second = ""] = wordsOf(source);
  const isInterpreted = INTERPRETER.test(first);
  const word = isInterpreted ? second : first;
  const script = word.includes("/") ? projectPath(word) : undefined;
  if (!script || script.startsWith("node_modules/")) return {};
  const [entry] = tree.list(script);
  if (!entry) return { defect: `it runs ${shown(script)}, which does not exist`, isAbsent: true };
  const wrapped = findGateCall(tree, simplified(readText(tree, script) ?? ""));
  if (isInterpreted || entry.type !== "file") return wrapped;
  return { ...wrapped, defect: `${shown(script)} is not executable (run chmod +x on it and commit that)` };
}

function simplified(script: string): string {
  return script
    .replaceAll("\\\n", " ")
    .replaceAll(/(?<=^|\s)#.*/g, "")
    .replaceAll(/\$\(git rev-parse --show-toplevel[^)\n]{0,40}\)/g, "$$ROOT")
    .trim();
}

function findGateCall(tree: Tree, source: string): CommandReading {
  const parts = source.split(/(&&|\|\||[;|\n]|(?<![<>])&)/);
  const index = parts.findIndex((statement) => {
    const [program = "", ...args] = wordsOf(statement);
    return RUNNER.test(program) && args.some((word) => word === "guardrails-gate" || word.includes(`${GATE_FOLDER}/`));
  });
  const gateCall = parts[index];
  if (gateCall === undefined) return {};
  const [program, target = ""] = wordsOf(gateCall);
  const before = parts.slice(0, index).join("");
  const tested = [...before.matchAll(/\[ -f (\S+\.[cm]?js"?) \]/g)].flatMap(([, word = ""]) => wordsOf(word));
  const absent = [...(program === "node" ? [target] : []), ...tested]
    .map(projectPath)
    .find((file) => file && !file.startsWith("node_modules/") && !tree.read(file));
  if (absent) return { gateCall, defect: `it needs ${shown(absent)}, which does not exist` };
  if (program === "node" && /^(?:\/|[A-Z]:)/.test(target)) {
    return { gateCall, defect: "it names the gate by a path on one machine" };
  }
  const after = parts.slice(index + 1).join("");
  const isSkipped = /^(?:exit\b|true\s*\|\||false\s*&&)/.test(before);
  const keepsStatus = /^(?:[\s;]*|&&[^;|\n]*|[\s;]*(?:fi|\})[\s;]*)$|\bexit (?:2|"?\$\S+)[\s;]*(?:exit 0[\s;]*)?$/;
  const isCutOff = /2>|&>|<\s*\/dev\/null/.test(gateCall);
  const isDiverted = /^(?:\|\|(?!\s*exit (?:2|"?\$))|\|(?!\|)|&(?!&))/.test(after);
  const swallows = isDiverted || (!/^\s*exec /.test(gateCall) && !keepsStatus.test(after));
  if (isSkipped || isCutOff || swallows) return { gateCall, defect: "the gate's refusal never reaches the host" };
  return { gateCall };
}
