import { runGate } from "./run.lazy.js";

runGate(process.argv.slice(2));
