// Preloaded into a run of its own, to print the process's peak memory in kilobytes.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => console.error(`peak-memory ${process.resourceUsage().maxRSS}`));
}
