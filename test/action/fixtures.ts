// Origins, and checkouts of them shaped as actions/checkout leaves them.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CLEAN_ENV, scratchRepository } from "../support/sandbox.js";

export const MERGE_REF = "refs/pull/7/merge";
export const NO_COMMIT = "0".repeat(40);
export const CONFIG = ".forge/guardrails.yaml";

export const leak = (key) => `export const client = connect("${key}");\n`;

export const fingerprintOf = (path, value) =>
  createHash("sha256").update(`secret\0${path}\0${value}`).digest("hex").slice(0, 16);

export const waiverFile = (change, ...waivers) => ({
  [`.forge/changes/${change}/secscan.yaml`]: `version: 1\nwaivers:\n${waivers.map((waiver) => `  - ${JSON.stringify(waiver)}\n`).join("")}`,
});

const quoted = (path) => `"${[...Buffer.from(path)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}"`;
const data = (content) => `data ${Buffer.byteLength(content)}\n${content}\n`;

function fileCommand([path, content]) {
  if (content === null) return `D ${quoted(path)}\n`;
  if (content.submodule) return `M 160000 ${content.submodule} ${quoted(path)}\n`;
  return `M ${content.symlink ? 120000 : 100644} inline ${quoted(path)}\n${data(content.symlink ?? content)}`;
}

/** A repository that is written to with `git fast-import`: quick at any size, and any file name works on any system. */
export function createOrigin(files = { "README.md": "A shop.\n" }) {
  const folder = scratchRepository();
  appendFileSync(
    folder.path(".git/config"),
    "[uploadpack]\nallowFilter = true\n[core]\nprotectNTFS = false\n[fastimport]\nunpackLimit = 0\n",
  );
  let time = 1_700_000_000;
  const origin = {
    ...folder,
    url: pathToFileURL(folder.root).href,
    tip: (ref) => folder.read(`.git/${ref.startsWith("refs/") ? ref : `refs/heads/${ref}`}`).trim(),
    /** Adds `{files, message, merge}` commits to `ref`, starting at `from`, and gives the last. */
    add(ref, from, commits) {
      const stream = commits.map(({ files = {}, message = "Change", merge }, index) =>
        [
          `commit ${ref}\ncommitter Test <test@example.com> ${time++} +0000\n${data(message)}`,
          index === 0 && from ? `from ${from}\n` : "",
          merge ? `merge ${merge}\n` : "",
          ...Object.entries(files).map(fileCommand),
        ].join(""),
      );
      execFileSync("git", ["fast-import", "--quiet", "--force"], {
        cwd: folder.root,
        env: CLEAN_ENV,
        input: stream.join("\n"),
      });
      return origin.tip(ref);
    },
    advanceMain: (...commits) => origin.add("refs/heads/main", origin.tip("main"), commits),
  };
  origin.add("refs/heads/main", undefined, [{ files, message: "Start" }]);
  return origin;
}

/** Fetches as actions/checkout does. The Action reads no working file, so none is written unless `withFiles`. */
export function checkOut(origin, commit, { depth = 1, filter, withFiles = false } = {}) {
  const workspace = scratchRepository();
  appendFileSync(workspace.path(".git/config"), `[remote "origin"]\nurl = ${origin.url}\n`);
  const extent = depth === 0 ? ["+refs/heads/*:refs/remotes/origin/*"] : [`--depth=${depth}`];
  const options = filter ? [`--filter=${filter}`] : [];
  workspace.git(
    "fetch",
    "--quiet",
    "--no-tags",
    "--no-auto-gc",
    ...options,
    "origin",
    `+${commit}:refs/remotes/run`,
    ...extent,
  );
  if (withFiles) workspace.git("checkout", "--quiet", "--detach", commit);
  else workspace.write({ ".git/HEAD": `${commit}\n` });
  return workspace;
}

const repository = { default_branch: "main" };

/** Pull request 7 from `head` into main, with GitHub's test merge. `files` is its net change. */
export function pullRequestEvent(origin, head, files, { branch = "feature", staleBase } = {}) {
  const base = origin.tip("main");
  const sha = origin.add(MERGE_REF, base, [{ files, merge: head, message: "Merge" }]);
  const pull_request = {
    number: 7,
    user: { login: "author" },
    head: { sha: head, ref: branch },
    base: { sha: staleBase ?? base, ref: "main" },
  };
  return { name: "pull_request", sha, ref: MERGE_REF, payload: { number: 7, pull_request, repository } };
}

/** A pull request of `commits` on top of `baseFiles`, in a workspace that has every object, so no run fetches. */
export function pullRequest(commits, { baseFiles, branch } = {}) {
  const origin = createOrigin(baseFiles);
  const head = origin.add("refs/pull/7/head", origin.tip("main"), commits);
  const net = Object.assign({}, ...commits.map(({ files }) => files));
  const event = pullRequestEvent(origin, head, net, { branch });
  return { origin, head, event, workspace: origin };
}

/** The same, as actions/checkout leaves it: by default a merge commit at depth 1. */
export function checkedOutPullRequest(commits, { checkout, ...options } = {}) {
  const fixture = pullRequest(commits, options);
  return { ...fixture, workspace: checkOut(fixture.origin, fixture.event.sha, checkout) };
}

export function branchEvent(name, branch, sha, payload = {}) {
  return { name, sha, ref: `refs/heads/${branch}`, payload: { repository, ...payload } };
}

export const pushEvent = (branch, before, after) => branchEvent("push", branch, after, { before, after });
