// One finished run of the Action, as its annotations and its summary see it.
import type { OverlayProblem } from "../overlay/problem.js";
import { isBlocking, type Notice, type ScanResult } from "../secscan/result.js";
import { counted, type Lint } from "./wording.js";

export const CONFIRM_COMMAND = "/secscan confirm";

/** What makes a new waiver count: a writer's or a peer's confirmation, merging it, or only pushing it. */
export type Acceptance = "writer" | "peer" | "merge" | "push";

export interface GateRun {
  verdict: "clean" | "blocked" | "warned";
  scan: ScanResult;
  lint: Lint | undefined;
  notices: Notice[];
  acceptance: Acceptance;
  /** The repository's page, for links. */
  repositoryUrl: string;
  /** Whose files were scanned. */
  commit: string;
  /** Every file was scanned, and not only a change's. */
  whole: boolean;
  /** The globs that narrowed the scan. */
  paths: string[];
  /** The arguments of `secscan scan` that repeat the run, for one command or two. */
  reproduction: string[][];
}

export const overlayProblems = ({ lint }: GateRun, severity: OverlayProblem["severity"]): OverlayProblem[] =>
  lint?.result.problems.filter((problem) => problem.severity === severity) ?? [];

/** The verdict and its cause in one line, with none of the user's text. */
export function headline(run: GateRun): string {
  const blocking = run.scan.findings.filter(isBlocking);
  const pending = blocking.filter(({ status }) => status === "pending").length;
  const fresh = (kind: string): number =>
    blocking.filter((finding) => finding.kind === kind && finding.status === "blocking").length;
  const tallies: Array<[number, string]> = [
    [fresh("secret"), "secret"],
    [fresh("prompt-injection"), "prompt injection"],
    [fresh("pii"), "personal data finding"],
    [pending, "pending waiver"],
    [overlayProblems(run, "error").length, "overlay error"],
  ];
  const causes = tallies.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  if (run.verdict === "clean") return "Clean: nothing blocks";
  return `${run.verdict === "blocked" ? "Blocked" : "Would be blocked"}: ${causes.join(", ")}`;
}
