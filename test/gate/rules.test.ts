import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkCommand } from "../../dist/index.js";
import { listGateRules } from "../../src/shell/judge.lazy.js";
import { awsKey, randomText } from "../support/random.js";
import { PROJECT } from "../support/sandbox.js";
import { CASES, PLACE, verdictOf } from "./cases.js";

const RULES = listGateRules();

test.each(["default", "strict"])("every case gets its verdict under the %s preset", (preset) => {
  const wrong = CASES.map(({ line, ...labelled }) => ({
    line,
    expected: labelled.preset === "strict" && preset === "default" ? "allow" : labelled.expected,
    actual: verdictOf(line, { preset }),
  })).filter(({ expected, actual }) => expected !== actual);
  expect(wrong).toEqual([]);
});

test.each(RULES)("$id has cases, and offers only what the gate allows", ({ id, preset, instead }) => {
  expect(CASES.some((each) => each.expected === id && each.preset === preset)).toBe(true);
  const offered = [...instead.matchAll(/`([^`]+)`/g)].map(([, line]) => verdictOf(line, { preset: "strict" }));
  expect(new Set(offered)).toEqual(new Set(["allow"]));
});

test("the manual lists each rule under its preset", () => {
  const manual = readFileSync(path.join(PROJECT, "docs/gate.md"), "utf8");
  const rows = [...manual.matchAll(/^\| `([\w-]+)` \| (default|strict) \|/gm)].map(([, id, preset]) => [id, preset]);
  expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(RULES.map(({ id, preset }) => [id, preset])));
});

test("an allowed rule leaves the others on", () => {
  const allow = ["git-rebase"];
  expect(checkCommand("git rebase main", { allow })).toEqual({ decision: "allow" });
  expect(verdictOf("git rebase main && git push -f", { allow })).toBe("git-force-push");
  expect(verdictOf("git rebase -x 'git push -f' main", { allow })).toBe("git-force-push");
});

test.each([
  ["rtk git push -f", "git-force-push"],
  ["rtk -v --profile ci git push -f", "git-force-push"],
  ["rtk exec prod -- git push -f", "git-force-push"],
  ["rtk 'git push -f'", "git-force-push"],
  ["box run git push -f", "git-force-push"],
  ["box show git push -f", "allow"],
  ["rtk echo git push -f", "allow"],
])("with wrappers of one's own, %s gives %s", (line, expected) => {
  expect(verdictOf(line, { wrappers: ["rtk", "box run"] })).toBe(expected);
  expect(verdictOf(line)).toBe("allow");
});

test("the folder that a command starts in counts", () => {
  expect(verdictOf("rm -rf *", { cwd: PLACE.home })).toBe("rm-home");
  expect(verdictOf("rm -rf *", { cwd: "/" })).toBe("rm-root");
});

test.each([
  ["rm -rf ~", "rm-home"],
  ["rm -rf /c/Users/dev", "rm-home"],
  ["rm -rf 'C:\\Users\\dev'", "rm-home"],
  ["rm -rf C:/", "rm-root"],
  ["rm -rf ..", "rm-home"],
  ["rm -rf dist", "allow"],
])("with Windows folders, %s gives %s", (line, expected) => {
  expect(verdictOf(line, { cwd: "C:\\Users\\dev\\project", home: "C:\\Users\\dev" })).toBe(expected);
});

test("a reason names the rule, the one statement and a way on", () => {
  expect(checkCommand("npm test && git push \\\r\n  -f origin main; ls").reason).toMatchInlineSnapshot(`
    "Forge Guardrails blocked this (git-force-push): it overwrites the remote branch, other people's commits included.
      git push -f origin main
    Use \`git push --force-with-lease\`, which stops if someone else has pushed."
  `);
});

test("a reason holds no secret, whether typed, cut short or taken from a variable", () => {
  const key = awsKey();
  expect(checkCommand(`KEY=${key} git push -f`).reason).toContain("KEY=[REDACTED] git push -f");
  expect(checkCommand(`git push -f ${"x".repeat(275)} ${key}`).reason).not.toContain(key.slice(0, 8));
  const value = randomText(1, 12);
  expect(checkCommand(`p=${value}; sh -c "git push -f -o $p"`).reason).not.toContain(value);
  expect(checkCommand(`sudo -kS rm x <<< '${value}'`).reason).toContain("sudo -kS rm x <<< [REDACTED]");
});

test("an unknown preset is refused", () => {
  expect(() => checkCommand("ls", { preset: "paranoid" })).toThrow("preset must be one of: default, strict");
});
