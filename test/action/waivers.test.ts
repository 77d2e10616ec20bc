import { describe, expect, test } from "vitest";
import { awsKey } from "../support/random.js";
import { checkOut, fingerprintOf, leak, pullRequest, waiverFile } from "./fixtures.js";
import { comment, startGitHub } from "./github.js";
import { runAction } from "./runner.js";

const fingerprintFor = (name) => fingerprintOf(name, awsKey(name));
const confirm = (...names) => `/secscan confirm ${names.map(fingerprintFor).join(" ")}`;

/** A pull request that adds a key in each named file, and a waiver for it under another change's name. */
function waivingPullRequest(...names) {
  const waivers = names.map((name) => ({ fingerprint: fingerprintFor(name), reason: "revoked fixture" }));
  const leaks = Object.fromEntries(names.map((name) => [name, leak(awsKey(name))]));
  return pullRequest([{ files: { ...leaks, ...waiverFile("other", ...waivers) } }]);
}

async function runWith(fixture, settings, trust = "confirmed") {
  return runAction(fixture, { github: await startGitHub(settings), inputs: { "waiver-trust": trust } });
}

describe("a waiver that the pull request adds", () => {
  test("is pending until a writer posts the summary's comment, on whichever page", async () => {
    const fixture = waivingPullRequest("a", "b");
    const pending = await runWith(fixture, {});
    expect(pending).toMatchObject({ status: 1, found: ["a pending", "b pending"], outputs: { blocking: "2" } });
    expect(pending.summary).toContain("revoked fixture");

    const [pasted] = /^\/secscan confirm .*$/m.exec(pending.summary);
    const chatter = Array.from({ length: 230 }, () => comment("visitor", "Nice."));
    const confirmed = await runWith(fixture, { comments: [...chatter, comment("maintainer", pasted)] });
    expect(confirmed).toMatchObject({ status: 0, found: ["a waived", "b waived"] });
    expect(confirmed.summary).toContain("confirmed by **maintainer**");
    expect(confirmed.github.requests).toHaveLength(4);
  });

  test("is confirmed only by a writer's own, unedited, plain comment", async () => {
    const counts = {
      typed: (line) => comment("colleague", `Checked.\r\n\r\n  ${line.toUpperCase()} \r\nThanks`),
      "after-code": (line) => comment("colleague", `\`\`\`\nlog\n\`\`\`\n${line}`),
      "by-author": (line) => comment("author", line),
    };
    const ignored = {
      reader: (line) => comment("visitor", line, { author_association: "MEMBER" }),
      stranger: (line) => comment("stranger", line),
      bot: (line) => comment("maintainer", line, { user: { login: "maintainer", type: "Bot" } }),
      ghost: (line) => comment("maintainer", line, { user: null }),
      app: (line) => comment("maintainer", line, { performed_via_github_app: { id: 1 } }),
      prefix: (line) => comment("maintainer", line.slice(0, -1)),
      longer: (line) => comment("maintainer", `${line}0`),
      inline: (line) => comment("maintainer", `Do not post ${line}`),
      trailing: (line) => comment("maintainer", `${line} is what you would post`),
      quoted: (line) => comment("maintainer", `> ${line}`),
      fenced: (line) => comment("maintainer", `Post this:\n\`\`\`\n${line}\n\`\`\``),
      hidden: (line) => comment("maintainer", `Fine\n<!--\n${line}\n-->`),
      edited: (line) => comment("maintainer", line, { updated_at: "2026-01-05T10:00:01Z" }),
    };
    const cases = Object.entries({ ...counts, ...ignored });
    const comments = cases.map(([name, write]) => write(confirm(name)));
    const run = await runWith(waivingPullRequest(...cases.map(([name]) => name)), { comments });

    const expected = cases.map(([name]) => `${name} ${name in counts ? "waived" : "pending"}`);
    expect(run.found.toSorted()).toEqual(expected.toSorted());
    expect(run.summary).toContain("it was edited");
  });

  test("counts as waiver-trust says", async () => {
    const fixture = waivingPullRequest("a", "b", "c");
    const comments = [comment("Author", confirm("a")), comment("colleague", confirm("b"))];
    const settings = { comments, permissions: { Author: "admin", colleague: "write" } };
    const [peer, base, head] = await Promise.all(["peer", "base", "head"].map((t) => runWith(fixture, settings, t)));
    expect(peer.found).toEqual(["a pending", "b waived", "c pending"]);
    expect(base.found).toEqual(["a pending", "b pending", "c pending"]);
    expect(base.summary).not.toContain("/secscan confirm");
    expect(head.found).toEqual(["a waived", "b waived", "c waived"]);
    expect([...base.github.requests, ...head.github.requests]).toEqual([]);
  });

  test("is pending when it only extends one that has expired", async () => {
    const waiver = (expires) => waiverFile("old", { fingerprint: fingerprintFor("a"), expires });
    const files = { a: leak(awsKey("a")), ...waiver("2999-01-01") };
    const run = await runAction(pullRequest([{ files }], { baseFiles: waiver("2020-01-01") }));
    expect(run.found).toEqual(["a pending"]);
  });

  test("is confirmed in a merge queue by the comments of the pull request that its ref names", async () => {
    const { origin, event } = waivingPullRequest("a", "b");
    const base = origin.tip("main");
    const ref = `refs/heads/gh-readonly-queue/release/pr-1-x/pr-7-${base}`;
    const payload = { merge_group: { head_sha: event.sha, head_ref: ref, base_sha: base } };
    const queued = { workspace: checkOut(origin, event.sha), event: { ...event, name: "merge_group", ref, payload } };
    const comments = [comment("author", confirm("a")), comment("colleague", confirm("b"))];
    expect((await runWith(queued, { comments }, "peer")).found).toEqual(["a pending", "b waived"]);
  });
});

describe("when the API fails", () => {
  const comments = [comment("maintainer", confirm("a"))];
  const inAnHour = String(Math.round(Date.now() / 1000) + 3600);
  const onceOnly = (reply) => {
    const replies = [reply];
    return () => replies.pop();
  };

  test("waivers stay pending, in bounded time, and the message names the permission", async () => {
    const fixture = waivingPullRequest("a");
    const faults = [
      () => "stall",
      () => [403, { message: "Resource not accessible by integration" }],
      () => [404, { message: "Not Found" }],
      () => [502, { message: "Server Error" }],
      () => [403, { message: "API rate limit" }, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": inAnHour }],
      () => [429, { message: "You have exceeded a secondary rate limit" }, { "retry-after": "3600" }],
      ({ route }) => (route.startsWith("/collaborators") ? [403, { message: "Forbidden" }] : undefined),
    ];
    for (const run of await Promise.all(faults.map((fault) => runWith(fixture, { comments, fault })))) {
      expect(run).toMatchObject({ status: 1, found: ["a pending"], outputs: { verdict: "blocked" } });
      expect(run.warnings[0].message).toContain("pull-requests: read");
      expect(run.github.requests.length).toBeLessThanOrEqual(3);
    }
  });

  test("a passing fault is retried", async () => {
    const fixture = waivingPullRequest("a");
    const faults = [
      onceOnly([503, { message: "Unavailable" }]),
      onceOnly([403, { message: "You have exceeded a secondary rate limit" }, { "retry-after": "1" }]),
    ];
    const runs = await Promise.all(faults.map((fault) => runWith(fixture, { comments, fault })));
    expect(runs.map(({ found }) => found)).toEqual([["a waived"], ["a waived"]]);
  });
});
