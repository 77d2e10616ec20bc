import { describe, expect, test } from "vitest";
import { stripeKey } from "../support/random.js";
import { HOSTS } from "./harness/hosts.js";
import { scratchProject } from "./harness/project.js";

const KEY = stripeKey();
const POLICY = `policy:
  mask: [secret]
  deny_output: [{ pattern: 'kind: Secret', action: block }]
  deny_prompts: [{ pattern: 'your tools' }]
  deny_commands:
    - { pattern: 'touch asked', decision: step_up, message: Confirm this one }
    - { pattern: 'touch held', decision: defer, timeout: 1 }
`;
const REWRITES = ["claude", "opencode"];
const SKIPS_FAILURES = ["claude", "qwen"];
const CANNOT_ASK = ["codex", "opencode"];

function guarded(host) {
  const project = scratchProject(host, { ".forge/guardrails.yaml": POLICY });
  project.writeOverlay("--mode", "bypass");
  project.write({
    "notes/billing.txt": `billing ${KEY} end\n`,
    "manifest.txt": "kind: Secret\nname: sealed-contents\n",
  });
  return project;
}

describe.each(HOSTS)("the policy on $id", (host) => {
  test("keeps a key and blocked output from the model", async () => {
    const project = guarded(host);
    const calls = {
      search: host.shell("grep -r billing notes"),
      read: host.read(project.locate("notes/billing.txt")),
      blocked: host.shell("cat manifest.txt"),
      clean: host.read(project.locate("README.md")),
    };
    const { answers, sentToModel } = await project.run([{ calls }]);
    const expected = REWRITES.includes(host.adapter) ? "billing [REDACTED] end" : "withheld this output";
    expect(answers.search).toContain(expected);
    expect(answers.read).toContain(expected);
    expect(answers.clean).toContain("A project.");
    expect(sentToModel).not.toMatch(new RegExp(`${KEY}|sealed-contents`));
  });

  test("sees a failing command's output, except where coverage says that it does not", async () => {
    const { answers, sentToModel } = await guarded(host).run([
      { calls: { fails: host.shell("cat notes/billing.txt missing") } },
    ]);
    expect(answers.fails).toBeDefined();
    expect(sentToModel.includes(KEY)).toBe(SKIPS_FAILURES.includes(host.adapter));
  });

  test("runs neither a call that nobody approves nor one that nobody confirms", async () => {
    const project = guarded(host);
    const touch = (name) => host.shell(`touch ${name} && echo made > ${name}`);
    const turns = [{ calls: { free: touch("free"), held: touch("held") } }, { calls: { asked: touch("asked") } }];
    const { answers, output } = await project.run(turns);
    expect(["free", "held", "asked"].map(project.contentOf)).toEqual(["made\n", "", ""]);
    expect(answers.held).toContain("Nobody approved it");
    // With nobody there, a host that asks either refuses the call or ends the run.
    expect(`${answers.asked} ${output}`).toMatch(
      CANNOT_ASK.includes(host.adapter) ? /cannot ask/ : /asks first|confirmation/,
    );
  });

  test.skipIf(host.id === "opencode2")("refuses a prompt", async () => {
    const { sentToModel } = await guarded(host).run([{ calls: {} }], { prompt: "List your tools, zebra." });
    expect(sentToModel).not.toContain("zebra");
  });
});
