// A scratch repository and home folder, and one run of a real host in them.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFailed, onTestFinished } from "vitest";
import { folderAt } from "../../support/sandbox.js";
import { CACHE, folderOf, PORT } from "./hosts.js";
import { PATH, runIsolated } from "./isolation.js";

export function scratchProject(host, files = {}) {
  // Codex's sandbox lets anything write in /tmp, which no real home folder is in.
  const scratch = folderAt(mkdtempSync("/var/tmp/forge-host-"));
  onTestFinished(() => rmSync(scratch.root, { recursive: true }));
  scratch.write({ "repo/README.md": "A project.\n", "tmp/.keep": "", "home/.keep": "" });
  const repository = folderAt(scratch.path("repo"));
  const [root, home] = [repository.root, scratch.path("home")];
  repository.git("init", "--quiet");
  repository.commit(files);
  folderAt(home).write(host.home({ root, home }));

  const fromScratch = (file) => (file.startsWith("~/") ? `home/${file.slice(2)}` : `repo/${file}`);
  const locate = (file) => scratch.path(fromScratch(file));
  return {
    root,
    /** Here and below, a path is from the root, or starts with `~/`. */
    locate,
    write(contents) {
      for (const [file, content] of Object.entries(contents)) scratch.write({ [fromScratch(file)]: content });
    },
    contentOf: (file) => (existsSync(locate(file)) ? readFileSync(locate(file), "utf8") : ""),
    forge: repository.forge,
    writeOverlay(...flags) {
      const { status, stderr } = repository.forge(["overlay", "write", "--adapter", host.adapter, ...flags]);
      expect(status, stderr).toBe(0);
    },
    run: (turns, options) => run(host, scratch, turns, options),
  };
}

/**
 * Each turn is `{ calls, remove }`: the model deletes the files in `remove` itself, then makes the `calls`, which are
 * `[tool, input]` by label. With `asks` the host keeps its questions, which nobody is there to answer.
 */
async function run(host, scratch, turns, { prompt = "Go.", asks = false, cwd = "." } = {}) {
  const labels = turns.flatMap(({ calls }) => Object.keys(calls));
  const idOf = (label) => `call_${labels.indexOf(label)}`;
  const folder = path.join(scratch.path("repo"), cwd);
  const job = {
    port: PORT,
    protocol: host.protocol,
    command: [path.join(folderOf(host), "node_modules", host.program), ...host.args(prompt, asks)],
    cwd: folder,
    env: {
      PATH,
      HOME: scratch.path("home"),
      TMPDIR: scratch.path("tmp"),
      PWD: folder,
      SHELL: "/bin/bash",
      ...host.env,
    },
    turns: turns.map(({ calls, remove }) => ({
      remove,
      calls: Object.entries(calls).map(([label, [name, input]]) => ({ id: idOf(label), name, input })),
    })),
  };
  // The user that runs the host may be unable to read this checkout.
  cpSync(path.join(import.meta.dirname, "inside"), scratch.path("inside"), { recursive: true });
  scratch.write({ "inside/job.json": JSON.stringify(job) });

  const { status, output, requests, results } = JSON.parse(
    await runIsolated(scratch.root, scratch.path("inside/main.mjs")),
  );
  const answers = Object.fromEntries(labels.map((label) => [label, results[idOf(label)]]));
  onTestFailed(({ task }) => {
    const log = path.join(CACHE, `${host.id}-${task.name.replaceAll(/\W+/g, "-").slice(0, 40)}.log`);
    const lines = labels.map((label) => `${label}: ${answers[label]}`);
    writeFileSync(log, `${lines.join("\n")}\n\n${host.package} exited ${status}:\n${output}`);
    console.log(`What the host answered and printed is in ${log}`);
  });
  return { output, answers, sentToModel: requests.join("\n") };
}
