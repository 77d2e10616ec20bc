export { listWaivers, printRules } from "./lists.js";
export { scan } from "./scan.js";
export { reset, waive } from "./waive.js";
