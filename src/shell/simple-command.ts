// Follows one simple command: its expansions, its redirections, and whatever it starts.
import type { Assignment, Command, Redirection, SyntaxNode } from "unbash";
import { applyBuiltin } from "./builtins.js";
import type { Frame } from "./frame.js";
import { appended, type Invocation, programName, UNKNOWN } from "./invocation.js";
import { type Launch, launchesOf } from "./launches.js";
import { parseOptions, splitAt } from "./options.js";
import { outputOf } from "./output.js";
import { resolvePath } from "./paths.js";
import { PARAMETERS, Scope, type ShellFunction } from "./scope.js";
import { type Expander, expandQuoted, expandText, expandWord } from "./words.js";

const MAX_DEPTH = 100;
const STDIN_FILES = ["-", "/dev/stdin", "/dev/fd/0"];

export function expanderOf(frame: Frame): Expander {
  return { scope: frame.scope, afford: frame.walk.afford, run: (node) => frame.walk.node(node, frame) };
}

export function followCommand(node: Command, frame: Frame): string {
  const expander = expanderOf(frame);
  const words = node.name ? expandWord(node.name, expander) : [];
  for (const arg of node.args) {
    if (arg.type === "Assignment") assign(arg, frame.scope, expander);
    else for (const word of expandWord(arg, expander)) words.push(word);
  }
  // An assignment in front of a command holds for that command alone, and not yet for its arguments.
  const assignments = node.prefix.filter((item) => item.type === "Assignment");
  const scope = words.length > 0 && assignments.length > 0 ? new Scope(frame.scope) : frame.scope;
  for (const assignment of assignments) assign(assignment, scope, expander);

  const statement = frame.source.slice(node.pos, node.end);
  const output = withRedirects(node, node.redirects, frame, (stdin) => {
    const inner = { ...frame, scope, stdin };
    const definition = scope.functionNamed(words[0] ?? "");
    return definition && !definition.running ? call(definition, words, inner) : start(words, statement, inner);
  });
  if (scope !== frame.scope) scope.commit(...assignments.map(({ name }) => name));
  return output;
}

function assign({ name, value, append, index }: Assignment, scope: Scope, expander: Expander): void {
  if (index) expander.run(index);
  if (value.type === "Word") {
    const text = expandText(value, expander);
    scope.set(name, index ? UNKNOWN : (append ? scope.get(name) : "") + text);
    return;
  }
  const kept = append ? (scope.list(name) ?? [UNKNOWN]) : [];
  const added = value.elements.flatMap((element) => expandWord(element, expander));
  scope.set(name, expander.afford(kept.length) ? kept.concat(added) : added);
}

function invocationOf(words: string[], statement: string, frame: Frame): Invocation {
  const [program = "", ...args] = words;
  const { stdin, elevated, walk, outerStatement = statement } = frame;
  const { cwd } = frame.scope;
  const contentOf = (file: string): string =>
    STDIN_FILES.includes(file) ? stdin : (walk.files.get(resolvePath(cwd, file)) ?? UNKNOWN);
  return { name: programName(program), program, args, cwd, stdin, elevated, contentOf, statement, outerStatement };
}

/** Runs `body` with the stdin that `redirects` give it, and gives what is left of its output. */
export function withRedirects(
  node: SyntaxNode,
  redirects: readonly Redirection[],
  frame: Frame,
  body: (stdin: string) => string,
): string {
  if (redirects.length === 0) return body(frame.stdin);
  const expander = expanderOf(frame);
  const opener = invocationOf([], frame.source.slice(node.pos, node.end), frame);
  const reads: string[] = [];
  const writes: string[] = [];
  let stdin = frame.stdin;
  let stdout: { file: string; append: boolean } | undefined;
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") {
      const { parts, text } = redirect.body;
      stdin = parts
        ? expandQuoted(parts, expander)
        : redirect.delimiter?.quoted
          ? text
          : text.replaceAll(/\\([$`\\])/g, "$1");
    } else if (redirect.target && redirect.type === "HereString") stdin = `${expandText(redirect.target, expander)}\n`;
    else if (redirect.target) {
      const { operator, descriptor } = redirect;
      const [file = UNKNOWN] = expandWord(redirect.target, expander);
      (operator.includes(">") ? writes : reads).push(file);
      if (operator === "<") stdin = opener.contentOf(file);
      else if (descriptor?.type !== "FileDescriptor" || descriptor.value === 1)
        stdout = { file, append: operator.endsWith(">>") };
    }
  }
  frame.walk.found.push({ ...opener, redirects: { reads, writes } });
  // `$(<file)` prints the file.
  const output = body(stdin) || (node.type === "Command" && !node.name ? stdin : "");
  if (!stdout) return output;
  record(stdout.file, appended(stdout.append ? `${opener.contentOf(stdout.file)}\n` : "", output), opener.cwd, frame);
  return "";
}

function record(file: string, content: string, cwd: string, { walk }: Frame): void {
  const target = resolvePath(cwd, file);
  if (target !== "/dev/null") walk.files.set(target, content);
}

function call(definition: ShellFunction, words: string[], frame: Frame): string {
  const { node, source } = definition;
  if (frame.depth > MAX_DEPTH || (definition.calls++ > 0 && !frame.walk.mayRepeat(node.end - node.pos))) return UNKNOWN;
  const scope = new Scope(frame.scope);
  scope.set(PARAMETERS, words);
  definition.running = true;
  const output = frame.walk.node(node.body, { ...frame, scope, source, depth: frame.depth + 1 });
  definition.running = false;
  scope.commit(PARAMETERS);
  return output;
}

function start(words: string[], statement: string, frame: Frame): string {
  if (words.length === 0) return "";
  const command = invocationOf(words, statement, frame);
  frame.walk.found.push(command);
  applyBuiltin(command, frame.scope);
  if (command.name === "tee")
    for (const file of parseOptions(command.args).operands) record(file, command.stdin, command.cwd, frame);
  const launches = frame.depth < MAX_DEPTH ? launchesOf(command, frame.walk.wrappers) : [];
  if (launches.length === 0) return outputOf(command, frame.scope);
  const output = launches.map((launch) => follow(launch, command, frame)).reduce(appended, "");
  return command.name === UNKNOWN ? UNKNOWN : output;
}

function follow(launch: Launch, command: Invocation, frame: Frame): string {
  const { run } = launch;
  // Depth costs too, or a short script that starts itself twice would be followed a million times.
  const cost = (typeof run === "string" ? run : run.join(" ")).length + frame.depth * frame.depth;
  if (!frame.walk.afford(cost)) return UNKNOWN;
  const scope = launch.sameShell ? frame.scope : new Scope(frame.scope);
  for (const [name, value] of (launch.environment ?? []).map((word) => splitAt(word, "=")))
    scope.set(name, value ?? "");
  if (launch.cwd !== undefined) scope.changeFolder(resolvePath(command.cwd, launch.cwd));
  if (launch.parameters) scope.set(PARAMETERS, launch.parameters);
  const inner: Frame = {
    ...frame,
    scope,
    stdin: launch.stdin ?? frame.stdin,
    elevated: frame.elevated || launch.elevates === true,
    depth: frame.depth + 1,
    outerStatement: command.outerStatement,
  };
  if (typeof run !== "string") return start(run, command.statement, inner);
  if (command.name === "trap") frame.walk.traps.push({ action: run, frame: inner });
  return frame.walk.script(run, inner);
}
