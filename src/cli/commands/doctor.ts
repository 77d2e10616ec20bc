import type { Command } from "commander";
import { doctor } from "../setup/doctor.lazy.js";
import { example } from "./shared.js";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("try each installed hook, and check the config, overlays and gate copy; exits 1 on a failure")
    .addHelpText("after", example("forge doctor"))
    .action(() => doctor());
}
