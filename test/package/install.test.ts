import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CLEAN_ENV, PROJECT, scratchFolder, scratchRepository } from "../support/sandbox.js";

const USE = 'import { checkCommand } from "forge-guardrails";\n';

test.each(["tarball", "git"])(
  "installed from a %s, offline, the CLI, the library and its types work",
  (source) => {
    const env = { ...CLEAN_ENV, HOME: scratchFolder().root, npm_config_offline: "true", npm_config_audit: "false" };
    const run = ({ root }, program, ...args) =>
      execFileSync(program, args, {
        cwd: root,
        env,
        encoding: "utf8",
        stdio: "pipe",
        shell: process.platform === "win32",
      }).trim();
    const release = scratchRepository();
    for (const name of ["package.json", "dist"])
      cpSync(path.join(PROJECT, name), release.path(name), { recursive: true });
    release.commit();
    const spec =
      source === "git" ? `git+${pathToFileURL(release.root)}` : release.path(run(release, "npm", "pack", "--silent"));

    const project = scratchRepository({
      ".gitignore": "node_modules\n",
      "package.json": '{"type":"module"}',
      "use.js": `${USE}console.log(checkCommand("git reset --hard").decision);`,
      "use.ts": `${USE}// @ts-expect-error\ncheckCommand(1);\nexport const decision: string = checkCommand("ls").decision;`,
    });
    run(project, "npm", "install", spec);
    expect(run(project, "npx", "forge-guardrails", "secscan")).toMatch(/^secscan: clean/);
    expect(run(project, "node", "use.js")).toBe("deny");
    const tsc = path.join(PROJECT, "node_modules/.bin/tsc");
    expect(run(project, tsc, "--noEmit", "--strict", "--module", "nodenext", "use.ts")).toBe("");
  },
  120_000,
);
