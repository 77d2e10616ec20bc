import { createHash } from "node:crypto";
import { scratchRepository } from "../support/sandbox";

export const fingerprint = (path, value, kind = "secret") =>
  createHash("sha256").update([kind, path, value].join("\0")).digest("hex").slice(0, 16);

/** The JSON report of a scan, with its exit status and hints. */
export function report(folder, args = [], options = {}) {
  const { status, stdout, stderr } = folder.forge(["secscan", "--format", "json", ...args], options);
  if (status === 2) throw new Error(stderr);
  return { status, stderr, ...JSON.parse(stdout) };
}

export const paths = ({ findings }) => findings.map(({ path }) => path);
export const statuses = ({ findings }) => Object.fromEntries(findings.map(({ path, status }) => [path, status]));

/** A repository with `files` on main, and the branch `work` checked out. */
export function onBranch(files = { "README.md": "Hello\n" }) {
  const repository = scratchRepository(files);
  repository.git("checkout", "--quiet", "-b", "work");
  return repository;
}

export const waiverFile = (change) => `.forge/changes/${change}/secscan.yaml`;
export const CONFIG = ".forge/guardrails.yaml";
