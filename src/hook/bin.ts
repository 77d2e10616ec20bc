import { enableCompileCache } from "./compile-cache.js";
import { runGate } from "./run.lazy.js";

enableCompileCache();
runGate(process.argv.slice(2));
