import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { awsKey } from "../support/random";
import { scratchFolder, scratchRepository } from "../support/sandbox";
import { CONFIG, onBranch, paths, report } from "./support";

const LEAKS = { "app/(auth)/a.txt": awsKey(1), "app/auth/b.txt": awsKey(2) };
const scanWith = (secscan) =>
  paths(report(scratchFolder({ ...LEAKS, [CONFIG]: JSON.stringify({ secscan }) }), ["--path", "."]));

it("takes parentheses in a glob as part of a name", () => {
  expect(scanWith({ exclude: ["app/(auth)/**"] })).toEqual(["app/auth/b.txt"]);
  expect(paths(report(scratchFolder(LEAKS), ["--path", "app/(auth)/*.txt"]))).toEqual(["app/(auth)/a.txt"]);
});

it("excludes nothing when every glob takes paths back", () => {
  expect(scanWith({ exclude: ["!README.md"] })).toEqual(Object.keys(LEAKS));
});

it("silences a rule whose id is typed in another case", () => {
  expect(scanWith({ exclude: [{ paths: ["b.txt"], rules: ["AWS-Access-Key"] }] })).toEqual(["app/(auth)/a.txt"]);
});

it("warns of a config that ends in .yml", () => {
  const folder = scratchFolder({ ".forge/guardrails.yml": "version: 1\n" });
  expect(report(folder, ["--path", "."]).stderr).toContain("guardrails.yml is not read");
});

it("does not blame a branch for a config that its base has since repaired", () => {
  const repository = onBranch({ [CONFIG]: "secscn: {}\n" });
  repository.git("checkout", "--quiet", "main");
  repository.commit({ [CONFIG]: "version: 1\n" });
  repository.git("checkout", "--quiet", "work");
  const { status, stderr } = report(repository, ["--trust", "base"]);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("edits")]);
});

it("does not compare a shallow clone's only branch with itself", () => {
  const origin = onBranch();
  origin.commit(LEAKS);
  const clone = scratchRepository();
  clone.git("fetch", "--quiet", "--depth=1", pathToFileURL(origin.root).href, "work");
  clone.git("checkout", "--quiet", "-b", "work", "FETCH_HEAD");
  expect(clone.forge(["secscan"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--base") });
});

it("lists a rule once in SARIF when several patterns share its id", () => {
  const rules = ["a\\d{9}", "b\\d{9}"].map((pattern) => ({ id: "acme", pattern }));
  const folder = scratchFolder({ [CONFIG]: JSON.stringify({ secscan: { rules } }) });
  const { runs } = JSON.parse(folder.forge(["secscan", "--path", ".", "--format", "sarif"]).stdout);
  expect(runs[0].tool.driver.rules.filter(({ id }) => id === "acme")).toHaveLength(1);
});
