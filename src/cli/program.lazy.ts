import { Command, CommanderError } from "commander";
import { messageOf } from "../base/errors.js";
import { PRODUCT_NAME, VERSION } from "../base/product.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addGateCommands } from "./commands/gate.js";
import { addImportCommand } from "./commands/import.js";
import { addInitCommand } from "./commands/init.js";
import { addOverlayCommand } from "./commands/overlay.js";
import { addPolicyCommands } from "./commands/policy.js";
import { addPowersCommand } from "./commands/powers.js";
import { addSecscanCommand } from "./commands/secscan.js";
import { example } from "./commands/shared.js";
import { addUninstallCommand } from "./commands/uninstall.js";
import { EXIT, handleFailedWrites, printError } from "./output.js";
import { hideWorkingRules } from "./settings.js";

function createProgram(asked: string | undefined): Command {
  const program = new Command("forge")
    .description(`${PRODUCT_NAME}: bounds what a coding agent can do to a repository.`)
    .version(VERSION)
    .addHelpText("after", example("forge init", "forge secscan --staged"))
    .exitOverride()
    .configureOutput({ outputError: printError })
    .showSuggestionAfterError();
  // It runs at every commit, and describing the others takes a fiftieth of that run.
  if (asked === "secscan") {
    addSecscanCommand(program);
    return program;
  }
  addInitCommand(program);
  addImportCommand(program);
  addDoctorCommand(program);
  addUninstallCommand(program);
  addSecscanCommand(program);
  addPowersCommand(program);
  addGateCommands(program);
  addOverlayCommand(program);
  addPolicyCommands(program);
  return program;
}

export async function runCli(args: string[]): Promise<void> {
  handleFailedWrites();
  hideWorkingRules();
  try {
    await createProgram(args[0]).parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.failed;
      return;
    }
    printError(`forge: ${messageOf(error)}`);
    process.exitCode = EXIT.failed;
  }
}
