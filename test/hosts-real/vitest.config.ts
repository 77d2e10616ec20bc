import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/hosts-real/*.hosts.ts"],
    globalSetup: "test/hosts-real/harness/setup.ts",
    fileParallelism: false,
    reporters: "verbose",
    testTimeout: 300_000,
  },
});
