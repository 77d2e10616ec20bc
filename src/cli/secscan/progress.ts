import type { ScanRequest } from "../../secscan/request.js";
import type { ScanResult } from "../../secscan/result.js";
import { runScan } from "../../secscan/scan.js";

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\x1b[K";

/** Runs a scan, and shows how far it is once it has taken a while, on a terminal only. */
export async function scanWithProgress(request: ScanRequest): Promise<ScanResult> {
  if (!process.stderr.isTTY) return runScan(request);
  let nextDraw = performance.now() + QUIET_MS;
  const onProgress = (done: number, total: number): void => {
    if (performance.now() < nextDraw) return;
    nextDraw = performance.now() + REDRAW_MS;
    process.stderr.write(`\rsecscan: ${done} of ${total} files${CLEAR_LINE}`);
  };
  const firstDraw = nextDraw;
  try {
    return await runScan({ ...request, onProgress });
  } finally {
    if (nextDraw !== firstDraw) process.stderr.write(`\r${CLEAR_LINE}`);
  }
}
