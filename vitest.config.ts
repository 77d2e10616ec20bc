import { defineConfig } from "vitest/config";
import { watModule } from "./scripts/wat.mjs";

export default defineConfig({
  plugins: [{ name: "wat", load: (file) => (file.endsWith(".wat") ? watModule(file) : null) }],
  test: { include: ["test/**/*.test.ts"], maxWorkers: "100%", testTimeout: 120_000, hookTimeout: 120_000 },
});
