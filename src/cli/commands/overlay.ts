import { type Command, InvalidArgumentError, Option } from "commander";
import { ADAPTERS, MODES } from "../../config/types.js";
import { coverage, lint, write } from "../overlay/actions.lazy.js";

/** `--adapter`, which may be repeated, and takes names apart by spaces or commas. */
export function adapterOption(description: string): Option {
  return new Option("--adapter <names...>", description).choices(ADAPTERS).argParser((text, earlier: string[] = []) => {
    const names = text.toLowerCase().split(",");
    if (names.every((name) => ADAPTERS.some((adapter) => adapter === name))) return [...earlier, ...names];
    throw new InvalidArgumentError(`Allowed choices are ${ADAPTERS.join(", ")}.`);
  });
}

const example = (...lines: string[]): string =>
  `\nExample:\n${lines.map((line) => `  forge overlay ${line}`).join("\n")}`;

export function addOverlayCommand(program: Command): void {
  const overlay = program
    .command("overlay")
    .description("write each agent's permission files from one deny-list, and lint them against it")
    .addHelpText("after", example("write --adapter claude codex --hook", "lint"));

  overlay
    .command("write")
    .description("merge the deny-list, the command rules and the hook into each agent's files")
    .addOption(adapterOption("the agents to write for; by default the configured ones and those whose files exist"))
    .addOption(new Option("--mode <mode>", "guarded asks first; bypass does not, and installs the hook").choices(MODES))
    .option("--hook", "install the hook in guarded mode too")
    .option("--dry-run", "show the diff and write nothing")
    .addHelpText("after", example("write --adapter claude --dry-run", "write --mode bypass"))
    .action((options) => write(options));

  overlay
    .command("lint")
    .description("check what each agent's files really deny; exits 1 on an error")
    .addOption(adapterOption("the agents to lint; by default the configured ones and those whose files exist"))
    .option("--fix", "add the rules and hooks that are missing, then list what is left")
    .addOption(new Option("--format <format>", "what to print").choices(["text", "json", "sarif"]).default("text"))
    .addHelpText("after", example("lint --fix", "lint --adapter opencode --format json"))
    .action((options) => lint(options));

  overlay
    .command("coverage")
    .description("show what each agent can and cannot enforce")
    .addHelpText("after", example("coverage"))
    .action(() => coverage());
}
