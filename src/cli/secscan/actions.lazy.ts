export { listWaivers, printRules } from "./lists.js";
export { scan, scanEverything } from "./scan.js";
export { reset, waive } from "./waive.js";
