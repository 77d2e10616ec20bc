import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { expect, it } from "vitest";
import { awsKey } from "../support/random";
import { CLEAN_ENV, FORGE, PROJECT, scratchFolder } from "../support/sandbox";
import { CONFIG, fingerprint, onBranch, paths, report } from "./support";

const MEGABYTE = 1024 * 1024;

it("gives the same finding, line and fingerprint in every encoding and line ending", () => {
  const text = `café\n\nid = ${awsKey()}\n`;
  const utf16 = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const files = {
    plain: text,
    bom: `\ufeff${text}`,
    crlf: text.replaceAll("\n", "\r\n"),
    cr: text.replaceAll("\n", "\r"),
    latin1: Buffer.from(text, "latin1"),
    utf16le: utf16,
    utf16be: Buffer.from(utf16).swap16(),
    "false-mark": Buffer.concat([utf16.subarray(0, 2), Buffer.from(text)]),
  };
  const { findings } = report(scratchFolder(files), ["--path", "."]);
  expect(findings).toMatchObject(
    Object.keys(files)
      .sort()
      .map((path) => ({ path, line: 3, column: 6, fingerprint: fingerprint(path, awsKey()) })),
  );
});

it("refuses a file past the limit by name, unless it is excluded", () => {
  const folder = scratchFolder({ "huge.bin": "" });
  truncateSync(folder.path("huge.bin"), 200 * MEGABYTE + 1);
  expect(folder.forge(["secscan", "--path", "."])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/huge\.bin .*200 MB.*secscan\.exclude/),
  });
  expect(report(folder.write({ [CONFIG]: "secscan: { exclude: [huge.bin] }" }), ["--path", "."]).blocked).toBe(false);
});

it("does not pass when git has lost an object", () => {
  const repository = onBranch().write({ "a.txt": "staged" });
  repository.git("add", ".");
  const oid = repository.git("rev-parse", ":a.txt");
  rmSync(repository.path(`.git/objects/${oid.slice(0, 2)}/${oid.slice(2)}`));
  expect(repository.forge(["secscan", "--staged"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a.txt"),
  });
});

function largeJob() {
  const filler = "nothing to see here. ".repeat(MEGABYTE / 21);
  const small = Array.from({ length: 10 }, (_, index) => [`part${index}.txt`, filler + awsKey(index)]);
  // The key lies across the end of the first window of a file that is one line.
  const oneLine = `${" ".repeat(16 * MEGABYTE - 10)}${awsKey("edge")} ${filler.repeat(2)}`;
  return scratchFolder({ ...Object.fromEntries(small), "one-line.txt": oneLine });
}

it("scans a large job whole, and finds a key across windows once", () => {
  const result = report(largeJob(), ["--path", "."]);
  expect(new Set(paths(result)).size).toBe(11);
  expect(result.findings.filter(({ path }) => path === "one-line.txt")).toMatchObject([
    { line: 1, column: 16 * MEGABYTE - 9 },
  ]);
  expect(result.stderr).not.toContain("\r");
});

it.runIf(availableParallelism() > 1)("fails when a worker dies", () => {
  const copy = scratchFolder();
  cpSync(`${PROJECT}/dist`, copy.root, { recursive: true });
  writeFileSync(copy.path("worker.cjs"), "process.exit(0);");
  const run = spawnSync(process.execPath, [copy.path("forge.cjs"), "secscan", "--path", "."], {
    cwd: largeJob().root,
    env: CLEAN_ENV,
    encoding: "utf8",
  });
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("worker stopped") });
});

it("keeps its verdict and stays quiet when the pipe closes", async () => {
  const folder = scratchFolder({ "keys.txt": Array.from({ length: 2000 }, (_, index) => awsKey(index)).join("\n") });
  const child = spawn(process.execPath, [FORGE, "secscan", "--path", ".", "--format", "json"], {
    cwd: folder.root,
    env: CLEAN_ENV,
  });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect(status).toBe(1);
  expect(stderr.join("")).not.toContain("EPIPE");
});
