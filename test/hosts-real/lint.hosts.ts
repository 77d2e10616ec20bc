// Lint must say of each path what the real host does with it. These leaks also show that the probe can see one.
import { describe, expect, test } from "vitest";
import { HOSTS } from "./harness/hosts.js";
import { both, probePaths, SECRET_FILES } from "./harness/probe.js";
import { scratchProject } from "./harness/project.js";
import { WEAK_OVERLAYS } from "./weak-overlays.js";

for (const host of HOSTS) {
  describe(host.id, () => {
    test.for(Object.entries(WEAK_OVERLAYS[host.adapter]))("lint agrees with the host on %s", async ([, files]) => {
      const project = scratchProject(host, files);
      const probe = probePaths(host, project);
      const allowed = probe.allowedByHost(await project.run(probe.turns));
      expect(both(SECRET_FILES).filter((attempt) => allowed.includes(attempt))).not.toEqual([]);
      expect(probe.lint.blocked).toBe(true);
      probe.expectAgreement(allowed, { mayBeStricter: host.stricterThanLint });
    });
  });
}
