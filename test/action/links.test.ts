import { mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { awsKey } from "../support/random.js";
import { scratchFolder, scratchRepository } from "../support/sandbox.js";
import { CONFIG, checkOut, leak, pullRequest } from "./fixtures.js";
import { runAction } from "./runner.js";

const LEAK = { "testdata/a.ts": leak(awsKey()) };
const EXCLUDING = "secscan: { exclude: [testdata] }\n";

/** The Action's verdict and the CLI's exit code for one change. */
async function verdicts(baseFiles, files, command = ["secscan", "--trust", "base", "--base", "origin/main"]) {
  const fixture = pullRequest([{ files }], { baseFiles: { "README.md": "A shop.\n", ...baseFiles } });
  const clone = checkOut(fixture.origin, fixture.head, { depth: 0, withFiles: true });
  return [(await runAction(fixture)).outputs.verdict, clone.forge(command).status];
}

describe.skipIf(process.platform === "win32")("the Action and the CLI agree on a link", () => {
  test.each([
    ["the config", { [CONFIG]: { symlink: "../tools/forge.yaml" }, "tools/forge.yaml": EXCLUDING }],
    ["its folder", { ".forge": { symlink: "tools/" }, "tools/guardrails.yaml": EXCLUDING }],
  ])("that is %s", async (_, base) => {
    expect(await verdicts(base, LEAK, ["secscan", "--base", "origin/main"])).toEqual(["clean", 0]);
  });

  test("that is a change's folder of waivers", async () => {
    const source = scratchRepository(LEAK);
    const [{ fingerprint }] = JSON.parse(source.forge(["secscan", "--all", "--format", "json"]).stdout).findings;
    const base = {
      ".forge/changes/main": { symlink: "../../waivers" },
      "waivers/secscan.yaml": `- "${fingerprint}"\n`,
    };
    expect(await verdicts(base, LEAK, ["secscan", "--base", "origin/main", "--change", "main"])).toEqual(["clean", 0]);
  });

  test("whose target the change edits in its own favour", async () => {
    const base = { [CONFIG]: { symlink: "../forge.yaml" }, "forge.yaml": "version: 1\n" };
    expect(await verdicts(base, { ...LEAK, "forge.yaml": EXCLUDING })).toEqual(["blocked", 1]);
  });

  test.each(["../../forge.yaml", "gone.yaml", "guardrails.yaml", "ABSOLUTE"])("to %s", async (target) => {
    const symlink = target.replace("ABSOLUTE", scratchFolder({ "forge.yaml": EXCLUDING }).path("forge.yaml"));
    expect(await verdicts({}, { [CONFIG]: { symlink } })).toEqual(["error", 2]);
  });

  test("to an overlay that the change weakens", async () => {
    const source = scratchRepository();
    source.forge(["overlay", "write", "--adapter", "claude"]);
    const base = { ".claude": { symlink: "agents" }, "agents/settings.json": source.read(".claude/settings.json") };
    expect(await verdicts(base, { "a.ts": "1\n" }, ["overlay", "lint"])).toEqual(["clean", 0]);
    expect(await verdicts(base, { "agents/settings.json": "{}" }, ["overlay", "lint"])).toEqual(["blocked", 1]);
  });

  test("behind which the change alters the gate", async () => {
    const files = { ".forge": { symlink: "tools" }, "tools/gate/gate.cjs": "// Another program.\n" };
    const { report } = await runAction(pullRequest([{ files }]));
    expect(report.overlay.problems).toMatchObject([{ rule: "gate-changed", severity: "error" }]);
  });
});

describe.skipIf(process.platform === "win32")("a link out of the project", () => {
  test("that git ignores is no overlay's fault", () => {
    const repository = scratchRepository({ ".gitignore": "*.local.json\n" });
    repository.forge(["overlay", "write", "--adapter", "claude"]);
    symlinkSync(scratchFolder({ "a.json": "{}" }).path("a.json"), repository.path(".claude/settings.local.json"));
    expect(repository.forge(["overlay", "lint"]).status).toBe(0);
  });

  test("is not written through by waive", () => {
    const [repository, elsewhere] = [scratchRepository(), scratchFolder({ "main/secscan.yaml": "# Mine\n" })];
    mkdirSync(repository.path(".forge"));
    symlinkSync(elsewhere.root, repository.path(".forge/changes"));
    const { status, stderr } = repository.forge(["secscan", "waive", "--fingerprint", "0123456789abcdef"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("leads out of the project")]);
    expect(elsewhere.read("main/secscan.yaml")).toBe("# Mine\n");
  });
});
