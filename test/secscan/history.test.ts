import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { awsKey } from "../support/random";
import { scratchFolder } from "../support/sandbox";
import { onBranch, paths, report } from "./support";

const commits = ({ findings }) => Object.fromEntries(findings.map(({ path, commit }) => [path, commit]));

it("finds what a later commit removed, in files, messages and merges, and names the commit", () => {
  const repository = onBranch();
  const added = repository.commit({ "removed.txt": awsKey(1), "kept.txt": awsKey(2) });
  const told = repository.commit({ "removed.txt": `edited\n${awsKey(1)}` }, `Use ${awsKey(3)}`);
  repository.git("checkout", "--quiet", "main");
  repository.commit({ "from-main.txt": awsKey(4) });
  repository.commit({ "from-main.txt": null, "other.txt": "x" });
  repository.git("checkout", "--quiet", "work");
  repository.git("merge", "--quiet", "--no-commit", "main");
  const merge = repository.commit({ "in-merge.txt": awsKey(5) });
  repository.commit({ "removed.txt": null, "in-merge.txt": null });

  expect(paths(report(repository))).toEqual(["kept.txt"]);
  const result = report(repository, ["--history"]);
  expect(commits(result)).toEqual({
    ":commit-message": told,
    "in-merge.txt": merge,
    "kept.txt": undefined,
    "removed.txt": added,
  });
  expect([result.findings.length, result.scanned.commits]).toEqual([4, 4]);
  expect(result.stderr).toContain("deleting the line clears nothing");
  expect(paths(report(repository, ["--history", "--all"]))).toContain("from-main.txt");
});

it("counts only values that the base lacks", () => {
  const repository = onBranch({ "old.txt": awsKey(1), "untouched.txt": awsKey(2) });
  repository.commit({ "old.txt": `edited\n${awsKey(1)}`, "moved.txt": awsKey(2) });
  repository.commit({ "old.txt": "clean", "moved.txt": null });
  expect(report(repository, ["--history"]).findings).toEqual([]);
});

it("does not pass on a history that a shallow clone has cut", () => {
  const origin = onBranch();
  origin.commit({ "a.txt": awsKey() });
  origin.commit({ "a.txt": null });
  const clone = scratchFolder();
  clone.git("clone", "--quiet", "--depth=1", pathToFileURL(origin.root).href, ".");
  expect(clone.forge(["secscan", "--all", "--history"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--unshallow"),
  });
});

it("splits into shards whose findings together are the whole scan's", () => {
  const repository = onBranch();
  const files = Array.from({ length: 30 }, (_, index) => `file${index}.txt`);
  repository.commit(Object.fromEntries(files.map((file) => [file, awsKey(file)])), awsKey(99));
  repository.commit(Object.fromEntries(files.slice(20).map((file) => [file, null])));
  const whole = report(repository, ["--history"]).findings;
  const shards = ["1/3", "2/3", "3/3"].map((shard) => report(repository, ["--history", "--shard", shard]).findings);
  expect(whole).toHaveLength(31);
  expect(shards.every((findings) => findings.length > 0)).toBe(true);
  expect(shards.flat().sort((a, b) => (a.path < b.path ? -1 : 1))).toEqual(whole);
  expect(repository.forge(["secscan", "--shard", "4/3"]).status).toBe(2);
});

it("keeps to the past of the paths that --path names", () => {
  const repository = onBranch();
  repository.commit({ "src/gone.txt": awsKey(1), "src/kept.txt": "x", "srcs/other.txt": awsKey(2) });
  repository.commit({ "src/gone.txt": null });
  expect(paths(report(repository, ["--history", "--path", "src"]))).toEqual(["src/gone.txt"]);
  expect(paths(report(repository, ["--history", "--path", "*.txt"], { cwd: "src" }))).toEqual(["src/gone.txt"]);
});
