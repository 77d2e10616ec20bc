import { plain } from "../../base/plain.js";
import { type FinishedScan, type ScanFormat, scanRenderer } from "../../report/formats.lazy.js";
import { textLines } from "../../report/text.js";
import type { ScanResult } from "../../secscan/result.js";
import { headCommit } from "../../sources/base.js";
import type { SourceFile } from "../../sources/file.js";
import { findRepositoryRoot } from "../../sources/root.js";
import { untrackedFiles } from "../../sources/worktree.js";
import { colours, EXIT, printHint, printReport, saveReport } from "../output.js";
import { hintsFor } from "./hints.js";
import { scanWithProgress } from "./progress.js";
import { everything, findWorkspace, requestOf, type ScopeOptions } from "./request.js";

interface ScanOptions extends ScopeOptions {
  format: ScanFormat;
  output?: string;
}

export async function scan(options: ScanOptions): Promise<void> {
  const startedAt = Date.now();
  const untracked = untrackedAhead(options);
  const workspace = findWorkspace(options.change);
  const result = await scanWithProgress({ ...requestOf(workspace, options), untracked });
  process.exitCode = result.blocked ? EXIT.blocked : EXIT.passed;
  const run: FinishedScan = {
    scan: result,
    acceptance: options.trust === "base" ? "merge" : "push",
    whole: Boolean(options.all || options.path),
    paths: options.within ?? [],
    // No other report needs that git call.
    commit: options.format === "gitlab" && workspace.inGit ? headCommit(workspace.repository) : undefined,
    startedAt,
    endedAt: Date.now(),
  };
  if (options.output) saveReport(options.output, run, scanRenderer(options.format));
  if (options.within && result.scanned.files === 0)
    printHint("warning: no file to scan matches --within, whose globs start at the repository's root.");
  const { pipeline } = workspace;
  if (pipeline && !pipeline.target && !pipeline.commit && result.scanned.files === 0)
    printHint("warning: this pipeline has no earlier commit to compare with; to scan the tree, pass --all.");
  for (const hint of hintsFor(result)) printHint(plain(hint));
  printReport(run, options.output || options.format === "text" ? colouredText : scanRenderer(options.format));
}

/** It needs no base, so it runs beside the git calls that find one. */
function untrackedAhead({ path, staged }: ScopeOptions): Promise<SourceFile[]> | undefined {
  const root = path || staged ? undefined : findRepositoryRoot(process.cwd());
  const listing = root === undefined ? undefined : untrackedFiles({ root });
  // The scan hears of a failure, unless it has stopped for another.
  listing?.catch(() => undefined);
  return listing;
}

export function scanEverything(config?: string): Promise<ScanResult> {
  const workspace = findWorkspace(undefined);
  return scanWithProgress(requestOf(workspace, { ...everything(workspace), config }));
}

function colouredText({ scan: result }: FinishedScan): string {
  const lines = textLines(result);
  const paint = result.blocked ? colours.red : colours.green;
  return [...lines.slice(0, -1), paint(lines.at(-1))].join("\n");
}
