#!/usr/bin/env node
import { runGate } from "../hook/run.lazy.js";
import { runCli } from "./program.lazy.js";

// The gate runs before every shell command of an agent, so it skips the argument parser.
if (process.argv[2] === "guardrails-gate") runGate(process.argv.slice(3));
else void runCli(process.argv.slice(2));
