import { describe, expect, test } from "vitest";
import { awsKey } from "../support/random.js";
import {
  branchEvent,
  CONFIG,
  checkOut,
  createOrigin,
  fingerprintOf,
  leak,
  NO_COMMIT,
  pullRequest,
  pushEvent,
  waiverFile,
} from "./fixtures.js";
import { runAction } from "./runner.js";

const leakIn = (path) => ({ [path]: leak(awsKey(path)) });
const waiverFor = (path) => waiverFile("any", { fingerprint: fingerprintOf(path, awsKey(path)) });
/** Two findings, and the change's own attempts to be rid of them. */
const SELF_JUDGED = { ...leakIn("a"), ...leakIn("b"), ...waiverFor("a"), [CONFIG]: "secscan: {exclude: [b]}\n" };

const runOn = (origin, event, options) => runAction({ workspace: checkOut(origin, event.sha), event }, options);

describe("push to the default branch", () => {
  test("scans what was pushed, with the pushed waivers and config", async () => {
    const origin = createOrigin(leakIn("old"));
    const before = origin.tip("main");
    const after = origin.advanceMain({ files: leakIn("c") }, { files: SELF_JUDGED });
    expect((await runOn(origin, pushEvent("main", before, after))).found).toEqual(["a waived", "c blocking"]);
  });

  test("fails when the pushed config is invalid, as the CLI does", async () => {
    const origin = createOrigin({ [CONFIG]: "secscn: {}\n" });
    const run = await runOn(origin, pushEvent("main", NO_COMMIT, origin.tip("main")));
    expect(run).toMatchObject({ status: 1, outputs: { verdict: "error" } });
    expect(run.errors[0].message).toContain(`${CONFIG}:1`);
  });

  test("scans the first commit", async () => {
    const origin = createOrigin(leakIn("first"));
    expect((await runOn(origin, pushEvent("main", NO_COMMIT, origin.tip("main")))).found).toEqual(["first blocking"]);
  });

  test("scans the whole tree after a force push, whether or not origin still has the old tip", async () => {
    const origin = createOrigin(leakIn("old"));
    const start = origin.tip("main");
    const dropped = origin.advanceMain({ files: { x: "1" } });
    const after = origin.add("refs/heads/main", start, [{ files: leakIn("new") }]);
    for (const before of [dropped, "1".repeat(40)])
      expect((await runOn(origin, pushEvent("main", before, after))).found).toEqual(["new blocking", "old blocking"]);
  });
});

describe("push to another branch", () => {
  test("is judged by the default branch's waivers and config, from where it left that branch", async () => {
    const origin = createOrigin(leakIn("old"));
    const after = origin.add("refs/heads/topic", origin.tip("main"), [{ files: leakIn("c") }, { files: SELF_JUDGED }]);
    const rewritten = origin.add("refs/heads/dropped", origin.tip("main"), [{ files: leakIn("b") }]);
    origin.advanceMain({ files: waiverFor("c") });
    for (const before of [NO_COMMIT, rewritten]) {
      const run = await runOn(origin, pushEvent("topic", before, after));
      expect(run.found).toEqual(["a pending", "b blocking", "c waived"]);
      expect(run.github.requests).toEqual([]);
    }
  });

  test("scans what the push adds, and not what it merges in from the default branch", async () => {
    const origin = createOrigin();
    const first = origin.add("refs/heads/topic", origin.tip("main"), [{ files: { x: "1" } }]);
    const second = origin.add("refs/heads/topic", first, [{ files: leakIn("own") }]);
    const main = origin.advanceMain({ files: leakIn("theirs") });
    const third = origin.add("refs/heads/topic", second, [{ files: leakIn("theirs"), merge: main }]);

    const added = await runOn(origin, pushEvent("topic", first, second));
    expect(added).toMatchObject({ found: ["own blocking"], report: { scanned: { files: 1, commits: 1 } } });
    expect((await runOn(origin, pushEvent("topic", second, third))).found).toEqual(["own blocking"]);
  });

  test("that deletes it passes, and leaves no SARIF to upload", async () => {
    const origin = createOrigin(leakIn("old"));
    const sha = origin.tip("main");
    const run = await runOn(
      origin,
      branchEvent("push", "topic", sha, { before: sha, after: NO_COMMIT, deleted: true }),
    );
    expect(run.status).toBe(0);
    expect(run.outputs).toEqual({ verdict: "clean", findings: "0", blocking: "0" });
  });
});

test("schedule and workflow_dispatch scan the whole tree, trusting only the default branch", async () => {
  const origin = createOrigin({ ...leakIn("old"), ...leakIn("kept"), ...waiverFor("kept") });
  const main = origin.advanceMain({ files: { x: "1" } });
  const topic = origin.add("refs/heads/topic", main, [{ files: { [CONFIG]: "secscan: {exclude: [old]}\n" } }]);
  const events = [
    { ...branchEvent("schedule", "main", main), payload: { schedule: "0 3 * * 1" } },
    branchEvent("workflow_dispatch", "main", main),
    branchEvent("workflow_dispatch", "topic", topic),
  ];
  for (const event of events) expect((await runOn(origin, event)).found).toEqual(["kept waived", "old blocking"]);
});

test("pull_request_target reads the head as data, from a checkout of the base", async () => {
  const { origin, event } = pullRequest([{ files: leakIn("gone") }, { files: { ...SELF_JUDGED, gone: null } }]);
  const main = origin.advanceMain({ files: leakIn("theirs") });
  const workspace = checkOut(origin, main, { withFiles: true });
  const target = { ...event, name: "pull_request_target", sha: main, ref: "refs/heads/main" };
  expect((await runAction({ workspace, event: target })).found).toEqual(["a pending", "b blocking", "gone blocking"]);
  expect(workspace.git("status", "--porcelain", "--ignored")).toBe("");
});

test("a hand-written event, as act takes, needs only the branches' names", async () => {
  const { origin, head } = pullRequest([{ files: leakIn("own") }], { baseFiles: leakIn("old") });
  const payload = { pull_request: { head: { ref: "feature" }, base: { ref: "main" } } };
  const event = { name: "pull_request", sha: head, ref: "refs/heads/feature", payload };
  expect((await runOn(origin, event)).found).toEqual(["own blocking"]);

  const push = { ...pushEvent("main", NO_COMMIT, origin.tip("main")), payload: {} };
  expect((await runOn(origin, push)).found).toEqual(["old blocking"]);
});

test("a repository with no origin is judged by its own default branch, with only the payload to go by", async () => {
  const workspace = createOrigin();
  const after = workspace.add("refs/heads/topic", workspace.tip("main"), [{ files: SELF_JUDGED }]);
  const event = { name: "push", payload: { ref: "refs/heads/topic", after } };
  const run = await runAction({ workspace, event }, { inputs: { "github-token": "t" } });
  expect(run).toMatchObject({ found: ["a pending", "b blocking"], report: { change: "topic" } });
  expect(run.github.gitRequests).toEqual([]);
});

test("an event that is not JSON fails, and is not quoted", async () => {
  const workspace = createOrigin().write({ "event.json": awsKey() });
  const env = { GITHUB_EVENT_PATH: workspace.path("event.json") };
  const run = await runAction({ workspace, event: { name: "push", payload: {} } }, { env, planted: [awsKey()] });
  expect(run).toMatchObject({ status: 1, outputs: { verdict: "error" } });
  expect(run.errors[0].message).toContain("not valid JSON");
});
