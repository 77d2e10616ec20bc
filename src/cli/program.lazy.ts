import { Command, CommanderError } from "commander";
import { messageOf } from "../errors.js";
import { PRODUCT_NAME, VERSION } from "../product.js";
import { addGateCommands } from "./commands/gate.js";
import { EXIT, printHint } from "./output.js";

function createProgram(): Command {
  const program = new Command("forge")
    .description(`${PRODUCT_NAME}: bounds what a coding agent can do to a repository.`)
    .version(VERSION)
    .exitOverride()
    .showSuggestionAfterError();
  addGateCommands(program);
  return program;
}

export async function runCli(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.failed;
      return;
    }
    printHint(`forge: ${messageOf(error)}`);
    process.exitCode = EXIT.failed;
  }
}
