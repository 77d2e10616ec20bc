import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { awsKey } from "../support/random";
import { scratchFolder, scratchRepository } from "../support/sandbox";

it("gives the same result with no bytecode, kept bytecode and damaged bytecode, and keeps no value in it", () => {
  const home = scratchFolder();
  const repository = scratchRepository().write({ "a.txt": awsKey() });
  const scan = () => repository.forge(["secscan"], { env: { HOME: home.root } });
  const entries = () =>
    readdirSync(home.path(".cache/forge-guardrails/bytecode")).map((name) =>
      home.path(`.cache/forge-guardrails/bytecode/${name}`),
    );

  const first = scan();
  expect(first.status).toBe(1);
  expect(entries().length).toBeGreaterThan(0);
  expect(scan()).toEqual(first);
  for (const entry of entries()) {
    const bytes = readFileSync(entry);
    expect(bytes.includes(awsKey())).toBe(false);
    writeFileSync(entry, bytes.fill(7, bytes.length - 5000, bytes.length - 1000));
  }
  expect(scan()).toEqual(first);
});

it("keeps nothing in a repository that is the home folder", () => {
  const repository = scratchRepository();
  repository.forge(["secscan"], { env: { HOME: repository.root } });
  expect(readdirSync(repository.root)).toEqual([".git"]);
});
