// What SARIF, annotations and the summary all say about a finding, so that they agree.
import type { Rule } from "../detect/finding.js";
import type { LintResult, LintRule } from "../overlay/problem.js";
import {
  COMMIT_MESSAGE_PATH,
  isBlocking,
  type JudgedFinding,
  type ScanResult,
  type Status,
} from "../secscan/result.js";

export interface Lint {
  result: LintResult;
  rules: LintRule[];
}

const URGENCY: Status[] = ["blocking", "pending", "existing", "below-threshold", "waived"];

/** The unwaived findings, blocking ones first, so that a limit cuts those last. */
export function openFindings(findings: JudgedFinding[]): JudgedFinding[] {
  const rank = (finding: JudgedFinding): number => URGENCY.indexOf(finding.status);
  return findings.filter(({ status }) => status !== "waived").sort((left, right) => rank(left) - rank(right));
}

export function ruleFinder({ rules }: Pick<ScanResult, "rules">): (finding: JudgedFinding) => Rule {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return ({ rule: id, kind }) =>
    byId.get(id) ?? { id, kind, title: id, description: id, help: "Remove it or waive it." };
}

export const isInMessage = ({ path, commit }: JudgedFinding): boolean =>
  path === COMMIT_MESSAGE_PATH && commit !== undefined;

export const shortCommit = (commit: string): string => commit.slice(0, 7);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

export function levelOf(finding: JudgedFinding): "error" | "warning" {
  return isBlocking(finding) ? "error" : "warning";
}

/** Why a finding has its status, when it is not simply a new one. */
export function statusNote({ status, waiver }: JudgedFinding): string | undefined {
  if (status === "pending") return "Its waiver does not count until it is confirmed or merged.";
  if (waiver?.expired) return `Its waiver expired on ${waiver.expires}.`;
  if (status === "existing") return "The base already had it, so it does not block.";
  if (status === "below-threshold") return "It is below the severity that blocks.";
  return undefined;
}

function placeNote(finding: JudgedFinding): string | undefined {
  if (finding.commit === undefined) return undefined;
  const place = isInMessage(finding) ? "The message of commit" : "Commit";
  return `${place} ${shortCommit(finding.commit)} holds it, and deleting the line clears nothing: revoke it, then waive it.`;
}

export function describeFinding(finding: JudgedFinding, rule: Rule): string {
  const entry = finding.entry === undefined ? "" : ` in the archive's ${finding.entry}, line ${finding.line}`;
  const sentences = [
    `${rule.title}${entry} (${finding.snippet}).`,
    placeNote(finding),
    statusNote(finding),
    `Fingerprint: ${finding.fingerprint}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;

/** A path as part of a URL, without the characters that Markdown acts on. */
export const pathInUrl = (path: string): string =>
  encodeURIComponent(path)
    .replaceAll("%2F", "/")
    .replaceAll(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
