import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import { scratchFolder } from "../support/sandbox.js";

test("every command's help has an example", () => {
  const folder = scratchFolder();
  const commands = [[]];
  for (const words of commands) {
    const { stdout } = folder.forge([...words, "--help"]);
    expect.soft(stdout.split(/^Examples?:$/m)[1] ?? "", words.join(" ")).toContain(["forge", ...words].join(" "));
    const names = /^Commands:\n(.*?)(?:\n\n|\n$(?!\n| ))/ms.exec(stdout)?.[1].match(/(?<=^ {2})[a-z-]+/gm) ?? [];
    commands.push(...names.filter((name) => name !== "help").map((name) => [...words, name]));
  }
  expect(commands).toEqual(expect.arrayContaining([["init"], ["secscan", "waive"], ["decisions", "reject"]]));
});

test("--version is the package's", () => {
  expect(scratchFolder().forge(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test.each([
  ["docter", "doctor"],
  ["secscan wave", "waive"],
  ["init --hok", "--hook"],
])("%s suggests %s", (typed, meant) => {
  const outcome = scratchFolder().forge(typed.split(" "));
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(`Did you mean ${meant}?`) });
});

test("colour appears only on a terminal, and never under NO_COLOR", () => {
  const folder = scratchFolder({ "terminal.mjs": "process.stdout.isTTY = true;" });
  const terminal = { NODE_OPTIONS: `--import=${pathToFileURL(folder.path("terminal.mjs"))}` };
  const isColoured = (env) => folder.forge(["doctor"], { env }).stdout.includes("\x1b[");
  expect([{ CI: "true" }, terminal, { ...terminal, NO_COLOR: "1" }].map(isColoured)).toEqual([false, true, false]);
});
