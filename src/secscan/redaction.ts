import type { CustomRule } from "../detect/finding.js";
import { redact } from "../detect/scan.lazy.js";
import type { JudgedFinding, ScanResult } from "./result.js";

/** Paths, names and reasons are users' text too, and can hold a secret. */
export function redactResult(result: ScanResult, custom: CustomRule[]): ScanResult {
  const cleaned = new Map<string, string>();
  function clean(text: string): string {
    if (!cleaned.has(text)) cleaned.set(text, redact(text, ["secret"], custom));
    return cleaned.get(text) as string;
  }
  function cleanFinding(finding: JudgedFinding): JudgedFinding {
    const { path, entry, waiver } = finding;
    return {
      ...finding,
      path: clean(path),
      ...(entry && { entry: clean(entry) }),
      ...(waiver && {
        waiver: {
          ...waiver,
          file: clean(waiver.file),
          reason: waiver.reason && redact(waiver.reason, ["secret", "prompt-injection"], custom),
        },
      }),
    };
  }
  return {
    ...result,
    change: clean(result.change),
    skipped: result.skipped.map((skipped) => ({ ...skipped, path: clean(skipped.path) })),
    findings: result.findings.map(cleanFinding),
    notices: result.notices.map((notice) => ({ ...notice, message: clean(notice.message) })),
  };
}
