import { defineConfig } from "vitest/config";
import { watModule } from "./scripts/wat.mjs";

export default defineConfig({
  plugins: [{ name: "wat", load: (file) => (file.endsWith(".wat") ? watModule(file) : null) }],
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
