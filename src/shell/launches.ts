// What a program starts in its turn: a wrapper's command, a shell's script, the actions of `find`.
import { parseFind } from "./find.js";
import { gitCallOf } from "./git.js";
import { type Invocation, setOf, UNKNOWN } from "./invocation.js";
import { parseOptions } from "./options.js";
import { wordsOf } from "./words.js";
import { LEADING_OPTIONS, WRAPPERS, type Wrapper } from "./wrappers.js";

export interface Launch {
  /** A command's words, or a command line for a shell. */
  run: string[] | string;
  /** A script's positional parameters, `$0` first. */
  parameters?: string[];
  /** `NAME=value` words. */
  environment?: string[];
  cwd?: string;
  stdin?: string;
  elevates?: boolean;
  /** Whether its `cd` and assignments last. */
  sameShell?: boolean;
}

const SHELLS = setOf("sh bash zsh dash ksh mksh ash fish csh tcsh");
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const MAX_ITEMS = 64;

const splitWords = (text: string): string[] => wordsOf(text).map(({ value }) => value);

export function launchesOf(command: Invocation, ownWrappers: string[][]): Launch[] {
  const { name, args } = command;
  const own = ownWrappers.find(([first, ...rest]) => first === name && rest.every((word, at) => word === args[at]));
  const launches = builtInLaunches(command);
  return own ? [...launches, ...guessedLaunches(args.slice(own.length - 1))] : launches;
}

function builtInLaunches(command: Invocation): Launch[] {
  const { name, args } = command;
  if (SHELLS.has(name)) return shell(command);
  const wrapper = WRAPPERS.get(name);
  if (wrapper) return wrapped(wrapper, args, command);
  const leading = LEADING_OPTIONS.get(name);
  const words = leading ? parseOptions(args, leading, true).operands : args;
  const subcommand = WRAPPERS.get(`${name} ${words[0]}`);
  if (subcommand) return wrapped(subcommand, words.slice(1), command);
  switch (name) {
    case "eval":
      return [{ run: args.join(" "), sameShell: true }];
    case "trap": {
      const [action = "", ...signals] = parseOptions(args, "", true).operands;
      return signals.length > 0 ? [{ run: action }] : [];
    }
    case "source":
    case ".":
      return [{ run: command.contentOf(args[0] ?? ""), sameShell: true, stdin: UNKNOWN }];
    case "su":
    case "runuser":
    case "script":
      return otherUser(command);
    case "pwsh":
    case "powershell":
    case "cmd": {
      // Not the same language, but a call of git is spelled alike.
      const at = args.findIndex((arg) => /^(?:-c|-command|\/+c)$/i.test(arg));
      return at < 0 ? [] : [{ run: args.slice(at + 1).join(" ") }];
    }
    case "nix-shell":
      return parseOptions(args, "--run= --command=")
        .values("--run", "--command")
        .map((run) => ({ run }));
    case "xargs":
      return xargs(command);
    case "parallel":
      return parallel(command);
    case "find": {
      const { commands, matches } = parseFind(args);
      return commands.flatMap((words) => forEachItem(words, "{}", matches));
    }
    case "fd":
    case "fdfind": {
      const at = args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg));
      return at < 0 ? [] : forEachItem(args.slice(at + 1), "{}", [UNKNOWN]);
    }
    case "concurrently":
      return parseOptions(args, "-n= -c= -p= -m= -s= --names= --prefix-colors= --prefix=").operands.map((run) => ({
        run,
      }));
    // Many programs and shell functions have this name, most with a count or a delay first.
    case "retry":
      return guessedLaunches(args.slice(args.findIndex((arg) => !/^\d/.test(arg))));
    case "hub":
      return [{ run: ["git", ...args] }];
    case "git":
      return git(command);
    // `$SUDO rm …`: a variable in front of a command is a wrapper or is empty.
    case UNKNOWN:
      return [{ run: args }];
    default:
      return command.program.includes("/") ? scriptFile(command.program, args, command) : [];
  }
}

function wrapped(wrapper: Wrapper, args: string[], { name, stdin }: Invocation): Launch[] {
  if (wrapper.after) {
    const at = args.findIndex((arg) => wrapper.after?.includes(arg));
    const words = args.slice(at + 1);
    return at < 0 ? [] : [{ run: wrapper.joins ? words.join(" ") : words }];
  }
  const options = parseOptions(args, wrapper.spec, true);
  if (options.has("--help", "--version", ...(wrapper.inert ?? []))) return [];
  let words = options.operands.slice(wrapper.skip ?? 0);
  if (name === "env") words = [...options.values("-S", "--split-string").flatMap(splitWords), ...words];
  const start = words.findIndex((word) => !ASSIGNMENT.test(word) && word !== "-" && word !== "--");
  const environment = start < 0 ? words : words.slice(0, start);
  words = words.slice(environment.length);

  const launch = { environment, elevates: wrapper.elevates, cwd: options.values(...(wrapper.folder ?? [])).at(-1) };
  const [script] =
    name === "flock" && /^(?:-c|--command)$/.test(words[0] ?? "")
      ? words.slice(1)
      : options.values(...(wrapper.script ?? []));
  if (script !== undefined) return [{ ...launch, run: script }];
  const startsShell = options.has(...(wrapper.shell ?? []));
  if (startsShell && words.length === 0) return [{ ...launch, run: stdin, stdin: UNKNOWN }];
  if (wrapper.joins || (startsShell && words.length === 1)) return [{ ...launch, run: words.join(" ") }];
  return [{ ...launch, run: words, sameShell: name === "command" || name === "builtin" }];
}

/** A wrapper from the config, whose options are unknown: any of them may take a value. */
function guessedLaunches(args: string[]): Launch[] {
  const starts = new Set<number>();
  for (const [at, arg] of args.slice(0, MAX_ITEMS).entries()) {
    if (arg.startsWith("-") || ASSIGNMENT.test(arg)) continue;
    starts.add(at);
    if (!/^-[^=]+$/.test(args[at - 1] ?? "") || args[at - 1] === "--") break;
  }
  if (args.includes("--")) starts.add(args.indexOf("--") + 1);
  return [...starts].map((at) => ({ run: at === args.length - 1 ? (args[at] as string) : args.slice(at) }));
}

function shell(command: Invocation): Launch[] {
  const args = command.args.map((arg) => (/^\+[a-zA-Z]+$/.test(arg) ? `-${arg.slice(1).replace("n", "x")}` : arg));
  const options = parseOptions(args, "-o= -O= --rcfile= --init-file=", true);
  if (options.has("-n", "--help", "--version")) return [];
  const [first = "-", ...rest] = options.operands;
  if (options.has("-c", "--command")) return [{ run: first, parameters: rest }];
  if (!options.has("-s")) return scriptFile(first, rest, command);
  return scriptFile("-", options.operands, command);
}

/** Only stdin, and a file that the same command line wrote, have a known content. */
function scriptFile(file: string, args: string[], { contentOf }: Invocation): Launch[] {
  const run = contentOf(file);
  const isOtherLanguage = run.startsWith("#!") && !/^.*\b(?:ba|z|da|k)?sh\b/.test(run);
  return run === UNKNOWN || isOtherLanguage ? [] : [{ run, parameters: [file, ...args], stdin: UNKNOWN }];
}

function otherUser({ name, args, stdin }: Invocation): Launch[] {
  const options = parseOptions(args, "-c= --command= -s= --shell= -g= --group= -u= --user=");
  const [script] = options.values("-c", "--command");
  if (script !== undefined) return [{ run: script }];
  if (name === "runuser" && options.has("-u", "--user")) return [{ run: options.operands }];
  return name === "script" ? [] : [{ run: stdin, stdin: UNKNOWN }];
}

function forEachItem(words: string[], placeholder: string, items: string[]): Launch[] {
  const usable = items.slice(0, MAX_ITEMS).map((item) => (item.length > 4096 ? UNKNOWN : item));
  return usable.map((item) => ({ run: words.map((word) => word.split(placeholder).join(item)), stdin: UNKNOWN }));
}

const linesOf = (text: string): string[] => (text.trim() || UNKNOWN).split("\n");

function xargs({ args, stdin }: Invocation): Launch[] {
  const spec =
    "-a= -d= -E= -I= -J= -L= -n= -P= -R= -S= -s= -i? -e? -l? --arg-file= --delimiter= --max-args= --max-procs= " +
    "--max-chars= --process-slot-var=";
  const options = parseOptions(args, spec, true);
  const input = options.has("-a", "--arg-file") ? UNKNOWN : stdin;
  const placeholders = ["-I", "-J", "-i", "--replace"];
  if (options.operands.length === 0) return [];
  if (options.has(...placeholders))
    return forEachItem(options.operands, options.values(...placeholders).at(-1) || "{}", linesOf(input));
  const items = options.has("-0", "--null", "-d", "--delimiter") ? linesOf(input) : input.split(/\s+/).filter(Boolean);
  return [{ run: [...options.operands, ...items], stdin: UNKNOWN }];
}

function parallel({ args, stdin }: Invocation): Launch[] {
  const options = parseOptions(args, "-j= -P= -n= -N= -a= --jobs= --halt= --timeout= --colsep=", true);
  if (options.has("--dry-run")) return [];
  const split = options.operands.indexOf(":::");
  const line = (split < 0 ? options.operands : options.operands.slice(0, split)).join(" ");
  const items = split < 0 ? linesOf(stdin) : options.operands.slice(split + 1);
  const launches = forEachItem([line.includes("{}") ? line : `${line} {}`], "{}", items);
  return launches.map((launch) => ({ ...launch, run: launch.run[0] as string }));
}

function git(command: Invocation): Launch[] {
  const call = gitCallOf(command);
  if (!call) return [];
  const { subcommand, args, alias, cwd } = call;
  if (alias?.startsWith("!")) return [{ run: `${alias.slice(1)} "$@"`, parameters: ["git", ...args], cwd }];
  if (alias && !alias.startsWith(`${subcommand} `) && alias !== subcommand) {
    const ownOptions = command.args.slice(0, -args.length - 1);
    return [{ run: ["git", ...ownOptions, ...splitWords(alias), ...args] }];
  }
  if (subcommand === "rebase")
    return parseOptions(args, "-x= --exec=")
      .values("-x", "--exec")
      .map((run) => ({ run, cwd }));
  if (subcommand === "for-each-repo")
    return [{ run: ["git", ...parseOptions(args, "--config=", true).operands], cwd: UNKNOWN }];
  const [action, ...rest] = parseOptions(args, "", true).operands;
  if (subcommand === "bisect" && action === "run") return [{ run: rest, cwd }];
  if (subcommand !== "submodule" || action !== "foreach") return [];
  const words = parseOptions(rest, "", true).operands;
  return [{ run: words.length === 1 ? (words[0] as string) : words, cwd: UNKNOWN }];
}
