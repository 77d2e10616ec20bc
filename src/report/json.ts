import type { ScanReport, ScanResult } from "../secscan/result.js";

export function toReport({ version, change, blocked, scanned, skipped, findings }: ScanResult): ScanReport {
  return { version, change, blocked, scanned, skipped, findings };
}
