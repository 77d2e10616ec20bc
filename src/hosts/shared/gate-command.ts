import type { Adapter } from "../../config/types.js";
import { GATE_FOLDER } from "../../product.js";
import type { Tree } from "../../sources/tree.js";
import { readText } from "../files/document.js";
import { shown } from "./patterns.js";

export const GATE_ENTRY = `${GATE_FOLDER}/gate.cjs`;

/**
 * The POSIX shell command that a host runs. It climbs to the folder that holds the gate, and exits 0 unless the gate
 * itself exits 2: Gemini CLI takes 127 for a refusal, and Copilot CLI takes 1. It sets no variable, since Gemini CLI
 * and Qwen Code substitute those in their settings.
 */
export function gateCommand(host: Adapter, projectVariable?: string): string {
  return [
    ...(projectVariable ? [`cd "\${${projectVariable}}" 2>/dev/null`] : []),
    `until [ -f ${GATE_ENTRY} ]; do [ . -ef .. ] && exit 0; cd .. || exit 0; done`,
    "command -v node >/dev/null || exit 0",
    `node ${GATE_ENTRY} --host ${host}`,
    "[ $? -ne 2 ] || exit 2",
  ].join("; ");
}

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
  const file = program === "node" && !target.startsWith("-") ? projectPath(target) : undefined;
  if (file && !file.startsWith("node_modules/") && !tree.read(file)) {
    return { gateCall, defect: `it runs ${shown(file)}, which does not exist` };
  }
  if (/^(?:\/|[A-Z]:)/.test(target)) return { gateCall, defect: "it names the gate by a path on one machine" };
  const before = parts.slice(0, index).join("");
  const after = parts.slice(index + 1).join("");
  const isSkipped = /^(?:exit\b|true\s*\|\||false\s*&&)/.test(before);
  const keepsStatus = /^(?:[\s;]*|&&[^;|\n]*|[\s;]*(?:fi|\})[\s;]*)$|\bexit (?:2|"?\$\S+)[\s;]*(?:exit 0[\s;]*)?$/;
  const isCutOff = /2>|&>|<\s*\/dev\/null/.test(gateCall);
  const isDiverted = /^(?:\|\|(?!\s*exit (?:2|"?\$))|\|(?!\|)|&(?!&))/.test(after);
  const swallows = isDiverted || (!/^\s*exec /.test(gateCall) && !keepsStatus.test(after));
  if (isSkipped || isCutOff || swallows) return { gateCall, defect: "the gate's refusal never reaches the host" };
  return { gateCall };
}
