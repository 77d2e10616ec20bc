import { constants, gunzipSync } from "node:zlib";

/** Text seldom shrinks to less than a tenth. The bound keeps the work in step with the input. */
const MAX_RATIO = 16;
const LARGEST_INPUT = 1024 * 1024;

/** Gzip inside base64, as cloud-init and Helm write it. Nothing when it is damaged or expands too far. */
export function gunzipped(bytes: Uint8Array): Uint8Array | undefined {
  const input = bytes.subarray(0, LARGEST_INPUT);
  try {
    return gunzipSync(input, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: input.length * MAX_RATIO });
  } catch {
    return undefined;
  }
}
